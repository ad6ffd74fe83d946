import { lazy, useEffect, type ComponentType } from 'react';
import { useOverlay } from '../store/overlay';
import { tell } from '../store/notices';

interface Closable {
  onClose?: () => void;
}

export function tellNotLoaded(what: string): void {
  tell('view', {
    tone: 'trouble',
    title: `That ${what} could not be loaded`,
    text: 'Check your connection, then reload. Your visit is kept.',
    wayOn: { label: 'Reload', take: () => location.reload() },
  });
}

function NotLoaded({ onClose }: Closable): null {
  const { close } = useOverlay();
  useEffect(() => {
    tellNotLoaded('view');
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
