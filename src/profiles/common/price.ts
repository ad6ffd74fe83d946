import { anyWord } from '../../catalog/model/pattern';
import type { Field } from '../../catalog/read/profile/field';
import { SALE_PRICE } from '../../catalog/read/profile/roles';

const FORMER = anyWord('list, old, was, before, previous, original, compare, msrp, mrp, rrp');
const CONDITIONAL = anyWord('net, ex, exc, excl, excluding, members?, student, exchange');
/** A former price, or one that is untaxed or only for some, counts only where there is no other. */
const NEITHER = `(?!.*(?:${FORMER}|${CONDITIONAL}))`;

const FORMER_IN_CELL = /\b(?:was|rrp|msrp|mrp|(?:regular|list|original) price|prix normal|statt|uvp|antes)/
  .source;

const NOT_THE_PRICE =
  anyWord(`shipping, delivery, per, unit pricing, monthly, installment, emi, range, drop, difference,
  change, history, log, currency, date, starts, ends, trade, buy, ext(?! vat), extended, competitors?, warranty, rank,
  score, tier, index`);

export const price: Field = {
  attribute: {
    key: 'price',
    label: 'Price',
    noun: 'price',
    kind: 'number',
    style: 'money',
    changes: true,
    better: 'lower',
    importance: 4,
    noticeable: 0.05,
    wording: {
      lower: { title: 'are cheaper', button: 'Cheaper' },
      higher: { title: 'cost more', button: 'More expensive' },
    },
  },
  reader: 'money',
  headers: [
    `^${NEITHER}(?:(?:final|current|selling|latest|our|variant|gross) )?price(?: in)?(?: \\w{1,7})?$`,
    `^${NEITHER}.*(?:price|preis|prijs|\\b(?:tarif|pricing (?:current|final))\\b)|^(?:sell|asking)(?: \\w{3})?$`,
    `^(?!.*${FORMER}).*price`,
    /price|\b(?:msrp|mrp|rrp|srp|pvp)\b|^retail(?: \w{3})?$/.source,
  ],
  notHeaders: `${NOT_THE_PRICE}|price [1-9](?:\\d|00)$`,
  overrides: SALE_PRICE.source,
  preferred: { header: /^(?:final|selling|current|our) price$/.source, says: '[1-9]' },
  companions: [/^(?:pric(?:es?|ing) )?currency(?: code)?$/.source],
  respellings: [
    [/(?<=\d) ?[万萬만]/.source, 'e+4'],
    [/(?<=\d) ?(?:jt|juta|triệu|tr|млн)(?![a-z])/.source, 'e+6'],
    [/(?<=\d) ?(?:rb|ribu|nghìn|тыс)(?![a-z])/.source, 'e+3'],
    [/ ?\+ ?\D?\d[\d.,]*\D{0,3} (?:shipping|delivery|postage|p&p|versand)/.source, ''],
    [/^.*current price is/.source, ''],
    [`(?<=\\d.*)${FORMER_IN_CELL}\\D{0,8}\\d[\\d., ]*`, ''],
  ],
  signature: /^[$€£₹] ?\d[\d.,]*$|^\d[\d., ]*€$/.source,
  plausible: [0.02, 1e12],
};
