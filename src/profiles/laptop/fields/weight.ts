import { anyWord } from '../../../catalog/model/pattern';
import { KILOGRAMS, unitSpelt } from '../../../catalog/model/units';
import type { Field } from '../../../catalog/read/profile/field';

/** "Battery weight" is not the laptop's, while "Weight with battery" is. */
const BATTERY_ALONE = /(?<!(?:with|incl|including) )battery/.source;

/** Without a label or sizes before it, "512G" is a drive. */
const GRAMS = /\d(?<=(?:weight|\d ?(?:[cm]m|[см]м))\W{1,4}\d)\d{2,3} ?(?:g\b|гр?(?![а-я])|克|グラム)/.source;

const KILOS = 'кг|千克|公斤|キロ|กก\\.?|كجم|كغم?';
/** Pounds are money too, and ounces measure much else, so spelt out they count only after a label or sizes. */
const IMPERIAL =
  /\d(?<=(?:weigh(?:t|s|ing)|\d ?(?:[cm]m|in|inches|"))\W{1,4}\d)\d?(?:\.\d+)? ?(?:pounds?|ounces|oz)\b/
    .source;
const FURTHER_OUNCES = /(?:,? \d\d?(?:\.\d+)? ?(?:oz|ounces?)\b)?/.source;

export const weight: Field = {
  attribute: {
    key: 'weight',
    label: 'Weight',
    noun: 'weight',
    kind: 'number',
    unit: 'kg',
    better: 'lower',
    importance: 3,
    noticeable: 0.07,
    wording: {
      lower: { title: 'are lighter', button: 'Lighter' },
      higher: { title: 'are heavier', button: 'Heavier' },
    },
  },
  reader: 'quantity',
  headers: [
    /^(?:(?:product|item|net|laptop) )?weight(?: in)?(?: \w+)?$/.source,
    /weight|\b(?:mass|wt|kg|lbs)\b/.source,
  ],
  notHeaders:
    anyWord(`ship, shipping, package, packaged, packaging, packed, box, carton, parcel, pallet, gross, unit,
    volumetric, dimensional, adapter, charger, psu, ${BATTERY_ALONE}`),
  signature: /^(?:weight: )?\d[\d.,]* ?(?:kg|lbs?\b|pounds|ounces|(?<=\d{3} )g(?!b|iga|o\b))/.source,
  described: true,
  // Alone in its cell, it is whatever the header says.
  unmistakable: [
    `(?:[\\s:(/]|\\D[,;])\\d(?:[.,]\\d+)? ?(?:kg|lbs?\\b|${KILOS})|\\d ?kg\\W+\\w`,
    GRAMS,
    IMPERIAL,
  ].join('|'),
  mentions: [
    /(?<![\w.]|\d,)\d(?:[.,]\d+)? ?(?:kg|lbs?)\b/.source + FURTHER_OUNCES,
    GRAMS,
    IMPERIAL + FURTHER_OUNCES,
  ],
  respellings: [
    unitSpelt(KILOS, 'kg'),
    unitSpelt('гр?(?![а-я])|克|グラム', 'g'),
    [/(?<=^\d)kg(\d{2,3})$/.source, '.$1 kg'],
    [/\+[^+]*(?:charger|adapter|psu|power supply).*/.source, ''],
  ],
  units: KILOGRAMS,
  withoutUnit: { units: ['kg', 'lb', 'g'], typical: [0.7, 2.9] },
  plausible: [0.45, 6.5],
  // Kilograms per square inch of diagonal. The lightest laptop made, 634 g at 14 inches, has 0.0032.
  proportion: { to: 'screen', power: 2, range: [0.0031, 0.025] },
};
