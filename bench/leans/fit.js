import { CAUSES, WEIGHTS } from '../../src/triage/lean/weights.ts';

const STEPS = 120;
const STEP_SIZE = 2.5;
const MOMENTUM = 0.9;
const SHRINKING = 5e-4;
/** How much each kind of trial counts. There are two innocent ones for each guilty one. */
const SHARES = { guilty: 2, innocent: 1, flaky: 0.3 };
const SHARE_WITHOUT_HISTORY = 0.2;

const ENTRIES = Object.values(WEIGHTS);
const POSITIONS = new Map(ENTRIES.map(({ sign }, at) => [sign, at]));

/** A trial as a row for the fit: every possible cause, and which one it was. Undefined if the culprit was not read. */
export function rowOf({ role, culprit }, { own, rivals, hasHistory }) {
  const causeOf = ({ parts }, prior) => ({
    prior,
    signs: parts.map(({ sign, strength }) => [POSITIONS.get(sign), strength]),
  });
  const causes = [
    causeOf(own, 1),
    { prior: hasHistory ? CAUSES.noCommit : CAUSES.unseen, signs: [] },
    // A commit whose odds are capped keeps them.
    ...rivals.map((rival) =>
      rival.odds < rival.prior * Math.exp(rival.score) ? { prior: rival.odds, signs: [] } : causeOf(rival, rival.prior),
    ),
  ];
  const at = rivals.findIndex(({ commit }) => commit.id === culprit);
  if (role === 'innocent' && hasHistory && at < 0) return undefined;
  const truth = role === 'guilty' ? 0 : role === 'innocent' && hasHistory ? 2 + at : 1;
  return { causes, truth, share: SHARES[role] * (hasHistory ? 1 : SHARE_WITHOUT_HISTORY) };
}

/** Makes the true causes as likely as it can, by gradient descent. A project counts by the root of its size. */
export function fit(projects) {
  const rows = projects.flatMap((own) => own.map((row) => ({ ...row, share: row.share / Math.sqrt(own.length) })));
  const total = rows.reduce((sum, { share }) => sum + share, 0);
  const weights = ENTRIES.map(({ weight, isFixed }) => (isFixed ? weight : 0));
  const speeds = weights.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => SHRINKING * weight);
    for (const { causes, truth, share } of rows) {
      const odds = causes.map(
        ({ prior, signs }) => prior * Math.exp(signs.reduce((sum, sign) => sum + weights[sign[0]] * sign[1], 0)),
      );
      const allOdds = odds.reduce((sum, each) => sum + each);
      causes.forEach(({ signs }, at) => {
        const error = ((odds[at] / allOdds - Number(at === truth)) * share) / total;
        for (const sign of signs) slopes[sign[0]] += error * sign[1];
      });
    }
    for (const [at, { isFixed }] of ENTRIES.entries()) {
      speeds[at] = MOMENTUM * speeds[at] - STEP_SIZE * slopes[at];
      if (!isFixed) weights[at] += speeds[at];
    }
  }
  return weights;
}
