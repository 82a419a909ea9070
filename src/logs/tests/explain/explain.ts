import { firstOf } from '../../../model/collections.ts';
import { isCount } from '../../ranking/counts.ts';
import { explainClangVerify } from './clang-verify.ts';
import { explainAssertion, explainCrash, explainSilentCrash } from './crash.ts';
import { explainDiff } from './diff.ts';
import { explainByWords } from './error-lines.ts';
import { type Explainer, type Explanation, labelledSides, linesWhile } from './explanation.ts';
import { explainFileCheck } from './filecheck.ts';
import { explainGtest } from './gtest.ts';
import { explainPythonCrash, explainTraceback } from './python-traceback.ts';
import { explainSanitizer } from './sanitizer.ts';

const CRASHES: Explainer[] = [explainSanitizer, explainAssertion, explainCrash, explainPythonCrash, explainSilentCrash];
const CHECKS: Explainer[] = [explainClangVerify, explainFileCheck, explainGtest, explainDiff, explainTraceback];

/** A message that ends in a colon only introduces the lines under it. */
function withSequel(explanation: Explanation, lines: readonly string[]): Explanation {
  const { message, at, isOwnMessage } = explanation;
  const start = isOwnMessage || !message.endsWith(':') ? -1 : lines.indexOf(message, at);
  if (start < 0) return explanation;
  const belongs = (line: string): boolean => !/^(?:at |[-=]{5}|Traceback|File ")/.test(line);
  const sequel = linesWhile(lines, start + 1, belongs, 8)
    .filter((line) => line !== '' && !/^\+ (?:actual|expected) - /.test(line))
    .slice(0, 4);
  return { ...explanation, message: [message, ...sequel].join(' ') };
}

/** Some frameworks name only the check that failed, or give only one side of it, and print the values under that. */
function withValues(explanation: Explanation): Explanation {
  const { message, expected = '', actual = '' } = explanation;
  if (
    !expected ||
    !actual ||
    !/^expect\(|^Failure\/Error: |^Expected: |\b(?:assertion|equal\w*) failed$/i.test(message) ||
    message.includes(` ${actual}`)
  )
    return explanation;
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
