// Chooses the weights that make the true causes likeliest, where the change, the base's commits and a flake compete.
import { verdictOf } from '../../src/model/finding.ts';
import { WEIGHTS } from '../../src/model/lean-weights.ts';

/** What each fitted weight would be without data. The other weights are too rarely seen to be fitted. */
export const PRIORS = {
  anyChange: -1,
  editsNamedFile: 1.5,
  editsMentionedFile: 1,
  editsNameInMessage: 2,
  editsNameInOutput: 1,
  editsTestedFunction: 1.5,
  editsUsedFunction: 1,
  editsFileNamedLikeTest: 1.5,
  sharesWordsWithTestName: 1,
  sharesWordsWithCheck: 2,
  sharesWordsWithSource: 2,
  makesTheDifference: 2,
  editsSimilarCheck: 2,
  updatesTestsAlike: 2,
  titleNamesTest: 1.5,
  isLarge: -0.5,
  editsMuchOfProject: 1.5,
  editsNoCode: -2.5,
  looksLikeFlake: -1.5,
  editsNamedLine: 2.5,
  editsTestFile: 1,
  editsSettings: 2,
  editsNamedDependency: 1.5,
  editsWhatIsChecked: 2,
  missesError: -2.5,
  editsUnusedCode: -1.5,
  isMerged: -2,
  isOlder: -1,
  wroteFailingCode: -2.5,
  precedesFailingCode: -1,
};
/** One over the variance of a weight about its prior. */
const TRUST_IN_PRIORS = 0.7;
const STEPS = 60;
const STEP_SIZE = 0.25;
/** The failures of a run share its weight, and the first few stand for them all. */
const FAILURES_PER_RUN = 3;

export const oddsOf = (features, weights) =>
  Math.exp(features.reduce((sum, { feature, degree }) => sum + weights[feature] * degree, 0));

const isBlamed = (finding) => verdictOf(finding) === 'related';

function examplesOf({ findings, truth, culprit, weight = 1 }) {
  const open = findings.filter(({ cause }) => cause === 'undetermined').slice(0, FAILURES_PER_RUN);
  return open.map(({ features, rivals }) => {
    const at = rivals.findIndex(({ commit }) => commit === culprit);
    // Where the culprit of an innocent change is not known, any cause but the change is right.
    const isRight = (cause) => (truth === 'related' ? cause === 0 : at >= 0 ? cause === at + 2 : cause > 0);
    return { causes: [features, [], ...rivals.map((rival) => rival.features)], isRight, share: weight / open.length };
  });
}

function slopesAt(weights, examples) {
  const slopes = Object.fromEntries(
    Object.entries(PRIORS).map(([feature, prior]) => [feature, TRUST_IN_PRIORS * (weights[feature] - prior)]),
  );
  for (const { causes, isRight, share } of examples) {
    const odds = causes.map((features) => oddsOf(features, weights));
    const all = odds.reduce((sum, each) => sum + each);
    const right = odds.reduce((sum, each, at) => sum + (isRight(at) ? each : 0), 0);
    causes.forEach((features, at) => {
      const error = share * (odds[at] / all - (isRight(at) ? odds[at] / right : 0));
      if (Math.abs(error) > 1e-4) for (const { feature, degree } of features) slopes[feature] += error * degree;
    });
  }
  return slopes;
}

/** Gradient descent in Adam's manner, with steps that shrink to nothing. */
export function fit(runs) {
  const examples = runs.filter(({ findings }) => !findings.some(isBlamed)).flatMap(examplesOf);
  const weights = { ...WEIGHTS, ...PRIORS };
  const [means, squares] = [{}, {}];
  for (let step = 1; step <= STEPS; step++) {
    const slopes = slopesAt(weights, examples);
    for (const feature of Object.keys(PRIORS)) {
      means[feature] = 0.8 * (means[feature] ?? 0) + 0.2 * slopes[feature];
      squares[feature] = 0.95 * (squares[feature] ?? 0) + 0.05 * slopes[feature] ** 2;
      const scale = Math.sqrt(squares[feature] / (1 - 0.95 ** step)) + 1e-6;
      weights[feature] -= (STEP_SIZE * (1 - step / STEPS) * means[feature]) / scale;
      // A feature may count for nothing, but never for the other side.
      if (weights[feature] * PRIORS[feature] < 0) weights[feature] = 0;
    }
  }
  return weights;
}
