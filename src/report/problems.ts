// What every format says: findings grouped into distinct problems, and the line that answers the question.
import { kindOf } from '../model/failure.ts';
import { type Evidence, type Finding, isCuredByRerun, type Report, type Verdict, verdictOf } from '../model/finding.ts';
import type { Platform } from '../model/platform.ts';
import { groupBy, unique, uniqueBy } from '../text/collections.ts';
import { baseName, targetNameInObjectPath } from '../text/paths.ts';
import { count, joinWithAnd, listOf, own, type Phrase, type Prose, say } from '../text/prose.ts';

/** Findings with one root: forty targets that lack one library are one problem. */
export interface Problem {
  verdict: Exclude<Verdict, 'passed'>;
  /** The verdict in a few words. */
  status: string;
  first: Finding;
  findings: Finding[];
  evidence: Evidence[];
  nextStep: Prose;
}

const ORDER = ['related', 'unknown', 'infrastructure'];
const MOST_EVIDENCE = 7;
const PLATFORM_NAMES: Record<Platform, string> = {
  linux: 'Linux',
  windows: 'Windows',
  macos: 'macOS',
  wasm: 'WebAssembly',
};

const nameOf = ({ subject }: Report): Phrase => own(subject?.name ?? 'this PR');

export function problemsOf(report: Report): Problem[] {
  const { findings } = report;
  const statuses = {
    related: `Caused by ${nameOf(report)}`,
    unknown: 'Not known',
    infrastructure: `Not ${nameOf(report)}`,
  };
  const groups = groupBy(findings, rootOf);
  return [...groups.values()]
    .map((group): Problem => {
      const first = group[0] as Finding;
      const users = severalUsers(group);
      const all = group
        .slice(0, MOST_EVIDENCE)
        .flatMap((finding, index) =>
          finding.evidence.filter((each) => index === 0 || each.guiltyLine !== undefined || each.url),
        );
      return {
        verdict: verdictOf(first),
        status: statuses[verdictOf(first)],
        first,
        findings: group,
        nextStep:
          users && first.cause !== 'broken-base' ? say`Link ${first.fix?.library ?? ''} to ${users}.` : first.nextStep,
        evidence: uniqueBy(all, ({ text, file, line }) => `${text} ${file} ${line}`).slice(0, MOST_EVIDENCE),
      };
    })
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
}

/** A link fix names the library and its user. A source's names one target as both. */
const lackedLibrary = ({ cause, fix }: Finding): string | undefined =>
  (cause === 'missing-link-dependency' || cause === 'broken-base') && fix?.target && fix.library !== fix.target
    ? fix.library
    : undefined;

/** The targets that lack a problem's library, where they are more than one. */
function severalUsers(findings: Finding[]): Phrase | undefined {
  const users = unique(findings.filter(lackedLibrary).map(({ fix }) => fix?.target ?? ''));
  return users.length > 1 ? listOf(users, 2) : undefined;
}

function rootOf(finding: Finding): string {
  const { cause, problem, evidence, nextStep, issue } = finding;
  const library = lackedLibrary(finding);
  if (library) return [cause, library, issue?.number].join('\n');
  // One edit can cause many different compile errors, and they are one problem.
  const guiltyFile = cause === 'compile-error' ? evidence.at(-1)?.file : undefined;
  return [cause, guiltyFile ?? problem, nextStep, issue?.number].join('\n');
}

/** What failed: targets or tests, or else the jobs. An object is named by its source. */
export function subjectOf({ findings }: Problem, most = 2): Prose | undefined {
  const shown = (target: string): string =>
    targetNameInObjectPath(target) ? baseName(target).replace(/(?<=\.\w{1,4})\.(?:o|obj)$/, '') : target;
  const names = findings.flatMap(({ failure }) =>
    failure.target === null ? (failure.jobs[0]?.name ?? []) : shown(failure.target),
  );
  return names.length > 0 ? listOf(names, most).prose : undefined;
}

export function wrongIn({ first, findings }: Problem): Prose {
  const users = severalUsers(findings);
  if (users) return say`${users} do not link ${first.fix?.library ?? ''}`;
  const others = unique(findings.map(({ problem }) => problem)).length - 1;
  return others > 0 ? say`${own(first.problem)}, and ${count(others, 'other error')}` : first.problem;
}

/** One sentence: what failed, and what is wrong. */
export function sentenceOf(problem: Problem): Prose {
  const { failure } = problem.first;
  const [subject, wrong] = [subjectOf(problem), wrongIn(problem)];
  if (!subject) return say`${own(wrong.charAt(0).toUpperCase() + wrong.slice(1))}.`;
  if (wrong.startsWith('the test '))
    return say`${own(problem.findings.length > 1 ? 'The tests' : 'The test')} ${own(subject)} ${own(wrong.slice('the test '.length))}.`;
  if (wrong.startsWith('compile error: '))
    return say`${own(subject)} failed to compile: ${own(wrong.slice('compile error: '.length))}.`;
  return say`${own(subject)} ${own(kindOf(failure) === 'link' && failure.target ? 'failed to link' : 'failed')}: ${own(wrong)}.`;
}

function theFailures(problems: Problem[]): { phrase: string; isOne: boolean } {
  const platforms = unique(problems.flatMap(({ findings }) => findings.map(({ failure }) => failure.platform)));
  const names = platforms.includes(undefined)
    ? ''
    : `${joinWithAnd(platforms.map((platform) => PLATFORM_NAMES[platform as Platform]))} `;
  const isOne = problems.length === 1 && platforms.length === 1;
  return { phrase: `${names}failure${isOne ? '' : 's'}`, isOne };
}

/** `isRerunning` says that the failed jobs have been started again. */
export function headlineOf(report: Report, problems: Problem[], isRerunning = false): Prose {
  if (report.subject?.headline) return report.subject.headline;
  if (report.verdict === 'passed') return say`The checks pass.`;
  if (problems.length === 0) return say`There is no result yet.`;
  const deciding = problems.filter((problem) => problem.verdict === report.verdict);
  const { phrase, isOne } = theFailures(deciding);
  const share =
    deciding.length < problems.length
      ? say`${deciding.length} of the ${count(problems.length, 'problem')} below`
      : say`the ${own(phrase)}`;
  const steps = unique(deciding.map(({ nextStep }) => nextStep));
  const step = steps.length === 1 ? ` ${steps[0]}` : '';
  if (report.verdict === 'related')
    return say`${own(nameOf(report).prose.replace(/^t/, 'T'))} causes ${own(share)}.${own(step)}`;
  if (report.verdict === 'unknown') return say`It is not known whether ${nameOf(report)} causes ${own(share)}.`;
  const next = isRerunning
    ? ' A re-run of the failed jobs was started.'
    : step || (report.findings.every(isCuredByRerun) ? ' Re-run the failed jobs.' : '');
  return say`The ${own(phrase)} ${own(isOne ? 'is' : 'are')} not caused by ${nameOf(report)}.${own(next)}`;
}
