// The many ways to write memory and drives, brought to the form "16GB RAM, 512GB SSD + 1TB HDD".
import { anyOf, type Respelling } from '../../../catalog/model/pattern';
import { unitSpelt } from '../../../catalog/model/units';
import { MEMORY_IN_OTHER_LANGUAGES, RAM_IN_OTHER_LANGUAGES } from './memory-words';

export const SIZE = /(?<![\w.,])\d{1,4}(?:[.,]\d)? ?(?:[GT]B|[GT]o\b)/.source;
export const DRIVE_KIND = /ssd|hdd|emmc|ufs|nvme|flash|solid[ -]state|hard ?(?:disk|drive)|hybrid|sshd/
  .source;
/** After a size, the words for storage that only comes with the product. */
export const NOT_BUILT_IN =
  /(?:micro ?)?sd(?:[hx]c)?\b|tf\b|(?:memory|storage) card|external|portable|usb (?:flash|drive|stick)|dock|i?cloud|one ?drive|google/
    .source;
export const NOT_VIDEO = /(?<!(?:[rg]tx|rx|mx) ?\w{3,5}(?: ?ti)?(?:,| with)? )/.source;
export const RAM_WORD = /(?:RAM|memory|(?:LP)?DDR\w*)/.source;

/** Memory and storage as in "8/256GB" and "16G+1T". */
export const PAIRED_MEMORY =
  /(?<![\w.,-])(?<!gen )(?:4|8|16|24|32|64)G?(?= ?[/+] ?(?:\d{3,4} ?G|\d ?T)[Bo]?\b)/.source;
/** What may follow the count in "8GB x 2 DDR4". */
export const PART_WORDS = anyOf('ssd, nvme, pcie, ddr, lpddr');

const MEMORY = /(?<![\w.,-])(?<!gen )(4|8|12|16|24|32|64)/.source;
const DRIVE = /(\d{3,4} ?G[Bo]|\d ?T[Bo])\b/.source;
const BARE_DRIVE = /(1(?:20|28|80|000|024)|2(?:40|5[06])|320|480|5(?:00|12))(?![.,]?\d| ?[GTM][Bo]?\b)/
  .source;
/** A kind of drive that no size leads up to, so that its size may follow. */
const LEADING_KIND =
  /\b(SSD|HDD|storage)(?<!(?:\d{3} ?G|\d ?T)[Bo]? ?(?:(?:nvme|pci-?e|m\.2|sata|gen ?\d|[34]\.0|ssd|flash) )*\w+)(?: (?:nvme|pci-?e|m\.2|de))*[:=]? ?/
    .source;
const CARD = /((?:[rg]tx|rx|mx|arc|quadro) ?\w{3,5}(?: ?ti)?(?: laptop gpu)?)(?:,| with)? (?:[2468]|12) ?GB/
  .source;
const NO_RAM_WORD = `(?<!${RAM_WORD}.*)(?!.*${RAM_WORD})`;
const ANOTHER_PART = `${DRIVE_KIND}|${NOT_BUILT_IN}|optane|cache|graph|video|vram|gddr|nvidia|geforce|radeon|[rg]tx`;

const MEMORY_LABEL = anyOf(`${RAM_IN_OTHER_LANGUAGES}, ${MEMORY_IN_OTHER_LANGUAGES}`);

const SIZES: Respelling[] = [
  ['[™®]', ''],
  unitSpelt('гб', 'GB'),
  unitSpelt('тб', 'TB'),
  ['固[态態](?:硬盘)?', ' SSD '],
  [/(?<![\w.,])([1-4])[.,](000|024) ?GB/.source, '$1$2GB'],
  [/(?<=\d ?G[Bo]);/.source, ','],

  // Labels
  [/(?<=\d) ?GB? D([45])\b/.source, 'GB DDR$1'],
  [/(?<=\d ?[GT][Bo]) (?:de|di) (?=RAM|SSD|HDD)/.source, ' '],
  [/(?<=\d ?G[Bo] )(?:arbeitsspeicher|(?:de )?mem[oó]ria|озу)/.source, 'RAM'],
  [
    /\b(?:RAM[:=](?=\d)|(?<!(?:video|graphics|gpu|max|maximum|flash) )memory: ?(?=\d\d? ?GB))/.source,
    'RAM: ',
  ],
  [/\bRAM(4|8|12|16|24|32|64)\b(?! ?G)/.source, 'RAM $1GB'],
  [/\bROM\b/.source, 'storage'],
  [/\b(32|64|128|256|512) ?GB memory(?:(?=.*\b[2-8] ?GB RAM)|(?<=\b[2-8] ?GB RAM.*))/.source, '$1GB storage'],

  // Sizes without a unit, and kinds before their sizes
  [/(?<![\w.,])(32|64)(eMMC)/.source, '$1GB $2'],
  [`(?<![\\w.,-])${BARE_DRIVE} ?(SSD|HDD|NVMe|eMMC|M\\.2)`, '$1GB $2'],
  [`${LEADING_KIND}${BARE_DRIVE}`, '$1 $2GB'],
  [`${LEADING_KIND}${DRIVE}[ +,/|]*(SSD|HDD):? ?${DRIVE}`, '$2 $1 + $4 $3'],
  [`${LEADING_KIND}${DRIVE}(?! ?(?:${DRIVE_KIND}|${NOT_BUILT_IN})(?!.*:))`, '$2 $1'],

  // A card's own memory, where the laptop's follows or it has no label
  [`${CARD}(?= ?(?:RAM|DDR\\d)?\\W+(?:8|12|16|24|32|64) ?GB(?! ?(?:${ANOTHER_PART})))(?: DDR\\d)?`, '$1 …'],
  [`${CARD}(?<=(?:gpu|arc|quadro).{0,15})(?! ?${RAM_WORD})`, '$1 …'],

  // Pairs without labels
  [`${MEMORY}(?:GB?)? ?/ ?${BARE_DRIVE}(?![a-z])`, '$1GB/$2GB'],
  [`${MEMORY}(?<!\\b4)G (\\d{3}G|\\dT)B?\\b`, '$1GB $2B'],
  [
    `${MEMORY}(?<!64) ?GB ?\\+ ?${DRIVE}(?! ?(?:hdd|hard|hybrid|${NOT_BUILT_IN}))${NO_RAM_WORD}`,
    '$1GB RAM, $2',
  ],
  [
    `${DRIVE}(?<!\\b\\d\\d? ?GB.*)( SSD)?[ ,/]+(8|16|32) ?GB(?! ?(?:${ANOTHER_PART}))${NO_RAM_WORD}`,
    '$3GB RAM, $1$2',
  ],
];

export const MEMORY_RESPELT: Respelling[] = [
  ...SIZES,
  // Only at the start of a clause, as further words make it a card's memory.
  [
    `\\b(?:4|8|12|16|24|32) ?G[Bo]\\b(?<=(?:^|[-–,;|/•] ?)${MEMORY_LABEL} ?:? ?\\d+ ?G[Bo])(?! ?(?:gddr|${DRIVE_KIND}))`,
    '$& RAM',
  ],
  ...[4, 8, 16, 32].map((size): Respelling => [
    `(?<![\\w.,(+])(?:2 ?[x×*]|${size} ?GB ?\\+) ?${size} ?GB(?= ?${RAM_WORD})`,
    `${2 * size}GB`,
  ]),
  // Before another drive, this is a drive too.
  [`\\b256 ?GB(?=\\W*${DRIVE})`, ''],
  [/\b1 ?x ?(?=\d+ ?GB)/.source, ''],
  [/\+ ?\d+ ?GB (?:(?:intel )?optane|vram|video|graphics)/.source, ''],
];

export const STORAGE_RESPELT: Respelling[] = [
  ...SIZES,
  [`(?<![\\w.,(+])2 ?[x×] ?${DRIVE}(?= ?(?:ssd|nvme))`, '$1 SSD + $1'],
  [`(SSD|HDD)(?<=[GT]B \\w+) (?:(?:&|with|and|plus) )?(${SIZE} ?(?:SSD|HDD))`, '$1 + $2'],
  [/ ?\+ ?\d\d? ?GB (?:SSD )?cache|\b[36] ?Gb\/s|^[\d.,]+ ?(?:wh|mah|rpm)\w*$/.source, ''],
  // A total that counts a memory card: "320GB Storage (64GB eMMC + 256GB SD Card)".
  [
    `${SIZE} (?:total )?(?:storage|space|ssd) ?\\((?=\\d+ ?[GT]B[^)]*[+&][^)]*(?:${NOT_BUILT_IN}))([^)]*)\\)`,
    '$1',
  ],
  [/\bno (?:ssd|storage)\b(?!.*\d ?[GT]B (?:hdd|emmc))(?<!(?:hdd|emmc).*)/.source, '0GB SSD'],
];

/** "Max" within a name is a processor's or a model's. */
const LIMIT = /(?:up ?to|(?<=^|[(,] ?)max(?:imum|\.)?:?|supports?) /.source;

export const MEMORY_CHOICES = `(?:${LIMIT}\\d{1,3} ?GB|${NOT_VIDEO}\\b(?:(?:4|8|12|16|32)(?: ?GB)?(?: ?(?:/|or) ?|-))+(?:8|12|16|24|32|64) ?GB(?= ${RAM_WORD}))(?: ${RAM_WORD}(?:\\d\\b)?)*`;

const SMALL = /\b(?:128|256|512)/.source;
const LARGER = /(?:(?:256|512)(?: ?GB)?|\d ?TB)\b(?! ?(?:GB|HDD|hard))/.source;

export const STORAGE_CHOICES = [
  `(?:up ?to|supports?) (?:\\d{3} ?G|\\d ?T)B`,
  `${SMALL}(?: ?GB)?(?: ?(?:/|or) ?${LARGER})+`,
  `${SMALL} ?GB(?:(?:-|, )${LARGER})+(?! ?(?:${NOT_BUILT_IN}))`,
  `${SMALL} ?GB SSD(?: ?(?:/|or) ?${LARGER} SSD)+`,
].join('|');
