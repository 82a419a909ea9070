// A test that is a program or a case inside one, with or without an entry in CTest.
import { once, unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { isSource } from '../../model/file-roles.ts';
import type { TestPlace } from '../../model/known-test.ts';
import { isScript, isTestLike } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { stemOf } from '../../model/text/paths.ts';
import { findTest } from '../../triage/tests/known-test.ts';
import { wholeFile } from '../../triage/tests/places.ts';
import type { Test } from '../cmake/graph/facts.ts';
import type { Target } from '../cmake/graph/model.ts';
import { type Build, buildFor, sourceDirsOf } from '../project/build.ts';
import type { Project } from '../project/project.ts';
import { addEntries, discoveredCase, entriesNaming, entriesRunning, programOf } from './ctest.ts';
import { executablesNamed, programsNamed } from './programs.ts';
import { type DeclaredTest, pathsIn, Uses } from './uses.ts';

/** The tests of any other framework are not programs that CMake builds. */
const NATIVE = new Set(['ctest', 'gtest', 'catch2', 'doctest', 'boost', 'junit']);
const OUTPUT_FOLDER =
  /(?:RUNTIME_OUTPUT_DIRECTORY|EXECUTABLE_OUTPUT_PATH)(?:\s+"?\$\{(?:CMAKE|PROJECT)_BINARY_DIR\}\/([\w/]+)["\s)])?/;

export function programTest(project: Project, failure: Failure, detail: TestDetail): DeclaredTest | undefined {
  const { repository } = project.facts;
  const name = failure.target ?? '';
  const isNative = NATIVE.has(detail.framework) && !/^\S+\.py::/.test(name);
  const build = isNative ? buildWith(project, failure, detail) : undefined;
  if (!build) return undefined;
  const declared = /^(?:ctest|junit)$/.test(detail.framework) ? build.head.facts.tests.get(name) : undefined;
  const named = programsFor(build, declared, detail, name);
  const discovered = declared ? [] : build.head.facts.discoveredTests;
  const sources = named.flatMap((program) => program.sources.map(({ path }) => path));
  const test = findTest(repository, failure, detail, {
    names: discovered.flatMap((each) => discoveredCase(each, name) ?? []),
    sources,
    places: declared && filesOfEntry(build, declared, sources),
  });

  const programs = named.length > 0 || declared ? named : programsCompiling(build, test.places[0]?.file);
  const running = programs.flatMap((program) => entriesRunning(build.head, program));
  const entry = declared ?? running.find((each) => discovered.includes(each));
  const given = (entry?.words ?? [])
    .flatMap(pathsIn)
    .filter((path) => !repository.isFolder(path) && !test.places.some(({ file }) => file === path));
  const uses = once((): Uses | undefined => {
    if (!declared && programs.length === 0) return undefined;
    const found = new Uses(build);
    for (const program of programs) found.addTarget(program);
    addEntries(found, declared ? [declared] : running);
    return found;
  });
  return {
    ...test,
    ...(entry && { entry, commands: [entry.words], isDeclared: true }),
    inputs: unique([...given, ...test.inputs]),
    uses,
    builtProgram() {
      const [target] = uses()?.targets ?? [];
      if (!target) return undefined;
      const files = [target.site.file, 'CMakeLists.txt'].map((file) => repository.text('head', file) ?? '');
      const [moved, folder] = OUTPUT_FOLDER.exec(files.join('\n')) ?? [];
      return moved && !folder ? undefined : [folder ?? target.buildFolder, target.outputName].filter(Boolean).join('/');
    },
  };
}

/** CI often switches on tests that are off by default. */
function buildWith(project: Project, failure: Failure, { program }: TestDetail): Build | undefined {
  if (sourceDirsOf(project.files('head'), failure.build?.sourceDir).length === 0) return undefined;
  const usual = buildFor(project, failure);
  const has = ({ head }: Build): boolean =>
    program ? programsNamed(head, program).length > 0 : head.facts.tests.has(failure.target ?? '');
  if (has(usual)) return usual;
  const wider = usual.with({ doubts: { disabledOptions: true } });
  return has(wider) || wider.head.targets.size > usual.head.targets.size ? wider : usual;
}

function programsFor({ head }: Build, entry: Test | undefined, { program }: TestDetail, name: string): Target[] {
  const direct = entry && programOf(head, entry);
  if (direct) return [direct];
  // A script usually runs a program that it is given, or one that has the test's name.
  return executablesNamed(head, entry ? [...entry.words, name] : [program ?? '']);
}

/** Every program that has a source, as its own or through a library. */
function programsCompiling({ head }: Build, file = ''): Target[] {
  const isProgram = ({ type }: Target): boolean => type === 'executable';
  const owners = head.ownersOf(file).map(({ target }) => target);
  const libraries = owners.filter((owner) => !isProgram(owner));
  const linksOne = (program: Target): boolean => libraries.some(({ name }) => head.closureOf(program).has(name));
  return unique([...owners.filter(isProgram), ...[...head.targets.values()].filter(isProgram).filter(linksOne)]);
}

/** The source and the script that are written for this test alone. A tool that the test runs is not the test. */
function filesOfEntry({ repository, head }: Build, entry: Test, own: string[]): TestPlace[] {
  const compiled = own.filter((path) => isSource(path) && isTestLike(path));
  const main = compiled.length === 1 ? compiled : compiled.filter((path) => stemOf(path) === entry.name);
  const program = programOf(head, entry);
  const isShared = program !== undefined && entriesRunning(head, program).length > 1;
  const scripts = entry.words
    .flatMap(pathsIn)
    .filter((path) => isScript(path) && repository.snapshots.head.files.has(path) && entriesNaming(head, path) === 1);
  return [
    ...main.map((file) => (isShared ? { file } : wholeFile(file, repository.cases(file)))),
    ...scripts.map((file) => wholeFile(file, repository.cases(file))),
  ];
}
