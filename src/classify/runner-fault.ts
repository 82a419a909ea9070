import { type ChangedFile, editedLines } from '../model/change.ts';
import type { Failure, RunnerFault } from '../model/failure.ts';
import { type Evidence, type Judgement, RERUN } from '../model/finding.ts';
import { baseName } from '../text/paths.ts';
import { own, say } from '../text/prose.ts';
import { compiledSource, compileUnit } from './compile.ts';
import type { Context } from './context.ts';
import { blameFile, doubt, undetermined } from './evidence.ts';
import { impactOn } from './impact.ts';

const NAMES_A_DOWNLOAD =
  /:\/\/|\b(?:URL|GIT_REPOSITORY|GIT_TAG|Subproject commit)\b|FetchContent|ExternalProject|CPMAddPackage|\b(?:apt|apt-get|pip3?|brew|choco|conda|curl|wget)\b/;

export function judgeRunnerFault(context: Context, failure: Failure, fault: RunnerFault): Judgement {
  // The names of the built-in faults are ours; a project's own is shown as text.
  const problem =
    /^[\w ,'-]+$/.test(fault.name) && !/\w-\d|[\da-f]{7}|_/.test(fault.name)
      ? say`${own(fault.name)}`
      : say`${fault.name}`;
  const line: Evidence = { text: say`The step ended with ${failure.message}.` };
  if (context.change.gap)
    return undetermined(
      problem,
      [
        line,
        {
          text: say`A change to the CI scripts could cause this, and the change is not fully known: ${context.change.gap}.`,
        },
      ],
      { nextStep: RERUN },
    );
  const cause = possibleCause(context, failure, fault);
  if (cause)
    return undetermined(problem, [line, cause], {
      suspect: true,
      nextStep: say`Re-run the job. If it fails in the same way, suspect this PR.`,
    });
  return {
    cause: 'runner-fault',
    problem,
    evidence: [line, { text: say`Nothing that this PR changes could have caused that.` }],
    nextStep: fault.curedByRerun ? RERUN : say`Tell the maintainers of the runner: a re-run will not cure this.`,
  };
}

function possibleCause(context: Context, failure: Failure, { sensitiveTo }: RunnerFault): Evidence | undefined {
  const [script] = context
    .filesThatAre('ci')
    .concat(context.filesThatAre('other').filter((file) => /\.(?:sh|bash|ps1|bat|cmd)$/.test(file.path)));
  if (script) return doubt(blameFile(script, say`This PR changes ${script.path}, which may set up or drive the job.`));
  const unit = sensitiveTo === 'code' ? compileUnit(context, failure) : undefined;
  if (unit && unit.targets.length > 0) return impactOn(context, unit.build, { ...unit, usesGeneratedCode: true });

  const source = compiledSource(failure);
  const mayMatter = (file: ChangedFile): boolean => {
    const role = context.roleOf(file);
    if (role === 'docs' || sensitiveTo === 'nothing' || sensitiveTo === 'resources') return false;
    if (sensitiveTo === 'downloads')
      return (
        role !== 'source' &&
        role !== 'header' &&
        (!file.hunks ||
          /lock|\.toml$|package\.json$/.test(file.path) ||
          editedLines(file).some((edited) => NAMES_A_DOWNLOAD.test(edited.text)))
      );
    return (
      sensitiveTo === 'workload' ||
      role !== 'source' ||
      source === undefined ||
      baseName(source) === baseName(file.path)
    );
  };
  const file = context.files.find(mayMatter);
  return (
    file &&
    doubt(
      blameFile(
        file,
        sensitiveTo === 'downloads'
          ? say`This PR changes ${file.path}, which may say what is downloaded.`
          : say`This PR changes ${file.path}, which may make the step need more time or memory.`,
      ),
    )
  );
}
