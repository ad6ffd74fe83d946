const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH_NAME = `(?<month>${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const ORDINAL_DAY = /(?<day>\d\d?)(?:st|nd|rd|th|\.)?/.source;

const FORMATS = [
  // 2030-12-31
  /(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)/.source,
  // 31.12.2030, 12/31/2030 and 31/12/30
  /(?<day>\d\d?)(?<separator>[./-])(?<month>\d\d?)\k<separator>(?<year>\d{4})/.source,
  /^(?<day>\d\d?)(?<separator>[./])(?<month>\d\d?)\k<separator>(?<year>\d\d)\b/.source,
  // Dec 31st, 2030
  `\\b${MONTH_NAME} ${ORDINAL_DAY},? (?<year>20\\d\\d)\\b`,
  // 31-Dec-30, where neither number is part of a time
  `(?<!\\d:)\\b${ORDINAL_DAY}[ -]${MONTH_NAME},?[ -](?<year>(?:20)?\\d\\d)\\b(?!:)`,
].map((format) => new RegExp(format, 'gi'));

/** A spreadsheet counts days from the end of 1899. These are the years 2009 to 2064. */
const SERIAL = /^([45]\d{4})(?:[.,]\d+)?$/;

function daysOf({ year = '', month = '', day = '', separator }: Record<string, string> = {}): string[] {
  const written = (monthNumber: string, dayNumber: string): string =>
    `${year.padStart(4, '20')}-${monthNumber.padStart(2, '0')}-${dayNumber.padStart(2, '0')}`;
  if (!separator) return [written(String(MONTHS.indexOf(month.toLowerCase()) + 1 || month), day)];
  // Only with dots does the day surely come first.
  const days = separator === '.' ? [written(month, day)] : [written(month, day), written(day, month)];
  return days.filter((candidate) => candidate.slice(5, 7) <= '12');
}

/** Each date in a text, as the one or two days that it can mean, in the form "2030-12-31". */
export function datesIn(text: string): string[][] {
  const serial = SERIAL.exec(text)?.[1];
  if (serial) return [[new Date(Date.UTC(1899, 11, 30 + Number(serial))).toISOString().slice(0, 10)]];
  const dates: string[][] = [];
  let end = 0;
  for (const match of FORMATS.flatMap((format) => [...text.matchAll(format)]).sort(
    (a, b) => a.index - b.index,
  )) {
    if (match.index < end) continue;
    end = match.index + match[0].length;
    dates.push(daysOf(match.groups));
  }
  return dates;
}
