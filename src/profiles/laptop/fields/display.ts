import { anyWord, type Respelling } from '../../../catalog/model/pattern';
import { INCHES, unitSpelt } from '../../../catalog/model/units';
import type { Field } from '../../../catalog/read/profile/field';
import { NO_WORDS, YES_WORDS } from '../../../catalog/read/readers/spelling';

const DISPLAY = /display|screen|resolution|\bbildschirm/.source;

const DIAGONALS = { '33[.,][78]': 13.3, '35[.,][56]': 14, '39[.,]6': 15.6, '40[.,]6': 16, '43[.,]9': 17.3 };

export const screen: Field = {
  attribute: {
    key: 'screen',
    label: 'Screen',
    noun: 'screen size',
    kind: 'number',
    unit: 'in',
    defines: true,
    better: null,
    importance: 2,
    noticeable: 0.04,
    wording: {
      lower: { title: 'have smaller screens', button: 'Smaller screen' },
      higher: { title: 'have larger screens', button: 'Larger screen' },
    },
  },
  reader: 'quantity',
  headers: [
    /^(?:(?:screen|display) ?(?:size|diagonal)|screen(?= in| cm)|inches)(?: in)?(?: inch| inches| cm)?$/
      .source,
    /display|screen|\b(?:inch|inches|diagonal|bildschirm\w*|zoll)\b/.source,
    /^size\b/.source,
  ],
  notHeaders:
    anyWord(`touch, width, height, depth, thickness, length, refresh, brightness, ratio, ports?, response,
    gamut, colou?rs?, count, number`),
  described: true,
  mentions: [
    /(?<![\w.,])(?:9|1\d)(?:[.,]\d\d?)?[ -]?(?:["”″]|''|’’|inch(?:es)?\b|(?<=\d)in\b(?![ -]?1\b)|zoll|pulgadas|pouces|polegadas|pollici|in[cç]i?(?![a-z])|cal[ai]\b)/
      .source,
    /(?<![\w.,])1[0-8]\.\d(?![\w.]| ?(?:h|lb|wh|min|(?:[cm]m|ms|kg|[vw])\b))/.source,
  ],
  choices: /\b1\d(?:[.,]\d)?["”″](?: ?(?:\/|or|-) ?1\d(?:[.,]\d)?["”″])+/.source,
  mentionedIn: /^(?:display|screen)$/.source,
  checkedAgainstName: true,
  respellings: [
    unitSpelt(
      /型|インチ|英寸|[寸吋]|인치|дюйм[а-я]*|(?:tum|tommer|tuumaa|palc[eů]|col)(?![a-z])/.source,
      'inch',
    ),
    unitSpelt('см', 'cm'),
    [/(?<![\w.,])(1\d)["”″](\d)(?![\w.,]| ?(?:[gt][bo]|in))/.source, '$1.$2"'],
    [/^(1\d)(?= (?:[fqu]hd|w[uq]xga|oled|ips)\b)/.source, '$1"'],
    [/(?<=\d\.\d)(?=[fq]hd)/.source, ' '],
    // Only the usual diagonals, as other numbers of this kind are prices and widths.
    [
      /(?<![\w.,])(11,6|12,5|13,[346]|14,[012]|15,[36]|16,[012]|17,3)(?![\w,]| ?(?:h|[cm]m|wh|€|["”″'’]))/
        .source,
      '$1"',
    ],
    ...Object.entries(DIAGONALS).map(([cm, inches]): Respelling => [
      `(?<![\\w.,]|x ?)${cm}\\d? ?cm(?! ?x|.*(?:\\d ?(?:["”″]|in|zoll)))`,
      `${inches}"`,
    ]),
  ],
  units: INCHES,
  withoutUnit: { units: ['in', 'cm'], typical: [10, 19], telling: /[.,][1-9]|^1[34678]\b/.source },
  decimals: 1,
  plausible: [7, 21],
};

// "QHD" and "2K" are left out of names: shops use them for several sizes.
const RESOLUTIONS: [string, string][] = [
  ['3840x2400', /\b(?:wquxga\b|uhd ?\+)/.source],
  ['3840x2160', /\b(?:4k|uhd(?! graphics| \d{3})|ultra hd)\b/.source],
  ['2560x1600', /\bwqxga\b(?!\+)/.source],
  ['1920x1200', /\b(?:wuxga\b|(?:fhd|full ?hd) ?\+)/.source],
  ['1920x1080', /\b(?:fhd|full[ -]?hd|1080p)\b/.source],
  ['2560x1440', /\b(?:w?qhd|quad hd|1440p)\b(?!\+)/.source],
  ['1600x900', /^hd ?\+/.source],
  ['1366x768', /^hd(?: ready)?$/.source],
];

export const resolution: Field<'pixels'> = {
  attribute: {
    key: 'resolution',
    label: 'Resolution',
    noun: 'screen sharpness',
    kind: 'number',
    unit: 'px',
    better: 'higher',
    importance: 2,
    noticeable: 0.2,
    wording: {
      lower: { title: 'have less sharp screens', button: 'Less sharp' },
      higher: { title: 'have sharper screens', button: 'Sharper screen' },
    },
  },
  reader: 'pixels',
  headers: [
    /^(?:(?:screen|display|native|max) ?)?resolution(?: width| x| px| pixels)?$|^screen w$/.source,
    DISPLAY,
  ],
  notHeaders: /camera|webcam|video|external/.source,
  companions: [/resolution (?:height|y)$|^screen h$/.source],
  signature: /^\d{4} ?[x×] ?\d{3,4}(?: pixels|$)/.source,
  described: true,
  mentions: [
    /\d{3,4} ?[x×] ?\d{3,4}/.source,
    /\b(?:fhd|full[ -]?hd|w[uq]xga|wquxga|4k(?: uhd)?)\b\+?(?! (?:\w+ )?(?:web ?)?cam)(?<!cam(?:era)?:? \w+)/
      .source,
  ],
  mentionedIn: /^(?:display|screen)(?: size| type)?$/.source,
  // Makers also write "FHD" for the taller 1920 × 1200, and tell it by its shape.
  respellings: [[/\b(?:fhd|full ?hd)\b(?! ?\+)(?:(?<=16:10.{0,25})|(?=.{0,25}16:10))/.source, 'FHD+']],
  spellings: RESOLUTIONS,
  plausible: [480_000, 34_000_000],
};

const TOUCH = /touch(?![ -]?(?:pad|bar|id))|t[aá]ctil/.source;
const NO_TOUCH = /\b(?:non?|not|without)[ -]?touch/.source;
const NO = `^(?:${NO_WORDS})$|${NO_TOUCH}`;

export const touch: Field = {
  attribute: {
    key: 'touch',
    label: 'Touchscreen',
    noun: 'touchscreen',
    kind: 'flag',
    better: null,
    importance: 1,
    noticeable: 0,
    wording: {
      lower: { title: 'have no touchscreen', button: 'No touchscreen' },
      higher: { title: 'have touchscreens', button: 'Touchscreen' },
    },
  },
  reader: 'spelling',
  headers: [/^(?:(?:is|has) )?touch ?(?:screen|display)?$/.source, TOUCH],
  spellings: [
    [false, NO],
    [true, `^(?:${YES_WORDS})(?![a-z\\d])|${TOUCH}`],
  ],
  respellings: [[/touch ?(?:screen)?: ?no\b|^not (?:supported|included)$/.source, 'no touch']],
  mentions: [NO_TOUCH, TOUCH],
  mentionedIn: DISPLAY,
  checkedAgainstName: true,
  unmarked: {
    text: 'no',
    unlessWritten: NO,
    unlessSuggested: anyWord('2[ -]in[ -]1, convertible, flip, x360, surface'),
  },
};
