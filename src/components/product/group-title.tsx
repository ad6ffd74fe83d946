import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Group } from '../../engine/model/screen';
import { colourOf, VerdictIcon } from '../../ui/verdict';
import { VERDICT_OF } from '../wording/terms';

export function GroupTitle({ parts }: Pick<Group, 'parts'>): ReactElement {
  return (
    <span className="font-normal">
      {parts.map(({ text, kind }, index) => {
        if (!kind) return text;
        const verdict = VERDICT_OF[kind];
        const [first, ...rest] = text.split(/(?= )/);
        return (
          <strong key={index} className={clsx('font-semibold', colourOf(verdict))}>
            {/* A mark stays on the line of the word that it marks. */}
            <span className="whitespace-nowrap">
              <VerdictIcon verdict={verdict} className="mr-[0.25em] text-[0.85em]" />
              {first}
            </span>
            {rest.join('')}
          </strong>
        );
      })}
    </span>
  );
}
