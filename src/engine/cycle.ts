// One cycle: judge the preferences, retrieve, mine, select. `present` then puts the outcome into words.
import { diagnose } from './conflict/clash';
import { arrange, EMPTY_LAYOUT, type ScreenLayout } from './organise/groups';
import { match, type Matching } from './match/matching';
import type { RetrievalSet, Strategy } from './rank/strategy';
import type { Preferences } from './model/preferences';
import type { Clash } from './model/screen';
import type { IndexedCatalog } from './model/indexed-catalog';

export interface Cycle {
  catalog: IndexedCatalog;
  preferences: Preferences;
  matching: Matching;
  clash: Clash | null;
  retrieved: RetrievalSet | undefined;
  layout: ScreenLayout;
}

export function runCycle(
  catalog: IndexedCatalog,
  strategy: Strategy,
  preferences: Preferences,
  earlier?: Cycle,
): Cycle {
  const matching = match(catalog, preferences, earlier?.matching);
  const { clash, nearMisses } = diagnose(catalog, preferences, matching);
  const retrieved = strategy.retrieve(preferences, matching, nearMisses);
  const layout = retrieved
    ? arrange({ catalog, strategy, preferences, matching, retrieved, nearMisses })
    : EMPTY_LAYOUT;
  return { catalog, preferences, matching, clash, retrieved, layout };
}
