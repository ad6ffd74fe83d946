import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../collector/collector.fixture';
import { MAIN } from '../../packaging/manual.fixture';

const kettles = (size: number, price = (row: number) => `$${30 + row}`): string =>
  ['Name,Price,Weight,Klant']
    .concat(Array.from({ length: size }, (_, row) => `Kettle K${row},${price(row)},1.${row} kg,Q${row % 2}x`))
    .join('\n');

function shopFolder() {
  const cwd = scratchFolder();
  const run = (...args: string[]) => spawnSync(process.execPath, [MAIN, ...args], { cwd, encoding: 'utf8' });
  const runOn = (text: string, settings: object, command: string, ...args: string[]) => {
    writeFileSync(join(cwd, 'shop.csv'), text);
    writeFileSync(join(cwd, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
    return run(command, 'shop.csv', '--settings', 'settings.json', ...args);
  };
  const build = (text: string, settings = {}, ...more: string[]) =>
    runOn(text, settings, 'build', '--out', 'site', ...more);
  const path = join(cwd, 'site', 'catalog.json');
  return { run, runOn, build, site: () => existsSync(path) && readFileSync(path, 'utf8') };
}

/** The settings that the last of the printed lines make. */
const lastSetting = (printed: string): object => ({
  columns: JSON.parse(`{${printed.match(/"[^"]+":\{.*\}$/gm)!.at(-1)}}`) as object,
});

test('build names what it holds back, with a setting that shows it', () => {
  const { build, site } = shopFolder();
  const { stderr } = build(kettles(9));
  expect(site()).not.toContain('Q1x');
  expect(build(kettles(9), lastSetting(stderr)).status).toBe(0);
  expect(site()).toContain('Q1x');
  expect(build(kettles(9), { columns: { Weight: { show: false } } }).status).toBe(0);
});

test('a broken feed leaves the site as it is, unless it is forced', () => {
  const { run, build, site } = shopFolder();
  build(kettles(9));
  const good = site();
  for (const refused of [build(kettles(3)), build(kettles(9, () => '')), run('build', '--out', 'site')])
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(site()).toBe(good);
  expect(build(kettles(3), {}, '--force').status).toBe(0);
  expect(site()).not.toContain('K8');
});

test('a shop’s site may replace the sample, but not without its prices', () => {
  const { run, build } = shopFolder();
  run('build', '--out', 'site');
  expect(build(kettles(9, () => '')).stderr).toContain('No product has a price');
  expect(build(kettles(9)).status).toBe(0);
});

test('an open question stops even a forced build, until its printed answer is set', () => {
  const { runOn, build, site } = shopFolder();
  const tents = 'Kunde,Zelt,Price\nZed Quill,Hubba Two,450\nAnn Roe,Ridge Solo,300\nBo Lind,Dome Four,520';
  const { status, stderr } = build(tents, {}, '--force');
  expect([status, site()]).toEqual([1, false]);
  expect(runOn(tents, {}, 'inspect').stdout).toContain('"Kunde" or "Zelt"');
  expect(JSON.parse(runOn(tents, {}, 'inspect', '--json').stdout).questions).toHaveLength(1);
  expect(runOn(tents, {}, 'advise').stderr).toContain('"Kunde" or "Zelt"');
  expect(build(tents, lastSetting(stderr)).status).toBe(0);
  expect(site()).toContain('Hubba Two');
});

test('SKUs are printed on request, and a site that needs them is refused without', () => {
  const { runOn, build } = shopFolder();
  const listed = 'SKU,Name,Price\nKT-1,Steel kettle,30\nKT-2,Glass kettle,45';
  expect(runOn(listed, {}, 'inspect', '--json').stdout).not.toContain('"sku":"KT-1"');
  expect(runOn(listed, {}, 'inspect', '--json', '--skus').stdout).toContain('"sku":"KT-1"');
  expect(runOn(listed, {}, 'inspect', '--skus').stdout).toContain('KT-2  Glass kettle');
  expect(build(kettles(4), { shop: { cart: 'https://shop.example/add/{sku}' } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The cart address needs SKUs'),
  });
});
