// The build that a project's CMake code declares. An absolute path here is under SOURCE_ROOT or BUILD_ROOT, and any text
// may hold the UNKNOWN mark, where a part of it depends on the machine.
import type { Command, Token } from '../language/parser.ts';
import { isUnknown } from '../language/value.ts';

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
