import { LimitError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { cached } from '../../text/collections.ts';
import { say } from '../../text/prose.ts';
import { resolvePath } from '../commands/arguments.ts';
import type { Guard, Interpreter } from '../language/interpreter.ts';
import type { Command } from '../language/parser.ts';
import { type Item, signatureOf, type Truth } from '../language/value.ts';
import { BUILD_ROOT, repositoryPath, SOURCE_ROOT } from '../project-files.ts';
import type { ConfiguredFile, FileUse, LitSuite, Test } from './facts.ts';
import type { Effect, Rule, TargetType, Visibility } from './model.ts';

export interface Directory {
  source: string;
  binary: string;
  parent?: Directory;
  /** How many of the parent's effects came before this folder was added. */
  inherits: number;
  effects: Effect[];
  linkLibraries: Item[];
}

export interface Entry {
  item: Item;
  visibility: Visibility;
  guards: readonly Guard[];
  /** The folder against which a relative path counts. */
  base: string;
  isComponent?: boolean;
}

/** A target as declared so far, with generator expressions and aliases not yet resolved. */
export interface Draft {
  name: string;
  type: TargetType;
  directory: Directory;
  site: Command;
  guards: readonly Guard[];
  sources: Entry[];
  links: Entry[];
  dependencies: Item[];
  properties: Map<string, string>;
  effects: Effect[];
  /** How many of its folder's effects came before it was declared. */
  inherits: number;
  usesPlainSignature: boolean;
}

export interface TestDraft extends Test {
  properties: Map<string, string[]>;
}

const INITIALISED_FROM_VARIABLES = ['CXX_VISIBILITY_PRESET', 'C_VISIBILITY_PRESET', 'WINDOWS_EXPORT_ALL_SYMBOLS'];

/** Collects what commands declare while the interpreter runs. */
export class ModelBuilder {
  readonly drafts = new Map<string, Draft>();
  readonly aliases = new Map<string, string>();
  readonly rules: Rule[] = [];
  readonly tests = new Map<string, TestDraft>();
  readonly discoveredTests: TestDraft[] = [];
  /** Discovered tests, by the word that stands for them in their TEST_LIST. */
  readonly testLists = new Map<string, TestDraft>();
  readonly litSuites: LitSuite[] = [];
  readonly reads: FileUse[] = [];
  readonly configured: ConfiguredFile[] = [];
  /** The latest of the configured files with each output. */
  readonly written = new Map<string, ConfiguredFile>();
  readonly #readsBySite = new Map<Command, Set<string>>();
  readonly globalEffects: Effect[] = [];
  readonly uncompiled = new Set<string>();
  directory: Directory = { source: SOURCE_ROOT, binary: BUILD_ROOT, inherits: 0, effects: [], linkLibraries: [] };

  constructor(private readonly cmake: Interpreter) {}

  inDirectory(source: string, binary: string, action: () => void): void {
    const outer = this.directory;
    const parent = binary === BUILD_ROOT ? undefined : outer;
    this.directory = {
      source,
      binary,
      parent,
      inherits: outer.effects.length,
      effects: [],
      linkLibraries: [...outer.linkLibraries],
    };
    action();
    this.directory = outer;
  }

  find(name: string): Draft | undefined {
    return this.drafts.get(this.aliases.get(name) ?? name);
  }

  hasTarget(name: string): Truth {
    const draft = this.find(name);
    if (draft) return draft.guards.every((guard) => this.cmake.guards.includes(guard)) || undefined;
    // A package that was looked for may have brought it.
    return name.includes('::') && this.cmake.packages.size > 0 ? undefined : false;
  }

  addTarget(name: string, type: TargetType): Draft {
    const { cmake, directory } = this;
    const earlier = this.drafts.get(name);
    if (earlier) {
      // Declared in each branch of an undecided condition: it exists whichever is taken.
      earlier.guards = earlier.guards.filter((guard) => cmake.guards.includes(guard));
      if (earlier.type === 'imported' || earlier.type === 'custom' || (earlier.type === 'static' && type === 'shared'))
        earlier.type = type;
      return earlier;
    }
    const draft: Draft = {
      name,
      type,
      directory,
      site: cmake.stack[0] as Command,
      guards: cmake.guards,
      sources: [],
      links: [],
      dependencies: [],
      properties: new Map(INITIALISED_FROM_VARIABLES.map((property) => [property, cmake.text(`CMAKE_${property}`)])),
      effects: [],
      inherits: directory.effects.length,
      usesPlainSignature: false,
    };
    if (this.drafts.set(name, draft).size > LIMITS.cmakeTargets)
      throw new LimitError(say`the CMake code declares more than the limit of ${LIMITS.cmakeTargets} targets`);
    if (type !== 'custom' && type !== 'imported')
      for (const item of directory.linkLibraries) this.addLink(draft, item, 'public');
    return draft;
  }

  addAlias(alias: string, name: string): void {
    if (!this.aliases.has(alias)) this.aliases.set(alias, this.aliases.get(name) ?? name);
  }

  addSources(target: Draft, items: readonly Item[], visibility: Visibility): void {
    for (const item of items) target.sources.push(this.#entry(item, visibility));
  }

  addLink(target: Draft, item: Item, visibility: Visibility, isComponent?: boolean): void {
    target.links.push({ ...this.#entry(item, visibility), isComponent });
  }

  addRule(rule: Omit<Rule, 'folder' | 'site'>): void {
    const { source, binary } = this.directory;
    const locate = (input: string): string => {
      const inSource = resolvePath(source, input);
      return this.find(input) ? input : this.cmake.files.isFile(inSource) ? inSource : resolvePath(binary, input);
    };
    this.cmake.spend(400 * (1 + rule.words.length + rule.inputs.length));
    this.rules.push({
      ...rule,
      inputs: rule.inputs.map(locate),
      folder: repositoryPath(source) ?? '',
      site: this.cmake.stack.at(-1) as Command,
    });
  }

  addRead(read: FileUse): void {
    const known = cached(this.#readsBySite, read.site, () => new Set<string>());
    const key = `${read.how} ${read.path}`;
    this.cmake.spend(known.has(key) ? 1 : 400);
    if (!known.has(key)) this.reads.push(read);
    known.add(key);
  }

  addConfigured(file: ConfiguredFile): void {
    this.cmake.spend(400);
    this.configured.push(file);
    this.written.set(file.output, file);
  }

  noteWrittenFile(output: string, content: string): void {
    this.noteEffect([{ text: output }, { text: content }], 'everything');
    (this.globalEffects.at(-1) as Effect).writtenFile = output;
  }

  noteEffect(args: readonly Item[], reach: Draft | 'directory' | 'everything', propagates = false): void {
    const site = this.cmake.stack.at(-1);
    if (!site) return;
    const words = args.map(signatureOf);
    const text = [site.name, ...words, ...this.cmake.guards.map((guard) => guard.text)].join(' ');
    this.cmake.spend(400 + text.length);
    const effects =
      reach === 'everything' ? this.globalEffects : reach === 'directory' ? this.directory.effects : reach.effects;
    effects.push({ text, site, propagates });
  }

  #entry(item: Item, visibility: Visibility): Entry {
    this.cmake.spend(400);
    return { item, visibility, guards: this.cmake.guards, base: this.directory.source };
  }
}
