import type { ReactElement } from 'react';
import { capitalised } from '../../../catalog/model/letter-case';
import type { Insights } from '../../../trails/insights/insights';
import { formatCount, joinWithAnd, uncapitalised } from '../../../ui/sentence';
import { describeDemand, describeTradeoff, describeTrailCritique, type TrailNames } from '../trail-wording';

type Exit = Insights['exits'][number];

const AFTER_LAST_ACTION: Record<Exit['after'], string> = {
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
  names: TrailNames,
): Record<'critiques' | 'tradeoffs' | 'exits' | 'unmet', BarRow[]> {
  const nounOf = (key: string): string => names.attributeOf(key).noun;
  return {
    critiques: critiques.map((critique) => ({
      label: describeTrailCritique(critique, names),
      trails: critique.trails,
    })),
    tradeoffs: tradeoffs.map(({ terms, trails }) => ({ label: describeTradeoff(terms, names), trails })),
    exits: exits.map(({ after, attribute, unmet: isUnmet, trails }) => ({
      label: `${AFTER_LAST_ACTION[after]}${attribute ? ` on ${nounOf(attribute)}` : ''}${isUnmet ? ', with no exact match' : ''}`,
      trails,
    })),
    unmet: unmet.map(({ attributes, needs, trails, gaveUp }) => ({
      label: capitalised(joinWithAnd(attributes.map(nounOf))),
      detail: `Most often: ${needs.map((need) => uncapitalised(describeDemand(need, names))).join(', ')}. ${gaveUp.toLocaleString()} gave up.`,
      trails,
    })),
  };
}

const MOST_ROWS = 8;

export interface BarRow {
  label: string;
  detail?: string;
  trails: number;
}

/** A ranked list with bars. The rows come commonest first. */
export function BarList({ rows, empty }: { rows: BarRow[]; empty: string }): ReactElement {
  const [commonest] = rows;
  if (!commonest) return <p className="text-sm text-muted">{empty}</p>;
  return (
    <>
      <ol className="flex flex-col gap-3 text-sm">
        {rows.slice(0, MOST_ROWS).map(({ label, detail, trails }, at) => (
          <li key={at}>
            <p className="flex justify-between gap-4">
              <span className="min-w-0 wrap-anywhere">{label}</span>{' '}
              <span className="shrink-0 text-muted tabular-nums">{formatCount(trails, 'trail')}</span>
            </p>
            {detail && <p className="text-xs wrap-anywhere text-muted">{detail}</p>}
            <progress aria-hidden value={trails} max={commonest.trails} className="mt-1.5 meter w-full" />
          </li>
        ))}
      </ol>
      {rows.length > MOST_ROWS && (
        <p className="mt-3 text-xs text-muted">And {formatCount(rows.length - MOST_ROWS, 'rarer one')}.</p>
      )}
    </>
  );
}
