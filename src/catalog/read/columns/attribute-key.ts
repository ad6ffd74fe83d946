import { capitalised } from '../../model/letter-case';
import { headerWords } from '../headers/header-words';

/** A key such as "bootSpace" for a label, which is added to those that are taken. */
export function keyFor(label: string, taken: Set<string>): string {
  const [first = 'column', ...rest] = headerWords(label).split(' ').filter(Boolean);
  const stem = first + rest.map(capitalised).join('');
  let key = stem;
  for (let copy = 2; taken.has(key) || key in Object.prototype; copy++) key = `${stem}${copy}`;
  taken.add(key);
  return key;
}
