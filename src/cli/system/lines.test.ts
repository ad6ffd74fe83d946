import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesIn } from './lines';

test('lines are the same wherever the stream breaks them', async () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', '\r', '\n'), minLength: 1 }));
  const property = fc.asyncProperty(chunks, async (pieces) => {
    const lines = [];
    for await (const line of linesIn(pieces)) lines.push(line);
    const whole = pieces.join('').split(/\r\n?|\n/);
    expect(lines).toEqual(whole.at(-1) ? whole : whole.slice(0, -1));
  });
  await fc.assert(property, { seed: 1 });
});
