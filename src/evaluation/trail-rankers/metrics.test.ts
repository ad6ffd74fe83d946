import { expect, test } from 'vitest';
import {
  anchorPageRank,
  backOffRanker,
  critiquePageRank,
  frequencyRanker,
  fusion,
} from '../../trails/ranking/rankers';
import { indexBelow, randomFor } from '../random';
import { split } from '../splits';
import { splitSteps } from './entree';
import { meanReciprocalRank, pickRanker, reduction } from './metrics';

const test4 = [{ anchor: 'a', critique: 'M', list: ['b', 'c', 'd', 'e'], pick: 'e' }];
const place = pickRanker(test4, ['a', 'b', 'c', 'd', 'e']);

test('ties count half, so being last in the log tells a ranker nothing', () => {
  const ranks = place(() => () => 0);
  expect([reduction(ranks), meanReciprocalRank(ranks)]).toEqual([37.5, 1 / 3]);
});

test('a pick that is ranked first saves all but one look', () => {
  const ranks = place(() => (item) => +(item === 'e'));
  expect([reduction(ranks), meanReciprocalRank(ranks)]).toEqual([75, 1]);
});

test("a ranker's sparse score places each pick where scoring every item would", () => {
  const random = randomFor('outlines');
  const items = Array.from({ length: 40 }, (_, item) => String(item));
  const item = () => items[indexBelow(random, 1 + indexBelow(random, 30))];
  const subTrails = Array.from({ length: 400 }, (_, at) => {
    const list = [...new Set([item(), item(), item()])];
    return { anchor: item(), critique: 'MN'[at % 2], list, pick: list[0] };
  });
  const training = subTrails.slice(100);
  const [rcpr, cpr] = [anchorPageRank(training, 40), critiquePageRank(training, 40)];
  for (const ranker of [
    frequencyRanker(training),
    cpr,
    rcpr,
    fusion(rcpr, cpr, 0.9),
    backOffRanker(training, 40),
  ]) {
    for (const subTrail of subTrails.slice(0, 100)) {
      // With every item in the list, the place in it is found by scoring them all.
      const [{ overall, inList }] = pickRanker([{ ...subTrail, list: items }], items)(ranker);
      expect(overall).toBe(inList);
    }
  }
});

test('a sub-trail runs to the next critique or the last step, and one with no list is dropped', () => {
  expect(splitSteps(['7L', '1M', '2L', '3L', '2N', '4L'])).toEqual([
    { anchor: '1', critique: 'M', list: ['2', '3'], pick: '2' },
    { anchor: '2', critique: 'N', list: ['4'], pick: '4' },
  ]);
  expect(splitSteps(['7L', '1M'])).toEqual([]);
});

test('a split is the same everywhere', () => {
  const { training } = split([...Array(50_672).keys()], 1);
  expect([training.length, ...training.slice(0, 3)]).toEqual([40_537, 49_652, 10_996, 33_587]);
});
