// The paths in a commit, and the paths in which two commits differ. Neither needs the files' contents.
import { ChangedMap } from '../model/changed-map.ts';
import { runGit } from './run-git.ts';

/** Each path with its blob id, or for a submodule its commit, in git's order. */
export type Listing = Record<'files' | 'symlinks' | 'submodules', ReadonlyMap<string, string>>;
type Kind = keyof Listing;

interface Entry {
  kind: Kind;
  mode: string;
  id: string;
}

export interface Difference {
  path: string;
  before?: Entry;
  after?: Entry;
}

/** By the second digit of git's modes 100644, 120000 and 160000. */
const KINDS: Partial<Record<string, Kind>> = { 0: 'files', 2: 'symlinks', 6: 'submodules' };
const kindAt = (text: string, mode: number): Kind | undefined =>
  text[mode] === '1' ? KINDS[text[mode + 1] ?? ''] : undefined;

const staysInside = (path: string): boolean => !path.includes('..') || !path.split('/').includes('..');

/** This runs for every verdict on more than 100,000 entries, so it uses no regular expression. */
export function listCommit(directory: string, commit: string): Listing {
  const listing = { files: new Map(), symlinks: new Map(), submodules: new Map() } satisfies Listing;
  const text = runGit(directory, ['ls-tree', '-r', '-z', '--full-tree', commit]).toString();
  // An entry is "MODE TYPE ID\tPATH\0".
  for (let start = 0; start < text.length;) {
    const tab = text.indexOf('\t', start);
    const end = text.indexOf('\0', tab);
    const [kind, path] = [kindAt(text, start), text.slice(tab + 1, end)];
    if (kind && staysInside(path)) listing[kind].set(path, text.slice(text.indexOf(' ', start + 7) + 1, tab));
    start = end + 1;
  }
  return listing;
}

export const RAW_DIFF = ['diff-tree', '-r', '--raw', '-z', '--no-renames', '--ignore-submodules=none'];

/** Reads the output of RAW_DIFF, which may be of several commits. */
export function parseDifferences(output: Buffer): Difference[] {
  const fields = output.toString().split('\0');
  const differences: Difference[] = [];
  const entry = (mode = '', id = ''): Entry | undefined => {
    const kind = kindAt(mode, 0);
    return kind && { kind, mode, id };
  };
  for (let index = 0; index < fields.length; index++) {
    if (!fields[index]?.startsWith(':')) continue;
    const [oldMode, newMode, oldId, newId] = (fields[index] ?? '').slice(1).split(' ');
    differences.push({ path: fields[++index] ?? '', before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
  return differences;
}

export const blobsIn = (differences: Difference[]): string[] =>
  differences
    .flatMap(({ before, after }) => [before, after])
    .flatMap((entry) => (entry && entry.kind !== 'submodules' ? [entry.id] : []));

/** The listing of a nearby commit, which is much quicker to work out than to ask git for. */
export function applied(listing: Listing, differences: Difference[]): Listing {
  const update = (kind: Kind): ReadonlyMap<string, string> => {
    const own = differences.filter(
      ({ path, before, after }) => (before?.kind === kind || after?.kind === kind) && staysInside(path),
    );
    const changes = new Map(own.map(({ path, after }) => [path, after?.kind === kind ? after.id : undefined]));
    return changes.size === 0 ? listing[kind] : new ChangedMap(listing[kind], changes);
  };
  return { files: update('files'), symlinks: update('symlinks'), submodules: update('submodules') };
}
