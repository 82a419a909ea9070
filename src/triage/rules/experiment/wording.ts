import type { Evidence } from '../../../model/finding.ts';
import type { CarryOver, GuiltyHunk, Observation } from '../../../model/observation.ts';
import { count, type Prose, say, shortId, trusted } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';

export function countsOf({ head, base, comparison, isWhole, passesAlone, kind }: Observation): Prose {
  if (head.runs === 0) return say`It could not be repeated with ${theChange}.`;
  const where = trusted(isWhole && kind === 'test' ? ' of the whole command' : '');
  const withIt = trusted(say`It failed in ${head.failed} of ${count(head.runs, 'run')}${where} with ${theChange}`);
  const how = trusted(comparison === 'as-often' ? 'in the same way in' : 'in');
  const without = trusted(base.runs > 0 ? say`, and ${how} ${base.failed} of ${base.runs} without it` : '');
  const alone = trusted(passesAlone ? say` Run alone, it passed ${count(passesAlone, 'time')} and never failed.` : '');
  return say`${withIt}${without}.${alone}`;
}

export function howItDiffers({ message, baseMessage = '', newLine }: Observation): Prose {
  if (baseMessage !== message) return say`Without ${theChange} it fails too, but in another way: ${baseMessage}.`;
  const difference = newLine ? say`does not print ${newLine}` : say`the rest of its output differs`;
  return say`Without ${theChange} it fails with the same message, but ${trusted(difference)}.`;
}

export const beganWith = ({ commit }: { commit: string }): Prose =>
  say`On the same machine, it fails at commit ${shortId(commit)} of ${theBase}, and passes at the commit before.`;

export const failedAsEarlyAs = (commit: string): Prose =>
  say`On the same machine, it also fails at the older commit ${shortId(commit)}. That points to how this machine was set up, and not to a recent fault of ${theBase}.`;

export const ONLY_NAMES_DIFFER = say`Without ${theChange} it fails in the same words, apart from the names that ${theChange} replaces.`;

export const PASSES_ONCE_MENDED = say`Once the fault of ${theBase} is out of the way, it passes with ${theChange}.`;

export const NOT_TRIED_MENDED = say`It could not be tried with that fault undone, so this says nothing of any checks that come after it.`;

export const PASSED_IN_ITS_OWN_JOB = say`That is no proof, because ${theBase} did not fail in its own job. An earlier step of this job may have carried ${theChange} into those runs.`;

export const RUN_THE_BASE_AGAIN = say`Run the same job on ${theBase} again. If it still passes there, look at what the earlier steps make of ${theChange}.`;

export const tookNothingFrom = (file: string): Prose =>
  say`The runs used nothing that was installed or made from ${theChange}'s ${file}.`;

export const guiltyEvidence = (hunks: GuiltyHunk[]): Evidence[] =>
  hunks.map(({ file, line, diff }, at) => ({
    text:
      hunks.length === 1
        ? say`One edit to ${file} is enough to make it fail.`
        : at === 0
          ? say`It takes ${hunks.length} edits together to make it fail. One is in ${file}.`
          : say`Another is at line ${line} of ${file}.`,
    file,
    line,
    guiltyLine: line,
    quote: /^\+(.*)/m.exec(diff ?? '')?.[1],
  }));

export const FIND_SECOND_FAULT = say`Check whether ${theChange} adds a second fault to the one on ${theBase}.`;

const MOVE_IT = say`For proof, move the step that builds or installs it into ${'--build'}, which is the ${'build'} input of the action.`;

const CONFIGURE_IT = say`For proof, configure the build in ${'--build'}, as with ${'cmake --fresh'}.`;

const exactInstallOf = (list: string): string => (/\.json$|yarn|pnpm|bun/.test(list) ? 'npm ci' : 'uv sync');

const moveTheStepOf = (file: string): Prose =>
  say`For proof, move the step that uses ${file} into ${'--build'}, or check whether the same job fails on ${theBase}.`;

export function carryOverWording({ route, file = '', found }: CarryOver): { text: Prose; nextStep: Prose } {
  const but = trusted(found ? 'That proves nothing, because' : 'That alone is no proof, because');
  switch (route) {
    case 'copy':
      return {
        text: found
          ? say`${but} ${found} was made from ${theChange}'s ${file}, and the command does not make it again.`
          : say`${but} the command seems to use what an earlier step built or installed, which may hold ${theChange}'s ${file}.`,
        nextStep: MOVE_IT,
      };
    case 'unused':
      return {
        text: say`${but} the command does not read ${file} itself, and an earlier step may have used it.`,
        nextStep: MOVE_IT,
      };
    case 'packages':
      return {
        text: say`${but} all the runs used the packages that were installed for ${theChange}'s ${file}${trusted(found ? say`, such as ${found}` : '')}.`,
        nextStep: say`For proof, give ${'--build'} a command that installs exactly the listed packages, such as ${exactInstallOf(file)}.`,
      };
    case 'workflow':
      return {
        text: say`${but} all the runs were in a job that ${theChange}'s ${file} may have set up${trusted(found ? say`, with its value of ${found}` : '')}.`,
        nextStep: say`For proof, check whether the same job fails on ${theBase}.`,
      };
    case 'cache':
      return {
        text: say`${but} the build folder keeps the value of ${found ?? ''} that it got from ${theChange}'s ${file}.`,
        nextStep: CONFIGURE_IT,
      };
    case 'service':
      return {
        text: found
          ? say`${but} the runs need the service at ${file}, which was there until the first run with ${theChange}.`
          : say`${but} the runs called the service at ${file}, which may hold ${theChange} or what a run with it did.`,
        nextStep: say`For proof, start that service in the command, or move a download into ${'--build'}. Or check whether the same job fails on ${theBase}.`,
      };
    case 'untraced':
      return {
        text: say`${but} they could not be traced, and may have used a database or a file that a run with ${theChange} spoiled.`,
        nextStep: say`For proof, run it on Linux where ${'strace'} is installed and allowed (${'apt-get install strace'}), or check whether the same job fails on ${theBase}.`,
      };
    case 'disturbed':
      return {
        text: say`${but} it ended in another way when it ran under ${'strace'}, so nothing shows what it takes from outside the work tree.`,
        nextStep: say`For proof, check whether the same job fails on ${theBase}.`,
      };
    case 'earlier':
      return {
        text: say`${but} an earlier step wrote ${file}, which the runs use, and may have made it from ${theChange}.`,
        nextStep: MOVE_IT,
      };
    case 'tool':
      return {
        text: say`${but} an earlier step installed ${file}, which the runs use, and nothing shows that it was not built from ${theChange}.`,
        nextStep: say`For proof, install it anew in ${'--build'}, which is the ${'build'} input of the action.`,
      };
    case 'outside':
      return {
        text: say`${but} a run with ${theChange} ${trusted(found ? 'wrote' : 'may have written or removed')} ${file}, which the later runs depend on.`,
        nextStep: say`For proof, remove that file or make it anew in ${'--build'}.`,
      };
    case 'process':
      return {
        text: say`${but} ${file} was running all the time, and may have been started with the code of ${theChange}.`,
        nextStep: say`For proof, start it in the command.`,
      };
    case 'git':
      return {
        text: say`${but} the command asks git, which shows ${theChange}'s commits in all the runs.`,
        nextStep: say`For proof, check whether the same job fails on ${theBase}.`,
      };
    case 'left-out':
      return {
        text: found
          ? say`${but} the runs look for ${found} in vain, and ${theChange} removes it from ${file}.`
          : say`${but} ${theChange} takes something out of ${file}, so an earlier step may have left out what the runs need.`,
        nextStep: moveTheStepOf(file),
      };
    case 'missing':
      return {
        text: say`${but} the runs look for ${file} in vain, and an earlier step may have left it out because of ${theChange}.`,
        nextStep: say`For proof, move the step that provides it into ${'--build'}, or check whether the same job fails on ${theBase}.`,
      };
    case 'step':
      return {
        text: say`${but} the earlier step ${file} may have read ${theChange}, and what it did then stays in all the runs.`,
        nextStep: say`For proof, move that step into ${'--build'}, which is the ${'build'} input of the action, or run it after the tests.`,
      };
    case 'variable':
      return {
        text: say`${but} all the runs had the same value of the variable ${file}, which an earlier step may have computed from ${theChange}.`,
        nextStep: say`For proof, set it in the command itself.`,
      };
    case 'option':
      return {
        text: say`${but} the build folder keeps the value of ${file}, which an earlier step may have computed from ${theChange}.`,
        nextStep: CONFIGURE_IT,
      };
    case 'configured':
      return {
        text: say`${but} CMake read ${theChange}'s ${file} when it first ran, and may keep a value from it in its cache.`,
        nextStep: CONFIGURE_IT,
      };
    case 'installed-later':
      return {
        text: say`${but} the runs use packages that were installed after something had read ${theChange}'s ${file}. The install may depend on that file.`,
        nextStep: say`For proof, move the install into ${'--build'}, which is the ${'build'} input of the action.`,
      };
    case 'prints-more':
      return {
        text: say`${but} the command prints ${file} only with ${theChange}, which may be a second fault.`,
        nextStep: FIND_SECOND_FAULT,
      };
    case 'second-fault':
      return {
        text: say`Once the fault of ${theBase} is out of the way, the command passes there, but fails with ${theChange}.${trusted(file ? say` That second failure is ${file}.` : '')}`,
        nextStep: say`Look into the second failure, which will remain when ${theBase} is fixed.`,
      };
    case 'needs-culprit':
      return {
        text: say`That does not rule out a second fault. ${TheChange} edits or uses the code that is broken on ${theBase}, and could not be tried with that code mended.`,
        nextStep: say`Run it again when ${theBase} is fixed.`,
      };
    case 'later-checks':
      return {
        text: say`That does not rule out a second fault, because this failure keeps further checks from running, and they could not be tried.`,
        nextStep: say`Run it again when ${theBase} is fixed.`,
      };
    case 'never-passed':
      return {
        text: say`${but} it passes at no recent commit of ${theBase} either. So the cause may lie in how this machine was set up, and ${theChange} may have had a part in that.`,
        nextStep: say`For proof, check whether the same job fails on ${theBase}.`,
      };
    case 'unchecked':
      return {
        text: say`${but} the experiment ended before it could rule out chance and traces of ${theChange} in those runs.`,
        nextStep: say`For proof, allow the experiment more time with ${'--budget'}.`,
      };
  }
}
