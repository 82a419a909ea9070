// Older commits run with the base's packages and cached values, so a later edit of those may be the true culprit.
import path from 'node:path';
import { once } from '../../../model/collections.ts';
import { baseName } from '../../../model/text/paths.ts';
import type { Trace } from '../../trace.ts';
import { type Job, textOfCommands } from '../../trials.ts';
import { earliestTimeOf } from '../change-time.ts';
import { cachedValueIn } from '../cmake-cache.ts';
import { hasKnownUse, isInert, TEMPLATE } from '../file-kinds.ts';
import { isInstalledBy, isPackageList, listsUntracedPackages } from '../settings.ts';
import { setupEditOf } from './edit.ts';
import { isNewPackage } from './inputs.ts';
import { Packages } from './packages.ts';

/** Whether the base edits, after this commit, a part of the setup that its `traces` use and the commands do not make anew. */
export function isSetupEditedAfter(commit: string, traces: Trace[], job: Job): boolean {
  const { checkout, base } = job;
  const commands = textOfCommands(job);
  const textOf = (side: 'base' | 'head', file: string): string =>
    checkout.textOf(side === 'base' ? commit : base, file);
  const used = once(() => traces.flatMap((trace) => [...new Packages(trace, checkout.top).used]));
  // An earlier step may write code among the packages, from a file that only its script names.
  const mayBeGeneratedFrom = (file: string): boolean =>
    !hasKnownUse(file) &&
    !isInert(file) &&
    used().some((each) => isNewPackage(each, earliestTimeOf(job))) &&
    checkout.wordsIn(['*.js', '*.[cm]js', '*.ts', '*.py', '*.sh', '*package.json'], [baseName(file)]).size > 0;
  return checkout.repository.change(commit, base).files.some((file) => {
    const isInUse = traces.length === 0 || traces.some(({ files }) => files.has(path.join(checkout.top, file.path)));
    if (cachedValueIn(file, { textOf })) return isInUse && !/--fresh\b/.test(commands);
    if (!isPackageList(file.path)) return TEMPLATE.test(file.path) || (!isInUse && mayBeGeneratedFrom(file.path));
    if (isInstalledBy(commands, file.path)) return false;
    if (listsUntracedPackages(file.path) || traces.length === 0) return true;
    const { named } = setupEditOf(file, [textOf('base', file.oldPath), textOf('head', file.path)]);
    return used().some(([{ name }]) => named.includes(name));
  });
}
