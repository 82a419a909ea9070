// How each package manager reports a package or version that it cannot get. It stops there, so its complaint is looked
// for only at the end of a failed step.
import { unique } from '../model/collections.ts';
import type { DependencyDetail, Detail, Failure } from '../model/failure.ts';
import { downloadsNamedIn } from './faults/outage.ts';
import { messageFrom, quotedFailure } from './quote.ts';

/**
 * The groups of a pattern are named `name` and `version`. Where it has neither, the lines around it are searched.
 * `mentions` are lines near a complaint that name more of its subjects.
 */
type Manager = Partial<Record<DependencyDetail['problem'] | 'mentions', RegExp | RegExp[]>>;

/** Tried in order on each line. */
const MANAGERS: Record<string, Manager> = {
  apt: {
    'not-found': [
      /^E: (?:Unable to locate package |Package ')(?<name>[^\s']{1,200})/,
      /^E: The repository '(?<name>\S{1,500}) (?<version>\S{1,100}) .{0,40}does not have a Release file/,
    ],
    'no-such-version': /^E: (?:Version|Release) '(?<version>[^']{1,200})' for '(?<name>[^']{1,200})' was not found/,
    conflict: /^E: (?:Unable to correct problems|Unmet dependencies)/,
    mentions: /^(?<name>[\w.+:-]{1,200}) : (?:Depends|Conflicts|Breaks): /,
  },
  Homebrew: {
    'not-found': [
      /^(?:Error: |Warning: )?No available formula(?: or cask)? with the name "(?<name>[^"]{1,200})"/,
      /^(?:Error: )?No formulae (?:or casks )?found for "?(?<name>[^\s"]{1,200}?)"?\.$/,
      /^(?:Error: )?(?<name>\S{1,200}) has been disabled because /,
    ],
    'wrong-hash': /^(?:Error: )?(?:(?<name>\S{1,200}): )?SHA-?256 mismatch$/,
    mentions: /^Expected: (?<version>[\da-f]{64})$/,
  },
  // Also uv and Poetry, which install the same packages.
  pip: {
    'no-such-version': [
      /No matching distribution found for (?<name>[\w.-]{1,200})(?:\[\S{1,100}\])?[=<>~!]{1,3}(?<version>[\w.*+]{1,100})/,
      /Because there is no version of (?<name>[\w.-]{1,200})==(?<version>[\w.+]{1,100})/,
    ],
    'not-found': [
      /No matching distribution found for (?<name>[\w.-]{1,200})/,
      /^ERROR: HTTP error (?:404|410) while getting (?<name>\S{1,1000})/,
      /Because (?<name>[\w.-]{1,200}) was not found in the (?:package registry|provided package)/,
    ],
    conflict: /^ERROR: (?:Cannot install .{1,1000} conflicting dependencies|ResolutionImpossible)/,
    'wrong-hash': /^ERROR: THESE PACKAGES DO NOT MATCH THE HASHES/,
    'stale-lock-file':
      /The lockfile at `uv\.lock` needs to be updated|pyproject\.toml changed significantly since poetry\.lock/,
    mentions: [
      /^The user requested (?:\(constraint\) )?(?<name>[\w.-]{1,200})(?:[=<>~!]{1,3}(?<version>[\w.]{1,100}))?/,
      /^(?<name>[\w.-]{1,200})==\S{1,100} from \S{1,1000}/,
      /^Expected sha256 (?<version>[\da-f]{1,64})/,
    ],
  },
  conda: {
    'not-found': [
      /^(?:PackagesNotFoundError|ResolvePackageNotFound):/,
      /─ (?<name>[\w.-]{1,200})(?: =?(?<version>\d[\w.]{0,100}))?.{0,60} does not exist \(perhaps a typo/,
    ],
    mentions: /^- (?<name>[\w.-]{1,200})(?:[=<>]{1,2}(?<version>[\w.]{1,100})\S{0,40})?$/,
  },
  // Also Yarn and pnpm, which install the same packages.
  npm: {
    'not-found': [
      /^npm (?:ERR!|error) 404 {1,3}(?:The requested resource )?'(?<name>@?[^@']{1,200})(?:@[^']{0,100})?' (?:is not in|could not be found)/,
      /ERR_PNPM_FETCH_404.{1,3}GET \S{1,300}\/(?<name>[^\s/]{1,200}): /,
    ],
    'no-such-version': [
      /No (?:matching|compatible) version found(?: for|:) (?<name>@?[^@\s]{1,200})@[\^~]?(?<version>\S{1,100}?)\.?(?: |$)/,
      /^error Couldn't find any versions for "(?<name>[^"]{1,200})" that matches "[\^~]?(?<version>[^"]{1,100})"/,
    ],
    conflict: /^npm (?:ERR!|error) ERESOLVE (?:unable to|could not) resolve/,
    'wrong-hash': /^npm (?:ERR!|error) (?<version>sha\d{1,3}-\S{1,200}) integrity checksum failed/,
    'stale-lock-file': [
      /`npm ci` can only install packages when .{1,100} are in sync/,
      /ERR_PNPM_OUTDATED_LOCKFILE|^error Your lockfile needs to be updated|YN0028: .{0,3}The lockfile would have been/,
    ],
    mentions:
      /^npm (?:ERR!|error) (?:Found: |Missing: |Invalid: lock file's |peer )(?<name>@?[^@\s]{1,200})@"?[\^~]?(?<version>[\w.-]{1,100})/,
  },
  Cargo: {
    'not-found': /^(?:error: )?no matching package (?:named `(?<name>[^`]{1,200})` )?found/,
    'no-such-version':
      /^error: failed to select a version for the requirement `(?<name>\S{1,200}) = "[\^~=]?(?<version>[^"]{1,100})"/,
    conflict: /^error: failed to select a version for `(?<name>[^`]{1,200})`/,
    'wrong-hash': /^error: checksum for `(?<name>\S{1,200}) v(?<version>[^`]{1,100})` changed/,
    'stale-lock-file':
      /^error: (?:the lock file .{1,1000} needs to be updated|cannot update the lock file .{1,1000} because --locked)/,
    'no-such-commit': /^revspec '(?<version>[^']{1,200})' not found/,
    mentions: /^searched package name: `(?<name>[^`]{1,200})`/,
  },
  Go: {
    'no-such-version':
      /(?:^| )(?<name>[^\s@]{1,300})@(?<version>[^\s:]{1,100}): (?:invalid version: )?unknown revision/,
    'not-found': /no required module provides package (?<name>[^\s;:]{1,300})/,
    'wrong-hash': /^verifying (?<name>[^\s@]{1,300})@(?<version>[^\s:/]{1,100})(?:\/go\.mod)?: checksum mismatch/,
    'stale-lock-file': /missing go\.sum entry|^go: updates to go\.mod needed/,
  },
  vcpkg: {
    'no-such-version': /error: no version database entry for (?<name>\S{1,200}) at (?<version>\S{1,100}?)\.?$/,
    'not-found': [
      /error: the baseline does not contain an entry for port (?<name>[\w-]{1,200})|^error: while looking for [\w-]{1,200}:/,
      /[/\\]ports[/\\](?<name>[\w-]{1,200}): error: \S{1,200} does not exist/,
      /^error: (?<name>https?:\S{1,1000}): failed: status code 404/,
    ],
    'no-such-commit': /error: while checking out baseline from commit '(?<version>[\da-f]{1,64})'/,
    'wrong-hash':
      /error: download from (?<name>\S{1,1000}) had an unexpected hash|^(?:error: )?File does not have (?:the )?expected hash/,
    mentions: [
      /^url ?: (?:\[ )?(?<name>https?:\S{1,1000})/,
      /^error: while looking for (?<name>[\w-]{1,200}):/,
      /^(?:note: )?Expected(?: hash)? ?: (?:\[ ?)?(?<version>[\da-f]{1,128})/,
    ],
  },
  Conan: {
    // A remote in brackets means that the server failed, and the package may well exist.
    'not-found':
      /^ERROR: (?:Package|Unable to find) '(?<name>[^/']{1,200})\/(?<version>[^@#']{1,100})[^']{0,200}' (?:not resolved(?!.{0,2000}\[Remote: )|in remotes)/,
    'no-such-version': /^ERROR: Missing prebuilt package for '(?<name>[^/']{1,200})\/(?<version>[^@#']{1,100})/,
    conflict: /^ERROR: Version conflict: Conflict between (?<name>[^/\s]{1,200})\/(?<version>\S{1,100}) and /,
  },
  Docker: {
    'no-such-version': [
      /manifest for (?<name>\S{1,300})[:@](?<version>[\w.:-]{1,200}) not found/,
      /(?:^|[ /])(?:library\/)?(?<name>[\w.-]{1,200}):(?<version>[\w.-]{1,200}): not found$(?<=(?:failed to solve|ERROR|failed to resolve).{1,2000})/,
      /^(?:docker: )?Error response from daemon: manifest unknown/,
    ],
    'not-found': [
      /pull access denied for (?<name>[^\s,]{1,300}), repository does not exist/,
      /source metadata for \S{0,300}\/(?<name>[\w.-]{1,200}):\S{1,200}: pull access denied, repository does not exist/,
    ],
    mentions: /docker(?:\.exe)? pull (?<name>\S{1,300}):(?<version>[\w.-]{1,200})$/,
  },
  git: {
    'no-such-commit': [
      /^fatal: .{0,40}upload-pack: not our ref (?<version>[\da-f]{7,64})/,
      /Fetched in submodule path '(?<name>[^']{1,500})', but it did not contain (?<version>[\da-f]{7,64})/,
      /^error: Server does not allow request for unadvertised object (?<version>[\da-f]{7,64})/,
      /^fatal: (?:reference is not a tree:|invalid reference:|unable to read tree|[Cc]ouldn't find remote ref|Remote branch) \(?(?:refs\/(?:heads|tags)\/)?(?<version>[^\s)]{1,300})/,
    ],
    'not-found':
      /^fatal: (?:repository '|No url found for submodule path ')(?<name>[^']{1,500}?)\/?' (?:not found|does not exist|in \.gitmodules)/,
  },
  'GitHub Actions': {
    'no-such-version': [
      /^Unable to resolve action `?(?<name>[^\s@`]{1,200})@(?<version>[^\s`,]{1,200})`?, unable to find version/,
      /^(?:The version|Version|Unable to find (?:Node|Go) version) '?(?<version>\d[\w.-]{0,40})'? (?:with arch|for platform)/,
    ],
    'not-found': [
      /^Unable to resolve action `?(?<name>[^\s@`,]{1,200}).{0,200}(?:repository|action) not found/,
      /^Unable to download artifact\(s\): Artifact not found for name: (?<name>.{1,200})/,
    ],
  },
  'Maven or Gradle': {
    'not-found':
      /Could not find (?:artifact )?[\w.-]{1,200}:(?<name>[\w.-]{1,200}):(?:(?:jar|pom):)?(?<version>\d[\w.-]{0,100}?)(?: in |\.$)/,
  },
  'a download': {
    'not-found':
      /^(?:curl: \(22\) )?The requested URL returned error: (?:404|410)|(?:^|\d )ERROR (?:404|410): |^wget: server returned error: HTTP\/\S{1,3} 404|^HTTP Error 404: |Error downloading .{1,1500}: GET returned 404/,
    'wrong-hash':
      /^-- Hash mismatch, removing|^file DOWNLOAD HASH mismatch|^sha\d{1,3}sum: WARNING: \d{1,9} computed checksums? did NOT match/,
    mentions: [
      /^(?:-- Using src=|error: downloading |Downloading \S{1,100} (?:source|patch) from |.{0,200}Error downloading \[|--[\d :-]{19}-- {2}|\+ (?:curl|wget) .{0,200}?)'?(?<name>(?:https?|ftp):[^\s',\]]{1,1000})/,
      /^expected(?: hash)?: ['[](?<version>[\da-f]{1,128})/,
    ],
  },
};

const MOST_SUBJECTS = 40;
/** The complaints of one command lie no further apart than this. */
const SPREAD = 25;

const PATTERNS = Object.entries(MANAGERS).flatMap(([manager, kinds]) =>
  Object.entries(kinds).flatMap(([kind, some]) => [some].flat().map((pattern) => ({ manager, kind, pattern }))),
);

const complaintIn = (line = ''): (typeof PATTERNS)[number] | undefined =>
  PATTERNS.find(({ kind, pattern }) => kind !== 'mentions' && pattern.test(line));

type Missing = { failure: Failure; index: number };

/** The last dependency in these lines that could not be installed, and the index of the last line that says so. */
export function missingDependency(lines: readonly string[], script: readonly string[]): Missing | undefined {
  const index = lines.findLastIndex(complaintIn);
  const manager = complaintIn(lines[index])?.manager;
  if (!manager) return undefined;
  const around = lines.slice(Math.max(0, index - SPREAD), index + SPREAD);
  const first = around.findIndex((line) => complaintIn(line)?.manager === manager);
  const own = PATTERNS.filter((each) => each.manager === manager);
  const named = around.flatMap((line) => own.map(({ pattern }) => pattern.exec(line)?.groups ?? {}));
  const [names = [], versions = []] = ['name', 'version']
    .map((group) => unique(named.flatMap((groups) => groups[group] ?? [])))
    .map((values) => values.slice(0, MOST_SUBJECTS).map(messageFrom));
  // curl does not say what it failed to get.
  const isUnnamed = manager === 'a download' && names.length === 0;
  const subjects = isUnnamed ? downloadsNamedIn(script).filter((name) => name.includes('://')) : names;
  // pip found no release at all, so the version that was asked for is not at fault.
  const lacksName = manager === 'pip' && around.some((line) => line.endsWith('(from versions: none)'));
  const problem = lacksName ? 'not-found' : (complaintIn(around[first])?.kind as DependencyDetail['problem']);
  const detail: Detail = { type: 'dependency', manager, problem, subjects, versions: lacksName ? [] : versions };
  const quoted = around.slice(Math.max(0, first - 10), first + 20);
  return { failure: quotedFailure(detail, around[first] ?? '', quoted), index };
}
