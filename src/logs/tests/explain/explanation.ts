import type { LogLocation } from '../../../model/failure.ts';
import type { Frame } from '../../../model/test-detail.ts';
import { trimmedLines } from '../../../model/text/plain.ts';

/** What a test's output says about why it failed. */
export interface Explanation {
  message: string;
  /** The message is ours, and is written with `say`. */
  isOwnMessage?: boolean;
  /** The index of the line where it begins. */
  at: number;
  locations?: LogLocation[];
  expected?: string;
  actual?: string;
  stack?: Frame[];
}

/** Is given a test's output with each line trimmed, and then with its indentation. */
export type Explainer = (lines: readonly string[], indented: readonly string[]) => Explanation | undefined;

type FoundLine = { at: number; line: string; groups: (string | undefined)[] };

/** The first line that matches, with the groups of the match. */
export function findLine(lines: readonly string[], pattern: RegExp, from = 0): FoundLine | undefined {
  for (let at = from; at < lines.length; at++) {
    const match = pattern.exec(lines[at] ?? '');
    if (match) return { at, line: match.input, groups: match.slice(1) };
  }
  return undefined;
}

type LineTest = RegExp | ((line: string) => boolean);

/** The lines from `from` on, for as long as they belong, and no more than `most`. */
export function linesWhile(lines: readonly string[], from: number, belongs: LineTest, most = 40): string[] {
  const candidates = lines.slice(from, from + most);
  const end = candidates.findIndex((line) => !(belongs instanceof RegExp ? belongs.test(line) : belongs(line)));
  return end < 0 ? candidates : candidates.slice(0, end);
}

type Sides = Pick<Explanation, 'expected' | 'actual'>;

/** From `4 == 5`. By the usual habit, the value that the test wants is on the right. */
export function sidesOf(comparison: string, operator = ' == '): Sides {
  const at = comparison.indexOf(operator);
  if (at < 0) return {};
  return { actual: comparison.slice(0, at).trim(), expected: comparison.slice(at + operator.length).trim() };
}

const EXPECTED = /^(?:[#-]\s{0,20})?(?:expected|want|right)\s{0,9}: {1,20}(.+)/i;
const ACTUAL = /^(?:[#-]\s{0,20})?(?:actual|received|got|left)\s{0,9}: {1,20}(.+)/i;

/** From lines such as `Expected: 5` and `Received: 4`. */
export function labelledSides(lines: readonly string[]): Sides {
  const [expected, actual] = [EXPECTED, ACTUAL].map((label) => findLine(trimmedLines(lines), label)?.groups[0]);
  return { expected, actual };
}
