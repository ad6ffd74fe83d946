import { expect, test } from 'vitest';
import { formatValue } from '../../catalog/model/format';
import type { Attribute } from '../../catalog/model/types';
import { inSystem } from '../../store/unit-system';
import { readTypedNumber } from './typed-number';

const measuredIn = (unit: string) => ({ label: 'Amount', kind: 'number', unit }) as Attribute;
const kilograms = measuredIn('kg');
const pounds = inSystem(kilograms, 'imperial');

test.each([
  ['900', 'USD', 900],
  ['$1,200.50', 'USD', 1200.5],
  ['1,20,000', 'INR', 120_000],
  ['1.1k', 'USD', 1100],
  ['1,5 kg', 'kg', 1.5],
  ['0,990', 'kg', 0.99],
  ['900 g', 'kg', 0.9],
  ['3 lb', 'kg', 1.36077711],
  ['14"', 'in', 14],
  ['0', 'GB', 0],
  ['1 TB', 'GB', 1000],
])('%s in %s is read as %d', (text, unit, expected) => {
  expect(readTypedNumber(text, measuredIn(unit), 'max')).toBe(expected);
});

test('a blank lifts the bound', () => {
  expect(readTypedNumber('  ', kilograms, 'max')).toBeUndefined();
});

test.each(['cheap', '3 GB', '1.2.3', '-5', '1e9'])('%s is not guessed at', (text) => {
  expect(readTypedNumber(text, kilograms, 'max')).toBeNaN();
});

test.each(['0', '0.5', '1', '2.75', '10', '100', '2,866'])('%s lb is shown again as it was typed', (text) => {
  for (const end of ['min', 'max'] as const) {
    expect(formatValue(pounds, readTypedNumber(text, pounds, end)!, 'en')).toBe(`${text} lb`);
  }
});

test('a bound in pounds admits what is shown as that many pounds', () => {
  expect(formatValue(pounds, 1.362, 'en')).toBe('3 lb');
  expect(readTypedNumber('3', pounds, 'max')).toBeGreaterThan(1.362);
  expect(readTypedNumber('3', pounds, 'min')).toBeLessThan(1.36);
});

test.each(['2.5', '3', '3.5', '4', '4.7', '5'])(
  'a laptop listed at %s lb is shown so, and meets such a bound',
  (text) => {
    const kept = Number((Number(text) * 0.45359237).toFixed(2));
    expect(formatValue(pounds, kept, 'en')).toBe(`${text} lb`);
    expect(readTypedNumber(text, pounds, 'max')).toBeGreaterThanOrEqual(kept);
    expect(readTypedNumber(text, pounds, 'min')).toBeLessThanOrEqual(kept);
  },
);

test('a unit that is typed wins over the one on show', () => {
  expect(readTypedNumber('1.5 kg', pounds, 'max')).toBe(1.5);
});

test('a focal length stays in millimetres', () => {
  expect(inSystem({ ...measuredIn('mm'), label: 'Focal length' }, 'imperial').shownIn).toBeUndefined();
});
