// The change in a clone on this machine: between two commits, or up to the work tree.
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { chooseBase } from '../git/choose-base.ts';
import { declarationsIn, localCloneOf } from '../git/gitmodules.ts';
import { Repository } from '../git/repository.ts';
import { GitError } from '../git/run-git.ts';
import { uncommittedEdits } from '../git/status.ts';
import { withSubmodules } from '../git/submodules.ts';
import { WorkTreeCommit } from '../git/worktree.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import { listOf, type Prose, say, trusted } from '../model/text/prose.ts';
import type { Snapshots } from '../model/tree.ts';
import type { Flags } from './arguments.ts';

export interface LocalChange {
  /** The clone's real, absolute path. */
  folder: string;
  snapshots: Snapshots;
  notes: Prose[];
  withSubmodules(failures: Failure[]): Snapshots;
  close(): void;
}

export function openClone(directory: string): Repository {
  try {
    return new Repository(directory);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new InputError(`The folder "${directory}" is not a git repository that can be read (${messageOf(error)}).`);
  }
}

export function resolveRevision(repository: Repository, revision: string, flag: string): string {
  const commit = repository.resolve(revision);
  if (!commit) throw new InputError(`${flag} "${revision}" is not a commit of ${repository.directory}.`);
  return commit;
}

export function openChange(flags: Flags): LocalChange {
  const repository = openClone(flags.repo ?? '.');
  if (flags.worktree && !repository.hasWorkTree)
    throw new InputError(`--worktree needs files that are checked out, and ${repository.directory} has none.`);
  if (flags.head === undefined && !repository.resolve('HEAD'))
    throw new InputError(`The repository ${repository.directory} has no commit at HEAD.`);
  const head = resolveRevision(repository, flags.head ?? 'HEAD', '--head');
  const { commit: base, tip, note } = chooseBase(repository, head, flags);
  const notes = [note];
  let snapshots: Snapshots;
  let workTree: WorkTreeCommit | undefined;
  if (flags.worktree) {
    const inputs = [flags.log ?? [], flags.comment ?? []]
      .flat()
      .filter((file) => existsSync(file) && !file.startsWith('/dev/'));
    const leftOut = inputs.map((file) => realpathSync(file));
    workTree = new WorkTreeCommit(repository, head, tmpdir(), leftOut);
    snapshots = { ...workTree.repository.snapshots(base, workTree.commit), commits: repository.history(base, tip) };
  } else {
    snapshots = repository.snapshots(base, head, tip);
    const edits = flags.head === undefined ? uncommittedEdits(repository) : [];
    if (edits.length > 0) {
      snapshots.change = { ...snapshots.change, gap: trusted('your uncommitted edits were not read') };
      const advice = trusted(say`Add ${'--worktree'} to include them, or ${'--head HEAD'} to ignore them`);
      notes.push(say`You have uncommitted edits in ${listOf(edits)}. ${advice}.`);
    }
  }
  return {
    folder: realpathSync(repository.directory),
    snapshots,
    notes,
    withSubmodules(failures) {
      const trees = [snapshots.base, snapshots.head];
      const declared = new Map(trees.flatMap((tree) => [...declarationsIn(repository, tree)]));
      return withSubmodules(snapshots, failures, ({ folder, commits }) =>
        workTree?.repository.hasAll(commits)
          ? workTree.repository
          : localCloneOf(repository, folder, declared.get(folder)?.name ?? folder, commits),
      );
    },
    close: () => workTree?.remove(),
  };
}
