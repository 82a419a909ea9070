// What a target may also be made from, where CI sets an option that its log does not show. This reads the words of the
// commands that did not run, without evaluating them.
import { posix } from 'node:path';
import { addTo, groupBy } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import { optionsAround } from '../changes/cmake-changes.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import type { Command } from '../cmake/language/parser.ts';
import { isUnknown, openEndingOf, UNKNOWN } from '../cmake/language/unknown.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';

const DECLARED_LIBRARY = /\badd_\w{0,40}library\s{0,9}\(\s{0,40}([\w:.+-]{1,200})/gi;

/** By the target that a command names first, or by its file where it only fills a variable. */
const skippedCommands = memoizeByGraph((build: Build): Map<string, Command[]> => {
  const { entered, executed } = build.head.facts;
  const skipped = [...entered]
    .flatMap((file) => build.project.files('head').scriptAt(file)?.commands ?? [])
    .filter((command) => !executed.has(command) && /^(?:set|list|target_\w+)$/.test(command.name))
    .filter((command) => optionsAround(build, command).length > 0);
  return groupBy(skipped, ({ name, tokens, file }) =>
    name.startsWith('target_') && !tokens[0]?.text.includes('$') ? (tokens[0]?.text ?? '') : file,
  );
});

/** The folders whose CMake code was not run, by the libraries that they declare. */
const skippedFolders = memoizeByGraph(({ project, head }: Build): Map<string, string[]> => {
  const files = project.files('head');
  const folders = new Map<string, string[]>();
  for (const path of files.scriptPaths.filter((each) => !head.facts.entered.has(each)))
    for (const [, name = ''] of files.textAt(path)?.matchAll(DECLARED_LIBRARY) ?? [])
      addTo(folders, name, folderOf(path));
  return folders;
});

/** `folders` hold libraries that it may link. */
type OptionalParts = { sources: string[]; targets: Target[]; folders: string[] };

export function optionalPartsOf(build: Build, target: Target): OptionalParts {
  const { head, project } = build;
  const words = [target.name, target.site.file]
    .flatMap((key) => skippedCommands(build).get(key) ?? [])
    .flatMap(({ tokens }) => tokens.slice(1));
  const texts = words.map(({ text }) => text);
  const paths = words.map(({ text, command }) => posix.join(folderOf(command.file), text.replace(/^\$\{\w+\}\//, '')));
  const linked = [...target.links, ...target.objectsOf].map(({ name }) => name);
  const fitting = linked.filter(isUnknown).flatMap((name) => targetsLike(head, name));
  const undeclared = [...target.links.map(({ name }) => name), ...texts].filter((name) => !head.find(name));
  return {
    sources: paths.filter((path) => project.snapshots.head.files.has(path)),
    targets: [...head.findAll(texts), ...fitting].filter(({ type }) => type !== 'executable'),
    folders: undeclared.flatMap((name) => skippedFolders(build).get(name) ?? []),
  };
}

/** The targets that a name may stand for, where it is not wholly known. */
function targetsLike(graph: BuildGraph, partlyKnown: string): Target[] {
  return graph.facts.choices.wordsOf(partlyKnown).flatMap((word) => {
    const [start = ''] = word.split(UNKNOWN, 1);
    const ending = openEndingOf(word);
    if (ending === undefined) return graph.find(word) ?? [];
    const fits = (each: string): boolean => each.startsWith(start) && each.endsWith(ending);
    const built = [...graph.targets.values()].filter(({ type }) => type !== 'custom');
    return built.filter(({ name, aliases }) => [name, ...aliases].some(fits));
  });
}
