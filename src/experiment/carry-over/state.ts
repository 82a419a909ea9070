// What a run with the change may have done to the files that the base's run depends on, and that no switch puts right.
import { lstatSync, type Stats } from 'node:fs';
import path from 'node:path';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName } from '../../model/text/paths.ts';
import { filesOfOwnOutput } from '../descendants.ts';
import { escaped } from '../narrow/words.ts';
import type { Trace, Use } from '../trace.ts';
import type { Trials } from '../trials.ts';
import { entriesOf, isHarmless, isInside, nearestFolderOf } from './outside.ts';

export interface Clues {
  /** What the failure and the changed lines say. */
  near: string;
  /** The same, with all of the changed files. */
  wide: string;
  /** The base always fails, so a file that both sides keep writing counts too. */
  alwaysFails: boolean;
}

const namesFile = (text: string, name: string): boolean =>
  new RegExp(`(?<![\\w.-])${escaped(name)}(?![\\w-]|\\.\\w)`).test(text);

/** A run also depends on what a folder that it lists holds, and on each link on the way to a file. */
function usesIn({ files }: Trace): [string, Use][] {
  const listed = [...files].flatMap(([folder, use]) =>
    use === 'listed' ? entriesOf(folder).map(({ name }) => path.join(folder, name)) : [],
  );
  const implied = unique([...listed, ...[...files.keys()].map((file) => path.dirname(file))]);
  return [...files, ...implied.filter((file) => !files.has(file)).map((file): [string, Use] => [file, 'seen'])];
}

/** The file that is likeliest to carry the change, if any may. */
export function stateIn(trace: Trace, clues: Clues, trials: Trials): CarryOver[] {
  const { checkout, env } = trials.job;
  const ownOutput = filesOfOwnOutput();
  const statOf = (file: string): Stats | undefined =>
    isHarmless(file, env) ? undefined : orNothing(() => lstatSync(file));

  /** A run of the base without the other untracked files has been made already. What is gone cannot be tried. */
  const mayBeLostInside = (name: string): boolean =>
    trials.rewritten.has(name) ||
    (namesFile(clues.near, name) && Boolean(checkout.source.answer(['check-ignore', '--', name])));

  const mayBeRemoved = (file: string): boolean => {
    const folder = nearestFolderOf(file);
    // A version manager writes there whenever a shell starts.
    if (baseName(folder) === 'shims') return false;
    const writer = trials.writerAt(statOf(path.join(folder, path.sep))?.mtimeMs);
    if (writer === 'change' && !isInside(checkout.top, folder)) return true;
    // Tools look for their settings in the work tree and in each folder above it, and anybody writes there.
    if (!writer || trace.files.has(path.join(checkout.top, path.relative(folder, file)))) return false;
    return (writer === 'change' || folder === path.dirname(file)) && namesFile(clues.wide, baseName(file));
  };

  const writerOf = (file: string, use: Use): 'change' | 'both' | undefined => {
    const stat = statOf(file);
    if (!stat || ownOutput.has(stat.ino)) return undefined;
    // An empty folder may serve as a lock.
    const time = stat.isDirectory() ? stat.birthtimeMs : stat.ctimeMs;
    const writer = trials.writerAt(time);
    if (!writer || writer === 'build' || (stat.isDirectory() && stat.mtimeMs > time)) return undefined;
    // A build system keeps its folder up to date, wherever that is.
    if (trials.outputs.buildFolderOf(path.relative(checkout.top, file))?.startsWith('..')) return undefined;
    if (writer === 'change') return writer;
    const isKept = use === 'read' && stat.isFile() && stat.size > 0 && trials.writerAt(stat.birthtimeMs) !== 'build';
    return clues.alwaysFails && isKept ? 'both' : undefined;
  };

  const found = usesIn(trace).flatMap(([file, use]): CarryOver[] => {
    const isOfTheTree = isInside(file, checkout.top) && !isInside(file, checkout.source.gitDirectory);
    if (use === 'missed')
      return (isOfTheTree ? mayBeLostInside(path.relative(checkout.top, file)) : mayBeRemoved(file))
        ? [{ route: 'outside', file }]
        : [];
    const writer = use === 'made' || isOfTheTree ? undefined : writerOf(file, use);
    const isNamed = writer === 'change' && namesFile(clues.wide, baseName(file));
    return writer ? [{ route: 'outside', file, found: isNamed ? file : undefined }] : [];
  });
  return found.sort((a, b) => Number(!a.found) - Number(!b.found)).slice(0, 1);
}
