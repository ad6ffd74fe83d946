import { describe, expect, it } from 'vitest';
import { type Read, readWith, valuesFor } from '../../../profiles/reading.fixture';
import { compileCatalog } from '../../model/compiled';
import type { Settings } from '../../model/settings-schema';

const LAPTOPS = [
  'Name,Series,Variant,Brand,Price,Sale price,Weight (kg),RAM,HDD,Link,Image',
  'Laptop 14",Swift,Teal,Tradeco,500,437,1.4,8,750 GB,https://a.test/page,https://a.test/photo.jpg',
];

const readSet = (settings: Partial<Settings>, lines = LAPTOPS): Promise<Read> =>
  readWith({ settings: { version: 1, ...settings } }, ...lines);

const hiding = (header: string, lines?: string[]): Promise<Read> =>
  readSet({ columns: { [header]: { show: false } } }, lines);

describe('a hidden column', () => {
  it.each([
    ['Link', 'a.test/page'],
    ['Image', 'photo.jpg'],
    ['Series', 'Swift'],
    ['Variant', 'Teal'],
    ['Brand', 'Tradeco'],
    ['Sale price', '437'],
    ['HDD', '750'],
  ])('is not published where it is the %s, and changes no id', async (header, text) => {
    const [shown, hidden] = [await readSet({}), await hiding(header)];
    expect(compileCatalog(shown)).toContain(text);
    expect(compileCatalog(hidden)).not.toContain(text);
    expect(hidden.catalog.ids).toEqual(shown.catalog.ids);
    expect(hidden.columns).toContainEqual(
      expect.objectContaining({ header, leftOut: 'is hidden from shoppers' }),
    );
  });

  it('gives no attributes where it lists specs', async () => {
    const lines = [
      'Name,Price,Specs',
      'Saw,90,Power: 900 W | Colour: Red',
      'Drill,60,Power: 600 W | Colour: Blue',
    ];
    expect(valuesFor('power', await readSet({}, lines))).toEqual([900, 600]);
    expect((await hiding('specs', lines)).products[0]!.values).toEqual({ price: 90 });
  });

  it('cannot be the one that names the products', async () => {
    const { exposures, catalog } = await hiding('Name');
    expect(exposures).toEqual([expect.stringContaining('"Name" cannot be hidden')]);
    expect(catalog.names).toEqual((await readSet({})).catalog.names);
  });
});

describe('a setting that matches nothing', () => {
  it.each([
    [{ columns: { Wieght: { show: false } } }, /"Wieght".*"Weight \(kg\)" under "columns"/],
    [{ columns: { Weight: { meaning: 'ignore' } } }, /"Weight".*"Weight \(kg\)"/],
    [{ columns: { Lnik: { show: false } } }, /"Lnik".*"Link"/],
    [{ columns: { Screen: { show: false } } }, /"Screen".*"screen" under "attributes"/],
    [{ attributes: { scren: { show: false } } }, /"scren".*"screen"/],
    [{ attributes: { image: { show: false } } }, /"image".*"Image" under "columns"/],
  ])('is an exposure where %j nearly hides what would be published', async (settings, message) => {
    expect((await readSet(settings)).exposures).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    { Aisle: { show: false } },
    { Rack: { show: false } },
    { Wieght: { label: 'Heft' } },
    { Wieght: { show: false }, 'Weight (kg)': { show: false } },
    { Height: { show: false }, 'Weight (kg)': { show: true } },
  ])('is only a problem in %j', async (columns) => {
    expect(await readSet({ columns })).toMatchObject({
      problems: [{ reason: 'is in the settings but not in the file' }],
      exposures: [],
    });
  });
});
