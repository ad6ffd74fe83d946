import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../model/input-error';
import type { OpenFile, Opening } from './formats';
import { hiddenParts } from './hidden-parts';
import { refusePast } from './limits';
import { cellText } from './sheet';
import { isSideways } from './upright';

const ROWS_COMPARED = 50;

/** Reads the archive's list of contents alone, so that nothing is unpacked before the size is known. */
function checkContents(bytes: Uint8Array, fileName: string): void {
  let size = 0;
  let sheets = 0;
  let isWorkbook = false;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (name.endsWith('.xml')) sheets += originalSize;
      isWorkbook ||= name === 'xl/workbook.xml';
      return false;
    },
  });
  if (!isWorkbook) {
    throw new InputError(`${fileName} is a ZIP archive or a document, so save the catalog as CSV or XLSX.`);
  }
  refusePast('megabytes once unpacked', size / 1e6, fileName);
  refusePast('megabytes of sheets once unpacked', sheets / 1e6, fileName, ', so save it as CSV');
}

const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
/** Empty rows may run to Excel's last, 1,048,576. */
const ROW_PAST_THE_LAST = /<(?:\w+:)?row r="([2-9]\d{6}|\d{8,})"/;

/** The library fills a sheet out to its farthest cell, so one stray value could exhaust memory. */
function checkExtents(worksheets: string[], fileName: string): void {
  let area = 0;
  for (const text of worksheets) {
    let [lastColumn, rows] = ['', 0];
    refusePast('rows', Number(ROW_PAST_THE_LAST.exec(text)?.[1] ?? 0), fileName);
    for (const [, column = '', row] of text.matchAll(FILLED_CELL)) {
      if (column.padStart(9) > lastColumn.padStart(9)) lastColumn = column;
      rows = Math.max(rows, Number(row));
    }
    const columns = lastColumn.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    refusePast('rows', rows - ROWS_COMPARED, fileName);
    refusePast('columns', columns, fileName);
    refusePast('cells', (area += rows * columns), fileName);
  }
}

interface Contents {
  sheets: { sheet: string; data: unknown[][] }[];
  hidden: ReturnType<typeof hiddenParts>;
}

async function contentsOf(bytes: Uint8Array, fileName: string): Promise<Contents> {
  try {
    checkContents(bytes, fileName);
    const packed = unzipSync(bytes, { filter: ({ name }) => /^xl\/worksheets\/[^/]+$/.test(name) });
    const worksheets = new Map(Object.entries(packed).map(([path, xml]) => [path, strFromU8(xml)]));
    checkExtents([...worksheets.values()], fileName);
    return {
      hidden: hiddenParts(bytes, worksheets),
      sheets: await readWorkbook(new Uint8Array(bytes).buffer),
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    // The library recurses once for every few milliseconds of its work, so on a slow device it runs out of stack.
    if (error instanceof RangeError && error.message.includes('call stack')) {
      throw new InputError(`${fileName} is too large a workbook to read here, so save it as CSV.`);
    }
    throw new InputError(`${fileName} is a damaged or cut-off Excel workbook, so save it again.`);
  }
}

/** Opens the sheet that the settings name, or else the visible one whose header is most like a catalog's. */
export async function openWorkbook(bytes: Uint8Array, { fileName, fit, sheet }: Opening): Promise<OpenFile> {
  const contents = await contentsOf(bytes, fileName);
  const ranked = contents.sheets
    .map(({ sheet: name, data }) => {
      const opening = data.slice(0, ROWS_COMPARED).map((cells) => cells.map(cellText));
      const hidden = contents.hidden.get(name);
      const score = name === sheet ? Infinity : hidden?.isHidden ? -1 : Math.max(0, ...opening.map(fit));
      return { name, data, opening, hidden, score };
    })
    .sort((a, b) => b.score - a.score || b.data.length - a.data.length);
  const sheets = ranked.map(({ name }) => name);
  if (sheet !== undefined && !sheets.includes(sheet)) {
    throw new InputError(`${fileName} has no sheet "${sheet}", only ${sheets.join(', ')}.`);
  }
  const { data = [], opening = [], hidden, score = 0 } = ranked[0] ?? {};
  const concealed = ranked.find((other) => other.score < 0);
  if (concealed && (score < 0 || data.length === 0)) {
    throw new InputError(
      `${fileName} has nothing on a visible sheet. To read a hidden one, such as "${concealed.name}", name it as "sheet" in the settings.`,
    );
  }
  // A sheet that will be turned loses its numbering, so its hidden cells are blanked at once.
  const blanked = hidden && isSideways(opening, fit) ? hidden : undefined;
  const textsOf = (cells: unknown[], at: number): string[] =>
    cells.map((cell, column) =>
      blanked?.rows.has(at + 1) || blanked?.columns.has(column) ? '' : cellText(cell),
    );
  return {
    format: 'Excel',
    sheets,
    hidden: blanked ? undefined : hidden,
    sheet: (takeRow) => data.forEach((cells, at) => takeRow(textsOf(cells, at))),
  };
}
