import { matches } from '../../model/pattern';
import type { Value } from '../../model/types';
import type { Layout } from '../columns/recognise';
import type { KindSigns, Profile } from '../profile/profile';
import { lastStep } from '../readers/spelling';
import { perDistinct, shareOf, textAt } from '../table/cells';
import { type FieldFindings, findingsOf } from '../values/find-fields';
import { departmentsOf } from './departments';
import { headOf } from '../columns/name-head';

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
  const departments = departmentsOf(layout, profile);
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
  const isOtherSize = (text: string): boolean => matches(telling.otherSizes, text);
  const toldAsOther = new Map<Value, boolean>();
  const ownDepartments = new Set<string>();
  told.forEach((finding, row) => {
    if (!finding) return;
    if (!toldAsOther.has(finding.value)) toldAsOther.set(finding.value, isOtherSize(String(finding.value)));
    if (!toldAsOther.get(finding.value)) ownDepartments.add(departmentAt(row).text);
  });
  const shared = new RegExp(sharedWords, 'gi');

  /** Whether a row's specs are those of similar goods, in whatever language its name and department are. */
  function hasOtherSpecs(row: number, name: string): boolean {
    if (told[row]) return toldAsOther.get(told[row].value)!;
    if (isOtherSize(name) || isOtherSize(textAt(layout.fields.get(telling.attribute), row))) return true;
    const { text, isStated, isOurs } = departmentAt(row);
    const isApart = hasOwnDepartment && isStated && !isOurs && !ownDepartments.has(text);
    // That the attribute is missing is one sign, a department without it a second, the parts a third. It takes two.
    if (isUsuallyTold === isApart) return isApart;
    const texts = [name, ...defining.map((key) => textAt(layout.fields.get(key), row))];
    return texts.some((part) => matches(similarGoodsParts, part));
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
