import { brand } from '../../profiles/laptop/fields/brand';
import { qualities } from '../english/everyday';
import { anyOf, type Phrase } from '../phrases/phrase';
import { PIXELS_BY_HEIGHT } from './habits';
import { PURPOSES } from './purposes';

const BATTERY = ['batteryLife', 'batteryCapacity'];
const UNPLUGGED =
  '(?:without|w/o|away from|off|nowhere near|with no|before) (?:needing |hunting for |looking for |carrying |having to )?(?:an? |the |my )?(?:(?:power |wall )?(?:charger|outlet|socket|plug|cable|cord)s?|mains|wall|grid|power|(?:re)?charg(?:e|ing)|plug(?:ging)?(?: it)? in|topping up|top up|dying)|(?:on|per) (?:a |one )?(?:single )?charge|between charges';
const MAC = '(?:mac(?:_?book)?|apple)';
const GRAPHICS = anyOf('gpu graphics?(?:_card)? video_?card gfx');

const topic = (words: string, ...attributes: string[]): Phrase => [anyOf(words), { is: 'topic', attributes }];
const system = (value: string, words: string): Phrase => [
  anyOf(words),
  { is: 'level', attribute: 'os', value },
];
const pixels = (height: number, words: string): Phrase => [
  anyOf(words),
  { is: 'number', attribute: 'resolution', values: [PIXELS_BY_HEIGHT.get(height)!] },
];

const TOPICS: Phrase[] = [
  topic('ram (?:unified_|system_)?memory (?:lp)?ddr\\d?x?(?:_ram)?', 'ram'),
  topic(
    `
    storage(?:_space)? room(?=_for_(?:my_)?(?:files|photos|games|videos)) (?:disk|drive|ssd|hdd)_(?:space|size|capacity) space disk
    drive rom`,
    'storage',
  ),
  [
    `${anyOf('(?:m2_|m_._2_)?(?:nvme_|pcie_)?ssd nvme hdd hard_(?:disk|drive) emmc')}(?: storage)?`,
    { is: 'topic', attributes: ['storage'], unsaid: true },
  ],
  topic(
    `
    (?:batter(?:y|ies)|batt|bttry)(?:_(?:life|backup|time|timing))? backup run_?time autonomy endurance stamina
    (?:hours_)?unplugged (?<=(?:longer|long)_)it_(?:runs|goes) juice (?:out)?lasts? lasting
    how_long_(?:the_battery|it)_lasts`,
    ...BATTERY,
  ),
  [`(?:(?:a|per) day )?(?:${UNPLUGGED})`, { is: 'topic', attributes: BATTERY }],
  topic('screen display panel', 'screen', 'resolution'),
  topic(
    '(?:(?:screen|display)_)?(?<!(?:ram|memory|storage|battery)_)size diagonal screen_real_estate real_estate(?!_(?:agent|broker|office|business))',
    'screen',
  ),
  topic(
    `
    (?:screen_|display_)?res(?:olution)?(?:_(?:screen|display))? (?:text_|screen_)?(?:sharpness|crispness)
    pixel_density`,
    'resolution',
  ),
  topic(
    `
    cpu processor chip performance speed (?:processing_|raw_|cpu_|computing_)?(?:horse)?power grunt oomph
    (?:cpu|processor|(?:single|multi)_(?:core|thread(?:ed)?))_(?:speed|performance) (?<=(?:fast|fastest|best|good)_)single_(?:core|thread)
    specs(?=_(?:dont|do_not|arent|are_not))`,
    'cpu',
  ),
  [`${GRAPHICS}(?: performance| power)?|(?<!\\d )fps|frame ?rates?`, { is: 'topic', attributes: ['gpu'] }],
  [`igpu|(?:integrated|onboard)(?: ${GRAPHICS})?`, { is: 'topic', attributes: ['gpu'], unsaid: true }],
  topic('os operating_system', 'os'),
];

const LEVELS: Phrase[] = [
  system(
    'macOS',
    `${MAC}(?=_(?:or|/)_(?:an?_)?(?:windows|linux|pc)) (?<=(?:windows|linux|pc)_(?:laptop_)?(?:or|/)_(?:an?_)?)${MAC}
    (?<=between_(?:\\w+_and_)?)mac`,
  ),
  system(
    'Windows',
    '(?:pc|win)(?=_(?:or|/)_(?:mac|linux)) (?<=mac_(?:or|/)_)pc (?<=(?:mac|linux)_(?:or|/)_)win',
  ),
  [
    anyOf(
      'macs? mac_?books? apple_silicon mbp (?<=m[1-5]_)air aple appel fruit_(?:logo|company|brand)s? cupertino',
    ),
    { is: 'level', attribute: 'brand', value: 'Apple' },
  ],
  system('macOS', 'mac_?os os_?x'),
  system(
    'Windows',
    '(?:(?:microsoft_|ms_)?windows(?:_?11)?|win_?11|w11)(?:_(?:pro|home|professional|os))? windoze',
  ),
  [
    anyOf('win(?:dows)?_?10(?:_(?:pro|home))?(?!_(?:\\+_)?h(?:(?:ou)?rs?)?\\b)'),
    { is: 'level', attribute: 'os', value: 'Windows', narrower: true },
  ],
  system(
    'Linux',
    `
    (?:gnu_/_)?linux(?:_mint)? (?<=(?:runs?|running|install|with|for|on|put)_)mint(?!_condition)
    mint_(?:xfce|cinnamon|mate) [kxl]?ubuntu fedora debian arch(?:_linux)? manjaro nixos (?:open)?suse kali
    pop_?(?:!_\\S_|!_)?os gentoo slackware bazzite nobara cachyos garuda steam_?os void_linux alpine_linux
    parrot_os centos rhel red_hat zorin endeavouros elementary_os qubes`,
  ),
  system('ChromeOS', 'chrome_?os chrome_?books?'),
  [
    anyOf(`
      touch(?:_?screens?|_display|_panel|_input)?
      (?:draw|write|sketch|tap)(?:ing)?_(?:directly_)?on_the_(?:screen|display)`),
    { is: 'level', attribute: 'touch', value: true },
  ],
  pixels(
    1080,
    'fhd full_?hd (?<![$€£₹]_|under_|budget_)1080(?=_(?:min|at_least|at_the|or_(?:better|higher)|screen|display|panel|res))',
  ),
  pixels(1200, 'wuxga (?:fhd|full_?hd)_\\+'),
  pixels(1440, 'w?qhd quad_hd'),
  pixels(1600, 'wqxga w?qhd_\\+'),
  pixels(2160, '(?:4_k_)?uhd(?!_graphics) ultra_hd'),
  ...[...PIXELS_BY_HEIGHT].map(([height, count]) =>
    pixels(height, `${height}_(?:p|(?:vertical_)?(?:pixels|lines)) ${count / height}_(?:x_?|by_)${height}`),
  ),
];

const GENERATION = '\\d\\d? (?:th|st|nd|rd)(?: gen(?:eration)?)?';
const MODEL = '(?: (?!(?:1080|1200|1440|1600) p)\\d{4,5} (?:u|p|h[sxkq]?|g\\d|v|y)| \\d{3} [uhv]x?)?';
const CARD_ENDING = '(?: ?(?:ti|super))?';

const PARTS: Phrase[] = [
  [
    [
      `(?:${GENERATION} )?(?:intel )?(?:core )?i[3579]s?(?: ${GENERATION})?${MODEL}`,
      `(?:amd )?(?:ryzen ?(?:ai )?|r)[3579](?! ?gb)${MODEL}`,
      `(?:intel )?(?:(?:core )?ultra|core) [3579](?! ghz| gb)${MODEL}`,
      'm[1-5](?: (?:pro|max))?|snapdragon x(?: elite| plus)?|(?:intel )?(?:celeron|pentium)s?',
    ].join('|'),
    { is: 'part', attribute: 'cpu' },
  ],
  [
    `(?:nvidia )?(?:geforce )?(?:[rg]tx ?\\d{3,4}|mx ?\\d{3})${CARD_ENDING}|(?:amd )?(?:radeon )?rx ?\\d{4}(?: ?[ms])?(?: xt)?|(?:[2-5]0[5-9]0|1660|10[57]0) (?:ti|super|mobile)|iris xe`,
    { is: 'part', attribute: 'gpu' },
  ],
  ['(?:nvidia )?(?:geforce )?rtx(?! \\d)', { is: 'part', attribute: 'gpu', family: 'RTX' }],
  ...[3, 4, 5].map((series): Phrase => [
    `(?:rtx ?)?${series}0(?:00)? series`,
    { is: 'part', attribute: 'gpu', family: `RTX ${series}0` },
  ]),
  [
    `dgpu|(?:no|not|avoid) (?:integrated|onboard|igpu)(?: ${GRAPHICS})?(?= [,.;!]| please|$)|(?:dedicated|discrete|separate|own|proper|real|standalone|nvidia)(?: nvidia)? ${GRAPHICS}|(?:dedicated|discrete) (?:nvidia )?card|(?:graphics?|video) card(?= is a must| required)|(?<!what )an? (?:(?:graphics?|video) card|gpu)(?! with| that| of| is| does)`,
    { is: 'part', attribute: 'gpu', family: '[RG]TX|Quadro|Radeon (?:RX \\d|Pro)' },
  ],
];

const QUALITIES: Phrase[] = [
  [
    anyOf(`
      (?:always|mostly|usually|permanently|stays?|staying|lives?)_(?:be_)?(?:plugged_in|on_(?:the_)?(?:mains|charger))
      plugged_in_(?:all_(?:the_time|day)|most_of_the_time|24_/_7)`),
    { is: 'dismissal', attributes: BATTERY },
  ],
  [
    anyOf(`
      (?:never|wont|rarely|hardly)_(?:ever_)?leaves?_(?:the|my)_(?:house|desk|home|room|table)
      (?:stays?|staying|sits?|sitting|lives?|living)_on_(?:an?|my|the)_(?:kitchen_)?(?:desk|table)`),
    { is: 'dismissal', attributes: ['weight'] },
  ],
  [
    anyOf(
      'double_digits?_(?:battery(?:_life)?|hours) battery_(?:life_)?(?:in_(?:the_)?)?double_(?:digits|figures)',
    ),
    { is: 'number', attribute: 'batteryLife', values: [10] },
  ],
  ...qualities(
    `
    (?:all_day|a_(?:full_|whole_)?day_of)_battery(?:_life)? long_lasting(?:_battery)?
    runs?_all_day lasts?_(?:me_)?(?:all_day|forever|long|(?:a|the)_(?:(?:whole|full|entire)_)?(?:work_?)?day)(?:_on_a_charge)?
    (?:gets?(?:_me)?_through|make_it_through|survives?|go(?:es)?)_(?:a|the)_(?:(?:whole|full|entire|long)_)?(?:work_?|school_)?day
    (?:holds?|keeps?)_(?:a|its)_charge
    (?:lasts?_)?(?:from_)?(?:morning|dawn|breakfast)_(?:to|till|until)_(?:night|dusk|evening|bedtime)
    battery_that_(?:actually_|really_|just_)?(?:lasts|(?:keeps_going|goes_(?:on_and_on|forever|the_distance)))
    hate_(?:carrying_(?:a_|the_)?chargers?|charging)
    (?:leave|forget(?:_about)?|ditch)_(?:the|my)_(?:charger|cable|power_brick|cord)(?:_at_home)?
    (?:all|(?:whole|full|entire)(?:_work(?:ing)?)?)_day_(?:on_(?:a|one)_(?:single_)?charge|unplugged|without_(?:a_|the_)?(?:charg\\w+|plug\\w*))
    (?:tired|sick)_of_(?:\\w+_){0,2}(?:charging|outlets?|sockets?|chargers?)
    (?:hunt|hunting|looking|fighting|searching)_for_(?:an?_)?(?:outlet|socket|plug)s?
    (?:wont|doesnt)_(?:die|run_(?:out|flat))`,
    'lasts?_longer',
    { direction: 'higher', attributes: BATTERY },
  ),
  ...qualities(
    '(?:sharp|crisp|retina|hi_?res|hi(?:gh)?_?(?:dpi|ppi)|high_pixel_density)(?:_(?:screen|display))?',
    'sharper(?:_(?:screen|display))?',
    {
      direction: 'higher',
      attributes: ['resolution'],
    },
  ),
  [
    anyOf('fits?_(?:in|into)_(?:an?|my)_(?:small_\\w+|(?:tote|purse|handbag|messenger|sling)(?:_bag)?)'),
    { is: 'quality', direction: 'lower', attributes: ['screen'] },
  ],
  [
    anyOf('(?:cpu|processor)_(?:heavy|intensive|bound|hungry)'),
    { is: 'quality', direction: 'higher', attributes: ['cpu'] },
  ],
  [
    anyOf('ultra_?books? thin_(?:and|&|n)_light'),
    { is: 'quality', direction: 'lower', attributes: ['weight'] },
  ],
];

const BEYOND_THE_CATALOG: Phrase[] = [
  [anyOf('laptops? notebooks? computers? pc lappy workhorse daily_driver beater'), { is: 'filler' }],
  [
    anyOf(`
      v_?ram gddr\\dx? (?:video|graphics?|gpu|dedicated)_(?:memory|ram) monitors? external(?:_\\w+)? tv
      sd_card (?:upgrad[ae]*ble|expandable|(?<!(?:want|looking|need|like|time)_to_)upgraded?)(?:_(?:the_)?(?:ram|memory|storage|it))?(?:_(?:up_)?to) footage cache cloud files? datasets?
      charger webcam camera flights? ipad tablet`),
    { is: 'rival' },
  ],
  [
    anyOf(`
      keyboards? kb keys key_travel
      (?<=key(?:s|board)_(?:\\w+_){1,3})(?:(?:good|decent|deep|long|more|some)_)?travel
      (?:comfortable|comfy|good|nice)_typing typing_(?:feel|experience) track_?pad touch_?pad
      touch_(?:bar|id|typing) num_?pad ports? usb(?:_?\\d|_c|_a)? hdmi thunderbolt(?:_\\d)? ethernet
      wi_?fi(?:_?\\d)? speakers? fans? cooling thermals build(?:_quality)? hinges? charging cores? threads?
      pen stylus bezels? refresh(?:_rate)? [345]_g(?!_ram) \\d\\d?_(?:bit|laptops|machines|units|computers)
      \\d+_:_\\d+ (?:chrome_|browser_)?tabs (?:lots|loads|tons|plenty|dozens)_of_windows
      (?:many|multiple|dozen|several)_windows windows_open do_yoga aspire_to (?:in|out_of)_touch touch_up
      post_office (?:cheap|free)_(?:shipping|delivery) (?:low|bright|dim|day|sun|natural|blue|direct)_light
      (?:light|heavy)_(?:use|usage|duty) (?:fast(?:er)?|quick)_(?:ssd|storage|ram|memory|screen|display)(?!_\\d)
      apple_(?:music|tv|watch|pencil) windows_(?:hello|key|vms?|updates?) google_(?:chrome|drive)
      lasts?_(?:me_)?(?:for_)?(?:at_least_)?(?:\\S+_){0,3}years`),
    { is: 'thing' },
  ],
  [
    anyOf(`
      2_in_?(?:1|one) oled ips matte glossy bright backlit convertible metal aluminium aluminum
      upgrad[ae]*ble soldered nvidia amd intel ryzen radeon arm quad_core business_(?:class|grade|line|series|range) distro
      compatible compatibility friendly`),
    { is: 'trait' },
  ],
];

/** Lines that shoppers name, beyond those that tell the maker in a shop's file. */
const OTHER_LINES = {
  Acer: 'nitro (?<=acer_)swift',
  ASUS: 'tuf zephyrus strix proart',
  Dell: '(?<=dell_)precision',
  HP: 'omnibook',
  Lenovo: 'loq',
  LG: '(?<=lg_)gram',
  Microsoft: '(?<=(?:microsoft|an?|or|no|prefer|,)_|^)surfaces? surface_(?:laptop|pro|go|book)',
  Razer: '(?<=razer_)blade',
};

/** Of equally long phrases the first counts, so that "MacBook" stands for all of Apple. */
export const LAPTOP_WORDS: Phrase[] = [
  ...PARTS,
  ...LEVELS,
  ...QUALITIES,
  ...TOPICS,
  ...PURPOSES.map(({ key, said }): Phrase => [said, { is: 'purpose', key }]),
  ...BEYOND_THE_CATALOG,
  ...Object.entries(OTHER_LINES).map(([value, lines]): Phrase => [
    anyOf(lines),
    { is: 'level', attribute: 'brand', value, narrower: true },
  ]),
  ...brand.spellings!.map(([value, pattern]): Phrase => {
    const narrower = !new RegExp(pattern, 'i').test(String(value));
    return [
      `(?:${pattern.replaceAll('\\b', '').toLowerCase()})s?`,
      { is: 'level', attribute: 'brand', value, narrower },
    ];
  }),
];

export const OFTEN_MISSPELT = `battery storage memory screen display graphics processor dedicated touchscreen
  resolution windows chromebook macbook thinkpad ryzen surface notebook nvidia gaming programming college university student editing laptop`;
