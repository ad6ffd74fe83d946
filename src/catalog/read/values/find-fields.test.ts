import { describe, expect, it } from 'vitest';
import { readColumn, readLines, valuesFor } from '../../../profiles/reading.fixture';

describe('a cell that cannot be believed', () => {
  it('becomes unknown and is reported', async () => {
    const read = await readColumn('Battery Life', '9 hours', '90 hours', '#DIV/0!');
    expect(valuesFor('batteryLife', read)).toEqual([9, undefined, undefined]);
    expect(read.problems).toEqual([
      { row: 3, column: 'Battery Life', text: '90 hours', reason: 'implausible, so treated as unknown' },
      { row: 4, column: 'Battery Life', text: '#DIV/0!', reason: 'unreadable, so treated as unknown' },
    ]);
  });

  it('includes a weight that is absurd for the screen size', async () => {
    const read = await readLines('Name,Screen,Weight', 'A,10.5,1.2 lb', 'B,17.3,1.2 lb');
    expect(valuesFor('weight', read)).toEqual([0.54, undefined]);
  });

  it('includes a placeholder price', async () => {
    const read = await readColumn('Price', '0', '-700', '12', '600', '800', '1200', '99999');
    expect(valuesFor('price', read).filter(Boolean)).toEqual([600, 800, 1200]);
    expect(read.problems).toHaveLength(4);
  });

  it('gives way to the name where storage holds the memory size', async () => {
    const read = await readLines('Name,RAM,Storage', 'A - 1TB SSD,16,16', 'B,32,32', 'C,4,16');
    expect(valuesFor('storage', read)).toEqual([1000, undefined, 16]);
    expect(read.problems[0]!.reason).toMatch(/taken from the name/);
  });

  it('is unknown where it and the name contradict each other', async () => {
    const read = await readLines('Name,RAM', 'Laptop with 16GB Memory,64', 'Laptop with 16GB Memory,16');
    expect(valuesFor('ram', read)).toEqual([undefined, 16]);
    expect(read.problems[0]!.reason).toBe('differs from the name (16 GB), so treated as unknown');
  });

  it('is not contradicted by a name that gives one drive of two', async () => {
    const read = await readLines('Name,Storage', 'A 8GB/1TB,128GB SSD + 1TB HDD', 'B 8GB/1TB+256GB SSD,256');
    expect(valuesFor('storage', read)).toEqual([1128, 1256]);
  });

  it('gives way to the neighbouring cell that the value was shifted into', async () => {
    const read = await readLines(
      'Name,Thickness,Weight',
      'Laptop A,18 mm,1.4 kg',
      'Laptop B,19 mm,2 kg',
      'Laptop C,1.6 kg,2 Year Warranty',
    );
    expect(valuesFor('weight', read)).toEqual([1.4, 2, 1.6]);
    expect(read.problems).toMatchObject([{ row: 4, text: '2 Year Warranty' }]);
  });

  it('includes a price in another currency than the rest', async () => {
    const read = await readColumn('Price', '€500', '600 EUR', '£450');
    expect(valuesFor('price', read)).toEqual([500, 600, undefined]);
    expect(read.problems[0]!.reason).toBe('is in GBP, not EUR, so treated as unknown');
  });
});

describe('a row that is no product', () => {
  it('is listed with its reason', async () => {
    const { products, skipped } = await readLines(
      'Name,Price,RAM',
      'Swift 3,500,8',
      'Swift 3,500,8',
      ',600,',
      'Name,Price,RAM',
      'Aspire, 15,700,8',
      'USB-C Dock,90,',
      'Total,2390,24',
      'Prices include tax',
    );
    expect(products).toHaveLength(1);
    expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      '3 same as row 2',
      '4 has no name',
      '5 repeats the header',
      '6 has 4 cells where the header has 3',
      '7 is not a laptop',
      '8 is a total',
      '9 has only one cell filled',
    ]);
  });
});
