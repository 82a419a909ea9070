import { memoize } from '../../../model/memoize.ts';
import type { Platform } from '../../../model/platform.ts';
import { trusted } from '../../../model/text/prose.ts';
import { ModelBuilder, type Run } from '../graph/builder.ts';
import { variablesIn } from '../language/expand.ts';
import { type Flow, Interpreter } from '../language/interpreter.ts';
import { type Command, parseScript } from '../language/parser.ts';
import type { Doubts } from '../language/state.ts';
import type { Truth } from '../language/truth.ts';
import { FROM_MACHINE, isUnknown, openEndingOf, UNKNOWN } from '../language/unknown.ts';
import { type Argument, textOf, type Value, valueOf } from '../language/value.ts';
import { OutsideVariables } from '../outside-variables.ts';
import { type ProjectFiles, repositoryPath } from '../project-files.ts';

export interface Configuration {
  /** The folder of the top CMakeLists.txt, in the repository. */
  sourceDir: string;
  platform?: Platform;
  options: Record<string, string>;
  /** Options that were given with values that are not known. No condition relies on their defaults. */
  unknownOptions?: string[];
  /** The scripts that were given with `-C`, as absolute paths. */
  initialCaches?: string[];
  doubts?: Doubts;
}

export type Handler = (cmake: Evaluation, args: Argument[], command: Command) => Flow | void;
export type Handlers = Record<string, Handler>;

export const ignore: Handler = () => undefined;

/** Gives several commands the same handler. */
export const handledBy = (handler: Handler, commands: string[]): Handlers =>
  Object.fromEntries(commands.map((name) => [name, handler]));

interface CommandSet {
  /** Used even where the project defines a command of that name. */
  overrides: Map<string, Handler>;
  builtins: Map<string, Handler>;
  unknown: Handler;
}

/** Setting one of these changes how targets are compiled or linked. */
const BUILD_VARIABLE =
  /^(?:CMAKE_(?!MATCH_|REQUIRED_|CURRENT_|MODULE_PATH|PROJECT_|FOLDER|INSTALL_)|BUILD_SHARED_LIBS$)/;

/** The variables that a command joins with other text, so that their elements are no longer seen. */
const variablesWithinWords = memoize((command: Command): string[] =>
  command.tokens.flatMap(({ text }) => (/^\$\{\w+\}$/.test(text) ? [] : variablesIn(text))),
);

/** One run of a project's CMake code. Nothing is written, started or looked up outside the repository. */
export class Evaluation extends Interpreter implements Run {
  readonly model: ModelBuilder = new ModelBuilder(this);
  readonly outside = new OutsideVariables();
  /** Cache variables that were given from outside, and that the project has not yet declared. */
  readonly undeclared = new Set<string>();

  constructor(
    readonly files: ProjectFiles,
    private readonly commands: CommandSet,
    readonly configuration: Configuration,
  ) {
    const { doubts, unknownOptions = [] } = configuration;
    super({ ...doubts, variables: new Set([...(doubts?.variables ?? []), ...unknownOptions]) });
  }

  /** Sets what CMake sets by itself. An empty text means that the variable is not set. */
  assume(variables: Record<string, string>): void {
    for (const [name, text] of Object.entries(variables)) {
      this.cache.set(name, text === '' ? undefined : valueOf(text));
      if (text === '') this.absent.add(name);
    }
  }

  /** The text of a file in the repository, or of one that was written earlier. */
  textOfFile(path: string): string | undefined {
    const written = this.model.written.get(path);
    if (!written) return this.files.text(path);
    const { text, source } = written;
    return text ?? (source === undefined ? undefined : this.files.text(this.files.absolute(source)));
  }

  canRun(path: string): boolean {
    return this.model.written.has(path) ? this.textOfFile(path) !== undefined : this.files.isFile(path);
  }

  /** Runs a file, as `include` and `add_subdirectory` do. */
  runFile(path: string, keepsPolicies = false): void {
    const { entered, problems } = this.model.facts;
    const written = this.model.written.get(path);
    const source = written ? written.source : repositoryPath(this.files.real(path));
    if (source !== undefined) entered.add(source);
    if (!written && this.files.real(path) !== path) this.model.noteUse(path, 'listing');
    if (written) this.spend((this.textOfFile(path)?.length ?? 0) * 8);
    const script = written ? parseScript(source ?? path, this.textOfFile(path) ?? '') : this.files.script(path);
    if (script?.error) problems.push(trusted(script.error));
    this.runScript(path, script?.body ?? [], keepsPolicies);
  }

  /** The files that match an absolute pattern. Undefined where it leads outside the repository. */
  glob(pattern: string, recurse: boolean): string[] | undefined {
    return this.files.glob(pattern, recurse, (work) => this.spend(work));
  }

  override expand(command: Command): Argument[] {
    const args = super.expand(command);
    if (!args.some(({ text }) => isUnknown(text))) return args;
    for (const { text, list } of args) this.model.facts.choices.note(list, text);
    for (const name of variablesWithinWords(command))
      this.model.facts.choices.note(this.macroArguments?.get(name) ?? this.get(name));
    return args;
  }

  override text(name: string): string {
    const value = this.get(name);
    const text = textOf(value ?? []);
    this.model.facts.choices.note(value, text);
    return text;
  }

  /** The unknown result of an operation on a text. If that text came from the machine, so does the result. */
  unknownFrom(text: string): string {
    return text.startsWith(FROM_MACHINE) && openEndingOf(text) === undefined ? FROM_MACHINE + this.basis() : UNKNOWN;
  }

  override call(name: string, args: Argument[], command: Command): Flow {
    const override = this.commands.overrides.get(name);
    if (!override && this.isDefined(name)) return this.callDefined(name, args);
    // A project that redefines a command reaches the original with a leading underscore.
    const original = name.startsWith('_') ? name.replace(/^_+/, '') : name;
    const handler = override ?? this.commands.builtins.get(original) ?? this.commands.unknown;
    return handler(this, args, command) ?? undefined;
  }

  override hasCommand(name: string): Truth {
    const { builtins, overrides } = this.commands;
    if (this.isDefined(name) || builtins.has(name) || overrides.has(name)) return true;
    return this.outside.hasRun ? undefined : false;
  }

  override hasTarget(name: string): Truth {
    const draft = this.model.find(name);
    if (draft) return draft.guards.every((guard) => this.guards.includes(guard)) || undefined;
    // A package that was looked for may have brought it.
    return name.includes('::') && this.outside.hasPackages ? undefined : false;
  }

  override hasPath(path: string, kind: 'any' | 'folder'): Truth {
    if (path.startsWith('/')) this.model.noteUse(path, 'listing', this.running);
    else if (isUnknown(path)) this.model.noteUnsureUse(path, 'listing', this.model.directory.source, this.running);
    if (isUnknown(path) || this.model.written.has(path)) return undefined;
    return kind === 'folder' ? this.files.isDirectory(path) : this.files.exists(path);
  }

  protected override pathOf(command: Command): string {
    return command.file.startsWith('/') ? command.file : this.files.absolute(command.file);
  }

  protected override outsideValue(name: string): Value | undefined {
    // The name is part of the value, so that two unknown values do not look equal.
    return this.outside.mayBeSet(name, () => this.isOwned(name)) ? [{ text: FROM_MACHINE + name }] : undefined;
  }

  protected override afterSet(name: string, value: Value | undefined, isLocal: boolean): void {
    if (BUILD_VARIABLE.test(name))
      this.model.noteEffect([{ text: name }, ...(value ?? [])], isLocal ? 'directory' : 'everything');
  }
}
