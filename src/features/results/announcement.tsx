import type { ReactElement } from 'react';
import { useScreen } from '../../store/visit/screen';
import { rankOf, useHeadline } from './use-headline';

/** Tells a screen reader what each step led to. */
export function Announcement(): ReactElement {
  const { top, choice } = useScreen();
  const headline = useHeadline();
  const advice = top ? `${headline}. ${rankOf(top)}: ${top.name}.` : `${headline}.`;
  return <output className="sr-only">{choice ? `You chose ${choice.product.name}.` : advice}</output>;
}
