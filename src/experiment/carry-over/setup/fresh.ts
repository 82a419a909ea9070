// Where no commit passes, a broken base looks just like a setup that holds the change. Nothing is then taken on trust.
import { statSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../../model/errors.ts';
import { takenIn, type Trace } from '../../trace.ts';
import type { Trials } from '../../trials.ts';
import { earliestTimeOf } from '../change-time.ts';
import { inputsOf, isNewPackage } from './inputs.ts';
import { holdsValue } from './reach.ts';

/** A shell or a CI service sets these, whatever the project says. */
const OF_THE_MACHINE = /^(?:GITHUB_|RUNNER_|LC_|npm_)|^(?:_|CI|HOME|LANG|(?:OLD)?PWD|SHELL|SHLVL|TERM|TMPDIR|USER)$/;

/** Whether the runs take nothing that is newer than the change, not even a package or a warm build, and `said` shows no variable. */
export function takesNothingNew(trace: Trace, said: string, trials: Trials): boolean {
  const { checkout, env } = trials.job;
  const changedAt = earliestTimeOf(trials.job);
  const { others, packages } = inputsOf(trace, changedAt, trials);
  const tracked = checkout.repository.tree(trials.job.base).files;

  const isOfAWarmBuild = (file: string): boolean => {
    const name = path.relative(checkout.top, file);
    const stat = tracked.has(name) || !trials.outputs.buildFolderOf(name) ? undefined : orNothing(() => statSync(file));
    return stat?.isFile() === true && stat.mtimeMs >= changedAt && !trials.wasMadeWithoutChange(stat.mtimeMs);
  };
  const shown = Object.entries(env).flatMap(([name, value]) =>
    value && !OF_THE_MACHINE.test(name) && holdsValue(said, value) ? name : [],
  );
  return (
    !others.some(({ isNew }) => isNew) &&
    ![...packages.used].some(
      (used) => isNewPackage(used, changedAt) && !trials.wasMadeWithoutChange(used[0].installedAt),
    ) &&
    !takenIn(trace).some(isOfAWarmBuild) &&
    checkout.wordsInSources(shown).size === 0
  );
}
