import type { Mark } from '../phrases/phrase';

/** The words of a clause before and after something in it, with their fillers. */
export interface Surroundings {
  lead: Mark[];
  tail: Mark[];
}

/** `words` are all the marks as they were first found. What `mark` has taken in since then is on neither side. */
export function surroundings(mark: Mark, words: readonly Mark[]): Surroundings {
  const places = mark.tokens.map(({ at }) => at);
  const ends = ({ is, text }: Mark, at: number, side: readonly Mark[]): boolean =>
    // The "just" of "4K just eats power" starts no clause.
    text === 'just' ? side[at + 1]?.is !== 'unknown' : is === 'break' || text === 'and';
  const within = (side: Mark[]): Mark[] => {
    const end = side.findIndex(ends);
    return side.slice(0, end < 0 ? undefined : end).filter(({ tokens }) => !places.includes(tokens[0]!.at));
  };
  const own = words.findIndex(({ tokens }) => tokens[0]!.at === places[0]);
  return { lead: within(words.slice(0, own).reverse()).reverse(), tail: within(words.slice(own + 1)) };
}
