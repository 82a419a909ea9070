import { LIMITS } from '../../model/limits.ts';
import { Routine } from './routine.ts';
import type { Triggers } from './triggers.ts';

/** Reads the lines that the sieve lets through. */
export interface LineReader {
  read(line: string): void;
  /** Lines were left out here. */
  skip(): void;
  /** A line was longer than the limit, and only its start follows. */
  lineWasCut(): void;
  /** While true, no line is left out. */
  readonly wantsEveryLine: boolean;
  /** The words near which it wants lines at present. */
  readonly triggers: Triggers;
}

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
const LINES_BEFORE = 40;
const LINES_AFTER = 6;
/** Bounds the context, however long its lines are. */
const CONTEXT_BYTES = 2 * LIMITS.lineLength;
/** Well under the longest line, so that a longer one is noticed. */
const PIECE_BYTES = 256 * 1024;

/**
 * Nearly all of a large log is progress. The sieve searches raw bytes for the few words that any failure has, and only
 * splits the lines around them, and the last lines of the log.
 */
export class Sieve {
  /** Whole lines that were passed over and may yet be wanted as context, then the line in progress. */
  #buffer = Buffer.allocUnsafe(4 * PIECE_BYTES);
  #length = 0;
  /** Where the first line that has not been searched begins. */
  #searched = 0;
  #linesOwed = 0;
  #isInLongLine = false;
  #hasSkipped = false;

  constructor(private readonly reader: LineReader) {}

  write(chunk: Uint8Array): void {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES)
      this.#take(chunk.subarray(start, start + PIECE_BYTES));
  }

  end(): void {
    if (this.#length > this.#searched) this.#take(Uint8Array.of(LINE_FEED));
    this.#readLines(this.#contextStart(0, this.#length), this.#length);
  }

  #take(piece: Uint8Array): void {
    const lastBreak = Math.max(
      piece.lastIndexOf(LINE_FEED),
      piece.at(-1) === LINE_FEED ? -1 : piece.lastIndexOf(CARRIAGE_RETURN, -2),
    );
    if (this.#isInLongLine) {
      if (lastBreak < 0) return;
      this.#isInLongLine = false;
      return this.#take(piece.subarray(piece.findIndex((byte) => byte === LINE_FEED || byte === CARRIAGE_RETURN)));
    }
    if (this.#length + piece.length > this.#buffer.length)
      this.#buffer = Buffer.concat([this.#buffer.subarray(0, this.#length)], 2 * (this.#length + piece.length));
    this.#buffer.set(piece, this.#length);
    this.#length += piece.length;
    if (lastBreak >= 0) return this.#search(this.#length - piece.length + lastBreak + 1);
    this.#isInLongLine = this.#length - this.#searched > LIMITS.lineLength;
    if (this.#isInLongLine) this.reader.lineWasCut();
  }

  #search(end: number): void {
    let unread = 0;
    const routine = new Routine(this.#buffer, end);
    for (let at = this.#searched; at < end;) {
      if (this.#linesOwed === 0 && !this.reader.wantsEveryLine) {
        const hit = this.reader.triggers.find(this.#buffer, at, end);
        if (hit < 0) break;
        at = Math.max(at, this.#lineStart(hit));
        const afterTests = routine.endOfPassedTests(at);
        if (afterTests > at) [unread, this.#hasSkipped] = [afterTests, true];
        const next = afterTests > at ? afterTests : routine.endOfLines(at);
        if (next > at) {
          at = next;
          continue;
        }
        this.#readLines(this.#contextStart(unread, at), at);
        this.#linesOwed = LINES_AFTER + 1;
      }
      unread = at = this.#readLine(at, end);
      if (this.#linesOwed > 0) this.#linesOwed--;
    }
    const kept = this.#contextStart(unread, end);
    this.#buffer.copyWithin(0, kept, this.#length);
    this.#length -= kept;
    this.#searched = end - kept;
  }

  /** Where the lines before `at` begin that are worth reading, no earlier than `unread`. */
  #contextStart(unread: number, at: number): number {
    let start = at;
    for (let count = 0; count < LINES_BEFORE && start > unread && at - start < CONTEXT_BYTES; count++) {
      const isCrLf = this.#buffer[start - 1] === LINE_FEED && this.#buffer[start - 2] === CARRIAGE_RETURN;
      start = this.#lineStart(start - (isCrLf ? 2 : 1));
    }
    this.#hasSkipped ||= start > unread;
    return Math.max(start, unread);
  }

  #lineStart(inside: number): number {
    const buffer = this.#buffer;
    let at = inside;
    while (at > 0 && buffer[at - 1] !== LINE_FEED && buffer[at - 1] !== CARRIAGE_RETURN) at--;
    return at;
  }

  #readLines(start: number, end: number): void {
    if (this.#hasSkipped) this.reader.skip();
    this.#hasSkipped = false;
    for (let at = start; at < end;) at = this.#readLine(at, end);
  }

  /** A carriage return ends a line too, so that nothing hides behind a rewritten progress line. */
  #readLine(start: number, limit: number): number {
    const buffer = this.#buffer;
    let end = start;
    while (end < limit && buffer[end] !== LINE_FEED && buffer[end] !== CARRIAGE_RETURN) end++;
    this.reader.read(buffer.toString('utf8', start, end));
    while (end < limit && buffer[end] === CARRIAGE_RETURN) end++;
    return end < limit && buffer[end] === LINE_FEED ? end + 1 : end;
  }
}
