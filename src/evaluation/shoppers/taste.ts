import { randomGamma } from 'd3-random';
import { sum } from 'simple-statistics';
import { levelAtShare } from '../../engine/model/levels';
import type { Need } from '../../engine/model/screen';
import { betterSign, isNominal, type LevelScores, scoreLevels, totalsOf } from '../levels';
import { oneOf, type Random } from '../random';
import type { ColumnSummary, Market } from './market';

const WEIGHT_SHAPE = 1.5;
/** Price stands alone against everything that money buys. */
const PRICE_EMPHASIS = 1.5;
const FAVOURITE_CHANCE = 0.35;
const WELL_LISTED = 0.9;
/** A blank is taken to be as good as the value that this share of products do not exceed. */
const BLANK_SHARE = 0.25;
const MOST_DRAWS = 30;

/** How one shopper regards the attributes. */
export interface Perception {
  /** Per column. They sum to 1, and 0 is indifference. */
  weights: number[];
  /** Per column, where each level seems to lie, from about 0 to about 1. */
  places: Float64Array[];
}

/** A perception, with what each level adds to the shopper's liking of a product. */
export interface ValueFunction extends Perception {
  worth: LevelScores;
  /** Cut-offs that the shopper would state before any other need. */
  thresholds?: Need[];
}

export interface Taste extends ValueFunction {
  best: number;
  liking: (product: number) => number;
  /** How far a product is from the best: 0 for the best, and 1 for a product of average liking. */
  regret: (product: number) => number;
}

export type DrawValues = (market: Market, perception: Perception, random: Random) => ValueFunction;

function drawPerception({ summaries }: Market, random: Random): Perception {
  const gamma = randomGamma.source(random)(WEIGHT_SHAPE);
  const raw = summaries.map(({ column, coverage }) => {
    const listed = coverage >= WELL_LISTED || random() < coverage;
    const minded = !isNominal(column) || betterSign(column) !== 0 || random() < FAVOURITE_CHANCE;
    if (!listed || !minded || column.levels.length < 2) return 0;
    return gamma() * column.attribute.importance * (column.attribute.style === 'money' ? PRICE_EMPHASIS : 1);
  });
  const total = sum(raw) || 1;
  // People judge amounts partly by ratio and partly by what else is on sale.
  const ratioShare = random();
  const places = summaries.map(({ byRatio, byRank }) =>
    byRatio.map((place, code) => ratioShare * place + (1 - ratioShare) * byRank[code]!),
  );
  return { weights: raw.map((weight) => weight / total), places };
}

/** The worth of each level. A blank counts as a poor value, so that it neither attracts nor rules out. */
export function worthByLevel(summary: ColumnSummary, worthOf: (code: number) => number): Float64Array {
  const worth = scoreLevels(summary.column, worthOf, 0);
  if (summary.coverage === 1) return worth;
  const worstFirst = [...summary.column.levels.keys()].sort((a, b) => worth[a]! - worth[b]!);
  const counts = Uint32Array.from([...worstFirst, -1], (code) => summary.counts.at(code)!);
  const poor = worstFirst[levelAtShare(counts, BLANK_SHARE, 'lower')] ?? 0;
  return worth.fill(worth[poor]!, -1);
}

/** How unlike two levels seem. */
export function gapBetween({ column }: ColumnSummary, places: Float64Array, a: number, b: number): number {
  return isNominal(column) ? +(a !== b) : Math.abs(places[a]! - places[b]!);
}

/** The columns that the shopper cares about, the weightiest first. */
export function priorities({ weights }: Perception): number[] {
  return [...weights.keys()].filter((at) => weights[at]! > 0).sort((a, b) => weights[b]! - weights[a]!);
}

function tasteOf({ catalog: { columns } }: Market, values: ValueFunction, random: Random): Taste {
  const totals = totalsOf(columns, values.worth);
  let leaders: number[] = [];
  let most = -Infinity;
  let all = 0;
  for (let product = 0; product < totals.length; product++) {
    const total = totals[product]!;
    all += total;
    if (total > most) [most, leaders] = [total, []];
    if (total === most) leaders.push(product);
  }
  const lead = most - all / totals.length || 1;
  // Worked out anew, so that a shopper holds nothing as large as the catalog.
  const liking = (product: number): number =>
    columns.reduce((total, { codes }, at) => total + values.worth[at]![codes[product]!]!, 0);
  return {
    ...values,
    best: oneOf(random, leaders),
    liking,
    regret: (product) => (most - liking(product)) / lead,
  };
}

/** Draws again until the result fits. Where the catalog allows no such result, the last draw stands. */
export function drawUntil<T>(draw: () => T, fits: (drawn: T) => boolean): T {
  let drawn = draw();
  for (let draws = 1; draws < MOST_DRAWS && !fits(drawn); draws++) drawn = draw();
  return drawn;
}

/** A taste whose best product lists everything that the shopper cares about, so that no blank won it. */
export function drawTaste(market: Market, source: DrawValues, random: Random): Taste {
  return drawUntil(
    () => tasteOf(market, source(market, drawPerception(market, random), random), random),
    (taste) => {
      const cared = priorities(taste).map((at) => market.catalog.columns[at]!);
      return cared.length > 0 && cared.every(({ codes, levels }) => codes[taste.best]! < levels.length);
    },
  );
}
