// The control: if the command takes a file from the work tree, then spoiling that file changes the outcome.
import type { ChangedFile } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { isManifest } from '../../model/file-roles.ts';
import { baseName, folderOf, isWithin } from '../../model/text/paths.ts';
import type { Series } from '../series.ts';
import type { Trials } from '../trials.ts';
import { isBuildScript, isTestFile, languageOf } from './file-kinds.ts';
import { isPackageList } from './settings.ts';

/** An error in every language. It is appended, and stops a shell, so that no script goes on with empty variables. */
const SPOILER = Buffer.from('\n#error spoiled by premerge-triage\nexit 1\n)]} spoiled {[(\n');
/** A runner reads these from the work tree even where it tests an installed copy. */
const RUNNER_SETTINGS = /(?:^|\/)(?:conftest\.py|noxfile\.py|\.[^/]+|[^/]*[.-](?:config|conf|setup)\.\w+)$/;
const PROGRAM = /(?:^|\/)(?:cmd\/|bin\/|main\.\w+$)/;
const NEVER_INSTALLED = /^(?:docs?|examples?|samples|bench(?:es|marks?)?|typings)$/;
const MOST_SPOILED = 3000;

const kindOf = (path: string): string => languageOf(path) ?? baseName(path).replace(/^.*\./, '');

/**
 * Most files have no part in a given test, so spoiling them shows nothing. But an earlier step copies a whole folder or
 * package, so it is enough that the files around one are taken from the work tree.
 */
function widerSets(path: string, all: string[]): string[][] {
  const candidates = all.filter(
    (each) => !isPackageList(each) && !isBuildScript(each) && !isManifest(each) && !RUNNER_SETTINGS.test(each),
  );
  const alike = candidates.filter((each) => isTestFile(each) === isTestFile(path) && kindOf(each) === kindOf(path));
  const siblings = alike.filter((each) => folderOf(each) === folderOf(path));
  const roots = all.filter(isManifest).map(folderOf);
  const rootOf = (file: string): string =>
    roots.filter((root) => isWithin(file, root)).reduce((a, b) => (b.length > a.length ? b : a), '');
  const language = languageOf(path);
  // A spoiled C file makes the build fail at once, and makes it long once the file is back.
  if (language === 'c') return [siblings.filter((each) => !/\.h\w*$/.test(each)).slice(0, 3)];
  // Of two Python packages in one project, only one may be installed.
  const isPackage = (folder: string): boolean => folder !== '' && all.includes(`${folder}/__init__.py`);
  const topOf = (folder: string): string => (isPackage(folderOf(folder)) ? topOf(folderOf(folder)) : folder);
  if (language === 'python' && !isTestFile(path) && isPackage(folderOf(path))) {
    const top = topOf(folderOf(path));
    return [siblings, candidates.filter((each) => isWithin(each, top) && languageOf(each) === language)];
  }
  const isInPackage = (each: string): boolean => rootOf(each) === rootOf(path);
  // Cargo and Go build each library that a test needs from its source. A program may have been installed.
  if (language === 'go' || language === 'rust') return [siblings, PROGRAM.test(path) ? [] : alike];
  // One folder of a package may be installed while another is not.
  const partOf = (file: string): string => folderOf(file).slice(rootOf(path).length).split('/').find(Boolean) ?? '';
  const isInPart = (each: string): boolean =>
    isTestFile(path) || NEVER_INSTALLED.test(partOf(path)) || partOf(each) === partOf(path);
  if (language) return [siblings, alike.filter((each) => isInPackage(each) && isInPart(each))];
  return [
    siblings,
    isTestFile(path) ? candidates.filter((each) => isTestFile(each) && languageOf(each) && isInPackage(each)) : [],
  ];
}

async function thoseThatNotice(paths: string[], all: Series[], trials: Trials): Promise<Series[]> {
  const { checkout, base } = trials.job;
  const contents = [...checkout.repository.tree(base).read(paths)];
  const edits = new Map(contents.map(([path, content]) => [path, Buffer.concat([content, SPOILER])]));
  const outcomes = await trials.run(checkout.commitWith(base, edits), all);
  return all.filter((series) => series.isUnlikeBase(outcomes.get(series)) || series.addsToBase(outcomes.get(series)));
}

/**
 * For each series, the files that its command was not seen to take from the work tree. For a file that `mustBeUsed`,
 * the files around it are no evidence.
 */
export async function unusedAmong(
  files: ChangedFile[],
  mustBeUsed: (file: ChangedFile) => boolean,
  all: Series[],
  trials: Trials,
): Promise<Map<Series, ChangedFile[]>> {
  const [unused, noticed] = [new Map<Series, ChangedFile[]>(), new Map<string, Series[]>()];
  const paths = [...trials.job.checkout.repository.tree(trials.job.base).files.keys()];
  // One spoiled header shows that the build follows headers, and each costs a long build.
  const keyOf = (file: ChangedFile): string =>
    mustBeUsed(file) && languageOf(file.path) !== 'c'
      ? file.path
      : `${folderOf(file.oldPath)}\n${kindOf(file.oldPath)}\n${isTestFile(file.oldPath)}`;
  // A run that has been made for another folder costs nothing.
  const costOf = (set: string[]): number => Number(!noticed.has(set.join()));
  for (const group of groupBy(files, keyOf).values()) {
    const own = group.map(({ oldPath }) => oldPath);
    const sets = [
      own.filter((path) => paths.includes(path)),
      ...(group.some(mustBeUsed) ? [] : widerSets(own[0] ?? '', paths)),
    ];
    let left = all;
    for (const set of sets.sort((a, b) => costOf(a) - costOf(b))) {
      if (left.length === 0 || set.length === 0 || set.length > MOST_SPOILED) continue;
      const those = noticed.get(set.join()) ?? (await thoseThatNotice(set, all, trials));
      noticed.set(set.join(), those);
      left = left.filter((series) => !those.includes(series));
    }
    for (const series of left) unused.set(series, [...(unused.get(series) ?? []), ...group]);
  }
  return unused;
}
