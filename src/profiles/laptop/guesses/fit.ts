// How well a processor fits the clues of a row. No clue rules a part out, since any cell may be wrong.
import type { Range } from '../../../catalog/model/range';
import { type Estimate, MODEL } from '../parts/estimate';
import { estimateGraphics } from '../parts/graphics';
import type { CommonProcessor } from '../parts/processor-names';
import { stepAt, type StepTable } from '../parts/step-table';
import type { Clues } from './clues';

/** The years of the processors that laptops with these graphics have. The first match counts. */
const GRAPHICS_YEARS: readonly (readonly [RegExp, Range])[] = [
  [/RTX 50[5-9]0|RTX PRO/, [2023, 2026]],
  [/RTX 40[5-9]0|Ada|RX 7\d{3}/, [2022, 2024]],
  [/RTX [23]050$/, [2021, 2025]],
  [/RTX 30[5-9]0|RTX A|RX 6\d{3}|MX[45]\d0|Arc A|Quadro T/, [2021, 2022]],
  [/GTX 16|RTX 20[6-8]0|MX[23]\d0|Quadro RTX|RX 5\d{3}|Pro 5\d{3}/, [2019, 2021]],
  [/GTX 10|MX1\d0|Quadro [MP]|Radeon (?:RX |Pro )?[45]\d\d\b/, [2017, 2018]],
  [/9\d0MX?$|Radeon R\d M/, [2015, 2017]],
  [/[5-8]\d[05]MX?$(?<!Radeon.*)|Quadro K|Graphics [2-4]\d00/, [2011, 2014]],
  [/(?:Graphics|Iris|Pro) [56]\d00$/, [2014, 2015]],
  [/(?:Graphics|Iris) 5[1-8]\d$/, [2016, 2016]],
  [/^HD Graphics 6[1-3]\d$|Plus 6[45]0/, [2017, 2017]],
  [/^UHD Graphics 6[1-3]\d$|Plus 6[45]5/, [2018, 2020]],
  [/^HD Graphics$/, [2010, 2017]],
  [/^UHD Graphics$/, [2018, 2026]],
];
const WINDOWS_YEARS: StepTable<Range> = {
  7: [2010, 2016],
  8: [2012, 2015],
  10: [2014, 2021],
  11: [2020, 2030],
};
const FASTEST_CHROMEBOOK = 125;
const INTEL_MAC_YEARS: Range = [2010, 2020];

/** A new laptop has last year's processor about as often as this year's. */
const USUAL_LAG = 0.75;
const MISFIT = 0.03;
/** For each year that a processor is older than the clue suggests. Old parts stay on sale, but none comes early. */
const PER_YEAR = { older: 0.3, newer: 0.12 };

function fitOfYear(year: number, range: Range | undefined): number {
  if (!range) return 1;
  const fit = PER_YEAR.older ** Math.max(range[0] - year, 0) * PER_YEAR.newer ** Math.max(year - range[1], 0);
  return Math.max(fit, MISFIT ** 2);
}

/** How often processors of low, high and the highest power go with a card of each score. 0 is no card. */
const POWER_BY_CARD: StepTable<readonly [number, number, number]> = {
  0: [1, 0.25, 0.01],
  1: [1, 0.25, 0.02],
  15: [0.25, 1, 0.1],
  33: [0.04, 1, 0.4],
  90: [0.01, 1, 1],
  150: [0.01, 0.5, 1],
};
const GAMING_CARD = { least: 33, usual: 80 };

function fitOfPower({ name }: CommonProcessor, card: number): number {
  // AMD's three-digit names do not give the power.
  if (/^Ryzen.* \d{3}$/.test(name)) return 0.5;
  return stepAt(POWER_BY_CARD, card)[name.endsWith('HX') ? 2 : /(?:H[SQK]?|QM|MQ)$|Xeon/.test(name) ? 1 : 0];
}

/** Built-in graphics that are named should be about as fast as the processor's own. */
function fitOfBuiltIn({ name, graphics: own }: CommonProcessor, stated: string): number {
  const placed = placedBeside(stated, name);
  if (!own || !placed) return 1;
  const isSlip = placed.name !== stated && placed.name.split(' ')[0] !== stated.split(' ')[0];
  if (isSlip && !stated.startsWith('Integrated')) return MISFIT;
  return Math.max(Math.min(placed.score / own[1], own[1] / placed.score) ** 3, MISFIT);
}

// Both names come from the readers, so the pairs are few.
const placings = new Map<string, Estimate | undefined>();

/** What graphics of this name come to beside one processor. */
export function placedBeside(graphics: string, processor: string): Estimate | undefined {
  const key = `${graphics}|${processor}`;
  if (!placings.has(key)) placings.set(key, estimateGraphics(graphics, processor));
  return placings.get(key);
}

export function fitTo(clues: Clues): (processor: CommonProcessor) => number {
  const { year, memory, clock, cores, windows, isChromebook, isMac, isForGames, graphics = '' } = clues;
  const named = placedBeside(graphics, '');
  const card = named && named.specificity >= MODEL ? named.score : undefined;
  // Old cards for games and for work are slow by today's scale, and still went with high-power processors.
  const least = /GTX|Quadro [MP]\d{4}/.test(graphics) ? GAMING_CARD.least : 0;
  const power = card ? Math.max(card, least) : isForGames ? GAMING_CARD.usual : graphics ? 0 : undefined;
  const graphicsYears = GRAPHICS_YEARS.find(([pattern]) => pattern.test(graphics))?.[1];
  const unless = (fits: boolean, misfit = MISFIT): number => (fits ? 1 : misfit);
  return (processor) =>
    fitOfYear(processor.year, year ? [year - USUAL_LAG, year] : undefined) *
    fitOfYear(processor.year, graphicsYears) *
    fitOfYear(processor.year, windows ? stepAt(WINDOWS_YEARS, windows) : undefined) *
    fitOfYear(processor.year, isMac ? INTEL_MAC_YEARS : undefined) *
    unless(!memory || processor.memory.includes(String(memory))) *
    unless(!cores || processor.cores === cores, 0.1) *
    unless(!clock || processor.clocks.some((own) => Math.abs(own - clock) < 0.06), 0.1) *
    unless(!isChromebook || processor.score < FASTEST_CHROMEBOOK) *
    (power === undefined ? 1 : fitOfPower(processor, power)) *
    (graphics && !card ? fitOfBuiltIn(processor, graphics) : 1);
}
