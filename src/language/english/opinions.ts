// Words of praise and blame. They decide no need, only whether a remark about a thing may be taken as a wish for it.
import { anyOf } from '../phrases/phrase';

const among = (words: string): RegExp => new RegExp(`\\b${anyOf(words)}\\b`);

export const PRAISE = among(`
  good great best better nice lovely perfect ideal fine grand ace brilliant fab(?:ulous)? wonderful marvell?ous
  splendid super superb excellent fantastic amazing awesome sweet neat cute cool dreamy? heaven bliss blessing
  godsend treat luxury delight(?:ful)? joy handy useful helpful helps? convenient comfortable comfy right sensible
  reasonable adequate ample plenty heaps loads doable manageable workable realistic safe(?:r|st)? wise smart appreciated
  suits? suitable fits? covers? serves? pleases? happy likes? loves? loved wants? wanted needs? needed desir(?:ed|able)
  requested specified expected recommended goal aim target plan idea wish spot_on ticket way_to_go`);

export const BLAME = among(`
  regret(?:s|ted)? mistake nightmare disaster gimmick(?:s|y)? scam rip_?off joke pain(?:ful)? misery miserable
  torture hassle nuisance headaches? annoy(?:s|ed|ing)? irritating frustrat(?:es|ed|ing) infuriating disappoint\\w+
  horrible horrid dreadful atrocious abysmal lousy hideous ugly unbearable intolerable obsolete outdated unreliable
  blurry fuzzy grainy clunky cumbersome awkward dodgy sketchy risky scares? scary nervous worries moans? complains?
  struggles? struggled chokes? choked crawls? crawled lags lagged stutters freezes froze crashes overheats? drains
  kills? killed killing ruins? ruined yuck ugh eww? meh`);
