import type { Insights } from '../../../trails/insights/insights';

export type Preference = Insights['critiques'][number]['graph'][number];

/** More would be a tangle. */
const MOST_ARROWS = 10;

export interface GraphLayout {
  critiqued: string[];
  picked: string[];
  /** With the rows that each joins, and its weight as a share of the heaviest. */
  arrows: (Preference & { fromRow: number; toRow: number; share: number })[];
}

/** The heaviest arrows, between two columns. Arrows from one product stay together, so that few cross. */
export function layOut(graph: readonly Preference[]): GraphLayout {
  const heaviest = graph.slice(0, MOST_ARROWS);
  const critiqued = [...new Set(heaviest.map(({ from }) => from))];
  const ordered = heaviest.toSorted((a, b) => critiqued.indexOf(a.from) - critiqued.indexOf(b.from));
  const picked = [...new Set(ordered.map(({ to }) => to))];
  const rows = Math.max(critiqued.length, picked.length);
  const rowOf = (column: string[], product: string): number =>
    ((column.indexOf(product) + 0.5) * rows) / column.length;
  return {
    critiqued,
    picked,
    arrows: ordered.map((arrow) => ({
      ...arrow,
      fromRow: rowOf(critiqued, arrow.from),
      toRow: rowOf(picked, arrow.to),
      share: arrow.count / heaviest[0]!.count,
    })),
  };
}
