import { headerWords } from '../headers';
import { specHeader } from '../shops/specs';
import { refusePast } from './limits';
import { cellText, type Sheet } from './sheet';

/** One product of a JSON or XML file. */
export type Entry = Record<string, unknown>;

type Put = (header: string, text: string) => void;

const DEEPEST = 6;

/** Keys that only wrap others, so "specs.ram" is headed "ram". */
const WRAPPER =
  /^(?:(?:tech(?:nical)?|product|custom) )?(?:specs?|specifications?|attributes?|details?|properties|features|fields|data|info|node|product|params?)$/;

export function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `{ "value": 1.2, "unit": "kg" }` and `{ "amount": 999, "currency": "EUR" }` are one cell each. */
function amountIn(entry: Entry): string {
  const amount = cellText(entry.value ?? entry.amount ?? entry.attribute_value);
  const unit = cellText(entry.unit ?? entry.currency ?? entry.currencyCode ?? entry.currency_code);
  return amount && `${amount} ${unit}`.trim();
}

function flatten(value: unknown, path: string, put: Put, depth: number): void {
  if (depth > DEEPEST) return;
  if (Array.isArray(value)) return value.forEach((item) => flatten(item, path, put, depth + 1));
  if (!isEntry(value)) return put(path, cellText(value));

  const prefix = path === '' || WRAPPER.test(headerWords(path)) ? '' : `${path} `;
  const amount = depth > 0 && amountIn(value);
  if (amount) {
    const name = cellText(value.attribute_name ?? value.name ?? value.key ?? value.label);
    return put(name ? prefix + specHeader(cellText(value.section_name), name) : path, amount);
  }
  for (const key in value) flatten(value[key], prefix + key, put, depth + 1);
}

const variantsOf = ({ variants }: Entry): Entry[] =>
  Array.isArray(variants) ? variants.filter(isEntry) : [];

/** A product that lists its variants is one row for each, in which the variant's own values win. */
function* withVariants(entries: readonly Entry[]): Iterable<Entry> {
  for (const [index, entry] of entries.entries()) {
    const variants = variantsOf(entry);
    if (variants.length === 0) {
      yield entry;
      continue;
    }
    const { variants: _, options, ...product } = entry;
    const optionNames = Array.isArray(options)
      ? options.filter(isEntry).map(({ name }) => cellText(name))
      : [];
    for (const { title, name, ...own } of variants) {
      yield {
        ...product,
        ...own,
        ...Object.fromEntries(optionNames.map((option, at) => [option, own[`option${at + 1}`]])),
        variant: title ?? name,
        'group id': product.id ?? index,
      };
    }
  }
}

/** Entries as rows under a header of all their keys, as a spreadsheet would import them. */
export function entrySheet(entries: readonly Entry[], fileName: string): Sheet {
  const rowCount = entries.reduce((count, entry) => count + (variantsOf(entry).length || 1), 0);
  refusePast('rows', rowCount, fileName);
  const columnOf = new Map<string, number>();
  const rows = Array.from(withVariants(entries), (entry) => {
    const cells: string[] = [];
    const put: Put = (header, text) => {
      if (!text) return;
      if (!columnOf.has(header)) {
        refusePast('columns', columnOf.set(header, columnOf.size).size, fileName);
        refusePast('cells', rowCount * columnOf.size, fileName);
      }
      const column = columnOf.get(header)!;
      cells[column] = cells[column] && cells[column] !== text ? `${cells[column]}, ${text}` : text;
    };
    flatten(entry, '', put, 0);
    return cells;
  });
  const header = [...columnOf.keys()];
  return (takeRow) => {
    takeRow(header);
    for (const cells of rows) takeRow(header.map((_, column) => cells[column] ?? ''));
  };
}
