import type { Claim } from '../../../model/claim.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { addedLineAt, citeEdit } from '../../../triage/facts/evidence.ts';
import { rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { linkStep } from '../../project/steps.ts';

export const otherLinkError = rule({
  id: 'link/other-error',
  stage: 'change',
  appliesTo: ['link-error'],
  claims(failure, facts): Claim[] {
    // A linker names the line of a linker script or a version script that it cannot read.
    const [, file = '', line] = /([^\s:]{1,500}):(\d{1,9}):/.exec(failure.message) ?? [];
    const edit = line === undefined ? undefined : addedLineAt(facts, { file, line: Number(line) });
    if (!edit) return [outOfReach(facts, linkStep(facts, failure))];
    const evidence = [citeEdit(edit, say`${TheChange} wrote the line that the error points at.`)];
    return [{ type: 'blame', cause: 'compile-error', evidence, nextStep: say`Fix the line that the linker reports.` }];
  },
});
