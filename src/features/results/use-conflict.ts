import { useScales } from '../../components/wording/use-naming';
import { useCatalog } from '../../store/catalog/use-catalog';
import { useScreen } from '../../store/visit/screen';
import { useVisit } from '../../store/visit/use-visit';
import { allOf } from '../../ui/sentence';
import { describeClash, describeWayOut, quoteCritique } from './conflict-wording';

export interface Conflict {
  sentence: string;
  waysOut: { label: string; outcome?: string; take: () => void }[];
}

export function useConflict(): Conflict | null {
  const screen = useScreen();
  const { noun, counted } = useCatalog();
  const { react, undo } = useVisit();
  const scaleOf = useScales();
  const { clash, unmet, stated } = screen;
  if (!clash && unmet.length === 0) return null;

  const unexplained = unmet.filter(
    ({ attribute }) => !clash?.critiques.some((critique) => critique.attribute === attribute),
  );
  const wishes = allOf(unexplained.map((critique) => quoteCritique(critique, scaleOf)));
  const within = stated.needs.some(({ must, noneOf }) => must || noneOf) ? 'within your musts' : 'here';
  const sentences = [
    wishes && `No ${noun.one} ${within} fits ${wishes}.`,
    clash && describeClash(clash, screen, scaleOf),
  ];
  const waysOut: Conflict['waysOut'] = (clash?.waysOut ?? []).map((way) => ({
    label: describeWayOut(way, scaleOf),
    outcome: counted(way.count),
    take: () => react(way.step),
  }));
  if (wishes || waysOut.length === 0) waysOut.push({ label: 'Take back the last step', take: undo });
  return { sentence: sentences.filter(Boolean).join(' '), waysOut };
}
