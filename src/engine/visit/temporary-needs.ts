// The needs that a tradeoff brings are temporary. If they stayed for good, one mistaken click could hide the
// right product for the rest of the visit.
import { MAX_NEEDS } from '../model/limits';
import type { Preferences, TemporaryNeed } from '../model/preferences';
import { changedNeeds, needOn, withNeed } from '../model/statements';

/** Records the needs that taking a tradeoff changed. `relaxed` are those that gave way. */
export function withTemporaryNeeds(
  before: Preferences,
  after: Preferences,
  relaxed: readonly string[],
): Preferences {
  const attributes = new Set([...before.needs, ...after.needs].map(({ attribute }) => attribute));
  const changed = changedNeeds(before, after);
  const temporaryNeeds = [...attributes].flatMap((attribute): TemporaryNeed | [] => {
    const earlier = before.temporaryNeeds.find((temporary) => temporary.attribute === attribute);
    if (!changed.includes(attribute)) return earlier ?? [];
    const wasRelaxed = relaxed.includes(attribute) || (earlier?.wasRelaxed ?? false);
    return {
      attribute,
      original: earlier ? earlier.original : needOn(before, attribute),
      wasRelaxed,
      age: 0,
    };
  });
  return { ...after, temporaryNeeds };
}

/** The shopper has spoken about this attribute, so its need is their own. */
export function withPermanentNeed(preferences: Preferences, attribute: string): Preferences {
  return {
    ...preferences,
    temporaryNeeds: preferences.temporaryNeeds.filter((temporary) => temporary.attribute !== attribute),
  };
}

/**
 * A gain lapses once the shopper has gone on looking for a while, or has seen every match. A need that gave
 * way comes back only after that while and with nothing new left to show, since its conflict comes back too.
 */
export function lapseTemporaryNeeds(preferences: Preferences, lapseAfter: number): Preferences {
  const { reactions } = preferences;
  const { shown, didChangeNeeds, showedAll } = reactions.at(-1)!;
  if (didChangeNeeds) return preferences;
  const earlier = reactions.slice(0, -1);
  const showsNothingNew = (): boolean =>
    shown.every((product) => earlier.some((reaction) => reaction.shown.includes(product)));
  const aged = preferences.temporaryNeeds.map((temporary) => ({ ...temporary, age: temporary.age + 1 }));
  const hasRoom = preferences.needs.length + aged.filter(({ wasRelaxed }) => wasRelaxed).length <= MAX_NEEDS;
  const due = aged.filter(({ age, wasRelaxed }) =>
    wasRelaxed ? age >= lapseAfter && hasRoom && showsNothingNew() : age >= lapseAfter - +showedAll,
  );
  return {
    ...due.reduce((next, { attribute, original }) => withNeed(next, attribute, original), preferences),
    temporaryNeeds: aged.filter((temporary) => !due.includes(temporary)),
    lapsed: due.map(({ attribute, original }) => ({
      attribute,
      was: needOn(preferences, attribute),
      now: original,
    })),
  };
}
