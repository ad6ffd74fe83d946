import { LIMITS } from '../file/limits';
import type { Spec } from './plain-columns';

/** A variation that leaves more combinations open stays one product. */
const MOST_COMBINATIONS = 100;

/** The values in a cell, where a comma within one is escaped. */
export const valuesIn = (list: string): string[] => list.split(/(?<!\\), /).filter(Boolean);

export interface Variation {
  row: number;
  /** Each of its attributes, with a blank for "any". */
  options: Spec[];
}

const takes = ({ options }: Variation, choice: Spec[]): boolean =>
  options.every(([name, value]) => !value || choice.some((spec) => spec[0] === name && spec[1] === value));

function combinations({ options }: Variation, offered: Map<string, string>, most: number): Spec[][] {
  const lists = options.map(([name, value]) => (value ? [value] : valuesIn(offered.get(name) ?? '')));
  if (lists.reduce((count, list) => count * (list.length || 1), 1) > most) return [options];
  return options.reduce<Spec[][]>(
    (choices, [name], at) =>
      choices.flatMap((choice) =>
        (lists[at]!.length > 0 ? lists[at]! : ['']).map((value): Spec[] => [...choice, [name, value]]),
      ),
    [[]],
  );
}

/**
 * By row, the combinations of options that a variation is sold in, for the products that have one for "any" value.
 * Each product's variations come in the shop's order, as the first that takes a shopper's choices is the one sold.
 */
export function choicesByRow(
  products: { offered: Spec[]; variations: Variation[] }[],
  columnCount: number,
): Map<number, Spec[][]> {
  const byRow = new Map<number, Spec[][]>();
  let room = Math.min(LIMITS.rows, LIMITS.cells / columnCount);
  for (const { offered, variations } of products) {
    const open: Variation[] = [];
    const sold = new Set<string>();
    if (variations.every(({ options }) => options.every(([, value]) => value))) continue;
    for (const variation of variations) {
      const choices = combinations(variation, new Map(offered), Math.min(MOST_COMBINATIONS, room)).filter(
        (choice) => !sold.has(String(choice)) && !open.some((earlier) => takes(earlier, choice)),
      );
      for (const choice of choices) sold.add(String(choice));
      if (open.length < MOST_COMBINATIONS && variation.options.some(([, value]) => !value))
        open.push(variation);
      room -= choices.length;
      byRow.set(variation.row, choices);
    }
  }
  return byRow;
}
