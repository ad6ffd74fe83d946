const blank = (written: string): string => ' '.repeat(written.length);

/** Blanks the layout that parts answers from their questions, and lists from their headings. The length stays. */
export function withoutLayout(text: string): string {
  return (
    text
      // Bold type, and the "Q:" and "A:" before a line.
      .replace(/\*\*|(?<=^|\n|[.?!] )(?:q|a|ans|answer|question)\d{0,2}:/gi, blank)
      // What a form tells its reader to do.
      .replace(/(?<=\? )(?:list|if indifferent|please (?:list|specify))\b[^.?\n]{0,80}\./gi, blank)
      // Bullets under a heading become one list.
      .replace(/(?<=:) ?(?:\r?\n ?[-*•][^\n]*)+/g, (list) =>
        list.replace(/\n ?[-*•]/, blank).replaceAll('\n', ','),
      )
      // The slash of "Budget: 900 / Weight: light".
      .replace(/ \/(?= [a-z ]{2,20}:)/gi, ' ;')
      // The gap between a question and its answer.
      .replace(/\?\s+(?:[->•] )?/g, (gap) => `?${blank(gap.slice(1))}`)
  );
}
