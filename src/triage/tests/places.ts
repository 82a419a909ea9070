// Where a test that is not a lit test is written.
import { unique } from '../../model/collections.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import type { TestPlace } from '../../model/known-test.ts';
import { type Case, caseNamed, holds, isTestLike } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';

/** A file, or with only a diff the part of it that the hunks show. */
export interface TestText {
  file: string;
  cases: Case[];
  lineAt(line: number): string | undefined;
}

const MOST_CASES_PLACED = 20;
const LONGEST_STATEMENT = 30;

export const caseNamesOf = (failure: Failure, { cases }: TestDetail): string[] =>
  cases.length > 0 ? cases.slice(0, MOST_CASES_PLACED) : [failure.target ?? ''];

/** The places that a failure names, as the log spells them. Some runners put the file into the test's name. */
export function spotsOf({ target, locations }: Failure, { stack = [] }: TestDetail): LogLocation[] {
  const inName = /^(\S{1,500}?\.\w{1,4})(?:::| [>›] |$)/.exec(target ?? '')?.[1];
  const frames = stack.flatMap(({ file, line }) => (file ? [{ file, line }] : []));
  return [...locations, ...frames, ...(inName ? [{ file: inName }] : [])];
}

function placeAt(text: TestText, lines: Case, spots: LogLocation[]): TestPlace {
  const failed = spots.flatMap(({ file, line }) => (file === text.file && line && holds(lines, line) ? [line] : []));
  if (failed.length === 0) return { file: text.file, lines };
  const start = Math.max(...failed);
  let line = start;
  const goesOn = (code = ';'): boolean =>
    text.file.endsWith('.py') ? /[,([{\\]\s*$/.test(code.slice(-80)) : !code.includes(';');
  while (line < Math.min(lines.last, start + LONGEST_STATEMENT) && goesOn(text.lineAt(line))) line++;
  return { file: text.file, line, lines };
}

/** The cases of these names. A name that several files define counts only in the file that the log names. */
export function placesByName(
  names: string[],
  textsFor: (name: string) => TestText[],
  spots: LogLocation[],
): TestPlace[] {
  return names.flatMap((name) => {
    const found = textsFor(name).flatMap((text) => {
      const match = caseNamed(text.cases, name);
      return match ? [placeAt(text, match, spots)] : [];
    });
    const logged = found.filter((place) => spots.some(({ file }) => file === place.file));
    if (logged.length > 0) return logged.slice(0, 1);
    return unique(found.map(({ file }) => file)).length === 1 ? found.slice(0, 1) : [];
  });
}

/** The function of a test source in which the log says that it failed. */
export function placesByLine(textsOf: (file: string) => TestText[], spots: LogLocation[]): TestPlace[] {
  for (const { file, line } of spots.filter((spot) => isTestLike(spot.file))) {
    for (const text of textsOf(file)) {
      const around = text.cases.find((each) => holds(each, line ?? 0));
      if (around) return [placeAt(text, around, spots)];
    }
  }
  return [];
}

/** Where the log names no case, the whole file is the case, unless it defines several. */
export const wholeFile = (file: string, cases: Case[]): TestPlace => ({
  file,
  lines: cases.filter(({ name }) => name).length > 1 ? undefined : { first: 1, last: Infinity },
});
