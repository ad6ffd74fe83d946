import { anyOf, cue, type Phrase } from '../meaning';
import { ACCOUNTS, MISHAPS } from './accounts';
import { DISMISSED, DISMISSING, REFUSED, REFUSING, STRESSED, STRESSING } from './stances';

const REALLY = '(?:(?:really|much|that|too|very|so|even|particularly|super|necessarily) )*';
const DONT = `(?:dont|do not|doesnt|does not|wont|will not|wouldnt|would not) (?:think (?:i|ill|id) )?${REALLY}`;
const ISNT = `(?:isnt|arent|not|no|never) ${REALLY}`;
const IS_TOO = '(?:(?:is|are|was|feels) |(?<=(?:\\d|kg|lbs|inch|inches|"|[gt]b) ))(?:way |far |a bit )?too';

const AFTER_SIZE = '(?<=(?:\\d|gigs?|inch|inches|"|[gt]b|ram|storage|screens?|hours) )';
const SEEMS = '(?:(?:is|are|was|seems?|feels?|would be) )?(?:just |a bit |really |pretty )?';

const ENDS = '(?= [,.;]|$)';

const BOUNDS = [
  cue(
    'under',
    'next',
    anyOf(
      'under below (?:less|fewer|lower)_th[ae]n south_of (?:shy|short)_of beneath inside(?=_[\\d$€£₹]) sub < before(?=_\\d{4}) unter moins_de menos_de',
    ),
  ),
  cue(
    'over',
    'next',
    anyOf(
      'over above more_as(?=_[\\d$€£₹]) (?:more|higher|greater|better)_th[ae]n north_of in_excess_of beyond past exceed(?:s|ing)? cross(?:es|ing)? (?<=(?:nt|not|never)_(?:to_)?)(?:top|break|pass|surpass|breach)(?=_[\\d$€£₹]) > after(?=_\\d{4}) (?<=(?:not|no)_)more(?=_[\\d$€£₹])',
    ),
  ),
  cue(
    'atMost',
    'next',
    anyOf(
      'up_?to within <= until till? bis hasta hochstens (?:stretch|extend|push|go_up)(?:_it)?(?:_up)?_(?:to|till) as_(?:high|much)_as(?=_[\\d$€£₹]) capped_at (?:tops?|topping|max(?:es|ing)?)_out_at draw_the_line_at',
    ),
  ),
  cue(
    'atMost',
    'either',
    anyOf(
      'max maximum maximal at_(?:the_(?:very_)?)?most (?:is_)?(?:the_most|all)_i_(?:have|(?:can|want_to)_(?:do|spend|pay|afford|go)) (?:upper_)?limit cap ceiling cut_?off (?:is_)?the_(?:most|heaviest|biggest|largest|highest)_(?:i|id|ill|we|wed)(?:_(?:can|could|would|will))?(?:_(?:go|do|lug|manage|take|carry))? is_(?:the|my)_(?:real_|hard_)?line as_(?:high|far|big|heavy)_as_(?:i|id|ill|we)',
    ),
  ),
  cue(
    'atMost',
    'previous',
    `tops|(?:and |but )?(?:no|not an? \\w+) (?:more|higher|bigger|larger|heavier|over)${ENDS}|at the (?:very )?(?:largest|biggest|heaviest|outside|highest)${ENDS}|(?:or ${anyOf('less lower smaller lighter cheaper fewer older')}|(?:or|and|&) (?:under|below))(?! than| [\\d$€£₹])`,
  ),
  cue('atLeast', 'next', anyOf('>= starting_(?:at|from) upwards_of mindestens')),
  cue(
    'atLeast',
    'either',
    anyOf(
      '(?:bare_)?min(?:imum)? at_?least at_the_(?:very_)?least (?<=(?:the|my|a)_)(?:floor|baseline) (?:is_)?the_(?:least|smallest|lowest)_(?:i|id|ill)(?:_(?:can|could|would|will))?(?:_(?:go|accept|take))?',
    ),
  ),
  cue(
    'atLeast',
    'previous',
    `\\+|(?<=from \\S+ (?:\\w+ )?)up(?:wards?)?(?! to)|(?:plus|upwards?|(?:and |but )?no (?:less|lower|smaller))${ENDS}|at the (?:very )?(?:smallest|lowest)${ENDS}|onwards?|(?:or ${anyOf('more better higher greater bigger larger newer later faster longer')}|(?:or|and|&) (?:above|up|over|higher|newer))(?! than| to| [\\d$€£₹]| battery| expensive| pricey| portable)`,
  ),
  cue(
    'about',
    'next',
    anyOf(
      'around about ballpark(?=_[\\d$€£₹]) approx approximately roughly near closer?_to (?:neighbou?rhood|ballpark|region|vicinity)_of circa ~',
    ),
  ),
  cue(
    'about',
    'next',
    '(?:can|could|willing to|ok to) (?:go|stretch|spend|pay) (?:a bit |a little |slightly )?(?:over|above|past|more than)',
  ),
  cue(
    'about',
    'previous',
    anyOf(
      'ish or_so (?<=(?:\\d|k|dollars?|euros?|bucks?|pounds?|[$€£])_)(?:mark|ballpark|region|area) or_there_?abouts give_or_take or_(?:similar|equivalent)',
    ),
  ),
  cue(
    'tooLittle',
    'previous',
    `${ISNT}(?:be )?(?:enough|sufficient)|insufficient|${DONT}(?:cut it|be enough)|(?<=dont think (?:\\S+ ){1,4})(?:will be|would be|is) enough|${IS_TOO} (?:little|small|slow|low|short|weak|few|tight|cramped|tiny|limiting)|${AFTER_SIZE}(?:(?:just )?(?:wont|will not) do|${SEEMS}(?:a joke|cramped|tiny|tight|pathetic|painful|laughable|inadequate|limiting|a struggle))`,
  ),
  cue('tooMuch', 'next', 'too(?= (?:heavy|bulky|expensive|pricey|big|large|small|slow))'),
  cue(
    'tooMuch',
    'previous',
    `${IS_TOO} (?:much|big|large|heavy|expensive|pricey|high|many|steep|dear|bulky|rich|unwieldy)|${SEEMS}(?:silly|excessive|steep|unwieldy|absurd|ridiculous)${ENDS}|(?:out of|over|above|beyond) (?:my )?(?:budget|reach|(?:price )?range)(?! \\d)`,
  ),
];

export const FLAT_REFUSALS = anyOf(
  '(?:i_)?(?:really_|just_)?(?:dont|do_not)_want_(?:one|that|it|those)(?=_[,.;!]|$) never_again no_thanks? no_thank_you (?:hard|ill)_pass (?:no_way|(?:hard|hell|big)_no|nope)(?=_[,.;!?)]|$)',
);

const REFUSALS = [
  cue('not', 'next', REFUSING),
  cue('not', 'previous', REFUSED),
  cue(
    'not',
    'next',
    anyOf(`no no_more(?!_th[ae]n|_as|_[\\d$€£₹]) not(?:_so|_that|_a_(?:penny|cent|dollar|rupee|gram))? zero nowt lack_of anti allergic_to non never nothing none without w/o dont doesnt wont cant cannot shouldnt mustnt wouldnt isnt arent didnt wasnt hasnt aint (?:leave|rule|filter)_out minus
    neither avoid(?:ing)? except(?:ing)? exclud(?:e|ing) skip hates? dislikes? despises? refuses? boycott(?:ing)? kein(?:e|en)? ohne sin sans
    (?:any(?:thing|_\\w+)?|everything|all)_(?:but(?!_(?:i|im|ive|id|it|its|no|not|must|prefer\\w*|ideally)\\b)|except|besides) other_than apart_from instead_of rather_than
    (?:done|fed_up|through)_with (?:sick|tired|enough)_of (?:away|clear)_(?:from|of) ditching leaving
    (?:had_(?:a_)?)?(?:bad|terrible|awful|poor)_(?:experiences?|luck)_with burne?[dt]_by (?:dont|do_not)_(?:like|trust) (?:cant|cannot)_stand (?:id_)?rather_(?:not|avoid) not_a_(?:big_|huge_)?fan_of
    not_(?:really_)?(?:into|keen_on|after) (?:no|zero)_interest_in (?:dont|do_not)_(?:even_)?(?:bother(?:_with)?|mention|care_for) (?:cant|cannot)_(?:afford|justify)`),
  ),
  cue(
    'not',
    'previous',
    [
      FLAT_REFUSALS,
      anyOf(
        'sucks? excluded banned blacklisted ruled_out off_limits need_not_apply (?:not|isnt|arent)_(?:really_)?my_(?:thing|style|cup_of_tea)',
      ),
      `(?:is|are) ${anyOf('out(?:_of_the_question)? a_(?:(?:hard|big)_)?no(?:_go|_no)? a_deal_?breaker trash garbage junk crap rubbish terrible awful bad overpriced')}`,
    ].join('|'),
  ),
];

const INDIFFERENCES = [
  cue('unneeded', 'next', DISMISSING),
  cue('unneeded', 'previous', DISMISSED),
  cue(
    'unneeded',
    'next',
    `${DONT}(?:need|require|have to)|no need|with or without|take or leave|never used?|neednt|need not|(?:can|could) (?:live|do) without(?! it)|rarely|seldom|hardly(?: ever)?|barely|never ?mind|(?:remove|drop|clear|scrap)(?= the)|no(?= (?:budget|price) (?:limit|cap|constraint))|no(?=(?: \\w+){1,2} (?:needed|required|necessary))|regardless of|forget|ignore|any(?= brand| os| size| screen| weight| price| budget| colou?r| make)`,
  ),
  cue(
    'unneeded',
    'either',
    `(?:${DONT}care|(?:couldnt|could not) care less|idc|idg?af|(?:${DONT}|couldnt )give an? \\w+|who cares|${DONT}matter|no preferences?|makes no difference|whatever(?! is| has| you| gets| gives| works| runs))(?: about| for)?`,
  ),
  cue(
    'unneeded',
    'previous',
    `(?<=no (?:\\w+ ){1,2})(?:needed|required|necessary)|${ISNT}(?:an? )?(?:(?:big|huge|major) (?:of an? )?)?${anyOf('important issue concern priority problem factor object needed necessary required essential must deal deal_?breaker requirement bar constraint')}|irrelevant|n / a|secondary|unimportant|unnecessary|optional|unlimited|no limit|(?<=budget )is open|overkill|(?<=(?:,|but) (?:i )?)(?:can|could) (?:live|do) without it|(?:is|are) flexible|(?:matters?|is) less(?: important)?(?! than)|less important`,
  ),
  cue(
    'tolerated',
    'next',
    `${DONT}mind|(?:ok|okay|fine|happy|cool) (?:with|buying|getting|going)|no (?:problem|issue|objection)s? (?:with|to)|open to|(?:not|nothing) against|(?:happy|willing) to (?:buy|get|go|take)|(?:can|could) live with|(?:would|will|id) (?:also )?(?:accept|consider)|(?:can|may) be(?! used \\w)|(?:can|will) (?:accept|tolerate)|willing to (?:accept|consider)`,
  ),
  cue(
    'tolerated',
    'previous',
    anyOf(
      'ok okay fine alright acceptable welcome no_problem no_bother works_(?:too|for_me) suits_me does_the_job (?:is|are)_(?:fair_game|an_option|on_the_table|cool|all_good) (?<!(?:small|big|large|light|fast|powerful|cheap|portable)_)enough sufficient suffices? (?:will|would|should)_do (?:is|are)_plenty',
    ),
  ),
];

const STRESSES = [
  cue('matters', 'next', STRESSING),
  cue('matters', 'previous', STRESSED),
  cue(
    'must',
    'next',
    anyOf(
      'must (?:have_to|gotta|got_to)_have insist_on has_to_(?:be|have|run|weigh) strict(?:ly)? absolutely_needs? (?:cant|cannot)_(?:live|do)_without nothing_but',
    ),
  ),
  cue(
    'must',
    'previous',
    anyOf(
      '(?:is|are)_a_must(?:_have)? a_must is_must must(?:_have)?(?=_[,.;]|$) required compulsory mandatory essential non_?negotiable no_exceptions firm',
    ),
  ),
  cue('must', 'either', anyOf('(?:hard|absolute)(?=_(?:limit|cap|max|min|budget|ceiling))')),
  cue('hedge', 'either', anyOf('ideally preferably maybe perhaps hopefully possibly optionally if_possible')),
  cue(
    'hedge',
    'next',
    anyOf(
      'another prefer(?:ence|s)? (?:id|would)_be_happier_with (?:id_)?rather_have (?:id|would)_rather(?!_(?:not|avoid)) (?:wouldnt|wont|cant)_hurt_to_have partial_to soft_spot_for keen_on fond_of drawn_to tempted_by (?:wouldnt|would_not|wont)_say_no_to bonus_(?:points_)?(?:for|if) swear_by loyal_to (?:good|great)_(?:luck|experiences?)_with (?:big_|huge_)?fan_of lean(?:ing)?(?:_towards?)? thinking(?:_(?:of|about))? considering',
    ),
  ),
  cue(
    'hedge',
    'previous',
    `preferred|preferable|(?:as |is |would be )?(?:my )?(?:first (?:choice|pick)|top (?:choice|pick)|favou?rite|go to|preference)${ENDS}|(?:as|is|would be) my (?:first|top) (?:choice|pick)|appeals?|(?:would be|is|are) (?:a )?${anyOf('nicer? ideal plus bonus nice_to_have')}|(?:is |would be )?even better|a (?:bonus|plus)${ENDS}|if (?:affordable|available|(?:the )?(?:budget|money) (?:allows|permits|stretches)|i can (?:afford|get|swing) (?:it|one)|it fits the budget)|(?:wouldnt|wont) hurt(?! to)|would be (?:great|good|better|best|cool|perfect|lovely|handy|useful)|nice to have`,
  ),
  cue(
    'matters',
    'either',
    anyOf(
      'important (?:top_)?priority priorities crucial critical vital (?:main|biggest|top|primary|only|number_(?:one|1))_(?:thing|concern|factor|priority|requirement)',
    ),
  ),
  cue('matters', 'next', anyOf('care_(?:most_|mostly_|a_lot_)?about prioriti[sz]e focus_on')),
  cue(
    'matters',
    'previous',
    anyOf(
      'matters?(?:_most|_more|_a_lot)? (?:is|are)_(?:key|everything|king|a_big_deal) comes_first (?:is|are)_(?:the_)?(?:most|more)_important',
    ),
  ),
  cue(
    'utmost',
    'previous',
    anyOf(
      'the_(?:better|merrier) is_better as_possible as_(?:it_gets|they_come|can_be|(?:i|you)_can(?:_(?:get|find))?) (?:that_)?money_can_buy',
    ),
  ),
];

const FRAMES = [
  cue('than', 'next', 'than|(?<=[a-z]{3}er )then(?= an? | my | [\\d$€£₹])'),
  cue(
    'like',
    'next',
    anyOf('like similar_to basically(?=_an?) comparable_to (?:alternatives?|equivalent)_(?:to|of|for)'),
  ),
  cue(
    'like',
    'previous',
    anyOf('alternatives? equivalent clone style lookalike (?:sort|kind|type)_of_thing'),
  ),
  cue('owned', 'next', ACCOUNTS),
  cue('owned', 'previous', MISHAPS),
  cue(
    'doubt',
    'either',
    anyOf(
      'not_sure(?:_(?:about|if|whether))? unsure(?:_about)? vs versus or_not dont_know(?:_(?:about|if|whether))?',
    ),
  ),
  cue(
    'fallback',
    'next',
    anyOf(
      `(?:otherwise|or_else|failing_that|if_not|worst_case|at_worst|at_a_(?:push|pinch)|in_a_pinch|(?:second_choice|fall_?back|plan_b)(?:_is)?)(?:_,|_then)? settle_for put_up_with fall_back_(?:to|on)`,
    ),
  ),
  cue(
    'fallback',
    'previous',
    anyOf(
      `(?:only_)?if_(?:i_(?:really_)?(?:have_to|must)|need_be|necessary|all_else_fails) (?:as|is)_(?:an?_|my_|the_)?(?:fall_?back|back_?up(?=_[,.;]|$)|last_resort|second_choice|plan_b)
      (?:at_a_(?:push|pinch)|in_a_pinch|otherwise|at_worst)(?=_[,.;]|$)`,
    ),
  ),
  cue(
    'doubt',
    'previous',
    '(?:is |are )?(?:done |happens )?on (?:my|an?|the) (?:desktop|console|ps\\d|playstation|xbox)',
  ),
];

const GRUDGING =
  '(?<=(?:but|though) (?:i )?)(?:can|could) (?:live with|tolerate|cope with|make do with)(?= (?:an? )?(?:windows|linux|mac|chrome))';

/** Of equally long phrases, the first counts. */
export const CUES: Phrase[] = [
  cue('fallback', 'next', GRUDGING),
  ...BOUNDS,
  ...INDIFFERENCES,
  ...REFUSALS,
  ...STRESSES,
  ...FRAMES,
];
