import { spawn, spawnSync } from 'node:child_process';
import { ExplainedError } from '../model/errors.ts';
import { say } from '../model/text/prose.ts';
import { checkTime, timeLeft } from '../model/time-limit.ts';

export class GitError extends ExplainedError {}

export interface GitCall {
  input?: string | Buffer;
  /** Passed through the environment, so that a secret in it shows in no argument or file. */
  config?: Record<string, string>;
  /** Variables that take the place of the usual ones. */
  env?: Record<string, string>;
  maxBytes?: number;
  /** Output beyond `maxBytes` is dropped, instead of being an error. */
  mayBeCut?: boolean;
  /** When git is stopped, in milliseconds since the epoch. */
  deadline?: number;
}

const TIME_LIMIT_MS = 10 * 60_000;
const LINE_BREAKS = /[\r\n]+/;

/** No hook, monitor or helper runs, and no transport opens, unless a call asks for it. */
const INERT: Record<string, string> = {
  'core.hooksPath': 'premerge-triage-runs-no-hooks',
  'core.fsmonitor': 'false',
  'credential.helper': '',
  'protocol.allow': 'never',
  'gc.auto': '0',
  'maintenance.auto': 'false',
  // Every folder that git is run in was named by the user or made by us.
  'safe.bareRepository': 'all',
};

/** Git's variables that would lead it to another repository, or print a token. */
const NOT_INHERITED = [
  'DIR',
  'WORK_TREE',
  'INDEX_FILE',
  'COMMON_DIR',
  'OBJECT_DIRECTORY',
  'TRACE_CURL',
  'CURL_VERBOSE',
];

function environmentWith([command]: string[], config: GitCall['config']): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    GIT_TERMINAL_PROMPT: '0',
    GIT_NO_LAZY_FETCH: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    LC_ALL: 'C',
  };
  for (const name of NOT_INHERITED) delete env[`GIT_${name}`];
  // diff-tree compares commits, yet would first load the index, which takes longer than the comparison.
  if (command === 'diff-tree') env.GIT_INDEX_FILE = '';
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of Object.entries({ ...INERT, ...config })) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  env.GIT_CONFIG_COUNT = String(count);
  return env;
}

const failed = ([command]: string[], reason: string, cause?: Error): GitError =>
  new GitError(say`${`git ${command}`} failed: ${reason}`, cause && { cause });

export function runGit(directory: string, args: string[], call: GitCall = {}): Buffer {
  const { input, config, mayBeCut, maxBytes = 1 << 30, deadline = Infinity } = call;
  const timeout = Math.ceil(Math.min(TIME_LIMIT_MS, deadline - Date.now(), timeLeft()));
  const late = (): GitError => new GitError(say`${`git ${args[0]}`} did not finish within the time limit`);
  if (timeout <= 0) throw late();
  const env = { ...environmentWith(args, config), ...call.env };
  const options = { input, env, timeout, maxBuffer: maxBytes, windowsHide: true };
  const run = spawnSync('git', ['-C', directory, ...args], options);
  if (mayBeCut && run.stdout?.length > maxBytes) return run.stdout;
  if ((run.error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT') throw late();
  if (run.error && !run.status) throw failed(args, run.error.message, run.error);
  if (run.status === 0) return run.stdout;
  const complaints = String(run.stderr).trim().split(LINE_BREAKS);
  throw failed(args, complaints.find((line) => line.startsWith('fatal')) ?? complaints.at(-1) ?? '');
}

/** Yields git's output as it comes. Its reader must notice an output that ends early. */
export async function* streamGit(directory: string, args: string[], { input, config }: GitCall): AsyncIterable<Buffer> {
  const child = spawn('git', ['-C', directory, ...args], {
    env: environmentWith(args, config),
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  child.on('error', (error) => child.stdout.destroy(failed(args, error.message)));
  child.stdin.on('error', () => undefined).end(input);
  try {
    for await (const chunk of child.stdout) {
      checkTime();
      yield chunk;
    }
  } finally {
    child.kill();
  }
}

/** For a question that git may be unable to answer. */
export function orUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** Windows allows a command line of 32,767 characters. */
const ARGUMENT_CHARACTERS = 24_000;

/** Splits items into batches that each fit on one command line. */
export function inCommandLines<T>(items: T[], charactersOf: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let characters = Infinity;
  for (const item of items) {
    const cost = charactersOf(item);
    if (characters + cost > ARGUMENT_CHARACTERS) {
      batches.push([]);
      characters = 0;
    }
    batches.at(-1)?.push(item);
    characters += cost;
  }
  return batches;
}
