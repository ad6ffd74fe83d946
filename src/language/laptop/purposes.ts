import type { Pattern } from '../../catalog/profile';
import type { Importance } from '../meaning';

/**
 * A bound lies where `share` of the catalog's products are below it, so it moves with the catalog's age and
 * class. It never asks for more than `enough`. It is a floor unless `capped`.
 */
export type Demand = { attribute: string } & (
  { share: number; enough: number; capped?: boolean } | { oneOf: string[] }
);

export interface PurposeRecipe {
  key: string;
  /** Without one, it is understood when typed but not offered. */
  label?: string;
  said: Pattern;
  /** The first defines the purpose, and is eased when too little is left. The later ones give way. */
  demands: Demand[];
  weights: Record<string, Importance>;
  /** What stops mattering to a shopper who rules this purpose out. */
  hingesOn?: string;
  /** The only system that it runs on. Unlike a demand, this never gives way. */
  system?: string;
}

const READY_TO_USE: Demand = { attribute: 'os', oneOf: ['Windows', 'macOS', 'ChromeOS'] };

const HOW_MUCH = '(?:(?:light|heavy|heavier|basic|simple|serious|casual|small|big|large) )?';
const OFFICE_APPS = 'excel|word|powerpoint|outlook|docs|sheets|spreadsheets?|office(?: 365)?';
const LIGHT_GAMES =
  'minecraft|roblox|sims(?: 4)?|league of legends|stardew(?: valley)?|terraria|hearthstone|dota(?: 2)?|among us|civ(?:ili[sz]ation)?(?: [56v]| vi)?|runescape|osrs|football manager|hades|balatro|rimworld|factorio|hollow knight';

const GENERAL: PurposeRecipe[] = [
  {
    key: 'study',
    label: 'Study',
    said: `(?<!(?:teach|teaching|teacher at|marking|grading) (?:an? |middle |high |primary )?)(?:stud(?:y|ying|ies|ents?)|college|uni|university|(?:high ?|grad |law |med )?s(?:ch|k)ool(?: ?work)?|homework|class(?:es)?(?<=classes|(?:to|for|in|online) class)|lectures?|note ?taking|taking notes|essays|course ?work|course|bootcamp|campus|varsity|faculty|dissertation|exams?|(?:take|taking|for) notes|[bm] ?(?:tech|sc|com|ca)|bba|mbbs|llb|bachelors?|diploma|byod|(?:year|grade) (?:[7-9]|1[0-3])|(?:first|second|third|final|[1-4] (?:st|nd|rd|th)) year|starting (?:secondary|sixth)|(?:got|taking) admission|enroll?(?:ed|ing)|(?<=starting \\w+ )(?:in|this) (?:the )?(?:fall|autumn|september|august)|dorm|hostel|mba|phd|undergrad(?:uate)?|freshman|semester|thesis|degree(?! hinge)|assignments|(?:grad|post ?grad)(?:uate)?|masters|doctorate|sophomore|pupil|seminars?|revision|gcses?|a levels|sixth form|\\d+ th grade(?:r)?|(?:term|research) papers|(?<!(?:is|a) )major(?:ing)?(?= in| [,.;]|$)|e ?learning|online (?:courses|lessons|learning)|home ?school(?:ing)?)`,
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
    said: `${HOW_MUCH}(?:(?:(?:ms|microsoft|google) )?(?:${OFFICE_APPS})(?: work| use| tasks)?|business(?: use)?|productivity|novelist|author|(?<=(?:for|of|mostly|just|and|mainly|only) )typing|typing up|transcri(?:ption(?:ist)?|bing)|translat(?:or|ion)|slide decks|(?:marking|grading) (?:essays|papers)|notion|type all day|reports|presentations|slack|power bi|(?:tons|lots|loads|dozens) of (?:chrome |browser )?tabs|writ(?:e|er|ing)(?! (?:code|software|python|java|rust))|word processing|documents|paperwork|account(?:ing|ant)|bookkeeping|quickbooks|invoices|admin|multi ?task(?:ing|er)?|(?:\\d\\d+(?: \\+)?|many|a million|hundreds of) (?:chrome |browser |open )?tabs|(?:apps|programs|applications|tabs|windows|things) (?:open|at once|going)|pivot tables|libre ?office|microsoft 365|sharepoint|salesforce|crm|erp|sap|tally|xero|payroll|invoicing|slides|letters|emails? and documents|blog(?:ging|ger)?|manuscripts?|scrivener|copywrit(?:er|ing)|data entry|clerical|lesson plan(?:s|ning))|for work(?! trips?)|work(?:ing)? (?:from home|remotely)|remote work|wfh|work(?= laptop)`,
    demands: [
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'cpu', share: 0.35, enough: 100 },
      { attribute: 'storage', share: 0.25, enough: 256 },
      { attribute: 'screen', share: 0.25, enough: 14 },
      READY_TO_USE,
    ],
    weights: { price: 5, cpu: 3, ram: 3, weight: 2, storage: 1, gpu: 1 },
  },
  {
    key: 'everyday',
    said: `${HOW_MUCH}(?:(?:web )?brows(?:e|ing)|e ?mails?|surfing|internet|banking|social media|facebook|skype|(?:zoom|(?:ms |microsoft )?teams|webex|facetime|google meet)(?: calls?| meetings?)?|online shopping|shopping(?! for| around)|reddit|tiktok|instagram|spotify|disney \\+|hulu|iplayer|prime video|(?:the )?web|(?:watch(?:ing)?|stream(?:ing)?) (?:videos|shows|tv|series)|netflix|youtube|movies|films|video (?:calls?|calling|chats?|conferenc(?:es|ing))|(?:everyday|daily|home|general) (?:use|tasks))`,
    // Any laptop that comes with a system does this.
    demands: [READY_TO_USE],
    weights: { price: 5, cpu: 3, ram: 3, weight: 2, storage: 1, gpu: 1 },
  },
  {
    key: 'programming',
    label: 'Programming',
    said: `${HOW_MUCH}(?:programm(?:ing|er)|cod(?:ing|er|e)|(?:(?:software|web|app|android|mobile|game) )?dev(?:elop(?:ment|er|ing))?|software engineer(?:ing)?|comp(?:uter)? sci(?:ence)?|cs(?= student| major| degree| undergrad| course)|godot|(?:writing|making|building|make|develop) (?:an? |indie )?games?|compiling|docker|vms?|virtual machines?|virtual ?box|vmware|hyper v|wsl|cyber ?security|devops|javascript|pycharm|virtuali[sz]ation|android studio|visual studio|vs ?code|intellij|node ?js|typescript|c \\+ \\+|c #|kotlin|flutter|django|react(?: native)?|git|ides?|jetbrains|compil(?:e|es|ers?)|leetcode|r ?studio|pandas|databases?|postgres|k8s|scripting|software (?:dev|work)|proxmox|jupyter|matlab|kubernetes|python|java|sql|rust|golang|sysadmin|cse|back ?end|front ?end|full ?stack|containers|homelab|pentesting|data (?:scien(?:ce|tist)|analy(?:sis|st|tics)))`,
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
    said: `(?:(?:heavy|serious|aaa|hardcore|video|1080 p|1440 p|4 k) )?(?:gam(?:ing|es?|er))|aaa(?: titles)?|esports|lan part(?:y|ies)|ray tracing|triple a|vr|destiny 2|rainbow 6(?: siege)?|tarkov|final fantasy|ffxiv|monster hunter|assassin creed|assassins creed|god of war|black myth(?: wukong)?|marvel rivals|palworld|total war|cities skylines|halo|doom|fallout|sim racing|shooters|cyberpunk(?: 2077)?|elden ring|gta(?: v| 5| 6)?|fortnite|valorant|warzone|pubg|apex(?: legends)?|overwatch(?: 2)?|genshin(?: impact)?|starfield|witcher(?: 3)?|red dead(?: redemption)?(?: 2)?|counter strike|forza|fifa|hogwarts legacy|helldivers(?: 2)?|call of duty|cod|skyrim|flight sim(?:ulator)?|world of warcraft|steam|rocket league|battlefield|diablo|cs ?(?:go|2)|rdr ?2|baldurs? gate(?: 3)?`,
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
    said: `(?:light|casual|occasional|odd|some|little|(?:bit|spot|touch) of|indie|older|old|retro|mild|simple|basic|2 d|browser|puzzle) (?:gam(?:ing|es?|er)|titles)|gam(?:es?|ing) (?:a (?:bit|little)|occasionally|casually|sometimes|on the side|(?:every )?now and (?:then|again)|here and there|once in a while|from time to time)|(?:occasionally|sometimes|casually) (?:play )?games?|emulation|indies|${LIGHT_GAMES}`,
    demands: [
      { attribute: 'gpu', share: 0.55, enough: 20 },
      { attribute: 'ram', share: 0.4, enough: 8 },
    ],
    weights: { gpu: 3 },
  },
  {
    key: 'creative',
    label: 'Creative work',
    said: `${HOW_MUCH}(?:creative(?: work)?|(?:4 k )?(?:(?:video|photo|image) )?edit(?:ing|or)(?: in 4 k)?|(?:edit(?:s|ing)?|cut(?:s|ting)?|grad(?:e|ing)) (?:\\w+ ){0,2}(?:videos?|photos?|footage|films|pictures|clips|reels|podcasts)|(?:photo|video|gopro|drone|raw) edits|avid|media composer|gimp|darktable|krita|inkscape|affinity(?: photo| designer)?|kdenlive|colou?r grading|motion graphics|vfx|digital (?:art|painting)|(?:web|ui|ux|interior|product|industrial) design(?:er)?|zbrush|houdini|unity|inventor|renders|(?:photo|video)graph(?:y|er)|animator|retouch(?:ing)?|touch(?:ing)? up(?= [^.]{0,40}photo)|capture one|raw (?:photos|files)|raws|youtuber|vlog(?:s|ging)?|procreate|illustration|filmmak(?:er|ing)|capcut|indesign|figma|sketchup|catia|unreal(?: engine)?|architect|photoshop|lightroom|premiere(?: pro)?|after effects|illustrator|adobe|davinci(?: resolve)?|blender|(?:3 d )?(?:rendering|modell?ing|animation)|(?:auto ?)?cad|solidworks|ansys|fusion 360|archicad|lumion|rhino|maya|3 ds max|cinema 4 d|revit|architecture|graphics? design(?:er|ing)?|content creat(?:ion|or))`,
    demands: [
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'cpu', share: 0.65, enough: 170 },
      { attribute: 'gpu', share: 0.65, enough: 40 },
      { attribute: 'storage', share: 0.5, enough: 512 },
      { attribute: 'resolution', share: 0.7, enough: 3_600_000 },
    ],
    weights: { cpu: 4, gpu: 3, ram: 4, resolution: 5, storage: 3, weight: 2 },
  },
  {
    key: 'machineLearning',
    said: `${HOW_MUCH}(?:(?:machine|deep) learning|ml|ai / ml|cuda|(?:local )?llms?|stable diffusion|pytorch|tensorflow|neural net(?:work)?s?|(?:ai|language) models?|(?:model|ai) training|train(?:ing)? models)`,
    demands: [
      { attribute: 'gpu', share: 0.85, enough: 75 },
      { attribute: 'ram', share: 0.7, enough: 16 },
    ],
    weights: { gpu: 5, ram: 4 },
  },
  {
    key: 'travel',
    label: 'Travel',
    said: `travel(?:s|l?ing|l?er)?|on the (?:road|go|move)|commut(?:e|ing|er)|(?:work|business) trips?|always (?:out and about|in the car)|frequent fl[yi]er|in airports|(?:fly|flies) (?:weekly|monthly|a lot|often|every)|layovers|cabin crew|flight attendant|(?:different|new|another|moving) (?:city|hotel|country)|hotel rooms|living in hotels|van ?life|road warrior|(?:living )?out of a (?:suitcase|backpack)|(?:lots of|frequent|long haul) (?:flights|trips)|between (?:client )?(?:sites|offices|cities)|digital nomad|backpacking|(?:i|we) fly|flying|on (?:holiday|vacation|planes|trains)`,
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
