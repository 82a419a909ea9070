// The earlier steps of a job on GitHub, where the base is broken and no check finds anything of the change.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';
import { HEAVIER, MILL, SLOWER } from './mill.js';

const OURS = { uses: 'acme/premerge-triage/run@v1', with: { run: 'sh check.sh' } };

async function job(steps, { isRead = true, started = 'ci.yml', change = HEAVIER, files, then } = {}) {
  const repo = new Repo({
    ...MILL,
    ...files,
    'package.json': JSON.stringify({ scripts: { lint: 'eslint . && tsc', prepare: 'node prepare.js' } }),
    'choose.sh': 'git diff --name-only HEAD~\n',
    '.github/workflows/ci.yml': stringify({ jobs: { test: { steps } } }),
    '.github/workflows/caller.yml': stringify({ jobs: { all: { uses: './.github/workflows/ci.yml' } } }),
  });
  const base = repo.commit(SLOWER);
  repo.commit(change);
  const cwd = temporaryFolder();
  repo.git('clone', '--quiet', '.', cwd);
  // A disk's clock ticks only every few milliseconds.
  await new Promise((resolve) => setTimeout(resolve, 50));
  if (isRead) fs.readFileSync(`${cwd}/${Object.keys(change)[0]}`);
  await then?.(cwd);
  fs.readFileSync(`${cwd}/choose.sh`);
  const { atimeMs, mtimeMs } = fs.statSync(`${cwd}/choose.sh`);
  const output = `${temporaryFolder()}/report`;
  const env = started && { GITHUB_WORKFLOW_REF: `acme/mill/.github/workflows/${started}@main`, GITHUB_JOB: 'test' };
  await cli(['run', '--base', base, '--format', 'json', '--output', output, '--', 'sh', 'check.sh'], { cwd, env });
  return { ...JSON.parse(fs.readFileSync(output, 'utf8')).failures[0], notesReads: atimeMs > mtimeMs };
}

describe.concurrent('where something read a changed file before the command', () => {
  it.each([
    ['a script', { run: 'sh prepare.sh' }],
    ['a script of package.json', { run: 'npm run prepare' }],
    ['a command inside another', { run: 'echo "EDITION=$(python -m mill)" >> $GITHUB_ENV' }],
    ['a local action', { uses: './.github/actions/prepare' }],
    ['a test for the file', { run: '[ -s lib/sack.sh ] || apt-get install sacks' }],
  ])('%s prevents an excuse, and is named', async (_, step) => {
    const { verdict, evidence } = await job([{ name: 'Prepare', ...step }, OURS]);
    expect([verdict, JSON.stringify(evidence)]).toEqual(['unknown', expect.stringMatching(/step \W*Prepare/)]);
  });

  it('a step of a called workflow prevents it too', async () => {
    expect((await job([{ run: 'make prepare' }, OURS], { started: 'caller.yml' })).verdict).toBe('unknown');
  });

  it('a step that names a changed document prevents it', async () => {
    const steps = [{ run: 'echo "EDITION=$(head -1 NEWS.md)" >> $GITHUB_ENV' }, OURS];
    expect((await job(steps, { files: { 'NEWS.md': '1\n' }, change: { 'NEWS.md': '2\n' } })).verdict).toBe('unknown');
  });

  it.each([
    ['apt-get install $(sh lib/sack.sh)', 'unknown'],
    ['sh prepare.sh', 'infrastructure'],
  ])('outside GitHub, a step counts only if it computes something from the file: %s is %s', async (run, verdict) => {
    expect((await job([{ run }, OURS], { started: null })).verdict).toBe(verdict);
  });

  it('a package that was installed after that read prevents it', async () => {
    const files = { '.gitignore': 'node_modules/\n', 'lib/gears.sh': 'read teeth < node_modules/gears/7\n' };
    const then = (dir) => writeFiles(`${dir}/node_modules/gears`, { 'package.json': '{}', 7: '2\n' });
    const [early, late] = await Promise.all([true, false].map((isRead) => job([OURS], { files, then, isRead })));
    expect([early.verdict, late.verdict]).toEqual([early.notesReads ? 'unknown' : 'infrastructure', 'infrastructure']);
  });

  it('installers, linters and later steps do not', async () => {
    const steps = [
      { uses: 'actions/checkout@v5', with: { 'fetch-depth': 2 } },
      { run: 'command -v strace || (sudo apt-get update && sudo apt-get install -y strace)' },
      { run: 'python -m pip install "gears==${{ matrix.gears }}"\nnpm ci\nnpm run lint\n' },
      OURS,
      { run: 'sh publish.sh' },
    ];
    expect((await job(steps)).cause).toBe('broken-base');
  });
});

describe.concurrent('where nothing read it', () => {
  it('a script is no obstacle, if the disk notes reads', async () => {
    const { verdict, notesReads } = await job([{ run: 'sh prepare.sh' }, OURS], { isRead: false });
    expect(verdict).toBe(notesReads ? 'infrastructure' : 'unknown');
  });

  it('an edit of a file that the command does not use either is no obstacle', async () => {
    const unused = { files: { 'gauge.toml': 'a = 1\n' }, change: { 'gauge.toml': 'a = 2\n' } };
    const [unread, read] = await Promise.all([false, true].map((isRead) => job([OURS], { ...unused, isRead })));
    expect([unread.verdict, read.verdict]).toEqual([unread.notesReads ? 'infrastructure' : 'unknown', 'unknown']);
  });

  it('a script that asks git for the change still is', async () => {
    expect((await job([{ run: './choose.sh' }, OURS], { isRead: false })).verdict).toBe('unknown');
  });
});
