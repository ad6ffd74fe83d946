import { expect, test } from 'vitest';
import { offeredUseCases } from '../../language/actions/use-cases';
import { LAPTOP_PRESENTATION } from '../../profiles/laptop/presentation';
import { readCatalog } from '../../profiles/read-catalog';

test('processors alone allow every use case that the first screen offers', async () => {
  const rows = Array.from({ length: 20 }, (_, at) => {
    const processor =
      at < 20 * LAPTOP_PRESENTATION.allUseCasesGiven.share
        ? `Intel Core ${at % 2 ? 'i5-1235U' : 'i7-13700H'}`
        : '';
    return `Acme Laptop ${at},$${500 + 40 * at},${processor}`;
  });
  const csv = ['Name,Price,Processor', ...rows].join('\n');
  const { catalog } = await readCatalog(new TextEncoder().encode(csv), 'shop.csv');
  expect(offeredUseCases(catalog).map(({ label }) => label)).toEqual(LAPTOP_PRESENTATION.useCaseLabels);
});
