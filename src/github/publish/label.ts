import { code } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';
import { hasFailed, listJobs } from '../read/jobs.ts';
import { asIs, type Pull } from '../types.ts';
import { unlessGone } from './comment.ts';

const MOST_RUNS_CHECKED = 5;

/** GitHub's label names ignore case. */
const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

export const hasLabel = (pull: Pull, name: string): boolean => pull.labels.some((label) => isSame(label.name, name));

/** One label on one pull request. */
export class Label {
  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly name: string,
    private readonly botLogin: string,
  ) {}

  async add(): Promise<void> {
    await this.github.call(
      `add the label ${code(this.name)} (creating a label also needs ${code('issues: write')})`,
      'pull-requests: write',
      (rest, repo) => rest.issues.addLabels({ ...repo, issue_number: this.number, labels: [this.name] }),
    );
  }

  /** For a label that this action added. It stays if a person has taken it off and put it back since. */
  async remove(): Promise<void> {
    // A wrong label does more harm than one that a person has to put back.
    const last = await this.#last('labeled').catch(orElse(undefined));
    if (last && !last.isByBot) return;
    await this.github
      .call(`remove the label ${code(this.name)}`, 'pull-requests: write', (rest, repo) =>
        rest.issues.removeLabel({ ...repo, issue_number: this.number, name: this.name }),
      )
      .catch(unlessGone);
  }

  /** Whether a person has taken it off since the head was pushed. */
  async isDeclined(pushedAt = 0): Promise<boolean> {
    const last = await this.#last('unlabeled');
    return last !== undefined && !last.isByBot && !(last.time < pushedAt);
  }

  /**
   * Whether this action added it, where no comment of ours says so. Every workflow writes as the same bot. But one that
   * labels by path does so just after a push, and this action only after a job has failed on that commit.
   */
  async isOurs(pull: Pull): Promise<boolean> {
    const last = await this.#last('labeled');
    if (!last?.isByBot) return false;
    const isEarlier = (time: string | null | undefined): boolean => Date.parse(time ?? '') <= last.time;
    const { workflow_runs: runs } = await this.github.call("list the branch's runs", 'actions: read', (rest, repo) =>
      rest.actions.listWorkflowRunsForRepo({ ...repo, branch: pull.head.ref, per_page: 100 }),
    );
    const owner = pull.head.repo?.id;
    // They come newest first. A fork's branch may have the same name as another's.
    const earlier = runs.filter((run) => run.head_repository?.id === owner && isEarlier(run.created_at));
    // A run that passed in the end may have failed at first.
    const candidates = earlier
      .filter((run) => run.head_sha === earlier[0]?.head_sha)
      .filter(({ conclusion, run_attempt: attempt = 1 }) => attempt > 1 || !/success|skipped/.test(conclusion ?? ''));
    for (const run of candidates.slice(0, MOST_RUNS_CHECKED)) {
      // The steps count too, since the action may have been a step of the failing job.
      const parts = (await listJobs(this.github, run, 'all')).flatMap((job) => [job, ...(job.steps ?? [])]);
      if (parts.some((part) => (hasFailed(part) || part.conclusion === 'cancelled') && isEarlier(part.completed_at)))
        return true;
    }
    return false;
  }

  async #last(kind: 'labeled' | 'unlabeled'): Promise<{ isByBot: boolean; time: number } | undefined> {
    const events = await this.github.list(
      'list the label events',
      'pull-requests: read',
      (rest, page) => rest.issues.listEvents({ ...page, issue_number: this.number }),
      asIs,
    );
    const last = events.findLast(
      (each) => each.event === kind && 'label' in each && isSame(each.label.name, this.name),
    );
    return last && { isByBot: last.actor?.login === this.botLogin, time: Date.parse(last.created_at) };
  }
}
