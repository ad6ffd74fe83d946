import { describe, expect, test } from 'vitest';
import { createAdvisor } from './advisor';
import { catalogOf, gridRows, need, pick } from './catalog.fixture';
import { compare } from './explain/comparison';
import { plotOf } from './explain/plot';
import { reasonsFor } from './explain/reasons';

const laptop = (id, price, cpu, margin = 0) => ({ id, price, cpu, ram: 8, margins: { cpu: margin } });
const cycleOf = (rows, visit = []) => createAdvisor(catalogOf(rows)).cycle(visit);

describe('the Best mark', () => {
  const marks = (...rows) =>
    compare(cycleOf(rows), [...rows.keys()]).rows.find(({ attribute }) => attribute === 'cpu').best;

  test('goes to nobody while the lead lies inside a margin', () => {
    expect(marks(laptop('a', 500, 47, 0.7), laptop('b', 500, 30))).toEqual([false, false]);
    expect(marks(laptop('a', 500, 47), laptop('b', 500, 30, 0.7))).toEqual([false, false]);
    expect(marks(laptop('a', 500, 47), laptop('b', 500, 40, 0.3), laptop('c', 500, 9))).not.toContain(true);
  });

  test('goes to an estimate that leads even at its worst', () => {
    expect(marks(laptop('a', 500, 200, 0.4), laptop('b', 500, 30))).toEqual([true, false]);
  });
});

describe('titles', () => {
  const named = (rows) =>
    [[], [need('price', { max: 1300 })], [need('ram', { min: 16 })]]
      .flatMap((step) => createAdvisor(catalogOf(rows)).screen([step]).groups)
      .flatMap(({ terms }) => terms.map(({ attribute }) => attribute));
  const roughly = (cpu) => gridRows().map((row) => ({ ...row, margins: { cpu } }));

  test('name a difference only where it is wider than the margins', () => {
    expect(named(roughly(0.1))).toContain('cpu');
    expect(named(roughly(1))).not.toContain('cpu');
  });

  test('do not compare an exact value with a middle that is itself a rough estimate', () => {
    const rows = roughly(3).map((row, at) => (at % 5 === 0 ? { ...row, margins: {} } : row));
    expect(named(rows)).not.toContain('cpu');
  });
});

describe('a product that is ahead only by a guess', () => {
  const rows = (margin) => [
    laptop('exact', 500, 100),
    laptop('vague', 500, 130, margin),
    laptop('slow', 500, 20),
  ];
  const picked = [[pick({ id: 'exact' })]];

  test('does not replace a pick', () => {
    expect(createAdvisor(catalogOf(rows(0.5))).screen(picked).top.id).toBe('exact');
    expect(createAdvisor(catalogOf(rows(0.1))).screen(picked).top.id).toBe('vague');
  });

  test('is not said to outdo another, nor is its lead given as a reason', () => {
    const { outdoneBy, terms, contributions } = reasonsFor(cycleOf(rows(0.5)), 0);
    expect([outdoneBy, terms]).toEqual([null, []]);
    expect(contributions.filter(({ isInDoubt }) => isInDoubt).map(({ attribute }) => attribute)).toEqual([
      'cpu',
    ]);
    expect(reasonsFor(cycleOf(rows(0.1)), 0).outdoneBy.product).toMatchObject({
      id: 'vague',
      rough: ['cpu'],
    });
  });
});

describe.each([
  ['price', 'cpu'],
  ['cpu', 'price'],
])('the frontier of %s and %s', (x, y) => {
  function frontier(...rows) {
    const plot = plotOf(cycleOf(rows), x, y, false);
    return plot.frontier.map((point) => rows[plot.products[point]].id).sort((a, b) => a.localeCompare(b));
  }

  test('keeps an exact product that a cheaper one only seems to beat', () => {
    expect(frontier(laptop('vague', 500, 120, 0.5), laptop('exact', 600, 100))).toEqual(['exact']);
  });

  test('has no step that lies inside the margins', () => {
    const rows = [laptop('a', 300, 100, 0.3), laptop('b', 400, 120, 0.3), laptop('c', 900, 300, 0.3)];
    expect(frontier(...rows)).toEqual(['a', 'c']);
  });

  test('drops a product that an estimate beats even at its worst', () => {
    expect(frontier(laptop('vague', 500, 200, 0.5), laptop('exact', 600, 100))).toEqual(['vague']);
  });
});
