import type { Mark } from '../phrases/phrase';

/** The runs of marks between those that part them. */
function runs(marks: readonly Mark[], parts: (mark: Mark) => boolean): Mark[][] {
  const found: Mark[][] = [[]];
  for (const mark of marks) {
    if (parts(mark)) found.push([]);
    else found.at(-1)!.push(mark);
  }
  return found;
}

const saysSomething = ({ is }: Mark): boolean => is !== 'filler' && is !== 'link';

/** What was not used, in the shopper's own words: whole clauses, or the telling words of a clause that was half read. */
export function unreadParts(text: string, marks: readonly Mark[], used: ReadonlySet<number>): string[] {
  const isUsed = ({ tokens }: Mark): boolean => used.has(tokens[0]!.at);
  return runs(marks, ({ is }) => is === 'break')
    .flatMap((clause) =>
      runs(clause, isUsed)
        .filter((run) => run.some(saysSomething))
        .map((run) => (run.length === clause.length ? run : run.filter(saysSomething))),
    )
    .map((run) => text.slice(run[0]!.tokens[0]!.start, run.at(-1)!.tokens.at(-1)!.end));
}
