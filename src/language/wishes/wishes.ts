// What each subject asks for, given its cues.
import type { Column, Direction, Value } from '../../catalog/model/types';
import { type Bounds, boundsOf } from './bounds';
import { ENTRY_PARTS } from '../laptop/habits';
import { type PurposeRecipe, PURPOSES } from '../laptop/purposes';
import type { Lexicon } from '../phrases/lexicon';
import { type Cue, isCue, isSubject, type Mark, type Quality, seek, type Subject } from '../phrases/phrase';
import { columnOf, columnsOf, listedShare } from '../columns/counts';
import { scoresOf } from './part-scores';

type Ask =
  | { asks: 'bounds'; column: Column; bounds: Bounds }
  | { asks: 'wanted' | 'excluded' | 'allowed'; column: Column; values: Value[] }
  | { asks: 'leaning'; column: Column; direction: Direction; comparative: boolean }
  | { asks: 'stress' | 'indifference'; column: Column }
  | { asks: 'purpose'; recipe: PurposeRecipe }
  | { asks: 'likeness'; products: number[] };

export type Wish = Ask & { mark: Mark };

type Marked<Kind> = Mark<Extract<Subject, { is: Kind }>>;

/** An exclusion also bars every product that lists no value, which must not be most of them. */
const LISTED_ENOUGH_TO_EXCLUDE = 0.5;

const NOT_NEW: Value[] = ['Used', 'Refurbished', 'Open box'];
const EXCEPTING = /^(?:but|except|besides|other|apart)$/;

const isCarefree = (cues: ReadonlySet<Cue>): boolean => cues.has('unneeded') || cues.has('tolerated');
const indifferent = (columns: Column[]): Ask[] => columns.map((column) => ({ asks: 'indifference', column }));

function ofLevel({ value, narrower, cues, tokens }: Marked<'level'>, column: Column): Ask[] {
  const { kind } = column.attribute;
  const { levels } = column;
  const at = levels.indexOf(value);
  if (kind === 'number' || (kind === 'flag') !== (typeof value === 'boolean')) return [];
  // "Another HP would be fine" leans towards one, and "fine with anything but HP" refuses it.
  const isExcepted = cues.has('not') && tokens.some(({ text }) => EXCEPTING.test(text));
  if (isCarefree(cues) && (kind !== 'category' || !cues.has('hedge')) && !isExcepted) {
    if (cues.has('not') && kind !== 'flag') return [];
    if (kind !== 'category' || (column.attribute.key === 'os' && cues.has('unneeded')))
      return indifferent([column]);
    return cues.has('tolerated') ? [{ asks: 'allowed', column, values: [value] }] : [];
  }
  // "Nothing less than a Mac" refuses no Mac.
  if (cues.has('not') && cues.has('under')) return [];
  if (kind === 'flag') return [{ asks: 'wanted', column, values: [!cues.has('not')] }];
  // The Acer of "ASUS over Acer" is not asked for.
  if ((['tooMuch', 'tooLittle', 'than', 'over'] as const).some((cue) => cues.has(cue))) return [];
  if (cues.has('not')) {
    if (narrower || listedShare(column) < LISTED_ENOUGH_TO_EXCLUDE) return [];
    // Whoever refuses a refurbished one refuses a used one too.
    const isFloor = column.attribute.better === 'higher' && at >= 0 && at < levels.length - 1;
    return [{ asks: 'excluded', column, values: isFloor ? levels.slice(0, at + 1) : [value] }];
  }
  // Whoever asks for a used one takes a refurbished one too.
  if (value === 'Used' && column.attribute.key === 'condition') {
    const values = levels.filter((level) => NOT_NEW.includes(level));
    return values.length > 0 ? [{ asks: 'wanted', column, values }] : [];
  }
  if (at < 0) return [];
  return [
    {
      asks: 'wanted',
      column,
      values: kind === 'ordered' && cues.has('atLeast') ? levels.slice(at) : [value],
    },
  ];
}

function ofPart(part: Marked<'part'>, column: Column): Ask[] {
  const { cues } = part;
  if (cues.has('unneeded') && part.family) return indifferent([column]);
  const scores = scoresOf(part, column);
  if (!scores) return [];
  const isTooSlow = cues.has('not') && !cues.has('under') && !cues.has('over') && ENTRY_PARTS.test(part.text);
  const said = isTooSlow ? new Set<Cue>(['over']) : cues;
  const bounds = boundsOf(column, said.has('under') ? [scores[0]] : scores, said, {});
  return bounds ? [{ asks: 'bounds', column, bounds }] : [];
}

const OTHER_WAY = { lower: 'higher', higher: 'lower' } as const;

function ofQuality({ direction: said, comparative = false, cues }: Mark<Quality>, all: Column[]): Ask[] {
  const isJudged = said === 'better' || said === 'worse';
  // A good screen is a sharp one, and a big screen is nothing but big.
  const columns = all.filter(
    ({ attribute }) =>
      attribute.kind === 'number' &&
      (isJudged ? attribute.better : attribute.better === all[0]!.attribute.better),
  );
  if (cues.has('than')) return [];
  if (cues.has('unneeded')) return indifferent(columns);
  return columns.flatMap((column): Ask[] => {
    const { better } = column.attribute;
    const way = isJudged ? (said === 'better' ? better! : OTHER_WAY[better!]) : said;
    if (cues.has('tolerated') && way !== better) return indifferent([column]);
    const isRefused = cues.has('not') || cues.has('tooMuch');
    const direction = isRefused ? OTHER_WAY[way] : way;
    const compares = !cues.has('not') && !cues.has('utmost') && (comparative || isRefused);
    if (better && direction !== better) return [];
    return [{ asks: 'leaning', column, direction, comparative: compares }];
  });
}

function ofTopic({ cues, unsaid, tokens }: Marked<'topic'>, columns: Column[], standsAlone: boolean): Ask[] {
  if (cues.has('not') && !cues.has('matters')) return [];
  if (unsaid)
    return cues.has('tolerated') && columns[0]?.attribute.style === 'score' ? indifferent(columns) : [];
  const isUnminded = cues.has('tolerated') && tokens.some(({ text }) => text === 'mind');
  if (cues.has('unneeded') || cues.has('not') || isUnminded) return indifferent(columns);
  const complaint = cues.has('tooMuch') ? 'lower' : cues.has('tooLittle') ? 'higher' : undefined;
  if (complaint)
    return columns
      .slice(0, 1)
      .filter(({ attribute }) => attribute.kind === 'number' && (attribute.better ?? complaint) === complaint)
      .map((column) => ({ asks: 'leaning', column, direction: complaint, comparative: true }));
  // "Max battery" and "minimum weight" ask for all there is.
  const extreme = columns[0]?.attribute.better === 'higher' ? /^max/ : /^min/;
  const isMaximised =
    standsAlone && columns[0]?.attribute.better && tokens.some(({ text }) => extreme.test(text));
  // A topic beside a bound has lost its amount, as in "budget under 900 CAD".
  const isStressed =
    cues.has('matters') ||
    cues.has('utmost') ||
    isMaximised ||
    (standsAlone &&
      [...cues].every((cue) => cue === 'must' || cue === 'hedge') &&
      columns[0]?.attribute.style !== 'money' &&
      columns[0]?.attribute.better);
  return isStressed ? columns.map((column) => ({ asks: 'stress', column })) : [];
}

function ofPurpose({ key, cues }: Marked<'purpose'>, { catalog }: Lexicon): Ask[] {
  const recipe = PURPOSES.find((purpose) => purpose.key === key)!;
  if (!cues.has('not') && !cues.has('unneeded')) {
    const [os, system] = [columnOf(catalog, 'os'), recipe.system ?? ''];
    const needed: Ask[] = os?.levels.includes(system)
      ? [{ asks: 'wanted', column: os, values: [system] }]
      : [];
    return [...needed, { asks: 'purpose', recipe }];
  }
  const column = columnOf(catalog, recipe.hingesOn ?? '');
  return column ? indifferent([column]) : [];
}

function asksOf(mark: Mark<Subject>, standsAlone: boolean, lexicon: Lexicon): Ask[] {
  if (mark.is === 'purpose') return ofPurpose(mark, lexicon);
  if (mark.is === 'product') {
    const { products, cues } = mark;
    return products.length === 0 || cues.has('not') ? [] : [{ asks: 'likeness', products }];
  }
  const keys = 'attributes' in mark ? mark.attributes : [mark.attribute];
  const columns = columnsOf(lexicon.catalog, keys);
  const [column] = columns;
  if (!column) return [];
  switch (mark.is) {
    case 'level':
      return ofLevel(mark, column);
    case 'part':
      return ofPart(mark, column);
    case 'dismissal':
      return mark.cues.has('not') ? [] : indifferent(columns);
    case 'quality':
      return ofQuality(mark, columns);
    case 'topic':
      return ofTopic(mark, columns, standsAlone);
    case 'number': {
      // "It can weigh 3 kg for all I care."
      if (mark.cues.has('unneeded') && mark.tokens.some(({ text }) => text === 'care'))
        return indifferent(columns);
      const bounds = boundsOf(column, mark.values, mark.cues, {
        ...lexicon.habits[mark.attribute],
        isList: mark.isList,
      });
      return bounds ? [{ asks: 'bounds', column, bounds }] : [];
    }
  }
}

/** In "games: only Minecraft", the titles say how heavy the gaming is. */
function isSpelledOut(mark: Mark, marks: readonly Mark[]): boolean {
  const isLight = (other: Mark): boolean =>
    other.is === 'purpose' && other.key === 'casualGaming' && other.cues.size === 0;
  return (
    mark.is === 'purpose' &&
    /^gam(?:es?|ing)$/.test(mark.text) &&
    !mark.cues.has('not') &&
    marks.some(isLight)
  );
}

/** Whether nothing is said of a mark, or of the topics that are listed after it. */
function standsAlone(marks: readonly Mark[], at: number): boolean {
  const isJoint = (mark: Mark): boolean => mark.is === 'link' && mark.link !== 'with';
  const [before, after] = ([-1, 1] as const).map((way) =>
    seek(marks, at, way, (other) => other.is === 'cue' && !isCue(other, 'not', 'unneeded', 'tolerated')),
  ) as [number, number];
  const listEnd = seek(marks, after - 1, 1, (other) => other.is === 'topic' || isJoint(other));
  const ends = [
    marks[before],
    marks[after],
    marks[listEnd - 1]!.is === 'topic' && listEnd > after ? marks[listEnd] : undefined,
  ];
  return ends.every((end) => !end || end.is === 'break' || isJoint(end));
}

export function wishesOf(marks: readonly Mark[], lexicon: Lexicon): Wish[] {
  const wishes = marks.flatMap((mark, at): Wish[] => {
    if (!isSubject(mark) || mark.cues.has('doubt') || isSpelledOut(mark, marks)) return [];
    return asksOf(mark, standsAlone(marks, at), lexicon).map((ask) => ({ ...ask, mark }));
  });
  const wanted = wishes.flatMap((wish) => (wish.asks === 'wanted' ? wish.values : []));
  // Whoever names a Mac needs no system for a program that runs only there.
  const namesMac = wanted.includes('Apple');
  // A Mac beside Windows is only a yardstick: "like a MacBook, but with Windows".
  const isYardstick = wanted.includes('Windows') && !wanted.includes('macOS');
  // "No gaming, just machine learning" still needs graphics.
  const defining = wishes.flatMap((wish) =>
    wish.asks === 'purpose' ? wish.recipe.demands[0]!.attribute : [],
  );
  return wishes.filter((wish) => {
    if (isYardstick && wish.asks === 'wanted' && wish.values.includes('Apple')) return false;
    if (wish.mark.is !== 'purpose') return true;
    if (wish.asks === 'indifference') return !defining.includes(wish.column.attribute.key);
    return !(namesMac && wish.asks === 'wanted');
  });
}
