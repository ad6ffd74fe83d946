import { expect, test } from 'vitest';
import { levelAtShare } from './levels';

test('a share that falls between two levels goes to the one asked for, and never to a level that nothing has', () => {
  const totals = Uint32Array.of(0, 2, 0, 2, 9);
  expect([0, 0.5, 0.75].map((share) => levelAtShare(totals, share))).toEqual([1, 3, 3]);
  expect([0, 0.5, 1].map((share) => levelAtShare(totals, share, 'lower'))).toEqual([1, 1, 3]);
  expect(levelAtShare(Uint32Array.of(0, 9), 0.5, 'lower')).toBe(-1);
});
