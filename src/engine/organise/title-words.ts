import type { Attribute } from '../../catalog/model/types';
import type { Group, Term, TermKind } from '../model/screen';

type Parts = Group['parts'];

export interface TitleContext {
  attributeOf: (key: string) => Attribute;
  /** Which way is a gain on an attribute: 1, -1, or 0 for neither. */
  gainSignOf: (key: string) => number;
  /** What gains are compared with: "your other matches". */
  comparedWith: string;
}

/** What a term says of the products, starting with its verb: "are lighter". */
function predicate({ attribute: key, kind, value }: Term, context: TitleContext): string {
  const { wording, verb, noun } = context.attributeOf(key);
  if (kind === 'different' && typeof value !== 'boolean') {
    return verb ? `${verb} ${value}` : `have ${value} as their ${noun}`;
  }
  const gainIsUp = context.gainSignOf(key) > 0;
  const isUp =
    kind === 'improved' ? gainIsUp : kind === 'compromised' ? !gainIsUp : kind === 'larger' || value;
  return wording?.[isUp ? 'higher' : 'lower'].title ?? `have ${isUp ? 'higher' : 'lower'} ${noun}`;
}

function list(items: readonly Parts[], conjunction = 'and'): Parts {
  return items.flatMap((item, at) =>
    at === 0 ? item : [{ text: at === items.length - 1 ? ` ${conjunction} ` : ', ' }, ...item],
  );
}

/** Says each verb once: "are lighter and cheaper". `also` goes where English puts it. */
function predicates(terms: readonly Term[], context: TitleContext, also = false): Parts {
  const byVerb = new Map<string, Parts[]>();
  for (const term of terms) {
    const [verb, ...rest] = predicate(term, context).split(' ') as [string, ...string[]];
    byVerb.set(verb, [...(byVerb.get(verb) ?? []), [{ text: rest.join(' '), kind: term.kind }]]);
  }
  const clauses = [...byVerb]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([verb, items], at): Parts => {
      const lead = also && at === 0 ? (verb === 'are' ? 'are also' : `also ${verb}`) : verb;
      // "Cost more" means nothing without its verb, so there the verb is part of the term.
      const [first, ...others] = list(items) as [Parts[number], ...Parts];
      const isLinking = verb === 'are' || verb === 'have';
      return isLinking
        ? [{ text: `${lead} ` }, first, ...others]
        : [{ ...first, text: `${lead} ${first.text}` }, ...others];
    });
  const hasInnerList = clauses.length === 2 && terms.length > 2;
  return hasInnerList ? [...clauses[0]!, { text: ', and ' }, ...clauses[1]!] : list(clauses);
}

function sentence(...pieces: (string | Parts)[]): Parts {
  return pieces.flatMap((piece) => (typeof piece === 'string' ? [{ text: piece }] : piece));
}

export function titleParts(terms: readonly Term[], context: TitleContext): Parts {
  const only = (...kinds: TermKind[]): Term[] => terms.filter(({ kind }) => kinds.includes(kind));
  const nouns = (some: readonly Term[], conjunction?: string): Parts =>
    list(
      some.map(({ attribute, kind }) => [{ text: context.attributeOf(attribute).noun, kind }]),
      conjunction,
    );
  const needs = (some: readonly Term[]): Parts =>
    sentence('your ', nouns(some), some.length > 1 ? ' needs' : ' need');
  const clause = (joint: string, some: readonly Term[]): Parts =>
    some.length > 0 ? sentence(joint, predicates(some, context)) : [];

  const [met, missed, improved] = [only('satisfied'), only('unsatisfied'), only('improved')];
  const gains = (also?: boolean): Parts =>
    sentence(predicates(improved, context, also), ` than ${context.comparedWith}`);

  if (met.length > 0) {
    const but = missed.length > 0 ? sentence(', but not ', nouns(missed, 'or')) : [];
    const bonus = improved.length > 0 ? sentence(' They ', gains(true), '.') : [];
    return sentence('These meet ', needs(met), but, '.', bonus);
  }
  if (missed.length > 0) return sentence('These miss ', needs(missed), ', but ', gains(), '.');
  const tastes = only('larger', 'smaller', 'different');
  const verbs = new Set(tastes.map((term) => predicate(term, context).split(' ')[0]));
  const neutral = clause(verbs.size > 1 ? ', ' : ', and ', tastes);
  return sentence('These ', gains(), neutral, clause(', but ', only('compromised')), '.');
}
