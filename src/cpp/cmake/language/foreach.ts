// The forms of foreach(): the variables that each sets, and their values in each round.
import type { State } from './state.ts';
import { type Argument, isSure, type Item, listOfArguments, UNKNOWN, type Value } from './value.ts';

interface Iterations {
  names: string[];
  rows: Iterable<(Item | undefined)[]>;
}

export function iterationsOf(cmake: State, args: Argument[]): Iterations {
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
