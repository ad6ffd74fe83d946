import { useCatalog } from '../../store/catalog/use-catalog';
import type { StoredTrail } from '../../store/storage/formats';
import { storedTrails, storeTrails, useTrailChanges } from '../../store/trails/stored-trails';
import { useAnswer } from '../../store/visit/use-answer';
import { writeTrails } from '../../trails/format/trail-file';
import { download } from '../../ui/download';
import { describeTrailAction, trailNamesOf } from './trail-wording';

export interface OwnTrail extends StoredTrail {
  /** Each step in words. */
  steps: string[];
}

export interface OwnTrails {
  trails: OwnTrail[];
  exportAll: () => void;
  eraseAll: () => void;
}

export function useOwnTrails(): OwnTrails {
  const { source, attributes } = useCatalog();
  useTrailChanges();
  const kept = storedTrails();
  const products = kept
    .flatMap(({ trail }) => trail.screens.flatMap(({ step }) => step))
    .flatMap((action) => ('product' in action ? action.product : []));
  const labels = useAnswer({ about: 'labels', products }).data;

  function stepsOf({ trail, catalog }: StoredTrail): string[] {
    // Another catalog may have other units and another currency.
    const names = catalog === source.key ? trailNamesOf(attributes, labels) : trailNamesOf();
    return trail.screens
      .filter(({ step }) => step.length > 0)
      .map(({ step }) => step.map((action) => describeTrailAction(action, names)).join(' · '));
  }

  return {
    trails: kept.map((each) => ({ ...each, steps: stepsOf(each) })),
    exportAll: () =>
      download('weighup-trails.jsonl', 'application/jsonl', writeTrails(kept.map(({ trail }) => trail))),
    eraseAll: () => storeTrails([]),
  };
}
