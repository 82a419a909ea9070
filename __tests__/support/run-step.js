// A job that uses the `run` action: its checkout, the step, and its log as the runner stores it.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { LoopbackGitHub } from './github.js';
import { ROOT, run, TOKEN } from './processes.js';
import { Repo, temporaryFolder, writeFiles } from './repo.js';

export const RUN_ACTION = parse(fs.readFileSync(path.join(ROOT, 'run/action.yml'), 'utf8'));
export const CREDENTIALS = `Basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;

export const SCALE = {
  'scale.sh': 'limit=10\n\n\n\n\n\n\n\nunit=kg\n',
  'test.sh':
    '. ./scale.sh\necho 1..1\n[ "$limit" = 10 ] && echo "ok 1 - limit" && exit\n' +
    'echo "not ok 1 - limit"\necho "# expected the limit to be 10, but it is $limit"\nexit 3\n',
};
export const BREAK_LIMIT = { 'scale.sh': 'limit=11\n\n\n\n\n\n\n\nunit=g\n' };
export const RENAME_UNIT = { 'scale.sh': ['unit=kg', 'unit=g'] };

/** A pull request, merged into a base branch that has moved on since the event's base. */
export async function mergedPull(edits, onBase = { 'notes.txt': '1' }) {
  const repo = new Repo(SCALE);
  repo.git('config', 'uploadpack.allowFilter', 'true');
  repo.git('switch', '--quiet', '--create', 'topic');
  const head = repo.commit(edits);
  repo.git('switch', '--quiet', 'main');
  const base = repo.commit(onBase, 'Move the base');
  repo.git('switch', '--quiet', '--create', 'merge');
  repo.git('merge', '--no-ff', '--no-edit', head);
  const merge = repo.git('rev-parse', 'HEAD').trim();
  const github = await LoopbackGitHub.start({ repo });
  const pull = github.addPull({ base: repo.root, head, files: repo.listFiles(repo.root, head) });
  return { github, repo, pull, base, head, merge };
}

/** As actions/checkout does it by default. */
export async function checkOut(github, commit, { storesCredentials = false, sparse } = {}) {
  const folder = temporaryFolder();
  const header = [`http.${github.url}/.extraheader`, `AUTHORIZATION: ${CREDENTIALS}`];
  for (const args of [
    ['init', '--quiet'],
    ['remote', 'add', 'origin', `${github.url}/acme/mill.git`],
    ['config', ...header],
    ['fetch', '--quiet', '--depth=1', ...(sparse ? ['--filter=blob:none'] : []), 'origin', commit],
    ...(sparse ? [['sparse-checkout', 'set', sparse]] : []),
    ['checkout', '--quiet', commit],
    ...(storesCredentials ? [] : [['config', '--unset', header[0]]]),
  ]) {
    const { status, stderr } = await run('git', args, { cwd: folder });
    if (status !== 0) throw new Error(stderr);
  }
  return folder;
}

export async function runStep(workspace, inputs, { github, event = 'pull_request', payload = {}, sha, env } = {}) {
  const files = { output: '', summary: '', env: '', 'event.json': JSON.stringify(payload) };
  const folder = writeFiles(temporaryFolder(), files);
  const defaults = Object.entries(RUN_ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
  const given = { ...Object.fromEntries(defaults), token: TOKEN, ...inputs };
  const result = await run(process.execPath, [path.join(ROOT, 'run', RUN_ACTION.runs.main)], {
    cwd: workspace,
    env: {
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...github?.env,
      GITHUB_REPOSITORY: 'acme/mill',
      GITHUB_WORKSPACE: workspace,
      GITHUB_SHA: sha,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: path.join(folder, 'event.json'),
      GITHUB_OUTPUT: path.join(folder, 'output'),
      GITHUB_ENV: path.join(folder, 'env'),
      GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
      RUNNER_TEMP: folder,
      ...env,
    },
  });
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  const line = /^\[premerge-triage\] (\{.*)$/m.exec(result.stdout)?.[1];
  return { ...result, read, line: line && JSON.parse(line) };
}

/** `output` is what the step printed. */
export function stepLog(commit, output, script = 'sh test.sh') {
  const lines = [
    '##[group]Run actions/checkout@v5',
    '##[endgroup]',
    'Syncing repository: acme/mill',
    '[command]/usr/bin/git log -1 --format=%H',
    commit,
    '##[group]Run acme/premerge-triage/run@v1',
    'with:',
    ...`  run: ${script}`.split('\n'),
    '  budget: 10m',
    '  token: ***',
    '##[endgroup]',
    ...output
      .trimEnd()
      .replace(/^::error[^:]*::/gm, '##[error]')
      .split('\n'),
    'Cleaning up orphan processes',
  ];
  return lines.map((line) => `2026-03-04T05:06:07.1234567Z ${line}\r\n`).join('');
}
