import { expect, test } from 'vitest';
import { readCatalog } from '../../profiles/read-catalog';
import { purposesFor } from '../../language/actions/use-cases';
import { USUAL_PURPOSES, WITH_PROCESSOR } from './usual-purposes';

test('processors alone allow every use case that the first screen offers', async () => {
  const rows = Array.from({ length: 20 }, (_, at) => {
    const processor = at < 20 * WITH_PROCESSOR ? `Intel Core ${at % 2 ? 'i5-1235U' : 'i7-13700H'}` : '';
    return `Acme Laptop ${at},$${500 + 40 * at},${processor}`;
  });
  const csv = ['Name,Price,Processor', ...rows].join('\n');
  const { catalog } = await readCatalog(new TextEncoder().encode(csv), 'shop.csv');
  expect(purposesFor(catalog).map(({ label }) => label)).toEqual(USUAL_PURPOSES);
});
