// A red run on a branch, judged against the branch's last green commit.
import { unknownChange } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Finding, type Report, reportAbout, verdictOf } from '../../model/finding.ts';
import { count, type Prose, say, shortId, trusted } from '../../model/text/prose.ts';
import { PUSH } from '../../model/text/subject.ts';
import type { Run } from '../endpoints.ts';
import { asGitHubError, GitHubError } from '../errors.ts';
import { asGap, readChangeBetween } from '../read/change.ts';
import { historyOfPush } from '../read/push-history.ts';
import { type Push, type PushRange, readPushRange } from '../read/push-range.ts';
import { currentRuns, listRunsOn, type Watch } from '../read/runs.ts';
import type { ChangeInput, Examination, Examiner } from './examiner.ts';
import { findCulprits } from './push-culprits.ts';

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
      history: historyOfPush(github, options, runs, range),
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
