import { anyWord } from '../../../catalog/model/pattern';
import { GIGABYTES } from '../../../catalog/model/units';
import type { Field } from '../../../catalog/read/profile/field';
import {
  STORAGE_RESPELT,
  PART_WORDS,
  RAM_WORD,
  DRIVE_KIND,
  SIZE,
  STORAGE_CHOICES,
  NOT_BUILT_IN,
  PAIRED_MEMORY,
} from './size-notation';

/** Marketplace titles drop the B, which is safe to read only before a kind of drive or in a pair. */
const SHORT_SIZE = /(?<![\w.,])(?:\d{3}G|\dT)\b/.source;
const DRIVE = `(?:${SIZE}|${SHORT_SIZE})(?: ?(?:-|pci-?e|m\\.2|gen ?\\d|[34]\\.0|sata))* ?(?:${DRIVE_KIND}|storage)`;
/** After a slash, a second SSD may be a choice, but an SSD and a hard disk come together. */
const OTHER_DRIVE = ` ?[/|,] ?${SIZE} ?HDD|(?<=HDD) ?[/|,] ?${SIZE} ?SSD`;
const ANY_DRIVE = 'storage(?: disk)?|(?:hard )?(?:drive|dis[ck])|disco|disque';
/** eBay writes "C:" before an item's specifics. */
const driveHeader = (drive: string): string =>
  `^(?:c |total )?(?:capacity (?:de |do |du )?)?(?:${drive})(?: capacity| size| storage)?(?: in)?(?: [gt]b)?$`;

/** These never hold more than a part. */
const ONLY_PART =
  /^(?:ssd|hdd|emmc|flash storage|hybrid|(?:primary|secondary) storage)(?: capacity| size| storage)?(?: [gt]b)?$/
    .source;

const OTHER_DRIVE_FACTS =
  anyWord(`type, speed, interface, rpm, read, write, form factor, health, count, number,
  slots?, bays?, max, maximum, expandable, upgrad[a-z]+, supported, free, used, graphics?, video, gpu, cache, card,
  optical, battery, cloud`);

/** The sizes that drives are made in, which speeds and counts seldom are. */
const DRIVE_SIZES =
  /^(?:[0124]|16|32|64|12[08]|2(?:40|5[06])|320|480|5(?:00|12)|1[.,]?0(?:00|24)|2[.,]?048)(?:[.,]0+)?$/
    .source;

export const storage: Field<'drives'> = {
  attribute: {
    key: 'storage',
    label: 'Storage',
    noun: 'storage',
    kind: 'number',
    unit: 'GB',
    defines: true,
    better: 'higher',
    importance: 2,
    noticeable: 0.2,
    wording: {
      lower: { title: 'have less storage', button: 'Less storage' },
      higher: { title: 'have more storage', button: 'More storage' },
    },
  },
  reader: 'drives',
  headers: [
    /^(?:total )?storage(?: disk)?(?: capacity| size)?(?: in)?(?: [gt]b)?$/.source,
    anyWord('storage, disk, drive, harddisk, ssd, hdd, speicher, disco'),
    anyWord('memory, rom, capacity'),
  ],
  notHeaders: `${OTHER_DRIVE_FACTS}|${ONLY_PART}`,
  companions: [/^(?:c )?(?:storage(?: disk)?|(?:hard )?(?:drive|disk)|rom) type$/.source],
  addends: driveHeader(
    `(?:(?:${ANY_DRIVE}) )?(?:ssds?|hdds?|e ?mmc|solid state(?: drive)?|flash storage|hybrid)(?: drive)?(?: ?[12])?|` +
      `(?:primary|secondary|second|2nd|additional) (?:${ANY_DRIVE}|ssd|hdd)|(?:${ANY_DRIVE}) ?[12]`,
  ),
  partOrTotal: {
    header: driveHeader('hard ?(?:drive|disk)(?: drive)?|hd|storage disk'),
    kind: 'HDD',
    sizes: [160, 320, 500, 640, 750, 1000, 2000, 3000, 4000],
  },
  signature: `^${DRIVE}`,
  misplaced: `^(?!.*(?:${DRIVE_KIND})).*(?:\\bram|ddr|optane|cache|geforce|radeon)`,
  described: true,
  respellings: STORAGE_RESPELT,
  choices: STORAGE_CHOICES,
  mentions: [
    `(?:${SIZE} ?\\+ ?(?=${DRIVE}))?${DRIVE}(?: ?\\+ ?(?:${SIZE}|${SHORT_SIZE})(?! ?(?:(?:intel )?optane|${NOT_BUILT_IN}))(?: ?(?:${DRIVE_KIND}))?|${OTHER_DRIVE})?`,
    `${SIZE} ?(?:RAM|memory)? ?(?:[/,|–-]|and)? ?(${SIZE})(?! ?(?:RAM|memory|(?:G|LP)?DDR|graph|${NOT_BUILT_IN}))`,
    `${PAIRED_MEMORY} ?[/+] ?(${SIZE}|${SHORT_SIZE})`,
    `(?<![\\w.,])\\d ?TB(?! ?(?:${NOT_BUILT_IN}))`,
    `(?<![\\w.,])(?:256|512) ?G[Bo]\\b(?! ?(?:${RAM_WORD}|${NOT_BUILT_IN}))`,
  ],
  checkedAgainstName: true,
  units: { ...GIGABYTES, t: 1000, mb: 0.001 },
  partWords: PART_WORDS,
  withoutUnit: { units: ['gb', 'tb'], typical: [16, 8000], telling: DRIVE_SIZES },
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
