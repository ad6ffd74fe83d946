import { matches } from '../../model/pattern';
import type { Layout } from '../columns/recognise';
import { headerMatches, headerRank, headerWords } from '../headers/headers';
import type { Field, Marks, Profile } from '../profile/profile';
import { IMPLAUSIBLE } from '../profile/reader';
import { DEPARTMENT } from '../profile/roles';
import { readerFor } from '../readers/readers';
import { lastStep } from '../readers/spelling';
import { type Cells, perDistinct, shareOf, textAt } from '../table/cells';
import { type FieldFindings, findingsOf } from '../values/findings';
import { headOf } from './names';

/** What a row's name and department say that it is. */
type Sort = 'ours' | 'other' | 'unsaid';

export function departmentsOf(columns: readonly Cells[]): Cells[] {
  return columns.filter(({ header }) => DEPARTMENT.test(headerWords(header)));
}

/** Makes the test of whether a row is the profile's kind of product, with the number of specs that it has. */
export function sorter(
  layout: Layout,
  fields: FieldFindings[],
  profile: Profile,
  { defining, kindWords, accessories, lookalikes }: Marks,
): (row: number) => { sort: Sort; specs: number } {
  const findings = defining.map((key) => findingsOf(fields, key));
  const departments = departmentsOf(layout.columns);
  const departmentAt = perDistinct(departments, (row) => {
    const text = departments.map((cells) => lastStep(textAt(cells, row))).join(' ');
    const isOther = matches(accessories, text) || (matches(lookalikes, text) && !matches(kindWords, text));
    return { isOurs: !isOther && matches(kindWords, text), isOther, isStated: /\p{L}/u.test(text) };
  });
  const hasOwnDepartment = departments.some(
    (cells) => shareOf(cells, (text) => matches(kindWords, text)) > 0.25,
  );

  return (row) => {
    const specs = findings.reduce((count, found) => count + (found[row] ? 1 : 0), 0);
    const name = textAt(layout.names, row);
    const department = departmentAt(row);
    if (specs < 2 && (department.isOther || matches(accessories, name))) return { sort: 'other', specs };
    if (department.isOurs || matches(kindWords, name)) return { sort: 'ours', specs };
    const isElsewhere = specs < 2 && hasOwnDepartment && department.isStated;
    const isOther =
      isElsewhere ||
      department.isOther ||
      (matches(lookalikes, name) && matches(lookalikes, headOf(name, profile)));
    return { sort: isOther ? 'other' : 'unsaid', specs };
  };
}

/** Whether the file as a whole points to goods that only share attributes with ours, as phones do. */
function looksOther({ columns, fields }: Layout, profile: Profile, marks: Marks, labels: string): boolean {
  // A screen of 6 or 27 inches, say.
  const isOutOfRange = (field: Field): boolean => {
    const own = fields.get(field.attribute.key);
    return (own ? [own] : columns.filter(({ header }) => headerRank(field.headers, header) >= 0)).some(
      (cells) => {
        const { read } = readerFor(field, cells);
        return shareOf(cells, (text) => read(text, '') === IMPLAUSIBLE) > 0.5;
      },
    );
  };
  return (
    matches(marks.lookalikes, labels) ||
    columns.some(({ header }) => headerMatches(marks.lookalikeHeaders, header)) ||
    profile.fields.filter(({ attribute }) => marks.defining.includes(attribute.key)).some(isOutOfRange)
  );
}

/** Whether a file is a catalog of the profile's products. */
export function isOfKind(
  layout: Layout,
  fields: FieldFindings[],
  profile: Profile,
  fileName: string,
): boolean {
  const { marks } = profile;
  const { columns, roles } = layout;
  if (!marks || !columns[0]) return false;
  const sortOf = sorter(layout, fields, profile, marks);
  const rows = Array.from(columns[0].codes, (_, row) => sortOf(row));
  const share = (sort: Sort | 'any', leastSpecs = 0): number =>
    rows.filter((row) => (sort === 'any' || row.sort === sort) && row.specs >= leastSpecs).length /
    rows.length;

  // A shopper's own short list may have little more than names and prices.
  const isShortList = layout.fields.size + Object.values(roles).filter(Boolean).length >= columns.length / 2;
  const hasMakers = findingsOf(fields, profile.maker ?? '').filter(Boolean).length > rows.length / 2;
  if (share('ours', 2) >= 0.25 || share('ours', isShortList || hasMakers ? 0 : 1) >= 0.5) return true;

  const labels = headerWords(`${fileName} ${roles.name?.header ?? ''}`);
  if (share('other') > 0.5 || matches(marks.accessories, labels)) return false;
  if (matches(marks.kindWords, labels)) return true;
  if (looksOther(layout, profile, marks, labels)) return false;
  const hasSpecColumn = marks.defining.some((key) => layout.fields.has(key));
  return share('any', 2) >= 0.25 || (isShortList && hasSpecColumn && share('any', 1) >= 0.5);
}
