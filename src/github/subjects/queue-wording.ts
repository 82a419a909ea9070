// Tells a pull request why it failed in the merge queue. The verdict stays the core's.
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
import type { EntryAhead, QueueState } from '../read/merge-queue.ts';
import { asPerhapsUnmerged } from './examiner.ts';

export interface QueueFacts {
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

function shareOf(
  finding: Finding,
  { suspect, seenAhead, passedAlone }: QueueFacts,
  ahead: EntryAhead[],
): QueueFinding['share'] {
  const verdict = verdictOf(finding);
  // A failure that is there without this pull request does not need the two together.
  const isOwn = verdict === 'related' || (finding.leans === 'related' && !seenAhead);
  if (isOwn) {
    const isProved = verdict === 'related' && suspect?.isProved === true;
    return suspect && !seenAhead && (isProved || passedAlone)
      ? { kind: 'together', other: suspect.candidate, isProved }
      : undefined;
  }
  if (suspect?.isProved) return { kind: 'ahead', other: suspect.candidate, isProved: verdict === 'infrastructure' };
  if (isCuredByRerun(finding)) return undefined;
  const { culprit } = finding;
  const named = ahead.find(({ head }) => head === culprit?.commit);
  // Where the core names a commit of the target branch, every entry fails, and none of them is at fault.
  const other = named ?? (culprit ? undefined : (seenAhead?.entry ?? suspect?.candidate));
  return other && { kind: 'ahead', other, isProved: false };
}

function asQueueFinding(finding: Finding, facts: QueueFacts, ahead: EntryAhead[]): QueueFinding {
  const { suspect, seenAhead, passedAlone } = facts;
  const share = shareOf(finding, facts, ahead);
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
  if (verdict === 'infrastructure')
    return deciding.every(({ finding }) => isCuredByRerun(finding))
      ? say`${failed} because of the infrastructure.`
      : say`${failed}, but its change is not the cause.`;
  if (leans === 'related') return say`${failed}, probably because of its own change.`;
  return leans
    ? say`${failed}, but its change is probably not the cause.`
    : say`${failed}, and the cause is not known.`;
}

export function forQueue(
  report: Report,
  { entry, pull }: QueueState,
  ahead: EntryAhead[],
  factsOf: (finding: Finding) => QueueFacts,
): Report {
  const told = report.findings.map((finding) => asQueueFinding(finding, factsOf(finding), ahead));
  const before = trusted(ahead.length > 0 ? say` and ${pullRequests(ahead.toReversed())}` : '');
  const built = say`The queue built this PR on top of ${pull.base.ref}${before}, as commit ${shortId(entry.head)}.`;
  return reportAbout(IN_A_QUEUE, {
    ...report,
    findings: told.map(({ finding }) => finding),
    notes: [...(told.length > 0 ? [built] : []), ...report.notes],
    subject: { headline: headlineOf(report, told) },
  });
}
