import pluralize from 'pluralize';
import { capitalised } from '../../catalog/model/letter-case';
import type { Direction, Wording } from '../../catalog/model/types';

type Wordings = Record<Direction, Wording>;

/** A button says what its title says, without a verb that only links. */
export function wordingOf([lower, higher]: [string, string]): Wordings {
  const both = (title: string): Wording => ({
    title,
    button: capitalised(title.replace(/^(?:are|have(?: an?)?|come|use|run for) /, '')),
  });
  return { lower: both(lower), higher: both(higher) };
}

const UNCOUNTED =
  /\b(?:space|storage|memory|power|room|travel|sugar|fat|protein|salt|alcohol|caffeine|ram)$/i;

/** "More doors", "more legroom" or "a higher ground clearance". */
export function numberTitles(noun: string, isCount: boolean): [string, string] {
  const isPlural = noun.endsWith('s') && pluralize.isPlural(noun);
  if (isCount && (isPlural || /^\w+s per /.test(noun))) return [`have fewer ${noun}`, `have more ${noun}`];
  if (UNCOUNTED.test(noun)) return [`have less ${noun}`, `have more ${noun}`];
  const article = isPlural ? '' : 'a ';
  return [`have ${article}lower ${noun}`, `have ${article}higher ${noun}`];
}

const ADJECTIVE =
  /(?:proof|resistant|less|[ai]ble|ed|free|friendly|ready|safe|\b(?:organic|vegan|electric|smart|folding|automatic))$/i;

/** "Are waterproof", but "come with Bluetooth". */
export function flagTitles(noun: string): [string, string] {
  return ADJECTIVE.test(noun) && !/\b(?:cable|table|speed|led|bed)$/i.test(noun)
    ? [`are not ${noun}`, `are ${noun}`]
    : [`come without ${noun}`, `come with ${noun}`];
}
