import { capitalised, inSentence } from '../../catalog/model/letter-case';
import { familyOf } from '../../catalog/model/unit-families';

const BRACKETS = / ?[([]([^)\]]*)[)\]]/;
/** Endings that are more often words or initials than units. */
const NO_UNIT = /^(?:to|go|x|s|m|l|h|w|v|bar|days?|years?|months?|min)$/i;

/** "Zoom wide (W)" abbreviates itself, while "Voltage (V)" names a unit. */
function isInitial(letter: string, label: string): boolean {
  const word = label.split(' ').at(-1)!.toLowerCase();
  return letter.length === 1 && word.startsWith(letter.toLowerCase()) && !/^(?:volt|watt)/.test(word);
}

/** A header such as "Fuel_Tank_Capacity (l)" as a heading for shoppers, and the unit that it names. */
export function parseHeader(header: string): { label: string; unit?: string } {
  const isShouted = header === header.toUpperCase() && /\p{L}{5}/u.test(header);
  const spaced = (isShouted ? header.toLowerCase() : header)
    .replace(/^[a-z]{2,}(?:[A-Z][a-z]+)+$|^(?:[A-Z][a-z]{2,}){2,}$/, (name) =>
      name.replace(/(?<=.)[A-Z]/g, ' $&'),
    )
    .replace(/[_\s]+/g, ' ');
  let label = spaced
    .replace(BRACKETS, '')
    .replace(/^(?:number of|no\.? of|num|#|is|has|google product|listed) | or not$|[?:]$/gi, '')
    .trim();
  let unit = BRACKETS.exec(spaced)?.[1]
    ?.replace(/^in (?=.)/, '')
    .replaceAll(' ', '');
  if (unit && (!familyOf(unit) || isInitial(unit, label))) unit = undefined;
  const [, start, ending] = /^(.+?)(?: in)? (\S+)$/.exec(label) ?? [];
  if (!unit && start && ending && familyOf(ending) && !NO_UNIT.test(ending)) [label, unit] = [start, ending];
  return { label: capitalised(inSentence(label)).slice(0, 60), unit };
}
