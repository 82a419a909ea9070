import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, it } from 'vitest';

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName));

/** An import as the nearest folder that holds both files sees it: from one of its files or subfolders to another. */
function betweenSiblings(paths) {
  const [from, to] = paths.map((path) => path.split('/'));
  const depth = from.findIndex((name, at) => name !== to[at]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join('/'));
}

/** What is left after taking away, again and again, all that imports nothing or that nothing imports. */
function inCircles(edges) {
  const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const kept = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  return kept.length === edges.length ? kept : inCircles(kept);
}

const circlesIn = (imports) => [...new Set(inCircles(imports.map(betweenSiblings)).map((edge) => edge.join(' -> ')))];

it('finds a circle of folders whose files form none', () => {
  const imports = [
    ['src/main.ts', 'src/a/one.ts'],
    ['src/a/one.ts', 'src/b/two.ts'],
    ['src/b/three.ts', 'src/a/four.ts'],
  ];
  expect(circlesIn(imports)).toEqual(['src/a -> src/b', 'src/b -> src/a']);
});

it('no files or folders of src/ import each other in a circle, even for types', () => {
  const imports = globSync('src/**/*.ts').flatMap((file) => importsOf(file).map((to) => [file, to]));
  expect(imports.length).toBeGreaterThan(1000);
  expect(circlesIn(imports)).toEqual([]);
});
