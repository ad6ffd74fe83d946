import Papa from 'papaparse';
import { valuesOf } from '../../catalog/model/column';
import type { Catalog } from '../../catalog/model/types';
import { growCatalog } from '../grow';

const ROWS_PER_PIECE = 10_000;

const HEADER = [
  'SKU',
  'Name',
  'Brand',
  'Price',
  'Processor',
  'Graphics',
  'RAM',
  'Storage',
  'Screen',
  'Resolution',
  'Weight',
  'Battery',
  'OS',
];

/** A shop's CSV of distinct products, in which no two share a SKU or a name, and names list specs. */
export function shopCsv(sample: Catalog, size: number): Buffer {
  const { names, columns } = growCatalog(sample, size, 1);
  const [cpus, gpus, resolutions] = ['cpu', 'gpu', 'resolution'].map(
    (key) => columns.find(({ attribute }) => attribute.key === key)!.details!,
  );

  function cellsOf(name: string, product: number): unknown[] {
    const { brand, price, ram, storage, screen, weight, batteryLife, os } = valuesOf(columns, product);
    const code = (Math.imul(product + 1, 0x9e3779b1) >>> 0).toString(36).toUpperCase();
    const cpu = cpus![product];
    const title = `${name} ${screen}" Laptop - ${cpu} - ${ram}GB RAM - ${storage}GB SSD (${code})`;
    const offer = [`SKU-${code}`, title, brand, price && Number(price) - (product % 100) / 100];
    const body = [screen, resolutions![product], weight, batteryLife, os];
    return [...offer, cpu, gpus![product], ram, storage, ...body].map((cell) =>
      typeof cell === 'number' ? +cell.toFixed(2) : cell,
    );
  }

  const pieces = [Buffer.from(`${HEADER.join(',')}\r\n`)];
  for (let start = 0; start < size; start += ROWS_PER_PIECE) {
    const rows = names.slice(start, start + ROWS_PER_PIECE).map((name, at) => cellsOf(name, start + at));
    pieces.push(Buffer.from(`${Papa.unparse(rows)}\r\n`));
  }
  return Buffer.concat(pieces);
}
