import { rewritten, textAt } from '../table/cells';
import { type Table, cellsOf, withChanged } from '../table/table';
import type { Spec } from './plain-columns';
import { parentsAbove, withVariantRows } from './variants';

const OPTION = /Name=([^|]+)\|Value=(.+?)(?:\[[^\]]*\])? ?(?=Type=|$)/g;
/** The pattern takes quadratic time. */
const LONGEST_OPTIONS = 2000;

/** Both layouts. The older lists variants as SKUs with rules for their prices, which are not read. */
export function fromBigCommerce(table: Table): Table {
  const item = cellsOf(table, /^item(?: type)?$/);
  const tracking = cellsOf(table, /^(?:inventory tracking|track inventory)$/);
  const [options, price] = [cellsOf(table, /^options$/), cellsOf(table, /^price$/)];
  const parents = parentsAbove(table, (row) => /^product$/i.test(item(row)));

  const counted = withChanged(table, /^(?:current stock|(?:current )?stock level)$/, (cells) =>
    rewritten(cells, (row) => {
      const parent = parents[row]!;
      const isOwn = /^variant$/i.test(tracking(parent)) && parent !== row;
      const count = /product$/i.test(tracking(parent))
        ? textAt(cells, parent)
        : isOwn
          ? textAt(cells, row)
          : '';
      return count === '0' ? 'sold out' : count;
    }),
  );
  const priced = withChanged(counted, /^sale price$/, (cells) => ({
    ...rewritten(cells, (row) => textAt(cells, row) || (price(row) ? '' : textAt(cells, parents[row]!))),
    isBinding: true,
  }));
  return withVariantRows(priced, {
    shop: 'BigCommerce',
    parents,
    extraOf: (row) =>
      /^(?:product|variant)$/i.test(item(row)) ? undefined : `only adds to row ${table.rows[parents[row]!]}`,
    optionsOf: (row) =>
      Array.from(options(row).slice(0, LONGEST_OPTIONS).matchAll(OPTION), ([, name, value]): Spec => [
        name!,
        value!,
      ]),
    own: /^(?:id|sku|sale price|current stock)$/,
    bookkeeping:
      /^(?:item|item type|(?:product )?type|options?|option set.*|show .+|page title|video .+|channels|retail price)$/,
  });
}
