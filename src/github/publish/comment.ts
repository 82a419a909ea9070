// The comments that this action writes.
import { groupBy } from '../../model/collections.ts';
import type { Report } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { PUSH } from '../../model/text/subject.ts';
import { COMMENT_LIMIT, type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import { COMMENT_MARKER, type CommentRecord, readCommentRecord } from '../../triage/history/record.ts';
import type { GitHub } from '../client.ts';
import type { Comment } from '../endpoints.ts';
import { GitHubError, orElse, unlessGone } from '../errors.ts';
import { isOurPost, listComments } from '../read/comments.ts';

/** This action's one comment with a given marker on a pull request. */
export class OwnComment {
  hasWritten = false;
  private existing: Comment[] = [];

  private constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly marker: string,
  ) {}

  static async find(github: GitHub, number: number, marker = COMMENT_MARKER): Promise<OwnComment> {
    const comment = new OwnComment(github, number, marker);
    await comment.#refresh();
    return comment;
  }

  get exists(): boolean {
    return this.existing.length > 0;
  }

  /** Two runs at once may each have left one, and only one of them may know of the label. */
  get record(): CommentRecord | undefined {
    const records = this.existing.flatMap(({ body = '' }) => readCommentRecord(body) ?? []);
    return records[0] && { ...records[0], label: records.find((record) => record.label)?.label };
  }

  /** Leaves exactly one comment with this body: the oldest, so that runs which race agree on which stays. */
  async write(body: string): Promise<void> {
    if (!this.exists) await this.#create(body);
    const [kept, ...duplicates] = this.existing;
    if (kept && kept.body?.replaceAll('\r\n', '\n').trimEnd() !== body.trimEnd()) {
      this.hasWritten = true;
      await this.github.call('edit the comment', 'issues.updateComment', { comment_id: kept.id, body });
      kept.body = body;
    }
    for (const { id } of duplicates)
      await this.github.call('delete a second comment', 'issues.deleteComment', { comment_id: id }).catch(unlessGone);
    this.existing = kept ? [kept] : [];
  }

  async #create(body: string): Promise<void> {
    this.hasWritten = true;
    const comment = { issue_number: this.number, body };
    const hasArrived = (): Promise<boolean> => this.#refresh().then(() => this.exists);
    const created = await this.github.callOnce('write the comment', 'issues.createComment', comment, hasArrived);
    if (!created) return;
    if (!isOurPost(this.github, created, this.marker)) {
      await this.github.call('delete the comment', 'issues.deleteComment', { comment_id: created.id });
      throw new GitHubError(
        say`The token writes as ${created.user?.login ?? ''}, so its comment would not be found again. Set the input "bot-login" to that name.`,
      );
    }
    await this.#refresh().catch(orElse(undefined));
    if (!this.exists) this.existing = [created];
  }

  async #refresh(): Promise<void> {
    this.existing = (await listComments(this.github, this.number))
      .filter((comment) => isOurPost(this.github, comment, this.marker))
      .sort((a, b) => a.id - b.id);
  }
}

const CULPRIT_MARKER = '<!-- premerge-triage culprit -->';
const MOST_PULL_REQUESTS = 3;

/** Tells a merged pull request that it broke the branch: once, and only where that is proved. */
export async function tellCulprits(
  github: GitHub,
  report: Report,
  branch: string,
  links: MarkdownOptions,
): Promise<void> {
  const proved = report.findings.filter(({ culprit }) => culprit?.isProved && culprit.pullRequest);
  const byPullRequest = groupBy(proved, ({ culprit }) => culprit?.pullRequest ?? 0);
  for (const [number, findings] of [...byPullRequest].slice(0, MOST_PULL_REQUESTS)) {
    const comment = await OwnComment.find(github, number, CULPRIT_MARKER);
    if (comment.exists) continue;
    const subject = { ...PUSH, headline: say`This PR broke ${branch} after it was merged.` };
    const maxLength = COMMENT_LIMIT - CULPRIT_MARKER.length - 3;
    const text = renderMarkdown({ ...report, findings, subject }, { ...links, maxLength });
    await comment.write(`${CULPRIT_MARKER}\n\n${text}`);
  }
}
