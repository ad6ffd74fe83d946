import { useQuery } from '@tanstack/react-query';
import { useTransition } from 'react';
import type { Screen } from '../engine/model/screen';
import { describeOpenFailure, openCatalog, type OpenCatalog } from '../store/catalog/open-catalog';
import { switchTo } from '../store/history/arrival';
import { arriveAtEntry } from '../store/history/follow-history';
import { screenQuery } from '../store/visit/screen';
import { useVisitStore } from '../store/visit/visit-store';

export interface ShopPageState {
  catalog: OpenCatalog | null;
  /** Null while loading and after a failure. */
  screen: Screen | null;
  failure: { title: string; reason: string; onRetry: () => void } | null;
}

export function useShopPage(): ShopPageState {
  const { error, refetch } = useQuery({
    queryKey: ['arrival'],
    queryFn: () => arriveAtEntry().then(() => true),
    gcTime: Infinity,
  });
  const catalog = useVisitStore((store) => store.catalog);
  const visit = useVisitStore((store) => store.visit);
  const failedCatalog = useVisitStore((store) => store.failedCatalog);
  const { data: screen = null, isError } = useQuery(screenQuery(catalog, visit));
  const [isRestarting, restart] = useTransition();

  if (!catalog) {
    const failure = error && {
      title: 'The catalog did not load',
      reason: describeOpenFailure(error),
      onRetry: () => void refetch(),
    };
    return { catalog, screen: null, failure };
  }
  if (isRestarting) return { catalog, screen: null, failure: null };
  if (!isError && failedCatalog !== catalog.id) return { catalog, screen, failure: null };
  const failure = {
    title: 'The assistant stopped working',
    reason: 'Your steps so far are kept, and trying again picks up from there.',
    // If this fails too, the same message comes back.
    onRetry: () =>
      restart(() =>
        openCatalog(catalog.source)
          .then(switchTo)
          .catch(() => {}),
      ),
  };
  return { catalog, screen: null, failure };
}
