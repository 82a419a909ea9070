// Whether a changed file is only another test, or the data of one, which the failing test does not use.
import { pathsOf } from '../../model/change.ts';
import { once } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath, folderOf, isWithin } from '../../model/text/paths.ts';
import type { RepositoryFacts } from '../../triage/facts/facts.ts';
import { loggedPaths } from '../../triage/tests/logged.ts';
import { isLocalConfig, litSuitesOf } from './lit-suites.ts';
import type { DeclaredTest } from './uses.ts';

const INPUTS = /(?:^|\/)Inputs\/.*/s;
/** Languages with no way to include another file. */
const STANDS_ALONE = /(?:^|\/)tests?\/.*\.(?:ll|mir|mlir|test)$/;

/** The changed files that are lit's tests, their inputs or the configs of their folders. */
const changedLitFiles = memoize(({ files, repository }: RepositoryFacts): Set<string> => {
  const inSuites = files.flatMap(pathsOf).filter((path) => litSuitesOf(repository).suiteOf(path));
  const found = new Set(inSuites.filter((path) => INPUTS.test(path) || isLocalConfig(path)));
  const { base, head } = repository.snapshots;
  const others = inSuites.filter((path) => !found.has(path));
  const removed = others.filter((path) => !head.files.has(path));
  for (const contents of [head.read(others), base.read(removed)])
    for (const [path, content] of contents) if (content.includes('RUN:')) found.add(path);
  return found;
});

/** The step's own lists of files and folders are asked first, so this need only know what they cannot show. */
export function otherTestsOf(facts: RepositoryFacts, test: DeclaredTest): (path: string) => boolean {
  const own = test.places.map(({ file }) => file);
  const wordsIn = (file: string): string[] => facts.repository.text('head', file)?.match(/[\w.+-]+/g) ?? [];
  const words = once(() => new Set([...own, ...test.inputs].flatMap(wordsIn)));
  return (path) => {
    if (!changedLitFiles(facts).has(path)) return false;
    // A unit test may find its data anywhere.
    if (INPUTS.test(path) && (!test.directives || own.some((file) => isWithin(file, path.replace(INPUTS, '')))))
      return false;
    if (isLocalConfig(path)) return test.directives !== undefined && !test.configs.includes(path);
    return !own.includes(path) && !words().has(baseName(path));
  };
}

/** With only a diff, the log must show the commands that ran, and they must name neither the file nor its folder. */
export function otherTestsInDiff(failure: Failure, test: DeclaredTest): ((path: string) => boolean) | undefined {
  const commands = (failure.detail.type === 'test' && failure.detail.commands) || [];
  const isHidden = (command: string): boolean =>
    /…$|[*?`$]|\b(?:cd|python[\d.]*|sh|bash|find|xargs)\b|llvm-lit/.test(command.replace(/'[^']*'/g, ''));
  if (!test.directives || test.places.length > 0 || commands.length === 0 || commands.some(isHidden)) return undefined;
  const logged = loggedPaths(failure).map((path) => path.replace(/\/$/, ''));
  const isNamed = (path: string): boolean =>
    path !== '' && (logged.some((each) => endsWithPath(each, path)) || isNamed(folderOf(path)));
  return (path) => STANDS_ALONE.test(path) && !INPUTS.test(path) && !isNamed(path);
}
