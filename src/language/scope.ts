// Gives each cue to the subjects that it is about. Where that is unclear, they are marked as doubtful.
import { answerChoice } from './choices';
import { castDoubt, doubtChoicesBefore, doubtCorrected } from './doubts';
import { areAlike, type Cue, type CueMark, isCue, isSubject, type Mark, seek, touches } from './meaning';

const BOUNDS: Cue[] = ['atMost', 'under', 'atLeast', 'over', 'about'];
/** The cues that hold for a whole list: "no HP or Dell", "weight and battery don't matter". */
const SPREADING: Cue[] = ['not', 'unneeded', 'tolerated', 'must', 'hedge', 'matters', 'fallback', 'doubt'];
const REVERSING: Cue[] = ['not', 'unneeded'];

const isBetween = (mark: Mark): boolean => mark.is === 'cue' || (mark.is === 'link' && mark.link === 'with');
const isWordy = (mark: Mark): boolean =>
  mark.is === 'quality' || mark.is === 'purpose' || mark.is === 'trait';

function targetOf(
  marks: readonly Mark[],
  at: number,
  isCapped: (mark: Mark) => boolean,
): [at: number, way: 1 | -1] {
  const { faces, cue } = marks[at] as CueMark;
  // What is put up with may come after other words: "don't mind a scuffed used one", "don't care if it's ugly or heavy".
  const isPassed = ({ is, text }: Mark): boolean => is === 'unknown' || is === 'trait' || text === 'or';
  const passes = cue === 'tolerated' || (cue === 'unneeded' && marks[at]!.text.endsWith('care'));
  const next = seek(marks, at, 1, (mark) => isBetween(mark) || (passes && isPassed(mark)));
  const previous = seek(marks, at, -1, faces === 'previous' ? isBetween : (mark) => mark.is === 'cue');
  const [before, after] = [marks[previous], marks[next]];
  let facesNext = faces === 'next';
  if (faces === 'either' && BOUNDS.includes(cue)) {
    // In "14 inch max 16 GB", a cap suits the second less than the first.
    const suits = (after?.is === 'number' || after?.is === 'part') && isCapped(after) === (cue === 'atMost');
    const isOpen =
      (before?.is === 'number' || before?.is === 'part') && !BOUNDS.some((bound) => before.cues.has(bound));
    // In "14 inch max 2 kg max", the second has a cap of its own.
    const isTaken = isCue(marks[next + 1], cue) && !isSubject(marks[next + 2]);
    facesNext = isOpen ? suits && !isTaken && marks[at + 1]?.is !== 'link' : isSubject(after);
  } else if (faces === 'either')
    facesNext =
      !isSubject(before) ||
      (isSubject(after) && marks[at + 1]?.is !== 'link' && !/matter/.test(marks[at]!.text));
  return facesNext ? [next, 1] : [previous, -1];
}

/** The next item of a list that goes on from a mark without a comma. */
function nextItem(marks: readonly Mark[], at: number, way: 1 | -1, cue: Cue): number | undefined {
  const [item, joint] = [marks[at]!, marks[at + way]];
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

function spreadUnderHeading(marks: readonly Mark[], at: number): void {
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
    if (place < end) item.cues.add(cue);
    else if (item.is !== 'number') item.cues.add('doubt');
  });
  items[0]?.tokens.push(...tokens);
}

/** `isCapped` says whether shoppers usually put an upper bound on a mark's attribute. */
export function attachCues(marks: Mark[], isCapped: (mark: Mark) => boolean): void {
  marks.forEach((mark, at) => {
    if (mark.is !== 'cue') return;
    // "Size doesn't matter, nor does weight" repeats the last stance.
    if (mark.cue === 'likewise')
      mark.cue =
        marks.slice(0, at).findLast((one): one is CueMark => isCue(one, ...SPREADING))?.cue ?? 'doubt';
    if (mark.cue === 'corrected') return doubtCorrected(marks, at);
    if (mark.faces === 'list') return spreadUnderHeading(marks, at);
    if (answerChoice(marks, at)) return;
    const { cue } = mark;
    const [first, way] = targetOf(marks, at, isCapped);
    // "The XPS is lovely but too dear" does not ask for one.
    if (cue === 'tooMuch' && marks[at - 1]?.text === 'but') doubtChoicesBefore(marks, at - 1);
    if (/^v(?:s|ersus)$/.test(mark.text))
      doubtChoicesBefore(
        marks,
        seek(marks, at, 1, (other) => other.is !== 'break'),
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
      const { cues } = marks[(last = item)]!;
      // Two negations seldom add up to a plain yes, though "won't buy one without" and "no touch is a dealbreaker" do.
      const isSecond = cue === 'not' && cues.has('not') && !cues.has('judged') && item === first;
      if (isSecond && /^without$|breaker$/.test(mark.text)) cues.delete('not');
      else cues.add(isSecond && way === 1 ? 'doubt' : cue);
    }
    if (REVERSING.includes(cue) && marks[last]!.cues.has(cue)) spreadOverCommas(marks, last, way, mark);
  });
}
