import { firstOf } from '../../../text/collections.ts';
import { explainClangVerify } from './clang-verify.ts';
import { explainAssertion, explainCrash } from './crash.ts';
import { explainDiff } from './diff.ts';
import type { Explainer } from './explanation.ts';
import { explainFileCheck } from './filecheck.ts';
import { explainGtest } from './gtest.ts';
import { explainTraceback } from './python-traceback.ts';
import { explainSanitizer } from './sanitizer.ts';

/** A crash comes first, because the checks after it fail for want of output. */
const EXPLAINERS: Explainer[] = [
  explainSanitizer,
  explainAssertion,
  explainCrash,
  explainClangVerify,
  explainFileCheck,
  explainGtest,
  explainDiff,
  explainTraceback,
];

/** Reads the forms that a test of any framework may print. */
export const explainKnownForms: Explainer = (lines, indented) =>
  firstOf(EXPLAINERS, (explain) => explain(lines, indented));
