import { LIMITS } from '../../model/limits.ts';
import { indentOf } from '../../model/text/plain.ts';
import type { TestResults } from './results.ts';

/** A run of lines that one reader follows. `text` is always `line` without its indentation. */
export interface Section {
  /** Returns whether the line is this section's own, so that nothing else reads it. */
  take(line: string, text: string): boolean;
  readonly isOver: boolean;
  /** While true, it makes do with the lines near its reader's words, and the rest of the log can be passed over. */
  readonly isIdle?: boolean;
  /** Called once: when it is over, or when the step ends. */
  close(): void;
}

export interface Opening {
  line: string;
  /** The lines just before this one. */
  before: readonly string[];
  results: TestResults;
}

/** Knows the output of one test framework. readers/all.ts lists them. */
export interface TestReader {
  /** Each line at which it begins holds one of these, of six bytes or more. Lines far from any are passed over. */
  words: readonly string[];
  /** Returns the section that the line begins, or true for a line that stands alone. */
  open(text: string, opening: Opening): Section | true | undefined;
}

/** Lines of output, up to the limits. */
export class KeptLines {
  readonly lines: string[] = [];
  #characters = 0;

  /** A line that names a failed test is kept well past the limits, so that no failure is lost. */
  add(line: string, namesATest = false): void {
    const room = namesATest ? 2 : 1;
    if (
      this.lines.length >= room * LIMITS.blockLines ||
      this.#characters + line.length >= room * LIMITS.blockCharacters
    )
      return;
    this.#characters += line.length;
    this.lines.push(line);
  }
}

type LineTest = (text: string, line: string, soFar: readonly string[]) => boolean;

export interface Extent {
  /** The first line that is no longer part of it. */
  endsBefore?: LineTest;
  /** Its closing line, which is not kept. */
  endsWith?: LineTest;
  namesATest?: RegExp;
}

/** A section that collects its lines, and reads them when it has them all. */
export function block(
  { endsBefore, endsWith, namesATest }: Extent,
  read: (lines: string[], closing?: string) => void,
): Section {
  const kept = new KeptLines();
  let closing: string | undefined;
  const section = {
    isOver: false,
    take(line: string, text: string): boolean {
      if (endsWith?.(text, line, kept.lines)) closing = text;
      section.isOver = closing !== undefined || Boolean(endsBefore?.(text, line, kept.lines));
      if (!section.isOver) kept.add(line, namesATest?.test(text));
      return !section.isOver || closing !== undefined;
    },
    close: () => read(kept.lines, closing),
  };
  return section;
}

export const matching =
  (pattern: RegExp): LineTest =>
  (text) =>
    pattern.test(text);

/** Holds for the first line of text that is indented no deeper than `heading`. */
export const outdented =
  (heading: string): LineTest =>
  (text, line) =>
    text !== '' && indentOf(line) <= indentOf(heading);

/** The parts that follow each heading, with the groups of the heading's match. */
export function partsAfter(
  lines: readonly string[],
  heading: RegExp,
): { groups: (string | undefined)[]; lines: string[] }[] {
  const parts: ReturnType<typeof partsAfter> = [];
  for (const line of lines) {
    const match = heading.exec(line.trim());
    if (match) parts.push({ groups: match.slice(1), lines: [] });
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}
