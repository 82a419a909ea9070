import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { openWorkTree } from '../../src/experiment/work-tree/work-tree.ts';
import { run } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';
import { belongings, filesIn, loadDriver } from './work-trees.js';

const read = (dir, name) => fs.readFileSync(path.join(dir, name), 'utf8');
const exists = (dir, name) => fs.existsSync(path.join(dir, name));

/** `firstRun` holds the files that the failing command wrote. Returns what was said to the user. */
async function experiment(dir, body, { firstRun = {}, ...options } = {}) {
  const said = [];
  await sleep(15);
  const workTree = await openWorkTree(dir, { say: (sentence) => said.push(sentence) });
  try {
    writeFiles(dir, firstRun);
    await body(await workTree.begin(options));
  } finally {
    await workTree.close();
  }
  return said.join('\n');
}

describe.concurrent('putting a commit in place', () => {
  test('writes only what differs, each time in a new second', async ({ expect }) => {
    const repo = new Repo({ 'a.py': 'x = 1', 'same.py': '', 'gone/old.py': '' });
    repo.commit({ 'gone/old.py': null, 'pkg/new.py': '' });
    writeFiles(repo.dir, { 'a.py': 'x = 2', 'untracked.py': '' });
    const time = (name) => fs.statSync(path.join(repo.dir, name)).mtimeMs;
    const [before, same, times] = [belongings(repo.dir), time('same.py'), [time('a.py')]];
    await experiment(repo.dir, async (checkout) => {
      expect((await checkout.put(repo.root)).sort()).toEqual(['a.py', 'gone/old.py', 'pkg/new.py', 'untracked.py']);
      expect(Object.keys(filesIn(repo.dir))).toEqual(['a.py', 'gone/', 'gone/old.py', 'same.py']);
      times.push(time('a.py'));
      expect(await checkout.put(repo.root)).toEqual([]);
      const mixed = checkout.commitWith(repo.root, new Map([['pkg/new.py', { from: checkout.head }]]));
      expect(await checkout.put(mixed)).toEqual(['pkg/new.py']);
      expect(time('a.py')).toBeCloseTo(times[1], 1);
      expect(checkout.edited()).toEqual([]);
    });
    times.push(time('a.py'));
    expect(new Set(times.map((each) => Math.floor(each / 1000))).size).toBe(3);
    expect(times[2]).toBeLessThanOrEqual(Date.now());
    expect(time('same.py')).toBe(same);
    expect(belongings(repo.dir)).toEqual(before);
  });

  test("uses that commit's line ends and filters, and restores the user's exact bytes", async ({ expect }) => {
    const repo = new Repo({ '.gitattributes': '*.bat eol=crlf\n*.up filter=up\n', 'a.bat': '1\n', 'b.up': 'one\n' });
    repo.git('config', 'filter.up.smudge', 'tr a-z A-Z');
    repo.git('config', 'filter.up.clean', 'tr A-Z a-z');
    repo.commit({ '.gitattributes': '*.up filter=up\n', 'a.bat': '2\r\n3\n', 'b.up': 'Two\n' });
    const before = belongings(repo.dir);
    await experiment(repo.dir, async (checkout) => {
      await checkout.put(repo.root);
      expect([read(repo.dir, 'a.bat'), read(repo.dir, 'b.up')]).toEqual(['1\r\n', 'ONE\n']);
    });
    expect(belongings(repo.dir)).toEqual(before);
  });

  test('writes an older version of a file that the last commit in place lacked', async ({ expect }) => {
    const repo = new Repo({ a: '1' });
    const older = repo.commit({ 'new/b': '1' });
    repo.commit({ 'new/b': '2' });
    await experiment(repo.dir, async (checkout) => {
      await checkout.put(repo.root);
      await checkout.put(older);
      expect(read(repo.dir, 'new/b')).toBe('1');
    });
  });

  test('leaves out what a sparse checkout leaves out, in a linked work tree', async ({ expect }) => {
    const repo = new Repo({ 'in/a': '1', 'out/b': '1' });
    repo.commit({ 'in/a': '2', 'out/b': '2' });
    const linked = path.join(temporaryFolder(), 'linked');
    repo.git('worktree', 'add', '--detach', linked);
    repo.git('-C', linked, 'sparse-checkout', 'set', 'in');
    const before = [filesIn(linked), belongings(repo.dir)];
    await experiment(linked, async (checkout) => {
      expect(await checkout.put(repo.root)).toEqual(['in/a']);
      expect([read(linked, 'in/a'), read(repo.dir, 'in/a')]).toEqual(['1', '2']);
    });
    expect([filesIn(linked), belongings(repo.dir)]).toEqual(before);
  });

  test("swaps a submodule's files, or says that its commit is missing", async ({ expect }) => {
    const library = new Repo({ 'lib.c': '1' });
    const repo = new Repo({ 'main.c': '' });
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'lib');
    const lacking = repo.commitSubmodule('other', '1'.repeat(40));
    repo.git('rm', '--quiet', 'other');
    const base = repo.commit({});
    writeFiles(repo.dir, { 'lib/lib.c': '2' });
    repo.git('-C', 'lib', 'commit', '-am', 'Two');
    writeFiles(repo.dir, { 'lib/new.c': '' });
    const before = belongings(repo.dir);
    await experiment(repo.dir, async (checkout) => {
      await checkout.put(base);
      expect([read(repo.dir, 'lib/lib.c'), exists(repo.dir, 'lib/new.c')]).toEqual(['1', false]);
      await expect(checkout.put(lacking)).rejects.toThrow('lacks commit `111111111111` of the submodule `other`');
    });
    expect(belongings(repo.dir)).toEqual(before);
  });

  test('does not write through a link that stands where the base has a folder', async ({ expect }) => {
    const outside = writeFiles(temporaryFolder(), { a: 'outside' });
    const repo = new Repo({ 'data/a': 'base' });
    fs.rmSync(path.join(repo.dir, 'data'), { recursive: true });
    fs.symlinkSync(outside, path.join(repo.dir, 'data'));
    repo.commit({});
    await experiment(repo.dir, async (checkout) => {
      await checkout.put(repo.root);
      expect([read(repo.dir, 'data/a'), read(outside, 'a')]).toEqual(['base', 'outside']);
    });
    expect(read(repo.dir, 'data/a')).toBe('outside');
  });

  test('takes only what is committed for the change where nobody works in the tree', async ({ expect }) => {
    const repo = new Repo({ a: '1', patched: '1', clean: '1' });
    const head = repo.commit({ a: '2' });
    writeFiles(repo.dir, { patched: 'by an earlier step', downloaded: '' });
    const before = belongings(repo.dir);
    const body = async (checkout) => {
      expect([checkout.head, await checkout.put(repo.root)]).toEqual([head, ['a']]);
      writeFiles(repo.dir, { a: 'formatted', 'report.xml': 'base', patched: 'by a run', clean: 'by a run' });
    };
    expect(await experiment(repo.dir, body, { isUnattended: true })).toBe('');
    expect(belongings(repo.dir)).toEqual(before);
  });
});

describe.concurrent('what is written during an experiment', () => {
  test('an edit stops the experiment, and both versions of the file survive', async ({ expect }) => {
    const repo = new Repo({ '.gitignore': '.env\n', a: 'base', b: 'base', other: '' });
    writeFiles(repo.dir, { a: 'change', b: 'change', '.env': '1' });
    const meanwhile = { a: 'edited', other: 'edited', '.env': 'edited', 'notes.txt': 'edited' };
    const said = await experiment(repo.dir, async (checkout) => {
      await checkout.put(repo.root);
      await sleep(15);
      writeFiles(repo.dir, meanwhile);
      checkout.resetOutputs();
      expect(checkout.edited()).toEqual(['a', 'other']);
      await expect(checkout.put(checkout.head)).rejects.toThrow('edited `a` during the experiment');
    });
    for (const name of Object.keys(meanwhile)) expect(read(repo.dir, name)).toBe('edited');
    expect([read(repo.dir, 'a.before-experiment'), read(repo.dir, 'b')]).toEqual(['change', 'change']);
    expect(said).toContain('Your earlier version is `a.before-experiment`');
  });

  test("a go.mod that only the base's run rewrites is put back", async ({ expect }) => {
    const repo = new Repo({ 'go.mod': 'module mill\n' });
    writeFiles(repo.dir, { 'go.mod': 'module mill\ngo 1.16\n' });
    const before = filesIn(repo.dir);
    await sleep(15);
    await experiment(repo.dir, async (checkout) => {
      await checkout.put(repo.root);
      writeFiles(repo.dir, { 'go.mod': 'module mill\ngo 1.19\n' });
      await checkout.put(checkout.head);
    });
    expect(filesIn(repo.dir)).toEqual(before);
  });

  test('a tracked file that a rule of Make rewrites is put back, and its last version is kept', async ({ expect }) => {
    const repo = new Repo({ Makefile: 'table: words\n\tsort words > table\n', words: '1', table: '1' });
    writeFiles(repo.dir, { words: '2' });
    const said = await experiment(repo.dir, async (checkout) => {
      await checkout.put(repo.root);
      writeFiles(repo.dir, { table: 'by a run' });
    });
    expect([read(repo.dir, 'table'), read(repo.dir, '.git/premerge-triage-replaced/table')]).toEqual(['1', 'by a run']);
    expect(said).toContain('premerge-triage-replaced');
  });

  test('what a job wrote to tracked files can be set aside, and comes back', async ({ expect }) => {
    const repo = new Repo({ made: 'committed', removed: 'committed' });
    writeFiles(repo.dir, { made: 'by an earlier step', removed: null });
    const before = filesIn(repo.dir);
    const body = async (checkout) => {
      checkout.setAside(checkout.writtenByTheJob());
      expect([read(repo.dir, 'made'), read(repo.dir, 'removed')]).toEqual(['committed', 'committed']);
    };
    await experiment(repo.dir, body, { isUnattended: true });
    expect(filesIn(repo.dir)).toEqual(before);
  });

  test("later steps find the first run's programs and reports, and none of the base's", async ({ expect }) => {
    const repo = new Repo({ '.gitignore': 'build/\n*.o\n', a: 'base', lock: 'base' });
    writeFiles(repo.dir, { a: 'change', 'build/warm': 'change', 'loose.o': '\0change' });
    const firstRun = { 'build/program': 'change', 'report.xml': 'change', lock: 'change' };
    let before;
    const body = async (checkout) => {
      before = filesIn(repo.dir);
      expect(checkout.written()).toEqual([
        { path: 'build/program', isIgnored: true, isNew: true },
        { path: 'report.xml', isIgnored: false, isNew: true },
      ]);
      expect(await checkout.put(repo.root)).toEqual(['a', 'lock']);
      const base = { 'build/program': 'base', 'build/warm': 'base', 'build/new/only': '', 'loose.o': '\0base' };
      writeFiles(repo.dir, { ...base, 'report.xml': 'base', lock: 'rewritten' });
    };
    await experiment(repo.dir, body, { firstRun });
    expect(filesIn(repo.dir)).toEqual(before);
  });

  test("an ignored file that the base's command deletes comes back", async ({ expect }) => {
    const repo = new Repo({ '.gitignore': 'data/\n' });
    writeFiles(repo.dir, { 'data/notes': 'mine' });
    await experiment(repo.dir, async () => repo.git('clean', '-xdf'));
    expect(read(repo.dir, 'data/notes')).toBe('mine');
  });

  test.runIf(process.platform === 'linux')('a log that `tee` writes is left to it', async ({ expect }) => {
    const drive = await loadDriver();
    const repo = new Repo({ '.gitignore': '*.log\n', a: 'base\n' });
    writeFiles(repo.dir, { a: 'change\n' });
    const plan = JSON.stringify({ commits: [repo.root], command: 'cat a; sleep 0.2' });
    await run('sh', ['-c', '"$@" | tee run.log', 'sh', process.execPath, drive.file, plan], { cwd: repo.dir });
    expect(read(repo.dir, 'run.log')).toMatch(/^change\nbase\nsteps/);
  });

  test('files that are set aside come back, whatever a run wrote in their place', async ({ expect }) => {
    const repo = new Repo({ '.gitignore': 'cache/\n.env\n', a: '' });
    writeFiles(repo.dir, { 'cache/deep/x': 'mine', '.env': 'mine' });
    const before = filesIn(repo.dir);
    await experiment(repo.dir, async (checkout) => {
      for (const round of [1, 2]) {
        checkout.setAside(['cache', '.env', 'a']);
        expect(Object.keys(filesIn(repo.dir))).toEqual(['.gitignore', 'a']);
        writeFiles(repo.dir, { 'cache/deep/x': 'run', '.env': 'run' });
        if (round === 1) checkout.resetOutputs();
      }
    });
    expect(filesIn(repo.dir)).toEqual(before);
  });
});

describe.concurrent('two calls in one clone', () => {
  test("neither sees the other's base", async ({ expect }) => {
    const drive = await loadDriver();
    const repo = new Repo({ a: 'base\n' });
    writeFiles(repo.dir, { a: 'change\n' });
    const before = belongings(repo.dir);
    const plan = { commits: [repo.root, 'head'], command: 'cat a; sleep 0.2; cat a' };
    const calls = await Promise.all([0, 1200].map((delay) => sleep(delay).then(() => drive(repo.dir, plan))));
    for (const { stdout } of calls)
      expect(stdout.match(/^(?:base|change)$/gm).join(' ')).toBe('change change base base change change');
    expect(belongings(repo.dir)).toEqual(before);
  });

  test("a call that another's command makes neither waits for it nor undoes its experiment", async ({ expect }) => {
    const drive = await loadDriver();
    const repo = new Repo({ a: 'base\n' });
    writeFiles(repo.dir, { a: 'change\n' });
    const command = [process.execPath, drive.file, JSON.stringify({ command: 'cat a' })];
    const { stdout } = await drive(repo.dir, { commits: [repo.root], command });
    expect(stdout.match(/^(?:base|change)$/gm)).toEqual(['change', 'base']);
  });

  test('a killed call leaves no command running, and an edit made after it is kept', async ({ expect }) => {
    const drive = await loadDriver();
    const repo = new Repo({ a: 'base', b: 'base' });
    writeFiles(repo.dir, { a: 'change', b: 'change' });
    const command = 'if grep -q base a; then sleep 0.2; kill -9 $PPID; sleep 1; touch survivor; fi';
    expect((await drive(repo.dir, { commits: [repo.root], command })).status).toBe(null);
    writeFiles(repo.dir, { b: 'edited' });
    await sleep(1200);
    expect((await drive(repo.dir)).stdout).toContain('An earlier call was killed');
    expect(Object.values(filesIn(repo.dir)).map((file) => file.slice(4))).toEqual(['change', 'edited', 'change']);
  });
});
