import { testStep } from '../../build/tests/step.ts';
import { citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Hint } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { reachOf } from '../../reach/reach.ts';
import { count, listOf, own, say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { fileThatMayAffect } from '../test/obstacle.ts';
import { comparisonsOf } from './comparisons.ts';
import { kinshipWith } from './component.ts';
import { reasonsFor } from './explain.ts';
import { kindOfFile } from './file-kinds.ts';
import { type Comparison, culpritIn, leanIn } from './line-up.ts';
import { KINSHIP, OUTSIDE_THE_PROGRAMS } from './weights.ts';

const FEWEST_TESTS_OF_A_CLUSTER = 4;
const SHARE_OF_A_CLUSTER = 0.7;
/** Names and words never count for more than this, so that what other runs show can outweigh them. */
const MOST_WEIGHT = 3;
const MOST_FILES_OF_A_TOPIC = 200;
const THIS_PR = own('this PR');

interface Pull {
  logOdds: number;
  evidence: Evidence[];
}

export const testHints = rule({
  id: 'test/hints',
  stage: 'lean',
  appliesTo: ['test'],
  claims(failure, facts): Hint[] {
    const comparison = facts.files.length === 0 ? undefined : comparisonsOf(facts).get(failure);
    if (!comparison) return [];
    const pulls = [
      ...graphPulls(facts, failure),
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
    const reasons = reasonsFor(explanation, 1, THIS_PR);
    return reasons.length > 0
      ? reasons
      : [{ text: say`This PR is a likelier cause than any recent commit of the base branch.` }];
  }
  const against = reasonsFor(explanation, -1, THIS_PR);
  const rival = culpritIn(comparison);
  const fitting = comparison.rivals.filter(({ score }) => score > Math.max(explanation.score, 0)).length;
  if (rival && rival.score > explanation.score) {
    against.unshift({
      text: say`Commit ${rival.commit.id.slice(0, 7)} of the base branch is a likelier cause than this PR.`,
    });
  } else if (fitting > 0) {
    against.push({
      text: say`This PR is a less likely cause than ${count(fitting, 'recent commit')} of the base branch.`,
    });
  }
  return against.length > 0
    ? against
    : [{ text: say`The code that this PR edits has little in common with the test, its commands or its output.` }];
}

/** Tests that fail together mostly have one cause. Among hundreds, a few would otherwise match a change by chance. */
function clusterPulls(facts: Facts): Pull[] {
  return facts.memo(clusterPulls, undefined, () => {
    const all = [...comparisonsOf(facts).values()].map(({ logOdds }) => logOdds).sort((a, b) => a - b);
    const median = all[all.length >> 1] ?? 0;
    const agreeing = all.filter((logOdds) => Math.sign(logOdds) === Math.sign(median)).length;
    if (agreeing < FEWEST_TESTS_OF_A_CLUSTER || agreeing < SHARE_OF_A_CLUSTER * all.length) return [];
    const text =
      median > 0
        ? say`${agreeing} of the ${all.length} failing tests are close to what this PR edits.`
        : say`${agreeing} of the ${all.length} failing tests have little to do with what this PR edits.`;
    return [
      { logOdds: Math.sign(median) * Math.min(1.5 * Math.abs(median), Math.log(agreeing)), evidence: [{ text }] },
    ];
  });
}

/** With history, the base's commits show whether such nearness sets this change apart, so this is for when there is none. */
function componentPulls(facts: Facts, failure: Failure, { test, code, rivals, hasHistory }: Comparison): Pull[] {
  if (hasHistory) return [];
  const kinshipOf = kinshipWith(test);
  const isInside = (path: string): boolean => kindOfFile(path) === 'code' && kinshipOf(path)?.degree === 'inside';
  if (rivals.some(({ commit }) => commit.paths.slice(0, MOST_FILES_OF_A_TOPIC).some(isInside))) return [];
  const kin = code.slice(0, MOST_FILES_OF_A_TOPIC).flatMap((file) => {
    const kinship = kinshipOf(file.path);
    return kinship ? [{ file, name: kinship.name, logOdds: KINSHIP[kinship.degree] }] : [];
  });
  const closest = kin
    .sort((a, b) => b.logOdds - a.logOdds)
    .find(({ file }) => reachOf(facts, testStep(facts, failure))(file).answer !== 'cannot');
  if (!closest) return [];
  const { file, name, logOdds } = closest;
  const text = say`The test's name or command points to ${name}, and this PR edits ${file.path}.`;
  return [{ logOdds, evidence: [citeFile(file, text)] }];
}

/** This is no proof, because the test may run more than its commands name, and other changed files may matter. */
function graphPulls(facts: Facts, failure: Failure): Pull[] {
  const code = facts.filesThatAre('source', 'header');
  const step = testStep(facts, failure);
  const { programs = [] } = step;
  const others = facts.memo(graphPulls, undefined, () =>
    facts.filesThatAre('other').filter(({ path }) => kindOfFile(path) === 'code'),
  );
  if (
    code.length === 0 ||
    programs.length === 0 ||
    [code, others].some((files) => fileThatMayAffect(facts, step, files))
  )
    return [];
  const text = say`The test runs ${listOf(programs)}, and we found no way in which the edited code affects that.`;
  return [{ logOdds: OUTSIDE_THE_PROGRAMS, evidence: [{ text }] }];
}
