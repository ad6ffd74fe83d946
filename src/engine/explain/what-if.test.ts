import { expect, test } from 'vitest';
import { createAdvisor } from '../advisor';
import { catalogOf, gridRows, need } from '../catalog.fixture';
import { forAnyVisit } from './visits.fixture';
import { whatIfs } from './what-if';

test('every what-if comes true for a fresh advisor, and asking changes nothing', () => {
  let claims = 0;
  forAnyVisit(({ catalog, advisor, visit, screen, cycle, product }) => {
    for (const asked of new Set([cycle.layout.top ?? product, product])) {
      for (const { step, winner } of whatIfs(advisor, visit, asked).filter((one) => one.step.length > 0)) {
        claims++;
        expect(winner.id).not.toBe(screen.top?.id);
        expect(createAdvisor(catalog).screen([...visit, step]).top.id).toBe(winner.id);
      }
    }
    expect(advisor.screen(visit)).toEqual(screen);
  }, 60);
  expect(claims).toBeGreaterThan(40);
});

test('a product over budget is offered a budget that admits it', () => {
  const catalog = catalogOf(gridRows());
  const [{ step }] = whatIfs(createAdvisor(catalog), [[need('price', { max: 600 })]], 80);
  expect(step).toContainEqual(need('price', { max: gridRows()[80].price }));
});

test('nothing is promised for a product that another beats on everything', () => {
  const catalog = catalogOf([
    { price: 500, ram: 16 },
    { price: 900, ram: 8 },
  ]);
  expect(whatIfs(createAdvisor(catalog), [], 1)).toEqual([]);
});

test('a top product that no one weight replaces is still told what would', () => {
  const catalog = catalogOf([
    { price: 500, ram: 32, cpu: 200, storage: 1000, weight: 1.5 },
    { price: 2000, ram: 8, cpu: 50, storage: 256, weight: 1.3 },
    { price: 2100, ram: 8, cpu: 50, storage: 256, weight: 1.32 },
    { price: 2200, ram: 8, cpu: 50, storage: 256, weight: 2 },
  ]);
  const [{ step, winner }] = whatIfs(createAdvisor(catalog), [], 0);
  expect([step, winner.id]).toEqual([[need('weight', { max: 1.3 })], catalog.ids[1]]);
});
