// The next step for a script or a coding agent. It is read from the advice that a person gets, so the two cannot disagree.
import {
  type Finding,
  NEXT_ACTIONS,
  type NextAction,
  type Report,
  RERUN,
  UPDATE_NOW,
  UPDATE_THE_BRANCH,
  UPDATE_TO_NEW_BASE,
  verdictOf,
} from './finding.ts';
import type { Prose } from './text/prose.ts';
import { about } from './text/subject.ts';

/** Advice that opens with one of these sentences has that action. */
const OPENINGS: [Prose, NextAction][] = [
  [RERUN, 'rerun'],
  [UPDATE_NOW, 'update-branch'],
  [UPDATE_TO_NEW_BASE, 'update-branch'],
  [UPDATE_THE_BRANCH, 'wait'],
];

export function nextActionOf(finding: Finding, { subject = {} }: Report): NextAction {
  if (finding.nextAction) return finding.nextAction;
  if (verdictOf(finding) === 'related') return 'fix';
  return OPENINGS.find(([opening]) => finding.nextStep.startsWith(about(subject, opening)))?.[1] ?? 'investigate';
}

/** Undefined where the checks pass. */
export function nextActionOfAll(report: Report): NextAction | undefined {
  if (report.verdict === 'passed') return undefined;
  const actions = new Set(report.findings.map((finding) => nextActionOf(finding, report)));
  return NEXT_ACTIONS.find((action) => actions.has(action)) ?? (report.isPending ? 'wait' : 'investigate');
}
