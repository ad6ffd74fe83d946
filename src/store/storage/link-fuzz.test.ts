import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz, mutationsOf } from '../../catalog/mutations.fixture';
import { parseRequests } from '../../engine/model/actions';
import { fromLink, toLink } from './link';

const { catalog, steps } = JSON.parse(
  readFileSync(new URL('fixtures/v1/visit.json', import.meta.url), 'utf8'),
);
const PARTS = [
  { catalog, length: steps.length, overlay: { name: 'details', params: { product: 'a' } }, saved: ['a'] },
  ...steps.map(({ actions, ledTo }) => [actions, ledTo]),
];

const spelt = (parts) =>
  `#visit=1.${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}`;

test('whatever a link holds, it is called damaged or gives a visit of valid steps that can be shared again', async () => {
  const links = fc.oneof(
    { arbitrary: mutationsOf(PARTS).map(spelt), weight: 4 },
    fc.array(fc.jsonValue()).map(spelt),
    fc.string({ unit: 'binary' }).map((noise) => `#visit=${noise}`),
  );
  let opened = 0;
  const { refused } = await fuzz(links, (link) => {
    const { value, damaged } = fromLink(link)!;
    expect(value !== undefined || damaged).toBe(true);
    if (!value) return;
    opened++;
    for (const { actions, ledTo } of value.steps) parseRequests([...actions, ...ledTo]);
    expect(fromLink(toLink(value).fragment)).toEqual({ value, damaged: false });
  });
  expect(refused).toBe(0);
  expect(opened).toBeGreaterThan(100);
});
