// Gives each cue to the subjects that it is about. Where that is unclear, they are marked as doubtful.
import type { Direction } from '../../catalog/model/types';
import type { Cue } from '../../profiles/words/word-entry';
import { columnsOf } from '../columns/counts';
import type { Lexicon } from '../phrases/lexicon';
import {
  areAlike,
  attributesOf,
  isCue,
  isSubject,
  type Phrase,
  type PhraseOf,
  seek,
  touches,
} from '../phrases/phrase';
import { answerChoice } from './choices';
import { castDoubt, doubtChoicesBefore, doubtCorrected } from './doubts';

/** The direction in which a phrase's attribute is better, if it has one. */
type BetterOf = (phrase: Phrase) => Direction | null | undefined;

const BOUNDS: Cue[] = ['atMost', 'under', 'atLeast', 'over', 'about'];
/** The cues that hold for a whole list: "no HP or Dell", "weight and battery don't matter". */
const SPREADING: Cue[] = ['not', 'unneeded', 'tolerated', 'must', 'hedge', 'matters', 'fallback', 'doubt'];
const REVERSING: Cue[] = ['not', 'unneeded'];

const isBetween = (phrase: Phrase): boolean =>
  phrase.is === 'cue' || (phrase.is === 'link' && phrase.link === 'with');
const isWordy = (phrase: Phrase): boolean =>
  phrase.is === 'quality' || phrase.is === 'useCase' || phrase.is === 'trait';

/** A refusal ends before what is plainly wanted: "not heavy and cheap", "no gaming big screen". */
function startsWish(phrases: readonly Phrase[], at: number, way: 1 | -1, betterOf: BetterOf): boolean {
  const phrase = phrases[at]!;
  if (phrase.is !== 'quality' || /^n?or$/.test(phrases[at - way]!.text)) return false;
  return (
    phrase.direction === 'better' ||
    (betterOf(phrase) ? phrase.direction === betterOf(phrase) : !phrase.general)
  );
}

function targetOf(phrases: readonly Phrase[], at: number, betterOf: BetterOf): [at: number, way: 1 | -1] {
  const { faces, cue } = phrases[at] as PhraseOf<'cue'>;
  // What is put up with may come after other words: "don't mind a scuffed used one", "don't care if it's ugly or heavy".
  const isPassed = ({ is, text }: Phrase): boolean => is === 'unknown' || is === 'trait' || text === 'or';
  const passes = cue === 'tolerated' || (cue === 'unneeded' && phrases[at]!.text.endsWith('care'));
  const next = seek(phrases, at, 1, (phrase) => isBetween(phrase) || (passes && isPassed(phrase)));
  const previous = seek(phrases, at, -1, faces === 'previous' ? isBetween : (phrase) => phrase.is === 'cue');
  const [before, after] = [phrases[previous], phrases[next]];
  let facesNext = faces === 'next';
  if (faces === 'either' && BOUNDS.includes(cue)) {
    const isAmount = (phrase: Phrase | undefined): phrase is Phrase =>
      phrase?.is === 'number' || phrase?.is === 'part';
    // A cap suits a price best, then a screen, and memory least: "14 inch max 16 GB", "32 GB minimum 14 inch".
    const fit = (phrase: Phrase): number =>
      betterOf(phrase) ? (betterOf(phrase) === (cue === 'atMost' ? 'lower' : 'higher') ? 1 : -1) : 0;
    const isOpen = isAmount(before) && !BOUNDS.some((bound) => before.cues.has(bound));
    // In "14 inch max 2 kg max", the second has a bound of its own.
    const isTaken =
      isCue(phrases[at + 1], ...BOUNDS) ||
      (isCue(phrases[next + 1], ...BOUNDS) && !isSubject(phrases[next + 2]));
    facesNext = isOpen
      ? isAmount(after) &&
        fit(after) >= 0 &&
        fit(after) > fit(before) &&
        !isTaken &&
        phrases[at + 1]?.is !== 'link'
      : isSubject(after);
  } else if (faces === 'either')
    facesNext =
      !isSubject(before) ||
      (isSubject(after) && phrases[at + 1]?.is !== 'link' && !/matter/.test(phrases[at]!.text));
  return facesNext ? [next, 1] : [previous, -1];
}

const isNoun = ({ is }: Phrase): boolean => ['trait', 'thing', 'measuredThing', 'topic'].includes(is);

/** Where an item of several words ends, if "or" follows it: "no glossy screens or Macs". */
function itemEnd(phrases: readonly Phrase[], at: number): number {
  const after = seek(phrases, at, 1, isNoun);
  return /^n?or$/.test(phrases[after]?.text ?? '') ? after - 1 : at;
}

/** The next item of a list that goes on from a phrase without a comma. */
function nextItem(phrases: readonly Phrase[], from: number, way: 1 | -1, cue: Cue): number | undefined {
  const at = way === 1 && phrases[from]!.is !== 'unknown' ? itemEnd(phrases, from) : from;
  const [item, joint] = [phrases[from]!, phrases[at + way]];
  const beyondAt = seek(phrases, at + way, way, (phrase) => joint?.text === 'or' && isCue(phrase, ...BOUNDS));
  const beyond = phrases[beyondAt];
  if (!joint || !SPREADING.includes(cue)) return undefined;
  // A word between two names, as in "away from Windows to Linux", ends the list.
  const isNext = areAlike(item, joint) && (touches(item, joint) || touches(joint, item));
  if (joint.is !== 'link') return isNext || (isWordy(item) && isWordy(joint)) ? at + way : undefined;
  if (!beyond || beyond.is === 'cue' || beyond.is === 'break' || joint.link === 'with') return undefined;
  const goesOn =
    joint.link === 'or' ? joint.text !== '/' || beyond.is === item.is : cue === 'must' && way === 1;
  const areQualities = item.is === 'quality' && beyond.is === 'quality';
  return goesOn || areQualities || areAlike(item, beyond) ? beyondAt : undefined;
}

/** "No HP, Dell or Acer" excludes all three, "no HP, Dell preferred" one, and "no HP, Dell" could be either. */
function spreadOverCommas(
  phrases: readonly Phrase[],
  from: number,
  way: 1 | -1,
  { cue, text }: PhraseOf<'cue'>,
): void {
  const items: Phrase[] = [];
  let at = from;
  let isClosed = false;
  while (/^(?:,|or|and|nor|&|\/)$/.test(phrases[at + way]?.text ?? '')) {
    at += way;
    isClosed ||= phrases[at]!.text.endsWith('or');
    const item = phrases[at + way];
    if (item?.is === 'link') continue;
    // A word that starts a new thought, as in "no HP, I want a Dell", parts the item from its comma.
    const isBare =
      item &&
      Math.abs(item.tokens[0]!.at - phrases[at]!.tokens[0]!.at) <=
        item.tokens.length + (item.is === 'topic' ? 1 : 0);
    if (!isBare || !(isSubject(item) && item.is !== 'number' && item.is !== 'part')) break;
    items.push(item);
    at += way;
  }
  if (items.length === 0 || (isSubject(phrases[at]) && phrases[at + way]?.is === 'cue')) return;
  // An answer is to its whole question: "Games, CAD or editing? No."
  const isAsked = (item: Phrase): boolean => text.startsWith('?') && item.is === phrases[from]!.is;
  const alike = items.slice(
    0,
    seek(items, -1, 1, (item) => areAlike(phrases[from]!, item) || isAsked(item)),
  );
  for (const item of alike)
    item.cues.add(alike.length > 1 || (isClosed && item.is === 'topic') ? cue : 'doubt');
  // "No gaming, Macs or Chromebooks" may be one list, but in "no gaming, Dell or HP" a new one starts.
  const others = items.slice(alike.length);
  if (isClosed && others.some((item) => !areAlike(others[0]!, item)))
    others.forEach(({ cues }) => cues.add('doubt'));
}

function spreadUnderHeading(phrases: readonly Phrase[], at: number, betterOf: BetterOf): void {
  const { cue, tokens } = phrases[at] as PhraseOf<'cue'>;
  const ends = (phrase: Phrase): boolean =>
    (phrase.is === 'break' && phrase.strength !== 'comma') ||
    (phrase.is === 'cue' && phrase.faces === 'list');
  const items = phrases
    .slice(
      at + 1,
      seek(phrases, at, 1, (phrase) => !ends(phrase)),
    )
    .filter(isSubject);
  // Refusals of mixed kinds are unclear, and "avoid: HP, under 900" goes on to another wish.
  const end = seek(items, -1, 1, (item) => cue !== 'not' || areAlike(items[0]!, item) || item === items[0]);
  items.forEach((item, place) => {
    // Among what may be refused, the bound that nobody wants is: "dealbreakers: over 2 kg".
    const isAdverse = isCue(
      phrases[phrases.indexOf(item) - 1],
      betterOf(item) === 'lower' ? 'over' : 'under',
    );
    if (isAdverse && item.is === 'number' && (cue === 'not' || cue === 'doubt')) item.cues.add('not');
    else if (place < end) item.cues.add(cue);
    else if (item.is !== 'number') item.cues.add('doubt');
  });
  items[0]?.tokens.push(...tokens);
}

export function attachCues(phrases: Phrase[], lexicon: Lexicon): void {
  const betterOf: BetterOf = (phrase) =>
    columnsOf(lexicon.catalog, attributesOf(phrase))[0]?.attribute.better;
  phrases.forEach((phrase, at) => {
    if (phrase.is !== 'cue') return;
    // "Size doesn't matter, nor does weight" repeats the last stance.
    if (phrase.cue === 'likewise')
      phrase.cue =
        phrases.slice(0, at).findLast((one): one is PhraseOf<'cue'> => isCue(one, ...SPREADING))?.cue ??
        'doubt';
    if (phrase.cue === 'corrected') return doubtCorrected(phrases, at, lexicon);
    if (phrase.faces === 'list') return spreadUnderHeading(phrases, at, betterOf);
    if (answerChoice(phrases, at, lexicon)) return;
    const { cue } = phrase;
    const [first, way] = targetOf(phrases, at, betterOf);
    // "The XPS is lovely but too dear" does not ask for one.
    if (cue === 'tooMuch' && phrases[at - 1]?.text === 'but') doubtChoicesBefore(phrases, at - 1);
    if (/^v(?:s|ersus)$/.test(phrase.text))
      doubtChoicesBefore(
        phrases,
        seek(phrases, at, 1, (other) => other.is !== 'break' && other.text !== 'for'),
      );
    if (
      REVERSING.includes(cue) &&
      (!isSubject(phrases[first]) || (cue === 'not' && phrases[first].is === 'topic'))
    )
      castDoubt(phrases, at, first);
    if (!phrases[first] || phrases[first].is === 'break' || phrases[first].is === 'link') return;
    phrases[first].tokens.push(...phrase.tokens);
    let last = first;
    for (let item: number | undefined = first; item !== undefined; item = nextItem(phrases, item, way, cue)) {
      if (cue === 'not' && item !== first && startsWish(phrases, item, way, betterOf)) break;
      const { cues } = phrases[(last = item)]!;
      // Two negations seldom add up to a plain yes, though "no touch is a dealbreaker" does.
      const isSecond = cue === 'not' && cues.has('not') && !cues.has('judged') && item === first;
      if (isSecond && phrase.text.endsWith('breaker')) cues.delete('not');
      else cues.add(isSecond && way === 1 ? 'doubt' : cue);
    }
    if (REVERSING.includes(cue) && phrases[last]!.cues.has(cue)) spreadOverCommas(phrases, last, way, phrase);
  });
}
