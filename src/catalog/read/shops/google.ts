import Papa from 'papaparse';
import { headed, headerWords } from '../headers/header-words';
import { specHeader } from '../headers/spec-header';
import { deriveCells, textAt } from '../table/cells';
import type { Table } from '../table/table';
import { pivot, plainCells, setAside, type Spec } from './plain-columns';

const DETAIL = /^product detail/;
const OPTIONS = [/^colou?r$/, /^size$/, /^material$/, /^pattern$/];

const BOOKKEEPING =
  /^(?:product detail|shipping|tax|custom label|ads |adwords|identifier exists|(?:in|ex)cluded destination|installment|subscription|loyalty|unit pricing|auto pricing|promotion id|m(?:in|ax) (?:handling|energy)|adult|is bundle|mobile link|size (?:type|system)|e\w+ date|availability date|updated|pub date|guid)/;

/** A text feed writes `section:name:value`, with commas between details and quotes around any in them. */
function detailsIn(text: string): Spec[] {
  const lines = text.replace(/"[^"]*"|,(?=[^,:]*:(?:"[^"]*"|[^,:]*):)/g, (match) =>
    match === ',' ? '\n' : match,
  );
  return Papa.parse<string[]>(lines, { delimiter: ':', newline: '\n' }).data.map(
    ([section = '', name = '', ...value]) => [specHeader(section, name), value.join(':').trim()],
  );
}

export function fromGoogle(table: Table): Table {
  const size = table.rows.length;
  const own = table.columns.map((cells) => ({ ...cells, header: cells.header.replace(/^g:/i, '') }));
  const details = own.filter(({ header }) => DETAIL.test(headerWords(header)));
  const group = headed(own, /^item group id$/);
  const options = OPTIONS.map((pattern) => headed(own, pattern));
  const variantOf = (row: number): string =>
    textAt(group, row) && options.flatMap((cells) => textAt(cells, row) || []).join(' / ');

  const columns = [
    ...own.map((cells) => {
      if (BOOKKEEPING.test(headerWords(cells.header))) return setAside(cells, 'the feed');
      return { ...plainCells(cells), origin: 'spec' as const };
    }),
    ...pivot(size, 'spec', (row) => details.flatMap((cells) => detailsIn(textAt(cells, row)))),
    ...(group ? [deriveCells('Variant', size, variantOf)] : []),
  ];
  return { ...table, columns };
}
