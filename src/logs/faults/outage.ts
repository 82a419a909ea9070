// What a failed download was of, and an outage that is known only by what it says, from a tool that no row lists.
import { unique } from '../../model/collections.ts';
import type { Detail, Failure } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { quotedFailure } from '../quote.ts';
import { onlyMentionsAFault } from './runner-faults.ts';

const ADDRESS = /\b(?:https?|ftp|git|ssh):\/\/(?:[^\s/@]{1,200}@)?([\w.-]{1,200})[^\s'"`<>()[\]]{0,500}/g;
const NAMED = [
  /(?:resolve host(?: name)?:?|host address|host=|resolving|ENOTFOUND|EAI_AGAIN|lookup|[Cc]onnect(?:ing|ion)? to(?: host)?|ECONN[A-Z]{5,7}|ETIMEDOUT|dial tcp|(?:list|index) from) ?['‘"]?([\w-]{1,100}(?:\.[\w-]{1,100}){1,9})/g,
  /\/([\w.+-]{1,100}?)_([\w.+~%:-]{1,100}?)_\w{1,20}\.deb\b/g,
  /docker(?:\.exe)? pull (\S{1,300})|download action(?: repository)? '([^']{1,300})'|load metadata for (\S{1,300})/g,
  /^(?:Collecting|Building|Installing \d{1,5}\/\d{1,5}) ([\w.-]{1,100})(?::[\w-]{1,60})?(?:(?:==|@)([\w.]{1,40}\w))?/g,
  /\bresolve [\w.-]{1,200}:([\w.-]{1,200}):(\d[\w.-]{0,40}\w)/g,
];
/** Links to manuals, which tools add to their errors. */
const HELP = /\b(?:[Ss]ee|[Vv]isit|details|information|upgrading)\b:?[^:]{0,60}https?:/;
const MOST_SUBJECTS = 40;

/** The addresses, hosts, packages and versions that these lines name. */
export function downloadsNamedIn(lines: readonly string[]): string[] {
  const addressesIn = (line: string): string[] =>
    [...line.matchAll(ADDRESS)].flatMap(([address, host = '']) => [address.replace(/[.,:;]{1,3}$/, ''), host]);
  const namesIn = (line: string): string[] =>
    NAMED.flatMap((pattern) => [...line.matchAll(pattern)].flatMap((match) => match.slice(1)));
  const named = lines.flatMap((line) => [...(HELP.test(line) ? [] : addressesIn(line)), ...namesIn(line)]);
  return unique(named.filter(Boolean)).slice(0, MOST_SUBJECTS);
}

type FailedDownload = Detail & { type: 'runner-fault'; fault: { sensitiveTo: 'downloads' } };

export const isOfADownload = (detail: Detail): detail is FailedDownload =>
  detail.type === 'runner-fault' && detail.fault.sensitiveTo === 'downloads';

/** Adds to a failed download what it was a download of. */
export function withSubjects(failure: Failure): Failure {
  const { detail, message, excerpt, step } = failure;
  if (!isOfADownload(detail)) return failure;
  const named = [...(detail.subjects ?? []), ...downloadsNamedIn([message, ...excerpt, ...(step?.script ?? [])])];
  return { ...failure, detail: { ...detail, subjects: unique(named) } };
}

const STATUS = String.raw`\b(?:HTTP(?:\/[\d.]{1,3})?|status(?:[ _]?code)?|response(?: code)?|return(?:ed)?(?: code| error)?(?: is)?|responded(?: with)?|error(?: code)?)\W{1,4}`;
/** What any tool says when a service cannot be reached. */
export const OUTAGE = new RegExp(
  [
    String.raw`connection (?:was |has been )?(?:refused|reset|timed out|aborted|closed|failed)|\bE(?:CONNREFUSED|CONNRESET|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN)\b`,
    String.raw`network is unreachable|no route to host|socket hang up|(?:read|connect|operation|request|i\/o|socket) ?(?:timed out|timeout)|(?:Open|Read|Connect)Timeout`,
    String.raw`(?:could(?: not|n't)|cannot|can't|unable to|failed to) (?:connect to|establish .{0,30}connection|open TCP connection|reach )`,
    String.raw`${STATUS}(?:429|50[0234]|52\d)\b|\b50\d Server Error|Too Many Requests|Service (?:Temporarily )?Unavailable|Bad Gateway|Gateway Time-?out|\b500 Internal Server`,
    String.raw`name or service not known|nodename nor servname|no such host|unknown host|\bgetaddrinfo\b|name resolution|dns (?:error|lookup failed)`,
    String.raw`(?:TLS|SSL).{0,30}(?:handshake|connect|EOF)|handshake fail`,
  ].join('|'),
  'i',
);
/** A server in trouble says these, but so does one that is asked in the wrong way. */
const REFUSAL = new RegExp(String.raw`${STATUS}403\b|\b403 Forbidden|certificate (?:verify failed|has expired)`, 'i');
const DOWNLOADS =
  /\b(?:download|fetch|retriev|clon(?:e|ing)|pull(?:ing)?\b|wget|curl|registry|mirror|repositor|artifact|package|dependenc|index)|^--\d{4}-.{1,30}-- {2}\w{3,5}:/i;
const HOST = /^[\w-]{1,100}(?:\.[\w-]{1,100})+$|^localhost$/;
const LOCAL =
  /^(?:localhost$|127\.|0\.0\.0\.0|10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)|\.(?:local|localhost|internal|test)$/;
/** A tool may give the reason some lines under its error, and the address some lines above it. */
const [LINES_AFTER, LINES_BEFORE] = [15, 8];

/**
 * The outage that the error at `lines[error]` reports. A program that the change has broken can print the same words, so
 * this proves nothing.
 */
export function outageAt(lines: readonly string[], error: number, script: readonly string[]): Failure | undefined {
  const isOutage = (line: string): boolean => (OUTAGE.test(line) || REFUSAL.test(line)) && !onlyMentionsAFault(line);
  const at = lines.findIndex((line, index) => index >= error && index <= error + LINES_AFTER && isOutage(line));
  const message = lines[at];
  if (message === undefined) return undefined;
  const around = lines.slice(Math.max(0, error - LINES_BEFORE), at + 2);
  const near = downloadsNamedIn([message, ...around.toReversed()]);
  const subjects = near.length > 0 ? near : downloadsNamedIn(script);
  const host = subjects.find((subject) => HOST.test(subject) && !/^\d+\.\d+(?:\.\d+)?$/.test(subject));
  const isRemote = host !== undefined && !LOCAL.test(host);
  const isDownload = around.some((line) => DOWNLOADS.test(line) && !/^(?:at|File|from) /.test(line));
  const isTemporary = OUTAGE.test(message);
  if (isTemporary ? !isRemote && !isDownload : !isRemote || !isDownload) return undefined;

  const name = isTemporary ? 'a service could not be reached' : 'a server refused a download';
  const unproven = isTemporary
    ? say`We do not know the program that printed this error, so we cannot rule out that it asked in the wrong way.`
    : say`A server also refuses a request that has the wrong address or credentials.`;
  const fault = { name, sensitiveTo: 'downloads', curedByRerun: true } as const;
  const quoted = lines.slice(Math.max(0, error - LINES_BEFORE), at + 10);
  return quotedFailure({ type: 'runner-fault', fault, subjects }, message, quoted, { unproven });
}
