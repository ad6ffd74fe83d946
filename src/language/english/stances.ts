// Idioms for refusing a thing, for not minding it and for caring about it. Each list leads to its subject or follows it.
import { anyOf } from '../meaning';

const WONT =
  '(?:wont|will_not|wouldnt|would_not|dont|do_not|doesnt|does_not|cant|cannot|never|not|refuse_to)';
const EVER = '(?:ever_|even_|really_)?';
const END = '(?=_[,.;!)]|$)';

export const REFUSING = anyOf(`
  ${WONT}_${EVER}(?:allow|permit|accept|approve|own|touch|go_near|tolerate|abide|bear|stomach|rate|deal_with|get_(?:on|along)_with|be_(?:caught|seen)_dead_(?:with|using)|hear_(?:of|about)|come_(?:at_me|back)_with|send(?:_me)?|offer(?:_me)?|include|list|push|sell_me|put_up_with|settle_for)(?:ing)?
  (?:couldnt|cant|could_not)_pay_me_(?:enough_)?to_\\w+ (?:sworn|swore|swearing|gone|went|put_me|turned_me)_off (?:given|gave|giving)_up_on
  bans? banned(?!${END.slice(3, -1)}|_(?:at|by|in|here)) forbids? prohibits? disallows? blacklist(?:s|ing) blocks vetoe?s? ban_on
  (?:struggle|cant_cope|cannot_cope)_with (?:hard|difficult|struggle|impossible)_to_justify (?:dont|do_not)_tell_me_to before_(?:anyone|anybody|you)_(?:says?|suggests?)(?!_it) (?:quit|stopped|gave_up|given_up|giving_up|no_longer|grown_out_of|no_time_(?:for|to)|(?:dont|do_not)_have_(?:the_)?time_(?:for|to)) detests? loathes? hated hating abhor distrust wary_of averse_to opposed_to (?<!(?:not|nothing)_)against spare_me miss_me_with pass_on say_no_to no_to nix
  (?:had_it|finished)_with had_(?:enough|my_fill)_of (?:lost|no)_(?:all_)?(?:faith|trust|patience)_(?:in|with|for) no_(?:love|time|use)_for (?:sick_and_tired|sick_to_death|wary|weary)_of
  (?:let_down|screwed(?:_over)?|bitten|stung)_by (?:im|i_am)_(?:so_)?over(?!_[\\d$€£₹]) escap(?:e|ing)(?:_from)? ditch get(?:ting)?_(?:rid_of|off) omit barring (?:anything|anyone|anybody|everything|all)_bar
  (?:count|cross|take|strike)_(?:out|off) (?:anyone|anybody|whatever)_(?:but|except) (?:screw|f[u]?ck) with_the_exception_of aside_from`);

export const REFUSED = anyOf(`
  (?:not|isnt|arent|wont_be)_(?:allowed|wanted|supported|permitted|accepted|acceptable|approved|welcome|happening|an_option|ok|okay|for_(?:me|us))
  (?:wont|will_not|doesnt|dont)_(?:work|do|fly)(?:_for_(?:me|us))?${END} forbidden prohibited vetoed off_(?:the|my)_(?:table|list|cards|menu) on_my_(?:black_?|ban_|shit_?)list
  (?:is|are)_(?:dead_to_me|a_non_?starter|a_turn_?off|(?:no_good|no_use|useless|pointless|unusable|worthless|unacceptable)(?:_(?:to|for)_(?:me|us))?)
  (?:burne?[dt]|let|screwed|failed)_me(?:_(?:down|over))? lost_(?:me|my_(?:trust|business|custom)) can_(?:get_lost|go_to_hell|stay_on_the_shelf|jog_on|take_a_hike)
  (?:(?:is|are)_)?(?:too_)?(?:hard|difficult)_(?:for_me_)?to_(?:read|see) (?:wont|doesnt|dont|will_not|wouldnt)_fit (?:hurts?|kills?|strains?)_my_(?:back|shoulders?|eyes) (?<=[a-z]_)no${END} (?:drives?|drove)_me_(?:mad|nuts|crazy|insane|up_the_wall) (?:annoys?|irritates?)_me`);

export const DISMISSING = anyOf(`
  (?:not|never)_(?:too_|that_|really_|overly_|very_)?(?:fussed|fussy|bothered|picky|worried|concerned|particular|precious|choosy|hung_up|fixated)(?=_(?:about|with|on|by|over|how|what|which))
  (?:not|never)_(?:loyal|tied|wedded|married|attached)_to indifferent_(?:to|about|on) (?:agnostic|flexible|easy|relaxed|open|neutral)_(?:on|about)
  no_(?:strong_|real_|particular_)?(?:opinions?|feelings?|views?|requirements?|constraints?|restrictions?|limits?|cap|ceiling)_(?:on|about|for|regarding) no_(?:particular|specific|preferred|favou?rite|set|fixed)
  no(?=_(?:brand|os|size|weight)_(?:loyalty|allegiance|preferences?|requirements?|limits?|restrictions?)) (?:dont|do_not|no_need_to)_(?:worry|fret)_about disregard to_hell_with could_care_less
  (?:dont|do_not|no_need_to)_(?:factor_in|consider|count|weigh|look_at|optimi[sz]e_for)(?=_(?:the_)?(?:battery|weight|price|cost|size|brand)) (?:i_)?doubt_(?:that_)?(?:i|ill|id)_(?:will_)?need (?:cant|dont)_(?:see|imagine)_(?:myself_)?needing (?:unlikely|not_going)_to_need (?:no|(?:dont|do_not)_have_an?)_(?:real|set|fixed|strict|particular)(?=_budget) any_old any(?=_(?:cpu|processor|gpu|graphics|resolution|manufacturer|operating)) (?:willing|happy|ready)_to_(?:sacrifice|compromise_on|give_up) (?:can|id|ill|would)_(?:sacrifice|compromise_on|trade|give_up)
  (?:whichever|whatever)(?=_(?:brand|make|os|size)) (?:could|can)_go_either_way_on no_matter(?:_(?:the|what|how))? irrespective_of`);

export const DISMISSED = anyOf(`
  (?<=[a-z]_)i_(?:really_)?(?:dont|do_not)_mind${END} i_(?:can|could)_take_or_leave${END} (?:isnt|not)_something_(?:i|im)_(?:worry|care|think|worried|fussed|bothered)_about (?:im_)?not_(?:too_|that_|really_)?(?:fussed|bothered|picky|fussy)${END} comes_(?:second|last) wasted(?:_on_(?:me|her|him))? (?:is|are)_a_waste non_?issue non_?factor immaterial moot inconsequential negotiable neither_here_nor_there besides?_the_point an_afterthought agnostic be_damned
  of_(?:no|little)_(?:consequence|importance|concern|interest|relevance) (?:low(?:est)?|last)_(?:priority|on_(?:my|the)_list|of_my_(?:worries|concerns)) (?:the_)?least_(?:of_my_(?:worries|concerns)|important)
  (?:doesnt|dont|does_not|do_not|wont)_(?:really_|much_)?(?:bother|worry|concern|faze|phase|interest|bug)_(?:me|us|her|him) (?:doesnt|dont|does_not)_(?:come|enter|factor)_in(?:to_it)?
  (?:hardly|barely|scarcely)_matters? (?:means?|matters?)_(?:nothing|little) (?:is|are)_all_the_same can_be_(?:anything|whatever|terrible|awful|bad|poor|rubbish) (?:is_)?(?:up_to_you|your_call|wide_open)
  (?:not|isnt|arent)_(?:really_)?(?:an?_)?(?:relevant|critical|crucial|vital|consideration|worry|biggie|criteri(?:on|a)|my_(?:concern|problem|priority)|the_(?:issue|point|problem|priority))
  (?<=no_(?:brand|os|size|weight)_)(?:loyalty|allegiance|preferences?|requirements?|limits?|restrictions?) (?:take_it_or_leave_it|(?:can|could)_go_either_way)${END}
  (?<=,_(?:im_)?)(?:either_(?:one_)?(?:is_(?:fine|ok|okay|good)|works|will_do|way)|both_(?:are_)?(?:fine|ok|okay|work)|(?:its_)?all_the_same|not_(?:fussed|fussy|bothered|picky)|easy|(?:i_)?dont_mind)(?:_(?:which|either_way|(?:to|for|by)_me))?${END}`);

export const STRESSING = anyOf(`
  (?:all|only_thing|what)_(?:that_)?(?:i_(?:really_)?care_(?:most_)?about|matters|counts)(?:_most)?(?:_to_me)?_is optimi[sz](?:e|ing)_for emphasis_on obsessed_with (?:its_)?all_about
  (?:wont|cant|not|no)_(?:compromis(?:e|ing)|skimp(?:ing)?|budg(?:e|ing))_on (?:cant|wont)_bend_on i_value maximi[sz]e max_out as_much(?!_as) number_(?:one|1)_is`);

export const STRESSED = anyOf(`
  (?:trumps?|beats?|outweighs?|over|before|above|ahead_of|more_than)_(?:everything|anything|all)(?:_else)? above_all first_and_foremost (?:comes?_)?first(?=_[,.;!]|$|_(?:then|and))
  (?:is|are)_(?:what|all)_(?:that_)?(?:i_(?:really_)?care_(?:most_)?about(?:_most|_more_than_anything)?|matters(?:_most)?|counts|decides(?:_it)?|im_after) (?:is|are)_(?:the_)?(?:decider|clincher|deciding_factor|whole_point|name_of_the_game|big_one|number_(?:one|1))
  (?:is|are)_(?:an?|the)_(?:big|huge|major|key|main)_(?:factor|thing|one|concern|consideration) paramount decides(?:_it)? wins rules(?=_[,.;!]|$) (?:is_)?(?:at_the_)?top_of_(?:my|the)_list tops_(?:my|the)_list takes_(?:priority|precedence) counts_(?:most|for_a_lot)`);
