import { getConnInfo } from '@hono/node-server/conninfo';
import type { MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { cors } from 'hono/cors';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

const LOOPBACK_PAGE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const MINUTE = 60;
const DAY = 86_400;

/** Lets in the pages of these origins or, if none is given, pages on loopback. A request without one is no page's. */
export function onlyFrom(origins: readonly string[]): MiddlewareHandler {
  const isAllowed = (origin: string): boolean =>
    origins.length > 0 ? origins.includes(origin) : LOOPBACK_PAGE.test(origin);
  // CORS alone hides the answer from another site's page, but would still store its trail.
  const refuseOthers: MiddlewareHandler = async (context, next) => {
    const origin = context.req.header('Origin');
    if (origin === undefined || isAllowed(origin)) return next();
    return context.json({ error: 'This collector does not serve pages of that origin.' }, 403);
  };
  return every(
    refuseOthers,
    cors({
      origin: (origin) => origin,
      allowMethods: ['GET', 'POST'],
      exposeHeaders: ['Retry-After'],
      maxAge: DAY,
    }),
  );
}

/** A client's address stays in memory for one minute, and goes nowhere else. */
export function atMostPerMinute(requests: number, behindProxy: boolean): MiddlewareHandler {
  const limiter = new RateLimiterMemory({ points: requests, duration: MINUTE });
  return async (context, next) => {
    // The proxy adds the last entry. Any before it are the client's own claims.
    const forwarded = behindProxy
      ? context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim()
      : undefined;
    try {
      await limiter.consume(forwarded ?? getConnInfo(context).remote.address ?? '');
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      context.header('Retry-After', String(Math.ceil(refusal.msBeforeNext / 1000)));
      return context.json({ error: `One client may send ${requests} trails a minute.` }, 429);
    }
    return next();
  };
}
