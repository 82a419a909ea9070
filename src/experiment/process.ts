// Runs one command. This is all that a passing command loads, so it imports little.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa, type Options } from 'execa';
import { BoundedOutput } from './bounded-output.ts';
import { Descendants } from './descendants.ts';

/** A line for the shell, or a program with its arguments. */
export type Command = string | readonly string[];

export interface RunOptions {
  cwd: string;
  /** The whole environment. */
  env?: NodeJS.ProcessEnv;
  /** Shows the output as it comes, and hands on standard input. `merged` shows both streams on standard output. */
  live?: boolean | 'merged';
  timeoutMs?: number;
  signal?: AbortSignal;
  maxBytes?: number;
  /** A program that starts the command, with its options. */
  through?: string[];
}

export interface Run {
  /** As a shell reports it: 128 plus the number of a fatal signal, and 127 for a program that does not exist. */
  status: number;
  /** Both streams. Of an output that is too long, the start and the end. */
  output: Buffer;
  hasTimedOut: boolean;
  isAborted: boolean;
  milliseconds: number;
}

const IS_WINDOWS = process.platform === 'win32';
const MOST_BYTES = 256 << 20;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long a process that could not be ended may hold the output open. */
const DRAIN_MS = 1000;
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP', ...(IS_WINDOWS ? [] : (['SIGQUIT'] as const))] as const;

const statusAfter = (signal: NodeJS.Signals): number => 128 + os.constants.signals[signal];

/** Returns when the command and all that it started have ended. */
export async function runCommand(command: Command, options: RunOptions): Promise<Run> {
  const { cwd, env = process.env, live = false, timeoutMs = Infinity, signal, maxBytes = MOST_BYTES } = options;
  const started = performance.now();
  const output = new BoundedOutput(maxBytes);
  let hasTimedOut = false;
  const result = (status: number): Run => ({
    status,
    output: output.bytes(),
    hasTimedOut,
    isAborted: signal?.aborted ?? false,
    milliseconds: performance.now() - started,
  });
  if (signal?.aborted) return result(statusAfter(signalOf(signal)));

  // Only one pipe keeps the two streams in order. Two are needed where they are shown in different places.
  const isSplit = live === true && !isSameFile(1, 2);
  const pipes = openPipes(isSplit ? 2 : 1);
  const [out = 'pipe', err = out] = pipes.map(({ writer }) => writer);
  const descendants = new Descendants();
  const [program = '', ...args] = [
    ...(options.through ?? []),
    ...(typeof command === 'string' ? shellCall(command, env) : command),
  ];
  const child = execa(program, args, {
    cwd,
    env: descendants.marked(env),
    extendEnv: false,
    stdio: [live ? 'inherit' : 'ignore', out, err] as Options['stdio'],
    shell: typeof command === 'string' && IS_WINDOWS,
    detached: !IS_WINDOWS,
    cleanup: false,
    buffer: false,
    reject: false,
  });
  for (const { writer } of pipes) fs.closeSync(writer);
  const take = (chunk: Buffer, stream: number): void => {
    output.add(chunk);
    if (live) (stream === 1 && isSplit ? process.stderr : process.stdout).write(chunk);
  };
  const readers = pipes.length > 0 ? pipes.map(({ reader }) => reader) : ([child.stdout, child.stderr] as Readable[]);
  const drained = readers.map((reader, stream) => {
    reader.on('data', (chunk: Buffer) => take(chunk, stream)).on('error', () => undefined);
    return new Promise((resolve) => reader.once('close', resolve));
  });
  if (child.pid === undefined) {
    const { code, originalMessage } = await child;
    const isMissing = code === 'ENOENT' && fs.existsSync(cwd);
    take(Buffer.from(`${program}: ${isMissing ? 'command not found' : originalMessage}\n`), 1);
    for (const reader of readers) reader.destroy();
    return result(isMissing ? 127 : 126);
  }

  descendants.watch(child.pid);
  const abort = (): void => descendants.stop(signalOf(signal));
  signal?.addEventListener('abort', abort);
  const timer = setTimeout(
    () => {
      hasTimedOut = true;
      descendants.stop('SIGTERM');
    },
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  );
  const status = await new Promise<number>((resolve) =>
    child.once('exit', (code, killer) => resolve(killer ? statusAfter(killer) : (code ?? 1))),
  );
  clearTimeout(timer);
  signal?.removeEventListener('abort', abort);
  await descendants.end();
  await Promise.race([Promise.all(drained), sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const reader of readers) reader.destroy();
  // A command that was stopped has not passed, even if it then exits with 0.
  return result(status === 0 && (hasTimedOut || signal?.aborted) ? statusAfter(signalOf(signal)) : status);
}

export interface Interrupts {
  /** Its reason is the signal's name, which `runCommand` hands on to the command. */
  readonly signal: AbortSignal;
  /** The exit status that the interruption calls for, if there was one. */
  readonly status: number | undefined;
  stop(): void;
}

/** Until `stop`, Ctrl-C and its like only abort the signal, however often they come, so that cleaning up can finish. */
export function catchInterrupts(): Interrupts {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of INTERRUPTS) process.on(name, abort);
  return {
    signal: controller.signal,
    get status() {
      return controller.signal.aborted ? statusAfter(signalOf(controller.signal)) : undefined;
    },
    stop: () => INTERRUPTS.forEach((name) => process.off(name, abort)),
  };
}

const signalOf = (signal?: AbortSignal): NodeJS.Signals =>
  INTERRUPTS.find((name) => name === signal?.reason) ?? 'SIGTERM';

export function isOnPath(program: string, env: NodeJS.ProcessEnv): boolean {
  const folders = (env.PATH ?? env.Path ?? '').split(path.delimiter);
  return folders.some((folder) => fs.existsSync(path.join(folder, IS_WINDOWS ? `${program}.exe` : program)));
}

function shellCall(line: string, env: NodeJS.ProcessEnv): string[] {
  if (IS_WINDOWS) return [line];
  return isOnPath('bash', env) ? ['bash', '--norc', '-e', '-o', 'pipefail', '-c', line] : ['/bin/sh', '-e', '-c', line];
}

function isSameFile(one: number, other: number): boolean {
  const [a, b] = [fs.fstatSync(one), fs.fstatSync(other)];
  return !IS_WINDOWS && a.dev === b.dev && a.ino === b.ino;
}

/**
 * Node's own "pipes" are sockets, on which `echo > /dev/stderr` fails, and two streams cannot share one. They serve
 * only where no real pipe can be made: on Windows, or with no room in the temporary folder.
 */
function openPipes(count: number): { reader: Readable; writer: number }[] {
  const stem = path.join(os.tmpdir(), `premerge-triage-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const names = Array.from({ length: count }, (_, index) => `${stem}-${index}`);
  if (IS_WINDOWS || spawnSync('mkfifo', ['-m', '600', ...names], { stdio: 'ignore' }).status !== 0) return [];
  return names.map((name) => {
    const fd = fs.openSync(name, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const writer = fs.openSync(name, 'w');
    fs.unlinkSync(name);
    return { reader: new net.Socket({ fd, readable: true, writable: false }), writer };
  });
}
