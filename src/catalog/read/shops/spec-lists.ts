import { anyWord } from '../../model/pattern';
import type { Settings } from '../../model/settings-schema';
import { headerMatches } from '../headers/header-words';
import { SPEC_LIST } from '../profile/roles';
import type { SheetWords } from '../profile/sheet-words';
import { correctionFor } from '../settings/column-settings';
import { perDistinct, textAt, type Cells, shareOf } from '../table/cells';
import type { Table } from '../table/table';
import type { Spec } from './plain-columns';

const LONGEST_LIST = 10_000;
const NAMED_VALUE =
  /["'](?:name|key)["'] ?(?::|=>) ?["']([^"']+)["'], ?["']value["'] ?(?::|=>) ?["']((?:\\.|[^"'\\])*)/g;
const NAME = /\p{L}[\p{L}\d _()/.-]{0,40}/u.source;
const BETWEEN = new RegExp(`[,;|] ?(?=${NAME}[:=])`, 'u');
/** PrestaShop adds a position. */
const PAIR = new RegExp(`^(${NAME})[:=] ?(.+?)(?::\\d+){0,2}$`, 'u');

/** The specs in "RAM=8 GB,SSD=256 GB", "RAM: 8 GB | SSD: 256 GB", or such a list as JSON. */
function specsIn(cell: string): Spec[] {
  const text = cell.slice(0, LONGEST_LIST);
  const named = Array.from(text.matchAll(NAMED_VALUE), ([, name, value]): Spec => [
    name!,
    value!.replaceAll('\\', ''),
  ]);
  if (named.length > 0) return named;
  return text
    .replace(/[{}[\]"'\\]/g, '')
    .split(BETWEEN)
    .flatMap((part): Spec[] => {
      const [, name, value] = PAIR.exec(part.trim()) ?? [];
      return name && value ? [[name.trim(), value]] : [];
    });
}

/** Whether a column lists named specs. One that the owner has hidden or given a meaning stays whole. */
function holdsSpecList(cells: Cells, settings: Settings, { inEnglish }: SheetWords): boolean {
  const { header, title, aside } = cells;
  const { meaning, show } = correctionFor(title, settings) ?? {};
  if (aside || meaning || show === false || !headerMatches(SPEC_LIST, inEnglish(header))) return false;
  // Under a plain "Details" or "Features", one colon may be part of a sentence.
  const fewest = headerMatches(SPEC_LIST, header) ? 2 : 1;
  return shareOf(cells, (text) => specsIn(text).length >= fewest) > 0.5;
}

/** A spec never stands in for what the shop's own columns say of the offer. */
const NO_SPEC = anyWord(
  'name, title, model, series, sku, id, price, status, availab[a-z]+, visib[a-z]+, active, options?',
);

/** Adds a column for each spec that other columns list. */
export async function withListedSpecs(table: Table, settings: Settings, words: SheetWords): Promise<Table> {
  const lists = table.columns.filter((cells) => holdsSpecList(cells, settings, words));
  if (lists.length === 0) return table;
  const specsOf = perDistinct(lists, (row) => lists.flatMap((cells) => specsIn(textAt(cells, row))));
  const isOnShow = lists.every((cells) => cells.listsShownSpecs);
  const specs = (await import('./plain-columns'))
    .pivot(table.rows.length, 'spec', specsOf)
    .filter(({ header }) => !headerMatches(NO_SPEC, words.inEnglish(header)))
    .map((cells) => ({ ...cells, isOnShow }));
  return { ...table, columns: [...table.columns, ...specs] };
}
