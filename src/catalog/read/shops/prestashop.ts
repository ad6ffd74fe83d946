import { withChanged, type Table } from '../table/table';
import { amountsOf, discounted } from './amounts';
import { setAside } from './plain-columns';

/** Its "On sale" only shows a badge. */
export function fromPrestaShop(table: Table): Table {
  const [regular, amount, percent] = [
    /^price tax (?:in|ex)cl/,
    /^discount amount$/,
    /^discount percent$/,
  ].map((header) => amountsOf(table, header));
  const dated = withChanged(table, /^discount (?:from|to)\b/, (cells) => ({
    ...cells,
    header: cells.header.replace(/discount/i, 'Sale'),
  }));
  const { columns } = withChanged(dated, /^(?:discount|on sale|base price|unit|show price)/, (cells) =>
    setAside(cells, 'PrestaShop'),
  );
  return { ...table, columns: [...columns, discounted(table, regular!, amount!, percent!)] };
}
