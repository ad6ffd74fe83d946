// Imports run one way between folders, at every depth. oxlint finds cycles between files only.
import { dirname, join } from 'node:path/posix';

const RELATIVE_IMPORT = /(?:\bfrom |\bimport\(\s*|^import )'(\.[^']*)'/gm;

/** For each folder, the folders that it imports, each with one file that does so. */
type Imports = Map<string, Map<string, string>>;

/** The two folders where the paths part. A folder's own files count apart from its subfolders. */
function parting(from: string, to: string): [string, string] {
  const [ours, theirs] = [from.split('/'), to.split('/')];
  let shared = 0;
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++;
  return [ours.slice(0, shared + 1).join('/'), theirs.slice(0, shared + 1).join('/')];
}

function importsOf(sources: ReadonlyMap<string, string>): Imports {
  const imports: Imports = new Map();
  for (const [file, text] of sources) {
    for (const [, path] of text.matchAll(RELATIVE_IMPORT)) {
      const [from, to] = parting(dirname(file), dirname(join(dirname(file), path!)));
      if (from !== to) imports.set(from, (imports.get(from) ?? new Map<string, string>()).set(to, file));
    }
  }
  return imports;
}

const isFeature = (folder: string): boolean => dirname(folder) === 'src/features';

/** Given each source file's text by its path, one sentence for each import that runs the wrong way. */
export function wrongImports(sources: ReadonlyMap<string, string>): string[] {
  const imports = importsOf(sources);
  function leadsTo(start: string, goal: string): boolean {
    const reached = new Set([start]);
    for (const folder of reached) for (const next of imports.get(folder)?.keys() ?? []) reached.add(next);
    return reached.has(goal);
  }
  return [...imports].flatMap(([from, targets]) =>
    [...targets].flatMap(([to, file]) => {
      if (isFeature(from) && isFeature(to)) return `${file} imports another feature, ${to}.`;
      return leadsTo(to, from) ? `${file} imports ${to}, whose imports lead back to ${from}.` : [];
    }),
  );
}
