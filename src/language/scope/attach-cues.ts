// Gives each cue to the subjects that it is about. Where that is unclear, they are marked as doubtful.
import type { Direction } from '../../catalog/model/types';
import { answerChoice } from './choices';
import { castDoubt, doubtChoicesBefore, doubtCorrected } from './doubts';
import {
  areAlike,
  type Cue,
  type CueMark,
  isCue,
  isSubject,
  type Mark,
  seek,
  touches,
} from '../phrases/phrase';

/** The direction in which a mark's attribute is better, if it has one. */
type BetterOf = (mark: Mark) => Direction | null | undefined;

const BOUNDS: Cue[] = ['atMost', 'under', 'atLeast', 'over', 'about'];
/** The cues that hold for a whole list: "no HP or Dell", "weight and battery don't matter". */
const SPREADING: Cue[] = ['not', 'unneeded', 'tolerated', 'must', 'hedge', 'matters', 'fallback', 'doubt'];
const REVERSING: Cue[] = ['not', 'unneeded'];

const isBetween = (mark: Mark): boolean => mark.is === 'cue' || (mark.is === 'link' && mark.link === 'with');
const isWordy = (mark: Mark): boolean =>
  mark.is === 'quality' || mark.is === 'purpose' || mark.is === 'trait';

/** A refusal ends before what is plainly wanted: "not heavy and cheap", "no gaming big screen". */
function startsWish(marks: readonly Mark[], at: number, way: 1 | -1, betterOf: BetterOf): boolean {
  const mark = marks[at]!;
  if (mark.is !== 'quality' || /^n?or$/.test(marks[at - way]!.text)) return false;
  return mark.direction === 'better' || (betterOf(mark) ? mark.direction === betterOf(mark) : !mark.general);
}

function targetOf(marks: readonly Mark[], at: number, betterOf: BetterOf): [at: number, way: 1 | -1] {
  const { faces, cue } = marks[at] as CueMark;
  // What is put up with may come after other words: "don't mind a scuffed used one", "don't care if it's ugly or heavy".
  const isPassed = ({ is, text }: Mark): boolean => is === 'unknown' || is === 'trait' || text === 'or';
  const passes = cue === 'tolerated' || (cue === 'unneeded' && marks[at]!.text.endsWith('care'));
  const next = seek(marks, at, 1, (mark) => isBetween(mark) || (passes && isPassed(mark)));
  const previous = seek(marks, at, -1, faces === 'previous' ? isBetween : (mark) => mark.is === 'cue');
  const [before, after] = [marks[previous], marks[next]];
  let facesNext = faces === 'next';
  if (faces === 'either' && BOUNDS.includes(cue)) {
    const isAmount = (mark: Mark | undefined): mark is Mark => mark?.is === 'number' || mark?.is === 'part';
    // A cap suits a price best, then a screen, and memory least: "14 inch max 16 GB", "32 GB minimum 14 inch".
    const fit = (mark: Mark): number =>
      betterOf(mark) ? (betterOf(mark) === (cue === 'atMost' ? 'lower' : 'higher') ? 1 : -1) : 0;
    const isOpen = isAmount(before) && !BOUNDS.some((bound) => before.cues.has(bound));
    // In "14 inch max 2 kg max", the second has a bound of its own.
    const isTaken =
      isCue(marks[at + 1], ...BOUNDS) || (isCue(marks[next + 1], ...BOUNDS) && !isSubject(marks[next + 2]));
    facesNext = isOpen
      ? isAmount(after) &&
        fit(after) >= 0 &&
        fit(after) > fit(before) &&
        !isTaken &&
        marks[at + 1]?.is !== 'link'
      : isSubject(after);
  } else if (faces === 'either')
    facesNext =
      !isSubject(before) ||
      (isSubject(after) && marks[at + 1]?.is !== 'link' && !/matter/.test(marks[at]!.text));
  return facesNext ? [next, 1] : [previous, -1];
}

const isNoun = ({ is }: Mark): boolean => ['trait', 'thing', 'rival', 'topic'].includes(is);

/** Where an item of several words ends, if "or" follows it: "no glossy screens or Macs". */
function itemEnd(marks: readonly Mark[], at: number): number {
  const after = seek(marks, at, 1, isNoun);
  return /^n?or$/.test(marks[after]?.text ?? '') ? after - 1 : at;
}

/** The next item of a list that goes on from a mark without a comma. */
function nextItem(marks: readonly Mark[], from: number, way: 1 | -1, cue: Cue): number | undefined {
  const at = way === 1 && marks[from]!.is !== 'unknown' ? itemEnd(marks, from) : from;
  const [item, joint] = [marks[from]!, marks[at + way]];
  const beyondAt = seek(marks, at + way, way, (mark) => joint?.text === 'or' && isCue(mark, ...BOUNDS));
  const beyond = marks[beyondAt];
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
function spreadOverCommas(marks: readonly Mark[], from: number, way: 1 | -1, { cue, text }: CueMark): void {
  const items: Mark[] = [];
  let at = from;
  let isClosed = false;
  while (/^(?:,|or|and|nor|&|\/)$/.test(marks[at + way]?.text ?? '')) {
    at += way;
    isClosed ||= marks[at]!.text.endsWith('or');
    const item = marks[at + way];
    if (item?.is === 'link') continue;
    // A word that starts a new thought, as in "no HP, I want a Dell", parts the item from its comma.
    const isBare =
      item &&
      Math.abs(item.tokens[0]!.at - marks[at]!.tokens[0]!.at) <=
        item.tokens.length + (item.is === 'topic' ? 1 : 0);
    if (!isBare || !(isSubject(item) && item.is !== 'number' && item.is !== 'part')) break;
    items.push(item);
    at += way;
  }
  if (items.length === 0 || (isSubject(marks[at]) && marks[at + way]?.is === 'cue')) return;
  // An answer is to its whole question: "Games, CAD or editing? No."
  const isAsked = (item: Mark): boolean => text.startsWith('?') && item.is === marks[from]!.is;
  const alike = items.slice(
    0,
    seek(items, -1, 1, (item) => areAlike(marks[from]!, item) || isAsked(item)),
  );
  for (const item of alike)
    item.cues.add(alike.length > 1 || (isClosed && item.is === 'topic') ? cue : 'doubt');
  // "No gaming, Macs or Chromebooks" may be one list, but in "no gaming, Dell or HP" a new one starts.
  const others = items.slice(alike.length);
  if (isClosed && others.some((item) => !areAlike(others[0]!, item)))
    others.forEach(({ cues }) => cues.add('doubt'));
}

function spreadUnderHeading(marks: readonly Mark[], at: number, betterOf: BetterOf): void {
  const { cue, tokens } = marks[at] as CueMark;
  const ends = (mark: Mark): boolean =>
    (mark.is === 'break' && mark.strength !== 'comma') || (mark.is === 'cue' && mark.faces === 'list');
  const items = marks
    .slice(
      at + 1,
      seek(marks, at, 1, (mark) => !ends(mark)),
    )
    .filter(isSubject);
  // Refusals of mixed kinds are unclear, and "avoid: HP, under 900" goes on to another wish.
  const end = seek(items, -1, 1, (item) => cue !== 'not' || areAlike(items[0]!, item) || item === items[0]);
  items.forEach((item, place) => {
    // Among what may be refused, the bound that nobody wants is: "dealbreakers: over 2 kg".
    const isAdverse = isCue(marks[marks.indexOf(item) - 1], betterOf(item) === 'lower' ? 'over' : 'under');
    if (isAdverse && item.is === 'number' && (cue === 'not' || cue === 'doubt')) item.cues.add('not');
    else if (place < end) item.cues.add(cue);
    else if (item.is !== 'number') item.cues.add('doubt');
  });
  items[0]?.tokens.push(...tokens);
}

export function attachCues(marks: Mark[], betterOf: BetterOf): void {
  marks.forEach((mark, at) => {
    if (mark.is !== 'cue') return;
    // "Size doesn't matter, nor does weight" repeats the last stance.
    if (mark.cue === 'likewise')
      mark.cue =
        marks.slice(0, at).findLast((one): one is CueMark => isCue(one, ...SPREADING))?.cue ?? 'doubt';
    if (mark.cue === 'corrected') return doubtCorrected(marks, at);
    if (mark.faces === 'list') return spreadUnderHeading(marks, at, betterOf);
    if (answerChoice(marks, at)) return;
    const { cue } = mark;
    const [first, way] = targetOf(marks, at, betterOf);
    // "The XPS is lovely but too dear" does not ask for one.
    if (cue === 'tooMuch' && marks[at - 1]?.text === 'but') doubtChoicesBefore(marks, at - 1);
    if (/^v(?:s|ersus)$/.test(mark.text))
      doubtChoicesBefore(
        marks,
        seek(marks, at, 1, (other) => other.is !== 'break' && other.text !== 'for'),
      );
    if (
      REVERSING.includes(cue) &&
      (!isSubject(marks[first]) || (cue === 'not' && marks[first].is === 'topic'))
    )
      castDoubt(marks, at, first);
    if (!marks[first] || marks[first].is === 'break' || marks[first].is === 'link') return;
    marks[first].tokens.push(...mark.tokens);
    let last = first;
    for (let item: number | undefined = first; item !== undefined; item = nextItem(marks, item, way, cue)) {
      if (cue === 'not' && item !== first && startsWish(marks, item, way, betterOf)) break;
      const { cues } = marks[(last = item)]!;
      // Two negations seldom add up to a plain yes, though "no touch is a dealbreaker" does.
      const isSecond = cue === 'not' && cues.has('not') && !cues.has('judged') && item === first;
      if (isSecond && mark.text.endsWith('breaker')) cues.delete('not');
      else cues.add(isSecond && way === 1 ? 'doubt' : cue);
    }
    if (REVERSING.includes(cue) && marks[last]!.cues.has(cue)) spreadOverCommas(marks, last, way, mark);
  });
}
