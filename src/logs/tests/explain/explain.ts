import { firstOf } from '../../../model/collections.ts';
import { explainClangVerify } from './clang-verify.ts';
import { explainAssertion, explainCrash, explainSilentCrash } from './crash.ts';
import { explainDiff } from './diff.ts';
import { explainByWords } from './error-lines.ts';
import { type Explainer, type Explanation, linesWhile } from './explanation.ts';
import { explainFileCheck } from './filecheck.ts';
import { explainGtest } from './gtest.ts';
import { explainPythonCrash, explainTraceback } from './python-traceback.ts';
import { explainSanitizer } from './sanitizer.ts';

const CRASHES: Explainer[] = [explainSanitizer, explainAssertion, explainCrash, explainPythonCrash, explainSilentCrash];
const CHECKS: Explainer[] = [explainClangVerify, explainFileCheck, explainGtest, explainDiff, explainTraceback];

const isOnlyACount = (message: string): boolean =>
  /^\W{0,3}(?:[A-Za-z]{1,20} )?\d{1,9}(?:(?: of |\/)\d{1,9})? (?:tests? |checks? )?(?:failed|failures?|errors?)\W{0,3}$/i.test(
    message,
  );

/** A message that ends in a colon only introduces the lines under it. */
function withSequel(explanation: Explanation, lines: readonly string[]): Explanation {
  const { message, at, isOwnMessage } = explanation;
  const start = isOwnMessage || !message.endsWith(':') ? -1 : lines.indexOf(message, at);
  if (start < 0) return explanation;
  const belongs = (line: string): boolean => !/^(?:at |[-=]{5}|\+ (?:actual|expected) - |Traceback|File ")/.test(line);
  const sequel = linesWhile(lines, start + 1, belongs, 8)
    .filter(Boolean)
    .slice(0, 4);
  return { ...explanation, message: [message, ...sequel].join(' ') };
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
  if (known && !isOnlyACount(known.message)) return withSequel(known, lines);
  const guess = explainByWords(lines, indented) ?? known;
  return summary ? { at: 0, locations: guess?.locations, message: summary } : guess;
}
