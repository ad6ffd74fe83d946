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

/** "aspire-5-a515" is the end of an address. It names products only where nothing else does. */
const holdsSlugs = (cells: Cells): boolean =>
  shareOf(cells, (text) => /^[a-z\d]+(?:[-_][a-z\d]+)+$/.test(text)) > 0.5;

/** The column of names, where its header or its cells show it. */
export function headedNames(columns: Cells[], profile: Profile): Cells | undefined {
  const wordy = columns.filter(isWordy);
  const headed = byHeader(wordy, profile.roles.name);
  const namingShare = (cells: Cells): number =>
    shareOf(cells, (text) => matches(profile.signs?.kindWords, text) && /\d/.test(text));
  const [first] = headed;
  if (!first) return wordy.find((cells) => namingShare(cells) > 0.3 && !holdsSlugs(cells));
  if (headerRank(profile.roles.description, first.header) >= 0) {
    // A description is the name only for want of a column that is more like one.
    const plainer = wordy.find(
      (cells) =>
        cells.texts.length >= first.texts.length &&
        !holdsSlugs(cells) &&
        namingShare(cells) > 0.3 &&
        (headerMatches(NAME_WORD, cells.header) || namingShare(first) === 0),
    );
    return plainer ?? first;
  }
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
  const fitting = columns.filter(
    (cells) =>
      !cells.isAvailability &&
      filledShare(cells) > 0.8 &&
      cells.texts.length > cells.codes.length / 2 &&
      headerRank(roles.sku, cells.header) < 0 &&
      shareOf(cells, (text) => couldBeName(text) && /^(?!\d+ ?\p{L}+$)[^@]*\p{L}{2}[^@]*$/u.test(text)) >=
        0.8,
  );
  return fitting.find((cells) => !holdsSlugs(cells)) ?? fitting[0];
}

function sharedWords(a: string, b: string): number {
  const words = new Set(wordsIn(a));
  return wordsIn(b).filter((word) => words.has(word)).length;
}

/** Whether a column says nearly the same as the names do. */
function repeats(name: Cells, cells: Cells, profile: Profile): boolean {
  if (cells.texts.length <= name.texts.length / 2) return false;
  const pairs = sampleRows(name)
    .map((row) => [textAt(name, row), textAt(cells, row)] as const)
    .filter(([own, other]) => own && other && (!profile.signs || showsProduct(own, profile)));
  // Under an unknown header, further words may be the shop's own notes.
  const least = headerMatches(NAME_WORD, cells.header) ? 0.25 : 0.9;
  const alike = pairs.filter(([own, other]) => sharedWords(own, other) >= least * wordsIn(other).length);
  return alike.length > pairs.length / 2;
}

/** Further columns of names: those that repeat the first, and then those that are headed as names. */
export function otherNames(name: Cells, columns: Cells[], profile: Profile): Cells[] {
  const wordy = columns.filter((cells) => isWordy(cells) && !holdsSlugs(cells));
  const headed = byHeader(wordy, profile.roles.name).filter(
    (cells) =>
      headerRank(profile.roles.description, cells.header) < 0 &&
      shareOf(cells, (text) => showsProduct(text, profile)) > 0.5,
  );
  return [...new Set([...wordy.filter((cells) => repeats(name, cells, profile)), ...headed])];
}

/**
 * The names, with another column's wherever a cell is blank or an address. So too where it says "not available", in
 * any language: it then shows no product, and shares no word with a column that otherwise repeats it.
 */
function withoutGaps(name: Cells, others: readonly Cells[], profile: Profile): Cells {
  const twins = others.filter((cells) => repeats(name, cells, profile));
  const firstName = (columns: readonly Cells[], row: number): string =>
    columns.map((cells) => textAt(cells, row)).find(couldBeName) ?? '';
  const isDoubtful = (text: string): boolean =>
    isAddress(text) || (text ? twins.length > 0 && !showsProduct(text, profile) : others.length > 0);
  const doubtful = name.texts.map((text, code) => name.counts[code]! > 0 && isDoubtful(text));
  if (!doubtful.includes(true)) return name;
  return rewritten(name, (row) => {
    const own = textAt(name, row);
    if (!doubtful[name.codes[row]!]) return own;
    if (!own || isAddress(own)) return firstName(others, row);
    const twin = firstName(twins, row);
    return twin && sharedWords(own, twin) === 0 ? twin : own;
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
