// What the commands tell an owner about a reading, in the same words.
import { withAnswer } from '../../catalog/model/answers';
import type { ColumnChoices, ColumnReport } from '../../catalog/model/file-reading';
import type { Settings } from '../../catalog/model/settings-schema';
import type { Catalog } from '../../catalog/model/types';
import { printable } from '../system/output';

/** Of the columns that the reading has no use for either. */
const MOST_UNUSED_LISTED = 12;

/** On standard error, which leaves standard output to the command's results. */
export function tell(lines: readonly string[]): void {
  if (lines.length > 0) console.error(lines.map(printable).join('\n'));
}

const entriesOf = (columns: Settings['columns']): string => JSON.stringify(columns).slice(1, -1);

export function describeQuestions(
  { questions = [] }: ColumnChoices,
  settings: Settings = { version: 1 },
): string[] {
  if (questions.length === 0) return [];
  return [
    'The file leaves this open. Put an answer under "columns" in the settings:',
    ...questions.flatMap(({ text, answers }) => [
      `  ${text}`,
      ...answers.map((answer) => {
        const { columns = {} } = withAnswer(settings, answer);
        const answered = Object.entries(columns).filter(([header]) => Object.hasOwn(answer.columns, header));
        return `    ${answer.label}:  ${entriesOf(Object.fromEntries(answered))}`;
      }),
    ]),
  ];
}

export function describeHeldBack(columns: readonly ColumnReport[]): string[] {
  const [secret, held] = [true, false].map((isPrivate) =>
    columns.filter((column) => column.heldBack && column.private === isPrivate),
  ) as [ColumnReport[], ColumnReport[]];
  // A line that is ready to copy would make publishing costs too easy.
  const names = secret.map(({ header }) => JSON.stringify(header)).join(', ');
  const privates =
    secret.length > 0 ? [`Held back as private, unless given "show":true in the settings: ${names}.`] : [];
  if (held.length === 0) return privates;
  const unused = held.filter(({ leftOut }) => leftOut);
  const more = unused.length - MOST_UNUSED_LISTED;
  return [
    'Held back from a site, as not known to be meant for shoppers. To show one, put its line under "columns" in the settings:',
    ...[...held.filter(({ leftOut }) => !leftOut), ...unused.slice(0, MOST_UNUSED_LISTED)].map(
      ({ header }) => `  ${entriesOf({ [header]: { show: true } })}`,
    ),
    ...(more > 0 ? [`  and ${more} more, which "weighup inspect --json" marks as heldBack`] : []),
    ...privates,
  ];
}

export function describeMissingSkus(name: string, catalog: Catalog, settings?: Settings): string[] {
  const { showSkus, cart } = settings?.shop ?? {};
  if (!showSkus && !cart) return [];
  const asked = cart ? 'The cart address needs SKUs' : 'SKUs are asked for';
  if (!catalog.skus)
    return [`${asked}, and ${name} has none. Give their column the meaning "sku" in the settings.`];
  const missing = catalog.skus.filter((sku) => !sku).length;
  return missing > 0 ? [`Products without a SKU: ${missing}.`] : [];
}
