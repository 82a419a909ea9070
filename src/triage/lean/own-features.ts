// Features that are asked only of the change. The log counts lines as the change has them, and the base's commits have
// passed their own checks.
import { withoutPlaces } from '../../logs/places.ts';
import { type ChangedFile, editedLines, isSubmoduleBump } from '../../model/change.ts';
import { best, firstOf, groupBy } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { artifactStem, baseName, folderOf, isWithin } from '../../model/text/paths.ts';
import { count, say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { citeEdit, citeFile } from '../facts/evidence.ts';
import { isRewritten } from '../facts/rewrites.ts';
import { toolNamed } from '../rules/lint/tools.ts';
import type { ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import { type Finders, type Sighting, verbOf } from './feature.ts';
import { isWhatIsChecked } from './file-features.ts';
import { isLockFile, kindOfFile } from './file-kinds.ts';
import { outputOf } from './places.ts';
import { bareName, namesIn } from './terms.ts';

/** An edit at one of these distances from a place is on it or next to it. The nearest comes first. */
const NEAR = [0, -1, 1, -2, 2, -3, 3];
/** Beside edits to code, an edit to the settings is often no more than a new file or version number. Nor do flags often break a test. */
const MINOR_SETTINGS = 0.3;
const DECLARES_A_TARGET = /^\s*(?:(?!target_)\w{0,60}(?:library|executable|tool)\w{0,30}\(|name = )/;
const TEST_SETUP = /^(?:conftest\.py|lit\.(?:local\.)?cfg(?:\.py)?|(?:test|spec)_helper\.\w+)$/;

const editsByLine = memoize((file: ChangedFile) => groupBy(editedLines(file), ({ newLine }) => newLine));
const setupFiles = memoize(({ byPath }: ChangeIndex) =>
  [...byPath.values()].filter(({ path }) => TEST_SETUP.test(baseName(path))),
);
const mainSettings = memoize(
  ({ files: { settings } }: ChangeIndex) =>
    settings.find(isSubmoduleBump) ?? settings.find(({ path }) => !isLockFile(path)) ?? settings[0],
);

/** Comments count here, because a linter reads them. So does spacing, but for nothing else. */
function editsNamedLine({ places, kind }: Clues, { touched }: ChangeIndex): Sighting | undefined {
  const sightings = places.flatMap(({ path, line }) => {
    const file = touched.get(path);
    if (file?.path !== path || line === undefined) return [];
    const edit = NEAR.flatMap((distance) => editsByLine(file).get(line + distance) ?? [])
      .filter((each) => kind === 'lint' || !isRewritten(file, each))
      .sort((a, b) => Number(b.kind === '+' && b.newLine === line) - Number(a.kind === '+' && a.newLine === line))[0];
    if (!edit) return [];
    const isWritten = edit.kind === '+' && edit.newLine === line;
    const text = isWritten
      ? say`The failure points to line ${line} of ${path}, which ${theChange} wrote.`
      : say`The failure points to line ${line} of ${path}, and ${theChange} edits a line next to it.`;
    return [{ degree: isWritten ? 1 : 0.5, reason: () => citeEdit({ file, line: edit }, text) }];
  });
  return best(sightings, ({ degree }) => degree)[0];
}

/** Another file's edit can cause an error through a name in its message, or a class or function that its line uses. */
function editsWhatItUses(
  { places: [first], namesInSource, failure }: Clues,
  names: string[],
  change: ChangeIndex,
): boolean {
  const isElsewhere = (file: ChangedFile | undefined): boolean => file !== undefined && file.path !== first?.path;
  return (
    names.some((name) => change.names.get(name)?.some(({ file }) => isElsewhere(file))) ||
    [...namesIn(withoutPlaces(failure.message)), ...namesInSource]
      .map(bareName)
      .some((name) => isElsewhere(change.byBareName.get(name)) || isElsewhere(change.functions.get(name)?.file))
  );
}

/** A compiler or linter is exact, so a change that has no part in what it says is seldom the cause. */
function missesError(clues: Clues, change: ChangeIndex): Sighting | undefined {
  const { failure, kind, places, namesInMessage } = clues;
  const [first] = places;
  if (!first || (kind !== 'lint' && kind !== 'compile') || editsNamedLine(clues, change)) return undefined;
  const { code, settings } = change.files;
  const touched = places.filter(({ path }) => change.touched.has(path));
  const { detail } = failure;
  const findings = detail.type === 'lint' ? detail.findings.slice(0, 20) : [];
  const names = [
    ...namesInMessage,
    ...findings.flatMap(({ message = '' }) => namesIn(/['"`‘].*/.exec(message)?.[0] ?? '')),
  ];
  const { reads } = detail.type === 'lint' ? toolNamed(detail.tool) : {};
  const mayReachIt =
    change.changesScope ||
    change.isSampled ||
    (settings.length > 0 && (kind === 'lint' || code.length === 0)) ||
    touched.some(({ line }) => line === undefined) ||
    (kind === 'compile' && first.line === undefined) ||
    (detail.type === 'lint' && detail.tool === 'git diff' && code.length > 0) ||
    [...names, ...clues.namesInSource].some((name) => change.removedNames.has(name)) ||
    ((kind === 'compile' || reads !== undefined) && editsWhatItUses(clues, names, change));
  if (mayReachIt) return undefined;
  const files = new Set(places.map(({ path }) => path)).size;
  const text =
    kind === 'compile'
      ? say`${TheChange} did not write the line with the error, and removes no name that it uses.`
      : touched.length > 0
        ? say`${TheChange} did not write the lines that the check complains about, and changes no settings.`
        : say`The check complains about ${files === 1 ? first.path : count(files, 'file')}, which ${theChange} does not change.`;
  return { reason: () => ({ text }) };
}

export const OWN_FEATURES: Finders = {
  editsNamedLine,
  missesError,

  addsFailingTarget({ failure: { target }, kind }, { names }) {
    const name = kind === 'link' && target !== null ? artifactStem(target) : '';
    const edit = names.get(name)?.find(({ file }) => file.status === 'added' && kindOfFile(file.path) === 'build');
    return (
      edit &&
      DECLARES_A_TARGET.test(edit.line.text) && {
        reason: () => citeEdit(edit, say`${TheChange} adds the build file of ${name}, which is what fails to link.`),
      }
    );
  },

  editsTestFile({ testFiles }, { byPath }) {
    const file = firstOf(testFiles, (path) => byPath.get(path));
    return (
      file && {
        reason: () => citeFile(file, say`${TheChange} ${verbOf(file)} ${file.path}, a file of the failing test.`),
      }
    );
  },

  editsTestSetup({ testFiles: [test], configs }, change) {
    const file =
      firstOf(configs, (path) => change.byPath.get(path)) ??
      setupFiles(change).find(({ path }) => test !== undefined && isWithin(test, folderOf(path)));
    return (
      file && { reason: () => citeFile(file, say`${TheChange} ${verbOf(file)} ${file.path}, which sets up this test.`) }
    );
  },

  editsSettings({ kind }, change) {
    const file = mainSettings(change);
    if (!file) return undefined;
    const text = isSubmoduleBump(file)
      ? say`${TheChange} updates the submodule ${file.path}.`
      : say`${TheChange} ${verbOf(file)} ${file.path}, which can change the job's dependencies, tools or options.`;
    const isMinor = change.files.code.length > 0 || (kind === 'test' && kindOfFile(file.path) === 'build');
    return { degree: isMinor ? MINOR_SETTINGS : 1, reason: () => citeFile(file, text) };
  },

  /** The paths of a stack count too, because they name the packages that it passes through. */
  editsNamedDependency({ failure, places }, { dependencies }) {
    if (dependencies.size === 0) return undefined;
    // The project's own name is in every path, and its version in its own manifest.
    const own = new Set(
      [failure.folders?.checkout ?? '', ...places.map(({ path }) => path)].flatMap(namesIn).map(bareName),
    );
    const names = outputOf(failure).flatMap(namesIn).map(bareName);
    const edit = firstOf(names, (name) => (own.has(name) ? undefined : dependencies.get(name)));
    return (
      edit && {
        reason: () =>
          citeEdit(
            edit,
            say`The failure mentions ${edit.name}, and ${theChange} changes its version in ${edit.file.path}.`,
          ),
      }
    );
  },

  editsWhatIsChecked: (clues, change) =>
    isWhatIsChecked(clues, change) && {
      reason: () => ({
        text: say`This step checks the kind of file that ${theChange} edits, and such a check seldom fails by chance.`,
      }),
    },
};
