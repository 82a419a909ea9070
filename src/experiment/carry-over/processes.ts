// Programs that run all the time, such as a server that an earlier step started. Only Linux shows them.
import { readFileSync, readlinkSync } from 'node:fs';
import { uptime } from 'node:os';
import path from 'node:path';
import { entriesOf, isInside, orNothing } from './outside.ts';

const INTERPRETER = /^(?:node|deno|bun|python[\d.]*|ruby[\d.]*|php[\d.]*|java|perl)$/;
const EDITOR_TOOL = /lsp|language.?server|vscode/i;
const CONTAINER = /docker[-/][\da-f]{12}|libpod-[\da-f]{12}|containerd[-:][\da-f]{12}/;
const MS_PER_TICK = 10;

export class Processes {
  /** All but this program and those that started it. */
  readonly #others: string[];

  /** A program that began before `changedAt` has not loaded the change. */
  constructor(
    private readonly changedAt: number,
    private readonly folder = '/proc',
  ) {
    const ours = new Set<string>();
    let pid: string | undefined = String(process.pid);
    for (; pid && !ours.has(pid); pid = /^PPid:\s*(\d+)/m.exec(this.#read(pid, 'status'))?.[1]) ours.add(pid);
    this.#others = entriesOf(folder).flatMap(({ name }) => (/^\d+$/.test(name) && !ours.has(name) ? name : []));
  }

  /** A program of the work tree, or a server that was started in it, as by `uvicorn` or `go run`. */
  programOf(top: string): string | undefined {
    for (const pid of this.#others) {
      const [cwd, program] = [this.#link(pid, 'cwd'), this.#link(pid, 'exe').replace(/ \(deleted\)$/, '')];
      if (!isInside(cwd, top) && !isInside(program, top)) continue;
      const [, ...args] = this.#read(pid, 'cmdline').split('\0');
      const operand = args.find((arg) => arg !== '' && !arg.startsWith('-')) ?? '';
      const isScript = INTERPRETER.test(path.basename(program));
      const file = isScript ? path.resolve(cwd, operand) : program;
      if (EDITOR_TOOL.test(file)) continue;
      if (isInside(file, top) && file !== cwd && !file.includes('node_modules')) return path.relative(top, file);
      if (this.#isRecent(pid) && this.#listens(pid, isScript)) return path.basename(file);
    }
    return undefined;
  }

  /** A program in another container. A job's `services` start before its checkout, and so do not count. */
  programInAContainer(): string | undefined {
    const containerOf = (pid: string): string | undefined => CONTAINER.exec(this.#read(pid, 'cgroup'))?.[0];
    const known = new Set([
      undefined,
      ...['self', ...this.#others.filter((pid) => !this.#isRecent(pid))].map(containerOf),
    ]);
    const pid = this.#others.find((each) => !known.has(containerOf(each)));
    return pid && this.#read(pid, 'comm').trim();
  }

  /** Editors and terminals listen on Unix sockets too, so those count only for a script. */
  #listens(pid: string, isScript: boolean): boolean {
    const rows = (table: string): string[][] =>
      this.#read(pid, `net/${table}`)
        .split('\n')
        .map((row) => row.trim().split(/ +/));
    const sockets = new Set([
      ...['tcp', 'tcp6'].flatMap(rows).flatMap((row) => (row[3] === '0A' ? `socket:[${row[9]}]` : [])),
      ...(isScript ? rows('unix') : []).flatMap((row) => (row[3] === '00010000' ? `socket:[${row[6]}]` : [])),
    ]);
    return entriesOf(path.join(this.folder, pid, 'fd')).some(({ name }) => sockets.has(this.#link(pid, `fd/${name}`)));
  }

  #isRecent(pid: string): boolean {
    const stat = this.#read(pid, 'stat');
    const ticks = Number(stat.slice(stat.lastIndexOf(')') + 2).split(' ')[19]);
    // The time of the boot is known only to the second.
    return Date.now() - 1000 * uptime() + ticks * MS_PER_TICK >= this.changedAt - 1000;
  }

  #read(pid: string, name: string): string {
    return orNothing(() => readFileSync(path.join(this.folder, pid, name), 'utf8')) ?? '';
  }

  #link(pid: string, name: string): string {
    return orNothing(() => readlinkSync(path.join(this.folder, pid, name))) ?? '';
  }
}
