import type { Platform } from '../../../model/platform.ts';
import { type Phrase, trusted } from '../../../model/text/prose.ts';
import { ModelBuilder } from '../graph/builder.ts';
import { openEndingOf } from '../graph/choices.ts';
import type { Flow } from '../language/control-flow.ts';
import { variablesIn } from '../language/expand.ts';
import { Interpreter } from '../language/interpreter.ts';
import { type Command, parseScript, type Script } from '../language/parser.ts';
import type { Doubts } from '../language/state.ts';
import {
  type Argument,
  FROM_MACHINE,
  isUnknown,
  textOf,
  type Truth,
  UNKNOWN,
  type Value,
  valueOf,
} from '../language/value.ts';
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

export interface CommandSet {
  /** Used even where the project defines a command of that name. */
  overrides: Map<string, Handler>;
  builtins: Map<string, Handler>;
  unknown: Handler;
}

/** Setting one of these changes how targets are compiled or linked. */
const BUILD_VARIABLE =
  /^(?:CMAKE_(?!MATCH_|REQUIRED_|CURRENT_|MODULE_PATH|PROJECT_|FOLDER|INSTALL_)|BUILD_SHARED_LIBS$)/;

const joinedVariables = new WeakMap<Command, string[]>();

/** The variables that a command joins with other text, so that their elements are no longer seen. */
function variablesWithinWords(command: Command): string[] {
  const names =
    joinedVariables.get(command) ??
    command.tokens.flatMap(({ text }) => (/^\$\{\w+\}$/.test(text) ? [] : variablesIn(text)));
  joinedVariables.set(command, names);
  return names;
}

/** One run of a project's CMake code. Nothing is written, started or looked up outside the repository. */
export class Evaluation extends Interpreter {
  readonly model: ModelBuilder = new ModelBuilder(this);
  readonly outside = new OutsideVariables();
  /** The repository path of every file that has run. */
  readonly entered = new Set<string>();
  readonly problems: Phrase[] = [];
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

  get hasPackages(): boolean {
    return this.outside.hasPackages;
  }

  /** The text of a file in the repository, or of one that was written earlier. */
  textOfFile(path: string): string | undefined {
    const written = this.model.written.get(path);
    if (!written) return this.files.text(path);
    return (
      written.text ?? (written.source === undefined ? undefined : this.files.text(this.files.absolute(written.source)))
    );
  }

  canRun(path: string): boolean {
    return this.model.written.has(path) ? this.textOfFile(path) !== undefined : this.files.isFile(path);
  }

  /** Runs a file, as `include` and `add_subdirectory` do. */
  runFile(path: string, keepsPolicies = false): void {
    const written = this.model.written.get(path);
    const source = written ? written.source : repositoryPath(this.files.real(path));
    if (source !== undefined) this.entered.add(source);
    if (!written && this.files.real(path) !== path) this.model.noteUse(path, 'listing');
    const script = written ? this.#writtenScript(path, source) : this.files.script(path);
    if (script?.error) this.problems.push(trusted(script.error));
    this.runScript(path, script?.body ?? [], keepsPolicies);
  }

  #writtenScript(path: string, template = path): Script {
    const text = this.textOfFile(path) ?? '';
    this.spend(text.length * 8);
    return parseScript(template, text);
  }

  override expand(command: Command): Argument[] {
    const args = super.expand(command);
    if (!args.some(({ text }) => isUnknown(text))) return args;
    for (const { text, list } of args) this.model.choices.note(list, text);
    for (const name of variablesWithinWords(command))
      this.model.choices.note(this.macroArguments?.get(name) ?? this.get(name));
    return args;
  }

  override text(name: string): string {
    const value = this.get(name);
    const text = textOf(value ?? []);
    this.model.choices.note(value, text);
    return text;
  }

  /** A text that is cut from what the machine gave is from the machine too, though nothing else is known of it. */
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
    return (
      this.isDefined(name) || builtins.has(name) || overrides.has(name) || (this.outside.hasRun ? undefined : false)
    );
  }

  override hasTarget(name: string): Truth {
    return this.model.hasTarget(name);
  }

  override hasPath(path: string, kind: 'any' | 'folder'): Truth {
    if (path.startsWith('/')) this.model.noteUse(path, 'listing', this.running);
    else if (isUnknown(path)) this.model.noteUnsureUse(path, 'listing', this.model.directory.source, this.running);
    if (isUnknown(path)) return undefined;
    if (this.model.written.has(path)) return undefined;
    return kind === 'folder' ? this.files.isDirectory(path) : this.files.exists(path);
  }

  protected override pathOf(command: Command): string {
    return command.file.startsWith('/') ? command.file : this.files.absolute(command.file);
  }

  protected override outsideValue(name: string): Value | undefined {
    // The name keeps one unknown value apart from another.
    return this.outside.mayBeSet(name, () => this.isOwned(name)) ? [{ text: FROM_MACHINE + name }] : undefined;
  }

  protected override afterSet(name: string, value: Value | undefined, isLocal: boolean): void {
    if (BUILD_VARIABLE.test(name))
      this.model.noteEffect([{ text: name }, ...(value ?? [])], isLocal ? 'directory' : 'everything');
  }
}
