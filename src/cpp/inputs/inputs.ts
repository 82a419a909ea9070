// Everything that one part of a step is made from: code, the files behind generated code, and the programs that write it.
import { posix } from 'node:path';
import { groupBy } from '../../model/collections.ts';
import { isCMake, isCode, isSource, mayBeHeader, roleOf } from '../../model/file-roles.ts';
import { pathsWithin } from '../../model/path-lists.ts';
import { baseName, folderOf } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { type Mention, Mentions, mentionsIn } from '../../triage/reach/mentions.ts';
import { mentionsOfFiles } from '../../triage/reach/named.ts';
import type { ConfiguredFile } from '../cmake/graph/facts.ts';
import type { BuildRule, Target } from '../cmake/graph/model.ts';
import { isUnknown, UNKNOWN } from '../cmake/language/value.ts';
import { BUILD_ROOT, repositoryPath, SOURCE_ROOT } from '../cmake/project-files.ts';
import type { Build } from '../project/build.ts';
import { jobFlagsOf } from '../project/job-flags.ts';
import { sourcesBehind } from '../project/steps.ts';
import { type Included, includesIn } from '../source/includes.ts';
import { definitionsOf, filesInFlags } from './flag-files.ts';
import { findsTopFolder, isRunnable, searchesFolders } from './folder-searches.ts';
import { generatorsIn } from './generators.ts';
import { type IncludedName, type IncludeLeads, includeLeadsOf, type Lead } from './include-leads.ts';
import { OptionalParts } from './optional.ts';
import { filesRunBy } from './unevaluated.ts';
import { namedBy } from './unsure-words.ts';

/** A name that fits more files than this is an ordinary word, or a name like README that every folder has. */
const MOST_NAMESAKES_FOLLOWED = 20;
const ANOTHER_MACRO = /^[A-Z_]\w*(?:$|\()/;

export class Inputs {
  /** Code that is compiled into it, each file with the one that includes it. */
  readonly compiled: Included = new Map();
  /** Code of the programs that generate some of it. */
  readonly generating: Included = new Map();
  /** Files and folders that are read as data, each with the file that says so. */
  readonly read = new Map<string, string>();
  /** The programs that generate some of it, each with whether it reads only what it is given. They are parts of their own. */
  readonly tools = new Map<Target, boolean>();
  readonly mentions = new Mentions();
  readonly targets = new Set<string>();
  readonly generators = new Set<BuildRule>();
  readonly configured = new Set<ConfiguredFile>();
  /** Why it may have code that is not listed. */
  gap: Prose | undefined;
  /** A file with an `#include MACRO` that could not be followed. */
  includesAnyCode: string | undefined;
  /** A CMake file that hands it a file whose name could not be worked out. */
  usesAnyFile: string | undefined;
  /** Files and folders that CMake may look for, where the evaluation could not. Each has the file that says so. */
  readonly lookedFor = new Map<string, string>();
  /** The top folders of projects that a script searches, each with that script. */
  readonly searched = new Map<string, string>();
  readonly #programs = new Map([this.compiled, this.generating].map((code) => [code, new Set<Target>()]));
  #pendingCode: [into: Included, path: string][] = [];
  #pendingScripts: string[] = [];
  readonly #scripts = new Set<string>();
  readonly #folders = new Set<string>();
  /** The macros of its `#include MACRO` lines, and those that its code defines as the name of a file. */
  readonly #includedMacros = new Map<string, [into: Included, includer: string]>();
  readonly #definedMacros = new Set<string>();
  readonly #followedNames = new Map([this.compiled, this.generating].map((code) => [code, new Set<IncludedName>()]));
  #includedNames: Map<string, string[]> | undefined;
  readonly #leads: IncludeLeads;

  constructor(
    private readonly facts: Facts,
    private readonly build: Build,
  ) {
    this.#leads = includeLeadsOf(facts, build);
  }

  /** Each included name, by its last part. A file that is added or removed can change what it leads to. */
  get includedNames(): Map<string, string[]> {
    const tails = (): string[] =>
      [...this.#followedNames.values()].flatMap((names) => [...names].map(({ tail }) => tail));
    return (this.#includedNames ??= groupBy(tails(), baseName));
  }

  addProgram(program: Target, into = this.compiled, isTrusted = false): void {
    const seen = this.#programs.get(into) as Set<Target>;
    const optional = this.facts.memo(OptionalParts, this.build.head, () => new OptionalParts(this.build));
    const behind = sourcesBehind(this.build, program.name).targets.flatMap((name) => this.build.head.find(name) ?? []);
    for (const target of behind) {
      if (seen.has(target)) continue;
      seen.add(target);
      this.addTarget(target, into);
      const extra = optional.of(target);
      for (const path of [...target.sources.map((source) => source.path), ...extra.sources]) {
        this.addSource(path, into);
        if (into === this.generating && !isTrusted && isCode(path)) this.#queueScript(path);
      }
      for (const other of extra.targets) this.addProgram(other, into, isTrusted);
      for (const folder of extra.folders) this.addFolder(folder, target.site.file);
    }
  }

  /** A target's generators, and the files that its flags name. */
  addTarget(target: Target, into = this.compiled): void {
    this.targets.add(target.name);
    const runFor = this.facts.memo(this.build.head, target, () => generatorsIn(this.build.head).runFor(target));
    for (const generator of runFor) this.addGenerator(generator);
    const { named, unsure } = filesInFlags(this.build.head, target.name);
    for (const { text, site } of unsure) this.addUnsure(text, BUILD_ROOT, site.file);
    for (const { path, from } of named) {
      this.#addWritten(baseName(path), from, into);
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
      const [owner] = this.build.head.ownersOf(path);
      const base = posix.join(SOURCE_ROOT, owner?.target.folder ?? '');
      // The unknown part is the start of the path, or else the path counts from the top.
      const word = path.startsWith(UNKNOWN) ? path : posix.resolve(SOURCE_ROOT, path);
      this.addUnsure(word, base, owner?.target.site.file ?? includer ?? '');
    }
    const real = this.build.project.repository.index.looselyEndingIn(path);
    for (const file of real) this.addSource(file, into, includer);
    this.#addWritten(baseName(path), path, into);
  }

  #addFile(path: string, into: Included, includer: string | undefined): void {
    into.set(path, includer);
    this.#pendingCode.push([into, path]);
  }

  addGenerator(generator: BuildRule): void {
    if (this.generators.has(generator)) return;
    this.generators.add(generator);
    const { inputs, site, isTableGen, workingDirectory = BUILD_ROOT } = generator;
    const words = generator.words.flatMap((word) => this.build.head.facts.choices.wordsOf(word));
    for (const program of generatorsIn(this.build.head).programsOf(generator))
      this.tools.set(program, Boolean(isTableGen) && this.tools.get(program) !== false);
    for (const input of inputs) {
      const path = repositoryPath(input);
      if (isTableGen && path !== undefined) this.addSource(path, this.compiled, generator.outputs[0]);
      else if (isUnknown(input)) this.addUnsure(input, posix.join(SOURCE_ROOT, generator.folder), site.file);
      else if (path !== undefined) this.addPath(path, site.file);
      this.#addWritten(input, site.file, this.compiled);
    }
    if (isTableGen) return;
    for (const word of words.filter(isUnknown)) this.addUnsure(word, workingDirectory, site.file);
    for (const path of words.flatMap((word) => repositoryPath(word.replace(/^.*?[=<]\//, '/')) ?? []))
      if (this.#files.has(this.#real(path))) this.addPath(path, site.file);
      else if (words.some((word) => word.startsWith('copy_directory'))) this.addCopy(path, site.file);
    // A file in the build folder is not its namesake in the repository.
    const isBuilt = (word: string): boolean =>
      word.startsWith(`${BUILD_ROOT}/`) && !isUnknown(word) && !/\s/.test(word);
    for (const word of words.filter(isBuilt)) this.#addWritten(posix.normalize(word), site.file, this.compiled);
    // Nor is a project's top folder its namesake further down, such as include/llvm.
    const isTop = (word: string): boolean => {
      const [, folder] = /^(?:[\w-]{1,100}=)?\/repository\/([\w-]{1,100})$/.exec(word) ?? [];
      return folder !== undefined && this.build.project.isTopFolder(folder);
    };
    const others = words.filter((word) => !isBuilt(word) && !isTop(word));
    const given = [...inputs, ...words, workingDirectory].flatMap((word) => word.split('='));
    this.addCommand(given.flatMap((word) => repositoryPath(word) ?? []));
    this.#follow(mentionsIn(others.join('\n').replaceAll(SOURCE_ROOT, '$'), site.file));
  }

  /** `paths` are those that one command names. A script among them that searches a whole project may read any file. */
  addCommand(paths: string[]): void {
    const { project } = this.build;
    const tops = paths.filter((path) => project.isTopFolder(path));
    for (const [script, text] of project.repository.texts('head', paths.filter(isRunnable)))
      for (const top of searchesFolders(text) ? [...tops, ...(findsTopFolder(text) ? [''] : [])] : [])
        this.searched.set(top, script);
  }

  /** A file or a folder that is given to a program. */
  addPath(path: string, from: string): void {
    const real = this.#real(path);
    if (this.#files.has(real)) this.addScript(real, from);
    else if (!this.build.project.isTopFolder(real)) this.read.set(real, from);
  }

  /** A file or a folder that may be copied to where the compiler finds it. The copies keep their includes. */
  addCopy(path: string, from: string): void {
    this.addPath(path, from);
    if (!this.read.has(path)) return;
    for (const file of pathsWithin(this.#files, path)) this.addSource(file);
  }

  /** A folder that a build of its own compiles. Its code may use the project's files. */
  addFolder(folder: string, from: string): void {
    if (this.#folders.has(folder)) return;
    this.#folders.add(folder);
    this.read.set(folder, from);
    for (const path of pathsWithin(this.#files, folder)) {
      if (isSource(path)) this.addSource(path);
      if (isCMake(path)) this.#queueScript(path);
    }
  }

  addScript(path: string, from: string): void {
    if (!this.read.has(path)) this.read.set(path, from);
    if (roleOf(path) !== 'docs') this.#queueScript(path);
    // What is generated from it may keep its includes.
    this.addSource(path);
  }

  /** Follows everything that was added, a batch of files at a time. */
  complete(): this {
    const { includes, snapshots } = this.build.project;
    while (this.#pendingCode.length + this.#pendingScripts.length > 0) {
      const [code, scripts] = [this.#pendingCode, this.#pendingScripts];
      [this.#pendingCode, this.#pendingScripts] = [[], []];
      includes.load(code.map(([, path]) => path));
      for (const [into, path] of code) {
        if (snapshots.head.unreadable.has(path)) this.gap ??= say`${path} could not be read.`;
        for (const lead of this.#leads.from(path)) this.#addInclude(lead, path, into);
      }
      for (const mentions of mentionsOfFiles(this.facts, scripts)) this.#follow(mentions);
      for (const script of scripts)
        for (const file of filesRunBy(this.build, script))
          if (baseName(file) === 'CMakeLists.txt') this.addFolder(folderOf(file), script);
          else this.addScript(file, script);
      if (this.#pendingCode.length === 0) this.#addIncludedMacros();
    }
    return this;
  }

  #real(path: string): string {
    const files = this.build.project.files('head');
    return repositoryPath(files.real(files.absolute(path))) ?? path;
  }

  /** A word that is not wholly known. `base` is the absolute path from which it may count. */
  addUnsure(text: string, base: string, from: string): void {
    const { paths, isAny } = this.facts.memo(this.build.head, `named ${base} ${text}`, () =>
      namedBy(this.build, text, base),
    );
    if (isAny) this.usesAnyFile ??= from;
    for (const path of paths) this.addPath(path, from);
  }

  /** The name in `#include MACRO` comes from the code, from the flags, or from somewhere that we cannot see. */
  #addIncludedMacros(): void {
    for (const [macro, [into, includer]] of this.#includedMacros) {
      const { head } = this.build;
      const definitions = this.facts.memo(head, `values of ${macro}`, () => definitionsOf(head, macro));
      const given = jobFlagsOf(this.facts, this.build).definitions.filter((each) => each.macro === macro);
      const values = [...definitions.map(({ text }) => text), ...given.map(({ value }) => value)];
      for (const { text, site } of definitions) if (isUnknown(text)) this.addUnsure(text, SOURCE_ROOT, site.file);
      for (const name of values.filter((value) => value !== '' && !isUnknown(value))) {
        for (const file of this.build.project.repository.index.mostLike(name)) this.addSource(file, into, includer);
        this.#addWritten(baseName(name), includer, into);
      }
      const isDefined = values.length > 0 || this.#definedMacros.has(macro);
      if (!isDefined || values.some((value) => ANOTHER_MACRO.test(value))) this.#loseInclude(includer);
    }
    this.#includedMacros.clear();
  }

  #loseInclude(includer: string): void {
    // In a script, such a line is a comment.
    if (isCode(includer) || (mayBeHeader(includer) && !this.#scripts.has(includer))) this.includesAnyCode ??= includer;
  }

  get #files(): ReadonlyMap<string, string> {
    return this.build.project.snapshots.head.files;
  }

  #addInclude({ name, files, macro, searched }: Lead, includer: string, into: Included): void {
    if (macro !== undefined && name === '') return void this.#includedMacros.set(macro, [into, includer]);
    if (macro !== undefined) this.#definedMacros.add(macro);
    if (name === '') this.#loseInclude(includer);
    for (const file of files) if (!into.has(file)) this.#addFile(file, into, includer);
    const followed = this.#followedNames.get(into) as Set<IncludedName>;
    if (!searched || followed.has(searched)) return;
    followed.add(searched);
    if (searched.mayBeWritten) this.#addWritten(name, includer, into, searched.isFound);
  }

  /** Whatever writes a file of this name, while configuring or building. */
  #addWritten(name: string, user: string, into: Included, isFound?: (file: string) => boolean): void {
    const generators = generatorsIn(this.build.head);
    for (const generator of generators.rulesFor(name, isFound)) {
      for (const output of generator.outputs) if (!into.has(output)) into.set(output, user);
      this.addGenerator(generator);
    }
    for (const file of generators.configuredAs(name, isFound).filter((each) => !this.configured.has(each))) {
      this.configured.add(file);
      const { source, text = '', output, site } = file;
      if (source !== undefined) this.addSource(source, this.compiled, user);
      const { index } = this.build.project.includes;
      for (const included of includesIn(Buffer.from(text).toString('latin1')))
        this.#addInclude(
          this.#leads.of({ name: included, files: index.mostLike(included), isQuoted: true }, source ?? site.file),
          source ?? site.file,
          this.compiled,
        );
      if (!isCode(output)) this.#follow(mentionsIn(text, source ?? site.file));
    }
  }

  #queueScript(path: string): void {
    if (!this.#scripts.has(path)) this.#pendingScripts.push(path);
    this.#scripts.add(path);
  }

  #follow(mentions: Mention[]): void {
    this.mentions.add(mentions);
    for (const { path, from, isBare } of mentions) {
      const beside = [path, `${path}.py`].map((name) => posix.join(folderOf(from), name));
      const isWord = isBare && !path.includes('.');
      const files = isWord ? beside.filter((file) => this.#files.has(file)) : this.#filesLike(path);
      for (const file of files.filter((each) => baseName(each) !== 'CMakeLists.txt')) this.addScript(file, from);
      if (!isWord) this.#addWritten(baseName(path), from, this.compiled);
    }
  }

  #filesLike(path: string): string[] {
    const files = this.build.project.repository.index.mostLike(path);
    return files.length <= MOST_NAMESAKES_FOLLOWED ? files : [];
  }
}
