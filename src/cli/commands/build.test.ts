import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../collector/collector.fixture';
import { MAIN } from '../../packaging/manual.fixture';

const CATALOG = `Name,Price,Heftiness,Cost price,Backroom grade,Aisleway,Availability,Image
Steel kettle,$30,1.1 kg,$17.77,Gold,Zone Qx,in stock,https://photos.example/a.jpg
Glass kettle,$45,1.4 kg,$28.88,Silver,Zone Qy,in stock,https://a;script-src.example/b.jpg
Travel kettle,$20,0.6 kg,$11.11,Gold,Zone Qx,in stock,
Withdrawn kettle,$25,0.9 kg,$12.22,Gold,Zone Qy,out of stock,
`;
const columns = {
  Heftiness: { meaning: 'number', label: 'Weight' },
  'Backroom grade': { meaning: 'category', label: 'Finish' },
  Aisleway: { show: false },
};

function shopFolder(corrections = columns) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'confidential-export.csv'), CATALOG);
  const build = (shop = {}, ...more) => {
    writeFileSync(join(cwd, 'settings.json'), JSON.stringify({ version: 1, columns: corrections, shop }));
    const args = [
      'build',
      'confidential-export.csv',
      '--settings',
      'settings.json',
      '--out',
      'site',
      ...more,
    ];
    return spawnSync(process.execPath, [MAIN, ...args], { cwd, encoding: 'utf8' });
  };
  return { cwd, build, read: (path) => readFileSync(join(cwd, 'site', path), 'utf8') };
}

test('a site holds what shoppers see, and nothing else of the file or its settings', () => {
  const { cwd, build, read } = shopFolder();
  expect(build().stderr).toContain('Skipped rows: 1.');
  const names = readdirSync(join(cwd, 'site')).filter((name) => name !== 'assets');
  const published = names.map((name) => name + read(name)).join();
  expect(published).toMatch(/Steel kettle.*Finish/);
  expect(published).not.toMatch(
    /heftiness|cost price|17\.77|backroom|aisleway|zone q|withdrawn|confidential|\.csv/i,
  );
});

test('a slip in hiding a column stops the build', () => {
  const { cwd, build } = shopFolder({ ...columns, Imgae: { show: false } });
  expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining('Hide "Image"') });
  expect(existsSync(join(cwd, 'site'))).toBe(false);
});

test('its policy names only the hosts of photos and the collector', () => {
  const { build, read } = shopFolder();
  build({}, '--collector', 'https://trails.example/shop/');
  expect(read('index.html')).toContain(
    "img-src 'self' data: https://photos.example; connect-src 'self' https://trails.example;",
  );
  expect(JSON.parse(read('shop.json')).collector).toBe('https://trails.example/shop/trails');
});

test('the shop’s name is only text, and reaches the offline copy', () => {
  const { build, read } = shopFolder();
  build({ name: '</title>"$& Sons' });
  expect(read('index.html')).toContain('<title>&lt;/title&gt;&quot;$&amp; Sons</title>');
  expect(read('sw.js')).toContain(createHash('md5').update(read('index.html')).digest('hex'));
});

test.each([
  [{ logo: 'gone.png' }, [], 'Cannot open'],
  [{ logo: 'confidential-export.csv' }, [], 'is not a PNG'],
  [{ accent: 'red;}' }, [], 'shop.accent must be a colour'],
  [{}, ['--collector', 'trails.example'], '--collector takes'],
  [{}, ['--model', 'settings.json'], 'is not a model'],
  [{}, ['--out', '.'], 'did not write'],
  [{}, ['--out', 'settings.json'], 'Cannot write'],
])('with %j and %j it fails in one sentence and writes nothing', (shop, args, cause) => {
  const { cwd, build } = shopFolder();
  const { status, stderr } = build(shop, ...args);
  expect(status).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(existsSync(join(cwd, 'site'))).toBe(false);
});
