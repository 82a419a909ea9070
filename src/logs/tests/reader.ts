// How the output of a test framework is described. Most readers say where a block of lines starts and ends.
import { LIMITS } from '../../model/limits.ts';
import { indentOf } from '../../model/text/plain.ts';
import type { TestResults } from './results.ts';
import type { FailedTest } from './test-failure.ts';

/** A run of lines that one reader follows. `text` is always `line` without its indentation. */
export interface Section {
  /** Returns whether the line is this section's own, so that nothing else reads it. */
  take(line: string, text: string): boolean;
  readonly isOver: boolean;
  /** While true, it needs only the lines near its reader's words, and the rest of the log can be skipped. */
  readonly isIdle?: boolean;
  /** Called once: when it is over, or when the step ends. */
  close(): void;
}

/** The line at which a reader starts, and the lines that it has collected since. */
export interface Block {
  line: string;
  text: string;
  groups: Partial<Record<string, string>>;
  /** The lines just before the first. */
  before: readonly string[];
  /** The lines after the first, without the closing one. */
  lines: string[];
  closing?: string;
  results: TestResults;
}

type Ending = RegExp | ((text: string, line: string, block: Block) => boolean);
export type Found = Partial<FailedTest>;

/** A block with no ending is a single line. What a reader has of a test's fields holds for every test that it finds. */
export interface BlockReader extends Found {
  framework: string;
  /** The first line that is no longer part of the block. */
  endsBefore?: Ending;
  /** Its closing line. */
  endsWith?: Ending;
  /** Such a line is kept well past the limits, so that no failure is lost. */
  namesATest?: RegExp;
  /** The failed tests. By default a block is one, with the groups `name` and `status`, and with its lines as output. */
  read?(block: Block): Found | Found[] | void;
}

/** Knows one form in the output of a test framework. test-output.ts lists them. */
export interface TestReader extends BlockReader {
  /** A long step is read only near the words of all the readers. Each has six bytes or more. */
  words?: string[];
  starts: RegExp;
  when?(start: Block): boolean;
  /** For output that is more than a block, and has to be followed line by line. */
  follow?(start: Block): Section;
}

/** As `read`, for lines that belong to a framework and report no failure. */
export const noFailure = (): Found[] => [];

/** Lines of output, up to the limits. */
export class KeptLines {
  readonly lines: string[] = [];
  #characters = 0;

  add(line: string, namesATest = false): void {
    const room = namesATest ? 2 : 1;
    if (this.lines.length >= room * LIMITS.blockLines) return;
    if (this.#characters + line.length >= room * LIMITS.blockCharacters) return;
    this.#characters += line.length;
    this.lines.push(line);
  }
}

/** A section that collects its lines, and reads them when it has them all. */
export function collectBlock(reader: BlockReader, start: Omit<Block, 'lines'>): Section {
  const { endsBefore, endsWith, namesATest, read = (): Found => ({}), ...shared } = reader;
  const kept = new KeptLines();
  const block: Block = { ...start, lines: kept.lines };
  const isAt = (ending: Ending | undefined, line: string, text: string): boolean =>
    ending instanceof RegExp ? ending.test(text) : (ending?.(text, line, block) ?? false);
  const section = {
    isOver: !endsBefore && !endsWith,
    take(line: string, text: string): boolean {
      if (isAt(endsWith, line, text)) block.closing = text;
      section.isOver = block.closing !== undefined || isAt(endsBefore, line, text);
      if (!section.isOver) kept.add(line, namesATest?.test(text));
      return !section.isOver || block.closing !== undefined;
    },
    close(): void {
      const { name = '', status = reader.status ?? 'FAIL' } = block.groups;
      for (const found of [read(block) ?? []].flat())
        block.results.add({ ...shared, name, status, output: block.lines, ...found });
    },
  };
  return section;
}

/** Gives a section the line at which it starts. */
export function startedAt({ line, text }: Block, section: Section): Section {
  section.take(line, text);
  return section;
}

/** Holds for the first line of text that is indented no deeper than the block's first. */
export const isOutdented = (text: string, line: string, block: Block): boolean =>
  text !== '' && indentOf(line) <= indentOf(block.line);

/** The lines that follow each heading, with the groups of the heading's match. */
export function partsAfter(lines: readonly string[], heading: RegExp): [groups: string[], lines: string[]][] {
  const parts: [string[], string[]][] = [];
  for (const line of lines) {
    const match = heading.exec(line.trim());
    if (match) parts.push([match.slice(1), []]);
    else parts.at(-1)?.[1].push(line);
  }
  return parts;
}
