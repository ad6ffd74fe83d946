import { defineConfig } from '@playwright/test';
import { LAUNCH } from './served';
import { addressOf, SAMPLE, SHOPS } from './shops';

// The servers are the real command line, so `npm run build` comes first.
export default defineConfig({
  globalSetup: './chromium.ts',
  outputDir: '../test-results',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: addressOf(SAMPLE),
    // Without a region, units are metric.
    locale: 'en',
    // Routes do not see what a service worker answers.
    serviceWorkers: 'block',
    viewport: { width: 1360, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: LAUNCH,
  },
  webServer: SHOPS.filter((shop) => shop.available).map((shop) => ({
    command: `node dist/cli/main.js ${shop.file ? `"${shop.file}"` : ''} --port ${shop.port}`,
    cwd: '..',
    url: addressOf(shop),
  })),
});
