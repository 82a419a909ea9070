// The action under a real runner. .ci/run starts this inside `unshare -n`, with act, actionlint and Node 24 on PATH.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { DROP_GRAIN } from '../support/mill.js';
import { ROOT, run, TOKEN } from '../support/processes.js';
import { Repo, temporaryFile, temporaryFolder, writeFiles } from '../support/repo.js';
import { BREAK_LIMIT, checkOut, mergedPull, stepLog } from '../support/run-step.js';
import { failedLink, LINK_LOG } from '../support/scenarios.js';

const WORKFLOW = `name: Triage
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
  merge_group:
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: triage
        uses: ./
        with:
          workflows: CI
      - run: echo "verdict \${{ steps.triage.outputs.verdict }} on Node $(node --version)"
`;

function projectWithAction() {
  const repo = new Repo({ '.github/workflows/triage.yml': WORKFLOW });
  for (const name of ['action.yml', 'run', 'dist'])
    fs.cpSync(path.join(ROOT, name), path.join(repo.dir, name), { recursive: true });
  repo.commit({});
  return repo;
}

beforeAll(() => {
  const isCutOff = Object.values(os.networkInterfaces())
    .flat()
    .every((address) => address.internal);
  if (!isCutOff) throw new Error('act probes an outside address: run these tests inside "unshare -n".');
});

it('passes actionlint: action.yml, our workflow and every example', async () => {
  const { dir } = projectWithAction();
  const folders = ['examples/workflows', '.github/workflows'].map((folder) => path.join(ROOT, folder));
  for (const file of folders.flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))) {
    // As a local action, its inputs and metadata are checked too.
    fs.writeFileSync(
      path.join(dir, '.github/workflows', path.basename(file)),
      fs.readFileSync(file, 'utf8').replace(/OWNER\/premerge-triage\/?(\w*)@main/g, './$1'),
    );
  }
  expect(await run('actionlint', [], { cwd: dir })).toMatchObject({ status: 0, stdout: '' });
});

async function underAct(github, event, payload, { cwd = projectWithAction().dir, expected = 0 } = {}) {
  const variables = { ...github.env, GITHUB_REPOSITORY: 'acme/mill' };
  const args = [
    event,
    '--eventpath',
    temporaryFile(github.announce(event, payload)),
    '-P',
    'ubuntu-latest=-self-hosted',
    '--action-offline-mode',
    '--pull=false',
    '--no-cache-server',
    '-s',
    `GITHUB_TOKEN=${TOKEN}`,
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const { status, stdout, stderr } = await run('act', args, {
    cwd,
    env: { HOME: temporaryFolder(), ACT_DISABLE_VERSION_CHECK: '1' },
  });
  expect(status, stdout + stderr).toBe(expected);
  return stdout;
}

it('tells a pull request of its failure in the merge queue, under act', async () => {
  const { github, repo } = await failedLink(DROP_GRAIN);
  const [head, branch] = [repo.commit({}), `gh-readonly-queue/main/pr-7-${repo.root}`];
  github.addRun({ sha: head }, [{ log: LINK_LOG }], { event: 'merge_group', head_branch: branch });
  const group = { head_sha: head, head_ref: `refs/heads/${branch}`, base_sha: repo.root, base_ref: 'refs/heads/main' };
  expect(await underAct(github, 'merge_group', { merge_group: group })).toContain('verdict related');
  expect(github.comments[0].body).toContain('in the merge queue because of its own change');
});

it("labels a fork's flake under act, on Node 24", async () => {
  const { github, run: finished } = await failedLink();
  const stdout = await underAct(github, 'workflow_run', { workflow_run: finished });
  expect(stdout).toContain('verdict infrastructure on Node v24.');
  expect([github.labels(), github.comments.length]).toEqual([['infrastructure'], 1]);
});

/** The checkout that act makes has no .git. */
const ciOf = (clone) => `name: CI
on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: cp -a ${clone}/.git .
      - id: test
        uses: ./run
        with:
          run: |
            test -z "$INPUT_TOKEN$ACTIONS_RUNTIME_TOKEN"
            sh test.sh
      - if: failure()
        run: echo "verdict \${{ steps.test.outputs.verdict }} with $(head -1 scale.sh)"
`;

it("proves a fork's regression in its job, and comments from that job's log, under act", async () => {
  const { github, pull, merge } = await mergedPull(BREAK_LIMIT);
  const cwd = await checkOut(github, merge);
  writeFiles(cwd, { '.github/workflows/ci.yml': ciOf(cwd) });
  for (const name of ['run', 'dist']) fs.cpSync(path.join(ROOT, name), path.join(cwd, name), { recursive: true });
  const job = await underAct(github, 'pull_request', { pull_request: pull }, { cwd, expected: 1 });
  expect(job).toContain('verdict related with limit=11');

  const printed = [...job.matchAll(/^\[CI\/test\] +(?:\| |❗ +(?=::))(.*)/gm)].map(([, line]) => line);
  const output = printed.slice(0, printed.findIndex((line) => line.includes('Process completed')) + 1).join('\n');
  const finished = github.addRun(pull, [{ name: 'test', log: stepLog(merge, output) }]);
  expect(await underAct(github, 'workflow_run', { workflow_run: finished })).toContain('verdict related');
  expect(github.comments[0].body).toContain('+limit=11');
});
