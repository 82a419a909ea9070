// The files and lines of the repository that a failure speaks of.
import { placesIn } from '../../logs/places.ts';
import { type ChangedFile, editedLines } from '../../model/change.ts';
import { groupBy, unique, uniqueBy } from '../../model/collections.ts';
import { type Failure, type FailureKind, kindOf, type LogLocation } from '../../model/failure.ts';
import type { KnownTest } from '../../model/known-test.ts';
import { memoize } from '../../model/memoize.ts';
import { folderOf, stemOf } from '../../model/text/paths.ts';
import type { EditedLine, Facts } from '../facts/facts.ts';
import { isRewritten } from '../facts/rewrites.ts';
import { pathLikeWords } from '../reach/from-log.ts';
import type { ChangeIndex } from './change-index.ts';
import { kindOfFile } from './file-kinds.ts';
import { namesIn } from './terms.ts';

export interface Place {
  path: string;
  line?: number;
  /** What the head has on that line. */
  text?: string;
}

const MOST_PLACES = 30;
/** Most warnings fail nothing. */
const WARNING = /warning\b/i;
/** More tests than this with one name are no single test's files. */
const MOST_NAMESAKES = 4;

/** Output that no reader knows may be a test's. */
export const mayBeTest = (failure: Failure): boolean => ['test', 'other'].includes(kindOf(failure));

export const outputOf = ({ message, isOwnMessage, excerpt }: Failure): string[] =>
  [isOwnMessage ? '' : message, ...excerpt.filter((line) => !WARNING.test(line))].map((line) => line.slice(0, 1000));

/** Lit puts the name of the suite first. */
export const nameOf = ({ target }: Failure): string => (target ?? '').replace(/^.* :: /, '');

/** The most telling first. */
export function placesOf(facts: Facts, failure: Failure, test: KnownTest): Place[] {
  const { detail, excerpt, message } = failure;
  const warned = excerpt
    .filter((line) => detail.type === 'unrecognised' && line !== message && WARNING.test(line))
    .flatMap(placesIn);
  const locations = failure.locations.filter(
    ({ file, line }) => !warned.some((each) => each.file === file && each.line === line),
  );
  const known: Partial<LogLocation>[] = [
    ...locations,
    ...test.places,
    ...(detail.type === 'lint' ? detail.findings : detail.type === 'test' ? (detail.stack ?? []) : []),
  ].slice(0, 10 * MOST_PLACES);
  const inText = [nameOf(failure), ...outputOf(failure)].flatMap((text): LogLocation[] => [
    ...placesIn(text),
    ...pathLikeWords(text).flatMap((file) => (/\.[A-Za-z]\w*$/.test(file) ? [{ file }] : [])),
  ]);
  const places = [...known, ...inText].flatMap(({ file = '', line }, at) => {
    // With only a diff, a file that is not changed keeps the log's spelling.
    const unchanged = !facts.repository && at < locations.length ? file : undefined;
    const path = facts.repository?.fileNamed(file) ?? facts.changedFile(file)?.path ?? unchanged;
    return path ? [{ path, line }] : [];
  });
  const withLines = new Set(places.flatMap(({ path, line }) => (line ? [path] : [])));
  return uniqueBy(
    places.filter(({ path, line }) => line || !withLines.has(path)),
    ({ path, line }) => `${path}:${line}`,
  ).slice(0, MOST_PLACES);
}

const filesByStem = memoize((facts: Facts) =>
  groupBy(facts.repository?.snapshots.head.files.keys() ?? facts.files.map(({ path }) => path), stemOf),
);

/** A test is often several files of one name, such as `parse.c` and `parse.expected`. */
export function testFilesOf(facts: Facts, failure: Failure, known: KnownTest, places: Place[]): string[] {
  if (!mayBeTest(failure)) return [];
  const testsNamed = (stem: string): string[] =>
    (filesByStem(facts).get(stem) ?? []).filter((path) => kindOfFile(path) === 'test');
  const name = nameOf(failure);
  const paths = places.map(({ path }) => path).filter((path) => kindOfFile(path) === 'test');
  const main = known.places[0]?.file ?? paths.find((path) => name.includes(stemOf(path))) ?? paths[0];
  if (main) return unique([main, ...testsNamed(stemOf(main)).filter((path) => folderOf(path) === folderOf(main))]);
  const words = [name, ...namesIn(`${name} ${failure.message}`)].filter((word) => word.length > 4);
  return words.map(testsNamed).find(({ length }) => length > 0 && length <= MOST_NAMESAKES) ?? [];
}

const editsByLine = memoize((file: ChangedFile) => groupBy(editedLines(file), ({ newLine }) => newLine));

/** The change's edits within some lines of a place, comments included. Only a linter minds a change of spacing. */
export function editsNear(
  { path, line }: Place,
  change: ChangeIndex,
  distance: number,
  kind: FailureKind,
): EditedLine[] {
  const file = change.touched.get(path);
  if (file?.path !== path || line === undefined) return [];
  return Array.from({ length: 2 * distance + 1 }, (_, at) => editsByLine(file).get(line - distance + at) ?? [])
    .flat()
    .filter((edit) => kind === 'lint' || !isRewritten(file, edit))
    .map((edit) => ({ file, line: edit }));
}
