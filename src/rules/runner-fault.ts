import type { Claim } from '../model/claim.ts';
import { shownMessage } from '../model/failure.ts';
import { RERUN } from '../model/finding.ts';
import { reachOfFault } from '../reach/runner.ts';
import { own, say } from '../text/prose.ts';
import { rule } from './rule.ts';

/** Most faults of a machine are just that, unless the change names what failed or is what was being built. */
const WEIGHTS = { usual: -1, reached: 1 };

export const runnerFault = rule({
  id: 'runner-fault',
  stage: 'change',
  appliesTo: ['runner-fault'],
  claims(failure, facts): Claim[] {
    const { fault, subjects = [] } = failure.detail;
    // The names of the built-in faults are ours; a project's own is shown as text.
    const isOwnName = /^[\w ,'-]+$/.test(fault.name) && !/\w-\d|[\da-f]{7}|_/.test(fault.name);
    const basis = reachOfFault(facts, failure, fault, subjects);
    const cure = fault.curedByRerun
      ? RERUN
      : (fault.advice ?? say`Tell the people who maintain the runner. A re-run will not help.`);
    const answers = facts.files.map(basis);
    const reached = answers.find(({ answer }) => answer === 'reaches');
    const isPlainCode = facts.filesThatAre('cmake', 'ci', 'other').length === 0;
    const hints: Claim[] = reached
      ? [{ type: 'hint', weight: WEIGHTS.reached, evidence: [reached.why] }]
      : isPlainCode && !facts.change.gap && fault.sensitiveTo !== 'workload'
        ? [
            {
              type: 'hint',
              weight: WEIGHTS.usual,
              evidence: [{ text: say`This PR changes no build flags or job settings.` }],
            },
          ]
        : [];
    return [
      {
        type: 'remark',
        problem: isOwnName ? say`${own(fault.name)}` : say`${fault.name}`,
        evidence: [{ text: say`The step ended with ${shownMessage(failure)}.` }],
        nextStep: fault.curedByRerun
          ? say`Re-run the job. If it fails in the same way, this PR may be the cause.`
          : cure,
      },
      {
        type: 'excuse',
        cause: 'runner-fault',
        basis,
        evidence: [{ text: say`Nothing that this PR changes could have caused that.` }],
        nextStep: cure,
      },
      ...hints,
    ];
  },
});
