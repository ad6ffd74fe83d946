import { anyOf } from '../../catalog/model/pattern';
import type { KnownProfile } from '../../catalog/read/profile/profile';
import { ROLES } from '../../catalog/read/profile/roles';
import { condition, price, rating } from '../common/offer';
import { batteryCapacity, batteryLife, weight } from './fields/body';
import { brand } from './fields/brand';
import { resolution, screen, touch } from './fields/display';
import { ram, storage } from './fields/memory';
import { cpu, gpu, os } from './fields/platform';
import { LAPTOP_VOCABULARY } from './header-vocabulary';
import type { LaptopReader } from './readers/own-readers';

/** Patterns are written as literals for the editor's sake. Their `source` keeps the profile plain JSON. */
export const laptops: KnownProfile<LaptopReader> = {
  kind: 'laptop',
  noun: { one: 'laptop', many: 'laptops' },
  fields: [
    // The spread does the finer check, as the range must suit any currency.
    { ...price, plausible: [10, 1e9], spread: 25, peers: { sharing: ['cpu', 'ram'], spread: 5 } },
    cpu,
    ram,
    storage,
    weight,
    batteryLife,
    gpu,
    screen,
    resolution,
    batteryCapacity,
    rating,
    brand,
    os,
    condition,
    touch,
  ],
  roles: ROLES,
  maker: 'brand',
  vocabulary: LAPTOP_VOCABULARY,
  groupHeadings: `^${anyOf('display, screen, memory, ram, storage, ssd, hdd, battery, processor, cpu, graphics, gpu')}$`,
  signs: {
    defining: ['cpu', 'ram', 'storage', 'screen'],
    kindWords:
      /laptop|(?:note|net|ultra|mac|chrome|zen|vivo|expert|elite|pro|think|mate|magic|omni|life|tough|galaxy |\bz)books?\d?\b|thinkpad|ideapad|inspiron|latitude \d|\bxps ?1\d|pavilion|aspire|port[aá]til|ordinateurs? portables?|port[eé]g[eé] |surface (?:pro|go|book)|\b(?:yoga|swift) (?:\d\d?i?\b(?! ?[mc]m)|slim|go\b|pro \d)|lenovo yoga|\b(?:omen|victus|spectre|legion) (?:\d|x360|pro|slim)|zephyrus|vostro|travelmate|\blg gram|2-in-1/
        .source,
    accessories:
      /\b(?:dock|docking|charger|adapter|sleeve|bag|backpack|case|mouse|mice|monitor|cable|stand|headset|gift card|warranty|accessor(?:y|ie)|cooling pad|skin|sticker|desk|riser|(?<!type )cover|ruled|lined|dotted|spiral|replacement|so-?dimm|zubeh.r)s?\b|\bfor (?:\w+ )?(?:laptop|macbook)/
        .source,
    lookalikes:
      /\b(?:(?:smart|i|cell ?|mobile )?phone|tablet(?!.*(?:intel|ryzen))|ipad|tab|galaxy [amsz] ?\d+|pixel \d|redmi|poco|oneplus|oppo|vivo|nokia|moto(?:rola)?|desktop|tower|(?:mini|gaming)[ -]pc|optiplex|thinkcentre|(?:elite|pro)desk|imac|mac (?:mini|studio)|all-in-one|server|monitor|tv|television|graphics card|console|kindle|e-?reader)s?\b/
        .source,
    headings: /^[*#]|:$|^(?:notes?|n\.?b)\b|^\D*(?:(?:laptop|book)s|portátiles|series|range)\b\D*$/.source,
    lookalikeHeaders:
      /\b(?:sim|(?:rear|main|back|primary|selfie) camera|psu|power supply|motherboard|socket|tdp|response time|vesa|read speed|boost clock)\b/
        .source,
  },
  naming: {
    size: 'screen',
    specs:
      /[(/|](?<=\S.+)|\b(?:intel|amd|ryzen|core (?:i\d|ultra|m?\d)|i[3579]\b|celeron|pentium|qualcomm|snapdragon|mediatek|(?<!^)apple m\d|microsoft sq|m\d (?:pro|max|chip)|\d+th gen|nvidia|geforce|\d+ ?[gt]b)/
        .source,
    sizes: /\b\d\d(?:[.,]\d+)?[ -]?(?:["”″]|''|inch(?:es)?\b)|\b1\d\.\d\b/.source,
    filler:
      /\b(?:geek squad|certified|refurbished|renewed|pre-?owned|used|open[ -]box|new|laptop|notebook|gaming|mobile|workstation|2[ -]in[ -]1|convertible|touch(?:[ -]?screen| bar)?|display|screen|with|full hd|[fqu]?hd|w[uq]xga|wide ultra xga|[2-4]k|ultra hd|(?:am)?oled|led|ips|\d+ ?hz|\d{4} ?x ?\d{3,4}|20[12]\d)\b/
        .source,
  },
};
