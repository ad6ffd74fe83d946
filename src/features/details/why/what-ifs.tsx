import type { ReactElement } from 'react';
import { Answered } from '../../../components/answered';
import { labelNeed } from '../../../components/wording/preferences';
import { useFormatters, type FormatterOf } from '../../../components/wording/use-formatters';
import type { Change, WhatIf } from '../../../engine/explain/what-if';
import { MIDDLE_WEIGHT } from '../../../engine/model/limits';
import type { Product } from '../../../engine/model/screen';
import { useAnswer } from '../../../store/visit/use-answer';
import { useVisit } from '../../../store/visit/use-visit';
import { Button } from '../../../ui/button';
import { DialogSection } from '../../../ui/dialog-section';
import { joinWithAnd, uncapitalised } from '../../../ui/sentence';
import { ProductBrief } from './product-brief';

/** Completes "If you …". A weight is only ever pushed to one end of its range. */
function describeStep(step: Change[], formatterOf: FormatterOf): string {
  const asked = step.flatMap((change) =>
    change.do === 'need' ? uncapitalised(labelNeed(formatterOf(change.attribute), change)) : [],
  );
  const changes = step.flatMap((change) => {
    const { noun } = formatterOf(change.attribute).attribute;
    if (change.do === 'need') return [];
    if (change.do === 'drop') return `drop your ${noun} need`;
    return `${change.importance > MIDDLE_WEIGHT ? 'care most' : 'hardly care'} about ${noun}`;
  });
  return joinWithAnd(asked.length > 0 ? [...changes, `ask for ${joinWithAnd(asked)}`] : changes);
}

function WhatIfRow({ whatIf: { step, winner }, isTop }: { whatIf: WhatIf; isTop: boolean }): ReactElement {
  const formatterOf = useFormatters();
  const { react } = useVisit();
  const changes = describeStep(step, formatterOf);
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
    <DialogSection title={isTop ? 'What would put another first' : 'What would put it first'}>
      <Answered answer={answer}>
        {(whatIfs) =>
          whatIfs.length === 0 ? (
            <p className="text-sm text-muted">{none}</p>
          ) : (
            <ul>
              {whatIfs.map((whatIf) => (
                <WhatIfRow key={whatIf.winner.id} whatIf={whatIf} isTop={isTop} />
              ))}
            </ul>
          )
        }
      </Answered>
    </DialogSection>
  );
}
