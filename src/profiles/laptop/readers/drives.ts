import { formatValue } from '../../../catalog/model/format';
import { matches } from '../../../catalog/model/pattern';
import type { ReaderFor } from '../../../catalog/read/profile/field';
import { IMPLAUSIBLE, type CellResult, UNREADABLE } from '../../../catalog/read/profile/finding';
import { columnAmounts } from '../../../catalog/read/readers/column-amounts';
import { spellingsIn } from '../../../catalog/read/readers/spelling';
import { NOT_BUILT_IN } from '../fields/size-notation';

const EXTRA = new RegExp(`^\\D*\\d+ ?[gt]b? ?(?:${NOT_BUILT_IN})`, 'i');
const BETWEEN_DRIVES =
  /\+|&|, | and |(?<=(?:\d ?[gt]b.*|^\d+ ?)(?:ssd|hdd))[ /|,]+(?=\d+ ?[gt]b)|[/|] ?(?=ssd|hdd)/i;
const NUMBER_AND_WORDS = /^([\d., ]*\d) (?![gtm]i?[bo]\b|giga|tera|x)\D*$/i;
const SURELY_A_DRIVE = /^(?:32|64|128|256|512|1024|2048) |pci-?e|sata/i;
/** In gigabytes. Less is a size in terabytes that lacks its unit. */
const SMALLEST_DRIVE = 5;

/** One rule for terabytes: shops write 1 TB as 1000 GB or as 1024 GB, and both become 1000. */
function inDecimalTerabytes(gigabytes: number): number {
  const isBinary = gigabytes % 128 === 0 && gigabytes % 1000 !== 0;
  return isBinary ? gigabytes - 24 * Math.floor(gigabytes / 1024) : Math.round(gigabytes);
}

/** The total size of one or more drives. */
export const drivesReader: ReaderFor = (field, column) => {
  const { measuresIn, convert, ...conventions } = columnAmounts(field, column);

  function read(text: string): CellResult {
    // Brackets restate a size or offer an upgrade: "1 TB (2 x 512 GB)", "256 GB (up to 2 TB)".
    const stated = text.replace(
      /(?<=\d.*)\([^)]*\d[^)]*\)|\([^)]*\d[^)]*\)(?=.*\d ?[gt]b)|\b(?:expandable|upgradable|up to|max)\b.*/gi,
      ' ',
    );
    const builtIn = stated.split(BETWEEN_DRIVES).filter((part) => !EXTRA.test(part));
    if (builtIn.length === 0) return UNREADABLE;
    const parts: number[] = [];
    const drives: string[] = [];
    let isKindKnown = false;
    for (const part of builtIn) {
      if (matches(field.misplaced, part)) continue;
      const kinds = spellingsIn(field, part);
      // Words after a bare size may be its kind. After any other number they are a unit, as in "3200 MHz".
      const bare = NUMBER_AND_WORDS.exec(part.trimStart())?.[1];
      const measures = measuresIn(
        bare && (kinds.length > 0 || SURELY_A_DRIVE.test(part.trimStart())) ? bare : part.trimStart(),
      );
      if (!Array.isArray(measures)) {
        // A list may start with a remark, such as one on a free slot.
        if (
          drives.length > 0 ||
          (measures === UNREADABLE && part !== builtIn.at(-1) && !/\d ?[gt]b|…/i.test(part))
        )
          continue;
        return measures;
      }
      const amount = convert(measures[0]!);
      if (typeof amount !== 'number') return amount;
      if (amount === 0) continue;
      if (amount < SMALLEST_DRIVE) return IMPLAUSIBLE;
      const size = inDecimalTerabytes(amount);
      parts.push(size);
      isKindKnown ||= kinds.length > 0;
      drives.push(`${formatValue(field.attribute, size, 'en')} ${kinds[0] ?? ''}`.trim());
    }
    return {
      value: parts.reduce((total, size) => total + size, 0),
      parts,
      detail: isKindKnown ? drives.join(' + ') : undefined,
    };
  }

  return { read, ...conventions };
};
