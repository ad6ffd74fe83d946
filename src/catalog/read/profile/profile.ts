import { type Pattern, regex, type Respelling } from '../../model/pattern';
import type { Range } from '../../model/range';
import type { Attribute, Value } from '../../model/types';
import type { Role } from './roles';

export type ReaderName = 'quantity' | 'money' | 'drives' | 'pixels' | 'spelling' | 'processor' | 'graphics';

/** A value that is plausible alone, but not beside what another column or attribute says. */
interface Clash {
  /** It concerns values from this size up, or those whose detail matches. */
  atLeast?: number;
  detail?: Pattern;
  /** The witness: a column by its header, or else an attribute by its key. */
  header?: Pattern;
  attribute?: string;
  says: Pattern;
}

/** One attribute, and how to find it in a file. Header patterns see what `englishWords` makes of a header. */
export interface Field {
  attribute: Attribute;
  reader: ReaderName;
  /** It is read, since others may depend on it, but shoppers do not see it. */
  hidden?: boolean;

  /** Headers that may hold it, the surest first. The cells have the last word. */
  headers: Pattern[];
  notHeaders?: Pattern;
  /** Headers of a column that wins wherever it is filled, as a sale price does. */
  overrides?: Pattern;
  /** Headers of columns that complete a cell: a currency, a kind of drive. They are read after it. */
  companions?: Pattern[];
  /** Headers of columns that hold one part each of a total, such as SSD and HDD. */
  addends?: Pattern;
  /** A column beside those that may hold a further part, of this kind and these sizes, or repeat them. */
  loose?: { header: Pattern; kind: string; sizes: number[] };
  /** A column that counts in place of the field's own wherever it says this, as a graphics card does. */
  rival?: { header: Pattern; says: Pattern };
  /** What the reader also needs to know: `year`, or the key of an attribute whose detail it takes. */
  context?: string;

  /** Other ways to write it, each with the usual way, which replaces it in cells and running text. */
  respellings?: Respelling[];
  /** A cell that matches holds this attribute, whatever the header says. */
  signature?: Pattern;
  /** A cell that matches holds some other attribute. */
  foreign?: Pattern;
  /** How running text such as a name states it, the surest first. The first group, or else the match, is read. */
  mentions?: Pattern[];
  /** The stretches of a cell or of running text that offer a choice of values, and so state none. */
  choices?: Pattern;
  /** Headers of other columns whose text may mention it. */
  mentionedIn?: Pattern;
  /** By how specific a cell is, what running text must contain to be worth reading for more. */
  refinedBy?: Record<number, Pattern>;
  /** Where nothing else states it, the product's description may. */
  described?: boolean;
  /** Names tend to start with it, as they do with a brand. */
  leadsName?: boolean;
  /** A cell that the name contradicts is not trusted. */
  checkedAgainstName?: boolean;
  /** Where a catalog marks only the exceptions, the text that the other products are read as. */
  unmarked?: { text: string; unlessWritten: Pattern; marksInNames?: boolean };

  /** Lower-case spellings of units, each with its size in the attribute's own unit. */
  units?: Record<string, number>;
  /** For a column that names no unit: the first of these that puts its median in the typical range. */
  bare?: { units: string[]; typical: Range };
  /** Decimal places kept after converting. */
  decimals?: number;
  plausible?: Range;
  /** Zero is a true value too, although it lies outside the plausible range. */
  mayBeZero?: boolean;
  /** The plausible range of this value divided by a power of another attribute. */
  proportion?: { to: string; power: number; range: Range };
  /** A value more than this many times above or below the median is implausible. */
  spread?: number;
  /** A value this many times below the median of the products that share these attributes is implausible. */
  peers?: { sharing: string[]; spread: number };
  /** With no known range, a value that lies far off from all the others is implausible. */
  clustered?: boolean;
  clashes?: Clash[];
  /** A range such as "1016-1043 kg" counts as its middle. */
  ranges?: boolean;

  /** Values and the ways they are written. The levels of an ordered attribute go lowest first. */
  spellings?: [Value, Pattern][];
  /** Text that is none of the spellings is a value too. */
  open?: boolean;
  /** Cells are paths such as "Clothing > Hoodies", of which the last step counts. */
  paths?: boolean;
}

/** All that is particular to one kind of product, as plain data. */
export interface Profile {
  noun: { one: string; many: string };
  /** In the order that shoppers see them. */
  fields: Field[];
  /** Headers of the columns that are not attributes, the surest first. */
  roles: Record<Role, Pattern[]>;
  /** The attribute that goes before a name which lacks it. */
  maker?: string;
  /** How this kind of product is told from others. Without it, every row belongs. */
  marks?: Marks;
  /** How names tell models apart. Without it, each name is a model. */
  naming?: Naming;
}

export interface Marks {
  /** Keys of the attributes that such products have. */
  defining: string[];
  /** Words in a name that show it to be this kind of product. */
  kindWords: Pattern;
  /** Words in the name of something else that such shops sell. */
  accessories: Pattern;
  /** Words in the name of something else that has the same attributes. */
  lookalikes: Pattern;
  lookalikeHeaders: Pattern;
  /** A row's only cell, where it heads a section of a list or adds a note. */
  headings: Pattern;
}

interface Naming {
  /** The attribute whose rounded value tells apart models of one name. */
  size: string;
  /** Where a name stops naming the model and starts to list its parts. */
  specs: Pattern;
  /** A size in a name. */
  sizes: Pattern;
  /** Words that say nothing about which model it is. */
  filler: Pattern;
}

/** Makes the function that applies a field's respellings, and takes out its choices. */
export function respeller({ respellings = [], choices }: Field): (text: string) => string {
  const all: Respelling[] = choices ? [[choices, '…'], ...respellings] : respellings;
  if (all.length === 0) return (text) => text;
  const any = regex(all.map(([pattern]) => pattern).join('|'));
  const rules = all.map(([pattern, usual]) => [new RegExp(pattern, 'gi'), usual] as const);
  return (text) =>
    any.test(text) ? rules.reduce((result, [other, usual]) => result.replace(other, usual), text) : text;
}
