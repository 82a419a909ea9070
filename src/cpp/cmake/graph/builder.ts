// The build as it is declared, before CMake's generate step.
import { cached } from '../../../model/collections.ts';
import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { folderOf } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import type { Command } from '../language/parser.ts';
import type { Scope } from '../language/scope.ts';
import type { Guard, State } from '../language/state.ts';
import { isUnknown, UNKNOWN } from '../language/unknown.ts';
import { type Item, signatureOf } from '../language/value.ts';
import { BUILD_ROOT, type ProjectFiles, repositoryPath, resolvePath, SOURCE_ROOT } from '../project-files.ts';
import { Choices } from './choices.ts';
import type {
  BuildRule,
  ConfiguredFile,
  Effect,
  FileUse,
  GraphFacts,
  Target,
  TargetType,
  Test,
  Visibility,
} from './model.ts';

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

const INITIALISED_FROM_VARIABLES = ['CXX_VISIBILITY_PRESET', 'C_VISIBILITY_PRESET', 'WINDOWS_EXPORT_ALL_SYMBOLS'];

/** The path itself, or the folder above its first part that is not known. */
function knownPart(path: string): string {
  const [known = '', ...rest] = path.replace('$<', UNKNOWN).split(UNKNOWN);
  return rest.length > 0 ? folderOf(known) : path;
}

function newDirectory(source: string, binary: string, outer?: Directory): Directory {
  const parent = binary === BUILD_ROOT ? undefined : outer;
  const linkLibraries = [...(outer?.linkLibraries ?? [])];
  return { source, binary, parent, inherits: outer?.effects.length ?? 0, effects: [], linkLibraries, deferred: [] };
}

/** Collects what commands declare while the interpreter runs. */
export class ModelBuilder {
  readonly drafts = new Map<string, Draft>();
  /** The folders that have been entered, by their absolute paths. */
  readonly directories = new Map<string, Directory>();
  readonly aliases = new Map<string, string>();
  /** Aliases that stand for a library's objects alone, without what it links. */
  readonly objectAliases = new Set<string>();
  /** Discovered tests, by the word that stands for them in their TEST_LIST. */
  readonly testLists = new Map<string, Test>();
  /** The latest of the configured files with each output. */
  readonly written = new Map<string, ConfiguredFile>();
  readonly #readsBySite = new Map<Command, Set<string>>();
  /** The sources that are marked HEADER_FILE_ONLY. */
  readonly uncompiled = new Set<string>();
  readonly facts: Omit<GraphFacts, 'executed'> = {
    rules: [],
    tests: new Map(),
    discoveredTests: [],
    globalEffects: [],
    entered: new Set(),
    reads: [],
    partlyKnownUses: [],
    choices: new Choices(),
    configured: [],
    problems: [],
  };
  directory = newDirectory(SOURCE_ROOT, BUILD_ROOT);

  constructor(private readonly cmake: Run) {}

  inDirectory(source: string, binary: string, action: () => void): void {
    const outer = this.directory;
    this.directory = newDirectory(source, binary, outer);
    this.directories.set(source, this.directory);
    action();
    this.directory = outer;
  }

  find(name: string): Draft | undefined {
    return this.drafts.get(this.aliases.get(name) ?? name);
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

  addAlias(alias: string, name: string, isObjects = this.objectAliases.has(name)): void {
    if (isObjects) this.objectAliases.add(alias);
    if (!this.aliases.has(alias)) this.aliases.set(alias, this.aliases.get(name) ?? name);
  }

  addSources(target: Draft, items: readonly Item[], visibility: Visibility): void {
    for (const item of items) target.sources.push(this.#entry(item, visibility));
  }

  addLink(target: Draft, item: Item, visibility: Visibility, isComponent?: boolean): void {
    // A flag among the libraries may name a file, such as a linker script.
    if (/^[-@].*[/\ue000]/.test(item.text) || item.text.startsWith(SOURCE_ROOT))
      this.noteEffect([item], target, visibility !== 'private' || target.type === 'static');
    target.links.push({ ...this.#entry(item, visibility), isComponent });
  }

  addRule(rule: Omit<BuildRule, 'folder' | 'site'>): void {
    const { source, binary } = this.directory;
    const inputs = rule.inputs.map((input) => {
      const inSource = resolvePath(source, input);
      return this.find(input) ? input : this.cmake.files.isFile(inSource) ? inSource : resolvePath(binary, input);
    });
    this.cmake.spend(400 * (1 + rule.words.length + inputs.length));
    const site = this.cmake.stack.at(-1) as Command;
    this.facts.rules.push({ ...rule, inputs, folder: repositoryPath(source) ?? '', site });
  }

  /** Notes the text of a file that any target may read. */
  noteWrittenFile(output: string, content: string): void {
    this.noteEffect([{ text: output }, { text: content }], 'everything');
    (this.facts.globalEffects.at(-1) as Effect).writtenFile = output;
  }

  /** Notes the use of an absolute path. One from the environment is taken for the current folder. */
  noteUse(absolute: string, how: FileUse['how'], site = this.cmake.stack.at(-1)): void {
    if (!site) return;
    if (isUnknown(absolute)) this.noteUnsureUse(absolute, how, this.directory.source, site);
    if (absolute.startsWith(UNKNOWN) && !absolute.startsWith(`${UNKNOWN}ENV `)) return;
    const known = absolute.startsWith('/') ? knownPart(absolute) : this.directory.source;
    for (const path of [known, this.cmake.files.real(known)].map(repositoryPath))
      if (path !== undefined && this.#isFirstUse(site, `${how} ${path}`)) this.facts.reads.push({ path, how, site });
  }

  /** Notes the use of a word that is not wholly known. `base` is the folder that a relative path starts from. */
  noteUnsureUse(word: string, how: FileUse['how'], base = this.directory.source, site = this.cmake.stack.at(-1)): void {
    if (site && this.#isFirstUse(site, word)) this.facts.partlyKnownUses.push({ word, base, how, site });
  }

  #isFirstUse(site: Command, use: string): boolean {
    const noted = cached(this.#readsBySite, site, () => new Set<string>());
    if (noted.has(use)) return false;
    this.cmake.spend(400);
    noted.add(use);
    return true;
  }

  addConfigured(file: ConfiguredFile): void {
    this.cmake.spend(400);
    this.facts.configured.push(file);
    this.written.set(file.output, file);
  }

  noteEffect(args: readonly Item[], reach: Draft | 'directory' | 'everything', propagates = false): void {
    const site = this.cmake.stack.at(-1);
    if (!site) return;
    const words = [site.name, ...args.map(signatureOf), ...this.cmake.guards.map((guard) => guard.text)];
    const text = this.#withResponseFiles(words.join(' '));
    this.cmake.spend(400 + text.length);
    const owner = reach === 'directory' ? this.directory : reach;
    (owner === 'everything' ? this.facts.globalEffects : owner.effects).push({ text, site, propagates });
  }

  /** A compiler or linker reads further arguments from `@file`, so they are part of the setting. */
  #withResponseFiles(text: string): string {
    if (!text.includes('@/')) return text;
    const pathsIn = (words: string): string[] => words.match(/(?<=@)\/[^\s;"',>]+/g) ?? [];
    const paths = new Set(pathsIn(text));
    let whole = text;
    for (const path of paths) {
      const words = this.cmake.textOfFile(path) ?? '';
      this.cmake.spend(words.length);
      for (const inner of pathsIn(words)) paths.add(inner);
      whole += ` ${words}`;
    }
    return whole;
  }

  #entry(item: Item, visibility: Visibility): Entry {
    this.cmake.spend(400);
    return { item, visibility, guards: this.cmake.guards, base: this.directory.source };
  }
}
