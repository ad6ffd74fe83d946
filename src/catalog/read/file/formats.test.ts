import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readCatalog } from '../../../profiles/read-catalog';
import { readBytes, readLines, valuesFor } from '../../../profiles/reading.fixture';
import { InputError } from '../../model/input-error';

const ROWS = [
  ['name', 'price', 'ram', 'weight'],
  ['Portégé X30', 999.5, 16, 0.906],
  ['Aspire 14" & more', 649, 8, 1.25],
];
const ENTRIES = ROWS.slice(1).map(([name, price, ram, weight]) => ({ name, price, ram, weight }));
const NESTED = ROWS.slice(1).map(([name, price, ram, weight]) => ({
  name,
  price: { amount: price },
  specs: [{ name: 'RAM', value: ram, unit: 'GB' }],
  details: { weight: { value: weight, unit: 'kg' } },
}));
const XML = `<?xml version="1.0"?><products>${ENTRIES.map(
  ({ name, price, ram, weight }) =>
    `<product><name><![CDATA[${name}]]></name><price>${price}</price><param name="RAM">${ram}</param><weight>${weight}</weight></product>`,
).join('')}</products>`;

const utf8 = (text: string): Uint8Array => Buffer.from(text);
const json = (value: unknown): Uint8Array => utf8(JSON.stringify(value, null, 1));
const LINES = ENTRIES.map((entry) => JSON.stringify(entry)).join('\r\n');
const WORKBOOK = await writeWorkbook([
  { sheet: 'Read me', data: [['Prices include tax'], ['a'], ['b'], ['c']] },
  { sheet: 'Laptops', data: ROWS },
]).toBuffer();

const FILES: [string, Uint8Array][] = [
  ['TSV', utf8(ROWS.map((cells) => cells.join('\t')).join('\n'))],
  ['a workbook with a cover sheet', WORKBOOK],
  ['JSON', json(ENTRIES)],
  ['JSON rows', json(ROWS)],
  ['wrapped and nested JSON', json({ errors: [], data: { products: NESTED } })],
  ['JSON keyed by id', json({ a: ENTRIES[0], b: ENTRIES[1] })],
  ['JSON Lines', utf8(`${LINES}\n\n`)],
  ['JSON from Python', utf8(JSON.stringify(ENTRIES).replace('}', ', "rating": NaN}'))],
  ['XML', utf8(XML)],
];

describe('one catalog in every format', () => {
  it.each(FILES)('reads the same as %s', async (_, bytes) => {
    expect((await readBytes(bytes)).products).toMatchObject([
      { name: 'Portégé X30', row: 2, values: { price: 999.5, ram: 16, weight: 0.91 } },
      { name: 'Acer Aspire 14" & more', row: 3, values: { price: 649, ram: 8, weight: 1.25 } },
    ]);
  });

  it('makes a product of each variant in JSON', async () => {
    const variants = [8, 16].map((size) => ({
      title: `${size} GB`,
      option1: `${size} GB`,
      price: 100 * size,
    }));
    const read = await readBytes(json([{ title: 'Zenbook', options: [{ name: 'RAM' }], variants }]));
    expect(read.products).toMatchObject([
      { name: 'ASUS Zenbook 8 GB', model: 0, values: { ram: 8, price: 800 } },
      { name: 'ASUS Zenbook 16 GB', model: 0, values: { ram: 16, price: 1600 } },
    ]);
  });

  it('keeps what is nested under a private key private', async () => {
    const read = await readBytes(json([{ supplier: { name: 'Acme', price: 300 }, title: 'Laptop', ram: 8 }]));
    expect(read.products).toMatchObject([{ name: 'Laptop' }]);
    expect(valuesFor('price', read)).toEqual([undefined]);
  });

  it('takes a quote at the start of a tab-separated cell as it is', async () => {
    expect((await readLines('name\tprice', '"Crew" Tank Top\t20')).catalog.names).toEqual([
      '"Crew" Tank Top',
    ]);
  });
});

/** An archive whose list of contents claims a size that it does not have. */
function claiming(size: number): Uint8Array {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': utf8('<workbook/>') }, { level: 0 }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

describe('a damaged or wrong file', () => {
  it.each<[RegExp, Uint8Array]>([
    [/cut-off Excel workbook/, WORKBOOK.subarray(0, 900)],
    [/ZIP archive or a document/, zipSync({ 'word/document.xml': utf8('<w/>') })],
    [/more than 200 megabytes of sheets once unpacked.*save it as CSV/, claiming(335e6)],
    [/more than 400 megabytes once unpacked/, claiming(2e9)],
    [
      /more than 50,000,000 cells/,
      zipSync({ 'xl/workbook.xml': utf8(''), 'xl/worksheets/a.xml': utf8('<c r="ZZ999999"><v>1</v></c>') }),
    ],
    [/cut off/, json(ENTRIES).subarray(0, 100)],
    [/line 2 is not valid JSON/, utf8(LINES.slice(0, -9))],
    [/is not valid JSON \(/, utf8(`// Exported\n${LINES}`)],
    [/JSON with no list of products/, json({ version: 1 })],
    [/cut off: it ends after product 1/, utf8(XML.slice(0, -40))],
    [/XML with no complete product/, utf8('<svg><path/></svg>')],
  ])('gets a sentence that says %s', async (cause, bytes) => {
    await expect(readBytes(bytes)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(cause),
    });
  });

  it.each(FILES)('fails in no other way as %s', async (_, file) => {
    const damage = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(127)), { maxLength: 4 });
    const survives = fc.asyncProperty(damage, async (changes) => {
      const bytes = Uint8Array.from(file);
      for (const [at, byte] of changes) bytes[at] = byte;
      const result = await readBytes(bytes).catch((error: unknown) => error);
      expect(result).toSatisfy((result) => result instanceof InputError || !(result instanceof Error));
    });
    await fc.assert(survives, { seed: 1, numRuns: 80 });
  });
});

describe('a file’s bytes', () => {
  it.each(FILES)('are read from an ArrayBuffer or any view of one as %s', async (_, file) => {
    const { catalog } = await readBytes(file);
    const padded = Uint8Array.from([0, ...file, 0]);
    for (const content of [Uint8Array.from(file).buffer, new DataView(padded.buffer, 1, file.length)])
      expect((await readCatalog(content, 'shop.csv')).catalog).toEqual(catalog);
  });

  it('are asked for where a text is given instead', async () => {
    await expect(readCatalog('Name,Price' as never, 'shop.csv')).rejects.toThrow(
      'Uint8Array or an ArrayBuffer',
    );
  });
});
