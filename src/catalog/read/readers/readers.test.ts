import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { price } from '../../../profiles/common/price';
import { weight } from '../../../profiles/laptop/fields/weight';
import { laptops } from '../../../profiles/laptop/profile';
import { withOwnReaders } from '../../../profiles/laptop/readers/own-readers';
import { readColumn, valuesFor } from '../../../profiles/reading.fixture';
import { isFinding } from '../profile/finding';
import { readerFor } from './reader-for';

const SEEDED = { seed: 1, numRuns: 2000 };

describe('cells', () => {
  it.each<[string, string, string[], unknown[]]>([
    ['price', 'Price', ['1.299,00 €', '1.049 €', '899,-'], [1299, 1049, 899]],
    ['price', 'Price', ['₹1,02,990', 'Rs. 49,800', 'Rs.61990'], [102990, 49800, 61990]],
    ['price', 'Price', ["CHF 1'299.50", '1 099', '1008.9999999'], [1299.5, 1099, 1009]],
    ['price', 'Price', ['$999', '$799 - $999', '$45/mo'], [999, undefined, undefined]],
    ['weight', 'Weight', ['0,99 kg', '699 gLightest', '31.74 ounces', '3 lb 4 oz'], [0.99, 0.7, 0.9, 1.47]],
    ['weight', 'Weight', ['1.2 kg (2.6 lbs)', '1,250 g', '1.2-1.4 kg'], [1.2, 1.25, undefined]],
    ['weight', 'Weight', ['1,250 g', '1,250 kg'], [1.25, 1.25]],
    ['weight', 'Weight (lbs)', ['2.5', '1.2 kg'], [1.13, 1.2]],
    ['weight', 'Weight', ['1240', '2100'], [1.24, 2.1]],
    [
      'storage',
      'Storage',
      ['1TB', '1024 GB', '1000 gigabytes', '2048', '1536 GB'],
      [1000, 1000, 1000, 2000, 1512],
    ],
    [
      'storage',
      'Storage',
      ['M.2 512GB SSD', 'Gen 4 512GB', '2 x 1TB', '1TB (2x512GB)'],
      [512, 512, 2000, 1000],
    ],
    [
      'storage',
      'Storage',
      ['1 TB HDD, 256 GB SSD', '512GB SSD + 32GB Optane', 'Up to 512 GB'],
      [1256, 512, undefined],
    ],
    ['screen', 'Screen', ['15,6"', '14-inch', '39.6 cm', "13.3''"], [15.6, 14, 15.6, 13.3]],
    ['resolution', 'Resolution', ['1080 x 1920', 'Full HD', 'FHD+'], [2073600, 2073600, 2304000]],
    ['batteryLife', 'Battery', ['Up to 10 hours', '7h 30min', '52 Wh, 9 hrs'], [10, 7.5, 9]],
    ['rating', 'Rating', ['4.5 out of 5 stars', '8/10', '0'], [4.5, 4, undefined]],
    [
      'os',
      'OS',
      ['Mac OS X', 'macOS', 'Win11 Pro', 'Chrome OS', 'Ubuntu', 'No OS'],
      ['macOS', 'macOS', 'Windows', 'ChromeOS', 'Linux', 'no OS'],
    ],
  ])('give %s under "%s" from %j', async (key, header, cells, values) => {
    expect(valuesFor(key, await readColumn(header, ...cells))).toEqual(values);
  });

  it.each([
    ['Price_euros', '500', 'EUR'],
    ['Price (CAD)', '$500', 'CAD'],
    ['Price', '$500', 'USD'],
    ['Price', '500', undefined],
  ])('under "%s" such as %s are in %s', async (header, cell, currency) => {
    expect((await readColumn(header, cell)).catalog.columns[0]!.attribute.unit).toBe(currency);
  });

  it('have what was assumed about them reported on the header row', async () => {
    expect((await readColumn('Weight', '3.1', '4.4')).problems).toMatchObject([
      { row: 1, reason: expect.stringContaining('as lb') },
    ]);
    expect((await readColumn('Price', '1.299', '899')).problems[0]!.reason).toContain(
      '"1.299" was read as thousands',
    );
  });

  it('that can mean two things say so', () => {
    const { read } = readerFor({ ...weight, plausible: undefined }, { header: '', texts: ['1,250 kg'] });
    expect(read('1,250 kg', '')).toEqual({ fault: expect.stringContaining('could be 1.25 or 1250') });
  });
});

describe('any input', () => {
  it('that is a price in some locale reads back exactly', () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'en-IN', 'de-CH', 'pt-BR');
    const roundTrip = fc.property(
      locale,
      fc.integer({ min: 1000, max: 1e9 }),
      fc.boolean(),
      (tag, cents, isWhole) => {
        const value = isWhole ? Math.round(cents / 100) : cents / 100;
        const digits = isWhole ? 0 : 2;
        const text = value
          .toLocaleString(tag, { style: 'currency', currency: 'EUR', minimumFractionDigits: digits })
          .replace(/\s/g, ' ');
        expect(readerFor(price, { header: '', texts: [text] }).read(text, '')).toEqual({
          value,
          currency: 'EUR',
        });
      },
    );
    fc.assert(roundTrip, SEEDED);
  });

  it('that is a weight in some unit reads back to within rounding', () => {
    const unit = fc.constantFrom<[string, number]>(
      ['kg', 1000],
      [' g', 1],
      [' lbs', 453.592],
      [' Ounces', 28.3495],
    );
    const roundTrip = fc.property(
      fc.integer({ min: 500, max: 6000 }),
      unit,
      fc.constantFrom('en', 'de'),
      (grams, [name, size], tag) => {
        const text = (grams / size).toLocaleString(tag) + name;
        const result = readerFor(weight, { header: '', texts: [text] }).read(text, '');
        expect(result).toEqual({ value: expect.closeTo(grams / 1000, 1.9) });
      },
    );
    fc.assert(roundTrip, SEEDED);
  });

  it('gives a finite value or a fault', () => {
    const piece = fc.constantFrom(
      ...'0 1 16 512 999 . , - + x / ( ) e+99 GB TB kg h " $ SSD constructor'.split(' '),
      ' ',
    );
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: piece, maxLength: 200 }),
      fc.string({ unit: piece }),
    );
    const isSafe = fc.property(
      fc.constantFrom(...withOwnReaders(laptops).fields),
      text,
      text,
      (field, header, cell) => {
        const result = readerFor(field, { header, texts: [cell] }).read(cell, '');
        expect(isFinding(result) ? result.value : result.fault).not.toBeOneOf([NaN, Infinity, -Infinity]);
      },
    );
    fc.assert(isSafe, { ...SEEDED, numRuns: 10_000 });
  });
});
