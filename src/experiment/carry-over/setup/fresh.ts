// Where no commit passes, a broken base looks just like a setup that holds the change. Nothing is then taken on trust.
import { statSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../../model/errors.ts';
import { takenIn, type Trace } from '../../trace.ts';
import type { Trials } from '../../trials.ts';
import { earliestTimeOf } from '../change-time.ts';
import { inputsOf, isNewPackage } from './inputs.ts';

/** Whether the runs take nothing that is newer than the change, not even a package or a warm build. */
export function takesNothingNew(trace: Trace, trials: Trials): boolean {
  const { checkout } = trials.job;
  const changedAt = earliestTimeOf(trials.job);
  const { others, packages } = inputsOf(trace, changedAt, trials);
  const tracked = checkout.repository.tree(trials.job.base).files;

  const isOfAWarmBuild = (file: string): boolean => {
    const name = path.relative(checkout.top, file);
    const stat = tracked.has(name) || !trials.outputs.buildFolderOf(name) ? undefined : orNothing(() => statSync(file));
    return stat?.isFile() === true && stat.mtimeMs >= changedAt && !trials.wasMadeWithoutChange(stat.mtimeMs);
  };
  return (
    !others.some(({ isNew }) => isNew) &&
    ![...packages.used].some(
      (used) => isNewPackage(used, changedAt) && !trials.wasMadeWithoutChange(used[0].installedAt),
    ) &&
    !takenIn(trace).some(isOfAWarmBuild)
  );
}
