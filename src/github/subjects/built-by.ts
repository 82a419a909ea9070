// Gives the failures of each job the repository and the history of the commit that this job built.
import type { BuiltCommit } from '../../model/built-commit.ts';
import { cached } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { HistorySource } from '../../model/history.ts';
import type { TriageInput } from '../../triage/triage-input.ts';
import type { GitHub } from '../client.ts';
import { type Built, checkBuiltHead, PullCommits } from '../read/built-commit.ts';
import type { CheckState } from '../read/check-state.ts';
import { GitHubHistory } from '../read/history.ts';
import type { SnapshotSource } from '../read/snapshots.ts';
import type { Identity, Run } from '../types.ts';

interface Sources {
  github: GitHub;
  snapshots: SnapshotSource;
  options: Identity & { historySince?: Date };
}

type BuiltBy = NonNullable<TriageInput['builtBy']>;

/** Jobs whose commit is not known for the same reason are judged together. */
function orNotKnown(find: BuiltBy, history: HistorySource | undefined): BuiltBy {
  const byReason = new Map<string, BuiltCommit>();
  return (job, all) =>
    find(job, all).catch((error: unknown) => {
      if (!(error instanceof ExplainedError)) throw error;
      const openRepository = (): Promise<never> => Promise.reject(error);
      return cached(byReason, error.message, () => ({ openRepository, history, isHead: false }));
    });
}

/** For a push or an entry of a merge queue, which has only one commit to build. */
export function builtByRun(
  github: GitHub,
  [run]: Run[],
  { openRepository, history }: Pick<TriageInput, 'openRepository' | 'history'>,
): BuiltBy {
  const head = { openRepository, history, isHead: true };
  return orNotKnown(async (job) => {
    if (run) checkBuiltHead(github, run.head_sha, job);
    return head;
  }, history);
}

export function builtByPullRequest(
  { github, snapshots, options }: Sources,
  state: CheckState,
): Pick<TriageInput, 'builtBy' | 'history'> {
  const { pull, runs } = state;
  const commits = new PullCommits(github, snapshots, pull, runs);
  const historyOn = (sha: string, isMerge: boolean): HistorySource | undefined => {
    const onBase = { ...state, pull: { ...pull, base: { ...pull.base, sha } } };
    const builtOn = (): string | undefined => (isMerge ? sha : undefined);
    return options.historySince && new GitHubHistory(github, onBase, options, options.historySince, builtOn);
  };
  const open = ({ base, head }: Built): BuiltCommit => ({
    openRepository: async (failures) => snapshots.between(base, head, failures, pull.base.ref),
    history: historyOn(base, head !== pull.head.sha),
    isHead: head === pull.head.sha,
  });
  const opened = new Map<string, BuiltCommit>();
  const history = historyOn(pull.base.sha, false);
  const builtBy = orNotKnown(async (job, all) => {
    const built = await commits.builtBy(job, all);
    return cached(opened, built.head, () => open(built));
  }, history);
  return { builtBy, history };
}
