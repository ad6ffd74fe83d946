// What one has becomes a bound once it is judged: "mine has 8 GB and I need more".
import type { Lexicon } from '../phrases/lexicon';
import { anyOf, type Cue, isCue, type Mark, recast, sentenceEdge } from '../phrases/phrase';
import { measureByUnit } from '../subjects/measure';
import { wordsOf } from '../tokens/tokens';

const ENDS = '(?= [,.;!]|$| (?:than|of|this|now|and|but|please))';
const WANTS_DOUBLE = new RegExp(`\\b(?:double|twice)(?: that| it| as much|${ENDS})`);
const FALLS_SHORT = new RegExp(
  `\\b${anyOf(
    `(?<!(?:nt|not|no)_)(?:need|needs|want|like|use|with|for)_(?:a_(?:lot|bit)_|much_|way_|something_with_)?more${ENDS.replaceAll(' ', '_')}
    (?:not|isnt|arent|never|nowhere_near|no_longer)_(?:\\w+_)?(?:enough|cutting_it) (?:doesnt|dont)_cut_it too_little
    (?:run|runs|running|ran)_(?:out|low) (?:is|are|its|always|constantly|nearly|almost)_full fill(?:s|ed|ing)_(?:it_)?up max(?:ed|es|ing)_(?:it_)?out`,
  )}\\b`,
);
const SUFFICES = /\b(?:(?:that|which|it)(?: is| was)? (?:plenty|enough|perfect|just right)|same again)\b/;
const SIZE_SUITS = /\b(?:same|(?:like|love) (?:that|the)) size\b/;
/** The attributes that one can run out of. */
const SUPPLIES = ['ram', 'storage', 'batteryLife', 'batteryCapacity'];

/** The cue that the words after an amount give it, and the words that say so. */
type Verdict = [Cue | 'same' | 'double', words: string];

/** "Something smaller", "too heavy", "more RAM". */
function comparisonWith(attribute: string, rest: readonly Mark[]): Verdict | undefined {
  for (const [at, mark] of rest.entries()) {
    if (mark.is !== 'quality' || (mark.direction !== 'lower' && mark.direction !== 'higher')) continue;
    const after = rest[at + 1];
    const { attributes } = mark.general && after?.is === 'topic' ? after : mark;
    const isDenied = rest.slice(Math.max(0, at - 3), at).some((one) => isCue(one, 'not', 'unneeded'));
    const isComplaint = isCue(rest[at - 1], 'tooMuch');
    if (attributes.includes(attribute) && !isDenied && (isComplaint || mark.comparative))
      return [(mark.direction === 'higher') === isComplaint ? 'tooMuch' : 'tooLittle', mark.text];
  }
  return undefined;
}

function verdictOn(attribute: string, rest: readonly Mark[]): Verdict | undefined {
  const words = wordsOf(rest);
  const said = (pattern: RegExp, cue: Verdict[0]): Verdict | undefined => {
    const match = pattern.exec(words);
    return match ? [cue, match[0]] : undefined;
  };
  const compared = comparisonWith(attribute, rest);
  if (!SUPPLIES.includes(attribute))
    return compared ?? (attribute === 'screen' ? said(SIZE_SUITS, 'same') : undefined);
  return said(WANTS_DOUBLE, 'double') ?? said(FALLS_SHORT, 'tooLittle') ?? compared ?? said(SUFFICES, 'same');
}

/** "No bigger than my 14 inch Dell". */
function comparisonBefore(attribute: string, lead: readonly Mark[]): Verdict | undefined {
  const at = lead.findLastIndex((mark) => isCue(mark, 'than'));
  const quality = lead[at - 1];
  if (quality?.is !== 'quality' || !quality.attributes.includes(attribute)) return undefined;
  const isHigher = quality.direction === 'higher';
  if (lead.slice(Math.max(0, at - 4), at).some((mark) => isCue(mark, 'not')))
    return [isHigher ? 'atMost' : 'atLeast', ''];
  return [isHigher ? 'tooLittle' : 'tooMuch', ''];
}

/** "Mine is too slow" asks for a faster one. Of "too small" it is unclear what is. */
function asComplaint(mark: Mark, said: readonly Mark[], at: number, lexicon: Lexicon): Mark {
  const word = /\btoo (slow|heavy|bulky)$/.exec(wordsOf(said.slice(Math.max(0, at - 1), at + 1)))?.[1];
  const isDenied = said.slice(Math.max(0, at - 3), at).some((one) => isCue(one, 'not'));
  const quality = word && !isDenied ? lexicon.lookUp([word], 0)[0] : undefined;
  return quality ? { ...recast(mark, quality.meaning), cues: new Set(['tooMuch']) } : mark;
}

/** `said` has the amounts that `marks`, its equal in length, has set aside as owned. */
export function boundByOutgrown(marks: readonly Mark[], said: readonly Mark[], lexicon: Lexicon): Mark[] {
  return marks.map((mark, at) => {
    const amount = said[at]!;
    if (mark.is !== 'trait') return mark;
    if (amount.is !== 'amount') return asComplaint(mark, said, at, lexicon);
    const owned = amount.figures[0]!.unit && measureByUnit(amount, lexicon);
    if (!owned) return mark;
    // The verdict comes in this sentence or the next.
    const rest = said.slice(at + 1, sentenceEdge(said, sentenceEdge(said, at, 1), 1));
    const before = said.slice(sentenceEdge(said, at, -1) + 1, at);
    const [cue, words] = comparisonBefore(owned.attribute, before) ?? verdictOn(owned.attribute, rest) ?? [];
    if (!cue) return mark;
    const lead = before.filter((one) => isCue(one, 'owned') || one.text === 'my');
    const values = owned.values.map((value) => (cue === 'double' ? 2 * value : value));
    return {
      ...recast(
        mark,
        { ...owned, values },
        ...lead,
        ...rest.filter(({ text }) => ` ${words} `.includes(` ${text} `)),
      ),
      cues: new Set(cue === 'same' || cue === 'double' ? [] : [cue]),
    };
  });
}
