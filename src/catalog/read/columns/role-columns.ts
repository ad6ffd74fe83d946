import { matches, type Pattern } from '../../model/pattern';
import { headerRank } from '../headers/header-words';
import { headOf } from './name-head';
import type { Profile } from '../profile/profile';
import type { Role } from '../profile/roles';
import { type Cells, sampleRows, shareOf, textAt } from '../table/cells';
import { isAddress, makerIn, wordsIn } from './name-words';
import type { Layout } from './recognise';

/** The filled columns that these headers match, the surest first. */
export function byHeader(columns: Cells[], patterns: Pattern[]): Cells[] {
  return columns
    .map((cells) => ({ cells, rank: headerRank(patterns, cells.header) }))
    .filter(({ cells, rank }) => rank >= 0 && cells.texts.length > 1)
    .sort((a, b) => a.rank - b.rank || b.cells.texts.length - a.cells.texts.length)
    .map(({ cells }) => cells);
}

/**
 * A series belongs to one maker, and either the names repeat it or they need it. A seller's name, which some files
 * put under that header, spans makers or stands beside names that are whole without it.
 */
function holdsSeries(cells: Cells, { roles, fields }: Layout, profile: Profile): boolean {
  const makers = new Map<string, string>();
  const rows = sampleRows(cells).filter((row) => cells.codes[row]);
  let [borneOut, needless, spansMakers] = [0, 0, false];
  for (const row of rows) {
    const [series, name] = [textAt(cells, row), textAt(roles.name, row)];
    const maker = makerIn(name, profile) ?? textAt(fields.get(profile.maker ?? ''), row);
    const isMaker = (word: string): boolean => wordsIn(maker).includes(word);
    const own = wordsIn(series).filter((word) => !isMaker(word));
    const isKnownLine = own.some((word) => maker && makerIn(word, profile) === maker);
    if (isKnownLine || own.some((word) => wordsIn(name).includes(word))) borneOut++;

    if (maker && (makers.get(series) ?? maker) !== maker) spansMakers = true;
    if (maker) makers.set(series, maker);
    const hasLine = wordsIn(headOf(name, profile)).some(
      (word) => /^\p{L}{3,}$/u.test(word) && !isMaker(word) && !matches(profile.naming?.filler, word),
    );
    if (hasLine && (makerIn(name, profile) || wordsIn(name).some(isMaker))) needless++;
  }
  return borneOut > rows.length / 2 || !(spansMakers || needless > rows.length / 2);
}

/** The column for a role other than the name, among those that no attribute took. */
export function roleColumn(
  role: Role,
  columns: Cells[],
  layout: Layout,
  profile: Profile,
): Cells | undefined {
  const headed = byHeader(columns, profile.roles[role]);
  const holdsAddresses = (cells: Cells): boolean => shareOf(cells, isAddress) > 0.5;
  // A column without addresses is kept where there is no better, so that its cells are reported.
  if (role === 'image' || role === 'link') return headed.find(holdsAddresses) ?? headed[0];
  if (role === 'series')
    return headed.find((cells) => !holdsAddresses(cells) && holdsSeries(cells, layout, profile));
  return role === 'variant' ? headed.find((cells) => !holdsAddresses(cells)) : headed[0];
}
