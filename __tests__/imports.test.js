import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, it } from 'vitest';

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => posix.join(posix.dirname(file), fileName));

/** What is left after taking away, again and again, all that imports nothing which is left. */
function inCircles(edges) {
  const importers = new Set(edges.map(([from]) => from));
  const kept = edges.filter(([from, to]) => from !== to && importers.has(to));
  return kept.length === edges.length ? kept : inCircles(kept);
}

const edges = globSync('src/cpp/{cmake,llvm}/**/*.ts').flatMap((file) => importsOf(file).map((to) => [file, to]));

it('no files of the CMake evaluator import each other in a circle, even for types', () => {
  expect(edges.length).toBeGreaterThan(100);
  expect(inCircles(edges)).toEqual([]);
});

it('nor do its folders', () => {
  const partOf = (file) => file.split('/').slice(0, 4).join('/');
  expect(inCircles(edges.map((edge) => edge.map(partOf)))).toEqual([]);
});
