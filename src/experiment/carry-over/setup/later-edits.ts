// Older commits run with the base's packages and cached values, so a later edit of those may be the true culprit.
import path from 'node:path';
import { once } from '../../../model/collections.ts';
import type { Trace } from '../../trace.ts';
import { type Job, textOfCommands } from '../../trials.ts';
import { hasKnownUse, isInert } from '../file-kinds.ts';
import { cachedValueIn, isInstalledBy, isPackageList, listsUntracedPackages } from '../settings.ts';
import { setupEditOf } from './edit.ts';
import { Packages } from './packages.ts';

/** Whether the base edits, after this commit, a part of the setup that its `traces` use and the commands do not make anew. */
export function isSetupEditedAfter(commit: string, traces: Trace[], job: Job): boolean {
  const { checkout, base } = job;
  const commands = textOfCommands(job);
  const textOf = (side: 'base' | 'head', file: string): string =>
    checkout.contentOf(side === 'base' ? commit : base, file)?.toString() ?? '';
  const used = once(() => traces.flatMap((trace) => [...new Packages(trace, checkout.top).used.keys()]));
  return checkout.repository.change(commit, base).files.some((file) => {
    const isInUse = traces.length === 0 || traces.some(({ files }) => files.has(path.join(checkout.top, file.path)));
    if (cachedValueIn(file, { textOf })) return isInUse && !/--fresh\b/.test(commands);
    // An earlier step may generate code from a file of unknown use.
    if (!isPackageList(file.path))
      return !isInUse && !hasKnownUse(file.path) && !isInert(file.path) && !file.path.startsWith('.');
    if (isInstalledBy(commands, file.path)) return false;
    if (listsUntracedPackages(file.path) || traces.length === 0) return true;
    const { named } = setupEditOf(file, [textOf('base', file.oldPath), textOf('head', file.path)]);
    return used().some(({ name }) => named.includes(name));
  });
}
