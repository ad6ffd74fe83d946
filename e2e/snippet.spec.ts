import { expect } from '@playwright/test';
import { followYourShop } from '../src/packaging/manual.fixture';
import { choose, embed, heard } from './host-page';
import { test } from './static-host';

const SITE = 'https://shop.example/advisor';
const frameAt = (end = '/', id = 'first') =>
  `<iframe id="${id}" src="${SITE}${end}" name="weighup"></iframe>`;
const scriptAt = (end = '/embed.js', more = '') => `<script src="${SITE}${end}" ${more} async></script>`;
const [FRAME, SCRIPT] = [frameAt(), scriptAt()];

test.beforeEach(({ host }) => followYourShop(host.folder));

for (const [what, html] of Object.entries({
  'a line break between its lines': `${FRAME}<br />\n${SCRIPT}`,
  'a paragraph around each line': `<p>${FRAME}</p><p>&nbsp;</p><div><p>${SCRIPT}</p></div>`,
  'its lines the other way round': `${SCRIPT}<p>${FRAME}</p>`,
  'no closing slash, which the server does not add': `${frameAt('')}<br>${SCRIPT}`,
  'index.html and parameters': frameAt('/index.html?from=blog') + scriptAt('/embed.js?ver=6.4'),
})) {
  test(`the snippet survives ${what}`, async ({ page, host, otherHost }) => {
    const name = await choose(await embed(page, host, otherHost, html));
    await expect(page.locator('iframe')).toHaveCount(1);
    await expect.poll(() => heard(page, 'choose')).toMatchObject([{ from: 'first', detail: { name } }]);
    expect(await heard(page, 'start')).toHaveLength(1);
  });
}

test('a frame whose server adds the closing slash is loaded once', async ({ page, host, otherHost }) => {
  await page.route('**/site', (route) => route.fulfill({ status: 301, headers: { location: '/site/' } }));
  await page.clock.install();
  const frame = await embed(page, host, otherHost, frameAt('') + SCRIPT);
  await expect.poll(() => heard(page, 'start')).toHaveLength(1);
  await frame.locator('html').evaluate((html) => (html.id = 'loaded-first'));
  await page.clock.runFor(5000);
  await choose(frame);
  await expect(frame.locator('html')).toHaveId('loaded-first');
});

test('a frame that only lies under the same address is left alone', async ({ page, host, otherHost }) => {
  await choose(await embed(page, host, otherHost, frameAt('/favicon.svg') + SCRIPT));
  await expect(page.locator('#first')).not.toHaveClass('weighup');
});

const SECOND = frameAt('/', 'second');
for (const [what, html, heights] of [
  [
    'a script each',
    `<p>${FRAME}<br>${scriptAt(undefined, 'data-height="500px"')}</p><p>${SECOND}<br>${scriptAt(undefined, 'data-height="600px"')}</p>`,
    ['500px', '600px'],
  ],
  ['one script', FRAME + scriptAt(undefined, 'data-height="500px"') + SECOND, ['500px', '500px']],
] as const) {
  test(`two assistants with ${what} each tell of their own choices`, async ({ page, host, otherHost }) => {
    await embed(page, host, otherHost, html);
    await expect.poll(() => heard(page, 'start')).toHaveLength(2);
    for (const [at, id] of ['#first', '#second'].entries()) {
      await expect(page.locator(id)).toHaveCSS('height', heights[at]!);
      await choose(page.frameLocator(id));
    }
    await expect(page.locator('iframe')).toHaveCount(2);
    await expect.poll(() => heard(page, 'choose')).toMatchObject([{ from: 'first' }, { from: 'second' }]);
  });
}
