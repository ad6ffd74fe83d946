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
  { defining, kindWords, sharedWords, telling, accessories, similarGoods, similarGoodsParts }: KindSigns,
): (row: number) => { kind: RowKind; specs: number } {
  const findings = defining.map((key) => findingsOf(fields, key));
  const departments = layout.columns.filter(isDepartment);
  const departmentAt = perDistinct(departments, (row) => {
    const text = departments.map((cells) => lastStep(textAt(cells, row))).join(' ');
    const isOther = matches(accessories, text) || (matches(similarGoods, text) && !matches(kindWords, text));
    return { text, isOurs: !isOther && matches(kindWords, text), isOther, isStated: /\p{L}/u.test(text) };
  });
  const hasOwnDepartment = departments.some(
    (cells) => shareOf(cells, (text) => matches(kindWords, text)) > 0.25,
  );

  const told = findingsOf(fields, telling.attribute);
  const isUsuallyTold = told.filter(Boolean).length > told.length / 2;
  const tellingCells = layout.fields.get(telling.attribute);
  const hasOtherSize = tellingCells?.texts.map((text) => matches(telling.otherSizes, text));
  const definingCells = defining.map((key) => layout.fields.get(key));
  // A department in which no product has that attribute holds other goods.
  const departmentName = (row: number): string => departmentAt(row).text;
  const ownDepartments = new Set(
    hasOwnDepartment ? told.flatMap((finding, row) => (finding ? departmentName(row) : [])) : [],
  );
  const isApart = (row: number): boolean =>
    departmentAt(row).isStated && !departmentAt(row).isOurs && !ownDepartments.has(departmentName(row));
  const shared = new RegExp(sharedWords, 'gi');

  /** Whether a row's specs are those of similar goods, in whatever language its name and department are. */
  function hasOtherSpecs(row: number, name: string): boolean {
    if (hasOtherSize?.[tellingCells!.codes[row]!]) return true;
    if (told[row]) return matches(telling.otherSizes, `${told[row].value}"`);
    if (matches(telling.otherSizes, name)) return true;
    if (!isUsuallyTold) return false;
    const isElsewhere = hasOwnDepartment && isApart(row);
    const texts = [name, ...definingCells.map((cells) => textAt(cells, row))];
    return isElsewhere || texts.some((text) => matches(similarGoodsParts, text));
  }

  return (row) => {
    const specs = findings.reduce((count, found) => count + (found[row] ? 1 : 0), 0);
    const name = textAt(layout.names, row);
    const department = departmentAt(row);
    if (specs < 2 && (department.isOther || matches(accessories, name))) return { kind: 'other', specs };
    const isOurs = department.isOurs || matches(kindWords, name);
    const isOther =
      (!isOurs && specs < 2 && hasOwnDepartment && department.isStated) ||
      department.isOther ||
      (matches(similarGoods, name) && matches(similarGoods, headOf(name, profile))) ||
      hasOtherSpecs(row, name);
    if (!isOther) return { kind: isOurs ? 'ours' : 'unsaid', specs };
    // A name that is certain wins. A department or a line's name wins only if the specs are ours too.
    const isCertain = matches(kindWords, name.replace(shared, ''));
    const isBorneOut = isOurs && told[row] !== undefined && !hasOtherSpecs(row, name);
    return { kind: isCertain || isBorneOut ? 'ours' : 'other', specs };
  };
}
