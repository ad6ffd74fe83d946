// How a laptop is told from the other things that a shop lists.
import { anyWord, anyOf } from '../../catalog/model/pattern';
import type { KindSigns } from '../../catalog/read/profile/profile';

const BOOK_LINES = anyOf(
  'note, net, ultra, mac, chrome, zen, vivo, expert, elite, pro, think, mate, magic, omni, life, tough',
);

const LAPTOP_NAMES = [
  anyOf(`laptop, 2-in-1, port[aá]til, ordinateurs? portables?, thinkpad, ideapad, lenovo yoga, inspiron, vostro,
    pavilion, aspire, travelmate, zephyrus, surface pro, surface go, surface book`),
  `(?:${BOOK_LINES}|galaxy |\\bz)books?\\d?\\b`,
  // Everyday words and short names count only with what follows them.
  /latitude \d|\bxps ?1\d|port[eé]g[eé] |\blg gram/.source,
  /\b(?:yoga|swift) (?:\d\d?i?\b(?! ?[mc]m)|slim|go\b|pro \d)/.source,
  /\b(?:omen|victus|spectre|legion) (?:\d|x360|pro|slim)/.source,
];

/** A Surface may come with its "Type Cover". */
const COVER = /(?<!type )cover/.source;

const ACCESSORIES =
  anyOf(`dock, docking, charger, adapter, cable, sleeve, bag, backpack, case, ${COVER}, skin, sticker,
  mouse, mice, monitor, headset, stand, desk, riser, cooling pad, gift card, warranty, replacement, so-?dimm,
  accessory, accessorie, zubeh.r`);

const PAPER_NOTEBOOKS = anyOf('ruled, lined, dotted, spiral');

const OTHER_DEVICES =
  anyOf(`phone, smartphone, iphone, cell ?phone, mobile phone, galaxy [amsz] ?[0-9]+, pixel [0-9], redmi,
  poco, oneplus, oppo, vivo, nokia, moto, motorola, tablet(?!.*(?:intel|ryzen)), ipad, tab, kindle, e-?reader,
  desktop, tower, mini[ -]pc, gaming[ -]pc, all-in-one, optiplex, thinkcentre, elitedesk, prodesk, imac, mac mini,
  mac studio, server, monitor, tv, television, graphics card, console, aio, nuc, ideacentre, handheld, steam deck,
  rog (?:xbox )?ally, legion go, msi claw`);

export const LAPTOP_SIGNS: KindSigns = {
  defining: ['cpu', 'ram', 'storage', 'screen'],
  kindWords: LAPTOP_NAMES.join('|'),
  sharedWords: anyWord('inspiron, vostro, pavilion, aspire, xps, omen, victus, legion'),
  telling: {
    attribute: 'screen',
    // Those of handhelds, and of desktops that are built into a monitor.
    otherSizes:
      /(?<![\w.,])(?:[78]|2[1-8]|3[24])(?:[.,]\d)?[ -]?(?:["”″]|''|inch|zoll|pulgadas|pouces|polegadas|pollici|cal[ai]\b)|^(?:[78](?:[.,]\d)?|21[.,]5|23[.,]8|24|27|(?:5[4-9]|6\d)(?:[.,]\d+)? ?cm)$/
        .source,
  },
  // Processors for desktops, whose numbers end in 00, and for handhelds. Or a model that is just a "PC".
  similarGoodsParts:
    /\bi[3579][ -]\d{2,3}00(?:[FKT]|KF)?\b(?! [HU])|ultra [579] 2\d5(?:[FKT]|KF)\b|ryzen (?:[3579] (?:pro )?\d{3}0(?:GE?|X|F|X3D)\b|z\d)|\d pc\b(?! ?port)/
      .source,
  accessories: `\\b(?:${ACCESSORIES}|${PAPER_NOTEBOOKS})s?\\b|\\bfor (?:\\w+ )?(?:laptop|macbook)`,
  similarGoods: `\\b${OTHER_DEVICES}s?\\b`,
  similarGoodsHeaders:
    anyWord(`sim, (?:rear|main|back|primary|selfie) camera, psu, power supply, motherboard, socket,
    tdp, response time, vesa, read speed, boost clock`),
  headings: /^[*#]|:$|^(?:notes?|n\.?b)\b|^\D*(?:(?:laptop|book)s|portátiles|series|range)\b\D*$/.source,
};
