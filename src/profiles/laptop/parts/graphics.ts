import { readAppleGraphics } from './apple';
import { readArmGraphics } from './arm-graphics';
import { FAMILY, isExact, withRoundedScore, type Estimate, type Family, type Processor } from './estimate';
import { guessFromName, UNNAMED_GRAPHICS } from './likely-processors';
import { readGeForce } from './geforce';
import { readArcCard, readIntelBuiltIn } from './intel-graphics';
import { readProcessor } from './processor-names';
import { readQuadro } from './quadro';
import { readRadeonBuiltIn, readRadeonCard } from './radeon';
import { plainWords } from './words';

/** A card that could not be read is still not the processor's graphics. */
const UNREAD_CARD =
  /\b(?:nvidia|geforce|quadro|[rg]tx|dedicated|discrete|radeon (?:rx|pro|hd)(?! vega| ?[6-8]\d0m))/;
const ANY_BUILT_IN =
  /\b(?:integrated|integrad[ao]|onboard|on board|built in|shared|uma)(?: graphics?| gpu| video|$)|^integrated\b(?! \w*cam)/;
/** Words that mean the processor's own graphics, if the processor is this maker's. */
const MAKERS_BUILT_IN: Readonly<Record<Processor['maker'], RegExp>> = {
  intel: /\bintel (?:graphics?|integrated)\b|^(?:intel|u?hd)$/,
  amd: /\bradeon\b|\bvega\b|\bamd (?:graphics?|integrated)\b|^amd$/,
  apple: /^apple(?: gpu| graphics| silicon)?$/,
  arm: /\b(?:adreno|mali|powervr)\b|^(?:qualcomm|mediatek|arm)(?: graphics| gpu)?$/,
};

/**
 * Finds graphics in a cell or a product title. 100 is a laptop GeForce RTX 4060.
 * `processor` is the name of the product's processor, which places vague text such as "Integrated".
 */
export function estimateGraphics(text: string, processor?: string): Estimate | undefined {
  const words = plainWords(text);
  if (!words) return undefined;
  // A laptop that lists both is as fast as its card.
  const found = readCard(words) ?? (UNREAD_CARD.test(words) ? undefined : readBuiltIn(words, processor));
  return found && withRoundedScore(found);
}

function readCard(words: string): Estimate | undefined {
  return readGeForce(words) ?? readQuadro(words) ?? readRadeonCard(words) ?? readArcCard(words);
}

function readBuiltIn(words: string, processorName?: string): Estimate | undefined {
  const named = processorName ? processorNamed(processorName) : undefined;
  const processor = isExact(named) ? named : undefined;
  return (
    readIntelBuiltIn(words, processor?.maker === 'intel' ? processor.graphics : undefined) ??
    readRadeonBuiltIn(words, processor?.score ?? (named && guessFromName(named.name).processor?.score)) ??
    readArmGraphics(words) ??
    readAppleGraphics(words, processor) ??
    (named && readVague(words, named))
  );
}

// A catalog of any size names a few hundred processors, so each is read once.
const processors = new Map<string, Processor | Family | undefined>();
const MOST_REMEMBERED = 2000;

function processorNamed(name: string): Processor | Family | undefined {
  if (!processors.has(name)) {
    if (processors.size >= MOST_REMEMBERED) processors.clear();
    processors.set(name, readProcessor(name));
  }
  return processors.get(name);
}

function readVague(words: string, processor: Processor | Family): Estimate | undefined {
  if (!ANY_BUILT_IN.test(words) && !MAKERS_BUILT_IN[processor.maker].test(words)) return undefined;
  if (isExact(processor)) {
    const { graphics } = processor;
    return graphics && { name: graphics[0], score: graphics[1], specificity: FAMILY };
  }
  const guess = guessFromName(processor.name).graphics;
  return guess && { ...guess, name: UNNAMED_GRAPHICS, specificity: FAMILY };
}
