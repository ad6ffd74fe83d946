import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { BuildEnvironmentOptions } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { compiledSample } from './src/packaging/compiled-sample.ts';
import { declarations } from './src/packaging/declarations.ts';
import { headStart } from './src/packaging/preload.ts';
import { leanFont } from './src/packaging/font-subset.ts';

/** Keeps the page's own files for use offline. The page keeps the catalog, so that it can say how old that is. */
const offline = (): ReturnType<typeof VitePWA> =>
  VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['index.html', 'favicon.svg', 'assets/*'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Online, the page always comes from the network, so a new release shows at once.
      directoryIndex: null,
      navigateFallback: null,
      runtimeCaching: [
        {
          urlPattern: ({ request }) => request.mode === 'navigate',
          handler: 'NetworkOnly',
          options: { precacheFallback: { fallbackURL: 'index.html' } },
        },
      ],
    },
  });

/** The command and the library. Their dependencies stay imports. */
const script = (outDir: string): BuildEnvironmentOptions => ({ outDir, assetsDir: '', copyPublicDir: false });

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'library') return { plugins: [declarations()], build: script('dist/library') };
  if (isSsrBuild) return { build: script('dist/cli') };
  return {
    base: './',
    plugins: [react(), tailwindcss(), compiledSample(), headStart(), leanFont(), offline()],
    worker: { format: 'es' },
    build: { outDir: 'dist/page', modulePreload: { polyfill: false } },
    test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
  };
});
