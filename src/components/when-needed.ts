import { lazy, type ComponentType } from 'react';

const Nothing = (): null => null;

/** A part of the screen that is fetched when it is first drawn. The page does without it if that fails. */
export function whenNeeded<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Nothing) }));
}
