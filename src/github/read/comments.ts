// Comments and issues, and which of them this action or LLVM's advisor wrote.
import { advisorPlatformOf } from '../../logs/advisor/names.ts';
import type { BotComment, OpenIssue } from '../../model/history.ts';
import { COMMENT_MARKER, ISSUE_MARKER } from '../../triage/history/record.ts';
import { GitHub } from '../client.ts';
import type { Comment, DataOf, ItemOf } from '../endpoints.ts';
import type { Identity } from '../identity.ts';

export const listComments = (github: GitHub, number: number): Promise<Comment[]> =>
  github.list('list the comments', 'issues.listComments', { issue_number: number });

interface Post {
  user: { login: string } | null;
  body?: string | null;
}

/** By its author and its leading marker, both: anyone can quote the marker, and the same bot writes for other workflows. */
export const isOurPost = ({ user, body }: Post, { botLogin }: Identity, marker: string): boolean =>
  user?.login === botLogin && (body?.startsWith(marker) ?? false);

/** The comments of this action and of the advisor across the repository, newest first. */
export async function* recentBotComments(github: GitHub, identity: Identity, since: Date): AsyncIterable<BotComment[]> {
  const query = { since: since.toISOString(), sort: 'updated', direction: 'desc' } as const;
  for await (const page of github.pages('list recent comments', 'issues.listCommentsForRepo', query)) {
    yield page.flatMap((comment): BotComment[] => {
      const { body = '', user, html_url: url, updated_at: updatedAt } = comment;
      const isAdvisors = user?.login === identity.advisorLogin && advisorPlatformOf(body) !== undefined;
      const by = isOurPost(comment, identity, COMMENT_MARKER) ? 'action' : isAdvisors && 'advisor';
      const pullRequest = Number(comment.issue_url.split('/').at(-1));
      return by && pullRequest ? [{ by, pullRequest, url, body, updatedAt }] : [];
    });
  }
}

type Issue = ItemOf<'issues.listForRepo'> | DataOf<'search.issuesAndPullRequests'>['items'][number];

function toOpenIssues(issues: Issue[], identity: Identity): OpenIssue[] {
  return issues
    .filter((issue) => !issue.pull_request)
    .map(({ number, html_url: url, title, body, labels, user }) => ({
      number,
      url,
      title,
      body: body ?? '',
      hasLabel: labels.some((each) => (typeof each === 'string' ? each : each.name) === identity.issueLabel),
      isOurs: isOurPost({ user, body }, identity, ISSUE_MARKER),
    }));
}

/** By default, those that have the label. */
export async function listOpenIssues(
  github: GitHub,
  identity: Identity,
  mostPages: number,
  filter: { labels: string } | { creator: string } = { labels: identity.issueLabel },
): Promise<OpenIssue[]> {
  const issues = await github.list('list the issues', 'issues.listForRepo', { ...filter, state: 'open' }, mostPages);
  return toOpenIssues(issues, identity);
}

/** Those that have any of the words. */
export async function searchOpenIssues(github: GitHub, identity: Identity, words: string[]): Promise<OpenIssue[]> {
  if (words.length === 0) return [];
  // Without the brackets, each `OR` would leave the repository. Only the advanced search knows them.
  const q = `repo:${github.fullName} is:issue is:open (${words.join(' OR ')})`;
  const query = { q, advanced_search: 'true', per_page: 30 };
  const { items } = await github.call('search the issues', 'search.issuesAndPullRequests', query);
  const own = items.filter(({ repository_url: url }) =>
    url.toLowerCase().endsWith(`/repos/${github.fullName.toLowerCase()}`),
  );
  return toOpenIssues(own, identity);
}
