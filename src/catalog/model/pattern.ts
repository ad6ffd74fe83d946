/** The source of a regular expression, matched in any letter case. It is text so that a profile can be JSON. */
export type Pattern = string;

/** A pattern and its replacement, which may refer to its groups. */
export type Respelling = [Pattern, string];

const compiled = new Map<Pattern, RegExp>();

export function regex(pattern: Pattern): RegExp {
  let expression = compiled.get(pattern);
  if (!expression) compiled.set(pattern, (expression = new RegExp(pattern, 'i')));
  return expression;
}

export function matches(pattern: Pattern | undefined, text: string): boolean {
  return pattern !== undefined && regex(pattern).test(text);
}

/** The pattern for any entry of a list that is parted by commas. An entry may itself be a pattern. */
export function anyOf(list: string): Pattern {
  return `(?:${list.trim().split(/,\s+/).join('|')})`;
}

/** As `anyOf`, but only as whole words. */
export function anyWord(list: string): Pattern {
  return `\\b${anyOf(list)}\\b`;
}
