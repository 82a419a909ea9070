import type { Facts } from '../../facts/facts.ts';
import type { Hint } from '../../model/claim.ts';
import type { Evidence } from '../../model/finding.ts';
import { count, own, say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { comparisonsOf } from './comparisons.ts';
import { reasonsFor } from './explain.ts';
import { type Comparison, culpritIn } from './line-up.ts';
import { LEAN_AT } from './weights.ts';

const FEWEST_TESTS_OF_A_CLUSTER = 4;
const SHARE_OF_A_CLUSTER = 0.7;
const THIS_PR = own('this PR');

export const testHints = rule({
  id: 'test/hints',
  stage: 'lean',
  appliesTo: ['test'],
  claims(failure, facts): Hint[] {
    const comparison = facts.files.length === 0 ? undefined : comparisonsOf(facts).get(failure);
    if (!comparison) return [];
    const { logOdds, hasHistory } = comparison;
    const hints = [{ weight: logOdds, evidence: reasonsOf(comparison) }, ...clusterHints(facts)];
    // What we have not seen of the change may be the cause.
    const usable = hints.filter(({ weight }) => weight > 0 || !facts.change.gap);
    const unit = hasHistory ? LEAN_AT.withHistory : LEAN_AT.withoutHistory;
    return usable.map(({ weight, evidence }) => ({ type: 'hint', weight: weight / unit, evidence }));
  },
});

function reasonsOf(comparison: Comparison): Evidence[] {
  const { own: explanation, logOdds } = comparison;
  if (logOdds > 0) {
    const reasons = reasonsFor(explanation, 1, THIS_PR);
    return reasons.length > 0
      ? reasons
      : [{ text: say`No recent commit of the base branch fits this failure as well as this PR.` }];
  }
  const against = reasonsFor(explanation, -1, THIS_PR);
  const rival = culpritIn(comparison);
  const fitting = comparison.rivals.filter(({ score }) => score > Math.max(explanation.score, 0)).length;
  if (rival && rival.score > explanation.score) {
    against.unshift({
      text: say`Commit ${rival.commit.id.slice(0, 7)} of the base branch fits this failure better than this PR does.`,
    });
  } else if (fitting > 0) {
    against.unshift({
      text: say`This PR fits the failure less well than ${count(fitting, 'recent commit')} of the base branch.`,
    });
  }
  return against.length > 0
    ? against
    : [{ text: say`The code that this PR edits has little in common with the test, its commands or its output.` }];
}

/** Tests that fail together mostly have one cause. Among hundreds, a few would otherwise match a change by chance. */
function clusterHints(facts: Facts): { weight: number; evidence: Evidence[] }[] {
  return facts.memo(clusterHints, undefined, () => {
    const all = [...comparisonsOf(facts).values()].map(({ logOdds }) => logOdds).sort((a, b) => a - b);
    const median = all[all.length >> 1] ?? 0;
    const agreeing = all.filter((logOdds) => Math.sign(logOdds) === Math.sign(median)).length;
    if (agreeing < FEWEST_TESTS_OF_A_CLUSTER || agreeing < SHARE_OF_A_CLUSTER * all.length) return [];
    const text =
      median > 0
        ? say`${agreeing} of the ${all.length} failing tests are close to what this PR edits.`
        : say`${agreeing} of the ${all.length} failing tests have little to do with what this PR edits.`;
    return [{ weight: Math.sign(median) * Math.min(1.5 * Math.abs(median), Math.log(agreeing)), evidence: [{ text }] }];
  });
}
