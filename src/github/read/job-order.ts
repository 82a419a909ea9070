import type { RunJob } from '../types.ts';

/** What is known of a job before its log is read. Jobs that share much of it probably failed for one reason. */
function traitsOf({ name, labels, steps, run_id: run, started_at: start, completed_at: end }: RunJob): Set<string> {
  const seconds = (Date.parse(end ?? '') - Date.parse(start)) / 1000;
  const step = steps?.find(({ conclusion }) => conclusion === 'failure')?.name;
  return new Set([
    ...name.split(/[\s(),/]+/).slice(0, 30),
    ...(labels ?? []).map((label) => `runs on ${label}`),
    `in run ${run}`,
    `took ${Math.round(Math.log2(seconds + 1))}`,
    // The step that failed says the most, so it counts three times.
    ...[1, 2, 3].map((weight) => `failed in ${step} ${weight}`),
  ]);
}

const distance = (one: Set<string>, other: Set<string>): number =>
  one.size + other.size - 2 * [...one].filter((trait) => other.has(trait)).length;

/** Up to `most` jobs, each as different as it can be from those before it. If time runs out, little is lost. */
export function mostDifferentFirst<T extends { job: RunJob }>(items: T[], most: number): T[] {
  const left = items.map((item) => ({ item, traits: traitsOf(item.job), nearest: Infinity }));
  const chosen: T[] = [];
  while (chosen.length < most && left.length > 0) {
    const next = left.reduce((best, each) => (each.nearest > best.nearest ? each : best));
    left.splice(left.indexOf(next), 1);
    chosen.push(next.item);
    for (const each of left) each.nearest = Math.min(each.nearest, distance(each.traits, next.traits));
  }
  return chosen;
}
