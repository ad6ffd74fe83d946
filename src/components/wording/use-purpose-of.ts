import { useQuery } from '@tanstack/react-query';
import type { Waypoint } from '../../engine/model/screen';
import type { Purpose } from '../../language/actions/use-cases';
import { purposesQuery } from '../../store/catalog/use-cases-query';
import { useCatalog } from '../../store/catalog/use-catalog';
import { useScreen } from '../../store/visit/screen';
import { mayBePurpose, purposeOf } from './use-case-of';

/** Finds the use case behind a step of the path on show. */
export function usePurposeOf(): (waypoint: Waypoint) => Purpose | undefined {
  const { data = [] } = useQuery(purposesQuery(useCatalog(), useScreen().path.some(mayBePurpose)));
  return (waypoint) => purposeOf(waypoint, data);
}
