import { unique } from '../model/collections.ts';
import { LIMITS } from '../model/limits.ts';
import { say } from '../model/text/prose.ts';
import { checkTime } from '../model/time-limit.ts';
import { compileQuickly } from './engine.ts';
import { type GitCall, GitError, runGit, streamGit } from './run-git.ts';

/** Downloads blobs into a clone that was fetched without them. */
export type Download = (ids: string[]) => void;

/** Undefined where the clone lacks the blob, or it is too large to read. */
type Content = Buffer | undefined;

const BATCH_BYTES = 16 * 1024 * 1024;
const LONGEST_HEADER = 100;
/** Rules often read the same few files again, and each read would cost a process. */
const CACHE_BYTES = 16 * 1024 * 1024;
const LARGEST_CACHED_READ = 2 * 1024 * 1024;
/** Only the analysis of a large project asks for so many at once. */
const MANY_FILES = 500;
const LINE_FEED = 0x0a;
/** Git prints the size and then the blob, or a line that ends in "missing". */
const CAT_FILE = ['cat-file', '--batch=%(objectsize)', '--buffer'];

/** The contents of one clone's files, by blob id. */
export class BlobStore {
  readonly #cache = new Map<string, Buffer>();
  readonly #present = new Set<string>();
  #cachedBytes = 0;

  constructor(
    private readonly directory: string,
    private readonly download?: Download,
  ) {}

  /** Downloads the missing blobs in one batch. If there are any, those of `likelyNext` come with them. */
  prefetch(ids: string[], likelyNext: (missing: Set<string>) => string[] = () => []): void {
    if (!this.download) return;
    const missing = this.#missing(ids);
    if (missing.length === 0) return;
    const batch = unique([...missing, ...this.#missing(likelyNext(new Set(missing)))]);
    this.download(batch);
    for (const id of batch) this.#present.add(id);
  }

  /** Yields one answer for each id, in order. */
  *read(ids: string[]): Iterable<Content> {
    if (ids.length > MANY_FILES) compileQuickly();
    const known = ids.map((id) => this.#cache.get(id));
    const fresh = this.#readAll(ids.filter((_, index) => !known[index]));
    for (const content of known) {
      checkTime();
      yield content ?? fresh.next().value;
    }
  }

  /** The same, while git unpacks the next blobs in its own process. */
  async *stream(ids: string[]): AsyncIterable<Content> {
    if (ids.length === 0) return;
    let [answered, pending, length, wanted, skipped] = [0, [] as Buffer[], 0, 1, 0];
    for await (const whole of streamGit(this.directory, CAT_FILE, askingFor(ids))) {
      const chunk = whole.subarray(skipped);
      skipped -= whole.length - chunk.length;
      pending.push(chunk);
      length += chunk.length;
      if (length < wanted) continue;
      let bytes = pending.length === 1 ? chunk : Buffer.concat(pending);
      let answer = answerAt(bytes, 0);
      for (; answer && (answer.end <= bytes.length || !answer.isReadable); answer = answerAt(bytes, 0)) {
        answered++;
        yield contentOf(bytes, answer);
        skipped = Math.max(0, answer.end - bytes.length);
        bytes = bytes.subarray(answer.end);
      }
      [pending, length, wanted] = [bytes.length > 0 ? [bytes] : [], bytes.length, answer?.end ?? 1];
    }
    if (answered < ids.length) throw stoppedEarly();
  }

  /** One process reads as many blobs as fit in a batch, and the next one goes on from there. */
  *#readAll(ids: string[]): Generator<Content, undefined> {
    for (let next = 0, room = BATCH_BYTES; next < ids.length;) {
      const call = { ...askingFor(ids.slice(next)), maxBytes: room, mayBeCut: true };
      const output = runGit(this.directory, CAT_FILE, call);
      const [first, isCut] = [next, output.length >= room];
      let answer = answerAt(output, 0);
      for (; answer && (answer.end <= output.length || !answer.isReadable); answer = answerAt(output, answer.end)) {
        const content = contentOf(output, answer);
        if (content && output.length <= LARGEST_CACHED_READ) this.#remember(ids[next] as string, content);
        next++;
        yield content;
      }
      if (next === first && !isCut) throw stoppedEarly();
      room = Math.max(BATCH_BYTES, answer ? answer.end - answer.start + LONGEST_HEADER : 0);
    }
  }

  #remember(id: string, content: Buffer): void {
    if ((this.#cachedBytes += content.length) > CACHE_BYTES) {
      this.#cache.clear();
      this.#cachedBytes = content.length;
    }
    this.#cache.set(id, content);
  }

  #missing(ids: string[]): string[] {
    const unsure = unique(ids).filter((id) => !this.#present.has(id));
    if (unsure.length === 0) return [];
    const output = runGit(this.directory, ['cat-file', '--batch-check=%(objectname)', '--buffer'], askingFor(unsure));
    const answers = output.toString().split('\n');
    for (const [index, id] of unsure.entries()) if (answers[index] === id) this.#present.add(id);
    return unsure.filter((id) => !this.#present.has(id));
  }
}

/** Where one answer of git lies in its output. It may end beyond what has arrived. */
interface Answer {
  start: number;
  end: number;
  isReadable: boolean;
}

function answerAt(output: Buffer, offset: number): Answer | undefined {
  const start = output.indexOf(LINE_FEED, offset) + 1;
  if (start === 0) return undefined;
  const size = Number(output.toString('latin1', offset, start - 1));
  return Number.isNaN(size)
    ? { start, end: start, isReadable: false }
    : { start, end: start + size + 1, isReadable: size <= LIMITS.sourceFileBytes };
}

const contentOf = (output: Buffer, { start, end, isReadable }: Answer): Content =>
  isReadable ? output.subarray(start, end - 1) : undefined;

const stoppedEarly = (): GitError => new GitError(say`git stopped before it had read all the files`);

const askingFor = (ids: string[]): GitCall => ({
  input: `${ids.join('\n')}\n`,
  // Git would otherwise keep hundreds of megabytes of the pack in memory.
  config: { 'core.packedGitLimit': '64m', 'core.packedGitWindowSize': '8m', 'core.deltaBaseCacheLimit': '32m' },
});
