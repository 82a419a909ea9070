// The custom command that ran a program, and the variables that gave its name.
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { BuildRule } from '../cmake/graph/model.ts';
import type { Build } from '../project/build.ts';
import { atCMake } from '../project/places.ts';

type Program = BuildRule['programs'][number];

export const toolName = (path: string): string => baseName(path).replace(/\.exe$/i, '');

/** The custom command, and the COMMAND in it, that ran the program. */
export function traceProgram(
  { head }: Build,
  { target }: Failure,
  path: string,
): { rule: BuildRule; program: Program } | undefined {
  const name = toolName(path);
  const ofTarget =
    target === null
      ? []
      : [...head.rulesFor(target), ...head.facts.rules.filter((rule) => rule.target === baseName(target))];
  const runs = ({ token }: Program): boolean => {
    const following = token.command.tokens[token.command.tokens.indexOf(token) + 1];
    return path.startsWith('-')
      ? token.text.startsWith('${') && (following?.text === path || following?.text.startsWith('${') === true)
      : toolName(token.text) === name;
  };
  const find = (
    rules: BuildRule[],
    test: (program: Program) => boolean,
  ): { rule: BuildRule; program: Program } | undefined =>
    firstOf(rules, (rule) => {
      const program = rule.programs.find(test);
      return program && { rule, program };
    });
  const isVariable = ({ token, variables }: Program): boolean =>
    token.text.endsWith('}') && variables[0]?.name !== 'CMAKE_COMMAND';
  return (
    find(ofTarget, runs) ??
    find(ofTarget, isVariable) ??
    (path.startsWith('-') ? undefined : find(head.facts.rules, runs))
  );
}

export function describeTrace(facts: Facts, { token, variables }: Program): Evidence[] {
  const setters = variables.filter(({ name }) => !/^(?:CMAKE|PROJECT)_/.test(name)).slice(0, 3);
  return [
    atCMake(facts, 'head', token, say`A custom command runs ${token.text}.`),
    ...setters.map(({ name, setter }) =>
      setter
        ? atCMake(facts, 'head', setter, say`${name} gets its value from a call to ${`${setter.name}()`}.`)
        : { text: say`Nothing in the project sets ${name}.` },
    ),
  ];
}
