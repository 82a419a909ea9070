import { COMPARISONS } from '../language/conditions.ts';
import { compileRegex, matchesOf, replaceMatches } from '../language/regex.ts';
import {
  type Argument,
  isUnknown,
  type Item,
  listOfArguments,
  signatureOf,
  truthOf,
  UNKNOWN,
  valueOf,
} from '../language/value.ts';
import { wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';

type Operation = (words: string[], cmake: Evaluation) => [output: string | undefined, result: string];

const known = (inputs: (string | undefined)[], compute: () => string | number): string =>
  inputs.some((input) => isUnknown(input ?? '')) ? UNKNOWN : String(compute());

const OPERATIONS = new Map<string, Operation>(
  Object.entries<Operation>({
    APPEND: ([name = '', ...rest], cmake) => [name, cmake.text(name) + rest.join('')],
    PREPEND: ([name = '', ...rest], cmake) => [name, rest.join('') + cmake.text(name)],
    CONCAT: ([output, ...rest]) => [output, rest.join('')],
    JOIN: ([glue = '', output, ...rest]) => [output, rest.join(glue.slice(0, 100))],
    TOLOWER: ([text = '', output]) => [output, text.toLowerCase()],
    TOUPPER: ([text = '', output]) => [output, text.toUpperCase()],
    STRIP: ([text = '', output]) => [output, text.trim()],
    LENGTH: ([text = '', output]) => [output, known([text], () => text.length)],
    MAKE_C_IDENTIFIER: ([text = '', output]) => [
      output,
      known([text], () => text.replace(/\W/g, '_').replace(/^\d/, '_$&')),
    ],
    SUBSTRING: ([text = '', start, length, output]) => [
      output,
      known([text, start, length], () =>
        text.slice(Number(start), Number(length) < 0 ? undefined : Number(start) + Number(length)),
      ),
    ],
    FIND: ([text = '', wanted = '', output, reverse]) => [
      output,
      known([text, wanted], () => (reverse ? text.lastIndexOf(wanted) : text.indexOf(wanted))),
    ],
    COMPARE: ([relation, left = '', right = '', output]) => [
      output,
      known([left, right], () =>
        Number(relation === 'NOTEQUAL' ? left !== right : COMPARISONS.get(`STR${relation}`)?.(left, right)),
      ),
    ],
    CONFIGURE: ([template = '', output, ...flags], cmake) => [
      output,
      configured(cmake, template, flags.includes('@ONLY')),
    ],
    GENEX_STRIP: ([text = '', output]) => [output, text.includes('$<') ? UNKNOWN : text],
    ...Object.fromEntries(
      ['TIMESTAMP', 'UUID', 'JSON', 'MD5', 'SHA1', 'SHA256', 'SHA512'].map((name) => [
        name,
        ([output]: string[]) => [output, UNKNOWN],
      ]),
    ),
  }),
);

/** Rewrites each element alone where that gives the same text, so that it keeps its origin. */
function rewrite(
  cmake: Evaluation,
  output: string,
  inputs: Argument[],
  spansElements: boolean,
  change: (text: string) => string,
): void {
  const [only] = inputs;
  const items: readonly Item[] =
    inputs.length === 1 && !spansElements
      ? listOfArguments(inputs)
      : [{ text: wordsOf(inputs).join(''), origin: only?.origin }];
  cmake.set(
    output,
    items.flatMap((item) =>
      valueOf(change(item.text), item.origin).map((part) => ({ ...part, possible: item.possible })),
    ),
  );
}

function regex(cmake: Evaluation, [mode, pattern, ...args]: Argument[]): void {
  const replacement = mode?.text === 'REPLACE' ? (args.shift()?.text ?? '') : '';
  const output = args.shift()?.text ?? '';
  const text = wordsOf(args).join('');
  const compiled =
    pattern && !isUnknown(pattern.text + text) && !args.some((arg) => arg.possible)
      ? compileRegex(pattern.text)
      : undefined;
  const found = cmake.match(pattern?.text ?? '', compiled ? text : UNKNOWN);
  if (!compiled) cmake.set(output, cmake.unknownFrom(text));
  else if (mode?.text === 'MATCH') cmake.set(output, found ? cmake.text('CMAKE_MATCH_0') : '');
  else if (mode?.text === 'REPLACE')
    rewrite(cmake, output, args, true, (whole) =>
      found ? replaceMatches(compiled, whole, replacement, (work) => cmake.spend(work)) : whole,
    );
  else {
    const all: string[] = [];
    for (const match of matchesOf(compiled, text)) {
      cmake.spend(text.length - match.start);
      all.push(match.groups[0] ?? '');
    }
    cmake.set(output, all.join(';'));
  }
}

export const stringCommands: Handlers = {
  string(cmake, [operation, ...args]) {
    const words = wordsOf(args);
    if (operation?.text === 'REGEX') return regex(cmake, args);
    if (operation?.text === 'REPLACE') {
      const [from = '', to = '', output = ''] = words;
      return rewrite(cmake, output, args.slice(3), from.includes(';'), (text) => {
        const parts = from === '' ? [text] : text.split(from);
        cmake.spend(text.length + parts.length * to.length);
        return parts.join(to);
      });
    }
    const inputs = args.map((arg) => (arg.possible ? UNKNOWN + signatureOf(arg) : arg.text));
    const [output, result] = OPERATIONS.get(operation?.text ?? '')?.(inputs, cmake) ?? [words.at(-1), UNKNOWN];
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
