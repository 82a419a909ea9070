import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { orNothing } from '../model/errors.ts';

/** Lists the commands that a process descends from, each as PID.NUMBER, where PID is the call that started it. */
const MARK = 'PREMERGE_TRIAGE_CALLS';
/** How long a process may take to clean up after itself. */
const GRACE_MS = 2000;
let commands = 0;

/** Whether this program was started, however indirectly, by a command of the call with that process id. */
export const isStartedBy = (pid: number): boolean =>
  (process.env[MARK] ?? '').split(',').some((mark) => mark.startsWith(`${pid}.`));

/** What Linux knows of a process that has not ended. */
export function processFacts(pid: number | string): { group: number; start: number } | undefined {
  const stat = readProc(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return stat && fields[0] !== 'Z' ? { group: Number(fields[2]), start: Number(fields[19]) } : undefined;
}

/** The inodes of the files that hold our output: by redirection or, on Linux, through a program such as `tee`. */
export function filesOfOwnOutput(): Set<number> {
  const group = processFacts(process.pid)?.group;
  const pipeline = group ? processIds().filter((pid) => processFacts(pid)?.group === group) : [];
  const links = pipeline.flatMap((pid) =>
    (orNothing(() => fs.readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => `/proc/${pid}/fd/${fd}`),
  );
  // The link's own mode shows whether the file is open for writing.
  const stats = links.map((link) => orNothing(() => (fs.lstatSync(link).mode & 0o200 ? fs.statSync(link) : undefined)));
  return new Set([fs.fstatSync(1), fs.fstatSync(2), ...stats].flatMap((stat) => (stat?.isFile() ? stat.ino : [])));
}

export const processIds = (): string[] =>
  (orNothing(() => fs.readdirSync('/proc')) ?? []).filter((name) => /^\d+$/.test(name));

/** A command and all that it starts: its process group and, on Linux, the daemons that have left the group. */
export class Descendants {
  readonly #mark = `${process.pid}.${++commands}.${Date.now().toString(36)}`;
  readonly #born = Date.now();
  #leader = 0;
  #guard: ChildProcess | undefined;
  #force: NodeJS.Timeout | undefined;

  marked(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    return { ...env, [MARK]: [env[MARK], this.#mark].filter(Boolean).join(',') };
  }

  watch(leader: number): void {
    this.#leader = leader;
    if (process.platform === 'win32') return;
    // If we are killed outright, this shell sees its input end, and kills the group in our place.
    this.#guard = spawn('/bin/sh', ['-c', `read line; kill -s KILL -- -${leader}`], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    }).on('error', () => undefined);
  }

  /** Asks the command to stop, and soon forces it. */
  stop(signal: NodeJS.Signals): void {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/pid', String(this.#leader), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
      return;
    }
    send(-this.#leader, signal);
    this.#force ??= setTimeout(() => send(-this.#leader, 'SIGKILL'), GRACE_MS);
  }

  /** Ends what the command has left running. */
  async end(): Promise<void> {
    clearTimeout(this.#force);
    if (process.platform === 'win32') return endOrphansOnWindows(this.#leader, this.#born);
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      const told = new Set<number>();
      for (const until = Date.now() + GRACE_MS; Date.now() < until; await sleep(10)) {
        const left = this.#left();
        if (left.length === 0) return void this.#guard?.kill('SIGKILL');
        for (const pid of left.filter((each) => !told.has(each))) send(pid, signal);
        for (const pid of left) told.add(pid);
      }
    }
    this.#guard?.kill('SIGKILL');
  }

  #left(): number[] {
    const own = processFacts(process.pid);
    if (!own) return send(-this.#leader, 0) ? [-this.#leader] : [];
    const isOurs = (pid: string): boolean => {
      const facts = processFacts(pid);
      if (!facts || facts.start < own.start) return false;
      return facts.group === this.#leader || readProc(pid, 'environ').includes(this.#mark);
    };
    return processIds().filter(isOurs).map(Number);
  }
}

/** Windows has no process groups, but a process remembers its parent's id after the parent has ended. */
function endOrphansOnWindows(parent: number, since: number): void {
  const script =
    `Get-CimInstance Win32_Process -Filter 'ParentProcessId=${parent}' | ` +
    `Where-Object CreationDate -ge ([DateTimeOffset]::FromUnixTimeMilliseconds(${since}).LocalDateTime) | ` +
    'ForEach-Object { taskkill /pid $_.ProcessId /t /f }';
  spawnSync('powershell', ['-NoProfile', '-Command', script], { stdio: 'ignore', windowsHide: true });
}

/** False where there is no such process of ours. */
const send = (pid: number, signal: NodeJS.Signals | 0): boolean => orNothing(() => process.kill(pid, signal)) ?? false;

export const readProc = (pid: number | string, name: string): string =>
  orNothing(() => fs.readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? '';
