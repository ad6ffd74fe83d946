import { matches, anyOf, regex } from '../../model/pattern';
import type { Value } from '../../model/types';
import { headerRank, headerWords } from '../headers/header-words';
import { SHOP_VOCABULARY } from '../headers/shop-vocabulary';
import { translator } from '../headers/translate';
import type { KnownProfile } from './profile';

/** What the known profiles together say of a sheet's words. It is needed before the kind of goods is known. */
export interface SheetWords {
  inEnglish: (header: string) => string;
  /** How many different fields and roles a row of cells would name, were it the header. */
  headerFit: (cells: readonly string[]) => number;
  /** Whether a heading may stand above several columns. */
  isGroupHeading: (heading: string) => boolean;
  /** Whether a header is that of the products' makers or names. */
  isNaming: (header: string) => boolean;
  /** The known maker that a text names. */
  makerIn: (text: string) => Value | undefined;
  /** Whether a cell labels a row of totals. */
  isTotal: (text: string) => boolean;
  /** Whether a text is a condition, such as "Refurbished". */
  isCondition: (text: string) => boolean;
  /** What the known products are called, in the plural. */
  plurals: string[];
}

const TOTALLED = 'stock, value, price, cost, units, items, amount, qty, quantity, inventory';
const OTHER_TOTALS = `sum, average, summe, gesamtsumme, zwischensumme, gesamt, totale, totaal, razem, toplam, итого,
  всего, 合計, 合计, 합계`;

export function sheetWordsOf(profiles: readonly KnownProfile[]): SheetWords {
  const inEnglish = translator([...profiles.flatMap(({ vocabulary }) => vocabulary), ...SHOP_VOCABULARY]);
  const plurals = profiles.map(({ noun }) => noun.many);
  const makers = profiles.flatMap(({ fields, maker }) =>
    fields.filter(({ attribute }) => attribute.key === maker),
  );
  const makerSpellings = makers.flatMap(({ spellings = [] }) => spellings);
  const conditions = profiles.flatMap(({ fields }) =>
    fields.flatMap(({ attribute, spellings = [] }) => (attribute.key === 'condition' ? spellings : [])),
  );
  const naming = [
    ...makers.map(({ headers }) => headers[0]!),
    ...profiles.flatMap(({ roles }) => roles.name),
  ];
  const groupHeadings = ['^price$', ...profiles.map((profile) => profile.groupHeadings)];
  const totalled = anyOf([TOTALLED, ...plurals].join(', '));
  const total = regex(`^(?:(?:grand |sub-?)?totals?(?: ${totalled})*|${anyOf(OTHER_TOTALS)}):?$`);

  function headerFit(cells: readonly string[]): number {
    const headers = cells
      .filter((cell) => !/^[^\p{L}\d]*\d/u.test(cell))
      .map((cell) => headerWords(inEnglish(cell)));
    const fits = profiles.map(
      ({ roles, fields }) =>
        [...Object.values(roles), ...fields.map((field) => field.headers)].filter(([surest]) =>
          headers.some((header) => matches(surest, header)),
        ).length,
    );
    return Math.max(...fits);
  }

  return {
    inEnglish,
    headerFit,
    isGroupHeading: (heading) => headerRank(groupHeadings, inEnglish(heading)) >= 0,
    isNaming: (header) => headerRank(naming, inEnglish(header)) >= 0,
    makerIn: (text) => makerSpellings.find(([, pattern]) => matches(pattern, text))?.[0],
    isTotal: (text) => total.test(text),
    isCondition: (text) => conditions.some(([, pattern]) => matches(pattern, text)),
    plurals,
  };
}
