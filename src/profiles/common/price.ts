import type { Field } from '../../catalog/read/profile/field';

const FORMER_IN_CELL = /\b(?:was|rrp|msrp|mrp|(?:regular|list|original) price|prix normal|statt|uvp|antes)/
  .source;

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
  // This only helps to find the header row. Which column is the price is settled before any field is looked for.
  headers: [/^(?:(?:final|current|selling|latest|our|variant|gross) )?price(?: in)?(?: \w{1,7})?$/.source],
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
