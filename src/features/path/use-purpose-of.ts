import { useQuery } from '@tanstack/react-query';
import type { Waypoint } from '../../engine/screen';
import type { Purpose } from '../../language/use-cases';
import { useCatalog } from '../catalog/use-catalog';
import { purposesQuery } from '../say/purposes-query';
import { useScreen } from '../visit/use-screen';
import { mayBePurpose, purposeOf } from './purpose-of';

/** Finds the use case behind a step of the path on show. */
export function usePurposeOf(): (waypoint: Waypoint) => Purpose | undefined {
  const { data = [] } = useQuery(purposesQuery(useCatalog(), useScreen().path.some(mayBePurpose)));
  return (waypoint) => purposeOf(waypoint, data);
}
