// Over HTTP, trails only go in and only the model comes out.
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { etag } from 'hono/etag';
import { InputError } from '../catalog/model/input-error';
import { MAX_TRAIL_BYTES, readTrail, TOO_LARGE } from '../trails/format/trail';
import { atMostPerMinute, onlyFrom } from './guards';
import type { TrailStore } from './store';

export interface AccessPolicy {
  origins?: readonly string[];
  /** Trails a minute from one client. */
  rate?: number;
  behindProxy?: boolean;
}

const USUAL_RATE = 120;

/** `report` is told of failures on our side. It never gets a request or its address. */
export function createCollector(
  store: TrailStore,
  report: (error: Error) => void,
  { origins = [], rate = USUAL_RATE, behindProxy = false }: AccessPolicy = {},
): Hono {
  const originGuard = onlyFrom(origins);
  return new Hono()
    .use('/trails', originGuard)
    .use('/model.json', originGuard)
    .post(
      '/trails',
      atMostPerMinute(rate, behindProxy),
      bodyLimit({ maxSize: MAX_TRAIL_BYTES, onError: (context) => context.json({ error: TOO_LARGE }, 413) }),
      async (context) => {
        // Whatever its content type: as plain text, a page can send it without asking first.
        await store.save(readTrail(await context.req.text()));
        return context.body(null, 204);
      },
    )
    .get('/model.json', etag(), async (context) => {
      const model = await store.model();
      context.header('Cache-Control', 'no-cache');
      if (model === undefined) return context.json({ error: 'No model has been mined yet.' }, 404);
      return context.body(model, 200, { 'Content-Type': 'application/json' });
    })
    .onError((error, context) => {
      if (error instanceof InputError) return context.json({ error: error.message }, 400);
      // A shopper who closes the page in mid-request is no failure.
      if (!context.req.raw.signal.aborted) report(error);
      return context.json({ error: 'The collector cannot reach its database, so try again later.' }, 503);
    });
}
