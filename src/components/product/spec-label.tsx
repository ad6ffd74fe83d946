import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Product } from '../../engine/model/screen';
import { presentationOf, type Presentation } from '../../profiles/presentation';
import { useCatalog } from '../../store/catalog/use-catalog';
import { Explained } from '../../ui/explained';
import { useFormatters } from '../wording/use-formatters';

interface GlossTextProps {
  load: Presentation['loadGlossary'];
  attribute: string;
  value: string;
}

/** What an attribute means, and a note on one product's value. The glossary loads with the first. */
function GlossText({ load, attribute, value }: GlossTextProps): ReactNode {
  const { data, isError } = useQuery({ queryKey: ['glossary'], queryFn: load });
  if (isError) return 'The explanation could not be loaded. Check your connection, then reload.';
  const gloss = data?.[attribute];
  const [, note] = gloss?.notes?.find(([pattern]) => new RegExp(pattern).test(value)) ?? [];
  return (
    <>
      {gloss?.meaning}
      {note && (
        <span className="mt-2 block">
          <strong className="font-semibold">{value}.</strong> {note}
        </span>
      )}
    </>
  );
}

/** An attribute's label, which explains itself where it is jargon, and the product's value with it. */
export function SpecLabel({ attribute, product }: { attribute: string; product?: Product }): ReactNode {
  const formatter = useFormatters()(attribute);
  const { label } = formatter.attribute;
  const presentation = presentationOf(useCatalog().noun.one);
  if (!presentation?.jargon.includes(attribute)) return label;
  return (
    <Explained word={label}>
      <strong className="block font-semibold">{label}</strong>{' '}
      <GlossText
        load={presentation.loadGlossary}
        attribute={attribute}
        value={(product && formatter.textOf(product)) ?? ''}
      />
    </Explained>
  );
}
