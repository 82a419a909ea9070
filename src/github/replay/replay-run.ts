// Judges one failed run of a pull request from what was known then, and looks up what happened next.
import type { ReplayedRun } from '../../model/replay.ts';
import type { GitHub, Intercept } from '../client.ts';
import { changeIn, compare } from '../read/change.ts';
import { hasFailed } from '../read/jobs.ts';
import { type ExamineOptions, Examiner } from '../subjects/examiner.ts';
import { examinePullRequest } from '../subjects/pull-request.ts';
import { Suspects } from '../subjects/suspects.ts';
import type { Comparison, Pull, Run } from '../types.ts';
import type { FailedAttempt } from './failed-runs.ts';
import { outcomeOf } from './outcome.ts';
import { asItWasAt, type Moment, timeFilter } from './past.ts';

/** The action's default for how far back history goes. */
const HISTORY_MS = 7 * 24 * 3_600_000;
const MOST_COMMITS = 100;

export interface ReplayTask {
  attempt: FailedAttempt;
  /** As it is today. */
  pull: Pull;
  /** The runs that began after this one, oldest first. */
  laterRuns: Run[];
  /** Makes a client, which sends its requests through `intercept`. */
  connect(intercept?: Intercept): GitHub;
  options: ExamineOptions;
}

/** Undefined where the log of a failed job has expired. */
export async function replayRun(task: ReplayTask): Promise<ReplayedRun | undefined> {
  const { attempt, pull, laterRuns, connect, options } = task;
  const { run, endedAt } = attempt;
  const github = connect();
  const { baseRuns, comparison, base } = await baseAt(github, pull, run);
  const { files = [], commits = [] } = comparison;
  const expired = new Set<number>();
  const past = connect(asItWasAt({ run, time: endedAt, base, files, commits, onExpiredLog: (id) => expired.add(id) }));
  const state = { pull: pullAsItWas(pull, run, base.sha, comparison), runs: [run] };
  const historySince = options.historySince && new Date(Date.parse(endedAt) - HISTORY_MS);
  const { report } = await Examiner.use(past, { ...options, historySince }, (examiner) =>
    examinePullRequest(examiner, state),
  );
  if (attempt.failed.some(({ id }) => expired.has(id))) return undefined;

  const { findings } = report;
  const suspects = new Suspects(new Examiner(github, options), { base: base.sha, head: run.head_sha });
  const outcome = await outcomeOf(github, {
    attempt,
    pull,
    findings,
    laterRuns,
    baseRun: baseRuns.find(
      (each) => each.workflow_id === run.workflow_id && (hasFailed(each) || each.conclusion === 'success'),
    ),
    alsoIn: (other) => suspects.alsoIn(other, findings),
    changeAt: async (other) => changeIn(other === run ? comparison : (await baseAt(github, pull, other)).comparison),
  });
  return {
    url: `${run.html_url}/attempts/${run.run_attempt}`,
    workflow: run.name ?? '',
    failedAt: endedAt,
    pullRequest: pull.number,
    author: pull.user?.login ?? '',
    commits: { base: base.sha, head: run.head_sha },
    report,
    outcome,
  };
}

/** Where the base branch stood when `run` began, and what the run's commit changed in it. */
async function baseAt(
  github: GitHub,
  pull: Pull,
  run: Run,
): Promise<{ baseRuns: Run[]; comparison: Comparison; base: Moment['base'] }> {
  const { ref, sha: latest } = pull.base;
  const baseRuns = await baseRunsBefore(github, pull, run);
  // Commit dates do not say when a branch moved, and its runs do.
  const tip = baseRuns[0]?.head_sha;
  const comparison = await compare(github, latest, run.head_sha, MOST_COMMITS);
  const fork = comparison.merge_base_commit.sha;
  if (tip) {
    const then = tip === latest ? comparison : await compare(github, tip, run.head_sha, MOST_COMMITS);
    // Not every push starts a run. From a tip that is too old, other people's commits would count as the change.
    if (then.merge_base_commit.sha === fork || fork === run.head_sha)
      return { baseRuns, comparison: then, base: { ref, sha: tip, tip } };
  }
  return { baseRuns, comparison, base: { ref, sha: fork, tip: latest } };
}

/** The runs for pushes to the base branch that began before `run`, newest first. */
async function baseRunsBefore(github: GitHub, { base }: Pull, run: Run): Promise<Run[]> {
  const filter = { branch: base.ref, event: 'push', created: `<=${timeFilter(run.created_at)}`, per_page: 100 };
  const { workflow_runs: runs } = await github.call("list the base's runs", 'actions: read', (rest, repo) =>
    rest.actions.listWorkflowRunsForRepo({ ...repo, ...filter }),
  );
  return runs;
}

function pullAsItWas(pull: Pull, run: Run, base: string, comparison: Comparison): Pull {
  const { files, gap } = changeIn(comparison);
  return {
    ...pull,
    state: 'open',
    title: run.display_title ?? pull.title,
    base: { ...pull.base, sha: base },
    head: { ...pull.head, sha: run.head_sha },
    // A comparison that is cut short does not say how many files it leaves out.
    changed_files: files.length + (gap ? 1 : 0),
  };
}
