// Sorts what a traced build and run took from the machine, by who can have put it there.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { once, unique } from '../../../model/collections.ts';
import { orNothing } from '../../../model/errors.ts';
import { isLockFile } from '../../../model/file-roles.ts';
import { foldersAbove } from '../../../model/text/paths.ts';
import { languageOf } from '../file-kinds.ts';
import { CONFIGURES } from '../old-outputs.ts';
import { isInside, isOfATool, nearestFolderOf } from '../outside.ts';
import { BOOKKEEPING } from '../third-party.ts';
import { takenIn, type Trace } from '../../trace.ts';
import { textOfCommands, type Trials } from '../../trials.ts';
import { type Package, Packages } from './packages.ts';
import { packageName } from './requirements.ts';

export interface Inputs {
  packages: Packages;
  /** The files that are neither tracked, nor of a package, nor made by the commands. One `isNew` if it is no older than the change. */
  others: { file: string; isNew: boolean }[];
  /** Those of the folders that it searched whose entries are no older than the change. Something may be gone from them. */
  newFolders: string[];
  /** The files that it read, by their paths from the top of the work tree. */
  read: Set<string>;
  /** The names of the files and folders that it looked for and found nowhere, written as those of packages are. */
  missed: Set<string>;
  /** The same for all that it found. */
  found: Set<string>;
  /** The project's code that it took, by its path in the work tree. */
  sources(): Map<string, string>;
  /** Whether it took the cache of the build system that this file is for. */
  usesCacheOf(buildFile: string): boolean;
}

/** An earlier step may install the project itself into these caches. */
const HOLDS_BUILDS = /\/\.(?:m2|gradle)\//;
const SHARED = /^\/(?:etc|tmp|var\/tmp|run|proc|sys|dev)$|\/\.(?:cache|config)$/;
const CACHE = /(?:^|\/)(?:__pycache__|\.(?!venv|tox|nox)[^/]+)(?:\/|$)/;

const namesOf = (file: string): string[] =>
  file
    .split('/')
    .flatMap((name) => [name, name.replace(/\..*/, '')])
    .map(packageName);

export const isNewPackage = ([{ installedAt }, writtenAt]: [Package, number], changedAt: number): boolean =>
  Math.max(installedAt, writtenAt) >= changedAt;

export function inputsOf(trace: Trace, changedAt: number, { job, outputs }: Trials): Inputs {
  const { checkout, since, env } = job;
  const tracked = checkout.repository.tree(job.base).files;
  const nameOf = (file: string): string => path.relative(checkout.top, file);
  const packages = new Packages(trace, checkout.top);
  const paths = [...trace.files];
  const taken = takenIn(trace);
  const ofUse = (wanted: boolean): string[] =>
    paths.flatMap(([file, use]) => ((use === 'missed') === wanted ? namesOf(file) : []));
  const found = new Set(ofUse(false));

  // Our own links have changed the times of the untracked files, so the work tree's record is asked.
  const [ofThisCall, sinceChange] = [checkout.namesWritten(since), checkout.namesWritten(changedAt)];
  const configures = CONFIGURES.test(textOfCommands(job)) || /\bcargo\b/.test(textOfCommands(job));
  const isMade = (file: string, time: number): boolean =>
    isInside(file, checkout.top)
      ? ofThisCall.has(nameOf(file)) || (configures && outputs.buildFolderOf(nameOf(file)) !== undefined)
      : time >= since;
  const others = unique(taken.map((file) => orNothing(() => realpathSync(file)) ?? file)).flatMap((file) => {
    if (tracked.has(nameOf(file)) || BOOKKEEPING.test(file) || isLockFile(file)) return [];
    if ((isOfATool(file, env) && !HOLDS_BUILDS.test(file)) || packages.ownersOf(file).length > 0) return [];
    const stat = orNothing(() => statSync(file));
    if (!stat?.isFile() || isMade(file, stat.ctimeMs)) return [];
    return [{ file, isNew: isInside(file, checkout.top) ? sinceChange.has(nameOf(file)) : stat.ctimeMs >= changedAt }];
  });
  // Anybody writes to the home folder, and to those above the work tree.
  const isShared = (folder: string): boolean =>
    isInside(checkout.top, folder) ||
    isInside(homedir(), folder) ||
    SHARED.test(folder) ||
    isOfATool(`${folder}/`, env);
  // Each switch writes to the folders with tracked files, and each run to its caches.
  const trackedFolders = new Set([...tracked.keys()].flatMap(foldersAbove));
  const isKeptByUs = (name: string): boolean =>
    trackedFolders.has(name) || CACHE.test(name) || (configures && outputs.buildFolderOf(`${name}/.`) !== undefined);
  const searched = paths.flatMap(([file, use]) =>
    use === 'listed' ? file : use === 'missed' ? nearestFolderOf(file) : [],
  );
  const newFolders = unique(searched).filter((folder) => {
    const { mtimeMs = 0, birthtimeMs = 0 } = orNothing(() => statSync(folder)) ?? {};
    const isOurs = isInside(folder, checkout.top) ? isKeptByUs(nameOf(folder)) : isShared(folder);
    return !isOurs && mtimeMs >= changedAt && birthtimeMs < since;
  });
  const code = taken.filter((file) => tracked.has(nameOf(file)) && (languageOf(file) || file.endsWith('.sh')));
  return {
    packages,
    others,
    newFolders,
    read: new Set(paths.flatMap(([file, use]) => (use === 'read' ? nameOf(file) : []))),
    missed: new Set(ofUse(true).filter((name) => !found.has(name))),
    found,
    sources: once(() => new Map(code.map((file) => [nameOf(file), orNothing(() => readFileSync(file, 'utf8')) ?? '']))),
    usesCacheOf: (buildFile) =>
      taken.some((file) => file.includes(/meson[^/]*$/.test(buildFile) ? '/meson-private/' : '/CMakeCache.txt')),
  };
}
