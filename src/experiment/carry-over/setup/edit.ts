// What an edit may have told an earlier step to install, to leave out or to set.
import { type ChangedFile, editedLines, textsOfKind } from '../../../model/change.ts';
import { unique } from '../../../model/collections.ts';
import { isLockFile } from '../../../model/file-roles.ts';
import { isPackageList, variablesSetIn } from '../settings.ts';
import { differingNames, entriesInLock, packageName, type Requirements, requirementsIn } from './requirements.ts';

export interface SetupEdit {
  path: string;
  isList: boolean;
  before: Requirements;
  after: Requirements;
  /** The packages that it may install in another way. */
  named: string[];
  /** It does more than add lines and update numbers. */
  takesAway: boolean;
  /** The names in what it removes, and those that it adds as a line of their own, as to a list of what to skip. */
  dropped: string[];
  /** It may change an install in a way that the next install does not undo, as by a patch or another registry. */
  steersInstall: boolean;
  variables: string[];
  /** The words that are new to the file, and what the added lines give as a setting's value. */
  newWords: Set<string>;
  newValues: Set<string>;
}

const STEERS_INSTALL =
  /\b(?:(?:pre|post)?install|prepare|registry|overrides|resolutions|node_modules|site-packages)\b|\.(?:npmrc|yarnrc|pnpmfile|patch|diff)\b/;
/** All of a line, or its end after `=` or `:`. */
const VALUE = /(?:^|[=:])[ \t]*["']?([^\s"'=:,][^\n"'=:,]*)["']?,?\r?$/gm;

const wordsIn = (text: string): string[] => text.match(/[^\s"'=,;()[\]{}]+/g) ?? [];
/** A new last item puts a comma after the one before it. */
const withoutNumbers = (line: string): string => line.replace(/\d[\d.]*|,\s*$/g, '');

export function setupEditOf(file: ChangedFile, texts: [base: string, head: string]): SetupEdit {
  const isList = isPackageList(file.path);
  const locks = isLockFile(file.path) ? texts.map(entriesInLock) : [];
  const isLock = locks.some(({ size }) => size > 0);
  const [before, after] = (isLock ? locks : texts.map(requirementsIn)) as [Requirements, Requirements];
  const named = differingNames(before, after);
  const [removed = [], added = []] = isLock
    ? []
    : (['-', '+'] as const).map((kind) => textsOfKind(editedLines(file), kind));
  const edited = [...removed, ...added].join('\n');
  const gone = isLock ? named.filter((name) => !after.has(name)) : [];
  const kept = new Set(added.map(withoutNumbers));
  const listed = isList ? [] : added.filter((line) => /^[\w.-]+$/.test(line.trim()));
  const oldWords = new Set(wordsIn(texts[0]));
  return {
    path: file.path,
    isList,
    before,
    after,
    named,
    takesAway: gone.length > 0 || removed.some((line) => !kept.has(withoutNumbers(line))),
    dropped: [...gone, ...requirementsIn([...removed, ...listed].join('\n')).keys()],
    steersInstall: STEERS_INSTALL.test(`${file.path}\n${edited}`),
    variables: unique(variablesSetIn(edited)).filter((name) => named.includes(packageName(name))),
    newWords: new Set(added.flatMap(wordsIn).filter((word) => !oldWords.has(word))),
    newValues: new Set(
      [
        ...added.map((line) => line.trim()),
        ...[...added.join('\n').matchAll(VALUE)].map(([, value = '']) => value),
      ].filter(Boolean),
    ),
  };
}
