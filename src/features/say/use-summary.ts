import { describeCritique, describeWeight, WEIGHTS } from '../../components/wording/preferences';
import { useScales, type ScaleOf } from '../../components/wording/use-naming';
import { usePurposeOf } from '../../components/wording/use-purpose-of';
import type { Waypoint } from '../../engine/model/screen';
import { useScreen } from '../../store/visit/screen';
import { allOf, capitalised, uncapitalised } from '../../ui/sentence';
import { describeWaypoint } from '../visit/use-path';

const FEW_WEIGHTS = 3;
const HEAVY = 4;

/** A name can fit many products, so the reply says which one it was taken for. */
function describeLikeness(deeds: Waypoint, scaleOf: ScaleOf): string {
  const critiques = deeds.filter((deed) => deed.did === 'critique');
  const wishes = critiques.map(({ critique }) =>
    uncapitalised(describeCritique(scaleOf(critique.attribute), critique)),
  );
  return critiques[0] ? `like ${critiques[0].name}, but ${allOf(wishes)}` : '';
}

/** The last step in a line. A use case sets many weights, and then only the heavy ones are named. */
export function useSummary(): string {
  const scaleOf = useScales();
  const deeds: Waypoint = useScreen().path.at(-1) ?? [];
  const purpose = usePurposeOf()(deeds);
  const others = deeds.filter(({ did }) => did !== 'weigh');
  const isCrowded = others.length > 0 && deeds.length - others.length > FEW_WEIGHTS;
  const named = WEIGHTS.filter((weight) => !isCrowded || weight >= HEAVY);
  const weights = named.toReversed().flatMap((weight) => {
    const nouns = deeds.flatMap((deed) =>
      deed.did === 'weigh' && deed.importance === weight ? scaleOf(deed.attribute).attribute.noun : [],
    );
    const verb = uncapitalised(describeWeight(weight));
    if (nouns.length === 0) return [];
    return `${allOf(nouns)} ${nouns.length > 1 ? verb.replace('matters', 'matter') : verb}`;
  });
  const plain = others.filter(({ did }) => did !== 'critique' && did !== 'pick');
  // A pick may have been named, or only described as the cheapest.
  const starts = deeds.flatMap((deed) => (deed.did === 'pick' ? `starting from ${deed.name}` : []));
  return [
    purpose?.label ?? '',
    describeLikeness(deeds, scaleOf),
    describeWaypoint(plain, scaleOf),
    ...weights,
    ...starts,
  ]
    .filter(Boolean)
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}
