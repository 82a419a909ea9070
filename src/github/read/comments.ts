// Comments and issues, which of them this action or LLVM's advisor wrote, and the failures that recur in them.
import { advisorPlatformOf } from '../../logs/advisor.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import type { BotComment, OpenIssue, RecurrenceReport } from '../../model/history.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { COMMENT_MARKER, ISSUE_MARKER } from '../../triage/history/record.ts';
import { rankRecurring } from '../../triage/history/recurring.ts';
import { type SightingOnPullRequest, sightingsIn } from '../../triage/history/sightings.ts';
import type { GitHub } from '../client.ts';
import type { Comment, DataOf, ItemOf } from '../endpoints.ts';

export const listComments = (github: GitHub, number: number): Promise<Comment[]> =>
  github.list('list the comments', 'issues.listComments', { issue_number: number });

type Post = { user: { login: string } | null; body?: string | null };

/** By its author and its leading marker, both: anyone can quote the marker, and the same bot writes for other workflows. */
export const isOurPost = ({ host }: GitHub, { user, body }: Post, marker: string): boolean =>
  user?.login === host.botLogin && (body?.startsWith(marker) ?? false);

/** The comments of this action and of the advisor across the repository, newest first. */
export async function* recentBotComments(github: GitHub, since: Date): AsyncIterable<BotComment[]> {
  const query = { since: since.toISOString(), sort: 'updated', direction: 'desc' } as const;
  for await (const page of github.pages('list recent comments', 'issues.listCommentsForRepo', query)) {
    yield page.flatMap((comment): BotComment[] => {
      const { body = '', user, html_url: url, updated_at: updatedAt } = comment;
      const isAdvisors = user?.login === github.host.advisorLogin && advisorPlatformOf(body) !== undefined;
      const by = isOurPost(github, comment, COMMENT_MARKER) ? 'action' : isAdvisors && 'advisor';
      const pullRequest = Number(comment.issue_url.split('/').at(-1));
      return by && pullRequest ? [{ by, pullRequest, url, body, updatedAt }] : [];
    });
  }
}

type Issue = ItemOf<'issues.listForRepo'> | DataOf<'search.issuesAndPullRequests'>['items'][number];

function toOpenIssues(github: GitHub, issues: Issue[]): OpenIssue[] {
  return issues
    .filter((issue) => !issue.pull_request)
    .map(({ number, html_url: url, title, body, labels, user }) => ({
      number,
      url,
      title,
      body: body ?? '',
      hasLabel: labels.some((each) => (typeof each === 'string' ? each : each.name) === github.host.issueLabel),
      isOurs: isOurPost(github, { user, body }, ISSUE_MARKER),
    }));
}

/** Those that have the label, or else those that `creator` opened. */
export async function listOpenIssues(github: GitHub, mostPages: number, creator?: string): Promise<OpenIssue[]> {
  const query = { ...(creator ? { creator } : { labels: github.host.issueLabel }), state: 'open' } as const;
  return toOpenIssues(github, await github.list('list the issues', 'issues.listForRepo', query, mostPages));
}

/** Those that have any of the words. */
export async function searchOpenIssues(github: GitHub, words: string[]): Promise<OpenIssue[]> {
  if (words.length === 0) return [];
  // Without the brackets, each `OR` would leave the repository. Only the advanced search knows them.
  const q = `repo:${github.fullName} is:issue is:open (${words.join(' OR ')})`;
  const query = { q, advanced_search: 'true', per_page: 30 };
  const { items } = await github.call('search the issues', 'search.issuesAndPullRequests', query);
  const isHere = (url: string): boolean => url.toLowerCase().endsWith(`/repos/${github.fullName.toLowerCase()}`);
  const own = items.filter((issue) => isHere(issue.repository_url));
  return toOpenIssues(github, own);
}

/** Leaves most of the repository's hourly requests to its other workflows. */
const MOST_PAGES = 200;
const MOST_ISSUE_PAGES = 5;

type Progress = (text: string) => void;

export async function gatherRecurring(github: GitHub, since: Date, showProgress?: Progress): Promise<RecurrenceReport> {
  const sightings: SightingOnPullRequest[] = [];
  let incomplete: Prose | null = null;
  let pages = 0;
  showProgress?.('Reading comments');
  try {
    for await (const page of recentBotComments(github, since)) {
      for (const comment of page) sightings.push(...(await sightingsIn(comment, since)));
      pages++;
      showProgress?.(`Reading comments: page ${pages}, ${sightings.length} failures so far`);
      if (pages === MOST_PAGES) throw new ExplainedError(say`Only the latest ${MOST_PAGES * 100} comments were read.`);
    }
  } catch (error) {
    if (pages === 0) throw error;
    incomplete = reasonOf(error).prose;
  }
  const issues = await listOpenIssues(github, MOST_ISSUE_PAGES).catch((error: unknown) => {
    incomplete ??= reasonOf(error).prose;
    return [];
  });
  const failures = await rankRecurring(sightings, issues);
  return { repository: github.fullName, since: since.toISOString(), failures, incomplete };
}
