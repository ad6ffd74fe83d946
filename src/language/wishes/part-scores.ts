// The scores that a processor or a graphics card stands for in one catalog.
import { FAMILY, GENERATION, type Estimate } from '../../profiles/laptop/parts/estimate';
import { estimateGraphics } from '../../profiles/laptop/parts/graphics';
import { estimateProcessor } from '../../profiles/laptop/parts/processor';
import { matches } from '../../catalog/model/pattern';
import type { Range } from '../../catalog/model/range';
import type { Column } from '../../catalog/model/types';
import type { Mark, Subject } from '../phrases/phrase';
import { countsNamed, quantile } from '../columns/counts';

type Part = Mark<Extract<Subject, { is: 'part' }>>;

/** "An i5" starts above the slowest of them, which are old enough to lose to a new i3. */
const STRAGGLERS = 0.2;
/** Where a shop sells many old ones, that is not enough, and this share of the middle one's score is the floor. */
const FAR_BEHIND = 0.7;
const STRAGGLING_CARDS = 0.05;
/** The slower models of a generation against the estimate for it as a whole. */
const SLOWER_MODELS = 0.85;

function estimate({ attribute, text }: Part): Estimate | undefined {
  if (attribute === 'gpu') return estimateGraphics(text.replace(/^(?=\d)/, text < '2' ? 'gtx ' : 'rtx '));
  const name = text
    .replace(/(\d) (?=(?:th|st|nd|rd|[uphvy][sxkq]?|g\d)\b)/g, '$1')
    .replace(/\br(?:yzen)?(?=\d)/, 'ryzen ')
    .replace(/^(?=m\d)/, 'apple ')
    .replace(/(?:core )?ultra/, 'core ultra')
    .replace(/(celeron|pentium|i\d)s/, '$1');
  return estimateProcessor(name);
}

/** From the score that counts as such a part to the best that one has. */
export function scoresOf(part: Part, column: Column): Range | undefined {
  const known = part.family ? undefined : estimate(part);
  if (known?.specificity === GENERATION && part.attribute === 'cpu')
    return [Math.round(known.score * SLOWER_MODELS), known.score];
  const isFamily = !known || known.specificity === FAMILY;
  const counts = countsNamed(column, (name) => {
    if (!known) return matches(part.family, name);
    return isFamily ? name.startsWith(known.name) : name === known.name;
  });
  const at = (share: number): number | undefined => quantile(column, share, counts);
  const best = at(1);
  if (best === undefined) return known && [known.score, known.score];
  if (!isFamily) return [at(0)!, best];
  if (!known) return [at(STRAGGLING_CARDS)!, best];
  return [Math.max(at(STRAGGLERS)!, Math.floor(at(0.5)! * FAR_BEHIND)), best];
}
