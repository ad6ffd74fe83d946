import { valuesOf } from '../catalog/model/column';
import { has } from './model/bitset';

import type { Cycle } from './cycle';

import type { Section } from './organise/groups';
import { bindingOf, statedOf } from './match/matching';
import { gainSign, weightOf } from './model/preferences';
import { needOn } from './model/statements';
import type { Choice, Facet, Group, Product, Screen, Waypoint } from './model/screen';
import { titleParts } from './organise/title-words';
import { comparisonTerm, needTerm } from './model/terms';
import { typicalLevel } from './model/levels';

export function toProduct({ shelf, matching }: Cycle, product: number): Product {
  const details: Record<string, string> = {};
  for (const scale of shelf.scales) {
    const detail = scale.details?.[product];
    if (detail !== undefined) details[scale.attribute.key] = detail;
  }

  return {
    id: shelf.catalog.ids[product]!,
    name: shelf.catalog.names[product]!,
    values: valuesOf(shelf.scales, product),
    details,
    image: shelf.catalog.images?.[product],
    link: shelf.catalog.links?.[product],
    missed: statedOf(matching)
      .filter(({ met }) => !has(met, product))
      .map(({ need }) => need.attribute),
  };
}

function toGroup(cycle: Cycle, { terms, against, members, shown }: Section): Group {
  const { shelf, preferences, matching } = cycle;
  const typical = matching.conflict ? 'the other close matches' : 'your other matches';
  const parts = titleParts(terms, {
    attributeOf: (key) => shelf.scaleOf(key).attribute,
    gainSignOf: (key) => gainSign(preferences, shelf.scaleOf(key)),
    comparedWith: {
      typical,
      top: 'the best match',
      catalog: `most ${shelf.catalog.noun.many} here`,
      many: `many ${shelf.catalog.noun.many} here`,
    }[against],
  });
  const ordered = [...shown, ...members.filter((product) => !shown.includes(product))];
  return {
    title: parts.map(({ text }) => text).join(''),
    parts,
    terms,
    against,
    products: ordered.map((product) => toProduct(cycle, product)),
    shown: shown.length,
  };
}

function toChoice(cycle: Cycle, chosen: number): Choice {
  const { shelf, preferences, shortlist } = cycle;
  const alternatives = shortlist ? [shortlist.top, ...shortlist.products] : [];
  const terms = shelf.scales.flatMap((scale) => {
    const code = scale.codes[chosen]!;
    const need = needOn(preferences, scale.attribute.key);
    const sign = gainSign(preferences, scale);
    return [
      need && needTerm(scale, need, code),
      sign === 0 ? undefined : comparisonTerm(scale, sign, code, typicalLevel(scale, alternatives)),
    ].flatMap((term) => term ?? []);
  });
  return { product: toProduct(cycle, chosen), terms };
}

export function present(cycle: Cycle, facets: Facet[], path: Waypoint[]): Screen {
  const { shelf, preferences, matching, layout } = cycle;
  const { needs, critiques, fresh, chosen } = preferences;
  const active = bindingOf(matching);
  const weights = shelf.scales.map((scale) => [scale.attribute.key, weightOf(preferences, scale)] as const);
  return {
    stated: { needs: [...needs], weights: Object.fromEntries(weights), critiques: [...critiques] },
    incomplete: needs.length < shelf.scales.length,
    conflict: matching.conflict,
    exactMatches: matching.matches,
    binding: active.flatMap(({ critique, need }) => (critique ? { ...critique, need } : [])),
    unmet: fresh.filter((critique) => !active.some((requirement) => requirement.critique === critique)),
    top: layout.top === undefined ? null : toProduct(cycle, layout.top),
    groups: layout.sections.map((section) => toGroup(cycle, section)),
    others: layout.others.map((product) => toProduct(cycle, product)),
    clash: cycle.clash,
    facets,
    lessons: cycle.shortlist?.lessons() ?? [],
    lapsed: [...preferences.lapsed],
    choice: chosen === undefined ? null : toChoice(cycle, chosen),
    path,
  };
}
