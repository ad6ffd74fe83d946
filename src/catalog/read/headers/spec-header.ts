import { headerWords } from './header-words';
import { isPrivateHeader } from './private-headers';

const VAGUE_NAME =
  /^(?:size|type|capacity|model|name|life|speed|brand|manufacturer|installed|total|family|series|amount)$/;
const VAGUE_SECTION = /^(?:|general|product|overview|basics?|main|specs|specifications?)$/;

/** "Size" says little without its section, "Display". A private section keeps its specs private. */
export function specHeader(section: string, name: string): string {
  const isNeeded = VAGUE_NAME.test(headerWords(name)) && !VAGUE_SECTION.test(headerWords(section));
  return isNeeded || isPrivateHeader(section) ? `${section.trim()} ${name.trim()}` : name.trim();
}
