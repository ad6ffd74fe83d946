import type { Pattern, Respelling } from './pattern';

/** Lower-case spellings of units, each with its size in one unit that they share. */
export type Units = Record<string, number>;

/** Each entry is a size and the spellings of that unit, the usual one first. */
export function unitsOf(...entries: [number, string][]): Units {
  return Object.fromEntries(
    entries.flatMap(([size, spellings]) => spellings.split(' ').map((unit) => [unit.toLowerCase(), size])),
  );
}

const POUND = 0.45359237;

export const KILOGRAMS = unitsOf(
  [1, 'kg kgs kilo kilos kilogram kilograms'],
  [0.001, 'g gr gm gram grams gramm gramos gramas grammes'],
  [POUND, 'lb lbs pound pounds'],
  [POUND / 16, 'oz ounce ounces'],
);

export const HOURS = unitsOf(
  [1, 'h hr hrs hour hours std stunden horas heures ore uur godz godzin saat jam'],
  [1 / 60, 'min mins minutes'],
);

export const INCHES = unitsOf(
  [1, `in inch inches " ” “ ″ '' ’’ zoll pulgadas pouces polegadas pollici cala cali inç inci`],
  [1 / 2.54, 'cm'],
);

export const GIGABYTES = unitsOf(
  [1, 'gb gib go g gigabyte gigabytes'],
  [1000, 'tb tib to terabyte terabytes'],
);

/** Another language's words for a unit, after a number. */
export function unitSpelt(words: Pattern, unit: string): Respelling {
  return [`(?<=\\d) ?(?:${words})`, ` ${unit} `];
}

/** One spelling of each unit. */
export function usualSpellings(units: Units): string[] {
  const spellings = Object.keys(units);
  return spellings.filter((unit) => spellings.find((other) => units[other] === units[unit]) === unit);
}
