// A pull request in a merge queue, where it is built on top of the entries ahead of it. The verdict stays the core's, and
// this adds the part that those entries have in it.
import { unknownChange } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import {
  type Evidence,
  type Finding,
  isCuredByRerun,
  type Report,
  reportAbout,
  verdictOf,
} from '../../model/finding.ts';
import { joinWithAnd, type Phrase, type Prose, say, shortId, trusted } from '../../model/text/prose.ts';
import { about } from '../../model/text/subject.ts';
import type { Suspect } from '../../triage/culprit/search.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';
import { readChangeBetween } from '../read/change.ts';
import { historyOfPull } from '../read/history.ts';
import { listJobs } from '../read/jobs.ts';
import { entriesAhead, type EntryAhead, type QueueState } from '../read/merge-queue.ts';
import { hasFailed, hasPassed, type Watch } from '../read/runs.ts';
import { asPerhapsUnmerged, type Examination, type Examiner } from './examiner.ts';
import { Suspects } from './suspects.ts';

const MOST_RED_RUNS_READ = 3;

export async function examineQueueEntry(examiner: Examiner, state: QueueState, watch: Watch): Promise<Examination> {
  const { github, options, snapshots } = examiner;
  const [{ pull, runs, entry }, since] = [state, options.historySince];
  const { report, change } = await examiner.examine({
    runs,
    branch: pull.base.ref,
    async readChange() {
      // The base is taken from the name of the queue's branch, which GitHub does not document.
      const change = entry.base === pull.head.sha ? undefined : await readChangeBetween(github, entry.base, entry.head);
      if (!change) return { change: unknownChange(say`the commit that the merge queue built on was not found`) };
      return {
        change,
        openRepository: async (failures) => snapshots.between(entry.base, entry.head, failures, pull.base.ref),
        history: since && historyOfPull(github, since, state, { sha: entry.base, wasBuiltOn: true }),
      };
    },
  });

  // No change is behind these, so the entries ahead are not either.
  const open = report.findings.filter((each) => each.cause !== 'runner-fault' && each.failure.detail.type !== 'unread');
  const ahead = open.length > 0 ? await entriesAhead(github, state, watch) : [];
  const red = ahead.flatMap((each) => each.runs).filter((run) => hasFailed(run) || run.status !== 'completed');
  // The entry furthest ahead comes first.
  const seen = await examiner.firstSeenIn(red.reverse().slice(0, MOST_RED_RUNS_READ), open);
  const judged = await new Suspects(examiner, entry).among(new Map(open.map((finding) => [finding, ahead])));
  const passedAlone = await passesOutsideTheQueue(github, state, open);
  const told = report.findings.map((finding) => {
    const [found, first] = [judged.get(finding) ?? [], seen.get(finding)];
    const failedAhead = first && ahead.find((each) => each.runs.includes(first.run));
    const suspect = found.find(({ isProved }) => isProved) ?? found[0];
    const seenAhead = failedAhead && { entry: failedAhead, url: first.url };
    return asQueueFinding(finding, { ahead, suspect, seenAhead, passedAlone: passedAlone.get(finding) });
  });
  const before = trusted(ahead.length > 0 ? say` and ${pullRequests(ahead.toReversed())}` : '');
  const built = say`The queue built this PR on top of ${pull.base.ref}${before}, as commit ${shortId(entry.head)}.`;
  const findings = told.map(({ finding }) => finding);
  const notes = told.length > 0 ? [built, ...report.notes] : report.notes;
  const subject = { headline: headlineOf(report, told) };
  return { change, report: reportAbout(IN_A_QUEUE, { ...report, findings, notes, subject }) };
}

/** For each finding whose job passed on the pull request itself, the address of that job. */
async function passesOutsideTheQueue(github: GitHub, state: QueueState, all: Finding[]): Promise<Map<Finding, string>> {
  const open = all.filter((finding) => verdictOf(finding) !== 'infrastructure');
  const passes = new Map<Finding, string>();
  for (const run of state.runs) {
    const alone = state.runsAlone.findLast(({ workflow_id: id }) => id === run.workflow_id);
    const concerned = open.filter(({ failure }) => failure.jobs[0]?.runId === run.id);
    if (!alone || concerned.length === 0) continue;
    const passed = (await listJobs(github, alone).catch(orElse([]))).filter(hasPassed);
    for (const finding of concerned) {
      const job = passed.find(({ name }) => name === finding.failure.jobs[0]?.name);
      if (job) passes.set(finding, job.html_url ?? alone.html_url);
    }
  }
  return passes;
}

interface QueueFacts {
  ahead: EntryAhead[];
  /** The entry ahead whose change explains the failure. */
  suspect?: Suspect<EntryAhead>;
  /** An entry ahead whose own run failed in the same way, and the address of that job. */
  seenAhead?: { entry: EntryAhead; url: string };
  /** The address of the same job on the pull request itself, where it passed. */
  passedAlone?: string;
}

interface QueueFinding {
  finding: Finding;
  /** `together` and `ahead` are the two ways in which `other` has a part in the failure. */
  share?: { kind: 'together' | 'ahead'; other: EntryAhead; isProved: boolean };
}

const IN_A_QUEUE = { runAgain: say`Add this PR to the merge queue again.` };
const BASE_IS_AHEAD = { base: say`the entry ahead in the queue` };

function pullRequests(entries: EntryAhead[]): Phrase {
  const numbers = unique(entries.map(({ pullRequest }) => String(pullRequest)));
  return trusted(`pull request${numbers.length === 1 ? '' : 's'} ${joinWithAnd(numbers)}`);
}

function shareOf(finding: Finding, { ahead, suspect, seenAhead, passedAlone }: QueueFacts): QueueFinding['share'] {
  const verdict = verdictOf(finding);
  // A failure that is there without this pull request does not need the two together.
  const isOwn = verdict === 'related' || (finding.leans === 'related' && !seenAhead);
  if (isOwn) {
    const isProved = verdict === 'related' && suspect?.isProved === true;
    const isTogether = suspect && !seenAhead && (isProved || passedAlone);
    return isTogether ? { kind: 'together', other: suspect.candidate, isProved } : undefined;
  }
  if (suspect?.isProved) return { kind: 'ahead', other: suspect.candidate, isProved: verdict === 'infrastructure' };
  if (isCuredByRerun(finding)) return undefined;
  const { culprit } = finding;
  const named = ahead.find(({ head }) => head === culprit?.commit);
  // Where the core names a commit of the target branch, every entry fails, and none of them is at fault.
  const other = named ?? (culprit ? undefined : (seenAhead?.entry ?? suspect?.candidate));
  return other && { kind: 'ahead', other, isProved: false };
}

function asQueueFinding(finding: Finding, facts: QueueFacts): QueueFinding {
  const { ahead, suspect, seenAhead, passedAlone } = facts;
  const share = shareOf(finding, facts);
  // The core takes the entries ahead for part of the base branch.
  const isAboutAhead = ({ url = '' }: Evidence): boolean =>
    share?.kind === 'ahead' || ahead.some(({ runs }) => runs.some((run) => url.startsWith(`${run.html_url}/`)));
  const evidence = finding.evidence
    .filter(({ url }) => !seenAhead || url !== seenAhead.url)
    .map((each) => (isAboutAhead(each) ? { ...each, text: about(BASE_IS_AHEAD, each.text) } : each));
  if (share && suspect?.candidate === share.other) {
    const { evidence: against } = suspect.judgement;
    const reason = against.find(({ guiltyLine }) => guiltyLine !== undefined) ?? against[0];
    const name = pullRequests([share.other]).prose;
    if (reason) evidence.push({ text: about({ name }, reason.text), url: share.other.url });
  }
  if (seenAhead) {
    const text = say`The queue's run for ${pullRequests([seenAhead.entry])} failed in the same way, without this PR.`;
    evidence.push({ text, url: seenAhead.url });
  }
  if (passedAlone) evidence.push({ text: say`The same job passed on this PR outside the queue.`, url: passedAlone });
  const told = { ...finding, evidence };
  if (!share && passedAlone && verdictOf(finding) === 'related') {
    const nextStep = say`Update this branch, because the failure may appear only with the latest commits of the base branch. ${trusted(finding.nextStep)}`;
    return { finding: { ...told, nextStep, nextAction: 'update-branch' } };
  }
  if (!share) return { finding: ahead.length > 0 && !finding.culprit ? asPerhapsUnmerged(told) : told };

  const other = pullRequests([share.other]);
  if (share.kind === 'together') {
    const nextStep = say`Once ${other} is merged, update this branch. ${trusted(finding.nextStep)}`;
    return { share, finding: { ...told, nextStep, nextAction: 'wait' } };
  }
  const { head: commit, title: subject, pullRequest } = share.other;
  const nextStep = say`Add this PR to the merge queue again once ${other} has left the queue or is fixed.`;
  const culprit = { commit, subject, pullRequest, isProved: share.isProved };
  return { share, finding: { ...told, nextStep, nextAction: 'wait', culprit, fix: undefined, distinctive: false } };
}

function headlineOf({ verdict, leans }: Report, told: QueueFinding[]): Prose | undefined {
  if (verdict === 'passed') return say`The checks pass in the merge queue.`;
  if (told.length === 0) return say`The merge queue has no result for this PR yet.`;
  const deciding = told.filter(({ finding }) => verdictOf(finding) === verdict);
  const shares = deciding.flatMap(({ share }) => share ?? []);
  const failed = trusted(say`This PR failed in the merge queue`);
  // Where one failure is the pull request's alone, that is what its author must hear first.
  if (shares.length === deciding.length || (verdict === 'infrastructure' && shares.length > 0)) {
    const others = pullRequests(shares.map(({ other }) => other));
    const because = trusted(shares.every(({ isProved }) => isProved) ? ' because' : ', probably because');
    if (shares.every(({ kind }) => kind === 'ahead')) return say`${failed}${because} of ${others}, ahead of it.`;
    if (shares.every(({ kind }) => kind === 'together'))
      return say`${failed}${because} it does not work together with ${others}.`;
  }
  if (verdict === 'related') return say`${failed} because of its own change.`;
  const isTemporary = verdict === 'infrastructure' && deciding.every(({ finding }) => isCuredByRerun(finding));
  if (isTemporary) return say`${failed} because of the infrastructure.`;
  if (verdict === 'infrastructure') return say`${failed}, but its change is not the cause.`;
  if (leans === 'related') return say`${failed}, probably because of its own change.`;
  if (leans) return say`${failed}, but its change is probably not the cause.`;
  return say`${failed}, and the cause is not known.`;
}
