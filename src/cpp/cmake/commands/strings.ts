import { COMPARISONS } from '../language/conditions.ts';
import { compileRegex, matchesOf, replaceMatches } from '../language/regex.ts';
import { truthOf } from '../language/truth.ts';
import { isUnknown, UNKNOWN } from '../language/unknown.ts';
import { type Argument, type Item, listOfArguments, signatureOf, valueOf } from '../language/value.ts';
import { wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';

type Operation = (words: string[], cmake: Evaluation) => [output: string | undefined, result: string];

const known = (inputs: string[], result: string | number): string => (inputs.some(isUnknown) ? UNKNOWN : `${result}`);
const asIdentifier = (text: string): string => text.replace(/\W/g, '_').replace(/^\d/, '_$&');

/** The first argument of these is their output. */
const NOT_COMPUTED = /^(?:TIMESTAMP|UUID|JSON|MD5|SHA(?:1|256|512))$/;

const OPERATIONS = new Map<string, Operation>(
  Object.entries<Operation>({
    APPEND: ([name = '', ...rest], cmake) => [name, cmake.text(name) + rest.join('')],
    PREPEND: ([name = '', ...rest], cmake) => [name, rest.join('') + cmake.text(name)],
    CONCAT: ([output, ...rest]) => [output, rest.join('')],
    JOIN: ([glue = '', output, ...rest]) => [output, rest.join(glue.slice(0, 100))],
    TOLOWER: ([text = '', output]) => [output, text.toLowerCase()],
    TOUPPER: ([text = '', output]) => [output, text.toUpperCase()],
    STRIP: ([text = '', output]) => [output, text.trim()],
    LENGTH: ([text = '', output]) => [output, known([text], text.length)],
    GENEX_STRIP: ([text = '', output]) => [output, text.includes('$<') ? UNKNOWN : text],
    CONFIGURE: ([text = '', output, ...flags], cmake) => [output, configured(cmake, text, flags.includes('@ONLY'))],
    MAKE_C_IDENTIFIER: ([text = '', output]) => [output, known([text], asIdentifier(text))],
    SUBSTRING([text = '', start = '', length = '', output]) {
      const end = Number(length) < 0 ? undefined : Number(start) + Number(length);
      return [output, known([text, start, length], text.slice(Number(start), end))];
    },
    FIND([text = '', wanted = '', output, reverse]) {
      return [output, known([text, wanted], reverse ? text.lastIndexOf(wanted) : text.indexOf(wanted))];
    },
    COMPARE([relation, left = '', right = '', output]) {
      const holds = relation === 'NOTEQUAL' ? left !== right : COMPARISONS.get(`STR${relation}`)?.(left, right);
      return [output, known([left, right], Number(holds))];
    },
  }),
);

function replace(cmake: Evaluation, [from, to, output, ...inputs]: Argument[]): void {
  const [before = '', after = ''] = [from?.text, to?.text];
  // Each element is rewritten alone where that gives the same text, so that it keeps its origin.
  const items = inputs.length === 1 && !before.includes(';') ? listOfArguments(inputs) : [concatenated(inputs)];
  const replaced = items.flatMap(({ text, origin, possible }) => {
    const parts = before === '' ? [text] : text.split(before);
    cmake.spend(text.length + parts.length * after.length);
    return valueOf(parts.join(after), origin).map((part) => ({ ...part, possible }));
  });
  cmake.set(output?.text ?? '', replaced);
}

const concatenated = (args: Argument[]): Item => ({ text: wordsOf(args).join(''), origin: args[0]?.origin });

function regex(cmake: Evaluation, [mode, pattern, ...args]: Argument[]): void {
  const replacement = mode?.text === 'REPLACE' ? (args.shift()?.text ?? '') : '';
  const output = args.shift()?.text ?? '';
  const { text, origin } = concatenated(args);
  const isKnown = pattern && !isUnknown(pattern.text + text) && !args.some((arg) => arg.possible);
  const compiled = isKnown ? compileRegex(pattern.text) : undefined;
  const found = cmake.match(pattern?.text ?? '', compiled ? text : UNKNOWN);
  if (!compiled) cmake.set(output, cmake.unknownFrom(text));
  else if (mode?.text === 'MATCH') cmake.set(output, found ? cmake.text('CMAKE_MATCH_0') : '');
  else if (mode?.text === 'REPLACE') {
    const replaced = found ? replaceMatches(compiled, text, replacement, (work) => cmake.spend(work)) : text;
    cmake.set(output, valueOf(replaced, origin));
  } else {
    const all = Array.from(matchesOf(compiled, text), (match) => {
      cmake.spend(text.length - match.start);
      return match.groups[0];
    });
    cmake.set(output, all.join(';'));
  }
}

export const stringCommands: Handlers = {
  string(cmake, [{ text: operation } = { text: '' }, ...args]) {
    if (operation === 'REGEX') return regex(cmake, args);
    if (operation === 'REPLACE') return replace(cmake, args);
    const inputs = args.map((arg) => (arg.possible ? UNKNOWN + signatureOf(arg) : arg.text));
    const otherOutput = NOT_COMPUTED.test(operation) ? inputs[0] : args.at(-1)?.text;
    const [output, result] = OPERATIONS.get(operation)?.(inputs, cmake) ?? [otherOutput, UNKNOWN];
    if (output) cmake.set(output, result);
  },
};

const DEFINITION = /#([ \t]{0,20})cmakedefine(01)?[ \t]{1,20}(\w{1,200})(.*)/g;
const REFERENCE = /@([\w./+-]{1,200})@|\$\{(\w{1,200})\}/g;

/** Substitutes `@VAR@`, `${VAR}` and `#cmakedefine`, as `configure_file` does. */
export function configured(cmake: Evaluation, template: string, isAtOnly: boolean): string {
  cmake.spend(template.length);
  const define = (_: string, indent: string, isNumeric: string | undefined, name: string, rest: string): string => {
    const isOn = cmake.isDoubted(name) ? undefined : truthOf(cmake.get(name));
    if (isOn === undefined) return `#${indent}define ${name}${rest} ${UNKNOWN}${cmake.text(name)}`;
    if (isNumeric) return `#${indent}define ${name}${rest} ${Number(isOn)}`;
    return isOn ? `#${indent}define ${name}${rest}` : `/* #undef ${name} */`;
  };
  return template.replace(DEFINITION, define).replace(REFERENCE, (whole, at?: string, braced?: string) => {
    if (isAtOnly && !at) return whole;
    const text = cmake.text(at ?? braced ?? '');
    cmake.spend(text.length);
    return text;
  });
}
