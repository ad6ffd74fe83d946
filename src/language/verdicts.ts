// A verdict that stands apart from the name that it is about: "had two Acers, never again".
import { FLAT_REFUSALS } from './english/cues';
import { isCue, type Mark, seek } from './meaning';

const IS_FLAT = new RegExp(`^${FLAT_REFUSALS}$`);

const isBreak = ({ is }: Mark): boolean => is === 'break';

const ASKS_AGAIN =
  /\b(?:(?:want|like|get|buy|have|take) (?:another|the same)(?: one| again| brand)?|same again|(?:stay|stick)(?:ing)? with (?:them|it|that|the brand))(?= [,.;!]|$| but| please)/;

/** `said` has the names that `marks`, its equal in length, has set aside as owned. */
export function applyVerdicts(marks: readonly Mark[], said: readonly Mark[]): Mark[] {
  const judged = [...marks];
  said.forEach((verdict, at) => {
    if (!IS_FLAT.test(verdict.text) || !said.slice(at + 1, at + 2).every(isBreak)) return;
    const end = seek(said, at, -1, isBreak) + 1;
    const clause = said.slice(seek(said, end, -1, (mark) => !isBreak(mark)) + 1, end);
    const [name, ...others] = clause.filter((mark) => mark.is === 'level');
    // Of two names, either may be the one to blame.
    if (end === at || !name || others.length > 0) return;
    judged[said.indexOf(name)] = {
      ...name,
      cues: new Set(['not']),
      tokens: [...name.tokens, ...verdict.tokens],
    };
    judged[at] = { ...verdict, is: 'filler' };
  });
  // "I love my ThinkPad and want another."
  const [name, ...others] = said.filter((mark) => mark.is === 'level' && mark.attribute === 'brand');
  if (name && others.length === 0) {
    const rest = said.slice(said.indexOf(name));
    const isRefused = rest.some((mark) => isCue(mark, 'not', 'unneeded'));
    if (!isRefused && ASKS_AGAIN.test(rest.map(({ text }) => text).join(' ')))
      judged[said.indexOf(name)] = { ...name, cues: new Set(['affirmed']) };
  }
  return judged;
}
