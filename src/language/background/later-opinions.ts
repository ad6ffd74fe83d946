// A verdict that stands apart from the name that it is about: "had two Acers, never again".
import { FLAT_REFUSALS } from '../english/refusals';
import { anyOf, type Cue, isCue, type Mark, sentenceEdge } from '../phrases/phrase';

const IT = '(?:it|them|one|those|these|that(?:_brand)?|the_brand|another(?:_one)?)';
const ends = (words: string): RegExp =>
  new RegExp(`^(?:${anyOf(words)})(?: again| ever again| anymore| please)?(?= [,.;!)]|$| but| so)`);

const REFUSES =
  ends(`${FLAT_REFUSALS} (?:hated?|loathed?|regret(?:ted)?|avoid(?:ing)?|not|cant_stand|cant_get_on_with|done_with|anything_but)_${IT}
  (?:dont|do_not|wont|not|never)_(?:want|like|trust|buy|buying|get|getting)_${IT} (?:big|huge)_mistake not_for_(?:me|us) (?:it|they)_(?:wasnt|werent|isnt|arent)_for_me (?:neither|none)_of_${IT} (?:no_more|steer(?:ing)?_clear)_of_${IT}`);
const ASKS_AGAIN = ends(
  `(?:want|like|get|buy|have|take)_(?:another|the_same)(?:_one|_brand)? same_again (?:that|the_same)_again (?:stay|stick)(?:ing)?_with_${IT}`,
);
const IS_PLURAL = /\b(?:them|those|these)\b/;

const isName = (mark: Mark): boolean => mark.is === 'level' && ['brand', 'os'].includes(mark.attribute);
const isJudged = (mark: Mark): boolean => mark.is === 'level' || (mark.is === 'part' && !!mark.family);

/** The names that a verdict is about: those of its own sentence, or of the one before if it is all that its own says. */
function namesBefore(said: readonly Mark[], at: number): Mark[] {
  const start = sentenceEdge(said, at, -1);
  const own = said.slice(start + 1, at);
  if (own.some(isJudged)) return own.filter(isJudged);
  if (own.some(({ is }) => !['filler', 'cue', 'break', 'link'].includes(is))) return [];
  return said.slice(sentenceEdge(said, start, -1) + 1, Math.max(start, 0)).filter(isName);
}

/** `said` has the names that `marks`, its equal in length, has set aside as owned. */
export function applyVerdicts(marks: readonly Mark[], said: readonly Mark[]): Mark[] {
  const judged = [...marks];
  const words = said.map(({ text }) => text);
  said.forEach((mark, at) => {
    const rest = words.slice(at, at + 8).join(' ');
    const refusal = REFUSES.exec(rest);
    const verdict = refusal ?? ASKS_AGAIN.exec(rest);
    // "A Dell or I won't buy it" refuses the rest.
    const isReversed = (one: Mark): boolean => (refusal ? one.text === 'or' : isCue(one, 'not', 'unneeded'));
    if (!verdict || said.slice(Math.max(0, at - 2), at).some(isReversed)) return;
    // What was just asked for is not what a refusal is about.
    const isAskedFor = (name: Mark): boolean =>
      said
        .slice(Math.max(0, said.indexOf(name) - 2), said.indexOf(name))
        .some(({ text }) => /^(?:want|need)s?$/.test(text));
    const names = namesBefore(said, at).filter((name) => !isAskedFor(name));
    // Of two names, either may be the one that is meant.
    if (names.length === 0 || (names.length > 1 && !(IS_PLURAL.test(verdict[0]) && names.every(isName))))
      return;
    const last = mark.tokens[0]!.at + verdict[0].split(' ').length;
    const own = said.filter(({ tokens }, place) => place >= at && tokens[0]!.at < last);
    for (const name of names) {
      const cues = new Set<Cue>(refusal ? ['judged', 'not'] : ['judged']);
      judged[said.indexOf(name)] = {
        ...name,
        cues,
        tokens: [...name.tokens, ...own.flatMap(({ tokens }) => tokens)],
      };
    }
    for (const part of own) judged[said.indexOf(part)] = { ...part, is: 'filler' };
  });
  return judged;
}
