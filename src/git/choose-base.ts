// Which commit a change in somebody's own clone starts from. Too new a base hides the user's own commits, and too old a
// one takes other people's for theirs, so nothing is guessed.
import { InputError } from '../model/errors.ts';
import { count, type Prose, say } from '../model/text/prose.ts';
import { type Branch, Branches } from './branches.ts';
import type { Repository } from './repository.ts';

interface Base {
  /** Where the change starts. What the base branch gained after the fork is not part of it. */
  commit: string;
  /** The newest commit of the base branch. */
  tip: string;
  /** Tells the user which base this is. */
  note: Prose;
}

interface Fork {
  branch: Branch;
  commit: string;
}

/** `named` holds the values of --base and --head. Throws an InputError where the base is ambiguous. */
export function chooseBase(repository: Repository, head: string, named: { base?: string; head?: string } = {}): Base {
  if (named.base !== undefined) {
    const tip = repository.resolve(named.base);
    if (!tip) throw new InputError(`--base "${named.base}" is not a commit of ${repository.directory}.`);
    const commit = repository.mergeBase(tip, head);
    const note = commit
      ? describe(repository, named.base, commit, head)
      : say`The base is ${named.base} at ${tip.slice(0, 7)}. This clone does not show where the change left it, so every difference from it counts as the change.`;
    return { commit: commit ?? tip, tip, note };
  }
  const { branch, commit } = new BaseSearch(repository, head, new Branches(repository, named.head ?? 'HEAD')).fork();
  const note = `${describe(repository, branch.name, commit, head)} ${say`Use ${'--base'} to choose another.`}` as Prose;
  return { commit, tip: branch.tip, note };
}

function describe(repository: Repository, name: string, base: string, head: string): Prose {
  const commits = Number(repository.answer(['rev-list', '--count', head, `^${base}`, '--']) ?? 0);
  const share = commits === 0 ? 'only what you have not committed' : count(commits, 'commit').prose;
  const place = base.startsWith(name) ? say`${base.slice(0, 7)}` : say`${name} at ${base.slice(0, 7)}`;
  return `The base is ${place}, so the change includes ${share}.` as Prose;
}

const unclear = (reason: string): InputError =>
  new InputError(`It is not clear where your change starts, because ${reason}. Name the base with --base.`);

class BaseSearch {
  /** The addresses of the user, and of the author of a change that the user only checks. */
  readonly #authors: (string | undefined)[];

  constructor(
    private readonly repository: Repository,
    private readonly head: string,
    private readonly branches: Branches,
  ) {
    this.#authors = [
      ['config', 'user.email'],
      ['rev-list', '--max-count=1', '--format=%ae', head, '--'],
    ].map((question) => repository.answer(question)?.split('\n').at(-1)?.toLowerCase());
  }

  fork(): Fork {
    const fork = this.#nearest(this.#withoutOwnWork(this.#forks()));
    const range = [this.head, `^${fork.commit}`];
    const [first] =
      this.repository.answer(['rev-list', '--first-parent', '--reverse', ...range, '--'])?.split('\n') ?? [];
    if (!first) return fork;
    const rival = this.branches.othersWith(first, this.head)[0];
    if (rival) throw unclear(`it may be based on ${fork.branch.name} or on ${rival.name}`);
    // Other people's commits may have been pulled from a repository that is not a remote of this clone.
    const mayHavePulled = this.repository.hasWorkTree && this.branches.hasRemotes;
    if (mayHavePulled && this.#hasOthersWork([...range, '--not', '--remotes'])) {
      const { name } = fork.branch;
      throw unclear(`it holds commits of other people that ${name} lacks, so that branch may be out of date`);
    }
    return fork;
  }

  #forks(): Fork[] {
    const candidates = this.branches.possibleBases();
    if (candidates.length === 0)
      throw unclear('this clone does not show which branch is the default one, or has not fetched it');
    const forks = candidates.flatMap((branch) => {
      const commit = this.repository.mergeBase(branch.tip, this.head);
      return commit ? [{ branch, commit }] : [];
    });
    if (forks.length > 0) return forks;
    const advice = this.repository.isShallow ? ' ("git fetch --unshallow" gets the rest of the history)' : '';
    throw unclear(`it shares no commit with ${candidates[0]?.name} in this clone${advice}`);
  }

  /** A local default branch, or that of a fork, may be ahead of the project's only by the user's own commits. */
  #withoutOwnWork(forks: Fork[]): Fork[] {
    const isCopyOf = (copy: Branch, original: Branch): boolean =>
      copy.remote ? original.remote === 'upstream' && copy.remote !== 'upstream' : original.remote !== undefined;
    return forks.filter(({ branch, commit }) => {
      const originals = forks.filter((other) => isCopyOf(branch, other.branch)).map((other) => `^${other.commit}`);
      if (originals.length === 0 || (branch === this.branches.upstream && !branch.remote)) return true;
      // The branches of a bare clone are the project's own.
      const isWorkedOn = branch === this.branches.current && this.repository.hasWorkTree;
      return !isWorkedOn && this.#hasOthersWork([commit, ...originals]);
    });
  }

  /** The fork that comes after all others. An out-of-date copy of the default branch gives an earlier one. */
  #nearest(forks: Fork[]): Fork {
    const newest = this.repository.answer(['merge-base', '--independent', ...forks.map(({ commit }) => commit)]) ?? '';
    const [nearest, ...others] = forks.filter(({ commit }) => newest.includes(commit));
    const rival = others.find(({ commit }) => commit !== nearest?.commit);
    if (nearest && !rival) return nearest;
    const names = (nearest ? [nearest, rival] : forks).map((fork) => fork?.branch.name);
    throw unclear(`it may be based on ${names.join(' or on ')}`);
  }

  /** A commit that the user rebased or picked is theirs too. */
  #hasOthersWork(range: string[]): boolean {
    const listed = this.repository.answer(['rev-list', '--format= %ae %ce', ...range, '--'])?.toLowerCase();
    const isOwn = (addresses: string): boolean => addresses.split(' ').some((each) => this.#authors.includes(each));
    return !(listed?.match(/(?<=\n ).+/g) ?? []).every(isOwn);
  }
}
