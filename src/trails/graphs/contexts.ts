/** Where a count was made: after a critique, after a reaction to an anchor, after both, or anywhere. */
export interface Context {
  anchor?: string;
  critique?: string;
}

export function contextKey({ anchor = '', critique = '' }: Context): string {
  // An id holds no space.
  return `${anchor} ${critique}`;
}

/** The contexts that a reaction falls under, from the widest to the narrowest. */
export function contextsOf(anchor: string | undefined, critiques: readonly string[]): Context[] {
  const wide = [{}, ...critiques.map((critique) => ({ critique }))];
  return anchor === undefined ? wide : [...wide, ...wide.map((context) => ({ ...context, anchor }))];
}
