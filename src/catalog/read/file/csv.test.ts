import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBytes, readLines } from '../../../profiles/reading.fixture';
import { InputError } from '../../model/input-error';

const LINES = [
  'name,price,weight',
  'Portégé X30,€999,0.9 kg',
  'Écran Swift 14”,€649,1.2 kg',
  'Yoga 7,€799,1.4 kg',
];
const TEXT = `${LINES.join('\n')}\n`;
const utf8 = (text: string): Uint8Array => Buffer.from(text);

describe('a catalog as people save it', () => {
  it.each<[string, Uint8Array]>([
    ['a byte-order mark', utf8(`\ufeff${TEXT}`)],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${TEXT.replaceAll(',', '\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(TEXT.replaceAll('€', '\x80').replace('”', '\x94'), 'latin1')],
    ['semicolons and decimal commas', utf8(TEXT.replaceAll(',', ';').replaceAll('.', ','))],
    ['a sep= line', utf8(`sep=|\r\n${TEXT.replaceAll(',', '|')}`)],
    ['mixed line ends', utf8(TEXT.replace('\n', '\r\n').replace('kg\n', 'kg\r'))],
    [
      'capital headers and padding',
      utf8(TEXT.replace(LINES[0]!, 'NAME,PRICE,WEIGHT').replaceAll(',', ' , ')),
    ],
    ['empty rows and columns at the end', utf8(`${TEXT.replaceAll('\n', ',,\n')},,,,\n\n`)],
    ['full-width digits', utf8(TEXT.replace('999', '９９９'))],
  ])('reads the same with %s', async (_, bytes) => {
    expect((await readBytes(bytes)).products).toEqual((await readBytes(utf8(TEXT))).products);
  });

  it('numbers rows as a spreadsheet does, past title rows, empty rows and line breaks in cells', async () => {
    const { products } = await readLines(
      'Our laptops',
      'Exported,Monday',
      '',
      'Name,Price',
      '"Swift\n3",500',
      ',',
      'Yoga,600',
    );
    expect(products).toMatchObject([{ name: 'Swift 3', row: 5 }, { row: 7 }]);
  });

  it('is read in the encoding that the settings name', async () => {
    const bytes = Buffer.from('Nazwa;Cena\nLaptop b\xb3\xeakitny;2 499,00 z\xb3', 'latin1');
    const { catalog } = await readBytes(bytes, { settings: { version: 1, encoding: 'windows-1250' } });
    expect([catalog.names, catalog.columns[0]!.attribute.unit]).toEqual([['Laptop błękitny'], 'PLN']);
    await expect(readBytes(bytes, { settings: { version: 1, encoding: 'polish' } })).rejects.toThrow(
      'an encoding that cannot be read (polish)',
    );
  });

  it('finds the encoding where the first accent comes late', async () => {
    const plain = Array.from({ length: 5000 }, (_, row) => `Laptop ${row},500`);
    expect((await readLines('Name,Price', ...plain, 'Portégé,900')).catalog.names.at(-1)).toBe('Portégé');
  });
});

describe('a file that cannot be read', () => {
  it.each<[RegExp, Uint8Array]>([
    [/is empty/, utf8('')],
    [/is empty/, utf8(' ,,\n\n')],
    [/header but no products/, utf8('name,price\n')],
    [/binary/, Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82)],
    [/Excel workbook/, utf8('PK\x03\x04\x14')],
    [/Excel 97/, Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1)],
    [/PDF/, utf8('%PDF-1.7')],
    [/web page/, utf8('<!doctype html><p>Not found')],
    [/cut off.*row 5/, utf8(`${TEXT}"Aspire`)],
    [/cut off.*row 5/, utf8(`${TEXT}Aspire,€4`)],
    [/stray quotation mark in row 2/, utf8('name,price\n"Swift 14" Pro",500\n')],
    [/does not look like a catalog/, utf8('Name,Company,Email\nAda,Initech,ada@example.com\n')],
    [/more than 1,000 columns/, utf8(`${'a,'.repeat(1001)}\n`.repeat(2))],
    [/more than 1,000,000 rows/, utf8(`name,price\n${'a,1\n'.repeat(1_000_001)}`)],
    [/more than 200 megabytes/, new Uint8Array(200_000_001)],
  ])('gets a sentence that says %s', async (cause, bytes) => {
    await expect(readBytes(bytes)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(cause),
    });
  });

  it('is the only way for a damaged catalog to fail', async () => {
    const damage = fc.array(fc.tuple(fc.nat(utf8(TEXT).length - 1), fc.nat(255)), { maxLength: 12 });
    const survives = fc.asyncProperty(damage, fc.nat(200), async (changes, length) => {
      const bytes = utf8(TEXT);
      for (const [at, byte] of changes) bytes[at] = byte;
      const result = await readBytes(bytes.subarray(0, length)).catch((error: unknown) => error);
      expect(result).toSatisfy((result) => result instanceof InputError || !(result instanceof Error));
    });
    await fc.assert(survives, { seed: 1, numRuns: 1000 });
  });
});
