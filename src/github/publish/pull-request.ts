// The comment and the label on a pull request: writing a result, and taking one back.
import type { Change } from '../../model/change.ts';
import { reasonOf } from '../../model/errors.ts';
import { isCuredByRerun, type Report } from '../../model/finding.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { COMMENT_LIMIT, type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import { remarkOnPass, settledByPass } from '../../triage/history/passed-on-rerun.ts';
import { commentHeader, updatedSightings } from '../../triage/history/record.ts';
import type { GitHub } from '../client.ts';
import { asGitHubError, GitHubError, orElse } from '../errors.ts';
import { type CheckState, signatureOf } from '../read/check-state.ts';
import { readPull } from '../read/pulls.ts';
import { OwnComment } from './comment.ts';
import { suggestFixes } from './diff-lines.ts';
import { orWarn, warn } from './job-results.ts';
import { hasLabel, Label } from './label.ts';
import { planRerun, rerunFailedJobs, type RerunPlan, runsBehind } from './rerun.ts';
import { trackFailures } from './tracking-issue.ts';

export interface PublishOptions {
  label: string;
  writesComment: boolean;
  writesLabel: boolean;
  suggests: boolean;
  filesIssues: boolean;
  /** Zero where re-runs are off. */
  maxReruns: number;
  links: MarkdownOptions;
  /** The commit that the merge queue built, where the result is about that. */
  queued?: string;
}

/** Writes one result to a pull request. The order of writes lets the next run repair one that fails. */
export class Publication {
  hasWritten = false;
  hasAddedLabel = false;
  /** Whether an error kept the comment or the label from showing this result. */
  isLost = false;
  #comment: OwnComment | undefined;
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
    const isNew = !hasLabel(this.state.pull, label) && hasLabel(now.pull, label);
    return writesLabel && isNew && this.#comment?.exists === true && !this.#ownedLabel;
  }

  async write(change: Change): Promise<void> {
    const { github, options, state } = this;
    const { pull, runs } = state;
    const visit = { number: pull.number, seen: this.#seenAt };
    if (options.filesIssues)
      this.report = (await trackFailures(github, this.report, visit).catch(orWarn)) ?? this.report;
    if (options.writesComment) this.#comment = await OwnComment.find(github, pull.number).catch(orWarn);
    const isCommentLost = options.writesComment && !this.#comment;
    const isOutranked = this.#isOutranked;
    // A pass in the queue says nothing about the label, which is for the pull request's own checks.
    if (isOutranked && options.queued && this.report.findings.length === 0) return;

    const wantsLabel = options.writesLabel && this.report.verdict === 'infrastructure';
    // A comment that was written without knowing whose the label is would disown it for good.
    const isOwnerKnown = await this.#findOwnedLabel(wantsLabel).then(() => true, orWarn);
    if (isOwnerKnown) await this.#dropLabelUnless(wantsLabel);
    if (isCommentLost || !isOwnerKnown) return void (this.isLost = true);
    if (isOutranked) return;

    // The label speaks of the pull request's own checks. Those of a merge queue cannot be re-run once it has moved on.
    const addsLabel = wantsLabel && !options.queued && !hasLabel(pull, options.label) && (await this.#mayAddLabel());
    if (options.maxReruns > 0 && !options.queued)
      this.#rerun = await planRerun(github, this.report, runs, options.maxReruns);
    // The claim is stored before the label is added, and dropped after it is removed.
    if (addsLabel) this.#ownedLabel = options.label;
    const isRecorded = await this.#writeComment(this.#rerun.remark);
    if (addsLabel && isRecorded) {
      // Even a request that fails may have got through.
      this.hasWritten = this.hasAddedLabel = true;
      await this.#succeeds(this.#label(options.label).add());
    }
    if (options.suggests) await suggestFixes(github, pull, change, this.report.findings).catch(orWarn);
  }

  /** Last of all, since it changes the state that the result describes. */
  async rerun(): Promise<void> {
    const { runs } = this.#rerun;
    const error = await rerunFailedJobs(this.github, runs).catch(asGitHubError);
    if (error) {
      warn(error.message);
      this.#rerun = { runs: [] };
      await this.#writeComment(say`The re-run did not start. ${reasonOf(error)}.`);
    } else if (runs.length > 0) {
      // A script must not start them once more.
      this.report = { ...this.report, findings: this.report.findings.map((each) => ({ ...each, nextAction: 'wait' })) };
    }
  }

  /**
   * The pull request's own checks and its run in the merge queue share one comment. That one of them passes says nothing
   * about a failure of the other, and of two failures the newer is shown.
   */
  get #isOutranked(): boolean {
    const record = this.#comment?.record;
    const isOfOtherRuns = record?.head === this.state.pull.head.sha && !record.queued !== !this.options.queued;
    if (this.report.findings.length === 0) return this.options.queued ? !record?.queued : isOfOtherRuns;
    return isOfOtherRuns && Date.parse(record.failedAt ?? '') > Date.parse(this.#failedAt ?? '');
  }

  get #failedAt(): string | undefined {
    const times = runsBehind(this.report, this.state.runs).map((run) => Date.parse(run.updated_at ?? run.created_at));
    return times.length > 0 ? new Date(Math.max(...times)).toISOString() : undefined;
  }

  #label(name: string): Label {
    return new Label(this.github, this.state.pull.number, name);
  }

  async #findOwnedLabel(isWanted: boolean): Promise<void> {
    const { label, writesLabel } = this.options;
    const record = this.#comment?.record;
    this.#ownedLabel = this.inheritsLabel ? label : record?.label;
    if (record || this.#ownedLabel || !writesLabel || !hasLabel(this.state.pull, label)) return;
    // A label that may stay needs an owner only if there is a comment to record that in.
    if (!this.#comment && isWanted) return;
    // Where neither a comment nor the events can say whose it is, a label that is not wanted goes.
    const asked = this.#label(label).isOurs(this.state.pull);
    if (await (this.#comment ? asked : asked.catch(orElse(true)))) this.#ownedLabel = label;
  }

  async #dropLabelUnless(isWanted: boolean): Promise<void> {
    const owned = this.#ownedLabel;
    if (owned === undefined || (isWanted && owned === this.options.label)) return;
    const isOn = hasLabel(this.state.pull, owned);
    if (!isOn || (await this.#succeeds(this.#label(owned).remove()))) this.#ownedLabel = undefined;
    this.hasWritten ||= isOn;
  }

  async #mayAddLabel(): Promise<boolean> {
    const record = this.#comment?.record;
    // Until now we have said nothing about this commit, so nobody can have disagreed.
    if (record && record.head !== this.state.pull.head.sha) return true;
    const isDeclined = this.#label(this.options.label).isDeclined(this.state.pushedAt);
    return (await this.#succeeds(isDeclined)) && !(await isDeclined);
  }

  async #writeComment(remark: Prose | undefined): Promise<boolean> {
    const { state, report, options } = this;
    const comment = this.#comment;
    // A pull request that has never failed gets no comment.
    if (!comment || (!comment.exists && report.findings.length === 0)) return true;
    const { sha } = state.pull.head;
    const earlier = comment.record?.sightings ?? [];
    const hasPassed = report.verdict === 'passed';
    // The entries of a queue share their faults, so one must not count as a witness for another.
    const seen = options.queued ? report.findings.filter(isCuredByRerun) : report.findings;
    const header = commentHeader({
      head: sha,
      label: this.#ownedLabel,
      queued: options.queued,
      verdict: report.verdict,
      state: signatureOf(state),
      failedAt: this.#failedAt,
      sightings: hasPassed ? settledByPass(earlier, sha) : updatedSightings(earlier, seen, this.#seenAt, sha),
    });
    const text = renderMarkdown(report, {
      ...options.links,
      isRerunning: this.#rerun.runs.length > 0,
      remarks: [remark, hasPassed ? remarkOnPass(earlier, sha) : undefined].flatMap((each) => each ?? []),
      maxLength: COMMENT_LIMIT - 1 - header.length,
    });
    const isWritten = await this.#succeeds(comment.write(header + text));
    this.hasWritten ||= comment.hasWritten;
    return isWritten;
  }

  /** When the latest run began rather than now, so that a second triage of it writes the same bytes. */
  get #seenAt(): string {
    const { runs, pull } = this.state;
    const times = runs.map((run) => Date.parse(run.run_started_at ?? run.created_at)).filter(Number.isFinite);
    return new Date(times.length > 0 ? Math.max(...times) : Date.parse(pull.created_at) || 0).toISOString();
  }

  /** For a request without which the pull request does not show the result. */
  async #succeeds(request: Promise<unknown>): Promise<boolean> {
    try {
      await request;
      return true;
    } catch (error) {
      orWarn(error);
      // A fork's token is read-only by design, and that must not turn its job red.
      this.isLost ||= !(error instanceof GitHubError && error.lacksPermission);
      return false;
    }
  }
}

/**
 * For a triage that ends with no result. The label and the verdict stay only if they are shown to be about `state`,
 * which is undefined where it could not be read. Each step is tried whatever became of the others.
 */
export async function withdrawEarlierResult(
  github: GitHub,
  number: number,
  state: CheckState | undefined,
  reason: Prose,
  options: Omit<PublishOptions, 'links'>,
): Promise<void> {
  const pull = state?.pull ?? (await readPull(github, number).catch(orElse(undefined)));
  if (pull && pull.state !== 'open') return;
  const comment = options.writesComment ? await OwnComment.find(github, number).catch(orElse(undefined)) : undefined;
  const record = comment?.record;
  if (state && record?.state === signatureOf(state)) return;

  const name = record ? record.label : options.writesLabel ? options.label : undefined;
  let claim = record?.label;
  if (name !== undefined && (!pull || hasLabel(pull, name))) {
    const label = new Label(github, number, name);
    if (record || (await (pull ? label.isOurs(pull).catch(orElse(!comment)) : !comment)))
      await label.remove().then(() => (claim = undefined), orWarn);
  }

  // On the same commit, a result is worth keeping if it excuses nothing or is about the merge queue's runs and not these.
  const isHarmless =
    record?.verdict === 'related' || record?.verdict === 'unknown' || (record?.queued && !options.queued);
  if (!comment || !record || (isHarmless && record.head === pull?.head.sha)) return;
  const head = pull?.head.sha ?? record.head;
  const text = renderMarkdown({ verdict: 'unknown', findings: [], notes: [reason] }, { head });
  await comment.write(commentHeader({ head, label: claim, sightings: record.sightings }) + text);
}
