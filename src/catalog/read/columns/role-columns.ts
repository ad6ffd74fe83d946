import { matches, type Pattern } from '../../model/pattern';
import { headerRank } from '../headers/header-words';
import type { Profile } from '../profile/profile';
import type { Role } from '../profile/roles';
import { type Cells, filledShare, rewritten, shareOf, textAt } from '../table/cells';

function bestHeaded(columns: Cells[], patterns: Pattern[]): Cells | undefined {
  return columns
    .map((cells) => ({ cells, rank: headerRank(patterns, cells.header) }))
    .filter(({ cells, rank }) => rank >= 0 && cells.texts.length > 1)
    .sort((a, b) => a.rank - b.rank || b.cells.texts.length - a.cells.texts.length)[0]?.cells;
}

const isWordy = (cells: Cells): boolean =>
  shareOf(cells, (text) => /^(?!https?:|<(?:p|div|ul)\b).*\p{L}/u.test(text)) >= 0.5;

/** The column of names, where its header or its cells show it. */
export function headedNames(columns: Cells[], { roles, signs }: Profile): Cells | undefined {
  return (
    bestHeaded(columns.filter(isWordy), roles.name) ??
    columns.find(
      (cells) => shareOf(cells, (text) => matches(signs?.kindWords, text) && /\d/.test(text)) > 0.3,
    )
  );
}

/** The column for a role, among those that no attribute took. */
export function roleColumn(role: Role, columns: Cells[], { roles }: Profile): Cells | undefined {
  if (role !== 'name') return bestHeaded(columns, roles[role]);
  // Under a header such as "Tent", names are the first words that mostly differ.
  return columns.find(
    (cells) =>
      filledShare(cells) > 0.8 &&
      cells.texts.length > cells.codes.length / 2 &&
      headerRank(roles.sku, cells.header) < 0 &&
      shareOf(cells, (text) => /^(?!https?:|\d+ ?\p{L}+$)[^@]*\p{L}{2}[^@]*$/u.test(text)) >= 0.8,
  );
}

/** Each name, followed by what it does not yet say of its variant. */
export function withVariants({ name, variant }: Partial<Record<Role, Cells>>): Cells | undefined {
  if (!name || !variant) return name;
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
