import { inSentence } from '../../catalog/model/letter-case';
import { numeralValues } from '../../catalog/model/number';
import { commonest, median } from '../../catalog/model/tally';
import { familyOf, type UnitFamily } from '../../catalog/model/unit-families';
import { headerWords } from '../../catalog/read/headers/header-words';
import type { Field } from '../../catalog/read/profile/field';
import { unitsAt } from '../../catalog/read/readers/measures';
import { type Cells, shareOf } from '../../catalog/read/table/cells';
import { type Trait, TRAITS } from './traits';
import { numberTitles, wordingOf } from './wording';

const AMOUNT =
  /^(?:up to |approx\.? |ca\.? |~ ?)?[-−]?(\d(?:[\d.,']| (?=\d{3}))*|\.\d+)(?: ?(?:[-–~]|to) ?\d[\d.,]*)?(.*)$/i;
const TEXTS_JUDGED = 2000;

/** The unit after a cell's number: "" for none, and undefined where the cell is no amount. */
function unitIn(text: string): string | undefined {
  const rest = AMOUNT.exec(text)?.[2];
  if (!rest) return rest;
  const units = unitsAt(rest);
  // "30 x 40 cm" is no one amount, and "5 Speed Manual" counts nothing.
  const known = units.find(
    ({ unit, written }) => familyOf(unit) && !/^ ?[x×\d]/.test(rest.slice(written.length)),
  );
  return (known ?? units.find(({ written }) => written === rest && /^ \p{L}{3}/u.test(rest)))?.unit;
}

/** The unit that a column is shown in: the one that it is given, else the commonest in its cells. */
function unitOf({ texts }: Cells, given: string | undefined): UnitFamily | undefined {
  const written = texts.slice(1, TEXTS_JUDGED).flatMap((text) => unitIn(text) || []);
  const usual = given ?? commonest(written);
  if (usual === undefined || (!given && written.length < Math.min(texts.length, TEXTS_JUDGED) / 5))
    return undefined;
  return familyOf(usual) ?? { unit: usual, units: { [usual.toLowerCase()]: 1 } };
}

export function holdsNumbers(cells: Cells): boolean {
  const { units = {} } = unitOf(cells, undefined) ?? {};
  return shareOf(cells, (text) => unitIn(text) === '' || Object.hasOwn(units, unitIn(text) ?? '')) >= 0.8;
}

export interface NumberReading {
  field: Omit<Field, 'attribute'>;
  attribute: Partial<Field['attribute']>;
  trait?: Trait;
}

/** How to read a column of amounts. `taken` holds the traits that a better column has already taken. */
export function numberField(
  cells: Cells,
  heading: { label: string; unit?: string },
  isCarried: boolean,
  taken: Set<Trait>,
): NumberReading {
  const { unit, units = {} } = unitOf(cells, cells.correction?.unit ?? heading.unit) ?? {};
  const words = headerWords(heading.label);
  const trait = TRAITS.find(
    (known) => known.headers.test(words) && (known.units?.includes(unit ?? '') ?? true),
  );
  const isFirst = trait !== undefined && !taken.has(trait);
  if (trait?.titles ?? trait?.label) taken.add(trait);

  const values = cells.texts
    .slice(1, TEXTS_JUDGED)
    .flatMap((text) => numeralValues(AMOUNT.exec(text)?.[1] ?? 'none', undefined)[0] ?? []);
  const positive = values.filter((value) => value > 0);
  const middle = median(positive) ?? 0;
  const isWhole = values.every(Number.isInteger);
  const isCount = isWhole && (!unit || !familyOf(unit));
  // A 0 far below all else stands for "not known", unless things are counted or values go below it.
  const mayBeZero =
    trait?.zero ??
    ((isCount && words.endsWith('s')) ||
      cells.texts.some((text) => /^[-−]\d/.test(text)) ||
      Math.min(middle, ...positive) < Math.max(5, middle / 5));
  const isYear = trait?.label === 'Year' && positive.every((value) => value > 1000);

  const label = cells.correction?.label ?? (isFirst ? trait.label : undefined) ?? heading.label;
  return {
    trait: isFirst ? trait : undefined,
    attribute: {
      label,
      ...(unit && { unit }),
      ...(isYear && { isYear }),
      better: trait?.ifCarried && !isCarried ? null : (trait?.better ?? null),
      importance: (isFirst && trait.importance) || 1,
      noticeable: isYear ? 0.0004 : 0.05,
      wording: wordingOf((isFirst && trait.titles) || numberTitles(inSentence(label), isCount)),
    },
    field: {
      reader: 'quantity',
      headers: [],
      units,
      respellings: [[/(?<=^\d+)['’′] ?(?=\d\d? ?["”″])/.source, ' ft ']],
      decimals: middle >= 50 ? 1 : middle >= 1 ? 2 : 4,
      ranges: true,
      clustered: true,
      ...(!mayBeZero && { plausible: [Number.MIN_VALUE, Number.MAX_VALUE] }),
    },
  };
}
