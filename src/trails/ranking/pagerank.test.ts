import fc from 'fast-check';
import { expect, test } from 'vitest';
import { libraryPageRank } from '../../evaluation/bench/trails/graphology';
import { addEdge } from '../graphs/graph';
import { pageRank } from './pagerank';

const ITEMS = Array.from({ length: 12 }, (_, at) => `r${at}`);

test('a lone edge lifts its target by the damping', () => {
  const rank = pageRank(new Map([['a', new Map([['b', 7]])]]), 3);
  expect(['a', 'b', 'c'].map(rank)).toEqual(
    [1 / 3.85, 1.85 / 3.85, 1 / 3.85].map((share) => expect.closeTo(share, 12)),
  );
});

test("ranks equal graphology's on graphs with weights, loops, dead ends and lone nodes", () => {
  const item = fc.constantFrom(...ITEMS);
  fc.assert(
    fc.property(fc.array(fc.tuple(item, item), { maxLength: 40, size: 'max' }), (edges) => {
      const graph = new Map();
      for (const [from, to] of edges) addEdge(graph, from, to);
      const expected = libraryPageRank(graph, ITEMS, 1e-13);
      const rank = pageRank(graph, ITEMS.length);
      for (const item of ITEMS) expect(rank(item)).toBeCloseTo(expected[item], 9);
    }),
    { seed: 1 },
  );
});
