import { useQuery } from '@tanstack/react-query';
import { notifyNotLoaded } from '../../components/on-demand';
import type { Step } from '../../engine/model/actions';
import { purposesQuery } from '../../store/catalog/use-cases-query';
import { useCatalog } from '../../store/catalog/use-catalog';
import { queryClient } from '../../store/query-client';
import { inTurn } from '../../store/visit/change-visit';
import { useScreen } from '../../store/visit/screen';
import { useVisit } from '../../store/visit/use-visit';
import { useVisitStore } from '../../store/visit/visit-store';
import { USUAL_PURPOSES, WITH_PROCESSOR } from './usual-purposes';

export interface PurposeOffer {
  label: string;
  take: () => void;
}

export function usePurposes(): PurposeOffer[] {
  const catalog = useCatalog();
  const { state } = useVisit();
  const speeds = useScreen().facets.find(({ attribute }) => attribute === 'cpu');
  const isUsual =
    speeds &&
    'stops' in speeds &&
    speeds.stops.length > 1 &&
    speeds.unknown <= (1 - WITH_PROCESSOR) * catalog.size;
  const { data = [] } = useQuery(purposesQuery(catalog, !isUsual));

  async function stepOf(label: string): Promise<Step> {
    const purposes = await queryClient.fetchQuery(purposesQuery(catalog));
    return purposes.find((purpose) => purpose.label === label)!.step;
  }

  async function take(label: string): Promise<void> {
    // As with any reaction, a press on a screen that is about to go counts for nothing.
    if (useVisitStore.getState().waiting > 0) return;
    const step = await inTurn(() => stepOf(label)).catch(() => notifyNotLoaded('use'));
    if (step) await state(() => step);
  }

  return (isUsual ? USUAL_PURPOSES : data.map(({ label }) => label)).map((label) => ({
    label,
    take: () => void take(label),
  }));
}
