import { InputError } from '../../model/input-error';

export const LIMITS = {
  megabytes: 200,
  'megabytes once unpacked': 400,
  'megabytes of sheets once unpacked': 200,
  rows: 1_000_000,
  columns: 1_000,
  cells: 50_000_000,
  'objects and lists': 10_000_000,
  'levels of nesting': 1_000,
} as const;

export function refusePast(limit: keyof typeof LIMITS, actual: number, fileName: string, advice = ''): void {
  if (actual <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString('en');
  throw new InputError(
    `${fileName} has more than ${most} ${limit}, which is the most that Weighup reads${advice}.`,
  );
}

/** How often a character occurs, counted only until it is past `most`. */
export function occurrences(text: string, character: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= most; at = text.indexOf(character, at + 1))
    count++;
  return count;
}
