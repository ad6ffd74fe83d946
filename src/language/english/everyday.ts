import { anyOf, type Phrase, type Quality } from '../phrases/phrase';

/** Words that start what is wanted, and so end an account of what one has. */
export const WANTING = anyOf('wants? needs? looking would id wanna prefer budget after to_an?');

const FILLERS = anyOf(`
  a an the i im id ive ill me my we our you your it its this these those there is are am be been being was
  will would should could can may might do does has have having get getting got buy buying purchase
  purchasing want wants wanted wanting why_not dont_forget where ask in_mind wanna need needs needed needing looking look searching find show give
  recommend suggest help please pls plz thanks thank thx tia tbh imo imho lol lmao haha ftw btw fyi ngl asap
  bro bhai mate folks obviously ofc hi hello hey guys to of in on at as by from if some something anything
  one ones any either also too very really super quite pretty fairly fair reasonably relatively extremely
  bit lot slightly somewhat much way even still only mostly mainly primarily new use uses using usage run
  runs running play playing go going gonna keep stay make made comes come support supports handle able
  capable plan planning trying hoping love interested like_to (?:id|would)_(?:like|love) like_a_pro what
  whats how possible all total range size sized class capacity options? models? machines? devices? product versions? variants? configs?
  else now actually again anymore kind sort this_time(?:_a?round)? next_time these_days at_the_moment
  makes?_(?:(?:the_)?most_|more_)?sense of_course for_sure all_the_way guess think reckon gimme lemme kinda
  sorta stuff things?
  (?<=(?:\\d|k|[$€£])_)(?:each|apiece|per_(?:laptop|unit|machine|head|person))(?!_(?:day|week|month)) etc
  always suggestions? recommendations? advice doing moving switching willing she he her his they them their
  itll saved(?:_up)? carry boot install absolutely definitely smth n enough well works nicely smoothly
  certified fanboy um+ uh+ erm? hmm+ oh yeah kindly sir comma period set_aside put_aside
  (?<=(?:\\d|k|[$€£])_)(?:left(?:_over)?|spare|available) (?<=(?:pay|pays|paying|fork|shell|lay)_)out
  (?:after|before|including|incl|inc|with)_(?:tax(?:es)?|vat|gst) manage
  a_touch(?=_(?:more|less|over|under|above|below|\\w+er)\\b) next_(?:one|laptop|machine) back_to totally
  perfectly mega uber genuine original legit licen[sc]ed activated urgent dual_booting look(?:ing)?_into
  search seeking completely entirely truly seriously simply literally personally generally currently finally
  certainly surely frankly such_as wise person guy user ecosystem household products steer plays
  (?<=(?:always|never|ever|only|ive|have|gets|heavily|rarely)_)used work(?:s|ing)?_(?:well_|nicely_|fine_)?(?:with|under|on)
  plays?_(?:well|nice(?:ly)?)_with pay(?:ing)?_(?:extra_)?for pay(?:ing)?(?=_the_\\w+_tax) put putting say learn learning try
  stick(?:ing)? take bring see seen pick choose consider eyeing deciding switch wipe load dual_boot
  installing installed pre_?installed plain regular standard normal usual real actual
  dont_think(?=(?:_\\S+){1,4}_(?:will_be|would_be|is)_enough) slight(?=_pref) (?<=[a-z]_)yes u ur
  (?:drop|dip|fall|sink|slip|creep|stray|venture|climb)(?:ping|ing)?(?=_(?:below|under|over|above|past|beyond))
  itd thatd were know familiar comfortable bracket level enabled honestly basically requires? requiring far
  right_now probably usually often everything myself here today soon out_of_the_box somewhere between whos
  carry_around (?:be|is|mostly|mainly|primarily|being)_used
  used_(?:for|to|as(?!_long)|in|by|at|mostly|mainly|daily|hard|heavily|occasionally|outdoors|every) : = [*] ' "`);

const quality = (words: string, meaning: Omit<Quality, 'is'>): Phrase => [
  anyOf(words),
  { is: 'quality', ...meaning },
];

/** The plain and the comparative words for one quality. */
export function qualities(plain: string, comparative: string, meaning: Omit<Quality, 'is'>): Phrase[] {
  return [quality(plain, meaning), quality(comparative, { ...meaning, comparative: true })];
}

const SECOND_HAND = '(?:used|second_?hand|pre_?owned)';

const general = { attributes: [], general: true };
const price = { attributes: ['price'] };
const weight = { attributes: ['weight'] };
const speed = { attributes: ['cpu', 'power'], general: true };

export const EVERYDAY: Phrase[] = [
  ['and|&|plus|as well as', { is: 'link', link: 'and' }],
  ['or|nor|/', { is: 'link', link: 'or' }],
  ['with|w/?|for|that|thats|which|who', { is: 'link', link: 'with' }],
  ['[,()|•\\-\\[\\]]', { is: 'break', strength: 'comma' }],
  [
    anyOf(`
      but so just because bc bcs bcoz coz cuz cos since cause though although however while yet then
      as_long_as provided providing`),
    { is: 'break', strength: 'turn' },
  ],
  ['[.;!?]', { is: 'break', strength: 'stop' }],
  // "New" is a condition only where it is no mere "new laptop".
  [
    anyOf(`
      brand_new (?:factory_)?sealed new_in_(?:the_)?box new_only only_new new_condition
      new(?=_(?:or|/)_(?:used|refurb))
      (?<=(?:be|buy|buying|prefer|only|condition(?:_:)?|or|^|[,.;?])_?)new(?=_[,.;!]|$|_(?:but|please|and))`),
    { is: 'level', attribute: 'condition', value: 'New' },
  ],
  [
    anyOf(`
      price(?:d|_range|_point)? budget(?:_range)? (?<=no_)(?:budget|price)_(?:limit|cap|constraints?) costs?
      costing spend(?:ing)? pay(?:ing)? afford money price_tags? pricing allowance allocated budgeted earmarked funds how_much_it_costs
      what_it_costs`),
    { is: 'topic', attributes: ['price'] },
  ],
  [
    anyOf(`
      weighs? weighing mass portability lightness heaviness heft bulk how_(?:heavy|light|much_it_weighs)
      what_it_weighs`),
    { is: 'topic', ...weight },
  ],
  [
    anyOf(
      'brands? (?<=(?:on|about)_)make(?=_[,.;!]|$) manufacturers? makers? vendor (?<=(?:any|the|which|what|of)_)make (?:the_)?(?:badge|logo)(?:_on_the_lid)? who_makes_it',
    ),
    { is: 'topic', attributes: ['brand'] },
  ],
  [FILLERS, { is: 'filler' }],
  [
    anyOf('(?:in_|to_|at_)?(?:3|triple)_(?:figures|digits)'),
    { is: 'number', attribute: 'price', values: [999] },
  ],
  [
    anyOf(`
      (?:the_)?sky_(?:is_)?the_limit blank_che(?:ck|que) (?:unlimited|open|bottomless)_budget
      (?:pay|spend|costs?)_(?:whatever_it_takes|anything) at_any_(?:price|cost) spare_no_expense
      not_looking_at_(?:the_)?price(?:s|_tags?)?`),
    { is: 'dismissal', ...price },
  ],
  [
    anyOf(`new_(?:or|/)_${SECOND_HAND}(?:_(?:or|/)_refurb\\w*)? ${SECOND_HAND}_(?:or|/)_new any_condition`),
    { is: 'dismissal', attributes: ['condition'] },
  ],
  [anyOf('(?:big|small|little|large|huge)_(?:guy|person|user)'), { is: 'thing' }],
  [anyOf('reviews ratings stars?'), { is: 'topic', attributes: ['rating'] }],
  ...qualities(
    `
    cheap(?:est|o|ie|ly)? (?:im|i_am|were)_(?:\\w+_)?(?:broke|skint|poor) skint
    (?:strapped_for|short_(?:on|of)|low_on|tight_on)_(?:cash|money|funds) cash_strapped
    (?:funds|finances|cash|things)_(?:is|are)_(?:\\w+_)?(?:tight|limited|low)
    (?:budget|money)_(?:is_)?(?:\\w+_)?tight bargain entry_level
    (?:the_)?least_(?:i|we)_(?:can|could)_(?:pay|spend|get_away_with) rock_bottom dirt_cheap
    low_(?:budget|end) least_(?:expensive|pricey|costly) (?:wallet|pocket)_friendly
    (?:easy|light|gentle|kind)_(?:on|to)_(?:the|my)_(?:wallet|pocket|purse)
    (?:budget|cost|price)_(?:conscious|sensitive|effective)
    (?:every_(?:penny|cent|dollar|euro|rupee)_counts) (?:pinching|counting)_(?:the_)?pennies
    (?:spend(?:ing)?|pay(?:ing)?|costs?)_(?:as_little|the_least|peanuts)
    (?:dont|do_not)_have_(?:much|a_lot_of)_(?:money|cash|to_spend) affordable inexpensive economical
    on_a_(?:tight_)?budget (?:tight|limited)_budget (?:budget|money)_is_(?:tight|limited)
    budget_(?:friendly|laptop|option|pick) budget(?=_gaming) (?:good_)?value_for_money
    (?:good|best|great)_value bang_for_(?:the_|my_)?buck
    (?:wont|doesnt|dont|without|not|cant)_(?:want_to_|wanna_|looking_to_)?(?:cost|spend|pay|afford)(?:ing)?_(?:(?:too_|very_)?much|a_(?:lot|fortune|ton|bomb|kidney)|the_earth|an_arm_and_a_leg)
    shoestring (?:reasonably|well|low)_priced reasonable_price (?:costs?|price|spend(?:ing)?)_down
    (?:dont|not|without)_(?:want_to_|wanna_)?(?:overpay|overspend|splurge|splash_out)(?:ing)?
    save_(?:some_)?money
    (?:wont|doesnt|without|not)_(?:break(?:ing)?_the_bank|bankrupt_me|(?:empty|drain|hurt)_(?:my|the)_wallet)`,
    'cheaper more_affordable less_costly less_(?:expensive|pricey)',
    { direction: 'lower', ...price },
  ),
  ...qualities('expensive pricey costly spendy (?<=too_)dear', 'pricier dearer costlier more_expensive', {
    direction: 'higher',
    ...price,
  }),
  quality('light', { direction: 'lower', ...weight, general: true }),
  ...qualities(
    `
    light_?weight lightest (?:ultra_?)?portable (?:ultra|feather)_?(?:light|weight)
    easy_to_(?:carry|lug|transport|lift|tote|haul|take|hold) (?:lift|carry)_(?:it_)?(?:easily|with_one_hand)
    (?:wont|doesnt|not|shouldnt|mustnt|cant)_weigh_(?:(?:too_)?much|a_(?:lot|ton|tonne)|me_down)
    (?:(?:wont|doesnt|not|without)_(?:break|kill|wreck|hurt|strain|destroy)(?:ing)?|(?:easy|gentle|kind)_(?:on|to)|(?<=the_bank_)or)_(?:my|the|her|his)_(?:back|shoulders?|spine)
    (?:light_as_a_|like_a_)?feather(?:y)? (?:barely|hardly)_(?:notice|feel)_it
    weighs?_(?:as_little|very_little|nothing|the_least) weight_down (?:take|taking)_it_everywhere
    (?:carry|carrying|lug|lugging|haul|hauling)_it_(?:around|everywhere|all_day|every_day|daily)
    weighs?_next_to_nothing every_(?:gram|ounce)_(?:counts|matters)`,
    'lighter more_portable less_(?:heavy|bulky|weight)',
    { direction: 'lower', ...weight },
  ),
  ...qualities(
    'heavy bulky chunky hefty weighty (?<=an?_)(?:brick|boat_anchor)',
    'heavier chunkier bulkier heftier',
    {
      direction: 'higher',
      ...weight,
      general: true,
    },
  ),
  ...qualities(
    `
    (?:doesnt|wont|no|without)_(?:lag(?:ging)?|slow(?:ing)?_down|freez(?:e|ing)|stutter(?:ing)?|chok(?:e|ing)|crawl)
    fast(?:est)? powerful snappy speedy quick(?:est)? strong(?:est)? beef(?:y|iest) most_powerful zippy
    nippy responsive blazing powerhouse (?<=an?_)beast`,
    'faster quicker stronger snappier speedier zippier nippier beefier more_powerful',
    { direction: 'higher', ...speed },
  ),
  ...qualities('slow weak sluggish laggy', 'slower weaker', { direction: 'lower', ...speed }),
  quality('(?:well|highly|highest|top|best)_(?:rated|reviewed)', {
    direction: 'higher',
    attributes: ['rating'],
  }),
  ...qualities(
    `
    high(?:est)? long(?:est)? lots_of a_lot_of
    (?:plenty|tons|tonnes|loads|heaps|bags|oodles|stacks|gobs|masses|a_ton|a_load)_of most ample generous
    massive enormous roomy`,
    'more higher longer extra',
    { direction: 'higher', ...general },
  ),
  ...qualities('low(?:est)? short little least (?:run|runs|running)_out_of', 'less lower shorter fewer', {
    direction: 'lower',
    ...general,
  }),
  ...qualities(
    `
    good great best decent (?:doesnt|dont|wont|does_not)_suck
    (?:isnt|not)_(?:terrible|awful|rubbish|trash|garbage|crap) nice excellent solid amazing fancy flashy
    killer insane stellar outstanding exceptional incredible epic marathon awesome fantastic superb
    top(?:_(?:notch|tier|end|of_the_(?:line|range))|(?=_(?:performance|speed|specs))) high_end`,
    'better nicer',
    {
      direction: 'better',
      ...general,
    },
  ),
  ...qualities('bad poor terrible crappy', 'worse', { direction: 'worse', ...general }),
  [
    anyOf(`
      some(?:one|body)_(?:else_)?(?:has_)?(?:owned|used|had)_it(?:_first|_before)? used (?:second|2_nd)_?hand
      (?:previous|prior|former)_owners? pre_?(?:owned|loved|used)
      (?:gently|lightly|previously)_(?:used|owned)
      (?:ex|off)_(?:corporate|lease|business|office|company|fleet|uk|display|demo)(?:_stock)?`),
    { is: 'level', attribute: 'condition', value: 'Used' },
  ],
  [anyOf('open_?box b_stock'), { is: 'level', attribute: 'condition', value: 'Open box' }],
  [
    anyOf('refurbs? refurbished renewed reconditioned recertified remanufactured'),
    { is: 'level', attribute: 'condition', value: 'Refurbished' },
  ],
];

/** These give way to a catalog's own words for the same. */
export const LAST_RESORTS: Phrase[] = [
  ...qualities('big(?:gest)? large(?:st)? huge', 'bigger larger', {
    direction: 'higher',
    attributes: ['screen', 'dimensions'],
    general: true,
  }),
  ...qualities('small(?:est)? tiny compact', 'smaller tinier more_compact', {
    direction: 'lower',
    attributes: ['screen', 'dimensions'],
    general: true,
  }),
  [anyOf('mileage fuel_efficiency'), { is: 'topic', attributes: ['fuelEconomy'] }],
  quality('fuel_efficient frugal', { direction: 'higher', attributes: ['fuelEconomy'] }),
  [
    anyOf(`
      reliable durable (?:know|understand)_(?:next_to_)?(?:nothing|little|zero)_(?:about|of)
      (?:dont|do_not)_know_(?:much|anything|a_thing|a_lot)_about sturdy quiet silent thin slim sleek premium
      modern recent latest basic simple rugged stylish proper family
      nothing_(?:too_)?(?:fancy|flashy|special|crazy|insane|amazing)`),
    { is: 'trait' },
  ],
  [
    anyOf(`
      warranty shipping delivery discount cashback gift_card voucher coupon off
      (?:a|per|each|every|/)_(?:day|week|month|mo|year) monthly daily emi ago old`),
    { is: 'rival' },
  ],
  [`${anyOf('im i_am aged?')} \\d\\d(?= [,.;]| and|$)|\\d+ (?:years?|yrs?) olds?`, { is: 'thing' }],
];
