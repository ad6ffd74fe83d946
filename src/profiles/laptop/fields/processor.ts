import { anyWord } from '../../../catalog/model/pattern';
import type { Field } from '../../../catalog/read/profile/field';
import { MODEL, VARIANT } from '../parts/estimate';
import { NOT_APPLE } from './brand';
export const ENTRY_PROCESSOR = /celeron|pentium|atom|mediatek/.source;

/** Apple's chips are in no other maker's laptops. */
export const APPLE_ELSEWHERE = { detail: '^Apple', attribute: 'brand', says: NOT_APPLE };

/** No text refines a part that is already named in full. */
export const NOTHING = '^$';

/** The best part of a range, which a shop gives beside the range's lowest price. */
export const UP_TO =
  /^up to (?!\d\S* ?[gm]hz).*|\bup to (?:an? )?(?:intel|amd|nvidia|geforce|snapdragon|ryzen|core)\b[^,;|]*/
    .source;

export const cpu: Field<'processor'> = {
  attribute: {
    key: 'cpu',
    label: 'Processor',
    noun: 'processor speed',
    kind: 'number',
    style: 'score',
    defines: true,
    better: 'higher',
    importance: 3,
    noticeable: 0.12,
    wording: {
      lower: { title: 'have slower processors', button: 'Slower' },
      higher: { title: 'have faster processors', button: 'Faster' },
    },
  },
  reader: 'processor',
  headers: [/^(?:cpu|processor|chip)(?: ?(?:model|name))?$/.source, /cpu|proces+or|\bchip/.source],
  notHeaders:
    anyWord(`brand, company, manufacturer, cores?, threads, speed, clock, frequency, freq, ghz, cache,
    graphics?, gpu`),
  companions: [/^(?:cpu|processor) (?:variant|number|model|generation|gen|gnrtn)$/.source],
  // Neither a camera's "1080p" nor a charger's "240V".
  completion: /^(?:\d{3,5}(?:u|h[sxqk]?|g[147])|1[23][2-8]0p|2\d[68]v|n\d{3,4})$/.source,
  signature: /\b(?:core (?:i[3579]|ultra)|ryzen|celeron)\b/.source,
  described: true,
  unmistakable:
    /\bi[3579][ -]\d{4}|\b(?:core\W{0,2}(?:i[3579]|ultra|[3579] \d{3})|ultra [579] \d{3}|ryzen|celeron|pentium|snapdragon|intel (?:processor )?n\d{2,3}\b|apple m\d|m\d (?:pro|max)\b)/
      .source,
  family: /celeron|pentium|snapdragon|\d/.source,
  mentions: ['.+'],
  choices: UP_TO,
  refinedBy: {
    [MODEL]: /m\d\W*(?:pro|max|ultra)|snapdragon|\bx[12][ep]|\b[78]cx?\b/.source,
    [VARIANT]: NOTHING,
  },
  clashes: [APPLE_ELSEWHERE],
};
