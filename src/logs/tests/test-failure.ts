import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { howItFailed, type TestDetail } from '../../model/test-detail.ts';
import { firstGroup } from '../../model/text/plain.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { distinctPlaces, projectPlacesIn } from '../places.ts';
import { EXCERPT_LINES, excerptOf, messageFrom, quotedFailure } from '../quote.ts';
import { MOST_FRAMES } from './explain/crashes.ts';
import { explain } from './explain/explain.ts';
import type { Explanation } from './explain/explanation.ts';

export const MOST_CASES = 200;
export const MOST_LOCATIONS = 10;
const LINES_BEFORE = 10;
const COMPLAINS = /error|fail|expect|assert|^(?:[-+<]|E )/i;

const withoutLitMark = (line: string): string => line.slice(0, 1000).replace(/^\s*# \| ?/, '');

const GTEST_CASE = /--gtest_filter=([\w./]+)|^\[ {2}FAILED {2}\] (\w[\w/]*\.[\w/]+)/;

/** A failed test, and what the reader of its framework found out. */
export interface FailedTest extends Partial<Pick<TestDetail, 'cases' | 'program' | 'commands' | 'listedAs'>> {
  framework: string;
  name: string;
  status: string;
  output: readonly string[];
  /** What the framework's own form of output says. It stands unless the output holds a crash. */
  explain?(output: readonly string[]): Explanation | undefined;
  /** The reason that a report or a list of failures gives. */
  summary?: string;
  /** The framework's own word that it failed, which heads the excerpt. */
  resultLine?: string;
  mayNotCount?: Prose;
  /** For a test that may hold several. `inner` gives those that failed in its output. */
  failuresOf?(test: FailedTest, inner: () => Failure[]): Failure[];
}

/** The line of the result would only repeat the test's name. */
function withNoReason(detail: TestDetail): string {
  const how = howItFailed(detail);
  const isBare = /^(?:failed|crashed)$/.test(`${how}`);
  return isBare ? say`the test ${how}, and its output gives no reason` : say`the test ${how}`;
}

export function testFailure(test: FailedTest): Failure {
  const { framework, name, status, output, program, commands, listedAs, resultLine = '' } = test;
  const indented = output.map(withoutLitMark);
  const lines = indented.map((line) => line.trim());
  const byReader = test.explain?.(output);
  const why = explain(lines, indented, byReader, test.summary);
  const { message, at = 0, expected, actual, stack } = why ?? {};
  // A crash that names no place leaves the framework's.
  const own = why?.locations?.length ? why.locations : (byReader?.locations ?? []);
  // A test that is driven by data names the file of that data in its message.
  const locations = [...own, ...projectPlacesIn(message && !why?.isOwnMessage ? [message] : [])];
  const quoted = [...(resultLine ? [resultLine] : []), ...output.slice(Math.max(0, at - LINES_BEFORE))];
  const later = quoted.slice(EXCERPT_LINES).filter((line) => COMPLAINS.test(line));
  const detail: TestDetail = {
    type: 'test',
    framework,
    status,
    isSilent: !message || undefined,
    cases: (test.cases ?? unique(lines.flatMap((line) => firstGroup(GTEST_CASE, line) ?? []))).slice(0, MOST_CASES),
    program,
    listedAs,
    commands,
    expected: expected && messageFrom(expected),
    actual: actual && messageFrom(actual),
    // Those at the end include the runner's count of failed checks.
    laterComplaints: later.length > 0 ? excerptOf(later.slice(-EXCERPT_LINES)) : undefined,
    stack: stack?.length ? stack.slice(0, MOST_FRAMES) : undefined,
  };
  const failure = quotedFailure(detail, message || withNoReason(detail), quoted, {
    isOwnMessage: !message || why?.isOwnMessage || undefined,
    target: messageFrom(name),
    mayNotCount: test.mayNotCount,
    locations: distinctPlaces(locations, MOST_LOCATIONS),
  });
  // The copy lets go of the output, which every slice of it would keep in memory.
  return structuredClone(failure);
}
