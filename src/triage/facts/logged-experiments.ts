// The change can print anything in a log, so an experiment reported there is checked against the repository first.
import { once } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import type { Observation } from '../../model/observation.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Snapshots } from '../../model/tree.ts';

const MOST_COMMITS = 200;

/** Keeps an observation only if it compared the very commits that are being judged. */
export function withCheckedExperiments(all: Failure[], snapshots?: Snapshots): { failures: Failure[]; notes: Prose[] } {
  const recent = once(() => snapshots?.commits?.recent(MOST_COMMITS).commits ?? []);
  const notes = new Set<Prose>();
  const checked = ({ guilty, culprit, ...rest }: Observation): Observation => {
    const commit = culprit && recent().find(({ id }) => id === culprit.commit);
    const isOfChange = guilty?.every(({ file }) => snapshots?.change.files.some(({ path }) => path === file));
    const found = commit && { commit: commit.id, subject: commit.subject };
    return { ...rest, guilty: isOfChange ? guilty : undefined, culprit: found };
  };
  const failures = all.map((failure) => {
    const { observation, observedAt: at } = failure;
    if (!observation || !at) return failure;
    if (at.base === snapshots?.base.commit && at.head === snapshots.head.commit)
      return { ...failure, observation: checked(observation) };
    notes.add(
      say`A job compared ${at.head.slice(0, 7)} with ${at.base.slice(0, 7)} by experiment. That is not known to be this change, so the result is only in that job's summary.`,
    );
    return { ...failure, observation: undefined };
  });
  return { failures, notes: [...notes].slice(0, 1) };
}
