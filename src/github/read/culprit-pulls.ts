import { unique } from '../../model/collections.ts';
import type { Finding } from '../../model/finding.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';

const MOST_LOOKED_UP = 10;

/** A commit is also part of every later pull request that carries it to another branch, so the first merged one counts. */
async function pullRequestOf(github: GitHub, commit: string): Promise<number | undefined> {
  const pulls = await github
    .call("find a commit's pull request", 'pull-requests: read', (rest, repo) =>
      rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit }),
    )
    .catch(orElse([]));
  // In a fork, GitHub also lists the pull requests of the repository that it was forked from.
  return pulls
    .filter(({ merged_at: time, base }) => time && base.repo.full_name.toLowerCase() === github.fullName.toLowerCase())
    .sort((a, b) => Date.parse(a.merged_at ?? '') - Date.parse(b.merged_at ?? ''))[0]?.number;
}

/** Adds to each culprit the pull request that brought it in. */
export async function withCulpritPulls(github: GitHub, findings: Finding[]): Promise<Finding[]> {
  const commits = unique(findings.flatMap(({ culprit }) => (culprit && !culprit.pullRequest ? [culprit.commit] : [])));
  const numbers = new Map<string, number | undefined>();
  for (const commit of commits.slice(0, MOST_LOOKED_UP)) numbers.set(commit, await pullRequestOf(github, commit));
  return findings.map((finding) => {
    const { culprit } = finding;
    const pullRequest = culprit && numbers.get(culprit.commit);
    return pullRequest ? { ...finding, culprit: { ...culprit, pullRequest } } : finding;
  });
}
