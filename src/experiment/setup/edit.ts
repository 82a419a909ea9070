// What an edit may have told an earlier step to install, to leave out or to set.
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { isLockFile } from '../../model/file-roles.ts';
import { baseName } from '../../model/text/paths.ts';
import { isPackageList, PYTHON_MANIFEST } from '../carry-over/settings.ts';
import { differingNames, entriesInLock, packageName, type Requirements, requirementsIn } from './requirements.ts';

export interface SetupEdit {
  path: string;
  isList: boolean;
  isLock: boolean;
  before: Requirements;
  after: Requirements;
  /** The packages that it may install in another way. */
  named: string[];
  /** It only adds packages or lines, or it updates packages in a lock file, which shows all that follows from that. */
  onlyAdds: boolean;
  /** It changes nothing but numbers. */
  onlyUpdates: boolean;
  /** The names in what it removes. */
  dropped: string[];
  /** It may choose packages that it does not name, as by another list or another registry. */
  choosesAny: boolean;
  /** It may change how the project itself is installed. */
  repacks: boolean;
  variables: string[];
  /** The words that are new to the file, and what the added lines give as a setting's value. */
  newWords: Set<string>;
  newValues: Set<string>;
}

const CHOOSES_ANY = /\b(?:(?:pre|post)?install|prepare|sync|registry|index|extras?|find-links)\b|\.(?:txt|in|lock)\b/;
const INSTALLER_SETTINGS = /^(?:\.npmrc|\.yarnrc.*|\.pnpmfile\..*|pnpm-workspace\.yaml|pip\.(?:conf|ini)|uv\.toml)$/;
const PACKING = /scripts|entry|package|modules|include|exclude|where|build|src|\w:\w|version/i;
const VARIABLE = /(?<=-D|(?<![\w-]))[A-Z][A-Z\d_]+(?=[:=])/g;
/** All of a line, or its end after `=` or `:`. */
const VALUE = /(?:^|[=:])[ \t]*["']?([^\s"'=:,][^\n"'=:,]*)["']?,?\r?$/gm;

const wordsIn = (text: string): string[] => text.match(/[^\s"'=,;()[\]{}]+/g) ?? [];
const withoutNumbers = (text: string): string => text.replace(/\d[\d.]*/g, '');

export function setupEditOf(file: ChangedFile, [baseText, headText]: [string, string]): SetupEdit {
  const [name, lines] = [baseName(file.path), editedLines(file)];
  const edited = lines.map(({ text }) => text).join('\n');
  const locks = isLockFile(name) ? [baseText, headText].map(entriesInLock) : [];
  const isLock = locks.some(({ size }) => size > 0);
  const [before, after] = (isLock ? locks : [baseText, headText].map(requirementsIn)) as [Requirements, Requirements];
  const differing = differingNames(before, after);
  const [removedLines, addedLines] = [textsOfKind(lines, '-'), textsOfKind(lines, '+')];
  const choosesAny = !isLock && (isLockFile(name) || INSTALLER_SETTINGS.test(name) || CHOOSES_ANY.test(edited));
  const gone = differing.filter((each) => (after.get(each)?.length ?? 0) < (before.get(each)?.length ?? 0));
  // A new last item puts a comma after the one before it.
  const keepsLines = removedLines.every((line) => addedLines.includes(`${line},`));
  // A patch or a tool's settings are named after their package.
  const inPath = unique([...file.path.split(/[/+]/), ...file.path.split(/[^a-z\d]/i)]).map(packageName);
  const oldWords = new Set(wordsIn(baseText));
  const added = isLock ? '' : addedLines.join('\n');
  return {
    path: file.path,
    isList: isPackageList(file.path),
    isLock,
    before,
    after,
    named: isPackageList(file.path) ? differing : [...differing, ...inPath],
    onlyAdds: isLock ? gone.length === 0 : keepsLines && !choosesAny,
    onlyUpdates: withoutNumbers(baseText) === withoutNumbers(headText),
    dropped: isLock ? gone : [...requirementsIn(removedLines.join('\n')).keys()],
    choosesAny,
    repacks: PYTHON_MANIFEST.test(name) && PACKING.test(edited),
    variables: isLock
      ? []
      : unique(edited.match(VARIABLE) ?? []).filter((each) => differing.includes(packageName(each))),
    newWords: new Set(wordsIn(added).filter((word) => !oldWords.has(word))),
    newValues: new Set([...added.matchAll(VALUE)].map(([, value = '']) => value)),
  };
}
