import { type HtmlTagDescriptor, type Plugin, type Rolldown, runnerImport } from 'vite';
import type * as Shell from '../app/shell';

const APP = 'src/app/main.tsx';

/** The entry imports the app on demand, which alone would start its download a round trip late. */
function preloadsOf(bundle: Rolldown.OutputBundle, entry: Rolldown.OutputChunk): HtmlTagDescriptor[] {
  const app = Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(APP)))!;
  return [app.fileName, ...app.imports]
    .filter((name) => name !== entry.fileName && !entry.imports.includes(name))
    .map((name) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${name}` },
      injectTo: 'head',
    }));
}

/** Gives the built HTML something to show at once, and has it ask for all of the first screen's script. */
export function preload(): Plugin {
  return {
    name: 'preload',
    apply: 'build',
    async transformIndexHtml(html, { bundle, chunk }) {
      const { module } = await runnerImport<typeof Shell>('./src/app/shell.tsx', {
        oxc: { jsx: { development: false } },
      });
      return {
        html: html.replace('<div id="root">', (root) => root + module.SHELL),
        tags: preloadsOf(bundle!, chunk!),
      };
    },
  };
}
