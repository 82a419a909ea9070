// What the command prints only with the change. A second fault may show nowhere else.
import { shapeOf, stable } from '../logs/compare/masks.ts';
import { failedCountIn, isCount } from '../logs/ranking/counts.ts';
import { PROGRESS } from '../logs/ranking/signs.ts';
import { type ChangedFile, editedLines, textsOfKind } from '../model/change.ts';
import { best, unique } from '../model/collections.ts';
import type { Failure } from '../model/failure.ts';
import { isTestFile } from './carry-over/file-kinds.ts';
import { passedTitlesIn } from './outcome.ts';
import { testOf } from './narrow/runner.ts';

const LONGEST_LINE = 1000;
const MOST_QUOTED = 2000;
/** Any edit may alter these: a command, a warning, a frame of a stack, a row of a table, quoted code, and a runner's progress. */
const SAYS_NOTHING =
  /^(?:[>$+] |\S*(?:cc|\+\+|clang[\d-]*|ar|ranlib|make(?:\[\d+\])?:) |at |File "|#?\d+:? +\S*(?:0x|::)|Start +\d+:|(?:Running|Finished|Doc-tests) )|warning\b|\bnote: |\|.*\||^\d* *\||^\S+:\d+:(?: in \S+)?$|^(?:\S+ )?[.sxFE]+ *(?:\[ *\d+%\])?$/i;

const linesOf = (output: string): string[] => output.split('\n').map((line) => line.slice(0, LONGEST_LINE).trim());
/** Without lists of numbers, and without the plural that follows a count. */
const withoutNumbers = (line: string): string =>
  shapeOf(line)
    .replace(/[-#][-#,.% ]*/g, '#')
    .replace(/s\b/g, '');

/** The lines that all of `withChange` have and none of `without`, apart from what any innocent edit would add. */
export function newLinesIn(
  [first = '', ...again]: string[],
  without: string[],
  files: ChangedFile[],
  keyOf: (line: string) => string = withoutNumbers,
): string[] {
  const [own, old] = [linesOf(first), new Set(without.flatMap(linesOf))];
  if (own.every((line) => old.has(line))) return [];
  const keysOf = (lines: Iterable<string>): Set<string> => new Set(unique(lines).map(keyOf));
  const [oldKeys, repeats] = [keysOf(old), again.map((output) => keysOf(linesOf(output)))];
  const isNew = (line: string): boolean =>
    !old.has(line) && !oldKeys.has(keyOf(line)) && repeats.every((keys) => keys.has(keyOf(line)));

  const addedTo = (some: ChangedFile[]): string[] => textsOfKind(some.flatMap(editedLines), '+');
  const code = addedTo(files)
    .map((line) => line.trim())
    .filter((line) => line.length > 5)
    .slice(0, MOST_QUOTED);
  const tests = addedTo(files.filter((file) => isTestFile(file.path))).join('\n');
  const isHarmless = (line: string): boolean =>
    !/\p{L}{3}/u.test(line) ||
    [PROGRESS, SAYS_NOTHING].some((pattern) => pattern.test(line)) ||
    isCount(line) ||
    code.some((quoted) => line.includes(quoted)) ||
    tests.includes(line.replace(/^\W*(?:Subtest: )?/, ''));

  // What stands right before the pass of a new test is its heading, or its own output.
  let isOfNewTest = false;
  const found = own.toReversed().filter((line) => {
    if (line !== '') isOfNewTest = isNew(line) && (isOfNewTest || passedTitlesIn(line).length > 0);
    return !isOfNewTest && isNew(line) && !isHarmless(line);
  });
  return found.toReversed();
}

/** The line that counts failures, if each of `withChange` counts more than all of `without`. */
export function higherCountIn(withChange: string[], without: string[]): string[] {
  // TAP's number of a test is no count.
  const counts = (output: string): string[] =>
    linesOf(output).filter((line) => isCount(line) && !/^(?:not )?ok \d/.test(line));
  const highestIn = (output: string): string => best(counts(output), failedCountIn)[0] ?? '';
  const [own, most] = [withChange.map(highestIn), Math.max(...without.map((each) => failedCountIn(highestIn(each))))];
  return most > 0 && own.every((line) => failedCountIn(line) > most) ? own.slice(0, 1) : [];
}

/** The lines of one output that the others have too, with the same values. */
export function sharedLines(output: string, others: string[]): string {
  const theirs = new Set(unique(others.flatMap(linesOf)).map(stable));
  return unique(linesOf(output))
    .filter((line) => theirs.has(stable(line)))
    .join('\n');
}

/** Only a line's number and an address vary with the code. A time or a folder may be the very value that is wrong. */
export const exactWordsOf = (failure: Failure): string =>
  [failure.message, testOf(failure)?.actual]
    .join(' ')
    .replace(/:\d+|\bline \d+|0x[\da-f]+|(?<=^not ok )\d+|\(\d[\d.]* ?m?s\)/gi, '');
