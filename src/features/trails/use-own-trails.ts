import { writeTrails } from '../../trails/format/trail-file';
import { download } from '../../ui/download';
import { useCatalog } from '../../store/catalog/use-catalog';
import type { KeptTrail } from '../../store/storage/formats';
import { useAnswer } from '../../store/visit/use-answer';
import { keepTrails, keptTrails } from '../../store/trails/stored-trails';
import { describeAction, legendOf } from './trail-wording';
import { useChanges } from '../../store/trails/use-changes';

export interface OwnTrail extends KeptTrail {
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
  useChanges();
  const kept = keptTrails();
  const products = kept
    .flatMap(({ trail }) => trail.screens.flatMap(({ step }) => step))
    .flatMap((action) => ('product' in action ? action.product : []));
  const tags = useAnswer({ about: 'tags', products }).data;

  function stepsOf({ trail, catalog }: KeptTrail): string[] {
    // Another catalog may have other units and another currency.
    const legend = catalog === source.key ? legendOf(attributes, tags) : legendOf();
    return trail.screens
      .filter(({ step }) => step.length > 0)
      .map(({ step }) => step.map((action) => describeAction(action, legend)).join(' · '));
  }

  return {
    trails: kept.map((each) => ({ ...each, steps: stepsOf(each) })),
    exportAll: () =>
      download('weighup-trails.jsonl', 'application/jsonl', writeTrails(kept.map(({ trail }) => trail))),
    eraseAll: () => keepTrails([]),
  };
}
