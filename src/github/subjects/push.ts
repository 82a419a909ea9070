// A red run on a branch, judged against the branch's last green commit.
import { unknownChange } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Evidence, type Finding, type Report, reportAbout, verdictOf } from '../../model/finding.ts';
import { count, listOf, type Prose, say, shortId, trusted } from '../../model/text/prose.ts';
import { PUSH } from '../../model/text/subject.ts';
import type { Suspect } from '../../triage/culprit/search.ts';
import type { Run } from '../endpoints.ts';
import { asGitHubError, GitHubError } from '../errors.ts';
import { asGap, readChangeBetween } from '../read/change.ts';
import { historyOfPush } from '../read/history.ts';
import { type BranchCommit, type Push, type PushRange, readPushRange } from '../read/push-range.ts';
import { currentRuns, listRunsOn, type Watch } from '../read/runs.ts';
import type { ChangeInput, Examination, Examiner } from './examiner.ts';
import { Suspects } from './suspects.ts';

const FIX_THE_BRANCH = say`A re-run will not help. Fix the branch, or revert the commit that broke it.`;

export async function examinePush(examiner: Examiner, push: Push, watch: Watch): Promise<Examination> {
  const { github, options, snapshots } = examiner;
  const onCommit = await listRunsOn(github, push.head, watch);
  const ofPush = onCommit.filter((run) => run.event === push.event && run.head_branch === push.branch);
  const runs = currentRuns(ofPush, watch);
  let range: PushRange | undefined;
  async function readChange(failed: Run[]): Promise<ChangeInput> {
    const found = await readPushRange(github, push, failed).catch(asGitHubError);
    if (found instanceof GitHubError) return { change: asGap(found) };
    range = found;
    if (!range) return { change: unknownChange(say`no earlier run was found to compare this one with`) };
    const { base, isGreen, commits } = range;
    if (commits.length === 0)
      return { change: unknownChange(say`this same commit passed before, so there are no new commits to examine`) };
    return {
      change:
        (await readChangeBetween(github, base, push.head)) ?? unknownChange(say`GitHub could not compare the commits`),
      history: options.historySince && historyOfPush(github, options.historySince, runs, range),
      async openRepository(failures) {
        const opened = snapshots.between(base, push.head, failures, push.branch);
        // No commit before one that passed can be the culprit.
        return isGreen ? { ...opened, commits: undefined } : opened;
      },
    };
  }
  const { report, change } = await examiner.examine({ runs, branch: push.branch, readChange });
  const withCulprits = range ? await findCulprits(examiner, report, range, push.head) : report;
  return { change, base: range?.base, report: forPush(withCulprits, range) };
}

function describe({ base, isGreen, commits }: PushRange): Prose {
  const change = say`"This push" stands for the ${count(commits.length, 'commit')} after ${shortId(base)}`;
  return isGreen
    ? say`${trusted(change)}, which is the last commit that passed.`
    : say`${trusted(change)}. No run that passed was found among the branch's recent commits.`;
}

function forPush(report: Report, range: PushRange | undefined): Report {
  const commits = range?.commits ?? [];
  const findings = report.findings.map((finding): Finding => {
    if (finding.cause === 'broken-base' && !finding.culprit?.mendedBy)
      return { ...finding, nextStep: FIX_THE_BRANCH, nextAction: 'fix' };
    // The commits of a push are on the branch already, so the clone does not show where they start.
    return { ...finding, settle: range && finding.settle?.replace(' run ', ` run --base ${shortId(range.base)} `) };
  });
  const inRange = findings.filter(({ culprit }) => commits.some(({ head }) => head === culprit?.commit));
  const subject = { headline: headlineOf(report, inRange) };
  const notes = [...(range && commits.length > 0 && findings.length > 0 ? [describe(range)] : []), ...report.notes];
  return reportAbout(PUSH, { ...report, findings, subject, notes });
}

function headlineOf({ verdict, findings }: Report, named: Finding[]): Prose | undefined {
  const deciding = named.filter((finding) => verdictOf(finding) === verdict);
  const [first, ...others] = uniqueBy(deciding, ({ culprit }) => culprit?.commit);
  if (!first?.culprit || others.length > 0) return undefined;
  const all = findings.length === 1 ? say`the failure` : say`the failures`;
  const share =
    deciding.length < findings.length ? say`${deciding.length} of the ${count(findings.length, 'failure')}` : all;
  const caused = deciding.some(({ culprit }) => culprit?.isProved) ? 'caused' : 'probably caused';
  return say`Commit ${shortId(first.culprit.commit)} ${trusted(caused)} ${trusted(share)}.`;
}

const MOST_RED_RUNS_READ = 5;
const NOT_ALL_EXAMINED = say`We could not examine every commit separately, so we may have missed the one that caused the failure.`;

/** What is known so far about which commit caused a failure. */
interface Attribution {
  finding: Finding;
  /** Newest first. A commit that came after the failure was first seen is not among them. */
  candidates: BranchCommit[];
  /** Set where an earlier run had the same failure. */
  firstSeen?: Evidence;
  answer?: { commit: BranchCommit; isProved: boolean };
  /** Set where several commits explain it equally well. */
  doubt?: Evidence;
}

/** Names the commit, among those since the last green one, that explains each failure. */
async function findCulprits(examiner: Examiner, report: Report, range: PushRange, head: string): Promise<Report> {
  const suspects = new Suspects(examiner, { base: range.base, head });
  const unexplained = report.findings
    .filter((finding) => verdictOf(finding) !== 'infrastructure' && !finding.culprit)
    .filter(({ failure }) => failure.detail.type !== 'unread');
  const seen = await examiner.firstSeenIn(range.redRuns.slice(0, MOST_RED_RUNS_READ), unexplained);
  const attributions = unexplained.map((finding): Attribution => {
    const { run, url } = seen.get(finding) ?? {};
    if (!run) return { finding, candidates: range.commits };
    const candidates = range.commits.slice(range.commits.findIndex((commit) => commit.head === run.head_sha));
    const text = say`The branch already failed in the same way at ${shortId(run.head_sha)}.`;
    return { finding, candidates, firstSeen: { text, url } };
  });
  for (const attribution of attributions) {
    const { finding, candidates, firstSeen } = attribution;
    const isProved = verdictOf(finding) === 'related';
    const isOnlyOne = candidates.length === 1 && (isProved || finding.leans === 'related' || firstSeen);
    const commit = isOnlyOne ? candidates[0] : isProved && suspects.authorOfLines(candidates, finding);
    if (commit) attribution.answer = { commit, isProved };
  }

  const unanswered = attributions.filter(({ answer, candidates }) => !answer && candidates.length > 1);
  const open = unanswered.filter(({ finding }) => finding.leans !== 'infrastructure');
  const judged = await suspects.among(candidatesOf(open));
  for (const attribution of open) settle(attribution, judged.get(attribution.finding) ?? [], suspects.isComplete);
  await rankForTests(suspects, open);

  const answered = new Map(attributions.map((attribution) => [attribution.finding, findingOf(attribution)]));
  const findings = report.findings.map((finding) => answered.get(finding) ?? finding);
  return { ...report, findings, notes: suspects.isComplete ? report.notes : [...report.notes, NOT_ALL_EXAMINED] };
}

function settle(attribution: Attribution, possible: Suspect<BranchCommit>[], isComplete: boolean): void {
  const proved = possible.filter(({ isProved }) => isProved);
  const best = proved.length > 0 ? proved : possible;
  const [only] = best;
  if (best.length > 1) {
    const names = listOf(best.map(({ candidate }) => shortId(candidate.head)));
    attribution.doubt = { text: say`The commits ${names} could each have caused it.` };
  } else if (only && (only.isProved || isComplete)) {
    const isProved = only.isProved && isComplete && verdictOf(attribution.finding) === 'related';
    attribution.answer = { commit: only.candidate, isProved };
  }
}

/** Several commits may lie near a failing test. The core can weigh them against each other. */
async function rankForTests(suspects: Suspects, attributions: Attribution[]): Promise<void> {
  const open = attributions.filter(({ answer, finding }) => !answer && finding.failure.detail.type === 'test');
  const likeliest = await suspects.likeliest(candidatesOf(open));
  for (const attribution of open) {
    const commit = attribution.candidates.find(({ head }) => head === likeliest.get(attribution.finding));
    if (commit) attribution.answer = { commit, isProved: false };
  }
}

const candidatesOf = (attributions: Attribution[]): Map<Finding, BranchCommit[]> =>
  new Map(attributions.map(({ finding, candidates }) => [finding, candidates]));

function findingOf({ finding, firstSeen, answer, doubt }: Attribution): Finding {
  const added = [firstSeen, answer ? undefined : doubt].filter((each) => each !== undefined);
  const culprit = answer && { commit: answer.commit.head, subject: answer.commit.subject, isProved: answer.isProved };
  return { ...finding, evidence: [...finding.evidence, ...added], culprit };
}
