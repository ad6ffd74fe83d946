import { type Finding, isFinding } from '../../profile/finding';
import type { Cells } from '../../table/cells';
import type { Source } from './source';

/** Whether one price is above another of the same currency. */
function isAbove(one: Finding, other: Finding): boolean {
  return one.value > other.value && (one.currency ?? other.currency) === (other.currency ?? one.currency);
}

/** The source, with the first of these prices that stands above its own as the former one. */
function withFormer(source: Source, earlier: Source[]): Source {
  if (earlier.length === 0) return source;
  const at: Source['at'] = (row) => {
    const price = source.at(row);
    if (!isFinding(price)) return price;
    const former = earlier
      .map((other) => other.at(row))
      .find((other) => isFinding(other) && isAbove(other, price));
    return isFinding(former) ? { ...price, former: Number(former.value) } : price;
  };
  const formers = earlier.map(({ cells }) => cells).filter(({ price }) => price === 'former');
  return { ...source, at, companions: [...(source.companions ?? []), ...formers] };
}

/** Shops charge a sale price only where it is below the regular one. */
function onlyBelow(regular: Source, sale: Source): Source {
  if (sale.cells.isBinding || regular.cells.isRecommended) return sale;
  const at: Source['at'] = (row) => {
    const offer = sale.at(row);
    const usual = offer && regular.at(row);
    const isDearer = isFinding(offer) && isFinding(usual) && isAbove(offer, usual);
    return isDearer ? { fault: 'is above the regular price' } : offer;
  };
  return { ...sale, at };
}

/** The sources of the price: any sale prices, and then the regular one. */
export function priceSources(regular: Source, columns: Cells[], read: (cells: Cells) => Source): Source[] {
  const marked = (mark: Cells['price']): Source[] =>
    columns.filter((cells) => cells.price === mark && cells !== regular.cells).map(read);
  const formers = marked('former');
  // Nobody need ever have paid a recommended price.
  const beforeSale = regular.cells.isRecommended ? formers : [regular, ...formers];
  return [
    ...marked('sale').map((sale) => withFormer(onlyBelow(regular, sale), beforeSale)),
    withFormer(regular, formers),
  ];
}
