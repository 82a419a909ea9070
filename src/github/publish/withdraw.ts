import type { Prose } from '../../model/text/prose.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { commentHeader } from '../../triage/history/record.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';
import { type CheckState, signatureOf } from '../read/check-state.ts';
import { readPull } from '../read/pulls.ts';
import { OwnComment } from './comment.ts';
import { orWarn } from './job-results.ts';
import { hasLabel, Label } from './label.ts';
import type { PublishOptions } from './pull-request.ts';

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
  const comment = options.writesComment
    ? await OwnComment.find(github, number, options).catch(orElse(undefined))
    : undefined;
  const record = comment?.record;
  if (state && record?.state === signatureOf(state)) return;

  const name = record ? record.label : options.writesLabel ? options.label : undefined;
  let claim = record?.label;
  if (name !== undefined && (!pull || hasLabel(pull, name))) {
    const label = new Label(github, number, name, options.botLogin);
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
