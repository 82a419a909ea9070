import { LIMITS } from '../../model/limits.ts';
import { Finder, type FoundLine } from './finder.ts';
import type { KeywordSearch } from './keyword-search.ts';
import {
  afterBreak,
  CARRIAGE_RETURN,
  isBreak,
  LINE_FEED,
  lineEnd,
  type LineHasher,
  lineStart,
  type Outline,
} from './line-hasher.ts';
import { Repeats, SkippablePatterns } from './skippable.ts';

/** Reads the lines that the filter lets through. */
export interface LineReader {
  read(line: string): void;
  /** Lines were left out here. */
  skip(): void;
  /** Some lines were left out only because they resemble others in which nothing was recognised. */
  skipByGuess(): void;
  /** A line was longer than the limit, and only its start follows. */
  lineWasCut(): void;
  /** While true, no line is left out. */
  readonly wantsEveryLine: boolean;
  /** It wants the lines near these words. */
  readonly keywords: KeywordSearch;
  /** It has read so much that lines may be skipped if they resemble others in which nothing was recognised. */
  readonly isOverLineBudget: boolean;
  /** One test or command has printed more than is kept, and has not yet ended. */
  readonly isInOversizedBlock: boolean;
  understoodAnyOfLast(lines: number): boolean;
}

const LINES_BEFORE = 40;
/** A line with a keyword, and those after it. */
const FOLLOWED_LINES = 7;
/** Checking whether a line was recognised costs as much as reading it, so after a success the checks pause. */
const LINES_BETWEEN_CHECKS = 100;
/** Bounds the context, however long its lines are. */
const CONTEXT_BYTES = 2 * LIMITS.lineLength;
/** Well under the longest line, so that a longer one is noticed. */
const PIECE_BYTES = 256 * 1024;

/**
 * Nearly all of a large log is progress output. This searches the raw bytes for the few keywords that any failure has,
 * and decodes only the lines around them and the last lines of the log.
 */
export class LineFilter {
  /** Skipped lines that may still be needed as context, and then the incomplete last line. */
  #buffer = Buffer.allocUnsafe(4 * PIECE_BYTES);
  #length = 0;
  /** Where the first line that has not been searched begins. */
  #searched = 0;
  #contextLinesLeft = 0;
  #linesUntilCheck = 0;
  #isInLongLine = false;
  #hasSkipped = false;
  readonly #skippable = new SkippablePatterns();
  readonly #repeatsInBlock = new Repeats();
  #pendingCheck: { outline: Outline; linesLeft: number } | undefined;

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
    const lastReturn = piece.at(-1) === LINE_FEED ? -1 : piece.lastIndexOf(CARRIAGE_RETURN, -2);
    const lastBreak = Math.max(piece.lastIndexOf(LINE_FEED), lastReturn);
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
    let unread = 0;
    let found: FoundLine | undefined;
    for (let at = this.#searched; at < end;) {
      if (reader.isInOversizedBlock) {
        unread = at = this.#readUnlessRepeated(finder.hasher, at, end);
        continue;
      }
      this.#repeatsInBlock.forget();
      if (!reader.wantsEveryLine) {
        if (!found || found.start < at) found = this.#find(finder, at);
        if (this.#contextLinesLeft === 0) {
          if (found.contextLimit > unread) [unread, this.#hasSkipped] = [found.contextLimit, true];
          if (found.start === end) break;
          at = found.start;
          this.#readLines(this.#contextStart(unread, at), at);
        }
        if (at === found.start) this.#follow(found);
      }
      unread = at = this.#readLine(at, end);
      if (this.#contextLinesLeft > 0) this.#contextLinesLeft--;
      this.#checkRecognition();
    }
    const kept = this.#contextStart(unread, end);
    this.#buffer.copyWithin(0, kept, this.#length);
    this.#length -= kept;
    this.#searched = end - kept;
  }

  #find(finder: Finder, from: number): FoundLine {
    const { reader } = this;
    const skippable = reader.isOverLineBudget ? this.#skippable : undefined;
    const found = finder.next(from, reader.keywords, skippable);
    if (skippable?.hasGuessed && found.start > from) reader.skipByGuess();
    return found;
  }

  #follow({ outline }: FoundLine): void {
    this.#contextLinesLeft = FOLLOWED_LINES;
    if (outline && this.#linesUntilCheck === 0) this.#pendingCheck ??= { outline, linesLeft: FOLLOWED_LINES };
  }

  /** A line may start a diagnostic, so whether it was recognised is known only a few lines later. */
  #checkRecognition(): void {
    if (this.#linesUntilCheck > 0) this.#linesUntilCheck--;
    if (!this.#pendingCheck || --this.#pendingCheck.linesLeft > 0) return;
    const wasRecognised = this.reader.understoodAnyOfLast(FOLLOWED_LINES);
    this.#skippable.layouts.record(this.#pendingCheck.outline, wasRecognised);
    if (wasRecognised) this.#linesUntilCheck = LINES_BETWEEN_CHECKS;
    this.#pendingCheck = undefined;
  }

  /** A test that prints in a loop can fill a log, and only the line that ends its output still matters. */
  #readUnlessRepeated(hasher: LineHasher, from: number, end: number): number {
    const start = this.#repeatsInBlock.endOfRun(hasher, from, end);
    if (start === end) return end;
    const next = this.#readLine(start, end);
    this.#repeatsInBlock.record(hasher.ofText(start), !this.reader.isInOversizedBlock);
    return next;
  }

  /** Where the context of the line at `at` begins, no earlier than `unread`. */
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
