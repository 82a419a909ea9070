// The command that runs one test again, from the top of the repository.
import { posix } from 'node:path';
import type { KnownTest } from '../../model/known-test.ts';
import { parseLitName } from '../../model/lit-names.ts';
import { gradleFilterOf, mavenSelectorOf } from '../../model/test-selectors.ts';
import { folderOf, isAbsolute, isWithin, withSlashes } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import type { FailureOf } from '../rule.ts';
import { knownTest } from './known-test.ts';
import { LocalPaths, loggedPaths } from './local-paths.ts';
import { quoted } from './shell.ts';

export interface Call {
  words: string[];
  /** Where it runs, if not at the top. */
  folder?: string;
  /** The command that builds what it runs. */
  build?: string[];
}

interface Subject {
  name: string;
  /** The failing case, where the test holds several. */
  testCase: string;
  failure: FailureOf<'test'>;
  test: KnownTest;
  paths: LocalPaths;
  facts: Facts;
}

type Draft = Omit<Call, 'words'> & { words: (string | undefined)[] };

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const byCMake = ({ paths }: Subject, ...words: Draft['words']): Draft => ({
  words,
  build: ['cmake', '--build', paths.build],
});

const COMMANDS: Record<string, (subject: Subject) => Draft> = {
  lit: (it) =>
    byCMake(it, ...(it.test.runBy?.(it.paths.build) ?? [`${it.paths.build}/bin/llvm-lit`, '-v', litFileOf(it)])),
  ctest(it) {
    const { folders, step } = it.failure;
    const folder = (folders?.tests && it.paths.of(folders.tests)) || it.paths.build;
    const config = /\bctest .*?(?:-C|--build-config) ?"?(\w+)/.exec(step?.script.join('\n') ?? '')?.[1];
    const words = ['ctest', '--test-dir', folder, ...(config ? ['-C', config] : []), '--no-tests=error'];
    const build = ['cmake', '--build', it.paths.build, ...(config ? ['--config', config] : [])];
    return { words: [...words, '--output-on-failure', '-R', `^${literally(it.name)}$`], build };
  },
  gtest: (it) => byCMake(it, programOf(it), `--gtest_filter=${it.testCase}`),
  catch2: (it) => byCMake(it, programOf(it), it.testCase.replace(/[\\,[\]*]/g, '\\$&')),
  doctest: (it) => byCMake(it, programOf(it), `--test-case=${it.testCase.replace(/[\\,]/g, '\\$&')}`),
  boost: (it) => byCMake(it, programOf(it), `--run_test=${it.testCase}`),
  meson: ({ name, paths }) => ({
    words: ['meson', 'test', '-C', paths.build, '--print-errorlogs', name.replace(/^.* \/ /, '')],
  }),
  pytest: (it) => ({ words: ['python3', '-m', 'pytest', it.name], folder: folderAbove(it, it.name.split('::')[0]) }),
  unittest(it) {
    const modules = [-2, -1].map((end) => `${it.name.split('.').slice(0, end).join('/')}.py`);
    const folder = modules.map((file) => folderAbove(it, file)).find((each) => each !== undefined);
    // Discovery starts at the top, and only looks for modules in that folder.
    return { words: [...(folder ? ['env', `PYTHONPATH=${folder}`] : []), 'python3', '-m', 'unittest', it.name] };
  },
  cargo: (it) => ({ words: ['cargo', 'test', '--', '--exact', it.name], folder: packageOf(it, 'Cargo.toml') }),
  go(it) {
    const pattern = it.name.split('/').map((part) => `^${literally(part)}$`);
    const named = it.failure.detail.program?.match(/^[\w.-]+\/[\w./-]+$/)?.[0];
    return { words: ['go', 'test', named ?? './...', '-run', pattern.join('/')], folder: packageOf(it, 'go.mod') };
  },
  node({ name, failure, facts }) {
    const file = facts.repository?.fileNamed(failure.locations.at(-1)?.file ?? '');
    return { words: ['node', '--test', `--test-name-pattern=^${literally(name.split(' › ').at(-1) ?? '')}$`, file] };
  },
  // Without the last option, every module that lacks the test fails.
  maven: ({ name }) => ({
    words: ['mvn', 'test', `-Dtest=${mavenSelectorOf(name)}`, '-Dsurefire.failIfNoSpecifiedTests=false'],
  }),
  gradle({ name, failure, facts }) {
    // A task that lacks the test fails, so the test's source chooses the project and the task.
    const file = facts.repository?.fileNamed(failure.locations[0]?.file ?? '') ?? '';
    const [, project = '', task = 'test'] = /^(?:(.+)\/)?src\/(\w+)\//.exec(file) ?? [];
    const wrapper = facts.repository?.index.endingIn('gradlew').find((each) => isWithin(project, folderOf(each)));
    const place = project ? ['-p', project, task] : [file ? `:${task}` : task];
    return { words: [wrapper ? `./${wrapper}` : 'gradle', ...place, '--tests', gradleFilterOf(name)] };
  },
  jest(it) {
    const [file, ...titles] = it.testCase.split(' › ');
    return { words: ['npx', 'jest', file, '-t', literally(titles.join(' '))], folder: folderAbove(it, file) };
  },
  vitest(it) {
    const [file, ...titles] = it.testCase.split(' > ');
    const title = literally(titles.at(-1) ?? '');
    return { words: ['npx', 'vitest', 'run', file, '-t', title], folder: folderAbove(it, file) };
  },
};

function litFileOf({ failure, name, paths }: Subject): string | undefined {
  const inSuite = parseLitName(name)?.path ?? '';
  const logged = loggedPaths(failure).find((path) => path.endsWith(`/${inSuite}`));
  // A suite lies in the folder `test` of its project.
  const usual = /[^/]+\/test\/$/.exec(logged?.slice(0, -inSuite.length) ?? '')?.[0];
  return usual ? usual + inSuite : logged && paths.of(logged);
}

function programOf({ failure, test, paths }: Subject): string | undefined {
  const logged = withSlashes(failure.detail.program ?? '');
  const built = test.builtProgram?.();
  // A relative path counts from a folder that the log does not show.
  const isPlaced = isAbsolute(logged) || logged.replace(/^\.\//, '').startsWith(`${paths.build}/`);
  const program =
    (isPlaced && paths.of(logged)) || (built && posix.join(paths.build, built)) || (logged && paths.of(logged));
  return program && (program.includes('/') ? program : `./${program}`);
}

/** The folder from which a runner spelled a file's path in this way. */
function folderAbove({ facts }: Subject, file = ''): string | undefined {
  const whole = facts.repository?.fileNamed(file);
  return whole?.endsWith(file) ? whole.slice(0, -file.length).replace(/\/$/, '') : undefined;
}

/** The folder of the manifest that is nearest to the test, or else of the project's only one. */
function packageOf({ facts, test, failure }: Subject, manifest: string): string | undefined {
  const folders = facts.repository?.index.endingIn(manifest).map(folderOf) ?? [];
  const file = test.places[0]?.file ?? facts.repository?.fileNamed(failure.locations[0]?.file ?? '');
  const around = folders.filter((folder) => folder === '' || file?.startsWith(`${folder}/`));
  return around.sort((a, b) => b.length - a.length)[0] ?? (folders.length === 1 ? folders[0] : undefined);
}

/** The words come from the log, so none may pass for an option or break the line. */
export const isSafeWord = (text: string): boolean => !/^-|[\x00-\x1f\x7f]|…$/.test(text);

export function callOfTest(facts: Facts, failure: FailureOf<'test'>): Call | undefined {
  const { detail } = failure;
  const [name, test] = [failure.target ?? '', knownTest(facts, failure)];
  // In a pipe, Node's runner writes TAP.
  const isOfNode = detail.framework === 'tap' && failure.excerpt.some((line) => line.includes('failureType: '));
  const framework = test.directives ? 'lit' : isOfNode ? 'node' : detail.framework;
  const testCase = detail.cases[0] ?? name;
  const isShard = detail.listedAs === name;
  if (isShard || !Object.hasOwn(COMMANDS, framework) || ![name, testCase].every(isSafeWord)) return undefined;
  const paths = new LocalPaths(facts, failure);
  const draft = COMMANDS[framework]?.({ name, testCase, failure, test, paths, facts });
  const words = draft?.words.filter((word): word is string => Boolean(word)) ?? [];
  const isOwnOption = (word: string): boolean => /^-\w$|^--(?:[\w-]+(?:=|$)|$)|^-run$|^-D[\w.]+=/.test(word);
  const fromLog = [paths.build, draft?.folder ?? '', ...words.filter((word) => !isOwnOption(word))];
  return words.length === draft?.words.length && fromLog.every(isSafeWord) ? { ...draft, words } : undefined;
}

export const lineOf = (words: string[]): string => words.map(quoted).join(' ');

/** A shell command that runs the one test again. */
export function reproduceCommand(facts: Facts, failure: FailureOf<'test'>): string | undefined {
  const call = callOfTest(facts, failure);
  return call && (call.folder ? `(cd ${quoted(call.folder)} && ${lineOf(call.words)})` : lineOf(call.words));
}
