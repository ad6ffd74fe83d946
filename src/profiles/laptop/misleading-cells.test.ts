import { describe, expect, it } from 'vitest';
import { quoted, type Read, readColumn, readLines, readNames, valuesFor } from '../reading.fixture';

const partsOf = (key: string, { products }: Read): (string | undefined)[] =>
  products.map(({ details }) => details[key]);

describe('a header that only starts like a spec’s', () => {
  it.each([
    ['storage', 'Speicher Takt', '3200 MHz', '4800 MHz'],
    ['storage', 'Storage period', '31 days', '73 days'],
    ['storage', 'SSD kirjoitus', '2100', '3500'],
    ['batteryLife', 'Akku Ladezeit', '2 h', '1,5 h'],
    ['batteryLife', 'Akku takuu', '12', '6'],
  ])('gives no %s under %s', async (key, header, ...cells) => {
    expect(valuesFor(key, await readColumn(header, ...cells))).toEqual([undefined, undefined]);
  });

  it.each([
    ['storage', 'Storage', ['500 PCIe', '240 SSD'], [500, 240]],
    ['storage', 'Storage fitted', ['256', '1000'], [256, 1000]],
    ['batteryLife', 'Akku Videowiedergabe', ['9 h', '12 h'], [9, 12]],
    ['batteryLife', 'Battery', ['2 h', '3 h'], [2, 3]],
  ])('still gives %s under %s', async (key, header, cells, values) => {
    expect(valuesFor(key, await readColumn(header, ...cells))).toEqual(values);
  });
});

describe('a processor', () => {
  it.each(['Processor No.', 'Oznaczenie', '型番号'])(
    'is completed by its number under %s',
    async (header) => {
      const reading = await readLines(
        `Name,Processor,${header},RAM`,
        'HP 15 laptop,Intel Core i7,1355U,16 GB',
        'Acer Nitro laptop,AMD Ryzen 7,7735HS,16 GB',
      );
      expect(partsOf('cpu', reading)).toEqual(['Core i7-1355U', 'Ryzen 7 7735HS']);
    },
  );

  it('is not completed by a camera’s resolution', async () => {
    const { columns } = await readLines('Name,Processor,Camera,RAM', 'HP laptop,Core i7,1080p,16 GB');
    expect(columns.find(({ header }) => header === 'Camera')).not.toHaveProperty('supplies.0');
  });

  it('of another family in the description does not overrule the name', async () => {
    const reading = await readLines(
      'Name,Description',
      `Dell laptop Core i7,${quoted('Follows the Core i5-1135G7 model, with 16GB RAM')}`,
      `Acer laptop Core i5,${quoted('Core i5-1335U, 8GB RAM, 512GB SSD')}`,
      `HP laptop,${quoted('Core i3-1215U, 8GB RAM, 256GB SSD')}`,
    );
    expect(partsOf('cpu', reading)).toEqual(['Core i7', 'Core i5-1335U', 'Core i3-1215U']);
  });

  it('is read in other scripts', async () => {
    const reading = await readColumn('CPU', '锐龙7 7840HS', '라이젠5 7530U');
    expect(partsOf('cpu', reading)).toEqual(['Ryzen 7 7840HS', 'Ryzen 5 7530U']);
  });

  it('by another maker has no Intel graphics', async () => {
    const reading = await readLines(
      'Name,Processor,Graphics',
      'MacBook Air,Apple M1,Intel Iris Plus Graphics 640',
      'Acer laptop,Ryzen 5 5500U,Intel UHD Graphics',
      'HP laptop,Core i5-1235U,Intel Iris Xe',
    );
    expect(partsOf('gpu', reading).map((part) => /Iris|UHD/.test(part ?? ''))).toEqual([false, false, true]);
    expect(reading.problems.map(({ row }) => row)).toEqual([2, 3]);
  });

  it('may be followed by the memory alone', async () => {
    const reading = await readNames('ASUS TUF laptop i5-12500H 16GB', 'MSI laptop i7-13620H RTX4060 8GB');
    expect(valuesFor('ram', reading)).toEqual([16, undefined]);
  });
});

describe('a spec among other words', () => {
  it.each([
    ['weight', '14.1 x 9.3 x 0.7 inches; 3.65 Pounds', 1.66],
    ['weight', '12.8 x 8.9 x 0.7 inches; 52 ounces', 1.47],
    ['weight', '12.3 x 8.4 x 0.6 in; 2 lb 3 oz', 0.99],
    ['weight', '362x237x18 мм, 1760 г', 1.76],
    ['weight', 'Now 5 pounds off', undefined],
    ['batteryCapacity', 'адаптер 65 Вт, батарея 50 Вт·год', 50],
    ['batteryCapacity', 'Laddare 65 W, 71 wattimmar', 71],
  ])('%s in "%s" is %s', async (key, cell, value) => {
    expect(valuesFor(key, await readColumn('Other facts', cell))).toEqual([value]);
  });
});
