import { expect, test } from 'vitest';
import { parseTrail } from './trail';
import { readTrails, writeTrails } from './trail-file';
import { FIRST, lighter, lighterThenChooses, trailOf } from '../trails.fixture';

const long = lighterThenChooses(1, 'k');
const short = trailOf(1, [[FIRST, lighter('a')]]);

test('a file keeps the longest version of each trail, in any order', () => {
  expect(readTrails(writeTrails([short, long, short, long])).trails).toEqual([long]);
});

test('a bad line is counted and does not lose the rest', () => {
  const { trails, skipped } = readTrails(`\uFEFF${JSON.stringify(long)}\r\n\r\n{"version":1,\r\nnull\r\n`);
  expect(trails).toEqual([long]);
  expect(skipped).toEqual({ count: 2, first: 'line 3: the trail is not valid JSON' });
});

test.each([
  [[], 'A trail must be one JSON object.'],
  [{ ...long, version: 2 }, 'The trail is of version 2, and this Weighup reads version 1.'],
  [{ ...long, id: 'jane.doe@shop.example' }, 'The trail\'s "id" is not valid.'],
  [{ ...long, simulated: undefined }, 'The trail\'s "simulated" is missing.'],
  [{ ...long, screens: [{ shown: ['a'], step: [{ do: 'say', text: 'hi' }] }] }, '"screens.0.step.0.do"'],
])('what is not a trail is refused in a sentence (%#)', (input, message) => {
  expect(() => parseTrail(input)).toThrow(message);
});
