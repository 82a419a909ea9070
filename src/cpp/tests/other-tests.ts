// Whether a changed file is only another test, or the data of one, which the failing test does not use.
import { pathsOf } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath, folderOf, isWithin } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { loggedPaths } from '../../triage/tests/logged.ts';
import type { Catalogue } from './catalogue.ts';
import { isLocalConfig } from './lit-suites.ts';
import type { DeclaredTest } from './model.ts';
import { hasRunLine } from './run-lines.ts';

const INPUTS = /(?:^|\/)Inputs\/.*/s;
/** Languages with no way to include another file. */
const STANDS_ALONE = /(?:^|\/)tests?\/.*\.(?:ll|mir|mlir|test)$/;

/** The changed files that are lit's tests, their inputs or the configs of their folders. */
const changedLitFiles = memoize((facts: Facts, { suites, project }: Catalogue): Set<string> => {
  const inSuites = facts.files.flatMap(pathsOf).filter((path) => suites.suiteOf(path));
  const found = new Set(inSuites.filter((path) => INPUTS.test(path) || isLocalConfig(path)));
  const { base, head } = project.snapshots;
  const others = inSuites.filter((path) => !found.has(path));
  const removed = others.filter((path) => !head.files.has(path));
  for (const contents of [head.read(others), base.read(removed)])
    for (const [path, content] of contents) if (hasRunLine(content)) found.add(path);
  return found;
});

/** The step's own lists of files and folders are asked first, so this need only know what they cannot show. */
export function otherTestsOf(facts: Facts, catalogue: Catalogue, test: DeclaredTest): (path: string) => boolean {
  const own = test.places.map(({ file }) => file);
  let words: Set<string> | undefined;
  const isMentioned = (path: string): boolean =>
    (words ??= new Set(
      [...own, ...test.inputs].flatMap((file) => catalogue.repository.text('head', file)?.match(/[\w.+-]+/g) ?? []),
    )).has(baseName(path));
  return (path) => {
    if (!changedLitFiles(facts, catalogue).has(path)) return false;
    // A unit test may find its data anywhere.
    if (INPUTS.test(path) && (!test.directives || own.some((file) => isWithin(file, path.replace(INPUTS, '')))))
      return false;
    if (isLocalConfig(path)) return test.directives !== undefined && !test.configs.includes(path);
    return !own.includes(path) && !isMentioned(path);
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
