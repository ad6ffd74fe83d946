import { describe, expect, test } from 'vitest';
import { bitsetOf, indicesOf } from '../model/bitset';
import { diversity, meanUtility, ruleScore, unifiedScore } from './rule-score';

const cheaper = { key: 'cheaper', weight: 5, gain: true };
const lighter = { key: 'lighter', weight: 3, gain: true };
const slower = { key: 'slower', weight: 2, gain: false };
const roomier = { key: 'roomier', weight: 4, gain: true };

const utilities = [6, 4, 2, 8, 5, 1];
const rule = (claims, products) => ({ claims, cover: bitsetOf(6, (at) => products.includes(at)) });
const score = (some) => ruleScore(some, meanUtility(utilities, indicesOf(some.cover)));

const a = rule([cheaper, lighter, slower], [0, 1, 2]);
const b = rule([cheaper, roomier], [2, 3, 4, 5]);
const c = rule([roomier, slower], [4, 5]);

describe('formula 2', () => {
  test('multiplies the weighted tradeoffs by the mean utility', () => {
    // (5 × 0.75 + 3 × 0.75 + 2 × 0.25) × (6 + 4 + 2) / 3
    expect(score(a)).toBe(26);
    // (5 × 0.75 + 4 × 0.75) × (2 + 8 + 5 + 1) / 4
    expect(score(b)).toBe(27);
  });

  test('rises even when the added term is a drawback', () => {
    expect(score(a) - score(rule([cheaper, lighter], [0, 1, 2]))).toBe(2);
  });
});

describe('formula 4', () => {
  test('multiplies the shares of terms and of products that are new', () => {
    // (1 − 1/3) × (1 − 1/3), and the other way round (1 − 1/2) × (1 − 1/4)
    expect(diversity(a, [b])).toBeCloseTo(4 / 9);
    expect(diversity(b, [a])).toBeCloseTo(3 / 8);
  });

  test('takes the nearest of the selected rules', () => {
    // Against c it is (1 − 1/2) × (1 − 2/4), which is below the 3/8 against a.
    expect(diversity(b, [a, c])).toBeCloseTo(1 / 4);
  });

  test('is 0 for a group inside another', () => {
    expect(diversity(c, [b])).toBe(0);
  });
});

describe('formula 3', () => {
  test('is the rule score while nothing is selected', () => {
    expect(unifiedScore(b, 27, [])).toBe(27);
  });

  test('discounts the rule score by diversity', () => {
    expect(unifiedScore(a, 26, [b])).toBeCloseTo((26 * 4) / 9);
  });
});
