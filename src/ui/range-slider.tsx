import clsx from 'clsx';
import type { ReactElement } from 'react';

export interface Thumb {
  label: string;
  position: number;
  text: string;
  onMove: (position: number) => void;
}

interface Props {
  /** One count per position on the track. */
  bars: number[];
  /** What the two ends of the track stand for. */
  ends: string[];
  /** Set when the bars are only a backdrop. */
  faded: boolean;
  low?: Thumb;
  high?: Thumb;
  onGrab: () => void;
  onRelease: () => void;
}

/** A histogram over a track with one or two thumbs. */
export function RangeSlider({ bars, ends, faded, low, high, onGrab, onRelease }: Props): ReactElement {
  const last = Math.max(bars.length - 1, 1);
  const from = low?.position ?? 0;
  const to = high?.position ?? last;
  const tallest = Math.max(...bars, 1);
  const along = (position: number): string => `${(100 * position) / last}%`;
  return (
    <div>
      <div className="relative mx-2.5 -mb-2 h-12">
        {bars.map((count, position) => (
          <div
            key={position}
            className={clsx(
              'absolute bottom-0 max-w-4 -translate-x-1/2 rounded-t-xs',
              !faded && position >= from && position <= to ? 'bg-accent/45' : 'bg-edge/60',
            )}
            style={{
              left: along(position),
              width: along(0.78),
              height: count === 0 ? 0 : `max(2px, ${(100 * count) / tallest}%)`,
            }}
          />
        ))}
      </div>
      <div
        className="relative h-6"
        onPointerDown={onGrab}
        onPointerUp={onRelease}
        onPointerCancel={onRelease}
      >
        <div className="absolute inset-x-2.5 top-[11px] h-0.5 bg-edge">
          <div className="absolute h-full bg-accent" style={{ left: along(from), right: along(last - to) }} />
        </div>
        {[low, high].map(
          (thumb) =>
            thumb && (
              <input
                key={thumb.label}
                type="range"
                max={last}
                value={thumb.position}
                aria-label={thumb.label}
                aria-valuetext={thumb.text}
                onChange={(event) => thumb.onMove(event.target.valueAsNumber)}
                // Where the thumbs meet, the one with more room to move is on top.
                className={clsx('range-thumb', thumb === low && from > last / 2 && 'z-1')}
              />
            ),
        )}{' '}
      </div>
      <p className="flex justify-between gap-4 text-xs text-muted tabular-nums *:truncate" aria-hidden>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
    </div>
  );
}
