import { headerWords } from '../headers/header-words';
import { specHeader } from '../headers/spec-header';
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

export const entriesAt = (value: unknown): Entry[] => (Array.isArray(value) ? value.filter(isEntry) : []);

/** `{ "value": 1.2, "unit": "kg" }` and `{ "amount": 999, "currency": "EUR" }` are one cell each. */
function amountIn(entry: Entry): string {
  const amount = cellText(entry.value ?? entry.amount ?? entry.attribute_value);
  const unit = cellText(entry.unit ?? entry.currency ?? entry.currencyCode ?? entry.currency_code);
  return amount && `${amount} ${unit}`.trim();
}

/** Schema.org names units by their UN/CEFACT codes. */
const UNIT_CODES: Record<string, string> = {
  KGM: 'kg',
  GRM: 'g',
  LBR: 'lb',
  ONZ: 'oz',
  INH: 'in',
  CMT: 'cm',
  MMT: 'mm',
  HUR: 'h',
  E34: 'GB',
  E35: 'TB',
};

/** A spec in one of the other shapes that shops give it, as a name, a value and a unit. */
function plainSpec(entry: Entry): Entry | undefined {
  const { name, value, unitCode, unitText, options, values = options, option, PARAM_NAME, VAL } = entry;
  const unit = unitText ?? UNIT_CODES[cellText(unitCode)];
  if (unit && value !== undefined) return { name, value, unit };
  if (PARAM_NAME) return { name: PARAM_NAME, value: VAL };
  if (!name || value !== undefined) return undefined;
  if (option) return { name, value: option };
  // Several values are a choice, and so state nothing.
  return Array.isArray(values)
    ? { name, value: (values.length === 1 && cellText(values[0])) || '-' }
    : undefined;
}

function flatten(given: unknown, path: string, put: Put, depth: number): void {
  if (depth > DEEPEST) return;
  const value = (depth > 0 && isEntry(given) && plainSpec(given)) || given;
  if (Array.isArray(value)) return value.forEach((item) => flatten(item, path, put, depth + 1));
  if (!isEntry(value)) return put(path, cellText(value));

  const prefix = path === '' || WRAPPER.test(headerWords(path)) ? '' : `${path} `;
  // An instalment's amount says little without its months.
  const amount = depth > 0 && !('months' in value) && amountIn(value);
  if (amount) {
    const name = cellText(value.attribute_name ?? value.name ?? value.key ?? value.label);
    // Google's details are for shoppers, which a feed's other elements need not be.
    const start = path === 'product_detail' && 'attribute_name' in value ? `${path}: ` : prefix;
    return put(name ? start + specHeader(cellText(value.section_name), name) : path, amount);
  }
  for (const key in value) flatten(value[key], prefix + key, put, depth + 1);
}

const variantsOf = ({ variants }: Entry): Entry[] => entriesAt(variants);

/** The entry with its variants as a plain list, where GraphQL wraps them or they go by another name. */
function withPlainVariants(entry: Entry): Entry {
  const { node, ...wrapper } = entry;
  const { variants, variations, ...product } = isEntry(node) ? { ...wrapper, ...node } : entry;
  const given = variants ?? variations;
  const list = isEntry(given) ? (given.edges ?? given.nodes) : given;
  if (list === entry.variants || !Array.isArray(list) || !list.some(isEntry)) return entry;
  const plain = list.filter(isEntry).map((item) => (isEntry(item.node) ? item.node : item));
  return plain.some((item) => 'price' in item) ? { ...product, variants: plain } : entry;
}

/** A product that lists its variants is one row for each, in which the variant's own values win. */
function* withVariants(entries: readonly Entry[]): Iterable<Entry> {
  for (const [index, entry] of entries.entries()) {
    const variants = variantsOf(entry);
    if (variants.length === 0) {
      yield entry;
      continue;
    }
    const { variants: _, options, ...product } = entry;
    const optionNames = entriesAt(options).map(({ name }) => cellText(name));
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
export function entrySheet(given: readonly Entry[], fileName: string): Sheet {
  const entries = given.map(withPlainVariants);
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
