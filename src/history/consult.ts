import { readUnit } from '../extract/units.ts';
import type { Config } from '../model/config.ts';
import { reasonOf } from '../model/errors.ts';
import { kindOf } from '../model/failure.ts';
import { type Cause, type Evidence, type Finding, RERUN, UPDATE_THE_BRANCH, VERDICT_OF } from '../model/finding.ts';
import type { HistorySource, PullRequestFacts } from '../model/history.ts';
import { cached, uniqueBy } from '../text/collections.ts';
import { type Prose, say } from '../text/prose.ts';
import { fingerprintsOf } from './fingerprint.ts';
import { type SightingOnPullRequest, sightingsIn } from './sightings.ts';
import { withTrackingIssues } from './tracking.ts';
import { areIndependent, hasLandedBefore } from './witnesses.ts';

const WITNESSES_NEEDED = 2;
const MOST_FLAKE_LINKS = 3;

/** Only a failure that nothing ties to the change is open to history. */
const isOpen = ({ cause, suspect, failure }: Finding): boolean =>
  cause === 'undetermined' && !suspect && failure.detail.type !== 'unread';

/** Settles what the change alone could not. Whatever fails or runs out of budget, the findings so far stand. */
export async function consultHistory(
  given: Finding[],
  source: HistorySource,
  config: Config,
): Promise<{ findings: Finding[]; notes: Prose[] }> {
  const inquiry = new Inquiry(given, source, config);
  const notes: Prose[] = [];
  const steps = [
    () => inquiry.otherAttempts(),
    () => inquiry.baseBranch(),
    () => inquiry.otherPullRequests(),
    () => inquiry.trackingIssues(),
  ];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      notes.push(say`The repository's history was not fully consulted: ${reasonOf(error)}.`);
    }
  }
  return { findings: inquiry.findings, notes: notes.slice(0, 1) };
}

class Inquiry {
  readonly #pullRequests = new Map<number, Promise<PullRequestFacts>>();
  #isReland: boolean | undefined;

  constructor(
    public findings: Finding[],
    private readonly source: HistorySource,
    private readonly config: Config,
  ) {}

  async otherAttempts(): Promise<void> {
    if (!this.findings.some(isOpen)) return;
    const passed = await this.source.passedAttempts();
    for (const finding of this.findings.filter(isOpen)) {
      const kind = kindOf(finding.failure);
      const passes = finding.failure.jobs.map((job) =>
        passed.find((other) => other.runId === job.runId && other.name === job.name),
      );
      // A file that is there on one attempt and not on the next is a race in the build.
      if (passes.length === 0 || passes.includes(undefined) || kind === 'missing-input') continue;
      const cause = kind === 'test' ? 'flaky-test' : kind === 'link' ? 'link-flake' : 'runner-fault';
      this.#settle(
        finding,
        cause,
        [{ text: say`The same commit passed this job on another attempt.`, url: passes[0]?.url }],
        RERUN,
      );
    }
  }

  async baseBranch(): Promise<void> {
    const open = (): Finding[] => this.findings.filter((finding) => isOpen(finding) && finding.distinctive);
    if (open().length === 0 || (await this.#hasLandedBefore())) return;
    for (const run of await this.source.failedBaseRuns()) {
      const concerned = (): Finding[] =>
        open().filter(({ failure }) => failure.jobs.some((job) => job.runId === run.forRun));
      for (const unit of concerned().length > 0 ? await run.failedJobs() : []) {
        if (concerned().length === 0) break;
        const { failures } = await readUnit(unit, { extraFaults: this.config.runnerFaults });
        const seen = new Set(failures.map((failure) => fingerprintsOf(failure).fingerprint));
        const evidence: Evidence[] = [
          {
            text: say`The base branch fails in the same way, at or just before this PR's base.`,
            url: unit.job?.url ?? run.url,
          },
        ];
        if (run.greenSince) evidence.push({ text: say`It has passed since.`, url: run.greenSince });
        const nextStep = run.greenSince
          ? say`Update this branch. A re-run would build on the old base again.`
          : UPDATE_THE_BRANCH;
        for (const finding of concerned().filter(({ fingerprint }) => seen.has(fingerprint)))
          this.#settle(finding, 'broken-base', evidence, nextStep);
      }
    }
  }

  async otherPullRequests(): Promise<void> {
    const wanted =
      this.findings.some((finding) => isOpen(finding) && finding.distinctive) && !(await this.#hasLandedBefore());
    const open = (): Finding[] =>
      wanted ? this.findings.filter((finding) => isOpen(finding) && finding.distinctive) : [];
    const flakes = this.findings.filter((finding) => finding.family);
    if (!wanted && flakes.length === 0) return;
    const own = await this.source.own();
    const sightings: SightingOnPullRequest[] = [];
    try {
      for await (const page of this.source.recentComments()) {
        for (const comment of page.filter(({ pullRequest }) => pullRequest !== own.number))
          sightings.push(...(await sightingsIn(comment, this.source.since)));
        for (const finding of open()) await this.#settleByWitnesses(finding, sightings, own);
        // A flake is already settled, and is not worth more than one page.
        if (open().length === 0) break;
      }
    } finally {
      for (const flake of flakes) this.#strengthen(flake, sightings);
    }
  }

  async trackingIssues(): Promise<void> {
    this.findings = await withTrackingIssues(this.findings, this.source, this.config);
  }

  async #settleByWitnesses(finding: Finding, sightings: SightingOnPullRequest[], own: PullRequestFacts): Promise<void> {
    const same = sightings.filter(({ fingerprint }) => fingerprint === finding.fingerprint);
    // A pull request that caused the failure itself says nothing for this one.
    const guilty = new Set(
      same.filter(({ cause }) => VERDICT_OF[cause] === 'related').map(({ pullRequest }) => pullRequest),
    );
    const candidates = uniqueBy(same, ({ pullRequest }) => pullRequest).filter(
      ({ pullRequest }) => !guilty.has(pullRequest),
    );
    const witnesses: { facts: PullRequestFacts; url: string }[] = [];
    for (const { pullRequest, url } of candidates.length >= WITNESSES_NEEDED ? candidates : []) {
      const facts = await cached(this.#pullRequests, pullRequest, () => this.source.pullRequest(pullRequest));
      if ([own, ...witnesses.map((witness) => witness.facts)].every((other) => areIndependent(other, facts)))
        witnesses.push({ facts, url });
      if (witnesses.length < WITNESSES_NEEDED) continue;
      const isFlaky = kindOf(finding.failure) === 'test' && !same.some(({ cause }) => cause === 'broken-base');
      const evidence = witnesses.map((witness) => ({
        text: say`Pull request ${witness.facts.number}, by another author, failed in the same way.`,
        url: witness.url,
      }));
      return this.#settle(
        finding,
        isFlaky ? 'flaky-test' : 'broken-base',
        evidence,
        isFlaky ? RERUN : UPDATE_THE_BRANCH,
      );
    }
  }

  #strengthen(flake: Finding, sightings: SightingOnPullRequest[]): void {
    const others = uniqueBy(
      sightings.filter(({ family }) => family === flake.family),
      ({ pullRequest }) => pullRequest,
    ).slice(0, MOST_FLAKE_LINKS);
    const evidence = others.map(({ pullRequest, url }) => ({
      text: say`Pull request ${pullRequest} had a link flake of the same kind.`,
      url,
    }));
    this.findings = this.findings.map((finding) =>
      finding.failure === flake.failure ? { ...finding, evidence: [...finding.evidence, ...evidence] } : finding,
    );
  }

  async #hasLandedBefore(): Promise<boolean> {
    return (this.#isReland ??= hasLandedBefore(await this.source.own(), await this.source.baseSubjects()));
  }

  #settle(finding: Finding, cause: Cause, evidence: Evidence[], nextStep: Prose): void {
    const settled = {
      ...finding,
      ...fingerprintsOf(finding.failure, cause),
      cause,
      evidence,
      nextStep,
      fix: undefined,
    };
    this.findings = this.findings.map((each) => (each === finding ? settled : each));
  }
}
