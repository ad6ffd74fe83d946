import { decodeHTMLStrict } from 'entities/decode';
import { headed, headerWords } from '../headers/header-words';
import { type Cells, deriveCells, mapTexts } from '../table/cells';
import type { Table } from '../table/table';

/** A name and a value. */
export type Spec = [string, string];

/** A shop with thousands of spec names uses most of them once or twice. */
const MOST_SPECS = 200;

/** One column per name, from specs that each row lists in an order of its own. Later specs win. */
export function pivot(rowCount: number, origin: Cells['origin'], specsOf: (row: number) => Spec[]): Cells[] {
  const byWords = new Map<string, { name: string; values: Map<number, string> }>();
  const wordsOf = new Map<string, string>();
  for (let row = 0; row < rowCount; row++) {
    for (const [name, value] of specsOf(row)) {
      if (!name || !value) continue;
      if (!wordsOf.has(name)) wordsOf.set(name, headerWords(name));
      const words = wordsOf.get(name)!;
      if (!byWords.has(words)) byWords.set(words, { name, values: new Map() });
      byWords.get(words)!.values.set(row, value);
    }
  }
  return [...byWords.values()]
    .sort((a, b) => b.values.size - a.values.size)
    .slice(0, MOST_SPECS)
    .map(({ name, values }) => ({ ...deriveCells(name, rowCount, (row) => values.get(row) ?? ''), origin }));
}

/** Shop systems escape text for HTML, and some feeds do so twice. A variant's blank cell is its parent's. */
export function plainCells(cells: Cells, parentOf: (row: number) => number = (row) => row): Cells {
  const decoded = mapTexts(cells, (text) => (text.includes('&') ? decodeHTMLStrict(text) : text));
  const { codes } = decoded;
  if (!codes.some((code, row) => !code && codes[parentOf(row)])) return decoded;
  const filled = codes.map((code, row) => code || codes[parentOf(row)]!);
  const counts = decoded.counts.map(() => 0);
  for (const code of filled) counts[code]!++;
  return { ...decoded, codes: filled, counts };
}

export const onShow = (cells: Cells): Cells => ({ ...cells, isOnShow: true });

export const listingShownSpecs = (cells: Cells): Cells => ({ ...cells, listsShownSpecs: true });

/** For a shop that knows a product by a code of its own, beside the id that its system gave it. */
export function withSku(table: Table, header: RegExp): Table {
  const [sku, id] = [header, /^(?:product )?id$/].map((words) => headed(table.columns, words));
  if (!sku?.texts[1]) return table;
  const columns = table.columns.map((cells) => {
    if (cells === id) return { ...cells, identifies: true };
    return cells === sku ? { ...cells, header: 'SKU' } : cells;
  });
  return { ...table, columns };
}

export function setAside(cells: Cells, shop: string): Cells {
  return { ...cells, aside: `is ${shop}'s own bookkeeping` };
}
