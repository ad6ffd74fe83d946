import type { Direction } from '../../catalog/model/types';
import type { IndexedColumn } from './indexed-column';
import { MIDDLE_WEIGHT, MIN_WEIGHT } from './limits';
import type { Critique, Lapse, Need, Term } from './screen';
import { needOn, NO_STATEMENTS, type Statements } from './statements';

/** What a shopper preferred on one screen. */
export interface Reaction {
  shown: readonly number[];
  /** The picked or critiqued product, or the shown products of the group whose tradeoff was taken. */
  preferred: readonly number[];
  critiques: readonly Critique[];
  /** The terms of the tradeoff that was taken, and none for a pick or a critique. */
  terms: readonly Term[];
  /** Whether the same step changed the needs, as a tradeoff or a way out of a conflict does. */
  didChangeNeeds: boolean;
  /** Whether the screen had room for every match, so that the same needs can bring no other. */
  showedAll: boolean;
  /** How well the utility model explains it, where the strategy keeps track of that. */
  evidence?: number;
}

/** A need that taking a tradeoff changed. */
export interface TemporaryNeed {
  attribute: string;
  original: Need | undefined;
  /** Whether it was relaxed, rather than tightened for a gain. */
  wasRelaxed: boolean;
  /** Picks and critiques since then. */
  age: number;
}

/** The preference model: everything that a visit has told us. A screen is a pure function of it. */
export interface Preferences extends Statements {
  /** The attributes whose weight the shopper set, and those about which they want nothing inferred. */
  weighed: ReadonlySet<string>;
  dismissed: ReadonlySet<string>;
  critiques: readonly Critique[];
  /** The critiques of the last step. */
  newCritiques: readonly Critique[];
  /** The product that the shopper last wanted more of. */
  anchor?: number;
  reactions: readonly Reaction[];
  /** How well each sampled utility function explains the visit. */
  likelihoods?: Float64Array;
  temporaryNeeds: readonly TemporaryNeed[];
  /** Whether the last step reacted to a screen. */
  justReacted: boolean;
  /** What the last step chose, what it picked, and the needs that lapsed with it. */
  chosen?: number;
  picked?: number;
  lapsed: readonly Lapse[];
}

export const NO_PREFERENCES: Preferences = {
  ...NO_STATEMENTS,
  weighed: new Set(),
  dismissed: new Set(),
  critiques: [],
  newCritiques: [],
  reactions: [],
  temporaryNeeds: [],
  justReacted: false,
  lapsed: [],
};

/** The weight that the shopper set or shifted, or else the usual one. A need shows that an attribute matters, so it weighs at least the middle of the range. */
export function weightOf(preferences: Preferences, { attribute }: IndexedColumn): number {
  const { key, importance } = attribute;
  if (Object.hasOwn(preferences.weights, key)) return preferences.weights[key]!;
  return Math.max(importance, needOn(preferences, key) ? MIDDLE_WEIGHT : MIN_WEIGHT);
}

export function keepCritiques(preferences: Preferences, keep: (critique: Critique) => boolean): Preferences {
  const { critiques, newCritiques } = preferences;
  return { ...preferences, critiques: critiques.filter(keep), newCritiques: newCritiques.filter(keep) };
}

const SIGNS: Record<Direction | 'different', number> = { lower: -1, higher: 1, different: 0 };

export function signOf(direction: Direction | 'different' | null | undefined): number {
  return direction ? SIGNS[direction] : 0;
}

/** Which way is a gain: the attribute's own, or for a matter of taste, the way that the shopper asked for. */
export function gainSign({ critiques }: Preferences, { attribute }: IndexedColumn): number {
  if (attribute.better || attribute.kind !== 'number') return signOf(attribute.better);
  const asked = critiques.filter((critique) => critique.attribute === attribute.key);
  // Asking for both larger and smaller brackets a size, and makes neither way a gain.
  return Math.sign(asked.reduce((sum, { direction }) => sum + signOf(direction), 0));
}
