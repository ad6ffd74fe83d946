// A trail holds only keys and ids. These put it into words, as far as a catalog still knows them.
import { formatValue, type ShownAttribute } from '../../catalog/model/format';
import { describeDirection, labelNeed, type Naming } from '../../components/wording/preferences';
import { isGain, isLoss } from '../../components/wording/terms';
import type { Critique, Term } from '../../engine/model/screen';
import type { TrailAction, UnmetNeed } from '../../trails/format/trail';
import { allOf, capitalised, uncapitalised } from '../../ui/sentence';
import type { ProductLabel } from '../../worker/product-labels';
import { describeDeed } from '../visit/use-path';

export interface Legend {
  attributeOf: (key: string) => ShownAttribute;
  scaleOf: (key: string) => Naming;
  nameOf: (product: string) => string;
  /** It tells the configurations of one model apart. */
  priceOf: (product: string) => string | undefined;
}

function standIn(key: string): ShownAttribute {
  return {
    key,
    label: capitalised(key),
    noun: key,
    kind: 'number',
    better: null,
    importance: 1,
    noticeable: 0,
  };
}

export function legendOf(
  attributes: readonly ShownAttribute[] = [],
  labels?: Map<string, ProductLabel>,
): Legend {
  const attributeOf = (key: string): ShownAttribute =>
    attributes.find((attribute) => attribute.key === key) ?? standIn(key);
  const money = attributes.find(({ style }) => style === 'money');
  return {
    attributeOf,
    scaleOf: (key) => {
      const attribute = attributeOf(key);
      const lead = attribute.style === 'score' ? 'score ' : '';
      return { attribute, name: (value) => lead + formatValue(attribute, value) };
    },
    nameOf: (product) => labels?.get(product)?.name ?? `Product ${product}`,
    priceOf: (product) => {
      const price = labels?.get(product)?.price;
      return money && price !== undefined ? formatValue(money, price) : undefined;
    },
  };
}

export function describeWish(
  { attribute: key, direction }: Pick<Critique, 'attribute' | 'direction'>,
  { attributeOf }: Legend,
): string {
  const attribute = attributeOf(key);
  return attribute.wording || direction === 'different'
    ? describeDirection(attribute, direction)
    : `${capitalised(direction)} ${attribute.noun}`;
}

export function describeDemand({ direction, ...need }: UnmetNeed, legend: Legend): string {
  if (direction) return describeWish({ ...need, direction }, legend);
  return labelNeed(legend.scaleOf(need.attribute), need);
}

/** "Gained on weight and battery life, gave way on price". */
export function describeTradeoff(terms: Term[], { attributeOf }: Legend): string {
  const nouns = (some: Term[]): string => allOf(some.map(({ attribute }) => attributeOf(attribute).noun));
  const [gains, losses] = [nouns(terms.filter(isGain)), nouns(terms.filter(isLoss))];
  const changes = terms
    .filter((term) => !isGain(term) && !isLoss(term))
    .map((term) => `${term.kind} ${nouns([term])}`);
  const parts = [gains && `gained on ${gains}`, losses && `gave way on ${losses}`, ...changes];
  return capitalised(parts.filter(Boolean).join(', '));
}

export function describeAction(action: TrailAction, legend: Legend): string {
  const { nameOf, scaleOf } = legend;
  switch (action.do) {
    case 'need':
      return describeDeed({ did: 'need', need: action }, scaleOf);
    case 'critique':
      return `Like ${nameOf(action.product)}, but ${uncapitalised(describeWish(action, legend))}`;
    case 'pick':
    case 'choose':
      return describeDeed({ did: action.do, name: nameOf(action.product) }, scaleOf);
    case 'accept':
      return describeTradeoff(action.terms, legend);
    case 'drop':
    case 'dismiss':
      return describeDeed({ ...action, did: action.do }, scaleOf);
    case 'weigh':
      return describeDeed({ ...action, did: action.do }, scaleOf);
    case 'reset':
      return 'Started over';
  }
}
