import { describe, expect, it } from 'vitest';
import { readBytes, readLines } from '../../../profiles/reading.fixture';

const feed = (encoding: string, name: string): string =>
  `<?xml version='1.0' encoding='${encoding}'?><products><product><name>Laptop ${name}</name><price>500</price></product></products>`;

describe('the encoding', () => {
  it.each([
    ['ISO-8859-2', '\xb9ed\xfd', 'šedý'],
    ['windows-1251', '\xf1\xe5\xf0\xfb\xe9', 'серый'],
    ['windows-1254', 'g\xfcm\xfc\xfe', 'gümüş'],
    ['ISO-8859-7', '\xe3\xea\xf1\xe9', 'γκρι'],
    ['Shift_JIS', '\x8d\x95', '黒'],
    ['UTF-16', 'gr\xc3\xbcn, gr\xc3\xb6\xc3\x9fer', 'grün, größer'],
  ])('of an XML file that declares %s is no guess', async (encoding, bytes, name) => {
    const read = await readBytes(Buffer.from(feed(encoding, bytes), 'latin1'));
    expect([read.catalog.names, read.guessedEncoding]).toEqual([[`Laptop ${name}`], undefined]);
  });

  it('is reported where a legacy one was guessed', async () => {
    const text = 'Name,Price\nToshiba Portégé laptop with a case,500\n';
    const bytes = Buffer.from(text, 'latin1');
    const readings = await Promise.all([
      readBytes(bytes),
      readBytes(bytes, { settings: { version: 1, encoding: 'latin1' } }),
      readLines(text),
      readLines('Name,Price', 'Acer laptop,500'),
    ]);
    expect(readings.map((read) => read.guessedEncoding)).toEqual([
      'ISO-8859-1',
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('a backslash before a quotation mark', () => {
  it.each([',', ';', '\t'])('escapes it between %j', async (separator) => {
    const lines = [
      'Name|Price|Screen',
      '"Acer laptop 14\\", blue; thin"|500|"14\\""',
      '"HP laptop"|600|"16\\""',
    ];
    const read = await readLines(...lines.map((line) => line.replaceAll('|', separator)));
    expect(read.products).toMatchObject([
      { name: 'Acer laptop 14", blue; thin', values: { screen: 14 } },
      { values: { price: 600, screen: 16 } },
    ]);
  });

  it('is only a backslash where the file doubles its quotation marks', async () => {
    const read = await readLines('Name,Folder,Price', '"Acer laptop 14""","C:\\photos\\",500');
    expect(read.products).toMatchObject([{ name: 'Acer laptop 14"', values: { price: 500 } }]);
  });
});
