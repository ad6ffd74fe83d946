import { useState, type DOMAttributes } from 'react';
import { doubleClickGuard } from '../ui/double-click-guard';
import { useVisitStore } from '../store/visit/visit-store';

type Guard = Pick<DOMAttributes<HTMLElement>, 'onClickCapture' | 'onMouseDownCapture'>;

/**
 * The engine answers faster than a double click, so the second click would land on a screen that the shopper
 * has not seen. This swallows it.
 */
export function useDoubleClickGuard(): Guard {
  const [swallowIfUnseen] = useState(() => doubleClickGuard(() => useVisitStore.getState().visit));
  return { onClickCapture: swallowIfUnseen, onMouseDownCapture: swallowIfUnseen };
}
