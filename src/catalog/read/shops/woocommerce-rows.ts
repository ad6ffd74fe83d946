import { type Cells, textAt } from '../table/cells';
import type { Table } from '../table/table';
import { holdsWooTypes } from './exports';
import { isNone, isOff, isOn, type State } from './offer';
import type { Spec } from './plain-columns';
import { choicesByRow } from './woocommerce-choices';
import { attributeColumns, type WooColumn, wooColumns } from './woocommerce-headers';

/** What a WooCommerce export says of each of its rows. */
interface WooRows {
  known: Map<WooColumn, Cells>;
  at: (name: WooColumn, row: number) => string;
  isType: (type: RegExp, row: number) => boolean;
  parentOf: (row: number) => number;
  /** A product's visible attributes, or all of a variation's. */
  attributesOf: (row: number) => Spec[];
  stateOf: (row: number) => State;
  /** Why a row is nothing to buy, whatever its state. */
  whyNotSold: (row: number) => string | undefined;
  /** By row, the combinations in which a variation for "any" value is sold, and its siblings too. */
  choices: () => Map<number, Spec[][]>;
}

const UNPUBLISHED: Record<string, State> = { '-1': 'draft', '2': 'pending' };

export function wooRows(table: Table): WooRows {
  const known = wooColumns(table.columns);
  // The export guards cells such as -1 against spreadsheets with an apostrophe, and some save 1 as 1.0.
  const unguarded = new Map(
    [...known].map(([name, { texts }]) => [
      name,
      texts.map((text) => text.replace(/^'|(?<=^'?-?\d+)\.0$/g, '')),
    ]),
  );
  const at = (name: WooColumn, row: number): string =>
    unguarded.get(name)?.[known.get(name)!.codes[row]!] ?? '';
  const types = table.columns.find(holdsWooTypes);
  const isType = (type: RegExp, row: number): boolean => type.test(textAt(types, row));

  const rowOf = new Map<string, number>();
  table.rows.forEach((_, row) => rowOf.set(`id:${at('ID', row)}`, row).set(at('SKU', row), row));
  rowOf.delete('');
  const parents = table.rows.map((_, row) => rowOf.get(at('Parent', row)) ?? row);
  const parentOf = (row: number): number => parents[row]!;
  const withVariations = new Set(parents.filter((parent, row) => parent !== row));

  const attributes = attributeColumns(table.columns);
  const listed = (row: number, isHiddenToo: boolean): Spec[] =>
    attributes
      .filter(([name, , visible]) => textAt(name, row) && (isHiddenToo || !isOff(textAt(visible, row))))
      .map(([name, values]) => [textAt(name, row), textAt(values, row)]);

  const shown = parents.map((parent, row) => listed(row, parent !== row));
  const attributesOf = (row: number): Spec[] => shown[row]!;

  function unpublished(row: number): State | undefined {
    const code = at('Published', row);
    return code && !isOn(code) ? (UNPUBLISHED[code] ?? 'unpublished') : undefined;
  }

  function isSoldOut(row: number): boolean {
    if (at('In stock', row)) return isOff(at('In stock', row));
    if (/\d/.test(at('Stock', row))) return isNone(at('Stock', row)) && /^0?$/.test(at('Backorders', row));
    return parentOf(row) !== row && isOff(at('In stock', parentOf(row)));
  }

  function stateOf(row: number): State {
    const state = unpublished(parentOf(row)) ?? unpublished(row);
    if (state) return state;
    if (at('Visibility', parentOf(row)) === 'hidden') return 'hidden';
    return isSoldOut(row) ? 'sold out' : 'for sale';
  }

  // An external product is bought elsewhere, and needs no price.
  const lacksPrice = (row: number): boolean =>
    known.has('Price') && !at('Price', row) && !at('Sale price', row) && !isType(/^external/i, row);

  function whyNotSold(row: number): string | undefined {
    if (withVariations.has(row)) return 'is sold as its variations';
    if (isType(/^grouped/i, row)) return 'only groups other products';
    if (stateOf(row) !== 'for sale') return undefined;
    if (isType(/^variable/i, row)) return 'has no variations, so the shop cannot sell it';
    return lacksPrice(row) ? 'has no price, so the shop cannot sell it' : undefined;
  }

  function choices(): Map<number, Spec[][]> {
    const rowsOf = new Map([...withVariations].map((parent) => [parent, [] as number[]]));
    parents.forEach((parent, row) => {
      if (parent !== row && !unpublished(row) && !lacksPrice(row)) rowsOf.get(parent)!.push(row);
    });
    const by = (name: WooColumn, a: number, b: number): number => Number(at(name, a)) - Number(at(name, b));
    const products = [...rowsOf].map(([parent, rows]) => ({
      offered: listed(parent, true),
      variations: rows
        .sort((a, b) => by('Position', a, b) || by('ID', a, b))
        .map((row) => ({ row, options: attributesOf(row) })),
    }));
    return choicesByRow(products, table.columns.length);
  }

  return { known, at, isType, parentOf, attributesOf, stateOf, whyNotSold, choices };
}
