import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { say } from '../../../model/text/prose.ts';
import type { Token } from './parser.ts';
import { type Argument, isUnknown, textOf, UNKNOWN, type Value, valueOf } from './value.ts';

export type Lookup = (name: string) => Value | undefined;

const SPECIAL = /[$\\;]/;
const ONE_VARIABLE = /^\$\{\w+\}$/;
const PLAIN_RUN = /[^$}\\]+/y;
const REFERENCE = /\$(ENV|CACHE)?\{/y;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', ';': '\\;', '\n': '' };

/** Expands variables and escapes, and splits unquoted arguments into list elements. */
export function expandTokens(tokens: Token[], lookup: Lookup): Argument[] {
  const args: Argument[] = [];
  for (const token of tokens) {
    const { text, kind } = token;
    const isLiteral = kind === 'bracket' || !SPECIAL.test(text);
    const value = isLiteral ? valueOf(text, token) : expand(token, lookup);
    if (kind === 'quoted' || kind === 'bracket') {
      args.push({ text: textOf(value), list: value, origin: value[0]?.origin ?? token });
    } else {
      for (const item of value) if (item.text !== '') args.push(item);
    }
  }
  return args;
}

/** The names in the `${…}` references of an argument as written. */
export const variablesIn = (text: string): string[] =>
  [...text.matchAll(/\$\{([\w.+/-]{1,200})\}/g)].map((match) => match[1] ?? '');

function expand(token: Token, lookup: Lookup): Value {
  const { text } = token;
  if (ONE_VARIABLE.test(text)) return joined([lookup(text.slice(2, -1)) ?? []], token);
  // The outermost level holds the argument's parts; each deeper one, the name of an open reference.
  const parts: (string | Value)[] = [];
  const open: { name: string; isEnvironment: boolean }[] = [];
  const append = (part: string | Value): void => {
    const reference = open.at(-1);
    const last = parts.at(-1);
    if (reference) reference.name += typeof part === 'string' ? part : textOf(part);
    else if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else parts.push(part);
  };
  for (let at = 0; at < text.length; at++) {
    PLAIN_RUN.lastIndex = at;
    if (PLAIN_RUN.test(text)) {
      const end = PLAIN_RUN.lastIndex;
      append(text.slice(at, end));
      at = end - 1;
      continue;
    }
    const char = text.charAt(at);
    REFERENCE.lastIndex = at;
    const opening = char === '$' ? REFERENCE.exec(text) : null;
    const closed = char === '}' ? open.pop() : undefined;
    if (opening) {
      open.push({ name: '', isEnvironment: opening[1] === 'ENV' });
      at += opening[0].length - 1;
    } else if (closed)
      append(closed.isEnvironment ? [{ text: `${UNKNOWN}ENV ${closed.name}` }] : (lookup(closed.name) ?? []));
    else if (char === '\\') append(ESCAPES[text.charAt(++at)] ?? text.charAt(at));
    else append(char);
  }
  return joined(parts, token);
}

function joined(parts: (string | Value)[], token: Token): Value {
  const last = parts.at(-1);
  if (parts.length === 1 && typeof last === 'object') {
    const [only] = last;
    // No argument spelled a value that comes from the machine, so its first use stands for one.
    return last.length === 1 && only && !only.origin && isUnknown(only.text) ? [{ ...only, origin: token }] : last;
  }
  // "${list};more" is a list still, and its elements keep their origins.
  const isList = parts.every((part, index) => {
    const [before, after] = [parts[index - 1] ?? ';', parts[index + 1] ?? ';'];
    return (
      typeof part === 'string' ||
      (typeof before === 'string' && before.endsWith(';') && typeof after === 'string' && after.startsWith(';'))
    );
  });
  if (isList && parts.length > 1) {
    return parts.flatMap((part) =>
      typeof part === 'string' ? valueOf(part, token).filter((item) => item.text !== '') : part,
    );
  }
  let text = '';
  for (const part of parts) {
    text += typeof part === 'string' ? part : textOf(part);
    if (text.length > LIMITS.cmakeValueLength)
      throw new LimitError(say`${token.command.file} builds a string of over ${LIMITS.cmakeValueLength} characters`);
  }
  // In `prefix_${name}` the line worth pointing at is the one that gave the name.
  return valueOf(text, (typeof last === 'object' && last[0]?.origin) || token);
}
