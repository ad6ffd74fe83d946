// Words that bound an amount, or complain of it.
import { cue, type Phrase } from '../phrases/phrase';
import { DONT, ENDS, ISNT } from './fragments';

const IS_TOO =
  '(?:(?:is|are|was|feels)_|(?<=(?:\\d|kgs?|lbs?|in|inch|inches|"|[gt]b|gigs)_))(?:way_|far_|a_bit_)?too';

const AFTER_SIZE = '(?<=(?:\\d|gigs?|inch|inches|"|[gt]b|ram|storage|screens?|hours)_)';
const SEEMS = '(?:(?:is|are|was|seems?|feels?|would_be)_)?(?:just_|a_bit_|really_|pretty_)?';

/** "A 4050 or above 50k" is two wishes, and "nothing under 16 GB or above 2 kg" a list of bounds. */
const UNBOUNDED = '(?<!(?:under|below|than|over|above|no|not|nothing)_(?:\\S+_){1,4})';

export const LIMITS: Phrase[] = [
  cue(
    'under',
    'next',
    `
    under below (?:less|fewer|lower)_th[ae]n south_of (?:shy|short)_of beneath inside(?=_[\\d$€£₹]) sub <
    before(?=_\\d{4}) unter moins_de menos_de`,
  ),
  cue(
    'over',
    'next',
    `
    over above more_as(?=_[\\d$€£₹]) (?:more|higher|greater|better)_th[ae]n north_of in_excess_of beyond
    past exceed(?:s|ing)? cross(?:es|ing)?
    (?<=(?:nt|not|never|without)_(?:to_)?)(?:top(?:ping)?|(?:break|pass|surpass|breach|bust|blow)(?:ing)?)(?=_[\\d$€£₹])
    > after(?=_\\d{4}) (?<=(?:not|no)_)more(?=_[\\d$€£₹])`,
  ),
  cue(
    'atMost',
    'next',
    `
    up_?to within <= until till? bis hasta hochstens
    (?:stretch|extend|push|go_up)(?:_it)?(?:_up)?_(?:to|till) as_(?:high|much)_as(?=_[\\d$€£₹]) capped_at
    (?:tops?|topping|max(?:es|ing)?)_out_at draw_the_line_at`,
  ),
  cue(
    'atMost',
    'either',
    `
    max maximum maximal (?:is_)?(?:the|my)_(?:absolute|very)_most at_(?:the_(?:very_)?)?most
    (?:is_)?(?:the_most|all)_i_(?:have|(?:can|want_to)_(?:do|spend|pay|afford|go)) (?:upper_)?limit cap
    ceiling cut_?off
    (?:is_)?the_(?:most|heaviest|biggest|largest|highest)_(?:i|id|ill|we|wed)(?:_(?:can|could|would|will))?(?:_(?:go|do|lug|manage|take|carry))?
    is_(?:the|my)_(?:real_|hard_)?line as_(?:high|far|big|heavy)_as_(?:i|id|ill|we)`,
  ),
  cue(
    'atMost',
    'previous',
    `
    tops (?:and_|but_)?(?:no|not_an?_\\w+)_(?:more|higher|bigger|larger|heavier|over)${ENDS}
    at_the_(?:very_)?(?:largest|biggest|heaviest|outside|highest)${ENDS}
    or_(?:smaller|lighter|cheaper|lower|fewer|older|less)(?!_th[ae]n) (?:or|and|&)_(?:under|below)(?!_[\\d$€£₹]) ${UNBOUNDED}or_below`,
  ),
  cue('atLeast', 'next', `>= start(?:s|ing)?_(?:at|from) upwards_of mindestens`),
  cue(
    'atLeast',
    'either',
    `
    (?:bare_)?min(?:imum)? at_?least at_the_(?:very_)?least (?<=(?:the|my|a)_)(?:floor|baseline)
    (?:is_)?the_(?:least|smallest|lowest)_(?:i|id|ill)(?:_(?:can|could|would|will))?(?:_(?:go|accept|take))?`,
  ),
  cue(
    'atLeast',
    'previous',
    `
    \\+ ${UNBOUNDED}or_(?:above|up)(?!_to) (?<=from_\\S+_(?:\\w+_)?)up(?:wards?)?(?!_to)
    (?:plus|upwards?|(?:and_|but_)?no_(?:less|lower|smaller))${ENDS}
    at_the_(?:very_)?(?:smallest|lowest)${ENDS} onwards?
    (?:or_(?:greater|better|higher|bigger|larger|faster|longer|newer|later|more)|(?:or|and|&)_(?:(?:above|up|over)(?!_[\\d$€£₹])|higher|newer))(?!_th[ae]n|_to|_battery|_expensive|_pricey|_portable)`,
  ),
  cue(
    'about',
    'next',
    `
    around about ballpark(?=_[\\d$€£₹]) approx approximately roughly near closer?_to
    (?:neighbou?rhood|ballpark|region|vicinity)_of circa ~`,
  ),
  cue(
    'about',
    'next',
    `
    (?:can|could|willing_to|ok_to)_(?:go|stretch|spend|pay)_(?:a_bit_|a_little_|slightly_)?(?:over|above|past|more_than)`,
  ),
  cue(
    'about',
    'previous',
    `
    ish or_so (?<=(?:\\d|k|dollars?|euros?|bucks?|pounds?|[$€£])_)(?:mark|ballpark|region|area)
    or_there_?abouts give_or_take or_(?:similar|equivalent)`,
  ),
  cue(
    'tooLittle',
    'previous',
    `
    ${ISNT}(?:be_)?(?:enough|sufficient) insufficient ${DONT}(?:cut_it|be_enough)
    (?<=dont_think_(?:\\S+_){1,4})(?:will_be|would_be|is)_enough
    ${IS_TOO}_(?:little|small|slow|low|short|weak|few|tight|cramped|tiny|limiting)
    ${AFTER_SIZE}(?:(?:just_)?(?:wont|will_not)_do|${SEEMS}(?:a_joke|cramped|tiny|tight|pathetic|painful|laughable|inadequate|limiting|a_struggle))`,
  ),
  cue('tooMuch', 'next', `too(?=_(?:heavy|bulky|expensive|pricey|big|large|small|slow))`),
  cue(
    'tooMuch',
    'previous',
    `
    ${IS_TOO}_(?:much|big|large|heavy|expensive|pricey|high|many|steep|dear|bulky|rich|unwieldy)
    ${SEEMS}(?:silly|excessive|steep|unwieldy|absurd|ridiculous)${ENDS}
    (?:out_of|over|above|beyond)_(?:my_)?(?:budget|reach|(?:price_)?range)(?!_\\d)`,
  ),
];
