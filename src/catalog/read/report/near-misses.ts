import SearchableMap from 'minisearch/SearchableMap';
import type { ColumnReport } from '../../model/file-reading';
import type { Catalog } from '../../model/types';
import { SHOWN_ROLES } from '../columns/hiding';
import { headerWords } from '../headers/header-words';

const LONG_ENOUGH_FOR_TWO_SLIPS = 6;
const LONGEST_NAME = 80;

/** A name without its unit, case or spacing. */
function stem(name: string): string {
  const start = name.slice(0, LONGEST_NAME);
  return (headerWords(start.replace(/[([].*/, '')) || headerWords(start)).replaceAll(' ', '');
}

const sorted = (word: string): string => word.split('').sort().join('');

/** By each name that an owner may know it by, what shoppers would see and the setting that hides it. */
function published(reports: ColumnReport[], { columns }: Catalog, kept: string[]): SearchableMap<string> {
  const targets = new SearchableMap<string>();
  const shown = reports.filter(({ show, meaning }) => show ?? SHOWN_ROLES.some((role) => role === meaning));
  for (const { attribute } of columns) {
    if (shown.some((report) => report.attribute === attribute.key)) continue;
    for (const name of [attribute.key, attribute.label])
      targets.set(stem(name), `"${attribute.key}" under "attributes"`);
  }
  for (const { header, meaning, attribute = meaning, label = header } of shown) {
    if (kept.includes(header)) continue;
    for (const name of [attribute, label, header]) targets.set(stem(name), `"${header}" under "columns"`);
  }
  return targets;
}

/**
 * A sentence for each name that should hide something and matches nothing, but nearly matches what would be published.
 * `kept` are the headers that the owner asks to show.
 */
export function nearMisses(
  names: string[],
  reports: ColumnReport[],
  catalog: Catalog,
  kept: string[],
): string[] {
  const targets = published(reports, catalog, kept);
  return names.flatMap((name) => {
    const word = stem(name);
    const [nearest] = [...targets.fuzzyGet(word, 2)]
      // Two swapped letters count as two slips.
      .filter(
        ([other, [, slips]]) =>
          slips <= 1 || word.length >= LONG_ENOUGH_FOR_TWO_SLIPS || sorted(other) === sorted(word),
      )
      .map(([, match]) => match)
      .sort(([, a], [, b]) => a - b);
    if (!nearest) return [];
    return `The settings hide "${name}", which matches nothing. Hide ${nearest[0]} instead, or remove the setting to publish it.`;
  });
}
