import type { ReactElement } from 'react';

/** Stands in for a photo of something that cannot be drawn. `hue` is in degrees. */
export function Monogram({
  name,
  hue,
  className,
}: {
  name: string;
  hue: number;
  className?: string;
}): ReactElement {
  const initials = name.match(/(?<![\p{L}\d'’])\p{L}/gu)?.slice(0, 2) ?? [];
  const shade = (light: number, dark: number, chroma: number): string =>
    `light-dark(oklch(${light} ${chroma} ${hue}), oklch(${dark} ${chroma} ${hue}))`;
  return (
    <svg viewBox="-100 -62 200 124" className={className} aria-hidden>
      <circle r="46" style={{ fill: shade(0.88, 0.38, 0.035) }} />
      <text
        dy="0.36em"
        textAnchor="middle"
        fontSize="34"
        fontWeight="600"
        style={{ fill: shade(0.42, 0.88, 0.06) }}
      >
        {initials.join('').toUpperCase()}
      </text>
    </svg>
  );
}
