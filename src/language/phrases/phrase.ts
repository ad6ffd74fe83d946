// A phrase is a few words with one meaning. The stages merge phrases until each says one thing about one subject.
import type { Cue, ListedMeaning, ListedSubject } from '../../profiles/words/word-entry';
import type { Token } from '../tokens/tokens';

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

/** What can become a wish. A `product` has the configurations of a named model: none, if the catalog lacks it. */
export type Subject = ListedSubject | { is: 'product'; products: number[] };

export type PhraseMeaning = ListedMeaning | Subject | Amount | { is: 'unknown' };

export type Phrase<Kind extends PhraseMeaning = PhraseMeaning> = Kind & {
  /** Its own words, in their plain form. */
  text: string;
  /** Its own, and then those of the phrases that it took in. */
  tokens: Token[];
  /** What is said about it. */
  cues: Set<Cue>;
};

/** A phrase with one kind of meaning. */
export type PhraseOf<Kind extends PhraseMeaning['is']> = Phrase<Extract<PhraseMeaning, { is: Kind }>>;

const SUBJECTS = new Set(['quality', 'topic', 'dismissal', 'level', 'number', 'part', 'useCase', 'product']);

export function isSubject(phrase: Phrase | undefined): phrase is Phrase<Subject> {
  return phrase !== undefined && SUBJECTS.has(phrase.is);
}

export function attributesOf(phrase: Phrase | undefined): string[] {
  if (phrase?.is === 'topic' || phrase?.is === 'quality') return phrase.attributes;
  return phrase?.is === 'number' || phrase?.is === 'part' || phrase?.is === 'level' ? [phrase.attribute] : [];
}

/** Whether a phrase names an attribute, or one of the parts that it scores. */
export function isAbout(phrase: Phrase | undefined, attribute: string): boolean {
  return (phrase?.is === 'part' || phrase?.is === 'topic') && attributesOf(phrase).includes(attribute);
}

export function isCue(phrase: Phrase | undefined, ...cues: Cue[]): boolean {
  return phrase?.is === 'cue' && cues.includes(phrase.cue);
}

/** Whether two phrases can be items of one list. */
export function areAlike(a: Phrase, b: Phrase): boolean {
  return a.is === 'level' && b.is === 'level'
    ? a.attribute === b.attribute
    : a.is === 'topic' && b.is === 'topic';
}

/** Whether no word, not even a filler, stands between two phrases. */
export function touches(left: Phrase | undefined, right: Phrase | undefined): boolean {
  return !!left && !!right && left.tokens.some(({ at }) => at + 1 === right.tokens[0]!.at);
}

/** The same words, and those of the phrases that it takes in, with another meaning. */
export function withMeaning(phrase: Phrase, meaning: PhraseMeaning, ...taken: Phrase[]): Phrase {
  const tokens = [phrase, ...taken].flatMap((part) => part.tokens);
  return { ...meaning, text: phrase.text, cues: phrase.cues, tokens };
}

/** The place of the nearest phrase after (1) or before (-1) that is not skipped. It may lie outside the list. */
export function seek(
  phrases: readonly Phrase[],
  from: number,
  way: 1 | -1,
  skips: (phrase: Phrase) => boolean,
): number {
  let at = from + way;
  while (phrases[at] && skips(phrases[at]!)) at += way;
  return at;
}

/** The place of the full stop after (1) or before (-1) a phrase. It may lie outside the list. */
export function sentenceEdge(phrases: readonly Phrase[], from: number, way: 1 | -1): number {
  return seek(phrases, from, way, (phrase) => phrase.is !== 'break' || phrase.strength !== 'stop');
}
