import { anyWord } from '../../catalog/model/pattern';
import type { Field } from '../../catalog/read/profile/field';
import { SALE_PRICE } from '../../catalog/read/profile/roles';

const FORMER = /\b(?:list|old|was|before|previous|original|compare|msrp|mrp|rrp)\b/.source;
const CONDITIONAL = /\b(?:net|ex|exc|excl|excluding|members?|student|exchange)\b/.source;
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
  rival: { header: /^(?:final|selling|current|our) price$/.source, says: '[1-9]' },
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

export const rating: Field = {
  attribute: {
    key: 'rating',
    label: 'Rating',
    noun: 'rating',
    kind: 'number',
    changes: true,
    better: 'higher',
    importance: 1,
    noticeable: 0.06,
    wording: {
      lower: { title: 'are rated lower', button: 'Lower rated' },
      higher: { title: 'are rated higher', button: 'Better rated' },
    },
  },
  reader: 'quantity',
  headers: [
    /^(?:(?:user|customer|average|avg|star|review) )?(?:rating|stars)$/.source,
    /\b(?:ratings?|stars?|review score)\b/.source,
  ],
  notHeaders: anyWord('number, no, num, count, total, specs?, energy, battery'),
  respellings: [[/(?<=\d) ?\([\d,.]+k?\)$/.source, '']],
  units: { star: 1, stars: 1, '/5': 1, '/ 5': 1, 'out of 5': 1, '/10': 0.5, '/ 10': 0.5, 'out of 10': 0.5 },
  bare: { units: ['out of 5', 'out of 10'], typical: [0, 5] },
  plausible: [1, 5],
};

const USED =
  /\b(?:used|pre[ -]?owned|second[ -]?hand|gebraucht|usado|usato|occasion|używany|bekas|tweedehands)\b/
    .source;
const REFURBISHED =
  /refurb|\b(?:renewed|recertified|reconditi|reacondicionad|ricondizionat|generalüberholt|recondicionad|odnowion|poleasingow|rekondisi|yenilenmi)/
    .source;
const OPEN_BOX = /\b(?:open(?:ed)?[ _-]?box|ex[ -]?d(?:emo|isplay)|b-ware)/.source;
const NEW = /^(?:brand )?new|^(?:neu|neuf|nuevo|nuovo|novo|nieuw|nowy|baru|sıfır|yeni)\b/.source;

export const condition: Field = {
  attribute: {
    key: 'condition',
    label: 'Condition',
    noun: 'condition',
    kind: 'ordered',
    better: 'higher',
    importance: 2,
    noticeable: 0,
    wording: {
      lower: { title: 'are not new', button: 'More used' },
      higher: { title: 'are in newer condition', button: 'Newer condition' },
    },
  },
  reader: 'spelling',
  headers: [/^(?:(?:item|product) )?condition$/.source, /\b(?:condition|status|state|estado|etat)\b/.source],
  spellings: [
    ['Used', `${USED}|^like new`],
    ['Refurbished', REFURBISHED],
    ['Open box', OPEN_BOX],
    ['New', NEW],
  ],
  respellings: [
    [/\b(?:never|not|non)[ -](?:used|refurb)/.source, ''],
    [/^.*schema\.org\/(\w+)Condition$/.source, '$1'],
    // The numbers are eBay's.
    [
      /^(?:brand )?new\W+(?:other|with defects)|^(?:brand )?new.*open.?box|^(?:1500|1750)$/.source,
      'open box',
    ],
    [/^1000$|^(?:新品|全新|новый|새상품|nový|ny)$/.source, 'new'],
    [/^2(?:0[0-3]|50)0$|整備済|翻新|восстановлен|리퍼|repasovan/.source, 'refurbished'],
    [
      /^(?:2750|[3-7]000)$|for parts|nearly new|wie neu|neuwertig|comme neuf|seminuevo|como nuevo|中古|二手|б\/у|중고|begagnad/
        .source,
      'used',
    ],
  ],
  mentions: [REFURBISHED, OPEN_BOX, USED],
  checkedAgainstName: true,
  unmarked: { text: 'new', unlessWritten: NEW, marksInNames: true },
};
