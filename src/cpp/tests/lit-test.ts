// A failing lit test: its file, its script and what that names, or as much of that as the hunks alone show.
import type { ChangedFile } from '../../model/change.ts';
import { groupBy, once, unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { NOTHING_KNOWN, type TestPlace } from '../../model/known-test.ts';
import { flattened, parseLitName } from '../../model/lit-names.ts';
import { memoize } from '../../model/memoize.ts';
import { holds, litCases } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { baseName, endsWithPath, folderOf, tailsOf, withSlashes } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { RepositoryFiles } from '../../triage/facts/repository.ts';
import { textOfHunk } from '../../triage/tests/known-test.ts';
import { loggedPaths } from '../../triage/tests/local-paths.ts';
import { commandsIn } from '../../triage/tests/shell.ts';
import { SOURCE_ROOT } from '../cmake/project-files.ts';
import { programsAskedForFeatures } from '../llvm/conventions.ts';
import { type Build, buildFor } from '../project/build.ts';
import type { Project } from '../project/project.ts';
import { litDirectives } from './lit-edits.ts';
import { type RunLine, runLinesOf, substituted } from './lit-script.ts';
import { LIT_CONFIGS, litSuitesOf } from './lit-suites.ts';
import { type DeclaredTest, pathsIn, programsNamed, Uses } from './uses.ts';

const DEPENDS_ON_FEATURES = /\b(?:REQUIRES|UNSUPPORTED|XFAIL):|%if /;

/** The test's file. Where two suites have one name, the log's paths decide. */
export function litFileOf(repository: RepositoryFiles, failure: Failure): string | undefined {
  const files = litSuitesOf(repository).filesNamed(failure.target ?? '');
  const logged = files.length > 1 ? loggedPaths(failure) : [];
  const named = files.filter((file) => logged.some((path) => endsWithPath(path, file)));
  return files.length === 1 ? files[0] : named.sort((a, b) => b.length - a.length)[0];
}

export function litTest(project: Project, failure: Failure, detail: TestDetail, file: string): DeclaredTest {
  const { repository } = project.facts;
  const suites = litSuitesOf(repository);
  const lines = repository.lines(file);
  const runLines = runLinesOf(lines);
  const configs = suites.configsFor(file);
  const logged = loggedCommands(failure, detail, file);
  const shown = runLines.map((run) => logged.some((command) => isExpansionOf(command, run)));
  const substitutions = suites.substitutionsOf(configs);
  const scripts = runLines.map(({ text }) => substituted(text, file, substitutions));
  const explained = new Set(scripts.flatMap((script, at) => (shown[at] ? script.unknown : [])));
  const unknown = scripts.flatMap((script) => script.unknown).find((name) => !explained.has(name));
  // Where the log has a line, it shows what the configs only let us guess.
  const texts = [...scripts.filter((script) => script.unknown.length === 0).map((script) => script.text), ...logged];
  const parsed = texts.map(commandsIn);
  const commands = parsed.flatMap((each) => each ?? []);
  const ran = logged.length > 0 ? logged : scripts.map((script) => script.text);
  const inputs = unique(ran.flatMap((text) => (commandsIn(text) ?? []).flat().flatMap(pathsIn)));
  const gap =
    (unknown &&
      say`The test uses ${unknown}, and neither the log nor lit's configuration shows what that stands for.`) ||
    (runLines.length === 0 && say`The test has no RUN line, so we cannot tell what it runs.`) ||
    (parsed.includes(undefined) && say`The test has a command that we could not follow.`) ||
    undefined;

  const failed = failingLines(failure, file);
  const cases = litCases(lines);
  const test: DeclaredTest = {
    places: (failed.length > 0 ? failed : [crashedIn(failure, lines)]).map((line) => ({
      file,
      line: failed.length > 0 ? line : undefined,
      lines: cases.length === 1 ? cases[0] : cases.find((each) => holds(each, line ?? 0)),
    })),
    directives: litDirectives(runLines, detail),
    isDeclared: true,
    commands,
    inputs: inputs.filter((path) => path !== file && !repository.isFolder(path)),
    configs,
    runBy(build) {
      // A suite that CMake configures is found through the build folder, which only LLVM's own lit knows by itself.
      if (repository.snapshots.head.files.has('llvm/CMakeLists.txt')) return [`${build}/bin/llvm-lit`, '-v', file];
      return ['lit', '-v', configs.some((config) => config.endsWith('.in')) ? `${build}/${file}` : file];
    },
    uses: once(() => usesOf(buildFor(project, failure), test, file, gap)),
  };
  return test;
}

/** The log's commands, with the checkout's path replaced. Without that path they cannot be matched to the repository. */
function loggedCommands(failure: Failure, { commands = [] }: TestDetail, file: string): string[] {
  const logged = loggedPaths(failure).find((path) => path.endsWith(`/${file}`));
  const root = logged?.slice(0, -file.length - 1);
  if (!root) return [];
  const isWindows = /^[A-Za-z]:/.test(root);
  return commands
    .filter((command) => !command.endsWith('…'))
    .map((command) => (isWindows ? command.replace(/\\+(?=[\w.])/g, '/') : command))
    .map((command) => command.replaceAll(`${root}/`, `${SOURCE_ROOT}/`));
}

function isExpansionOf(command: string, { text }: RunLine): boolean {
  let at = 0;
  for (const word of text.split(/\s+/).filter((each) => !each.includes('%'))) {
    at = command.indexOf(word, at);
    if (at < 0) return false;
    at += word.length;
  }
  return text.split('|').length === command.split('|').length;
}

/** After a crash, LLVM's tools name the function that they were working on. */
function crashedIn({ excerpt }: Failure, lines: string[]): number | undefined {
  const name = /Running pass .{1,300} on function ['"]@?([\w.$]{1,200})['"]/.exec(excerpt.join('\n'))?.[1];
  return (name && lines.findIndex((line) => line.startsWith('define') && line.includes(`@${name}(`)) + 1) || undefined;
}

function usesOf(build: Build, test: DeclaredTest, file: string, gap: Prose | undefined): Uses {
  const { repository, project } = build;
  const uses = new Uses(build);
  uses.gap = gap;
  for (const path of [file, ...test.configs]) uses.files.add(path);
  for (const command of test.commands) uses.addCommand(command);
  const text = repository.text('head', file) ?? '';
  if (DEPENDS_ON_FEATURES.test(text)) {
    const names = test.configs.flatMap((config) => programsAskedForFeatures(repository.text('head', config) ?? ''));
    for (const target of names.flatMap((name) => programsNamed(build.head, name))) uses.addTarget(target, false);
  }
  // The test may itself be a source, which a compiler reads with all that it includes.
  repository.texts('head', test.inputs);
  const compiled = [file, ...test.inputs].filter((path) => /include|import/.test(repository.text('head', path) ?? ''));
  for (const path of project.includes.reach(compiled).keys()) uses.files.add(path);
  // An input may name the files beside it.
  for (const input of test.inputs) if (/(?:^|\/)Inputs\//.test(input)) uses.folders.add(folderOf(input));
  for (const folder of [...uses.folders]) uses.addRelativePaths(folder, test.commands.flat());
  return uses;
}

/** Two suites may have a test with the same path, so the log's own paths or the suite's name must agree. */
function isLitFileOf(failure: Failure, candidate: string): boolean {
  const { suite = '', path = '' } = parseLitName(failure.target ?? '') ?? {};
  if (!endsWithPath(flattened(candidate), flattened(path))) return false;
  const logged = loggedPaths(failure).filter((each) => flattened(each).endsWith(`/${flattened(path)}`));
  if (logged.length > 0) return logged.some((each) => endsWithPath(each, candidate));
  const project = flattened(suite).toLowerCase().split('_')[0] ?? '';
  const folders = candidate.slice(0, -path.length).toLowerCase().split('/').filter(Boolean);
  return folders.length === 1 || folders.some((folder) => flattened(folder).split('_')[0] === project);
}

const changedFilesByName = memoize((facts: Facts) =>
  groupBy(facts.change.files, (file) => flattened(baseName(file.path))),
);

/** The test's own file and the configs above it, as far as they are changed. */
function litFilesIn(facts: Facts, failure: Failure): { file?: ChangedFile; configs: string[] } {
  const { path = '' } = parseLitName(failure.target ?? '') ?? {};
  const named = (name: string): ChangedFile[] => changedFilesByName(facts).get(flattened(name)) ?? [];
  const tails = tailsOf(path.split('/'));
  return {
    file: named(baseName(path)).find((file) => isLitFileOf(failure, file.path)),
    configs: LIT_CONFIGS.flatMap(named)
      .map((config) => config.path)
      .filter((config) => tails.some((tail) => isLitFileOf(failure, `${folderOf(config)}/${tail}`))),
  };
}

function litPlaces(file: ChangedFile, failure: Failure): TestPlace[] {
  const failed = failingLines(failure, file.path);
  const cases = (file.hunks ?? []).flatMap((hunk) => textOfHunk(file, hunk, ['define', ''], litCases).cases);
  const places = failed.map((line) => ({ file: file.path, line, lines: cases.find((each) => holds(each, line)) }));
  return places.length > 0 ? places : [{ file: file.path }];
}

export function litTestInDiff(facts: Facts, failure: Failure, detail: TestDetail): DeclaredTest {
  const { file, configs } = litFilesIn(facts, failure);
  const places = file ? litPlaces(file, failure) : [];
  return { ...NOTHING_KNOWN, configs, places, directives: litDirectives([], detail) };
}

/** The lines of a test's file at which the log says that it failed. */
const failingLines = ({ locations }: Failure, path: string): number[] =>
  locations.flatMap(({ file, line }) => (line && endsWithPath(withSlashes(file), path) ? [line] : []));
