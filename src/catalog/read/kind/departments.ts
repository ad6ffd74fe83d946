import { matches } from '../../model/pattern';
import { makerIn } from '../columns/name-words';
import type { Layout } from '../columns/recognise';
import type { Profile } from '../profile/profile';
import { isDepartment } from '../profile/roles';
import { type Cells, shareOf } from '../table/cells';

const LONGEST_DEPARTMENT = 40;

/** The columns that say what sort of thing each product is: by their header, or as most cells just name the kind. */
export function departmentsOf({ columns, roles, fields }: Layout, profile: Profile): Cells[] {
  const taken = [...Object.values(roles), ...fields.values()];
  const namesKind = (text: string): boolean =>
    text.length < LONGEST_DEPARTMENT &&
    !/\d/.test(text) &&
    matches(profile.signs?.kindWords, text) &&
    !makerIn(text, profile);
  return columns.filter(
    (cells) => isDepartment(cells) || (!taken.includes(cells) && shareOf(cells, namesKind) >= 0.5),
  );
}
