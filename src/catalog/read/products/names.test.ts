import { describe, expect, it } from 'vitest';
import { readLines, readNames } from '../../../profiles/reading.fixture';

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
