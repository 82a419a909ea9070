// The input files of a group of sources, targets or scripts, with the generators that they need and those generators' inputs.
import { posix } from 'node:path';
import { groupBy, once } from '../../model/collections.ts';
import { isCMake, isCode, isSource, mayBeHeader, roleOf } from '../../model/file-roles.ts';
import { pathsWithin } from '../../model/path-lists.ts';
import { baseName, folderOf } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { FileIndex } from '../../triage/facts/file-index.ts';
import { type Mention, Mentions, mentionsIn, searchesFolders } from '../../triage/reach/mentions.ts';
import { mentionsOfFiles } from '../../triage/reach/named.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, ConfiguredFile, Target } from '../cmake/graph/model.ts';
import { isUnknown, UNKNOWN } from '../cmake/language/unknown.ts';
import { BUILD_ROOT, repositoryPath, SOURCE_ROOT } from '../cmake/project-files.ts';
import type { Build } from '../project/build.ts';
import { type Included, includesIn } from '../source/includes.ts';
import { definitionsOf, filesInFlags, jobFlagsOf } from './flags.ts';
import { generatorsRunFor, isWritten, programsRunBy, writersOf } from './generators.ts';
import { filesRunBy, findsTopFolder, isRunnable, MOST_FILES_OF_ONE_NAME, namedBy } from './named-files.ts';
import { optionalPartsOf } from './optional.ts';
import { type BuildInclude, type IncludedName, type IncludeResolver, includeResolverOf } from './search-path.ts';

const ANOTHER_MACRO = /^[A-Z_]\w*(?:$|\()/;

/** The `add…` methods queue files, and `complete` follows their includes and the files that they name. */
export class Inputs {
  /** The compiled files, each mapped to the file that includes it. */
  readonly compiled: Included = new Map();
  /** The same for the code of generator programs. */
  readonly generatorCode: Included = new Map();
  /** Files and folders that are read as data, each mapped to the file that names it. */
  readonly dataFiles = new Map<string, string>();
  /** Each generator program, and whether it reads only its arguments. Its inputs are listed separately. */
  readonly generatorPrograms = new Map<Target, boolean>();
  readonly mentions = new Mentions();
  readonly targets = new Set<string>();
  readonly generators = new Set<BuildRule>();
  readonly configured = new Set<ConfiguredFile>();
  /** Why the list of compiled files may be incomplete. */
  gap: Prose | undefined;
  /** A file with an `#include MACRO` that could not be followed. */
  unresolvedIncludeIn: string | undefined;
  /** A CMake file that uses a file whose name could not be evaluated. */
  unresolvedFileIn: string | undefined;
  /** Paths whose existence CMake may test, each mapped to the CMake file that tests it. */
  readonly probedPaths = new Map<string, string>();
  /** Project roots that a script searches recursively, each mapped to that script. */
  readonly searchedFolders = new Map<string, string>();
  /** The included names, by base name. Adding or removing a file can change what a name resolves to. */
  readonly includedNames = once((): Map<string, string[]> => {
    const tails = [...this.#followedNames.values()].flatMap((names) => [...names].map(({ tail }) => tail));
    return groupBy(tails, baseName);
  });
  readonly #programs = new Map([this.compiled, this.generatorCode].map((code) => [code, new Set<Target>()]));
  #pendingCode: [into: Included, path: string][] = [];
  #pendingScripts: string[] = [];
  readonly #scripts = new Set<string>();
  readonly #folders = new Set<string>();
  /** The macros of `#include MACRO` lines that are still to be resolved. */
  readonly #includedMacros = new Map<string, [into: Included, includer: string]>();
  /** The macros that the code defines as the name of a file. */
  readonly #definedMacros = new Set<string>();
  readonly #followedNames = new Map([this.compiled, this.generatorCode].map((code) => [code, new Set<IncludedName>()]));
  readonly #resolver: IncludeResolver;
  readonly #head: BuildGraph;
  readonly #files: ReadonlyMap<string, string>;
  readonly #index: FileIndex;

  constructor(private readonly build: Build) {
    this.#resolver = includeResolverOf(build);
    this.#head = build.head;
    this.#files = build.repository.snapshots.head.files;
    this.#index = build.repository.index;
  }

  addProgram(program: Target, into = this.compiled, readsOnlyArguments = false): void {
    const seen = this.#programs.get(into) as Set<Target>;
    for (const target of this.#head.linkedInto(program.name)) {
      if (seen.has(target)) continue;
      seen.add(target);
      this.addTarget(target, into);
      const extra = optionalPartsOf(this.build, target);
      for (const path of [...target.sources.map((source) => source.path), ...extra.sources]) {
        this.addSource(path, into);
        if (into === this.generatorCode && !readsOnlyArguments && isCode(path)) this.#queueScript(path);
      }
      for (const other of extra.targets) this.addProgram(other, into, readsOnlyArguments);
      for (const folder of extra.folders) this.addFolder(folder, target.site.file);
    }
  }

  /** Adds a target's generators and the files that its flags name, without its sources. */
  addTarget(target: Target, into = this.compiled): void {
    this.targets.add(target.name);
    for (const generator of generatorsRunFor(this.#head, target)) this.addGenerator(generator);
    const { named, partlyKnown } = filesInFlags(this.#head, target.name);
    for (const { text, site } of partlyKnown) this.addPartlyKnown(text, BUILD_ROOT, site.file);
    for (const { path, from } of named) {
      this.#addWritersOf(baseName(path), from, into);
      for (const file of this.#filesLike(path)) {
        if (isCode(file)) this.addSource(file, into);
        else this.addScript(file, from);
      }
    }
  }

  /** `path` is in the repository, or absolute for a generated file. */
  addSource(path: string, into = this.compiled, includer?: string): void {
    if (into.has(path)) return;
    if (this.#files.has(path)) return this.#addFile(path, into, includer);
    into.set(path, includer);
    if (isUnknown(path)) {
      this.gap ??= say`Some sources of this step depend on the machine that builds it.`;
      const [owner] = this.#head.ownersOf(path);
      const base = posix.join(SOURCE_ROOT, owner?.target.folder ?? '');
      // A path with a known start is relative to the repository's root.
      const word = path.startsWith(UNKNOWN) ? path : posix.resolve(SOURCE_ROOT, path);
      this.addPartlyKnown(word, base, owner?.target.site.file ?? includer ?? '');
    }
    const real = this.#index.looselyEndingIn(path);
    for (const file of real) this.addSource(file, into, includer);
    this.#addWritersOf(baseName(path), path, into);
  }

  #addFile(path: string, into: Included, includer: string | undefined): void {
    into.set(path, includer);
    this.#pendingCode.push([into, path]);
  }

  addGenerator(generator: BuildRule): void {
    if (this.generators.has(generator)) return;
    this.generators.add(generator);
    const { inputs, site, isTableGen, workingDirectory = BUILD_ROOT } = generator;
    for (const program of programsRunBy(this.#head, generator))
      this.generatorPrograms.set(program, Boolean(isTableGen) && this.generatorPrograms.get(program) !== false);
    for (const input of inputs) {
      const path = repositoryPath(input);
      if (isTableGen && path !== undefined) this.addSource(path, this.compiled, generator.outputs[0]);
      else if (isUnknown(input)) this.addPartlyKnown(input, posix.join(SOURCE_ROOT, generator.folder), site.file);
      else if (path !== undefined) this.addPath(path, site.file);
      this.#addWritersOf(input, site.file, this.compiled);
    }
    if (isTableGen) return;
    const words = generator.words.flatMap((word) => this.#head.facts.choices.wordsOf(word));
    for (const word of words.filter(isUnknown)) this.addPartlyKnown(word, workingDirectory, site.file);
    for (const path of words.flatMap((word) => repositoryPath(word.replace(/^.*?[=<]\//, '/')) ?? []))
      if (this.#files.has(this.#withSymlinksResolved(path))) this.addPath(path, site.file);
      else if (words.some((word) => word.startsWith('copy_directory'))) this.addCopy(path, site.file);
    // A path in the build folder must not match a file of the same name in the repository.
    const isInBuildFolder = (word: string): boolean =>
      word.startsWith(`${BUILD_ROOT}/`) && !isUnknown(word) && !/\s/.test(word);
    for (const word of words.filter(isInBuildFolder))
      this.#addWritersOf(posix.normalize(word), site.file, this.compiled);
    // A project's root, such as llvm, must not match a deeper folder of that name, such as include/llvm.
    const isProjectRoot = (word: string): boolean => {
      const [, folder] = /^(?:[\w-]{1,100}=)?\/repository\/([\w-]{1,100})$/.exec(word) ?? [];
      return folder !== undefined && this.build.project.isTopFolder(folder);
    };
    const others = words.filter((word) => !isInBuildFolder(word) && !isProjectRoot(word));
    const given = [...inputs, ...words, workingDirectory].flatMap((word) => word.split('='));
    this.addCommand(given.flatMap((word) => repositoryPath(word) ?? []));
    this.#addMentions(mentionsIn(others.join('\n').replaceAll(SOURCE_ROOT, '$'), site.file));
  }

  /** `paths` are those that one command names. A script among them that searches a whole project may read any file. */
  addCommand(paths: string[]): void {
    const { project, repository } = this.build;
    const tops = paths.filter((path) => project.isTopFolder(path));
    for (const [script, text] of repository.texts('head', paths.filter(isRunnable)))
      for (const top of searchesFolders(text) ? [...tops, ...(findsTopFolder(text) ? [''] : [])] : [])
        this.searchedFolders.set(top, script);
  }

  /** Adds a file or a folder that is an argument of a program. */
  addPath(path: string, from: string): void {
    const real = this.#withSymlinksResolved(path);
    if (this.#files.has(real)) this.addScript(real, from);
    else if (!this.build.project.isTopFolder(real)) this.dataFiles.set(real, from);
  }

  /** Adds a file or a folder that may be copied into an include folder, with all that it includes. */
  addCopy(path: string, from: string): void {
    this.addPath(path, from);
    if (!this.dataFiles.has(path)) return;
    for (const file of pathsWithin(this.#files, path)) this.addSource(file);
  }

  /** Adds a folder that a separate build compiles. Its code may include the project's files. */
  addFolder(folder: string, from: string): void {
    if (this.#folders.has(folder)) return;
    this.#folders.add(folder);
    this.dataFiles.set(folder, from);
    for (const path of pathsWithin(this.#files, folder)) {
      if (isSource(path)) this.addSource(path);
      if (isCMake(path)) this.#queueScript(path);
    }
  }

  addScript(path: string, from: string): void {
    if (!this.dataFiles.has(path)) this.dataFiles.set(path, from);
    if (roleOf(path) !== 'docs') this.#queueScript(path);
    // Code that is generated from this file may keep its `#include` lines.
    this.addSource(path);
  }

  /** Follows everything that was added, a batch of files at a time. */
  complete(): this {
    while (this.#pendingCode.length + this.#pendingScripts.length > 0) {
      const [code, scripts] = [this.#pendingCode, this.#pendingScripts];
      [this.#pendingCode, this.#pendingScripts] = [[], []];
      this.#resolver.load(code.map(([, path]) => path));
      const { unreadable } = this.build.project.snapshots.head;
      for (const [into, path] of code) {
        if (unreadable.has(path)) this.gap ??= say`${path} could not be read.`;
        for (const include of this.#resolver.from(path)) this.#addInclude(include, path, into);
      }
      for (const mentions of mentionsOfFiles(this.build.facts, scripts)) this.#addMentions(mentions);
      for (const script of scripts)
        for (const file of filesRunBy(this.build, script))
          if (baseName(file) === 'CMakeLists.txt') this.addFolder(folderOf(file), script);
          else this.addScript(file, script);
      if (this.#pendingCode.length === 0) this.#addIncludedMacros();
    }
    return this;
  }

  #withSymlinksResolved(path: string): string {
    const files = this.build.project.files('head');
    return repositoryPath(files.real(files.absolute(path))) ?? path;
  }

  /** Adds the files that a partly known word may name. A relative path starts from the absolute path `base`. */
  addPartlyKnown(text: string, base: string, from: string): void {
    const { paths, isAny } = namedBy(this.build, text, base);
    if (isAny) this.unresolvedFileIn ??= from;
    for (const path of paths) this.addPath(path, from);
  }

  /** The name in `#include MACRO` comes from the code, from the flags, or from somewhere that we cannot see. */
  #addIncludedMacros(): void {
    for (const [macro, [into, includer]] of this.#includedMacros) {
      const definitions = definitionsOf(this.#head, macro);
      const given = jobFlagsOf(this.build).definitions.filter((each) => each.macro === macro);
      const values = [...definitions.map(({ text }) => text), ...given.map(({ value }) => value)];
      for (const { text, site } of definitions) if (isUnknown(text)) this.addPartlyKnown(text, SOURCE_ROOT, site.file);
      for (const name of values.filter((value) => value !== '' && !isUnknown(value))) {
        for (const file of this.#index.mostLike(name)) this.addSource(file, into, includer);
        this.#addWritersOf(baseName(name), includer, into);
      }
      const isDefined = values.length > 0 || this.#definedMacros.has(macro);
      if (!isDefined || values.some((value) => ANOTHER_MACRO.test(value))) this.#noteUnresolvedInclude(includer);
    }
    this.#includedMacros.clear();
  }

  #noteUnresolvedInclude(includer: string): void {
    // In a script, such a line is a comment.
    if (isCode(includer) || (mayBeHeader(includer) && !this.#scripts.has(includer)))
      this.unresolvedIncludeIn ??= includer;
  }

  #addInclude({ name, files, macro, searched }: BuildInclude, includer: string, into: Included): void {
    if (macro !== undefined && name === '') return void this.#includedMacros.set(macro, [into, includer]);
    if (macro !== undefined) this.#definedMacros.add(macro);
    if (name === '') this.#noteUnresolvedInclude(includer);
    for (const file of files) if (!into.has(file)) this.#addFile(file, into, includer);
    const followed = this.#followedNames.get(into) as Set<IncludedName>;
    if (!searched || followed.has(searched)) return;
    followed.add(searched);
    if (searched.mayBeWritten) this.#addWritersOf(name, includer, into, searched.isFound);
  }

  /** Adds the commands that write a file of this name, while configuring or building. */
  #addWritersOf(name: string, user: string, into: Included, isFound?: (file: string) => boolean): void {
    if (!isWritten(this.#head, name)) return;
    const { rules, files } = writersOf(this.#head, name, isFound);
    for (const generator of rules) {
      for (const output of generator.outputs) if (!into.has(output)) into.set(output, user);
      this.addGenerator(generator);
    }
    for (const file of files.filter((each) => !this.configured.has(each))) {
      this.configured.add(file);
      const { source, text = '', output, site } = file;
      const from = source ?? site.file;
      if (source !== undefined) this.addSource(source, this.compiled, user);
      for (const included of includesIn(Buffer.from(text).toString('latin1'))) {
        const include = { name: included, files: this.#index.mostLike(included), isQuoted: true };
        this.#addInclude(this.#resolver.of(include, from), from, this.compiled);
      }
      if (!isCode(output)) this.#addMentions(mentionsIn(text, from));
    }
  }

  #queueScript(path: string): void {
    if (!this.#scripts.has(path)) this.#pendingScripts.push(path);
    this.#scripts.add(path);
  }

  #addMentions(mentions: Mention[]): void {
    this.mentions.add(mentions);
    for (const { path, from, isBare } of mentions) {
      const beside = [path, `${path}.py`].map((name) => posix.join(folderOf(from), name));
      const isWord = isBare && !path.includes('.');
      const files = isWord ? beside.filter((file) => this.#files.has(file)) : this.#filesLike(path);
      for (const file of files.filter((each) => baseName(each) !== 'CMakeLists.txt')) this.addScript(file, from);
      if (!isWord) this.#addWritersOf(baseName(path), from, this.compiled);
    }
  }

  #filesLike(path: string): string[] {
    const files = this.#index.mostLike(path);
    return files.length <= MOST_FILES_OF_ONE_NAME ? files : [];
  }
}
