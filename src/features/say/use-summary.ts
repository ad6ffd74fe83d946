import { capitalised } from '../../catalog/model/letter-case';
import { describePathStep } from '../../components/wording/path-steps';
import { describeCritique, describeWeight, WEIGHTS } from '../../components/wording/preferences';
import { useFormatters, type FormatterOf } from '../../components/wording/use-formatters';
import { useStatedUseCase } from '../../components/wording/use-stated-use-case';
import type { PathStep } from '../../engine/model/screen';
import { useScreen } from '../../store/visit/screen';
import { joinWithAnd, uncapitalised } from '../../ui/sentence';

const FEW_WEIGHTS = 3;
const HEAVY = 4;

/** A name can fit many products, so the reply says which one it was taken for. */
function describeLikeness(actions: PathStep, formatterOf: FormatterOf): string {
  const critiques = actions.filter((action) => action.did === 'critique');
  const wishes = critiques.map(({ critique }) =>
    uncapitalised(describeCritique(formatterOf(critique.attribute), critique)),
  );
  return critiques[0] ? `like ${critiques[0].name}, but ${joinWithAnd(wishes)}` : '';
}

/** The last step in a line. A use case sets many weights, and then only the heavy ones are named. */
export function useSummary(): string {
  const formatterOf = useFormatters();
  const actions: PathStep = useScreen().path.at(-1) ?? [];
  const useCase = useStatedUseCase()(actions);
  const others = actions.filter(({ did }) => did !== 'weigh');
  const isCrowded = others.length > 0 && actions.length - others.length > FEW_WEIGHTS;
  const named = WEIGHTS.filter((weight) => !isCrowded || weight >= HEAVY);
  const weights = named.toReversed().flatMap((weight) => {
    const nouns = actions.flatMap((action) =>
      action.did === 'weigh' && action.importance === weight
        ? formatterOf(action.attribute).attribute.noun
        : [],
    );
    const verb = uncapitalised(describeWeight(weight));
    if (nouns.length === 0) return [];
    return `${joinWithAnd(nouns)} ${nouns.length > 1 ? verb.replace('matters', 'matter') : verb}`;
  });
  const plain = others.filter(({ did }) => did !== 'critique' && did !== 'pick');
  // A pick may have been named, or only described as the cheapest.
  const starts = actions.flatMap((action) => (action.did === 'pick' ? `starting from ${action.name}` : []));
  return [
    useCase?.label ?? '',
    describeLikeness(actions, formatterOf),
    describePathStep(plain, formatterOf),
    ...weights,
    ...starts,
  ]
    .filter(Boolean)
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}
