import { citeFile } from '../../facts/evidence.ts';
import { isLitTestFile } from '../../llvm/lit-names.ts';
import { pathsOf } from '../../model/change.ts';
import type { Claim } from '../../model/claim.ts';
import { say } from '../../text/prose.ts';
import { outOfReach } from '../out-of-reach.ts';
import { rule } from '../rule.ts';

export const editedTest = rule({
  id: 'test/edited-test',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const remark: Claim = { type: 'remark', problem: say`the test failed`, evidence: [] };
    const itself = facts.change.files.find((file) =>
      pathsOf(file).some((path) => isLitTestFile(failure.target ?? '', path)),
    );
    if (!itself) return [remark, outOfReach(facts, { kind: 'test', failure })];
    const evidence = [citeFile(itself, say`This PR changes the test, ${itself.path}.`)];
    return [
      remark,
      { type: 'blame', cause: 'test-failure', evidence, nextStep: say`Fix the test, or the code that it tests.` },
    ];
  },
});
