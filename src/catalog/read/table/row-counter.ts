import { headerWords } from '../headers/header-words';
import type { Cells } from './cells';

const COUNTER_HEADER = /^(?:|unnamed 0|index|n[or]?|num|number|row(?: \w+)?|s ?no|s[lr] no|(?:\w+ )?id)$/;

/** Whether a column only numbers the rows, in whatever order they now are. It says nothing about a product. */
export function isRowCounter({ header, texts, codes }: Cells): boolean {
  if (texts.length - 1 < codes.length || !COUNTER_HEADER.test(headerWords(header))) return false;
  return texts.every((text) => /^\d*$/.test(text) && Number(text) <= 2 * codes.length + 10);
}
