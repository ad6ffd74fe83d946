// Requests that are laid out as a form: numbered questions with short answers, and lists under headings.
import { cue, type WordEntry } from '../../profiles/words/word-entry';
import {
  ANY_WORD,
  CLAUSE_END,
  inOrder,
  LETTER,
  optional,
  signs,
  TEXT_START,
  type WordList,
} from '../../profiles/words/word-list';

const ITEM_NUMBER = [
  // "2)", unless the bracket closes one that is open, as in "(RAM 16)".
  { words: /\d\d? \)/, notAfter: /\([^)]{0,199}/ },
  // "2. Weight".
  { words: /\d\d? \./, after: [TEXT_START, ';'], before: LETTER },
];
const ANSWER_END = [CLAUSE_END, ITEM_NUMBER];
const NO = 'no, no thanks, no way, nope, nah, never, none';

/** An answer takes in the sign before it, which would otherwise part it from its question. */
const answer = (words: WordList): WordList => ({ words: inOrder(signs('?:'), words), before: ANSWER_END });
const heading = (words: WordList): WordList => ({
  words: inOrder(words, ':'),
  after: [TEXT_START, signs(',.;!?')],
});

export const FORMS: WordEntry[] = [
  { means: { is: 'break', strength: 'stop' }, words: ITEM_NUMBER },
  {
    means: { is: 'filler' },
    words: inOrder(signs('?:'), 'yes, yeah, yep, yup, sure, absolutely, definitely'),
  },
  // "Do you need a touchscreen? No."
  {
    means: cue('unneeded', 'previous'),
    words: { words: inOrder('?', NO), after: /you (need|require) [^?.;]{1,59}/, before: ANSWER_END },
  },
  { means: cue('not', 'previous'), words: answer(NO) },
  {
    means: cue('unneeded', 'previous'),
    words: answer([
      `don't care, don't mind, do not care, do not mind, doesn't matter, does not matter, no preference,
       any, either, n/a, rarely`,
      inOrder(
        'not',
        `really, very, much, at all, needed, necessary, required, important, very important,
         that important, fussed, bothered`,
      ),
    ]),
  },
  {
    means: cue('matters', 'previous'),
    words: answer('very, very important, extremely, extremely important, important, crucial'),
  },
  {
    means: cue('hedge', 'previous'),
    words: answer('maybe, ideally, preferably, preferred, if possible, would be nice, nice to have'),
  },
  {
    means: cue('must', 'list'),
    words: heading(`must, musts, must have, must haves, nonnegotiable, nonnegotiables, non negotiable,
      non negotiables, essential, essentials`),
  },
  {
    means: cue('hedge', 'list'),
    words: heading(`nice to have, nice to haves, would be nice, bonus, bonus points, wishlist, wish list,
      optional, preferred, ideally`),
  },
  {
    means: cue('not', 'list'),
    words: [
      heading([
        "don't want, do not want, no go, no gos, not wanted",
        inOrder(optional('brand, brands'), 'avoid, exclude, excluded'),
      ]),
      {
        words: inOrder(
          `to avoid, to exclude, you avoid, you exclude, dislike, dislikes, you dislike, you dislikes,
           you hate, you don't like, you don't want`,
          signs('?:'),
        ),
        notAfter: inOrder('prefer, like, want', optional(ANY_WORD), 'or', optional(ANY_WORD, 3)),
      },
    ],
  },
  {
    means: cue('unneeded', 'list'),
    words: heading(`don't care, don't care about, don't need, do not care, do not care about, do not need,
      not needed, not important, unimportant`),
  },
  { means: cue('matters', 'list'), words: heading('priority, priorities, important, most important') },
  // These may be what it must have, or what it must not.
  { means: cue('doubt', 'list'), words: heading('dealbreaker, dealbreakers, deal breaker, deal breakers') },
];
