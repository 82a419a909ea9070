import { uniqueBy } from '../../../model/collections.ts';
import { evaluateCondition } from '../language/conditions.ts';
import type { Policy } from '../language/policies.ts';
import { all, type Truth } from '../language/truth.ts';
import { isUnknown, UNKNOWN, UNKNOWN_VALUE } from '../language/unknown.ts';
import { asPossible, type Item, listOfArguments, nonEmpty, type Value, valueOf } from '../language/value.ts';
import { argumentsOf, parseKeywords, wordsOf } from './arguments.ts';
import { evaluateArithmetic } from './arithmetic.ts';
import type { Evaluation, Handlers } from './evaluation.ts';

/** Under its old behaviour, a policy lets a cache variable remove the normal variable that hides it. */
function dropNormalVariable(cmake: Evaluation, name: string, policy: Policy): void {
  const normal = cmake.scope.get(name);
  const isKept = cmake.policies.isNew(policy);
  if (normal && !isKept) cmake.set(name, isKept === false ? undefined : normal.map(asPossible));
}

function declareOption(cmake: Evaluation, name: string, initial: Value): void {
  if (cmake.scope.get(name)?.some((item) => !item.possible) && cmake.policies.isNew('CMP0077')) return;
  const earlier = cmake.cache.get(name);
  if (cmake.undeclared.delete(name) || !earlier) dropNormalVariable(cmake, name, 'CMP0077');
  if (earlier) return;
  const isOff = /^(?:|off|false|no|0)$/i.test(initial[0]?.text ?? '');
  const mayBeOn = isOff && cmake.doubts.disabledOptions && name !== 'BUILD_SHARED_LIBS';
  cmake.set(name, mayBeOn ? UNKNOWN_VALUE : initial.length > 0 ? initial : valueOf('OFF'), 'cache');
}

export const variableCommands: Handlers = {
  set(cmake, [variable, ...args]) {
    if (!variable) return;
    // Probes and the search for packages read the environment.
    if (variable.text.startsWith('ENV{')) return cmake.model.noteEffect([variable, ...args], 'directory');
    const name = variable.text;
    const cache = args.findLastIndex((arg) => arg.text === 'CACHE');
    if (args.at(-1)?.text === 'PARENT_SCOPE') {
      cmake.set(name, args.length > 1 ? listOfArguments(args.slice(0, -1)) : undefined, 'parent');
    } else if (cache >= 0 && cache >= args.length - 4) {
      const isForced = args.at(-1)?.text === 'FORCE' || args[cache + 1]?.text === 'INTERNAL';
      const earlier = cmake.cache.get(name);
      const value = listOfArguments(args.slice(0, cache));
      if (isForced || !earlier) cmake.set(name, value, 'cache');
      // Where the earlier value was set only on some paths, this one applies on the others.
      else if (earlier.length > 0 && earlier.every((item) => item.possible)) {
        const either = uniqueBy([...earlier, ...value.map(asPossible)], ({ text }) => text);
        cmake.set(name, either, 'cache');
      }
      if (cmake.undeclared.delete(name) || isForced || !earlier) dropNormalVariable(cmake, name, 'CMP0126');
    } else cmake.set(name, args.length > 0 ? listOfArguments(args) : undefined);
  },

  unset(cmake, [variable, where]) {
    if (variable) cmake.set(variable.text, undefined, where?.text === 'CACHE' ? 'cache' : where ? 'parent' : 'here');
  },

  option(cmake, [name, , ...initial]) {
    if (name) declareOption(cmake, name.text, listOfArguments(initial));
  },

  cmake_dependent_option(cmake, [name, , initial, conditions, otherwise]) {
    if (!name || !initial || !conditions || !otherwise) return;
    const holds = ({ text }: Item): Truth => evaluateCondition(cmake, argumentsOf(text.match(/[()]|[^\s()]+/g) ?? []));
    const applies = all(nonEmpty([conditions]).map(holds));
    if (applies) declareOption(cmake, name.text, listOfArguments([initial]));
    else cmake.set(name.text, applies === false ? listOfArguments([otherwise]) : UNKNOWN_VALUE);
  },

  math(cmake, [, output, expression]) {
    if (output && expression) cmake.set(output.text, evaluateArithmetic(expression.text) ?? UNKNOWN);
  },

  separate_arguments(cmake, [variable, mode, ...rest]) {
    if (!variable) return;
    const text = mode ? (rest.at(-1)?.text ?? '') : cmake.text(variable.text);
    cmake.set(variable.text, (text.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"|"$/g, '')).join(';'));
  },

  cmake_parse_arguments(cmake, args) {
    const fromArgv = args[0]?.text === 'PARSE_ARGV';
    const [prefix, ...specification] = args.slice(fromArgv ? 2 : 0);
    const [flags = [], single = [], multiple = []] = specification.slice(0, 3).map((arg) => wordsOf(nonEmpty([arg])));
    if (!prefix || isUnknown(prefix.text)) return;
    const given = fromArgv ? (cmake.get('ARGV') ?? []).slice(Number(args[1]?.text)) : nonEmpty(specification.slice(3));
    cmake.spend(given.length * (flags.length + single.length + multiple.length));
    const { values, rest } = parseKeywords(given, { flags, single, multiple });
    const put = (keyword: string, value: Value | undefined): void =>
      cmake.scope.set(`${prefix.text}_${keyword}`, value?.length ? value : undefined);
    for (const flag of flags) {
      const [found] = values.get(flag) ?? [];
      put(flag, found?.possible ? valueOf('TRUE').map(asPossible) : valueOf(found ? 'TRUE' : 'FALSE'));
    }
    for (const keyword of [...single, ...multiple]) put(keyword, values.get(keyword));
    put('UNPARSED_ARGUMENTS', rest);
    put('KEYWORDS_MISSING_VALUES', argumentsOf([...values.keys()].filter((key) => values.get(key)?.length === 0)));
  },
};
