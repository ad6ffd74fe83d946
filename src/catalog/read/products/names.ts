import { matches, regex } from '../../model/pattern';
import { isHidden } from '../columns/hiding';
import type { Layout } from '../columns/recognise';
import { headOf } from '../columns/name-head';
import type { Profile } from '../profile/profile';
import { perDistinct, textAt } from '../table/cells';
import type { FieldFindings } from '../values/find-fields';

const COMPANY_FORM =
  /^[,.]?$|^(?:inc|ltd|llc|co|corp|corporation|gmbh|computers?|electronics|technologies|group)\W*$/i;

function hasWord(text: string, word: string): boolean {
  const [lower, sought] = [text.toLowerCase(), word.toLowerCase()];
  for (let at = lower.indexOf(sought); at >= 0; at = lower.indexOf(sought, at + 1)) {
    if (!/[a-z]/.test(`${lower[at - 1] ?? ''}${lower[at + sought.length] ?? ''}`)) return true;
  }
  return false;
}

/** Per row, the name that a shopper reads: the maker and the series go in front where the name lacks them. */
export function namer(
  layout: Layout,
  found: FieldFindings | undefined,
  profile: Profile,
): (row: number) => string {
  const {
    names: name,
    roles: { series },
  } = layout;
  const column = layout.fields.get(profile.maker ?? '');
  // A hidden "Vendor" may be the shop's supplier.
  const [maker, makerCells] = isHidden(column) ? [] : [found, column];

  /** A maker's cell may name a line too, as "HP OMEN" does, and that word must not be lost. */
  const lineWords = perDistinct([makerCells], (row): string[] => {
    const spelling = maker?.field.spellings?.find(([value]) => value === maker.findings[row]?.value);
    const text = textAt(makerCells, row);
    const words =
      spelling && matches(spelling[1], text) ? text.replace(regex(spelling[1]), '').split(' ') : [];
    return words.filter((word) => !COMPANY_FORM.test(word));
  });

  return perDistinct([name, series, makerCells], (row) => {
    const title = textAt(name, row);
    const brand = String(maker?.findings[row]?.value ?? '');
    const inFront = [...lineWords(row), ...textAt(series, row).split(' ')].filter(
      (word) => word && !hasWord(title, word),
    );
    const rest = [...new Set(inFront), title].join(' ').trim();
    if (!brand) return rest;
    // A name that starts with its maker keeps the maker first.
    if (title.toLowerCase().startsWith(`${brand.toLowerCase()} `)) {
      return [brand, ...inFront, title.slice(brand.length + 1)].join(' ');
    }
    return hasWord(headOf(rest, profile), brand) ? rest : `${brand} ${rest || profile.noun.one}`;
  });
}
