// A thing that is talked about is not yet asked for. Where the talk is not understood, the thing stays unread.
import { surroundings, type Surroundings } from './clauses';
import { BLAME, PRAISE } from '../english/opinions';
import { anyOf, isSubject, type Mark, seek } from '../phrases/phrase';
import { wordsOf } from '../tokens/tokens';

const ASKS = new RegExp(
  `\\b${anyOf(`
    wants? needs? needed looking after prefer like love id requires? give get find show buy should must
    has_to have_to aim(?:ing)? hop(?:e|ing)`)}\\b`,
);
const VERB = new RegExp(
  `^${anyOf('is are was were would will has have does makes? gets? gives? seems? looks? feels? sounds? always just')}\\b`,
);
/** "16 GB is what the course lists" and "14 inch is my size" name a wish in other words. */
const EQUATES = /^(?:is|are|would be|will be) (?:about )?(?:what|where|all|the|my|our)\b/;
const THINGS = /^(?:ones?|laptops?|notebooks?|machines?|models?|of)$/;
/** What else than the product may cost a sum. */
const EXPENSE = new RegExp(
  `\\b${anyOf(`
    rent mortgage tuition fees? bills salary wages? income debt loan repairs? repairing fix(?:ing)? quoted? charged
    wasted blew lost retails? rrp msrp`)}\\b`,
);
/** Hours and kilograms with one of these are the product's. */
const OF_THE_PRODUCT = /\b(?:it|laptop|notebook|something|anything|one|machine|that|which)\b/;

const isUnknown = (mark: Mark): boolean =>
  mark.is === 'unknown' || (mark.is === 'quality' && mark.direction === 'worse');
const isPlain = ({ cues }: Mark): boolean => [...cues].every((cue) => cue === 'about');
/** Whether an amount has taken in a word for its attribute. */
const isNamed = ({ tokens, text }: Mark): boolean => tokens.length > text.split(' ').length;
const isOf = (mark: Mark, ...attributes: string[]): boolean =>
  mark.is === 'number' && attributes.includes(mark.attribute);

/** "Touchscreens are a fad", "4K eats the battery". */
function isCommentedOn({ lead, tail }: Surroundings): boolean {
  const isNoun = (mark: Mark): boolean => isSubject(mark) || THINGS.test(mark.text);
  const said = tail.slice(seek(tail, -1, 1, isNoun));
  const words = wordsOf(said);
  const hasObject = /^\w+[^su]s (?:me|my|the|your|too|an?)\b/.test(words) || said[1]?.is === 'topic';
  const hasVerb = VERB.test(words) || (said[0]?.is === 'unknown' && said[0].text.endsWith('s') && hasObject);
  const heads = lead.every((mark) => mark.is === 'filler' || isSubject(mark));
  return heads && hasVerb && said.some(isUnknown) && !EQUATES.test(words) && !PRAISE.test(words);
}

/** "I sit for 8 hours", "5 kg of books", "my bag weighs 4 kg". */
function measuresOther(mark: Mark, { lead, tail }: Surroundings): boolean {
  if (!isOf(mark, 'weight', 'batteryLife')) return false;
  if (isOf(mark, 'weight') && tail[0]?.text === 'of' && tail.slice(1, 3).some(isUnknown)) return true;
  const isBattery = isNamed(mark) && isOf(mark, 'batteryLife');
  const words = wordsOf(lead);
  const hasOwner = /^(?:\w+ )?(?:i|im|we|my|our|she|he|they)\b/.test(words);
  const isTold = lead.some((word) => isUnknown(word) || word.is === 'purpose' || word.is === 'rival');
  return hasOwner && isTold && !isBattery && !OF_THE_PRODUCT.test(words);
}

/** "Windows, ugh." */
function isScoffedAt([pause, word, end]: readonly Mark[]): boolean {
  const standsAlone = /^[,?(-]$/.test(pause?.text ?? '') && (end?.is ?? 'break') === 'break';
  return standsAlone && word?.is === 'unknown' && BLAME.test(word.text);
}

/** "My stipend is tiny", "the keys are big". */
function describesOther(mark: Mark, { lead }: Surroundings): boolean {
  if (mark.is !== 'quality' || !mark.general) return false;
  const verb = lead.findLastIndex(({ text }) => /^(?:is|are|was|were)$/.test(text));
  return (
    ['unknown', 'thing', 'rival'].includes(lead[verb - 1]?.is ?? '') && !OF_THE_PRODUCT.test(wordsOf(lead))
  );
}

function isRemark(mark: Mark, around: Surroundings): boolean {
  if (describesOther(mark, around)) return true;
  // "A 1080p webcam".
  if (isOf(mark, 'resolution') && around.tail[0]?.is === 'rival') return true;
  if (ASKS.test(wordsOf(around.lead))) return false;
  // A word that was understood, as in "won't kill my back", blames nothing.
  const strange = wordsOf([...around.lead, ...around.tail].filter(isUnknown));
  if (isOf(mark, 'price')) return EXPENSE.test(strange) && !/\b(?:after|left)\b/.test(wordsOf(around.tail));
  return BLAME.test(strange) || isCommentedOn(around) || measuresOther(mark, around);
}

/** `words` are all the marks as they were first found. */
export function doubtRemarks(marks: readonly Mark[], words: readonly Mark[]): void {
  const isInStory = (mark: Mark): boolean => {
    const { lead } = surroundings(mark, words);
    return isPlain(mark) && !isNamed(mark) && lead.some(isUnknown) && !ASKS.test(wordsOf(lead));
  };
  // What is said of a use, even "Photoshop is a pain", still tells that it is done.
  marks.forEach((mark, at) => {
    if (!['number', 'level', 'part', 'quality'].includes(mark.is) || !isPlain(mark)) return;
    if (isRemark(mark, surroundings(mark, words)) || isScoffedAt(marks.slice(at + 1))) mark.cues.add('doubt');
  });

  // An amount among unknown words gives way to one that is plainly asked for.
  const amounts = marks.filter((mark) => mark.is === 'number').filter(({ cues }) => !cues.has('doubt'));
  const told = amounts.filter(isInStory);
  const asked = amounts.filter((mark) => !told.includes(mark) && !mark.cues.has('hedge'));
  for (const { attribute, cues } of told)
    if (asked.some((other) => other.attribute === attribute)) cues.add('doubt');
}
