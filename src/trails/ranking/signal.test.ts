import { expect, test } from 'vitest';
import { createAdvisor } from '../../engine/advisor';
import { catalogOf, critique, gridRows, onScreen } from '../../engine/catalog.fixture';
import { learner } from '../../engine/learn/learner';
import { NO_PREFERENCES } from '../../engine/model/preferences';
import { mineModel } from '../mining/mine';
import { oftenPicked } from './often-picked';
import { recordTrail, idsShownOn } from '../recording/record';
import { signalFrom } from './signal';
import { withCurrentIds } from './current-ids';
import { chooses, idOf, many } from '../trails.fixture';

const rows = gridRows().map((row, at) => ({ ...row, id: `p${at}` }));
const catalog = catalogOf(rows);
const plain = createAdvisor(catalog);
const first = plain.screen([]);
const heavy = onScreen(first).find(({ values }) => values.weight > 1.1);
const visit = [[critique(heavy, 'weight', 'lower')]];
const second = plain.screen(visit);
const favourite = idsShownOn(second).at(-1);

const trails = many(60, (number) =>
  recordTrail({
    id: idOf(number),
    visit: [...visit, [chooses(favourite)]],
    screens: [first, second, second],
  }),
);
const model = await mineModel(() => trails);
const advisorWith = (model, catalog) =>
  createAdvisor(catalog, learner({ signal: signalFrom(model, catalog) }));

test("earlier shoppers' favourite moves up for a later one", () => {
  const advisor = advisorWith(model, catalog);
  const shown = [...idsShownOn(advisor.screen([])), ...idsShownOn(advisor.screen(visit))];
  expect(shown).toContain(favourite);
  expect(shown.indexOf(favourite)).toBeLessThan(
    [...idsShownOn(first), ...idsShownOn(second)].lastIndexOf(favourite),
  );
});

test('a model without influence changes nothing', () => {
  expect(advisorWith({ ...model, influence: 0 }, catalog).screen(visit)).toEqual(second);
});

test('the model follows its products through a catalog update, and leaves new ones as they are', () => {
  const updated = catalogOf([
    { ...rows[0], id: 'new' },
    ...rows.filter(({ id }) => id !== heavy.id).reverse(),
  ]);
  const signal = signalFrom(model, updated)(NO_PREFERENCES);
  expect([...signal.keys()].map((product) => updated.ids[product])).toEqual([favourite]);
  expect(signal.get(updated.ids.indexOf(favourite))).toBeGreaterThan(1);
});

test('a label needs the same critique, and real trails that picked the product', () => {
  expect([...oftenPicked(model, second)]).toMatchObject([
    [favourite, { trails: 60, critique: { attribute: 'weight', direction: 'lower' } }],
  ]);
  const cheaper = { ...second, binding: [{ ...second.binding[0], attribute: 'price' }] };
  expect(oftenPicked(model, cheaper).size).toBe(0);
  expect(oftenPicked({ ...model, simulated: true }, second).size).toBe(0);
  expect(oftenPicked({ ...model, influence: 0 }, second).size).toBe(0);
});

test.each([
  ['too few trails', [4, 4, 0.1]],
  ['no more picks than its place predicts', [500, 500, 500]],
])('a product with %s is not labelled', (_, counts) => {
  const contexts = [{ critique: 'weight:lower', edges: [[favourite, ...counts]] }];
  expect(oftenPicked({ ...model, contexts }, second).size).toBe(0);
});

test('counts under an alias and under the id of one product add up', () => {
  const aliased = { ...catalog, ids: [...catalog.ids], aliases: [catalog.ids.map((id) => `was-${id}`)] };
  const contexts = [
    { anchor: 'was-p0', edges: [['was-p1', 5, 4, 2]] },
    { anchor: 'p0', edges: [['p1', 6, 5, 3]] },
  ];
  expect(withCurrentIds({ ...model, contexts }, aliased).contexts).toEqual([
    { anchor: 'p0', edges: [['p1', 11, 9, 5]] },
  ]);
});
