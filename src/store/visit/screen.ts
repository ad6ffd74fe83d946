import { skipToken, type UseQueryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Visit } from '../../engine/model/actions';
import type { Screen, Stated } from '../../engine/model/screen';
import type { OpenCatalog } from '../catalog/open-catalog';
import { queryClient } from '../query-client';
import { visitKey } from './visit-key';

/** Enough for a run of Undo. The worker can work out any other again. */
const KEPT_SCREENS = 10;

export function screenQuery(catalog: OpenCatalog | null, visit: Visit): UseQueryOptions<Screen> {
  return {
    queryKey: ['screen', catalog?.id, visitKey(visit)],
    queryFn: catalog ? () => catalog.engine.screen(visit) : skipToken,
  };
}

function forgetOldScreens(): void {
  const cache = queryClient.getQueryCache();
  const unused = cache.findAll({ queryKey: ['screen'], type: 'inactive', fetchStatus: 'idle' });
  for (const query of unused.slice(0, -KEPT_SCREENS)) cache.remove(query);
}

/** What a visit folds to. Its screen is then ready to be shown. */
export async function fetchStated(catalog: OpenCatalog, visit: Visit): Promise<Stated> {
  forgetOldScreens();
  return (await queryClient.fetchQuery(screenQuery(catalog, visit))).stated;
}

export const ScreenContext = createContext<Screen | null>(null);

/** The screen of the current visit. */
export function useScreen(): Screen {
  const screen = use(ScreenContext);
  if (!screen) throw new Error('There is no screen yet.');
  return screen;
}
