import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { say } from '../../../model/text/prose.ts';
import { checkTime } from '../../../model/time-limit.ts';
import { expandTokens } from './expand.ts';
import type { Command } from './parser.ts';
import { Policies } from './policies.ts';
import { compileRegex, matchesOf } from './regex.ts';
import { Journal, Scope } from './scope.ts';
import type { Truth } from './truth.ts';
import { digestOf, isUnknown, UNKNOWN } from './unknown.ts';
import { type Argument, explained, signatureOf, textOf, type Value, valueOf } from './value.ts';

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

/** The variables of running CMake code, and its budget. */
export abstract class State {
  protected readonly journal = new Journal();
  protected macroArguments: Map<string, Value> | undefined;
  /** What the running command has read, and is not yet in its digest. */
  #inputs: Value[] = [];
  #basis = '';
  #steps = 0;
  #work = 0;

  readonly cache = new Scope(this.journal);
  readonly properties = new Scope(this.journal);
  readonly policies = new Policies(new Scope(this.journal));
  scope = new Scope(this.journal);
  guards: readonly Guard[] = [];
  /** The calls that led to the running command, within the current file, and that command last. */
  stack: readonly Command[] = [];
  /** The command that was expanded last. Unlike the top of the stack, it may be an `if`. */
  running: Command | undefined;
  readonly executed = new Set<Command>();
  /** The command that last set each variable. */
  readonly setters = new Map<string, Command>();
  /** Variables that CMake would set on another platform, and so are known not to be set here. */
  readonly absent = new Set<string>();

  constructor(readonly doubts: Doubts) {}

  abstract hasCommand(name: string): Truth;
  abstract hasTarget(name: string): Truth;
  abstract hasPath(path: string, kind: 'any' | 'folder'): Truth;
  /** What a variable may hold that the project has not set. */
  protected abstract outsideValue(name: string): Value | undefined;
  protected abstract afterSet(name: string, value: Value | undefined, isLocal: boolean): void;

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
    const value = this.scope.get(name);
    if (!value?.[0]?.possible || !value.every((item) => item.possible)) return value ?? this.#behindScope(name);
    // On some paths it may not be set, and then the next value in the look-up applies.
    const behind = (this.#behindScope(name) ?? []).filter((item) => !value.some(({ text }) => text === item.text));
    return [...value, ...behind.map((item) => ({ ...item, possible: true, when: value[0]?.when }))];
  }

  #behindScope(name: string): Value | undefined {
    const value = this.cache.get(name);
    if (value || this.absent.has(name)) return value;
    return isUnknown(name) ? [{ text: name }] : this.outsideValue(name);
  }

  /** Whether the project has unset a variable, or is adding to it, and so takes it for one of its own. */
  protected isOwned(name: string): boolean {
    const { name: command, tokens = [] } = this.running ?? {};
    const written = tokens[command === 'set' ? 0 : command === 'list' || command === 'string' ? 1 : -1];
    return written?.text === name || this.scope.mentions(name);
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
    if (!command) return;
    this.setters.set(name, command);
    this.afterSet(name, list, where === 'here');
  }

  isDoubted(name: string): boolean {
    return this.doubts.variables?.has(name) ?? false;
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
    this.running = command;
    const args = expandTokens(command.tokens, (name) => {
      const value = this.macroArguments?.get(name) ?? this.#lookUp(name);
      if (value) this.spend(value.length * 8 + (value[0]?.text.length ?? 0));
      return value;
    });
    [this.#inputs, this.#basis] = [[args], ''];
    return args;
  }

  step(): void {
    if (this.#steps % 256 === 0) checkTime();
    if (++this.#steps > LIMITS.cmakeSteps)
      throw new LimitError(say`the CMake code takes more than ${LIMITS.cmakeSteps} steps`);
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > LIMITS.cmakeWork || work > LIMITS.cmakeValueLength * 8)
      throw new LimitError(say`the CMake code builds more text than the limit allows`);
  }

  inNewScope<T>(action: () => T): T {
    const outer = this.scope;
    this.scope = new Scope(this.journal, outer);
    const result = action();
    this.scope = outer;
    return result;
  }
}
