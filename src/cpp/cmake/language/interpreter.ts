import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { folderOf } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { afterPossibleExit, type Branch, type Flow, joinFlows, runForeach, runIf, runWhile } from './control-flow.ts';
import { type Clause, type Command, spellingOf } from './parser.ts';
import type { PolicySettings } from './policies.ts';
import { State } from './state.ts';
import { type Argument, digestOf, listOfArguments, UNKNOWN_VALUE, type Value, valueOf } from './value.ts';

/** A function or macro. It runs with the policies that were set where it was defined. */
interface Definition extends Clause {
  policies: PolicySettings;
}

/** Runs CMake's language: blocks, conditions, functions and macros. What other commands do is left to `call`. */
export abstract class Interpreter extends State {
  readonly #defined = new Map<string, Definition>();
  #depth = 0;
  readonly executed = new Set<Command>();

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
    this.journal.explore(
      when,
      branches.map((branch, index) => () => {
        this.guards = [...outer, { text: `${text}#${index}` }];
        flows.push(branch());
      }),
    );
    this.guards = outer;
    return joinFlows(flows, when);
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
      this.#defined.set(args[0]?.text.toLowerCase() ?? '', { ...clause, policies: this.policies.save() });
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
