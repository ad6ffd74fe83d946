import { matches } from '../../model/pattern';
import type { Layout } from '../columns/recognise';
import type { KindSigns, Profile } from '../profile/profile';
import { isDepartment } from '../profile/roles';
import { lastStep } from '../readers/spelling';
import { perDistinct, shareOf, textAt } from '../table/cells';
import { type FieldFindings, findingsOf } from '../values/find-fields';
import { headOf } from './name-head';

/** What a row's name and department say that it is. */
export type RowKind = 'ours' | 'other' | 'unsaid';

/** Makes the test of whether a row is the profile's kind of product, with the number of specs that it has. */
export function rowKindTest(
  layout: Layout,
  fields: FieldFindings[],
  profile: Profile,
  { defining, kindWords, accessories, similarGoods }: KindSigns,
): (row: number) => { kind: RowKind; specs: number } {
  const findings = defining.map((key) => findingsOf(fields, key));
  const departments = layout.columns.filter(isDepartment);
  const departmentAt = perDistinct(departments, (row) => {
    const text = departments.map((cells) => lastStep(textAt(cells, row))).join(' ');
    const isOther = matches(accessories, text) || (matches(similarGoods, text) && !matches(kindWords, text));
    return { isOurs: !isOther && matches(kindWords, text), isOther, isStated: /\p{L}/u.test(text) };
  });
  const hasOwnDepartment = departments.some(
    (cells) => shareOf(cells, (text) => matches(kindWords, text)) > 0.25,
  );

  return (row) => {
    const specs = findings.reduce((count, found) => count + (found[row] ? 1 : 0), 0);
    const name = textAt(layout.names, row);
    const department = departmentAt(row);
    if (specs < 2 && (department.isOther || matches(accessories, name))) return { kind: 'other', specs };
    if (department.isOurs || matches(kindWords, name)) return { kind: 'ours', specs };
    const isElsewhere = specs < 2 && hasOwnDepartment && department.isStated;
    const isOther =
      isElsewhere ||
      department.isOther ||
      (matches(similarGoods, name) && matches(similarGoods, headOf(name, profile)));
    return { kind: isOther ? 'other' : 'unsaid', specs };
  };
}
