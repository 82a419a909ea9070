// The build that a project's CMake code declares. An absolute path here is under SOURCE_ROOT or BUILD_ROOT, and any text
// may hold the UNKNOWN mark, where a part of it depends on the machine.
import type { Phrase } from '../../../model/text/prose.ts';
import type { Command, Token } from '../language/parser.ts';
import { isUnknown } from '../language/unknown.ts';
import type { Choices } from './choices.ts';

export type TargetType = 'executable' | 'static' | 'shared' | 'module' | 'object' | 'interface' | 'custom' | 'imported';
export type Visibility = 'public' | 'private' | 'interface';

interface Listed {
  visibility: Visibility;
  /** Declared under a condition that could not be decided. */
  possible: boolean;
  origin?: Token;
}
export interface Link extends Listed {
  /** The real name of a target, or a system library or flag as written. */
  name: string;
  /** Given as one of LLVM's components, so that a fix beside it must be spelled as one. */
  isComponent?: boolean;
}

export interface Source extends Listed {
  /** A path in the repository, or an absolute one for a generated file. */
  path: string;
}

/** A link's name as its author wrote it, where its value is not known. */
export const spelledName = (link: Link): string =>
  isUnknown(link.name) ? (link.origin?.text ?? 'a library') : link.name;

/** Something that bears on how code is compiled or linked, which the graph does not model but can compare. */
export interface Effect {
  text: string;
  site: Command;
  /** Also applies to the targets that link this one. */
  propagates: boolean;
  /** For the text of a file written while configuring, that file. It matters only to what reads the file. */
  writtenFile?: string;
}

export interface Target {
  name: string;
  type: TargetType;
  /** The folder of its CMakeLists.txt, in the repository. */
  folder: string;
  /** Its folder within the build folder. */
  buildFolder: string;
  outputName: string;
  /** The command that declares it, as its own file spells it. */
  site: Command;
  aliases: string[];
  sources: Source[];
  /** Object libraries whose objects it takes through `$<TARGET_OBJECTS>`. */
  objectsOf: Link[];
  links: Link[];
  dependencies: { name: string; origin?: Token }[];
  usesPlainSignature: boolean;
  hidesSymbols: boolean;
  exportsAllSymbols: boolean;
  effects: Effect[];
  /** The effects of its folder and those above it. */
  inheritedEffects(): Effect[];
}

/** Whether a link leads out of the project. One that names no target does. */
export const isOutside = (target: Target | undefined): boolean => !target || target.type === 'imported';

/** A custom command, or the commands of a custom target. */
export interface BuildRule {
  outputs: string[];
  inputs: string[];
  words: string[];
  programs: { token: Token; variables: { name: string; setter?: Command }[] }[];
  target?: string;
  /** Its target is built without being asked for. */
  runsByDefault?: boolean;
  /** An absolute path. Relative paths start from it. */
  workingDirectory?: string;
  /** Besides its inputs, it reads the TableGen files that they include. */
  isTableGen?: boolean;
  folder: string;
  site: Command;
}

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
interface PartlyKnownUse extends Omit<FileUse, 'path'> {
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

/** What configuring does besides declaring targets. */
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
