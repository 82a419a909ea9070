// From when on something can have been made from the change.
import { statSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../model/errors.ts';
import { memoize } from '../../model/memoize.ts';
import type { Job } from '../trials.ts';
import { startOf } from '../work-tree/files.ts';
import { isInCI } from './settings.ts';

const DAY = 86_400_000;

/** When the changed files were written into this work tree. */
export function timeOfCheckout({ checkout, files }: Job): number {
  const paths = [
    path.join(checkout.source.gitDirectory, 'HEAD'),
    ...files.map((file) => path.join(checkout.top, file.path)),
  ];
  const stats = paths.flatMap((file) => orNothing(() => statSync(file)) ?? []);
  return stats.reduce((time, { birthtimeMs, mtimeMs }) => Math.min(time, birthtimeMs || mtimeMs), Date.now());
}

export const timeOfClone = ({ checkout }: Job): number => statSync(checkout.source.commonDirectory).birthtimeMs;

/** An edit lives through a pull or a stash, but seldom through the commit of the person's previous piece of work. */
function timeOfCommitBefore(time: number, { checkout: { source } }: Job): number {
  const log = source.answer(['log', '-g', '--grep-reflog=^commit', '--date=unix', '--format=%gd', 'HEAD', '--']);
  return (
    log
      ?.match(/\d+/g)
      ?.map((seconds) => 1000 * Number(seconds))
      .find((each) => each < time) ?? 0
  );
}

/**
 * A switch of branches gives a file a new time, and a commit comes after its edit. So the change may be as old as its
 * base. A person's clone held nothing before it was made, but a job's machine may have been prepared elsewhere.
 */
export const earliestTimeOf = memoize((job: Job): number => {
  const { source } = job.checkout;
  const dates = [
    source.answer(['log', '-1', '--format=%ct', job.base, '--']),
    source.answer(['log', '--format=%at', `${job.base}..HEAD`, '--']),
  ].flatMap((answer) => answer?.match(/\d+/g) ?? []);
  const time = dates.reduce((least, date) => Math.min(least, 1000 * Number(date)), timeOfCheckout(job));
  return isInCI(job.env) ? time : Math.max(timeOfCommitBefore(time, job), timeOfClone(job));
});

/**
 * When something first read the file after it was written, where that is known. Linux notes only the first read, for a
 * day, and reading the file now shows whether this disk does so. Git's own read, as it writes the index, hides all others.
 */
export function firstReadOf({ checkout }: Job, name: string): number | undefined {
  const file = path.join(checkout.top, name);
  const indexedAt = orNothing(() => statSync(path.join(checkout.source.gitDirectory, 'index')).mtimeMs) ?? 0;
  const before = orNothing(() => statSync(file));
  if (!before?.isFile() || Date.now() - before.ctimeMs > DAY) return undefined;
  const readAt = orNothing(() => startOf(file, 1) && statSync(file).atimeMs) ?? 0;
  const isFirst = before.atimeMs === readAt || before.atimeMs <= before.mtimeMs;
  return isFirst && readAt > Math.max(before.ctimeMs, indexedAt) ? readAt : undefined;
}
