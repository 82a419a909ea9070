// What a run looked at and whom it called, as strace saw it.
import path from 'node:path';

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
}

/** `-D` keeps the command our own child, and a filter by status keeps each call on one line. */
export const tracerWritingTo = (file: string): string[] => [
  ...['strace', '-D', '-f', '-qq', '-yy', '-s', '0', '-o', file],
  ...['-e', 'trace=%file,bind,connect,sendto,sendmsg,sendmmsg', '-e', 'status=!detached', '-e', 'signal=none', '--'],
];

const TEXT = String.raw`"((?:[^"\\]|\\.)*)"`;
/** A path, perhaps after the folder from which it counts. */
const PATH = new RegExp(String.raw`(?:<(/[^<>]*)>, )?${TEXT}`, 'g');
const UNIX_ADDRESS = new RegExp(`sun_path=(@?)${TEXT}`);
const IP_ADDRESS = /_port=htons\((\d+)\)[^"]*"(?:::ffff:)?([^"]+)"/;

const unescaped = (text: string): string =>
  Buffer.from(
    text.replace(/\\(?:([0-7]{1,3})|(.))/g, (_, octal?: string, plain = '') =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : String(plain),
    ),
    'latin1',
  ).toString();

/** Undefined unless the start of the command was seen. Where tracing is forbidden, strace lets it run unseen. */
export function traceIn(output: string, cwd: string): Trace | undefined {
  if (!/^\d+ +execve\(/.test(output)) return undefined;
  const [calls, bound, files] = [[] as Call[], new Set<string>(), new Map<string, Use>()];
  for (const [, name = '', args = '', result = ''] of output.matchAll(/^\d+ +(\w+)\((.*)\) += (.*)$/gm)) {
    if (/^(?:bind|connect|send)/.test(name)) {
      const call = callIn(args, result);
      if (call && name !== 'bind') calls.push(call);
      else if (call?.protocol === 'UNIX' && !call.hasFailed) bound.add(path.basename(call.host));
      continue;
    }
    // A later path is the target of a rename or a link.
    const [, folder = cwd, given] = [...args.matchAll(PATH)].findLast(([, , text]) => text) ?? [];
    const use = useIn(name, args, result);
    if (!given || !use) continue;
    const opened = /^\d+<(\/[^<>]*)>$/.exec(result)?.[1];
    const file = path.resolve(unescaped(folder), unescaped(opened ?? given));
    const earlier = files.get(file) ?? 'seen';
    if (earlier === 'seen' || (earlier === 'missed' && use === 'made')) files.set(file, use);
  }
  return { calls: calls.filter(({ host }) => !bound.has(path.basename(host))), files };
}

function callIn(args: string, result: string): Call | undefined {
  const hasFailed = /^-1 (?!EINPROGRESS|EAGAIN|EINTR)/.test(result);
  const [, sign = '', socket] = UNIX_ADDRESS.exec(args) ?? [];
  if (socket) return { protocol: 'UNIX', host: sign + unescaped(socket).replace(/\0+$/, ''), port: 0, hasFailed };
  const [, port, host] = IP_ADDRESS.exec(args) ?? [];
  return host ? { protocol: /^\d+<UDP/.test(args) ? 'UDP' : 'TCP', host, port: Number(port), hasFailed } : undefined;
}

function useIn(name: string, args: string, result: string): Use | undefined {
  if (result.startsWith('-1'))
    return result.includes('ENOENT') && !/^(?:unlink|rmdir)/.test(name) ? 'missed' : undefined;
  if (/^(?:rename|unlink|creat$)/.test(name) || /\bO_(?:TRUNC|EXCL)\b/.test(args)) return 'made';
  if (/\bO_WRONLY\b/.test(args)) return undefined;
  if (!/^(?:open|exec)/.test(name) || /\bO_PATH\b/.test(args)) return 'seen';
  return /\bO_DIRECTORY\b/.test(args) ? 'listed' : 'read';
}
