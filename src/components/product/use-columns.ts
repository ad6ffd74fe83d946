import type { Group, Term } from '../../engine/model/screen';
import { useCatalog } from '../../store/catalog/use-catalog';
import { useScreen } from '../../store/visit/screen';
import { describeNeed } from '../wording/preferences';
import { isAboutNeed } from '../wording/terms';
import { useScales } from '../wording/use-naming';

export interface Columns {
  /** The title's terms, apart from price, which always has the last column. */
  terms: Term[];
  priceTerm: Term | undefined;
  /** What a column is measured against: "vs 1.8 kg", "up to $900". */
  yardstick: (term: Term) => string | undefined;
}

export function useColumns(group?: Group): Columns {
  const { price } = useCatalog();
  const { stated, top } = useScreen();
  const scaleOf = useScales();
  const terms = group?.terms ?? [];
  return {
    terms: terms.filter((term) => term.attribute !== price?.key),
    priceTerm: terms.find((term) => term.attribute === price?.key),
    yardstick: (term) => {
      const scale = scaleOf(term.attribute);
      const need = stated.needs.find(({ attribute }) => attribute === term.attribute);
      if (isAboutNeed(term)) return need && describeNeed(scale, need);
      if (term.reference === undefined || scale.attribute.kind === 'flag') return undefined;
      const ofTop = top && top.values[term.attribute] === term.reference ? scale.valueOf(top) : undefined;
      return `vs ${ofTop ?? scale.name(term.reference)}`;
    },
  };
}
