// The whole model. docs/leans.md explains it, and `npm run bench:leans` fits and measures it.
import * as files from './file-signs.ts';
import type { Sign } from './sign.ts';
import * as tests from './test-signs.ts';
import * as words from './word-signs.ts';

export interface Weight {
  sign: Sign;
  /** What the sign adds, at full strength, to the log of the odds that a change is the cause. */
  weight: number;
  /** Set by judgement, because past commits have no fair examples of it. */
  isFixed?: true;
}

export const WEIGHTS: Record<string, Weight> = {
  anyChange: { sign: () => ({ strength: 1 }), weight: -1.9 },
  fileNamedLikeTest: { sign: files.fileNamedLikeTest, weight: 1.5 },
  testNamesOtherCode: { sign: files.testNamesOtherCode, weight: -1.4 },
  changedWithTestBefore: { sign: files.changedWithTestBefore, weight: 3 },
  editsOnlyDistantTests: { sign: files.editsOnlyDistantTests, weight: -0.9 },
  editsNoCode: { sign: files.editsNoCode, weight: -1.5, isFixed: true },
  editsSmallProject: { sign: files.editsSmallProject, weight: 3, isFixed: true },
  movesSubmodule: { sign: files.movesSubmodule, weight: 1.5 },
  codeHasTopic: { sign: words.codeHasTopic, weight: 0.4 },
  codeHasOutput: { sign: words.codeHasOutput, weight: 2.7 },
  codeHasCase: { sign: words.codeHasCase, weight: 2.7 },
  codeHasSource: { sign: words.codeHasSource, weight: 2.8 },
  codeMakesDifference: { sign: words.codeMakesDifference, weight: 2.8 },
  otherTestsLoseOutput: { sign: words.otherTestsLoseOutput, weight: 2.4 },
  otherTestsGainOutput: { sign: words.otherTestsGainOutput, weight: 1.6 },
  otherTestsChangeAlike: { sign: tests.otherTestsChangeAlike, weight: 2.3 },
  editsTestNamedAlike: { sign: tests.editsTestNamedAlike, weight: 0.9 },
  editsCompanionTests: { sign: tests.editsCompanionTests, weight: 0.9 },
  messageClaimsNoEffect: { sign: words.messageClaimsNoEffect, weight: -1.3 },
  messageNamesTest: { sign: words.messageNamesTest, weight: 4.6 },
  messageStatesTopic: { sign: words.messageStatesTopic, weight: -0.3 },
  isLarge: { sign: words.isLarge, weight: -0.9 },
  editsBuildFlags: { sign: files.editsBuildFlags, weight: 0.5, isFixed: true },
  editsTest: { sign: files.editsTest, weight: 2, isFixed: true },
  editsTestConfig: { sign: files.editsTestConfig, weight: 5, isFixed: true },
  editsFileInStack: { sign: files.editsFileInStack, weight: 4, isFixed: true },
};

/** Added for the pull request, where the build graph puts all of its code outside the programs that the test names. */
export const OUTSIDE_THE_PROGRAMS = -3;

/** Added for the pull request, where it edits code in or near the component under test, and there is no history. */
export const KINSHIP = { inside: 3, near: 1.2 };

/** The least score of a pull request that edits a helper or data that the test uses, or data that only lies beside it. */
export const SUPPORT = { used: 3, beside: 0.5 };

/** The least score of a pull request that changes hundreds of code files. */
export const SWEEP = 1.5;

/** How likely each other cause is before any sign is seen, where the pull request counts as 1. */
export const CAUSES = {
  /** The newest commit of the base. A broken base is soon mended, so the figure is halved at `halvingAge`. */
  newestCommit: 0.1,
  halvingAge: 4,
  /** Past this many days, a commit's figure falls with the square of its age. */
  daysUnnoticed: 45,
  /** A factor for the commits before the test's last edit, at which it presumably passed. */
  olderThanTest: 0.1,
  /** A commit that edits the test always resembles it, and so its resemblance says little. */
  mostScoreOfTestEdit: 2,
  /** A flaky test, or a change in the machine. */
  noCommit: 0.2,
  /** The same and every commit of the base, where the history is not known. */
  unseen: 0.6,
};

/** The log odds at which we lean. More is needed without history, because common words cannot be told from rare ones. */
export const LEAN_AT = { withHistory: 0.4, withoutHistory: 0.8 };

/** A commit is named if it has this share of the odds of all the base's commits, and at least these odds. */
export const CULPRIT_AT = { share: 0.53, odds: 0.12 };
