import type { ReactElement } from 'react';
import { countOf } from '../../../ui/counted';
import { Caution } from './caution';
import type { Study } from './use-trail-file';

/** The totals, and whatever limits trust in them. */
export function Overview({ study: { insights, skipped } }: { study: Study }): ReactElement {
  const { trails, gaveUp, simulated, bySteps } = insights;
  const steps = bySteps.reduce((sum, ended, taken) => sum + ended.trails * taken, 0);
  const figures = {
    Trails: trails.toLocaleString(),
    'Ended in a choice': (1 - gaveUp / trails).toLocaleString(undefined, { style: 'percent' }),
    'Steps on average': (steps / trails).toLocaleString(undefined, { maximumFractionDigits: 1 }),
  };
  return (
    <>
      {simulated > 0 && (
        <Caution>
          <strong className="font-semibold">
            Simulated: {simulated.toLocaleString()} of {countOf(trails, 'trail')}.
          </strong>{' '}
          A program made these, so the figures below do not describe real shoppers.
        </Caution>
      )}
      {skipped.count > 0 && (
        <Caution>
          <strong className="font-semibold">We left out {countOf(skipped.count, 'bad line')}.</strong> The
          first is {skipped.first}.
        </Caution>
      )}
      <dl className="grid grid-cols-3 divide-x divide-line card">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label} className="flex flex-col justify-between gap-1 p-4 sm:px-6">
            <dt className="text-[0.8125rem] leading-snug text-muted">{label}</dt>
            <dd className="text-xl font-semibold tracking-tight tabular-nums sm:text-3xl">{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
