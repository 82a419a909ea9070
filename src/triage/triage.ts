import { readJob } from '../logs/extract.ts';
import { LogKeeper } from '../logs/input/keeper.ts';
import { mergeFailures } from '../logs/merge.ts';
import { failuresOfJobs } from '../logs/steps/roll-up.ts';
import { groupBy, unique } from '../model/collections.ts';
import type { Extraction, Failure } from '../model/failure.ts';
import { type Finding, type Report, reportAbout, SHOWS_NOTHING } from '../model/finding.ts';
import type { BuiltCommit, JobCheckouts } from '../model/history.ts';
import { PULL_REQUEST } from '../model/text/subject.ts';
import { decideOverall } from './decide.ts';
import { openHistory } from './history/open.ts';
import { type Judged, judgeFailures } from './judge-failures.ts';
import type { TriageInput } from './triage-input.ts';

/** The whole core: both entry points gather an input, call this, and present its report. */
export async function triage(input: TriageInput): Promise<Report> {
  const { jobs, config, isStrict, unfinished = [], history, subject = PULL_REQUEST } = input;
  const extractions: Extraction[] = [];
  const keeper = history && new LogKeeper();
  for (const job of jobs) extractions.push(await readJob(job, { extraFaults: config.runnerFaults, isStrict, keeper }));
  const judged: Judged[] = [];
  for (const [commit, failures] of await failuresByCommit(input, extractions))
    judged.push(await judgeFailures(failures, input, commit));
  const fullest = judged.find(({ commits }) => commits) ?? judged[0];
  let findings = withoutRepeats(judged.map((each) => each.findings));
  let notes = unique(judged.flatMap((each) => each.notes));
  if (history && !history.isGiven && findings.length > 0) {
    const { withTrackingIssues } = await import('./history/tracking.ts');
    const tracked = await withTrackingIssues(findings, history, config);
    [findings, notes] = [tracked.findings, [...notes, ...tracked.notes]];
  }
  const showsSuccess =
    unfinished.length === 0 && extractions.length > 0 && extractions.every((extraction) => extraction.showsSuccess);
  if (findings.length === 0 && !showsSuccess && unfinished.length === 0) notes.push(SHOWS_NOTHING);
  return reportAbout(subject, {
    ...decideOverall(findings, showsSuccess),
    findings,
    notes: [...unfinished, ...(input.notes ?? []), ...notes],
    examined: fullest?.examined,
    commits: fullest?.commits,
  });
}

/** The failures of the jobs, under the commit that each job built. There is always at least one commit. */
async function failuresByCommit(input: TriageInput, extractions: Extraction[]): Promise<[BuiltCommit, Failure[]][]> {
  const given = { openRepository: input.openRepository, history: input.history, isHead: true };
  const counted = new Set(failuresOfJobs(extractions));
  if (input.failures || counted.size === 0) return [[given, input.failures ?? []]];
  const withFailures = input.jobs.map(({ job, checkouts = [] }, index) => ({
    job,
    checkouts: [...checkouts, ...(extractions[index]?.checkouts ?? [])],
    failures: extractions[index]?.failures.filter((failure) => counted.has(failure)) ?? [],
  }));
  const built = new Map<JobCheckouts, BuiltCommit | undefined>();
  for (const job of withFailures.filter(({ failures }) => failures.some(({ detail }) => detail.type !== 'unread')))
    built.set(job, await input.builtBy?.(job, withFailures));
  // Input that could not be read is unknown at any commit.
  const [first = given] = built.values();
  const failed = withFailures.filter(({ failures }) => failures.length > 0);
  const byCommit: [BuiltCommit, Failure[]][] = [];
  for (const [commit, group] of groupBy(failed, (job) => built.get(job) ?? first)) {
    const failures = group.flatMap((job) => job.failures);
    const history = await openHistory(commit.history, input.config, input.change);
    byCommit.push([commit, mergeFailures(history ? await history.besidesTheBase(failures) : failures)]);
  }
  return byCommit;
}

/** A failure that two commits have, with the same answer for both, is shown once. */
function withoutRepeats(ofCommits: Finding[][]): Finding[] {
  const shown: Finding[] = [];
  for (const findings of ofCommits) {
    const earlier = groupBy(shown, ({ fingerprint, cause, leans }) => `${fingerprint} ${cause} ${leans}`);
    for (const finding of findings) {
      const twin = earlier
        .get(`${finding.fingerprint} ${finding.cause} ${finding.leans}`)
        ?.find(({ failure }) => mergeFailures([failure, finding.failure]).length === 1);
      if (twin) twin.failure = mergeFailures([twin.failure, finding.failure])[0] ?? twin.failure;
      else shown.push(finding);
    }
  }
  return shown;
}
