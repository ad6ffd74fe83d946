import { describe, expect, it } from 'vitest';
import { laptops } from '../../profiles/laptop/profile';
import { formatDifference, formatValue } from './format';
import type { Attribute, Value } from './types';

function attributeOf(key: string): Attribute {
  if (key === 'dollars') return { ...attributeOf('price'), unit: 'USD' };
  return laptops.fields.find(({ attribute }) => attribute.key === key)!.attribute;
}

describe('formatting', () => {
  it.each<[string, Value, string]>([
    ['dollars', 949, '$949'],
    ['dollars', 1949.9, '$1,949.90'],
    ['price', 949, '949'],
    ['weight', 1.24, '1.24 kg'],
    ['ram', 16, '16 GB'],
    ['storage', 1000, '1 TB'],
    ['screen', 14, '14″'],
    ['batteryLife', 12, '12 h'],
    ['resolution', 1920 * 1080, '2.1 MP'],
    ['cpu', 104, '104'],
    ['touch', true, 'Yes'],
    ['brand', 'HP', 'HP'],
  ])('shows %s %s as %s', (key, value, text) => {
    expect(formatValue(attributeOf(key), value, 'en-US')).toBe(text);
  });

  it.each<[string, number, number, string]>([
    ['dollars', 1048.99, 899.99, '+$149'],
    ['weight', 1.1, 1.4, '−0.3 kg'],
    ['ram', 16, 8, '+8 GB'],
    ['cpu', 135, 100, '+35%'],
    ['gpu', 24, 10, '2.4×'],
    ['resolution', 1e6, 2e6, '−50%'],
  ])('shows %s %d against %d as %s', (key, value, reference, text) => {
    expect(formatDifference(attributeOf(key), value, reference, 'en-US')).toBe(text);
  });

  it('follows the locale', () => {
    expect(formatValue(attributeOf('weight'), 1.24, 'de')).toBe('1,24 kg');
  });
});
