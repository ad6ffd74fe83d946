import { scaleLinear, scaleLog } from 'd3-scale';
import { formatValue, type ShownAttribute } from '../../catalog/model/format';

/** One axis in pixels. */
export interface PixelAxis {
  at: (value: number) => number;
  /** Where each point lies. */
  positions: Float32Array;
  ticks: { at: number; label: string }[];
}

/** When the mean lies lower in the range than this, even spacing would squeeze most products into a corner. */
const LOPSIDED = 0.27;
/** Values that come in a few sizes, such as memory, are their own ticks. */
const FEW_SIZES = 14;
/** Room at each end, so that no point sits on the frame. */
const INSET = 14;

function sizesOf(values: Float64Array): number[] | undefined {
  const sizes = new Set<number>();
  for (let at = 0; at < values.length; at++) if (sizes.add(values[at]!).size > FEW_SIZES) return undefined;
  return [...sizes].sort((a, b) => a - b);
}

function spreadOf(values: Float64Array): { low: number; high: number; mean: number } {
  let [low, high, sum] = [Infinity, -Infinity, 0];
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (value < low) low = value;
    if (value > high) high = value;
    sum += value;
  }
  return { low, high, mean: sum / values.length };
}

/** What the scale would give for each value, in a small part of the time. */
function positionsOf(
  values: Float64Array,
  ends: [number, number],
  at: PixelAxis['at'],
  isLog: boolean,
): Float32Array {
  const [from, to] = isLog ? [Math.log(ends[0]), Math.log(ends[1])] : ends;
  const start = at(ends[0]);
  const slope = (at(ends[1]) - start) / (to - from) || 0;
  const positions = new Float32Array(values.length);
  for (let point = 0; point < values.length; point++)
    positions[point] = start + slope * ((isLog ? Math.log(values[point]!) : values[point]!) - from);
  return positions;
}

/** `span` runs from the pixel of the low end to that of the high end. `roomFor` keeps ticks apart. */
export function axisFor(
  attribute: ShownAttribute,
  values: Float64Array,
  span: [number, number],
  roomFor: (label: string) => number,
): PixelAxis {
  const { low, high, mean } = spreadOf(values);
  // A narrower range than tenfold has too few round figures to label.
  const isLogarithmic = low > 0 && high > 10 * low && mean < low + LOPSIDED * (high - low);
  const inset = INSET * Math.sign(span[1] - span[0]);
  // Ticks have to be round in the unit that the shopper sees.
  const unit = attribute.shownIn?.size ?? 1;
  const scale = (isLogarithmic ? scaleLog() : scaleLinear())
    .domain([low / unit, high / unit])
    .range([span[0] + inset, span[1] - inset]);
  const at = (value: number): number => scale(value / unit);

  const round = isLogarithmic
    ? scale.ticks().filter((tick) => /^[125]e/.test(tick.toExponential()))
    : scale.ticks(Math.abs(span[1] - span[0]) / roomFor(formatValue(attribute, high)) / 1.7);
  const ticks: PixelAxis['ticks'] = [];
  for (const value of sizesOf(values) ?? round.map((tick) => tick * unit)) {
    const tick = { at: at(value), label: formatValue(attribute, value) };
    const last = ticks.at(-1);
    if (!last || (Math.abs(tick.at - last.at) >= roomFor(tick.label) && tick.label !== last.label))
      ticks.push(tick);
  }
  return { at, positions: positionsOf(values, [low, high], at, isLogarithmic), ticks };
}
