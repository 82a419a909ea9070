// The build as it is declared, before CMake's generate step.
import type { Command } from '../language/parser.ts';
import type { Scope } from '../language/scope.ts';
import type { Guard, State } from '../language/state.ts';
import type { Item } from '../language/value.ts';
import type { ProjectFiles } from '../project-files.ts';
import type { Effect, Target, Visibility } from './model.ts';

/** What the graph needs to know of the evaluation that builds it. */
export interface Run extends State {
  readonly files: ProjectFiles;
  textOfFile(path: string): string | undefined;
}

export interface Directory {
  source: string;
  binary: string;
  parent?: Directory;
  /** Its variables, which other folders may ask for. */
  scope?: Scope;
  /** How many of the parent's effects came before this folder was added. */
  inherits: number;
  effects: Effect[];
  linkLibraries: Item[];
  /** What commands have put off until the end of the folder. */
  deferred: [Command, () => void][];
}

export interface Entry {
  item: Item;
  visibility: Visibility;
  guards: readonly Guard[];
  /** The folder that a relative path starts from. */
  base: string;
  isComponent?: boolean;
}

/** A target as declared so far, with generator expressions and aliases not yet resolved. */
export interface Draft extends Pick<Target, 'name' | 'type' | 'site' | 'effects' | 'usesPlainSignature'> {
  directory: Directory;
  guards: readonly Guard[];
  sources: Entry[];
  links: Entry[];
  dependencies: Item[];
  properties: Map<string, string>;
  /** How many of its folder's effects came before it was declared. */
  inherits: number;
}
