import { useState, type ReactElement } from 'react';
import type { Insights } from '../../../trails/insights/insights';
import { critiqueKey } from '../../../trails/graphs/sub-trails';
import { countOf } from '../../../ui/counted';
import { Select } from '../../../ui/select';
import { describeWish, type Legend } from '../trail-wording';
import { PreferenceGraph } from './preference-graph';

export function CritiqueGraphs({
  critiques,
  legend,
}: Pick<Insights, 'critiques'> & { legend: Legend }): ReactElement {
  const [key, setKey] = useState<string>();
  const shown = critiques.find((critique) => critiqueKey(critique) === key) ?? critiques[0];
  if (!shown) return <p className="text-sm text-muted">These trails hold no critiques.</p>;
  return (
    <div className="flex flex-col gap-5">
      <Select
        label="Critique"
        value={critiqueKey(shown)}
        onChange={setKey}
        options={critiques.map((critique) => ({
          value: critiqueKey(critique),
          label: `${describeWish(critique, legend)} (${countOf(critique.trails, 'trail')})`,
        }))}
      />
      <PreferenceGraph graph={shown.graph} legend={legend} />
    </div>
  );
}
