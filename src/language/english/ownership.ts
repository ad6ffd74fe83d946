// Words that start an account of what someone has, had or nearly bought, rather than of what is wanted.
import type { Pattern } from '../../catalog/model/pattern';
import { anyOf } from '../phrases/phrase';

const DEVICE = anyOf('laptop one machine computer pc notebook desktop rig tower car camera phone');
const OTHER = anyOf('old current previous last existing present main other home work');
const TELLS = anyOf('has had is was only already weighs runs gets lasts');
const OTHERS = anyOf(`
  every(?:one|body) people friends? reddit reviewers? youtubers?
  (?:sales|shop)_?(?:man|guy|person|keeper|assistant) some(?:one|body)`);
const CHANGING = '(?:switch|mov|migrat|upgrad|downgrad|downsiz|upsiz|chang|jump|stepp?)(?:e|ed|ing)?';
const MET = anyOf('borrowed inherited ordered tested rented looked_at sent_back came_with outgr[eo]wn?');
/** Posts drop the "I" at the head of a clause. */
const CLAUSE_HEAD = '(?<=^|[,.;!?(] |\\bbut )';

export const ACCOUNTS: Pattern = [
  '(?:i|we) (?:currently |already |only |still |now |once |previously )?(?:have|own|had|got|bought|used|tried|returned|saw)(?! to | no |(?: \\S+){1,5} in mind| had it with| set aside| saved| put aside)',
  `${CLAUSE_HEAD}(?:had|got|bought|tried|returned|using|already have)(?= (?:an?|[23]) )`,
  'paid(?! out| for by)',
  `(?:i|ive|we|mine|this one) (?:just |recently |once )?${MET}`,
  'spent|sold|selling|unlike',
  'save(?! (?:some )?money)',
  'owned',
  'i (?:make|earn)(?= \\W? ?\\d)',
  'ive (?:got|had|been using)(?! to )',
  '(?:currently|now|been|still) (?:using|have|on|running|use|rocking)',
  '(?:currently|been|still) (?!look|search|want|need|hop|think|consider|lean|eye|shop|sav|aim|try)\\w+ing(?= (?:around )?(?:an?|my|this) )',
  'stuck (?:with|on)',
  '(?:typing|writing|posting) this (?:on|from)',
  `(?:my|the|our) (?:old|current|last|previous|existing|present)|(?:old|current|previous|last) ${DEVICE}`,
  `(?:(?:my|his|her) (?:\\w+ )?|${OTHER} )${DEVICE} ${TELLS}(?! to )|(?:desktop|rig|tower) ${TELLS}`,
  '(?:was|were) (?:gonna|going to|about to) (?:get|buy|go)',
  '(?:originally|initially|at first i) (?:wanted|planned)',
  'almost (?:got|bought)',
  '(?:was|were|been) (?:looking at|considering|eyeing|comparing)',
  '(?:gave|lent|issued|handed) me(?= an? )',
  `(?:\\w+ing (?:\\w+ ){0,3}on )?(?:an? |this |my )(?:\\d+ (?:years?|yrs?) old|ancient|ag[e]?ing)(?= (?!son|daughter|kid|child|boy|girl)\\w)`,
  'considered',
  '(?:mine|this one) (?:has|is|was|had|weighs|gets|lasts|only)',
  '(?:im|i am) (?:on|using|running)(?= (?:an? )?\\d)',
  '(?<!(?:prefer|rather|if|wish) )it (?:had|was)',
  '(?:my \\w+|an? (?:friend|colleague|coworker|mate|classmate)) (?:has|had|uses|owns|bought|got)',
  // Advice is not yet a wish, unlike what a school or an employer lays down.
  `(?:my (?!school|college|uni|employer|work|company|course|department|it )\\w+|${OTHERS}) (?:\\w+ )?(?:says?|said|thinks?|reckons?|insists?|suggest(?:s|ed)?|recommend(?:s|ed)?|swears? by|raves? about|(?:keeps? )?(?:tell(?:s|ing)?|told|push(?:es|ing)))`,
  '(?:tried|trying|tries|wanted|wants) to (?:sell|upsell|flog|talk) (?:me|us)',
  '(?:lobbying|begging|pestering me|nagging me)(?: hard)? for',
  'anyone want to buy',
  '(?:thought|assumed|figured|used to think) (?:that )?(?:i|id|we|wed) (?:would )?(?:need|want)(?:ed)?',
  '(?:was|were) (?:gonna|going to|about to) (?:say|ask for)',
  '(?:was|were) tempted by',
  `${CLAUSE_HEAD}[2-5](?= (?:dead |broken )?(?:hp|dell|acer|lenovo|macbook|mac|chromebook|thinkpad)s)`,
  '(?:coming|going) from',
  `(?<=${CHANGING} (?:(?:up|down|over|on) |to (?:\\w+ ){1,3})?)from`,
  `${CHANGING} (?:on )?from`,
  'replac(?:e|ing|ement for)',
  '(?<!(?:im|am|be|is|get|being) )used to',
].join('|');

/** What happens only to a product that one has. */
export const MISHAPS: Pattern =
  '(?<!\\b(?:my|an?|the|before|without|from|not) )(?:just )?' +
  anyOf(`
    died dying dead(?!_set) (?<!(?:im|am|student|kinda|pretty)_)broke(?!_(?:college|student|uni)) broken
    snapped cracked crashed fried stolen nicked failed gave_(?:up|out)
    (?:is|keeps?)_(?:choking|struggling|lagging|crashing|freezing|failing)`);
