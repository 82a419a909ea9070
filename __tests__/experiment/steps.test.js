// The earlier steps of a job on GitHub, where the base is broken and no check finds anything of the change.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder } from '../support/repo.js';
import { HEAVIER, MILL, SLOWER } from './mill.js';

const OURS = { uses: 'acme/premerge-triage/run@v1', with: { run: 'sh check.sh' } };

async function job(steps, { isRead = true, started = 'ci.yml' } = {}) {
  const repo = new Repo({
    ...MILL,
    'package.json': JSON.stringify({ scripts: { lint: 'eslint . && tsc', prepare: 'node prepare.js' } }),
    'choose.sh': 'git diff --name-only HEAD~\n',
    '.github/workflows/ci.yml': stringify({ jobs: { test: { steps } } }),
    '.github/workflows/caller.yml': stringify({ jobs: { all: { uses: './.github/workflows/ci.yml' } } }),
  });
  const base = repo.commit(SLOWER);
  repo.commit(HEAVIER);
  const cwd = temporaryFolder();
  repo.git('clone', '--quiet', '.', cwd);
  // A disk's clock ticks only every few milliseconds.
  await new Promise((resolve) => setTimeout(resolve, 50));
  if (isRead) fs.readFileSync(`${cwd}/lib/sack.sh`);
  fs.readFileSync(`${cwd}/choose.sh`);
  const { atimeMs, mtimeMs } = fs.statSync(`${cwd}/choose.sh`);
  const output = `${temporaryFolder()}/report`;
  const env = { GITHUB_WORKFLOW_REF: `acme/mill/.github/workflows/${started}@main`, GITHUB_JOB: 'test' };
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

  it('a script that asks git for the change still is', async () => {
    expect((await job([{ run: './choose.sh' }, OURS], { isRead: false })).verdict).toBe('unknown');
  });
});
