// Words that start an account of what someone has, had or nearly bought, rather than of what is wanted.
import type { Pattern } from '../../catalog/profile';
import { anyOf } from '../meaning';

const DEVICE = anyOf('laptop one machine computer pc notebook desktop rig tower car camera phone');
const OTHER = anyOf('old current previous last existing present main other home work');
const TELLS = anyOf('has had is was only already weighs runs gets lasts');
/** Posts drop the "I" at the head of a clause. */
const CLAUSE_HEAD = '(?<=^|[,.;!?(] |\\bbut )';

export const ACCOUNTS: Pattern = [
  '(?:i|we) (?:currently |already |only |still |now |once |previously )?(?:have|own|had|got|bought|used|tried|returned|saw)(?! to | no | set aside| saved| put aside)',
  `${CLAUSE_HEAD}(?:had|got|bought|tried|returned|using|already have)(?= (?:an?|[23]) )`,
  'paid(?! out| for by)|spent|sold|save(?! (?:some )?money)|owned|i (?:make|earn)(?= \\W? ?\\d)|ive (?:got|had|been using|used|owned)',
  '(?:currently|now|been|still) (?:using|have|on|running|use|rocking)|stuck (?:with|on)|(?:typing|writing|posting) this (?:on|from)',
  `(?:my|the|our) (?:old|current|last|previous|existing|present)|(?:old|current|previous|last) ${DEVICE}`,
  `(?:(?:my|his|her) (?:\\w+ )?|${OTHER} )${DEVICE} ${TELLS}(?! to )|(?:desktop|rig|tower) ${TELLS}`,
  '(?:was|were) (?:gonna|going to|about to) (?:get|buy|go)|(?:originally|initially|at first i) (?:wanted|planned)|almost (?:got|bought)|(?:was|were) (?:looking at|considering|eyeing)|considered',
  'mine (?:has|is|was|had|weighs|gets|lasts|only)|(?:im|i am) (?:on|using|running)(?= (?:an? )?\\d)|(?<!(?:prefer|rather|if|wish) )it (?:had|was)',
  'my \\w+ (?:has|had|uses|owns|bought|got|says|said)',
  '(?:coming|going|upgrading|upgrade|switching|moving|switch|move) from|replac(?:e|ing|ement for)|(?<!(?:im|am|be|is|get|being) )used to',
].join('|');

/** What happens only to a product that one has. */
export const MISHAPS: Pattern =
  '(?<!\\b(?:my|an?|the|before|without|from|not) )(?:just )?' +
  anyOf(
    'died dying dead(?!_set) (?<!(?:im|am|student|kinda|pretty)_)broke(?!_(?:college|student|uni)) broken snapped cracked crashed fried stolen failed gave_(?:up|out) (?:is|keeps?)_(?:choking|struggling|lagging|crashing|freezing|failing)',
  );
