import type { Catalog } from '../catalog/model/types';
import { COMMON_USAGE, CONDITION } from './common/words/attributes';
import { COMMON_ENTRIES, COMMON_LAST_RESORTS } from './common/words/entries';
import { DEVICE_ENTRIES, DEVICE_USAGE, DEVICE_WORDS, SPACING } from './laptop/words/any-device';
import { holdsLaptops } from './laptop/words/holds-laptops';
import { LAPTOP_ENTRIES, LAPTOP_WORDS } from './laptop/words/laptop-words';
import type { ShopperWords, WordSpacing } from './words/shopper-words';

const FOR_OTHER_GOODS: ShopperWords = {
  ...DEVICE_WORDS,
  entries: [...DEVICE_ENTRIES, ...COMMON_ENTRIES],
  lastResorts: COMMON_LAST_RESORTS,
  usage: { ...COMMON_USAGE, ...DEVICE_USAGE },
  condition: CONDITION,
  oftenMisspelt: [],
  useCases: [],
  amounts: {},
};

const FOR_LAPTOPS: ShopperWords = {
  ...FOR_OTHER_GOODS,
  ...LAPTOP_WORDS,
  entries: [...LAPTOP_ENTRIES, ...FOR_OTHER_GOODS.entries],
};

/** The words in which a catalog's goods are asked for, beyond its own headings and values. */
export function wordsFor(catalog: Catalog): ShopperWords {
  return holdsLaptops(catalog) ? FOR_LAPTOPS : FOR_OTHER_GOODS;
}

/** Text is split into words in the same way for every catalog. */
export const WORD_SPACING: WordSpacing = SPACING;
