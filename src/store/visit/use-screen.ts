import { createContext, use } from 'react';
import type { Screen } from '../../engine/model/screen';

export const ScreenContext = createContext<Screen | null>(null);

/** The screen of the current visit. */
export function useScreen(): Screen {
  const screen = use(ScreenContext);
  if (!screen) throw new Error('There is no screen yet.');
  return screen;
}
