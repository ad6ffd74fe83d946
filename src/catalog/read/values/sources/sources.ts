import { matches, regex } from '../../../model/pattern';
import { companionsOf, type Layout } from '../../columns/recognise';
import { headerMatches, headerRank, isRuledOut } from '../../headers/headers';
import { undercutting } from '../../offers/sales';
import { type Field, respeller } from '../../profile/profile';
import { type Finding, isFinding, type Outcome, type Reader } from '../../profile/reader';
import { LONGEST_TEXT, readerFor } from '../../readers/readers';
import { type Cells, filledShare, perDistinct, shareOf, textAt } from '../../table/cells';
import { joined, summed } from './sums';

/** A place where a product's value may be stated. */
export interface Source {
  /** Its `own` column, a `mention` in running text, a neighbour that it has `strayed` into, or a description. */
  kind: 'own' | 'mention' | 'strayed' | 'described';
  cells: Cells;
  isName?: boolean;
  at: (row: number) => Outcome | undefined;
  /** The same without respellings, which is faster, and enough to bear out a cell. */
  asWritten?: Source['at'];
  /** How its own column is read, and the columns that complete it. */
  conventions?: Omit<Reader, 'read'>;
  companions?: Cells[];
}

const STRAY_REACH = 2;

function ownSource(field: Field, cells: Cells, companions: Cells[], context: Cells | undefined): Source {
  const { read, ...conventions } = readerFor(field, cells);
  const parts = [cells, ...companions];
  const at = perDistinct([...parts, context], (row) => {
    const text = parts.map((part) => textAt(part, row)).join(' ');
    const outcome = text.trim() ? read(text.trim(), textAt(context, row)) : undefined;
    // A companion may stand in for a blank cell, but a blank cell is never at fault.
    return isFinding(outcome) || textAt(cells, row) ? outcome : undefined;
  });
  return { kind: 'own', cells, at, conventions, companions };
}

function mentionSource(field: Field, cells: Cells, context: Cells | undefined, patterns: string[]): Source {
  const { read } = readerFor(field, { header: '', texts: [] });
  const expressions = patterns.map(regex);
  const respelt = respeller(field);
  // Names are nearly all different, while what they mention repeats.
  const known = new Map<string, Outcome>();
  const at = perDistinct([cells, context], (row): Finding | undefined => {
    const text = respelt(textAt(cells, row).slice(0, LONGEST_TEXT));
    for (const expression of expressions) {
      const match = expression.exec(text);
      if (!match) continue;
      const mention = match[1] ?? match[0];
      const key = context ? `${context.codes[row]} ${mention}` : mention;
      let outcome = mention === text ? read(mention, textAt(context, row)) : known.get(key);
      if (!outcome) known.set(key, (outcome = read(mention, textAt(context, row))));
      if (isFinding(outcome)) return outcome;
    }
    return undefined;
  });
  return { kind: 'mention', cells, at };
}

/** The columns that hold one part each, read as one. Beside a column of totals, they only fill its gaps. */
function sumSource(field: Field, main: Cells | undefined, { columns, roles }: Layout): Source | undefined {
  const headed = (pattern: string | undefined): Cells[] =>
    columns.filter(
      (cells) =>
        cells !== roles.name &&
        cells.correction?.meaning !== field.attribute.key &&
        headerMatches(pattern, cells.header),
    );
  const addends = headed(field.addends);
  const loose = headed(field.loose?.header).find((cells) => !addends.includes(cells));
  const parts = loose ? [loose, ...addends] : addends;
  const isMainPart = main !== undefined && parts.includes(main);
  if (addends.length === 0 || (isMainPart ? parts.length === 1 : main && filledShare(main) === 1))
    return undefined;

  const sum = ownSource(field, summed(field, addends), [], undefined);
  const cells = isMainPart ? main : sum.cells;
  if (!loose) return { ...sum, cells, companions: parts };
  const types = companionsOf(field, loose, columns);
  const own = ownSource(field, loose, types, undefined);
  const at = perDistinct([sum.cells, loose, ...types], (row) => {
    const [finding, rest] = [own.at(row), sum.at(row)];
    if (!isFinding(finding) || !finding.value) return rest ?? finding;
    const type = textAt(types[0], row);
    return isFinding(rest) ? joined(field, { finding, text: textAt(loose, row), type }, rest) : finding;
  });
  return { ...(main === loose ? own : sum), cells, at, companions: [...parts, ...types] };
}

/** The source, but for the rows in which a rival column prevails. The owner's choice has no rival. */
function withRival(field: Field, source: Source, { columns }: Layout, context: Cells | undefined): Source {
  const { header, says } = field.rival ?? {};
  const prevails = (text: string): boolean => matches(says, text);
  const rival = columns.find((cells) => headerMatches(header, cells.header) && cells.texts.some(prevails));
  if (!rival || rival === source.cells || isRuledOut(field, rival.header)) return source;
  if (source.cells.correction?.meaning) return source;
  const other = ownSource(field, rival, source.companions ?? [], context);
  const byCode = rival.texts.map(prevails);
  return {
    ...source,
    at: (row) => (byCode[rival.codes[row]!] ? other : source).at(row),
    companions: [...(source.companions ?? []), rival],
  };
}

/** Where the headers do not settle which of two prices shoppers pay, the owner is told of the choice. */
function noteEquals(field: Field, source: Source, { columns }: Layout): void {
  const { cells: main, companions = [], conventions } = source;
  const rank = headerRank(field.headers, main.header);
  if (main.correction?.meaning || headerMatches(field.rival?.header, main.header)) return;
  const other = columns.find((cells) => {
    const { header, correction } = cells;
    if (cells === main || companions.includes(cells) || correction?.meaning || rank < 0) return false;
    if (
      headerRank(field.headers, header) !== rank ||
      isRuledOut(field, header) ||
      headerMatches(field.overrides, header)
    )
      return false;
    const { read } = readerFor(field, cells);
    return shareOf(cells, (text) => isFinding(read(text, ''))) > 0.5;
  });
  if (other)
    source.conventions = {
      ...conventions,
      assumption: `was read as the price, although "${other.title}" may be it`,
    };
}

/** Neighbours in which a minority of cells plainly hold this field: scrapers shift a row left past a gap. */
function strays(field: Field, own: Cells, { columns, roles }: Layout, context: Cells | undefined): Source[] {
  const position = columns.indexOf(own);
  if (!field.signature || position < 0) return [];
  const holdsField = (text: string): boolean => matches(field.signature, text);
  return columns
    .slice(Math.max(0, position - STRAY_REACH), position + STRAY_REACH + 1)
    .filter((cells) => cells !== own && cells !== roles.name && !isRuledOut(field, cells.header))
    .filter((cells) => shareOf(cells, holdsField) < 0.5 && cells.texts.some(holdsField))
    .map((cells) => ({
      ...mentionSource(field, cells, context, [`^(?=.*(?:${field.signature}))(.+)`]),
      kind: 'strayed',
    }));
}

/** Where most names start with a known value, the first word of any other name is one too. */
function namePatterns({ mentions = [], leadsName }: Field, name: Cells, own: Cells | undefined): string[] {
  const leads = (text: string): boolean => mentions.some((pattern) => text.search(regex(pattern)) === 0);
  return leadsName && !own && shareOf(name, leads) > 0.6 ? [...mentions, '^[a-z]{2,}(?= )'] : mentions;
}

/** Everywhere that a file may state a field, the most trusted first. */
export function sourcesOf(
  field: Field,
  layout: Layout,
  context?: Cells,
  descriptions: Cells[] = [],
): Source[] {
  const { names, roles } = layout;
  const main = layout.fields.get(field.attribute.key);
  const headed = (pattern: string | undefined): Cells[] =>
    layout.columns.filter(
      (cells) => cells !== main && cells !== roles.name && headerMatches(pattern, cells.header),
    );
  const mentionsIn = (cells: Cells, patterns = field.mentions ?? []): Source =>
    mentionSource(field, cells, context, patterns);

  const sum = sumSource(field, main, layout);
  const own = main ?? sum?.cells;
  const companions = main ? companionsOf(field, main, layout.columns) : [];
  const overrides = headed(field.overrides).filter(({ header }) => !isRuledOut(field, header));
  // What a variant says of itself comes before what its product says.
  const owns = [...(main ? [main] : []), ...(layout.alternates.get(field.attribute.key) ?? [])].sort(
    (a, b) => +(b.origin === 'option') - +(a.origin === 'option'),
  );
  const read = (cells: Cells): Source => ownSource(field, cells, companions, context);
  const regular = owns.map((cells) =>
    cells === sum?.cells ? sum : withRival(field, read(cells), layout, context),
  );
  const sources = [...overrides.map((cells) => undercutting(field, read(cells), regular[0])), ...regular];
  if (main && field.reader === 'money') noteEquals(field, regular[0]!, layout);
  if (sum && sum.cells !== main) sources.push(sum);
  sources.push(...headed(field.mentionedIn).map((cells) => mentionsIn(cells)));
  if (names && field.mentions) {
    const patterns = namePatterns(field, names, own);
    const asWritten =
      own && mentionSource({ ...field, respellings: [], choices: undefined }, names, context, patterns).at;
    sources.push({ ...mentionsIn(names, patterns), asWritten, isName: true });
  }
  if (own) sources.push(...strays(field, own, layout, context));
  for (const cells of field.described ? descriptions : [])
    sources.push({ ...mentionsIn(cells), kind: 'described' });
  return sources;
}
