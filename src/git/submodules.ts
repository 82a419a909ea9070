// Brings the files of submodules into the two trees, and turns a submodule's update into the change that it makes.
import { type ChangedFile, isSubmoduleBump, pathsOf } from '../model/change.ts';
import { groupBy, unique } from '../model/collections.ts';
import type { Failure } from '../model/failure.ts';
import { placeIn } from '../model/submodule-paths.ts';
import type { Revision, Snapshots, Submodule, Tree } from '../model/tree.ts';
import type { Repository } from './repository.ts';
import { orUndefined } from './run-git.ts';

interface WantedSubmodule {
  folder: string;
  /** One commit, or two where the change moves it. */
  commits: string[];
  /** A failure happens in its folder. */
  isNeeded: boolean;
  isChanged: boolean;
}

/** Finds a clone that has the submodule's commits. */
export type FindSubmodule = (wanted: WantedSubmodule) => Repository | undefined;

/** How many files are taken from submodules in which nothing failed. A copy of LLVM has far more. */
const MOST_OPTIONAL_FILES = 20_000;
const MOST_SUBMODULES = 100;

interface Mount {
  folder: string;
  base?: Tree;
  head?: Tree;
  /** Undefined where the change leaves it alone. */
  changed?: ChangedFile[];
}

export function withSubmodules(snapshots: Snapshots, failures: Failure[], find: FindSubmodule): Snapshots {
  const mounts: Mount[] = [];
  let room = MOST_OPTIONAL_FILES;
  for (const wanted of wantedIn(snapshots, failures).slice(0, MOST_SUBMODULES)) {
    if (room <= 0 && !wanted.isNeeded) break;
    const mount = orUndefined(() => mountOf(snapshots, wanted, find, room));
    if (!mount) continue;
    mounts.push(mount);
    room -= sizeOf(mount);
  }
  if (mounts.length === 0) return snapshots;
  const mounted = (side: Revision): Tree => {
    const trees = mounts.flatMap((mount) => (mount[side] ? [[mount.folder, mount[side]] as const] : []));
    return new MountedTree(snapshots[side], new Map(trees));
  };
  const updates = new Map(mounts.map(({ folder, changed }) => [folder, changed]));
  const files = snapshots.change.files.flatMap((file) => updates.get(file.path) ?? file);
  return { ...snapshots, base: mounted('base'), head: mounted('head'), change: { ...snapshots.change, files } };
}

/** The most important first. */
function wantedIn({ base, head }: Snapshots, failures: Failure[]): WantedSubmodule[] {
  const rank = ({ isNeeded, isChanged }: WantedSubmodule): number => 2 * Number(isNeeded) + Number(isChanged);
  const wanted = unique([...head.submodules.keys(), ...base.submodules.keys()]).map((folder) => {
    const [before, after] = [base, head].map((tree) => tree.submodules.get(folder)?.commit);
    const commits = unique([after, before]).filter((commit) => commit !== undefined);
    const isNeeded = failures.some((failure) => placeIn(failure, folder, head.files));
    return { folder, commits, isNeeded, isChanged: before !== after };
  });
  return wanted.sort((a, b) => rank(b) - rank(a));
}

const sizeOf = ({ base, head }: Mount): number => (head ?? base)?.files.size ?? 0;

function mountOf(snapshots: Snapshots, wanted: WantedSubmodule, find: FindSubmodule, room: number): Mount | undefined {
  const { folder, isNeeded, isChanged } = wanted;
  const clone = find(wanted);
  const [base, head] = [snapshots.base, snapshots.head].map((tree) => {
    const commit = tree.submodules.get(folder)?.commit;
    return commit === undefined ? undefined : clone?.tree(commit);
  });
  const mount = { folder, base, head };
  if (!clone || (!isNeeded && sizeOf(mount) > room)) return undefined;
  if (!isChanged) return mount;
  // A submodule that moves to another folder, or replaces a file, stays a change of which nothing is known.
  const [entry, ...others] = snapshots.change.files.filter((file) => pathsOf(file).includes(folder));
  if (!entry || others.length > 0 || entry.status === 'renamed' || !isSubmoduleBump(entry)) return undefined;
  const { files, gap } = clone.change(base?.commit ?? clone.emptyTree, head?.commit ?? clone.emptyTree);
  const inFolder = (file: ChangedFile): ChangedFile => ({
    path: `${folder}/${file.path}`,
    oldPath: `${folder}/${file.oldPath}`,
    status: file.status,
    isSubmodule: file.isSubmodule,
    submodule: folder,
    get hunks() {
      return file.hunks;
    },
  });
  return gap ? undefined : { ...mount, changed: files.map(inFolder) };
}

/** A commit together with the files of some of its submodules, each below its folder. */
class MountedTree implements Tree {
  readonly commit: string;
  readonly files: ReadonlyMap<string, string>;
  readonly symlinks: ReadonlyMap<string, string>;
  readonly submodules: ReadonlyMap<string, Submodule>;
  /** Each tree with what goes before its paths. The outer tree comes last, because its prefix fits every path. */
  readonly #parts: [prefix: string, tree: Tree][];

  constructor(outer: Tree, mounts: ReadonlyMap<string, Tree>) {
    this.commit = outer.commit;
    this.#parts = [...[...mounts].map(([folder, tree]): [string, Tree] => [`${folder}/`, tree]), ['', outer]];
    this.files = this.#joined((tree) => tree.files);
    this.symlinks = this.#joined((tree) => tree.symlinks);
    const submodules = this.#joined((tree) => tree.submodules);
    for (const [folder, { commit }] of mounts) submodules.set(folder, { commit, isRead: true });
    this.submodules = submodules;
  }

  get unreadable(): ReadonlySet<string> {
    return new Set(this.#parts.flatMap(([prefix, tree]) => [...tree.unreadable].map((path) => prefix + path)));
  }

  *read(paths: Iterable<string>): Iterable<[string, Buffer]> {
    for (const [prefix, tree, inner] of this.#shared(paths))
      for (const [path, content] of tree.read(inner)) yield [prefix + path, content];
  }

  async *stream(paths: Iterable<string>): AsyncIterable<[string, Buffer]> {
    for (const [prefix, tree, inner] of this.#shared(paths))
      for await (const [path, content] of tree.stream(inner)) yield [prefix + path, content];
  }

  #joined<T>(entriesOf: (tree: Tree) => ReadonlyMap<string, T>): Map<string, T> {
    const joined = new Map<string, T>();
    for (const [prefix, tree] of [...this.#parts].reverse())
      entriesOf(tree).forEach((value, path) => joined.set(prefix + path, value));
    return joined;
  }

  /** Shares the paths out among the trees that hold them. */
  *#shared(paths: Iterable<string>): Iterable<[prefix: string, tree: Tree, paths: string[]]> {
    for (const [part, own] of groupBy(paths, (path) => this.#parts.find(([prefix]) => path.startsWith(prefix))))
      if (part) yield [...part, own.map((path) => path.slice(part[0].length))];
  }
}
