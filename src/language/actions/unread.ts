// What of a request the step does not answer.
import type { Action } from '../../engine/model/actions';
import type { Phrase } from '../phrases/phrase';
import type { Wish } from '../wishes/wishes';

/** Praise, the "like" of "like this", and a heading for something that was read. */
function needsNoAnswer(phrase: Phrase, step: readonly Action[]): boolean {
  if (phrase.is !== 'topic') return phrase.is === 'filler' || /^(?:like|than)$/.test(phrase.text);
  return (
    !phrase.onlyWithAmount &&
    phrase.cues.size === 0 &&
    step.some((action) => 'attribute' in action && phrase.attributes.includes(action.attribute))
  );
}

/** The places of the tokens that a step answers. */
export function usedTokens(
  subjects: readonly Phrase[],
  granted: readonly Wish[],
  step: readonly Action[],
): Set<number> {
  const whole = granted.map(({ phrase }) => phrase).filter((phrase) => !('standsIn' in phrase));
  const idle = subjects.filter((phrase) => needsNoAnswer(phrase, step));
  return new Set([...whole, ...idle].flatMap(({ tokens }) => tokens.map(({ at }) => at)));
}

/** The runs of phrases between those that part them. */
function runs(phrases: readonly Phrase[], parts: (phrase: Phrase) => boolean): Phrase[][] {
  const found: Phrase[][] = [[]];
  for (const phrase of phrases) {
    if (parts(phrase)) found.push([]);
    else found.at(-1)!.push(phrase);
  }
  return found;
}

const saysSomething = ({ is }: Phrase): boolean => is !== 'filler' && is !== 'link';

/** What was not used, in the shopper's own words: whole clauses, or the telling words of a clause that was half read. */
export function unreadParts(text: string, phrases: readonly Phrase[], used: ReadonlySet<number>): string[] {
  const isUsed = ({ tokens }: Phrase): boolean => used.has(tokens[0]!.at);
  return runs(phrases, ({ is }) => is === 'break')
    .flatMap((clause) =>
      runs(clause, isUsed)
        .filter((run) => run.some(saysSomething))
        .map((run) => (run.length === clause.length ? run : run.filter(saysSomething))),
    )
    .map((run) => text.slice(run[0]!.tokens[0]!.start, run.at(-1)!.tokens.at(-1)!.end));
}
