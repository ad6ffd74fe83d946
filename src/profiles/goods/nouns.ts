import pluralize from 'pluralize';
import { inSentence } from '../../catalog/model/letter-case';
import type { Catalog } from '../../catalog/model/types';
import { headerWords } from '../../catalog/read/headers/header-words';
import { isDepartment } from '../../catalog/read/profile/roles';
import { lastStep } from '../../catalog/read/readers/spelling';
import { type Cells, shareOf } from '../../catalog/read/table/cells';

type Noun = Catalog['noun'];

/** Goods that people carry, so that lighter is evidently better. */
const CARRIED =
  `camera, lens, smartphone, phone, tablet, e-reader, headphone, earbud, smartwatch, drone, bicycle, bike,
  scooter, tent, backpack, sleeping bag, suitcase, stroller, helmet, power bank, tripod, binocular`.split(
    /,\s+/,
  );

const OTHERS =
  `car, motorcycle, truck, monitor, television, TV, projector, printer, router, desktop, graphics card,
  keyboard, mouse, speaker, watch, fridge, refrigerator, freezer, washing machine, dishwasher, oven, microwave,
  vacuum cleaner, coffee machine, air conditioner, mattress, sofa, chair, desk, guitar, shoe, jacket, book, wine,
  apartment, house, hotel`.split(/,\s+/);

/** Two of these in the headers give the goods away. */
const TYPICAL_HEADERS: Record<string, RegExp> = {
  car: /\b(?:doors|airbags|boot|trunk|drivetrain|body type|seating|transmission|fuel|mileage|horsepower|mpg)\b/g,
  camera: /\b(?:zoom|macro|aperture|iso|shutter|viewfinder|effective pixels|focal)\b/g,
  phone: /\b(?:sim|(?:rear|front|main|selfie) camera|5g|nfc)\b/g,
  bicycle: /\b(?:frame|groupset|fork|derailleur|wheel size)\b/g,
};

const nounFor = (word: string): Noun => ({ one: word, many: word === 'TV' ? 'TVs' : pluralize(word) });

function namedIn(passes: (pattern: RegExp) => boolean): string | undefined {
  return [...CARRIED, ...OTHERS].find((word) =>
    passes(new RegExp(`\\b(?:${word}|${pluralize(word)})\\b(?! (?:parts?|accessor|shop|store))`, 'i')),
  );
}

/** What the products are, as far as the headers, the cells or the file's name say. */
export function guessNoun(columns: readonly Cells[], names: Cells | undefined, fileName: string): Noun {
  const headers = columns.map(({ header }) => headerWords(header)).join(' | ');
  const departments = columns.filter(isDepartment).filter(({ texts }) => texts.length > 1);
  const isMostly = (cells: Cells, pattern: RegExp): boolean =>
    shareOf(cells, (text) => pattern.test(lastStep(text))) >= 0.7;
  // A bicycle shop's export is named after bicycles, but is mostly parts and clothes.
  const isMixed = departments.some(({ texts }) => texts.length > 15);
  const only = departments
    .map(({ texts }) => [...new Set(texts.slice(1).map(lastStep))])
    .find((steps) => steps.length === 1)?.[0];
  const word =
    namedIn((pattern) => pattern.test(headerWords(names?.written ?? names?.header ?? ''))) ??
    namedIn((pattern) => departments.some((cells) => isMostly(cells, pattern))) ??
    namedIn((pattern) => !isMixed && pattern.test(headerWords(fileName))) ??
    Object.keys(TYPICAL_HEADERS).find((kind) => new Set(headers.match(TYPICAL_HEADERS[kind]!)).size >= 2) ??
    namedIn((pattern) => names !== undefined && isMostly(names, pattern)) ??
    (only && /^[a-z ]{3,24}s$/i.test(only) ? pluralize.singular(inSentence(only)) : 'product');
  return nounFor(word);
}

export function isCarried({ one }: Noun): boolean {
  return CARRIED.includes(one);
}
