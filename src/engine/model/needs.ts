import { InputError } from '../../catalog/model/input-error';
import type { Value } from '../../catalog/model/types';
import type { Scale } from './indexed-column';
import type { Critique, Need } from './screen';

export function isHard(need: Need): boolean {
  return need.must === true || need.noneOf !== undefined;
}

export function isSameNeed(a: Need | undefined, b: Need | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** An unknown value meets no need. */
export function meets(need: Need, value: Value | undefined): boolean {
  return (
    value !== undefined &&
    (need.min === undefined || (value as number) >= need.min) &&
    (need.max === undefined || (value as number) <= need.max) &&
    (need.oneOf === undefined || need.oneOf.includes(value)) &&
    (need.noneOf === undefined || !need.noneOf.includes(value))
  );
}

/** Whether a value rules a product out even as a near miss. */
export function bars(need: Need, value: Value | undefined): boolean {
  if (need.must) return !meets(need, value);
  return need.noneOf !== undefined && (value === undefined || need.noneOf.includes(value));
}

/** Leaves out the fields that say nothing. Undefined when no condition is left. */
export function tidyNeed({ attribute, min, max, oneOf, noneOf, must }: Need): Need | undefined {
  const conditions = {
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    ...(oneOf?.length && { oneOf: [...new Set(oneOf)] }),
    ...(noneOf?.length && { noneOf: [...new Set(noneOf)] }),
  };
  if (Object.keys(conditions).length === 0) return undefined;
  return { attribute, ...conditions, ...(must && { must }) };
}

const FLAG_SPELLINGS = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

function folded(value: Value): string {
  return String(value).toLowerCase().replace(/\s+/g, '');
}

/** "apple" must exclude Apple. A name that the catalog lacks stays, and matches nothing. */
function inCatalogSpelling({ attribute, levels }: Scale, value: Value): Value {
  if (attribute.kind === 'number') {
    if (typeof value === 'number') return value;
    throw new InputError(`A need on ${attribute.noun} takes numbers, not "${value}".`);
  }
  if (attribute.kind === 'flag') {
    const flag = FLAG_SPELLINGS.get(folded(value));
    if (flag !== undefined) return flag;
    throw new InputError(`A need on ${attribute.noun} takes true or false, not "${value}".`);
  }
  if (levels.includes(value)) return value;
  return levels.find((level) => folded(level) === folded(value)) ?? String(value);
}

/** Checks a need against its attribute. With `must` alone, it restates the `current` need. */
export function checkNeed(scale: Scale, stated: Need, current: Need | undefined): Need {
  const { noun, kind } = scale.attribute;
  const { min, max, must } = stated;
  if (kind !== 'number' && (min !== undefined || max !== undefined)) {
    throw new InputError(`A need on ${noun} takes oneOf or noneOf, not min or max.`);
  }
  if (min !== undefined && max !== undefined && min > max) {
    throw new InputError(`The minimum ${noun} (${min}) is above the maximum (${max}).`);
  }
  const oneOf = stated.oneOf?.map((value) => inCatalogSpelling(scale, value));
  const noneOf = stated.noneOf?.map((value) => inCatalogSpelling(scale, value));
  const both = oneOf?.find((value) => noneOf?.includes(value));
  if (both !== undefined) throw new InputError(`"${both}" cannot be both wanted and excluded.`);

  const need =
    tidyNeed({ ...stated, oneOf, noneOf }) ??
    (current && must !== undefined ? tidyNeed({ ...current, must }) : undefined);
  if (!need) throw new InputError(`A need on ${noun} takes min, max, oneOf or noneOf.`);
  return need;
}

/** The need that asks for both. */
export function narrow(need: Need, other: Need): Need {
  const either = (
    a: number | undefined,
    b: number | undefined,
    tighter: typeof Math.min,
  ): number | undefined => (a === undefined || b === undefined ? (a ?? b) : tighter(a, b));
  return tidyNeed({
    ...need,
    min: either(need.min, other.min, Math.max),
    max: either(need.max, other.max, Math.min),
    oneOf: other.oneOf?.filter((value) => meets(need, value)) ?? need.oneOf,
  })!;
}

/** Whether a product meets each need that is left after relaxing. */
export function isAdmitted(
  relaxed: readonly { scale: Scale; need: Need | undefined }[],
  product: number,
): boolean {
  return relaxed.every(({ need, scale }) => !need || meets(need, scale.levels[scale.codes[product]!]));
}

/** The least widening of a need that lets these products in. Undefined when the need has to go. */
export function relax(need: Need, scale: Scale, products: readonly number[]): Need | undefined {
  let { min, max, oneOf, noneOf } = need;
  for (const product of products) {
    const value = scale.levels[scale.codes[product]!];
    if (value === undefined) return undefined;
    if (min !== undefined) min = Math.min(min, value as number);
    if (max !== undefined) max = Math.max(max, value as number);
    oneOf &&= [...oneOf, value];
    noneOf &&= noneOf.filter((excluded) => excluded !== value);
  }
  return tidyNeed({ ...need, min, max, oneOf, noneOf });
}

/** The level of a number that lies nearest to a value. */
export function nearestLevel({ levels }: Scale, value: number): number {
  const numbers = levels as number[];
  const above = numbers.findIndex((level) => level >= value);
  if (above <= 0) return above === 0 ? 0 : numbers.length - 1;
  return numbers[above]! - value < value - numbers[above - 1]! ? above : above - 1;
}

/** A need for one level and all that lie beyond it, upwards (1) or downwards (-1). */
export function needFromLevel({ attribute, levels }: Scale, code: number, sign: number): Need {
  if (attribute.kind !== 'number') {
    return { attribute: attribute.key, oneOf: sign > 0 ? levels.slice(code) : levels.slice(0, code + 1) };
  }
  return { attribute: attribute.key, [sign > 0 ? 'min' : 'max']: levels[code] };
}

/** The must that a critique amounts to. Undefined when the catalog has nothing that way. */
export function critiqueAsNeed(scale: Scale, { attribute, direction, from }: Critique): Need | undefined {
  if (direction === 'different') {
    return scale.levels.length > 1 ? { attribute, noneOf: [from], must: true } : undefined;
  }
  const sign = direction === 'higher' ? 1 : -1;
  const next = scale.levels.indexOf(from) + sign;
  return next >= 0 && next < scale.unknown ? { ...needFromLevel(scale, next, sign), must: true } : undefined;
}
