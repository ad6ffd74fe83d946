import { useEffect } from 'react';
import { isEmbedded } from '../store/embedding/greeting';

/** Has the browser keep the page's own files, once the first screen no longer needs the network. */
export function useOfflineCopy(isReady: boolean): void {
  useEffect(() => {
    // A frame is of no use offline without its host.
    if (!isReady || isEmbedded || import.meta.env.DEV || !('serviceWorker' in navigator)) return;
    // Where the browser refuses, the page still works online.
    navigator.serviceWorker.register('sw.js').catch(() => {});
  }, [isReady]);
}
