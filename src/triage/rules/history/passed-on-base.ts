import type { Claim } from '../../../model/claim.ts';
import { type FailureKind, kindOf } from '../../../model/failure.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { theBase } from '../../../model/text/subject.ts';
import { rule } from '../../rule.ts';
import { alikeOnTheBase } from './fails-on-base.ts';
import { historyOf } from './history-of.ts';
import { mayExplain, movedVersions } from './moved-versions.ts';
import { whyNotTheBase } from './reservations.ts';

/** With the same files and tools, these fail every time or never. */
const REPEATABLE: FailureKind[] = ['compile', 'lint', 'configure'];

/** One pass is no proof: the failure may be a flake, or come from something outside the repository. */
export const passedOnBase = rule({
  id: 'history/passed-on-base',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar): Promise<Claim[]> {
    const kind = kindOf(failure);
    const isInferredBroken = soFar.cause === 'broken-base' && REPEATABLE.includes(kind) && !failure.observation;
    const isOpen = (soFar.cause === 'undetermined' || isInferredBroken) && kind !== 'environment';
    const history = isOpen ? await historyOf(facts, failure) : undefined;
    const pass = (await history?.onTheBase(failure))?.find(({ result }) => result === 'passed');
    if (!history || !pass || (await alikeOnTheBase(history, failure))) return [];
    const commit = pass.run.commit ?? pass.other?.printout?.commit;
    const what = trusted(pass.other && !pass.other.hasPassed ? 'step' : 'job');
    const where = trusted(commit ? say`, at commit ${commit.slice(0, 7)}` : '');
    const evidence = [{ text: say`The same ${what} passed on ${theBase}${where}.`, url: pass.url }];
    const isOfThisBase = pass.run.standsForTheBase && !whyNotTheBase(facts, pass);
    // The base may fail too by now: a package can vanish, and a tool can change.
    const mayFailByNow = kind === 'dependency' || (await movedVersions(facts, history, failure)).some(mayExplain);
    if (!isOfThisBase || mayFailByNow)
      return isInferredBroken
        ? []
        : [
            { type: 'remark', evidence },
            { type: 'hint', feature: 'passedOnOtherBase', evidence: [] },
          ];
    return [
      isInferredBroken ? { type: 'doubt', strength: 'inferred', evidence } : { type: 'remark', evidence },
      { type: 'hint', feature: 'passedOnBase', evidence: [] },
      ...(REPEATABLE.includes(kind)
        ? [{ type: 'hint', feature: 'mayFailOnlyWithChange', degree: 0.5, evidence: [] } satisfies Claim]
        : []),
    ];
  },
});
