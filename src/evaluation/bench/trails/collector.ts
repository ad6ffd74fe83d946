import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { syntheticTrails } from '../synthetic-trails';

const WARM_UP = 2000;
const TRAILS = 10_000;
const MOST_SECONDS = 20;
const CONNECTIONS = 16;
/** The same framework, reading each body and keeping nothing. */
const BARE_SERVER = `
  import { serve } from '@hono/node-server';
  import { Hono } from 'hono';
  const { fetch } = new Hono().post('/trails', async (context) => (await context.req.json(), context.body(null, 204)));
  serve({ fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log('http://127.0.0.1:' + port + '/trails'));`;

/** Trails acknowledged a second. */
async function load(url: string, count: number): Promise<number> {
  const bodies = [...syntheticTrails(count)];
  const agent = new Agent({ keepAlive: true });
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const send = async (): Promise<void> => {
    while (bodies.length > 0 && seconds() < MOST_SECONDS) {
      const sending = request(url, {
        method: 'POST',
        agent,
        signal: AbortSignal.timeout(1000 * MOST_SECONDS),
      });
      const [answer] = (await once(sending.end(bodies.pop()), 'response')) as [IncomingMessage];
      if (answer.resume().statusCode !== 204)
        throw new Error(`A trail was answered with ${answer.statusCode}.`);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, send)).finally(() => agent.destroy());
  return (count - bodies.length) / seconds();
}

async function rateOf(args: string[], database?: string): Promise<number> {
  const env = { ...process.env, DATABASE_URL: database };
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const url = /http:\S+/.exec(String(line))?.[0];
    if (!url) throw new Error('The server did not start.');
    await load(url, WARM_UP);
    return await load(url, TRAILS);
  } finally {
    server.kill();
  }
}

export async function benchCollector(folder: string): Promise<void> {
  const collect = ['dist/cli/main.js', 'collect', '--port', '0', '--rate', String(WARM_UP + TRAILS)];
  const postgres = process.env.WEIGHUP_TEST_DATABASE_URL;
  const bare = await rateOf(['--input-type=module', '-e', BARE_SERVER]);
  const rates = {
    'Hono, storing nothing': bare,
    SQLite: await rateOf(collect, join(folder, 'trails.db')),
    ...(postgres && { PostgreSQL: await rateOf(collect, postgres) }),
  };
  console.log(`\nThe collector on loopback, ${CONNECTIONS} connections`);
  console.table(
    Object.entries(rates).map(([server, rate]) => ({
      server,
      'trails a second': Math.round(rate),
      '× bare': +(rate / bare).toFixed(2),
    })),
  );
}
