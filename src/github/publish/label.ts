import { code } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Pull } from '../endpoints.ts';
import { orElse, unlessGone } from '../errors.ts';
import { listJobs } from '../read/jobs.ts';
import { attemptOf, hasFailed } from '../read/runs.ts';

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
  ) {}

  async add(): Promise<void> {
    const purpose = `add the label ${code(this.name)} (creating a label also needs ${code('issues: write')})`;
    await this.github.call(purpose, 'issues.addLabels', { issue_number: this.number, labels: [this.name] });
  }

  /** For a label that this action added. It stays if a person has taken it off and put it back since. */
  async remove(): Promise<void> {
    // A wrong label does more harm than one that a person has to put back.
    const last = await this.#last('labeled').catch(orElse(undefined));
    if (last && !last.isByBot) return;
    const label = { issue_number: this.number, name: this.name };
    await this.github.call(`remove the label ${code(this.name)}`, 'issues.removeLabel', label).catch(unlessGone);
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
  async isOurs({ head }: Pull): Promise<boolean> {
    const last = await this.#last('labeled');
    if (!last?.isByBot) return false;
    const isEarlier = (time: string | null | undefined): boolean => Date.parse(time ?? '') <= last.time;
    const query = { branch: head.ref };
    const runs = await this.github.firstPage("list the branch's runs", 'actions.listWorkflowRunsForRepo', query);
    // They come newest first. A fork's branch may have the same name as another's.
    const earlier = runs.filter((run) => run.head_repository?.id === head.repo?.id && isEarlier(run.created_at));
    // A run that passed in the end may have failed at first.
    const candidates = earlier
      .filter((run) => run.head_sha === earlier[0]?.head_sha)
      .filter((run) => attemptOf(run) > 1 || !/success|skipped/.test(run.conclusion ?? ''));
    for (const run of candidates.slice(0, MOST_RUNS_CHECKED)) {
      // The steps count too, since the action may have been a step of the failing job.
      const parts = (await listJobs(this.github, run, 'all')).flatMap((job) => [job, ...(job.steps ?? [])]);
      if (parts.some((part) => (hasFailed(part) || part.conclusion === 'cancelled') && isEarlier(part.completed_at)))
        return true;
    }
    return false;
  }

  async #last(kind: 'labeled' | 'unlabeled'): Promise<{ isByBot: boolean; time: number } | undefined> {
    const events = await this.github.list('list the label events', 'issues.listEvents', { issue_number: this.number });
    const last = events.findLast(
      (each) => each.event === kind && 'label' in each && isSame(each.label.name, this.name),
    );
    return last && { isByBot: last.actor?.login === this.github.host.botLogin, time: Date.parse(last.created_at) };
  }
}
