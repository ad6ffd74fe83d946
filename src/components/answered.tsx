import type { UseQueryResult } from '@tanstack/react-query';
import { useDeferredValue, type ReactNode } from 'react';
import { InputError } from '../catalog/model/input-error';

interface Props<T> {
  answer: UseQueryResult<T>;
  children: (answer: T) => ReactNode;
}

/** Draws an answer of the worker, or says why there is none yet. */
export function Answered<T>({ answer: { data, error }, children }: Props<T>): ReactNode {
  // In slices, between which the page answers keys and scrolls.
  const drawn = useDeferredValue(data);
  if (data !== undefined && drawn !== undefined) return children(drawn);
  if (!error) return <p className="animate-pulse py-4 text-sm text-muted">One moment…</p>;
  return (
    <p role="alert" className="py-4 text-sm wrap-anywhere">
      {error instanceof InputError
        ? error.message
        : 'This could not be worked out. Reload the page to try again.'}
    </p>
  );
}
