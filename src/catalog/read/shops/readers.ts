import { mapTexts } from '../table/cells';
import type { Table } from '../table/table';
import { amountsOf, discounted } from './amounts';
import { fromBigCommerce } from './bigcommerce';
import type { LaterShop } from './exports';
import { cellsOf, numberedPairs, parentsAbove, withChanged, withFamilies } from './families';
import { fromMagento } from './magento';
import { setAside } from './specs';
import { fromWix } from './wix';

function fromSquarespace(table: Table): Table {
  const title = cellsOf(table, /^title$/);
  const parents = parentsAbove(table, (row) => title(row) !== '');
  return withFamilies(table, {
    shop: 'Squarespace',
    parents,
    optionsOf: numberedPairs(table, parents, 'option name', 'option value'),
    own: /^(?:sku|gtin|mpn|sale price|on sale|stock)$/,
    // Its "Product URL" is only the end of an address.
    bookkeeping: /non editable$|^(?:product (?:page|url)$|option )/,
    isSoldItself: true,
  });
}

function fromShopware(table: Table): Table {
  const [id, parent] = [cellsOf(table, /^id$/), cellsOf(table, /^parent id$/)];
  const rowOf = new Map(table.rows.map((_, row) => [id(row), row]));
  rowOf.delete('');
  return withFamilies(table, {
    shop: 'Shopware',
    parents: table.rows.map((_, row) => rowOf.get(parent(row)) ?? row),
    own: /^(?:id|product number|stock)$/,
    bookkeeping:
      /^(?:parent id|tax .+|cover media (?:id|title|alt)|manufacturer id|categories|sales channel|\w+ ids)$/,
  });
}

/** Its "On sale" only shows a badge. */
function fromPrestaShop(table: Table): Table {
  const [regular, amount, percent] = [
    /^price tax (?:in|ex)cl/,
    /^discount amount$/,
    /^discount percent$/,
  ].map((header) => amountsOf(table, header));
  const dated = withChanged(table, /^discount (?:from|to)\b/, (cells) => ({
    ...cells,
    header: cells.header.replace(/discount/i, 'Sale'),
  }));
  const { columns } = withChanged(dated, /^(?:discount|on sale|base price|unit|show price)/, (cells) =>
    setAside(cells, 'PrestaShop'),
  );
  return { ...table, columns: [...columns, discounted(table, regular!, amount!, percent!)] };
}

/** Grades 1 to 8 are used or collectible. */
const amazonCondition = (code: string): string =>
  code
    .replace(/^11$/, 'New')
    .replace(/^10$/, 'Refurbished')
    .replace(/^[1-8]$/, 'Used');

export const READERS: Record<LaterShop, (table: Table) => Table> = {
  Amazon: (table) => withChanged(table, /^item condition$/, (cells) => mapTexts(cells, amazonCondition)),
  BigCommerce: fromBigCommerce,
  Magento: fromMagento,
  PrestaShop: fromPrestaShop,
  Shopware: fromShopware,
  Squarespace: fromSquarespace,
  Wix: fromWix,
};
