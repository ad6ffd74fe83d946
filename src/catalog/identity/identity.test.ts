import { describe, expect, it } from 'vitest';
import { readLines, readNames } from '../../profiles/reading.fixture';

const idsOf = async (...lines: string[]): Promise<string[]> => (await readLines(...lines)).catalog.ids;

describe('ids', () => {
  it('survive reordering and renumbering, even where only the price differs', async () => {
    const before = await idsOf('ID,Name,Price', '1,Swift,500', '2,Swift,600', '3,Yoga,700');
    const after = await idsOf('ID,Name,Price', '1,Yoga,700', '2,Swift,600', '3,Swift,500');
    expect(new Set(before).size).toBe(3);
    expect(after).toEqual(before.toReversed());
  });

  it('survive a change of price and of reviews', async () => {
    const header = 'Name,Colour,Price,Reviews,RAM';
    expect(await idsOf(header, 'Laptop,red,450,9,8', 'Laptop,blue,480,4,8')).toEqual(
      await idsOf(header, 'Laptop,red,500,7,8', 'Laptop,blue,500,3,8'),
    );
  });

  // Shoppers have stored these. An expectation here is never edited.
  it.each([
    ['Weight', '1.4 kg', '2het1rra'],
    ['Battery health', '90%', 'e8e1lxcf'],
    ['Battery cycles', '45', '4y002dhs'],
    ['Battery', '90%', 'e8e1lxcf'],
    ['Battery warranty', '12', 'i5y4euw3'],
    ['Weight with battery', '1.6 kg', '5wpkaz0o'],
    ['SSD,Hard drive', '256 GB,1 TB', 'm81epqrx'],
    ['Graphics,Dedicated graphics', 'Intel UHD,RTX 4050', 'dncr6ncx'],
  ])('stay as released beside a column headed %s', async (header, cell, id) => {
    const read = await readLines(
      `Name,Price,RAM,Processor,${header}`,
      `Acer Aspire 5 laptop,500,16 GB,Core i5-1235U,${cell}`,
    );
    expect(read.catalog.ids).toEqual([id]);
  });

  it.each([
    ['Name,Price,Disk,Drive\nAcer laptop,500,512SSD,1TB', 'kul9tddk'],
    ['Name,Price,Disk,Drive\nAcer laptop,500,SSD 512GB,1TB', 'kul9tddk'],
    ['Name,Price,Condition,Status\nAcer laptop,500,Never used,New', '0cweez5f'],
    ['商品名,価格,メモリ,画面サイズ\nSwift Go,55000,16GB,14型\nSwift X,75000,32GB,16型', 'csu4xm21'],
    ['Name,RAM,Price,Qty\nAcer laptop,8,500,1\nAcer laptop,8,600,0', 'gotiz0w5'],
    ['handleId,fieldType,name,price,surcharge\np1,Product,Acer laptop,500,\np1,Variant,,,50', '8haoh6qu'],
    ['[{"name":"Acer laptop","price":500,"attributes":[{"name":"RAM","options":["8 GB"]}]}]', '9p01g1p0'],
    ['Name,Price,Source\nAcer laptop,500,Ingram\nAcer laptop,500,Synnex', '8ledzr5l'],
    ['SKU,Name,Price\nN1,Acer laptop,500\nN1,Total stock,500', 'aw6r62ra'],
    ['SKU,Name,Price\nN1,Acer laptop,500\nN1,Acer 8/256 i5 with mouse,550', 'e9rtraqb'],
  ])('stay as released where a file is now read better: %j', async (text, id) => {
    expect((await idsOf(text))[0]).toBe(id);
  });

  it('follow a SKU through a change of name', async () => {
    expect(await idsOf('SKU,Name,Price', 'NX-1,Swift 3,500')).toEqual(
      await idsOf('SKU,Name,Price', 'NX-1,Swift,450'),
    );
  });

  it('stay unique where SKUs repeat or are missing', async () => {
    expect(new Set(await idsOf('SKU,Name,Price', 'N,A,500', 'N,B,500', ',C,500', ',D,500')).size).toBe(4);
  });
});

describe('names', () => {
  it.each([
    ['Apple', 'MacBook Pro', 'Apple MacBook Pro'],
    ['Apple', 'MacBook Air - Apple M2 chip', 'Apple MacBook Air - Apple M2 chip'],
    ['LENOVO', 'Lenovo Yoga', 'Lenovo Yoga'],
    ['HP', 'Victus by HP 15', 'Victus by HP 15'],
    ['HP OMEN', '16 Gaming Laptop', 'HP OMEN 16 Gaming Laptop'],
    ['HP OMEN', 'OMEN 17', 'HP OMEN 17'],
    ['Dell Inc.', 'XPS 13', 'Dell XPS 13'],
    ['Acer', 'Swift <table>', 'Acer Swift <table>'],
  ])('join %s and %s', async (brand, model, name) => {
    expect((await readLines('Brand,Model,RAM', `${brand},${model},8`)).catalog.names).toEqual([name]);
  });
});

describe('models', () => {
  it('group configurations and keep nameless laptops apart from named lines', async () => {
    const { catalog } = await readNames(
      'HP ENVY 2-in-1 14" Touch-Screen Laptop - Intel Core i7 - 16GB Memory',
      'HP Refurbished Envy 14" Full HD Laptop - Intel Core i5 - 8GB Memory',
      'HP 14" Laptop - Intel Celeron - 4GB Memory',
      'HP 14" FHD Laptop - AMD Ryzen 3 - 8GB Memory',
      'HP 17.3" Laptop - AMD Ryzen 3 - 8GB Memory',
      'HP Victus 15-fb0100AX Gaming Laptop (Ryzen 5/ 8GB)',
      'HP Victus 15-fa1200TX Laptop (Core i5/ 16GB)',
    );
    expect([...catalog.models]).toEqual([0, 0, 1, 1, 2, 3, 3]);
  });
});
