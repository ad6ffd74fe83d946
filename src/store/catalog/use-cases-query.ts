import { skipToken, type UseQueryOptions } from '@tanstack/react-query';
import type { UseCase } from '../../language/actions/use-cases';
import type { OpenCatalog } from './open-catalog';

/** The use cases of a catalog, which no visit changes. The worker loads their code only when they are wanted. */
export function queryForUseCases({ id, engine }: OpenCatalog, isWanted = true): UseQueryOptions<UseCase[]> {
  return {
    queryKey: ['useCases', id],
    queryFn: isWanted ? () => engine.ask([], { about: 'useCases' }) : skipToken,
  };
}
