// Mean steps as bars with their intervals, in one panel per kind of shopper. The chart brings its own
// background, so that it reads on any page, and follows the reader's light or dark setting.
import {
  describeRun,
  headingOf,
  type MethodFigures,
  type ReportSection,
  type SimulationReport,
} from './report';

const MARGIN = 24;
const HEADER = 76;
const LABELS = 188;
const PANEL = 224;
/** Room beside the longest bar for its figure. */
const FIGURE = 52;
const ROW = 24;
const BAR = 14;
const PANEL_HEADING = 44;
const PANELS_ACROSS = 3;

const STYLE = `
  svg { --paper: #fff; --ink: #1f2328; --quiet: #59636e; --bar: #b6bec8; --ours: #3b82f6; }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #e6edf3; --quiet: #9aa4b0; --bar: #4b5563; }
  }
  text { font: 13px system-ui, sans-serif; font-variant-numeric: tabular-nums; fill: var(--ink, #1f2328); }
  line { stroke: var(--ink, #1f2328); }
  .paper { fill: var(--paper, #fff); }
  .title { font-size: 18px; }
  .strong { font-weight: 600; }
  .quiet { fill: var(--quiet, #59636e); }
  .bar { fill: var(--bar, #b6bec8); }
  .ours { fill: var(--ours, #3b82f6); }
`;

function escaped(words: string): string {
  return words.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, string | number>, content: string = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(1) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function text(x: number, y: number, style: string, words: string, anchor: string = 'start'): string {
  return element('text', { x, y, class: style, 'text-anchor': anchor }, escaped(words));
}

export function drawChart(report: SimulationReport, catalogName: string): string {
  const { sections, ours } = report;
  const order = sections[0]!.methods
    .toSorted((a, b) => a.meanSteps.value - b.meanSteps.value)
    .map(({ key }) => key);
  const longest = Math.max(
    1,
    ...sections.flatMap(({ methods }) => methods.map(({ meanSteps }) => meanSteps.high)),
  );
  const along = (steps: number): number => (steps / longest) * (PANEL - FIGURE);
  const panelHeight = PANEL_HEADING + order.length * ROW;

  const row = (
    { key, label, meanSteps: { value, low, high } }: MethodFigures,
    labelled: boolean,
  ): string[] => {
    const y = PANEL_HEADING + order.indexOf(key) * ROW;
    const style = key === ours ? 'strong' : 'quiet';
    return [
      ...(labelled ? [text(-12, y + 4.5, style, label, 'end')] : []),
      element('rect', {
        y: y - BAR / 2,
        width: along(value),
        height: BAR,
        rx: 2,
        class: key === ours ? 'ours' : 'bar',
      }),
      element('line', { x1: along(low), x2: along(high), y1: y, y2: y }),
      text(along(high) + 6, y + 4.5, style, value.toFixed(1)),
    ];
  };
  const panel = (section: ReportSection, at: number): string => {
    const across = at % PANELS_ACROSS;
    const corner = [MARGIN + LABELS + across * PANEL, HEADER + Math.floor(at / PANELS_ACROSS) * panelHeight];
    const rows = section.methods.flatMap((figures) => row(figures, across === 0));
    const content = [text(0, PANEL_HEADING - ROW + 2, 'strong', headingOf(section)), ...rows].join('\n');
    return element('g', { transform: `translate(${corner.join(' ')})` }, content);
  };

  const width = 2 * MARGIN + LABELS + PANELS_ACROSS * PANEL;
  const height = HEADER + Math.ceil(sections.length / PANELS_ACROSS) * panelHeight + MARGIN + 12;
  const title = 'Mean steps to the right product (fewer is better)';
  const content = [
    element('title', {}, title),
    element('style', {}, STYLE),
    element('rect', { width, height, rx: 8, class: 'paper' }),
    text(MARGIN, 38, 'title strong', title),
    text(MARGIN, 60, 'quiet', `${catalogName}: ${describeRun(report)}`),
    ...sections.map(panel),
    text(MARGIN, height - 18, 'quiet', 'Lines are 95% confidence intervals. All panels have one scale.'),
  ];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
  };
  return `${element('svg', frame, `\n${content.join('\n')}\n`)}\n`;
}
