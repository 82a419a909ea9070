// Features that are asked only of the change. The log counts lines as the change has them, and the base's commits have
// passed their own checks.
import { type ChangedFile, isSubmoduleBump } from '../../model/change.ts';
import { best, firstOf, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { hasCases, isScript } from '../../model/test-cases.ts';
import { baseName, folderOf, isWithin, stemOf } from '../../model/text/paths.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { citeEdit, citeFile } from '../facts/evidence.ts';
import type { ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import { type Finders, type Sighting, verbOf } from './feature.ts';
import { isWhatIsChecked } from './file-features.ts';
import { isLockFile, kindOfFile } from './file-kinds.ts';
import { missesError } from './misses-error.ts';
import { editsNear, outputOf } from './places.ts';
import { mayBearOn } from './settings.ts';
import { bareName, namesIn, phrasesIn, withoutPaths } from './terms.ts';

/** An edit within so many lines of a place is next to it. */
const NEXT_TO = 3;
/** Beside edits to code, an edit to the settings is often no more than a new file or version number. Nor do flags often break a test. */
const MINOR_SETTINGS = 0.3;
/** A shorter name of a function is in a test's name by chance. */
const TELLING_NAME = 6;
const TEST_SETUP = /^(?:conftest\.py|lit\.(?:local\.)?cfg(?:\.py)?|(?:test|spec)_helper\.\w+)$/;

const setupFiles = memoize(({ byPath }: ChangeIndex) =>
  [...byPath.values()].filter(({ path }) => TEST_SETUP.test(baseName(path))),
);
const isProgram = (path: string): boolean => hasCases(path) || isScript(path) || path.endsWith('.php');
const dataFiles = memoize(
  ({ files: { test } }: ChangeIndex) =>
    new Map(
      test
        .filter(({ path }) => !isProgram(path))
        .map((file) => [bareName(stemOf(file.path)), file] as const)
        .filter(([name]) => name !== ''),
    ),
);
/** The most telling first. */
const settingsOf = memoize(({ files: { settings } }: ChangeIndex) =>
  unique([...settings.filter(isSubmoduleBump), ...settings.filter(({ path }) => !isLockFile(path)), ...settings]),
);

/** In a test, the lines next to a place are often another case. */
function editsNamedLine({ places, kind, testFiles }: Clues, change: ChangeIndex): Sighting | undefined {
  const sightings = places.flatMap((place) => {
    const { path, line = 0 } = place;
    const near = editsNear(place, change, NEXT_TO, kind);
    const written = near.find((edit) => edit.line.kind === '+' && edit.line.newLine === line);
    const edit = written ?? (testFiles.includes(path) ? undefined : near[0]);
    const text = written
      ? say`The failure points to line ${line} of ${path}, which ${theChange} wrote.`
      : say`The failure points to line ${line} of ${path}, and ${theChange} edits a line next to it.`;
    return edit ? [{ degree: written ? 1 : 0.5, reason: () => citeEdit(edit, text) }] : [];
  });
  return best(sightings, ({ degree }) => degree)[0];
}

const because = (file: ChangedFile, what: string): Sighting => ({
  reason: () => citeFile(file, say`${TheChange} ${verbOf(file)} ${file.path}, ${trusted(what)}.`),
});

export const OWN_FEATURES: Finders = {
  editsNamedLine,
  missesError,

  /** Each commit of the base that edited this function has passed the test. */
  editsTestedFunction({ inTestName }, { functions }) {
    const [edit] = best(
      inTestName.flatMap((name) => (name.length >= TELLING_NAME && functions.get(name)) || []),
      ({ name }) => name.length,
    );
    return (
      edit && {
        reason: () => citeEdit(edit, say`The test is named after ${edit.name}, a function that ${theChange} edits.`),
      }
    );
  },

  /** Where a reader knows the test, the rules have already said which part of it is edited. */
  editsTestFile({ testFiles, kind }, { byPath }) {
    const file = firstOf(testFiles, (path) => byPath.get(path));
    return file && (kind === 'test' ? {} : because(file, 'a file of the failing test'));
  },

  /** A test that runs over a folder of data names each case after its file. */
  editsFailingCase({ failure, kind, testFiles: [test = ''] }, change) {
    if (kind !== 'test' || !isProgram(test)) return undefined;
    const cases = failure.detail.type === 'test' ? failure.detail.cases : [];
    const name = [failure.target ?? '', ...cases.slice(0, 5)].join(' ').replace(test, '');
    // Some runners give the parameters only in the heading of the failure.
    const heading = failure.excerpt.find((line) => failure.target && line.includes(`${failure.target} `)) ?? '';
    const said = `${name} ${withoutPaths(heading)}`;
    const file = phrasesIn(said)
      .flatMap((phrase) => dataFiles(change).get(phrase) ?? [])
      .find(({ path }) => said.includes(stemOf(path)) && stemOf(path) !== stemOf(test));
    return file && because(file, 'which the failing case is named after');
  },

  editsTestSetup({ testFiles: [test], configs }, change) {
    const file =
      firstOf(configs, (path) => change.byPath.get(path)) ??
      setupFiles(change).find(({ path }) => test !== undefined && isWithin(test, folderOf(path)));
    return file && because(file, 'which sets up this test');
  },

  editsSettings(clues, change) {
    const { kind } = clues;
    const file = settingsOf(change).find((each) => mayBearOn(clues, each));
    if (!file) return undefined;
    const isMinor = change.files.code.length > 0 || (kind === 'test' && kindOfFile(file.path) === 'build');
    const what = isSubmoduleBump(file)
      ? 'which is a submodule'
      : "which can change the job's dependencies, tools or options";
    return { degree: isMinor ? MINOR_SETTINGS : 1, ...because(file, what) };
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
    if (!edit) return undefined;
    const text = say`The failure mentions ${edit.name}, and ${theChange} changes its version in ${edit.file.path}.`;
    return { reason: () => citeEdit(edit, text) };
  },

  editsWhatIsChecked: (clues, change) =>
    isWhatIsChecked(clues, change) && {
      reason: () => ({
        text: say`This step checks the kind of file that ${theChange} edits, and such a check seldom fails by chance.`,
      }),
    },
};
