import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { readBytes, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

type Edit = [part: string, from: string | RegExp, to: string];

async function workbook(sheets: Record<string, string[]>, ...edits: Edit[]): Promise<Uint8Array> {
  const blob = await writeWorkbook(
    Object.entries(sheets).map(([sheet, lines]) => ({ sheet, data: lines.map((line) => line.split(',')) })),
  ).toBlob();
  const files = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  for (const [part, from, to] of edits)
    files[`xl/${part}.xml`] = strToU8(strFromU8(files[`xl/${part}.xml`]!).replace(from, to));
  return zipSync(files);
}

const hideSheet = (state: string): Edit => ['workbook', 'name="Buying"', `name="Buying" state="${state}"`];
const hideRow = (row: number): Edit => ['worksheets/sheet1', `<row r="${row}"`, '$& hidden="1"'];
const hideColumns = (min: number, max: number): Edit => [
  'worksheets/sheet1',
  '<sheetData',
  `<cols><col min="${min}" max="${max}" hidden="true"/></cols>$&`,
];

describe('a hidden sheet', () => {
  const SHEETS = {
    Buying: ['Name,Price,RAM,Weight', 'Acer laptop,300,8,1.2', 'HP laptop,350,8,1.4'],
    Window: ['Name,Price', 'Acer laptop,450'],
  };

  it.each(['hidden', 'veryHidden'])('that is %s is read only if the settings name it', async (state) => {
    const bytes = await workbook(SHEETS, hideSheet(state));
    const read = await readBytes(bytes);
    expect([read.sheets, valuesFor('price', read)]).toEqual([['Window', 'Buying'], [450]]);
    const named = await readBytes(bytes, { settings: { version: 1, sheet: 'Buying' } });
    expect([named.sheets![0], valuesFor('price', named)]).toEqual(['Buying', [300, 350]]);
  });

  it('does not stand in for an empty one', async () => {
    const bytes = await workbook({ ...SHEETS, Window: [] }, hideSheet('hidden'));
    await expect(readBytes(bytes)).rejects.toThrow('nothing on a visible sheet');
  });
});

describe('hidden rows and columns', () => {
  it('are not for shoppers, though hidden stock still counts', async () => {
    const lines = [
      'Name,Price,Stock,Price',
      'Acer laptop,300,2,450',
      'HP laptop,350,0,500',
      'MSI laptop,400,1,600',
    ];
    const read = await readBytes(await workbook({ Shop: lines }, hideColumns(2, 3), hideRow(4)));
    expect(valuesFor('price', read)).toEqual([450]);
    expect(reasonsOf(read)).toEqual(['3 is sold out', '4 is hidden in the workbook']);
  });

  it('are left out of a sheet that has one laptop in each column', async () => {
    const lines = [
      'Name,Acer laptop,HP laptop',
      'Price,300,350',
      'Price,450,500',
      'RAM,8,16',
      'Weight,1.2,1.4',
    ];
    const read = await readBytes(await workbook({ Shop: lines }, hideColumns(3, 3), hideRow(2)));
    expect(valuesFor('price', read)).toEqual([450]);
  });
});
