import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../catalog/model/input-error';
import { attributesOf, quoted, type Read, readLines, valuesFor } from '../reading.fixture';

const readGoods = (header: string, ...cells: string[]): Promise<Read> =>
  readLines(`Name,Price,${quoted(header)}`, ...cells.map((cell, row) => `Thing ${row},5,${quoted(cell)}`));

describe('goods without a profile', () => {
  it.each([
    ['Power', ['100PS@6000rpm', '110 kW', '90 PS'], 'power', 'PS', [100, 149.6, 90]],
    ['Kerb_Weight', ['1016-1044 kg', '1,200 kg', '980.5 kg'], 'weight', 'kg', [1030, 1200, 980.5]],
    [
      'Mileage',
      ['20 km/litre', '18 kmpl', '30 km/kg', '19 kmpl', '9 kmpl'],
      'fuelEconomy',
      'km/L',
      [20, 18, undefined, 19, 9],
    ],
    ['Depth (cm)', ['55,5', '0', '600 mm'], 'depth', 'cm', [55.5, undefined, 60]],
    ['HDMI ports', ['0', '', '1'], 'hdmiPorts', undefined, [0, undefined, 1]],
    ['Waterproof', ['Yes', 'no', ''], 'waterproof', undefined, [true, false, undefined]],
    ['Energy class', ['A+', 'A', 'a+'], 'energyClass', undefined, ['a+', 'A', 'a+']],
    ['Category', ['Home > Mugs', 'Mugs', 'Home > Rugs'], 'category', undefined, ['Mugs', 'Mugs', 'Rugs']],
  ])('read a column %s of %j', async (header, cells, key, unit, values) => {
    const read = await readGoods(header, ...cells);
    expect(valuesFor(key, read)).toEqual(values);
    expect(attributesOf(read)[key]!.unit).toBe(unit);
  });

  it.each([
    ['Number_of_Doors', ['3', '5'], 'have more doors', null],
    ['GroundClearance', ['150 mm', '200 mm'], 'have a higher ground clearance', null],
    ['Weight', ['5 kg', '20 kg'], 'are heavier', null],
    ['Mileage', ['5000 km', '90000 km'], 'have higher mileage', 'lower'],
    ['Noise (dB)', ['38', '44'], 'are louder', 'lower'],
    ['Is foldable', ['true', 'false'], 'are foldable', null],
    ['USB charging', ['y', 'n'], 'come with USB charging', null],
  ])('put %s into words, with a direction only where it is evident', async (header, cells, title, better) => {
    const { catalog } = await readGoods(header, ...cells);
    expect(catalog.columns[1]!.attribute).toMatchObject({ better, wording: { higher: { title } } });
  });

  it('drop a value far from all others, but keep a long tail', async () => {
    const usual = Array.from({ length: 30 }, (_, at) => `${20 + (at % 5)}`);
    const read = await readGoods('Reach', ...usual, '45', '100', '2400');
    expect(valuesFor('reach', read).slice(-3)).toEqual([45, 100, undefined]);
  });

  it('never throw or give NaN, whatever the cells', async () => {
    const piece = fc.constantFrom(
      ...'0 1 9 12 000 . , - / e+ x kg mm km/l % @ ° to yes ∞ 1e+99'.split(' '),
      ' ',
    );
    const cells = fc.array(fc.string({ unit: piece, maxLength: 5 }), { minLength: 1, maxLength: 4 });
    const holds = fc.asyncProperty(fc.string(), cells, async (header, texts) => {
      const read = await readGoods(header, ...texts).catch((error: unknown) => error as Error);
      const levels =
        read instanceof InputError ? [] : (read as Read).catalog.columns.flatMap((column) => column.levels);
      expect(levels.filter((level) => typeof level === 'number' && !Number.isFinite(level))).toEqual([]);
    });
    await fc.assert(holds, { seed: 1, numRuns: 500 });
  });
});

describe('the kind of product', () => {
  it.each([
    ['product', 'Name,Price,Weight', 'Kettle,30,1.2 kg', 'Toaster,40,1.6 kg'],
    [
      'product',
      'Name,Price,RAM,Storage,Screen',
      'Zed 5,500,8 GB,128 GB,6.1 in',
      'Zed 6,700,12 GB,256 GB,6.7 in',
    ],
    ['product', 'Name,Price,RAM,Storage', 'Galaxy S24,800,8 GB,128 GB', 'iPhone 15,900,6 GB,256 GB'],
    ['tablet', 'Tablet,Price,RAM,Storage,Screen', 'Fire Max,200,4 GB,64 GB,11', 'Pad Six,300,8 GB,256 GB,11'],
    ['desktop', 'Name,Price,CPU,RAM', 'Aurora Desktop,900,Core i7,16', 'Mini Desktop,500,Core i5,8'],
    ['monitor', 'Name,Brand,Price,Screen', 'U27 Monitor,Dell,400,27', 'P19 Monitor,Dell,150,19'],
    ['product', 'Name,Price', '"Laptop sleeve 14""",20', 'Laptop stand,35'],
    ['product', 'Title,Price,Pages', 'The Jungle Book,12,280', 'Cookbook,25,320'],
    ['tent', 'Tent,Price,Weight', 'Hubba Two,450,1.5 kg', 'Copper Ridge,500,1.2 kg'],
    ['laptop', 'Name,Price', 'MacBook Air,999', 'ThinkPad X1,1400'],
  ])('is %s for %s: %s', async (noun, ...lines) => {
    expect((await readLines(...lines)).catalog.noun.one).toBe(noun);
  });
});
