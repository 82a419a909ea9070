import type { Rule } from '../cmake/graph/model.ts';
import type { Failure } from '../model/failure.ts';
import { type Evidence, type Judgement, UPDATE_THE_BRANCH } from '../model/finding.ts';
import { firstOf } from '../text/collections.ts';
import { baseName } from '../text/paths.ts';
import { say } from '../text/prose.ts';
import { type Context, mentions } from './context.ts';
import { atCMake, blame, blameFile, undetermined, whatIsMissing } from './evidence.ts';
import { blamedInCMake } from './link/lost-links.ts';
import { changeSummary, outOfReachByDiff } from './out-of-reach.ts';
import type { Build } from './project.ts';

type Program = Rule['programs'][number];

const toolName = (path: string): string => baseName(path).replace(/\.exe$/i, '');

export function judgeMissingTool(context: Context, failure: Failure, program: string): Judgement {
  // `COMMAND ${TOOL} -o x` with TOOL empty runs `-o`.
  const isFlag = program.startsWith('-');
  const problem = isFlag
    ? say`the flag ${program} was run as a program, so the variable before it is empty`
    : say`the program ${program} does not exist`;
  const build = context.project?.buildFor(failure);
  const traced = build && trace(build, failure, program);
  const evidence = traced ? describeTrace(context, traced.program) : [];
  const [variable] = traced?.program.variables ?? [];
  const nextStep = variable
    ? say`Make ${variable.name} lead to the program, for example with ${'find_program()'}.`
    : say`Correct the program's path, or install it on the runner.`;

  const cause = evidence.some((each) => each.guiltyLine !== undefined)
    ? []
    : causeInChange(context, program, build, traced?.rule);
  if (cause) return { cause: 'missing-tool', problem, evidence: [...evidence, ...cause], nextStep };
  const isUntouched =
    build &&
    traced &&
    !context.change.gap &&
    build.project.changedCommands.length === 0 &&
    context.filesThatAre('ci', 'other').length === 0 &&
    !build.head.find(toolName(program));
  if (isUntouched)
    return {
      cause: 'broken-base',
      problem,
      evidence: [...evidence, changeSummary(context, say`and the base runs the same command`)],
      nextStep: UPDATE_THE_BRANCH,
    };
  const excuse = outOfReachByDiff(context, failure, problem);
  if (excuse) return { ...excuse, evidence: [...evidence, ...excuse.evidence] };
  return undetermined(
    problem,
    [...evidence, { text: say`Nothing in the change names this program.` }, ...whatIsMissing(context)],
    { nextStep },
  );
}

/** The custom command, and the COMMAND in it, that ran the program. */
function trace({ head }: Build, { target }: Failure, path: string): { rule: Rule; program: Program } | undefined {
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
  const find = (rules: Rule[], test: (program: Program) => boolean): { rule: Rule; program: Program } | undefined =>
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

function describeTrace(context: Context, { token, variables }: Program): Evidence[] {
  const setters = variables.filter(({ name }) => !/^(?:CMAKE|PROJECT)_/.test(name)).slice(0, 3);
  return [
    atCMake(context, 'head', token, say`A custom command runs ${token.text}.`),
    ...setters.map(({ name, setter }) =>
      setter
        ? atCMake(context, 'head', setter, say`${name} is set by ${`${setter.name}()`}.`)
        : { text: say`Nothing in the project sets ${name}.` },
    ),
  ];
}

function causeInChange(
  context: Context,
  program: string,
  build: Build | undefined,
  rule: Rule | undefined,
): Evidence[] | undefined {
  const name = toolName(program);
  const script = context.changedFile(program);
  if (script && program.includes('/'))
    return [blameFile(script, say`This PR changes, moves or removes ${script.oldPath}.`)];
  if (build && rule) {
    const [former] = rule.outputs[0]
      ? build.base.rulesFor(rule.outputs[0])
      : build.base.facts.rules.filter((each) => each.target === rule.target);
    if (former?.words[0] !== rule.words[0])
      return [
        blamedInCMake(context, { text: say`This PR changes which program the command runs.`, file: rule.site.file }),
      ];
  }
  const removedTarget = build && !build.head.find(name) ? build.base.find(name) : undefined;
  if (removedTarget) return [atCMake(context, 'base', removedTarget.site, say`This PR removes the target ${name}.`)];
  const added = rule ? undefined : context.findEdit('+', ['cmake', 'ci'], (text) => mentions(text, name));
  if (added) return [blame(added, say`This PR adds or changes a command that names it.`)];
  const removed = context.findEdit('-', ['ci'], (text) => mentions(text, name));
  return removed && [blame(removed, say`This PR removes a line of the CI set-up that names it.`)];
}
