import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { say } from '../../../model/text/prose.ts';
import type { State } from './state.ts';
import { all, any, isFalseConstant, not, type Truth, truthOf } from './truth.ts';
import { isUnknown, UNKNOWN_VALUE } from './unknown.ts';
import { type Argument, isSure, textOf, type Value } from './value.ts';

type Binary = (left: string, right: string) => Truth;

function compareVersions(left: string, right: string): number {
  const [a, b] = [left.split('.'), right.split('.')];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = (parseInt(a[index] ?? '') || 0) - (parseInt(b[index] ?? '') || 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

const ORDERINGS: Record<string, (left: string, right: string) => number> = {
  '': (left, right) => parseFloat(left) - parseFloat(right),
  STR: (left, right) => (left < right ? -1 : left > right ? 1 : 0),
  VERSION_: compareVersions,
};
const RELATIONS: Record<string, (order: number) => boolean> = {
  EQUAL: (order) => order === 0,
  LESS: (order) => order < 0,
  GREATER: (order) => order > 0,
  LESS_EQUAL: (order) => order <= 0,
  GREATER_EQUAL: (order) => order >= 0,
};
export const COMPARISONS = new Map<string, Binary>([
  ['PATH_EQUAL', (left, right) => left === right],
  ['IS_NEWER_THAN', () => undefined],
]);
for (const [prefix, order] of Object.entries(ORDERINGS))
  for (const [name, holds] of Object.entries(RELATIONS)) COMPARISONS.set(prefix + name, (a, b) => holds(order(a, b)));

const isDefined = (cmake: State, name: string): Truth => {
  if (name.startsWith('ENV{')) return undefined;
  const value = name.startsWith('CACHE{') ? cmake.cache.get(name.slice(6, -1)) : read(cmake, name);
  return value === undefined ? false : value.length === 0 || value.some(isSure) || undefined;
};

const UNARY = new Map<string, (cmake: State, operand: string) => Truth>([
  ['DEFINED', isDefined],
  ['TARGET', (cmake, name) => cmake.hasTarget(name)],
  ['COMMAND', (cmake, name) => cmake.hasCommand(name.toLowerCase())],
  ['EXISTS', (cmake, path) => cmake.hasPath(path, 'any')],
  ['IS_READABLE', (cmake, path) => cmake.hasPath(path, 'any')],
  ['IS_DIRECTORY', (cmake, path) => cmake.hasPath(path, 'folder')],
  ['IS_ABSOLUTE', (_, path) => /^(?:[/~]|[A-Za-z]:)/.test(path)],
  ['POLICY', () => true],
  // With nothing before it, as when a variable is empty.
  ['MATCHES', () => false],
  ...['IS_SYMLINK', 'IS_WRITABLE', 'IS_EXECUTABLE', 'TEST'].map((name) => [name, () => undefined] as const),
]);

const read = (cmake: State, name: string): Value | undefined =>
  cmake.isDoubted(name) ? UNKNOWN_VALUE : cmake.get(name);

/** Evaluates the arguments of `if`, `elseif` or `while` in three-valued logic. */
export function evaluateCondition(cmake: State, args: Argument[]): Truth {
  const heedsQuotes = cmake.policies.isNew('CMP0054');
  if (heedsQuotes) return evaluate(cmake, args);
  const unquoted = args.map((arg) => ({ ...arg, list: undefined }));
  const result = evaluate(cmake, unquoted);
  return heedsQuotes === false || result === evaluate(cmake, args) ? result : undefined;
}

function evaluate(cmake: State, args: Argument[]): Truth {
  // Such an argument may not be there at all, which changes the shape of the condition.
  if (args.some((arg) => arg.possible)) return undefined;
  if (args.length === 0) return false;
  let at = 0;
  const keyword = (offset = 0): string => (args[at + offset]?.list ? '' : (args[at + offset]?.text ?? ''));
  const operand = (arg: Argument): string => {
    const value = arg.list ? undefined : read(cmake, arg.text);
    return value ? textOf(value) : arg.text;
  };

  const binary = (left: Argument, operator: string, right: Argument): Truth => {
    const text = operand(left);
    if (operator === 'MATCHES') return cmake.match(right.text, text);
    if (isUnknown(text) || isUnknown(right.text)) return undefined;
    if (operator === 'IN_LIST') {
      const list = read(cmake, right.text) ?? [];
      cmake.spend(list.length);
      if (list.some((item) => item.text === text && !item.possible)) return true;
      return list.some((item) => item.text === text || isUnknown(item.text)) ? undefined : false;
    }
    const other = operand(right);
    return isUnknown(other) ? undefined : COMPARISONS.get(operator)?.(text, other);
  };

  const term = (depth: number): Truth => {
    if (depth > LIMITS.nesting) throw new LimitError(say`a condition nests more than ${LIMITS.nesting} deep`);
    const [word, operator] = [keyword(), keyword(1)];
    const [first, second, third] = [args[at], args[at + 1], args[at + 2]];
    at++;
    if (!first) return false;
    if (word === 'NOT') return not(term(depth + 1));
    if (word === '(') {
      const inner = keyword() === ')' ? false : expression(depth + 1);
      at++;
      return inner;
    }
    if (third && (COMPARISONS.has(operator) || operator === 'MATCHES' || operator === 'IN_LIST')) {
      at += 2;
      return binary(first, operator, third);
    }
    if (second && UNARY.has(word)) {
      at++;
      if (isUnknown(second.text) && word === 'EXISTS') cmake.hasPath(second.text, 'any');
      return isUnknown(second.text) ? undefined : UNARY.get(word)?.(cmake, second.text);
    }
    if (isUnknown(first.text)) return undefined;
    if (/^(?:on|yes|true|y)$/i.test(first.text) || Number(first.text)) return true;
    return !isFalseConstant(first.text) && !first.list && truthOf(read(cmake, first.text));
  };

  // CMake gives AND and OR the same precedence, from left to right.
  const expression = (depth: number): Truth => {
    let result = term(depth);
    while (keyword() === 'AND' || keyword() === 'OR') {
      const combine = keyword() === 'AND' ? all : any;
      at++;
      result = combine([result, term(depth)]);
    }
    return result;
  };

  const result = expression(0);
  return at < args.length ? undefined : result;
}
