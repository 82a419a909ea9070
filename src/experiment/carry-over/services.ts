// A process that outlives a run, such as a database, may hold the change or what a run with the change did to it.
import { readlinkSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { orNothing } from '../../model/errors.ts';
import type { CarryOver } from '../../model/observation.ts';
import { processIds, readProc } from '../descendants.ts';
import type { Network } from '../network.ts';
import type { Call } from '../trace.ts';
import { isInside } from './outside.ts';

/** Name lookups, the system's log and the display keep nothing for a project. */
const OF_THE_SYSTEM = /^(?:\/var)?\/run\/(?:nscd|systemd)\/|^\/var\/lib\/sss\/|^\/dev\/log$|\/\.X11-unix\//;
/** A resolver also connects to the first two, and sends nothing, to learn which of a host's addresses has a route. */
const LOOKUP_PORTS = [0, 9, 53];
/** The server of sccache knows each result by the content of its inputs. */
const SCCACHE = '127.0.0.1:4226';
const INTERPRETER = /^(?:node|deno|bun|python[\d.]*|ruby[\d.]*|php[\d.]*|java|perl)$/;
const EDITOR_TOOL = /lsp|language.?server|vscode/i;

const isLocal = (host: string): boolean =>
  /^(?:127\.|0\.0\.0\.0$|::1?$)/.test(host) ||
  Object.values(networkInterfaces()).some((all) => all?.some(({ address }) => address === host));

/**
 * The first such process among those that a run called. A call that nothing answers is an outage, unless the change's
 * first run may have brought the service down. `first` is the network before and after that run.
 */
export function serviceAmong(calls: Call[], [before, after]: [Network, Network], now: Network): CarryOver[] {
  for (const { protocol, host, port, hasFailed } of calls) {
    if (OF_THE_SYSTEM.test(host) || port === 53 || (protocol === 'UDP' && LOOKUP_PORTS.includes(port))) continue;
    const isUnix = protocol === 'UNIX';
    const [file, listener] = isUnix ? [host, host] : [`${host}:${port}`, `${protocol} ${port}`];
    if (file === SCCACHE) continue;
    const isHere = isUnix || isLocal(host);
    // What the run itself started has been ended by now.
    const isAnswered = isUnix ? !hasFailed : now.listeners.has(listener);
    if (isHere && !isAnswered && before.listeners.has(listener)) return [{ route: 'service', file, found: file }];
    const isByTcp = calls.some((call) => call.host === host && call.protocol === 'TCP');
    const wasOutOfReach = isByTcp ? after.outgoing <= before.outgoing : hasFailed;
    if (isHere ? isAnswered : !wasOutOfReach) return [{ route: 'service', file }];
  }
  return [];
}

/** A program of the work tree that runs all the time, such as a worker that an earlier step started. Only Linux shows it. */
export function runningProgramOf(top: string): string | undefined {
  const ours = new Set<string>();
  let parent: string | undefined = String(process.pid);
  for (; parent && !ours.has(parent); parent = /^PPid:\s*(\d+)/m.exec(readProc(parent, 'status'))?.[1])
    ours.add(parent);
  for (const pid of processIds().filter((each) => !ours.has(each))) {
    const [cwd = '', program = ''] = ['cwd', 'exe'].map((link) =>
      orNothing(() => readlinkSync(`/proc/${pid}/${link}`)),
    );
    if (!isInside(cwd, top) && !isInside(program, top)) continue;
    const [, ...args] = readProc(pid, 'cmdline').split('\0');
    const operand = args.find((arg) => arg !== '' && !arg.startsWith('-')) ?? '';
    const file = INTERPRETER.test(path.basename(program)) ? path.resolve(cwd, operand) : program;
    if (isInside(file, top) && file !== cwd && !file.includes('node_modules') && !EDITOR_TOOL.test(file))
      return path.relative(top, file).replace(/ \(deleted\)$/, '');
  }
  return undefined;
}
