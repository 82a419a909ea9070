import { WEIGHTS } from '../../src/rules/test-hints/weights.ts';

const STEPS = 2000;
const STEP_SIZE = 1;
const MOMENTUM = 0.9;
const SHRINKING = 2e-4;

/** A trial as a row for the fit. Guilty and innocent changes count equally in all, and those with history three times. */
export function rowOf({ role, hasHistory, lineUp, change, test }) {
  const clues = lineUp.cluesOf(test);
  return {
    isGuilty: role === 'guilty',
    share: (role === 'guilty' ? 2 : 1) * (hasHistory ? 3 : 1),
    strengths: Object.values(WEIGHTS).map(({ sign }) => sign(clues, { change })?.strength ?? 0),
  };
}

/** Logistic regression by gradient descent. A larger project counts for more, but only by the root of its size. */
export function fit(projects) {
  const rows = projects.flatMap((own) => own.map((row) => ({ ...row, share: row.share / Math.sqrt(own.length) })));
  const total = rows.reduce((sum, { share }) => sum + share, 0);
  const entries = Object.values(WEIGHTS);
  const weights = entries.map(({ weight, isFixed }) => (isFixed ? weight : 0));
  const speeds = weights.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => SHRINKING * weight);
    for (const { isGuilty, share, strengths } of rows) {
      let score = 0;
      for (let at = 0; at < weights.length; at++) score += weights[at] * strengths[at];
      const error = ((1 / (1 + Math.exp(-score)) - Number(isGuilty)) * share) / total;
      for (let at = 0; at < weights.length; at++) slopes[at] += error * strengths[at];
    }
    for (const [at, { isFixed }] of entries.entries()) {
      speeds[at] = MOMENTUM * speeds[at] - STEP_SIZE * slopes[at];
      if (!isFixed) weights[at] += speeds[at];
    }
  }
  return weights;
}
