import type { ReactElement } from 'react';
import { CritiqueGraphs } from './critique-graphs';
import { Overview } from './overview';
import { Panel } from './panel';
import { rowsOf } from './rows';
import { Tally } from './tally';
import { useLegend } from './use-legend';
import type { Study } from './use-trail-file';

export function Findings({ study }: { study: Study }): ReactElement {
  const named = useLegend(study.insights);
  if (!named) return <p className="animate-pulse text-sm text-muted">Looking up the products’ names…</p>;
  const { legend, shop } = named;
  const { critiques, tradeoffs, exits, unmet } = rowsOf(study.insights, legend);
  return (
    <div className="flex animate-arrive flex-col gap-5">
      <Overview study={study} />
      <Panel
        title="Preference graph"
        note="Each arrow leads from a critiqued product to the one picked next, and counts how often."
      >
        <CritiqueGraphs critiques={study.insights.critiques} legend={legend} />
      </Panel>
      <div className="grid gap-5 md:grid-cols-2">
        <Panel title="Commonest critiques" note="What was asked for with “Like this, but…”.">
          <Tally rows={critiques} empty="No product was critiqued." />
        </Panel>
        <Panel title="Commonest tradeoffs" note="The groups whose tradeoff was taken.">
          <Tally rows={tradeoffs} empty="No tradeoff was taken." />
        </Panel>
        <Panel title="Where shoppers give up" note="The last step of each visit that ended without a choice.">
          <Tally rows={exits} empty="Every visit ended in a choice." />
        </Panel>
        <Panel title="Needs the catalog could not meet" note="Combinations that no product met together.">
          <Tally rows={unmet} empty="Every combination of needs had a match." />
        </Panel>
      </div>
      <p className="text-xs wrap-anywhere text-muted">
        {shop
          ? `Names, prices and units come from ${shop}. A product that is no longer in it goes by its id.`
          : 'The catalog of these trails is not available here, so products go by their ids.'}
      </p>
    </div>
  );
}
