import { expect, test } from 'vitest';
import { ATTRIBUTES } from '../catalog.fixture';
import { signOf } from '../model/preferences';
import { titleParts } from './title-words';

const attributeOf = (key) => ATTRIBUTES.find((attribute) => attribute.key === key);
const context = {
  attributeOf,
  gainSignOf: (key) => signOf(attributeOf(key).better),
  comparedWith: 'your other matches',
};

const parts = (spec) =>
  titleParts(
    spec.split(', ').map((term) => {
      const [kind, attribute, value] = term.split(' ');
      return { kind, attribute, value: value === 'false' ? false : value };
    }),
    context,
  );

test.each([
  ['improved weight, improved ram', 'These are lighter and have more memory than your other matches.'],
  [
    'improved price, improved weight, compromised cpu',
    'These are cheaper and lighter than your other matches, but have slower processors.',
  ],
  [
    'improved ram, improved cpu, improved weight',
    'These are lighter, and have more memory and faster processors than your other matches.',
  ],
  [
    'improved cpu, compromised price, compromised weight',
    'These have faster processors than your other matches, but are heavier and cost more.',
  ],
  ['improved price, larger screen', 'These are cheaper than your other matches, and have larger screens.'],
  [
    'improved price, different brand Acer',
    'These are cheaper than your other matches, and are made by Acer.',
  ],
  [
    'improved price, different brand Acer, larger screen',
    'These are cheaper than your other matches, are made by Acer and have larger screens.',
  ],
  [
    'improved price, different touch false',
    'These are cheaper than your other matches, and have no touchscreen.',
  ],
  [
    'satisfied price, unsatisfied cpu, unsatisfied ram',
    'These meet your price need, but not processor speed or memory.',
  ],
  [
    'satisfied price, satisfied weight, unsatisfied cpu, improved storage',
    'These meet your price and weight needs, but not processor speed. They also have more storage than your other matches.',
  ],
  [
    'satisfied ram, unsatisfied price, improved weight',
    'These meet your memory need, but not price. They are also lighter than your other matches.',
  ],
  [
    'unsatisfied price, improved weight',
    'These miss your price need, but are lighter than your other matches.',
  ],
])('%s reads as a sentence', (spec, title) => {
  expect(
    parts(spec)
      .map(({ text }) => text)
      .join(''),
  ).toBe(title);
});

test('the words of each term carry its kind, so that the page can mark them', () => {
  expect(parts('improved weight, compromised price').filter(({ kind }) => kind)).toEqual([
    { text: 'lighter', kind: 'improved' },
    { text: 'cost more', kind: 'compromised' },
  ]);
});
