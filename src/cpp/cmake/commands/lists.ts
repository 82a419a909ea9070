import { uniqueBy } from '../../../model/collections.ts';
import { compileRegex, replaceMatches } from '../language/regex.ts';
import { isUnknown, UNKNOWN, UNKNOWN_VALUE } from '../language/unknown.ts';
import { type Argument, asPossible, isSure, listOfArguments, textOf, type Value } from '../language/value.ts';
import { wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';

type Edit = (list: Value, args: Argument[], cmake: Evaluation) => Value;
type Query = (list: Value, words: string[]) => Value | string;

const indexIn = (list: Value, word = ''): number => (Number(word) < 0 ? list.length + Number(word) : Number(word));

const pop =
  (side: 'front' | 'back'): Edit =>
  (list, outputs, cmake) => {
    const rest = [...list];
    for (const output of outputs.length > 0 ? outputs : [undefined]) {
      const item = side === 'front' ? rest.shift() : rest.pop();
      if (output) cmake.set(output.text, list.every(isSure) ? item && [item] : UNKNOWN_VALUE);
    }
    return rest;
  };

const EDITS = new Map<string, Edit>(
  Object.entries<Edit>({
    APPEND: (list, args) => list.concat(listOfArguments(args)),
    PREPEND: (list, args) => listOfArguments(args).concat(list),
    INSERT: (list, [at, ...args]) =>
      list.slice(0, indexIn(list, at?.text)).concat(listOfArguments(args), list.slice(indexIn(list, at?.text))),
    REMOVE_ITEM(list, args) {
      const removed = new Map(listOfArguments(args).map((item) => [item.text, item]));
      const removesUnknown = args.some((arg) => isUnknown(arg.text));
      return list.flatMap((item) => {
        const match = removed.get(item.text);
        if (match && isSure(match)) return [];
        return match || removesUnknown ? [asPossible(item)] : [item];
      });
    },
    REMOVE_AT(list, args) {
      if (!list.every(isSure) || !args.every(isSure)) return list.map(asPossible);
      const removed = new Set(args.map((arg) => indexIn(list, arg.text)));
      return list.filter((_, index) => !removed.has(index));
    },
    REMOVE_DUPLICATES: (list) => uniqueBy(list, (item) => `${item.possible ?? false} ${item.text}`),
    REVERSE: (list) => list.toReversed(),
    SORT(list, args) {
      const sorted = list.toSorted((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : 0));
      return wordsOf(args).includes('DESCENDING') ? sorted.reverse() : sorted;
    },
    POP_FRONT: pop('front'),
    POP_BACK: pop('back'),
    FILTER(list, [mode, , pattern], cmake) {
      const regex = pattern && isSure(pattern) ? compileRegex(pattern.text) : undefined;
      cmake.spend(textOf(list).length * 8);
      return list.flatMap((item) => {
        if (!regex || isUnknown(item.text)) return [asPossible(item)];
        return regex.test(item.text) === (mode?.text === 'INCLUDE') ? [item] : [];
      });
    },
  }),
);

const QUERIES = new Map<string, Query>(
  Object.entries<Query>({
    LENGTH: (list) => String(list.length),
    GET: (list, indexes) => indexes.flatMap((index) => list[indexIn(list, index)] ?? []),
    JOIN: (list, [glue]) => wordsOf(list).join(glue?.slice(0, 100)),
    SUBLIST: (list, [start, length]) =>
      list.slice(Number(start), Number(length) < 0 ? undefined : Number(start) + Number(length)),
    FIND: (list, [wanted]) => String(list.findIndex((item) => item.text === wanted)),
  }),
);

function transform(cmake: Evaluation, list: Value, [action, ...words]: string[]): Value {
  const [first = '', second = ''] = words;
  const operands = action === 'REPLACE' ? 2 : action === 'APPEND' || action === 'PREPEND' ? 1 : 0;
  const [selector, pattern = ''] = words.slice(operands);
  if (selector === 'AT' || selector === 'FOR') return UNKNOWN_VALUE;
  const apply = (text: string): string => {
    const regex = action === 'REPLACE' ? compileRegex(first) : undefined;
    cmake.spend(text.length + first.length);
    if (regex) return replaceMatches(regex, text, second, (work) => cmake.spend(work));
    if (action === 'APPEND') return text + first;
    if (action === 'PREPEND') return first + text;
    if (action === 'TOLOWER') return text.toLowerCase();
    if (action === 'TOUPPER') return text.toUpperCase();
    return action === 'STRIP' ? text.trim() : UNKNOWN;
  };
  return list.map((item) =>
    selector !== 'REGEX' || compileRegex(pattern)?.test(item.text) ? { ...item, text: apply(item.text) } : item,
  );
}

export const listCommands: Handlers = {
  list(cmake, [operation, variable, ...args]) {
    if (!operation || !variable) return;
    const current = cmake.get(variable.text);
    const list = current ?? [];
    const words = wordsOf(args);
    const edit = EDITS.get(operation.text);
    const query = QUERIES.get(operation.text);
    cmake.spend(list.length);
    if (edit) {
      const edited = edit(list, args, cmake);
      if (current || edited.length > 0) cmake.set(variable.text, edited);
    } else if (query) {
      const output = words.pop() ?? '';
      cmake.set(output, list.every(isSure) && !words.some(isUnknown) ? query(list, words) : UNKNOWN);
    } else if (operation.text === 'TRANSFORM') {
      const output = words.at(-2) === 'OUTPUT_VARIABLE' ? words.splice(-2)[1] : undefined;
      cmake.set(output ?? variable.text, transform(cmake, list, words));
    }
  },
};
