import type { FaultPattern } from '../../model/config.ts';
import type { RunnerFault } from '../../model/failure.ts';
import { say } from '../../text/prose.ts';

const fault = (name: string, sensitiveTo: RunnerFault['sensitiveTo'], ...patterns: RegExp[]): FaultPattern => ({
  name,
  sensitiveTo,
  curedByRerun: true,
  pattern: new RegExp(patterns.map((pattern) => pattern.source).join('|')),
});

/** The first row that matches names the fault. */
const RUNNER_FAULTS: FaultPattern[] = [
  fault(
    'the runner was lost or shut down',
    'resources',
    /runner(?:: .{1,100})? lost communication with the server/,
    /^The runner has received a shutdown signal/,
    /^We stopped hearing from agent |^remoteFailed: .{0,200}Connection(?:Lost|Done)/,
  ),
  fault(
    'the runner was lost or shut down',
    'nothing',
    /^The job was not (?:acquired by Runner|started because it repeatedly failed to be acquired)/,
    /^(?:The hosted runner|GitHub Actions has) encountered an (?:internal )?error/,
  ),
  fault(
    'the disk is full',
    'resources',
    /[Nn]o space left on device|There is not enough space on the disk|Disk quota exceeded|error LNK1180|error LNK1106: .{0,40}disk full/,
  ),
  fault(
    'the compiler or linker was killed for memory',
    'code',
    /Killed(?: signal terminated program| \(program \w{1,20}\))|unable to execute command: Killed|terminated with signal 9\b/,
    /^(?:cc1\w{0,9}|virtual memory exhausted|LLVM ERROR): (?:out of memory|Cannot allocate memory)|: memory exhausted$/,
    /error (?:C1060|C1002|C1076|C3859|LNK1102)\b|The paging file is too small/,
    /^Killed(?:: 9)?$|: line \d{1,9}: {1,9}\d{1,9} Killed\b|^g?make(?:\[\d{1,3}\])?: \*\*\* \[.{1,500}\] Killed$/,
    /posix_spawn(?: failed)?: Cannot allocate memory|v?fork: (?:retry: )?(?:Cannot allocate memory|Resource temporarily unavailable)/,
  ),
  fault(
    'the compiler cache failed',
    'nothing',
    /^sccache: (?:error: |caused by: ).{0,200}(?:[Ss]erver|failed to execute compile|Timed out|[Cc]onnection|storage|response header)/,
    /^ccache: error: .{0,200}(?:lock|Input\/output error)/,
  ),
  fault('antivirus blocked a file', 'nothing', /contains a virus or potentially unwanted software/),
  fault(
    'a file was locked',
    'nothing',
    /because it is being used by another process|user-mapped section open/,
    /^ninja: error: remove\(.{1,500}(?:Access is denied|Permission denied)|general error c101008d|error LNK1168|error LNK1201|Cannot open compiler generated file: .{1,500}Permission denied|error LNK1104: cannot open file '[^']{1,500}\.(?:exe|dll|ilk)'/,
    /^lld-link: error: failed to write (?:the )?output.{0,500}[Pp]ermission denied/,
  ),
  fault(
    'a host name did not resolve',
    'downloads',
    /Could not resolve (?:host|proxy)|Couldn't resolve host|Temporary failure (?:in name resolution|resolving)|unable to resolve host address/,
    /^(?:Error: |npm \w{3,5}!? .{0,200})?getaddrinfo (?:EAI_AGAIN|ENOTFOUND)|dial tcp: lookup .{1,200}(?:no such host|server misbehaving|i\/o timeout)/,
  ),
  fault(
    'the checkout failed',
    'downloads',
    /^fatal: unable to access .{1,500}(?:Failed to connect|[Tt]imed out|Connection (?:was )?reset|error: (?:5\d\d|429)|Recv failure|Empty reply|gnutls_handshake|SSL_(?:read|connect))/,
    /^(?:error|fatal): (?:RPC failed; (?:curl|HTTP 5)|early EOF|[Tt]he remote end hung up unexpectedly)|^fetch-pack: unexpected disconnect/,
    /^Failed to download action |^Failed to resolve action download info.{0,100}(?:Service Unavailable|Internal Server Error|Bad Gateway|timeout)/,
  ),
  {
    ...fault('a package mirror or download failed', 'downloads', /^E: Failed to fetch \S{1,500}\.deb {1,9}404 /),
    curedByRerun: false,
    advice: say`The runner's list of packages is out of date. Run ${'sudo apt-get update'} in the workflow before it installs packages.`,
  },
  fault(
    'a package mirror or download failed',
    'downloads',
    /^E: Failed to fetch |Hash Sum mismatch|Mirror sync in progress|^E: (?:Could not get lock|Unable to acquire the dpkg frontend lock)/,
    /^curl: \((?:7|18|28|35|52|56|92)\)|^curl: \(22\) .{0,100}: (?:5\d\d|429)/,
    /CondaHTTPError|ReadTimeoutError: HTTPS?ConnectionPool|Failed to download metadata for repo|Cannot find a valid baseurl/,
    /^npm (?:ERR!|error) (?:code |errno )?(?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|network)/,
    /toomanyrequests: |TLS handshake timeout|Client\.Timeout exceeded|Artifact download failed after|received unexpected HTTP status: 5\d\d|Response status code does not indicate success: (?:5\d\d|429)/,
    /status_string: "(?:Timeout was reached|Couldn't connect to server|Failure when receiving data)/,
    /^Failed to (?:Create|Finalize)Artifact: .{0,200}(?:ECONNRESET|ETIMEDOUT|timeout|\(5\d\d\))/,
  ),
  fault(
    'the job ran out of time',
    'workload',
    /^The action(?: '.{1,300}')? has timed out|has exceeded the maximum execution time|^command timed out: \d{1,9} seconds/,
  ),
];

/** Lines that speak of a fault without being one: warnings, retries, echoed scripts and assertions. */
const ONLY_MENTIONS =
  /^(?:\++ |W: |#(?!#)|echo |printf |[-+]\w|\d{1,9} {0,9}\||at )|\b(?:[Ww]arning|WARNING|WARN)\b|[Aa]ssert|\b[Ee]xpected\b(?! HTTP)|\bgrep\b|[Rr]etrying|[Ww]ill retry/;

export function faultIn(line: string, extra: readonly FaultPattern[] = []): RunnerFault | undefined {
  const found = [...extra, ...RUNNER_FAULTS].find(({ pattern }) => pattern.test(line));
  if (!found || ONLY_MENTIONS.test(line)) return undefined;
  return { name: found.name, sensitiveTo: found.sensitiveTo, curedByRerun: found.curedByRerun, advice: found.advice };
}

const RECOVERY =
  /^\[ {0,2}\d{1,9}(?:\/\d{1,9}|%)\]|^(?:Fetched|Get:\d|Hit:\d|Setting up|Successfully|Cloning into|HEAD is now at|-- (?:Configuring|Generating) done)|[Rr]etrying|[Tt]rying again|\bsucceeded\b|, done\.$/;
const COMPLAINT =
  /\b(?:[Ee]rror|ERROR|FAIL(?:ED|URE)?|[Ff]ailed|[Ff]ailing)\b|\w(?:Error|Exception)\b|^Traceback|[Aa]ssert/;
/** What tools print because of the fault before it. */
const AFTERMATH =
  /^(?:at|fatal|E|sccache|collect2|ninja|g?make(?:\[\d{1,3}\])?|remote|docker|npm \w{3,5}!?)[: ]|exit(?:ed with)? (?:code|status)|^The process '|failed because (?:the )?connected|has failed to respond|^\d{1,9} errors? generated|command failed|^error: (?:\d{1,9} bytes of body|could not fetch|failed to write)|operation was canceled|Configuring incomplete|error MSB\d|^Build FAILED|^\d{1,9} Error\(s\)/;
const NEAR_THE_END = 25;

/** The fault that ended a step, from the step's last lines: nothing after it recovers, or fails in another way. */
export function faultAtEnd(
  lines: readonly string[],
  extra: readonly FaultPattern[],
): { fault: RunnerFault; index: number } | undefined {
  let found: { fault: RunnerFault; index: number } | undefined;
  for (let index = lines.length - 1, distance = 0; index >= 0 && distance < NEAR_THE_END; index--) {
    const line = lines[index] ?? '';
    const fault = faultIn(line, extra);
    if (fault) found = { fault, index };
    else if (RECOVERY.test(line)) break;
    // A fault quoted inside a test's complaint is that test's output.
    else if (/[Aa]ssert(?:ion)?(?:Error| failed)|\b[Ee]xpected\b.{0,200}\b(?:but|to|actual)\b/.test(line))
      return undefined;
    else if (COMPLAINT.test(line) && !AFTERMATH.test(line)) break;
    if (line !== '' && !line.startsWith('at ')) distance++;
  }
  return found;
}
