// The one sentence that answers the question.
import { unique } from '../model/collections.ts';
import { type FailureKind, kindOf } from '../model/failure.ts';
import { type Finding, isCuredByRerun, type Report, SHOWS_NOTHING } from '../model/finding.ts';
import type { Platform } from '../model/platform.ts';
import { capitalised, count, joinWithAnd, type Phrase, type Prose, say, trusted } from '../model/text/prose.ts';
import { PULL_REQUEST } from '../model/text/subject.ts';
import { nameOf, type Problem } from './problems.ts';

const PLATFORM_NAMES: Record<Platform, string> = {
  linux: 'Linux',
  windows: 'Windows',
  macos: 'macOS',
  wasm: 'WebAssembly',
};

const TALLIES: Partial<Record<FailureKind, (amount: number) => Prose>> = {
  test: (amount) => say`${count(amount, 'test')} failed`,
  compile: (amount) => say`${count(amount, 'file')} failed to compile`,
  link: (amount) => say`${count(amount, 'target')} failed to link`,
  lint: (amount) => say`${count(amount, 'check')} failed`,
  configure: () => say`the project could not be configured`,
  'missing-input': () => say`the build cannot find a file`,
  'missing-tool': () => say`the build cannot find a program`,
  dependency: () => say`a dependency could not be installed`,
};

function tallyOf(findings: Finding[]): Phrase {
  const [kind, ...others] = unique(findings.map(({ failure }) => kindOf(failure)));
  const tally = kind && others.length === 0 ? TALLIES[kind] : undefined;
  return trusted(tally?.(findings.length) ?? say`${count(findings.length, 'step')} failed`);
}

function theFailures(problems: Problem[]): { phrase: Phrase; isOne: boolean } {
  const findings = problems.flatMap((problem) => problem.findings);
  const platforms = unique(findings.map(({ failure }) => failure.platform));
  const names = platforms.includes(undefined)
    ? ''
    : `${joinWithAnd(platforms.map((platform) => PLATFORM_NAMES[platform as Platform]))} `;
  const areTests = findings.every(({ failure }) => kindOf(failure) === 'test');
  const isOne = problems.length === 1 && platforms.length === 1 && !(areTests && findings.length > 1);
  const phrase = areTests && !isOne ? `${findings.length} test failures` : `${names}failure${isOne ? '' : 's'}`;
  return { phrase: trusted(`the ${phrase}`), isOne };
}

/** `isRerunning` says that the failed jobs have been started again. */
export function headlineOf(report: Report, problems: Problem[], isRerunning = false): Prose {
  const { verdict, leans, subject, findings, notes } = report;
  if (subject?.headline) return subject.headline;
  if (verdict === 'passed') return say`The checks pass.`;
  const [first] = problems;
  if (!first) return notes.includes(SHOWS_NOTHING) ? say`We found no result in the log.` : say`There is no result yet.`;
  const name = nameOf(report);
  const deciding = problems.filter(({ standing }) => standing === first.standing);
  const isAll = deciding.length === problems.length;
  const { phrase, isOne } = theFailures(deciding);
  const share = isAll ? phrase : trusted(say`${deciding.length} of the ${count(problems.length, 'problem')} below`);
  if (verdict === 'related') return capitalised(say`${name} causes ${share}.`);
  if (leans === 'related') return say`Probably ${name}: ${isAll ? tallyOf(findings) : share}.`;
  if (leans === 'infrastructure') return say`Probably not ${name}: ${tallyOf(findings)}.`;
  if (verdict === 'unknown') return say`We cannot tell whether ${name} causes ${share}.`;

  const excuse = trusted(capitalised(say`${phrase} ${trusted(isOne ? 'is' : 'are')} not caused by ${name}`));
  if (isRerunning) return say`${excuse}, so a re-run was started.`;
  if (findings.every(isCuredByRerun)) return say`${excuse}, so re-run the ${trusted(isOne ? 'job' : 'failed jobs')}.`;
  const isBaseBroken = !subject && findings.every(({ cause }) => cause === 'broken-base');
  return isBaseBroken ? say`${excuse}: the base branch is broken.` : say`${excuse}.`;
}

/** Whether the headline has already said all that the problem's next step would. */
export const givesNextStep = ({ subject, findings }: Report, { nextStep }: Problem): boolean =>
  !subject?.headline && nextStep === PULL_REQUEST.runAgain && findings.every(isCuredByRerun);
