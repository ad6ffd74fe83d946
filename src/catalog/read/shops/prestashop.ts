import type { Settings } from '../../model/settings-schema';
import { headed } from '../headers/header-words';
import { correctionFor } from '../settings/column-settings';
import { mapTexts } from '../table/cells';
import { cellsOf, withChanged, type Table } from '../table/table';
import { amountsOf, discounted } from './amounts';
import { isNone, isOff, isOn, type State, withOffer } from './offer';
import { listingShownSpecs, setAside, withSku } from './plain-columns';

const TAXED = /^price tax incl/;
const UNTAXED = /^price tax excl/;

function availability(table: Table): (row: number) => State {
  const [active, orderable] = [cellsOf(table, /^active 0 1$/), cellsOf(table, /^available for order/)];
  const [visibility, quantity] = [cellsOf(table, /^visibility$/), cellsOf(table, /^quantity$/)];
  // 0 denies orders, 1 allows them, and 2 leaves it to the shop, which denies them unless it keeps no stock.
  const action = cellsOf(table, /^(?:action when )?out of stock(?: action)?$/);
  const keepsStock = table.rows.some((_, row) => quantity(row) && !isNone(quantity(row)));
  return (row) => {
    if (isOff(active(row)) || isOff(orderable(row))) return 'unpublished';
    if (/^none$/i.test(visibility(row))) return 'hidden';
    const isDenied = isOff(action(row)) || (keepsStock && !isOn(action(row)));
    return isDenied && isNone(quantity(row)) ? 'sold out' : 'for sale';
  };
}

/** Its "On sale" only shows a badge. */
export function fromPrestaShop(table: Table, settings: Settings): Table {
  const header = headed(table.columns, TAXED)?.texts[1] ? TAXED : UNTAXED;
  // Rule 0 is "No tax".
  const isPaid = header === TAXED || headed(table.columns, /^tax rules? id$/)?.texts.join('') === '0';
  const [regular, amount, percent] = [header, /^discount amount$/, /^discount percent$/].map((words) =>
    amountsOf(table, words),
  );
  // An amount comes off the taxed price, and the owner's tax is added to the sale price later.
  const { addTax = 0 } = correctionFor(headed(table.columns, header)?.title ?? '', settings) ?? {};
  const sale = discounted(table, regular!, (row) => amount!(row) / (1 + addTax / 100), percent!);

  const dated = withChanged(
    withChanged(table, /^feature\b/, listingShownSpecs),
    /^discount (?:from|to)\b/,
    (cells) => ({
      // A date of zeros sets no limit.
      ...mapTexts(cells, (text) => (text.startsWith('0000') ? '' : text)),
      header: cells.header.replace(/discount/i, 'Sale'),
    }),
  );
  const { columns } = withChanged(dated, /^(?:discount|on sale|unit|delivery time|text when)/, (cells) =>
    setAside(cells, 'PrestaShop'),
  );
  return withOffer(withSku({ ...table, columns: [...columns, sale] }, /^reference$/), {
    shop: 'PrestaShop',
    prices: { [isPaid ? 'regular' : 'untaxed']: header, sale: /^sale price$/ },
    stateOf: availability(table),
  });
}
