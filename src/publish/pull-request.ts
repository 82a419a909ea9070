import type { CheckState } from '../gather/check-state.ts';
import type { GitHub } from '../github/client.ts';
import type { Identity } from '../github/types.ts';
import { commentHeader, updatedSightings } from '../history/record.ts';
import type { Change } from '../model/change.ts';
import { messageOf, reasonOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { COMMENT_LIMIT, type MarkdownOptions, renderMarkdown } from '../report/markdown.ts';
import { type Prose, say } from '../text/prose.ts';
import { SummaryComment } from './comment.ts';
import { addLabel, hasLabel, removeOwnLabel } from './label.ts';
import { planRerun, rerunFailedJobs, type RerunPlan } from './rerun.ts';
import { suggestFixes } from './suggestions.ts';
import { trackFailures } from './tracking-issue.ts';

export interface PublishOptions extends Identity {
  label: string;
  writesComment: boolean;
  writesLabel: boolean;
  suggests: boolean;
  filesIssues: boolean;
  /** Zero where re-runs are off. */
  maxReruns: number;
  warn(message: string): void;
}

export function markdownOptionsFor(github: GitHub, { pull }: CheckState, { issueLabel }: Identity): MarkdownOptions {
  return {
    repositoryUrl: github.repositoryUrl,
    commits: { base: pull.base.sha, head: pull.head.sha },
    head: pull.head.sha,
    issueLabel,
  };
}

/** Writes one result to a pull request. A write that fails is a warning, and the order of writes lets the next run repair it. */
export class Publication {
  hasWritten = false;
  hasAddedLabel = false;
  #comment: SummaryComment | undefined;
  #ownedLabel: string | undefined;
  #rerun: RerunPlan = { runs: [] };

  /** `inheritsLabel` says that the label on the pull request is ours, though a run that raced with this one may have dropped the claim. */
  constructor(
    private readonly github: GitHub,
    private readonly state: CheckState,
    public report: Report,
    private readonly options: PublishOptions,
    private readonly inheritsLabel = false,
  ) {}

  /** Whether a label that appeared while this was being written is one that it neither wants nor knows of. */
  missedLabelOn(now: CheckState): boolean {
    const { label, writesLabel } = this.options;
    return (
      writesLabel &&
      this.#comment?.exists === true &&
      !this.#ownedLabel &&
      !hasLabel(this.state.pull, label) &&
      hasLabel(now.pull, label)
    );
  }

  async write(change: Change): Promise<void> {
    const {
      github,
      options,
      state: { pull, runs },
    } = this;
    const { label } = options;
    if (options.filesIssues) {
      await this.#attempt(async () => {
        this.report = {
          ...this.report,
          findings: await trackFailures(github, options, this.report.findings, {
            number: pull.number,
            seen: this.#seenAt,
          }),
        };
      });
    }
    if (options.maxReruns > 0) this.#rerun = planRerun(this.report, runs, options.maxReruns);
    // Without the comment there is no telling whose the label is.
    if (
      options.writesComment &&
      !(await this.#attempt(async () => void (this.#comment = await SummaryComment.find(github, pull.number, options))))
    )
      return;

    const wantsLabel = options.writesLabel && this.report.verdict === 'infrastructure';
    this.#ownedLabel = this.inheritsLabel ? label : this.#comment?.record?.label;
    await this.#dropLabelUnless(wantsLabel);
    const addsLabel = wantsLabel && !hasLabel(pull, label);
    // The claim is stored before the label is added, and dropped after it is removed.
    if (addsLabel) this.#ownedLabel = label;
    const isRecorded = await this.#writeComment(this.#rerun.remark);
    if (addsLabel && isRecorded) {
      // Even a request that fails may have got through.
      this.hasWritten = this.hasAddedLabel = true;
      await this.#attempt(() => addLabel(github, pull.number, label));
    }
    if (options.suggests)
      await this.#attempt(() => suggestFixes(github, pull, change, this.report.findings, options.botLogin));
  }

  /** Last of all, since it changes the state that the result describes. */
  async rerun(): Promise<void> {
    const { runs } = this.#rerun;
    try {
      await rerunFailedJobs(this.github, runs);
    } catch (error) {
      this.options.warn(messageOf(error));
      this.#rerun = { runs: [] };
      await this.#writeComment(say`A re-run was asked for, and did not start: ${reasonOf(error)}.`);
    }
  }

  async #dropLabelUnless(isWanted: boolean): Promise<void> {
    const {
      options,
      state: { pull },
    } = this;
    const owned = this.#ownedLabel;
    if (!options.writesComment && options.writesLabel && !isWanted && hasLabel(pull, options.label)) {
      options.warn(
        `The label "${options.label}" was left on: with "comment: false" there is no record of who added it.`,
      );
    }
    if (owned === undefined || (isWanted && owned === options.label)) return;
    const isGone =
      !hasLabel(pull, owned) ||
      (await this.#attempt(() => removeOwnLabel(this.github, pull.number, owned, options.botLogin)));
    if (isGone) this.#ownedLabel = undefined;
    this.hasWritten ||= hasLabel(pull, owned);
  }

  async #writeComment(remark: Prose | undefined): Promise<boolean> {
    const { github, state, report, options } = this;
    const comment = this.#comment;
    // A pull request that has never failed gets no comment.
    if (!comment || (!comment.exists && report.findings.length === 0)) return true;
    const sightings = updatedSightings(comment.record?.sightings ?? [], report.findings, this.#seenAt);
    const header = commentHeader({ version: 1, head: state.pull.head.sha, label: this.#ownedLabel, sightings });
    const presentation = {
      isRerunning: this.#rerun.runs.length > 0,
      remarks: remark ? [remark] : [],
      maxLength: COMMENT_LIMIT - 1 - header.length,
    };
    const isWritten = await this.#attempt(() =>
      comment.write(
        header + renderMarkdown(report, { ...markdownOptionsFor(github, state, options), ...presentation }),
      ),
    );
    this.hasWritten ||= comment.hasWritten;
    return isWritten;
  }

  /** When the latest run began rather than now, so that a second triage of it writes the same bytes. */
  get #seenAt(): string {
    const { runs, pull } = this.state;
    const times = runs.map((run) => Date.parse(run.run_started_at ?? run.created_at)).filter(Number.isFinite);
    return new Date(times.length > 0 ? Math.max(...times) : Date.parse(pull.created_at) || 0).toISOString();
  }

  async #attempt(write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
      return true;
    } catch (error) {
      this.options.warn(messageOf(error));
      return false;
    }
  }
}
