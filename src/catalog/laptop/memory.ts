import type { Field, Respelling } from '../profile';
import { NOT_BUILT_IN } from '../values/drives';
import { GIGABYTES, unitSpelt } from '../values/units';
import { ENTRY_PROCESSOR } from './platform';

const SIZE = /(?<![\w.,])\d{1,4}(?:[.,]\d)? ?(?:[GT]B|[GT]o\b)/.source;
const DRIVE_KIND = /ssd|hdd|emmc|ufs|nvme|flash|solid[ -]state|hard ?(?:disk|drive)|hybrid|sshd/.source;
/** Marketplace titles drop the B, which is safe to read only before a kind of drive or in a pair. */
const SHORT_SIZE = /(?<![\w.,])(?:\d{3}G|\dT)\b/.source;
const DRIVE = `(?:${SIZE}|${SHORT_SIZE})(?: ?(?:-|pci-?e|m\\.2|gen ?\\d|[34]\\.0|sata))* ?(?:${DRIVE_KIND}|storage)`;
/** After a slash, a second SSD may be a choice, but an SSD and a hard disk come together. */
const OTHER_DRIVE = ` ?[/|,] ?${SIZE} ?HDD|(?<=HDD) ?[/|,] ?${SIZE} ?SSD`;
/** Memory and storage as in "8/256GB" and "16G+1T". */
const PAIRED_MEMORY = /(?<![\w.,-])(?<!gen )(?:4|8|16|24|32|64)G?(?= ?[/+] ?(?:\d{3,4} ?G|\d ?T)[Bo]?\b)/
  .source;
const NOT_VIDEO = /(?<!(?:[rg]tx|rx|mx) ?\w{3,5}(?: ?ti)?(?:,| with)? )/.source;

const RAM_WORD = /(?:RAM|memory|(?:LP)?DDR\w*)/.source;
const ANY_DRIVE = 'storage(?: disk)?|(?:hard )?(?:drive|dis[ck])|disco|disque';
/** eBay writes "C:" before an item's specifics. */
const driveHeader = (drive: string): string =>
  `^(?:c |total )?(?:capacity (?:de |do |du )?)?(?:${drive})(?: capacity| size| storage)?(?: in)?(?: [gt]b)?$`;

const MEMORY_SIZE = /(?<![\w.,-])(?<!gen )(4|8|12|16|24|32|64)/.source;
const DRIVE_SIZE = /(\d{3,4} ?G[Bo]|\d ?T[Bo])\b/.source;
const BARE_DRIVE_SIZE =
  /(1(?:20|28|80|000|024)|2(?:40|5[06])|320|480|5(?:00|12))(?![\d.,]\d|\d| ?[GTM][Bo]?\b)/.source;
/** A kind of drive that no size leads up to, so that its size may follow. */
const LEADING_KIND =
  /\b(?<!(?:\d{3} ?G|\d ?T)[Bo]? ?(?:(?:nvme|pci-?e|m\.2|sata|gen ?\d|[34]\.0) )*)(SSD|HDD)(?: (?:nvme|pci-?e|m\.2|de))*[:=]? ?/
    .source;

/** Lists of parts as "16GB 512GB SSD", so that a size is never taken for that of its neighbour. */
const SIZES_RESPELT: Respelling[] = [
  unitSpelt('гб', 'GB'),
  unitSpelt('тб', 'TB'),
  ['固[态態](?:硬盘)?', ' SSD '],
  [/(?<![\w.,])(32|64)(eMMC)/.source, '$1GB $2'],
  [`(?<![\\w.,-])${BARE_DRIVE_SIZE} ?(SSD|HDD|NVMe|eMMC|M\\.2)`, '$1GB $2'],
  [`${LEADING_KIND}${BARE_DRIVE_SIZE}`, '$1 $2GB'],
  [`${LEADING_KIND}${DRIVE_SIZE}[ +,/|]*(SSD|HDD):? ?${DRIVE_SIZE}`, '$2 $1 + $4 $3'],
  [`${LEADING_KIND}${DRIVE_SIZE}(?! ?(?:${DRIVE_KIND}|${NOT_BUILT_IN}))`, '$2 $1'],
  [/(?<=\d ?GB);/.source, ','],
  [/\bRAM[:=](?=\d)/.source, 'RAM: '],
  [/\bRAM(4|8|12|16|24|32|64)\b(?! ?G)/.source, 'RAM $1GB'],
  [`${MEMORY_SIZE}(?:GB?)? ?/ ?${BARE_DRIVE_SIZE}(?![a-z])`, '$1GB/$2GB'],
  [`(?!4)${MEMORY_SIZE}G (\\d{3}G|\\dT)B?\\b`, '$1GB $2B'],
];

/** "2x16GB DDR5" as its total. */
const doubled = (sizes: number[], unit: string, part: string): Respelling[] =>
  sizes.map((size) => [`(?<![\\w.,(])2 ?[x×] ?${size} ?${unit}(?= ?(?:${part}))`, `${2 * size}${unit}`]);

export const ram: Field = {
  attribute: {
    key: 'ram',
    label: 'Memory',
    noun: 'memory',
    kind: 'number',
    unit: 'GB',
    better: 'higher',
    importance: 3,
    noticeable: 0.15,
    wording: {
      lower: { title: 'have less memory', button: 'Less memory' },
      higher: { title: 'have more memory', button: 'More memory' },
    },
  },
  reader: 'quantity',
  headers: [
    /^(?:(?:system|installed) )?(?:memory )?ram(?: memory)?(?: size| capacity)?(?: in)?(?: [gm]b)?$/.source,
    /\b(?:ram|memory|mem)\b/.source,
  ],
  notHeaders: /\b(?:type|speed|slots?|max|maximum|expandable|graphics?|video|gpu|cache|card|frequency)\b/
    .source,
  signature: /^\d+ ?GB (?:(?:LP)?DDR|RAM)/.source,
  foreign: `^(?!.*(?:ram|ddr)).*(?:${DRIVE_KIND}|cache|geforce|radeon)`,
  described: true,
  respellings: [...SIZES_RESPELT, ...doubled([4, 8, 16, 32], 'GB', RAM_WORD)],
  mentions: [
    `(${SIZE}) ?(?:of )?(?:\\d+ ?mhz )?(?:(?:LP)?DDR|RAM|(?:unified |system )?memory)`,
    `\\bRAM:? (${SIZE})(?! ?(?:${DRIVE_KIND}))`,
    // Unlabelled, it is the size just before the drive's: "i5/8GB/512GB".
    `${NOT_VIDEO}(${SIZE}) ?(?:[/,|–-]|and)? ?${SIZE}`,
    `${NOT_VIDEO}${PAIRED_MEMORY}`,
  ],
  choices: `(?:up ?to \\d{1,3} ?GB|${NOT_VIDEO}\\b(?:(?:4|8|12|16|32)(?: ?GB)? ?(?:/|or) ?)+(?:8|12|16|24|32|64) ?GB(?= ${RAM_WORD}))(?: ${RAM_WORD})*`,
  checkedAgainstName: true,
  units: { ...GIGABYTES, mb: 1 / 1024, megabytes: 1 / 1024 },
  bare: { units: ['gb', 'mb'], typical: [2, 128] },
  plausible: [1, 256],
  clashes: [{ atLeast: 32, attribute: 'cpu', says: ENTRY_PROCESSOR }],
};

/** These never hold more than a part. */
const ONLY_PART =
  /^(?:ssd|hdd|emmc|flash storage|hybrid|(?:primary|secondary) storage)(?: capacity| size| storage)?(?: [gt]b)?$/
    .source;

const storageHeaders = (surest: string): string[] => [
  `^(?:total )?${surest}(?: capacity| size)?(?: in)?(?: [gt]b)?$`,
  /\b(?:storage|disk|drive|harddisk|ssd|hdd|speicher|disco)\b/.source,
  /\b(?:memory|rom|capacity)\b/.source,
];

export const storage: Field = {
  attribute: {
    key: 'storage',
    label: 'Storage',
    noun: 'storage',
    kind: 'number',
    unit: 'GB',
    better: 'higher',
    importance: 2,
    noticeable: 0.2,
    wording: {
      lower: { title: 'have less storage', button: 'Less storage' },
      higher: { title: 'have more storage', button: 'More storage' },
    },
  },
  reader: 'drives',
  headers: storageHeaders('storage(?: disk)?'),
  forIds: {
    headers: storageHeaders('storage'),
    companions: ['^(?:storage|drive|disk|rom) type$'],
    addends: ONLY_PART,
    loose: undefined,
  },
  notHeaders: `\\b(?:type|speed|interface|max|maximum|expandable|graphics?|video|gpu|cache|card|optical|battery|cloud)\\b|${ONLY_PART}`,
  companions: [/^(?:c )?(?:storage(?: disk)?|(?:hard )?(?:drive|disk)|rom) type$/.source],
  addends: driveHeader(
    `(?:(?:${ANY_DRIVE}) )?(?:ssds?|hdds?|e ?mmc|solid state(?: drive)?|flash storage|hybrid)(?: drive)?(?: ?[12])?|` +
      `(?:primary|secondary|second|2nd|additional) (?:${ANY_DRIVE}|ssd|hdd)|(?:${ANY_DRIVE}) ?[12]`,
  ),
  loose: {
    header: driveHeader('hard ?(?:drive|disk)(?: drive)?|hd|storage disk'),
    kind: 'HDD',
    sizes: [160, 320, 500, 640, 750, 1000, 2000, 3000, 4000],
  },
  signature: `^${DRIVE}`,
  foreign: `^(?!.*(?:${DRIVE_KIND})).*(?:\\bram|ddr|optane|cache|geforce|radeon)`,
  described: true,
  respellings: [
    ...SIZES_RESPELT,
    ...doubled([256, 512], 'GB', DRIVE_KIND),
    ...doubled([1, 2], 'TB', DRIVE_KIND),
    [/ ?\+ ?\d\d? ?GB (?:SSD )?cache/.source, ''],
    // A total that counts a memory card: "320GB Storage (64GB eMMC + 256GB SD Card)".
    [
      `${SIZE} (?:total )?(?:storage|space|ssd) ?\\((?=\\d+ ?[GT]B[^)]*[+&][^)]*(?:${NOT_BUILT_IN}))([^)]*)\\)`,
      '$1',
    ],
    [/\bno (?:ssd|storage)\b(?!.*\d ?[GT]B (?:hdd|emmc))(?<!(?:hdd|emmc).*)/.source, '0GB SSD'],
  ],
  mentions: [
    `(?:${SIZE} ?\\+ ?(?=${DRIVE}))?${DRIVE}(?: ?\\+ ?(?:${SIZE}|${SHORT_SIZE})(?! ?(?:(?:intel )?optane|${NOT_BUILT_IN}))(?: ?(?:${DRIVE_KIND}))?|${OTHER_DRIVE})?`,
    `${SIZE} ?(?:RAM|memory)? ?(?:[/,|–-]|and)? ?(${SIZE})(?! ?(?:RAM|memory|(?:G|LP)?DDR|graph|${NOT_BUILT_IN}))`,
    `${PAIRED_MEMORY} ?[/+] ?(${SIZE}|${SHORT_SIZE})`,
    `(?<![\\w.,])\\d ?TB(?! ?(?:${NOT_BUILT_IN}))`,
  ],
  choices:
    /up ?to (?:\d{3} ?G|\d ?T)B|\b(?:128|256|512)(?: ?GB)?(?: ?(?:\/|or) ?(?:(?:256|512)(?: ?GB)?|\d ?TB)\b)+(?! ?HDD)/
      .source,
  checkedAgainstName: true,
  units: { ...GIGABYTES, t: 1000, mb: 0.001 },
  bare: { units: ['gb', 'tb'], typical: [16, 8000] },
  plausible: [16, 32_000],
  // Some laptops are sold without a drive.
  mayBeZero: true,
  // Shops sometimes copy the memory size into this cell.
  proportion: { to: 'ram', power: 1, range: [1.5, 4000] },
  spellings: [
    ['hybrid', 'hybrid|sshd'],
    ['eMMC', 'emmc|\\be mmc'],
    ['UFS', 'ufs'],
    ['SSD', 'ssd|nvme|solid[ -]state'],
    ['HDD', 'hdd|hard ?(?:disk|drive)'],
    ['flash', 'flash'],
  ],
};
