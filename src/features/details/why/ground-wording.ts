import type { Ground, Reasons } from '../../../engine/explain/reasons';
import type { CatalogInUse } from '../../../store/catalog/use-catalog';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinal = (place: number): string => place.toLocaleString() + (ENDINGS[ORDINALS.select(place)] ?? 'th');

/** A lead sentence, and one that backs it. `first` is what the top product is called: "best match". */
export function describeGround(
  reasons: Reasons,
  { noun, counted }: CatalogInUse,
  first: string,
): [string, string] {
  const { ground, place, ranked, product, unmet } = reasons;
  const among = `It ranks ${ordinal(place ?? ranked)} of ${counted(ranked)}`;
  const wordings: Record<Ground, [string, string]> = {
    picked: [
      'It is first because you just picked it.',
      `The other ${noun.many} on the screen are alternatives to it, and one of them may suit you better.`,
    ],
    'beats-pick': [
      'It improves on the one that you just picked.',
      'It is at least as good on everything that is listed and has a better or worse.',
    ],
    'only-match': [
      `It is the only ${noun.one} that fits all you asked for.`,
      'Every other misses something.',
    ],
    balance:
      product.missed.length > 0
        ? [
            'Nothing fits all you asked for, and this comes closest.',
            'What it misses is weighed against what it offers.',
          ]
        : [
            'It strikes the best balance for you.',
            'No other match does better on everything taken together.',
          ],
    reactions: [
      'It is first because of how you reacted so far.',
      'Another does better on the balance below, but your picks and changes point to this one.',
    ],
    unbeaten: [
      'No match beats it on everything that is listed.',
      'Another is slightly ahead on the balance below, but is no better on any listed spec.',
    ],
    'ruled-out': [
      unmet.length > 0
        ? 'It does not fit the change that you just asked for.'
        : 'It breaks something that you insist on.',
      'So it is left out, however good it is otherwise.',
    ],
    'misses-needs': [
      'It misses something that you asked for.',
      `${among}, behind all those that miss nothing.`,
    ],
    outscored: [`The ${first} strikes a better balance for you.`, `${among}.`],
    'passed-over': [
      `On balance it does at least as well as the ${first}.`,
      `${among}. Open the ${first} to see why that one leads.`,
    ],
  };
  return wordings[ground];
}
