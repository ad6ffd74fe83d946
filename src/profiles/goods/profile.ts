import { tally } from '../../catalog/model/tally';
import { recognise } from '../../catalog/read/columns/recognise';
import { headerMatches, headerWords } from '../../catalog/read/headers/header-words';
import type { Field } from '../../catalog/read/profile/field';
import type { Profile } from '../../catalog/read/profile/profile';
import { MODEL_HEADER, ROLES } from '../../catalog/read/profile/roles';
import { type Cells, filledShare, shareOf } from '../../catalog/read/table/cells';
import type { Table } from '../../catalog/read/table/table';
import { anyBrand } from '../common/brand';
import { condition } from '../common/condition';
import { price } from '../common/price';
import { rating } from '../common/rating';
import { guessNoun } from './nouns';

const LEAST_COVERAGE = 0.1;
const FIRST_WORD = /^[a-z][a-z&]+(?= )/i;

/** Whether names such as "Canon EOS 40D" start with their makers: a few first words, then model numbers. */
function leadWithMakers(names: Cells): boolean {
  const firsts = tally(names.texts.map((text) => FIRST_WORD.exec(text)?.[0].toLowerCase()));
  const isCoded = shareOf(names, (text) => FIRST_WORD.test(text) && /\d/.test(text)) > 0.6;
  return isCoded && firsts.size > 3 && firsts.size < names.texts.length / 5;
}

/** What any goods may have. All else comes from the file's own columns. */
export function goodsProfile({ columns }: Table, fileName: string, noun?: Profile['noun']): Profile {
  const maker = { ...anyBrand };
  // A wine's 92 points are a rating too, but not one in stars.
  const hasStars = columns.some(
    (cells) =>
      headerMatches(rating.headers[0], cells.header) &&
      shareOf(cells, (text) => parseFloat(text) <= 10) > 0.8,
  );
  const fields: Field[] = [
    price,
    { ...rating, headers: hasStars ? rating.headers.slice(0, 1) : [] },
    maker,
    // "Used" in the name of a book or a tool says nothing of its condition.
    { ...condition, mentions: undefined, unmarked: undefined },
  ];
  const profile: Profile = {
    kind: 'other',
    noun: { one: '', many: '' },
    fields,
    roles: { ...ROLES, year: [] },
  };

  const layout = recognise(columns, profile);
  const { name } = layout.roles;
  if (name && !layout.fields.has('brand') && leadWithMakers(name)) maker.mentions = [FIRST_WORD.source];
  for (const field of fields.slice(1)) {
    const cells = layout.fields.get(field.attribute.key);
    if (cells && filledShare(cells) < LEAST_COVERAGE)
      fields[fields.indexOf(field)] = { ...field, hidden: true };
  }
  // A shop's title is complete as it is, while a model needs its maker.
  const needsMaker = name && MODEL_HEADER.test(headerWords(name.header));
  return {
    ...profile,
    noun: noun ?? guessNoun(layout.columns, name, fileName),
    maker: needsMaker ? 'brand' : undefined,
  };
}
