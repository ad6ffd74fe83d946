import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** Every character up to the mathematical signs, which is all that the Latin font has. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/** The weights and features that the page uses. The copyright and licence notices stay. */
const KEPT = {
  variationAxes: { wght: { min: 400, max: 700 } },
  keepFeatures: ['kern', 'tnum'],
  preserveNameIds: [0, 13, 14],
};

/** Cuts the font to half its size, since it competes with the first screen's script for bandwidth. */
export function fontSubset(): Plugin {
  return {
    name: 'font-subset',
    async generateBundle(_, bundle) {
      const licence = await readFile(new URL(import.meta.resolve('@fontsource-variable/inter/LICENSE')));
      this.emitFile({ type: 'asset', fileName: 'assets/inter-licence.txt', source: licence });
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, KEPT);
      }
    },
  };
}
