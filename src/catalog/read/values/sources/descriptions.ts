import type { Layout } from '../../columns/recognise';
import { headerMatches } from '../../headers/header-words';
import { SPEC_LIST } from '../../profile/roles';
import { LONGEST_TEXT } from '../../readers/reader-for';
import { type Cells, mapTexts } from '../../table/cells';

const OFFER =
  /up to \d+ ?[gt]b|up to (?:an? )?(?:intel|amd|nvidia)|\b(?:upgrad|expand|option|configur|compatible|support|external|than|or\b|choose|choice)/i;

/** Descriptions without markup, and without the sentences that offer more than the product has. */
function plainDescriptions(cells: Cells): Cells {
  return mapTexts(cells, (text) =>
    text
      .slice(0, 10 * LONGEST_TEXT)
      .replace(/<\/(?:p|li|tr|div|h\d)>|<br[^<>]*>|\\n/gi, '; ')
      .replace(/<[^<>]*>/g, ' ')
      .split(/[.;!] /)
      .filter((sentence) => !OFFER.test(sentence))
      .join('; '),
  );
}

/** The running text about each product: columns such as "Features", and then its description. */
export function descriptionsOf({ columns, roles: { description } }: Layout): Cells[] {
  const lists = columns.filter((cells) => cells !== description && headerMatches(SPEC_LIST, cells.header));
  return [...lists, description ?? []].flat().map(plainDescriptions);
}
