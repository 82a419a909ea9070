// Every number of the lean. docs/verdicts.md explains the model, and `npm run bench:leans` fits and measures it.
// A weight is what a feature adds, at full degree, to the log of the odds that a change caused a failure.

/** What the log and a change show. These are asked of the change and of the base's recent commits alike. */
const TIES = {
  editsNamedFile: 0.9,
  editsMentionedFile: 1.1,
  editsNameInMessage: 2.5,
  editsNameInOutput: 1.2,
  editsFileNamedLikeTest: 3.3,
  sharesWordsWithTestName: 2.2,
  sharesWordsWithCheck: 3.1,
  sharesWordsWithSource: 3.7,
  makesTheDifference: 3,
  editsSimilarCheck: 3.1,
  updatesTestsAlike: 3.6,
  isLarge: -1.7,
  editsMuchOfProject: 2.6,
  editsNoCode: -4.1,
  looksLikeFlake: -2.9,
};

/** Only for the change. Rules report the last ones. */
const OF_THE_CHANGE = {
  editsNamedLine: 3.3,
  editsTestedFunction: 2,
  editsTestFile: 0.4,
  editsTestSetup: 4,
  editsSettings: 3.4,
  editsNamedDependency: 1.5,
  editsWhatIsChecked: 2.3,
  missesError: -2.2,
  /** The base's commits could not be read, and one of them may still be the cause. */
  lacksHistory: -0.8,
  editsFailingCase: 2,
  editsInput: 2.5,
  editsCause: 4,
  sameAtBase: -2.8,
  outOfReach: -2.5,
  editsOtherCase: -0.3,
  /** The failure is one of the machine or of a download, which the project's code seldom causes. */
  isOutsideTheCode: -0.5,
  machineFault: -1.5,
  baseCommitIsBlamed: -3,
  /** Its degree is in log odds already: those of all the base's commits together. */
  baseCommits: -1,
};

/** Only for a commit of the base branch. Most have passed their checks, above all the tests that they edited. */
const OF_A_BASE_COMMIT = {
  isMerged: -1.5,
  isOlder: -1.9,
  wroteFailingCode: -1.9,
};

/** What other runs show. No past failure comes with them, so these are set by judgement. */
const OBSERVED = {
  failsOnlyWithChange: 9,
  failsWithoutChange: -9,
  mayFailOnlyWithChange: 3,
  mayFailWithoutChange: -2.5,
  /** The base's log has the same check failing, and something keeps that from being proof. */
  nearlyFailsWithoutChange: -5,
  /** The base fails too, but not with this error. */
  isNotInBaseLog: 1.5,
  /** A tool or package that the failure involves has another version than on the base, and the change did not ask. */
  versionMoved: -5,
  asksForVersion: 4,
  passedOnBase: 1.5,
  passedOnOtherBase: 0.5,
  sameAsBlamed: 6,
  sameAsExcused: -3,
  besideBlamed: 2,
  /** What the run's other failures add. Its degree is in log odds already. */
  otherFailures: 1,
};

export const WEIGHTS = { ...TIES, ...OF_THE_CHANGE, ...OF_A_BASE_COMMIT, ...OBSERVED };

export type Feature = keyof typeof WEIGHTS;

export const isObserved = (feature: Feature): boolean => feature in OBSERVED;

/** Reading is never surer than these log odds, so that what other runs show can outweigh it. */
export const MOST_FROM_READING = 4;

/** A commit of the base is named only if the model gives it this probability. */
export const CULPRIT_AT = 0.95;

/** A feature of the lean's model. Its weight is in the model's table, and nowhere else. */
export interface Seen {
  feature: Feature;
  /** How far it is present, from 0 to 1. The default is 1. */
  degree?: number;
}
