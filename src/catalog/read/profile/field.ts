import type { DecimalMark } from '../../model/number';
import type { Respelling, Pattern } from '../../model/pattern';
import type { Range } from '../../model/range';
import type { ColumnSettings } from '../../model/settings-schema';
import type { Attribute, Value } from '../../model/types';
import { headerMatches } from '../headers/header-words';
import type { Estimator } from './estimator';
import type { CellResult } from './finding';

/** The readers that serve any goods: an amount with a unit, a price, and one of the field's spellings. */
export type ReaderName = 'quantity' | 'money' | 'spelling';

/** A value that is plausible alone, but not beside what another column or attribute says. */
interface Clash {
  /** It concerns values from this size up, or those whose detail matches. */
  atLeast?: number;
  detail?: Pattern;
  /** What it is checked against: a column by its header, or else an attribute by its key. */
  header?: Pattern;
  attribute?: string;
  says: Pattern;
}

/**
 * One attribute, and how to find it in a file. Only `attribute`, `reader` and `headers` are always needed.
 * Header patterns are matched against lower-case English words without accents, such as "weight kg".
 * `OwnReader` names the readers that a profile brings, which it swaps for functions before a file is read.
 */
export interface Field<OwnReader = never> {
  attribute: Attribute;
  reader: ReaderName | ReaderFor | OwnReader;
  /** It is read, since others may depend on it, but shoppers do not see it. */
  hidden?: boolean;

  /** Headers that may hold it, the surest first. The cells have the last word. */
  headers: Pattern[];
  /** Headers that never hold it, although they match those. */
  notHeaders?: Pattern;
  /** Headers of columns that complete a cell: a currency, a kind of drive. They are read after it. */
  companions?: Pattern[];
  /** A column most of whose cells match completes a cell too, whatever its header: "1355U" beside "Core i7". */
  completion?: Pattern;
  /** Headers of columns that hold one part each of a total, such as SSD and HDD. */
  addends?: Pattern;
  /** A column beside those that may hold a further part, of this kind and these sizes, or repeat them. */
  partOrTotal?: { header: Pattern; kind: string; sizes: number[] };
  /** A column that counts in place of the field's own wherever it says this, as a graphics card does. */
  preferred?: { header: Pattern; says: Pattern };
  /** What the reader also needs to know: the key of an attribute whose detail it takes. */
  context?: string;
  /** It comes with a profile's own reader, and runs once every field is found. */
  estimator?: Estimator;

  /** Other ways to write it, each with the usual way, which replaces it in cells and running text. */
  respellings?: Respelling[];
  /** A cell that matches holds this attribute, whatever the header says. */
  signature?: Pattern;
  /** A cell that matches holds some other attribute. */
  misplaced?: Pattern;
  /** How running text such as a name states it, the surest first. The first group, or else the match, is read. */
  mentions?: Pattern[];
  /** The stretches of a cell or of running text that offer a choice of values, and so state none. */
  choices?: Pattern;
  /** Headers of other columns whose text may mention it. */
  mentionedIn?: Pattern;
  /** By how specific a cell is, what running text must contain to be worth reading for more. */
  refinedBy?: Record<number, Pattern>;
  /** The product's description may state it where nothing else does, or state it more exactly. */
  described?: boolean;
  /** A statement of it that counts in any cell of the row, as it can be nothing else. */
  unmistakable?: Pattern;
  /** What of a vague detail a more exact one must repeat, to be about the same part. */
  family?: Pattern;
  /** Names tend to start with it, as they do with a brand, except where they start with an everyday word. */
  leadsName?: { except: Pattern };
  /** A cell that the name contradicts is not trusted. */
  checkedAgainstName?: boolean;
  /** Where a catalog marks only the exceptions, the text that the other products are read as. */
  unmarked?: {
    text: string;
    /** Unless the column writes that out too. */
    unlessWritten: Pattern;
    marksInNames?: boolean;
    /** What in a product's name, department or context suggests that it is an exception. It stays unknown. */
    unlessSuggested?: Pattern;
    /** The same of its context alone, in a catalog whose column leaves out exceptions that other cells state. */
    unlessPossible?: Pattern;
  };

  /** Lower-case spellings of units, each with its size in the attribute's own unit. */
  units?: Record<string, number>;
  /** For a column that names no unit: the first of these that puts its median in the typical range. Under a
   * doubtful header, only `telling` numbers show that the column holds this attribute. */
  withoutUnit?: { units: string[]; typical: Range; telling?: Pattern };
  /** Words that may follow a count of equal parts, which otherwise ends the text: "8 GB x 2". */
  partWords?: Pattern;
  /** Decimal places kept after converting. */
  decimals?: number;
  /** A value outside this range is unknown, and is reported. */
  plausible?: Range;
  /** Under a doubtful header with further words, only values in this range show that the column holds it. */
  usual?: Range;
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

export interface Reader {
  /** Reads text that is not blank. `context` is what the field's `context` names, or blank. */
  read: (text: string, context: string) => CellResult;
  /** What had to be assumed about the whole column, for the owner to check. */
  assumption?: string;
  /** The unit that bare numbers are read in, and the decimal mark, where they are known. */
  unit?: string;
  decimalMark?: DecimalMark;
}

/** What a reader goes by in a column. */
export interface ColumnTexts {
  header: string;
  written?: string;
  texts: string[];
  correction?: ColumnSettings;
}

/** Makes a reader that follows one column's own conventions. */
export type ReaderFor = (field: Field, column: ColumnTexts) => Reader;

export function isRuledOut(field: Field, header: string): boolean {
  return headerMatches(field.notHeaders, header);
}
