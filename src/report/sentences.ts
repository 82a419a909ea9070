// What failed and what is wrong, in the words that every format shares.
import { unique } from '../model/collections.ts';
import { type FailureKind, kindOf } from '../model/failure.ts';
import type { Culprit, Finding, Report } from '../model/finding.ts';
import { howItFailed } from '../model/test-detail.ts';
import { baseName, targetNameInObjectPath } from '../model/text/paths.ts';
import {
  capitalised,
  code,
  count,
  listOf,
  type Phrase,
  type Prose,
  say,
  shortId,
  trusted,
} from '../model/text/prose.ts';
import { OUT_OF_TIME } from '../model/time-limit.ts';
import { nameOf, type Problem, severalUsers } from './problems.ts';
import { testOf, testSentence } from './tests.ts';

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
  if (testOf(first))
    return findings.length === 1
      ? testSentence(first)
      : say`${count(findings.length, 'test')} failed. The first of them, ${trusted(testSentence(first, true))}`;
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
export function whatWasChecked(report: Report, { first }: Problem): Prose | undefined {
  const { examined, commits } = report;
  if (!examined || first.failure.detail.type === 'unread' || first.group === OUT_OF_TIME) return undefined;
  const amount = examined.changedFiles === 1 ? trusted('file') : count(examined.changedFiles, 'file');
  const files = trusted(say`the ${amount} that ${nameOf(report)} edits`);
  if (examined.changedFiles === 0) return say`We read the log, but had no change to compare it with.`;
  const runs = trusted(examined.hasOtherRuns ? ' We also looked at other runs.' : '');
  return commits
    ? say`We compared the log with ${files}, and with the rest of the repository, and found no proof either way.${runs}`
    : say`We compared the log with ${files}, but did not read the rest of the repository.${runs}`;
}
