// Names the commit, among those since the last green one, that explains each failure.
import { groupBy } from '../../model/collections.ts';
import { type Evidence, type Finding, type Report, verdictOf } from '../../model/finding.ts';
import { listOf, say } from '../../model/text/prose.ts';
import type { BranchCommit, PushRange } from '../read/push-range.ts';
import type { Examiner } from './examiner.ts';
import { type Suspect, Suspects } from './suspects.ts';
import { shortId } from './wording.ts';

const MOST_RED_RUNS_READ = 5;

interface Inquiry {
  finding: Finding;
  /** Newest first. A commit that came after the failure was first seen is not among them. */
  candidates: BranchCommit[];
  /** Set where an earlier run had the same failure. */
  firstSeen?: Evidence;
  answer?: { commit: BranchCommit; isProved: boolean };
  /** Set where several commits explain it equally well. */
  doubt?: Evidence;
}

export async function findCulprits(
  examiner: Examiner,
  report: Report,
  range: PushRange,
  head: string,
): Promise<Report> {
  const suspects = new Suspects(examiner, head);
  const inquiries = report.findings
    .filter((finding) => verdictOf(finding) !== 'infrastructure' && !finding.culprit)
    .filter(({ failure }) => failure.detail.type !== 'unread')
    .map((finding): Inquiry => ({ finding, candidates: range.commits }));
  await narrowByEarlierRuns(suspects, inquiries, range);
  for (const inquiry of inquiries) {
    const { finding, candidates, firstSeen } = inquiry;
    const isProved = verdictOf(finding) === 'related';
    const isOnlyOne = candidates.length === 1 && (isProved || finding.leans === 'related' || firstSeen);
    const commit = isOnlyOne
      ? candidates[0]
      : isProved && suspects.authorOfLines(candidates, { base: range.base, head }, finding);
    if (commit) inquiry.answer = { commit, isProved };
  }

  const open = inquiries.filter(
    ({ answer, candidates, finding }) => !answer && candidates.length > 1 && finding.leans !== 'infrastructure',
  );
  const judged = await suspects.among(
    range.commits.filter((commit) => open.some(({ candidates }) => candidates.includes(commit))),
    open.map(({ finding }) => finding),
  );
  for (const inquiry of open) settle(inquiry, judged.get(inquiry.finding) ?? [], suspects.isComplete);

  await rankForTests(suspects, open);

  const answered = new Map(inquiries.map((inquiry) => [inquiry.finding, findingOf(inquiry)]));
  const notes = suspects.isComplete
    ? []
    : [say`We could not examine every commit separately, so we may have missed the one that caused the failure.`];
  return {
    ...report,
    findings: report.findings.map((finding) => answered.get(finding) ?? finding),
    notes: [...report.notes, ...notes],
  };
}

async function narrowByEarlierRuns(suspects: Suspects, inquiries: Inquiry[], range: PushRange): Promise<void> {
  for (const run of range.redRuns.slice(0, MOST_RED_RUNS_READ)) {
    const open = inquiries.filter(({ firstSeen }) => !firstSeen);
    const seen = await suspects.alsoIn(
      run,
      open.map(({ finding }) => finding),
    );
    for (const inquiry of open.filter(({ finding }) => seen.has(finding))) {
      inquiry.candidates = range.commits.slice(range.commits.findIndex(({ head }) => head === run.head_sha));
      inquiry.firstSeen = {
        text: say`The branch already failed in the same way at ${shortId(run.head_sha)}.`,
        url: seen.get(inquiry.finding),
      };
    }
  }
}

function settle(inquiry: Inquiry, all: Suspect<BranchCommit>[], isComplete: boolean): void {
  const possible = all.filter(({ step }) => inquiry.candidates.includes(step));
  const proved = possible.filter(({ isProved }) => isProved);
  const best = proved.length > 0 ? proved : possible;
  const [only] = best;
  if (best.length > 1) {
    const names = listOf(best.map(({ step }) => shortId(step.head)));
    inquiry.doubt = { text: say`The commits ${names} could each have caused it.` };
  } else if (only && (only.isProved || isComplete)) {
    const isProved = only.isProved && isComplete && verdictOf(inquiry.finding) === 'related';
    inquiry.answer = { commit: only.step, isProved };
  }
}

/** Several commits may lie near a failing test. The core can weigh them against each other. */
async function rankForTests(suspects: Suspects, inquiries: Inquiry[]): Promise<void> {
  const open = inquiries.filter(({ answer, finding }) => !answer && finding.failure.detail.type === 'test');
  for (const [newest, group] of groupBy(open, ({ candidates }) => candidates[0])) {
    const likeliest =
      newest &&
      (await suspects.likeliestUpTo(
        newest,
        group.map(({ finding }) => finding),
      ));
    for (const inquiry of group) {
      const commit = inquiry.candidates.find(({ head }) => head === likeliest?.get(inquiry.finding));
      if (commit) inquiry.answer = { commit, isProved: false };
    }
  }
}

function findingOf({ finding, firstSeen, answer, doubt }: Inquiry): Finding {
  return {
    ...finding,
    evidence: [...finding.evidence, ...[firstSeen, answer ? undefined : doubt].filter((each) => each !== undefined)],
    culprit: answer && { commit: answer.commit.head, subject: answer.commit.subject, isProved: answer.isProved },
  };
}
