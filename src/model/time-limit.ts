// The time limit of an analysis. Most of the work is synchronous, so no timer can stop it: its long loops ask here instead.
import { setImmediate } from 'node:timers/promises';
import { ExplainedError, LimitError } from './errors.ts';
import { say } from './text/prose.ts';

export const OUT_OF_TIME = say`the time limit was reached`;

const LONGEST_BUSY_MS = 200;

let end = (): number => Infinity;
let waited = 0;
let busySince = Date.now();

/** `until` gives milliseconds since the epoch, and may move. A process runs one analysis at a time. */
export async function withTimeLimit<T>(until: () => number, work: () => Promise<T>): Promise<T> {
  const outer = end;
  [end, waited] = [until, 0];
  try {
    return await work();
  } finally {
    end = outer;
  }
}

export const timeLeft = (): number => end() + waited - Date.now();

export const isOutOfTime = (): boolean => timeLeft() <= 0;

export function checkTime(): void {
  if (isOutOfTime()) throw new LimitError(OUT_OF_TIME);
}

/** Now and then it lets signals be handled, so that Ctrl-C need not wait for the end of the analysis. */
export async function checkTimeAndSignals(): Promise<void> {
  if (Date.now() - busySince > LONGEST_BUSY_MS) {
    await setImmediate();
    busySince = Date.now();
  }
  checkTime();
}

/** Ctrl-C stops git at once, which spoils a result. It reaches this process only after two turns of the event loop. */
export const pendingSignals = (): Promise<void> => setImmediate().then(() => setImmediate());

/** The clock stands while these are waited for, because a log may come through a pipe from a build that takes hours. */
export async function* offTheClock<T>(items: AsyncIterable<T>): AsyncIterable<T> {
  let since = Date.now();
  for await (const item of items) {
    waited += Date.now() - since;
    yield item;
    since = Date.now();
  }
  waited += Date.now() - since;
}

/** Undefined where the work does not end in time. A late result is dropped, because git was stopped while it was made. */
export async function ifInTime<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    const result = isOutOfTime() ? undefined : await work();
    return isOutOfTime() ? undefined : result;
  } catch (error) {
    if (error instanceof ExplainedError && isOutOfTime()) return undefined;
    throw error;
  }
}
