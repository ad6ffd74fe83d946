// A brand or a system beside a word that is not known may be blamed rather than wanted: "HP overheats", "React framework".
import { anyOf, areAlike, isCue, type Mark, seek, touches } from '../phrases/phrase';
import { type Token, wordsOf } from '../tokens/tokens';

/** After one of these, a word is no verdict on the name before it: "a MacBook to learn on". */
const PREPOSITION = /^(?:to|on|in|at|as|from|if)$/;
/** After one of these, a name is asked for whatever came before: "the replacement should be a Dell". */
const ASKING = new RegExp(
  `\\b${anyOf(`
    (?:should|to)_be wants? needs? requires? says said lists specifies get(?:ting)? buy(?:ing)? on_an? only runs?_on
    (?:stay|stick|go)(?:ing)?_(?:with|to|on) such_as`)}\\b`,
);
const EMPLOYED = /^work(?:s|ed|ing)? (?:for|at)$/;
const MAKES_PROGRAMS = /^(?:microsoft|google)$/;
const STATING = /^(?:is|are|was|were|has|have)$/;

const isListed = (name: Mark, other: Mark): boolean =>
  areAlike(name, other) || (other.is === 'link' && other.link !== 'with');
const wordAfter = ({ tokens: [first], text }: Mark, tokens: readonly Token[]): string =>
  tokens[first!.at + text.split(' ').length]?.text ?? '';

function isDoubtedByLead(marks: readonly Mark[], at: number, tokens: readonly Token[]): boolean {
  const name = marks[at]!;
  const earlier = tokens.slice(0, name.tokens[0]!.at);
  if (EMPLOYED.test(wordsOf(earlier.slice(-2)))) return true;
  // "Hmm. Dell? Asus?" only wonders.
  if (marks[at + 1]?.text === '?' && /^[.?!]$/.test(earlier.at(-1)?.text ?? '')) return true;
  const beforeAt = seek(marks, at, -1, (other) => isListed(name, other) || other.text === 'with');
  const before = marks[beforeAt];
  if (before?.is !== 'unknown' || [at - 1, beforeAt + 1].some((place) => marks[place]!.text === 'and'))
    return false;
  // The word of "needs x86 Windows" only describes the name.
  const from = Math.max(0, before.tokens[0]!.at - Number(touches(before, name)));
  return !ASKING.test(wordsOf(earlier.slice(from)));
}

function isDoubtedByTail(marks: readonly Mark[], at: number, tokens: readonly Token[]): boolean {
  const name = marks[at]!;
  const goesOn = (other: Mark): boolean =>
    areAlike(name, other) || (isListed(name, other) && marks[marks.indexOf(other) + 1]?.is === 'level');
  const afterAt = seek(marks, at, 1, goesOn);
  const [last, after] = [marks[afterAt - 1]!, marks[afterAt]];
  const isStated = STATING.test(wordAfter(last, tokens));
  // "Macs are great, but ..." concedes.
  if (isStated && [after, marks[afterAt + 1]].some((mark) => mark?.text === 'but') && after?.is === 'break')
    return true;
  if (!after || after.is === 'break' || after.is === 'link') return false;
  if (after.is === 'purpose' && MAKES_PROGRAMS.test(last.text) && touches(last, after)) return true;
  if (after.is === 'cue') return isCue(after, 'tooMuch');
  // "Dell is slow" says something of a name, and asks for nothing.
  if (isStated) return true;
  // A model's name may follow a line's: "ThinkPad T14", "MacBook Air".
  const isLine = last.is === 'level' && (last.narrower === true || /^(?:mac|mbp)/.test(last.text));
  const isModel = isLine && /\d|^(?:air|pro|slim|plus|series|\w)$/.test(after.text);
  const isQualified = PREPOSITION.test(tokens[after.tokens[0]!.at - 1]!.text);
  return !isModel && !isQualified && ['unknown', 'thing', 'rival'].includes(after.is);
}

/** What follows a name that is only a yardstick: "ThinkPad-like keys", "the XPS 13's size". */
const MEASURED_BY =
  /^(?:air |pro |\w*\d\w* )?(?:(?:like|style|esque|level|quality|priced|sized|alternative)\b(?! \d)|(?:size|weight|build|looks)(?: [,.;]| and| but|$))/;
const COMPARED_TO =
  /\b(?:as \w+ as|(?:size|weight|price|quality|feel) of|compared (?:to|with)|on par with|rivals?|match(?:es)?)(?: an?| the| my)?$/;

function isYardstick({ tokens: [first], text }: Mark, tokens: readonly Token[]): boolean {
  const end = first!.at + text.split(' ').length;
  const [lead, tail] = [tokens.slice(Math.max(0, first!.at - 4), first!.at), tokens.slice(end, end + 3)];
  return COMPARED_TO.test(wordsOf(lead)) || MEASURED_BY.test(wordsOf(tail));
}

export function doubtNames(marks: readonly Mark[], tokens: readonly Token[]): void {
  marks.forEach((mark, at) => {
    if (mark.is !== 'level' || !['brand', 'os'].includes(mark.attribute)) return;
    if (mark.cues.has('not') || mark.cues.has('judged')) return;
    // Linux is named only by those who want it.
    if (mark.value === 'Linux' && !STATING.test(wordAfter(mark, tokens))) return;
    if (isYardstick(mark, tokens) || isDoubtedByLead(marks, at, tokens) || isDoubtedByTail(marks, at, tokens))
      mark.cues.add('doubt');
  });
}
