import { useEffect, useRef, type ReactElement } from 'react';
import type { Projection } from './projection';

interface Props {
  projection: Projection;
  /** The points to draw, up to but without `to`. */
  from: number;
  to: number;
  /** Sets the colour, as a text colour. */
  className: string;
}

/** Beyond this many points, dots turn into specks, which are far quicker to draw. */
const CROWD = 3000;
/** How much of a pixel one point covers. Where points pile up, the map is darker. */
const INK = { dot: 0.65, speck: 0.3 };

function paintDots(
  context: CanvasRenderingContext2D,
  { x, y, width }: Projection,
  from: number,
  to: number,
): void {
  context.globalAlpha = INK.dot;
  for (let point = from; point < to; point++) {
    context.beginPath();
    context.arc(x.positions[point]!, y.positions[point]!, width < 500 ? 2.25 : 3, 0, 2 * Math.PI);
    context.fill();
  }
}

/** Writes two pixels by two for each point straight into an image, and then colours it. */
function paintSpecks(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Projection,
  from: number,
  to: number,
): void {
  const image = context.createImageData(width, height);
  const { data } = image;
  const ink = Math.round(255 * INK.speck);
  for (let point = from; point < to; point++) {
    const alpha = 4 * ((y.positions[point]! | 0) * width + (x.positions[point]! | 0)) + 3;
    data[alpha]! += ink;
    data[alpha - 4]! += ink;
    data[alpha - 4 * width]! += ink;
    data[alpha - 4 * width - 4]! += ink;
  }
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillRect(0, 0, width, height);
}

function paint(canvas: HTMLCanvasElement, projection: Projection, from: number, to: number): void {
  const isCrowded = to - from > CROWD;
  const ratio = isCrowded ? 1 : devicePixelRatio;
  canvas.width = projection.width * ratio;
  canvas.height = projection.height * ratio;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(ratio, ratio);
  context.fillStyle = getComputedStyle(canvas).color;
  (isCrowded ? paintSpecks : paintDots)(context, projection, from, to);
}

/** One layer of points. It is painted once, and whatever follows the pointer is drawn above it. */
export function Dots({ projection, from, to, className }: Props): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const repaint = (): void => {
      if (ref.current) paint(ref.current, projection, from, to);
    };
    const theme = matchMedia('(prefers-color-scheme: dark)');
    repaint();
    theme.addEventListener('change', repaint);
    return () => theme.removeEventListener('change', repaint);
  }, [projection, from, to]);
  return <canvas ref={ref} aria-hidden className={`absolute inset-0 size-full ${className}`} />;
}
