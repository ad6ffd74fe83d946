import { anyOf, type Phrase, type Quality } from '../meaning';

/** Words that start what is wanted, and so end an account of what one has. */
export const WANTING = anyOf('wants? needs? looking would id wanna prefer budget after to_an?');

const FILLERS =
  anyOf(`a an the i im id ive ill me my we our you your it its this these those there is are am be been being
  was will would should could can may might do does has have having get getting got buy buying purchase purchasing want wants wanted
  wanna need needs needed needing require looking look searching find show give recommend suggest help please pls plz thanks thank thx tia tbh imo imho lol lmao haha ftw btw fyi ngl asap bro bhai mate folks obviously ofc
  hi hello hey guys to of in on at as by from if some something anything one ones any either also too very really super
  quite pretty fairly fair reasonably relatively extremely bit lot slightly somewhat much way even still only mostly mainly primarily
  new use uses using usage run runs running play playing go going gonna keep stay make made comes come support supports handle
  able capable plan planning trying hoping love interested like_to (?:id|would)_(?:like|love) like_a_pro what whats how possible all
  total range size sized class capacity option options model machine device product else now actually again anymore kind sort
  this_time(?:_a?round)? next_time these_days at_the_moment makes?_(?:(?:the_)?most_|more_)?sense of_course for_sure all_the_way guess think reckon gimme lemme kinda sorta stuff things? (?<=(?:\\d|k|[$€£])_)(?:each|apiece|per_(?:laptop|unit|machine|head|person))(?!_(?:day|week|month)) etc always suggestions? recommendations? advice doing moving switching willing she he her his they them their itll saved(?:_up)? carry boot install absolutely definitely smth n enough well works nicely smoothly certified fanboy unplugged
  um+ uh+ erm? hmm+ oh yeah kindly sir comma period set_aside put_aside (?:after|before|including|incl|inc|with)_(?:tax(?:es)?|vat|gst) manage
  totally perfectly completely entirely truly seriously simply literally personally generally currently finally certainly surely frankly such_as wise person guy user ecosystem household products steer plays (?<=(?:always|never|ever|only|ive|have)_)used
  work(?:s|ing)?_(?:well_|nicely_|fine_)?(?:with|under|on) plays?_(?:well|nice(?:ly)?)_with pay(?:ing)?_(?:extra_)?for put putting say learn learning try
  stick(?:ing)? take bring see seen got pick choose consider eyeing deciding switch wipe load dual_boot installing installed pre_?installed
  plain regular standard normal usual real actual honestly basically probably usually often everything myself here today soon out_of_the_box somewhere between whos carry_around
  (?:be|is|mostly|mainly|primarily|being)_used used_(?:for|to|as|in|by|at|mostly|mainly) : = [*] ' "`);

const quality = (words: string, meaning: Omit<Quality, 'is'>): Phrase => [
  anyOf(words),
  { is: 'quality', ...meaning },
];

/** The plain and the comparative words for one quality. */
export function qualities(plain: string, comparative: string, meaning: Omit<Quality, 'is'>): Phrase[] {
  return [quality(plain, meaning), quality(comparative, { ...meaning, comparative: true })];
}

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
    anyOf(
      'but so just because bc bcs bcoz coz cuz cos since cause though although however while yet then as_long_as',
    ),
    { is: 'break', strength: 'turn' },
  ],
  ['[.;!?]', { is: 'break', strength: 'stop' }],
  // "New" is a condition only where it is no mere "new laptop".
  [
    anyOf(
      'brand_new new_only only_new new_condition new(?=_(?:or|/)_(?:used|refurb)) (?<=(?:be|buy|buying|prefer|only|condition(?:_:)?|or|^|[,.;?])_?)new(?=_[,.;!]|$|_(?:but|please|and))',
    ),
    { is: 'level', attribute: 'condition', value: 'New' },
  ],
  [FILLERS, { is: 'filler' }],
  [
    anyOf(
      'price(?:d|_range|_point)? budget(?:_range)? (?<=no_)(?:budget|price)_(?:limit|cap|constraints?) costs? costing spend(?:ing)? pay(?:ing)? afford money',
    ),
    { is: 'topic', attributes: ['price'] },
  ],
  [anyOf('weighs? weighing mass portability'), { is: 'topic', ...weight }],
  [anyOf('brands? manufacturer'), { is: 'topic', attributes: ['brand'] }],
  [anyOf('reviews ratings stars?'), { is: 'topic', attributes: ['rating'] }],
  ...qualities(
    'cheap(?:est)? affordable inexpensive economical on_a_(?:tight_)?budget (?:tight|limited)_budget (?:budget|money)_is_(?:tight|limited) budget_(?:friendly|laptop|option|pick) budget(?=_gaming) (?:good_)?value_for_money (?:good|best|great)_value bang_for_(?:the_|my_)?buck (?:wont|doesnt|dont|without|not|cant)_(?:want_to_|wanna_|looking_to_)?(?:cost|spend|pay|afford)(?:ing)?_(?:(?:too_|very_)?much|a_(?:lot|fortune|ton)) shoestring (?:reasonably|well|low)_priced reasonable_price (?:costs?|price)_down save_(?:some_)?money (?:wont|doesnt|without|not)_break(?:ing)?_the_bank',
    'cheaper more_affordable less_(?:expensive|pricey)',
    { direction: 'lower', ...price },
  ),
  ...qualities('expensive pricey costly', 'pricier more_expensive', { direction: 'higher', ...price }),
  quality('light', { direction: 'lower', ...weight, general: true }),
  ...qualities(
    'light_?weight lightest (?:ultra_?)?portable (?:ultra|feather)_?(?:light|weight) easy_to_(?:carry|lug|transport) (?:wont|doesnt|not)_weigh_(?:(?:too_)?much|a_(?:lot|ton)) weighs?_next_to_nothing every_(?:gram|ounce)_counts',
    'lighter more_portable less_heavy',
    { direction: 'lower', ...weight },
  ),
  ...qualities('heavy bulky', 'heavier', { direction: 'higher', ...weight, general: true }),
  ...qualities(
    '(?:doesnt|wont|no|without)_lag(?:ging)? fast(?:est)? powerful snappy speedy quick strong beefy',
    'faster quicker stronger more_powerful',
    { direction: 'higher', ...speed },
  ),
  ...qualities('slow weak sluggish laggy', 'slower weaker', { direction: 'lower', ...speed }),
  quality('(?:well|highly|top|best)_(?:rated|reviewed)', { direction: 'higher', attributes: ['rating'] }),
  ...qualities(
    'high(?:est)? long(?:est)? lots_of a_lot_of plenty_of tons_of loads_of most ample',
    'more higher longer extra',
    { direction: 'higher', ...general },
  ),
  ...qualities('low(?:est)? short little least', 'less lower shorter fewer', {
    direction: 'lower',
    ...general,
  }),
  ...qualities(
    'good great best decent nice excellent solid amazing fancy flashy killer insane awesome fantastic superb top_(?:notch|tier|end) high_end',
    'better nicer',
    {
      direction: 'better',
      ...general,
    },
  ),
  ...qualities('bad poor terrible crappy', 'worse', { direction: 'worse', ...general }),
  [anyOf('second_?hand pre_?owned'), { is: 'level', attribute: 'condition', value: 'Used' }],
  [
    anyOf('refurbs? refurbished renewed reconditioned'),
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
  ...qualities('small(?:est)? tiny compact', 'smaller more_compact', {
    direction: 'lower',
    attributes: ['screen', 'dimensions'],
    general: true,
  }),
  [
    anyOf(
      'reliable durable sturdy quiet silent thin slim sleek premium modern recent latest basic simple rugged stylish open_box proper family nothing_(?:too_)?(?:fancy|flashy|special|crazy|insane|amazing)',
    ),
    { is: 'trait' },
  ],
  [
    anyOf(
      'warranty shipping delivery discount cashback gift_card voucher coupon off (?:a|per|each|every|/)_(?:day|week|month|mo|year) monthly daily emi ago old',
    ),
    { is: 'rival' },
  ],
  [`${anyOf('im i_am aged?')} \\d\\d(?= [,.;]| and|$)`, { is: 'thing' }],
];
