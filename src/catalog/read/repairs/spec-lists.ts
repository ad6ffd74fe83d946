import type { Settings } from '../../model/settings-schema';
import { correctionFor } from '../columns/corrections';
import { headerMatches } from '../headers/headers';
import { SPEC_LIST } from '../profile/roles';
import type { Spec } from '../shops/specs';
import { type Cells, shareOf } from '../table/cells';
import { plainWords } from './retell';

const LONGEST_LIST = 10_000;
const NAMED_VALUE =
  /["'](?:name|key)["'] ?(?::|=>) ?["']([^"']+)["'], ?["']value["'] ?(?::|=>) ?["']((?:\\.|[^"'\\])*)/g;
const NAME = /\p{L}[\p{L}\d _()/.-]{0,40}/u.source;
const BETWEEN = new RegExp(`[,;|] ?(?=${NAME}[:=])`, 'u');
/** PrestaShop adds a position. */
const PAIR = new RegExp(`^(${NAME})[:=] ?(.+?)(?::\\d+){0,2}$`, 'u');

/** The specs in "RAM=8 GB,SSD=256 GB", "RAM: 8 GB | SSD: 256 GB", or such a list as JSON. */
export function specsIn(cell: string): Spec[] {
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
export function holdsSpecList(cells: Cells, settings: Settings): boolean {
  const { header, title, aside } = cells;
  const plain = plainWords(header);
  const { meaning, show } = correctionFor(title, settings) ?? {};
  if (aside || meaning || show === false || !headerMatches(SPEC_LIST, plain ?? header)) return false;
  return shareOf(cells, (text) => specsIn(text).length > (plain ? 0 : 1)) > 0.5;
}
