import type { ReactNode } from 'react';
import type { Product } from '../../engine/model/screen';
import { Explained } from '../../ui/explained';
import { useScales } from '../wording/use-naming';
import { Gloss } from './gloss';
import { useSellsLaptops } from './headline';
import { JARGON } from './jargon';

/** An attribute's label, which explains itself where it is jargon, and the product's value with it. */
export function SpecLabel({ attribute, product }: { attribute: string; product?: Product }): ReactNode {
  const scale = useScales()(attribute);
  const { label } = scale.attribute;
  if (!useSellsLaptops() || !JARGON.includes(attribute)) return label;
  return (
    <Explained word={label}>
      <strong className="block font-semibold">{label}</strong>{' '}
      <Gloss attribute={attribute} value={(product && scale.valueOf(product)) ?? ''} />
    </Explained>
  );
}
