// What every subject on GitHub has in common: runs to read, and a change to judge their failures against.
import { fingerprintOf } from '../../logs/fingerprint.ts';
import { isSameFailure } from '../../logs/same-failure.ts';
import { type Change, unknownChange } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { type Config, EMPTY_CONFIG } from '../../model/config.ts';
import type { BuildSettings } from '../../model/failure.ts';
import { type Finding, type Report, reportAbout } from '../../model/finding.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { PULL_REQUEST } from '../../model/text/subject.ts';
import { OUT_OF_TIME, withTimeLimit } from '../../model/time-limit.ts';
import type { BuildModel } from '../../triage/build-model.ts';
import { triage } from '../../triage/triage.ts';
import type { TriageInput } from '../../triage/triage-input.ts';
import type { GitHub } from '../client.ts';
import type { Run } from '../endpoints.ts';
import { orElse } from '../errors.ts';
import { readConfig } from '../read/change.ts';
import { standingRuns } from '../read/check-state.ts';
import { gatherJobs, type GatherOptions } from '../read/gather-jobs.ts';
import { inputOf, listJobs } from '../read/jobs.ts';
import { withCulpritPulls } from '../read/pulls.ts';
import { hasFailed } from '../read/runs.ts';
import { SnapshotSource } from '../read/snapshots.ts';
import { builtByRun } from './built-by.ts';

const MOST_LOGS_OF_A_RUN = 3;

export interface ExamineOptions extends GatherOptions {
  settings: BuildSettings;
  model: BuildModel;
  /** A path in the repository, or a config that is already read. */
  config: string | Config;
  /** Undefined switches history off. */
  historySince?: Date;
  workspace?: string;
  temporaryFolder: string;
  /** A clone that several triages share. Its owner removes it. */
  snapshots?: SnapshotSource;
}

export interface Examination {
  report: Report;
  /** The diff that GitHub shows, on whose lines annotations and suggestions must lie. */
  change: Change;
  /** For a push, the commit that it was compared with. */
  base?: string;
}

export type ChangeInput = Pick<TriageInput, 'change' | 'openRepository' | 'builtBy' | 'history'>;

interface Scope {
  runs: Run[];
  /** The branch whose config file counts. */
  branch: string;
  /** The pull request on which LLVM's advisor may have described the runs. */
  advisorOn?: number;
  /** Why the runs may have built another change than the one that is read. Then nothing is excused. */
  doubt?(failedRuns: Run[]): Promise<Prose | undefined>;
  /** Called only if something failed. */
  readChange(failedRuns: Run[]): Promise<ChangeInput>;
}

/** Two hundred logs that there was no time for are one problem. */
const groupedIfLate = (finding: Finding): Finding =>
  finding.failure.detail.type === 'unread' && finding.failure.message.includes(OUT_OF_TIME)
    ? { ...finding, group: OUT_OF_TIME }
    : finding;

export class Examiner {
  readonly snapshots: SnapshotSource;
  config = EMPTY_CONFIG;

  constructor(
    readonly github: GitHub,
    readonly options: ExamineOptions,
  ) {
    this.snapshots = options.snapshots ?? new SnapshotSource(github, { ...options, deadline: github.deadline.at });
  }

  /** Calls the function for one kind of subject within the time limit, and then removes what was downloaded. */
  async run<Rest extends unknown[]>(
    examine: (examiner: Examiner, ...rest: Rest) => Promise<Examination>,
    ...rest: Rest
  ): Promise<Examination> {
    const until = (): number => this.github.deadline.endOfAnalysis;
    try {
      const examined = await withTimeLimit(until, () => examine(this, ...rest));
      const findings = await withCulpritPulls(this.github, examined.report.findings);
      return { ...examined, report: reportAbout(PULL_REQUEST, { ...examined.report, findings }) };
    } finally {
      if (!this.options.snapshots) this.snapshots.cleanUp();
    }
  }

  async examine({ runs, branch, advisorOn, doubt, readChange }: Scope): Promise<Examination> {
    const { github, options } = this;
    const { jobs, unfinished } = await gatherJobs(github, await standingRuns(github, runs), options, advisorOn);
    const red = jobs.filter((job) => job.outcome !== 'passed');
    if (red.length === 0) {
      const change = unknownChange(say`nothing failed`);
      const isPending = runs.length === 0 || runs.some(({ status }) => status !== 'completed');
      return { report: { ...(await this.#triage({ jobs, unfinished, change })), isPending }, change };
    }
    const [config, notes] =
      typeof options.config === 'string' ? await readConfig(github, branch, options.config) : [options.config, []];
    this.config = config;
    const failedRuns = runs.filter((run) => red.some(({ job }) => job?.runId === run.id));
    const [read, gap] = [await readChange(failedRuns), await doubt?.(failedRuns)];
    // The commit that was built may hold other people's work, so only today's diff can be blamed.
    const unread = { isHead: false };
    const head = { openRepository: read.openRepository, history: read.history, isHead: true };
    const input = gap
      ? { change: { ...read.change, gap: trusted(gap) }, builtBy: async () => unread }
      : { builtBy: builtByRun(github, runs[0], head), ...read };
    const report = await this.#triage({ ...input, jobs, unfinished, notes });
    return { report: { ...report, findings: report.findings.map(groupedIfLate) }, change: input.change };
  }

  /** For each finding, the first of these runs in which the same job failed in the same way, and that job's address. */
  async firstSeenIn(runs: Run[], findings: Finding[]): Promise<Map<Finding, { run: Run; url: string }>> {
    const seen = new Map<Finding, { run: Run; url: string }>();
    for (const run of runs) {
      const open = findings.filter((finding) => finding.distinctive && !seen.has(finding));
      const names = open.flatMap(({ failure }) => failure.jobs.map(({ name }) => name));
      if (names.length === 0) break;
      const jobs = (await listJobs(this.github, run).catch(orElse([])))
        .filter((job) => hasFailed(job) && names.includes(job.name))
        .slice(0, MOST_LOGS_OF_A_RUN)
        .map((job) => inputOf(this.github, run, job, 'failed'));
      const other = await this.#triage({ jobs, change: unknownChange(say`it is another commit's`) });
      const byFingerprint = groupBy(other.findings, ({ failure }) => fingerprintOf(failure));
      for (const finding of open) {
        const alike = byFingerprint.get(fingerprintOf(finding.failure)) ?? [];
        const same = alike.find(({ failure }) => isSameFailure(finding.failure, failure));
        if (same) seen.set(finding, { run, url: same.failure.jobs[0]?.url ?? run.html_url });
      }
    }
    return seen;
  }

  #triage(input: Omit<TriageInput, 'config' | 'settings' | 'model'>): Promise<Report> {
    const { settings, model } = this.options;
    // The names stay open until the pull request, queue or push has added its own sentences.
    return triage({ ...input, config: this.config, subject: {}, model, settings });
  }
}

/**
 * For a base that holds other pull requests, as in a queue or a stack. A fault of such a base may never be merged, so it
 * needs no tracking issue, and says nothing about other pull requests.
 */
export const asPerhapsUnmerged = (finding: Finding): Finding =>
  finding.cause === 'broken-base' || finding.cause === 'out-of-reach' ? { ...finding, distinctive: false } : finding;
