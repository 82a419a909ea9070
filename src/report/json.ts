import { kindOf } from '../model/failure.ts';
import { nextActionOf, nextActionOfAll, type Report, SETTLE_IT, settleOf, verdictOf } from '../model/finding.ts';
import { code, fitsInCodeSpan } from '../model/text/prose.ts';
import { guiltyOf } from './problems.ts';
import { testOf } from './sentences.ts';

/** JSON that is safe to print on a terminal or in a runner's log, and parses to the same value. */
export function toJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escape)}\n`;
}

/** The documented shape. Fields may be added; none is ever removed or changed. */
export function renderJson(report: Report): string {
  const { verdict, leans, findings, notes, commits } = report;
  const failures = findings.map((finding) => {
    const { failure, cause, problem, evidence, fix, fingerprint, family, issue, nextStep } = finding;
    const settle = settleOf(finding);
    return {
      kind: kindOf(failure),
      target: failure.target,
      symbols: failure.symbols,
      verdict: verdictOf(finding),
      leans: finding.leans ?? null,
      cause,
      rule: finding.rule ?? null,
      culprit: finding.culprit,
      experiment: failure.observation && { head: failure.observation.head, base: failure.observation.base },
      guilty: guiltyOf(finding)?.map(({ file, line, endLine }) => ({ file, line, endLine })),
      commits: finding.commits,
      reproduce: finding.reproduce,
      problem,
      evidence: evidence.map(({ text, file, line, side, url }) => ({ text, file, line, side, url })),
      nextStep: settle && fitsInCodeSpan(settle) ? `${nextStep} ${SETTLE_IT} ${code(settle)}` : nextStep,
      nextAction: nextActionOf(finding, report),
      settle,
      fix: fix && { library: fix.library, target: fix.target, patch: fix.patch },
      message: failure.message,
      expected: testOf(finding)?.expected,
      actual: testOf(finding)?.actual,
      platform: failure.platform ?? null,
      jobs: failure.jobs.map(({ name, url, stepUrl }) => ({ name, url, stepUrl })),
      fingerprint,
      family,
      issue,
      excerpt: failure.excerpt,
    };
  });
  const nextAction = nextActionOfAll(report) ?? null;
  return toJson({ version: 1, verdict, leans: leans ?? null, nextAction, failures, notes, commits });
}
