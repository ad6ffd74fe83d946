import { readAmdEntry } from './amd-entry';
import { readApple } from './apple';
import { readArm } from './arm';
import { COMMON_PROCESSORS } from './common-processors';
import { isExact, MODEL, type Family, type Processor } from './estimate';
import { readIntelCore } from './intel-core';
import { readIntelEntry } from './intel-entry';
import { readIntelUltra } from './intel-ultra';
import { readRyzen } from './ryzen';
import { plainWords } from './words';

/** Of equally specific readings, the earliest wins. */
const READERS = [readIntelCore, readRyzen, readIntelUltra, readIntelEntry, readApple, readAmdEntry, readArm];

function readWords(words: string): Processor | Family | undefined {
  let best: Processor | Family | undefined;
  for (const read of READERS) {
    const found = read(words);
    if (!found) continue;
    if (found.specificity >= MODEL) return found;
    if (!best || found.specificity > best.specificity) best = found;
  }
  return best;
}

export interface CommonProcessor extends Processor {
  /** Its name with every word that a family's name may have, in lower case. */
  fullName: string;
  generation: string;
  year: number;
  memory: string;
  cores: number;
  clocks: number[];
  isBestSeller: boolean;
}

const LISTED_MODEL = /^(.+?) (\d\d?)((?: [\d.]{1,4}){0,2})(\*?)$/;

let common: CommonProcessor[] | undefined;

export function commonProcessors(): readonly CommonProcessor[] {
  return (common ??= COMMON_PROCESSORS.flatMap(([prefix, generation, year, memory, models]) =>
    models.split(', ').map((listed) => {
      const [, model, cores, clocks = '', star] = LISTED_MODEL.exec(listed)!;
      const fullName = `${prefix} ${model}`.toLowerCase();
      return {
        ...(readWords(plainWords(fullName)) as Processor),
        fullName,
        generation,
        year,
        memory,
        cores: Number(cores),
        clocks: clocks.split(' ').slice(1).map(Number),
        isBestSeller: star === '*',
      };
    }),
  ));
}

const MODEL_NUMBER = /\b\d{3,5}(?:[uvp]|h[sxqk]?|g[147])\b/g;

/** A model number that stands apart from its family, or without it: "Core i7 (13th Gen) 1355U", "AMD 7840HS". */
function readStrayNumber(words: string, family: Family | undefined): Processor | undefined {
  for (const number of words.match(MODEL_NUMBER) ?? []) {
    const fitting = commonProcessors().filter(
      ({ fullName, maker }) =>
        fullName.endsWith(number) &&
        /[ -]/.test(fullName.at(-number.length - 1)!) &&
        (family
          ? maker === family.maker
          : words === number || words.replace(/^core\b/, 'intel').includes(maker)),
    );
    if (fitting.length === 1) return fitting[0];
  }
  return undefined;
}

/** The processor that a cell or a title names, or only its family. */
export function readProcessor(text: string): Processor | Family | undefined {
  const words = plainWords(text);
  const found = readWords(words);
  return isExact(found) ? found : (readStrayNumber(words, found) ?? found);
}
