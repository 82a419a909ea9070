import type { Hint } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import { count, say } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { comparisonsOf } from '../../../triage/lean/comparisons.ts';
import { reasonsFor } from '../../../triage/lean/explain.ts';
import { type Comparison, culpritIn, leanIn } from '../../../triage/lean/line-up.ts';
import { rule } from '../../../triage/rule.ts';
import { clusterPulls, componentPulls, dataPulls, graphPulls, supportPulls, sweepPulls } from './pulls.ts';

/** Names and words never count for more than this, so that what other runs show can outweigh them. */
const MOST_WEIGHT = 3;

export const testHints = rule({
  id: 'test/hints',
  stage: 'lean',
  appliesTo: ['test'],
  claims(failure, facts): Hint[] {
    const comparison = facts.files.length === 0 ? undefined : comparisonsOf(facts).get(failure);
    if (!comparison) return [];
    const pulls = [
      ...graphPulls(facts, failure),
      // Each of these raises the score to a floor, so they do not add up.
      ...[supportPulls, dataPulls, sweepPulls].flatMap((pulls) => pulls(facts, failure, comparison)).slice(0, 1),
      ...componentPulls(facts, failure, comparison),
      { logOdds: comparison.logOdds, evidence: reasonsOf(comparison) },
      ...clusterPulls(facts),
    ];
    const logOdds = pulls.reduce((sum, pull) => sum + pull.logOdds, 0);
    // The part of the change that we have not seen may be the cause.
    if (logOdds < 0 && facts.change.gap) return [];
    const weight = Math.max(-MOST_WEIGHT, Math.min(leanIn({ ...comparison, logOdds }), MOST_WEIGHT));
    const evidence = pulls.flatMap((pull) => (pull.logOdds * logOdds > 0 ? pull.evidence : []));
    return [{ type: 'hint', weight, evidence }];
  },
});

function reasonsOf(comparison: Comparison): Evidence[] {
  const { own: explanation, logOdds } = comparison;
  if (logOdds > 0) {
    const reasons = reasonsFor(explanation, 1, theChange);
    return reasons.length > 0
      ? reasons
      : [{ text: say`${TheChange} is a likelier cause than any recent commit of ${theBase}.` }];
  }
  const against = reasonsFor(explanation, -1, theChange);
  const rival = culpritIn(comparison);
  const fitting = comparison.rivals.filter(({ score }) => score > Math.max(explanation.score, 0)).length;
  if (rival && rival.score > explanation.score) {
    against.unshift({
      text: say`Commit ${rival.commit.id.slice(0, 7)} of ${theBase} is a likelier cause than ${theChange}.`,
    });
  } else if (fitting > 0) {
    against.push({
      text: say`${TheChange} is a less likely cause than ${count(fitting, 'recent commit')} of ${theBase}.`,
    });
  }
  return against.length > 0
    ? against
    : [{ text: say`The code that ${theChange} edits has little in common with the test, its commands or its output.` }];
}
