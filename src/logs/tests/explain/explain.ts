import { firstOf } from '../../../model/collections.ts';
import { explainClangVerify } from './clang-verify.ts';
import { explainAssertion, explainCrash } from './crash.ts';
import { explainDiff } from './diff.ts';
import { explainByWords } from './error-lines.ts';
import type { Explainer, Explanation } from './explanation.ts';
import { explainFileCheck } from './filecheck.ts';
import { explainGtest } from './gtest.ts';
import { explainPythonCrash, explainTraceback } from './python-traceback.ts';
import { explainSanitizer } from './sanitizer.ts';

const CRASHES: Explainer[] = [explainSanitizer, explainAssertion, explainCrash, explainPythonCrash];
const CHECKS: Explainer[] = [explainClangVerify, explainFileCheck, explainGtest, explainDiff, explainTraceback];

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
  if (known) return known;
  const guess = explainByWords(lines, indented);
  return summary ? { at: 0, locations: guess?.locations, message: summary } : guess;
}
