// Calls in one work tree take turns: any number may run their commands, but an experiment needs the tree to itself.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isStartedBy, processFacts } from '../descendants.ts';

type Activity = 'running' | 'experimenting';

interface Call {
  pid: number;
  activity: Activity;
  /** Whether that call's command started this one. */
  isOuter: boolean;
}

export const HEARTBEAT_MS = 1000;
/** A call in another container or on another machine is known only by the time on its file. */
const SILENCE_MS = 120_000;
const CALL_FILE = /^premerge-triage-(running|experimenting)-(\d+)-(\d+)-\w+-(.*)$/;

/** Keeps a file's time new, which shows others that we are alive. */
export const heartbeat = (file: () => string): NodeJS.Timeout =>
  setInterval(() => fs.utimes(file(), new Date(), new Date(), () => undefined), HEARTBEAT_MS).unref();

/** Each call announces itself with an empty file, and then looks for the others. So no stale lock has to be broken. */
export class Turn {
  readonly #name = [process.pid, processFacts(process.pid)?.start ?? 0, Math.random().toString(36).slice(2), place()];
  #file: string | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly onWait: (pid: number) => void,
    private readonly signal?: AbortSignal,
  ) {}

  /** Whether a run of another call's experiment started this call. */
  get isInExperiment(): boolean {
    return this.#others().some(({ activity, isOuter }) => isOuter && activity === 'experimenting');
  }

  /** Returns the call that is in the way, if there is one. A call that has to wait holds nothing meanwhile. */
  #tryTo(activity: Activity): Call | undefined {
    const file = path.join(this.folder, ['premerge-triage', activity, ...this.#name].join('-'));
    if (this.#file) fs.renameSync(this.#file, file);
    else fs.writeFileSync(file, '');
    this.#file = file;
    this.#heartbeat ??= heartbeat(() => this.#file ?? '');
    const obstacle = this.#others().find((other) =>
      activity === 'running'
        ? other.activity === 'experimenting' && !other.isOuter
        : other.activity === 'experimenting' || !other.isOuter,
    );
    if (obstacle) this.leave();
    return obstacle;
  }

  /** False if the signal came first, or if the wait could never end. */
  async waitTo(activity: Activity): Promise<boolean> {
    for (let tries = 0; !this.signal?.aborted; tries++) {
      const other = this.#tryTo(activity);
      if (!other) return true;
      if (other.isOuter) break;
      if (tries === 3) this.onWait(other.pid);
      await sleep(20 + 100 * Math.random());
    }
    return false;
  }

  /** The file system's own time, which can lag behind the clock's. */
  get since(): number {
    return this.#file ? fs.statSync(this.#file).ctimeMs : Date.now();
  }

  leave(): void {
    clearInterval(this.#heartbeat);
    if (this.#file) fs.rmSync(this.#file, { force: true });
    this.#file = this.#heartbeat = undefined;
  }

  #others(): Call[] {
    return fs.readdirSync(this.folder).flatMap((name) => {
      const [, activity, pid, start, where] = CALL_FILE.exec(name) ?? [];
      const file = path.join(this.folder, name);
      if (!activity || file === this.#file) return [];
      const age = Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
      if (where === place() ? isAlive(Number(pid), Number(start)) : age < SILENCE_MS)
        return [{ pid: Number(pid), activity: activity as Activity, isOuter: isStartedBy(Number(pid)) }];
      fs.rmSync(file, { force: true });
      return [];
    });
  }
}

/** Where process ids mean the same as here. */
function place(): string {
  const namespace = fs.existsSync('/proc/self/ns/pid') ? fs.readlinkSync('/proc/self/ns/pid') : '';
  return `${os.hostname()}${namespace}`.replace(/\W/g, '');
}

function isAlive(pid: number, start: number): boolean {
  // The time of its start tells a process from a later one with the same id.
  if (start > 0) return processFacts(pid)?.start === start;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
