import * as v from 'valibot';
import { GOODS_KINDS } from './goods-kind';
import { InputError } from './input-error';

const about = <Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferOutput<Schema>>, undefined> =>
  v.optional(v.pipe(schema as v.GenericSchema<v.InferOutput<Schema>>, v.description(description)));

const words = v.pipe(
  v.string(),
  v.minLength(1, 'must not be empty'),
  v.maxLength(80, 'is longer than 80 characters'),
);
const wording = v.strictObject({ title: words, button: words });
const IMPORTANCE = 'must be from 1 to 5';

const PERCENT = 'must be a percentage from 0 to 100';

const presentation = {
  show: about(v.boolean(), 'Whether shoppers see it.'),
  label: about(words, 'Its heading.'),
  better: about(v.picklist(['lower', 'higher', 'none']), 'Which direction is a gain.'),
  importance: about(
    v.pipe(v.number(), v.integer(IMPORTANCE), v.minValue(1, IMPORTANCE), v.maxValue(5, IMPORTANCE)),
    'Its weight until the shopper gives one.',
  ),
  wording: about(
    v.strictObject({ lower: wording, higher: wording }),
    'Each title completes "These …", as "are lighter" does, and each button "Like this, but …".',
  ),
  plausible: about(
    v.pipe(v.array(v.number()), v.length(2, 'must be two numbers')),
    'The least and the most that can be true. Any other value is unknown.',
  ),
};

const column = v.strictObject({
  meaning: about(
    words,
    'An attribute such as "price", a role such as "name", a new "number", "category", "ordered" or "flag", or "ignore".',
  ),
  unit: about(words, 'The unit or currency of cells that name none.'),
  decimalMark: about(v.picklist(['.', ',']), 'What parts whole numbers from decimals.'),
  levels: about(v.array(words), 'The values of an ordered attribute, lowest first.'),
  forSale: about(v.array(words), 'The cells of an availability column that mean that it can be bought.'),
  notForSale: about(v.array(words), 'The cells of an availability column that mean that it cannot.'),
  addTax: about(
    v.pipe(v.number(), v.minValue(0, PERCENT), v.maxValue(100, PERCENT)),
    'The percentage of tax that shoppers pay on top of the prices in this column.',
  ),
  ...presentation,
});

const HOST = 'must be an origin such as https://shop.example';

const shop = v.strictObject({
  name: about(words, 'Its name, for the header and the title.'),
  logo: about(
    v.pipe(v.string(), v.minLength(1, 'must not be empty')),
    'The path of a PNG, JPEG, GIF, WebP or SVG file, from the folder of the settings file.',
  ),
  accent: about(
    v.pipe(v.string(), v.regex(/^#(?:[0-9a-fA-F]{3}){1,2}$/, 'must be a colour such as #b3261e')),
    'Its colour, which is made darker or lighter where it could not be read.',
  ),
  showSkus: about(
    v.boolean(),
    'Whether the site holds your SKUs, for search and for the events that it sends.',
  ),
  cart: about(
    v.pipe(v.string(), v.regex(/^https?:\/\/[^/{}]+\/.*\{sku\}/, 'must be a web address with {sku} in it')),
    'The address that puts a product in your cart, with {sku} in place of its SKU.',
  ),
  hosts: about(
    v.array(v.pipe(v.string(), v.regex(/^https?:\/\/[^/*]+\/?$/, HOST), v.url(HOST))),
    'The origins that are sent events when they embed the site. Without it, any is.',
  ),
});

export const settingsSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  shop: about(shop, 'How the page presents the shop.'),
  kind: about(
    v.union(
      [v.picklist(GOODS_KINDS), v.strictObject({ one: words, many: words })],
      'must be "laptop", "other" or { "one": …, "many": … }',
    ),
    'What the products are: laptops, other goods, or a kind with these nouns.',
  ),
  currency: about(
    v.pipe(v.string(), v.regex(/^[A-Z]{3}$/, 'must be a code such as EUR')),
    'The currency of prices that name none, and the one kept where a file mixes several.',
  ),
  sheet: about(words, 'The sheet of a workbook to read.'),
  encoding: about(words, 'The encoding of a text file whose letters come out wrong, such as "windows-1250".'),
  columns: about(v.record(v.string(), column), 'Corrections by column header.'),
  attributes: about(
    v.record(v.string(), v.strictObject(presentation)),
    'Corrections by attribute key, for attributes that have no column of their own.',
  ),
  otherColumns: about(
    v.picklist(['guess', 'hide']),
    'Whether further columns may become attributes unasked.',
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type ColumnSettings = v.InferOutput<typeof column>;

function faultOf({ kind, type, expected, received, message }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a setting';
  if (received === 'undefined') return 'is missing';
  if (kind === 'validation' || type === 'union') return message;
  return `must be ${expected?.replace(/[()]/g, '').replaceAll('|', 'or')}, not ${received}`;
}

/** Checks settings from a file, from storage or from the page. `source` names them in the error. */
export function parseSettings(value: unknown, source = 'the settings'): Settings {
  const result = v.safeParse(settingsSchema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(`In ${source}, ${v.getDotPath(issue) ?? 'the content'} ${faultOf(issue)}.`);
}
