import { expect, test } from 'vitest';
import { createAdvisor } from '../../engine/advisor';
import { catalogOf, gridRows, need, pick } from '../../engine/catalog.fixture';
import { extendTrail, rewindTrail } from './extend';
import { recordTrail } from './record';
import { MAX_SCREENS } from '../format/trail';
import { idOf } from '../trails.fixture';

const screen = createAdvisor(catalogOf(gridRows())).screen([]);
const whole = (visit, undone = 0) =>
  recordTrail({ id: idOf(1), visit, screens: Array(visit.length + 1).fill(screen), undone });
const grown = (visit) => visit.map((step) => whole([step])).reduce(extendTrail);
const visit = [[pick(screen.top)], [{ do: 'choose', product: screen.top.id }], [need('price', { max: 900 })]];

test('a trail that grows step by step is the trail of the whole visit, even past the limit', () => {
  const long = [...Array(MAX_SCREENS + 5).fill(visit[0]), visit[1]];
  expect(grown(visit)).toEqual(whole(visit));
  expect(grown(long)).toEqual(whole(long));
});

test.each([1, 2, 3])('taking %i steps back gives the trail of the shorter visit', (steps) => {
  expect(rewindTrail(grown(visit), steps)).toEqual(whole(visit.slice(0, -steps), steps));
});

test('a trail cannot go back to before its start', () => {
  expect(rewindTrail(grown(visit), 4)).toBeUndefined();
});
