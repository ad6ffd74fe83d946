// Outside a conflict, a rule compares products with a reference.
import { count, countShared, subtract } from './bitset';
import { type Against, compare, countOf, mine, minSupport, type Situation, type Wording } from './mining';
import { needOn } from './preferences';
import type { Rule } from './rule-score';
import type { Scale } from './scale';
import type { TermKind } from './screen';
import { MAX_TERMS } from './settings';
import { type Claim, comparisonClaims } from './tradeoffs';

/** A drawback that this share of a group has is the group's catch, and its title has to own up to it. */
const CATCH_SHARE = 0.75;

const OPPOSITES: Partial<Record<TermKind, TermKind>> = {
  improved: 'compromised',
  compromised: 'improved',
  larger: 'smaller',
  smaller: 'larger',
};

/** Formula 2 alone would fill every title with gains, and keep quiet about what they cost. */
function hidesItsCatch({ claims, cover }: Rule, drawbacks: readonly Claim[]): boolean {
  const most = CATCH_SHARE * count(cover);
  let named = 0;
  for (const { term, weight } of claims) if (term.kind === 'compromised') named = Math.max(named, weight);
  return drawbacks.some(({ holders, weight }) => weight > named && countShared(cover, holders) >= most);
}

function namesEachOnce({ claims }: Rule): boolean {
  return new Set(claims.map(({ term }) => term.attribute)).size === claims.length;
}

/**
 * The shopper reads a group beside the top product. "Cheaper than most" would be a poor title for products
 * that cost more than that one, and "cost more" for those that cost less.
 */
function ringingTrue({ shelf, preferences, shortlist }: Situation, claim: Claim): Claim {
  const { attribute, kind } = claim.term;
  const scale = shelf.scaleOf(attribute);
  const contrary = comparisonClaims(scale, preferences, shortlist.products, scale.codes[shortlist.top]!).find(
    ({ term }) => term.kind === OPPOSITES[kind],
  );
  return contrary ? { ...claim, holders: subtract(claim.holders, contrary.holders) } : claim;
}

export function comparisonWordings(
  situation: Situation,
  scales: readonly Scale[],
  against: Against,
): Wording[] {
  const { isCandid, fits } = situation.strategy.titling;
  const everyone = situation.shortlist.products.length;
  // Under a tight budget, "cheaper than most laptops here" goes without saying.
  const isGiven = ({ term, holders }: Claim): boolean =>
    against === 'catalog' &&
    count(holders) === everyone &&
    needOn(situation.preferences, term.attribute) !== undefined;
  const found = (reference: Against): Claim[] =>
    compare(situation, scales, reference).filter((claim) => !claim.gain || !isGiven(claim));
  const fair = (reference: Against): Claim[] =>
    found(reference).map((claim) =>
      isCandid && reference !== 'top' ? ringingTrue(situation, claim) : claim,
    );
  // The last resort has to find some gain, even one that the top product has more of.
  const claims =
    against === 'many'
      ? [...found('many').filter(({ gain }) => gain), ...fair('catalog').filter(({ gain }) => !gain)]
      : fair(against);
  const drawbacks = claims.filter(({ term }) => isCandid && term.kind === 'compromised');
  // A gain that the whole shortlist has does not set a group apart.
  const universal = claims.filter(({ holders }) => count(holders) === everyone);
  return mine(claims, minSupport(situation), MAX_TERMS)
    .filter((rule) => !hidesItsCatch(rule, drawbacks) && (against !== 'many' || namesEachOnce(rule)))
    .map((rule) => {
      const isTelling =
        rule.claims.length > 1 && rule.claims.some((claim) => claim.gain && !universal.includes(claim));
      const length = isTelling ? 1 : fits.terse;
      return { rule, against, fit: fits[against] * length * fits.perGain ** countOf(rule, 'improved') };
    });
}
