// Words for what is not needed, and for what would be put up with.
import { cue, type Phrase } from '../phrases/phrase';
import { DONT, ENDS, ISNT } from './fragments';

const ABOUT = '(?:_about|_for)?';

export const INDIFFERENCES: Phrase[] = [
  cue(
    'unneeded',
    'next',
    `
    ${DONT}(?:need|require|have_to) no_need no_longer_need with_or_without take_or_leave never_used? neednt need_not
    (?:can|could)_(?:live|do)_without(?!_it) who_needs less_interested_in rarely seldom hardly(?:_ever)? barely never_?mind
    (?:remove|drop|clear|scrap)(?=_the) no(?=_(?:budget|price)_(?:limit|cap|constraint))
    no(?=(?:_\\w+){1,2}_(?:needed|required|necessary)) regardless_of forget ignore
    any(?=_brand|_os|_size|_screen|_weight|_price|_budget|_colou?r|_make)
    (?:not|never)_(?:too_|that_|really_|overly_|very_)?(?:fussed|fussy|bothered|picky|worried|concerned|particular|precious|choosy|hung_up|fixated)(?=_(?:about|with|on|by|over|how|what|which))
    (?:not|never)_(?:loyal|tied|wedded|married|attached)_to indifferent_(?:to|about|on)
    (?:agnostic|flexible|easy|relaxed|open|neutral)_(?:on|about)
    no_(?:strong_|real_|particular_)?(?:opinions?|feelings?|views?|requirements?|constraints?|restrictions?|limits?|cap|ceiling)_(?:on|about|for|regarding)
    no_(?:particular|specific|preferred|favou?rite|set|fixed)
    no(?=_(?:brand|os|size|weight)_(?:loyalty|allegiance|preferences?|requirements?|limits?|restrictions?))
    (?:dont|do_not|no_need_to)_(?:worry|fret)_about disregard to_hell_with could_care_less
    (?:dont|do_not|no_need_to)_(?:factor_in|consider|count|weigh|look_at|optimi[sz]e_for)(?=_(?:the_)?(?:battery|weight|price|cost|size|brand))
    (?:i_)?doubt_(?:that_)?(?:i|ill|id)_(?:will_)?(?:need|use) (?:cant|dont)_(?:see|imagine)_(?:myself_)?needing
    (?:unlikely|not_going)_to_need
    (?:no|(?:dont|do_not)_have_an?)_(?:real|set|fixed|strict|particular)(?=_budget) any_old
    any(?=_(?:cpu|processor|gpu|graphics|resolution|manufacturer|operating))
    (?:willing|happy|ready)_to_(?:sacrifice|compromise_on|give_up)
    (?:can|id|ill|would)_(?:sacrifice|compromise_on|trade|give_up)
    (?:whichever|whatever)(?=_(?:brand|make|os|size)) (?:could|can)_go_either_way_on
    no_matter(?:_(?:the|what|how))? irrespective_of`,
  ),
  cue(
    'unneeded',
    'either',
    `
    ${DONT}(?:care|matter)${ABOUT} (?:couldnt|could_not)_care_less${ABOUT} (?:idc|idg?af|who_cares)${ABOUT}
    (?:${DONT}|couldnt_)give_an?_\\w+${ABOUT} no_preferences?${ABOUT} makes_no_difference${ABOUT}
    whatever(?!_is|_has|_you|_gets|_gives|_works|_runs)${ABOUT}`,
  ),
  cue(
    'unneeded',
    'previous',
    `
    (?<=no_(?:\\w+_){1,2})(?:needed|required|necessary)
    ${ISNT}(?:an?_)?(?:(?:big|huge|major)_(?:of_an?_)?)?(?:deal_?breaker|requirement|constraint|important|necessary|essential|priority|required|concern|problem|factor|object|needed|issue|must|deal|bar)
    irrelevant pointless not_so_much${ENDS} n_/_a secondary unimportant unnecessary optional unlimited no_limit (?<=budget_)is_open
    overkill (?<=(?:,|but)_(?:i_)?)(?:can|could)_(?:live|do)_without_it (?:(?:is|are)_|(?<=(?:price|size|weight|brand)_))flexible
    (?:matters?|is)_less(?:_important)?(?!_than) less_important
    (?<=[a-z]_)i_(?:really_)?(?:dont|do_not)_mind${ENDS} i_(?:can|could)_take_or_leave${ENDS}
    (?:isnt|not)_something_(?:i|im)_(?:worry|care|think|worried|fussed|bothered)_about
    (?:im_)?not_(?:too_|that_|really_)?(?:fussed|bothered|picky|fussy)${ENDS} comes_(?:second|last)
    wasted(?:_on_(?:me|her|him))? (?:is|are)_a_waste non_?issues? non_?factors? immaterial moot inconsequential
    negotiable neither_here_nor_there besides?_the_point an_afterthought for_all_(?:i|we)_care
    or_not_(?:,_)?(?:i_)?(?:dont|do_not)_(?:mind|care)
    (?:is|are)_(?:way_|far_|much_)?more_than_(?:i|we|she|he)_(?:ll_)?(?:needs?|use) agnostic be_damned
    of_(?:no|little)_(?:consequence|importance|concern|interest|relevance)
    (?:low(?:est)?|last)_(?:priority|on_(?:my|the)_list|of_my_(?:worries|concerns))
    (?:the_)?least_(?:of_my_(?:worries|concerns)|important)
    (?:doesnt|dont|does_not|do_not|wont)_(?:really_|much_)?(?:bother|worry|concern|faze|phase|interest|bug)_(?:me|us|her|him)
    (?:doesnt|dont|does_not)_(?:come|enter|factor)_in(?:to_it)? (?:hardly|barely|scarcely)_matters?
    (?:means?|matters?)_(?:nothing|little) (?:is|are)_all_the_same (?:isnt|not)_everything
    can_be_(?:anything|whatever|terrible|awful|bad|poor|rubbish) (?:is_)?(?:up_to_you|your_call|wide_open)
    (?<!to_)(?:not|isnt|arent)_(?:really_)?(?:an?_)?(?:relevant|critical|crucial|vital|consideration|worry|biggie|criteri(?:on|a)|my_(?:concern|problem|priority)|the_(?:issue|point|problem|priority))
    (?<=no_(?:brand|os|size|weight)_)(?:loyalty|allegiance|preferences?|requirements?|limits?|restrictions?)
    (?:take_it_or_leave_it|(?:can|could)_go_either_way)${ENDS}
    (?<=,_(?:im_)?)(?:either_(?:one_)?(?:is_(?:fine|ok|okay|good)|works|will_do|way)|both_(?:are_)?(?:fine|ok|okay|work)|(?:its_)?all_the_same|not_(?:fussed|fussy|bothered|picky)|easy|(?:i_)?dont_mind)(?:_(?:which|either_way|(?:to|for|by)_me))?${ENDS}`,
  ),
  cue(
    'tolerated',
    'next',
    `
    ${DONT}mind (?<!(?:is|are|refurb|refurbished|used|hand)_)(?:ok|okay|fine|happy|cool)_(?:with|buying|getting|going)
    no_(?:problem|issue|objection)s?_(?:with|to) open_to (?:not|nothing)_against
    (?:happy|willing)_to_(?:buy|get|go|take) (?:can|could)_live_with
    (?:would|will|id)_(?:also_)?(?:accept|consider) (?:can|may)_be(?!_used_\\w)
    (?:can|will)_(?:accept|tolerate) willing_to_(?:accept|consider)`,
  ),
  cue(
    'tolerated',
    'previous',
    `
    ok okay fine alright acceptable workable doable manageable welcome no_problem no_bother works_(?:too|for_me) suits_me does_the_job
    (?:is|are)_(?:fair_game|an_option|on_the_table|cool|all_good)
    (?<!(?:small|big|large|light|fast|powerful|cheap|portable)_)enough sufficient suffices?
    (?:will|would|should)_do (?:is|are)_plenty`,
  ),
];
