import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** In a module's path, the folder of its package, and the package's name. */
const PACKAGE = /^(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))\//;
const LICENCE_SECTION = /^#+ licen[cs]e$.*/ims;

/** Some packages have their licence only at the end of the README, where Vite's `build.license` does not look. */
function licenceIn(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const licence = file ? read(file) : LICENCE_SECTION.exec(read('README.md'))?.[0];
  if (!licence) throw new Error(`${folder} is bundled, but has no licence to ship with it.`);
  return licence.trim();
}

/** Writes the licence of every package whose code is in the bundle. */
export function bundledLicences(): Plugin {
  return {
    name: 'bundled-licences',
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const folders = new Map<string, string>();
      for (const id of modules.sort()) {
        const [, folder, name] = PACKAGE.exec(id.replaceAll('\\', '/')) ?? [];
        if (folder && name && !id.startsWith('\0')) folders.set(name, folder);
      }
      const source = [...folders].map(([name, folder]) => `=== ${name} ===\n\n${licenceIn(folder)}\n`);
      this.emitFile({ type: 'asset', fileName: 'third-party-licences.txt', source: source.join('\n') });
    },
  };
}
