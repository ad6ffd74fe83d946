import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState, type ReactElement } from 'react';
import type { Listing } from '../../engine/explain/ranked-list';
import { useAnswer } from '../../store/visit/use-answer';
import { RankedRow } from './ranked-row';

const ROW_REMS = 5.5;
/** Rows come from the worker two pages at a time, so that the next page is there before it is seen. */
const PAGE = 40;

/** Only the rows in view exist, and only those near them have left the worker. */
export function VirtualList({ listing, total }: { listing: Listing; total: number }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  // Read once: the virtualiser asks for the size of every row.
  const [rowHeight] = useState(
    () => ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoised
  const list = useVirtualizer({
    count: total,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 4,
  });
  const items = list.getVirtualItems();
  const from = Math.floor((items[0]?.index ?? 0) / PAGE) * PAGE;
  const { data } = useAnswer({ about: 'ranking', listing, from, count: 2 * PAGE }, { keepPrevious: true });
  return (
    <div ref={box} className="-mx-4 min-h-0 flex-1 overflow-y-auto overscroll-contain px-4 sm:-mx-6 sm:px-6">
      <ol aria-label="Ranked list" className="relative" style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start, size }) => {
          const row = data?.rows[index - data.from];
          return (
            <li
              key={index}
              aria-posinset={index + 1}
              aria-setsize={total}
              className="absolute inset-x-0 flex items-center gap-2 border-b border-line sm:gap-4"
              style={{ top: start, height: size }}
            >
              {row ? (
                <RankedRow {...row} sortedBy={listing.sort?.attribute} />
              ) : (
                <div className="h-10 flex-1 rounded-lg bg-well" />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
