import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { print } from '../system/output';
import { simulate } from './simulate';

vi.mock('../system/output', async (original) => ({ ...(await original<object>()), print: vi.fn() }));

const sample = resolve(import.meta.dirname, '../../../public/sample-laptops.csv');
const quick = { shoppers: '3', seed: '1', kinds: 'target', methods: 'default,unit' };

test('a run prints its JSON, saves the same, and draws a chart', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'weighup-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [out, chart] = [join(folder, 'steps.json'), join(folder, 'steps.svg')];
  await simulate(sample, { ...quick, grow: '1000', json: true, out, chart });

  const json = await readFile(out, 'utf8');
  expect(print).toHaveBeenLastCalledWith(json);
  expect(JSON.parse(json)).toMatchObject({
    shoppers: 'simulated',
    products: 1000,
    sections: [{ kind: 'all' }, { kind: 'target' }],
  });
  expect(await readFile(chart, 'utf8')).toMatch(/^<svg .*synthetic/s);
});

test.each([
  [{ shoppers: '0' }, '--shoppers takes a whole number from 1 to 10000, not "0".'],
  [{ seed: 'x' }, '--seed takes a whole number'],
  [
    { kinds: 'target,picky' },
    '--kinds takes any of target, utility, elimination, conflicted, erratic, not "picky".',
  ],
  [{ methods: '' }, '--methods takes any of'],
  [{ grow: '5' }, '--grow takes a whole number'],
  [{ out: join(tmpdir(), 'weighup-absent', 'steps.json') }, 'there is no such folder'],
  [{ chart: tmpdir() }, 'it is a folder'],
])('%j is refused in one sentence', async (options, message) => {
  await expect(simulate(sample, { ...quick, ...options })).rejects.toThrow(message);
});

test('its output never takes the place of its catalog', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'weighup-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const shop = join(folder, 'shop.csv');
  await copyFile(sample, shop);
  await expect(simulate(shop, { ...quick, out: shop })).rejects.toThrow('would overwrite');
});
