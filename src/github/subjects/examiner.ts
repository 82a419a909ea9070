// What every subject on GitHub has in common: runs to read, and a change to judge their failures against.
import { type Change, unknownChange } from '../../model/change.ts';
import { type Config, EMPTY_CONFIG } from '../../model/config.ts';
import type { BuildSettings } from '../../model/failure.ts';
import { type Finding, type Report, reportAbout } from '../../model/finding.ts';
import type { JobInput } from '../../model/sources.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { PULL_REQUEST } from '../../model/text/subject.ts';
import { OUT_OF_TIME, withTimeLimit } from '../../model/time-limit.ts';
import type { BuildModel } from '../../triage/build-model.ts';
import { triage } from '../../triage/triage.ts';
import type { TriageInput } from '../../triage/triage-input.ts';
import type { GitHub } from '../client.ts';
import { readConfig } from '../read/config.ts';
import { withCulpritPulls } from '../read/culprit-pulls.ts';
import { SnapshotSource } from '../read/snapshots.ts';
import { standingRuns } from '../read/standing-runs.ts';
import { gatherJobs, type GatherOptions } from '../read/gather-jobs.ts';
import type { Run } from '../types.ts';
import { builtByRun } from './built-by.ts';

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

export interface Scope {
  runs: Run[];
  /** The branch whose config file counts. */
  branch: string;
  /** The pull request on which LLVM's advisor may have described the runs. */
  advisorOn?: number;
  /** Why the runs may have built another change than the one that is read. Then nothing is excused. */
  doubt?(failedRuns: Run[]): Promise<Prose | undefined>;
  /** Called only if something failed. */
  readChange(
    failedRuns: Run[],
  ): Promise<Pick<TriageInput, 'change' | 'openRepository' | 'builtBy' | 'history' | 'notes'>>;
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

  static async use(
    github: GitHub,
    options: ExamineOptions,
    work: (examiner: Examiner) => Promise<Examination>,
  ): Promise<Examination> {
    const examiner = new Examiner(github, options);
    try {
      const { report, ...rest } = await withTimeLimit(
        () => github.deadline.endOfAnalysis,
        () => work(examiner),
      );
      return {
        ...rest,
        report: reportAbout(PULL_REQUEST, { ...report, findings: await withCulpritPulls(github, report.findings) }),
      };
    } finally {
      if (!options.snapshots) examiner.snapshots.cleanUp();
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
    const { config, notes } =
      typeof options.config === 'string'
        ? await readConfig(github, branch, options.config)
        : { config: options.config, notes: [] };
    this.config = config;
    const failedRuns = runs.filter((run) => red.some(({ job }) => job?.runId === run.id));
    const [read, gap] = [await readChange(failedRuns), await doubt?.(failedRuns)];
    // The commit that was built may hold other people's work, so only today's diff can be blamed.
    const unread = { isHead: false };
    const input = gap
      ? { change: { ...read.change, gap: trusted(gap) }, builtBy: async () => unread }
      : { builtBy: builtByRun(github, runs, read), ...read };
    const report = await this.#triage({ ...input, jobs, unfinished, notes: [...notes, ...(read.notes ?? [])] });
    return { report: { ...report, findings: report.findings.map(groupedIfLate) }, change: input.change };
  }

  /** What failed in jobs of other runs. */
  async read(jobs: JobInput[]): Promise<Finding[]> {
    return (await this.#triage({ jobs, change: unknownChange(say`it is another commit's`) })).findings;
  }

  #triage(input: Omit<TriageInput, 'config' | 'settings' | 'model'>): Promise<Report> {
    const { settings, model } = this.options;
    // The names stay open until the pull request, queue or push has added its own sentences.
    return triage({ ...input, config: this.config, subject: {}, model, settings });
  }
}
