// Plain words to a step of ordinary actions. A wrong reading is worse than none, so what is unclear stays unread.
import type { Catalog } from '../catalog/model/types';
import type { Action } from '../engine/model/actions';
import type { Stated } from '../engine/model/screen';
import { cancelDenials } from './scope/exceptions';
import { doubtFallbacks } from './scope/doubts';
import { withoutLayout } from './english/forms';
import { lexiconOf } from './phrases/lexicon';
import { findProducts } from './subjects/named-products';
import { markWords } from './phrases/find-phrases';
import { attributesOf, isCue, type Mark } from './phrases/phrase';
import { doubtNames } from './scope/names';
import { placeAmounts } from './subjects/assign-amounts';
import { boundByOutgrown } from './background/owned-as-bound';
import { setAsideOwned } from './background/owned';
import { joinQualities } from './subjects/qualities';
import { setAsideQuestions } from './background/questions';
import { doubtRemarks } from './scope/remarks';
import { reverseAdverse } from './scope/refused-bounds';
import { attachCues } from './scope/attach-cues';
import { columnsOf } from './columns/counts';
import { toStep } from './actions/step';
import { pickExtreme } from './actions/superlatives';
import { tokenise } from './tokens/tokens';
import { unreadParts } from './actions/unread';
import { applyVerdicts } from './background/later-opinions';
import { type Wish, wishesOf } from './wishes/wishes';

/** A longer text is read up to its last clause within this many characters, and the rest is unread. */
export const LONGEST_REQUEST = 1000;

export interface Situation {
  catalog: Catalog;
  stated: Stated;
  /** The id of the product that "cheaper" is about. */
  top?: string;
}

export interface Understanding {
  /** Valid for the engine in this situation. Empty when nothing was understood. */
  step: Action[];
  /** What was not used, in the shopper's own words. */
  unread: string[];
}

/** A cut inside a clause could turn "$1500" into "$15", or part "HP" from "is out". */
function readableLength(text: string): number {
  if (text.length <= LONGEST_REQUEST) return text.length;
  const ends = [...text.slice(0, LONGEST_REQUEST).matchAll(/[,.;!?]\s|\n/g)];
  return ends.at(-1)?.index ?? 0;
}

const isWord = ({ is }: Mark): boolean => is !== 'filler';

/** "Cheaper and lighter" reacts to the screen. Within a fuller request, "more storage" is a weight. */
function reactsToTop(wishes: readonly Wish[], marks: readonly Mark[]): boolean {
  if (marks.some((mark) => mark.is === 'product' || isCue(mark, 'owned') || mark.cues.has('than')))
    return false;
  return wishes.every(
    (wish) => wish.asks === 'indifference' || (wish.asks === 'leaning' && wish.comparative),
  );
}

/** Praise, the "like" of "like this", and a heading for something that was read. */
function needsNoAnswer(mark: Mark, step: readonly Action[]): boolean {
  if (mark.is !== 'topic') return mark.is === 'filler' || /^(?:like|than)$/.test(mark.text);
  return (
    !mark.unsaid &&
    mark.cues.size === 0 &&
    step.some((action) => 'attribute' in action && mark.attributes.includes(action.attribute))
  );
}

export function understand(text: string, { catalog, stated, top }: Situation): Understanding {
  const lexicon = lexiconOf(catalog);
  const length = readableLength(text);
  const tokens = tokenise(withoutLayout(text.slice(0, length)));
  const words = markWords(tokens, lexicon);
  const said = setAsideQuestions(words);
  const typed = boundByOutgrown(applyVerdicts(setAsideOwned(said), said), said, lexicon);
  const placed = placeAmounts(findProducts(typed.filter(isWord), lexicon), words, lexicon);
  const joined = cancelDenials(joinQualities(placed));
  const marks = joined.filter(isWord).map((mark) => ({ ...mark, tokens: [...mark.tokens] }));
  attachCues(marks, (mark) => columnsOf(catalog, attributesOf(mark))[0]?.attribute.better);
  reverseAdverse(marks, tokens, lexicon);
  doubtNames(marks, tokens);
  doubtRemarks(marks, words);
  doubtFallbacks(marks);

  const wishes = wishesOf(marks, lexicon);
  const topAt = top !== undefined && reactsToTop(wishes, [...said, ...marks]) ? catalog.ids.indexOf(top) : -1;
  const { actions, granted, needs } = toStep(wishes, catalog, stated, topAt < 0 ? undefined : topAt);
  if (actions.length === 0) return { step: [], unread: text.trim() ? [text.trim()] : [] };

  const idle = joined.filter((mark) => needsNoAnswer(mark, actions));
  const whole = granted.map(({ mark }) => mark).filter((mark) => !('standsIn' in mark));
  const used = [...whole, ...idle].flatMap((mark) => mark.tokens.map(({ at }) => at));
  const beyond = text.slice(length + 1).trim();
  const unread = [...unreadParts(text, typed, new Set(used)), ...(beyond ? [beyond] : [])];
  // What was not read may well rule out the very cheapest, and so does "decent".
  const isWhole =
    unread.length === 0 && !words.some((mark) => mark.is === 'quality' && mark.direction === 'better');
  return { step: isWhole ? [...actions, ...pickExtreme(granted, catalog, needs)] : actions, unread };
}
