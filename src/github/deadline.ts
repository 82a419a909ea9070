import { ExplainedError } from '../model/errors.ts';
import { count, say } from '../model/text/prose.ts';
import { OUT_OF_TIME } from '../model/time-limit.ts';

/** GitHub itself ends an API request after ten seconds. */
const LONGEST_STALL_SECONDS = 20;
const SHORTEST_STALL_SECONDS = 2;
const ANALYSIS_SECONDS = 5;
const WRITING_SECONDS = 60;

export class OutOfTimeError extends ExplainedError {
  /** Octokit does not retry an error of this name. */
  override name = 'AbortError';

  constructor() {
    super(OUT_OF_TIME);
  }
}

/** When the reading of GitHub stops. */
export class Deadline {
  /** How long a server may send nothing. Three tries of one request leave most of the time for the others. */
  readonly stallSeconds: number;
  #at: number;
  #endOfWriting: number | undefined;

  constructor(
    private readonly seconds: number,
    /** Makes the deadline pass at once. */
    readonly interrupted?: AbortSignal,
  ) {
    this.#at = Date.now() + seconds * 1000;
    this.stallSeconds = Math.max(SHORTEST_STALL_SECONDS, Math.min(LONGEST_STALL_SECONDS, Math.floor(seconds / 10)));
  }

  /** In milliseconds since the epoch. */
  get at(): number {
    return this.interrupted?.aborted ? 0 : this.#at;
  }

  /** A little later, so that what was read is still judged where a silent server used up all the time. */
  get endOfAnalysis(): number {
    return this.at + ANALYSIS_SECONDS * 1000;
  }

  get secondsLeft(): number {
    return (this.at - Date.now()) / 1000;
  }

  get hasPassed(): boolean {
    return this.secondsLeft <= 0;
  }

  /** When a download that starts now must end. One slow log must leave time for other logs and for the repository. */
  endOfDownload(): number {
    if (this.secondsLeft < this.seconds / 8) throw new OutOfTimeError();
    return Date.now() + (this.at - Date.now()) * (2 / 3);
  }

  /** Gives `write` time of its own, so that what is known is published even after the deadline. */
  async withTimeToWrite<T>(write: () => Promise<T>): Promise<T> {
    const { at } = this;
    if (this.hasPassed) this.#endOfWriting ??= Date.now() + WRITING_SECONDS * 1000;
    this.#at = this.#endOfWriting ?? at + WRITING_SECONDS * 1000;
    return write().finally(() => (this.#at = at));
  }
}

/** A fetch that gives up when the server falls silent, and at `end` however the server behaves. */
export async function fetchInTime(
  send: (signal: AbortSignal) => Promise<Response>,
  { stallSeconds, interrupted }: Pick<Deadline, 'stallSeconds' | 'interrupted'>,
  end: number,
): Promise<Response> {
  const controller = new AbortController();
  // The clock runs only while we wait, so a slow reader is not taken for a silent server.
  async function inTime<T>(wait: () => Promise<T>): Promise<T> {
    const left = end - Date.now();
    const silence = say`GitHub sent nothing for ${count(stallSeconds, 'second')}`;
    const giveUp = (): void =>
      controller.abort(left > stallSeconds * 1000 ? new ExplainedError(silence) : new OutOfTimeError());
    if (left <= 0) giveUp();
    const timer = setTimeout(giveUp, Math.max(0, Math.min(left, stallSeconds * 1000)));
    try {
      controller.signal.throwIfAborted();
      return await wait();
    } finally {
      clearTimeout(timer);
    }
  }
  const signal = interrupted ? AbortSignal.any([controller.signal, interrupted]) : controller.signal;
  const response = await inTime(() => send(signal));
  const reader = response.body?.getReader();
  if (!reader) return response;
  const pull = async (stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const { done, value } = await inTime(() => reader.read());
    return done ? stream.close() : stream.enqueue(value);
  };
  const body = new ReadableStream({ pull, cancel: (reason) => reader.cancel(reason) }, { highWaterMark: 0 });
  return new Response(body, response);
}
