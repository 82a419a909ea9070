// What a clone knows about its branches, as seen from the one that holds the change.
import type { Repository } from './repository.ts';

const USUAL_DEFAULTS = ['main', 'master', 'trunk'];

export interface Branch {
  ref: string;
  /** As the user writes it, such as `origin/main`. */
  name: string;
  /** Without the remote. */
  shortName: string;
  remote?: string;
  tip: string;
  /** For a remote's HEAD, the ref of its default branch. */
  target: string;
  upstreamRef: string;
}

export class Branches {
  /** Undefined where the change ends in a commit that was not named by a branch. */
  readonly current: Branch | undefined;
  /** The branch that the current one follows, unless that is only its own pushed copy. */
  readonly upstream: Branch | undefined;
  readonly #all: Branch[];

  constructor(
    private readonly repository: Repository,
    revision: string,
  ) {
    this.#all = this.#list(['refs/heads', 'refs/remotes']);
    this.current = this.#named(revision);
    const upstream = this.#all.find(({ ref }) => ref === this.current?.upstreamRef);
    this.upstream = upstream && !this.#isOwn(upstream) ? upstream : undefined;
  }

  get hasRemotes(): boolean {
    return this.#all.some(({ remote }) => remote);
  }

  /** The upstream and the default branches, with those that git is surest of first. */
  possibleBases(): Branch[] {
    const locals = this.#all.filter(({ remote }) => !remote);
    const remotes = [...new Set(['upstream', 'origin', ...this.#all.flatMap(({ remote }) => remote ?? [])])];
    const ofRemotes = remotes.flatMap((remote) => this.#defaultsOf(remote));
    const names = [...USUAL_DEFAULTS, this.repository.answer(['config', 'init.defaultBranch'])];
    const ofClone = locals.filter(({ shortName }) =>
      ofRemotes.length > 0 ? ofRemotes.some((branch) => branch.shortName === shortName) : names.includes(shortName),
    );
    const found = [...new Set([...(this.upstream ? [this.upstream] : []), ...ofRemotes, ...ofClone])];
    if (found.length > 0 || this.hasRemotes || this.repository.isShallow) return found;
    if (locals.length === 1) return locals;
    const ofBareClone = this.repository.hasWorkTree ? undefined : this.#named('HEAD');
    return ofBareClone && ofBareClone !== this.current ? [ofBareClone] : [];
  }

  /** Remote branches that hold the first commit of the change, and are no copies of the user's work. */
  othersWith(first: string, head: string): Branch[] {
    // A commit that was named by its id is the end of some branch, which is no base of it.
    const filter = this.current && !this.current.remote ? [] : [`--no-contains=${head}`];
    const bases = this.possibleBases().map(({ ref }) => ref);
    return this.#list([`--contains=${first}`, ...filter, 'refs/remotes']).filter(
      (branch) => !branch.target && !bases.includes(branch.ref) && !this.#isOwn(branch),
    );
  }

  #defaultsOf(remote: string): Branch[] {
    const branches = this.#all.filter((branch) => branch.remote === remote && !branch.target);
    const usual = branches.filter(({ shortName }) => USUAL_DEFAULTS.includes(shortName));
    const target = this.#all.find(({ ref }) => ref === `refs/remotes/${remote}/HEAD`)?.target;
    const announced = branches.find(({ ref }) => ref === target);
    if (!announced) return usual;
    // A clone of somebody's work tree takes whichever branch was checked out there for the default one.
    const address = this.repository.answer(['config', `remote.${remote}.url`]) ?? '';
    const isOfWorkTree = /^(?:file:|[/.]|[A-Z]:[\\/])/i.test(address) && !/[^/\\]\.git\/?$/.test(address);
    const mayBeTopic = isOfWorkTree && !usual.includes(announced) && this.#isOwn(announced);
    return mayBeTopic && (usual.length > 0 || this.repository.isShallow) ? usual : [announced];
  }

  /** Whether it is a copy of the current branch, or was pushed from this clone. */
  #isOwn({ ref, remote, shortName }: Branch): boolean {
    if (!remote) return false;
    if (shortName === this.current?.shortName) return true;
    const history = this.repository.answer(['log', '--walk-reflogs', '--no-show-signature', '--format=%gs', ref, '--']);
    // The first entry, because people also push to a release branch that they fetched.
    return history?.split('\n').at(-1) === 'update by push';
  }

  #named(revision: string): Branch | undefined {
    const question = ['rev-parse', '--symbolic-full-name', '--verify', '--end-of-options', revision];
    const name = this.repository.answer(question);
    return this.#all.find(({ ref }) => ref === name);
  }

  #list(selection: string[]): Branch[] {
    const format = '--format=%(refname) %(objectname) %(symref) %(upstream)';
    return (this.repository.answer(['for-each-ref', format, ...selection])?.split('\n') ?? []).map((line) => {
      const [ref = '', tip = '', target = '', upstreamRef = ''] = line.split(' ');
      const name = ref.replace(/^refs\/\w+\//, '');
      const remote = /^refs\/remotes\/([^/]+)\//.exec(ref)?.[1];
      return { ref, name, shortName: remote ? name.slice(remote.length + 1) : name, remote, tip, target, upstreamRef };
    });
  }
}
