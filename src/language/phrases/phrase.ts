// The vocabulary of a reading. Words become marks, and marks merge until each says one thing about one subject.
import type { Pattern } from '../../catalog/model/pattern';
import type { Direction, Value } from '../../catalog/model/types';
import type { Token } from '../tokens/tokens';

export type Importance = 1 | 2 | 3 | 4 | 5;

/** `under` and `over` leave out the number itself. */
export type BoundCue = 'atMost' | 'under' | 'atLeast' | 'over';

/** What a shopper says about a subject. */
export type Cue =
  | BoundCue
  | 'about'
  | 'not'
  | 'must'
  | 'hedge'
  | 'matters'
  | 'unneeded'
  | 'tolerated'
  | 'tooLittle'
  | 'tooMuch'
  | 'utmost'
  | 'than'
  | 'like'
  | 'owned'
  | 'fallback'
  | 'judged'
  | 'asked'
  | 'corrected'
  | 'likewise'
  | 'doubt';

/** `list` is a heading, which holds for the rest of its sentence. */
export type Facing = 'next' | 'previous' | 'either' | 'list';

/** A number as typed, before it is known what it measures. */
export interface Figure {
  /** "1.299" has two readings. */
  readings: number[];
  multiple: number;
  unit?: string;
}

export interface Amount {
  is: 'amount';
  figures: Figure[];
  /** "13 or 14" rather than "13 to 14". */
  isList: boolean;
  currency?: string;
}

export interface Quality {
  is: 'quality';
  direction: Direction | 'better' | 'worse';
  /** What it is about when no topic goes with it. */
  attributes: string[];
  comparative?: boolean;
  /** It can describe other things: "big" screen, "big" data. */
  general?: boolean;
  /** It stands in for an amount that the catalog cannot hold, which is still reported as unread. */
  standsIn?: boolean;
}

/** What can become a wish. */
export type Subject =
  | Quality
  /** `unsaid` is a word such as "SSD", which names the attribute of an amount but asks for something else alone. */
  | { is: 'topic'; attributes: string[]; unsaid?: boolean }
  /** A phrase that names what does not matter by itself: "the sky's the limit". */
  | { is: 'dismissal'; attributes: string[] }
  /** `narrower` is a word such as "ThinkPad", which implies the value but is not all of it. */
  | { is: 'level'; attribute: string; value: Value; narrower?: boolean }
  | { is: 'number'; attribute: string; values: number[]; isList?: boolean }
  /** A processor or a graphics chip, or with `family` all those whose names match. */
  | { is: 'part'; attribute: 'cpu' | 'gpu'; family?: Pattern }
  | { is: 'purpose'; key: string }
  /** The configurations of a named model. None, if the catalog lacks it. */
  | { is: 'product'; products: number[] };

export type Meaning =
  | Subject
  | Amount
  | { is: 'cue'; cue: Cue; faces: Facing }
  | { is: 'link'; link: 'and' | 'or' | 'with' }
  | { is: 'break'; strength: 'comma' | 'turn' | 'stop' }
  /** Known words that no attribute covers. A `rival` has amounts of its own, as video memory does. */
  | { is: 'thing' | 'rival' | 'trait' }
  | { is: 'filler' | 'unknown' };

export type Mark<Kind extends Meaning = Meaning> = Kind & {
  /** Its own words, in their plain form. */
  text: string;
  /** Its own, and then those of the marks that it took in. */
  tokens: Token[];
  cues: Set<Cue>;
};

export type CueMark = Extract<Mark, { is: 'cue' }>;

/** A pattern over plain words with single spaces, and what they mean. */
export type Phrase = [Pattern, Meaning];

/** `words` is a list, as `anyOf` takes it. */
export function cue(name: Cue, faces: Facing, words: string): Phrase {
  return [anyOf(words), { is: 'cue', cue: name, faces }];
}

const SUBJECTS = new Set(['quality', 'topic', 'dismissal', 'level', 'number', 'part', 'purpose', 'product']);

export function isSubject(mark: Mark | undefined): mark is Mark<Subject> {
  return mark !== undefined && SUBJECTS.has(mark.is);
}

export function attributesOf(mark: Mark | undefined): string[] {
  if (mark?.is === 'topic' || mark?.is === 'quality') return mark.attributes;
  return mark?.is === 'number' || mark?.is === 'part' || mark?.is === 'level' ? [mark.attribute] : [];
}

export function isCue(mark: Mark | undefined, ...cues: Cue[]): boolean {
  return mark?.is === 'cue' && cues.includes(mark.cue);
}

/** Whether two marks can be items of one list. */
export function areAlike(a: Mark, b: Mark): boolean {
  return a.is === 'level' && b.is === 'level'
    ? a.attribute === b.attribute
    : a.is === 'topic' && b.is === 'topic';
}

/** Whether no word, not even a filler, stands between two marks. */
export function touches(left: Mark | undefined, right: Mark | undefined): boolean {
  return !!left && !!right && left.tokens.some(({ at }) => at + 1 === right.tokens[0]!.at);
}

/** The same words, and those of the marks that it takes in, with another meaning. */
export function recast(mark: Mark, meaning: Meaning, ...taken: Mark[]): Mark {
  const tokens = [mark, ...taken].flatMap((part) => part.tokens);
  return { ...meaning, text: mark.text, cues: mark.cues, tokens };
}

/** The place of the nearest mark after (1) or before (-1) that is not skipped. It may lie outside the list. */
export function seek(
  marks: readonly Mark[],
  from: number,
  way: 1 | -1,
  skips: (mark: Mark) => boolean,
): number {
  let at = from + way;
  while (marks[at] && skips(marks[at]!)) at += way;
  return at;
}

/** The place of the full stop after (1) or before (-1) a mark. It may lie outside the list. */
export function sentenceEdge(marks: readonly Mark[], from: number, way: 1 | -1): number {
  return seek(marks, from, way, (mark) => mark.is !== 'break' || mark.strength !== 'stop');
}

/** The spaces outside a pattern's groups, which every match has. */
function sureSpaces(pattern: Pattern): number {
  const outer = pattern.replace(/\([^()]*\)[?*]?/g, '');
  return outer === pattern ? pattern.split(/_(?!\?)/).length - 1 : sureSpaces(outer);
}

/** A pattern for any of a list of words. Within a phrase, "_" stands for the space. */
export function anyOf(words: string): Pattern {
  const longestFirst = words
    .trim()
    .split(/\s+/)
    .map((pattern) => ({ pattern, spaces: sureSpaces(pattern) }))
    .sort((a, b) => b.spaces - a.spaces || b.pattern.length - a.pattern.length)
    .map(({ pattern }) => pattern);
  return `(?:${longestFirst.join('|').replaceAll('_', ' ')})`;
}
