// One cycle: judge the preferences, retrieve, mine, select. `present` then puts the outcome into words.
import { diagnose } from './conflict/clash';
import { arrange, EMPTY_LAYOUT, type Layout } from './organise/groups';
import { match, type Matching } from './match/matching';
import type { Shortlist, Strategy } from './rank/strategy';
import type { Preferences } from './model/preferences';
import type { Clash } from './model/screen';
import type { Shelf } from './model/indexed-catalog';

export interface Cycle {
  shelf: Shelf;
  preferences: Preferences;
  matching: Matching;
  clash: Clash | null;
  shortlist: Shortlist | undefined;
  layout: Layout;
}

export function runCycle(shelf: Shelf, strategy: Strategy, preferences: Preferences, earlier?: Cycle): Cycle {
  const matching = match(shelf, preferences, earlier?.matching);
  const { clash, nearMisses } = diagnose(shelf, preferences, matching);
  const shortlist = strategy.retrieve(preferences, matching, nearMisses);
  const layout = shortlist
    ? arrange({ shelf, strategy, preferences, matching, shortlist, nearMisses })
    : EMPTY_LAYOUT;
  return { shelf, preferences, matching, clash, shortlist, layout };
}
