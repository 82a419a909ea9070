import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openChange } from '../../src/cli/clone.ts';
import { editedLines, isSubmoduleBump } from '../../src/model/change.ts';
import { ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS, MILL } from '../support/mill.js';
import { cliJson } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';

const onPosix = it.skipIf(process.platform === 'win32');
const BASE_NOTE = expect.stringContaining('The base is');
const summary = ({ files }) => files.map(({ status, path: name }) => `${status} ${name}`);

function open(repo, flags = { worktree: true }) {
  const opened = openChange({ repo: repo.dir, ...flags });
  onTestFinished(opened.close);
  return opened;
}

const everythingIn = (folder) =>
  fs.readdirSync(folder, { recursive: true }).map((name) => {
    const { size, mtimeMs } = fs.lstatSync(path.join(folder, name));
    return `${name} ${size} ${mtimeMs}`;
  });

describe('--worktree', () => {
  it('includes commits, and staged, unstaged, deleted and new files', () => {
    const repo = new Repo({ committed: '1', staged: '2', unstaged: '3', deleted: '4', file: '5', '.gitignore': '*.o' });
    repo.git('checkout', '--quiet', '-b', 'topic');
    repo.commit({ committed: 'edit 1' });
    writeFiles(repo.dir, { staged: 'edit 2' });
    repo.git('add', 'staged');
    writeFiles(repo.dir, { unstaged: 'edit 3', deleted: null, file: null, 'new é.c': 'new', 'ignored.o': '' });
    writeFiles(repo.dir, { 'file/inner': 'now a folder' });
    const { snapshots } = open(repo);
    expect(summary(snapshots.change)).toEqual([
      'modified committed',
      'removed deleted',
      'removed file',
      'added file/inner',
      'added new é.c',
      'modified staged',
      'modified unstaged',
    ]);
    expect([...snapshots.head.read(['unstaged'])][0][1].toString()).toBe('edit 3');
  });

  onPosix.each(['true', 'false'])('is the change that a commit would hold, with core.fileMode %s', (fileMode) => {
    const source = 'def turn():\n' + '    pass\n'.repeat(5) + 'X = 1\n' + '\n'.repeat(5);
    const attributes = '*.lock -diff\n*.py diff=python\n';
    const repo = new Repo({ '.gitattributes': attributes, 'deps.lock': 'a\n', 'a.py': source, 'run.sh': 'a\n' });
    fs.chmodSync(path.join(repo.dir, 'run.sh'), 0o755);
    repo.git('commit', '--quiet', '--all', '--message', 'Make it run');
    const base = repo.git('rev-parse', 'HEAD').trim();
    repo.git('config', 'core.fileMode', fileMode);
    writeFiles(repo.dir, { 'deps.lock': 'b\n', 'a.py': `${source}Y = 2\n`, 'run.sh': 'b\n' });
    fs.chmodSync(path.join(repo.dir, 'run.sh'), 0o644);
    const uncommitted = open(repo, { worktree: true, base }).snapshots.change;
    repo.git('commit', '--quiet', '--all', '--message', 'Edit');
    expect(uncommitted).toEqual(open(repo, { head: 'HEAD', base }).snapshots.change);
    expect(uncommitted.files.at(-1).newMode).toBe(fileMode === 'true' ? '100644' : undefined);
    expect(editedLines(uncommitted.files.at(-1))).toHaveLength(2);
  });

  it('leaves out a build folder and the log itself', () => {
    const repo = new Repo({ 'a.c': '1' });
    writeFiles(repo.dir, { 'a.c': '2', 'out/CMakeCache.txt': '', 'out/a.o': '', 'build.log': '' });
    const { snapshots } = open(repo, { worktree: true, log: [path.join(repo.dir, 'build.log')] });
    expect(summary(snapshots.change)).toEqual(['modified a.c']);
  });

  it('leaves out what CMake wrote among the sources, but not a new source', () => {
    const repo = new Repo({
      'CMakeLists.txt': 'project(mill NONE)\nconfigure_file(speed.txt speed.h)\n',
      'speed.txt': '3',
    });
    writeFiles(repo.dir, {
      'CMakeCache.txt': '',
      Makefile: '',
      'speed.h': '3',
      'CMakeFiles/Makefile.cmake':
        'set(CMAKE_MAKEFILE_OUTPUTS\n  "Makefile"\n  )\nset(CMAKE_MAKEFILE_PRODUCTS\n  "speed.h"\n  )\n',
      'wheel.c': '',
    });
    expect(summary(open(repo, { worktree: true }).snapshots.change)).toEqual(['added wheel.c']);
  });

  it('shows only the edited line of a file that is checked out with CR LF', () => {
    const repo = new Repo({ 'a.c': 'one\ntwo\n' });
    writeFiles(repo.dir, { 'a.c': 'one\r\nthree\r\n' });
    expect(editedLines(open(repo).snapshots.change.files[0]).map(({ text }) => text)).toEqual(['two', 'three']);
  });

  onPosix('writes nothing into the repository, and runs no filter or hook', () => {
    const repo = new Repo({ '.gitattributes': '* filter=spy diff=spy\n', same: '1', edited: '1', staged: '1' });
    writeFiles(repo.dir, { staged: '2' });
    repo.git('add', 'staged');
    writeFiles(repo.dir, { same: '1', edited: '3', added: '1' });
    const trace = path.join(temporaryFolder(), 'ran');
    for (const key of ['filter.spy.clean', 'filter.spy.process', 'diff.spy.textconv', 'core.fsmonitor'])
      repo.git('config', key, `touch ${trace}`);
    repo.git('config', 'filter.spy.required', 'true');
    for (const hook of ['post-index-change', 'reference-transaction'])
      fs.writeFileSync(path.join(repo.dir, '.git/hooks', hook), `#!/bin/sh\ntouch ${trace}\n`, { mode: 0o755 });
    const before = everythingIn(repo.dir);
    expect(summary(open(repo).snapshots.change)).toEqual(['added added', 'modified edited', 'modified staged']);
    expect(open(repo, {}).notes).toEqual([BASE_NOTE, expect.stringContaining('uncommitted')]);
    expect(everythingIn(repo.dir)).toEqual(before);
    expect(fs.existsSync(trace)).toBe(false);
  });

  it('needs no other flag, in any folder of the clone, and leaves nothing behind', async () => {
    const repo = new Repo(MILL);
    writeFiles(repo.dir, { ...DROP_GRAIN, 'build/CMakeCache.txt': '' });
    const temporary = temporaryFolder();
    const options = { cwd: path.join(repo.dir, 'build'), input: ninjaLog(windowsLink()), env: { TMPDIR: temporary } };
    const { failures } = await cliJson(['--log', '-', '--worktree'], options);
    expect(failures).toMatchObject([{ verdict: 'related', fix: { library: 'grain' } }]);
    expect(fs.readdirSync(temporary)).toEqual([]);
  });

  it('is named in a note when it is left out, and uncommitted edits then allow no excuse', async () => {
    const repo = new Repo(MILL);
    repo.git('checkout', '--quiet', '-b', 'topic');
    repo.commit(EDIT_DOCS);
    writeFiles(repo.dir, DROP_GRAIN);
    const triage = (...flags) =>
      cliJson(['--log', '-', '--repo', repo.dir, ...flags], { input: ninjaLog(windowsLink()) });
    const [unaware, aware] = await Promise.all([triage(), triage('--head', 'HEAD')]);
    expect(unaware).toMatchObject({ verdict: 'unknown', notes: [BASE_NOTE, expect.stringContaining('`--worktree`')] });
    expect(unaware.leans).not.toBe('infrastructure');
    expect(aware).toMatchObject({ verdict: 'infrastructure', notes: [BASE_NOTE] });
  });

  it('takes the uncommitted edits alone on the only branch, and says so', () => {
    const repo = new Repo({ a: '1' });
    repo.git('branch', '--move', 'stable');
    writeFiles(repo.dir, { a: '2' });
    const { snapshots, notes } = open(repo);
    expect([summary(snapshots.change), notes]).toEqual([
      ['modified a'],
      [expect.stringMatching(/not committed.*--base/)],
    ]);
  });
});

describe('a submodule on this machine', () => {
  function project() {
    const stone = new Repo({ 'a.c': 'old\n' });
    const repo = new Repo({ 'main.c': '' });
    repo.git(
      '-c',
      'protocol.file.allow=always',
      'submodule',
      '--quiet',
      'add',
      '--name',
      'rock',
      stone.dir,
      'lib/stone',
    );
    repo.commit({});
    repo.git('checkout', '--quiet', '-b', 'topic');
    writeFiles(repo.dir, { 'lib/stone/a.c': 'new\n' });
    return repo;
  }

  it('is read from .git/modules, also when it is not checked out', () => {
    const repo = project();
    repo.git('-C', 'lib/stone', 'commit', '--quiet', '--all', '-m', 'Edit');
    repo.commit({});
    repo.git('submodule', '--quiet', 'deinit', '--force', '--all');
    const opened = open(repo, {});
    expect(opened.snapshots.change.files.map(isSubmoduleBump)).toEqual([true]);
    expect(summary(opened.withSubmodules([]).change)).toEqual(['modified lib/stone/a.c']);
  });

  it('is read from a linked work tree that has not checked it out', () => {
    const repo = project();
    repo.git('-C', 'lib/stone', 'commit', '--quiet', '--all', '-m', 'Edit');
    repo.commit({});
    const dir = path.join(temporaryFolder(), 'linked');
    repo.git('worktree', 'add', '--quiet', '--detach', dir);
    expect(summary(open({ dir }).withSubmodules([]).change)).toEqual(['modified lib/stone/a.c']);
  });

  it('has its uncommitted edits read, or named in the note', () => {
    const repo = project();
    expect(summary(open(repo).withSubmodules([]).change)).toEqual(['modified lib/stone/a.c']);
    expect(open(repo, {}).notes).toEqual([BASE_NOTE, expect.stringContaining('lib/stone/a.c')]);
  });

  it('is read from the same object store, where the change adds it', () => {
    const repo = new Repo({ 'a.c': 'text\n' });
    const head = repo.commitSubmodule('vendor', repo.root);
    const { change, base } = open(repo, { base: repo.root, head }).withSubmodules([]);
    expect([summary(change), [...base.files.keys()]]).toEqual([['added vendor/a.c'], ['a.c']]);
  });
});
