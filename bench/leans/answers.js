// What the product would say of an observed run, with the weights that are now in its table.
import { WEIGHTS } from '../../src/model/lean-weights.ts';
import { decideOverall } from '../../src/triage/decide.ts';
import { ageOf, culpritIn } from '../../src/triage/lean/compare.ts';
import { leanOf } from '../../src/triage/lean/odds.ts';
import { hintsFromEachOther } from '../../src/triage/lean/together.ts';
import { oddsOf } from './fit.js';

/** A flake is met by the commit this far behind the base, which comes before the failure's real cause. */
const BEFORE_THE_CAUSE = 4;

const withOdds = (rivals) => rivals.map(({ commit, features }) => ({ commit, odds: oddsOf(features, WEIGHTS) }));

export function resultOf({ findings }) {
  const judged = findings.map((finding) => {
    const degree = Math.log1p(withOdds(finding.rivals).reduce((sum, { odds }) => sum + odds, 0));
    const features = [...finding.features, ...(finding.isCompared ? [{ feature: 'baseCommits', degree }] : [])];
    return [finding.failure, { ...finding, features }];
  });
  const hints = hintsFromEachOther(judged);
  const leaning = judged.map(([failure, finding]) =>
    finding.cause === 'undetermined'
      ? { ...finding, leans: leanOf([...finding.features, ...(hints.has(failure) ? [hints.get(failure)] : [])]) }
      : finding,
  );
  return decideOverall(leaning, false);
}

const firstTest = ({ findings }) => findings.find(({ failure, rivals }) => failure.detail.type === 'test' && rivals[0]);

export function culpritOf(run) {
  const test = firstTest(run);
  if (test) return culpritIn(oddsOf(test.features, WEIGHTS), withOdds(test.rivals))?.commit;
  // For a build error, a rule must blame the commit, so the weights play little part.
  return run.findings.find(({ named }) => named)?.named;
}

/** Whether a commit would be named if the test had failed before its cause existed. Undefined if that cannot be tried. */
export function accusesForFlake(run) {
  const [change, ...older] = (run.truth === 'related' && firstTest(run)?.rivals.slice(BEFORE_THE_CAUSE)) || [];
  if (!change) return undefined;
  const without = ({ features }, ...names) => features.filter(({ feature }) => !names.includes(feature));
  const rivals = older.map((rival, age) => ({ ...rival, features: [...without(rival, 'isOlder'), ageOf(age)] }));
  const own = oddsOf(without(change, 'isOlder', 'isMerged', 'wroteFailingCode'), WEIGHTS);
  return culpritIn(own, withOdds(rivals)) !== undefined;
}
