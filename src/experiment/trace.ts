// What a run looked at and whom it called, as strace saw it.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../model/errors.ts';

export interface Call {
  protocol: 'TCP' | 'UDP' | 'UNIX';
  /** An IP address, or the path of a Unix socket. */
  host: string;
  port: number;
  /** It failed at once. A TCP connection is often refused only later. */
  hasFailed: boolean;
}

/** What a run did first with a path. A file that it `made` holds nothing of an earlier run. */
export type Use = 'read' | 'listed' | 'seen' | 'missed' | 'made';

export interface Trace {
  /** Without those to Unix sockets that the run made itself. */
  calls: Call[];
  files: Map<string, Use>;
  /** The paths that a build system looked at, as it does with all that it keeps up to date. */
  checked: Set<string>;
  /** It ran git for more than a label. */
  asksGit: boolean;
}

/** A flaky test may take another way when it fails, so it is traced until it does, or this often. */
export const MOST_TRACES = 20;

/** `-D` keeps the command our own child, seccomp keeps it fast, and a filter by status keeps each call on one line. */
const STRACE = 'strace -D -f --seccomp-bpf -qq -yy -e status=!detached -e signal=none'.split(' ');
const CALLS = 'trace=%file,bind,connect,sendto,sendmsg,sendmmsg';

/** The options with which a command leaves its trace in that file. */
export function traced(file: string, env: NodeJS.ProcessEnv): { env: NodeJS.ProcessEnv; through: string[] } {
  rmSync(file, { force: true });
  // LeakSanitizer aborts under a tracer, and Go would ask git only to stamp a program.
  const quiet = {
    LSAN_OPTIONS: `${env.LSAN_OPTIONS ?? ''}:detect_leaks=0`,
    GOFLAGS: `${env.GOFLAGS ?? ''} -buildvcs=false`,
  };
  return { env: { ...env, ...quiet }, through: [...STRACE, '-e', CALLS, '-o', file, '--'] };
}

export const readTrace = (file: string, cwd: string): Trace | undefined =>
  traceIn(orNothing(() => readFileSync(file, 'latin1')) ?? '', cwd);

/** The first use counts, unless a later one says more. */
function addUse(files: Map<string, Use>, file: string, use: Use): void {
  const earlier = files.get(file) ?? 'seen';
  if (earlier === 'seen' || (earlier === 'missed' && use === 'made')) files.set(file, use);
}

/** The traces of commands that ran one after the other, as one. */
export function joined(traces: Trace[]): Trace {
  const files = new Map<string, Use>();
  for (const trace of traces) for (const [file, use] of trace.files) addUse(files, file, use);
  return {
    files,
    calls: traces.flatMap(({ calls }) => calls),
    checked: new Set(traces.flatMap(({ checked }) => [...checked])),
    asksGit: traces.some(({ asksGit }) => asksGit),
  };
}

/** The files that were there, and that it read or looked at. */
export const takenIn = ({ files }: Trace): string[] =>
  [...files].flatMap(([file, use]) => (use === 'read' || use === 'seen' ? file : []));

const BUILD_SYSTEM = /\/(?:ninja(?:-build)?|samu|g?make|cmake|cargo)$/;
const CALL = /^(\d+) +(\w+)\((.*)\) += (.*)$/gm;
const WORKING_FOLDER = /^AT_FDCWD<(\/[^<>]*)>/;
const TEXT = String.raw`"((?:[^"\\]|\\.)*)"`;
/** A path, perhaps after the folder from which it counts. */
const PATH = new RegExp(String.raw`(?:<(/[^<>]*)>, )?${TEXT}`, 'g');
const UNIX_ADDRESS = new RegExp(`sun_path=(@?)${TEXT}`);
const IP_ADDRESS = /_port=htons\((\d+)\)[^"]*"(?:::ffff:)?([^"]+)"/;
const RUNS_GIT = /^\d+ +execve\("[^"]*\/git", \[(.*)\]/gm;
/** What tools ask in order to label a build or a report: a name, a setting, or a commit's id and date. */
const ASKS_FOR_A_LABEL =
  /"(?:describe|rev-parse|config|remote|branch|symbolic-ref|--count)"|"--(?:pretty|format)=(?:t?format:)?(?:%[Hh]|%[ac][dDiIst]|\\"|[ :,-])+"(?!\.)/;

const unescaped = (text: string): string =>
  Buffer.from(
    text.replace(/\\(?:([0-7]{1,3})|(.))/g, (_, octal?: string, plain = '') =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : String(plain),
    ),
    'latin1',
  ).toString();

/**
 * The working folder at each call. Only some calls show it, and the start of a program does not. So it is taken from the
 * next call of that process which does, or else from what went before.
 */
function foldersOf(lines: RegExpExecArray[], cwd: string): string[] {
  const shown = new Map<string, string | undefined>();
  const later = lines
    .toReversed()
    .map(([, pid = '', name, args = '']) => {
      const folder = WORKING_FOLDER.exec(args)?.[1];
      if (folder || name === 'chdir') shown.set(pid, folder);
      return shown.get(pid);
    })
    .toReversed();
  const earlier = new Map<string, string>();
  let latest = cwd;
  return lines.map(([, pid = '', name, args = '', result], at) => {
    const folder = later[at] ?? earlier.get(pid) ?? latest;
    latest = name === 'chdir' && result === '0' ? path.resolve(folder, args.slice(1, -1)) : folder;
    earlier.set(pid, latest);
    return folder;
  });
}

/** Undefined unless the start of the command was seen. Where tracing is forbidden, strace lets it run unseen. */
export function traceIn(output: string, cwd: string): Trace | undefined {
  if (!/^\d+ +execve\(/.test(output)) return undefined;
  const [calls, bound, files] = [[] as Call[], new Set<string>(), new Map<string, Use>()];
  const [builders, checked] = [new Set<string>(), new Set<string>()];
  const lines = [...output.matchAll(CALL)];
  const folders = foldersOf(lines, cwd);
  for (const [at, [, pid = '', name = '', args = '', result = '']] of lines.entries()) {
    if (/^(?:bind|connect|send)/.test(name)) {
      const call = callIn(args, result);
      if (call && name !== 'bind') calls.push(call);
      else if (call?.protocol === 'UNIX' && !call.hasFailed) bound.add(path.basename(call.host));
      continue;
    }
    // The second path of a rename or a link is its target.
    const paths = [...args.matchAll(PATH)];
    const [, folder = folders[at] ?? cwd, given] = paths.at(/^(?:rename|link|symlink)/.test(name) ? -1 : 0) ?? [];
    if (!given) continue;
    const file = path.resolve(unescaped(folder), unescaped(given));
    if (name === 'execve' && result === '0') builders[BUILD_SYSTEM.test(file) ? 'add' : 'delete'](pid);
    else if (builders.has(pid)) checked.add(file);
    const [use, opened] = [useIn(name, args, result), /^\d+<(\/[^<>]*)>$/.exec(result)?.[1]];
    if (use) for (const each of opened ? [file, unescaped(opened)] : [file]) addUse(files, each, use);
  }
  const asksGit = [...output.matchAll(RUNS_GIT)].some(([, args = '']) => !ASKS_FOR_A_LABEL.test(args));
  return { calls: calls.filter(({ host }) => !bound.has(path.basename(host))), files, checked, asksGit };
}

function callIn(args: string, result: string): Call | undefined {
  const hasFailed = /^-1 (?!EINPROGRESS|EAGAIN|EINTR)/.test(result);
  const [, sign = '', socket] = UNIX_ADDRESS.exec(args) ?? [];
  if (socket) return { protocol: 'UNIX', host: sign + unescaped(socket).replace(/\0+$/, ''), port: 0, hasFailed };
  const [, port, host] = IP_ADDRESS.exec(args) ?? [];
  return host ? { protocol: /^\d+<UDP/.test(args) ? 'UDP' : 'TCP', host, port: Number(port), hasFailed } : undefined;
}

function useIn(name: string, args: string, result: string): Use | undefined {
  if (result.startsWith('-1 ENOENT')) return /^(?:unlink|rmdir)/.test(name) ? undefined : 'missed';
  if (result.startsWith('-1')) return 'seen';
  if (/^(?:rename|unlink|mkdir|symlink|creat$)/.test(name) || /\bO_(?:TRUNC|EXCL)\b/.test(args)) return 'made';
  if (/\bO_WRONLY\b/.test(args)) return undefined;
  if (!/^(?:open|exec)/.test(name) || /\bO_PATH\b/.test(args)) return 'seen';
  return /\bO_DIRECTORY\b/.test(args) ? 'listed' : 'read';
}
