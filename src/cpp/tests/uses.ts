// Collects what a test runs and reads from the words of its commands, and finds the targets that build those programs.
import { addTo, unique } from '../../model/collections.ts';
import type { KnownTest } from '../../model/known-test.ts';
import { memoize } from '../../model/memoize.ts';
import { artifactStem, baseName, folderOf, isLibraryFile } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Words } from '../../triage/tests/shell.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, Target, Test } from '../cmake/graph/model.ts';
import { isUnknown } from '../cmake/language/unknown.ts';
import { repositoryPath, SOURCE_ROOT } from '../cmake/project-files.ts';
import { writersOf } from '../inputs/generators.ts';
import { isTestHelper, startsNoTools } from '../llvm/conventions.ts';
import type { Build } from '../project/build.ts';

const SOURCE_PATH = new RegExp(String.raw`${SOURCE_ROOT}(?![\w.-])[^"'<>;:,|=\n]*`, 'g');
/** A glob, a variable, a generator expression or a value that only a real configure run knows. */
const OPEN_PART = /[*?[{$\ue000].*/s;

/** The paths in the repository that a word holds. One with an open part ends in that part's folder. */
export function pathsIn(word: string): string[] {
  return (word.match(SOURCE_PATH) ?? [])
    .flatMap((path) => (path.includes(' ') ? [path, path.slice(0, path.indexOf(' '))] : [path]))
    .flatMap((path) => repositoryPath(OPEN_PART.test(path) ? folderOf(path.replace(OPEN_PART, '')) : path) ?? []);
}

/** A test that CMake or lit declares. In its commands, a path in the repository starts with SOURCE_ROOT. */
export interface DeclaredTest extends KnownTest {
  /** Its entry in CMake, where CTest runs it. */
  entry?: Test;
  /** Evaluates the project's CMake code when it is first called. Undefined where the test's program was not found. */
  uses?(): Uses | undefined;
}

export class Uses {
  /** The programs and plugins that its commands name. */
  readonly targets = new Set<Target>();
  /** Those of them that may start further programs, or read files that only their sources name. */
  readonly toExamine = new Set<Target>();
  readonly files = new Set<string>();
  readonly folders = new Set<string>();
  /** The entries of CTest that run it. */
  entries: Test[] = [];
  /** Why these lists may not be complete. */
  gap: Prose | undefined;
  readonly #rules = new Set<BuildRule>();

  constructor(readonly build: Build) {}

  addTarget(target: Target, isExamined = true): void {
    this.targets.add(target);
    if (isExamined) this.toExamine.add(target);
  }

  addPath(path: string): void {
    (this.build.repository.isFolder(path) ? this.folders : this.files).add(path);
  }

  addCommand(words: Words): void {
    const command = withoutRunners(words);
    const [program] = command;
    const targets = program === undefined ? [] : programsNamed(this.build.head, program);
    for (const target of targets) this.addTarget(target, !startsNoTools(command) && !isTestHelper(target.name));
    for (const word of words) if (word !== program) this.addWord(word);
    if (program === undefined || (targets.length === 0 && isPlainTool(command))) return;
    const { files, symlinks } = this.build.repository.snapshots.head;
    const scripts = pathsIn(program).filter((path) => files.has(path) || symlinks.has(path));
    for (const script of scripts) this.files.add(script);
    if (scripts.length > 0 || (targets.length === 0 && !isTestHelper(programName(program))))
      this.gap ??= isUnknown(program)
        ? say`The test runs a program that CMake finds on the machine, and we cannot tell what that program reads.`
        : say`The test runs ${baseName(program)}, and we cannot tell what that reads or starts.`;
  }

  /** An argument or a value may name a file, a folder, a program or something that the build writes. */
  addWord(word: string): void {
    for (const path of pathsIn(word)) this.addPath(path);
    for (const part of new Set([word, ...word.split(/[\s=,;:@"']+/)])) {
      if (part === '' || this.build.repository.snapshots.head.files.has(repositoryPath(part) ?? '')) continue;
      for (const target of programsNamed(this.build.head, part)) this.addTarget(target, !isTestHelper(target.name));
      if (!part.startsWith('-')) this.addGenerated(baseName(part));
    }
  }

  /** A command that runs in a folder of the repository can name files outside that folder. */
  addRelativePaths(folder: string, words: Words): void {
    for (const word of words.flatMap((each) => each.split('=')))
      if (word.startsWith('..')) this.addWord(`${SOURCE_ROOT}/${folder}/${word}`);
  }

  /** Whatever writes a file of this name into the build folder. */
  addGenerated(name: string): void {
    const { rules, files } = writersOf(this.build.head, name);
    for (const { source } of files) if (source !== undefined) this.addPath(source);
    for (const rule of rules) this.addRule(rule);
  }

  /** TableGen writes code, which reach follows by itself. */
  addRule(rule: BuildRule): void {
    if (rule.isTableGen || this.#rules.has(rule)) return;
    this.#rules.add(rule);
    for (const word of [...rule.inputs, ...rule.words]) this.addWord(word);
  }
}

/** Programs of the system that read only the files that their arguments name, and start no other program. */
const PLAIN_TOOLS = new Set(
  `: [ awk base64 basename cat cd chmod cmp cp cut diff dirname echo egrep export false fgrep grep gzip head hexdump ln ls
   md5sum mkdir mv od printf pwd readlink realpath rm rmdir sed set sha256sum sleep sort stat tail tar tee test touch tr
   true ulimit umask uniq unset wc xxd`.split(/\s+/),
);
/** These run the command that follows their own options. */
const RUNNERS = new Set(['!', 'env', 'not', 'timeout', 'nice', 'valgrind']);
const PLAIN_CMAKE_TOOL =
  /^(?:cat|compare_files|copy\w*|echo|false|make_directory|remove\w*|rename|rm|sleep|touch|true)$/;

export const programName = (word: string): string => baseName(word).replace(/\.exe$/i, '');

/** The command from its real program onward. */
export function withoutRunners(words: Words): Words {
  const isEnv = (at: number): boolean => words[at + 1] === '-E' && words[at + 2] === 'env';
  let at = 0;
  for (let word = words[0]; word !== undefined; word = words[at]) {
    if (isEnv(at)) at += 3;
    else if (word === '-u') at += 2;
    else if (RUNNERS.has(programName(word)) || /^(?:-|\w+=|[\d.]+[smh]?$)/.test(word)) at++;
    else break;
  }
  return words.slice(at);
}

const isPlainTool = ([program = '', option, tool = '']: Words): boolean =>
  PLAIN_TOOLS.has(programName(program)) ||
  ((isUnknown(program) || /cmake/i.test(baseName(program))) && option === '-E' && PLAIN_CMAKE_TOOL.test(tool));

export const isLoadable = ({ type }: Target): boolean => type === 'module' || type === 'shared';
const isRunnable = (target: Target): boolean => target.type === 'executable' || isLoadable(target);

/** Every name that a program or plugin has in the build folder, with those of its links and copies. */
const indexOf = memoize((graph: BuildGraph): Map<string, Target[]> => {
  const index = new Map<string, Target[]>();
  for (const target of [...graph.targets.values()].filter(isRunnable))
    for (const name of unique([target.name, target.outputName, ...target.aliases])) addTo(index, name, target);
  for (const { target: name = '', words, inputs } of graph.facts.rules) {
    const owner = graph.targets.get(name);
    const runnables = inputs.flatMap((input) => graph.find(input) ?? []).filter(isRunnable);
    const copies = words.flatMap((word, at) => (/^(?:create_symlink|copy)$/.test(word) ? (words[at + 2] ?? []) : []));
    if (owner && isRunnable(owner)) for (const copy of copies) addTo(index, programName(copy), owner);
    else if (owner && inputs.some((input) => input.startsWith('/') && programName(input) === name))
      for (const runnable of runnables) addTo(index, name, runnable);
  }
  return index;
});

/** The programs and plugins that a word may name. */
export function programsNamed(graph: BuildGraph, word: string): Target[] {
  const expressions = [...word.matchAll(/\$<TARGET_\w{1,30}:([\w.+:-]{1,200})/g)].map((match) => match[1] ?? '');
  const stem = artifactStem(word);
  const stems = isLibraryFile(word) ? [stem, `lib${stem}`] : [stem];
  const names = [...expressions, programName(word), ...stems, word.replace(/^-l/, '')];
  return unique(names.flatMap((name) => indexOf(graph).get(name) ?? []));
}

export const executablesNamed = (graph: BuildGraph, words: string[]): Target[] =>
  unique(words.flatMap((word) => programsNamed(graph, word))).filter(({ type }) => type === 'executable');
