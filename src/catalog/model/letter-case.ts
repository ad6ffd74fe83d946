export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A heading as it reads inside a sentence. Abbreviations and names such as "USB" and "CarPlay" keep their case. */
export function inSentence(label: string): string {
  return label.replace(/\p{L}+/gu, (word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word));
}
