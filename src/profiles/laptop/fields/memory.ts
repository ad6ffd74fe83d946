import { anyWord } from '../../../catalog/model/pattern';
import { GIGABYTES } from '../../../catalog/model/units';
import type { Field } from '../../../catalog/read/profile/field';
import { ENTRY_PROCESSOR } from './processor';
import {
  PAIRED_MEMORY,
  PART_WORDS,
  DRIVE_KIND,
  MEMORY_CHOICES,
  MEMORY_RESPELT,
  NOT_VIDEO,
  SIZE,
} from './size-notation';

/** In "2*16GB", 16 GB is one module. */
const NOT_ONE_OF_SEVERAL = /(?<!\b[24] ?[x×*] ?)/.source;

export const ram: Field = {
  attribute: {
    key: 'ram',
    label: 'Memory',
    noun: 'memory',
    kind: 'number',
    unit: 'GB',
    defines: true,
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
  notHeaders:
    anyWord(`type, speed, frequency, bandwidth, bus, clock, mhz, latency, generation, slots?, modules,
    sticks, channels?, max, maximum, expandable, upgrad[a-z]+, supported, free, used, graphics?, video, gpu, vram,
    dedicated, cache, card`),
  signature: /^\d+ ?GB (?:(?:LP)?DDR|RAM)/.source,
  misplaced: `^(?!.*(?:ram|ddr)).*(?:${DRIVE_KIND}|cache|geforce|radeon)`,
  described: true,
  respellings: MEMORY_RESPELT,
  choices: MEMORY_CHOICES,
  mentions: [
    `${NOT_ONE_OF_SEVERAL}(${SIZE}) ?(?:of )?(?:\\d+ ?mhz )?(?:(?:LP)?DDR|RAM|(?:unified |system )?memory)`,
    `\\bRAM:? (${SIZE})(?! ?(?:${DRIVE_KIND}))`,
    // Unlabelled, it is the size just before the drive's: "i5/8GB/512GB".
    `${NOT_VIDEO}${NOT_ONE_OF_SEVERAL}(${SIZE}) ?(?:[/,|–-]|and)? ?${SIZE}`,
    `${NOT_VIDEO}${PAIRED_MEMORY}`,
    // Or the size that follows the processor: "i5 13th gen / 16GB", "i5-1235U 16GB".
    /\b(?:i[3579]|ryzen|ultra [579])\b(?:(?![rg]tx|[mr]x ?\d|geforce|radeon)[^/|,]){0,20}(?:[/|,] ?|(?<=\d{3}[a-z]{1,2}\d?) )((?:8|12|16|24|32) ?G[Bo])(?= ?(?:[/|,)]|$))/
      .source,
  ],
  checkedAgainstName: true,
  units: { ...GIGABYTES, mb: 1 / 1024, megabytes: 1 / 1024 },
  partWords: PART_WORDS,
  withoutUnit: { units: ['gb', 'mb'], typical: [2, 128] },
  plausible: [1, 256],
  clashes: [{ atLeast: 32, attribute: 'cpu', says: ENTRY_PROCESSOR }],
};
