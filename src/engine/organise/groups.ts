// Selects groups by RuleScore × Diversity, and lays the screen out.
import { indicesOf } from '../model/bitset';
import { wayOf } from '../match/matching';
import { isAdmitted, relax } from '../model/needs';
import { type Rule, ruleScore, sharedClaims, unifiedScore } from './rule-score';
import { countOf, type Situation, type Wording } from './mining';
import { mineRules } from './title-rules';
import type { Group, Term, TermKind } from '../model/screen';
import { type Seating, startSeating } from './placement';
import { GROUPS_PER_SCREEN, MIN_SUPPORT, PRODUCTS_PER_GROUP } from '../model/limits';

export interface Section {
  terms: Term[];
  against: Group['against'];
  /** Best first. */
  members: number[];
  shown: number[];
}

export interface Layout {
  top: number | undefined;
  sections: Section[];
  others: number[];
}

export const EMPTY_LAYOUT: Layout = { top: undefined, sections: [], others: [] };

export function shownOn({ top, sections, others }: Layout): number[] {
  return top === undefined ? [] : [top, ...sections.flatMap(({ shown }) => shown), ...others];
}

/** Members and shown products are positions in the shortlist. */
interface Candidate extends Wording {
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
  { strategy, shortlist }: Situation,
  { rule, fit }: Wording,
  members: number[],
  shown: number[],
): number {
  return fit * ruleScore(rule, strategy.groupUtility(shortlist.worths, members, shown));
}

/** The candidate with the highest unified score among those that can show the fullest row. */
function selectNext(
  situation: Situation,
  candidates: readonly Candidate[],
  selected: readonly Rule[],
  seating: Seating,
): Selection | undefined {
  let best: Selection | undefined;
  let bar = -1;
  for (const candidate of candidates) {
    const { rule, members, ceiling } = candidate;
    // Candidates come by falling ceiling, so nothing later can win.
    if (ceiling * (1 + TIE_BREAK) <= bar) break;

    const discount =
      (unifiedScore(rule, 1, selected) + TIE_BREAK) *
      situation.strategy.titling.fits.perRepeat ** repeats(rule, selected);
    if (discount * ceiling <= bar) continue;
    if (discount * scoreOf(situation, candidate, members, seating.firstFree(members)) <= bar) continue;
    if (selected.some((other) => saysTheSame(rule, other))) continue;

    const shown = seating.offer(members);
    if (shown.length < MIN_SUPPORT) continue;
    const score = discount * scoreOf(situation, candidate, members, shown);
    if (best && (shown.length - best.shown.length || score - best.score) <= 0) continue;
    best = { candidate, shown, score };
    if (shown.length === PRODUCTS_PER_GROUP) bar = score;
  }
  return best;
}

/** Taking a tradeoff relaxes needs to admit its group, so no member misses by more than the shown ones do. */
function toSection({ shortlist, matching }: Situation, { candidate, shown: seats }: Selection): Section {
  const { utilities } = shortlist;
  const [members, shown] = [candidate.members, seats.toSorted((a, b) => utilities[b]! - utilities[a]!)].map(
    (some) => some.map((at) => shortlist.products[at]!),
  ) as [number[], number[]];
  const limits = matching.requirements.map(({ need, scale }) => ({ scale, need: relax(need, scale, shown) }));

  const terms = candidate.rule.claims.map(({ term }) => term);
  return {
    terms,
    against: candidate.against,
    members: members.filter((product) => isAdmitted(limits, product)),
    shown,
  };
}

export function arrange(situation: Situation): Layout {
  const { matching, shortlist, nearMisses } = situation;
  const { top, products } = shortlist;
  // In a conflict the groups are near misses, and must not crowd out the other exact match.
  const exact = matching.conflict ? indicesOf(matching.exact).filter((product) => product !== top) : [];
  const seating = startSeating(situation, exact);
  const candidates = mineRules(situation)
    .map(({ rule, against, fit }): Candidate => {
      const members = indicesOf(rule.cover);
      const ceiling = scoreOf(situation, { rule, against, fit }, members, seating.firstFree(members));
      return { rule, against, fit, members, ceiling };
    })
    .sort((a, b) => b.ceiling - a.ceiling);

  const selections: Selection[] = [];
  // A way out of a conflict may have too few models for a group, or no title. One product then stands for it.
  const strays = (next?: Selection): number[] => {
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
      selectNext(situation, some, selected, seating);
    // A choice of what to give up comes before any second way to give up the same.
    const novel = among(
      candidates.filter(({ rule }) => !selected.some((other) => givesUpAsMuch(rule, other))),
    );
    const next = novel ?? among(candidates);
    if (selections.length === GROUPS_PER_SCREEN - 1 && strays(next).length > 0) break;
    if (!next) break;
    selections.push(next);
    seating.seat(next.shown);
  }
  const unseated = selections.length < room ? seating.firstFree([...products.keys()]) : [];
  const others = [...new Set([...exact, ...strays(), ...unseated.map((at) => products[at]!)])].slice(
    0,
    PRODUCTS_PER_GROUP,
  );
  return { top, sections: selections.map((selection) => toSection(situation, selection)), others };
}
