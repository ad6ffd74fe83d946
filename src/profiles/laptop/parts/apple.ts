import { GENERATION, MODEL, VARIANT, type Estimate, type Processor } from './estimate';
import { CORE_M } from './intel-core';

interface Chip {
  processor: number;
  /** The score of one graphics core. */
  perCore: number;
  /** The graphics core counts on sale, lowest first. */
  cores: readonly [number, ...number[]];
}

const CHIPS: Readonly<Record<string, Chip>> = {
  'A18 Pro': { processor: 112, perCore: 3.8, cores: [5] },
  M1: { processor: 116, perCore: 2.6, cores: [7, 8] },
  'M1 Pro': { processor: 170, perCore: 2.6, cores: [14, 16] },
  'M1 Max': { processor: 182, perCore: 2.5, cores: [24, 32] },
  M2: { processor: 134, perCore: 3.1, cores: [8, 10] },
  'M2 Pro': { processor: 198, perCore: 3.1, cores: [16, 19] },
  'M2 Max': { processor: 215, perCore: 3, cores: [30, 38] },
  M3: { processor: 160, perCore: 3.5, cores: [8, 10] },
  'M3 Pro': { processor: 212, perCore: 3.4, cores: [14, 18] },
  'M3 Max': { processor: 310, perCore: 3.3, cores: [30, 40] },
  M4: { processor: 203, perCore: 4, cores: [8, 10] },
  'M4 Pro': { processor: 310, perCore: 4, cores: [16, 20] },
  'M4 Max': { processor: 370, perCore: 3.9, cores: [32, 40] },
  M5: { processor: 240, perCore: 5.2, cores: [8, 10] },
  'M5 Pro': { processor: 385, perCore: 5.1, cores: [16, 20] },
  'M5 Max': { processor: 420, perCore: 4.9, cores: [32, 40] },
};

const CHIP = /\b(?:m([1-5])(?: ?(pro|max))?|a18 pro)\b(?! (?:ssd|nvme|pcie|sata|2280|slot))/g;
// Elsewhere "M2" is a drive or a laptop's name.
const APPLE_CONTEXT = /\b(?:apple|macbook)\b|^m[1-5](?: pro| max)?(?: chip)?(?:$| \d\d? core)/;
// Apple's older laptops had Intel processors, among them an m3 at about 1 GHz.
const INTEL_CONTEXT = /\bintel\b|\bi[3579]\b|\b1_\dghz/;
const GRAPHICS_CORES = /\b(\d\d?) ?cores? (?:gpu|graphics)\b|\bgpu (\d\d?) (?:core|n cleos)|\b(\d\d?) core$/;

export function readApple(words: string): Processor | undefined {
  const name = chipName(words);
  const chip = name && CHIPS[name];
  if (!chip) return undefined;
  return {
    maker: 'apple',
    name: `Apple ${name}`,
    score: chip.processor,
    specificity: name.includes(' ') ? VARIANT : MODEL,
    graphics: [`Apple ${name}`, chip.perCore * chip.cores[0]],
  };
}

/** Without a core count, the estimate is for the smallest version of the chip. */
export function readAppleGraphics(words: string, processor?: Processor): Estimate | undefined {
  const [, before, after, last] = GRAPHICS_CORES.exec(words) ?? [];
  const cores = Number(before ?? after ?? last);
  const named = chipName(words);
  const known = processor?.maker === 'apple' ? processor.name.replace('Apple ', '') : undefined;
  if (!named && !cores) return undefined;
  // A cell that says "M2" beside an M2 Pro processor has only dropped the ending.
  const name = known?.startsWith(named ?? '') ? known : named;
  const chip = name && CHIPS[name];
  if (!chip) return undefined;
  return chip.cores.includes(cores)
    ? { name: `Apple ${name}, ${cores}-core`, score: chip.perCore * cores, specificity: MODEL }
    : { name: `Apple ${name}`, score: chip.perCore * chip.cores[0], specificity: GENERATION };
}

function chipName(words: string): string | undefined {
  if (!APPLE_CONTEXT.test(words) || INTEL_CONTEXT.test(words) || CORE_M.test(words)) return undefined;
  let best: string | undefined;
  for (const [, generation, tier] of words.matchAll(CHIP)) {
    if (!generation) return 'A18 Pro';
    if (tier) return `M${generation} ${tier === 'pro' ? 'Pro' : 'Max'}`;
    best ??= `M${generation}`;
  }
  return best;
}
