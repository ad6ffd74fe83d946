import { readdirSync, readFileSync } from 'node:fs';
import { wrongImports } from './folder-cycles';

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.test|\.fixture)\.tsx?$/.test(file))
  .map((file) => `src/${file.replaceAll('\\', '/')}`);

for (const fault of wrongImports(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])))) {
  console.error(fault);
  process.exitCode = 1;
}
