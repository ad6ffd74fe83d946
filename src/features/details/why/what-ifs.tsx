import type { ReactElement } from 'react';
import type { Change, WhatIf } from '../../../engine/explain/what-if';
import type { Product } from '../../../engine/model/screen';
import { MIDDLE_WEIGHT } from '../../../engine/model/limits';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { allOf, uncapitalised } from '../../../ui/sentence';
import { ProductBrief } from '../../../components/product/product-brief';
import { Answered } from '../../../components/answered';
import { useAnswer } from '../../../store/visit/use-answer';
import { useScales, type ScaleOf } from '../../../components/wording/use-naming';
import { useVisit } from '../../../store/visit/use-visit';
import { labelNeed } from '../../../components/wording/preferences';

/** Completes "If you …". A weight is only ever pushed to one end of its range. */
function describeStep(step: Change[], scaleOf: ScaleOf): string {
  const asked = step.flatMap((change) =>
    change.do === 'need' ? uncapitalised(labelNeed(scaleOf(change.attribute), change)) : [],
  );
  const deeds = step.flatMap((change) => {
    const { noun } = scaleOf(change.attribute).attribute;
    if (change.do === 'need') return [];
    if (change.do === 'drop') return `drop your ${noun} need`;
    return `${change.importance > MIDDLE_WEIGHT ? 'care most' : 'hardly care'} about ${noun}`;
  });
  return allOf(asked.length > 0 ? [...deeds, `ask for ${allOf(asked)}`] : deeds);
}

function Claim({ whatIf: { step, winner }, isTop }: { whatIf: WhatIf; isTop: boolean }): ReactElement {
  const scaleOf = useScales();
  const { react } = useVisit();
  const changes = describeStep(step, scaleOf);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-5 gap-y-2 border-t border-line py-3 md:flex">
      <p className={isTop ? 'text-sm md:w-[34%]' : 'flex-1 text-sm'}>
        {step.length === 0 ? (
          'Only your last step holds it back. Without that hold, it comes first.'
        ) : (
          <>
            If you <strong className="font-semibold">{changes}</strong>,{' '}
            {isTop ? 'this one leads:' : 'it comes first.'}
          </>
        )}
      </p>
      {isTop && (
        <div className="col-span-2 row-start-2 min-w-0 flex-1">
          <ProductBrief product={winner} />
        </div>
      )}
      {step.length > 0 && (
        <Button size="small" look="soft" className="shrink-0 px-3.5" onClick={() => react(step)}>
          Try it
        </Button>
      )}
    </li>
  );
}

export function WhatIfs({ product, isTop }: { product: Product; isTop: boolean }): ReactElement {
  const answer = useAnswer({ about: 'whatIfs', product: product.id });
  const none = isTop
    ? 'We tried changing what matters to you and what you need, one thing at a time, and found no clear challenger.'
    : 'We found no small change to your needs that would put it first.';
  return (
    <Section title={isTop ? 'What would put another first' : 'What would put it first'}>
      <Answered answer={answer}>
        {(whatIfs) =>
          whatIfs.length === 0 ? (
            <p className="text-sm text-muted">{none}</p>
          ) : (
            <ul>
              {whatIfs.map((whatIf) => (
                <Claim key={whatIf.winner.id} whatIf={whatIf} isTop={isTop} />
              ))}
            </ul>
          )
        }
      </Answered>
    </Section>
  );
}
