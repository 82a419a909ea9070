import { LIMITS } from '../../model/limits.ts';
import { afterBreak, CARRIAGE_RETURN, isBreak, LINE_FEED, lineEnd, lineStart } from './breaks.ts';
import { Finder, type Found, type SkippablePatterns } from './finder.ts';
import { Layouts } from './layouts.ts';
import { Repeats } from './repeats.ts';
import { type Outline, Shapes } from './shapes.ts';
import type { Triggers } from './triggers.ts';

/** Reads the lines that the sieve lets through. */
export interface LineReader {
  read(line: string): void;
  /** Lines were left out here. */
  skip(): void;
  /** Some of the lines that are left out only look like others which led to nothing. */
  guess(): void;
  /** A line was longer than the limit, and only its start follows. */
  lineWasCut(): void;
  /** While true, no line is left out. */
  readonly wantsEveryLine: boolean;
  /** The words near which it wants lines at present. */
  readonly triggers: Triggers;
  /** It has read so much that it does without lines which are like others that led to nothing. */
  readonly isOverLineBudget: boolean;
  /** One test or command has printed more than is kept, and has not yet ended. */
  readonly isInEndlessBlock: boolean;
  understoodAnyOfLast(lines: number): boolean;
}

const LINES_BEFORE = 40;
/** A line that was found, and those after it. */
const FOLLOWED_LINES = 7;
/** Where lines are of use, to ask so of each would double the work. */
const LINES_BETWEEN_TRIALS = 100;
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
  #contextLinesLeft = 0;
  #linesUntilTrial = 0;
  #isInLongLine = false;
  #hasSkipped = false;
  readonly #nearWords: SkippablePatterns = { texts: new Repeats(), layouts: new Layouts(), hasGuessed: false };
  readonly #inEndlessBlock = new Repeats();
  #onTrial: { outline: Outline; linesLeft: number } | undefined;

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
      return this.#take(piece.subarray(piece.findIndex(isBreak)));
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
    const { reader } = this;
    const finder = new Finder(this.#buffer, end);
    const shapes = new Shapes(this.#buffer, end);
    let unread = 0;
    let found: Found | undefined;
    for (let at = this.#searched; at < end;) {
      if (reader.isInEndlessBlock) {
        unread = at = this.#readUnlessRepeated(shapes, at, end);
        continue;
      }
      this.#inEndlessBlock.forget();
      if (!reader.wantsEveryLine) {
        if (!found || found.start < at) found = this.#find(finder, at);
        if (this.#contextLinesLeft === 0) {
          if (found.floor > unread) [unread, this.#hasSkipped] = [found.floor, true];
          if (found.start === end) break;
          at = found.start;
          this.#readLines(this.#contextStart(unread, at), at);
        }
        if (at === found.start) this.#follow(found);
      }
      unread = at = this.#readLine(at, end);
      if (this.#contextLinesLeft > 0) this.#contextLinesLeft--;
      this.#judge();
    }
    const kept = this.#contextStart(unread, end);
    this.#buffer.copyWithin(0, kept, this.#length);
    this.#length -= kept;
    this.#searched = end - kept;
  }

  #find(finder: Finder, from: number): Found {
    const { reader } = this;
    const futile = reader.isOverLineBudget ? this.#nearWords : undefined;
    const found = finder.next(from, reader.triggers, futile);
    if (futile?.hasGuessed && found.start > from) reader.guess();
    return found;
  }

  #follow({ outline }: Found): void {
    this.#contextLinesLeft = FOLLOWED_LINES;
    if (outline && this.#linesUntilTrial === 0) this.#onTrial ??= { outline, linesLeft: FOLLOWED_LINES };
  }

  /** A line may be the first of a diagnostic, so its use shows only after the lines that follow it. */
  #judge(): void {
    if (this.#linesUntilTrial > 0) this.#linesUntilTrial--;
    if (!this.#onTrial || --this.#onTrial.linesLeft > 0) return;
    const wasOfUse = this.reader.understoodAnyOfLast(FOLLOWED_LINES);
    this.#nearWords.layouts.record(this.#onTrial.outline, wasOfUse);
    if (wasOfUse) this.#linesUntilTrial = LINES_BETWEEN_TRIALS;
    this.#onTrial = undefined;
  }

  /** A test that prints in a loop can fill a log, and only the line that ends its output still matters. */
  #readUnlessRepeated(shapes: Shapes, from: number, end: number): number {
    const start = this.#inEndlessBlock.endOfRun(shapes, from, end);
    if (start === end) return end;
    const next = this.#readLine(start, end);
    this.#inEndlessBlock.record(shapes.ofText(start), !this.reader.isInEndlessBlock);
    return next;
  }

  /** Where the lines before `at` begin that are worth reading, no earlier than `unread`. */
  #contextStart(unread: number, at: number): number {
    let start = at;
    for (let count = 0; count < LINES_BEFORE && start > unread && at - start < CONTEXT_BYTES; count++) {
      const isCrLf = this.#buffer[start - 1] === LINE_FEED && this.#buffer[start - 2] === CARRIAGE_RETURN;
      start = lineStart(this.#buffer, start - (isCrLf ? 2 : 1));
    }
    this.#hasSkipped ||= start > unread;
    return Math.max(start, unread);
  }

  #readLines(start: number, end: number): void {
    if (this.#hasSkipped) this.reader.skip();
    this.#hasSkipped = false;
    for (let at = start; at < end;) at = this.#readLine(at, end);
  }

  #readLine(start: number, limit: number): number {
    const buffer = this.#buffer;
    const end = lineEnd(buffer, start, limit);
    this.reader.read(buffer.toString('utf8', start, end));
    return afterBreak(buffer, end, limit);
  }
}
