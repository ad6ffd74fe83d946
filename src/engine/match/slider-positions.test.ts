import { expect, test } from 'vitest';
import { readCatalog } from '../../profiles/read-catalog';
import { createAdvisor } from '../advisor';

const LAPTOPS = `Name,Price,Processor,Resolution,Storage
Acer laptop,500,Core i5-1235U,1920x1080,512GB SSD
Dell laptop,900,Core i7-1255U,2560x1600,1TB HDD
`;

test('speeds and resolutions go by names, and other numbers by themselves', async () => {
  const { catalog } = await readCatalog(Buffer.from(LAPTOPS), 'shop.csv');
  const { facets } = createAdvisor(catalog).screen([]);
  const examples = (key) =>
    facets.find(({ attribute }) => attribute === key).stops.map(({ example }) => example);
  expect(examples('cpu')).toEqual(['Core i5-1235U', 'Core i7-1255U']);
  expect(examples('resolution')).toEqual(['1920 × 1080', '2560 × 1600']);
  expect(examples('storage')).toEqual([undefined, undefined]);
});
