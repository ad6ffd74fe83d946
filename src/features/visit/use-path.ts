import {
  describeDirection,
  describeWeight,
  labelNeed,
  type Naming,
} from '../../components/wording/preferences';
import { isGain } from '../../components/wording/terms';
import { useScales, type ScaleOf } from '../../components/wording/use-naming';
import { usePurposeOf } from '../../components/wording/use-purpose-of';
import type { Waypoint } from '../../engine/model/screen';
import { useScreen } from '../../store/visit/screen';
import { useVisit } from '../../store/visit/use-visit';
import { allOf, capitalised, uncapitalised } from '../../ui/sentence';

export interface Milestone {
  label: string;
  /** Absent for where the shopper is now. */
  goBack?: () => void;
}

export function describeDeed(deed: Waypoint[number], scaleOf: (key: string) => Naming): string {
  switch (deed.did) {
    case 'need':
      return `${labelNeed(scaleOf(deed.need.attribute), deed.need)}${deed.need.must ? ' (must)' : ''}`;
    case 'drop':
      return `Any ${scaleOf(deed.attribute).attribute.noun}`;
    case 'dismiss':
      return `No guess about ${scaleOf(deed.attribute).attribute.noun}`;
    case 'weigh':
      return `${scaleOf(deed.attribute).attribute.label} ${uncapitalised(describeWeight(deed.importance))}`;
    case 'pick':
      return `Like ${deed.name}`;
    case 'choose':
      return `Chose ${deed.name}`;
    case 'critique':
      return describeDirection(scaleOf(deed.critique.attribute).attribute, deed.critique.direction);
    case 'accept':
      return `Traded for ${allOf(deed.terms.filter(isGain).map((term) => scaleOf(term.attribute).attribute.noun))}`;
  }
}

export function describeWaypoint(waypoint: Waypoint, scaleOf: ScaleOf): string {
  // Dropping a need only to restate it is how a critique is withdrawn, and the need is what remains.
  const restated = waypoint.flatMap((deed) => (deed.did === 'need' ? deed.need.attribute : []));
  const deeds = waypoint.filter((deed) => deed.did !== 'drop' || !restated.includes(deed.attribute));
  return capitalised(deeds.map((deed) => uncapitalised(describeDeed(deed, scaleOf))).join(', '));
}

/** The start and each step since, but for the first `skipped`. */
export function usePath(skipped: number): Milestone[] {
  const { path } = useScreen();
  const { goBack } = useVisit();
  const scaleOf = useScales();
  const purposeOf = usePurposeOf();

  function labelOf(waypoint: Waypoint): string {
    const purpose = purposeOf(waypoint);
    if (!purpose) return describeWaypoint(waypoint, scaleOf);
    // Its name stands for its weights.
    const rest = describeWaypoint(
      waypoint.filter(
        (deed) =>
          deed.did !== 'weigh' ||
          !purpose.step.some(
            (action) =>
              action.do === 'weigh' &&
              action.attribute === deed.attribute &&
              action.importance === deed.importance,
          ),
      ),
      scaleOf,
    );
    return rest ? `${purpose.label}: ${uncapitalised(rest)}` : purpose.label;
  }

  return [undefined, ...path].slice(skipped).map((waypoint, at) => {
    const later = path.length - skipped - at;
    return {
      label: waypoint ? labelOf(waypoint) : 'Start',
      goBack: later > 0 ? () => goBack(later) : undefined,
    };
  });
}
