import type { OwnerQuestion } from '../../model/file-reading';
import type { Candidate } from './price-candidates';

const quoted = ({ cells }: Candidate): string => `"${cells.title}"`;

const ADD_TAX = 'If they pay tax on top, also set the column’s "addTax" to the percentage.';

/** Asks which candidate is the price. `pair` is a price and what looks like its sale price. */
export function priceQuestion(
  candidates: Candidate[],
  pair: readonly [price: Candidate, sale: Candidate] | undefined,
): OwnerQuestion {
  const likely = candidates.filter(({ kind }) => !['restricted', 'sale', 'former'].includes(kind));
  const offered = likely.length > 0 ? likely : candidates;
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(offered.map(quoted));
  const question =
    offered.length > 1
      ? `Which column is the price that shoppers pay: ${names}?`
      : `Is ${names} the full price that shoppers pay?`;
  const answers: OwnerQuestion['answers'] = offered.map((candidate) => ({
    label: `${quoted(candidate)} is the price${candidate.tax === 'excluded' ? ', with no tax to add' : ''}`,
    columns: { [candidate.cells.title]: { meaning: 'price' } },
  }));
  if (pair) {
    const [price, sale] = pair;
    answers.unshift({
      label: `${quoted(price)} is the price, and ${quoted(sale)} a sale price`,
      columns: { [price.cells.title]: { meaning: 'price' }, [sale.cells.title]: { meaning: 'salePrice' } },
    });
  }
  answers.push({
    label: 'Show no prices',
    columns: Object.fromEntries(candidates.map(({ cells }) => [cells.title, { meaning: 'ignore' }])),
  });
  const isUntaxed = offered.some(({ tax }) => tax === 'excluded');
  return { text: isUntaxed ? `${question} ${ADD_TAX}` : question, answers };
}
