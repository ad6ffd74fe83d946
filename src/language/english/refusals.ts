// Words that refuse the thing after or before them.
import { cue, type Phrase } from '../phrases/phrase';
import { ENDS } from './fragments';

const WONT =
  '(?:wont|will_not|wouldnt|would_not|dont|do_not|doesnt|does_not|cant|cannot|never|not|refuse_to)';
const EVER = '(?:ever_|even_|really_)?';

/** These refuse by themselves, even a sentence later. */
export const FLAT_REFUSALS = `
  (?:i_)?(?:really_|just_)?(?:dont|do_not)_want_(?:one|that|it|those)(?=_[,.;!]|$)
  never_again no_thanks? no_thank_you (?:hard|ill)_pass (?:no_way|(?:hard|hell|big)_no|nope)(?=_[,.;!?)]|$)`;

export const REFUSALS: Phrase[] = [
  cue(
    'not',
    'previous',
    `
    ${FLAT_REFUSALS} sucks? excluded banned blacklisted ruled_out off_limits need_not_apply is_the_last_thing_i_(?:want|need)
    (?<=(?:leave|keep|count|rule|cross|filter)_(?:\\w+_){1,3})out(?:_of_it)?${ENDS} can_go${ENDS}
    (?:not|isnt|arent)_(?:really_)?my_(?:thing|style|cup_of_tea)
    (?:is|are)_(?:out_of_the_question|out|a_(?:(?:hard|big)_)?no(?:_go|_no)?|a_deal_?breaker)
    (?:is|are)_(?:trash|garbage|junk|crap|rubbish|terrible|awful|bad|overpriced)
    (?:not|isnt|arent|wont_be)_(?:allowed|wanted|supported|permitted|accepted|acceptable|approved|welcome|happening|an_option|ok|okay|for_(?:me|us))
    (?:wont|will_not|doesnt|dont)_(?:work|do|fly)(?:_for_(?:me|us))?${ENDS} forbidden prohibited vetoed
    off_(?:the|my)_(?:table|list|cards|menu) on_my_(?:black_?|ban_|shit_?)list
    (?:is|are)_(?:dead_to_me|a_non_?starter|a_turn_?off|(?:no_good|no_use|useless|unusable|worthless|unacceptable)(?:_(?:to|for)_(?:me|us))?)
    (?:burne?[dt]|let|screwed|failed)_me(?:_(?:down|over))? lost_(?:me|my_(?:trust|business|custom))
    can_(?:get_lost|go_to_hell|stay_on_the_shelf|jog_on|take_a_hike)
    (?:(?:is|are)_)?(?:too_)?(?:hard|difficult)_(?:for_me_)?to_(?:read|see)
    (?:wont|doesnt|dont|will_not|wouldnt)_fit (?:hurts?|kills?|strains?)_my_(?:back|shoulders?|eyes)
    (?<=[a-z]_)no${ENDS} (?:drives?|drove)_me_(?:mad|nuts|crazy|insane|up_the_wall)
    (?:annoys?|irritates?)_me`,
  ),
  cue(
    'not',
    'next',
    `
    no no_more(?!_th[ae]n|_as|_[\\d$€£₹]) not(?:_so|_that|_a_(?:penny|cent|dollar|rupee|gram))? zero nowt
    lack_of anti allergic_to non never nothing none without w/o dont doesnt wont cant cannot shouldnt mustnt
    wouldnt isnt arent didnt wasnt hasnt aint (?:leave|rule|filter)_out minus neither avoid(?:ing)?
    except(?:ing|_not|_no)? exclud(?:e|ing) skip hates? dislikes? despises? refuses? boycott(?:ing)? kein(?:e|en)?
    ohne sin sans
    (?:any(?:thing|_\\w+)?|everything|all)_(?:but(?!_(?:i|im|ive|id|it|its|no|not|must|prefer\\w*|ideally)\\b)|except|besides)
    other_than apart_from instead_of rather_than (?:done|fed_up|through)_with (?:sick|tired|enough)_of
    (?:away|clear)_(?:from|of) ditching leaving
    (?:had_(?:a_)?)?(?:bad|terrible|awful|poor)_(?:experiences?|luck)_with burne?[dt]_(?:by|buying|with|on)
    (?:dont|do_not)_(?:like|trust) (?:cant|cannot)_stand (?:id_)?rather_(?:not|avoid)
    not_a_(?:big_|huge_)?fan_of not_(?:really_)?(?:into|keen_on|after) (?:no|zero)_interest_in
    (?:dont|do_not)_(?:even_)?(?:bother(?:_with)?|mention|care_for) (?:cant|cannot)_(?:afford|justify)
    ${WONT}_${EVER}(?:allow|permit|accept|approve|own|touch|go_near|tolerate|abide|bear|stomach|rate|deal_with|get_(?:on|along)_with|be_(?:caught|seen)_dead_(?:with|using)|hear_(?:of|about)|come_(?:at_me|back)_with|send(?:_me)?|offer(?:_me)?|include|list|push|sell_me|put_up_with|settle_for)(?:ing)?
    (?:couldnt|cant|could_not)_pay_me_(?:enough_)?to_\\w+
    (?:sworn|swore|swearing|gone|went|put_me|turned_me)_off (?:given|gave|giving)_up_on bans?
    banned(?!_[,.;!)]|$|_(?:at|by|in|here)) forbids? prohibits? disallows? blacklist(?:s|ing) blocks
    vetoe?s? ban_on (?:struggle|cant_cope|cannot_cope)_with
    (?:hard|difficult|struggle|impossible)_to_justify (?:dont|do_not)_tell_me_to
    before_(?:anyone|anybody|you)_(?:says?|suggests?)(?!_it)
    (?:quit|stopped|gave_up|given_up|giving_up|no_longer|grown_out_of|no_time_(?:for|to)|(?:dont|do_not)_have_(?:the_)?time_(?:for|to))
    detests? loathes? hated hating abhor distrust wary_of averse_to opposed_to (?<!(?:not|nothing)_)against
    spare_me miss_me_with pass_on say_no_to no_to nix (?:had_it|finished)_with had_(?:enough|my_fill)_of
    (?:lost|no)_(?:all_)?(?:faith|trust|patience)_(?:in|with|for) no_(?:love|time|use)_for
    (?:sick_and_tired|sick_to_death|wary|weary)_of (?:let_down|screwed(?:_over)?|bitten|stung)_by
    (?:im|i_am)_(?:so_)?over(?!_[\\d$€£₹]) escap(?:e|ing)(?:_from)? ditch get(?:ting)?_(?:rid_of|off) omit
    barring (?:anything|anyone|anybody|everything|all)_bar (?:count|cross|take|strike)_(?:out|off)
    (?:anyone|anybody|whatever)_(?:but|except) (?:screw|f[u]?ck) with_the_exception_of aside_from
    stop_(?:recommend|suggest|show|push|offer|tell)ing (?:the_)?last_thing_i_(?:want|need)_is`,
  ),
];
