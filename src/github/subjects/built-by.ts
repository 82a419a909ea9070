// Which commit each job built, and so which repository and history its failures are judged against.
// Nothing is guessed: a job whose commit is not shown has none.
import type { BuiltCommit, JobCheckouts } from '../../model/built-commit.ts';
import { cached, once, unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Checkout } from '../../model/failure.ts';
import type { HistorySource } from '../../model/history.ts';
import { say } from '../../model/text/prose.ts';
import type { TriageInput } from '../../triage/triage-input.ts';
import { GitHub } from '../client.ts';
import type { Comparison, Pull, Run } from '../endpoints.ts';
import type { CheckState } from '../read/check-state.ts';
import { historyOfPull } from '../read/history.ts';
import type { HistoryOptions } from '../read/other-runs.ts';
import { SnapshotSource } from '../read/snapshots.ts';

type BuiltBy = NonNullable<TriageInput['builtBy']>;

const NOT_THE_HEAD = say`the job did not check out the commit that its run is for`;
const NO_CHECKOUT = say`the job shows no checkout, so it may have built this PR alone or merged with newer commits`;

/**
 * The commits of these repositories that a job checked out. A job that shows none, such as one that tests an artifact,
 * has those of the other jobs of its run.
 */
function commitsOf(own: JobCheckouts, all: JobCheckouts[], repositories: (string | undefined)[]): string[] {
  const isOurs = ({ repository }: Checkout): boolean =>
    repository === undefined || repositories.some((name) => name?.toLowerCase() === repository.toLowerCase());
  const ofRun = all.filter(({ job }) => job?.runId === own.job?.runId);
  const checkouts = (own.checkouts.some(isOurs) ? [own] : ofRun).flatMap((each) => each.checkouts.filter(isOurs));
  if (checkouts.some(({ isLeft }) => isLeft))
    throw new ExplainedError(say`the job merged, rebased or changed its commit after the checkout`);
  return unique(checkouts.map(({ commit }) => commit));
}

/** `find` throws the reason why a job's commit is not known. Jobs with the same reason are judged together. */
function orNotKnown(history: HistorySource | undefined, find: BuiltBy): BuiltBy {
  const byReason = new Map<string, BuiltCommit>();
  return (job, all) =>
    find(job, all).catch((error: unknown) => {
      if (!(error instanceof ExplainedError)) throw error;
      const openRepository = (): Promise<never> => Promise.reject(error);
      return cached(byReason, error.message, () => ({ openRepository, history, isHead: false }));
    });
}

/** A run for a push or a merge queue builds its own commit, unless a job's log shows otherwise. */
export function builtByRun(github: GitHub, run: Run | undefined, head: BuiltCommit): BuiltBy {
  return orNotKnown(head.history, async (job) => {
    const commits = run ? commitsOf(job, [], [github.fullName]) : [];
    if (commits.length === 0 || commits.some((commit) => run?.head_sha.startsWith(commit))) return head;
    throw new ExplainedError(NOT_THE_HEAD);
  });
}

/** GitHub builds a pull request of a stack on top of its test merge of the one below. Octokit's types lack the field. */
export const isStacked = ({ stack, base }: Pull & { stack?: { base: { ref: string }; position?: number } }): boolean =>
  !!stack && ((stack.position ?? 1) > 1 || stack.base.ref !== base.ref);

/** A job of a pull request builds its head, or GitHub's test merge of that head into the base branch as it then was. */
export function builtByPullRequest(
  { github, snapshots, options }: { github: GitHub; snapshots: SnapshotSource; options: HistoryOptions },
  state: CheckState,
): Pick<TriageInput, 'builtBy' | 'history'> {
  const { pull, runs } = state;
  const head = pull.head.sha;
  const opened = new Map<string, BuiltCommit>();
  const open = (base: string, commit: string): BuiltCommit =>
    cached(opened, commit, () => ({
      openRepository: async (failures) => snapshots.between(base, commit, failures, pull.base.ref),
      history: historyOfPull(github, options, state, { sha: base, wasBuiltOn: commit !== head }),
      isHead: commit === head,
    }));
  const compareWith = (base: string): Promise<Comparison> =>
    github.call('find the merge base', 'repos.compareCommitsWithBasehead', {
      basehead: `${base}...${head}`,
      per_page: 1,
    });

  /** Undefined for a commit that is neither the head nor a merge of it. */
  async function identify(ref: string): Promise<BuiltCommit | undefined> {
    if (head.startsWith(ref)) return open((await compareWith(pull.base.sha)).merge_base_commit.sha, head);
    // Git cannot fetch a commit by an abbreviation.
    const isShort = ref.length < head.length;
    const found =
      isShort && (await github.call('find the commit that was built', 'repos.getCommit', { ref, per_page: 1 }));
    const merge = found ? found.sha : ref;
    const parent = snapshots.baseOfMerge(merge, head);
    return parent === undefined ? undefined : open(parent, merge);
  }
  const answers = new Map<string, Promise<BuiltCommit | undefined>>();
  const identified = (commit: string): Promise<BuiltCommit | undefined> =>
    cached(answers, commit, () => identify(commit));

  /** If the head has every commit of the base branch, any test merge has the same files as the head. */
  const headIfUpToDate = once(async () => {
    if (isStacked(pull)) return undefined;
    // The pull request's own `base.sha` can be hours old.
    const { merge_base_commit: fork, behind_by: behind } = await compareWith(pull.base.ref);
    if (behind > 0) return undefined;
    const isMerged = fork.sha === head;
    return isMerged ? identified(head) : open(fork.sha, head);
  });

  const history = historyOfPull(github, options, state, { sha: pull.base.sha, wasBuiltOn: false });
  const builtBy = orNotKnown(history, async (own, all) => {
    const commits = commitsOf(own, all, [github.fullName, pull.head.repo?.full_name]);
    const isPush = runs.find(({ id }) => id === own.job?.runId)?.event === 'push';
    const found = commits.length > 0 ? [] : [await (isPush ? identified(head) : headIfUpToDate())];
    // A job may check out the base too, to compare the two.
    for (const commit of commits) found.push(await identified(commit));
    const [only, another] = unique(found).filter(Boolean);
    if (!only) throw new ExplainedError(commits.length > 0 ? NOT_THE_HEAD : NO_CHECKOUT);
    if (another) throw new ExplainedError(say`more than one version of this PR was checked out`);
    return only;
  });
  return { builtBy, history };
}
