import { regex } from '../../model/pattern';
import type { Profile } from '../profile/profile';
import { LONGEST_TEXT } from '../readers/reader-for';

/** The part of a name before it lists parts. A maker's own chip, as in "Apple M2", does not name the maker. */
export function headOf(name: string, { naming }: Profile): string {
  const opening = name.slice(0, LONGEST_TEXT);
  const end = naming ? opening.search(regex(naming.specs)) : -1;
  return end < 0 ? opening : opening.slice(0, end);
}
