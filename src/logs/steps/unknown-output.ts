// Makes what it can of output that no reader knows: failed tests, a linter's findings, an outage, or the likeliest line.
import { type Failure, kindOf } from '../../model/failure.ts';
import { recoversAfter } from '../faults/ending.ts';
import { outageAt } from '../faults/outage.ts';
import { isOnlyAdvice } from '../lint/failures.ts';
import { findingsOfUnknownLinter } from '../lint/unknown-linter.ts';
import { unrecognised } from '../ranking/rank.ts';
import { countsFailedTests, DEFINITE, ERROR, isSummary, isWrapper, weightOf } from '../ranking/signs.ts';
import type { Line } from '../ranking/transcript.ts';
import { isTotals } from '../tests/result-lines.ts';
import { testsOfUnknownRunner } from '../tests/unknown-runner.ts';

const MAVEN_FAILED = /^\[ERROR\] Failed to execute goal [\w.-]{1,200}:([\w.-]{1,200}):/;
const MAVEN_SECTION_END = /^\[INFO\] (?:-{20}|Reactor Summary)/;

/** Maven names the goal that failed, and what that goal printed explains it. The rest is other goals and modules. */
export function withoutOtherGoals(lines: readonly Line[]): readonly Line[] {
  const failed = lines.findLastIndex(({ text }) => MAVEN_FAILED.test(text));
  const plugin = MAVEN_FAILED.exec(lines[failed]?.text ?? '')?.[1]?.replace(/^maven-|(?:-maven)?-plugin$/g, '');
  const start = lines.findLastIndex(({ text }, at) => at < failed && text.startsWith('[INFO] --- '));
  if (!plugin || !lines[start]?.text.includes(plugin)) return lines;
  const end = lines.findIndex(({ text }, at) => at > start && (at === failed || MAVEN_SECTION_END.test(text)));
  return [...lines.slice(start, end), ...lines.slice(failed)];
}

const isUnrecognised = ({ detail }: Failure): boolean => detail.type === 'unrecognised';

/** A test runner's tests take the place of the failures that only repeat them. */
function withTests(found: Failure[], transcript: readonly Line[]): Failure[] | undefined {
  const tests = testsOfUnknownRunner(
    transcript,
    found.flatMap(({ target }) => target ?? []),
  );
  const [first] = tests;
  if (!first) return undefined;
  const shown = new Set(tests.flatMap(({ excerpt }) => excerpt.map((line) => line.trim())));
  const isOfTheTests = (line: string): boolean =>
    shown.has(line.trim().replace(/^\[\w{1,9}\] */, '')) ||
    isTotals(line) ||
    tests.some(({ target }) => line.includes(target ?? '\n'));

  // Where no reason stands by the result, the likeliest line of the whole step has to serve.
  if (tests.every(({ isOwnMessage }) => isOwnMessage)) {
    const likeliest = unrecognised(transcript.filter(({ text }) => !/\bfailed\W?$/i.test(text) || !isOfTheTests(text)));
    const { message, excerpt, locations } = likeliest;
    if (weightOf(message) < ERROR || isOfTheTests(message))
      return [{ ...first, excerpt: [...first.excerpt, ...excerpt] }, ...tests.slice(1)];
    if (tests.length > 1) return [likeliest, ...tests];
    return [{ ...first, message, isOwnMessage: undefined, excerpt, locations: [...first.locations, ...locations] }];
  }
  // Something else may have failed beside the tests, as with `make -k` or a script that goes on.
  const isSeparate = ({ detail, message, target, excerpt }: Failure): boolean =>
    detail.type === 'unrecognised' &&
    (target !== null && found.length > 1
      ? !excerpt.some(isOfTheTests)
      : weightOf(message) >= ERROR && !isOfTheTests(message) && !isUnderATest(message));
  const isUnderATest = (message: string): boolean =>
    [...shown].some((line) => line.length > 8 && message.includes(line));
  return [...tests, ...found.filter(isSeparate)];
}

function asLint(failure: Failure, lines: readonly string[], script: readonly string[]): Failure | undefined {
  const lint = findingsOfUnknownLinter(lines, script);
  if (lint?.detail.type !== 'lint' || isOnlyAdvice(lint, script)) return undefined;
  const { message, target, command } = failure;
  const isAFinding = lint.detail.findings.some((finding) => finding.message === message);
  return isAFinding || weightOf(message) < DEFINITE || isSummary(message) ? { ...lint, target, command } : undefined;
}

function asOutage({ message }: Failure, lines: readonly string[], script: readonly string[]): Failure | undefined {
  const error = lines.findLastIndex((line) => line === message || (line.endsWith(':') && message.startsWith(line)));
  const outage = error < 0 || isWrapper(message) ? undefined : outageAt(lines, error, script);
  return outage && !recoversAfter(lines, lines.lastIndexOf(outage.message)) ? outage : undefined;
}

/** What the failures of a step turn out to be, where no reader understood any of them. */
export function recognisedByWording(
  found: Failure[],
  transcript: readonly Line[],
  script: readonly string[],
): Failure[] | undefined {
  // A traceback outside any known framework may be that of one test among several.
  const isTraceback = ({ detail }: Failure): boolean => detail.type === 'test' && detail.framework === 'python';
  const [first] = found;
  if (!first || !found.every((failure) => isUnrecognised(failure) || isTraceback(failure))) return undefined;
  if (found.length > 1 || isTraceback(first)) return withTests(found, transcript);
  const lines = withoutOtherGoals(transcript).map(({ text }) => text);
  const lint = asLint(first, lines, script);
  const tests = lint && !lines.some(countsFailedTests) ? undefined : withTests(found, transcript);
  const other = lint ?? (tests ? undefined : asOutage(first, lines, script));
  return tests || other ? [...(tests ?? []), ...(other ? [other] : [])] : undefined;
}
