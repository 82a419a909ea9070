import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { diffOf, DOCS_DIFF } from '../support/core.js';
import { ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, MILL } from '../support/mill.js';
import { cliJson } from '../support/processes.js';
import { Repo, temporaryFile, temporaryFolder, writeFiles } from '../support/repo.js';

const gapOf = (...diffs) => parseDiff(...diffs).gap?.prose;
const summary = ({ files }) => files.map(({ status, path }) => `${status} ${path}`);

function series() {
  const repo = new Repo({ 'a.c': '  one\n  two\n', 'gone.c': 'gone\n', 'old.h': 'kept\n', 'b.md': 'a\n' });
  repo.commit({ 'a.c': '  one\n  2', 'gone.c': null, empty: '', 'i.png': '\0\x01' }, 'First\n\nIt has a body.');
  repo.commit({ 'b.md': 'Only in x: y\n-- \n', 'old.h': null, 'new.h': 'kept\n' }, 'Second');
  return repo;
}
const mailsOf = (repo) => repo.git('format-patch', '--stdout', repo.root).split(/^(?=From \w{40})/m);

describe('a diff that git wrote', () => {
  it.each([
    'diff',
    'diff --binary',
    'diff --stat --summary -p',
    'diff --color --no-prefix -U0',
    'log -p',
    'log -p --oneline --stat',
    'format-patch --stdout --cover-letter --base=HEAD~2',
  ])('is whole from %s', (command) => {
    const repo = series();
    const { files, gap } = parseDiff(repo.git(...command.split(' '), 'HEAD~2..HEAD'));
    expect([files.length, gap]).toEqual([6, undefined]);
    expect(files.find(({ path }) => path === 'i.png')).toMatchObject({ status: 'added', hunks: undefined });
  });

  it('is whole only with every patch of its series', () => {
    const [first, second] = mailsOf(series());
    expect([gapOf(first), gapOf(second), gapOf(first, second)]).toEqual([
      'patch 2 of a series of 2 is missing',
      'patch 1 of a series of 2 is missing',
      undefined,
    ]);
  });

  it('is not whole where the last mail lacks a file that it announces', () => {
    const [first, second] = mailsOf(series());
    expect(gapOf(first + second.slice(0, second.lastIndexOf('diff --git')))).toContain('announces 2 files and holds 1');
  });

  it.each(['diff HEAD~1', 'show'])('is not whole where %s only sums up a submodule', (command) => {
    const repo = new Repo({ 'z.md': '1\n' });
    repo.commitSubmodule('lib', repo.root);
    repo.commitSubmodule('lib', repo.commit({}), { 'z.md': '2\n' });
    expect(gapOf(repo.git(...command.split(' '), '--submodule=log'))).toContain('Submodule lib');
  });

  it('is not whole where it leaves out the lines of a file', () => {
    const repo = series();
    expect(gapOf(repo.git('diff', '--irreversible-delete', repo.root))).toContain('gone.c');
    expect(gapOf(repo.git('diff', '--word-diff', repo.root, '--', 'a.c'))).toContain('a.c');
    expect(gapOf(`${DOCS_DIFF}diff --git a/n.c b/n.c\nnew file mode 100644\nindex 0000000..1234567\n`)).toContain(
      'n.c',
    );
  });
});

describe.skipIf(process.platform === 'win32')('a diff of two folders', () => {
  const EDIT = { 'old/doc/b.md': '1\n', 'new/doc/b.md': '2\n' };
  const compare = (options, files) =>
    spawnSync('diff', [options, 'old', 'new'], {
      cwd: writeFiles(temporaryFolder(), { ...EDIT, ...files }),
      env: { PATH: process.env.PATH },
      encoding: 'utf8',
    }).stdout;

  it('has the paths of the project', () => {
    const change = parseDiff(compare('-ruN', { 'new/a.c': 'new\n', 'old/z.c': 'old\n' }));
    expect([summary(change), change.gap]).toEqual([['added a.c', 'modified doc/b.md', 'removed z.c'], undefined]);
  });

  it.each([
    [{ 'new/a.c': '1' }, 'Only in new: a.c'],
    [{ 'old/z.c': '1', 'new/doc/b.md': '1\n' }, 'Only in old: z.c'],
    [{ 'old/z.a': '\x001', 'new/z.a': '\x002' }, 'Binary files old/z.a and new/z.a differ'],
    [{ 'old/z': '1', 'new/z/inner': '1' }, 'File old/z is a regular file'],
  ])('is not whole with %j', (files, line) => expect(gapOf(compare('-ru', files))).toContain(line));
});

it.each(['Nur in neu: a.c.', '* Unmerged path a.c', '[3 more files are not shown]'])(
  'a diff is not whole with the line "%s" before or after it',
  (line) => {
    const plain = DOCS_DIFF.slice(DOCS_DIFF.indexOf('---'));
    for (const diff of [`${line}\n${plain}`, `${DOCS_DIFF}${line}\n`]) expect(gapOf(diff)).toContain(line);
  },
);

it("a diff is whole inside a mailing list's text, unless that says that it is cut", () => {
  const mail = (text) =>
    `[mill] Fix the guide (PR #7)\n\n${text}\n\n${DOCS_DIFF}\n</details>\nhttps://example.com/pull/7\n`;
  expect(gapOf(mail('It had a typo.'))).toBeUndefined();
  for (const line of ['Patch is 40.1 KiB, truncated to 20.00 KiB below', '* Unmerged path a.c'])
    expect(gapOf(mail(line))).toContain(line);
});

it('several diffs are not whole if one is empty', () => {
  expect(gapOf(diffOf('a.c', '1', '2'), '')).toBe('one diff is empty');
});

it('the command line reads every --diff, and excuses nothing on a part of a change', async () => {
  const repo = new Repo(MILL);
  repo.commit(DROP_GRAIN);
  const verdictOn = async (...diffs) => {
    const flags = diffs.flatMap((diff) => ['--diff', temporaryFile(diff)]);
    return (await cliJson(['--log', '-', ...flags], { input: ninjaLog(windowsLink()) })).verdict;
  };
  expect(await verdictOn(DOCS_DIFF)).toBe('infrastructure');
  expect(await verdictOn(repo.git('diff', repo.root), DOCS_DIFF)).toBe('related');
  expect(await verdictOn(`${DOCS_DIFF}Only in new: grain\n`)).toBe('unknown');
});

it('does not take the lines between two stray control characters for one escape sequence', () => {
  const diff = '--- /dev/null\n+++ b/logo.ai\n@@ -0,0 +1,2 @@\n+a\x1b]b\n+c\x07d\n';
  expect(parseDiff(diff).files[0].hunks[0].lines).toHaveLength(2);
});
