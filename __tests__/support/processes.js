import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { temporaryFolder } from './repo.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACTION = parse(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));
export const TOKEN = 'token-of-the-loopback-host';
/** The product's default host is GitHub's, so no test leaves these unset. */
export const NO_HOST = { GITHUB_API_URL: 'http://127.0.0.1:9', GITHUB_SERVER_URL: 'http://127.0.0.1:9' };

export function run(program, args, { env, input = '', cwd = ROOT } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ...NO_HOST, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => undefined).end(input);
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (status) => resolve({ status, ...output })),
  );
}

export const cli = (args, options = {}) =>
  run(process.execPath, [...(options.nodeFlags ?? []), path.join(ROOT, 'dist/cli.js'), ...args], options);

export async function cliJson(args, options) {
  const { status, stdout, stderr } = await cli([...args, '--format', 'json'], options);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const MAIN = path.join(ROOT, ACTION.runs.main);
const idleHosts = [];

/** A host is a process and not a thread, because the cost of starting git grows with the memory of its parent. */
async function runInHost(env) {
  const host =
    idleHosts.pop() ??
    fork(path.join(ROOT, '__tests__/support/action-host.js'), [pathToFileURL(MAIN).href], {
      env: NO_HOST,
      execArgv: [],
    });
  host.send({ PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ...NO_HOST, ...env });
  const [result] = await once(host, 'message');
  idleHosts.push(host);
  return result;
}

/**
 * Starts the built action as the runner does: defaults from action.yml, inputs and files through the environment.
 * `asProcess` is for a test of what happens as the action starts or exits.
 */
export async function runAction(
  github,
  { inputs = {}, event = 'workflow_run', payload = { workflow_run: github.runs.at(-1) }, env, asProcess } = {},
) {
  const folder = temporaryFolder();
  const file = (name, content) => {
    fs.writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  };
  const defaults = Object.fromEntries(
    Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']),
  );
  const given = Object.entries({ ...defaults, token: TOKEN, 'job-status': 'success', ...inputs });
  const [outputFile, summaryFile] = [file('output', ''), file('summary', '')];
  const firstRequest = github.requests.length;
  const variables = {
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    ...github.env,
    GITHUB_REPOSITORY: 'acme/mill',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: file('event.json', github.announce(event, payload)),
    GITHUB_RUN_ID: '999999',
    GITHUB_JOB: 'build',
    GITHUB_WORKSPACE: temporaryFolder(),
    GITHUB_OUTPUT: outputFile,
    GITHUB_STEP_SUMMARY: summaryFile,
    RUNNER_TEMP: folder,
    ...env,
  };
  const result = await (asProcess
    ? run(process.execPath, [MAIN], { cwd: folder, env: variables })
    : runInHost(variables));
  const entries = fs
    .readFileSync(outputFile, 'utf8')
    .replaceAll('\r\n', '\n')
    .matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
  const requests = github.requests.slice(firstRequest);
  return {
    ...result,
    outputs,
    folder,
    requests,
    writes: requests.filter(({ route }) => !route.startsWith('GET')).map(({ route }) => route),
    summary: fs.readFileSync(summaryFile, 'utf8'),
    report: outputs['report-path'] && JSON.parse(fs.readFileSync(outputs['report-path'], 'utf8')),
  };
}
