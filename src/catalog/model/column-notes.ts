import type { Problem } from './types';

/** Tells the cells that were not used from the notes on a whole column, such as the unit that was assumed for it. */
export function splitProblems(problems: readonly Problem[]): { cells: Problem[]; notes: Problem[] } {
  const isNote = ({ column, text }: Problem): boolean => column === text;
  return { cells: problems.filter((problem) => !isNote(problem)), notes: problems.filter(isNote) };
}
