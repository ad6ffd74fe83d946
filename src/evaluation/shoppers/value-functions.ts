import { levelAtShare } from '../../engine/model/levels';
import { meets } from '../../engine/model/needs';
import type { Need } from '../../engine/model/screen';
import { betterSign } from '../levels';
import { indexBelow, type Random, uniform } from '../random';
import type { Market } from './market';
import { needAround } from './needs';
import { gapBetween, type Perception, priorities, type ValueFunction, worthByLevel } from './taste';

/** Between which shares of the catalog, from the worst up, a personal "enough" lies. */
const ENOUGH = [0.3, 0.95] as const;
/** What more than enough is still worth, against the same step below it. */
const SURPLUS_WORTH = 0.2;
/** Missing a threshold costs more than the deciding attribute can make up for. */
const THRESHOLD_WORTH = 1;
const DECIDER_WORTH = 0.5;
const TIE_BREAK_WORTH = 0.01;

/** Wants one product, and likes others by their weighted distance from it. */
export function targetValues(
  { catalog, summaries }: Market,
  perception: Perception,
  random: Random,
): ValueFunction {
  const target = indexBelow(random, catalog.ids.length);
  const worth = summaries.map((summary, at) => {
    const wanted = summary.column.codes[target]!;
    const listed = wanted < summary.column.levels.length;
    return worthByLevel(summary, (code) =>
      listed ? -perception.weights[at]! * gapBetween(summary, perception.places[at]!, code, wanted) : 0,
    );
  });
  return { ...perception, worth };
}

/** Weighs everything, with diminishing returns past "enough" and an ideal for each matter of taste. */
export function utilityValues({ summaries }: Market, perception: Perception, random: Random): ValueFunction {
  const worth = summaries.map((summary, at) => {
    const weight = perception.weights[at]!;
    const places = perception.places[at]!;
    const sign = betterSign(summary.column);
    if (sign === 0) {
      const ideal = levelAtShare(summary.counts, random(), 'lower');
      return worthByLevel(summary, (code) => -weight * gapBetween(summary, places, code, ideal));
    }
    const share = uniform(random, ...ENOUGH);
    const enough = places[levelAtShare(summary.counts, sign > 0 ? share : 1 - share, 'lower')]!;
    return worthByLevel(summary, (code) => {
      const surplus = sign * (places[code]! - enough);
      return weight * surplus * (surplus > 0 ? SURPLUS_WORTH : 1);
    });
  });
  return { ...perception, worth };
}

/** Rules out by thresholds on its two or three top attributes, then takes the best on one more. */
export function eliminationValues(market: Market, perception: Perception, random: Random): ValueFunction {
  const { catalog, summaries } = market;
  // Thresholds that one product passes leave something to choose from.
  const example = indexBelow(random, catalog.ids.length);
  const count = 2 + indexBelow(random, 2);
  const order = priorities(perception);
  const thresholds = new Map<number, Need>();
  for (const at of order) {
    const need =
      thresholds.size < count && needAround(summaries[at]!, perception.places[at]!, example, random);
    if (need) thresholds.set(at, need);
  }
  const directed = order.filter((at) => betterSign(summaries[at]!.column) !== 0);
  const decider = directed.find((at) => !thresholds.has(at)) ?? directed[0];

  const worth = summaries.map((summary, at) => {
    const { column } = summary;
    const places = perception.places[at]!;
    const slope =
      betterSign(column) * (at === decider ? DECIDER_WORTH : TIE_BREAK_WORTH * perception.weights[at]!);
    const threshold = thresholds.get(at);
    const passing =
      threshold && [...column.levels.keys()].filter((code) => meets(threshold, column.levels[code]));
    const missBy = (code: number): number => {
      if (!passing || meets(threshold, column.levels[code])) return 0;
      const nearest = code < passing[0]! ? passing[0]! : passing.at(-1)!;
      return THRESHOLD_WORTH + perception.weights[at]! * gapBetween(summary, places, code, nearest);
    };
    const byLevel = worthByLevel(summary, (code) => slope * places[code]! - missBy(code));
    return threshold
      ? byLevel.fill(
          byLevel.reduce((a, b) => Math.min(a, b)),
          -1,
        )
      : byLevel;
  });
  return { ...perception, worth, thresholds: [...thresholds.values()] };
}
