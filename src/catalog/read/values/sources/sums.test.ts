import { describe, expect, it } from 'vitest';
import { readLines, valuesFor } from '../../../../profiles/reading.fixture';

const storageOf = async (headers: string, cells: string): Promise<unknown> =>
  valuesFor('storage', await readLines(`Name;Price;${headers}`, `Acer laptop;500;${cells}`))[0];

describe('drives in columns of their own', () => {
  it.each([
    'Hard Drive Capacity;SSD Capacity',
    'C:Hard Drive Capacity;C:SSD Capacity',
    'Hard Disk Size;Solid State Drive Capacity',
    'Festplatte;SSD',
    'Disque dur;Disque SSD',
    'Disco duro;Disco SSD',
    'Dysk HDD;Dysk SSD',
    'HD;SSD',
    'Drive 1;Drive 2',
    'SSD 1;SSD 2',
  ])('are summed under %s', async (headers) => {
    expect(await storageOf(headers, '1 TB;256 GB')).toBe(1256);
    expect(await storageOf(headers, 'No;256 GB')).toBe(256);
    expect(await storageOf(headers, '500 GB;')).toBe(500);
  });

  it.each([
    ['one drive in both', '256 GB;256 GB;', 256],
    ['one drive, rounded in one', '500 GB;512 GB;SSD (Solid State Drive)', 500],
    ['one terabyte in both', '1 TB;1 TB;', 1000],
    ['a hard disk in both', '500 GB;500 GB;HDD (Hard Disk Drive)', 500],
    ['two of a size, as the type says', '1 TB;1 TB;HDD + SSD', 2000],
    ['two of a size, as the cell says', '1 TB HDD;1 TB;', 2000],
    ['a size that no hard disk has in both', '256 GB;256 GB;HDD + SSD', 256],
    ['the total in the first', '1256 GB;256 GB;HDD + SSD', 1256],
    ['both drives in the first', '1 TB HDD + 256 GB SSD;256 GB;', 1256],
    ['two sizes for what is one drive', '1 TB;256 GB;SSD (Solid State Drive)', undefined],
    ['two sizes that no pair of drives has', '256 GB;512 GB;', undefined],
  ])('count once where a listing has %s', async (_, cells, total) => {
    expect(await storageOf('Hard Drive Capacity;SSD Capacity;Storage Type', cells)).toBe(total);
  });

  it('count once where two columns tell of the same one, or a third has the total', async () => {
    expect(await storageOf('SSD;SSD capacity', '512 GB;512 GB')).toBe(512);
    expect(await storageOf('Total storage;Hard drive;SSD', '1256 GB;1 TB;256 GB')).toBe(1256);
  });

  it('are unknown where one is in terabytes without saying so', async () => {
    expect(await storageOf('SSD;HDD', '256;1')).toBeUndefined();
  });

  it('are each named', async () => {
    const [both] = (await readLines('Name,Hard Drive Capacity,SSD Capacity', 'Acer laptop,1 TB,256 GB'))
      .products;
    expect(both).toMatchObject({ details: { storage: '256 GB SSD + 1 TB HDD' } });
  });
});
