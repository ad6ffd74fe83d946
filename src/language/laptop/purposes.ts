import type { Pattern } from '../../catalog/model/pattern';
import { anyOf, type Importance } from '../phrases/phrase';

/**
 * A bound lies where `share` of the catalog's products are below it, so it moves with the catalog's age and
 * class. It never asks for more than `enough`. It is a floor unless `capped`.
 */
export type Demand = { attribute: string } & (
  { share: number; enough: number; capped?: boolean } | { oneOf: string[] }
);

export interface Recipe {
  /** The first defines the purpose, and is eased when too little is left. The later ones give way. */
  demands: Demand[];
  weights: Record<string, Importance>;
}

export interface PurposeRecipe extends Recipe {
  key: string;
  /** Without one, it is understood when typed but not offered. */
  label?: string;
  said: Pattern;
  /** What stops mattering to a shopper who rules this purpose out. */
  hingesOn?: string;
  /** The only system that it runs on. Unlike a demand, this never gives way. */
  system?: string;
}

/** The biggest batteries feed gaming laptops, which run briefly. What lasts is a light one with modest parts. */
export const LASTING: Recipe = { demands: [], weights: { weight: 4, cpu: 2, gpu: 1 } };

const READY_TO_USE: Demand = { attribute: 'os', oneOf: ['Windows', 'macOS', 'ChromeOS'] };

const NOT_TAUGHT = '(?<!(?:teach|teaching|teacher at|marking|grading) (?:an? |middle |high |primary )?)';
const HOW_MUCH = '(?:(?:light|heavy|heavier|basic|simple|serious|casual|small|big|large) )?';
const LANGUAGES =
  'python|java(?:script)?|typescript|kotlin|rust|golang|haskell|scala|ruby|perl|elixir|clojure|lisp|fortran|sql|html|css|c_\\+_\\+|c_#';
const OFFICE_APPS = '(?:excel|word|powerpoint|outlook|docs|sheets|spreadsheets?|office(?:_365)?)';

const GENERAL: PurposeRecipe[] = [
  {
    key: 'study',
    label: 'Study',
    said:
      NOT_TAUGHT +
      anyOf(`
        stud(?:y|ying|ies|ents?) college uni university (?:high_?|grad_|law_|med_)?s(?:ch|k)ool(?:_?work)?
        homework classes (?<=(?:to|for|in|online|programming|coding|art|math|maths)_)class hw lectures?
        note_?taking taking_notes essays course_?work course bootcamp campus varsity faculty dissertation
        exams? (?:take|taking|for)_notes [bm]_?(?:tech|sc|com|ca) bba mbbs llb bachelors? diploma byod
        (?:year|grade)_(?:[7-9]|1[0-3]) (?:first|second|third|final|[1-4]_(?:st|nd|rd|th))_year
        starting_(?:secondary|sixth) (?:got|taking)_admission enroll?(?:ed|ing)
        (?<=starting_\\w+_)(?:in|this)_(?:the_)?(?:fall|autumn|september|august) dorm hostel mba phd
        undergrad(?:uate)? freshman semester thesis degree(?!_hinge) assignments
        (?:grad|post_?grad)(?:uate)? masters doctorate sophomore pupil seminars? revision gcses? a_levels
        sixth_form \\d+_th_grade(?:r)? (?:term|research)_papers (?<!(?:is|a)_)major(?:ing)?(?=_in|_[,.;]|$)
        e_?learning online_(?:courses|lessons|learning) home_?school(?:ing)?`),
    demands: [
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'weight', share: 0.6, enough: 1.8, capped: true },
      { attribute: 'storage', share: 0.25, enough: 256 },
      { attribute: 'cpu', share: 0.25, enough: 80 },
      READY_TO_USE,
    ],
    weights: {
      price: 5,
      weight: 4,
      batteryLife: 3,
      batteryCapacity: 2,
      cpu: 2,
      ram: 2,
      storage: 1,
      gpu: 1,
      resolution: 1,
    },
  },
  {
    key: 'office',
    label: 'Office',
    said:
      HOW_MUCH +
      anyOf(`
        (?:(?:ms|microsoft|google)_)?(?:${OFFICE_APPS})(?:_work|_use|_tasks)? business(?:_use)? productivity
        novelist contracts author (?<=(?:for|of|mostly|just|and|mainly|only)_)typing typing_up
        transcri(?:ption(?:ist)?|bing) translat(?:or|ion) slide_decks (?:marking|grading)_(?:essays|papers)
        notion type_all_day reports presentations slack power_bi
        (?:tons|lots|loads|dozens)_of_(?:chrome_|browser_)?tabs
        writ(?:e|er|ing)(?!_(?:code|software|${LANGUAGES})) word_processing documents paperwork
        account(?:ing|ant) bookkeeping quickbooks invoices admin multi_?task(?:ing|er)?
        (?:\\d\\d+(?:_\\+)?|many|a_million|hundreds_of)_(?:chrome_|browser_|open_)?tabs
        (?:apps|programs|applications|tabs|windows|things)_(?:open|at_once|going) pivot_tables libre_?office
        microsoft_365 sharepoint salesforce crm erp sap tally xero payroll invoicing slides letters
        emails?_and_documents blog(?:ging|ger)? manuscripts? scrivener copywrit(?:er|ing) data_entry
        clerical lesson_plan(?:s|ning)
        (?<!(?:travel\\w*|fly|flies|flying|road)_(?:\\w+_){0,3})for_work(?!_trips?)
        work(?:ing)?_(?:from_home|remotely) remote_work wfh work(?=_laptop)`),
    demands: [
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'cpu', share: 0.35, enough: 100 },
      { attribute: 'storage', share: 0.25, enough: 256 },
      { attribute: 'screen', share: 0.25, enough: 13 },
      READY_TO_USE,
    ],
    weights: { price: 5, cpu: 3, ram: 3, weight: 2, storage: 1, gpu: 1 },
  },
  {
    key: 'everyday',
    said:
      HOW_MUCH +
      anyOf(`
      (?:web_)?brows(?:e|ing) e_?mails? surfing web_?sites internet banking social_media facebook skype
      (?:zoom|(?:ms_|microsoft_)?teams|webex|facetime|google_meet)(?:_calls?|_meetings?)? online_shopping
      shopping(?!_for|_around) reddit tiktok instagram spotify disney_\\+ hulu iplayer prime_video
      (?:the_)?web (?:watch(?:ing)?|stream(?:ing)?)_(?:videos|shows|tv|series) netflix youtube movies films
      video_(?:calls?|calling|chats?|conferenc(?:es|ing)) (?:everyday|daily|home|general)_(?:use|tasks)`),
    // Any laptop that comes with a system does this.
    demands: [READY_TO_USE],
    weights: { price: 5, cpu: 3, ram: 3, weight: 2, storage: 1, gpu: 1 },
  },
  {
    key: 'programming',
    label: 'Programming',
    said:
      HOW_MUCH +
      anyOf(`
        programm(?:ing|er) cod(?:ing|er|e)
        (?:(?:software|web|app|android|mobile|game)_)?dev(?:elop(?:ment|er|ing))? software_engineer(?:ing)?
        comp(?:uter)?_sci(?:ence)? cs(?=_student|_major|_degree|_undergrad|_course) godot (?:${LANGUAGES})
        linux_kernel vim neovim emacs eclipse ansible terraform laravel angular webpack arduino firmware
        embedded_(?:work|systems) hackathons? github stata spss numpy labview simulink gns3 packet_tracer
        (?:writing|making|building|make|develop)_(?:an?_|indie_)?games? compiling docker vms?
        virtual_machines? virtual_?box vmware hyper_v wsl cyber_?security devops pycharm virtuali[sz]ation
        android_studio visual_studio vs_?code intellij node_?js flutter django react(?:_native)? git ides?
        jetbrains compil(?:e|es|ers?) leetcode r_?studio pandas databases? postgres k8s scripting
        software_(?:dev|work) proxmox jupyter matlab kubernetes sysadmin cse back_?end front_?end
        full_?stack containers homelab pentesting data_(?:scien(?:ce|tist)|analy(?:sis|st|tics))`),
    demands: [
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'cpu', share: 0.55, enough: 150 },
      { attribute: 'storage', share: 0.35, enough: 512 },
    ],
    weights: { cpu: 4, ram: 4, resolution: 3, weight: 3, gpu: 1 },
  },
  {
    key: 'gaming',
    label: 'Gaming',
    said: anyOf(`
      (?:(?:heavy|serious|aaa|hardcore|video|1080_p|1440_p|4_k)_)?(?:gam(?:ing|es?|er)) aaa(?:_titles)?
      esports lan_part(?:y|ies) ray_tracing triple_a vr destiny_2 rainbow_6(?:_siege)? tarkov final_fantasy
      ffxiv monster_hunter assassin_creed assassins_creed god_of_war black_myth(?:_wukong)? marvel_rivals
      palworld total_war cities_skylines halo doom fallout sim_racing shooters cyberpunk(?:_2077)?
      elden_ring gta(?:_v|_5|_6)? fortnite valorant warzone pubg apex(?:_legends)? overwatch(?:_2)?
      genshin(?:_impact)? starfield witcher(?:_3)? red_dead(?:_redemption)?(?:_2)? counter_strike forza fifa
      hogwarts_legacy helldivers(?:_2)? call_of_duty cod skyrim flight_sim(?:ulator)? world_of_warcraft
      steam rocket_league r6 gow bg3 wow_raid(?:s|ing)? assetto_corsa iracing msfs dcs star_citizen
      hunt_showdown dead_by_daylight sea_of_thieves no_mans_sky dark_souls resident_evil far_cry borderlands
      warframe path_of_exile war_thunder ea_fc nba_2_k battlefield diablo cs_?(?:go|2) rdr_?2
      baldurs?_gate(?:_3)?`),
    demands: [
      { attribute: 'gpu', share: 0.85, enough: 75 },
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'os', oneOf: ['Windows'] },
      { attribute: 'storage', share: 0.35, enough: 512 },
    ],
    weights: { gpu: 5, cpu: 3, weight: 1, batteryLife: 1, resolution: 1 },
    hingesOn: 'gpu',
  },
  {
    key: 'casualGaming',
    said: anyOf(`
      (?:light|casual|occasional|odd|some|little|(?:bit|spot|touch)_of|indie|older|old|retro|mild|simple|basic|2_d|browser|puzzle)_(?:gam(?:ing|es?|er)|titles)
      gam(?:es?|ing)_(?:a_(?:bit|little)|occasionally|casually|sometimes|on_the_side|(?:every_)?now_and_(?:then|again)|here_and_there|once_in_a_while|from_time_to_time)
      (?:occasionally|sometimes|casually)_(?:play_)?games? emulation indies minecraft
      (?<=play(?:s|ing)?_)(?:league|lol) roblox sims(?:_4)? league_of_legends stardew(?:_valley)? terraria
      hearthstone dota(?:_2)? among_us civ(?:ili[sz]ation)?(?:_[56v]|_vi)? runescape osrs football_manager
      hades balatro rimworld factorio hollow_knight`),
    demands: [
      { attribute: 'gpu', share: 0.55, enough: 20 },
      { attribute: 'ram', share: 0.4, enough: 8 },
    ],
    weights: { price: 5, gpu: 3 },
  },
  {
    key: 'creative',
    label: 'Creative work',
    said:
      HOW_MUCH +
      anyOf(`
        creative(?:_work)? (?:4_k_)?(?:(?:video|photo|image)_)?edit(?:ing|or)(?:_in_4_k)?
        (?:edit(?:s|ing)?|cut(?:s|ting)?|grad(?:e|ing))_(?:\\w+_){0,2}(?:videos?|photos?|footage|films|pictures|clips|reels|podcasts)
        (?:photo|video|gopro|drone|raw)_edits avid media_composer gimp restor(?:e|ing)_(?:\\w+_){0,2}photos
        darktable krita inkscape affinity(?:_photo|_designer)? kdenlive colou?r_grading motion_graphics vfx
        digital_(?:art|painting) (?:web|ui|ux|interior|product|industrial)_design(?:er)? zbrush houdini
        unity inventor renders (?:photo|video)graph(?:y|er) animator retouch(?:ing)?
        touch(?:ing)?_up(?=_[^.]{0,40}photo) capture_one raw_(?:photos|files) raws youtuber vlog(?:s|ging)?
        procreate illustration filmmak(?:er|ing) capcut indesign figma sketchup catia unreal(?:_engine)?
        architect photoshop lightroom premiere(?:_pro)? after_effects illustrator adobe davinci(?:_resolve)?
        blender (?:3_d_)?(?:rendering|modell?ing|animation) (?:auto_?)?cad solidworks ansys fusion_360
        archicad lumion rhino maya 3_ds_max cinema_4_d revit architecture graphics?_design(?:er|ing)?
        content_creat(?:ion|or)`),
    demands: [
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'cpu', share: 0.65, enough: 170 },
      { attribute: 'gpu', share: 0.65, enough: 40 },
      { attribute: 'storage', share: 0.5, enough: 512 },
      { attribute: 'resolution', share: 0.7, enough: 3_600_000 },
    ],
    weights: { cpu: 4, gpu: 3, ram: 4, resolution: 5, storage: 3, weight: 2 },
    hingesOn: 'gpu',
  },
  {
    key: 'machineLearning',
    said:
      HOW_MUCH +
      anyOf(`
      (?:machine|deep)_learning ml ai_/_ml cuda (?:local_)?llms? stable_diffusion pytorch tensorflow
      neural_net(?:work)?s? (?:ai|language)_models? (?:model|ai)_training train(?:ing)?_models`),
    demands: [
      { attribute: 'gpu', share: 0.85, enough: 75 },
      { attribute: 'ram', share: 0.7, enough: 16 },
    ],
    weights: { gpu: 5, ram: 4 },
  },
  {
    key: 'travel',
    label: 'Travel',
    said: anyOf(`
      travel(?:s|l?ing|l?er)? on_the_(?:road|go|move) commut(?:e|ing|er) (?:work|business)_trips?
      always_(?:out_and_about|in_the_car) frequent_fl[yi]er in_airports
      (?:fly|flies)_(?:weekly|monthly|a_lot|often|every) layovers cabin_crew flight_attendant
      (?:different|new|another|moving)_(?:city|hotel|country) hotel_rooms living_in_hotels van_?life
      road_warrior (?:living_)?out_of_a_(?:suitcase|backpack)
      (?:lots_of|frequent|long_haul)_(?:flights|trips) between_(?:client_)?(?:sites|offices|cities)
      digital_nomad backpacking (?:i|we)_fly flying on_(?:holiday|vacation|planes|trains|flights)
      on_the_(?:train|plane) (?:from|in)_(?:hostels|hotels) nomad(?:ic)? long_haul_flyer`),
    demands: [
      { attribute: 'weight', share: 0.25, enough: 1.4, capped: true },
      { attribute: 'screen', share: 0.25, enough: 14.5, capped: true },
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'batteryLife', share: 0.5, enough: 12 },
    ],
    weights: { weight: 5, batteryLife: 5, batteryCapacity: 4, gpu: 1, cpu: 2 },
  },
];

/** A purpose whose programs run on nothing but a Mac. */
function onMac(key: string, said: Pattern): PurposeRecipe {
  const { demands, weights } = GENERAL.find((recipe) => recipe.key === key)!;
  return { key: `${key}OnMac`, said, demands, weights, system: 'macOS' };
}

export const PURPOSES: PurposeRecipe[] = [
  ...GENERAL,
  onMac('programming', 'xcode|swiftui|(?:ios|iphone) (?:apps?|(?:app )?dev(?:elop(?:ment|er))?)'),
  onMac('creative', 'final cut(?: pro)?|logic pro'),
];
