import { WANTING } from '../english/everyday';
import { type Figure, isCue, type Mark, recast, seek } from '../phrases/phrase';

const WANTS = new RegExp(`^${WANTING}\\b`);
const NEXT_ONE = /^(?:this time|next (?:time|one|laptop|machine))/;
const POSSESSIVE = /^(?:my|his|their|our)$/;
const PRICED = /\b(?:paid|spent|costs?|bought|sold|for|was|worth|make|earn|save)\b/;
const DEVICES = /^(?:laptop|notebook|pc|computer|machine|desktop|rig|one|brick|beast|box|setup)/;
const ELSEWHERE =
  /desktop|console|rig\b|tower|\bpc|xbox|playstation|ps\d|deck|ipad|used to|^my \w+ (?:has|uses|owns)/;

function isMoney(mark: Mark): boolean {
  if (mark.is !== 'amount') return false;
  const isSum = ({ unit, readings, multiple }: Figure): boolean =>
    !unit && (readings.at(-1)! * multiple) % 100 === 0;
  return mark.currency !== undefined || mark.figures.every(isSum);
}

/** "I have $800" and "I have 800 to spend" tell of a budget. */
function tellsOfBudget(rest: readonly Mark[]): boolean {
  const [first, second] = rest.filter(({ is }) => is !== 'filler' && is !== 'cue');
  const isPrice = (mark: Mark | undefined): boolean =>
    (mark?.is === 'topic' || mark?.is === 'quality') && mark.attributes.includes('price');
  return (
    first !== undefined && (isMoney(first) || isPrice(first) || (first.is === 'amount' && isPrice(second)))
  );
}

function hasToSpend(marks: readonly Mark[], at: number): boolean {
  return /have|got|using/.test(marks[at]!.text) && tellsOfBudget(marks.slice(at + 1));
}

/** "My Dell", "my 2015 MacBook" and "my 8 GB laptop", but not "my 2 kg limit". */
function namesOwn(rest: readonly Mark[]): boolean {
  const [first, second] = rest.slice(seek(rest, -1, 1, ({ is }) => is === 'quality' || is === 'trait'));
  if (first?.is === 'level' || first?.is === 'part') return true;
  if (/^(?:first|next|new|ideal|dream|preferred)$/.test(first?.text ?? '')) return false;
  if (second?.is === 'level') return first?.is === 'amount' || first?.is === 'unknown';
  const isAsked = second?.is === 'cue' || /^(?:require|need|target)/.test(second?.text ?? '');
  return first?.is === 'amount' && first.figures[0]!.unit !== undefined && !isAsked;
}

/** A mishap tells of the words before it too: "15 inch Dell just died". */
function leadsToMishap(rest: readonly Mark[]): boolean {
  const end = rest.find(
    (mark) => mark.is === 'break' || mark.is === 'link' || mark.is === 'cue' || WANTS.test(mark.text),
  );
  return end?.is === 'cue' && end.cue === 'owned' && end.faces === 'previous';
}

function startsAccount(marks: readonly Mark[], at: number): boolean {
  const [mark, rest] = [marks[at]!, marks.slice(at + 1)];
  if (mark.is === 'cue') return mark.cue === 'owned' && !hasToSpend(marks, at);
  return (POSSESSIVE.test(mark.text) && namesOwn(rest)) || (mark.is !== 'break' && leadsToMishap(rest));
}

function turnsToWishes(marks: readonly Mark[], at: number): boolean {
  const joint = marks[seek(marks, at, -1, ({ is }) => is === 'filler')];
  return joint?.text === 'and' && /^(?:cant|cannot|wont|dont|must|never|no|nothing)\b/.test(marks[at]!.text);
}

/** What the old one is used for is what the new one is for, unless another machine does it or it describes one. */
function isStillDone(marks: readonly Mark[], at: number): boolean {
  if (marks[at]!.is !== 'purpose' || DEVICES.test(marks[at + 1]?.text ?? '')) return false;
  const clause = marks.slice(seek(marks, at, -1, ({ is }) => is !== 'break') + 1, at);
  return clause.every((mark) => !ELSEWHERE.test(mark.text) && !isCue(mark, 'not'));
}

/** A sum in an account is the budget, unless it is what something cost: "it was stolen and I got $900 back". */
function isToSpend(marks: readonly Mark[], at: number): boolean {
  const mark = marks[at]!;
  if (mark.is !== 'amount' || !mark.currency) return false;
  const from = seek(marks, at, -1, ({ is, text }) => is !== 'break' && text !== 'and') + 1;
  const isProduct = ({ is, text }: Mark): boolean => is === 'level' || DEVICES.test(text);
  return (
    !marks.slice(from, at + 3).some(isProduct) && !marks.slice(from, at).some(({ text }) => PRICED.test(text))
  );
}

/** Sets aside what the shopper has, or had: "my old laptop has 8 GB, an i5 and a small screen". */
export function setAsideOwned(marks: readonly Mark[]): Mark[] {
  let isOwned = false;
  let listsSpecs = false;
  let namesProduct = false;
  let isCompared = false;
  return marks.map((mark, at) => {
    if (!isOwned && startsAccount(marks, at))
      [isOwned, listsSpecs, namesProduct, isCompared] = [
        true,
        false,
        !/(?:have|got)$/.test(mark.text),
        isCue(marks[at - 1], 'than'),
      ];
    // "Lighter than my old one, with a better battery" returns to the new one.
    else if (isCompared && mark.is === 'link') isOwned = false;
    else if (mark.is === 'break') isOwned &&= mark.strength === 'comma' && listsSpecs;
    else if (
      WANTS.test(mark.text) ||
      NEXT_ONE.test(mark.text) ||
      (mark.text === 'to' && ['level', 'amount', 'part'].includes(marks[at + 1]?.is ?? ''))
    )
      isOwned = false;
    // Nobody describes what they have with a bound or an exclusion at the head of a clause.
    else if (marks[at - 1]?.is === 'break' && (mark.is === 'cue' || hasToSpend(marks, at))) isOwned = false;
    // Nor with "and can't ...", or "and it must ...".
    else if (isOwned && turnsToWishes(marks, at)) isOwned = false;
    // "I have a new job and 900 to spend" is about no product.
    else if (mark.text === 'and' && !namesProduct) isOwned = false;
    listsSpecs ||= mark.is === 'amount' || mark.is === 'part';
    namesProduct ||= listsSpecs || mark.is === 'level' || DEVICES.test(mark.text);
    const isAside =
      isOwned &&
      mark.is !== 'break' &&
      mark.is !== 'link' &&
      !isStillDone(marks, at) &&
      !isToSpend(marks, at);
    return isAside
      ? recast(mark, { is: mark.is === 'filler' && mark.text !== 'my' ? 'filler' : 'trait' })
      : mark;
  });
}
