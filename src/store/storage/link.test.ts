import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Action } from '../../engine/model/actions';
import type { StoredVisit } from './formats';
import { fromLink, LINK_LIMIT, toLink } from './link';

const SEEDED = { seed: 7, numRuns: 500 };
const plain = { noNullPrototype: true };
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.constantFrom('-A&B, Inc+', '%', '#.', '\ud800'),
);
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const values = fc.array(fc.oneof(text, number, fc.boolean()), { minLength: 1, maxLength: 2 });
const action: fc.Arbitrary<Action> = fc.oneof(
  fc.record(
    { do: fc.constant('need'), attribute: text, max: number, oneOf: values, must: fc.boolean() },
    plain,
  ),
  fc.record({ do: fc.constantFrom('pick', 'choose'), product: text }, plain),
  fc.record({ do: fc.constant('accept'), category: fc.nat(3) }, plain),
);
const actions = fc.array(action, { maxLength: 2 });
const visit: fc.Arbitrary<StoredVisit> = fc.record(
  {
    version: fc.constant(1),
    catalog: fc.record({ key: text, name: text, edition: text }, plain),
    steps: fc.array(fc.record({ actions, ledTo: actions }, plain), { maxLength: 4 }),
    overlay: fc.option(fc.record({ name: text, params: fc.record({ product: text }, plain) }, plain)),
    saved: fc.array(text, { maxLength: 3 }),
  },
  plain,
);

const visitOf = (steps: Action[]): StoredVisit => ({
  version: 1,
  steps: steps.map((step) => ({ actions: [step], ledTo: [] })),
  overlay: null,
  saved: [],
});

test('any visit comes back from its link, which an address leaves as it is', () => {
  fc.assert(
    fc.property(visit, (sent) => {
      const { hash } = new URL(toLink(sent).fragment, 'https://shop.example/');
      expect(fromLink(hash)).toEqual({ value: sent, damaged: false });
    }),
    SEEDED,
  );
});

test('a link that is cut anywhere says so, and keeps only steps that were in it', () => {
  fc.assert(
    fc.property(visit, fc.nat(), (sent, at) => {
      const { fragment } = toLink(sent);
      const { value, damaged } = fromLink(fragment.slice(0, 7 + (at % (fragment.length - 7))))!;
      const steps = value?.steps ?? [];
      expect(damaged).toBe(true);
      expect(steps).toEqual(sent.steps.slice(0, steps.length));
    }),
    SEEDED,
  );
});

test('no garbling of a link makes reading it throw', () => {
  const encoded = fc.json().map((json) => `.${Buffer.from(json).toString('base64url')}.`);
  fc.assert(
    fc.property(visit, fc.nat(), fc.nat(5), fc.oneof(text, encoded), (sent, seed, lost, noise) => {
      const { fragment } = toLink(sent);
      const at = seed % fragment.length;
      expect(() => fromLink(fragment.slice(0, at) + noise + fragment.slice(at + lost))).not.toThrow();
    }),
    SEEDED,
  );
});

test('a full stop after a link does no harm, and another fragment is no link', () => {
  const sent = visitOf([{ do: 'reset' }]);
  expect(fromLink(`${toLink(sent).fragment}).`)).toEqual({ value: sent, damaged: false });
  expect(fromLink('#reviews')).toBeUndefined();
});

test('a visit that is too long for a link keeps its needs and weights', () => {
  const budgets = Array.from({ length: 500 }, (_, max): Action => ({ do: 'need', attribute: 'price', max }));
  const weigh: Action = { do: 'weigh', attribute: 'ram', importance: 5 };
  const { fragment, whole } = toLink(visitOf([weigh, ...budgets]));
  expect(whole).toBe(false);
  expect(fromLink(fragment)?.value?.steps).toEqual([{ actions: [budgets.at(-1), weigh], ledTo: [] }]);
});

test('no link is longer than the limit', () => {
  const oneOf = Array.from({ length: 1000 }, (_, at) => `Brand number ${at}`);
  const { fragment } = toLink({ ...visitOf([{ do: 'need', attribute: 'brand', oneOf }]), saved: oneOf });
  expect(fragment.length).toBeLessThanOrEqual(LINK_LIMIT);
  expect(fromLink(fragment)?.damaged).toBe(false);
});
