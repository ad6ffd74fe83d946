const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const DAY = /(\d\d?)(?:st|nd|rd|th|\.)?/.source;
const DAY_FIRST = new RegExp(`\\b${DAY}[ -]${MONTH},?[ -](?:20)?(\\d\\d)\\b(?!:)`, 'gi');
const MONTH_FIRST = new RegExp(`\\b${MONTH} ${DAY},? 20(\\d\\d)\\b`, 'gi');
const SHORT_YEAR = /^(\d\d?([./])\d\d?\2)(\d\d)\b/;

/** A spreadsheet counts days from the end of 1899. These are the years 2009 to 2064. */
const SERIAL = /^([45]\d{4})(?:[.,]\d+)?$/;

const named = (year: string, month: string, day: string): string =>
  `20${year}-${MONTHS.indexOf(month.toLowerCase()) + 1}-${day}`;

/** A cell with its dates in numbers, and with their century. */
export function plainDates(text: string): string {
  return text
    .replace(SERIAL, (_, days: string) =>
      new Date(Date.UTC(1899, 11, 30 + Number(days))).toISOString().slice(0, 10),
    )
    .replace(MONTH_FIRST, (_, month: string, day: string, year: string) => named(year, month, day))
    .replace(DAY_FIRST, (_, day: string, month: string, year: string) => named(year, month, day))
    .replace(SHORT_YEAR, (_, start: string, __, year: string) => `${start}20${year}`);
}
