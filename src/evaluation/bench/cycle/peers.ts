// Each peer only filters, takes the 13 cheapest and counts four facets, the way that its docs recommend.
import { create, insertMultiple, search } from '@orama/orama';
import crossfilter from 'crossfilter2';
import itemsjs from 'itemsjs';
import { valuesOf } from '../../../catalog/model/column';
import type { Catalog } from '../../../catalog/model/types';
import { PRODUCTS_PER_SCREEN } from '../../../engine/model/limits';
import { FACETS, type Query } from './workload';

interface Row extends Query {
  screen: number;
  brand: string;
  os: string;
}

/** Answers a query, and returns how many products match, so that the peers can be checked against us. */
type Peer = (query: Query) => number;

/** No peer has unknown values, so those become values that no query admits. */
export function toRows(catalog: Catalog): Row[] {
  return catalog.ids.map((_, product) => {
    const values = valuesOf(catalog.columns, product) as Partial<Row>;
    const { price = 1e12, weight = 1e12, ram = -1, screen = 0, brand = '', os = '' } = values;
    return { price, weight, ram, screen, brand, os };
  });
}

function withCrossfilter(rows: Row[]): Peer {
  const table = crossfilter(rows);
  const [price, weight, ram] = (['price', 'weight', 'ram'] as const).map((key) =>
    table.dimension((row) => row[key]),
  );
  const facets = FACETS.map((key) => (key === 'ram' ? ram! : table.dimension((row) => row[key])).group());
  const total = table.groupAll<number>();
  let last: Partial<Query> = {};
  return (query) => {
    // It is incremental, so it gets only the filter that moved. Its ranges leave out the upper end.
    if (query.price !== last.price) price!.filterRange([0, query.price + 1e-6]);
    if (query.weight !== last.weight) weight!.filterRange([0, query.weight + 1e-9]);
    if (query.ram !== last.ram) ram!.filterRange([query.ram, Infinity]);
    last = query;
    price!.bottom(PRODUCTS_PER_SCREEN);
    for (const facet of facets) facet.all();
    return total.value();
  };
}

async function withOrama(rows: Row[]): Promise<Peer> {
  const schema = {
    price: 'number',
    weight: 'number',
    ram: 'number',
    screen: 'enum',
    brand: 'enum',
    os: 'enum',
  } as const;
  const index = create({ schema });
  await insertMultiple(index, rows);
  const ranges = [4, 8, 16, 32, 64].map((from) => ({ from, to: 2 * from - 1 }));
  return ({ price, weight, ram }) => {
    const found = search(index, {
      where: { price: { lte: price }, weight: { lte: weight }, ram: { gte: ram } },
      sortBy: { property: 'price' },
      facets: { brand: {}, os: {}, screen: {}, ram: { ranges } },
      limit: PRODUCTS_PER_SCREEN,
    });
    return (found as Awaited<typeof found>).count;
  };
}

/** It has no range filters, so they go through its filter function, which needs its text search left on. */
function withItemsjs(rows: Row[]): Peer {
  const index = itemsjs(rows, {
    sortings: { cheapest: { field: 'price', order: 'asc' } },
    aggregations: Object.fromEntries(FACETS.map((key) => [key, { conjunction: false }])),
  });
  return ({ price, weight, ram }) =>
    index.search({
      sort: 'cheapest',
      per_page: PRODUCTS_PER_SCREEN,
      filter: (row) => row.price <= price && row.weight <= weight && row.ram >= ram,
    }).pagination.total;
}

export const PEERS = { crossfilter2: withCrossfilter, Orama: withOrama, itemsjs: withItemsjs };
