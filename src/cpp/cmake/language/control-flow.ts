import { evaluateCondition } from './conditions.ts';
import type { Clause, Command } from './parser.ts';
import type { State } from './state.ts';
import { type Argument, digestOf, isSure, type Item, listOfArguments, UNKNOWN, type Value } from './value.ts';

/** How a block ended early. `possibly` means on some paths only. */
export interface Exit {
  by: 'return' | 'break' | 'continue';
  possibly?: boolean;
  /** A digest of what decides that. */
  when?: string;
}
export type Flow = Exit | undefined;
export type Branch = () => Flow;

interface Runner extends State {
  readonly executed: Set<Command>;
  run(body: Command[]): Flow;
  explore(condition: Command, basis: string, branches: Branch[]): Flow;
}

const NOTHING: Branch = () => undefined;
const STRENGTH = { continue: 0, break: 1, return: 2 };

export function joinFlows(flows: Flow[], condition: string): Flow {
  const [widest] = flows.filter((flow) => flow !== undefined).sort((a, b) => STRENGTH[b.by] - STRENGTH[a.by]);
  if (!widest) return undefined;
  return {
    by: widest.by,
    possibly: flows.some((flow) => flow?.by !== widest.by || flow.possibly),
    when: digestOf(condition + JSON.stringify(flows)),
  };
}

/** Runs what follows a possible exit, which therefore only possibly runs. */
export function afterPossibleExit(cmake: Runner, command: Command, exit: Exit, rest: Branch): Flow {
  return cmake.explore(command, exit.when ?? '', [rest, () => ({ by: exit.by })]);
}

export function runIf(cmake: Runner, clauses: Clause[], from = 0): Flow {
  for (let index = from; index < clauses.length; index++) {
    const { head, body } = clauses[index] as Clause;
    cmake.executed.add(head);
    const args = cmake.expand(head);
    let holds = head.name === 'else' || evaluateCondition(cmake, args);
    // The build got past configuring, so a branch that stops it was not taken.
    if (holds === undefined && stopsConfiguring(body)) holds = false;
    const last = clauses.at(-1);
    if (
      holds === undefined &&
      index === clauses.length - 2 &&
      last?.head.name === 'else' &&
      stopsConfiguring(last.body)
    )
      holds = true;
    if (holds) return cmake.run(body);
    if (holds === undefined)
      return cmake.explore(head, basisOf(cmake, args), [() => cmake.run(body), () => runIf(cmake, clauses, index + 1)]);
  }
  return undefined;
}

/** Any word of a condition may name a variable, also one that its evaluation gave up before reading. */
function basisOf(cmake: Runner, args: Argument[]): string {
  for (const { text } of args) cmake.get(text);
  return cmake.basis();
}

const stopsConfiguring = (body: Command[]): boolean =>
  body.some((command) => command.name === 'message' && command.tokens[0]?.text === 'FATAL_ERROR');

export function runWhile(cmake: Runner, { head, body }: Clause): Flow {
  for (;;) {
    const args = cmake.expand(head);
    const holds = evaluateCondition(cmake, args);
    if (holds === false) return undefined;
    const flow = holds ? cmake.run(body) : cmake.explore(head, basisOf(cmake, args), [() => cmake.run(body), NOTHING]);
    if (flow?.by === 'return') return flow;
    if (holds === undefined || flow?.by === 'break') return undefined;
  }
}

export function runForeach(cmake: Runner, { head, body }: Clause): Flow {
  const { names, rows } = iterationsOf(cmake, cmake.expand(head));
  const before = names.map((name) => cmake.scope.get(name));
  let exit: Flow;
  for (const row of rows) {
    cmake.step();
    names.forEach((name, index) => {
      const item = row[index];
      cmake.scope.set(name, item && (item.text === '' ? [] : [{ text: item.text, origin: item.origin }]));
    });
    const isCertain = !exit && !row.some((item) => item?.possible);
    const flow = isCertain
      ? cmake.run(body)
      : cmake.explore(head, [exit, ...row].map((each) => each?.when).join(), [() => cmake.run(body), NOTHING]);
    if (flow && flow.by !== 'continue' && exit?.by !== 'return') exit = flow;
    if (exit && !exit.possibly) break;
  }
  names.forEach((name, index) => cmake.scope.set(name, before[index]));
  return exit?.by === 'return' ? exit : undefined;
}

function iterationsOf(cmake: Runner, args: Argument[]): { names: string[]; rows: Iterable<(Item | undefined)[]> } {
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
  if (words[1] === 'RANGE')
    return {
      names,
      rows: args.every(isSure)
        ? range(words.slice(2).map(Number))
        : [[{ text: UNKNOWN + cmake.basis(), possible: true, when: cmake.basis() }]],
    };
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
