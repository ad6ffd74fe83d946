import type { Insights } from '../../../trails/insights/insights';
import { allOf, capitalised, uncapitalised } from '../../../ui/sentence';
import { describeDemand, describeTradeoff, describeWish, type Legend } from '../trail-wording';
import type { Row } from './tally';

type Exit = Insights['exits'][number];

const LAST_DEEDS: Record<Exit['after'], string> = {
  arrival: 'On the first screen',
  need: 'After a need',
  critique: 'After a critique',
  pick: 'After “More like this”',
  accept: 'After taking a tradeoff',
  choose: 'After a choice',
  drop: 'After dropping a need',
  dismiss: 'After rejecting a guess',
  weigh: 'After setting a weight',
  reset: 'After starting over',
};

export function rowsOf(
  { critiques, tradeoffs, exits, unmet }: Insights,
  legend: Legend,
): Record<'critiques' | 'tradeoffs' | 'exits' | 'unmet', Row[]> {
  const nounOf = (key: string): string => legend.attributeOf(key).noun;
  return {
    critiques: critiques.map((critique) => ({
      label: describeWish(critique, legend),
      trails: critique.trails,
    })),
    tradeoffs: tradeoffs.map(({ terms, trails }) => ({ label: describeTradeoff(terms, legend), trails })),
    exits: exits.map(({ after, attribute, unmet: isUnmet, trails }) => ({
      label: `${LAST_DEEDS[after]}${attribute ? ` on ${nounOf(attribute)}` : ''}${isUnmet ? ', with no exact match' : ''}`,
      trails,
    })),
    unmet: unmet.map(({ attributes, needs, trails, gaveUp }) => ({
      label: capitalised(allOf(attributes.map(nounOf))),
      detail: `Most often: ${needs.map((need) => uncapitalised(describeDemand(need, legend))).join(', ')}. ${gaveUp.toLocaleString()} gave up.`,
      trails,
    })),
  };
}
