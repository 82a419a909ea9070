import type { ChangedFile, DiffLine } from './change.ts';
import type { Case } from './test-cases.ts';

/** Where a failing case is written. Lines count in the head's version of the file. */
export interface TestPlace {
  /** In the repository: a lit test, the source that holds the case, or a script. */
  file: string;
  /** Where it failed, if the log says. A statement that spans several lines counts with its last. */
  line?: number;
  /** The failing case, which may be the whole file. Undefined where we cannot tell which of several failed. */
  lines?: Case;
}

/** For a test format such as lit's, in which a comment can be a command or a check. */
export interface TestDirectives {
  /** The edits that are not plain comments. */
  editsIn(file: ChangedFile): DiffLine[];
  /** Those of them that decide how the whole test runs. */
  editsToScript(edits: DiffLine[]): DiffLine[];
  /** Whether the edit takes effect at or before the line that failed. */
  canFailAt(edit: DiffLine, line: number | undefined): boolean;
  /** Whether the edit is the failing check, or the code that it checks. */
  isWhatFails(edit: DiffLine, line: number | undefined): boolean;
}

/** With only a diff, a test has just the places that lie in changed files. */
export interface KnownTest {
  /** One for each failing case. The first is the one that the log's message is about. */
  places: TestPlace[];
  /** Each program that it runs, with its arguments. */
  commands: string[][];
  /** The commands come from the test's declaration, and not from the log. */
  isDeclared?: boolean;
  /** The files of the repository that it surely reads, besides those of its places. */
  inputs: string[];
  /** The config files that apply to it, whether they exist or not. */
  configs: string[];
  directives?: TestDirectives;
  /** Where in its folder the build puts the test's program. */
  builtProgram?(): string | undefined;
  /** The command that runs it from the top of the repository, given the build's folder. */
  runBy?(build: string): string[];
}

export const NOTHING_KNOWN: KnownTest = { places: [], commands: [], inputs: [], configs: [] };
