// Features in which files a change edits. They are asked of the change and of the base's commits alike.
import type { ChangedFile } from '../../model/change.ts';
import { addTo, best, sumOf } from '../../model/collections.ts';
import { folderOf, isWithin } from '../../model/text/paths.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { citeFile } from '../facts/evidence.ts';
import { bareNameOfFile, type ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import { type Finders, saturated, type Sighting, verbOf } from './feature.ts';
import { bareName, withoutPaths } from './terms.ts';

/** A change to this share of the code files is halfway to being sure to affect a test. */
const MUCH_OF_A_PROJECT = 1 / 70;
/** With only a diff, the project is taken to be this large. */
const USUAL_CODE_FILES = 300;
/** A folder that is worth less holds too much of the project to be a reason. */
const RARE_FOLDER = 0.35;
const CHECKS_CODE =
  /lint|checkstyle|(?:find|spot)bugs|rubocop|\bfmt\b|formatt|code style|violation|offen[cs]e|coverage|size limit|analy[sz]e/i;
const CHECKS_DOCUMENTS = /sphinx|doxygen|mkdocs|markdown|spell|doc-?test|(?:java|rust)doc|link ?check|changelog/i;
/** The names that rustdoc and pytest give to the examples that they run. */
const EXAMPLE_IN_DOCUMENTS = /\.(?:rs|md) - .{0,200}\(line \d{1,9}\)|\.(?:rst|md|txt)::/;

const TIMING =
  /sleep|timeout|timer|thread|\bwait|concurren(?:t|cy)|socket|\bdns\b|(?<!ob)server|end_?to_?end|\be2e|integration|eventually|spawn|\brace\b|random/i;

/** A linter, or a tool that we do not know, may read comments. */
const filesThatCount = ({ kind }: Clues, change: ChangeIndex): Map<string, ChangedFile> =>
  kind === 'lint' || kind === 'other' ? change.touched : change.byPath;

/** Whether the change edits what the failing check is for. Of a linter, it counts only where no line is named. */
export function isWhatIsChecked({ failure, kind, places }: Clues, { files, touched, byPath }: ChangeIndex): boolean {
  // Such a test is written in a comment or a document, and a crate often includes its README.
  if (kind === 'test' && EXAMPLE_IN_DOCUMENTS.test(failure.target ?? ''))
    return (
      places.some(({ path }) => touched.has(path)) ||
      (failure.target?.includes('.rs - ') === true && touched.has('README.md'))
    );
  if ((kind !== 'lint' && kind !== 'other') || places.some(({ line }) => line)) return false;
  const isAboutOtherFiles = places.length > 0 && !places.some(({ path }) => touched.has(path));
  if (failure.detail.type === 'lint' && isAboutOtherFiles) return false;
  const text = `${withoutPaths(failure.message)} ${failure.step?.name ?? ''}`;
  if (CHECKS_DOCUMENTS.test(text)) return files.docs.length > 0 || touched.size > byPath.size;
  return CHECKS_CODE.test(text) && files.code.length + files.test.length > 0;
}

export const FILE_FEATURES: Finders = {
  editsNamedFile(clues, change) {
    const { kind, mayBeTest, places, testFiles } = clues;
    // A linker, compiler or linter says exactly what is wrong. To touch the same file elsewhere means little.
    if (kind === 'link' || (!mayBeTest && places[0]?.line)) return undefined;
    const files = filesThatCount(clues, change);
    const at = places.findIndex(({ path }) => files.has(path) && !testFiles.includes(path));
    const file = files.get(places[at]?.path ?? '');
    return (
      file && {
        degree: 1 - saturated(at, 6),
        reason: (who) => citeFile(file, say`The failure's output names ${file.path}, which ${who} ${verbOf(file)}.`),
      }
    );
  },

  /** Many languages name a file after the class or module in it. */
  editsMentionedFile({ words, places }, { byBareName }) {
    const named = new Set(places.map(({ path }) => bareNameOfFile(path)));
    const mentions = [...words].filter(([name]) => byBareName.has(name) && !named.has(name));
    const [name = '', word = ''] = best(mentions, ([each]) => each.length)[0] ?? [];
    const file = byBareName.get(name);
    return (
      file && {
        reason: /^[a-z]+$/.test(word)
          ? undefined
          : (who) => citeFile(file, say`The failure mentions ${word}, and ${who} ${verbOf(file)} ${file.path}.`),
      }
    );
  },

  editsFileNamedLikeTest({ topic }, { byTermOfPath }, rarity) {
    const shared = new Map<ChangedFile, string[]>();
    for (const term of topic.keys()) for (const file of byTermOfPath.get(term) ?? []) addTo(shared, file, term);
    const worthOf = (term: string): number => rarity.worthInPaths(term);
    const [[file, terms = []] = []] = best([...shared], ([, each]) => sumOf(each, worthOf));
    if (!file) return undefined;
    const reason: Sighting['reason'] = (who) => {
      // One word of a longer name is no likeness that a reader would see.
      const parts = file.path.split('/').map(bareNameOfFile);
      const whole = terms.filter((term) =>
        parts.slice(worthOf(term) > RARE_FOLDER ? 0 : -1).includes(bareName(topic.get(term) ?? '')),
      );
      const name = topic.get(best(whole, worthOf)[0] ?? '');
      return name === undefined
        ? undefined
        : citeFile(file, say`The test's name or command has ${name}, and ${who} ${verbOf(file)} ${file.path}.`);
    };
    return { degree: saturated(sumOf(terms, worthOf), 1), reason };
  },

  editsMuchOfProject: (_, { files: { code } }, { codeFiles }) => ({
    degree: saturated(Math.sqrt(code.length) / (codeFiles || USUAL_CODE_FILES), MUCH_OF_A_PROJECT),
  }),

  editsNoCode(clues, change) {
    const { code, settings, build, test, docs } = change.files;
    const folder = folderOf(clues.testFiles[0] ?? clues.places[0]?.path ?? '');
    const mayMatter =
      code.length + settings.length + build.length > 0 ||
      test.some(({ path }) => clues.testFiles.includes(path) || (folder !== '' && isWithin(path, folder))) ||
      clues.places.some(({ path }) => filesThatCount(clues, change).has(path)) ||
      isWhatIsChecked(clues, change);
    if (mayMatter) return undefined;
    const hasComments = change.touched.size > change.byPath.size;
    const what = !hasComments ? 'documents' : docs.length > 0 ? 'documents and comments' : 'comments';
    const text =
      test.length > 0
        ? say`${TheChange} changes no code but that of tests, and the failure names none of their files.`
        : say`${TheChange} changes only ${trusted(what)}.`;
    return { degree: test.length > 0 ? 0.6 : 1, reason: () => ({ text }) };
  },

  /** A test that waits for something may fail by chance even if its message does not say so, but that persuades nobody. */
  looksLikeFlake({ markOfFlake, mayBeTest, failure, testFiles, sourceLines }) {
    if (!markOfFlake)
      return mayBeTest && TIMING.test([failure.target, ...testFiles, ...sourceLines].join('\n')) && { degree: 0.4 };
    const text = say`The failure mentions ${markOfFlake}. Failures that depend on timing or on the network often come and go.`;
    return { reason: () => ({ text }) };
  },
};
