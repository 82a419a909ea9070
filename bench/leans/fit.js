// Chooses the weights that make the true causes likeliest, where the change, the base's commits and a flake compete.
import { verdictOf } from '../../src/model/finding.ts';
import { WEIGHTS } from '../../src/model/lean-weights.ts';
import { strongestOfEach } from '../../src/triage/lean/odds.ts';

/** What each fitted weight would be without data. The other weights are set by judgement. */
export const PRIORS = {
  editsNamedFile: 1.5,
  editsMentionedFile: 1,
  editsNameInMessage: 2,
  editsNameInOutput: 1,
  editsFileNamedLikeTest: 1.5,
  sharesWordsWithTestName: 1,
  sharesWordsWithCheck: 2,
  sharesWordsWithSource: 2,
  makesTheDifference: 2,
  editsSimilarCheck: 2,
  updatesTestsAlike: 2,
  isLarge: -0.5,
  editsMuchOfProject: 1.5,
  editsNoCode: -4,
  looksLikeFlake: -2.5,
  editsNamedLine: 2.5,
  editsTestFile: 1,
  editsSettings: 2,
  editsNamedDependency: 1.5,
  editsWhatIsChecked: 2,
  missesError: -3.5,
  lacksHistory: -1.2,
  isMerged: -2,
  isOlder: -1,
  wroteFailingCode: -3,
};
/** One over the variance of a weight about its prior. */
const TRUST_IN_PRIORS = 1;
/** To lean away from a real fault is the worse error, so a guilty change counts for more. */
const GUILTY_COUNTS = 1.5;
const STEPS = 80;
const STEP_SIZE = 0.25;
/** The failures of a run share its weight, and the first few stand for them all. */
const FAILURES_PER_RUN = 3;

export const oddsOf = (features, weights) =>
  Math.exp(features.reduce((sum, { feature, degree }) => sum + weights[feature] * degree, 0));

const FITTED = Object.keys(PRIORS);
const isBlamed = (finding) => verdictOf(finding) === 'related';

/** The fitted features by their positions, and the sum of the others. */
function causeOf(features, isRight) {
  const own = features.filter(({ feature }) => feature in PRIORS);
  const fixed = features.filter(({ feature }) => !(feature in PRIORS));
  return {
    positions: own.map(({ feature }) => FITTED.indexOf(feature)),
    degrees: own.map(({ degree }) => degree),
    fixed: Math.log(oddsOf(fixed, WEIGHTS)),
    isRight,
  };
}

/** A run that a rule blames teaches the lean nothing. */
export function examplesOf({ findings, truth, culprit, weight = 1 }) {
  const open = findings.some(isBlamed) ? [] : findings.filter(({ cause }) => cause === 'undetermined');
  return open.slice(0, FAILURES_PER_RUN).map(({ features, rivals }, _, { length }) => {
    // Where the culprit of an innocent change is not known, any cause but the change is right.
    const isAnyRight = truth !== 'related' && !rivals.some(({ commit }) => commit === culprit);
    const causes = [
      causeOf(strongestOfEach(features), truth === 'related'),
      causeOf([], isAnyRight),
      ...rivals.map((rival) => causeOf(rival.features, isAnyRight || rival.commit === culprit)),
    ];
    return { causes, share: (weight * (truth === 'related' ? GUILTY_COUNTS : 1)) / length };
  });
}

function slopesAt(weights, examples) {
  const slopes = FITTED.map((feature, at) => TRUST_IN_PRIORS * (weights[at] - PRIORS[feature]));
  for (const { causes, share } of examples) {
    const odds = causes.map(({ positions, degrees, fixed }) =>
      Math.exp(positions.reduce((sum, position, at) => sum + weights[position] * degrees[at], fixed)),
    );
    const all = odds.reduce((sum, each) => sum + each);
    const right = odds.reduce((sum, each, at) => sum + (causes[at].isRight ? each : 0), 0);
    causes.forEach(({ positions, degrees, isRight }, cause) => {
      const error = share * (odds[cause] / all - (isRight ? odds[cause] / right : 0));
      for (let at = 0; at < positions.length; at++) slopes[positions[at]] += error * degrees[at];
    });
  }
  return slopes;
}

/** Gradient descent in Adam's manner, with steps that shrink to nothing. */
export function fit(examples) {
  const weights = Object.values(PRIORS);
  const [means, squares] = [weights.map(() => 0), weights.map(() => 0)];
  for (let step = 1; step <= STEPS; step++)
    slopesAt(weights, examples).forEach((slope, at) => {
      means[at] = 0.8 * means[at] + 0.2 * slope;
      squares[at] = 0.95 * squares[at] + 0.05 * slope ** 2;
      const scale = Math.sqrt(squares[at] / (1 - 0.95 ** step)) + 1e-6;
      weights[at] -= (STEP_SIZE * (1 - step / STEPS) * means[at]) / scale;
      // A feature may count for nothing, but never for the other side.
      if (weights[at] * PRIORS[FITTED[at]] < 0) weights[at] = 0;
    });
  return Object.fromEntries(FITTED.map((feature, at) => [feature, Number(weights[at].toFixed(1))]));
}
