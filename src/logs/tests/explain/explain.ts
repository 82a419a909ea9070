// Chooses what best explains a failed test.
import { firstOf } from '../../../model/collections.ts';
import { firstPlaceIn } from '../../places.ts';
import { isCount } from '../../ranking/counts.ts';
import { isSummary } from '../../ranking/signs.ts';
import { explainClangVerify, explainFileCheck, explainGtest } from './checks.ts';
import { explainAssertion, explainCrash, explainSanitizer, explainSilentCrash } from './crashes.ts';
import { explainDiff } from './diff.ts';
import { explainPythonCrash, explainTraceback } from './exceptions.ts';
import { type Explainer, type Explanation, labelledSides, linesWhile } from './explanation.ts';

const ERROR_WORDS =
  /\b(?:error|Error|ERROR|Failure|FAILED|[Aa]ssert\w*|[Ee]xpected|Actual|Which is|Value of|Segmentation fault|Exception|fatal|panic\w*|SUMMARY|CHECK)\b|\w(?:Error|Exception)\b/;
/** Lines that any failing test prints. */
const GENERIC =
  /^(?:# )?(?:error: )?command failed with exit status|^Exit Code:|^(?:# )?(?:RUN:|executed command)|^\+ |^\[ {1,8}(?:FAILED|RUN|PASSED) |^\d+ FAILED TESTS?$|^Errors while running CTest|^(?:Test )?(?:failed|FAILED|Failed)\.?$|(?:exit(?:ed with)? (?:code|status)|returned):? -?\d+\.?$/i;
/** The line after one of these holds the substance. */
const HEADING = /(?:Failure|values:)$/;
const ENDED_BY_SIGNAL = /\b(?:Killed|Segmentation fault|Bus error|Illegal instruction|Floating point exception)\b/;
/** A check that passed may well be about an error. */
const MARKED_PASSED = /^\s{0,40}(?:\[ {0,9}(?:pass(?:ed)?|ok) {0,9}\]|(?:pass(?:ed)?|ok):)|:PASS$/i;
const SAYS_FAILED = /\b(?:fail(?:ed|s|ure)?|not ok|mismatch|timed out|cannot|unable to|could not|not found|no such)\b/i;

const OWN_CHECK = /^\S{1,500}:\d{1,9}: (?!.{0,1000}(?:warning|note|info|debug))\S/i;

/** For output in no known form. */
const explainByWords: Explainer = (lines) => {
  const isCandidate = (line: string): boolean => !MARKED_PASSED.test(line) && !GENERIC.test(line) && !isSummary(line);
  const isError = (line: string, at: number): boolean =>
    ERROR_WORDS.test(line) || (line !== '' && HEADING.test(lines[at - 1] ?? ''));
  const errors = lines.filter(isError).filter(isCandidate);
  const message =
    lines.find((line) => ENDED_BY_SIGNAL.test(line)) ??
    errors.find((line) => firstPlaceIn(line).length > 0) ??
    errors[0] ??
    lines.find((line) => SAYS_FAILED.test(line) && isCandidate(line));
  if (message !== undefined) return { message, at: lines.indexOf(message), locations: errors.flatMap(firstPlaceIn) };
  // A project's own check may print its place and its values, with no word that marks an error.
  const checks = lines.filter((line) => OWN_CHECK.test(line) && firstPlaceIn(line).length > 0 && isCandidate(line));
  if (checks[0] === undefined) return undefined;
  return { message: checks.join('\n'), at: lines.indexOf(checks[0]), locations: checks.flatMap(firstPlaceIn) };
};

const CRASHES: Explainer[] = [explainSanitizer, explainAssertion, explainCrash, explainPythonCrash, explainSilentCrash];
const CHECKS: Explainer[] = [explainClangVerify, explainFileCheck, explainGtest, explainDiff, explainTraceback];

/** A message that ends in a colon only introduces the lines under it. */
function withSequel(explanation: Explanation, lines: readonly string[]): Explanation {
  const { message, at, isOwnMessage } = explanation;
  const start = isOwnMessage || !message.endsWith(':') ? -1 : lines.indexOf(message, at);
  if (start < 0) return explanation;
  const under = linesWhile(lines, start + 1, /^(?!at |[-=]{5}|Traceback|File ")/, 8);
  const sequel = under.filter((line) => line !== '' && !/^\+ (?:actual|expected) - /.test(line)).slice(0, 4);
  return { ...explanation, message: [message, ...sequel].join(' ') };
}

/** Some frameworks name only the check that failed, or give only one side of it, and print the values under that. */
function withValues(explanation: Explanation): Explanation {
  const { message, expected = '', actual = '' } = explanation;
  const lacksValues = /^expect\(|^Failure\/Error: |^Expected: |\b(?:assertion|equal\w*) failed$/i.test(message);
  if (!expected || !actual || !lacksValues || message.includes(` ${actual}`)) return explanation;
  const values = `Expected: ${expected} Actual: ${actual}`;
  return { ...explanation, message: values.startsWith(message) ? values : `${message} ${values}` };
}

/**
 * A crash comes first, because the checks after it fail for want of output. `own` is what the framework's reader found,
 * and `summary` what a report gives as the reason.
 */
export function explain(
  lines: readonly string[],
  indented: readonly string[],
  own?: Explanation,
  summary?: string,
): Explanation | undefined {
  const by = (explainers: Explainer[]): Explanation | undefined => firstOf(explainers, (each) => each(lines, indented));
  const known = by(CRASHES) ?? (own?.message ? own : by(CHECKS));
  if (known && !isCount(known.message)) return withValues(withSequel(known, lines));
  const guess = explainByWords(lines, indented) ?? known;
  return summary
    ? withValues({ at: 0, locations: guess?.locations, message: summary, ...labelledSides(lines) })
    : guess;
}
