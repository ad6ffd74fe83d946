import { cue, type Phrase } from '../phrases/phrase';
import { ACCOUNTS, MISHAPS } from './ownership';
import { INDIFFERENCES } from './indifference';
import { LIMITS } from './limits';
import { REFUSALS } from './refusals';
import { STRESSES } from './firmness';

const FRAMES: Phrase[] = [
  cue(
    'corrected',
    'list',
    `
    (?:scratch|strike)_that no_(?:,_)?wait wait_(?:,_)?no (?<=,_)(?:sorry_(?:,_)?)?i_meant? make_that
    make_it(?=_[\\d$€£₹]) correction on_second_thoughts? changed_my_mind`,
  ),
  cue(
    'likewise',
    'next',
    `
    (?<=[,.;]_(?:and_)?)(?:neither|nor|so)_(?:is|are|does|do)(?!_(?:there|it|you|i)\\b) (?:the_)?same_(?:goes_)?(?:for|with)
    ditto(?:_for)? likewise(?:_for)?`,
  ),
  cue('doubt', 'next', 'unless if_only nowhere_near half_(?:of|that)'),
  cue('than', 'next', `than (?<=[a-z]{3}er_)(?:then(?=_an?_|_my_)|(?:then|as)(?=_[\\d$€£₹]))`),
  cue(
    'like',
    'next',
    `like similar_to basically(?=_an?) comparable_to (?:alternatives?|equivalent)_(?:to|of|for)`,
  ),
  cue('like', 'previous', `alternatives? equivalent clone style lookalike (?:sort|kind|type)_of_thing`),
  [ACCOUNTS, { is: 'cue', cue: 'owned', faces: 'next' }],
  [MISHAPS, { is: 'cue', cue: 'owned', faces: 'previous' }],
  cue(
    'doubt',
    'either',
    `
    not_sure(?:_(?:about|if|whether))? unsure(?:_about)? vs versus or_not
    dont_know(?:_(?:about|if|whether))?`,
  ),
  cue(
    'fallback',
    'next',
    `
    (?:otherwise|or_else|failing_that|if_not|worst_case|at_worst|at_a_(?:push|pinch)|in_a_pinch|(?:second_choice|fall_?back|plan_b)(?:_is)?)(?:_,|_then)?
    settle_for put_up_with fall_back_(?:to|on)`,
  ),
  cue(
    'fallback',
    'previous',
    `
    (?:only_)?if_(?:i_(?:really_)?(?:have_to|must)|need_be|necessary|all_else_fails)
    (?:as|is)_(?:an?_|my_|the_)?(?:fall_?back|back_?up(?=_[,.;]|$)|last_resort|second_choice|plan_b)
    (?:at_a_(?:push|pinch)|in_a_pinch|otherwise|at_worst)(?=_[,.;]|$)`,
  ),
  cue(
    'doubt',
    'previous',
    `
    (?:is_|are_)?(?:done_|happens_)?on_(?:my|an?|the)_(?:desktop|console|ps\\d|playstation|xbox)`,
  ),
];

const GRUDGING =
  '(?<=(?:but|though)_(?:i_)?)(?:can|could)_(?:live_with|tolerate|cope_with|make_do_with)(?=_(?:an?_)?(?:windows|linux|mac|chrome))';

/** Of equally long phrases, the first counts. */
export const CUES: Phrase[] = [
  cue('fallback', 'next', GRUDGING),
  ...LIMITS,
  ...INDIFFERENCES,
  ...REFUSALS,
  ...STRESSES,
  ...FRAMES,
];
