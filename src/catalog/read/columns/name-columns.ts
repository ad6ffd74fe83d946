// Which columns name the products. A header only proposes one, and the cells have to bear it out.
import { matches } from '../../model/pattern';
import { headerMatches, headerRank } from '../headers/header-words';
import type { Profile } from '../profile/profile';
import { type Cells, filledShare, rewritten, sampleRows, shareOf, textAt } from '../table/cells';
import { couldBeName, isAddress, showsProduct, wordsIn } from './name-words';
import type { Layout } from './recognise';
import { byHeader } from './role-columns';

const NAME_WORD = /\b(?:name|title)s?\b/.source;

const isWordy = (cells: Cells): boolean => shareOf(cells, couldBeName) >= 0.5;

/** The column of names, where its header or its cells show it. */
export function headedNames(columns: Cells[], profile: Profile): Cells | undefined {
  const wordy = columns.filter(isWordy);
  const headed = byHeader(wordy, profile.roles.name);
  const namingShare = (cells: Cells): number =>
    shareOf(cells, (text) => matches(profile.signs?.kindWords, text) && /\d/.test(text));
  const [first] = headed;
  if (!first) return wordy.find((cells) => namingShare(cells) > 0.3);
  if (shareOf(first, (text) => showsProduct(text, profile)) > 0) return first;

  // A few texts that show no product are sellers or "not available", if another column tells the rows apart.
  const others = [...headed, ...wordy.filter(({ header }) => headerMatches(NAME_WORD, header))];
  const better = others.find(
    (cells) =>
      cells.texts.length > 1.5 * first.texts.length &&
      headerRank(profile.roles.description, cells.header) < 0 &&
      namingShare(cells) > 0.3,
  );
  return better ?? first;
}

/** Under a header such as "Tent", names are the first words that mostly differ. */
export function unheadedNames(columns: Cells[], { roles }: Profile): Cells | undefined {
  return columns.find(
    (cells) =>
      filledShare(cells) > 0.8 &&
      cells.texts.length > cells.codes.length / 2 &&
      headerRank(roles.sku, cells.header) < 0 &&
      shareOf(cells, (text) => couldBeName(text) && /^(?!\d+ ?\p{L}+$)[^@]*\p{L}{2}[^@]*$/u.test(text)) >=
        0.8,
  );
}

function sharedWords(a: string, b: string): number {
  const words = new Set(wordsIn(a));
  return wordsIn(b).filter((word) => words.has(word)).length;
}

/** Further columns of names: those headed so, and those that say nearly the same as the first. */
export function otherNames(name: Cells, columns: Cells[], profile: Profile): Cells[] {
  const isProduct = (text: string): boolean => showsProduct(text, profile);
  const rows = sampleRows(name).filter((row) => isProduct(textAt(name, row)) || !profile.signs);
  const repeatsName = (cells: Cells): boolean => {
    const pairs = rows.map((row) => [textAt(name, row), textAt(cells, row)] as const);
    const filled = pairs.filter((pair) => pair.every(Boolean));
    // Under an unknown header, further words may be the shop's own notes.
    const least = headerMatches(NAME_WORD, cells.header) ? 0.25 : 0.9;
    const alike = filled.filter(([own, other]) => sharedWords(own, other) >= least * wordsIn(other).length);
    return alike.length > filled.length / 2 && cells.texts.length > name.texts.length / 2;
  };
  const isHeaded = (cells: Cells): boolean =>
    headerRank(profile.roles.name, cells.header) >= 0 &&
    headerRank(profile.roles.description, cells.header) < 0 &&
    shareOf(cells, (text) => text.includes(' ') && isProduct(text)) > 0.5;
  return columns.filter((cells) => isWordy(cells) && (isHeaded(cells) || repeatsName(cells)));
}

/** The names, with another column's wherever a cell is blank, an address, or "not available" in any language. */
function withoutGaps(name: Cells, others: readonly Cells[], profile: Profile): Cells {
  if (others.length === 0 && !name.texts.some(isAddress)) return name;
  return rewritten(name, (row) => {
    const own = textAt(name, row);
    if (!isAddress(own) && showsProduct(own, profile)) return own;
    const other = others.map((cells) => textAt(cells, row)).find(couldBeName);
    if (!own || isAddress(own)) return other ?? '';
    const isPlaceholder = profile.signs
      ? showsProduct(other ?? '', profile)
      : name.counts[name.codes[row]!]! > 1;
    return other && isPlaceholder && sharedWords(own, other) === 0 ? other : own;
  });
}

/** Each name, followed by what it does not yet say of its variant. */
function withVariants(name: Cells, variant: Cells): Cells {
  const isOptions =
    name.title !== (name.written ?? name.header) || variant.texts.some((text) => text.includes(' / '));
  return rewritten(name, (row) => {
    const title = textAt(name, row);
    const said = ` ${title.toLowerCase().replace(/[,()/]/g, ' ')} `;
    const rest = textAt(variant, row)
      .split(' / ')
      .filter((option) => option !== 'Default Title' && !said.includes(` ${option.toLowerCase()} `))
      .join(' / ');
    return title && rest ? `${title}${isOptions ? ' - ' : ' '}${rest}` : title;
  });
}

/** Each row's name in full. */
export function namesOf(layout: Layout, profile: Profile): Cells | undefined {
  const { name, variant } = layout.roles;
  const names = name && withoutGaps(name, layout.otherNames, profile);
  return names && variant ? withVariants(names, variant) : names;
}
