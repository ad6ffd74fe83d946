import { headerWords } from '../headers/header-words';
import { mapTexts, rewritten, textAt } from '../table/cells';
import { type CellAt, type Table, cellsOf, withChanged } from '../table/table';
import { amountsOf } from './amounts';
import { isNone, isOff, isOn, type State } from './offer';
import { withVariantRows } from './variants';

const BOOKKEEPING =
  /^(?:store view|attribute set|product (?:type|websites|online|options)|visibility|(?:map|msrp) |use config|configurable|bundle|custom (?:design|layout|options))/;
const [PRICE, SPECIAL] = [/^price$/, /^special price$/];
const SALE_DATE = /^special (?:price )?(?:from|to) date$/;
const SHORT_DATE = /^(\d\d?)\/(\d\d?)\/(\d\d)\b.*/;

/** The entries of a cell such as "sku=A,size=S|sku=B,size=M". */
const entriesIn = (text: string): Map<string, string>[] =>
  text
    .split('|')
    .filter(Boolean)
    .map((entry) => new Map(entry.split(',').map((pair) => pair.split('=', 2) as [string, string])));

/** Dates are in the short form of the admin's language, which puts the month first in the default one. */
function withPlainDates(table: Table): Table {
  const isDayFirst = table.columns
    .filter(({ header }) => /\b(?:date|at)$/.test(headerWords(header)))
    .some(({ texts }) => texts.some((text) => Number(SHORT_DATE.exec(text)?.[1]) > 12));
  return withChanged(table, SALE_DATE, (cells) =>
    mapTexts(cells, (text) => text.replace(SHORT_DATE, isDayFirst ? '20$3-$2-$1' : '20$3-$1-$2')),
  );
}

/**
 * A bundle costs its own price and that of the cheapest choice for each required part, and its special price is the
 * percentage that is paid. A dynamic bundle takes its price from whatever is chosen, and so has none.
 */
function withBundlePrices(table: Table): Table {
  const [type, kind] = [cellsOf(table, /^product type$/), cellsOf(table, /^bundle price type$/)];
  const parts = cellsOf(table, /^bundle values$/);
  const [base, percent] = [amountsOf(table, PRICE), amountsOf(table, SPECIAL)];

  function regular(row: number): number {
    if (/^dynamic$/i.test(kind(row))) return 0;
    const cheapest = new Map<string | undefined, number>();
    for (const part of entriesIn(parts(row)).filter((entry) => entry.get('required') === '1')) {
      const each =
        (Number(part.get('price')) || 0) * (part.get('price_type') === 'percent' ? base(row) / 100 : 1);
      const price = each * (Number(part.get('default_qty')) || 1);
      cheapest.set(part.get('name'), Math.min(price, cheapest.get(part.get('name')) ?? Infinity));
    }
    return [...cheapest.values()].reduce((sum, price) => sum + price, base(row));
  }

  const priced = (given: Table, header: RegExp, amountOf: (row: number) => number): Table =>
    withChanged(given, header, (cells) =>
      rewritten(cells, (row) =>
        /^bundle$/i.test(type(row))
          ? amountOf(row)
              .toFixed(2)
              .replace(/^0\.00$/, '')
          : textAt(cells, row),
      ),
    );
  return priced(priced(table, PRICE, regular), SPECIAL, (row) => (regular(row) * percent(row)) / 100);
}

function soldOutTest(table: Table): (row: number) => boolean {
  const cell = (header: RegExp): CellAt => cellsOf(table, header);
  const [manages, leavesToShop] = [cell(/^manage stock$/), cell(/^use config manage stock$/)];
  const [inStock, quantity, backorders] = [cell(/^is in stock$/), cell(/^qty$/), cell(/^allow backorders$/)];
  const type = cell(/^product type$/);
  return (row) => {
    // Stock is managed unless the product says otherwise.
    if (isOff(manages(row)) && !isOn(leavesToShop(row))) return false;
    const hasRunOut = /^simple$/i.test(type(row)) && isNone(quantity(row)) && isOff(backorders(row));
    return isOff(inStock(row)) || hasRunOut;
  };
}

/** A configurable product names the rows that are its variants. Each store view may repeat a product. */
export function fromMagento(table: Table): Table {
  const cell = (header: RegExp): CellAt => cellsOf(table, header);
  const [sku, view, type] = [cell(/^sku$/), cell(/^store view code$/), cell(/^product type$/)];
  const [online, visibility] = [cell(/^product online$/), cell(/^visibility$/)];
  const variations = cell(/^configurable variations$/);
  const mainRows = new Map<string, number>();
  const variants = new Map<string | undefined, { parent: number; options: Map<string, string> }>();
  table.rows.forEach((_, row) => {
    if (!view(row) || !mainRows.has(sku(row))) mainRows.set(sku(row), row);
    for (const options of entriesIn(variations(row)))
      variants.set(options.get('sku'), { parent: row, options });
  });
  const parents = table.rows.map((_, row) => variants.get(sku(row))?.parent ?? row);

  // 1 is enabled, and 2 disabled.
  const isDisabled = (row: number): boolean =>
    isOff(online(row)) || /^(?:2(?:\.0)?|disabled)$/i.test(online(row));
  const hasPage = (row: number): boolean => !isDisabled(row) && !/^not visible/i.test(visibility(row));
  const isSoldOut = soldOutTest(table);
  function stateOf(row: number): State {
    const page = [row, parents[row]!].find(hasPage);
    if (isDisabled(row) || page === undefined) return 'unpublished';
    return isSoldOut(row) || isSoldOut(page) ? 'sold out' : 'for sale';
  }

  function extraOf(row: number): string | undefined {
    const main = mainRows.get(sku(row))!;
    if (view(row) && main !== row) return `is row ${table.rows[main]} in another store view`;
    if (/^grouped$/i.test(type(row))) return 'only groups other products';
    return variations(row) || /^configurable$/i.test(type(row)) ? 'is sold as its variants' : undefined;
  }

  return withVariantRows(withBundlePrices(withPlainDates(table)), {
    shop: 'Magento',
    parents,
    prices: { regular: PRICE, sale: SPECIAL },
    stateOf,
    extraOf,
    optionsOf: (row) =>
      [...(variants.get(sku(row))?.options ?? [])].filter(
        ([name]) => !/^(?:sku|price|default|display|image)$/.test(name),
      ),
    own: /^(?:sku|price|special .+)$/,
    bookkeeping: BOOKKEEPING,
  });
}
