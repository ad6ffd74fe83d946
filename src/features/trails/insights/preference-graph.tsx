import type { ReactElement } from 'react';
import { countOf } from '../../../ui/counted';
import { useSize } from '../../../ui/use-size';
import type { Legend } from '../trail-wording';
import { layOut, type GraphLayout, type Preference } from './graph-layout';

const ROW = 64;
const HEAD = 10;

function Nodes({ products, legend }: { products: string[]; legend: Legend }): ReactElement {
  const { nameOf, priceOf } = legend;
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
    const rivals = arrows.filter((other) => other.toRow === toRow);
    const place = rivals.findIndex((other) => other.fromRow === fromRow) - (rivals.length - 1) / 2;
    return { from: fromRow * ROW, to: toRow * ROW + place * Math.min(16, 44 / rivals.length), share, count };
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

export function PreferenceGraph({ graph, legend }: { graph: Preference[]; legend: Legend }): ReactElement {
  const { nameOf } = legend;
  const { critiqued, picked, arrows } = layOut(graph);
  const [gap, size] = useSize();
  if (arrows.length === 0)
    return <p className="text-sm text-muted">No product was picked after this critique.</p>;
  return (
    <figure>
      <div aria-hidden className="grid grid-cols-[4fr_3fr_4fr] gap-y-1 sm:grid-cols-3">
        <p className="col-span-2 eyebrow text-muted">Critiqued</p>
        <p className="eyebrow text-muted">Picked next</p>
        <Nodes products={critiqued} legend={legend} />
        <div
          ref={gap}
          className="relative"
          style={{ height: Math.max(critiqued.length, picked.length) * ROW }}
        >
          {size && <Arrows arrows={arrows} width={size.width} />}
        </div>
        <Nodes products={picked} legend={legend} />
      </div>
      <ul className="sr-only">
        {arrows.map(({ from, to, count }) => (
          <li key={`${from} ${to}`}>
            From {nameOf(from)} to {nameOf(to)}: {countOf(count, 'time')}
          </li>
        ))}
      </ul>
      {graph.length > arrows.length && (
        <figcaption className="mt-3 text-xs text-muted">
          The heaviest {arrows.length} of {countOf(graph.length, 'arrow')}.
        </figcaption>
      )}
    </figure>
  );
}
