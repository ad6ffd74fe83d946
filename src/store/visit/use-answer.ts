import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Answer, Question } from '../../worker/questions';
import { useCatalog } from '../catalog/use-catalog';
import { visitKey } from './visit-key';
import { useVisitStore } from './visit-store';

/**
 * Asks the worker about the current visit. Null asks nothing. With `keepPrevious`, the last answer stays up
 * until the next one arrives.
 */
export function useAnswer<Q extends Question>(
  question: Q | null,
  { keepPrevious = false } = {},
): UseQueryResult<Answer<Q>> {
  const { id, engine } = useCatalog();
  const visit = useVisitStore((store) => store.visit);
  return useQuery<unknown>({
    queryKey: ['answer', id, visitKey(visit), question],
    queryFn: question ? () => engine.ask(visit, question) : skipToken,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    // An answer can be as large as the catalog.
    gcTime: 10_000,
  }) as UseQueryResult<Answer<Q>>;
}
