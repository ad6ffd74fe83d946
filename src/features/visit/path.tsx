import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useScreen } from '../../store/visit/screen';
import { takeFocus } from '../../ui/take-focus';
import { usePath } from './use-path';

const LATEST = 3;
const LINK =
  'max-w-28 sm:max-w-72 truncate rounded py-1 underline decoration-edge underline-offset-4 hover:text-ink';

export function Path(): ReactElement {
  const steps = useScreen().path.length;
  const [unfolded, setUnfolded] = useState(false);
  // Folding away a single step would save no room.
  const folded = unfolded || steps <= LATEST ? 0 : steps + 1 - LATEST;
  const milestones = usePath(folded);
  return (
    <nav aria-label="Your path">
      <ol className="flex flex-wrap items-center gap-x-1.5 text-sm text-muted">
        {folded > 0 && (
          <li className="flex">
            <button type="button" className={LINK} onClick={() => setUnfolded(true)}>
              Earlier steps
            </button>
          </li>
        )}
        {milestones.map(({ label, goBack }, index) => (
          // The cap on width keeps a long first step on the line of "Start".
          <li key={folded + index} className="flex max-w-[calc(100%-3rem)] min-w-0 items-center gap-1.5">
            {folded + index > 0 && <ChevronRight className="size-3.5 shrink-0" aria-hidden />}
            {goBack ? (
              <button
                type="button"
                ref={unfolded && index === 0 ? takeFocus : undefined}
                className={LINK}
                title={`Go back to: ${label}`}
                onClick={goBack}
              >
                {label}
              </button>
            ) : (
              <span aria-current="step" title={label} className="max-w-96 truncate py-1 font-medium text-ink">
                {label}
              </span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
