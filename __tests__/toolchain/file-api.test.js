import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { ProjectFiles } from '../../src/cpp/cmake/project-files.ts';
import { evaluate } from '../../src/cpp/project/project.ts';
import { treeOf } from '../support/core.js';
import { MILL } from '../support/mill.js';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { configure } from '../support/toolchain.js';
import { VARIED_TARGETS } from '../support/varied-targets.js';

const TYPES = {
  EXECUTABLE: 'executable',
  STATIC_LIBRARY: 'static',
  SHARED_LIBRARY: 'shared',
  OBJECT_LIBRARY: 'object',
  UTILITY: 'custom',
};
const isLinked = (type) => type === 'executable' || type === 'shared';
const sorted = (names) => [...new Set(names)].sort();

function askCMake(files, options) {
  const folder = writeFiles(temporaryFolder(), { '.cmake/api/v1/query/codemodel-v2': '' });
  const { passed, log } = configure(writeFiles(temporaryFolder(), files), folder, [
    '-G',
    'Ninja',
    ...Object.entries(options).map(([name, value]) => `-D${name}=${value}`),
  ]);
  expect(passed, log).toBe(true);
  const replies = path.join(folder, '.cmake/api/v1/reply');
  const targets = fs
    .readdirSync(replies)
    .filter((name) => name.startsWith('target-'))
    .map((name) => JSON.parse(fs.readFileSync(path.join(replies, name))));
  const ownerOf = (fragment) => targets.find(({ artifacts }) => artifacts?.[0].path === fragment)?.name ?? [];
  return Object.fromEntries(
    targets.map(({ name, type, sources, link }) => [
      name,
      {
        type: TYPES[type],
        sources: sorted(sources.map((source) => source.path).filter((file) => file.endsWith('.cpp'))),
        links: isLinked(TYPES[type])
          ? sorted((link.commandFragments ?? []).flatMap(({ fragment }) => ownerOf(fragment)))
          : [],
      },
    ]),
  );
}

function askEvaluator(files, options) {
  const graph = evaluate(new ProjectFiles(treeOf(files)), { sourceDir: '', platform: 'linux', options });
  return Object.fromEntries(
    [...graph.targets.values()]
      .filter(({ type }) => type !== 'interface')
      .map((target) => {
        const routes = isLinked(target.type) ? [...graph.closureOf(target).values()] : [];
        const links = routes
          .filter((route) => ['static', 'shared'].includes(route.target?.type))
          .map((route) => route.name + (route.possible ? '?' : ''));
        return [
          target.name,
          { type: target.type, sources: sorted(target.sources.map((source) => source.path)), links: sorted(links) },
        ];
      }),
  );
}

it.each([
  ['the mill', {}, MILL],
  ['the mill', { BUILD_SHARED_LIBS: 'ON' }, MILL],
  ['varied targets', {}, VARIED_TARGETS],
  ['varied targets', { WITH_G: 'ON' }, VARIED_TARGETS],
  ['varied targets', { BUILD_SHARED_LIBS: 'ON' }, VARIED_TARGETS],
])("the graph of %s with %j is CMake's own", (_, options, files) => {
  expect(askEvaluator(files, options)).toEqual(askCMake(files, options));
});
