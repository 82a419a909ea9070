// CMake's values. Each is a list, whose elements remember where they were written and whether they are certain.
import { groupBy } from '../../../model/collections.ts';
import type { Token } from './parser.ts';
import { digestOf, isUnknown, UNKNOWN } from './unknown.ts';

/** One element of a CMake list. */
export interface Item {
  text: string;
  /** The argument that spelled it, wherever it has been passed since. */
  origin?: Token;
  /** Present only on some paths through a condition that could not be decided. */
  possible?: boolean;
  /** For a possible item, a digest of what decides it, so that a change to that still shows. */
  when?: string;
}

export type Value = readonly Item[];

/** An argument after expansion. A quoted one is a single argument that may hold a whole list. */
export interface Argument extends Item {
  list?: Value;
}

export const isSure = (item: Item): boolean => !item.possible && !isUnknown(item.text);

/** All that is known of an item, for comparing it with the other commit's. */
export const signatureOf = ({ text, possible, when = '' }: Item): string => (possible ? `${text}?${when}` : text);

/** The value as one string. An uncertain one keeps a digest, so that a change to it still shows. */
export function textOf(value: Value): string {
  if (value.some((item) => item.possible)) return UNKNOWN + digestOf(value.map(signatureOf).join(';'));
  return value.length === 1 ? (value[0]?.text ?? '') : value.map((item) => item.text).join(';');
}

export function valueOf(text: string, origin?: Token): Value {
  if (text === '') return [];
  return (text.includes(';') ? splitList(text) : [text]).map((part) => ({ text: part, origin }));
}

/** Semicolons do not split when escaped or inside square brackets. */
function splitList(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '\\' && text[at + 1] === ';') at++;
    else if (char === '[') depth++;
    else if (char === ']' && depth > 0) depth--;
    else if (char === ';' && depth === 0) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  parts.push(text.slice(start));
  return parts;
}

/** The list that several arguments make together. */
export function listOfArguments(args: readonly Argument[]): Value {
  if (!args.some((arg) => arg.list)) return args;
  const items = args.flatMap((arg) => (!arg.list ? [arg] : arg.list.length > 0 ? arg.list : [{ text: '' }]));
  return items.length === 1 && items[0]?.text === '' ? [] : items;
}

export const nonEmpty = (args: readonly Argument[]): Item[] => listOfArguments(args).filter((item) => item.text !== '');

export const asPossible = (item: Item): Item => ({ ...item, possible: true, when: undefined });

const isUnexplained = (item: Item): boolean => item.text === UNKNOWN || (item.possible === true && !item.when);

/** Marks each new unknown in a value with a digest of its inputs. Otherwise two different unknowns would look the same. */
export function explained(value: Value, basis: () => string): Value {
  if (!value.some(isUnexplained)) return value;
  return value.map((item) => {
    if (item.text === UNKNOWN) return { ...item, text: UNKNOWN + basis() };
    return isUnexplained(item) ? { ...item, when: basis() } : item;
  });
}

/** Joins the values that a variable has on each path: what all share stays as it is, the rest becomes possible. */
export function mergeValues(values: (Value | undefined)[], condition: string): Value | undefined {
  const [first] = values;
  if (values.every((value) => value === first)) return first;
  // A branch mostly adds to a list, and then only the words that it adds need comparing.
  let shared = 0;
  while (first?.[shared] && values.every((value) => value?.[shared] === first[shared])) shared++;
  const added = new Set(values.flatMap((value = []) => value.slice(shared).map((item) => item.text)));
  const addedTo = (value: Value = []): Value => value.filter((item) => added.has(item.text));
  const paths = values.map((value) => groupBy(addedTo(value), (item) => item.text));
  const joined = (item: Item): Item => {
    if (!added.has(item.text)) return item;
    const twins = paths.map((path) => path.get(item.text) ?? []);
    if (twins.every((items) => items.some((twin) => !twin.possible))) return item;
    const presence = twins.map((items) => items.slice(-1).map(signatureOf).join());
    if (presence.every((each) => each === presence[0])) return item;
    return { ...item, possible: true, when: digestOf(`${condition} ${presence.join('|')}`) };
  };
  const later = values.flatMap((value = [], index) =>
    index === 0 ? [] : value.slice(shared).filter((item) => !paths.slice(0, index).some((path) => path.has(item.text))),
  );
  return (first ?? []).concat(later).map(joined);
}
