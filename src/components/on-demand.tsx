import { lazy, useEffect, type ComponentType } from 'react';
import { notify } from '../store/notices';
import { useOverlay } from '../store/overlay';

interface Closable {
  onClose?: () => void;
}

export function notifyNotLoaded(what: string): void {
  notify('view', {
    tone: 'error',
    title: `That ${what} could not be loaded`,
    text: 'Check your connection, then reload. Your visit is kept.',
    action: { label: 'Reload', take: () => location.reload() },
  });
}

function NotLoaded({ onClose }: Closable): null {
  const { close } = useOverlay();
  useEffect(() => {
    notifyNotLoaded('view');
    (onClose ?? close)();
  }, [onClose, close]);
  return null;
}

/** A view that is fetched when it is first opened. If that fails, it closes and says so. */
export function onDemand<Props extends Closable>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch((): ComponentType<Props> => NotLoaded) }));
}

const Nothing = (): null => null;

/** A part of the screen that is fetched when it is first drawn. The page does without it if that fails. */
export function whenNeeded<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Nothing) }));
}
