// Names the commit, among those since the last green one, that explains each failure.
import { type Evidence, type Finding, type Report, verdictOf } from '../../model/finding.ts';
import { listOf, say, shortId } from '../../model/text/prose.ts';
import type { Suspect } from '../../triage/culprit/search.ts';
import type { BranchCommit, PushRange } from '../read/push-range.ts';
import type { Examiner } from './examiner.ts';
import { Suspects } from './suspects.ts';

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

export async function findCulprits(
  examiner: Examiner,
  report: Report,
  range: PushRange,
  head: string,
): Promise<Report> {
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

  const open = attributions.filter(
    ({ answer, candidates, finding }) => !answer && candidates.length > 1 && finding.leans !== 'infrastructure',
  );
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
  return {
    ...finding,
    evidence: [...finding.evidence, ...[firstSeen, answer ? undefined : doubt].filter((each) => each !== undefined)],
    culprit: answer && { commit: answer.commit.head, subject: answer.commit.subject, isProved: answer.isProved },
  };
}
