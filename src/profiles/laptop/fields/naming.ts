// How the names of laptops tell their models apart.
import { anyWord, anyOf } from '../../../catalog/model/pattern';
import type { Naming } from '../../../catalog/read/profile/profile';

const PARTS =
  anyOf(`intel, core i[0-9], core ultra, core m?[0-9], celeron, pentium, [0-9]+th gen, amd, ryzen, qualcomm,
  snapdragon, mediatek, microsoft sq, m[0-9] (?:pro|max|chip), nvidia, geforce, [0-9]+ ?[gt]b`);

export const LAPTOP_NAMING: Naming = {
  size: 'screen',
  // At the very start of a name, a bracket or "Apple M2" is still part of the model.
  specs: [/[(/|](?<=\S.+)|\b(?<!^)apple m\d|\bi[3579]\b/.source, `\\b${PARTS}`].join('|'),
  sizes: /\b\d\d(?:[.,]\d+)?[ -]?(?:["”″]|''|inch(?:es)?\b)|\b1\d\.\d\b/.source,
  filler:
    anyWord(`geek squad, certified, refurbished, renewed, pre-?owned, used, open[ -]box, new, laptop, notebook,
    gaming, mobile, workstation, 2[ -]in[ -]1, convertible, touch[ -]?screen, touch bar, touch, display, screen, with,
    full hd, hd, fhd, qhd, uhd, wuxga, wqxga, wide ultra xga, 2k, 3k, 4k, ultra hd, oled, amoled, led, ips,
    [0-9]+ ?hz, [0-9]{4} ?x ?[0-9]{3,4}, 20[12][0-9]`),
};
