import type { FaultPattern, Faults } from '../../model/config.ts';
import type { RunnerFault } from '../../model/failure.ts';
import { eitherOf } from '../../model/text/plain.ts';
import { type Prose, say } from '../../model/text/prose.ts';

const fault = (name: string, sensitiveTo: RunnerFault['sensitiveTo'], ...patterns: RegExp[]): FaultPattern => ({
  name,
  sensitiveTo,
  curedByRerun: true,
  pattern: eitherOf(...patterns),
});

/** A re-run does not cure it, so `advice` says what does. */
const lastingFault = (name: string, pattern: RegExp, advice: Prose): FaultPattern => ({
  ...fault(name, 'downloads', pattern),
  curedByRerun: false,
  advice,
});

export const DISK_IS_FULL = 'the disk is full';
const DOWNLOAD_FAILED = 'a package mirror or download failed';

const CONAN_REMOTE_IS_DOWN =
  /^ERROR: Package '.{1,300}' not resolved: .{0,500}(?:Max retries|Unable to connect|Server exception 5\d\d|timed out|Service Unavailable|Bad Gateway)/;

export const BREW_LINK: FaultPattern = lastingFault(
  'Homebrew could not replace a file of the runner',
  /^The `brew link` step did not complete successfully/,
  say`The runner's image already has a file that Homebrew wants to link. Install with ${'brew install --overwrite'} in the workflow.`,
);

/** These explain a failure only when the package is then said not to exist. */
export const INDEX_UNREACHABLE = fault(
  DOWNLOAD_FAILED,
  'downloads',
  /^WARNING: Retrying \(Retry\(total=0.{1,200} after connection broken|^Could not fetch URL .{1,500}(?:connection error|Max retries|5\d\d)/,
  /^W: Failed to fetch .{1,500}(?:Temporary failure|Could not (?:connect|resolve)|Unable to connect|timed out| {2}5\d\d )/,
  CONAN_REMOTE_IS_DOWN,
);

/** A service on the runner itself is one that the job started, and may well be the code under test. */
const REMOTE = String.raw`(?!localhost|127\.|0\.0\.0\.0|\[?::1)`;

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
    /pod failed to come online|^ERROR: Job failed \(system failure\)/,
    /^(?:The hosted runner|GitHub Actions has) encountered an (?:internal )?error/,
  ),
  fault(
    DISK_IS_FULL,
    'resources',
    /[Nn]o space left on device|There is not enough space on the disk|Disk quota exceeded|error LNK1180|error LNK1106: .{0,40}disk full/,
  ),
  fault(
    'the compiler or linker ran out of memory',
    'code',
    /Killed(?: signal terminated program| \(program \w{1,20}\))|unable to execute command: Killed|terminated with signal 9\b/,
    /^(?:cc1\w{0,9}|virtual memory exhausted|LLVM ERROR): (?:out of memory|Cannot allocate memory)|: memory exhausted$/,
    /error (?:C1060|C1002|C1076|C3859|LNK1102)\b|The paging file is too small/,
    /^g?make(?:\[\d{1,3}\])?: \*\*\* \[.{1,500}\] Killed$/,
    /posix_spawn(?: failed)?: Cannot allocate memory|v?fork: (?:retry: )?(?:Cannot allocate memory|Resource temporarily unavailable)/,
  ),
  fault(
    'a program was killed, which usually means that memory or time ran out',
    'code',
    /^Killed(?:: 9)?$|: line \d{1,9}: {1,9}\d{1,9} Killed\b/,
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
    /failed to lookup address information|^(?:Caused by: )?java\.net\.UnknownHostException: /,
    /^(?:Error: |npm \w{3,5}!? .{0,200})?getaddrinfo (?:EAI_AGAIN|ENOTFOUND)|dial tcp: lookup .{1,200}(?:no such host|server misbehaving|i\/o timeout)/,
  ),
  fault(
    'the checkout failed',
    'downloads',
    /^fatal: unable to access .{1,500}(?:Failed to connect|[Tt]imed out|Connection (?:was )?reset|error: (?:5\d\d|429)|Recv failure|Empty reply|gnutls_handshake|SSL_(?:read|connect))/,
    /^(?:error|fatal): (?:RPC failed; (?:curl|HTTP 5)|early EOF|[Tt]he remote end hung up unexpectedly)|^fetch-pack: unexpected disconnect/,
    /^Failed to download (?:action|archive) |^Action '.{1,500}' download has timed out|^Failed to resolve action download info.{0,100}(?:Service Unavailable|Internal Server Error|Bad Gateway|timeout)/,
  ),
  lastingFault(
    DOWNLOAD_FAILED,
    /^E: Failed to fetch \S{1,500}\.deb {1,9}404 /,
    say`The runner's list of packages is out of date. Run ${'sudo apt-get update'} in the workflow before it installs packages.`,
  ),
  lastingFault(
    DOWNLOAD_FAILED,
    /^E: Failed to fetch \S{1,500} {1,9}40[134] /,
    say`A source of packages has moved or is gone. Correct or remove it in the workflow. A re-run will not help.`,
  ),
  fault(
    DOWNLOAD_FAILED,
    'downloads',
    /^E: Failed to fetch |Hash Sum mismatch|Mirror sync in progress|^E: (?:Could not get lock|Unable to acquire the dpkg frontend lock)/,
    /^curl: \((?:7|18|28|35|52|56|92)\)|^curl: \(22\) .{0,100}: (?:5\d\d|429)/,
    CONAN_REMOTE_IS_DOWN,
    /^ERROR: Could not install packages .{1,1500}too many (?:5\d\d|429) error responses/,
    /CondaHTTPError|ReadTimeoutError: HTTPS?ConnectionPool|Failed to download metadata for repo|Cannot find a valid baseurl/,
    /^npm (?:ERR!|error) (?:code |errno )?(?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|network)/,
    /toomanyrequests: |TLS handshake timeout|Client\.Timeout exceeded|Artifact download failed after|received unexpected HTTP status: 5\d\d|Response status code does not indicate success: (?:5\d\d|429)/,
    /status_string: "(?:Timeout was reached|Couldn't connect to server|Failure when receiving data)/,
    /^Failed to (?:Create|Finalize)Artifact: .{0,200}(?:ECONNRESET|ETIMEDOUT|timeout|\(5\d\d\))/,
    /^(?:Unable to download artifact\(s\): )?Failed to (?:List|GetSigned)Artifact\w{0,9}: .{0,200}(?:ECONNRESET|ETIMEDOUT|timeout|\(5\d\d\))|Cache service responded with (?:5\d\d|429)/,
    /^npm (?:ERR!|error) (?:code E)?(?:5\d\d|429)\b|ERR_PNPM_(?:FETCH_5\d\d|META_FETCH_FAIL)|^error .{0,500}(?:ESOCKETTIMEDOUT|Request failed \\?"5\d\d)/,
    /(?:^|\d )ERROR (?:5\d\d|429): |^(?:[\d.]{1,9} )?wget: server returned error: HTTP\/\S{1,3} (?:5\d\d|429)|^The requested URL returned error: (?:5\d\d|429)|: failed: status code (?:5\d\d|429)/,
    /^(?:ERROR: |urllib\.error\.HTTPError: )?HTTP [Ee]rror (?:5\d\d|429)|^(?:Error: )?Unexpected HTTP response: (?:5\d\d|429)|^failed to get successful HTTP response from .{1,500} got (?:5\d\d|429)/,
    /^(?:Caused by: )?\[(?:7|28|35|56)\] (?:Timeout was reached|Could(?:n't| not) connect|SSL connect error|Failure when receiving)|^go: .{1,500}: (?:50[234] [A-Z]|.{0,100}i\/o timeout)/,
    /Could not (?:transfer artifact|GET) .{1,800}(?:[Ss]tatus(?: code)?:? 5\d\d|timed out|Connection reset)/,
    /java\.io\.IOException: Error downloading .{1,1500}: (?:GET returned (?:5\d\d|429)|Read timed out|[Cc]onnect timed out|Connection reset)/,
    /failed to (?:solve|build): (?!process ).{1,1500}(?:unexpected status.{0,500}: (?:5\d\d|429) |connection reset by peer|i\/o timeout)/,
  ),
  fault(
    'a service could not be reached',
    'downloads',
    new RegExp(
      String.raw`^[\w.]{1,60}(?:ConnectTimeout|ReadTimeout|ConnectionError|RetryError): HTTPS?ConnectionPool\(host='${REMOTE}`,
    ),
    new RegExp(String.raw`^(?:Error: )?connect ETIMEDOUT ${REMOTE}`),
    new RegExp(String.raw`^npm (?:ERR!|error) FetchError: request to .{1,1000} connect ECONNREFUSED ${REMOTE}`),
    /^(?:urllib\.error\.URLError: )?<urlopen error .{0,20}(?:timed out|Network is unreachable)/,
  ),
  fault(
    "GitHub's limit on requests was reached",
    'downloads',
    /API rate limit exceeded|exceeded a secondary rate limit/,
  ),
  lastingFault(
    'a cache or an artifact is gone',
    /^Failed to restore cache entry\. Exiting as fail-on-cache-miss|Artifact has expired/,
    say`Re-run all jobs of the workflow, so that the job that saves it runs again. A re-run of this job alone will not help.`,
  ),
  BREW_LINK,
  fault(
    'the job ran out of time',
    'workload',
    /^The action(?: '.{1,300}')? has timed out|has exceeded the maximum execution time|^command timed out: \d{1,9} seconds/,
    /^The job exceeded the maximum time limit|^No output has been received in the last|^Too long with no output|^ERROR: Job failed: execution took longer/,
  ),
];

/** Lines that speak of a fault without being one: warnings, retries, echoed scripts and assertions. */
const ONLY_MENTIONS =
  /^(?:\++ |W: |#(?!#)|echo |printf |[-+]\w|\d{1,9} {0,9}\||at )|\b(?:[Ww]arning|WARNING|WARN)\b|[Aa]ssert|\b[Ee]xpected\b(?! HTTP)|\bgrep\b|[Rr]etrying|[Ww]ill retry/;

/** One entry in a link checker's list. The others may be links that the change broke. */
const CHECKED_LINK = /^(?:\d{1,4}\. |\*? ?\[(?:ERR(?:OR)?|✖)\] <?https?:|\(.{1,300}: line {1,4}\d{1,9}\) broken )/;

export const onlyMentionsAFault = (line: string): boolean => ONLY_MENTIONS.test(line) || CHECKED_LINK.test(line);

export function faultIn(line: string, extra: Faults = []): RunnerFault | undefined {
  const found = [...extra, ...RUNNER_FAULTS].find(({ pattern }) => pattern.test(line));
  if (!found || onlyMentionsAFault(line)) return undefined;
  const { name, sensitiveTo, curedByRerun, advice } = found;
  return { name, sensitiveTo, curedByRerun, advice };
}
