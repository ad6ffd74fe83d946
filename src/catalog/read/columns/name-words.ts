// What the words of a cell show about whether it names a product.
import { matches } from '../../model/pattern';
import type { Field } from '../profile/field';
import type { Profile } from '../profile/profile';
import { LONGEST_TEXT } from '../readers/reader-for';

/** Of a page or a file: "https://…", "www.…", "shop.example/x", "/laptops/x" and "x.jpg". */
const ADDRESS =
  /^(?:[a-z]+:\/\/|www\.|\/\S+$|[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}\/\S*$|\S+\.(?:html?|php|aspx?|jpe?g|png|webp)$)/i;
const MARKUP = /^<(?:p|div|ul)\b/;

export const isAddress = (text: string): boolean => ADDRESS.test(text.slice(0, LONGEST_TEXT));

export function couldBeName(text: string): boolean {
  return /\p{L}/u.test(text) && !isAddress(text) && !MARKUP.test(text);
}

export function wordsIn(text: string): string[] {
  const start = text.slice(0, LONGEST_TEXT).toLowerCase();
  return start.match(/[\p{L}\d]+/gu) ?? [];
}

function makerField({ fields, maker }: Profile): Field | undefined {
  return fields.find(({ attribute }) => attribute.key === maker);
}

/** The known maker that a text names, itself or by one of its lines. */
export function makerIn(text: string, profile: Profile): string | undefined {
  const { spellings, mentions = [] } = makerField(profile) ?? {};
  if (!mentions.some((pattern) => matches(pattern, text))) return undefined;
  const spelling = spellings?.find(([, pattern]) => matches(pattern, text));
  return spelling && String(spelling[0]);
}

/** Whether a text has what the names of sellers and the ways to say "not available" lack. */
export function showsProduct(text: string, profile: Profile): boolean {
  return /\d/.test(text) || matches(profile.signs?.kindWords, text) || makerIn(text, profile) !== undefined;
}
