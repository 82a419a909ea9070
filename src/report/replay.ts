// Sets the answers of a replay beside what happened next.
import { groupBy, unique } from '../model/collections.ts';
import type { Side } from '../model/finding.ts';
import type { Format } from '../model/options.ts';
import { type Outcome, type Replay, type ReplayedRun, SIDE_OF_OUTCOME, type SkippedRun } from '../model/replay.ts';
import { code, count } from '../model/text/prose.ts';
import { toJson } from './json.ts';
import { renderMarkdown } from './markdown.ts';
import { link, page, tableAs } from './markdown-parts.ts';

type Grade = 'right' | 'wrong' | 'unchecked' | 'undecided';

const ANSWERS = {
  'related verdict': 'Caused by the PR',
  'infrastructure verdict': 'Not caused by the PR',
  'related lean': 'Probably the PR',
  'infrastructure lean': 'Probably not the PR',
};

const OUTCOMES: Record<Outcome['kind'], string> = {
  'passed-on-rerun': 'the same commit passed on a re-run',
  'base-failed-alike': 'the base branch failed in the same way',
  'passed-after-update': 'a later push passed with the same edits',
  'mended-by-push': 'a later push with other edits passed',
  'nothing-tells': 'nothing shows the cause',
};

const SKIPPED: Record<SkippedRun['why'], string> = {
  expired: 'whose logs have expired',
  'no-pull-request': 'whose pull request was not found',
  unreadable: 'that could not be read',
};

const sideOf = ({ report: { verdict, leans } }: ReplayedRun): Side | undefined =>
  verdict === 'related' || verdict === 'infrastructure' ? verdict : leans;

function answerOf(run: ReplayedRun): string | undefined {
  const side = sideOf(run);
  return side && ANSWERS[`${side} ${run.report.verdict === side ? 'verdict' : 'lean'}`];
}

function gradeOf(run: ReplayedRun): Grade {
  const [side, shown] = [sideOf(run), SIDE_OF_OUTCOME[run.outcome.kind]];
  if (!side) return 'undecided';
  if (!shown) return 'unchecked';
  return side === shown ? 'right' : 'wrong';
}

function gradesOf(runs: ReplayedRun[]): Record<Grade, number> {
  const grades = { right: 0, wrong: 0, unchecked: 0, undecided: 0 };
  for (const run of runs) grades[gradeOf(run)]++;
  return grades;
}

function authorsIn(runs: ReplayedRun[]): { all: number; toldNotYou: number; toldProbablyNotYou: number } {
  // One comment answers for all the runs on a commit, so one run that is not excused withholds the "not you".
  const ofCommits = [...groupBy(runs, ({ pullRequest, commits }) => `${pullRequest} ${commits.head}`).values()];
  const authors = (groups: ReplayedRun[][]): number => unique(groups.flat().map(({ author }) => author)).length;
  const cleared = ofCommits.filter((group) => group.every((run) => sideOf(run) === 'infrastructure'));
  const isProved = (group: ReplayedRun[]): boolean => group.every(({ report }) => report.verdict === 'infrastructure');
  const [proved, leaning] = [cleared.filter(isProved), cleared.filter((group) => !isProved(group))];
  return { all: authors(ofCommits), toldNotYou: authors(proved), toldProbablyNotYou: authors(leaning) };
}

export function renderReplay(replay: Replay, format: Format): string {
  if (format === 'json') return asJson(replay);
  const { repository, since, runs, skipped, incomplete } = replay;
  const isMarkdown = format === 'markdown';
  const linked = (label: string, url: string | undefined): string =>
    isMarkdown || !url ? link(label, url) : `${label} (${url})`;
  const wrong = runs.filter((run) => gradeOf(run) === 'wrong');
  const disagreements = wrong.map((run) => {
    const next = linked(OUTCOMES[run.outcome.kind], run.outcome.url);
    return `- ${linked(`Pull request ${run.pullRequest}`, run.url)}: we said "${answerOf(run)}", but ${next}.`;
  });
  const passedOver = Object.entries(SKIPPED).flatMap(([why, words]) => {
    const some = skipped.filter((run) => run.why === why);
    const example = some[0]?.error ? ` For example: ${some[0].error}.` : '';
    return some.length > 0 ? [`We passed over ${count(some.length, 'run')} ${words}.${example}`] : [];
  });
  const withoutCommit = runs.filter(({ report }) => !report.commits).length;
  if (withoutCommit > 0)
    passedOver.push(`For ${count(withoutCommit, 'run')}, we had only the diff, and not the commit that was built.`);
  return page(
    format,
    `Replay of ${isMarkdown ? code(repository) : repository} since ${since.slice(0, 10)}`,
    incomplete && `The replay does not cover the whole period. ${incomplete}`,
    ...(runs.length === 0 ? ['No failed run of a pull request was replayed.'] : summaryOf(runs, format)),
    wrong.length > 0 && `Disagreements:\n\n${disagreements.join('\n')}`,
    passedOver.join(' '),
  );
}

function summaryOf(runs: ReplayedRun[], format: Format): string[] {
  const { right, wrong, unchecked, undecided } = gradesOf(runs);
  const { all, toldNotYou, toldProbablyNotYou } = authorsIn(runs);
  const header = ['Answer', 'Right', 'Wrong', 'Nothing tells'];
  const rows = Object.values(ANSWERS).map((answer) => {
    const grades = gradesOf(runs.filter((run) => answerOf(run) === answer));
    return [answer, ...[grades.right, grades.wrong, grades.unchecked].map(String)];
  });
  return [
    `Of ${count(runs.length, 'failed run')}, we were right about ${right}, wrong about ${wrong} and undecided about ${undecided}.` +
      (unchecked > 0 ? ` We answered ${unchecked} more, but nothing that happened next shows the cause.` : ''),
    tableAs(format, header, rows),
    `Of ${count(all, 'author')}, ${toldNotYou} would have been told "not you", and ${toldProbablyNotYou} "probably not you".`,
  ];
}

function asJson({ repository, since, incomplete, runs, skipped }: Replay): string {
  const details = runs.map((run) => {
    const { report, ...rest } = run;
    const causes = unique(report.findings.map(({ cause }) => cause));
    return { ...rest, verdict: report.verdict, leans: report.leans ?? null, causes, grade: gradeOf(run) };
  });
  const totals = { ...gradesOf(runs), authors: authorsIn(runs) };
  return toJson({ version: 1, repository, since, incomplete, ...totals, runs: details, skipped });
}

/** One Markdown document with the comment that each run would have got. */
export function renderReplayComments({ repository, repositoryUrl, runs }: Replay): string {
  const sections = runs.map(({ pullRequest, url, workflow, failedAt, outcome, report, commits }) => {
    const title = `${link(`Pull request ${pullRequest}`, url)}, ${code(workflow)}, ${failedAt.slice(0, 10)}`;
    const next = `What happened next: ${link(OUTCOMES[outcome.kind], outcome.url)}.`;
    return `## ${title}\n\n${next}\n\n${renderMarkdown(report, { repositoryUrl, commits, head: commits.head })}`;
  });
  return [`# The comments that premerge-triage would have written in ${code(repository)}\n`, ...sections].join('\n');
}
