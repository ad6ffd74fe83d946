// npm run bench [-- CATALOG]: whole cycles beside what search libraries need only to filter and count.
import { basename, resolve } from 'node:path';
import { growCatalog } from '../../grow';
import { catalogAt, MACHINE, SAMPLE_PATH } from '../setup';
import { compareCycles, withTrailModel } from './actions';
import { compareMining } from './apriori';
import { compareSizes } from './scaling';
import { FIELDS } from './workload';

const [given] = process.argv.slice(2);
const path = given ? resolve(process.env.INIT_CWD ?? '', given) : SAMPLE_PATH;
const catalog = await catalogAt(path);
const lacking = FIELDS.filter((key) => !catalog.columns.some(({ attribute }) => attribute.key === key));
if (lacking.length > 0) {
  console.error(`The benchmark needs a catalog with ${lacking.join(', ')}.`);
  process.exit(1);
}

console.log(`Grown from ${basename(path)}. ${MACHINE}`);
const advisorFor = await withTrailModel(catalog);
const [small, large] = [growCatalog(catalog, 1_300, 1), growCatalog(catalog, 100_000, 1)];
await compareCycles(small, advisorFor(small));
await compareCycles(large, advisorFor(large));
await compareMining(small, advisorFor(small));
await compareSizes(catalog, advisorFor);
