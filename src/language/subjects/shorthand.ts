// Numbers that laptop shoppers use as names: "4k", "a 4060", "16/512", and the "8 GB" of a graphics card.
import { type Amount, isCue, type Mark, type Meaning, seek, touches } from '../phrases/phrase';
import { CARD_NUMBER, CARD_OR_SUM, HABITS, MOST_VIDEO_MEMORY, PIXELS_IN_K } from '../laptop/habits';

const PANEL = /^(?:oled|ips)$/;
const SCREEN_CLASSES = [13, 14, 15, 16, 17, 18];
const SMALL_DRIVES = [32, 64];
const LONG_HOURS = 7;
const MEMORY_SIZES = [4, 8, 12, 16, 18, 24, 32, 36, 48, 64];

function isAbout(mark: Mark | undefined, attribute: string): boolean {
  if (mark?.is === 'part') return mark.attribute === attribute;
  return mark?.is === 'topic' && mark.attributes.includes(attribute);
}

function startsPair(marks: readonly Mark[], at: number): boolean {
  const drive = marks[at + (/^[/+]$/.test(marks[at + 1]?.text ?? '') ? 2 : 1)];
  // The 16 of "16 1TB" may be a screen, unless the drive is as bare as it is.
  if (drive?.is !== 'amount' || (drive === marks[at + 1] && drive.figures[0]!.unit)) return false;
  return /^(?:128|256|512|\d tb?)\b/.test(drive.text);
}

/** Where a catalog lists no hours, "10 hours of battery" still asks for a battery that lasts. */
export function readLongHours(marks: readonly Mark[], at: number): Meaning | undefined {
  const { unit = '', readings } = (marks[at] as Mark<Amount>).figures[0]!;
  const sides = ([-1, 1] as const).map((way) => marks[seek(marks, at, way, ({ is }) => is === 'cue')]);
  const isOfBattery =
    sides.some((mark) => isAbout(mark, 'batteryCapacity')) ||
    sides.every((mark) => (mark?.is ?? 'break') === 'break');
  return isOfBattery && /^h(?:(?:ou)?rs?)?$/.test(unit) && readings[0]! >= LONG_HOURS
    ? { is: 'quality', direction: 'higher', attributes: ['batteryCapacity'], standsIn: true }
    : undefined;
}

/** What such a number means, or undefined if it is an ordinary amount. `isNamed` says that a topic claims it. */
export function readShorthand(marks: readonly Mark[], at: number, isNamed: boolean): Meaning | undefined {
  const amount = marks[at] as Mark<Amount>;
  const { readings, multiple, unit } = amount.figures[0]!;
  const size = readings[0]!;
  const [before, after] = [marks[at - 1], marks[at + 1]];
  const earlier = marks[seek(marks, at, -1, (mark) => mark.is === 'cue' || mark.text === 'with')];
  if (amount.currency) return undefined;

  if (unit) {
    // "4 GB / 64 GB" is memory and a small drive.
    const memory = marks[seek(marks, at, -1, ({ text }) => /^(?:[,/&]|and)$/.test(text))];
    const followsMemory =
      memory?.is === 'number' && memory.attribute === 'ram' && memory.values.at(-1)! * 8 <= size;
    if (
      followsMemory &&
      !isNamed &&
      unit.startsWith('g') &&
      SMALL_DRIVES.includes(size) &&
      after?.is !== 'cue'
    )
      return { is: 'number', attribute: 'storage', values: [size] };
    const isOfCard = isAbout(earlier, 'gpu') || (isAbout(after, 'gpu') && touches(amount, after));
    const isSmall = size <= MOST_VIDEO_MEMORY || (after?.is === 'topic' && isAbout(after, 'gpu'));
    return unit.startsWith('g') && isOfCard && isSmall && !isNamed ? { is: 'thing' } : undefined;
  }

  const isCapOfEarlier = before?.text === 'max' && marks[at - 2]?.is === 'number';
  const isCapped =
    (isCue(before, 'under', 'atMost', 'about') && !isCue(after, 'atLeast') && !isCapOfEarlier) ||
    (isCue(after, 'atMost', 'about') &&
      !/similar|equivalent/.test(after!.text) &&
      marks[at + 2]?.is !== 'amount');
  const isSum = (isAbout(earlier, 'price') && !isCue(before, 'unneeded')) || isAbout(after, 'price');
  const pixels = multiple === 1000 && amount.text.endsWith('k') && PIXELS_IN_K.get(size);
  if (pixels) {
    const isOfScreen =
      isAbout(after, 'resolution') ||
      PANEL.test(after?.text ?? '') ||
      /^or (?:better|higher)$/.test(after?.text ?? '') ||
      (isAbout(earlier, 'resolution') && !isCapped);
    if (
      isOfScreen ||
      (size === 4 && !isCapped && !isSum && after?.is !== 'unknown' && after?.is !== 'rival')
    ) {
      return { is: 'number', attribute: 'resolution', values: [pixels] };
    }
    return isCapped || isSum || isCue(before, 'over') ? undefined : { is: 'thing' };
  }

  if (amount.figures.length === 1 && HABITS.screen!.telling!.includes(size * multiple))
    return { is: 'number', attribute: 'screen', values: [size] };

  if (MEMORY_SIZES.includes(size) && startsPair(marks, at))
    return { is: 'number', attribute: 'ram', values: [size] };

  // A line's name is followed by its screen, and so is a panel's: "XPS 13", "MacBook Air 15", "14 OLED".
  const line = marks[seek(marks, at, -1, (mark) => /^(?:air|pro|slim|plus)$/.test(mark.text))];
  const isOfLine =
    line?.is === 'level' &&
    (line.narrower ? line.attribute === 'brand' : /^(?:mac|mbp|framework)/.test(line.text));
  const isOfPanel = [before, after].some((mark) => PANEL.test(mark?.text ?? ''));
  if (
    ((isOfLine && touches(before, amount)) || isOfPanel) &&
    !isNamed &&
    SCREEN_CLASSES.includes(size * multiple)
  )
    return { is: 'number', attribute: 'screen', values: amount.figures.map((figure) => figure.readings[0]!) };

  const number = String(size * multiple);
  const hasArticle = before !== undefined && !touches(before, amount);
  if (CARD_NUMBER.test(number) || (CARD_OR_SUM.test(number) && (hasArticle || isAbout(after, 'gpu')))) {
    const isCard =
      !isSum &&
      (!isCapped || hasArticle || isAbout(after, 'gpu')) &&
      (after?.is !== 'unknown' || hasArticle) &&
      !(before?.is === 'unknown' && !hasArticle);
    return isCard ? { is: 'part', attribute: 'gpu' } : undefined;
  }
  return undefined;
}
