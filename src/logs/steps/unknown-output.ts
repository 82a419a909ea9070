// Makes what it can of output that no reader knows: failed tests, a linter's findings, an outage, or the likeliest line.
import { type Failure, isUnrecognised, type LogLocation } from '../../model/failure.ts';
import { isTestLike } from '../../model/test-cases.ts';
import { baseName } from '../../model/text/paths.ts';
import { NINJA_STOPPED } from '../drivers/ninja.ts';
import { recoversAfter } from '../faults/ending.ts';
import { outageAt } from '../faults/outage.ts';
import { isOnlyAdvice } from '../lint/failures.ts';
import { findingsOfUnknownLinter } from '../lint/unknown-linter.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import { isCount } from '../ranking/counts.ts';
import { unrecognised } from '../ranking/rank.ts';
import { countsFailedTests, DEFINITE, ERROR, isSummary, isWrapper, weightOf } from '../ranking/signs.ts';
import type { Line } from '../ranking/transcript.ts';
import { explainDiff } from '../tests/explain/diff.ts';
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

/** A test runner's tests take the place of the failures that only repeat them. */
function withTests(found: Failure[], transcript: readonly Line[]): Failure[] | undefined {
  const hasNinja = transcript.some(({ text }) => NINJA_STOPPED.test(text));
  const commands = found.flatMap(({ target }) => (target && (hasNinja || target.includes('.')) ? target : []));
  const tests = testsOfUnknownRunner(transcript, commands);
  const [first] = tests;
  if (!first) return undefined;
  const shown = new Set(tests.flatMap(({ excerpt }) => excerpt.map((line) => line.trim())));
  const isOfTheTests = (line: string): boolean =>
    shown.has(line.trim().replace(/^\[\w{1,9}\] */, '')) ||
    isCount(line) ||
    /^\d{1,4}\) /.test(line) ||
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
  const isUnderATest = (message: string): boolean =>
    [...shown].some((line) => line.length > 8 && message.includes(line));
  const isSeparate = ({ message, target, excerpt }: Failure): boolean => {
    if (target !== null && found.length > 1) return !excerpt.some(isOfTheTests);
    return weightOf(message) >= ERROR && !isOfTheTests(message) && !isUnderATest(message);
  };
  return [...tests, ...found.filter(isUnrecognised).filter(isSeparate)];
}

function asLint(failure: Failure, lines: readonly string[], script: readonly string[]): Failure | undefined {
  const lint = findingsOfUnknownLinter(lines, script);
  if (lint?.detail.type !== 'lint' || isOnlyAdvice(lint, script)) return undefined;
  const { message, target, command } = failure;
  // A tool may give the place on one line, and its remark on the next.
  const own = [message, lines[lines.indexOf(message) - 1] ?? ''];
  const isAFinding = lint.detail.findings.some((each) => own.some((line) => line.startsWith(each.message ?? '\n')));
  return isAFinding || weightOf(message) < DEFINITE || isSummary(message) ? { ...lint, target, command } : undefined;
}

function asOutage({ message }: Failure, lines: readonly string[], script: readonly string[]): Failure | undefined {
  const error = lines.findLastIndex((line) => line === message || (line.endsWith(':') && message.startsWith(line)));
  const outage = error < 0 || isWrapper(message) ? undefined : outageAt(lines, error, script);
  return outage && !recoversAfter(lines, lines.lastIndexOf(outage.message)) ? outage : undefined;
}

/** A runner that marks no test as failed may still print a diff for each, which says more than its count. */
function withDiff(failure: Failure, transcript: readonly Line[]): Failure | undefined {
  const indented = transcript.map(({ text, indent = 0 }) => ' '.repeat(indent) + text);
  const diff = isCount(failure.message) ? explainDiff(indented, indented) : undefined;
  if (!diff) return undefined;
  const excerpt = excerptOf([...indented.slice(Math.max(0, diff.at - 6)).slice(0, 28), failure.message]);
  return {
    ...failure,
    message: messageFrom(diff.message),
    isOwnMessage: true,
    locations: diff.locations ?? [],
    excerpt,
  };
}

/** A step may run a framework that we know, and then a runner that we do not. Most other results only repeat the first. */
function withOtherTests(found: Failure[], transcript: readonly Line[]): Failure[] | undefined {
  const known = found.filter(({ detail }) => detail.type === 'test');
  if (known.length === 0) return undefined;
  const named = known.map(({ target, excerpt, locations }) => [target, excerpt, locations.map(({ file }) => file)]);
  const text = named.flat(2).join('\n');
  const isNewTestFile = ({ file }: LogLocation): boolean => isTestLike(file) && !text.includes(baseName(file));
  const others = testsOfUnknownRunner(transcript).filter(
    ({ target, isOwnMessage, locations }) =>
      !isOwnMessage && !text.includes(target ?? '') && locations.some(isNewTestFile),
  );
  return others.length > 0 ? [...found, ...others] : undefined;
}

type Printed = { transcript: readonly Line[]; script: readonly string[] };

/** What the failures of a step turn out to be, beyond what the readers understood. */
export function recognisedByWording(found: Failure[], { transcript, script }: Printed): Failure[] | undefined {
  // A traceback outside any known framework may be that of one test among several.
  const isTraceback = ({ detail }: Failure): boolean => detail.type === 'test' && detail.framework === 'python';
  const [first] = found;
  if (!first || !found.every((failure) => isUnrecognised(failure) || isTraceback(failure)))
    return withOtherTests(found, transcript);
  if (found.length > 1 || isTraceback(first)) return withTests(found, transcript);
  const lines = withoutOtherGoals(transcript).map(({ text }) => text);
  const lint = asLint(first, lines, script);
  const tests = lint && !lines.some(countsFailedTests) ? undefined : withTests(found, transcript);
  const other = lint ?? (tests ? undefined : (asOutage(first, lines, script) ?? withDiff(first, transcript)));
  return tests || other ? [...(tests ?? []), ...(other ? [other] : [])] : undefined;
}
