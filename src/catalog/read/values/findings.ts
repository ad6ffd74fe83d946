import { matches } from '../../model/pattern';
import type { Problem } from '../../model/types';
import type { Layout } from '../columns/recognise';
import { headerMatches } from '../headers/headers';
import type { Field, Profile } from '../profile/profile';
import { type Finding, isFinding } from '../profile/reader';
import { SPEC_LIST } from '../profile/roles';
import { readerFor } from '../readers/readers';
import { type Cells, deriveCells, perDistinct, shareOf, textAt } from '../table/cells';
import type { Table } from '../table/table';
import { withClashes } from './checks/clashes';
import { type Measured, rejectMisfits } from './checks/misfits';
import { keepOneCurrency, rejectBargains, rejectLoners, rejectOutliers } from './checks/outliers';
import { plainDescriptions } from './sources/descriptions';
import { type Source, sourcesOf } from './sources/sources';
import { type Verdict, weighSources } from './sources/weigh-sources';

/** One field of every row of a table. */
export interface FieldFindings {
  field: Field;
  findings: (Finding | undefined)[];
  sources: Source[];
  currency?: string;
  problems: Problem[];
}

/** A catalog that marks some products "refurbished" and none "new" means that the rest are new. */
function fillUnmarked(
  field: Field,
  verdicts: Verdict[],
  sources: Source[],
  context: Cells | undefined,
): void {
  if (!field.unmarked) return;
  const { text, unlessWritten, marksInNames } = field.unmarked;
  const isMarked = verdicts.some(
    ({ source }) => source && source.kind !== 'described' && (marksInNames || !source.isName),
  );
  const isWritten = sources.some(
    ({ kind, cells }) => kind === 'own' && shareOf(cells, (cell) => matches(unlessWritten, cell)) > 0.05,
  );
  if (!isMarked || isWritten) return;
  const { read } = readerFor(field, { header: '', texts: [] });
  const unmarkedAt = perDistinct([context], (row) => read(text, textAt(context, row)));
  verdicts.forEach((verdict, row) => {
    const outcome = verdict.finding || verdict.doubt ? undefined : unmarkedAt(row);
    if (isFinding(outcome)) verdict.finding = outcome;
  });
}

function problemsOf(verdicts: Verdict[], sources: Source[], { rows, headerRow }: Table): Problem[] {
  const problems = sources.flatMap(({ cells: { title }, conventions: { assumption } = {} }): Problem[] =>
    assumption ? [{ row: headerRow, column: title, text: title, reason: assumption }] : [],
  );
  verdicts.forEach(({ doubt, source }, row) => {
    if (!doubt) return;
    const { cells } = doubt.source;
    const place = source?.isName ? 'the name' : `"${source?.cells.title}"`;
    const reason = `${doubt.fault}, so ${source ? `taken from ${place}` : 'treated as unknown'}`;
    problems.push({ row: rows[row]!, column: cells.title, text: textAt(cells, row), reason });
  });
  return problems;
}

function outcomeOf(
  verdicts: Verdict[],
  sources: Source[],
  table: Table,
): Pick<FieldFindings, 'findings' | 'problems'> {
  return { findings: verdicts.map(({ finding }) => finding), problems: problemsOf(verdicts, sources, table) };
}

/** What a finding says in words: "Core i5-1235U" for a score, or a category's own name. */
const wordsOf = (finding: Finding | undefined): string =>
  finding?.detail ?? (typeof finding?.value === 'string' ? finding.value : '');

/** Reads every field of the profile, each after those that it depends on. */
export function findFields(
  table: Table,
  layout: Layout,
  profile: Profile,
  onProgress?: (share: number) => void,
): FieldFindings[] {
  const { description, year } = layout.roles;
  const isDescribed = profile.fields.some(({ described }) => described);
  const lists = layout.columns.filter(
    (cells) => cells !== description && headerMatches(SPEC_LIST, cells.header),
  );
  const descriptions = isDescribed ? [...lists, description ?? []].flat().map(plainDescriptions) : [];
  const details = new Map<string, Cells>();
  const done = new Map<Field, FieldFindings>();
  const unbounded = new Map<Field, Measured>();

  function findingsFor(key: string | undefined): FieldFindings['findings'] | undefined {
    const field = profile.fields.find(({ attribute }) => attribute.key === key);
    return field && find(field).findings;
  }

  function contextFor(key: string | undefined): Cells | undefined {
    if (key === undefined || key === 'year') return key && year;
    const findings = findingsFor(key) ?? [];
    if (!details.has(key))
      details.set(
        key,
        deriveCells(key, table.rows.length, (row) => wordsOf(findings[row])),
      );
    return details.get(key);
  }

  function find(field: Field): FieldFindings {
    if (done.has(field)) return done.get(field)!;
    const { attribute, spread, peers } = field;
    const context = contextFor(field.context);
    const sources = withClashes(
      sourcesOf(field, layout, context, descriptions),
      field,
      layout.columns,
      contextFor,
    );
    const others = findingsFor(field.proportion?.to);
    const verdicts =
      sources.length > 0 ? table.rows.map((_, row) => weighSources(field, sources, row, others?.[row])) : [];
    const currency = attribute.style === 'money' ? keepOneCurrency(verdicts, attribute.unit) : undefined;
    if (spread) rejectOutliers(verdicts, spread);
    if (peers)
      rejectBargains(
        verdicts,
        peers.sharing.map((key) => findingsFor(key) ?? []),
        peers.spread,
      );
    if (field.clustered) {
      rejectLoners(verdicts);
      unbounded.set(field, { noun: attribute.noun, hidden: field.hidden, verdicts });
    }
    fillUnmarked(field, verdicts, sources, context);
    done.set(field, { field, sources, currency, ...outcomeOf(verdicts, sources, table) });
    onProgress?.(done.size / profile.fields.length);
    return done.get(field)!;
  }

  const found = profile.fields.map(find);
  rejectMisfits([...unbounded.values()]);
  return found.map((result) => {
    const measured = unbounded.get(result.field);
    return measured ? { ...result, ...outcomeOf(measured.verdicts, result.sources, table) } : result;
  });
}

export function findingsOf(fields: readonly FieldFindings[], key: string): FieldFindings['findings'] {
  return fields.find(({ field }) => field.attribute.key === key)?.findings ?? [];
}
