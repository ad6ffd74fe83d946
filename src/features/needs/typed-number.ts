import { boundInOwnUnit, shownUnit, type ShownAttribute } from '../../catalog/model/format';
import { sizeIn } from '../../store/unit-system';

/**
 * Reads a bound as people type it, "1,200", "$900", "1,5", "1.2k" or "3 lb", into the attribute's own unit. A bare
 * number is in the unit on show. Blank is undefined, which lifts the bound, and anything else is NaN.
 */
export function readTypedNumber(
  text: string,
  attribute: ShownAttribute,
  end: 'min' | 'max',
): number | undefined {
  const bare = text
    .toLowerCase()
    .replace(/[\s\p{Sc}]/gu, '')
    .replace(/["″]$/, 'in');
  if (bare === '') return undefined;
  const [, digits = '', suffix = ''] = /^([\d.,]+)([a-z/%]*)$/.exec(bare) ?? [];
  // Only a comma before exactly three digits groups thousands.
  const plain = digits.replace(/(?<!^0?),(?=(\d{2},)*\d{3}(?!\d))/g, '').replace(',', '.');
  const amount = plain === '' ? NaN : Number(plain) * (suffix === 'k' ? 1000 : 1);

  const { unit: own = '', shownIn } = attribute;
  const isShownUnit = suffix === 'k' || (shownUnit(attribute) ?? '').toLowerCase().startsWith(suffix);
  const size = sizeIn(own, suffix) ?? (isShownUnit ? (shownIn?.size ?? 1) : NaN);
  const bound = size === shownIn?.size ? boundInOwnUnit(attribute, amount, end) : amount * size;
  return Number(bound.toPrecision(12));
}
