import { groupBy, unique, uniqueBy } from '../model/collections.ts';
import { type Failure, kindOf, unread } from '../model/failure.ts';
import { LIMITS } from '../model/limits.ts';
import { litTestKey } from '../model/lit-names.ts';
import { stemOf, withSlashes } from '../model/text/paths.ts';
import { say } from '../model/text/prose.ts';

const squeezed = (text: string): string => text.replace(/\s+/g, '');
const fullMessage = (failure: Failure): string => squeezed(failure.message);

/** What must agree for two sightings to be one failure. The advisor strips every line, so spacing does not count. */
function mergeKey(failure: Failure): string {
  const { detail, target, platform, symbols, message } = failure;
  if (detail.type === 'test')
    return ['test', platform, litTestKey(target ?? ''), stemOf(detail.program ?? '')].join('\n');
  const where = target === null && kindOf(failure) === 'other' ? failure.jobs[0]?.name : withSlashes(target ?? '');
  return [detail.type, platform, where, squeezed(symbols[0]?.name ?? message)].join('\n');
}

/** Makes one failure of each that was seen in several sources, or several times. */
export function mergeFailures(failures: Failure[]): Failure[] {
  // A sighting that shows no platform takes that of its twin.
  const twins = groupBy(failures, (failure) => mergeKey({ ...failure, platform: undefined }));
  const placed = [...twins.values()].flatMap((group) => {
    const [platform, another] = unique(group.flatMap((failure) => failure.platform ?? []));
    return another ? group : group.map((failure) => ({ ...failure, platform }));
  });
  const groups = [...groupBy(placed, mergeKey).values()].flatMap(splitByJobAndMessage);
  const merged = groups.map((group) => group.reduce(combine));
  if (merged.length <= LIMITS.failures) return merged;
  const gaps = merged.filter((failure) => failure.detail.type === 'unread').slice(0, 10);
  const kept = merged.filter((failure) => failure.detail.type !== 'unread').slice(0, LIMITS.failures);
  if (gaps.length === 0)
    gaps.push(unread(say`There are more than ${LIMITS.failures} failures; the rest were not examined.`));
  return [...kept, ...gaps];
}

/** One test that fails in different ways in two jobs is two failures. */
function splitByJobAndMessage(group: Failure[]): Failure[][] {
  const inJobs = group.filter((failure) => failure.detail.type === 'test' && failure.jobs.length > 0);
  const byMessage = [...groupBy(inJobs, fullMessage).values()];
  if (byMessage.length < 2 || new Set(inJobs.map((failure) => failure.jobs[0]?.name)).size < 2) return [group];
  return [...groupBy(group, fullMessage).values()];
}

function combine(one: Failure, other: Failure): Failure {
  const symbols = [...groupBy([...one.symbols, ...other.symbols], (symbol) => symbol.name)].map(([name, mentions]) => ({
    name,
    referencedBy: unique(mentions.flatMap((mention) => mention.referencedBy)),
  }));
  const { message, isOwnMessage, detail } = one.isOwnMessage && !other.isOwnMessage ? other : one;
  return {
    ...one,
    symbols,
    message,
    isOwnMessage,
    detail,
    excerpt: one.excerpt.length > 0 ? one.excerpt : other.excerpt,
    locations: one.locations.length > 0 ? one.locations : other.locations,
    command: one.command ?? other.command,
    build: Object.keys(one.build?.options ?? {}).length > 0 ? one.build : other.build,
    unproven: one.unproven ?? other.unproven,
    lastCommands: one.lastCommands ?? other.lastCommands,
    mayBeAllowed: one.step?.name === other.step?.name ? one.mayBeAllowed : undefined,
    mayNotCount: one.mayNotCount && other.mayNotCount,
    advisor: one.advisor ?? other.advisor,
    jobs: uniqueBy([...one.jobs, ...other.jobs], (job) => job.name),
    logs: (one.logs ?? other.logs) && unique([...(one.logs ?? []), ...(other.logs ?? [])]),
    ...jointExperiment(one, other),
  };
}

/** One job's experiment can blame the change for all, but it excuses only that job. */
function jointExperiment(one: Failure, other: Failure): Pick<Failure, 'observation' | 'observedAt'> {
  const isOneJob = other.jobs.every(({ name }) => one.jobs.some((job) => job.name === name));
  const leniency = ({ observation: seen }: Failure): number => {
    if (!seen) return isOneJob ? 4 : 2;
    if (seen.comparison === 'as-often') return seen.carryOver?.length === 0 ? 3.5 : 3;
    return seen.comparison === 'more-often' ? 0 : seen.comparison === 'never-again' ? 3 : 1;
  };
  const { observation, observedAt } = leniency(other) < leniency(one) ? other : one;
  return one.observation || other.observation ? { observation, observedAt } : {};
}
