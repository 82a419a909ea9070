// A compile error on a line that the change wrote, in any language.
import type { Blame, Claim } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { addedLineAt, citeEdit } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import { rule } from '../rule.ts';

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

export function writtenLine(facts: Facts, { locations: [place] }: Failure): Evidence | undefined {
  const edit = place && addedLineAt(facts, place);
  return edit && citeEdit(edit, say`${TheChange} wrote the line that the error points at.`);
}

export function problemOf({ message, detail }: Failure): Prose {
  const text = message.replace(/^.{0,1000}?\berror\b[^:]{0,10}: /, '');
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
