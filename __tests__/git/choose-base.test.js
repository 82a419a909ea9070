import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { chooseBase } from '../../src/git/choose-base.ts';
import { Repository } from '../../src/git/repository.ts';
import { ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS, MILL } from '../support/mill.js';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';

function project(defaultBranch = 'main') {
  const repo = new Repo({ a: '1' });
  repo.git('branch', '--move', defaultBranch);
  return repo;
}

function cloneOf(source, ...options) {
  const clone = Object.assign(Object.create(Repo.prototype), { dir: temporaryFolder() });
  clone.git('clone', '--quiet', ...options, pathToFileURL(source.dir).href, '.');
  return clone;
}

function commitOfOther(repo) {
  const identity = ['-c', 'user.email=other@example.com'];
  repo.git(...identity, 'commit', '--quiet', '--allow-empty', '-m', `After ${repo.git('rev-parse', 'HEAD')}`);
  return repo.git('rev-parse', 'HEAD').trim();
}

function work(repo, ...start) {
  repo.git('checkout', '--quiet', '-b', 'topic', ...start);
  return repo.commit({ mine: '1' });
}

function baseOf(repo, named = {}) {
  const repository = new Repository(repo.dir);
  return chooseBase(repository, repository.resolve(named.head ?? 'HEAD'), named);
}
const at = (name, commit) => ({ commit, note: expect.stringContaining(`\`${name}\` at \`${commit.slice(0, 7)}\``) });

describe('the base of a change in a clone', () => {
  it('is a local default branch called trunk', () => {
    const repo = project('trunk');
    work(repo);
    expect(baseOf(repo)).toMatchObject(at('trunk', repo.root));
  });

  it("is the remote's default branch, whatever the two are called", () => {
    const source = project('stable');
    const clone = cloneOf(source, '--origin', 'company');
    clone.commit({ mine: '1' });
    expect(baseOf(clone)).toMatchObject(at('company/stable', source.root));
  });

  it("is a bare clone's own HEAD", () => {
    const source = project('stable');
    work(source);
    source.git('checkout', '--quiet', 'stable');
    expect(baseOf(cloneOf(source, '--bare'), { head: 'topic' })).toMatchObject(at('stable', source.root));
  });

  it("is a bare clone's own default branch, where a remote's is older", () => {
    const source = project();
    const tip = commitOfOther(source);
    const clone = cloneOf(source, '--bare');
    clone.git('update-ref', 'refs/remotes/origin/main', source.root);
    clone.git('config', 'user.email', 'test@example.com');
    const head = clone.git('commit-tree', '-p', tip, '-m', 'Later', 'HEAD^{tree}').trim();
    clone.git('update-ref', 'HEAD', head);
    expect(baseOf(clone)).toMatchObject(at('main', head));
  });

  it.each(['topic', 'topic:me/renamed'])('is not the copy that was pushed as %s', (refspec) => {
    const source = project();
    const clone = cloneOf(source);
    work(clone);
    clone.git('push', '--quiet', '--set-upstream', 'origin', refspec);
    clone.commit({ mine: '2' });
    expect(baseOf(clone)).toMatchObject({ commit: source.root, note: expect.stringContaining('2 commits') });
  });

  it('is not the branch that happened to be checked out in the work tree that was cloned', () => {
    const source = project();
    work(source);
    expect(baseOf(cloneOf(source))).toMatchObject(at('origin/main', source.root));
    expect(() => baseOf(cloneOf(source, '--depth=1'))).toThrow('--base');
  });

  it('is the same for a commit that is named by its id or by a remote branch', () => {
    const source = project();
    const head = work(source);
    source.git('checkout', '--quiet', 'main');
    const clone = cloneOf(source);
    for (const name of [head, 'origin/topic']) expect(baseOf(clone, { head: name }).commit).toBe(source.root);
  });

  describe('with a release branch', () => {
    function release() {
      const source = project();
      source.git('checkout', '--quiet', '-b', 'release');
      const tip = commitOfOther(source);
      source.git('checkout', '--quiet', 'main');
      return [cloneOf(source), tip];
    }

    it('is the upstream', () => {
      const [clone, tip] = release();
      work(clone, 'origin/release');
      expect(baseOf(clone)).toMatchObject(at('origin/release', tip));
    });

    it('is ambiguous without an upstream', () => {
      const [clone] = release();
      work(clone, '--no-track', 'origin/release');
      expect(() => baseOf(clone)).toThrow(/on origin\/main or on origin\/release.*--base/);
    });
  });

  describe('with a fork as origin', () => {
    function staleFork() {
      const source = project();
      const clone = cloneOf(cloneOf(source, '--bare'));
      return [source, clone, commitOfOther(source)];
    }

    it("is the project's newer default branch", () => {
      const [source, clone, tip] = staleFork();
      clone.git('remote', 'add', '--fetch', 'project', source.dir);
      work(clone, 'origin/main');
      clone.git('rebase', '--quiet', 'project/main');
      expect(baseOf(clone)).toMatchObject(at('project/main', tip));
    });

    it('is the local default branch, where only that was updated', () => {
      const [source, clone, tip] = staleFork();
      clone.git('pull', '--quiet', '--ff-only', source.dir, 'main');
      work(clone);
      expect(baseOf(clone)).toMatchObject(at('main', tip));
    });

    it("is ambiguous where other people's commits are on no default branch", () => {
      const [source, clone] = staleFork();
      work(clone);
      clone.git('pull', '--quiet', '--rebase', source.dir, 'main');
      expect(() => baseOf(clone)).toThrow(/other people.*--base/);
    });

    it("does not hold what the user pushed to the fork's default branch", () => {
      const [source, clone] = staleFork();
      clone.git('remote', 'add', '--fetch', 'upstream', source.dir);
      clone.commit({ mine: '1' });
      clone.git('push', '--quiet');
      expect(baseOf(clone)).toMatchObject(at('upstream/main', source.root));
    });
  });

  it('is unknown in a shallow clone of the branch alone, also after the default branch is fetched', () => {
    const source = project();
    work(source);
    source.git('checkout', '--quiet', 'main');
    const clone = cloneOf(source, '--depth=1', '--branch=topic');
    expect(() => baseOf(clone)).toThrow(/has not fetched it.*--base/);
    clone.git('fetch', '--quiet', '--depth=1', 'origin', 'main:refs/remotes/origin/main');
    expect(() => baseOf(clone)).toThrow(/--unshallow.*--base/);
    expect(baseOf(clone, { base: 'origin/main' }).note).toContain('every difference');
  });

  it('is unknown among branches of which none is known as the default', () => {
    const repo = project('stable');
    work(repo);
    expect(() => baseOf(repo)).toThrow('--base');
  });

  it.each(['text', 'markdown', 'json'])("is named in %s, and the user's commit is blamed", async (format) => {
    const repo = new Repo(MILL);
    repo.git('branch', '--move', 'trunk');
    repo.git('checkout', '--quiet', '-b', 'topic');
    repo.commit(DROP_GRAIN);
    const options = { cwd: writeFiles(repo.dir, EDIT_DOCS), input: ninjaLog(windowsLink()) };
    expect(await cli(['--log', '-', '--worktree', '--fail-on', 'related', '--format', format], options)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`The base is \`trunk\` at \`${repo.root.slice(0, 7)}\``),
    });
  });
});
