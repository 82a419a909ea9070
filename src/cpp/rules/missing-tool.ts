import { editedLines } from '../../model/change.ts';
import type { Claim } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { type FileRole, isSettingsFile } from '../../model/file-roles.ts';
import { type Evidence, UPDATE_THE_BRANCH } from '../../model/finding.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheBase, TheChange } from '../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../triage/facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../../triage/facts/facts.ts';
import { rule } from '../../triage/rule.ts';
import { hint } from '../../triage/rules/claims.ts';
import { changeSummary, outOfReach } from '../../triage/rules/out-of-reach.ts';
import type { BuildRule } from '../cmake/graph/model.ts';
import { type Build, buildOf } from '../project/build.ts';
import { atCMake, changeInCMake, removalOfTarget } from '../project/places.ts';
import { programName } from '../tests/uses.ts';

type Program = BuildRule['programs'][number];

export const missingTool = rule({
  id: 'missing-tool',
  stage: 'change',
  appliesTo: ['missing-tool'],
  claims(failure, facts): Claim[] {
    const { program } = failure.detail;
    // `COMMAND ${TOOL} -o x` with TOOL empty runs `-o`.
    const problem = program.startsWith('-')
      ? say`the flag ${program} was run as a program, so the variable before it is empty`
      : say`the program ${program} does not exist`;
    const build = buildOf(facts, failure);
    const [command, traced] = (build && traceProgram(build, failure, program)) ?? [];
    const evidence = traced ? describeTrace(facts, traced) : [];
    const [variable] = traced?.variables ?? [];
    const nextStep = variable
      ? say`Set ${variable.name} so that the program is found, for example with ${'find_program()'}.`
      : say`Correct the program's path, or install it on the runner.`;

    const isEdited = evidence.some((each) => each.guiltyLine !== undefined);
    const cause = isEdited ? undefined : causeInChange(facts, program, build, command);
    if (cause) evidence.push(cause);
    if (isEdited || cause) return [{ type: 'blame', cause: 'missing-tool', problem, evidence, nextStep }];

    // Which program a command runs is settled while configuring, unless the project builds that program itself.
    const isSettled = build && traced && !build.head.find(programName(program));
    const excuse = outOfReach(facts, isSettled ? { kind: 'configure', failure, build } : { kind: 'other', failure });
    const sameCommand = [changeSummary(facts, say`${TheBase} runs the same command.`)];
    const mayInstall = facts.change.gap || facts.filesThatAre('ci', 'other', 'cmake').length > 0;
    return [
      { type: 'remark', problem, evidence, nextStep },
      isSettled ? { ...excuse, cause: 'broken-base', evidence: sameCommand, nextStep: UPDATE_THE_BRANCH } : excuse,
      ...(mayInstall ? [] : [hint('outOfReach', { text: say`${TheChange} changes no build or job settings.` })]),
    ];
  },
});

/** The custom command, and the COMMAND in it, that ran the program. */
function traceProgram({ head }: Build, { target }: Failure, path: string): [BuildRule, Program] | undefined {
  const isFlag = path.startsWith('-');
  const runsIt = ({ token }: Program): boolean => {
    if (!isFlag) return programName(token.text) === programName(path);
    const following = token.command.tokens[token.command.tokens.indexOf(token) + 1]?.text;
    return token.text.startsWith('${') && (following === path || following?.startsWith('${') === true);
  };
  const isVariable = ({ token, variables }: Program): boolean =>
    token.text.endsWith('}') && variables[0]?.name !== 'CMAKE_COMMAND';
  const find = (commands: BuildRule[], test: (program: Program) => boolean): [BuildRule, Program] | undefined => {
    const command = commands.find(({ programs }) => programs.some(test));
    return command && [command, command.programs.find(test) as Program];
  };
  const ofTarget = target === null ? [] : [...head.rulesFor(target), ...head.rulesOf(baseName(target))];
  return find(ofTarget, runsIt) ?? find(ofTarget, isVariable) ?? find(isFlag ? [] : head.facts.rules, runsIt);
}

function describeTrace(facts: Facts, { token, variables }: Program): Evidence[] {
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

function causeInChange(facts: Facts, program: string, build?: Build, command?: BuildRule): Evidence | undefined {
  const name = programName(program);
  const script = facts.changedFile(program);
  if (script && program.includes('/'))
    return citeFile(script, say`${TheChange} changes, moves or removes ${script.oldPath}.`);
  if (build && command) {
    const [former] = command.outputs[0]
      ? build.base.rulesFor(command.outputs[0])
      : build.base.facts.rules.filter((each) => each.target === command.target);
    if (former?.words[0] !== command.words[0])
      return changeInCMake(facts, 'head', command.site, say`${TheChange} changes which program the command runs.`);
  }
  const removal = removalOfTarget(build, name);
  if (removal) return removal;
  // A line that is edited around the program's name needs it, or installs it, as much as before.
  const onlyOn = (kind: '+' | '-', roles: FileRole[], word: string): EditedLine | undefined =>
    firstOf(facts.filesThatAre(...roles), (file) => {
      const lines = editedLines(file).filter(({ text }) => !/^\s*#/.test(text) && mentions(text, word));
      const own = lines.filter((line) => line.kind === kind);
      return own[0] && own.length * 2 > lines.length ? { file, line: own[0] } : undefined;
    });
  const added = command ? undefined : (onlyOn('+', ['cmake', 'ci'], name) ?? onlyOn('+', ['cmake', 'ci'], program));
  if (added) return citeEdit(added, say`${TheChange} adds or changes a command that mentions the program.`);
  const removed = onlyOn('-', ['ci', 'other'], name);
  const isInstall = removed && (facts.roleOf(removed.file) === 'ci' || isSettingsFile(removed.file.path));
  const text = say`${TheChange} removes a line that mentions the program from the job's set-up.`;
  return isInstall ? citeEdit(removed, text) : undefined;
}
