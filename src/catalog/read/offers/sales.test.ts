import { describe, expect, it } from 'vitest';
import { readLines, readWith, valuesFor } from '../../../profiles/reading.fixture';

describe('a sale price', () => {
  it('does not count above the regular price, and is reported', async () => {
    const read = await readLines(
      'Name,Price,Sale price',
      'Laptop A,500,550',
      'Laptop B,500,450',
      'Laptop C,,600',
    );
    expect(valuesFor('price', read)).toEqual([500, 450, 600]);
    expect(read.problems).toMatchObject([
      { row: 2, reason: 'is above the regular price, so taken from "Price"' },
    ]);
  });

  it('counts above an untaxed price', async () => {
    expect(valuesFor('price', await readLines('Name,Net price,Sale price', 'Laptop,500,550'))).toEqual([550]);
  });

  it('is the selling price where it is higher throughout, so that no cost is published', async () => {
    const read = await readLines(
      'Name,Price,Sale price',
      'Laptop A,300,400',
      'Laptop B,350,450',
      'Laptop C,500,600',
    );
    expect(valuesFor('price', read)).toEqual([400, 450, 600]);
    expect(read.problems).toMatchObject([{ row: 1, reason: expect.stringContaining('selling price') }]);
  });

  it('is none where it is 0', async () => {
    const read = await readLines('Name,Price,Sale price', 'Laptop,500,0.00');
    expect([valuesFor('price', read), read.problems]).toEqual([[500], []]);
  });

  it.each(['25 Mar 2027', 'March 25th, 2027', '25-Mar-27', '46471'])(
    'ends on a day written as %s',
    async (date) => {
      const lines = ['Name;Price;Sale price;Sale ends', `Laptop;500;450;${date}`];
      expect(valuesFor('price', await readWith({ today: '2027-03-25' }, ...lines))).toEqual([450]);
      expect(valuesFor('price', await readWith({ today: '2027-03-26' }, ...lines))).toEqual([500]);
    },
  );

  it('may be dated with two digits for the year', async () => {
    const lines = ['Name,Price,Sale price,Sale ends', 'Laptop A,500,450,6/23/30', 'Laptop B,500,450,6/23/29'];
    expect(valuesFor('price', await readWith({ today: '2030-01-01' }, ...lines))).toEqual([450, 500]);
  });
});
