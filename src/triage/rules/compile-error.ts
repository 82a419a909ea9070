// A compile error on a line that the change wrote, in any language.
import type { Blame, Claim } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { addedLineAt, citeEdit } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import { rule } from '../rule.ts';
import { keepsAnOldUse } from './old-use.ts';

export const compileOnEditedLine = rule({
  id: 'compile/edited-line',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts): Claim[] {
    const remark: Claim = { type: 'remark', problem: problemOf(failure), evidence: [] };
    const tie = writtenLine(facts, failure);
    return tie ? [remark, blameCompile(failure, tie)] : [remark];
  },
});

export const errorsOf = (failure: Failure): Pick<Failure, 'message' | 'locations'>[] =>
  (failure.detail.type === 'compile-error' && failure.detail.errors) || [failure];

const SEVERITY = /^.{0,1000}?\berror\b[^:]{0,10}: /;

export const withoutPlace = (message: string): string => message.replace(SEVERITY, '').replace(/^\S+:\d+:\d+: /, '');

/** The cause then lies elsewhere, and may be the base's. */
function isAlsoOnAnOldLine(facts: Facts, failure: Failure): boolean {
  return errorsOf(failure).some(
    ({ message, locations }) =>
      withoutPlace(message) === withoutPlace(failure.message) &&
      locations.length > 0 &&
      !locations.some((place) => addedLineAt(facts, place)),
  );
}

export function writtenLine(facts: Facts, failure: Failure): Evidence | undefined {
  const [place] = failure.locations;
  const edit = place && addedLineAt(facts, place);
  if (!edit || isAlsoOnAnOldLine(facts, failure) || keepsAnOldUse(facts, failure, edit)) return undefined;
  return citeEdit(edit, say`${TheChange} wrote the line that the error points at.`);
}

export function problemOf({ message, detail }: Failure): Prose {
  const text = message.replace(SEVERITY, '');
  return detail.type === 'compile-error' && detail.crash ? say`the compiler crashed with ${text}` : say`${text}`;
}

export function blameCompile({ detail }: Failure, tie: Evidence, ...more: Evidence[]): Blame {
  const nextStep =
    detail.type === 'compile-error' && detail.crash
      ? say`The compiler crashed on code that ${theChange} changes. Write that code in another way, and report the crash.`
      : say`Fix the compile error.`;
  // One edit can cause many different errors, and they are one problem.
  return { type: 'blame', cause: 'compile-error', evidence: [tie, ...more], nextStep, group: tie.file };
}
