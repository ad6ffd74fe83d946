import { useQuery } from '@tanstack/react-query';
import type { PathStep } from '../../engine/model/screen';
import type { UseCase } from '../../language/actions/use-cases';
import { queryForUseCases } from '../../store/catalog/use-cases-query';
import { useCatalog } from '../../store/catalog/use-catalog';
import { useScreen } from '../../store/visit/screen';
import { mayBeUseCase, statedUseCase } from './stated-use-case';

/** Finds the use case behind a step of the path on show. */
export function useStatedUseCase(): (pathStep: PathStep) => UseCase | undefined {
  const { data = [] } = useQuery(queryForUseCases(useCatalog(), useScreen().path.some(mayBeUseCase)));
  return (pathStep) => statedUseCase(pathStep, data);
}
