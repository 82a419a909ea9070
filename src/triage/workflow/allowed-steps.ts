// A step with `continue-on-error` logs the same error as one that fails the job. Where GitHub has not told us which is
// which, the workflow or the composite action does.
import { unique } from '../../model/collections.ts';
import type { Failure, JobStep } from '../../model/failure.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Tree } from '../../model/tree.ts';
import { ACTION, documentAt, type Fields, fieldsOf, wordOf, WORKFLOW } from './documents.ts';
import { stepsOf } from './steps.ts';

const EXPRESSION = /\$\{\{.{0,1000}?\}\}/s;

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** The runner fills in the expressions of a script before it prints it. */
function isWrittenAs({ name, script }: JobStep, { run, uses }: Fields): boolean {
  if (run === undefined) return name === `Run ${wordOf(uses)}`;
  const printed = squeezed(script.join(''));
  const [first = '', ...others] = wordOf(run).split(EXPRESSION).map(squeezed);
  return others.length === 0
    ? printed === first
    : printed.startsWith(first) && others.every((part) => printed.includes(part));
}

/** Leaves out the failures of steps that are allowed to fail, and clears the doubt about steps that are not. */
export function withoutAllowedSteps(all: Failure[], tree: Tree): { failures: Failure[]; notes: Prose[] } {
  const steps = unique(all.flatMap(({ step, mayBeAllowed }) => (mayBeAllowed && step) || []));
  const written = (steps.length > 0 ? [...tree.files.keys()] : [])
    .filter((path) => WORKFLOW.test(path) || ACTION.test(path))
    .map((path) => documentAt(tree, path))
    .flatMap((document) => [document?.runs, ...Object.values(fieldsOf(document?.jobs))].flatMap(stepsOf))
    .map(fieldsOf);
  const stepsWith = (setting: boolean): JobStep[] =>
    steps.filter((step) => {
      const matches = written.filter((each) => isWrittenAs(step, each));
      // A script that is all expression matches any step, so it cannot be the only match.
      const isFound = matches.some(({ run }) => !wordOf(run).trimStart().startsWith('${{'));
      return isFound && matches.every((each) => (each['continue-on-error'] ?? false) === setting);
    });
  const [allowed, required] = [stepsWith(true), stepsWith(false)];
  const isIn = (list: JobStep[], { step, mayBeAllowed }: Failure): boolean =>
    !!mayBeAllowed && !!step && list.includes(step);
  return {
    failures: all
      .filter((failure) => !isIn(allowed, failure))
      .map((failure) => (isIn(required, failure) ? { ...failure, mayBeAllowed: undefined } : failure)),
    notes: allowed.map(
      ({ name }) => say`The step ${name} failed, but it has ${'continue-on-error'}, so it is left out.`,
    ),
  };
}
