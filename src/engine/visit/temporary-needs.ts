// The needs that a tradeoff brings are on loan. If they stayed for good, one mistaken click could hide the
// right product for the rest of the visit.
import { changedNeeds, needOn, withNeed } from '../model/statements';
import type { Loan, Preferences } from '../model/preferences';
import { MAX_NEEDS } from '../model/limits';

/** Records the needs that taking a tradeoff changed. `relaxed` are those that gave way. */
export function withLoans(before: Preferences, after: Preferences, relaxed: readonly string[]): Preferences {
  const attributes = new Set([...before.needs, ...after.needs].map(({ attribute }) => attribute));
  const changed = changedNeeds(before, after);
  const loans = [...attributes].flatMap((attribute): Loan | [] => {
    const earlier = before.loans.find((loan) => loan.attribute === attribute);
    if (!changed.includes(attribute)) return earlier ?? [];
    const gaveWay = relaxed.includes(attribute) || (earlier?.gaveWay ?? false);
    return { attribute, original: earlier ? earlier.original : needOn(before, attribute), gaveWay, age: 0 };
  });
  return { ...after, loans };
}

/** The shopper has spoken about this attribute, so its need is their own. */
export function withoutLoan(preferences: Preferences, attribute: string): Preferences {
  return { ...preferences, loans: preferences.loans.filter((loan) => loan.attribute !== attribute) };
}

/**
 * A gain lapses once the shopper has gone on looking for a while, or has seen every match. A need that gave
 * way comes back only after that while and with nothing new left to show, since its conflict comes back too.
 */
export function callInLoans(preferences: Preferences, patience: number): Preferences {
  const { reactions } = preferences;
  const { shown, didChangeNeeds, showedAll } = reactions.at(-1)!;
  if (didChangeNeeds) return preferences;
  const earlier = reactions.slice(0, -1);
  const isStale = (): boolean =>
    shown.every((product) => earlier.some((reaction) => reaction.shown.includes(product)));
  const aged = preferences.loans.map((loan) => ({ ...loan, age: loan.age + 1 }));
  const hasRoom = preferences.needs.length + aged.filter(({ gaveWay }) => gaveWay).length <= MAX_NEEDS;
  const due = aged.filter(({ age, gaveWay }) =>
    gaveWay ? age >= patience && hasRoom && isStale() : age >= patience - +showedAll,
  );
  return {
    ...due.reduce((next, { attribute, original }) => withNeed(next, attribute, original), preferences),
    loans: aged.filter((loan) => !due.includes(loan)),
    lapsed: due.map(({ attribute, original }) => ({
      attribute,
      was: needOn(preferences, attribute),
      now: original,
    })),
  };
}
