import { anyWord } from '../../../catalog/model/pattern';
import type { Field } from '../../../catalog/read/profile/field';
import { GENERATION, MODEL, VARIANT } from '../parts/estimate';
import { NOT_APPLE } from './brand';

export const ENTRY_PROCESSOR = /celeron|pentium|atom|mediatek/.source;

const APPLE_ELSEWHERE = { detail: '^Apple', attribute: 'brand', says: NOT_APPLE };

const NOTHING = '^$';
const CARD =
  /nvidia|geforce|quadro|[rg]t ?x|\bgt ?\d|radeon|firepro|\b(?:rx|mx|arc|r[579] m)|\d{3}mx|\b[apt]\d{3,4}\b|\b[1-5]0[5-9]0|gpu/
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
  context: 'year',
  signature: /\b(?:core (?:i[3579]|ultra)|ryzen|celeron)\b/.source,
  described: true,
  mentions: ['.+'],
  refinedBy: {
    [MODEL]: /m\d\W*(?:pro|max|ultra)|snapdragon|\bx[12][ep]|\b[78]cx?\b/.source,
    [VARIANT]: NOTHING,
  },
  clashes: [APPLE_ELSEWHERE],
};

export const gpu: Field<'graphics'> = {
  attribute: {
    key: 'gpu',
    label: 'Graphics',
    noun: 'graphics speed',
    kind: 'number',
    style: 'score',
    defines: true,
    better: 'higher',
    importance: 2,
    noticeable: 0.2,
    wording: {
      lower: { title: 'have slower graphics', button: 'Slower graphics' },
      higher: { title: 'have faster graphics', button: 'Faster graphics' },
    },
  },
  reader: 'graphics',
  headers: [
    /^(?:gpu|graphics?|video card)(?: ?(?:card|model|name|processor|coprocessor))?$/.source,
    /gpu|graphic|\b(?:video|vga)\b/.source,
  ],
  notHeaders: anyWord('brand, company, manufacturer, memory, ram, vram, gb, camera'),
  rival: {
    header: /\b(?:dedicated|discrete|dgpu)\b|^(?:gpu|graphics) 2$|^second(?:ary)? (?:gpu|graphics)/.source,
    says: CARD,
  },
  context: 'cpu',
  signature: /\b(?:geforce|radeon|[rg]tx|iris|graphics)\b/.source,
  described: true,
  mentions: ['.+'],
  mentionedIn: /^(?:graphics?|gpu|video) memory$/.source,
  refinedBy: {
    [GENERATION]: CARD,
    [MODEL]: /\d\W*(?:ti|super|ada|max)|\d\d0 ?[msx]|rtx pro/.source,
    [VARIANT]: NOTHING,
  },
  clashes: [
    // Shops also write "Integrated" for a card that is soldered on, so only strong ones are doubted.
    {
      atLeast: 40,
      detail: /geforce|quadro|rtx|radeon (?:rx|pro)/.source,
      header: /^(?:graphics?|gpu|video)(?: card)? type$/.source,
      says: /^(?:integrated|on-?board|shared)(?: graphics)?$/.source,
    },
    { atLeast: 70, attribute: 'cpu', says: `${ENTRY_PROCESSOR}|\\dU$` },
    APPLE_ELSEWHERE,
  ],
  unmarked: {
    text: 'integrated',
    unlessWritten: /integrated|\b(?:u?hd|iris|apple|radeon graphics|none)\b/.source,
  },
};

const WINDOWS = /\bwindows|\bwin ?(?:7|8|1[01])|\bw1[01]/.source;
const LINUX = /linux|ubuntu|fedora|debian|pop!?_? ?os|endless/.source;
const DOS = /\b(?:free ?)?dos\b/.source;

export const os: Field = {
  attribute: {
    key: 'os',
    label: 'System',
    noun: 'system',
    kind: 'category',
    better: null,
    importance: 2,
    noticeable: 0,
    verb: 'run',
  },
  reader: 'spelling',
  headers: [
    /^(?:os|op ?sys|operating ?system)$/.source,
    /\b(?:os|operating|system|platform|software)\b/.source,
  ],
  signature: /^(?:os: )?(?:windows|mac ?os|chrome ?os)/.source,
  spellings: [
    ['Windows', `${WINDOWS}|^win$`],
    ['macOS', /\bmac|\bos ?x\b/.source],
    ['ChromeOS', 'chrome'],
    ['Linux', LINUX],
    ['Android', 'android'],
    ['HarmonyOS', 'harmony'],
    ['DOS', DOS],
    [
      'no OS',
      /^(?:no|none)$|\b(?:no|without|sin|sans|ohne) ?(?:os\b|operating|sistema|système|betriebssystem)/
        .source,
    ],
  ],
  respellings: [
    [/\b(?:no|without|ohne|sans|sin) windows|windows[\w ]{0,8} not included/.source, ''],
    [/^not included$|^eshell$|без ос/.source, 'no OS'],
  ],
  described: true,
  mentions: [
    `${WINDOWS}|${LINUX}|${DOS}|mac ?os|chrome ?os|android`,
    'macbook|chromebook',
    /\bno os\b/.source,
  ],
};
