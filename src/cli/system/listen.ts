import { once } from 'node:events';
import { type AddressInfo, isIPv6 } from 'node:net';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import { InputError } from '../../catalog/model/input-error';
import { causeOf } from './errors';

export const LOOPBACK = '127.0.0.1';
/** A client that sends its request slowly must not hold its connection for minutes. */
const REQUEST_MILLISECONDS = 30_000;

interface ListenOptions {
  host?: string;
  /** Without one, the usual port is taken, or else any free one. */
  port?: number;
  usualPort: number;
}

/** Starts a server, and gives its address. */
export async function listen(
  app: Hono,
  { host = LOOPBACK, port, usualPort }: ListenOptions,
): Promise<string> {
  const server = serve({
    fetch: app.fetch,
    hostname: host,
    port: port ?? usualPort,
    serverOptions: { requestTimeout: REQUEST_MILLISECONDS, headersTimeout: REQUEST_MILLISECONDS },
  });
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') {
      throw new InputError(`Cannot listen on ${host}, port ${port ?? usualPort}: ${causeOf(error)}.`);
    }
    if (port !== undefined) throw new InputError(`Port ${port} is in use: choose another with --port.`);
    return listen(app, { host, port: 0, usualPort });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
