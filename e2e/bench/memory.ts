import type { CDPSession, Page } from '@playwright/test';

/** What is left after collecting the garbage. Heaps are in megabytes. */
export interface Memory {
  page: number;
  worker: number;
  nodes: number;
  listeners: number;
}

interface Heap {
  usedSize: number;
  /** Typed arrays, which lie outside the heap proper. */
  backingStorageSize?: number;
}

const megabytes = ({ usedSize, backingStorageSize = 0 }: Heap): number =>
  (usedSize + backingStorageSize) / 1e6;

/** Playwright has no session for a worker, so its commands go by way of the page's. */
async function workerHeap(cdp: CDPSession): Promise<Heap> {
  const { targetInfo: own } = await cdp.send('Target.getTargetInfo');
  const { targetInfos } = await cdp.send('Target.getTargets');
  const { targetId } = targetInfos.find(
    ({ type, browserContextId }) => type === 'worker' && browserContextId === own.browserContextId,
  )!;
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId });
  const send = (id: number, method: string): Promise<Heap> =>
    new Promise((resolve, reject) => {
      cdp.on('Target.receivedMessageFromTarget', ({ message }) => {
        const reply = JSON.parse(message) as { id?: number; result: Heap };
        if (reply.id === id) resolve(reply.result);
      });
      cdp
        .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) })
        .catch(reject);
    });
  await send(1, 'HeapProfiler.collectGarbage');
  return send(2, 'Runtime.getHeapUsage');
}

export async function memoryOf(page: Page): Promise<Memory> {
  const cdp = await page.context().newCDPSession(page);
  // Elements go in the collection after the one that frees their last script object.
  for (let round = 0; round < 2; round++) await cdp.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await cdp.send('Memory.getDOMCounters');
  const heaps = [await cdp.send('Runtime.getHeapUsage'), await workerHeap(cdp)];
  await cdp.detach();
  return { page: megabytes(heaps[0]!), worker: megabytes(heaps[1]!), nodes, listeners };
}
