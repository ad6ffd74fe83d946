import { expect, test } from 'vitest';
import { createAdvisor } from '../../engine/advisor';
import { readLines } from '../../profiles/reading.fixture';
import { read } from '../situation.fixture';

const { catalog } = await readLines(
  'Name,Price,CPU,RAM,Storage',
  'Dell Precision 3480,1200,Core i7-1360P,32 GB,1 TB',
  'Dell Precision 3580,900,Core i5-1335U,8 GB,256 GB',
  'HP EliteBook 840 G10,1100,Core i5-1345U,16 GB,512 GB',
  'HP EliteBook 860 G10,1000,Core i5-1335U,8 GB,256 GB',
  'HP ProBook 450,700,Core i3-1315U,8 GB,256 GB',
  'HP ProBook 4540,650,Core i5-1335U,16 GB,512 GB',
  'Dell XPS 15,1900,Core i7-13700H,16 GB,512 GB',
);
const advisor = createAdvisor(catalog);
const picked = (text: string) => {
  const pick = read(text, catalog).step.find((action) => action.do === 'pick');
  return pick && catalog.names[catalog.ids.indexOf(pick.product)];
};

test.each([
  ['Dell Precision 3580', 'Dell Precision 3580'],
  ['precision 3480', 'Dell Precision 3480'],
  ['like a Precision 3580', 'Dell Precision 3580'],
  ['HP EliteBook 860', 'HP EliteBook 860 G10'],
  ['elitebook 860 g10', 'HP EliteBook 860 G10'],
  ['I want a Precision 3580 under $1000', 'Dell Precision 3580'],
  ['ProBook 450', 'HP ProBook 450'],
])('"%s" starts from the %s', (text, name) => {
  expect(picked(text)).toBe(name);
});

test('the model that is typed leads the screen', () => {
  expect(advisor.screen([read('Dell Precision 3580', catalog).step]).top?.name).toBe('Dell Precision 3580');
});

test.each(['Dell Precision 3590', 'like a Precision 358', 'like an XPS 13', 'ProBook 454'])(
  '"%s" is not taken for a model with another number',
  (text) => {
    expect(picked(text)).toBeUndefined();
  },
);

test.each(['Dell under 3580', 'I have a Precision 3580', 'not a Precision 3580', 'Dell 1080', 'HP 512'])(
  '"%s" asks for no model',
  (text) => {
    expect(picked(text)).toBeUndefined();
  },
);
