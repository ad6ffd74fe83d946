// Requests that are laid out as a form: numbered questions with short answers, and lists under headings.
import { anyOf, type Cue, type Facing, type Phrase } from '../phrases/phrase';

/** The bracket of "2)" closes nothing, unlike that of "(RAM 16)". */
const ITEM_NUMBER = '\\d\\d? (?<!\\([^)]{0,200})\\)|(?<=^|; )\\d\\d? \\.(?= [a-z])';
const ENDS = `(?= [,.;!]|$| (?:${ITEM_NUMBER}))`;
const NO = 'no(?:_thanks|_way)? nope nah never none';

const phrase = (cue: Cue, faces: Facing, pattern: string): Phrase => [pattern, { is: 'cue', cue, faces }];
/** An answer takes in the sign before it, which would otherwise part it from its question. */
const answer = (name: Cue, words: string): Phrase => phrase(name, 'previous', `[?:] ${anyOf(words)}${ENDS}`);
const heading = (name: Cue, words: string): Phrase =>
  phrase(name, 'list', `(?<=^|[,.;!?] )${anyOf(words)} :`);

const blank = (written: string): string => ' '.repeat(written.length);

/** A text of the same length without the layout that parts answers from their questions, and lists from their headings. */
export function withoutLayout(text: string): string {
  return text
    .replace(/\*\*|(?<=^|\n|[.?!] )(?:q|a|ans|answer|question)\d{0,2}:/gi, blank)
    .replace(/(?<=\? )(?:list|if indifferent|please (?:list|specify))\b[^.?\n]{0,80}\./gi, blank)
    .replace(/(?<=:) ?(?:\r?\n ?[-*•][^\n]*)+/g, (list) =>
      list.replace(/\n ?[-*•]/, blank).replaceAll('\n', ','),
    )
    .replace(/ \/(?= [a-z ]{2,20}:)/gi, ' ;')
    .replace(/\?\s+(?:[->•] )?/g, (gap) => `?${blank(gap.slice(1))}`);
}

export const FORMS: Phrase[] = [
  [ITEM_NUMBER, { is: 'break', strength: 'stop' }],
  [`[?:] ${anyOf('yes yeah yep yup sure absolutely definitely')}`, { is: 'filler' }],
  phrase('unneeded', 'previous', `(?<=you (?:need|require) [^?.;]{1,60})\\? ${anyOf(NO)}${ENDS}`),
  answer('not', NO),
  answer(
    'unneeded',
    'not_(?:really|very|much|at_all|needed|necessary|required|(?:very_|that_)?important|fussed|bothered) (?:dont|do_not)_(?:care|mind) (?:doesnt|does_not)_matter no_preference any either n_/_a rarely',
  ),
  answer('matters', '(?:very|extremely)(?:_important)? important crucial'),
  answer('hedge', 'maybe ideally preferably preferred if_possible would_be_nice nice_to_have'),
  heading('must', 'musts? must_haves? non_?negotiables? essentials?'),
  heading('hedge', 'nice_to_haves? would_be_nice bonus(?:_points)? wish_?list optional preferred ideally'),
  heading('not', '(?:brands?_)?(?:avoid|excluded?) (?:dont|do_not)_want no_gos? not_wanted'),
  phrase(
    'not',
    'list',
    `(?<!(?:prefer|like|want) (?:\\w+ )?or (?:\\w+ ){0,3})${anyOf(`
      (?:to_|you_)(?:avoid|exclude) (?:you_)?dislikes? you_(?:hate|dont_(?:like|want))`)} [?:]`,
  ),
  heading('unneeded', '(?:dont|do_not)_(?:care(?:_about)?|need) not_(?:needed|important) unimportant'),
  heading('matters', 'priorit(?:y|ies) (?:most_)?important'),
  // These may be what it must have, or what it must not.
  heading('doubt', 'deal_?breakers?'),
];
