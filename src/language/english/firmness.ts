// Words for how firmly a thing is wanted.
import { cue, type Phrase } from '../phrases/phrase';
import { ENDS } from './fragments';

export const STRESSES: Phrase[] = [
  cue(
    'must',
    'next',
    `
    must (?:have_to|gotta|got_to)_have insist_on has_to_(?:be|have|run|weigh) strict(?:ly)?
    absolutely_needs? (?:cant|cannot)_(?:live|do)_without nothing_but`,
  ),
  cue(
    'must',
    'previous',
    `
    (?:is|are)_a_(?:must(?:_have)?|given) a_must is_must must(?:_have)?(?=_[,.;]|$) required compulsory mandatory
    essential not_(?:optional|negotiable) non_?negotiable no_exceptions firm`,
  ),
  cue('must', 'either', `(?:hard|absolute)(?=_(?:limit|cap|max|min|budget|ceiling))`),
  cue('hedge', 'either', `ideally preferably maybe perhaps hopefully possibly optionally if_possible`),
  cue(
    'hedge',
    'next',
    `
    another prefer(?:ence|s)? (?<=,_)better(?=_\\d) (?:id|would)_be_happier_with (?:id_)?rather_have
    (?:id|would)_rather(?!_(?:not|avoid)) (?:wouldnt|wont|cant)_hurt_to_have partial_to soft_spot_for
    keen_on fond_of drawn_to tempted_by (?:wouldnt|would_not|wont)_say_no_to bonus_(?:points_)?(?:for|if)
    cant_go_wrong_with swear_by loyal_to (?:good|great)_(?:luck|experiences?)_with (?:big_|huge_)?fan_of
    lean(?:ing)?(?:_towards?)? thinking(?:_(?:of|about))? considering`,
  ),
  cue(
    'hedge',
    'previous',
    `
    preferred preferable pref (?:is|would_be)_(?:the|my)_sweet_spot
    (?:as_|is_|would_be_)?(?:my_)?(?:first_(?:choice|pick)|top_(?:choice|pick)|favou?rite|go_to|preference)${ENDS}
    (?:as|is|would_be)_my_(?:first|top)_(?:choice|pick) appeals?
    (?:would_be|is|are)_(?:a_)?(?:nice_to_have|nicer?|ideal|bonus|plus) (?:is_|would_be_)?even_better
    a_(?:bonus|plus)${ENDS}
    if_(?:affordable|available|(?:the_)?(?:budget|money)_(?:allows|permits|stretches)|i_can_(?:afford|get|swing)_(?:it|one)|it_fits_the_budget)
    (?:wouldnt|wont)_hurt(?!_to)
    if_(?:it_|that_|thats_)?(?:is_)?(?:not|isnt)_(?:asking_)?too_much(?:_to_ask)?
    would_be_(?:great|good|better|best|cool|perfect|lovely|handy|useful) nice_to_have`,
  ),
  cue(
    'matters',
    'either',
    `
    important (?:top_)?priority (?:priority_)?#_1 priorities crucial critical vital
    (?:main|biggest|top|primary|only|number_(?:one|1))_(?:thing|concern|factor|priority|requirement)`,
  ),
  cue(
    'matters',
    'next',
    `
    care_(?:most_|more_|mostly_|a_lot_)?about prioriti[sz]e focus_on
    (?:all|only_thing|what)_(?:that_)?(?:i_(?:really_)?care_(?:most_)?about|matters|counts)(?:_most)?(?:_to_me)?_is
    optimi[sz](?:e|ing)_for emphasis_on obsessed_with (?:its_)?all_about
    (?:wont|cant|not|no)_(?:compromis(?:e|ing)|skimp(?:ing)?|budg(?:e|ing))_on (?:cant|wont)_bend_on i_value
    maximi[sz]e max_out as_much(?!_as) number_(?:one|1)_is`,
  ),
  cue(
    'matters',
    'previous',
    `
    (?:is|are)_(?:(?:an?|the|my|very)_)?(?:(?:top|main)_)?(?:priority|important|crucial|critical|vital)(?!_to_have)
    matters?(?:_most|_more|_a_lot)? (?:is|are)_(?:key|everything|king|a_big_deal) comes_first
    (?:is|are)_(?:the_)?(?:most|more)_important
    (?:trumps?|beats?|outweighs?|over|before|above|ahead_of|more_than)_(?:everything|anything|all)(?:_else)?
    above_all first_and_foremost (?:comes?_)?first(?=_[,.;!]|$|_(?:then|and))
    (?:is|are)_(?:what|all)_(?:that_)?(?:i_(?:really_)?care_(?:most_)?about(?:_most|_more_than_anything)?|matters(?:_most)?|counts|decides(?:_it)?|im_after)
    (?:is|are)_(?:the_)?(?:decider|clincher|deciding_factor|whole_point|name_of_the_game|big_one|number_(?:one|1))
    (?:is|are)_(?:an?|the)_(?:big|huge|major|key|main)_(?:factor|thing|one|concern|consideration) paramount
    decides(?:_it)? wins rules(?=_[,.;!]|$) (?:is_)?(?:at_the_)?top_of_(?:my|the)_list tops_(?:my|the)_list
    takes_(?:priority|precedence) counts_(?:most|for_a_lot)`,
  ),
  cue(
    'utmost',
    'previous',
    `
    the_(?:better|merrier) is_better as_possible
    as_(?:it_gets|they_come|can_be|(?:i|you)_can(?:_(?:get|find))?) (?:that_)?money_can_buy`,
  ),
];
