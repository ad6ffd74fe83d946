import { useId, type ReactElement } from 'react';
import type { Value } from '../../catalog/model/types';

const UNITS_PER_INCH = 10;
const LARGEST_INCHES = 18.4;
const USUAL_INCHES = 14.5;
const FLOOR = 118;

interface Props {
  /** The screen's diagonal. All drawings share one scale, so sizes can be compared by eye. */
  inches: Value | undefined;
  /** Such as "1920 × 1200". It gives the screen its shape. */
  resolution: string | undefined;
  /** The colour of the picture on the screen, in degrees. */
  hue: number;
  className?: string;
}

function aspectOf(resolution = ''): number {
  const [, across, down] = /(\d+)\s*×\s*(\d+)/.exec(resolution) ?? [];
  const aspect = Number(across) / Number(down);
  return aspect >= 1.5 && aspect <= 1.8 ? aspect : 1.6;
}

export function LaptopDrawing({ inches, resolution, hue, className }: Props): ReactElement {
  const id = useId();
  const diagonal = typeof inches === 'number' ? Math.min(inches, LARGEST_INCHES) : USUAL_INCHES;
  const aspect = aspectOf(resolution);
  const height = (diagonal * UNITS_PER_INCH) / Math.hypot(aspect, 1);
  const width = height * aspect;
  const left = -width / 2;
  const top = FLOOR - 10 - height;
  const deck = width / 2 + 15;
  const shade = (lightness: number, turn: number): string => `oklch(${lightness} 0.075 ${hue + turn})`;
  return (
    <svg viewBox={`-100 ${(top + FLOOR - 126) / 2} 200 124`} className={className} aria-hidden>
      <linearGradient id={id} x2="0.3" y2="1">
        <stop stopColor={shade(0.78, 0)} />
        <stop offset="0.8" stopColor={shade(0.94, 45)} />
      </linearGradient>
      <ellipse cy={FLOOR + 0.5} rx={deck} ry="1.8" fill="#000" fillOpacity="0.1" />
      <rect
        x={left - 3}
        y={top - 3.5}
        width={width + 6}
        height={height + 11}
        rx="4.5"
        className="fill-[#202423] stroke-[light-dark(#a9adad,#666c6b)] stroke-[0.9]"
      />
      <circle cy={top - 1.7} r="0.6" fill="#59605e" />
      <g transform={`translate(${left} ${top}) scale(${width / 160} ${height / 100})`}>
        <rect width="160" height="100" fill={`url(#${id})`} />
        <path d="M0 62C28 38 52 42 80 58s54 6 80-18v60H0z" fill={shade(0.68, 5)} />
        <path d="M0 84c34-4 52-24 86-20s50 12 74 4v32H0z" fill={shade(0.53, -5)} />
        <path d="M0 76c40-6 62 18 100 14s44-8 60-6v16H0z" fill={shade(0.38, -15)} />
      </g>
      <path
        d={`M${-deck} ${FLOOR - 5.5}H${deck}v2.5q-2 3-10 3H${10 - deck}q-8 0-10-3z`}
        className="fill-[light-dark(#b4b8b8,#5d6362)]"
      />
      <rect
        x={-deck}
        y={FLOOR - 6}
        width={2 * deck}
        height="3.2"
        rx="1"
        className="fill-[light-dark(#d8dbdb,#8b9190)]"
      />
      <path d={`M-13 ${FLOOR - 6}h26q0 2-3 2h-20q-3 0-3-2z`} className="fill-[light-dark(#a9adad,#5d6362)]" />
    </svg>
  );
}
