// Each stated limit from both sides, through the built command and under a cap on its memory.
// The cases that take long or write large files run only in `npm run stress`.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, truncateSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { scratchFolder, sqliteDatabase, start, weighup } from '../collector/collector.fixture';
import { lighterThenChooses, many } from '../trails/trails.fixture';

const isStress = import.meta.env.MODE === 'stress';
const MILLION = 1_000_000;
const HEADER = 'Name,Price\n';
const SHOP = `${HEADER}Acer laptop,500\nDell laptop,900\n`;

function file(...parts) {
  const path = join(scratchFolder(), 'input');
  const handle = openSync(path, 'w');
  for (const part of parts) writeSync(handle, part);
  closeSync(handle);
  return path;
}

const capped = (megabytes, args, input?) =>
  weighup(args, { input, env: { NODE_OPTIONS: `--max-old-space-size=${megabytes}` } });

function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
}

function wide(columns, rows) {
  const header = `Name,Price${many(columns - 2, (at) => `,Spec ${at}`).join('')}\n`;
  const specs = ',1'.repeat(columns - 2);
  return file(header, many(rows, (row) => `Acer laptop ${row},500${specs}\n`).join(''));
}

const ENTRY = '<name>Acer laptop</name><price>500</price>';
const nested = (levels) =>
  file(`<item>${ENTRY}${'<a>'.repeat(levels - 1)}${'</a>'.repeat(levels - 1)}</item>`);

/** A workbook of one product, with more after it in its sheet, and a part of `unused` bytes. */
function workbook(more, unused = 0) {
  const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = `<row r="1">${cell('A1', 'Name')}${cell('B1', 'Price')}</row><row r="2">${cell('A2', 'Acer laptop')}${cell('B2', 500)}</row>`;
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const parts = {
    'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="S" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${type}" Target="worksheets/a.xml"/></Relationships>`,
    'xl/worksheets/a.xml': `<worksheet><sheetData>${rows}${more}</sheetData></worksheet>`,
  };
  const files = Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)]));
  return file(zipSync({ ...files, 'xl/media/a.bmp': new Uint8Array(unused) }, { level: 1 }));
}

function ofBytes(size) {
  const row = (at) => `Acer laptop ${at},500,${'x'.repeat(950)}\n`;
  const text = `Name,Price,Text\n${many(Math.floor(size / 1000), row).join('')}Dell laptop,900,`;
  return file(text, 'x'.repeat(size - text.length));
}

function ofZeros(size) {
  const path = file();
  truncateSync(path, size);
  return path;
}

const ofRows = (rows) =>
  file(HEADER, many(rows, (row) => `Acer laptop ${row},${500 + (row % 99)}\n`).join(''));
const ofObjects = (count) =>
  file('[{"name":"Acer laptop","price":500,"a":[', '[],'.repeat(count - 3), '1]}]');

/** A limit, the megabytes of heap that it may take, a file at the limit, and files past it. */
type Limit = [string, number, ...(() => string)[]];

const QUICK: Limit[] = [
  ['1,000 columns', 100, () => wide(1000, 3), () => wide(1001, 3), () => file(SHOP, ','.repeat(9 * MILLION))],
  ['1,000 levels of nesting', 100, () => nested(1000), () => nested(1001), () => nested(MILLION)],
  [
    '1,000,000 rows',
    100,
    () => workbook('<row r="1048576"></row>'),
    () => workbook('<row r="900000000"></row>'),
    () => workbook('<row r="1048576"><c r="A1048576"><v>1</v></c></row>'),
  ],
];

const HEAVY: Limit[] = [
  ['200 megabytes', 1000, () => ofBytes(200 * MILLION), () => ofBytes(200 * MILLION + 1)],
  [
    '1,000,000 rows',
    1000,
    () => ofRows(MILLION),
    () => ofRows(MILLION + 1),
    () => file(SHOP, 'a,b,c\n'.repeat(20 * MILLION)),
    () => file('{"name":"a","price":5}\n'.repeat(MILLION + 1)),
    () => file('<r>', '<item><name>a</name></item>'.repeat(3 * MILLION), '</r>'),
    () => file('[{"name":"a","variants":[', '{},'.repeat(MILLION), '{}]}]'),
  ],
  [
    '50,000,000 cells',
    500,
    () => wide(1000, 50_000),
    () => wide(1000, 50_001),
    () => file(`[{${many(999, (at) => `"k${at}":1`).join()}}`, ',{"k998":1}'.repeat(900_000), ']'),
  ],
  ['10,000,000 objects and lists', 1000, () => ofObjects(10 * MILLION), () => ofObjects(10 * MILLION + 1)],
  ['400 megabytes once unpacked', 100, () => workbook('', 399 * MILLION), () => workbook('', 400 * MILLION)],
];

describe('a catalog', () => {
  test.for(isStress ? HEAVY : QUICK)('is read up to %s, and no further', { timeout: 600_000 }, (limit) => {
    const [name, megabytes, atLimit, ...past] = limit;
    expect(capped(megabytes, ['inspect', atLimit()])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^input: [\d,]+ laptop/),
    });
    for (const make of past)
      expectRefusal(capped(megabytes, ['inspect', make()]), `more than ${name}, which`);
  });

  test('is read to the millionth character of a cell', () => {
    const path = file(SHOP, 'HP laptop ', 'ab 1 '.repeat(2 * MILLION), ',700\n');
    const { products } = JSON.parse(capped(200, ['inspect', path, '--json']).stdout);
    expect([products[2].name.length, products[2].values.price]).toEqual([MILLION - 1, 700]);
  });

  test.runIf(isStress)('takes no memory for its empty rows, and no more of a pipe than the limit', () => {
    expect(capped(200, ['inspect', file(SHOP, '\n'.repeat(50 * MILLION))]).status).toBe(0);
    const piped = 'cat "$1" | "$0" dist/cli/main.js inspect /dev/stdin';
    const args = ['-c', piped, process.execPath, ofZeros(5000 * MILLION)];
    expectRefusal(spawnSync('sh', args, { encoding: 'utf8' }), 'more than 200 megabytes');
  });
});

describe('settings', () => {
  const withSettings = (shop, folder = scratchFolder()) => {
    writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, shop }));
    const options = ['--settings', join(folder, 'settings.json'), '--out', join(folder, 'site')];
    return capped(100, ['build', file(SHOP), ...options]);
  };

  test('take texts of 80 characters', () => {
    expect(withSettings({ name: 'x'.repeat(80) }).status).toBe(0);
    expectRefusal(withSettings({ name: 'x'.repeat(81) }), 'shop.name is longer than 80 characters');
  });

  test('take a logo of 200 kB', () => {
    const logo = (size) => file('GIF8'.padEnd(size));
    expect(withSettings({ logo: logo(200_000) }).status).toBe(0);
    expectRefusal(withSettings({ logo: logo(200_001) }), 'larger than 200 kB');
  });
});

test.each([[[]], [['--settings']], [['--model']]])('a file of gigabytes is refused unread: %j', (option) => {
  const catalog = option.map(() => file(SHOP));
  expectRefusal(capped(100, ['advise', ...catalog, ...option, ofZeros(3000 * MILLION)]), '200 megabytes');
});

test('advise takes each line up to its limits, and goes on after one that is past them', () => {
  const keys = many(21, (at) => `spec${at}`);
  const rows = many(
    9,
    (row) => `Kettle ${row},${keys.map((_, at) => 10 + ((row * (at + 1)) % 11)).join()}\n`,
  );
  const catalog = file(`Name,${keys.join()}\n`, ...rows);
  const columns = Object.fromEntries(keys.map((key) => [key, { meaning: 'number' }]));
  const options = [catalog, '--settings', file(JSON.stringify({ version: 1, columns }))];
  const [{ id: product }] = JSON.parse(weighup(['inspect', ...options, '--json']).stdout).products;
  const each = (action) => (count) => JSON.stringify(many(count, (at) => action(keys[at])));
  const limits: [number, (count: number) => string, string][] = [
    [100_000, (length) => `[${' '.repeat(length - 2)}]`, 'characters'],
    [100, each(() => ({ do: 'drop', attribute: 'spec0' })), 'actions'],
    [20, each((attribute) => ({ do: 'need', attribute, min: 15 })), 'needs'],
    [10, each((attribute) => ({ do: 'critique', product, attribute, direction: 'higher' })), 'critiques'],
  ];
  const endless = 'x'.repeat((isStress ? 150 : 5) * MILLION);
  const lines = limits.flatMap(([most, line]) => [line(most + 1), line(most), '{"do":"reset"}']);
  const { stdout } = capped(100, ['advise', ...options], [endless, ...lines].join('\n'));
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).error),
  ).toEqual([
    'A line takes at most 100000 characters.',
    ...limits.flatMap(([most, , what]) => [
      expect.stringContaining(`at most ${most} ${what}`),
      undefined,
      undefined,
    ]),
  ]);
});

describe('a trail', () => {
  const ofSize = (number, size) =>
    `{${JSON.stringify(lighterThenChooses(number, 'k'))
      .slice(1)
      .padStart(size - 1)}`;
  const ofScreens = (number, count) =>
    JSON.stringify(
      lighterThenChooses(number, 'k', { screens: many(count, () => ({ shown: ['k'], step: [] })) }),
    );

  test('is mined up to 64 KiB and 100 screens, and a longer one loses no other', () => {
    const endless = 'x'.repeat((isStress ? 150 : 5) * MILLION);
    const lines = [endless, ofSize(1, 65_537), ofSize(2, 65_536), ofScreens(3, 101), ofScreens(4, 100)];
    const { stdout, stderr } = capped(100, ['trails', 'mine', file(lines.join('\n'))]);
    expect(JSON.parse(stdout).trails).toBe(2);
    expect(stderr).toContain('Skipped 3 bad records (line 1: a trail takes at most 65536 bytes).');
  });

  test('is collected up to 64 KiB, and 120 times a minute', async () => {
    const { post } = await start(['collect'], { database: await sqliteDatabase() });
    const statuses = [];
    for (const size of [...many(119, () => 65_536), 65_537, 500]) {
      const answer = await post(ofSize(1, size));
      await answer.text();
      statuses.push(answer.status);
    }
    expect(statuses).toEqual([...many(119, () => 204), 413, 429]);
  });
});
