import { advisorPlatformOf } from '../../logs/advisor/names.ts';
import type { BotComment, OpenIssue } from '../../model/history.ts';
import { COMMENT_MARKER, ISSUE_MARKER } from '../../triage/history/record.ts';
import type { GitHub } from '../client.ts';
import { asIs, type Comment, type Identity, type Issue } from '../types.ts';

export function listComments(github: GitHub, number: number): Promise<Comment[]> {
  return github.list(
    'list the comments',
    'pull-requests: read',
    (rest, page) => rest.issues.listComments({ ...page, issue_number: number }),
    asIs,
  );
}

/** By its author and its leading marker, both: anyone can quote the marker, and the same bot writes for other workflows. */
export const isOurComment = ({ user, body }: Comment, { botLogin }: Identity, marker = COMMENT_MARKER): boolean =>
  user?.login === botLogin && (body?.startsWith(marker) ?? false);

/** The comments of this action and of the advisor across the repository, newest first. */
export async function* recentBotComments(github: GitHub, identity: Identity, since: Date): AsyncIterable<BotComment[]> {
  const query = { since: since.toISOString(), sort: 'updated', direction: 'desc' } as const;
  for await (const page of github.pages(
    'list recent comments',
    'pull-requests: read',
    (rest, paging) => rest.issues.listCommentsForRepo({ ...paging, ...query }),
    asIs,
  )) {
    yield page.flatMap((comment): BotComment[] => {
      const { body = '', user, html_url: url, updated_at: updatedAt } = comment;
      const by = isOurComment(comment, identity)
        ? 'action'
        : user?.login === identity.advisorLogin && advisorPlatformOf(body)
          ? 'advisor'
          : undefined;
      const pullRequest = Number(comment.issue_url.split('/').at(-1));
      return by && pullRequest ? [{ by, pullRequest, url, body, updatedAt }] : [];
    });
  }
}

type Listed = Pick<Issue, 'number' | 'html_url' | 'title' | 'body'> & {
  user: { login: string } | null;
  labels: (string | { name?: string })[];
  pull_request?: unknown;
};

export function toOpenIssues(issues: Listed[], { botLogin, issueLabel }: Identity): OpenIssue[] {
  return issues
    .filter((issue) => !issue.pull_request)
    .map(({ number, html_url: url, title, body, labels, user }) => ({
      number,
      url,
      title,
      body: body ?? '',
      hasLabel: labels.some((each) => (typeof each === 'string' ? each : each.name) === issueLabel),
      isOurs: user?.login === botLogin && (body?.startsWith(ISSUE_MARKER) ?? false),
    }));
}

export async function listOpenIssues(
  github: GitHub,
  identity: Identity,
  filter: { labels: string } | { creator: string },
  mostPages: number,
): Promise<OpenIssue[]> {
  const issues: OpenIssue[] = [];
  let pages = 0;
  for await (const page of github.pages(
    'list the issues',
    'issues: read',
    (rest, paging) => rest.issues.listForRepo({ ...paging, ...filter, state: 'open' }),
    asIs,
  )) {
    issues.push(...toOpenIssues(page, identity));
    if (++pages === mostPages) break;
  }
  return issues;
}
