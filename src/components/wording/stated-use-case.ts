// A visit holds what a use case asked for and not its name, so the name is found again from the needs and weights.
import { MAX_WEIGHT } from '../../engine/model/limits';
import { isSameNeed } from '../../engine/model/needs';
import type { PathStep } from '../../engine/model/screen';
import type { UseCase } from '../../language/actions/use-cases';

/** A use case sets several weights at once, which no control does. */
export function mayBeUseCase(pathStep: PathStep): boolean {
  return pathStep.filter(({ did }) => did === 'weigh').length > 1;
}

/** What the shopper asks for beside a use case can replace some of its needs, and keeps it from playing those down. */
function fits(pathStep: PathStep, { step }: UseCase): boolean {
  const needs = new Map(
    pathStep.flatMap((action) => (action.did === 'need' ? [[action.need.attribute, action.need]] : [])),
  );
  const weights = new Map(
    pathStep.flatMap((action) => (action.did === 'weigh' ? [[action.attribute, action.importance]] : [])),
  );
  const demands = step.filter((own) => own.do === 'need');
  const kept = demands.filter((demand) => isSameNeed(needs.get(demand.attribute), demand));
  const reweighed = step
    .filter((own) => own.do === 'weigh')
    .filter(({ attribute, importance }) =>
      weights.has(attribute) ? weights.get(attribute) !== importance : !needs.has(attribute),
    );
  return (
    2 * kept.length >= demands.length &&
    demands.every(({ attribute }) => needs.has(attribute)) &&
    // "College, light" is still Study.
    reweighed.length <= 1 &&
    reweighed.every(({ attribute }) => weights.get(attribute) === MAX_WEIGHT)
  );
}

/** The use case that a step states, whether it was pressed or typed. Of several, it is the one that says most. */
export function statedUseCase(pathStep: PathStep, useCases: readonly UseCase[]): UseCase | undefined {
  const fitting = mayBeUseCase(pathStep) ? useCases.filter((useCase) => fits(pathStep, useCase)) : [];
  const [first, second] = fitting.toSorted((a, b) => b.step.length - a.step.length);
  return first?.step.length === second?.step.length ? undefined : first;
}
