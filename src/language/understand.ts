// Plain words to a step of ordinary actions. A wrong reading is worse than none, so what is unclear stays unread.
//
// Each stage has a folder. For "my old Dell is slow, need at least 16gb of ram, no HP":
//   tokens      my · old · dell · ... · 16 · gb · of · ram · ...
//   phrases     "my old" and "no" are cues, "Dell" and "HP" makers, "16 gb" an amount and "ram" a topic
//   background  "my old Dell is slow" is set aside
//   subjects    "16 gb" and "ram" become one number of one attribute
//   scope       "at least" goes to that number, and "no" to HP
//   wishes      a lower bound, and an excluded value
//   actions     two needs, and the words that were not used
import type { Catalog } from '../catalog/model/types';
import type { Action } from '../engine/model/actions';
import type { Stated } from '../engine/model/screen';
import { pickExtreme } from './actions/pick-product';
import { toStep } from './actions/step';
import { unreadParts, usedTokens } from './actions/unread';
import { applyLaterOpinions } from './background/later-opinions';
import { setAsideOwned } from './background/owned';
import { boundByOwned } from './background/owned-as-bound';
import { setAsideQuestions } from './background/questions';
import { findPhrases } from './phrases/find-phrases';
import { type Lexicon, lexiconOf } from './phrases/lexicon';
import { isCue, type Phrase } from './phrases/phrase';
import { attachCues } from './scope/attach-cues';
import { doubtFallbacks } from './scope/doubts';
import { doubtNames } from './scope/names';
import { reverseRefusedBounds } from './scope/refused-bounds';
import { doubtRemarks } from './scope/remarks';
import { assignAmounts } from './subjects/assign-amounts';
import { applyExceptions } from './subjects/exceptions';
import { findProducts } from './subjects/named-products';
import { joinQualities } from './subjects/qualities';
import { withoutLayout } from './tokens/form-layout';
import { type Token, tokenise } from './tokens/tokens';
import { type Wish, wishesOf } from './wishes/wishes';

/** A longer text is read up to its last clause within this many characters, and the rest is unread. */
export const LONGEST_REQUEST = 1000;

export interface Situation {
  catalog: Catalog;
  stated: Stated;
  /** The id of the product that "cheaper" is about. */
  top?: string;
}

export interface Interpretation {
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

const isWord = ({ is }: Phrase): boolean => is !== 'filler';

/** "Cheaper and lighter" reacts to the screen. Within a fuller request, "more storage" is a weight. */
function reactsToTop(wishes: readonly Wish[], phrases: readonly Phrase[]): boolean {
  if (phrases.some((phrase) => phrase.is === 'product' || isCue(phrase, 'owned') || phrase.cues.has('than')))
    return false;
  return wishes.every(
    (wish) => wish.asks === 'indifference' || (wish.asks === 'direction' && wish.comparative),
  );
}

/** Sets aside what the shopper has, and keeps what is concluded from it: "mine has 8 GB and I need more". */
function withoutBackground(said: readonly Phrase[], lexicon: Lexicon): Phrase[] {
  const judged = applyLaterOpinions(setAsideOwned(said, lexicon), said, lexicon);
  return boundByOwned(judged, said, lexicon);
}

/** Joins the phrases that speak of one product or one attribute: "16 GB" and "of RAM". */
function joinSubjects(phrases: readonly Phrase[], found: readonly Phrase[], lexicon: Lexicon): Phrase[] {
  const named = findProducts(phrases.filter(isWord), lexicon);
  return applyExceptions(joinQualities(assignAmounts(named, found, lexicon), lexicon), lexicon);
}

/** Gives each cue, such as "no" or "under", to the subjects that it is about, and doubts those that may not be wanted. */
function resolveScope(
  subjects: readonly Phrase[],
  found: readonly Phrase[],
  tokens: readonly Token[],
  lexicon: Lexicon,
): Phrase[] {
  const phrases = subjects.filter(isWord).map((phrase) => ({ ...phrase, tokens: [...phrase.tokens] }));
  attachCues(phrases, lexicon);
  reverseRefusedBounds(phrases, tokens, lexicon);
  doubtNames(phrases, tokens, lexicon);
  doubtRemarks(phrases, found, lexicon);
  doubtFallbacks(phrases, lexicon);
  return phrases;
}

export function understand(text: string, { catalog, stated, top }: Situation): Interpretation {
  const lexicon = lexiconOf(catalog);
  const length = readableLength(text);

  const tokens = tokenise(withoutLayout(text.slice(0, length)));
  const found = findPhrases(tokens, lexicon);
  const said = setAsideQuestions(found);
  const wanted = withoutBackground(said, lexicon);
  const subjects = joinSubjects(wanted, found, lexicon);
  const scoped = resolveScope(subjects, found, tokens, lexicon);
  const wishes = wishesOf(scoped, lexicon);
  const topAt =
    top !== undefined && reactsToTop(wishes, [...said, ...scoped]) ? catalog.ids.indexOf(top) : -1;
  const { actions, granted, needs } = toStep(wishes, lexicon, stated, topAt < 0 ? undefined : topAt);
  if (actions.length === 0) return { step: [], unread: text.trim() ? [text.trim()] : [] };

  const beyond = text.slice(length + 1).trim();
  const unread = [
    ...unreadParts(text, wanted, usedTokens(subjects, granted, actions)),
    ...(beyond ? [beyond] : []),
  ];
  // What was not read may well rule out the very cheapest, and so does "decent".
  const isWhole =
    unread.length === 0 && !found.some((phrase) => phrase.is === 'quality' && phrase.direction === 'better');
  return { step: isWhole ? [...actions, ...pickExtreme(granted, lexicon, needs)] : actions, unread };
}
