import { meets } from '../../engine/model/needs';
import type { Need } from '../../engine/model/screen';
import { betterSign } from '../levels';
import { between, indexBelow, type Random } from '../random';
import { levelAtShare, type Market } from './market';
import { needAround } from './needs';
import { appraise, gapBetween, type Leaning, type Outlook, priorities } from './taste';

/** Between which shares of the catalog, from the worst up, a personal "enough" lies. */
const ENOUGH = [0.3, 0.95] as const;
/** What more than enough is still worth, against the same step below it. */
const SURPLUS_WORTH = 0.2;
/** Missing a threshold costs more than the deciding attribute can make up for. */
const THRESHOLD_WORTH = 1;
const DECIDER_WORTH = 0.5;
const TIE_BREAK_WORTH = 0.01;

/** Wants one product, and likes others by their weighted distance from it. */
export function targetLeaning({ catalog, aspects }: Market, outlook: Outlook, random: Random): Leaning {
  const target = indexBelow(random, catalog.ids.length);
  const worth = aspects.map((aspect, at) => {
    const wanted = aspect.column.codes[target]!;
    const listed = wanted < aspect.column.levels.length;
    return appraise(aspect, (code) =>
      listed ? -outlook.weights[at]! * gapBetween(aspect, outlook.places[at]!, code, wanted) : 0,
    );
  });
  return { ...outlook, worth };
}

/** Weighs everything, with diminishing returns past "enough" and an ideal for each matter of taste. */
export function utilityLeaning({ aspects }: Market, outlook: Outlook, random: Random): Leaning {
  const worth = aspects.map((aspect, at) => {
    const weight = outlook.weights[at]!;
    const places = outlook.places[at]!;
    const sign = betterSign(aspect.column);
    if (sign === 0) {
      const ideal = levelAtShare(aspect, random());
      return appraise(aspect, (code) => -weight * gapBetween(aspect, places, code, ideal));
    }
    const share = between(random, ...ENOUGH);
    const enough = places[levelAtShare(aspect, sign > 0 ? share : 1 - share)]!;
    return appraise(aspect, (code) => {
      const surplus = sign * (places[code]! - enough);
      return weight * surplus * (surplus > 0 ? SURPLUS_WORTH : 1);
    });
  });
  return { ...outlook, worth };
}

/** Rules out by thresholds on its two or three top attributes, then takes the best on one more. */
export function eliminationLeaning(market: Market, outlook: Outlook, random: Random): Leaning {
  const { catalog, aspects } = market;
  // Thresholds that one product passes leave something to choose from.
  const example = indexBelow(random, catalog.ids.length);
  const count = 2 + indexBelow(random, 2);
  const order = priorities(outlook);
  const thresholds = new Map<number, Need>();
  for (const at of order) {
    const need = thresholds.size < count && needAround(aspects[at]!, outlook.places[at]!, example, random);
    if (need) thresholds.set(at, need);
  }
  const directed = order.filter((at) => betterSign(aspects[at]!.column) !== 0);
  const decider = directed.find((at) => !thresholds.has(at)) ?? directed[0];

  const worth = aspects.map((aspect, at) => {
    const { column } = aspect;
    const places = outlook.places[at]!;
    const slope =
      betterSign(column) * (at === decider ? DECIDER_WORTH : TIE_BREAK_WORTH * outlook.weights[at]!);
    const threshold = thresholds.get(at);
    const passing =
      threshold && [...column.levels.keys()].filter((code) => meets(threshold, column.levels[code]));
    const missBy = (code: number): number => {
      if (!passing || meets(threshold, column.levels[code])) return 0;
      const nearest = code < passing[0]! ? passing[0]! : passing.at(-1)!;
      return THRESHOLD_WORTH + outlook.weights[at]! * gapBetween(aspect, places, code, nearest);
    };
    const byLevel = appraise(aspect, (code) => slope * places[code]! - missBy(code));
    return threshold
      ? byLevel.fill(
          byLevel.reduce((a, b) => Math.min(a, b)),
          -1,
        )
      : byLevel;
  });
  return { ...outlook, worth, thresholds: [...thresholds.values()] };
}
