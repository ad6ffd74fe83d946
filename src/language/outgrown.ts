// What one has becomes a bound once it is found wanting: "mine has 8 GB and I need more".
import { anyOf, isCue, type Mark, recast, seek } from './meaning';
import type { Lexicon } from './lexicon';
import { measureByUnit } from './measuring';

const ENDS = '(?= [,.;!]|$| (?:than|of|this|now|and|but|please))';
const WANTS_DOUBLE = new RegExp(`\\b(?:double|twice)(?: that| it| as much|${ENDS})`);
const FALLS_SHORT = new RegExp(
  `\\b${anyOf(
    `(?<!(?:nt|not|no)_)(?:need|needs|want|like|use|with|for)_(?:a_(?:lot|bit)_|much_|way_|something_with_)?more${ENDS.replaceAll(' ', '_')}
    (?:not|isnt|arent|never|nowhere_near|no_longer)_(?:\\w+_)?(?:enough|cutting_it) (?:doesnt|dont)_cut_it too_little
    (?:run|runs|running|ran)_(?:out|low) (?:is|are|its|always|constantly|nearly|almost)_full fill(?:s|ed|ing)_(?:it_)?up max(?:ed|es|ing)_(?:it_)?out`,
  )}\\b`,
);
/** The attributes that one can run out of. */
const SUPPLIES = ['ram', 'storage', 'batteryLife', 'batteryCapacity'];

const isStop = (mark: Mark): boolean => mark.is === 'break' && mark.strength === 'stop';

/** The way in which the words after an amount ask to leave it: "something smaller", "too heavy", "more RAM". */
function wayFrom(attribute: string, rest: readonly Mark[]): 'lower' | 'higher' | undefined {
  for (const [at, mark] of rest.entries()) {
    if (mark.is !== 'quality' || (mark.direction !== 'lower' && mark.direction !== 'higher')) continue;
    const [before, after] = [rest[at - 1], rest[at + 1]];
    const { attributes } = mark.general && after?.is === 'topic' ? after : mark;
    if (
      !attributes.includes(attribute) ||
      rest.slice(Math.max(0, at - 3), at).some((one) => isCue(one, 'not', 'unneeded'))
    )
      continue;
    if (isCue(before, 'tooMuch')) return mark.direction === 'lower' ? 'higher' : 'lower';
    if (mark.comparative) return mark.direction;
  }
  return undefined;
}

/** `said` has the amounts that `marks`, its equal in length, has set aside as owned. */
export function boundByOutgrown(marks: readonly Mark[], said: readonly Mark[], lexicon: Lexicon): Mark[] {
  return marks.map((mark, at) => {
    const amount = said[at]!;
    const isOwned = amount.is === 'amount' && mark.is === 'trait' && amount.figures[0]!.unit;
    const owned = isOwned ? measureByUnit(amount, lexicon) : undefined;
    if (!owned) return mark;
    // The verdict comes in this sentence or the next.
    const end = seek(
      said,
      seek(said, at, 1, (one) => !isStop(one)),
      1,
      (one) => !isStop(one),
    );
    const rest = said.slice(at + 1, end);
    const words = rest.map(({ text }) => text).join(' ');
    const isSupply = SUPPLIES.includes(owned.attribute);
    const isDoubled = isSupply && WANTS_DOUBLE.test(words);
    const way = isSupply && FALLS_SHORT.test(words) ? 'higher' : wayFrom(owned.attribute, rest);
    if (!isDoubled && !way) return mark;
    const values = owned.values.map((value) => (isDoubled ? 2 * value : value));
    return {
      ...recast(mark, { ...owned, values }),
      cues: new Set([isDoubled ? 'atLeast' : way === 'higher' ? 'tooLittle' : 'tooMuch']),
    };
  });
}
