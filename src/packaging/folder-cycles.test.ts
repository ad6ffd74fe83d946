import { expect, test } from 'vitest';
import { wrongImports } from './folder-cycles';

const check = (imports: Record<string, string>) =>
  wrongImports(
    new Map(Object.entries(imports).map(([file, path]) => [file, `import { x } from '${path}';`])),
  );

test('folders that import one way pass', () => {
  expect(check({ 'src/a/x.ts': '../b/x', 'src/b/x.ts': './c/x', 'src/b/c/x.ts': './y' })).toEqual([]);
});

test('a ring of three folders is found, also through their subfolders', () => {
  expect(
    check({ 'src/a/x.ts': '../b/x', 'src/b/d/y.ts': '../../c/x', 'src/c/y.ts': '../a/e/y' }),
  ).toHaveLength(3);
});

test('a folder and its subfolder may not import each other', () => {
  expect(check({ 'src/a/x.ts': './b/x', 'src/a/b/y.ts': '../y' })).toEqual([
    'src/a/x.ts imports src/a/b, whose imports lead back to src/a.',
    'src/a/b/y.ts imports src/a, whose imports lead back to src/a/b.',
  ]);
});

test('a feature may not import another', () => {
  expect(check({ 'src/features/a/x.ts': '../b/x' })).toEqual([
    'src/features/a/x.ts imports another feature, src/features/b.',
  ]);
});
