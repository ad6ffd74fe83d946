// Selects groups by RuleScore × Diversity, and lays the screen out.
import { indicesOf } from '../model/bitset';
import { wayOf } from '../match/matching';
import { isAdmitted, relax } from '../model/needs';
import { type Rule, ruleScore, sharedClaims, unifiedScore } from './rule-score';
import { countOf, type Retrieval, type FittedRule } from './mining';
import { mineRules } from './title-rules';
import type { Group, Term, TermKind } from '../model/screen';
import { type Placement, startPlacement } from './placement';
import { GROUPS_PER_SCREEN, MIN_SUPPORT, PRODUCTS_PER_GROUP } from '../model/limits';

export interface SelectedGroup {
  terms: Term[];
  against: Group['against'];
  /** Best first. */
  members: number[];
  shown: number[];
}

export interface ScreenLayout {
  top: number | undefined;
  groups: SelectedGroup[];
  others: number[];
}

export const EMPTY_LAYOUT: ScreenLayout = { top: undefined, groups: [], others: [] };

export function shownOn({ top, groups, others }: ScreenLayout): number[] {
  return top === undefined ? [] : [top, ...groups.flatMap(({ shown }) => shown), ...others];
}

/** Members and shown products are positions in the retrieval set. */
interface Candidate extends FittedRule {
  members: number[];
  /** Its score if its best members can all be shown. */
  ceiling: number;
}

interface Selection {
  candidate: Candidate;
  shown: number[];
  score: number;
}

/** Formula 4 is 0 for a group inside another. This much of its RuleScore is left, to break such ties. */
const TIE_BREAK = 0.01;

/** Whether a rule makes every claim of another, going only by some kinds. */
function echoes(rule: Rule, other: Rule, counts: (kind: TermKind) => boolean): boolean {
  return other.claims.every(
    ({ key, term }) => !counts(term.kind) || rule.claims.some((claim) => claim.key === key),
  );
}

function agree(a: Rule, b: Rule, counts: (kind: TermKind) => boolean): boolean {
  return echoes(a, b, counts) && echoes(b, a, counts);
}

function saysTheSame(a: Rule, b: Rule): boolean {
  // Which of the met needs a title happens to list makes no difference to the tradeoff.
  const isGist = (kind: TermKind): boolean => kind !== 'satisfied';
  return sharedClaims(a, b) === Math.min(a.claims.length, b.claims.length) || agree(a, b, isGist);
}

function givesUpAsMuch(rule: Rule, other: Rule): boolean {
  return countOf(other, 'unsatisfied') > 0 && echoes(rule, other, (kind) => kind === 'unsatisfied');
}

/** Formula 4 finds two titles quite different if they name other drawbacks. To a shopper, both say "cheaper". */
function repeats(rule: Rule, selected: readonly Rule[]): number {
  if (countOf(rule, 'unsatisfied') > 0) return 0;
  return selected.filter((other) => agree(rule, other, (kind) => kind === 'improved')).length;
}

function scoreOf(
  { strategy, retrieved }: Retrieval,
  { rule, fit }: FittedRule,
  members: number[],
  shown: number[],
): number {
  return fit * ruleScore(rule, strategy.groupUtility(retrieved.worths, members, shown));
}

/** The candidate with the highest unified score among those that can show the fullest row. */
function selectNext(
  retrieval: Retrieval,
  candidates: readonly Candidate[],
  selected: readonly Rule[],
  placement: Placement,
): Selection | undefined {
  let best: Selection | undefined;
  let bar = -1;
  for (const candidate of candidates) {
    const { rule, members, ceiling } = candidate;
    // Candidates come by falling ceiling, so nothing later can win.
    if (ceiling * (1 + TIE_BREAK) <= bar) break;

    const discount =
      (unifiedScore(rule, 1, selected) + TIE_BREAK) *
      retrieval.strategy.titling.fits.perRepeat ** repeats(rule, selected);
    if (discount * ceiling <= bar) continue;
    if (discount * scoreOf(retrieval, candidate, members, placement.firstFree(members)) <= bar) continue;
    if (selected.some((other) => saysTheSame(rule, other))) continue;

    const shown = placement.offer(members);
    if (shown.length < MIN_SUPPORT) continue;
    const score = discount * scoreOf(retrieval, candidate, members, shown);
    if (best && (shown.length - best.shown.length || score - best.score) <= 0) continue;
    best = { candidate, shown, score };
    if (shown.length === PRODUCTS_PER_GROUP) bar = score;
  }
  return best;
}

/** Taking a tradeoff relaxes needs to admit its group, so no member misses by more than the shown ones do. */
function toSelectedGroup(
  { retrieved, matching }: Retrieval,
  { candidate, shown: placed }: Selection,
): SelectedGroup {
  const { utilities } = retrieved;
  const [members, shown] = [candidate.members, placed.toSorted((a, b) => utilities[b]! - utilities[a]!)].map(
    (some) => some.map((at) => retrieved.products[at]!),
  ) as [number[], number[]];
  const limits = matching.requirements.map(({ need, column }) => ({
    column,
    need: relax(need, column, shown),
  }));

  const terms = candidate.rule.claims.map(({ term }) => term);
  return {
    terms,
    against: candidate.against,
    members: members.filter((product) => isAdmitted(limits, product)),
    shown,
  };
}

export function arrange(retrieval: Retrieval): ScreenLayout {
  const { matching, retrieved, nearMisses } = retrieval;
  const { top, products } = retrieved;
  // In a conflict the groups are near misses, and must not functions out the other exact match.
  const exact = matching.conflict ? indicesOf(matching.exact).filter((product) => product !== top) : [];
  const placement = startPlacement(retrieval, exact);
  const candidates = mineRules(retrieval)
    .map(({ rule, against, fit }): Candidate => {
      const members = indicesOf(rule.cover);
      const ceiling = scoreOf(retrieval, { rule, against, fit }, members, placement.firstFree(members));
      return { rule, against, fit, members, ceiling };
    })
    .sort((a, b) => b.ceiling - a.ceiling);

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
    const selected = selections.map(({ candidate }) => candidate.rule);
    const among = (some: Candidate[]): Selection | undefined =>
      selectNext(retrieval, some, selected, placement);
    // A choice of what to give up comes before any second way to give up the same.
    const novel = among(
      candidates.filter(({ rule }) => !selected.some((other) => givesUpAsMuch(rule, other))),
    );
    const next = novel ?? among(candidates);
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
