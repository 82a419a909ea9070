// The answer, what failed and what is wrong, in the words that every format shares.
import { unique } from '../model/collections.ts';
import { type FailureKind, kindOf, shownMessage } from '../model/failure.ts';
import { type Culprit, type Finding, isCuredByRerun, type Report, SHOWS_NOTHING } from '../model/finding.ts';
import { howItFailed, type TestDetail } from '../model/test-detail.ts';
import { baseName, targetNameInObjectPath } from '../model/text/paths.ts';
import { shorten } from '../model/text/plain.ts';
import {
  capitalised,
  code,
  count,
  joinWithAnd,
  listOf,
  type Phrase,
  type Prose,
  say,
  shortId,
  trusted,
} from '../model/text/prose.ts';
import { PULL_REQUEST, WORK_TREE } from '../model/text/subject.ts';
import { OUT_OF_TIME } from '../model/time-limit.ts';
import { nameOf, type Problem, severalUsers } from './problems.ts';

const PLATFORM_NAMES = { linux: 'Linux', windows: 'Windows', macos: 'macOS', wasm: 'WebAssembly' };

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

function theFailures(problems: Problem[], isLocal: boolean): { phrase: Phrase; isOne: boolean } {
  const findings = problems.flatMap((problem) => problem.findings);
  const platforms = unique(findings.map(({ failure }) => failure.platform));
  const known = platforms.flatMap((platform) => (platform ? PLATFORM_NAMES[platform] : []));
  const names = isLocal || known.length < platforms.length ? '' : `${joinWithAnd(known)} `;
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
  const { phrase, isOne } = theFailures(deciding, subject?.name === WORK_TREE.name);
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

const VERBS: Partial<Record<FailureKind, string>> = {
  link: 'failed to link',
  compile: 'failed to compile',
  'missing-input': 'could not be built',
  'missing-tool': 'could not be built',
};
/** For a failure whose log names no target. */
const OPENINGS: Partial<Record<FailureKind, string>> = {
  link: 'a link failed: ',
  compile: 'a file failed to compile: ',
};

/** An object is named by its source, and a failure with no target by its job. */
export function nameOfFailed({ failure: { target, jobs } }: Finding): string | undefined {
  if (target === null) return jobs[0]?.name;
  return targetNameInObjectPath(target) ? baseName(target).replace(/(?<=\.\w{1,4})\.(?:o|obj)$/, '') : target;
}

export function whatFailed({ findings }: Problem, most = 2): Prose | undefined {
  const names = findings.flatMap((finding) => nameOfFailed(finding) ?? []);
  return names.length > 0 ? listOf(names, most).prose : undefined;
}

/** Without the names of what failed. */
export function whatIsWrong({ first, findings }: Problem): Prose {
  const test = testOf(first);
  if (test)
    return findings.length > 1 ? say`${count(findings.length, 'test')} failed` : say`the test ${howItFailed(test)}`;
  const users = severalUsers(findings);
  if (users) return say`${users} do not link ${first.fix?.library ?? ''}`;
  const others = unique(findings.map(({ problem }) => problem)).length - 1;
  return others > 0 ? say`${trusted(first.problem)}, and ${count(others, 'other error')}` : first.problem;
}

export function sentenceOf(problem: Problem): Prose {
  const { first, findings } = problem;
  if (testOf(first)) {
    const [name, outcome] = [first.failure.target ?? trusted('with no name'), trusted(outcomeOf(first))];
    if (findings.length === 1) return say`The test ${name} ${outcome}.`;
    return say`${count(findings.length, 'test')} failed. The first of them, ${name}, ${outcome}.`;
  }
  const { target } = first.failure;
  const kind = kindOf(first.failure);
  const wrong = trusted(whatIsWrong(problem));
  if (target === null) return capitalised(say`${trusted(OPENINGS[kind] ?? '')}${wrong}.`);
  const subject = trusted(whatFailed(problem) ?? '');
  if (kind === 'lint') return say`The check of ${subject} failed: ${wrong}.`;
  const verb = VERBS[kind] ?? (targetNameInObjectPath(target) ? 'failed to compile' : 'failed');
  return say`${subject} ${trusted(verb)}: ${wrong}.`;
}

/** Turns a label of ours into a link to a page of the repository, where the format has links. */
export type Linker = (label: Prose, page: string) => Phrase;

/** It names commits and pull requests, and never a person. */
export function culpritSentences({ first }: Problem, linked: Linker): Prose[] {
  const { culprit } = first;
  if (!culprit) return [];
  const named = ({ commit, subject }: Pick<Culprit, 'commit' | 'subject'>): Phrase =>
    trusted(say`${linked(code(shortId(commit)), `commit/${commit}`)}, ${subject}`);
  const { pullRequest: number, mendedBy, isProved } = culprit;
  const source = trusted(number ? say`, from ${linked(say`pull request ${number}`, `pull/${number}`)}` : '');
  return [
    say`The failure ${trusted(isProved ? '' : 'probably ')}began with commit ${named(culprit)}${source}.`,
    ...(mendedBy ? [say`A later commit reverts or fixes that one: ${named(mendedBy)}.`] : []),
  ];
}

/** For a result that takes no side: what was looked at, and what could not be. */
export function whatWasChecked(report: Report, { first, standing }: Problem): Prose | undefined {
  const { examined, commits } = report;
  if (standing !== 'unknown') return undefined;
  if (!examined || first.failure.detail.type === 'unread' || first.group === OUT_OF_TIME) return undefined;
  const amount = examined.changedFiles === 1 ? trusted('file') : count(examined.changedFiles, 'file');
  const files = trusted(say`the ${amount} that ${nameOf(report)} edits`);
  if (examined.changedFiles === 0) return say`We read the log, but had no change to compare it with.`;
  const runs = trusted(examined.hasOtherRuns ? ' We also looked at other runs.' : '');
  return commits
    ? say`We compared the log with ${files}, and with the rest of the repository, and found no proof either way.${runs}`
    : say`We compared the log with ${files}, but did not read the rest of the repository.${runs}`;
}

const LONGEST_INLINE = 100;
const MOST_COMPARED_LINES = 12;

export const testOf = ({ failure: { detail } }: Finding): TestDetail | undefined =>
  detail.type === 'test' ? detail : undefined;

const fitsInline = (text: string | undefined): boolean =>
  text === undefined || (text.length <= LONGEST_INLINE && !text.trim().includes('\n'));

/** A code span would hide a difference that lies only in the spacing. */
const differOnlyInSpacing = ({ expected, actual }: TestDetail): boolean =>
  expected !== undefined && expected.replace(/\s/g, '') === actual?.replace(/\s/g, '');

const isInline = (test: TestDetail): boolean =>
  fitsInline(test.expected) && fitsInline(test.actual) && !differOnlyInSpacing(test);

/** What follows the test's name in a sentence. */
export function outcomeOf(finding: Finding): Prose {
  const test = testOf(finding);
  if (!test) return say`failed`;
  const { expected, actual } = test;
  const failed = howItFailed(test);
  if (isInline(test) && expected !== undefined && actual !== undefined)
    return say`expected ${expected} and got ${actual}`;
  if (isInline(test) && expected !== undefined) return say`expected ${expected} and did not get it`;
  if (isInline(test) && actual !== undefined) return say`got ${actual}, which it did not expect`;
  const saysNothing = test.isSilent ?? comparisonOf(finding).length > 0;
  return saysNothing ? failed.prose : say`${failed}: ${shownMessage(finding.failure)}`;
}

/** The expected and the actual text, where they are too long for a sentence. */
export function comparisonOf(finding: Finding): { label: Prose; text: string }[] {
  const test = testOf(finding);
  if (!test || isInline(test)) return [];
  const shown = (label: Prose, text: string | undefined): { label: Prose; text: string }[] => {
    const lines = text?.split('\n').map((line) => shorten(line, 300)) ?? [];
    const kept = lines.length > MOST_COMPARED_LINES ? [...lines.slice(0, MOST_COMPARED_LINES), '…'] : lines;
    return kept.length > 0 ? [{ label, text: kept.join('\n') }] : [];
  };
  return [...shown(say`It expected`, test.expected), ...shown(say`It got`, test.actual)];
}

export const didNotFit = (problems: number): Prose =>
  say`${count(problems, 'more problem')} did not fit here. The JSON report has them all.`;
