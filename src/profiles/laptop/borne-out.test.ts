import { describe, expect, it } from 'vitest';
import { quoted, type Read, readLines, readWith, reasonsOf, valuesFor } from '../reading.fixture';

const NAMES = ['Acer Aspire 5 A515', 'Lenovo ThinkPad T14', 'MSI Modern 15 B13M', 'HP ProBook 440 G10'];

/** Four laptops, with these further columns before their price and memory. */
function linesWith(columns: Record<string, string[] | ((row: number) => string)>): string[] {
  const cellsAt = (row: number): string[] =>
    Object.values(columns).map((cells) => (Array.isArray(cells) ? cells[row % cells.length]! : cells(row)));
  return [
    [...Object.keys(columns), 'Price', 'RAM'],
    ...NAMES.map((_, row) => [...cellsAt(row), `${600 + 50 * row}`, '16 GB']),
  ].map((cells) => cells.map(quoted).join(','));
}

const read = (columns: Parameters<typeof linesWith>[0]): Promise<Read> => readLines(...linesWith(columns));
const namesOf = ({ products }: Read): string[] => products.map(({ name }) => name);
const partsOf = (key: string, { products }: Read): (string | undefined)[] =>
  products.map(({ details }) => details[key]);
const each = <Value>(value: Value): Value[] => NAMES.map(() => value);

describe('an address', () => {
  it.each([
    ['link_product', 'title_product', 'https://a.example/notebook/'],
    ['URL del producto', 'Artículo', 'https://a.example/portatil-'],
    ['Lien produit', 'Référence commerciale', 'https://a.example/laptop-'],
  ])('under %s is the link', async (link, name, start) => {
    const reading = await read({ [link]: (row) => `${start}${row}`, [name]: NAMES });
    expect(namesOf(reading)).toEqual(NAMES);
    expect(reading.catalog.links![1]).toBe(`${start}1`);
  });

  it.each(['www.a.example/laptop-', '/laptops/model-', 'a.example/notebook/', '//a.example/laptop/'])(
    'that starts %s is no name, whatever its header',
    async (start) => {
      expect(namesOf(await read({ Name: (row) => `${start}${row}`, Tuote: NAMES }))).toEqual(NAMES);
    },
  );

  it('without its start gives way to a column of names', async () => {
    const slug = NAMES.map((name) => name.toLowerCase().replaceAll(' ', '-'));
    expect(namesOf(await read({ slug, Tuote: NAMES }))).toEqual(NAMES);
  });

  it('under a header that is not understood is not published', async () => {
    const { catalog } = await read({ Hankinta: (row) => `https://trade.example/laptop-${row}`, Name: NAMES });
    expect(catalog.links).toBeUndefined();
  });
});

describe('a title that names nothing', () => {
  it.each([
    ['', 'original_title'],
    ['Nicht verfügbar', 'Langtext'],
    ['Không có', 'ten_day_du'],
    ['Sin título', 'Model'],
    ['нет данных', 'listing name raw'],
    ['https://a.example/7', 'Volledig'],
  ])('such as %j gives way to %s', async (title, other) => {
    expect(namesOf(await read({ Title: NAMES.with(1, title), [other]: NAMES }))).toEqual(NAMES);
  });

  it('in every row gives way too', async () => {
    expect(namesOf(await read({ Title: ['Non disponibile'], 'Full title text': NAMES }))).toEqual(NAMES);
    expect(namesOf(await read({ Name: ['Hill Computers'], Model: NAMES }))).toEqual(NAMES);
  });

  it('gives way to names before it gives way to a description', async () => {
    const Description = (row: number): string => `Light and quiet, with ${row + 2} ports`;
    expect(namesOf(await read({ Title: [''], Description, raw_title: NAMES }))).toEqual(NAMES);
    expect(namesOf(await read({ Description, Tuote: NAMES }))).toEqual(NAMES);
  });

  it('is not seen in a plain word beside a model number', async () => {
    const reading = await read({
      Name: NAMES.with(1, 'Katana'),
      Model: ['NX 1', 'GF66 11UE', 'MS 3', 'HQ 4'],
    });
    expect(namesOf(reading)[1]).toBe('Katana');
  });

  it('does not give way to notes, or to a hidden column', async () => {
    const Title = NAMES.with(1, '');
    const noted = await read({ Title, Huom: (row) => `${NAMES[row]} came cheap from Jukka` });
    const settings = { version: 1, columns: { 'Old title': { show: false } } } as const;
    const hidden = await readWith({ settings }, ...linesWith({ Title, 'Old title': NAMES }));
    for (const reading of [noted, hidden]) expect(namesOf(reading)).toEqual(NAMES.toSpliced(1, 1));
  });
});

describe('a seller', () => {
  it.each([
    [['Technikhaus Nord']],
    [['Tienda Sol', 'Mercado Luna']],
    [['Acer Store', 'Lenovo Store', 'MSI Store', 'HP Store']],
    [['电脑城', '数码港']],
    [['Byte Barn - Acer', 'Byte Barn - Lenovo', 'Chip Hut', 'Chip Hut - HP']],
  ])('such as %j is no series', async (Series) => {
    expect(namesOf(await read({ Name: NAMES, Series }))).toEqual(NAMES);
  });

  it('is no brand beside names that start with their makers', async () => {
    const reading = await read({ Name: NAMES, Brand: ['Byte Barn'] });
    expect([namesOf(reading), valuesFor('brand', reading)]).toEqual([NAMES, ['Acer', 'Lenovo', 'MSI', 'HP']]);
  });

  it('is not seen in a series that the names need', async () => {
    const Series = ['Extensa', 'LOQ', 'Summit', 'Dragonfly'];
    const reading = await read({ Name: ['Acer EX215', 'Lenovo 15IRH8', 'MSI E14', 'HP G4'], Series });
    expect(namesOf(reading)).toEqual([
      'Acer Extensa EX215',
      'Lenovo LOQ 15IRH8',
      'MSI Summit E14',
      'HP Dragonfly G4',
    ]);
  });
});

describe('a number in another unit', () => {
  it.each([
    ['Display off after (min)', ['14', '13'], 'screen'],
    ['Bildschirm aus nach Minuten', ['10', '15', '20'], 'screen'],
    ['Pantalla: tiempo de espera', ['10', '15'], 'screen'],
    ['Display power (W)', ['11.5', '13.2'], 'screen'],
    ['Screen response, ms', ['16', '14'], 'screen'],
    ['Display', ['10 min', '12.5 min'], 'screen'],
    ['Battery adapter (W)', ['65', '45'], 'batteryCapacity'],
    ['Battery (V)', ['11.4', '15.4'], 'batteryLife'],
  ])('under %s is not read', async (header, cells, key) => {
    expect(valuesFor(key, await read({ Name: NAMES, [header]: cells }))).toEqual(each(undefined));
  });

  it('is not seen in usual sizes under a loose header', async () => {
    const reading = await read({ Name: NAMES, 'Main display': ['15.6', '14', '15', '13.3'] });
    expect(valuesFor('screen', reading)).toEqual([15.6, 14, 15, 13.3]);
  });
});

describe('among laptops', () => {
  const withRow = (row: string): Promise<Read> =>
    readLines(
      'Name,Price,CPU,RAM,Screen,Category',
      ...NAMES.map((name) => `${name},700,Core i5-1335U,16 GB,14 inch,Laptops`),
      row,
    );

  it.each([
    'Dell Inspiron 3020,600,Core i5,8 GB,,Sobremesa',
    'HP Pavilion TP01,600,Ryzen 5,8 GB,,Stationära datorer',
    'Acer Aspire XC-1780,500,Core i5-13400,8 GB,,Laptops',
    'Lenovo Legion T5 26ARA8,1300,Ryzen 7 7700X,16 GB,,',
    'HP Pavilion 27-ca2000,1100,Core i7-1355U,16 GB,27 Zoll,Laptops',
    'Dell Inspiron 5420 Tout-en-un 23.8 pouces,900,Core i5-1335U,8 GB,,',
    'Dell Vostro Tower,600,Core i5,8 GB,,',
    'Dell Vostro 3910 PC,600,Core i5,8 GB,,',
    'HP Pavilion 24,900,Core i5,8 GB,60.5 cm,',
    'Ayaneo 2S,900,Ryzen 7 7840U,16 GB,7 inch,',
    'Lenovo Legion Go,700,Ryzen Z1 Extreme,16 GB,8.8,Laptops',
  ])('%s is no laptop', async (row) => {
    expect(reasonsOf(await withRow(row))).toEqual(['6 is not a laptop']);
  });

  it.each([
    'Ordinateurs portables étudiants,,,,,Laptops',
    'Lenovo ThinkPad T-Serie,,,,,Laptops',
    'Portátiles de 14 pulgadas,,,,,Laptops',
    'Gaming-Notebooks,799,,,,Laptops',
    'ノートパソコン一覧,,,,,Laptops',
  ])('%s is a page of the shop', async (row) => {
    expect(reasonsOf(await withRow(row))).toEqual(['6 is not one laptop, as it has no specs of its own']);
  });

  it.each([
    'Dell Inspiron 3520,600,Core i5-1235U,8 GB,,Laptops',
    'Dell Inspiron 3520,600,Core i5-1235U,8 GB,15.6 inch,Ofertas',
    'MSI Titan desktop replacement laptop,3000,Core i9-13900,32 GB,,',
    'GPD Pocket 3 mini laptop,900,Core i7-1195G7,16 GB,8 inch,Laptops',
    'Acer Swift Go,,,Up to 32 GB,,Laptops',
    'Apple MacBook Air,999,,,,Laptops',
    'Acer Swift Go,,Core i5-1335U,,,Laptops',
  ])('%s stays', async (row) => {
    expect(reasonsOf(await withRow(row))).toEqual([]);
  });
});

it('finds the department by its cells, under any header', async () => {
  const reading = await read({
    Name: NAMES.with(3, 'Dell Inspiron 3020'),
    Screen: ['14', '14', '16', ''],
    Muoto: each('Laptop').with(3, 'Pöytäkone'),
  });
  expect(reasonsOf(reading)).toEqual(['5 is not a laptop']);
});

describe('the most exact statement of a part', () => {
  it.each([
    ['Description', 'Schlank und leise. Prozessor: Intel Core i5-1340P mit 12 Kernen'],
    ['Kuvaus', 'Suoritin Intel Core i5-1340P, 16 GB RAM, 512 GB SSD, Windows 11'],
    ['Opis', `${'Lekka obudowa z aluminium. '.repeat(40)}Procesor i5-1340P`],
    ['Thông số', 'i5 1340P'],
    ['Features', '<ul><li>Backlit keys</li><li>Intel® Core™ i5-1340P</li></ul>'],
  ])('wins from %s', async (header, text) => {
    const reading = await read({ Name: NAMES, CPU: ['Intel Core i5'], [header]: [text] });
    expect(partsOf('cpu', reading)).toEqual(each('Core i5-1340P'));
  });

  it.each([
    ['Description', 'The quiet sister of our Core i7-1360P model'],
    ['Description', 'Faster than a Core i5-1135G7'],
    ['Supplier notes', 'Really a Core i5-1340P'],
  ])('is not taken from %s: %s', async (header, text) => {
    const reading = await read({ Name: NAMES, CPU: ['Intel Core i5'], [header]: [text] });
    expect(partsOf('cpu', reading)[0]).not.toMatch(/\d{4}[PG]/);
  });

  it('is not taken from a hidden column', async () => {
    const lines = linesWith({ Name: NAMES, CPU: ['Core i5'], Description: ['Core i5-1340P, 1.4 kg'] });
    const reading = await readWith(
      { settings: { version: 1, columns: { Description: { show: false } } } },
      ...lines,
    );
    expect(partsOf('cpu', reading)[0]).not.toContain('1340P');
    expect(valuesFor('weight', reading)).toEqual(each(undefined));
  });

  it('is the size in the name, where the cell rounds it', async () => {
    const reading = await read({ Name: (row) => `${NAMES[row]} 15.6"`, Screen: ['16', '15'] });
    expect(valuesFor('screen', reading)).toEqual(each(15.6));
  });
});

describe('a spec in another cell', () => {
  const filler = 'Tastiera retroilluminata con tastierino numerico | '.repeat(20);

  it.each([
    ['Abmessungen', '31,2 x 22,1 x 1,8 cm, 1,45 kg', 'weight', 1.45],
    ['Размеры', '312 × 221 × 18 мм / 1,45 кг', 'weight', 1.45],
    ['尺寸', '312×221×18mm，1.45千克', 'weight', 1.45],
    ['Mitat ja paino', '1,45 kg (312 x 221 mm)', 'weight', 1.45],
    ['Size', '307 x 205 x 16 mm; 890 g', 'weight', 0.89],
    ['Descrizione', `${filler}Batteria: 3 celle, 54 Wh`, 'batteryCapacity', 54],
    ['Muuta', `${filler}Akku 54Wh`, 'batteryCapacity', 54],
    ['Power', '65 W adapter, 54 Wh', 'batteryCapacity', 54],
    ['Питание', 'Li-Ion, 54 Вт·ч', 'batteryCapacity', 54],
    ['Description', `${filler}Shipping weight: 2.9 kg | Weight: 1.45 kg`, 'weight', 1.45],
    ['Package dimensions', '45 x 30 x 7 cm, 2.9 kg', 'weight', undefined],
    ['Cost of freight', 'by air, 2.9 kg', 'weight', undefined],
    ['Description', `${filler}FHD webcam`, 'resolution', undefined],
  ])('under %s is read rightly', async (header, text, key, value) => {
    expect(valuesFor(key, await read({ Name: NAMES, [header]: [text] }))).toEqual(each(value));
  });

  it('is unknown where two such cells differ', async () => {
    const reading = await read({
      Name: NAMES,
      Pakkaus: ['45 x 30 cm, 2,9 kg'],
      Mitat: ['31 x 22 cm, 1,4 kg'],
    });
    expect(valuesFor('weight', reading)).toEqual(each(undefined));
  });

  it.each([
    ['Notebook Acer 5', 'Pantalla 14" - Memoria 16 GB - Windows 11'],
    ['Notebook Acer 5', 'Ekran 14", pamięć RAM: 16 GB'],
    ['Notebook Acer 5', 'Werkgeheugen: 16 GB; grafisch geheugen 4 GB'],
    ['Notebook Acer 5', 'Оперативная память 16 ГБ'],
    ['Notebook Acer 5/2*8GB D5-5600/1TB', ''],
    ['Notebook Acer 5 | Ryzen 5 | 16 Go', ''],
    ['Notebook Acer 5 / GeForce RTX™ 4060 8GB/16GB D5/1TB', ''],
  ])('gives the memory of %s %s', async (name, description) => {
    const reading = await readLines('Name,Price,Description', `${quoted(name)},700,${quoted(description)}`);
    expect(valuesFor('ram', reading)).toEqual([16]);
  });
});

describe('a cell with more than the value', () => {
  it.each([
    ['Memory', '8GB*2 DDR5-5600, 2 slots', 'ram', 16],
    ['Processor', 'Comes with up to Intel Core i7-1355U', 'cpu', undefined],
    ['Display', '16 inch 16:10 FHD panel', 'resolution', 1920 * 1200],
    ['Processor', 'Up to 4.6 GHz Core i5-1235U', 'cpu', 100],
    ['Memory', 'Up to 32GB DDR5 RAM2', 'ram', undefined],
    ['Storage', 'Freier Schacht für HDD (bis 2 TB, ohne Rahmen), 512 GB SSD', 'storage', 512],
  ])('such as %s: %s', async (header, text, key, value) => {
    const reading = await readLines(`Name,Price,${header}`, `Acer laptop,700,${quoted(text)}`);
    expect(valuesFor(key, reading)).toEqual([value]);
  });
});

describe('a blank graphics cell', () => {
  const graphicsOf = async (...rows: string[]): Promise<(string | undefined)[]> =>
    partsOf(
      'gpu',
      await readLines(
        'Name,Price,CPU,Graphics,Category,Description',
        'Acer Nitro 5 laptop,900,Core i5-12500H,RTX 3050,,',
        ...rows,
      ),
    ).slice(1);

  it.each([
    'Portátil gamer Thunderobot 911,900,Core i5-12450H,,,',
    'Игровой ноутбук Machenike S15,900,Core i5-12450H,,,',
    'Medion Erazer P10,900,Core i5-12450H,,Gaming-Notebooks,',
    'Lenovo Legion 5,900,Ryzen 7 5800H,,,',
    'XMG Neo 16,2000,Core i9-13900HX,,,',
  ])('is unknown for %s', async (row) => {
    expect(await graphicsOf(row)).toEqual([undefined]);
  });

  it('is the card that the row names elsewhere', async () => {
    const row = 'Medion P10,900,Core i5-12450H,,,Met NVIDIA GeForce RTX 4050';
    expect(await graphicsOf(row)).toEqual(['GeForce RTX 4050']);
  });

  it('is built-in graphics, but not beside a strong processor where the column leaves cards out', async () => {
    const [light, strong] = ['Dell 5440,700,Core i5-1335U,,,', 'Dell 7630,900,Core i7-13700H,,,'];
    expect(await graphicsOf(light, strong)).toEqual(['Iris Xe', 'Iris Xe']);
    expect(await graphicsOf(light, strong, 'Dell G15 RTX 4060,900,Core i7-13700H,,,')).toEqual([
      'Iris Xe',
      undefined,
      'GeForce RTX 4060',
    ]);
  });
});

it('takes a blank cell about the screen for no sign that it lacks touch', async () => {
  const reading = await read({ Name: NAMES, Display: ['14" touchscreen', '14" IPS', '', '15.6" IPS'] });
  expect(valuesFor('touch', reading)).toEqual([true, false, undefined, false]);
});

it('does not confirm a memory cell by one module of two in the name', async () => {
  const reading = await read({ Name: (row) => `${NAMES[row]}/2*16GB DDR5/1TB SSD` });
  expect(valuesFor('ram', reading)).toEqual(each(undefined));
});

it('spells a value without the footnote mark that one cell adds', async () => {
  const reading = await readLines(
    'Name,Price,Brand',
    'Tent A,90,nordic',
    'Tent B,120,nordic*',
    'Tent C,150,peak',
  );
  expect(valuesFor('brand', reading)).toEqual(['nordic', 'nordic', 'peak']);
});
