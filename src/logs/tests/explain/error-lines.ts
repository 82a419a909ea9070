import { firstPlaceIn } from '../../places.ts';
import { isSummary } from '../../ranking/signs.ts';
import type { Explainer } from './explanation.ts';

const ERROR_WORDS =
  /\b(?:error|Error|ERROR|Failure|FAILED|[Aa]ssert\w*|[Ee]xpected|Actual|Which is|Value of|Segmentation fault|Exception|fatal|panic\w*|SUMMARY|CHECK)\b|\w(?:Error|Exception)\b/;
/** Lines that any failing test prints. */
const GENERIC =
  /^(?:# )?(?:error: )?command failed with exit status|^Exit Code:|^(?:# )?(?:RUN:|executed command)|^\+ |^\[ {1,8}(?:FAILED|RUN|PASSED) |^\d+ FAILED TESTS?$|^Errors while running CTest|^(?:Test )?(?:failed|FAILED|Failed)\.?$|(?:exit(?:ed with)? (?:code|status)|returned):? -?\d+\.?$/i;
/** The line after one of these holds the substance. */
const HEADING = /(?:Failure|values:)$/;

/** The lines that say how a test failed, in any framework's words. */
const errorLines = (lines: readonly string[]): string[] =>
  lines.filter(
    (line, index) =>
      (ERROR_WORDS.test(line) && !GENERIC.test(line)) || (line !== '' && HEADING.test(lines[index - 1] ?? '')),
  );

const ENDED_BY_SIGNAL = /\b(?:Killed|Segmentation fault|Bus error|Illegal instruction|Floating point exception)\b/;
/** A check that passed may well be about an error. */
const MARKED_PASSED = /^\s{0,40}(?:\[ {0,9}(?:pass(?:ed)?|ok) {0,9}\]|(?:pass(?:ed)?|ok):)|:PASS$/i;
const SAYS_FAILED = /\b(?:fail(?:ed|s|ure)?|not ok|mismatch|timed out|cannot|unable to|could not|not found|no such)\b/i;

const OWN_CHECK = /^\S{1,500}:\d{1,9}: (?!.{0,1000}(?:warning|note|info|debug))\S/i;

/** For output in no known form. */
export const explainByWords: Explainer = (lines) => {
  const isCandidate = (line: string): boolean => !MARKED_PASSED.test(line) && !GENERIC.test(line) && !isSummary(line);
  const errors = errorLines(lines).filter(isCandidate);
  const message =
    lines.find((line) => ENDED_BY_SIGNAL.test(line)) ??
    errors.find((line) => firstPlaceIn(line).length > 0) ??
    errors[0] ??
    lines.find((line) => SAYS_FAILED.test(line) && isCandidate(line));
  if (message !== undefined) return { message, at: lines.indexOf(message), locations: errors.flatMap(firstPlaceIn) };
  // A project's own check may print its place and its values, with no word that marks an error.
  const checks = lines.filter((line) => OWN_CHECK.test(line) && firstPlaceIn(line).length > 0 && isCandidate(line));
  const [first] = checks;
  return first === undefined
    ? undefined
    : { message: checks.join('\n'), at: lines.indexOf(first), locations: checks.flatMap(firstPlaceIn) };
};
