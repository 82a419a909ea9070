import type { Explanation } from './explanation.ts';

export type Sides = Pick<Explanation, 'expected' | 'actual'>;

/** From `4 == 5`. By the usual habit, the value that the test wants is on the right. */
export function sidesOf(comparison: string, operator = ' == '): Sides {
  const at = comparison.indexOf(operator);
  return at < 0
    ? {}
    : { actual: comparison.slice(0, at).trim(), expected: comparison.slice(at + operator.length).trim() };
}

const EXPECTED = /^(?:#\s{0,20})?(?:expected|want|right)\s{0,9}: {1,20}(.+)/i;
const ACTUAL = /^(?:#\s{0,20})?(?:actual|received|got|left)\s{0,9}: {1,20}(.+)/i;

/** From lines such as `Expected: 5` and `Received: 4`. */
export function labelledSides(lines: readonly string[]): Sides {
  const first = (label: RegExp): string | undefined => lines.map((line) => label.exec(line.trim())?.[1]).find(Boolean);
  return { expected: first(EXPECTED), actual: first(ACTUAL) };
}
