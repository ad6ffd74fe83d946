import type { ReactElement } from 'react';
import { matchLabel } from '../../components/wording/terms';
import { useCatalog } from '../../store/catalog/use-catalog';
import { useScreen } from '../../store/visit/screen';

/** Where the shopper stands, in one true sentence. */
export function useHeadline(): string {
  const { stated, binding, exactMatches, conflict, top, path } = useScreen();
  const { noun, counted, size } = useCatalog();
  const needs = stated.needs.length;
  const one = exactMatches === 1;

  if (!top) return `No ${noun.one} fits everything you insist on`;
  if (needs === 0 && binding.length === 0) {
    return path.length === 0
      ? `Find the ${noun.one} that suits you`
      : `Our picks for you from ${counted(size)}`;
  }
  const subject =
    exactMatches === 0 ? `No ${noun.one}` : `${conflict ? 'Only ' : ''}${counted(exactMatches)}`;
  const verb = (stem: string): string => (one || exactMatches === 0 ? `${stem}s` : stem);
  if (binding.length > 0)
    return `${subject} ${verb('fit')} ${exactMatches === 0 ? 'all that' : 'what'} you asked for`;
  const object = ['your need', 'both your needs'][needs - 1] ?? `all ${needs} of your needs`;
  return `${subject} ${verb('meet')} ${object}`;
}

/** Tells a screen reader what each step led to. */
export function Announcement(): ReactElement {
  const { top, choice } = useScreen();
  const headline = useHeadline();
  const advice = top ? `${headline}. ${matchLabel(top)}: ${top.name}.` : `${headline}.`;
  return <output className="sr-only">{choice ? `You chose ${choice.product.name}.` : advice}</output>;
}
