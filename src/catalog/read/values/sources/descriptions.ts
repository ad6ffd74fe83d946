// The rest of a row: its description, and the cells that may state a spec in passing.
import { matches, regex } from '../../../model/pattern';
import { isHidden } from '../../columns/hiding';
import { isAddress } from '../../columns/name-words';
import type { Layout } from '../../columns/recognise';
import { headerMatches } from '../../headers/header-words';
import { type Field, isRuledOut } from '../../profile/field';
import { SPEC_LIST } from '../../profile/roles';
import { LONGEST_TEXT } from '../../readers/reader-for';
import { type Cells, sampleRows, textAt } from '../../table/cells';
import { mentionSource, type Source } from './source';

const LONGEST_DESCRIPTION = 10 * LONGEST_TEXT;

const OFFER =
  /up to (?:\d+ ?[gt]b|\p{L})|\b(?:upgrad|expand|option|configur|compatible|support|external|than|or\b|choose|choice)/iu;
const LABEL = /^[^:]{1,40}(?=:)/;

/** A description's sentences without markup, but for those that offer more than the product has. */
function sentencesOf(text: string): string[] {
  return text
    .slice(0, LONGEST_DESCRIPTION)
    .replace(/<\/(?:p|li|tr|div|h\d)>|<br[^<>]*>|\\n/gi, '; ')
    .replace(/<[^<>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .split(/[.;!] | [|•] /)
    .filter((sentence) => !OFFER.test(sentence));
}

const PASSAGE = new RegExp(
  `.{1,${LONGEST_TEXT - 1}}(?:;|$)|.{1,${LONGEST_TEXT - 1}}(?:,| -) |.{1,${LONGEST_TEXT - 1}} `,
  'g',
);

/** Sentences in passages short enough to read. A label such as "Shipping weight:" rules one out, as a header would. */
function passagesOf(field: Field, sentences: string[]): string[] {
  const text = sentences.filter((sentence) => !isRuledOut(field, LABEL.exec(sentence)?.[0] ?? '')).join('; ');
  return text.length <= LONGEST_TEXT ? [text] : (text.match(PASSAGE) ?? []);
}

/** Whether a column describes the products, whatever its header: many of its cells state several specs each. */
function describes(cells: Cells, fields: readonly Field[]): boolean {
  const patterns = fields.flatMap(({ described, unmistakable, mentions = [] }) =>
    described ? regex(unmistakable ?? mentions.join('|')) : [],
  );
  const texts = sampleRows(cells, 30)
    .map((row) => textAt(cells, row).slice(0, LONGEST_DESCRIPTION))
    .filter((text) => text && !isAddress(text));
  const rich = texts.filter(
    (text) => text.length > 30 && patterns.filter((pattern) => pattern.test(text)).length > 2,
  );
  return rich.length > texts.length / 5;
}

/** Makes the function that lists where else a field may be stated. No hidden or private column is among them. */
export function restOfRow(
  layout: Layout,
  fields: readonly Field[],
): (field: Field, context: Cells | undefined) => Source[] {
  if (!fields.some(({ described }) => described)) return () => [];
  const { description, ...roles } = layout.roles;
  const columns = layout.columns.filter(
    (cells) => !isHidden(cells) && cells.texts.length > 1 && !Object.values(roles).includes(cells),
  );
  const lists = columns.filter((cells) => cells !== description && headerMatches(SPEC_LIST, cells.header));
  const headed = [...lists, ...columns.filter((cells) => cells === description)];
  const unheaded = columns.filter((cells) => !headed.includes(cells) && describes(cells, fields));
  const descriptions = [...headed, ...unheaded];
  const sentences = new Map<string, string[]>();

  return (field, context) => {
    const passages = (text: string): string[] => {
      if (!sentences.has(text)) sentences.set(text, sentencesOf(text));
      return passagesOf(field, sentences.get(text)!);
    };
    const source = (cells: Cells, kind: Source['kind'], split: typeof passages): Source => ({
      ...mentionSource(field, cells, context, field.mentions ?? [], split),
      kind,
    });
    const states = (text: string): boolean =>
      matches(field.unmistakable, text.slice(0, LONGEST_DESCRIPTION)) && !isAddress(text);
    const isOpen = (cells: Cells): boolean =>
      cells !== layout.fields.get(field.attribute.key) && !isRuledOut(field, cells.header);
    const others = field.unmistakable
      ? columns.filter((cells) => !descriptions.includes(cells) && isOpen(cells) && cells.texts.some(states))
      : [];
    return [
      ...(field.described ? descriptions : []).map((cells) => source(cells, 'described', passages)),
      ...others.map((cells) => source(cells, 'elsewhere', (text) => (states(text) ? passages(text) : []))),
    ];
  };
}
