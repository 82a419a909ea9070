import { groupBy } from '../../model/collections.ts';
import type { Report } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { PUSH } from '../../model/text/subject.ts';
import { COMMENT_LIMIT, type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import type { GitHub } from '../client.ts';
import type { Identity } from '../identity.ts';
import { OwnComment } from './comment.ts';

const MARKER = '<!-- premerge-triage culprit -->';
const MOST_PULL_REQUESTS = 3;

/** Tells a merged pull request that it broke the branch: once, and only where that is proved. */
export async function tellCulprits(
  github: GitHub,
  report: Report,
  branch: string,
  identity: Identity,
  links: MarkdownOptions,
): Promise<void> {
  const proved = report.findings.filter(({ culprit }) => culprit?.isProved && culprit.pullRequest);
  const byPullRequest = groupBy(proved, ({ culprit }) => culprit?.pullRequest ?? 0);
  for (const [number, findings] of [...byPullRequest].slice(0, MOST_PULL_REQUESTS)) {
    const comment = await OwnComment.find(github, number, identity, MARKER);
    if (comment.exists) continue;
    const subject = { ...PUSH, headline: say`This PR broke ${branch} after it was merged.` };
    const maxLength = COMMENT_LIMIT - MARKER.length - 3;
    const text = renderMarkdown({ ...report, findings, subject }, { ...links, maxLength });
    await comment.write(`${MARKER}\n\n${text}`);
  }
}
