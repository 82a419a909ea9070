import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { say } from '../../../model/text/prose.ts';
import type { Token } from './parser.ts';
import { isUnknown, UNKNOWN } from './unknown.ts';
import { type Argument, nonEmpty, textOf, type Value, valueOf } from './value.ts';

type Lookup = (name: string) => Value | undefined;

const SPECIAL = /[$\\;]/;
const ONE_VARIABLE = /^\$\{\w+\}$/;
/** The opening of a reference, an escape, plain text, or a sign that stands alone. */
const PIECE = /\$(?:ENV|CACHE)?\{|\\[^]?|[^$}\\]+|[$}]/g;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', ';': '\\;', '\n': '' };

/** Expands variables and escapes, and splits unquoted arguments into list elements. */
export function expandTokens(tokens: Token[], lookup: Lookup): Argument[] {
  const args: Argument[] = [];
  for (const token of tokens) {
    const { text, kind } = token;
    const isLiteral = kind === 'bracket' || !SPECIAL.test(text);
    const value = isLiteral ? valueOf(text, token) : expand(token, lookup);
    const isOneArgument = kind === 'quoted' || kind === 'bracket';
    if (isOneArgument) args.push({ text: textOf(value), list: value, origin: value[0]?.origin ?? token });
    else for (const item of value) if (item.text !== '') args.push(item);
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
  for (const piece of text.match(PIECE) ?? []) {
    const closed = piece === '}' ? open.pop() : undefined;
    if (closed?.isEnvironment) append([{ text: `${UNKNOWN}ENV ${closed.name}` }]);
    else if (closed) append(lookup(closed.name) ?? []);
    else if (piece.startsWith('$') && piece !== '$') open.push({ name: '', isEnvironment: piece === '$ENV{' });
    else append(piece.startsWith('\\') ? (ESCAPES[piece.slice(1)] ?? piece.slice(1)) : piece);
  }
  return joined(parts, token);
}

function joined(parts: (string | Value)[], token: Token): Value {
  const last = parts.at(-1);
  if (parts.length === 1 && typeof last === 'object') {
    const [only] = last;
    // A value that comes from the machine has no origin, so its first use is taken as its origin.
    return last.length === 1 && only && !only.origin && isUnknown(only.text) ? [{ ...only, origin: token }] : last;
  }
  // "${list};more" is a list still, and its elements keep their origins.
  const isBetweenSemicolons = (before: string | Value = ';', after: string | Value = ';'): boolean =>
    typeof before === 'string' && before.endsWith(';') && typeof after === 'string' && after.startsWith(';');
  const isList = parts.every(
    (part, at) => typeof part === 'string' || isBetweenSemicolons(parts[at - 1], parts[at + 1]),
  );
  if (isList && parts.length > 1)
    return parts.flatMap((part) => (typeof part === 'string' ? nonEmpty(valueOf(part, token)) : part));
  let text = '';
  for (const part of parts) {
    text += typeof part === 'string' ? part : textOf(part);
    if (text.length > LIMITS.cmakeValueLength)
      throw new LimitError(say`${token.command.file} builds a string of over ${LIMITS.cmakeValueLength} characters`);
  }
  // In `prefix_${name}` the line worth pointing at is the one that gave the name.
  return valueOf(text, (typeof last === 'object' && last[0]?.origin) || token);
}
