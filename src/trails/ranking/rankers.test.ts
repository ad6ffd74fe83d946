import { expect, test } from 'vitest';
import { splitSteps } from '../../evaluation/trail-rankers/entree';
import { contextKey } from '../graphs/contexts';
import { anchorGraphs, critiqueGraphs } from '../graphs/preference-graphs';
import { anchorPageRank, backOffRanker, critiquePageRank, frequencyRanker, fusion } from './rankers';

// The paper's Table 2 in Entree's letters: L browse, M cheaper, N nicer, R livelier.
const TABLE_2 = [
  '1M 3L 10L 2M 5M 9N 7L 8L 23N 14R 12L 4',
  '5M 3L 8L 6L 9N 10L 23N 14R 2L 15L 4',
  '2M 3L 5L 9L 6L 14R 4R 9N 5N 7L 1N 23',
  '9R 1R 5M 6L 3L 14M 1M 2N 4N 1N 5',
].flatMap((trail) => splitSteps(trail.split(' ')));
const SIZE = 23;

const edgesOf = (graph) =>
  [...graph].flatMap(([from, edges]) => [...edges].map(([to, count]) => `${from}>${to}:${count}`)).sort();
const order = (score, items) => items.toSorted((a, b) => score(b) - score(a));

test('the graph of each critique leads from anchors to picks', () => {
  const graphs = critiqueGraphs(TABLE_2);
  expect(edgesOf(graphs.get('M'))).toEqual(['14>1:1', '1>2:2', '2>14:1', '2>5:1', '5>14:1', '5>9:2']);
  // The paper's prose has 14 lead to 2 once and 4 lead to 9 three times, but its table does not.
  expect(edgesOf(graphs.get('R'))).toEqual(['14>4:3', '1>5:1', '4>9:1', '9>1:1']);
});

test('the graph of an anchor and a critique leads from what was browsed to the pick', () => {
  const graph = (anchor, critique) => edgesOf(anchorGraphs(TABLE_2).get(contextKey({ anchor, critique })));
  expect(graph('5', 'M')).toEqual(['3>14:1', '3>9:1', '6>14:1', '6>9:1', '8>9:1']);
  expect(graph('14', 'R')).toEqual(['12>4:1', '15>4:1', '2>4:1']);
});

test('FR counts direct picks, and CPR promotes what was preferred to those', () => {
  expect(['4', '2', '9'].map(frequencyRanker(TABLE_2)('14', 'R'))).toEqual([3, 0, 0]);
  expect(order(critiquePageRank(TABLE_2, SIZE)('14', 'R'), ['2', '4', '9'])).toEqual(['9', '4', '2']);
});

test('RCPR depends on the anchor, and Fusion leans on CPR where it is silent', () => {
  const [rcpr, cpr] = [anchorPageRank(TABLE_2, SIZE), critiquePageRank(TABLE_2, SIZE)];
  expect(order(rcpr('5', 'M'), ['3', '14', '9'])).toEqual(['9', '14', '3']);
  expect(['2', '9'].map(rcpr('14', 'R'))).toEqual(Array(2).fill(rcpr('14', 'R')('7')));
  expect(order(fusion(rcpr, cpr, 0.9)('14', 'R'), ['2', '9', '4'])).toEqual(['4', '9', '2']);
});

test("the default ranker backs off from the direct picks to the anchor's, then to the critique's", () => {
  const score = backOffRanker(TABLE_2, SIZE)('2', 'N');
  expect(order(score, ['12', '23', '5', '4'])).toEqual(['4', '5', '23', '12']);
});
