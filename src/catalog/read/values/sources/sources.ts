import { matches, regex } from '../../../model/pattern';
import { isHidden } from '../../columns/hiding';
import { companionsOf, type Layout } from '../../columns/recognise';
import { headerMatches } from '../../headers/header-words';
import { isRuledOut, type Field } from '../../profile/field';
import { type Cells, shareOf } from '../../table/cells';
import { priceSources } from './prices';
import { type Source, mentionSource, ownSource } from './source';
import { sumSource } from './sums';

/** The source, but for the rows in which a preferred column counts. No column is preferred to the owner's choice. */
function withPreferred(
  field: Field,
  source: Source,
  { columns }: Layout,
  context: Cells | undefined,
): Source {
  const { header, says } = field.preferred ?? {};
  const prevails = (text: string): boolean => matches(says, text);
  const preferred = columns.find(
    (cells) => headerMatches(header, cells.header) && cells.texts.some(prevails),
  );
  if (!preferred || preferred === source.cells || isRuledOut(field, preferred.header)) return source;
  if (source.cells.correction?.meaning) return source;
  const other = ownSource(field, preferred, source.companions ?? [], context);
  const byCode = preferred.texts.map(prevails);
  return {
    ...source,
    at: (row) => (byCode[preferred.codes[row]!] ? other : source).at(row),
    companions: [...(source.companions ?? []), preferred],
  };
}

const MOST_COLUMNS_SHIFTED = 2;

/** Neighbours in which a minority of cells plainly hold this field: scrapers shift a row left past a gap. */
function shiftedSources(
  field: Field,
  own: Cells,
  { columns, roles }: Layout,
  context: Cells | undefined,
): Source[] {
  const position = columns.indexOf(own);
  if (!field.signature || position < 0) return [];
  const holdsField = (text: string): boolean => matches(field.signature, text);
  return columns
    .slice(Math.max(0, position - MOST_COLUMNS_SHIFTED), position + MOST_COLUMNS_SHIFTED + 1)
    .filter(
      (cells) =>
        cells !== own && cells !== roles.name && !isHidden(cells) && !isRuledOut(field, cells.header),
    )
    .filter((cells) => shareOf(cells, holdsField) < 0.5 && cells.texts.some(holdsField))
    .map((cells) => ({
      ...mentionSource(field, cells, context, [`^(?=.*(?:${field.signature}))(.+)`]),
      kind: 'shifted',
    }));
}

/** The columns that complete a field's own: by their headers, or by their cells. */
function completionsOf(field: Field, own: Cells, { columns, roles, fields }: Layout): Cells[] {
  const headed = companionsOf(field, own, columns);
  if (!field.completion) return headed;
  const taken = [...headed, ...Object.values(roles), ...fields.values()];
  const completes = (cells: Cells): boolean =>
    !taken.includes(cells) &&
    !isHidden(cells) &&
    shareOf(cells, (text) => matches(field.completion, text)) > 0.5;
  return [...columns.filter(completes), ...headed];
}

/** Where most names start with a known value, the first word of any other name is one too. */
function namePatterns({ mentions = [], leadsName }: Field, name: Cells, own: Cells | undefined): string[] {
  const leads = (text: string): boolean => mentions.some((pattern) => text.search(regex(pattern)) === 0);
  return leadsName && !own && shareOf(name, leads) > 0.6
    ? [...mentions, `^(?!${leadsName.except})[a-z]{2,}(?= )`]
    : mentions;
}

/** Everywhere that a file may state a field, the most trusted first. */
export function sourcesOf(field: Field, layout: Layout, context?: Cells): Source[] {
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
  const companions = main ? completionsOf(field, main, layout) : [];
  // What a variant says of itself comes before what its product says.
  const owns = [...(main ? [main] : []), ...(layout.alternates.get(field.attribute.key) ?? [])].sort(
    (a, b) => +(b.origin === 'option') - +(a.origin === 'option'),
  );
  const read = (cells: Cells): Source => ownSource(field, cells, companions, context);
  const regular = owns.map((cells) =>
    cells === sum?.cells ? sum : withPreferred(field, read(cells), layout, context),
  );
  const sources = main?.price ? priceSources(regular[0]!, layout.columns, read) : regular;
  if (sum && sum.cells !== main) sources.push(sum);
  sources.push(
    ...headed(field.mentionedIn)
      .filter((cells) => !isHidden(cells))
      .map((cells) => mentionsIn(cells)),
  );
  if (names && field.mentions) {
    const patterns = namePatterns(field, names, own);
    const asWritten =
      own && mentionSource({ ...field, respellings: [], choices: undefined }, names, context, patterns).at;
    sources.push({ ...mentionsIn(names, patterns), asWritten, isName: true });
  }
  // A description may speak of other products' parts too, so it only refines what the name says.
  if (field.family && main && main === roles.description && !main.correction?.meaning)
    sources.push({ ...sources.shift()!, onlyRefines: true });
  if (own) sources.push(...shiftedSources(field, own, layout, context));
  return sources;
}
