import type { Test } from '../../cpp/cmake/graph/facts.ts';
import type { Build } from '../../cpp/project/build.ts';
import type { RunLine } from '../../cpp/tests/run-lines.ts';
import type { Prose } from '../../model/text/prose.ts';
import type { Case } from './cases.ts';
import type { Words } from './shell.ts';

/** Where a failing case is written. Lines count in the head's version of the file. */
export interface TestPlace {
  /** In the repository: a lit test, the source that holds the case, or a script. */
  file: string;
  /** Where it failed, if the log says. A statement that spans several lines counts with its last. */
  line?: number;
  /** The failing case, which may be the whole file. Undefined where we cannot tell which of several failed. */
  lines?: Case;
}

/** What a test runs and reads, as far as its commands show. */
export interface TestUses {
  build: Build;
  /** The targets of the programs and plugins that its commands name. */
  targets: string[];
  /** Those of them that may start further programs, or read files that only their sources name. */
  toExamine: string[];
  files: string[];
  folders: string[];
  /** The entries of CTest that run it. */
  entries: Test[];
  /** Why these lists may not be complete. */
  gap?: Prose;
}

/** With only a diff, a test has just the places that lie in changed files. */
export interface KnownTest {
  isLit: boolean;
  /** One for each failing case. The first is the one that the log's message is about. */
  places: TestPlace[];
  /** A lit test's script. */
  runLines: RunLine[];
  /** Each program that it runs, with its arguments. A path in the repository starts with SOURCE_ROOT. */
  commands: Words[];
  /** The files of the repository that it surely reads, besides those of its places. */
  inputs: string[];
  /** The lit configs that apply to it, whether they exist or not. */
  configs: string[];
  /** Its entry in CMake, where CTest runs it. */
  entry?: Test;
  /** Evaluates the project's CMake code when it is first called. Undefined where the test's program was not found. */
  uses(): TestUses | undefined;
}

export const NOTHING_KNOWN: KnownTest = {
  isLit: false,
  places: [],
  runLines: [],
  commands: [],
  inputs: [],
  configs: [],
  uses: () => undefined,
};
