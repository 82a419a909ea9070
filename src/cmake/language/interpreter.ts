import { LimitError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { own, type Phrase, say } from '../../text/prose.ts';
import { ModelBuilder } from '../graph/builder.ts';
import { type ProjectFiles, repositoryPath } from '../project-files.ts';
import { afterPossibleExit, type Branch, type Flow, joinFlows, runForeach, runIf, runWhile } from './control-flow.ts';
import { expandTokens } from './expand.ts';
import { type Clause, type Command, spellingOf } from './parser.ts';
import { compileRegex, matchesOf } from './regex.ts';
import { Journal, Scope } from './scope.ts';
import {
  type Argument,
  digestOf,
  explained,
  FROM_MACHINE,
  isUnknown,
  listOfArguments,
  signatureOf,
  textOf,
  type Truth,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
  valueOf,
} from './value.ts';

export type Handler = (cmake: Interpreter, args: Argument[], command: Command) => Flow | void;
export type Handlers = Record<string, Handler>;

export interface CommandSet {
  /** Used even where the project defines a command of that name. */
  overrides: Map<string, Handler>;
  builtins: Map<string, Handler>;
  unknown: Handler;
}

/** One branch of a condition that could not be decided. What is declared under it is only possible. */
export interface Guard {
  text: string;
}

export interface Doubts {
  /** Variables whose value no condition may rely on. */
  variables?: ReadonlySet<string>;
  /** Options that default to off may have been switched on. */
  disabledOptions?: boolean;
}

/** Setting one of these changes how targets are compiled or linked. */
const BUILD_VARIABLE =
  /^(?:CMAKE_(?!MATCH_|REQUIRED_|CURRENT_|MODULE_PATH|PROJECT_|FOLDER|INSTALL_)|BUILD_SHARED_LIBS$)/;

/** Runs CMake code with no side effects: nothing is written, started or looked up outside the tree. */
export class Interpreter {
  readonly #journal = new Journal();
  readonly #defined = new Map<string, Clause>();
  #macroArguments: Map<string, Value> | undefined;
  /** What the running command has read, and is not yet in its digest. */
  #inputs: Value[] = [];
  #basis = '';
  #steps = 0;
  #work = 0;
  #depth = 0;

  readonly cache = new Scope(this.#journal);
  readonly properties = new Scope(this.#journal);
  scope = new Scope(this.#journal);
  guards: readonly Guard[] = [];
  /** The calls that led to the running command, within the current file, and that command last. */
  stack: readonly Command[] = [];
  readonly model: ModelBuilder = new ModelBuilder(this);
  readonly executed = new Set<Command>();
  /** The repository path of every file that has run. */
  readonly entered = new Set<string>();
  /** The `if`, `elseif` or `while` that was expanded last. */
  condition: Command | undefined;
  /** The command that last set each variable. */
  readonly setters = new Map<string, Command>();
  /** Packages looked for: their variables, such as `ZLIB_LIBRARIES`, are unknown rather than empty. */
  readonly packages = new Set<string>();
  readonly problems: Phrase[] = [];

  constructor(
    readonly files: ProjectFiles,
    private readonly commands: CommandSet,
    readonly doubts: Doubts,
  ) {}

  get(name: string): Value | undefined {
    const value = this.#lookUp(name);
    if (value) this.#inputs.push(value);
    return value;
  }

  /** A digest of the running command's arguments and of the variables that it has read. */
  basis(): string {
    for (const value of this.#inputs.splice(0)) {
      const text = value.map(signatureOf).join(';');
      this.spend(text.length >> 2);
      this.#basis = digestOf(`${this.#basis} ${text}`);
    }
    return this.#basis;
  }

  #lookUp(name: string): Value | undefined {
    const value = this.scope.get(name) ?? this.cache.get(name);
    if (value) return value;
    const prefix = this.packages.size > 0 && name.includes('_') ? name.slice(0, name.indexOf('_')).toUpperCase() : '';
    if (isUnknown(name)) return [{ text: name }];
    // The name keeps one package's libraries apart from another's.
    return this.packages.has(prefix) && /FOUND|LIB|INCLUDE|VERSION|EXEC|DIR|FLAGS|DEFINITIONS/.test(name)
      ? [{ text: FROM_MACHINE + name }]
      : undefined;
  }

  text(name: string): string {
    return textOf(this.get(name) ?? []);
  }

  set(name: string, value: Value | string | undefined, where: 'here' | 'parent' | 'cache' = 'here'): void {
    const command = this.stack.at(-1);
    const given = typeof value === 'string' ? valueOf(value) : value;
    const list = given && explained(given, () => this.basis());
    this.spend(typeof value === 'string' ? value.length : (value?.length ?? 0));
    if (where === 'parent') this.scope.setInParent(name, list);
    else (where === 'cache' ? this.cache : this.scope).set(name, list);
    if (command) this.setters.set(name, command);
    if (command && BUILD_VARIABLE.test(name))
      this.model.noteEffect([{ text: name }, ...(list ?? [])], where === 'here' ? 'directory' : 'everything');
  }

  isDoubted(name: string): boolean {
    return this.doubts.variables?.has(name) ?? false;
  }

  knowsCommand(name: string): Truth {
    return (
      this.#defined.has(name) ||
      this.commands.builtins.has(name) ||
      this.commands.overrides.has(name) ||
      (this.packages.size > 0 ? undefined : false)
    );
  }

  /** Matches as `if(… MATCHES …)` does, setting CMAKE_MATCH_n. */
  match(pattern: string, text: string): Truth {
    const regex = isUnknown(text) || isUnknown(pattern) ? undefined : compileRegex(pattern);
    this.spend(text.length * (1 + (pattern.length >> 3)));
    const [match] = regex?.test(text) ? matchesOf(regex, text) : [];
    for (let group = 0; group < 10; group++) {
      const value = regex ? match?.groups[group] : UNKNOWN + this.basis();
      const name = `CMAKE_MATCH_${group}`;
      if (value !== undefined || this.scope.get(name))
        this.scope.set(name, value === undefined ? undefined : valueOf(value));
    }
    return regex && match !== undefined;
  }

  expand(command: Command): Argument[] {
    this.step();
    if (command.name === 'if' || command.name === 'elseif' || command.name === 'while') this.condition = command;
    const args = expandTokens(command.tokens, (name) => {
      const value = this.#macroArguments?.get(name) ?? this.#lookUp(name);
      if (value) this.spend(value.length * 8 + (value[0]?.text.length ?? 0));
      return value;
    });
    [this.#inputs, this.#basis] = [[args], ''];
    return args;
  }

  step(): void {
    if (++this.#steps > LIMITS.cmakeSteps)
      throw new LimitError(say`the CMake code takes more than ${LIMITS.cmakeSteps} steps`);
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > LIMITS.cmakeWork || work > LIMITS.cmakeValueLength * 8)
      throw new LimitError(say`the CMake code builds more text than the limit allows`);
  }

  run(body: Command[], from = 0): Flow {
    if (++this.#depth > LIMITS.nesting)
      throw new LimitError(say`the CMake code nests more than ${LIMITS.nesting} deep`);
    let flow: Flow;
    for (let index = from; index < body.length && !flow; index++) {
      const command = body[index] as Command;
      flow = this.#execute(command);
      if (flow?.possibly) flow = afterPossibleExit(this, command, flow, () => this.run(body, index + 1));
    }
    this.#depth--;
    return flow;
  }

  /** Runs every branch of an undecided condition, and joins what they did. `basis` is a digest of its values. */
  explore(condition: Command, basis: string, branches: Branch[]): Flow {
    const text = `${spellingOf(condition)} ${basis}`;
    const outer = this.guards;
    const flows: Flow[] = [];
    const when = digestOf(text);
    this.#journal.explore(
      when,
      branches.map((branch, index) => () => {
        this.guards = [...outer, { text: `${text}#${index}` }];
        flows.push(branch());
      }),
    );
    this.guards = outer;
    return joinFlows(flows, when);
  }

  inNewScope<T>(action: () => T): T {
    const outer = this.scope;
    this.scope = new Scope(this.#journal, outer);
    const result = action();
    this.scope = outer;
    return result;
  }

  /** Runs a file of the tree, as `include` and `add_subdirectory` do. */
  runFile(path: string): void {
    const script = this.files.script(path);
    const inRepository = repositoryPath(path);
    if (script && inRepository) this.entered.add(inRepository);
    if (script?.error) this.problems.push(own(script.error));
    const location = { CMAKE_CURRENT_LIST_FILE: path, CMAKE_CURRENT_LIST_DIR: path.slice(0, path.lastIndexOf('/')) };
    const [stack, macroArguments] = [this.stack, this.#macroArguments];
    const before = Object.keys(location).map((name) => [name, this.scope.get(name)] as const);
    for (const [name, text] of Object.entries(location)) this.scope.restore(name, valueOf(text));
    [this.stack, this.#macroArguments] = [[], undefined];
    this.run(script?.body ?? []);
    [this.stack, this.#macroArguments] = [stack, macroArguments];
    for (const [name, value] of before) this.scope.restore(name, value);
  }

  call(name: string, args: Argument[], command: Command): Flow {
    const override = this.commands.overrides.get(name);
    const definition = this.#defined.get(name);
    if (definition && !override) return this.#callDefined(definition, args);
    // A project that redefines a command reaches the original with a leading underscore.
    const handler = override ?? this.commands.builtins.get(name.replace(/^_+/, '')) ?? this.commands.unknown;
    return handler(this, args, command) ?? undefined;
  }

  #execute(command: Command): Flow {
    this.executed.add(command);
    const clause = command.clauses?.[0];
    if (command.clauses && command.name === 'if') return runIf(this, command.clauses);
    if (clause && command.name === 'foreach') return runForeach(this, clause);
    if (clause && command.name === 'while') return runWhile(this, clause);
    const args = this.expand(command);
    if (clause && command.name === 'block')
      return this.#runBlock(
        clause,
        args.map((arg) => arg.text),
      );
    if (clause) {
      this.#defined.set(args[0]?.text.toLowerCase() ?? '', clause);
      return undefined;
    }
    const outer = this.stack;
    this.stack = [...outer, command];
    const flow = this.call(command.name, args, command);
    this.stack = outer;
    return flow;
  }

  #runBlock({ body }: Clause, words: string[]): Flow {
    if (words.includes('SCOPE_FOR') && !words.includes('VARIABLES')) return this.run(body);
    return this.inNewScope(() => {
      const flow = this.run(body);
      const propagated = words.includes('PROPAGATE') ? words.slice(words.indexOf('PROPAGATE') + 1) : [];
      for (const name of propagated) this.scope.setInParent(name, this.scope.get(name));
      return flow;
    });
  }

  #callDefined({ head, body }: Clause, args: Argument[]): Flow {
    const parameters = head.tokens.slice(1).map((token) => token.text);
    const bound = new Map<string, Value>([
      ['ARGC', args.some((arg) => arg.possible) ? UNKNOWN_VALUE : valueOf(String(args.length))],
      ['ARGV', listOfArguments(args)],
      ['ARGN', listOfArguments(args.slice(parameters.length))],
    ]);
    args.forEach((arg, index) => {
      const value = arg.list ?? [arg];
      bound.set(`ARGV${index}`, value);
      if (index < parameters.length) bound.set(parameters[index] ?? '', value);
    });
    const outer = this.#macroArguments;
    let flow: Flow;
    if (head.name === 'macro') {
      this.#macroArguments = bound;
      flow = this.run(body);
    } else {
      this.#macroArguments = undefined;
      this.inNewScope(() => {
        bound.set('CMAKE_CURRENT_FUNCTION_LIST_DIR', valueOf(this.files.absolute(head.file).replace(/\/[^/]*$/, '')));
        for (const [name, value] of bound) this.scope.set(name, value);
        this.run(body);
      });
    }
    this.#macroArguments = outer;
    return flow;
  }
}
