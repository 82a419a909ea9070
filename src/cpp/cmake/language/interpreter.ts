import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { folderOf } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { evaluateCondition } from './conditions.ts';
import { type Clause, type Command, spellingOf } from './parser.ts';
import type { PolicySettings } from './policies.ts';
import { State } from './state.ts';
import { digestOf, UNKNOWN, UNKNOWN_VALUE } from './unknown.ts';
import { type Argument, isSure, type Item, listOfArguments, type Value, valueOf } from './value.ts';

/** How a block ended early. `possibly` means on some paths only. */
interface Exit {
  by: 'return' | 'break' | 'continue';
  possibly?: boolean;
  /** A digest of what decides that. */
  when?: string;
}
export type Flow = Exit | undefined;
type Branch = () => Flow | void;

const EXIT_WIDTH = { continue: 0, break: 1, return: 2 };

const stopsConfiguring = (body: Command[]): boolean =>
  body.some((command) => command.name === 'message' && command.tokens[0]?.text === 'FATAL_ERROR');

/** A function or macro. It runs with the policies that were set where it was defined. */
interface Definition extends Clause {
  policies: PolicySettings;
}

/** Runs CMake's language: blocks, conditions, functions and macros. What other commands do is left to `call`. */
export abstract class Interpreter extends State {
  readonly #defined = new Map<string, Definition>();
  #depth = 0;

  abstract call(name: string, args: Argument[], command: Command): Flow;
  /** The absolute path of the file that holds a command. */
  protected abstract pathOf(command: Command): string;

  protected isDefined(name: string): boolean {
    return this.#defined.has(name);
  }

  run(body: Command[], from = 0): Flow {
    if (++this.#depth > LIMITS.nesting)
      throw new LimitError(say`the CMake code nests more than ${LIMITS.nesting} deep`);
    let flow: Flow;
    for (let index = from; index < body.length && !flow; index++) {
      const command = body[index] as Command;
      flow = this.#execute(command);
      if (!flow?.possibly) continue;
      // What follows a possible exit only possibly runs.
      const { by, when = '' } = flow;
      flow = this.explore(command, when, () => this.run(body, index + 1), { by });
    }
    this.#depth--;
    return flow;
  }

  /**
   * Runs both branches of an undecided condition, and joins what they did. `basis` is a digest of its values. The second
   * branch may be only an exit, or nothing.
   */
  explore(condition: Command, basis: string, branch: Branch, otherwise?: Branch | Exit): Flow {
    const text = `${spellingOf(condition)} ${basis}`;
    const outer = this.guards;
    const flows: Flow[] = [];
    const when = digestOf(text);
    const guarded = [branch, otherwise].map((each, index) => () => {
      this.guards = [...outer, { text: `${text}#${index}` }];
      flows.push((typeof each === 'function' ? each() : each) ?? undefined);
    });
    this.journal.explore(when, guarded);
    this.guards = outer;
    const [widest] = flows.filter((flow) => flow !== undefined).sort((a, b) => EXIT_WIDTH[b.by] - EXIT_WIDTH[a.by]);
    const possibly = flows.some((flow) => flow?.by !== widest?.by || flow?.possibly);
    return widest && { by: widest.by, possibly, when: digestOf(when + JSON.stringify(flows)) };
  }

  protected runScript(path: string, body: Command[], keepsPolicies: boolean): void {
    const location = { CMAKE_CURRENT_LIST_FILE: path, CMAKE_CURRENT_LIST_DIR: folderOf(path) };
    const [stack, macroArguments, policies] = [this.stack, this.macroArguments, this.policies.save()];
    const before = Object.keys(location).map((name) => [name, this.scope.get(name)] as const);
    for (const [name, text] of Object.entries(location)) this.scope.restore(name, valueOf(text));
    [this.stack, this.macroArguments] = [[], undefined];
    // To enter a file takes more of Node's stack than a block does, so it counts as two levels.
    this.#depth++;
    this.run(body);
    this.#depth--;
    [this.stack, this.macroArguments] = [stack, macroArguments];
    for (const [name, value] of before) this.scope.restore(name, value);
    if (!keepsPolicies) this.policies.restore(policies);
  }

  #execute(command: Command): Flow {
    this.executed.add(command);
    const clause = command.clauses?.[0];
    if (command.clauses && command.name === 'if') return this.#runIf(command.clauses);
    if (clause && command.name === 'foreach') return this.#runForeach(clause);
    if (clause && command.name === 'while') return this.#runWhile(clause);
    const args = this.expand(command);
    if (clause && command.name === 'block') return this.#runBlock(clause, args);
    if (clause) {
      this.#defined.set(args[0]?.text.toLowerCase() ?? '', { ...clause, policies: this.policies.save() });
      return undefined;
    }
    const outer = this.stack;
    this.stack = [...outer, command];
    const flow = this.call(command.name, args, command);
    this.stack = outer;
    return flow;
  }

  #runIf(clauses: Clause[], from = 0): Flow {
    for (let index = from; index < clauses.length; index++) {
      const { head, body } = clauses[index] as Clause;
      const next = clauses[index + 1];
      this.executed.add(head);
      const args = this.expand(head);
      let holds = head.name === 'else' || evaluateCondition(this, args);
      // The build got past configuring, so a branch that stops it was not taken.
      if (holds === undefined && stopsConfiguring(body)) holds = false;
      if (index === clauses.length - 2 && next?.head.name === 'else' && stopsConfiguring(next.body)) holds ??= true;
      if (holds) return this.run(body);
      const rest: Branch = () => this.#runIf(clauses, index + 1);
      if (holds === undefined) return this.explore(head, this.#basisOf(args), () => this.run(body), rest);
    }
    return undefined;
  }

  /** Any word of a condition may name a variable, also one that its evaluation gave up before reading. */
  #basisOf(condition: Argument[]): string {
    for (const { text } of condition) this.get(text);
    return this.basis();
  }

  #runWhile({ head, body }: Clause): Flow {
    for (;;) {
      const args = this.expand(head);
      const holds = evaluateCondition(this, args);
      if (holds === false) return undefined;
      const flow = holds ? this.run(body) : this.explore(head, this.#basisOf(args), () => this.run(body));
      if (flow?.by === 'return') return flow;
      if (holds === undefined || flow?.by === 'break') return undefined;
    }
  }

  #runForeach({ head, body }: Clause): Flow {
    const { names, rows } = iterationsOf(this, this.expand(head));
    const before = names.map((name) => this.scope.get(name));
    let exit: Flow;
    for (const row of rows) {
      this.step();
      names.forEach((name, index) => {
        const item = row[index];
        this.scope.set(name, item && (item.text === '' ? [] : [{ text: item.text, origin: item.origin }]));
      });
      const isCertain = !exit && !row.some((item) => item?.possible);
      const flow = isCertain
        ? this.run(body)
        : this.explore(head, [exit, ...row].map((each) => each?.when).join(), () => this.run(body));
      if (flow && flow.by !== 'continue' && exit?.by !== 'return') exit = flow;
      if (exit && !exit.possibly) break;
    }
    names.forEach((name, index) => this.scope.set(name, before[index]));
    return exit?.by === 'return' ? exit : undefined;
  }

  #runBlock({ body }: Clause, args: Argument[]): Flow {
    const words = args.map((arg) => arg.text);
    if (words.includes('SCOPE_FOR') && !words.includes('VARIABLES')) return this.run(body);
    return this.inNewScope(() => {
      const flow = this.run(body);
      const propagated = words.includes('PROPAGATE') ? words.slice(words.indexOf('PROPAGATE') + 1) : [];
      for (const name of propagated) this.scope.setInParent(name, this.scope.get(name));
      return flow;
    });
  }

  protected callDefined(name: string, args: Argument[]): Flow {
    const { head, body, policies } = this.#defined.get(name) as Definition;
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
    const outer = this.macroArguments;
    const callers = this.policies.save();
    const swapsPolicies = policies.some((policy, index) => policy !== callers[index]);
    if (swapsPolicies) this.policies.restore(policies);
    let flow: Flow;
    if (head.name === 'macro') {
      this.macroArguments = bound;
      flow = this.run(body);
    } else {
      this.macroArguments = undefined;
      this.inNewScope(() => {
        bound.set('CMAKE_CURRENT_FUNCTION_LIST_DIR', valueOf(folderOf(this.pathOf(head))));
        for (const [variable, value] of bound) this.scope.set(variable, value);
        this.run(body);
      });
    }
    this.macroArguments = outer;
    if (swapsPolicies) this.policies.restore(callers);
    return flow;
  }
}

/** The variables that a foreach() sets, and their values in each round. */
interface Iterations {
  names: string[];
  rows: Iterable<(Item | undefined)[]>;
}

function iterationsOf(cmake: State, args: Argument[]): Iterations {
  const words = args.map((arg) => arg.text);
  const listNamed = (name: string): Value => cmake.get(name) ?? [];
  const zip = words.indexOf('ZIP_LISTS');
  if (zip > 0 && words[zip - 1] === 'IN') {
    const lists = words.slice(zip + 1).map(listNamed);
    const names = zip > 2 ? words.slice(0, zip - 1) : lists.map((_, index) => `${words[0]}_${index}`);
    const length = lists.reduce((most, list) => Math.max(most, list.length), 0);
    return { names, rows: Array.from({ length }, (_, row) => lists.map((list) => list[row])) };
  }
  const names = words.slice(0, 1);
  if (words[1] === 'RANGE' && args.every(isSure)) return { names, rows: range(words.slice(2).map(Number)) };
  if (words[1] === 'RANGE')
    return { names, rows: [[{ text: UNKNOWN + cmake.basis(), possible: true, when: cmake.basis() }]] };
  if (words[1] !== 'IN') return { names, rows: listOfArguments(args.slice(1)).map((item) => [item]) };
  let mode = '';
  const items = args.slice(2).flatMap((arg) => {
    if (arg.text !== 'LISTS' && arg.text !== 'ITEMS') return mode === 'LISTS' ? listNamed(arg.text) : [arg];
    mode = arg.text;
    return [];
  });
  return { names, rows: items.map((item) => [item]) };
}

function* range(bounds: number[]): Iterable<Item[]> {
  const [start = 0, stop = 0, given] = bounds.length === 1 ? [0, bounds[0]] : bounds;
  const step = given || (start <= stop ? 1 : -1);
  for (let value = start; step > 0 ? value <= stop : value >= stop; value += step) yield [{ text: String(value) }];
}
