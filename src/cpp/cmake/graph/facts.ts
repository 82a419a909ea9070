// What configuring does besides declaring targets.
import type { Phrase } from '../../../model/text/prose.ts';
import type { Command } from '../language/parser.ts';
import type { Choices } from './choices.ts';
import type { BuildRule, Effect } from './model.ts';

/** A file or folder of the repository that configuring looks at. */
export interface FileUse {
  /** A path in the repository, which need not exist. A folder stands for all that is below it. */
  path: string;
  /**
   * - `content`: its text is read or copied.
   * - `listing`: only the names count, as for a glob or `if(EXISTS)`.
   * - `process`: it is given to a program, or to a command that the evaluator does not know.
   * - `sub-build`: CMake code there may run, and was not evaluated.
   */
  how: 'content' | 'listing' | 'process' | 'sub-build';
  site: Command;
}

/** The same for a word that is not wholly known, so that the evaluation could not look at the file. */
export interface PartlyKnownUse extends Omit<FileUse, 'path'> {
  word: string;
  /** The absolute path of the folder that it starts from, if it turns out to be relative. */
  base: string;
}

/** A file that is written while configuring. */
export interface ConfiguredFile {
  /** An absolute path. */
  output: string;
  /** The template or the original, in the repository. */
  source?: string;
  /** Absent for a plain copy or link, which has the text of its source. */
  text?: string;
  site: Command;
}

/** A CTest test. Where a condition could not be decided, it has the words and properties of every branch. */
export interface Test {
  name: string;
  /** The command line, with generator expressions as written. */
  words: string[];
  properties: Map<string, string[]>;
  /** An absolute path. Where none is given, the test runs in its part of the build folder. */
  workingDirectory?: string;
  /** The folder of its CMakeLists.txt, in the repository. */
  folder: string;
  site: Command;
}

export interface GraphFacts {
  rules: BuildRule[];
  tests: Map<string, Test>;
  /** One for each call such as `gtest_discover_tests`. Its name and its first word are the target. */
  discoveredTests: Test[];
  globalEffects: Effect[];
  executed: ReadonlySet<Command>;
  /** The repository path of every CMake file that ran. */
  entered: Set<string>;
  reads: FileUse[];
  partlyKnownUses: PartlyKnownUse[];
  choices: Choices;
  configured: ConfiguredFile[];
  /** Files that could not be read or parsed. With any, the graph is not whole. */
  problems: Phrase[];
}
