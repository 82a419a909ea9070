import type { GitHub } from '../github/client.ts';
import { asIs, type Pull } from '../github/types.ts';
import { unlessGone } from './comment.ts';

/** GitHub's label names ignore case. */
export const hasLabel = (pull: Pull, name: string): boolean =>
  pull.labels.some((label) => label.name.toLowerCase() === name.toLowerCase());

export async function addLabel(github: GitHub, number: number, name: string): Promise<void> {
  await github.call(
    `add the label "${name}" (creating a label also needs "issues: write")`,
    'pull-requests: write',
    (rest, repo) => rest.issues.addLabels({ ...repo, issue_number: number, labels: [name] }),
  );
}

/** Removes a label that this action added, unless a person has taken it off and put it back since. */
export async function removeOwnLabel(github: GitHub, number: number, name: string, botLogin: string): Promise<void> {
  const events = await github.list(
    'list the label events',
    'pull-requests: read',
    (rest, page) => rest.issues.listEvents({ ...page, issue_number: number }),
    asIs,
  );
  const last = events.findLast(
    (event) => event.event === 'labeled' && 'label' in event && event.label.name.toLowerCase() === name.toLowerCase(),
  );
  if (last && last.actor?.login !== botLogin) return;
  await github
    .call(`remove the label "${name}"`, 'pull-requests: write', (rest, repo) =>
      rest.issues.removeLabel({ ...repo, issue_number: number, name }),
    )
    .catch(unlessGone);
}
