// A repository may hold a second build, whose library an earlier step installs and the first build then finds.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { isCMake, isCode } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { artifactStem, baseName, foldersAbove } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { isOutside } from '../cmake/graph/model.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { perhapsUsed } from './use-of-file.ts';

const BUILD_FILES = ['CMakeLists.txt', 'Makefile', 'Makefile.am', 'meson.build'];
const DECLARES =
  /\b(?:project|(?:add_|static_|shared_)?library)\s*\(\s*['"]?([\w.+-]+)|\blib([\w+-]+)\.(?:a|so|la)\b/gi;
const FINDS = /^(?:find_(?:package|library)|pkg_\w+)$/;

const keyOf = (name: string): string => name.toLowerCase().replace(/^(?:-l|lib)/, '');

/** The libraries that targets link and that the build does not make. */
const outsideLibraries = memoize((graph: BuildGraph): Set<string> => {
  const links = [...graph.targets.values()].flatMap((target) => target.links.map(({ name }) => name));
  const outside = links.filter((name) => isOutside(graph.find(name)));
  return new Set(outside.flatMap((name) => name.split('::').map((part) => keyOf(artifactStem(part)))));
});

/** The library or package that a build file of this folder makes, if our build does not read that file and uses the result. */
const productUsedFrom = memoizeByGraph(({ head, project, repository }: Build, folder: string): string | undefined => {
  const paths = BUILD_FILES.map((name) => `${folder}/${name}`);
  if (paths.some((path) => head.facts.entered.has(path))) return undefined;
  const names = [...repository.texts('head', paths).values()].flatMap((text) =>
    [...text.matchAll(DECLARES)].map(([, declared, file]) => declared ?? file ?? ''),
  );
  const isFound = (name: string): boolean =>
    project
      .files('head')
      .commandsMentioning(name)
      .some(
        (command) =>
          FINDS.test(command.name) &&
          head.facts.entered.has(command.file) &&
          command.tokens.some(({ text }) => keyOf(artifactStem(baseName(text))) === keyOf(name)),
      );
  return names.find(
    (name) => !head.find(name)?.sources.length && (outsideLibraries(head).has(keyOf(name)) || isFound(name)),
  );
});

export function reachThroughSeparateBuild(build: Build, file: ChangedFile): Reach | undefined {
  const unlisted = pathsOf(file).filter(
    (path) => (isCode(path) || isCMake(path)) && build.head.ownersOf(path).length === 0,
  );
  for (const folder of unlisted.flatMap(foldersAbove).filter(Boolean)) {
    const name = productUsedFrom(build, folder);
    if (name)
      return perhapsUsed(
        'unevaluated-build',
        file,
        say`which a separate build may put into ${name}. This build uses that.`,
      );
  }
  return undefined;
}
