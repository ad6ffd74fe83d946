import { describe, expect, it } from 'vitest';
import { attributesOf, type Read, readLines, readWith, valuesFor } from '../../../profiles/reading.fixture';
import type { Settings } from '../../model/settings-schema';

const LAPTOPS = [
  'Name,Cost,Heft,Screen,HDMI ports,RAM',
  'Laptop A 256GB SSD,1.250,2.2,14,0,8',
  'Laptop B,900,4.4,16,,16',
];

const readSet = (settings: Partial<Settings>, lines = LAPTOPS): Promise<Read> =>
  readWith({ settings: { version: 1, ...settings } }, ...lines);

describe('a reading', () => {
  it('says what became of each column, and what it could be', async () => {
    const { columns, meanings } = await readLines(...LAPTOPS);
    expect(columns).toMatchObject([
      { header: 'Name', meaning: 'name' },
      { header: 'Cost', meaning: 'ignore', leftOut: 'is not meant for shoppers' },
      { header: 'Heft', meaning: 'ignore', examples: ['2.2', '4.4'] },
      { header: 'Screen', meaning: 'screen', unit: 'in', units: ['in', 'cm'], better: 'none', coverage: 1 },
      { header: 'HDMI ports', coverage: 0.5 },
      { header: 'RAM', meaning: 'ram', better: 'higher' },
    ]);
    expect(meanings).toContainEqual({ meaning: 'weight', label: 'Weight', group: 'attribute' });
  });

  it('stays the same when its own description is given back as settings', async () => {
    const lines = [
      'Name,Price,Sale price,Power,Colour,Stock',
      'Saw,90,80,900 W,Red,2',
      'Drill,60,,1.2 kW,Blue,4',
    ];
    const read = await readLines(...lines);
    const columns = Object.fromEntries(
      read.columns.map(({ header, meaning, unit, better, show }) => [
        header,
        { meaning, unit, better, show },
      ]),
    );
    const { catalog } = await readSet({ kind: read.kind, columns }, lines);
    // Corrected columns may add aliases, and take none away.
    expect({ ...catalog, aliases: catalog.aliases?.slice(0, read.catalog.aliases?.length) }).toEqual(
      read.catalog,
    );
  });

  it('offers its columns even where they make no catalog', async () => {
    await expect(readLines('Name,Cost', 'Saw,90')).rejects.toMatchObject({
      choices: { columns: [{}, { header: 'Cost' }] },
    });
  });

  it('reports progress that rises to 1', async () => {
    const shares: number[] = [];
    await readWith({ onProgress: (share) => shares.push(share) }, ...LAPTOPS);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });
});

describe('settings', () => {
  it('correct meaning, unit, decimal mark, direction, label and what is shown', async () => {
    const read = await readSet({
      currency: 'CHF',
      columns: {
        Cost: { meaning: 'price', decimalMark: ',' },
        heft: { meaning: 'weight', unit: 'lb' },
        Screen: { better: 'higher', label: 'Display' },
        'HDMI ports': { show: true },
        RAM: { show: false },
      },
      attributes: { storage: { show: false } },
    });
    expect(read.products.map(({ values }) => values)).toEqual([
      { price: 1250, weight: 1, screen: 14, hdmiPorts: 0 },
      { price: 900, weight: 2, screen: 16 },
    ]);
    expect(attributesOf(read)).toMatchObject({
      price: { unit: 'CHF' },
      screen: { label: 'Display', better: 'higher' },
    });
  });

  it('define a new kind of product', async () => {
    const wording = {
      lower: { title: 'are milder', button: 'Milder' },
      higher: { title: 'are hotter', button: 'Hotter' },
    };
    const read = await readSet(
      {
        kind: { one: 'sauce', many: 'sauces' },
        otherColumns: 'hide',
        columns: {
          Heat: { meaning: 'ordered', levels: ['Mild', 'Hot', 'Very hot'], better: 'higher', wording },
          Bottle: { meaning: 'number', unit: 'ml', plausible: [50, 1000] },
        },
      },
      ['Name,Heat,Bottle,Lid', 'Red,very hot,0.2 l,Cork', 'Green,Mild,9000,Cap'],
    );
    expect(read.catalog).toMatchObject({
      noun: { many: 'sauces' },
      columns: [{ attribute: { unit: 'ml' } }, { attribute: { wording }, levels: ['Mild', 'Very hot'] }],
    });
    expect(valuesFor('bottle', read)).toEqual([200, undefined]);
  });

  it('outlive a column that is gone, and say so', async () => {
    const { problems } = await readSet({
      columns: { Mass: { unit: 'g' } },
      attributes: { mass: { show: false } },
    });
    expect(problems).toMatchObject([{ column: 'Mass' }, { column: 'mass' }]);
  });

  it.each<[Settings['columns'], RegExp]>([
    [{ Heft: { meaning: 'mass' } }, /"Heft" cannot mean "mass", only price, cpu/],
    [{ Screen: { unit: 'kg' } }, /unit of "Screen" must be in or cm, not "kg"/],
    [{ Heft: { meaning: 'ram' }, RAM: { meaning: 'ram' } }, /both "Heft" and "RAM" mean "ram"/],
    [{ Heft: { meaning: 'ordered' } }, /"Heft" is ordered but lists no levels/],
  ])('are refused as %j', async (columns, cause) => {
    await expect(readSet({ columns })).rejects.toThrow(cause);
  });
});
