import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import type { HiddenCells } from './formats';
import { LIMITS } from './limits';

type Attributes = Record<string, string>;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The attributes of each element of this name, without their namespaces. */
function elements(xml: string, name: string): Attributes[] {
  const found: Attributes[] = [];
  const onopentag = (tag: string, attributes: Attributes): void => {
    if (localName(tag) !== name) return;
    found.push(Object.fromEntries(Object.entries(attributes).map(([key, value]) => [localName(key), value])));
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}

const HIDDEN_TAG = /<(?:\w+:)?(?:row|col)\s[^<>]*\bhidden=["'](?:1|true)["'][^<>]*>/g;

function hiddenCells(worksheet = ''): HiddenCells {
  // Parsing all of a large sheet a second time would be slow.
  const tags = (worksheet.match(HIDDEN_TAG) ?? []).join('').replace(/\/?>/g, '/>');
  const columns = new Set<number>();
  for (const { min, max } of elements(tags, 'col').slice(0, LIMITS.columns)) {
    const last = Math.min(Number(max), LIMITS.columns);
    for (let at = Math.max(1, Number(min)); at <= last; at++) columns.add(at - 1);
  }
  return { rows: new Set(elements(tags, 'row').map(({ r }) => Number(r))), columns };
}

const BOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';

/** By name, whether each sheet is hidden and what it hides. The library that reads the cells does not say. */
export function hiddenParts(
  bytes: Uint8Array,
  worksheets: Map<string, string>,
): Map<string, HiddenCells & { isHidden: boolean }> {
  const files = unzipSync(bytes, { filter: ({ name }) => name === BOOK || name === LINKS });
  const textOf = (path: string): string => strFromU8(files[path] ?? new Uint8Array());
  const paths = new Map(
    elements(textOf(LINKS), 'Relationship').map(({ Id, Target }) => [
      Id,
      Target?.replace(/^\/?(?:xl\/)?/, 'xl/'),
    ]),
  );
  return new Map(
    elements(textOf(BOOK), 'sheet').map(({ name = '', id, state = 'visible' }) => [
      name,
      { isHidden: state !== 'visible', ...hiddenCells(worksheets.get(paths.get(id) ?? '')) },
    ]),
  );
}
