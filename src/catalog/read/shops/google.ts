import Papa from 'papaparse';
import { headed, headerWords } from '../headers/header-words';
import { specHeader } from '../headers/spec-header';
import { type Cells, deriveCells, mapTexts, rewritten, textAt } from '../table/cells';
import { cellsOf, type Table, withChanged } from '../table/table';
import { amountsOf } from './amounts';
import { withOffer } from './offer';
import { onShow, pivot, plainCells, setAside, type Spec } from './plain-columns';

const DETAIL = /^product detail/;
/** How a detail of an XML feed is headed. */
const NAMED_DETAIL = /^product_detail: (.+)/;
const OPTIONS = [/^colou?r$/, /^size$/, /^material$/, /^pattern$/];
const [PRICE, SALE] = [/^price$/, /^sale price$/];

const SHOWN =
  /^(?:colou?r|size|material|pattern|gender|age group|product (?:weight|length|width|height)|energy efficiency class)$/;
const BOOKKEEPING =
  /^(?:product detail|structured |shipping|tax|custom label|ads |adwords|identifier exists|(?:in|ex)cluded destination|pause|installment|subscription|loyalty|unit pricing|auto pricing|promotion id|m(?:in|ax) (?:handling|energy)|adult|is bundle|mobile link|size (?:type|system)|e\w+ date|availability date|updated|pub date|guid)/;
/** The specification's own words, beside those that any shop uses. */
const ORDERABLE = /^(?:build to order|limited availability|available for order)$/;

/** A text feed writes `section:name:value`, with commas between details and quotes around any in them. */
function detailsIn(text: string): Spec[] {
  const lines = text.replace(/"[^"]*"|,(?=[^,:]*:(?:"[^"]*"|[^,:]*):)/g, (match) =>
    match === ',' ? '\n' : match,
  );
  return Papa.parse<string[]>(lines, { delimiter: ':', newline: '\n' }).data.map(
    ([section = '', name = '', ...value]) => [specHeader(section, name), value.join(':').trim()],
  );
}

/** Fills a blank title or description from the structured one, which a text feed writes as `source:"content"`. */
function withStructured(table: Table, name: string): Table {
  const structured = headed(
    table.columns,
    new RegExp(`^structured ${name}(?: content| digital .* content)?$`),
  );
  if (!structured) return table;
  const plain = headed(table.columns, new RegExp(`^${name}$`));
  const content = (row: number): string =>
    textAt(structured, row)
      .replace(/^(?:default|trained_algorithmic_media)?:/, '')
      .replace(/^"(.*)"$/, (_, quoted: string) => quoted.replaceAll('""', '"'));
  const filled = deriveCells(
    plain?.title ?? name,
    table.rows.length,
    (row) => textAt(plain, row) || content(row),
  );
  const columns = table.columns.map((cells) => (cells === plain ? { ...filled, header: name } : cells));
  return { ...table, columns: plain ? columns : [...columns, filled] };
}

/** How a whole price compares with the sum of its instalments, which may bear interest. */
const WHOLE_PRICE = { least: 0.7, most: 1.1 };

/**
 * Beside a subscription, the price is only what is due at checkout. Beside instalments it is that in some countries
 * and the whole price in others, so it counts only where it comes to about what they do.
 */
function withWholePrices(table: Table): Table {
  const subscription = cellsOf(table, /^subscription cost/);
  const plan = headed(table.columns, /^installment(?: months amount.*)?$/);
  // A text feed writes `months:amount:downpayment`.
  const [months, amount, down] = ['months', 'amount', 'downpayment'].map((part, at) => {
    const columns = plan
      ? [{ ...mapTexts(plan, (text) => text.split(':')[at] ?? ''), header: `installment ${part}` }]
      : table.columns;
    return amountsOf({ columns }, new RegExp(`^installment ${part}$`));
  });
  const prices = [PRICE, SALE].map((header) => amountsOf(table, header));

  function isWhole(row: number): boolean {
    if (subscription(row)) return false;
    if (!months!(row)) return true;
    const total = down!(row) + months!(row) * amount!(row);
    const shares = prices.map((price) => price(row) / total);
    return shares.some((share) => share >= WHOLE_PRICE.least && share <= WHOLE_PRICE.most);
  }

  const areWhole = table.rows.map((_, row) => isWhole(row));
  if (areWhole.every(Boolean)) return table;
  return withChanged(table, /^(?:sale )?price$/, (cells) =>
    rewritten(cells, (row) => (areWhole[row] ? textAt(cells, row) : '')),
  );
}

function plain(cells: Cells): Cells {
  const detail = NAMED_DETAIL.exec(cells.header)?.[1];
  if (detail) return onShow({ ...plainCells(cells), title: detail, header: detail, origin: 'spec' });
  const words = headerWords(cells.header);
  if (BOOKKEEPING.test(words)) return setAside(cells, 'the feed');
  if (words === 'availability')
    return mapTexts(cells, (text) => (ORDERABLE.test(headerWords(text)) ? 'for sale' : text));
  if (/\bprice\b/.test(words)) return cells;
  return { ...plainCells(cells), origin: 'spec', isOnShow: SHOWN.test(words) };
}

export function fromGoogle(given: Table): Table {
  const size = given.rows.length;
  const own = given.columns.map((cells) => ({ ...cells, header: cells.header.replace(/^g:/i, '') }));
  const table = withWholePrices(['title', 'description'].reduce(withStructured, { ...given, columns: own }));
  const details = own.filter(({ header }) => DETAIL.test(headerWords(header)) && !NAMED_DETAIL.test(header));
  const group = headed(own, /^item group id$/);
  const options = OPTIONS.map((pattern) => headed(own, pattern));
  const variantOf = (row: number): string =>
    textAt(group, row) && options.flatMap((cells) => textAt(cells, row) || []).join(' / ');

  const columns = [
    ...table.columns.map(plain),
    ...pivot(size, 'spec', (row) => details.flatMap((cells) => detailsIn(textAt(cells, row)))).map(onShow),
    ...(group ? [deriveCells('Variant', size, variantOf)] : []),
  ];
  // Other files have an id, a title and an availability too, but do not write prices as the specification does.
  const isBySpecification = /\b[A-Z]{3}$/.test(headed(columns, PRICE)?.texts[1] ?? '');
  const prices = isBySpecification ? { regular: PRICE, sale: SALE } : {};
  return withOffer({ ...table, columns }, { shop: 'the feed', prices });
}
