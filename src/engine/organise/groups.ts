// Selects groups by RuleScore × Diversity, and lays the screen out.
import { wayOf } from '../match/matching';
import { indicesOf } from '../model/bitset';
import type { ScreenLayout, SelectedGroup } from '../model/layout';
import { GROUPS_PER_SCREEN, PRODUCTS_PER_GROUP } from '../model/limits';
import { isAdmitted, relax } from '../model/needs';
import type { TermKind } from '../model/screen';
import { MINING, SELECTION } from '../model/tuning';
import { countOf, type FittedRule, type Retrieval } from './mining';
import { type Placement, startPlacement } from './placement';
import { type Rule, ruleScore, sharedClaims, unifiedScore } from './rule-score';

/** Members and shown products are positions in the retrieval set. */
interface ScoredRule extends FittedRule {
  members: number[];
  /** Its score if its best members can all be shown. */
  upperBound: number;
}

interface Selection {
  scored: ScoredRule;
  shown: number[];
  score: number;
}

/** Whether a rule makes every claim of another, going only by some kinds. */
function includesClaims(rule: Rule, other: Rule, counts: (kind: TermKind) => boolean): boolean {
  return other.claims.every(
    ({ key, term }) => !counts(term.kind) || rule.claims.some((claim) => claim.key === key),
  );
}

function haveSameClaims(a: Rule, b: Rule, counts: (kind: TermKind) => boolean): boolean {
  return includesClaims(a, b, counts) && includesClaims(b, a, counts);
}

function saysTheSame(a: Rule, b: Rule): boolean {
  // Which of the met needs a title happens to list makes no difference to the tradeoff.
  const isTradeoff = (kind: TermKind): boolean => kind !== 'satisfied';
  return (
    sharedClaims(a, b) === Math.min(a.claims.length, b.claims.length) || haveSameClaims(a, b, isTradeoff)
  );
}

function givesUpAsMuch(rule: Rule, other: Rule): boolean {
  return countOf(other, 'unsatisfied') > 0 && includesClaims(rule, other, (kind) => kind === 'unsatisfied');
}

/** Formula 4 finds two titles quite different if they name other drawbacks. To a shopper, both say "cheaper". */
function repeats(rule: Rule, selected: readonly Rule[]): number {
  if (countOf(rule, 'unsatisfied') > 0) return 0;
  return selected.filter((other) => haveSameClaims(rule, other, (kind) => kind === 'improved')).length;
}

function scoreOf(
  { strategy, retrieved }: Retrieval,
  { rule, fit }: FittedRule,
  members: number[],
  shown: number[],
): number {
  return fit * ruleScore(rule, strategy.groupUtility(retrieved.worths, members, shown));
}

/** The rule with the highest unified score among those that can show the fullest row. */
function selectNext(
  retrieval: Retrieval,
  scoredRules: readonly ScoredRule[],
  selected: readonly Rule[],
  placement: Placement,
): Selection | undefined {
  let best: Selection | undefined;
  let bar = -1;
  for (const scored of scoredRules) {
    const { rule, members, upperBound } = scored;
    // Rules come by falling upper bound, so nothing later can win.
    if (upperBound * (1 + SELECTION.tieBreak) <= bar) break;
    if (selected.some((other) => saysTheSame(rule, other))) continue;

    const shown = placement.offer(members);
    if (shown.length < MINING.leastSupport) continue;
    const discount =
      (unifiedScore(rule, 1, selected) + SELECTION.tieBreak) *
      retrieval.strategy.titling.factors.perRepeat ** repeats(rule, selected);
    const score = discount * scoreOf(retrieval, scored, members, shown);
    if (best && (shown.length - best.shown.length || score - best.score) <= 0) continue;
    best = { scored, shown, score };
    if (shown.length === PRODUCTS_PER_GROUP) bar = score;
  }
  return best;
}

/** Taking a tradeoff relaxes needs to admit its group, so no member misses by more than the shown ones do. */
function toSelectedGroup(
  { retrieved, matching }: Retrieval,
  { scored, shown: placed }: Selection,
): SelectedGroup {
  const { utilities } = retrieved;
  const [members, shown] = [scored.members, placed.toSorted((a, b) => utilities[b]! - utilities[a]!)].map(
    (some) => some.map((at) => retrieved.products[at]!),
  ) as [number[], number[]];
  const limits = matching.requirements.map(({ need, column }) => ({
    column,
    need: relax(need, column, shown),
  }));

  const terms = scored.rule.claims.map(({ term }) => term);
  return {
    terms,
    against: scored.against,
    members: members.filter((product) => isAdmitted(limits, product)),
    shown,
  };
}

export function selectGroups(retrieval: Retrieval, rules: readonly FittedRule[]): ScreenLayout {
  const { matching, retrieved, nearMisses } = retrieval;
  const { top, products } = retrieved;
  // In a conflict the groups are near misses, and must leave room for the other exact match.
  const exact = matching.conflict ? indicesOf(matching.exact).filter((product) => product !== top) : [];
  const placement = startPlacement(retrieval, exact);
  const scoredRules = rules
    .map(({ rule, against, fit }): ScoredRule => {
      const members = indicesOf(rule.cover);
      const upperBound = scoreOf(retrieval, { rule, against, fit }, members, placement.firstFree(members));
      return { rule, against, fit, members, upperBound };
    })
    .sort((a, b) => b.upperBound - a.upperBound);

  const selections: Selection[] = [];
  // A way out of a conflict may have too few models for a group, or no title. One product then stands for it.
  const unshownWays = (next?: Selection): number[] => {
    const shown = [
      top,
      ...selections.concat(next ?? []).flatMap((selection) => selection.shown.map((at) => products[at]!)),
    ];
    return nearMisses.flatMap(([nearest]) =>
      shown.some((product) => wayOf(matching, product) === wayOf(matching, nearest!)) ? [] : nearest!,
    );
  };
  const room = GROUPS_PER_SCREEN - Math.sign(exact.length);
  while (selections.length < room) {
    const selected = selections.map(({ scored }) => scored.rule);
    const among = (some: ScoredRule[]): Selection | undefined =>
      selectNext(retrieval, some, selected, placement);
    // A choice of what to give up comes before any second way to give up the same.
    const novel = among(
      scoredRules.filter(({ rule }) => !selected.some((other) => givesUpAsMuch(rule, other))),
    );
    const next = novel ?? among(scoredRules);
    if (selections.length === GROUPS_PER_SCREEN - 1 && unshownWays(next).length > 0) break;
    if (!next) break;
    selections.push(next);
    placement.place(next.shown);
  }
  const unplaced = selections.length < room ? placement.firstFree([...products.keys()]) : [];
  const others = [...new Set([...exact, ...unshownWays(), ...unplaced.map((at) => products[at]!)])].slice(
    0,
    PRODUCTS_PER_GROUP,
  );
  return { top, groups: selections.map((selection) => toSelectedGroup(retrieval, selection)), others };
}
