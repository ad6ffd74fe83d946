import type { Pattern, Respelling } from '../../../catalog/model/pattern';
import type { Field } from '../../../catalog/read/profile/field';
import { anyBrand, BRAND_HEADER } from '../../common/brand';
import { LAPTOP_NAMING } from './naming';

const PLAIN = `Acer Alienware Apple Avita Chuwi Corsair Dell Dynabook Framework Fujitsu Gateway
  Gigabyte Google Honor Huawei Infinix Lenovo LG Medion Microsoft Panasonic
  Razer Realme Samsung Sony System76 Tecno Thomson Toshiba VAIO Xiaomi`.split(/\s+/);

const MAKERS: [string, Pattern][] = [
  ['ASUS', /\basus(?:tek)?\b/.source],
  ['HP', /\b(?:hp|hewlett[ -]packard)\b/.source],
  ['MSI', /\b(?:msi|micro-star(?: international)?)\b/.source],
  ...PLAIN.map((maker): [string, Pattern] => [maker, `\\b${maker}\\b`]),
];

/** Lines that give away their maker in a name that omits it. */
const LINES: [string, Pattern][] = [
  ['Acer', /\b(?:aspire|travelmate|predator)\b/.source],
  ['Apple', /\bmacbook\b/.source],
  ['ASUS', /\b(?:zenbook|vivobook|expertbook|rog|proart|tuf)\b/.source],
  ['Dell', /\b(?:xps|inspiron|latitude|vostro)\b/.source],
  ['HP', /\b(?:elitebook|probook|zbook|pavilion|spectre|envy|omen|victus)\b/.source],
  ['Lenovo', /\b(?:thinkpad|thinkbook|ideapad|legion|yoga)\b/.source],
  ['Microsoft', /\bsurface (?:laptop|pro|book|go)\b/.source],
  ['Samsung', /\bgalaxy (?:chrome)?book/.source],
];

/** A brand that is not known may be a reseller of Apple's laptops. */
export const NOT_APPLE = `^(?:${MAKERS.flatMap(([maker]) => (maker === 'Apple' ? [] : maker)).join('|')})$`;

const IN_OTHER_SCRIPTS: Respelling[] = [
  ['宏[碁基]|エイサー|에이서', 'Acer '],
  ['苹果|蘋果|アップル|애플', 'Apple '],
  ['华硕|華碩|에이수스', 'ASUS '],
  ['戴[尔爾]', 'Dell '],
  ['富士通', 'Fujitsu '],
  ['惠普', 'HP '],
  ['华为|華為', 'Huawei '],
  ['[联聯]想|レノボ|레노버', 'Lenovo '],
  ['微星', 'MSI '],
  ['パナソニック', 'Panasonic '],
  ['三星|삼성', 'Samsung '],
  ['小米', 'Xiaomi '],
];

const SPELLINGS = [...MAKERS, ...LINES];

export const brand: Field = {
  ...anyBrand,
  headers: [BRAND_HEADER, /^(?:shopify )?vendor$/.source],
  spellings: SPELLINGS,
  respellings: IN_OTHER_SCRIPTS,
  mentions: [SPELLINGS.map(([, pattern]) => pattern).join('|')],
  leadsName: { except: `${LAPTOP_NAMING.filler}|${LAPTOP_NAMING.specs}` },
};
