import { readPull } from '../gather/check-state.ts';
import type { GitHub } from '../github/client.ts';
import { unknownChange } from '../model/change.ts';
import type { Report } from '../model/finding.ts';
import { say } from '../text/prose.ts';
import { OwnComment } from './comment.ts';
import { Publication, type PublishOptions } from './pull-request.ts';

const NO_RESULT: Report = {
  verdict: 'unknown',
  findings: [],
  notes: [say`premerge-triage stopped with an error. The log of its job says why.`],
};

/** For a triage that ended in an error. A label or a verdict about an earlier commit must not outlast it. */
export async function withdrawEarlierResult(
  github: GitHub,
  number: number,
  options: Omit<PublishOptions, 'links'>,
): Promise<void> {
  const pull = await readPull(github, number);
  if (pull.state !== 'open') return;
  const comment = options.writesComment ? await OwnComment.find(github, number, options) : undefined;
  if (comment?.record?.head === pull.head.sha) return;
  const links = { head: pull.head.sha };
  await new Publication(github, { pull, runs: [] }, NO_RESULT, { ...options, links }).write(
    unknownChange(say`it was not read`),
  );
}
