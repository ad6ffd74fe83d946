import type { ReactElement } from 'react';
import type { Insights } from '../../../trails/insights/insights';
import { formatCount } from '../../../ui/sentence';
import { useSize } from '../../../ui/use-size';
import type { TrailNames } from '../trail-wording';

export type Preference = Insights['critiques'][number]['graph'][number];

/** More would be a tangle. */
const MOST_ARROWS = 10;

interface GraphLayout {
  critiqued: string[];
  picked: string[];
  /** With the rows that each joins, and its weight as a share of the heaviest. */
  arrows: (Preference & { fromRow: number; toRow: number; share: number })[];
}

/** The heaviest arrows, between two columns. Arrows from one product stay together, so that few cross. */
function layOut(graph: readonly Preference[]): GraphLayout {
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

const ROW = 64;
const HEAD = 10;

function Nodes({ products, names }: { products: string[]; names: TrailNames }): ReactElement {
  const { nameOf, priceOf } = names;
  return (
    <div className="flex min-w-0 flex-col justify-around">
      {products.map((product) => (
        <p
          key={product}
          title={nameOf(product)}
          className="justify-between gap-3 rounded-xl border border-edge bg-well px-2 py-1 text-xs sm:flex sm:px-3 sm:py-1.5 sm:text-[0.8125rem]"
        >
          <span className="line-clamp-2 font-medium wrap-anywhere">{nameOf(product)}</span>
          <span className="text-muted tabular-nums">{priceOf(product)}</span>
        </p>
      ))}
    </div>
  );
}

function Arrows({ arrows, width }: Pick<GraphLayout, 'arrows'> & { width: number }): ReactElement {
  const end = width - HEAD;
  const drawn = arrows.map(({ fromRow, toRow, share, count }) => {
    // Arrows into one product arrive side by side, in the order of their starts.
    const arriving = arrows.filter((other) => other.toRow === toRow);
    const place = arriving.findIndex((other) => other.fromRow === fromRow) - (arriving.length - 1) / 2;
    return {
      from: fromRow * ROW,
      to: toRow * ROW + place * Math.min(16, 44 / arriving.length),
      share,
      count,
    };
  });
  return (
    <svg className="absolute inset-0 size-full overflow-visible text-accent">
      {drawn.map(({ from, to, share }) => (
        <g key={`${from} ${to}`} opacity={0.4 + 0.5 * share}>
          <path
            d={`M0 ${from}C${end / 2} ${from} ${end / 3} ${to} ${end} ${to}`}
            fill="none"
            stroke="currentColor"
            strokeWidth={1.25 + 4 * share}
          />
          <path d={`M${end} ${to - 6}l${HEAD - 1} 6l${1 - HEAD} 6z`} fill="currentColor" />
        </g>
      ))}
      {drawn.map(({ from, to, count }) => (
        <text
          key={`${from} ${to}`}
          x={end - 6}
          y={to}
          textAnchor="end"
          dominantBaseline="central"
          className="fill-ink stroke-card stroke-[7] text-xs font-semibold tabular-nums [paint-order:stroke] [stroke-linejoin:round]"
        >
          {count.toLocaleString()}
        </text>
      ))}
    </svg>
  );
}

export function PreferenceGraph({ graph, names }: { graph: Preference[]; names: TrailNames }): ReactElement {
  const { nameOf } = names;
  const { critiqued, picked, arrows } = layOut(graph);
  const [gap, size] = useSize();
  if (arrows.length === 0)
    return <p className="text-sm text-muted">No product was picked after this critique.</p>;
  return (
    <figure>
      <div aria-hidden className="grid grid-cols-[4fr_3fr_4fr] gap-y-1 sm:grid-cols-3">
        <p className="col-span-2 eyebrow text-muted">Critiqued</p>
        <p className="eyebrow text-muted">Picked next</p>
        <Nodes products={critiqued} names={names} />
        <div
          ref={gap}
          className="relative"
          style={{ height: Math.max(critiqued.length, picked.length) * ROW }}
        >
          {size && <Arrows arrows={arrows} width={size.width} />}
        </div>
        <Nodes products={picked} names={names} />
      </div>
      <ul className="sr-only">
        {arrows.map(({ from, to, count }) => (
          <li key={`${from} ${to}`}>
            From {nameOf(from)} to {nameOf(to)}: {formatCount(count, 'time')}
          </li>
        ))}
      </ul>
      {graph.length > arrows.length && (
        <figcaption className="mt-3 text-xs text-muted">
          The heaviest {arrows.length} of {formatCount(graph.length, 'arrow')}.
        </figcaption>
      )}
    </figure>
  );
}
