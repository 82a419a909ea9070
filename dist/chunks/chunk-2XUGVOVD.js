import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  ExplainedError,
  InputError,
  LIMITS,
  LimitError,
  code,
  decodeText,
  detached,
  encodingOf,
  inMiB,
  listOf,
  own,
  reasonOf,
  require_lib,
  say,
  shorten,
  withoutEscapes
} from "./chunk-B2M5WULK.js";
import {
  __export,
  __toESM
} from "./chunk-NMUD3JF4.js";

// src/model/finding.ts
var VERDICTS = ["related", "infrastructure", "unknown", "passed"];
var VERDICT_OF = {
  "missing-link-dependency": "related",
  "source-not-listed": "related",
  "missing-definition": "related",
  "duplicate-symbol": "related",
  "missing-target": "related",
  "missing-tool": "related",
  "missing-build-dependency": "related",
  "compile-error": "related",
  "cmake-error": "related",
  "test-failure": "related",
  "lint-error": "related",
  "dependency-error": "related",
  "link-flake": "infrastructure",
  "broken-base": "infrastructure",
  "flaky-test": "infrastructure",
  "runner-fault": "infrastructure",
  "out-of-reach": "infrastructure",
  undetermined: "unknown"
};
var isCauseOf = (side, cause) => VERDICT_OF[cause] === side;
var UPDATE_THE_BRANCH = say`A re-run will not help. Update this branch when the base branch is fixed.`;
var UPDATE_NOW = say`Update this branch, because a later commit on the base branch probably fixes this.`;
var RERUN = say`Re-run the job.`;
var SHOWS_NOTHING = say`The input shows neither a failure nor a success. Check that it is the whole log of the step that failed, including its error output.`;
var verdictOf = (judgement) => VERDICT_OF[judgement.cause];
function isCuredByRerun({ cause, failure, repeats }) {
  if (repeats) return false;
  if (failure.detail.type === "runner-fault") return cause === "runner-fault" && failure.detail.fault.curedByRerun;
  return cause === "link-flake" || cause === "flaky-test" || cause === "runner-fault";
}
var isSettledByRerun = ({ leans, culprit, repeats }) => leans === "infrastructure" && !culprit && !repeats;
var trackingKey = (prints) => prints.family ?? prints.fingerprint;

// src/text/collections.ts
var unique = (items) => [...new Set(items)];
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}
function addTo(groups, key, item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
function cached(cache, key, compute) {
  const known = cache.get(key);
  if (known !== void 0 || cache.has(key)) return known;
  const value = compute();
  cache.set(key, value);
  return value;
}
function uniqueBy(items, keyOf) {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}
function best(items, scoreOf) {
  const scores = items.map(scoreOf);
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === highest);
}
function firstOf(items, answer) {
  for (const item of items) {
    const result = answer(item);
    if (result !== void 0) return result;
  }
  return void 0;
}
function once(compute) {
  let result;
  return () => (result ??= { value: compute() }).value;
}

// src/model/platform.ts
function platformNamed(text) {
  if (/wasm|emscripten/i.test(text)) return "wasm";
  if (/windows|win32|win64|msvc|mingw/i.test(text)) return "windows";
  if (/mac ?os|darwin|osx/i.test(text)) return "macos";
  return /linux|ubuntu|debian|fedora/i.test(text) ? "linux" : void 0;
}

// src/llvm/advisor.ts
var MARKER = /^<!--PREMERGE ADVISOR COMMENT: (\w+)-->/;
var ADVISOR_ARTIFACTS = "workflow-args-*";
var isAdvisorArtifact = (entryName) => /(?:^|\/)comments(?:-[\w-]+)?$/.test(entryName);
var advisorPlatformOf = (body) => platformNamed(MARKER.exec(body.trimStart())?.[1] ?? "");
var looksLikeAdvisorText = (text) => /<!--PREMERGE ADVISOR COMMENT: |Test Results\s*$|<summary>/m.test(text.slice(0, 1e5));

// src/text/bytes.ts
var import_iconv_lite = __toESM(require_lib(), 1);
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
var SNIFFED_BYTES = 512;
async function* bytesOf(text) {
  yield Buffer.from(text);
}
async function peek(bytes) {
  const iterator = bytes[Symbol.asyncIterator]();
  const chunks = [];
  for (let size = 0; size < SNIFFED_BYTES; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    chunks.push(Buffer.from(value));
    size += value.length;
  }
  async function* whole() {
    try {
      yield* chunks;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [Buffer.concat(chunks).subarray(0, SNIFFED_BYTES), whole()];
}
async function* limited(bytes, most, what) {
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > most) throw new LimitError(say`${own(what)} is over the limit of ${inMiB(most)}`);
    yield chunk;
  }
}
async function* copied(bytes) {
  for await (const chunk of bytes) yield Buffer.from(chunk);
}
async function collect(bytes, most, what) {
  const chunks = [];
  for await (const chunk of copied(limited(bytes, most, what))) chunks.push(chunk);
  return Buffer.concat(chunks);
}
var isGzip = (start) => start[0] === 31 && start[1] === 139;
var isZip = (start) => /^PK(?:\x03\x04|\x05\x06)/.test(start.toString("latin1", 0, 4));
var OTHER_FORMATS = [
  ["(\xB5/\xFD", "zstd"],
  ["\xFD7zXZ", "xz"],
  ["BZh9", "bzip2"],
  ["7z\xBC\xAF", "7-Zip"],
  ["\x89PNG", "PNG"],
  ["%PDF", "PDF"],
  ["\x7FELF", "ELF"]
];
var unsupportedFormat = (start) => OTHER_FORMATS.find(([magic]) => start.toString("latin1", 0, 8).startsWith(magic))?.[1];
function gunzipped(bytes) {
  return pipeline(Readable.from(copied(bytes)), createGunzip({ chunkSize: 256 * 1024 }), () => void 0);
}
async function* asUtf8(bytes, start) {
  const encoding = encodingOf(start);
  if (encoding === "UTF8") return yield* bytes;
  const decoder = import_iconv_lite.default.getDecoder(encoding);
  for await (const chunk of copied(bytes)) yield Buffer.from(decoder.write(chunk));
  yield Buffer.from(decoder.end() ?? "");
}

// src/model/failure.ts
var KIND_OF = {
  "undefined-symbols": "link",
  "duplicate-symbols": "link",
  "library-not-found": "link",
  "link-error": "link",
  "compile-error": "compile",
  "missing-file": "missing-input",
  "missing-tool": "missing-tool",
  "cmake-error": "configure",
  "build-script-error": "configure",
  test: "test",
  lint: "lint",
  dependency: "dependency",
  "runner-fault": "environment",
  unrecognised: "other",
  unread: "other"
};
function newFailure(detail, message, rest = {}) {
  return { detail, message, target: null, symbols: [], locations: [], excerpt: [], jobs: [], ...rest };
}
var unread = (reason) => newFailure({ type: "unread" }, reason, { isOwnMessage: true });
var shownMessage = ({ message, isOwnMessage }) => own(isOwnMessage ? message.replace(/\.$/, "") : code(message));
var kindOf = (failure) => KIND_OF[failure.detail.type];

// src/job/cmake-calls.ts
var CALL = /^\s{0,40}(?:\++ |\$ |& |##\[group\]Run |\[command\])?(?:.{0,300}?(?:&&|;) {1,9})??(?:\w{1,40}=\S{0,200} |(?:time|sudo|emcmake) ){0,9}"?(?:\S{0,300}[/\\])?(cmake|ctest|cpack)(?:\.exe)?"? (?! {0,9}(?:-E |-P |--install|--version|version ))/;
var NEXT_CALL = /(?:&&|;) +(?=cmake |ctest )/;
var WORD = /(?:[^\s"']|"[^"]{0,4000}"|'[^']{0,4000}'){1,4000}/g;
var GOES_ON = /[\\`^] ?$/;
var TAKES_A_VALUE = /^(?:-[ABCDGSTU]|--preset|--toolchain|--install-prefix|--log-level)$/;
var WORKSPACE = /\$\{?(?:GITHUB_WORKSPACE|PWD)\b\}?|\$\(pwd\)|\$env:GITHUB_WORKSPACE|%(?:GITHUB_WORKSPACE|CD)%/g;
var UNNAMED_PRESET = "$preset";
var LONGEST_CALL = 1e5;
function argumentsIn(text) {
  const words = (text.match(WORD) ?? []).map((word) => word.replace(/["']/g, "").replace(WORKSPACE, "."));
  const joined2 = [];
  for (let at = 0; at < words.length && !/^(?:&&|\|\|?|;|#|\d?>.*)$/.test(words[at] ?? ""); at++) {
    const word = words[at] ?? "";
    joined2.push(TAKES_A_VALUE.test(word) ? word + (word.length > 2 ? "=" : "") + (words[++at] ?? "") : word);
  }
  return joined2;
}
function parseCMakeArguments(text) {
  const options = /* @__PURE__ */ new Map();
  const settings = { options: {} };
  const add3 = (list, word) => void (settings[list] ??= []).push(word);
  for (const word of argumentsIn(text)) {
    const [, name, value = ""] = /^-D([\w.+-]+)(?::\w+)?=(.*)/s.exec(word) ?? [];
    if (name && /[$%]/.test(value)) add3("unknownOptions", name);
    else if (name) options.set(name, value);
    else if (word.startsWith("--preset=")) add3("presets", word.slice("--preset=".length));
    else if (word.startsWith("--toolchain=")) options.set("CMAKE_TOOLCHAIN_FILE", word.slice("--toolchain=".length));
    else if (/^-G[^$%]+$/.test(word)) options.set("CMAKE_GENERATOR", word.slice(2));
    else if (word.startsWith("-C")) add3("initialCaches", word.slice(2));
    else if (word.startsWith("-S")) settings.sourceDir = word.slice(2);
    else if (/^[\w./$]/.test(word)) settings.sourceDir ??= word;
  }
  return { ...settings, options: Object.fromEntries(options) };
}
var CallReader = class {
  settings = { options: {} };
  #call;
  get isInCall() {
    return this.#call !== void 0;
  }
  /** Says whether the line was part of a call. */
  read(line) {
    const start = /cmake|ctest|cpack/.test(line) ? CALL.exec(line) : null;
    if (start) this.#call = { program: start[1] ?? "", text: "" };
    const call = this.#call;
    if (!call && (line.includes("--preset") || line.startsWith("Preset CMake") && !this.settings.presets?.length))
      this.settings = { ...this.settings, presets: unique([...this.settings.presets ?? [], UNNAMED_PRESET]) };
    if (!call) return false;
    call.text += ` ${line.slice(start?.[0].length).replace(GOES_ON, "")}`;
    if (GOES_ON.test(line) && call.text.length < LONGEST_CALL) return true;
    this.#call = void 0;
    const [first = "", ...others] = detached(call.text).split(NEXT_CALL);
    this.#take(call.program, first);
    for (const other of others) this.#take(other.slice(0, 5), other.slice(5));
    return true;
  }
  #take(program, text) {
    const given = parseCMakeArguments(text);
    const presets = unique([...this.settings.presets ?? [], ...given.presets ?? []]);
    if (program !== "cmake" || /^\s*--build\b/.test(text)) {
      if (given.presets) this.settings = { ...this.settings, presets };
      return;
    }
    if (!/(?:^|\s)"?[-./$]/.test(text)) return;
    const isOtherTree = given.sourceDir !== void 0 && given.sourceDir !== this.settings.sourceDir;
    const earlier = isOtherTree ? { options: {} } : this.settings;
    this.settings = { ...earlier, ...given, options: { ...earlier.options, ...given.options }, presets };
  }
};

// src/extract/build-settings.ts
var SETTINGS_WORDS = [
  "cmake ",
  "cmake.exe",
  'cmake" ',
  "--preset",
  "Preset CMake",
  "identification is",
  "remotes/pull"
];
var CMAKE_TOOL_CALLS = ["cmake -E ", "cmake -P "];
var SettingsReader = class {
  builtCommit;
  #calls = new CallReader();
  get settings() {
    return this.#calls.settings;
  }
  get isInCall() {
    return this.#calls.isInCall;
  }
  /** Returns whether the line is part of a call or names a compiler. */
  read(text) {
    if (this.#calls.read(text)) return true;
    const [, language, compiler2] = /^-- The (C|CXX) compiler identification is (\w+)/.exec(text) ?? [];
    if (language && compiler2 && compiler2 !== "unknown")
      this.settings.options[`CMAKE_${language}_COMPILER_ID`] = detached(compiler2);
    if (text.includes(":refs/remotes/pull/"))
      this.builtCommit ??= /\+([\da-f]{40}):refs\/remotes\/pull\/\d+\/merge/.exec(text)?.[1];
    return compiler2 !== void 0;
  }
};
var PLATFORM_OF_LINKER = {
  "lld-link": "windows",
  "link.exe": "windows",
  "ld64.lld": "macos",
  apple: "macos",
  "wasm-ld": "wasm"
};
function platformShownBy(failure) {
  const { detail, command = "" } = failure;
  const { target, message } = failure.fingerprinted ?? failure;
  const linker4 = "linker" in detail ? detail.linker : void 0;
  const text = `${target} ${command.slice(0, 4e3)} ${message}`;
  if (linker4 && PLATFORM_OF_LINKER[linker4]) return PLATFORM_OF_LINKER[linker4];
  if (/\.(?:exe|obj|dll|vcxproj)\b|\b[A-Z]:[\\/]\w/.test(text)) return "windows";
  if (/\.dylib\b|apple-(?:macos|darwin)|-mmacosx|\/Xcode|\/Users\/runner\//.test(text)) return "macos";
  return linker4 || /\.so\b|\/home\/\w/.test(text) ? "linux" : void 0;
}
function givenSettings(sourceDir, cmakeOptions, name) {
  const { options } = parseCMakeArguments(cmakeOptions);
  if (cmakeOptions.trim() !== "" && Object.keys(options).length === 0)
    throw new InputError(`${name} must hold options such as -DNAME=VALUE; got "${cmakeOptions}".`);
  return { sourceDir, options };
}

// src/extract/ci-systems.ts
var GITHUB = {
  words: ["##[group]Run", "##[error]", "Post job cleanup", "Cleaning up orphan"],
  marks: [
    ["step starts", /^##\[group\]Run |^Post job cleanup\.$/],
    [
      "step failed",
      /^(?:##\[error\]|Error: )(?:Process completed with exit code \d|The (?:process '|action |operation was canceled|runner has received|job running on))/
    ],
    ["job passed", /^Cleaning up orphan processes$/],
    ["noise", /^##\[(?:debug\]|notice\]|group\]|endgroup\]|(?:start|end)-action )/]
  ]
};
var AZURE = {
  words: ["##[section]"],
  marks: [
    ["job passed", /^##\[section\]Starting: Finalize Job$/],
    ["step starts", /^##\[section\]Starting: /],
    ["step failed", /^##\[error\]\S{1,40} exited with code '/],
    ["noise", /^##\[section\]/]
  ]
};
var TRAVIS = {
  words: ["travis_time:start", '" exited with', "failed and exited", "Your build ", 'The command "'],
  marks: [
    ["step starts", /^travis_time:start:/],
    [
      "step failed",
      /^(?=[^"]*")(?:The command ".*|[^"]{0,200})" (?:failed and )?exited with [1-9]\d{0,2}(?: during .{0,40})?\.$/
    ],
    ["job failed", /^Done\. Your build exited with [1-9]|^Your build has been stopped/],
    ["job passed", /^Done\. Your build exited with 0/],
    // A command of several lines is quoted whole before its exit status.
    ["clean-up starts", /^travis_fold:start:(?:cache\.2|after_)|^The command "(?!.*" (?:exited with|failed))/],
    ["noise", /^travis_(?:time|fold):|^The command ".*" (?:exited with 0\.$|failed\b)/]
  ]
};
var GITLAB = {
  words: ["section_start:", "Job failed", "Job succeeded"],
  marks: [
    ["clean-up starts", /^section_start:\d{1,12}:(?:after_script|upload_artifacts_on_failure|cleanup_file_variables)/],
    ["job failed", /^ERROR: Job failed/],
    ["job passed", /^Job succeeded$/],
    ["noise", /^section_(?:start|end):\d/]
  ]
};
var JENKINS = {
  words: ["Finished: ", "Post Actions", "marked build as"],
  marks: [
    [
      "clean-up starts",
      /^\[Pipeline\] \{ \(Declarative: Post Actions\)|^Build step '.{1,100}' marked build as failure/
    ],
    ["job failed", /^Finished: (?:FAILURE|UNSTABLE|ABORTED)$/],
    ["job passed", /^Finished: SUCCESS$/],
    ["noise", /^\[Pipeline\] /]
  ]
};
var BUILDKITE = {
  words: ["command exited with status"],
  marks: [["step failed", /^(?:🚨 )?Error: The command exited with status [1-9]/]]
};
var CIRCLE_AND_APPVEYOR = {
  words: ["xited with code "],
  marks: [["step failed", /^(?:Exited with code (?:exit status )?|Command exited with code )-?[1-9]\d{0,10}$/]]
};
var SYSTEMS = [GITHUB, AZURE, TRAVIS, GITLAB, JENKINS, BUILDKITE, CIRCLE_AND_APPVEYOR];
var MARKS = SYSTEMS.flatMap((system) => system.marks);
var ANY_MARK = new RegExp(`^(?:${MARKS.map(([, pattern]) => pattern.source).join("|")})`);
var CI_WORDS = SYSTEMS.flatMap((system) => system.words);
var markOf = (line) => ANY_MARK.test(line) ? MARKS.find(([, pattern]) => pattern.test(line))?.[0] : void 0;

// src/extract/faults/runner-faults.ts
var fault = (name, sensitiveTo, ...patterns) => ({
  name,
  sensitiveTo,
  curedByRerun: true,
  pattern: new RegExp(patterns.map((pattern) => pattern.source).join("|"))
});
var KILLED = "the compiler or linker was killed for memory";
var DOWNLOAD_FAILED = "a package mirror or download failed";
var CONAN_REMOTE_IS_DOWN = /^ERROR: Package '.{1,300}' not resolved: .{0,500}(?:Max retries|Unable to connect|Server exception 5\d\d|timed out|Service Unavailable|Bad Gateway)/;
var BREW_LINK = {
  ...fault(
    "Homebrew could not replace a file of the runner",
    "downloads",
    /^The `brew link` step did not complete successfully/
  ),
  curedByRerun: false,
  advice: say`The runner's image already has a file that Homebrew wants to link. Install with ${"brew install --overwrite"} in the workflow.`
};
var INDEX_UNREACHABLE = fault(
  DOWNLOAD_FAILED,
  "downloads",
  /^WARNING: Retrying \(Retry\(total=0.{1,200} after connection broken|^Could not fetch URL .{1,500}(?:connection error|Max retries|5\d\d)/,
  /^W: Failed to fetch .{1,500}(?:Temporary failure|Could not (?:connect|resolve)|Unable to connect|timed out| {2}5\d\d )/,
  CONAN_REMOTE_IS_DOWN
);
var REMOTE = String.raw`(?!localhost|127\.|0\.0\.0\.0|\[?::1)`;
var RUNNER_FAULTS = [
  fault(
    "the runner was lost or shut down",
    "resources",
    /runner(?:: .{1,100})? lost communication with the server/,
    /^The runner has received a shutdown signal/,
    /^We stopped hearing from agent |^remoteFailed: .{0,200}Connection(?:Lost|Done)/
  ),
  fault(
    "the runner was lost or shut down",
    "nothing",
    /^The job was not (?:acquired by Runner|started because it repeatedly failed to be acquired)/,
    /pod failed to come online|^ERROR: Job failed \(system failure\)/,
    /^(?:The hosted runner|GitHub Actions has) encountered an (?:internal )?error/
  ),
  fault(
    "the disk is full",
    "resources",
    /[Nn]o space left on device|There is not enough space on the disk|Disk quota exceeded|error LNK1180|error LNK1106: .{0,40}disk full/
  ),
  {
    ...fault(
      "the compiler or linker ran out of memory",
      "code",
      /Killed(?: signal terminated program| \(program \w{1,20}\))|unable to execute command: Killed|terminated with signal 9\b/,
      /^(?:cc1\w{0,9}|virtual memory exhausted|LLVM ERROR): (?:out of memory|Cannot allocate memory)|: memory exhausted$/,
      /error (?:C1060|C1002|C1076|C3859|LNK1102)\b|The paging file is too small/,
      /^g?make(?:\[\d{1,3}\])?: \*\*\* \[.{1,500}\] Killed$/,
      /posix_spawn(?: failed)?: Cannot allocate memory|v?fork: (?:retry: )?(?:Cannot allocate memory|Resource temporarily unavailable)/
    ),
    fingerprintedName: KILLED
  },
  {
    ...fault(
      "a program was killed, which usually means that memory or time ran out",
      "code",
      /^Killed(?:: 9)?$|: line \d{1,9}: {1,9}\d{1,9} Killed\b/
    ),
    fingerprintedName: KILLED
  },
  fault(
    "the compiler cache failed",
    "nothing",
    /^sccache: (?:error: |caused by: ).{0,200}(?:[Ss]erver|failed to execute compile|Timed out|[Cc]onnection|storage|response header)/,
    /^ccache: error: .{0,200}(?:lock|Input\/output error)/
  ),
  fault("antivirus blocked a file", "nothing", /contains a virus or potentially unwanted software/),
  fault(
    "a file was locked",
    "nothing",
    /because it is being used by another process|user-mapped section open/,
    /^ninja: error: remove\(.{1,500}(?:Access is denied|Permission denied)|general error c101008d|error LNK1168|error LNK1201|Cannot open compiler generated file: .{1,500}Permission denied|error LNK1104: cannot open file '[^']{1,500}\.(?:exe|dll|ilk)'/,
    /^lld-link: error: failed to write (?:the )?output.{0,500}[Pp]ermission denied/
  ),
  fault(
    "a host name did not resolve",
    "downloads",
    /Could not resolve (?:host|proxy)|Couldn't resolve host|Temporary failure (?:in name resolution|resolving)|unable to resolve host address/,
    /failed to lookup address information|^(?:Caused by: )?java\.net\.UnknownHostException: /,
    /^(?:Error: |npm \w{3,5}!? .{0,200})?getaddrinfo (?:EAI_AGAIN|ENOTFOUND)|dial tcp: lookup .{1,200}(?:no such host|server misbehaving|i\/o timeout)/
  ),
  fault(
    "the checkout failed",
    "downloads",
    /^fatal: unable to access .{1,500}(?:Failed to connect|[Tt]imed out|Connection (?:was )?reset|error: (?:5\d\d|429)|Recv failure|Empty reply|gnutls_handshake|SSL_(?:read|connect))/,
    /^(?:error|fatal): (?:RPC failed; (?:curl|HTTP 5)|early EOF|[Tt]he remote end hung up unexpectedly)|^fetch-pack: unexpected disconnect/,
    /^Failed to download (?:action|archive) |^Action '.{1,500}' download has timed out|^Failed to resolve action download info.{0,100}(?:Service Unavailable|Internal Server Error|Bad Gateway|timeout)/
  ),
  {
    ...fault(DOWNLOAD_FAILED, "downloads", /^E: Failed to fetch \S{1,500}\.deb {1,9}404 /),
    curedByRerun: false,
    advice: say`The runner's list of packages is out of date. Run ${"sudo apt-get update"} in the workflow before it installs packages.`
  },
  {
    ...fault(DOWNLOAD_FAILED, "downloads", /^E: Failed to fetch \S{1,500} {1,9}40[134] /),
    curedByRerun: false,
    advice: say`A source of packages has moved or is gone. Correct or remove it in the workflow. A re-run will not help.`
  },
  fault(
    DOWNLOAD_FAILED,
    "downloads",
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
    /failed to (?:solve|build): (?!process ).{1,1500}(?:unexpected status.{0,500}: (?:5\d\d|429) |connection reset by peer|i\/o timeout)/
  ),
  fault(
    "a service could not be reached",
    "downloads",
    new RegExp(
      String.raw`^[\w.]{1,60}(?:ConnectTimeout|ReadTimeout|ConnectionError|MaxRetryError): HTTPS?ConnectionPool\(host='${REMOTE}`
    ),
    new RegExp(String.raw`^(?:Error: )?connect ETIMEDOUT ${REMOTE}`),
    new RegExp(String.raw`^npm (?:ERR!|error) FetchError: request to .{1,1000} connect ECONNREFUSED ${REMOTE}`),
    /^(?:urllib\.error\.URLError: )?<urlopen error .{0,20}(?:timed out|Network is unreachable)/
  ),
  fault(
    "GitHub's limit on requests was reached",
    "downloads",
    /API rate limit exceeded|exceeded a secondary rate limit/
  ),
  {
    ...fault(
      "a cache or an artifact is gone",
      "downloads",
      /^Failed to restore cache entry\. Exiting as fail-on-cache-miss|Artifact has expired/
    ),
    curedByRerun: false,
    advice: say`Re-run all jobs of the workflow, so that the job that saves it runs again. A re-run of this job alone will not help.`
  },
  BREW_LINK,
  fault(
    "the job ran out of time",
    "workload",
    /^The action(?: '.{1,300}')? has timed out|has exceeded the maximum execution time|^command timed out: \d{1,9} seconds/,
    /^The job exceeded the maximum time limit|^No output has been received in the last|^Too long with no output|^ERROR: Job failed: execution took longer/
  )
];
var ONLY_MENTIONS = /^(?:\++ |W: |#(?!#)|echo |printf |[-+]\w|\d{1,9} {0,9}\||at )|\b(?:[Ww]arning|WARNING|WARN)\b|[Aa]ssert|\b[Ee]xpected\b(?! HTTP)|\bgrep\b|[Rr]etrying|[Ww]ill retry/;
var CHECKED_LINK = /^(?:\d{1,4}\. |\*? ?\[(?:ERR(?:OR)?|✖)\] <?https?:|\(.{1,300}: line {1,4}\d{1,9}\) broken )/;
function faultIn(line, extra = []) {
  const found = [...extra, ...RUNNER_FAULTS].find(({ pattern }) => pattern.test(line));
  if (!found || ONLY_MENTIONS.test(line) || CHECKED_LINK.test(line)) return void 0;
  const { name, fingerprintedName, sensitiveTo, curedByRerun, advice } = found;
  return { name, fingerprintedName, sensitiveTo, curedByRerun, advice };
}

// src/extract/input/triggers.ts
var GRAM = 4;
var STRIDE = 3;
var SLOT_BITS = 20;
var SHORTEST_WORD = GRAM;
var NEIGHBOURS = [9, 10, 13, 27, ...Array.from({ length: 245 - 32 }, (_, index) => 32 + index)];
var anyOf = (words) => new RegExp(words.map((word) => word.replace(/[^\w\s]/g, "\\$&")).join("|"));
var SAMPLE_BYTES = 64 * 1024;
var FIRST_PATIENCE = 1e5;
function gramCounts(sample) {
  const counts = /* @__PURE__ */ new Map();
  for (let at = 0; at + GRAM <= sample.length; at++) {
    const gram = sample.readInt32LE(at);
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}
function offsetsIn(word, counts) {
  const costs = Array.from(
    { length: word.length - 1 },
    (_, index) => gramsAt(word, index - 1).reduce((sum, gram) => sum + (counts.get(gram) ?? 0) + 0.01, 0)
  );
  const choices = Array.from({ length: word.length - GRAM + 1 }, (_, index) => [index - 1, index, index + 1]);
  return best(choices, (offsets) => -offsets.reduce((sum, offset) => sum + (costs[offset + 1] ?? 0), 0))[0] ?? [];
}
function gramsAt(word, offset) {
  if (offset < 0) return NEIGHBOURS.map((byte) => word.readUIntLE(0, 3) << 8 | byte);
  if (offset + GRAM > word.length) return NEIGHBOURS.map((byte) => word.readUIntLE(offset, 3) | byte << 24);
  return [word.readInt32LE(offset)];
}
function slotOf(gram) {
  return Math.imul(gram, 739982445) >>> 32 - SLOT_BITS;
}
function isAt(bytes, first, word) {
  let matched = 0;
  while (matched < word.length && bytes[first + matched] === word[matched]) matched++;
  return matched === word.length;
}
function nextUsedGram(view, isUsed, start, last) {
  const used = (at2) => isUsed[slotOf(view.getInt32(at2, true))];
  let at = start;
  while (at + 3 * STRIDE <= last && (used(at) | used(at + STRIDE) | used(at + 2 * STRIDE) | used(at + 3 * STRIDE)) === 0)
    at += 4 * STRIDE;
  while (at <= last && used(at) === 0) at += STRIDE;
  return at;
}
var Triggers = class {
  #isUsed = new Uint8Array(1 << SLOT_BITS);
  #candidates = /* @__PURE__ */ new Map();
  #view = new DataView(new ArrayBuffer(0));
  #viewed;
  #words;
  #exceptions;
  #falseStops = 0;
  #patience = FIRST_PATIENCE;
  /** `exceptions` are texts that begin with one of the words, and do not count. */
  constructor(words, exceptions = []) {
    this.#exceptions = exceptions.map((text) => Buffer.from(text));
    this.#words = [...new Set(words)].map((text) => Buffer.from(text));
    const short = this.#words.find((word) => word.length < SHORTEST_WORD);
    if (short) throw new RangeError(`the trigger "${short}" is shorter than ${SHORTEST_WORD} bytes`);
    this.#chooseGrams(Buffer.alloc(0));
  }
  #chooseGrams(sample) {
    const counts = gramCounts(sample);
    this.#isUsed.fill(0);
    this.#candidates.clear();
    for (const word of this.#words) {
      for (const offset of offsetsIn(word, counts)) {
        for (const gram of gramsAt(word, offset)) {
          this.#isUsed[slotOf(gram)] = 1;
          addTo(this.#candidates, gram, { word, offset });
        }
      }
    }
  }
  /** The position of a word between `start` and `end`, or -1. The bytes up to `end` are whole lines. */
  find(bytes, start, end) {
    if (this.#viewed !== bytes) [this.#viewed, this.#view] = [bytes, new DataView(bytes.buffer, bytes.byteOffset)];
    if (this.#falseStops > this.#patience) {
      this.#chooseGrams(bytes.subarray(Math.max(0, end - SAMPLE_BYTES), end));
      [this.#falseStops, this.#patience] = [0, 4 * this.#patience];
    }
    const view = this.#view;
    const isUsed = this.#isUsed;
    const last = end - GRAM;
    for (let at = nextUsedGram(view, isUsed, start, last); at <= last; at = nextUsedGram(view, isUsed, at + STRIDE, last)) {
      const first = this.#wordAround(bytes, at, view.getInt32(at, true), start, end);
      if (first >= 0) return first;
      this.#falseStops++;
    }
    return -1;
  }
  #wordAround(bytes, at, gram, start, end) {
    const candidates = this.#candidates.get(gram);
    if (!candidates) return -1;
    for (const { word, offset } of candidates) {
      const first = at - offset;
      if (!isAt(bytes, first, word) || first < start || first + word.length > end) continue;
      if (!this.#exceptions.some((text) => isAt(bytes, first, text))) return first;
    }
    return -1;
  }
};

// src/extract/diagnostics/diagnostic.ts
var MOST_REFERENCES = 20;
function lastContinuing(lines, at, continues, most = Infinity) {
  let last = at;
  while (last - at < most && last + 1 < lines.length && continues(lines[last + 1] ?? "", last + 1)) last++;
  return last;
}
function splitAt(text, separator) {
  const match = typeof separator === "string" ? void 0 : separator.exec(text);
  const [index, length] = typeof separator === "string" ? [text.indexOf(separator), separator.length] : [match?.index ?? -1, match?.[0].length ?? 0];
  return index < 0 ? void 0 : [text.slice(0, index), text.slice(index + length)];
}

// src/extract/linkers/objects.ts
var OBJECT_END = /\.(?:o|obj|lo|bc)(?:\)|(?=$|[:\s]))|\.(?:so(?:\.\w{1,20}){0,4}|dylib|DLL\))(?=$|:)/;
function leadingObject(text) {
  const end = OBJECT_END.exec(text);
  if (!end) return void 0;
  const object = text.slice(0, end.index + end[0].length);
  return object.slice(object.lastIndexOf(": ") + 1).trim().replace(/\[\w{1,10}\](?=[[(])/g, "");
}

// src/extract/linkers/wrapped.ts
var MOST_WRAPPED_LINES = 6;
function openBrackets(text) {
  const plain = text.replace(/operator ?(?:<=>|<<=?|>>=?|->\*?|[<>]=?)|->/g, "");
  return (plain.match(/[(<]/g)?.length ?? 0) - (plain.match(/[)>]/g)?.length ?? 0);
}
function unwrapped(text, lines, at) {
  let joined2 = text;
  for (let last = at; last <= at + MOST_WRAPPED_LINES && last < lines.length; joined2 += ` ${lines[++last]}`) {
    if (last > at && /^>>>|: (?:fatal )?error\b/.test(lines[last] ?? "")) break;
    if (openBrackets(joined2) <= 0) return { text: joined2, last };
  }
  return { text, last: at };
}
function unwrappedUpwards(lines, at) {
  const text = lines[at] ?? "";
  if (/^["']/.test(text) || !text.includes('"')) return { text, first: at };
  const above = lines.slice(Math.max(0, at - MOST_WRAPPED_LINES), at);
  const start = above.findLastIndex((line) => line.includes('"'));
  const isOpening = /^"[^"]*$/.test(above[start] ?? "");
  return isOpening ? { text: [...above.slice(start), text].join(" "), first: at - above.length + start } : { text, first: at };
}

// src/extract/linkers/apple.ts
var linker = "apple";
var REFERENCED = ", referenced from:";
var NOT_FOUND = /^ld: (?:(?:library|framework) not found (?:for -l)?(\S+)|(?:library|framework) '([^']+)' not found|file not found: (\S+))/;
var symbolIn = (text) => text.replace(/^["']|["']$/g, "").replace(/^_(?!_Z)(?=[\w$]+$)/, "");
var appleLd = {
  words: ["referenced from", "duplicate sym", "ndefined", "ot found"],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    if (line.endsWith(REFERENCED)) {
      const last = lastContinuing(
        lines,
        at,
        (next) => !next.endsWith(REFERENCED) && !/^(?:ld|clang\S*|collect2): /.test(next) && / in \S|^\.\.\.$|^\(maybe you meant|^NOTE: /.test(next)
      );
      const references = lines.slice(at + 1, last + 1).flatMap((next) => leadingObject(next.slice(next.lastIndexOf(" in ") + 4)) ?? []);
      const { text, first } = unwrappedUpwards(lines, at);
      return {
        detail: { type: "undefined-symbols", linker },
        message: text,
        symbol: symbolIn(text.slice(0, -REFERENCED.length)),
        references,
        first: /Undefined symbols/.test(lines[first - 1] ?? "") ? first - 1 : first,
        last
      };
    }
    if (line.startsWith("duplicate symbol ") && line.endsWith(" in:")) {
      const last = lastContinuing(lines, at, (next) => /\.o\)?$/.test(next));
      const references = lines.slice(at + 1, last + 1).flatMap((next) => leadingObject(next) ?? []);
      return {
        detail: { type: "duplicate-symbols", linker },
        symbol: symbolIn(line.slice("duplicate symbol ".length, -" in:".length)),
        references,
        last
      };
    }
    if (line.startsWith("Undefined symbol: "))
      return {
        detail: { type: "undefined-symbols", linker },
        symbol: symbolIn(line.slice("Undefined symbol: ".length)),
        references: []
      };
    const library = NOT_FOUND.exec(line)?.slice(1).find(Boolean);
    return library ? { detail: { type: "library-not-found", linker, library } } : void 0;
  }
};

// src/extract/linkers/gnu.ts
var linker2 = "gnu";
var TOOL = /(?:^|[/\\-])(?:ld|ld\.bfd|ld\.gold|gold)(?:\.exe)?: /;
var QUOTED = /^ ?[`'‘"](.*?)['’"](?=$|;| follow|, version)/;
var LOOK_BACK = 200;
var MOST_WRAPPED_LINES2 = 6;
function quotedSymbol(text, lines, at) {
  let joined2 = text;
  for (let last = at; last <= at + MOST_WRAPPED_LINES2 && last < lines.length; joined2 += ` ${lines[++last]}`) {
    if (last > at && /undefined reference|multiple definition|ld returned|[iI]n function/.test(lines[last] ?? ""))
      break;
    const match = QUOTED.exec(joined2.trimStart());
    if (match) return { symbol: match[1] ?? "", rest: joined2.trimStart().slice(match[0].length), last };
  }
  return void 0;
}
function objectAbove(lines, at) {
  for (let above = at - 1; above >= Math.max(0, at - LOOK_BACK); above--) {
    const before = splitAt(lines[above] ?? "", /[iI]n function [`'‘]/)?.[0];
    if (before !== void 0) return leadingObject(before) ?? leadingObject(lines[above - 1] ?? "");
  }
  return void 0;
}
function cutOff([before, quote], lines, at) {
  const name = /^.([^(]{1,2000})\(/.exec(quote)?.[1];
  if (!name || !lines[at]?.includes("undefined reference")) return { detail: { type: "link-error" } };
  const user = leadingObject(before) ?? objectAbove(lines, at);
  return {
    detail: { type: "undefined-symbols", linker: linker2, cutShort: true },
    symbol: name,
    references: user ? [user] : []
  };
}
var gnuLd = {
  words: ["ndefined", "multiple def", "isn't defined", "ld: ", "ld.bfd: ", "ld.exe: "],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    const parts = splitAt(
      line,
      /undefined references? to(?: symbol)?(?: |$)|multiple definition of(?: |$)|hidden symbol (?=[`'].{1,2000}' isn't defined)/
    );
    const quoted2 = parts && !parts[0].includes("warning: ") ? quotedSymbol(parts[1].replace(/ isn't defined$/, ""), lines, at) : void 0;
    if (parts && quoted2) {
      const { symbol, last } = quoted2;
      const next = lines[last + 1] ?? "";
      const user = leadingObject(parts[0]) ?? objectAbove(lines, at);
      const first = /[iI]n function [`'‘]/.test(lines[at - 1] ?? "") ? at - 1 : at;
      if (line.includes("multiple definition of")) {
        const namesOther = /previous definition here|first defined here/.test(next) && !next.includes("multiple definition");
        const other = leadingObject(namesOther ? next : quoted2.rest.replace(/^; /, ""));
        return {
          detail: { type: "duplicate-symbols", linker: linker2 },
          symbol,
          references: [user, other].filter((object) => object !== void 0),
          first,
          last: last + Number(namesOther)
        };
      }
      const provider = next.includes("DSO missing from command line") ? leadingObject(next) : void 0;
      return {
        detail: { type: "undefined-symbols", linker: linker2, provider },
        symbol,
        references: user ? [user] : [],
        first,
        last: last + Number(provider !== void 0)
      };
    }
    if (parts && /^[`'‘"]/.test(parts[1]) && !parts[0].includes("warning: ")) return cutOff(parts, lines, at);
    const text = splitAt(line, TOOL)?.[1].replace(/^(?:fatal )?error: /, "");
    const library = /^cannot (?:find|open) (?!output)(?:-l)?([^\s:]+)/.exec(text ?? "")?.[1];
    if (library) return { detail: { type: "library-not-found", linker: linker2, library } };
    const isError = text !== void 0 && !text.includes("warning") && /relocation|final link failed|error adding symbols|file (?:format )?not recognized|unrecognized option|unknown option|region .{1,100} overflowed|version node not found|cannot open output/.test(
      text
    );
    return isError ? { detail: { type: "link-error" } } : void 0;
  }
};

// src/extract/linkers/lld.ts
var ERROR = /(?:^|[\s/\\-])(lld-link|ld\.lld|ld64\.lld|wasm-ld|(?:ld\.)?mold|lld|ld)(?:-\d{1,3})?(?:\.exe)?: (?:error|fatal): /;
var UNDEFINED = /undefined (?:hidden |protected |internal )?symbol: |undefined reference(?: due to --no-allow-shlib-undefined)?: /;
var NOT_FOUND2 = /^(?:unable to find library (?:-l)?|library not found(?: for -l|: )|framework not found for -framework |could not open '|cannot open )([^\s':]+(?::[\\/][^\s':]+)?)/;
function objectIn(note) {
  const object = leadingObject(note);
  const archive = splitAt(note, " in archive ")?.[1];
  return object && archive ? `${archive}(${object})` : object;
}
function emscripten(line) {
  const symbol = /^error: undefined symbol: (\S+)/.exec(line)?.[1];
  return symbol ? { detail: { type: "undefined-symbols", linker: "wasm-ld" }, symbol } : void 0;
}
var lld = {
  words: ["error: ", "fatal:"],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    const tool = ERROR.exec(line);
    if (!tool) return emscripten(line);
    const name = tool[1]?.replace("ld.mold", "mold");
    const linker4 = name === "lld" || name === "ld" ? "ld.lld" : name;
    const { text, last: end } = unwrapped(line.slice(tool.index + tool[0].length), lines, at);
    const last = lastContinuing(lines, end, (next) => next.startsWith(">>>"));
    const notes = lines.slice(end + 1, last + 1).map((note) => note.replace(/^>>>\s*(?:referenced by|defined (?:at|in))?\s*/, ""));
    const references = notes.filter((note) => !/^(?:did you mean|defined in:|: |the vtable)/.test(note)).flatMap((note) => objectIn(note) ?? []);
    const missing = splitAt(text, UNDEFINED);
    if (missing) {
      const named = leadingObject(missing[0]) ?? leadingObject(missing[1].split(": ")[0] ?? "");
      const symbol = named && missing[1].startsWith(named) ? missing[1].slice(named.length + 2) : missing[1];
      const isMachOCName = linker4 === "ld64.lld" && /^_\w+$/.test(symbol) && !symbol.startsWith("__Z");
      return {
        detail: { type: "undefined-symbols", linker: linker4 },
        symbol: isMachOCName ? symbol.slice(1) : symbol,
        references: named ? [named] : references,
        last
      };
    }
    if (text.startsWith("duplicate symbol: ")) {
      const parts = text.slice("duplicate symbol: ".length).split(": ");
      return {
        detail: { type: "duplicate-symbols", linker: linker4 },
        symbol: parts.at(-1),
        references: [...parts.slice(0, -1), ...references],
        last
      };
    }
    const library = NOT_FOUND2.exec(text)?.[1];
    if (library && !text.startsWith("cannot open output"))
      return { detail: { type: "library-not-found", linker: linker4, library } };
    if (text.startsWith("too many errors emitted"))
      return { detail: { type: "undefined-symbols", linker: linker4, cutShort: true } };
    return name === "ld" ? void 0 : { detail: { type: "link-error" }, last };
  }
};

// src/extract/linkers/msvc.ts
var linker3 = "link.exe";
var ERROR2 = / ?: (?:fatal )?error (LNK\d{4}): /;
var SUMMARIES = /* @__PURE__ */ new Set(["LNK1120", "LNK1169"]);
var symbolIn2 = (text) => text.startsWith('"') ? splitAt(text.slice(1), /" \(|"$|" /)?.[0] ?? text.slice(1) : text.split(" ")[0] ?? "";
var linkExe = {
  words: ["error LNK"],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    const error = ERROR2.exec(line);
    if (!error) return void 0;
    const object = line.slice(0, error.index).trim();
    const { text, last } = unwrapped(line.slice(error.index + error[0].length), lines, at);
    const code2 = error[1] ?? "";
    if (code2 === "LNK2019" || code2 === "LNK2001") {
      const symbol = symbolIn2(text.replace(/^unresolved external symbol /, ""));
      return {
        detail: { type: "undefined-symbols", linker: linker3 },
        symbol,
        references: /\.(?:obj|dll|exp)\)?$/i.test(object) ? [object] : [],
        last
      };
    }
    if (code2 === "LNK2005") {
      const other = splitAt(text, " already defined in ")?.[1].split(" [")[0];
      return {
        detail: { type: "duplicate-symbols", linker: linker3 },
        symbol: symbolIn2(text),
        references: other ? [object, other] : [object],
        last
      };
    }
    const file = /^cannot open (?:input )?file '([^']+\.lib)'/i.exec(text)?.[1];
    if (file) return { detail: { type: "library-not-found", linker: linker3, library: file } };
    return SUMMARIES.has(code2) ? void 0 : { detail: { type: "link-error" } };
  }
};

// src/extract/lint/finding.ts
function finding(tool, file, line) {
  return {
    detail: { type: "lint", ...tool, findings: [] },
    locations: file ? [{ file, line: Number(line) || void 0 }] : []
  };
}
var quotesSource = (line) => /^(?:\d{0,9} {0,9}[|+-](?: |$)|[\^~ ]+$|= |help: |\.\.\.$)/.test(line);

// src/extract/lint/black.ts
var black = {
  words: ["would reformat "],
  recognise(lines, at) {
    const file = /^would reformat (.{1,1000})/.exec(lines[at] ?? "")?.[1];
    return file ? finding({ tool: "black", mend: "black {files}" }, file) : void 0;
  }
};

// src/extract/lint/clang-format.ts
var CLANG_FORMAT = { tool: "clang-format", mend: "clang-format -i {files}" };
var VIOLATION = /^(.{1,1000}?):(\d{1,9}):\d{1,9}: (error|warning): code should be clang-formatted/;
var clangFormat = {
  words: ["clang-formatted"],
  recognise(lines, at) {
    const [, file, line, severity] = VIOLATION.exec(lines[at] ?? "") ?? [];
    const last = lines[at + 2]?.startsWith("^") ? at + 2 : at;
    return file ? { ...finding(CLANG_FORMAT, file, line), last, isWarning: severity === "warning" } : void 0;
  }
};

// src/extract/lint/clang-tidy.ts
var PLACE = /^(.{1,1000}?):(\d{1,9}):\d{1,9}: (error|warning): /;
var CHECK = / \[((?!clang-diagnostic-error)[a-z]{3,20}-[\w.,-]{3,400})\]$/;
var clangTidy = {
  words: ["error: ", "arning: "],
  recognise(lines, at) {
    const text = lines[at] ?? "";
    const check = text.endsWith("]") && CHECK.exec(text.slice(-420))?.[1];
    const [, file, line, severity] = check && PLACE.exec(text) || [];
    if (!file || /\.pyi?$/.test(file)) return void 0;
    const quoted2 = /^[\^~ ]+$/.test(lines[at + 2] ?? "") ? at + 2 : at;
    return {
      ...finding({ tool: "clang-tidy", mend: "clang-tidy --fix -p build {files}" }, file, line),
      last: lastContinuing(lines, quoted2, (next) => quotesSource(next) || next.includes(": note: "), 20),
      isWarning: severity === "warning"
    };
  }
};

// src/extract/diagnostics/rustc.ts
var POINTER = /^(?:-->|:::) (.{1,1000}\.rs):(\d{1,9}):\d{1,9}$/;
var EXPLAINS = /^(?:\d{0,9} {0,9}[|+~-]|= |help: |note: |::: |\.\.\.)/;
function rustDiagnosticAt(lines, at) {
  const message = lines[at - 1] ?? "";
  const severity = /^(error|warning)(?:\[E\d{4}\])?: /.exec(message)?.[1];
  if (!severity || !POINTER.test(lines[at] ?? "")) return void 0;
  const last = lastContinuing(lines, at, (next) => EXPLAINS.test(next), 60);
  const locations = lines.slice(at, last + 1).flatMap((text) => {
    const [, file, line] = POINTER.exec(text) ?? [];
    return file ? [{ file, line: Number(line) }] : [];
  });
  return { message, locations, first: at - 1, last, isWarning: severity === "warning" };
}
var rustc = {
  words: ["--> "],
  recognise(lines, at) {
    const found = rustDiagnosticAt(lines, at);
    return found && !found.isWarning ? { detail: { type: "compile-error" }, ...found } : void 0;
  }
};

// src/extract/lint/clippy.ts
var clippy = {
  words: ["--> "],
  recognise(lines, at) {
    const found = rustDiagnosticAt(lines, at);
    if (!found || !lines.slice(at, found.last + 1).some((line) => /^= .{0,80}(?:rust-clippy|clippy::)/.test(line)))
      return void 0;
    return { ...finding({ tool: "Clippy", mend: "cargo clippy --fix" }, void 0), ...found };
  }
};

// src/extract/lint/codespell.ts
var TYPO = /^(\S{1,1000}):(\d{1,9}): \S{1,100} {1,2}==> \S/;
var codespell = {
  words: [" ==> "],
  recognise(lines, at) {
    const [, file, line] = TYPO.exec(lines[at] ?? "") ?? [];
    return file ? { ...finding({ tool: "codespell", mend: "codespell -w {files}" }, file, line), isWarning: true } : void 0;
  }
};

// src/extract/lint/cppcheck.ts
var PLACE2 = /^(\S{1,1000}\.(?:[ch](?:pp|xx)?|cc|hh)):(\d{1,9}):\d{1,9}: (error|warning|style|performance|portability): /;
var CHECK2 = / \[(?:[a-z]{2,30}[A-Z]\w{1,60}|uninitvar|uninitdata|memleak|zerodiv|deallocuse)\]$/;
var cppcheck = {
  words: ["error: ", "arning: ", ": style: ", ": performance: ", ": portability: "],
  recognise(lines, at) {
    const text = lines[at] ?? "";
    const [, file, line, severity] = CHECK2.test(text.slice(-100)) && PLACE2.exec(text) || [];
    const last = lines[at + 2] === "^" ? at + 2 : at;
    return file ? { ...finding({ tool: "Cppcheck" }, file, line), last, isWarning: severity !== "error" } : void 0;
  }
};

// src/extract/lint/cpplint.ts
var FINDING = /^(\S{1,1000}):(\d{1,9}): {2}\S.{0,1000} {2}\[[a-z]{1,20}\/[\w+]{1,60}\] \[[1-5]\]$/;
var cpplint = {
  words: ["  [build/", "  [legal/", "  [readability/", "  [runtime/", "  [whitespace/"],
  recognise(lines, at) {
    const [, file, line] = FINDING.exec(lines[at] ?? "") ?? [];
    return file ? finding({ tool: "cpplint" }, file, line) : void 0;
  }
};

// src/extract/lint/doxygen.ts
var FINDING2 = /^(.{1,1000}?):(\d{1,9}): (error|warning): (.{1,2000})/;
var OWN_WORDS = /(?:is|are) not documented|of command [@\\]|documented (?:symbol|empty return)|[Ff]ound (?:unknown|unexpected) command|unable to resolve (?:reference|link) to|explicit link request|Unsupported xml\/html tag|multiple @param|end of comment block|treated as error, aborting/;
var doxygen = {
  words: ["error: ", "arning: "],
  recognise(lines, at) {
    const text = lines[at] ?? "";
    const [, file, line, severity] = OWN_WORDS.test(text) && FINDING2.exec(text) || [];
    if (!file || /:\d+$/.test(file)) return void 0;
    const last = lines[at + 1]?.startsWith("parameter '") ? at + 1 : at;
    return { ...finding({ tool: "Doxygen" }, file, line), last, isWarning: severity === "warning" };
  }
};

// src/extract/lint/eslint.ts
var FINDING3 = /^(\d{1,9}):\d{1,9} {1,9}(error|warning) {2,6}(\S.{0,1000})/;
var LOOK_BACK2 = 300;
var eslint = {
  words: ["  error  ", "  warning  "],
  recognise(lines, at) {
    const [, line, severity, text = ""] = FINDING3.exec(lines[at] ?? "") ?? [];
    if (!line) return void 0;
    let heading = at - 1;
    while (at - heading < LOOK_BACK2 && /^\d{1,9}:\d{1,9} /.test((lines[heading] ?? "").slice(0, 24))) heading--;
    const file = lines[heading] ?? "";
    if (!/\.[a-z]{2,6}$/.test(file)) return void 0;
    const tool = /\.ya?ml$/.test(file) ? { tool: "yamllint" } : { tool: "ESLint", mend: "npx eslint --fix {files}" };
    return {
      ...finding(tool, file, line),
      message: `${file}:${line}: ${text.replace(/ {2,}/g, " ")}`,
      first: heading === at - 1 ? heading : at,
      isWarning: severity === "warning"
    };
  }
};

// src/extract/lint/flake8.ts
var FINDING4 = /^(\S{1,1000}\.pyi?):(\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4}(:?) /;
var flake8 = {
  words: [".py:", ".pyi:"],
  recognise(lines, at) {
    const [, file, line, colon] = FINDING4.exec(lines[at] ?? "") ?? [];
    return file ? finding({ tool: colon ? "pylint" : "flake8" }, file, line) : void 0;
  }
};

// src/extract/lint/isort.ts
var isort = {
  words: ["incorrectly sorted"],
  recognise(lines, at) {
    const file = /^ERROR: (.{1,1000}) Imports are incorrectly sorted/.exec(lines[at] ?? "")?.[1];
    return file ? finding({ tool: "isort", mend: "isort {files}" }, file) : void 0;
  }
};

// src/extract/lint/llvm-code-format.ts
var MEND = {
  "clang-format": "git clang-format origin/main",
  darker: "darker --revision origin/main... {files}"
};
var COMPLAINT = /^error: some formatters failed: .{0,100}?\b(clang-format|darker)\b/;
var llvmCodeFormat = {
  words: ["formatters failed"],
  recognise(lines, at) {
    const tool = COMPLAINT.exec(lines[at] ?? "")?.[1];
    return tool ? finding({ tool, mend: MEND[tool] }, void 0) : void 0;
  }
};

// src/extract/lint/mypy.ts
var ERROR3 = /^(\S{1,1000}\.pyi?):(\d{1,9})(?::\d{1,9}){0,3}: error: /;
var CODE_OR_COUNT = / {2}\[[a-z-]{3,40}\]$|^Found \d{1,9} errors? in \d{1,9} file/;
var mypy = {
  words: ["error: "],
  recognise(lines, at) {
    const [, file, line] = ERROR3.exec(lines[at] ?? "") ?? [];
    if (!file || !lines.slice(at, at + 30).some((next) => CODE_OR_COUNT.test(next))) return void 0;
    return {
      ...finding({ tool: "mypy" }, file, line),
      last: lastContinuing(lines, at, (next) => next.includes(": note: "), 10)
    };
  }
};

// src/extract/lint/pre-commit.ts
var HOOK_RESULT = /\.\.(?:\(no files to check\))?(Passed|Failed|Skipped)$/;
function outputOfFailedHooks(lines) {
  let hasFailed = false;
  return lines.filter((line) => {
    const result = HOOK_RESULT.exec(line)?.[1];
    if (result) hasFailed = result === "Failed";
    return hasFailed && !result;
  });
}
var preCommit = {
  words: ["..Failed", "hook id: "],
  recognise(lines, at) {
    const hook = /^- hook id: ([\w.-]{1,100})$/.exec(lines[at] ?? "")?.[1];
    if (!hook || !lines[at - 1]?.endsWith("Failed")) return void 0;
    const last = lastContinuing(lines, at, (next) => /^- (?:exit code|files were modified|duration)/.test(next));
    return {
      ...finding({ tool: "pre-commit", mend: "pre-commit run --all-files" }, void 0),
      message: lines[at - 1]?.replace(/\.{4,200}/, "..."),
      first: at - 1,
      last
    };
  }
};

// src/extract/lint/prettier.ts
var FILE = /^(?:\[warn\] )?(\S{1,1000}\.\w{1,10})$/;
var MOST_FILES = 500;
var prettier = {
  words: ["Code style issues"],
  recognise(lines, at) {
    if (!/^(?:\[warn\] )?Code style issues found in /.test(lines[at] ?? "")) return void 0;
    let first = at;
    while (at - first < MOST_FILES && FILE.test(lines[first - 1] ?? "")) first--;
    return {
      ...finding({ tool: "Prettier", mend: "npx prettier --write {files}" }, void 0),
      locations: lines.slice(first, at).map((line) => ({ file: line.replace("[warn] ", "") })),
      first
    };
  }
};

// src/extract/lint/ruff.ts
var RUFF_CHECK = { tool: "ruff", mend: "ruff check --fix {files}" };
var FORMAT = { tool: "ruff", mend: "ruff format {files}" };
var POINTER2 = /^--> (.{1,1000}\.(?:pyi?|ipynb|toml|md)):(?:cell \d{1,5}:)?(\d{1,9}):\d{1,9}$/;
var CONCISE = /^(\S{1,1000}\.pyi?):(\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4} \[\*\] /;
var ruff = {
  words: ["--> ", " [*] ", "Would reformat: "],
  recognise(lines, at) {
    const text = lines[at] ?? "";
    const unformatted = /^Would reformat: (.{1,1000})/.exec(text)?.[1];
    if (unformatted) return finding(FORMAT, unformatted);
    const [, file, line] = CONCISE.exec(text) ?? POINTER2.exec(text) ?? [];
    if (!file) return void 0;
    const last = lastContinuing(lines, at, quotesSource, 20);
    if (!text.startsWith("-->")) return { ...finding(RUFF_CHECK, file, line), last };
    const message = lines[at - 1] ?? "";
    if (!/^(?:[A-Z]{1,5}\d{3,4} |unformatted: |invalid-syntax: )/.test(message)) return void 0;
    return {
      ...finding(message.startsWith("unformatted") ? FORMAT : RUFF_CHECK, file, line),
      message,
      first: at - 1,
      last
    };
  }
};

// src/extract/lint/rustfmt.ts
var HEADING = /^Diff in (.{1,1000}\.rs)(?::| at line )(\d{1,9}):$/;
var rustfmt = {
  words: ["Diff in "],
  recognise(lines, at) {
    const [, file, start] = HEADING.exec(lines[at] ?? "") ?? [];
    if (!file) return void 0;
    const context = lines.slice(at + 1, at + 5).findIndex((line) => /^[-+]/.test(line));
    return {
      ...finding({ tool: "rustfmt", mend: "cargo fmt --all" }, file, Number(start) + Math.max(context, 0)),
      last: lastContinuing(lines, at + Math.max(context, 0), (next) => /^[-+]/.test(next), 20)
    };
  }
};

// src/extract/lint/shellcheck.ts
var FINDING5 = /^\^-{1,1000}\^? (SC\d{4}\b.{1,1000})/;
var HEADING2 = /^In (.{1,1000}) line (\d{1,9}):$/;
var LOOK_BACK3 = 12;
var shellcheck = {
  words: ["-^ SC", "-- SC"],
  recognise(lines, at) {
    const text = FINDING5.exec(lines[at] ?? "")?.[1];
    const above = text ? lines.slice(Math.max(0, at - LOOK_BACK3), at) : [];
    const [, file, line] = above.map((each) => HEADING2.exec(each)).findLast(Boolean) ?? [];
    if (!file) return void 0;
    const first = HEADING2.test(lines[at - 2] ?? "") ? at - 2 : at;
    return { ...finding({ tool: "ShellCheck" }, file, line), message: `${file}:${line}: ${text}`, first };
  }
};

// src/extract/lint/sphinx.ts
var WARNING = /^(\S{1,1000}?\.(?:rst|md|txt|py|inc))(?::docstring of \S{1,300}:\d{1,9}|:(\d{1,9}))?::? ?(?:(WARNING|ERROR|CRITICAL): )?\S/;
var sphinx = {
  words: [": WARNING: ", ": ERROR: ", ": CRITICAL: ", "treated as error:"],
  recognise(lines, at) {
    const stops = lines[at] === "Warning, treated as error:";
    const last = stops ? at + 1 : at;
    const [, file, line, severity] = WARNING.exec(lines[last] ?? "") ?? [];
    if (!stops && !severity) return void 0;
    return { ...finding({ tool: "Sphinx" }, file, line), message: lines[last], last, isWarning: !stops };
  }
};

// src/extract/lint/readers.ts
var LINT_READERS = [
  clangFormat,
  llvmCodeFormat,
  clangTidy,
  cppcheck,
  cpplint,
  preCommit,
  black,
  isort,
  ruff,
  flake8,
  mypy,
  eslint,
  prettier,
  rustfmt,
  clippy,
  shellcheck,
  codespell,
  sphinx,
  doxygen
];

// src/extract/diagnostics/bazel.ts
var ERROR4 = /^ERROR: (\S{0,1000}(?:BUILD|WORKSPACE|\.bazel|\.bzl)):(\d{1,9}):\d{1,9}: /;
var FAILED_ACTION = / failed: (?:\(|error executing)| failed \(Exit /;
var LABEL = /\(from (?:\w{1,40} rule )?target (\S{1,500}?)\)| of rule '(\S{1,500})'/;
function failedBazelTarget(line) {
  if (!ERROR4.test(line) || !FAILED_ACTION.test(line)) return void 0;
  return LABEL.exec(line)?.slice(1).find(Boolean) ?? "";
}
var bazel = {
  words: ["/BUILD:", "/WORKSPACE:", ".bazel:", ".bzl:"],
  recognise(lines, at) {
    const text = lines[at] ?? "";
    const [, file, line] = ERROR4.exec(text) ?? [];
    if (!file || FAILED_ACTION.test(text) || /[Ee]rror downloading|fetching \w+ rule|during the fetch/.test(text))
      return void 0;
    return { detail: { type: "build-script-error", tool: "Bazel" }, locations: [{ file, line: Number(line) }] };
  }
};

// src/extract/diagnostics/cmake.ts
var HEADER = /^CMake Error(?: \(dev\))?(?: at (.{1,1000}?):(\d{1,9})(?: \(\w+\))?| in (.{1,1000}?))?:(?: |$)/;
var FRAGMENT = /^(?:Error evaluating generator expression|No target "|Cannot find source file:|Could NOT find \w+ \(missing|Could not find a package configuration file)/;
var BAD_BUILD_FILE = /^ninja: error: (?:dependency cycle: |build\.ninja:\d+: )/;
var FRAME = /^(.{1,1000}):(\d{1,9}) \(\w+\)$/;
var NEXT_MESSAGE = /^(?:-- |CMake (?:Error|Warning|Deprecation|Generate step|Configure step)|\[ {0,2}\d|ninja: |g?make[:[]|FAILED: |##\[|```)/;
var LONGEST = 200;
var PROBLEMS = [
  ["cycle", /"([^"]+)" of type \w+/g],
  [
    "missing-target",
    /No target "([^"]+)"|links to target "([^"]+)" but|(?:links to|contains): (\S+) but the target was not found|The dependency target "([^"]+)"|for target "([^"]+)" which is not built|non-existent target "([^"]+)"|[Tt]arget "([^"]+)" (?:not found|does not (?:already )?exist)|could not find TARGET (\S+)\./g
  ],
  [
    "missing-source",
    /Cannot find source file: (\S+)|given source "([^"]+)" which is not an existing|include could not find (?:load|requested) file: (\S+)|File (\S+) does not exist|The source directory (\S+) does not contain|erroneous configuration for source file (\S+)|Found unknown source file (\S+)/g
  ],
  [
    "missing-package",
    /Could NOT find ([\w+-]+)|package configuration file provided by "([^"]+)"|Could not find a configuration file for package "([^"]+)"|Package '([^']+)',? (?:required by|not found)/g
  ]
];
function lastLineOf(lines, at) {
  let last = at;
  for (let next = at + 1; next < Math.min(lines.length, at + LONGEST) && next - last < 3 && !NEXT_MESSAGE.test(lines[next] ?? ""); next++) {
    if (lines[next] !== "") last = next;
  }
  return last;
}
var cmakeError = {
  words: ["CMake Error", "Error evaluating", "No target", "annot find", "NOT find", "not find a", "error: "],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    if (BAD_BUILD_FILE.test(line))
      return {
        detail: {
          type: "cmake-error",
          problem: line.includes("cycle") ? "cycle" : "other",
          subjects: line.split("cycle: ")[1]?.split(" -> ").slice(0, 20) ?? []
        }
      };
    const header = HEADER.exec(line);
    if (!header && !FRAGMENT.test(line)) return void 0;
    const last = lastLineOf(lines, at);
    const body = [line.slice(header?.[0].length), ...lines.slice(at + 1, last + 1)];
    const stack = body.findIndex((text) => text.startsWith("Call Stack"));
    const message = body.slice(0, stack < 0 ? void 0 : stack).join(" ").replace(/\s+/g, " ").trim().slice(0, 4e3);
    const file = header?.[1] ?? header?.[3];
    const locations = file ? [{ file, line: Number(header?.[2]) || void 0 }] : [];
    for (const frame of stack < 0 ? [] : body.slice(stack + 1).map((text) => FRAME.exec(text))) {
      if (frame) locations.push({ file: frame[1] ?? "", line: Number(frame[2]) });
    }
    const known = PROBLEMS.map(([problem2, pattern]) => ({
      problem: problem2,
      subjects: unique([...message.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean)))
    }));
    const { problem, subjects } = known.find(({ subjects: subjects2 }) => subjects2.length > 0) ?? {
      problem: "other",
      subjects: []
    };
    return { detail: { type: "cmake-error", problem, subjects }, message: message || line, locations, last };
  }
};

// src/text/paths.ts
var withSlashes = (path) => path.replaceAll("\\", "/");
function baseName(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name.includes("\\") ? name.slice(name.lastIndexOf("\\") + 1) : name;
}
var folderOf = (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
var stemOf = (path) => baseName(path).replace(/(?<=.)\.[^.]*$/, "");
var isWithin = (path, folder) => folder === "" || path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
var endsWithPath = (path, tail) => path === tail || path.endsWith(`/${tail}`);
function artifactStem(path) {
  const name = baseName(path);
  const library = /^(?:lib)?(.+?)(?:\.dll\.a|\.a|\.so(?:\.[\w.]{1,30})?|(?:\.\d{1,9}(?:git)?){0,3}\.dylib)$/.exec(name);
  return library?.[1] ?? name.replace(/\.(?:exe|lib|dll|wasm|js|html)$/i, "");
}
var OBJECT_FOLDER = /(?:^|\/)(?:CMakeFiles\/)?([^/]+)\.dir\//;
var isLibraryFile = (path) => /\.(?:a|lib|dll|dylib|so(?:\.[\w.]{1,30})?)$/i.test(path);
var targetNameInObjectPath = (path) => OBJECT_FOLDER.exec(withSlashes(path))?.[1];
var withoutLeadingDots = (path) => path.replace(/^(?:\.{1,2}\/)+/, "");

// src/change/file-roles.ts
var SOURCE = /\.(?:c|cc|cpp|cxx|c\+\+|cu|hip|m|mm|cppm|ixx)$/i;
var HEADER2 = /\.(?:h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp|def|cuh)$/i;
var CMAKE = /(?:^|\/)CMakeLists\.txt$|\.cmake$/;
var TEST_FOLDER = /(?:^|\/)(?:tests?|testing|testsuite|testdata|unittests?|fixtures|Inputs)\//i;
var CI_FOLDER = /^(?:\.github\/(?:workflows|actions|scripts)|\.ci|ci|\.buildkite|\.circleci|\.devcontainer|docker)\//i;
var CI_FILE = /^(?:Dockerfile.*|CMake(?:User)?Presets\.json|vcpkg(?:-configuration)?\.json|conanfile\.\w+|requirements.*\.txt|\.gitmodules|\.gitattributes|Jenkinsfile|Brewfile|\.?(?:gitlab-ci|azure-pipelines|travis|appveyor)\.yml)$/;
var SETTINGS = /(?:^|\/)(?:\.clang-tidy|\.tool-versions|[^/]*(?:packages|apt|deps|dependencies|environment)[^/]*\.(?:txt|ya?ml|json)|[^/]*\.(?:env|lock|nix|toml))$|presets?\b.*\.json$/i;
var PROSE = /\.(?:md|rst|adoc|markdown)$/i;
var NOTICE = /^(?:README|LICEN[CS]E|COPYING|AUTHORS|CREDITS|CONTRIBUTORS|NOTICE|CHANGELOG|NEWS|CODEOWNERS|MAINTAINERS|\.mailmap)(?:\.txt)?$/i;
var DOCS_ASSET = /(?:^|\/)(?:docs?|documentation|www)\/.*\.(?:txt|html|css|png|jpe?g|gif|svg|pdf)$/i;
var isSource = (path) => SOURCE.test(path);
var isCode = (path) => SOURCE.test(path) || HEADER2.test(path);
var isCMake = (path) => CMAKE.test(path) && !/\.(?:h|hpp|inc|def)\.cmake$/.test(path);
var isSettingsFile = (path) => roleOf(path) === "ci" || SETTINGS.test(path);
var isPlainDocument = (path) => PROSE.test(path) || NOTICE.test(baseName(path)) || /(?:^|\/)(?:docs?|documentation)\//i.test(path);
var isInTestFolder = (path) => TEST_FOLDER.test(path);
function roleOf(path) {
  const name = baseName(path);
  if (CI_FOLDER.test(path) && !PROSE.test(name) || CI_FILE.test(name)) return "ci";
  if (isCMake(path)) return "cmake";
  if (SOURCE.test(name)) return "source";
  if (HEADER2.test(name)) return "header";
  const isDocs = PROSE.test(name) || NOTICE.test(name) || DOCS_ASSET.test(path);
  return isDocs && !isInTestFolder(path) ? "docs" : "other";
}

// src/extract/diagnostics/compilers.ts
var SEVERITY = / ?: (?:(?:fatal |catastrophic |[Cc]ommand line )?error(?: [A-Z]{1,3}\d{4}| #\d{1,5}(?:-D)?)? ?|internal compiler error): /;
var POSITION = /(?::(\d{1,9})(?::\d{1,9})?|\((\d{1,9})(?:,\d{1,9}){0,3}\))$/;
var DRIVER = /(?:^|[/\\-])(?:clang(?:\+\+|-cl)?|g\+\+|gcc|c\+\+|cc|cc1(?:plus)?|cl|rc|c1(?:xx)?|nvcc|flang|em\+\+|emcc|<command.line>)(?:-\d{1,3})?(?:\.exe)?$/i;
var MISSING_FILE = [
  /^'([^']+)' file not found/,
  /^[Cc]annot open (?:include|source) file:? '([^']+)'/,
  /^no such file or directory: '([^']+)'/,
  /^cannot open source file "([^"]+)"/,
  /^([^\s']{1,500}): No such file or directory/
];
var CRASH = /^PLEASE submit a bug report to|^LLVM ERROR: |frontend command failed|unable to execute command: (?:Segmentation|Abort|Illegal|Bus|Trace)|internal compiler error|C1001|error in backend/i;
var INCLUDED_FROM = /^(?:In file included |Included )?from /;
var PLACELESS = /^(?:fatal |[Cc]ommand line )?error [CD]\d{4} ?: /;
var EXPLAINS2 = /: note: |^\d{0,9} {0,9}\||^[\^~ ]+$|required (?:from|by) |^\(compiling source file/;
var LOOK_BACK4 = 60;
function locationIn(text) {
  const position = POSITION.exec(text.slice(-60));
  return position ? { file: text.slice(0, -position[0].length).trim(), line: Number(position[1] ?? position[2]) } : void 0;
}
function contextAbove(lines, at) {
  const locations = [];
  let first = at;
  for (; first > Math.max(0, at - LOOK_BACK4); first--) {
    const line = lines[first - 1] ?? "";
    const place = INCLUDED_FROM.test(line) ? line.replace(INCLUDED_FROM, "").replace(/[:,]$/, "") : splitAt(line, /: {1,3}(?:required from|In |At )/)?.[0];
    if (place === void 0) break;
    locations.push(locationIn(place) ?? { file: place });
  }
  return {
    first,
    locations: lines.slice(first, at).some((line) => line.startsWith("from ")) ? locations.reverse() : locations
  };
}
var compiler = {
  words: ["error: ", "error ", "submit a bug", "LLVM ERROR"],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    const [place, text] = splitAt(line, SEVERITY) ?? [];
    if (PLACELESS.test(line)) return { detail: { type: "compile-error" } };
    if (place === void 0 || text === void 0)
      return CRASH.test(line.slice(0, 40)) ? { detail: { type: "compile-error", crash: true } } : void 0;
    const location = locationIn(place) ?? (isCode(place) ? { file: place } : void 0);
    if (!location && !DRIVER.test(place.slice(-60))) return void 0;
    if (/^(?:linker command failed|ld returned)/.test(text) || /error MSB\d/.test(line)) return void 0;
    const { first, locations: above } = contextAbove(lines, at);
    const explains = (next, index) => (EXPLAINS2.test(next) || /^[~ ]*\^[~ ]*$/.test(lines[index + 1] ?? "")) && !SEVERITY.test(next);
    const last = lastContinuing(lines, at, explains, LOOK_BACK4);
    const notes = lines.slice(at + 1, last + 1).flatMap((note) => locationIn(splitAt(note, / ?: note: /)?.[0] ?? "") ?? []);
    const locations = [...location ? [location] : [], ...above, ...notes];
    const file = MISSING_FILE.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    return {
      detail: file ? { type: "missing-file", file } : { type: "compile-error", crash: CRASH.test(line) || void 0 },
      locations,
      first,
      last
    };
  }
};

// src/extract/diagnostics/meson.ts
var ERROR5 = /^(\S{0,1000}meson(?:\.build|_options\.txt|\.options)):(\d{1,9}):\d{1,9}: ERROR: /;
var meson = {
  words: [": ERROR: "],
  recognise(lines, at) {
    const [, file, line] = ERROR5.exec(lines[at] ?? "") ?? [];
    return file ? { detail: { type: "build-script-error", tool: "Meson" }, locations: [{ file, line: Number(line) }] } : void 0;
  }
};

// src/extract/diagnostics/missing.ts
var SHELL = String.raw`^(?:\S{0,300}[/\\])?(?:sh|bash|dash|ash|zsh|[\w.-]{1,100}\.sh|run\.do_\w{1,40}\.\d{1,9})(?:\.exe)?: (?:(?:line )?\d{1,9}: )?(?:exec: )?`;
var MAKE = String.raw`^(?:\S{0,300}[/\\-])?g?make(?:\.exe)?(?:\[\d{1,3}\])?: `;
var MISSING_PROGRAM = [
  new RegExp(
    `${SHELL}(.{1,1000}?): (?:command not found|not found|No such file or directory|cannot execute: required file not found)$`
  ),
  /^zsh(?::\d{1,9})?: (?:command not found|no such file or directory): (.+)/,
  new RegExp(`${MAKE}(?!\\*)(\\S{1,1000}): (?:Command not found|No such file or directory)$`),
  /^(?:\/usr\/bin\/)?env: ['‘]?([^'’:]{1,1000})['’]?: No such file or directory/,
  /^'"?([^'"]{1,1000})"?' is not recognized as an internal or external command/,
  /The term '([^']{1,1000})' is not recognized as/
];
var MISSING_INPUT = [
  /^ninja: error: '([^']+)'(?:, needed by '([^']+)',)? missing and no known rule to make it/,
  /\*\*\* No rule to make target [`'‘]([^'’]+)['’](?:, needed by [`'‘]([^'’]+)['’])?/,
  /error U1073: don't know how to make '([^']+)'/
];
var missingTool = {
  words: ["ot found", "ot recogni", "No such file", "annot find", "no such file"],
  recognise(lines, at) {
    const line = lines[at] ?? "";
    if (/^CreateProcess failed: The system cannot find the (?:file|path)|^The system cannot find the path specified/.test(
      line
    ))
      return { detail: { type: "missing-tool", program: "" } };
    const program = MISSING_PROGRAM.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    return program && !program.startsWith("cd: ") ? { detail: { type: "missing-tool", program } } : void 0;
  }
};
var missingInput = {
  words: ["error: ", "error ", ": *** "],
  recognise(lines, at) {
    const [, file, neededBy] = MISSING_INPUT.map((pattern) => pattern.exec(lines[at] ?? "")).find(Boolean) ?? [];
    return file ? { detail: { type: "missing-file", file, neededBy } } : void 0;
  }
};

// src/extract/diagnostics/other-compilers.ts
var FORMS = [
  // TypeScript with --pretty.
  /^(\S{1,1000}\.[cm]?tsx?):(\d{1,9}):\d{1,9} - error TS\d/,
  // Java under Maven, and Scala under sbt.
  /^\[(?:ERROR|error)\] (\S{1,1000}\.(?:java|scala)):\[?(\d{1,9})[,:]/,
  // Rust with --error-format short.
  /^(\S{1,1000}\.rs):(\d{1,9}):\d{1,9}: error\[E\d/,
  // Kotlin.
  /^e: (?:file:\/\/)?(\S{1,1000}\.kts?):(?: \()?(\d{1,9})/
];
var GO = /^(\S{1,1000}\.go):(\d{1,9}):\d{1,9}: /;
var otherCompilers = {
  words: ["error TS", "error[E", ".java:", ".scala:", ".kt:", ".kts:", ".go:"],
  recognise(lines, at) {
    const text = lines[at] ?? "";
    const isGo = /^# \S+(?: \[\S+\])?$/.test(lines[at - 1] ?? "");
    const [, file, line] = (isGo ? [GO] : FORMS).map((form) => form.exec(text)).find(Boolean) ?? [];
    if (!file) return void 0;
    const continues = (next) => isGo ? GO.test(next) : /^\[error\] (?![/(])/.test(next);
    return {
      detail: { type: "compile-error" },
      locations: [{ file, line: Number(line) }],
      last: lastContinuing(lines, at, continues, isGo ? 10 : 2)
    };
  }
};

// src/extract/diagnostics/read.ts
var READERS = [
  cmakeError,
  meson,
  bazel,
  linkExe,
  lld,
  gnuLd,
  appleLd,
  missingInput,
  missingTool,
  ...LINT_READERS,
  rustc,
  otherCompilers,
  compiler
];
var ALL_WORDS = unique(READERS.flatMap((reader) => reader.words));
var MAY_BE_DIAGNOSTIC = anyOf(ALL_WORDS);
var GATED = READERS.map(({ words, recognise }) => ({ gate: anyOf(words), recognise }));
var NARROWED = {
  "error ": [": error ", "fatal error ", "line error ", "phic error ", "error C", "error D", "merror ", "rror\x1B["],
  "--> ": ["error[E", ".ipynb:"],
  "ld: ": ["/ld: ", "-ld: ", " ld: ", "\nld: ", "gold: "]
};
var DIAGNOSTIC_WORDS = ALL_WORDS.filter((word) => !word.includes("arning")).flatMap(
  (word) => NARROWED[word] ?? word
);
var EXAMINED_LENGTH = 16e3;
var trimmed = (line) => line.slice(0, EXAMINED_LENGTH).trim().replace(/^##\[error\] {0,9}|^Error: (?=fatal|error|The )|^::error(?: [^:]{1,2000})?::(.*?)(?:%0A.*)?$/, "$1");
function readDiagnostics(rawLines, extraFaults, keepsWarnings = false) {
  const lines = rawLines.map(trimmed);
  const diagnostics = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (!MAY_BE_DIAGNOSTIC.test(line) || line.startsWith("+ ")) continue;
    const found = firstOf(GATED, ({ gate, recognise }) => gate.test(line) ? recognise(lines, at) : void 0);
    if (!found || found.isWarning && !keepsWarnings) continue;
    const diagnostic = { message: line, first: at, last: at, ...found };
    const fault2 = isAboutCode(diagnostic) ? void 0 : faultIn(diagnostic.message, extraFaults);
    diagnostics.push(fault2 ? { ...diagnostic, detail: { type: "runner-fault", fault: fault2 } } : diagnostic);
    at = diagnostic.last;
  }
  return diagnostics;
}
function isAboutCode({ detail, symbol, locations, message }) {
  if (symbol !== void 0 || detail.type === "lint") return true;
  return detail.type === "compile-error" && Boolean(locations?.length) && !/error (?:C\d|writing|closing)|when writing|IO failure|Cannot (?:open|write)/.test(message);
}

// src/extract/faults/subjects.ts
var ADDRESS = /\b(?:https?|ftp|git|ssh):\/\/(?:[^\s/@]{1,200}@)?([\w.-]{1,200})[^\s'"`<>()[\]]{0,500}/g;
var NAMED = [
  /(?:resolve host(?: name)?:?|host address|host=|resolving|ENOTFOUND|EAI_AGAIN|lookup|connect to(?: host)?) ?['‘"]?([\w-]{1,100}(?:\.[\w-]{1,100}){1,9})/g,
  /\/([\w.+-]{1,100}?)_([\w.+~%:-]{1,100}?)_\w{1,20}\.deb\b/g,
  /docker(?:\.exe)? pull (\S{1,300})|download action(?: repository)? '([^']{1,300})'|load metadata for (\S{1,300})/g,
  /^(?:Collecting|Building|Installing \d{1,5}\/\d{1,5}) ([\w.-]{1,100})(?::[\w-]{1,60})?(?:(?:==|@)([\w.]{1,40}\w))?/g
];
var HELP = /\b(?:[Ss]ee|[Vv]isit|details|information|upgrading)\b:?[^:]{0,60}https?:/;
var MOST_SUBJECTS = 40;
function downloadsNamedIn(lines) {
  const named = lines.flatMap((line) => [
    ...(HELP.test(line) ? [] : [...line.matchAll(ADDRESS)]).flatMap(([address, host]) => [
      address.replace(/[.,:;]{1,3}$/, ""),
      host ?? ""
    ]),
    ...NAMED.flatMap((pattern) => [...line.matchAll(pattern)].flatMap((match) => match.slice(1)))
  ]);
  return unique(named.filter(Boolean)).slice(0, MOST_SUBJECTS);
}
function withSubjects(failure) {
  const { detail, message, excerpt, step } = failure;
  if (detail.type !== "runner-fault" || detail.fault.sensitiveTo !== "downloads") return failure;
  const named = [...detail.subjects ?? [], ...downloadsNamedIn([message, ...excerpt, ...step?.script ?? []])];
  return { ...failure, detail: { ...detail, subjects: unique(named) } };
}

// node_modules/gecko-profiler-demangle/index_bg.js
var index_bg_exports = {};
__export(index_bg_exports, {
  __wbg_set_wasm: () => __wbg_set_wasm,
  __wbindgen_init_externref_table: () => __wbindgen_init_externref_table,
  demangle_any: () => demangle_any
});
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}
var WASM_VECTOR_LEN = 0;
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
var lTextEncoder = typeof TextEncoder === "undefined" ? (0, module.require)("util").TextEncoder : TextEncoder;
var cachedTextEncoder = new lTextEncoder("utf-8");
var encodeString = typeof cachedTextEncoder.encodeInto === "function" ? function(arg, view) {
  return cachedTextEncoder.encodeInto(arg, view);
} : function(arg, view) {
  const buf = cachedTextEncoder.encode(arg);
  view.set(buf);
  return {
    read: arg.length,
    written: buf.length
  };
};
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code2 = arg.charCodeAt(offset);
    if (code2 > 127) break;
    mem[ptr + offset] = code2;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = encodeString(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var lTextDecoder = typeof TextDecoder === "undefined" ? (0, module.require)("util").TextDecoder : TextDecoder;
var cachedTextDecoder = new lTextDecoder("utf-8", { ignoreBOM: true, fatal: true });
cachedTextDecoder.decode();
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return cachedTextDecoder.decode(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
function demangle_any(name) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.demangle_any(ptr0, len0);
    deferred2_0 = ret[0];
    deferred2_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function __wbindgen_init_externref_table() {
  const table = wasm.__wbindgen_export_0;
  const offset = table.grow(4);
  table.set(0, void 0);
  table.set(offset + 0, void 0);
  table.set(offset + 1, null);
  table.set(offset + 2, true);
  table.set(offset + 3, false);
  ;
}

// node_modules/gecko-profiler-demangle/index_bg.wasm
var index_bg_default = "AGFzbQEAAAABrwEWYAN/f38Bf2ACf38Bf2ABfwBgAn9/AGADf39/AGABfwF/YAR/f39/AGAFf39/f38AYAR/f39/AX9gBX9/f39/AX9gB39/f39/f38Bf2AAAn9/YAAAYAt/f39/f39/f39/fwF/YAZ/f39/f38Bf2AJf39/f39/f39/AX9gB39/f39/f38AYAJ+fwF/YA5/f39/f39/f39/f39/fwF/YAJ/fgF/YAJ/fgBgAn9/An9/AjEBDS4vaW5kZXhfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMA4QEggQDBgMBAQQDBgADAwMCAgICAgYBBAMDBgUDAAEDAwEEBAEHAwMCBgEBBAACAQMIBAMDAwEGAwMBAQEBAAACBwMBAgMHAAYBAQABAgYDAQICBgICAgIBBgICAQUBAAMDAQEBBgEFBAYBAAIDAQMBAwEEAwUEAgACBAMAAQIBBAIBAgEIBAIBAQMGAQICAgADAwQGAAYDAAMEBQICAQMCBAQEAAIDAQADBgUBAgEBAgIBBg0ABgUCAgIDAAIGAAIGAAAGBA4CAwEDAgcCAgICAwICAgEEAA8DAwABAAEBAQMCAgIBABADAwEBAQEBAAEBAgAAAAUBAQQBAAMDBAQDAwUBBAICAhECAAMDBQoDAQMACgEGAwMBAgIEAQQCAgICAQQBBgMBAwMAAQECAAkBAQQCAAICAgECAAIBAQEBAAEBAQECAgIDAAADAQEAAAICAgIEAQICAgMBAQEBAQEBAQEBAQkDAwEDAwMDBAUDBAIFBQMBAQEDAwQEEgQTAQECAgICAgMCAgEBAQUCAgIDARQCAgIHAAICAgICAgIFBQQBAgMDAwMDAgICAgIEBgQDBAEGAAICAAEBAQQBAAEBBAAABAEBBQQBAQEBCQQCAQAIAAEDAQEBFQEBAgUFAgQBAQEBAQAFAQcBBAMDAQMDAwEBBAQEAgABAQEFAwEDBAMCAgUFBAsCcAGoAagBbwCAAQUDAQARBgkBfwFBgIDAAAsHgQEHBm1lbW9yeQIADGRlbWFuZ2xlX2FueQDWAxNfX3diaW5kZ2VuX2V4cG9ydF8wAQERX193YmluZGdlbl9tYWxsb2MAugMSX193YmluZGdlbl9yZWFsbG9jAM8DD19fd2JpbmRnZW5fZnJlZQCvAxBfX3diaW5kZ2VuX3N0YXJ0AAAJugIBAEEBC6cBtQLrA3oE+APnAzm8Am3iAWBHnwKhAjhZ4QLRA5UCjQLpAa8B7QEoId0BhwO9A9ICrAFNJ2c6YboCRgXYA9cD2QHHA64C6AGJAasB5QL0AecBM8ECa7kC9ALcAb8CxgP2A+8DuAP9ArYD5QPrA80DhgORAhvwA3/uAdMD/gP8A9kDygKQA94C4AKWA8YC0gH3A5ED9QHqA8sD/QNXHjyhAYEE5APaA9sD+QPpA+gD1APuA+gD/QOSA8gD7APaAu0DigFjGvEBggSCBIIEggSGApkCpwJEgQS4Ap8DsQKPAoUDiAPaAYcCgATfAs4D0AP/A90C4wPjA+wBsgO5AfUDggSCBIIEggSXAskDvQK3AoEEoAPAA6kC3wPeA7wBwgPgA9UD+wPeA/wCvwOoAuID4QPcAwwBFAr6zB6CBLVzAg9/AX4jAEHgAWsiAiQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQSogASgCACIFQRFrIgQgBEEqTxtBAWsOKgECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKgALAkACQAJAAkACQAJAIAEtAAQiBkEBaw4EAAECAwQLIAJBoAFqIAFBCGoQjwEgAkH6AGogAkGoAWopAgA3AQAgAiACKQKgATcBcgwECyACQaABaiABQQhqEI8BIAJB+gBqIAJBqAFqKQIANwEAIAIgAikCoAE3AXIMAwsgAkH4AGogAUEOaikBADcDACACQYABaiABQRZqLwEAOwEAIAIgASkBBjcDcAwBCyACQfgAaiABQQ5qKQEANwMAIAJBgAFqIAFBFmovAQA7AQAgAiABKQEGNwNwCyABLQAFIQMLQTwQGCIFRQ0rIAJBoAFqIAEoAhgQASAFQThqIAJB2AFqKAIANgIAIAVBMGogAkHQAWopAgA3AgAgBUEoaiACQcgBaikCADcCACAFQSBqIAJBwAFqKQIANwIAIAVBGGogAkG4AWopAgA3AgAgBUEQaiACQbABaikCADcCACAFQQhqIAJBqAFqKQIANwIAIAUgAikCoAE3AgAgACADOgAFIAAgBjoABCAAIAU2AhggAEERNgIAIAAgAikDcDcBBiAAQQ5qIAJB+ABqKQMANwEAIABBFmogAkGAAWovAQA7AQAMKgsCQAJAAkACQAJAAkAgAS0ABCIGQQFrDgQAAQIDBAsgAkGgAWogAUEIahCPASACQfoAaiACQagBaikCADcBACACIAIpAqABNwFyDAQLIAJBoAFqIAFBCGoQjwEgAkH6AGogAkGoAWopAgA3AQAgAiACKQKgATcBcgwDCyACQfgAaiABQQ5qKQEANwMAIAJBgAFqIAFBFmovAQA7AQAgAiABKQEGNwNwDAELIAJB+ABqIAFBDmopAQA3AwAgAkGAAWogAUEWai8BADsBACACIAEpAQY3A3ALIAEtAAUhBwtBPBAYIgNFDSogAkGgAWoiDiABKAIYEAEgA0E4aiACQdgBaiIEKAIANgIAIANBMGogAkHQAWoiCCkCADcCACADQShqIAJByAFqIgspAgA3AgAgA0EgaiACQcABaiIJKQIANwIAIANBGGogAkG4AWoiCikCADcCACADQRBqIAJBsAFqIgwpAgA3AgAgA0EIaiACQagBaiINKQIANwIAIAMgAikCoAE3AgBBPBAYIgVFDSogDiABKAIcEAEgBUE4aiAEKAIANgIAIAVBMGogCCkCADcCACAFQShqIAspAgA3AgAgBUEgaiAJKQIANwIAIAVBGGogCikCADcCACAFQRBqIAwpAgA3AgAgBUEIaiANKQIANwIAIAUgAikCoAE3AgAgACAHOgAFIAAgBjoABCAAIAU2AhwgACADNgIYIABBEjYCACAAIAIpA3A3AQYgAEEOaiACQfgAaikDADcBACAAQRZqIAJBgAFqLwEAOwEADCkLAkACQAJAAkACQAJAIAEtAAQiBEEBaw4EAAECAwQLIAJBoAFqIAFBCGoQjwEgAkH6AGogAkGoAWopAgA3AQAgAiACKQKgATcBcgwECyACQaABaiABQQhqEI8BIAJB+gBqIAJBqAFqKQIANwEAIAIgAikCoAE3AXIMAwsgAkH4AGogAUEOaikBADcDACACQYABaiABQRZqLwEAOwEAIAIgASkBBjcDcAwBCyACQfgAaiABQQ5qKQEANwMAIAJBgAFqIAFBFmovAQA7AQAgAiABKQEGNwNwCyABLQAFIQgLQTwQGCIDRQ0pIAJBoAFqIg4gASgCGBABIANBOGogAkHYAWoiDyIGKAIANgIAIANBMGogAkHQAWoiBykCADcCACADQShqIAJByAFqIgspAgA3AgAgA0EgaiACQcABaiIJKQIANwIAIANBGGogAkG4AWoiCikCADcCACADQRBqIAJBsAFqIgwpAgA3AgAgA0EIaiACQagBaiINKQIANwIAIAMgAikCoAE3AgBBPBAYIgVFDSkgDiABKAIcEAEgBUE4aiAGKAIANgIAIAVBMGogBykCADcCACAFQShqIAspAgA3AgAgBUEgaiAJKQIANwIAIAVBGGogCikCADcCACAFQRBqIAwpAgA3AgAgBUEIaiANKQIANwIAIAUgAikCoAE3AgBBPBAYIgZFDSkgDiABKAIgEAEgBkE4aiAPKAIANgIAIAZBMGogBykCADcCACAGQShqIAspAgA3AgAgBkEgaiAJKQIANwIAIAZBGGogCikCADcCACAGQRBqIAwpAgA3AgAgBkEIaiANKQIANwIAIAYgAikCoAE3AgAgACAIOgAFIAAgBDoABCAAIAY2AiAgACAFNgIcIAAgAzYCGCAAQRM2AgAgACACKQNwNwEGIABBDmogAkH4AGopAwA3AQAgAEEWaiACQYABai8BADsBAAwoC0E8EBgiA0UNKCACQaABaiABKAIEEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBFDYCACAAIAM2AgQMJwtBPBAYIgNFDScgAkGgAWogASgCBBABIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQRU2AgAgACADNgIEDCYLQTwQGCIGRQ0mIAJBoAFqIAEoAhAQASAGQThqIAJB2AFqKAIANgIAIAZBMGogAkHQAWopAgA3AgAgBkEoaiACQcgBaikCADcCACAGQSBqIAJBwAFqKQIANwIAIAZBGGogAkG4AWopAgA3AgAgBkEQaiACQbABaikCADcCACAGQQhqIAJBqAFqKQIANwIAIAYgAikCoAE3AgAgASgCDCIDrUI8fiIRpyEHQQAhBAJ/AkAgEUIgiKcgB0H8////B0tyBH8gBAUgB0UEQEEEIQhBAAwDCyABKAIIIQsgBxAYIggNAUEECyAHQYSJwQAQ3QMACwJAIANFDQAgAyEFA0AgBCAHRg0BIAJBoAFqIAQgC2oQASAEIAhqIgFBOGogAkHYAWooAgA2AgAgAUEwaiACQdABaikCADcCACABQShqIAJByAFqKQIANwIAIAFBIGogAkHAAWopAgA3AgAgAUEYaiACQbgBaikCADcCACABQRBqIAJBsAFqKQIANwIAIAFBCGogAkGoAWopAgA3AgAgASACKQKgATcCACAEQTxqIQQgBUEBayIFDQALCyADCyEBIAAgAzYCDCAAIAg2AgggACABNgIEIAAgBjYCECAAQRY2AgAMJQsgAUEIaiEDAn8CQAJAAkACQEEDIAEtABQiBUECa0H/AXEiBCAEQQNPG0EBaw4DAQIDAAtBAiEFIAMtAAAMAwsgAS0AFyEHIAEvABUhCCABKAIQIQYgASgCDCELIAEvAQohCSABLQAJIQogAS0ACAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAAkhCkEEIQVBAAwDCyACIAFBDGoQ+gFBBCEFIAIoAgQhBiACKAIAIQtBAQwCCyABKAIQIQYgASgCDCELIAEvAQohCSABLQAJIQpBBCEFQQIMAQsgAS8AFSEIIAJBoAFqIAMQ5gEgAigCqAEhBiACKAKkASELIAIvAaIBIQkgAi0AoQEhCiACLQCgAQshA0E8EBgiBEUNJSACQaABaiABKAIEEAEgBEE4aiACQdgBaigCADYCACAEQTBqIAJB0AFqKQIANwIAIARBKGogAkHIAWopAgA3AgAgBEEgaiACQcABaikCADcCACAEQRhqIAJBuAFqKQIANwIAIARBEGogAkGwAWopAgA3AgAgBEEIaiACQagBaikCADcCACAEIAIpAqABNwIAIAAgBzoAFyAAIAg7ABUgACAFOgAUIAAgBjYCECAAIAs2AgwgACAJOwEKIAAgCjoACSAAIAM6AAggACAENgIEIABBFzYCAAwkCyABQRBqIQMCfwJAAkACQAJAQQMgAS0AHCIGQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQYgAy0AAAwDCyABLQAfIQogAS8AHSEOIAEoAhghDCABKAIUIQggAS8BEiENIAEtABEhCSABLQAQDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0AESEJQQQhBkEADAMLIAJBCGogAUEUahD6AUEEIQYgAigCDCEMIAIoAgghCEEBDAILIAEoAhghDCABKAIUIQggAS8BEiENIAEtABEhCUEEIQZBAgwBCyABLwAdIQ4gAkGgAWogAxDmASACKAKoASEMIAIoAqQBIQggAi8BogEhDSACLQChASEJIAItAKABCyELIAEoAgwiA61CPH4iEachD0EAIQQCfwJAIBFCIIinIA9B/P///wdLcgR/IAQFIA9FBEBBBCEHQQAMAwsgASgCCCEQIA8QGCIHDQFBBAsgD0GEicEAEN0DAAsCQCADRQ0AIAMhBQNAIAQgD0YNASACQaABaiAEIBBqEAEgBCAHaiIBQThqIAJB2AFqKAIANgIAIAFBMGogAkHQAWopAgA3AgAgAUEoaiACQcgBaikCADcCACABQSBqIAJBwAFqKQIANwIAIAFBGGogAkG4AWopAgA3AgAgAUEQaiACQbABaikCADcCACABQQhqIAJBqAFqKQIANwIAIAEgAikCoAE3AgAgBEE8aiEEIAVBAWsiBQ0ACwsgAwshASAAIAo6AB8gACAOOwAdIAAgBjoAHCAAIAw2AhggACAINgIUIAAgDTsBEiAAIAk6ABEgACALOgAQIAAgAzYCDCAAIAc2AgggACABNgIEIABBGDYCAAwjCyABQRBqIQMCfwJAAkACQAJAQQMgAS0AHCIGQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQYgAy0AAAwDCyABLQAfIQogAS8AHSEOIAEoAhghDCABKAIUIQggAS8BEiENIAEtABEhCSABLQAQDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0AESEJQQQhBkEADAMLIAJBEGogAUEUahD6AUEEIQYgAigCFCEMIAIoAhAhCEEBDAILIAEoAhghDCABKAIUIQggAS8BEiENIAEtABEhCUEEIQZBAgwBCyABLwAdIQ4gAkGgAWogAxDmASACKAKoASEMIAIoAqQBIQggAi8BogEhDSACLQChASEJIAItAKABCyELIAEoAgwiA61CPH4iEachD0EAIQQCfwJAIBFCIIinIA9B/P///wdLcgR/IAQFIA9FBEBBBCEHQQAMAwsgASgCCCEQIA8QGCIHDQFBBAsgD0GEicEAEN0DAAsCQCADRQ0AIAMhBQNAIAQgD0YNASACQaABaiAEIBBqEAEgBCAHaiIBQThqIAJB2AFqKAIANgIAIAFBMGogAkHQAWopAgA3AgAgAUEoaiACQcgBaikCADcCACABQSBqIAJBwAFqKQIANwIAIAFBGGogAkG4AWopAgA3AgAgAUEQaiACQbABaikCADcCACABQQhqIAJBqAFqKQIANwIAIAEgAikCoAE3AgAgBEE8aiEEIAVBAWsiBQ0ACwsgAwshASAAIAo6AB8gACAOOwAdIAAgBjoAHCAAIAw2AhggACAINgIUIAAgDTsBEiAAIAk6ABEgACALOgAQIAAgAzYCDCAAIAc2AgggACABNgIEIABBGTYCAAwiC0E8EBgiA0UNIiACQaABaiABKAIEEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBGjYCACAAIAM2AgQMIQsgASgCDCIGrUI8fiIRpyEHQQAhBAJ/AkAgEUIgiKcgB0H8////B0tyBH8gBAUgB0UEQEEEIQhBAAwDCyABKAIIIQkgBxAYIggNAUEECyAHQYSJwQAQ3QMACwJAIAZFDQBBACEFIAYhAwNAIAUgB0YNASACQaABaiAFIAlqEAEgBSAIaiIEQThqIAJB2AFqKAIANgIAIARBMGogAkHQAWopAgA3AgAgBEEoaiACQcgBaikCADcCACAEQSBqIAJBwAFqKQIANwIAIARBGGogAkG4AWopAgA3AgAgBEEQaiACQbABaikCADcCACAEQQhqIAJBqAFqKQIANwIAIAQgAikCoAE3AgAgBUE8aiEFIANBAWsiAw0ACwsgBgshAyABQRxqIQUCfwJAAkACQAJAQQMgAS0AKCIEQQJrQf8BcSIHIAdBA08bQQFrDgMBAgMAC0ECIQQgBS0AAAwDCyABLQArIQkgAS8AKSELIAEoAiQhDiABKAIgIQ0gAS8BHiEKIAEtAB0hDCABLQAcDAILAkACQAJAIAUtAABBAWsOAgECAAsgAS0AHSEMQQQhBEEADAMLIAJBGGogAUEgahD6AUEEIQQgAigCHCEOIAIoAhghDUEBDAILIAEoAiQhDiABKAIgIQ0gAS8BHiEKIAEtAB0hDEEEIQRBAgwBCyABLwApIQsgAkGgAWogBRDmASACKAKoASEOIAIoAqQBIQ0gAi8BogEhCiACLQChASEMIAItAKABCyEHQYCAgIB4IQUgASgCEEGAgICAeEcEQCACQaABaiABQRBqEJMCIAIpAqQBIREgAigCoAEhBQsgACAJOgArIAAgCzsAKSAAIAQ6ACggACAONgIkIAAgDTYCICAAIAo7AR4gACAMOgAdIAAgBzoAHCAAIAY2AgwgACAINgIIIAAgAzYCBCAAIBE3AhQgACAFNgIQIABBGzYCAAwgCyABKAIMIgatQjx+IhGnIQdBACEEAn8CQCARQiCIpyAHQfz///8HS3IEfyAEBSAHRQRAQQQhCEEADAMLIAEoAgghCSAHEBgiCA0BQQQLIAdBhInBABDdAwALAkAgBkUNAEEAIQUgBiEDA0AgBSAHRg0BIAJBoAFqIAUgCWoQASAFIAhqIgRBOGogAkHYAWooAgA2AgAgBEEwaiACQdABaikCADcCACAEQShqIAJByAFqKQIANwIAIARBIGogAkHAAWopAgA3AgAgBEEYaiACQbgBaikCADcCACAEQRBqIAJBsAFqKQIANwIAIARBCGogAkGoAWopAgA3AgAgBCACKQKgATcCACAFQTxqIQUgA0EBayIDDQALCyAGCyEDIAFBHGohBQJ/AkACQAJAAkBBAyABLQAoIgRBAmtB/wFxIgcgB0EDTxtBAWsOAwECAwALQQIhBCAFLQAADAMLIAEtACshCSABLwApIQsgASgCJCEOIAEoAiAhDSABLwEeIQogAS0AHSEMIAEtABwMAgsCQAJAAkAgBS0AAEEBaw4CAQIACyABLQAdIQxBBCEEQQAMAwsgAkEgaiABQSBqEPoBQQQhBCACKAIkIQ4gAigCICENQQEMAgsgASgCJCEOIAEoAiAhDSABLwEeIQogAS0AHSEMQQQhBEECDAELIAEvACkhCyACQaABaiAFEOYBIAIoAqgBIQ4gAigCpAEhDSACLwGiASEKIAItAKEBIQwgAi0AoAELIQdBgICAgHghBSABKAIQQYCAgIB4RwRAIAJBoAFqIAFBEGoQkwIgAikCpAEhESACKAKgASEFCyAAIAk6ACsgACALOwApIAAgBDoAKCAAIA42AiQgACANNgIgIAAgCjsBHiAAIAw6AB0gACAHOgAcIAAgBjYCDCAAIAg2AgggACADNgIEIAAgETcCFCAAIAU2AhAgAEEcNgIADB8LIAEoAgwiBq1CPH4iEachB0EAIQQCfwJAIBFCIIinIAdB/P///wdLcgR/IAQFIAdFBEBBBCEIQQAMAwsgASgCCCEJIAcQGCIIDQFBBAsgB0GEicEAEN0DAAsCQCAGRQ0AQQAhBSAGIQMDQCAFIAdGDQEgAkGgAWogBSAJahABIAUgCGoiBEE4aiACQdgBaigCADYCACAEQTBqIAJB0AFqKQIANwIAIARBKGogAkHIAWopAgA3AgAgBEEgaiACQcABaikCADcCACAEQRhqIAJBuAFqKQIANwIAIARBEGogAkGwAWopAgA3AgAgBEEIaiACQagBaikCADcCACAEIAIpAqABNwIAIAVBPGohBSADQQFrIgMNAAsLIAYLIQMgAUEcaiEFAn8CQAJAAkACQEEDIAEtACgiBEECa0H/AXEiByAHQQNPG0EBaw4DAQIDAAtBAiEEIAUtAAAMAwsgAS0AKyEJIAEvACkhCyABKAIkIQ4gASgCICENIAEvAR4hCiABLQAdIQwgAS0AHAwCCwJAAkACQCAFLQAAQQFrDgIBAgALIAEtAB0hDEEEIQRBAAwDCyACQShqIAFBIGoQ+gFBBCEEIAIoAiwhDiACKAIoIQ1BAQwCCyABKAIkIQ4gASgCICENIAEvAR4hCiABLQAdIQxBBCEEQQIMAQsgAS8AKSELIAJBoAFqIAUQ5gEgAigCqAEhDiACKAKkASENIAIvAaIBIQogAi0AoQEhDCACLQCgAQshB0GAgICAeCEFIAEoAhBBgICAgHhHBEAgAkGgAWogAUEQahCTAiACKQKkASERIAIoAqABIQULIAAgCToAKyAAIAs7ACkgACAEOgAoIAAgDjYCJCAAIA02AiAgACAKOwEeIAAgDDoAHSAAIAc6ABwgACAGNgIMIAAgCDYCCCAAIAM2AgQgACARNwIUIAAgBTYCECAAQR02AgAMHgsgASgCDCIGrUI8fiIRpyEHQQAhBAJ/AkAgEUIgiKcgB0H8////B0tyBH8gBAUgB0UEQEEEIQhBAAwDCyABKAIIIQkgBxAYIggNAUEECyAHQYSJwQAQ3QMACwJAIAZFDQBBACEFIAYhAwNAIAUgB0YNASACQaABaiAFIAlqEAEgBSAIaiIEQThqIAJB2AFqKAIANgIAIARBMGogAkHQAWopAgA3AgAgBEEoaiACQcgBaikCADcCACAEQSBqIAJBwAFqKQIANwIAIARBGGogAkG4AWopAgA3AgAgBEEQaiACQbABaikCADcCACAEQQhqIAJBqAFqKQIANwIAIAQgAikCoAE3AgAgBUE8aiEFIANBAWsiAw0ACwsgBgshAyABQRxqIQUCfwJAAkACQAJAQQMgAS0AKCIEQQJrQf8BcSIHIAdBA08bQQFrDgMBAgMAC0ECIQQgBS0AAAwDCyABLQArIQkgAS8AKSELIAEoAiQhDiABKAIgIQ0gAS8BHiEKIAEtAB0hDCABLQAcDAILAkACQAJAIAUtAABBAWsOAgECAAsgAS0AHSEMQQQhBEEADAMLIAJBMGogAUEgahD6AUEEIQQgAigCNCEOIAIoAjAhDUEBDAILIAEoAiQhDiABKAIgIQ0gAS8BHiEKIAEtAB0hDEEEIQRBAgwBCyABLwApIQsgAkGgAWogBRDmASACKAKoASEOIAIoAqQBIQ0gAi8BogEhCiACLQChASEMIAItAKABCyEHQYCAgIB4IQUgASgCEEGAgICAeEcEQCACQaABaiABQRBqEJMCIAIpAqQBIREgAigCoAEhBQsgACAJOgArIAAgCzsAKSAAIAQ6ACggACAONgIkIAAgDTYCICAAIAo7AR4gACAMOgAdIAAgBzoAHCAAIAY2AgwgACAINgIIIAAgAzYCBCAAIBE3AhQgACAFNgIQIABBHjYCAAwdC0E8EBgiA0UNHSACQaABaiABKAIEEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBHzYCACAAIAM2AgQMHAtBPBAYIgNFDRwgAkGgAWogASgCBBABIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQSA2AgAgACADNgIEDBsLQTwQGCIDRQ0bIAJBoAFqIAEoAgQQASADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgAEEhNgIAIAAgAzYCBAwaC0E8EBgiA0UNGiACQaABaiABKAIEEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBIjYCACAAIAM2AgQMGQsgAUEIaiEDAn8CQAJAAkACQEEDIAEtABQiBUECa0H/AXEiBCAEQQNPG0EBaw4DAQIDAAtBAiEFIAMtAAAMAwsgAS0AFyEHIAEvABUhCCABKAIQIQogASgCDCELIAEvAQohCSABLQAJIQYgAS0ACAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAAkhBkEEIQVBAAwDCyACQThqIAFBDGoQ+gFBBCEFIAIoAjwhCiACKAI4IQtBAQwCCyABKAIQIQogASgCDCELIAEvAQohCSABLQAJIQZBBCEFQQIMAQsgAS8AFSEIIAJBoAFqIAMQ5gEgAigCqAEhCiACKAKkASELIAIvAaIBIQkgAi0AoQEhBiACLQCgAQshA0E8EBgiBEUNGSACQaABaiABKAIEEAEgBEE4aiACQdgBaigCADYCACAEQTBqIAJB0AFqKQIANwIAIARBKGogAkHIAWopAgA3AgAgBEEgaiACQcABaikCADcCACAEQRhqIAJBuAFqKQIANwIAIARBEGogAkGwAWopAgA3AgAgBEEIaiACQagBaikCADcCACAEIAIpAqABNwIAIAAgBzoAFyAAIAg7ABUgACAFOgAUIAAgCjYCECAAIAs2AgwgACAJOwEKIAAgBjoACSAAIAM6AAggACAENgIEIABBIzYCAAwYCyABQQhqIQMCfwJAAkACQAJAQQMgAS0AFCIFQQJrQf8BcSIEIARBA08bQQFrDgMBAgMAC0ECIQUgAy0AAAwDCyABLQAXIQggAS8AFSEHIAEoAhAhCiABKAIMIQsgAS8BCiEJIAEtAAkhBiABLQAIDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0ACSEGQQQhBUEADAMLIAJBQGsgAUEMahD6AUEEIQUgAigCRCEKIAIoAkAhC0EBDAILIAEoAhAhCiABKAIMIQsgAS8BCiEJIAEtAAkhBkEEIQVBAgwBCyABLwAVIQcgAkGgAWogAxDmASACKAKoASEKIAIoAqQBIQsgAi8BogEhCSACLQChASEGIAItAKABCyEDQTwQGCIERQ0YIAJBoAFqIAEoAgQQASAEQThqIAJB2AFqKAIANgIAIARBMGogAkHQAWopAgA3AgAgBEEoaiACQcgBaikCADcCACAEQSBqIAJBwAFqKQIANwIAIARBGGogAkG4AWopAgA3AgAgBEEQaiACQbABaikCADcCACAEQQhqIAJBqAFqKQIANwIAIAQgAikCoAE3AgAgACAIOgAXIAAgBzsAFSAAIAU6ABQgACAKNgIQIAAgCzYCDCAAIAk7AQogACAGOgAJIAAgAzoACCAAIAQ2AgQgAEEkNgIADBcLIAFBCGohAwJ/AkACQAJAAkBBAyABLQAUIgVBAmtB/wFxIgQgBEEDTxtBAWsOAwECAwALQQIhBSADLQAADAMLIAEtABchCCABLwAVIQcgASgCECEKIAEoAgwhCyABLwEKIQkgAS0ACSEGIAEtAAgMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAJIQZBBCEFQQAMAwsgAkHIAGogAUEMahD6AUEEIQUgAigCTCEKIAIoAkghC0EBDAILIAEoAhAhCiABKAIMIQsgAS8BCiEJIAEtAAkhBkEEIQVBAgwBCyABLwAVIQcgAkGgAWogAxDmASACKAKoASEKIAIoAqQBIQsgAi8BogEhCSACLQChASEGIAItAKABCyEDQTwQGCIERQ0XIAJBoAFqIAEoAgQQASAEQThqIAJB2AFqKAIANgIAIARBMGogAkHQAWopAgA3AgAgBEEoaiACQcgBaikCADcCACAEQSBqIAJBwAFqKQIANwIAIARBGGogAkG4AWopAgA3AgAgBEEQaiACQbABaikCADcCACAEQQhqIAJBqAFqKQIANwIAIAQgAikCoAE3AgAgACAIOgAXIAAgBzsAFSAAIAU6ABQgACAKNgIQIAAgCzYCDCAAIAk7AQogACAGOgAJIAAgAzoACCAAIAQ2AgQgAEElNgIADBYLIAFBCGohAwJ/AkACQAJAAkBBAyABLQAUIgVBAmtB/wFxIgQgBEEDTxtBAWsOAwECAwALQQIhBSADLQAADAMLIAEtABchCCABLwAVIQcgASgCECEKIAEoAgwhCyABLwEKIQkgAS0ACSEGIAEtAAgMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAJIQZBBCEFQQAMAwsgAkHQAGogAUEMahD6AUEEIQUgAigCVCEKIAIoAlAhC0EBDAILIAEoAhAhCiABKAIMIQsgAS8BCiEJIAEtAAkhBkEEIQVBAgwBCyABLwAVIQcgAkGgAWogAxDmASACKAKoASEKIAIoAqQBIQsgAi8BogEhCSACLQChASEGIAItAKABCyEDQTwQGCIERQ0WIAJBoAFqIAEoAgQQASAEQThqIAJB2AFqKAIANgIAIARBMGogAkHQAWopAgA3AgAgBEEoaiACQcgBaikCADcCACAEQSBqIAJBwAFqKQIANwIAIARBGGogAkG4AWopAgA3AgAgBEEQaiACQbABaikCADcCACAEQQhqIAJBqAFqKQIANwIAIAQgAikCoAE3AgAgACAIOgAXIAAgBzsAFSAAIAU6ABQgACAKNgIQIAAgCzYCDCAAIAk7AQogACAGOgAJIAAgAzoACCAAIAQ2AgQgAEEmNgIADBULIAFBBGohAwJ/AkACQAJAAkBBAyABLQAQIgRBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBCADLQAADAMLIAEtABMhAyABLwARIQUgASgCDCEGIAEoAgghCSABLwEGIQcgAS0ABSEIIAEtAAQMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAFIQhBBCEEQQAMAwsgAkHYAGogAUEIahD6AUEEIQQgAigCXCEGIAIoAlghCUEBDAILIAEoAgwhBiABKAIIIQkgAS8BBiEHIAEtAAUhCEEEIQRBAgwBCyABLwARIQUgAkGgAWogAxDmASACKAKoASEGIAIoAqQBIQkgAi8BogEhByACLQChASEIIAItAKABCyEBIAAgAzoAEyAAIAU7ABEgACAEOgAQIAAgBjYCDCAAIAk2AgggACAHOwEGIAAgCDoABSAAIAE6AAQgAEEnNgIADBQLQTwQGCIDRQ0UIAJBoAFqIAEoAgQQASADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgAEEoNgIAIAAgAzYCBAwTCyABQQRqIQMCfwJAAkACQAJAQQMgAS0AECIEQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQQgAy0AAAwDCyABLQATIQMgAS8AESEFIAEoAgwhBiABKAIIIQkgAS8BBiEHIAEtAAUhCCABLQAEDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0ABSEIQQQhBEEADAMLIAJB4ABqIAFBCGoQ+gFBBCEEIAIoAmQhBiACKAJgIQlBAQwCCyABKAIMIQYgASgCCCEJIAEvAQYhByABLQAFIQhBBCEEQQIMAQsgAS8AESEFIAJBoAFqIAMQ5gEgAigCqAEhBiACKAKkASEJIAIvAaIBIQcgAi0AoQEhCCACLQCgAQshASAAIAM6ABMgACAFOwARIAAgBDoAECAAIAY2AgwgACAJNgIIIAAgBzsBBiAAIAg6AAUgACABOgAEIABBKTYCAAwSC0E8EBgiA0UNEiACQaABaiABKAIEEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBKjYCACAAIAM2AgQMEQsgAUEEaiEDAn8CQAJAAkACQEEDIAEtABAiBEECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEEIAMtAAAMAwsgAS0AEyEDIAEvABEhBSABKAIMIQYgASgCCCEJIAEvAQYhByABLQAFIQggAS0ABAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAAUhCEEEIQRBAAwDCyACQegAaiABQQhqEPoBQQQhBCACKAJsIQYgAigCaCEJQQEMAgsgASgCDCEGIAEoAgghCSABLwEGIQcgAS0ABSEIQQQhBEECDAELIAEvABEhBSACQaABaiADEOYBIAIoAqgBIQYgAigCpAEhCSACLwGiASEHIAItAKEBIQggAi0AoAELIQEgACADOgATIAAgBTsAESAAIAQ6ABAgACAGNgIMIAAgCTYCCCAAIAc7AQYgACAIOgAFIAAgAToABCAAQSs2AgAMEAtBPBAYIgNFDRAgAkGgAWogASgCBBABIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQSw2AgAgACADNgIEDA8LQTwQGCIDRQ0PIAJBoAFqIAEoAgQQASADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgAEEtNgIAIAAgAzYCBAwOCyACQfAAaiABQQxqEI8BQTwQGCIDRQ0OIAJBoAFqIAEoAggQASADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgACADNgIIIAAgASgCBDYCBCAAQS42AgAgACACKQJwNwIMIABBFGogAkH4AGopAgA3AgAMDQsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwMCyAAQTA2AgAgACABLwEQOwEQIAAgASgCDDYCDCAAIAEpAgQ3AgQgAEESaiABQRJqLQAAOgAADAsLQTwQGCIDRQ0LIAJBoAFqIgggASgCKBABIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWoiBSkCADcCACADQRhqIAJBuAFqIgYpAgA3AgAgA0EQaiACQbABaiIEKQIANwIAIANBCGogAkGoAWoiBykCADcCACADIAIpAqABNwIAIAggAUEEahAxIAAgAzYCKCAAQTE2AgAgACACKQKgATcCBCAAQQxqIAcpAgA3AgAgAEEUaiAEKQIANwIAIABBHGogBikCADcCACAAQSRqIAUoAgA2AgAMCgtBPBAYIgNFDQogAkGgAWoiCCABKAIoEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaiIFKQIANwIAIANBGGogAkG4AWoiBikCADcCACADQRBqIAJBsAFqIgQpAgA3AgAgA0EIaiACQagBaiIHKQIANwIAIAMgAikCoAE3AgAgCCABQQRqEDEgACADNgIoIABBMjYCACAAIAIpAqABNwIEIABBDGogBykCADcCACAAQRRqIAQpAgA3AgAgAEEcaiAGKQIANwIAIABBJGogBSgCADYCAAwJC0E8EBgiA0UNCSACQaABaiIMIAEoAgQQASADQThqIAJB2AFqIgYoAgA2AgAgA0EwaiACQdABaiIEKQIANwIAIANBKGogAkHIAWoiBykCADcCACADQSBqIAJBwAFqIggpAgA3AgAgA0EYaiACQbgBaiILKQIANwIAIANBEGogAkGwAWoiCSkCADcCACADQQhqIAJBqAFqIgopAgA3AgAgAyACKQKgATcCAEE8EBgiBUUNCSAMIAEoAggQASAFQThqIAYoAgA2AgAgBUEwaiAEKQIANwIAIAVBKGogBykCADcCACAFQSBqIAgpAgA3AgAgBUEYaiALKQIANwIAIAVBEGogCSkCADcCACAFQQhqIAopAgA3AgAgBSACKQKgATcCACAAIAU2AgggACADNgIEIABBMzYCAAwICyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAcLIABBNTYCACAAIAEvARA7ARAgACABKAIMNgIMIAAgASkCBDcCBCAAQRJqIAFBEmotAAA6AAAMBgsgAkGgAWogASgCCCABKAIMECAgAEE2NgIAIABBDGogAkGoAWooAgA2AgAgACACKQKgATcCBAwFC0E8EBgiA0UNBSACQaABaiABKAIEEAEgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBNzYCACAAIAM2AgQMBAtBPBAYIgNFDQQgAkGgAWogASgCBBABIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQTg2AgAgACADNgIEDAMLIABBOTYCAAwCC0GAgICAeCEEIAACfgJAAkACQAJAAkBBAiABKAIEQYCAgIB4cyIFIAVBBU8bQQFrDgQBAgMEAAsgAkGgAWogAUEIahBdIAJB+ABqIAJBsAFqKQMANwMAIAJBgAFqIAJBuAFqKQMANwMAIAIgAikDqAE3A3AgAikDoAEMBAsgAkGgAWogAUEIahBdIAJB+ABqIAJBsAFqKQMANwMAIAJBgAFqIAJBuAFqKQMANwMAIAIgAikDqAE3A3BBgYCAgHghBCACKQOgAQwDCyABLQAxIQcgASgCNCEFIAEvATIhAyABLQAwIQggAkGgAWogAUEEahCmAiACQfAAaiABQRBqEF0gAigCoAEhBCACKQKkAQwCCyACQZABaiABQQhqEKYCIAJBoAFqIAFBFGoQXSACQfwAaiACQagBaikCADcCACACQYQBaiACQbABaikCADcCACACQYwBaiACQbgBaigCADYCACACIAIoApgBNgJwIAIgAikCoAE3AnQgAi0AvAEhCCACLQC9ASEHIAIvAb4BIQNBg4CAgHghBCACKQOQAQwBCyACQZABaiABQQhqEKYCIAJBoAFqIAFBFGoQXSACQfwAaiACQagBaikCADcCACACQYQBaiACQbABaikCADcCACACQYwBaiACQbgBaigCADYCACACIAIoApgBNgJwIAIgAikCoAE3AnQgAi0AvAEhCCACLQC9ASEHIAIvAb4BIQNBhICAgHghBCACKQOQAQs3AgggACAENgIEIAAgAikDcDcCECAAIAU2AjQgACADOwEyIAAgBzoAMSAAIAg6ADAgAEE6NgIAIABBGGogAkH4AGopAwA3AgAgAEEgaiACQYABaikDADcCACAAQShqIAJBiAFqKQMANwIADAELQRAhBAJ/IAVBEEcEQCACQaABaiABECQgAkGYAWogAkG0AWopAgA3AwAgAkH4AGogAkHEAWopAgA3AwAgAkGAAWogAkHMAWopAgA3AwAgAkGIAWogAkHUAWopAgA3AwAgAiACKQKsATcDkAEgAiACKQK8ATcDcCACKAKoASEFIAIoAqABIQQgAigCpAEMAQsgAkGQAWogAUEMahCPASABKAIIIQUgASgCBAshASAAIAU2AgggACABNgIEIAAgBDYCACAAIAIpA5ABNwIMIAAgAikDcDcCHCAAQRRqIAJBmAFqKQMANwIAIABBJGogAkH4AGopAwA3AgAgAEEsaiACQYABaikDADcCACAAQTRqIAJBiAFqKQMANwIACyACQeABaiQADwsAC62iAQINfwR+IwBBgA1rIgQkAAJAIAEoAgBBAWoiBSABKAIITwRAIABBOzYCACAAQQg6AAQMAQsgASAFNgIAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAygCBCIHQQNPBEAgB0EDayIIQQh2IQYgAygCACIFQQNqIQkgAygCCCILQQNqIQogBUHM5MAAQQMQuwMEQCAFQc/kwABBAxC7A0UNAgwDCyAEIAY7ABEgBEETaiAGQRB2OgAAIAQgCjYCFCAEIAg6ABAgBCAJNgIMIARByAJqIAEgAiAEQQxqEAIgBC0AzAIhAyAEKALIAiIFQTtGBEAgAEE7NgIAIAAgAzoABAwaCyAEQYACaiAEQc0CakHDAPwKAAAgBEGYA2oiBiAEQYgCaikAADcDACAEQaADaiIHIARBkAJqKQAANwMAIARBqANqIgggBEGYAmopAAA3AwAgBEGwA2oiCSAEQaACaikAADcDACAEQbgDaiILIARBqAJqKQAANwMAIARBvwNqIgogBEGvAmopAAA3AAAgBEHQA2oiDCAEQb8CaigAADYCACAEIAQpAIACNwOQAyAEIAQpALcCNwPIA0E8EBgiAkUNAyACIAM6AAQgAiAFNgIAIAIgBCkDkAM3AAUgAkENaiAGKQMANwAAIAJBFWogBykDADcAACACQR1qIAgpAwA3AAAgAkElaiAJKQMANwAAIAJBLWogCykDADcAACACQTRqIAopAAA3AAAgACAEKQPIAzcCPCAAQcQAaiAMKAIANgIAIAAgAjYCBCAAQRQ2AgAMGQsgB0ECRw0XIAMoAgghCyADKAIAIQUMAQsgBCAGOwAdIARBH2ogBkEQdjoAACAEIAo2AiAgBCAIOgAcIAQgCTYCGCAEQcgCaiABIAIgBEEYahACIAQtAMwCIQMgBCgCyAIiBUE7RgRAIABBOzYCACAAIAM6AAQMGAsgBEGAAmogBEHNAmpBwwD8CgAAIARB4ANqIgYgBEGIAmopAAA3AwAgBEHoA2oiByAEQZACaikAADcDACAEQfADaiIIIARBmAJqKQAANwMAIARB+ANqIgkgBEGgAmopAAA3AwAgBEGABGoiCyAEQagCaikAADcDACAEQYcEaiIKIARBrwJqKQAANwAAIARBmARqIgwgBEG/AmooAAA2AgAgBCAEKQCAAjcD2AMgBCAEKQC3AjcDkARBPBAYIgJFDQEgAiADOgAEIAIgBTYCACACIAQpA9gDNwAFIAJBDWogBikDADcAACACQRVqIAcpAwA3AAAgAkEdaiAIKQMANwAAIAJBJWogCSkDADcAACACQS1qIAspAwA3AAAgAkE0aiAKKQAANwAAIAAgBCkDkAQ3AjwgAEHEAGogDCgCADYCACAAIAI2AgQgAEEVNgIADBcLIAQgC0ECajYCLCAEIAdBAms2AiggBCAFQQJqNgIkAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgBS0AAEHhAGsOFAU0AQM0NB40ADQ0NDQcNB00GQQCNAsgBS0AAUHsAEYNDQwzCyAFLQABQeMAaw4UBjIyMjIyMjIyBDIyMjIyMjIyMgUyCyAFLQABQeUAaw4TCTExMQgxMQcxMTExMQYxMTExCjELIAUtAAFB4wBrDhILMDAwMDAwMDAwMDAwMDAwDQwwCyAFLQABQdAAaw4rEi8vLy8vLy8vLxEvLy8vLy8vLw0vLy8vLy8vLy8vLxATLy8vDi8vLy8vDy8LIAUtAAFB9ABrDgcULi4uLi4VLgsgBEHIAmogASACIARBJGoQAiAELQDMAiEDIAQoAsgCIgVBO0YNLCAEQYACaiIGIARBzQJqQcMA/AoAACAEQagEaiAEQb8CaigAADYCACAEQfwCaiAEQa8CaikAADcAACAEQfUCaiAEQagCaikAADcAACAEQe0CaiAEQaACaikAADcAACAEQeUCaiAEQZgCaikAADcAACAEQd0CaiAEQZACaikAADcAACAEQdUCaiAEQYgCaikAADcAACAEIAQpALcCNwOgBCAEIAQpAIACNwDNAiAEIAM6AMwCIAQgBTYCyAIgBiABIAIgBEGgBGoQuwEgBC0AhAIhAgJAAkAgBCgCgAIiBkGAgICAeEYEQCAAQTs2AgAgACACOgAEDAELIARBhwJqLQAAQRh0IAQvAIUCQQh0ciACciECIAQoAogCIQMgBCgCkAIiBwR/IAQoAowCIggtAABBxQBGDQJBAQVBAAshBSAAQTs2AgAgACAFOgAEIAMEQCACIQADQCAAEA8gAEE8aiEAIANBAWsiAw0ACwsgBiACEKIDCyAEQcgCahANDC8LIAQoApQCIQlBPBAYIgVFDRggBSAEKQLIAjcCACAFQThqIARBgANqKAIANgIAIAVBMGogBEH4AmopAgA3AgAgBUEoaiAEQfACaikCADcCACAFQSBqIARB6AJqKQIANwIAIAVBGGogBEHgAmopAgA3AgAgBUEQaiAEQdgCaikCADcCACAFQQhqIARB0AJqKQIANwIAIABBwwBqIAdBAWsiB0EYdjoAACAAIAdBCHY7AEEgACAJQQFqNgJEIAAgAzYCDCAAIAI2AgggACAGNgIEIAAgBzoAQCAAIAhBAWo2AjwgACAFNgIQIABBFjYCAAwuCyAEQcgCaiABIAIgBEEkahAIIAQtAMgCIQMgBC0A1AIiBUEFRg0qIARBOGogBEHQAmooAAA2AAAgBCAEKQDVAiIRNwOAAiAEQT9qIAQtAIICOgAAIAQgBEHcAmopAAA3AIcCIARBuARqIARBiwJqKAAANgIAIAQgBCkAyQI3ADEgBCARPQA9IAQgBCkAgwI3A7AEIAQgBToAPCAEIAM6ADACQAJAAkACQCAEKAK0BCIDBEAgBCgCsAQiBS0AAEHfAEYNAQsgBEHIAmogASACIARBsARqEAIgBC0AzAIhAyAEKALIAiIFQTtHDQMgAEE7NgIAIAAgAzoABAwBCyAEIAQoArgEQQFqNgJIIAQgA0EBazYCRCAEIAVBAWo2AkAgBEHIAmogASACIARBQGsQuwEgBC0AzAIhAiAEKALIAiIFQYCAgIB4RgRAIABBOzYCACAAIAI6AAQMAQsgBEHPAmotAABBGHQgBC8AzQJBCHRyIAJyIQIgBCgC0AIhAyAEKALYAiIGBH8gBCgC1AIiBy0AAEHFAEYNAkEBBUEACyEGIABBOzYCACAAIAY6AAQgAwRAIAIhAANAIAAQDyAAQTxqIQAgA0EBayIDDQALCyAFIAIQogMLIARBMGoQ/wIMLwsgBCgC3AIhCCAAIAQpAjA3AhAgACADNgIMIAAgAjYCCCAAIAU2AgQgAEEYNgIAIAAgCEEBajYCRCAAIAZBAWsiAjoAQCAAIAdBAWo2AjwgAEHDAGogAkEYdjoAACAAIAJBCHY7AEEgAEEYaiAEQThqKQIANwIADC4LIARBgAJqIARBzQJqQcMA/AoAACAEQcgEaiIGIARBiAJqKQAANwMAIARB0ARqIgcgBEGQAmopAAA3AwAgBEHYBGoiCCAEQZgCaikAADcDACAEQeAEaiIJIARBoAJqKQAANwMAIARB6ARqIgsgBEGoAmopAAA3AwAgBEHvBGoiCiAEQa8CaikAADcAACAEQYAFaiIMIARBvwJqKAAANgIAIAQgBCkAgAI3A8AEIAQgBCkAtwI3A/gEQTwQGCICRQ0XIAIgAzoABCACIAU2AgAgAiAEKQPABDcABSACQQ1qIAYpAwA3AAAgAkEVaiAHKQMANwAAIAJBHWogCCkDADcAACACQSVqIAkpAwA3AAAgAkEtaiALKQMANwAAIAJBNGogCikAADcAACAAIAQpAjA3AgggAEEQaiAEQThqKQIANwIAIAAgAjYCBCAAQRc2AgAgACAEKQP4BDcCPCAAQcQAaiAMKAIANgIADC0LIARByAJqIgUgASACIARBJGoQCCAELQDIAiEDIAQtANQCIgZBBUYNKCAEQfQAaiAEQdACaigAADYAACAEIAQpANUCIhE3A4ACIARB+wBqIAQtAIICOgAAIAQgBEHcAmopAAA3AIcCIARB0AZqIARBiwJqKAAANgIAIAQgBCkAyQI3AG0gBCARPQB5IAQgBCkAgwI3A8gGIAQgBjoAeCAEIAM6AGwgBSABIAIgBEHIBmoQAiAELQDMAiEDIAQoAsgCIgVBO0YEQCAAQTs2AgAgACADOgAEIARB7ABqEP8CDC0LIARBgAJqIARBzQJqQcMA/AoAACAEQeAGaiIGIARBiAJqKQAANwMAIARB6AZqIgcgBEGQAmopAAA3AwAgBEHwBmoiCCAEQZgCaikAADcDACAEQfgGaiIJIARBoAJqKQAANwMAIARBgAdqIgsgBEGoAmopAAA3AwAgBEGHB2oiCiAEQa8CaikAADcAACAEQZgHaiIMIARBvwJqKAAANgIAIAQgBCkAgAI3A9gGIAQgBCkAtwI3A5AHQTwQGCICRQ0WIAIgAzoABCACIAU2AgAgAiAEKQPYBjcABSACQQ1qIAYpAwA3AAAgAkEVaiAHKQMANwAAIAJBHWogCCkDADcAACACQSVqIAkpAwA3AAAgAkEtaiALKQMANwAAIAJBNGogCikAADcAACAAIAQpAmw3AgggAEEQaiAEQfQAaikCADcCACAAIAI2AgQgAEElNgIAIAAgBCkDkAc3AjwgAEHEAGogDCgCADYCAAwsCyAAIAQpAiQ3AjwgAEE5NgIAIABBxABqIARBLGooAgA2AgAMKwsgBEHIAmogASACIARBJGoQCCAELQDIAiEDIAQtANQCIgVBBUYNJSAEQcABaiIGIARB0AJqKAAANgAAIAQgBCkA1QIiETcDgAIgBEHHAWogBC0AggI6AAAgBCAEQdwCaikAADcAhwIgBEGQBWogBEGLAmooAAA2AgAgBCAEKQDJAjcAuQEgBCARPQDFASAEIAQpAIMCNwOIBSAEIAU6AMQBIAQgAzoAuAEgBEGAAmogASACIARBiAVqELsBIAQtAIQCIQIgBCgCgAIiA0GAgICAeEYEQCAAQTs2AgAgACACOgAEIARBuAFqEP8CDCsLIARB1AJqIARBiAJqKAAANgAAIARB4AJqIAYpAgA3AgAgBCAEKACFAjYA0QIgBCAEKQK4ATcC2AIgBCACOgDQAiAEIAM2AswCIARBGTYCyAICQCAEKAKQAiICBH8gBCgCjAIiAy0AAEHFAEYNAUEBBUEACyECIABBOzYCACAAIAI6AAQgBEHIAmoQDQwrCyAEKAKUAiEFIAAgBCkCyAI3AgAgACAFQQFqNgJEIABBwwBqIAJBAWsiAkEYdjoAACAAIAJBCHY7AEEgAEEIaiAEQdACaikCADcCACAAQRBqIARB2AJqKQIANwIAIABBGGogBEHgAmopAgA3AgAgAEEgaiAEQegCaikCADcCACAAQShqIARB8AJqKQIANwIAIABBMGogBEH4AmopAgA3AgAgAEE4aiAEQYADaigCADYCACAAIAI6AEAgACADQQFqNgI8DCoLIARByAJqIAEgAiAEQSRqEAggBC0AyAIhAiAELQDUAiIDQQVGDSMgACAEKQDJAjcABSAAQQxqIARB0AJqKAAANgAAIAQgBCkA1QIiETcDgAIgBCAEQdwCaikAADcAhwIgAEETaiAELQCCAjoAACAAIBE9ABEgACAEKQCDAjcAPCAAQcQAaiAEQYsCaigAADYAACAAIAM6ABAgACACOgAEIABBJzYCAAwpCyAEQcgCaiABIAIgBEEkahACIAQtAMwCIQMgBCgCyAIiBUE7Rg0hIARBgAJqIARBzQJqQcMA/AoAACAEQYAIaiIGIARBiAJqKQAANwMAIARBiAhqIgcgBEGQAmopAAA3AwAgBEGQCGoiCCAEQZgCaikAADcDACAEQZgIaiIJIARBoAJqKQAANwMAIARBoAhqIgsgBEGoAmopAAA3AwAgBEGnCGoiCiAEQa8CaikAADcAACAEQbgIaiIMIARBvwJqKAAANgIAIAQgBCkAgAI3A/gHIAQgBCkAtwI3A7AIQTwQGCICRQ0SIAIgAzoABCACIAU2AgAgAiAEKQP4BzcABSACQQ1qIAYpAwA3AAAgAkEVaiAHKQMANwAAIAJBHWogCCkDADcAACACQSVqIAkpAwA3AAAgAkEtaiALKQMANwAAIAJBNGogCikAADcAACAAIAQpA7AINwI8IABBxABqIAwoAgA2AgAgACACNgIEIABBKDYCAAwoCyAEQcgCaiABIAIgBEEkahACIAQtAMwCIQMgBCgCyAIiBUE7Rg0fIARBgAJqIARBzQJqQcMA/AoAACAEQcAMaiIGIARBiAJqKQAANwMAIARByAxqIgcgBEGQAmopAAA3AwAgBEHQDGoiCCAEQZgCaikAADcDACAEQdgMaiIJIARBoAJqKQAANwMAIARB4AxqIgsgBEGoAmopAAA3AwAgBEHnDGoiCiAEQa8CaikAADcAACAEQfgMaiIMIARBvwJqKAAANgIAIAQgBCkAgAI3A7gMIAQgBCkAtwI3A/AMQTwQGCICRQ0RIAIgAzoABCACIAU2AgAgAiAEKQO4DDcABSACQQ1qIAYpAwA3AAAgAkEVaiAHKQMANwAAIAJBHWogCCkDADcAACACQSVqIAkpAwA3AAAgAkEtaiALKQMANwAAIAJBNGogCikAADcAACAAIAQpA/AMNwI8IABBxABqIAwoAgA2AgAgACACNgIEIABBODYCAAwnCyAEQcgCaiABIAIgBEEkahACIAQtAMwCIQIgBCgCyAIiBkE7RgRAIABBOzYCACAAIAI6AAQMJwsgBEG0AmogBEH8AmopAAA3AAAgBEGtAmogBEH1AmopAAA3AAAgBEGlAmogBEHtAmopAAA3AAAgBEGdAmogBEHlAmopAAA3AAAgBEGVAmogBEHdAmopAAA3AAAgBEGNAmogBEHVAmopAAA3AAAgBCAEKQDNAjcAhQIgBCgChAMhAyAEKAKIAyEFIAQoAowDIQcgBCAGNgKAAiAEIAI6AIQCAkAgBQR/IAMtAABBxQBGDQFBAQVBAAshAiAAQTs2AgAgACACOgAEIARBgAJqEA0MJwtBPBAYIgJFDRAgAiAEKQKAAjcCACACQThqIARBuAJqKAIANgIAIAJBMGogBEGwAmopAgA3AgAgAkEoaiAEQagCaikCADcCACACQSBqIARBoAJqKQIANwIAIAJBGGogBEGYAmopAgA3AgAgAkEQaiAEQZACaikCADcCACACQQhqIARBiAJqKQIANwIAIABBwwBqIAVBAWsiBUEYdjoAACAAIAVBCHY7AEEgACAHQQFqNgJEIAAgBToAQCAAIANBAWo2AjwgACACNgIEIABBGjYCAAwmCyAEQcgCaiIFIAEgAiAEQSRqEAggBC0AyAIhAyAELQDUAiIGQQVGDRwgBEHUAGogBEHQAmooAAA2AAAgBCAEKQDVAiIRNwOAAiAEQdsAaiAELQCCAjoAACAEIARB3AJqKQAANwCHAiAEQaAFaiAEQYsCaigAADYCACAEIAQpAMkCNwBNIAQgET0AWSAEIAQpAIMCNwOYBSAEIAY6AFggBCADOgBMIAUgASACIARBmAVqEAIgBC0AzAIhAyAEKALIAiIFQTtGBEAgAEE7NgIAIAAgAzoABCAEQcwAahD/AgwmCyAEQYACaiAEQc0CakHDAPwKAAAgBEGwBWoiBiAEQYgCaikAADcDACAEQbgFaiIHIARBkAJqKQAANwMAIARBwAVqIgggBEGYAmopAAA3AwAgBEHIBWoiCSAEQaACaikAADcDACAEQdAFaiILIARBqAJqKQAANwMAIARB1wVqIgogBEGvAmopAAA3AAAgBEHoBWoiDCAEQb8CaigAADYCACAEIAQpAIACNwOoBSAEIAQpALcCNwPgBUE8EBgiAkUNDyACIAM6AAQgAiAFNgIAIAIgBCkDqAU3AAUgAkENaiAGKQMANwAAIAJBFWogBykDADcAACACQR1qIAgpAwA3AAAgAkElaiAJKQMANwAAIAJBLWogCykDADcAACACQTRqIAopAAA3AAAgACAEKQJMNwIIIABBEGogBEHUAGopAgA3AgAgACACNgIEIABBIzYCACAAIAQpA+AFNwI8IABBxABqIAwoAgA2AgAMJQsgBEHIAmoiBSABIAIgBEEkahACIAQtAMwCIQMgBCgCyAIiBkE7Rg0aIARBgAJqIgcgBEHNAmpBwwD8CgAAIARBoApqIARBvwJqKAAANgIAIARB/AJqIARBrwJqKQAANwAAIARB9QJqIARBqAJqKQAANwAAIARB7QJqIARBoAJqKQAANwAAIARB5QJqIARBmAJqKQAANwAAIARB3QJqIARBkAJqKQAANwAAIARB1QJqIARBiAJqKQAANwAAIAQgBCkAtwI3A5gKIAQgBCkAgAI3AM0CIAQgAzoAzAIgBCAGNgLIAiAHIAEgAiAEQZgKahCwASAELQCEAiEDIAQoAoACIgZBC0YEQCAAQTs2AgAgACADOgAEIAUQDQwlCyAEQdABaiAEQZ0CaikAADcDACAEQcgBaiAEQZUCaikAACIRNwMAIARB3wFqIgIgBEGsAmooAAA2AAAgBEHYAWogBEGlAmopAAA3AwAgBEHAAWogBEGNAmopAAAiEjcDACAEQbAKaiIFIBI3AwAgBEG4CmoiByARNwMAIARBvwpqIgggBEHPAWopAAA3AAAgBCAEKQCFAiIRNwO4ASAEIBE3A6gKIARB0ApqIgkgAigAADYCACAEIAQpANcBNwPICkE8EBgiAkUNDiACIAQpAsgCNwIAIAJBOGogBEGAA2ooAgA2AgAgAkEwaiAEQfgCaikCADcCACACQShqIARB8AJqKQIANwIAIAJBIGogBEHoAmopAgA3AgAgAkEYaiAEQeACaikCADcCACACQRBqIARB2AJqKQIANwIAIAJBCGogBEHQAmopAgA3AgAgACAEKQOoCjcACSAAQRFqIAUpAwA3AAAgAEEZaiAHKQMANwAAIABBIGogCCkAADcAACAAIAQpA8gKNwI8IABBxABqIAkoAgA2AgAgACACNgIoIAAgAzoACCAAIAY2AgQgAEExNgIADCQLIARByAJqIgUgASACIARBJGoQAiAELQDMAiEDIAQoAsgCIgZBO0YNGCAEQYACaiAEQc0CakHDAPwKAAAgBEGgC2ogBEG/AmooAAA2AgAgBEHsAWogBEGvAmopAAA3AAAgBEHlAWogBEGoAmopAAA3AAAgBEHdAWogBEGgAmopAAA3AAAgBEHVAWogBEGYAmopAAA3AAAgBEHNAWogBEGQAmopAAA3AAAgBEHFAWogBEGIAmopAAA3AAAgBCAEKQC3AjcDmAsgBCAEKQCAAjcAvQEgBCADOgC8ASAEIAY2ArgBIAUgASACIARBmAtqEAIgBC0AzAIhBSAEKALIAiIGQTtGBEAgAEE7NgIAIAAgBToABCAEQbgBahANDCQLIARBgAJqIARBzQJqQcMA/AoAACAEQbALaiIHIARBiAJqKQAANwMAIARBuAtqIgggBEGQAmopAAA3AwAgBEHAC2oiCSAEQZgCaikAADcDACAEQcgLaiILIARBoAJqKQAANwMAIARB0AtqIgogBEGoAmopAAA3AwAgBEHXC2oiDCAEQa8CaikAADcAACAEQegLaiINIARBvwJqKAAANgIAIAQgBCkAgAI3A6gLIAQgBCkAtwI3A+ALQTwQGCIDRQ0NIAMgBCkCuAE3AgAgA0E4aiAEQfABaigCADYCACADQTBqIARB6AFqKQIANwIAIANBKGogBEHgAWopAgA3AgAgA0EgaiAEQdgBaikCADcCACADQRhqIARB0AFqKQIANwIAIANBEGogBEHIAWopAgA3AgAgA0EIaiAEQcABaikCADcCAEE8EBgiAkUNDSACIAU6AAQgAiAGNgIAIAIgBCkDqAs3AAUgAkENaiAHKQMANwAAIAJBFWogCCkDADcAACACQR1qIAkpAwA3AAAgAkElaiALKQMANwAAIAJBLWogCikDADcAACACQTRqIAwpAAA3AAAgACAEKQPgCzcCPCAAQcQAaiANKAIANgIAIAAgAjYCCCAAIAM2AgQgAEEzNgIADCMLIARByAJqIgUgASACIARBJGoQCCAELQDIAiEDIAQtANQCIgZBBUYNFiAEQeQAaiAEQdACaigAADYAACAEIAQpANUCIhE3A4ACIARB6wBqIAQtAIICOgAAIAQgBEHcAmopAAA3AIcCIARB+AVqIARBiwJqKAAANgIAIAQgBCkAyQI3AF0gBCARPQBpIAQgBCkAgwI3A/AFIAQgBjoAaCAEIAM6AFwgBSABIAIgBEHwBWoQAiAELQDMAiEDIAQoAsgCIgVBO0YEQCAAQTs2AgAgACADOgAEIARB3ABqEP8CDCMLIARBgAJqIARBzQJqQcMA/AoAACAEQYgGaiIGIARBiAJqKQAANwMAIARBkAZqIgcgBEGQAmopAAA3AwAgBEGYBmoiCCAEQZgCaikAADcDACAEQaAGaiIJIARBoAJqKQAANwMAIARBqAZqIgsgBEGoAmopAAA3AwAgBEGvBmoiCiAEQa8CaikAADcAACAEQcAGaiIMIARBvwJqKAAANgIAIAQgBCkAgAI3A4AGIAQgBCkAtwI3A7gGQTwQGCICRQ0MIAIgAzoABCACIAU2AgAgAiAEKQOABjcABSACQQ1qIAYpAwA3AAAgAkEVaiAHKQMANwAAIAJBHWogCCkDADcAACACQSVqIAkpAwA3AAAgAkEtaiALKQMANwAAIAJBNGogCikAADcAACAAIAQpAlw3AgggAEEQaiAEQeQAaikCADcCACAAIAI2AgQgAEEkNgIAIAAgBCkDuAY3AjwgAEHEAGogDCgCADYCAAwiCyAEQcgCaiABIAIgBEEkahAIIAQtAMgCIQIgBC0A1AIiA0EFRg0UIAAgBCkAyQI3AAUgAEEMaiAEQdACaigAADYAACAEIAQpANUCIhE3A4ACIAQgBEHcAmopAAA3AIcCIABBE2ogBC0AggI6AAAgACARPQARIAAgBCkAgwI3ADwgAEHEAGogBEGLAmooAAA2AAAgACADOgAQIAAgAjoABCAAQSk2AgAMIQsgBEHIAmogASACIARBJGoQAiAELQDMAiEDIAQoAsgCIgVBO0YNEiAEQYACaiAEQc0CakHDAPwKAAAgBEHICGoiBiAEQYgCaikAADcDACAEQdAIaiIHIARBkAJqKQAANwMAIARB2AhqIgggBEGYAmopAAA3AwAgBEHgCGoiCSAEQaACaikAADcDACAEQegIaiILIARBqAJqKQAANwMAIARB7whqIgogBEGvAmopAAA3AAAgBEGACWoiDCAEQb8CaigAADYCACAEIAQpAIACNwPACCAEIAQpALcCNwP4CEE8EBgiAkUNCiACIAM6AAQgAiAFNgIAIAIgBCkDwAg3AAUgAkENaiAGKQMANwAAIAJBFWogBykDADcAACACQR1qIAgpAwA3AAAgAkElaiAJKQMANwAAIAJBLWogCykDADcAACACQTRqIAopAAA3AAAgACAEKQP4CDcCPCAAQcQAaiAMKAIANgIAIAAgAjYCBCAAQSo2AgAMIAsgBEHIAmohBiAEQSRqIQMjAEGwAWsiBSQAAkAgASgCAEEBaiIHIAEoAghPBEAgBkEFOgAUIAZBCDoAAAwBCyABIAc2AgAgBUHQAGogASACIAMQCCAFLQBQIQcCQAJAAkAgBS0AXCINQQVGBEAgBkEFOgAUIAYgBzoAAAwBCyAFQQ5qIAUtAFM6AAAgBSAFKQBdIhE3AxAgBUEKaiAFLQASOgAAIAUgBUHkAGopAAA3ABcgBUGgAWogBUEbaigAADYCACAFIAUvAFE7AQwgBSARPQEIIAUgBSkAEzcDmAEgBSgCVCELIAUoAlghCCAFQdAAaiABIAIgBUGYAWoQAiAFLQBUIQMCQAJAAkACQAJAAkAgBSgCUCIOQTtGBEAgBkEFOgAUIAYgAzoAAAwBCyAFQcQAaiAFQYQBaikAADcAACAFQT1qIAVB/QBqKQAANwAAIAVBNWogBUH1AGopAAA3AAAgBUEtaiAFQe0AaikAADcAACAFQSVqIAVB5QBqKQAANwAAIAVBHWogBUHdAGopAAA3AAAgBSAFKQBVNwAVIAUoAowBIQIgBSgCkAEhCSAFKAKUASEKIAUgDjYCECAFIAM6ABQgBSAKNgKsASAFIAk2AqgBIAUgAjYCpAEgBUHQAGpBCkEBIAVBpAFqEEtBACEOIAUoAlQiAwRAIAUoAlwhCiAFKAJYIQkgBSgCUCEMIAMhAgsgCQRAQQEhDiACLQAAQcUARg0CCyAGQQU6ABQgBiAOOgAAIAVBEGoQDQtBAyANQQJrIgIgAkEDTxtBAmsOAgIBBQtBPBAYIgNFDQIgAyAFKQIQNwIAIAYgBS8BDDsACSADQThqIAVByABqKAIANgIAIANBMGogBUFAaykCADcCACADQShqIAVBOGopAgA3AgAgA0EgaiAFQTBqKQIANwIAIANBGGogBUEoaikCADcCACADQRBqIAVBIGopAgA3AgAgA0EIaiAFQRhqKQIANwIAIAZBC2ogBUEOai0AADoAACAGQR9qIAlBAWsiCUEYdjoAACAGIAlBCHY7AB0gBiAKQQFqNgIgIAYgDDYCACAGIAM2AgQgBiALNgIMIAYgCDYCECAGIAJBAWo2AhggBiAJOgAcIAYgDToAFCAGIAc6AAggBkEXaiAFQQpqLQAAOgAAIAYgBS8BCDsAFSABIAEoAgBBAWs2AgAMBwsgB0EBRyALQQRJcg0DDAILIAdBAUcNAiALQQNLDQEMAgsACyAIEA0gCEEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNASACQQAgA0HkAE8bDQIgCBB0CyABIAEoAgBBAWs2AgAMAgtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAVBsAFqJAAgBC0AyAIhAiAELQDcAiIDQQVGDRAgACAEKQDJAjcABSAAQRRqIARB2AJqKAAANgAAIABBDWogBEHRAmopAAA3AAAgBCAEKQDdAiIRNwOAAiAEIARB5AJqKQAANwCHAiAAQRtqIAQtAIICOgAAIAAgET0AGSAAIAQpAIMCNwA8IABBxABqIARBiwJqKAAANgAAIAAgAzoAGCAAIAI6AAQgAEEuNgIADB8LIARByAJqIAEgBEEkahD2ASAEKALMAgRAIAAgBCgCyAI2AgQgAEE0NgIAIAAgBEHMAmoiAikCADcCPCAAQcQAaiACQQhqKAIANgIADB8LIARByAJqIAEgBEEkahBzIAQtAMwCIQIgBCgCyAIiA0ECRg0OIARBjwJqIARB3AJqKQAANwAAIARBiAJqIARB1QJqKQAANwMAIAQgBCkAzQIiETcDgAIgAEEQaiAEKACHAjYAACAAIBE3AAkgACAEKQCLAjcAPCAAQcQAaiAEQZMCaigAADYAACAAIAI6AAggACADNgIEIABBNTYCAAweCyAEQYACaiABIAIgBEEkahCzASAELQCEAiECIAQoAoACIgNBgICAgHhGDQwgBEHUAmogBEGIAmooAAA2AAAgBCAEKACFAjYA0QIgBCACOgDQAiAEIAM2AswCIARBNjYCyAICQCAEKAKQAiICBH8gBCgCjAIiAy0AAEHFAEYNAUEBBUEACyECIABBOzYCACAAIAI6AAQgBEHIAmoQDQweCyAEKAKUAiEFIAAgBCkCyAI3AgAgACAFQQFqNgJEIABBwwBqIAJBAWsiAkEYdjoAACAAIAJBCHY7AEEgAEEIaiAEQdACaikCADcCACAAQRBqIARB2AJqKQIANwIAIABBGGogBEHgAmopAgA3AgAgAEEgaiAEQegCaikCADcCACAAQShqIARB8AJqKQIANwIAIABBMGogBEH4AmopAgA3AgAgAEE4aiAEQYADaigCADYCACAAIAI6AEAgACADQQFqNgI8DB0LIARByAJqIAEgAiAEQSRqEAIgBC0AzAIhAyAEKALIAiIFQTtGDQogBEGAAmogBEHNAmpBwwD8CgAAIARB+AtqIgYgBEGIAmopAAA3AwAgBEGADGoiByAEQZACaikAADcDACAEQYgMaiIIIARBmAJqKQAANwMAIARBkAxqIgkgBEGgAmopAAA3AwAgBEGYDGoiCyAEQagCaikAADcDACAEQZ8MaiIKIARBrwJqKQAANwAAIARBsAxqIgwgBEG/AmooAAA2AgAgBCAEKQCAAjcD8AsgBCAEKQC3AjcDqAxBPBAYIgJFDQYgAiADOgAEIAIgBTYCACACIAQpA/ALNwAFIAJBDWogBikDADcAACACQRVqIAcpAwA3AAAgAkEdaiAIKQMANwAAIAJBJWogCSkDADcAACACQS1qIAspAwA3AAAgAkE0aiAKKQAANwAAIAAgBCkDqAw3AjwgAEHEAGogDCgCADYCACAAIAI2AgQgAEE3NgIADBwLIAUtAAFB4wBHDRogBEHIAmogASACIARBJGoQCCAELQDIAiEDIAQtANQCIgVBBUYEQCAAQTs2AgAgACADOgAEDBwLIARBhAFqIARB0AJqKAAANgAAIAQgBCkA1QIiETcDgAIgBEGLAWogBC0AggI6AAAgBCAEQdwCaikAADcAhwIgBEGoB2ogBEGLAmooAAA2AgAgBCAEKQDJAjcAfSAEIBE9AIkBIAQgBCkAgwI3A6AHIAQgBToAiAEgBCADOgB8IARByAJqIAEgAiAEQaAHahACIAQtAMwCIQMgBCgCyAIiBUE7RgRAIABBOzYCACAAIAM6AAQgBEH8AGoQ/wIMHAsgBEGAAmogBEHNAmpBwwD8CgAAIARBuAdqIgYgBEGIAmopAAA3AwAgBEHAB2oiByAEQZACaikAADcDACAEQcgHaiIIIARBmAJqKQAANwMAIARB0AdqIgkgBEGgAmopAAA3AwAgBEHYB2oiCyAEQagCaikAADcDACAEQd8HaiIKIARBrwJqKQAANwAAIARB8AdqIgwgBEG/AmooAAA2AgAgBCAEKQCAAjcDsAcgBCAEKQC3AjcD6AdBPBAYIgJFDQUgAiADOgAEIAIgBTYCACACIAQpA7AHNwAFIAJBDWogBikDADcAACACQRVqIAcpAwA3AAAgAkEdaiAIKQMANwAAIAJBJWogCSkDADcAACACQS1qIAspAwA3AAAgAkE0aiAKKQAANwAAIAAgBCkCfDcCCCAAQRBqIARBhAFqKQIANwIAIAAgAjYCBCAAQSY2AgAgACAEKQPoBzcCPCAAQcQAaiAMKAIANgIADBsLIARByAJqIAEgAiAEQSRqEAggBC0AyAIhAiAELQDUAiIDQQVGDQcgACAEKQDJAjcABSAAQQxqIARB0AJqKAAANgAAIAQgBCkA1QIiETcDgAIgBCAEQdwCaikAADcAhwIgAEETaiAELQCCAjoAACAAIBE9ABEgACAEKQCDAjcAPCAAQcQAaiAEQYsCaigAADYAACAAIAM6ABAgACACOgAEIABBKzYCAAwaCyAEQcgCaiABIAIgBEEkahACIAQtAMwCIQMgBCgCyAIiBUE7Rg0FIARBgAJqIARBzQJqQcMA/AoAACAEQZAJaiIGIARBiAJqKQAANwMAIARBmAlqIgcgBEGQAmopAAA3AwAgBEGgCWoiCCAEQZgCaikAADcDACAEQagJaiIJIARBoAJqKQAANwMAIARBsAlqIgsgBEGoAmopAAA3AwAgBEG3CWoiCiAEQa8CaikAADcAACAEQcgJaiIMIARBvwJqKAAANgIAIAQgBCkAgAI3A4gJIAQgBCkAtwI3A8AJQTwQGCICRQ0DIAIgAzoABCACIAU2AgAgAiAEKQOICTcABSACQQ1qIAYpAwA3AAAgAkEVaiAHKQMANwAAIAJBHWogCCkDADcAACACQSVqIAkpAwA3AAAgAkEtaiALKQMANwAAIAJBNGogCikAADcAACAAIAQpA8AJNwI8IABBxABqIAwoAgA2AgAgACACNgIEIABBLDYCAAwZCyAFLQABQfgARw0XIARByAJqIAEgAiAEQSRqEAIgBC0AzAIhAyAEKALIAiIFQTtGBEAgAEE7NgIAIAAgAzoABAwZCyAEQYACaiAEQc0CakHDAPwKAAAgBEHYCWoiBiAEQYgCaikAADcDACAEQeAJaiIHIARBkAJqKQAANwMAIARB6AlqIgggBEGYAmopAAA3AwAgBEHwCWoiCSAEQaACaikAADcDACAEQfgJaiILIARBqAJqKQAANwMAIARB/wlqIgogBEGvAmopAAA3AAAgBEGQCmoiDCAEQb8CaigAADYCACAEIAQpAIACNwPQCSAEIAQpALcCNwOICkE8EBgiAkUNAiACIAM6AAQgAiAFNgIAIAIgBCkD0Ak3AAUgAkENaiAGKQMANwAAIAJBFWogBykDADcAACACQR1qIAgpAwA3AAAgAkElaiAJKQMANwAAIAJBLWogCykDADcAACACQTRqIAopAAA3AAAgACAEKQOICjcCPCAAQcQAaiAMKAIANgIAIAAgAjYCBCAAQS02AgAMGAsgBS0AAUH0AEcNFiAEQcgCaiABIAIgBEEkahACIAQtAMwCIQMgBCgCyAIiBUE7RgRAIABBOzYCACAAIAM6AAQMGAsgBEGAAmoiBiAEQc0CakHDAPwKAAAgBEHgCmogBEG/AmooAAA2AgAgBEH8AmogBEGvAmopAAA3AAAgBEH1AmogBEGoAmopAAA3AAAgBEHtAmogBEGgAmopAAA3AAAgBEHlAmogBEGYAmopAAA3AAAgBEHdAmogBEGQAmopAAA3AAAgBEHVAmogBEGIAmopAAA3AAAgBCAEKQC3AjcD2AogBCAEKQCAAjcAzQIgBCADOgDMAiAEIAU2AsgCIAYgASACIARB2ApqELABIAQtAIQCIQMgBCgCgAIiBUELRgRAIABBOzYCACAAIAM6AAQgBEHIAmoQDQwYCyAEQdABaiAEQZ0CaikAADcDACAEQcgBaiAEQZUCaikAACIRNwMAIARB3wFqIgIgBEGsAmooAAA2AAAgBEHYAWogBEGlAmopAAA3AwAgBEHAAWogBEGNAmopAAAiEjcDACAEQfAKaiIGIBI3AwAgBEH4CmoiByARNwMAIARB/wpqIgggBEHPAWopAAA3AAAgBCAEKQCFAiIRNwO4ASAEIBE3A+gKIARBkAtqIgkgAigAADYCACAEIAQpANcBNwOIC0E8EBgiAkUNASACIAQpAsgCNwIAIAJBOGogBEGAA2ooAgA2AgAgAkEwaiAEQfgCaikCADcCACACQShqIARB8AJqKQIANwIAIAJBIGogBEHoAmopAgA3AgAgAkEYaiAEQeACaikCADcCACACQRBqIARB2AJqKQIANwIAIAJBCGogBEHQAmopAgA3AgAgACAEKQPoCjcACSAAQRFqIAYpAwA3AAAgAEEZaiAHKQMANwAAIABBIGogCCkAADcAACAAIAQpA4gLNwI8IABBxABqIAkoAgA2AgAgACACNgIoIAAgAzoACCAAIAU2AgQgAEEyNgIADBcLIAUtAAFB8wBHDRUgBEHIAmpBASABIAIgBEEkahAiIAQoAsgCIgVBO0YEQCAELQDMAkEIRg0CCyAFQTtGDRUgACAEKQKEAzcCPCAAIARBzAJqIgIpAgA3AgQgAEE0aiACQTBqKQIANwIAIABBLGogAkEoaikCADcCACAAQSRqIAJBIGopAgA3AgAgAEEcaiACQRhqKQIANwIAIABBFGogAkEQaikCADcCACAAQQxqIAJBCGopAgA3AgAgAEHEAGogBEGMA2ooAgA2AgAgACAFNgIADBYLAAsgAEEIOgAEIABBOzYCAAwUCyAAQTs2AgAgACADOgAEDBMLIABBOzYCACAAIAI6AAQMEgsgAEE7NgIAIAAgAzoABAwRCyAAQTs2AgAgACACOgAEDBALIABBOzYCACAAIAI6AAQMDwsgAEE7NgIAIAAgAjoABAwOCyAAQTs2AgAgACADOgAEDA0LIABBOzYCACAAIAI6AAQMDAsgAEE7NgIAIAAgAzoABAwLCyAAQTs2AgAgACADOgAEDAoLIABBOzYCACAAIAM6AAQMCQsgAEE7NgIAIAAgAzoABAwICyAAQTs2AgAgACADOgAEDAcLIABBOzYCACAAIAM6AAQMBgsgAEE7NgIAIAAgAjoABAwFCyAAQTs2AgAgACADOgAEDAQLIABBOzYCACAAIAM6AAQMAwsgAEE7NgIAIAAgAzoABAwCCyAAQTs2AgAgACADOgAEDAELIARByAJqQQAgASACIAMQIgJAAkACQAJAAkACQAJAAkACQAJAAkAgBCgCyAIiBUE7RgRAIAQtAMwCQQhGDQELIAVBO0cNASAEQYwBaiABIAMQ9gEgBCgCkAEiBUUEQCAELQCMAUEIRg0DCyAFDQMgBEGcAWogASADEHMgBCgCnAEiBUECRgRAIAQtAKABQQhGDQULIAVBAkcNBSAEQcgCaiEGIwBB0AFrIgUkAAJAIAEoAgBBAWoiByABKAIITwRAIAZBhYCAgHg2AgAgBkEIOgAEDAELIAEgBzYCACADKAIIIQggAygCACEHAkACQAJAAkACQAJAAkACQAJAAn8CQAJAAkAgAygCBCIJQQJPBEAgBy8AAEHn5gFGDQELIAVBjAFqIAEgAiADEGYgBSgCjAEiC0GEgICAeEYEQCAFLQCQAUEIRg0CCyALQYSAgIB4Rw0HIAlBAk8NAkEADAMLIAUgCEECajYCaCAFIAlBAmsiCjYCZCAFIAdBAmoiDDYCYCAFQYwBaiABIAIgBUHgAGoQZiAFKAKMASILQYSAgIB4RgRAIAUtAJABQQhGDQULIAtBhICAgHhHDQUCQCAKQQJJBH9BAAUgDC8AAEHz5AFGDQFBAQshByAGQYWAgIB4NgIAIAYgBzoABAwMCyAFIAlBBGsiCToACCAFQQtqIAlBGHY6AAAgBSAIQQRqNgIMIAUgB0EEajYCBCAFIAlBCHY7AAkgBUGMAWogASACIAVBBGoQpwEgBS0AkAEhByAFKAKMASIJQYCAgIB4RgRAIAZBhYCAgHg2AgAgBiAHOgAEDAwLIAVBkwFqLQAAQRh0IAUvAJEBQQh0ciAHciEIIAUoApQBIQsCQCAFKAKcASIHBH8gBSgCmAEiCi0AAEHFAEYNAUEBBUEACyEHDAsLIAUoAqABIQwgBSAHQQFrIgc6ABQgBUEXaiAHQRh2OgAAIAUgDEEBajYCGCAFIApBAWo2AhAgBSAHQQh2OwAVIAVBjAFqIAEgAiAFQRBqEGYgBS0AkAEhByAFKAKMASIKQYSAgIB4Rg0KIAVB/wBqIAVBsAFqKQAANwAAIAVB+ABqIAVBqQFqKQAANwMAIAVB8ABqIAVBoQFqKQAAIhE3AwAgBUHoAGogBUGZAWopAAAiEjcDACAFIAUpAJEBIhM3A2AgBkEsaiAFQfcAaigAADYAACAGQSVqIBE3AAAgBkEdaiASNwAAIAYgEzcAFSAGIAUpAHs3ADQgBkE8aiAFQYMBaigAADYAACAGIAs2AgwgBiAINgIIIAYgCTYCBCAGIAc6ABQgBiAKNgIQIAZBhICAgHg2AgAMCwsgBkGFgICAeDYCACAGQQg6AAQMCgsgBy8AAEHz5AFGDQFBAQshByAGQYWAgIB4NgIAIAYgBzoABAwICyAFIAlBAmsiCToAICAFQSNqIAlBGHY6AAAgBSAJQQh2OwAhIAUgB0ECaiIJNgIcIAUgCEECajYCJAJAIAUoAiAiCwRAIAktAABBzgBGDQELIAVBQGsgASACIAVBHGoQkQEgBS0AQCIHQQJGBEAgBS0AQUEIRg0FCwJAIAdBAkYEQCAFQYwBaiABIAIgBUEcahCnASAFLQCQASEHIAUoAowBIglBgICAgHhHDQEgBkGFgICAeDYCACAGIAc6AAQMCgsgBSkDQCERIAVBjAFqIAEgAiAFQcgAahBmIAUtAJABIQcgBSgCjAEiCEGEgICAeEYEQCAGQYWAgIB4NgIAIAYgBzoABAwKCyAFQf8AaiAFQbABaikAADcAACAFQfgAaiAFQakBaikAADcDACAFQfAAaiAFQaEBaikAACISNwMAIAVB6ABqIAVBmQFqKQAAIhM3AwAgBSAFKQCRASIUNwNgIAZBKGogBUH3AGooAAA2AAAgBkEhaiASNwAAIAZBGWogEzcAACAGIBQ3ABEgBiAFKQB7NwA0IAZBPGogBUGDAWooAAA2AAAgBiARNwIsIAYgBzoAECAGIAg2AgwgBkEANgIIIAZCgICAgMAANwIADAkLIAVBkwFqLQAAQRh0IAUvAJEBQQh0ciAHciEIIAUoApQBIQsCQAJAAkAgBSgCnAEiBwR/IAUoApgBIgotAABBxQBGDQFBAQVBAAshBwwBCyAFKAKgASEMIAUgB0EBayIHOgBYIAVB2wBqIAdBGHY6AAAgBSAMQQFqNgJcIAUgCkEBajYCVCAFIAdBCHY7AFkgBUGMAWogASACIAVB1ABqEGYgBS0AkAEhByAFKAKMASIKQYSAgIB4Rw0BCyAGQYWAgIB4NgIAIAYgBzoABCAIIAsQ5AIgCSAIEKMDDAkLIAVB/wBqIAVBsAFqKQAANwAAIAVB+ABqIAVBqQFqKQAANwMAIAVB8ABqIAVBoQFqKQAAIhE3AwAgBUHoAGogBUGZAWopAAAiEjcDACAFIAUpAJEBIhM3A2AgBkEsaiAFQfcAaigAADYAACAGQSVqIBE3AAAgBkEdaiASNwAAIAYgEzcAFSAGIAUpAHs3ADQgBkE8aiAFQYMBaigAADYAACAGIAs2AgwgBiAINgIIIAYgCTYCBCAGIAc6ABQgBiAKNgIQIAZBg4CAgHg2AgAgASABKAIAQQFrNgIADAkLIAUgCEEDajYCMCAFIAtBAWs2AiwgBSAHQQNqNgIoIAVBjAFqIAEgAiAFQShqEJEBIAUtAI0BIQggBS0AjAEiDEECRgRAIAZBhYCAgHg2AgAgBiAIOgAEDAgLIAVB8ABqIAVBngFqLwEAOwEAIAVB6ABqIAVBlgFqKQEANwMAIAUgBSkBjgEiETcDYCAFQbwBaiAFLwFkOwEAIAVByAFqIAVB7gBqKAEANgIAIAUgET4CuAEgBSAFKQFmNwPAASAFQYwBaiABIAIgBUHAAWoQpwEgBS0AkAEhByAFKAKMASIJQYCAgIB4RgRAIAZBhYCAgHg2AgAgBiAHOgAEDAgLIAVBkwFqLQAAQRh0IAUvAJEBQQh0ciAHciEHIAUoApQBIQsCQCAFKAKcASIKBH8gBSgCmAEiDS0AAEHFAEYNAUEBBUEACyEIIAZBhYCAgHg2AgAgBiAIOgAEDAYLIAUoAqABIQ4gBSAKQQFrIgo6ADggBUE7aiAKQRh2OgAAIAUgDkEBajYCPCAFIA1BAWo2AjQgBSAKQQh2OwA5IAVBjAFqIAEgAiAFQTRqEGYgBS0AkAEhCiAFKAKMASINQYSAgIB4Rg0EIAVB/wBqIAVBsAFqKQAANwAAIAVB+ABqIAVBqQFqKQAANwMAIAVB8ABqIAVBoQFqKQAAIhE3AwAgBUHoAGogBUGZAWopAAAiEjcDACAFIAUpAJEBIhM3A2AgBkEoaiAFQfcAaigAADYAACAGQSFqIBE3AAAgBkEZaiASNwAAIAYgEzcAESAGIAUpAHs3ADQgBkE8aiAFQYMBaigAADYAACAGIAs2AgggBiAHNgIEIAYgCTYCACAGIAg6AC0gBiAMOgAsIAYgCjoAECAGIA02AgwgBiAFKAK4ATYBLiAGQTJqIAVBvAFqLwEAOwEADAcLIAZBhYCAgHg2AgAgBkEIOgAEDAYLIAYgBSkCrAE3AjQgBiALNgIEIAZBgYCAgHg2AgAgBiAFQZABaiIHKQIANwIIIAZBIGogB0EYaigCADYCACAGQRhqIAdBEGopAgA3AgAgBkEQaiAHQQhqKQIANwIAIAZBPGogBUG0AWooAgA2AgAMBQsgBiAFKQKsATcCNCAGIAs2AgQgBkGAgICAeDYCACAGIAVBkAFqIgcpAgA3AgggBkEgaiAHQRhqKAIANgIAIAZBGGogB0EQaikCADcCACAGQRBqIAdBCGopAgA3AgAgBkE8aiAFQbQBaigCADYCAAwECyAGQYWAgIB4NgIAIAZBCDoABAwDCyAGQYWAgIB4NgIAIAYgCjoABAsgByALEOQCIAkgBxCjAwwBCyAGQYWAgIB4NgIAIAYgBzoABCAIIAsQ5AIgCSAIEKMDCyABIAEoAgBBAWs2AgALIAVB0AFqJAAgBCgCyAIiBUGFgICAeEYEQCAELQDMAkEIRg0HCyAFQYWAgIB4Rw0HIARBgAJqIAEgAiADEGIgBCgCgAJBEUYEQCAELQCEAkEIRg0JCyAEQbgBaiIFIARBgAJqQcgA/AoAACAEKAK4AUERRw0JIAUQ7gIgBEHIAmohBiMAQcAEayIFJAAgBUHgAWogASACIANBARA+IAUtAOEBIQMCQCAFLQDgASIHQQVGBEAgBkE7NgIAIAYgAzoABAwBCyAFQa4BaiAFQfgBaikBADcBACAFQagBaiAFQfIBaikBACIRNwMAIAVBoAFqIAVB6gFqKQEAIhI3AwAgBUEWaiASNwEAIAVBHmogET0BACAFQbACaiAFQbIBaigBADYCACAFIAUpAeIBIhE3A5gBIAUgETcBDiAFIAUpAaoBNwOoAiAFIAM6AA0gBSAHOgAMAkACQAJAAkACQAJAAkACQAJAIAdBAWsOBAICAgEACyADQQJrDi4BAQEBAQEBAgICAgICAgICAgICAgICAgICAgICAgICAgICAQICAQECAgICAgMCAwsgA0EBaw4DAAECAwsgBUHgAWogASACIAVBqAJqEAIgBS0A5AEhAyAFKALgASIHQTtGBEAgBkE7NgIAIAYgAzoABAwGCyAFQZgBaiAFQeUBakHDAPwKAAAgBUHAAmoiCCAFQaABaikAADcDACAFQcgCaiIJIAVBqAFqKQAANwMAIAVB0AJqIgsgBUGwAWopAAA3AwAgBUHYAmoiCiAFQbgBaikAADcDACAFQeACaiIMIAVBwAFqKQAANwMAIAVB5wJqIg0gBUHHAWopAAA3AAAgBUH4AmoiDiAFQdcBaigAADYCACAFIAUpAJgBNwO4AiAFIAUpAM8BNwPwAkE8EBgiAkUNAyACIAM6AAQgAiAHNgIAIAIgBSkDuAI3AAUgBiAFKQIMNwIEIAJBDWogCCkDADcAACACQRVqIAkpAwA3AAAgAkEdaiALKQMANwAAIAJBJWogCikDADcAACACQS1qIAwpAwA3AAAgAkE0aiANKQAANwAAIAZBDGogBUEUaikCADcCACAGQRRqIAVBHGooAgA2AgAgBiACNgIYIAZBETYCACAGQcQAaiAOKAIANgIAIAYgBSkD8AI3AjwMBgsgBUHgAWogASACIAVBqAJqEAIgBS0A5AEhAyAFKALgASIHQTtGBEAgBkE7NgIAIAYgAzoABAwFCyAFQZgBaiAFQeUBakHDAPwKAAAgBUGIA2ogBUHXAWooAAA2AgAgBUGQAWogBUHHAWopAAA3AAAgBUGJAWogBUHAAWopAAA3AAAgBUGBAWogBUG4AWopAAA3AAAgBUH5AGogBUGwAWopAAA3AAAgBUHxAGogBUGoAWopAAA3AAAgBUHpAGogBUGgAWopAAA3AAAgBSAFKQDPATcDgAMgBSAFKQCYATcAYSAFIAM6AGAgBSAHNgJcIAVB4AFqIAEgAiAFQYADahACIAUtAOQBIQcgBSgC4AEiCEE7RgRAIAZBOzYCACAGIAc6AAQgBUHcAGoQDQwFCyAFQZgBaiAFQeUBakHDAPwKAAAgBUGYA2oiCSAFQaABaikAADcDACAFQaADaiILIAVBqAFqKQAANwMAIAVBqANqIgogBUGwAWopAAA3AwAgBUGwA2oiDCAFQbgBaikAADcDACAFQbgDaiINIAVBwAFqKQAANwMAIAVBvwNqIg4gBUHHAWopAAA3AAAgBUHQA2oiDyAFQdcBaigAADYCACAFIAUpAJgBNwOQAyAFIAUpAM8BNwPIA0E8EBgiA0UNAiADIAUpAlw3AgAgA0E4aiAFQZQBaigCADYCACADQTBqIAVBjAFqKQIANwIAIANBKGogBUGEAWopAgA3AgAgA0EgaiAFQfwAaikCADcCACADQRhqIAVB9ABqKQIANwIAIANBEGogBUHsAGopAgA3AgAgA0EIaiAFQeQAaikCADcCAEE8EBgiAkUNAiACIAc6AAQgAiAINgIAIAIgBSkDkAM3AAUgBiAFKQIMNwIEIAJBDWogCSkDADcAACACQRVqIAspAwA3AAAgAkEdaiAKKQMANwAAIAJBJWogDCkDADcAACACQS1qIA0pAwA3AAAgAkE0aiAOKQAANwAAIAZBDGogBUEUaikCADcCACAGQRRqIAVBHGooAgA2AgAgBiACNgIcIAYgAzYCGCAGQRI2AgAgBkHEAGogDygCADYCACAGIAUpA8gDNwI8DAULIAVB4AFqIgcgASACIAVBqAJqEAIgBS0A5AEhAyAFKALgASIIQTtGDQIgBUGYAWogBUHlAWpBwwD8CgAAIAVB4ANqIAVB1wFqKAAANgIAIAVB1ABqIAVBxwFqKQAANwAAIAVBzQBqIAVBwAFqKQAANwAAIAVBxQBqIAVBuAFqKQAANwAAIAVBPWogBUGwAWopAAA3AAAgBUE1aiAFQagBaikAADcAACAFQS1qIAVBoAFqKQAANwAAIAUgBSkAzwE3A9gDIAUgBSkAmAE3ACUgBSADOgAkIAUgCDYCICAHIAEgAiAFQdgDahACIAUtAOQBIQMCQAJAIAUoAuABIgdBO0YEQCAGQTs2AgAgBiADOgAEDAELIAVBmAFqIAVB5QFqQcMA/AoAACAFQfADaiAFQdcBaigAADYCACAFQZABaiAFQccBaikAADcAACAFQYkBaiAFQcABaikAADcAACAFQYEBaiAFQbgBaikAADcAACAFQfkAaiAFQbABaikAADcAACAFQfEAaiAFQagBaikAADcAACAFQekAaiAFQaABaikAADcAACAFIAUpAM8BNwPoAyAFIAUpAJgBNwBhIAUgAzoAYCAFIAc2AlwgBUHgAWogASACIAVB6ANqEAIgBS0A5AEhCCAFKALgASIJQTtHDQEgBkE7NgIAIAYgCDoABCAFQdwAahANCyAFQSBqEA0MBAsgBUGYAWogBUHlAWpBwwD8CgAAIAVBgARqIgsgBUGgAWopAAA3AwAgBUGIBGoiCiAFQagBaikAADcDACAFQZAEaiIMIAVBsAFqKQAANwMAIAVBmARqIg0gBUG4AWopAAA3AwAgBUGgBGoiDiAFQcABaikAADcDACAFQacEaiIPIAVBxwFqKQAANwAAIAVBuARqIhAgBUHXAWooAAA2AgAgBSAFKQCYATcD+AMgBSAFKQDPATcDsARBPBAYIgNFDQEgAyAFKQIgNwIAIANBOGogBUHYAGooAgA2AgAgA0EwaiAFQdAAaikCADcCACADQShqIAVByABqKQIANwIAIANBIGogBUFAaykCADcCACADQRhqIAVBOGopAgA3AgAgA0EQaiAFQTBqKQIANwIAIANBCGogBUEoaikCADcCAEE8EBgiB0UNASAHIAUpAlw3AgAgB0E4aiAFQZQBaigCADYCACAHQTBqIAVBjAFqKQIANwIAIAdBKGogBUGEAWopAgA3AgAgB0EgaiAFQfwAaikCADcCACAHQRhqIAVB9ABqKQIANwIAIAdBEGogBUHsAGopAgA3AgAgB0EIaiAFQeQAaikCADcCAEE8EBgiAkUNASACIAg6AAQgAiAJNgIAIAIgBSkD+AM3AAUgBiAFKQIMNwIEIAJBDWogCykDADcAACACQRVqIAopAwA3AAAgAkEdaiAMKQMANwAAIAJBJWogDSkDADcAACACQS1qIA4pAwA3AAAgAkE0aiAPKQAANwAAIAZBDGogBUEUaikCADcCACAGQRRqIAVBHGooAgA2AgAgBiACNgIgIAYgBzYCHCAGIAM2AhggBkETNgIAIAZBxABqIBAoAgA2AgAgBiAFKQOwBDcCPAwECyAGQTs2AgAgBkEBOgAEIAVBDGoQwwIMAwsACyAGQTs2AgAgBiADOgAECyAFQQxqEMMCCyAFQcAEaiQAIAQtAMwCIQIgBCgCyAIiA0E7Rw0KIABBOzYCACAAIAI6AAQMCwsgAEEIOgAEIABBOzYCAAwKCyAAIAQpAoQDNwI8IAAgBEHMAmoiAikCADcCBCAAQTRqIAJBMGopAgA3AgAgAEEsaiACQShqKQIANwIAIABBJGogAkEgaikCADcCACAAQRxqIAJBGGopAgA3AgAgAEEUaiACQRBqKQIANwIAIABBDGogAkEIaikCADcCACAAQcQAaiAEQYwDaigCADYCACAAIAU2AgAMCQsgAEE7NgIAIABBCDoABAwICyAAIAQoAowBNgIEIABBLzYCACAAIARBkAFqIgIpAgA3AjwgAEHEAGogAkEIaigCADYCAAwHCyAAQTs2AgAgAEEIOgAEDAYLIAAgBCkCnAE3AgQgACAEKQKsATcCPCAAQTA2AgAgAEEMaiAEQaQBaikCADcCACAAQcQAaiAEQbQBaigCADYCAAwFCyAAQTs2AgAgAEEIOgAEDAQLIAAgBCkC/AI3AjwgACAFNgIEIABBOjYCACAAIARBzAJqIgIpAgA3AgggAEEwaiACQShqKQIANwIAIABBKGogAkEgaikCADcCACAAQSBqIAJBGGopAgA3AgAgAEEYaiACQRBqKQIANwIAIABBEGogAkEIaikCADcCACAAQcQAaiAEQYQDaigCADYCAAwDCyAAQTs2AgAgAEEIOgAEIARBgAJqEO4CDAILIARBgANqIARBuAJqKAIANgIAIARB+AJqIARBsAJqKQIANwMAIARB8AJqIARBqAJqKQIANwMAIARB6AJqIARBoAJqKQIANwMAIARB4AJqIARBmAJqKQIANwMAIARB2AJqIARBkAJqKQIANwMAIARB0AJqIARBiAJqKQIANwMAIARBjANqIARBxAJqKAIANgIAIAQgBCkCgAI3A8gCIAQgBCkCvAI3AoQDIAAgBEHIAmpByAD8CgAADAELIARBgAJqIARBzQJqQcMA/AoAACAAQTRqIARBrwJqKQAANwAAIABBLWogBEGoAmopAAA3AAAgAEElaiAEQaACaikAADcAACAAQR1qIARBmAJqKQAANwAAIABBFWogBEGQAmopAAA3AAAgAEENaiAEQYgCaikAADcAACAAIAQpAIACNwAFIAAgBCkAtwI3ADwgAEHEAGogBEG/AmooAAA2AAAgACACOgAEIAAgAzYCAAsgASABKAIAQQFrNgIACyAEQYANaiQAC/BhAgx/AX4jAEHgAWsiAiQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQSogASgCACIFQRFrIgQgBEEqTxtBAWsOKgECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKgALIAJB8ABqIAFBBGoQcUE8EBgiA0UNKyACQaABaiABKAIYEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBFGogAkGAAWooAgA2AgAgAEEMaiACQfgAaikCADcCACAAIAIpAnA3AgQgACADNgIYIABBETYCAAwqCyACQfAAaiABQQRqEHFBPBAYIgNFDSogAkGgAWoiDCABKAIYEAMgA0E4aiACQdgBaiIEKAIANgIAIANBMGogAkHQAWoiBikCADcCACADQShqIAJByAFqIgcpAgA3AgAgA0EgaiACQcABaiIIKQIANwIAIANBGGogAkG4AWoiCSkCADcCACADQRBqIAJBsAFqIgopAgA3AgAgA0EIaiACQagBaiILKQIANwIAIAMgAikCoAE3AgBBPBAYIgVFDSogDCABKAIcEAMgBUE4aiAEKAIANgIAIAVBMGogBikCADcCACAFQShqIAcpAgA3AgAgBUEgaiAIKQIANwIAIAVBGGogCSkCADcCACAFQRBqIAopAgA3AgAgBUEIaiALKQIANwIAIAUgAikCoAE3AgAgAEEUaiACQYABaigCADYCACAAQQxqIAJB+ABqKQIANwIAIAAgAikCcDcCBCAAIAU2AhwgACADNgIYIABBEjYCAAwpCyACQfAAaiABQQRqEHFBPBAYIgNFDSkgAkGgAWoiDCABKAIYEAMgA0E4aiACQdgBaiINIgQoAgA2AgAgA0EwaiACQdABaiIGKQIANwIAIANBKGogAkHIAWoiBykCADcCACADQSBqIAJBwAFqIggpAgA3AgAgA0EYaiACQbgBaiIJKQIANwIAIANBEGogAkGwAWoiCikCADcCACADQQhqIAJBqAFqIgspAgA3AgAgAyACKQKgATcCAEE8EBgiBUUNKSAMIAEoAhwQAyAFQThqIAQoAgA2AgAgBUEwaiAGKQIANwIAIAVBKGogBykCADcCACAFQSBqIAgpAgA3AgAgBUEYaiAJKQIANwIAIAVBEGogCikCADcCACAFQQhqIAspAgA3AgAgBSACKQKgATcCAEE8EBgiBEUNKSAMIAEoAiAQAyAEQThqIA0oAgA2AgAgBEEwaiAGKQIANwIAIARBKGogBykCADcCACAEQSBqIAgpAgA3AgAgBEEYaiAJKQIANwIAIARBEGogCikCADcCACAEQQhqIAspAgA3AgAgBCACKQKgATcCACAAQRRqIAJBgAFqKAIANgIAIABBDGogAkH4AGopAgA3AgAgACACKQJwNwIEIAAgBDYCICAAIAU2AhwgACADNgIYIABBEzYCAAwoC0E8EBgiA0UNKCACQaABaiABKAIEEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBFDYCACAAIAM2AgQMJwtBPBAYIgNFDScgAkGgAWogASgCBBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQRU2AgAgACADNgIEDCYLQTwQGCIDRQ0mIAJBoAFqIgQgASgCEBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWoiBSkCADcCACADIAIpAqABNwIAIAQgAUEEahCTAiAAIAM2AhAgAEEWNgIAIAAgAikCoAE3AgQgAEEMaiAFKAIANgIADCULIAFBCGohAwJ/AkACQAJAAkBBAyABLQAUIgVBAmtB/wFxIgQgBEEDTxtBAWsOAwECAwALQQIhBSADLQAADAMLIAEtABchCiABLwAVIQggASgCECEGIAEoAgwhCSABLwEKIQcgAS0ACSELIAEtAAgMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAJIQtBBCEFQQAMAwsgAiABQQxqEPkBQQQhBSACKAIEIQYgAigCACEJQQEMAgsgASgCECEGIAEoAgwhCSABLwEKIQcgAS0ACSELQQQhBUECDAELIAEvABUhCCACQaABaiADEOUBIAIoAqgBIQYgAigCpAEhCSACLwGiASEHIAItAKEBIQsgAi0AoAELIQNBPBAYIgRFDSUgAkGgAWogASgCBBADIARBOGogAkHYAWooAgA2AgAgBEEwaiACQdABaikCADcCACAEQShqIAJByAFqKQIANwIAIARBIGogAkHAAWopAgA3AgAgBEEYaiACQbgBaikCADcCACAEQRBqIAJBsAFqKQIANwIAIARBCGogAkGoAWopAgA3AgAgBCACKQKgATcCACAAIAo6ABcgACAIOwAVIAAgBToAFCAAIAY2AhAgACAJNgIMIAAgBzsBCiAAIAs6AAkgACADOgAIIAAgBDYCBCAAQRc2AgAMJAsgAUEEaiEFIAFBEGohCAJ/AkACQAJAAkBBAyABLQAcIgRBAmtB/wFxIgMgA0EDTxtBAWsOAwECAwALQQIhBCAILQAADAMLIAEtAB8hAyABLwAdIQogASgCGCEHIAEoAhQhBiABLwESIQggAS0AESEJIAEtABAMAgsCQAJAAkAgCC0AAEEBaw4CAQIACyABLQARIQlBBCEEQQAMAwsgAkEIaiABQRRqEPkBQQQhBCACKAIMIQcgAigCCCEGQQEMAgsgASgCGCEHIAEoAhQhBiABLwESIQggAS0AESEJQQQhBEECDAELIAEvAB0hCiACQaABaiAIEOUBIAIoAqgBIQcgAigCpAEhBiACLwGiASEIIAItAKEBIQkgAi0AoAELIQEgAkGgAWogBRCTAiAAIAM6AB8gACAKOwAdIAAgBDoAHCAAIAc2AhggACAGNgIUIAAgCDsBEiAAIAk6ABEgACABOgAQIABBGDYCACAAIAIpAqABNwIEIABBDGogAkGoAWooAgA2AgAMIwsgAUEEaiEFIAFBEGohCAJ/AkACQAJAAkBBAyABLQAcIgRBAmtB/wFxIgMgA0EDTxtBAWsOAwECAwALQQIhBCAILQAADAMLIAEtAB8hAyABLwAdIQogASgCGCEHIAEoAhQhBiABLwESIQggAS0AESEJIAEtABAMAgsCQAJAAkAgCC0AAEEBaw4CAQIACyABLQARIQlBBCEEQQAMAwsgAkEQaiABQRRqEPkBQQQhBCACKAIUIQcgAigCECEGQQEMAgsgASgCGCEHIAEoAhQhBiABLwESIQggAS0AESEJQQQhBEECDAELIAEvAB0hCiACQaABaiAIEOUBIAIoAqgBIQcgAigCpAEhBiACLwGiASEIIAItAKEBIQkgAi0AoAELIQEgAkGgAWogBRCTAiAAIAM6AB8gACAKOwAdIAAgBDoAHCAAIAc2AhggACAGNgIUIAAgCDsBEiAAIAk6ABEgACABOgAQIABBGTYCACAAIAIpAqABNwIEIABBDGogAkGoAWooAgA2AgAMIgtBPBAYIgNFDSIgAkGgAWogASgCBBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQRo2AgAgACADNgIEDCELIAJB8ABqIAFBBGoQkwIgAUEcaiEDAn8CQAJAAkACQEEDIAEtACgiBEECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEEIAMtAAAMAwsgAS0AKyEKIAEvACkhCCABKAIkIQYgASgCICEJIAEvAR4hByABLQAdIQsgAS0AHAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAB0hC0EEIQRBAAwDCyACQRhqIAFBIGoQ+QFBBCEEIAIoAhwhBiACKAIYIQlBAQwCCyABKAIkIQYgASgCICEJIAEvAR4hByABLQAdIQtBBCEEQQIMAQsgAS8AKSEIIAJBoAFqIAMQ5QEgAigCqAEhBiACKAKkASEJIAIvAaIBIQcgAi0AoQEhCyACLQCgAQshA0GAgICAeCEFIAEoAhBBgICAgHhHBEAgAkGgAWogAUEQahCTAiACKQKkASEOIAIoAqABIQULIAAgAikCcDcCBCAAIAo6ACsgACAIOwApIAAgBDoAKCAAIAY2AiQgACAJNgIgIAAgBzsBHiAAIAs6AB0gACADOgAcIAAgDjcCFCAAIAU2AhAgAEEbNgIAIABBDGogAkH4AGooAgA2AgAMIAsgAkHwAGogAUEEahCTAiABQRxqIQMCfwJAAkACQAJAQQMgAS0AKCIEQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQQgAy0AAAwDCyABLQArIQogAS8AKSEIIAEoAiQhBiABKAIgIQkgAS8BHiEHIAEtAB0hCyABLQAcDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0AHSELQQQhBEEADAMLIAJBIGogAUEgahD5AUEEIQQgAigCJCEGIAIoAiAhCUEBDAILIAEoAiQhBiABKAIgIQkgAS8BHiEHIAEtAB0hC0EEIQRBAgwBCyABLwApIQggAkGgAWogAxDlASACKAKoASEGIAIoAqQBIQkgAi8BogEhByACLQChASELIAItAKABCyEDQYCAgIB4IQUgASgCEEGAgICAeEcEQCACQaABaiABQRBqEJMCIAIpAqQBIQ4gAigCoAEhBQsgACACKQJwNwIEIAAgCjoAKyAAIAg7ACkgACAEOgAoIAAgBjYCJCAAIAk2AiAgACAHOwEeIAAgCzoAHSAAIAM6ABwgACAONwIUIAAgBTYCECAAQRw2AgAgAEEMaiACQfgAaigCADYCAAwfCyACQfAAaiABQQRqEJMCIAFBHGohAwJ/AkACQAJAAkBBAyABLQAoIgRBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBCADLQAADAMLIAEtACshCiABLwApIQggASgCJCEGIAEoAiAhCSABLwEeIQcgAS0AHSELIAEtABwMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAdIQtBBCEEQQAMAwsgAkEoaiABQSBqEPkBQQQhBCACKAIsIQYgAigCKCEJQQEMAgsgASgCJCEGIAEoAiAhCSABLwEeIQcgAS0AHSELQQQhBEECDAELIAEvACkhCCACQaABaiADEOUBIAIoAqgBIQYgAigCpAEhCSACLwGiASEHIAItAKEBIQsgAi0AoAELIQNBgICAgHghBSABKAIQQYCAgIB4RwRAIAJBoAFqIAFBEGoQkwIgAikCpAEhDiACKAKgASEFCyAAIAIpAnA3AgQgACAKOgArIAAgCDsAKSAAIAQ6ACggACAGNgIkIAAgCTYCICAAIAc7AR4gACALOgAdIAAgAzoAHCAAIA43AhQgACAFNgIQIABBHTYCACAAQQxqIAJB+ABqKAIANgIADB4LIAJB8ABqIAFBBGoQkwIgAUEcaiEDAn8CQAJAAkACQEEDIAEtACgiBEECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEEIAMtAAAMAwsgAS0AKyEKIAEvACkhCCABKAIkIQYgASgCICEJIAEvAR4hByABLQAdIQsgAS0AHAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAB0hC0EEIQRBAAwDCyACQTBqIAFBIGoQ+QFBBCEEIAIoAjQhBiACKAIwIQlBAQwCCyABKAIkIQYgASgCICEJIAEvAR4hByABLQAdIQtBBCEEQQIMAQsgAS8AKSEIIAJBoAFqIAMQ5QEgAigCqAEhBiACKAKkASEJIAIvAaIBIQcgAi0AoQEhCyACLQCgAQshA0GAgICAeCEFIAEoAhBBgICAgHhHBEAgAkGgAWogAUEQahCTAiACKQKkASEOIAIoAqABIQULIAAgAikCcDcCBCAAIAo6ACsgACAIOwApIAAgBDoAKCAAIAY2AiQgACAJNgIgIAAgBzsBHiAAIAs6AB0gACADOgAcIAAgDjcCFCAAIAU2AhAgAEEeNgIAIABBDGogAkH4AGooAgA2AgAMHQtBPBAYIgNFDR0gAkGgAWogASgCBBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQR82AgAgACADNgIEDBwLQTwQGCIDRQ0cIAJBoAFqIAEoAgQQAyADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgAEEgNgIAIAAgAzYCBAwbC0E8EBgiA0UNGyACQaABaiABKAIEEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBITYCACAAIAM2AgQMGgtBPBAYIgNFDRogAkGgAWogASgCBBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQSI2AgAgACADNgIEDBkLIAFBCGohAwJ/AkACQAJAAkBBAyABLQAUIgVBAmtB/wFxIgQgBEEDTxtBAWsOAwECAwALQQIhBSADLQAADAMLIAEtABchCiABLwAVIQggASgCECELIAEoAgwhCSABLwEKIQcgAS0ACSEGIAEtAAgMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAJIQZBBCEFQQAMAwsgAkE4aiABQQxqEPkBQQQhBSACKAI8IQsgAigCOCEJQQEMAgsgASgCECELIAEoAgwhCSABLwEKIQcgAS0ACSEGQQQhBUECDAELIAEvABUhCCACQaABaiADEOUBIAIoAqgBIQsgAigCpAEhCSACLwGiASEHIAItAKEBIQYgAi0AoAELIQNBPBAYIgRFDRkgAkGgAWogASgCBBADIARBOGogAkHYAWooAgA2AgAgBEEwaiACQdABaikCADcCACAEQShqIAJByAFqKQIANwIAIARBIGogAkHAAWopAgA3AgAgBEEYaiACQbgBaikCADcCACAEQRBqIAJBsAFqKQIANwIAIARBCGogAkGoAWopAgA3AgAgBCACKQKgATcCACAAIAo6ABcgACAIOwAVIAAgBToAFCAAIAs2AhAgACAJNgIMIAAgBzsBCiAAIAY6AAkgACADOgAIIAAgBDYCBCAAQSM2AgAMGAsgAUEIaiEDAn8CQAJAAkACQEEDIAEtABQiBUECa0H/AXEiBCAEQQNPG0EBaw4DAQIDAAtBAiEFIAMtAAAMAwsgAS0AFyEIIAEvABUhCiABKAIQIQsgASgCDCEJIAEvAQohByABLQAJIQYgAS0ACAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAAkhBkEEIQVBAAwDCyACQUBrIAFBDGoQ+QFBBCEFIAIoAkQhCyACKAJAIQlBAQwCCyABKAIQIQsgASgCDCEJIAEvAQohByABLQAJIQZBBCEFQQIMAQsgAS8AFSEKIAJBoAFqIAMQ5QEgAigCqAEhCyACKAKkASEJIAIvAaIBIQcgAi0AoQEhBiACLQCgAQshA0E8EBgiBEUNGCACQaABaiABKAIEEAMgBEE4aiACQdgBaigCADYCACAEQTBqIAJB0AFqKQIANwIAIARBKGogAkHIAWopAgA3AgAgBEEgaiACQcABaikCADcCACAEQRhqIAJBuAFqKQIANwIAIARBEGogAkGwAWopAgA3AgAgBEEIaiACQagBaikCADcCACAEIAIpAqABNwIAIAAgCDoAFyAAIAo7ABUgACAFOgAUIAAgCzYCECAAIAk2AgwgACAHOwEKIAAgBjoACSAAIAM6AAggACAENgIEIABBJDYCAAwXCyABQQhqIQMCfwJAAkACQAJAQQMgAS0AFCIFQQJrQf8BcSIEIARBA08bQQFrDgMBAgMAC0ECIQUgAy0AAAwDCyABLQAXIQggAS8AFSEKIAEoAhAhCyABKAIMIQkgAS8BCiEHIAEtAAkhBiABLQAIDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0ACSEGQQQhBUEADAMLIAJByABqIAFBDGoQ+QFBBCEFIAIoAkwhCyACKAJIIQlBAQwCCyABKAIQIQsgASgCDCEJIAEvAQohByABLQAJIQZBBCEFQQIMAQsgAS8AFSEKIAJBoAFqIAMQ5QEgAigCqAEhCyACKAKkASEJIAIvAaIBIQcgAi0AoQEhBiACLQCgAQshA0E8EBgiBEUNFyACQaABaiABKAIEEAMgBEE4aiACQdgBaigCADYCACAEQTBqIAJB0AFqKQIANwIAIARBKGogAkHIAWopAgA3AgAgBEEgaiACQcABaikCADcCACAEQRhqIAJBuAFqKQIANwIAIARBEGogAkGwAWopAgA3AgAgBEEIaiACQagBaikCADcCACAEIAIpAqABNwIAIAAgCDoAFyAAIAo7ABUgACAFOgAUIAAgCzYCECAAIAk2AgwgACAHOwEKIAAgBjoACSAAIAM6AAggACAENgIEIABBJTYCAAwWCyABQQhqIQMCfwJAAkACQAJAQQMgAS0AFCIFQQJrQf8BcSIEIARBA08bQQFrDgMBAgMAC0ECIQUgAy0AAAwDCyABLQAXIQggAS8AFSEKIAEoAhAhCyABKAIMIQkgAS8BCiEHIAEtAAkhBiABLQAIDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0ACSEGQQQhBUEADAMLIAJB0ABqIAFBDGoQ+QFBBCEFIAIoAlQhCyACKAJQIQlBAQwCCyABKAIQIQsgASgCDCEJIAEvAQohByABLQAJIQZBBCEFQQIMAQsgAS8AFSEKIAJBoAFqIAMQ5QEgAigCqAEhCyACKAKkASEJIAIvAaIBIQcgAi0AoQEhBiACLQCgAQshA0E8EBgiBEUNFiACQaABaiABKAIEEAMgBEE4aiACQdgBaigCADYCACAEQTBqIAJB0AFqKQIANwIAIARBKGogAkHIAWopAgA3AgAgBEEgaiACQcABaikCADcCACAEQRhqIAJBuAFqKQIANwIAIARBEGogAkGwAWopAgA3AgAgBEEIaiACQagBaikCADcCACAEIAIpAqABNwIAIAAgCDoAFyAAIAo7ABUgACAFOgAUIAAgCzYCECAAIAk2AgwgACAHOwEKIAAgBjoACSAAIAM6AAggACAENgIEIABBJjYCAAwVCyABQQRqIQMCfwJAAkACQAJAQQMgAS0AECIEQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQQgAy0AAAwDCyABLQATIQMgAS8AESEFIAEoAgwhBiABKAIIIQcgAS8BBiEKIAEtAAUhCCABLQAEDAILAkACQAJAIAMtAABBAWsOAgECAAsgAS0ABSEIQQQhBEEADAMLIAJB2ABqIAFBCGoQ+QFBBCEEIAIoAlwhBiACKAJYIQdBAQwCCyABKAIMIQYgASgCCCEHIAEvAQYhCiABLQAFIQhBBCEEQQIMAQsgAS8AESEFIAJBoAFqIAMQ5QEgAigCqAEhBiACKAKkASEHIAIvAaIBIQogAi0AoQEhCCACLQCgAQshASAAIAM6ABMgACAFOwARIAAgBDoAECAAIAY2AgwgACAHNgIIIAAgCjsBBiAAIAg6AAUgACABOgAEIABBJzYCAAwUC0E8EBgiA0UNFCACQaABaiABKAIEEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBKDYCACAAIAM2AgQMEwsgAUEEaiEDAn8CQAJAAkACQEEDIAEtABAiBEECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEEIAMtAAAMAwsgAS0AEyEDIAEvABEhBSABKAIMIQYgASgCCCEHIAEvAQYhCiABLQAFIQggAS0ABAwCCwJAAkACQCADLQAAQQFrDgIBAgALIAEtAAUhCEEEIQRBAAwDCyACQeAAaiABQQhqEPkBQQQhBCACKAJkIQYgAigCYCEHQQEMAgsgASgCDCEGIAEoAgghByABLwEGIQogAS0ABSEIQQQhBEECDAELIAEvABEhBSACQaABaiADEOUBIAIoAqgBIQYgAigCpAEhByACLwGiASEKIAItAKEBIQggAi0AoAELIQEgACADOgATIAAgBTsAESAAIAQ6ABAgACAGNgIMIAAgBzYCCCAAIAo7AQYgACAIOgAFIAAgAToABCAAQSk2AgAMEgtBPBAYIgNFDRIgAkGgAWogASgCBBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWopAgA3AgAgA0EYaiACQbgBaikCADcCACADQRBqIAJBsAFqKQIANwIAIANBCGogAkGoAWopAgA3AgAgAyACKQKgATcCACAAQSo2AgAgACADNgIEDBELIAFBBGohAwJ/AkACQAJAAkBBAyABLQAQIgRBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBCADLQAADAMLIAEtABMhAyABLwARIQUgASgCDCEGIAEoAgghByABLwEGIQogAS0ABSEIIAEtAAQMAgsCQAJAAkAgAy0AAEEBaw4CAQIACyABLQAFIQhBBCEEQQAMAwsgAkHoAGogAUEIahD5AUEEIQQgAigCbCEGIAIoAmghB0EBDAILIAEoAgwhBiABKAIIIQcgAS8BBiEKIAEtAAUhCEEEIQRBAgwBCyABLwARIQUgAkGgAWogAxDlASACKAKoASEGIAIoAqQBIQcgAi8BogEhCiACLQChASEIIAItAKABCyEBIAAgAzoAEyAAIAU7ABEgACAEOgAQIAAgBjYCDCAAIAc2AgggACAKOwEGIAAgCDoABSAAIAE6AAQgAEErNgIADBALQTwQGCIDRQ0QIAJBoAFqIAEoAgQQAyADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgAEEsNgIAIAAgAzYCBAwPC0E8EBgiA0UNDyACQaABaiABKAIEEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBLTYCACAAIAM2AgQMDgsgAkHwAGogAUEMahCOAUE8EBgiA0UNDiACQaABaiABKAIIEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIAAgAzYCCCAAIAEoAgQ2AgQgAEEuNgIAIAAgAikCcDcCDCAAQRRqIAJB+ABqKQIANwIADA0LIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMDAsgAEEwNgIAIAAgAS8BEDsBECAAIAEoAgw2AgwgACABKQIENwIEIABBEmogAUESai0AADoAAAwLC0E8EBgiA0UNCyACQaABaiIIIAEoAigQAyADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqIgUpAgA3AgAgA0EYaiACQbgBaiIEKQIANwIAIANBEGogAkGwAWoiBikCADcCACADQQhqIAJBqAFqIgcpAgA3AgAgAyACKQKgATcCACAIIAFBBGoQMCAAIAM2AiggAEExNgIAIAAgAikCoAE3AgQgAEEMaiAHKQIANwIAIABBFGogBikCADcCACAAQRxqIAQpAgA3AgAgAEEkaiAFKAIANgIADAoLQTwQGCIDRQ0KIAJBoAFqIgggASgCKBADIANBOGogAkHYAWooAgA2AgAgA0EwaiACQdABaikCADcCACADQShqIAJByAFqKQIANwIAIANBIGogAkHAAWoiBSkCADcCACADQRhqIAJBuAFqIgQpAgA3AgAgA0EQaiACQbABaiIGKQIANwIAIANBCGogAkGoAWoiBykCADcCACADIAIpAqABNwIAIAggAUEEahAwIAAgAzYCKCAAQTI2AgAgACACKQKgATcCBCAAQQxqIAcpAgA3AgAgAEEUaiAGKQIANwIAIABBHGogBCkCADcCACAAQSRqIAUoAgA2AgAMCQtBPBAYIgNFDQkgAkGgAWoiDCABKAIEEAMgA0E4aiACQdgBaiIEKAIANgIAIANBMGogAkHQAWoiBikCADcCACADQShqIAJByAFqIgcpAgA3AgAgA0EgaiACQcABaiIIKQIANwIAIANBGGogAkG4AWoiCSkCADcCACADQRBqIAJBsAFqIgopAgA3AgAgA0EIaiACQagBaiILKQIANwIAIAMgAikCoAE3AgBBPBAYIgVFDQkgDCABKAIIEAMgBUE4aiAEKAIANgIAIAVBMGogBikCADcCACAFQShqIAcpAgA3AgAgBUEgaiAIKQIANwIAIAVBGGogCSkCADcCACAFQRBqIAopAgA3AgAgBUEIaiALKQIANwIAIAUgAikCoAE3AgAgACAFNgIIIAAgAzYCBCAAQTM2AgAMCAsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwHCyAAQTU2AgAgACABLwEQOwEQIAAgASgCDDYCDCAAIAEpAgQ3AgQgAEESaiABQRJqLQAAOgAADAYLIAEoAgwiA0EGdCEGQQAhBAJ/AkAgA0H///8fSyAGQfz///8HS3IEfyAEBSAGRQRAQQQhCkEADAMLIAEoAgghByAGEBgiCg0BQQQLIAZBhInBABDdAwALAkAgA0UNACADIQUDQCAEIAZGDQEgAkGgAWogBCAHahAyIAQgCmoiAUE4aiACQdgBaikCADcCACABQTBqIAJB0AFqKQIANwIAIAFBKGogAkHIAWopAgA3AgAgAUEgaiACQcABaikCADcCACABQRhqIAJBuAFqKQIANwIAIAFBEGogAkGwAWopAgA3AgAgAUEIaiACQagBaikCADcCACABIAIpAqABNwIAIARBQGshBCAFQQFrIgUNAAsLIAMLIQEgACADNgIMIAAgCjYCCCAAIAE2AgQgAEE2NgIADAULQTwQGCIDRQ0FIAJBoAFqIAEoAgQQAyADQThqIAJB2AFqKAIANgIAIANBMGogAkHQAWopAgA3AgAgA0EoaiACQcgBaikCADcCACADQSBqIAJBwAFqKQIANwIAIANBGGogAkG4AWopAgA3AgAgA0EQaiACQbABaikCADcCACADQQhqIAJBqAFqKQIANwIAIAMgAikCoAE3AgAgAEE3NgIAIAAgAzYCBAwEC0E8EBgiA0UNBCACQaABaiABKAIEEAMgA0E4aiACQdgBaigCADYCACADQTBqIAJB0AFqKQIANwIAIANBKGogAkHIAWopAgA3AgAgA0EgaiACQcABaikCADcCACADQRhqIAJBuAFqKQIANwIAIANBEGogAkGwAWopAgA3AgAgA0EIaiACQagBaikCADcCACADIAIpAqABNwIAIABBODYCACAAIAM2AgQMAwsgAEE5NgIADAILQYCAgIB4IQQgAAJ+AkACQAJAAkACQEECIAEoAgRBgICAgHhzIgUgBUEFTxtBAWsOBAECAwQACyACQaABaiABQQhqEEwgAkH4AGogAkGwAWopAwA3AwAgAkGAAWogAkG4AWopAwA3AwAgAiACKQOoATcDcCACKQOgAQwECyACQaABaiABQQhqEEwgAkH4AGogAkGwAWopAwA3AwAgAkGAAWogAkG4AWopAwA3AwAgAiACKQOoATcDcEGBgICAeCEEIAIpA6ABDAMLIAEtADEhCiABKAI0IQUgAS8BMiEDIAEtADAhCCACQaABaiABQQRqEKYCIAJB8ABqIAFBEGoQTCACKAKgASEEIAIpAqQBDAILIAJBkAFqIAFBCGoQpgIgAkGgAWogAUEUahBMIAJB/ABqIAJBqAFqKQIANwIAIAJBhAFqIAJBsAFqKQIANwIAIAJBjAFqIAJBuAFqKAIANgIAIAIgAigCmAE2AnAgAiACKQKgATcCdCACLQC8ASEIIAItAL0BIQogAi8BvgEhA0GDgICAeCEEIAIpA5ABDAELIAJBkAFqIAFBCGoQpgIgAkGgAWogAUEUahBMIAJB/ABqIAJBqAFqKQIANwIAIAJBhAFqIAJBsAFqKQIANwIAIAJBjAFqIAJBuAFqKAIANgIAIAIgAigCmAE2AnAgAiACKQKgATcCdCACLQC8ASEIIAItAL0BIQogAi8BvgEhA0GEgICAeCEEIAIpA5ABCzcCCCAAIAQ2AgQgACACKQNwNwIQIAAgBTYCNCAAIAM7ATIgACAKOgAxIAAgCDoAMCAAQTo2AgAgAEEYaiACQfgAaikDADcCACAAQSBqIAJBgAFqKQMANwIAIABBKGogAkGIAWopAwA3AgAMAQtBECEEAn8gBUEQRwRAIAJBoAFqIAEQLSACQZgBaiACQbQBaikCADcDACACQfgAaiACQcQBaikCADcDACACQYABaiACQcwBaikCADcDACACQYgBaiACQdQBaikCADcDACACIAIpAqwBNwOQASACIAIpArwBNwNwIAIoAqgBIQUgAigCoAEhBCACKAKkAQwBCyACQZABaiABQQxqEI4BIAEoAgghBSABKAIECyEBIAAgBTYCCCAAIAE2AgQgACAENgIAIAAgAikDkAE3AgwgACACKQNwNwIcIABBFGogAkGYAWopAwA3AgAgAEEkaiACQfgAaikDADcCACAAQSxqIAJBgAFqKQMANwIAIABBNGogAkGIAWopAwA3AgALIAJB4AFqJAAPCwAL/mQBBX8jAEEwayICJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQSogACgCACIDKAIAQRFrIgAgAEEqTxtBAWsOKgECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKgALIAEoAgAiBEH26MAAQQUgASgCBCgCDCIFEQAABEBBASEADCsLIANBBGohBgJAIAEtAApBgAFxRQRAQQEhACAEQYKSwQBBASAFEQAADSwgBiABEHpFDQEMLAsgBEHhysAAQQIgBREAAARAQQEhAAwsC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEHoNKyACKAIcQd/KwABBAiACKAIgKAIMEQAADSsLIANBGGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwtCyADIAEQBEUNAQwsCyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0rIAIoAhxB38rAAEECIAIoAiAoAgwRAAANKwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADCoLIAIgA0EcajYCHCABQfvowABBBiADQQRqQQMgA0EYakEEIAJBHGpBBRDVASEADCkLIAIgA0EgajYCHCABQYHpwABBByADQQRqQQMgA0EYakEEIANBHGpBBCACQRxqQQUQsQEhAAwoC0EBIQAgASgCACIEQYjpwABBCSABKAIEIgYoAgwiBREAAA0nIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANKSADIAEQBEUNAQwpCyAEQeHKwABBAiAFEQAADSggAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahAEDSggAigCHEHfysAAQQIgAigCICgCDBEAAA0oCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMJwtBASEAIAEoAgAiBEGR6cAAQQkgASgCBCIGKAIMIgURAAANJiADQQRqIQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADSggAyABEARFDQEMKAsgBEHhysAAQQIgBREAAA0nIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0nIAIoAhxB38rAAEECIAIoAiAoAgwRAAANJwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADCYLIAEoAgAiBEGa6cAAQQQgASgCBCgCDCIFEQAABEBBASEADCYLIANBEGohBgJAIAEtAApBgAFxRQRAQQEhACAEQYKSwQBBASAFEQAADScgBiABEARFDQEMJwsgBEHhysAAQQIgBREAAARAQQEhAAwnC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEAQNJiACKAIcQd/KwABBAiACKAIgKAIMEQAADSYLAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADCgLIAMoAgggAygCDCABEPIBRQ0BDCcLIAJBAToALCACIAEpAgg3AiQgAkHAysAANgIgIAIgASkCADcCDCACIAJBLGo2AhQgAiACQQxqNgIcIAMoAgggAygCDCACQRxqEPIBDSYgAigCHEHfysAAQQIgAigCICgCDBEAAA0mCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMJQsgASgCACIEQZ7pwABBDSABKAIEKAIMIgURAAAEQEEBIQAMJQsgA0EIaiEGAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANJiAGIAEQhQFFDQEMJgsgBEHhysAAQQIgBREAAARAQQEhAAwmC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEIUBDSUgAigCHEHfysAAQQIgAigCICgCDBEAAA0lCyADQQRqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMJwsgAyABEARFDQEMJgsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNJSACKAIcQd/KwABBAiACKAIgKAIMEQAADSULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwkCyABKAIAIgRBq+nAAEEOIAEoAgQoAgwiBREAAARAQQEhAAwkCyADQRBqIQYCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0lIAYgARCFAUUNAQwlCyAEQeHKwABBAiAFEQAABEBBASEADCULQQEhACACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQhQENJCACKAIcQd/KwABBAiACKAIgKAIMEQAADSQLAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADCYLIAMoAgggAygCDCABEPIBRQ0BDCULIAJBAToALCACIAEpAgg3AiQgAkHAysAANgIgIAIgASkCADcCDCACIAJBLGo2AhQgAiACQQxqNgIcIAMoAgggAygCDCACQRxqEPIBDSQgAigCHEHfysAAQQIgAigCICgCDBEAAA0kCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMIwsgASgCACIEQbnpwABBECABKAIEKAIMIgURAAAEQEEBIQAMIwsgA0EQaiEGAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANJCAGIAEQhQFFDQEMJAsgBEHhysAAQQIgBREAAARAQQEhAAwkC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEIUBDSMgAigCHEHfysAAQQIgAigCICgCDBEAAA0jCwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwlCyADKAIIIAMoAgwgARDyAUUNAQwkCyACQQE6ACwgAiABKQIINwIkIAJBwMrAADYCICACIAEpAgA3AgwgAiACQSxqNgIUIAIgAkEMajYCHCADKAIIIAMoAgwgAkEcahDyAQ0jIAIoAhxB38rAAEECIAIoAiAoAgwRAAANIwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADCILQQEhACABKAIAIgRByenAAEEOIAEoAgQiBigCDCIFEQAADSEgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0jIAMgARAERQ0BDCMLIARB4crAAEECIAURAAANIiACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNIiACKAIcQd/KwABBAiACKAIgKAIMEQAADSILIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwhCyACIANBEGo2AiwgASgCACIEQdfpwABBAyABKAIEKAIMIgURAAAEQEEBIQAMIQsCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0iIAMoAgggAygCDCABEPIBRQ0BDCILIARB4crAAEECIAURAAAEQEEBIQAMIgtBASEAIAJBAToAGyACIAEpAgg3AiQgAkHAysAANgIgIAIgASkCADcCDCACIAJBG2o2AhQgAiACQQxqNgIcIAMoAgggAygCDCACQRxqEPIBDSEgAigCHEHfysAAQQIgAigCICgCDBEAAA0hCyADQRxqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMIwsgAyABEIUBRQ0BDCILIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAMgAkEcahCFAQ0hIAIoAhxB38rAAEECIAIoAiAoAgwRAAANIQsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMIwsgAkEsaiABELwCRQ0BDCILIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahC8Ag0hIAIoAhxB38rAAEECIAIoAiAoAgwRAAANIQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADCALIAIgA0EQajYCLCABKAIAIgRB2unAAEEJIAEoAgQoAgwiBREAAARAQQEhAAwgCwJAIAEtAApBgAFxRQRAQQEhACAEQYKSwQBBASAFEQAADSEgAygCCCADKAIMIAEQ8gFFDQEMIQsgBEHhysAAQQIgBREAAARAQQEhAAwhC0EBIQAgAkEBOgAbIAIgASkCCDcCJCACQcDKwAA2AiAgAiABKQIANwIMIAIgAkEbajYCFCACIAJBDGo2AhwgAygCCCADKAIMIAJBHGoQ8gENICACKAIcQd/KwABBAiACKAIgKAIMEQAADSALIANBHGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwiCyADIAEQhQFFDQEMIQsgAkEBOgAbIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAyACQRxqEIUBDSAgAigCHEHfysAAQQIgAigCICgCDBEAAA0gCwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwiCyACQSxqIAEQvAJFDQEMIQsgAkEBOgAbIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqELwCDSAgAigCHEHfysAAQQIgAigCICgCDBEAAA0gCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMHwsgAiADQRBqNgIsIAEoAgAiBEHj6cAAQQggASgCBCgCDCIFEQAABEBBASEADB8LAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANICADKAIIIAMoAgwgARDyAUUNAQwgCyAEQeHKwABBAiAFEQAABEBBASEADCALQQEhACACQQE6ABsgAiABKQIINwIkIAJBwMrAADYCICACIAEpAgA3AgwgAiACQRtqNgIUIAIgAkEMajYCHCADKAIIIAMoAgwgAkEcahDyAQ0fIAIoAhxB38rAAEECIAIoAiAoAgwRAAANHwsgA0EcaiEDAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADCELIAMgARCFAUUNAQwgCyACQQE6ABsgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCADIAJBHGoQhQENHyACKAIcQd/KwABBAiACKAIgKAIMEQAADR8LAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADCELIAJBLGogARC8AkUNAQwgCyACQQE6ABsgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQvAINHyACKAIcQd/KwABBAiACKAIgKAIMEQAADR8LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAweCyACIANBEGo2AiwgASgCACIEQevpwABBDiABKAIEKAIMIgURAAAEQEEBIQAMHgsCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0fIAMoAgggAygCDCABEPIBRQ0BDB8LIARB4crAAEECIAURAAAEQEEBIQAMHwtBASEAIAJBAToAGyACIAEpAgg3AiQgAkHAysAANgIgIAIgASkCADcCDCACIAJBG2o2AhQgAiACQQxqNgIcIAMoAgggAygCDCACQRxqEPIBDR4gAigCHEHfysAAQQIgAigCICgCDBEAAA0eCyADQRxqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMIAsgAyABEIUBRQ0BDB8LIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAMgAkEcahCFAQ0eIAIoAhxB38rAAEECIAIoAiAoAgwRAAANHgsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMIAsgAkEsaiABELwCRQ0BDB8LIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahC8Ag0eIAIoAhxB38rAAEECIAIoAiAoAgwRAAANHgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADB0LQQEhACABKAIAIgRB+enAAEEGIAEoAgQiBigCDCIFEQAADRwgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0eIAMgARAERQ0BDB4LIARB4crAAEECIAURAAANHSACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNHSACKAIcQd/KwABBAiACKAIgKAIMEQAADR0LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwcC0EBIQAgASgCACIEQf/pwABBDCABKAIEIgYoAgwiBREAAA0bIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANHSADIAEQBEUNAQwdCyAEQeHKwABBAiAFEQAADRwgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahAEDRwgAigCHEHfysAAQQIgAigCICgCDBEAAA0cCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMGwtBASEAIAEoAgAiBEGL6sAAQQsgASgCBCIGKAIMIgURAAANGiADQQRqIQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADRwgAyABEARFDQEMHAsgBEHhysAAQQIgBREAAA0bIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0bIAIoAhxB38rAAEECIAIoAiAoAgwRAAANGwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADBoLQQEhACABKAIAIgRBlurAAEERIAEoAgQiBigCDCIFEQAADRkgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0bIAMgARAERQ0BDBsLIARB4crAAEECIAURAAANGiACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNGiACKAIcQd/KwABBAiACKAIgKAIMEQAADRoLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwZCyABKAIAIgRBp+rAAEELIAEoAgQoAgwiBREAAARAQQEhAAwZCyADQQhqIQYCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0aIAYgARCFAUUNAQwaCyAEQeHKwABBAiAFEQAABEBBASEADBoLQQEhACACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQhQENGSACKAIcQd/KwABBAiACKAIgKAIMEQAADRkLIANBBGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwbCyADIAEQBEUNAQwaCyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0ZIAIoAhxB38rAAEECIAIoAiAoAgwRAAANGQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADBgLIAEoAgAiBEGy6sAAQQogASgCBCgCDCIFEQAABEBBASEADBgLIANBCGohBgJAIAEtAApBgAFxRQRAQQEhACAEQYKSwQBBASAFEQAADRkgBiABEIUBRQ0BDBkLIARB4crAAEECIAURAAAEQEEBIQAMGQtBASEAIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahCFAQ0YIAIoAhxB38rAAEECIAIoAiAoAgwRAAANGAsgA0EEaiEDAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADBoLIAMgARAERQ0BDBkLIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahAEDRggAigCHEHfysAAQQIgAigCICgCDBEAAA0YCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMFwsgASgCACIEQbzqwABBCSABKAIEKAIMIgURAAAEQEEBIQAMFwsgA0EIaiEGAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANGCAGIAEQhQFFDQEMGAsgBEHhysAAQQIgBREAAARAQQEhAAwYC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEIUBDRcgAigCHEHfysAAQQIgAigCICgCDBEAAA0XCyADQQRqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMGQsgAyABEARFDQEMGAsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNFyACKAIcQd/KwABBAiACKAIgKAIMEQAADRcLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwWCyABKAIAIgRBxerAAEEPIAEoAgQoAgwiBREAAARAQQEhAAwWCyADQQhqIQYCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0XIAYgARCFAUUNAQwXCyAEQeHKwABBAiAFEQAABEBBASEADBcLQQEhACACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQhQENFiACKAIcQd/KwABBAiACKAIgKAIMEQAADRYLIANBBGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwYCyADIAEQBEUNAQwXCyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0WIAIoAhxB38rAAEECIAIoAiAoAgwRAAANFgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADBULIAIgA0EEajYCLEEBIQAgASgCACIDQdTqwABBCiABKAIEIgUoAgwiBBEAAA0UAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0WIAJBLGogARA4DRYMAQsgA0HhysAAQQIgBBEAAA0VIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0VIAIoAhxB38rAAEECIAIoAiAoAgwRAAANFQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADBQLQQEhACABKAIAIgRB3urAAEEKIAEoAgQiBigCDCIFEQAADRMgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0VIAMgARAERQ0BDBULIARB4crAAEECIAURAAANFCACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNFCACKAIcQd/KwABBAiACKAIgKAIMEQAADRQLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwTCyACIANBBGo2AixBASEAIAEoAgAiA0Ho6sAAQQogASgCBCIFKAIMIgQRAAANEgJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANFCACQSxqIAEQOA0UDAELIANB4crAAEECIAQRAAANEyACQQE6ABsgAiAFNgIQIAIgAzYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEDgNEyACKAIcQd/KwABBAiACKAIgKAIMEQAADRMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwSC0EBIQAgASgCACIEQfLqwABBCiABKAIEIgYoAgwiBREAAA0RIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANEyADIAEQBEUNAQwTCyAEQeHKwABBAiAFEQAADRIgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahAEDRIgAigCHEHfysAAQQIgAigCICgCDBEAAA0SCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMEQsgAiADQQRqNgIsQQEhACABKAIAIgNB/OrAAEELIAEoAgQiBSgCDCIEEQAADRACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADRIgAkEsaiABEDgNEgwBCyADQeHKwABBAiAEEQAADREgAkEBOgAbIAIgBTYCECACIAM2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahA4DREgAigCHEHfysAAQQIgAigCICgCDBEAAA0RCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMEAtBASEAIAEoAgAiBEGH68AAQQsgASgCBCIGKAIMIgURAAANDyADQQRqIQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADREgAyABEARFDQEMEQsgBEHhysAAQQIgBREAAA0QIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0QIAIoAhxB38rAAEECIAIoAiAoAgwRAAANEAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADA8LQQEhACABKAIAIgRBkuvAAEEIIAEoAgQiBigCDCIFEQAADQ4gA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0QIAMgARAERQ0BDBALIARB4crAAEECIAURAAANDyACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNDyACKAIcQd/KwABBAiACKAIgKAIMEQAADQ8LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwOC0EBIQAgASgCACIEQZrrwABBCSABKAIEIgYoAgwiBREAAA0NIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANDyADIAEQvANFDQEMDwsgBEHhysAAQQIgBREAAA0OIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQvAMNDiACKAIcQd/KwABBAiACKAIgKAIMEQAADQ4LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwNC0EBIQAgASgCACIEQaPrwABBDSABKAIEIgYoAgwiBREAAA0MIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANDiADIAEQ2wJFDQEMDgsgBEHhysAAQQIgBREAAA0NIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQ2wINDSACKAIcQd/KwABBAiACKAIgKAIMEQAADQ0LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwMC0EBIQAgASgCACIEQbDrwABBDSABKAIEIgYoAgwiBREAAA0LIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANDSADIAEQW0UNAQwNCyAEQeHKwABBAiAFEQAADQwgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahBbDQwgAigCHEHfysAAQQIgAigCICgCDBEAAA0MCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMCwsgASgCACIEQb3rwABBBiABKAIEKAIMIgURAAAEQEEBIQAMCwsgA0EoaiEGAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANDCAGIAEQBEUNAQwMCyAEQeHKwABBAiAFEQAABEBBASEADAwLQQEhACACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQBA0LIAIoAhxB38rAAEECIAIoAiAoAgwRAAANCwsgA0EEaiEDAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADA0LIAIgAzYCHCABQemDwABBCiACQRxqQQkQ4gJFDQEMDAsgAkEBOgAbIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAiADNgIsIAJBHGpB6YPAAEEKIAJBLGpBCRDiAg0LIAIoAhxB38rAAEECIAIoAiAoAgwRAAANCwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAoLIAEoAgAiBEHD68AAQQsgASgCBCgCDCIFEQAABEBBASEADAoLIANBKGohBgJAIAEtAApBgAFxRQRAQQEhACAEQYKSwQBBASAFEQAADQsgBiABEARFDQEMCwsgBEHhysAAQQIgBREAAARAQQEhAAwLC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEAQNCiACKAIcQd/KwABBAiACKAIgKAIMEQAADQoLIANBBGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwMCyACIAM2AhwgAUHpg8AAQQogAkEcakEJEOICRQ0BDAsLIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgAzYCLCACQRxqQemDwABBCiACQSxqQQkQ4gINCiACKAIcQd/KwABBAiACKAIgKAIMEQAADQoLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwJCyABKAIAIgRBzuvAAEEPIAEoAgQoAgwiBREAAARAQQEhAAwJCyADQQRqIQYCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0KIAYgARAERQ0BDAoLIARB4crAAEECIAURAAAEQEEBIQAMCgtBASEAIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahAEDQkgAigCHEHfysAAQQIgAigCICgCDBEAAA0JCyADQQhqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMCwsgAyABEARFDQEMCgsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNCSACKAIcQd/KwABBAiACKAIgKAIMEQAADQkLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwIC0EBIQAgASgCACIEQd3rwABBEiABKAIEIgYoAgwiBREAAA0HIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANCSADIAEQ2wJFDQEMCQsgBEHhysAAQQIgBREAAA0IIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQ2wINCCACKAIcQd/KwABBAiACKAIgKAIMEQAADQgLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwHC0EBIQAgASgCACIEQe/rwABBEiABKAIEIgYoAgwiBREAAA0GIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANCCADIAEQW0UNAQwICyAEQeHKwABBAiAFEQAADQcgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahBbDQcgAigCHEHfysAAQQIgAigCICgCDBEAAA0HCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBgtBASEAIAEoAgAiBEGB7MAAQRogASgCBCIGKAIMIgURAAANBQJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANByADQQhqKAIAIANBDGooAgAgARCUA0UNAQwHCyAEQeHKwABBAiAFEQAADQYgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIANBCGooAgAgA0EMaigCACACQRxqEJQDDQYgAigCHEHfysAAQQIgAigCICgCDBEAAA0GCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBQtBASEAIAEoAgAiBEGb7MAAQQ0gASgCBCIGKAIMIgURAAANBCADQQRqIQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQYgAyABEARFDQEMBgsgBEHhysAAQQIgBREAAA0FIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQBA0FIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAQLQQEhACABKAIAIgRBqOzAAEEFIAEoAgQiBigCDCIFEQAADQMgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0FIAMgARAERQ0BDAULIARB4crAAEECIAURAAANBCACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEAQNBCACKAIcQd/KwABBAiACKAIgKAIMEQAADQQLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwDCyABKAIAQa3swABBByABKAIEKAIMEQAAIQAMAgtBASEAIAEoAgAiBEG07MAAQQ4gASgCBCIGKAIMIgURAAANASADQQRqIQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQMgAyABEBNFDQEMAwsgBEHhysAAQQIgBREAAA0CIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQEw0CIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAELIAIgAzYCLEEBIQAgASgCACIDQcLswABBByABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAJBLGogARCtAg0CDAELIANB4crAAEECIAQRAAANASACQQE6ABsgAiAFNgIQIAIgAzYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEK0CDQEgAigCHEHfysAAQQIgAigCICgCDBEAAA0BCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQALIAJBMGokACAAC7JUAQV/IwBBMGsiAiQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEqIAAoAgBBEWsiAyADQSpPG0EBaw4qAQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqAAsgASgCACIEQfbowABBBSABKAIEKAIMIgURAAAEQEEBIQMMKwsgAEEEaiEGAkAgAS0ACkGAAXFFBEBBASEDIARBgpLBAEEBIAURAAANLCAGIAEQekUNAQwsCyAEQeHKwABBAiAFEQAABEBBASEDDCwLQQEhAyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQeg0rIAIoAhxB38rAAEECIAIoAiAoAgwRAAANKwsgAEEYaiEAAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADC0LIAAgARAERQ0BDCwLIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDSsgAigCHEHfysAAQQIgAigCICgCDBEAAA0rCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMKgsgAiAAQRxqNgIcIAFB++jAAEEGIABBBGpBAyAAQRhqQQQgAkEcakEFENUBIQMMKQsgAiAAQSBqNgIcIAFBgenAAEEHIABBBGpBAyAAQRhqQQQgAEEcakEEIAJBHGpBBRCxASEDDCgLQQEhAyABKAIAIgRBiOnAAEEJIAEoAgQiBigCDCIFEQAADScgAEEEaiEAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0pIAAgARAERQ0BDCkLIARB4crAAEECIAURAAANKCACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNKCACKAIcQd/KwABBAiACKAIgKAIMEQAADSgLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwnC0EBIQMgASgCACIEQZHpwABBCSABKAIEIgYoAgwiBREAAA0mIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANKCAAIAEQBEUNAQwoCyAEQeHKwABBAiAFEQAADScgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDScgAigCHEHfysAAQQIgAigCICgCDBEAAA0nCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMJgsgASgCACIEQZrpwABBBCABKAIEKAIMIgURAAAEQEEBIQMMJgsgAEEQaiEGAkAgAS0ACkGAAXFFBEBBASEDIARBgpLBAEEBIAURAAANJyAGIAEQBEUNAQwnCyAEQeHKwABBAiAFEQAABEBBASEDDCcLQQEhAyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQBA0mIAIoAhxB38rAAEECIAIoAiAoAgwRAAANJgsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMKAsgACgCCCAAKAIMIAEQ8gFFDQEMJwsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACgCCCAAKAIMIAJBHGoQ8gENJiACKAIcQd/KwABBAiACKAIgKAIMEQAADSYLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwlCyABKAIAIgRBnunAAEENIAEoAgQoAgwiBREAAARAQQEhAwwlCyAAQQhqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0mIAYgARA5RQ0BDCYLIARB4crAAEECIAURAAAEQEEBIQMMJgtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahA5DSUgAigCHEHfysAAQQIgAigCICgCDBEAAA0lCyAAQQRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMJwsgACABEARFDQEMJgsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNJSACKAIcQd/KwABBAiACKAIgKAIMEQAADSULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwkCyABKAIAIgRBq+nAAEEOIAEoAgQoAgwiBREAAARAQQEhAwwkCyAAQRBqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0lIAYgARA5RQ0BDCULIARB4crAAEECIAURAAAEQEEBIQMMJQtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahA5DSQgAigCHEHfysAAQQIgAigCICgCDBEAAA0kCwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwmCyAAKAIIIAAoAgwgARDyAUUNAQwlCyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAKAIIIAAoAgwgAkEcahDyAQ0kIAIoAhxB38rAAEECIAIoAiAoAgwRAAANJAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDCMLIAEoAgAiBEG56cAAQRAgASgCBCgCDCIFEQAABEBBASEDDCMLIABBEGohBgJAIAEtAApBgAFxRQRAQQEhAyAEQYKSwQBBASAFEQAADSQgBiABEDlFDQEMJAsgBEHhysAAQQIgBREAAARAQQEhAwwkC0EBIQMgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEDkNIyACKAIcQd/KwABBAiACKAIgKAIMEQAADSMLAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADCULIAAoAgggACgCDCABEPIBRQ0BDCQLIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAoAgggACgCDCACQRxqEPIBDSMgAigCHEHfysAAQQIgAigCICgCDBEAAA0jCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMIgtBASEDIAEoAgAiBEHJ6cAAQQ4gASgCBCIGKAIMIgURAAANISAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADSMgACABEARFDQEMIwsgBEHhysAAQQIgBREAAA0iIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQBA0iIAIoAhxB38rAAEECIAIoAiAoAgwRAAANIgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDCELIAIgAEEQajYCHCABQdfpwABBAyAAQQRqQQYgAEEcakEHIAJBHGpBCBDVASEDDCALIAIgAEEQajYCHCABQdrpwABBCSAAQQRqQQYgAEEcakEHIAJBHGpBCBDVASEDDB8LIAIgAEEQajYCHCABQePpwABBCCAAQQRqQQYgAEEcakEHIAJBHGpBCBDVASEDDB4LIAIgAEEQajYCHCABQevpwABBDiAAQQRqQQYgAEEcakEHIAJBHGpBCBDVASEDDB0LQQEhAyABKAIAIgRB+enAAEEGIAEoAgQiBigCDCIFEQAADRwgAEEEaiEAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0eIAAgARAERQ0BDB4LIARB4crAAEECIAURAAANHSACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNHSACKAIcQd/KwABBAiACKAIgKAIMEQAADR0LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwcC0EBIQMgASgCACIEQf/pwABBDCABKAIEIgYoAgwiBREAAA0bIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANHSAAIAEQBEUNAQwdCyAEQeHKwABBAiAFEQAADRwgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDRwgAigCHEHfysAAQQIgAigCICgCDBEAAA0cCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMGwtBASEDIAEoAgAiBEGL6sAAQQsgASgCBCIGKAIMIgURAAANGiAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADRwgACABEARFDQEMHAsgBEHhysAAQQIgBREAAA0bIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQBA0bIAIoAhxB38rAAEECIAIoAiAoAgwRAAANGwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDBoLQQEhAyABKAIAIgRBlurAAEERIAEoAgQiBigCDCIFEQAADRkgAEEEaiEAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0bIAAgARAERQ0BDBsLIARB4crAAEECIAURAAANGiACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNGiACKAIcQd/KwABBAiACKAIgKAIMEQAADRoLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwZCyABKAIAIgRBp+rAAEELIAEoAgQoAgwiBREAAARAQQEhAwwZCyAAQQhqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0aIAYgARA5RQ0BDBoLIARB4crAAEECIAURAAAEQEEBIQMMGgtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahA5DRkgAigCHEHfysAAQQIgAigCICgCDBEAAA0ZCyAAQQRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMGwsgACABEARFDQEMGgsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNGSACKAIcQd/KwABBAiACKAIgKAIMEQAADRkLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwYCyABKAIAIgRBsurAAEEKIAEoAgQoAgwiBREAAARAQQEhAwwYCyAAQQhqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0ZIAYgARA5RQ0BDBkLIARB4crAAEECIAURAAAEQEEBIQMMGQtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahA5DRggAigCHEHfysAAQQIgAigCICgCDBEAAA0YCyAAQQRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMGgsgACABEARFDQEMGQsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNGCACKAIcQd/KwABBAiACKAIgKAIMEQAADRgLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwXCyABKAIAIgRBvOrAAEEJIAEoAgQoAgwiBREAAARAQQEhAwwXCyAAQQhqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0YIAYgARA5RQ0BDBgLIARB4crAAEECIAURAAAEQEEBIQMMGAtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahA5DRcgAigCHEHfysAAQQIgAigCICgCDBEAAA0XCyAAQQRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMGQsgACABEARFDQEMGAsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNFyACKAIcQd/KwABBAiACKAIgKAIMEQAADRcLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwWCyABKAIAIgRBxerAAEEPIAEoAgQoAgwiBREAAARAQQEhAwwWCyAAQQhqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0XIAYgARA5RQ0BDBcLIARB4crAAEECIAURAAAEQEEBIQMMFwtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahA5DRYgAigCHEHfysAAQQIgAigCICgCDBEAAA0WCyAAQQRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMGAsgACABEARFDQEMFwsgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNFiACKAIcQd/KwABBAiACKAIgKAIMEQAADRYLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwVCyACIABBBGo2AixBASEDIAEoAgAiAEHU6sAAQQogASgCBCIFKAIMIgQRAAANFAJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANFiACQSxqIAEQOEUNAQwWCyAAQeHKwABBAiAEEQAADRUgAkEBOgAbIAIgBTYCECACIAA2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahA4DRUgAigCHEHfysAAQQIgAigCICgCDBEAAA0VCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMFAtBASEDIAEoAgAiBEHe6sAAQQogASgCBCIGKAIMIgURAAANEyAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADRUgACABEARFDQEMFQsgBEHhysAAQQIgBREAAA0UIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQBA0UIAIoAhxB38rAAEECIAIoAiAoAgwRAAANFAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDBMLIAIgAEEEajYCLEEBIQMgASgCACIAQejqwABBCiABKAIEIgUoAgwiBBEAAA0SAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0UIAJBLGogARA4RQ0BDBQLIABB4crAAEECIAQRAAANEyACQQE6ABsgAiAFNgIQIAIgADYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEDgNEyACKAIcQd/KwABBAiACKAIgKAIMEQAADRMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwSC0EBIQMgASgCACIEQfLqwABBCiABKAIEIgYoAgwiBREAAA0RIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANEyAAIAEQBEUNAQwTCyAEQeHKwABBAiAFEQAADRIgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDRIgAigCHEHfysAAQQIgAigCICgCDBEAAA0SCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMEQsgAiAAQQRqNgIsQQEhAyABKAIAIgBB/OrAAEELIAEoAgQiBSgCDCIEEQAADRACQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADRIgAkEsaiABEDhFDQEMEgsgAEHhysAAQQIgBBEAAA0RIAJBAToAGyACIAU2AhAgAiAANgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0RIAIoAhxB38rAAEECIAIoAiAoAgwRAAANEQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDBALQQEhAyABKAIAIgRBh+vAAEELIAEoAgQiBigCDCIFEQAADQ8gAEEEaiEAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0RIAAgARAERQ0BDBELIARB4crAAEECIAURAAANECACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNECACKAIcQd/KwABBAiACKAIgKAIMEQAADRALIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwPC0EBIQMgASgCACIEQZLrwABBCCABKAIEIgYoAgwiBREAAA0OIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANECAAIAEQBEUNAQwQCyAEQeHKwABBAiAFEQAADQ8gAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDQ8gAigCHEHfysAAQQIgAigCICgCDBEAAA0PCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMDgtBASEDIAEoAgAiBEGa68AAQQkgASgCBCIGKAIMIgURAAANDSAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQ8gACABELwDRQ0BDA8LIARB4crAAEECIAURAAANDiACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqELwDDQ4gAigCHEHfysAAQQIgAigCICgCDBEAAA0OCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMDQtBASEDIAEoAgAiBEGj68AAQQ0gASgCBCIGKAIMIgURAAANDCAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQ4gACABENsCRQ0BDA4LIARB4crAAEECIAURAAANDSACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqENsCDQ0gAigCHEHfysAAQQIgAigCICgCDBEAAA0NCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMDAtBASEDIAEoAgAiBEGw68AAQQ0gASgCBCIGKAIMIgURAAANCyAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQ0gACABEFtFDQEMDQsgBEHhysAAQQIgBREAAA0MIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQWw0MIAIoAhxB38rAAEECIAIoAiAoAgwRAAANDAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAsLIAEoAgAiBEG968AAQQYgASgCBCgCDCIFEQAABEBBASEDDAsLIABBKGohBgJAIAEtAApBgAFxRQRAQQEhAyAEQYKSwQBBASAFEQAADQwgBiABEARFDQEMDAsgBEHhysAAQQIgBREAAARAQQEhAwwMC0EBIQMgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEAQNCyACKAIcQd/KwABBAiACKAIgKAIMEQAADQsLIABBBGohAAJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwNCyACIAA2AhwgAUHpg8AAQQogAkEcakEJEOICRQ0BDAwLIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgADYCLCACQRxqQemDwABBCiACQSxqQQkQ4gINCyACKAIcQd/KwABBAiACKAIgKAIMEQAADQsLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwKCyABKAIAIgRBw+vAAEELIAEoAgQoAgwiBREAAARAQQEhAwwKCyAAQShqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0LIAYgARAERQ0BDAsLIARB4crAAEECIAURAAAEQEEBIQMMCwtBASEDIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAYgAkEcahAEDQogAigCHEHfysAAQQIgAigCICgCDBEAAA0KCyAAQQRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMDAsgAiAANgIcIAFB6YPAAEEKIAJBHGpBCRDiAkUNAQwLCyACQQE6ABsgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACIAA2AiwgAkEcakHpg8AAQQogAkEsakEJEOICDQogAigCHEHfysAAQQIgAigCICgCDBEAAA0KCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMCQsgASgCACIEQc7rwABBDyABKAIEKAIMIgURAAAEQEEBIQMMCQsgAEEEaiEGAkAgAS0ACkGAAXFFBEBBASEDIARBgpLBAEEBIAURAAANCiAGIAEQBEUNAQwKCyAEQeHKwABBAiAFEQAABEBBASEDDAoLQQEhAyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQBA0JIAIoAhxB38rAAEECIAIoAiAoAgwRAAANCQsgAEEIaiEAAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADAsLIAAgARAERQ0BDAoLIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDQkgAigCHEHfysAAQQIgAigCICgCDBEAAA0JCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMCAtBASEDIAEoAgAiBEHd68AAQRIgASgCBCIGKAIMIgURAAANByAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQkgACABENsCRQ0BDAkLIARB4crAAEECIAURAAANCCACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqENsCDQggAigCHEHfysAAQQIgAigCICgCDBEAAA0ICyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBwtBASEDIAEoAgAiBEHv68AAQRIgASgCBCIGKAIMIgURAAANBiAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQggACABEFtFDQEMCAsgBEHhysAAQQIgBREAAA0HIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQWw0HIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAYLQQEhAyABKAIAIgRBgezAAEEaIAEoAgQiBigCDCIFEQAADQUCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQcgACgCCCAAKAIMIAEQlANFDQEMBwsgBEHhysAAQQIgBREAAA0GIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAKAIIIAAoAgwgAkEcahCUAw0GIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAULQQEhAyABKAIAIgRBm+zAAEENIAEoAgQiBigCDCIFEQAADQQgAEEEaiEAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0GIAAgARAERQ0BDAYLIARB4crAAEECIAURAAANBSACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEAQNBSACKAIcQd/KwABBAiACKAIgKAIMEQAADQULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwEC0EBIQMgASgCACIEQajswABBBSABKAIEIgYoAgwiBREAAA0DIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANBSAAIAEQBEUNAQwFCyAEQeHKwABBAiAFEQAADQQgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAAgAkEcahAEDQQgAigCHEHfysAAQQIgAigCICgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAwsgASgCAEGt7MAAQQcgASgCBCgCDBEAACEDDAILQQEhAyABKAIAIgRBtOzAAEEOIAEoAgQiBigCDCIFEQAADQEgAEEEaiEAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0DIAAgARATRQ0BDAMLIARB4crAAEECIAURAAANAiACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqEBMNAiACKAIcQd/KwABBAiACKAIgKAIMEQAADQILIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwBCyACIAA2AixBASEDIAEoAgAiAEHC7MAAQQcgASgCBCIFKAIMIgQRAAANAAJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANAiACQSxqIAEQrQINAgwBCyAAQeHKwABBAiAEEQAADQEgAkEBOgAbIAIgBTYCECACIAA2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahCtAg0BIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDCyACQTBqJAAgAwvuOgIJfwN+IwBB0AVrIgMkACABKAIYIQQCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEoAhwiBUECTwRAIAQvAABB1+gARwRAIAQvAABBwewARg0EIAQvAABB0OwARg0DIAQvAABB0PAARw0CIAEgBEECajYCGCABIAVBAmsiAkEAIAIgBU0bIgI2AhwgASABKAIoIAUgAmtqNgIoIAAgAUEBEC8MHgsgASAEQQJqNgIYIAEgBUECayIEQQAgBCAFTRsiBDYCHCABIAEoAiggBSAEa2o2AiggA0GUBWogAUEAEB8gAykCpAUhDSADKAKgBSEFIAMpApgFIQwgAygClAUiBEGEgICAeEcEQCADKAKsBSEBDB0LIAMgBTYC0AEgAyAMNwPIASADIA03AtQBIANBlAVqIAEQxQEgAygCoAUhBSADKQKYBSEOIAMoApQFIgRBhICAgHhHBEAgAygCrAUhASADKQKkBSENIANByAFqEMgBIA4hDAwdCyANQiCIpyEGIAxCIIinIQQgDKchASADKQPQASEMIAFB1QBHDQQgBSEBIAYhBSAOIQ0MHAsgBUUNDQsgBC0AACIGQSRHDQsgASAEQQFqIgk2AhggASAFQQFrIgZBACAFIAZPGyIGNgIcIAEgASgCKCAFIAZraiIHNgIoAkAgBUECTwRAIAktAABBMEYNAQsgAUG588AAQQEQtQNFBEACQAJAIAFBuvPAAEEDELUDRQRAIAFBvfPAAEECELUDDQICQCABQb/zwABBARC1Aw0AIAFBwPPAAEECELUDDQAgAUHC88AAQQIQtQMNACABQcTzwABBAxC1A0UNAgsgAEGBATYCAAwgCyAAIAEQxwEMHwsgAUHH88AAQQIQtQMNBiABQcnzwABBAxC1Aw0HIAFBzPPAAEEFELUDDQggAUHR88AAQQIQtQNFBEAgAUHT88AAQQIQtQMNDiABKAIcIgVFDRAgASgCGCIELQAAIgZBMWsiCUEZS0EBIAl0QYGAgBxxRXINDyABIAVBAWs2AhwgASAEQQFqNgIYIAEgASgCKEEBajYCKCADQZQFaiABQc2OwQBBARCiAiADKAKUBSICQYSAgIB4RwRAIAAgAykCmAU3AgggAEEYaiADQagFaikCADcCACAAQRBqIANBoAVqKQIANwIAIABBhAE2AgAgACACNgIEDCALIAAgAUEAEC8MHwsgA0GUBWogAUEBEPsBIANB0AFqIgEgA0GgBWopAgA3AwAgA0HYAWoiBCADQagFaikCADcDACADQeABaiIFIANBsAVqKAIANgIAIAMgAykCmAU3A8gBIAMoApQFIgZB1QBGDQwgACADKQPIATcCCCAAQSBqIAUoAgA2AgAgAEEYaiAEKQMANwIAIABBEGogASkDADcCACAAIAI2AiQgACAGNgIEIABB5QA2AgAMHgsgA0GUBWogARDFAiADQZABaiIEIgEgA0GgBWopAgA3AwAgA0GYAWoiBSADQagFaikCADcDACADQaABaiIGIANBsAVqKAIANgIAIAMgAykCmAU3A4gBIAMoApQFIglBhAFGDQogA0HAAWoiByADQcwFaigCADYCACADQbgBaiIIIANBxAVqKQIANwMAIANBsAFqIgogA0G8BWopAgA3AwAgAyADKQK0BTcDqAFBPBAYIgFFDRAgASADKQOIATcCBCABIAk2AgAgASADKQOoATcCICABQQxqIAQpAwA3AgAgAUEUaiAFKQMANwIAIAFBHGogBigCADYCACABQShqIAopAwA3AgAgAUEwaiAIKQMANwIAIAFBOGogBygCADYCACAAIAI2AgggACABNgIEIABB4gA2AgAMHQsgA0GUBWogARDXASADKAKYBSEBIAMoApQFIgJBhICAgHhHBEAgACADKQKcBTcCDCAAQRxqIANBrAVqKAIANgIAIABBFGogA0GkBWopAgA3AgAgACABNgIIIAAgAjYCBCAAQYQBNgIADB0LIAAgATYCBCAAQdwANgIADBwLIAEgBEECajYCGCABIAVBAmsiAkEAIAIgBU0bIgI2AhwgASAGIAJrIAdqNgIoIANBlAVqIAEQ1wEgAygCmAUhASADKAKUBSICQYSAgIB4RwRAIAAgAykCnAU3AgwgAEEcaiADQawFaigCADYCACAAQRRqIANBpAVqKQIANwIAIAAgATYCCCAAIAI2AgQgAEGEATYCAAwcCyAAIAE2AgQgAEHeADYCAAwbCyABIARBAmo2AhggASAFQQJrIgRBACAEIAVNGyIENgIcIAEgASgCKCAFIARrajYCKCADQZQFaiABQQAQcCADQdABaiIBIANBoAVqKQIANwMAIANB2AFqIgQgA0GoBWopAgA3AwAgA0HgAWoiBSADQbAFaigCADYCACADIAMpApgFNwPIASADKAKUBSIGQYQBRg0GIANB4ABqIgkgA0HMBWooAgA2AgAgA0HYAGoiByADQcQFaikCADcDACADQdAAaiIIIANBvAVqKQIANwMAIANB8ABqIgogASkDADcDACADQfgAaiILIAQpAwA3AwAgA0GAAWoiBCAFKAIANgIAIAMgAykCtAU3A0ggAyADKQPIATcDaEE8EBgiAUUNDSABIAMpA2g3AgQgASAGNgIAIAEgAykDSDcCICABQQxqIAopAwA3AgAgAUEUaiALKQMANwIAIAFBHGogBCgCADYCACABQShqIAgpAwA3AgAgAUEwaiAHKQMANwIAIAFBOGogCSgCADYCACAAIAI2AgggACABNgIEIABB4AA2AgAMGgsgASAEQQJqNgIYIAEgBUECayIEQQAgBCAFTRsiBDYCHCABIAEoAiggBSAEa2o2AiggA0GUBWogAUEAEHAgA0HQAWoiASADQaAFaikCADcDACADQdgBaiIEIANBqAVqKQIANwMAIANB4AFqIgUgA0GwBWooAgA2AgAgAyADKQKYBTcDyAEgAygClAUiBkGEAUYNBCADQSBqIgkgA0HMBWooAgA2AgAgA0EYaiIHIANBxAVqKQIANwMAIANBEGoiCCADQbwFaikCADcDACADQTBqIgogASkDADcDACADQThqIgsgBCkDADcDACADQUBrIgQgBSgCADYCACADIAMpArQFNwMIIAMgAykDyAE3AyhBPBAYIgFFDQwgASADKQMoNwIEIAEgBjYCACABIAMpAwg3AiAgAUEMaiAKKQMANwIAIAFBFGogCykDADcCACABQRxqIAQoAgA2AgAgAUEoaiAIKQMANwIAIAFBMGogBykDADcCACABQThqIAkoAgA2AgAgACACNgIIIAAgATYCBCAAQeEANgIADBkLIAAgBTYCICAAIA43AhggACAGNgIUIAAgDDcCDCAAIAQ2AgggACACNgIkIAAgATYCBCAAQekANgIADBgLIABBggE2AgAMFwsgACABQQAQcAwWCyAAIAFBARBwDBULIAAgAykDyAE3AgQgAEGEATYCACAAQRxqIAUoAgA2AgAgAEEUaiAEKQMANwIAIABBDGogASkDADcCAAwUCyAAIAMpA8gBNwIEIABBhAE2AgAgAEEcaiAFKAIANgIAIABBFGogBCkDADcCACAAQQxqIAEpAwA3AgAMEwsgACADKQOIATcCBCAAQYQBNgIAIABBHGogBigCADYCACAAQRRqIAUpAwA3AgAgAEEMaiABKQMANwIADBILIAAgAykDyAE3AgQgAEGEATYCACAAQRxqIAUoAgA2AgAgAEEUaiAEKQMANwIAIABBDGogASkDADcCAAwRCyABEJwDIQIgASgCHCIFRQ0BIAEoAhgiBC0AACEGCyAGQf8BcUE/Rg0BC0EAIQRBACEFAkAgASgCHCIHRQ0AIAEoAhgiCC0AAEEwayIFQf8BcUEKTw0AIAEgB0EBazYCHEEBIQQgASAIQQFqNgIYIAEgASgCKEEBajYCKAsgAyAFOgABIAMgBDoAACADLQAABEAgAyADLQABIgI6AOgBIAEoAhQgAk0EQCADQQE2AswBIANB7PPAADYCyAEgA0IBNwLUASADIANB6AFqrUKAgICA0AeENwOAAiADIANBgAJqNgLQASADQZQFaiABIANByAFqEKsDIABBHGogA0GsBWooAgA2AgAgAEEUaiADQaQFaikCADcCACAAQQxqIANBnAVqKQIANwIAIAAgAykClAU3AgQgAEGEATYCAAwQCyADQZQFaiABKAIQIAJBPGxqEAwgAEE4aiADQcwFaigCADYCACAAQTBqIANBxAVqKQIANwIAIABBKGogA0G8BWopAgA3AgAgAEEgaiADQbQFaikCADcCACAAQRhqIANBrAVqKQIANwIAIABBEGogA0GkBWopAgA3AgAgAEEIaiADQZwFaikCADcCACAAIAMpApQFNwIADA8LIANBlAVqIAEQjQMgAy0AmAUhByADKAKUBSIEQYSAgIB4RwRAIAAgAykAmQU3AAkgAEEYaiADQagFaikAADcAACAAQRFqIANBoQVqKQAANwAAIAAgBzoACCAAIAQ2AgQgAEGEATYCAAwPC0HqACEFIAIhBAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAHQcEAaw4fEBECAQMEBQYHCAkACgsMEhMUFQ0ODwAjFgAAAAAAFwALIANBFjYC0AEgA0H088AANgLMASADQYCAgIB4NgLIASADQZQFaiADQcgBaiABKAIgIAEoAiQgASgCKBDJASAAQRxqIANBrAVqKAIANgIAIABBFGogA0GkBWopAgA3AgAgAEEMaiADQZwFaikCADcCACAAIAMpApQFNwIEIABBhAE2AgAMJQtB7AAhBQwhC0HtACEFDCALQe4AIQUMHwtB7wAhBQweC0HwACEFDB0LQfEAIQUMHAtB8gAhBQwbC0HzACEFDBoLQfQAIQUMGQtB/QAhBQwYC0H+ACEFDBcLQf8AIQUMFgsgA0GUBWogAUEAEPsBIANB0AFqIgEgA0GkBWopAgA3AwAgA0HYAWoiBSADQawFaigCADYCACADIAMpApwFNwPIASADKAKYBSEGIAMoArAFIQkgAygClAUiBEHVAEYNFiADQZACaiAFKAIANgIAIANBiAJqIAEpAwA3AwAgAyADKQPIATcDgAJB5wAhBQwVCyADQZQFaiABQQAQ+wEgA0HQAWoiASADQaQFaikCADcDACADQdgBaiIFIANBrAVqKAIANgIAIAMgAykCnAU3A8gBIAMoApgFIQYgAygCsAUhCSADKAKUBSIEQdUARg0TIANBkAJqIAUoAgA2AgAgA0GIAmogASkDADcDACADIAMpA8gBNwOAAkHmACEFDBQLIANBlAVqIAFBABD7ASADQdABaiIBIANBpAVqKQIANwMAIANB2AFqIgUgA0GsBWooAgA2AgAgAyADKQKcBTcDyAEgAygCmAUhBiADKAKwBSEJIAMoApQFIgRB1QBGDREgA0GQAmogBSgCADYCACADQYgCaiABKQMANwMAIAMgAykDyAE3A4ACQegAIQUMEwsgA0GUBWogARDFAiADQaACaiIBIANBoAVqKQIANwMAIANBqAJqIgUiBCADQagFaikCADcDACADQbACaiIGIANBsAVqKAIANgIAIAMgAykCmAU3A5gCIAMoApQFIgdBhAFGDQ8gA0HQAmoiCCADQcwFaigCADYCACADQcgCaiIKIANBxAVqKQIANwMAIANBwAJqIgsgA0G8BWopAgA3AwAgAyADKQK0BTcDuAJBPBAYIgRFDQggBCAHNgIAIAQgAykDmAI3AgQgBCADKQO4AjcCICAEQQxqIAEpAwA3AgAgBEEUaiAFKQMANwIAIARBHGogBigCADYCACAEQShqIAspAwA3AgAgBEEwaiAKKQMANwIAIARBOGogCCgCADYCAEHhACEFIAIhBgwSCyADQZQFaiABEMUCIANB4AJqIgEgA0GgBWopAgA3AwAgA0HoAmoiBSIEIANBqAVqKQIANwMAIANB8AJqIgYgA0GwBWooAgA2AgAgAyADKQKYBTcD2AIgAygClAUiAkGEAUYNDSADQZADaiIHIANBzAVqKAIANgIAIANBiANqIgggA0HEBWopAgA3AwAgA0GAA2oiCiADQbwFaikCADcDACADIAMpArQFNwP4AkE8EBgiBEUNByAEIAI2AgAgBCADKQPYAjcCBCAEIAMpA/gCNwIgIARBDGogASkDADcCACAEQRRqIAUpAwA3AgAgBEEcaiAGKAIANgIAIARBKGogCikDADcCACAEQTBqIAgpAwA3AgAgBEE4aiAHKAIANgIAQQIhBkHhACEFDBELIANBlAVqIAEQxQIgA0GgA2oiASADQaAFaikCADcDACADQagDaiIFIgQgA0GoBWopAgA3AwAgA0GwA2oiBiADQbAFaigCADYCACADIAMpApgFNwOYAyADKAKUBSIHQYQBRg0LIANB0ANqIgggA0HMBWooAgA2AgAgA0HIA2oiCiADQcQFaikCADcDACADQcADaiILIANBvAVqKQIANwMAIAMgAykCtAU3A7gDQTwQGCIERQ0GIAQgBzYCACAEIAMpA5gDNwIEIAQgAykDuAM3AiAgBEEMaiABKQMANwIAIARBFGogBSkDADcCACAEQRxqIAYoAgA2AgAgBEEoaiALKQMANwIAIARBMGogCikDADcCACAEQThqIAgoAgA2AgBB4AAhBSACIQYMEAsgA0GUBWogARDFAiADQeADaiIBIANBoAVqKQIANwMAIANB6ANqIgUiBCADQagFaikCADcDACADQfADaiIGIANBsAVqKAIANgIAIAMgAykCmAU3A9gDIAMoApQFIgJBhAFGDQkgA0GQBGoiByADQcwFaigCADYCACADQYgEaiIIIANBxAVqKQIANwMAIANBgARqIgogA0G8BWopAgA3AwAgAyADKQK0BTcD+ANBPBAYIgRFDQUgBCACNgIAIAQgAykD2AM3AgQgBCADKQP4AzcCICAEQQxqIAEpAwA3AgAgBEEUaiAFKQMANwIAIARBHGogBigCADYCACAEQShqIAopAwA3AgAgBEEwaiAIKQMANwIAIARBOGogBygCADYCAEEBIQZB4AAhBQwPCyADQZQFaiABEMUCIANBoARqIgEgA0GgBWopAgA3AwAgA0GoBGoiBSIEIANBqAVqKQIANwMAIANBsARqIgYgA0GwBWooAgA2AgAgAyADKQKYBTcDmAQgAygClAUiAkGEAUYNByADQdAEaiIHIANBzAVqKAIANgIAIANByARqIgggA0HEBWopAgA3AwAgA0HABGoiCiADQbwFaikCADcDACADIAMpArQFNwO4BEE8EBgiBEUNBCAEIAI2AgAgBCADKQOYBDcCBCAEIAMpA7gENwIgIARBDGogASkDADcCACAEQRRqIAUpAwA3AgAgBEEcaiAGKAIANgIAIARBKGogCikDADcCACAEQTBqIAgpAwA3AgAgBEE4aiAHKAIANgIAQQIhBkHgACEFDA4LIANBlAVqIAEQxQIgA0HgBGoiASADQaAFaikCADcDACADQegEaiIFIgQgA0GoBWopAgA3AwAgA0HwBGoiBiADQbAFaigCADYCACADIAMpApgFNwPYBCADKAKUBSICQYQBRg0FIANBkAVqIgcgA0HMBWooAgA2AgAgA0GIBWoiCCADQcQFaikCADcDACADQYAFaiIKIANBvAVqKQIANwMAIAMgAykCtAU3A/gEQTwQGCIERQ0DIAQgAjYCACAEIAMpA9gENwIEIAQgAykD+AQ3AiAgBEEMaiABKQMANwIAIARBFGogBSkDADcCACAEQRxqIAYoAgA2AgAgBEEoaiAKKQMANwIAIARBMGogCCkDADcCACAEQThqIAcoAgA2AgBBAyEGQeAAIQUMDQsgA0GUBWogARDHASADQdABaiIBIANBqAVqKQIANwMAIANB2AFqIgIgA0GwBWooAgA2AgAgAyADKQKgBTcDyAEgAygCnAUhBiADKAKYBSEEIAMoApQFIgVBhAFGDQMgA0HwAWogA0HEBWopAgA3AwAgA0H4AWogA0HMBWooAgA2AgAgA0GIAmogASkDADcDACADQZACaiACKAIANgIAIAMgAykCvAU3A+gBIAMgAykDyAE3A4ACIAMoArgFIQIgAygCtAUhCQwMCyADQZQFaiABEI0DIAMtAJgFIQcgAygClAUiBEGEgICAeEcEQCAAIAMpAJkFNwAJIABBGGogA0GoBWopAAA3AAAgAEERaiADQaEFaikAADcAACAAIAc6AAggACAENgIEIABBhAE2AgAMDwtB6wAhBSACIQQCQAJAAkACQAJAAkACQAJAAkAgB0HKAGsODgECAwQUAAAGAAcACAAFAAsgA0EWNgLQASADQfTzwAA2AswBIANBgICAgHg2AsgBIANBlAVqIANByAFqIAEoAiAgASgCJCABKAIoEMkBIABBHGogA0GsBWooAgA2AgAgAEEUaiADQaQFaikCADcCACAAQQxqIANBnAVqKQIANwIAIAAgAykClAU3AgQgAEGEATYCAAwWC0H1ACEFDBILQfYAIQUMEQtB9wAhBQwQC0H4ACEFDA8LQfkAIQUMDgtB+gAhBQwNC0H7ACEFDAwLQfwAIQUMCwsgASAEQQFqNgIYIAEgBUEBayICQQAgAiAFTRsiAjYCHCABIAEoAiggBSACa2o2AiggA0GUBWogARDXASADKAKYBSEBIAMoApQFIgJBhICAgHhHBEAgACADKQKcBTcCDCAAQRxqIANBrAVqKAIANgIAIABBFGogA0GkBWopAgA3AgAgACABNgIIIAAgAjYCBCAAQYQBNgIADA4LIABB3AA2AgAgAEEAIAFrNgIEDA0LAAsgACADKQPIATcCDCAAIAY2AgggACAENgIEIABBhAE2AgAgAEEcaiACKAIANgIAIABBFGogASkDADcCAAwLCyAAIAMpA9gENwIEIABBhAE2AgAgAEEcaiAGKAIANgIAIABBFGogBCkDADcCACAAQQxqIAEpAwA3AgAMCgsgACADKQOYBDcCBCAAQYQBNgIAIABBHGogBigCADYCACAAQRRqIAQpAwA3AgAgAEEMaiABKQMANwIADAkLIAAgAykD2AM3AgQgAEGEATYCACAAQRxqIAYoAgA2AgAgAEEUaiAEKQMANwIAIABBDGogASkDADcCAAwICyAAIAMpA5gDNwIEIABBhAE2AgAgAEEcaiAGKAIANgIAIABBFGogBCkDADcCACAAQQxqIAEpAwA3AgAMBwsgACADKQPYAjcCBCAAQYQBNgIAIABBHGogBigCADYCACAAQRRqIAQpAwA3AgAgAEEMaiABKQMANwIADAYLIAAgAykDmAI3AgQgAEGEATYCACAAQRxqIAYoAgA2AgAgAEEUaiAEKQMANwIAIABBDGogASkDADcCAAwFCyAAIAMpA8gBNwIIIAAgCTYCHCAAIAY2AgQgAEGEATYCACAAQRhqIAUoAgA2AgAgAEEQaiABKQMANwIADAQLIAAgAykDyAE3AgggACAJNgIcIAAgBjYCBCAAQYQBNgIAIABBGGogBSgCADYCACAAQRBqIAEpAwA3AgAMAwsgACAGNgIIIAAgBDYCBCAAIAU2AgAgACADKQOAAjcCDCAAIAI2AiQgACAJNgIgIAAgAykD6AE3AiggAEEUaiADQYgCaikDADcCACAAQRxqIANBkAJqKAIANgIAIABBMGogA0HwAWopAwA3AgAgAEE4aiADQfgBaigCADYCAAwCCyAAIAMpA8gBNwIIIAAgCTYCHCAAIAY2AgQgAEGEATYCACAAQRhqIAUoAgA2AgAgAEEQaiABKQMANwIADAELIAAgATYCHCAAIA03AhQgACAFNgIQIAAgDDcCCCAAIAQ2AgQgAEGEATYCAAsgA0HQBWokAAuYTQIPfwN+IwBB8AJrIgIkAAJAAkAgASgCHCIDBEAgASgCGCIELQAAQT9GDQELIAJBrO/AADYC1AEgAkGAgICAeDYC0AEgAkEYNgLYASACQbACaiACQdABaiABKAIgIAEoAiQgASgCKBDJASAAQRxqIAJByAJqKAIANgIAIABBFGogAkHAAmopAgA3AgAgAEEMaiACQbgCaikCADcCACAAIAIpArACNwIEIABB1QA2AgAMAQsgASAEQQFqIgc2AhggASADQQFrIgZBACADIAZPGyIJNgIcIAEgASgCKCADIAlraiIGNgIoAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgCUECTwRAIAcvAABBv4ABRg0BCyADQQFGDQEgBy0AAEEkRw0BIAEgBEECaiIINgIYIAEgA0ECayIFQQAgAyAFTxsiBTYCHCABIAYgCSAFa2oiBjYCKCAFQQNPBEBBhPDAACAIQQMQuwNFDQMLIAJBsAJqIAEQaiACQdgBaiIBIAJBvAJqKQIANwMAIAJB4AFqIgMgAkHEAmooAgA2AgAgAiACKQK0AjcD0AEgAigCsAIiBkGEgICAeEYNBSACKALIAiEFIAAgAikD0AE3AgggACAFNgIcIAAgBjYCBCAAQdUANgIAIABBGGogAygCADYCACAAQRBqIAEpAwA3AgAMEAsgASAEQQNqNgIYIAEgA0EDayIIQQAgAyAITxsiCDYCHCABIAYgCSAIa2oiBjYCKCADQQRJDQ0gCCEDAkADQCAEIAVqIglBA2oiBy0AACIKQTBrQf8BcUEKTwRAIApBX3FBwQBrQf8BcUEFSw0CCyABIANBAWsiAzYCHCABIAlBBGo2AhggASAFIAZqQQFqNgIoIAggBUEBaiIFRw0ACyAFIAZqIQYMDgsgBSAGaiIFIAZrQSBHBEAgBSEGDA4LIANFBEAgBSEGDA4LIActAABBwABHBEAgBSEGDA4LIAEgB0EBajYCGCABIANBAWsiCEEAIAMgCE8bIgg2AhwgASADIAVqIAhrNgIoIAUgBkkNAiAFIAEoAiQiA0sNAyABKAIgIQEgAkEgNgK8AiACQc0ANgK0AiACIAEgBmo2ArgCDA4LIAJBsAJqIAFBARAfIAIpAsACIRMgAigCvAIhAyACKQK0AiERAkACQCACKAKwAiIFQYSAgIB4RwRAIAIoAsgCIQEMAQsgAiADNgLYASACIBE3A9ABIAIgEzcC3AEgAkGwAmogARDFASACKAK8AiEDIAIpArQCIRIgAigCsAIiBUGEgICAeEcEQCACKALIAiEBIAIpAsACIRMgAkHQAWoQyAEgEiERDAELIBNCIIinIQggEUIgiKchBSARpyEEIAIpA9gBIREgBEHVAEcNASADIQEgCCEDIBIhEwsgACABNgIcIAAgEzcCFCAAIAM2AhAgACARNwIIIAAgBTYCBCAAQdUANgIADA8LIAIgAzYCRCACIBI3AjwgAiAINgI4IAIgETcCMCACIAU2AiwgAiAENgIoIARBL0cgBEHMAEdxIARBzQBrQQhJcg0GAkACQCABKAIcIgNBA0kNAEHE78AAIAEoAhgiBUEDELsDDQAgASAFQQNqNgIYIAEgA0EDayIFQQAgAyAFTxsiBTYCHCABIAEoAiggAyAFa2o2AigMAQsgAUHH78AAQQEQtQNFBEAgAkEdNgLYASACQcjvwAA2AtQBIAJBgICAgHg2AtABIAJBsAJqIAJB0AFqIAEoAiAgASgCJCABKAIoEMkBIABBHGogAkHIAmooAgA2AgAgAEEUaiACQcACaikCADcCACAAQQxqIAJBuAJqKQIANwIAIAAgAikCsAI3AgQMBwsgASgCHCEFCyAFRQRAIAEoAighAwwICyACQbACaiEFIwBBIGsiAyQAIANBBGogARDXASADKAIIIQQCQCADKAIEIglBhICAgHhHBEAgBSADKQIMNwIIIAVBGGogA0EcaigCADYCACAFQRBqIANBFGopAgA3AgAgBSAENgIEIAUgCTYCAAwBCyAEQQBOBEAgBUGEgICAeDYCACAFIAQ2AgQMAQsgA0ERNgIMIANB1vHAADYCCCADQYCAgIB4NgIEIAUgA0EEaiABKAIgIAEoAiQgASgCKBDJAQsgA0EgaiQAIAIoArQCIQMgAigCsAIiBUGEgICAeEcEQCAAIAIpArgCNwIMIABBHGogAkHIAmooAgA2AgAgAEEUaiACQcACaikCADcCACAAIAM2AgggACAFNgIEDAYLIAIgAzYCMCACQQE2AiwMBgsgASAEQQVqIgg2AhggASADQQVrIgdBACADIAdPGyIDNgIcIAEgBiAFIANraiIGNgIoAkAgCUEFSQ0AIAgtAABBMGsiBUH/AXFBCk8NACABIANBAWs2AhwgASAEQQZqNgIYIAEgBkEBajYCKAwECyACQYfwwAA2AiwgAkGAgICAeDYCKCACQQ02AjAgAkGwAmogAkEoaiABKAIgIAEoAiQgBhDJASACQdgBaiIDIAJBvQJqKQAANwMAIAJB3wFqIgYgAkHEAmopAAA3AAAgAiACKQC1AjcD0AEgAi0AtAIhBSACKAKwAiIIQYSAgIB4Rg0DIAAgAikD0AE3AAkgAEEYaiAGKQAANwAAIABBEWogAykDADcAACAAIAU6AAggACAINgIEIABB1QA2AgAMDQsgBiAFQcjwwAAQ8gMACyAFIANByPDAABDzAwwGCyAAIAIpA9ABNwIAIABBEGogAygCADYCACAAQQhqIAEpAwA3AgAgAEKAgICA0Ao3AhwgAEKAgICAwAA3AhQMCgsgBUH/AXEhAyABKAIkIQkgASgCICEKIAJBtQJqIQUDQAJAAkAgASgCHCIGRQRAIANBCmwhCCABKAIoIQQMAQsgASgCGCIHLQAAIgtBwABHBEAgA0EKbCEIIAEoAighBCALQTBrIgNB/wFxQQpPDQEgASAGQQFrNgIcIAEgB0EBajYCGCABIARBAWo2AigMAgsgASAHQQFqNgIYIAEgBkEBayIFQQAgBSAGTRsiBTYCHCABIAEoAiggBiAFa2o2AiggAkGwAmogARAjIAJB2AFqIgYgAkG8AmoiCCkCADcDACACQeABaiIFIAJBxAJqKAIANgIAIAIgAikCtAI3A9ABIAIoArACIgRBhICAgHhHBEAgAigCyAIhASAAIAIpA9ABNwIIIAAgATYCHCAAIAQ2AgQgAEHVADYCACAAQRhqIAUoAgA2AgAgAEEQaiAGKQMANwIADA0LIAJBMGogBikDADcDACACQThqIAUoAgA2AgAgAiACKQPQATcDKCACQbACaiABEMUBIAYgCCgCADYCACACIAIpArQCNwPQAQJAIAIoArACIgZBhICAgHhHBEAgACACKQLAAjcCFCAAQRxqIAJByAJqKAIANgIAIABBEGogAkHYAWooAgA2AgAgACACKQPQATcCCCAAIAY2AgQgAEHVADYCAAwBCyACQZgCaiIGIAJB2AFqKAIANgIAIAIgAikD0AE3A5ACIAJBsAJqIAFBlPDAAEEDEKICIAIoArACIgFBhICAgHhHBEAgACACKQK0AjcCCCAAQRhqIAJBxAJqKQIANwIAIABBEGogAkG8AmopAgA3AgAgAEHVADYCACAAIAE2AgQgAkGQAmoQugEgAigCkAIgAigClAIQowMMAQsgAkEYaiIBIAJBOGooAgA2AgAgAkEkaiAGKAIANgIAIAAgAikDKCISNwIAIAAgAzYCJCAAQd0ANgIgIAJBEGogAkEwaikDACIRNwMAIABBCGogETcCACACIAIpA5ACNwIcIABBEGogASkDADcCACAAQRhqIAJBIGopAwA3AgAgAiASNwMIDA0LIAJBKGoQyAEMDAsgAkENNgIwIAJBh/DAADYCLCACQYCAgIB4NgIoIAJBsAJqIAJBKGogCiAJIAQQyQEgAkHYAWoiBiAFQQhqKQAANwMAIAJB3wFqIgQgBUEPaikAADcAACACIAUpAAA3A9ABIAItALQCIQMgAigCsAIiB0GEgICAeEYNACAAIAIpA9ABNwAJIABBGGogBCkAADcAACAAQRFqIAYpAwA3AAAgACADOgAIIAAgBzYCBCAAQdUANgIADAsLIAggA0H/AXFqIQMMAAsACyAAQdUANgIAIAJBKGoQrQEMCAsgASgCKCEDIAEoAhwiBUUNACABIANBAWo2AiggASAFQQFrNgIcIAEgASgCGCIDQQFqNgIYIAJBhICAgHg2AkggAiADLQAAIgU6AEwMAQsgAkEXNgK4AiACQZfwwAA2ArQCIAJBgICAgHg2ArACIAJByABqIAJBsAJqIAEoAiAgASgCJCADEMkBIAIoAkgiA0GEgICAeEYEQCACLQBMIQUMAQsgACACKQIoNwIAIABB1QA2AiAgAEEYaiACQUBrKQIANwIAIABBEGogAkE4aikCADcCACAAQQhqIAJBMGopAgA3AgACQAJAAkACQEECIANBgICAgHhzIgAgAEEETxtBAWsOAwoCAAELIAJBzABqIQEMAgsgAkHMAGohAQwBCyACQcgAaiEBIAIoAlQiAEGAgICAeEYNACAAIAIoAlgQrgMLIAEoAgAgAUEEaigCABCuAwwGCwJAIAVBMGsiBEH/AXFBBU8EQEHVACEJAkACQAJAAkACQAJAAkAgBUH/AXFBJGsOPAUGBgYGBgYGBgYGBgYGBgYGBgECAAgGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGAwYGBgYGBAYLQYMBIQkMBwsgARCcAyEGIAJBsAJqIAEQxQEgAkHSAWoiASACQb8Cai0AADoAACACIAIvAL0COwHQASACLQC8AiEEIAIoArgCIQggAigCtAIhAyACKAKwAiIFQYSAgIB4RwRAIAAgAikCwAI3AhQgAEEcaiACQcgCaigCADYCACAAQRNqIAEtAAA6AAAgACACLwHQATsAESAAIAQ6ABAgACAINgIMIAAgAzYCCCAAIAU2AgQgAEHVADYCAAwKCyACQeYAaiABLQAAOgAAIAIgAi8B0AE7AWQgCEGAfnEhCkHaACEJDAYLIAEQnAMhBiACQbACaiABEMUBIAJB0gFqIgEgAkG/AmotAAA6AAAgAiACLwC9AjsB0AEgAi0AvAIhBCACKAK4AiEIIAIoArQCIQMgAigCsAIiBUGEgICAeEcEQCAAIAIpAsACNwIUIABBHGogAkHIAmooAgA2AgAgAEETaiABLQAAOgAAIAAgAi8B0AE7ABEgACAEOgAQIAAgCDYCDCAAIAM2AgggACAFNgIEIABB1QA2AgAMCQsgAkHmAGogAS0AADoAACACIAIvAdABOwFkIAhBgH5xIQpB2QAhCQwFCyACQbACaiABEKMCIAItALQCIQcgAigCsAIiA0GEgICAeEcEQCAAIAIpALUCNwAJIABBGGogAkHEAmopAAA3AAAgAEERaiACQb0CaikAADcAACAAIAc6AAggACADNgIEIABB1QA2AgAMCAsgAkGwAmogARCMAiACKAK0AiEDIAIoArACIgZBhICAgHhHBEAgACACKQK4AjcCDCAAQRxqIAJByAJqKAIANgIAIABBFGogAkHAAmopAgA3AgAgACADNgIIIAAgBjYCBCAAQdUANgIADAgLIAJBsAJqIAEgAxAGIAJBmAJqIgMgAkG8AmopAgA3AwAgAkGgAmoiBiACQcQCaikCADcDACACQagCaiIFIAJBzAJqKAIANgIAIAIgAikCtAI3A5ACIAIoArACIghBhAFGBEAgACACKQOQAjcCBCAAQdUANgIAIABBHGogBSgCADYCACAAQRRqIAYpAwA3AgAgAEEMaiADKQMANwIADAgLIAJBiAJqIAJB6AJqKAIANgIAIAJBgAJqIAJB4AJqKQIANwIAIAJB+AFqIAJB2AJqKQIANwIAIAJB3AFqIAMpAwA3AgAgAkHkAWogBikDADcCACACQewBaiAFKAIANgIAIAIgAikC0AI3AvABIAIgAikDkAI3AtQBIAIgCDYC0AEgAkGwAmogARDeASACQZICaiIBIAJBvwJqLQAAOgAAIAIgAi8AvQI7AZACIAItALwCIQQgAigCuAIhCCACKAK0AiEDIAIoArACIgZBhICAgHhHBEAgACACKQLAAjcCFCAAQRxqIAJByAJqKAIANgIAIABBE2ogAS0AADoAACAAIAIvAZACOwARIAAgBDoAECAAIAg2AgwgACADNgIIIAAgBjYCBCAAQdUANgIAIAJB0AFqED0MCAsgAkGqAWoiBSABLQAAOgAAIAIgAi8BkAI7AagBQTwQGCIGRQ0FIAYgAikC0AE3AgAgBkE4aiACQYgCaigCADYCACAGQTBqIAJBgAJqKQIANwIAIAZBKGogAkH4AWopAgA3AgAgBkEgaiACQfABaikCADcCACAGQRhqIAJB6AFqKQIANwIAIAZBEGogAkHgAWopAgA3AgAgBkEIaiACQdgBaikCADcCACACQeYAaiAFLQAAOgAAIAIgAi8BqAE7AWQgCEGAfnEhCkHYACEJDAQLIAJBsAJqIAEQjQMgAi0AtAIhAyACKAKwAiIGQYSAgIB4RwRAIAAgAikAtQI3AAkgAEEYaiACQcQCaikAADcAACAAQRFqIAJBvQJqKQAANwAAIAAgAzoACCAAIAY2AgQgAEHVADYCAAwHC0EBIQUCQAJAAkAgA0Ewaw4CAgEACyACQR02AtgBIAJB5e/AADYC1AEgAkGAgICAeDYC0AEgAkGwAmogAkHQAWogASgCICABKAIkIAEoAigQyQEgAEEcaiACQcgCaigCADYCACAAQRRqIAJBwAJqKQIANwIAIABBDGogAkG4AmopAgA3AgAgACACKQKwAjcCBCAAQdUANgIADAgLQQIhBQsgAkGwAmohByMAQUBqIgQkACAEQRBqIAEiBhDXASAEKAIUIQECQCAEKAIQIgNBhICAgHhHBEAgByAEKQIYNwIMIAdBHGogBEEoaigCADYCACAHQRRqIARBIGopAgA3AgAgByABNgIIIAcgAzYCBCAHQYQBNgIADAELIARBEGogBhDXASAEKAIQIgNBhICAgHhHBEAgByAEKQIYNwIMIAdBFGogBEEgaikCADcCACAHQRxqIARBKGooAgA2AgAgByAEKAIUNgIIIAcgAzYCBCAHQYQBNgIADAELIARBADYCDCAEQoCAgIAQNwIEIAFBAEoEQCAFQQV0IgMgASABIANLGyEPIAYoAiQhDSAGKAIgIQwgBigCKCEFIAYoAhghASAGKAIcIQpBASEOA0ACQAJAAkAgCgRAIAYgBUEBaiIFNgIoIAYgCkEBayIKNgIcIAYgAUEBaiIDNgIYIAEtAAAhCQwBCyAEQRc2AjggBEGX8MAANgI0IARBgICAgHg2AjAgBEEQaiAEQTBqIAwgDSAFEMkBQQAhCiAELQAUIQkgBCgCECIDQYSAgIB4RgRAIAEhAwwBCyAHIAQpABU3AAkgB0EYaiAEQSRqKQAANwAAIAdBEWogBEEdaikAADcAACAHIAk6AAggByADNgIEDAELIAlBMGtB/wFxQQpJBEAgAyEBDAILIAlBX3FBwQBrQf8BcUEaSQRAIAMhAQwCCyAJQf8BcSIBQSRGBEAgAyEBDAILIAFBP0cEQCABQd8ARgRAIAMhAQwDCyAEQQE2AhQgBEGo8cAANgIQIARCATcCHCAEIAlB/wFxNgIsIAQgBEEsaq1CgICAgBCENwMwIAQgBEEwajYCGCAHQQRqIAYgBEEQahCrAwwBCwJAAkACQAJAAkAgCgRAIAYgBUEBaiIFNgIoIAYgCkEBayIKNgIcIAYgA0EBaiIBNgIYIAMtAAAhCQwBCyAEQRc2AjggBEGX8MAANgI0IARBgICAgHg2AjAgBEEQaiAEQTBqIAwgDSAFEMkBQQAhCiAELQAUIQkgBCgCECIBQYSAgIB4Rw0BIAMhAQsgCUHBAGtB/wFxQRpJDQEgCUHhAGtB/wFxQRpJDQIgCUEwa0H/AXFBCk8EQCAJQf8BcUEkRw0EAkACQAJAIApFBEAgBEEXNgI4IARBl/DAADYCNCAEQYCAgIB4NgIwIARBEGogBEEwaiAMIA0gBRDJASAELQAUIQkgBCgCECIDQYSAgIB4Rg0BIAcgBCkAFTcACSAHQRhqIARBJGopAAA3AAAgB0ERaiAEQR1qKQAANwAAIAcgCToACCAHIAM2AgQMCQsgBiAFQQFqIgM2AiggBiAKQQFrIhA2AhwgBiABQQFqIgg2AhggAS0AACEJIBANASAIIQEgAyEFCyAEQRc2AjggBEGX8MAANgI0IARBgICAgHg2AjAgBEEQaiAEQTBqIAwgDSAFEMkBQQAhCiAELQAUIQMgBCgCECIIQYSAgIB4Rg0BIAcgBCkAFTcACSAHQRhqIARBJGopAAA3AAAgB0ERaiAEQR1qKQAANwAAIAcgAzoACCAHIAg2AgQMBwsgBiAFQQJqIgU2AiggBiAKQQJrIgo2AhwgBiABQQJqIgg2AhggAS0AASEDIAghAQsgA0HBAGsgCUEEdEEQa3IhCQwGCyAJQf8BcUGA8cAAai0AACEJDAULIAcgBCkAFTcACSAHQRhqIARBJGopAAA3AAAgB0ERaiAEQR1qKQAANwAAIAcgCToACCAHIAE2AgQMAwsgCUGgf3IhCQwDCyAJQYB/ciEJDAILIARBATYCFCAEQajxwAA2AhAgBEIBNwIcIAQgCUH/AXE2AiwgBCAEQSxqrUKAgICAEIQ3AzAgBCAEQTBqNgIYIAdBBGogBiAEQRBqEKsDCyAHQYQBNgIAIAQoAgQiAUUNAwJAIA5BBGsoAgAiA0F4cSIGQQRBCCADQQNxIgMbIAFqTwRAIANBACAGIAFBJ2pLGw0BIA4QdAwFC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgBCgCBCALRgRAIARBBGpBvPHAABCDAyAEKAIIIQ4LIAsgDmogCToAACAEIAtBAWoiCzYCDCALIA9HDQALCyAHIAQpAgQ3AgQgB0HfADYCACAHQQxqIARBDGooAgA2AgALIARBQGskACACQZICaiIBIAJBvwJqLQAAOgAAIAJBrgFqIgUgAkHPAmotAAA6AAAgAiACLwC9AjsBkAIgAiACLwDNAjsBrAEgAi0AzAIhDSACKALIAiEHIAIoAsQCIQsgAigCwAIhBiACLQC8AiEEIAIoArgCIQggAigCtAIhAyACKAKwAiIJQYQBRgRAIAAgAi8BkAI7AA0gACACLwGsATsAHSAAIA06ABwgACAHNgIYIAAgCzYCFCAAIAY2AhAgACAEOgAMIAAgCDYCCCAAIAM2AgQgAEHVADYCACAAQQ9qIAEtAAA6AAAgAEEfaiAFLQAAOgAADAcLIAJB6AFqIAJB6AJqKAIAIgo2AgAgAkHgAWogAkHgAmopAgAiEjcDACACQdgBaiACQdgCaikCACIRNwMAIAJB5gBqIAEtAAA6AAAgAkGyAWogBS0AADoAACACIAIpAtACIhM3A9ABIAIgAi8BkAI7AWQgAiACLwGsATsBsAEgAkHLAWogCjYAACACQcMBaiASNwAAIAJBuwFqIBE3AAAgAiATNwCzASAHQYB+cSEMIAhBgH5xIQoMAwsgAkGwAmogAUGC8MAAQQEQogIgAigCsAIiA0GEgICAeEcEQCAAIAIpArQCNwIIIABBGGogAkHEAmopAgA3AgAgAEEQaiACQbwCaikCADcCACAAQdUANgIAIAAgAzYCBAwGCyACQbACaiABENcBIAIoArQCIQMgAigCsAIiBUGEgICAeEcEQCAAIAIpArgCNwIMIABBHGogAkHIAmooAgA2AgAgAEEUaiACQcACaikCADcCACAAIAM2AgggACAFNgIEIABB1QA2AgAMBgsgAkGwAmogAUGD8MAAQQEQogIgAigCsAIiBUGEgICAeEcEQCAAIAIpArQCNwIIIABBGGogAkHEAmopAgA3AgAgAEEQaiACQbwCaikCADcCACAAQdUANgIAIAAgBTYCBAwGCyACQbACaiABEKMCIAItALQCIQggAigCsAIiAUGEgICAeEcEQCAAIAIpALUCNwAJIABBGGogAkHEAmopAAA3AAAgAEERaiACQb0CaikAADcAACAAIAg6AAggACABNgIEIABB1QA2AgAMBgtB2wAhCQwCCyACQbACaiABIAUQkAEgAigCtAIhCyACKAKwAiIDQYSAgIB4RwRAIAAgAikCuAI3AgwgAEEcaiACQcgCaigCADYCACAAQRRqIAJBwAJqKQIANwIAIAAgCzYCCCAAIAM2AgQgAEHVADYCAAwFC0EAIQcCQCALQRBxDQAgAkGwAmogARCUASACKAK0AiEHIAIoArACIgNBhICAgHhGDQAgACACKQK4AjcCDCAAQRxqIAJByAJqKAIANgIAIABBFGogAkHAAmopAgA3AgAgACAHNgIIIAAgAzYCBCAAQdUANgIADAULIAJBsAJqIAEQowIgAi0AtAIhDSACKAKwAiIDQYSAgIB4RwRAIAAgAikAtQI3AAkgAEEYaiACQcQCaikAADcAACAAQRFqIAJBvQJqKQAANwAAIAAgDToACCAAIAM2AgQgAEHVADYCAAwFCyACQbACaiABEIwCIAIoArQCIQMgAigCsAIiBkGEgICAeEcEQCAAIAIpArgCNwIMIABBHGogAkHIAmooAgA2AgAgAEEUaiACQcACaikCADcCACAAIAM2AgggACAGNgIEIABB1QA2AgAMBQsgAkGwAmohBQJAAkAgASgCHCIGBEAgASgCGCIILQAAQcAARg0BCyAFIAEgAxAGDAELIAVB1QA2AgAgASAIQQFqNgIYIAEgBkEBayIDQQAgAyAGTRsiAzYCHCABIAEoAiggBiADa2o2AigLIAJBmAJqIgMgAkG8AmopAgA3AwAgAkGgAmoiBiACQcQCaikCADcDACACQagCaiIFIAJBzAJqKAIANgIAIAIgAikCtAI3A5ACIAIoArACIghBhAFGBEAgACACKQOQAjcCBCAAQdUANgIAIABBHGogBSgCADYCACAAQRRqIAYpAwA3AgAgAEEMaiADKQMANwIADAULIAJBiAJqIAJB6AJqKAIANgIAIAJBgAJqIAJB4AJqKQIANwIAIAJB+AFqIAJB2AJqKQIANwIAIAJB3AFqIAMpAwA3AgAgAkHkAWogBikDADcCACACQewBaiAFKAIANgIAIAIgAikC0AI3AvABIAIgAikDkAI3AtQBIAIgCDYC0AEgAkGwAmogARDeASACQZICaiIBIAJBvwJqLQAAOgAAIAIgAi8AvQI7AZACIAItALwCIQQgAigCuAIhCCACKAK0AiEDIAIoArACIgZBhICAgHhHBEAgACACKQLAAjcCFCAAQRxqIAJByAJqKAIANgIAIABBE2ogAS0AADoAACAAIAIvAZACOwARIAAgBDoAECAAIAg2AgwgACADNgIIIAAgBjYCBCAAQdUANgIAIAJB0AFqED0MBQsgAkHuAmoiBSABLQAAOgAAIAIgAi8BkAI7AewCQTwQGCIGRQ0CIAYgAikC0AE3AgAgBkE4aiACQYgCaigCADYCACAGQTBqIAJBgAJqKQIANwIAIAZBKGogAkH4AWopAgA3AgAgBkEgaiACQfABaikCADcCACAGQRhqIAJB6AFqKQIANwIAIAZBEGogAkHgAWopAgA3AgAgBkEIaiACQdgBaikCADcCACACQeYAaiAFLQAAOgAAIAIgAi8B7AI7AWQgB0GAfnEhDCAIQYB+cSEKQdYAIQkMAQsgAkGwAmogAUEAEAYgAkHYAWoiAyACQbwCaikCADcDACACQeABaiIFIAJBxAJqKQIANwMAIAJB6AFqIgggAkHMAmooAgA2AgAgAiACKQK0AjcD0AEgAigCsAIiB0GEAUYNAiACQYABaiIJIAJB6AJqKAIANgIAIAJB+ABqIgogAkHgAmopAgA3AwAgAkHwAGoiDCACQdgCaikCADcDACACQZABaiIOIAMpAwA3AwAgAkGYAWoiDyAFKQMANwMAIAJBoAFqIgUgCCgCADYCACACIAIpAtACNwNoIAIgAikD0AE3A4gBIAEQnQMhCEE8EBgiA0UNASADIAc2AgAgAyACKQOIATcCBCADIAIpA2g3AiAgA0EMaiAOKQMANwIAIANBFGogDykDADcCACADQRxqIAUoAgA2AgAgA0EoaiAMKQMANwIAIANBMGogCikDADcCACADQThqIAkoAgA2AgBB5AAhCUEAIQpBACEMCyAAIAIpAig3AgAgACAEOgAsIAAgAzYCJCAAIAk2AiAgACACLwFkOwAtIAAgDToAPCAAIAs2AjQgACAGNgIwIABBGGogAkFAaykCADcCACAAQRBqIAJBOGopAgA3AgAgAEEIaiACQTBqKQIANwIAIAAgCiAIQf8BcXI2AiggAEEvaiACQeYAai0AADoAACAAIAwgB0H/AXFyNgI4IABB1ABqIAJBxwFqKQAANwAAIABBzQBqIAJBwAFqKQEANwAAIABBxQBqIAJBuAFqKQEANwAAIAAgAikBsAE3AD0MBQsACyAAIAIpA9ABNwIEIABB1QA2AgAgAEEcaiAIKAIANgIAIABBFGogBSkDADcCACAAQQxqIAMpAwA3AgALIAJBKGoQrQEMAgsgAkEmNgIwIAJB2PDAADYCLCACQYCAgIB4NgIoIAJBsAJqIAJBKGogASgCICABKAIkIAYQyQEgAigCsAIiAUGEgICAeEYNACACQeABaiACQcQCaigCACIDNgIAIAJB2AFqIAJBvAJqKQIAIhI3AwAgAiACKQK0AiIRNwPQASACKALIAiEGIABBGGogAzYCACAAQRBqIBI3AgAgACARNwIIIAAgBjYCHCAAIAE2AgQgAEHVADYCAAwBCyACQeABaiACQcQCaigCACIBNgIAIAJB2AFqIAJBvAJqKQIAIhI3AwAgAiACKQK0AiIRNwPQASAAQRBqIAE2AgAgAEEIaiASNwIAIAAgETcCACAAQoCAgIDQCjcCHCAAQoCAgIDAADcCFAsgAkHwAmokAAveaAIUfwJ+IwBBoA1rIgQkAAJAIAEoAgAiCEEBaiIGIAEoAggiB08EQCAAQQU6AAwgAEEIOgAADAELIAEgBjYCAAJAIAcgCEECaiIKTQRAQQghBkEDIQUMAQsgASAKNgIAQQMhBQJAAkACQAJ/AkACQCAIQQNqIgYgB08iC0UEQCABIAY2AgAgAygCBCIORQ0FAkAgAygCACIFLQAAQeEAayIGQf8BcSIKQRpPDQBBASELQf/3sR8gCnZBAXFFDQBBfyENIAZB/wFxQcyXwQBqLQAADAQLIA5BAUYNBSAFLwAAIgpBxMgBayIGQQh0IAZBgP4DcUEIdnIiBkH//wNxQQVJDQEMAgsgCwRAQQghBgwECwwFC0EXIAZ2QQFxRQ0AQX4hDUECIQtClazcgIADIAZBA3StQvj/A4OIpwwBCwJAIA5BBU8EQCAFNQAAIhggBUEEajEAAEIghoRCxIzFsaMMUQ0BIBinIQoLQX4hDUECIQsCQAJAAkAgCkH//wNxIgZBw9wBTQRAIAZBxMIBRg0BIAZBxMYBRg0CIAZBxNIBRw0HQRoMBQsgBkHE3AFGDQIgBkHE6gFHBEAgBkHE5gFHDQdBGwwFC0EcDAQLQR0MAwtBHgwCC0EfDAELQXshDUEFIQtBGQshBiABIAhBAmoiCjYCACAGQf8BcUEgRg0CIA0gDmqtIAMoAgggC2qtQiCGhCEYIAUgC2ohB0EAIQULIAEgCkEBazYCAAwCCyABIAhBAmoiCjYCAAsCfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQCADKAIEIgUEQCADKAIAIggtAABB9QBGDQVBASEGIApBAWoiCCAHTw0BIAEgCDYCACADKAIAIgotAABBxABHDQNBBiEIIAVBAUcNBAwICyAKQQFqIgYgB0kNAQtBBiEIQQghBgwICyABIAY2AgBBACEGC0EGIQgMBQsgAygCCCEHIAQgCkECaiILNgLYASAEIAVBAmsiDa0gB0ECaq1CIIaENwLcAUEAIQUCQAJAIAotAAEiCkHCAGsOFAAGBgYBBgYGBgYGBgYGBgYGBgYABgtBASEFCyANRQRAQQAhBgwFCyALLQAAQTBrQf8BcUEKTwRAIAVFDQUgBEG8A2ogASACIARB2AFqEAIgBC0AwAMhBSAEKAK8AyILQTtGBEAgBSEGDAYLIARBjwNqIgggBEHwA2opAAA3AAAgBEGIA2oiDSAEQekDaikAADcDACAEQYADaiIOIARB4QNqKQAANwMAIARB+AJqIgkgBEHZA2opAAA3AwAgBEHwAmoiDCAEQdEDaikAADcDACAEQegCaiIPIARByQNqKQAANwMAIAQgBCkAwQM3A+ACIAQoAvgDIQcgBCkC/AMhGEE8EBgiBkUNAiAGIAU6AAQgBiALNgIAIAYgBCkD4AI3AAUgBkENaiAPKQMANwAAIAZBFWogDCkDADcAACAGQR1qIAkpAwA3AAAgBkElaiAOKQMANwAAIAZBLWogDSkDADcAACAGQTRqIAgpAAA3AABBBCEIIApBwgBrIgVFDQUgBUETRwRAQZDkwABBBxD6AwALQQUhCAwFCyAEQbwDakEKQQAgBEHYAWoQSyAEKALAAyIHRQ0CIAQoArwDAn8CQCAEKQLEAyIYpyINRSAKQcYAR3JFBEAgBy0AACILQfgARw0BIBhCgICAgHCDIBhCAX1C/////w+DhEKAgICAEHwhGEEBIQggB0EBagwCCyANRQ0FIActAAAhCwsgC0HfAEcNBUEAIQgCQAJAAkACQCAKQcIAaw4UAQAAAAMAAAAAAAAAAAAAAAAAAAIAC0GQ5MAAQQcQ+gMAC0ECIQgMAQtBAyEICyANQQFrIgZBCHatIBhCCIhCgICACHxCgICA+P////8Ag4RCCIYgBkH/AXGthCEYIAdBAWoLIQchBgwECyAEIAVBAWsiBjoA5AIgBEHnAmogBkEYdjoAACAEIAhBAWo2AuACIAQgAygCCEEBajYC6AIgBCAGQQh2OwDlAiAEQbwDaiABIARB4AJqEPwBIAQoAsQDIgdFBEAgASgCACEKIAQtALwDDAYLIAQpAsgDIRggBCgCwAMhBiAEKAK8AyEIIAEoAgAhCkECDAcLAAsgBC0AvAMhBgwBC0EAIQYLIAEgASgCAEEBayIKNgIACyAIQQZHIAZB/wFxQQhHcg0BQQgLIQYgASAKQQFrNgIAQQMhBQwCC0EDQQEgCEEGRhsLIQUgASAKQQFrNgIACwJAAkACQCAFQQNGIgogBkH/AXFBCEZxRQRAAkACQAJAIAoEQCADKAIEIhAEQCADKAIAIgUtAABB1QBGDQILIARB6ABqIAEgAxCYAiAELQBoIgVBAkYEQCAELQBpQQhGDQMLIAVBAkcNAwwGCyAAIBg3AhQgACAHNgIQIAAgBjoAASAAIAY2AgggACAINgIEIAAgBToAACAAQQQ6AAwMBgsgBCAQQQFrIgY6AAQgBEEHaiAGQRh2OgAAIAQgBUEBajYCACAEIAMoAghBAWo2AgggBCAGQQh2OwAFIARBvANqIAEgBBD8ASAEKALEAyIIRQRAIAQtALwDIQIgAEEFOgAMIAAgAjoAAAwGCyAEKALAAyEGIAQoArwDIQUgBCAEKQLIAyIYNwLkAiAEIAg2AuACIARBvANqIAEgAiAEQeACahBQIAQoArwDIgNBgICAgHhGBEAgBC0AwANBCEYNBAsgA0GAgICAeEcEQCAEKALIAyEIIAQpAswDIRggBCAEKQLAAzcC3AELIAQgGDcCECAEIAg2AgwgBCADNgLYASAEQbwDaiABIAIgBEEMahAIIAQtALwDIQMgBC0AyAMiB0EFRgRAIABBBToADCAAIAM6AAAgBEHYAWoQiwMMBgsgBEEwaiAEQcQDaigAADYAACAEIAQpAMkDIhg3A+ACIARBN2ogBC0A4gI6AAAgBCAEKQC9AzcAKSAEIARB0ANqKQAANwDnAiAAIAQpAOMCNwAQIABBGGogBEHrAmooAAA2AAAgBCAYPQA1IARBJGogBEHgAWooAgA2AgAgBCAEKQLYATcCHCAEIAY2AjwgBCAFNgI4IAQgBzoANCAEIAM6ACggBEHKADYCGCACIARBGGoQwwMhAiAAQQM6AAwgACACNgIADAULIABBBToADCAAQQg6AAAMBAsgBCgCcCIFIBBPDQIgBCgCdCEIIAQoAmwhBgJAAkACQCAFRQ0AQQEhByAGLQAAQcQAaw4DAQACAAtBACEHDAELQQAhByAFQQFGDQAgBi0AAUHPAGsiCkH/AXFBKUsNAEKBgICAkOAAIAqtiKchBwsgB0EBcQ0CIAQgCDYC4AEgBCAFNgLcASAEIAY2AtgBIARBvANqIAEgAiAEQdgBahAIIAQtALwDIQMgBC0AyAMiBkEFRgRAIABBBToADCAAIAM6AAAMBAsgBEGEAWogBEHEA2ooAAA2AAAgBCAEKQDJAyIYNwPgAiAEQYsBaiAELQDiAjoAACAEIAQpAL0DNwB9IAQgBEHQA2opAAA3AOcCIAAgBCkA4wI3ABAgAEEYaiAEQesCaigAADYAACAEIBg9AIkBIARBjgFqIAQtAGo6AAAgBCAELwFoOwGMASAEIAY6AIgBIAQgAzoAfCAEQcQANgJ4IAIgBEH4AGoQwwMhAiAAQQM6AAwgACACNgIADAMLIABBCDoAACAAQQU6AAwMAgsgAEEFOgAMIABBCDoAAAwBCwJAIAEoAgBBAWoiBSABKAIITwRAQQghBUEEIQcMAQsgASAFNgIAIARBvANqIAEgAiADECYCQCAEKAK8AyIFQQtHIAQtAMADIgZBCEdyRQRAQQQhB0EIIQUMAQsgBUELRwRAIARB7wFqIARB2ANqKQAANwAAIARB6AFqIARB0QNqKQAANwMAIARB4AFqIARByQNqKQAANwMAIARB0AFqIARB6ANqKAIANgIAIAQgBCkAwQM3A9gBIAQgBCkC4AM3A8gBQQAhBwwBC0EEIQcCQCAQRQ0AQQEhBSADKAIAIg0tAABB1ABHDQEgEEEBRg0AIA1BAmohCiAQQQJrIQggAygCCEECaiELAkACQAJAAkAgDS0AAUHlAGsOEQIFBQUFBQUFBQUFBQUFAAUBBQsgBCAIOgCYDSAEQZsNaiAIQRh2OgAAIAQgCzYCnA0gBCAKNgKUDSAEIAhBCHY7AJkNIARBvANqIAEgAiAEQZQNahAmIAQtAMADIQYgBCgCvAMiBUELRg0CIARB+AJqIARB2QNqKQAANwMAIARB8AJqIARB0QNqKQAAIhg3AwAgBEGHA2oiByAEQegDaigAADYAACAEQYADaiAEQeEDaikAADcDACAEQegCaiAEQckDaikAACIZNwMAIARB4AFqIBk3AwAgBEHoAWogGDcDACAEQe8BaiAEQfcCaikAADcAACAEIAQpAMEDIhg3A+ACIAQgGDcD2AEgBEHQAWogBygAADYCACAEIAQpAP8CNwPIAUEBIQcMBAsgBCAIOgCYDSAEQZsNaiAIQRh2OgAAIAQgCzYCnA0gBCAKNgKUDSAEIAhBCHY7AJkNIARBvANqIAEgAiAEQZQNahAmIAQtAMADIQYgBCgCvAMiBUELRg0BIARB+AJqIARB2QNqKQAANwMAIARB8AJqIARB0QNqKQAAIhg3AwAgBEGHA2oiByAEQegDaigAADYAACAEQYADaiAEQeEDaikAADcDACAEQegCaiAEQckDaikAACIZNwMAIARB4AFqIBk3AwAgBEHoAWogGDcDACAEQe8BaiAEQfcCaikAADcAACAEIAQpAMEDIhg3A+ACIAQgGDcD2AEgBEHQAWogBygAADYCACAEIAQpAP8CNwPIAUECIQcMAwsgBCAIOgCYDSAEQZsNaiAIQRh2OgAAIAQgCzYCnA0gBCAKNgKUDSAEIAhBCHY7AJkNIARBvANqIAEgAiAEQZQNahAmIAQtAMADIQYgBCgCvAMiBUELRg0AIARB+AJqIARB2QNqKQAANwMAIARB8AJqIARB0QNqKQAAIhg3AwAgBEGHA2oiByAEQegDaigAADYAACAEQYADaiAEQeEDaikAADcDACAEQegCaiAEQckDaikAACIZNwMAIARB4AFqIBk3AwAgBEHoAWogGDcDACAEQe8BaiAEQfcCaikAADcAACAEIAQpAMEDIhg3A+ACIAQgGDcD2AEgBEHQAWogBygAADYCACAEIAQpAP8CNwPIAUEDIQcMAgsgBiEFDAELQQAhBQsgASABKAIAQQFrNgIACwJAAkACQAJAIAdBBEYgBUH/AXFBCEZxRQRAIAdBBEcNASAEQcwCaiABIAIoAgggAxCIASAELQDMAiIFQQJGIAQtAM0CIgpBCEZxDQIgBUECRw0DDAQLIABBCDoAACAAQQU6AAwMBAsgACAEKQPIATcCECAEQZECaiAEQeABaikDADcAACAEQZkCaiAEQegBaikDADcAACAEQaACaiAEQe8BaikAADcAACAAQRhqIARB0AFqKAIANgIAIAQgBjoAiAIgBCAEKQPYATcAiQIgBCAHNgKAAiAEQT02AvwBIAQgBUH/AXE2AoQCIAAgAiAEQfwBahDDAzYCACAAQQM6AAwMAwsgAEEFOgAMIABBCDoAAAwCCyAEKALcAiEHIAQoAtQCIQYgBCgC0AIhCyAEKALYAiIIBEAgBi0AAEHJAEYNAQsgBUEBcQRAIAAgBzYCGCAAIAg2AhQgACAGNgIQIABBAjoADCAAIAo6AAAMAgsgACAHNgIYIAAgCDYCFCAAIAY2AhAgAEEDOgAMIAAgCzYCAAwBCyAEQbwDaiEMQQAhD0EAIQdBACEIQQAhCiMAQfABayIJJAACQCABKAIAQQFqIgYgASgCCE8EQCAMQT02AgAgDEEIOgAEDAELIAEgBjYCACAJQQhqIAEgAxCYAgJAAn8CQCAJLQAIIhFBAkYgCS0ACSIUQQhGcUUEQCARQQJHDQEgAygCCCELIAMoAgAhBkEAIRFBACEUIAMoAgQMAgsgDEE9NgIAIAxBCDoABAwCCyAJKAIUIQsgCSgCDCEGIAktAAohEiAJKAIQCyEFAkAgASgCAEEBaiIOIAEoAghPBEBBPCENQQghDwwBCyABIA42AgBBPCENAkAgBUECSQ0AIAZBAmohByAFQQJrIQogC0ECaiEIIAYvAABBxN4BRgRAQTshDQwBCyAGLwAAQcSeAUcEQEEBIQ8MAQsgCSAKOgBkIAlB5wBqIApBGHY6AAAgCSAINgJoIAkgBzYCYCAJIApBCHY7AGUgCUGoAWogASACIAlB4ABqEAIgCS0ArAEhDyAJKAKoASIOQTtGDQAgCUGgAWogCUHcAWopAAA3AAAgCUGZAWogCUHVAWopAAA3AAAgCUGRAWogCUHNAWopAAA3AAAgCUGJAWogCUHFAWopAAA3AAAgCUGBAWogCUG9AWopAAA3AAAgCUH5AGogCUG1AWopAAA3AAAgCSAJKQCtATcAcSAJKALkASEHIAkoAugBIQogCSgC7AEhCCAJIA42AmwgCSAPOgBwAkAgCgR/IActAABBxQBGDQFBAQVBAAshDyAJQewAahANDAELIAlBxwBqIAlB8QBqIg1BL2opAAA3AAAgCUFAayANQShqKQAANwMAIAlBOGogDUEgaikAADcDACAJQTBqIA1BGGopAAA3AwAgCUEoaiANQRBqKQAANwMAIAlBIGogDUEIaikAADcDACAJIA0pAAA3AxggCEEBaiEIIApBAWshCiAHQQFqIQcgDiENCyABIAEoAgAiDkEBazYCAAsCQAJ/AkAgDUE8RiAPQf8BcUEIRnFFBEAgDUE8RwRAIAlBtQFqIAlBIGopAwA3AAAgCUG9AWogCUEoaikDADcAACAJQcUBaiAJQTBqKQMANwAAIAlBzQFqIAlBOGopAwA3AAAgCUHVAWogCUFAaykDADcAACAJQdwBaiAJQccAaikAADcAACAJIA86AKwBIAkgCSkDGDcArQEgCCELIAohBSAHIQYLIAkgDTYCqAECfwJAIAVBAkkNACAGLwAAQcTwAUcNACAGQQJqIQYgBUECayEFIAtBAmohC0EBDAELQQALIRYCQAJAIAVFBEBBACEPDAELQQEhDyAGLQAAQcYARg0BCyAMQT02AgAgDCAPOgAEDAQLIAZBAWohCCALQQFqIQcCQCAFQQFrIg9FBEBBACEPDAELIAgtAABB2QBHDQAgC0ECaiEHIAVBAmshDyAGQQJqIQhBASETCyAJIA86AFggCUHbAGogD0EYdjoAACAJIAc2AlwgCSAINgJUQQghBSAJIA9BCHY7AFkCQCABKAIIIA5LBEAgASAONgIAIAlB7ABqIAEgAiAJQdQAahCTASAJLQBwIQUgCSgCbCILQYCAgIB4Rw0BIAEgASgCAEEBazYCAAsgDEE9NgIAIAwgBToABAwECyAJQfMAai0AACAJKAKAASEGIAkoAnwhDyAJKAJ4IQcgCSgCdCEVIAkvAHEhFyABIAEoAgAiCEEBayIKNgIAQRh0IBdBCHRyIAVyIQVBCCAIIAEoAghPDQIaIAEgCDYCACAPRQRAIAEgCjYCAAwCC0EBIQ4CQAJAAkACQCAHLQAAQc8Aaw4EAQICAAILQQAhDgsgASAKNgIAIA9BAWsiD0UNAyAHQQFqIQcgBkEBaiEGDAELIAEgCjYCAEECIQ4LQQEgBy0AAEHFAEcNAhogDCAJKQKoATcCACAMIAZBAWo2AlggDEHXAGogD0EBayIGQRh2OgAAIAwgBkEIdjsAVSAMQQhqIAlBsAFqKQIANwIAIAxBEGogCUG4AWopAgA3AgAgDEEYaiAJQcABaikCADcCACAMQSBqIAlByAFqKQIANwIAIAxBKGogCUHQAWopAgA3AgAgDEEwaiAJQdgBaikCADcCACAMQThqIAlB4AFqKAIANgIAIAwgBjoAVCAMIAdBAWo2AlAgDCAOOgBNIAwgEzoATCAMIBY6AEsgDCASOgBKIAwgFDoASSAMIBE6AEggDCAVNgJEIAwgBTYCQCAMIAs2AjwgASAIQQJrNgIADAULIAxBPTYCACAMQQg6AAQMAwtBAAshBiAMQT02AgAgDCAGOgAEIAUgFRDmAiALIAUQoQMLIA1BO2tBAkkNACAJQagBahANCyABIAEoAgBBAWs2AgALIAlB8AFqJAACQAJAAkACQAJAAkACQAJAAkACQAJAIAQoArwDQT1GBEAgBC0AwANBCEYNAQsgBEHgAmoiBSAEQbwDaiIGQdwA/AoAACAEKALgAkE9Rw0BIAUQhANBACEHIwBB4AFrIgUkAAJAIAEoAgBBAWoiCCABKAIITwRAIAZBPjYCACAGQQg6AAQMAQsgASAINgIAAkACQCADKAIEIggEQEEBIQcgAygCACIKLQAAQcEARg0BCyAGQT42AgAgBiAHOgAEDAELIAUgAygCCCIJQQFqIgw2AiAgBSAIQQFrIgs2AhwgBSAKQQFqIg02AhhBACEHIAVB4ABqIg9BCkEAIAVBGGoiERBLAkACQAJAAkACQAJAIAUoAmQiDkUEQCAFIAw2AmggBSALNgJkIAUgDTYCYCARIAEgAiAPEAIgBSgCGCIOQTtGBEAgBS0AHEEIRg0CCyAOQTtHDQMgCw0CDAYLAkAgBSgCaCIIBEBBASEHIA4tAABB3wBGDQELIAZBPjYCACAGIAc6AAQMBwsgBSgCYCEKIAUgCEEBayIHOgAQIAVBE2ogB0EYdjoAACAFIAUoAmxBAWo2AhQgBSAOQQFqNgIMIAUgB0EIdjsAESAFQRhqIAEgAiAFQQxqEAggBS0AGCEHIAUtACQiCEEFRgRAIAZBPjYCACAGIAc6AAQMBwsgBiAFKQAZNwAJIAZBEGogBUEgaigAADYAACAFIAUpACUiGDcDuAEgBSAFQSxqKQAANwC/ASAGQRdqIAUtALoBOgAAIAYgGD0AFSAGIAUpALsBNwBMIAZB1ABqIAVBwwFqKAAANgAAIAYgCDoAFCAGIAc6AAggBiAKNgIEIAZBOzYCAAwGCyAGQT42AgAgBkEIOgAEDAULIA0tAABB3wBGDQFBASEHDAMLIAUoAlwhCyAFKAJYIQggBSgCVCEKIAVB7ABqIAVBHGoiB0EIaikCADcCACAFQfQAaiAHQRBqKQIANwIAIAVB/ABqIAdBGGopAgA3AgAgBUGEAWogB0EgaikCADcCACAFQYwBaiAHQShqKQIANwIAIAVBlAFqIAdBMGopAgA3AgAgBSAONgJgIAUgBykCADcCZAJAIAgEfyAKLQAAQd8ARg0BQQEFQQALIQcMAgsgBSAIQQFrIgc6AKABIAVBowFqIAdBGHY6AAAgBSALQQFqNgKkASAFIApBAWo2ApwBIAUgB0EIdjsAoQEgBUG4AWogASACIAVBnAFqEAggBS0AuAEhByAFLQDEASIIQQVGDQEgBiAFKQC5ATcAPSAGQcQAaiAFQcABaigAADYAACAFIAUpAMUBIhg3A6gBIAUgBUHMAWopAAA3AK8BIAZBywBqIAUtAKoBOgAAIAYgGD0ASSAGIAUpAKsBNwBMIAZB1ABqIAVBswFqKAAANgAAIAYgCDoASCAGIAc6ADwgBkE4aiAFQZgBaigCADYCACAGQTBqIAVBkAFqKQIANwIAIAZBKGogBUGIAWopAgA3AgAgBkEgaiAFQYABaikCADcCACAGQRhqIAVB+ABqKQIANwIAIAZBEGogBUHwAGopAgA3AgAgBkEIaiAFQegAaikCADcCACAGIAUpAmA3AgAMAwsgBSAIQQJrIgc6ANgBIAVB2wFqIAdBGHY6AAAgBSAJQQJqNgLcASAFIApBAmo2AtQBIAUgB0EIdjsA2QEgBUEYaiABIAIgBUHUAWoQCCAFLQAYIQcgBS0AJCIIQQVGBEAgBkE+NgIAIAYgBzoABAwDCyAGIAUpABk3AAUgBkEMaiAFQSBqKAAANgAAIAUgBSkAJSIYNwNgIAUgBUEsaikAADcAZyAGQRNqIAUtAGI6AAAgBiAYPQARIAYgBSkAYzcATCAGQdQAaiAFQesAaigAADYAACAGIAg6ABAgBiAHOgAEIAZBPTYCACABIAEoAgBBAWs2AgAMAwsgBkE+NgIAIAYgBzoABCAFQeAAahANDAELIAZBPjYCACAGIAc6AAQLIAEgASgCAEEBazYCAAsgBUHgAWokACAEKAK8A0E+RgRAIAQtAMADQQhGDQMLIARB4AJqIgUgBEG8A2oiBkHYAPwKAAAgBCgC4AJBPkcNAyAFEIQCIwBBwAFrIgUkAAJAIAEoAgBBAWoiByABKAIITwRAIAZBPDYCACAGQQg6AAQMAQsgASAHNgIAAkACQCADKAIEIgdBAkkEf0EABSADKAIAIggvAABBxOwBRg0BQQELIQcgBkE8NgIAIAYgBzoABAwBCyAFQQxqIAMoAghBAmoiCjYCACAFIAdBAmsiBzoACCAFQQtqIAdBGHY6AAAgBSAIQQJqNgIEIAUgB0EIdjsACSAFQeAAaiAKNgIAIAUgBSkCBDcDWEEAIQcgBUEcakEKQQAgBUHYAGoiChBLAkAgBSgCICIIRQRAIAogASACIAVBBGoQAiAFLQBcIQcgBSgCWCILQTtHDQEgBkE8NgIAIAYgBzoABAwCCwJAIAUoAiQiCgRAQQEhByAILQAAQd8ARg0BCyAGQTw2AgAgBiAHOgAEDAILIAUoAhwhCyAFIApBAWsiBzoAFCAFQRdqIAdBGHY6AAAgBSAFKAIoQQFqNgIYIAUgCEEBajYCECAFIAdBCHY7ABUgBUHYAGogASACIAVBEGoQCCAFLQBYIQcgBS0AZCIIQQVGBEAgBkE8NgIAIAYgBzoABAwCCyAGIAUpAFk3AAkgBkEQaiAFQeAAaigAADYAACAFIAUpAGUiGDcDsAEgBSAFQewAaikAADcAtwEgBkEXaiAFLQCyAToAACAGIBg9ABUgBiAFKQCzATcATCAGQdQAaiAFQbsBaigAADYAACAGIAg6ABQgBiAHOgAIIAYgCzYCBCAGQTs2AgAMAQsgBUHQAGogBUGMAWopAAA3AAAgBUHJAGogBUGFAWopAAA3AAAgBUHBAGogBUH9AGopAAA3AAAgBUE5aiAFQfUAaikAADcAACAFQTFqIAVB7QBqKQAANwAAIAVBKWogBUHlAGopAAA3AAAgBSAFKQBdNwAhIAUoApQBIQggBSgCmAEhCiAFKAKcASENIAUgCzYCHCAFIAc6ACACQAJAAkAgCgR/IAgtAABB3wBGDQFBAQVBAAshBwwBCyAFIApBAWsiBzoAqAEgBUGrAWogB0EYdjoAACAFIA1BAWo2AqwBIAUgCEEBajYCpAEgBSAHQQh2OwCpASAFQdgAaiABIAIgBUGkAWoQCCAFLQBYIQcgBS0AZCIIQQVHDQELIAZBPDYCACAGIAc6AAQgBUEcahANDAELIAYgBSkAWTcAPSAGQcQAaiAFQeAAaigAADYAACAFIAUpAGUiGDcDsAEgBSAFQewAaikAADcAtwEgBkHLAGogBS0AsgE6AAAgBiAYPQBJIAYgBSkAswE3AEwgBkHUAGogBUG7AWooAAA2AAAgBiAIOgBIIAYgBzoAPCAGQThqIAVB1ABqKAIANgIAIAZBMGogBUHMAGopAgA3AgAgBkEoaiAFQcQAaikCADcCACAGQSBqIAVBPGopAgA3AgAgBkEYaiAFQTRqKQIANwIAIAZBEGogBUEsaikCADcCACAGQQhqIAVBJGopAgA3AgAgBiAFKQIcNwIAIAEgASgCAEEBazYCAAwBCyABIAEoAgBBAWs2AgALIAVBwAFqJAAgBCgCvANBPEYEQCAELQDAA0EIRg0FCyAEQeACaiIFIARBvANqIgZB2AD8CgAAIAQoAuACQTxHDQUgBRC2AiMAQeAAayIFJAACQCABKAIAQQFqIgcgASgCCE8EQCAGQQU6ABwgBkEIOgAADAELIAEgBzYCAAJAAkAgAygCBCIHBH8gAygCACIILQAAQc0ARg0BQQEFQQALIQcgBkEFOgAcIAYgBzoAAAwBCyAFIAdBAWsiBzoAECAFQRNqIAdBGHY6AAAgBSAIQQFqNgIMIAUgAygCCEEBajYCFCAFIAdBCHY7ABEgBUE0aiABIAIgBUEMahAIIAUtADQhByAFLQBAIgtBBUYEQCAGQQU6ABwgBiAHOgAADAELIAVBHmoiDiAFLQA3OgAAIAUgBUHIAGoiCSkAADcAJyAFQdgAaiAFQStqIgwoAAA2AgAgBSAFLwA1OwEcIAUgBSkAQSIYNwMgIAUoAjghCCAFKAI8IQogBUEaaiIPIAUtACI6AAAgBSAFKQAjNwNQIAUgGD0BGCAFQTRqIAEgAiAFQdAAahAIIAUtADQhDQJAIAUtAEAiEUEFRgRAIAZBBToAHCAGIA06AAACQAJAQQMgC0ECayIGIAZBA08bQQJrDgIBAAQLIAdBAUcgCEEESXINAwwCCyAHQQFHIAhBA01yDQIMAQsgBiAFKQA1NwARIAZBGGogBUE8aigAADYAACAFIAUpAEEiGDcDICAFIAkpAAA3ACcgBkEfaiAFLQAiOgAAIAYgGD0AHSAGIAUpACM3ACAgBkEoaiAMKAAANgAAIAZBA2ogDi0AADoAACAGIAUvARw7AAEgBiAROgAcIAYgDToAECAGIAs6AAwgBiAKNgIIIAYgCDYCBCAGIAc6AAAgBiAFLwEYOwANIAZBD2ogDy0AADoAACABIAEoAgBBAWs2AgAMAgsgChANIAoQswMLIAEgASgCAEEBazYCAAsgBUHgAGokACAELQDYAyIGQQVGBEAgBC0AvANBCEYNBwsgBkEFRw0HIARBvANqEJYCIARBiAZqIAEgAxD2ASAEKAKMBiIGRQRAIAQtAIgGQQhGDQkLIAYNCQwKCyAAQQU6AAwgAEEIOgAAIARBvANqEIQDDAoLIAIgBEG8A2oQwwMhAiAAQQM6AAwgACACNgIAIAAgBCkCjAQ3AhAgAEEYaiAEQZQEaigCADYCAAwJCyAAQQU6AAwgAEEIOgAAIARBvANqEIQCDAgLIARBnARqIARBvANqQcwA/AoAACAAQRhqIARBkARqKAIANgIAIAAgBCkCiAQ3AhAgBEE+NgKYBCACIARBmARqEMMDIQIgAEEDOgAMIAAgAjYCAAwHCyAAQQU6AAwgAEEIOgAAIARBvANqELYCDAYLIARB7ARqIARBvANqQcwA/AoAACAAQRhqIARBkARqKAIANgIAIAAgBCkCiAQ3AhAgBEE/NgLoBCACIARB6ARqEMMDIQIgAEEDOgAMIAAgAjYCAAwFCyAAQQU6AAwgAEEIOgAAIARBvANqEJYCDAQLIAAgBCkC3AM3AhAgBEHUBWogBEHUA2opAgA3AgAgBEHMBWogBEHMA2opAgA3AgAgBEHEBWogBEHEA2opAgA3AgAgAEEYaiAEQeQDaigCADYCACAEIAQpArwDNwK8BSAEQcAANgK4BSACIARBuAVqEMMDIQIgAEEDOgAMIAAgAjYCAAwDCyAAQQU6AAwgAEEIOgAADAILIAQoApQGIQUgBCgCiAYhCAJAAn8CQAJAIAQoApAGIgdFDQAgBi0AAEHJAEcNACABLQAERQ0EIARB2AFqIgogAigCBCACKAIIEBQgBEHkAWogAigCECACKAIUEBQgBCAFNgKcDSAEIAc2ApgNIAQgBjYClA0gBEG8A2ogASAKIARBlA1qEFAgBCgCvANBgICAgHhGBEAgBC0AwANBCEYNAgsgBEHwAmogBEHMA2opAgA3AwAgBEHoAmogBEHEA2opAgA3AwAgBCAEKQK8AyIYNwPgAiAYp0GAgICAeEYNAyAEKALwAgRAIAQoAuwCLQAAQckARg0ECyAEQcEANgLoBiAEIAg2AuwGIAIgBEHoBmoQwwMhAiAAIAU2AhggACAHNgIUIAAgBjYCECAAQQM6AAwgACACNgIAIARB4AJqDAILIARBwQA2ApgGIAQgCDYCnAYgAiAEQZgGahDDAyECIAAgBTYCGCAAIAc2AhQgACAGNgIQIABBAzoADCAAIAI2AgAMBAsgAEEFOgAMIABBCDoAACAEQbwDagsgBEHYAWoQzwIQiwMMAgsgBEHYAWoQzwIgBEG8A2oQiwMLIARBuAdqIQYjAEEwayIFJAACQCABKAIAQQFqIgcgASgCCE8EQCAGQYIQOwEADAELIAEgBzYCACAFQQxqIAEgAigCCCIHIAMQiAECQAJAAkAgBS0ADCIKQQJGIAUtAA0iC0EIRnFFBEAgCkECRw0BIAVBIGogASADEPYBIAUoAiQiCA0CIAUtACAhByAGQQI6AAAgBiAHOgABDAMLIAZBghA7AQAMAgsgBkEIaiEHIAVBFGohCCAKQQFxBEAgBiALOgABIAZBADoAACAHIAgpAgA3AgAgB0EIaiAIQQhqKAIANgIADAILIAYgBSgCEDYCBCAGQQE6AAAgByAIKQIANwIAIAdBCGogCEEIaigCADYCAAwBCyAFKQIoIRggBSgCICEKIAIoAgAgB0YEQCACQdjnwAAQ7AILIAIoAgQgB0HQAGxqIgsgCjYCBCALQc4ANgIAIAYgGDcCDCAGIAg2AgggBiAHNgIEIAZBAToAACACIAdBAWo2AgggASABKAIAQQFrNgIADAELIAEgASgCAEEBazYCAAsgBUEwaiQAAkACQAJAAkAgBC0AuAciBkECRgRAIAQtALkHQQhGDQELIAZBAkcNASAEQbwDaiABIAIgAxBWIAQoArwDIgZBAkYEQCAELQDAA0EIRg0DCyAGQQJGDQMgACAEKQL8AzcCECAEQdwIaiAEQcADaiIDQThqKAIANgIAIARB1AhqIANBMGopAgA3AgAgBEHMCGogA0EoaikCADcCACAEQcQIaiADQSBqKQIANwIAIARBvAhqIANBGGopAgA3AgAgBEG0CGogA0EQaikCADcCACAEQawIaiADQQhqKQIANwIAIABBGGogBEGEBGooAgA2AgAgBCADKQIANwKkCCAEQcMANgKcCCAEIAY2AqAIIAAgAiAEQZwIahDDAzYCACAAQQM6AAwMBAsgAEEFOgAMIABBCDoAAAwDCyAEKQO4ByEYIARBvANqIAEgAiAEQcAHahBQIAQtAMADIQMgBCgCvAMiBkGAgICAeEYEQCAAQQU6AAwgACADOgAADAMLIARB7wJqIgUgBEHQA2ooAAA2AAAgBEHoAmogBEHJA2opAAA3AwAgBCAEKQDBAyIZNwPgAiAEQdgHaiAEKADjAjYAACAAIAQpAOcCNwAQIABBGGogBSgAADYAACAEIBk+ANUHIAQgGDcC3AcgBCADOgDUByAEIAY2AtAHIARBwgA2AswHIAIgBEHMB2oQwwMhAiAAQQM6AAwgACACNgIADAILIABBCDoAACAAQQU6AAwMAQsCQAJ/IBAEQAJAAkACQAJAAkAgAygCACIGLQAAQdAARwRAIARBADYC7AggBEEBOgDwCCADKAIAIgYtAABB0gBGDQEgAygCACIGLQAAQc8ARg0CIAMoAgAiBi0AAEHDAEYNAyADKAIAIgYtAABBxwBGDQUgEEECTw0EQQAMBwsgBCAQQQFrNgLwCCAEIAZBAWo2AuwIIAQgAygCCEEBajYC9AggBEG8A2ogASACIARB7AhqEAggBC0AvAMhAyAELQDIAyIGQQVGBEAgACADOgAAIABBBToADAwJCyAEQYQJaiAEQcQDaigAADYAACAEIAQpAMkDIhg3A+ACIARBiwlqIAQtAOICOgAAIAQgBCkAvQM3AP0IIAQgBEHQA2opAAA3AOcCIAAgBCkA4wI3ABAgAEEYaiAEQesCaigAADYAACAEIBg9AIkJIAQgBjoAiAkgBCADOgD8CCAEQcUANgL4CCAAIAIgBEH4CGoQwwM2AgAgAEEDOgAMDAgLIAQgEEEBazYCzAkgBCAGQQFqNgLICSAEIAMoAghBAWo2AtAJIARBvANqIAEgAiAEQcgJahAIIAQtALwDIQMgBC0AyAMiBkEFRgRAIAAgAzoAACAAQQU6AAwMCAsgBEHgCWogBEHEA2ooAAA2AAAgBCAEKQDJAyIYNwPgAiAEQecJaiAELQDiAjoAACAEIAQpAL0DNwDZCSAEIARB0ANqKQAANwDnAiAAIAQpAOMCNwAQIABBGGogBEHrAmooAAA2AAAgBCAYPQDlCSAEIAY6AOQJIAQgAzoA2AkgBEHGADYC1AkgACACIARB1AlqEMMDNgIAIABBAzoADAwHCyAEIBBBAWs2AqgKIAQgBkEBajYCpAogBCADKAIIQQFqNgKsCiAEQbwDaiABIAIgBEGkCmoQCCAELQC8AyEDIAQtAMgDIgZBBUYEQCAAIAM6AAAgAEEFOgAMDAcLIARBvApqIARBxANqKAAANgAAIAQgBCkAyQMiGDcD4AIgBEHDCmogBC0A4gI6AAAgBCAEKQC9AzcAtQogBCAEQdADaikAADcA5wIgACAEKQDjAjcAECAAQRhqIARB6wJqKAAANgAAIAQgGD0AwQogBCAGOgDACiAEIAM6ALQKIARBxwA2ArAKIAAgAiAEQbAKahDDAzYCACAAQQM6AAwMBgsgBCAQQQFrNgKECyAEIAZBAWo2AoALIAQgAygCCEEBajYCiAsgBEG8A2ogASACIARBgAtqEAggBC0AvAMhAyAELQDIAyIGQQVGBEAgACADOgAAIABBBToADAwGCyAEQZgLaiAEQcQDaigAADYAACAEIAQpAMkDIhg3A+ACIARBnwtqIAQtAOICOgAAIAQgBCkAvQM3AJELIAQgBEHQA2opAAA3AOcCIAAgBCkA4wI3ABAgAEEYaiAEQesCaigAADYAACAEIBg9AJ0LIAQgBjoAnAsgBCADOgCQCyAEQcgANgKMCyAAIAIgBEGMC2oQwwM2AgAgAEEDOgAMDAULIAMoAgAiBS8AAEHE4AFGDQNBAQwCCyAEIBBBAWs2AuALIAQgBkEBajYC3AsgBCADKAIIQQFqNgLkCyAEQbwDaiABIAIgBEHcC2oQCCAELQC8AyEDIAQtAMgDIgZBBUYEQCAAIAM6AAAgAEEFOgAMDAQLIARB9AtqIARBxANqKAAANgAAIAQgBCkAyQMiGDcD4AIgBEH7C2ogBC0A4gI6AAAgBCAEKQC9AzcA7QsgBCAEQdADaikAADcA5wIgACAEKQDjAjcAECAAQRhqIARB6wJqKAAANgAAIAQgGD0A+QsgBCAGOgD4CyAEIAM6AOwLIARByQA2AugLIAAgAiAEQegLahDDAzYCACAAQQM6AAwMAwsgBEEANgLsCCAEQQA6APAIQQALIQIgAEEFOgAMIAAgAjoAAAwBCyAEIBBBAmsiBjoAvAwgBEG/DGogBkEYdjoAACAEIAVBAmo2ArgMIAQgAygCCEECajYCwAwgBCAGQQh2OwC9DCAEQbwDaiABIAIgBEG4DGoQCCAELQC8AyEDIAQtAMgDIgZBBUYEQCAAQQU6AAwgACADOgAADAELIARB0AxqIARBxANqKAAANgAAIAQgBCkAyQMiGDcD4AIgBEHXDGogBC0A4gI6AAAgBCAEKQC9AzcAyQwgBCAEQdADaikAADcA5wIgACAEKQDjAjcAECAAQRhqIARB6wJqKAAANgAAIAQgGD0A1QwgBCAGOgDUDCAEIAM6AMgMIARBywA2AsQMIAIgBEHEDGoQwwMhAiAAQQM6AAwgACACNgIAIAEgASgCAEEBazYCAAwBCyABIAEoAgBBAWs2AgALIARBoA1qJAALlU0BCX8jAEEgayIDJABBASEEIAEoAjBBAWoiBSABKAIgSQRAIAEgBTYCMAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkBBKiAAKAIAQRFrIgQgBEEqTxtBAWsOKgABCQ0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUCAwQmJygpKissLQUGBwgLIAAtAARFBEAgAC0ABUEhRg0KCyAAKAIYIANBGGogAkEQaigCADYCACADQRBqIAJBCGopAgA3AwAgAyACKQIANwMIIAEgA0EIahDMAg01IABBBGogASACEHkNNSAAKAIcIAEgAhDMAiEEDDYLIAAtAARFBEAgAC0ABUEuRg0KCyAAQQRqIAEgAhB5DTQgA0EANgIYIANBATYCDCADQbyBwAA2AgggA0IENwIQIAFB3I7AACADQQhqIggiBBDAAQ00IAAoAhggA0EYaiIGIAJBEGooAgA2AgAgA0EQaiIHIAJBCGopAgA3AwAgAyACKQIANwMIIAEgBBAJDTQgA0EANgIYIANBATYCDCADQdyBwAA2AgggA0IENwIQIAFB3I7AACAIEMABDTQgACgCHCAGIAJBEGooAgA2AgAgByACQQhqKQIANwMAIAMgAikCADcDCCABIAgQCQ00IANBADYCGCADQQE2AgwgA0HcgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ00IAAoAiAgASACEAkNNEEAIQQgA0EANgIYIANBATYCDCADQcSBwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDTQMNQsgAEEEaiEGIwBBIGsiACQAQQEhBwJAIAEoAjBBAWoiBCABKAIgTw0AIAEgBDYCMCAGKAIEIQQgAEEQaiACQRBqKAIANgIAIABBCGogAkEIaikCADcDACAAIAIpAgA3AwACQCAEIAEgABAJDQAgASgCHCIEKAIAIAQoAggiBWtBAU0EQCAEIAVBAhDqAiAEKAIIIQULIAQgBUECajYCCCAEKAIEIAVqQa74ADsAACABQTw2AgAgASABKAIsQQJqNgIsIAZBCGogASACEHUNACAAQQI2AgQgAEGgosAANgIAIABCATcCDCAAIAatQoCAgIDAB4Q3AxggACAAQRhqNgIIIAFB3I7AACAAEMABIQcgASABKAIwQQFrNgIwDAELIAEgASgCMEEBazYCMAsgAEEgaiQAIAchBAw0CyAAKAIEIAEgAhDHAiEEDDMLIAAoAgQgACgCCCABEMsCIQQMMgtBACEEIANBADYCGCADQQE2AgwgA0H4mcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0wDDELIABBBGohBiMAQUBqIgQkAEEBIQAgASgCMCIFQQFqIgcgASgCICIJSQRAIAEgBzYCMAJAAkACQAJAAkACQAJAAkBBAiAGKAIAQYCAgIB4cyIAIABBBU8bQQFrDgQBAgMGAAsgBkEEaiABIAIQpQEhAAwGCyABKAIcIgAoAgAgACgCCCIFa0EBTQRAIAAgBUECEOoCIAAoAgghBQsgACAFQQJqNgIIIAAoAgQgBWpBuvQAOwAAIAFBOjYCACABIAEoAixBAmo2AiwgBkEEaiABIAIQpQEhAAwFCyAEQRBqIAJBEGooAgA2AgAgBEEIaiACQQhqKQIANwMAIAQgAikCADcDAAJAIAYtACxBAUYEQCAGKAIwIgUgASgCECIHKAIIIgBPDQFBASEAIAcoAgQgBUHQAGxqIAEgBBAqRQ0EDAYLIAVBAmoiACAJSQ0CQQEhAAwFCyAFIABB7KjAABCtAwALIAYoAgwiAARAIAYoAgghCSAAQRRsIQhBACEFA0AgBEEoaiACQRBqKAIANgIAIARBIGogAkEIaikCADcDACAEIAIpAgA3AxggASgCMCIAQQFqIgcgASgCICIKTwRAQQEhAAwGCyABIAc2AjACQCABIAogAEECaiIHSwR/IAEgBzYCMCAFIAlqIgBBDGooAgAgAEEQaigCACABEJUBRQRAIAAoAgBBgICAgHhGDQIgACABIARBGGoQXEUNAgsgASgCMEECawUgAAs2AjBBASEADAYLIAEgASgCMEECazYCMCABKAIcIgcoAgAgBygCCCIAa0EBTQRAIAcgAEECEOoCIAcoAgghAAsgByAAQQJqNgIIIAcoAgQgAGpBuvQAOwAAIAFBOjYCACABIAEoAixBAmo2AiwgCCAFQRRqIgVHDQALCyAGQRBqIAEgAhClASEADAMLIAYsAC0hBSABIAA2AjBBASEAIARBATYCHCAEQcSUwQA2AhggBEIBNwIkIAQgBEE4aq1CgICAgCCENwMwIAQgBUECdCIFQcCvwABqKAIANgI8IAQgBUGkr8AAaigCADYCOCAEIARBMGo2AiAgAUHcjsAAIARBGGoQwAEgASABKAIwQQFrNgIwDQILIAEoAhwiACgCACAAKAIIIgVrQQFNBEAgACAFQQIQ6gIgACgCCCEFCyAAIAVBAmo2AgggACgCBCAFakG69AA7AAAgAUE6NgIAIAEgASgCLEECajYCLCAGKAIIIgAEQCAGKAIEIQkgAEEUbCEIQQAhBQNAIARBKGogAkEQaigCADYCACAEQSBqIAJBCGopAgA3AwAgBCACKQIANwMYIAEoAjAiAEEBaiIHIAEoAiAiCk8EQEEBIQAMBAsgASAHNgIwAkAgASAKIABBAmoiB0sEfyABIAc2AjAgBSAJaiIAQQxqKAIAIABBEGooAgAgARCVAUUEQCAAKAIAQYCAgIB4Rg0CIAAgASAEQRhqEFxFDQILIAEoAjBBAmsFIAALNgIwQQEhAAwECyABIAEoAjBBAms2AjAgASgCHCIHKAIAIAcoAggiAGtBAU0EQCAHIABBAhDqAiAHKAIIIQALIAcgAEECajYCCCAHKAIEIABqQbr0ADsAACABQTo2AgAgASABKAIsQQJqNgIsIAggBUEUaiIFRw0ACwsgBkEMaiABIAIQpQEhAAwBCyABKAIcIgAoAgAgACgCCCIFa0EBTQRAIAAgBUECEOoCIAAoAgghBQsgACAFQQJqNgIIIAAoAgQgBWpBuvQAOwAAIAFBOjYCACABIAEoAixBAmo2AiwgBigCDCIABEAgBigCCCEJIABBFGwhCEEAIQUDQCAEQShqIAJBEGooAgA2AgAgBEEgaiACQQhqKQIANwMAIAQgAikCADcDGCABKAIwIgBBAWoiByABKAIgIgpPBEBBASEADAMLIAEgBzYCMAJAIAEgCiAAQQJqIgdLBH8gASAHNgIwIAUgCWoiAEEMaigCACAAQRBqKAIAIAEQlQFFBEAgACgCAEGAgICAeEYNAiAAIAEgBEEYahBcRQ0CCyABKAIwQQJrBSAACzYCMEEBIQAMAwsgASABKAIwQQJrNgIwIAEoAhwiBygCACAHKAIIIgBrQQFNBEAgByAAQQIQ6gIgBygCCCEACyAHIABBAmo2AgggBygCBCAAakG69AA7AAAgAUE6NgIAIAEgASgCLEECajYCLCAIIAVBFGoiBUcNAAsLIAZBEGogASACEKUBIQALIAEgASgCMEEBazYCMAsgBEFAayQAIAAhBAwwCyAAIAEgAhBoIQQMLwsCQCAALQAERQRAIAAtAAUiBEEna0H/AXFBAkkNAQsgAEEEaiABIAIQeQ0uIAAoAhggASACEMwCIQQMLwsgACgCGCADQRhqIAJBEGooAgA2AgAgA0EQaiACQQhqKQIANwMAIAMgAikCADcDCCABIANBCGoQzAINLSMAQTBrIgAkAEEBIQIgASgCMEEBaiIFIAEoAiBJBEAgASAFNgIwIABBATYCDCAAQcSUwQA2AgggAEIBNwIUIAAgAEEoaq1CgICAgCCENwMgIAAgBEECdEH8B3EiAkGcscAAaigCADYCLCAAIAJB3K/AAGooAgA2AiggACAAQSBqNgIQIAFB3I7AACAAQQhqEMABIQIgASABKAIwQQFrNgIwCyAAQTBqJAAgAiEEDC4LIANBADYCGCADQQE2AgwgA0G0lsAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAUUNAgwsCyADQQA2AhggA0EBNgIMIANB/JXAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoiBBDAAQ0rIAAoAhggA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggASAEEAkNKyADQQA2AhggA0EBNgIMIANBiJbAADYCCCADQgQ3AhAgAUHcjsAAIAQQwAENKyAAKAIcIAEgAhAJDSsgA0EANgIYIANBATYCDCADQZSWwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABIQQMLAsgACgCGCADQRhqIgUgAkEQaigCADYCACADQRBqIgYgAkEIaikCADcDACADIAIpAgA3AwggASADQQhqIgciBBDMAg0qIANBADYCGCADQQE2AgwgA0GclsAANgIIIANCBDcCECABQdyOwAAgBBDAAQ0qIAAoAhwgBSACQRBqKAIANgIAIAYgAkEIaikCADcDACADIAIpAgA3AwggASAHEMwCDSogA0EANgIYIANBATYCDCADQaiWwAA2AgggA0IENwIQIAFB3I7AACAHEMABDSogACgCICABIAIQzAIhBAwrCyAAKAIEIAEgAhAJIQQMKgsgA0EANgIYIANBATYCDCADQcCWwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDSggACgCBCABIAIQCSEEDCkLIAAoAhAgA0EYaiIFIAJBEGoiBigCADYCACADQRBqIgcgAkEIaiIJKQIANwMAIAMgAikCADcDCCABIANBCGoiBBDMAg0nIANBADYCGCADQQE2AgwgA0G8gcAANgIIIANCBDcCECABQdyOwAAgBBDAAQ0nIAAoAgwiCEUNJiAAKAIIIQAgBSAGKAIANgIAIAcgCSkCADcDACADIAIpAgA3AwggACABIAQQCQ0nIABBPGohACAIQTxsQTxrIQQDQCAERQ0nIAEoAhxB1Y7BAEECEMEDIAFBIDYCACABIAEoAixBAmo2AiwgBSAGKAIANgIAIAcgCSkCADcDACADIAIpAgA3AwggBEE8ayEEIAAgASADQQhqEAkgAEE8aiEARQ0ACwwnCyADQQA2AhggA0EBNgIMIANBvIHAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoiBSIEEMABDSYgA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggAEEIaiABIAQQdQ0mIANBADYCGCADQQE2AgwgA0HIlsAANgIIIANCBDcCECABQdyOwAAgBRDAAQ0mIAAoAgQgASACEAkNJkEAIQQgA0EANgIYIANBATYCDCADQcSBwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDSYMJwsgA0EYaiIFIAJBEGoiBigCADYCACADQRBqIgcgAkEIaiIJKQIANwMAIAMgAikCADcDCCAAQRBqIAEgA0EIaiIEEHUNJSADQQA2AhggA0EBNgIMIANBvIHAADYCCCADQgQ3AhAgAUHcjsAAIAQQwAENJSAAKAIMIghFDSMgACgCCCEAIAUgBigCADYCACAHIAkpAgA3AwAgAyACKQIANwMIIAAgASAEEAkNJSAAQTxqIQAgCEE8bEE8ayEEA0AgBEUNJCABKAIcQdWOwQBBAhDBAyABQSA2AgAgASABKAIsQQJqNgIsIAUgBigCADYCACAHIAkpAgA3AwAgAyACKQIANwMIIARBPGshBCAAIAEgA0EIahAJIABBPGohAEUNAAsMJQsgA0EYaiIFIAJBEGoiBigCADYCACADQRBqIgcgAkEIaiIJKQIANwMAIAMgAikCADcDCCAAQRBqIAEgA0EIaiIEEHUNJCADQQA2AhggA0EBNgIMIANB0JbAADYCCCADQgQ3AhAgAUHcjsAAIAQQwAENJCAAKAIMIghFDSEgACgCCCEAIAUgBigCADYCACAHIAkpAgA3AwAgAyACKQIANwMIIAAgASAEEAkNJCAAQTxqIQAgCEE8bEE8ayEEA0AgBEUNIiABKAIcQdWOwQBBAhDBAyABQSA2AgAgASABKAIsQQJqNgIsIAUgBigCADYCACAHIAkpAgA3AwAgAyACKQIANwMIIARBPGshBCAAIAEgA0EIahAJIABBPGohAEUNAAsMJAsgA0EANgIYIANBATYCDCADQdCWwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDSMgACgCBCABIAIQCQ0jQQAhBCADQQA2AhggA0EBNgIMIANB2JbAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENIwwkCyADQQA2AhggA0EBNgIMIANB6JbAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoiBRDAAQ0iIAAoAgwiBkUNHiAAKAIIIQQgA0EYaiIJIAJBEGoiCCgCADYCACADQRBqIgogAkEIaiILKQIANwMAIAMgAikCADcDCCAEIAEgBRAJDSIgBCAGQTxsaiEHIARBPGohBANAIAQgB0YNHyABKAIcIgYoAgAgBigCCCIFa0EBTQRAIAYgBUECEOoCIAYoAgghBQsgBiAFQQJqNgIIIAYoAgQgBWpBrMAAOwAAIAFBIDYCACABIAEoAixBAmo2AiwgCSAIKAIANgIAIAogCykCADcDACADIAIpAgA3AwggBCABIANBCGoQCUE8QQAgBCAHRxsgBGohBEUNAAsMIgsgA0EANgIYIANBATYCDCADQYSXwAA2AgggA0IENwIQIAFB3I7AACADQQhqIgUQwAENISAAKAIMIgZFDRwgACgCCCEEIANBGGoiCSACQRBqIggoAgA2AgAgA0EQaiIKIAJBCGoiCykCADcDACADIAIpAgA3AwggBCABIAUQCQ0hIAQgBkE8bGohByAEQTxqIQQDQCAEIAdGDR0gASgCHCIGKAIAIAYoAggiBWtBAU0EQCAGIAVBAhDqAiAGKAIIIQULIAYgBUECajYCCCAGKAIEIAVqQazAADsAACABQSA2AgAgASABKAIsQQJqNgIsIAkgCCgCADYCACAKIAspAgA3AwAgAyACKQIANwMIIAQgASADQQhqEAlBPEEAIAQgB0cbIARqIQRFDQALDCELIANBADYCGCADQQE2AgwgA0GUl8AANgIIIANCBDcCECABQdyOwAAgA0EIaiIFEMABDSAgACgCDCIGRQ0aIAAoAgghBCADQRhqIgkgAkEQaiIIKAIANgIAIANBEGoiCiACQQhqIgspAgA3AwAgAyACKQIANwMIIAQgASAFEAkNICAEIAZBPGxqIQcgBEE8aiEEA0AgBCAHRg0bIAEoAhwiBigCACAGKAIIIgVrQQFNBEAgBiAFQQIQ6gIgBigCCCEFCyAGIAVBAmo2AgggBigCBCAFakGswAA7AAAgAUEgNgIAIAEgASgCLEECajYCLCAJIAgoAgA2AgAgCiALKQIANwMAIAMgAikCADcDCCAEIAEgA0EIahAJQTxBACAEIAdHGyAEaiEERQ0ACwwgCyADQQA2AhggA0EBNgIMIANBqJfAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoiBRDAAQ0fIAAoAgwiBkUNGCAAKAIIIQQgA0EYaiIJIAJBEGoiCCgCADYCACADQRBqIgogAkEIaiILKQIANwMAIAMgAikCADcDCCAEIAEgBRAJDR8gBCAGQTxsaiEHIARBPGohBANAIAQgB0YNGSABKAIcIgYoAgAgBigCCCIFa0EBTQRAIAYgBUECEOoCIAYoAgghBQsgBiAFQQJqNgIIIAYoAgQgBWpBrMAAOwAAIAFBIDYCACABIAEoAixBAmo2AiwgCSAIKAIANgIAIAogCykCADcDACADIAIpAgA3AwggBCABIANBCGoQCUE8QQAgBCAHRxsgBGohBEUNAAsMHwsgA0EANgIYIANBATYCDCADQbiXwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDR4gACgCBCABIAIQCSEEDB8LIANBADYCGCADQQE2AgwgA0HMl8AANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0dIAAoAgQgASACEAkhBAweCyADQQA2AhggA0EBNgIMIANB4JfAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENHCAAKAIEIAEgAhAJIQQMHQsgA0EANgIYIANBATYCDCADQfSXwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDRsgACgCBCABIAIQCSEEDBwLIANBADYCGCADQQE2AgwgA0GMmMAANgIIIANCBDcCECABQdyOwAAgA0EIaiIFIgQQwAENGiADQRhqIAJBEGooAgA2AgAgA0EQaiACQQhqKQIANwMAIAMgAikCADcDCCAAQQhqIAEgBBB1DRogA0EANgIYIANBATYCDCADQZiYwAA2AgggA0IENwIQIAFB3I7AACAFEMABDRogACgCBCABIAIQCQ0aQQAhBCADQQA2AhggA0EBNgIMIANBxIHAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENGgwbCyADQQA2AhggA0EBNgIMIANBrJjAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoiBSIEEMABDRkgA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggAEEIaiABIAQQdQ0ZIANBADYCGCADQQE2AgwgA0GYmMAANgIIIANCBDcCECABQdyOwAAgBRDAAQ0ZIAAoAgQgASACEAkNGUEAIQQgA0EANgIYIANBATYCDCADQcSBwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDRkMGgsgA0EANgIYIANBATYCDCADQcCYwAA2AgggA0IENwIQIAFB3I7AACADQQhqIgUiBBDAAQ0YIANBGGogAkEQaigCADYCACADQRBqIAJBCGopAgA3AwAgAyACKQIANwMIIABBCGogASAEEHUNGCADQQA2AhggA0EBNgIMIANBmJjAADYCCCADQgQ3AhAgAUHcjsAAIAUQwAENGCAAKAIEIAEgAhAJDRhBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0YDBkLIANBADYCGCADQQE2AgwgA0HcmMAANgIIIANCBDcCECABQdyOwAAgA0EIaiIFIgQQwAENFyADQRhqIAJBEGooAgA2AgAgA0EQaiACQQhqKQIANwMAIAMgAikCADcDCCAAQQhqIAEgBBB1DRcgA0EANgIYIANBATYCDCADQZiYwAA2AgggA0IENwIQIAFB3I7AACAFEMABDRcgACgCBCABIAIQCQ0XQQAhBCADQQA2AhggA0EBNgIMIANBxIHAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENFwwYCyADQQA2AhggA0EBNgIMIANB7JjAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENFiAAQQRqIAEgAhB1DRZBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0WDBcLIANBADYCGCADQQE2AgwgA0HsmMAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0VIAAoAgQgASACEAkNFUEAIQQgA0EANgIYIANBATYCDCADQcSBwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDRUMFgsgA0EANgIYIANBATYCDCADQfyYwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDRQgAEEEaiABIAIQdQ0UQQAhBCADQQA2AhggA0EBNgIMIANBxIHAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENFAwVCyADQQA2AhggA0EBNgIMIANB/JjAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENEyAAKAIEIAEgAhAJDRNBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0TDBQLIANBADYCGCADQQE2AgwgA0GQmcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0SIABBBGogASACEHUNEkEAIQQgA0EANgIYIANBATYCDCADQcSBwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDRIMEwsgA0EANgIYIANBATYCDCADQZCZwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABDREgACgCBCABIAIQCQ0RQQAhBCADQQA2AhggA0EBNgIMIANBxIHAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENEQwSCyADQQA2AhggA0EBNgIMIANBpJnAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENECAAKAIEIAEgAhAJDRBBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0QDBELIAAoAiggA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggASADQQhqIgQQzAINDyADQQA2AhggA0EBNgIMIANBrJnAADYCCCADQgQ3AhAgAUHcjsAAIAQQwAENDyAAQQRqIAEgAhDwASEEDBALIAAoAiggA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggASADQQhqIgQQCQ0OIANBADYCGCADQQE2AgwgA0G4mcAANgIIIANCBDcCECABQdyOwAAgBBDAAQ0OIABBBGogASACEPABIQQMDwsgACgCBCADQRhqIAJBEGooAgA2AgAgA0EQaiACQQhqKQIANwMAIAMgAikCADcDCCABIANBCGoiBBAJDQ0gA0EANgIYIANBATYCDCADQcSZwAA2AgggA0IENwIQIAFB3I7AACAEEMABDQ0gACgCCCABIAIQCSEEDA4LIANBADYCGCADQQE2AgwgA0HYmcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0MIAAoAgQgASACEMcCDQxBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0MDA0LIANBADYCGCADQQE2AgwgA0HYmcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0LIAAoAgQgACgCCCABEMsCDQtBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0LDAwLIANBADYCGCADQQE2AgwgA0HYmcAANgIIIANCBDcCECABQdyOwAAgA0EIaiIEEMABDQogACgCDCIFRQ0CIAAoAgghACADQRhqIgYgAkEQaiIHKAIANgIAIANBEGoiCSACQQhqIggpAgA3AwAgAyACKQIANwMIIAAgASAEEPgBDQogACAFQQZ0aiEKIABBQGshBANAIAQgCkciC0UNAyABKAIcIgAoAgAgACgCCCIFa0EBTQRAIAAgBUECEOoCIAAoAgghBQsgACAFQQJqNgIIIAAoAgQgBWpBrMAAOwAAIAFBIDYCACABIAEoAixBAmo2AiwgBiAHKAIANgIAIAkgCCkCADcDACADIAIpAgA3AwggBCABIANBCGoQ+AEgC0EGdCAEaiEERQ0ACwwKCyAAKAIEIAEgAhDMAg0JQQAhBCADQQA2AhggA0EBNgIMIANB9JLAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENCQwKCyADQQA2AhggA0EBNgIMIANB6JnAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENCCAAKAIEIAEgAhAJIQQMCQtBACEEIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0HDAgLIANBADYCGCADQQE2AgwgA0H0lsAANgIIIANCBDcCECABQdyOwAAgA0EIaiIEEMABDQYgA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggAEEcaiABIAQQdQ0GQQAhBCAAKAIQQYCAgIB4Rg0HIABBEGogASACENgBDQYMBwsgA0EANgIYIANBATYCDCADQfSWwAA2AgggA0IENwIQIAFB3I7AACADQQhqIgQQwAENBSADQRhqIAJBEGooAgA2AgAgA0EQaiACQQhqKQIANwMAIAMgAikCADcDCCAAQRxqIAEgBBB1DQVBACEEIAAoAhBBgICAgHhGDQYgAEEQaiABIAIQ2AENBQwGCyADQQA2AhggA0EBNgIMIANB9JbAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoiBBDAAQ0EIANBGGogAkEQaigCADYCACADQRBqIAJBCGopAgA3AwAgAyACKQIANwMIIABBHGogASAEEHUNBEEAIQQgACgCEEGAgICAeEYNBSAAQRBqIAEgAhDYAQ0EDAULIANBADYCGCADQQE2AgwgA0H0lsAANgIIIANCBDcCECABQdyOwAAgA0EIaiIEEMABDQMgA0EYaiACQRBqKAIANgIAIANBEGogAkEIaikCADcDACADIAIpAgA3AwggAEEcaiABIAQQdQ0DQQAhBCAAKAIQQYCAgIB4Rg0EIABBEGogASACENgBDQMMBAtBACEEIANBADYCGCADQQE2AgwgA0HYlsAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0CDAMLQQAhBCADQQA2AhggA0EBNgIMIANBxIHAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENAQwCC0EAIQQgA0EANgIYIANBATYCDCADQcSBwAA2AgggA0IENwIQIAFB3I7AACADQQhqEMABRQ0BC0EBIQQLIAEgASgCMEEBazYCMAsgA0EgaiQAIAQL2TECCH8BfiMAQfAAayICJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQQIgASgCAEHVAGsiAyADQS9PG0EBaw4uAQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLgALIABB1QA2AgAMMAsgAS0AHCEEIAEoAhQhBSACQQhqIAFBBGoQlAIgASgCGCEGQTwQGCIDRQ0tIAJBNGogASgCEBAKIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgACAEOgAcIAAgBTYCFCAAIAY2AhggACADNgIQIABB1gA2AgAgACACKQIINwIEIABBDGogAkEQaigCADYCAAwvCyACQQhqIAEQzgEgAkEcaiABKAIYIAEoAhwQgwEgAS0AOCEEIAEoAjAhBSACQShqIAFBIGoQlAIgASgCNCEGQTwQGCIDRQ0sIAJBNGogASgCLBAKIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgAEEYaiACQSBqKQIANwIAIABBEGogAkEYaikCADcCACAAQQhqIAJBEGopAgA3AgAgACACKQIINwIAIAAgBDoAOCAAIAU2AjAgACAGNgI0IAAgAzYCLCAAIAIpAig3AiAgAEEoaiACQTBqKAIANgIADC4LIAEtABghBCACQQhqIAFBBGoQlAIgASgCFCEFQTwQGCIDRQ0rIAJBNGogASgCEBAKIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgACAEOgAYIAAgAikCCDcCBCAAQQxqIAJBEGooAgA2AgAgACAFNgIUIAAgAzYCECAAQdgANgIADC0LIAEoAgwiBa1CFH4iCqchB0EAIQMCfwJAIApCIIinIAdB/P///wdLcgR/IAMFIAdFBEBBBCEGQQAMAwsgASgCCCEJIAcQGCIGDQFBBAsgB0GEicEAEN0DAAsCQCAFRQ0AIAUhBANAIAMgB0YNASACQTRqIAMgCWoQzgEgAyAGaiIIQRBqIAJBxABqKAIANgIAIAhBCGogAkE8aikCADcCACAIIAIpAjQ3AgAgA0EUaiEDIARBAWsiBA0ACwsgBQshAyAAIAU2AgwgACAGNgIIIAAgAzYCBCAAQdkANgIAIAAgASgCEDYCEAwsCyABKAIMIgWtQhR+IgqnIQdBACEDAn8CQCAKQiCIpyAHQfz///8HS3IEfyADBSAHRQRAQQQhBkEADAMLIAEoAgghCSAHEBgiBg0BQQQLIAdBhInBABDdAwALAkAgBUUNACAFIQQDQCADIAdGDQEgAkE0aiADIAlqEM4BIAMgBmoiCEEQaiACQcQAaigCADYCACAIQQhqIAJBPGopAgA3AgAgCCACKQI0NwIAIANBFGohAyAEQQFrIgQNAAsLIAULIQMgACAFNgIMIAAgBjYCCCAAIAM2AgQgAEHaADYCACAAIAEoAhA2AhAMKwsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwqCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADCkLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMKAsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwnCyABKAIMIgNBAE4EfyABKAIIIQUgA0UEQEEBIQEMJwsgAyEEIAMQGCIBDSZBAQUgBAsgA0GUicEAEN0DAAtBPBAYIgNFDSMgAkE0aiABKAIEEAogA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAIAM2AgQgAEHgADYCACAAIAEoAgg2AggMJQtBPBAYIgNFDSIgAkE0aiABKAIEEAogA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAIAM2AgQgAEHhADYCACAAIAEoAgg2AggMJAtBPBAYIgNFDSEgAkE0aiABKAIEEAogA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAIAM2AgQgAEHiADYCACAAIAEoAgg2AggMIwsgASgCCCEEQTwQGCIDRQ0gIAJBNGogASgCBBAKIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgACAENgIIIAAgAzYCBCAAQeMANgIAIAAgASgCDDYCDAwiC0E8EBgiA0UNHyACQTRqIAEoAgQQCiADQThqIAJB7ABqKAIANgIAIANBMGogAkHkAGopAgA3AgAgA0EoaiACQdwAaikCADcCACADQSBqIAJB1ABqKQIANwIAIANBGGogAkHMAGopAgA3AgAgA0EQaiACQcQAaikCADcCACADQQhqIAJBPGopAgA3AgAgAyACKQI0NwIAIAAgAzYCBCAAQeQANgIAIAAgAS0ADDoADCAAIAEoAgg2AggMIQsgAkE0aiABQQRqEM4BIAJByABqIAEoAhwgASgCIBCDASAAQeUANgIAIAAgAikCNDcCBCAAQQxqIAJBPGopAgA3AgAgAEEUaiACQcQAaikCADcCACAAQRxqIAJBzABqKQIANwIAIAAgASgCJDYCJAwgCyACQTRqIAFBBGoQzgEgAkHIAGogASgCHCABKAIgEIMBIABB5gA2AgAgACACKQI0NwIEIABBDGogAkE8aikCADcCACAAQRRqIAJBxABqKQIANwIAIABBHGogAkHMAGopAgA3AgAgACABKAIkNgIkDB8LIAJBNGogAUEEahDOASACQcgAaiABKAIcIAEoAiAQgwEgAEHnADYCACAAIAIpAjQ3AgQgAEEMaiACQTxqKQIANwIAIABBFGogAkHEAGopAgA3AgAgAEEcaiACQcwAaikCADcCACAAIAEoAiQ2AiQMHgsgAkE0aiABQQRqEM4BIAJByABqIAEoAhwgASgCIBCDASAAQegANgIAIAAgAikCNDcCBCAAQQxqIAJBPGopAgA3AgAgAEEUaiACQcQAaikCADcCACAAQRxqIAJBzABqKQIANwIAIAAgASgCJDYCJAwdCyACQTRqIAFBBGoQzgEgAkHIAGogASgCHCABKAIgEIMBIABB6QA2AgAgACACKQI0NwIEIABBDGogAkE8aikCADcCACAAQRRqIAJBxABqKQIANwIAIABBHGogAkHMAGopAgA3AgAgACABKAIkNgIkDBwLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMGwsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwaCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBkLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMGAsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwXCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBYLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMFQsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwUCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBMLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMEgsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwRCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBALIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMDwsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwOCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADA0LIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMDAsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwLCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAoLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMCQsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwICyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAcLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMBgsgAEGAATYCAAwFCyAAQYEBNgIADAQLIABBggE2AgAMAwsgAEGDATYCAAwCCwALIAMEQCABIAUgA/wKAAALIAAgAzYCDCAAIAE2AgggACAENgIEIABB3wA2AgALIAJB8ABqJAALmjMBCH8jAEEwayIGJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEECIAEoAgAiBEHVAGsiAyADQS9PG0EBaw4tIgABJwIDBAUGNigoKAcICQoLDA0ODxAREhMUFRYXGC0uLzAZGhscHR4fIDYhNgsgACABKAIsEAsCQCAAKAIAIgIoAggiA0UEQEEAIQMMAQsgAigCBCIEIANqQQFrLQAAIgVB3wFxQcEAa0H/AXFBGk8EQCAFQSZrIgVBGEtBASAFdEGZgIAIcUVyDQELIAIoAgAgA0YEfyACQej7wAAQgwMgAigCBAUgBAsgA2pBIDoAACACIANBAWo2AgggACgCACICKAIIIQMLIAIoAgAgA0YEQCACQfj1wAAQgwMLIAIoAgQgA2pBKDoAACACIANBAWo2AgggACgCACAAKAIEIAEtADgQ0wEgACgCACICKAIIIgNFDSUgAigCBCIEIANqQQFrLQAAIgdB3wFxQcEAa0H/AXFBGkkNIiAHQSZrIgVBGE1BAEEBIAV0QZmAgAhxGw0iIAJBBGohCCACQQhqIQUMIwsgACABKAIQEAsgACgCACAAKAIEIAEtABgQ0wEMNAsgAUEQaiEDDC8LIAAoAgAiAigCACACKAIIIgNrQQhNBEAgAiADQQkQ6gIgAigCCCEDCyACIANBCWo2AgggAigCBCADaiIDQcP1wAApAAA3AAAgA0EIakHL9cAALQAAOgAAIAAoAgAgACgCBCABLQAIENMBDDILIAAoAgAiAigCACACKAIIIgNrQRJNBEAgAiADQRMQ6gIgAigCCCEDCyACIANBE2o2AgggAigCBCADaiIDQYv2wAApAAA3AAAgA0EIakGT9sAAKQAANwAAIANBD2pBmvbAACgAADYAACAAKAIAIQRBCyECIAEoAgQiBSAFQR91IgFzIAFrIgFBkM4ASQRAIAEhAwwxCwNAIAZBCGogAmoiB0EEayABIAFBkM4AbiIDQZDOAGxrIghB//8DcUHkAG4iCUEBdEHU7cAAai8AADsAACAHQQJrIAggCUHkAGxrQf//A3FBAXRB1O3AAGovAAA7AAAgAkEEayECIAFB/8HXL0sgAyEBDQALDDALIAAoAgAiAigCACACKAIIIgNrQQJNBEAgAiADQQMQ6gIgAigCCCEDCyACIANBA2o2AgggAigCBCADaiIDQYTwwAAvAAA7AAAgA0ECakGG8MAALQAAOgAAIAAoAgAhA0ELIQIgASgCBCIEIARBH3UiAHMgAGsiAEGQzgBJBEAgACEBDC8LA0AgBkEIaiACaiIFQQRrIAAgAEGQzgBuIgFBkM4AbGsiB0H//wNxQeQAbiIIQQF0QdTtwABqLwAAOwAAIAVBAmsgByAIQeQAbGtB//8DcUEBdEHU7cAAai8AADsAACACQQRrIQIgAEH/wdcvSyABIQANAAsMLgsgACgCACEDQQshAiABKAIEIgQgBEEfdSIAcyAAayIAQZDOAEkEQCAAIQEMLQsDQCAGQQhqIAJqIgVBBGsgACAAQZDOAG4iAUGQzgBsayIHQf//A3FB5ABuIghBAXRB1O3AAGovAAA7AAAgBUECayAHIAhB5ABsa0H//wNxQQF0QdTtwABqLwAAOwAAIAJBBGshAiAAQf/B1y9LIAEhAA0ACwwsCyAAIAEoAgQQCyABQQxqIQMMKgsgAS0ADEEBaw4EISIjIyALIAAgAUEEakEAECkgAUEkaiEDDCgLIAAtAAZBEHFFBEAgACgCACIDQaP3wABBqffAABC5AyADKAIIIgIgAygCAEYEQCADQbj7wAAQgwMLIAMoAgQgAmpBIDoAACADIAJBAWo2AggLIAFBJGohAyAAIAFBBGpBABApDCcLIAAtAAZBEHFFBEAgACgCACIDQan3wABBrvfAABC5AyADKAIIIgIgAygCAEYEQCADQbj7wAAQgwMLIAMoAgQgAmpBIDoAACADIAJBAWo2AggLIAFBJGohAyAAIAFBBGpBABApDCYLIAAtAAZBEHFFBEAgACgCACIDQa73wABBs/fAABC5AyADKAIIIgIgAygCAEYEQCADQbj7wAAQgwMLIAMoAgQgAmpBIDoAACADIAJBAWo2AggLIAFBJGohAyAAIAFBBGpBABApDCULIAAtAAZBEHFFBEAgACgCACIDQbP3wABBt/fAABC5AyADKAIIIgIgAygCAEYEQCADQbj7wAAQgwMLIAMoAgQgAmpBIDoAACADIAJBAWo2AggLIAFBJGohAyAAIAFBBGpBABApDCQLIAAoAgAiAigCACACKAIIIgRrQQNNBEAgAiAEQQQQ6gIgAigCCCEECyABQQRqIQMgAiAEQQRqNgIIIAIoAgQgBGpB9t6lowY2AAAMIwsgACgCACICKAIAIAIoAggiBGtBA00EQCACIARBBBDqAiACKAIIIQQLIAFBBGohAyACIARBBGo2AgggAigCBCAEakHi3r3jBjYAAAwiCyAAKAIAIgIoAgAgAigCCCIEa0EDTQRAIAIgBEEEEOoCIAIoAgghBAsgAUEEaiEDIAIgBEEEajYCCCACKAIEIARqQePQhZMHNgAADCELIAAoAgAiAigCACACKAIIIgRrQQpNBEAgAiAEQQsQ6gIgAigCCCEECyABQQRqIQMgAiAEQQtqNgIIIAIoAgQgBGoiAUG798AAKQAANwAAIAFBB2pBwvfAACgAADYAAAwgCyAAKAIAIgIoAgAgAigCCCIEa0EMTQRAIAIgBEENEOoCIAIoAgghBAsgAUEEaiEDIAIgBEENajYCCCACKAIEIARqIgFBxvfAACkAADcAACABQQVqQcv3wAApAAA3AAAMHwsgACgCACICKAIAIAIoAggiBGtBBE0EQCACIARBBRDqAiACKAIIIQQLIAFBBGohAyACIARBBWo2AgggAigCBCAEaiIBQdP3wAAoAAA2AAAgAUEEakHX98AALQAAOgAADB4LIAAoAgAiAigCACACKAIIIgRrQQ1NBEAgAiAEQQ4Q6gIgAigCCCEECyABQQRqIQMgAiAEQQ5qNgIIIAIoAgQgBGoiAUHY98AAKQAANwAAIAFBBmpB3vfAACkAADcAAAwdCyAAKAIAIgIoAgAgAigCCCIEa0ECTQRAIAIgBEEDEOoCIAIoAgghBAsgAUEEaiEDIAIgBEEDajYCCCACKAIEIARqIgFB5vfAAC8AADsAACABQQJqQej3wAAtAAA6AAAMHAsgACgCACICKAIAIAIoAggiBGtBC00EQCACIARBDBDqAiACKAIIIQQLIAFBBGohAyACIARBDGo2AgggAigCBCAEaiIBQen3wAApAAA3AAAgAUEIakHx98AAKAAANgAADBsLIAAoAgAiAigCACACKAIIIgRrQQNNBEAgAiAEQQQQ6gIgAigCCCEECyABQQRqIQMgAiAEQQRqNgIIIAIoAgQgBGpB7N65uwY2AAAMGgsgACgCACICKAIAIAIoAggiBGtBDE0EQCACIARBDRDqAiACKAIIIQQLIAFBBGohAyACIARBDWo2AgggAigCBCAEaiIBQfn3wAApAAA3AAAgAUEFakH+98AAKQAANwAADBkLIAAoAgAiAigCACACKAIIIgRrQQZNBEAgAiAEQQcQ6gIgAigCCCEECyABQQRqIQMgAiAEQQdqNgIIIAIoAgQgBGoiAUHW+MAAKAAANgAAIAFBA2pB2fjAACgAADYAAAwYCyAAKAIAIgIoAgAgAigCCCIEa0EGTQRAIAIgBEEHEOoCIAIoAgghBAsgAUEEaiEDIAIgBEEHajYCCCACKAIEIARqIgFB3fjAACgAADYAACABQQNqQeD4wAAoAAA2AAAMFwsgACgCACICKAIAIAIoAggiBGtBB00EQCACIARBCBDqAiACKAIIIQQLIAFBBGohAyACIARBCGo2AgggAigCBCAEakLj0IWTl8bNr/QANwAADBYLIAAoAgAiAigCACACKAIIIgRrQQdNBEAgAiAEQQgQ6gIgAigCCCEECyABQQRqIQMgAiAEQQhqNgIIIAIoAgQgBGpC49CFk7fGzK/0ADcAAAwVCyAAKAIAIgIoAgAgAigCCCIEa0EETQRAIAIgBEEFEOoCIAIoAgghBAsgAUEEaiEDIAIgBEEFajYCCCACKAIEIARqIgFB9PjAACgAADYAACABQQRqQfj4wAAtAAA6AAAMFAsgACgCACICKAIAIAIoAggiBGtBBU0EQCACIARBBhDqAiACKAIIIQQLIAFBBGohAyACIARBBmo2AgggAigCBCAEaiIBQfn4wAAoAAA2AAAgAUEEakH9+MAALwAAOwAADBMLIAAoAgAiAigCACACKAIIIgRrQQpNBEAgAiAEQQsQ6gIgAigCCCEECyABQQRqIQMgAiAEQQtqNgIIIAIoAgQgBGoiAUH/+MAAKQAANwAAIAFBB2pBhvnAACgAADYAAAwSCyAAKAIAIgAoAgAgACgCCCIBa0ECTQRAIAAgAUEDEOoCIAAoAgghAQsgACgCBCABaiIDQa7cADsAACADQQJqQS46AAAgACABQQNqNgIIDBULIAAoAgAiACgCACAAKAIIIgFrQQ1NBEAgACABQQ4Q6gIgACgCCCEBCyAAIAFBDmo2AgggACgCBCABaiIAQZf5wAApAAA3AAAgAEEGakGd+cAAKQAANwAADBQLIAEoAhQiA0GAAXEEQCAAKAIAQcP1wABBzPXAABC5AwsCQCAALQAEQYABcQ0AIANBBHEEQCAAKAIAQcz1wABB1fXAABC5AwsgA0ECcQRAIAAoAgBB1fXAAEHg9cAAELkDCyADQQFxRQ0AIAAoAgBB4PXAAEHo9cAAELkDCwJAIAAtAAVBAnENACADQRBxBEAgACgCAEHo9cAAQe/1wAAQuQMLIANBIHFFDQAgACgCAEHv9cAAQff1wAAQuQMLIAAgASgCEBALIAAoAgAgACgCBCABLQAcENMBDBMLIAIoAgAgA0YEfyACQej7wAAQgwMgAigCBAUgBAsgA2pBIDoAACACIANBAWo2AgggACgCACICKAIIIgNFDQIgAkEEaiEIIAJBCGohBSACKAIEIgQgA2pBAWstAAAiB0HfAXFBwQBrQf8BcUEaSQ0BCyAHQSZrIgdBGEtBASAHdEGZgIAIcUVyDQELIAIoAgAgA0YEfyACQej7wAAQgwMgCCgCAAUgBAsgA2pBIDoAACAFIANBAWo2AgALIAAgAUEAECkgACgCACIAKAIAIAAoAggiAWtBAk0EQCAAIAFBAxDqAiAAKAIIIQELIAAgAUEDajYCCCAAKAIEIAFqIgBBiPbAAC8AADsAACAAQQJqQYr2wAAtAAA6AAAMDwsgAUEQaiEDDAoLQRwhAwJAAkACQAJAIAEoAgQiAigCAEHWAGsODgIAAQAAAAAAAAAAAAADAAsgACACEAsMCwtBGCEDCyACIANqLQAAIQcgACACKAIQEAsCQCAAKAIAIgIoAggiA0UEQEEAIQMMAQsgAigCBCIFIANqQQFrLQAAIghB3wFxQcEAa0H/AXFBGk8EQCAIQSZrIghBGEtBASAIdEGZgIAIcUVyDQELIAIoAgAgA0YEfyACQej7wAAQgwMgAigCBAUgBQsgA2pBIDoAACACIANBAWo2AgggACgCACICKAIIIQMLIAIoAgAgA0YEQCACQbD2wAAQgwMLIAIoAgQgA2pBKDoAACACIANBAWo2AgggACgCACAAKAIEIAcQ0wEMCQsgACACEAsgACgCABCMAyAAKAIAIgMoAggiAiADKAIARgRAIANBwPbAABCDAwsgAygCBCACakEoOgAAIAMgAkEBajYCCAwICyAAKAIAQfL2wABBgvfAABC5AwwCCyAAKAIAQYL3wABBlPfAABC5AwwBCyAAKAIAQZT3wABBo/fAABC5AwsgAUEIaiEDIAAgASgCBBALDAULIAFBBGohAyAAKAIAIQEgAC0ABUEEcQRAIAFBhvjAAEGN+MAAELkDDAULIAFBjfjAAEGU+MAAELkDDAQLIAFBBGohAyAAKAIAIQEgAC0ABUEEcQRAIAFBlPjAAEGk+MAAELkDDAQLIAFBpPjAAEGs+MAAELkDDAMLIAFBBGohAyAAKAIAIQEgAC0ABUEEcQRAIAFBrPjAAEG0+MAAELkDDAMLIAFBtPjAAEG8+MAAELkDDAILIAFBBGohAyAAKAIAIQEgAC0ABUEEcQRAIAFBvPjAAEHN+MAAELkDDAILIAFBzfjAAEHW+MAAELkDDAELIAFBCGohAwJAAkACQAJAAkACQAJAAkACQCAEQeAAaw4DAAECCQsgACgCBCIBQYCAgAJxRQ0CIAFBgICABHFFDQcgACgCABCbAwwHCyAAKAIEIgFBgICAAnFFDQIgAUGAgIAEcUUNBSAAKAIAEJsDDAULIAAoAgQiAUGAgIACcUUNAiABQYCAgARxRQ0DIAAoAgAQmwMMAwsgACgCABCMAwwECyAAKAIAEIwDDAILIAAoAgAQjAMLIAAoAgBB8PbAAEHy9sAAELkDDAILIAAoAgAiASgCCCICIAEoAgBGBEAgAUHg9sAAEIMDCyABKAIEIAJqQSY6AAAgASACQQFqNgIIDAELIAAoAgAiASgCCCICIAEoAgBGBEAgAUHQ9sAAEIMDCyABKAIEIAJqQSo6AAAgASACQQFqNgIICyADKAIAIgFBAXEEfyAAKAIAIgIoAgghAQJAAkACQCAALQAGQYABcQRAIAFFBEBBACEBDAQLIAIoAgQiBCABakEBay0AACIFQd8BcUHBAGtB/wFxQRpJIAVBPkZyRSAFQSlHcQ0DIAEgAigCAEcNAiACQdj7wAAQgwMMAQsgAUUEQEEAIQEMAwsgAigCBCIEIAFqQQFrLQAAIgVB3wFxQcEAa0H/AXFBGk8EQCAFQSZrIgVBGEtBASAFdEGZgIAIcUVyDQMLIAEgAigCAEcNASACQej7wAAQgwMLIAIoAgQhBAsgASAEakEgOgAAIAIgAUEBajYCCCAAKAIAIgIoAgghAQsgAigCACABa0EETQRAIAIgAUEFEOoCIAIoAgghAQsgAiABQQVqNgIIIAIoAgQgAWoiAUGK+cAAKAAANgAAIAFBBGpBjvnAAC0AADoAACADKAIABSABC0ECcUUNAyAAKAIAIgIoAgghAQJAAkACQCAALQAGQYABcQRAIAFFBEBBACEBDAQLIAIoAgQiAyABakEBay0AACIEQd8BcUHBAGtB/wFxQRpJIARBPkZyRSAEQSlHcQ0DIAEgAigCAEcNAiACQdj7wAAQgwMMAQsgAUUEQEEAIQEMAwsgAigCBCIDIAFqQQFrLQAAIgRB3wFxQcEAa0H/AXFBGk8EQCAEQSZrIgRBGEtBASAEdEGZgIAIcUVyDQMLIAEgAigCAEcNASACQej7wAAQgwMLIAIoAgQhAwsgASADakEgOgAAIAIgAUEBajYCCCAAKAIAIgIoAgghAQsgAigCACABa0EHTQRAIAIgAUEIEOoCIAIoAgghAQsgAiABQQhqNgIIIAIoAgQgAWpC9t6xi8aumrblADcAAAwDCwJAIAFB4wBNBEAgASEADAELIAJBAmsiAiAGQQhqaiABIAFB//8DcUHkAG4iAEHkAGxrQf//A3FBAXRB1O3AAGovAAA7AAALAkAgAEEKTwRAIAJBAmsiASAGQQhqaiAAQQF0QdTtwABqLwAAOwAADAELIAJBAWsiASAGQQhqaiAAQTByOgAACyAEQQBIBEAgAUEBayIBIAZBCGpqQS06AAALQQsgAWsiACADKAIAIAMoAggiAmtLBEAgAyACIAAQ6gIgAygCCCECCyAABEAgAygCBCACaiAGQQhqIAFqIAD8CgAACyADIAAgAmo2AggMAgsCQCABQeMATQRAIAEhAAwBCyACQQJrIgIgBkEIamogASABQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0QdTtwABqLwAAOwAACwJAIABBCk8EQCACQQJrIgEgBkEIamogAEEBdEHU7cAAai8AADsAAAwBCyACQQFrIgEgBkEIamogAEEwcjoAAAsgBEEASARAIAFBAWsiASAGQQhqakEtOgAAC0ELIAFrIgAgAygCACADKAIIIgJrSwRAIAMgAiAAEOoCIAMoAgghAgsgAARAIAMoAgQgAmogBkEIaiABaiAA/AoAAAsgAyAAIAJqNgIIDAELAkAgA0HjAE0EQCADIQEMAQsgAkECayICIAZBCGpqIAMgA0H//wNxQeQAbiIBQeQAbGtB//8DcUEBdEHU7cAAai8AADsAAAsCQCABQQpPBEAgAkECayICIAZBCGpqIAFBAXRB1O3AAGovAAA7AAAMAQsgAkEBayICIAZBCGpqIAFBMHI6AAALIAVBAEgEQCACQQFrIgIgBkEIampBLToAAAtBCyACayIBIAQoAgAgBCgCCCIDa0sEQCAEIAMgARDqAiAEKAIIIQMLIAEEQCAEKAIEIANqIAZBCGogAmogAfwKAAALIAQgASADajYCCCAAKAIAIgAoAggiASAAKAIARgRAIABBoPbAABCDAwsgACgCBCABakEnOgAAIAAgAUEBajYCCAsgBkEwaiQAC4MvAQV/IwBB8ABrIgIkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkBBAiABKAIAQdUAayIDIANBL08bQQFrDi4BAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJicoKSorLC0uAAsgAEHVADYCAAwwCyABLQAcIQQgASgCFCEFIAJBCGogAUEEahCUAiABKAIYIQZBPBAYIgNFDS0gAkE0aiABKAIQEAwgA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAIAQ6ABwgACAFNgIUIAAgBjYCGCAAIAM2AhAgAEHWADYCACAAIAIpAgg3AgQgAEEMaiACQRBqKAIANgIADC8LIAJBCGogARCjASACQRxqIAEoAhggASgCHBDRAiABLQA4IQQgASgCMCEFIAJBKGogAUEgahCUAiABKAI0IQZBPBAYIgNFDSwgAkE0aiABKAIsEAwgA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAQRhqIAJBIGopAgA3AgAgAEEQaiACQRhqKQIANwIAIABBCGogAkEQaikCADcCACAAIAIpAgg3AgAgACAEOgA4IAAgBTYCMCAAIAY2AjQgACADNgIsIAAgAikCKDcCICAAQShqIAJBMGooAgA2AgAMLgsgAS0AGCEEIAJBCGogAUEEahCUAiABKAIUIQVBPBAYIgNFDSsgAkE0aiABKAIQEAwgA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAIAQ6ABggACACKQIINwIEIABBDGogAkEQaigCADYCACAAIAU2AhQgACADNgIQIABB2AA2AgAMLQsgAkE0aiABKAIIIAEoAgwQ0QIgAEHZADYCACAAIAIpAjQ3AgQgAEEMaiACQTxqKAIANgIAIAAgASgCEDYCEAwsCyACQTRqIAEoAgggASgCDBDRAiAAQdoANgIAIAAgAikCNDcCBCAAQQxqIAJBPGooAgA2AgAgACABKAIQNgIQDCsLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMKgsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwpCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADCgLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMJwsgASgCDCIDQQBOBH8gASgCCCEFIANFBEBBASEBDCcLIAMhBCADEBgiAQ0mQQEFIAQLIANBlInBABDdAwALQTwQGCIDRQ0jIAJBNGogASgCBBAMIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgACADNgIEIABB4AA2AgAgACABKAIINgIIDCULQTwQGCIDRQ0iIAJBNGogASgCBBAMIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgACADNgIEIABB4QA2AgAgACABKAIINgIIDCQLQTwQGCIDRQ0hIAJBNGogASgCBBAMIANBOGogAkHsAGooAgA2AgAgA0EwaiACQeQAaikCADcCACADQShqIAJB3ABqKQIANwIAIANBIGogAkHUAGopAgA3AgAgA0EYaiACQcwAaikCADcCACADQRBqIAJBxABqKQIANwIAIANBCGogAkE8aikCADcCACADIAIpAjQ3AgAgACADNgIEIABB4gA2AgAgACABKAIINgIIDCMLIAEoAgghBEE8EBgiA0UNICACQTRqIAEoAgQQDCADQThqIAJB7ABqKAIANgIAIANBMGogAkHkAGopAgA3AgAgA0EoaiACQdwAaikCADcCACADQSBqIAJB1ABqKQIANwIAIANBGGogAkHMAGopAgA3AgAgA0EQaiACQcQAaikCADcCACADQQhqIAJBPGopAgA3AgAgAyACKQI0NwIAIAAgBDYCCCAAIAM2AgQgAEHjADYCACAAIAEoAgw2AgwMIgtBPBAYIgNFDR8gAkE0aiABKAIEEAwgA0E4aiACQewAaigCADYCACADQTBqIAJB5ABqKQIANwIAIANBKGogAkHcAGopAgA3AgAgA0EgaiACQdQAaikCADcCACADQRhqIAJBzABqKQIANwIAIANBEGogAkHEAGopAgA3AgAgA0EIaiACQTxqKQIANwIAIAMgAikCNDcCACAAIAM2AgQgAEHkADYCACAAIAEtAAw6AAwgACABKAIINgIIDCELIAJBNGogAUEEahCjASACQcgAaiABKAIcIAEoAiAQ0QIgAEHlADYCACAAIAIpAjQ3AgQgAEEMaiACQTxqKQIANwIAIABBFGogAkHEAGopAgA3AgAgAEEcaiACQcwAaikCADcCACAAIAEoAiQ2AiQMIAsgAkE0aiABQQRqEKMBIAJByABqIAEoAhwgASgCIBDRAiAAQeYANgIAIAAgAikCNDcCBCAAQQxqIAJBPGopAgA3AgAgAEEUaiACQcQAaikCADcCACAAQRxqIAJBzABqKQIANwIAIAAgASgCJDYCJAwfCyACQTRqIAFBBGoQowEgAkHIAGogASgCHCABKAIgENECIABB5wA2AgAgACACKQI0NwIEIABBDGogAkE8aikCADcCACAAQRRqIAJBxABqKQIANwIAIABBHGogAkHMAGopAgA3AgAgACABKAIkNgIkDB4LIAJBNGogAUEEahCjASACQcgAaiABKAIcIAEoAiAQ0QIgAEHoADYCACAAIAIpAjQ3AgQgAEEMaiACQTxqKQIANwIAIABBFGogAkHEAGopAgA3AgAgAEEcaiACQcwAaikCADcCACAAIAEoAiQ2AiQMHQsgAkE0aiABQQRqEKMBIAJByABqIAEoAhwgASgCIBDRAiAAQekANgIAIAAgAikCNDcCBCAAQQxqIAJBPGopAgA3AgAgAEEUaiACQcQAaikCADcCACAAQRxqIAJBzABqKQIANwIAIAAgASgCJDYCJAwcCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBsLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMGgsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwZCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBgLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMFwsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwWCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBULIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMFAsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwTCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADBILIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMEQsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwQCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADA8LIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMDgsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwNCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAwLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMCwsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwKCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAkLIAAgASkCADcCACAAQThqIAFBOGooAgA2AgAgAEEwaiABQTBqKQIANwIAIABBKGogAUEoaikCADcCACAAQSBqIAFBIGopAgA3AgAgAEEYaiABQRhqKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMCAsgACABKQIANwIAIABBOGogAUE4aigCADYCACAAQTBqIAFBMGopAgA3AgAgAEEoaiABQShqKQIANwIAIABBIGogAUEgaikCADcCACAAQRhqIAFBGGopAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwHCyAAIAEpAgA3AgAgAEE4aiABQThqKAIANgIAIABBMGogAUEwaikCADcCACAAQShqIAFBKGopAgA3AgAgAEEgaiABQSBqKQIANwIAIABBGGogAUEYaikCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAYLIABBgAE2AgAMBQsgAEGBATYCAAwECyAAQYIBNgIADAMLIABBgwE2AgAMAgsACyADBEAgASAFIAP8CgAACyAAIAM2AgwgACABNgIIIAAgBDYCBCAAQd8ANgIACyACQfAAaiQAC+YlAQR/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEqIAAoAgAiAUERayICIAJBKk8bDioBAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4oKB8gISgoIiMkKCUACyABQRBGBEAgAEEMahD/Ag8LIAAQfgwnCyAALQAEQQFrQf8BcUECSQRAIABBCGoQ/wILIAAoAhgiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDScgAUEAIAJB5ABPGw0oDCkLIAAtAARBAWtB/wFxQQFNBEAgAEEIahD/AgsgACgCGCIBEA0gAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNJiACQQAgA0HkAE8bDScgARB0IAAoAhwiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSYgAUEAIAJB5ABPGw0nDCgLIAAtAARBAWtB/wFxQQFNBEAgAEEIahD/AgsgACgCGCIBEA0gAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNJSACQQAgA0HkAE8bDSYgARB0IAAoAhwiARANIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDSUgAkEAIANB5ABPGw0mIAEQdCAAKAIgIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0lIAFBACACQeQATxsNJgwnCyAAKAIEIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0kIAFBACACQeQATxsNJQwmCyAAKAIEIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0jIAFBACACQeQATxsNJAwlCyAAKAIQIgEQDSABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0iIAJBACADQeQATxsNIyABEHQgACgCCCEBIAAoAgwiAgRAA0AgARAPIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgBFDSEgAUEEaygCACICQXhxIgMgAEE8bCIAQQRBCCACQQNxIgIbakkNIiACQQAgAyAAQSdqSxsNIyABEHQPCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlwMMAQsgAS0AAEEBRw0AIABBDGoQpwMLIAAoAgQiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSEgAUEAIAJB5ABPGw0iDCMLIABBEGohAQJAAkACQEEDIAAtABxBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCXAwwBCyABLQAAQQFHDQAgAEEUahCnAwsgACgCCCEBIAAoAgwiAgRAA0AgARAPIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgBFDR8gAUEEaygCACICQXhxIgMgAEE8bCIAQQRBCCACQQNxIgIbakkNICACQQAgAyAAQSdqSxsNISABEHQPCyAAQRBqIQECQAJAAkBBAyAALQAcQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlwMMAQsgAS0AAEEBRw0AIABBFGoQpwMLIAAoAgghASAAKAIMIgIEQANAIAEQDyABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCIARQ0eIAFBBGsoAgAiAkF4cSIDIABBPGwiAEEEQQggAkEDcSICG2pJDR8gAkEAIAMgAEEnaksbDSAgARB0DwsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNHiABQQAgAkHkAE8bDR8MIAsgACgCCCEBIAAoAgwiAgRAA0AgARAPIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0eIANBACAEIAJBJ2pLGw0fIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJcDDAELIAEtAABBAUcNACAAQSBqEKcDCyAAKAIQIgNBgICAgHhGDRwMIAsgACgCCCEBIAAoAgwiAgRAA0AgARAPIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0dIANBACAEIAJBJ2pLGw0eIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJcDDAELIAEtAABBAUcNACAAQSBqEKcDCyAAKAIQIgNBgICAgHhGDRsMHwsgACgCCCEBIAAoAgwiAgRAA0AgARAPIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0cIANBACAEIAJBJ2pLGw0dIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJcDDAELIAEtAABBAUcNACAAQSBqEKcDCyAAKAIQIgNBgICAgHhGDRoMHgsgACgCCCEBIAAoAgwiAgRAA0AgARAPIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0bIANBACAEIAJBJ2pLGw0cIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJcDDAELIAEtAABBAUcNACAAQSBqEKcDCyAAKAIQIgNBgICAgHhGDRkMHQsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNGSABQQAgAkHkAE8bDRoMGwsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNGCABQQAgAkHkAE8bDRkMGgsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFyABQQAgAkHkAE8bDRgMGQsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFiABQQAgAkHkAE8bDRcMGAsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJcDDAELIAEtAABBAUcNACAAQQxqEKcDCyAAKAIEIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0VIAFBACACQeQATxsNFgwXCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlwMMAQsgAS0AAEEBRw0AIABBDGoQpwMLIAAoAgQiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRQgAUEAIAJB5ABPGw0VDBYLIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCXAwwBCyABLQAAQQFHDQAgAEEMahCnAwsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNEyABQQAgAkHkAE8bDRQMFQsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJcDDAELIAEtAABBAUcNACAAQQxqEKcDCyAAKAIEIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0SIAFBACACQeQATxsNEwwUCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQASCyABEJcDDwsgAS0AAEEBRw0QDBULIAAoAgQiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRAgAUEAIAJB5ABPGw0RDBILIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBABALIAEQlwMPCyABLQAAQQFHDQ4MEwsgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNDiABQQAgAkHkAE8bDQ8MEAsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADgsgARCXAw8LIAEtAABBAUcNDAwRCyAAKAIEIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0MIAFBACACQeQATxsNDQwOCyAAKAIEIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0LIAFBACACQeQATxsNDAwNCwJAAkBBAyAALQAYQQJrQf8BcSIBIAFBA08bQQJrDgIBAAoLIAAtAAxBAUcNCSAAKAIQQQRJDQkMCAsgAC0ADEEBRw0IIAAoAhBBA0sNBwwICyAAKAIoIgEQDSABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0JIAJBACADQeQATxsNCgwOCyAAKAIoIgEQDSABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0IIAJBACADQeQATxsNCQwNCyAAKAIEIgEQDSABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0HIAJBACADQeQATxsNCCABEHQgACgCCCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNByABQQAgAkHkAE8bDQgMCQsgAEEEahCiASAAKAIEIgFFDQUgACgCCCIAQQRrKAIAIgJBeHEiAyABQQZ0IgFBBEEIIAJBA3EiAhtySQ0GIAJBACADIAFBJ3JLGw0HDAgLIAAoAgQiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQUgAUEAIAJB5ABPGw0GDAcLIAAoAgQiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQQgAUEAIAJB5ABPGw0FDAYLIABBCGohAQJAAkACQAJAAkACQEECIAAoAgQiAkGAgICAeHMiAyADQQVPGw4EAQIDBAALIAAoAgwiASAAKAIQEOQCIAAoAgggARCjAwJAAkACQEEBIAAoAhRB/////wdqIgEgAUEDTxsOAgECAAsgACgCGEGCgICAeEgNCSAAQRhqIQEMBgsgACgCGEGAgICAeEYNCCAAQRhqIQEMBQsgAEEgahDDAiAAKAIUQYCAgIB4Rg0HIABBFGohAQwECwJAAkACQEEBIAEoAgBB/////wdqIgIgAkEDTxsOAgECAAsgACgCDEGCgICAeEgNCCAAQQxqIQEMBQsgACgCDEGAgICAeEYNByAAQQxqIQEMBAsgAEEUahDDAiAAKAIIQYCAgIB4Rg0GDAMLAkACQAJAQQEgASgCAEH/////B2oiAiACQQNPGw4CAQIACyAAKAIMQYKAgIB4SA0HIABBDGohAQwECyAAKAIMQYCAgIB4Rg0GIABBDGohAQwDCyAAQRRqEMMCIAAoAghBgICAgHhGDQUMAgsgACgCCCIBIAAoAgwQ5AIgAiABEKMDAkACQAJAQQEgACgCEEH/////B2oiASABQQNPGw4CAQIACyAAKAIUQYKAgIB4SA0GIABBFGohAQwDCyAAKAIUQYCAgIB4Rg0FIABBFGohAQwCCyAAQRxqEMMCIAAoAhBBgICAgHhGDQQgAEEQaiEBDAELIAAoAgwiASAAKAIQEOQCIAAoAgggARCjAwJAAkACQEEBIAAoAhRB/////wdqIgEgAUEDTxsOAgECAAsgACgCGEGCgICAeEgNBSAAQRhqIQEMAgsgACgCGEGAgICAeEYNBCAAQRhqIQEMAQsgAEEgahDDAiAAKAIUQYCAgIB4Rg0DIABBFGohAQsgARCiASABKAIAIAFBBGooAgAQpAMPCyAAKAIUIgEQDSABELMDCyAAKAIIIgAQDQJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BDAULDAILDAILDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAQdA8LIAAoAhQhASAAKAIYIgIEQANAIAEQDyABQTxqIQEgAkEBayICDQALIAAoAhAhAyAAKAIUIQELIAMgARCiAw8LIABBCGoQpwMPCyABEHQgAEEEahDLAQuAJAEGfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQSogACgCACIBQRFrIgIgAkEqTxsOKgECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHigoHyAhKCgiJSQoIwALIAFBEEYEQCAAQQxqEIIDDwsgABBODCcLIAAtAARBAWtB/wFxQQJJBEAgAEEIahCCAwsgACgCGCIAEA4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNJyABQQAgAkHkAE8bDSkMKgsgAC0ABEEBa0H/AXFBAU0EQCAAQQhqEIIDCyAAKAIYIgEQDiABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0mIAJBACADQeQATxsNKCABEHQgACgCHCIAEA4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNJiABQQAgAkHkAE8bDSgMKQsgAC0ABEEBa0H/AXFBAU0EQCAAQQhqEIIDCyAAKAIYIgEQDiABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0lIAJBACADQeQATxsNJyABEHQgACgCHCIBEA4gAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNJSACQQAgA0HkAE8bDScgARB0IAAoAiAiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSUgAUEAIAJB5ABPGw0nDCgLIAAoAgQiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSQgAUEAIAJB5ABPGw0mDCcLIAAoAgQiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSMgAUEAIAJB5ABPGw0lDCYLIAAoAhAiARAOIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDSIgAkEAIANB5ABPGw0kIAEQdCAAKAIIIQMgACgCDCIEBEADQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAEUNISADQQRrKAIAIgFBeHEiAiAAQTxsIgBBBEEIIAFBA3EiARtqSQ0iIAFBACACIABBJ2pLGw0kDCYLIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCaAwwBCyABLQAAQQFHDQAgAEEMahCqAwsgACgCBCIAEA4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNISABQQAgAkHkAE8bDSMMJAsgAEEQaiEBAkACQAJAQQMgAC0AHEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJoDDAELIAEtAABBAUcNACAAQRRqEKoDCyAAKAIIIQMgACgCDCIEBEADQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAEUNHyADQQRrKAIAIgFBeHEiAiAAQTxsIgBBBEEIIAFBA3EiARtqSQ0gIAFBACACIABBJ2pLGw0iDCQLIABBEGohAQJAAkACQEEDIAAtABxBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCaAwwBCyABLQAAQQFHDQAgAEEUahCqAwsgACgCCCEDIAAoAgwiBARAA0AgAxAOIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgBFDR4gA0EEaygCACIBQXhxIgIgAEE8bCIAQQRBCCABQQNxIgEbakkNHyABQQAgAiAAQSdqSxsNIQwjCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0eIAFBACACQeQATxsNIAwhCyAAKAIIIQMgACgCDCIEBEADQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAQRAIANBBGsoAgAiAkF4cSIEIAFBPGwiAUEEQQggAkEDcSICG2pJDR4gAkEAIAQgAUEnaksbDSAgAxB0CyAAQRxqIQECQAJAAkBBAyAALQAoQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmgMMAQsgAS0AAEEBRw0AIABBIGoQqgMLIAAoAhAiAUGAgICAeEYNHAwiCyAAKAIIIQMgACgCDCIEBEADQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAQRAIANBBGsoAgAiAkF4cSIEIAFBPGwiAUEEQQggAkEDcSICG2pJDR0gAkEAIAQgAUEnaksbDR8gAxB0CyAAQRxqIQECQAJAAkBBAyAALQAoQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmgMMAQsgAS0AAEEBRw0AIABBIGoQqgMLIAAoAhAiAUGAgICAeEYNGwwhCyAAKAIIIQMgACgCDCIEBEADQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAQRAIANBBGsoAgAiAkF4cSIEIAFBPGwiAUEEQQggAkEDcSICG2pJDRwgAkEAIAQgAUEnaksbDR4gAxB0CyAAQRxqIQECQAJAAkBBAyAALQAoQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmgMMAQsgAS0AAEEBRw0AIABBIGoQqgMLIAAoAhAiAUGAgICAeEYNGgwgCyAAKAIIIQMgACgCDCIEBEADQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAQRAIANBBGsoAgAiAkF4cSIEIAFBPGwiAUEEQQggAkEDcSICG2pJDRsgAkEAIAQgAUEnaksbDR0gAxB0CyAAQRxqIQECQAJAAkBBAyAALQAoQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmgMMAQsgAS0AAEEBRw0AIABBIGoQqgMLIAAoAhAiAUGAgICAeEYNGQwfCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0ZIAFBACACQeQATxsNGwwcCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0YIAFBACACQeQATxsNGgwbCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0XIAFBACACQeQATxsNGQwaCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0WIAFBACACQeQATxsNGAwZCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmgMMAQsgAS0AAEEBRw0AIABBDGoQqgMLIAAoAgQiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRUgAUEAIAJB5ABPGw0XDBgLIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCaAwwBCyABLQAAQQFHDQAgAEEMahCqAwsgACgCBCIAEA4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFCABQQAgAkHkAE8bDRYMFwsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJoDDAELIAEtAABBAUcNACAAQQxqEKoDCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0TIAFBACACQeQATxsNFQwWCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmgMMAQsgAS0AAEEBRw0AIABBDGoQqgMLIAAoAgQiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRIgAUEAIAJB5ABPGw0UDBULIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBABILIAEQmgMPCyABLQAAQQFHDRAMFwsgACgCBCIAEA4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNECABQQAgAkHkAE8bDRIMEwsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEAEAsgARCaAw8LIAEtAABBAUcNDgwVCyAAKAIEIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0OIAFBACACQeQATxsNEAwRCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQAOCyABEJoDDwsgAS0AAEEBRw0MDBMLIAAoAgQiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQwgAUEAIAJB5ABPGw0ODA8LIAAoAgQiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQsgAUEAIAJB5ABPGw0NDA4LAkACQEEDIAAtABhBAmtB/wFxIgEgAUEDTxtBAmsOAgEACgsgAC0ADEEBRw0JIAAoAhBBBEkNCQwICyAALQAMQQFHDQggACgCEEEDSw0HDAgLIAAoAigiAxAOIANBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQkgAUEAIAJB5ABPGw0LDBALIAAoAigiAxAOIANBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQggAUEAIAJB5ABPGw0KDA8LIAAoAgQiARAOIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDQcgAkEAIANB5ABPGw0JIAEQdCAAKAIIIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0HIAFBACACQeQATxsNCQwKCyAAKAIIIQMgACgCDCIEBEADQAJAAkACQAJAAkACQCADKAIAQQFrDgMCAwABCyADQQRqIgUoAgQhASAFKAIIIgYEQCABIQIDQCACEM0BIAJBQGshAiAGQQFrIgYNAAsLAkACQAJAIAUoAgAiAgRAIAFBBGsoAgAiBUF4cSIGIAJBBnQiAkEEQQggBUEDcSIFG3JJDQEgBUEAIAYgAkEncksbDQIgARB0CwwCC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsMBAsCQAJAQQMgA0EQai0AAEECa0H/AXEiASABQQNPG0ECaw4CAQAFCyADQQRqLQAAQQFHDQQgA0EIaigCAEEESQ0EDAMLIANBBGotAABBAUcNAyADQQhqKAIAQQRPDQIMAwsgA0EEahAODAILIANBBGoQQQwBCyADQQxqKAIAIgEQDiABELMDCyADQUBrIQMgBEEBayIEDQALIAAoAgghAwsgACgCBCIARQ0FAkAgA0EEaygCACIBQXhxIgIgAEEGdCIAQQRBCCABQQNxIgEbck8EQCABQQAgAiAAQSdySxsNAQwMCwwHCwwICwJAAkACQAJAQQIgACgCBEGAgICAeHMiASABQQVPGw4EAAECAwoLIABBCGoQWA8LIABBCGoQWA8LIABBBGoQngIgAEEQahBYDwsMBgsgACgCBCIAEA4CQCAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbTwRAIAFBACACQeQATxsNAQwJCwwFCwwGCyAAKAIEIgAQDgJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BDAgLDAQLDAULIAAoAhQiARAOIAEQswMLIAAoAggiABAOAkAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG08EQCABQQAgAkHkAE8bDQEMBgsMAgsMAwsPC0HilcEAQS5BkJbBABDFAwALIABBCGoQngIgAEEUahBYDwtBoJbBAEEuQdCWwQAQxQMACyAAEHQPCyADEHQPCyAAKAIUIQMgACgCGCIEBH8DQCADEA4gA0E8aiEDIARBAWsiBA0ACyAAKAIUIQMgACgCEAUgAQsgAxCiAw8LIABBCGoQqgMPCyADEHQgAEEEahBKC90jAQZ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEqIAAoAgAiAUERayICIAJBKk8bDioBAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4mJh8gISYmIiUkJiMACyABQRBGBEAgAEEMahCAAw8LIAAQUgwlCyAALQAEQQFrQf8BcUECSQRAIABBCGoQgAMLIAAoAhgiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSUgAUEAIAJB5ABPGw0nDCgLIAAtAARBAWtB/wFxQQFNBEAgAEEIahCAAwsgACgCGCIBEA8gAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNJCACQQAgA0HkAE8bDSYgARB0IAAoAhwiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSQgAUEAIAJB5ABPGw0mDCcLIAAtAARBAWtB/wFxQQFNBEAgAEEIahCAAwsgACgCGCIBEA8gAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNIyACQQAgA0HkAE8bDSUgARB0IAAoAhwiARAPIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDSMgAkEAIANB5ABPGw0lIAEQdCAAKAIgIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0jIAFBACACQeQATxsNJQwmCyAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0iIAFBACACQeQATxsNJAwlCyAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0hIAFBACACQeQATxsNIwwkCyAAKAIQIgEQDyABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0gIAJBACADQeQATxsNIiABEHQgACgCCCEDIAAoAgwiBARAA0AgAxAPIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgBFDR8gA0EEaygCACIBQXhxIgIgAEE8bCIAQQRBCCABQQNxIgEbakkNICABQQAgAiAAQSdqSxsNIgwkCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEtAABBAUcNASAAQQxqEKgDDAELIAEQmAMLIAAoAgQiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDR8gAUEAIAJB5ABPGw0hDCILIABBEGohAQJAAkACQEEDIAAtABxBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgAS0AAEEBRw0BIABBFGoQqAMMAQsgARCYAwsgACgCCCEDIAAoAgwiBARAA0AgAxAPIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgBFDR0gA0EEaygCACIBQXhxIgIgAEE8bCIAQQRBCCABQQNxIgEbakkNHiABQQAgAiAAQSdqSxsNIAwiCyAAQRBqIQECQAJAAkBBAyAALQAcQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEtAABBAUcNASAAQRRqEKgDDAELIAEQmAMLIAAoAgghAyAAKAIMIgQEQANAIAMQDyADQTxqIQMgBEEBayIEDQALIAAoAgghAwsgACgCBCIARQ0cIANBBGsoAgAiAUF4cSICIABBPGwiAEEEQQggAUEDcSIBG2pJDR0gAUEAIAIgAEEnaksbDR8MIQsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNHCABQQAgAkHkAE8bDR4MHwsgACgCCCEDIAAoAgwiBARAA0AgAxAPIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgEEQCADQQRrKAIAIgJBeHEiBCABQTxsIgFBBEEIIAJBA3EiAhtqSQ0cIAJBACAEIAFBJ2pLGw0eIAMQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEgahCoAwwBCyABEJgDCyAAKAIQIgFBgICAgHhGDRoMIAsgACgCCCEDIAAoAgwiBARAA0AgAxAPIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgEEQCADQQRrKAIAIgJBeHEiBCABQTxsIgFBBEEIIAJBA3EiAhtqSQ0bIAJBACAEIAFBJ2pLGw0dIAMQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEgahCoAwwBCyABEJgDCyAAKAIQIgFBgICAgHhGDRkMHwsgACgCCCEDIAAoAgwiBARAA0AgAxAPIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgEEQCADQQRrKAIAIgJBeHEiBCABQTxsIgFBBEEIIAJBA3EiAhtqSQ0aIAJBACAEIAFBJ2pLGw0cIAMQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEgahCoAwwBCyABEJgDCyAAKAIQIgFBgICAgHhGDRgMHgsgACgCCCEDIAAoAgwiBARAA0AgAxAPIANBPGohAyAEQQFrIgQNAAsgACgCCCEDCyAAKAIEIgEEQCADQQRrKAIAIgJBeHEiBCABQTxsIgFBBEEIIAJBA3EiAhtqSQ0ZIAJBACAEIAFBJ2pLGw0bIAMQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEgahCoAwwBCyABEJgDCyAAKAIQIgFBgICAgHhGDRcMHQsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFyABQQAgAkHkAE8bDRkMGgsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFiABQQAgAkHkAE8bDRgMGQsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFSABQQAgAkHkAE8bDRcMGAsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFCABQQAgAkHkAE8bDRYMFwsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEMahCoAwwBCyABEJgDCyAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0TIAFBACACQeQATxsNFQwWCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEtAABBAUcNASAAQQxqEKgDDAELIAEQmAMLIAAoAgQiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRIgAUEAIAJB5ABPGw0UDBULIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgAS0AAEEBRw0BIABBDGoQqAMMAQsgARCYAwsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNESABQQAgAkHkAE8bDRMMFAsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEMahCoAwwBCyABEJgDCyAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0QIAFBACACQeQATxsNEgwTCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQAQCyABLQAAQQFHDQ8MFgsgARCYAw8LIAAoAgQiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQ4gAUEAIAJB5ABPGw0QDBELIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAA4LIAEtAABBAUcNDQwUCyABEJgDDwsgACgCBCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNDCABQQAgAkHkAE8bDQ4MDwsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADAsgAS0AAEEBRw0LDBILIAEQmAMPCyAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0KIAFBACACQeQATxsNDAwNCyAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0JIAFBACACQeQATxsNCwwMCyAAQQxqIQECQAJAAkBBAyAALQAYQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmAMMAQsgAS0AAEEBRw0AIABBEGoQqAMLIAAoAggiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQggAUEAIAJB5ABPGw0KDAsLIAAoAigiAxAPIANBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQcgAUEAIAJB5ABPGw0JDA4LIAAoAigiAxAPIANBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQYgAUEAIAJB5ABPGw0IDA0LIAAoAgQiARAPIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDQUgAkEAIANB5ABPGw0HIAEQdCAAKAIIIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0FIAFBACACQeQATxsNBwwICyAAKAIIIQMgACgCDCIEBEADQAJAAkACQAJAAkACQCADKAIAQQFrDgMCAwABCyADQQRqIgUoAgQhASAFKAIIIgYEQCABIQIDQCACEJwCIAJBQGshAiAGQQFrIgYNAAsLAkACQAJAIAUoAgAiAgRAIAFBBGsoAgAiBUF4cSIGIAJBBnQiAkEEQQggBUEDcSIFG3JJDQEgBUEAIAYgAkEncksbDQIgARB0CwwCC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsMBAsCQAJAQQMgA0EQai0AAEECa0H/AXEiASABQQNPG0ECaw4CAQAFCyADQQRqLQAAQQFHDQQgA0EIaigCAEEESQ0EDAMLIANBBGotAABBAUcNAyADQQhqKAIAQQRPDQIMAwsgA0EEahAPDAILIANBBGoQqgEMAQsgA0EMaigCACIBEA8gARCzAwsgA0FAayEDIARBAWsiBA0ACyAAKAIIIQMLIAAoAgQiAEUNAwJAIANBBGsoAgAiAUF4cSICIABBBnQiAEEEQQggAUEDcSIBG3JPBEAgAUEAIAIgAEEncksbDQEMCgsMBQsMBgsCQAJAAkACQEECIAAoAgRBgICAgHhzIgEgAUEFTxsOBAABAgMICyAAQQhqEHsPCyAAQQhqEHsPCyAAQQRqEJsCIABBEGoQew8LDAQLIAAoAgQiABAPAkAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG08EQCABQQAgAkHkAE8bDQEMBwsMAwsMBAsgACgCBCIAEA8CQCAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbTwRAIAFBACACQeQATxsNAQwGCwwCCwwDCw8LQeKVwQBBLkGQlsEAEMUDAAsgAEEIahCbAiAAQRRqEHsPC0GglsEAQS5B0JbBABDFAwALIAAQdA8LIAMQdA8LIAAoAhQhAyAAKAIYIgQEfwNAIAMQDyADQTxqIQMgBEEBayIEDQALIAAoAhQhAyAAKAIQBSABCyADEKIDDwsgAEEIahCoAw8LIAMQdCAAQQRqEL0BC68hAQR/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQSogACgCACIBQRFrIgIgAkEqTxsOKgECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHigoHyAhKCgiIyQoJQALIAFBEEYEQCAAQQxqEP4CDwsgABCAAQwnCyAALQAEQQFrQf8BcUECSQRAIABBCGoQ/gILIAAoAhgiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDScgAUEAIAJB5ABPGw0oDCkLIAAtAARBAWtB/wFxQQFNBEAgAEEIahD+AgsgACgCGCIBEBAgAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNJiACQQAgA0HkAE8bDScgARB0IAAoAhwiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSYgAUEAIAJB5ABPGw0nDCgLIAAtAARBAWtB/wFxQQFNBEAgAEEIahD+AgsgACgCGCIBEBAgAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNJSACQQAgA0HkAE8bDSYgARB0IAAoAhwiARAQIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDSUgAkEAIANB5ABPGw0mIAEQdCAAKAIgIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0lIAFBACACQeQATxsNJgwnCyAAKAIEIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0kIAFBACACQeQATxsNJQwmCyAAKAIEIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0jIAFBACACQeQATxsNJAwlCyAAKAIQIgEQECABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0iIAJBACADQeQATxsNIyABEHQgACgCCCEBIAAoAgwiAgRAA0AgARAOIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgBFDSEgAUEEaygCACICQXhxIgMgAEE8bCIAQQRBCCACQQNxIgIbakkNIiACQQAgAyAAQSdqSxsNIyABEHQPCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlQMMAQsgAS0AAEEBRw0AIABBDGoQpgMLIAAoAgQiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDSEgAUEAIAJB5ABPGw0iDCMLIABBEGohAQJAAkACQEEDIAAtABxBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCVAwwBCyABLQAAQQFHDQAgAEEUahCmAwsgACgCCCEBIAAoAgwiAgRAA0AgARAOIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgBFDR8gAUEEaygCACICQXhxIgMgAEE8bCIAQQRBCCACQQNxIgIbakkNICACQQAgAyAAQSdqSxsNISABEHQPCyAAQRBqIQECQAJAAkBBAyAALQAcQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlQMMAQsgAS0AAEEBRw0AIABBFGoQpgMLIAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCIARQ0eIAFBBGsoAgAiAkF4cSIDIABBPGwiAEEEQQggAkEDcSICG2pJDR8gAkEAIAMgAEEnaksbDSAgARB0DwsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNHiABQQAgAkHkAE8bDR8MIAsgACgCCCEBIAAoAgwiAgRAA0AgARAOIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0eIANBACAEIAJBJ2pLGw0fIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJUDDAELIAEtAABBAUcNACAAQSBqEKYDCyAAKAIQIgNBgICAgHhGDRwMIAsgACgCCCEBIAAoAgwiAgRAA0AgARAOIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0dIANBACAEIAJBJ2pLGw0eIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJUDDAELIAEtAABBAUcNACAAQSBqEKYDCyAAKAIQIgNBgICAgHhGDRsMHwsgACgCCCEBIAAoAgwiAgRAA0AgARAOIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0cIANBACAEIAJBJ2pLGw0dIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJUDDAELIAEtAABBAUcNACAAQSBqEKYDCyAAKAIQIgNBgICAgHhGDRoMHgsgACgCCCEBIAAoAgwiAgRAA0AgARAOIAFBPGohASACQQFrIgINAAsgACgCCCEBCyAAKAIEIgIEQCABQQRrKAIAIgNBeHEiBCACQTxsIgJBBEEIIANBA3EiAxtqSQ0bIANBACAEIAJBJ2pLGw0cIAEQdAsgAEEcaiEBAkACQAJAQQMgAC0AKEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJUDDAELIAEtAABBAUcNACAAQSBqEKYDCyAAKAIQIgNBgICAgHhGDRkMHQsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNGSABQQAgAkHkAE8bDRoMGwsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNGCABQQAgAkHkAE8bDRkMGgsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFyABQQAgAkHkAE8bDRgMGQsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFiABQQAgAkHkAE8bDRcMGAsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJUDDAELIAEtAABBAUcNACAAQQxqEKYDCyAAKAIEIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0VIAFBACACQeQATxsNFgwXCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlQMMAQsgAS0AAEEBRw0AIABBDGoQpgMLIAAoAgQiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRQgAUEAIAJB5ABPGw0VDBYLIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCVAwwBCyABLQAAQQFHDQAgAEEMahCmAwsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNEyABQQAgAkHkAE8bDRQMFQsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJUDDAELIAEtAABBAUcNACAAQQxqEKYDCyAAKAIEIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0SIAFBACACQeQATxsNEwwUCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQASCyABEJUDDwsgAS0AAEEBRw0QDBULIAAoAgQiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRAgAUEAIAJB5ABPGw0RDBILIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBABALIAEQlQMPCyABLQAAQQFHDQ4MEwsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNDiABQQAgAkHkAE8bDQ8MEAsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADgsgARCVAw8LIAEtAABBAUcNDAwRCyAAKAIEIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0MIAFBACACQeQATxsNDQwOCyAAKAIEIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0LIAFBACACQeQATxsNDAwNCwJAAkBBAyAALQAYQQJrQf8BcSIBIAFBA08bQQJrDgIBAAoLIAAtAAxBAUcNCSAAKAIQQQRJDQkMCAsgAC0ADEEBRw0IIAAoAhBBA0sNBwwICyAAKAIoIgEQECABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0JIAJBACADQeQATxsNCgwOCyAAKAIoIgEQECABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0IIAJBACADQeQATxsNCQwNCyAAKAIEIgEQECABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0HIAJBACADQeQATxsNCCABEHQgACgCCCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNByABQQAgAkHkAE8bDQgMCQsgACgCCCAAKAIMEP0BIAAoAgQiAUUNBSAAKAIIIgBBBGsoAgAiAkF4cSIDIAFBBnQiAUEEQQggAkEDcSICG3JJDQYgAkEAIAMgAUEncksbDQcMCAsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNBSABQQAgAkHkAE8bDQYMBwsgACgCBCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNBCABQQAgAkHkAE8bDQUMBgsgAEEIaiEBAkACQAJAQQIgACgCBEGAgICAeHMiAiACQQVPGw4EAAABAgwLIAEQggIPCyAAKAIIIAAoAgwQ4wIgACgCBCAAKAIIEKMDIABBEGoQggIPCwwJCyAAKAIUIgEQECABELMDCyAAKAIIIgAQEAJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BDAULDAILDAILDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAQdA8LIAAoAhQhASAAKAIYIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAhAhAyAAKAIUIQELIAMgARCiAw8LIABBCGoQpgMPCyABEHQgAEEEahDKAQ8LIAAoAgwgACgCEBDjAiAAKAIIIAAoAgwQowMgAEEUahCCAguvIQEEfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEqIAAoAgAiAUERayICIAJBKk8bDioBAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4oKB8gISgoIiMkKCUACyABQRBGBEAgAEEMahCBAw8LIAAQhAEMJwsgAC0ABEEBa0H/AXFBAkkEQCAAQQhqEIEDCyAAKAIYIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0nIAFBACACQeQATxsNKAwpCyAALQAEQQFrQf8BcUEBTQRAIABBCGoQgQMLIAAoAhgiARARIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDSYgAkEAIANB5ABPGw0nIAEQdCAAKAIcIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0mIAFBACACQeQATxsNJwwoCyAALQAEQQFrQf8BcUEBTQRAIABBCGoQgQMLIAAoAhgiARARIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDSUgAkEAIANB5ABPGw0mIAEQdCAAKAIcIgEQESABQQRrKAIAIgJBeHEiA0HAAEHEACACQQNxIgIbSQ0lIAJBACADQeQATxsNJiABEHQgACgCICIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNJSABQQAgAkHkAE8bDSYMJwsgACgCBCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNJCABQQAgAkHkAE8bDSUMJgsgACgCBCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNIyABQQAgAkHkAE8bDSQMJQsgACgCECIBEBEgAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNIiACQQAgA0HkAE8bDSMgARB0IAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCIARQ0hIAFBBGsoAgAiAkF4cSIDIABBPGwiAEEEQQggAkEDcSICG2pJDSIgAkEAIAMgAEEnaksbDSMgARB0DwsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJkDDAELIAEtAABBAUcNACAAQQxqEKkDCyAAKAIEIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0hIAFBACACQeQATxsNIgwjCyAAQRBqIQECQAJAAkBBAyAALQAcQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmQMMAQsgAS0AAEEBRw0AIABBFGoQqQMLIAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCIARQ0fIAFBBGsoAgAiAkF4cSIDIABBPGwiAEEEQQggAkEDcSICG2pJDSAgAkEAIAMgAEEnaksbDSEgARB0DwsgAEEQaiEBAkACQAJAQQMgAC0AHEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJkDDAELIAEtAABBAUcNACAAQRRqEKkDCyAAKAIIIQEgACgCDCICBEADQCABEA4gAUE8aiEBIAJBAWsiAg0ACyAAKAIIIQELIAAoAgQiAEUNHiABQQRrKAIAIgJBeHEiAyAAQTxsIgBBBEEIIAJBA3EiAhtqSQ0fIAJBACADIABBJ2pLGw0gIAEQdA8LIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDR4gAUEAIAJB5ABPGw0fDCALIAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCICBEAgAUEEaygCACIDQXhxIgQgAkE8bCICQQRBCCADQQNxIgMbakkNHiADQQAgBCACQSdqSxsNHyABEHQLIABBHGohAQJAAkACQEEDIAAtAChBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCZAwwBCyABLQAAQQFHDQAgAEEgahCpAwsgACgCECIDQYCAgIB4Rg0cDCALIAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCICBEAgAUEEaygCACIDQXhxIgQgAkE8bCICQQRBCCADQQNxIgMbakkNHSADQQAgBCACQSdqSxsNHiABEHQLIABBHGohAQJAAkACQEEDIAAtAChBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCZAwwBCyABLQAAQQFHDQAgAEEgahCpAwsgACgCECIDQYCAgIB4Rg0bDB8LIAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCICBEAgAUEEaygCACIDQXhxIgQgAkE8bCICQQRBCCADQQNxIgMbakkNHCADQQAgBCACQSdqSxsNHSABEHQLIABBHGohAQJAAkACQEEDIAAtAChBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCZAwwBCyABLQAAQQFHDQAgAEEgahCpAwsgACgCECIDQYCAgIB4Rg0aDB4LIAAoAgghASAAKAIMIgIEQANAIAEQDiABQTxqIQEgAkEBayICDQALIAAoAgghAQsgACgCBCICBEAgAUEEaygCACIDQXhxIgQgAkE8bCICQQRBCCADQQNxIgMbakkNGyADQQAgBCACQSdqSxsNHCABEHQLIABBHGohAQJAAkACQEEDIAAtAChBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCZAwwBCyABLQAAQQFHDQAgAEEgahCpAwsgACgCECIDQYCAgIB4Rg0ZDB0LIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRkgAUEAIAJB5ABPGw0aDBsLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRggAUEAIAJB5ABPGw0ZDBoLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRcgAUEAIAJB5ABPGw0YDBkLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRYgAUEAIAJB5ABPGw0XDBgLIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCZAwwBCyABLQAAQQFHDQAgAEEMahCpAwsgACgCBCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNFSABQQAgAkHkAE8bDRYMFwsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABEJkDDAELIAEtAABBAUcNACAAQQxqEKkDCyAAKAIEIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0UIAFBACACQeQATxsNFQwWCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQmQMMAQsgAS0AAEEBRw0AIABBDGoQqQMLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDRMgAUEAIAJB5ABPGw0UDBULIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCZAwwBCyABLQAAQQFHDQAgAEEMahCpAwsgACgCBCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNEiABQQAgAkHkAE8bDRMMFAsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEAEgsgARCZAw8LIAEtAABBAUcNEAwVCyAAKAIEIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0QIAFBACACQeQATxsNEQwSCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQAQCyABEJkDDwsgAS0AAEEBRw0ODBMLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQ4gAUEAIAJB5ABPGw0PDBALIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAA4LIAEQmQMPCyABLQAAQQFHDQwMEQsgACgCBCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNDCABQQAgAkHkAE8bDQ0MDgsgACgCBCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNCyABQQAgAkHkAE8bDQwMDQsCQAJAQQMgAC0AGEECa0H/AXEiASABQQNPG0ECaw4CAQAKCyAALQAMQQFHDQkgACgCEEEESQ0JDAgLIAAtAAxBAUcNCCAAKAIQQQNLDQcMCAsgACgCKCIBEBEgAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNCSACQQAgA0HkAE8bDQoMDgsgACgCKCIBEBEgAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNCCACQQAgA0HkAE8bDQkMDQsgACgCBCIBEBEgAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNByACQQAgA0HkAE8bDQggARB0IAAoAggiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQcgAUEAIAJB5ABPGw0IDAkLIAAoAgggACgCDBD9ASAAKAIEIgFFDQUgACgCCCIAQQRrKAIAIgJBeHEiAyABQQZ0IgFBBEEIIAJBA3EiAhtySQ0GIAJBACADIAFBJ3JLGw0HDAgLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQUgAUEAIAJB5ABPGw0GDAcLIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQQgAUEAIAJB5ABPGw0FDAYLIABBCGohAQJAAkACQEECIAAoAgRBgICAgHhzIgIgAkEFTxsOBAAAAQIMCyABEIMCDwsgACgCCCAAKAIMEOMCIAAoAgQgACgCCBCjAyAAQRBqEIMCDwsMCQsgACgCFCIBEBEgARCzAwsgACgCCCIAEBECQCAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbTwRAIAFBACACQeQATxsNAQwFCwwCCwwCCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAEHQPCyAAKAIUIQEgACgCGCICBEADQCABEA4gAUE8aiEBIAJBAWsiAg0ACyAAKAIQIQMgACgCFCEBCyADIAEQogMPCyAAQQhqEKkDDwsgARB0IABBBGoQzAEPCyAAKAIMIAAoAhAQ4wIgACgCCCAAKAIMEKMDIABBFGoQgwIL0TQCGH8DfiMAQeADayIEJAACQCABKAIAQQFqIgUgASgCCE8EQCAAQQ02AgAgAEEIOgAEDAELIAEgBTYCACAEQYABaiABIAIgAxAmAkACQAJAAkACQAJAAkACQAJAAkACQCAEKAKAASIFQQtGBEAgBC0AhAFBCEYNAQsgBUELRgRAQQghBSABKAIAIgtBAWoiBiABKAIITw0KIAEgBjYCACADKAIEIhNBAU0EQCABIAs2AgBBACEFDAsLIAQgE0ECayIVNgIcIAQgAygCCCILQQJqNgIgIAQgAygCACIDQQJqNgIYQQEhBUEAIQZBGiEHAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAy0AAEHHAGsiGgRAIBpBDUcNGiADLQABQcMAaw40BxoaCBoJAxoaGhoaGhoaGgQCGgEKGhoaGhoaGhoaGhoFGhoaGgYaGhoaGhoaGhoaGhoaBhoLIAMtAAFB0gBrDiEMGQoZCxkZGRkZGRkZGRkZGRkZGRkZGRkZGRkZGRkZGQ0ZCyAEQYABaiABIAIgBEEYahAIIAQtAIABIQUgBC0AjAEiCUEFRg0WIAQoApQBIgZBgH5xIQggBC8AgQEgBC0AgwFBEHRyIQogBC8AjQEgBEGPAWotAABBEHRyIREgBCgCmAEhDCAEKAKQASEPIAQoAogBIRAgBCgChAEhDUELIQcMGAsgBEGAAWogASACIARBGGoQCCAELQCAASEFIAQtAIwBIglBBUYNFSAEKAKUASIGQYB+cSEIIAQvAIEBIAQtAIMBQRB0ciEKIAQvAI0BIARBjwFqLQAAQRB0ciERIAQoApgBIQwgBCgCkAEhDyAEKAKIASEQIAQoAoQBIQ1BDCEHDBcLIARBgAFqIAEgAiAEQRhqEAggBC0AgAEhBSAELQCMASIJQQVGDRQgBCgClAEiBkGAfnEhCCAELwCBASAELQCDAUEQdHIhCiAELwCNASAEQY8Bai0AAEEQdHIhESAEKAKYASEMIAQoApABIQ8gBCgCiAEhECAEKAKEASENQQ0hBwwWCyAEQYABaiABIAIgBEEYahAIIAQtAIABIQUgBC0AjAEiCUEFRg0TIAQoApQBIgZBgH5xIQggBC8AgQEgBC0AgwFBEHRyIQogBC8AjQEgBEGPAWotAABBEHRyIREgBCgCmAEhDCAEKAKQASEPIAQoAogBIRAgBCgChAEhDUEOIQcMFQsgBEGAAWoiDiABIARBGGoQdyAELQCEASEFIAQoAoABIgNBAkYNEiAEQcgBaiAEQZQBaiIGKAIANgIAIAQgBCkCjAE3A8ABIARBhwFqIhQtAAAhDSAEKAKIASEQIAQvAIUBIRYgDiABIARBwAFqEHcgBC0AhAEhDiAEKAKAASIJQQJGBEAgDiEFDBMLIARB1gFqIBQtAAA6AAAgBEHSAWogBEGLAWotAAA6AAAgBEHgAWogBigCADYCACAEIAQvAIUBOwHUASAEIAQvAIkBOwHQASAEIAQpAowBNwPYASAELQCIASEUIARBgAFqIAEgAiAEQdgBahASIAQtAIQBIQIgBCgCgAEiCEENRgRAIAIhBQwTCyAEQY8CaiIKIARBrAFqKAAANgAAIARBiAJqIgsgBEGlAWopAAA3AwAgBEGAAmoiESAEQZ0BaikAADcDAEEQIQcgBEH4AWoiFyAEQZUBaikAADcDACAEQfABaiIYIARBjQFqKQAANwMAIAQgBCkAhQE3A+gBIAQoArABIQ8gBCgCtAEhBiAEKAK4ASEMQTAQGCISRQ0NIBIgAjoABCASIAg2AgAgEiAEKQPoATcABSASQQ1qIBgpAwA3AAAgEkEVaiAXKQMANwAAIBJBHWogESkDADcAACASQSVqIAspAwA3AAAgEkEsaiAKKAAANgAAIARBFmogBEHWAWotAAA6AAAgBCAELwHUATsBFCAEQRJqIARB0gFqLQAAOgAAIAQgBC8B0AE7ARAgBkGAfnEhCCAWIA1BEHRyQQh0IAVyIQ1BACEKIAMhBUEAIREMFAsgBCADQQFqNgIkIAQgC0EBajYCLCAEIBNBAWs2AiggBEGAAWoiDiABIARBJGoQdyAELQCEASEFIAQoAoABIgNBAkYNESAEQaACaiAEQZQBaigCADYCACAEIAQpAowBNwOYAiAEQYcBai0AACEHIAQoAogBIRAgBC8AhQEgDiABIAIgBEGYAmoQEiAELQCEASECIAQoAoABIghBDUYEQCACIQUMEgsgBEHPAmoiCiAEQawBaigAADYAACAEQcgCaiIOIARBpQFqKQAANwMAIARBwAJqIhIgBEGdAWopAAA3AwAgBEG4AmoiCyAEQZUBaikAADcDACAEQbACaiIRIARBjQFqKQAANwMAIAQgBCkAhQE3A6gCIAQoArABIQ8gBCgCtAEhBiAEKAK4ASEMQTAQGCIJRQ0MIAkgAjoABCAJIAg2AgAgCSAEKQOoAjcABSAJQQ1qIBEpAwA3AAAgCUEVaiALKQMANwAAIAlBHWogEikDADcAACAJQSVqIA4pAwA3AAAgCUEsaiAKKAAANgAAIAlBCHYhESAGQYB+cSEIIAdBEHRyQQh0IAVyIQ1BDyEHQQAhCiADIQUMEwsgBEGAAWoiAyABIAIgBEEYahAIIAQtAIABIQUgBC0AjAEiDkEFRg0QIARB2ABqIARBiAFqKAAANgAAIAQgBCkAjQEiHDcDMCAEQd8AaiAELQAyOgAAIAQgBEGUAWopAAA3ADcgBEHgAmogBEE7aigAADYCACAEIAQpAIEBNwBRIAQgHD0AXSAEIAQpADM3A9gCIAQgDjoAXCAEIAU6AFBBACEFIANBCkEAIARB2AJqEEsCQCAEKAKEASIDRQRAIAQtAIABIQUMAQsgBCkCiAEiHKciBkUNAEEBIQUgAy0AAEHfAEcNACAEKAKAASEFIAQgBkEBayIGOgBIIARBywBqIAZBGHY6AAAgBCADQQFqNgJEIAQgBkEIdjsASSAEIBxCIIinQQFqNgJMIARBgAFqIAEgAiAEQcQAahAIIAQtAIABIRQgBC0AjAEiFkEFRw0JIBQhBQsgBEHQAGoQ/wIMEAsgBEGAAWogASACIARBGGoQCCAELQCAASEFIAQtAIwBIglBBUYNDyAEKAKUASIGQYB+cSEIIAQvAIEBIAQtAIMBQRB0ciEKIAQvAI0BIARBjwFqLQAAQRB0ciERIAQoApgBIQwgBCgCkAEhDyAEKAKIASEQIAQoAoQBIQ1BFCEHDBELIARBgAFqIAEgAiAEQRhqECYgBC0AhAEhBSAEKAKAASICQQtGDQ4gBEEWaiAEQZMBai0AADoAACAEQRJqIARBlwFqLQAAOgAAIAQgBC8AkQE7ARQgBCAELwCVATsBECAEQYcBai0AAEEYdCAELwCFAUEIdHIgBXIhDSAEKAKoASIGQYB+cSEIIAQoAqABIhZBCHYhFyAEKAKMASIJQQh2IREgBC0AkAEhDiAEKAKIASEQIAQtAJQBIRQgBCgCmAEhEiAEKAKcASEYIAQoAqQBIQ8gBCgCrAEhDEEVIQcgAiEFDBALIARBgAFqIAEgAiAEQRhqECYgBC0AhAEhBSAEKAKAASICQQtGDQ0gBEEWaiAEQZMBai0AADoAACAEQRJqIARBlwFqLQAAOgAAIAQgBC8AkQE7ARQgBCAELwCVATsBECAEQYcBai0AAEEYdCAELwCFAUEIdHIgBXIhDSAEKAKoASIGQYB+cSEIIAQoAqABIhZBCHYhFyAEKAKMASIJQQh2IREgBC0AkAEhDiAEKAKIASEQIAQtAJQBIRQgBCgCmAEhEiAEKAKcASEYIAQoAqQBIQ8gBCgCrAEhDEEWIQcgAiEFDA8LIBUNA0EAIQUMDAsgBEGAAWogASACIARBGGoQJiAELQCEASEFIAQoAoABIgJBC0YNCyAEQRZqIARBkwFqLQAAOgAAIARBEmogBEGXAWotAAA6AAAgBCAELwCRATsBFCAEIAQvAJUBOwEQIARBhwFqLQAAQRh0IAQvAIUBQQh0ciAFciENIAQoAqgBIgZBgH5xIQggBCgCoAEiFkEIdiEXIAQoAowBIglBCHYhESAELQCQASEOIAQoAogBIRAgBC0AlAEhFCAEKAKYASESIAQoApwBIRggBCgCpAEhDyAEKAKsASEMQREhByACIQUMDQsgBEGAAWogASACIARBGGoQJiAELQCEASEFIAQoAoABIgdBC0YNCiAEQfcAaiICIARBrAFqKAAANgAAIARB8ABqIARBpQFqKQAANwMAIARB6ABqIARBnQFqKQAANwMAIARB4ABqIARBlQFqIgMpAAAiHDcDACAEQdgAaiAEQY0BaiIOKQAAIh03AwAgBCAEKQCFASIeNwNQIARBnAFqIARB5wBqKQAANwAAIAMgHDcAACAOIB03AAAgBCAeNwCFASAEQfACaiACKAAANgIAIAQgBToAhAEgBCAHNgKAASAEIAQpAG83A+gCAn8CQAJAIAQoAuwCIgIEQCAEKALoAiIDLQAAQd8ARg0BCyAEQdAAaiECIARB6AJqIQUjAEEQayIDJAACQCABKAIAQQFqIg4gASgCCE8EQCACQQA2AgQgAkEIOgAADAELIAEgDjYCACADQSRBACAFEEsCQCADKAIERQRAIAJBADYCBCACIAMtAAA6AAAMAQsgAiADKAIANgIAIAJBBGoiAiADQQRqIgUpAgA3AgAgAkEIaiAFQQhqKAIANgIACyABIAEoAgBBAWs2AgALIANBEGokACAEKAJUIgMNASAELQBQDAILIAQoAvACIQsMDQtBACAEKQJYIhynIgJFDQAaIAMtAABB3wBGDQdBAQshBSAEQYABahDLAQwKCyAEQYABakEKQQAgBEEYahBLIAQoAoQBIhBFDQggBCgCgAEiCkUNCSAKIAQpAogBIhynIhpLBEBBACEFDAoLIBAtAABB3wBHDQkgBCAcQiCIpyIbQQFqNgKEASAEMwCFASEcIAQxAIcBIR0gBCAKQQFrIgM2AoABIARBgAFqIQwgEEEBaiECIANB/wFxrSAENQCBASAdQjCGIBxCIIaEhEIIhoQhHEIAIR0jAEEQayIHJAAgB0EANgIMIAdCgICAgMAANwIEQQQhCwJAAkADQAJAIAEoAgAiE0EBaiIDIAEoAghPBEAgCEGAfnFBCHIhCEEAIQMMAQsgASADNgIAQQAhA0EAIRUCQCAcpyIGRQ0AQQAhBQJAA0AgAiAFai0AAEEkRg0BIAYgBUEBaiIFRw0ACyAGIQULQQEhFSAFRQ0AAkACfwJAIAUgBk0EQCAGIAUgBkYNAhogAiAFaiIZLQAAQSRHDQEgBiAFa0ECSQ0EAkACQCAZLQABIhlB0wBrDg0BBgYGBgYGBgYGBgYBAAsgGUEkRw0FCyAFQQJqIQUMAQsgBSAGQYDkwAAQ8QMACyAFIAZLDQEgBQshAyABIBM2AgAgBiADa60gAyAcQiCIpyIIaiINrUIghoQhHSACIANqIQMMAgsgBSAGQYDkwAAQ8QMACyABIBM2AgAgCEGAfnEgFXIhCAsCQAJAIANFIAhB/wFxQQhGcUUEQCADDQEgDCAHKQIENwIAIAwgHDcCECAMIAI2AgwgDEEIaiAHQQxqKAIANgIADAULIAxBgICAgHg2AgAgDEEIOgAEIAcoAgQiAkUNBCAHKAIIIgNBBGsoAgAiBUF4cSIGIAJBA3QiAkEEQQggBUEDcSIFG2pJDQEgBUEAIAYgAkEnaksbDQMgAxB0DAQLIAcoAgQgD0YEQEEAIQtBACETIwBBIGsiAiQAAkACQCAHQQRqIgUoAgAiBkH/////AEsNAEEEIAZBAXQiFSAVQQRNGyIVQQN0IhlB/P///wdLDQAgAiAGBH8gAiAGQQN0NgIcIAIgBSgCBDYCFEEEBUEACzYCGCACQQhqIBkgAkEUahCeAyACKAIIQQFHDQEgAigCECETIAIoAgwhCwsgCyATQeTkwAAQ3QMACyACKAIMIQYgBSAVNgIAIAUgBjYCBCACQSBqJAAgBygCCCELCyALIA9BA3RqIgIgDTYCBCACIAg2AgAgByAPQQFqIg82AgwgAyECIB0hHAwBCwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAdBEGokACAELQCEASEFIAQoAoABIgJBgICAgHhGDQkgBEGHAWotAABBGHQgBC8AhQFBCHRyIAVyIQ0gBCgCkAFFBEAgCiAQaiEPIAogG2ohDCAEKAKIASEQIBogCmsiBkGAfnEhCCACQQh2IQpBFyEHIAIhBQwMCwJAAkACQCACBEAgDUEEaygCACIDQXhxIgUgAkEDdCICQQRBCCADQQNxIgMbakkNASADQQAgBSACQSdqSxsNAiANEHQLDAILQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0EBIQUMCQsgBCADQQNqNgL0AiAEIBNBA2utIAtBA2qtQiCGhDcC+AIgAy0AAkHuAEYEQCAEQYABaiABIAIgBEH0AmoQEiAELQCEASEFIAQoAoABIgNBDUYNCSAEQacDaiIIIARBrAFqKAAANgAAIARBoANqIgcgBEGlAWopAAA3AwAgBEGYA2oiCiAEQZ0BaikAADcDACAEQZADaiIJIARBlQFqKQAANwMAIARBiANqIgsgBEGNAWopAAA3AwAgBCAEKQCFATcDgAMgBCgCsAEhDyAEKAK0ASEGIAQoArgBIQxBMBAYIgJFDQQgAiAFOgAEIAIgAzYCACACIAQpA4ADNwAFIAJBDWogCykDADcAACACQRVqIAkpAwA3AAAgAkEdaiAKKQMANwAAIAJBJWogBykDADcAACACQSxqIAgoAAA2AAAgAkEIdiEKIAZBgH5xIQhBGSEHIAIhBQwLCyAEQYABaiABIAIgBEH0AmoQEiAELQCEASEFIAQoAoABIgNBDUYNCCAEQdcDaiIIIARBrAFqKAAANgAAIARB0ANqIgogBEGlAWopAAA3AwBBGCEHIARByANqIgkgBEGdAWopAAA3AwAgBEHAA2oiCyAEQZUBaikAADcDACAEQbgDaiIOIARBjQFqKQAANwMAIAQgBCkAhQE3A7ADIAQoArABIQ8gBCgCtAEhBiAEKAK4ASEMQTAQGCICRQ0DIAIgBToABCACIAM2AgAgAiAEKQOwAzcABSACQQ1qIA4pAwA3AAAgAkEVaiALKQMANwAAIAJBHWogCSkDADcAACACQSVqIAopAwA3AAAgAkEsaiAIKAAANgAAIAJBCHYhCiAGQYB+cSEIIAIhBQwKCyAEQRJqIAQtAIMBOgAAIAQgBC8AgQE7ARAgBEGPAWotAAAhAiAEKAKEASESIAQoAogBIRggBCgCkAEhDyAEKAKYASEMIAQvAI0BIAQoApQBIQYgBEEWaiAEQd0AaiIJQQJqLQAAOgAAIAQgCS8AADsBFCAFQQh2IQogBCgCWCIJQQh2IREgBkGAfnEhCCACQRB0ciEXIAQoAlAhDSAEKAJUIRBBEyEHDAkLIARBvANqIARBhAFqIgNBCGopAgA3AgAgBEHEA2ogA0EQaikCADcCACAEQcwDaiADQRhqKQIANwIAIAQgBTYCsAMgBCADKQIANwK0AwJAIAEoAgBBAWoiAyABKAIISQRAIAEgAzYCACAEQYADaiABIAIgBEGkAWoiAhCTASAELQCEAyEDIAQoAoADIgVBgICAgHhHDQUgASABKAIAQQFrNgIAIANBCEcNAQsgAEENNgIAIABBCDoABCAEQbADahDLAQwFCyAAIAQpArADNwIEIABBCzYCACAAIAIpAgA3AjAgAEEkaiAEQdADaigCADYCACAAQRxqIARByANqKQIANwIAIABBFGogBEHAA2opAgA3AgAgAEEMaiAEQbgDaikCADcCACAAQThqIAJBCGooAgA2AgAMBAsgAEENNgIAIABBCDoABAwDCwALIAQoAlBBAWohFiAcQiCIpyELDAQLIAAgBCkCjAM3AjAgAEE4aiAEQZQDaigCADYCACAEQYsDajEAACEcIARBiQNqMwAAIR0gBDUAhQMhHiAAIAQpArADNwIAIABBCGogBEG4A2opAgA3AgAgAEEQaiAEQcADaikCADcCACAAQRhqIARByANqKQIANwIAIABBIGogBEHQA2ooAgA2AgAgACAFNgIkIAEgASgCAEEBazYCACAAIAOtQv8BgyAeIBxCMIYgHUIghoSEQgiGhDcCKAsgASgCACELDAULIAQtAIABIQULIAEgASgCAEEBayILNgIADAILIARBFmogBEGXAWotAAA6AAAgBEESaiAEQZsBai0AADoAACAEIAQvAJUBOwEUIAQgBC8AmQE7ARAgFkEIdiEXIAQoApABIglBCHYhESAEKAKEASIFQQh2IQogC0EBaiEMIANBAWohDyACQQFrIgZBgH5xIQggBC0AlAEhDiAEKAKMASEQIAQoAogBIQ0gBC0AmAEhFCAEKAKcASESIAQoAqABIRgLIAEgASgCAEEBayILNgIAIAdBGkYNACAEQQ5qIARBFmotAAAiAjoAACAEQQpqIgMgBEESai0AADoAACAEIAQvARQiEzsBDCAEIAQvARA7AQggAEELaiAKQRB2OgAAIAAgCjsACSAAIA46ABggACAJQf8BcSARQQh0cjYCFCAAIBA2AhAgACANNgIMIAAgEzsAGSAAQRtqIAI6AAAgACAUOgAcIAAgDDYCOCAAIAggBkH/AXFyNgI0IAAgDzYCMCAAIBZB/wFxIBdBCHRyNgIoIAAgGDYCJCAAIBI2AiAgACAELwEIOwAdIABBH2ogAy0AADoAACAAIAU6AAggACAHNgIEIABBDDYCACABIAtBAWs2AgAMAgsgAEENNgIAIAAgBToABAsgASALQQFrNgIACyAEQeADaiQAC/IpAgh/AX4jAEHwAGsiAiQAAkACQAJAAkACQAJAAkACQAJAAkBBAiAAKAIAQYCAgIB4cyIFIAVBBU8bQQFrDgQBAgMEAAtBASEDIAEoAgAiBEHPisAAQQQgASgCBCIHKAIMIgYRAAANCCAAQQRqIQUCQAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAYRAAANCwJAAkBBASAFKAIAQf////8HaiIEIARBA08bQQFrDgIDAAELIAIgAEEIajYCXCABQfqLwABBCiACQdwAakEpEOICRQ0DDAwLIAIgAEEIajYCXCABQc+KwABBBCACQdwAakEqEOICRQ0CDAsLIARB4crAAEECIAYRAAANCiACIAc2AkAgAiAENgI8IAJBAToATCACQcDKwAA2AmAgAiABKQIINwJkIAUoAgAhBCACIAJBzABqNgJEIAIgAkE8ajYCXAJAAkACQAJAQQEgBEH/////B2oiBCAEQQNPG0EBaw4CAgABCyACIABBCGo2AhwgAkHcAGpB+ovAAEEKIAJBHGpBKRDiAg0MDAILIAIgAEEIajYCHCACQdwAakHPisAAQQQgAkEcakEqEOICRQ0BDAsLIAIgBTYCHCACQdwAakGpi8AAQQggAEEQakEDIAJBHGpBKxCLAg0KCyACKAJcQd/KwABBAiACKAJgKAIMEQAARQ0BDAoLIAIgBTYCXCABQamLwABBCCAAQRBqQQMgAkHcAGpBKxCLAg0JCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMCAtBASEDIAEoAgAiBEHbisAAQQYgASgCBCIHKAIMIgYRAAANByAAQQRqIQUCQAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAYRAAANCgJAAkBBASAFKAIAQf////8HaiIEIARBA08bQQFrDgIDAAELIAIgAEEIajYCXCABQfqLwABBCiACQdwAakEpEOICRQ0DDAsLIAIgAEEIajYCXCABQc+KwABBBCACQdwAakEqEOICRQ0CDAoLIARB4crAAEECIAYRAAANCSACIAc2AkAgAiAENgI8IAJBAToATCACQcDKwAA2AmAgAiABKQIINwJkIAUoAgAhBCACIAJBzABqNgJEIAIgAkE8ajYCXAJAAkACQAJAQQEgBEH/////B2oiBCAEQQNPG0EBaw4CAgABCyACIABBCGo2AhwgAkHcAGpB+ovAAEEKIAJBHGpBKRDiAg0KDAILIAIgAEEIajYCHCACQdwAakHPisAAQQQgAkEcakEqEOICRQ0BDAkLIAIgBTYCHCACQdwAakGpi8AAQQggAEEQakEDIAJBHGpBKxCLAg0ICyACKAJcQd/KwABBAiACKAJgKAIMEQAARQ0BDAkLIAIgBTYCXCABQamLwABBCCAAQRBqQQMgAkHcAGpBKxCLAg0ICyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBwsgAiAAQQxqNgJcIAFB4YrAAEEHIABBLGpBLCAAQS0gAkHcAGpBLhDVASEDDAYLIAIgAEEQajYCCCABKAIAIgVB6IrAAEEHIAEoAgQoAgwiBBEAAARAQQEhAwwGCyABLQAKQYABcQ0BQQEhAyAFQYKSwQBBASAEEQAADQUgACgCDCEFIAAoAgghByABKAIAQdeOwQBBASABKAIEKAIMEQAAIQAgBQRAIAVBFGwhBUEAIQQDQCAEIQZBASEEIABBAXEhCEEBIQACQCAIDQACQCABLQAKQYABcUUEQCAGQQFxRQ0BIAEoAgBB1Y7BAEECIAEoAgQoAgwRAABFDQEMAgsgBkEBcUUEQCABKAIAQePKwABBASABKAIEKAIMEQAADQILIAJBAToAbCACQcDKwAA2AkAgAiABKQIANwJMIAIgASkCCCIKNwJEIAIgAkHsAGo2AlQgAiACQcwAaiIANgI8AkACQCAAQfySwABBGBC8AQ0AAn8gCkKAgIAEg1AEQCAAQYKSwQBBARC8AQ0CIAIgBzYCXCACQTxqQfmCwABBCCAHQQxqQS8gAkHcAGpBKxCLAg0CIAIoAjwhBiACKAJADAELIAJBzABqIgZB4crAAEECELwBDQEgAkEBOgAMIAJBwMrAADYCICACIAIpAkQ3AmQgAkHAysAANgJgIAIgAkEMajYCJCACIAY2AhwgAiACQRxqNgJcIAIgBzYCLCACQdwAakH5gsAAQQggB0EMakEvIAJBLGpBKxCLAg0BIAIoAlxB38rAAEECIAIoAmAoAgwRAAANAUHAysAACyEAIAZBgZLBAEEBIAAoAgwRAABFDQELQQEhAAwCCyACKAI8Qd/KwABBAiACKAJAKAIMEQAAIQAMAQsgASgCACIGQfySwABBGCABKAIEIgkoAgwiCBEAAA0AAkAgAS0ACkGAAXFFBEAgBkGCksEAQQEgCBEAAA0CIAIgBzYCXCABQfmCwABBCCAHQQxqQS8gAkHcAGpBKxCLAkUNAQwCCyAGQeHKwABBAiAIEQAADQEgAkEBOgBMIAIgCTYCQCACIAY2AjwgAkHAysAANgJgIAIgASkCCDcCZCACIAJBzABqNgJEIAIgAkE8ajYCXCACIAc2AhwgAkHcAGpB+YLAAEEIIAdBDGpBLyACQRxqQSsQiwIEQAwCCyACKAJcQd/KwABBAiACKAJgKAIMEQAADQELIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAsgB0EUaiEHIAVBFGsiBQ0ACwsgAA0FIAEoAgBB2I7BAEEBIAEoAgQoAgwRAABFDQIMBQsgAiAAQRBqNgIIIAEoAgAiBUHvisAAQQ0gASgCBCgCDCIEEQAABEBBASEDDAULAkAgAS0ACkGAAXFFBEBBASEDIAVBgpLBAEEBIAQRAAANBiAAKAIMIQUgACgCCCEHIAEoAgBB147BAEEBIAEoAgQoAgwRAAAhACAFBEAgBUEUbCEFQQAhBANAIAQhBkEBIQQgAEEBcSEIQQEhAAJAIAgNAAJAIAEtAApBgAFxRQRAIAZBAXFFDQEgASgCAEHVjsEAQQIgASgCBCgCDBEAAEUNAQwCCyAGQQFxRQRAIAEoAgBB48rAAEEBIAEoAgQoAgwRAAANAgsgAkEBOgBsIAJBwMrAADYCQCACIAEpAgA3AkwgAiABKQIIIgo3AkQgAiACQewAajYCVCACIAJBzABqIgA2AjwCQAJAIABB/JLAAEEYELwBDQACfyAKQoCAgASDUARAIABBgpLBAEEBELwBDQIgAiAHNgJcIAJBPGpB+YLAAEEIIAdBDGpBLyACQdwAakErEIsCDQIgAigCPCEGIAIoAkAMAQsgAkHMAGoiBkHhysAAQQIQvAENASACQQE6AAwgAkHAysAANgIgIAIgAikCRDcCZCACQcDKwAA2AmAgAiACQQxqNgIkIAIgBjYCHCACIAJBHGo2AlwgAiAHNgIsIAJB3ABqQfmCwABBCCAHQQxqQS8gAkEsakErEIsCDQEgAigCXEHfysAAQQIgAigCYCgCDBEAAA0BQcDKwAALIQAgBkGBksEAQQEgACgCDBEAAEUNAQtBASEADAILIAIoAjxB38rAAEECIAIoAkAoAgwRAAAhAAwBCyABKAIAIgZB/JLAAEEYIAEoAgQiCSgCDCIIEQAADQACQCABLQAKQYABcUUEQCAGQYKSwQBBASAIEQAADQIgAiAHNgJcIAFB+YLAAEEIIAdBDGpBLyACQdwAakErEIsCRQ0BDAILIAZB4crAAEECIAgRAAANASACQQE6AEwgAiAJNgJAIAIgBjYCPCACQcDKwAA2AmAgAiABKQIINwJkIAIgAkHMAGo2AkQgAiACQTxqNgJcIAIgBzYCHCACQdwAakH5gsAAQQggB0EMakEvIAJBHGpBKxCLAgRADAILIAIoAlxB38rAAEECIAIoAmAoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEACyAHQRRqIQcgBUEUayIFDQALCyAADQYgASgCAEHYjsEAQQEgASgCBCgCDBEAAEUNAQwGCyAFQeHKwABBAiAEEQAABEBBASEDDAYLIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqIgQ2AhwgACgCDCEFIAAoAgghAyAEQdeOwQBBARC8ASEAIAUEQCAFQRRsIQdBACEFA0AgBSEEQQEhBSAAQQFxIQZBASEAAkAgBg0AAkAgAi0AJkGAAXFFBEAgBEEBcUUNASACKAIcQdWOwQBBAiACKAIgKAIMEQAARQ0BDAILIARBAXFFBEAgAigCHEHjysAAQQEgAigCICgCDBEAAA0CCyACQQE6ADsgAiACKQIcNwIsIAIgAikCJCIKNwJEIAJBwMrAADYCQCACIAJBO2o2AjQgAiACQSxqIgA2AjwCQAJAIABB/JLAAEEYELwBDQACfyAKQoCAgASDUARAIABBgpLBAEEBELwBDQIgAiADNgJcIAJBPGpB+YLAAEEIIANBDGpBLyACQdwAakErEIsCDQIgAigCPCEEIAIoAkAMAQsgAkEsaiIEQeHKwABBAhC8AQ0BIAJBAToAWyACQcDKwAA2AlAgAiACKQJENwJkIAJBwMrAADYCYCACIAJB2wBqNgJUIAIgBDYCTCACIAJBzABqNgJcIAIgAzYCbCACQdwAakH5gsAAQQggA0EMakEvIAJB7ABqQSsQiwINASACKAJcQd/KwABBAiACKAJgKAIMEQAADQFBwMrAAAshACAEQYGSwQBBASAAKAIMEQAARQ0BC0EBIQAMAgsgAigCPEHfysAAQQIgAigCQCgCDBEAACEADAELIAIoAhwiBEH8ksAAQRggAigCICIIKAIMIgYRAAANAAJAIAItACZBgAFxRQRAIARBgpLBAEEBIAYRAAANAiACIAM2AlwgAkEcakH5gsAAQQggA0EMakEvIAJB3ABqQSsQiwJFDQEMAgsgBEHhysAAQQIgBhEAAA0BIAJBAToALCACIAg2AkAgAiAENgI8IAIgAikCJDcCZCACQcDKwAA2AmAgAiACQSxqNgJEIAIgAkE8ajYCXCACIAM2AkwgAkHcAGpB+YLAAEEIIANBDGpBLyACQcwAakErEIsCBEAMAgsgAigCXEHfysAAQQIgAigCYCgCDBEAAA0BCyACKAIcQYGSwQBBASACKAIgKAIMEQAAIQALIANBFGohAyAHQRRrIgcNAAsLAkAgAEUEQEEBIQMgAigCHEHYjsEAQQEgAigCICgCDBEAAEUNAQtBASEDDAYLIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBQsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMBwsgAkEIaiABEKsBRQ0BDAYLIAJBAToAHCACQcDKwAA2AmAgAiABKQIANwI8IAIgASkCCDcCZCACIAJBHGo2AkQgAiACQTxqNgJcIAJBCGogAkHcAGoQqwENBSACKAJcQd/KwABBAiACKAJgKAIMEQAADQULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwECyAFQeHKwABBAiAEEQAABEBBASEDDAQLIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqIgQ2AhwgACgCDCEFIAAoAgghAyAEQdeOwQBBARC8ASEAIAUEQCAFQRRsIQdBACEFA0AgBSEEQQEhBSAAQQFxIQZBASEAAkAgBg0AAkAgAi0AJkGAAXFFBEAgBEEBcUUNASACKAIcQdWOwQBBAiACKAIgKAIMEQAARQ0BDAILIARBAXFFBEAgAigCHEHjysAAQQEgAigCICgCDBEAAA0CCyACQQE6ADsgAiACKQIcNwIsIAIgAikCJCIKNwJEIAJBwMrAADYCQCACIAJBO2o2AjQgAiACQSxqIgA2AjwCQAJAIABB/JLAAEEYELwBDQACfyAKQoCAgASDUARAIABBgpLBAEEBELwBDQIgAiADNgJcIAJBPGpB+YLAAEEIIANBDGpBLyACQdwAakErEIsCDQIgAigCPCEEIAIoAkAMAQsgAkEsaiIEQeHKwABBAhC8AQ0BIAJBAToAWyACQcDKwAA2AlAgAiACKQJENwJkIAJBwMrAADYCYCACIAJB2wBqNgJUIAIgBDYCTCACIAJBzABqNgJcIAIgAzYCbCACQdwAakH5gsAAQQggA0EMakEvIAJB7ABqQSsQiwINASACKAJcQd/KwABBAiACKAJgKAIMEQAADQFBwMrAAAshACAEQYGSwQBBASAAKAIMEQAARQ0BC0EBIQAMAgsgAigCPEHfysAAQQIgAigCQCgCDBEAACEADAELIAIoAhwiBEH8ksAAQRggAigCICIIKAIMIgYRAAANAAJAIAItACZBgAFxRQRAIARBgpLBAEEBIAYRAAANAiACIAM2AlwgAkEcakH5gsAAQQggA0EMakEvIAJB3ABqQSsQiwJFDQEMAgsgBEHhysAAQQIgBhEAAA0BIAJBAToALCACIAg2AkAgAiAENgI8IAIgAikCJDcCZCACQcDKwAA2AmAgAiACQSxqNgJEIAIgAkE8ajYCXCACIAM2AkwgAkHcAGpB+YLAAEEIIANBDGpBLyACQcwAakErEIsCBEAMAgsgAigCXEHfysAAQQIgAigCYCgCDBEAAA0BCyACKAIcQYGSwQBBASACKAIgKAIMEQAAIQALIANBFGohAyAHQRRrIgcNAAsLAkAgAEUEQEEBIQMgAigCHEHYjsEAQQEgAigCICgCDBEAAEUNAQtBASEDDAQLIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAwsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMBQsgAkEIaiABEKsBRQ0BDAQLIAJBAToAHCACQcDKwAA2AmAgAiABKQIANwI8IAIgASkCCDcCZCACIAJBHGo2AkQgAiACQTxqNgJcIAJBCGogAkHcAGoQqwENAyACKAJcQd/KwABBAiACKAJgKAIMEQAADQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwCCwwBCwsgAkHwAGokACADC9QgAiF/A34jAEGgAmsiAyQAIAKtQtAAfiIkpyEFAn8CQCAkQiCIpyAFQfz///8HS3IEfyAEBSAFRQRAQQQhGEEADAMLIAUQGCIYDQFBBAsgBUGEicEAEN0DAAsCQCACRQ0AIAEgAkHQAGxqISAgA0HsAWohDCADQcgBaiEZIANBzAFqIRogA0HAAWohISADQdgBaiENIANB3AFqIQ4gA0GQAmohGyADQeQBaiEPIANBlgFqIRwgA0GYAWohHSADQYwBaiEiIANBpAFqIRIgA0GUAWohIyADQYgBaiEJIANB3ABqIRMgA0HEAGohFEEAIQUgAiEeA0AgASAgRg0BIAUhHwJ+AkACQAJAAkACQEEBIAEoAgAiBEHMAGsiBSAFQQVPG0EBaw4EAQIDBAALIAEoAgQhByADQdQBaiABQQhqEGxBzAAhBCADKALgASELIAMpAtgBISUgAygC1AEhCCADKQLkAQwECwJAIAMCfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAEQTxrQQAgBEE9a0EPSRtBAWsODwECAwQFDwYHCAkKCwwNDgALIARBO2tBAk8EQCADQdQBaiABEAEgA0HIAGogDUEIaikCADcDACADQdAAaiANQRBqKQIANwMAIANB2ABqIA1BGGopAgA3AwAgA0HgAGogDUEgaikCADcDACADQegAaiANQShqKQIANwMAIANB8ABqIA1BMGopAgA3AwAgAyANKQIANwNAIAMoAtQBIQQLIAEvAEshBSAhIAFBPGoQNiAaIAEvAUg7AQAgGkECaiABQcoAai0AADoAACAJIAMpA0A3AgAgCUEIaiADQcgAaikDADcCACAJQRBqIANB0ABqKQMANwIAIAlBGGogA0HYAGopAwA3AgAgCUEgaiADQeAAaikDADcCACAJQShqIANB6ABqKQMANwIAIAlBMGogA0HwAGopAwA3AgAgAyAENgKEASADIAEtAE06ANEBIAMgBTsAzwEMEgsgASgCBCEFIA0gAUEIahAxIAlBCGogDikCADcCACAJQRBqIA8pAgA3AgAgCUEYaiAMKQIANwIAIAlBIGogA0H0AWopAgA3AgAgAyAFNgLUASAJIAMpAtQBNwIAQT0MEAsCQAJAAkACQEEBIAEoAgRBO2siBSAFQQNPG0EBaw4CAQIACyABKAIIIQUgDiABQQxqEI8BIANBOzYC1AEgAyAFNgLYAQwCCyADQdQBaiABQQRqEAEgGyABQUBrEI8BDAELIA0gAUEIahCPASADQT02AtQBCyAJIANB1AFqQcwA/AoAAEE+DA8LAkAgASgCBEE7RwRAIANB1AFqIAFBBGoQASAbIAFBQGsQjwEMAQsgASgCCCEFIA4gAUEMahCPASADQTs2AtQBIAMgBTYC2AELIAkgA0HUAWpBzAD8CgAAQT8MDgsgA0HUAWogAUEEahCPASAPIAFBFGoQjwEgCUEYaiAMKQIANwIAIAlBEGogDykCADcCACAJQQhqIA4pAgA3AgAgCSADKQLUATcCAEHAAAwNCyADQYQBaiABQdAA/AoAACADKAKEASEEDA0LIAEoAgQhBSAiIAFBCGoQAUHDACEEIANBwwA2AoQBIAMgBTYCiAEMDAsgHSABLwEUOwEAIB1BAmogAUEWai0AADoAACAJIAFBBGoQjwFBxAAMCgsgCSABQQRqEI8BQcUADAkLIAkgAUEEahCPAUHGAAwICyAJIAFBBGoQjwFBxwAMBwsgCSABQQRqEI8BQcgADAYLIAkgAUEEahCPAUHJAAwFC0GAgICAeCEEIAEoAiQhCiABKAIgIQsgASgCBEGAgICAeEcNAgwDCyAJIAFBBGoQjwFBywAMAwtBACEHQQAhCiABLQAQIgUEQCAUIAFBFmovAQA7AQAgAyABKAESNgJAIAUhCgsCQAJAAkAgASgCDCIIQf///x9LDQAgCEEGdCIGQfz///8HSw0AIAEtABEhC0EAIQQgBkUEQEEEIRUMAwsgASgCCCEQIAYQGCIVDQFBBCEHIAYhFQsgByAVQYSJwQAQ3QMACyAIRQ0AIAghBQNAIAYgB0cEQCADQdQBaiAHIBBqEDIgByAVaiIEQThqIANBjAJqKQIANwIAIARBMGogA0GEAmopAgA3AgAgBEEoaiADQfwBaikCADcCACAEQSBqIANB9AFqKQIANwIAIARBGGogDCkCADcCACAEQRBqIA8pAgA3AgAgBEEIaiAOKQIANwIAIAQgAykC1AE3AgAgB0FAayEHIAVBAWsiBQ0BCwsgCCEECyAcIAMoAkA2AQAgHEEEaiAULwEAOwEAIAMgCzoAlQEgAyAKOgCUASADIAg2ApABIAMgFTYCjAEgAyAENgKIAUHCAAwCC0EAIQQCQAJAAkAgASgCDCIIQf///x9LDQAgCEEGdCIGQfz///8HSw0AIAZFBEBBBCEWDAMLIAEoAgghECAGEBgiFg0BQQQhBCAGIRYLIAQgFkGEicEAEN0DAAsgCEUNAEEAIQcgCCEFA0AgBiAHRwRAIANB1AFqIAcgEGoQMiAHIBZqIgRBOGogA0GMAmopAgA3AgAgBEEwaiADQYQCaikCADcCACAEQShqIANB/AFqKQIANwIAIARBIGogA0H0AWopAgA3AgAgBEEYaiAMKQIANwIAIARBEGogDykCADcCACAEQQhqIA4pAgA3AgAgBCADKQLUATcCACAHQUBrIQcgBUEBayIFDQELCyAIIQQLIBatIAitQiCGhCEkCyAjIAFBEGoQjwEgAyAKNgKoASADIAs2AqQBIAMgJDcCjAEgAyAENgKIAUHKAAsiBDYChAELIANBIGogEkEIaikCADcDACADQShqIBJBEGopAgA3AwAgA0EwaiASQRhqKQIANwMAIANBOGogEkEgaigCADYCACADQRBqIBlBCGooAgA2AgAgAyASKQIANwMYIAMgGSkCADcDCCADKAKYASELIAMpApABISUgAygCjAEhCCADKAKIASEHIAMpApwBDAMLIANBIGogAUEoaikCADcDACADQShqIAFBMGopAgA3AwAgA0EwaiABQThqKQIANwMAIANBOGogAUFAaygCADYCACADQRBqIAFBzABqKAIANgIAIAMgASkCIDcDGCADIAEpAkQ3AwggASgCFCELIAEpAgwhJSABKAIIIQggASgCBCEHIAEpAhgMAgsCQCABKAIEIgdBAkcEQCADQdQBaiABQQhqEAEgA0HIAGogDEEIaikCADcDACADQdAAaiAMQRBqKQIANwMAIANB2ABqIAxBGGopAgA3AwAgA0HgAGogDEEgaigCADYCACADIAwpAgA3A0AgAykC5AEhJiADKALgASELIAMpAtgBISUgAygC1AEhCAwBC0GAgICAeCEIIAEoAhQhC0ECIQcgASgCCEGAgICAeEYNAEEAIQQCQAJAAkAgASgCECIGQf///x9LDQAgBkEGdCIKQfz///8HSw0AQQAhCCAKRQRAQQQhFwwDCyABKAIMIRAgChAYIhcNAUEEIQQgCiEXCyAEIBdBhInBABDdAwALIAZFDQBBACEFIAYhCANAIAUgCkcEQCADQdQBaiAFIBBqEDIgBSAXaiIEQThqIANBjAJqKQIANwIAIARBMGogA0GEAmopAgA3AgAgBEEoaiADQfwBaikCADcCACAEQSBqIANB9AFqKQIANwIAIARBGGogDCkCADcCACAEQRBqIA8pAgA3AgAgBEEIaiAOKQIANwIAIAQgAykC1AE3AgAgBUFAayEFIAhBAWsiCA0BCwsgBiEICyAXrSAGrUIghoQhJQsgA0E4aiADQeAAaigCADYCACADQTBqIANB2ABqKQMANwMAIANBKGogA0HQAGopAwA3AwAgA0EgaiADQcgAaikDADcDACADIAMpA0A3AxhBzwAhBCAmDAELAkACQAJAAkACQAJAAkBBBCABKAIEIgVBAmsiBCAEQQZPG0EBaw4FAQIDBAUACyAUIAFBCGoQbEECIQcMBQsCfwJAAkACQCABLQAgQQFrDgIBAgALQgAhJUIAISQgAS0AIQwCCyABKQIgIiRCgIB8gyElICRCCIinDAELIAEpAiAiJEKAgHyDISUgJEIIiKcLIQQgFCABQQhqEGwgAyAkQv8BgyAErUL/AYNCCIYgJYSENwJcQQMhBwwECwJ/AkACQAJAIAEtABRBAWsOAgECAAtCACElQgAhJCABLQAVDAILIAEpAhQiJEKAgHyDISUgJEIIiKcMAQsgASkCFCIkQoCAfIMhJSAkQgiIpwshC0EAIQQCfwJAAkAgASgCECIGQf///x9LDQAgBkEGdCIKQfz///8HSw0AQQQhByAKRQRAQQQhEUEEDAMLIAEoAgwhECAKEBgiEQ0BQQQhBCAKIRELIAQgEUGEicEAEN0DAAsgESAGRQ0AGkEAIQUgBiEIA0AgBSAKRwRAIANB1AFqIAUgEGoQMiAFIBFqIgRBOGogA0GMAmopAgA3AgAgBEEwaiADQYQCaikCADcCACAEQShqIANB/AFqKQIANwIAIARBIGogA0H0AWopAgA3AgAgBEEYaiAMKQIANwIAIARBEGogDykCADcCACAEQQhqIA4pAgA3AgAgBCADKQLUATcCACAFQUBrIQUgCEEBayIIDQELCyAGIQQgEQshBSADIAY2AkwgAyAFNgJIIAMgBDYCRCADICRC/wGDIAutQv8Bg0IIhiAlhIQ3A1AMAwsgA0H4AGogAUEEaiIFQThqKQIANwMAIANB8ABqIAVBMGopAgA3AwAgA0HoAGogBUEoaikCADcDACADQeAAaiAFQSBqKQIANwMAIANB2ABqIAVBGGopAgA3AwAgA0HQAGogBUEQaikCADcDACADQcgAaiAFQQhqKQIANwMAIAMgBSkCACIkNwNAICSnIQcMAgsgFCABQQhqEAEgBUEBcSEHDAELAn8CQAJAAkAgAS0ACEEBaw4CAQIAC0IAISVCACEkIAEtAAkMAgsgASkCCCIkQoCAfIMhJSAkQgiIpwwBCyABKQIIIiRCgIB8gyElICRCCIinCyEEIAMgASkCEDcCTCADICRC/wGDIAStQv8Bg0IIhiAlhIQ3AkRBByEHCyADQSBqIBNBCGopAgA3AwAgA0EoaiATQRBqKQIANwMAIANBMGogE0EYaikCADcDACADQThqIBNBIGooAgA2AgAgAyATKQIANwMYIAMoAlAhCyADKQNIISUgAygCRCEIQdAAIQQgAykCVAshJCAfQQFqIQUgAUHQAGohASAYIB9B0ABsaiIGICQ3AhggBiALNgIUIAYgJTcCDCAGIAg2AgggBiAHNgIEIAYgBDYCACAGIAMpAxg3AiAgBkEoaiADQSBqKQMANwIAIAZBMGogA0EoaikDADcCACAGQThqIANBMGopAwA3AgAgBkFAayADQThqKAIANgIAIAYgAykDCDcCRCAGQcwAaiADQRBqKAIANgIAIB5BAWsiHg0ACwsgAgshASAAIAI2AgggACAYNgIEIAAgATYCACADQaACaiQAC4AiARF/IwBBkAFrIgIkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkBBByABKAIAQQtrIgUgBUEPTxtBAWsODgECAwQFBgcICQoLDA0OAAsgAUEEaiEEAn8CQAJAAkACQEEDIAEtABAiBkECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEGIAQtAAAMAwsgAS0AEyEFIAEvABEhCSABKAIMIQggASgCCCEHIAEvAQYhBCABLQAFIQMgAS0ABAwCCwJAAkACQCAELQAAQQFrDgIBAgALIAEtAAUhA0EEIQZBAAwDCyACQQhqIAFBCGoQ+QFBBCEGIAIoAgwhCCACKAIIIQdBAQwCCyABKAIMIQggASgCCCEHIAEvAQYhBCABLQAFIQNBBCEGQQIMAQsgAS8AESEJIAJBQGsgBBDlASACKAJIIQggAigCRCEHIAIvAUIhBCACLQBBIQMgAi0AQAshASAAIAU6ABMgACAJOwARIAAgBjoAECAAIAg2AgwgACAHNgIIIAAgBDsBBiAAIAM6AAUgACABOgAEIABBCzYCAAwOCyABQQRqIQQCfwJAAkACQAJAQQMgAS0AECIGQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQYgBC0AAAwDCyABLQATIQUgAS8AESEJIAEoAgwhCCABKAIIIQcgAS8BBiEEIAEtAAUhAyABLQAEDAILAkACQAJAIAQtAABBAWsOAgECAAsgAS0ABSEDQQQhBkEADAMLIAJBEGogAUEIahD5AUEEIQYgAigCFCEIIAIoAhAhB0EBDAILIAEoAgwhCCABKAIIIQcgAS8BBiEEIAEtAAUhA0EEIQZBAgwBCyABLwARIQkgAkFAayAEEOUBIAIoAkghCCACKAJEIQcgAi8BQiEEIAItAEEhAyACLQBACyEBIAAgBToAEyAAIAk7ABEgACAGOgAQIAAgCDYCDCAAIAc2AgggACAEOwEGIAAgAzoABSAAIAE6AAQgAEEMNgIADA0LIAFBBGohBAJ/AkACQAJAAkBBAyABLQAQIgZBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBiAELQAADAMLIAEtABMhBSABLwARIQkgASgCDCEIIAEoAgghByABLwEGIQQgAS0ABSEDIAEtAAQMAgsCQAJAAkAgBC0AAEEBaw4CAQIACyABLQAFIQNBBCEGQQAMAwsgAkEYaiABQQhqEPkBQQQhBiACKAIcIQggAigCGCEHQQEMAgsgASgCDCEIIAEoAgghByABLwEGIQQgAS0ABSEDQQQhBkECDAELIAEvABEhCSACQUBrIAQQ5QEgAigCSCEIIAIoAkQhByACLwFCIQQgAi0AQSEDIAItAEALIQEgACAFOgATIAAgCTsAESAAIAY6ABAgACAINgIMIAAgBzYCCCAAIAQ7AQYgACADOgAFIAAgAToABCAAQQ02AgAMDAsgAUEEaiEEAn8CQAJAAkACQEEDIAEtABAiBkECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEGIAQtAAAMAwsgAS0AEyEFIAEvABEhCSABKAIMIQggASgCCCEHIAEvAQYhBCABLQAFIQMgAS0ABAwCCwJAAkACQCAELQAAQQFrDgIBAgALIAEtAAUhA0EEIQZBAAwDCyACQSBqIAFBCGoQ+QFBBCEGIAIoAiQhCCACKAIgIQdBAQwCCyABKAIMIQggASgCCCEHIAEvAQYhBCABLQAFIQNBBCEGQQIMAQsgAS8AESEJIAJBQGsgBBDlASACKAJIIQggAigCRCEHIAIvAUIhBCACLQBBIQMgAi0AQAshASAAIAU6ABMgACAJOwARIAAgBjoAECAAIAg2AgwgACAHNgIIIAAgBDsBBiAAIAM6AAUgACABOgAEIABBDjYCAAwLC0EwEBgiA0UNCyABQQRqIQUgAwJ/AkACQAJAIAEoAhAiASgCACIEQQprQQAgBEELa0ECSRtBAWsOAgECAAsgAkHsAGogARAwIAJB4ABqIAFBJGoQNiACQcgAaiACQfgAaikCADcDACACQdAAaiACQYABaikCADcDACACQdgAaiACQYgBaikCADcDACACIAIpAnA3A0AgAigCbAwCCyACQUBrIAFBBGoQMEELDAELIAJBQGsgAUEEahAVQQwLNgIAIAMgAikDQDcCBCADQQxqIAJByABqKQMANwIAIANBFGogAkHQAGopAwA3AgAgA0EcaiACQdgAaikDADcCACADQSRqIAJB4ABqKQMANwIAIANBLGogAkHoAGooAgA2AgAgACADNgIQIABBDzYCACAAQQxqIAVBCGooAgA2AgAgACAFKQIANwIEDAoLQTAQGCIDRQ0KIAFBEGohBSABQQRqIQQgAwJ/AkACQAJAIAEoAhwiASgCACIGQQprQQAgBkELa0ECSRtBAWsOAgECAAsgAkHsAGogARAwIAJB4ABqIAFBJGoQNiACQcgAaiACQfgAaikCADcDACACQdAAaiACQYABaikCADcDACACQdgAaiACQYgBaikCADcDACACIAIpAnA3A0AgAigCbAwCCyACQUBrIAFBBGoQMEELDAELIAJBQGsgAUEEahAVQQwLNgIAIAMgAikDQDcCBCADQQxqIAJByABqKQMANwIAIANBFGogAkHQAGopAwA3AgAgA0EcaiACQdgAaikDADcCACADQSRqIAJB4ABqKQMANwIAIANBLGogAkHoAGooAgA2AgAgACADNgIcIABBEDYCACAAQQxqIARBCGooAgA2AgAgACAEKQIANwIEIAAgBSkCADcCECAAQRhqIAVBCGooAgA2AgAMCQsgAkFAayABQQRqEDAgAEERNgIAIABBJGogAkHgAGooAgA2AgAgAEEcaiACQdgAaikCADcCACAAQRRqIAJB0ABqKQIANwIAIABBDGogAkHIAGopAgA3AgAgACACKQJANwIEDAgLIAJBQGsgARAwIAAgAikCQDcCACAAQQhqIAJByABqKQIANwIAIABBEGogAkHQAGopAgA3AgAgAEEYaiACQdgAaikCADcCACAAQSBqIAJB4ABqKAIANgIAIAAgASgCJDYCJAwHCyABQQhqIQUCfwJAAkACQAJAQQMgAS0AFCIGQQJrQf8BcSIJIAlBA08bQQFrDgMBAgMAC0ECIQYgBS0AAAwDCyABLQAXIQggAS8AFSEEIAEoAhAhCyABKAIMIQwgAS8BCiEHIAEtAAkhAyABLQAIDAILAkACQAJAIAUtAABBAWsOAgECAAsgAS0ACSEDQQQhBkEADAMLIAJBMGogAUEMahD5AUEEIQYgAigCNCELIAIoAjAhDEEBDAILIAEoAhAhCyABKAIMIQwgAS8BCiEHIAEtAAkhA0EEIQZBAgwBCyABLwAVIQQgAkFAayAFEOUBIAIoAkghCyACKAJEIQwgAi8BQiEHIAItAEEhAyACLQBACyEJIAFBGGohCiABKAIEIRICfwJAAkACQAJAQQMgAS0AJCIFQQJrQf8BcSINIA1BA08bQQFrDgMBAgMAC0ECIQUgCi0AAAwDCyABLQAnIQogAS8AJSENIAEoAiAhDiABKAIcIQ8gAS8BGiERIAEtABkhECABLQAYDAILAkACQAJAIAotAABBAWsOAgECAAsgAS0AGSEQQQQhBUEADAMLIAJBKGogAUEcahD5AUEEIQUgAigCLCEOIAIoAighD0EBDAILIAEoAiAhDiABKAIcIQ8gAS8BGiERIAEtABkhEEEEIQVBAgwBCyABLwAlIQ0gAkFAayAKEOUBIAIoAkghDiACKAJEIQ8gAi8BQiERIAItAEEhECACLQBACyEBIAAgCDoAFyAAIAQ7ABUgACAGOgAUIAAgCzYCECAAIAw2AgwgACAHOwEKIAAgAzoACSAAIAk6AAggACAKOgAnIAAgDTsAJSAAIAU6ACQgACAONgIgIAAgDzYCHCAAIBE7ARogACAQOgAZIAAgAToAGCAAIBI2AgQgAEETNgIADAYLIAFBBGohCQJ/AkACQAJAAkBBAyABLQAQIgZBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBiAJLQAADAMLIAEtABMhCSABLwARIQUgASgCDCEDIAEoAgghByABLwEGIQQgAS0ABSEIIAEtAAQMAgsCQAJAAkAgCS0AAEEBaw4CAQIACyABLQAFIQhBBCEGQQAMAwsgAkE4aiABQQhqEPkBQQQhBiACKAI8IQMgAigCOCEHQQEMAgsgASgCDCEDIAEoAgghByABLwEGIQQgAS0ABSEIQQQhBkECDAELIAEvABEhBSACQUBrIAkQ5QEgAigCSCEDIAIoAkQhByACLwFCIQQgAi0AQSEIIAItAEALIQEgACAJOgATIAAgBTsAESAAIAY6ABAgACADNgIMIAAgBzYCCCAAIAQ7AQYgACAIOgAFIAAgAToABCAAQRQ2AgAMBQsgAkFAayABQQRqEDAgAEEVNgIAIABBJGogAkHgAGooAgA2AgAgAEEcaiACQdgAaikCADcCACAAQRRqIAJB0ABqKQIANwIAIABBDGogAkHIAGopAgA3AgAgACACKQJANwIEDAQLIAJBQGsgAUEEahAwIABBFjYCACAAQSRqIAJB4ABqKAIANgIAIABBHGogAkHYAGopAgA3AgAgAEEUaiACQdAAaikCADcCACAAQQxqIAJByABqKQIANwIAIAAgAikCQDcCBAwDCyABKAIMIgNBA3QhBwJ/AkAgA0H/////AUsgB0H8////B0tyBH8gBgUgB0UEQEEEIQRBAAwDCyABKAIIIQYgBxAYIgQNAUEECyAHQYSJwQAQ3QMACwJAIANFDQBBACEBIAMhBQNAIAEgB0YNASABIARqIAYpAgA3AgAgAUEIaiEBIAZBCGohBiAFQQFrIgUNAAsLIAMLIQEgACADNgIMIAAgBDYCCCAAIAE2AgQgAEEXNgIADAILQTAQGCIDRQ0CIAMCfwJAAkACQCABKAIEIgEoAgAiBUEKa0EAIAVBC2tBAkkbQQFrDgIBAgALIAJB7ABqIAEQMCACQeAAaiABQSRqEDYgAkHIAGogAkH4AGopAgA3AwAgAkHQAGogAkGAAWopAgA3AwAgAkHYAGogAkGIAWopAgA3AwAgAiACKQJwNwNAIAIoAmwMAgsgAkFAayABQQRqEDBBCwwBCyACQUBrIAFBBGoQFUEMCzYCACADIAIpA0A3AgQgA0EMaiACQcgAaikDADcCACADQRRqIAJB0ABqKQMANwIAIANBHGogAkHYAGopAwA3AgAgA0EkaiACQeAAaikDADcCACADQSxqIAJB6ABqKAIANgIAIABBGDYCACAAIAM2AgQMAQtBMBAYIgNFDQEgAwJ/AkACQAJAIAEoAgQiASgCACIFQQprQQAgBUELa0ECSRtBAWsOAgECAAsgAkHsAGogARAwIAJB4ABqIAFBJGoQNiACQcgAaiACQfgAaikCADcDACACQdAAaiACQYABaikCADcDACACQdgAaiACQYgBaikCADcDACACIAIpAnA3A0AgAigCbAwCCyACQUBrIAFBBGoQMEELDAELIAJBQGsgAUEEahAVQQwLNgIAIAMgAikDQDcCBCADQQxqIAJByABqKQMANwIAIANBFGogAkHQAGopAwA3AgAgA0EcaiACQdgAaikDADcCACADQSRqIAJB4ABqKQMANwIAIANBLGogAkHoAGooAgA2AgAgAEEZNgIAIAAgAzYCBAsgAkGQAWokAA8LAAuAIgERfyMAQZABayICJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQQcgASgCAEELayIFIAVBD08bQQFrDg4BAgMEBQYHCAkKCwwNDgALIAFBBGohBAJ/AkACQAJAAkBBAyABLQAQIgZBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBiAELQAADAMLIAEtABMhBSABLwARIQkgASgCDCEIIAEoAgghByABLwEGIQQgAS0ABSEDIAEtAAQMAgsCQAJAAkAgBC0AAEEBaw4CAQIACyABLQAFIQNBBCEGQQAMAwsgAkEIaiABQQhqEPoBQQQhBiACKAIMIQggAigCCCEHQQEMAgsgASgCDCEIIAEoAgghByABLwEGIQQgAS0ABSEDQQQhBkECDAELIAEvABEhCSACQUBrIAQQ5gEgAigCSCEIIAIoAkQhByACLwFCIQQgAi0AQSEDIAItAEALIQEgACAFOgATIAAgCTsAESAAIAY6ABAgACAINgIMIAAgBzYCCCAAIAQ7AQYgACADOgAFIAAgAToABCAAQQs2AgAMDgsgAUEEaiEEAn8CQAJAAkACQEEDIAEtABAiBkECa0H/AXEiBSAFQQNPG0EBaw4DAQIDAAtBAiEGIAQtAAAMAwsgAS0AEyEFIAEvABEhCSABKAIMIQggASgCCCEHIAEvAQYhBCABLQAFIQMgAS0ABAwCCwJAAkACQCAELQAAQQFrDgIBAgALIAEtAAUhA0EEIQZBAAwDCyACQRBqIAFBCGoQ+gFBBCEGIAIoAhQhCCACKAIQIQdBAQwCCyABKAIMIQggASgCCCEHIAEvAQYhBCABLQAFIQNBBCEGQQIMAQsgAS8AESEJIAJBQGsgBBDmASACKAJIIQggAigCRCEHIAIvAUIhBCACLQBBIQMgAi0AQAshASAAIAU6ABMgACAJOwARIAAgBjoAECAAIAg2AgwgACAHNgIIIAAgBDsBBiAAIAM6AAUgACABOgAEIABBDDYCAAwNCyABQQRqIQQCfwJAAkACQAJAQQMgAS0AECIGQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQYgBC0AAAwDCyABLQATIQUgAS8AESEJIAEoAgwhCCABKAIIIQcgAS8BBiEEIAEtAAUhAyABLQAEDAILAkACQAJAIAQtAABBAWsOAgECAAsgAS0ABSEDQQQhBkEADAMLIAJBGGogAUEIahD6AUEEIQYgAigCHCEIIAIoAhghB0EBDAILIAEoAgwhCCABKAIIIQcgAS8BBiEEIAEtAAUhA0EEIQZBAgwBCyABLwARIQkgAkFAayAEEOYBIAIoAkghCCACKAJEIQcgAi8BQiEEIAItAEEhAyACLQBACyEBIAAgBToAEyAAIAk7ABEgACAGOgAQIAAgCDYCDCAAIAc2AgggACAEOwEGIAAgAzoABSAAIAE6AAQgAEENNgIADAwLIAFBBGohBAJ/AkACQAJAAkBBAyABLQAQIgZBAmtB/wFxIgUgBUEDTxtBAWsOAwECAwALQQIhBiAELQAADAMLIAEtABMhBSABLwARIQkgASgCDCEIIAEoAgghByABLwEGIQQgAS0ABSEDIAEtAAQMAgsCQAJAAkAgBC0AAEEBaw4CAQIACyABLQAFIQNBBCEGQQAMAwsgAkEgaiABQQhqEPoBQQQhBiACKAIkIQggAigCICEHQQEMAgsgASgCDCEIIAEoAgghByABLwEGIQQgAS0ABSEDQQQhBkECDAELIAEvABEhCSACQUBrIAQQ5gEgAigCSCEIIAIoAkQhByACLwFCIQQgAi0AQSEDIAItAEALIQEgACAFOgATIAAgCTsAESAAIAY6ABAgACAINgIMIAAgBzYCCCAAIAQ7AQYgACADOgAFIAAgAToABCAAQQ42AgAMCwtBMBAYIgNFDQsgAUEEaiEFIAMCfwJAAkACQCABKAIQIgEoAgAiBEEKa0EAIARBC2tBAkkbQQFrDgIBAgALIAJB7ABqIAEQMSACQeAAaiABQSRqEDYgAkHIAGogAkH4AGopAgA3AwAgAkHQAGogAkGAAWopAgA3AwAgAkHYAGogAkGIAWopAgA3AwAgAiACKQJwNwNAIAIoAmwMAgsgAkFAayABQQRqEDFBCwwBCyACQUBrIAFBBGoQFkEMCzYCACADIAIpA0A3AgQgA0EMaiACQcgAaikDADcCACADQRRqIAJB0ABqKQMANwIAIANBHGogAkHYAGopAwA3AgAgA0EkaiACQeAAaikDADcCACADQSxqIAJB6ABqKAIANgIAIAAgAzYCECAAQQ82AgAgAEEMaiAFQQhqKAIANgIAIAAgBSkCADcCBAwKC0EwEBgiA0UNCiABQRBqIQUgAUEEaiEEIAMCfwJAAkACQCABKAIcIgEoAgAiBkEKa0EAIAZBC2tBAkkbQQFrDgIBAgALIAJB7ABqIAEQMSACQeAAaiABQSRqEDYgAkHIAGogAkH4AGopAgA3AwAgAkHQAGogAkGAAWopAgA3AwAgAkHYAGogAkGIAWopAgA3AwAgAiACKQJwNwNAIAIoAmwMAgsgAkFAayABQQRqEDFBCwwBCyACQUBrIAFBBGoQFkEMCzYCACADIAIpA0A3AgQgA0EMaiACQcgAaikDADcCACADQRRqIAJB0ABqKQMANwIAIANBHGogAkHYAGopAwA3AgAgA0EkaiACQeAAaikDADcCACADQSxqIAJB6ABqKAIANgIAIAAgAzYCHCAAQRA2AgAgAEEMaiAEQQhqKAIANgIAIAAgBCkCADcCBCAAIAUpAgA3AhAgAEEYaiAFQQhqKAIANgIADAkLIAJBQGsgAUEEahAxIABBETYCACAAQSRqIAJB4ABqKAIANgIAIABBHGogAkHYAGopAgA3AgAgAEEUaiACQdAAaikCADcCACAAQQxqIAJByABqKQIANwIAIAAgAikCQDcCBAwICyACQUBrIAEQMSAAIAIpAkA3AgAgAEEIaiACQcgAaikCADcCACAAQRBqIAJB0ABqKQIANwIAIABBGGogAkHYAGopAgA3AgAgAEEgaiACQeAAaigCADYCACAAIAEoAiQ2AiQMBwsgAUEIaiEFAn8CQAJAAkACQEEDIAEtABQiBkECa0H/AXEiCSAJQQNPG0EBaw4DAQIDAAtBAiEGIAUtAAAMAwsgAS0AFyEIIAEvABUhBCABKAIQIQsgASgCDCEMIAEvAQohByABLQAJIQMgAS0ACAwCCwJAAkACQCAFLQAAQQFrDgIBAgALIAEtAAkhA0EEIQZBAAwDCyACQTBqIAFBDGoQ+gFBBCEGIAIoAjQhCyACKAIwIQxBAQwCCyABKAIQIQsgASgCDCEMIAEvAQohByABLQAJIQNBBCEGQQIMAQsgAS8AFSEEIAJBQGsgBRDmASACKAJIIQsgAigCRCEMIAIvAUIhByACLQBBIQMgAi0AQAshCSABQRhqIQogASgCBCESAn8CQAJAAkACQEEDIAEtACQiBUECa0H/AXEiDSANQQNPG0EBaw4DAQIDAAtBAiEFIAotAAAMAwsgAS0AJyEKIAEvACUhDSABKAIgIQ4gASgCHCEPIAEvARohESABLQAZIRAgAS0AGAwCCwJAAkACQCAKLQAAQQFrDgIBAgALIAEtABkhEEEEIQVBAAwDCyACQShqIAFBHGoQ+gFBBCEFIAIoAiwhDiACKAIoIQ9BAQwCCyABKAIgIQ4gASgCHCEPIAEvARohESABLQAZIRBBBCEFQQIMAQsgAS8AJSENIAJBQGsgChDmASACKAJIIQ4gAigCRCEPIAIvAUIhESACLQBBIRAgAi0AQAshASAAIAg6ABcgACAEOwAVIAAgBjoAFCAAIAs2AhAgACAMNgIMIAAgBzsBCiAAIAM6AAkgACAJOgAIIAAgCjoAJyAAIA07ACUgACAFOgAkIAAgDjYCICAAIA82AhwgACAROwEaIAAgEDoAGSAAIAE6ABggACASNgIEIABBEzYCAAwGCyABQQRqIQkCfwJAAkACQAJAQQMgAS0AECIGQQJrQf8BcSIFIAVBA08bQQFrDgMBAgMAC0ECIQYgCS0AAAwDCyABLQATIQkgAS8AESEFIAEoAgwhAyABKAIIIQcgAS8BBiEEIAEtAAUhCCABLQAEDAILAkACQAJAIAktAABBAWsOAgECAAsgAS0ABSEIQQQhBkEADAMLIAJBOGogAUEIahD6AUEEIQYgAigCPCEDIAIoAjghB0EBDAILIAEoAgwhAyABKAIIIQcgAS8BBiEEIAEtAAUhCEEEIQZBAgwBCyABLwARIQUgAkFAayAJEOYBIAIoAkghAyACKAJEIQcgAi8BQiEEIAItAEEhCCACLQBACyEBIAAgCToAEyAAIAU7ABEgACAGOgAQIAAgAzYCDCAAIAc2AgggACAEOwEGIAAgCDoABSAAIAE6AAQgAEEUNgIADAULIAJBQGsgAUEEahAxIABBFTYCACAAQSRqIAJB4ABqKAIANgIAIABBHGogAkHYAGopAgA3AgAgAEEUaiACQdAAaikCADcCACAAQQxqIAJByABqKQIANwIAIAAgAikCQDcCBAwECyACQUBrIAFBBGoQMSAAQRY2AgAgAEEkaiACQeAAaigCADYCACAAQRxqIAJB2ABqKQIANwIAIABBFGogAkHQAGopAgA3AgAgAEEMaiACQcgAaikCADcCACAAIAIpAkA3AgQMAwsgASgCDCIDQQN0IQcCfwJAIANB/////wFLIAdB/P///wdLcgR/IAYFIAdFBEBBBCEEQQAMAwsgASgCCCEGIAcQGCIEDQFBBAsgB0GEicEAEN0DAAsCQCADRQ0AQQAhASADIQUDQCABIAdGDQEgASAEaiAGKQIANwIAIAFBCGohASAGQQhqIQYgBUEBayIFDQALCyADCyEBIAAgAzYCDCAAIAQ2AgggACABNgIEIABBFzYCAAwCC0EwEBgiA0UNAiADAn8CQAJAAkAgASgCBCIBKAIAIgVBCmtBACAFQQtrQQJJG0EBaw4CAQIACyACQewAaiABEDEgAkHgAGogAUEkahA2IAJByABqIAJB+ABqKQIANwMAIAJB0ABqIAJBgAFqKQIANwMAIAJB2ABqIAJBiAFqKQIANwMAIAIgAikCcDcDQCACKAJsDAILIAJBQGsgAUEEahAxQQsMAQsgAkFAayABQQRqEBZBDAs2AgAgAyACKQNANwIEIANBDGogAkHIAGopAwA3AgAgA0EUaiACQdAAaikDADcCACADQRxqIAJB2ABqKQMANwIAIANBJGogAkHgAGopAwA3AgAgA0EsaiACQegAaigCADYCACAAQRg2AgAgACADNgIEDAELQTAQGCIDRQ0BIAMCfwJAAkACQCABKAIEIgEoAgAiBUEKa0EAIAVBC2tBAkkbQQFrDgIBAgALIAJB7ABqIAEQMSACQeAAaiABQSRqEDYgAkHIAGogAkH4AGopAgA3AwAgAkHQAGogAkGAAWopAgA3AwAgAkHYAGogAkGIAWopAgA3AwAgAiACKQJwNwNAIAIoAmwMAgsgAkFAayABQQRqEDFBCwwBCyACQUBrIAFBBGoQFkEMCzYCACADIAIpA0A3AgQgA0EMaiACQcgAaikDADcCACADQRRqIAJB0ABqKQMANwIAIANBHGogAkHYAGopAwA3AgAgA0EkaiACQeAAaikDADcCACADQSxqIAJB6ABqKAIANgIAIABBGTYCACAAIAM2AgQLIAJBkAFqJAAPCwALyiECEn8DfiMAQYADayIEJAACQCABKAIAIgVBAWoiBiABKAIIIghPBEAgAEEQNgIAIABBCDoABAwBCyABIAY2AgACQAJAAkACQAJAAkACQAJAAkACQCADKAIEIgdBAkkNACADKAIIIQoCQCAEAn8CQAJAAkAgBAJ/IAMoAgAiCy8AAEHftAFGBEAgC0ECaiEGIApBAmohBSAHQQJrDAELIAdBAkYNBiALQarjwABBAxC7Aw0BIApBA2ohBSALQQNqIQYgB0EDawsiAzoAECAEQRNqIANBGHY6AAAgBCAFNgIUIAQgBjYCDCAEIANBCHY7ABEgBEGoAWogASACIARBDGoQEiAELQCsASEDIAQoAqgBIgJBDUcNASAAQRA2AgAgACADOgAEDA4LIAdBBEkNBCALKAAAQd++/dIFRw0BIAtBBGohBiAKQQRqIQUgB0EEawwCCyAEQYwBaiAEQdQBaigAADYAACAEQYUBaiAEQc0BaikAADcAACAEQf0AaiAEQcUBaikAADcAACAEQfUAaiAEQb0BaikAADcAACAEQe0AaiAEQbUBaikAADcAACAEIAQpAK0BNwBlIAQgAzoAZCAEIAI2AmAgBCgC2AEhCCAEKALcASEQIAQoAuABIREgBEEANgL4AiAEQoCAgIDAADcC8AIgBEH1AWoiE0EDaiEUIARBvwJqIQsCQAJAAkACQAJAAkACQANAQQghAgJAIAEoAgAiCUEBaiIPIAEoAggiBU8EQEGAgICAeCEGDAELIAEgDzYCAEGAgICAeCEGAkAgEEUEQEEAIQIMAQtBASECIAgtAABBLkcNACAFIAlBAmoiA00EQEEIIQIMAQsgASADNgIAIBBBAWsiBUUEQEEAIQIMAQsgCEEBaiEKQQAhAwJAA0AgAyAKai0AACINQSRGIA1B3wBGckUEQCANQcEAa0FecUEKaiANQTBrIA1BOUsbQSNLDQILIAUgA0EBaiIDRw0ACyAFIQMLIANFDQAgEUEBaiESAn8CQAJAIAMgBU0EQCABIA82AgBBBBAYIgJFDQEgBEEANgL4ASAEIAI2AvQBIARBATYC8AEgBSADayIFrSADIBJqIhWtQiCGhCEXIAMgCmohB0EBIAVFDQMaQQAhA0EAIQYDQCAHLQAAQS5HDQMgBCAFQQFrIgU6ALwCIAsgBUEYdjoAACAEIAdBAWo2ArgCIAQgBUEIdjsAvQIgBCAXQiCIp0EBajYCwAIgBEGoAWpBCkEAIARBuAJqEEsgBCgCrAEiBUUNAyAEKQKwASEXIAQoAqgBIQogBCgC8AEgBkYEQEEAIQ1BACEPIwBBIGsiDiQAAkACQCAEQfABaiIMKAIAIglB/////wFLDQBBBCAJQQF0IgIgAkEETRsiB0ECdCICQfz///8HSw0AIA4gCQR/IA4gCUECdDYCHCAOIAwoAgQ2AhRBBAVBAAs2AhggDkEIaiACIA5BFGoQngMgDigCCEEBRw0BIA4oAhAhDyAOKAIMIQ0LIA0gD0HQ48AAEN0DAAsgDigCDCECIAwgBzYCACAMIAI2AgQgDkEgaiQAIAQoAvQBIQILIAIgA2ogCjYCACAEIAZBAWoiBjYC+AEgA0EEaiEDIAUhByAXpyIFDQALDAILIAMgBUGA5MAAEPEDAAtBBEEEQcDjwAAQ3QMACyAELQD0ASECIAQoAvABCyEGIAQgEygAADYCqAIgBCAUKAAANgCrAiABKAIAQQFrIQkLIAEgCTYCAAsgBkGAgICAeEYiAyACQf8BcUEIRnFFBEAgAw0CIAQoAvgCIg8gBCgC8AJGBEBBACEKIwBBIGsiDCQAAkACQEEEIARB8AJqIgkoAgAiBUEBdCINIA1BBE0bIgitQhR+IhZCIIhQRQ0AIBanIgNB/P///wdLDQAgDCAFBH8gDCAFQRRsNgIcIAwgCSgCBDYCFEEEBUEACzYCGCAMQQhqIAMgDEEUahCeAyAMKAIIQQFHDQEgDCgCECENIAwoAgwhCgsgCiANQeTkwAAQ3QMACyAMKAIMIQMgCSAINgIAIAkgAzYCBCAMQSBqJAALIAQoAvQCIA9BFGxqIgMgAjoABCADIAY2AgAgAyAEKAKoAjYABSADIBU2AhAgAyASNgIMIANBCGogBCgAqwI2AAAgBCAPQQFqNgL4AiAXQiCIpyERIBenIRAgByEIDAELCyAEKAL0AiECIAQoAvgCIgYEQCACIQMDQCADKAIAIggEQCADQQRqKAIAIgpBBGsoAgAiB0F4cSIFIAhBAnQiCEEEQQggB0EDcSIHG2pJDQYgB0EAIAUgCEEnaksbDQcgChB0CyADQRRqIQMgBkEBayIGDQALCyAEKALwAiIHBEAgAkEEaygCACIDQXhxIgggB0EUbCIHQQRBCCADQQNxIgMbakkNBiADQQAgCCAHQSdqSxsNByACEHQLQQghAwwBCyAEIAQoAPUCNgJAIAQgBEH4AmooAAA2AEMgBC0A9AIhAyAEKALwAiICQYCAgIB4Rw0BCyAAQRA2AgAgACADOgAEIARB4ABqEIwBDBELIAAgBCgCQDYANSAAIBE2AkQgACAQNgJAIAAgCDYCPCAAIAQpAmA3AgAgAEE4aiAEKABDNgAAIABBCGogBEHoAGopAgA3AgAgAEEQaiAEQfAAaikCADcCACAAQRhqIARB+ABqKQIANwIAIABBIGogBEGAAWopAgA3AgAgAEEoaiAEQYgBaikCADcCACAAIAM6ADQgACACNgIwDBALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDDAcLIAdBBEYNAiALQa3jwABBBRC7Aw0BIApBBWohBSALQQVqIQYgB0EFawsiAzoAHCAEQR9qIANBGHY6AAAgBCAFNgIgIAQgBjYCGCAEIANBCHY7AB0gBEGoAWogASACIARBGGoQEiAELQCsASEDIAQoAqgBIgJBDUcNAiAAQRA2AgAgACADOgAEDAoLIAdBCEkNACALKQAAQt+OsfqkqJCm3wBRDQILIARBqAFqIAEgAiADEAggBC0AqAEhAyAELQC0ASICQQVHDQIgAEEQNgIAIAAgAzoABAwICyAEQYwBaiAEQdQBaigAADYAACAEQYUBaiAEQc0BaikAADcAACAEQf0AaiAEQcUBaikAADcAACAEQfUAaiAEQb0BaikAADcAACAEQe0AaiAEQbUBaikAADcAACAEIAQpAK0BNwBlIAQgAzoAZCAEIAI2AmACfgJAAkACQCAEKALcASICQQ1JBEBBACEDDAELIAQoAtgBIQcgBCAEKALgAUENajYCrAEgBCACQQ1rIgM2AqgBIAdBsuPAAEENELsDBEBBASEDDAELIAdBDWohAiAEMwCtASEYIAQxAK8BIRcgBCAENQCpASIWPgCpASAEIAM6AKgBIAQgFzwArwEgBCAYPQCtASAWIBdCMIYgGEIghoSEIRYCfwJAIAQoAqgBIgVFDQAgAi0AAEHfAEcNACAWQhiIpwwBCyAEIAM6AKgBIAQgFj4AqQEgBCAWQjCIPACvASAEIBZCIIg9AK0BIAQoAqgBIgVFDQMgAi0AAEEuRw0DIBZCGIinCyECQQEhCSAEIAJBAWo2AiwgBCAFQQFrNgIoIAQgB0EOajYCJCAEQagBakEKQQAgBEEkahBLIAQtAKgBIQMgBCgCrAEiBg0BCyAAQRA2AgAgACADOgAEIARB4ABqEIwBDAoLIAQvAKkBIAQtAKsBQRB0ckEIdCADciEDIAQpArABDAELIAQgFj4AvQIgBEHDAmogFkIwiDwAACAEQcECaiAWQiCIPQAAIAQgAzoAvAIgBCACNgK4AiAEQagBakEKQQAgBEG4AmoQSyAEKAKsASIGBEAgBCgCqAEhA0EBIQkgBCkCsAEMAQsgAiEGIANB/wFxrSAWQgiGhAshFiAAIAQpAmA3AgwgACAWNwJAIAAgBjYCPCAAIAM2AgggACAJNgIEIABBDTYCACAAQTRqIARBiAFqKQIANwIAIABBLGogBEGAAWopAgA3AgAgAEEkaiAEQfgAaikCADcCACAAQRxqIARB8ABqKQIANwIAIABBFGogBEHoAGopAgA3AgAMBwtBCCEDIAggBUECaiIITQ0FIAEgCDYCACAHQQhrIgVFBEBBACEDDAULQQEhAwJAAkAgCy0ACCIIQSRrDgsBBgYGBgYGBgYGAQALIAhB3wBHDQULQQAhAyAFQQFGDQMgB0EKayEIQQEhAwJ/AkACQAJAAkAgCy0ACUHEAGsOBgEICAgIAAgLIAhFDQYgCy0ACkHfAEYNAQwHCyAIRQ0FIAstAApB3wBGDQEMBgsgBCAHQQtrIgM6AEwgBEHPAGogA0EYdjoAACAEIApBC2o2AlAgBCALQQtqNgJIIAQgA0EIdjsATSAEQagBaiABIAIgBEHIAGoQFyAELQCsASEDIAQoAqgBIgJBEEYNBSAEQeAAaiAEQa0BakHDAPwKAAAgBEH4AWogBEHoAGopAAA3AwAgBEGAAmogBEHwAGopAAA3AwAgBEGIAmogBEH4AGopAAA3AwAgBEGQAmogBEGAAWopAAA3AwAgBEGYAmogBEGIAWopAAA3AwAgBEGfAmogBEGPAWopAAA3AAAgBEGwAmogBEGfAWooAAA2AgAgBCAEKQBgNwPwASAEIAQpAJcBNwOoAkE8EBgiBkUNAyAGIAI2AgAgBEGoAmohBSAEQfABagwBCyAEIAdBC2siAzoAWCAEQdsAaiADQRh2OgAAIAQgCkELajYCXCAEIAtBC2o2AlQgBCADQQh2OwBZIARBqAFqIAEgAiAEQdQAahAXIAQtAKwBIQMgBCgCqAEiAkEQRg0EIARB4ABqIARBrQFqQcMA/AoAACAEQcACaiAEQegAaikAADcDACAEQcgCaiAEQfAAaikAADcDACAEQdACaiAEQfgAaikAADcDACAEQdgCaiAEQYABaikAADcDACAEQeACaiAEQYgBaikAADcDACAEQecCaiAEQY8BaikAADcAACAEQfgCaiAEQZ8BaigAADYCACAEIAQpAGA3A7gCIAQgBCkAlwE3A/ACQTwQGCIGRQ0CIAYgAjYCAEEBIQkgBEHwAmohBSAEQbgCagshAiAGIAM6AAQgBiACKQAANwAFIAZBDWogAkEIaikAADcAACAGQRVqIAJBEGopAAA3AAAgBkEdaiACQRhqKQAANwAAIAZBJWogAkEgaikAADcAACAGQS1qIAJBKGopAAA3AAAgBkE0aiACQS9qKQAANwAAIARBOGoiAiAFQQhqKAIANgIAIAEgASgCAEEBazYCACAEIAUpAgA3AzAgAEHEAGogAigCADYCACAAIAQpAzA3AjwgACAGNgIIIAAgCTYCBCAAQQ82AgAMBgsgACAEKQCpATcABSAAQQxqIARBsAFqKAAANgAAIAQgBCkAtQEiFjcDYCAEIARBvAFqKQAANwBnIABBE2ogBC0AYjoAACAAIBY9ABEgACAEKQBjNwA8IABBxABqIARB6wBqKAAANgAAIAAgAjoAECAAIAM6AAQgAEEONgIAIAEgASgCAEEBazYCAAwGCwALQQAhAwsgASABKAIAQQFrNgIADAELIAEgBjYCAAsgACADOgAEIABBEDYCAAsgASABKAIAQQFrNgIACyAEQYADaiQAC4EjAgh/AX4CQAJAAkACQAJAAkACQAJAIABB9QFPBEAgAEHM/3tLDQUgAEELaiIBQXhxIQVBpKPBACgCACIIRQ0EQR8hB0EAIAVrIQMgAEH0//8HTQRAIAVBBiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmohBwsgB0ECdEGIoMEAaigCACIBRQRAQQAhAAwCC0EAIQAgBUEZIAdBAXZrQQAgB0EfRxt0IQQDQAJAIAEoAgRBeHEiBiAFSQ0AIAYgBWsiBiADTw0AIAEhAiAGIgMNAEEAIQMgASEADAQLIAEoAhQiBiAAIAYgASAEQR12QQRxaigCECIBRxsgACAGGyEAIARBAXQhBCABDQALDAELQaCjwQAoAgAiBEEQIABBC2pB+ANxIABBC0kbIgVBA3YiAHYiAUEDcQRAAkAgAUF/c0EBcSAAaiIFQQN0IgBBmKHBAGoiAiAAQaChwQBqKAIAIgEoAggiA0cEQCADIAI2AgwgAiADNgIIDAELQaCjwQAgBEF+IAV3cTYCAAsgASAAQQNyNgIEIAAgAWoiACAAKAIEQQFyNgIEDAgLIAVBqKPBACgCAE0NAwJAAkAgAUUEQEGko8EAKAIAIgBFDQYgAGhBAnRBiKDBAGooAgAiAigCBEF4cSAFayEDIAIhAQNAAkAgAigCECIADQAgAigCFCIADQAgASgCGCEHAkACQCABIAEoAgwiAEYEQCABQRRBECABKAIUIgAbaigCACICDQFBACEADAILIAEoAggiAiAANgIMIAAgAjYCCAwBCyABQRRqIAFBEGogABshBANAIAQhBiACIgBBFGogAEEQaiAAKAIUIgIbIQQgAEEUQRAgAhtqKAIAIgINAAsgBkEANgIACyAHRQ0EAkAgASgCHEECdEGIoMEAaiICKAIAIAFHBEAgASAHKAIQRwRAIAcgADYCFCAADQIMBwsgByAANgIQIAANAQwGCyACIAA2AgAgAEUNBAsgACAHNgIYIAEoAhAiAgRAIAAgAjYCECACIAA2AhgLIAEoAhQiAkUNBCAAIAI2AhQgAiAANgIYDAQLIAAoAgRBeHEgBWsiAiADIAIgA0kiAhshAyAAIAEgAhshASAAIQIMAAsACwJAQQIgAHQiAkEAIAJrciABIAB0cWgiBkEDdCIAQZihwQBqIgEgAEGgocEAaigCACICKAIIIgNHBEAgAyABNgIMIAEgAzYCCAwBC0Ggo8EAIARBfiAGd3E2AgALIAIgBUEDcjYCBCACIAVqIgYgACAFayIDQQFyNgIEIAAgAmogAzYCAEGoo8EAKAIAIgEEQCABQXhxQZihwQBqIQBBsKPBACgCACEEAn9BoKPBACgCACIFQQEgAUEDdnQiAXFFBEBBoKPBACABIAVyNgIAIAAMAQsgACgCCAshASAAIAQ2AgggASAENgIMIAQgADYCDCAEIAE2AggLQbCjwQAgBjYCAEGoo8EAIAM2AgAgAkEIag8LQaSjwQBBpKPBACgCAEF+IAEoAhx3cTYCAAsCQAJAIANBEE8EQCABIAVBA3I2AgQgASAFaiIFIANBAXI2AgQgAyAFaiADNgIAQaijwQAoAgAiBEUNASAEQXhxQZihwQBqIQBBsKPBACgCACECAn9BoKPBACgCACIGQQEgBEEDdnQiBHFFBEBBoKPBACAEIAZyNgIAIAAMAQsgACgCCAshBCAAIAI2AgggBCACNgIMIAIgADYCDCACIAQ2AggMAQsgASADIAVqIgBBA3I2AgQgACABaiIAIAAoAgRBAXI2AgQMAQtBsKPBACAFNgIAQaijwQAgAzYCAAsMBwsgACACckUEQEEAIQJBAiAHdCIAQQAgAGtyIAhxIgBFDQMgAGhBAnRBiKDBAGooAgAhAAsgAEUNAQsDQCAAIAIgACgCBEF4cSIEIAVrIgYgA0kiBxshCCAAKAIQIgFFBEAgACgCFCEBCyACIAggBCAFSSIAGyECIAMgBiADIAcbIAAbIQMgASIADQALCyACRQ0AIAVBqKPBACgCACIATSADIAAgBWtPcQ0AIAIoAhghBwJAAkAgAiACKAIMIgBGBEAgAkEUQRAgAigCFCIAG2ooAgAiAQ0BQQAhAAwCCyACKAIIIgEgADYCDCAAIAE2AggMAQsgAkEUaiACQRBqIAAbIQQDQCAEIQYgASIAQRRqIABBEGogACgCFCIBGyEEIABBFEEQIAEbaigCACIBDQALIAZBADYCAAsgB0UNAwJAIAIoAhxBAnRBiKDBAGoiASgCACACRwRAIAIgBygCEEcEQCAHIAA2AhQgAA0CDAYLIAcgADYCECAADQEMBQsgASAANgIAIABFDQMLIAAgBzYCGCACKAIQIgEEQCAAIAE2AhAgASAANgIYCyACKAIUIgFFDQMgACABNgIUIAEgADYCGAwDCwJAAkACQAJAIAVBqKPBACgCACIBSwRAIAVBrKPBACgCACIATwRAQQAhAyAFQa+ABGoiAEEQdkAAIgFBf0YiAg0GIAFBEHQiAUUNBkG4o8EAQQAgAEGAgHxxIAIbIgNBuKPBACgCAGoiADYCAEG8o8EAIABBvKPBACgCACICIAAgAksbNgIAAkACQEG0o8EAKAIAIgIEQEGIocEAIQADQCAAKAIAIgQgACgCBCIGaiABRg0CIAAoAggiAA0ACwwCC0HEo8EAKAIAIgBBACAAIAFNG0UEQEHEo8EAIAE2AgALQcijwQBB/x82AgBBjKHBACADNgIAQYihwQAgATYCAEGkocEAQZihwQA2AgBBrKHBAEGgocEANgIAQaChwQBBmKHBADYCAEG0ocEAQaihwQA2AgBBqKHBAEGgocEANgIAQbyhwQBBsKHBADYCAEGwocEAQaihwQA2AgBBxKHBAEG4ocEANgIAQbihwQBBsKHBADYCAEHMocEAQcChwQA2AgBBwKHBAEG4ocEANgIAQdShwQBByKHBADYCAEHIocEAQcChwQA2AgBB3KHBAEHQocEANgIAQdChwQBByKHBADYCAEGUocEAQQA2AgBB5KHBAEHYocEANgIAQdihwQBB0KHBADYCAEHgocEAQdihwQA2AgBB7KHBAEHgocEANgIAQeihwQBB4KHBADYCAEH0ocEAQeihwQA2AgBB8KHBAEHoocEANgIAQfyhwQBB8KHBADYCAEH4ocEAQfChwQA2AgBBhKLBAEH4ocEANgIAQYCiwQBB+KHBADYCAEGMosEAQYCiwQA2AgBBiKLBAEGAosEANgIAQZSiwQBBiKLBADYCAEGQosEAQYiiwQA2AgBBnKLBAEGQosEANgIAQZiiwQBBkKLBADYCAEGkosEAQZiiwQA2AgBBrKLBAEGgosEANgIAQaCiwQBBmKLBADYCAEG0osEAQaiiwQA2AgBBqKLBAEGgosEANgIAQbyiwQBBsKLBADYCAEGwosEAQaiiwQA2AgBBxKLBAEG4osEANgIAQbiiwQBBsKLBADYCAEHMosEAQcCiwQA2AgBBwKLBAEG4osEANgIAQdSiwQBByKLBADYCAEHIosEAQcCiwQA2AgBB3KLBAEHQosEANgIAQdCiwQBByKLBADYCAEHkosEAQdiiwQA2AgBB2KLBAEHQosEANgIAQeyiwQBB4KLBADYCAEHgosEAQdiiwQA2AgBB9KLBAEHoosEANgIAQeiiwQBB4KLBADYCAEH8osEAQfCiwQA2AgBB8KLBAEHoosEANgIAQYSjwQBB+KLBADYCAEH4osEAQfCiwQA2AgBBjKPBAEGAo8EANgIAQYCjwQBB+KLBADYCAEGUo8EAQYijwQA2AgBBiKPBAEGAo8EANgIAQZyjwQBBkKPBADYCAEGQo8EAQYijwQA2AgBBtKPBACABNgIAQZijwQBBkKPBADYCAEGso8EAIANBKGsiADYCACABIABBAXI2AgQgACABakEoNgIEQcCjwQBBgICAATYCAAwHCyACIARJIAEgAk1yDQAgACgCDEUNAwtBxKPBAEHEo8EAKAIAIgAgASAAIAFJGzYCACABIANqIQRBiKHBACEAAkACQANAIAQgACgCACIGRwRAIAAoAggiAA0BDAILCyAAKAIMRQ0BC0GIocEAIQADQAJAIAIgACgCACIETwRAIAIgBCAAKAIEaiIGSQ0BCyAAKAIIIQAMAQsLQbSjwQAgATYCAEGso8EAIANBKGsiADYCACABIABBAXI2AgQgACABakEoNgIEQcCjwQBBgICAATYCACACIAZBIGtBeHFBCGsiACAAIAJBEGpJGyIEQRs2AgRBiKHBACkCACEJIARBEGpBkKHBACkCADcCACAEIAk3AghBjKHBACADNgIAQYihwQAgATYCAEGQocEAIARBCGo2AgBBlKHBAEEANgIAIARBHGohAANAIABBBzYCACAAQQRqIgAgBkkNAAsgAiAERg0GIAQgBCgCBEF+cTYCBCACIAQgAmsiAEEBcjYCBCAEIAA2AgAgAEGAAk8EQCACIAAQpQIMBwsgAEH4AXFBmKHBAGohAQJ/QaCjwQAoAgAiBEEBIABBA3Z0IgBxRQRAQaCjwQAgACAEcjYCACABDAELIAEoAggLIQAgASACNgIIIAAgAjYCDCACIAE2AgwgAiAANgIIDAYLIAAgATYCACAAIAAoAgQgA2o2AgQgASAFQQNyNgIEIAZBD2pBeHFBCGsiAyABIAVqIgRrIQUgA0G0o8EAKAIARg0DIANBsKPBACgCAEYNBCADKAIEIgJBA3FBAUYEQCADIAJBeHEiABCJAiAAIAVqIQUgACADaiIDKAIEIQILIAMgAkF+cTYCBCAEIAVBAXI2AgQgBCAFaiAFNgIAIAVBgAJPBEAgBCAFEKUCDAoLIAVB+AFxQZihwQBqIQACf0Ggo8EAKAIAIgJBASAFQQN2dCIDcUUEQEGgo8EAIAIgA3I2AgAgAAwBCyAAKAIICyEFIAAgBDYCCCAFIAQ2AgwgBCAANgIMIAQgBTYCCAwJC0Gso8EAIAAgBWsiATYCAEG0o8EAQbSjwQAoAgAiACAFaiICNgIAIAIgAUEBcjYCBCAAIAVBA3I2AgQgAEEIaiEDDAULQbCjwQAoAgAhAAJAIAEgBWsiAkEPTQRAQbCjwQBBADYCAEGoo8EAQQA2AgAgACABQQNyNgIEIAAgAWoiASABKAIEQQFyNgIEDAELQaijwQAgAjYCAEGwo8EAIAAgBWoiBDYCACAEIAJBAXI2AgQgACABaiACNgIAIAAgBUEDcjYCBAsgAEEIag8LIAAgAyAGajYCBEG0o8EAQbSjwQAoAgAiAEEPakF4cSIBQQhrIgI2AgBBrKPBAEGso8EAKAIAIANqIgQgACABa2pBCGoiATYCACACIAFBAXI2AgQgACAEakEoNgIEQcCjwQBBgICAATYCAAwCC0G0o8EAIAQ2AgBBrKPBAEGso8EAKAIAIAVqIgA2AgAgBCAAQQFyNgIEDAULQbCjwQAgBDYCAEGoo8EAQaijwQAoAgAgBWoiADYCACAEIABBAXI2AgQgACAEaiAANgIADAQLQQAhA0Gso8EAKAIAIgAgBU0NAEGso8EAIAAgBWsiATYCAEG0o8EAQbSjwQAoAgAiACAFaiICNgIAIAIgAUEBcjYCBCAAIAVBA3I2AgQgAEEIag8LIAMPC0Gko8EAQaSjwQAoAgBBfiACKAIcd3E2AgALAkAgA0EQTwRAIAIgBUEDcjYCBCACIAVqIgEgA0EBcjYCBCABIANqIAM2AgAgA0GAAk8EQCABIAMQpQIMAgsgA0H4AXFBmKHBAGohAAJ/QaCjwQAoAgAiBEEBIANBA3Z0IgNxRQRAQaCjwQAgAyAEcjYCACAADAELIAAoAggLIQMgACABNgIIIAMgATYCDCABIAA2AgwgASADNgIIDAELIAIgAyAFaiIAQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIECyACQQhqDwsgAUEIaguJHQEJfyMAQTBrIggkAANAQRghBAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEECIAEoAgBB1QBrIgMgA0EvTxtBAWsODwQAAwEKCw8PDw8MDA8NAg8LIAEoAjQgACgCACICKAIAIAIoAggiBGtBAU0EQCACIARBAhDqAiACKAIIIQQLIAIgBEECajYCCCACKAIEIARqQanQADsAACAAIAEoAiQgASgCKBD4AiAAKAIAIgcoAggiAiAHKAIARgRAIAdBuPnAABCDAwsgBygCBCACakEpOgAAIAcgAkEBajYCCCAAIAEoAiwQGUEBcUUNDiAAKAIAIgQoAggiAg0EQQAhAgwFCyABKAIIIgIgASgCDCIBQRRsaiEEIAEEQCAAIARBFGsiBBBCCyACIARHBEADQCAAKAIAIgEoAgAgASgCCCIDa0EBTQRAIAEgA0ECEOoCIAEoAgghAwsgASADQQJqNgIIIAEoAgQgA2pBuvQAOwAAIAAgBEEUayIEEEIgAiAERw0ACwsgACgCACIAKAIAIAAoAggiBGtBAk0EQCAAIARBAxDqAiAAKAIIIQQLIAAgBEEDajYCCCAAKAIEIARqIgBB6PnAAC8AADsAACAAQQJqQer5wAAtAAA6AAAMDQsgASgCBCEBDA8LQRQhBAsgASAEaigCACEJIAAoAgAiAigCCCIDIAIoAgBGBEAgAkHI+cAAEIMDCyACKAIEIANqQSg6AAAgAiADQQFqNgIIIAAgASgCCCABKAIMEPgCIAAoAgAiAigCCCIDIAIoAgBGBEAgAkHY+cAAEIMDCyACKAIEIANqQSk6AAAgAiADQQFqNgIIIAAoAgQiB0HgAHFB4ABGDQwgCUEBcUUNBCAAKAIAIgYoAggiAg0CQQAhAgwDCyAEKAIEIgMgAmpBAWstAAAiAUHfAXFBwQBrQf8BcUEaTwRAIAFBJmsiAUEYS0EBIAF0QZmAgAhxRXINAQsgBCgCACACRgR/IARB6PvAABCDAyAEKAIEBSADCyACakEgOgAAIAQgAkEBajYCCCAAKAIAIgQoAgghAgsgBCgCACACa0EETQRAIAQgAkEFEOoCIAQoAgghAgsgBCACQQVqNgIIIAQoAgQgAmoiAEGK+cAAKAAANgAAIABBBGpBjvnAAC0AADoAAAwICyAGKAIEIgUgAmpBAWstAAAiA0HfAXFBwQBrQf8BcUEaTwRAIANBJmsiA0EYS0EBIAN0QZmAgAhxRXINAQsgBigCACACRgR/IAZB6PvAABCDAyAGKAIEBSAFCyACakEgOgAAIAYgAkEBaiICNgIICyAGKAIAIAJrQQRNBEAgBiACQQUQ6gIgBigCCCECCyAGIAJBBWo2AgggBigCBCACaiIDQYr5wAAoAAA2AAAgA0EEakGO+cAALQAAOgAACyAJQQJxBEACQCAAKAIAIgYoAggiAkUEQEEAIQIMAQsgBigCBCIFIAJqQQFrLQAAIgNB3wFxQcEAa0H/AXFBGk8EQCADQSZrIgNBGEtBASADdEGZgIAIcUVyDQELIAYoAgAgAkYEfyAGQej7wAAQgwMgBigCBAUgBQsgAmpBIDoAACAGIAJBAWoiAjYCCAsgBigCACACa0EHTQRAIAYgAkEIEOoCIAYoAgghAgsgBiACQQhqNgIIIAYoAgQgAmpC9t6xi8aumrblADcAAAsgCUHAAHFFIAdBgICACHFFcg0GAkAgACgCACIFKAIIIgJFBEBBACECDAELIAUoAgQiByACakEBay0AACIDQd8BcUHBAGtB/wFxQRpPBEAgA0EmayIDQRhLQQEgA3RBmYCACHFFcg0BCyAFKAIAIAJGBH8gBUHo+8AAEIMDIAUoAgQFIAcLIAJqQSA6AAAgBSACQQFqIgI2AggLIAUoAgAgAmtBBk0EQCAFIAJBBxDqAiAFKAIIIQILIAUgAkEHajYCCCAFKAIEIAJqIgNBpfnAACgAADYAACADQQNqQaj5wAAoAAA2AAAMBgsgASgCDEUNBCAAKAIAIgMoAgAgAygCCCIEa0EFTQRAIAMgBEEGEOoCIAMoAgghBAsgAyAEQQZqNgIIIAMoAgQgBGoiA0Hr+cAAKAAANgAAIANBBGpB7/nAAC8AADsAACABKAIIIgIgASgCDCIBQRRsaiEEIAEEQCAAIARBFGsiBBBCCyACIARHBEADQCAAKAIAIgEoAgAgASgCCCIDa0EBTQRAIAEgA0ECEOoCIAEoAgghAwsgASADQQJqNgIIIAEoAgQgA2pBuvQAOwAAIAAgBEEUayIEEEIgAiAERw0ACwsgACgCACIAKAIAIAAoAggiBGtBAU0EQCAAIARBAhDqAiAAKAIIIQQLIAAgBEECajYCCCAAKAIEIARqQaf6ATsAAAwECyABKAIEIQkgACgCACIDKAIIIgEgAygCAEYEQCADQfT5wAAQgwMLIAMoAgQgAWpB+wA6AAAgAyABQQFqNgIIIAAoAgAhBkELIQQgCSAJQR91IgFzIAFrIgJBkM4ASQRAIAIhAwwDCwNAIAhBCGogBGoiBUEEayACIAJBkM4AbiIDQZDOAGxrIgdB//8DcUHkAG4iAUEBdEHU7cAAai8AADsAACAFQQJrIAcgAUHkAGxrQf//A3FBAXRB1O3AAGovAAA7AAAgBEEEayEEIAJB/8HXL0sgAyECDQALDAILIAEoAgQiASgCAEHWAGsiA0ENS0EBIAN0QYXAAHFFcg0FIAAoAgAiAigCCCIDIAIoAgBGBEAgAkGs+sAAEIMDCyACKAIEIANqQSk6AAAgAiADQQFqNgIIDAULIAEoAgghBiAAKAIAIgIoAggiAyACKAIARgRAIAJBvPrAABCDAwsgAigCBCADakHbADoAACACIANBAWo2AgggACgCACEKQQshBAJAIAYgBkEfdSIDcyADayICQZDOAEkEQCACIQMMAQsDQCAIQQhqIARqIglBBGsgAiACQZDOAG4iA0GQzgBsayIFQf//A3FB5ABuIgdBAXRB1O3AAGovAAA7AAAgCUECayAFIAdB5ABsa0H//wNxQQF0QdTtwABqLwAAOwAAIARBBGshBCACQf/B1y9LIAMhAg0ACwsCQCADQeMATQRAIAMhAgwBCyAEQQJrIgQgCEEIamogAyADQf//A3FB5ABuIgJB5ABsa0H//wNxQQF0QdTtwABqLwAAOwAACwJAIAJBCk8EQCAEQQJrIgQgCEEIamogAkEBdEHU7cAAai8AADsAAAwBCyAEQQFrIgQgCEEIamogAkEwcjoAAAsgBkEASARAIARBAWsiBCAIQQhqakEtOgAAC0ELIARrIgIgCigCACAKKAIIIgNrSwRAIAogAyACEOoCIAooAgghAwsgAgRAIAooAgQgA2ogCEEIaiAEaiAC/AoAAAsgCiACIANqNgIIIAAoAgAiAigCCCIDIAIoAgBGBEAgAkHM+sAAEIMDCyACKAIEIANqQd0AOgAAIAIgA0EBajYCCCABKAIEIQEMBAsCQCADQeMATQRAIAMhAgwBCyAEQQJrIgQgCEEIamogAyADQf//A3FB5ABuIgJB5ABsa0H//wNxQQF0QdTtwABqLwAAOwAACwJAIAJBCk8EQCAEQQJrIgQgCEEIamogAkEBdEHU7cAAai8AADsAAAwBCyAEQQFrIgQgCEEIamogAkEwcjoAAAsgCUEASARAIARBAWsiBCAIQQhqakEtOgAAC0ELIARrIgEgBigCACAGKAIIIgNrSwRAIAYgAyABEOoCIAYoAgghAwsgAQRAIAYoAgQgA2ogCEEIaiAEaiAB/AoAAAsgBiABIANqNgIIIAAoAgAiAygCCCIBIAMoAgBGBEAgA0GE+sAAEIMDCyADKAIEIAFqQSw6AAAgAyABQQFqNgIIIAAtAAZBIHEEQCAAKAIAIgMoAggiASADKAIARgRAIANBlPrAABCDAwsgAygCBCABakEgOgAAIAMgAUEBajYCCAsgACgCACIAKAIAIAAoAggiBGtBBk0EQCAAIARBBxDqAiAAKAIIIQQLIAAgBEEHajYCCCAAKAIEIARqIgBBpPrAACgAADYAACAAQQNqQaf6wAAoAAA2AAALIAhBMGokAA8LIAlBIHEEQAJAIAAoAgAiBSgCCCICRQRAQQAhAgwBCyAFKAIEIgcgAmpBAWstAAAiA0HfAXFBwQBrQf8BcUEaTwRAIANBJmsiA0EYS0EBIAN0QZmAgAhxRXINAQsgBSgCACACRgR/IAVB6PvAABCDAyAFKAIEBSAHCyACakEgOgAAIAUgAkEBaiICNgIICyAFKAIAIAJrQQlNBEAgBSACQQoQ6gIgBSgCCCECCyAFIAJBCmo2AgggBSgCBCACaiIDQaz5wAApAAA3AAAgA0EIakG0+cAALwAAOwAACyAJQYABcQRAAkAgACgCACIFKAIIIgJFBEBBACECDAELIAUoAgQiByACakEBay0AACIDQd8BcUHBAGtB/wFxQRpPBEAgA0EmayIDQRhLQQEgA3RBmYCACHFFcg0BCyAFKAIAIAJGBH8gBUHo+8AAEIMDIAUoAgQFIAcLIAJqQSA6AAAgBSACQQFqIgI2AggLIAIgBSgCAEYEQCAFIAJBARDqAiAFKAIIIQILIAUgAkEBajYCCCAFKAIEIAJqQSY6AAALIAlBgAJxRQ0AAkAgACgCACIFKAIIIgJFBEBBACECDAELIAUoAgQiAyACakEBay0AACIHQd8BcUHBAGtB/wFxQRpPBEAgB0EmayIHQRhLQQEgB3RBmYCACHFFcg0BCyAFKAIAIAJGBH8gBUHo+8AAEIMDIAUoAgQFIAMLIAJqQSA6AAAgBSACQQFqIgI2AggLIAUoAgAgAmtBAU0EQCAFIAJBAhDqAiAFKAIIIQILIAUgAkECajYCCCAFKAIEIAJqQabMADsAAAsgASgCECEBDAALAAuPIgINfwF+IwBB8ABrIgMkAEEBIQcCQAJAIAEoAjBBAWoiBSABKAIgSQRAIAEgBTYCMCADQQA2AmAgA0KAgICAwAA3AlggAUEEaiEOA0AgA0HYAGogBGoiBSgCACEGIAUgASAEakEEaiIFKAIANgIAIAUgBjYCACAEQQRqIgRBDEcNAAsgA0EYaiADQeAAaigCADYCACADIAMpAlg3AxAgAyABNgIcAkACQAJAAkACQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkAgACgCACIIQQprQQAgCEELa0ECSRtBAWsOAggBAAsgA0EIaiAAIAEoAhAiBhB9IAMoAgwhBSADKAIIQQFrDgQDBAUBAgsgA0HIAGogAkEQaigCADYCACADQUBrIAJBCGopAgA3AwAgAyACKQIANwM4IAEoAjBBAWoiBSABKAIgTw0TIAEgBTYCMAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEHIABBBGoiBCgCAEELayIFIAVBD08bQQFrDg4BAgMEBQYHCAkKCwwNDgALIANBADYCaCADQQE2AlwgA0GknMAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAENHyAAQQhqIAEgA0E4ahB1DR9BACEHIANBADYCaCADQQE2AlwgA0GsnMAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAFFDSAMHwsgA0EANgJoIANBATYCXCADQbycwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0eIABBCGogASADQThqEHUNHkEAIQcgA0EANgJoIANBATYCXCADQaycwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0eDB8LIANBADYCaCADQQE2AlwgA0HUnMAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAENHSAAQQhqIAEgA0E4ahB1IQcMHgsgA0EANgJoIANBATYCXCADQfCcwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0cIABBCGogASADQThqEHUhBwwdCyADQQA2AmggA0EBNgJcIANBkJ3AADYCWCADQgQ3AmAgAUHcjsAAIANB2ABqEMABDRsgAEEIaiABEMACDRsgA0EANgJoIANBATYCXCADQdyBwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0bIAAoAhQgASACEBoNG0EAIQcgA0EANgJoIANBATYCXCADQaycwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0bDBwLIANBADYCaCADQQE2AlwgA0GQncAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAENGiAAQQhqIAEQwAINGiADQQA2AmggA0EBNgJcIANB3IHAADYCWCADQgQ3AmAgAUHcjsAAIANB2ABqEMABDRogAEEUaiABEMACDRogA0EANgJoIANBATYCXCADQdyBwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0aIAAoAiAgASACEBoNGkEAIQcgA0EANgJoIANBATYCXCADQaycwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0aDBsLIANBADYCaCADQQE2AlwgA0GsncAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAENGSAAQQhqIAEgAhBIIQcMGgsgAyAAKAIoNgJQIANBAjYCXCADQdCdwAA2AlggA0IBNwJkIAMgA0HQAGqtQoCAgICQB4Q3AyAgAyADQSBqNgJgIAFB3I7AACADQdgAahDAAQ0YIAQgASACEEghBwwZCyADQQA2AmggA0EBNgJcIANB+J3AADYCWCADQgQ3AmAgAUHcjsAAIANB2ABqIgUQwAENFyADQegAaiACQRBqKAIANgIAIANB4ABqIAJBCGopAgA3AwAgAyACKQIANwNYIABBDGogASAFEHUNFyADQQA2AmggA0EBNgJcIANBhJ7AADYCWCADQgQ3AmAgAUHcjsAAIAUQwAENFyAAQRxqIAEgA0E4ahB1IQcMGAsgA0EANgJoIANBATYCXCADQZyewAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0WIABBCGogASADQThqEHUhBwwXCyADQQA2AmggA0EBNgJcIANBvJ7AADYCWCADQgQ3AmAgAUHcjsAAIANB2ABqEMABDRUgAEEIaiABIAIQSCEHDBYLIANBADYCaCADQQE2AlwgA0HgnsAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAENFCAAQQhqIAEgAhBIIQcMFQtBACEHIANBADYCaCADQQE2AlwgA0H4nsAANgJYIANCBDcCYCABQdyOwAAgA0HYAGoQwAENEyAAKAIQIgJFDRQgACgCDCIEIAJBA3RqIQggBEEIaiEKIANB0ABqrUKAgICAEIQhECABKAIwIQUDQCAFQQFqIgAgASgCIE8NFCAEQQRqKAIAIQYgBCgCACEEIAEgADYCMCAEIAZJBEADQCAEIAEoAhgiBU8NDAJAIAEoAhQiAiAEai0AACIAQSRGBEACQAJAIAUgBEEBaiIESwRAAkAgAiAEai0AACIAQdMAaw4NAgUFBQUFBQUFBQUFAwALIABBJEcNBCADQQE2AlwgA0HElMEANgJYIANCATcCZCADQtChwIAQNwMgIAMgA0EgajYCYCABQdyOwAAgA0HYAGoQwAENGgwECyAEIAVBuKHAABCtAwALIANBATYCXCADQcSUwQA2AlggA0IBNwJkIANCyKHAgBA3AyAgAyADQSBqNgJgIAFB3I7AACADQdgAahDAAQ0YDAILIANBATYCXCADQcSUwQA2AlggA0IBNwJkIANCzKHAgBA3AyAgAyADQSBqNgJgIAFB3I7AACADQdgAahDAAUUNAQwXCyADQQE2AlwgA0HElMEANgJYIANCATcCZCADIBA3AyAgAyAANgJQIAMgA0EgajYCYCABQdyOwAAgA0HYAGoQwAENFgsgBEEBaiIEIAZJDQALIAEoAjBBAWshBQsgASAFNgIwIAoiBCAIR0EDdCAEaiEKIAQgCEcNAAsMFAsgA0EANgJoIANBATYCXCADQZifwAA2AlggA0IENwJgIAFB3I7AACADQdgAahDAAQ0SIAAoAgggASACEBohBwwTCyADQQA2AmggA0EBNgJcIANBvJ/AADYCWCADQgQ3AmAgAUHcjsAAIANB2ABqEMABDREgACgCCCABIAIQGiEHDBILIANBMGogAkEQaigCADYCACADQShqIAJBCGopAgA3AwAgAyACKQIANwMgDAQLIANBqJPAADYCJCADIAU2AiAgA0EANgIsIAMgAkEAIAIoAgAbNgIwDAMLIANBxJPAADYCJCADIAU2AiAgA0EANgIsIAMgAkEAIAIoAgAbNgIwDAILIANB4JPAADYCJCADIAU2AiAgA0EANgIsIAMgAkEAIAIoAgAbNgIwDAELIANB/JPAADYCJCADIAU2AiAgA0EANgIsIAMgAkEAIAIoAgAbNgIwCyAIIQUgACEEAkADQAJAIAVBB2tBACAFQQhrQQNJGyIKQQNHBEACQCAKQQFrDgIKAgALIAVBB0cNCSAEKAIIIQUCQCAELQAEQQFrDgIEAAoLIAUgBigCFE8NCSAGKAIQIAVB0ABsaiIEKAIAQdAARg0HDAkLIAQoAgRBAUYEQCAEKAIMIgQoAgAhBQwCCyAEKAIIIgRFDQggBCgCACEFDAELCyAEQQRqDAULIAUgBigCCEkNAgwFCyAAQQRqIAEgAhBIIQcMDAsgBCAFQaihwAAQrQMACyAGKAIEIAVB0ABsaiIEKAIAQdAARw0CCyAEKAIEQQRHDQEgBEEIagshBUEAIQQgA0EgakEAIAMoAiAbIQpB8JHAACEHIAEtADkNAQwCCyADKAIwIQogAygCLCEEIAMoAighAiADKAIkIQcgAygCICEFDAELAkACQAJAAkACQAJAIAhBB2tBACAIQQhrQQNJG0EBaw4DAQUFAAtBBCECIABBBEEYIAhBB0YbaiIJLQAAQQFrDgICAQQLIAAoAggiBkECa0EFSQ0DIAZBAUYNBCAALQAMQQJHDQMMBAtBECECIAkoAgQiCSAGKAIUTw0CDAELIAkoAgQiCSAGKAIITw0BCyACIAZqKAIAIAlB0ABsaiELIAYoAgghDyAGKAIUIQwCQANAIAsoAgBB0ABHDQECQCALKAIEIglBBEcEQCAJQQJrQQJPDQMgCygCCCIGQQJrQQVJDQNBASENIAZBAWsNAQwDCwJ/AkACQCALLQAUQQFrDgIAAQULIAsoAhgiCyAPTw0EQQQMAQsgCygCGCILIAxPDQNBEAsgBmooAgAgC0HQAGxqIQsMAQsLIAstAAxBAkYhDQsgDUUNAAwBCyAAKAIsBEAgACgCKCECIAMgCjYCaCADQQA2AmQgA0HwkcAANgJcIAMgBTYCWCACIAEgA0HYAGoiBhB1DQIgA0EANgJoIANBATYCXCADQeySwAA2AlggA0IENwJgIAFB3I7AACAGEMABRQ0BDAILQQBBAEGYlMAAEK0DAAsgAS0AOEUEQCADIAo2AmggAyAENgJkIAMgAjYCYCADIAc2AlwgAyAFNgJYIAAgASADQdgAahBIDQEMAgsgASgCDCIJIAEoAgRGBEAgDkG4ksAAEPUCCyABKAIIIAlBA3RqIgZBqJTAADYCBCAGIAA2AgAgASAJQQFqNgIMIAMgCjYCaCADIAQ2AmQgAyACNgJgIAMgBzYCXCADIAU2AlggACABIANB2ABqEEgNACABKAIMIgZFDQEgASgCCCAGQQFrIglBA3RqIgYoAgAgAEcNASAGKAIEQaiUwABHDQEgASAJNgIMIAMgCjYCSCADIAQ2AkQgAyACNgJAIAMgBzYCPCADIAU2AjgCfwJAIAhBCk0EQAJ/IAAhBiABKAIQIQwDQAJAIAYoAgAiCUEHa0EAIAlBCGtBA0kbIghBA0cEQAJAAkAgCEEBaw4CAwEACyAJQQdHDQIgBigCCCEIAkACQAJAIAYtAARBAWsOAgABBQsgCCAMKAIITw0EIAwoAgQgCEHQAGxqIgYoAgBB0ABGDQEMBAsgCCAMKAIUTw0DIAwoAhAgCEHQAGxqIgYoAgBB0ABHDQMLIAZBCGpBACAGKAIEQQRGGwwECyAGQQRqDAMLIAYoAgRBAUYEQCAGKAIMIQYMAgsgBigCCCIGDQELC0EACyIGDQFBuKPAAAwCCyADQQE2AlwgA0GQ5sAANgJYIANCATcCZCADQpikwIAgNwNQIAMgA0HQAGo2AmAgA0HYAGpBoKTAABDSAwALQQAhBCADQThqQQAgBRshCkHwkcAAIQcgBiEFQYyjwAALIQYgAyAKNgJoIAMgBDYCZCADIAI2AmAgAyAHNgJcIAMgBTYCWCAAQSRqIAEgA0HYAGogBigCFBEAAEUNAQtBASEHDAQLQQAhBwwDCyABIAEoAjBBAWs2AjBBASEHDAELQQEhBwsgASABKAIwQQFrNgIwC0EAIQQDQCADQRBqIARqIgAoAgAhAiAAIAQgDmoiACgCADYCACAAIAI2AgAgBEEEaiIEQQxHDQALIAMoAhAiAgRAIAMoAhQiBEEEaygCACIAQXhxIgUgAkEDdCICQQRBCCAAQQNxIgAbakkNAiAAQQAgBSACQSdqSxsNAyAEEHQLIAEgASgCMEEBazYCMAsgA0HwAGokACAHDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALyRsCE38BfiMAQSBrIgskAAJAAkACQCAAKAIAIgQoAgAiAEUEQCAEKQIEIRUgC0EANgIYIAsgATYCFCALQgA3AgwgCyAVNwIEIAtBBGpBARAsIQgMAQsgBCgCCCESIAQoAgQhDANAIBIgEyIJTQRAQQAhCAwCCwJAAkACQAJAIAxFDQAgCUEBaiINIAkgCSASSRshEyAMQQFrIQpBACECIAAtAAAiCCEEIAwhBQJAAkADQAJAAkAgBMBBAEgEQCAEQR9xIQMgACACaiIGQQFqLQAAQT9xIQcgBEH/AXEiDkHfAUsNASADQQZ0IAdyIQMMAgsgBEH/AXEhAwwBCyAGQQJqLQAAQT9xIAdBBnRyIQcgDkHwAUkEQCAHIANBDHRyIQMMAQsgA0ESdEGAgPAAcSAGQQNqLQAAQT9xIAdBBnRyciIDQYCAxABGDQQLIAAgAmohByADQTBrQQpJBEAgAiAKRg0EIAdBAWosAAAiBEG/f0wNAiACQQFqIQIgBUEBayEFDAELCyAMIAVrIgYNAUEAIQMMBAsgByAFQQEgBUHYkMEAEOYDAAsgACAGaiwAAEG/f0oNASAAIAxBACAGQeiQwQAQ5gMAC0HIkMEAEPQDAAsCQAJAIAZBAUYEQEEBIQMgCEEraw4DAwEDAQsgCEErRgRAIAZBAWshAyAAQQFqIQAgBkEKSQ0BDAILIAYiA0EJTw0BC0EAIQIDQCAALQAAQTBrIgZBCUsEQEEBIQMMAwsgAEEBaiEAIAYgAkEKbGohAiADQQFrIgMNAAsMAgtBACECIAMhCANAIAhFDQIgAC0AAEEwayIGQQlLBEBBASEDDAILQQIhAyACrUIKfiIVQiCIpw0BIABBAWohACAIQQFrIQggBiAVpyIMaiICIAxPDQALCyALIAM6AARBzJLBAEErIAtBBGpBvJLBAEH4ksEAEJMDAAsCQCACRQ0AIAIgBU8EQCACIAVGDQEMBQsgAiAHaiwAAEG/f0wNBAsgAiAHaiEAAkAgDSASRw0AIAEoAghBgICABHFFIAJFciAEQf8BcUHoAEdyDQACQCACQQFHBEAgBywAAUG/f0wNAQsgB0EBaiEEA0BBACEIIAAgBEYNBAJ/IAQsAAAiA0EATgRAIANB/wFxIQMgBEEBagwBCyAELQABQT9xIQwgA0EfcSEGIANBX00EQCAGQQZ0IAxyIQMgBEECagwBCyAELQACQT9xIAxBBnRyIQwgA0FwSQRAIAwgBkEMdHIhAyAEQQNqDAELIAZBEnRBgIDwAHEgBC0AA0E/cSAMQQZ0cnIiA0GAgMQARg0FIARBBGoLIQQgA0HBAGtBXnFBCmogA0EwayADQTlLG0EPTQ0ACwwBCyAHIAJBASACQbiQwQAQ5gMACwJAIAlFDQAgASgCAEGIkcEAQQIgASgCBCgCDBEAAEUNAEEBIQgMAgsCfyACIAJBAkkNABogAiAHLwAAQd/IAEcNABogBywAAUG/f0wNAyAHQQFqIQcgAkEBawshBCAFIAJrIQwgASgCBCEQIAEoAgAhDgNAAkAgByEGAkACQAJAAkACQAJAAkACQAJAAkAgBCIJRQ0AAkACQCAGLQAAQSRrDgsBAgICAgICAgICAAILIAlBAUYNAyAGLAABIgRBv39KDQQgBiAJQQEgCUGIksEAEOYDAAsgCUEBRg0BIAYsAAFBv39KDQEgBiAJQQEgCUG8kcEAEOYDAAsgBiAJaiEIQQAhAiAGIQQDQCACIQMgBCIHIAhGDQcCfyAELAAAIgJBAE4EQCACQf8BcSEFIARBAWoMAQsgBy0AAUE/cSEFIAJBH3EhBCACQV9NBEAgBEEGdCAFciEFIAdBAmoMAQsgBy0AAkE/cSAFQQZ0ciEFIAJBcEkEQCAFIARBDHRyIQUgB0EDagwBCyAEQRJ0QYCA8ABxIActAANBP3EgBUEGdHJyIQUgB0EEagsiBCADIAdraiECAkAgBUEkaw4LAAEBAQEBAQEBAQABCwsCQAJAIAMEQCADIAlJDQEgAyAJRw0CIA4gBiAJIBAoAgwRAABFDQtBASEIDA8LIA4gBkEAIBAoAgwRAABFDQpBASEIDA4LIAMgBmoiBCwAAEG/f0oNCAsgBiAJQQAgA0GckcEAEOYDAAtBACEKIAtBADYCECALQSQ2AgQgC0EkNgIYIAsgCUEBayIINgIUIAsgCDYCDCALQQE6ABwgCyAGQQFqIgU2AggDQCAFIApqIQ0CQCAIIAprIg9BB00EQCAIIApGDQhBACECA0AgAiANai0AAEEkRg0CIAJBAWoiAiAPRw0ACwwICwJAAkAgDUEDakF8cSIEIA1rIgMEQEEAIQIDQCACIA1qLQAAQSRGDQQgAyACQQFqIgJHDQALIAMgD0EIayIHSw0CDAELIA9BCGshB0EAIQMLA0BBgIKECCAEKAIAIgJBpMiQoQJzayACckGAgoQIIARBBGooAgAiAkGkyJChAnNrIAJycUGAgYKEeHFBgIGChHhHDQEgBEEIaiEEIANBCGoiAyAHTQ0ACwsgAyAPRg0HIAMgDWohBCAIIANrIAprIQdBACECA0AgAiAEai0AAEEkRwRAIAJBAWoiAiAHRw0BDAkLCyACIANqIQILAkAgAiAKaiICQQFqIgpFIAggCklyDQAgAiAFai0AAEEkRw0AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkF/RwRAIAUsAABBQEgNDSAJIApNBEAgCSAKRg0CDA4LIAYgCmosAABBQEgNDSACQQJqIQQMAgsjAEEgayIAJAAgAEEANgIYIABBATYCDCAAQbDLwAA2AgggAEIENwIQIABBCGpBzJHBABDSAwALIAJBAmoiBA0AIAYhByAJIQQMAQsgBgJ/IAQgCU8EQCAJIAQgCUYNARoMCwsgBCAGaiwAAEFASA0KIAQLIgRqIQcgCSAEayEEAkACQAJAIAJBAWsOAgEAAgsgBS8AAEHToAFGBEBBh5LBACECDAcLIAUvAABBwqABRgRAQYaSwQAhAgwHCyAFLwAAQdKMAUYEQEGFksEAIQIMBwsgBS8AAEHMqAFGBEBBhJLBACECDAcLIAUvAABBx6gBRgRAQYOSwQAhAgwHCyAFLwAAQcygAUYEQEGCksEAIQIMBwsgBS8AAEHSoAFGDQNBAiECDAELIAUtAABBwwBGDQNBASECCyAKQQFGDRILIAUtAABB9QBHDREgAkECTwRAIAYsAAJBv39MDQMLIAIgBWohFCACQQFrIQ0gBkECaiIIIQUCQANAQQAhCiAFIBRGDQECfyAFLAAAIgNBAE4EQCADQf8BcSEDIAVBAWoMAQsgBS0AAUE/cSERIANBH3EhDyADQV9NBEAgD0EGdCARciEDIAVBAmoMAQsgBS0AAkE/cSARQQZ0ciERIANBcEkEQCARIA9BDHRyIQMgBUEDagwBCyAPQRJ0QYCA8ABxIAUtAANBP3EgEUEGdHJyIgNBgIDEAEYNAiAFQQRqCyEFIANBOmtBdUsgA0HnAGtBeUtyDQALQQEhCgtBASEDAkACQCACQQFrDgIJAAELIAgtAABBK2sOAwgFCAULAkAgCC0AAEErRgRAIAJBAmshAyAGQQNqIQggDUEKTw0BDAYLIA0iA0EJSQ0FC0EAIQUDQCAFQf////8ASw0HIAgtAAAiAkHBAGtBX3FBCmogAkEwayACQTlLGyICQRBPDQcgCEEBaiEIIAIgBUEEdHIhBSADQQFrIgMNAAsMBQtBgZLBACECDAILQYCSwQAhAgwBCyAFIAJBASACQfCRwQAQ5gMAC0EBIQggDiACQQEgECgCDBEAAEUNEQwTC0EAIQUDQCAILQAAIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiAkEPSw0CIAhBAWohCCACIAVBBHRyIQUgA0EBayIDDQALC0EAIQMMAQtBASEDCyAKQYCAxABBgIDEACAFIAVBgLADc0GAgMQAa0GAkLx/SRsgAxsiA0GAgMQARnINCSALIAM2AgAgA0EgSSADQf8Aa0EhSXINCSALIAEQtQJFDQ1BASEIDA8LIAYgCSAEIAlB3JHBABDmAwALIAYgCUEBIApBzJHBABDmAwALIAggCk8NAAsMBQtBASEIIA5BqJLBAEEBIBAoAgwRAABFDQEMCgsgECgCDCEDAn8gBEH/AXEgBEEATg0AGiAGLQACQT9xIgIgBEEfcSIHQQZ0ciAEQV9NDQAaIAYtAANBP3EgAkEGdHIiAiAHQQx0ciAEQXBJDQAaIAdBEnRBgIDwAHEgBi0ABEE/cSACQQZ0cnILQS5GDQFBASEIIA5BqJLBAEEBIAMRAAANCSAGLAABQUBIDQILIAZBAWohByAJQQFrIQQMBgsgDkGIkcEAQQIgAxEAAARAQQEhCAwICwJAIAlBAkcEQCAGLAACQUBIDQELIAZBAmohByAJQQJrIQQMBgsgBiAJQQIgCUGYksEAEOYDAAsgBiAJQQEgCUGsksEAEOYDAAsgDiAGIAkgECgCDBEAAEUNBEEBIQgMBQsgDiAGIAMgECgCDBEAAARAQQEhCAwFCyAELAAAQUBIDQELIAMgBmohByAJIANrIQQMAQsLCyAGIAkgAyAJQayRwQAQ5gMACyALQSBqJAAgCA8LIAcgAkEBIAJBjJHBABDmAwALIAcgBSACIAVB+JDBABDmAwALvhcBCH8CQAJAIAEEQANAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkBBASAAIAdB0ABsaiICKAIAIgNBzABrIgQgBEEFTxsOBAECDwMACwJAAkACQAJAQQQgAigCBEECayIDIANBBk8bDgUAAQISAxILIAJBCGoQmQEMEQsgAkEIahCZAQwQCyACQQhqENABDA8LIAJBCGoQDwwOCyACQQRqEGkMDQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgA0E8a0EAIANBPWtBD0kbDg8BAgMEBRsGBwgJCgsMDQ4ACwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABwLIAItAARBAUcNGyACKAIIQQRJDRsMGgsgAi0ABEEBRw0aIAIoAghBBE8NGQwaCyADQTtrQQJPBEAgAhAPCyACQUBrIgYoAgAhAyACKAJEIgQEQANAAkACQAJAAkBBAyADQQxqLQAAQQJrQf8BcSIFIAVBA08bQQJrDgIBAAMLIAMtAABBAUcNAiADQQRqKAIAQQRPDQEMAgsgAy0AAEEBRw0BIANBBGooAgBBBEkNAQsgA0EIaigCACIFEA8gBUEEaygCACIIQXhxIglBwABBxAAgCEEDcSIIG0kNHyAIQQAgCUHkAE8bDSAgBRB0CyADQRBqIQMgBEEBayIEDQALIAYoAgAhAwsgAigCPCICRQ0ZIANBBGsoAgAiBEF4cSIFIAJBBHQiAkEEQQggBEEDcSIEG3JJDRwgBEEAIAUgAkEnaksbDR0gAxB0DBkLIAJBCGoQvQEMGAsgAkEEaiEEAn8CQAJAAkBBASACKAIEQTtrIgMgA0EDTxsOAgECAAsCQAJAQQMgAi0AFEECa0H/AXEiAyADQQNPG0ECaw4CAQAcCyACLQAIQQFHDRsgAigCDEEESQ0bQQwMAwsgAi0ACEEBRw0aIAIoAgxBBEkNGkEMDAILAkACQEEDIAItABhBAmtB/wFxIgMgA0EDTxtBAmsOAgEAGwsgAi0ADEEBRw0aIAIoAhBBBEkNGkEQDAILIAItAAxBAUcNGSACKAIQQQRJDRlBEAwBCyAEEA8CQAJAAkBBAyACLQBMQQJrQf8BcSIDIANBA08bQQJrDgIBABsLIAItAEBBAUcNGiACKAJEQQRPDQEMGgsgAi0AQEEBRw0ZIAIoAkRBBEkNGQtBxAALIARqKAIAIgIQDyACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbSQ0aIANBACAEQeQATxsNGyACEHQMFwsgAkEEaiEDAn8gAigCBEE7RgRAAkACQEEDIAItABhBAmtB/wFxIgQgBEEDTxtBAmsOAgEAGgsgAi0ADEEBRw0ZIAIoAhBBBEkNGUEQDAILIAItAAxBAUcNGCACKAIQQQRJDRhBEAwBCyADEA8CQAJAAkBBAyACLQBMQQJrQf8BcSIEIARBA08bQQJrDgIBABoLIAItAEBBAUcNGSACKAJEQQRPDQEMGQsgAi0AQEEBRw0YIAIoAkRBBEkNGAtBxAALIANqKAIAIgIQDyACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbSQ0ZIANBACAEQeQATxsNGiACEHQMFgsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQAUCyACLQAEQQFHDRMgAigCCEEESQ0TDBILIAItAARBAUcNEiACKAIIQQNLDREMEgsgAkEEahDQAQwUCyACQQhqEA8MEwsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQAUCyACLQAEQQFHDRMgAigCCEEESQ0TDA4LIAItAARBAUcNEiACKAIIQQRPDQ0MEgsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQATCyACLQAEQQFHDRIgAigCCEEESQ0SDAwLIAItAARBAUcNESACKAIIQQRPDQsMEQsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQASCyACLQAEQQFHDREgAigCCEEESQ0RDAoLIAItAARBAUcNECACKAIIQQRPDQkMEAsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQARCyACLQAEQQFHDRAgAigCCEEESQ0QDAgLIAItAARBAUcNDyACKAIIQQRPDQcMDwsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQAQCyACLQAEQQFHDQ8gAigCCEEESQ0PDAYLIAItAARBAUcNDiACKAIIQQRPDQUMDgsCQAJAQQMgAi0AEEECa0H/AXEiAyADQQNPG0ECaw4CAQAPCyACLQAEQQFHDQ4gAigCCEEESQ0ODAQLIAItAARBAUcNDSACKAIIQQRPDQMMDQsCQCACKAIEIgVBgICAgHhGDQAgAkEIaiIGKAIAIQMgAigCDCIEBEADQCADEJwCIANBQGshAyAEQQFrIgQNAAsgAigCBCEFIAYoAgAhAwsgBUUNACADQQRrKAIAIgRBeHEiBiAFQQZ0IgVBBEEIIARBA3EiBBtySQ0QIARBACAGIAVBJ3JLGw0RIAMQdAsCQAJAQQMgAi0AHEECa0H/AXEiAyADQQNPG0ECaw4CAQAOCyACLQAQQQFHDQ0gAigCFEEESQ0NDAILIAItABBBAUcNDCACKAIUQQRPDQEMDAsgAkEIaiEDIAIoAgRBAkYEQCADKAIAIgVBgICAgHhGDQwgAkEMaiIGKAIAIQMgAigCECIEBEADQCADEJwCIANBQGshAyAEQQFrIgQNAAsgAigCCCEFIAYoAgAhAwsgBUUNDCADQQRrKAIAIgJBeHEiBCAFQQZ0IgVBBEEIIAJBA3EiAhtySQ0PIAJBACAEIAVBJ3JLGw0QIAMQdAwMCyADEA8MCwsgAigCGCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMDAsMDgsMDgsgAigCDCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMCwsMDQsMDQsgAigCDCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMCgsMDAsMDAsgAigCDCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMCQsMCwsMCwsgAigCDCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMCAsMCgsMCgsgAigCDCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMBwsMCQsMCQsgAigCDCICEA8CQCACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbTwRAIANBACAEQeQATxsNASACEHQMBgsMCAsMCAsgAigCDCIDEA8gA0EEaygCACIEQXhxIgVBwABBxAAgBEEDcSIEG0kNBiAEQQAgBUHkAE8bDQcgAxB0CwJAAkBBAyACLQAgQQJrQf8BcSIDIANBA08bQQJrDgIBAAQLIAItABRBAUcNAyACKAIYQQRJDQMMAQsgAi0AFEEBRw0CIAIoAhhBBE8NAAwCCyACKAIcIgIQDwJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwDCwwFCwwFCyACKAIMIgIQDyACQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbSQ0DIANBACAEQeQATxsNBCACEHQLIAdBAWoiByABRw0ACwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAu+FwEIfwJAAkAgAQRAA0ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAAgB0HQAGxqIgIoAgAiA0HMAGsiBCAEQQVPGw4EAQIPAwALAkACQAJAAkBBBCACKAIEQQJrIgMgA0EGTxsOBQABAhIDEgsgAkEIahCaAQwRCyACQQhqEJoBDBALIAJBCGoQ0QEMDwsgAkEIahAODA4LIAJBCGoQmgEMDQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgA0E8a0EAIANBPWtBD0kbDg8BAgMEBRsGBwgJCgsMDQ4ACwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABwLIAItAARBAUcNGyACKAIIQQRJDRsMGgsgAi0ABEEBRw0aIAIoAghBBE8NGQwaCyADQTtrQQJPBEAgAhAOCyACQUBrIgYoAgAhAyACKAJEIgQEQANAAkACQAJAAkBBAyADQQxqLQAAQQJrQf8BcSIFIAVBA08bQQJrDgIBAAMLIAMtAABBAUcNAiADQQRqKAIAQQRPDQEMAgsgAy0AAEEBRw0BIANBBGooAgBBBEkNAQsgA0EIaigCACIFEA4gBUEEaygCACIIQXhxIglBwABBxAAgCEEDcSIIG0kNHyAIQQAgCUHkAE8bDSAgBRB0CyADQRBqIQMgBEEBayIEDQALIAYoAgAhAwsgAigCPCICRQ0ZIANBBGsoAgAiBEF4cSIFIAJBBHQiAkEEQQggBEEDcSIEG3JJDRwgBEEAIAUgAkEnaksbDR0gAxB0DBkLIAJBCGoQSgwYCyACQQRqIQQCfwJAAkACQEEBIAIoAgRBO2siAyADQQNPGw4CAQIACwJAAkBBAyACLQAUQQJrQf8BcSIDIANBA08bQQJrDgIBABwLIAItAAhBAUcNGyACKAIMQQRJDRtBDAwDCyACLQAIQQFHDRogAigCDEEESQ0aQQwMAgsCQAJAQQMgAi0AGEECa0H/AXEiAyADQQNPG0ECaw4CAQAbCyACLQAMQQFHDRogAigCEEEESQ0aQRAMAgsgAi0ADEEBRw0ZIAIoAhBBBEkNGUEQDAELIAQQDgJAAkACQEEDIAItAExBAmtB/wFxIgMgA0EDTxtBAmsOAgEAGwsgAi0AQEEBRw0aIAIoAkRBBE8NAQwaCyACLQBAQQFHDRkgAigCREEESQ0ZC0HEAAsgBGooAgAiAhAOIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtJDRogA0EAIARB5ABPGw0bIAIQdAwXCyACQQRqIQMCfyACKAIEQTtGBEACQAJAQQMgAi0AGEECa0H/AXEiBCAEQQNPG0ECaw4CAQAaCyACLQAMQQFHDRkgAigCEEEESQ0ZQRAMAgsgAi0ADEEBRw0YIAIoAhBBBEkNGEEQDAELIAMQDgJAAkACQEEDIAItAExBAmtB/wFxIgQgBEEDTxtBAmsOAgEAGgsgAi0AQEEBRw0ZIAIoAkRBBE8NAQwZCyACLQBAQQFHDRggAigCREEESQ0YC0HEAAsgA2ooAgAiAhAOIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtJDRkgA0EAIARB5ABPGw0aIAIQdAwWCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABQLIAItAARBAUcNEyACKAIIQQRJDRMMEgsgAi0ABEEBRw0SIAIoAghBA0sNEQwSCyACQQRqENEBDBQLIAJBCGoQDgwTCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABQLIAItAARBAUcNEyACKAIIQQRJDRMMDgsgAi0ABEEBRw0SIAIoAghBBE8NDQwSCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABMLIAItAARBAUcNEiACKAIIQQRJDRIMDAsgAi0ABEEBRw0RIAIoAghBBE8NCwwRCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABILIAItAARBAUcNESACKAIIQQRJDREMCgsgAi0ABEEBRw0QIAIoAghBBE8NCQwQCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABELIAItAARBAUcNECACKAIIQQRJDRAMCAsgAi0ABEEBRw0PIAIoAghBBE8NBwwPCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBABALIAItAARBAUcNDyACKAIIQQRJDQ8MBgsgAi0ABEEBRw0OIAIoAghBBE8NBQwOCwJAAkBBAyACLQAQQQJrQf8BcSIDIANBA08bQQJrDgIBAA8LIAItAARBAUcNDiACKAIIQQRJDQ4MBAsgAi0ABEEBRw0NIAIoAghBBE8NAwwNCwJAIAIoAgQiBUGAgICAeEYNACACQQhqIgYoAgAhAyACKAIMIgQEQANAIAMQzQEgA0FAayEDIARBAWsiBA0ACyACKAIEIQUgBigCACEDCyAFRQ0AIANBBGsoAgAiBEF4cSIGIAVBBnQiBUEEQQggBEEDcSIEG3JJDRAgBEEAIAYgBUEncksbDREgAxB0CwJAAkBBAyACLQAcQQJrQf8BcSIDIANBA08bQQJrDgIBAA4LIAItABBBAUcNDSACKAIUQQRJDQ0MAgsgAi0AEEEBRw0MIAIoAhRBBE8NAQwMCyACQQhqIQMgAigCBEECRgRAIAMoAgAiBUGAgICAeEYNDCACQQxqIgYoAgAhAyACKAIQIgQEQANAIAMQzQEgA0FAayEDIARBAWsiBA0ACyACKAIIIQUgBigCACEDCyAFRQ0MIANBBGsoAgAiAkF4cSIEIAVBBnQiBUEEQQggAkEDcSICG3JJDQ8gAkEAIAQgBUEncksbDRAgAxB0DAwLIAMQDgwLCyACKAIYIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwMCwwOCwwOCyACKAIMIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwLCwwNCwwNCyACKAIMIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwKCwwMCwwMCyACKAIMIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwJCwwLCwwLCyACKAIMIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwICwwKCwwKCyACKAIMIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwHCwwJCwwJCyACKAIMIgIQDgJAIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtPBEAgA0EAIARB5ABPGw0BIAIQdAwGCwwICwwICyACKAIMIgMQDiADQQRrKAIAIgRBeHEiBUHAAEHEACAEQQNxIgQbSQ0GIARBACAFQeQATxsNByADEHQLAkACQEEDIAItACBBAmtB/wFxIgMgA0EDTxtBAmsOAgEABAsgAi0AFEEBRw0DIAIoAhhBBEkNAwwBCyACLQAUQQFHDQIgAigCGEEETw0ADAILIAIoAhwiAhAOAkAgAkEEaygCACIDQXhxIgRBwABBxAAgA0EDcSIDG08EQCADQQAgBEHkAE8bDQEgAhB0DAMLDAULDAULIAIoAgwiAhAOIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtJDQMgA0EAIARB5ABPGw0EIAIQdAsgB0EBaiIHIAFHDQALCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC7kcAQZ/IwBBMGsiAiQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAKAIAIgNBPGtBACADQT1rQQ9JG0EBaw4PAQIDBAUGBwgJCgsMDQ4PAAtBASEDIAEoAgAiBEHj6MAAQQggASgCBCIGKAIMIgURAAANDwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANESAAIAEQiANFDQEMEQsgBEHhysAAQQIgBREAAA0QIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQiAMNECACKAIcQd/KwABBAiACKAIgKAIMEQAADRALIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwPC0EBIQMgASgCACIEQeSBwABBCSABKAIEIgYoAgwiBREAAA0OIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANECAAIAEQhgFFDQEMEAsgBEHhysAAQQIgBREAAA0PIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQhgENDyACKAIcQd/KwABBAiACKAIgKAIMEQAADQ8LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwOC0EBIQMgASgCACIEQe2BwABBBSABKAIEIgYoAgwiBREAAA0NIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANDyAAIAEQmQJFDQEMDwsgBEHhysAAQQIgBREAAA0OIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQmQINDiACKAIcQd/KwABBAiACKAIgKAIMEQAADQ4LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwNC0EBIQMgASgCACIEQfKBwABBBiABKAIEIgYoAgwiBREAAA0MIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANDiAAIAEQnwNFDQEMDgsgBEHhysAAQQIgBREAAA0NIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQnwMNDSACKAIcQd/KwABBAiACKAIgKAIMEQAADQ0LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwMC0EBIQMgASgCACIEQc7rwABBDyABKAIEIgcoAgwiBREAAA0LIABBBGohBgJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANDSACIABBFGo2AhwgAUGHj8AAQRMgBkEHIAJBHGpBDxCLAkUNAQwNCyAEQeHKwABBAiAFEQAADQwgAkEBOgAbIAIgBzYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgAEEUajYCLCACQRxqQYePwABBEyAGQQcgAkEsakEPEIsCDQwgAigCHEHfysAAQQIgAigCICgCDBEAAA0MCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMCwtBASEDIAEoAgAiBEGj68AAQQ0gASgCBCIGKAIMIgURAAANCiAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQwgACABENsCRQ0BDAwLIARB4crAAEECIAURAAANCyACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgACACQRxqENsCDQsgAigCHEHfysAAQQIgAigCICgCDBEAAA0LCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMCgsgAiAAQQRqNgIcIAFB+IHAAEEQIABBEGpBLCACQRxqQRcQiwIhAwwJC0EBIQMgASgCACIEQYiCwABBCCABKAIEIgYoAgwiBREAAA0IIABBBGohAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANCiAAIAEQ9wFFDQEMCgsgBEHhysAAQQIgBREAAA0JIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAAIAJBHGoQ9wENCSACKAIcQd/KwABBAiACKAIgKAIMEQAADQkLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwICyACIABBBGo2AiwgASgCACIEQaCCwABBCSABKAIEKAIMIgURAAAEQEEBIQMMCAsgAEEUaiEAAkAgAS0ACkGAAXFFBEBBASEDIARBgpLBAEEBIAURAAANCSAAIAEQvQNFDQEMCQsgBEHhysAAQQIgBREAAARAQQEhAwwJC0EBIQMgAkEBOgAbIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgACACQRxqEL0DDQggAigCHEHfysAAQQIgAigCICgCDBEAAA0ICwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwKCyACQSxqIAEQOEUNAQwJCyACQQE6ABsgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0IIAIoAhxB38rAAEECIAIoAiAoAgwRAAANCAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAcLIAIgAEEEajYCLEEBIQMgASgCACIAQamCwABBCSABKAIEIgUoAgwiBBEAAA0GAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0IIAJBLGogARA4RQ0BDAgLIABB4crAAEECIAQRAAANByACQQE6ABsgAiAFNgIQIAIgADYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEDgNByACKAIcQd/KwABBAiACKAIgKAIMEQAADQcLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwGCyACIABBBGo2AixBASEDIAEoAgAiAEGygsAAQQkgASgCBCIFKAIMIgQRAAANBQJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANByACQSxqIAEQOEUNAQwHCyAAQeHKwABBAiAEEQAADQYgAkEBOgAbIAIgBTYCECACIAA2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahA4DQYgAigCHEHfysAAQQIgAigCICgCDBEAAA0GCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBQsgAiAAQQRqNgIsQQEhAyABKAIAIgBBu4LAAEEJIAEoAgQiBSgCDCIEEQAADQQCQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQYgAkEsaiABEDhFDQEMBgsgAEHhysAAQQIgBBEAAA0FIAJBAToAGyACIAU2AhAgAiAANgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0FIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAQLIAIgAEEEajYCLEEBIQMgASgCACIAQcSCwABBByABKAIEIgUoAgwiBBEAAA0DAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0FIAJBLGogARA4RQ0BDAULIABB4crAAEECIAQRAAANBCACQQE6ABsgAiAFNgIQIAIgADYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEDgNBCACKAIcQd/KwABBAiACKAIgKAIMEQAADQQLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwDCyACIABBBGo2AixBASEDIAEoAgAiAEHLgsAAQQkgASgCBCIFKAIMIgQRAAANAgJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANBCACQSxqIAEQOEUNAQwECyAAQeHKwABBAiAEEQAADQMgAkEBOgAbIAIgBTYCECACIAA2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahA4DQMgAigCHEHfysAAQQIgAigCICgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAgsgAiAAQRBqNgIcIAFBtu3AAEEPIABBIGpBLyAAQQRqQTggAkEcakEPENUBIQMMAQsgAiAAQQRqNgIsQQEhAyABKAIAIgBBm+zAAEENIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQIgAkEsaiABEDhFDQEMAgsgAEHhysAAQQIgBBEAAA0BIAJBAToAGyACIAU2AhAgAiAANgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0BIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDCyACQTBqJAAgAwvjGQINfwF+IwBBkAFrIgMkAAJAAkACQAJAAkACQAJ/AkACQAJAAn8CQAJAAkACQAJAAkAgASgCHCIGBEAgASgCGCIHLQAAQTBrQf8BcSIEQQpJDQEgBkEBRwRAIAcvAABBv8gARg0GCyAHLQAAQT9GDQJBACEEA0AgBCAHai0AAEHAAEYNBCAGIARBAWoiBEcNAAsLIANBGTYCeCADQefxwAA2AnQgA0GAgICAeDYCcCADQTRqIANB8ABqIAEoAiAgASgCJCABKAIoEMkBIAMoAjwhBCADKAI4IQcgAygCNCICQYSAgIB4Rg0DIAAgAykCQDcCDCAAQRRqIANByABqKQIANwIAIAAgBDYCCCAAIAc2AgQgACACNgIADBALIAEgBkEBazYCHCABIAdBAWo2AhggASABKAIoQQFqIgI2AiggBCABKAIITwRAIANBGDYCPCADQaDywAA2AjggA0GAgICAeDYCNCAAIANBNGogASgCICABKAIkIAIQyQEMEAsgA0EgaiABKAIEIARBFGxqEKMBDA4LIAEgB0EBajYCGCABIAZBAWsiAkEAIAIgBk0bIgQ2AhwgASABKAIoIAYgBGtqIgI2AiggBkEBRwRAIAEgAkEBajYCKCABIARBAWs2AhwgASAHQQJqNgIYIActAAEhBAwECyADQRc2AhAgA0GX8MAANgIMIANBgICAgHg2AgggA0E0aiADQQhqIAEoAiAgASgCJCACEMkBIAMtADghBCADKAI0IglBhICAgHhGDQMgAy8AOSADQTtqLQAAQRB0cgwECyABIAcgBEEBaiICajYCGCABIAYgAmsiAkEAIAIgBk0bIgI2AhwgASABKAIoIAYgAmtqNgIoCyADIAQ2AiggAyAHNgIkIANBzwA2AiAgASgCCCIFQQlLDQsgBUEUbCEIIAEoAgQhBkEAIQQDQCAEIAhHBEAgBCAGaiAEQRRqIQQgA0EgahCkAUUNAQwNCwsgA0E0aiADQSBqEKMBIAEoAgAgBUYEfyABQYDywAAQ6AIgASgCBAUgBgsgBUEUbGoiAiADKQI0NwIAIAJBEGogA0HEAGooAgA2AgAgAkEIaiADQTxqKQIANwIAIAEgBUEBajYCCAwLCyABIAdBAmo2AhggASAGQQJrIgRBACAEIAZNGyIENgIcIAEgASgCKCAGIARrajYCKCADQTRqIAEQaiADQfgAaiIFIANBQGspAgA3AwAgA0GAAWoiCCADQcgAaigCADYCACADIAMpAjg3A3AgAygCNCIEQYSAgIB4RwRAIAMoAkwhASAAIAMpA3A3AgQgACABNgIYIAAgBDYCACAAQRRqIAgoAgA2AgAgAEEMaiAFKQMANwIADAwLIANBKGogBSkDACIQNwMAIANBMGogCCgCACIENgIAIANBEGogEDcDACADQRhqIAQ2AgAgAyADKQNwIhA3AyAgAyAQNwMIIAINCiABKAIIIgVBCUsNCiAFQRRsIQggASgCBCEGQQAhBANAIAQgCEcEQCAEIAZqIARBFGohBCADQQhqEKQBRQ0BDAwLCyADQTRqIANBCGoQowEgASgCACAFRgR/IAFBgPLAABDoAiABKAIEBSAGCyAFQRRsaiICIAMpAjQ3AgAgAkEQaiADQcQAaigCADYCACACQQhqIANBPGopAgA3AgAgASAFQQFqNgIIDAoLIARB/wFxIQhBACEEAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgCEEwaw4wLAECAwQFBgcICQAAAAAAAAAKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIwAAAAAkAAsgA0EVNgIQIANB6fLAADYCDAwnC0EBIQQMKgtBAiEEDCkLQQMhBAwoC0EEIQQMJwtBBSEEDCYLQQYhBAwlC0EHIQQMJAtBCCEEDCMLQQkhBAwiC0EKIQQMIQtBCyEEDCALQQwhBAwfC0ENIQQMHgtBDiEEDB0LQQ8hBAwcC0EQIQQMGwtBESEEDBoLQRIhBAwZC0ETIQQMGAtBFCEEDBcLQRUhBAwWC0EWIQQMFQtBFyEEDBQLQRghBAwTC0EZIQQMEgtBGiEEDBELQRshBAwQC0EcIQQMDwtBHSEEDA4LQR4hBAwNC0EfIQQMDAtBICEEDAsLQSEhBAwKC0EiIQQMCQtBIyEEDAgLIANBNGogARCNAyADLQA4IQQgAygCNCIJQYSAgIB4RwRAIAMvADkgA0E7ai0AAEEQdHIMAQsgBEEwayEIQSQhBAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAIDjAoAQIDBAUGBwgJAAAAAAAAAAoLDA0ODxAREhMUFRYXGAAAIBkaGxwAHR4AAAAAAB8ACyADQRU2AhAgA0Hp8sAANgIMDCMLQSUhBAwmC0EmIQQMJQtBJyEEDCQLQSghBAwjC0EpIQQMIgtBKiEEDCELQSshBAwgC0EsIQQMHwtBLSEEDB4LQS4hBAwdC0EvIQQMHAtBMCEEDBsLQTEhBAwaC0EyIQQMGQtBMyEEDBgLQTQhBAwXC0E1IQQMFgtBNiEEDBULQTchBAwUC0E4IQQMEwtBOSEEDBILQTohBAwRC0E7IQQMEAtBPCEEDA8LQT0hBAwOC0E+IQQMDQtBPyEEDAwLQcAAIQQMCwtBwQAhBAwKC0HCACEEDAkLIAFB5vLAAEEBELUDRQ0DQcMAIQQMCAsgA0E0aiABEI0DIAMtADghBCADKAI0IglBhICAgHhHBEAgAy8AOSADQTtqLQAAQRB0cgwBCyAEQTBrIQhBxwAhBAJAAkACQAJAAkAgCA4FAwQMAQIACyADQRo2AhAgA0HM8sAANgIMDAcLQcgAIQQMCgtByQAhBAwJCyADQTRqIAFBzY7BAEEBEKICIAMoAjQiCUGEgICAeEcEQCADKAI4IgRBCHYMAgsgA0E0aiABIAEQnQMiCBAGIAMoAkwhBiADKAJIIQIgAygCRCEHIAMoAkAhCiADKAI8IQQgAygCOCEJIAMoAlAiASADKAI0Ig1BhAFGDQUaIANBiAFqIg4gA0HsAGooAgA2AgAgA0GAAWoiDyADQeQAaikCADcDACADQfgAaiIMIANB3ABqKQIANwMAIAMgAykCVDcDcEE8EBgiBUUNCSAFIAE2AhwgBSAGNgIYIAUgAjYCFCAFIAc2AhAgBSAKNgIMIAUgBDYCCCAFIAk2AgQgBSANNgIAIAUgAykDcDcCICAFQShqIAwpAwA3AgAgBUEwaiAPKQMANwIAIAVBOGogDigCADYCAEHFACEEIAUhByAIIQoMCAsgA0E0aiABENcBIAMoAjghBCADKAI0IglBhICAgHhGDQEgBEEIdgshCyADKAJMIQEgAygCSCEGIAMoAkQhAiADKAJAIQcgAygCPCEKDAQLIANBNGogARDXASADKAI4IQwgAygCNCIJQYSAgIB4RwRAIAxBCHYhCyADKAJMIQEgAygCSCEGIAMoAkQhAiADKAJAIQcgAygCPCEKIAwhBAwECyADQTRqIAEQ1wEgAygCOCEFIAMoAjQiCUGEgICAeEcEQCAFQQh2IQsgAygCTCEBIAMoAkghBiADKAJEIQIgAygCQCEHIAMoAjwhCiAFIQQMBAsgA0E0aiABENcBIAMoAjghCCADKAI0IglBhICAgHhGDQQgCEEIdiELIAMoAkwhASADKAJIIQYgAygCRCECIAMoAkAhByADKAI8IQogCCEEDAMLIAFByPLAAEEBELUDBEBBygAhBAwFCyABQcnywABBARC1AwRAQcsAIQQMBQsgAUHn8sAAQQEQtQMEQEHMACEEDAULIAFB6PLAAEEBELUDBEBBxAAhBAwFCyADQRU2AhAgA0Hp8sAANgIMCyADQYCAgIB4NgIIIANBNGogA0EIaiABKAIgIAEoAiQgASgCKBDJASADKAI0IQkgAygCOCEEIAMoAjwhCiADKAJAIQcgAygCRCECIAMoAkghBiADKAJMCyEBIARBCHYhCyAJQYSAgIB4Rg0CCyAAIAE2AhggACAGNgIUIAAgAjYCECAAIAc2AgwgACAKNgIIIAAgCTYCACAAIARB/wFxIAtBCHRyNgIEDAQLIAghBiAFIQIgDCEHIAQhCkHGACEECyADIAY2AjAgAyACNgIsIAMgBzYCKCADIAo2AiQgAyAEQf8BcSALQQh0cjYCIAwBCwALIAAgAykDIDcCBCAAQYSAgIB4NgIAIABBFGogA0EwaigCADYCACAAQQxqIANBKGopAwA3AgALIANBkAFqJAAL0RcCLn8IfiMAQdAAayIDJAACfwJAIAJB////H0sgAkEGdCIEQfz///8HS3IEfyAIBSAERQRAQQQhGkEADAMLIAQQGCIaDQFBBAsgBEGEicEAEN0DAAsCQCACRQ0AIAEgAkEGdGohJSADQR9qIRsgA0EbaiEdIAIhHgNAIAEgJUYNASAJIQoCQAJAAkACQAJAAkACQAJAAkAgASgCACImQQFrDgMBAgMACyADQRBqIAFBBGoQjwEgAy8AHSAbLQAAQRB0ciEMDAYLIANBEGogAUEEahABIAMvAB0gGy0AAEEQdHIhDCADKAJIIRYgAykCQCE1IAMoAjwhByADKQI0ITEgAykCLCEyIAMtACshFyADLwApIRggAy0AKCEZIAMpAiAhMwwFCyABKAIEIgdBEEcEQAJAAkACfwJAAkAgB0EMa0EAIAdBDWtBA0kbQQFrDgMBAwQACwJ/An8CQAJAAkAgB0EKa0EAIAdBC2tBAkkbQQFrDgIBAgALIANBEGogAUEEahAxIAMgAUEoahA2IAMvAB0gGy0AAEEQdHIhDCADKQMAIjFCIIinIR8gAygCECEIIAMoAhQhCyADKAIYIQQgAy0AHCEPIAMpAiAhMyADLQAoIREgAy8AKSENIAMtACshDiADKQIsITIgMachCSADKAIIDAMLIANBEGogAUEIahAxQQshCCADKAIwIQkgAykCKCEyIAMtACchDiADLwAlIQ0gAy0AJCERIAMpAhwhMyADLQAYIQ8gAygCFCEEIAMoAhAhCyADLwAZIANBG2otAABBEHRyDAELIANBEGogAUEIahAWIAMpAjAiMUIgiKchHyADKQIoITIgAy0AJyEOIAMvACUhDSADLQAkIREgAykCHCEzIAMtABghDyADKAIUIQQgAygCECELIDGnIQlBDCEIIAMvABkgHS0AAEEQdHILIQwgJwshByADQRBqIAFBOGooAgAgAUE8aigCABCgAiADKAIYIRIgAykDECI1ITYgCa0gH61CIIaEIjEhNCAHIScgBwwBCwJ/An8CQAJAAkAgASgCECIHQQprQQAgB0ELa0ECSRtBAWsOAgECAAsgA0EQaiABQRBqEDEgAyABQTRqEDYgAygCECIPQQh2IQwgAykDACI0QiCIpyEgIAMpAhQhMyADLQAcIREgAy8AHSENIAMtAB8hDiADKQIgITIgAykCKCExIAMoAjAhByA0pyEJIAMoAggMAwsgA0EQaiABQRRqEDEgAygCMCEJIAMpAiQhMSADKQIcITIgAy0AGyEOIAMvABkhDSADLQAYIREgAykDECEzQQshDyADKAIsDAELIANBEGogAUEUahAWIAMpAzAiNEIgiKchICADKQIkITEgAykCHCEyIAMtABshDiADLwAZIQ0gAy0AGCERIAMpAxAhMyA0pyEJQQwhDyADKAIsCyEHQQAhDCAoCyESIAEoAgwhBCABKAIIIQtBDSEIIAmtICCtQiCGhCI1ITYgEiEoIDEhNCAHCyEcIBIhFiANIRggDiEXIDIhNwwFCyADQRBqIAFBCGoQjwEgAzUCHCA4QoCAgIBwg4QhMyADLwAZIB0tAABBEHRyIQwgAy0AGCEPIAMoAhQhBCADKAIQIQtBDiEIIDYhNSAcIQcgNCExIBIhFiANIRggDiEXIDchMgwECyABKAIIIQtBPBAYIgRFDQIgA0EQaiABKAIMECQgBEE4aiADQcgAaigCADYCACAEQTBqIANBQGspAgA3AgAgBEEoaiADQThqKQIANwIAIARBIGogA0EwaikCADcCACAEQRhqIANBKGopAgA3AgAgBEEQaiADQSBqKQIANwIAIARBCGogA0EYaikCADcCACAEIAMpAhA3AgBBDyEIIDYhNSAcIQcgNCExIBIhFiANIRggDiEXIDchMiA4ITMgKSEMDAQLAn8CQAJAAkACQEEDIAEtABwiGUECa0H/AXEiByAHQQNPG0EBaw4DAQIDAAsgAS0AECETQQIhGSAqDAMLIAEpABQiMkIgiKchBSABLQAfISsgAS8AHSEhIAEtABAhEyAypyEUIAEvABEgAUETai0AAEEQdHIMAgsCQAJAAkACQCABLQAQIhNBAWsOAgECAAsgAS0AESEiDAILAkACQAJAIAEoAhQiI0EEaw4CAQIACyABKAIYIQYMAwtBPBAYIgZFDQYgA0EQaiABKAIYEAEgBkE4aiADQcgAaigCADYCACAGQTBqIANBQGspAgA3AgAgBkEoaiADQThqKQIANwIAIAZBIGogA0EwaikCADcCACAGQRhqIANBKGopAgA3AgAgBkEQaiADQSBqKQIANwIAIAZBCGogA0EYaikCADcCACAGIAMpAhA3AgAMAgtBPBAYIgZFDQUgA0EQaiABKAIYEAEgBkE4aiADQcgAaigCADYCACAGQTBqIANBQGspAgA3AgAgBkEoaiADQThqKQIANwIAIAZBIGogA0EwaikCADcCACAGQRhqIANBKGopAgA3AgAgBkEQaiADQSBqKQIANwIAIAZBCGogA0EYaikCADcCACAGIAMpAhA3AgAMAQsgAS8AESABQRNqLQAAQRB0ciIiQQh2ISwgASgCGCEGIAEoAhQhIwtBBCEZICMhFCAGIQUgIkH/AXEgLEEIdHIMAQsgAS8AHSEhAkACQAJAAkAgAS0AECITQQFrDgIBAgALIAEtABEhJCAtIRQgLiEFDAILAkACQAJAIAEoAhQiFEEEaw4CAQIACyABKAIYIQUMAwtBPBAYIgVFDQUgA0EQaiABKAIYEAEgBUE4aiADQcgAaigCADYCACAFQTBqIANBQGspAgA3AgAgBUEoaiADQThqKQIANwIAIAVBIGogA0EwaikCADcCACAFQRhqIANBKGopAgA3AgAgBUEQaiADQSBqKQIANwIAIAVBCGogA0EYaikCADcCACAFIAMpAhA3AgAMAgtBPBAYIgVFDQQgA0EQaiABKAIYEAEgBUE4aiADQcgAaigCADYCACAFQTBqIANBQGspAgA3AgAgBUEoaiADQThqKQIANwIAIAVBIGogA0EwaikCADcCACAFQRhqIANBKGopAgA3AgAgBUEQaiADQSBqKQIANwIAIAVBCGogA0EYaikCADcCACAFIAMpAhA3AgAMAQsgAS8AESABQRNqLQAAQRB0ciIkQQh2IS8gASgCGCEFIAEoAhQhFAsgFCEtIAUhLiAkQf8BcSAvQQh0cgshDCAUrSAFrUIghoQhMyABKAIMIQQgASgCCCELQRAhCCA2ITUgHCEHIDQhMSASIRYgISEYICshFyA3ITIgDCEqDAULQQAhCQJAAkAgASgCDCIEQf///x9LDQAgBEEGdCILQfz///8HSw0AQQAhCCALRQRAQQQhFUEEIQsMBwsgASgCCCEwIAsQGCIVDQFBBCEJIAshFQsgCSAVQYSJwQAQ3QMACyAERQRAIBUhCwwFCyAEIQkDQCAIIAtHBEAgA0EQaiAIIDBqEDIgCCAVaiIQQThqIANByABqKQIANwIAIBBBMGogA0FAaykCADcCACAQQShqIANBOGopAgA3AgAgEEEgaiADQTBqKQIANwIAIBBBGGogA0EoaikCADcCACAQQRBqIANBIGopAgA3AgAgEEEIaiADQRhqKQIANwIAIBAgAykCEDcCACAIQUBrIQggCUEBayIJDQELCyAVIQsgBCEIDAQLAAsgMyE4IAwhKQsgESEZIA8hEwwBCyADLQAcIRMgAygCGCEEIAMoAhQhCyADKAIQIQgLIApBAWohCSABQUBrIQEgGiAKQQZ0aiIKIAw7ABEgCiAWNgI8IAogNTcCNCAKIAc2AjAgCiAxNwIoIAogMjcCICAKIBc6AB8gCiAYOwAdIAogGToAHCAKIDM3ABQgCiATOgAQIAogBDYCDCAKIAs2AgggCiAINgIEIAogJjYCACAKQRNqIAxBEHY6AAAgHkEBayIeDQALCyACCyEJIAAgAjYCCCAAIBo2AgQgACAJNgIAIANB0ABqJAALgBoCBX8CfiMAQdAAayICJAACQAJAAkACQCAAKAIAIgUoAgBBB0YEQCACIAVBBGo2AgAgASgCACIEQf6DwABBCCABKAIEKAIMIgYRAAAEQEEBIQAMBQsgBUENaiEDIAEtAApBgAFxRQRAQQEhACAEQYKSwQBBASAGEQAADQUgAiAFQQ9qNgJAIAFB5IfAAEEMQfCHwABBCCADQSdBj/nAAEEIIAVBDmpBJ0H4h8AAIAJBQGtBKBD5Ag0FDAQLIARB4crAAEECIAYRAAAEQEEBIQAMBQsgAkEBOgATIAJBwMrAADYCGCACIAEpAgA3AgQgAiABKQIINwIcIAIgAkETajYCDCACIAJBBGoiADYCFCACIAVBD2o2AiQgAEHkh8AAQQwQvAEhBCACQQA6AC0gAiAEOgAsIAIgAkEUaiIGNgIoQQEhACAEDQICQCACLQAeQYABcUUEQCACKAIUQcWPwQBBAyACKAIYKAIMEQAADQQgAigCFEHwh8AAQQggAigCGCgCDBEAAA0EIAIoAhRByo/BAEECIAIoAhgoAgwRAAANBCADIAYQ2AMhAyACQQE6AC0gAiADOgAsIANFDQEMBAsgAigCFEHcysAAQQMgAigCGCgCDBEAAA0DIAJBAToAPyACIAIpAhQ3AjAgAiACKQIcNwJIIAJBwMrAADYCRCACIAJBP2o2AjggAiACQTBqIgQ2AkAgBEHwh8AAQQgQvAENAyAEQcqPwQBBAhC8AQ0DIAMgAkFAaxDYAw0DIARB38rAAEECELwBIQMgAkEBOgAtIAIgAzoALCADDQMLIAVBDmohBCACKAIoIgMtAApBgAFxRQRAIAMoAgBB1Y7BAEECIAMoAgQoAgwRAAANAyADKAIAQY/5wABBCCADKAIEKAIMEQAADQMgAygCAEHKj8EAQQIgAygCBCgCDBEAAA0DIAQgAxDYAyEADAMLIAMpAgghByADKQIAIQggAkEBOgA/IAIgCDcCMCACIAc3AkggAkHAysAANgJEIAIgAkE/ajYCOCACIAJBMGoiAzYCQCADQY/5wABBCBC8AUUNAQwCCyACIAU2AgAgASgCACIEQfODwABBCyABKAIEKAIMIgYRAAAEQEEBIQAMBAsgBUEgaiEDAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAYRAAANBSACIAVBImo2AkAgAUHkh8AAQQxB8IfAAEEIIANBJ0GP+cAAQQggBUEhakEnQfiHwAAgAkFAa0EoEPkCDQUMAQsgBEHhysAAQQIgBhEAAARAQQEhAAwFCyACQQE6ABMgAkHAysAANgIYIAIgASkCADcCBCACIAEpAgg3AhwgAiACQRNqNgIMIAIgAkEEaiIANgIUIAIgBUEiajYCJCAAQeSHwABBDBC8ASEEIAJBADoALSACIAQ6ACwgAiACQRRqIgY2AihBASEAAkAgBA0AAkAgAi0AHkGAAXFFBEAgAigCFEHFj8EAQQMgAigCGCgCDBEAAA0CIAIoAhRB8IfAAEEIIAIoAhgoAgwRAAANAiACKAIUQcqPwQBBAiACKAIYKAIMEQAADQIgAyAGENgDIQMgAkEBOgAtIAIgAzoALCADRQ0BDAILIAIoAhRB3MrAAEEDIAIoAhgoAgwRAAANASACQQE6AD8gAiACKQIUNwIwIAIgAikCHDcCSCACQcDKwAA2AkQgAiACQT9qNgI4IAIgAkEwaiIENgJAIARB8IfAAEEIELwBDQEgBEHKj8EAQQIQvAENASADIAJBQGsQ2AMNASAEQd/KwABBAhC8ASEDIAJBAToALSACIAM6ACwgAw0BCyAFQSFqIQQgAigCKCIDLQAKQYABcUUEQCADKAIAQdWOwQBBAiADKAIEKAIMEQAADQEgAygCAEGP+cAAQQggAygCBCgCDBEAAA0BIAMoAgBByo/BAEECIAMoAgQoAgwRAAANASAEIAMQ2AMhAAwBCyADKQIIIQcgAykCACEIIAJBAToAPyACIAg3AjAgAiAHNwJIIAJBwMrAADYCRCACIAJBP2o2AjggAiACQTBqIgM2AkAgA0GP+cAAQQgQvAENACADQcqPwQBBAhC8AQ0AIAQgAkFAaxDYAw0AIANB38rAAEECELwBIQALIAIgADoALCACQQE6AC0gAkEoakH4h8AAQQYgAkEkakEoEKwCIQACQAJAAkAgAi0ALCIDQQFxIAItAC0iBEEBR3JFBEAgACgCACIALQAKQYABcQ0BIAAoAgBByI/BAEECIAAoAgQoAgwRAAANAwwCCyAEDQIgA0EBcUUNAQwCCyAAKAIAQZqLwQBBASAAKAIEKAIMEQAADQELIAIoAhRB38rAAEECIAIoAhgoAgwRAABFDQFBASEADAULQQEhAAwECyAFQSNqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEADAYLIAAgARDSAkUNAUEBIQAMBQsgAkEBOgAEIAIgASkCADcCFCAALQAAIQMgAiACQQRqNgIcAkACQCADQQJHBEAgASkCCCEHIAJBFGoiA0GM6MAAQQQQvAENAQJAIAdCgICABINQBEAgA0GCksEAQQEQvAENAyADQbmJwABBsInAACAALQAAG0EJELwBRQ0BDAMLIAJBFGoiA0HhysAAQQIQvAENAiACQcDKwAA2AkQgAkEBOgAwIAAtAAAhACACIAJBMGo2AkggAiADNgJAIAJBQGsiA0G5icAAQbCJwAAgABtBCRC8AQ0CIANB38rAAEECELwBDQILIAJBFGpBgZLBAEEBELwBDQEMAgsgAkEUakGI6MAAQQQQvAFFDQELQQEhAAwFCyACQRRqQd/KwABBAhC8AUUNAEEBIQAMBAsgBUEYaiEFAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARAQQEhAAwGCyAFIAEQrwFFDQFBASEADAULQQEhACACQQE6ADAgAkHAysAANgJEIAIgASkCADcCFCACIAEpAgg3AkggAiACQTBqNgIcIAIgAkEUajYCQCAFIAJBQGsQrwENBCACKAJAQd/KwABBAiACKAJEKAIMEQAADQQLAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARAQQEhAAwGC0EBIQAgAiABEE1FDQEMBQtBASEAIAJBAToAMCACQcDKwAA2AkQgAiABKQIANwIUIAIgASkCCDcCSCACIAJBMGo2AhwgAiACQRRqNgJAIAIgAkFAaxBNDQQgAigCQEHfysAAQQIgAigCRCgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAwsgAkEwaiIDQcqPwQBBAhC8AQ0AIAQgAkFAaxDYAw0AIANB38rAAEECELwBIQALIAIgADoALCACQQE6AC0gAkEoakH4h8AAQQYgAkEkakEoEKwCIQACQAJAAkAgAi0ALCIDQQFxIAItAC0iBEEBR3JFBEAgACgCACIALQAKQYABcQ0BIAAoAgBByI/BAEECIAAoAgQoAgwRAAANAwwCCyAEDQIgA0EBcUUNAQwCCyAAKAIAQZqLwQBBASAAKAIEKAIMEQAADQELIAIoAhRB38rAAEECIAIoAhgoAgwRAABFDQFBASEADAILQQEhAAwBCyAFQQxqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEADAMLIAAgARDSAkUNAUEBIQAMAgsgAkEBOgAEIAIgASkCADcCFCAALQAAIQUgAiACQQRqNgIcAkACQCAFQQJHBEAgASkCCCEHIAJBFGoiA0GM6MAAQQQQvAENAQJAIAdCgICABINQBEAgA0GCksEAQQEQvAENAyADQbmJwABBsInAACAALQAAG0EJELwBRQ0BDAMLIAJBFGoiA0HhysAAQQIQvAENAiACQcDKwAA2AkQgAkEBOgAwIAAtAAAhACACIAJBMGo2AkggAiADNgJAIAJBQGsiA0G5icAAQbCJwAAgABtBCRC8AQ0CIANB38rAAEECELwBDQILIAJBFGpBgZLBAEEBELwBDQEMAgsgAkEUakGI6MAAQQQQvAFFDQELQQEhAAwCCyACQRRqQd/KwABBAhC8AUUNAEEBIQAMAQsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEADAMLQQEhACACIAEQrAFFDQEMAgtBASEAIAJBAToAMCACQcDKwAA2AkQgAiABKQIANwIUIAIgASkCCDcCSCACIAJBMGo2AhwgAiACQRRqNgJAIAIgAkFAaxCsAQ0BIAIoAkBB38rAAEECIAIoAkQoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEACyACQdAAaiQAIAAL+hYCBn8BfiMAQYADayIFJAACQCAEKAIEIgdBAU0EQCAAQTs2AgAgAEEAOgAEDAELIAUgB0ECazYCECAFIAQoAghBAmo2AhQgBSAEKAIAIgRBAmo2AgwCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgBC0AAEHkAGsOCwEREREREREREREAEQsgBC0AASIEQeEARg0CIARB9wBGDQEMEAsgBC0AAUHhAGsODAMPDw8PDw8PDw8PAg8LIAVBiAFqIAIgAyAFQQxqELsBIAUtAIwBIQQgBSgCiAEiCEGAgICAeEYNAyAFQY8Bai0AAEEYdCAFLwCNAUEIdHIgBHIhByAFKAKQASEEAkACQAJAIAUoApgBIgYEfyAFKAKUASIJLQAAQd8ARg0BQQEFQQALIQMgAEE7NgIAIAAgAzoABAwBCyAFKAKcASEKIAUgBkEBayIGOgAcIAVBH2ogBkEYdjoAACAFIApBAWo2AiAgBSAJQQFqNgIYIAUgBkEIdjsAHSAFQYgBaiACIAMgBUEYahAIIAUtAIgBIQYgBS0AlAEiCUEFRw0BIABBOzYCACAAIAY6AAQLIAQEQCAHIQADQCAAEA8gAEE8aiEAIARBAWsiBA0ACwsgCEUNECAHQQRrKAIAIgBBeHEiASAIQTxsIgJBBEEIIABBA3EiABtqSQ0GIABBACABIAJBJ2pLGw0HIAcQdAwQCyAFQThqIAVBkAFqKAAANgAAIAUgBSkAlQEiCzcDQCAFQT9qIAUtAEI6AAAgBSAFQZwBaikAADcARyAFQdgBaiAFQcsAaigAADYCACAFIAUpAIkBNwAxIAUgCz0APSAFIAUpAEM3A9ABIAUgCToAPCAFIAY6ADAgBSgC1AEiBgRAIAUoAtABIgktAABBxQBGDQULIAVBiAFqIAIgAyAFQdABahC+ASAFLQCMASECIAUoAogBIgNBgICAgHhGBEAgAEE7NgIAIAAgAjoABCAFQTBqEP8CIAQEQCAHIQADQCAAEA8gAEE8aiEAIARBAWsiBA0ACwsgCCAHEKIDDBALIAVBzwBqIgYgBUGcAWooAAA2AAAgBUHIAGogBUGVAWopAAA3AwAgBSAFKQCNASILNwNAIABBGGogBSgAQzYAACAAIAs+ABUgACAFKQBHNwA8IABBxABqIAYoAAA2AAAgACAENgIMIAAgBzYCCCAAIAg2AgQgACACOgAUIAAgAzYCECAAQRxBGyABGzYCACAAIAUpAjA3AhwgAEEkaiAFQThqKQIANwIADA8LIAVBiAFqIAIgAyAFQQxqELsBIAUtAIwBIQQgBSgCiAEiCEGAgICAeEYNDCAFQY8Bai0AAEEYdCAFLwCNAUEIdHIgBHIhByAFKAKQASEEAkACQAJAIAUoApgBIgYEfyAFKAKUASIJLQAAQd8ARg0BQQEFQQALIQMgAEE7NgIAIAAgAzoABAwBCyAFKAKcASEKIAUgBkEBayIGOgAoIAVBK2ogBkEYdjoAACAFIApBAWo2AiwgBSAJQQFqNgIkIAUgBkEIdjsAKSAFQYgBaiACIAMgBUEkahAIIAUtAIgBIQYgBS0AlAEiCUEFRw0BIABBOzYCACAAIAY6AAQLIAQEQCAHIQADQCAAEA8gAEE8aiEAIARBAWsiBA0ACwsgCEUNDyAHQQRrKAIAIgBBeHEiASAIQTxsIgJBBEEIIABBA3EiABtqSQ0IIABBACABIAJBJ2pLGw0JIAcQdAwPCyAFQThqIAVBkAFqKAAANgAAIAUgBSkAlQEiCzcDQCAFQT9qIAUtAEI6AAAgBSAFQZwBaikAADcARyAFQegBaiAFQcsAaigAADYCACAFIAUpAIkBNwAxIAUgCz0APSAFIAUpAEM3A+ABIAUgCToAPCAFIAY6ADAgBSgC5AEiBgRAIAUoAuABIgktAABBxQBGDQcLIAVBiAFqIAIgAyAFQeABahC+ASAFLQCMASECIAUoAogBIgNBgICAgHhGBEAgAEE7NgIAIAAgAjoABCAFQTBqEP8CIAQEQCAHIQADQCAAEA8gAEE8aiEAIARBAWsiBA0ACwsgCCAHEKIDDA8LIAVBzwBqIgYgBUGcAWooAAA2AAAgBUHIAGogBUGVAWopAAA3AwAgBSAFKQCNASILNwNAIABBGGogBSgAQzYAACAAIAs+ABUgACAFKQBHNwA8IABBxABqIAYoAAA2AAAgACAENgIMIAAgBzYCCCAAIAg2AgQgACACOgAUIAAgAzYCECAAQR5BHSABGzYCACAAIAUpAjA3AhwgAEEkaiAFQThqKQIANwIADA4LIAVBiAFqIAIgAyAFQQxqEAIgBS0AjAEhBCAFKAKIASIHQTtGDQogBUFAayAFQY0BakHDAPwKAAAgBUH4AWogBUHIAGopAAA3AwAgBUGAAmogBUHQAGopAAA3AwAgBUGIAmogBUHYAGopAAA3AwBBICECIAVBkAJqIAVB4ABqKQAANwMAIAVBmAJqIAVB6ABqKQAANwMAIAVBnwJqIAVB7wBqKQAANwAAIAVBsAJqIAVB/wBqKAAANgIAIAUgBSkAQDcD8AEgBSAFKQB3NwOoAkE8EBghAwJAIAFFBEBBHyECIAMNAQwLCyADRQ0KCyADIAQ6AAQgAyAHNgIAIAMgBSkD8AE3AAUgA0ENaiAFQfgBaikDADcAACADQRVqIAVBgAJqKQMANwAAIANBHWogBUGIAmopAwA3AAAgA0ElaiAFQZACaikDADcAACADQS1qIAVBmAJqKQMANwAAIANBNGogBUGfAmopAAA3AAAgACAFKQOoAjcCPCAAQcQAaiAFQbACaigCADYCACAAIAM2AgQgACACNgIADA0LIAVBiAFqIAIgAyAFQQxqEAIgBS0AjAEhBCAFKAKIASIHQTtGDQcgBUFAayAFQY0BakHDAPwKAAAgBUHAAmogBUHIAGopAAA3AwAgBUHIAmogBUHQAGopAAA3AwAgBUHQAmogBUHYAGopAAA3AwAgBUHYAmogBUHgAGopAAA3AwAgBUHgAmogBUHoAGopAAA3AwAgBUHnAmogBUHvAGopAAA3AAAgBUH4AmogBUH/AGooAAA2AgAgBSAFKQBANwO4AiAFIAUpAHc3A/ACQTwQGCEDAn8gAUUEQCADRQ0KQSEMAQsgA0UNCUEiCyECIAMgBDoABCADIAc2AgAgAyAFKQO4AjcABSADQQ1qIAVBwAJqKQMANwAAIANBFWogBUHIAmopAwA3AAAgA0EdaiAFQdACaikDADcAACADQSVqIAVB2AJqKQMANwAAIANBLWogBUHgAmopAwA3AAAgA0E0aiAFQecCaikAADcAACAAIAUpA/ACNwI8IABBxABqIAVB+AJqKAIANgIAIAAgAzYCBCAAIAI2AgAMDAsgAEE7NgIAIAAgBDoABAwLCyAAIAQ2AgwgACAHNgIIIAAgCDYCBCAAIAUpAjA3AhwgAEGAgICAeDYCECAAIAUoAtgBQQFqNgJEIAAgBkEBazYCQCAAIAlBAWo2AjwgAEEcQRsgARs2AgAgAEEkaiAFQThqKQIANwIADAoLQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAIAQ2AgwgACAHNgIIIAAgCDYCBCAAIAUpAjA3AhwgAEGAgICAeDYCECAAIAUoAugBQQFqNgJEIAAgBkEBazYCQCAAIAlBAWo2AjwgAEEeQR0gARs2AgAgAEEkaiAFQThqKQIANwIADAcLQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAQTs2AgAgACAEOgAEDAQLAAsgAEE7NgIAIAAgBDoABAwCCyAAQTs2AgAgACAEOgAEDAELIABBOzYCACAAQQE6AAQLIAVBgANqJAAL+hUCCX8BfiMAQYACayICJAACQAJAAkACQAJAIAEoAhwiBARAIAEoAhgiBS0AACIGQTBrQf8BcSIDQQlNBEAgASAEQQFrNgIcIAEgBUEBajYCGCABIAEoAihBAWoiBDYCKCADIAEoAghPBEAgAkEYNgIkIAJBoPLAADYCICACQYCAgIB4NgIcIAAgAkEcaiABKAIgIAEoAiQgBBDJAQwHCyACQegBaiABKAIEIANBFGxqEKMBDAULIAZBP0YNA0EAIQMDQCADIAVqLQAAQcAARg0CIAQgA0EBaiIDRw0ACwsgAkEZNgLYASACQefxwAA2AtQBIAJBgICAgHg2AtABIAJBHGogAkHQAWogASgCICABKAIkIAEoAigQyQEgAigCJCEDIAIoAiAhBSACKAIcIgRBhICAgHhGDQEgACACKQIoNwIMIABBFGogAkEwaikCADcCACAAIAM2AgggACAFNgIEIAAgBDYCAAwECyABIAUgA0EBaiIGajYCGCABIAQgBmsiBkEAIAQgBk8bIgY2AhwgASABKAIoIAQgBmtqNgIoCyACIAM2AvABIAIgBTYC7AEgAkHPADYC6AEgASgCCCIFQQlLDQEgBUEUbCEGIAEoAgQhBEEAIQMDQCADIAZHBEAgAyAEaiADQRRqIQMgAkHoAWoQpAFFDQEMAwsLIAJBHGogAkHoAWoQowEgASgCACAFRgR/IAFBgPLAABDoAiABKAIEBSAECyAFQRRsaiIDIAIpAhw3AgAgA0EQaiACQSxqKAIANgIAIANBCGogAkEkaikCADcCACABIAVBAWo2AggMAQsgASAFQQFqIgY2AhggASAEQQFrIgNBACADIARNGyIDNgIcIAEgASgCKCAEIANraiIHNgIoAkACQAJAAkACQAJAAkACQAJAIARBAUYNACAGLQAAIghBJEYNBCAIQT9GBEAgAkEcaiABEAcgAkEIaiIBIAJBKGopAgA3AwAgAkEQaiIDIAJBMGopAgA3AwAgAkEYaiIEIAJBOGooAgA2AgAgAiACKQIgNwMAIAIoAhwiBUHVAEYEQCAAIAIpAwA3AgAgAEEYaiAEKAIANgIAIABBEGogAykDADcCACAAQQhqIAEpAwA3AgAMDAsgAkGwAWoiAyACQfQAaigCADYCACACQagBaiIEIAJB7ABqKQIANwMAIAJBoAFqIgYgAkHkAGopAgA3AwAgAkGYAWoiByACQdwAaikCADcDACACQZABaiIIIAJB1ABqKQIANwMAIAJBiAFqIgkgAkHMAGopAgA3AwAgAkGAAWoiCiACQcQAaikCADcDACACIAIpAjw3A3hB3AAQGCIBRQ0GIAEgBTYCACABIAIpAwA3AgQgASACKQN4NwIgIAFBDGogAkEIaikDADcCACABQRRqIAJBEGopAwA3AgAgAUEcaiACQRhqKAIANgIAIAFBKGogCikDADcCACABQTBqIAkpAwA3AgAgAUE4aiAIKQMANwIAIAFBQGsgBykDADcCACABQcgAaiAGKQMANwIAIAFB0ABqIAQpAwA3AgAgAUHYAGogAygCADYCACACQdMANgLoASACIAE2AuwBDAoLIAYtAABBwQBHBEAgBi0AAEHRAEcNASABIAVBAmoiBjYCGEEAIQUgASAEQQJrIghBACAEIAhPGyIENgIcIAEgAyAEayAHaiIHNgIoIANBAk8EQANAIAUgBmotAABBwABGDQQgBCAFQQFqIgVHDQALCyACQRk2AtgBIAJB5/HAADYC1AEgAkGAgICAeDYC0AEgAkEcaiACQdABaiABKAIgIAEoAiQgBxDJASACKAIkIQUgAigCICEGIAIoAhwiA0GEgICAeEYNAyAAIAIpAig3AgwgAEEUaiACQTBqKQIANwIAIAAgBTYCCCAAIAY2AgQgACADNgIADAsLIAEgBUECaiIJNgIYIAEgBEECayIGQQAgBCAGTxsiCDYCHCABIAMgCGsgB2oiAzYCKEGAgICAeCEGIAhBAk8NAwwICyACQRxqIAEQ1wEgAigCICEBIAIoAhwiA0GEgICAeEYNBSAAIAIpAiQ3AgggAEEYaiACQTRqKAIANgIAIABBEGogAkEsaikCADcCACAAIAE2AgQgACADNgIADAkLIAEgBiAFQQFqIgNqNgIYIAEgBCADayIDQQAgAyAETRsiAzYCHCABIAQgA2sgB2o2AigLIAJBHGogAUGHksEAQQEQogIgAigCHCIDQYSAgIB4RwRAIAAgAikCIDcCBCAAQRRqIAJBMGopAgA3AgAgAEEMaiACQShqKQIANwIAIAAgAzYCAAwICyACIAU2AvABIAIgBjYC7AEgAkHQADYC6AEgASACQegBahDxAgwGCyAJLwAAQbDwAUcNBCABIAVBBGo2AhggASAEQQRrIgVBACAEIAVPGyIENgIcIAEgCCAEayADajYCKEECIQNBAhAYIgdFDQMgB0Gw8AE7AAAgAkECNgIkIAIgBzYCICACQQI2AhwgASgCHCIERQRAQQIhBgwFCwJAA0AgAigCHCEGIAEoAhgiCCwAACIFQTBrQf8BcUEKTwRAIAVBX3FBwQBrQf8BcUEFSw0CCyABIARBAWs2AhwgASAIQQFqNgIYIAEgASgCKEEBajYCKCADIQRBAUECIAVBAE4iCRsiCCAGIANrSwR/IAJBHGogAyAIEOoCIAIoAiAhByACKAIkBSAECyAHaiIEIAkEfyAFBSAEIAVBvwFxOgABIAVBwAFxQQZ2QUByCzoAACACIAMgCGoiAzYCJCABKAIcIgQNAAsgAigCHCEGCyACKAIgIQcMBAsgASAFQQJqNgIYIAEgBEECayIFQQAgBCAFTxsiBDYCHCABIAMgBGsgB2o2AiggAkEcaiABEGogAkHYAWoiAyACQShqKQIANwMAIAJB4AFqIgQgAkEwaigCADYCACACIAIpAiA3A9ABIAIoAhwiBUGEgICAeEcEQCACKAI0IQEgACACKQPQATcCBCAAIAE2AhggACAFNgIAIABBFGogBCgCADYCACAAQQxqIAMpAwA3AgAMBgsgAkHwAWogAykDACILNwMAIAJB+AFqIAQoAgAiAzYCACACQcABaiALNwMAIAJByAFqIAM2AgAgAiACKQPQASILNwPoASACIAs3A7gBIAEoAggiBUEJSw0EIAVBFGwhBiABKAIEIQRBACEDA0AgAyAGRwRAIAMgBGogA0EUaiEDIAJBuAFqEKQBRQ0BDAYLCyACQRxqIAJBuAFqEKMBIAEoAgAgBUYEfyABQYDywAAQ6AIgASgCBAUgBAsgBUEUbGoiAyACKQIcNwIAIANBEGogAkEsaigCADYCACADQQhqIAJBJGopAgA3AgAgASAFQQFqNgIIDAQLAAsgAiABNgLsASACQdIANgLoAQwCC0EBQQJBlInBABDdAwALIAJBHGogAUGHksEAQQEQogIgAigCHEGEgICAeEcEQCAAIAIpAhw3AgAgAEEYaiACQTRqKAIANgIAIABBEGogAkEsaikCADcCACAAQQhqIAJBJGopAgA3AgAgBkGAgICAeEYNAiAGIAcQrgMMAgsgAiADNgL0ASACIAc2AvABIAJB1AA2AugBIAIgBjYC7AEgBkGAgICAeEYNACABIAJB6AFqEPECCyAAIAIpA+gBNwIEIABBhICAgHg2AgAgAEEUaiACQfgBaigCADYCACAAQQxqIAJB8AFqKQMANwIACyACQYACaiQAC84TAQh/IwBB4ABrIgIkAAJAAkACQAJAAkACQCABKAIAIgNBDGtBACADQQ1rQQNJG0EBaw4DAQIDAAsCfwJAAkACQCADQQprQQAgA0ELa0ECSRtBAWsOAgECAAsgAkEkaiABEDEgASgCLCIEQQR0IQYCfwJAIARB/////wBLIAZB/P///wdLcgR/IAUFIAZFBEBBBCEHQQAMAwsgASgCKCEIIAYQGCIHDQFBBAsgBkGEicEAEN0DAAsCQCAERQ0AIAQhAwNAIAUgBkYNASACIAUgCGoQjwEgBSAHaiIJQQhqIAJBCGopAgA3AgAgCSACKQIANwIAIAVBEGohBSADQQFrIgMNAAsLIAQLIQUgAkEIaiACQTBqKQIANwMAIAJBEGogAkE4aikCADcDACACQRhqIAJBQGspAgA3AwAgAiACKQIoNwMAIAIoAiQMAgsgAkEkaiABQQRqEDEgAkEYaiACQTxqKQIANwMAIAJBEGogAkE0aikCADcDACACQQhqIAJBLGopAgA3AwAgAiACKQIkNwMAIAIoAkQhBUELDAELIAJBJGogAUEEahAWIAJBGGogAkE8aikCADcDACACQRBqIAJBNGopAgA3AwAgAkEIaiACQSxqKQIANwMAIAIgAikCJDcDACACKAJEIQUgAigCSCEHQQwLIQMgAEEwaiABKAI0IAEoAjgQoAIgACADNgIAIAAgBDYCLCAAIAc2AiggACAFNgIkIAAgAikDADcCBCAAQQxqIAJBCGopAwA3AgAgAEEUaiACQRBqKQMANwIAIABBHGogAkEYaikDADcCAAwDC0EMIQUCQAJAAkACQCABKAIMIgNBCmtBACADQQtrQQJJG0EBaw4CAQIACyACQSRqIAFBDGoQMSABKAI4IgRBBHQhBkEAIQUCfwJAIARB/////wBLIAZB/P///wdLcgR/IAUFIAZFBEBBBCEHQQAMAwsgASgCNCEIIAYQGCIHDQFBBAsgBkGEicEAEN0DAAsCQCAERQ0AIAQhAwNAIAUgBkYNASACIAUgCGoQjwEgBSAHaiIJQQhqIAJBCGopAgA3AgAgCSACKQIANwIAIAVBEGohBSADQQFrIgMNAAsLIAQLIQMgAkEIaiACQTBqKQIANwMAIAJBEGogAkE4aikCADcDACACQRhqIAJBQGspAgA3AwAgAiACKQIoNwMAIAIoAiQhBQwCCyACQSRqIAFBEGoQMSACQRhqIAJBPGopAgA3AwAgAkEQaiACQTRqKQIANwMAIAJBCGogAkEsaikCADcDACACIAIpAiQ3AwAgAigCRCEDQQshBQwBCyACQSRqIAFBEGoQFiACQRhqIAJBPGopAgA3AwAgAkEQaiACQTRqKQIANwMAIAJBCGogAkEsaikCADcDACACIAIpAiQ3AwAgAigCRCEDIAIoAkghBwsgACAFNgIMIAAgAikDADcCECAAIAQ2AjggACAHNgI0IAAgAzYCMCAAQQ02AgAgACABKQIENwIEIABBGGogAkEIaikDADcCACAAQSBqIAJBEGopAwA3AgAgAEEoaiACQRhqKQMANwIADAILAn8CQAJAAkACQEEDIAEtABAiBUECa0H/AXEiAyADQQNPG0EBaw4DAQIDAAtBAiEFIAEtAAQMAwsgAS0AEyEHIAEvABEhCSABKAIMIQMgASgCCCEEIAEvAQYhCCABLQAFIQYgAS0ABAwCCwJAAkACQCABLQAEQQFrDgIBAgALIAEtAAUhBkEEIQVBAAwDCwJAAkACQAJAAkACQCABKAIIQQFrDgUBAgMEBQALIAEoAgwhA0EEIQVBAQwHCyABKAIMIQNBASEEQQQhBUEBDAYLIAEoAgwhA0EEIQVBAiEEQQEMBQsgASgCDCEDQQQhBUEDIQRBAQwEC0E8EBgiA0UNBiACQSRqIAEoAgwQASADQThqIAJB3ABqKAIANgIAIANBMGogAkHUAGopAgA3AgAgA0EoaiACQcwAaikCADcCACADQSBqIAJBxABqKQIANwIAIANBGGogAkE8aikCADcCACADQRBqIAJBNGopAgA3AgAgA0EIaiACQSxqKQIANwIAIAMgAikCJDcCAEEEIQRBBCEFQQEMAwtBPBAYIgNFDQUgAkEkaiABKAIMEAEgA0E4aiACQdwAaigCADYCACADQTBqIAJB1ABqKQIANwIAIANBKGogAkHMAGopAgA3AgAgA0EgaiACQcQAaikCADcCACADQRhqIAJBPGopAgA3AgAgA0EQaiACQTRqKQIANwIAIANBCGogAkEsaikCADcCACADIAIpAiQ3AgBBBCEFQQUhBEEBDAILIAEoAgwhAyABKAIIIQQgAS8BBiEIIAEtAAUhBkEEIQVBAgwBCyABLwARIQkCQAJAAkAgAS0ABEEBaw4CAQIACyABLQAFIQZBAAwCCwJAAkACQAJAAkACQCABKAIIQQFrDgUBAgMEBQALIAEoAgwhA0EBDAYLIAEoAgwhA0EBIQRBAQwFCyABKAIMIQNBAiEEQQEMBAsgASgCDCEDQQMhBEEBDAMLQTwQGCIDRQ0FIAJBJGogASgCDBABIANBOGogAkHcAGooAgA2AgAgA0EwaiACQdQAaikCADcCACADQShqIAJBzABqKQIANwIAIANBIGogAkHEAGopAgA3AgAgA0EYaiACQTxqKQIANwIAIANBEGogAkE0aikCADcCACADQQhqIAJBLGopAgA3AgAgAyACKQIkNwIAQQQhBEEBDAILQTwQGCIDRQ0EIAJBJGogASgCDBABIANBOGogAkHcAGooAgA2AgAgA0EwaiACQdQAaikCADcCACADQShqIAJBzABqKQIANwIAIANBIGogAkHEAGopAgA3AgAgA0EYaiACQTxqKQIANwIAIANBEGogAkE0aikCADcCACADQQhqIAJBLGopAgA3AgAgAyACKQIkNwIAQQUhBEEBDAELIAEoAgwhAyABKAIIIQQgAS8BBiEIIAEtAAUhBkECCyEBIAAgBzoAEyAAIAk7ABEgACAFOgAQIAAgAzYCDCAAIAQ2AgggACAIOwEGIAAgBjoABSAAIAE6AAQgAEEONgIADAELIAEoAgQhA0E8EBgiBEUNASACQSRqIAEoAggQJCAEQThqIAJB3ABqKAIANgIAIARBMGogAkHUAGopAgA3AgAgBEEoaiACQcwAaikCADcCACAEQSBqIAJBxABqKQIANwIAIARBGGogAkE8aikCADcCACAEQRBqIAJBNGopAgA3AgAgBEEIaiACQSxqKQIANwIAIAQgAikCJDcCACAAIAQ2AgggACADNgIEIABBDzYCAAsgAkHgAGokAA8LAAv5EAEFfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEHIAAoAgBBC2siASABQQ9PGw4OAQIDBAUGEQcICRERCgsACwJAAkACQAJAIAAoAgQiAigCACIAQQprQQAgAEELa0ECSRsOAgECAAsgAkEEahAlDAILIAIQSiACQShqKAIAIQAgAigCLCIBBEADQAJAAkACQAJAQQMgAEEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyAALQAAQQFHDQIgAEEEaigCAEEETw0BDAILIAAtAABBAUcNASAAQQRqKAIAQQRJDQELIABBCGooAgAiAxAOIANBBGsoAgAiBEF4cSIFQcAAQcQAIARBA3EiBBtJDREgBEEAIAVB5ABPGw0SIAMQdAsgAEEQaiEAIAFBAWsiAQ0ACyACQShqKAIAIQALIAIoAiQiAUUNASAAQQRrKAIAIgNBeHEiBCABQQR0IgFBBEEIIANBA3EiAxtySQ0OIANBACAEIAFBJ2pLGw0PIAAQdAwBCyACQQRqEEoLIAJBBGsoAgAiAEF4cUE0QTggAEEDcSIBG0kNDCABQQAgAEHYAE8bDQ0gAhB0DwsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADAsgAS0AAEEBRw0LDA4LDA4LIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAAsLIAEtAABBAUcNCgwNCwwNCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQAKCyABLQAAQQFHDQkMDAsMDAsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEACQsgAS0AAEEBRw0IDAsLDAsLAkACQAJAAkAgACgCECICKAIAIgBBCmtBACAAQQtrQQJJGw4CAQIACyACQQRqECUMAgsgAhBKIAJBKGooAgAhACACKAIsIgEEQANAAkACQAJAAkBBAyAAQQxqLQAAQQJrQf8BcSIDIANBA08bQQJrDgIBAAMLIAAtAABBAUcNAiAAQQRqKAIAQQRPDQEMAgsgAC0AAEEBRw0BIABBBGooAgBBBEkNAQsgAEEIaigCACIDEA4gA0EEaygCACIEQXhxIgVBwABBxAAgBEEDcSIEG0kNDCAEQQAgBUHkAE8bDQ0gAxB0CyAAQRBqIQAgAUEBayIBDQALIAJBKGooAgAhAAsgAigCJCIBRQ0BIABBBGsoAgAiA0F4cSIEIAFBBHQiAUEEQQggA0EDcSIDG3JJDQkgA0EAIAQgAUEnaksbDQogABB0DAELIAJBBGoQSgsgAkEEaygCACIAQXhxQTRBOCAAQQNxIgEbSQ0HIAFBACAAQdgATxsNCCACEHQPCwJAAkACQAJAIAAoAhwiAigCACIAQQprQQAgAEELa0ECSRsOAgECAAsgAkEEahAlDAILIAIQSiACQShqKAIAIQAgAigCLCIBBEADQAJAAkACQAJAQQMgAEEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyAALQAAQQFHDQIgAEEEaigCAEEETw0BDAILIAAtAABBAUcNASAAQQRqKAIAQQRJDQELIABBCGooAgAiAxAOIANBBGsoAgAiBEF4cSIFQcAAQcQAIARBA3EiBBtJDQsgBEEAIAVB5ABPGw0MIAMQdAsgAEEQaiEAIAFBAWsiAQ0ACyACQShqKAIAIQALIAIoAiQiAUUNASAAQQRrKAIAIgNBeHEiBCABQQR0IgFBBEEIIANBA3EiAxtySQ0IIANBACAEIAFBJ2pLGw0JIAAQdAwBCyACQQRqEEoLIAJBBGsoAgAiAEF4cUE0QTggAEEDcSIBG0kNBiABQQAgAEHYAE8bDQcgAhB0DwsgABBKDwsgAEEIaiEBAkACQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQACCyABLQAAQQFHDQEgAEEMahCqAwwBCyABEJoDCyAAQRhqIQECQAJAQQMgAC0AJEECa0H/AXEiAiACQQNPG0ECaw4CAQAFCyABLQAAQQFHDQQgAEEcahCqAw8LDAcLIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAAQLIAEtAABBAUcNAwwGCwwGCyAAKAIEIgFFDQEgACgCCCIAQQRrKAIAIgJBeHEiAyABQQN0IgFBBEEIIAJBA3EiAhtqSQ0CIAJBACADIAFBJ2pLGw0DIAAQdA8LAkACQAJAAkAgACgCBCICKAIAIgBBCmtBACAAQQtrQQJJGw4CAQIACyACQQRqECUMAgsgAhBKIAJBKGooAgAhACACKAIsIgEEQANAAkACQAJAAkBBAyAAQQxqLQAAQQJrQf8BcSIDIANBA08bQQJrDgIBAAMLIAAtAABBAUcNAiAAQQRqKAIAQQRPDQEMAgsgAC0AAEEBRw0BIABBBGooAgBBBEkNAQsgAEEIaigCACIDEA4gA0EEaygCACIEQXhxIgVBwABBxAAgBEEDcSIEG0kNBiAEQQAgBUHkAE8bDQcgAxB0CyAAQRBqIQAgAUEBayIBDQALIAJBKGooAgAhAAsgAigCJCIBRQ0BIABBBGsoAgAiA0F4cSIEIAFBBHQiAUEEQQggA0EDcSIDG3JJDQMgA0EAIAQgAUEnaksbDQQgABB0DAELIAJBBGoQSgsgAkEEaygCACIAQXhxQTRBOCAAQQNxIgEbSQ0BIAFBACAAQdgATxsNAiACEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIABBCGoQqgMPCyABEJoDDwsgAEEEahBKC+BAAht/BX4jAEGwAWsiBiQAAkAgASgCACIKQQFqIgQgASgCCCIITwRAIABBCzYCACAAQQg6AAQMAQsgASAENgIAAn8gCCAKQQJqIgtNBEBBCCEIIAZBCDoAZEEBDAELIAEgCzYCAAJAAkAgAygCBCIHRQRAQQAhBAwBC0EBIQQgAygCACIFLQAAQc4ARw0AAkACQAJAIAggCkEDaiIMSwRAIAVBAWohCSADKAIIIg1BAWohBCABIAw2AgACfwJAAkACQCAHQQFrIghFBEAMAQsgBS0AASIPIQogD0HyAEYEQCAFQQJqIQkgDUECaiEEIAdBAmsiCEUEQEEAIQ9BASEUDAILIAktAAAhCgsgD0HyAEYhFCAKIgVB1gBHDQJBASEPIARBAWohBCAJQQFqIQkgCEEBayIIDQELQQAhCEEADAILIAktAAAhCgsgBUHWAEYhD0EAIApBywBHDQAaIARBAWohBCAIQQFrIQggCUEBaiEJQQELIRUgASAMNgIAIAhBCHYhB0ECIQogCEUNA0EAIQUgCS0AAEHPAGsOBAEDAwIDC0EIIQQMAwtBASEFCyAJQQFqIQkgBEEBaiEEIAhBAWsiCEEIdiEHIAUhCgsgASALNgIAIAYgBzsADSAGQQ9qIAdBEHY6AAAgBiAENgIQIAYgCDoADCAGIAk2AgggBkE4aiEJIAZBCGohByMAQbACayIEJAACQCABKAIAIgVBAWoiCyABKAIIIghPBEAgCUGDEDsBAAwBCwJAAkACQCAIIAVBAmoiBUsEQCACQQxqIQwgBEHZAGohDSAEQQxqIRggBEGlAWohESAHKAIAIQggBykCBCEfIARB5ABqIRkgBEHsAGohGiAEQfQAaiEbIARB/ABqIRwgBEGEAWohHSAEQYwBaiEeQQMhBwNAIAEgBTYCAAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgH6dFDQACQAJAAkAgCC0AACIFQcQAaw4RAgMBAQEAAQEBAQEBAQEBBAUBCyAHQf8BcUECSQ0ICyAHQf8BcSILQQNHDQggBRDEAw0JIAlBgwI7AQAMFQsgBCAfNwKkASAEIAg2AqABIARB1ABqIAEgAiAEQaABahBWIAQoAlRBAkYEQCAELQBYQQhGDQYLIARBCGogBEHUAGpBzAD8CgAAIAQoAghBAkcNAyAEIB83AsgBIAQgCDYCxAEgBEGgAWogASACIARBxAFqEDQgBC0ApAEhCyAEKAKgASIOQQdHDQQgCUEDOgAAIAkgCzoAASAEKAIIQQJGDRQgGBANDBQLIAdB/wFxQQNHBEAgCSAfNwIMIAkgCDYCCCAJIAetQv8BgyAgQgiGhDcCAAwUCyAJQQM7AQAMEwsgBCAfNwIMIAQgCDYCCCAEQdQAaiABIAIoAgggBEEIahCIASAELQBVIQUgBC0AVCIIQQJGDREgFiAEKAJYIAhBAXEiBxsiFq1CGIYgBSAXIAcbIhetQv8Bg4QhICAIQX9zQQFxIQcgBCkCYCEfIAQoAlwhCAwOCyAEIB83AgwgBCAINgIIIARB1ABqIAEgBEEIahD2ASAEKAJYIghFDQwgBCgCVCEHAn8CQCAEKQJcIh+nBEAgCC0AAEHFAEYNAQsgAigCCCIFIAIoAgBGBEAgAkHY58AAEOwCCyACIAVBAWo2AgggAigCBCAFQdAAbGoiCyAHNgIIIAtC0ICAgNAANwIAQQEMAQsgAigCFCIFIAIoAgxGBEAgDEHo58AAEOwCCyACIAVBAWo2AhQgAigCECAFQdAAbGoiCyAHNgIIIAtC0ICAgNAANwIAQQILIQcgBa1CGIYhIAwNCyAEKAJIIQgCQCAEKQJMIh+nBEAgCC0AAEHFAEYNAQsgAigCCCIFIAIoAgBGBEAgAkHY58AAEOwCCyACKAIEIAVB0ABsaiIHIAQpAlQ3AgQgB0EMaiAEQdwAaikCADcCACAHQRRqIBkpAgA3AgAgB0EcaiAaKQIANwIAIAdBJGogGykCADcCACAHQSxqIBwpAgA3AgAgB0E0aiAdKQIANwIAIAdBPGogHikCADcCACAHQdAANgIAQQEhByACIAVBAWo2AggMCwsgAigCFCIFIAIoAgxGBEAgDEHo58AAEOwCCyACKAIQIAVB0ABsaiIHIAQpAlQ3AgQgB0EMaiAEQdwAaikCADcCACAHQRRqIBkpAgA3AgAgB0EcaiAaKQIANwIAIAdBJGogGykCADcCACAHQSxqIBwpAgA3AgAgB0E0aiAdKQIANwIAIAdBPGogHikCADcCACAHQdAANgIAIAIgBUEBajYCFEECIQcMCgsgBEHfAWoiECARQQ9qKAAANgAAIARB2AFqIhIgEUEIaikAADcDACAEIBEpAAA3A9ABICEgB61C/wGDICBCCIaEIAdB/wFxQQNGIgUbISFBAkEDIAUbIRMgBCgCuAEhCAJ/AkAgBCkCvAEiH6cEQCAILQAAQcUARg0BCyACKAIIIgUgAigCAEYEQCACQdjnwAAQ7AILIAIoAgQgBUHQAGxqIgcgBCkD0AE3AA0gB0EVaiASKQMANwAAIAdBHGogECgAADYAACAHIAs6AAwgByAONgIIIAcgEzYCBCAHQdAANgIAIAcgITcCICACIAVBAWo2AghBAQwBCyACKAIUIgUgAigCDEYEQCAMQejnwAAQ7AILIAIoAhAgBUHQAGxqIgcgBCkD0AE3AA0gB0EVaiASKQMANwAAIAdBHGogECgAADYAACAHIAs6AAwgByAONgIIIAcgEzYCBCAHQdAANgIAIAcgITcCICACIAVBAWo2AhRBAgshByAEKAIIQQJGDQkgGBANDAkLIAlBgxA7AQAMDgsgBCAfNwIMIAQgCDYCCCAEQdQAaiABIAIgBEEIahBQIAQtAFghDiAEKAJUIhBBgICAgHhGBEAgCUEDOgAAIAkgDjoAAQwOCyAEIA0oAAA2ApACIAQgDUEDaigAADYAkwIgB61C/wGDICBCCIaEISAgBCgCYCEIAn8CQCAEKQJkIh+nBEAgCC0AAEHFAEYNAQsgAigCCCILIAIoAgBGBEAgAkHY58AAEOwCCyACKAIEIAtB0ABsaiIFIAQoApACNgANIAUgBCkC6AE3AhwgBUEQaiAEKACTAjYAACAFQSRqIARB8AFqKQIANwIAIAVBLGogBEH4AWopAgA3AgAgBUE0aiAEQYACaikCADcCACAFQTxqIARBiAJqKQIANwIAIAUgDjoADCAFIBA2AgggBULQgICAwAA3AgAgBSAgNwIUIAIgC0EBajYCCEEBDAELIAIoAhQiCyACKAIMRgRAIAxB6OfAABDsAgsgAigCECALQdAAbGoiBSAEKAKQAjYADSAFIAQpAugBNwIcIAVBEGogBCgAkwI2AAAgBUEkaiAEQfABaikCADcCACAFQSxqIARB+AFqKQIANwIAIAVBNGogBEGAAmopAgA3AgAgBUE8aiAEQYgCaikCADcCACAFIA46AAwgBSAQNgIIIAVC0ICAgMAANwIAIAUgIDcCFCACIAtBAWo2AhRBAgshByALrUIYhiEgDAkLIAVBMGtB/wFxQQlNBEAgBCAfNwIMIAQgCDYCCCAEQdQAaiABIARBCGoQ/AEgBCgCXCIIRQRAIAQtAFQhBSAJQQM6AAAgCSAFOgABDA4LIAQoAlghCyAEKAJUIQ4gBCkCYCIfpw0EIAetQv8BgyAgQgiGhCEgDAULIAUQxANFDQELIAQgHzcCDCAEIAg2AgggBEHUAGogASACIARBCGoQNCAELQBYIQ4gBCgCVCIQQQdHDQEgCUEDOgAAIAkgDjoAAQwLCyAJIB83AgwgCSAINgIIIAkgB61C/wGDICBCCIaENwIADAoLIARBpwJqIhIgDUEPaigAADYAACAEQaACaiITIA1BCGopAAA3AwAgBCANKQAANwOYAiAiIAetQv8BgyAgQgiGhCALQQNGIgUbISJBAkEDIAUbIQcgBCgCbCEIAn8CQCAEKQJwIh+nBEAgCC0AAEHFAEYNAQsgAigCCCILIAIoAgBGBEAgAkHY58AAEOwCCyACKAIEIAtB0ABsaiIFIAQpA5gCNwANIAVBFWogEykDADcAACAFQRxqIBIoAAA2AAAgBSAOOgAMIAUgEDYCCCAFIAc2AgQgBUHQADYCACAFICI3AiAgAiALQQFqNgIIQQEMAQsgAigCFCILIAIoAgxGBEAgDEHo58AAEOwCCyACKAIQIAtB0ABsaiIFIAQpA5gCNwANIAVBFWogEykDADcAACAFQRxqIBIoAAA2AAAgBSAOOgAMIAUgEDYCCCAFIAc2AgQgBUHQADYCACAFICI3AiAgAiALQQFqNgIUQQILIQcgC61CGIYhIAwFCyAHrUL/AYMgIEIIhoQhIAJAAkAgCC0AAEHFAGsOCQECAgICAgICAAILIAIoAggiBSACKAIARgRAIAJB2OfAABDsAgsgAiAFQQFqNgIIIAIoAgQgBUHQAGxqIgcgCzYCFCAHIA42AhAgByAgNwIIIAdC0ICAgPAANwIAIAgtAABBzQBGBEAgH0KAgICAcIMgH0IBfUL/////D4OEQoCAgIAQfCEfQQEhByAIQQFqIQggBa1CGIYhIAwGCyAEQQE6AFRBzJLBAEErIARB1ABqQeDjwABB8OPAABCTAwALIAIoAhQiBSACKAIMRgRAIAxB6OfAABDsAgsgAiAFQQFqNgIUIAIoAhAgBUHQAGxqIgcgIDcCICAHIAs2AhAgByAONgIMIAdBAjYCCCAHQtCAgIAwNwIAQQIMAQsgAigCCCIFIAIoAgBGBEAgAkHY58AAEOwCCyACIAVBAWo2AgggAigCBCAFQdAAbGoiByAgNwIgIAcgCzYCECAHIA42AgwgB0ECNgIIIAdC0ICAgDA3AgBBAQshByAFrUIYhiEgDAILIAWtQhiGISAMAQsgBC0AVCEFIAlBAzoAACAJIAU6AAEMBAsgASABKAIAIgVBAWsiCzYCACAFIAEoAghJDQALCyAJQYMQOwEADAILIAlBAzoAACAJIAU6AAELIAEoAgBBAWshCwsgASALQQFrNgIACyAEQbACaiQAIAYtADkhBCAGLQA4IgVBA0YNACAGKAJEIgtFBEBBACEEDAELIAYoAkAiDC0AAEHFAEcEQEEBIQQMAQsgBjMBOiEfIAYoAkghDSAGKAI8IQdBCCEIAkACfwJAAkAgBUEBaw4CAAEDCyAHIAIoAghPDQJBBAwBCyAHIAIoAhRPDQFBEAsgAmooAgAgB0HQAGxqIgkoAgBB0ABHDQAgDEEBaiEMIA1BAWohDSALQQFrIhFBCHYhCwJAAkAgCSgCBEEDaw4CAAECCyAJQQhqIQQCfwJAAkACQCAJLQAgQQFrDgIBAgALQgAhHyAJLQAhDAILIAkpAiAiH0KAgHyDISMgH0IIiKcMAQsgCSkCICIfQoCAfIMhIyAfQgiIpwshBSAGQeAAaiAEEF4gBiALOwCJASAGQYsBaiALQRB2OgAAIAYgDTYCjAEgBiAROgCIASAGIAw2AoQBIAYgCjoAgwEgBiAVOgCCASAGIA86AIEBIAYgFDoAgAEgBiAfQv8BgyAFrUL/AYNCCIYgI4SENwJ4IAYtAGQhBCAGKAJgIQgMAwsgBiALOwCJASAGQYsBaiALQRB2OgAAIAYgDTYCjAEgBiAROgCIASAGIAw2AoQBIAYgFToAbyAGIA86AG4gBiAUOgBtIAYgCjoAbEEHIQggBkEHNgJgIAYgH0IQhiAHrUIghoQgBa0gBK1C/wGDQgiGhIQ3AmQgBSEEDAILQQEhBCAGQQE6AGQMAQsgBiAEOgBkQQghCAsgASABKAIAQQFrNgIAIARB/wFxQQhGCyEKAkACQAJAAkACfwJAIAhBCEYiBEEAIAobRQRAAkACQAJAAkAgBARAIAZBOGogASACIAMQwQEgBigCOCIKQQJGBEAgBi0APEEIRg0CCyAKQQJGDQIgBkE8aiEDIAZB1ABqIQQgBigCWARAIAYoAlQtAABByQBGDQQLIAAgCjYCBCAAQQg2AgAgACADKQIANwIIIAAgBCkCADcCJCAAQRhqIANBEGopAgA3AgAgAEEQaiADQQhqKQIANwIAIABBLGogBEEIaigCADYCAAwLCyAAIAYpAoQBNwIkIAAgBkHkAGoiAikCADcCBCAAQRxqIAJBGGopAgA3AgAgAEEUaiACQRBqKQIANwIAIABBDGogAkEIaikCADcCACAAQSxqIAZBjAFqKAIANgIAIAAgCDYCAAwKCyAAQQs2AgAgAEEIOgAEDAkLIAEoAgBBAWoiCiABKAIITw0BIAEgCjYCACAGQThqIAEgAiADEMEBIAYoAjgiBEECRiIKIAYtADxBCEZxIghFBEAgCkUNBCAGQeAAaiABIAIoAgggAxCIASAGLQBhIQogBi0AYCIIQQJGBEAgBkEDOgAgIAYgCjoAIUEBIQggCkEIRgwGCyAGQRBqIgUgBkHwAGooAgA2AgAgBiAGKQJoNwMIQQEhBCAGQShqIQMCQCAIQQFxBEAgAyAGKQMINwIAIANBCGogBSgCADYCACAGIAo6ACFBACEEDAELIAYoAmQhCiADIAYpAwg3AgAgA0EIaiAFKAIANgIAIAYgCjYCJAsgASABKAIAQQFrNgIAIAYgBDoAIAwICyAGQYMQOwEgQQEMBAsgBkH4AGogA0EQaikCADcCACAGQfAAaiADQQhqKQIANwIAIAYgCjYCZCAGQcwANgJgIAYgAykCADcCaCACIAZB4ABqIgMQwwMhCiADIAEgAiAEEFAgBi0AZCECIAYoAmAiA0GAgICAeEYEQCAAQQs2AgAgACACOgAEDAgLIAZBF2oiBCAGQfQAaigAADYAACAGQRBqIAZB7QBqKQAANwMAIAYgBikAZSIfNwMIIABBDGogBigACzYAACAAIB8+AAkgACAGKQAPNwAkIABBLGogBCgAADYAACAAIAo2AhQgAEEBOgAQIAAgAjoACCAAIAM2AgQgAEEJNgIADAcLIAZBgxA7ASAMAwsgAEEIOgAEIABBCzYCAAwFCyAGQfgAaiAGQTxqIgpBEGopAgA3AgAgBkHwAGogCkEIaikCADcCACAGQTBqIAZB3ABqKAIANgIAIAYgBikCVDcDKCAGIAQ2AmQgBkHMADYCYCAGIAopAgA3AmggBiACIAZB4ABqEMMDNgIkIAZBAToAIEEBCyEKIAEgASgCAEEBazYCACAIQQAgChsNACAIRQ0CIAZB4ABqIQUgAiEKQQAhCyMAQeACayIEJAACQCABKAIAQQFqIgIgASgCCE8EQCAFQQI2AgAgBUEIOgAEDAELIAEgAjYCAAJAAkAgAygCBCICBH8gAygCACIILQAAQdoARg0BQQEFQQALIQIgBUECNgIAIAUgAjoABAwBCyAEIAJBAWsiAjoADCAEQQ9qIAJBGHY6AAAgBCAIQQFqNgIIIAQgAygCCEEBajYCECAEIAJBCHY7AA0gBEHEAGogASAKIARBCGoQEiAELQBIIQIgBCgCRCIDQQ1GBEAgBUECNgIAIAUgAjoABAwBCyAEQUBrIARB8ABqKAAANgAAIARBOWogBEHpAGopAAA3AAAgBEExaiAEQeEAaikAADcAACAEQSlqIARB2QBqKQAANwAAIARBIWogBEHRAGopAAA3AAAgBCAEKQBJNwAZIAQgAjoAGCAEIAM2AhQCQAJAAkAgBCgCeCICRQRAQQAhCAwBC0EBIQggBCgCdCIDLQAAQcUARg0BCyAFQQI2AgAgBSAIOgAEDAELIAQoAnwhCSAEIAJBAWsiAjoAhAEgBEGHAWogAkEYdjoAACAEIAJBCHY7AIUBIAQgA0EBajYCgAEgBCAJQQFqNgKIAQJAAkACQAJAIAQoAoQBIghFDQAgA0ECaiECIAhBAWshCCAJQQJqIQcgAy0AAUHkAGsiAwRAIANBD0cNASAEIAc2AI8BIAQgCEEYdjoAjgEgBCAIQQh2OwGMASAEQcwAaiAHNgAAIAQgCDoASCAEIAI2AkQgBCAEKAKMATYASSAEQZQBaiABIARBxABqEJcBIAQCfwJAAkAgBCgCmAEiA0UEQCAELQCUAUEIRg0BCyADDQFBACEHIARBjAFqDAILIAVBAjYCACAFQQg6AAQMBwtBASEHIAQtAJwBIQggBCgClAEhCSADIQIgBEGdAWoLIgMoAAA2AogCIAQgA0EDaigAADYAiwJBMBAYIgNFDQIgAyAEKQIUNwIAIAUgBCgCiAI2ABkgBSAIOgAYIAUgAjYCFCAFIAk2AhAgBSAHNgIMIAUgAzYCCCAFQgA3AgAgBUEcaiAEKACLAjYAACADQShqIARBPGopAgA3AgAgA0EgaiAEQTRqKQIANwIAIANBGGogBEEsaikCADcCACADQRBqIARBJGopAgA3AgAgA0EIaiAEQRxqKQIANwIADAYLIAQgBzYApwEgBCAIQRh2OgCmASAEIAhBCHYiDDsBpAEgBEHMAGogBzYAACAEIAg6AEggBCACNgJEIAQgBCgCpAE2AElBASEJAn8CQAJ/IAEoAgBBAWoiAyABKAIITwRAIARBCDoArAFBAAwBCyABIAM2AgAgBEGsAWpBCkEBIARBxABqEEsgASABKAIAQQFrNgIAIAQtAKwBQQhGIQkgBCgCsAELIgNBASAJGwRAQQAhCSADDQFBAAwCCyAFQQI2AgAgBUEIOgAEDAYLIAQvALUBIARBtwFqLQAAQRB0ciEMIAQoArgBIQcgBC0AtAEhCCAEKAKsASELIAMhAkEBCyEPAkAgCEH/AXEgDEEIdHIiAwRAQQEhCSACLQAAQd8ARg0BCyAFQQI2AgAgBSAJOgAEDAULIAQgA0EBayIDOgDAASAEQcMBaiADQRh2OgAAIAQgB0EBajYCxAEgBCACQQFqNgK8ASAEIANBCHY7AMEBIARBxABqIAEgCiAEQbwBahAmIAQtAEghCiAEKAJEIghBC0YEQCAFQQI2AgAgBSAKOgAEDAULIARB4AFqIARB4QBqKQAANwMAIARB2AFqIARB2QBqKQAAIh83AwAgBEHvAWoiAiAEQfAAaigAADYAACAEQegBaiAEQekAaikAADcDACAEQdABaiAEQdEAaikAACIgNwMAIARBqAJqIgkgIDcDACAEQbACaiIHIB83AwAgBEG3AmoiDCAEQd8BaikAADcAACAEIAQpAEkiHzcDyAEgBCAfNwOgAiAEQcgCaiINIAIoAAA2AgAgBCAEKQDnATcDwAJBMBAYIgJFDQEgAiAEKQIUNwIAIAJBKGogBEE8aikCADcCACACQSBqIARBNGopAgA3AgAgAkEYaiAEQSxqKQIANwIAIAJBEGogBEEkaikCADcCACACQQhqIARBHGopAgA3AgBBJBAYIgNFDQEgAyAKOgAEIAMgCDYCACADIAQpA6ACNwAFIAUgBCkDwAI3AhQgBSALNgIQIAUgDzYCDCAFIAM2AgggBSACNgIEIAVBATYCACADQQ1qIAkpAwA3AAAgA0EVaiAHKQMANwAAIANBHGogDCkAADcAACAFQRxqIA0oAgA2AgAMBQsgBEHEAGogASAKIARBgAFqECYgBC0ASCECIAQoAkQiA0ELRg0CIARB7wFqIgogBEHwAGooAAA2AAAgBEHoAWogBEHpAGopAAA3AwAgBEHgAWogBEHhAGopAAA3AwAgBEHYAWogBEHZAGoiCCkAACIfNwMAIARB0AFqIARB0QBqIgkpAAAiIDcDACAEIAQpAEkiITcDyAEgBEHgAGogBEHfAWopAAA3AAAgCCAfNwAAIAkgIDcAACAEICE3AEkgBEHYAmogCigAADYCACAEIAI6AEggBCADNgJEIAQgBCkA5wE3A9ACIARB+AFqIAEgBEHQAmoQlwEgBCgC/AEiCkUEQCAELQD4AUEIRg0CCyAEQZgCaiIIIARB/AFqIARB0AJqIAobIgJBCGooAgA2AgAgBCACKQIANwOQAiAEKAL4ASEJQTAQGCICRQ0AIAIgBCkCFDcCACACQShqIARBPGopAgA3AgAgAkEgaiAEQTRqKQIANwIAIAJBGGogBEEsaikCADcCACACQRBqIARBJGopAgA3AgAgAkEIaiAEQRxqKQIANwIAQSQQGCIDRQ0AIAMgBCkCRDcCACAFIAQpA5ACNwIUIAUgCTYCECAFIApBAEc2AgwgBSACNgIIIAUgAzYCBCAFQQA2AgAgA0EgaiAEQeQAaigCADYCACADQRhqIARB3ABqKQIANwIAIANBEGogBEHUAGopAgA3AgAgA0EIaiAEQcwAaikCADcCACAFQRxqIAgoAgA2AgAgASABKAIAQQFrNgIADAULAAsgBUECNgIAIAVBCDoABCAEQcQAahDLAQwBCyAFQQI2AgAgBSACOgAECyAEQRRqEIwBCyABIAEoAgBBAWs2AgALIARB4AJqJAAgBi0AZCECIAYoAmAiA0ECRw0BIABBCzYCACAAIAI6AAQMAwsgAEELNgIAIABBCDoABAwCCyAGQc8AaiIKIAZB/ABqKAAANgAAIAZByABqIAZB9QBqKQAANwMAIAZBQGsgBkHtAGopAAA3AwAgBiAGKQBlIh83AzggAEEQaiAGKQA/NwAAIAAgHzcACSAAIAYpAEc3ACQgAEEsaiAKKAAANgAAIAAgAjoACCAAIAM2AgQgAEEKNgIAIAEgASgCAEEBazYCAAwCCyAGKQMgIR8gBkHgAGogASACIAZBKGoQUCAGLQBkIQIgBigCYCIDQYCAgIB4RgRAIABBCzYCACAAIAI6AAQMAQsgBkHHAGoiCiAGQfQAaigAADYAACAGQUBrIAZB7QBqKQAANwMAIAYgBikAZSIgNwM4IABBDGogBigAOzYAACAAICA+AAkgACAGKQA/NwAkIABBLGogCigAADYAACAAIB83AhAgACACOgAIIAAgAzYCBCAAQQk2AgALIAEgASgCAEEBazYCAAsgBkGwAWokAAuhFgEFfyMAQTBrIgIkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQQcgACgCACIDKAIAQQtrIgAgAEEPTxtBAWsODgECAwQFBgcICQoLDA0OAAsgAiADQQRqNgIMQQEhACABKAIAIgNB04TAAEEMIAEoAgQiBSgCDCIEEQAADQ4CQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADRAgAkEMaiABEDhFDQEMEAsgA0HhysAAQQIgBBEAAA0PIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQOA0PIAIoAiBB38rAAEECIAIoAiQoAgwRAAANDwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADA4LIAIgA0EEajYCDEEBIQAgASgCACIDQd+EwABBAyABKAIEIgUoAgwiBBEAAA0NAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0PIAJBDGogARA4RQ0BDA8LIANB4crAAEECIAQRAAANDiACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEDgNDiACKAIgQd/KwABBAiACKAIkKAIMEQAADQ4LIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwNCyACIANBBGo2AgxBASEAIAEoAgAiA0HihMAAQQggASgCBCIFKAIMIgQRAAANDAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANDiACQQxqIAEQOEUNAQwOCyADQeHKwABBAiAEEQAADQ0gAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahA4DQ0gAigCIEHfysAAQQIgAigCJCgCDBEAAA0NCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMDAsgAiADQQRqNgIMQQEhACABKAIAIgNB6oTAAEEMIAEoAgQiBSgCDCIEEQAADQsCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQ0gAkEMaiABEDhFDQEMDQsgA0HhysAAQQIgBBEAAA0MIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQOA0MIAIoAiBB38rAAEECIAIoAiQoAgwRAAANDAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAsLIAIgA0EQajYCICABQfaEwABBFCADQQRqQQogAkEgakELEIsCIQAMCgsgAiADQRxqNgIgIAFBioXAAEEdIANBBGpBCiADQRBqQQogAkEgakELENUBIQAMCQsgAiADQQRqNgIMQQEhACABKAIAIgNBp4XAAEEFIAEoAgQiBSgCDCIEEQAADQgCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQogAkEMaiABEG1FDQEMCgsgA0HhysAAQQIgBBEAAA0JIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQbQ0JIAIoAiBB38rAAEECIAIoAiQoAgwRAAANCQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAgLIAIgA0EkajYCICABQayFwABBDiADQQwgAkEgakENEIsCIQAMBwsgAiADQRhqNgIgIAFBuoXAAEESIANBCGpBByADQQRqQQ4gAkEgakEPENUBIQAMBgsgAiADQQRqNgIMQQEhACABKAIAIgNBzIXAAEEQIAEoAgQiBSgCDCIEEQAADQUCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQcgAkEMaiABEDhFDQEMBwsgA0HhysAAQQIgBBEAAA0GIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQOA0GIAIoAiBB38rAAEECIAIoAiQoAgwRAAANBgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAULIAIgA0EEajYCDEEBIQAgASgCACIDQdyFwABBByABKAIEIgUoAgwiBBEAAA0EAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0GIAJBDGogARBtRQ0BDAYLIANB4crAAEECIAQRAAANBSACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEG0NBSACKAIgQd/KwABBAiACKAIkKAIMEQAADQULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwECyACIANBBGo2AgxBASEAIAEoAgAiA0HjhcAAQQogASgCBCIFKAIMIgQRAAANAwJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANBSACQQxqIAEQbUUNAQwFCyADQeHKwABBAiAEEQAADQQgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahBtDQQgAigCIEHfysAAQQIgAigCJCgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAwtBASEAIAEoAgAiBEHthcAAQQwgASgCBCIGKAIMIgURAAANAiADQQRqIQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQQgAyABEOsBRQ0BDAQLIARB4crAAEECIAURAAANAyACQQE6AAwgAiAGNgIUIAIgBDYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEMajYCGCACIAJBEGo2AiAgAyACQSBqEOsBDQMgAigCIEHfysAAQQIgAigCJCgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAgsgAiADQQRqNgIMQQEhACABKAIAIgNB+YXAAEEQIAEoAgQiBSgCDCIEEQAADQECQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQMgAkEMaiABEGBFDQEMAwsgA0HhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQYA0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAELIAIgA0EEajYCDEEBIQAgASgCACIDQYmGwABBEyABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAJBDGogARBgRQ0BDAILIANB4crAAEECIAQRAAANASACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEGANASACKAIgQd/KwABBAiACKAIkKAIMEQAADQELIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAsgAkEwaiQAIAALwRYCBX8BfiMAQdAAayICJAACQCAAKAIAIgAoAgBBAUYEQCACIABBCGo2AjwgAUG/g8AAQQcgAEEEakEjIABBDGpBJCACQTxqQSUQ1QEhAwwBCyACIABBDGo2AgggASgCACIDQbeDwABBCCABKAIEKAIMIgQRAAAEQEEBIQMMAQsCQAJAAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAARAQQEhAwwFCwJAAkACQAJAAkAgACgCCCIEKAIAIgNBCmtBACADQQtrQQJJG0EBaw4CAQIACyABKAIAIgVB4+jAAEEIIAEoAgQoAgwiBhEAAARAQQEhAwwJCwJAIAEtAApBgAFxRQRAQQEhAyAFQYKSwQBBASAGEQAADQogBCABEEdFDQEMCgsgBUHhysAAQQIgBhEAAARAQQEhAwwKC0EBIQMgAkEBOgAsIAJBwMrAADYCQCACIAEpAgA3AhwgAiABKQIINwJEIAIgAkEsajYCJCACIAJBHGo2AjwgBCACQTxqEEcNCSACKAI8Qd/KwABBAiACKAJAKAIMEQAADQkLIARBJGohBCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAARQ0DDAkLIAJBAToADCACQcDKwAA2AkAgAiABKQIANwIcIAIgASkCCDcCRCACIAJBDGo2AiQgAiACQRxqNgI8IAIgBDYCLCACQTxqQeqLwABBECACQSxqQRoQ4gINCCACKAI8Qd/KwABBAiACKAJAKAIMEQAARQ0DDAgLIAIgBEEEajYCLAJAIAEoAgAiA0Hr6MAAQQQgASgCBCIFKAIMIgQRAAANACABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQEgAkEsaiABEG0NAQwHCyADQeHKwABBAiAEEQAADQAgAkEBOgAMIAIgBTYCICACIAM2AhwgAkHAysAANgJAIAIgASkCCDcCRCACIAJBDGo2AiQgAiACQRxqNgI8IAJBLGogAkE8ahBtDQAgAigCPEHfysAAQQIgAigCQCgCDBEAAEUNBgtBASEDDAcLIAIgBEEEajYCLAJAIAEoAgAiA0Hv6MAAQQcgASgCBCIFKAIMIgQRAAANACABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQEgAkEsaiABECcNAQwFCyADQeHKwABBAiAEEQAADQAgAkEBOgAMIAIgBTYCICACIAM2AhwgAkHAysAANgJAIAIgASkCCDcCRCACIAJBDGo2AiQgAiACQRxqNgI8IAJBLGogAkE8ahAnDQAgAigCPEHfysAAQQIgAigCQCgCDBEAAEUNBAtBASEDDAYLIAIgBDYCPCABQeqLwABBECACQTxqQRoQ4gINBQsgASgCAEGBksEAQQEgASgCBCgCDBEAAEUNAwwECyADQeHKwABBAiAEEQAABEBBASEDDAQLIAJBAToAGyACIAEpAggiBzcCJCACQcDKwAA2AiAgAiABKQIANwIMIAIgAkEbajYCFCACIAJBDGo2AhwgB6chBAJAAkACQAJAAkAgACgCCCIDKAIAIgVBCmtBACAFQQtrQQJJG0EBaw4CAQIACyACQQxqIgVB4+jAAEEIELwBDQICQCAEQYCAgARxRQRAIAVBgpLBAEEBELwBDQQgAyACQRxqEEdFDQEMBAsgAkEMakHhysAAQQIQvAENAyACQQE6AEwgAiACKQIcNwIsIAIgAikCJDcCRCACQcDKwAA2AkAgAiACQcwAajYCNCACIAJBLGo2AjwgAyACQTxqEEcNAyACKAI8Qd/KwABBAiACKAJAKAIMEQAADQMLIANBJGohAwJAIAItACZBgAFxRQRAIAIoAhxB1Y7BAEECIAIoAiAoAgwRAAANBCACIAM2AjwgAkEcakHqi8AAQRAgAkE8akEaEOICRQ0BDAQLIAJBAToAOyACIAIpAhw3AiwgAiACKQIkNwJEIAJBwMrAADYCQCACIAJBO2o2AjQgAiACQSxqNgI8IAIgAzYCTCACQTxqQeqLwABBECACQcwAakEaEOICDQMgAigCPEHfysAAQQIgAigCQCgCDBEAAA0DCyACKAIcQYGSwQBBASACKAIgKAIMEQAARQ0DDAILIAIgA0EEajYCTCACQQxqIgNB6+jAAEEEELwBDQECQCAEQYCAgARxRQRAIANBgpLBAEEBELwBDQMgAkHMAGogAkEcahBtRQ0BDAMLIAJBDGoiA0HhysAAQQIQvAENAiACQQE6ADsgAkHAysAANgIwIAIgAikCJDcCRCACQcDKwAA2AkAgAiACQTtqNgI0IAIgAzYCLCACIAJBLGo2AjwgAkHMAGogAkE8ahBtDQIgAigCPEHfysAAQQIgAigCQCgCDBEAAA0CCyACKAIcQYGSwQBBASACKAIgKAIMEQAADQEMAgsgAiADQQRqNgJMIAJBDGoiA0Hv6MAAQQcQvAENAAJAIARBgICABHFFBEAgA0GCksEAQQEQvAENAiACQcwAaiACQRxqECdFDQEMAgsgAkEMaiIDQeHKwABBAhC8AQ0BIAJBAToAOyACQcDKwAA2AjAgAiACKQIkNwJEIAJBwMrAADYCQCACIAJBO2o2AjQgAiADNgIsIAIgAkEsajYCPCACQcwAaiACQTxqECcNASACKAI8Qd/KwABBAiACKAJAKAIMEQAADQELIAIoAhxBgZLBAEEBIAIoAiAoAgwRAABFDQELQQEhAwwECyACKAIcQd/KwABBAiACKAIgKAIMEQAARQ0CQQEhAwwDC0EBIQMgASgCAEGBksEAQQEgASgCBCgCDBEAAA0CDAELQQEhAyABKAIAQYGSwQBBASABKAIEKAIMEQAADQELIABBBGohBAJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQEEBIQMMAwsjAEEwayIAJAACQCAEKAIABEAgACAENgIMQQEhBSABKAIAIgNBjOjAAEEEIAEoAgQiBigCDCIEEQAADQECQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQMgAEEMaiABEEYNAyABKAIAIQMgASgCBCgCDCEEDAELIANB4crAAEECIAQRAAANAiAAQQE6AB8gACAGNgIUIAAgAzYCECAAQcDKwAA2AiQgACABKQIINwIoIAAgAEEfajYCGCAAIABBEGo2AiAgAEEMaiAAQSBqEEYNAiAAKAIgQd/KwABBAiAAKAIkKAIMEQAADQILIANBgZLBAEEBIAQRAAAhBQwBCyABKAIAQYjowABBBCABKAIEKAIMEQAAIQULIABBMGokACAFRQ0BQQEhAwwCCyACQQE6AAxBwMrAACEDIAJBwMrAADYCQCACIAEpAgA3AhwgAiABKQIINwJEIAIgAkEMajYCJCACIAJBHGo2AjwCQAJAIAQoAgAEQCACIAQ2AiwgAkE8akGM6MAAQQQgAkEsakElEOICDQEgAigCQCEDIAIoAjwhAAwCCyACQRxqIgBBiOjAAEEEELwBRQ0BC0EBIQMMAgsgAEHfysAAQQIgAygCDBEAAEUNAEEBIQMMAQsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEDDAMLQQEhAyACQQhqIAEQwQJFDQEMAgtBASEDIAJBAToALCACQcDKwAA2AkAgAiABKQIANwIcIAIgASkCCDcCRCACIAJBLGo2AiQgAiACQRxqNgI8IAJBCGogAkE8ahDBAg0BIAIoAjxB38rAAEECIAIoAkAoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDCyACQdAAaiQAIAML0BIBB38jAEEwayIJJAAgACgCACIIKAIIIQYCQAJAAkAgAC0ABkGAAXEEQCAGRQ0DIAgoAgQiBCAGakEBay0AACIDQd8BcUHBAGtB/wFxQRpJIANBPkZyRSADQSlHcQ0DIAYgCCgCAEcNAiAIQdj7wAAQgwMMAQsgBkUNAiAIKAIEIgQgBmpBAWstAAAiA0HfAXFBwQBrQf8BcUEaTwRAIANBJmsiA0EYS0EBIAN0QYmAgAhxRXINAwsgBiAIKAIARw0BIAhByPvAABCDAwsgCCgCBCEECyAEIAZqQSA6AAAgCCAGQQFqNgIICwJAAkAgASgCACIIQcQARwRAIAEoAhgiByABKAIcIgNBFGxqIQUgAwRAIAAgBUEUayIFEEILIAUgB0cEQANAIAAoAgAiBigCACAGKAIIIgRrQQFNBEAgBiAEQQIQ6gIgBigCCCEECyAGIARBAmo2AgggBigCBCAEakG69AA7AAAgACAFQRRrIgUQQiAFIAdHDQALCyADDQFBASEGDAILAkAgACgCACIHKAIIIgZFDQAgBygCBCIEIAZqQQFrLQAAIgNB3wFxQcEAa0H/AXFBGk8EQCADQSZrIgNBGEtBASADdEGZgIAIcUVyDQELIAcoAgAgBkYEfyAHQej7wAAQgwMgBygCBAUgBAsgBmpBIDoAACAHIAZBAWo2AggLIABBvIfBABA/IAEoAhgiByABKAIcIgNBFGxqIQUgAwRAIAAgBUEUayIFEEILIANFIQYgBSAHRg0BA0AgACgCACIDKAIAIAMoAggiBGtBAU0EQCADIARBAhDqAiADKAIIIQQLIAMgBEECajYCCCADKAIEIARqQbr0ADsAACAAIAVBFGsiBRBCIAUgB0cNAAsMAQsgACgCACIDKAIAIAMoAggiBWtBAU0EQCADIAVBAhDqAiADKAIIIQULIAMgBUECajYCCCADKAIEIAVqQbr0ADsAAEEAIQYLAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAhBzQBrIgMgA0EITxtBAWsOBwECDAMNBBAACyABKAIIIQMgASgCBCECIAAoAgAiASgCACABKAIIIgRrQQJNBEAgASAEQQMQ6gIgASgCCCEECyABIARBA2o2AgggASgCBCAEaiIBQbCGwQAvAAA7AAAgAUECakGyhsEALQAAOgAAIAAoAgAiASgCACABKAIIIgRrIANJBEAgASAEIAMQ6gIgASgCCCEECyADBEAgASgCBCAEaiACIAP8CgAACyABIAMgBGo2AgggACgCACIBKAIIIgAgASgCAEYEQCABQdCHwQAQgwMLIAEoAgQgAGpBwAA6AAAgASAAQQFqNgIIDA8LAkACQCAIDgwHCAEBAQEBAQEBAQUACyAIQSxGDQUgCEHEAEYNDwsCQCAAKAIAIgYoAggiA0UNACAGKAIEIgQgA2pBAWstAAAiAkHfAXFBwQBrQf8BcUEaTwRAIAJBJmsiAkEYS0EBIAJ0QZmAgAhxRXINAQsgBigCACADRgR/IAZB6PvAABCDAyAGKAIEBSAECyADakEgOgAAIAYgA0EBajYCCAsgACABED8MDgsgASgCBCECIAEoAggiASAAKAIAIgAoAgAgACgCCCIFa0sEQCAAIAUgARDqAiAAKAIIIQULIAEEQCAAKAIEIAVqIAIgAfwKAAALIAAgASAFajYCCAwNCyAAIAEoAhAQQiAAIAFBBGoQ5wIMDAsgASgCBCEBIAAvAQRBhCBxRQRAIAAgAUEgahALCyAAIAEgAUEgaiIBECkgAC0ABUEQcQ0LIAAgARAZDAsLIAINAyAAKAIAIQMMBAsgACgCACIAKAIAIAAoAggiA2tBDk0EQCAAIANBDxDqAiAAKAIIIQMLIAAgA0EPajYCCCAAKAIEIANqIgBBhYjBACkAADcAACAAQQdqQYyIwQApAAA3AAAMCQsgBkUEQCAAIAcQQgwJCyAAKAIAQeCHwQBB6YfBABC5AwwICyAAKAIAIQIgBg0FIAIoAggiASACKAIARgRAIAJB7IfBABCDAwsgAigCBCABakH+ADoAACACIAFBAWo2AgggACAHEEIMBwsgACgCACEDIAIoAgBB1gBGDQELIAMQjAMgACABED8MBQsgA0H8h8EAQYWIwQAQuQMgACACKAIQIgEQCyAAIAEQGQwECyABKAIIIQYgASgCBCEBIAAoAgAiAygCCCICIAMoAgBGBEAgA0GUiMEAEIMDCyADKAIEIAJqQdsAOgAAIAMgAkEBajYCCCAAKAIAIgIoAgAgAigCCCIEayAGSQRAIAIgBCAGEOoCIAIoAgghBAsgBgRAIAIoAgQgBGogASAG/AoAAAsgAiAEIAZqNgIIIAAoAgAiASgCCCIAIAEoAgBGBEAgAUGkiMEAEIMDCyABKAIEIABqQd0AOgAAIAEgAEEBajYCCAwDCyABKAIEIQggACgCACICKAIIIgEgAigCAEYEQCACQbSIwQAQgwMLIAIoAgQgAWpB4AA6AAAgAiABQQFqNgIIIAAoAgAhB0ELIQUgCCAIQR91IgFzIAFrIgNBkM4ASQRAIAMhBAwCCwNAIAlBCGogBWoiBkEEayADIANBkM4AbiIEQZDOAGxrIgJB//8DcUHkAG4iAUEBdEHU7cAAai8AADsAACAGQQJrIAIgAUHkAGxrQf//A3FBAXRB1O3AAGovAAA7AAAgBUEEayEFIANB/8HXL0sgBCEDDQALDAELIAJB4IfBAEHph8EAELkDDAELAkAgBEHjAE0EQCAEIQMMAQsgBUECayIFIAlBCGpqIAQgBEH//wNxQeQAbiIDQeQAbGtB//8DcUEBdEHU7cAAai8AADsAAAsCQCADQQpPBEAgBUECayIFIAlBCGpqIANBAXRB1O3AAGovAAA7AAAMAQsgBUEBayIFIAlBCGpqIANBMHI6AAALIAhBAEgEQCAFQQFrIgUgCUEIampBLToAAAtBCyAFayIBIAcoAgAgBygCCCIEa0sEQCAHIAQgARDqAiAHKAIIIQQLIAEEQCAHKAIEIARqIAlBCGogBWogAfwKAAALIAcgASAEajYCCCAAKAIAIgEoAggiACABKAIARgRAIAFBxIjBABCDAwsgASgCBCAAakEnOgAAIAEgAEEBajYCCAsgCUEwaiQAC8gRAQZ/IwBB4ABrIgMkAEEBIQQCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAAoAgBBzABrIgUgBUEFTxtBAWsOBAECAwQACyABKAIgIgYgASgCMCIFQQFqTQ0LIAEgBiAFQQJqIgdLBH8gASAHNgIwIAAoAgRBAUYEQCABKAIcIgQoAgAgBCgCCCIFa0EETQRAIAQgBUEFEOoCIAQoAgghBQsgAUE6NgIAIAQgBUEFajYCCCAEKAIEIAVqIgRB1KHAACgAADYAACABIAEoAixBBWo2AiwgBEEEakHYocAALQAAOgAACyAAQQhqIAEgAhCNASEEIAEoAjBBAmsFIAULNgIwDAsLIAAgASACEDwhBAwKCyABKAIgIgYgASgCMCIFQQFqTQ0JIAYgBUECaiIGTQ0IIAAoAgQhBSABIAY2AjAgAS0ANA0CIAIoAgBFDQcgAiEAA0ACQCADQcgAaiAAKAIAIAUgACgCBCgCFBEEACADKAJIIgYNACAAKAIQIgANAQwJCwsCQCAAKAIMIgdFDQAgAygCTCAHRw0AIAAoAgggBU0NCAsgBiABIAIQ+AEhBAwHCyABKAIwIgZBAWoiBSABKAIgIgdPDQggACgCBEECRwRAIANB2ABqIAJBEGooAgA2AgAgA0HQAGogAkEIaikCADcDACADIAIpAgA3A0ggBkECaiICIAdPDQYgASACNgIwIAEoAhwiAigCACACKAIIIgVrQQlNBEAgAiAFQQoQ6gIgAigCCCEFCyABQSg2AgAgAiAFQQpqNgIIIAIoAgQgBWoiAkGck8AAKQAANwAAIAEgASgCLEEKajYCLCACQQhqQaSTwAAvAAA7AAAgAEEIaiABIANByABqEAkiBEUEQCABKAIcQYGSwQBBARDBAyABQSk2AgAgASABKAIsQQFqNgIsCyABKAIwQQFrIQUMBgsCQAJAAkAgACgCCEGAgICAeEcEQCADQQA2AhQgA0EYaiACQQAgAigCABsiAjYCACADQfCRwAA2AgwgAyAAQQhqIgg2AgggA0EwaiACNgIAIANBKGogA0EQaikCADcDACADIAMpAgg3AyAgByAGQQJqIgJNBEAMCgsgASACNgIwIAEtADQNASAAKAIUIANBCGoQjgMiAEUEQCABKAIwQQFrIQUMCgsgACABIANBIGoQ+AEgASABKAIwQQFrIgU2AjBFDQIMCQsgA0EwaiACQRBqKAIANgIAIANBKGogAkEIaikCADcDACADIAIpAgA3AyAgByAGQQJqIgRNBEBBASEEDAkLIAEgBDYCMAJAIAEtADRFBEAgACgCFCACEI4DIgANASABKAIwQQFrIQVBASEEDAoLQQEhBCADQQE2AkwgA0G4osAANgJIIANCATcCVCADIANBOGqtQoCAgICQB4Q3AwggAyAAKAIUQQFqNgI4IAMgA0EIajYCUCABQdyOwAAgA0HIAGoQwAEgASgCMEEBayEFRQ0DDAkLIAAgASADQSBqEPgBIAEoAjBBAWshBUUNAkEBIQQMCAsgA0EBNgJMIANBuKLAADYCSCADQgE3AlQgAyADQcQAaq1CgICAgJAHhDcDOCADIAAoAhRBAWo2AkQgAyADQThqNgJQIAFB3I7AACADQcgAahDAASABIAEoAjBBAWsiBTYCMA0HCyAIIAEgA0EIahBcIAEoAjAhBQ0DC0EAIQQMBQsgASgCMCIFQQFqIgcgASgCICIGTw0HIAEgBzYCMCABLQA1DQIgAS0ANkUNAyABQQA6ADYMAwsgA0G4osAANgJIIANCATcCVCADQQE2AkwgAyAFQQFqNgIIIAMgA0EIaq1CgICAgJAHhDcDICADIANBIGo2AlAgAUHcjsAAIANByABqEMABIQQMBAsMAgsgAUEAOgA1CwJAAkACQAJAAkACQAJAAkACQEEEIAAoAgRBAmsiBCAEQQZPG0EBaw4FAQYCAwQACyAAQQhqIAEgAhCNASEEDAcLIANB2ABqIAJBEGooAgA2AgAgA0HQAGogAkEIaikCADcDACADIAIpAgA3A0ggAEEgaiABIANByABqEKsCRQ0DQQEhBAwGCyAGIAVBAmoiBE0EQEEBIQQMBgsgASAENgIwAn8CQCABLQA0RQRAIAAoAgggAhCOAyIADQFBAQwCCyADQbiiwAA2AkggA0IBNwJUIAMgA0EIaq1CgICAgJAHhDcDICADQQE2AkwgAyAAKAIIQQFqNgIIIAMgA0EgajYCUCABQdyOwAAgA0HIAGoQwAEMAQsgACABIAIQ+AELIQQgASABKAIwQQFrNgIwDAULIAYgBUECaiIETQRAQQEhBAwFCyABIAQ2AjAgASgCHEGck8AAQQoQwQMgAUEoNgIAIAEgASgCLEEKajYCLCAAQQhqIAEgAhAJIgRFBEAgASgCHEGBksEAQQEQwQMgAUEpNgIAIAEgASgCLEEBajYCLAsgASABKAIwQQFrNgIwDAQLIANB2ABqIAJBEGooAgA2AgAgA0HQAGogAkEIaikCADcDACADIAIpAgA3A0ggAEEIaiABIANByABqEKsCRQ0CQQEhBAwDCyAAQQhqIgAoAgBBBUcEQCABKAIcQYiRwQBBAhDBAyABQTo2AgAgASABKAIsQQJqNgIsCyAAIAEgAhCNASEEDAILQQEhBCABQQE6ADUgA0HYAGogAkEQaigCADYCACADQdAAaiACQQhqKQIANwMAIAMgAikCADcDSCAAQRRqIAEgA0HIAGoQqwINASABQQA6ADUgAEEIaiABIAIQXCEEDAELIAEoAhxBiJHBAEECEMEDIAFBOjYCACABIAEoAixBAmo2AixBASEEIAEoAjBBAWoiAiABKAIgTw0AIAEgAjYCMCAAKAIQIAAoAhQgARCVASEEIAEgASgCMEEBazYCMAsgASABKAIwQQFrNgIwDAMLIAEgBUEBazYCMAwCCyABKAIwQQJrIQULIAEgBTYCMAsgA0HgAGokACAEC/cLAQR/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEECIAAoAgBB1QBrIgEgAUEvTxtBAWsOFAABAgMEEBAQEAUGBwgJCgsMDQ4PEAsgACgCCCECIAAoAgwiAwRAIAIhAQNAIAEQKyABQTxqIQEgA0EBayIDDQALCyAAKAIEIgEEQCACQQRrKAIAIgNBeHEiBCABQTxsIgFBBEEIIANBA3EiAxtqSQ0RIANBACAEIAFBJ2pLGw0SIAIQdAsgACgCECIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNECABQQAgAkHkAE8bDREMEgsgABCuASAAQRRqELoBIAAoAhQiAQRAIAAoAhgiAkEEaygCACIDQXhxIgQgAUEUbCIBQQRBCCADQQNxIgMbakkNECADQQAgBCABQSdqSxsNESACEHQLIAAoAiQhAiAAKAIoIgMEQCACIQEDQCABECsgAUE8aiEBIANBAWsiAw0ACwsgACgCICIBBEAgAkEEaygCACIDQXhxIgQgAUE8bCIBQQRBCCADQQNxIgMbakkNECADQQAgBCABQSdqSxsNESACEHQLIAAoAiwiABArIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQ8gAUEAIAJB5ABPGw0QDBELIAAoAgghAiAAKAIMIgMEQCACIQEDQCABECsgAUE8aiEBIANBAWsiAw0ACwsgACgCBCIBBEAgAkEEaygCACIDQXhxIgQgAUE8bCIBQQRBCCADQQNxIgMbakkNDyADQQAgBCABQSdqSxsNECACEHQLIAAoAhAiABArIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQ4gAUEAIAJB5ABPGw0PDBALIABBBGoQnQEPCyAAQQRqEJ0BDwsgACgCBCIBRQ0KIAAoAggiAEEEaygCACICQXhxIgNBBEEIIAJBA3EiAhsgAWpJDQsgAkEAIAMgAUEnaksbDQwMDQsgACgCBCIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNCiABQQAgAkHkAE8bDQsMDAsgACgCBCIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNCSABQQAgAkHkAE8bDQoMCwsgACgCBCIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNCCABQQAgAkHkAE8bDQkMCgsgACgCBCIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNByABQQAgAkHkAE8bDQgMCQsgACgCBCIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNBiABQQAgAkHkAE8bDQcMCAsgAEEEahCuASAAQRhqELoBIAAoAhgiAUUNBCAAKAIcIgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQUgAkEAIAMgAUEnaksbDQYMBwsgAEEEahCuASAAQRhqELoBIAAoAhgiAUUNAyAAKAIcIgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQQgAkEAIAMgAUEnaksbDQUMBgsgAEEEahCuASAAQRhqELoBIAAoAhgiAUUNAiAAKAIcIgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQMgAkEAIAMgAUEnaksbDQQMBQsgAEEEahCuASAAQRhqELoBIAAoAhgiAUUNASAAKAIcIgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQIgAkEAIAMgAUEnaksbDQMMBAsgAEEEahCuASAAQRhqELoBIAAoAhgiAUUNACAAKAIcIgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQEgAkEAIAMgAUEnaksbDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAEHQLixYCCX8CfiMAQUBqIgUkAAJAIAAoAgAiCEUEQCAAKAIQIgBFDQEgAEHNjsEAQQEQsgEhBAwBCyAAIAAoAgxBAWoiAzYCDAJAAkACQAJAAkACQAJAAkAgA0H0A00EQCAAKAIIIgcgACgCBCIGSQRAQQEhBCAAIAdBAWoiAjYCCAJAAkACQAJAAkACQAJAAkAgByAIai0AACIDQcIAaw4YAgMAAAAAAAEAAAAGBAAAAAAAAAAAAAYFAAsgACgCECIBRQ0QIAFBpI7BAEEQELIBDREMEAsgACABECwNECABDQUMDQtBACECIwBBIGsiCSQAAkAgACgCACIHRQRAIAAoAhAiAUUNASABQc2OwQBBARCyASECDAELAkACQAJ+AkAgACgCCCIDIAAoAgQiAkkEQCADIAdqLQAAQd8ARg0BCyADIAIgAiADSRshBiADIQIDQCACIAZGDQMCQAJAIAIgB2otAAAiCkHfAEcEQCAKQTBrIghB/wFxQQpJDQIgCkHhAGtB/wFxQRpJDQEgCkHBAGtB/wFxQRpPDQYgCkEdayEIDAILIAAgAkEBajYCCCAMQn9RDQUgDEIBfAwECyAKQdcAayEICyAAIAJBAWoiAjYCCCAJIAwQjwMgCSkDCEIAUg0DIAkpAwAiCyAIrUL/AYN8IgwgC1oNAAsMAgsgACADQQFqNgIIQgALIQsgCyADQQFrrVoNAEEBIQIgACgCECEDIAAoAgxBAWoiBkH0A00EQCADRQRAQQAhAgwECyAJQRhqIgMgAEEIaiIHKQIANwMAIAAgBjYCDCAHIAs+AgAgCSAAKQIANwMQIAAgAUEBcRAsIQIgByADKQMANwIAIAAgCSkDEDcCAAwDCyADRQ0BIANBtI7BAEEZELIBDQIMAQtBACECIAAoAhAiAUUNACABQaSOwQBBEBCyAUUNAEEBIQIMAQsgACACNgIEQQAhAiAAQQA2AgALIAlBIGokACACRQ0NDA8LIAVBIGogABCIAgJAAkAgBS0AIEEBRgRAIAAoAhAhAyAFLQAhIgFFDQEgA0UNAiADQbSOwQBBGRCyAUUNAgwRCyAAKAIARQRAIAAoAhAiAEUEQEEAIQQMEgsgAEHNjsEAQQEQsgEhBAwRCyAFKQMoIQsgBUEgaiAAEJwBAkACQCAFKAIgRQRAIAAoAhAhAyAFLQAkIgFFDQEgA0UNAiADQbSOwQBBGRCyAUUNAgwTCyAFQRhqIAVBKGopAgA3AwAgBSAFKQIgNwMQIAAoAhAiAUUNECAFQRBqIAEQSQ0SIAAoAhAiAUUgC1ByDRAgASgCCEGAgIAEcQ0QIAEoAgBB147BAEEBIAFBBGooAgAoAgwRAAANEiAAKAIQIwBBgAFrIgIkAEGBASEGA0AgAiAGakECayALp0EPcSIBQTByIAFB1wBqIAFBCkkbOgAAIAZBAWshBiALQg9WIAtCBIghCw0AC0EBQcyPwQBBAiACIAZqQQFrQYEBIAZrEMMBIAJBgAFqJAANEiAAKAIQIgEoAgBB2I7BAEEBIAFBBGooAgAoAgwRAAANEgwQCyADRQ0AIANBpI7BAEEQELIBRQ0ADBELIAAgAToABAwMCyADRQ0AIANBpI7BAEEQELIBRQ0ADA8LIAAgAToABAwKCwJAIAIgBk8NACAAIAdBAmo2AgggAiAIai0AACICQcEAa0H/AXFBGk8EQCACQeEAa0GAgMQAIQJB/wFxQRpPDQELIAAgARAsDQ4CQCAAKAIADQAgACgCECIBRQRAQQAhBAwQCyABQYiRwQBBAhCyAQ0PIAAoAgANAEEAIQQgACgCECIARQ0PIABBzY7BAEEBELIBIQQMDwsgBUEgaiAAEIgCAkACQCAFLQAgQQFGBEAgACgCECEDIAUtACEiAUUNASADRQ0CIANBtI7BAEEZELIBRQ0CDBELIAAoAgBFBEAgACgCECIARQRAQQAhBAwSCyAAQc2OwQBBARCyASEEDBELIAUpAyghCyAFQSBqIAAQnAECQAJAIAUoAiBFBEAgACgCECEDIAUtACQiAUUNASADRQ0CIANBtI7BAEEZELIBRQ0CDBMLIAVBOGogBUEoaikCADcDACAFIAUpAiA3AzACfwJAIAJBgIDEAEcEQEEAIAAoAhAiAUUNAhogAUHZjsEAQQMQsgFFDQEMFQsgBSgCNCAFKAI8ckUNEiAAKAIQIgFFDRIgAUGIkcEAQQIQsgENFCAAKAIQIgFFDRIgBUEwaiABEElFDRIMFAsgACgCEAshAwJAAkAgAkHDAGsiAQRAIAFBEEYNASAFIAI2AiAgA0UNAiAFQSBqIAMQtQJFDQIMFQsgA0UNASADQdyOwQBBBxCyAUUNAQwUCyADRQ0AIANB447BAEEEELIBRQ0ADBMLIAAoAhAhAiAFKAI0IAUoAjxyRQ0NIAJFDRAgAkHnjsEAQQEQsgENEiAAKAIQIgFFDRAgBUEwaiABEEkNEiAAKAIQIQIMDQsgA0UNACADQaSOwQBBEBCyAUUNAAwRCyAAIAE6AAQMDAsgA0UNACADQaSOwQBBEBCyAUUNAAwPCyAAIAE6AAQMCgsgACgCECIBRQ0MIAFBpI7BAEEQELIBRQ0MDA0LIAAoAhAhAgwGCyACIAZPDQQgAiAIai0AAEHzAEcNBCAAIAdBAmoiBDYCCCAEIAZPDQMgBCAIai0AAEHfAEcNAyAAIAdBA2o2AggMBAsgACgCECIBRQ0HIAFBiJHBAEECELIBRQ0HDAoLIAAoAhAiAUUNCCABQaSOwQBBEBCyAUUNCEEBIQQMCQsCQCAAKAIQIgFFDQAgAUG0jsEAQRkQsgFFDQBBASEEDAkLIABBAToABAwECwJAA0AgBCAGRg0BIAQgCGotAAAiAkHfAEcEQAJAIAJBMGsiAUH/AXFBCkkNACACQeEAa0H/AXFBGk8EQCACQcEAa0H/AXFBGk8NBCACQR1rIQEMAQsgAkHXAGshAQsgACAEQQFqIgQ2AgggBSAMEI8DIAUpAwhCAFINAiAFKQMAIgsgAa1C/wGDfCIMIAtaDQEMAgsLIAAgBEEBajYCCCAMQn1YDQELIAAoAhAiAUUNBiABQaSOwQBBEBCyAUUNBkEBIQQMBwsgACgCECECIABBADYCECAAQQAQLEUEQCAAIAI2AhAMAQtBsIrBAEE9IAVBIGpBoIrBAEGUjsEAEJMDAAsgAgRAQQEhBCACQYSSwQBBARCyAQ0GC0EBIQQgABBaDQUgA0HNAEcEQCAAKAIQIgEEQCABQemOwQBBBBCyAQ0HCyAAQQAQLA0GCyAAKAIQIgFFDQMgAUGDksEAQQEQsgFFDQMMBQsgAkUNAiACQeiOwQBBARCyAQ0EIAAoAhAiAUUNAiALIAEQhQINBCAAKAIQIgFFDQIgAUGai8EAQQEQsgFFDQIMBAtBACEEIABBADYCAAwDCyAAKAIQIgEEQCABQYSSwQBBARCyAQ0DCwJ/QQAhAiAAKAIAIgMEQANAAkAgACgCCCIBIAAoAgRPDQAgASADai0AAEHFAEcNACAAIAFBAWo2AghBAAwDCwJAIAJFDQAgACgCECIBRQ0AIAFB1Y7BAEECELIBRQ0AQQEMAwtBASAAEP8BDQIaIAJBAWshAiAAKAIAIgMNAAsLQQALQQFxDQIgACgCECIBRQ0AIAFBg5LBAEEBELIBDQILQQAhBCAAKAIARQ0BIAAgACgCDEEBazYCDAwBC0EAIQQgAEEAOgAEIABBADYCAAsgBUFAayQAIAQLpQ8BCH8jAEHwAGsiAiQAAkACQAJAAkACQAJAIAEoAgAiA0EMa0EAIANBDWtBA0kbQQFrDgMBAgMACwJ/AkACQAJAIANBCmtBACADQQtrQQJJG0EBaw4CAQIACyACQQxqIAEQMCACQdAAaiABQSRqEDYgAkE4aiACQRhqKQIANwMAIAJBQGsgAkEgaikCADcDACACQcgAaiACQShqKQIANwMAIAIgAikCEDcDMCACKAIMDAILIAJBMGogAUEEahAwQQsMAQsgAkEwaiABQQRqEBVBDAshBCAAQTBqIAEoAjQgASgCOBCgAiAAIAQ2AgAgACACKQMwNwIEIABBDGogAkE4aikDADcCACAAQRRqIAJBQGspAwA3AgAgAEEcaiACQcgAaikDADcCACAAQSRqIAJB0ABqKQMANwIAIABBLGogAkHYAGooAgA2AgAMAwtBDCEEAkACQAJAAkAgASgCDCIDQQprQQAgA0ELa0ECSRtBAWsOAgECAAsgAkEMaiABQQxqEDAgAkHQAGogAUEwahA2IAJBOGogAkEYaikCADcDACACQUBrIAJBIGopAgA3AwAgAkHIAGogAkEoaikCADcDACACIAIpAhA3AzAgAigCDCEEDAILIAJBMGogAUEQahAwQQshBAwBCyACQTBqIAFBEGoQFQsgACAENgIMIAAgAikDMDcCECAAQQ02AgAgACABKQIENwIEIABBGGogAkE4aikDADcCACAAQSBqIAJBQGspAwA3AgAgAEEoaiACQcgAaikDADcCACAAQTBqIAJB0ABqKQMANwIAIABBOGogAkHYAGooAgA2AgAMAgsCfwJAAkACQAJAQQMgAS0AECIEQQJrQf8BcSIDIANBA08bQQFrDgMBAgMAC0ECIQQgAS0ABAwDCyABLQATIQkgAS8AESEIIAEoAgwhAyABKAIIIQUgAS8BBiEHIAEtAAUhBiABLQAEDAILAkACQAJAIAEtAARBAWsOAgECAAsgAS0ABSEGQQQhBEEADAMLAkACQAJAAkACQAJAIAEoAghBAWsOBQECAwQFAAsgASgCDCEDQQQhBEEBDAcLIAEoAgwhA0EBIQVBBCEEQQEMBgsgASgCDCEDQQQhBEECIQVBAQwFCyABKAIMIQNBBCEEQQMhBUEBDAQLQTwQGCIDRQ0GIAJBMGogASgCDBADIANBOGogAkHoAGooAgA2AgAgA0EwaiACQeAAaikCADcCACADQShqIAJB2ABqKQIANwIAIANBIGogAkHQAGopAgA3AgAgA0EYaiACQcgAaikCADcCACADQRBqIAJBQGspAgA3AgAgA0EIaiACQThqKQIANwIAIAMgAikCMDcCAEEEIQVBBCEEQQEMAwtBPBAYIgNFDQUgAkEwaiABKAIMEAMgA0E4aiACQegAaigCADYCACADQTBqIAJB4ABqKQIANwIAIANBKGogAkHYAGopAgA3AgAgA0EgaiACQdAAaikCADcCACADQRhqIAJByABqKQIANwIAIANBEGogAkFAaykCADcCACADQQhqIAJBOGopAgA3AgAgAyACKQIwNwIAQQQhBEEFIQVBAQwCCyABKAIMIQMgASgCCCEFIAEvAQYhByABLQAFIQZBBCEEQQIMAQsgAS8AESEIAkACQAJAIAEtAARBAWsOAgECAAsgAS0ABSEGQQAMAgsCQAJAAkACQAJAAkAgASgCCEEBaw4FAQIDBAUACyABKAIMIQNBAQwGCyABKAIMIQNBASEFQQEMBQsgASgCDCEDQQIhBUEBDAQLIAEoAgwhA0EDIQVBAQwDC0E8EBgiA0UNBSACQTBqIAEoAgwQAyADQThqIAJB6ABqKAIANgIAIANBMGogAkHgAGopAgA3AgAgA0EoaiACQdgAaikCADcCACADQSBqIAJB0ABqKQIANwIAIANBGGogAkHIAGopAgA3AgAgA0EQaiACQUBrKQIANwIAIANBCGogAkE4aikCADcCACADIAIpAjA3AgBBBCEFQQEMAgtBPBAYIgNFDQQgAkEwaiABKAIMEAMgA0E4aiACQegAaigCADYCACADQTBqIAJB4ABqKQIANwIAIANBKGogAkHYAGopAgA3AgAgA0EgaiACQdAAaikCADcCACADQRhqIAJByABqKQIANwIAIANBEGogAkFAaykCADcCACADQQhqIAJBOGopAgA3AgAgAyACKQIwNwIAQQUhBUEBDAELIAEoAgwhAyABKAIIIQUgAS8BBiEHIAEtAAUhBkECCyEBIAAgCToAEyAAIAg7ABEgACAEOgAQIAAgAzYCDCAAIAU2AgggACAHOwEGIAAgBjoABSAAIAE6AAQgAEEONgIADAELIAEoAgQhBEE8EBgiA0UNASACQTBqIAEoAggQLSADQThqIAJB6ABqKAIANgIAIANBMGogAkHgAGopAgA3AgAgA0EoaiACQdgAaikCADcCACADQSBqIAJB0ABqKQIANwIAIANBGGogAkHIAGopAgA3AgAgA0EQaiACQUBrKQIANwIAIANBCGogAkE4aikCADcCACADIAIpAjA3AgAgACADNgIIIAAgBDYCBCAAQQ82AgALIAJB8ABqJAAPCwAL1g8CCn8BfiMAQTBrIgYkAEEBIQQgAigCMEEBaiIHIAIoAiBJBEAgAiAHNgIwAkACQCACKAIMIgRFBEBBASEMDAELIAIoAgghDCAEQQN0IQVBACEHAn8CQANAQQEhCAJ/QQEgBSAMaiIJQQhrKAIAIg0gCUEEaygCACIJKAIkEQUADQAaIA0gCSgCGBEFACIJRQRAQQAhCEEADAELQQAhCEEAIAkoAgAiCUE8a0EAIAlBPWtBD0kbIglBDUsNABpBkOIAIAlB//8DcSIEdiEIQZD+ACAEdgshBCAHQQFxRQRAIAQgC3IhCyAIIApyIQogBCEHIAVBCGsiBUUNAgwBCwtBgIAEQQAgC0EBcRtBgQJBASAKQQFxG3IMAQtBgAJBACAKQQFxG0GAgARBACALQQFxG3ILIgRBgIAESSEMIARB//8DTQ0AIAIoAgAhBwJAAkAgBEGAAnENACAHQShrDgMBAAEACyAGQSA2AgwgB0EgRg0AQQEhBCAGQQE2AhQgBkHElMEANgIQIAZCATcCHCAGIAZBDGqtQoCAgIAQhDcDKCAGIAZBKGo2AhggAkHcjsAAIAZBEGoQwAENAgsgAigCHCIEKAIAIAQoAggiBUYEQCAEIAVBARDqAiAEKAIIIQULIAQgBUEBajYCCCAEKAIEIAVqQSg6AAAgAkEoNgIAIAIgAigCLEEBajYCLAtBACEEIAZBADYCCCAGQoCAgIDAADcCAAJAIAIoAgwiBUUNAEEEIQsCQANAAkAgAiAFQQFrIgc2AgwCQAJAIAIoAgggB0EDdGoiBygCACIFIAcoAgQiCCgCHBEFACIHRQ0AAkAgBy0ASA0AIActAEkNACAHLQBKQQFHDQELIAYoAgAgBEYEQCAGQcyBwAAQ9QIgBigCBCELCyALIARBA3RqIgcgCDYCBCAHIAU2AgAgBiAEQQFqIgQ2AggMAQsgCCgCFCEHIAZBIGogA0EQaigCADYCACAGQRhqIANBCGopAgA3AwAgBiADKQIANwMQIAUgAiAGQRBqIAcRAAANAQsgAigCDCIFDQEMAgsLQQEhBCAGKAIAIgBFDQICQCAGKAIEIgFBBGsoAgAiA0F4cSIHIABBA3QiAEEEQQggA0EDcSIDG2pPBEAgA0EAIAcgAEEnaksbDQEgARB0DAQLQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAEQQJJDQAgBigCBCIHIARBA3QiCGohC0EAIQUgBEEBdiIKQQFHBEAgCkH+////B3EhDUEAIQoDQCAHIAhqQQhrIgkpAgAhDiAJIAcgCmoiCSkCADcCACAJIA43AgAgCUEIaiIJKQIAIQ4gCSALIAVB/v///wFzQQN0aiIJKQIANwIAIAkgDjcCACAIQRBrIQggCkEQaiEKIA0gBUECaiIFRw0ACwsgBEECcUUNACAHIAVBA3RqIgQpAgAhDiAEIAsgBUF/c0EDdGoiBCkCADcCACAEIA43AgALAkACQAJAIAJBBGoiBCgCACIHBEAgAigCCCIFQQRrKAIAIghBeHEiCiAHQQN0IgdBBEEIIAhBA3EiCBtqSQ0BIAhBACAKIAdBJ2pLGw0CIAUQdAsgBCAGKQIANwIAIARBCGogBkEIaigCADYCACAMDQIgAigCHCIEKAIAIAQoAggiBUYEQCAEIAVBARDqAiAEKAIIIQULIAQgBUEBajYCCCAEKAIEIAVqQSk6AAAgAkEpNgIAIAIgAigCLEEBajYCLAwCC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgAigCHCIEKAIAIAQoAggiBUYEQCAEIAVBARDqAiAEKAIIIQULIAQgBUEBajYCCCAEKAIEIAVqQSg6AAAgAkEoNgIAIAIgAigCLEEBajYCLAJAAkACfyABQQFGBEACQCAALQAMQQRHDQAgAC0AAA0AIAAtAAENACAGQQA2AiAgBkEBNgIUIAZBxIHAADYCECAGQgQ3AhggAkHcjsAAIAZBEGoQwAEhBAwFCyAAQRBqDAELIAFFDQEgACABQQBHQQR0agshBCAGQSBqIgcgA0EQaiIFKAIANgIAIAZBGGoiCiADQQhqIgspAgA3AwAgBiADKQIANwMQIAAgAiAGQRBqEHUNASAAIAFBBHRqIQEDQCABIARHIgxFDQEgAigCHCIAKAIAIAAoAggiCGtBAU0EQCAAIAhBAhDqAiAAKAIIIQgLIAAgCEECajYCCCAAKAIEIAhqQazAADsAACACQSA2AgAgAiACKAIsQQJqNgIsIAcgBSgCADYCACAKIAspAgA3AwAgBiADKQIANwMQIAQgAiAGQRBqEHUgDEEEdCAEaiEERQ0ACwwBCyACKAIcIgAoAgAgACgCCCIFRgRAIAAgBUEBEOoCIAAoAgghBQsgACAFQQFqNgIIIAAoAgQgBWpBKToAACACQSk2AgAgAiACKAIsQQFqNgIsA0AgAigCDCIARQRAQQAhBAwDCyACIABBAWsiADYCDCACKAIIIABBA3RqIgAoAgAgACgCBCgCFCEAIAZBIGogA0EQaigCADYCACAGQRhqIANBCGopAgA3AwAgBiADKQIANwMQIAIgBkEQaiAAEQAARQ0ACwtBASEECyACIAIoAjBBAWs2AjALIAZBMGokACAEC90PAgh/A34jAEHQAWsiAyQAIANBgAFqIAFBARAfIAMpApABIQsgAygCjAEhByADKQKEASEMAkACQAJAAkAgAygCgAEiBUGEgICAeEcEQCADKAKYASEBDAELIAMgBzYCKCADIAw3AyAgAyALNwIsIANBgAFqIAEQxQEgAygCjAEhByADKQKEASENIAMoAoABIgVBhICAgHhHBEAgAygCmAEhASADKQKQASELIANBIGoQyAEgDSEMDAELIAtCIIinIQYgDEIgiKchBSAMpyEEIAMpAyghDCAEQdUARw0BIAchASAGIQcgDSELCyAAIAE2AhwgACALNwIUIAAgBzYCECAAIAw3AgggACAFNgIEIABBhAE2AgAMAQsgAyAHNgIcIAMgDTcCFCADIAY2AhAgAyAMNwIIIAMgBTYCBCADIAQ2AgACQAJAAkACQAJAIAEoAhwiBgRAQQAhBwJAIAEoAhgiCC0AAEHFAEcEQCAGIQQMAQsgASAIQQFqIgg2AhggASAGQQFrIgdBACAGIAdPGyIENgIcIAEgASgCKCAGIARrajYCKEHAACEHCyACDQIgBEUNASABIARBAWs2AhwgASAIQQFqNgIYIAEgASgCKEEBajYCKCAILQAAIQUMBAsgAgRAQQAhB0EAIQUMAwtBACEHCyADQRc2AiggA0GX8MAANgIkIANBgICAgHg2AiAgA0GAAWogA0EgaiABKAIgIAEoAiQgASgCKBDJASADLQCEASEFIAMoAoABIgJBhICAgHhGDQIgACADKQCFATcACSAAQRhqIANBlAFqKQAANwAAIABBEWogA0GNAWopAAA3AAAgACAFOgAIIAAgAjYCBCAAQYQBNgIAIAMQrQEMBAtBACEFIARFDQAgCC0AAEHBAGsiBkH/AXEiAkETS0GPgDwgAnZBAXFFcg0AIAEgBEEBazYCHCABIAhBAWo2AhggASABKAIoQQFqNgIoIAZB/wFxQQJ0QfyawQBqKAIAIQULIAUgB3IhB0EAIQUMAQsgA0GAAWogASAFEJABIAMoAoQBIQUgAygCgAEiAkGEgICAeEYNACAAIAMpAogBNwIMIABBHGogA0GYAWooAgA2AgAgAEEUaiADQZABaikCADcCACAAIAU2AgggACACNgIEIABBhAE2AgAgAxCtAQwBCyADQYABaiABEKMCIAMtAIQBIQggAygCgAEiAkGEgICAeEcEQCAAIAMpAIUBNwAJIABBGGogA0GUAWopAAA3AAAgAEERaiADQY0BaikAADcAACAAIAg6AAggACACNgIEIABBhAE2AgAgAxCtAQwBCyADQYABaiABEIwCIAMoAoQBIQYgAygCgAEiAkGEgICAeEcEQCAAIAMpAogBNwIMIABBHGogA0GYAWooAgA2AgAgAEEUaiADQZABaikCADcCACAAIAY2AgggACACNgIEIABBhAE2AgAgAxCtAQwBCwJAAkAgASgCHCIERQ0AIAEoAhgiAi0AAEHAAEcNACABIAJBAWo2AhggASAEQQFrIgJBACACIARNGyICNgIcIAEgASgCKCAEIAJrajYCKEHVACEEDAELIANBgAFqIAEgBhAGIAMoAoABIgRBhAFHDQAgA0H4AGogA0GcAWooAgAiATYCACADQfAAaiADQZQBaikCACIMNwMAIANB6ABqIANBjAFqKQIAIgs3AwAgAyADKQKEASINNwNgIABBHGogATYCACAAQRRqIAw3AgAgAEEMaiALNwIAIAAgDTcCBCAAQYQBNgIAIAMQrQEMAQsgA0H4AGogA0GcAWooAgAiBjYCACADQfAAaiADQZQBaikCACILNwMAIANB6ABqIgkgA0GMAWoiAikCACINNwMAIANByABqIANBqAFqKQIANwIAIANB0ABqIANBsAFqKQIANwIAIANB2ABqIANBuAFqKAIANgIAIANBLGogDTcCACADQTRqIAs3AgAgA0E8aiAGNgIAIAMgAykChAEiDTcDYCADIAMpAqABNwJAIAMgDTcCJCADIAQ2AiAgA0GAAWogARDeASAJIAIoAgA2AgAgAyADKQKEATcDYCADKAKAASIBQYSAgIB4RwRAIAAgAykCkAE3AhQgAEEcaiADQZgBaigCADYCACAAQRBqIAkoAgA2AgAgACADKQNgNwIIIAAgATYCBCAAQYQBNgIAIANBIGoQPSADEK0BDAELIANByAFqIgogCSgCADYCACADIAMpA2A3A8ABQTwQGCIBRQ0BIAEgAykCIDcCACABQThqIANB2ABqKAIANgIAIAFBMGogA0HQAGopAgA3AgAgAUEoaiADQcgAaikCADcCACABQSBqIANBQGspAgA3AgAgAUEYaiADQThqKQIANwIAIAFBEGogA0EwaikCADcCACABQQhqIANBKGopAgA3AgAgA0GIAWoiBCADQQhqKQIANwMAIANBkAFqIgYgA0EQaikCADcDACADQZgBaiICIANBGGopAgA3AwAgAyADKQIANwOAASAAIAg6ADggACAHNgI0IAAgBTYCMCAAIAE2AiwgA0GoAWogCigCACIBNgIAIABBKGogATYCACAAQSBqIAMpA8ABNwIAIABBGGogAikDADcCACAAQRBqIAYpAwA3AgAgAEEIaiAEKQMANwIAIAAgAykDgAE3AgALIANB0AFqJAAPCwALnQ4CCX8DfiMAQfAAayICJAACQAJAAkACQAJAAkAgASgCACIDQQdrQQAgA0EIa0EDSRtBAWsOAwECAwALAn8gA0EHRgRAIAFBDWohAwJ/AkACQAJAIAEtAARBAWsOAgECAAsgAS0ABQwCCyABKQIEIgtCgIB8gyEMIAtCCIinDAELIAEpAgQiC0KAgHyDIQwgC0IIiKcLIQUgAS0ADCEBIAJBDmogA0ECai0AADoAACACIAMvAAA7AQwgC0L/AYMgBa1C/wGDQgiGIAyEhCELQQcMAQsgAUEgaiEEAn8CQAJAAkAgAS0AGEEBaw4CAQIACyABLQAZDAILIAEpAhgiC0KAgHyDIQwgC0IIiKcMAQsgASkCGCILQoCAfIMhDCALQgiIpwshAyABLQAjIQUgAkEwaiABEF4gAkEOaiACQT9qLQAAOgAAIAIgBEECai0AADoACiACIAQvAQA7AQggAiACLwA9OwEMIAtC/wGDIAOtQv8Bg0IIhiAMhIQhDCACKQI0IQsgAi0APCEBIAIpAkAhDSACKAIwCyEEIAAgAToADCAAIAs3AgQgACAENgIAIAAgAi8BDDsADSAAIAw3AhggACANNwIQIAAgAi8BCDsBICAAIAU6ACMgAEEiaiACLQAKOgAAIABBD2ogAkEOai0AADoAAAwDCyABKAIEIQMgAkEwaiABQQhqEF4gACADNgIEIABBCDYCACAAIAIpAjA3AgggAEEQaiACQThqKQIANwIAIABBGGogAkFAaykCADcCAAwCCwJ/AkACQAJAIAEtABBBAWsOAgECAAsgAS0AEQwCCyABKQIQIgtCgIB8gyEMIAtCCIinDAELIAEpAhAiC0KAgHyDIQwgC0IIiKcLIQggASgCDCIDQQZ0IQYCfwJAIANB////H0sgBkH8////B0tyBH8gBAUgBkUEQEEEIQdBAAwDCyABKAIIIQkgBhAYIgcNAUEECyAGQYSJwQAQ3QMACwJAIANFDQAgAyEFA0AgBCAGRg0BIAJBMGogBCAJahAyIAQgB2oiAUE4aiACQegAaikCADcCACABQTBqIAJB4ABqKQIANwIAIAFBKGogAkHYAGopAgA3AgAgAUEgaiACQdAAaikCADcCACABQRhqIAJByABqKQIANwIAIAFBEGogAkFAaykCADcCACABQQhqIAJBOGopAgA3AgAgASACKQIwNwIAIARBQGshBCAFQQFrIgUNAAsLIAMLIQEgACADNgIMIAAgBzYCCCAAIAE2AgQgAEEJNgIAIAAgC0L/AYMgCK1C/wGDQgiGIAyEhDcCEAwBCwJAIAEoAgRBAUYEQEEwEBgiBUUNAyAFAn8CQAJAAkAgASgCCCIDKAIAIgRBCmtBACAEQQtrQQJJG0EBaw4CAQIACyACQQxqIAMQMCACQdAAaiADQSRqEDYgAkE4aiACQRhqKQIANwMAIAJBQGsgAkEgaikCADcDACACQcgAaiACQShqKQIANwMAIAIgAikCEDcDMCACKAIMDAILIAJBMGogA0EEahAwQQsMAQsgAkEwaiADQQRqEBVBDAs2AgAgBSACKQMwNwIEIAVBDGogAkE4aiIGKQMANwIAIAVBFGogAkFAayIIKQMANwIAIAVBHGogAkHIAGoiCSkDADcCACAFQSRqIAJB0ABqIgopAwA3AgAgBUEsaiACQdgAaigCADYCACABKAIUIQMgASgCECEHQSQQGCIERQ0DIAJBMGogASgCDBAwIARBIGogCigCADYCACAEQRhqIAkpAgA3AgAgBEEQaiAIKQIANwIAIARBCGogBikCADcCACAEIAIpAjA3AgBBASEGDAELQTAQGCIERQ0CIAQCfwJAAkACQCABKAIMIgMoAgAiBUEKa0EAIAVBC2tBAkkbQQFrDgIBAgALIAJBDGogAxAwIAJB0ABqIANBJGoQNiACQThqIAJBGGopAgA3AwAgAkFAayACQSBqKQIANwMAIAJByABqIAJBKGopAgA3AwAgAiACKQIQNwMwIAIoAgwMAgsgAkEwaiADQQRqEDBBCwwBCyACQTBqIANBBGoQFUEMCzYCACAEIAIpAzA3AgQgBEEMaiACQThqIgcpAwA3AgAgBEEUaiACQUBrIggpAwA3AgAgBEEcaiACQcgAaiIJKQMANwIAIARBJGogAkHQAGoiCikDADcCACAEQSxqIAJB2ABqKAIANgIAQQAhBSABKAIIIgMEQEEkEBgiBUUNAyACQTBqIAMQMCAFQSBqIAooAgA2AgAgBUEYaiAJKQIANwIAIAVBEGogCCkCADcCACAFQQhqIAcpAgA3AgAgBSACKQIwNwIACyABKAIUIQMgASgCECEHCyAAIAM2AhQgACAHNgIQIAAgBDYCDCAAIAU2AgggACAGNgIEIABBCjYCAAsgAkHwAGokAA8LAAuZDgIJfwN+IwBB8ABrIgIkAAJAAkACQAJAAkACQCABKAIAIgNBB2tBACADQQhrQQNJG0EBaw4DAQIDAAsCfyADQQdGBEAgAUENaiEDAn8CQAJAAkAgAS0ABEEBaw4CAQIACyABLQAFDAILIAEpAgQiC0KAgHyDIQwgC0IIiKcMAQsgASkCBCILQoCAfIMhDCALQgiIpwshBSABLQAMIQEgAkHOAGogA0ECai0AADoAACACIAMvAAA7AUwgC0L/AYMgBa1C/wGDQgiGIAyEhCELQQcMAQsgAUEgaiEEAn8CQAJAAkAgAS0AGEEBaw4CAQIACyABLQAZDAILIAEpAhgiC0KAgHyDIQwgC0IIiKcMAQsgASkCGCILQoCAfIMhDCALQgiIpwshAyABLQAjIQUgAkEIaiABEGwgAkHOAGogAkEXai0AADoAACACIARBAmotAAA6AAYgAiAELwEAOwEEIAIgAi8AFTsBTCALQv8BgyADrUL/AYNCCIYgDISEIQwgAikCDCELIAItABQhASACKQIYIQ0gAigCCAshBCAAIAE6AAwgACALNwIEIAAgBDYCACAAIAIvAUw7AA0gACAMNwIYIAAgDTcCECAAIAIvAQQ7ASAgACAFOgAjIABBImogAi0ABjoAACAAQQ9qIAJBzgBqLQAAOgAADAMLIAEoAgQhAyACQQhqIAFBCGoQbCAAIAM2AgQgAEEINgIAIAAgAikCCDcCCCAAQRBqIAJBEGopAgA3AgAgAEEYaiACQRhqKQIANwIADAILAn8CQAJAAkAgAS0AEEEBaw4CAQIACyABLQARDAILIAEpAhAiC0KAgHyDIQwgC0IIiKcMAQsgASkCECILQoCAfIMhDCALQgiIpwshCCABKAIMIgNBBnQhBgJ/AkAgA0H///8fSyAGQfz///8HS3IEfyAEBSAGRQRAQQQhB0EADAMLIAEoAgghCSAGEBgiBw0BQQQLIAZBhInBABDdAwALAkAgA0UNACADIQUDQCAEIAZGDQEgAkEIaiAEIAlqEDIgBCAHaiIBQThqIAJBQGspAgA3AgAgAUEwaiACQThqKQIANwIAIAFBKGogAkEwaikCADcCACABQSBqIAJBKGopAgA3AgAgAUEYaiACQSBqKQIANwIAIAFBEGogAkEYaikCADcCACABQQhqIAJBEGopAgA3AgAgASACKQIINwIAIARBQGshBCAFQQFrIgUNAAsLIAMLIQEgACADNgIMIAAgBzYCCCAAIAE2AgQgAEEJNgIAIAAgC0L/AYMgCK1C/wGDQgiGIAyEhDcCEAwBCwJAIAEoAgRBAUYEQEEwEBgiBUUNAyAFAn8CQAJAAkAgASgCCCIDKAIAIgRBCmtBACAEQQtrQQJJG0EBaw4CAQIACyACQcwAaiADEDEgAkEoaiADQSRqEDYgAkEQaiACQdgAaikCADcDACACQRhqIAJB4ABqKQIANwMAIAJBIGogAkHoAGopAgA3AwAgAiACKQJQNwMIIAIoAkwMAgsgAkEIaiADQQRqEDFBCwwBCyACQQhqIANBBGoQFkEMCzYCACAFIAIpAwg3AgQgBUEMaiACQRBqIgYpAwA3AgAgBUEUaiACQRhqIggpAwA3AgAgBUEcaiACQSBqIgkpAwA3AgAgBUEkaiACQShqIgopAwA3AgAgBUEsaiACQTBqKAIANgIAIAEoAhQhAyABKAIQIQdBJBAYIgRFDQMgAkEIaiABKAIMEDEgBEEgaiAKKAIANgIAIARBGGogCSkCADcCACAEQRBqIAgpAgA3AgAgBEEIaiAGKQIANwIAIAQgAikCCDcCAEEBIQYMAQtBMBAYIgRFDQIgBAJ/AkACQAJAIAEoAgwiAygCACIFQQprQQAgBUELa0ECSRtBAWsOAgECAAsgAkHMAGogAxAxIAJBKGogA0EkahA2IAJBEGogAkHYAGopAgA3AwAgAkEYaiACQeAAaikCADcDACACQSBqIAJB6ABqKQIANwMAIAIgAikCUDcDCCACKAJMDAILIAJBCGogA0EEahAxQQsMAQsgAkEIaiADQQRqEBZBDAs2AgAgBCACKQMINwIEIARBDGogAkEQaiIHKQMANwIAIARBFGogAkEYaiIIKQMANwIAIARBHGogAkEgaiIJKQMANwIAIARBJGogAkEoaiIKKQMANwIAIARBLGogAkEwaigCADYCAEEAIQUgASgCCCIDBEBBJBAYIgVFDQMgAkEIaiADEDEgBUEgaiAKKAIANgIAIAVBGGogCSkCADcCACAFQRBqIAgpAgA3AgAgBUEIaiAHKQIANwIAIAUgAikCCDcCAAsgASgCFCEDIAEoAhAhBwsgACADNgIUIAAgBzYCECAAIAQ2AgwgACAFNgIIIAAgBjYCBCAAQQo2AgALIAJB8ABqJAAPCwALiQ4BCH8jAEHwAGsiAiQAAkACQAJAAkACQAJAIAEoAgBBAWsOAwECAwALAn8CQAJAAkACQEEDIAEtABAiBEECa0H/AXEiAyADQQNPG0EBaw4DAQIDAAtBAiEEIAEtAAQMAwsgAS0AEyEHIAEvABEhCSABKAIMIQMgASgCCCEFIAEvAQYhCCABLQAFIQYgAS0ABAwCCwJAAkACQCABLQAEQQFrDgIBAgALIAEtAAUhBkEEIQRBAAwDCwJAAkACQAJAAkACQCABKAIIQQFrDgUBAgMEBQALIAEoAgwhA0EEIQRBAQwHCyABKAIMIQNBASEFQQQhBEEBDAYLIAEoAgwhA0EEIQRBAiEFQQEMBQsgASgCDCEDQQQhBEEDIQVBAQwEC0E8EBgiA0UNCCACQTBqIAEoAgwQASADQThqIAJB6ABqKAIANgIAIANBMGogAkHgAGopAgA3AgAgA0EoaiACQdgAaikCADcCACADQSBqIAJB0ABqKQIANwIAIANBGGogAkHIAGopAgA3AgAgA0EQaiACQUBrKQIANwIAIANBCGogAkE4aikCADcCACADIAIpAjA3AgBBBCEFQQQhBEEBDAMLQTwQGCIDRQ0HIAJBMGogASgCDBABIANBOGogAkHoAGooAgA2AgAgA0EwaiACQeAAaikCADcCACADQShqIAJB2ABqKQIANwIAIANBIGogAkHQAGopAgA3AgAgA0EYaiACQcgAaikCADcCACADQRBqIAJBQGspAgA3AgAgA0EIaiACQThqKQIANwIAIAMgAikCMDcCAEEEIQRBBSEFQQEMAgsgASgCDCEDIAEoAgghBSABLwEGIQggAS0ABSEGQQQhBEECDAELIAEvABEhCQJAAkACQCABLQAEQQFrDgIBAgALIAEtAAUhBkEADAILAkACQAJAAkACQAJAIAEoAghBAWsOBQECAwQFAAsgASgCDCEDQQEMBgsgASgCDCEDQQEhBUEBDAULIAEoAgwhA0ECIQVBAQwECyABKAIMIQNBAyEFQQEMAwtBPBAYIgNFDQcgAkEwaiABKAIMEAEgA0E4aiACQegAaigCADYCACADQTBqIAJB4ABqKQIANwIAIANBKGogAkHYAGopAgA3AgAgA0EgaiACQdAAaikCADcCACADQRhqIAJByABqKQIANwIAIANBEGogAkFAaykCADcCACADQQhqIAJBOGopAgA3AgAgAyACKQIwNwIAQQQhBUEBDAILQTwQGCIDRQ0GIAJBMGogASgCDBABIANBOGogAkHoAGooAgA2AgAgA0EwaiACQeAAaikCADcCACADQShqIAJB2ABqKQIANwIAIANBIGogAkHQAGopAgA3AgAgA0EYaiACQcgAaikCADcCACADQRBqIAJBQGspAgA3AgAgA0EIaiACQThqKQIANwIAIAMgAikCMDcCAEEFIQVBAQwBCyABKAIMIQMgASgCCCEFIAEvAQYhCCABLQAFIQZBAgshASAAIAc6ABMgACAJOwARIAAgBDoAECAAIAM2AgwgACAFNgIIIAAgCDsBBiAAIAY6AAUgACABOgAEIABBADYCAAwDCyAAQQRqIAFBBGoQASAAQQE2AgAMAgtBECEEAn8gASgCBEEQRwRAIAJBMGogAUEEahAkIAJBKGogAkHEAGopAgA3AwAgAkEIaiACQdQAaikCADcDACACQRBqIAJB3ABqKQIANwMAIAJBGGogAkHkAGopAgA3AwAgAiACKQI8NwMgIAIgAikCTDcDACACKAI4IQMgAigCMCEEIAIoAjQMAQsgAkEgaiABQRBqEI8BIAEoAgwhAyABKAIICyEBIAAgAzYCDCAAIAE2AgggACAENgIEIAAgAikDIDcCECAAIAIpAwA3AiAgAEECNgIAIABBGGogAkEoaikDADcCACAAQShqIAJBCGopAwA3AgAgAEEwaiACQRBqKQMANwIAIABBOGogAkEYaikDADcCAAwBCyABKAIMIgVBBnQhBgJ/AkAgBUH///8fSyAGQfz///8HS3IEfyAEBSAGRQRAQQQhB0EADAMLIAEoAgghCCAGEBgiBw0BQQQLIAZBhInBABDdAwALAkAgBUUNACAFIQMDQCAEIAZGDQEgAkEwaiAEIAhqEDIgBCAHaiIBQThqIAJB6ABqKQIANwIAIAFBMGogAkHgAGopAgA3AgAgAUEoaiACQdgAaikCADcCACABQSBqIAJB0ABqKQIANwIAIAFBGGogAkHIAGopAgA3AgAgAUEQaiACQUBrKQIANwIAIAFBCGogAkE4aikCADcCACABIAIpAjA3AgAgBEFAayEEIANBAWsiAw0ACwsgBQshASAAIAU2AgwgACAHNgIIIAAgATYCBCAAQQM2AgALIAJB8ABqJAAPCwALjBABBX8jAEEwayICJAACQAJAAkACQAJAAkACQCAAKAIAIgMoAgAiAEEMa0EAIABBDWtBA0kbQQFrDgMBAgMACyABKAIAIgRB9uzAAEEIIAEoAgQoAgwiBREAAARAQQEhAAwGCwJAAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANCAJAAkAgAygCACIEQQprQQAgBEELa0ECSRtBAWsOAgMAAQsgAiADQQRqNgIcIAFB7+jAAEEHIAJBHGpBIBDiAkUNAwwJCyACIANBJGo2AhwgAUHj6MAAQQggA0EMIAJBHGpBIRCLAkUNAgwICyAEQeHKwABBAiAFEQAABEBBASEADAgLIAJBAToAGyACQcDKwAA2AiAgAiABKQIINwIkIAIgASkCADcCDCACIAJBG2o2AhQgAiACQQxqNgIcAkACQAJAAkAgAygCACIAQQprQQAgAEELa0ECSRtBAWsOAgIAAQsgAiADQQRqNgIsIAJBHGpB7+jAAEEHIAJBLGpBIBDiAg0JDAILIAIgA0EkajYCLCACQRxqQePowABBCCADQQwgAkEsakEhEIsCRQ0BDAgLIAIgA0EEajYCLCACQRxqQevowABBBCACQSxqQQkQ4gINBwsgAigCHEHfysAAQQIgAigCICgCDBEAAEUNAUEBIQAMBwsgAiADQQRqNgIcIAFB6+jAAEEEIAJBHGpBCRDiAg0GCyADQTBqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEADAgLQQEhACADIAEQxgFFDQEMBwtBASEAIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahDGAQ0GIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAULIAEoAgAiBUH+7MAAQQsgASgCBCgCDCIGEQAABEBBASEADAULIANBDGohBAJAAkAgAS0ACkGAAXFFBEBBASEAIAVBgpLBAEEBIAYRAAANBwJAAkAgBCgCACIFQQprQQAgBUELa0ECSRtBAWsOAgMAAQsgAiADQRBqNgIcIAFB7+jAAEEHIAJBHGpBIBDiAkUNAwwICyACIANBMGo2AhwgAUHj6MAAQQggBEEMIAJBHGpBIRCLAkUNAgwHCyAFQeHKwABBAiAGEQAABEBBASEADAcLIAJBAToAGyACIAEpAgg3AiQgAkHAysAANgIgIAIgASkCADcCDCAEKAIAIQAgAiACQRtqNgIUIAIgAkEMajYCHAJAAkACQAJAIABBCmtBACAAQQtrQQJJG0EBaw4CAgABCyACIANBEGo2AiwgAkEcakHv6MAAQQcgAkEsakEgEOICDQcMAgsgAiADQTBqNgIsIAJBHGpB4+jAAEEIIARBDCACQSxqQSEQiwJFDQEMBgsgAiADQRBqNgIsIAJBHGpB6+jAAEEEIAJBLGpBCRDiAg0FCyACKAIcQd/KwABBAiACKAIgKAIMEQAARQ0BQQEhAAwGCyACIANBEGo2AhwgAUHr6MAAQQQgAkEcakEJEOICDQULIANBBGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQEEBIQAMBwtBASEAIAMgARC7AkUNAQwGC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqELsCDQUgAigCHEHfysAAQQIgAigCICgCDBEAAA0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBAsgAiADQQRqNgIsQQEhACABKAIAIgNBie3AAEEEIAEoAgQiBSgCDCIEEQAADQMCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQUgAkEsaiABEDhFDQEMBQsgA0HhysAAQQIgBBEAAA0EIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0EIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAMLQQEhACABKAIAIgRBje3AAEEOIAEoAgQiBigCDCIFEQAADQICQAJAAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0GIANBCGohBCADKAIEQQFHDQEgAiAENgIcIAFB14rAAEEEIAJBHGpBIhDiAkUNAwwGCyAEQeHKwABBAiAFEQAADQUgAiAGNgIQIAJBAToAGyACQcDKwAA2AiAgAiABKQIINwIkIAIgBDYCDCADQQhqIQAgAiACQRtqNgIUIAMoAgQhAyACIAJBDGo2AhwCQCADQQFGBEAgAiAANgIsIAJBHGpB14rAAEEEIAJBLGpBIhDiAg0BDAMLIAIgADYCLCACQRxqQdOKwABBBCACQSxqQSIQ4gJFDQILQQEhAAwFCyACIAQ2AhwgAUHTisAAQQQgAkEcakEiEOICDQQMAQsgAigCHEHfysAAQQIgAigCICgCDBEAAEUNAEEBIQAMAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAILQQEhAAwBC0EBIQALIAJBMGokACAAC5ocAg1/AX4jAEGgAWsiBCQAAkAgASgCAEEBaiIFIAEoAghPBEAgAEEHNgIAIABBCDoABAwBCyABIAU2AgAgBEHYAGogASACIANBABA+AkACQAJAAkAgBC0AWCIFQQVGBEAgBC0AWUEIRg0BCyAFQQVGBEAgASgCACINQQFqIgUgASgCCE8EQEEIIQhBCCEFDAQLIAEgBTYCAEEIIQUgAygCBCIGRQ0CQQEhCAJAAkACQCADKAIAIgotAABBwwBrDgIBAAULIAZBAUcNAQwECyAGQQFrIgcEQCADKAIIIQgCfyAKLQABIg5ByQBHBEAgCEEBaiEJQQEhDCAODAELIAZBAmsiB0UEQEEAIQgMBgtBAiEMIAhBAmohCSAKLQACCyELQQEhCCALQTFrQf8BcSIGQQNLDQQgB0EBayELIAlBAWohByAKIAxqQQFqIQkgBCAGNgJ8IARBBToAjAEgBEGBAWohCiAOQckARwRAIAQgCikAADcDACAEIApBB2opAAA3AAcgBiEFDAULIAQgBzYCmAEgBCALNgKUASAEIAk2ApABIARB2ABqIAEgAiAEQZABahAIIAQtAFghCCAELQBkIg1BBUYEQCAEQfwAahDUAiABKAIAQQFrIQ0MBQsgBCAEKQBZNwOQASAEIARB4ABqKAAANgCXASAEQZ4BaiIOIARB5wBqLQAAOgAAIAQgBC8AZTsBnAEgBCgCaCEJIAQoAmwhCyAEKAJwIQcCQCAEQYABaiIFLQAMIgxBBUYNAAJAAkACQEEDIAxBAmsiDCAMQQNPG0ECaw4CAQADCyAFLQAAQQFHDQIgBSgCBEEETw0BDAILIAUtAABBAUcNASAFKAIEQQRJDQELIAUoAggiBRANAkAgBUEEaygCACIMQXhxIg9BwABBxAAgDEEDcSIMG08EQCAMQQAgD0HkAE8bDQEgBRB0DAILQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAKQQdqIgUgBCgAlwE2AAAgCiAEKQOQATcAACAEQY0BaiIMIAQvAZwBOwAAIAxBAmogDi0AADoAACAEIA06AIwBIAQgCikAADcDACAEIAUpAAA3AAcgASgCAEEBayENIAYhBQwEC0EAIQgMAwsgCkECaiEJIAZBAmshCyADKAIIQQJqIQcCfwJAAkACQAJAIAotAAFBMGsOBQABAgcDBwtBBAwDC0EFDAILQQYMAQtBBwshBQwCCyAAIAQpAmw3AhggACAFOgAEIABBADYCACAAIARB2ABqQQFyIgIpAAA3AAUgAEEUaiACQQ9qKAAANgAAIABBDWogAkEIaikAADcAACAAQSBqIARB9ABqKAIANgIADAMLIABBBzYCACAAQQg6AAQMAgsgASANNgIACyAAAn8CQAJAAkACQAJAAkACQAJAAkAgBUEIRiAIQQhGcUUEQCAFQQhHDQEgAygCBCIFBEAgAygCACIGLQAAQcwARg0DCyAEQeAAaiADQQhqKAIANgIAIAQgAykCADcDWCAEQTBqIAEgBEHYAGoQ/AEgBCgCOCIFRQRAIAQtADBBCEYNBAsgBQ0EIARBxABqIQYjAEEgayIFJAACQCABKAIAIghBAWoiByABKAIITwRAIAZBADYCCCAGQQg6AAAMAQsgASAHNgIAQQAhBwJAIAMoAgQiCQRAQQEhByADKAIAIgstAABBwgBGDQELIAZBADYCCCAGIAc6AAAgASAINgIADAELIAUgCUEBayIHOgAEIAVBB2ogB0EYdjoAACAFIAtBAWo2AgAgBSADKAIIQQFqNgIIIAUgB0EIdjsABSAFQQxqIAEgBRD8ASAFKAIUIgdFBEAgBS0ADCEHIAZBADYCCCAGIAc6AAAgASABKAIAQQFrNgIADAELIAUpAgwhESAGIAUpAhg3AgwgBiAHNgIIIAYgETcCACABIAEoAgBBAWs2AgALIAVBIGokACAEKAJMIgVFBEAgBC0AREEIRg0GCyAFDQYgBEHYAGohB0EAIQxBACEPIwBBMGsiBiQAAkACQAJAAkAgASgCACILQQFqIgUgASgCCCIKTwRAIAdBAjYCACAHQQg6AAQMAQsgASAFNgIAAkACQCADKAIEIgVBAkkEf0EABSADKAIAIgkvAABB1dgBRg0BQQELIQIgB0ECNgIAIAcgAjoABAwBCyAGIAVBAmsiCDoABCAGQQdqIAhBGHY6AAAgBiAJQQJqIg02AgAgBiADKAIIIg5BAmo2AghBCCEFIAYgCEEIdjsABQJ/AkACQCAKIAtBAmoiCEsEQCABIAg2AgAgBigCBCIFBEAgDS0AAEH2AEYNAwsgBkEYaiABIAIgBhCTASAGLQAcIQUgBigCGCINQYCAgIB4Rw0BIAEgASgCAEEBazYCAAsgB0ECNgIAIAcgBToABAwDCyAGLwApIAZBK2otAABBEHRyIQkgBigCLCELIAYtACghCiAGKAIkIQIgBigCICEMIAEoAgAhCCAGQR9qLQAAQRh0IAYvAB1BCHRyIAVyDAELIA5BA2ohCyAJQQNqIQIgBUEBayIKQQh2IQlBACENQQQLIQ4gASAIQQFrNgIAAkAgCkH/AXEgCUEIdHIiBUUEQEEAIQgMAQsgAi0AAEHFAEcEQEEBIQgMAQsgBkETaiAFQQFrIglBGHY6AABBASEQIAYgC0EBaiILNgIUIAYgCToAECAGIAJBAWoiAjYCDCAGIAlBCHYiCjsAEUEAIQggBkEYakEKQQAgBkEMahBLAkAgBigCHCIFRQRAQQAhEAwBCyAGLwAhIAZBI2otAABBEHRyIQogBigCJCELIAYtACAhCSAGKAIYIQ8gBSECCyAJQf8BcSAKQQh0ciIFRQ0AIAItAABB3wBHBEBBASEIDAELIAcgDDYCECAHIA42AgwgByANNgIIIAcgDzYCBCAHIBA2AgAgByALQQFqNgIcIAcgBUEBayIFOgAYIAcgAkEBajYCFCAHQRtqIAVBGHY6AAAgByAFQQh2OwAZIAEgASgCAEEBazYCAAwCCyAHQQI2AgAgByAIOgAEIA4gDBDmAiANRQ0AIA5BBGsoAgAiAkF4cSIFIA1BBHQiB0EEQQggAkEDcSICG3JJDQIgAkEAIAUgB0EnaksbDQMgDhB0CyABIAEoAgBBAWs2AgALIAZBMGokAAwCC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgBCgCWEECRgRAIAQtAFxBCEYNCAsgBCgCWEECRw0IIARB2ABqIgIQigNBACEJQQAhCyMAQSBrIgYkAAJAIAEoAgAiB0EBaiIFIAEoAghPBEAgAkECNgIAIAJBCDoABAwBCyABIAU2AgACQAJAIAMoAgQiBUECSQRAIAJBADoABAwBCyADKAIAIg0vAABB1egBRwRAIAJBAToABAwBCyADKAIIIQMgBkEbaiAFQQJrIghBGHY6AAAgBiAIQQh2Igc7ABkgBiADQQJqIgo2AhwgBiAIOgAYIAYgDUECaiIDNgIUIAZBBGpBCkEAIAZBFGoQSyAGKAIIIgUEfyAGLwANIAZBD2otAABBEHRyIQcgBigCECEKIAYtAAwhCCAGKAIEIQsgBSEDQQEFQQALIQUgCEH/AXEgB0EIdHIiBwRAQQEhCSADLQAAQd8ARg0CCyACIAk6AAQgASgCAEEBayEHCyABIAc2AgAgAkECNgIADAELIAIgCzYCBCACIAU2AgAgAiAKQQFqNgIQIAIgB0EBayIFOgAMIAIgA0EBajYCCCACQQ9qIAVBGHY6AAAgAiAFQQh2OwANIAEgASgCAEEBazYCAAsgBkEgaiQAIAQoAlgiAkECRw0JIAAgBC0AXDoABEEHDAoLIABBBzYCACAAQQg6AAQMCgsgACAIOgAIIAAgBCkDADcACSAAIAc2AiAgACALNgIcIAAgCTYCGCAAIAU2AgQgAEEBNgIAIABBEGogBCkABzcAAAwJCyAEIAVBAWsiAjoAGCAEQRtqIAJBGHY6AAAgBCAGQQFqNgIUIAQgAygCCEEBajYCHCAEIAJBCHY7ABkgBEHYAGogASAEQRRqEPwBIAQoAmAiA0UEQCAELQBYIQIgAEEHNgIAIAAgAjoABAwJCyAEKAJcIQUgBCgCWCEGIAQgBCkCZCIRNwJcIAQgAzYCWCAEQSBqIAEgBEHYAGoQlwECfwJAAkAgBCgCJCICRQRAIAQtACBBCEYNAQsgAg0BQQAMAgsgAEEHNgIAIABBCDoABAwKCyAEKQIoIREgBCgCICEHIAIhA0EBCyECIAAgETcCHCAAIAM2AhggACAHNgIQIAAgAjYCDCAAIAU2AgggACAGNgIEIABBAzYCAAwICyAAQQc2AgAgAEEIOgAEDAcLIAAgBCkCMDcCBCAAQQI2AgAgACAEQThqIgIpAgA3AhggAEEgaiACQQhqKAIANgIADAYLIABBBzYCACAAQQg6AAQMBQsgACAEKQJENwIEIABBBTYCACAAIARBzABqIgIpAgA3AhggAEEgaiACQQhqKAIANgIADAQLIABBBzYCACAAQQg6AAQgBEHYAGoQigMMAwsgACAEKQJYNwIEIAAgBCkCbDcCGCAAQQY2AgAgAEEUaiAEQegAaigCADYCACAAQQxqIARB4ABqKQIANwIAIABBIGogBEH0AGooAgA2AgAMAgsgACAEKQJgNwIYIAAgBCgCXDYCCCAAIAI2AgQgAEEgaiAEQegAaigCADYCAEEECzYCACABIAEoAgBBAWs2AgAMAQsgASABKAIAQQFrNgIACyAEQaABaiQAC9YNARR/IwBBgAJrIgIkACACQQA2AgggAkKAgICAwAA3AgAgAUEMaiENIAJBPGohCUEEIQwgAkEgaiEKIAJB5AFqIQUgAkHIAWohCwJAAkACQAJAA0AgASgCHCIDRQ0DIAEoAhgtAAAiBkHAAEYNASAGQdoAR0EAIAMbRQRAIAEoAhgiBS0AAEHaAEcNAiABIAVBAWo2AhggASADQQFrIgVBACADIAVPGyIFNgIcIAEgASgCKCADIAVrajYCKCACKAIAIARGBEAgAkHQ9MAAEOkCCyACKAIEIARBPGxqQYABNgIAIAIgBEEBajYCCAwECwJAAkAgASgCGCIHLQAAQTBrIghB/wFxIgZBCU0EQCABIANBAWs2AhwgASAHQQFqNgIYIAEgASgCKEEBaiIDNgIoIAIgCDoADyAGIAEoAhRPBEAgAkEBNgIgIAJB7PPAADYCHCACQgE3AiggAiACQQ9qrUKAgICA0AeENwMQIAIgAkEQajYCJCACQQE2AsgBIAJBxJTBADYCxAEgAkIBNwLQASACIAJBHGqtQoCAgIDQCIQ3A7gBIAIgAkG4AWo2AswBIAJB2ABqIgcgAkHEAWoQ/gEgACAHIAEoAiAgASgCJCADEMkBDAYLIAJBxAFqIAEoAhAgBkE8bGoQDCACKAIAIARGBEAgAkGw9MAAEOkCCyACKAIEIgwgBEE8bGoiAyACKQLEATcCACADQQhqIAJBzAFqKQIANwIAIANBEGogAkHUAWopAgA3AgAgA0EYaiACQdwBaikCADcCACADQSBqIAUpAgA3AgAgA0EoaiACQewBaikCADcCACADQTBqIAJB9AFqKQIANwIAIANBOGogAkH8AWooAgA2AgAMAQsgAkHEAWogAUEAEAYgAkHgAGoiBiALQQhqKQIANwMAIAJB6ABqIgcgC0EQaikCADcDACACQfAAaiIIIAtBGGooAgA2AgAgAiALKQIANwNYIAIoAsQBIg5BhAFGDQEgAkGQAWoiDyAFQRhqKAIANgIAIAJBiAFqIhAgBUEQaikCADcDACACQYABaiIRIAVBCGopAgA3AwAgAkGgAWoiEiAGKQMANwMAIAJBqAFqIhMgBykDADcDACACQbABaiIUIAgoAgA2AgAgAiAFKQIANwN4IAIgAikDWDcDmAEgAiAONgIcIAogAikDWDcCACAKQQhqIAYpAwA3AgAgCkEQaiAHKQMANwIAIApBGGogCCgCADYCACAJIAIpA3g3AgAgCUEIaiARKQMANwIAIAlBEGogECkDADcCACAJQRhqIA8oAgA2AgACQCADIAEoAhxrQQJJDQAgASgCFCIGQQlLDQAgBkE8bCEIIAEoAhAhB0EAIQMDQCADIAhHBEAgAyAHaiADQTxqIQMgAkEcahBARQ0BDAILCyACQcQBaiACQRxqEAwgDSgCACAGRgR/IA1BkPLAABDpAiABKAIQBSAHCyAIaiIDIAIpAsQBNwIAIANBOGogAkH8AWooAgA2AgAgA0EwaiACQfQBaikCADcCACADQShqIAJB7AFqKQIANwIAIANBIGogBSkCADcCACADQRhqIAJB3AFqKQIANwIAIANBEGogAkHUAWopAgA3AgAgA0EIaiACQcwBaikCADcCACABIAZBAWo2AhQLIAIoAgAgBEYEQCACQcD0wAAQ6QIgAigCBCEMCyAMIARBPGxqIgMgDjYCACADQQxqIBIpAwA3AgAgA0EUaiATKQMANwIAIANBHGogFCgCADYCACADIAIpA5gBNwIEIAMgAikDeDcCICADQShqIBEpAwA3AgAgA0EwaiAQKQMANwIAIANBOGogDygCADYCAAsgAiAEQQFqIgQ2AggMAQsLIAAgAikDWDcCACAAQRhqIAJB8ABqKAIANgIAIABBEGogAkHoAGopAwA3AgAgAEEIaiACQeAAaikDADcCAAwBCyACQcQBaiABQYeSwQBBARCiAiACKALEAUGEgICAeEYNASAAIAIpAsQBNwIAIABBGGogAkHcAWooAgA2AgAgAEEQaiACQdQBaikCADcCACAAQQhqIAJBzAFqKQIANwIACyACKAIEIQAgBARAIAAhAQNAIAEQKyABQTxqIQEgBEEBayIEDQALCyACKAIAIgFFDQECQCAAQQRrKAIAIgRBeHEiAyABQTxsIgFBBEEIIARBA3EiBBtqTwRAIARBACADIAFBJ2pLGw0BIAAQdAwDC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACACKQIANwIEIABBhICAgHg2AgAgAEEMaiACQQhqKAIANgIACyACQYACaiQAC/oMARd/IwBBQGoiAyQAIAEoAggiEkEEdCETAn8CQCASQf////8ASyATQfz///8HS3IEfyALBSATRQRAQQQhFEEADAMLIAEoAgQhFiATEBgiFA0BQQQLIBNBhInBABDdAwALAkAgEkUNACASIQEDQCALIBNGDQECQAJAAkACQAJAAkACQEEDIAsgFmoiAkEMai0AACIKQQJrQf8BcSIGIAZBA08bQQFrDgMBAgMACyACLQAAIQZBAiEKDAULIAJBD2otAAAhFyACQQ1qLwAAIRUgAkEIaigAACEEIAJBBGooAAAhCCACQQJqLwAAIQkgAkEBai0AACEHIAItAAAhBgwECwJAAkACQCACLQAAQQFrDgIBAgALIAJBAWotAAAhB0EAIQZBBCEKIAwhCSANIQgMBAsCQAJAAkACQAJAAkAgAkEEaigCAEEBaw4FAQIDBAUAC0EBIQZBBCEKQQAhCCAMIQkgESEHQQAhDSACQQhqKAIAIgUhBAwJC0EBIQhBBCEKIAwhCSARIQdBASENIAJBCGooAgAiBSEEQQEhBgwIC0EBIQZBBCEKQQIhCCAMIQkgESEHQQIhDSACQQhqKAIAIgUhBAwHC0EBIQZBBCEKQQMhCCAMIQkgESEHQQMhDSACQQhqKAIAIgUhBAwGC0E8EBgiBUUNAyADQQRqIAJBCGooAgAQASAFQThqIANBPGooAgA2AgAgBUEwaiADQTRqKQIANwIAIAVBKGogA0EsaikCADcCACAFQSBqIANBJGopAgA3AgAgBUEYaiADQRxqKQIANwIAIAVBEGogA0EUaikCADcCACAFQQhqIANBDGopAgA3AgAgBSADKQIENwIAQQEhBkEEIQggDCEJIBEhB0EEIQ0gBSEEQQQhCgwFC0E8EBgiBUUNAiADQQRqIAJBCGooAgAQASAFQThqIANBPGooAgA2AgAgBUEwaiADQTRqKQIANwIAIAVBKGogA0EsaikCADcCACAFQSBqIANBJGopAgA3AgAgBUEYaiADQRxqKQIANwIAIAVBEGogA0EUaikCADcCACAFQQhqIANBDGopAgA3AgAgBSADKQIENwIAQQEhBkEEIQpBBSEIIAwhCSARIQdBBSENIAUhBAwECyACQQhqKAIAIQVBBCEKQQIhBiACQQFqLQAAIQcgAkECai8BACIMIQkgAkEEaigCACIIIQ0MAgsgAkENai8AACEVAn8CQAJAAkAgAi0AAEEBaw4CAQIAC0EAIQYgDiEJIA8hCCAYIQQgAkEBai0AACIHIRAMBQsCQAJAAkACQAJAAkAgAkEEaigCAEEBaw4FAQIDBAUACyACQQhqKAIAIQRBASEGQQAhCCAQIQdBACEPIA4MBgsgAkEIaigCACEEQQEhCCAQIQdBASEPQQEhBiAODAULIAJBCGooAgAhBEEBIQZBAiEIIBAhB0ECIQ8gDgwECyACQQhqKAIAIQRBASEGQQMhCCAQIQdBAyEPIA4MAwtBPBAYIgRFDQMgA0EEaiACQQhqKAIAEAEgBEE4aiADQTxqKAIANgIAIARBMGogA0E0aikCADcCACAEQShqIANBLGopAgA3AgAgBEEgaiADQSRqKQIANwIAIARBGGogA0EcaikCADcCACAEQRBqIANBFGopAgA3AgAgBEEIaiADQQxqKQIANwIAIAQgAykCBDcCAEEBIQZBBCEIIBAhB0EEIQ8gDgwCC0E8EBgiBEUNAiADQQRqIAJBCGooAgAQASAEQThqIANBPGooAgA2AgAgBEEwaiADQTRqKQIANwIAIARBKGogA0EsaikCADcCACAEQSBqIANBJGopAgA3AgAgBEEYaiADQRxqKQIANwIAIARBEGogA0EUaikCADcCACAEQQhqIANBDGopAgA3AgAgBCADKQIENwIAQQEhBkEFIQggECEHQQUhDyAODAELIAJBCGooAgAhBEECIQYgAkEBai0AACIHIRAgAkEEaigCACIIIQ8gAkECai8BACIOCyEJIAQhGAwCCwALIAchESAFIQQLIAsgFGoiAiAGOgAAIAJBD2ogFzoAACACQQ1qIBU7AAAgAkEMaiAKOgAAIAJBCGogBDYAACACQQRqIAg2AAAgAkECaiAJOwAAIAJBAWogBzoAACALQRBqIQsgAUEBayIBDQALCyASCyEBIAAgEjYCCCAAIBQ2AgQgACABNgIAIANBQGskAAujGwIJfwJ+IwBBIGsiBiQAAkAgACgCACIERQRAIAAoAhAiAEUNASAAQc2OwQBBARCyASECDAELAkACQAJAAkACQAJAIAAoAggiAiAAKAIEIgdJBEAgACACQQFqIgM2AgggAiAEai0AACEFIAAgACgCDEEBaiIINgIMIAhB9ANNBEACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAFQcEAaw45DQQAAAAAAAAAAAAAAAAAAAoJAA4ADwAAAAAAAAAAAAADBgcACAAAAgMCAAMCAwIBAAADAgAAAAMCAAsgACgCECIBRQ0RIAFBpI7BAEEQELIBRQ0RQQEhAgwXCyAAKAIQIgFFDRVBASECIAFBzo3BAEEBELIBRQ0VDBYLIAAgBRDbAUUNFEEBIQIMFQsgAyAHTw0SIAMgBGotAABB7gBGDQEMEgsgASEDQQAhASMAQSBrIgUkAAJAIAAoAgAiCEUEQCAAKAIQIgJFDQEgAkHNjsEAQQEQsgEhAQwBCwJAAkACfgJAIAAoAggiAiAAKAIEIgFJBEAgAiAIai0AAEHfAEYNAQsgAiABIAEgAkkbIQkgAiEBA0AgASAJRg0DAkACQCABIAhqLQAAIgRB3wBHBEAgBEEwayIHQf8BcUEKSQ0CIARB4QBrQf8BcUEaSQ0BIARBwQBrQf8BcUEaTw0GIARBHWshBwwCCyAAIAFBAWo2AgggC0J/UQ0FIAtCAXwMBAsgBEHXAGshBwsgACABQQFqIgE2AgggBSALEI8DIAUpAwhCAFINAyAFKQMAIgwgB61C/wGDfCILIAxaDQALDAILIAAgAkEBajYCCEIACyELIAsgAkEBa61aDQBBASEBIAAoAhAhAiAAKAIMQQFqIgRB9ANNBEAgAkUEQEEAIQEMBAsgBUEYaiIHIABBCGoiAikCADcDACAAIAQ2AgwgAiALPgIAIAUgACkCADcDECAAIANBAXEQNyEBIAIgBykDADcCACAAIAUpAxA3AgAMAwsgAkUNASACQbSOwQBBGRCyAQ0CDAELQQAhASAAKAIQIgJFDQAgAkGkjsEAQRAQsgFFDQBBASEBDAELIAAgATYCBEEAIQEgAEEANgIACyAFQSBqJAAgAUUNEkEBIQIMEwsgACACQQJqNgIIIAAoAhAiAUUNEEEBIQIgAUGZi8EAQQEQsgFFDRAMEgsgBkEYaiAAENYCAkACQCAGKAIYIgFFBEAgACgCECEBIAYtABwiAkUNASABRQ0CIAFBtI7BAEEZELIBRQ0CQQEhAgwUCyAGQQhqIAEgBigCHBCBAgJAAkACQCAGKAIIQQFHDQAgBikDECILQgFWDQAgC6dBAWsNAQwCCyAAKAIQIgFFDQ8gAUGkjsEAQRAQsgFFDQ9BASECDBULIAAoAhAiAUUNEyABQbuPwQBBBRCyAUUNE0EBIQIMFAsgACgCECIBRQ0SIAFBwI/BAEEEELIBRQ0SQQEhAgwTCyABRQ0AIAFBpI7BAEEQELIBRQ0AQQEhAgwSCyAAIAI6AAQMDgsgBkEYaiAAENYCAkACQCAGKAIYIgFFBEAgACgCECEBIAYtABwiAkUNASABRQ0CIAFBtI7BAEEZELIBRQ0CQQEhAgwTCyAGQQhqIAEgBigCHBCBAiAAKAIQIQICQCAGKAIIIAYpAxAiC0KAgICAEFRxRQ0AQYCAxAAgC6ciASABQYCwA3NBgIDEAGtBgJC8f0kbIgFBgIDEAEYNACMAQRBrIgQkAAJ/QQAgAkUNABoCQCACKAIAQScgAkEEaiIHKAIAKAIQEQEADQADQAJAIAFBIkcEQCABQYCAxABHDQEgAigCAEEnIAJBBGooAgAoAhARAQAMBAtBgIDEACEBIAIoAgBBIiAHKAIAKAIQEQEARQ0BDAILIAQgARCmASAELQAMIgEgBC0ADSIDIAEgA0sbIQggBCgCACEFIANBgAFLIQkDQCABIAhHBEAgBSEDIAlFBEAgASAEai0AACEDCyABQQFqIQEgAigCACADIAcoAgAoAhARAQBFDQEMAwsLQYCAxAAhAQwACwALQQELIARBEGokAEUNEkEBIQIMEwsgAkUNDCACQaSOwQBBEBCyAUUNDEEBIQIMEgsgAUUNACABQaSOwQBBEBCyAUUNAEEBIQIMEQsgACACOgAEDA0LAkAgAQ0AIAAoAhAiA0UNAEEBIQIgA0HEj8EAQQEQsgENEAsgACgCECIDBEBBASECIANBhpLBAEEBELIBDRALIAAQqAFFDQtBASECDA8LIAMgB08NACADIARqLQAAQeUARg0BCwJAIAENACAAKAIQIgNFDQBBASECIANBxI/BAEEBELIBDQ4LIAAoAhAiAwRAQQEhAiADQYWSwQBBARCyAQ0OCyAFQdIARw0BDAgLIAAgAkECajYCCCAAEKgBRQ0LQQEhAgwMCyAAKAIQIgJFDQYgAkHujsEAQQQQsgFFDQZBASECDAsLAkAgAQ0AIAAoAhAiA0UNAEEBIQIgA0HEj8EAQQEQsgENCwsgACgCECIDBEBBASECIANB147BAEEBELIBDQsLQQEhAiAAEIkDQQFxDQogACgCECIDRQ0JIANB2I7BAEEBELIBRQ0GDAoLAkAgAQ0AIAAoAhAiA0UNAEEBIQIgA0HEj8EAQQEQsgENCgsgACgCECIDBEBBASECIANBgpLBAEEBELIBDQoLQQAhAgJ/AkAgACgCACIDRQ0AA0ACQCAAKAIIIgUgACgCBE8NACADIAVqLQAAQcUARw0AIAAgBUEBajYCCAwCCwJAIAJFDQAgACgCECIDRQ0AIANB1Y7BAEECELIBRQ0AQQEMAwtBASAAQQEQNw0CGiACQQFqIQIgACgCACIDDQALC0EACyEDIAYgAjYCBCAGIAM2AgBBASECIAYoAgBBAXENCSAAKAIQIQMgBigCBEEBRgRAIANFDQkgA0GAksEAQQEQsgENCiAAKAIQIQMLIANFDQggA0GBksEAQQEQsgFFDQUMCQsCQCABDQAgACgCECIDRQ0AQQEhAiADQcSPwQBBARCyAQ0JC0EBIQIgAEEBECwNCCAAKAIAIgVFBEAgACgCECIARQRAQQAhAgwKCyAAQc2OwQBBARCyASECDAkLIAAoAggiAyAAKAIESQRAIAAgA0EBajYCCAJAAkACQCADIAVqLQAAQdMAaw4DAgEIAAsgACgCECIBRQ0FIAFBpI7BAEEQELIBRQ0FDAsLIAAoAhAiAwRAIANBgpLBAEEBELIBDQsLIAAQiQNBAXENCiAAKAIQIgNFDQkgA0GBksEAQQEQsgFFDQYMCgsCQCAAKAIQIgJFDQAgAkHFj8EAQQMQsgFFDQBBASECDAoLQQEhAiMAQTBrIgUkAAJAAkAgACgCACIHRQ0AA0ACQCAAKAIIIgQgACgCBCIITw0AIAQgB2otAABBxQBHDQAgACAEQQFqNgIIDAILAkACQAJAAkACQAJAAkACQAJAAkACQCAJRQ0AIAAoAhAiA0UNACADQdWOwQBBAhCyAQRAQQEhAwwOCyAAKAIAIgdFDQEgACgCCCEEIAAoAgQhCAsgBCAITw0DIAQgB2otAABB8wBHDQMgACAEQQFqIgM2AgggAyAISQ0BDAILIAAoAhAiBEUNCEEBIQMgBEHNjsEAQQEQsgFFDQgMCwsgAyAHai0AAEHfAEcNACAAIARBAmo2AggMAQtCACELAkADQCADIAhGDQEgAyAHai0AACIEQd8ARwRAAkAgBEEwayIKQf8BcUEKSQ0AIARB4QBrQf8BcUEaTwRAIARBwQBrQf8BcUEaTw0EIARBHWshCgwBCyAEQdcAayEKCyAAIANBAWoiAzYCCCAFIAsQjwMgBSkDCEIAUg0CIAUpAwAiDCAKrUL/AYN8IgsgDFoNAQwCCwsgACADQQFqNgIIIAtCfVgNAQsgACgCECIDBEAgA0GkjsEAQRAQsgENAgtBACEDIABBADoABCAAQQA2AgAMCQsgBUEQaiAAEJwBIAUoAhBFBEAgACgCECEDIAUtABQiBEUNAiADRQ0FIANBtI7BAEEZELIBDQMMBQsgBUEoaiAFQRhqKQIANwMAIAUgBSkCEDcDICAAKAIQIgNFDQMgBUEgaiADEEkNACADQcqPwQBBAhCyAUUNAwtBASEDDAcLIANFDQIgA0GkjsEAQRAQsgFFDQILQQEhAwwFC0EBIQMgAEEBEDcNBAwBCyAAIAQ6AAQgAEEANgIACyAJQQFqIQkgACgCACIHDQALC0EAIQMLIAVBMGokACADQQFxDQkgACgCECIDRQ0IIANByI/BAEECELIBRQ0FDAkLIAAoAhAiAUUNAiABQaSOwQBBEBCyAQ0IDAILAkAgACgCECIBRQ0AIAFBtI7BAEEZELIBRQ0AQQEhAgwICyAAQQE6AAQMBAsgACgCECIBRQ0AIAFBpI7BAEEQELIBRQ0AQQEhAgwGC0EAIQIgAEEAOgAEIABBADYCAAwFC0EBIQIgAEEBEDcNBAsgAQ0CIAAoAhAiAUUNAkEBIQIgAUGai8EAQQEQsgFFDQIMAwtBACECIABBADYCAAwCCyAAIAUQ2wFFDQBBASECDAELQQAhAiAAKAIARQ0AIAAgACgCDEEBazYCDAsgBkEgaiQAIAILvg8CBn8BfiMAQdAAayICJAACQAJAAkACQAJAAkBBAyAAKAIAIgMtAAxBAmtB/wFxIgAgAEEDTxtBAWsOAwECAwALQQEhACABKAIAIgRByezAAEEJIAEoAgQiBigCDCIFEQAADQQCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQYgASgCACADLQAAQQJ0IgNB/K7AAGooAgAgA0HgrsAAaigCACABKAIEKAIMEQAARQ0BDAYLIARB4crAAEECIAURAAANBSACQQE6ABwgAiAGNgJEIAIgBDYCQCADLQAAQQJ0IgNB4K7AAGooAgAhBCADQfyuwABqKAIAIQMgAiACQRxqNgJIIAJBQGsiBSADIAQQvAENBSAFQd/KwABBAhC8AQ0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBAsgAiADNgIwQQEhACABKAIAIgNB0uzAAEENIAEoAgQiBSgCDCIEEQAADQMCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQUgAkEwaiABEJ8CRQ0BDAULIANB4crAAEECIAQRAAANBCACQQE6AAwgAiAFNgIgIAIgAzYCHCACQcDKwAA2AkQgAiABKQIINwJIIAIgAkEMajYCJCACIAJBHGo2AkAgAkEwaiACQUBrEJ8CDQQgAigCQEHfysAAQQIgAigCRCgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAwtBASEAIAEoAgAiBEHf7MAAQQcgASgCBCIGKAIMIgURAAANAgJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANBAJAAkACQCADLQAAQQFrDgIAAQILIAIgA0EEajYCQCABQaKEwABBCiACQUBrQRAQ4gJFDQMMBgsgAiADQQRqNgJAIAFBrITAAEEJIAJBQGtBERDiAkUNAgwFCyACIANBAWo2AkAgAUGahMAAQQggAkFAa0ESEOICRQ0BDAQLIARB4crAAEECIAURAAANAyACQQE6AAwgAiAGNgIgIAIgBDYCHCACQcDKwAA2AkQgAiABKQIINwJIIAIgAkEMajYCJCACIAJBHGo2AkACQAJAAkACQCADLQAAQQFrDgICAAELIAIgA0EEajYCMCACQUBrQayEwABBCSACQTBqQREQ4gINBQwCCyACIANBAWo2AjAgAkFAa0GahMAAQQggAkEwakESEOICRQ0BDAQLIAIgA0EEajYCMCACQUBrQaKEwABBCiACQTBqQRAQ4gINAwsgAigCQEHfysAAQQIgAigCRCgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAgtBASEAIAEoAgAiBUHm7MAAQRAgASgCBCIHKAIMIgYRAAANASADQQxqIQQCQCABLQAKQYABcUUEQCAFQYKSwQBBASAGEQAADQMgAiADNgIwIAEoAgAiA0Hm7MAAQRAgASgCBCgCDCIFEQAADQMCQCABLQAKQYABcUUEQCADQYKSwQBBASAFEQAADQUgBCABEL0DRQ0BDAULIANB4crAAEECIAURAAANBCACQQE6AAwgAkHAysAANgJEIAIgASkCADcCHCACIAEpAgg3AkggAiACQQxqNgIkIAIgAkEcajYCQCAEIAJBQGsQvQMNBCACKAJAQd/KwABBAiACKAJEKAIMEQAADQQLAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAA0FIAJBMGogARCpAUUNAQwFCyACQQE6AAwgAkHAysAANgJEIAIgASkCADcCHCACIAEpAgg3AkggAiACQQxqNgIkIAIgAkEcajYCQCACQTBqIAJBQGsQqQENBCACKAJAQd/KwABBAiACKAJEKAIMEQAADQQLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAABFDQEMAwsgBUHhysAAQQIgBhEAAA0CIAJBAToAGyACIAc2AhAgAiAFNgIMIAJBwMrAADYCICACIAEpAggiCDcCJCACIAJBG2o2AhQgAiACQQxqIgA2AhwgAiADNgIsAkACQCAAQebswABBEBC8AQ0AAkAgCEKAgIAEg1AEQCAAQYKSwQBBARC8AQ0CIAQgAkEcahC9A0UNAQwCCyACQQxqIgBB4crAAEECELwBDQEgAkEBOgA/IAJBwMrAADYCNCACIAIpAiQ3AkggAkHAysAANgJEIAIgAkE/ajYCOCACIAA2AjAgAiACQTBqNgJAIAQgAkFAaxC9Aw0BIAIoAkBB38rAAEECIAIoAkQoAgwRAAANAQsCQCACLQAmQYABcUUEQCACKAIcQdWOwQBBAiACKAIgKAIMEQAADQIgAkEsaiACQRxqEKkBRQ0BDAILIAJBAToAPyACIAIpAhw3AjAgAiACKQIkNwJIIAJBwMrAADYCRCACIAJBP2o2AjggAiACQTBqNgJAIAJBLGogAkFAaxCpAQ0BIAIoAkBB38rAAEECIAIoAkQoAgwRAAANAQtBASEAIAIoAhxBgZLBAEEBIAIoAiAoAgwRAABFDQELQQEhAAwDCyACKAIcQd/KwABBAiACKAIgKAIMEQAADQILIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwBCwsgAkHQAGokACAAC7kPAgZ/AX4jAEHQAGsiAiQAAkACQAJAAkACQAJAQQMgAC0ADEECa0H/AXEiAyADQQNPG0EBaw4DAQIDAAtBASEDIAEoAgAiBEHJ7MAAQQkgASgCBCIGKAIMIgURAAANBAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANBiABKAIAIAAtAABBAnQiAEH8rsAAaigCACAAQeCuwABqKAIAIAEoAgQoAgwRAABFDQEMBgsgBEHhysAAQQIgBREAAA0FIAIgBjYCRCACIAQ2AkAgAkEBOgAcIAAtAABBAnQiAEHgrsAAaigCACEEIABB/K7AAGooAgAhACACIAJBHGo2AkggAkFAayIFIAAgBBC8AQ0FIAVB38rAAEECELwBDQULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwECyACIAA2AjBBASEDIAEoAgAiAEHS7MAAQQ0gASgCBCIFKAIMIgQRAAANAwJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANBSACQTBqIAEQnwJFDQEMBQsgAEHhysAAQQIgBBEAAA0EIAJBAToADCACIAU2AiAgAiAANgIcIAJBwMrAADYCRCACIAEpAgg3AkggAiACQQxqNgIkIAIgAkEcajYCQCACQTBqIAJBQGsQnwINBCACKAJAQd/KwABBAiACKAJEKAIMEQAADQQLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwDC0EBIQMgASgCACIEQd/swABBByABKAIEIgYoAgwiBREAAA0CAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0EAkACQAJAIAAtAABBAWsOAgABAgsgAiAAQQRqNgJAIAFBooTAAEEKIAJBQGtBEBDiAkUNAwwGCyACIABBBGo2AkAgAUGshMAAQQkgAkFAa0EREOICRQ0CDAULIAIgAEEBajYCQCABQZqEwABBCCACQUBrQRIQ4gJFDQEMBAsgBEHhysAAQQIgBREAAA0DIAJBAToADCACIAY2AiAgAiAENgIcIAJBwMrAADYCRCACIAEpAgg3AkggAiACQQxqNgIkIAIgAkEcajYCQAJAAkACQAJAIAAtAABBAWsOAgIAAQsgAiAAQQRqNgIwIAJBQGtBrITAAEEJIAJBMGpBERDiAg0FDAILIAIgAEEBajYCMCACQUBrQZqEwABBCCACQTBqQRIQ4gJFDQEMBAsgAiAAQQRqNgIwIAJBQGtBooTAAEEKIAJBMGpBEBDiAg0DCyACKAJAQd/KwABBAiACKAJEKAIMEQAADQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwCC0EBIQMgASgCACIFQebswABBECABKAIEIgcoAgwiBhEAAA0BIABBDGohBAJAIAEtAApBgAFxRQRAIAVBgpLBAEEBIAYRAAANAyACIAA2AjAgASgCACIAQebswABBECABKAIEKAIMIgURAAANAwJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAURAAANBSAEIAEQvQNFDQEMBQsgAEHhysAAQQIgBREAAA0EIAJBAToADCACQcDKwAA2AkQgAiABKQIANwIcIAIgASkCCDcCSCACIAJBDGo2AiQgAiACQRxqNgJAIAQgAkFAaxC9Aw0EIAIoAkBB38rAAEECIAIoAkQoAgwRAAANBAsCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAADQUgAkEwaiABEKkBRQ0BDAULIAJBAToADCACQcDKwAA2AkQgAiABKQIANwIcIAIgASkCCDcCSCACIAJBDGo2AiQgAiACQRxqNgJAIAJBMGogAkFAaxCpAQ0EIAIoAkBB38rAAEECIAIoAkQoAgwRAAANBAsgASgCAEGBksEAQQEgASgCBCgCDBEAAEUNAQwDCyAFQeHKwABBAiAGEQAADQIgAkEBOgAbIAIgBzYCECACIAU2AgwgAkHAysAANgIgIAIgASkCCCIINwIkIAIgAkEbajYCFCACIAJBDGoiAzYCHCACIAA2AiwCQAJAIANB5uzAAEEQELwBDQACQCAIQoCAgASDUARAIANBgpLBAEEBELwBDQIgBCACQRxqEL0DRQ0BDAILIAJBDGoiAEHhysAAQQIQvAENASACQQE6AD8gAkHAysAANgI0IAIgAikCJDcCSCACQcDKwAA2AkQgAiACQT9qNgI4IAIgADYCMCACIAJBMGo2AkAgBCACQUBrEL0DDQEgAigCQEHfysAAQQIgAigCRCgCDBEAAA0BCwJAIAItACZBgAFxRQRAIAIoAhxB1Y7BAEECIAIoAiAoAgwRAAANAiACQSxqIAJBHGoQqQFFDQEMAgsgAkEBOgA/IAIgAikCHDcCMCACIAIpAiQ3AkggAkHAysAANgJEIAIgAkE/ajYCOCACIAJBMGo2AkAgAkEsaiACQUBrEKkBDQEgAigCQEHfysAAQQIgAigCRCgCDBEAAA0BC0EBIQMgAigCHEGBksEAQQEgAigCICgCDBEAAEUNAQtBASEDDAMLIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAELCyACQdAAaiQAIAML/A4BBX8jAEEwayICJAACQAJAAkACQAJAAkACQCAAKAIAKAIAIgMoAgAiAEEMa0EAIABBDWtBA0kbQQFrDgMBAgMACyABKAIAIgRB9uzAAEEIIAEoAgQoAgwiBREAAARAQQEhAAwGCwJAAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANCAJAAkAgAygCACIEQQprQQAgBEELa0ECSRtBAWsOAgMAAQsgAiADQQRqNgIcIAFB7+jAAEEHIAJBHGpBIBDiAkUNAwwJCyACIANBJGo2AhwgAUHj6MAAQQggA0EMIAJBHGpBIRCLAkUNAgwICyAEQeHKwABBAiAFEQAABEBBASEADAgLIAJBAToAGyACQcDKwAA2AiAgAiABKQIINwIkIAIgASkCADcCDCACIAJBG2o2AhQgAiACQQxqNgIcAkACQAJAAkAgAygCACIAQQprQQAgAEELa0ECSRtBAWsOAgIAAQsgAiADQQRqNgIsIAJBHGpB7+jAAEEHIAJBLGpBIBDiAg0JDAILIAIgA0EkajYCLCACQRxqQePowABBCCADQQwgAkEsakEhEIsCRQ0BDAgLIAIgA0EEajYCLCACQRxqQevowABBBCACQSxqQQkQ4gINBwsgAigCHEHfysAAQQIgAigCICgCDBEAAEUNAUEBIQAMBwsgAiADQQRqNgIcIAFB6+jAAEEEIAJBHGpBCRDiAg0GCyADQTBqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEADAgLQQEhACADIAEQxgFFDQEMBwtBASEAIAJBAToALCACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahDGAQ0GIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAULIAEoAgAiBUH+7MAAQQsgASgCBCgCDCIGEQAABEBBASEADAULIANBDGohBAJAAkAgAS0ACkGAAXFFBEBBASEAIAVBgpLBAEEBIAYRAAANBwJAAkAgBCgCACIFQQprQQAgBUELa0ECSRtBAWsOAgMAAQsgAiADQRBqNgIcIAFB7+jAAEEHIAJBHGpBIBDiAkUNAwwICyACIANBMGo2AhwgAUHj6MAAQQggBEEMIAJBHGpBIRCLAkUNAgwHCyAFQeHKwABBAiAGEQAABEBBASEADAcLIAJBAToAGyACIAEpAgg3AiQgAkHAysAANgIgIAIgASkCADcCDCAEKAIAIQAgAiACQRtqNgIUIAIgAkEMajYCHAJAAkACQAJAIABBCmtBACAAQQtrQQJJG0EBaw4CAgABCyACIANBEGo2AiwgAkEcakHv6MAAQQcgAkEsakEgEOICDQcMAgsgAiADQTBqNgIsIAJBHGpB4+jAAEEIIARBDCACQSxqQSEQiwJFDQEMBgsgAiADQRBqNgIsIAJBHGpB6+jAAEEEIAJBLGpBCRDiAg0FCyACKAIcQd/KwABBAiACKAIgKAIMEQAARQ0BQQEhAAwGCyACIANBEGo2AhwgAUHr6MAAQQQgAkEcakEJEOICDQULIANBBGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQEEBIQAMBwtBASEAIAMgARC7AkUNAQwGC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqELsCDQUgAigCHEHfysAAQQIgAigCICgCDBEAAA0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBAsgAiADQQRqNgIsQQEhACABKAIAIgNBie3AAEEEIAEoAgQiBSgCDCIEEQAADQMCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQUgAkEsaiABEDhFDQEMBQsgA0HhysAAQQIgBBEAAA0EIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQOA0EIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAMLIAIgA0EEajYCLEEBIQAgASgCACIDQY3twABBDiABKAIEIgUoAgwiBBEAAA0CAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0EIAJBLGogARDqAUUNAQwECyADQeHKwABBAiAEEQAADQMgAkEBOgAbIAIgBTYCECACIAM2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahDqAQ0DIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAILQQEhAAwBC0EBIQALIAJBMGokACAAC8gNAgd/An4jAEEwayIFJABBASEGIAEoAjAiA0EBaiIEIAEoAiAiB0kEQCABIAQ2AjACQAJAAkACQAJAAkACQAJAAkAgACgCACIEQQxrQQAgBEENa0EDSRtBAWsOAwABAgMLIAEoAhwiAygCACADKAIIIgRrQSBNBEAgAyAEQSEQ6gIgAygCCCEECyADIARBIWo2AghBACEGIAMoAgQgBGoiA0H7m8AAKQAANwAAIANBCGpBg5zAACkAADcAACADQRBqQYucwAApAAA3AAAgA0EYakGTnMAAKQAANwAAIANBIGpBm5zAAC0AADoAACABQSA2AgAgASABKAIsQSFqNgIsIABBDGogASACEBoNBgwHCyAAQQRqIAEgAhB1IQYMBgsgA0ECaiIDIAdPDQUgASADNgIwQQAhAyAFQQA2AgggBUKAgICAwAA3AgAgAUEEaiEIA0AgAyAFaiIEKAIAIQYgBCABIANqQQRqIgQoAgA2AgAgBCAGNgIAIANBBGoiA0EMRw0ACyAFQRhqIAVBCGooAgA2AgAgBSAFKQIANwMQIAUgATYCHCABLQA4IQkgAUEBOgA4IAEoAhwiBAJ/IAAoAgRBAUYEQCAEKAIAIAQoAggiA2tBG00EQCAEIANBHBDqAiAEKAIIIQMLIAQoAgQgA2oiBkHdosAAKQAANwAAIAZBCGpB5aLAACkAADcAACAGQRBqQe2iwAApAAA3AAAgBkEYakH1osAAKAAANgAAQRwhByADQRxqDAELIAQoAgAgBCgCCCIDa0EcTQRAIAQgA0EdEOoCIAQoAgghAwsgBCgCBCADaiIGQcCiwAApAAA3AAAgBkEIakHIosAAKQAANwAAIAZBEGpB0KLAACkAADcAACAGQRVqQdWiwAApAAA3AABBHSEHIANBHWoLNgIIIAFBIDYCACABIAEoAiwgB2o2AiwgACgCCCABIAIQOyEGIAEgCToAOEEAIQMDQCAFQRBqIANqIgAoAgAhAiAAIAMgCGoiACgCADYCACAAIAI2AgAgA0EEaiIDQQxHDQALIAUoAhAiAARAIAUoAhQiAkEEaygCACIDQXhxIgQgAEEDdCIAQQRBCCADQQNxIgMbakkNAiADQQAgBCAAQSdqSxsNAyACEHQLIAEgASgCMEEBazYCMAwFCyAAIAEgAhAaRQ0CDAMLQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0EAIQYgACgCOCICRQ0BIAEtADhBAUcNASAAKAI0IgcgAkEUbGohCCAFQShqrUKAgICA4AeEIQogBa1CgICAgLAHhCELIAEoAjAhBAJAAkACQAJAA0AgBEEBaiIGIAEoAiAiAk8NBSABKAIcIgAoAgAgACgCCCIDa0EGTQRAIAAgA0EHEOoCIAAoAgghAwsgACADQQdqNgIIIAAoAgQgA2oiAEHwmsAAKAAANgAAIABBA2pB85rAACgAADYAACABQeUANgIAIAEgASgCLEEHajYCLCAEQQJqIgMgAk8NBCAHKAIQIQAgBygCDCECIAEgAzYCMCAAIAJPBEAgACABKAIYIgNLDQIgBSABKAIUIAJqIgMgACACayIAEMIBIAVBEGoiBCADIAAQoAEgBSgCFCEAIAUoAhAhAiABIAUoAhg2AiggAUEAIAAgAhs2AiQgBUEBNgIUIAVB0KfAADYCECAFQgE3AhwgBSALNwMoIAUgBUEoajYCGCABQdyOwAAgBBDAASAFKAIAIgBBgICAgHhGIABFckUEQCAFKAIEIgNBBGsoAgAiBEF4cSIGQQRBCCAEQQNxIgQbIABqSQ0EIARBACAGIABBJ2pLGw0FIAMQdAsgASABKAIwQQFrIgY2AjANBSAHKAIIIgAEQCAHKAIEIQMgAEECdCEEA0AgBSADNgIoIAVBATYCFCAFQayZwAA2AhAgBUIBNwIcIAUgCjcDACAFIAU2AhggAUHcjsAAIAVBEGoQwAEEQCABKAIwIQYMCAsgA0EEaiEDIARBBGsiBA0ACwsgASgCHCIAKAIAIAAoAggiBEYEQCAAIARBARDqAiAAKAIIIQQLIAAgBEEBajYCCCAAKAIEIARqQd0AOgAAIAFB3QA2AgAgASABKAIsQQFqNgIsIAEgASgCMEEBayIENgIwQQAhBiAHQRRqIgcgCEcNAQwHCwsgAiAAQbynwAAQ8gMACyAAIANBvKfAABDzAwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyABIAZBAWs2AjALQQEhBgsgASABKAIwQQFrNgIwCyAFQTBqJAAgBgu9DQEFfyMAQUBqIgMkAEEBIQQgASgCMCIFQQFqIgcgASgCICIGSQRAIAEgBzYCMAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgACgCACIEQTxrQQAgBEE9a0EPSRtBAWsODwECAwQFBgcJCgoKCAwNDgALIAAgASACENoBIQQMDwsgBiAFQQJqIgRNBEBBASEEDA8LIAEgBDYCMAJAAn8CQAJAAkAgACgCBEEBaw4DAAECBAsgASgCHEHZocAAQQYQwQNBBgwCCyABKAIcQd+hwABBBhDBA0EGDAELIAEoAhxB5aHAAEEFEMEDQQULIQQgAUEgNgIAIAEgASgCLCAEajYCLAsgAEEIaiABIAIQSCEEIAEgASgCMEEBazYCMAwOCyAAQQRqIAEgAhCnAiEEDA0LIABBBGogASACELECIQQMDAsgAEEEaiABIAIQvQIhBAwLCyAGIAVBAmoiBE0EQEEBIQQMCwsgASAENgIwAn8CQCABLQA0RQRAIAAoAgQgAhCOAyIADQFBAQwCCyADQbiiwAA2AhggA0IBNwIkIAMgA0E4aq1CgICAgJAHhDcDACADQQE2AhwgAyAAKAIEQQFqNgI4IAMgAzYCICABQdyOwAAgA0EYahDAAQwBCyAAIAEgAhD4AQshBCABIAEoAjBBAWs2AjAMCgsgA0EQaiACQRBqKAIANgIAIANBCGogAkEIaikCADcDACADIAIpAgA3AwACQAJAIAAtABBBAUYEQCAAKAIUIgQgASgCECIFKAIIIgZPDQIgBSgCBCAEQdAAbGogASADECpFDQEMCwsgBUECaiIEIAZPDQogACwAESEFIAEgBDYCMCADQQE2AhwgA0HElMEANgIYIANCATcCJCADIANBOGqtQoCAgIAghDcDMCADIAVBAnQiBEHAr8AAaigCADYCPCADIARBpK/AAGooAgA2AjggAyADQTBqNgIgIAFB3I7AACADQRhqEMABIAEgASgCMEEBazYCMA0KCyAAQQRqIAEgAhBcIQQMCgsgBCAGQZyBwAAQrQMACyAGIAVBAmoiBE0EQEEBIQQMCQsgASAENgIwIAEoAhxBnJPAAEEKEMEDIAFBKDYCACABIAEoAixBCmo2AiwgAEEIaiABIAIQCSIERQRAIAEoAhxBgZLBAEEBEMEDIAFBKTYCACABIAEoAixBAWo2AiwLIAEgASgCMEEBazYCMAwICyAAQQRqIAEgAhB1RQ0CDAYLIAEoAgwiBCABKAIERgRAIAFBBGpBuJLAABD1AgsgASgCCCAEQQN0aiIFQYySwAA2AgQgBSAANgIAIAEgBEEBajYCDCADQShqIAJBEGooAgA2AgAgA0EgaiACQQhqKQIANwMAIAMgAikCADcDGCAAQQRqIAEgA0EYahB1DQVBACEEIAEoAgwiAkUNBiABKAIIIAJBAWsiAkEDdGoiBSgCACAARw0GIAUoAgRBjJLAAEcNBiABIAI2AgwgACABIAEQoQENBQwGCyABKAIMIgQgASgCBEYEQCABQQRqQbiSwAAQ9QILIAEoAgggBEEDdGoiBUGMksAANgIEIAUgADYCACABIARBAWo2AgwgA0EoaiACQRBqKAIANgIAIANBIGogAkEIaikCADcDACADIAIpAgA3AxggAEEEaiABIANBGGoQdQ0EQQAhBCABKAIMIgJFDQUgASgCCCACQQFrIgJBA3RqIgUoAgAgAEcNBSAFKAIEQYySwABHDQUgASACNgIMIAAgASABEKEBDQQMBQtBACEEIANBADYCKCADQQE2AhwgA0HQksAANgIYIANCBDcCICABQdyOwAAgA0EYahDAAQ0DDAQLIABBBGogASACEHUNAkEAIQQgA0EANgIoIANBATYCHCADQeSSwAA2AhggA0IENwIgIAFB3I7AACADQRhqEMABDQIMAwsgA0EoaiACQRBqKAIANgIAIANBIGogAkEIaikCADcDACADIAIpAgA3AxggAEEQaiABIANBGGoiBBB1DQEgA0EANgIoIANBATYCHCADQeySwAA2AhggA0IENwIgIAFB3I7AACAEEMABDQEgACgCICAAKAIkIAEQlQENAUEAIQQgACgCBEGAgICAeEYNAiAAQQRqIAEgAhBcDQEMAgsgAEEEaiABIAIQdQ0AIAEtADcEQEEAIQQMAgtBACEEIANBADYCKCADQQE2AhwgA0H0ksAANgIYIANCBDcCICABQdyOwAAgA0EYahDAAUUNAQtBASEECyABIAEoAjBBAWs2AjALIANBQGskACAEC4kJAQR/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEECIAAoAgBB1QBrIgEgAUEvTxtBAWsOFAABAgMEDAwMDAUGBwgJChAQEBALDAsgACgCCCECIAAoAgwiAwRAIAIhAQNAIAEQKyABQTxqIQEgA0EBayIDDQALCyAAKAIEIgEEQCACQQRrKAIAIgNBeHEiBCABQTxsIgFBBEEIIANBA3EiAxtqSQ0NIANBACAEIAFBJ2pLGw0OIAIQdAsgACgCECIAED0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNDCABQQAgAkHkAE8bDQ0MDgsgABCtASAAKAIkIQIgACgCKCIDBEAgAiEBA0AgARArIAFBPGohASADQQFrIgMNAAsLIAAoAiAiAQRAIAJBBGsoAgAiA0F4cSIEIAFBPGwiAUEEQQggA0EDcSIDG2pJDQwgA0EAIAQgAUEnaksbDQ0gAhB0CyAAKAIsIgAQPSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0LIAFBACACQeQATxsNDAwNCyAAKAIIIQIgACgCDCIDBEAgAiEBA0AgARArIAFBPGohASADQQFrIgMNAAsLIAAoAgQiAQRAIAJBBGsoAgAiA0F4cSIEIAFBPGwiAUEEQQggA0EDcSIDG2pJDQsgA0EAIAQgAUEnaksbDQwgAhB0CyAAKAIQIgAQPSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0KIAFBACACQeQATxsNCwwMCyAAQQRqELoBIAAoAgQiAUUNCCAAKAIIIgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQkgAkEAIAMgAUEnaksbDQoMCwsgAEEEahC6ASAAKAIEIgFFDQcgACgCCCIAQQRrKAIAIgJBeHEiAyABQRRsIgFBBEEIIAJBA3EiAhtqSQ0IIAJBACADIAFBJ2pLGw0JDAoLIAAoAgQiAUUNBiAAKAIIIgBBBGsoAgAiAkF4cSIDQQRBCCACQQNxIgIbIAFqSQ0HIAJBACADIAFBJ2pLGw0IDAkLIAAoAgQiABA9IABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQYgAUEAIAJB5ABPGw0HDAgLIAAoAgQiABA9IABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQUgAUEAIAJB5ABPGw0GDAcLIAAoAgQiABA9IABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQQgAUEAIAJB5ABPGw0FDAYLIAAoAgQiABA9IABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQMgAUEAIAJB5ABPGw0EDAULIAAoAgQiABA9IABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQIgAUEAIAJB5ABPGw0DDAQLIABBBGoQrQELDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAQdA8LIABBBGoQrQELmw0CB38BfiMAQeAAayIGJAACQCABKAIAIghBAWoiCSABKAIIIgdPBEAgAEGFEDsBAAwBCyABIAk2AgACQAJ/AkACQCAHIAhBAmoiB00iBUUEQCABIAc2AgACQAJAIAMoAgQiCkECSQ0AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAygCACILLwAAIgVB4toBTQRAIAVB4MgBTQRAIAVB4KYBTQRAIAVB4JwBTQRAAkAgBUHtmAFrDgQULS0SAAsgBUHtkgFGDRIgBUHymgFHDSxBFgwxCyAFQeGcAUYNEyAFQeWeAUYNFCAFQe+kAUcNK0EYDDALAkAgBUHhpgFrDhIPKysrKysrKysrKxcrKysrKxgACyAFQeHCAWsODh8qKgMqKioqKioqKiorKQsgBUHtzgFNBEAgBUHkygFrDgsHKiodKioqKhwqGQYLAkAgBUHj2AFrDg4mAioqKioqKioqCioqCQALIAVB7s4BRg0EIAVB7dIBRw0pQQoMLgsgBUHr5gFNBEAgBUHi3gFNBEAgBUHj2gFrDhAjKioqKioqKioqIioqJCoLDAsgBUHv4AFNBEAgBUHj3gFrDg0IKg0qKioqKioqKiogKgsgBUHw4AFGDSAgBUHl4gFGDRcgBUHv5AFHDSlBDwwuCyAFQfDqAU0EQAJAIAVB7OYBaw4IFCoqKgQqFSgACyAFQefoAWsOChopKSkpGSkdKSQpCyAFQe3uAU0EQCAFQfHqAUYNJiAFQeTsAUcNKUEMDC4LQQAgBUHu7gFGDS0aIAVB6fABRw0oQS0MLQtBAgwsC0EDDCsLQQQMKgtBBQwpCyAFQeHIAUcNI0EGDCgLQQcMJwtBCAwmC0EJDCULQQsMJAtBDQwjCyAFQeHcAUcNHUEODCILQRAMIQtBEQwgC0ESDB8LQRMMHgtBFAwdC0EXDBwLQRkMGwtBGgwaC0EbDBkLQRwMGAtBHQwXC0EeDBYLQR8MFQtBIAwUC0EhDBMLQSIMEgtBIwwRC0EkDBALQSUMDwtBJgwOC0EnDA0LQSgMDAtBKQwLC0EqDAoLQSsMCQtBLAwIC0EuDAcLQS8MBgsgBUHkrAFGDQQLIAEgCEEBajYCAAwCC0EBDAMLIAVFDQAgAEGFEDsBAAwDCyADKAIAIQUCfwJAAkACfwJAAkAgAygCBCIHQQJPBEAgBUECaiEIIAdBAmshByADKAIIQQJqIQMgBS8AAEHj7AFHBEAgBS8AAEHs0gFGDQIgBS0AAEH2AEYNAwwGCyABLQAEIQUgASAEQQFzOgAEIAYgBzoAECAGQRNqIAdBGHY6AAAgBiADNgIUIAYgCDYCDCAGIAdBCHY7ABEgBkEYaiABIAIgBkEMahAIIAEgBToABCAGLQAYIQIgBi0AJCIDQQVGBEAgAEEFOgAAIAAgAjoAAQwKCyAAIAYpABk3AAUgACAGLwAlOwARIAAgBikCKDcCFCAAQQxqIAZBIGooAAA2AAAgAEETaiAGQSdqLQAAOgAAIABBHGogBkEwaigCADYCACAERQRAIAAgAzoAECAAIAI6AAQgAEECOgAADAoLIAAgAzoAECAAIAI6AAQgAEEBOgAADAkLQQAgB0UNBRogBS0AAEH2AEcNBEEADAILIAYgBzoAOCAGQTtqIAdBGHY6AAAgBiADNgI8IAYgCDYCNCAGIAdBCHY7ADkgBkHMAGogASAGQTRqEPwBIAYoAlQiAkUEQCAAIAYtAEw6AAEgAEEFOgAADAgLIAYpAkwhDCAAIAYpAlg3AhggACACNgIUIAAgDDcCBCAAQQM6AAAMBwsgBS0AAUEwayICQf8BcUEKSQ0BQQELIQMgAEEFOgAAIAAgAzoAAQwFCyAGIAc2AkQgBiAINgJAIAYgAzYCSCAGQcwAaiABIAZBQGsQ/AEgBigCVCIDRQRAIAYtAEwhAiAAQQU6AAAgACACOgABDAULIAYpAkwhDCAAIAYpAlg3AhggACADNgIUIAAgDDcCBCAAIAI6AAEgAEEEOgAAIAEgASgCAEEBazYCAAwFC0EBCyEDIABBBToAACAAIAM6AAEMAgtBFQshByABIAk2AgAgACADKAIIQQJqNgIcIAAgCkECazYCGCAAIAtBAmo2AhQgACAHOgABIABBADoAAAsgASABKAIAQQFrNgIACyAGQeAAaiQAC4QRAgR/AX4jAEGQAWsiBCQAQfj7wAAhA0EEIQICQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASgCAEEBaw5MSQABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJicoKSorLEstLi8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRkdITEoLQYD8wAAhA0EMIQIMSQtBjPzAACEDQQ8hAgxIC0Gb/MAAIQNBCSECDEcLQaT8wAAhA0EKIQIMRgtBrvzAACEDQQohAgxFC0G4/MAAIQNBCSECDEQLQcH8wAAhA0EKIQIMQwtBy/zAACEDQQohAgxCC0HV/MAAIQNBCiECDEELQd/8wAAhA0EMIQIMQAtB6/zAACEDQQohAgw/C0H1/MAAIQNBCSECDD4LQf78wAAhA0EKIQIMPQtBiP3AACEDQQohAgw8C0GS/cAAIQNBCSECDDsLQZv9wAAhA0EJIQIMOgtBpP3AACEDQQkhAgw5C0Gt/cAAIQNBCyECDDgLQbj9wAAhA0EJIQIMNwtBwf3AACEDQQkhAgw2C0HK/cAAIQNBCSECDDULQdP9wAAhA0EKIQIMNAtB3f3AACEDQQkhAgwzC0Hm/cAAIQNBCiECDDILQfD9wAAhA0EJIQIMMQtB+f3AACEDQQohAgwwC0GD/sAAIQNBCSECDC8LQYz+wAAhA0EJIQIMLgtBlf7AACEDQQkhAgwtC0Ge/sAAIQNBCiECDCwLQaj+wAAhA0EKIQIMKwtBsv7AACEDQQohAgwqC0G8/sAAIQNBCiECDCkLQcb+wAAhA0EKIQIMKAtB0P7AACEDQQohAgwnC0Ha/sAAIQNBCiECDCYLQeT+wAAhA0ELIQIMJQtB7/7AACEDQQshAgwkC0H6/sAAIQNBCiECDCMLQYT/wAAhA0EKIQIMIgtBjv/AACEDQQohAgwhC0GY/8AAIQNBCSECDCALQaH/wAAhA0EJIQIMHwtBqv/AACEDQQchAgweC0Gx/8AAIQNBCCECDB0LQfD/wAAhA0EIIQIMHAtB+P/AACEDQRIhAgwbC0GKgMEAIQNBHCECDBoLQaaAwQAhA0EdIQIMGQtBw4DBACEDQRwhAgwYC0HfgMEAIQNBHSECDBcLQfyAwQAhA0EcIQIMFgtBmIHBACEDQSMhAgwVC0G7gcEAIQNBGiECDBQLQdWBwQAhA0EgIQIMEwtB9YHBACEDQR8hAgwSC0GUgsEAIQNBJiECDBELQbqCwQAhA0EaIQIMEAtB1ILBACEDQQ8hAgwPC0HjgsEAIQNBIyECDA4LQYaDwQAhA0EOIQIMDQtBlIPBACEDQREhAgwMC0Glg8EAIQNBGiECDAsLQb+DwQAhA0EcIQIMCgtB24PBACEDQQkhAgwJC0Hkg8EAIQNBCyECDAgLIAAgASgCCBALIAAoAgBB74PBAEGHhMEAELkDDAoLIAQgASgCBDYCHCAEIAEoAgg2AiAgBCABKAIMNgIkIAQgASgCEDYCKCAEIAAoAgRBgICAAXEiAUEVdjYCMCAEQe2OwQBBASABGzYCLCAAKAIAIARBCDYCRCAEQayEwQA2AkAgBEIHNwJMIAQgBEEoaq1CgICAgMAHhDcDiAEgBCAEQSxqrUKAgICAIIQiBjcDgAEgBCAEQSRqrUKAgICAwAeENwN4IAQgBjcDcCAEIARBIGqtQoCAgIDAB4Q3A2ggBCAGNwNgIAQgBEEcaq1CgICAgMAHhDcDWCAEIARB2ABqNgJIIARBNGohASAEQUBrIgAoAgwhAgJAAkACQAJAAkACQCAAKAIEDgIAAQILIAINAUEAIQBBASECQQEhAwwDCyACRQ0BCyABIAAQ/gEMAgsgACgCACICKAIEIgBBAE4EfyACKAIAIQMgAEUEQEEAIQBBASECDAILIAAQGCICDQFBAQVBAAsgAEGUicEAEN0DAAsgAARAIAIgAyAA/AoAAAsgASAANgIIIAEgAjYCBCABIAA2AgALIAQoAjgiACAAIAQoAjxqELkDIAQoAjQgABCuAwwJC0HshMEAIQNBFyECDAULQYOFwQAhA0EhIQIMBAtBpIXBACEDQR4hAgwDC0HChcEAIQNBFSECDAILQdeFwQAhA0EbIQIMAQtB/PvAACEDCyAAKAIAIgEoAgAgASgCCCIAayACSQRAIAEgACACEOoCIAEoAgghAAsgAgRAIAEoAgQgAGogAyAC/AoAAAsgASAAIAJqNgIIDAILIAEoAgghAyABKAIEIAAoAgAiAUG5/8AAQc3/wAAQuQNFDQEgASgCCCICIAEoAgBGBEAgAUHQ/8AAEIMDCyABKAIEIAJqQfsAOgAAIAEgAkEBajYCCCAEQQhqIAMgBEHYAGoQrwIgASAEKAIIIgEgASAEKAIMahC5AyAAKAIAIgAoAggiASAAKAIARgRAIABB4P/AABCDAwsgACgCBCABakH9ADoAACAAIAFBAWo2AggMAQsgASgCCCEDIAEoAgQgACgCACIBQfKFwQBBjYbBABC5A0UNACABKAIIIgIgASgCAEYEQCABQZCGwQAQgwMLIAEoAgQgAmpB+wA6AAAgASACQQFqNgIIIARBEGogAyAEQdgAahCvAiABIAQoAhAiASABIAQoAhRqELkDIAAoAgAiACgCCCIBIAAoAgBGBEAgAEGghsEAEIMDCyAAKAIEIAFqQf0AOgAAIAAgAUEBajYCCAsgBEGQAWokAAvVCAEEfwJAAkACQAJAAkBBAiAAKAIAQdUAayICIAJBL08bIgNBAiABKAIAQdUAayICIAJBL08bRw0AA0BBASECQQICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgA0EBaw4qAAECBgcIGxsbCQoLDA0ODxAREhMbGxsbGxsbGxsbGxsbGxsbGxsbGxsUFQsgACgCFCABKAIURg0CDBgLIAAgARCkAUUNFyAAKAIcIgQgASgCHEcNFyABKAIYIQIgACgCGCEDIARBAWohBANAIARBAWsiBEUNAyADIAIQpAEgAkEUaiECIANBFGohAw0ACwwXCyAALQAYIAEtABhGDQIMFgsgAC0AHCABLQAcRw0VIAAoAgwiBCABKAIMRw0VIAEoAgghAiAAKAIIIQMgBEEBaiEEAkADQCAEQQFrIgRFDQEgAyACEEAgAkE8aiECIANBPGohAw0ACwwWCyAAKAIYIAEoAhhGDRIMFQsgACgCMCABKAIwRw0UIAAtADggAS0AOEcNFCAAKAIoIgQgASgCKEcNFCABKAIkIQIgACgCJCEDIARBAWohBAJAA0AgBEEBayIERQ0BIAMgAhBAIAJBPGohAiADQTxqIQMNAAsMFQsgACgCNCABKAI0Rw0UQSwMEgsgACgCDCIEIAEoAgxHDRMgASgCCCECIAAoAgghAyAEQQFqIQQCQANAIARBAWsiBEUNASADIAIQQCACQTxqIQIgA0E8aiEDDQALDBQLIAAoAhQgASgCFEYNEAwTC0EAIQIgAEEEaiABQQRqELcDRQ0ODBMLQQAhAiAAQQRqIAFBBGoQtwNFDQ0MEgtBACECIAAoAgQgASgCBEcNDCAALQAIIAEtAAhGDwtBACECIAAoAgwiAyABKAIMRw0LIAAoAgggASgCCCADELsDRQ8LQQAhAiAAKAIEIAEoAgQQQEUNCgwRC0EAIQIgACgCBCABKAIEEEBFDQkMEAtBACECIAAoAgQgASgCBBBARQ0IDA8LIAAoAgggASgCCEcNC0EAIQIgACgCBCABKAIEEEBFDQcgACgCDCABKAIMRg8LIAAoAgQgASgCBBBARQ0KQQAhAiAALQAMIAEtAAxHDQYMDQtBACECIABBBGogAUEEahCwA0UNBQwNC0EAIQIgAEEEaiABQQRqELADRQ0EDAwLQQAhAiAAQQRqIAFBBGoQsANFDQMMCwtBACECIABBBGogAUEEahCwA0UNAgwKC0EAIQIgAEEEaiABQQRqELADRQ0BDAkLIAAoAgQgASgCBEYhAgsgAg8LQRALIgIgAGooAgAiACgCAEHVAGsiAyADQS9PGyIDQQIgASACaigCACIBKAIAQdUAayICIAJBL08bRg0AC0EADwtBAA8LIAAoAhAgASgCEEYPCyAAKAIEIAEoAgRGDwsgACgCCCABKAIIRg8LIAAoAiQgASgCJEYL2wkBBn8CQAJAAkACQCAAKAIAIgFBEEYEQAJAAkBBAyAALQAYQQJrQf8BcSIBIAFBA08bQQJrDgIBAAMLIAAtAAxBAUcNAiAAKAIQIgFBBEkNAgwFCyAALQAMQQFHDQEgACgCECIBQQRJDQEMBAsCQAJAAkACQAJAAkAgAUEMa0EAIAFBDWtBA0kbDgMBAwIACyAAKAIIIgAQTiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0GIAFBACACQeQATxsNByAAEHQPCwJAAkAgAUEKa0EAIAFBC2tBAkkbDgIBBAALIABBBGoQJQwECyAAEEogACgCKCEBAkAgACgCLCICBEADQAJAAkACQAJAQQMgAUEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyABLQAAQQFHDQIgAUEEaigCAEEESQ0CDAELIAEtAABBAUcNASABQQRqKAIAQQNNDQELIAFBCGooAgAiAxAOIANBBGsoAgAiBEF4cSIFQcAAQcQAIARBA3EiBBtJDQkgBEEAIAVB5ABPGw0KIAMQdAsgAUEQaiEBIAJBAWsiAg0ACyAAKAIoIQELIAAoAiQiAkUNBCABQQRrKAIAIgNBeHEiBCACQQR0IgJBBEEIIANBA3EiAxtySQ0GIANBACAEIAJBJ2pLGw0AIAEQdAwECwwGCwJAAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEABgsgAC0ABEEBRw0FIAAoAghBBEkNBQwBCyAALQAEQQFHDQQgACgCCEEDTQ0ECyAAKAIMIgAQDgJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BIAAQdA8LDAULDAULAkACQAJAIAAoAgwiAUEKa0EAIAFBC2tBAkkbDgIBAgALIABBEGoQJQ8LIABBDGoQSiAAKAI0IQECQCAAKAI4IgIEQANAAkACQAJAAkBBAyABQQxqLQAAQQJrQf8BcSIDIANBA08bQQJrDgIBAAMLIAEtAABBAUcNAiABQQRqKAIAQQRJDQIMAQsgAS0AAEEBRw0BIAFBBGooAgBBA00NAQsgAUEIaigCACIDEA4gA0EEaygCACIEQXhxIgVBwABBxAAgBEEDcSIEG0kNCCAEQQAgBUHkAE8bDQkgAxB0CyABQRBqIQEgAkEBayICDQALIAAoAjQhAQsgACgCMCIARQ0EIAFBBGsoAgAiAkF4cSIDIABBBHQiAEEEQQggAkEDcSICG3JJDQUgAkEAIAMgAEEnaksbDQAgARB0DwsMBQsgAEEQahBKDwsgAEEEahBKCyAAKAI4IgIEQCAAKAI0IQEDQCABKAIAIgMEQCABQQRqKAIAIgRBBGsoAgAiBUF4cSIGIANBAnQiA0EEQQggBUEDcSIFG2pJDQQgBUEAIAYgA0EnaksbDQUgBBB0CyABQRRqIQEgAkEBayICDQALCyAAKAIwIgFFDQAgACgCNCIAQQRrKAIAIgJBeHEiAyABQRRsIgFBBEEIIAJBA3EiAhtqSQ0BIAJBACADIAFBJ2pLGw0CIAAQdA8LDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAFBBEcaIAAoAhQiABAOIAAQswMLgAwBCH8jAEEwayIFJAACQAJAAkACQAJAAkACQAJAAkACQEEBIAEoAgBBzQBrIgIgAkEITxtBAWsOBwECBQMGBwQACyABKAIIIQMgASgCBCEEIAAoAgAiASgCACABKAIIIgJrQQJNBEAgASACQQMQ6gIgASgCCCECCyABIAJBA2o2AgggASgCBCACaiIBQbCGwQAvAAA7AAAgAUECakGyhsEALQAAOgAAIAAoAgAiASgCACABKAIIIgJrIANJBEAgASACIAMQ6gIgASgCCCECCyADBEAgASgCBCACaiAEIAP8CgAACyABIAIgA2o2AgggACgCACIAKAIIIgEgACgCAEYEQCAAQbSGwQAQgwMLIAAoAgQgAWpBwAA6AAAgACABQQFqNgIIDAgLAkAgACgCACICKAIIIgNFDQAgAigCBCIEIANqQQFrLQAAIgZB3wFxQcEAa0H/AXFBGk8EQCAGQSZrIgZBGEtBASAGdEGZgIAIcUVyDQELIAIoAgAgA0YEfyACQej7wAAQgwMgAigCBAUgBAsgA2pBIDoAACACIANBAWo2AggLIAAgARA/DAcLIAEoAgQhAyABKAIIIgEgACgCACIAKAIAIAAoAggiAmtLBEAgACACIAEQ6gIgACgCCCECCyABBEAgACgCBCACaiADIAH8CgAACyAAIAEgAmo2AggMBgsgACABKAIQEEIgACABQQRqEOcCDAULIAAoAgAiACgCACAAKAIIIgNrQRRNBEAgACADQRUQ6gIgACgCCCEDCyAAIANBFWo2AgggACgCBCADaiIAQaSHwQApAAA3AAAgAEEIakGsh8EAKQAANwAAIABBDWpBsYfBACkAADcAAAwECyABKAIIIQMgASgCBCEEIAAoAgAiASgCCCICIAEoAgBGBEAgAUHEhsEAEIMDCyABKAIEIAJqQdsAOgAAIAEgAkEBajYCCCAAKAIAIgEoAgAgASgCCCICayADSQRAIAEgAiADEOoCIAEoAgghAgsgAwRAIAEoAgQgAmogBCAD/AoAAAsgASACIANqNgIIIAAoAgAiACgCCCIBIAAoAgBGBEAgAEHUhsEAEIMDCyAAKAIEIAFqQd0AOgAAIAAgAUEBajYCCAwDCyABKAIEIQYgACgCACIBKAIIIgIgASgCAEYEQCABQeSGwQAQgwMLIAEoAgQgAmpB4AA6AAAgASACQQFqNgIIIAAoAgAhBEELIQMgBiAGQR91IgFzIAFrIgFBkM4ASQRAIAEhAgwCCwNAIAVBCGogA2oiB0EEayABIAFBkM4AbiICQZDOAGxrIghB//8DcUHkAG4iCUEBdEHU7cAAai8AADsAACAHQQJrIAggCUHkAGxrQf//A3FBAXRB1O3AAGovAAA7AAAgA0EEayEDIAFB/8HXL0sgAiEBDQALDAELIAAoAgAiAigCCCIDIAIoAgBGBEAgAkGEh8EAEIMDCyACKAIEIANqQeAAOgAAIAIgA0EBajYCCCABKAIEIQEgAC8BBEGEIHFFBEAgACABQSBqEAsLIAAgASABQSBqIgEQKSAALQAFQRBxRQRAIAAgARAZCyAAKAIAIgAoAggiASAAKAIARgRAIABBlIfBABCDAwsgACgCBCABakEnOgAAIAAgAUEBajYCCAwBCwJAIAJB4wBNBEAgAiEBDAELIANBAmsiAyAFQQhqaiACIAJB//8DcUHkAG4iAUHkAGxrQf//A3FBAXRB1O3AAGovAAA7AAALAkAgAUEKTwRAIANBAmsiAyAFQQhqaiABQQF0QdTtwABqLwAAOwAADAELIANBAWsiAyAFQQhqaiABQTByOgAACyAGQQBIBEAgA0EBayIDIAVBCGpqQS06AAALQQsgA2siASAEKAIAIAQoAggiAmtLBEAgBCACIAEQ6gIgBCgCCCECCyABBEAgBCgCBCACaiAFQQhqIANqIAH8CgAACyAEIAEgAmo2AgggACgCACIAKAIIIgEgACgCAEYEQCAAQfSGwQAQgwMLIAAoAgQgAWpBJzoAACAAIAFBAWo2AggLIAVBMGokAAuvCgIKfwF+QQEhDEEBIQgCQAJAAkACQAJAAkACQAJAAkAgBEEBRwRAQQEhBUEBIQcDQCAGIAtqIgggBE8NAiAHIQkCQCADIAVqLQAAIgUgAyAIai0AACIISQRAIAYgB2pBAWoiByALayEMQQAhBgwBCyAFIAhHBEBBASEMIAlBAWohB0EAIQYgCSELDAELQQAgBkEBaiIHIAcgDEYiBRshBiAHQQAgBRsgCWohBwsgBiAHaiIFIARJDQALQQEhBUEBIQdBACEGQQEhCANAIAYgCmoiDSAETw0DIAchCQJAIAMgBWotAAAiBSADIA1qLQAAIg1LBEAgBiAHakEBaiIHIAprIQhBACEGDAELIAUgDUcEQEEBIQggCUEBaiEHQQAhBiAJIQoMAQtBACAGQQFqIgcgByAIRiIFGyEGIAdBACAFGyAJaiEHCyAGIAdqIgUgBEkNAAsLIAQgCyAKIAogC0kiBxsiDUkNAiAMIAggBxsiByANaiIFIAdJDQMgBCAFSQ0EAn8gAyADIAdqIA0QuwMEQAJ+QgEgAzEAAIYiDyAEQQFGDQAaQgEgAzEAAYYgD4QiDyAEQQJGDQAaQgEgAzEAAoYgD4QiDyAEQQNGDQAaQgEgAzEAA4YgD4QiDyAEQQRGDQAaQgEgAzEABIYgD4QiDyAEQQVGDQAaQgEgAzEABYYgD4QLIQ8gBCANayIHIA0gByANSxtBAWohB0F/IQogDSEMQX8MAQtBASELQQAhBkEBIQVBACEMA0AgBCAFIgkgBmoiCksEQCAEIAZrIAVBf3NqIgUgBE8NCCAEIAZBf3NqIAxrIgggBE8NCQJAIAMgBWotAAAiBSADIAhqLQAAIghJBEAgCkEBaiIFIAxrIQtBACEGDAELIAUgCEcEQCAJQQFqIQVBACEGQQEhCyAJIQwMAQtBACAGQQFqIgUgBSALRiIIGyEGIAVBACAIGyAJaiEFCyAHIAtHDQELC0EBIQtBACEGQQEhBUEAIQgDQCAEIAUiCSAGaiIOSwRAIAQgBmsgBUF/c2oiBSAETw0KIAQgBkF/c2ogCGsiCiAETw0LAkAgAyAFai0AACIFIAMgCmotAAAiCksEQCAOQQFqIgUgCGshC0EAIQYMAQsgBSAKRwRAIAlBAWohBUEAIQZBASELIAkhCAwBC0EAIAZBAWoiBSAFIAtGIgobIQYgBUEAIAobIAlqIQULIAcgC0cNAQsLIAQgCCAMIAggDEsbayEMAkAgB0UEQEEAIQdBACEKDAELIAdBA3EhBUEAIQoCQCAHQQRJBEBBACEJDAELIAdBfHEhC0EAIQkDQEIBIAMgCWoiBkEDajEAAIZCASAGMQAAhiAPhEIBIAZBAWoxAACGhEIBIAZBAmoxAACGhIQhDyALIAlBBGoiCUcNAAsLIAVFDQAgAyAJaiEGA0BCASAGMQAAhiAPhCEPIAZBAWohBiAFQQFrIgUNAAsLIAQLIQYgACAENgI8IAAgAzYCOCAAIAI2AjQgACABNgIwIAAgBjYCKCAAIAo2AiQgACACNgIgIABBADYCHCAAIAc2AhggACAMNgIUIAAgDTYCECAAIA83AwggAEEBNgIADwsgCCAEQdjNwAAQrQMACyANIARB2M3AABCtAwALIA0gBEG4zcAAEPMDAAsgByAFQcjNwAAQ8gMACyAFIARByM3AABDzAwALIAUgBEHozcAAEK0DAAsgCCAEQfjNwAAQrQMACyAFIARB6M3AABCtAwALIAogBEH4zcAAEK0DAAvDCwIHfwF+IwBBMGsiAyQAQQEhBCABKAIwQQFqIgYgASgCIEkEQCABIAY2AjACQAJAIAEoAgwiBARAIANBDGqtQoCAgIAQhCEKQQEhBgNAIAEgBEEBayIENgIMAkACQAJAAkAgASgCCCAEQQN0aiIEKAIAIgUgBCgCBCIHKAIYEQUAIgQEQCAEKAIAQcQARg0BC0EAIQQgBSAHKAIgEQUARQ0BDAILIAQtABBBA0cNACAEKAIEIgQgASgCECIIKAIITw0AIAgoAgQgBEHQAGxqKAIAQT5HDQAgBiEEDAELIANBIDYCDCABKAIAQSBHBEBBASEEIANBATYCFCADQcSUwQA2AhAgA0IBNwIcIAMgCjcDKCADIANBKGo2AhggAUHcjsAAIANBEGoQwAENBgsCQCAFIAcoAigRBQBFBEAgASgCHCIIKAIAIAgoAggiCUYEQCAIIAlBARDqAiAIKAIIIQkLQQEhBCAIIAlBAWo2AgggCCgCBCAJakEoOgAAIAFBKDYCACABIAEoAixBAWo2AiwgBygCFCEHIANBIGogAkEQaigCADYCACADQRhqIAJBCGopAgA3AwAgAyACKQIANwMQIAUgASADQRBqIAcRAAANBwwBCyAHKAIUIQQgA0EgaiACQRBqKAIANgIAIANBGGogAkEIaikCADcDACADIAIpAgA3AxAgBSABIANBEGogBBEAAARAQQEhBAwHCyADQSA2AgwgASgCAEEgRwRAQQEhBCADQQE2AhQgA0HElMEANgIQIANCATcCHCADIAo3AyggAyADQShqNgIYIAFB3I7AACADQRBqEMABDQcLIAEoAhwiBSgCACAFKAIIIgRGBEAgBSAEQQEQ6gIgBSgCCCEECyAFIARBAWo2AgggBSgCBCAEakEoOgAAIAFBKDYCACABIAEoAixBAWo2AiwLAkADQCABKAIMIgRFDQEgASAEQQFrIgQ2AgwgASgCCCAEQQN0aiIEKAIAIAQoAgQoAhQhBCADQSBqIAJBEGooAgA2AgAgA0EYaiACQQhqKQIANwMAIAMgAikCADcDECABIANBEGogBBEAAEUNAAtBASEEDAYLIAEoAhwiBSgCACAFKAIIIgRGBEAgBSAEQQEQ6gIgBSgCCCEECyAFIARBAWo2AgggBSgCBCAEakEpOgAAIAFBKTYCACABIAEoAixBAWo2AiwgBiEEDAELIAcoAhQhBiADQSBqIAJBEGooAgA2AgAgA0EYaiACQQhqKQIANwMAIAMgAikCADcDECAFIAEgA0EQaiAGEQAARQ0AQQEhBAwECyAEIQYgASgCDCIEDQALIAZBAXFFDQELIANBIDYCDCABKAIAQSBGDQBBASEEIANBATYCFCADQcSUwQA2AhAgA0IBNwIcIAMgA0EMaq1CgICAgBCENwMoIAMgA0EoajYCGCABQdyOwAAgA0EQahDAAQ0BC0EBIQQCQAJAAkACQEEBIAAoAgBBO2siBiAGQQNPG0EBaw4CAQIACyADIAAoAgQ2AgwgA0ECNgIUIANB0KTAADYCECADQgE3AhwgAyADQQxqrUKAgICAkAeENwMoIAMgA0EoajYCGCABQdyOwAAgA0EQahDAAUUNAgwDCyABKAIcIgYoAgAgBigCCCIFRgRAIAYgBUEBEOoCIAYoAgghBQsgBiAFQQFqNgIIIAYoAgQgBWpB2wA6AAAgAUHbADYCACABIAEoAixBAWo2AiwgACABIAIQCQ0CIANBADYCICADQQE2AhQgA0GsmsAANgIQIANCBDcCGCABQdyOwAAgA0EQahDAAUUNAQwCCyABKAIcIgAoAgAgACgCCCIEa0EBTQRAIAAgBEECEOoCIAAoAgghBAsgACAEQQJqNgIIIAAoAgQgBGpB27oBOwAAIAFB3QA2AgAgASABKAIsQQJqNgIsC0EAIQQLIAEgASgCMEEBazYCMAsgA0EwaiQAIAQLjAsBBn8jAEGQAWsiBCQAAkAgASgCAEEBaiIFIAEoAghPBEAgAEEENgIAIABBCDoABAwBCyABIAU2AgAgAygCACEFAkACQAJ/AkACQAJAAkACQAJAIAMoAgQiBwRAIAUtAABB2ABGDQELIARByABqIAEgAiADEGIgBCgCSCIGQRFGBEAgBC0ATEEIRg0CCyAGQRFHDQIgBEHIAGogASACIAMQCCAELQBUIgZBBUYEQCAELQBIQQhGDQQLIAZBBUcNBCAHDQVBAAwGCyADKAIIIQYgBCAHQQFrIgM6AAQgBEEHaiADQRh2OgAAIAQgBkEBajYCCCAEIAVBAWo2AgAgBCADQQh2OwAFIARByABqIAEgAiAEEAIgBC0ATCECIAQoAkgiB0E7RgRAIABBBDYCACAAIAI6AAQMCAsgBEFAayAEQfwAaikAADcAACAEQTlqIARB9QBqKQAANwAAIARBMWogBEHtAGopAAA3AAAgBEEpaiAEQeUAaikAADcAACAEQSFqIARB3QBqKQAANwAAIARBGWogBEHVAGopAAA3AAAgBCAEKQBNNwARIAQoAoQBIQMgBCgCiAEhBSAEKAKMASEGIAQgBzYCDCAEIAI6ABACQCAFBH8gAy0AAEHFAEYNAUEBBUEACyEDIABBBDYCACAAIAM6AAQgBEEMahANDAgLIAAgBCkCDDcCBCAAIAZBAWo2AkggAEHHAGogBUEBayICQRh2OgAAIAAgAkEIdjsARSAAQQxqIARBFGopAgA3AgAgAEEUaiAEQRxqKQIANwIAIABBHGogBEEkaikCADcCACAAQSRqIARBLGopAgA3AgAgAEEsaiAEQTRqKQIANwIAIABBNGogBEE8aikCADcCACAAQTxqIARBxABqKAIANgIAIAAgAjoARCAAIANBAWo2AkAgAEEBNgIADAcLIABBBDYCACAAQQg6AAQMBgsgACAEKQKEATcCQCAAIARBzABqIgIpAgA3AgggAEE4aiACQTBqKQIANwIAIABBMGogAkEoaikCADcCACAAQShqIAJBIGopAgA3AgAgAEEgaiACQRhqKQIANwIAIABBGGogAkEQaikCADcCACAAQRBqIAJBCGopAgA3AgAgAEHIAGogBEGMAWooAgA2AgAgACAGNgIEIABBAjYCAAwFCyAAQQg6AAQgAEEENgIADAQLIAAgBCkCSDcCBCAAIAQpAlg3AkAgAEEMaiAEQdAAaikCADcCACAAQcgAaiAEQeAAaigCADYCACAAQQA2AgAMAwsgBS0AAEHKAEYNASAFLQAAQckARg0BQQELIQMgAEEENgIAIAAgAzoABAwBCyAFQQFqIQUgAygCCEEBaiEGAkACfwJAAkAgB0EBayIDRQ0AIAUtAABBxQBHDQBBACECIARBADYCUCAEQoCAgIDAADcCSEEEIQcMAQsgBCAGNgIUIAQgAzYCECAEIAU2AgwgBEHIAGogASACIARBDGoQswEgBC0ATCEHIAQoAkgiAkGAgICAeEYEQCAAQQQ2AgAgACAHOgAEDAQLIARBzwBqLQAAIQggBCgCXCEGIAQoAlghAyAEKAJUIQUgBC8ATSEJIAQgBCgCUDYCUCAEIAI2AkggBCAIQRh0IAlBCHRyIAdyIgc2AkwgAw0AQQAMAQsgBS0AAEHFAEYNAUEBCyEDIABBBDYCACAAIAM6AAQgBEHIAGoQogEgAiAHEKQDDAELIAAgBCkCSDcCBCAAQQM2AgAgACAGQQFqNgJIIAAgA0EBayICOgBEIAAgBUEBajYCQCAAQccAaiACQRh2OgAAIAAgAkEIdjsARSAAQQxqIARB0ABqKAIANgIAIAEgASgCAEEBazYCAAwBCyABIAEoAgBBAWs2AgALIARBkAFqJAALlQwBBX8jAEEwayICJAACQAJAAkACQAJAAkACQAJAAkAgACgCACgCACIDKAIAIgBBB2tBACAAQQhrQQNJG0EBaw4DAQIDAAtBASEAIAEoAgAiBEHA6MAAQQYgASgCBCIGKAIMIgURAAANBwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANCSADKAIAQQdHDQEgAiADQQRqNgIcIAFB/oPAAEEIIANBDWpBHCADQQxqQR0gAkEcakEeENUBRQ0IDAkLIARB4crAAEECIAURAAANCCACQQE6ABsgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwCQCADKAIAQQdGBEAgAiADQQRqNgIsIAJBHGpB/oPAAEEIIANBDWpBHCADQQxqQR0gAkEsakEeENUBDQEMCAsgAiADNgIsIAJBHGpB84PAAEELIANBIGpBHCADQSNqQR0gA0EYakEWIAJBLGpBHxCxAUUNBwsMCAsgAiADNgIcIAFB84PAAEELIANBIGpBHCADQSNqQR0gA0EYakEWIAJBHGpBHxCxAQ0HDAYLQQEhACABKAIAIgRBxujAAEEIIAEoAgQiBigCDCIFEQAADQYCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQggA0EIaiEEIAMoAgRBAUcNASACIAQ2AhwgAUHaicAAQQMgAkEcakEfEOICRQ0FDAgLIARB4crAAEECIAURAAANByACIAY2AhAgAkEBOgAbIAJBwMrAADYCICACIAEpAgg3AiQgAiAENgIMIANBCGohACACIAJBG2o2AhQgAygCBCEDIAIgAkEMajYCHAJAIANBAUYEQCACIAA2AiwgAkEcakHaicAAQQMgAkEsakEfEOICDQEMBQsgAiAANgIsIAJBHGpB84PAAEELIAJBLGpBHxDiAkUNBAtBASEADAcLIAIgBDYCHCABQfODwABBCyACQRxqQR8Q4gINBgwDCyABKAIAIgRBzujAAEEQIAEoAgQoAgwiBREAAARAQQEhAAwGCyADQRBqIQYCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0HIAYgARCvAUUNAQwHCyAEQeHKwABBAiAFEQAABEBBASEADAcLQQEhACACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQrwENBiACKAIcQd/KwABBAiACKAIgKAIMEQAADQYLIANBBGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwICyACIAM2AhwgAUHOicAAQQwgAkEcakEbEOICRQ0BDAcLIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgAzYCLCACQRxqQc6JwABBDCACQSxqQRsQ4gINBiACKAIcQd/KwABBAiACKAIgKAIMEQAADQYLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwFCyACIANBBGo2AixBASEAIAEoAgAiA0He6MAAQQUgASgCBCIFKAIMIgQRAAANBAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANBiACQSxqIAEQKEUNAQwGCyADQeHKwABBAiAEEQAADQUgAkEBOgAbIAIgBTYCECACIAM2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahAoDQUgAigCHEHfysAAQQIgAigCICgCDBEAAA0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBAsgAigCHEHfysAAQQIgAigCICgCDBEAAEUNAEEBIQAMAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAILIAIoAhxB38rAAEECIAIoAiAoAgwRAABFDQAMAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAuHDAEGfyMAQTBrIgIkAAJAAkACQAJAAkACQAJAAkACQCAAKAIAIgRBB2tBACAEQQhrQQNJG0EBaw4DAQIDAAtBASEDIAEoAgAiBUHA6MAAQQYgASgCBCIHKAIMIgYRAAANBwJAIAEtAApBgAFxRQRAIAVBgpLBAEEBIAYRAAANCSAEQQdHDQEgAiAAQQRqNgIcIAFB/oPAAEEIIABBDWpBHCAAQQxqQR0gAkEcakEeENUBRQ0IDAkLIAVB4crAAEECIAYRAAANCCACQQE6ABsgAiAHNgIQIAIgBTYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwCQCAEQQdGBEAgAiAAQQRqNgIsIAJBHGpB/oPAAEEIIABBDWpBHCAAQQxqQR0gAkEsakEeENUBDQEMCAsgAiAANgIsIAJBHGpB84PAAEELIABBIGpBHCAAQSNqQR0gAEEYakEWIAJBLGpBHxCxAUUNBwsMCAsgAiAANgIcIAFB84PAAEELIABBIGpBHCAAQSNqQR0gAEEYakEWIAJBHGpBHxCxAQ0HDAYLQQEhAyABKAIAIgRBxujAAEEIIAEoAgQiBigCDCIFEQAADQYCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQggAEEIaiEEIAAoAgRBAUcNASACIAQ2AhwgAUHaicAAQQMgAkEcakEfEOICRQ0FDAgLIARB4crAAEECIAURAAANByACIAY2AhAgAiAENgIMIAJBAToAGyACQcDKwAA2AiAgAiABKQIINwIkIABBCGohAyAAKAIEIQAgAiACQRtqNgIUIAIgAkEMajYCHAJAIABBAUYEQCACIAM2AiwgAkEcakHaicAAQQMgAkEsakEfEOICDQEMBQsgAiADNgIsIAJBHGpB84PAAEELIAJBLGpBHxDiAkUNBAtBASEDDAcLIAIgBDYCHCABQfODwABBCyACQRxqQR8Q4gINBgwDCyABKAIAIgRBzujAAEEQIAEoAgQoAgwiBREAAARAQQEhAwwGCyAAQRBqIQYCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBREAAA0HIAYgARCvAUUNAQwHCyAEQeHKwABBAiAFEQAABEBBASEDDAcLQQEhAyACQQE6ACwgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCAGIAJBHGoQrwENBiACKAIcQd/KwABBAiACKAIgKAIMEQAADQYLIABBBGohAAJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwICyACIAA2AhwgAUHOicAAQQwgAkEcakEbEOICRQ0BDAcLIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgADYCLCACQRxqQc6JwABBDCACQSxqQRsQ4gINBiACKAIcQd/KwABBAiACKAIgKAIMEQAADQYLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwFCyACIABBBGo2AixBASEDIAEoAgAiAEHe6MAAQQUgASgCBCIFKAIMIgQRAAANBAJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANBiACQSxqIAEQKEUNAQwGCyAAQeHKwABBAiAEEQAADQUgAkEBOgAbIAIgBTYCECACIAA2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahAoDQUgAigCHEHfysAAQQIgAigCICgCDBEAAA0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBAsgAigCHEHfysAAQQIgAigCICgCDBEAAEUNAEEBIQMMAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAILIAIoAhxB38rAAEECIAIoAiAoAgwRAABFDQAMAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDCyACQTBqJAAgAwulDQEFfyMAQUBqIgMkAEEBIQQgASgCMCIGQQFqIgUgASgCICIHSQRAIAEgBTYCMAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgACgCACIFQQdrQQAgBUEIa0EDSRtBAWsOAwECAwALIAZBAmoiBiAHTw0MIAEgBjYCMCAFQQdGBEAgAUEBOgA2IANBOGogAkEQaigCADYCACADQTBqIAJBCGopAgA3AwAgAyACKQIANwMoIABBBGogASADQShqEKsCRQ0FDAwLIANBOGogAkEQaigCADYCACADQTBqIAJBCGopAgA3AwAgAyACKQIANwMoIABBGGogASADQShqEKsCDQsgBUEFRwRAIAFBiJHBAEECEMYCGgsgACABIAIQjQENCwwKCyAHIAZBAmoiBE0EQEEBIQQMDAsgASAENgIwIAAoAgRBAUYEQCABKAIcIgQoAgAgBCgCCCIFa0EETQRAIAQgBUEFEOoCIAQoAgghBQsgBCAFQQVqNgIIIAQoAgQgBWoiBEHUocAAKAAANgAAIARBBGpB2KHAAC0AADoAACABQTo2AgAgASABKAIsQQVqNgIsCyAAQQhqIAEgAhCNASEEIAEgASgCMEEBazYCMAwLCyADQfCRwAA2AgggAyAAQQRqIgU2AgQgA0EANgIQIAMgAkEAIAIoAgAbNgIUAkACQAJAIAAtABBBAWsOAgIBAAsgBkECaiIEIAdJDQNBASEEDAwLIAAoAhQiACABKAIQIgRBFGooAgAiBk8NBCAEQRBqKAIAIABB0ABsaiABIANBBGoQKkUNCEEBIQQMCwsgACgCFCIAIAEoAhAiBCgCCCIGSQ0GIAAgBkGMgcAAEK0DAAsgByAGQQJqIgRNBEBBASEEDAoLIAEgBDYCMCABLQA4IQUgAUEBOgA4IAAoAgghBCAAKAIEQQFGBEAgBCABIAIQGiEEDAQLIAAoAgwgASACEBohAAJAIAQEQCAARQ0BDAYLIAANBUEAIQQgA0EANgI4IANBATYCLCADQayVwAA2AiggA0IENwIwIAFB3I7AACADQShqEMABDQUMBAsgA0EANgI4IANBATYCLCADQZSTwAA2AiggA0IENwIwIAFB3I7AACADQShqEMABDQQgBCABIAIQSCEEDAMLIAAsABEhACABIAQ2AjBBASEEIANBATYCLCADQcSUwQA2AiggA0IBNwI0IAMgA0Egaq1CgICAgCCENwMYIAMgAEECdCIAQcCvwABqKAIANgIkIAMgAEGkr8AAaigCADYCICADIANBGGo2AjAgAUHcjsAAIANBKGoQwAEgASABKAIwQQFrNgIwDQgMBQsgAUEAOgA2DAULIAAgBkH458AAEK0DAAsgASAFOgA4IAEgASgCMEEBazYCMAwFCyABIAEoAjBBAWs2AjBBASEEDAQLIAQoAgQgAEHQAGxqIAEgA0EEahAqRQ0AQQEhBAwDCyADQThqIAJBEGooAgA2AgAgA0EwaiACQQhqKQIANwMAIAMgAikCADcDKCAFIAEgA0EoahBcIQQMAgsgASgCDCIGBEAgASAGQQFrIgY2AgwgASgCCCAGQQN0aiIGKAIAIAYoAgQoAhQhBiADQThqIAJBEGooAgA2AgAgA0EwaiACQQhqKQIANwMAIAMgAikCADcDKCABIANBKGogBhEAAA0BCwJAAkAgAEENQSAgBUEHRhtqIgItAAANACACLQABDQAgAi0AAkEBRw0BCyABLQA4RQ0AIAIgASABELkBDQELAkACQCAFQQdGBEAgAC0ADCIAQQJHDQEMAgsgAC0AIyIAQQJGDQELQQAhBSMAQTBrIgIkACACQSA2AgwgASgCAEEgRwRAIAJBATYCFCACQcSUwQA2AhAgAkIBNwIcIAIgAkEMaq1CgICAgBCENwMoIAIgAkEoajYCGCABQdyOwAAgAkEQahDAASEFCyACQTBqJAAgBQ0BIwBBMGsiAiQAQQEhBSABKAIwQQFqIgYgASgCIEkEQCABIAY2AjAgAkHElMEANgIIIAJCATcCFCACIAJBKGqtQoCAgIAghDcDICACQQE2AgwgAkECQQEgAEEBcSIAGzYCLCACQfD2wABBhZLBACAAGzYCKCACIAJBIGo2AhAgAUHcjsAAIAJBCGoQwAEhBSABIAEoAjBBAWs2AjALIAJBMGokACAFDQELIAEgASgCMEEBazYCMEEAIQQMAQsgASABKAIwQQFrNgIwCyABIAEoAjBBAWs2AjALIANBQGskACAEC+gJAhV/An4jAEGQBGsiCSQAIAlBDGpBAEGABPwLAAJAIAAoAgwiEkUEQCABKAIAIAAoAgAgACgCBCABKAIEKAIMEQAAIQIMAQsgACgCACENIAAoAggiDi0AACEKAkACQCAAKAIEIg9FDQAgDSAPaiELIAlBDGohBCANIQADQAJ/IAAsAAAiA0EATgRAIANB/wFxIQUgAEEBagwBCyAALQABQT9xIQYgA0EfcSEIIANBX00EQCAIQQZ0IAZyIQUgAEECagwBCyAALQACQT9xIAZBBnRyIQYgA0FwSQRAIAYgCEEMdHIhBSAAQQNqDAELIAhBEnRBgIDwAHEgAC0AA0E/cSAGQQZ0cnIiBUGAgMQARg0CIABBBGoLIQAgAkGAAUYNAiAEIAU2AgAgBEEEaiEEIAJBAWohAiAAIAtHDQALCyAOIBJqIRMgAkEBayEVIAJBAnQiAEEEaiEMIAAgCWpBCGohCyAJQQRrIRZBvAUhFEHIACEHIA4hBUGAASEIAkADQCAKQeEAayIAQf8BcUEaTwRAIApBMGtB/wFxQQlLDQMgCkEWayEACyAFQQFqIQUCQEEaQQFBJCAHayIDQQAgA0EkTRsiAyADQQFNGyIDIANBGk8bIgMgAEH/AXEiBEsEQCAEIQMMAQtBJCADayEGQcgAIQADQCAFIBNGDQQgBS0AACIKQeEAayIDQf8BcUEaTwRAIApBMGtB/wFxQQlLDQUgCkEWayEDCyAGrSIXIANB/wFxIgatfiIYQiCIpw0EIBinIARqIgMgBEkNBCAGQRpBASAAIAdrIgRBACAAIARPGyIEIARBAU0bIgQgBEEaTxsiBE8EQCAFQQFqIQUgAEEkaiEAIBdBJCAEa61+IhenIQYgAyEEIBdCIIhQDQEMBQsLIAVBAWohBQsgAyARaiIAIBFJDQIgCCAAIAJBAWoiBm4iBCAIaiIISyAIQYCwA3NBgIDEAGtBgJC8f0lyIAhBgIDEAEYgAkH/AEtycg0CAkAgACAEIAZsayIHIAJJBEAgAiAHa0EDcSIKBEBBACEEIAshAANAIABBBGogACgCADYCACAAQQRrIQAgCiAEQQFqIgRHDQALIAIgBGshAgsgECAVaiAHa0EDSQ0BIBYgAkECdGohAANAIABBDGogAEEIaikCADcCACAAQQRqIAApAgA3AgAgAEEQayEAIAJBBGsiAiAHSw0ACwwBCyAHQYABTw0CCyAJQQxqIAdBAnRqIAg2AgAgBSATRwRAIAUtAAAhCkEAIQACQCADIBRuIgMgBm4gA2oiAkHIA0kEQCACIQMMAQsDQCAAQSRqIQAgAkHX/ABLIAJBI24iAyECDQALCyAHQQFqIREgACADQSRsQfz/A3EgA0EmakH//wNxbmohByALQQRqIQsgDEEEaiEMIBBBAWohEEECIRQgBiECDAELCyAJQQxqIQADQCAJIAAoAgA2AowEIAlBjARqIAEQtQIiAg0DIABBBGohACAMQQRrIgwNAAsMAgsgB0GAAUGAi8EAEK0DAAtBASECIAEoAgAiAEGQi8EAQQkgASgCBCgCDCIBEQAADQAgDwRAIAAgDSAPIAERAAANASAAQZmLwQBBASABEQAADQELIAAgDiASIAERAAANACAAQZqLwQBBASABEQAAIQILIAlBkARqJAAgAgvTCAEGfwJAAkACQAJAAkACQAJAIAAoAgAiAkEHa0EAIAJBCGtBA0kbDgMBAwIACyAAKAIERQRAAkACQAJAAkAgACgCDCIDKAIAIgJBCmtBACACQQtrQQJJGw4CAQIACyADQQRqECUMAgsgAxBKIANBKGooAgAhASADKAIsIgYEQANAAkACQAJAAkBBAyABQQxqLQAAQQJrQf8BcSICIAJBA08bQQJrDgIBAAMLIAEtAABBAUcNAiABQQRqKAIAQQRPDQEMAgsgAS0AAEEBRw0BIAFBBGooAgBBBEkNAQsgAUEIaigCACIFEA4gBUEEaygCACICQXhxIgRBwABBxAAgAkEDcSICG0kNCiACQQAgBEHkAE8bDQsgBRB0CyABQRBqIQEgBkEBayIGDQALIANBKGooAgAhAQsgAygCJCIERQ0BIAFBBGsoAgAiAkF4cSIFIARBBHQiBEEEQQggAkEDcSICG3JJDQcgAkEAIAUgBEEnaksbDQggARB0DAELIANBBGoQSgsgA0EEaygCACIBQXhxQTRBOCABQQNxIgIbSQ0FIAJBACABQdgATxsNBiADEHQgACgCCCIBRQ0EIAEQSiABQQRrKAIAIgBBeHEiAkEoQSwgAEEDcSIAG0kNBSAAQQAgAkHMAE8bDQYgARB0DwsCQAJAAkACQCAAKAIIIgMoAgAiAkEKa0EAIAJBC2tBAkkbDgIBAgALIANBBGoQJQwCCyADEEogA0EoaigCACEBIAMoAiwiBgRAA0ACQAJAAkACQEEDIAFBDGotAABBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAwsgAS0AAEEBRw0CIAFBBGooAgBBBE8NAQwCCyABLQAAQQFHDQEgAUEEaigCAEEESQ0BCyABQQhqKAIAIgUQDiAFQQRrKAIAIgJBeHEiBEHAAEHEACACQQNxIgIbSQ0JIAJBACAEQeQATxsNCiAFEHQLIAFBEGohASAGQQFrIgYNAAsgA0EoaigCACEBCyADKAIkIgRFDQEgAUEEaygCACICQXhxIgUgBEEEdCIEQQRBCCACQQNxIgIbckkNBiACQQAgBSAEQSdqSxsNByABEHQMAQsgA0EEahBKCyADQQRrKAIAIgFBeHFBNEE4IAFBA3EiAhtJDQQgAkEAIAFB2ABPGw0FIAMQdCAAKAIMIgEQSiABQQRrKAIAIgBBeHEiAkEoQSwgAEEDcSIAG0kNBCAAQQAgAkHMAE8bDQUgARB0DwsgAkEHRg0CIAAQmgEPCyAAKAIIIQIgACgCDCIGBEAgAiEBA0AgARDNASABQUBrIQEgBkEBayIGDQALCyAAKAIEIgFFDQEgAkEEaygCACIAQXhxIgQgAUEGdCIBQQRBCCAAQQNxIgAbckkNAiAAQQAgBCABQSdySxsNAyACEHQPCyAAQQhqEJoBCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC8QJAgh/An4CQAJAIAMoAgQiCEUEQAwBCyADKAIAIQcCfwJAIAJFDQAgBy0AAEHuAEcNACADIAhBAWsiCDYCBCADIAdBAWoiBzYCACADIAMoAghBAWo2AghBASAIDQEaDAILQQALIQoCQAJAAkACQAJAAkACQAJAAkACQAJAA0AgBiAHai0AACICQcEAayIFQV9xQQpqIAJBMGsiBCABQQpLGyAEIAJBOUsbIAFPDQECQCAEQQpJDQAgAsBBAEgEQAJAIAJBsgFJDQAgAkG0AUkNAiACQbkBSQ0AIAJBuQFrIgRBBUsNAEEBIAR0QTlxDQILAn4gAkEGdkHE38AAai0AACIEQSxPBEAgBEEsayIEQRhLDQYgBEEBdCIFQfjiwABqLQAAIgRBLE8NByAFQfniwABqLAAAIgWtIQwgBEEDdEGY4MAAaikDACAFQQF0wEEHdayFIQ0gDSAMiSAFQQBODQEaIA0gDIgMAQsgBEEDdEGY4MAAaikDAAsgAkE/ca2Ip0EBcQ0BDAMLIAVBGUsNAgsgCCAGQQFqIgZHDQALIAghBgsgBkUEQAwMCyAGIAhLDQIgAygCCCELIActAAAhAiAGQQFGBEAgAkEraw4DCgYKBgsCQCACQStrDgYFBgQGBgAGCwwLCyAEQRlBxNvAABCtAwALIARBLEHU28AAEK0DAAsgBiAIQfTkwAAQ8wMACyAGQQFrIQMgB0EBaiECIAFBEUkgBkEITXFFBEAgAawhDEEAIQQDQCADRQ0GIAItAAAiBUHBAGtBX3FBCmogBUEwayIJIAVBOUsbIAkgAUEKSxsiBSABTw0HIASsIAx+Ig1CIIinIA2nIgRBH3VHDQcgAkEBaiECIANBAWshAyAFQQBKIAQgBCAFayIESnNFDQALDAYLIANFBEBBACEEDAULIAFBCk0EQEEAIQQDQCACLQAAQTBrIgUgAU8NByACQQFqIQIgASAEbCAFayEEIANBAWsiAw0ACwwFC0EAIQQDQCACLQAAIgVBwQBrQV9xQQpqIAVBMGsgBUE5SxsiBSABTw0GIAJBAWohAiABIARsIAVrIQQgA0EBayIDDQALDAQLIAZBAWshAyAHQQFqIQIgBkEISyABQRFPcg0BIAMNAkEAIQQMAwsgByECIAYiA0EHSw0AIAFBEUkNAQsgAawhDEEAIQQDQCADRQ0CIAItAAAiBUHBAGtBX3FBCmogBUEwayIJIAVBOUsbIAkgAUEKSxsiBSABTw0DIASsIAx+Ig1CIIinIA2nIgRBH3VHDQMgAkEBaiECIANBAWshAyAFQQBIIAQgBCAFaiIESnNFDQALDAILIAFBCk0EQEEAIQQDQCACLQAAQTBrIgUgAU8NAyACQQFqIQIgBSABIARsaiEEIANBAWsiAw0ACwwBC0EAIQQDQCACLQAAIgVBwQBrQV9xQQpqIAVBMGsgBUE5SxsiBSABTw0CIAJBAWohAiAFIAEgBGxqIQQgA0EBayIDDQALCyAAIAYgC2o2AgwgACAIIAZrNgIIIAAgBiAHajYCBCAAQQAgBGsgBCAKGzYCAA8LIABBADYCBCAAQQc6AAAPCyAAQQA2AgQgAEEAOgAADwsgAEEANgIEIABBAToAAAuKCgIIfwJ+IwBB4ABrIgMkAAJAAkACQAJAQQEgASgCACIFQf////8HaiICIAJBA08bQQFrDgICAQALQYCAgIB4IQIgASgCFCEIIAEoAhAhCSABKAIEQYCAgIB4RwRAIAEoAgwiB0EGdCECAn8CQCAHQf///x9LIAJB/P///wdLcgR/IAQFIAJFBEBBBCEGQQAMAwsgASgCCCEEIAIQGCIGDQFBBAsgAkGEicEAEN0DAAsCQCAHRQ0AIAYhASAHIQUDQCACRQ0BIANBIGogBBAyIAFBOGogA0HYAGopAgA3AgAgAUEwaiADQdAAaikCADcCACABQShqIANByABqKQIANwIAIAFBIGogA0FAaykCADcCACABQRhqIANBOGopAgA3AgAgAUEQaiADQTBqKQIANwIAIAFBCGogA0EoaikCADcCACABIAMpAiA3AgAgAUFAayEBIAJBQGohAiAEQUBrIQQgBUEBayIFDQALCyAHCyECIAatIAetQiCGhCEKCyAAIAg2AhQgACAJNgIQIAAgCjcCCCAAIAI2AgQgAEGBgICAeDYCAAwCC0GBgICAeCECAkAgASgCBCIFQYGAgIB4RwRAQYCAgIB4IQIgASgCFCEJIAEoAhAhCCAFQYCAgIB4RwRAIAEoAgwiB0EGdCECAn8CQCAHQf///x9LIAJB/P///wdLcgR/IAQFIAJFBEBBBCEGQQAMAwsgASgCCCEEIAIQGCIGDQFBBAsgAkGEicEAEN0DAAsCQCAHRQ0AIAYhASAHIQUDQCACRQ0BIANBIGogBBAyIAFBOGogA0HYAGopAgA3AgAgAUEwaiADQdAAaikCADcCACABQShqIANByABqKQIANwIAIAFBIGogA0FAaykCADcCACABQRhqIANBOGopAgA3AgAgAUEQaiADQTBqKQIANwIAIAFBCGogA0EoaikCADcCACABIAMpAiA3AgAgAUFAayEBIAJBQGohAiAEQUBrIQQgBUEBayIFDQALCyAHCyECIAatIAetQiCGhCEKCyAKQhCIIQsgCkIIiKchBSAKpyEEDAELIAEtAAkhBSABLQAIIgRBAUcEQEEAIQQMAQsgATUBCiABQQ5qMwEAQiCGhCELCyAAIAk2AhQgACAINgIQIAAgAjYCBCAAQYOAgIB4NgIAIAAgBK1C/wGDIAtCEIYgBa1C/wGDQgiGhIQ3AggMAQsgA0EMaiABQQxqEHFBgICAgHghAiAFQYCAgIB4RwRAIAEoAggiBkEGdCECAn8CQCAGQf///x9LIAJB/P///wdLcgR/IAQFIAJFBEBBBCEIQQAMAwsgASgCBCEEIAIQGCIIDQFBBAsgAkGEicEAEN0DAAsCQCAGRQ0AIAghASAGIQUDQCACRQ0BIANBIGogBBAyIAFBOGogA0HYAGopAgA3AgAgAUEwaiADQdAAaikCADcCACABQShqIANByABqKQIANwIAIAFBIGogA0FAaykCADcCACABQRhqIANBOGopAgA3AgAgAUEQaiADQTBqKQIANwIAIAFBCGogA0EoaikCADcCACABIAMpAiA3AgAgAUFAayEBIAJBQGohAiAEQUBrIQQgBUEBayIFDQALCyAGCyECIAitIAatQiCGhCEKCyAAIAMpAgw3AgwgACAKNwIEIAAgAjYCACAAQRxqIANBHGooAgA2AgAgAEEUaiADQRRqKQIANwIACyADQeAAaiQAC/cLAQZ/IwBBMGsiAiQAAkACQAJAAkACQAJAAkACQCAAKAIAIgMoAgBBAWsOBgECAwQFBgALQQEhACABKAIAIgRBqYvAAEEIIAEoAgQiBigCDCIFEQAADQYgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0IIAMgARB6RQ0BDAgLIARB4crAAEECIAURAAANByACQQE6ACwgAiAGNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgAyACQRxqEHoNByACKAIcQd/KwABBAiACKAIgKAIMEQAADQcLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwGC0EBIQAgASgCACIEQbGLwABBCCABKAIEIgYoAgwiBREAAA0FIANBBGohAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANByADIAEQgQFFDQEMBwsgBEHhysAAQQIgBREAAA0GIAJBAToALCACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIUIAIgAkEMajYCHCADIAJBHGoQgQENBiACKAIcQd/KwABBAiACKAIgKAIMEQAADQYLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwFCyACIANBBGo2AixBASEAIAEoAgAiA0G5i8AAQQYgASgCBCIFKAIMIgQRAAANBAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANBiACQSxqIAEQ4QJFDQEMBgsgA0HhysAAQQIgBBEAAA0FIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQ4QINBSACKAIcQd/KwABBAiACKAIgKAIMEQAADQULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwECyACIANBDGo2AhwgAUG/i8AAQQ8gA0EEakEvIAJBHGpBMxCLAiEADAMLQQEhACABKAIAIgRBzovAAEELIAEoAgQiBigCDCIFEQAADQIgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0EIAMgARDaAkUNAQwECyAEQeHKwABBAiAFEQAADQMgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahDaAg0DIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAILQQEhACABKAIAIgRB2YvAAEEGIAEoAgQiBigCDCIFEQAADQEgA0EEaiEDAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0DIAMgARDcAkUNAQwDCyAEQeHKwABBAiAFEQAADQIgAkEBOgAsIAIgBjYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBLGo2AhQgAiACQQxqNgIcIAMgAkEcahDcAg0CIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAELQQEhACABKAIAIgRB34vAAEELIAEoAgQiBygCDCIFEQAADQAgA0EEaiEGAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0CIAIgBjYCHCABQfyKwABBDyADQQxqQTQgAkEcakE1EIsCRQ0BDAILIARB4crAAEECIAURAAANASACQQE6ABsgAiAHNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAiAGNgIsIAJBHGpB/IrAAEEPIANBDGpBNCACQSxqQTUQiwINASACKAIcQd/KwABBAiACKAIgKAIMEQAADQELIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAsgAkEwaiQAIAAL0QgBBn8CQAJAAkACQAJAAkACQAJAIAAoAgAiAUEMa0EAIAFBDWtBA0kbDgMBAgMACyAAKAIIIgAQTiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0EIAFBACACQeQATxsNBSAAEHQPCwJAAkACQAJAIAFBCmtBACABQQtrQQJJGw4CAQIACyAAQQRqECUMAgsgABBKIAAoAighASAAKAIsIgIEQANAAkACQAJAAkBBAyABQQxqLQAAQQJrQf8BcSIDIANBA08bQQJrDgIBAAMLIAEtAABBAUcNAiABQQRqKAIAQQRPDQEMAgsgAS0AAEEBRw0BIAFBBGooAgBBBEkNAQsgAUEIaigCACIDEA4gA0EEaygCACIEQXhxIgVBwABBxAAgBEEDcSIEG0kNCCAEQQAgBUHkAE8bDQkgAxB0CyABQRBqIQEgAkEBayICDQALIAAoAighAQsgACgCJCICRQ0BIAFBBGsoAgAiA0F4cSIEIAJBBHQiAkEEQQggA0EDcSIDG3JJDQUgA0EAIAQgAkEnaksbDQYgARB0DAELIABBBGoQSgsgACgCOCICBEAgACgCNCEBA0AgASgCACIDBEAgAUEEaigCACIEQQRrKAIAIgVBeHEiBiADQQJ0IgNBBEEIIAVBA3EiBRtqSQ0GIAVBACAGIANBJ2pLGw0HIAQQdAsgAUEUaiEBIAJBAWsiAg0ACwsgACgCMCIBRQ0CIAAoAjQiAEEEaygCACICQXhxIgMgAUEUbCIBQQRBCCACQQNxIgIbakkNAyACQQAgAyABQSdqSxsNBCAAEHQPCwJAAkACQCAAKAIMIgFBCmtBACABQQtrQQJJGw4CAQIACyAAQRBqECUPCyAAQQxqEEogACgCNCEBIAAoAjgiAgRAA0ACQAJAAkACQEEDIAFBDGotAABBAmtB/wFxIgMgA0EDTxtBAmsOAgEAAwsgAS0AAEEBRw0CIAFBBGooAgBBBE8NAQwCCyABLQAAQQFHDQEgAUEEaigCAEEESQ0BCyABQQhqKAIAIgMQDiADQQRrKAIAIgRBeHEiBUHAAEHEACAEQQNxIgQbSQ0GIARBACAFQeQATxsNByADEHQLIAFBEGohASACQQFrIgINAAsgACgCNCEBCyAAKAIwIgBFDQIgAUEEaygCACICQXhxIgMgAEEEdCIAQQRBCCACQQNxIgIbckkNAyACQQAgAyAAQSdqSxsNBCABEHQPCyAAQRBqEEoPCwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAILIAAtAARBAUcNASAAKAIIIgFBBEkNASABQQRHBEAMBQsgACgCDCIAEA4gABCzAwwBCyAALQAEQQFHDQAgACgCCCIBQQRJDQAgAUEERwRADAQLDAMLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAoAgwiABAOIAAQswMLswgBA38CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEHIAAoAgAiAUELayICIAJBD08bDg4BAgMEBQYHCAkKCwwNDgALIAAoAgQiABCKASAAQQRrKAIAIgFBeHFBNEE4IAFBA3EiAhtJDQ8gAkEAIAFB2ABPGw0QDBELIABBBGohAQJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CABIOCyABLQAAQQFHDQ0MEgsgAEEEaiEBAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIAEQ0LIAEtAABBAUcNDAwRCyAAQQRqIQECQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgAQDAsgAS0AAEEBRw0LDBALIABBBGohAQJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAA8LCyABLQAAQQFHDQoMDwsgACgCECIAEIoBIABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNCiACQQAgAUHYAE8bDQsMDAsgACgCHCIAEIoBIABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNCSACQQAgAUHYAE8bDQoMCwsCQCAAKAIEIgFBB2tBACABQQhrQQNJGw4DDxAADgsMEAsCQAJAAkACQCABQQdrQQAgAUEIa0EDSRsOAwECAwALIABBBGoQsAIPCyAAEM0CDwsgAEEEahDfAQ8LIAAoAggiASAAKAIMEP0BIAAoAgQgARCkAw8LIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgARCVAwwBCyABLQAAQQFHDQAgAEEMahCmAwsgAEEYaiEBAkBBAyAALQAkQQJrQf8BcSICIAJBA08bQQJrDgIACgYLIAEtAABBAUcNBSAAQRxqEKYDDwsgAEEEaiEBAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIACQULIAEtAABBAUcNBAwJCwJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMLDAAKCwwMCwJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMKCwAJCwwLCyAAKAIEIgFFDQEgACgCCCIAQQRrKAIAIgJBeHEiAyABQQN0IgFBBEEIIAJBA3EiAhtqSQ0CIAJBACADIAFBJ2pLGw0DDAQLIAAoAgQiABCKASAAQQRrKAIAIgFBeHFBNEE4IAFBA3EiAhtJDQEgAkEAIAFB2ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgABB0DwsgARCVAw8LIABBCGoQpgMPCyAAQQhqELACDwsgAEEEahDNAg8LIABBCGoQ3wEPCyAAKAIMIgEgACgCEBD9ASAAKAIIIAEQpAMLhAoBDX8jAEGQAmsiBCQAAkACQAJAAkAgASgCAEEBaiIFIAEoAghPBEAgAEGAgICAeDYCACAAQQg6AAQMAQsgASAFNgIAAkACQAJAIAMoAgQiBQR/IAMoAgAiBi0AAEHJAEYNAUEBBUEACyEDIABBgICAgHg2AgAgACADOgAEDAELIAQgBUEBayIFOgAQIARBE2ogBUEYdjoAACAEIAZBAWo2AgwgBCADKAIIQQFqNgIUIAQgBUEIdjsAESAEQfgAaiABIAIgBEEMahBFAkACfyAELQB8IgMgBCgCeCIGQQRGDQAaIARBhwJqIgcgBEG0AWooAAA2AAAgBEGAAmoiCyAEQa0BaikAADcDACAEQfgBaiIMIARBpQFqKQAANwMAIARB8AFqIg0gBEGdAWopAAA3AwAgBEHoAWoiDiAEQZUBaikAADcDACAEQeABaiIPIARBjQFqKQAANwMAIARB2AFqIhAgBEGFAWopAAA3AwAgBCAEKQB9NwPQASAEKAK4ASEIIAQoArwBIQkgBCgCwAEhCkHAABAYIgVFDQUgBSADOgAEIAUgBjYCACAFIAQpA9ABNwAFIAVBDWogECkDADcAACAFQRVqIA8pAwA3AAAgBUEdaiAOKQMANwAAIAVBJWogDSkDADcAACAFQS1qIAwpAwA3AAAgBUE1aiALKQMANwAAIAVBPGogBygAADYAACAEQQE2AiggBCAFNgIkIARBATYCIEHAACEGQQEhBwJAA0ACQCAEIAo2AswBIAQgCTYCyAEgBCAINgLEASAEQfgAaiABIAIgBEHEAWoQRSAEKAJ4QQRGBEAgBC0AfEEIRg0BCyAEQSxqIARB+ABqQcwA/AoAACAEKAIsQQRGDQIgBCgCdCEKIAQoAnAhCSAEKAJsIQggBCgCICAHRgRAIARBIGpB1OTAABD2AiAEKAIkIQULIAUgBmoiAyAEKQJ4NwIAIANBOGogBEGwAWopAgA3AgAgA0EwaiAEQagBaikCADcCACADQShqIARBoAFqKQIANwIAIANBIGogBEGYAWopAgA3AgAgA0EYaiAEQZABaikCADcCACADQRBqIARBiAFqKQIANwIAIANBCGogBEGAAWopAgA3AgAgBCAHQQFqIgc2AiggBkFAayEGDAELCyAEQfgAahDvASAEQSBqEKIBIAQoAiAiAgRAIAVBBGsoAgAiA0F4cSIGIAJBBnQiAkEEQQggA0EDcSIDG3JJDQggA0EAIAYgAkEncksbDQkgBRB0C0EIDAELIAQgBCgAJTYCGCAEIARBKGooAAA2ABsgBCgCICECIARBLGoQ7wEgAkGAgICAeEcNASAFCyEDIABBgICAgHg2AgAgACADOgAEDAELIARBgAFqIAQoABs2AAAgBCAEKAIYNgB9IAQgBToAfCAEIAI2AnggCQR/IAgtAABBxQBGDQJBAQVBAAshBiAAQYCAgIB4NgIAIAAgBjoABCAEQfgAahCiASACIAQoAnwQpAMLIAEgASgCAEEBazYCAAwBCyAAIAQpAng3AgAgACAKQQFqNgIUIAAgCUEBayICOgAQIAAgCEEBajYCDCAAQRNqIAJBGHY6AAAgACACQQh2OwARIABBCGogBEGAAWooAgA2AgAgASABKAIAQQFrNgIACyAEQZACaiQADwsAC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvRCAEDfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQQcgACgCACIBQQtrIgIgAkEPTxsODgECAwQFBgcICQoLDA0OAAsgACgCBCIAEIsBIABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNDyACQQAgAUHYAE8bDRAMEQsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADwsgAS0AAEEBRw0ODBILDBILIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAA4LIAEtAABBAUcNDQwRCwwRCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQANCyABLQAAQQFHDQwMEAsMEAsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADAsgAS0AAEEBRw0LDA8LDA8LIAAoAhAiABCLASAAQQRrKAIAIgFBeHFBNEE4IAFBA3EiAhtJDQogAkEAIAFB2ABPGw0LDAwLIAAoAhwiABCLASAAQQRrKAIAIgFBeHFBNEE4IAFBA3EiAhtJDQkgAkEAIAFB2ABPGw0KDAsLAkAgACgCBCIBQQdrQQAgAUEIa0EDSRsOAw8QAA4LDBALAkACQAJAAkAgAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQRqELQCDwsgABDQAg8LIABBBGoQ4QEPCyAAKAIIIgEgACgCDBD9ASAAKAIEIAEQpAMPCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEtAABBAUcNASAAQQxqEKkDDAELIAEQmQMLIABBGGohAQJAAkBBAyAALQAkQQJrQf8BcSICIAJBA08bQQJrDgIBAAcLIAEtAABBAUcNBiAAQRxqEKkDDwsMCgsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEABgsgAS0AAEEBRw0FDAkLDAkLAkAgACgCBCIBQQdrQQAgAUEIa0EDSRsOAwsMAAoLDAwLAkAgACgCBCIBQQdrQQAgAUEIa0EDSRsOAwoLAAkLDAsLIAAoAgQiAUUNASAAKAIIIgBBBGsoAgAiAkF4cSIDIAFBA3QiAUEEQQggAkEDcSICG2pJDQIgAkEAIAMgAUEnaksbDQMMBAsgACgCBCIAEIsBIABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNASACQQAgAUHYAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAEHQPCyAAQQhqEKkDDwsgARCZAw8LIABBCGoQtAIPCyAAQQRqENACDwsgAEEIahDhAQ8LIAAoAgwiASAAKAIQEP0BIAAoAgggARCkAwvOCAEGfwJAAkACQAJAAkACQAJAIAAoAgAiAUEMa0EAIAFBDWtBA0kbDgMBAgMACyAAKAIIIgAQUiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0EIAFBACACQeQATxsNBSAAEHQPCwJAAkACQAJAIAFBCmtBACABQQtrQQJJGw4CAQIACyAAQQRqEFQMAgsgABC9ASAAKAIoIQEgACgCLCICBEADQAJAAkACQAJAQQMgAUEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyABLQAAQQFHDQIgAUEEaigCAEEETw0BDAILIAEtAABBAUcNASABQQRqKAIAQQRJDQELIAFBCGooAgAiAxAPIANBBGsoAgAiBEF4cSIFQcAAQcQAIARBA3EiBBtJDQggBEEAIAVB5ABPGw0JIAMQdAsgAUEQaiEBIAJBAWsiAg0ACyAAKAIoIQELIAAoAiQiAkUNASABQQRrKAIAIgNBeHEiBCACQQR0IgJBBEEIIANBA3EiAxtySQ0FIANBACAEIAJBJ2pLGw0GIAEQdAwBCyAAQQRqEL0BCyAAKAI0IQEgACgCOCICBEADQCABKAIAIgMEQCABQQRqKAIAIgRBBGsoAgAiBUF4cSIGIANBAnQiA0EEQQggBUEDcSIFG2pJDQYgBUEAIAYgA0EnaksbDQcgBBB0CyABQRRqIQEgAkEBayICDQALIAAoAjQhAQsgACgCMCIARQ0CIAFBBGsoAgAiAkF4cSIDIABBFGwiAEEEQQggAkEDcSICG2pJDQMgAkEAIAMgAEEnaksbDQQgARB0DwsCQAJAAkAgACgCDCIBQQprQQAgAUELa0ECSRsOAgECAAsgAEEQahBUDwsgAEEMahC9ASAAKAI0IQEgACgCOCICBEADQAJAAkACQAJAQQMgAUEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyABLQAAQQFHDQIgAUEEaigCAEEETw0BDAILIAEtAABBAUcNASABQQRqKAIAQQRJDQELIAFBCGooAgAiAxAPIANBBGsoAgAiBEF4cSIFQcAAQcQAIARBA3EiBBtJDQYgBEEAIAVB5ABPGw0HIAMQdAsgAUEQaiEBIAJBAWsiAg0ACyAAKAI0IQELIAAoAjAiAEUNAiABQQRrKAIAIgJBeHEiAyAAQQR0IgBBBEEIIAJBA3EiAhtySQ0DIAJBACADIABBJ2pLGw0EIAEQdA8LIABBEGoQvQEPCwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAILIAAtAARBAUcNASAAKAIIIgFBBEkNASABQQRHBEAgACgCDCIAEA8gABCzAw8LIAAoAgwiABAPIAAQswMMAQsgAC0ABEEBRw0AIAAoAghBBEkNACAAQQxqELQDDwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAurCAEDfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQQcgACgCACIBQQtrIgIgAkEPTxsODgECAwQFBgcICQoLDA0OAAsgACgCBCIAEIwBIABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNDyACQQAgAUHYAE8bDRAMEQsgAEEEaiEBAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIAEg4LIAEtAABBAUcNDQwSCyAAQQRqIQECQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgARDQsgAS0AAEEBRw0MDBELIABBBGohAQJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CABAMCyABLQAAQQFHDQsMEAsgAEEEaiEBAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIADwsLIAEtAABBAUcNCgwPCyAAKAIQIgAQjAEgAEEEaygCACIBQXhxQTRBOCABQQNxIgIbSQ0KIAJBACABQdgATxsNCwwMCyAAKAIcIgAQjAEgAEEEaygCACIBQXhxQTRBOCABQQNxIgIbSQ0JIAJBACABQdgATxsNCgwLCwJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMPEAAOCwwQCwJAAkACQAJAIAFBB2tBACABQQhrQQNJGw4DAQIDAAsgAEEEahCyAg8LIAAQzgIPCyAAQQRqEOABDwsgAEEEahCiASAAKAIEIAAoAggQpAMPCyAAQQhqIQECQAJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAILIAEQlwMMAQsgAS0AAEEBRw0AIABBDGoQpwMLIABBGGohAQJAQQMgAC0AJEECa0H/AXEiAiACQQNPG0ECaw4CAAoGCyABLQAAQQFHDQUgAEEcahCnAw8LIABBBGohAQJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAAkFCyABLQAAQQFHDQQMCQsCQCAAKAIEIgFBB2tBACABQQhrQQNJGw4DCwwACgsMDAsCQCAAKAIEIgFBB2tBACABQQhrQQNJGw4DCgsACQsMCwsgACgCBCIBRQ0BIAAoAggiAEEEaygCACICQXhxIgMgAUEDdCIBQQRBCCACQQNxIgIbakkNAiACQQAgAyABQSdqSxsNAwwECyAAKAIEIgAQjAEgAEEEaygCACIBQXhxQTRBOCABQQNxIgIbSQ0BIAJBACABQdgATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAQdA8LIAEQlwMPCyAAQQhqEKcDDwsgAEEIahCyAg8LIABBBGoQzgIPCyAAQQhqEOABDwsgAEEIahCiASAAKAIIIAAoAgwQpAMLwwgBA38CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEHIAAoAgAiAUELayICIAJBD08bDg4BAgMEBQYHCAkKCwwNDgALIAAoAgQiABB2IABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNDyACQQAgAUHYAE8bDRAMEQsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADwsgAS0AAEEBRw0ODBILDBILIABBBGohAQJAAkBBAyAALQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAA4LIAEtAABBAUcNDQwRCwwRCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQANCyABLQAAQQFHDQwMEAsMEAsgAEEEaiEBAkACQEEDIAAtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEADAsgAS0AAEEBRw0LDA8LDA8LIAAoAhAiABB2IABBBGsoAgAiAUF4cUE0QTggAUEDcSICG0kNCiACQQAgAUHYAE8bDQsMDAsgACgCHCIAEHYgAEEEaygCACIBQXhxQTRBOCABQQNxIgIbSQ0JIAJBACABQdgATxsNCgwLCwJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMPEAAOCwwQCwJAAkACQAJAIAFBB2tBACABQQhrQQNJGw4DAQIDAAsgAEEEahCzAg8LIAAQxAEPCyAAQQRqEGkPCyAAQQRqEKIBIAAoAgQgACgCCBCkAw8LIABBCGohAQJAAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAgsgAS0AAEEBRw0BIABBDGoQqAMMAQsgARCYAwsgAEEYaiEBAkACQEEDIAAtACRBAmtB/wFxIgIgAkEDTxtBAmsOAgEABwsgAS0AAEEBRw0GIABBHGoQqAMPCwwKCyAAQQRqIQECQAJAQQMgAC0AEEECa0H/AXEiAiACQQNPG0ECaw4CAQAGCyABLQAAQQFHDQUMCQsMCQsCQCAAKAIEIgFBB2tBACABQQhrQQNJGw4DCwwACgsMDAsCQCAAKAIEIgFBB2tBACABQQhrQQNJGw4DCgsACQsMCwsgACgCBCIBRQ0BIAAoAggiAEEEaygCACICQXhxIgMgAUEDdCIBQQRBCCACQQNxIgIbakkNAiACQQAgAyABQSdqSxsNAwwECyAAKAIEIgAQdiAAQQRrKAIAIgFBeHFBNEE4IAFBA3EiAhtJDQEgAkEAIAFB2ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgABB0DwsgAEEIahCoAw8LIAEQmAMPCyAAQQhqELMCDwsgAEEEahDEAQ8LIABBCGoQaQ8LIABBCGoQogEgACgCCCAAKAIMEKQDC48LAgV/An4jAEHQAGsiAiQAAkAgASgCACIEQebswABBECABKAIEIgMoAgwiBhEAAARAQQEhAwwBCyAAQQxqIQUCQCABLQAKQYABcUUEQEEBIQMgBEGCksEAQQEgBhEAAA0CIAIgAEEOajYCQCABQeSHwABBDEHwh8AAQQggBUEnQY/5wABBCCAAQQ1qQSdB+IfAACACQUBrQSgQ+QINAgwBCyAEQeHKwABBAiAGEQAABEBBASEDDAILIAJBAToAEyACIAM2AgggAiAENgIEIAJBwMrAADYCGCACIAEpAgg3AhwgAiACQRNqNgIMIAIgAkEEaiIDNgIUIAIgAEEOajYCJCADQeSHwABBDBC8ASEEIAIgAkEUaiIGNgIoQQEhAwJAIAQNAAJAIAItAB5BgAFxRQRAIAIoAhRBxY/BAEEDIAIoAhgoAgwRAAANAiACKAIUQfCHwABBCCACKAIYKAIMEQAADQIgAigCFEHKj8EAQQIgAigCGCgCDBEAAA0CIAUgBhDYA0UNAQwCCyACKAIUQdzKwABBAyACKAIYKAIMEQAADQEgAkEBOgA/IAIgAikCFDcCMCACIAIpAhw3AkggAkHAysAANgJEIAIgAkE/ajYCOCACIAJBMGoiBDYCQCAEQfCHwABBCBC8AQ0BIARByo/BAEECELwBDQEgBSACQUBrENgDDQEgBEHfysAAQQIQvAEhBCACQQE6AC0gAiAEOgAsIAQNAQsgAEENaiEEIAItAB5BgAFxRQRAIAIoAhRB1Y7BAEECIAIoAhgoAgwRAAANASACKAIUQY/5wABBCCACKAIYKAIMEQAADQEgAigCFEHKj8EAQQIgAigCGCgCDBEAAA0BIAQgAkEUahDYAyEDDAELIAIpAhwhByACKQIUIQggAkEBOgA/IAIgCDcCMCACIAc3AkggAkHAysAANgJEIAIgAkE/ajYCOCACIAJBMGoiBTYCQCAFQY/5wABBCBC8AQ0AIAVByo/BAEECELwBDQAgBCACQUBrENgDDQAgBUHfysAAQQIQvAEhAwsgAiADOgAsIAJBAToALSACQShqQfiHwABBBiACQSRqQSgQrAIhAwJAAkACQCACLQAsIgRBAXEgAi0ALSIFQQFHckUEQCADKAIAIgMtAApBgAFxDQEgAygCAEHIj8EAQQIgAygCBCgCDBEAAA0DDAILIAUNAiAEQQFxRQ0BDAILIAMoAgBBmovBAEEBIAMoAgQoAgwRAAANAQsgAigCFEHfysAAQQIgAigCGCgCDBEAAEUNAUEBIQMMAgtBASEDDAELAkACQAJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQEEBIQMMBQsCQAJAIAAtAABBAWsOAgMAAQsgAiAAQQRqNgJAQQEhAyABQayEwABBCSACQUBrQREQ4gJFDQMMBQtBASEDIAIgAEEBajYCQCABQZqEwABBCCACQUBrQRIQ4gJFDQIMBAsgAkEBOgAEIAJBwMrAADYCRCACIAEpAgA3AhQgAiABKQIINwJIIAIgAkEEajYCHCACIAJBFGo2AkACQAJAAkACQCAALQAAQQFrDgICAAELIAIgAEEEajYCMCACQUBrQayEwABBCSACQTBqQREQ4gINBQwCCyACIABBAWo2AjAgAkFAa0GahMAAQQggAkEwakESEOICRQ0BDAQLIAIgAEEEajYCMCACQUBrQaKEwABBCiACQTBqQRAQ4gINAwsgAigCQEHfysAAQQIgAigCRCgCDBEAAEUNAUEBIQMMAwsgAiAAQQRqNgJAQQEhAyABQaKEwABBCiACQUBrQRAQ4gINAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAELQQEhAwsgAkHQAGokACADC7QJAQV/IwBBoAFrIgQkAAJAIAEoAgBBAWoiBSABKAIITwRAIABBAjYCACAAQQg6AAQMAQsgASAFNgIAAkACQCADKAIEIgUEfyADKAIAIgYtAABBxABGDQFBAQVBAAshAyAAQQI2AgAgACADOgAEDAELAkACQCAFQQFGDQAgBkECaiEIIAVBAmshBSADKAIIQQJqIQMgBi0AASIGQdQARg0BQQEhByAGQfQARw0AIAQgBToACCAEQQtqIAVBGHY6AAAgBCADNgIMIAQgCDYCBCAEIAVBCHY7AAkgBEHYAGogASACIARBBGoQAiAELQBcIQIgBCgCWCIGQTtGBEAgAEECNgIAIAAgAjoABAwDCyAEQdAAaiAEQYwBaikAADcAACAEQckAaiAEQYUBaikAADcAACAEQcEAaiAEQf0AaikAADcAACAEQTlqIARB9QBqKQAANwAAIARBMWogBEHtAGopAAA3AAAgBEEpaiAEQeUAaikAADcAACAEIAQpAF03ACEgBCgClAEhAyAEKAKYASEFIAQoApwBIQcgBCAGNgIcIAQgAjoAIAJAIAUEfyADLQAAQcUARg0BQQEFQQALIQMgAEECNgIAIAAgAzoABCAEQRxqEA0MAwsgACAEKQIcNwIEIAAgB0EBajYCSCAAQccAaiAFQQFrIgJBGHY6AAAgACACQQh2OwBFIABBDGogBEEkaikCADcCACAAQRRqIARBLGopAgA3AgAgAEEcaiAEQTRqKQIANwIAIABBJGogBEE8aikCADcCACAAQSxqIARBxABqKQIANwIAIABBNGogBEHMAGopAgA3AgAgAEE8aiAEQdQAaigCADYCACAAIAI6AEQgACADQQFqNgJAIABBADYCAAwCCyAAQQI2AgAgACAHOgAEDAELIAQgBToAFCAEQRdqIAVBGHY6AAAgBCADNgIYIAQgCDYCECAEIAVBCHY7ABUgBEHYAGogASACIARBEGoQAiAELQBcIQIgBCgCWCIGQTtGBEAgAEECNgIAIAAgAjoABAwBCyAEQdAAaiAEQYwBaikAADcAACAEQckAaiAEQYUBaikAADcAACAEQcEAaiAEQf0AaikAADcAACAEQTlqIARB9QBqKQAANwAAIARBMWogBEHtAGopAAA3AAAgBEEpaiAEQeUAaikAADcAACAEIAQpAF03ACEgBCgClAEhAyAEKAKYASEFIAQoApwBIQcgBCAGNgIcIAQgAjoAIAJAIAUEfyADLQAAQcUARg0BQQEFQQALIQMgAEECNgIAIAAgAzoABCAEQRxqEA0MAQsgACAEKQIcNwIEIAAgB0EBajYCSCAAQccAaiAFQQFrIgJBGHY6AAAgACACQQh2OwBFIABBDGogBEEkaikCADcCACAAQRRqIARBLGopAgA3AgAgAEEcaiAEQTRqKQIANwIAIABBJGogBEE8aikCADcCACAAQSxqIARBxABqKQIANwIAIABBNGogBEHMAGopAgA3AgAgAEE8aiAEQdQAaigCADYCACAAIAI6AEQgACADQQFqNgJAIABBATYCACABIAEoAgBBAWs2AgAMAQsgASABKAIAQQFrNgIACyAEQaABaiQAC/UHAQR/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAoAgAiAUE8a0EAIAFBPWtBD0kbDg8BAgMEBRYGBwgJCgsMDQ4ACwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBABcLIAAtAARBAUcNFiAAKAIIQQRJDRYMFwsgAC0ABEEBRw0VIAAoAghBBE8NFgwVCyABQTtrQQJPBEAgABAQCyAAKAJAIAAoAkQQyAIgACgCPCIBRQ0UIAAoAkAiAEEEaygCACICQXhxIgMgAUEEdCIBQQRBCCACQQNxIgIbckkNFiACQQAgAyABQSdqSxsNGCAAEHQPCyAAQQhqEMoBDwsgAEEEahCGAg8LIABBBGoQuAIPCyAAQQRqEJcCDBALIAAoAgggACgCDBD9ASAAKAIEIgFFDQ8gACgCCCIAQQRrKAIAIgJBeHEiAyABQQZ0IgFBBEEIIAJBA3EiAhtySQ0RIAJBACADIAFBJ3JLGw0TIAAQdA8LIABBCGoQEA8LAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIADQ4LDAwLAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIACw0LDAoLAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIACQwLDAgLAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIABwsLDAYLAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIABQoLDAQLAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIAAwkLDAILAkAgACgCBEGAgICAeEYNACAAKAIIIAAoAgwQ/QEgACgCBCIBRQ0AIAAoAggiAkEEaygCACIDQXhxIgQgAUEGdCIBQQRBCCADQQNxIgMbckkNCiADQQAgBCABQSdySxsNDCACEHQLAkBBAyAALQAcQQJrQf8BcSIBIAFBA08bQQJrDgIAAQgLDAALIAAtABBBAUcNBiAAKAIUQQRJDQYgACgCGCIAEBAgABCzAw8LIAAtAARBAUcNBSAAKAIIQQRJDQUMCAsgAC0ABEEBRw0EIAAoAghBBEkNBAwHCyAALQAEQQFHDQMgACgCCEEESQ0DDAYLIAAtAARBAUcNAiAAKAIIQQRJDQIMBQsgAC0ABEEBRw0BIAAoAghBBEkNAQwECyAALQAEQQFHDQAgACgCCEEESQ0ADAMLDwsgACgCDCIAEBAgABCzAw8LQeKVwQBBLkGQlsEAEMUDAAsgACgCDCIAEBAgABCzAw8LQaCWwQBBLkHQlsEAEMUDAAuKCQEIfwJAAkACQAJAAkACQAJAQQEgACgCACIGQf////8HaiICIAJBA08bDgICAQALIAAoAgQiBkGCgICAeEgNAyAAQQRqIQIgACgCDCIHRQRAIAIhAAwDCyAAKAIIIQgCQANAIAggBUEGdGoiAUEEaiEDAkACQAJAAkACQAJAIAEoAgBBAWsOAwIDAAELIAFBCGoiACgCACEEIAEoAgwiAQRAA0AgBBDNASAEQUBrIQQgAUEBayIBDQALIAAoAgAhBAsgAygCACIDRQ0EIARBBGsoAgAiAEF4cSIBIANBBnQiA0EEQQggAEEDcSIAG3JJDQsgAEEAIAEgA0EncksbDQwgBBB0DAQLAkACQEEDIAEtABBBAmtB/wFxIgAgAEEDTxtBAmsOAgEABQsgAy0AAEEBRw0EIAEoAghBBEkNBAwDCyADLQAAQQFHDQMgASgCCEEETw0CDAMLIAMQDgwCCyADEEEMAQsgASgCDCIBEA4gAUEEaygCACIAQXhxIgNBwABBxAAgAEEDcSIAG0kNByAAQQAgA0HkAE8bDQIgARB0CyAFQQFqIgUgB0cNAAsgAiEADAMLDAULAkACQCAALQAMQQFrQf8BcUEBSw0AAkACQAJAQQMgAC0AHEECa0H/AXEiAiACQQNPG0ECaw4CAQADCyAALQAQQQFHDQIgACgCFEEESQ0CDAELIAAtABBBAUcNASAAKAIUQQNNDQELIAAoAhgiARAOIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDQEgAkEAIANB5ABPGw0GIAEQdAsgBkGAgICAeEYNAyAAKAIIIgdFDQIgACgCBCEIAkADQAJAIAggBUEGdGoiAUEEaiEDAkACQAJAAkACQAJAIAEoAgBBAWsOAwIDAAELIAFBCGoiAigCACEEIAEoAgwiAQRAA0AgBBDNASAEQUBrIQQgAUEBayIBDQALIAIoAgAhBAsgAygCACIDRQ0EIARBBGsoAgAiAkF4cSIBIANBBnQiA0EEQQggAkEDcSICG3JJDQwgAkEAIAEgA0EncksbDQ0gBBB0DAQLAkACQEEDIAEtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEABQsgAy0AAEEBRw0EIAEoAghBBEkNBAwDCyADLQAAQQFHDQMgASgCCEEETw0CDAMLIAMQDgwCCyADEEEMAQsgASgCDCIBEA4gAUEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNASACQQAgA0HkAE8bDQMgARB0CyAFQQFqIgUgB0cNAQwFCwsMBQsMBQsMAwsgACgCBCIGQYCAgIB4Rg0BIABBBGohAiAAKAIMIgFFBEAgAiEADAELIAAoAgghBANAIAQQzQEgBEFAayEEIAFBAWsiAQ0ACyACIQALIAZFDQAgAEEEaigCACIBQQRrKAIAIgBBeHEiAyAGQQZ0IgJBBEEIIABBA3EiABtySQ0BIABBACADIAJBJ3JLGw0CIAEQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAudCwEFfyMAQTBrIgIkACAAKAIAIgBBBGohAwJAAkACQAJAAkACQAJAIAAoAgBBAWsOBQECAwQFAAsgAiADNgIMQQEhACABKAIAIgNBmJHAAEEGIAEoAgQiBSgCDCIEEQAADQUCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQcgAkEMaiABEI0CRQ0BDAcLIANB4crAAEECIAQRAAANBiACQQE6ABMgAiAFNgIYIAIgAzYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkETajYCHCACIAJBFGo2AiAgAkEMaiACQSBqEI0CDQYgAigCIEHfysAAQQIgAigCJCgCDBEAAA0GCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBQsgAiADNgIMQQEhACABKAIAIgNBnpHAAEEHIAEoAgQiBSgCDCIEEQAADQQCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQYgAkEMaiABEI0CRQ0BDAYLIANB4crAAEECIAQRAAANBSACQQE6ABMgAiAFNgIYIAIgAzYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkETajYCHCACIAJBFGo2AiAgAkEMaiACQSBqEI0CDQUgAigCIEHfysAAQQIgAigCJCgCDBEAAA0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMBAsgAiADNgIMQQEhACABKAIAIgNBpZHAAEEMIAEoAgQiBSgCDCIEEQAADQMCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQUgAkEMaiABEI0CRQ0BDAULIANB4crAAEECIAQRAAANBCACQQE6ABMgAiAFNgIYIAIgAzYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkETajYCHCACIAJBFGo2AiAgAkEMaiACQSBqEI0CDQQgAigCIEHfysAAQQIgAigCJCgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAwsgAiADNgIMQQEhACABKAIAIgNBsZHAAEEOIAEoAgQiBSgCDCIEEQAADQICQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQQgAkEMaiABEI0CRQ0BDAQLIANB4crAAEECIAQRAAANAyACQQE6ABMgAiAFNgIYIAIgAzYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkETajYCHCACIAJBFGo2AiAgAkEMaiACQSBqEI0CDQMgAigCIEHfysAAQQIgAigCJCgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAgtBASEAIAEoAgAiBEG/kcAAQRYgASgCBCIGKAIMIgURAAANAQJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANAyADIAEQBEUNAQwDCyAEQeHKwABBAiAFEQAADQIgAkEBOgAMIAIgBjYCGCACIAQ2AhQgAkHAysAANgIkIAIgASkCCDcCKCACIAJBDGo2AhwgAiACQRRqNgIgIAMgAkEgahAEDQIgAigCIEHfysAAQQIgAigCJCgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQtBASEAIAEoAgAiBEHVkcAAQRggASgCBCIGKAIMIgURAAANAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANAiADIAEQBEUNAQwCCyAEQeHKwABBAiAFEQAADQEgAkEBOgAMIAIgBjYCGCACIAQ2AhQgAkHAysAANgIkIAIgASkCCDcCKCACIAJBDGo2AhwgAiACQRRqNgIgIAMgAkEgahAEDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQALIAJBMGokACAAC+MaAgh/An4jAEEgayIHJAACQCAAKAIAIgJFBEAgACgCECIARQRAQQAhAgwCCyAAQc2OwQBBARCyASECDAELAkACQAJAAkACQCAAKAIIIgQgACgCBCIFSQRAIAAgBEEBaiIBNgIIIAIgBGotAAAiA0HhAGsiBkH/AXEiCEEZS0G/9/MdIAh2QQFxRXJFBEAgACgCECIARQRAQQAhAgwICyAAIAZB/wFxQQJ0IgBBhJ3BAGooAgAgAEGcnMEAaigCABCyASECDAcLIAAgACgCDEEBaiIGNgIMIAZB9ANNBEACQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADQcEAaw4XAgYSBRIEEhISEhISEhIBAQAAAgMSEgcSCyAAKAIQIgQEQEEBIQIgBEGFksEAQQEQsgENGiAAKAIAIgJFDQkgACgCBCEFIAAoAgghAQsgASAFTw0IIAEgAmotAABBzABHDQggACABQQFqNgIIIAdBEGogABCOAiAHLQAQRQ0HIAAoAhAhASAHLQARIgJFDQkgAUUNCiABQbSOwQBBGRCyAUUNCgwXCyAAKAIQIgENCkEADAsLIAAoAhAiAQRAQQEhAiABQdeOwQBBARCyAQ0YC0EBIQIgABBaDRcgA0HBAEYEQCAAKAIQIgEEQCABQfiOwQBBAhCyAQ0ZCyAAQQEQNw0YCyAAKAIQIgFFDRYgAUHYjsEAQQEQsgFFDRYMFwsgACgCECIBBEBBASECIAFBgpLBAEEBELIBDRcLIAdBCGohAkEAIQECfwJAIAAoAgAiA0UNAANAAkAgACgCCCIEIAAoAgRPDQAgAyAEai0AAEHFAEcNACAAIARBAWo2AggMAgsCQCABRQ0AIAAoAhAiA0UNACADQdWOwQBBAhCyAUUNAEEBDAMLQQEgABBaDQIaIAFBAWohASAAKAIAIgMNAAsLQQALIQMgAiABNgIEIAIgAzYCAEEBIQIgBygCCEEBcQ0WIAAoAhAhASAHKAIMQQFGBEAgAUUNFiABQYCSwQBBARCyAQ0XIAAoAhAhAQsgAUUNFSABQYGSwQBBARCyAUUNFQwWC0EAIQEjAEEQayIDJAACQCAAKAIAIgRFBEAgACgCECICRQ0BIAJBzY7BAEEBELIBIQEMAQsCQAJAIAAoAggiAiAAKAIEIgZPDQAgAiAEai0AAEHHAEcNACAAIAJBAWoiATYCCAJAAkAgASAGTw0AIAEgBGotAABB3wBHDQAgACACQQJqNgIIDAELA0AgASAGRg0DAkACQCABIARqLQAAIgJB3wBHBEAgAkEwayIFQf8BcUEKSQ0CIAJB4QBrQf8BcUEaSQ0BIAJBwQBrQf8BcUEaTw0GIAJBHWshBQwCCyAAIAFBAWo2AgggCUJ9Vg0FIAlCAXwhCQwDCyACQdcAayEFCyAAIAFBAWoiATYCCCADIAkQjwMgAykDCEIAUg0DIAMpAwAiCiAFrUL/AYN8IgkgCloNAAsMAgsgCUIBfCEKCwJAIAAoAhAiAQRAIApQDQEgAUHPjsEAQQQQsgEEQEEBIQEMBAsgACAAKAIUQQFqNgIUIABCARD7AgRAQQEhAQwECyAKIQkDQCAJQgF9IglQBEAgACgCECICRQ0DQQEhASACQdOOwQBBAhCyAUUNAwwFCwJAIAAoAhAiAUUNACABQdWOwQBBAhCyAUUNAEEBIQEMBQtBASEBIAAgACgCFEEBajYCFCAAQgEQ+wJFDQALDAMLIAAQciEBDAILIAAQciEBIAAgACgCFCAKp2s2AhQMAQsCQCAAKAIQIgFFDQAgAUGkjsEAQRAQsgFFDQBBASEBDAELQQAhASAAQQA6AAQgAEEANgIACyADQRBqJAAgAUUNFAwTCyAAKAIQIgEEQCABQfqOwQBBBBCyAQ0TC0EBIQJBACEBIwBBEGsiBSQAAkAgACgCACIDRQRAIAAoAhAiA0UNASADQc2OwQBBARCyASEBDAELAkACQCAAKAIIIgQgACgCBCIITw0AIAMgBGotAABBxwBHDQAgACAEQQFqIgE2AggCQAJAIAEgCE8NACABIANqLQAAQd8ARw0AIAAgBEECajYCCAwBCwNAIAEgCEYNAwJAAkAgASADai0AACIEQd8ARwRAIARBMGsiBkH/AXFBCkkNAiAEQeEAa0H/AXFBGkkNASAEQcEAa0H/AXFBGk8NBiAEQR1rIQYMAgsgACABQQFqNgIIIAlCfVYNBSAJQgF8IQkMAwsgBEHXAGshBgsgACABQQFqIgE2AgggBSAJEI8DIAUpAwhCAFINAyAFKQMAIgogBq1C/wGDfCIJIApaDQALDAILIAlCAXwhCgsgACgCECIBRQRAQQAhAQNAAkAgACgCCCIEIAAoAgRPDQAgAyAEai0AAEHFAEcNACAAIARBAWo2AghBACEBDAQLAkAgAUUNACAAKAIQIgNFDQAgA0H+jsEAQQMQsgFFDQBBASEBDAQLIAAQtAEEQEEBIQEMBAsgAUEBayEBIAAoAgAiAw0AC0EAIQEMAgsCQCAKUA0AIAFBz47BAEEEELIBBEBBASEBDAMLIAAgACgCFEEBajYCFCAAQgEQ+wIEQEEBIQEMAwsgCiEJA0AgCUIBfSIJUARAIAAoAhAiA0UNAkEBIQEgA0HTjsEAQQIQsgFFDQIMBAsCQCAAKAIQIgFFDQAgAUHVjsEAQQIQsgFFDQBBASEBDAQLQQEhASAAIAAoAhRBAWo2AhQgAEIBEPsCRQ0ACwwCCwJ/QQAgACgCACIDRQ0AGkEAIQECQANAAkAgACgCCCIEIAAoAgRPDQAgAyAEai0AAEHFAEcNACAAIARBAWo2AghBAAwDCwJAIAFFDQAgACgCECIDRQ0AIANB/o7BAEEDELIBDQILIAAQtAENASABQQFrIQEgACgCACIDDQALQQAMAQtBAQshASAAIAAoAhQgCqdrNgIUDAELAkAgACgCECIBRQ0AIAFBpI7BAEEQELIBRQ0AQQEhAQwBC0EAIQEgAEEAOgAEIABBADYCAAsgBUEQaiQAIAENFCAAKAIAIgNFDQggACgCCCIBIAAoAgRPDQggASADai0AAEHMAEcNCCAAIAFBAWo2AgggB0EQaiAAEI4CIActABBFDQkgACgCECEBIActABEiAkUNCiABRQ0LIAFBtI7BAEEZELIBRQ0LDBILQQAhASMAQSBrIgMkAAJAIAAoAgAiBkUEQCAAKAIQIgJFDQEgAkHNjsEAQQEQsgEhAQwBCwJAAkACfgJAIAAoAggiAiAAKAIEIgFJBEAgAiAGai0AAEHfAEYNAQsgAiABIAEgAkkbIQggAiEBA0AgASAIRg0DAkACQCABIAZqLQAAIgRB3wBHBEAgBEEwayIFQf8BcUEKSQ0CIARB4QBrQf8BcUEaSQ0BIARBwQBrQf8BcUEaTw0GIARBHWshBQwCCyAAIAFBAWo2AgggCUJ/UQ0FIAlCAXwMBAsgBEHXAGshBQsgACABQQFqIgE2AgggAyAJEI8DIAMpAwhCAFINAyADKQMAIgogBa1C/wGDfCIJIApaDQALDAILIAAgAkEBajYCCEIACyEJIAkgAkEBa61aDQBBASEBIAAoAhAhAiAAKAIMQQFqIgRB9ANNBEAgAkUEQEEAIQEMBAsgA0EYaiIFIABBCGoiAikCADcDACAAIAQ2AgwgAiAJPgIAIAMgACkCADcDECAAEFohASACIAUpAwA3AgAgACADKQMQNwIADAMLIAJFDQEgAkG0jsEAQRkQsgENAgwBC0EAIQEgACgCECICRQ0AIAJBpI7BAEEQELIBRQ0AQQEhAQwBCyAAIAE2AgRBACEBIABBADYCAAsgA0EgaiQAIAFFDRIMEQtBASECIAAQWg0SIAAoAhAiAQRAIAFBgY/BAEEEELIBDRMLIAAQ8wENEgwRCyAHKQMYIglQDQAgACAJEPsCDQ8gACgCECIBRQ0AQQEhAiABQe2OwQBBARCyAQ0RCyADQdIARg0NIAAoAhAiAUUNDSABQe6OwQBBBBCyAUUNDQwOCyABRQ0AIAFBpI7BAEEQELIBDQ0LIAAgAjoABAwKC0EBIQIgAUGGksEAQQEQsgENDSAAKAIQCyEBAkAgA0HQAEYEQCABRQ0BIAFB8o7BAEEGELIBRQ0BDAwLIAFFDQAgAUHujsEAQQQQsgENCwsgABBaRQ0LDAoLIAAoAhAiAUUNBiABQaSOwQBBEBCyAQ0LDAYLIAcpAxgiCVANCSAAKAIQIgEEQCABQf6OwQBBAxCyAQ0JCyAAIAkQ+wJFDQkMCAsgAUUNACABQaSOwQBBEBCyAQ0HCyAAIAI6AAQMBAsgACAENgIIIABBABAsRQ0GDAULIAAoAhAiAQRAIAFBtI7BAEEZELIBDQULIABBAToABAwCCyAAKAIQIgFFDQAgAUGkjsEAQRAQsgENAwtBACECIABBADoABCAAQQA2AgAMBAtBACECIABBADYCAAwDCyAAEFpFDQELQQEhAgwBC0EAIQIgACgCAEUNACAAIAAoAgxBAWs2AgwLIAdBIGokACACC9cKAgZ/A34jAEHQAGsiAiQAIAIgADYCAAJAIAEoAgAiBEGw68AAQQ0gASgCBCIHKAIMIgURAAAEQEEBIQMMAQsgAEEIaiEGAn8gAS0ACkGAAXFFBEBBASEDIARBgpLBAEEBIAURAAANAiAGIAEQoQINAiABKAIIDAELIARB4crAAEECIAURAAAEQEEBIQMMAgtBASEDIAJBAToAMCACIAc2AhggAiAENgIUIAJBwMrAADYCRCACIAEpAggiCDcCSCACIAJBMGo2AhwgAiACQRRqNgJAIAYgAkFAaxChAg0BIAIoAkBB38rAAEECIAIoAkQoAgwRAAANASAIpwshAyAAQQxqIQQCQAJAAn8gA0GAgIAEcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEBBASEDDAULIAIgAEEOajYCQCABQeSHwABBDEHwh8AAQQggBEEnQY/5wABBCCAAQQ1qQSdB+IfAACACQUBrQSgQ+QIEQEEBIQMMBQsgASgCCAwBCyACQQE6ABMgAkHAysAANgIYIAIgASkCADcCBCACIAEpAggiCDcCHCACIAJBE2o2AgwgAiACQQRqIgM2AhQgAiAAQQ5qNgIkIANB5IfAAEEMELwBIQUgAiACQRRqIgY2AihBASEDAkAgBQ0AAkAgAi0AHkGAAXFFBEAgAigCFEHFj8EAQQMgAigCGCgCDBEAAA0CIAIoAhRB8IfAAEEIIAIoAhgoAgwRAAANAiACKAIUQcqPwQBBAiACKAIYKAIMEQAADQIgBCAGENgDRQ0BDAILIAIoAhRB3MrAAEEDIAIoAhgoAgwRAAANASACQQE6AD8gAiACKQIUNwIwIAIgAikCHDcCSCACQcDKwAA2AkQgAiACQT9qNgI4IAIgAkEwaiIFNgJAIAVB8IfAAEEIELwBDQEgBUHKj8EAQQIQvAENASAEIAJBQGsQ2AMNASAFQd/KwABBAhC8ASEEIAJBAToALSACIAQ6ACwgBA0BCyAAQQ1qIQAgAi0AHkGAAXFFBEAgAigCFEHVjsEAQQIgAigCGCgCDBEAAA0BIAIoAhRBj/nAAEEIIAIoAhgoAgwRAAANASACKAIUQcqPwQBBAiACKAIYKAIMEQAADQEgACACQRRqENgDIQMMAQsgAikCHCEJIAIpAhQhCiACQQE6AD8gAiAKNwIwIAIgCTcCSCACQcDKwAA2AkQgAiACQT9qNgI4IAIgAkEwaiIENgJAIARBj/nAAEEIELwBDQAgBEHKj8EAQQIQvAENACAAIAJBQGsQ2AMNACAEQd/KwABBAhC8ASEDCyACIAM6ACwgAkEBOgAtIAJBKGpB+IfAAEEGIAJBJGpBKBCsAiEAAkACQCACLQAsIgNBAXEgAi0ALSIEQQFHckUEQCAAKAIAIgAtAApBgAFxDQEgACgCAEHIj8EAQQIgACgCBCgCDBEAAA0FDAILIAQNBCADQQFxRQ0BDAQLIAAoAgBBmovBAEEBIAAoAgQoAgwRAAANAwtBASEDIAIoAhRB38rAAEECIAIoAhgoAgwRAAANAyAIpwtBgICABHFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARAQQEhAwwEC0EBIQMgAiABELkCRQ0BDAMLQQEhAyACQQE6ADAgAkHAysAANgJEIAIgASkCADcCFCACIAEpAgg3AkggAiACQTBqNgIcIAIgAkEUajYCQCACIAJBQGsQuQINAiACKAJAQd/KwABBAiACKAJEKAIMEQAADQILIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwBC0EBIQMLIAJB0ABqJAAgAwvZCQELfyMAQTBrIgUkAEEBIQYCQAJAIAEoAjBBAWoiAyABKAIgSQRAIAEgAzYCMEEAIQMgBUEANgIgIAVCgICAgMAANwIYA0AgBUEYaiADaiIEKAIAIQYgBCABIANqQQRqIgQoAgA2AgAgBCAGNgIAIANBBGoiA0EMRw0ACyAFQRBqIAVBIGooAgA2AgAgBSAFKQIYNwMIIAUgATYCFCABKAIAQTxGBEAgASgCHCIEKAIAIAQoAggiA0YEQCAEIANBARDqAiAEKAIIIQMLIAQgA0EBajYCCCAEKAIEIANqQSA6AAAgAUEgNgIAIAEgASgCLEEBajYCLAsgASgCHCIEKAIAIAQoAggiA0YEQCAEIANBARDqAiAEKAIIIQMLIAFBBGohCyAEIANBAWo2AgggBCgCBCADakE8OgAAIAFBPDYCACABIAEoAixBAWo2AiwgACgCBCEDIAAoAgghCAJAAkACQCACKAIABEAgCEUNAiACIAA2AgwgAkEIaiIJQQA2AgAgBUEoaiIKIAJBEGoiDCgCADYCACAFQSBqIg0gCSkCADcDACAFIAIpAgA3AxggAyABIAVBGGoQ+AFFDQFBASEGDAMLIAhFDQEgBUEoaiIGIAJBEGoiBygCADYCACAFQSBqIgkgAkEIaiIKKQIANwMAIAUgAikCADcDGCADIAEgBUEYahD4AQRAQQEhBgwDCyADQUBrIQMDQCAIQQFrIghFDQIgASgCHCIAKAIAIAAoAggiBGtBAU0EQCAAIARBAhDqAiAAKAIIIQQLIAAgBEECajYCCCAAKAIEIARqQazAADsAACABQSA2AgAgASABKAIsQQJqNgIsIAYgBygCADYCACAJIAopAgA3AwAgBSACKQIANwMYIAMgASAFQRhqEPgBIANBQGshA0UNAAtBASEGDAILIANBQGshBEEBIQMDQCADIAhGDQEgASgCHCIGKAIAIAYoAggiB2tBAU0EQCAGIAdBAhDqAiAGKAIIIQcLIAYgB0ECajYCCCAGKAIEIAdqQazAADsAACACIAA2AgwgCSADNgIAIAFBIDYCACABIAEoAixBAmo2AiwgCiAMKAIANgIAIA0gCSkCADcDACAFIAIpAgA3AxhBASEGIANBAWohAyAEIAEgBUEYahD4ASAEQUBrIQRFDQALDAELIAEoAgBBPkYEQCABKAIcIgAoAgAgACgCCCIDRgRAIAAgA0EBEOoCIAAoAgghAwsgACADQQFqNgIIIAAoAgQgA2pBIDoAACABQSA2AgAgASABKAIsQQFqNgIsCyABKAIcIgAoAgAgACgCCCIDRgRAIAAgA0EBEOoCIAAoAgghAwsgACADQQFqNgIIIAAoAgQgA2pBPjoAACABQT42AgAgASABKAIsQQFqNgIsQQAhBgtBACEDA0AgBUEIaiADaiIAKAIAIQIgACADIAtqIgAoAgA2AgAgACACNgIAIANBBGoiA0EMRw0ACyAFKAIIIgAEQCAFKAIMIgJBBGsoAgAiA0F4cSIEIABBA3QiAEEEQQggA0EDcSIDG2pJDQIgA0EAIAQgAEEnaksbDQMgAhB0CyABIAEoAjBBAWs2AjALIAVBMGokACAGDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwAL3AkCCH8DfiMAQeAAayICJAACQAJAAn8CQAJ/AkACQAJAAkBBASABKAIAIgRB/////wdqIgMgA0EDTxtBAWsOAgECAAtBgICAgHghAyABKAIUIQQgASgCECEFIAEoAgRBgICAgHhHBEAgAkEgaiABKAIIIAEoAgwQICACKQIkIQogAigCICEDCyAAIAQ2AhQgACAFNgIQIAAgCjcCCCAAIAM2AgQgAEGBgICAeDYCAAwHCwJAAkACQAJAAkACQCABLQAMIghBAWsOBAABAgMECyACQSBqIAFBEGoQjwEgAkESaiACQShqKQIANwEAIAIgAikCIDcBCgwECyACQSBqIAFBEGoQjwEgAkESaiACQShqKQIANwEAIAIgAikCIDcBCgwDCyACQRBqIAFBFmopAQA3AwAgAkEYaiABQR5qLwEAOwEAIAIgASkBDjcDCAwBCyACQRBqIAFBFmopAQA3AwAgAkEYaiABQR5qLwEAOwEAIAIgASkBDjcDCAsgAS0ADSEJC0GAgICAeCEDIARBgICAgHhGDQUgASgCCCIFQQZ0IQNBACAFQf///x9LIANB/P///wdLcg0CGiADDQFBBCEHQQAMBAtBgYCAgHghAwJAIAEoAgQiBEGBgICAeEcEQEGAgICAeCEDIAEpAhAhDCAEQYCAgIB4RwRAIAEoAgwiBUEGdCEDAn8CQCAFQf///x9LIANB/P///wdLcgR/IAYFIANFBEBBBCEHQQAMAwsgASgCCCEGIAMQGCIHDQFBBAsgA0GEicEAEN0DAAsCQCAFRQ0AIAchASAFIQQDQCADRQ0BIAJBIGogBhAyIAFBOGogAkHYAGopAgA3AgAgAUEwaiACQdAAaikCADcCACABQShqIAJByABqKQIANwIAIAFBIGogAkFAaykCADcCACABQRhqIAJBOGopAgA3AgAgAUEQaiACQTBqKQIANwIAIAFBCGogAkEoaikCADcCACABIAIpAiA3AgAgAUFAayEBIANBQGohAyAGQUBrIQYgBEEBayIEDQALCyAFCyEDIAetIAWtQiCGhCELCyALQhCIIQogC0IIiKchBCALpyEGDAELIAEtAAkhBAJAIAEtAAgiBkEBRwRAQQAhBgwBCyABNQEKIAFBDmozAQBCIIaEIQoLCyAAIAo+AQogACAMNwIQIAAgBDoACSAAIAY6AAggACADNgIEIABBg4CAgHg2AgAgAEEOaiAKQiCIPQEADAULIAEoAgQhBiADEBgiBw0BQQQLIANBhInBABDdAwALAkAgBUUNACAHIQEgBSEEA0AgA0UNASACQSBqIAYQMiABQThqIAJB2ABqKQIANwIAIAFBMGogAkHQAGopAgA3AgAgAUEoaiACQcgAaikCADcCACABQSBqIAJBQGspAgA3AgAgAUEYaiACQThqKQIANwIAIAFBEGogAkEwaikCADcCACABQQhqIAJBKGopAgA3AgAgASACKQIgNwIAIANBQGohAyABQUBrIQEgBkFAayEGIARBAWsiBA0ACwsgBQshAyAHrSAFrUIghoQhCgsgACAJOgANIAAgCDoADCAAIAIpAwg3AQ4gACAKNwIEIAAgAzYCACAAQRZqIAJBEGopAwA3AQAgAEEeaiACQRhqLwEAOwEACyACQeAAaiQAC44IAQt/IwBBQGoiAiQAAkACQAJAAkACQAJAAkACQAJAAkAgASgCAEEBaw4GAQIDBAUGAAsCQAJAAkACQAJAAkACQAJAAkAgAS0ABCIMQQFrDgQBAggIAAsgAS0ABSEBDA8LIAFBCGohBAJAAkACQEEDIAEtABQiA0ECa0H/AXEiBiAGQQNPG0EBaw4DBAECAAsgBC0AACEFQQIhAwwQCwJAIAQtAABBAWsOAgAHBQsgAkEIaiABQQxqEPkBQQEhBUEEIQMgAigCDCEHIAIoAgghCAwPCwwNCyABQQhqIQQCQEEDIAEtABQiA0ECa0H/AXEiBiAGQQNPG0EBaw4DAQINAAsgBC0AACEFQQIhAwwNCyABLQAXIQYgAS8AFSEKIAEoAhAhByABKAIMIQggAS8BCiELIAEtAAkhCSABLQAIIQUMDAsgBC0AAEEBaw4CAQIACyABLQAJIQlBBCEDDAoLIAJBEGogAUEMahD5AUEBIQVBBCEDIAIoAhQhByACKAIQIQgMCQsgASgCECEHIAEoAgwhCCABLwEKIQsgAS0ACSEJQQIhBUEEIQMMCAsgAS0AFyEGIAEvABUhCiABLQAUIQMgASgCECEHIAEoAgwhCCABLwEKIQsgAS0ACSEJIAEtAAghBSABLwEGIQQgAS0ABSEBDAcLAkACQCABKAIEIgRBAWsOBwAAAAEBAQEAC0EFIQMgAS0AFEEFRg0AIAJBGGogAUEIahCOASACQThqIAJBIGooAgA2AgAgAkEuaiACQSdqLQAAOgAAIAIgAikCGDcDMCACIAIvACU7ASwgAi0AJCEDCyAAIAQ2AgQgACACKQMwNwIIIAAgAzoAFCAAIAIvASw7ABUgAEEBNgIAIABBEGogAkE4aigCADYCACAAQRdqIAJBLmotAAA6AAAMBwsgACABKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMBgsgAEEDNgIAIAAgASkCDDcCDCAAIAEpAgQ3AgQMBQsgAEEENgIAIAAgASkCBDcCBAwECyAAIAEpAgA3AgAgAEEQaiABQRBqKQIANwIAIABBCGogAUEIaikCADcCAAwDCyACQSBqIgMgAUEMahA2IABBBjYCACAAIAEpAgQ3AgQgAEEMaiADKQIANwIAIABBFGogAkEoaigCADYCAAwCCyABLwAVIQogAkEYaiAEEOUBIAIoAiAhByACKAIcIQggAi8BGiELIAItABkhCSACLQAYIQULIAAgBjoAFyAAIAo7ABUgACADOgAUIAAgBzYCECAAIAg2AgwgACALOwEKIAAgCToACSAAIAU6AAggACAEOwEGIAAgAToABSAAIAw6AAQgAEEANgIACyACQUBrJAALvAoBBn8jAEEwayICJAAgACgCACIDQQRqIQQCQAJAAkACQAJAAkACQAJAIAMoAgBBAWsOAwECAwALIAIgBDYCKEEBIQAgASgCACIDQYntwABBBCABKAIEIgUoAgwiBBEAAA0GAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0IIAJBKGogARA4RQ0BDAgLIANB4crAAEECIAQRAAANByACQQE6ABcgAiAFNgIMIAIgAzYCCCACQcDKwAA2AhwgAiABKQIINwIgIAIgAkEXajYCECACIAJBCGo2AhggAkEoaiACQRhqEDgNByACKAIYQd/KwABBAiACKAIcKAIMEQAADQcLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwGC0EBIQAgASgCACIDQeeCwABBCiABKAIEIgYoAgwiBREAAA0FAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBREAAA0HIAQgARAFRQ0BDAcLIANB4crAAEECIAURAAANBiACQQE6ACggAiAGNgIMIAIgAzYCCCACQcDKwAA2AhwgAiABKQIINwIgIAIgAkEoajYCECACIAJBCGo2AhggBCACQRhqEAUNBiACKAIYQd/KwABBAiACKAIcKAIMEQAADQYLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwFC0EBIQAgASgCACIFQZyGwABBECABKAIEIgcoAgwiBhEAAA0EAkAgAS0ACkGAAXFFBEAgBUGCksEAQQEgBhEAAA0GIAQoAgBBEEYNASACIAQ2AhggAUHAhMAAQQggAkEYakEyEOICRQ0EDAYLIAVB4crAAEECIAYRAAANBSACQQE6ABcgAiAHNgIMIAJBwMrAADYCHCACIAEpAgg3AiAgAiAFNgIIIAIgAkEXajYCECAEKAIAIAIgAkEIajYCGEEQRwRAIAIgBDYCKCACQRhqQcCEwABBCCACQShqQTIQ4gINBQwDCyACIANBDGo2AiggAkEYakGv7cAAQQcgA0EQakEHIANBCGpBDiACQShqQQ0Q1QFFDQIMBAsgAiADQQxqNgIYIAFBr+3AAEEHIANBEGpBByADQQhqQQ4gAkEYakENENUBDQQMAgtBASEAIAEoAgAiBEGshsAAQQcgASgCBCIGKAIMIgURAAANAwJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANBSADQQhqKAIAIQQgA0EMaigCACEDIAEoAgBB147BAEEBIAEoAgQoAgwRAAAhBSACQQA6AB0gAiAFOgAcIAIgATYCGCACQRhqIAQgBCADQQZ0ahDjASACLQAcQQFGDQUoAgAiAygCAEHYjsEAQQEgAygCBCgCDBEAAA0FDAELIARB4crAAEECIAURAAANBCACQQE6ABcgAiAGNgIMIAIgBDYCCCACQcDKwAA2AhwgAiABKQIINwIgIAIgAkEXajYCECACIAJBCGoiBDYCGCADQQhqKAIAIQAgA0EMaigCACEDIARB147BAEEBELwBIQQgAkEAOgAtIAIgBDoALCACIAJBGGo2AiggAkEoaiAAIAAgA0EGdGoQ4wEgAi0ALEEBRg0DKAIAIgAoAgBB2I7BAEEBIAAoAgQoAgwRAAANAyACKAIYQd/KwABBAiACKAIcKAIMEQAADQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwDCyACKAIYQd/KwABBAiACKAIcKAIMEQAADQELIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwBC0EBIQALIAJBMGokACAAC6sKAQR/IwBBMGsiAiQAAkACQAJAAkACQCAAKAIAKAIAIgMoAgAiAEEKa0EAIABBC2tBAkkbQQFrDgIBAgALIAEoAgAiBEHj6MAAQQggASgCBCgCDCIFEQAABEBBASEADAQLAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANBQJAAkACQAJAIAMoAgAiBEEHa0EAIARBCGtBA0kbQQFrDgMAAQIDCyACIANBBGo2AhwgAUHG6MAAQQggAkEcakEVEOICRQ0EDAgLIAIgA0EEajYCHCABQc7owABBECADQRBqQRYgAkEcakEXEIsCRQ0DDAcLIAIgA0EEajYCHCABQd7owABBBSACQRxqQRgQ4gJFDQIMBgsgAiADNgIcIAFBwOjAAEEGIAJBHGpBGRDiAkUNAQwFCyAEQeHKwABBAiAFEQAABEBBASEADAULIAJBAToAGyACQcDKwAA2AiAgAiABKQIINwIkIAIgASkCADcCDCACIAJBG2o2AhQgAiACQQxqNgIcAkACQAJAAkACQCADKAIAIgBBB2tBACAAQQhrQQNJG0EBaw4DAwABAgsgAiADQQRqNgIsIAJBHGpBzujAAEEQIANBEGpBFiACQSxqQRcQiwINBwwDCyACIANBBGo2AiwgAkEcakHe6MAAQQUgAkEsakEYEOICDQYMAgsgAiADNgIsIAJBHGpBwOjAAEEGIAJBLGpBGRDiAkUNAQwFCyACIANBBGo2AiwgAkEcakHG6MAAQQggAkEsakEVEOICDQQLQQEhACACKAIcQd/KwABBAiACKAIgKAIMEQAADQQLIANBJGohAwJAIAEtAApBgAFxRQRAIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAAEQAwGCyACIAM2AhwgAUHqi8AAQRAgAkEcakEaEOICRQ0BDAULIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgAzYCLCACQRxqQeqLwABBECACQSxqQRoQ4gINBCACKAIcQd/KwABBAiACKAIgKAIMEQAADQQLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwDCyACIANBBGo2AixBASEAIAEoAgAiA0Hr6MAAQQQgASgCBCIFKAIMIgQRAAANAgJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANBCACQSxqIAEQbUUNAQwECyADQeHKwABBAiAEEQAADQMgAkEBOgAbIAIgBTYCECACIAM2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahBtDQMgAigCHEHfysAAQQIgAigCICgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAgsgAiADQQRqNgIsQQEhACABKAIAIgNB7+jAAEEHIAEoAgQiBSgCDCIEEQAADQECQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQMgAkEsaiABECdFDQEMAwsgA0HhysAAQQIgBBEAAA0CIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQJw0CIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAELQQEhAAsgAkEwaiQAIAALqAoBBH8jAEEwayICJAACQAJAAkACQAJAIAAoAgAiAygCACIAQQprQQAgAEELa0ECSRtBAWsOAgECAAsgASgCACIEQePowABBCCABKAIEKAIMIgURAAAEQEEBIQAMBAsCQCABLQAKQYABcUUEQEEBIQAgBEGCksEAQQEgBREAAA0FAkACQAJAAkAgAygCACIEQQdrQQAgBEEIa0EDSRtBAWsOAwABAgMLIAIgA0EEajYCHCABQcbowABBCCACQRxqQRUQ4gJFDQQMCAsgAiADQQRqNgIcIAFBzujAAEEQIANBEGpBFiACQRxqQRcQiwJFDQMMBwsgAiADQQRqNgIcIAFB3ujAAEEFIAJBHGpBGBDiAkUNAgwGCyACIAM2AhwgAUHA6MAAQQYgAkEcakEZEOICRQ0BDAULIARB4crAAEECIAURAAAEQEEBIQAMBQsgAkEBOgAbIAJBwMrAADYCICACIAEpAgg3AiQgAiABKQIANwIMIAIgAkEbajYCFCACIAJBDGo2AhwCQAJAAkACQAJAIAMoAgAiAEEHa0EAIABBCGtBA0kbQQFrDgMDAAECCyACIANBBGo2AiwgAkEcakHO6MAAQRAgA0EQakEWIAJBLGpBFxCLAg0HDAMLIAIgA0EEajYCLCACQRxqQd7owABBBSACQSxqQRgQ4gINBgwCCyACIAM2AiwgAkEcakHA6MAAQQYgAkEsakEZEOICRQ0BDAULIAIgA0EEajYCLCACQRxqQcbowABBCCACQSxqQRUQ4gINBAtBASEAIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBAsgA0EkaiEDAkAgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAARADAYLIAIgAzYCHCABQeqLwABBECACQRxqQRoQ4gJFDQEMBQsgAkEBOgAbIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAiADNgIsIAJBHGpB6ovAAEEQIAJBLGpBGhDiAg0EIAIoAhxB38rAAEECIAIoAiAoAgwRAAANBAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAMLIAIgA0EEajYCLEEBIQAgASgCACIDQevowABBBCABKAIEIgUoAgwiBBEAAA0CAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0EIAJBLGogARBtRQ0BDAQLIANB4crAAEECIAQRAAANAyACQQE6ABsgAiAFNgIQIAIgAzYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEG0NAyACKAIcQd/KwABBAiACKAIgKAIMEQAADQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwCCyACIANBBGo2AixBASEAIAEoAgAiA0Hv6MAAQQcgASgCBCIFKAIMIgQRAAANAQJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAyACQSxqIAEQJ0UNAQwDCyADQeHKwABBAiAEEQAADQIgAkEBOgAbIAIgBTYCECACIAM2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahAnDQIgAigCHEHfysAAQQIgAigCICgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQtBASEACyACQTBqJAAgAAvUCAEKfyMAQZABayIEJAACQCABKAIAQQFqIgUgASgCCE8EQCAAQRE2AgAgAEEIOgAEDAELIAEgBTYCAAJAAkAgAygCBCIFBH8gAygCACIGLQAAQcwARg0BQQEFQQALIQMgAEERNgIAIAAgAzoABAwBCyAEIAVBAWsiBToABCAEQQdqIAVBGHY6AAAgBCAGQQFqNgIAIAQgAygCCEEBajYCCCAEIAVBCHY7AAUgBEHIAGoiAyABIAIgBBAIAkACQCAELQBUIgZBBUYgBC0ASCIFQQhGcUUEQAJAIAZBBUYEQCADIAEgAiAEEBcgBC0ATCECIAQoAkgiBkEQRw0BIABBETYCACAAIAI6AAQMBQsgBCgCUCEHIAQoAkwhCAJAAn9BACAEKAJcIgJFDQAaIARB1QBqIQkgBEHIAGpBAXIhCiAEKAJgIQsgBCgCWCENQQAhAwJAA0AgAyANaiIMLQAAQcUARg0BIAIgA0EBaiIDRw0AC0EADAELIAIgA0kNBEEAIAIgA0YNABogDC0AAEHFAEYNAUEBCyEDIABBETYCACAAIAM6AAQCQAJAQQMgBkECayIAIABBA08bQQJrDgIBAAcLIAVBAUcgCEEESXINBgwFCyAFQQFHDQUgCEEETw0EDAULIAAgBjoAGCAAIAc2AhQgACAINgIQIAAgBToADCAAIAMgC2oiBTYCCCAAIAs2AgQgAEEQNgIAIAAgBUEBajYCRCAAIAovAAA7AA0gACAJLwAAOwAZIAAgDEEBajYCPCAAQQ9qIApBAmotAAA6AAAgAEEbaiAJQQJqLQAAOgAAIAAgAiADQX9zaiICOgBAIABBwwBqIAJBGHY6AAAgACACQQh2OwBBDAQLIARBQGsgBEH8AGopAAA3AAAgBEE5aiAEQfUAaikAADcAACAEQTFqIARB7QBqKQAANwAAIARBKWogBEHlAGopAAA3AAAgBEEhaiAEQd0AaikAADcAACAEQRlqIARB1QBqKQAANwAAIAQgBCkATTcAESAEKAKEASEDIAQoAogBIQUgBCgCjAEhByAEIAY2AgwgBCACOgAQAkAgBQR/IAMtAABBxQBGDQFBAQVBAAshAyAAQRE2AgAgACADOgAEIARBDGoQfgwECyAAIAQpAgw3AgAgACAHQQFqNgJEIABBwwBqIAVBAWsiAkEYdjoAACAAIAJBCHY7AEEgAEEIaiAEQRRqKQIANwIAIABBEGogBEEcaikCADcCACAAQRhqIARBJGopAgA3AgAgAEEgaiAEQSxqKQIANwIAIABBKGogBEE0aikCADcCACAAQTBqIARBPGopAgA3AgAgAEE4aiAEQcQAaigCADYCACAAIAI6AEAgACADQQFqNgI8IAEgASgCAEEBazYCAAwECyAAQRE2AgAgAEEIOgAEDAILIAMgAkGA5MAAEPEDAAsgBxANIAcQswMLIAEgASgCAEEBazYCAAsgBEGQAWokAAuZCgEFfyMAQTBrIgIkAAJAAkACQAJAAkAgACgCACIEQQprQQAgBEELa0ECSRtBAWsOAgECAAsgASgCACIFQePowABBCCABKAIEKAIMIgYRAAAEQEEBIQMMBAsCQCABLQAKQYABcUUEQEEBIQMgBUGCksEAQQEgBhEAAA0FAkACQAJAAkAgBEEHa0EAIARBCGtBA0kbQQFrDgMAAQIDCyACIABBBGo2AhwgAUHG6MAAQQggAkEcakEVEOICRQ0EDAgLIAIgAEEEajYCHCABQc7owABBECAAQRBqQRYgAkEcakEXEIsCRQ0DDAcLIAIgAEEEajYCHCABQd7owABBBSACQRxqQRgQ4gJFDQIMBgsgAiAANgIcIAFBwOjAAEEGIAJBHGpBGRDiAkUNAQwFCyAFQeHKwABBAiAGEQAABEBBASEDDAULIAJBAToAGyACQcDKwAA2AiAgAiABKQIANwIMIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcAkACQAJAAkACQCAEQQdrQQAgBEEIa0EDSRtBAWsOAwMAAQILIAIgAEEEajYCLCACQRxqQc7owABBECAAQRBqQRYgAkEsakEXEIsCDQcMAwsgAiAAQQRqNgIsIAJBHGpB3ujAAEEFIAJBLGpBGBDiAg0GDAILIAIgADYCLCACQRxqQcDowABBBiACQSxqQRkQ4gJFDQEMBQsgAiAAQQRqNgIsIAJBHGpBxujAAEEIIAJBLGpBFRDiAg0EC0EBIQMgAigCHEHfysAAQQIgAigCICgCDBEAAA0ECyAAQSRqIQACQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMBgsgAiAANgIcIAFB6ovAAEEQIAJBHGpBGhDiAkUNAQwFCyACQQE6ABsgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACIAA2AiwgAkEcakHqi8AAQRAgAkEsakEaEOICDQQgAigCHEHfysAAQQIgAigCICgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAwsgAiAAQQRqNgIsQQEhAyABKAIAIgBB6+jAAEEEIAEoAgQiBSgCDCIEEQAADQICQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQQgAkEsaiABEG1FDQEMBAsgAEHhysAAQQIgBBEAAA0DIAJBAToAGyACIAU2AhAgAiAANgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQbQ0DIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAILIAIgAEEEajYCLEEBIQMgASgCACIAQe/owABBByABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0DIAJBLGogARAnRQ0BDAMLIABB4crAAEECIAQRAAANAiACQQE6ABsgAiAFNgIQIAIgADYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqECcNAiACKAIcQd/KwABBAiACKAIgKAIMEQAADQILIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwBC0EBIQMLIAJBMGokACADC+4JAQp/IwBB0ABrIgEkAEGBgMQAIQICQAJAAkAgACgCBCIEIAAoAhAiA0kNACAAIAQgA2siBTYCBCAAIAAoAgAiAiADaiIENgIAAkACQCADQQJGBEAgAi0AACIDQcEAa0FfcUEKaiADQTBrIANBOUsbIgNBD0sNBSACLQABIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiAkEQTw0FIANBBHQgAnIiA8BBAE4NAUGAgMQAIQIgA0H/AXEiB0HAAUkNAyABAn9BAiAHQeABSQ0AGiAHQfABSQRAQQEhCUEDDAELIAdB+AFPDQRBBAsiBzYCDCABQQA6ABMgAUEAOwARIAEgAzoAECABIAFBEGo2AgggBUECSQ0DIAAgBUECayIINgIEIAAgBEECajYCACAELQAAIgZBwQBrQV9xQQpqIAZBMGsgBkE5SxsiCkEPSw0FAkAgBC0AASIGQcEAa0FfcUEKaiAGQTBrIAZBOUsbIgZBD0sNACABIApBBHQgBnI6ABEgA0H/AXFB4AFJDQMgCEECSQ0EIAAgBUEEayIGNgIEIAAgBEEEajYCACAELQACIgNBwQBrQV9xQQpqIANBMGsgA0E5SxsiCEEPSw0GIAQtAAMiA0HBAGtBX3FBCmogA0EwayADQTlLGyIDQQ9LDQAgASAIQQR0IANyOgASIAkNAyAGQQJJDQQgACAFQQZrNgIEIAAgBEEGajYCACAELQAEIgBBwQBrQV9xQQpqIABBMGsgAEE5SxsiAkEPSw0GIAQtAAUiAEHBAGtBX3FBCmogAEEwayAAQTlLGyIAQQ9LDQAgASACQQR0IAByOgATDAMLDAULQayLwQBBKEHUi8EAEMUDAAtBASEHIAFBATYCDCABQQA6ABMgAUEAOwARIAEgAzoAECABIAFBEGo2AggLIAFBOGogAUEQaiAHEKABQYCAxAAhAiABKAI4DQAgASgCPCEAIAEgASgCQCICNgIYIAEgADYCFCAAIAJqIQQgAkUNASAEAn8gACwAACICQQBOBEAgAkH/AXEhAiAAQQFqDAELIAAtAAFBP3EhAyACQR9xIQUgAkFfTQRAIAVBBnQgA3IhAiAAQQJqDAELIAAtAAJBP3EgA0EGdHIhAyACQXBJBEAgAyAFQQx0ciECIABBA2oMAQsgBUESdEGAgPAAcSAALQADQT9xIANBBnRyciECIABBBGoLIgVHBEAgBSwAABoMAgsgAkGAgMQARg0BCyABQdAAaiQAIAIPCyABAn8gBCAAayICQRBPBEAgACACEJsBDAELQQAgACAERg0AGiACQQNxIQUCQCAAIARrQXxLBEBBACEEQQAhAgwBCyACQQxxIQdBACEEQQAhAgNAIAQgACACaiIDLAAAQb9/SmogA0EBaiwAAEG/f0pqIANBAmosAABBv39KaiADQQNqLAAAQb9/SmohBCAHIAJBBGoiAkcNAAsLIAUEQCAAIAJqIQADQCAEIAAsAABBv39KaiEEIABBAWohACAFQQFrIgUNAAsLIAQLNgI0IAFBBDYCICABQeSMwQA2AhwgAUIDNwIoIAEgAUE0aq1CgICAgJAHhDcDSCABIAFBFGqtQoCAgIDgCIQ3A0AgASABQQhqrUKAgICA8AiENwM4IAEgAUE4ajYCJCABQRxqQYSNwQAQ0gMAC0Hki8EAEPQDAAuOCQEKfyMAQaABayIDJAACQAJAAkAgAkUEQEEAIQIgASgCHCIEQQNJDQJBrPTAACABKAIYIgVBAxC7Aw0CIAEgBUEDaiICNgIYIAEgBEEDayIGQQAgBCAGTxsiBjYCHCABIAEoAiggBCAGa2oiBzYCKAJAIARBA0YNACACLQAAQcIARgRAIARBBGsiAkEAIAIgBE0bIQRBASECDAMLIAItAABBwwBGBEAgBEEEayICQQAgAiAETRshBEEDIQIMAwsCQAJAIAItAABBwQBrDgQBAgIAAgsgBEEEayICQQAgAiAETRshBEEDIQIMAwtBACECIARBBGsiCEEAIAQgCE8bIQQMAgsgA0EVNgIIIANBpPPAADYCBCADQYCAgIB4NgIAIABBBGogAyABKAIgIAEoAiQgBxDJASAAQYQBNgIADAMLIAMgARDXASADKAIEIQQgAygCACIFQYSAgIB4RwRAIAAgAykCCDcCDCAAQRxqIANBGGooAgA2AgAgAEEUaiADQRBqKQIANwIAIAAgBDYCCCAAIAU2AgQgAEGEATYCAAwDCyADIAEgAkEBaxBlIANByABqIgEgA0EMaikCADcDACADQdAAaiICIANBFGopAgA3AwAgA0HYAGoiBSADQRxqKAIANgIAIAMgAykCBDcDQCADKAIAIgZBhAFGBEAgACADKQNANwIEIABBhAE2AgAgAEEcaiAFKAIANgIAIABBFGogAikDADcCACAAQQxqIAEpAwA3AgAMAwsgA0H4AGoiByADQThqKAIANgIAIANB8ABqIgggA0EwaikCADcDACADQegAaiIJIANBKGopAgA3AwAgA0GIAWoiCiABKQMANwMAIANBkAFqIgsgAikDADcDACADQZgBaiIMIAUoAgA2AgAgAyADKQIgNwNgIAMgAykDQDcDgAEgAygCPCECQTwQGCIBBEAgASAGNgIAIAEgAykDgAE3AgQgASADKQNgNwIgIAAgAjYCPCAAIAI2AgwgACAENgIIIAAgATYCBCAAQeMANgIAIAFBDGogCikDADcCACABQRRqIAspAwA3AgAgAUEcaiAMKAIANgIAIAFBKGogCSkDADcCACABQTBqIAgpAwA3AgAgAUE4aiAHKAIANgIADAMLAAsgASAENgIcIAEgBUEEajYCGCABIAYgBGsgB2o2AigLIAMgAUEAEAYgA0HIAGoiASADQQxqKQIANwMAIANB0ABqIgQgA0EUaikCADcDACADQdgAaiIFIANBHGooAgA2AgAgAyADKQIENwNAIAMoAgAiBkGEAUYEQCAAIAMpA0A3AgQgAEGEATYCACAAQRxqIAUoAgA2AgAgAEEUaiAEKQMANwIAIABBDGogASkDADcCAAwBCyAAIAMpAiA3AiAgAEE4aiADQThqKAIANgIAIABBMGogA0EwaikCADcCACAAQShqIANBKGopAgA3AgAgAEEcaiAFKAIANgIAIABBFGogBCkDADcCACAAQQxqIAEpAwA3AgAgACADKQNANwIEIAAgAjYCPCAAIAY2AgALIANBoAFqJAALtg0CBn8DfiMAQZABayIEJAACQCABKAIAIgVBAWoiByABKAIIIgZPBEAgAEGEgICAeDYCACAAQQg6AAQMAQsgASAHNgIAIARBIGogA0EIaigCADYCACAEIAMpAgA3AxgCQAJAAkACfwJAAkAgBUECaiIFIAZPDQAgASAFNgIAIARB4ABqIAEgBEEYahD8ASAEKAJoIgVFBEAgBC0AYCABIAEoAgBBAWs2AgBBCEYNASADKAIEIgVBAk8NAkEADAMLIAQoAmQhAyAEKAJgIQcgBCAEKQJsIgo3AjQgBCAFNgIwIARB4ABqIAEgAiAEQTBqEFACQCAEKAJgIgJBgICAgHhGBEAgBC0AZEEIRg0BCyAEKQJkIQsgBCgCbCEGIAQpAnAhDCABIAEoAgBBAWs2AgAgACAKIAwgAkGAgICAeEYiCBs3AiQgACAFIAYgCBs2AiAgACADNgIUIAAgBzYCECAAIAs3AgggACACNgIEIABBgYCAgHg2AgAMBgsgASABKAIAQQFrNgIACyAAQYSAgIB4NgIAIABBCDoABAwECyADKAIAIgdBAmohBiAFQQJrIQUgAygCCEECaiEDIAcvAABB79wBRg0BIAcvAABB5NwBRg0CQQELIQIgAEGEgICAeDYCACAAIAI6AAQMAgsgBCAFOgAQIARBE2ogBUEYdjoAACAEIAM2AhQgBCAGNgIMIAQgBUEIdjsAESAEQeAAaiABIAIgBEEMakEAED4gBC0AYSEDIAQtAGAiBUEFRgRAIABBhICAgHg2AgAgACADOgAEDAILIARBxgBqIARB+ABqKQEANwEAIARBQGsgBEHyAGopAQAiCjcDACAEQThqIARB6gBqKQEAIgs3AwAgBEGIAWogBEHKAGooAQA2AgAgBCAEKQFiIgw3AzAgBEEqaiAKPQEAIARBImogCzcBACAEIAQpAUI3A4ABIAQgDDcBGiAEIAM6ABkgBCAFOgAYIARB4ABqIAEgAiAEQYABahBQAkAgBCgCYCICQYCAgIB4RgRAIAQtAGRBCEYNAQsgACAEQYABaiAEQewAaiACQYCAgIB4RhsiAykCADcCICAAQShqIANBCGooAgA2AgAgBCkCZCEKIABBHGogBEEoaigCADYCACAAQRRqIARBIGopAgA3AgAgACAEKQIYNwIMIAAgCjcCBCAAIAI2AgAMAgsgAEEIOgAEIARB4ABqEIsDIARBGGoQwwIgAEGEgICAeDYCAAwBCyAEIAU6AFggBEHbAGogBUEYdjoAACAEIAM2AlwgBCAGNgJUIAQgBUEIdjsAWSAEQeAAaiEFIARB1ABqIQcjAEFAaiIDJAACQCABKAIAQQFqIgYgASgCCE8EQCAFQYKAgIB4NgIAIAVBCDoABAwBCyABIAY2AgAgA0EIaiABIAIgBxCRAQJAAkACQAJAAkACQAJAIAMtAAgiBkECRgRAIAMtAAlBCEYNAQsgBkECRw0FQQghBiABKAIAQQFqIgggASgCCE8NAyABIAg2AgAgA0EcaiABIAcQ/AEgAygCJCIHDQEgAy0AHCEGDAILIAVBgoCAgHg2AgAgBUEIOgAEDAULIAMoAiAhCCADKAIcIQkgAyADKQIoIgs3AjggAyAHNgI0IANBHGogASACIANBNGoQUCADKAIcIgJBgICAgHhHDQIgAy0AIEEIRw0CCyABIAEoAgBBAWs2AgALIAVBgoCAgHg2AgAgBSAGOgAEDAILIAMoAighBiADKQIsIQwgBUELaiADKQIgIgpCOIg8AAAgBUEJaiAKQiiIPQAAIAUgCkIIiD4ABSAFIAg2AhAgBSAJNgIMIAUgCjwABCAFIAI2AgAgBSALIAwgAkGAgICAeEYiAhs3AhggBSAHIAYgAhs2AhQgASABKAIAQQJrNgIADAILIAUgAykDEDcCFCAFIAMpAwg3AgQgBUGBgICAeDYCACAFQRxqIANBGGooAgA2AgALIAEgASgCAEEBazYCAAsgA0FAayQAIAQtAGQhAiAEKAJgIgNBgoCAgHhGBEAgAEGEgICAeDYCACAAIAI6AAQMAQsgBEHHAGoiBSAEQfwAaigAADYAACAEQUBrIARB9QBqKQAANwMAIARBOGogBEHtAGopAAA3AwAgBCAEKQBlIgo3AzAgAEEQaiAEKQA3NwAAIAAgCjcACSAAIAQpAD83ACAgAEEoaiAFKAAANgAAIAAgAjoACCAAIAM2AgQgAEGDgICAeDYCACABIAEoAgBBAWs2AgAMAQsgASABKAIAQQFrNgIACyAEQZABaiQAC7IJAgZ/AX4jAEHQAGsiAiQAIAAoAgAhA0EBIQACQCABKAIAIgRB6ovAAEEQIAEoAgQiBSgCDCIGEQAADQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAGEQAADQIgA0EIaigCACEFIANBBGooAgAhB0EBIQMgBEHXjsEAQQEgBhEAACEAAkAgBUUEQCAAIQMMAQsgAiAHNgIwAkAgAA0AIAEtAApBgAFxBEAgASgCAEHjysAAQQEgASgCBCgCDBEAAA0BIAEpAgAhCCACQQE6AAwgAiAINwIcIAJBwMrAADYCRCACIAEpAgg3AkggAiACQQxqNgIkIAIgAkEcajYCQCACQTBqIAJBQGsQOA0BIAIoAkBB38rAAEECIAIoAkQoAgwRAAAhAwwBCyACQTBqIAEQOCEDCyAFQQFGDQAgB0EQaiEAIAVBBHRBEGshBANAIAIgADYCMAJ/QQEgA0EBcQ0AGgJAIAEtAApBgAFxBEAgASkCACEIIAJBAToADCACIAg3AhwgAkHAysAANgJEIAIgASkCCDcCSCACIAJBDGo2AiQgAiACQRxqNgJAIAJBMGogAkFAaxA4RQ0BQQEMAgtBASABKAIAQdWOwQBBAiABKAIEKAIMEQAADQEaIAJBMGogARA4DAELIAIoAkBB38rAAEECIAIoAkQoAgwRAAALIQMgAEEQaiEAIARBEGsiBA0ACwtBASEAIAMNAiABKAIAQdiOwQBBASABKAIEKAIMEQAADQIgASgCACEEIAEoAgQoAgwhBgwBCyAEQeHKwABBAiAGEQAADQEgAkEBOgAbIAIgBTYCECACIAQ2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqIgE2AhwgA0EIaigCACEFIANBBGooAgAhAyABQdeOwQBBARC8ASEBAkAgBUUEQCABIQAMAQsgAiADNgIsAkAgAQ0AIAItACZBgAFxBEAgAigCHEHjysAAQQEgAigCICgCDBEAAA0BIAIpAhwhCCACQQE6AD8gAiAINwIwIAIgAikCJDcCSCACQcDKwAA2AkQgAiACQT9qNgI4IAIgAkEwajYCQCACQSxqIAJBQGsQOA0BIAIoAkBB38rAAEECIAIoAkQoAgwRAAAhAAwBCyACQSxqIAJBHGoQOCEACyAFQQFGDQAgA0EQaiEBIAVBBHRBEGshAwNAIAIgATYCLAJ/QQEgAEEBcQ0AGgJAIAItACZBgAFxBEAgAikCHCEIIAJBAToAPyACIAg3AjAgAiACKQIkNwJIIAJBwMrAADYCRCACIAJBP2o2AjggAiACQTBqNgJAIAJBLGogAkFAaxA4RQ0BQQEMAgtBASACKAIcQdWOwQBBAiACKAIgKAIMEQAADQEaIAJBLGogAkEcahA4DAELIAIoAkBB38rAAEECIAIoAkQoAgwRAAALIQAgAUEQaiEBIANBEGsiAw0ACwsCQCAARQRAQQEhACACKAIcQdiOwQBBASACKAIgKAIMEQAARQ0BC0EBIQAMAgsgAigCHEHfysAAQQIgAigCICgCDBEAAA0BCyAEQYGSwQBBASAGEQAAIQALIAJB0ABqJAAgAAvyCQEGfyMAQSBrIgMkAEEBIQQgASgCMEEBaiIFIAEoAiBJBEAgASAFNgIwAkAgACgCAEEQRwRAIAEtADghBSABQQE6ADggACABIAIQOyEEIAEgBToAOAwBCyAAQQxqIQgCQCAALQAYQQRHDQAgAC0ADA0AAkACQAJAAkACQAJAAkACQAJAAkAgAC0ADUECaw4eAAoKCgoKBgoKCgoKCgoFBQoKCgoKCgoKCgoKCgoBCgsgACgCCCICIAAoAgQiAEkNBiACIAEoAhgiBEsNB0EBIQQgAiAAa0EBRw0DIAEoAhQgAGotAABBMGsOAgECAwsgASgCHCIAKAIAIAAoAggiAmtBBk0EQCAAIAJBBxDqAiAAKAIIIQILIAAgAkEHajYCCEEAIQQgACgCBCACaiIAQfSbwAAoAAA2AAAgAEEDakH3m8AAKAAANgAAIAFB8gA2AgAgASABKAIsQQdqNgIsDAkLIANBADYCGCADQQE2AgwgA0Gom8AANgIIIANCBDcCECABQdyOwAAgA0EIahDAASEEDAgLIANBADYCGCADQQE2AgwgA0Gwm8AANgIIIANCBDcCECABQdyOwAAgA0EIahDAASEEDAcLIANBADYCGCADQQE2AgwgA0HAm8AANgIIIANCBDcCECABQdyOwAAgA0EIahDAAQ0GIAEgACACENQBIQQMBgsgACgCCCEGIAAoAgQhACABLQA6RQ0DIAEoAhwiBygCACAHKAIIIgVGBEAgByAFQQEQ6gIgBygCCCEFCyAHIAVBAWo2AgggBygCBCAFakEoOgAAIAFBKDYCACABIAEoAixBAWo2AiwgCCABIAIQdQ0FIANBADYCGCADQQE2AgwgA0HEgcAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAUUNAwwFCyABIAAoAgQgACgCCBDUASEEDAQLIAAgAkGYm8AAEPIDAAsgAiAEQZibwAAQ8wMACwJAAkACQCAAIAZJBEAgACABKAIYIgJPDQEgASgCFCAAai0AAEHuAEYNAgsgASgCHEHXjsEAQQEQwQMgAUHbADYCACABIAEoAixBAWo2AiwMAgsgACACQcibwAAQrQMACyADQQA2AhggA0EBNgIMIANB3JvAADYCCCADQgQ3AhAgAUHcjsAAIANBCGoQwAENAiAAQQFqIQALAkAgACAGTQRAIAYgASgCGCICSw0BIANBCGoiAiABKAIUIABqIAYgAGsQoAEgAygCCA0DIAEgAygCDCADKAIQEMYCGiADQQA2AhggA0EBNgIMIANBrJrAADYCCCADQgQ3AhAgAUHcjsAAIAIQwAEhBAwDCyAAIAZB5JvAABDyAwALIAYgAkHkm8AAEPMDAAsgACgCCCEGIAAoAgQhByABLQA6RQRAIAEgByAGENQBIQQMAQsgASgCHCIAKAIAIAAoAggiBUYEQCAAIAVBARDqAiAAKAIIIQULIAAgBUEBajYCCCAAKAIEIAVqQSg6AAAgAUEoNgIAIAEgASgCLEEBajYCLCAIIAEgAhB1DQAgASgCHCIAKAIAIAAoAggiBEYEQCAAIARBARDqAiAAKAIIIQQLIAAgBEEBajYCCCAAKAIEIARqQSk6AAAgAUEpNgIAIAEgASgCLEEBajYCLCABIAcgBhDUASEECyABIAEoAjBBAWs2AjALIANBIGokACAEC+oHAQZ/IAAoAgQhAQJAAkACQAJAAkAgACgCAEUEQAJAAkACQCABDgYBAgQEBAQACyAAKAIUIQQgACgCGCICBEAgBCEBA0ACQAJAAkACQEEDIAFBDGotAABBAmtB/wFxIgMgA0EDTxtBAmsOAgEAAwsgAS0AAEEBRw0CIAFBBGooAgBBBE8NAQwCCyABLQAAQQFHDQEgAUEEaigCAEEESQ0BCyABQQhqKAIAIgMQDyADQQRrKAIAIgVBeHEiBkHAAEHEACAFQQNxIgUbSQ0HIAVBACAGQeQATxsNCCADEHQLIAFBEGohASACQQFrIgINAAsLIAAoAhAiAEUNAyAEQQRrKAIAIgFBeHEiAiAAQQR0IgBBBEEIIAFBA3EiARtySQ0EIAFBACACIABBJ2pLGw0FIAQQdA8LAkACQCAALQAIQQFrDgIAAQQLIABBDGohAQJAQQMgAC0AGEECa0H/AXEiACAAQQNPG0ECaw4CAAcECwwGCyAAQQxqIQECQEEDIAAtABhBAmtB/wFxIgAgAEEDTxtBAmsOAgAGAwsMBQsCQAJAAkACQCAAKAIIDgQAAQIDBQsgAC0AGEEFRg0EDAgLIAAtABhBBUYNAwwHCyAALQAYQQVGDQIMBgsgAC0AGEEFRg0BDAULAkACQAJAIAEOBgECAwMDAwALIAAoAhQhBCAAKAIYIgIEQCAEIQEDQAJAAkACQAJAQQMgAUEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyABLQAAQQFHDQIgAUEEaigCAEEETw0BDAILIAEtAABBAUcNASABQQRqKAIAQQRJDQELIAFBCGooAgAiAxAPIANBBGsoAgAiBUF4cSIGQcAAQcQAIAVBA3EiBRtJDQYgBUEAIAZB5ABPGw0HIAMQdAsgAUEQaiEBIAJBAWsiAg0ACwsgACgCECIARQ0CIARBBGsoAgAiAUF4cSICIABBBHQiAEEEQQggAUEDcSIBG3JJDQMgAUEAIAIgAEEnaksbDQQgBBB0DwsCQAJAIAAtAAhBAWsOAgABAwsgAEEMaiEBAkBBAyAALQAYQQJrQf8BcSIAIABBA08bQQJrDgIABgMLDAULIABBDGohAQJAQQMgAC0AGEECa0H/AXEiACAAQQNPG0ECaw4CAAUCCwwECwJAAkACQAJAIAAoAggOBAABAgMECyAALQAYQQVGDQMMBwsgAC0AGEEFRg0CDAYLIAAtABhBBUYNAQwFCyAALQAYQQVGDQAgAEEMahCAAwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgARCYAw8LIABBDGoQgAMLhAgCCH8BfiMAQfAAayICJAAgASkCACEKIAFCgICAgMAANwIAIAEoAhAhBCABKAIUIQUgAUIENwIQIAJBCGogAUEIaiIDKAIANgIAIAEoAgwhBiADQgA3AgAgAiAKNwMAIAJBQGsgAUEAEB8gAkEwaiIDIAJBzABqIgcpAgA3AwAgAkE4aiIIIAJB1ABqKAIANgIAIAIgAikCRDcDKAJAAkACQAJAIAIoAkAiCUGEgICAeEcEQCACKAJYIQEgACACKQMoNwIEIAAgATYCGCAAIAk2AgAgAEEUaiAIKAIANgIAIABBDGogAykDADcCAAwBCyACQRhqIAMpAwA3AwAgAkEgaiAIKAIANgIAIAIgAikDKDcDECACQUBrIAEQNSADIAcoAgA2AgAgAiACKQJENwMoIAIoAkAiA0GEgICAeEcEQCAAIAIpAlA3AhAgAEEYaiACQdgAaigCADYCACAAQQxqIAJBMGooAgA2AgAgACACKQMoNwIEIAAgAzYCACACQRBqEMgBDAELIAJB6ABqIAJBMGooAgA2AgAgAiACKQMoNwNgIAJByABqIAFBCGoiAygCADYCACABKQIAIQogASACKQMANwIAIAMgAkEIaigCADYCACACIAo3A0AgAkFAaxC6AQJAAkAgAigCQCIDBEAgAigCRCIIQQRrKAIAIgdBeHEiCSADQRRsIgNBBEEIIAdBA3EiBxtqSQ0FIAdBACAJIANBJ2pLGw0GIAgQdAsgASgCFCEDIAEgBTYCFCABKAIQIQUgASAENgIQIAEoAgwhBCABIAY2AgwgAwRAIAUhAQNAIAEQKyABQTxqIQEgA0EBayIDDQALCyAEBEAgBUEEaygCACIBQXhxIgYgBEE8bCIEQQRBCCABQQNxIgEbakkNBSABQQAgBiAEQSdqSxsNASAFEHQLQRQQGCIBRQ0BIAEgAikDEDcCACAAIAIpA2A3AgggACABNgIUIABChICAgJgKNwIAIAFBEGogAkEgaigCADYCACABQQhqIAJBGGopAwA3AgAgAEEQaiACQegAaigCADYCAAwDC0GglsEAQS5B0JbBABDFAwsACyAFBEAgBCEBA0AgARArIAFBPGohASAFQQFrIgUNAAsLIAYEQCAEQQRrKAIAIgBBeHEiASAGQTxsIgVBBEEIIABBA3EiABtqSQ0CIABBACABIAVBJ2pLGw0DIAQQdAsgAhC6ASACKAIAIgBFDQAgAigCBCIBQQRrKAIAIgRBeHEiBSAAQRRsIgBBBEEIIARBA3EiBBtqSQ0BIARBACAFIABBJ2pLGw0CIAEQdAsgAkHwAGokAA8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC58JAgZ/AX4jAEHQAGsiAiQAQQEhAwJAIAEoAgAiBEGug8AAQQkgASgCBCIFKAIMIgYRAAANAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAYRAAANAiAAKAIIIQUgACgCBCEHQQEhACAEQdeOwQBBASAGEQAAIQMCQCAFRQRAIAMhAAwBCyACIAc2AjACQCADDQAgAS0ACkGAAXEEQCABKAIAQePKwABBASABKAIEKAIMEQAADQEgASkCACEIIAJBAToADCACIAg3AhwgAkHAysAANgJEIAIgASkCCDcCSCACIAJBDGo2AiQgAiACQRxqNgJAIAJBMGogAkFAaxA4DQEgAigCQEHfysAAQQIgAigCRCgCDBEAACEADAELIAJBMGogARA4IQALIAVBAUYNACAHQRBqIQMgBUEEdEEQayEEA0AgAiADNgIwAn9BASAAQQFxDQAaAkAgAS0ACkGAAXEEQCABKQIAIQggAkEBOgAMIAIgCDcCHCACQcDKwAA2AkQgAiABKQIINwJIIAIgAkEMajYCJCACIAJBHGo2AkAgAkEwaiACQUBrEDhFDQFBAQwCC0EBIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAANARogAkEwaiABEDgMAQsgAigCQEHfysAAQQIgAigCRCgCDBEAAAshACADQRBqIQMgBEEQayIEDQALC0EBIQMgAA0CIAEoAgBB2I7BAEEBIAEoAgQoAgwRAAANAiABKAIAIQQgASgCBCgCDCEGDAELIARB4crAAEECIAYRAAANASACQQE6ABsgAiAFNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAAoAgghBSACIAJBG2o2AhQgAiACQQxqIgc2AhwgACgCBCEBIAdB147BAEEBELwBIQACQCAFRQRAIAAhAwwBCyACIAE2AiwCQCAADQAgAi0AJkGAAXEEQCACKAIcQePKwABBASACKAIgKAIMEQAADQEgAikCHCEIIAJBAToAPyACIAg3AjAgAiACKQIkNwJIIAJBwMrAADYCRCACIAJBP2o2AjggAiACQTBqNgJAIAJBLGogAkFAaxA4DQEgAigCQEHfysAAQQIgAigCRCgCDBEAACEDDAELIAJBLGogAkEcahA4IQMLIAVBAUYNACABQRBqIQEgBUEEdEEQayEAA0AgAiABNgIsAn9BASADQQFxDQAaAkAgAi0AJkGAAXEEQCACKQIcIQggAkEBOgA/IAIgCDcCMCACIAIpAiQ3AkggAkHAysAANgJEIAIgAkE/ajYCOCACIAJBMGo2AkAgAkEsaiACQUBrEDhFDQFBAQwCC0EBIAIoAhxB1Y7BAEECIAIoAiAoAgwRAAANARogAkEsaiACQRxqEDgMAQsgAigCQEHfysAAQQIgAigCRCgCDBEAAAshAyABQRBqIQEgAEEQayIADQALCwJAIANFBEBBASEDIAIoAhxB2I7BAEEBIAIoAiAoAgwRAABFDQELQQEhAwwCCyACKAIcQd/KwABBAiACKAIgKAIMEQAADQELIARBgZLBAEEBIAYRAAAhAwsgAkHQAGokACADC+QGAQh/IwBBQGoiAiQAAkACQAJAAkACQAJAAkACQCABKAIAQQFrDgYBAgMEBQYACwJAAkACQAJAAkACQCABLQAEIgRBAWsOBAABAgMECyACQRxqIAFBCGoQjwEgAkESaiACQSRqKQIANwEAIAIgAikCHDcBCgwECyACQRxqIAFBCGoQjwEgAkESaiACQSRqKQIANwEAIAIgAikCHDcBCgwDCyACQRBqIAFBDmopAQA3AwAgAkEYaiABQRZqLwEAOwEAIAIgASkBBjcDCAwBCyACQRBqIAFBDmopAQA3AwAgAkEYaiABQRZqLwEAOwEAIAIgASkBBjcDCAsgAS0ABSEBCyAAIAE6AAUgACAEOgAEIAAgAikDCDcBBiAAQQA2AgAgAEEOaiACQRBqKQMANwEAIABBFmogAkEYai8BADsBAAwGCwJAAkAgASgCBCIEQQFrDgcAAAABAQEBAAtBBSEDIAEtABRBBUYNACACQQhqIAFBCGoQjwEgAkE4aiACQRBqKAIANgIAIAJBLmogAkEXai0AADoAACACIAIpAgg3AzAgAiACLwAVOwEsIAItABQhAwsgACAENgIEIAAgAikDMDcCCCAAIAM6ABQgACACLwEsOwAVIABBATYCACAAQRBqIAJBOGooAgA2AgAgAEEXaiACQS5qLQAAOgAADAULIAAgASkCADcCACAAQRBqIAFBEGopAgA3AgAgAEEIaiABQQhqKQIANwIADAQLIABBAzYCACAAIAEpAgw3AgwgACABKQIENwIEDAMLIABBBDYCACAAIAEpAgQ3AgQMAgsgACABKQIANwIAIABBEGogAUEQaikCADcCACAAQQhqIAFBCGopAgA3AgAMAQsgASgCFCIEQQR0IQUCfwJAIARB/////wBLIAVB/P///wdLcgR/IAMFIAVFBEBBBCEGQQAMAwsgASgCECEIIAUQGCIGDQFBBAsgBUGEicEAEN0DAAsCQCAERQ0AIAQhBwNAIAMgBUYNASACQQhqIAMgCGoQjwEgAyAGaiIJQQhqIAJBEGopAgA3AgAgCSACKQIINwIAIANBEGohAyAHQQFrIgcNAAsLIAQLIQMgACAENgIUIAAgBjYCECAAIAM2AgwgAEEGNgIAIAAgASkCBDcCBAsgAkFAayQAC7UJAQV/IwBBMGsiAiQAAkACQAJAAkACQCAAKAIAIgMoAgAiAEEHa0EAIABBCGtBA0kbQQFrDgMBAgMACyACIAM2AixBASEAIAEoAgAiA0HA6MAAQQYgASgCBCIFKAIMIgQRAAANAwJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANBSACQSxqIAEQIUUNAQwFCyADQeHKwABBAiAEEQAADQQgAkEBOgAbIAIgBTYCECACIAM2AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAJBLGogAkEcahAhDQQgAigCHEHfysAAQQIgAigCICgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAwsgAiADQQRqNgIsQQEhACABKAIAIgNBxujAAEEIIAEoAgQiBSgCDCIEEQAADQICQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQQgAkEsaiABEOkBRQ0BDAQLIANB4crAAEECIAQRAAANAyACQQE6ABsgAiAFNgIQIAIgAzYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAkEsaiACQRxqEOkBDQMgAigCHEHfysAAQQIgAigCICgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAgsgASgCACIEQc7owABBECABKAIEKAIMIgURAAAEQEEBIQAMAgsgA0EQaiEGAkAgAS0ACkGAAXFFBEBBASEAIARBgpLBAEEBIAURAAANAyAGIAEQrwFFDQEMAwsgBEHhysAAQQIgBREAAARAQQEhAAwDC0EBIQAgAkEBOgAsIAJBwMrAADYCICACIAEpAgA3AgwgAiABKQIINwIkIAIgAkEsajYCFCACIAJBDGo2AhwgBiACQRxqEK8BDQIgAigCHEHfysAAQQIgAigCICgCDBEAAA0CCyADQQRqIQMCQCABLQAKQYABcUUEQCABKAIAQdWOwQBBAiABKAIEKAIMEQAABEAMBAsgAiADNgIcIAFBzonAAEEMIAJBHGpBGxDiAkUNAQwDCyACQQE6ABsgAkHAysAANgIgIAIgASkCADcCDCACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACIAM2AiwgAkEcakHOicAAQQwgAkEsakEbEOICDQIgAigCHEHfysAAQQIgAigCICgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQsgAiADQQRqNgIsQQEhACABKAIAIgNB3ujAAEEFIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEsaiABEChFDQEMAgsgA0HhysAAQQIgBBEAAA0BIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQKA0BIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAv+BwITfwF+AkACQAJAAkAgASgCAEEBRgRAIAEoAhwiBSABKAI0IgRHBEAgASgCMCELIAQhAyAFIAEoAjwiCEEBayIQaiICIARPDQIgASgCOCENIAUgC2ohESAFIAhqIQYgASgCGCIDIAVqIQ4gCCADayESIAUgASgCECIMa0EBaiETIAEpAwghFSABKAIkIg9Bf0YhCSAPIQcgBSEDA0AgAyAFRw0DAkACQCAVIAIgC2oxAACIp0EBcUUEQCABIAY2AhwgBiEDIAkNAkEAIQIMAQsgDCAHIAwgByAMSxsgCRsiCiAIIAggCkkbIRQgCiEDAkACQAJAA0AgAyICIBRGBEBBACAHIAkbIQogDCECA0AgAiAKTQRAIAEgBjYCHCAPQX9HBEAgAUEANgIkCyAAIAY2AgggACAFNgIEIABBADYCAA8LIAJBAWsiAiAITw0FIAIgBWoiAyAETw0DIAIgDWotAAAgAyALai0AAEYNAAsgASAONgIcIBIhAiAOIQMgCUUNBQwGCyACIAVqIARPDQIgAkEBaiEDIAIgDWotAAAgAiARai0AAEYNAAsgAiATaiEDIAkNBEEAIQIMAwsgAyAEQZiTwQAQrQMACyAEIAUgCmoiACAAIARJGyAEQaiTwQAQrQMACyACIAhBiJPBABCtAwALIAEgAjYCJCACIQcLIAMgEGoiAiAESQ0ACyAEIQMMAwsgAEECNgIADwsCQCABLQAORQRAIAEgAS0ADCIFQQFzOgAMIAEoAjQhAiABKAIwIQQgASgCBCIDRQ0BAkAgAiADTQRAIAIgA0cNAQwDCyADIARqLAAAQb9/Sg0CCyAEIAIgAyACQYyUwQAQ5gMACyAAQQI2AgAPCwJAAkAgAiADRwRAAn8gAyAEaiIELAAAIgJBAE4EQCACQf8BcQwBCyAELQABQT9xIQYgAkEfcSEHIAdBBnQgBnIgAkFfTQ0AGiAELQACQT9xIAZBBnRyIQYgBiAHQQx0ciACQXBJDQAaIAdBEnRBgIDwAHEgBC0AA0E/cSAGQQZ0cnILIQRBASECIAVBAXFFDQEMAgsgBUEBcQ0BIABBAjYCACABQQE6AA4PCwJAIARBgAFJDQBBAiECIARBgBBJDQBBA0EEIARBgIAESRshAgsgACADNgIEIABBATYCACAAIAIgA2oiADYCCCABIAA2AgQPCyAAIAM2AgggACADNgIEIABBADYCAA8LIANFDQELIAMhAgNAAkAgAiAETwRAIAIgBEYNBAwBCyACIAtqLAAAQb9/TA0AIAIhBAwDCyACQQFqIgINAAsLQQAhBAsgACAENgIIIAAgBTYCBCAAQQE2AgAgASADIAQgAyAESxs2AhwL6wgCBn8BfiMAQUBqIgIkACAAKAIAIQNBASEAAkAgASgCACIEQciEwABBCyABKAIEIgUoAgwiBhEAAA0AAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBhEAAA0CIAMoAgghBSADKAIEIQdBASEDIARB147BAEEBIAYRAAAhAAJAIAVFBEAgACEDDAELAkAgAA0AIAEtAApBgAFxBEAgASgCAEHjysAAQQEgASgCBCgCDBEAAA0BIAEpAgAhCCACQQE6ACAgAiAINwIQIAJBwMrAADYCNCACIAEpAgg3AjggAiACQSBqNgIYIAIgAkEQajYCMCAHIAJBMGoQBQ0BIAIoAjBB38rAAEECIAIoAjQoAgwRAAAhAwwBCyAHIAEQBSEDCyAFQQFGDQAgB0E8aiEAIAVBPGxBPGshBANAAn9BASADQQFxDQAaAkAgAS0ACkGAAXEEQCABKQIAIQggAkEBOgAgIAIgCDcCECACQcDKwAA2AjQgAiABKQIINwI4IAIgAkEgajYCGCACIAJBEGo2AjAgACACQTBqEAVFDQFBAQwCC0EBIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAANARogACABEAUMAQsgAigCMEHfysAAQQIgAigCNCgCDBEAAAshAyAAQTxqIQAgBEE8ayIEDQALC0EBIQAgAw0CIAEoAgBB2I7BAEEBIAEoAgQoAgwRAAANAiABKAIAIQQgASgCBCgCDCEGDAELIARB4crAAEECIAYRAAANASACQQE6AA8gAiABKQIINwIYIAIgBTYCBCACQcDKwAA2AhQgAiAENgIAIAIgAkEPajYCCCADKAIIIQUgAiACNgIQIAMoAgQhAyACQdeOwQBBARC8ASEBAkAgBUUEQCABIQAMAQsCQCABDQAgAi0AGkGAAXEEQCACKAIQQePKwABBASACKAIUKAIMEQAADQEgAikCECEIIAJBAToALyACIAg3AiAgAiACKQIYNwI4IAJBwMrAADYCNCACIAJBL2o2AiggAiACQSBqNgIwIAMgAkEwahAFDQEgAigCMEHfysAAQQIgAigCNCgCDBEAACEADAELIAMgAkEQahAFIQALIAVBAUYNACADQTxqIQEgBUE8bEE8ayEDA0ACf0EBIABBAXENABoCQCACLQAaQYABcQRAIAIpAhAhCCACQQE6AC8gAiAINwIgIAIgAikCGDcCOCACQcDKwAA2AjQgAiACQS9qNgIoIAIgAkEgajYCMCABIAJBMGoQBUUNAUEBDAILQQEgAigCEEHVjsEAQQIgAigCFCgCDBEAAA0BGiABIAJBEGoQBQwBCyACKAIwQd/KwABBAiACKAI0KAIMEQAACyEAIAFBPGohASADQTxrIgMNAAsLAkAgAEUEQEEBIQAgAigCEEHYjsEAQQEgAigCFCgCDBEAAEUNAQtBASEADAILIAIoAhBB38rAAEECIAIoAhQoAgwRAAANAQsgBEGBksEAQQEgBhEAACEACyACQUBrJAAgAAuICAEIfyMAQbABayIDJAACQAJAAkAgAkUNACADQeQAaiABEJQBIAMoAmghCCADKAJkIgJBhICAgHhGDQAgACADKQJsNwIMIABBHGogA0H8AGooAgA2AgAgAEEUaiADQfQAaikCADcCACAAIAg2AgggACACNgIEIABBhAE2AgAMAQsgA0HkAGogARCjAiADLQBoIQkgAygCZCICQYSAgIB4RwRAIAAgAykAaTcACSAAQRhqIANB+ABqKQAANwAAIABBEWogA0HxAGopAAA3AAAgACAJOgAIIAAgAjYCBCAAQYQBNgIADAELAkAgASgCHCICRQ0AIAEoAhgiBi0AAEE/Rw0AIAEgBkEBaiIHNgIYIAEgAkEBayIFQQAgAiAFTxsiBTYCHCABIAEoAiggAiAFa2oiCjYCKCACQQFGDQAgBy0AAEHBAGsiAkH/AXEiB0ETS0H/gTwgB3ZBAXFFcg0AIAEgBUEBazYCHCABIAZBAmo2AhggASAKQQFqNgIoIAJB/wFxQQJ0QayawQBqKAIAIQQLIANB5ABqIAEgBBAGIANB0ABqIgIgA0HwAGoiBSkCADcDACADQdgAaiIEIANB+ABqKQIANwMAIANB4ABqIgYgA0GAAWooAgA2AgAgAyADKQJoNwNIIAMoAmQiB0GEAUYEQCAAIAMpA0g3AgQgAEGEATYCACAAQRxqIAYoAgA2AgAgAEEUaiAEKQMANwIAIABBDGogAikDADcCAAwBCyADQcQAaiADQZwBaigCADYCACADQTxqIANBlAFqKQIANwIAIANBNGogA0GMAWopAgA3AgAgA0EYaiACKQMANwIAIANBIGogBCkDADcCACADQShqIAYoAgA2AgAgAyADKQKEATcCLCADIAMpA0g3AhAgAyAHNgIMIANB5ABqIAEQ3gEgAiAFKAIANgIAIAMgAykCaDcDSCADKAJkIgFBhICAgHhHBEAgACADKQJ0NwIUIABBHGogA0H8AGooAgA2AgAgAEEQaiADQdAAaigCADYCACAAIAMpA0g3AgggACABNgIEIABBhAE2AgAgA0EMahA9DAELIANBqAFqIgIgA0HQAGooAgA2AgAgAyADKQNINwOgAUE8EBgiAUUNASABIAMpAgw3AgAgACADKQOgATcCBCABQThqIANBxABqKAIANgIAIAFBMGogA0E8aikCADcCACABQShqIANBNGopAgA3AgAgAUEgaiADQSxqKQIANwIAIAFBGGogA0EkaikCADcCACABQRBqIANBHGopAgA3AgAgAUEIaiADQRRqKQIANwIAIABBDGogAigCADYCACAAIAk6ABggACAINgIUIAAgATYCECAAQdgANgIACyADQbABaiQADwsAC4MJAQh/IwBBEGsiByQAAkACQAJAAkACQAJAIAEtAABBAWsOBAECAwQACyAAQQA6AAAgACABLQABOgABDAQLAn8CQAJAAkACQEEDIAEtABAiA0ECa0H/AXEiAiACQQNPG0EBaw4DAQIDAAtBAiEDIAEtAAQMAwsgAS0AEyECIAEvABEhCSABKAIMIQQgASgCCCEFIAEvAQYhCCABLQAFIQYgAS0ABAwCCwJAAkACQCABLQAEQQFrDgIBAgALIAEtAAUhBkEEIQNBAAwDCyABQQxqIQICQAJAAkACQAJAAkAgASgCCEEBaw4FAQIDBAUACyACKAIAIQRBBCEDQQEMBwsgAigCACEEQQEhBUEEIQNBAQwGCyACKAIAIQRBBCEDQQIhBUEBDAULIAIoAgAhBEEEIQNBAyEFQQEMBAtBBCEFIAIQ7wIhBEEEIQNBAQwDC0EEIQNBBSEFIAIQ7wIhBEEBDAILIAEoAgwhBCABKAIIIQUgAS8BBiEIIAEtAAUhBkEEIQNBAgwBCyABLwARIQkCQAJAAkAgAS0ABEEBaw4CAQIACyABLQAFIQZBAAwCCyAHIAFBCGoQ+QEgBygCBCEEIAcoAgAhBUEBDAELIAEoAgwhBCABKAIIIQUgAS8BBiEIIAEtAAUhBkECCyEBIAAgAjoAEyAAIAk7ABEgACADOgAQIAAgBDYCDCAAIAU2AgggACAIOwEGIAAgBjoABSAAIAE6AAQgAEEBOgAADAMLAn8CQAJAAkACQEEDIAEtABAiA0ECa0H/AXEiAiACQQNPG0EBaw4DAQIDAAtBAiEDIAEtAAQMAwsgAS0AEyEJIAEvABEhAiABKAIMIQQgASgCCCEFIAEvAQYhCCABLQAFIQYgAS0ABAwCCwJAAkACQCABLQAEQQFrDgIBAgALIAEtAAUhBkEEIQNBAAwDCyABQQxqIQICQAJAAkACQAJAAkAgASgCCEEBaw4FAQIDBAUACyACKAIAIQRBBCEDQQEMBwsgAigCACEEQQEhBUEEIQNBAQwGCyACKAIAIQRBBCEDQQIhBUEBDAULIAIoAgAhBEEEIQNBAyEFQQEMBAtBBCEFIAIQ7wIhBEEEIQNBAQwDC0EEIQNBBSEFIAIQ7wIhBEEBDAILIAEoAgwhBCABKAIIIQUgAS8BBiEIIAEtAAUhBkEEIQNBAgwBCyABLwARIQICQAJAAkAgAS0ABEEBaw4CAQIACyABLQAFIQZBAAwCCyAHQQhqIAFBCGoQ+QEgBygCDCEEIAcoAgghBUEBDAELIAEoAgwhBCABKAIIIQUgAS8BBiEIIAEtAAUhBkECCyEBIAAgCToAEyAAIAI7ABEgACADOgAQIAAgBDYCDCAAIAU2AgggACAIOwEGIAAgBjoABSAAIAE6AAQgAEECOgAADAILIAAgASkCADcCACAAQRBqIAFBEGooAgA2AgAgAEEIaiABQQhqKQIANwIADAELIAAgASkCADcCACAAQRBqIAFBEGooAgA2AgAgAEEIaiABQQhqKQIANwIACyAHQRBqJAALhwgBBn8jAEHgAGsiAiQAAn8CQCAAKAIAIgNFDQACQCAAKAIIIgEgACgCBCIETw0AIAEgA2otAABB1QBHDQBBASEFIAAgAUEBaiIBNgIICwJAAkACQCABIARJBEAgASADai0AAEHLAEYNAQsgBUUNA0EAIQMMAQsgACABQQFqIgY2AggCQAJAIAQgBk0NACADIAZqLQAAQcMARw0AIAAgAUECajYCCEEBIQRB7JHBACEDDAELIAJBOGogABCcAQJAAkAgAigCOCIDRQRAIAAoAhAhASACLQA8IgNFDQEgAUUNAiABQbSOwQBBGRCyAUUNAkEBDAcLIAIoAjwiBARAIAIoAkRFDQMLAkAgACgCECIBRQ0AIAFBpI7BAEEQELIBRQ0AQQEMBwsgAEEAOgAEIABBADYCAEEADAYLIAFFDQAgAUGkjsEAQRAQsgFFDQBBAQwFCyAAIAM6AAQgAEEANgIAQQAMBAsgBUUNAQsCQCAAKAIQIgFFDQAgAUGFj8EAQQcQsgFFDQBBAQwDCyADRQ0BCwJAIAAoAhAiAUUNACABQYyPwQBBCBCyAUUNAEEBDAILIAJBATsBNCACIAQ2AjAgAkEANgIsIAJBAToAKCACQd8ANgIkIAIgBDYCICACQQA2AhwgAiAENgIYIAIgAzYCFCACQd8ANgIQIAJBCGogAkEQahC4ASACKAIIIgMEQAJAIAEEQCABIAMgAigCDBCyAQ0BCyACQdgAaiACQTBqKQIANwMAIAJB0ABqIAJBKGopAgA3AwAgAkHIAGogAkEgaikCADcDACACQUBrIAJBGGopAgA3AwAgAiACKQIQNwM4A0ACQCACIAJBOGoQuAEgAigCACIDRQ0AIAFFDQEgAigCBCEEIAFBmYvBAEEBELIBDQIgASADIAQQsgFFDQEMAgsLIAFFDQIgAUGkj8EAQQIQsgFFDQILQQEMAgtBlI/BABD0AwALAkAgACgCECIBRQ0AIAFBpo/BAEEDELIBRQ0AQQEMAQsCQAJAAkAgACgCACIDRQRAQQAhAwwBC0EAIQEDQAJAIAAoAggiBCAAKAIETw0AIAMgBGotAABBxQBHDQAgACAEQQFqNgIIDAILAkAgAUUNACAAKAIQIgNFDQAgA0HVjsEAQQIQsgFFDQBBAQwFCyAAEFoNAiABQQFrIQEgACgCACIDDQALQQAhAwsgACgCECIEBEBBASAEQYGSwQBBARCyAQ0DGiAAKAIAIQMLIANFDQEgACgCCCIBIAAoAgRPDQEgASADai0AAEH1AEcNASAAIAFBAWo2AghBAAwCC0EBDAELAkAgACgCECIBRQ0AIAFBqY/BAEEEELIBRQ0AQQEMAQsgABBaCyACQeAAaiQAC9sHAgt/AX4jAEEwayIDJAACQCABKAIAQQFqIgQgASgCCE8EQCAAQQI2AgAgAEEIOgAEDAELIAEgBDYCAAJAAkACQCACKAIEIgRFBEAMAQtBASEHIAIoAgAiBS0AAEHmAEYNAQsgAEECNgIAIAAgBzoABAwBCyAEQQFrIgdFBEAgAEECNgIAIABBADoABAwBCyACKAIIIQYCQAJAAn8gBUEBaiICLQAAIghBzABHBEAgBkEBagwBCyADIARBAmsiAjoADCADQQ9qIAJBGHY6AAAgAyAGQQJqNgIQIAMgBUECajYCCCADIAJBCHY7AA1BACEGIANBFGpBCkEAIANBCGoQSyADKAIYIgJFBEAgAy0AFCECIABBAjYCACAAIAI6AAQMBAsgAykCHCIOpyIHRQ0BIAMoAhQhDSACLQAAIQggDkIgiKcLIQlBASEGIAhB/wFxQfAARg0BCyAAQQI2AgAgACAGOgAEDAELAn8CQAJAAkACQCABKAIAIghBAWoiBSABKAIISQRAIAlBAWohCiACQQFqIQQgASAFNgIAIAdBAWsiBkUEQEEAIQdBACEJDAQLIAItAAEiCyEFAn8gC0HyAEYEQCACQQJqIQQgCUECaiEKIAdBAmsiBkUEQEEBIQlBACEHDAYLIAQtAAAhBQsgBUHWAEcEQCAFDAELQQEhByAKQQFqIQogBEEBaiEEIAZBAWsiBkUEQCALQfIARiEJDAULIAQtAAALIgJB/wFxQcsARg0BIAEgCDYCACALQfIARiEJIAVB1gBGIQdBACEFDAILIABBAjYCACAAQQg6AAQMBQsgASAINgIAIAtB8gBGIQlBASEMIApBAWohCiAEQQFqIQQgBUHWAEYhByAGQQFrIgZFIQUgBkUNAgsgBC0AAEHUAEcNAUEADAILIAEgCDYCAEEBIQVBACEGCyADIAo2AiwgAyAGNgIoIAMgBDYCJEEAIQIgA0EUakEKQQAgA0EkahBLAkACQAJAAkAgAygCGCIIRQRAIAUNAiAELQAAQd8ARw0BDAQLIAMoAhwiBkUNASAILQAAQd8ARg0CC0EBIQILIABBAjYCACAAIAI6AAQMAwsgAygCFEEBaiECIAMoAiAhCiAIIQQLIAEoAgAhCEEBCyEFIAAgDDoADiAAIAc6AA0gACAJOgAMIAAgDTYCCCAAIAI2AgQgACAFNgIAIAAgCkEBajYCGCAAIAZBAWsiAjoAFCAAIARBAWo2AhAgASAIQQFrNgIAIABBF2ogAkEYdjoAACAAIAJBCHY7ABUMAQsgASABKAIAQQFrNgIACyADQTBqJAALsggBBX8gAEEIayIBIABBBGsoAgAiA0F4cSIAaiECAkACQCADQQFxDQAgA0ECcUUNASABKAIAIgMgAGohACABIANrIgFBsKPBACgCAEYEQCACKAIEQQNxQQNHDQFBqKPBACAANgIAIAIgAigCBEF+cTYCBCABIABBAXI2AgQgAiAANgIADwsgASADEIkCCwJAAkACQAJAAkACQAJAIAIoAgQiA0ECcUUEQCACQbSjwQAoAgBGDQIgAkGwo8EAKAIARg0DIAIgA0F4cSICEIkCIAEgACACaiIAQQFyNgIEIAAgAWogADYCACABQbCjwQAoAgBHDQFBqKPBACAANgIADwsgAiADQX5xNgIEIAEgAEEBcjYCBCAAIAFqIAA2AgALIABBgAJJDQJBHyECIAFCADcCECAAQf///wdNBEAgAEEGIABBCHZnIgJrdkEBcSACQQF0a0E+aiECCyABIAI2AhwgAkECdEGIoMEAaiEDQQEgAnQiBEGko8EAKAIAcQ0DIAMgATYCACABIAM2AhggASABNgIMIAEgATYCCEGko8EAQaSjwQAoAgAgBHI2AgAMBAtBtKPBACABNgIAQayjwQBBrKPBACgCACAAaiIANgIAIAEgAEEBcjYCBEGwo8EAKAIAIAFGBEBBqKPBAEEANgIAQbCjwQBBADYCAAsgAEHAo8EAKAIAIgJNDQVBtKPBACgCACIARQ0FQayjwQAoAgAiA0EpSQ0EQYihwQAhAQNAIAAgASgCACIFTwRAIAAgBSABKAIEakkNBgsgASgCCCEBDAALAAtBsKPBACABNgIAQaijwQBBqKPBACgCACAAaiIANgIAIAEgAEEBcjYCBCAAIAFqIAA2AgAPCyAAQfgBcUGYocEAaiECAn9BoKPBACgCACIDQQEgAEEDdnQiAHFFBEBBoKPBACAAIANyNgIAIAIMAQsgAigCCAshACACIAE2AgggACABNgIMIAEgAjYCDCABIAA2AggPCwJAAkAgACADKAIAIgMoAgRBeHFGBEAgAyECDAELIABBGSACQQF2a0EAIAJBH0cbdCEEA0AgAyAEQR12QQRxaiIFKAIQIgJFDQIgBEEBdCEEIAIhAyACKAIEQXhxIABHDQALCyACKAIIIgAgATYCDCACIAE2AgggAUEANgIYIAEgAjYCDCABIAA2AggMAQsgBUEQaiABNgIAIAEgAzYCGCABIAE2AgwgASABNgIIC0EAIQFByKPBAEHIo8EAKAIAQQFrIgA2AgAgAA0BQZChwQAoAgAiAARAA0AgAUEBaiEBIAAoAggiAA0ACwtByKPBAEH/HyABIAFB/x9NGzYCAA8LQZChwQAoAgAiAQRAA0AgBEEBaiEEIAEoAggiAQ0ACwtByKPBAEH/HyAEIARB/x9NGzYCACACIANPDQBBwKPBAEF/NgIACwuaCAEFfyMAQUBqIgMkAAJAAkACQAJAAkACQEEDIAAtAAxBAmtB/wFxIgQgBEEDTxtBAWsOAwMBAgALQQEhBCABKAIwQQFqIgIgASgCIE8NBCAALAAAIQAgASACNgIwIANBATYCHCADQcSUwQA2AhggA0IBNwIkIAMgA61CgICAgCCENwM4IAMgAEECdCIAQcCvwABqKAIANgIEIAMgAEGkr8AAaigCADYCACADIANBOGo2AiAgAUHcjsAAIANBGGoQwAEhBCABIAEoAjBBAWs2AjAMBAtBASEEIAEoAjAiBUEBaiIGIAEoAiAiB08NAyABIAY2AjACQAJAAkACQCAALQAAQQFrDgIBAgALIAVBAmoiAiAHTw0CIAAsAAEhACABIAI2AjAgA0EBNgIcIANBxJTBADYCGCADQgE3AiQgAyADrUKAgICAIIQ3AzggAyAAQQJ0IgBB3LPAAGooAgA2AgQgAyAAQdyywABqKAIANgIAIAMgA0E4ajYCICABQdyOwAAgA0EYahDAASEEIAEgASgCMEEBazYCMAwCCyAAQQRqIAEgAhCSASEEDAELIAAoAgQgACgCCCABEJUBIQQLIAEgASgCMEEBazYCMAwDC0EBIQQgASgCMEEBaiIFIAEoAiBPDQIgASAFNgIwIAEoAgwiBCABKAIERgRAIAFBBGpBuJLAABD1AgsgASgCCCAEQQN0aiIFQZClwAA2AgQgBSAAQQxqIgU2AgAgASAEQQFqNgIMIANBEGogAkEQaigCADYCACADQQhqIAJBCGopAgA3AwAgAyACKQIANwMAIAEoAjAiBEEBaiICIAEoAiAiBk8NASABIAI2AjACQAJAAkACQCAALQAAQQFrDgIAAQILIABBBGogASADEJIBIAEgASgCMEEBayIENgIwDQQMAgsgACgCBCAAKAIIIAEQlQEgASABKAIwQQFrIgQ2AjBFDQEMAwsgBEECaiICIAZPDQIgACwAASEAIAEgAjYCMCADQQE2AhwgA0HElMEANgIYIANCATcCJCADIANBOGqtQoCAgIAghDcDMCADIABBAnQiAEHcs8AAaigCADYCPCADIABB3LLAAGooAgA2AjggAyADQTBqNgIgIAFB3I7AACADQRhqEMABIAEgASgCMEECayIENgIwDQILAkAgASgCDCIARQ0AIAEoAgggAEEBayIAQQN0aiICKAIAIAVHDQAgAigCBEGQpcAARw0AIAEgADYCDCAFIAEgARC5ASABKAIwIQQNAgsgASAEQQFrNgIwQQAhBAwCCyAAKAIAIgAgASgCECIEKAIIIgVPBEAgACAFQbSawAAQrQMACyAEKAIEIABB0ABsaiABIAIQKiEEDAELIAEgBEEBazYCMEEBIQQLIANBQGskACAEC68HAQZ/AkACQAJAAkACQAJAIAAoAgAiAUEKa0EAIAFBC2tBAkkbDgIBAgALIABBBGoQVA8LAkACQAJAAkACQAJAIAFBB2tBACABQQhrQQNJGw4DAQIDAAsgAEEEahCzAgwDCwJAAkACQCABDggBAgUFBQUABQALIABBBGoQnQIMBAsgAEEEahCqAgwDCyAAQQRqEM8BDAILIAAoAgghASAAKAIERQRAAkACQAJAIAEOBgECBQUFBQALIABBDGoQnQIMBAsgAEEMahCqAgwDCyAAQQxqEM8BDAILAkACQAJAIAEOBgECBAQEBAALIABBDGoQnQIMAwsgAEEMahCqAgwCCyAAQQxqEM8BDAELIABBBGoQogEgACgCBCICRQ0AIAAoAggiBEEEaygCACIBQXhxIgMgAkEGdCICQQRBCCABQQNxIgEbckkNASABQQAgAyACQSdySxsNBSAEEHQLIAAoAighAQJAIAAoAiwiBQRAIAEhAgNAAkACQAJAAkBBAyACQQxqLQAAQQJrQf8BcSIDIANBA08bQQJrDgIBAAMLIAItAABBAUcNAiACQQRqKAIAQQRJDQIMAQsgAi0AAEEBRw0BIAJBBGooAgBBA00NAQsgAkEIaigCACIGEA8gBkEEaygCACIDQXhxIgRBwABBxAAgA0EDcSIDG0kNByADQQAgBEHkAE8bDQggBhB0CyACQRBqIQIgBUEBayIFDQALCyAAKAIkIgJFDQMgAUEEaygCACIAQXhxIgMgAkEEdCICQQRBCCAAQQNxIgAbckkNBCAAQQAgAyACQSdqSxsNACABEHQPCwwECwwCCwJAAkACQAJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQhqELMCDwsCQAJAAkAgAQ4IAQIFBQUFAAUACyAAQQhqEJ0CDwsgAEEIahCqAg8LIABBCGoQzwEPCyAAKAIMIQEgACgCCEUEQAJAAkACQCABDgYBAgUFBQUACyAAQRBqEJ0CDwsgAEEQahCqAg8LIABBEGoQzwEPCwJAAkACQCABDgYBAgQEBAQACyAAQRBqEJ0CDwsgAEEQahCqAg8LIABBEGoQzwEPCyAAQQhqEKIBIAAoAggiAUUNACAAKAIMIgNBBGsoAgAiAEF4cSICIAFBBnQiAUEEQQggAEEDcSIAG3JJDQEgAEEAIAIgAUEncksbDQIgAxB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC7IHAgd/AX4jAEFAaiIDJAACQCABKAIAIgVBAWoiBiABKAIIIgdPBEAgAEECNgIAIABBCDoABAwBCyABIAY2AgACQCACKAIEIgRFBEAgAEECNgIAIABBADoABAwBCyAEQQFrIQQgAigCACIIQQFqIQkgAigCCEEBaiECIAgtAABB6ABrIggEQCAIQQ5HBEAgAEECNgIAIABBAToABCABIAU2AgAMAwsgAyAEOgAcIANBH2ogBEEYdjoAACADIAI2AiAgAyAJNgIYQQghAiADIARBCHY7AB0CQCAHIAVBAmoiBEsEQAJ/QQggBUEDaiIGIAdPDQAaIAEgBjYCACADQTBqQQpBASADQRhqEEsgASABKAIAIgZBAWsiBDYCACADKAI0IgIEQEEAIAMpAjgiCqciBUUNARpBASACLQAAQd8ARw0BGiADKAIwIQcgAyAFQQFrIgU6ACggA0EraiAFQRh2OgAAIAMgAkEBajYCJCADIAVBCHY7ACkgAyAKQiCIp0EBajYCLEEIIAYgASgCCE8NARogASAGNgIAIANBMGpBCkEBIANBJGoQSyABKAIAIQIgAygCNCIEDQMgAkEBayEECyADLQAwCyECIAEgBEEBayIGNgIACyAAQQI2AgAgACACOgAEDAILIAMoAjAhBSADKQI4IQogASACQQJrIgY2AgACQCAKpyICBH8gBC0AAEHfAEYNAUEBBUEACyECIABBAjYCACAAIAI6AAQMAgsgACAFNgIIIAAgBzYCBCAAQQE2AgAgACACQQFrIgI6ABAgACAEQQFqNgIMIABBE2ogAkEYdjoAACAAIAJBCHY7ABEgACAKQiCIp0EBajYCFAwBCyADIAQ6ABAgA0ETaiAEQRh2OgAAIAMgAjYCFCADIAk2AgxBCCECIAMgBEEIdjsAEQJAIAcgBUECaksEQCAHIAVBA2oiBEsEQCABIAQ2AgAgA0EwakEKQQEgA0EMahBLIAEoAgBBAmshBiADKAI0IgINAiADLQAwIQILIAEgBjYCAAsgAEECNgIAIAAgAjoABAwBCyADKAIwIQQgAykCOCEKIAEgBjYCAAJAIAqnIgUEfyACLQAAQd8ARg0BQQEFQQALIQIgAEECNgIAIAAgAjoABAwBCyAAIAQ2AgQgAEEANgIAIAAgBUEBayIEOgAQIAAgAkEBajYCDCAAQRNqIARBGHY6AAAgACAEQQh2OwARIAAgCkIgiKdBAWo2AhQLIAEgBkEBazYCAAsgA0FAayQAC4gHAgp/An4jAEHgAGsiAyQAAkACQAJAAkACQAJAAkACQEEBIAEoAgAiCkHNAGsiBSAFQQhPG0EBaw4HAAICAQIDBAILIANBBGogARCHASADKAIUIQcgAykCDCEMIAMoAgghBCADKAIEIQoMBAtBFBAYIgdFDQQgA0EEaiABKAIQEM4BIAdBEGogA0EUaigCADYCACAHQQhqIANBDGopAgA3AgAgByADKQIENwIAIAEoAgwiBK0iDEI8fiINpyEGAkACQCANQiCIpyAGQfz///8HS3IEfyACBSAGRQRAQQAhBEEEIQUMAwsgASgCCCEIIAYQGCIFDQFBBAsgBkGEicEAEN0DAAsgBEUNACAFIQIgBCEJA0AgBkUNASADQQRqIAgQCiACQThqIANBPGooAgA2AgAgAkEwaiADQTRqKQIANwIAIAJBKGogA0EsaikCADcCACACQSBqIANBJGopAgA3AgAgAkEYaiADQRxqKQIANwIAIAJBEGogA0EUaikCADcCACACQQhqIANBDGopAgA3AgAgAiADKQIENwIAIAZBPGshBiACQTxqIQIgCEE8aiEIIAlBAWsiCQ0ACwsgBa0gDEIghoQhDEHRACEKDAMLIAEoAhAhByABKQIIIQwgASgCBCEEDAILQdwAEBgiBEUNAiADQQRqIgIgASgCBCIFEHggA0EkaiAFQSBqEAogBCACQdwA/AoAAEHTACEKDAELQYCAgIB4IQRB1AAhCiABKAIEQYCAgIB4Rg0AIAEoAgwiBEEASA0CIAEoAgghBQJAIARFBEBBASECDAELIAQQGCICRQ0CCyAEBEAgAiAFIAT8CgAACyACrSAErUIghoQhDAsgASgCHCIFrUIUfiINpyELQQAhAgJ/AkAgDUIgiKcgC0H8////B0tyBH8gAgUgC0UEQEEEIQlBAAwDCyABKAIYIQEgCxAYIgkNAUEECyALQYSJwQAQ3QMACwJAIAVFDQAgBSEGA0AgAiALRg0BIANBBGogASACahDOASACIAlqIghBEGogA0EUaigCADYCACAIQQhqIANBDGopAgA3AgAgCCADKQIENwIAIAJBFGohAiAGQQFrIgYNAAsLIAULIQIgACAFNgIcIAAgCTYCGCAAIAI2AhQgACAHNgIQIAAgDDcCCCAAIAQ2AgQgACAKNgIAIANB4ABqJAAPCwALQbzDwAAQzAMAC90HAQV/IwBBMGsiAyQAQQEhBCABKAIwQQFqIgUgASgCICIGSQRAIAEgBTYCMAJAAkACQAJAAkACQCAALQAAQQFrDgQBAQIDAAsgAC0AASIAQQRPDQMgA0EgNgIgIAEoAgBBIEYNAyADQQE2AgwgA0HElMEANgIIIANCATcCFCADIANBIGqtQoCAgIAQhDcDKCADIANBKGo2AhAgAUHcjsAAIANBCGoQwAENBCABKAIgIQYgASgCMCEFDAMLIANBIDYCICABKAIAQSBHBEAgA0EBNgIMIANBxJTBADYCCCADQgE3AhQgAyADQSBqrUKAgICAEIQ3AyggAyADQShqNgIQIAFB3I7AACADQQhqEMABDQQLIABBBGogAwJ/An8CQAJAIAAtABBBA0cNACAAKAIEIgAgASgCECIEQQhqKAIAIgVPDQAgBEEEaigCACIGIABB0ABsaiIAKAIAIgRBzABrQQVJDQADQCAEQTxrQQAgBEE9a0EPSRsiBEEJa0EDTwRAAkAgBEEGaw4JBAMDAwMDAwMAAwsgACgCBEGAgICAeEYNAiAAQQRqDAQLIAAtABBBA0cNASAAKAIEIgAgBU8NASAGIABB0ABsaiIAKAIAIgRBzABrQQRLDQALCyACKAIMIQUgAigCCCEGIAIoAgQhACACKAIAIQQgAigCEAwCCyAAQQRqCyEEQQAhBUHwkcAAIQAgAkEAIAIoAgAbCzYCGCADIAU2AhQgAyAGNgIQIAMgADYCDCADIAQ2AgggASADQQhqEHUhBAwDCyAAKAIEIAAoAgggARCVAQ0CIAEoAhwiACgCACAAKAIIIgJrQQxNBEAgACACQQ0Q6gIgACgCCCECCyAAIAJBDWo2AghBACEEIAAoAgQgAmoiAEH4oMAAKQAANwAAIABBBWpB/aDAACkAADcAACABQSI2AgAgASABKAIsQQ1qNgIsDAILIAMgAC0AAToAIAJAIAAoAgQgACgCCCABEJUBDQAgA0EBNgIMIANBkKHAADYCCCADQgE3AhQgAyADQSBqrUKAgICA0AeENwMoIAMgA0EoajYCECABQdyOwAAgA0EIahDAAQ0AQQAhBAwCCwwBCyAFQQFqIgIgBk8NACABIAI2AjAgA0EBNgIMIANBxJTBADYCCCADQgE3AhQgAyADQShqrUKAgICAIIQ3AyAgAyAAQQJ0IgBBnLHAAGooAgA2AiwgAyAAQdyvwABqKAIANgIoIAMgA0EgajYCECABQdyOwAAgA0EIahDAASEEIAEgASgCMEEBazYCMAsgASABKAIwQQFrNgIwCyADQTBqJAAgBAudCAEFfyMAQTBrIgIkAAJAAkACQAJAAkACQCAALQAAQQFrDgQBAgMEAAtBASEDIAEoAgAiBEGb7cAAQQYgASgCBCIGKAIMIgURAAANBAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANBiABKAIAIAAtAAFBAnQiAEGgrcAAaigCACAAQeCrwABqKAIAIAEoAgQoAgwRAABFDQEMBgsgBEHhysAAQQIgBREAAA0FIAIgBjYCJCACIAQ2AiAgAkEBOgAQIAAtAAFBAnQiAEHgq8AAaigCACEEIABBoK3AAGooAgAhACACIAJBEGo2AiggAkEgaiIFIAAgBBC8AQ0FIAVB38rAAEECELwBDQULIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwECyACIABBBGo2AgxBASEDIAEoAgAiAEGh7cAAQQQgASgCBCIFKAIMIgQRAAANAwJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAQRAAANBSACQQxqIAEQOEUNAQwFCyAAQeHKwABBAiAEEQAADQQgAkEBOgAfIAIgBTYCFCACIAA2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahA4DQQgAigCIEHfysAAQQIgAigCJCgCDBEAAA0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAwsgAiAAQQRqNgIMQQEhAyABKAIAIgBBpe3AAEEKIAEoAgQiBSgCDCIEEQAADQICQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQQgAkEMaiABEDhFDQEMBAsgAEHhysAAQQIgBBEAAA0DIAJBAToAHyACIAU2AhQgAiAANgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQOA0DIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAwsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAILIAIgAEEEajYCDEEBIQMgASgCACIAQa/twABBByABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0DIAJBDGogARDhAkUNAQwDCyAAQeHKwABBAiAEEQAADQIgAkEBOgAfIAIgBTYCFCACIAA2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahDhAg0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDDAELIAIgAEEEajYCICABQbbtwABBDyAAQQFqQTAgAkEgakEREIsCIQMLIAJBMGokACADC4MHAQh/AkACQAJAAkACQAJAAkBBASAAKAIAIgRB/////wdqIgEgAUEDTxsOAgIBAAsgACgCBCIEQYKAgIB4SA0DIABBBGohASAAKAIMIgdFBEAgASEADAMLIAAoAgghCAJAA0AgCCAFQQZ0aiICQQRqIQMCQAJAAkACQAJAAkAgAigCAEEBaw4DAgMAAQsgAkEIaiIGKAIAIQAgAigCDCICBEADQCAAEJwCIABBQGshACACQQFrIgINAAsgBigCACEACyADKAIAIgJFDQQgAEEEaygCACIDQXhxIgYgAkEGdCICQQRBCCADQQNxIgMbckkNCyADQQAgBiACQSdySxsNDCAAEHQMBAsCQAJAQQMgAi0AEEECa0H/AXEiACAAQQNPG0ECaw4CAQAFCyADLQAAQQFHDQQgAigCCEEESQ0EDAMLIAMtAABBAUcNAyACKAIIQQRPDQIMAwsgAxAPDAILIAMQqgEMAQsgAigCDCIAEA8gAEEEaygCACICQXhxIgNBwABBxAAgAkEDcSICG0kNByACQQAgA0HkAE8bDQIgABB0CyAFQQFqIgUgB0cNAAsgASEADAMLDAULAkACQAJAIAAtAAxBAWsOAgABAgsCQAJAQQMgAC0AHEECa0H/AXEiASABQQNPG0ECaw4CAQADCyAALQAQQQFHDQIgACgCFCIBQQRJDQIgAUEERwRAIAAoAhgiARAPIAEQswMMAwsgACgCGCIBEA8gARCzAwwCCyAALQAQQQFHDQEgAEEUahCoAwwBCwJAAkBBAyAALQAcQQJrQf8BcSIBIAFBA08bQQJrDgIBAAILIAAtABBBAUcNASAAKAIUIgFBBEkNASABQQRHBEAgACgCGCIBEA8gARCzAwwCCyAAKAIYIgEQDyABELMDDAELIAAtABBBAUcNACAAQRRqEKgDCyAEQYCAgIB4Rg0CIAAQogEMAQsgACgCBCIEQYCAgIB4Rg0BIABBBGohASAAKAIMIgJFBEAgASEADAELIAAoAgghAANAIAAQnAIgAEFAayEAIAJBAWsiAg0ACyABIQALIARFDQAgAEEEaigCACIAQQRrKAIAIgFBeHEiAiAEQQZ0IgRBBEEIIAFBA3EiARtySQ0BIAFBACACIARBJ3JLGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAv4BwEDfyMAQTBrIgQkAAJAAkACQAJAAkAgACgCAEEBaw4DAQIDAAsgACgCBCIAKAIAIABBBGooAgAgARCVASECDAMLIAECfwJ/AkACQAJAAkACQAJAAkAgACgCBC0AAEEBaw4GAQIDBAUGAAtBgIDAAEE7EPoDAAsgASgCHCIDKAIAIAMoAggiAmtBCE0EQCADIAJBCRDqAiADKAIIIQILQQkhACADIAJBCWo2AgggAygCBCACaiICQcyAwAApAAA3AAAgAkEIakHUgMAALQAAOgAAQfIADAYLIAEoAhwiAygCACADKAIIIgJrQQtNBEAgAyACQQwQ6gIgAygCCCECC0EMIQAgAyACQQxqNgIIIAMoAgQgAmoiAkHVgMAAKQAANwAAIAJBCGpB3YDAACgAADYAAEHnAAwFCyABKAIcIgMoAgAgAygCCCICa0EFTQRAIAMgAkEGEOoCIAMoAgghAgtBBiEAIAMgAkEGajYCCCADKAIEIAJqIgJB4YDAACgAADYAACACQQRqQeWAwAAvAAA7AABB5wAMBAsgASgCHCIDKAIAIAMoAggiAmtBDE0EQCADIAJBDRDqAiADKAIIIQILIAMgAkENajYCCCADKAIEIAJqIgJB54DAACkAADcAACACQQVqQeyAwAApAAA3AABBDQwCCyABKAIcIgMoAgAgAygCCCICa0EGTQRAIAMgAkEHEOoCIAMoAgghAgsgAyACQQdqNgIIIAMoAgQgAmoiAkH0gMAAKAAANgAAIAJBA2pB94DAACgAADYAAEEHDAELIAEoAhwiAygCACADKAIIIgJrQQ1NBEAgAyACQQ4Q6gIgAygCCCECCyADIAJBDmo2AgggAygCBCACaiICQfuAwAApAAA3AAAgAkEGakGBgcAAKQAANwAAQQ4LIQBB7QALNgIAIAEgASgCLCAAajYCLEEAIQIMAgsgACgCBCAEQQA2AhAgASAEQRBqEL8BIQIMAQtBASECIAEoAjBBAWoiAyABKAIgTw0AIAAoAgQiAEEEaigCACECIAAoAgAhACABIAM2AjACfwJAIAEoAiQiAwRAIAQgAzYCCCAEIAEoAig2AgwgBEEBNgIUIARBxJTBADYCECAEQgE3AhwgBCAEQQhqrUKAgICAIIQ3AyggBCAEQShqNgIYIAFB3I7AACAEQRBqEMABDQFBAAwCCyAEQQI2AhQgBEHApMAANgIQIARCATcCHCAEIAJBAWpBASAAQQFxGzYCCCAEIARBCGqtQoCAgICQB4Q3AyggBCAEQShqNgIYIAFB3I7AACAEQRBqEMABDQBBAAwBC0EBCyECIAEgASgCMEEBazYCMAsgBEEwaiQAIAIL/gcBBX8jAEHQAGsiAyQAQQMhBAJAAkACQAJAAkACQCABKAIAIgVBB2tBACAFQQhrQQNJG0EBaw4DAQIDAAsCQAJAAkACQAJAIAVBAmsOBgMDBAECAAELAkACQAJAAkAgAS0ABEEBaw4CAQIAC0EBQQQgAS0ABRshBCABQQVqIQUMCwsgASgCCCIBIAIoAghJDQEMCQsgASgCCCIBIAIoAhRPDQggA0EQaiACKAIQIAFB0ABsaiACEPoCIAMoAhQhBSADKAIQIQQMCQsgA0EIaiACKAIEIAFB0ABsaiACEPoCIAMoAgwhBSADKAIIIQQMCAsCQAJAAkAgAS0AGEEBaw4CAQIAC0EBQQQgAS0AGRshBCABQRlqIQUMCQsgASgCHCIBIAIoAghPDQcgA0EYaiACKAIEIAFB0ABsaiACEPoCIAMoAhwhBSADKAIYIQQMCAsgASgCHCIBIAIoAhRPDQYgA0EgaiACKAIQIAFB0ABsaiACEPoCIAMoAiQhBSADKAIgIQQMBwtBAiEEDAELQQAhBAsgAUEEaiEFDAQLQQQhBAJAAkACQCABKAIIQQJrDgUCAgAGAQYLIAFBDGohBUEDIQQMBQsgAUEMaiEFQQIhBAwECyABQQxqIQVBACEEDAMLAkACQAJAAkAgAS0AEEEBaw4CAQIAC0EBQQQgAS0AERshBCABQRFqIQUMBQtBBCEEIAEoAhQiASACKAIISQ0BDAQLQQQhBCABKAIUIgEgAigCFE8NAwJAAkACQEEBIAIoAhAgAUHQAGxqIgEoAgAiBkHMAGsiByAHQQVPGw4FAAEGBgIGCwJAAkACQCABKAIIQQJrDgUCAgAIAQgLIAFBDGohBUEDIQQMBwsgAUEMaiEFQQIhBAwGCyABQQxqIQVBACEEDAULIAZBPUcNBCADQThqIAFBCGogAhB9IAMoAjwhBSADKAI4IQQMBAsgA0FAayABQQRqIAIQnwEgAygCRCEFIAMoAkAhBAwDCwJAAkACQEEBIAIoAgQgAUHQAGxqIgEoAgAiBkHMAGsiByAHQQVPGw4FAAEFBQIFCwJAAkACQCABKAIIQQJrDgUCAgAHAQcLIAFBDGohBUEDIQQMBgsgAUEMaiEFQQIhBAwFCyABQQxqIQVBACEEDAQLIAZBPUcNAyADQShqIAFBCGogAhB9IAMoAiwhBSADKAIoIQQMAwsgA0EwaiABQQRqIAIQnwEgAygCNCEFIAMoAjAhBAwCCwJAIAEoAgRBAUYEQCABKAIMIQEMAQsgASgCCCIBRQ0BCyADQcgAaiABIAIQfSADKAJMIQUgAygCSCEEDAELQQQhBAsgACAFNgIEIAAgBDYCACADQdAAaiQAC/EFAQZ/AkACQAJAAkACQAJAAkACQCAAKAIAIgFBDGtBACABQQ1rQQNJGw4DAQIDAAsgACgCCCIAEH4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNBCABQQAgAkHkAE8bDQUgABB0DwsCQAJAAkACQCABQQprQQAgAUELa0ECSRsOAgECAAsgAEEEahBTDAILIAAQywEgACgCKCAAKAIsEOYCIAAoAiQiAUUNASAAKAIoIgJBBGsoAgAiA0F4cSIEIAFBBHQiAUEEQQggA0EDcSIDG3JJDQUgA0EAIAQgAUEnaksbDQYgAhB0DAELIABBBGoQywELIAAoAjQhASAAKAI4IgIEQANAIAEoAgAiAwRAIAFBBGooAgAiBEEEaygCACIFQXhxIgYgA0ECdCIDQQRBCCAFQQNxIgUbakkNBiAFQQAgBiADQSdqSxsNByAEEHQLIAFBFGohASACQQFrIgINAAsgACgCNCEBCyAAKAIwIgBFDQIgAUEEaygCACICQXhxIgMgAEEUbCIAQQRBCCACQQNxIgIbakkNAyACQQAgAyAAQSdqSxsNBCABEHQPCwJAAkACQCAAKAIMIgFBCmtBACABQQtrQQJJGw4CAQIACyAAQRBqEFMPCyAAQQxqEMsBIAAoAjQgACgCOBDmAiAAKAIwIgFFDQIgACgCNCIAQQRrKAIAIgJBeHEiAyABQQR0IgFBBEEIIAJBA3EiAhtySQ0DIAJBACADIAFBJ2pLGw0EIAAQdA8LIABBEGoQywEPCwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAILIAAtAARBAUcNASAAKAIIIgFBBEkNASABQQRHBEAMBQsgACgCDCIAEA0gABCzAwwBCyAALQAEQQFHDQAgACgCCCIBQQRJDQAgAUEERwRADAQLDAMLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAoAgwiABANIAAQswML3AYBDX8jAEEQayIIJAAgACgCBCEDIAAoAgAhB0EBIQsCQCABKAIAIglBIiABKAIEIgwoAhAiDREBAA0AAkACQCADRQRAQQAhA0EAIQAMAQtBACEBIAchBCADIQUDQCAEIAVqIQ5BACEAAkACQANAIAAgBGoiBi0AACIKQf8Aa0H/AXFBoQFJIApBIkZyIApB3ABGcg0BIAUgAEEBaiIARw0ACyACIAVqIQIMAQsgACACaiECAkACQCAGLAAAIgBBAE4EQCAGQQFqIQQgAEH/AXEhAAwBCyAGLQABQT9xIQQgAEEfcSEFIABBX00EQCAFQQZ0IARyIQAgBkECaiEEDAELIAYtAAJBP3EgBEEGdHIhCiAAQXBJBEAgCiAFQQx0ciEAIAZBA2ohBAwBCyAGQQRqIQQgBUESdEGAgPAAcSAGLQADQT9xIApBBnRyciIAQYCAxABGDQELIAggAEGBgAQQngECQCAILQANIAgtAAxrQf8BcUEBRg0AAkACQAJAIAEgAksNAAJAIAFFDQAgASADTwRAIAEgA0cNAgwBCyABIAdqLAAAQb9/TA0BCwJAIAJFDQAgAiADTwRAIAIgA0YNAQwCCyACIAdqLAAAQb9/TA0BCyAJIAEgB2ogAiABayAMKAIMIgERAABFDQEMAgsgByADIAEgAkHkysAAEOYDAAsCQCAILQANIgVBgQFPBEAgCSAIKAIAIA0RAQANAgwBCyAJIAggCC0ADCIGaiAFIAZrIAERAAANAQsgAEGAAUkEQCACQQFqIQEMAgsgAEGAEEkEQCACQQJqIQEMAgtBA0EEIABBgIAESRsgAmohAQwBCwwGCwJ/QQEgAEGAAUkNABpBAiAAQYAQSQ0AGkEDQQQgAEGAgARJGwsgAmohAgsgDiAEayIFDQELCyABIAJLDQFBACEAAkAgAUUNACABIANPBEAgASADIgBHDQMMAQsgASIAIAdqLAAAQb9/TA0CCyACRQRAQQAhAwwBCyACIANPBEAgAiADRg0BIAAhAQwCCyACIAdqLAAAQb9/TARAIAAhAQwCCyACIQMLIAkgACAHaiADIABrIAwoAgwRAAANASAJQSIgDREBACELDAELIAcgAyABIAJB9MrAABDmAwALIAhBEGokACALC/AFAQZ/AkACQAJAAkACQAJAAkACQCAAKAIAIgFBDGtBACABQQ1rQQNJGw4DAQIDAAsgACgCCCIAEIABIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQQgAUEAIAJB5ABPGw0FIAAQdA8LAkACQAJAAkAgAUEKa0EAIAFBC2tBAkkbDgIBAgALIABBBGoQTwwCCyAAEMoBIAAoAiggACgCLBDIAiAAKAIkIgFFDQEgACgCKCICQQRrKAIAIgNBeHEiBCABQQR0IgFBBEEIIANBA3EiAxtySQ0FIANBACAEIAFBJ2pLGw0GIAIQdAwBCyAAQQRqEMoBCyAAKAI4IgIEQCAAKAI0IQEDQCABKAIAIgMEQCABQQRqKAIAIgRBBGsoAgAiBUF4cSIGIANBAnQiA0EEQQggBUEDcSIFG2pJDQYgBUEAIAYgA0EnaksbDQcgBBB0CyABQRRqIQEgAkEBayICDQALCyAAKAIwIgFFDQIgACgCNCIAQQRrKAIAIgJBeHEiAyABQRRsIgFBBEEIIAJBA3EiAhtqSQ0DIAJBACADIAFBJ2pLGw0EIAAQdA8LAkACQAJAIAAoAgwiAUEKa0EAIAFBC2tBAkkbDgIBAgALIABBEGoQTw8LIABBDGoQygEgACgCNCAAKAI4EMgCIAAoAjAiAUUNAiAAKAI0IgBBBGsoAgAiAkF4cSIDIAFBBHQiAUEEQQggAkEDcSICG3JJDQMgAkEAIAMgAUEnaksbDQQgABB0DwsgAEEQahDKAQ8LAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEAAgsgAC0ABEEBRw0BIAAoAggiAUEESQ0BIAFBBEcEQAwFCyAAKAIMIgAQECAAELMDDAELIAAtAARBAUcNACAAKAIIIgFBBEkNACABQQRHBEAMBAsMAwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACgCDCIAEBAgABCzAwutCAEFfyMAQSBrIgIkAAJAAkACQAJAAkACQAJAAkACQCAAKAIAQQFrDgcBAgMEBQYHAAtBASEDIAEoAgAiBEGzhsAAQRMgASgCBCIGKAIMIgURAAANByAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQkgACABEL4CRQ0BDAkLIARB4crAAEECIAURAAANCCACQQE6AA8gAiAGNgIEIAIgBDYCACACQcDKwAA2AhQgAiABKQIINwIYIAIgAkEPajYCCCACIAI2AhAgACACQRBqEL4CDQggAigCEEHfysAAQQIgAigCFCgCDBEAAA0ICyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBwtBASEDIAEoAgAiBEHGhsAAQQ8gASgCBCIGKAIMIgURAAANBiAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQggACABEL4CRQ0BDAgLIARB4crAAEECIAURAAANByACQQE6AA8gAiAGNgIEIAIgBDYCACACQcDKwAA2AhQgAiABKQIINwIYIAIgAkEPajYCCCACIAI2AhAgACACQRBqEL4CDQcgAigCEEHfysAAQQIgAigCFCgCDBEAAA0HCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBgtBASEDIAEoAgAiBEHVhsAAQR0gASgCBCIGKAIMIgURAAANBSAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQcgACABEL4CRQ0BDAcLIARB4crAAEECIAURAAANBiACQQE6AA8gAiAGNgIEIAIgBDYCACACQcDKwAA2AhQgAiABKQIINwIYIAIgAkEPajYCCCACIAI2AhAgACACQRBqEL4CDQYgAigCEEHfysAAQQIgAigCFCgCDBEAAA0GCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBQtBASEDIAEoAgAiBEHyhsAAQRggASgCBCIGKAIMIgURAAANBCAAQQRqIQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQYgACABEL4CRQ0BDAYLIARB4crAAEECIAURAAANBSACQQE6AA8gAiAGNgIEIAIgBDYCACACQcDKwAA2AhQgAiABKQIINwIYIAIgAkEPajYCCCACIAI2AhAgACACQRBqEL4CDQUgAigCEEHfysAAQQIgAigCFCgCDBEAAA0FCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMBAsgASgCAEGKh8AAQRIgASgCBCgCDBEAACEDDAMLIAEoAgBBnIfAAEESIAEoAgQoAgwRAAAhAwwCCyABKAIAQa6HwABBDiABKAIEKAIMEQAAIQMMAQsgASgCAEG8h8AAQRcgASgCBCgCDBEAACEDCyACQSBqJAAgAwvuBgEFfwJAAkACQAJAAkAgAEEEayIFKAIAIgdBeHEiBEEEQQggB0EDcSIGGyABak8EQCAGQQAgAUEnaiIIIARJGw0BAkACQCACQQlPBEAgAiADEIACIgINAUEADwtBACECIANBzP97Sw0BQRAgA0ELakF4cSADQQtJGyEBAkAgBkUEQCABQYACSSAEIAFBBHJJciAEIAFrQYGACE9yDQEMCQsgAEEIayIGIARqIQgCQAJAAkACQCABIARLBEAgCEG0o8EAKAIARg0EIAhBsKPBACgCAEYNAiAIKAIEIgdBAnENBSAHQXhxIgcgBGoiBCABSQ0FIAggBxCJAiAEIAFrIgJBEEkNASAFIAEgBSgCAEEBcXJBAnI2AgAgASAGaiIBIAJBA3I2AgQgBCAGaiIDIAMoAgRBAXI2AgQgASACEJYBDA0LIAQgAWsiAkEPSw0CDAwLIAUgBCAFKAIAQQFxckECcjYCACAEIAZqIgEgASgCBEEBcjYCBAwLC0Goo8EAKAIAIARqIgQgAUkNAgJAIAQgAWsiA0EPTQRAIAUgB0EBcSAEckECcjYCACAEIAZqIgEgASgCBEEBcjYCBEEAIQNBACEBDAELIAUgASAHQQFxckECcjYCACABIAZqIgEgA0EBcjYCBCAEIAZqIgIgAzYCACACIAIoAgRBfnE2AgQLQbCjwQAgATYCAEGoo8EAIAM2AgAMCgsgBSABIAdBAXFyQQJyNgIAIAEgBmoiASACQQNyNgIEIAggCCgCBEEBcjYCBCABIAIQlgEMCQtBrKPBACgCACAEaiIEIAFLDQcLIAMQGCIBRQ0BIANBfEF4IAUoAgAiAkEDcRsgAkF4cWoiAiACIANLGyICBEAgASAAIAL8CgAACyAAEHQgAQ8LIAMgASABIANLGyIDBEAgAiAAIAP8CgAACyAFKAIAIgNBeHEiBSABQQRBCCADQQNxIgEbakkNAyABQQAgBSAISxsNBCAAEHQLIAIPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAUgASAHQQFxckECcjYCACABIAZqIgIgBCABayIBQQFyNgIEQayjwQAgATYCAEG0o8EAIAI2AgAgAA8LIAAL6QYCD38CfiMAQeAAayIEJAAgAq1CFH4iEqchAwJ/AkAgEkIgiKcgA0H8////B0tyBH8gBwUgA0UEQEEEIQtBAAwDCyADEBgiCw0BQQQLIANBhInBABDdAwALAkAgAkUNACABIAJBFGxqIQ8gBEEkaiEMIAIhDQJAA0AgASAPRg0CIAghDgJAAkACQAJAAkACQAJAQQEgASgCACIGQc0AayIDIANBCE8bQQFrDgcAAgIBAgMEAgsgBEEEaiABEIcBIAQoAhQhCSAEKQIMIRIgBCgCCCEFIAQoAgQhBgwEC0EUEBgiCUUNBCAEQQRqIAEoAhAQzgEgCUEQaiAEQRRqIhAoAgA2AgAgCUEIaiAEQQxqIhEpAgA3AgAgCSAEKQIENwIAQQAhAwJAAkACQCABKAIMIgWtIhNCPH4iEkIgiKcNACASpyIGQfz///8HSw0AIAZFBEBBACEFQQQhBwwDCyABKAIIIQggBhAYIgcNAUEEIQMgBiEHCyADIAdBhInBABDdAwALIAVFDQAgByEDIAUhCgNAIAZFDQEgBEEEaiAIEAogA0E4aiAEQTxqKAIANgIAIANBMGogBEE0aikCADcCACADQShqIARBLGopAgA3AgAgA0EgaiAMKQIANwIAIANBGGogBEEcaikCADcCACADQRBqIBApAgA3AgAgA0EIaiARKQIANwIAIAMgBCkCBDcCACAGQTxrIQYgA0E8aiEDIAhBPGohCCAKQQFrIgoNAAsLIAetIBNCIIaEIRJB0QAhBgwDCyABKAIQIQkgASkCCCESIAEoAgQhBQwCC0HcABAYIgVFDQIgBEEEaiIKIAEoAgQiAxB4IAwgA0EgahAKIAUgCkHcAPwKAABB0wAhBgwBC0GAgICAeCEFQdQAIQYgASgCBEGAgICAeEYNACABQQxqKAIAIgVBAEgNAyABQQhqKAIAIQoCQCAFRQRAQQEhAwwBCyAFEBgiA0UNAgsgBQRAIAMgCiAF/AoAAAsgA60gBa1CIIaEIRILIA5BAWohCCABQRRqIQEgCyAOQRRsaiIDIAk2AhAgAyASNwIIIAMgBTYCBCADIAY2AgAgDUEBayINDQEMAwsLAAtBvMPAABDMAwALIAILIQMgACACNgIIIAAgCzYCBCAAIAM2AgAgBEHgAGokAAvFBgEGfwJAAkACQAJAAkACQAJAIAAoAgAiAUEMa0EAIAFBDWtBA0kbDgMBAgMACyAAKAIIIgAQhAEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNBCABQQAgAkHkAE8bDQUgABB0DwsCQAJAAkACQCABQQprQQAgAUELa0ECSRsOAgECAAsgAEEEahBRDAILIAAQzAEgACgCKCAAKAIsEMgCIAAoAiQiAUUNASAAKAIoIgJBBGsoAgAiA0F4cSIEIAFBBHQiAUEEQQggA0EDcSIDG3JJDQUgA0EAIAQgAUEnaksbDQYgAhB0DAELIABBBGoQzAELIAAoAjgiAgRAIAAoAjQhAQNAIAEoAgAiAwRAIAFBBGooAgAiBEEEaygCACIFQXhxIgYgA0ECdCIDQQRBCCAFQQNxIgUbakkNBiAFQQAgBiADQSdqSxsNByAEEHQLIAFBFGohASACQQFrIgINAAsLIAAoAjAiAUUNAiAAKAI0IgBBBGsoAgAiAkF4cSIDIAFBFGwiAUEEQQggAkEDcSICG2pJDQMgAkEAIAMgAUEnaksbDQQgABB0DwsCQAJAAkAgACgCDCIBQQprQQAgAUELa0ECSRsOAgECAAsgAEEQahBRDwsgAEEMahDMASAAKAI0IAAoAjgQyAIgACgCMCIBRQ0CIAAoAjQiAEEEaygCACICQXhxIgMgAUEEdCIBQQRBCCACQQNxIgIbckkNAyACQQAgAyABQSdqSxsNBCAAEHQPCyAAQRBqEMwBDwsCQAJAQQMgAC0AEEECa0H/AXEiASABQQNPG0ECaw4CAQACCyAALQAEQQFHDQEgACgCCCIBQQRJDQEgAUEERwRAIAAoAgwiABARIAAQswMPCyAAKAIMIgAQESAAELMDDAELIAAtAARBAUcNACAAKAIIQQRJDQAgAEEMaigCACIAEBECQAJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BIAAQdAwCC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsPCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC+4HAQV/IwBBMGsiAiQAAkACQAJAAkACQEEDIAAtAAxBAmtB/wFxIgMgA0EDTxtBAWsOAwECAwALQQEhAyABKAIAIgRByezAAEEJIAEoAgQiBigCDCIFEQAADQMCQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQUgASgCACAALQAAQQJ0IgBB/K7AAGooAgAgAEHgrsAAaigCACABKAIEKAIMEQAARQ0BDAULIARB4crAAEECIAURAAANBCACIAY2AiQgAiAENgIgIAJBAToAFCAALQAAQQJ0IgBB4K7AAGooAgAhBCAAQfyuwABqKAIAIQAgAiACQRRqNgIoIAJBIGoiBSAAIAQQvAENBCAFQd/KwABBAhC8AQ0ECyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAwsgAiAANgIMQQEhAyABKAIAIgBB0uzAAEENIAEoAgQiBSgCDCIEEQAADQICQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQQgAkEMaiABEJ8CRQ0BDAQLIABB4crAAEECIAQRAAANAyACQQE6ABMgAiAFNgIYIAIgADYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkETajYCHCACIAJBFGo2AiAgAkEMaiACQSBqEJ8CDQMgAigCIEHfysAAQQIgAigCJCgCDBEAAA0DCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAgsgAiAANgIMQQEhAyABKAIAIgBB3+zAAEEHIAEoAgQiBSgCDCIEEQAADQECQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQMgAkEMaiABEKkBRQ0BDAMLIABB4crAAEECIAQRAAANAiACQQE6ABMgAiAFNgIYIAIgADYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkETajYCHCACIAJBFGo2AiAgAkEMaiACQSBqEKkBDQIgAigCIEHfysAAQQIgAigCJCgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMMAQtBASEDIAEoAgAiBEHm7MAAQRAgASgCBCIGKAIMIgURAAANAAJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANAiAAIAEQVUUNAQwCCyAEQeHKwABBAiAFEQAADQEgAkEBOgAMIAIgBjYCGCACIAQ2AhQgAkHAysAANgIkIAIgASkCCDcCKCACIAJBDGo2AhwgAiACQRRqNgIgIAAgAkEgahBVDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMLIAJBMGokACADC9QHAQR/IwBBMGsiAiQAIABBBGohAwJAAkACQAJAAkAgACgCAEEBaw4DAQIDAAsgAiADNgIMQQEhACABKAIAIgNB3YnAAEEFIAEoAgQiBSgCDCIEEQAADQMCQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQUgAkEMaiABEG1FDQEMBQsgA0HhysAAQQIgBBEAAA0EIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQbQ0EIAIoAiBB38rAAEECIAIoAiQoAgwRAAANBAsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAMLIAIgAzYCDEEBIQAgASgCACIDQeKJwABBECABKAIEIgUoAgwiBBEAAA0CAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0EIAJBDGogARBtRQ0BDAQLIANB4crAAEECIAQRAAANAyACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEG0NAyACKAIgQd/KwABBAiACKAIkKAIMEQAADQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwCCyACIAM2AgxBASEAIAEoAgAiA0HyicAAQQ8gASgCBCIFKAIMIgQRAAANAQJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAyACQQxqIAEQbUUNAQwDCyADQeHKwABBAiAEEQAADQIgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahBtDQIgAigCIEHfysAAQQIgAigCJCgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQsgAiADNgIMQQEhACABKAIAIgNBgYrAAEEOIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEMaiABEG1FDQEMAgsgA0HhysAAQQIgBBEAAA0BIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQbQ0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAupCQEDfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASgCAEEBaw5MAQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRkdISUpLTAALIABBADYCAA8LIABBATYCAA8LIABBAjYCAA8LIABBAzYCAA8LIABBBDYCAA8LIABBBTYCAA8LIABBBjYCAA8LIABBBzYCAA8LIABBCDYCAA8LIABBCTYCAA8LIABBCjYCAA8LIABBCzYCAA8LIABBDDYCAA8LIABBDTYCAA8LIABBDjYCAA8LIABBDzYCAA8LIABBEDYCAA8LIABBETYCAA8LIABBEjYCAA8LIABBEzYCAA8LIABBFDYCAA8LIABBFTYCAA8LIABBFjYCAA8LIABBFzYCAA8LIABBGDYCAA8LIABBGTYCAA8LIABBGjYCAA8LIABBGzYCAA8LIABBHDYCAA8LIABBHTYCAA8LIABBHjYCAA8LIABBHzYCAA8LIABBIDYCAA8LIABBITYCAA8LIABBIjYCAA8LIABBIzYCAA8LIABBJDYCAA8LIABBJTYCAA8LIABBJjYCAA8LIABBJzYCAA8LIABBKDYCAA8LIABBKTYCAA8LIABBKjYCAA8LIABBKzYCAA8LIABBLDYCAA8LIABBLTYCAA8LIABBLjYCAA8LIABBLzYCACAAIAEpAgQ3AgQPCyAAQTA2AgAPCyAAQTE2AgAPCyAAQTI2AgAPCyAAQTM2AgAPCyAAQTQ2AgAPCyAAQTU2AgAPCyAAQTY2AgAPCyAAQTc2AgAPCyAAQTg2AgAPCyAAQTk2AgAPCyAAQTo2AgAPCyAAQTs2AgAPCyAAQTw2AgAPCyAAQT02AgAPCyAAQT42AgAPCyAAQT82AgAPCyAAQcAANgIADwsgAEHBADYCAA8LIABBwgA2AgAPCyAAQcMANgIADwsgAEHEADYCAA8LIAEoAgQhAyABQQhqIQQjAEFAaiIBJABBPBAYIgJFBEAACyABQQRqIAQoAgAQCiACQThqIAFBPGooAgA2AgAgAkEwaiABQTRqKQIANwIAIAJBKGogAUEsaikCADcCACACQSBqIAFBJGopAgA3AgAgAkEYaiABQRxqKQIANwIAIAJBEGogAUEUaikCADcCACACQQhqIAFBDGopAgA3AgAgAiABKQIENwIAIAFBQGskACAAIAI2AgggACADNgIEIABBxQA2AgAPCyAAIAEpAgA3AgAgAEEQaiABQRBqKAIANgIAIABBCGogAUEIaikCADcCAA8LIABBxwA2AgAPCyAAQcgANgIADwsgAEHJADYCAA8LIABBygA2AgAPCyAAQcsANgIADwsgAEHMADYCACAAIAEpAgQ3AgQLyQYBC38jAEEgayIFJAACQCABKAIAIgRBAWoiCSABKAIIIgdPBEAgAEGCEDsBAAwBCyABIAk2AgACQAJAAkAgBEECaiIIIAdPIgZFBEAgASAINgIAAn8CQAJAAkACQAJAIAMoAgQiCkECSQ0AIAMoAgAiCy8AACIGQdLSAU0EQCAGQdPCAUYNBSAGQdPEAUYNAiAGQdPIAUcNAUEGDAYLIAZB0uYBTQRAIAZB09IBRg0EIAZB094BRw0BQQUMBgsgBkHT5gFGDQJBACAGQdPoAUYNBRoLIAEgBEEBaiIJNgIADAcLQQIMAwtBAwwCC0EEDAELQQELIQggASAJNgIAIApBAmshBCALQQJqIQcgAygCCEECaiEDDAELIAZFDQEgAEGCEDsBAAwCCyAAIAM2AhAgACAENgIMIAAgBzYCCCAAIAg6AAEgAEEBOgAADAELAkACQCADKAIEIghFBEBBACEEDAELQQEhBCADKAIAIgotAABB0wBGDQELIABBAjoAACAAIAQ6AAEMAQsgAygCCCEEIAUgCEEBayIDOgAIIAVBC2ogA0EYdjoAACAFIARBAWoiBjYCDCAFIApBAWoiCDYCBCAFIANBCHYiCjsACQJAIAcgCUEBaiIETQRAQQAhBEEIIQdBACELDAELIAEgBDYCAEEAIQsgBUEQakEkQQAgBUEEahBLAkAgBSgCFCIERQRAIAUtABAhBwwBCyAFKAIQIgdBgH5xIQsgBS8AGSAFQRtqLQAAQRB0ciEMIAUoAhwhDSAFLQAYIQ4LIAEgASgCAEEBayIJNgIACwJ/AkAgBEUgB0H/AXFBCEZxRQRAIAQNAUEADAILIABBghA7AQAMAgsgDCEKIA0hBiAEIQggDiEDIAsgB0H/AXFyQQFqCyIHIAJPBEAgAEGCBDsBAAwBCwJAIANB/wFxIApBCHRyIgIEfyAILQAAQd8ARg0BQQEFQQALIQMgAEECOgAAIAAgAzoAAQwBCyAAIAZBAWo2AhAgACACQQFrIgI6AAwgACAIQQFqNgIIIAEgCUEBazYCACAAQQ9qIAJBGHY6AAAgACACQQh2OwANIAAgB61CIIY3AgAMAQsgASAJQQFrNgIACyAFQSBqJAALoAcCCH8BfiMAQdAAayICJAAgACgCCCEHIAAoAgQhBEEBIQggASgCAEHXjsEAQQEgASgCBCgCDBEAACEAIAcEQCAHQRRsIQlBACEHA0AgByEGQQEhByAAQQFxIQNBASEAAkAgAw0AIAEoAgQhBSABKAIAIQMCQAJAAkACfwJAAkAgAS0ACkGAAXFFBEAgBkEBcQ0BDAYLIAZBAXFFBEAgA0HjysAAQQEgBSgCDBEAAA0HIAEoAgQhBSABKAIAIQMLIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAggiCjcCJCACIAJBG2o2AhQgAiACQQxqIgA2AhwgAEH8ksAAQRgQvAENAyAKQoCAgASDQgBSDQEgAEGCksEAQQEQvAENAyACIAQ2AjwgAkEcakH5gsAAQQggBEEMakEvIAJBPGpBKxCLAg0DIAIoAhwhAyACKAIgDAILIANB1Y7BAEECIAUoAgwRAAANBSABKAIEIQUgASgCACEDDAQLIAJBDGoiA0HhysAAQQIQvAENASACQQE6ADsgAkHAysAANgIwIAIgAikCJDcCRCACQcDKwAA2AkAgAiACQTtqNgI0IAIgAzYCLCACIAJBLGo2AjwgAiAENgJMIAJBPGpB+YLAAEEIIARBDGpBLyACQcwAakErEIsCDQEgAigCPEHfysAAQQIgAigCQCgCDBEAAA0BQcDKwAALIQAgA0GBksEAQQEgACgCDBEAAEUNAQtBASEADAILIAIoAhxB38rAAEECIAIoAiAoAgwRAAAhAAwBCyADQfySwABBGCAFKAIMIgYRAAANACABLQAKQYABcUUEQCADQYKSwQBBASAGEQAADQEgAiAENgI8IAFB+YLAAEEIIARBDGpBLyACQTxqQSsQiwINASABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQsgA0HhysAAQQIgBhEAAA0AIAJBAToADCACIAU2AiAgAiADNgIcIAJBwMrAADYCQCACIAEpAgg3AkQgAiACQQxqNgIkIAIgAkEcajYCPCACIAQ2AiwgAkE8akH5gsAAQQggBEEMakEvIAJBLGpBKxCLAgRADAELIAIoAjxB38rAAEECIAIoAkAoAgwRAAANACADQYGSwQBBASAGEQAAIQALIARBFGohBCAJQRRrIgkNAAsLIABFBEAgASgCAEHYjsEAQQEgASgCBCgCDBEAACEICyACQdAAaiQAIAgLzAYBBH8CQAJAAkACQAJAAkACQCAAKAIAIgFBCmtBACABQQtrQQJJGw4CAQIACyAAQQRqEE8PCwJAAkACQAJAAkAgAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQRqELACDAMLAkACQAJAIAEOCAECBQUFBQAFAAsgACgCECAAKAIUEMgCIAAoAgwgACgCEBChAwwECyAAQQRqEMICDAMLIABBBGoQ0wIMAgsgACgCCCEBIAAoAgRFBEACQAJAAkAgAQ4GAQIFBQUFAAsgACgCGCAAKAIcEMgCIAAoAhQgACgCGBChAwwECyAAQQxqEMICDAMLIABBDGoQ0wIMAgsCQAJAAkAgAQ4GAQIEBAQEAAsgACgCGCAAKAIcEMgCIAAoAhQgACgCGBChAwwDCyAAQQxqEMICDAILIABBDGoQ0wIMAQsgACgCCCAAKAIMEP0BIAAoAgQiAUUNACAAKAIIIgJBBGsoAgAiA0F4cSIEIAFBBnQiAUEEQQggA0EDcSIDG3JJDQMgA0EAIAQgAUEncksbDQQgAhB0CyAAKAIoIAAoAiwQyAIgACgCJCIBRQ0BIAAoAigiAEEEaygCACICQXhxIgMgAUEEdCIBQQRBCCACQQNxIgIbckkNAiACQQAgAyABQSdqSxsNAyAAEHQPCwJAAkACQAJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQhqELACDwsCQAJAAkAgAQ4IAQIFBQUFAAUACyAAKAIUIAAoAhgQyAIgACgCECAAKAIUEKEDDwsgAEEIahDCAg8LIABBCGoQ0wIPCyAAKAIMIQEgACgCCEUEQAJAAkAgAQ4GAAEEBAQEBwsgAEEQahDCAg8LIABBEGoQ0wIPCwJAAkAgAQ4GAAEDAwMDBgsgAEEQahDCAg8LIABBEGoQ0wIPCyAAKAIMIAAoAhAQ/QEgACgCCCIBRQ0AIAAoAgwiAEEEaygCACICQXhxIgMgAUEGdCIBQQRBCCACQQNxIgIbckkNASACQQAgAyABQSdySxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAoAhwgACgCIBDIAiAAKAIYIAAoAhwQoQMLzAYBBH8CQAJAAkACQAJAAkACQCAAKAIAIgFBCmtBACABQQtrQQJJGw4CAQIACyAAQQRqEFEPCwJAAkACQAJAAkAgAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQRqELQCDAMLAkACQAJAIAEOCAECBQUFBQAFAAsgACgCECAAKAIUEMgCIAAoAgwgACgCEBChAwwECyAAQQRqEMQCDAMLIABBBGoQ1QIMAgsgACgCCCEBIAAoAgRFBEACQAJAAkAgAQ4GAQIFBQUFAAsgACgCGCAAKAIcEMgCIAAoAhQgACgCGBChAwwECyAAQQxqEMQCDAMLIABBDGoQ1QIMAgsCQAJAAkAgAQ4GAQIEBAQEAAsgACgCGCAAKAIcEMgCIAAoAhQgACgCGBChAwwDCyAAQQxqEMQCDAILIABBDGoQ1QIMAQsgACgCCCAAKAIMEP0BIAAoAgQiAUUNACAAKAIIIgJBBGsoAgAiA0F4cSIEIAFBBnQiAUEEQQggA0EDcSIDG3JJDQMgA0EAIAQgAUEncksbDQQgAhB0CyAAKAIoIAAoAiwQyAIgACgCJCIBRQ0BIAAoAigiAEEEaygCACICQXhxIgMgAUEEdCIBQQRBCCACQQNxIgIbckkNAiACQQAgAyABQSdqSxsNAyAAEHQPCwJAAkACQAJAIAAoAgQiAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQhqELQCDwsCQAJAAkAgAQ4IAQIFBQUFAAUACyAAKAIUIAAoAhgQyAIgACgCECAAKAIUEKEDDwsgAEEIahDEAg8LIABBCGoQ1QIPCyAAKAIMIQEgACgCCEUEQAJAAkAgAQ4GAAEEBAQEBwsgAEEQahDEAg8LIABBEGoQ1QIPCwJAAkAgAQ4GAAEDAwMDBgsgAEEQahDEAg8LIABBEGoQ1QIPCyAAKAIMIAAoAhAQ/QEgACgCCCIBRQ0AIAAoAgwiAEEEaygCACICQXhxIgMgAUEGdCIBQQRBCCACQQNxIgIbckkNASACQQAgAyABQSdySxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAoAhwgACgCIBDIAiAAKAIYIAAoAhwQoQMLwgYBBH8CQAJAAkACQAJAAkACQCAAKAIAIgFBCmtBACABQQtrQQJJGw4CAQIACyAAQQRqEFMPCwJAAkACQAJAAkAgAUEHa0EAIAFBCGtBA0kbDgMBAgMACyAAQQRqELICDAMLAkACQAJAIAEOCAECBQUFBQAFAAsgACgCECAAKAIUEOYCIAAoAgwgACgCEBChAwwECyAAQQRqEMMCDAMLIABBBGoQ1AIMAgsgACgCCCEBIAAoAgRFBEACQAJAAkAgAQ4GAQIFBQUFAAsgACgCGCAAKAIcEOYCIAAoAhQgACgCGBChAwwECyAAQQxqEMMCDAMLIABBDGoQ1AIMAgsCQAJAAkAgAQ4GAQIEBAQEAAsgACgCGCAAKAIcEOYCIAAoAhQgACgCGBChAwwDCyAAQQxqEMMCDAILIABBDGoQ1AIMAQsgAEEEahCiASAAKAIEIgFFDQAgACgCCCICQQRrKAIAIgNBeHEiBCABQQZ0IgFBBEEIIANBA3EiAxtySQ0DIANBACAEIAFBJ3JLGw0EIAIQdAsgACgCKCAAKAIsEOYCIAAoAiQiAUUNASAAKAIoIgBBBGsoAgAiAkF4cSIDIAFBBHQiAUEEQQggAkEDcSICG3JJDQIgAkEAIAMgAUEnaksbDQMgABB0DwsCQAJAAkACQCAAKAIEIgFBB2tBACABQQhrQQNJGw4DAQIDAAsgAEEIahCyAg8LAkACQAJAIAEOCAECBQUFBQAFAAsgACgCFCAAKAIYEOYCIAAoAhAgACgCFBChAw8LIABBCGoQwwIPCyAAQQhqENQCDwsgACgCDCEBIAAoAghFBEACQAJAIAEOBgABBAQEBAcLIABBEGoQwwIPCyAAQRBqENQCDwsCQAJAIAEOBgABAwMDAwYLIABBEGoQwwIPCyAAQRBqENQCDwsgAEEIahCiASAAKAIIIgFFDQAgACgCDCIAQQRrKAIAIgJBeHEiAyABQQZ0IgFBBEEIIAJBA3EiAhtySQ0BIAJBACADIAFBJ3JLGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACgCHCAAKAIgEOYCIAAoAhggACgCHBChAwuECQEHfyMAQTBrIgMkAEEBIQQgASgCMCIFQQFqIgcgASgCICIGSQRAIAEgBzYCMAJAAkACQAJAAkACQAJAAkACQCAAKAIAQQFrDgYBBQUCAwQACyABKAIcIgQoAgAgBCgCCCIFa0EHTQRAIAQgBUEIEOoCIAQoAgghBQsgBCAFQQhqNgIIIAQoAgQgBWpC7+CVk5eM3bfyADcAACABQfIANgIAIAEgASgCLEEIajYCLCAAQQRqIAEgAhB5IQQMBwsgBUECaiIFIAZPDQYgASAFNgIwIAIoAgBFDQUDQAJAIANBCGogAigCACACKAIEKAIQEQMAIAMoAggiBUEERw0AIAIoAhAiAg0BDAcLCyADIAMoAgw2AiQgAyAFNgIgAkAgACgCBEEETwRAIANBADYCGCADQQE2AgwgA0HEoMAANgIIIANCBDcCECABQdyOwAAgA0EIahDAAUUNAQwHCyAALQAUQQVHBEAgASgCECEHIwBBEGsiAiQAQQQhBQJAAkACQEEDIABBCGoiAC0ADEECa0H/AXEiBiAGQQNPG0EBaw4DAQICAAtBAUEEIAAtAAAbIQUMAQsgACgCACIGIAcoAghPDQACQAJAAkBBASAHKAIEIAZB0ABsaiIGKAIAIghBzABrIgkgCUEFTxsOBQABAwMCAwsCQAJAAkAgBigCCEECaw4FAgIABQEFCyAGQQxqIQBBAyEFDAQLIAZBDGohAEECIQUMAwsgBkEMaiEAQQAhBQwCCyAIQT1HDQEgAiAGQQhqIAcQfSACKAIEIQAgAigCACEFDAELIAJBCGogBkEEaiAHEJ8BIAIoAgwhACACKAIIIQULIAMgADYCBCADIAU2AgAgAkEQaiQAIAMoAgAiAEEERg0HIAMoAgQhAiADIAA2AgggAyACNgIMIANBCGogARB8IQQMBgsgA0EgaiABEHwhBAwFCyADQSBqIAEQfCEEDAQLIAYgBUECaiICTQ0FIAAoAgghBCAAKAIEIQAgASACNgIwIANBAjYCDCADQcCkwAA2AgggA0IBNwIUIAMgA0Esaq1CgICAgJAHhDcDICADIARBAWpBASAAQQFxGzYCLCADIANBIGo2AhAgAUHcjsAAIANBCGoQwAEhBCABIAEoAjBBAWs2AjAMBQsgBiAFQQJqIgJNDQQgACgCCCEFIAAoAgQgASACNgIwIAEoAhwiACgCACAAKAIIIgRrQQRNBEAgACAEQQUQ6gIgACgCCCEECyAAIARBBWo2AgggACgCBCAEaiIAQaWawAAoAAA2AAAgAEEEakGpmsAALQAAOgAAIAFBOjYCACABIAEoAixBBWo2AiwgBSABEJUBIgRFBEAgASgCHEHYjsEAQQEQwQMgAUHdADYCACABIAEoAixBAWo2AiwLIAEgASgCMEEBazYCMAwECyAAQQRqIAEgAhC/ASEEDAMLIAAoAgQgACgCCCABEJUBIQQMAgsgASABKAIwQQFrNgIwDAELIAEgASgCMEEBazYCMAsgASABKAIwQQFrNgIwCyADQTBqJAAgBAvVBgEGfyMAQUBqIgMkAAJAAkACQAJAAkACQEEDIAEtAAxBAmtB/wFxIgIgAkEDTxtBAWsOAwECAwALIABBAjoADCAAIAEtAAA6AAAMAwsgACABKQIANwIAIABBCGogAUEIaikCADcCAAwCCwJAAkACQAJAIAEtAAAiBkEBaw4CAQIACyABLQABIQEMAgsCQAJAAkACQAJAAkAgASgCBEEBaw4FAQIDBAUACyABKAIIIQIMBgsgASgCCCECQQEhBAwFCyABKAIIIQJBAiEEDAQLIAEoAgghAkEDIQQMAwtBPBAYIgJFDQUgA0EEaiABKAIIEAMgAkE4aiADQTxqKAIANgIAIAJBMGogA0E0aikCADcCACACQShqIANBLGopAgA3AgAgAkEgaiADQSRqKQIANwIAIAJBGGogA0EcaikCADcCACACQRBqIANBFGopAgA3AgAgAkEIaiADQQxqKQIANwIAIAIgAykCBDcCAEEEIQQMAgtBPBAYIgJFDQQgA0EEaiABKAIIEAMgAkE4aiADQTxqKAIANgIAIAJBMGogA0E0aikCADcCACACQShqIANBLGopAgA3AgAgAkEgaiADQSRqKQIANwIAIAJBGGogA0EcaikCADcCACACQRBqIANBFGopAgA3AgAgAkEIaiADQQxqKQIANwIAIAIgAykCBDcCAEEFIQQMAQsgASgCCCECIAEoAgQhBCABLwECIQUgAS0AASEBCyAAQQQ6AAwgACACNgIIIAAgBDYCBCAAIAU7AQIgACABOgABIAAgBjoAAAwBCyABQQxqIQICQAJAAkACQCABLQAAIgdBAWsOAgECAAsgAS0AASEBDAILIAFBCGohBQJAAkACQAJAAkACQCABKAIEQQFrDgUBAgMEBQALIAUoAgAhBAwGCyAFKAIAIQRBASEGDAULIAUoAgAhBEECIQYMBAsgBSgCACEEQQMhBgwDC0EEIQYgBRDvAiEEDAILQQUhBiAFEO8CIQQMAQsgASgCCCEEIAEoAgQhBiABLwECIQUgAS0AASEBCyAAIAQ2AgggACAGNgIEIAAgBTsBAiAAIAE6AAEgACAHOgAAIAAgAi8BADsBDCAAQQ5qIAJBAmotAAA6AAALIANBQGskAA8LAAvVBgEGfyMAQUBqIgMkAAJAAkACQAJAAkACQEEDIAEtAAxBAmtB/wFxIgIgAkEDTxtBAWsOAwECAwALIABBAjoADCAAIAEtAAA6AAAMAwsgACABKQIANwIAIABBCGogAUEIaikCADcCAAwCCwJAAkACQAJAIAEtAAAiBkEBaw4CAQIACyABLQABIQEMAgsCQAJAAkACQAJAAkAgASgCBEEBaw4FAQIDBAUACyABKAIIIQIMBgsgASgCCCECQQEhBAwFCyABKAIIIQJBAiEEDAQLIAEoAgghAkEDIQQMAwtBPBAYIgJFDQUgA0EEaiABKAIIEAEgAkE4aiADQTxqKAIANgIAIAJBMGogA0E0aikCADcCACACQShqIANBLGopAgA3AgAgAkEgaiADQSRqKQIANwIAIAJBGGogA0EcaikCADcCACACQRBqIANBFGopAgA3AgAgAkEIaiADQQxqKQIANwIAIAIgAykCBDcCAEEEIQQMAgtBPBAYIgJFDQQgA0EEaiABKAIIEAEgAkE4aiADQTxqKAIANgIAIAJBMGogA0E0aikCADcCACACQShqIANBLGopAgA3AgAgAkEgaiADQSRqKQIANwIAIAJBGGogA0EcaikCADcCACACQRBqIANBFGopAgA3AgAgAkEIaiADQQxqKQIANwIAIAIgAykCBDcCAEEFIQQMAQsgASgCCCECIAEoAgQhBCABLwECIQUgAS0AASEBCyAAQQQ6AAwgACACNgIIIAAgBDYCBCAAIAU7AQIgACABOgABIAAgBjoAAAwBCyABQQxqIQICQAJAAkACQCABLQAAIgdBAWsOAgECAAsgAS0AASEBDAILIAFBCGohBQJAAkACQAJAAkACQCABKAIEQQFrDgUBAgMEBQALIAUoAgAhBAwGCyAFKAIAIQRBASEGDAULIAUoAgAhBEECIQYMBAsgBSgCACEEQQMhBgwDC0EEIQYgBRDwAiEEDAILQQUhBiAFEPACIQQMAQsgASgCCCEEIAEoAgQhBiABLwECIQUgAS0AASEBCyAAIAQ2AgggACAGNgIEIAAgBTsBAiAAIAE6AAEgACAHOgAAIAAgAi8BADsBDCAAQQ5qIAJBAmotAAA6AAALIANBQGskAA8LAAv+BgECfyMAQSBrIgMkAEEEIQQCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJB/wFxQcEAaw4aGAABAQICERIDBAUGBwgTFAkKCwwNDhUWDxAXC0HEACEEDBcLQRQhBAwWC0EkIQQMFQtBAiEEDBQLQcIAIQQMEwtBEiEEDBILQdIAIQQMEQtBIiEEDBALQeIAIQQMDwtBASEEDA4LQcEAIQQMDQtBESEEDAwLQdEAIQQMCwtBISEEDAoLQeEAIQQMCQtBCCEEDAgLQcgAIQQMBwsgA0EEaiABENcBIAMoAgQiAUGEgICAeEcEQCAAIAMpAgw3AgggAEEQaiADQRRqKQIANwIAIABBGGogA0EcaigCADYCACAAIAMoAgg2AgQgACABNgIADAgLQaQBIQQMBgsgA0EEaiABENcBIAMoAgQiAUGEgICAeEcEQCAAIAMpAgw3AgggAEEQaiADQRRqKQIANwIAIABBGGogA0EcaigCADYCACAAIAMoAgg2AgQgACABNgIADAcLQeQBIQQMBQsgA0EEaiABENcBIAMoAgQiAUGEgICAeEcEQCAAIAMpAgw3AgggAEEQaiADQRRqKQIANwIAIABBGGogA0EcaigCADYCACAAIAMoAgg2AgQgACABNgIADAYLQaIBIQQMBAsgA0EEaiABENcBIAMoAgQiAUGEgICAeEcEQCAAIAMpAgw3AgggAEEQaiADQRRqKQIANwIAIABBGGogA0EcaigCADYCACAAIAMoAgg2AgQgACABNgIADAULQeIBIQQMAwsgA0EEaiABENcBIAMoAgQiAUGEgICAeEcEQCAAIAMpAgw3AgggAEEQaiADQRRqKQIANwIAIABBGGogA0EcaigCADYCACAAIAMoAgg2AgQgACABNgIADAQLQaEBIQQMAgsgA0EEaiABENcBIAMoAgQiAUGEgICAeEcEQCAAIAMpAgw3AgggAEEQaiADQRRqKQIANwIAIABBGGogA0EcaigCADYCACAAIAMoAgg2AgQgACABNgIADAMLQeEBIQQMAQsgA0ESNgIMIANB/vLAADYCCCADQYCAgIB4NgIEIAAgA0EEaiABKAIgIAEoAiQgASgCKBDJAQwBCyAAQYSAgIB4NgIAIAAgBDYCBAsgA0EgaiQAC8QGAgR/AX4jAEHwAGsiBCQAAkAgASgCAEEBaiIFIAEoAghPBEAgAEGCEDsBAAwBCyABIAU2AgAgBEEEaiABIAMQ9gECQAJAAkACQAJAAkAgBCgCCCIFRQRAIAQtAARBCEYNAQsgBQ0BIARBFGogASACIAMQViAEKAIUIgVBAkYEQCAELQAYQQhGDQMLIAVBAkcNAyAEQRRqIAEgAigCCCADEIgBIAQtABUhAyAELQAUIgdBAkcNBCAAQQI6AAAgACADOgABDAULIABBghA7AQAMBAsgBCgCBCEGIARBFGogASACIARBCGoiAxBQAkAgBCgCFCIFQYCAgIB4RgRAIAQtABhBCEYNAQsgACADIARBIGogBUGAgICAeEYbIgMpAgA3AgggAEEQaiADQQhqKAIANgIAIAQpAhghCCACKAIIIgMgAigCAEYEQCACQdjnwAAQ7AILIAAgAzYCBCAAQQE6AAAgAiADQQFqNgIIIAIoAgQgA0HQAGxqIgAgBjYCFCAAIAg3AgwgACAFNgIIIABCz4CAgCA3AgAMBAsgAEGCEDsBAAwDCyAAQYIQOwEADAILIAAgBCkCVDcCCCAAQRBqIARB3ABqKAIANgIAIAIoAggiBiACKAIARgRAIAJB2OfAABDsAgsgAigCBCAGQdAAbGoiAyAFNgIEIANBzwA2AgAgAyAEQRhqIgUpAgA3AgggA0EQaiAFQQhqKQIANwIAIANBGGogBUEQaikCADcCACADQSBqIAVBGGopAgA3AgAgA0EoaiAFQSBqKQIANwIAIANBMGogBUEoaikCADcCACADQThqIAVBMGopAgA3AgAgA0FAayAFQThqKAIANgIAIAAgBjYCBCACIAZBAWo2AgggAEEBOgAADAELIARB6ABqIgUgBEEkaigCADYCACAEIAQpAhw3A2AgAEEIaiECQQEhBgJAIAdBAXEEQCACIAQpA2A3AgAgACADOgABIAJBCGogBSgCADYCAEEAIQYMAQsgBCgCGCEDIAIgBCkDYDcCACAAIAM2AgQgAkEIaiAFKAIANgIACyAAIAY6AAAgASABKAIAQQFrNgIADAELIAEgASgCAEEBazYCAAsgBEHwAGokAAuHBgEDfyMAQTBrIgMkAEEBIQQgASgCMEEBaiIFIAEoAiBJBEAgASAFNgIwAn8CQAJAAkACQAJAAkACQCAAKAIAQQFrDgUBAgMEBQALIAMgACgCBDYCDCADQQE2AhQgA0GEqcAANgIQIANCATcCHCADIANBDGqtQoCAgIDAB4Q3AyggAyADQShqNgIYIAFB3I7AACADQRBqEMABDAYLIAMgACgCBDYCDCADQQI2AhQgA0GMqcAANgIQIANCATcCHCADIANBDGqtQoCAgIDAB4Q3AyggAyADQShqNgIYIAFB3I7AACADQRBqEMABDAULIAMgACgCBDYCDCADQQI2AhQgA0GsqcAANgIQIANCATcCHCADIANBDGqtQoCAgIDAB4Q3AyggAyADQShqNgIYIAFB3I7AACADQRBqEMABDAQLIAMgACgCBDYCDCADQQI2AhQgA0HQqcAANgIQIANCATcCHCADIANBDGqtQoCAgIDAB4Q3AyggAyADQShqNgIYIAFB3I7AACADQRBqEMABDAMLIAEoAhwiBSgCACAFKAIIIgRrQQ5NBEAgBSAEQQ8Q6gIgBSgCCCEECyAFIARBD2o2AgggBSgCBCAEaiIEQZypwAApAAA3AAAgBEEHakGjqcAAKQAANwAAIAFBKDYCACABIAEoAixBD2o2AiwgACgCBCABIAIQCUUNAUEBDAILIAEoAhwiBSgCACAFKAIIIgRrQRBNBEAgBSAEQREQ6gIgBSgCCCEECyAFIARBEWo2AgggBSgCBCAEaiIEQbypwAApAAA3AAAgBEEIakHEqcAAKQAANwAAIARBEGpBzKnAAC0AADoAACABQSg2AgAgASABKAIsQRFqNgIsIAAoAgQgASACEAlFDQBBAQwBCyABKAIcIgIoAgAgAigCCCIARgRAIAIgAEEBEOoCIAIoAgghAAsgAiAAQQFqNgIIIAIoAgQgAGpBKToAACABQSk2AgAgASABKAIsQQFqNgIsQQALIQQgASABKAIwQQFrNgIwCyADQTBqJAAgBAuuBwIRfwF+IwBB8ABrIgQkACAEQSRqIAEgAiADEAggBC0AJCEFAkAgBC0AMCIHQQVGBEAgAEGAgICAeDYCACAAIAU6AAQMAQsgBCAEKQAxIhU3A0AgBEHeAGoiCCAELQBCOgAAIAQgBEE4aikAADcARyAEQRBqIhAgBEHLAGooAAA2AgAgBCAEKQAlNwNgIAQgBEEsaigAADYAZyAEIBU9AVwgBCAEKQBDNwMIAkACQEEQEBgiAwRAIAMgBToAACADIAQpA2A3AAEgAyAHOgAMIAMgBC8BXDsADSADQQhqIAQoAGc2AAAgA0EPaiAILQAAOgAAIARBATYCICAEIAM2AhwgBEEBNgIYIARBNGohCiAEQTFqIQsgBEEkakEBciEMQR0hCEEBIQcDQCAEQSRqIAEgAiAEQQhqEAgCQCAELQAwIg1BBUYgBC0AJCIRQQhGcUUEQCANQQVHDQEgBEHIAGoiASAEQSBqKAIANgIAIARB1ABqIARBEGooAgA2AgAgACAEKQIYNwIAIAQgBCkDCDcCTCAAQQhqIAEpAwA3AgAgAEEQaiAEQdAAaikDADcCAAwGCyAAQYCAgIB4NgIAIABBCDoABCAEKAIcIgAgBxDmAiAEKAIYIgFFDQUgAEEEaygCACICQXhxIgMgAUEEdCIBQQRBCCACQQNxIgIbckkNAyACQQAgAyABQSdqSxsNBCAAEHQMBQsgBCgCLCESIAQoAighEyAEKAIYIAdGBEAjAEEgayIDJAACQAJAIARBGGoiBSgCACIGQf///z9LDQBBBCAGQQF0IgkgCUEETRsiCUEEdCIUQfz///8HSw0AIAMgBgR/IAMgBkEEdDYCHCADIAUoAgQ2AhRBBAVBAAs2AhggA0EIaiAUIANBFGoQngMgAygCCEEBRw0BIAMoAhAhDyADKAIMIQ4LIA4gD0HU5MAAEN0DAAsgAygCDCEGIAUgCTYCACAFIAY2AgQgA0EgaiQAIAQoAhwhAwsgAyAIaiIFQQ1rIBE6AAAgBUEMayIGIAwvAAA7AAAgBkECaiAMQQJqLQAAOgAAIAVBAWsgDToAACAFQQVrIBI2AgAgBUEJayATNgIAIAUgCy8AADsAACAFQQJqIAtBAmotAAA6AAAgECAKQQhqKAIANgIAIAQgB0EBaiIHNgIgIAQgCikCADcDCCAIQRBqIQgMAAsACwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAEQfAAaiQAC7MFAQp/IwBBIGsiBCQAAkACQAJAAkACQCABKAIcIgJFBEAMAQsCfyABKAIYIgUtAAAiBkHFAEcEQCACIQNBAAwBCyABIAVBAWoiBTYCGEEAIQYgASACQQFrIgNBACACIANPGyIDNgIcIAEgASgCKCACIANrajYCKEHAACEKIAJBAUYEQAwECyAFLQAAIQZBwAALIQogBkHJAEcEQCADIQIMAgsgASAFQQFqIgU2AhggASADQQFrIgJBACACIANNGyICNgIcIAEgASgCKCADIAJrajYCKEEgIQggA0ECTw0BC0EAIQYMAgtBACEGAkACQAJAIAUtAAAiA0HGAEYEfyABIAVBAWpBASACGzYCGCABIAJBAWsiA0EAIAIgA08bIgM2AhwgASABKAIoIAIgA2tqNgIoQRAhBiACQQJJBEAMBgsgBUEAIAIbLQABBSADC0H/AXFBxwBrDgIAAQILIARBBGogAUHK8sAAQQEQogIgBCgCBEGEgICAeEcEQCAAIAQpAgQ3AgAgAEEYaiAEQRxqKAIANgIAIABBEGogBEEUaikCADcCACAAQQhqIARBDGopAgA3AgAMBQtBgAEhBwwBCyAEQQRqIAFBy/LAAEEBEKICIAQoAgRBhICAgHhHBEAgACAEKQIENwIAIABBGGogBEEcaigCADYCACAAQRBqIARBFGopAgA3AgAgAEEIaiAEQQxqKQIANwIADAQLQYACIQcLIAEoAhwhAwsgA0UNACABKAIYIgItAABBwQBrIgVB/wFxIgtBE0tBj4A8IAt2QQFxRXINACABIANBAWs2AhwgASACQQFqNgIYIAEgASgCKEEBajYCKCAFQf8BcUECdEGMmcEAaigCACEJCyAAQYSAgIB4NgIAIAAgCCAKciAGciAHciAJcjYCBAsgBEEgaiQAC4oGAQZ/IwBBMGsiBCQAQQEhAwJAAkACQAJAIAIoAjAiBUEBaiIGIAIoAiAiB0kEQCACIAcgBUECaiIISwR/IAIgCDYCMAJ/AkACQCAAIAFNBEAgASACKAIYIgNLDQEgAigCFCAAaiEDIAEgAGsiAEEISSAAQQpJcg0CIAMpAABC346x+qSokKbfAFINAiADLQAJIQECQAJAAkACQCADLQAIIgVBJGsOCwIGBgYGBgYGBgYAAQsgAUHOAEcNBQwCCyAFQd8ARyABQc4AR3INBAwBCyABQc4ARw0DCyACKAIcIgAoAgAgACgCCCIBa0EUTQRAIAAgAUEVEOoCIAAoAgghAQsgACABQRVqNgIIIAAoAgQgAWoiAEGQmsAAKQAANwAAIABBCGpBmJrAACkAADcAACAAQQ1qQZ2awAApAAA3AAAgAkEpNgIAIAIgAigCLEEVajYCLEEADAMLIAAgAUGAmsAAEPIDAAsgASADQYCawAAQ8wMACyAEQQRqIgUgAyAAEMIBIARBEGoiBiADIAAQoAEgBCgCFCEAIAQoAhAhASACIAQoAhg2AiggAkEAIAAgARs2AiQgBEEBNgIUIARBxJTBADYCECAEQgE3AhwgBCAFrUKAgICAsAeENwMoIAQgBEEoajYCGCACQdyOwAAgBhDAASAEKAIEIQAEQCAARSAAQYCAgIB4RnJFBEAgBCgCCCIBQQRrKAIAIgNBeHEiBUEEQQggA0EDcSIDGyAAakkNBSADQQAgBSAAQSdqSxsNBiABEHQLIAIoAjBBAWshBkEBDAELIABFIABBgICAgHhGckUEQCAEKAIIIgFBBGsoAgAiA0F4cSIFQQRBCCADQQNxIgMbIABqSQ0GIANBACAFIABBJ2pLGw0HIAEQdAsgAigCMEEBayEGQQALIQMgBkEBawUgBQs2AjALIARBMGokACADDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC6sGAQR/IAAgAWohAgJAAkAgACgCBCIDQQFxDQAgA0ECcUUNASAAKAIAIgMgAWohASAAIANrIgBBsKPBACgCAEYEQCACKAIEQQNxQQNHDQFBqKPBACABNgIAIAIgAigCBEF+cTYCBCAAIAFBAXI2AgQgAiABNgIADAILIAAgAxCJAgsCQAJAAkAgAigCBCIDQQJxRQRAIAJBtKPBACgCAEYNAiACQbCjwQAoAgBGDQMgAiADQXhxIgMQiQIgACABIANqIgFBAXI2AgQgACABaiABNgIAIABBsKPBACgCAEcNAUGoo8EAIAE2AgAPCyACIANBfnE2AgQgACABQQFyNgIEIAAgAWogATYCAAsgAUGAAk8EQEEfIQIgAEIANwIQIAFB////B00EQCABQQYgAUEIdmciA2t2QQFxIANBAXRrQT5qIQILIAAgAjYCHCACQQJ0QYigwQBqIQRBASACdCIDQaSjwQAoAgBxRQRAIAQgADYCACAAIAQ2AhggACAANgIMIAAgADYCCEGko8EAQaSjwQAoAgAgA3I2AgAPCwJAAkAgASAEKAIAIgMoAgRBeHFGBEAgAyECDAELIAFBGSACQQF2a0EAIAJBH0cbdCEFA0AgAyAFQR12QQRxaiIEKAIQIgJFDQIgBUEBdCEFIAIhAyACKAIEQXhxIAFHDQALCyACKAIIIgEgADYCDCACIAA2AgggAEEANgIYIAAgAjYCDCAAIAE2AggPCyAEQRBqIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AggPCyABQfgBcUGYocEAaiEDAn9BoKPBACgCACICQQEgAUEDdnQiAXFFBEBBoKPBACABIAJyNgIAIAMMAQsgAygCCAshASADIAA2AgggASAANgIMIAAgAzYCDCAAIAE2AggPC0G0o8EAIAA2AgBBrKPBAEGso8EAKAIAIAFqIgE2AgAgACABQQFyNgIEIABBsKPBACgCAEcNAUGoo8EAQQA2AgBBsKPBAEEANgIADwtBsKPBACAANgIAQaijwQBBqKPBACgCACABaiIBNgIAIAAgAUEBcjYCBCAAIAFqIAE2AgALC7UGAgZ/AX4jAEEgayIFJAACQCABKAIAIghBAWoiAyABKAIITwRAIABBADYCBCAAQQg6AAAMAQsgASADNgIAQQAhAwJAAkAgAigCBCIGBEBBASEDIAIoAgAiBy0AAEHfAEYNAQsgAEEANgIEIAAgAzoAAAwBCwJAAkACQCAGQQFHBEAgB0ECaiEEIAZBAmshAyACKAIIQQJqIQIgBy0AASIGQd8ARw0BIAUgAzoACCAFQQtqIANBGHY6AAAgBSACNgIMIAUgBDYCBCAFIANBCHY7AAkgBUEQakEKQQAgBUEEahBLIAUoAhQiAkUEQCAFLQAQIQIgAEEANgIEIAAgAjoAAAwFCyAFKAIQIgRBCkgNA0EAIQMCQCAFKQIYIgmnIgYEQEEBIQMgAi0AAEHfAEYNAQsgAEEANgIEIAAgAzoAAAwFCyAAIAQ2AgAgACAJQiCIp0EBajYCDCAAIAZBAWsiAzoACCAAIAJBAWo2AgQgAEELaiADQRh2OgAAIAAgA0EIdjsACQwECyAAQQA2AgQgAEEAOgAADAELAkACQAJAAkACQAJAAkACQAJAAkACQCAGQTBrDgoBAgMEBQYHCAkKAAsgAEEANgIEIABBAToAAAwKCyAAIAI2AgwgACADNgIIIAAgBDYCBCAAQQA2AgAMCQsgACACNgIMIAAgAzYCCCAAIAQ2AgQgAEEBNgIADAgLIAAgAjYCDCAAIAM2AgggACAENgIEIABBAjYCAAwHCyAAIAI2AgwgACADNgIIIAAgBDYCBCAAQQM2AgAMBgsgACACNgIMIAAgAzYCCCAAIAQ2AgQgAEEENgIADAULIAAgAjYCDCAAIAM2AgggACAENgIEIABBBTYCAAwECyAAIAI2AgwgACADNgIIIAAgBDYCBCAAQQY2AgAMAwsgACACNgIMIAAgAzYCCCAAIAQ2AgQgAEEHNgIADAILIAAgAjYCDCAAIAM2AgggACAENgIEIABBCDYCAAwBCyAAIAI2AgwgACADNgIIIAAgBDYCBCAAQQk2AgALIAEgCDYCAAwCCyAAQQA2AgQgAEEBOgAACyABIAEoAgBBAWs2AgALIAVBIGokAAvPBQIHfwJ+IwBBIGsiBCQAAn8CQAJAAkACQAJAAkACQAJAIAAoAgAiBUUNACAAKAIIIgIgACgCBCIHTw0AAkACQAJAIAIgBWotAABBwgBrDggAAwMDAwMDAQMLIAAgAkEBaiIBNgIIIAEgB0kNAQwECyAAIAJBAWo2AgggAEEAECxFDQJBAgwJCyABIAVqLQAAQd8ARw0CIAAgAkECajYCCAwDC0ECQQAgAEEAECwbDAcLAkAgACgCECIBRQ0AIAFBhJLBAEEBELIBRQ0AQQIMBwtBASAAKAIAIgFFDQYaQQAhAgJAA0ACQCAAKAIIIgMgACgCBE8NACABIANqLQAAQcUARw0AIAAgA0EBajYCCEEBDAkLAkAgAkUNACAAKAIQIgNFDQBBAiADQdWOwQBBAhCyAQ0JGgsgABD/AQ0BIAJBAWshAiAAKAIAIgENAAtBAQwHC0ECDAYLA0AgASAHRg0CAkACQCABIAVqLQAAIgNB3wBHBEAgA0EwayIGQf8BcUEKSQ0CIANB4QBrQf8BcUEaSQ0BIANBwQBrQf8BcUEaTw0FIANBHWshBgwCCyAAIAFBAWo2AgggCEJ/UQ0EIAhCAXwhCAwDCyADQdcAayEGCyAAIAFBAWoiATYCCCAEIAgQjwMgBCkDCEIAUg0CIAQpAwAiCSAGrUL/AYN8IgggCVoNAAsMAQsgCCACrVoNAEEBIQEgACgCECECIAAoAgxBAWoiA0H0A00EQCACRQ0EIARBGGoiAiAAQQhqIgEpAgA3AwAgACADNgIMIAEgCD4CACAEIAApAgA3AxAgABCYASABIAIpAwA3AgAgACAEKQMQNwIAQf8BcQwFCyACRQ0CIAJBtI7BAEEZELIBDQEMAgtBACEBIAAoAhAiAkUNASACQaSOwQBBEBCyAUUNAQtBAgwCCyAAIAE2AgQgAEEANgIAC0EACyAEQSBqJAAL2QUBBn8CQAJAAkACQAJAAkACQAJAAkAgACgCAA4GAQIDAwMDAAsgACgCECECIAAoAhQiBARAIAIhAQNAAkACQAJAAkBBAyABQQxqLQAAQQJrQf8BcSIDIANBA08bQQJrDgIBAAMLIAEtAABBAUcNAiABQQRqKAIAQQRPDQEMAgsgAS0AAEEBRw0BIAFBBGooAgBBBEkNAQsgAUEIaigCACIFEA8gBUEEaygCACIDQXhxIgZBwABBxAAgA0EDcSIDG0kNBiADQQAgBkHkAE8bDQcgBRB0CyABQRBqIQEgBEEBayIEDQALCyAAKAIMIgFFDQIgAkEEaygCACIAQXhxIgMgAUEEdCIBQQRBCCAAQQNxIgAbckkNBSAAQQAgAyABQSdqSxsNBiACEHQPCwJAAkAgAC0ABEEBaw4CAAEDCyAAQQhqIQECQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgAIAwsgAS0AAEEBRw0CIABBDGoQqAMPCyAAQQhqIQECQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgAHAgsgAS0AAEEBRw0BIABBDGoQqAMPCwJAAkACQAJAIAAoAgQOBAABAgMECyAALQAUIgJBBUYNAyAAQQhqIQECQEEDIAJBAmsiACAAQQNPG0ECaw4CAAkECwwICyAALQAUIgJBBUYNAiAAQQhqIQECQEEDIAJBAmsiACAAQQNPG0ECaw4CAAgDCwwHCyAALQAUIgJBBUYNASAAQQhqIQECQEEDIAJBAmsiACAAQQNPG0ECaw4CAAcCCwwGCyAALQAUIgJBBUYNACAAQQhqIQECQEEDIAJBAmsiACAAQQNPG0ECaw4CAAYBCyABEJgDCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgARCYAwvZBQEGfwJAAkACQAJAAkACQAJAAkACQCAAKAIADgYBAgMDAwMACyAAKAIQIQIgACgCFCIEBEAgAiEBA0ACQAJAAkACQEEDIAFBDGotAABBAmtB/wFxIgMgA0EDTxtBAmsOAgEAAwsgAS0AAEEBRw0CIAFBBGooAgBBBE8NAQwCCyABLQAAQQFHDQEgAUEEaigCAEEESQ0BCyABQQhqKAIAIgUQDiAFQQRrKAIAIgNBeHEiBkHAAEHEACADQQNxIgMbSQ0GIANBACAGQeQATxsNByAFEHQLIAFBEGohASAEQQFrIgQNAAsLIAAoAgwiAUUNAiACQQRrKAIAIgBBeHEiAyABQQR0IgFBBEEIIABBA3EiABtySQ0FIABBACADIAFBJ2pLGw0GIAIQdA8LAkACQCAALQAEQQFrDgIAAQMLIABBCGohAQJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAAgDCyABLQAAQQFHDQIgAEEMahCqAw8LIABBCGohAQJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAAcCCyABLQAAQQFHDQEgAEEMahCqAw8LAkACQAJAAkAgACgCBA4EAAECAwQLIAAtABQiAkEFRg0DIABBCGohAQJAQQMgAkECayIAIABBA08bQQJrDgIACQQLDAgLIAAtABQiAkEFRg0CIABBCGohAQJAQQMgAkECayIAIABBA08bQQJrDgIACAMLDAcLIAAtABQiAkEFRg0BIABBCGohAQJAQQMgAkECayIAIABBA08bQQJrDgIABwILDAYLIAAtABQiAkEFRg0AIABBCGohAQJAQQMgAkECayIAIABBA08bQQJrDgIABgELIAEQmgMLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyABEJoDC40FAQh/IAEgACAAQQNqQXxxIgJrIgRqIghBA3EhBkEAIQECQCAAIAJGIgkNAAJAIARBfEsEQAwBCwNAIAEgACAFaiIHLAAAQb9/SmogB0EBaiwAAEG/f0pqIAdBAmosAABBv39KaiAHQQNqLAAAQb9/SmohASAFQQRqIgUNAAsLIAkNACAAIAVqIQADQCABIAAsAABBv39KaiEBIABBAWohACAEQQFqIgQNAAsLAkAgBkUNACACIAhBfHFqIgAsAABBv39KIQMgBkEBRg0AIAMgACwAAUG/f0pqIQMgBkECRg0AIAMgACwAAkG/f0pqIQMLIAhBAnYhBCABIANqIQMCQANAIAIhACAERQ0BQcABIAQgBEHAAU8bIgVBA3EhBiAFQQJ0IQdBACEBIARBBE8EQCAAIAdB8AdxaiEIA0AgASACKAIAIgFBf3NBB3YgAUEGdnJBgYKECHFqIAJBBGooAgAiAUF/c0EHdiABQQZ2ckGBgoQIcWogAkEIaigCACIBQX9zQQd2IAFBBnZyQYGChAhxaiACQQxqKAIAIgFBf3NBB3YgAUEGdnJBgYKECHFqIQEgAkEQaiICIAhHDQALCyAEIAVrIQQgACAHaiECIAFBCHZB/4H8B3EgAUH/gfwHcWpBgYAEbEEQdiADaiEDIAZFDQALAn8gACAFQfwBcUECdGoiACgCACIBQX9zQQd2IAFBBnZyQYGChAhxIgIgBkEBRg0AGiAAKAIEIgFBf3NBB3YgAUEGdnJBgYKECHEgAmoiAiAGQQJGDQAaIAAoAggiAEF/c0EHdiAAQQZ2ckGBgoQIcSACagsiAkEIdkH/gRxxIAJB/4H8B3FqQYGABGxBEHYgA2ohAwsgAwuYBQIGfwF+AkAgASgCCCICIAEoAgQiBE8NACABKAIAIAJqLQAAQfUARw0AQQEhByABIAJBAWoiAjYCCAsCQAJAIAIgBEkEQCABKAIAIgYgAmotAABBMGsiA0H/AXEiBUEKSQ0BCwwBCyABIAJBAWoiAjYCCAJAAkAgBUUEQEEAIQMMAQsgA0H/AXEhAwNAIAIgBEYEQCAEIQIMAwsgAiAGai0AAEEwa0H/AXEiBUEJSw0BIAEgAkEBaiICNgIIIAOtQgp+IghCIIhQBEAgBSAIpyIFaiIDIAVPDQELCwwCCyACIARPDQAgAiAGai0AAEHfAEcNACABIAJBAWoiAjYCCAsgAiACIANqIgVLBEAMAQsgASAFNgIIAkACQAJAIAQgBU8EQCACRSACIARPcg0BIAIgBmosAABBv39KDQEMAgsMAwsgBUUgBCAFTXJFBEAgBSAGaiwAAEG/f0wNAQsgAiAGaiEEIAcNASAAQgE3AgggACADNgIEIAAgBDYCAA8LIAYgBCACIAVB5I3BABDmAwALIAIgBmpBAWshBiADIQECfwNAIAEiAkUEQEEAIQEgBCEFQQEMAgsgAkEBayEBIAIgBmotAABB3wBHDQALAkACQCABRQ0AAkAgASADTwRAIAEgA0cNASACDQJBACEGDAMLIAEgBGosAABBv39KDQELIAQgA0EAIAFB9I3BABDmAwALAkAgAiADTwRAIAMhBiACIANHDQEMAgsgAiAEaiwAAEG/f0wNACACIQYMAQsgBCADIAIgA0GEjsEAEOYDAAsgBCAGaiEFIAMgBmshAyAECyECIANFBEAMAQsgACADNgIMIAAgBTYCCCAAIAE2AgQgACACNgIADwsgAEEANgIAIABBADoABAvHBAEHfyAAKAIEIQUCQAJAIAAoAggiBwRAA0ACQAJAAkACQAJAAkBBASAFIAZBFGxqIgEoAgAiAkHNAGsiAyADQQhPG0EBaw4HAQUFAgUDAAULIAEoAgQiA0GAgICAeEYgA0VyDQQgAUEIaigCACICQQRrKAIAIgFBeHEiBEEEQQggAUEDcSIBGyADakkNCCABRSAEIANBJ2pNcg0DDAcLIAJBxQBHDQMgASgCCCICECsgAkEEaygCACIBQXhxIgNBwABBxAAgAUEDcSIBG0kNByABRSADQeQASXINAgwGCyABKAIQIgIQrgEgAkEEaygCACIDQXhxIgRBGEEcIANBA3EiAxtJDQYgA0EAIARBPE8bDQUgAhB0IAEoAgghAiABKAIMIgMEQANAIAIQKyACQTxqIQIgA0EBayIDDQALIAEoAgghAgsgASgCBCIBRQ0CIAJBBGsoAgAiA0F4cSIEIAFBPGwiAUEEQQggA0EDcSIDG2pJDQYgA0UgBCABQSdqTXINAQwFCyABKAIEIgIQrgEgAkEUahCdASACQSBqECsgAkEEaygCACIBQXhxIgNB4ABB5AAgAUEDcSIBG0kNBSABRQ0AIANBhAFPDQQLIAIQdAsgBkEBaiIGIAdHDQALCyAAKAIAIgAEQCAFQQRrKAIAIgJBeHEiASAAQRRsIgBBBEEIIAJBA3EiAhtqSQ0CIAJBACABIABBJ2pLGw0BIAUQdAsPC0GglsEAQS5B0JbBABDFAwALQeKVwQBBLkGQlsEAEMUDAAuWBgEDfyMAQSBrIgMkACAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEOKAIBAQEBAQEBAQMFAQEEAQEBAQEBAQEBAQEBAQEBAQEBAQEIAQEBAQcACyABQdwARg0FCyACQQFxRSABQf8FTXINByABEIoCRQ0HIANBDmpBADoAACADQQA7AQwgAyABQRR2QbiTwQBqLQAAOgAPIAMgAUEEdkEPcUG4k8EAai0AADoAEyADIAFBCHZBD3FBuJPBAGotAAA6ABIgAyABQQx2QQ9xQbiTwQBqLQAAOgARIAMgAUEQdkEPcUG4k8EAai0AADoAECABQQFyZ0ECdiICIANBDGoiBWoiBEH7ADoAACAEQQFrQfUAOgAAIAUgAkECayICakHcADoAACADQRRqIgQgAUEPcUG4k8EAai0AADoAACAAIAMpAQw3AAAgA0H9ADoAFQwICyAAQgA3AQIgAEHc4AA7AQAMCgsgAEIANwECIABB3OgBOwEADAkLIABCADcBAiAAQdzkATsBAAwICyAAQgA3AQIgAEHc3AE7AQAMBwsgAEIANwECIABB3LgBOwEADAYLIAJBgAJxRQ0BIABCADcBAiAAQdzOADsBAAwFCyACQf///wdxQYCABE8NAwsgARDrAg0BIANBGGpBADoAACADQQA7ARYgAyABQRR2QbiTwQBqLQAAOgAZIAMgAUEEdkEPcUG4k8EAai0AADoAHSADIAFBCHZBD3FBuJPBAGotAAA6ABwgAyABQQx2QQ9xQbiTwQBqLQAAOgAbIAMgAUEQdkEPcUG4k8EAai0AADoAGiABQQFyZ0ECdiICIANBFmoiBWoiBEH7ADoAACAEQQFrQfUAOgAAIAUgAkECayICakHcADoAACADQR5qIgQgAUEPcUG4k8EAai0AADoAACAAIAMpARY3AAAgA0H9ADoAHwsgAEEIaiAELwEAOwAAQQoMAwsgACABNgIAQYABIQJBgQEMAgsgAEIANwECIABB3MQAOwEAC0EAIQJBAgs6AA0gACACOgAMIANBIGokAAuRBgEFfyMAQTBrIgMkAEEEIQQCQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQEEEIAEoAgBBAmsiBiAGQQZPG0EBaw4FAQIMDAMACyABKAIEQQJrDgUFBQMLBAsLQQMhBiABKAIEQQJrDgUICAkGBwYLAkACQAJAAkAgAS0AEEEBaw4CAQIAC0EBQQQgAS0AERshBCABQRFqIQUMDAsgASgCFCIBIAIoAghJDQEMCwsgASgCFCIBIAIoAhRPDQoCQAJAAkBBASACKAIQIAFB0ABsaiIBKAIAIgZBzABrIgcgB0EFTxsOBQABDQ0CDQsCQAJAAkAgASgCCEECaw4FAgIADwEPCyABQQxqIQVBAyEEDA4LIAFBDGohBUECIQQMDQsgAUEMagwHCyAGQT1HDQsgA0EgaiABQQhqIAIQfSADKAIkIQUgAygCICEEDAsLIANBKGogAUEEaiACEJ8BIAMoAiwhBSADKAIoIQQMCgsCQAJAAkBBASACKAIEIAFB0ABsaiIBKAIAIgZBzABrIgcgB0EFTxsOBQABDAwCDAsCQAJAAkAgASgCCEECaw4FAgIADgEOCyABQQxqIQVBAyEEDA0LIAFBDGohBUECIQQMDAsgAUEMagwGCyAGQT1HDQogA0EQaiABQQhqIAIQfSADKAIUIQUgAygCECEEDAoLIANBGGogAUEEaiACEJ8BIAMoAhwhBSADKAIYIQQMCQsgAUEMagwDCyABQQhqIQVBAyEEDAcLIAFBCGohBUECIQQMBgsgAUEIagshBUEAIQQMBAsCQAJAAkAgAS0AHEEBaw4CAgEAC0EBQQQgAS0AHRshBCABQR1qIQUMBQsgASgCICIBIAIoAhRPDQQgA0EIaiACKAIQIAFB0ABsaiACEPoCIAMoAgwhBSADKAIIIQQMBAsgASgCICIBIAIoAghPDQMgAyACKAIEIAFB0ABsaiACEPoCIAMoAgQhBSADKAIAIQQMAwtBAiEGDAELQQAhBgsgAUEIaiEFIAYhBAsgACAFNgIEIAAgBDYCACADQTBqJAAL0AUCBn8CfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIFwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgIAgIQpCgICAgBAhCQJAAkACfgJAAkACQAJAAkACQAJAAkACQCAFQbjLwABqLQAAQQJrDgMAAQIKCyADQQFqIgQgAkkNAkIAIQpCACEJDAkLQgAhCiADQQFqIgQgAkkNAkIAIQkMCAtCACEKIANBAWoiBCACSQ0CQgAhCQwHCyABIARqLAAAQb9/Sg0GDAcLIAEgBGosAAAhBAJAAkAgBUHgAWsiBQRAIAVBDUYEQAwCBQwDCwALIARBYHFBoH9GDQQMAwsgBEGff0oNAgwDCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAiAEQUBIDQMMAgsgBEFASA0CDAELIAEgBGosAAAhBAJAAkACQAJAIAVB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLIARBQE5yDQMMAgsgBEHwAGpB/wFxQTBPDQIMAQsgBEGPf0oNAQsgAiADQQJqIgRNBEBCACEJDAULIAEgBGosAABBv39KDQJCACEJIANBA2oiBCACTw0EIAEgBGosAABBQEgNBUKAgICAgOAADAMLQoCAgICAIAwCC0IAIQkgA0ECaiIEIAJPDQIgASAEaiwAAEG/f0wNAwtCgICAgIDAAAshCkKAgICAECEJCyAAIAogA62EIAmENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAvIBQEDfyMAQTBrIgQkAEEBIQIgASgCMCIFQQFqIgMgASgCIEkEQCABIAM2AjACQAJAAkACQAJAAkACQAJAIAAoAgAiAkE8a0EAIAJBPWtBD0kbQQhrDgQCAQQAAwsgASgCDCIARQ0EIAEoAgggAEEDdGpBCGshAgNAIAJFDQUgAigCACACQQRqKAIAKAIYEQUAIgNFDQUgAygCACIDQTxrQQAgA0E9a0EPSRsiA0ELRwRAIANBCkYNBwwGCyABIABBAWsiADYCDCACQQhrIQIgAA0ACwwECyABKAIcIgIoAgAgAigCCCIARgRAIAIgAEEBEOoCIAIoAgghAAsgAiAAQQFqNgIIIAIoAgQgAGpBKjoAACABQSo2AgAgASABKAIsQQFqNgIsDAQLIABBFGogASABELkBIQIgASgCMEEBayEFDAQLIAQgADYCDCAEQQE2AhQgBEGooMAANgIQIARCATcCHCAEIARBDGqtQoCAgICgB4Q3AyggBCAEQShqNgIYIARBEGpBsKDAABDSAwALAkAgASgCDCIARQ0AIAEoAgggAEEDdGpBCGshAgNAIAJFDQEgAigCACACQQRqKAIAKAIYEQUAIgNFDQEgAygCACIDQTxrQQAgA0E9a0EPSRsiA0ELRwRAIANBCkYNBAwCCyABIABBAWsiADYCDCACQQhrIQIgAA0ACwsgASgCHCICKAIAIAIoAggiAEYEQCACIABBARDqAiACKAIIIQALIAIgAEEBajYCCCACKAIEIABqQSY6AAAgAUEmNgIAIAEgASgCLEEBajYCLAwBCyABKAIcIgIoAgAgAigCCCIAa0EBTQRAIAIgAEECEOoCIAIoAgghAAsgAiAAQQJqNgIIIAIoAgQgAGpBpswAOwAAIAFBJjYCACABIAEoAixBAmo2AiwLQQAhAgsgASAFNgIwCyAEQTBqJAAgAgvLBAEGfwJAAkAgACgCCCIFBEAgACgCBCEGA0ACQAJAAkACQAJAIAYgA0EGdGoiASgCAEEBaw4DAgMAAQsgAUEIaiIEKAIAIQAgASgCDCICBEADQCAAEJwCIABBQGshACACQQFrIgINAAsgBCgCACEACyABKAIEIgFFDQMgAEEEaygCACICQXhxIgQgAUEGdCIBQQRBCCACQQNxIgIbckkNBiACQQAgBCABQSdySxsNByAAEHQMAwsCQAJAQQMgAS0AEEECa0H/AXEiACAAQQNPG0ECaw4CAQAECyABLQAEQQFHDQMgASgCCCIAQQRJDQMgAEEERwRAIAEoAgwiABAPIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQcgAUEAIAJB5ABPGw0IIAAQdAwECyABKAIMIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0GIAFBACACQeQATxsNByAAEHQMAwsgAS0ABEEBRw0CIAEoAggiAEEESQ0CIABBBEcEQCABKAIMIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0GIAFBACACQeQATxsNByAAEHQMAwsgASgCDCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNBSABQQAgAkHkAE8bDQYgABB0DAILIAFBBGoQDwwBCyABQQRqEKoBCyADQQFqIgMgBUcNAAsLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALogcCBX8BfiMAQYABayIDJAACQAJAAkACQAJAAkACQAJAAkACQAJAQQEgASgCACIFQc0AayICIAJBCE8bQQFrDgcAAQIDBAUHBgsCQAJAAkACQCAFQS9rDh4CAwMDAwMDAwMDAwMDAwMDAwMDAwMDAAEDAwMDAwIDCyABKAIEIQQgAUEIaiEGIwBBQGoiASQAQTwQGCICRQRAAAsgAUEEaiAGKAIAEAwgAkE4aiABQTxqKAIANgIAIAJBMGogAUE0aikCADcCACACQShqIAFBLGopAgA3AgAgAkEgaiABQSRqKQIANwIAIAJBGGogAUEcaikCADcCACACQRBqIAFBFGopAgA3AgAgAkEIaiABQQxqKQIANwIAIAIgASkCBDcCACABQUBrJAAMAgsgASkCDCEHIAEoAgghAiABKAIEIQQMAQsgASgCCCECIAEoAgQhBAsgACAHNwIMIAAgAjYCCCAAIAQ2AgQgACAFNgIADAkLIAAgASkCADcCACAAQRBqIAFBEGooAgA2AgAgAEEIaiABQQhqKQIANwIADAgLIAAgASkCADcCACAAQRBqIAFBEGooAgA2AgAgAEEIaiABQQhqKQIANwIADAcLQRQQGCICRQ0EIAMgASgCEBCjASACQRBqIANBEGooAgA2AgAgAkEIaiADQQhqKQIANwIAIAIgAykCADcCACAAQQRqIAFBBGoQlAIgAEHRADYCACAAIAI2AhAMBgsgACABKQIANwIAIABBEGogAUEQaigCADYCACAAQQhqIAFBCGopAgA3AgAMBQtB3AAQGCICRQ0CIANB4ABqIAEoAgQiARCjASADQfQAaiABQRhqKAIAIAFBHGooAgAQ0QIgA0EgaiABQSBqEAwgA0EYaiADQfgAaikCADcDACADQRBqIANB8ABqKQIANwMAIANBCGogA0HoAGopAgA3AwAgAyADKQJgNwMAIAIgA0HcAPwKAAAgAEHTADYCACAAIAI2AgQMBAsgACABKQIANwIAIABBEGogAUEQaigCADYCACAAQQhqIAFBCGopAgA3AgAMAwtBgICAgHghAiAAIAEoAgRBgICAgHhHBH4gASgCDCICQQBIDQIgASgCCCEEAkAgAkUEQEEBIQEMAQsgAhAYIgFFDQILIAIEQCABIAQgAvwKAAALIAGtIAKtQiCGhAVCAAs3AgggACACNgIEIABB1AA2AgAMAgsAC0G8w8AAEMwDAAsgA0GAAWokAAvCBQEEfwJAAkACQAJAQQEgACgCACICQc0AayIDIANBCE8bIgNBASABKAIAIgRBzQBrIgUgBUEITxtHDQACQAJAAkACQAJAAkACQAJAIANBAWsOBwYFBAMCAQAHCyAAKAIEQYCAgIB4RiICIAEoAgRBgICAgHhGIgRxIQMgAiAEcg0IQQAhAyAAKAIMIgIgASgCDEcNCCAAKAIIIAEoAgggAhC7A0UPCyAAKAIEIgIgASgCBCIEEKQBRQ0GIAIoAhwiAyAEKAIcRw0GIAQoAhghASACKAIYIQAgA0EBaiEDA0AgA0EBayIDBEAgACABEKQBIAFBFGohASAAQRRqIQANAQwICwsgAkEgaiAEQSBqEEAPCyAAKAIEIAEoAgRGDwsgACgCECABKAIQEKQBRQ0EIAAoAgwiAiABKAIMRw0EIAEoAgghASAAKAIIIQBBASEDIAJBAWohAgNAIAJBAWsiAkUNBiAAIAEQQCABQTxqIQEgAEE8aiEADQALDAQLQQAhAyAAKAIIIgIgASgCCEcNBAwFC0EAIQMgACgCCCICIAEoAghHDQMMBAsgAiAERw0BQQEhAwJAAkACQAJAAkACQCACQS9rDh4ACAgICAgICAgICAgICAgICAgICAgIAQIICAgICAMICyABKAIEIQIgACgCBEEBRw0DQQAhAyACRQ0HDAkLQQAhAyAAKAIEIAEoAgRHDQYgACgCCCABKAIIEEAPCyAAKAIEIAEoAgRHDQQgACgCCCABKAIIRw0EQQAhAyAAKAIMIAEoAgxHDQUgACgCECABKAIQRg8LIAEoAgQhAiAAKAIEQQFHDQFBACEDIAJFDQQMBgsgAkEBcw8LIAJBAXMPC0EAIQMgACgCCCICIAEoAghHDQEMAgtBACEDCyADDwsgACgCBCABKAIEIAIQuwNFDwsgACgCCCABKAIIRgvQBQEGfyMAQTBrIgUkAEEBIQQgASgCMCIDQQFqIgcgASgCICIGSQRAIAEgBzYCMAJAAkACQAJAAkACQEEBIAAoAgAiB0H/////B2oiBCAEQQNPG0EBaw4CBAEAC0EBIQQgA0ECaiIDIAZPDQQgASADNgIwIAAoAhAgACgCFCABEJUBDQEgAEEEaiIAKAIAQYCAgIB4RwRAIAAgASACEFwNAgsgASgCMCEDQQAhBAwCC0EBIQQgA0ECaiIDIAZPDQMgASADNgIwIAEoAhwiAygCACADKAIIIgZGBEAgAyAGQQEQ6gIgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakH+ADoAACABQf4ANgIAIAEgASgCLEEBajYCLCAAQQRqIgYoAgAiB0GBgICAeEcEQCABKAIwIgNBAWoiCCABKAIgTw0CIAEgCDYCMAJAIAAoAhAgACgCFCABEJUBDQAgB0GAgICAeEcEQCAGIAEgAhBcDQELIAEoAjBBAWshA0EAIQQMAwsgASgCMEEBayEDDAILAkAgAC0ACEEBRgRAIAAoAgwiACABKAIQIgQoAggiA08NASAEKAIEIABB0ABsaiABIAIQKiEEIAEoAjAhAwwDCyABKAIwIgNBAWoiAiABKAIgTw0CIAAsAAkhACABIAI2AjAgBUEBNgIMIAVBxJTBADYCCCAFQgE3AhQgBSAFQShqrUKAgICAIIQ3AyAgBSAAQQJ0IgBBwK/AAGooAgA2AiwgBSAAQaSvwABqKAIANgIoIAUgBUEgajYCECABQdyOwAAgBUEIahDAASEEIAEoAjBBAWshAwwCCyAAIANB7KjAABCtAwALIAEoAjAhAwsgASADQQFrNgIwDAELIABBDGogASACEHlFBEBBACEEIAdBgICAgHhGDQEgACABIAIQXEUNAQtBASEECyABIAEoAjBBAWs2AjALIAVBMGokACAEC/sFAQR/IwBBIGsiAiQAIAACfwJAAkACQAJAAkACQAJAAkACQAJAIAEOKAAHBwcHBwcHBwEDBwcCBwcHBwcHBwcHBwcHBwcHBwcHBwcEBwcHBwUGCyAAQgA3AQIgAEHc4AA7AQAMCAsgAEIANwECIABB3OgBOwEADAcLIABCADcBAiAAQdzkATsBAAwGCyAAQgA3AQIgAEHc3AE7AQAMBQsgAEIANwECIABB3MQAOwEADAQLIABCADcBAiAAQdzOADsBAAwDCyABQdwARg0BCwJAIAFB/wVNDQAgARCKAkUNACACQQ5qQQA6AAAgAkEAOwEMIAIgAUEUdkG4k8EAai0AADoADyACIAFBBHZBD3FBuJPBAGotAAA6ABMgAiABQQh2QQ9xQbiTwQBqLQAAOgASIAIgAUEMdkEPcUG4k8EAai0AADoAESACIAFBEHZBD3FBuJPBAGotAAA6ABAgAUEBcmdBAnYiAyACQQxqIgVqIgRB+wA6AAAgBEEBa0H1ADoAACAFIANBAmsiA2pB3AA6AAAgAkEUaiIEIAFBD3FBuJPBAGotAAA6AAAgACACKQEMNwAAIAJB/QA6ABUgAEEIaiAELwEAOwAAQQoMAwsgARDrAkUEQCACQRhqQQA6AAAgAkEAOwEWIAIgAUEUdkG4k8EAai0AADoAGSACIAFBBHZBD3FBuJPBAGotAAA6AB0gAiABQQh2QQ9xQbiTwQBqLQAAOgAcIAIgAUEMdkEPcUG4k8EAai0AADoAGyACIAFBEHZBD3FBuJPBAGotAAA6ABogAUEBcmdBAnYiAyACQRZqIgVqIgRB+wA6AAAgBEEBa0H1ADoAACAFIANBAmsiA2pB3AA6AAAgAkEeaiIEIAFBD3FBuJPBAGotAAA6AAAgACACKQEWNwAAIAJB/QA6AB8gAEEIaiAELwEAOwAAQQoMAwsgACABNgIAQYABIQNBgQEMAgsgAEIANwECIABB3LgBOwEAC0ECCzoADSAAIAM6AAwgAkEgaiQAC/AGAg5/AX4jAEHwAGsiBCQAIARBQGsgASACIAMQkgIgBC0ARCEDAkAgBCgCQCIHQYGAgIB4RgRAIABBgICAgHg2AgAgACADOgAEDAELIARBIGoiDyAEQc0AaikAADcDACAEQS9qIgUgBEHcAGooAAA2AAAgBEEoaiAEQdUAaikAADcDACAEIAQpAEUiEjcDGCAEIBI3A2AgBCAEKQAfNwBnIARBEGoiCSAFKAAANgIAIAQgBCkAJzcDCAJAAkBBFBAYIgUEQCAFIAM6AAQgBSAHNgIAIAUgBCkDYDcABSAFQQxqIAQpAGc3AAAgBEEBNgI8IAQgBTYCOCAEQQE2AjQgBEHUAGohCiAEQcQAaiELQRghB0EBIQMDQCAPIAkoAgA2AgAgBCAEKQMINwMYIARBQGsgASACIARBGGoQkgICQAJAIAQoAkAiDEGBgICAeEYEQCAELQBEQQhGDQELIAxBgYCAgHhHDQEgBEEgaiIBIARBPGooAgA2AgAgBEEsaiAEQRBqKAIANgIAIAAgBCkCNDcCACAEIAQpAwg3AiQgAEEIaiABKQMANwIAIABBEGogBEEoaikDADcCAAwGCyAAQYCAgIB4NgIAIABBCDoABCAEKAI4IgAgAxDkAiAEKAI0IgFFDQUgAEEEaygCACICQXhxIgMgAUEUbCIBQQRBCCACQQNxIgIbakkNAyACQQAgAyABQSdqSxsNBCAAEHQMBQsgBCgCNCADRgRAIwBBIGsiBSQAAkACQEEEIARBNGoiBigCACIOQQF0IgggCEEETRsiEK1CFH4iEkIgiFBFDQAgEqciEUH8////B0sNACAFIA4EfyAFIA5BFGw2AhwgBSAGKAIENgIUQQQFQQALNgIYIAVBCGogESAFQRRqEJ4DIAUoAghBAUcNASAFKAIQIQggBSgCDCENCyANIAhB1OTAABDdAwALIAUoAgwhCCAGIBA2AgAgBiAINgIEIAVBIGokACAEKAI4IQULIAUgB2oiBkEEayAMNgIAIAZBCGogC0EIaikCADcCACAGIAspAgA3AgAgCSAKQQhqKAIANgIAIAQgA0EBaiIDNgI8IAQgCikCADcDCCAHQRRqIQcMAAsACwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAEQfAAaiQAC7UFAQl/IwBBMGsiAiQAAkACfyAAKAIAIgZFBEBBACAAKAIQIgBFDQEaIABBzY7BAEEBELIBDAELIAAoAggiASAAKAIEIgUgASAFSxshCSABIQMCQAJAAkACQANAIAkgAyIERg0BIAAgBEEBaiIDNgIIIAQgBmoiBy0AACIIQTBrQf8BcUEKSSAIQeEAa0H/AXFBBklyDQALIAhB3wBHDQACQCABBEAgASAFTwRAIAQgBUsNCAwCCyAEIAVLDQcgASAGaiwAAEG/f0oNAQwHCyAEIAVLDQYLAkAgBCABayIDQQFxDQAgAkKAgICAIDcCGCACIAc2AhQgAiADNgIQIAIgASAGaiIBNgIMA0ACQCACQQxqEGRBgIDEAGsOAgIAAQsLQQAgACgCECIERQ0FGkEBIAQoAgBBIiAEQQRqIgUoAgAoAhARAQANBRogAkKAgICAIDcCGCACIAc2AhQgAiADNgIQIAIgATYCDANAIAJBDGoQZCIAQYGAxABGDQQgAEGAgMQARg0DAkAgAEEnRwRAIAJBIGogABCmASACLQAsIgEgAi0ALSIDIAEgA0sbIQYgAigCICEAIANBgAFLIQcDQCABIAZGDQMgACEDIAdFBEAgAkEgaiABai0AACEDCyABQQFqIQEgBCgCACADIAUoAgAoAhARAQBFDQALDAELIAQoAgBBJyAFKAIAKAIQEQEARQ0BCwtBAQwFCyAAKAIQIgNFDQMgA0GkjsEAQRAQsgFFDQNBAQwECyAAKAIQIgNFDQIgA0GkjsEAQRAQsgFFDQJBAQwDC0HMksEAQSsgAkEgakHIicEAQbiJwQAQkwMACyAEKAIAQSIgBEEEaigCACgCEBEBAAwBCyAAQQA6AAQgAEEANgIAQQALIAJBMGokAA8LIAYgBSABIARB1I3BABDmAwALiAYBBX8jAEEwayICJAACQAJAAkACQCAAKAIAIgMtAABBAWsOAgECAAtBASEAIAEoAgAiBEGahMAAQQggASgCBCIGKAIMIgURAAANAgJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANBCABKAIAIAMtAAFBAnQiA0HgqsAAaigCACADQeCpwABqKAIAIAEoAgQoAgwRAABFDQEMBAsgBEHhysAAQQIgBREAAA0DIAIgBjYCJCACIAQ2AiAgAkEBOgAQIAMtAAFBAnQiA0HgqcAAaigCACEEIANB4KrAAGooAgAhAyACIAJBEGo2AiggAkEgaiIFIAMgBBC8AQ0DIAVB38rAAEECELwBDQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAAwCCyACIANBBGo2AgxBASEAIAEoAgAiA0GihMAAQQogASgCBCIFKAIMIgQRAAANAQJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAyACQQxqIAEQWUUNAQwDCyADQeHKwABBAiAEEQAADQIgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahBZDQIgAigCIEHfysAAQQIgAigCJCgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQsgAiADQQRqNgIMQQEhACABKAIAIgNBrITAAEEJIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEMaiABEOECRQ0BDAILIANB4crAAEECIAQRAAANASACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEOECDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQALIAJBMGokACAAC7wEAQZ/AkACQAJAAkACQCAAKAIAIgFBEEYEQAJAAkBBAyAALQAYQQJrQf8BcSIBIAFBA08bQQJrDgIBAAMLIAAtAAxBAUcNAiAAKAIQIgFBBEkNAiABQQRHBEAMBgsMBQsgAC0ADEEBRw0BIAAoAhBBBEkNASAAQRRqELQDDwsCQAJAAkACQCABQQxrQQAgAUENa0EDSRsOAwECAwALIAAoAggiABBSIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQQgAUEAIAJB5ABPGw0FIAAQdA8LIAAQdiAAKAI0IQEgACgCOCICBEADQCABKAIAIgMEQCABQQRqKAIAIgVBBGsoAgAiBEF4cSIGIANBAnQiA0EEQQggBEEDcSIEG2pJDQYgBEEAIAYgA0EnaksbDQcgBRB0CyABQRRqIQEgAkEBayICDQALIAAoAjQhAQsgACgCMCIARQ0CIAFBBGsoAgAiAkF4cSIDIABBFGwiAEEEQQggAkEDcSICG2pJDQMgAkEAIAMgAEEnaksbDQQgARB0DwsgAEEMahB2DwsCQAJAQQMgAC0AEEECa0H/AXEiASABQQNPG0ECaw4CAQACCyAALQAEQQFHDQEgACgCCCIBQQRJDQEgAUEERwRADAYLDAULIAAtAARBAUcNACAAQQhqEKgDCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAKAIUIgAQDyAAELMDDwsgACgCDCIAEA8gABCzAwv9BQEGfyMAQTBrIgIkAEEBIQMCQAJAAkACQEEBIAAoAgAiACgCAEH/////B2oiBCAEQQNPG0EBaw4CAQIACyABKAIAIgRBz4rAAEEEIAEoAgQiBygCDCIFEQAADQIgAEEEaiEGAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0EIAIgBjYCHCABQfmCwABBCCAAQRBqQS8gAkEcakErEIsCRQ0BDAQLIARB4crAAEECIAURAAANAyACQQE6ABsgAiAHNgIQIAIgBDYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAiAGNgIsIAJBHGpB+YLAAEEIIABBEGpBLyACQSxqQSsQiwINAyACKAIcQd/KwABBAiACKAIgKAIMEQAADQMLIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwCCyACIAA2AhwgAUGpi8AAQQggAEEMakEDIAJBHGpBKxCLAiEDDAELIAEoAgAiBUH6i8AAQQogASgCBCIHKAIMIgYRAAANACAAQQRqIQQCQCABLQAKQYABcUUEQCAFQYKSwQBBASAGEQAADQIgBCgCAEGBgICAeEcEQCACIAQ2AhwgAUHPisAAQQQgAkEcakEqEOICRQ0CDAMLIAIgAEEIajYCHCABQcWKwABBCiACQRxqQTEQ4gJFDQEMAgsgBUHhysAAQQIgBhEAAA0BIAJBAToAGyACIAc2AhAgAkHAysAANgIgIAIgASkCCDcCJCACIAU2AgwgAiACQRtqNgIUIAQoAgAhAyACIAJBDGo2AhwCQAJAIANBgYCAgHhHBEAgAiAENgIsIAJBHGpBz4rAAEEEIAJBLGpBKhDiAg0BDAILIAIgAEEIajYCLCACQRxqQcWKwABBCiACQSxqQTEQ4gJFDQELQQEhAwwCC0EBIQMgAigCHEHfysAAQQIgAigCICgCDBEAAA0BCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQMLIAJBMGokACADC/0FAQV/IwBBMGsiAiQAAkACQAJAAkAgACgCACIELQAAQQFrDgIBAgALQQEhACABKAIAIgNByezAAEEJIAEoAgQiBigCDCIFEQAADQICQCABLQAKQYABcUUEQCADQYKSwQBBASAFEQAADQQgAyAELQABQQJ0IgFB/K7AAGooAgAgAUHgrsAAaigCACAFEQAARQ0BDAQLIANB4crAAEECIAURAAANAyACIAY2AiQgAiADNgIgIAJBAToAFCAELQABQQJ0IgFB4K7AAGooAgAhBCABQfyuwABqKAIAIQEgAiACQRRqNgIoIAJBIGoiBiABIAQQvAENAyAGQd/KwABBAhC8AQ0DCyADQYGSwQBBASAFEQAAIQAMAgsgAiAEQQRqNgIMQQEhACABKAIAIgRB0uzAAEENIAEoAgQiBSgCDCIDEQAADQECQCABLQAKQYABcUUEQCAEQYKSwQBBASADEQAADQMgAkEMaiABEJ8CDQMgASgCACEEIAEoAgQoAgwhAwwBCyAEQeHKwABBAiADEQAADQIgAkEBOgATIAIgBTYCGCACIAQ2AhQgAkHAysAANgIkIAIgASkCCDcCKCACIAJBE2o2AhwgAiACQRRqNgIgIAJBDGogAkEgahCfAg0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgBEGBksEAQQEgAxEAACEADAELQQEhACABKAIAIgNBxe3AAEEPIAEoAgQiBigCDCIFEQAADQAgBEEEaiEEAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBREAAA0CIAQgARDXAg0CIAEoAgAhAyABKAIEKAIMIQUMAQsgA0HhysAAQQIgBREAAA0BIAJBAToADCACIAY2AhggAiADNgIUIAJBwMrAADYCJCACIAEpAgg3AiggAiACQQxqNgIcIAIgAkEUajYCICAEIAJBIGoQ1wINASACKAIgQd/KwABBAiACKAIkKAIMEQAADQELIANBgZLBAEEBIAURAAAhAAsgAkEwaiQAIAALngQBBH8CQAJAAkACQAJAAkACQAJAQQEgACgCACIDQc0AayIBIAFBCE8bQQFrDgcBBQUCBQMABQsgACgCBCIEQYCAgIB4RiAERXINBCAAKAIIIgNBBGsoAgAiAUF4cSICQQRBCCABQQNxIgEbIARqSQ0GIAFFIAIgBEEnak1yDQMMBQsgA0HFAEcNAyAAKAIIIgMQPSADQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0FIAFFIAJB5ABJcg0CDAQLIAAoAhAiAhDIASACQQRrKAIAIgFBeHEiA0EYQRwgAUEDcSIBG0kNBCABQQAgA0E8TxsNAyACEHQgACgCCCEDIAAoAgwiAgRAIAMhAQNAIAEQKyABQTxqIQEgAkEBayICDQALCyAAKAIEIgJFDQIgA0EEaygCACIBQXhxIgQgAkE8bCICQQRBCCABQQNxIgEbakkNBCABRSAEIAJBJ2pNcg0BDAMLIAAoAgQiAxCtASADQSBqED0gA0EEaygCACIBQXhxIgJB4ABB5AAgAUEDcSIBG0kNAyABRQ0AIAJBhAFPDQILIAMQdAsgAEEUahC6ASAAKAIUIgEEQCAAKAIYIgJBBGsoAgAiAEF4cSIDIAFBFGwiAUEEQQggAEEDcSIAG2pJDQIgAEEAIAMgAUEnaksbDQEgAhB0Cw8LQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC6AEAQR/AkACQAJAAkACQAJAAkACQEEBIAAoAgAiAkHNAGsiASABQQhPG0EBaw4HAQUFAgUDAAULIAAoAgQiA0GAgICAeEYgA0VyDQQgACgCCCICQQRrKAIAIgBBeHEiAUEEQQggAEEDcSIAGyADakkNBiAARQ0DIAEgA0EnaksNBQwDCyACQcUARw0DIAAoAggiAhArIAJBBGsoAgAiAEF4cSIBQcAAQcQAIABBA3EiABtJDQUgAEUgAUHkAElyDQIMBAsgACgCECIDEK4BIANBBGsoAgAiAUF4cSICQRhBHCABQQNxIgEbSQ0EIAFBACACQTxPGw0DIAMQdCAAKAIIIQIgACgCDCIDBEAgAiEBA0AgARArIAFBPGohASADQQFrIgMNAAsLIAAoAgQiAUUNAiACQQRrKAIAIgBBeHEiAyABQTxsIgFBBEEIIABBA3EiABtqSQ0EIABFIAMgAUEnak1yDQEMAwsgACgCBCICEK4BIAJBFGoQugEgAigCFCIBBEAgAigCGCIEQQRrKAIAIgBBeHEiAyABQRRsIgFBBEEIIABBA3EiABtqSQ0EIABBACADIAFBJ2pLGw0DIAQQdAsgAkEgahArIAJBBGsoAgAiAEF4cSIBQeAAQeQAIABBA3EiABtJDQMgAEUgAUGEAUlyDQAMAgsgAhB0Cw8LQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC/gFAQV/IwBBMGsiAiQAAkACQAJAAkAgAC0AAEEBaw4CAQIAC0EBIQQgASgCACIDQcnswABBCSABKAIEIgYoAgwiBREAAA0CAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBREAAA0EIAMgAC0AAUECdCIAQfyuwABqKAIAIABB4K7AAGooAgAgBREAAEUNAQwECyADQeHKwABBAiAFEQAADQMgAiAGNgIkIAIgAzYCICACQQE6ABQgAC0AAUECdCIAQeCuwABqKAIAIQEgAEH8rsAAaigCACEAIAIgAkEUajYCKCACQSBqIgYgACABELwBDQMgBkHfysAAQQIQvAENAwsgA0GBksEAQQEgBREAACEEDAILIAIgAEEEajYCDEEBIQQgASgCACIAQdLswABBDSABKAIEIgUoAgwiAxEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgAxEAAA0DIAJBDGogARCfAg0DIAEoAgAhACABKAIEKAIMIQMMAQsgAEHhysAAQQIgAxEAAA0CIAJBAToAEyACIAU2AhggAiAANgIUIAJBwMrAADYCJCACIAEpAgg3AiggAiACQRNqNgIcIAIgAkEUajYCICACQQxqIAJBIGoQnwINAiACKAIgQd/KwABBAiACKAIkKAIMEQAADQILIABBgZLBAEEBIAMRAAAhBAwBC0EBIQQgASgCACIDQcXtwABBDyABKAIEIgYoAgwiBREAAA0AIABBBGohAAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAURAAANAiAAIAEQ1wINAiABKAIAIQMgASgCBCgCDCEFDAELIANB4crAAEECIAURAAANASACQQE6AAwgAiAGNgIYIAIgAzYCFCACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEMajYCHCACIAJBFGo2AiAgACACQSBqENcCDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyADQYGSwQBBASAFEQAAIQQLIAJBMGokACAEC50FAgJ/AX4jAEHwAGsiBCQAAkAgASgCAEEBaiIFIAEoAghPBEAgAEELNgIAIABBCDoABAwBCyABIAU2AgAgBEEgaiABIAIgAxA0IAQtACQhAyAEKAIgIgVBB0YEQCAAQQs2AgAgACADOgAEIAEgASgCAEEBazYCAAwBCyAEQRBqIARBNWopAAA3AwAgBEEIaiAEQS1qKQAAIgY3AwAgBEEXaiAEQTxqKQAANwAAIARB1QBqIAY3AAAgBEHcAGogBEEPaigAADYAACAEQegAaiAEQRtqKAAANgIAIAQgBCkAJTcATSAEIAQpABM3A2AgBCADOgBMIAQgBTYCSCAEQQA2AkQgBEEgaiABIAIgBEHgAGoQUCAAAn8CQAJAIAQoAiAiBUGAgICAeEYEQCAELQAkQQhGDQELIABBJGohAyAFQYCAgIB4Rw0BIAAgBCkCRDcCBCADIAQpA2A3AgAgAEEcaiAEQdwAaigCADYCACAAQRRqIARB1ABqKQIANwIAIABBDGogBEHMAGopAgA3AgAgA0EIaiAEQegAaigCADYCAEEIDAILIABBCzYCACAAQQg6AAQgBEHEAGoQ4AEgASABKAIAQQFrNgIADAILIAMgBCkCLDcCACADQQhqIARBNGooAgA2AgAgBCkCJCEGIAIoAhQiAyACKAIMRgRAIAJBDGpB6OfAABDsAgsgACADNgIUIABBAjoAECAAIAY3AgggACAFNgIEIAIgA0EBajYCFCACKAIQIANB0ABsaiICQcwANgIAIAIgBCkCRDcCBCACQQxqIARBzABqKQIANwIAIAJBFGogBEHUAGopAgA3AgAgAkEcaiAEQdwAaigCADYCAEEJCzYCACABIAEoAgBBAWs2AgALIARB8ABqJAALwgUBAn8jAEEgayILJAACQCAAKAIAIgwgASACIAAoAgQoAgwiAREAAARAQQEhAgwBCwJAIAAtAApBgAFxRQRAQQEhAiAMQYKSwQBBASABEQAADQIgAyAAIAQRAQBFDQEMAgsgDEHhysAAQQIgAREAAARAQQEhAgwCC0EBIQIgC0EBOgAPIAtBwMrAADYCFCALIAApAgA3AgAgCyAAKQIINwIYIAsgC0EPajYCCCALIAs2AhAgAyALQRBqIAQRAQANASALKAIQQd/KwABBAiALKAIUKAIMEQAADQELAkAgAC0ACkGAAXFFBEAgACgCAEHVjsEAQQIgACgCBCgCDBEAAARADAMLIAUgACAGEQEARQ0BDAILIAtBAToADyALQcDKwAA2AhQgCyAAKQIANwIAIAsgACkCCDcCGCALIAtBD2o2AgggCyALNgIQIAUgC0EQaiAGEQEADQEgCygCEEHfysAAQQIgCygCFCgCDBEAAA0BCwJAIAAtAApBgAFxRQRAIAAoAgBB1Y7BAEECIAAoAgQoAgwRAAAEQAwDCyAHIAAgCBEBAEUNAQwCCyALQQE6AA8gC0HAysAANgIUIAsgACkCADcCACALIAApAgg3AhggCyALQQ9qNgIIIAsgCzYCECAHIAtBEGogCBEBAA0BIAsoAhBB38rAAEECIAsoAhQoAgwRAAANAQsCQCAALQAKQYABcUUEQCAAKAIAQdWOwQBBAiAAKAIEKAIMEQAABEAMAwsgCSAAIAoRAQBFDQEMAgsgC0EBOgAPIAtBwMrAADYCFCALIAApAgA3AgAgCyAAKQIINwIYIAsgC0EPajYCCCALIAs2AhAgCSALQRBqIAoRAQANASALKAIQQd/KwABBAiALKAIUKAIMEQAADQELIAAoAgBBgZLBAEEBIAAoAgQoAgwRAAAhAgsgC0EgaiQAIAIL2wQBBn8CQAJAIAAoAggiB0GAgIDAAXFFDQACQAJAAkACQCAHQYCAgIABcQRAIAAvAQ4iAw0BQQAhAgwCCyACQRBPBEAgASACEJsBIQMMBAsgAkUEQEEAIQIMBAsgAkEDcSEGAkAgAkEESQRADAELIAJBDHEhCANAIAMgASAFaiIELAAAQb9/SmogBEEBaiwAAEG/f0pqIARBAmosAABBv39KaiAEQQNqLAAAQb9/SmohAyAIIAVBBGoiBUcNAAsLIAZFDQMgASAFaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBkEBayIGDQALDAMLIAEgAmohCEEAIQIgASEEIAMhBQNAIAQiBiAIRg0CAn8gBkEBaiAGLAAAIgRBAE4NABogBkECaiAEQWBJDQAaIAZBA2ogBEFwSQ0AGiAGQQRqCyIEIAZrIAJqIQIgBUEBayIFDQALC0EAIQULIAMgBWshAwsgAyAALwEMIgRPDQAgBCADayEGQQAhA0EAIQUCQAJAAkAgB0EddkEDcUEBaw4CAAECCyAGIQUMAQsgBkH+/wNxQQF2IQULIAdB////AHEhCCAAKAIEIQcgACgCACEAA0AgA0H//wNxIAVB//8DcUkEQEEBIQQgA0EBaiEDIAAgCCAHKAIQEQEARQ0BDAMLC0EBIQQgACABIAIgBygCDBEAAA0BIAYgBWtB//8DcSEBQQAhAwNAIAEgA0H//wNxTQRAQQAPCyADQQFqIQMgACAIIAcoAhARAQBFDQALDAELIAAoAgAgASACIAAoAgQoAgwRAAAhBAsgBAveBAEGfyMAQdABayIEJAAgBEEQaiIJIANBCGooAgA2AgAgBCADKQIANwMIIARBADYCHCAEQoCAgIDAADcCFCAEQawBaiEIQQQhBQJAAkADQAJAIARB7ABqIAEgAiAEQQhqEEUCQAJAIAQoAmxBBEYEQCAELQBwQQhGDQELIARBIGoiAyAEQewAakHMAPwKAAAgBCgCIEEERw0BIARBwAFqIgEgBEEcaigCADYCACAEQcwBaiAEQRBqKAIANgIAIAAgBCkCFDcCACAEIAQpAwg3AsQBIABBCGogASkDADcCACAAQRBqIARByAFqKQMANwIAIAMQ7wEMBQsgAEGAgICAeDYCACAAQQg6AAQgBEHsAGoQ7wEgBEEUahCiASAEKAIUIgBFDQQgBUEEaygCACIBQXhxIgIgAEEGdCIAQQRBCCABQQNxIgEbckkNASABQQAgAiAAQSdySxsNAyAFEHQMBAsgBCgCFCAHRgRAIARBFGpB5OTAABD2AiAEKAIYIQULIAUgBmoiAyAEKQJsNwIAIANBOGogBEGkAWopAgA3AgAgA0EwaiAEQZwBaikCADcCACADQShqIARBlAFqKQIANwIAIANBIGogBEGMAWopAgA3AgAgA0EYaiAEQYQBaikCADcCACADQRBqIARB/ABqKQIANwIAIANBCGogBEH0AGopAgA3AgAgCSAIQQhqKAIANgIAIAQgB0EBaiIHNgIcIAQgCCkCADcDCCAGQUBrIQYMAQsLQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAEQdABaiQAC5MFAQR/IwBBIGsiAyQAAkAgABCYAUH/AXEiAUECRgRAQQEhAQwBCwJAAkACQCAAKAIAIgRFDQAgACgCCCICIAAoAgRPDQAgAiAEai0AAEHwAEcNACAAIAJBAWo2AgggACgCECECIAFBAXFFBEAgAkUNAkEBIQEgAkGEksEAQQEQsgENBAwCCyACRQ0BIAJB1Y7BAEECELIBRQ0BQQEhAQwDCyABQQFxDQFBACEBDAILAkAgACgCAEUNACADIAAQnAECQCADKAIARQ0AIANBGGogA0EIaikCADcDACADIAMpAgA3AxACQCAAKAIQIgJFDQBBASEBIANBEGogAhBJDQQgACgCECICRQ0AIAJBrY/BAEEDELIBDQQLIAAQWgRAQQEhAQwECwNAIAAoAgAiAkUNAyAAKAIIIgEgACgCBE8NAyABIAJqLQAAQfAARw0DIAAgAUEBajYCCCAAKAIQIgEEQCABQdWOwQBBAhCyAQRAQQEhAQwGCyAAKAIARQ0DCyADIAAQnAEgAygCAEUNASADQRhqIANBCGopAgA3AwAgAyADKQIANwMQAkAgACgCECICRQ0AQQEhASADQRBqIAIQSQ0FIAAoAhAiAkUNACACQa2PwQBBAxCyAQ0FC0EBIQEgABBaRQ0ACwwDCyAAKAIQIQECQCADLQAEIgIEQCABRQ0BIAFBtI7BAEEZELIBRQ0BQQEhAQwECyABRQ0AIAFBpI7BAEEQELIBRQ0AQQEhAQwDCyAAIAI6AARBACEBIABBADYCAAwCCyAAKAIQIgBFBEBBACEBDAILIABBzY7BAEEBELIBIQEMAQsgACgCECIARQRAQQAhAQwBCyAAQYOSwQBBARCyASEBCyADQSBqJAAgAQuFBQEDfwJAAkACQAJAAkACQAJAAkACQAJAIAAoAgAOBgECAwMDAwALIAAoAhAiAiAAKAIUEMgCIAAoAgwiAEUNAiACQQRrKAIAIgFBeHEiAyAAQQR0IgBBBEEIIAFBA3EiARtySQ0DIAFBACADIABBJ2pLGw0EIAIQdA8LAkACQCAALQAEQQFrDgIAAQMLAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEABAsgAC0ACEEBRw0DIAAoAgxBBEkNAwwHCyAALQAIQQFHDQIgACgCDEEETw0GDAILAkACQEEDIAAtABRBAmtB/wFxIgIgAkEDTxtBAmsOAgEAAwsgAC0ACEEBRw0CIAAoAgxBBEkNAgwFCyAALQAIQQFHDQEgACgCDEEETw0EDAELAkACQAJAAkAgACgCBA4EAAECAwQLIAAtABQiAUEFRg0DIABBCGohAgJAQQMgAUECayIBIAFBA08bQQJrDgIACQQLIAItAABBAUcNAwwJCyAALQAUIgFBBUYNAiAAQQhqIQICQEEDIAFBAmsiASABQQNPG0ECaw4CAAgDCyACLQAAQQFHDQIMCAsgAC0AFCIBQQVGDQEgAEEIaiECAkBBAyABQQJrIgEgAUEDTxtBAmsOAgAHAgsgAi0AAEEBRw0BDAcLIAAtABQiAUEFRg0AIABBCGohAgJAQQMgAUECayIBIAFBA08bQQJrDgIABgELIAItAABBAUcNACAAQQxqEKYDCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAKAIQIgAQECAAELMDDwsgACgCECIAEBAgABCzAw8LIAIQlQMPCyAAQQxqEKYDC4UFAQN/AkACQAJAAkACQAJAAkACQAJAAkAgACgCAA4GAQIDAwMDAAsgACgCECICIAAoAhQQ5gIgACgCDCIARQ0CIAJBBGsoAgAiAUF4cSIDIABBBHQiAEEEQQggAUEDcSIBG3JJDQMgAUEAIAMgAEEnaksbDQQgAhB0DwsCQAJAIAAtAARBAWsOAgABAwsCQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQAECyAALQAIQQFHDQMgACgCDEEESQ0DDAcLIAAtAAhBAUcNAiAAKAIMQQRPDQYMAgsCQAJAQQMgAC0AFEECa0H/AXEiAiACQQNPG0ECaw4CAQADCyAALQAIQQFHDQIgACgCDEEESQ0CDAULIAAtAAhBAUcNASAAKAIMQQRPDQQMAQsCQAJAAkACQCAAKAIEDgQAAQIDBAsgAC0AFCIBQQVGDQMgAEEIaiECAkBBAyABQQJrIgEgAUEDTxtBAmsOAgAJBAsgAi0AAEEBRw0DDAkLIAAtABQiAUEFRg0CIABBCGohAgJAQQMgAUECayIBIAFBA08bQQJrDgIACAMLIAItAABBAUcNAgwICyAALQAUIgFBBUYNASAAQQhqIQICQEEDIAFBAmsiASABQQNPG0ECaw4CAAcCCyACLQAAQQFHDQEMBwsgAC0AFCIBQQVGDQAgAEEIaiECAkBBAyABQQJrIgEgAUEDTxtBAmsOAgAGAQsgAi0AAEEBRw0AIABBDGoQpwMLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAAoAhAiABANIAAQswMPCyAAKAIQIgAQDSAAELMDDwsgAhCXAw8LIABBDGoQpwMLhQUBA38CQAJAAkACQAJAAkACQAJAAkACQCAAKAIADgYBAgMDAwMACyAAKAIQIgIgACgCFBDIAiAAKAIMIgBFDQIgAkEEaygCACIBQXhxIgMgAEEEdCIAQQRBCCABQQNxIgEbckkNAyABQQAgAyAAQSdqSxsNBCACEHQPCwJAAkAgAC0ABEEBaw4CAAEDCwJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAQLIAAtAAhBAUcNAyAAKAIMQQRJDQMMBwsgAC0ACEEBRw0CIAAoAgxBBE8NBgwCCwJAAkBBAyAALQAUQQJrQf8BcSICIAJBA08bQQJrDgIBAAMLIAAtAAhBAUcNAiAAKAIMQQRJDQIMBQsgAC0ACEEBRw0BIAAoAgxBBE8NBAwBCwJAAkACQAJAIAAoAgQOBAABAgMECyAALQAUIgFBBUYNAyAAQQhqIQICQEEDIAFBAmsiASABQQNPG0ECaw4CAAkECyACLQAAQQFHDQMMCQsgAC0AFCIBQQVGDQIgAEEIaiECAkBBAyABQQJrIgEgAUEDTxtBAmsOAgAIAwsgAi0AAEEBRw0CDAgLIAAtABQiAUEFRg0BIABBCGohAgJAQQMgAUECayIBIAFBA08bQQJrDgIABwILIAItAABBAUcNAQwHCyAALQAUIgFBBUYNACAAQQhqIQICQEEDIAFBAmsiASABQQNPG0ECaw4CAAYBCyACLQAAQQFHDQAgAEEMahCpAwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACgCECIAEBEgABCzAw8LIAAoAhAiABARIAAQswMPCyACEJkDDwsgAEEMahCpAwvRBAERfwJAIAEtACUNACABKAIEIQkCQCABKAIQIgcgASgCDCIESQ0AIAcgASgCCCIPSyIQDQAgAUEUaiERIAEgAS0AGCIIakETai0AACIMQYGChAhsIQ0gCEEFSSESA0AgBCAJaiEGAkACQAJAIAcgBGsiCkEHTQRAIAQgB0YNAUEAIQIDQCACIAZqLQAAIAxGDQQgCiACQQFqIgJHDQALDAELAkACQCAGQQNqQXxxIgUgBmsiAwRAQQAhAgNAIAIgBmotAAAgDEYNBiADIAJBAWoiAkcNAAsgAyAKQQhrIg5LDQIMAQsgCkEIayEOQQAhAwsDQEGAgoQIIAUoAgAgDXMiAmsgAnJBgIKECCAFQQRqKAIAIA1zIgJrIAJycUGAgYKEeHFBgIGChHhHDQEgBUEIaiEFIANBCGoiAyAOTQ0ACwsgAyAKRg0AIAMgBmohBSAHIANrIARrIQZBACECA0AgAiAFai0AACAMRg0CIAYgAkEBaiICRw0ACwsgASAHNgIMDAMLIAIgA2ohAgsgASACIARqQQFqIgQ2AgwCQCAEIAhJIAQgD0tyDQAgEgRAIAkgBCAIayICaiARIAgQuwMNASABKAIcIQMgASAENgIcIAMgCWohCyACIANrIQIMBAsgCEEEQfSPwQAQ8wMACyAEIAdLDQEgEEUNAAsLIAFBAToAJQJAIAEtACRBAUYEQCABKAIgIQUgASgCHCEBDAELIAEoAiAiBSABKAIcIgFGDQELIAEgCWohCyAFIAFrIQILIAAgAjYCBCAAIAs2AgALlwUBAn8jAEEwayICJABBASEDIAEoAjBBAWoiBCABKAIgSQRAIAEgBDYCMAJ/IAAtAAIEQCACQSA2AgwgASgCAEEgRwRAIAJBATYCFCACQcSUwQA2AhAgAkIBNwIcIAIgAkEMaq1CgICAgBCENwMoIAIgAkEoajYCGEEBIAFB3I7AACACQRBqEMABDQIaCyABKAIcIgQoAgAgBCgCCCIDa0EETQRAIAQgA0EFEOoCIAQoAgghAwsgBCADQQVqNgIIIAQoAgQgA2oiA0GK+cAAKAAANgAAIANBBGpBjvnAAC0AADoAACABQfQANgIAIAEgASgCLEEFajYCLAsgAC0AAQRAIAJBIDYCDCABKAIAQSBHBEAgAkEBNgIUIAJBxJTBADYCECACQgE3AhwgAiACQQxqrUKAgICAEIQ3AyggAiACQShqNgIYQQEgAUHcjsAAIAJBEGoQwAENAhoLIAEoAhwiBCgCACAEKAIIIgNrQQdNBEAgBCADQQgQ6gIgBCgCCCEDCyAEIANBCGo2AgggBCgCBCADakL23rGLxq6atuUANwAAIAFB5QA2AgAgASABKAIsQQhqNgIsC0EAIAAtAABFDQAaIAJBIDYCDCABKAIAQSBHBEAgAkEBNgIUIAJBxJTBADYCECACQgE3AhwgAiACQQxqrUKAgICAEIQ3AyggAiACQShqNgIYQQEgAUHcjsAAIAJBEGoQwAENARoLIAEoAhwiAygCACADKAIIIgBrQQdNBEAgAyAAQQgQ6gIgAygCCCEACyADIABBCGo2AgggAygCBCAAakLyys2jp67asfQANwAAIAFB9AA2AgAgASABKAIsQQhqNgIsQQALIQMgASABKAIwQQFrNgIwCyACQTBqJAAgAwuEBAEGfwJAAkAgACgCCCIFBEAgACgCBCEGA0ACQAJAAkACQAJAAkBBASAGIARBFGxqIgEoAgAiAEHNAGsiAiACQQhPG0EBaw4HAQUFAgUDAAULIAEoAgQiAkGAgICAeEYgAkVyDQQgAUEIaigCACIAQQRrKAIAIgFBeHEiA0EEQQggAUEDcSIBGyACakkNCCABRSADIAJBJ2pNcg0DDAcLIABBxQBHDQMgASgCCCIAECsgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNByABRSACQeQASXINAgwGCyABKAIQIgAQrgEgAEEEaygCACICQXhxIgNBGEEcIAJBA3EiAhtJDQYgAkEAIANBPE8bDQUgABB0IAEoAgghACABKAIMIgIEQANAIAAQKyAAQTxqIQAgAkEBayICDQALIAEoAgghAAsgASgCBCIBRQ0CIABBBGsoAgAiAkF4cSIDIAFBPGwiAUEEQQggAkEDcSICG2pJDQYgAkUgAyABQSdqTXINAQwFCyABKAIEIgAQrgEgAEEUahCdASAAQSBqECsgAEEEaygCACIBQXhxIgJB4ABB5AAgAUEDcSIBG0kNBSABRQ0AIAJBhAFPDQQLIAAQdAsgBEEBaiIEIAVHDQALCw8LQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC4MGAg1/AX4jAEGAAWsiBCQAIARBEGoiDiADQQhqKAIANgIAIAQgAykCADcDCCAEQQA2AhwgBEKAgICAwAA3AhQgBEHcAGohCkEEIQkgBEEkaiEFQQQhBgJAAkADQAJAIARBIGogASACIARBCGoQAgJAAkAgBCgCICILQTtGBEAgBC0AJEEIRg0BCyALQTtHDQEgBEHwAGoiASAEQRxqKAIANgIAIARB/ABqIARBEGooAgA2AgAgACAEKQIUNwIAIAQgBCkDCDcCdCAAQQhqIAEpAwA3AgAgAEEQaiAEQfgAaikDADcCAAwFCyAAQYCAgIB4NgIAIABBCDoABCAEKAIYIQAgBwRAIAAhAwNAIAMQDyADQTxqIQMgB0EBayIHDQALCyAEKAIUIgFFDQQgAEEEaygCACICQXhxIgMgAUE8bCIBQQRBCCACQQNxIgIbakkNASACQQAgAyABQSdqSxsNAyAAEHQMBAsgBCgCFCAHRgRAIwBBIGsiAyQAAkACQEEEIARBFGoiBigCACINQQF0IgggCEEETRsiD61CPH4iEUIgiFBFDQAgEaciEEH8////B0sNACADIA0EfyADIA1BPGw2AhwgAyAGKAIENgIUQQQFQQALNgIYIANBCGogECADQRRqEJ4DIAMoAghBAUcNASADKAIQIQggAygCDCEMCyAMIAhB5OTAABDdAwALIAMoAgwhCCAGIA82AgAgBiAINgIEIANBIGokACAEKAIYIQYLIAYgCWoiA0EEayALNgIAIANBEGogBUEQaikCADcCACADQRhqIAVBGGopAgA3AgAgA0EgaiAFQSBqKQIANwIAIANBKGogBUEoaikCADcCACADQTBqIAVBMGopAgA3AgAgA0EIaiAFQQhqKQIANwIAIAMgBSkCADcCACAOIApBCGooAgA2AgAgBCAHQQFqIgc2AhwgBCAKKQIANwMIIAlBPGohCQwBCwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIARBgAFqJAALqwQBDH8gAUEBayEOIAAoAgQhCiAAKAIAIQsgACgCCCEMAkADQCAFDQECfwJAIAIgA0kNAANAIAEgA2ohBQJAAkACQCACIANrIgdBB00EQCACIANHDQEgAiEDDAULAkAgBUEDakF8cSIGIAVrIgQEQEEAIQADQCAAIAVqLQAAQQpGDQUgBCAAQQFqIgBHDQALIAQgB0EIayIATQ0BDAMLIAdBCGshAAsDQEGAgoQIIAYoAgAiCUGKlKjQAHNrIAlyQYCChAggBkEEaigCACIJQYqUqNAAc2sgCXJxQYCBgoR4cUGAgYKEeEcNAiAGQQhqIQYgBEEIaiIEIABNDQALDAELQQAhAANAIAAgBWotAABBCkYNAiAHIABBAWoiAEcNAAsgAiEDDAMLIAQgB0YEQCACIQMMAwsgBCAFaiEGIAIgBGsgA2shB0EAIQACQANAIAAgBmotAABBCkYNASAHIABBAWoiAEcNAAsgAiEDDAMLIAAgBGohAAsgACADaiIEQQFqIQMCQCACIARNDQAgACAFai0AAEEKRw0AQQAhBSADIgQMAwsgAiADTw0ACwsgAiAIRg0CQQEhBSAIIQQgAgshAAJAIAwtAAAEQCALQdjKwABBBCAKKAIMEQAADQELQQAhBiAAIAhHBEAgACAOai0AAEEKRiEGCyAAIAhrIQAgASAIaiEHIAwgBjoAACAEIQggCyAHIAAgCigCDBEAAEUNAQsLQQEhDQsgDQvJAwEDfwJAAkACQAJAAkACQAJAIAAoAgAiAUEHa0EAIAFBCGtBA0kbDgMBAwIACyAAKAIERQRAIAAoAgwiARB2IAFBBGsoAgAiAkF4cUE0QTggAkEDcSIDG0kNBSADQQAgAkHYAE8bDQYgARB0IAAoAggiAEUNBCAAEL0BIABBBGsoAgAiAUF4cSICQShBLCABQQNxIgEbSQ0FIAFBACACQcwATxsNBiAAEHQPCyAAKAIIIgEQdiABQQRrKAIAIgJBeHFBNEE4IAJBA3EiAxtJDQQgA0EAIAJB2ABPGw0FIAEQdCAAKAIMIgAQvQEgAEEEaygCACIBQXhxIgJBKEEsIAFBA3EiARtJDQQgAUEAIAJBzABPGw0FIAAQdA8LIAFBB0YNAiAAEJkBDwsgACgCCCEBIAAoAgwiAwRAIAEhAgNAIAIQnAIgAkFAayECIANBAWsiAw0ACwsgACgCBCIARQ0BIAFBBGsoAgAiAkF4cSIDIABBBnQiAEEEQQggAkEDcSICG3JJDQIgAkEAIAMgAEEncksbDQMgARB0DwsgAEEIahCZAQsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvFBAEFfyMAQTBrIgQkAAJAAkACQCABKAIAQQFqIgUgASgCCE8EQCAAQYCAgIB4NgIAIABBCDoABAwBCyABIAU2AgACQAJAAkAgAygCBCIFQQJJBH9BAAUgAygCACIGLwAAQfDSAUYNAUEBCyEDIABBgICAgHg2AgAgACADOgAEDAELIAQgBUECayIFOgAQIARBE2ogBUEYdjoAACAEIAZBAmo2AgwgBCADKAIIQQJqNgIUIAQgBUEIdjsAESAEQRhqIAEgAiAEQQxqELsBIAQtABwhAiAEKAIYIgVBgICAgHhGBEAgAEGAgICAeDYCACAAIAI6AAQMAQsgBEEfai0AAEEYdCAELwAdQQh0ciACciECIAQoAiAhAyAEKAIoIgYEfyAEKAIkIgctAABBxQBGDQJBAQVBAAshBiAAQYCAgIB4NgIAIAAgBjoABCADBEAgAiEAA0AgABAPIABBPGohACADQQFrIgMNAAsLIAVFDQAgAkEEaygCACIAQXhxIgMgBUE8bCIFQQRBCCAAQQNxIgAbakkNAyAAQQAgAyAFQSdqSxsNBCACEHQLIAEgASgCAEEBazYCAAwBCyAEKAIsIQggACADNgIIIAAgAjYCBCAAIAU2AgAgACAIQQFqNgIUIAAgBkEBayICOgAQIAAgB0EBajYCDCAAQRNqIAJBGHY6AAAgACACQQh2OwARIAEgASgCAEEBazYCAAsgBEEwaiQADwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALxQQBCX8jAEEwayIFJABBASEDIAEoAjAiB0EBaiIGIAEoAiAiCEkEQCABKAIcIgMoAgAgAygCCCIEa0EHTQRAIAMgBEEIEOoCIAMoAgghBAsgAyAEQQhqNgIIIAMoAgQgBGpC+9iF66aM2bAoNwAAIAFBKDYCACABIAEoAixBCGo2AixBASEDAkAgB0ECaiIEIAhPDQAgAUEBOgA0IAEgBDYCMCAAKAIQIgYEQCAAKAIMIQQgBUEYaiIIIAJBEGoiCSgCADYCACAFQRBqIgogAkEIaiILKQIANwMAIAUgAikCADcDCAJAIAQgASAFQQhqEHVFBEAgBEEQaiEEIAZBBHRBEGshBgNAIAZFDQIgASgCHCIDKAIAIAMoAggiB2tBAU0EQCADIAdBAhDqAiADKAIIIQcLIAMgB0ECajYCCCADKAIEIAdqQazAADsAACABQSA2AgAgASABKAIsQQJqNgIsIAggCSgCADYCACAKIAspAgA3AwAgBSACKQIANwMIIAZBEGshBiAEIAEgBUEIahB1IARBEGohBEUNAAsLIAFBADoANCABKAIwQQFrIQZBASEDDAILIAEoAjAhBAsgAUEAOgA0IAEgBEEBazYCMCAFQfyiwAA2AgggBUIBNwIUIAUgBUEsaq1CgICAgJAHhDcDICAFQQI2AgwgBSAAKAIEQQJqQQEgACgCABs2AiwgBSAFQSBqNgIQIAFB3I7AACAFQQhqEMABIQMgASgCMCEGCyABIAZBAWs2AjALIAVBMGokACADC7oEAQh/IwBBEGsiAyQAIAMgATYCBCADIAA2AgAgA0KggICADjcCCAJ/AkACQAJAIAIoAhAiCQRAIAIoAhQiAA0BDAILIAIoAgwiAEUNASACKAIIIgEgAEEDdGohBCAAQQFrQf////8BcUEBaiEGIAIoAgAhAANAAkAgAEEEaigCACIFRQ0AIAMoAgAgACgCACAFIAMoAgQoAgwRAABFDQBBAQwFC0EBIAEoAgAgAyABQQRqKAIAEQEADQQaIABBCGohACAEIAFBCGoiAUcNAAsMAgsgAEEYbCEKIABBAWtB/////wFxQQFqIQYgAigCCCEEIAIoAgAhAANAAkAgAEEEaigCACIBRQ0AIAMoAgAgACgCACABIAMoAgQoAgwRAABFDQBBAQwEC0EAIQdBACEIAkACQAJAIAUgCWoiAUEIai8BAEEBaw4CAQIACyABQQpqLwEAIQgMAQsgBCABQQxqKAIAQQN0ai8BBCEICwJAAkACQCABLwEAQQFrDgIBAgALIAFBAmovAQAhBwwBCyAEIAFBBGooAgBBA3RqLwEEIQcLIAMgBzsBDiADIAg7AQwgAyABQRRqKAIANgIIQQEgBCABQRBqKAIAQQN0aiIBKAIAIAMgASgCBBEBAA0DGiAAQQhqIQAgBUEYaiIFIApHDQALDAELCwJAIAYgAigCBE8NACADKAIAIAIoAgAgBkEDdGoiACgCACAAKAIEIAMoAgQoAgwRAABFDQBBAQwBC0EACyADQRBqJAALzAQCBH8CfiMAQeAAayIEJAACQCABKAIAQQFqIgUgASgCCE8EQCAAQQI2AgAgAEEIOgAEDAELIAEgBTYCAAJAAkACQCADKAIEIgVBAk8EQCADKAIAIgcvAABB0+gBRg0BCyAEQTxqIAEgAiADEDQgBC0AQCECIAQoAjwiA0EHRw0CIABBAjYCACAAIAI6AAQMAQsgBCAFQQJrIgU6ABAgBEETaiAFQRh2OgAAQQIhBiAEIAdBAmo2AgwgBCADKAIIQQJqNgIUIAQgBUEIdjsAESAEQTxqIAEgAiAEQQxqEDQgBC0AQCECAkAgBCgCPCIDQQdGBEAgACACOgAEDAELIARBL2ogBEHYAGopAAA3AAAgBEEoaiAEQdEAaikAADcDACAEQSBqIARByQBqKQAAIgg3AwAgBCAEKQBBIgk3AxggAEEYaiAEQSdqKAAANgAAIABBEWogCDcAACAAIAk3AAkgACAEKQArNwAcIABBJGogBEEzaigAADYAACAAIAI6AAggACADNgIEQQEhBgsgACAGNgIACyABIAEoAgBBAWs2AgAMAQsgBEEvaiAEQdgAaikAADcAACAEQShqIARB0QBqKQAANwMAIARBIGogBEHJAGopAAAiCDcDACAEIAQpAEEiCTcDGCAAQRhqIARBJ2ooAAA2AAAgAEERaiAINwAAIAAgCTcACSAAIAQpACs3ABwgAEEkaiAEQTNqKAAANgAAIAAgAjoACCAAIAM2AgQgAEEANgIAIAEgASgCAEEBazYCAAsgBEHgAGokAAu+BAEGfyMAQTBrIgMkACADIAI2AgggAyABNgIEIANBIGogA0EEahDWAQJAAkACQCADKAIgIgYEQCADKAIkIQEgAygCLEUEQCAAIAE2AgggACAGNgIEIABBgICAgHg2AgAMBAsgAkEASA0BAkAgAkUEQEEBIQQMAQsgAhAYIgRFDQMLIANBADYCFCADIAQ2AhAgAyACNgIMIAEgAksEQCADQQxqQQAgARDtAiADKAIQIQQgAygCFCEFIAMoAgwhAgsgAQRAIAQgBWogBiAB/AoAAAsgAyABIAVqIgE2AhQgAiABa0ECTQRAIANBDGogAUEDEO0CIAMoAhAhBCADKAIUIQELIAEgBGoiAkHMw8AALwAAIgU7AAAgAkECakHOw8AALQAAIgY6AAAgAyABQQNqIgI2AhQgAyADKQIENwIYA0ACQCADQSBqIANBGGoQ1gEgAygCICIHRQ0AIAMoAiwgAygCJCIBIAMoAgwgAmtLBEAgA0EMaiACIAEQ7QIgAygCECEEIAMoAhQhAgsgAQRAIAIgBGogByAB/AoAAAsgAyABIAJqIgI2AhRFDQEgAygCDCACa0ECTQRAIANBDGogAkEDEO0CIAMoAhAhBCADKAIUIQILIAIgBGoiASAFOwAAIAFBAmogBjoAACADIAJBA2oiAjYCFAwBCwsgACADKQIMNwIAIABBCGogA0EUaigCADYCAAwDCyAAQQA2AgggAEKAgICAGDcCAAwCC0G0wsAAEMwDCwALIANBMGokAAvDBAIGfwF+An8gAUUEQCAAKAIIIQZBLSELIAVBAWoMAQtBK0GAgMQAIAAoAggiBkGAgIABcSIBGyELIAFBFXYgBWoLIQcCQCAGQYCAgARxRQRAQQAhAgwBCwJ/QQAgA0UNABogAiwAAEG/f0oiASADQQFGDQAaIAEgAiwAAUG/f0pqCyAHaiEHCwJAIAAvAQwiCSAHSwRAAkACQCAGQYCAgAhxRQRAIAkgB2shCUEAIQFBACEHAkACQAJAIAZBHXZBA3FBAWsOAwABAAILIAkhBwwBCyAJQf7/A3FBAXYhBwsgBkH///8AcSEKIAAoAgQhCCAAKAIAIQADQCABQf//A3EgB0H//wNxTw0CQQEhBiABQQFqIQEgACAKIAgoAhARAQBFDQALDAQLIAAgACkCCCIMp0GAgID/eXFBsICAgAJyNgIIQQEhBiAAKAIAIgggACgCBCIKIAsgAiADEMoDDQNBACEBIAkgB2tB//8DcSECA0AgAUH//wNxIAJPDQIgAUEBaiEBIAhBMCAKKAIQEQEARQ0ACwwDC0EBIQYgACAIIAsgAiADEMoDDQIgACAEIAUgCCgCDBEAAA0CIAkgB2tB//8DcSECQQAhAQNAIAIgAUH//wNxTQRAQQAPCyABQQFqIQEgACAKIAgoAhARAQBFDQALDAILIAggBCAFIAooAgwRAAANASAAIAw3AghBAA8LQQEhBiAAKAIAIgEgACgCBCIAIAsgAiADEMoDDQAgASAEIAUgACgCDBEAACEGCyAGC74EAQZ/AkACQAJAAkACQAJAAkACQAJAAkAgACgCAEEBaw4HAgMDAwMAAwELIAAoAhAhAiAAKAIUIgQEQCACIQEDQAJAAkACQAJAQQMgAUEMai0AAEECa0H/AXEiAyADQQNPG0ECaw4CAQADCyABLQAAQQFHDQIgAUEEaigCAEEETw0BDAILIAEtAABBAUcNASABQQRqKAIAQQRJDQELIAFBCGooAgAiBRAPIAVBBGsoAgAiA0F4cSIGQcAAQcQAIANBA3EiAxtJDQYgA0EAIAZB5ABPGw0HIAUQdAsgAUEQaiEBIARBAWsiBA0ACwsgACgCDCIBRQ0CIAJBBGsoAgAiAEF4cSIDIAFBBHQiAUEEQQggAEEDcSIAG3JJDQUgAEEAIAMgAUEnaksbDQYgAhB0DwsCQAJAIAAtAARBAWsOAgABAwsgAEEIaiECAkBBAyAALQAUQQJrQf8BcSIAIABBA08bQQJrDgIACAMLDAcLIABBCGohAgJAQQMgAC0AFEECa0H/AXEiACAAQQNPG0ECaw4CAAcCCwwGCwJAAkACQAJAIAAoAgQOBAABAgMECyAALQAUQQVGDQMMCQsgAC0AFEEFRg0CDAgLIAAtABRBBUYNAQwHCyAALQAUQQVGDQAgAEEIahCAAwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAIQmAMPCyAAQQhqEIADC6UEAQl/IwBB4ABrIgIkACACQoCAgIDAADcCDEEEIQUgAkEwaiEHAkACQAJAA0ACQCACIAQ2AhQgASgCHCIDBEAgASgCGCIGLQAAQcAARg0BCyACQSxqIAEQIyACQSBqIgMgB0EIaikCADcDACACQShqIgYgB0EQaigCADYCACACIAcpAgA3AxggAigCLCIJQYSAgIB4RwRAIAIoAkQhASAAIAIpAxg3AgQgACABNgIYIAAgCTYCACAAQRRqIAYoAgA2AgAgAEEMaiADKQMANwIAIAJBDGoQugEgAigCDCIARQ0DIAVBBGsoAgAiAUF4cSIEIABBFGwiAEEEQQggAUEDcSIBG2pJDQQgAUEAIAQgAEEnaksbDQUgBRB0DAMFIAJB0ABqIgkgAykDADcDACACQdgAaiIKIAYoAgA2AgAgAiACKQMYNwNIIAIoAgwgBEYEQCACQQxqQbjywAAQ6AIgAigCECEFCyAFIAhqIgMgAikDSDcCACADQRBqIAooAgA2AgAgA0EIaiAJKQMANwIAIAhBFGohCCAEQQFqIQQMAgsACwsgACACKQIMNwIEIABBhICAgHg2AgAgASAGQQFqNgIYIABBDGogAkEUaigCADYCACABIANBAWsiAEEAIAAgA00bIgA2AhwgASABKAIoIAMgAGtqNgIoCyACQeAAaiQADwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALzwQCBH8BfiMAQTBrIgIkACAAQQhqKAIAIQUgAEEEaigCACEDQQEhBCABKAIAQdeOwQBBASABKAIEKAIMEQAAIQACQCAFRQRAIAAhBAwBCwJAIAANACABLQAKQYABcQRAIAEoAgBB48rAAEEBIAEoAgQoAgwRAAANASABKQIAIQYgAkEBOgAbIAIgBjcCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAiADNgIsIAJBHGpBtYTAAEELIANBDGpBNiACQSxqQTcQiwINASACKAIcQd/KwABBAiACKAIgKAIMEQAAIQQMAQsgAiADNgIcIAFBtYTAAEELIANBDGpBNiACQRxqQTcQiwIhBAsgBUEBRg0AIANBFGohACAFQRRsQRRrIQMDQAJ/QQEgBEEBcQ0AGgJAIAEtAApBgAFxBEAgASkCACEGIAJBAToAGyACIAY3AgwgAkHAysAANgIgIAIgASkCCDcCJCACIAJBG2o2AhQgAiACQQxqNgIcIAIgADYCLCACQRxqQbWEwABBCyAAQQxqQTYgAkEsakE3EIsCRQ0BQQEMAgtBASABKAIAQdWOwQBBAiABKAIEKAIMEQAADQEaIAIgADYCHCABQbWEwABBCyAAQQxqQTYgAkEcakE3EIsCDAELIAIoAhxB38rAAEECIAIoAiAoAgwRAAALIQQgAEEUaiEAIANBFGsiAw0ACwtBASEAIARFBEAgASgCAEHYjsEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAu1BAEEfyMAQYABayICJAAgAkEsaiABENcBIAIoAjAhAwJAIAIoAiwiBEGEgICAeEcEQCAAIAIpAjQ3AgwgAEEcaiACQcQAaigCADYCACAAQRRqIAJBPGopAgA3AgAgACADNgIIIAAgBDYCBCAAQYQBNgIADAELIAIgAzYCBCADQQBKBEAgAkEsaiABIAMQZSACQRhqIgEgAkE4aikCADcDACACQSBqIgMgAkFAaykCADcDACACQShqIgQgAkHIAGooAgA2AgAgAiACKQIwNwMQIAIoAiwiBUGEAUYEQCAAIAIpAxA3AgQgAEGEATYCACAAQRxqIAQoAgA2AgAgAEEUaiADKQMANwIAIABBDGogASkDADcCAAwCCyAAIAIpAkw3AiAgAEE4aiACQeQAaigCADYCACAAQTBqIAJB3ABqKQIANwIAIABBKGogAkHUAGopAgA3AgAgAEEcaiAEKAIANgIAIABBFGogAykDADcCACAAQQxqIAEpAwA3AgAgACACKQMQNwIEIAAgBTYCAAwBCyACQQE2AhQgAkGk9MAANgIQIAJCATcCHCACIAJBBGqtQoCAgIDAB4Q3AwggAiACQQhqNgIYIAJBATYCMCACQcSUwQA2AiwgAkIBNwI4IAIgAkEQaq1CgICAgNAIhDcDeCACIAJB+ABqNgI0IAJB7ABqIgMgAkEsahD+ASAAQQRqIAMgASgCICABKAIkIAEoAigQyQEgAEGEATYCAAsgAkGAAWokAAvQAwEDfwJAAkACQAJAAkACQAJAAkBBASAAKAIAIgJBzQBrIgEgAUEITxtBAWsOBwEFBQIFAwAFCyAAKAIEIgNBgICAgHhGIANFcg0EIAAoAggiAkEEaygCACIAQXhxIgFBBEEIIABBA3EiABsgA2pJDQYgAEUNAyABIANBJ2pLDQUMAwsgAkHFAEcNAyAAKAIIIgIQPSACQQRrKAIAIgBBeHEiAUHAAEHEACAAQQNxIgAbSQ0FIABFIAFB5ABJcg0CDAQLIAAoAhAiAxDIASADQQRrKAIAIgFBeHEiAkEYQRwgAUEDcSIBG0kNBCABQQAgAkE8TxsNAyADEHQgACgCCCECIAAoAgwiAwRAIAIhAQNAIAEQKyABQTxqIQEgA0EBayIDDQALCyAAKAIEIgFFDQIgAkEEaygCACIAQXhxIgMgAUE8bCIBQQRBCCAAQQNxIgAbakkNBCAARSADIAFBJ2pNcg0BDAMLIAAoAgQiAhCtASACQSBqED0gAkEEaygCACIAQXhxIgFB4ABB5AAgAEEDcSIAG0kNAyAARSABQYQBSXINAAwCCyACEHQLDwtBoJbBAEEuQdCWwQAQxQMAC0HilcEAQS5BkJbBABDFAwALqQQBA38jAEHQAGsiBSQAQQEgAiAEaiADIARJGyECAkACQAJAAkAgAyAEayIGQQAgAyAGTxsiA0EUTQRAIAVBCGogAiADEMIBDAELIAVBxABqIgMgAkEUEMIBIAVBAjYCJCAFQZzvwAA2AiAgBSADrUKAgICAsAeENwM4IAVCATcCLCAFIAVBOGo2AiggBUEUaiAFQSBqEP4BIAUoAkQiAkGAgICAeEYgAkVyRQRAIAUoAkgiA0EEaygCACIGQXhxIgdBBEEIIAZBA3EiBhsgAmpJDQIgBkEAIAcgAkEnaksbDQMgAxB0CyAFQRBqIAVBHGooAgA2AgAgBSAFKQIUNwMIC0EAIQIgBSgCECIDQQBOBH8gBSgCDCEHIANFBEBBACEGQQEhAgwECyADIQYgAxAYIgINA0EBBSACCyADQZSJwQAQ3QMAC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgAwRAIAIgByAD/AoAAAsgACADNgIIIAAgAjYCBCAAIAY2AgAgACAENgIYIAAgASkCADcCDCAAQRRqIAFBCGooAgA2AgACQAJAIAUoAggiAEGAgICAeHJBgICAgHhHBEAgB0EEaygCACIBQXhxIgJBBEEIIAFBA3EiARsgAGpJDQEgAUEAIAIgAEEnaksbDQIgBxB0CyAFQdAAaiQADwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALrQMBA38CQAJAAkACQAJAAkACQCAAKAIAIgFBB2tBACABQQhrQQNJGw4DAQMCAAsgACgCBEUEQCAAKAIMIgEQigEgAUEEaygCACICQXhxQTRBOCACQQNxIgMbSQ0FIANBACACQdgATxsNBiABEHQgACgCCCIARQ0EIAAQygEgAEEEaygCACIBQXhxIgJBKEEsIAFBA3EiARtJDQUgAUEAIAJBzABPGw0GIAAQdA8LIAAoAggiARCKASABQQRrKAIAIgJBeHFBNEE4IAJBA3EiAxtJDQQgA0EAIAJB2ABPGw0FIAEQdCAAKAIMIgAQygEgAEEEaygCACIBQXhxIgJBKEEsIAFBA3EiARtJDQQgAUEAIAJBzABPGw0FIAAQdA8LIAFBB0YNAiAAELUBDwsgACgCCCIBIAAoAgwQ/QEgACgCBCIARQ0BIAFBBGsoAgAiAkF4cSIDIABBBnQiAEEEQQggAkEDcSICG3JJDQIgAkEAIAMgAEEncksbDQMgARB0DwsgAEEIahC1AQsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAurAwEDfwJAAkACQAJAAkACQAJAIAAoAgAiAUEHa0EAIAFBCGtBA0kbDgMBAwIACyAAKAIERQRAIAAoAgwiARCMASABQQRrKAIAIgJBeHFBNEE4IAJBA3EiAxtJDQUgA0EAIAJB2ABPGw0GIAEQdCAAKAIIIgBFDQQgABDLASAAQQRrKAIAIgFBeHEiAkEoQSwgAUEDcSIBG0kNBSABQQAgAkHMAE8bDQYgABB0DwsgACgCCCIBEIwBIAFBBGsoAgAiAkF4cUE0QTggAkEDcSIDG0kNBCADQQAgAkHYAE8bDQUgARB0IAAoAgwiABDLASAAQQRrKAIAIgFBeHEiAkEoQSwgAUEDcSIBG0kNBCABQQAgAkHMAE8bDQUgABB0DwsgAUEHRg0CIAAQtgEPCyAAQQRqEKIBIAAoAgQiAUUNASAAKAIIIgBBBGsoAgAiAkF4cSIDIAFBBnQiAUEEQQggAkEDcSICG3JJDQIgAkEAIAMgAUEncksbDQMgABB0DwsgAEEIahC2AQsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAutAwEDfwJAAkACQAJAAkACQAJAIAAoAgAiAUEHa0EAIAFBCGtBA0kbDgMBAwIACyAAKAIERQRAIAAoAgwiARCLASABQQRrKAIAIgJBeHFBNEE4IAJBA3EiAxtJDQUgA0EAIAJB2ABPGw0GIAEQdCAAKAIIIgBFDQQgABDMASAAQQRrKAIAIgFBeHEiAkEoQSwgAUEDcSIBG0kNBSABQQAgAkHMAE8bDQYgABB0DwsgACgCCCIBEIsBIAFBBGsoAgAiAkF4cUE0QTggAkEDcSIDG0kNBCADQQAgAkHYAE8bDQUgARB0IAAoAgwiABDMASAAQQRrKAIAIgFBeHEiAkEoQSwgAUEDcSIBG0kNBCABQQAgAkHMAE8bDQUgABB0DwsgAUEHRg0CIAAQtwEPCyAAKAIIIgEgACgCDBD9ASAAKAIEIgBFDQEgAUEEaygCACICQXhxIgMgAEEGdCIAQQRBCCACQQNxIgIbckkNAiACQQAgAyAAQSdySxsNAyABEHQPCyAAQQhqELcBCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC/MDAQN/AkACQAJAAkACQAJAAkACQAJAIAAoAgBBAWsOAwIDAAELIAAoAgghASAAKAIMIgIEQANAIAEQzQEgAUFAayEBIAJBAWsiAg0ACyAAKAIIIQELIAAoAgQiAEUNAyABQQRrKAIAIgJBeHEiAyAAQQZ0IgBBBEEIIAJBA3EiAhtySQ0EIAJBACADIABBJ3JLGw0FIAEQdA8LAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEABAsgAC0ABEEBRw0DIAAoAggiAUEESQ0DDAcLIAAtAARBAUcNAiAAKAIIIgFBBEkNAgwGCyAAQQRqEA4PCyAAKAIEQRBGBEACQAJAQQMgAC0AHEECa0H/AXEiASABQQNPG0ECaw4CAQADCyAALQAQQQFHDQIgACgCFEEESQ0CDAULIAAtABBBAUcNASAAKAIUQQRPDQQMAQsgAEEEahBOCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAKAIYIgAQDgJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BIAAQdA8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyABQQRHGiAAKAIMIgAQDiAAELMDC7AEAgN/AX4jAEHgAGsiAyQAAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAEoAgBBzQBrIgIgAkEITxtBAWsOBwABAgMEBQcGCyAAIAEQhwEMCQsgACABKQIANwIAIABBEGogAUEQaigCADYCACAAQQhqIAFBCGopAgA3AgAMCAsgACABKQIANwIAIABBEGogAUEQaigCADYCACAAQQhqIAFBCGopAgA3AgAMBwtBFBAYIgJFDQQgA0EEaiABKAIQEM4BIAJBEGogA0EUaigCADYCACACQQhqIANBDGopAgA3AgAgAiADKQIENwIAIABBBGogAUEEahCUAiAAQdEANgIAIAAgAjYCEAwGCyAAIAEpAgA3AgAgAEEQaiABQRBqKAIANgIAIABBCGogAUEIaikCADcCAAwFC0HcABAYIgJFDQIgA0EEaiIEIAEoAgQiARB4IANBJGogAUEgahAKIAIgBEHcAPwKAAAgAEHTADYCACAAIAI2AgQMBAsgACABKQIANwIAIABBEGogAUEQaigCADYCACAAQQhqIAFBCGopAgA3AgAMAwtBgICAgHghAiAAIAEoAgRBgICAgHhHBH4gASgCDCICQQBIDQIgASgCCCEEAkAgAkUEQEEBIQEMAQsgAhAYIgFFDQILIAIEQCABIAQgAvwKAAALIAGtIAKtQiCGhAUgBQs3AgggACACNgIEIABB1AA2AgAMAgsAC0G8w8AAEMwDAAsgA0HgAGokAAueAwEBfwJAAkACQAJAAkACQAJAAkAgACgCAA4EAAECAwQLIAAtABAiAUEFRg0DAkACQEEDIAFBAmsiASABQQNPG0ECaw4CAQAFCyAALQAEQQFHDQQgACgCCCIBQQRJDQQMBQsgAC0ABEEBRw0DDAULIAAtABAiAUEFRg0CAkACQEEDIAFBAmsiASABQQNPG0ECaw4CAQAECyAALQAEQQFHDQMgACgCCCIBQQRJDQMMBAsgAC0ABEEBRw0CDAQLIAAtABAiAUEFRg0BAkACQEEDIAFBAmsiASABQQNPG0ECaw4CAQADCyAALQAEQQFHDQIgACgCCCIBQQRJDQIMAwsgAC0ABEEBRw0BDAMLIAAtABAiAUEFRg0AAkACQEEDIAFBAmsiASABQQNPG0ECaw4CAQACCyAALQAEQQFHDQEgACgCCCIBQQRJDQEgAUEERwRADAULIAAoAgwiABAPIAAQswMMAQsgAC0ABEEBRw0AIABBCGoQqAMLDwsgAUEERwRADAILDAELIABBCGoQqAMPCyAAKAIMIgAQDyAAELMDC80DAQd/IAAoAgQhBAJAAkAgACgCCCIHBEADQAJAAkACQAJAAkACQCAEIAVBBnRqIgEoAgBBAWsOAwIDAAELIAFBCGoiBigCACECIAEoAgwiAwRAA0AgAhCcAiACQUBrIQIgA0EBayIDDQALIAYoAgAhAgsgASgCBCIBRQ0EIAJBBGsoAgAiA0F4cSIGIAFBBnQiAUEEQQggA0EDcSIDG3JJDQcgA0EAIAYgAUEncksbDQggAhB0DAQLAkACQEEDIAEtABBBAmtB/wFxIgIgAkEDTxtBAmsOAgEABQsgAS0ABEEBRw0EIAEoAghBBEkNBAwDCyABLQAEQQFHDQMgASgCCEEETw0CDAMLIAFBBGoQDwwCCyABQQRqEKoBDAELIAEoAgwiARAPIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDQMgAkEAIANB5ABPGw0EIAEQdAsgBUEBaiIFIAdHDQALCyAAKAIAIgAEQCAEQQRrKAIAIgFBeHEiAiAAQQZ0IgBBBEEIIAFBA3EiARtySQ0BIAFBACACIABBJ3JLGw0CIAQQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvMAwEHfyAAKAIEIQQCQAJAIAAoAggiBwRAA0ACQAJAAkACQAJAAkAgBCAFQQZ0aiIBKAIAQQFrDgMCAwABCyABQQhqIgYoAgAhAiABKAIMIgMEQANAIAIQzQEgAkFAayECIANBAWsiAw0ACyAGKAIAIQILIAEoAgQiAUUNBCACQQRrKAIAIgNBeHEiBiABQQZ0IgFBBEEIIANBA3EiAxtySQ0HIANBACAGIAFBJ3JLGw0IIAIQdAwECwJAAkBBAyABLQAQQQJrQf8BcSICIAJBA08bQQJrDgIBAAULIAEtAARBAUcNBCABKAIIQQRJDQQMAwsgAS0ABEEBRw0DIAEoAghBBE8NAgwDCyABQQRqEA4MAgsgAUEEahBBDAELIAEoAgwiARAOIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDQMgAkEAIANB5ABPGw0EIAEQdAsgBUEBaiIFIAdHDQALCyAAKAIAIgAEQCAEQQRrKAIAIgFBeHEiAiAAQQZ0IgBBBEEIIAFBA3EiARtySQ0BIAFBACACIABBJ3JLGw0CIAQQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvQAwEEfyMAQRBrIgIkACACQQA2AgwCfwJAIAFBgAFPBEAgAUGAEEkNASABQYCABE8EQCACIAFBP3FBgAFyOgAPIAIgAUESdkHwAXI6AAwgAiABQQZ2QT9xQYABcjoADiACIAFBDHZBP3FBgAFyOgANQQQhAyACQRBqDAMLIAIgAUE/cUGAAXI6AA4gAiABQQx2QeABcjoADCACIAFBBnZBP3FBgAFyOgANQQMhAyACQQxqQQNyDAILQQEhAyACIAE6AAwgAkEMakEBcgwBCyACIAFBP3FBgAFyOgANIAIgAUEGdkHAAXI6AAxBAiEDIAJBDGpBAnILIQUgACgCHCIBKAIAIAEoAggiBGsgA0kEQCABIAQgAxDqAiABKAIIIQQLIAMEQCABKAIEIARqIAJBDGogA/wKAAALIAEgAyAEajYCCCAAIAVBAWssAAAiAUEASAR/IAFBP3ECfyAFQQJrLQAAIgTAIgFBQE4EQCAEQR9xDAELIAFBP3ECfyAFQQNrLQAAIgTAIgFBQE4EQCAEQQ9xDAELIAFBP3EgBUEEay0AAEEHcUEGdHILQQZ0cgtBBnRyBSABCzYCACAAIAAoAiwgA2o2AiwgAkEQaiQAQQALvQQBAX8CQAJAIAAoAggiA0UNACAAKAIEIANqQQFrLQAAQSBrDgkBAAAAAAAAAAEACyAAKAIAIANGBEAgAEGA9cAAEIMDCyAAKAIEIANqQSA6AAAgACADQQFqIgM2AggLIAFBAnFFBEAgAAJ/AkACQAJAAkACQAJAIAJB/wFxQQFrDgUBAgMEBQALIAAoAgAgA2tBB00EQCAAIANBCBDqAiAAKAIIIQMLIAAoAgQgA2pC376No9bsmLYgNwAAIANBCGoMBQsgACgCACADa0EITQRAIAAgA0EJEOoCIAAoAgghAwsgACgCBCADaiIBQZD1wAApAAA3AAAgAUEIakGY9cAALQAAOgAAIANBCWoMBAsgACgCACADa0EKTQRAIAAgA0ELEOoCIAAoAgghAwsgACgCBCADaiIBQZn1wAApAAA3AAAgAUEHakGg9cAAKAAANgAAIANBC2oMAwsgACgCACADa0EJTQRAIAAgA0EKEOoCIAAoAgghAwsgACgCBCADaiIBQaT1wAApAAA3AAAgAUEIakGs9cAALwAAOwAAIANBCmoMAgsgACgCACADa0EKTQRAIAAgA0ELEOoCIAAoAgghAwsgACgCBCADaiIBQa71wAApAAA3AAAgAUEHakG19cAAKAAANgAAIANBC2oMAQsgACgCACADa0EJTQRAIAAgA0EKEOoCIAAoAgghAwsgACgCBCADaiIBQbn1wAApAAA3AAAgAUEIakHB9cAALwAAOwAAIANBCmoLNgIICwvpAwEFfyMAQRBrIgckAAJAAkACQAJAIAEgAk8EQCAAKAIYIQMgACgCFCEEDAELIAEgACgCGCIDTw0BIAAoAhQiBCABai0AAEHuAEcNACAAKAIcIgUoAgAgBSgCCCIGRgRAIAUgBkEBEOoCIAUoAgghBgsgAEEtNgIAIAUgBkEBajYCCCAFKAIEIAZqQS06AAAgACAAKAIsQQFqNgIsIAFBAWohAQsgASACSw0BIAIgA0sNAiAHQQRqIAEgBGogAiABaxCgAQJAIAcoAgQiBUEBRg0AIAcoAgwiAUUNACAHKAIIIQMgACgCHCICKAIAIAIoAggiBGsgAUkEQCACIAQgARDqAiACKAIIIQQLIAEEQCACKAIEIARqIAMgAfwKAAALIAIgASAEajYCCCAAIAEgA2oiAkEBaywAACIDQQBIBH8gA0E/cQJ/IAJBAmstAAAiBMAiBkFATgRAIARBH3EMAQsgBkE/cQJ/IAJBA2stAAAiBMAiA0FATgRAIARBD3EMAQsgA0E/cSACQQRrLQAAQQdxQQZ0cgtBBnRyC0EGdHIFIAMLNgIAIAAgACgCLCABajYCLAsgB0EQaiQAIAUPCyABIANB+JrAABCtAwALIAEgAkGIm8AAEPIDAAsgAiADQYibwAAQ8wMAC6sEAQJ/IwBBIGsiCSQAAkAgACgCACIKIAEgAiAAKAIEKAIMIgERAAAEQEEBIQIMAQsCQCAALQAKQYABcUUEQEEBIQIgCkGCksEAQQEgAREAAA0CIAMgACAEEQEARQ0BDAILIApB4crAAEECIAERAAAEQEEBIQIMAgtBASECIAlBAToADyAJQcDKwAA2AhQgCSAAKQIANwIAIAkgACkCCDcCGCAJIAlBD2o2AgggCSAJNgIQIAMgCUEQaiAEEQEADQEgCSgCEEHfysAAQQIgCSgCFCgCDBEAAA0BCwJAIAAtAApBgAFxRQRAIAAoAgBB1Y7BAEECIAAoAgQoAgwRAAAEQAwDCyAFIAAgBhEBAEUNAQwCCyAJQQE6AA8gCUHAysAANgIUIAkgACkCADcCACAJIAApAgg3AhggCSAJQQ9qNgIIIAkgCTYCECAFIAlBEGogBhEBAA0BIAkoAhBB38rAAEECIAkoAhQoAgwRAAANAQsCQCAALQAKQYABcUUEQCAAKAIAQdWOwQBBAiAAKAIEKAIMEQAABEAMAwsgByAAIAgRAQBFDQEMAgsgCUEBOgAPIAlBwMrAADYCFCAJIAApAgA3AgAgCSAAKQIINwIYIAkgCUEPajYCCCAJIAk2AhAgByAJQRBqIAgRAQANASAJKAIQQd/KwABBAiAJKAIUKAIMEQAADQELIAAoAgBBgZLBAEEBIAAoAgQoAgwRAAAhAgsgCUEgaiQAIAIL9gMBCH8gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiCMAiCUEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgCEG4y8AAai0AAEECaw4DAAECDAtBo8LAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0GjwsAAIAIgBGogAiAFTxssAAAhByAIQeABayIGRQ0BIAZBDUYNAgwDC0GjwsAAIAIgBGogAiAFTxssAAAhBiAIQfABaw4FBAMDAwUDCyAHQWBxQaB/Rw0IDAYLIAdBn39KDQcMBQsgCUEfakH/AXFBDE8EQCAJQX5xQW5HIAdBQE5yDQcMBQsgB0FATg0GDAQLIAlBD2pB/wFxQQJLIAZBQE5yDQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtBo8LAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJBo8LAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0GjwsAAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgAL+AMBCn8jAEEQayIEJAACQAJAIAEoAhwiAkUNAAJ/IAEoAhgiBS0AACIIQT9HBEAgAiEDIAgMAQsgASAFQQFqIgU2AhggASACQQFrIgNBACACIANPGyIDNgIcIAEgASgCKCACIANrajYCKCACQQFGDQEgBS0AAAsiBkEwa0H/AXFBCU0EQCAAQYSAgIB4NgIAIAEgA0EBazYCHCABIAVBAWo2AhggASABKAIoQQFqNgIoIABBACAGQS9rQf8BcSIAayAAIAhBP0YbNgIEDAILIANBAWshCSAFQQFqIQpBACECA0AgBkH/AXFBwABGBEAgAEGEgICAeDYCACAAQQAgB2sgByAIQT9GGzYCBCABQQEgBSACQQFqIgBqIAAgA0sbNgIYIAEgAyAAayIAQQAgACADTRsiADYCHCABIAEoAiggAyAAa2o2AigMAwsgBkHBAGtB/wFxIgZBEE8EQCAEQQo2AgwgBEHM8cAANgIIIARBgICAgHg2AgQgACAEQQRqIAEoAiAgASgCJCABKAIoEMkBDAMLIAIgCUYNASACIApqIAdBBHQgBnIhByACQQFqIQItAAAhBgwACwALIARBCjYCDCAEQczxwAA2AgggBEGAgICAeDYCBCAAIARBBGogASgCICABKAIkIAEoAigQyQELIARBEGokAAv0AwEJfyMAQSBrIgYkAEEBIQMgASgCMEEBaiIEIAEoAiBJBEAgASAENgIwIAEoAhwiAygCACADKAIIIgVGBEAgAyAFQQEQ6gIgAygCCCEFCyADIAVBAWoiBDYCCCADKAIEIAVqQSg6AAAgAUEoNgIAIAEgASgCLEEBajYCLCABAn8CQCAAKAIIIgdFDQAgACgCBCEAIAZBGGoiCCACQRBqIgkoAgA2AgAgBkEQaiIKIAJBCGoiCykCADcDACAGIAIpAgA3AwggACABIAZBCGoQCUUEQCAAQTxqIQUgB0E8bEE8ayEAA0AgASgCHCEDIABFBEAgAygCCCEEDAMLIAMoAgAgAygCCCIEa0EBTQRAIAMgBEECEOoCIAMoAgghBAsgAyAEQQJqNgIIIAMoAgQgBGpBrMAAOwAAIAFBIDYCACABIAEoAixBAmo2AiwgCCAJKAIANgIAIAogCykCADcDACAGIAIpAgA3AwggAEE8ayEAIAUgASAGQQhqEAkgBUE8aiEFRQ0ACwtBASEDIAEoAjAMAQsgBCADKAIARgRAIAMgBEEBEOoCIAMoAgghBAsgAyAEQQFqNgIIIAMoAgQgBGpBKToAACABQSk2AgAgASABKAIsQQFqNgIsQQAhAyABKAIwC0EBazYCMAsgBkEgaiQAIAMLtQQBBX8jAEEwayICJAACQCAAKAIAIgMoAgBBgYCAgHhHBEBBASEAIAEoAgAiBEHPisAAQQQgASgCBCIGKAIMIgURAAANAQJAIAEtAApBgAFxRQRAIARBgpLBAEEBIAURAAANAyACIAM2AhwgAUH5gsAAQQggA0EMakEvIAJBHGpBKxCLAg0DIAEoAgAhBCABKAIEKAIMIQUMAQsgBEHhysAAQQIgBREAAA0CIAJBAToAGyACIAY2AhAgAiAENgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACIAM2AiwgAkEcakH5gsAAQQggA0EMakEvIAJBLGpBKxCLAg0CIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAgsgBEGBksEAQQEgBREAACEADAELIAIgA0EEajYCLEEBIQAgASgCACIDQcWKwABBCiABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAJBLGogARDnAQ0CIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0BIAJBAToAGyACIAU2AhAgAiADNgIMIAJBwMrAADYCICACIAEpAgg3AiQgAiACQRtqNgIUIAIgAkEMajYCHCACQSxqIAJBHGoQ5wENASACKAIcQd/KwABBAiACKAIgKAIMEQAADQELIANBgZLBAEEBIAQRAAAhAAsgAkEwaiQAIAALlgQBBX8jAEEwayIEJABBASEFIAEoAjBBAWoiAyABKAIgSQRAIAEgAzYCMCABKAIMIgMgASgCBEYEQCABQQRqQbiSwAAQ9QILIAEoAgggA0EDdGoiBUHMoMAANgIEIAUgADYCAEEBIQUgASADQQFqNgIMAkACQAJAIABBPGogASACEOwBDQACQCABKAIMIgNFDQAgASgCCCADQQFrIgNBA3RqIgYoAgAgAEcNACAGKAIEQcygwABHDQAgASADNgIMIAAgASABEIcCDQELIAAoAgAiB0E8RgRAIAEoAjAhA0EAIQUMAwsgBEEgNgIMIAEoAgBBIEcEQCAEQQE2AhQgBEHElMEANgIQIARCATcCHCAEIARBDGqtQoCAgIAQhDcDKCAEIARBKGo2AhggAUHcjsAAIARBEGoQwAENAQsgASgCMCIDQQFqIgYgASgCIE8NACABIAY2AjAgASgCHCEGIAdBO0YNASAGQfKhwABBCRDBAyABQSg2AgAgASABKAIsQQlqNgIsIAAgASACEAlFBEAgASgCHEGBksEAQQEQwQMgAUEpNgIAIAEgASgCLEEBajYCLCABKAIwQQFrIQNBACEFDAMLIAEgASgCMEEBazYCMAsgASgCMCEDDAELIAZB6qHAAEEIEMEDIAFB9AA2AgAgASABKAIsQQhqNgIsQQAhBQsgASADQQFrNgIwCyAEQTBqJAAgBQv6AwEIfyMAQRBrIgYkAAJAAkACQAJAAkACQCAAKAIAIgdFBEAgACgCECIADQFBACEBDAULIAAoAggiAiAAKAIEIgQgAiAESxshCSACIQUDQCAJIAUiA0YNAiAAIANBAWoiBTYCCCADIAdqLQAAIghBMGtB/wFxQQpJIAhB4QBrQf8BcUEGSXINAAsgCEHfAEcNAQJAIAIEQCACIARPBEAgAyAESw0IDAILIAMgBEsNByACIAdqLAAAQb9/Sg0BDAcLIAMgBEsNBgsgBiACIAdqIgUgAyACayICEIECIAAoAhAhAAJAIAYoAgBBAUYEQCAARQ0EIAYpAwggABCFAg0BDAULIABFDQMgAEHMj8EAQQIQsgENACAAIAUgAhCyAUUNBAtBASEBDAQLIABBzY7BAEEBELIBIQEMAwsCQCAAKAIQIgFFDQAgAUGkjsEAQRAQsgFFDQBBASEBDAMLQQAhASAAQQA6AAQgAEEANgIADAILQQAhAQwBCyAALQAKQYABcQRAQQAhAQwBCyABQeEAayIBQf8BcSIFQRlLQb/38x0gBXZBAXFFckUEQCAAIAFBAnRB/AdxIgBB1J7BAGooAgAgAEHsncEAaigCABCyASEBDAELQdCPwQAQ9AMACyAGQRBqJAAgAQ8LIAcgBCACIANB1I3BABDmAwALigQCBX8BfiMAQTBrIgIkACAAKAIAIgBBCGooAgAhBCAAQQRqKAIAIQVBASEDIAEoAgBB147BAEEBIAEoAgQoAgwRAAAhAAJAIARFBEAgACEDDAELIAIgBTYCDAJAIAANACABLQAKQYABcQRAIAEoAgAiAEHjysAAQQEgASgCBCIGKAIMEQAADQEgAkEBOgAfIAIgBjYCFCACIAA2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahCNAg0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAAhAwwBCyACQQxqIAEQjQIhAwsgBEEBRg0AIAVBBGohACAEQQJ0QQRrIQQDQCACIAA2AgwCf0EBIANBAXENABoCQCABLQAKQYABcQRAIAEpAgAhByACQQE6AB8gAiAHNwIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQjQJFDQFBAQwCC0EBIAEoAgBB1Y7BAEECIAEoAgQoAgwRAAANARogAkEMaiABEI0CDAELIAIoAiBB38rAAEECIAIoAiQoAgwRAAALIQMgAEEEaiEAIARBBGsiBA0ACwtBASEAIANFBEAgASgCAEHYjsEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAuCBAIEfwF+IwBBMGsiAiQAIAAoAgAiAEEIaigCACEEIABBBGooAgAhBUEBIQMgASgCAEHXjsEAQQEgASgCBCgCDBEAACEAAkAgBEUEQCAAIQMMAQsgAiAFNgIMAkAgAA0AIAEtAApBgAFxBEAgASgCAEHjysAAQQEgASgCBCgCDBEAAA0BIAEpAgAhBiACQQE6AB8gAiAGNwIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQOA0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAAhAwwBCyACQQxqIAEQOCEDCyAEQQFGDQAgBUEQaiEAIARBBHRBEGshBANAIAIgADYCDAJ/QQEgA0EBcQ0AGgJAIAEtAApBgAFxBEAgASkCACEGIAJBAToAHyACIAY3AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahA4RQ0BQQEMAgtBASABKAIAQdWOwQBBAiABKAIEKAIMEQAADQEaIAJBDGogARA4DAELIAIoAiBB38rAAEECIAIoAiQoAgwRAAALIQMgAEEQaiEAIARBEGsiBA0ACwtBASEAIANFBEAgASgCAEHYjsEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAvsAwEFfyMAQSBrIgIkAAJAAkACQAJAAn8CQCABKAIcIgMEQCABKAIYIgQtAABB2ABGDQELIAJBBGogARA1IAIoAhAhBSACKAIMIQMgAigCCCIEIAIoAgQiBkGEgICAeEYNARogACACKQIUNwIQIABBGGogAkEcaigCADYCACAAIAU2AgwgACADNgIIIAAgBDYCBCAAIAY2AgAMAgtBASEFIAEgBEEBajYCGCABIANBAWsiBEEAIAMgBE8bIgQ2AhwgASABKAIoIAMgBGtqNgIoQTwQGCIDRQ0EIANC6gA3AgBBAQshBCACQQRqIAFBr/TAAEEBEKICIAIoAgRBhICAgHhHBEAgACACKQIENwIAIABBGGogAkEcaigCADYCACAAQRBqIAJBFGopAgA3AgAgAEEIaiACQQxqKQIANwIAIAUEQCADIQADQCAAECsgAEE8aiEAIAVBAWsiBQ0ACwsgBEUNASADQQRrKAIAIgBBeHEiASAEQTxsIgVBBEEIIABBA3EiABtqSQ0CIABBACABIAVBJ2pLGw0DIAMQdAwBCyAAIAU2AgwgACADNgIIIAAgBDYCBCAAQYSAgIB4NgIACyACQSBqJAAPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsAC+UDAQN/IAAoAgQhAQJAAkACQAJAAkACQCAAKAIARQRAAkACQAJAIAEOBgECBAQEBAALIAAoAhQiASAAKAIYEMgCIAAoAhAiAEUNAyABQQRrKAIAIgJBeHEiAyAAQQR0IgBBBEEIIAJBA3EiAhtySQ0EIAJBACADIABBJ2pLGw0FIAEQdA8LIABBCGoQwgIPCwJAAkACQAJAIAAoAggOBAABAgMFCyAALQAYQQVGDQQMCQsgAC0AGEEFRg0DDAgLIAAtABhBBUYNAgwHCyAALQAYQQVGDQEMBgsCQAJAAkAgAQ4GAQIDAwMDAAsgACgCFCIBIAAoAhgQyAIgACgCECIARQ0CIAFBBGsoAgAiAkF4cSIDIABBBHQiAEEEQQggAkEDcSICG3JJDQUgAkEAIAMgAEEnaksbDQYgARB0DwsgAEEIahDCAg8LAkACQAJAAkAgACgCCA4EAAECAwQLIAAtABhBBUYNAwwICyAALQAYQQVGDQIMBwsgAC0AGEEFRg0BDAYLIAAtABhBBUYNACAAQQxqEP4CCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgAEEMahD+AgvlAwEDfyAAKAIEIQECQAJAAkACQAJAAkAgACgCAEUEQAJAAkACQCABDgYBAgQEBAQACyAAKAIUIgEgACgCGBDmAiAAKAIQIgBFDQMgAUEEaygCACICQXhxIgMgAEEEdCIAQQRBCCACQQNxIgIbckkNBCACQQAgAyAAQSdqSxsNBSABEHQPCyAAQQhqEMMCDwsCQAJAAkACQCAAKAIIDgQAAQIDBQsgAC0AGEEFRg0EDAkLIAAtABhBBUYNAwwICyAALQAYQQVGDQIMBwsgAC0AGEEFRg0BDAYLAkACQAJAIAEOBgECAwMDAwALIAAoAhQiASAAKAIYEOYCIAAoAhAiAEUNAiABQQRrKAIAIgJBeHEiAyAAQQR0IgBBBEEIIAJBA3EiAhtySQ0FIAJBACADIABBJ2pLGw0GIAEQdA8LIABBCGoQwwIPCwJAAkACQAJAIAAoAggOBAABAgMECyAALQAYQQVGDQMMCAsgAC0AGEEFRg0CDAcLIAAtABhBBUYNAQwGCyAALQAYQQVGDQAgAEEMahD/AgsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIABBDGoQ/wIL5QMBA38gACgCBCEBAkACQAJAAkACQAJAIAAoAgBFBEACQAJAAkAgAQ4GAQIEBAQEAAsgACgCFCIBIAAoAhgQyAIgACgCECIARQ0DIAFBBGsoAgAiAkF4cSIDIABBBHQiAEEEQQggAkEDcSICG3JJDQQgAkEAIAMgAEEnaksbDQUgARB0DwsgAEEIahDEAg8LAkACQAJAAkAgACgCCA4EAAECAwULIAAtABhBBUYNBAwJCyAALQAYQQVGDQMMCAsgAC0AGEEFRg0CDAcLIAAtABhBBUYNAQwGCwJAAkACQCABDgYBAgMDAwMACyAAKAIUIgEgACgCGBDIAiAAKAIQIgBFDQIgAUEEaygCACICQXhxIgMgAEEEdCIAQQRBCCACQQNxIgIbckkNBSACQQAgAyAAQSdqSxsNBiABEHQPCyAAQQhqEMQCDwsCQAJAAkACQCAAKAIIDgQAAQIDBAsgAC0AGEEFRg0DDAgLIAAtABhBBUYNAgwHCyAALQAYQQVGDQEMBgsgAC0AGEEFRg0AIABBDGoQgQMLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAQQxqEIEDC58EAQZ/IwBBMGsiAiQAIABBBGohBkEBIQQCQCAAKAIAQQFGBEAgASgCACIDQdCDwABBByABKAIEIgcoAgwiBREAAA0BAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBREAAA0DIAIgAEEIajYCHCABQdSCwABBByAGQRMgAkEcakEUEIsCDQMgASgCACEDIAEoAgQoAgwhBQwBCyADQeHKwABBAiAFEQAADQIgAkEBOgAPIAIgBzYCFCACIAM2AhAgAkHAysAANgIgIAIgASkCCDcCJCACIAJBD2o2AhggAiACQRBqNgIcIAIgAEEIajYCLCACQRxqQdSCwABBByAGQRMgAkEsakEUEIsCDQIgAigCHEHfysAAQQIgAigCICgCDBEAAA0CCyADQYGSwQBBASAFEQAAIQQMAQsgASgCACIAQcaDwABBCiABKAIEIgUoAgwiAxEAAA0AAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgAxEAAA0CIAYgARDYAg0CIAEoAgAhACABKAIEKAIMIQMMAQsgAEHhysAAQQIgAxEAAA0BIAJBAToALCACIAU2AhQgAiAANgIQIAJBwMrAADYCICACIAEpAgg3AiQgAiACQSxqNgIYIAIgAkEQajYCHCAGIAJBHGoQ2AINASACKAIcQd/KwABBAiACKAIgKAIMEQAADQELIABBgZLBAEEBIAMRAAAhBAsgAkEwaiQAIAQL7gMBBX8jAEEwayIDJAACQCABIAJGDQAgAC0ABSEFIAAoAgAhBCAALQAEIQcgAyABNgIMIAFBQGshBkEBIQECQCAHQQFxDQAgBC0ACkGAAXEEQCAFQQFxRQRAIAQoAgBB48rAAEEBIAQoAgQoAgwRAAANAgsgA0EBOgAfIANBwMrAADYCJCADIAQpAgA3AhAgAyAEKQIINwIoIAMgA0EfajYCGCADIANBEGo2AiAgA0EMaiADQSBqEF8NASADKAIgQd/KwABBAiADKAIkKAIMEQAAIQEMAQsgBUEBcQRAIAQoAgBB1Y7BAEECIAQoAgQoAgwRAAANAQsgA0EMaiAEEF8hAQsgAEEBOgAFIAAgAToABCACIAZGDQADQCADIAY2AgwgAUEBcSEFAn9BASAFDQAaIAQtAApBgAFxRQRAQQEgBCgCAEHVjsEAQQIgBCgCBCgCDBEAAA0BGiADQQxqIAQQXwwBCyADQQE6AB8gA0HAysAANgIkIAMgBCkCADcCECADIAQpAgg3AiggAyADQR9qNgIYIAMgA0EQajYCIEEBIANBDGogA0EgahBfDQAaIAMoAiBB38rAAEECIAMoAiQoAgwRAAALIQEgAEEBOgAFIAAgAToABCAGQUBrIgYgAkcNAAsLIANBMGokACAAC8YDAg1/AX4gAyAFQQFrIg0gASgCFCIIaiIHSwRAIAUgASgCECIOayEPIAEoAhwhCyABKAIIIQogASkDACEUA0ACQCABAn8CQCAUIAIgB2oxAACIQgGDUARAIAEgBSAIaiIINgIUIAYNAwwBCyAKIAsgCiAKIAtJGyAGGyIJIAUgBSAJSRshDCACIAhqIRAgCSEHAkACQAJAA0AgByAMRgRAQQAgCyAGGyEMIAohBwNAIAcgDE0EQCABIAUgCGoiAjYCFCAGRQRAIAFBADYCHAsgACACNgIIIAAgCDYCBCAAQQE2AgAPCyAHQQFrIgcgBU8NBSAHIAhqIgkgA08NAyAEIAdqLQAAIAIgCWotAABGDQALIAEgCCAOaiIINgIUIA8gBkUNBhoMBwsgByAIaiIRIANPDQIgByAQaiESIAQgB2ogB0EBaiEHLQAAIBItAABGDQALIBEgCmtBAWohCCAGRQ0DDAULIAkgA0GYk8EAEK0DAAsgAyAIIAlqIgAgACADSRsgA0Gok8EAEK0DAAsgByAFQYiTwQAQrQMAC0EACyIHNgIcIAchCwsgCCANaiIHIANJDQALCyABIAM2AhQgAEEANgIAC7oDAQN/IwBBQGoiAiQAAkACQAJAAkACQCABLQAAQQFrDgIBAgALIABBADoAACAAIAEtAAE6AAEMAgsCQAJAAkACQCABKAIEIgRBBGsOAgECAAsgASgCCCEDDAILQTwQGCIDRQ0EIAJBBGogASgCCBADIANBOGogAkE8aigCADYCACADQTBqIAJBNGopAgA3AgAgA0EoaiACQSxqKQIANwIAIANBIGogAkEkaikCADcCACADQRhqIAJBHGopAgA3AgAgA0EQaiACQRRqKQIANwIAIANBCGogAkEMaikCADcCACADIAIpAgQ3AgAMAQtBPBAYIgNFDQMgAkEEaiABKAIIEAMgA0E4aiACQTxqKAIANgIAIANBMGogAkE0aikCADcCACADQShqIAJBLGopAgA3AgAgA0EgaiACQSRqKQIANwIAIANBGGogAkEcaikCADcCACADQRBqIAJBFGopAgA3AgAgA0EIaiACQQxqKQIANwIAIAMgAikCBDcCAAsgACADNgIIIAAgBDYCBCAAQQE6AAAMAQsgACABKQIANwIAIABBCGogAUEIaigCADYCAAsgAkFAayQADwsAC7oDAQN/IwBBQGoiAiQAAkACQAJAAkACQCABLQAAQQFrDgIBAgALIABBADoAACAAIAEtAAE6AAEMAgsCQAJAAkACQCABKAIEIgRBBGsOAgECAAsgASgCCCEDDAILQTwQGCIDRQ0EIAJBBGogASgCCBABIANBOGogAkE8aigCADYCACADQTBqIAJBNGopAgA3AgAgA0EoaiACQSxqKQIANwIAIANBIGogAkEkaikCADcCACADQRhqIAJBHGopAgA3AgAgA0EQaiACQRRqKQIANwIAIANBCGogAkEMaikCADcCACADIAIpAgQ3AgAMAQtBPBAYIgNFDQMgAkEEaiABKAIIEAEgA0E4aiACQTxqKAIANgIAIANBMGogAkE0aikCADcCACADQShqIAJBLGopAgA3AgAgA0EgaiACQSRqKQIANwIAIANBGGogAkEcaikCADcCACADQRBqIAJBFGopAgA3AgAgA0EIaiACQQxqKQIANwIAIAMgAikCBDcCAAsgACADNgIIIAAgBDYCBCAAQQE6AAAMAQsgACABKQIANwIAIABBCGogAUEIaigCADYCAAsgAkFAayQADwsAC4QEAQV/IwBBMGsiAiQAQQEhBAJAIAAoAgAiBS0AAEEBRgRAIAIgBUEEajYCDCABKAIAIgBB0uzAAEENIAEoAgQiBSgCDCIDEQAADQECQCABLQAKQYABcUUEQCAAQYKSwQBBASADEQAADQMgAkEMaiABEJ8CDQMgASgCACEAIAEoAgQoAgwhAwwBCyAAQeHKwABBAiADEQAADQIgAkEBOgAfIAIgBTYCFCACIAA2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahCfAg0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgAEGBksEAQQEgAxEAACEEDAELIAEoAgAiAEHJ7MAAQQkgASgCBCIGKAIMIgMRAAANAAJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAMRAAANAiAAIAUtAAFBAnQiAUH8rsAAaigCACABQeCuwABqKAIAIAMRAABFDQEMAgsgAEHhysAAQQIgAxEAAA0BIAIgBjYCJCACIAA2AiAgAkEBOgAQIAUtAAFBAnQiAUHgrsAAaigCACEFIAFB/K7AAGooAgAhASACIAJBEGo2AiggAkEgaiIGIAEgBRC8AQ0BIAZB38rAAEECELwBDQELIABBgZLBAEEBIAMRAAAhBAsgAkEwaiQAIAQL/wMBBX8jAEEwayICJABBASEEAkAgAC0AAEEBRgRAIAIgAEEEajYCDCABKAIAIgBB0uzAAEENIAEoAgQiBSgCDCIDEQAADQECQCABLQAKQYABcUUEQCAAQYKSwQBBASADEQAADQMgAkEMaiABEJ8CDQMgASgCACEAIAEoAgQoAgwhAwwBCyAAQeHKwABBAiADEQAADQIgAkEBOgAfIAIgBTYCFCACIAA2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahCfAg0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgAEGBksEAQQEgAxEAACEEDAELIAEoAgAiA0HJ7MAAQQkgASgCBCIGKAIMIgURAAANAAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAURAAANAiADIAAtAAFBAnQiAEH8rsAAaigCACAAQeCuwABqKAIAIAURAABFDQEMAgsgA0HhysAAQQIgBREAAA0BIAIgBjYCJCACIAM2AiAgAkEBOgAQIAAtAAFBAnQiAEHgrsAAaigCACEBIABB/K7AAGooAgAhACACIAJBEGo2AiggAkEgaiIGIAAgARC8AQ0BIAZB38rAAEECELwBDQELIANBgZLBAEEBIAURAAAhBAsgAkEwaiQAIAQL+AMBBH8jAEEwayICJAAgACgCACIEQQRqIQNBASEAAkAgBCgCAEEBRgRAIAIgAzYCDCABKAIAIgNB2onAAEEDIAEoAgQiBSgCDCIEEQAADQECQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQMgAkEMaiABEE1FDQEMAwsgA0HhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQTQ0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAELIAIgAzYCDCABKAIAIgNB84PAAEELIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEMaiABEE1FDQEMAgsgA0HhysAAQQIgBBEAAA0BIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQTQ0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEACyACQTBqJAAgAAv4AwEEfyMAQTBrIgIkACAAKAIAIgRBBGohA0EBIQACQCAEKAIAQQFGBEAgAiADNgIMIAEoAgAiA0HXisAAQQQgASgCBCIFKAIMIgQRAAANAQJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAyACQQxqIAEQOkUNAQwDCyADQeHKwABBAiAEEQAADQIgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahA6DQIgAigCIEHfysAAQQIgAigCJCgCDBEAAA0CCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQAMAQsgAiADNgIMIAEoAgAiA0HTisAAQQQgASgCBCIFKAIMIgQRAAANAAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAiACQQxqIAEQOkUNAQwCCyADQeHKwABBAiAEEQAADQEgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahA6DQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyABKAIAQYGSwQBBASABKAIEKAIMEQAAIQALIAJBMGokACAAC+EDAgR/AX4jAEEgayICJAAgAEEIaigCACEEIABBBGooAgAhBUEBIQMgASgCAEHXjsEAQQEgASgCBCgCDBEAACEAAkAgBEUEQCAAIQMMAQsCQCAADQAgAS0ACkGAAXEEQCABKAIAQePKwABBASABKAIEKAIMEQAADQEgASkCACEGIAJBAToADyACIAY3AgAgAkHAysAANgIUIAIgASkCCDcCGCACIAJBD2o2AgggAiACNgIQIAUgAkEQahDyAg0BIAIoAhBB38rAAEECIAIoAhQoAgwRAAAhAwwBCyAFIAEQ8gIhAwsgBEEBRg0AIAVBCGohACAEQQN0QQhrIQQDQAJ/QQEgA0EBcQ0AGgJAIAEtAApBgAFxBEAgASkCACEGIAJBAToADyACIAY3AgAgAkHAysAANgIUIAIgASkCCDcCGCACIAJBD2o2AgggAiACNgIQIAAgAkEQahDyAkUNAUEBDAILQQEgASgCAEHVjsEAQQIgASgCBCgCDBEAAA0BGiAAIAEQ8gIMAQsgAigCEEHfysAAQQIgAigCFCgCDBEAAAshAyAAQQhqIQAgBEEIayIEDQALC0EBIQAgA0UEQCABKAIAQdiOwQBBASABKAIEKAIMEQAAIQALIAJBIGokACAAC7gDAQV/IwBBMGsiAyQAQQEhBCABKAIwQQFqIgUgASgCIEkEQCABIAU2AjAgASgCDCIFIAEoAgRGBEAgAUEEakG4ksAAEPUCCyABKAIIIAVBA3RqIgRB5KTAADYCBCAEIAA2AgBBASEEIAEgBUEBajYCDAJAAkAgACgCCCIGBEAgACgCBCEFIANBIGogAkEQaigCADYCACADQRhqIAJBCGopAgA3AwAgAyACKQIANwMQIAUgASADQRBqIgcQdQ0CIAEoAgwiBEUNASAAIAEoAgggBEEBayIAQQN0aiIEKAIARw0BIAQoAgRB5KTAAEcNASABIAA2AgwgA0EgNgIMIAEoAgBBIEcEQEEBIQQgA0EBNgIUIANBxJTBADYCECADQgE3AhwgAyADQQxqrUKAgICAEIQ3AyggAyADQShqNgIYIAFB3I7AACAHEMABDQMLQQEhBCABKAIwQQFqIgAgASgCIE8NAiABIAA2AjAgBUEQaiAGQQFrIAEgAhAuIAEgASgCMEEBazYCMEUNAQwCC0EAQQBBvOTAABCtAwALQQAhBAsgASABKAIwQQFrNgIwCyADQTBqJAAgBAvkAwEFfyMAQTBrIgIkACAAKAIAIQRBASEAAkAgASgCACIDQc6JwABBDCABKAIEIgUoAgwiBhEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBhEAAA0CIARBBGooAgAhBSAEQQhqKAIAIQQgA0HXjsEAQQEgBhEAACEDIAJBADoAHSACIAM6ABwgAiABNgIYIAJBGGogBSAFIARBBnRqEOMBIAItABxBAUYNAigCACIDKAIAQdiOwQBBASADKAIEKAIMEQAADQIgASgCACEDIAEoAgQoAgwhBgwBCyADQeHKwABBAiAGEQAADQEgAkEBOgAXIAIgBTYCDCACIAM2AgggAkHAysAANgIcIAIgASkCCDcCICACIAJBF2o2AhAgAiACQQhqIgU2AhggBEEEaigCACEAIARBCGooAgAhASAFQdeOwQBBARC8ASEEIAJBADoALSACIAQ6ACwgAiACQRhqNgIoIAJBKGogACAAIAFBBnRqEOMBIQACQCACLQAsQQFHBEAgACgCACIAKAIAQdiOwQBBASAAKAIEKAIMEQAARQ0BC0EBIQAMAgtBASEAIAIoAhhB38rAAEECIAIoAhwoAgwRAAANAQsgA0GBksEAQQEgBhEAACEACyACQTBqJAAgAAvjAwIEfwF+IwBBIGsiAiQAIAAoAgQhBCAAKAIAIQUgASgCAEHXjsEAQQEgASgCBCgCDBEAACEDAkAgBEUEQCADIQAMAQsCf0EBIAMNABogAS0ACkGAAXEEQEEBIAEoAgAiA0HjysAAQQEgASgCBCIAKAIMEQAADQEaIAJBAToADyACIAA2AgQgAiADNgIAIAJBwMrAADYCFCACIAEpAgg3AhggAiACQQ9qNgIIIAIgAjYCEEEBIAUgAkEQahD0AQ0BGiACKAIQQd/KwABBAiACKAIUKAIMEQAADAELIAUgARD0AQshACAEQQFGDQAgBUEBaiEDIARBAWshBANAIABBAXEhBQJ/QQEgBQ0AGgJAIAEtAApBgAFxBEAgASkCACEGIAJBAToADyACIAY3AgAgAkHAysAANgIUIAIgASkCCDcCGCACIAJBD2o2AgggAiACNgIQIAMgAkEQahD0AUUNAUEBDAILQQEgASgCAEHVjsEAQQIgASgCBCgCDBEAAA0BGiADIAEQ9AEMAQsgAigCEEHfysAAQQIgAigCFCgCDBEAAAshACADQQFqIQMgBEEBayIEDQALC0EBIQMgAEUEQCABKAIAQdiOwQBBASABKAIEKAIMEQAAIQMLIAJBIGokACADC84DAQN/AkACQAJAAkACQCAAKAIAIgJBBEYNACAAQQRqIQECQAJAAkACQCACQQFrDgMCAwABCyABEKIBIAAoAgQiAUUNAyAAKAIIIgBBBGsoAgAiAkF4cSIDIAFBBnQiAUEEQQggAkEDcSICG3JJDQQgAkEAIAMgAUEncksbDQUgABB0DwsCQAJAQQMgAC0AEEECa0H/AXEiASABQQNPG0ECaw4CAQAECyAALQAEQQFHDQMgACgCCEEESQ0DDAcLIAAtAARBAUcNAiAAKAIIQQRPDQYMAgsgARANDwsgASgCAEEQRgRAAkACQEEDIAAtABxBAmtB/wFxIgEgAUEDTxtBAmsOAgEAAwsgAC0AEEEBRw0CIAAoAhRBBEkNAgwFCyAALQAQQQFHDQEgACgCFEEETw0EDAELIAEQfgsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACgCGCIAEA0gABCzAw8LIAAoAgwiABANAkAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG08EQCABQQAgAkHkAE8bDQEgABB0DwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALzQMBBH9BASEEIAEoAjBBAWoiAyABKAIgSQRAIAEgAzYCMCABKAIQIQUgACEEAn8CQAJAAkACQANAAkAgBCgCACIDQQdrQQAgA0EIa0EDSRsiBkEDRwRAAkAgBkEBaw4CBgUACyADQQdHDQUgBCgCCCEDAkAgBC0ABEEBaw4CAgAGCyADIAUoAhRPDQUgBSgCECIEIANB0ABsaigCAEHQAEYNAwwFCyAEKAIEQQFGBEAgBCgCDCEEDAILIAQoAggiBA0BDAQLCyADIAUoAghPDQIgBSgCBCIEIANB0ABsaigCAEHQAEcNAgsgBCADQdAAbGooAgRBBEcNAQsgASgCHCIDKAIAIAMoAggiBUYEQCADIAVBARDqAiADKAIIIQULIAMgBUEBajYCCCADKAIEIAVqQSg6AAAgAUEoNgIAIAEgASgCLEEBajYCLEEBIAAgASACEEgNAhogASgCHCIAKAIAIAAoAggiAkYEQCAAIAJBARDqAiAAKAIIIQILIAAgAkEBajYCCCAAKAIEIAJqQSk6AAAgAUEpNgIAIAEgASgCLEEBajYCLAwBC0EBIAAgASACEEgNARoLQQALIQQgASABKAIwQQFrNgIwCyAEC8cDAQZ/IwBBQGoiBCQAAn8CQAJ/AkACQAJAIAAoAgAiBUEKTQRAIAEoAhAhBiAAIQMDQCAFQQdrQQAgBUEIa0EDSRsiB0EDRwRAAkAgB0EBaw4CCAQACyAFQQdHDQcgAygCCCEFAkAgAy0ABEEBaw4CBQAICyAFIAYoAhRPDQcgBigCECAFQdAAbGoiAygCAEHQAEYNBQwHCyADKAIEQQFGBEAgAygCDCIDKAIAIQUMAQsgAygCCCIDRQ0GIAMoAgAhBQwACwALIARBATYCJCAEQZDmwAA2AiAgBEIBNwIsIARCmKTAgCA3AzggBCAEQThqNgIoIARBIGpBoKTAABDSAwALIANBBGoMAgsgBSAGKAIITw0CIAYoAgQgBUHQAGxqIgMoAgBB0ABHDQILIAMoAgRBBEcNASADQQhqCyEDQQAhBSACQQAgAigCABshBkHwkcAAIQdBjKPAAAwBCyACKAIQIQYgAigCDCEFIAIoAgghCCACKAIEIQcgAigCACEDQbijwAALIQIgBCAGNgIcIAQgBTYCGCAEIAg2AhQgBCAHNgIQIAQgAzYCDCAAQSRqIAEgBEEMaiACKAIUEQAAIARBQGskAAvJAwIDfwF+IwBBIGsiAyQAQQEhBCACKAIAQdeOwQBBASACKAIEKAIMEQAAIQUCQCABRQRAIAUhBAwBCwJAIAUNACACLQAKQYABcQRAIAIoAgBB48rAAEEBIAIoAgQoAgwRAAANASACKQIAIQYgA0EBOgAPIAMgBjcCACADQcDKwAA2AhQgAyACKQIINwIYIAMgA0EPajYCCCADIAM2AhAgACADQRBqEAUNASADKAIQQd/KwABBAiADKAIUKAIMEQAAIQQMAQsgACACEAUhBAsgAUEBRg0AIABBPGohACABQTxsQTxrIQEDQAJ/QQEgBEEBcQ0AGgJAIAItAApBgAFxBEAgAikCACEGIANBAToADyADIAY3AgAgA0HAysAANgIUIAMgAikCCDcCGCADIANBD2o2AgggAyADNgIQIAAgA0EQahAFRQ0BQQEMAgtBASACKAIAQdWOwQBBAiACKAIEKAIMEQAADQEaIAAgAhAFDAELIAMoAhBB38rAAEECIAMoAhQoAgwRAAALIQQgAEE8aiEAIAFBPGsiAQ0ACwtBASEAIARFBEAgAigCAEHYjsEAQQEgAigCBCgCDBEAACEACyADQSBqJAAgAAvMAwEDfyAAKAIAIgNFBEAgACgCECIARQRAQQAPCyAAQc2OwQBBARCyAQ8LAkACfwJAAkAgACgCCCIBIAAoAgRJBEBBASECIAAgAUEBajYCCAJAAkACQAJAAkAgASADai0AAEHOAGsOBQIEAAABAAsgACgCECIBRQ0FIAFBpI7BAEEQELIBRQ0FDAgLIABBABA3DQcgACgCECIBBEAgAUGwj8EAQQMQsgENCAsgAEEAEDdFDQEMBwsgACgCECIARQ0AIABBto/BAEEFELIBDQYLQQAPCyAAIAAoAgxBAWoiATYCDCABQfQDSw0CIAAQ8wENBANAIAAoAgAiAwRAAkAgACgCCCIBIAAoAgRPDQAgASADai0AAEHFAEcNACAAIAFBAWo2AgggACAAKAIMQQFrNgIMQQAPCyAAKAIQIgEEQCABQbOPwQBBAxCyAQ0HCyAAEPMBRQ0BDAYLCyAAKAIQIgFFDQEgAUGkjsEAQRAQsgENBAwBCyAAKAIQIgJFDQAgAkGkjsEAQRAQsgFFDQBBAQ8LIABBADoABEEADAELIAAoAhAiAQRAIAFBtI7BAEEZELIBDQILIABBAToABEEACyECIAAgAjYCAAsgAguWAwEDfyMAQYABayIEJAACfwJAIAEoAggiAkGAgIAQcUUEQCACQYCAgCBxDQFBAyECIAAtAAAiACEDIABBCk8EQCAEIAAgAEHkAG4iA0HkAGxrQf8BcUEBdCICQdXtwABqLQAAOgACIAQgAkHU7cAAai0AADoAAUEBIQILQQAgACADG0UEQCAEIAJBAWsiAmogA0EBdEH+AXFB1e3AAGotAAA6AAALIAFBAUEBQQAgAiAEakEDIAJrEMMBDAILIAAtAAAhAkGBASEAA0AgACAEakECayACQQ9xIgNBMHIgA0HXAGogA0EKSRs6AAAgAkH/AXEiA0EEdiECIABBAWshACADQQ9LDQALIAFBAUHMj8EAQQIgACAEakEBa0GBASAAaxDDAQwBCyAALQAAIQJBgQEhAANAIAAgBGpBAmsgAkEPcSIDQTByIANBN2ogA0EKSRs6AAAgAkH/AXEiA0EEdiECIABBAWshACADQQ9LDQALIAFBAUHMj8EAQQIgACAEakEBa0GBASAAaxDDAQsgBEGAAWokAAvRAwEFfyMAQTBrIgIkAEEBIQMCQCABKAIAIgRBzonAAEEMIAEoAgQiBigCDCIFEQAADQACQCABLQAKQYABcUUEQCAEQYKSwQBBASAFEQAADQIgACgCBCEGIAAoAgghACAEQdeOwQBBASAFEQAAIQQgAkEAOgAdIAIgBDoAHCACIAE2AhggAkEYaiAGIAYgAEEGdGoQ4wEgAi0AHEEBRg0CKAIAIgAoAgBB2I7BAEEBIAAoAgQoAgwRAAANAiABKAIAIQQgASgCBCgCDCEFDAELIARB4crAAEECIAURAAANASACQQE6ABcgAiAGNgIMIAIgBDYCCCACQcDKwAA2AhwgAiABKQIINwIgIAIgAkEXajYCECACIAJBCGoiAzYCGCAAKAIEIQEgACgCCCEAIANB147BAEEBELwBIQMgAkEAOgAtIAIgAzoALCACIAJBGGo2AiggAkEoaiABIAEgAEEGdGoQ4wEhAAJAIAItACxBAUcEQCAAKAIAIgAoAgBB2I7BAEEBIAAoAgQoAgwRAABFDQELQQEhAwwCC0EBIQMgAigCGEHfysAAQQIgAigCHCgCDBEAAA0BCyAEQYGSwQBBASAFEQAAIQMLIAJBMGokACADC5YDAQd/IwBBIGsiAyQAAkAgASgCACIEQQFqIgUgASgCCE8EQCAAQQA2AgQgAEEIOgAADAELIAEgBTYCAAJAIAIoAgQiBQRAQQEhBiACKAIAIgctAABB1ABGDQELIABBADYCBCAAIAY6AAAgASAENgIADAELIAIoAgghBCADQRtqIAVBAWsiAkEYdjoAACADIAJBCHYiBjsAGSADIARBAWoiCDYCHCADIAI6ABggAyAHQQFqIgQ2AhRBACEHIANBBGpBCkEAIANBFGoQSwJAIAMoAggiBQR/IAMoAgRBAWohCSADLwANIANBD2otAABBEHRyIQYgAygCECEIIAUhBCADLQAMBSACC0H/AXEgBkEIdHIiAgRAQQEhByAELQAAQd8ARg0BCyAAQQA2AgQgACAHOgAAIAEgASgCAEEBazYCAAwBCyAAIAk2AgAgACAIQQFqNgIMIAAgAkEBayICOgAIIAAgBEEBajYCBCAAQQtqIAJBGHY6AAAgACACQQh2OwAJIAEgASgCAEEBazYCAAsgA0EgaiQAC9MDAQV/IwBBIGsiAiQAIABBBGohBUEBIQMCQCAAKAIAQQFGBEAgASgCACIAQeeCwABBCiABKAIEIgYoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0DIAUgARAFRQ0BDAMLIABB4crAAEECIAQRAAANAiACQQE6AA8gAiAGNgIEIAIgADYCACACQcDKwAA2AhQgAiABKQIINwIYIAIgAkEPajYCCCACIAI2AhAgBSACQRBqEAUNAiACKAIQQd/KwABBAiACKAIUKAIMEQAADQILIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwwBCyABKAIAIgBB24LAAEEMIAEoAgQiBigCDCIEEQAADQACQCABLQAKQYABcUUEQCAAQYKSwQBBASAEEQAADQIgBSABEAVFDQEMAgsgAEHhysAAQQIgBBEAAA0BIAJBAToADyACIAY2AgQgAiAANgIAIAJBwMrAADYCFCACIAEpAgg3AhggAiACQQ9qNgIIIAIgAjYCECAFIAJBEGoQBQ0BIAIoAhBB38rAAEECIAIoAhQoAgwRAAANAQsgASgCAEGBksEAQQEgASgCBCgCDBEAACEDCyACQSBqJAAgAwueAwEIfyMAQSBrIgUkAEEBIQMgASgCMEEBaiIEIAEoAiBJBEAgASAENgIwAkACQAJAAkACQCAAKAIAQQFrDgMAAQIDCyAAQQRqIAEgAhAJIQMMAwsgAEEEaiABIAIQaCEDDAILIAFBAToANyAAKAIMIgRFBEBBACEDDAILIAAoAgghACAFQRhqIgcgAkEQaiIIKAIANgIAIAVBEGoiCSACQQhqIgopAgA3AwAgBSACKQIANwMIIAAgASAFQQhqEPgBDQEgAEFAayEGIARBBnRBQGohAANAIABFBEBBACEDDAMLIAEoAhwiAygCACADKAIIIgRrQQFNBEAgAyAEQQIQ6gIgAygCCCEECyADIARBAmo2AgggAygCBCAEakGswAA7AAAgAUEgNgIAIAEgASgCLEECajYCLCAHIAgoAgA2AgAgCSAKKQIANwMAIAUgAikCADcDCCAAQUBqIQAgBiABIAVBCGoQ+AEgBkFAayEGRQ0AC0EBIQMMAQsgAEEEaiABIAIQdSEDCyABIAEoAjBBAWs2AjALIAVBIGokACADC+sCAQN/IwBBQGoiAiQAAkACQAJAAkACQCABKAIAIgRBBGsOAgECAAsgASgCBCEDDAILQTwQGCIDRQ0CIAJBBGogASgCBBADIANBOGogAkE8aigCADYCACADQTBqIAJBNGopAgA3AgAgA0EoaiACQSxqKQIANwIAIANBIGogAkEkaikCADcCACADQRhqIAJBHGopAgA3AgAgA0EQaiACQRRqKQIANwIAIANBCGogAkEMaikCADcCACADIAIpAgQ3AgAMAQtBPBAYIgNFDQEgAkEEaiABKAIEEAMgA0E4aiACQTxqKAIANgIAIANBMGogAkE0aikCADcCACADQShqIAJBLGopAgA3AgAgA0EgaiACQSRqKQIANwIAIANBGGogAkEcaikCADcCACADQRBqIAJBFGopAgA3AgAgA0EIaiACQQxqKQIANwIAIAMgAikCBDcCAAsgACADNgIEIAAgBDYCACACQUBrJAAPCwAL6wIBA38jAEFAaiICJAACQAJAAkACQAJAIAEoAgAiBEEEaw4CAQIACyABKAIEIQMMAgtBPBAYIgNFDQIgAkEEaiABKAIEEAEgA0E4aiACQTxqKAIANgIAIANBMGogAkE0aikCADcCACADQShqIAJBLGopAgA3AgAgA0EgaiACQSRqKQIANwIAIANBGGogAkEcaikCADcCACADQRBqIAJBFGopAgA3AgAgA0EIaiACQQxqKQIANwIAIAMgAikCBDcCAAwBC0E8EBgiA0UNASACQQRqIAEoAgQQASADQThqIAJBPGooAgA2AgAgA0EwaiACQTRqKQIANwIAIANBKGogAkEsaikCADcCACADQSBqIAJBJGopAgA3AgAgA0EYaiACQRxqKQIANwIAIANBEGogAkEUaikCADcCACADQQhqIAJBDGopAgA3AgAgAyACKQIENwIACyAAIAM2AgQgACAENgIAIAJBQGskAA8LAAusAwEEfyMAQdAAayIDJAAgA0EwaiABIAIQHyADQSBqIgIgA0E8aiIFKQIANwMAIANBKGoiBCADQcQAaigCADYCACADIAMpAjQ3AxgCQCADKAIwIgZBhICAgHhHBEAgAygCSCEBIAAgAykDGDcCCCAAIAE2AhwgACAGNgIEIABB1QA2AgAgAEEYaiAEKAIANgIAIABBEGogAikDADcCAAwBCyADQQhqIAIpAwA3AwAgA0EQaiAEKAIANgIAIAMgAykDGDcDACADQTBqIAEQxQEgAiAFKAIANgIAIAMgAykCNDcDGCADKAIwIgFBhICAgHhHBEAgACADKQJANwIUIABBHGogA0HIAGooAgA2AgAgAEEQaiADQSBqKAIANgIAIAAgAykDGDcCCCAAIAE2AgQgAEHVADYCACADEMgBDAELIANBzABqIANBIGooAgA2AgAgA0FAayIBIANBEGooAgA2AgAgAyADKQMYNwJEIAAgAykDADcCACAAQQhqIANBCGopAwA3AgAgAEEQaiABKQMANwIAIABBGGogA0HIAGopAwA3AgALIANB0ABqJAALnAMCCH8BfiMAQRBrIgQkAAJAIAEoAgBBAWoiAyABKAIITwRAIABBADYCCCAAQQg6AAAMAQsgASADNgIAIARBCkEAIAIQSwJ/IAQoAgQiBkUEQCAELQAADAELAkAgBCgCACIDRQ0AQQAgAyAEKQIIIgunIglLDQEaQQggASgCACIHQQFqIgIgASgCCE8NARogAyALQiCIpyIKaiEIIAEgAjYCAEEAIQICQANAAkACQAJAIAIgBmotAAAiBUEkaw4LAgEBAQEBAQEBAQIACyAFQd8ARg0BCyAFQcEAa0FecUEKaiAFQTBrIAVBOUsbQSNLDQILIAMgAkEBaiICRw0ACyADIQILIAJFBEAgASAHNgIADAELIAIgA00EQCADIAZqIQUgCSADayEGIAEgBzYCACACIANHDQEgACAINgIQIAAgBjYCDCAAIAU2AgggACAINgIEIAAgCjYCACABIAdBAWs2AgAMAwsgAiADQYDkwAAQ8QMAC0EBCyECIABBADYCCCAAIAI6AAAgASABKAIAQQFrNgIACyAEQRBqJAALowMBBX8CQAJAIAEEQANAAkACQAJAAkACQAJAAkACQCAAIAVBBnRqIgIoAgBBAWsOAwIDAAELIAJBCGoiBigCACEDIAIoAgwiBARAA0AgAxDNASADQUBrIQMgBEEBayIEDQALIAYoAgAhAwsgAigCBCICRQ0GIANBBGsoAgAiBEF4cSIGIAJBBnQiAkEEQQggBEEDcSIEG3JJDQMgBEEAIAYgAkEncksbDQQgAxB0DAYLAkACQEEDIAItABBBAmtB/wFxIgMgA0EDTxtBAmsOAgEABwsgAi0ABEEBRw0GIAIoAghBBEkNBgwFCyACLQAEQQFHDQUgAigCCEEETw0EDAULIAJBBGoQDgwECyACQQRqEEEMAwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIAIoAgwiAhAOIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtJDQMgA0EAIARB5ABPGw0EIAIQdAsgBUEBaiIFIAFHDQALCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC/8CAQd/IwBBEGsiBCQAAkACQAJAAkAgASgCBCICBEAgASgCACEGIAJBA3EhBwJAIAJBBEkEQEEAIQIMAQsgBkEcaiEDIAJBfHEhCEEAIQIDQCADKAIAIANBCGsoAgAgA0EQaygCACADQRhrKAIAIAJqampqIQIgA0EgaiEDIAggBUEEaiIFRw0ACwsgBwRAIAVBA3QgBmpBBGohAwNAIAMoAgAgAmohAiADQQhqIQMgB0EBayIHDQALCyABKAIMRQ0CIAJBD0sNASAGKAIEDQEMAwtBACECIAEoAgxFDQILIAJBACACQQBKG0EBdCECCwJAIAJBAE4EQCACRQ0CIAIQGCIDRQ0BDAMLQbTCwAAQzAMLAAtBASEDQQAhAgsgBEEANgIIIAQgAzYCBCAEIAI2AgAgBEHctMAAIAEQwAFFBEAgACAEKQIANwIAIABBCGogBEEIaigCADYCACAEQRBqJAAPC0HUwsAAQdYAIARBD2pBxMLAAEGsw8AAEJMDAAuAAwIGfwJ+IwBBEGsiAyQAAn8CQAJAAkAgACgCACIERQ0AIAAoAggiASAAKAIEIgZPDQACQAJAIAEgBGotAABBywBrDgIBAAILIAAgAUEBaiICNgIIIAIgBkkNAgwDCyAAIAFBAWo2AgggAEEAEDcMAwsgABBaDAILIAIgBGotAABB3wBHDQAgACABQQJqNgIIIABCABD7AgwBCwNAAkAgAiAGRg0AAkACQCACIARqLQAAIgFB3wBHBEAgAUEwayIFQf8BcUEKSQ0CIAFB4QBrQf8BcUEaSQ0BIAFBwQBrQf8BcUEaTw0DIAFBHWshBQwCCyAAIAJBAWo2AgggB0J/UQ0CIAAgB0IBfBD7AgwECyABQdcAayEFCyAAIAJBAWoiAjYCCCADIAcQjwMgAykDCEIAUg0AIAMpAwAiCCAFrUL/AYN8IgcgCFoNAQsLIAAoAhAiAQRAQQEgAUGkjsEAQRAQsgENARoLIABBADoABCAAQQA2AgBBAAsgA0EQaiQAC+kCAQV/AkAgAUHN/3tBECAAIABBEE0bIgBrTw0AIABBECABQQtqQXhxIAFBC0kbIgRqQQxqEBgiAkUNACACQQhrIQECQCAAQQFrIgMgAnFFBEAgASEADAELIAJBBGsiBSgCACIGQXhxIAIgA2pBACAAa3FBCGsiAiAAQQAgAiABa0EQTRtqIgAgAWsiAmshAyAGQQNxBEAgACADIAAoAgRBAXFyQQJyNgIEIAAgA2oiAyADKAIEQQFyNgIEIAUgAiAFKAIAQQFxckECcjYCACABIAJqIgMgAygCBEEBcjYCBCABIAIQlgEMAQsgASgCACEBIAAgAzYCBCAAIAEgAmo2AgALAkAgACgCBCIBQQNxRQ0AIAFBeHEiAiAEQRBqTQ0AIAAgBCABQQFxckECcjYCBCAAIARqIgEgAiAEayIEQQNyNgIEIAAgAmoiAiACKAIEQQFyNgIEIAEgBBCWAQsgAEEIaiEDCyADC9kCAgR/AX4jAEHQAGsiBCQAIAQgASACQZuLwQBBARBDA0AgBEHEAGogBBBuIAQoAkQiA0UNAAsCQCAAIAICfyADQQJHBEAgBCgCSAwBCyACCyIDa0EQTQR+IAIgA0cEQCABIAJqIQYgASADaiEDA0ACfyADLAAAIgFBAE4EQCABQf8BcSECIANBAWoMAQsgAy0AAUE/cSEFIAFBH3EhAiABQV9NBEAgAkEGdCAFciECIANBAmoMAQsgAy0AAkE/cSAFQQZ0ciEFIAFBcEkEQCAFIAJBDHRyIQIgA0EDagwBCyACQRJ0QYCA8ABxIAMtAANBP3EgBUEGdHJyIQIgA0EEagshAyACQcEAa0FfcUEKaiACQTBrIAJBOUsbIgFBEE8NAyABrSAHQgSGhCEHIAMgBkcNAAsLIAAgBzcDCEIBBSAHCzcDACAEQdAAaiQADwtBnIvBABD0AwALrAMBBH8CQAJAAkACQAJAAkACQAJAAkBBASAAKAIAIgJB/////wdqIgEgAUEDTxsOAgECAAsgACgCBCICQYKAgIB4SA0DIABBBGohAAwCCyAAKAIEIgJBgICAgHhGDQIgAEEEaiEADAELAkAgAC0ADEEBa0H/AXFBAUsNAAJAAkACQEEDIAAtABxBAmtB/wFxIgEgAUEDTxtBAmsOAgEAAwsgAC0AEEEBRw0CIAAoAhRBBEkNAgwBCyAALQAQQQFHDQEgACgCFEEDTQ0BCyAAKAIYIgEQECABQQRrKAIAIgNBeHEiBEHAAEHEACADQQNxIgMbSQ0DIANBACAEQeQATxsNBCABEHQLIAJBgICAgHhGDQELIABBBGooAgAiASAAQQhqKAIAEP0BIAJFDQAgAUEEaygCACIAQXhxIgMgAkEGdCICQQRBCCAAQQNxIgAbckkNAyAAQQAgAyACQSdySxsNBCABEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC6wDAQR/AkACQAJAAkACQAJAAkACQAJAQQEgACgCACICQf////8HaiIBIAFBA08bDgIBAgALIAAoAgQiAkGCgICAeEgNAyAAQQRqIQAMAgsgACgCBCICQYCAgIB4Rg0CIABBBGohAAwBCwJAIAAtAAxBAWtB/wFxQQFLDQACQAJAAkBBAyAALQAcQQJrQf8BcSIBIAFBA08bQQJrDgIBAAMLIAAtABBBAUcNAiAAKAIUQQRJDQIMAQsgAC0AEEEBRw0BIAAoAhRBA00NAQsgACgCGCIBEBEgAUEEaygCACIDQXhxIgRBwABBxAAgA0EDcSIDG0kNAyADQQAgBEHkAE8bDQQgARB0CyACQYCAgIB4Rg0BCyAAQQRqKAIAIgEgAEEIaigCABD9ASACRQ0AIAFBBGsoAgAiAEF4cSIDIAJBBnQiAkEEQQggAEEDcSIAG3JJDQMgAEEAIAMgAkEncksbDQQgARB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAuVAwECfwJAAkACQCAAKAIAIgFBPkYNAAJ/AkACQAJAQQEgAUE7ayIBIAFBA08bDgIBAgALAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEABQsgAC0ABEEBRw0EIAAoAghBBEkNBEEMDAMLIAAtAARBAUcNAyAAKAIIQQRJDQNBDAwCCwJAAkBBAyAALQAUQQJrQf8BcSIBIAFBA08bQQJrDgIBAAQLIAAtAAhBAUcNAyAAKAIMQQRJDQNBEAwCCyAALQAIQQFHDQIgACgCDEEESQ0CQRAMAQsgABANAkACQAJAQQMgAC0ASEECa0H/AXEiASABQQNPG0ECaw4CAQAECyAALQA8QQFHDQMgACgCQEEETw0BDAMLIAAtADxBAUcNAiAAKAJAQQRJDQILQcQACyAAaigCACIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC+sCAgZ/An4jAEEgayIEJABBFCECIAAiCELoB1oEQCAIIQkDQCAEQQxqIAJqIgNBA2sgCSAJQpDOAIAiCEKQzgB+faciBUH//wNxQeQAbiIGQQF0IgdB1e3AAGotAAA6AAAgA0EEayAHQdTtwABqLQAAOgAAIANBAWsgBSAGQeQAbGtB//8DcUEBdCIFQdXtwABqLQAAOgAAIANBAmsgBUHU7cAAai0AADoAACACQQRrIQIgCUL/rOIEViAIIQkNAAsLIAhCCVYEQCACIARqQQtqIAinIgMgA0H//wNxQeQAbiIDQeQAbGtB//8DcUEBdCIFQdXtwABqLQAAOgAAIAJBAmsiAiAEQQxqaiAFQdTtwABqLQAAOgAAIAOtIQgLIABQRSAIUHFFBEAgAkEBayICIARBDGpqIAinQQF0QR5xQdXtwABqLQAAOgAACyABQQFBAUEAIARBDGogAmpBFCACaxDDASAEQSBqJAALjAMBAn8CQAJAAkACfwJAAkACQEEBIAAoAgBBO2siASABQQNPGw4CAQIACwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAULIAAtAARBAUcNBCAAKAIIQQRJDQRBDAwDCyAALQAEQQFHDQMgACgCCEEESQ0DQQwMAgsCQAJAQQMgAC0AFEECa0H/AXEiASABQQNPG0ECaw4CAQAECyAALQAIQQFHDQMgACgCDEEESQ0DQRAMAgsgAC0ACEEBRw0CIAAoAgxBBEkNAkEQDAELIAAQEAJAAkACQEEDIAAtAEhBAmtB/wFxIgEgAUEDTxtBAmsOAgEABAsgAC0APEEBRw0DIAAoAkBBBE8NAQwDCyAALQA8QQFHDQIgACgCQEEESQ0CC0HEAAsgAGooAgAiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAuEAwECfyMAQTBrIgIkAEEBIQMgASgCMEEBaiIEIAEoAiBJBEAgASAENgIwAn8CQAJAAkAgAC0ASA0AIAAtAEkNACAALQBKQQFxRQ0BCyAAQcgAaiABIAEQuQENAQsgAC0ATSIAQQJGBEAgASgCMCEAQQAMAgsgAkEgNgIgIAEoAgBBIEcEQCACQQE2AgwgAkHElMEANgIIIAJCATcCFCACIAJBIGqtQoCAgIAQhDcDKCACIAJBKGo2AhAgAUHcjsAAIAJBCGoQwAENAQsgASgCMEEBaiIDIAEoAiBPDQAgASADNgIwIAJBxJTBADYCCCACQgE3AhQgAiACQShqrUKAgICAIIQ3AyAgAkEBNgIMIAJBAkEBIABBAXEiABs2AiwgAkHw9sAAQYWSwQAgABs2AiggAiACQSBqNgIQIAFB3I7AACACQQhqEMABIQQgASABKAIwQQFrIgA2AjBBACAERQ0BGgsgASgCMCEAQQELIQMgASAAQQFrNgIwCyACQTBqJAAgAwvOAgIGfwJ+IwBBEGsiBCQAIAACfwJAIAEoAggiAiABKAIEIgZJBEAgASgCACIHIAJqLQAAQfMARg0BCyAAQgA3AwhBAAwBCyABIAJBAWoiAzYCCAJAAkACQCADIAZPDQAgAyAHai0AAEHfAEcNACABIAJBAmo2AggMAQsDQCADIAZGDQIgAyAHai0AACICQd8ARwRAAkAgAkEwayIFQf8BcUEKSQ0AIAJB4QBrQf8BcUEaTwRAIAJBwQBrQf8BcUEaTw0FIAJBHWshBQwBCyACQdcAayEFCyABIANBAWoiAzYCCCAEIAgQjwMgBCkDCEIAUg0DIAQpAwAiCSAFrUL/AYN8IgggCVoNAQwDCwsgASADQQFqNgIIIAhCf1ENASAIQgF8IghCf1ENAQsgACAIQgF8NwMIQQAMAQsgAEEAOgABQQELOgAAIARBEGokAAuCAwEEfyAAKAIMIQICQAJAAkAgAUGAAk8EQCAAKAIYIQMCQAJAIAAgAkYEQCAAQRRBECAAKAIUIgIbaigCACIBDQFBACECDAILIAAoAggiASACNgIMIAIgATYCCAwBCyAAQRRqIABBEGogAhshBANAIAQhBSABIgJBFGogAkEQaiACKAIUIgEbIQQgAkEUQRAgARtqKAIAIgENAAsgBUEANgIACyADRQ0CAkAgACgCHEECdEGIoMEAaiIBKAIAIABHBEAgAygCECAARg0BIAMgAjYCFCACDQMMBAsgASACNgIAIAJFDQQMAgsgAyACNgIQIAINAQwCCyAAKAIIIgAgAkcEQCAAIAI2AgwgAiAANgIIDwtBoKPBAEGgo8EAKAIAQX4gAUEDdndxNgIADwsgAiADNgIYIAAoAhAiAQRAIAIgATYCECABIAI2AhgLIAAoAhQiAEUNACACIAA2AhQgACACNgIYDwsPC0Gko8EAQaSjwQAoAgBBfiAAKAIcd3E2AgAL1wIBBX9BEUEAIABBr7AETxsiAiACQQhyIgEgAEELdCICIAFBAnRB/NzAAGooAgBBC3RJGyIBIAFBBHIiASABQQJ0QfzcwABqKAIAQQt0IAJLGyIBIAFBAnIiASABQQJ0QfzcwABqKAIAQQt0IAJLGyIBIAFBAWoiASABQQJ0QfzcwABqKAIAQQt0IAJLGyIBIAFBAWoiASABQQJ0QfzcwABqKAIAQQt0IAJLGyIBQQJ0QfzcwABqKAIAQQt0IgQgAkYgAiAES2ogAWoiBEECdEH83MAAaiIFKAIAQRV2IQJB7wUhAQJAIARBIE0EQCAFKAIEQRV2IQEgBEUNAQsgBUEEaygCAEH///8AcSEDCwJAIAEgAkF/c2pFDQAgACADayEDIAFBAWshAUEAIQADQCAAIAJBz8PAAGotAABqIgAgA0sNASABIAJBAWoiAkcNAAsLIAJBAXELlAMBAn8jAEEgayIHJAACQCAAKAIAIgggASACIAAoAgQoAgwiAREAAARAQQEhAgwBCwJAIAAtAApBgAFxRQRAQQEhAiAIQYKSwQBBASABEQAADQIgAyAAIAQRAQBFDQEMAgsgCEHhysAAQQIgAREAAARAQQEhAgwCC0EBIQIgB0EBOgAPIAdBwMrAADYCFCAHIAApAgA3AgAgByAAKQIINwIYIAcgB0EPajYCCCAHIAc2AhAgAyAHQRBqIAQRAQANASAHKAIQQd/KwABBAiAHKAIUKAIMEQAADQELAkAgAC0ACkGAAXFFBEAgACgCAEHVjsEAQQIgACgCBCgCDBEAAARADAMLIAUgACAGEQEARQ0BDAILIAdBAToADyAHQcDKwAA2AhQgByAAKQIANwIAIAcgACkCCDcCGCAHIAdBD2o2AgggByAHNgIQIAUgB0EQaiAGEQEADQEgBygCEEHfysAAQQIgBygCFCgCDBEAAA0BCyAAKAIAQYGSwQBBASAAKAIEKAIMEQAAIQILIAdBIGokACACC4QDAQV/IwBBMGsiAiQAAkACQCABKAIcIgMEQCABKAIYIgUtAABBP0YNAQsgAEKEgICACDcCAAwBCyABIAVBAWo2AhggASADQQFrIgRBACADIARPGyIGNgIcIAEgASgCKCADIAZraiIENgIoAkAgA0EBRwRAIAEgBEEBaiIENgIoIAEgBkEBazYCHCABIAVBAmo2AhggBS0AASEDDAELIAJBFzYCLCACQZfwwAA2AiggAkGAgICAeDYCJCACQQhqIAJBJGogASgCICABKAIkIAQQyQEgAi0ADCEDIAIoAggiBUGEgICAeEYNACAAIAIpAA03AAUgAEEUaiACQRxqKQAANwAAIABBDWogAkEVaikAADcAACAAIAM6AAQgACAFNgIADAELIANBwQBrQf8BcSIDQQRPBEAgAkEVNgIQIAJBpPPAADYCDCACQYCAgIB4NgIIIAAgAkEIaiABKAIgIAEoAiQgBBDJAQwBCyAAQYSAgIB4NgIAIAAgAzYCBAsgAkEwaiQAC70CAQN/IwBBkAFrIgMkACAAKAIAIQACfwJAIAEoAggiAkGAgIAQcUUEQCACQYCAgCBxDQEgA0EIaiAAKAIAIgAgAEEfdSICcyACayADQRBqEJoCIAEgAEF/c0EfdkEBQQAgAygCCCADKAIMEMMBDAILIAAoAgAhAEGBASECA0AgAiADakEOaiAAQQ9xIgRBMHIgBEHXAGogBEEKSRs6AAAgAkEBayECIABBD0sgAEEEdiEADQALIAFBAUHMj8EAQQIgAiADakEPakGBASACaxDDAQwBCyAAKAIAIQBBgQEhAgNAIAIgA2pBDmogAEEPcSIEQTByIARBN2ogBEEKSRs6AAAgAkEBayECIABBD0sgAEEEdiEADQALIAFBAUHMj8EAQQIgAiADakEPakGBASACaxDDAQsgA0GQAWokAAvWAgIGfwJ+IwBBEGsiBCQAIAEoAgAhBgJAAkACQAJAIAEoAggiAyABKAIEIgJJBEAgAyAGai0AAEHfAEYNAQsgAyACIAIgA0kbIQcDQCADIAdGDQMCQAJAIAMgBmotAAAiAkHfAEcEQCACQTBrIgVB/wFxQQpJDQIgAkHhAGtB/wFxQRpJDQEgAkHBAGtB/wFxQRpPDQYgAkEdayEFDAILQQEhAiABIANBAWo2AgggCEJ/UgRAIAAgCEIBfDcDCAwFCyAAQQA6AAEMBgsgAkHXAGshBQsgASADQQFqIgM2AgggBCAIEI8DIAQpAwhQRQRAIABBADoAAUEBIQIMBQsgBCkDACIJIAWtQv8Bg3wiCCAJWg0ACyAAQQA6AAFBASECDAMLIABCADcDCCABIANBAWo2AggLQQAhAgwBCyAAQQA6AAFBASECCyAAIAI6AAAgBEEQaiQAC/MCAQN/IwBBMGsiAyQAQQEhBCABKAIwQQFqIgUgASgCIEkEQCABIAU2AjACfwJAIAAoAgBBO0cEQCABKAIcIgQoAgAgBCgCCCIFa0EJTQRAIAQgBUEKEOoCIAQoAgghBQsgBCAFQQpqNgIIIAQoAgQgBWoiBEG8pcAAKQAANwAAIARBCGpBxKXAAC8AADsAACABQSg2AgAgASABKAIsQQpqNgIsIAAgASACEAkNASABKAIcIgIoAgAgAigCCCIARgRAIAIgAEEBEOoCIAIoAgghAAsgAiAAQQFqNgIIIAIoAgQgAGpBKToAACABQSk2AgAgASABKAIsQQFqNgIsQQAMAgsgAyAAKAIENgIMIANBAjYCFCADQcilwAA2AhAgA0IBNwIcIAMgA0EMaq1CgICAgJAHhDcDKCADIANBKGo2AhhBACABQdyOwAAgA0EQahDAAUUNARoLQQELIQQgASABKAIwQQFrNgIwCyADQTBqJAAgBAvKAgEGfyABIAJBAXRqIQkgAEGA/gNxQQh2IQogAEH/AXEhDAJAAkACQAJAA0AgAUECaiELIAcgAS0AASICaiEIIAogAS0AACIBRwRAIAEgCksNBCAIIQcgCyIBIAlHDQEMBAsgByAISw0BIAQgCEkNAiADIAdqIQEDQCACRQRAIAghByALIgEgCUcNAgwFCyACQQFrIQIgAS0AACABQQFqIQEgDEcNAAsLQQAhAgwDCyAHIAhBiNDAABDyAwALIAggBEGI0MAAEPMDAAsgAEH//wNxIQcgBSAGaiEDQQEhAgNAIAVBAWohAAJAIAUsAAAiAUEATgRAIAAhBQwBCyAAIANHBEAgBS0AASABQf8AcUEIdHIhASAFQQJqIQUMAQtB+M/AABD0AwALIAcgAWsiB0EASA0BIAJBAXMhAiADIAVHDQALCyACQQFxC40DAgR/AX4jAEFAaiICJABBASEEAkACQAJAAn8CQCAAKAIAQQFGBEAgAiAAQQRqNgIIIAEoAgggAiABNgIUIAJCgICAgIDI0Ac3AgwgAkEIaq1CgICAgMAIhCEGQYCAgARxDQEgAkEBNgIcIAJBxJTBADYCGCACQgE3AiQgAiAGNwMwIAIgAkEwajYCICACQQxqQfSTwQAgAkEYahDAAQwCCyABKAIAIgMgACgCECAAKAIUIAEoAgQoAgwiAREAAA0EDAMLIAJBATYCLCACQcyUwQA2AiggAkEBNgIcIAJBxJTBADYCGCACQQE2AiQgAiAGNwMwIAIgAkEwajYCICACQQxqQfSTwQAgAkEYahDAAQsiA0EAIAIoAgwiBRtFBEAgAw0DIAVFDQFBiJXBAEE3IAJBP2pB+JTBAEHAlcEAEJMDAAsgASgCAEHklMEAQRQgASgCBCgCDBEAAA0CCyABKAIAIQMgASgCBCgCDCEBCyADIAAoAhggACgCHCABEQAAIQQLIAJBQGskACAEC/ECAgV/A34jAEEwayIEJAACQCABKAIIIgcgASgCACIFQQFqTQRAIABBgYCAgHg2AgAgAEEIOgAEDAELQQghBgJAIAcgBUECaiIISwRAIAEgCDYCACAEQQxqIAEgAxD8AQJAIAQoAhQiA0UEQCAELQAMIQYMAQsgBCgCECEFIAQoAgwhByAEIAQpAhgiCjcCKCAEIAM2AiQgBEEMaiABIAIgBEEkahBQIAQoAgwiAkGAgICAeEcNAiAELQAQQQhHDQILIAEoAgBBAmshBQsgAEGBgICAeDYCACAAIAY6AAQgASAFNgIADAELIAQoAhghBiAEKQIcIQsgAEELaiAEKQIQIglCOIg8AAAgAEEJaiAJQiiIPQAAIAAgCUIIiD4ABSAAIAU2AhAgACAHNgIMIAAgCTwABCAAIAI2AgAgACAKIAsgAkGAgICAeEYiAhs3AhggACADIAYgAhs2AhQgASABKAIAQQJrNgIACyAEQTBqJAALtgICB38BfiMAQUBqIgIkACABKAIIIgatQjx+IgmnIQUCfwJAIAlCIIinIAVB/P///wdLcgR/IAMFIAVFBEBBBCEHQQAMAwsgASgCBCEIIAUQGCIHDQFBBAsgBUGEicEAEN0DAAsCQCAGRQ0AIAYhAQNAIAMgBUYNASACQQRqIAMgCGoQASADIAdqIgRBOGogAkE8aigCADYCACAEQTBqIAJBNGopAgA3AgAgBEEoaiACQSxqKQIANwIAIARBIGogAkEkaikCADcCACAEQRhqIAJBHGopAgA3AgAgBEEQaiACQRRqKQIANwIAIARBCGogAkEMaikCADcCACAEIAIpAgQ3AgAgA0E8aiEDIAFBAWsiAQ0ACwsgBgshASAAIAY2AgggACAHNgIEIAAgATYCACACQUBrJAALtgICB38BfiMAQUBqIgIkACABKAIIIgatQjx+IgmnIQUCfwJAIAlCIIinIAVB/P///wdLcgR/IAMFIAVFBEBBBCEHQQAMAwsgASgCBCEIIAUQGCIHDQFBBAsgBUGEicEAEN0DAAsCQCAGRQ0AIAYhAQNAIAMgBUYNASACQQRqIAMgCGoQCiADIAdqIgRBOGogAkE8aigCADYCACAEQTBqIAJBNGopAgA3AgAgBEEoaiACQSxqKQIANwIAIARBIGogAkEkaikCADcCACAEQRhqIAJBHGopAgA3AgAgBEEQaiACQRRqKQIANwIAIARBCGogAkEMaikCADcCACAEIAIpAgQ3AgAgA0E8aiEDIAFBAWsiAQ0ACwsgBgshASAAIAY2AgggACAHNgIEIAAgATYCACACQUBrJAALtgIBA38jAEGQAWsiAyQAAn8CQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIANBCGogACgCACIAIABBH3UiAnMgAmsgA0EQahCaAiABIABBf3NBH3ZBAUEAIAMoAgggAygCDBDDAQwCCyAAKAIAIQBBgQEhAgNAIAIgA2pBDmogAEEPcSIEQTByIARB1wBqIARBCkkbOgAAIAJBAWshAiAAQQ9LIABBBHYhAA0ACyABQQFBzI/BAEECIAIgA2pBD2pBgQEgAmsQwwEMAQsgACgCACEAQYEBIQIDQCACIANqQQ5qIABBD3EiBEEwciAEQTdqIARBCkkbOgAAIAJBAWshAiAAQQ9LIABBBHYhAA0ACyABQQFBzI/BAEECIAIgA2pBD2pBgQEgAmsQwwELIANBkAFqJAAL8QIBBH8CQAJAAkACQCAALQAcIgJBBUYNAAJAAkACQAJAQQMgAC0ADEECa0H/AXEiASABQQNPG0ECaw4CAQADCyAALQAAQQFHDQIgACgCBEEESQ0CDAELIAAtAABBAUcNASAAKAIEQQNNDQELIAAoAggiARANIAFBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtJDQIgA0EAIARB5ABPGw0DIAEQdAsCQAJAQQMgAkECayIBIAFBA08bQQJrDgIBAAILIAAtABBBAUcNASAAKAIUQQRJDQEMBAsgAC0AEEEBRw0AIAAoAhRBA0sNAwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACgCGCIAEA0CQCAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbTwRAIAFBACACQeQATxsNASAAEHQPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvsAgEDfwJAAkACQAJAAkACQAJAQQMgAC0ADEECa0H/AXEiASABQQNPG0ECaw4CAQADCyAALQAAQQFHDQIgACgCBEEESQ0CDAELIAAtAABBAUcNASAAKAIEQQNNDQELIAAoAggiARAQIAFBBGsoAgAiAkF4cSIDQcAAQcQAIAJBA3EiAhtJDQEgAkEAIANB5ABPGw0CIAEQdAsCQAJAAkBBAyAALQAcQQJrQf8BcSIBIAFBA08bQQJrDgIBAAILIAAtABBBAUcNASAAKAIUQQRJDQEMBAsgAC0AEEEBRw0AIAAoAhRBA0sNAwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgACgCGCIAEBACQCAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbTwRAIAFBACACQeQATxsNASAAEHQPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvHAgEHfyABKAIAIglBAWoiBiABKAIITwRAIABBghA7AQAPCyABIAY2AgAgAigCCCEEIAIoAgAhAwJ/AkACQAJAIAIoAgQiAkUEQAwBCwJ/IAMtAAAiBUHyAEcEQCAFDAELQQEhByADQQFqIQMgBEEBaiEEIAJBAWsiAkUEQEEAIQUMAgsgAy0AAAshBiAFQfIARiEHIAZB/wFxIghB1gBHDQJBASEFIARBAWohBCADQQFqIQMgAkEBayICDQELQQAhAkEADAILIAMtAAAhBgsgCEHWAEYhBUEAIAZB/wFxQcsARw0AGiAEQQFqIQQgAkEBayECIANBAWohA0EBCyEIIAAgBDYCDCAAIAI6AAggACADNgIEIAAgCDoAAiAAIAU6AAEgACAHOgAAIAEgCTYCACAAQQtqIAJBGHY6AAAgACACQQh2OwAJC/ECAQR/IwBBMGsiAiQAQQEhAwJAAkACQAJAQQEgACgCAEE7ayIEIARBA08bQQFrDgIBAgALIAIgAEEIajYCICABQYGDwABBDyAAQQRqQQ4gAkEgakEPEIsCIQMMAgsgAiAAQTxqNgIgIAFBkIPAAEETIABBJiACQSBqQQ8QiwIhAwwBCyACIABBBGo2AgwgASgCACIAQaODwABBCyABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0CIAJBDGogARA4RQ0BDAILIABB4crAAEECIAQRAAANASACQQE6AB8gAiAFNgIUIAIgADYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEDgNASACKAIgQd/KwABBAiACKAIkKAIMEQAADQELIAEoAgBBgZLBAEEBIAEoAgQoAgwRAAAhAwsgAkEwaiQAIAMLygIBB39BCiEDIAEiBEHoB08EQCAEIQUDQCACIANqIgZBA2sgBSAFQZDOAG4iBEGQzgBsayIHQf//A3FB5ABuIghBAXQiCUHV7cAAai0AADoAACAGQQRrIAlB1O3AAGotAAA6AAAgBkEBayAHIAhB5ABsa0H//wNxQQF0IgdB1e3AAGotAAA6AAAgBkECayAHQdTtwABqLQAAOgAAIANBBGshAyAFQf+s4gRLIAQhBQ0ACwsCQCAEQQlNBEAgBCEFDAELIAIgA2pBAWsgBCAEQf//A3FB5ABuIgVB5ABsa0H//wNxQQF0IgRB1e3AAGotAAA6AAAgAiADQQJrIgNqIARB1O3AAGotAAA6AAALQQAgASAFG0UEQCACIANBAWsiA2ogBUEBdEEecUHV7cAAai0AADoAAAsgAEEKIANrNgIEIAAgAiADajYCAAvJAgEIfyAAKAIEIQYCQAJAAkACQCAAKAIIIgcEQANAAkAgBiADQRRsaiICKAIAIgRBgICAgHhGDQAgAkEEaiIIKAIAIQEgAigCCCIFBEADQCABEJwCIAFBQGshASAFQQFrIgUNAAsgAigCACEEIAgoAgAhAQsgBEUNACABQQRrKAIAIgJBeHEiBSAEQQZ0IgRBBEEIIAJBA3EiAhtySQ0DIAJBACAFIARBJ3JLGw0EIAEQdAsgA0EBaiIDIAdHDQALCyAAKAIAIgAEQCAGQQRrKAIAIgFBeHEiAyAAQRRsIgBBBEEIIAFBA3EiARtqSQ0DIAFBACADIABBJ2pLGw0EIAYQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALwAIBA38CQAJAAkACQAJAAkACQAJAIAAoAgBBAWsOAwIDAAELIAAoAgghASAAKAIMIgIEQANAIAEQnAIgAUFAayEBIAJBAWsiAg0ACyAAKAIIIQELIAAoAgQiAEUNAyABQQRrKAIAIgJBeHEiAyAAQQZ0IgBBBEEIIAJBA3EiAhtySQ0EIAJBACADIABBJ3JLGw0FIAEQdA8LAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEABAsgAC0ABEEBRw0DIAAoAggiAUEESQ0DIAFBBEcEQAwHCwwGCyAALQAEQQFHDQIgACgCCEEESQ0CIABBDGoQtAMPCyAAQQRqEA8PCyAAQQRqEKoBCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAKAIMIgAQDyAAELMDC9YCAQZ/IAAoAgwhAwJAAkACQAJAIAAoAhAiBARAIAMhAQNAAkACQAJAAkBBAyABQQxqLQAAQQJrQf8BcSICIAJBA08bQQJrDgIBAAMLIAEtAABBAUcNAiABQQRqKAIAQQRJDQIMAQsgAS0AAEEBRw0BIAFBBGooAgBBA00NAQsgAUEIaigCACIFEA8gBUEEaygCACICQXhxIgZBwABBxAAgAkEDcSICG0kNAyACQQAgBkHkAE8bDQQgBRB0CyABQRBqIQEgBEEBayIEDQALCyAAKAIIIgEEQCADQQRrKAIAIgBBeHEiAiABQQR0IgFBBEEIIABBA3EiABtySQ0DIABBACACIAFBJ2pLGw0EIAMQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALyQIBCH8gACgCBCEGAkACQAJAAkAgACgCCCIHBEADQAJAIAYgA0EUbGoiAigCACIEQYCAgIB4Rg0AIAJBBGoiCCgCACEBIAIoAggiBQRAA0AgARDNASABQUBrIQEgBUEBayIFDQALIAIoAgAhBCAIKAIAIQELIARFDQAgAUEEaygCACICQXhxIgUgBEEGdCIEQQRBCCACQQNxIgIbckkNAyACQQAgBSAEQSdySxsNBCABEHQLIANBAWoiAyAHRw0ACwsgACgCACIABEAgBkEEaygCACIBQXhxIgMgAEEUbCIAQQRBCCABQQNxIgEbakkNAyABQQAgAyAAQSdqSxsNBCAGEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC6oCAQN/IwBBkAFrIgMkACAAKAIAIQACfwJAIAEoAggiAkGAgIAQcUUEQCACQYCAgCBxDQEgA0EIaiAAKAIAIANBEGoQmgIgAUEBQQFBACADKAIIIAMoAgwQwwEMAgsgACgCACEAQYEBIQIDQCACIANqQQ5qIABBD3EiBEEwciAEQdcAaiAEQQpJGzoAACACQQFrIQIgAEEPSyAAQQR2IQANAAsgAUEBQcyPwQBBAiACIANqQQ9qQYEBIAJrEMMBDAELIAAoAgAhAEGBASECA0AgAiADakEOaiAAQQ9xIgRBMHIgBEE3aiAEQQpJGzoAACACQQFrIQIgAEEPSyAAQQR2IQANAAsgAUEBQcyPwQBBAiACIANqQQ9qQYEBIAJrEMMBCyADQZABaiQAC8oCAgt/AX4gAq1CFH4iDqchBAJ/AkAgDkIgiKcgBEH8////B0tyBH8gAwUgBEUEQEEEIQhBAAwDCyAEEBgiCA0BQQQLIARBhInBABDdAwALAkAgAkUNACACIQoDQCAEIAZGDQFBACEHAn8CQAJAIAEoAggiCUH/////A0sNACAJQQJ0IgNB/P///wdLDQAgASgCBCELIAEoAhAhDCABKAIMIQ0gA0UEQEEEIQVBAAwDCyADEBgiBQ0BQQQhByADIQULIAcgBUGUicEAEN0DAAsgCQshByADBEAgBSALIAP8CgAACyAGIAhqIgMgBzYCACADQRBqIAw2AgAgA0EMaiANNgIAIANBCGogCTYCACADQQRqIAU2AgAgBkEUaiEGIAFBFGohASAKQQFrIgoNAAsLIAILIQEgACACNgIIIAAgCDYCBCAAIAE2AgALowIBA38jAEGQAWsiAyQAAn8CQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIANBCGogACgCACADQRBqEJoCIAFBAUEBQQAgAygCCCADKAIMEMMBDAILIAAoAgAhAEGBASECA0AgAiADakEOaiAAQQ9xIgRBMHIgBEHXAGogBEEKSRs6AAAgAkEBayECIABBD0sgAEEEdiEADQALIAFBAUHMj8EAQQIgAiADakEPakGBASACaxDDAQwBCyAAKAIAIQBBgQEhAgNAIAIgA2pBDmogAEEPcSIEQTByIARBN2ogBEEKSRs6AAAgAkEBayECIABBD0sgAEEEdiEADQALIAFBAUHMj8EAQQIgAiADakEPakGBASACaxDDAQsgA0GQAWokAAvJAgIDfwF+IwBB4ABrIgQkAAJAAkAgAyABKAIcIgVNBEAgAiABKAIYIgYgAxC7A0UNAQsgBEFAayACIAMQoAEgBCgCQARAIAAgBCkCRCIHQiCIPgIIIAAgBz4CBCAAQYGAgIB4NgIADAILIAQgBCkCRDcCLCAEQQI2AgwgBEG48MAANgIIIARCATcCFCAEIARBLGqtQoCAgIAghDcDICAEIARBIGo2AhAgBEEBNgJEIARBxJTBADYCQCAEQgE3AkwgBCAEQQhqrUKAgICA0AiENwNYIAQgBEHYAGo2AkggBEE0aiICIARBQGsQ/gEgACACIAEoAiAgASgCJCABKAIoEMkBDAELIABBhICAgHg2AgAgASADIAZqNgIYIAEgBSADayIAQQAgACAFTRsiADYCHCABIAEoAiggBSAAa2o2AigLIARB4ABqJAAL0wIBBH8jAEEwayICJAACQAJAIAEoAhwiAwRAIAEgA0EBazYCHCABIAEoAihBAWoiBTYCKCABIAEoAhgiA0EBajYCGCADLQAAIQMMAQsgAkEXNgIsIAJBl/DAADYCKCACQYCAgIB4NgIkIAJBCGogAkEkaiABKAIgIAEoAiQgASgCKCIFEMkBIAItAAwhAyACKAIIIgRBhICAgHhGDQAgACACKQANNwAFIABBFGogAkEcaikAADcAACAAQQ1qIAJBFWopAAA3AAAgACADOgAEIAAgBDYCAAwBCyADQcEAayIDQf8BcSIEQQlPQdcCIAR2QQFxRXJFBEAgAEGEgICAeDYCACAAIANB/wFxQYCZwQBqLQAAOgAEDAELIAJBFDYCECACQZDzwAA2AgwgAkGAgICAeDYCCCAAIAJBCGogASgCICABKAIkIAUQyQELIAJBMGokAAuSAgEDfyMAQZABayIDJAACfwJAIAEoAggiAkGAgIAQcUUEQCACQYCAgCBxDQEgA0EIaiAAIANBEGoQmgIgAUEBQQFBACADKAIIIAMoAgwQwwEMAgtBgQEhAgNAIAIgA2pBDmogAEEPcSIEQTByIARB1wBqIARBCkkbOgAAIAJBAWshAiAAQQ9LIABBBHYhAA0ACyABQQFBzI/BAEECIAIgA2pBD2pBgQEgAmsQwwEMAQtBgQEhAgNAIAIgA2pBDmogAEEPcSIEQTByIARBN2ogBEEKSRs6AAAgAkEBayECIABBD0sgAEEEdiEADQALIAFBAUHMj8EAQQIgAiADakEPakGBASACaxDDAQsgA0GQAWokAAu6AgEEf0EfIQIgAEIANwIQIAFB////B00EQCABQQYgAUEIdmciA2t2QQFxIANBAXRrQT5qIQILIAAgAjYCHCACQQJ0QYigwQBqIQRBASACdCIDQaSjwQAoAgBxRQRAIAQgADYCACAAIAQ2AhggACAANgIMIAAgADYCCEGko8EAQaSjwQAoAgAgA3I2AgAPCwJAAkAgASAEKAIAIgMoAgRBeHFGBEAgAyECDAELIAFBGSACQQF2a0EAIAJBH0cbdCEFA0AgAyAFQR12QQRxaiIEKAIQIgJFDQIgBUEBdCEFIAIhAyACKAIEQXhxIAFHDQALCyACKAIIIgEgADYCDCACIAA2AgggAEEANgIYIAAgAjYCDCAAIAE2AggPCyAEQRBqIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AggLrwICC38BfiMAQRBrIgUkACABKAIIIgatQhR+Ig2nIQMCfwJAIA1CIIinIANB/P///wdLcgR/IAIFIANFBEBBBCEHQQAMAwsgASgCBCEIIAMQGCIHDQFBBAsgA0GEicEAEN0DAAsCQCAGRQ0AIAghASAGIQkDQCACIANGDQFBgICAgHghCiABKAIQIQsgASgCDCEMIAEoAgBBgICAgHhHBEAgBUEEaiACIAhqIgRBBGooAgAgBEEIaigCABAgIAUoAgQhCiAFKQIIIQ0LIAFBFGohASACIAdqIgQgCjYCACAEQRBqIAs2AgAgBEEMaiAMNgIAIARBBGogDTcCACACQRRqIQIgCUEBayIJDQALCyAGCyEBIAAgBjYCCCAAIAc2AgQgACABNgIAIAVBEGokAAuuAgEEfyMAQSBrIgQkAEEBIQUgASgCMEEBaiIDIAEoAiBJBEAgASADNgIwIAEoAgwiAyABKAIERgRAIAFBBGpBuJLAABD1AgsgASgCCCADQQN0aiIFQfCUwAA2AgQgBSAANgIAQQEhBSABIANBAWo2AgwgACgCACEDIARBGGogAkEQaigCADYCACAEQRBqIAJBCGopAgA3AwAgBCACKQIANwMIAkAgAEEBIANBO2siAyADQQNPG0ECdEGYr8AAaigCAGogASAEQQhqEHUNAAJAIAEoAgwiA0UNACABKAIIIANBAWsiA0EDdGoiBigCACAARw0AIAYoAgRB8JTAAEcNACABIAM2AgwgACABIAIQRA0BC0EAIQULIAEgASgCMEEBazYCMAsgBEEgaiQAIAULqAIBA38jAEEQayICJAAgAkEANgIMAn8CQCABQYABTwRAIAFBgBBJDQEgAUGAgARPBEAgAiABQT9xQYABcjoADyACIAFBEnZB8AFyOgAMIAIgAUEGdkE/cUGAAXI6AA4gAiABQQx2QT9xQYABcjoADUEEDAMLIAIgAUE/cUGAAXI6AA4gAiABQQx2QeABcjoADCACIAFBBnZBP3FBgAFyOgANQQMMAgsgAiABOgAMQQEMAQsgAiABQT9xQYABcjoADSACIAFBBnZBwAFyOgAMQQILIQEgACAAKAIEIgMgAWs2AgQgACAAKAIAIAEgA0tyIgQ2AgBBASEDIARFBEAgACgCCCIAKAIAIAJBDGogASAAQQRqKAIAKAIMEQAAIQMLIAJBEGokACADC5oCAQN/IAAoAggiAyECAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIEIAAoAgAgA2tLBH8gACADIAQQ7QIgACgCCAUgAgsgACgCBGohAgJAAkAgAUGAAU8EQCABQYAQSQ0BIAFBgIAETwRAIAIgAUE/cUGAAXI6AAMgAiABQRJ2QfABcjoAACACIAFBBnZBP3FBgAFyOgACIAIgAUEMdkE/cUGAAXI6AAEMAwsgAiABQT9xQYABcjoAAiACIAFBDHZB4AFyOgAAIAIgAUEGdkE/cUGAAXI6AAEMAgsgAiABOgAADAELIAIgAUE/cUGAAXI6AAEgAiABQQZ2QcABcjoAAAsgACADIARqNgIIQQAL/wEBAX8CQAJAAkACQCAALQAAQQFrDgIAAQILAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEAAwsgAC0ABEEBRw0CIAAoAggiAUEESQ0CIAFBBEcEQAwECwwDCyAALQAEQQFHDQEgACgCCEEESQ0BIABBDGoQtAMPCwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAILIAAtAARBAUcNASAAKAIIIgFBBEkNASABQQRHBEAMAwsgACgCDCIAEA8gABCzAwwBCyAALQAEQQFHDQAgACgCCEEESQ0AIABBDGoQtAMLDwsgACgCDCIAEA8gABCzAwvIAgEDfyMAQTBrIgMkAAJAAkACQAJAAkACQCAALQAAQQFrDgICAQALQQEhAiABKAIwQQFqIgQgASgCIE8NBCAALAABIQAgASAENgIwIANBATYCDCADQcSUwQA2AgggA0IBNwIUIAMgA0Eoaq1CgICAgCCENwMgIAMgAEECdCIAQcCvwABqKAIANgIsIAMgAEGkr8AAaigCADYCKCADIANBIGo2AhAgAUHcjsAAIANBCGoQwAEhAiABIAEoAjBBAWs2AjAMBAsgACgCBCIAIAEoAhAiBEEUaigCACIFTw0BIARBEGooAgAgAEHQAGxqIAEgAhAqIQIMAwsgACgCBCIAIAEoAhAiBCgCCCIFSQ0BIAAgBUGYocAAEK0DAAsgACAFQfjnwAAQrQMACyAEKAIEIABB0ABsaiABIAIQKiECCyADQTBqJAAgAgvKAgEEfyMAQSBrIgUkAEEBIQcCQCAALQAEDQAgAC0ABSEIIAAoAgAiBi0ACkGAAXFFBEAgBigCAEHVjsEAQcWPwQAgCEEBcSIIG0ECQQMgCBsgBigCBCgCDBEAAA0BIAYoAgAgASACIAYoAgQoAgwRAAANASAGKAIAQcqPwQBBAiAGKAIEKAIMEQAADQEgAyAGIAQRAQAhBwwBCyAIQQFxRQRAIAYoAgBB3MrAAEEDIAYoAgQoAgwRAAANAQsgBUEBOgAPIAVBwMrAADYCFCAFIAYpAgA3AgAgBSAGKQIINwIYIAUgBUEPajYCCCAFIAU2AhAgBSABIAIQvAENACAFQcqPwQBBAhC8AQ0AIAMgBUEQaiAEEQEADQAgBSgCEEHfysAAQQIgBSgCFCgCDBEAACEHCyAAQQE6AAUgACAHOgAEIAVBIGokACAAC70CAQR/IwBBMGsiAiQAAkAgACgCACIAKAIAQRBHBEAgAiAANgIMQQEhACABKAIAIgNBwITAAEEIIAEoAgQiBSgCDCIEEQAADQECQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQMgAkEMaiABEDNFDQEMAwsgA0HhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQMw0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgASgCAEGBksEAQQEgASgCBCgCDBEAACEADAELIAIgAEEIajYCICABQa/twABBByAAQQxqQQcgAEEEakEOIAJBIGpBDRDVASEACyACQTBqJAAgAAvPAgEFfyMAQTBrIgIkAAJAIAAoAgAiBSgCAEGAgICAeEcEQEEBIQAgASgCACIDQYzowABBBCABKAIEIgYoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0DIAIgBTYCHCABQc6JwABBDCACQRxqQRsQ4gINAyABKAIAIQMgASgCBCgCDCEEDAELIANB4crAAEECIAQRAAANAiACQQE6ABsgAiAGNgIQIAIgAzYCDCACQcDKwAA2AiAgAiABKQIINwIkIAIgAkEbajYCFCACIAJBDGo2AhwgAiAFNgIsIAJBHGpBzonAAEEMIAJBLGpBGxDiAg0CIAIoAhxB38rAAEECIAIoAiAoAgwRAAANAgsgA0GBksEAQQEgBBEAACEADAELIAEoAgBBiOjAAEEEIAEoAgQoAgwRAAAhAAsgAkEwaiQAIAALngIBBX9BCiEDAkAgAUGQzgBJBEAgASEEDAELA0AgAiADaiIFQQRrIAEgAUGQzgBuIgRBkM4AbGsiBkH//wNxQeQAbiIHQQF0QdTtwABqLwAAOwAAIAVBAmsgBiAHQeQAbGtB//8DcUEBdEHU7cAAai8AADsAACADQQRrIQMgAUH/wdcvSyAEIQENAAsLAkAgBEHjAE0EQCAEIQEMAQsgAiADQQJrIgNqIAQgBEH//wNxQeQAbiIBQeQAbGtB//8DcUEBdEHU7cAAai8AADsAAAsCQCABQQpPBEAgAiADQQJrIgNqIAFBAXRB1O3AAGovAAA7AAAMAQsgAiADQQFrIgNqIAFBMHI6AAALIABBCiADazYCBCAAIAIgA2o2AgAL7gEBA38CQAJAAkACQCAAKAIARQRAIAAoAggiARCKASABQQRrKAIAIgJBeHFBNEE4IAJBA3EiAxtJDQMgA0EAIAJB2ABPGw0EIAEQdCAAKAIEIgANAQwCCyAAKAIEIgEQigEgAUEEaygCACICQXhxQTRBOCACQQNxIgMbSQ0CIANBACACQdgATxsNAyABEHQgACgCCCEACyAAEMoBIABBBGsoAgAiAUF4cSICQShBLCABQQNxIgEbSQ0BIAFBACACQcwATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALngIBBH8jAEEgayIEJABBASEFIAEoAjBBAWoiAyABKAIgSQRAIAEgAzYCMCABKAIMIgMgASgCBEYEQCABQQRqQbiSwAAQ9QILIAEoAgggA0EDdGoiBUHEmsAANgIEIAUgADYCAEEBIQUgASADQQFqNgIMIAAoAgAhAyAEQRhqIAJBEGooAgA2AgAgBEEQaiACQQhqKQIANwMAIAQgAikCADcDCAJAIABBCEE8IANBO0YbaiABIARBCGoQdQ0AAkAgASgCDCIDRQ0AIAEoAgggA0EBayIDQQN0aiIGKAIAIABHDQAgBigCBEHEmsAARw0AIAEgAzYCDCAAIAEgAhCPAg0BC0EAIQULIAEgASgCMEEBazYCMAsgBEEgaiQAIAUL7gEBA38CQAJAAkACQCAAKAIARQRAIAAoAggiARCMASABQQRrKAIAIgJBeHFBNEE4IAJBA3EiAxtJDQMgA0EAIAJB2ABPGw0EIAEQdCAAKAIEIgANAQwCCyAAKAIEIgEQjAEgAUEEaygCACICQXhxQTRBOCACQQNxIgMbSQ0CIANBACACQdgATxsNAyABEHQgACgCCCEACyAAEMsBIABBBGsoAgAiAUF4cSICQShBLCABQQNxIgEbSQ0BIAFBACACQcwATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwAL7AEBA38CQAJAAkACQCAAKAIARQRAIAAoAggiARB2IAFBBGsoAgAiAkF4cUE0QTggAkEDcSIDG0kNAyADQQAgAkHYAE8bDQQgARB0IAAoAgQiAA0BDAILIAAoAgQiARB2IAFBBGsoAgAiAkF4cUE0QTggAkEDcSIDG0kNAiADQQAgAkHYAE8bDQMgARB0IAAoAgghAAsgABC9ASAAQQRrKAIAIgFBeHEiAkEoQSwgAUEDcSIBG0kNASABQQAgAkHMAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC+4BAQN/AkACQAJAAkAgACgCAEUEQCAAKAIIIgEQiwEgAUEEaygCACICQXhxQTRBOCACQQNxIgMbSQ0DIANBACACQdgATxsNBCABEHQgACgCBCIADQEMAgsgACgCBCIBEIsBIAFBBGsoAgAiAkF4cUE0QTggAkEDcSIDG0kNAiADQQAgAkHYAE8bDQMgARB0IAAoAgghAAsgABDMASAAQQRrKAIAIgFBeHEiAkEoQSwgAUEDcSIBG0kNASABQQAgAkHMAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC4wCAQF/IwBBEGsiAiQAIAAoAgAhAAJ/IAEtAAtBGHFFBEAgASgCACAAIAEoAgQoAhARAQAMAQsgAkEANgIMIAEgAkEMagJ/AkAgAEGAAU8EQCAAQYAQSQ0BIABBgIAETwRAIAIgAEE/cUGAAXI6AA8gAiAAQRJ2QfABcjoADCACIABBBnZBP3FBgAFyOgAOIAIgAEEMdkE/cUGAAXI6AA1BBAwDCyACIABBP3FBgAFyOgAOIAIgAEEMdkHgAXI6AAwgAiAAQQZ2QT9xQYABcjoADUEDDAILIAIgADoADEEBDAELIAIgAEE/cUGAAXI6AA0gAiAAQQZ2QcABcjoADEECCxCyAQsgAkEQaiQAC6sCAQJ/AkACQAJAAn8CQAJAIAAoAgBBO2sOAgADAQsCQAJAQQMgAC0AFEECa0H/AXEiASABQQNPG0ECaw4CAQAECyAALQAIQQFHDQMgACgCDEEESQ0DQRAMAgsgAC0ACEEBRw0CIAAoAgxBBEkNAkEQDAELIAAQDQJAAkACQEEDIAAtAEhBAmtB/wFxIgEgAUEDTxtBAmsOAgEABAsgAC0APEEBRw0DIAAoAkBBBE8NAQwDCyAALQA8QQFHDQIgACgCQEEESQ0CC0HEAAsgAGooAgAiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAulAgEDfyMAQTBrIgMkAEEBIQQgASgCMEEBaiIFIAEoAiBJBEAgASAFNgIwAn8CQCABKAIAIgRBKEYNACADQSA2AgwgBEEgRg0AIANBATYCFCADQcSUwQA2AhAgA0IBNwIcIAMgA0EMaq1CgICAgBCENwMoIAMgA0EoajYCGEEBIAFB3I7AACADQRBqEMABDQEaC0EBIAAgASACEHUNABogASgCHCIAKAIAIAAoAggiAmtBAk0EQCAAIAJBAxDqAiAAKAIIIQILIAAgAkEDajYCCCAAKAIEIAJqIgBBiPbAAC8AADsAACAAQQJqQYr2wAAtAAA6AAAgAUEqNgIAIAEgASgCLEEDajYCLEEACyEEIAEgASgCMEEBazYCMAsgA0EwaiQAIAQLowIBAn8CQAJAAkACfyAAKAIAQTtGBEACQAJAQQMgAC0AFEECa0H/AXEiASABQQNPG0ECaw4CAQAECyAALQAIQQFHDQMgACgCDEEESQ0DQRAMAgsgAC0ACEEBRw0CIAAoAgxBBEkNAkEQDAELIAAQEAJAAkACQEEDIAAtAEhBAmtB/wFxIgEgAUEDTxtBAmsOAgEABAsgAC0APEEBRw0DIAAoAkBBBE8NAQwDCyAALQA8QQFHDQIgACgCQEEESQ0CC0HEAAsgAGooAgAiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAu1AgEEfyMAQTBrIgIkAEEBIQMCQCAAKAIAIgAoAgBBAUYEQCACIABBBGo2AgwgASgCACIAQYzowABBBCABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0DIAJBDGogARCfAg0DIAEoAgAhACABKAIEKAIMIQQMAQsgAEHhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiAANgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQnwINAiACKAIgQd/KwABBAiACKAIkKAIMEQAADQILIABBgZLBAEEBIAQRAAAhAwwBCyABKAIAQYjowABBBCABKAIEKAIMEQAAIQMLIAJBMGokACADC7ACAQR/IwBBMGsiAiQAQQEhAwJAIAAoAgBBAUYEQCACIABBBGo2AgwgASgCACIAQYzowABBBCABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0DIAJBDGogARCfAg0DIAEoAgAhACABKAIEKAIMIQQMAQsgAEHhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiAANgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQnwINAiACKAIgQd/KwABBAiACKAIkKAIMEQAADQILIABBgZLBAEEBIAQRAAAhAwwBCyABKAIAQYjowABBBCABKAIEKAIMEQAAIQMLIAJBMGokACADC7ACAQR/IwBBMGsiAiQAQQEhAwJAIAAoAgBBAUYEQCACIABBBGo2AgwgASgCACIAQYzowABBBCABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgAEGCksEAQQEgBBEAAA0DIAJBDGogARCNAg0DIAEoAgAhACABKAIEKAIMIQQMAQsgAEHhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiAANgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQjQINAiACKAIgQd/KwABBAiACKAIkKAIMEQAADQILIABBgZLBAEEBIAQRAAAhAwwBCyABKAIAQYjowABBBCABKAIEKAIMEQAAIQMLIAJBMGokACADC7QCAQR/IwBBMGsiAiQAAkAgACgCACIAKAIAQYCAgIB4RwRAIAIgADYCDEEBIQAgASgCACIDQYzowABBBCABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0DIAJBDGogARBvDQMgASgCACEDIAEoAgQoAgwhBAwBCyADQeHKwABBAiAEEQAADQIgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahBvDQIgAigCIEHfysAAQQIgAigCJCgCDBEAAA0CCyADQYGSwQBBASAEEQAAIQAMAQsgASgCAEGI6MAAQQQgASgCBCgCDBEAACEACyACQTBqJAAgAAuPAgEEfyMAQSBrIgQkAEEBIQUgASgCMEEBaiIDIAEoAiBJBEAgASADNgIwIAEoAgwiAyABKAIERgRAIAFBBGpBuJLAABD1AgsgASgCCCADQQN0aiIFQdinwAA2AgQgBSAANgIAQQEhBSABIANBAWo2AgwgBEEYaiACQRBqKAIANgIAIARBEGogAkEIaikCADcDACAEIAIpAgA3AwgCQCAAQRBqIAEgBEEIahB1DQACQCABKAIMIgNFDQAgASgCCCADQQFrIgNBA3RqIgYoAgAgAEcNACAGKAIEQdinwABHDQAgASADNgIMIAAgASACELcCDQELQQAhBQsgASABKAIwQQFrNgIwCyAEQSBqJAAgBQurAgEEfyMAQTBrIgIkAAJAIAAtAAxBBUcEQCACIAA2AgxBASEAIAEoAgAiA0GM6MAAQQQgASgCBCIFKAIMIgQRAAANAQJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAyACQQxqIAEQOA0DIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQOA0CIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAgsgA0GBksEAQQEgBBEAACEADAELIAEoAgBBiOjAAEEEIAEoAgQoAgwRAAAhAAsgAkEwaiQAIAALsQIBBH8jAEEwayICJAACQCAAKAIAQYCAgIB4RwRAIAIgADYCDEEBIQAgASgCACIDQYzowABBBCABKAIEIgUoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0DIAJBDGogARDtAQ0DIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0CIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQ7QENAiACKAIgQd/KwABBAiACKAIkKAIMEQAADQILIANBgZLBAEEBIAQRAAAhAAwBCyABKAIAQYjowABBBCABKAIEKAIMEQAAIQALIAJBMGokACAAC5cCAgN/AX4jAEEwayICJABBASEDIAEoAjBBAWoiBCABKAIgSQRAIAEgBDYCMAJ/AkAgACgCAEEBRgRAIAIgACgCBDYCACACIAAoAgg2AgQgAkEDNgIMIAJB4JXAADYCCCACQgI3AhQgAkKAgICAwAciBSACQQRqrYQ3AyggAiAFIAKthDcDICACIAJBIGo2AhAgAUHcjsAAIAJBCGoQwAENAUEADAILIAIgACgCBDYCBCACQQI2AgwgAkHAlcAANgIIIAJCATcCFCACIAJBBGqtQoCAgIDAB4Q3AyAgAiACQSBqNgIQIAFB3I7AACACQQhqEMABDQBBAAwBC0EBCyEDIAEgASgCMEEBazYCMAsgAkEwaiQAIAMLqQIBBX8jAEEgayICJABBASEDAkAgACgCACIEKAIAQQFGBEAgASgCACIAQYzowABBBCABKAIEIgYoAgwiBREAAA0BIARBBGohBAJAIAEtAApBgAFxRQRAIABBgpLBAEEBIAURAAANAyAEIAEQ2QINAyABKAIAIQAgASgCBCgCDCEFDAELIABB4crAAEECIAURAAANAiACQQE6AA8gAiAGNgIEIAIgADYCACACQcDKwAA2AhQgAiABKQIINwIYIAIgAkEPajYCCCACIAI2AhAgBCACQRBqENkCDQIgAigCEEHfysAAQQIgAigCFCgCDBEAAA0CCyAAQYGSwQBBASAFEQAAIQMMAQsgASgCAEGI6MAAQQQgASgCBCgCDBEAACEDCyACQSBqJAAgAwucAgECfwJAAkACQAJAAkACQCAALQAAQQFrDgIAAQMLAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEABAsgAC0ABEEBRw0DIAAoAghBBE8NAgwDCyAALQAEQQFHDQIgACgCCEEETw0BDAILAkACQEEDIAAtABBBAmtB/wFxIgEgAUEDTxtBAmsOAgEAAwsgAC0ABEEBRw0CIAAoAghBBE8NAQwCCyAALQAEQQFHDQEgACgCCEEESQ0BCyAAKAIMIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALnAIBAn8CQAJAAkACQAJAAkAgAC0AAEEBaw4CAAEDCwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAQLIAAtAARBAUcNAyAAKAIIQQRPDQIMAwsgAC0ABEEBRw0CIAAoAghBBE8NAQwCCwJAAkBBAyAALQAQQQJrQf8BcSIBIAFBA08bQQJrDgIBAAMLIAAtAARBAUcNAiAAKAIIQQRPDQEMAgsgAC0ABEEBRw0BIAAoAghBBEkNAQsgACgCDCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC5wCAQJ/AkACQAJAAkACQAJAIAAtAABBAWsOAgABAwsCQAJAQQMgAC0AEEECa0H/AXEiASABQQNPG0ECaw4CAQAECyAALQAEQQFHDQMgACgCCEEETw0CDAMLIAAtAARBAUcNAiAAKAIIQQRPDQEMAgsCQAJAQQMgAC0AEEECa0H/AXEiASABQQNPG0ECaw4CAQADCyAALQAEQQFHDQIgACgCCEEETw0BDAILIAAtAARBAUcNASAAKAIIQQRJDQELIAAoAgwiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvtAQEGfwJAIAEoAhwiAkUEQAwBCwJAAn8gASgCGCIFLQAAIgdBxQBHBEAgAiEEIAcMAQsgASAFQQFqIgU2AhggASACQQFrIgRBACACIARPGyIENgIcIAEgASgCKCACIARrajYCKCACQQFGDQEgBS0AAAtBwQBrIgNB/wFxIgJBE0tB/4E8IAJ2QQFxRXJFBEAgASAEQQFrNgIcIAEgBUEBajYCGCABIAEoAihBAWo2AiggA0H/AXFBAnRBzJvBAGooAgAhAyAHQcUARg0BDAILQQAhAyAHQcUARw0BC0HAACEGCyAAIAEgAyAGchAGC9wBAQJ/IAIEQCAAKAIcIgMoAgAgAygCCCIEayACSQRAIAMgBCACEOoCIAMoAgghBAsgAgRAIAMoAgQgBGogASAC/AoAAAsgAyACIARqNgIIIAAgASACaiIBQQFrLAAAIgNBAEgEfyADQT9xAn8gAUECay0AACIEwCIDQUBOBEAgBEEfcQwBCyADQT9xAn8gAUEDay0AACIEwCIDQUBOBEAgBEEPcQwBCyADQT9xIAFBBGstAABBB3FBBnRyC0EGdHILQQZ0cgUgAws2AgAgACAAKAIsIAJqNgIsC0EAC4gCAQV/IwBBMGsiAyQAQQEhBSABKAIwQQFqIgQgASgCIEkEQCABIAQ2AjACQCABLQA0RQRAIAIoAgBFDQEgAiEEA0ACQCADQQhqIAQoAgAgACAEKAIEKAIUEQQAIAMoAggiBg0AIAQoAhAiBA0BDAMLCwJAIAQoAgwiB0UNACADKAIMIAdHDQAgBCgCCCAATQ0CCyAGIAEgAhD4ASEFDAELIANBuKLAADYCCCADQgE3AhQgA0EBNgIMIAMgAEEBajYCLCADIANBLGqtQoCAgICQB4Q3AyAgAyADQSBqNgIQIAFB3I7AACADQQhqEMABIQULIAEgASgCMEEBazYCMAsgA0EwaiQAIAUL+QEBA38CQAJAIAEEQANAAkACfwJAAkBBAyAAQQxqLQAAQQJrQf8BcSICIAJBA08bQQJrDgIBAAMLIAAtAABBAUcNAiAAQQRqKAIAQQRJDQIgAEEIaigCAAwBCyAALQAAQQFHDQEgAEEEaigCACICQQRJDQEgAkEERwRAIABBCGooAgAMAQsgAEEIaigCAAsiAhAOIAJBBGsoAgAiA0F4cSIEQcAAQcQAIANBA3EiAxtJDQMgA0EAIARB5ABPGw0EIAIQdAsgAEEQaiEAIAFBAWsiAQ0ACwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAubAgEFfyMAQSBrIgIkAAJAIAAoAgBBO0cEQEEBIQMgASgCACIEQaSKwABBCCABKAIEIgYoAgwiBREAAA0BAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0DIAAgARAFDQMgASgCACEEIAEoAgQoAgwhBQwBCyAEQeHKwABBAiAFEQAADQIgAkEBOgAPIAIgBjYCBCACIAQ2AgAgAkHAysAANgIUIAIgASkCCDcCGCACIAJBD2o2AgggAiACNgIQIAAgAkEQahAFDQIgAigCEEHfysAAQQIgAigCFCgCDBEAAA0CCyAEQYGSwQBBASAFEQAAIQMMAQsgASgCAEGcisAAQQggASgCBCgCDBEAACEDCyACQSBqJAAgAwudAgEFfyMAQSBrIgIkAAJAIAAoAgBBPEcEQEEBIQMgASgCACIEQYzowABBBCABKAIEIgYoAgwiBREAAA0BAkAgAS0ACkGAAXFFBEAgBEGCksEAQQEgBREAAA0DIAAgARDJAg0DIAEoAgAhBCABKAIEKAIMIQUMAQsgBEHhysAAQQIgBREAAA0CIAJBAToADyACIAY2AgQgAiAENgIAIAJBwMrAADYCFCACIAEpAgg3AhggAiACQQ9qNgIIIAIgAjYCECAAIAJBEGoQyQINAiACKAIQQd/KwABBAiACKAIUKAIMEQAADQILIARBgZLBAEEBIAURAAAhAwwBCyABKAIAQYjowABBBCABKAIEKAIMEQAAIQMLIAJBIGokACADC4ACAQR/IwBBMGsiAyQAQQEhBCACKAIwIgVBAWoiBiACKAIgSQRAIAIgBjYCMAJAIABBAXEEQCADQQI2AgwgA0GEosAANgIIIANCATcCFCADIAFBAWo2AiwgAyADQSxqrUKAgICAkAeENwMgIAMgA0EgajYCECACQdyOwAAgA0EIahDAASEEIAIoAjBBAWshBQwBCyACKAIcIgEoAgAgASgCCCIAa0EDTQRAIAEgAEEEEOoCIAEoAgghAAsgASAAQQRqNgIIIAEoAgQgAGpB9NClmwc2AAAgAkHzADYCACACIAIoAixBBGo2AixBACEECyACIAU2AjALIANBMGokACAEC4sCAQJ/AkACQAJAAkACQAJAQSogACgCACIDQRFrIgQgBEEqTxtBH2sODAACAgICAgICAgICAQILIAAgASACEAkNAwwECyADQRBHDQELIAEoAhwiAygCACADKAIIIgRGBEAgAyAEQQEQ6gIgAygCCCEECyADIARBAWo2AgggAygCBCAEakEoOgAAIAFBKDYCACABIAEoAixBAWo2AiwgACABIAIQCQ0BIAEoAhwiACgCACAAKAIIIgJGBEAgACACQQEQ6gIgACgCCCECCyAAIAJBAWo2AgggACgCBCACakEpOgAAIAFBKTYCACABIAEoAixBAWo2AiwMAgsgACABIAIQCUUNAQtBAQ8LQQAL/gEBA38CQAJAAkACQAJAAkACQCAAKAIAQQFrDgcCAwMDAwADAQsgACgCECICIAAoAhQQyAIgACgCDCIARQ0CIAJBBGsoAgAiAUF4cSIDIABBBHQiAEEEQQggAUEDcSIBG3JJDQMgAUEAIAMgAEEnaksbDQQgAhB0DwsgAEEEahDCAg8LAkACQAJAAkAgACgCBA4EAAECAwQLIAAtABRBBUYNAwwGCyAALQAUQQVGDQIMBQsgAC0AFEEFRg0BDAQLIAAtABRBBUYNACAAQQhqEP4CCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAQQhqEP4CC/4BAQN/AkACQAJAAkACQAJAAkAgACgCAEEBaw4HAgMDAwMAAwELIAAoAhAiAiAAKAIUEOYCIAAoAgwiAEUNAiACQQRrKAIAIgFBeHEiAyAAQQR0IgBBBEEIIAFBA3EiARtySQ0DIAFBACADIABBJ2pLGw0EIAIQdA8LIABBBGoQwwIPCwJAAkACQAJAIAAoAgQOBAABAgMECyAALQAUQQVGDQMMBgsgAC0AFEEFRg0CDAULIAAtABRBBUYNAQwECyAALQAUQQVGDQAgAEEIahD/AgsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAsgAEEIahD/Agv1AQEEfyAAKAIEIgIgACgCCBAcAkACQAJAAkAgACgCACIBBEAgAkEEaygCACIDQXhxIgQgAUHQAGwiAUEEQQggA0EDcSIDG3JJDQEgA0EAIAQgAUEnaksbDQIgAhB0CyAAKAIQIgIgACgCFBAcIAAoAgwiAARAIAJBBGsoAgAiAUF4cSIDIABB0ABsIgBBBEEIIAFBA3EiARtySQ0DIAFBACADIABBJ2pLGw0EIAIQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwAL/gEBA38CQAJAAkACQAJAAkACQCAAKAIAQQFrDgcCAwMDAwADAQsgACgCECICIAAoAhQQyAIgACgCDCIARQ0CIAJBBGsoAgAiAUF4cSIDIABBBHQiAEEEQQggAUEDcSIBG3JJDQMgAUEAIAMgAEEnaksbDQQgAhB0DwsgAEEEahDEAg8LAkACQAJAAkAgACgCBA4EAAECAwQLIAAtABRBBUYNAwwGCyAALQAUQQVGDQIMBQsgAC0AFEEFRg0BDAQLIAAtABRBBUYNACAAQQhqEIEDCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMACyAAQQhqEIEDC9sBAgZ/AX4jAEEgayIEJAAgAq1CFH4iCachBQJ/AkAgCUIgiKcgBUH8////B0tyBH8gAwUgBUUEQEEEIQZBAAwDCyAFEBgiBg0BQQQLIAVBhInBABDdAwALAkAgAkUNACACIQcDQCADIAVGDQEgBEEMaiABIANqEM4BIAMgBmoiCEEQaiAEQRxqKAIANgIAIAhBCGogBEEUaikCADcCACAIIAQpAgw3AgAgA0EUaiEDIAdBAWsiBw0ACwsgAgshAyAAIAI2AgggACAGNgIEIAAgAzYCACAEQSBqJAALiAIBBX8jAEEQayICJAACQCAALQAAIgVBAkcEQEEBIQAgASgCACIDQYzowABBBCABKAIEIgYoAgwiBBEAAA0BAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0DIANBuYnAAEGwicAAIAVBAXEbQQkgBBEAAEUNAQwDCyADQeHKwABBAiAEEQAADQIgAiAGNgIEIAIgAzYCACACQQE6AA8gAiACQQ9qNgIIIAJBuYnAAEGwicAAIAVBAXEbQQkQvAENAiACQd/KwABBAhC8AQ0CCyADQYGSwQBBASAEEQAAIQAMAQsgASgCAEGI6MAAQQQgASgCBCgCDBEAACEACyACQRBqJAAgAAvOAQECfwJAAkACQAJAIAAoAgAOBAAAAAABCyAALQAQIgFBBUYNAAJAAkACQEEDIAFBAmsiASABQQNPG0ECaw4CAAEDCyAALQAEQQFHDQIgACgCCEEDSw0BDAILIAAtAARBAUcNASAAKAIIQQRJDQELIAAoAgwiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdA8LDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALzgEBAn8CQAJAAkACQCAAKAIADgQAAAAAAQsgAC0AECIBQQVGDQACQAJAAkBBAyABQQJrIgEgAUEDTxtBAmsOAgABAwsgAC0ABEEBRw0CIAAoAghBA0sNAQwCCyAALQAEQQFHDQEgACgCCEEESQ0BCyAAKAIMIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQPCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC84BAQJ/AkACQAJAAkAgACgCAA4EAAAAAAELIAAtABAiAUEFRg0AAkACQAJAQQMgAUECayIBIAFBA08bQQJrDgIAAQMLIAAtAARBAUcNAiAAKAIIQQNLDQEMAgsgAC0ABEEBRw0BIAAoAghBBEkNAQsgACgCDCIAEBEgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0DwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvfAQEHfyABKAIIIgIgASgCBCIDIAIgA0sbIQggASgCACEFIAIhBgJAAkADQCAIIAYiBEYNASABIARBAWoiBjYCCCAEIAVqLQAAIgdBMGtB/wFxQQpJIAdB4QBrQf8BcUEGSXINAAsgB0HfAEcNAAJAIAIEQCACIANPBEAgAiADRw0CIAMgBE8NBAwCCyACIAVqLAAAQUBIIAMgBElyDQEMAwsgAyAETw0CCyAFIAMgAiAEQdSNwQAQ5gMACyAAQQA2AgAgAEEAOgAEDwsgACAEIAJrNgIEIAAgAiAFajYCAAuHAgEEfyMAQTBrIgIkACACIAA2AgxBASEAAkAgASgCACIDQcXtwABBDyABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAJBDGogARCfAg0CIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0BIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQnwINASACKAIgQd/KwABBAiACKAIkKAIMEQAADQELIANBgZLBAEEBIAQRAAAhAAsgAkEwaiQAIAALhwIBBH8jAEEwayICJAAgAiAANgIMQQEhAAJAIAEoAgAiA0HxgsAAQQggASgCBCIFKAIMIgQRAAANAAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAiACQQxqIAEQjQINAiABKAIAIQMgASgCBCgCDCEEDAELIANB4crAAEECIAQRAAANASACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEI0CDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyADQYGSwQBBASAEEQAAIQALIAJBMGokACAAC4cCAQR/IwBBMGsiAiQAIAIgADYCDEEBIQACQCABKAIAIgNBj4rAAEENIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEMaiABEJ8CDQIgASgCACEDIAEoAgQoAgwhBAwBCyADQeHKwABBAiAEEQAADQEgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahCfAg0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAQsgA0GBksEAQQEgBBEAACEACyACQTBqJAAgAAuHAgEEfyMAQTBrIgIkACACIAA2AgxBASEAAkAgASgCACIDQZqLwABBDyABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAJBDGogARC5Ag0CIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0BIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQuQINASACKAIgQd/KwABBAiACKAIkKAIMEQAADQELIANBgZLBAEEBIAQRAAAhAAsgAkEwaiQAIAALhwIBBH8jAEEwayICJAAgAiAANgIMQQEhAAJAIAEoAgAiA0Gj68AAQQ0gASgCBCIFKAIMIgQRAAANAAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAiACQQxqIAEQnwINAiABKAIAIQMgASgCBCgCDCEEDAELIANB4crAAEECIAQRAAANASACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEJ8CDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyADQYGSwQBBASAEEQAAIQALIAJBMGokACAAC4cCAQR/IwBBMGsiAiQAIAIgADYCDEEBIQACQCABKAIAIgNBkITAAEEKIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEMaiABEOECDQIgASgCACEDIAEoAgQoAgwhBAwBCyADQeHKwABBAiAEEQAADQEgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahDhAg0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAQsgA0GBksEAQQEgBBEAACEACyACQTBqJAAgAAuHAgEEfyMAQTBrIgIkACACIAA2AgxBASEAAkAgASgCACIDQYuLwABBDyABKAIEIgUoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAJBDGogARDdAQ0CIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0BIAJBAToAHyACIAU2AhQgAiADNgIQIAJBwMrAADYCJCACIAEpAgg3AiggAiACQR9qNgIYIAIgAkEQajYCICACQQxqIAJBIGoQ3QENASACKAIgQd/KwABBAiACKAIkKAIMEQAADQELIANBgZLBAEEBIAQRAAAhAAsgAkEwaiQAIAALhwIBBH8jAEEwayICJAAgAiAANgIMQQEhAAJAIAEoAgAiA0Hqi8AAQRAgASgCBCIFKAIMIgQRAAANAAJAIAEtAApBgAFxRQRAIANBgpLBAEEBIAQRAAANAiACQQxqIAEQ3QENAiABKAIAIQMgASgCBCgCDCEEDAELIANB4crAAEECIAQRAAANASACQQE6AB8gAiAFNgIUIAIgAzYCECACQcDKwAA2AiQgAiABKQIINwIoIAIgAkEfajYCGCACIAJBEGo2AiAgAkEMaiACQSBqEN0BDQEgAigCIEHfysAAQQIgAigCJCgCDBEAAA0BCyADQYGSwQBBASAEEQAAIQALIAJBMGokACAAC4cCAQR/IwBBMGsiAiQAIAIgADYCDEEBIQACQCABKAIAIgNB1JTAAEEcIAEoAgQiBSgCDCIEEQAADQACQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQIgAkEMaiABEN0BDQIgASgCACEDIAEoAgQoAgwhBAwBCyADQeHKwABBAiAEEQAADQEgAkEBOgAfIAIgBTYCFCACIAM2AhAgAkHAysAANgIkIAIgASkCCDcCKCACIAJBH2o2AhggAiACQRBqNgIgIAJBDGogAkEgahDdAQ0BIAIoAiBB38rAAEECIAIoAiQoAgwRAAANAQsgA0GBksEAQQEgBBEAACEACyACQTBqJAAgAAuPAgEFfyMAQRBrIgIkAAJAIAAoAgAiBS0AAEECRwRAQQEhACABKAIAIgNBjOjAAEEEIAEoAgQiBigCDCIEEQAADQECQCABLQAKQYABcUUEQCADQYKSwQBBASAEEQAADQMgA0G5icAAQbCJwAAgBS0AABtBCSAEEQAARQ0BDAMLIANB4crAAEECIAQRAAANAiACQQE6AA8gAiAGNgIEIAIgAzYCACAFLQAAIQEgAiACQQ9qNgIIIAJBuYnAAEGwicAAIAEbQQkQvAENAiACQd/KwABBAhC8AQ0CCyADQYGSwQBBASAEEQAAIQAMAQsgASgCAEGI6MAAQQQgASgCBCgCDBEAACEACyACQRBqJAAgAAv+AQEFfyMAQSBrIgIkACAAKAIAIQVBASEAAkAgASgCACIDQYaEwABBCiABKAIEIgYoAgwiBBEAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBBEAAA0CIAUgARDzAg0CIAEoAgAhAyABKAIEKAIMIQQMAQsgA0HhysAAQQIgBBEAAA0BIAJBAToADyACIAY2AgQgAiADNgIAIAJBwMrAADYCFCACIAEpAgg3AhggAiACQQ9qNgIIIAIgAjYCECAFIAJBEGoQ8wINASACKAIQQd/KwABBAiACKAIUKAIMEQAADQELIANBgZLBAEEBIAQRAAAhAAsgAkEgaiQAIAAL+AEBA38jAEEgayIFJABBASEHAkAgACgCACIGIAEgAiAAKAIEIgIoAgwiAREAAA0AAkAgAC0ACkGAAXFFBEAgBkGCksEAQQEgAREAAA0CIAMgACAEEQEADQIgACgCACEGIAAoAgQoAgwhAQwBCyAGQeHKwABBAiABEQAADQEgBUEBOgAPIAUgAjYCBCAFIAY2AgAgBUHAysAANgIUIAUgACkCCDcCGCAFIAVBD2o2AgggBSAFNgIQIAMgBUEQaiAEEQEADQEgBSgCEEHfysAAQQIgBSgCFCgCDBEAAA0BCyAGQYGSwQBBASABEQAAIQcLIAVBIGokACAHC9QBAQZ/AkACQCABBEADQAJAIAAgBkEUbGoiAigCACIEQYCAgIB4Rg0AIAJBBGoiBygCACEDIAIoAggiBQRAA0AgAxDNASADQUBrIQMgBUEBayIFDQALIAIoAgAhBCAHKAIAIQMLIARFDQAgA0EEaygCACICQXhxIgUgBEEGdCIEQQRBCCACQQNxIgIbckkNAyACQQAgBSAEQSdySxsNBCADEHQLIAZBAWoiBiABRw0ACwsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAvUAQEGfwJAAkAgAQRAA0ACQCAAIAZBFGxqIgIoAgAiBEGAgICAeEYNACACQQRqIgcoAgAhAyACKAIIIgUEQANAIAMQnAIgA0FAayEDIAVBAWsiBQ0ACyACKAIAIQQgBygCACEDCyAERQ0AIANBBGsoAgAiAkF4cSIFIARBBnQiBEEEQQggAkEDcSICG3JJDQMgAkEAIAUgBEEncksbDQQgAxB0CyAGQQFqIgYgAUcNAAsLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwAL9wEBBX8jAEEgayICJABBASEEAkAgASgCACIDQYaEwABBCiABKAIEIgYoAgwiBREAAA0AAkAgAS0ACkGAAXFFBEAgA0GCksEAQQEgBREAAA0CIAAgARDzAg0CIAEoAgAhAyABKAIEKAIMIQUMAQsgA0HhysAAQQIgBREAAA0BIAJBAToADyACIAY2AgQgAiADNgIAIAJBwMrAADYCFCACIAEpAgg3AhggAiACQQ9qNgIIIAIgAjYCECAAIAJBEGoQ8wINASACKAIQQd/KwABBAiACKAIUKAIMEQAADQELIANBgZLBAEEBIAURAAAhBAsgAkEgaiQAIAQL3QEBA38CQAJAIAEEQANAAkACQAJAAkBBAyAAQQxqLQAAQQJrQf8BcSICIAJBA08bQQJrDgIBAAMLIAAtAABBAUcNAiAAQQRqKAIAQQRPDQEMAgsgAC0AAEEBRw0BIABBBGooAgBBBEkNAQsgAEEIaigCACICEA8gAkEEaygCACIDQXhxIgRBwABBxAAgA0EDcSIDG0kNAyADQQAgBEHkAE8bDQQgAhB0CyAAQRBqIQAgAUEBayIBDQALCw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC+cBAQN/IAAoAgAiAigCCCIDIAIoAgBGBEAgAkHUiMEAEIMDCyACKAIEIANqQTw6AAAgAiADQQFqIgM2AggCQCABKAIIIgRFDQAgACABKAIEIAQQ+AIgACgCACICKAIIIgNFBEBBACEDDAELIAIoAgQiASADakEBay0AAEE+Rw0AIAIoAgAgA0YEfyACQeSIwQAQgwMgAigCBAUgAQsgA2pBIDoAACACIANBAWo2AgggACgCACICKAIIIQMLIAIoAgAgA0YEQCACQfSIwQAQgwMLIAIoAgQgA2pBPjoAACACIANBAWo2AggLxQECBn8BfiMAQSBrIgIkAEEEIAAoAgAiBUEBdCIDIANBBE0bIgatQhR+IghCIIhQRQRAQQBBACABEN0DAAsCQCAIpyIHQfz///8HTQRAQQAhAyACIAUEfyACIAVBFGw2AhwgAiAAKAIENgIUQQQFIAMLNgIYIAJBCGpBBCAHIAJBFGoQsQMgAigCCEEBRw0BIAIoAgwhBCACKAIQIQMLIAQgAyABEN0DAAsgAigCDCEBIAAgBjYCACAAIAE2AgQgAkEgaiQAC8UBAgZ/AX4jAEEgayICJABBBCAAKAIAIgVBAXQiAyADQQRNGyIGrUI8fiIIQiCIUEUEQEEAQQAgARDdAwALAkAgCKciB0H8////B00EQEEAIQMgAiAFBH8gAiAFQTxsNgIcIAIgACgCBDYCFEEEBSADCzYCGCACQQhqQQQgByACQRRqELEDIAIoAghBAUcNASACKAIMIQQgAigCECEDCyAEIAMgARDdAwALIAIoAgwhASAAIAY2AgAgACABNgIEIAJBIGokAAu8AQECfyMAQSBrIgMkAAJAAn9BACABIAEgAmoiAksNABpBAEEIIAIgACgCACIBQQF0IgQgAiAESxsiAiACQQhNGyIEQQBIDQAaQQAhAiADIAEEfyADIAE2AhwgAyAAKAIENgIUQQEFIAILNgIYIANBCGpBASAEIANBFGoQsQMgAygCCEEBRw0BIAMoAhAhACADKAIMCyAAQaSJwQAQ3QMACyADKAIMIQEgACAENgIAIAAgATYCBCADQSBqJAAL2wEAIABBIEkEQEEADwsgAEH/AEkEQEEBDwsgAEGAgARPBEAgAEGAgAhPBEAgAEHg//8AcUHgzQpHIABB/v//AHFBnvAKR3EgAEHA7gprQXpJcSAAQbCdC2tBcklxIABB8NcLa0FxSXEgAEGA8AtrQd5sSXEgAEGAgAxrQZ50SXEgAEHQpgxrQXtJcSAAQYCCOGtBsMVUSXEgAEHwgzhJcQ8LIABBmNDAAEEsQfDQwABB0AFBwNLAAEHmAxCQAg8LIABBptbAAEEoQfbWwABBogJBmNnAAEGpAhCQAgvFAQIGfwF+IwBBIGsiAiQAQQQgACgCACIFQQF0IgMgA0EETRsiBq1C0AB+IghCIIhQRQRAQQBBACABEN0DAAsCQCAIpyIHQfz///8HTQRAQQAhAyACIAUEfyACIAVB0ABsNgIcIAIgACgCBDYCFEEEBSADCzYCGCACQQhqIAcgAkEUahCeAyACKAIIQQFHDQEgAigCDCEEIAIoAhAhAwsgBCADIAEQ3QMACyACKAIMIQEgACAGNgIAIAAgATYCBCACQSBqJAALugEBAn8jAEEgayIDJAACQAJ/QQAgASABIAJqIgJLDQAaQQBBCCACIAAoAgAiAUEBdCIEIAIgBEsbIgIgAkEITRsiBEEASA0AGkEAIQIgAyABBH8gAyABNgIcIAMgACgCBDYCFEEBBSACCzYCGCADQQhqIAQgA0EUahC+AyADKAIIQQFHDQEgAygCECEAIAMoAgwLIABBpMLAABDdAwALIAMoAgwhASAAIAQ2AgAgACABNgIEIANBIGokAAvSAQECfwJAAkAgACgCACIBQRFGDQAgAUEQRgRAAkACQEEDIAAtABhBAmtB/wFxIgEgAUEDTxtBAmsOAgEAAwsgAC0ADEEBRw0CIAAoAhBBBEkNAgwDCyAALQAMQQFHDQEgACgCEEEETw0CDAELIAAQfgsPCyAAKAIUIgAQDQJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB5ABPGw0BIAAQdA8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC6cBAQJ/IwBBQGoiASQAQTwQGCICRQRAAAsgAUEEaiAAKAIAEAMgAkE4aiABQTxqKAIANgIAIAJBMGogAUE0aikCADcCACACQShqIAFBLGopAgA3AgAgAkEgaiABQSRqKQIANwIAIAJBGGogAUEcaikCADcCACACQRBqIAFBFGopAgA3AgAgAkEIaiABQQxqKQIANwIAIAIgASkCBDcCACABQUBrJAAgAgunAQECfyMAQUBqIgEkAEE8EBgiAkUEQAALIAFBBGogACgCABABIAJBOGogAUE8aigCADYCACACQTBqIAFBNGopAgA3AgAgAkEoaiABQSxqKQIANwIAIAJBIGogAUEkaikCADcCACACQRhqIAFBHGopAgA3AgAgAkEQaiABQRRqKQIANwIAIAJBCGogAUEMaikCADcCACACIAEpAgQ3AgAgAUFAayQAIAILtAEBBn8jAEEgayICJAACQCAAKAIIIgNBCUsNACADQRRsIQYgACgCBCEEA0AgBSAGRwRAIAQgBWogBUEUaiEFIAEQpAFFDQEMAgsLIAJBDGogARCjASAAKAIAIANGBEAgAEGA8sAAEOgCIAAoAgQhBAsgACADQQFqNgIIIAQgA0EUbGoiACACKQIMNwIAIABBEGogAkEcaigCADYCACAAQQhqIAJBFGopAgA3AgALIAJBIGokAAveAQEDfyMAQRBrIgIkACACIABBBGo2AgQgASgCAEHCicAAQQwgASgCBCgCDBEAACEDIAJBADoADSACIAM6AAwgAiABNgIIIAJBCGpB4YPAAEEFIABBDhCsAkHmg8AAQQMgAkEEakENEKwCIQAgAi0ADSIDIAItAAwiBHIhAQJAIARBAXEgA0EBR3INACAAKAIAIgAtAApBgAFxRQRAIAAoAgBByI/BAEECIAAoAgQoAgwRAAAhAQwBCyAAKAIAQZqLwQBBASAAKAIEKAIMEQAAIQELIAJBEGokACABQQFxC94BAQN/IwBBEGsiAiQAIAIgAEEEajYCBCABKAIAQdeDwABBCiABKAIEKAIMEQAAIQMgAkEAOgANIAIgAzoADCACIAE2AgggAkEIakHhg8AAQQUgAEEOEKwCQeaDwABBAyACQQRqQQ0QrAIhACACLQANIgMgAi0ADCIEciEBAkAgBEEBcSADQQFHcg0AIAAoAgAiAC0ACkGAAXFFBEAgACgCAEHIj8EAQQIgACgCBCgCDBEAACEBDAELIAAoAgBBmovBAEEBIAAoAgQoAgwRAAAhAQsgAkEQaiQAIAFBAXEL3gEBA38jAEEQayICJAAgAiAAQQRqNgIEIAEoAgBB9I7AAEETIAEoAgQoAgwRAAAhAyACQQA6AA0gAiADOgAMIAIgATYCCCACQQhqQeGDwABBBSAAQQ4QrAJB5oPAAEEDIAJBBGpBDRCsAiEAIAItAA0iAyACLQAMIgRyIQECQCAEQQFxIANBAUdyDQAgACgCACIALQAKQYABcUUEQCAAKAIAQciPwQBBAiAAKAIEKAIMEQAAIQEMAQsgACgCAEGai8EAQQEgACgCBCgCDBEAACEBCyACQRBqJAAgAUEBcQu8AQEFfyMAQSBrIgIkACAAKAIAIgRB/////wBLBEBBAEEAIAEQ3QMACwJAQQQgBEEBdCIFIAVBBE0bIgVBA3QiBkH8////B00EfyACIAQEfyACIARBA3Q2AhwgAiAAKAIENgIUQQQFIAMLNgIYIAJBCGpBBCAGIAJBFGoQsQMgAigCCEEBRw0BIAIoAhAhAyACKAIMBSADCyADIAEQ3QMACyACKAIMIQEgACAFNgIAIAAgATYCBCACQSBqJAALuQEBBX8jAEEgayICJAAgACgCACIEQf///w9LBEBBAEEAIAEQ3QMACwJAQQQgBEEBdCIFIAVBBE0bIgVBBnQiBkH8////B00EfyACIAQEfyACIARBBnQ2AhwgAiAAKAIENgIUQQQFIAMLNgIYIAJBCGogBiACQRRqEJ4DIAIoAghBAUcNASACKAIQIQMgAigCDAUgAwsgAyABEN0DAAsgAigCDCEBIAAgBTYCACAAIAE2AgQgAkEgaiQAC8wBAQR/AkACQAJAAkAgASgCACIDIAEoAggiBE0EQCABKAIEIQMMAQsgASgCBCEFAkAgBEUEQCAFQQRrKAIAIgJBeHEiBkEEQQggAkEDcSICGyADakkNAyACQQAgBiADQSdqSxsNBCAFEHRBASEDDAELIAUgA0EBIAQQggEiA0UNBAsgASAENgIAIAEgAzYCBAsgACAENgIEIAAgAzYCAA8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC0EBIAQgAhDdAwALxQEBBH8gASACQTxsaiEGA0ACQCAGIAEiAkcEQCACQTxqIQEgAkHc+sAAEEANAiAFRQ0BIAAoAgAiAygCCCIEIAMoAgBGBEAgA0GY+8AAEIMDCyADKAIEIARqQSw6AAAgAyAEQQFqNgIIIAAtAAZBIHFFDQEgACgCACIDKAIIIgQgAygCAEYEQCADQaj7wAAQgwMLIAMoAgQgBGpBIDoAACADIARBAWo2AggMAQsPCyAFQQFqIQUgACACEAsgACACEBkMAAsAC9MBAQF/IwBBEGsiDiQAIAAoAgAgASACIAAoAgQoAgwRAAAhASAOQQA6AA0gDiABOgAMIA4gADYCCCAOQQhqIAMgBCAFIAYQrAIgByAIIAkgChCsAiALQQYgDCANEKwCIQEgDi0ADSICIA4tAAwiA3IhAAJAIANBAXEgAkEBR3INACABKAIAIgAtAApBgAFxRQRAIAAoAgBByI/BAEECIAAoAgQoAgwRAAAhAAwBCyAAKAIAQZqLwQBBASAAKAIEKAIMEQAAIQALIA5BEGokACAAQQFxC84BAQV/IwBBEGsiAyQAQQQhBAJAAkACQAJAQQEgASgCACIGQcwAayIHIAdBBU8bDgUAAQMDAgMLAkACQAJAIAEoAghBAmsOBQICAAUBBQsgAUEMaiEFQQMhBAwECyABQQxqIQVBAiEEDAMLIAFBDGohBUEAIQQMAgsgBkE9Rw0BIAMgAUEIaiACEH0gAygCBCEFIAMoAgAhBAwBCyADQQhqIAFBBGogAhCfASADKAIMIQUgAygCCCEECyAAIAU2AgQgACAENgIAIANBEGokAAu/AQIDfwF+IwBBEGsiBCQAAkAgACgCECIDRQRADAELQQEhAiADQc6OwQBBARCyAQ0AIAFQBEAgA0HOjcEAQQEQsgEhAgwBCwJAIAEgADUCFCIFWARAIAUgAX0iAUIaVA0BIANBzo3BAEEBELIBDQIgASADEIUCIQIMAgsgA0GkjsEAQRAQsgENAUEAIQIgAEEAOgAEIABBADYCAAwBCyAEIAGnQeEAajYCDCAEQQxqIAMQtQIhAgsgBEEQaiQAIAILzgEBA38jAEEQayICJAAgAiAANgIEIAEoAgBB4I/BAEENIAEoAgQoAgwRAAAhACACQQA6AA0gAiAAOgAMIAIgATYCCCACQQhqQe2PwQBBBCACQQRqQcgAEKwCIQAgAi0ADSIDIAItAAwiBHIhAQJAIARBAXEgA0EBR3INACAAKAIAIgAtAApBgAFxRQRAIAAoAgBByI/BAEECIAAoAgQoAgwRAAAhAQwBCyAAKAIAQZqLwQBBASAAKAIEKAIMEQAAIQELIAJBEGokACABQQFxC6gBAQN/IwBBEGsiAyQAQQMhAiAALQAAIgAhBCAAQQpPBEAgAyAAIABB5ABuIgRB5ABsa0H/AXFBAXQiAkHV7cAAai0AADoADyADIAJB1O3AAGotAAA6AA5BASECC0EAIAAgBBtFBEAgAkEBayICIANBDWpqIARBAXRB/gFxQdXtwABqLQAAOgAACyABQQFBAUEAIANBDWogAmpBAyACaxDDASADQRBqJAALnQEBAn8CQAJAAkACQEEDIAAtAAxBAmtB/wFxIgEgAUEDTxtBAmsOAgAAAQsgAC0AAEEBRw0AIAAoAgRBBEkNACAAKAIIIgAQECAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALnQEBAn8CQAJAAkACQEEDIAAtAAxBAmtB/wFxIgEgAUEDTxtBAmsOAgAAAQsgAC0AAEEBRw0AIAAoAgRBBEkNACAAKAIIIgAQDSAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALnQEBAn8CQAJAAkACQEEDIAAtAAxBAmtB/wFxIgEgAUEDTxtBAmsOAgAAAQsgAC0AAEEBRw0AIAAoAgRBBEkNACAAKAIIIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALnQEBAn8CQAJAAkACQEEDIAAtAAxBAmtB/wFxIgEgAUEDTxtBAmsOAgAAAQsgAC0AAEEBRw0AIAAoAgRBBEkNACAAKAIIIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALnQEBAn8CQAJAAkACQEEDIAAtAAxBAmtB/wFxIgEgAUEDTxtBAmsOAgAAAQsgAC0AAEEBRw0AIAAoAgRBBEkNACAAKAIIIgAQDiAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALmQEBBH8jAEEgayICJABBCCAAKAIAIgRBAXQiAyADQQhNGyIDQQBIBEBBAEEAIAEQ3QMACyACIAQEfyACIAQ2AhwgAiAAKAIENgIUQQEFIAULNgIYIAJBCGogAyACQRRqEL4DIAIoAghBAUYEQCACKAIMIAIoAhAgARDdAwALIAIoAgwhASAAIAM2AgAgACABNgIEIAJBIGokAAueAQEDfwJAAkACQCAAKAIAIgFBPUYNACABQTtrQQJPBEAgABANCyAAKAJAIAAoAkQQ5gIgACgCPCIBRQ0AIAAoAkAiAEEEaygCACICQXhxIgMgAUEEdCIBQQRBCCACQQNxIgIbckkNASACQQAgAyABQSdqSxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALkgEBA38gACgCAEE7a0ECTwRAIAAQEAsgACgCQCAAKAJEEMgCAkACQCAAKAI8IgEEQCAAKAJAIgBBBGsoAgAiAkF4cSIDIAFBBHQiAUEEQQggAkEDcSICG3JJDQEgAkEAIAMgAUEnaksbDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC44BAQR/IwBBEGsiAiQAAn9BASABKAIAIgNBJyABKAIEIgUoAhAiAREBAA0AGiACIAAoAgBBgQIQngECQCACLQANIgBBgQFPBEAgAyACKAIAIAERAQBFDQFBAQwCCyADIAIgAi0ADCIEaiAAIARrIAUoAgwRAABFDQBBAQwBCyADQScgAREBAAsgAkEQaiQAC5wBAQR/IwBBEGsiAiQAIAAoAgAiA0EEaigCACEAIANBCGooAgAhBEEBIQMgASgCAEHXjsEAQQEgASgCBCgCDBEAACEFIAJBADoADSACIAU6AAwgAiABNgIIIAJBCGogACAAIARBBnRqEOMBIQAgAi0ADEUEQCAAKAIAIgAoAgBB2I7BAEEBIAAoAgQoAgwRAAAhAwsgAkEQaiQAIAML3wYCBn8BfiMAQUBqIgIkACACQaCIwAA2AjggAkGQiMAANgIwIAJB1IfAADYCKCACQdSHwAA2AiAgAkGAiMAANgIYIAJBkILAADYCECACIAA2AhQgAiAAQTxqNgIsIAIgAEHMAGo2AiQgAiAAQcsAajYCHCACIABByABqNgIMIAIgAEHNAGo2AjwgAiACQTxqNgI0IAJBDGohBCMAQSBrIgAkAEEBIQMCQCABKAIAQaSJwABBDCABKAIEKAIMEQAADQAgAS0ACkGAAXEEQCABKAIAQdzKwABBAyABKAIEKAIMEQAADQEgASkCACEIIABBAToADyAAIAg3AgAgAEHAysAANgIUIAAgASkCCDcCGCAAIABBD2o2AgggACAANgIQIABBsIjAAEENELwBDQEgAEHKj8EAQQIQvAENASAEKAIAIABBEGogBCgCBCgCDBEBAA0BIAAoAhBB38rAAEECIAAoAhQoAgwRAAAhAwwBCyABKAIAQcWPwQBBAyABKAIEKAIMEQAADQAgASgCAEGwiMAAQQ0gASgCBCgCDBEAAA0AIAEoAgBByo/BAEECIAEoAgQoAgwRAAANACAEKAIAIAEgBCgCBCgCDBEBACEDCwNAAn8CQCADQQFxDQAgBCAFaiEDIAVBgInAAGooAgAhBiAFQfyIwABqKAIAIQcgAS0ACkGAAXFFBEAgASgCAEHVjsEAQQIgASgCBCgCDBEAAA0BIAEoAgAgByAGIAEoAgQoAgwRAAANAUEBIAEoAgBByo/BAEECIAEoAgQoAgwRAAANAhogA0EIaigCACABIANBDGooAgAoAgwRAQAMAgsgASkCACEIIABBAToADyAAIAg3AgAgAEHAysAANgIUIAAgASkCCDcCGCAAIABBD2o2AgggACAANgIQIAAgByAGELwBDQAgAEHKj8EAQQIQvAENACADQQhqKAIAIABBEGogA0EMaigCACgCDBEBAA0AIAAoAhBB38rAAEECIAAoAhQoAgwRAAAMAQtBAQshAyAFQQhqIgVBKEcNAAsCf0EBIAMNABogAS0ACkGAAXFFBEAgASgCAEHIj8EAQQIgASgCBCgCDBEAAAwBCyABKAIAQZqLwQBBASABKAIEKAIMEQAACyAAQSBqJAAgAkFAayQAC4QBAQN/An8CQCAAKAIAIgFFDQADQAJAIAAoAggiAyAAKAIETw0AIAEgA2otAABBxQBHDQAgACADQQFqNgIIDAILAkAgAkUNACAAKAIQIgFFDQAgAUHVjsEAQQIQsgFFDQBBAQ8LQQEgAEEBEDcNAhogAkEBayECIAAoAgAiAQ0ACwtBAAsLigEBA38CQAJAAkAgACgCAEECRg0AIAAoAgwiAiAAKAIQEOYCIAAoAggiAEUNACACQQRrKAIAIgFBeHEiAyAAQQR0IgBBBEEIIAFBA3EiARtySQ0BIAFBACADIABBJ2pLGw0CIAIQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAuGAQEDfwJAAkACQCAAKAIAIgFBgICAgHhGDQAgABCiASABRQ0AIAAoAgQiAEEEaygCACICQXhxIgMgAUEGdCIBQQRBCCACQQNxIgIbckkNASACQQAgAyABQSdySxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALfQEDfwJAIAAoAggiAUUNACAAKAIEIgMgAWpBAWstAAAiAkHfAXFBwQBrQf8BcUEaTwRAIAJBJmsiAkEYS0EBIAJ0QZmAgAhxRXINAQsgACgCACABRgR/IABB6PvAABCDAyAAKAIEBSADCyABakEgOgAAIAAgAUEBajYCCAsLlAEBAn8jAEEQayICJAACQCABKAIcIgNFBEAgAkEXNgIMIAJBl/DAADYCCCACQYCAgIB4NgIEIAAgAkEEaiABKAIgIAEoAiQgASgCKBDJAQwBCyAAQYSAgIB4NgIAIAEgA0EBazYCHCABIAEoAihBAWo2AiggASABKAIYIgFBAWo2AhggACABLQAAOgAECyACQRBqJAALfQEDfyMAQRBrIgMkAAJAIAEoAgBFBEAMAQsCQANAIANBCGogASgCACAAIAEoAgQoAhQRBAAgAygCCCICDQEgASgCECIBDQALQQAhAgwBCyABKAIMIgRFDQAgAkEAIAEoAgggAEsbIAIgAygCDCAERhshAgsgA0EQaiQAIAILSQEDfiAAIAFC/////w+DIgJCPn4iA0IAIgIgAUIgiEI+fnwiAUIghnwiBDcDACAAIAMgBFatIAEgAlStQiCGIAFCIIiEfDcDCAt9AQN/IAAoAgQiAiAAKAIIEMgCAkACQCAAKAIAIgAEQCACQQRrKAIAIgFBeHEiAyAAQQR0IgBBBEEIIAFBA3EiARtySQ0BIAFBACADIABBJ2pLGw0CIAIQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAt9AQN/IAAoAgQiAiAAKAIIEP0BAkACQCAAKAIAIgAEQCACQQRrKAIAIgFBeHEiAyAAQQZ0IgBBBEEIIAFBA3EiARtySQ0BIAFBACADIABBJ3JLGw0CIAIQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAt9AQN/IAAoAgwiAiAAKAIQEMgCAkACQCAAKAIIIgAEQCACQQRrKAIAIgFBeHEiAyAAQQR0IgBBBEEIIAFBA3EiARtySQ0BIAFBACADIABBJ2pLGw0CIAIQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAt8AQF/IwBBQGoiBSQAIAUgATYCDCAFIAA2AgggBSADNgIUIAUgAjYCECAFQQI2AhwgBUGwysAANgIYIAVCAjcCJCAFIAVBEGqtQoCAgIDwB4Q3AzggBSAFQQhqrUKAgICAgAiENwMwIAUgBUEwajYCICAFQRhqIAQQ0gMAC4MBAQN/IwBBEGsiAyQAQQEhBCACKAIAQdeOwQBBASACKAIEKAIMEQAAIQUgA0EAOgANIAMgBToADCADIAI2AgggA0EIaiAAIAAgAUEGdGoQ4wEhACADLQAMRQRAIAAoAgAiACgCAEHYjsEAQQEgACgCBCgCDBEAACEECyADQRBqJAAgBAt8AQJ/AkACQAJAIAAtAABBAUcNACAAKAIEQQRJDQAgACgCCCIAEBAgAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC3MBA38CQAJAIAAoAgQiAQRAIAAoAggiAEEEaygCACICQXhxIgMgAUEDdCIBQQRBCCACQQNxIgIbakkNASACQQAgAyABQSdqSxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALfAECfwJAAkACQCAALQAAQQFHDQAgACgCBEEESQ0AIAAoAggiABANIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAt8AQJ/AkACQAJAIAAtAABBAUcNACAAKAIEQQRJDQAgACgCCCIAEA8gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC3wBAn8CQAJAAkAgAC0AAEEBRw0AIAAoAgRBBEkNACAAKAIIIgAQESAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALfAECfwJAAkACQCAALQAAQQFHDQAgACgCBEEESQ0AIAAoAggiABAOIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtwAQN/AkAgACgCCCIBRQ0AIAAoAgQiAyABakEBay0AACICQd8BcUHBAGtB/wFxQRpJIAJBPkZyRSACQSlHcQ0AIAAoAgAgAUYEfyAAQdj7wAAQgwMgACgCBAUgAwsgAWpBIDoAACAAIAFBAWo2AggLC28BBX8CQCAAKAIcIgJFDQAgACgCGCIDLQAAQcEAayIEQf8BcSIFQRNLQY+APCAFdkEBcUVyDQAgACACQQFrNgIcIAAgA0EBajYCGCAAIAAoAihBAWo2AiggBEH/AXFBAnRBsJjBAGooAgAhAQsgAQtvAQV/AkAgACgCHCICRQ0AIAAoAhgiAy0AAEHBAGsiBEH/AXEiBUETS0H/gTwgBXZBAXFFcg0AIAAgAkEBazYCHCAAIANBAWo2AhggACAAKAIoQQFqNgIoIARB/wFxQQJ0QdyZwQBqKAIAIQELIAELbQEBfwJ/AkACfwJAIAIoAgQEQCACKAIIIgNFBEAgAQ0CDAQLIAIoAgAgA0EEIAEQggEMAgsgAUUNAgsgARAYCyICQQQgAhshAyACRQwBC0EEIQNBAAshAiAAIAE2AgggACADNgIEIAAgAjYCAAtpAQF/IwBBEGsiAiQAAn8gACgCAEE7RwRAIAIgAEE8ajYCDCABQZCDwABBEyAAQSYgAkEMakEPEIsCDAELIAIgAEEIajYCCCABQYGDwABBDyAAQQRqQQ4gAkEIakEPEIsCCyACQRBqJAALbgEDfwJAAkAgACgCACICBEAgACgCBCIAQQRrKAIAIgFBeHEiA0EEQQggAUEDcSIBGyACakkNASABQQAgAyACQSdqSxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALaQECfwJAAkAgAARAIAFBBGsoAgAiAkF4cSIDIABBBHQiAEEEQQggAkEDcSICG3JJDQEgAkEAIAMgAEEnaksbDQIgARB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC2kBAn8CQAJAIAAEQCABQQRrKAIAIgJBeHEiAyAAQTxsIgBBBEEIIAJBA3EiAhtqSQ0BIAJBACADIABBJ2pLGw0CIAEQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtpAQJ/AkACQCAABEAgAUEEaygCACICQXhxIgMgAEEUbCIAQQRBCCACQQNxIgIbakkNASACQQAgAyAAQSdqSxsNAiABEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALaQECfwJAAkAgAARAIAFBBGsoAgAiAkF4cSIDIABBBnQiAEEEQQggAkEDcSICG3JJDQEgAkEAIAMgAEEncksbDQIgARB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC2oBAn8CQAJAIAAEQCABQQRrKAIAIgJBeHEiAyAAQdAAbCIAQQRBCCACQQNxIgIbckkNASACQQAgAyAAQSdqSxsNAiABEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALcAECfwJAAkAgACgCAEEETwRAIAAoAgQiABAQIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtwAQJ/AkACQCAAKAIAQQRPBEAgACgCBCIAEA0gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC3ABAn8CQAJAIAAoAgBBBE8EQCAAKAIEIgAQDyAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbSQ0BIAFBACACQeQATxsNAiAAEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALcAECfwJAAkAgACgCAEEETwRAIAAoAgQiABARIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtJDQEgAUEAIAJB5ABPGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtwAQJ/AkACQCAAKAIAQQRPBEAgACgCBCIAEA4gAEEEaygCACIBQXhxIgJBwABBxAAgAUEDcSIBG0kNASABQQAgAkHkAE8bDQIgABB0Cw8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC2sBAX8jAEEwayIDJAAgA0EBNgIUIANBxJTBADYCECADQgE3AhwgAyACrUKAgICA0AiENwMoIAMgA0EoajYCGCADQQRqIgIgA0EQahD+ASAAIAIgASgCICABKAIkIAEoAigQyQEgA0EwaiQAC3sBAX8jAEEQayIDJABBhKDBAEGEoMEAKAIAIgRBAWo2AgACQCAEQQBIDQACQEHQo8EALQAARQRAQcyjwQBBzKPBACgCAEEBajYCAEGAoMEAKAIAQQBODQEMAgsgA0EIaiAAIAERAwAAC0HQo8EAQQA6AAAgAkUNAAALAAtqAgF/AX4jAEEwayIDJAAgAyABNgIEIAMgADYCACADQQI2AgwgA0GgysAANgIIIANCAjcCFCADQoCAgICQByIEIAOthDcDKCADIAQgA0EEaq2ENwMgIAMgA0EgajYCECADQQhqIAIQ0gMAC2QBAn8CQAJAIAAEQCABQQRrKAIAIgJBeHEiA0EEQQggAkEDcSICGyAAakkNASACQQAgAyAAQSdqSxsNAiABEHQLDwtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALZAEBfwJAAkAgAQRAIABBBGsoAgAiAkF4cSIDQQRBCCACQQNxIgIbIAFqSQ0BIAJBACADIAFBJ2pLGw0CIAAQdAsPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtfAQJ/AkAgACABEKQBRQ0AIAAoAhwiAiABKAIcRw0AIAEoAhghASAAKAIYIQAgAkEBaiECA0AgAkEBayICRQRAQQEPCyAAIAEQpAEgAUEUaiEBIABBFGohAA0ACwtBAAteAQF/An8CQCADKAIEBEAgAygCCCIERQRAIAINAiABDAMLIAMoAgAgBCABIAIQggEMAgsgAg0AIAEMAQsgAhAYCyEDIAAgAjYCCCAAIAMgASADGzYCBCAAIANFNgIAC2EBAn9BASEDAkAgASgCMEEBaiIEIAEoAiBJBEAgASAENgIwIAAoAggiA0UNASAAKAIEQRBqIANBAWsgASACEC4hAyABIAEoAjBBAWs2AjALIAMPC0EBQQBBrIHAABDxAwALWgECfwJAIABBBGsoAgAiAUF4cSICQcAAQcQAIAFBA3EiARtPBEAgAUEAIAJB4wBLGw0BIAAQdA8LQeKVwQBBLkGQlsEAEMUDAAtBoJbBAEEuQdCWwQAQxQMAC2MBAn8gACgCACIAEA8CQCAAQQRrKAIAIgFBeHEiAkHAAEHEACABQQNxIgEbTwRAIAFBACACQeQATxsNASAAEHQPC0HilcEAQS5BkJbBABDFAwALQaCWwQBBLkHQlsEAEMUDAAtZAQJ/AkAgACgCHCIDIAJJDQAgASAAKAIYIgEgAhC7Aw0AIAAgASACajYCGCAAIAMgAmsiAUEAIAEgA00bIgE2AhwgACAAKAIoIAMgAWtqNgIoQQEhBAsgBAtRAQJ/IwBBIGsiAiQAIAJBCGogACgCACgCACIAIABBH3UiA3MgA2sgAkEWahCaAiABIABBf3NBH3ZBAUEAIAIoAgggAigCDBDDASACQSBqJAALUwECfyAAKAIIIgIgASgCCEYEQCABKAIEIQEgACgCBCEAIAJBAWohAgNAIAJBAWsiAkUEQEEBDwsgACABEKQBIAFBFGohASAAQRRqIQANAAsLQQALTgECfyMAQSBrIgIkACACQQhqIAAoAgAiACAAQR91IgNzIANrIAJBFmoQmgIgASAAQX9zQR92QQFBACACKAIIIAIoAgwQwwEgAkEgaiQAC0sBAX8gAiABayICIAAoAgAgACgCCCIDa0sEQCAAIAMgAhDqAiAAKAIIIQMLIAIEQCAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCAtAAAJAIAFpQQFHIABBgICAgHggAWtLcg0AIAAEQAJ/IAFBCU8EQCABIAAQgAIMAQsgABAYCyIBRQ0BCyABDwsAC0MBA38CQCACRQ0AA0AgAC0AACIEIAEtAAAiBUYEQCAAQQFqIQAgAUEBaiEBIAJBAWsiAg0BDAILCyAEIAVrIQMLIAMLTwEBfyMAQRBrIgIkACACIAA2AgwgAUGsisAAQQ1BuYrAAEECIABBCGpBB0G7isAAQQQgAEEEakEEQb+KwAAgAkEMakEUEPkCIAJBEGokAAtPAQF/IwBBEGsiAiQAIAIgAEECajYCDCABQeSHwABBDEHwh8AAQQggAEEnQY/5wABBCCAAQQFqQSdB+IfAACACQQxqQSgQ+QIgAkEQaiQAC00BAX8CfwJAIAIoAgRFDQAgAigCCCIDRQ0AIAIoAgAgA0EBIAEQggEMAQsgARAYCyECIAAgATYCCCAAIAJBASACGzYCBCAAIAJFNgIAC00BAn8gACAAKAIEIgMgAms2AgQgACAAKAIAIAIgA0tyIgQ2AgBBASEDIAQEfyADBSAAKAIIIgAoAgAgASACIABBBGooAgAoAgwRAAALC0gBAX8gACgCACAAKAIIIgNrIAJJBEAgACADIAIQ7QIgACgCCCEDCyACBEAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtGAQF/IAAoAgAgACgCCCIDayACSQRAIAAgAyACEOoCIAAoAgghAwsgAgRAIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIC08BAn8gACgCBCECIAAoAgAhAwJAIAAoAggiAC0AAEUNACADQdjKwABBBCACKAIMEQAARQ0AQQEPCyAAIAFBCkY6AAAgAyABIAIoAhARAQALPwEBfyAAKAIIIgIgACgCAEYEQCAAQdjnwAAQ7AILIAAoAgQgAkHQAGxqIAFB0AD8CgAAIAAgAkEBajYCCCACC4YBAQF/QQEhAQJAAkAgAEH/AXFBMGsORwEAAAAAAAAAAAAAAAAAAAAAAAABAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAABAAEBAQABAAEAAAEBAQEBAQEBAAABAAsgAEEwa0H/AXFBCkkNACAAQf8BcSIAQdUARiAAQcIARnIhAQsgAQtCAQF/IwBBIGsiAyQAIANBADYCECADQQE2AgQgA0IENwIIIAMgATYCHCADIAA2AhggAyADQRhqNgIAIAMgAhDSAwALOwEBfyMAQSBrIgIkACACQQhqIAAoAgAgAkEWahCaAiABQQFBAUEAIAIoAgggAigCDBDDASACQSBqJAALOgEBfyMAQRBrIgIkACACIAAoAgAiADYCDCABQfmCwABBCCAAQQxqQS8gAkEMakErEIsCIAJBEGokAAs1AQF/IwBBEGsiAiQAIAIgADYCDCABQfyKwABBDyAAQQhqQTQgAkEMakE1EIsCIAJBEGokAAs1AQF/IwBBEGsiAiQAIAIgAEEQajYCDCABQYePwABBEyAAQQcgAkEMakEPEIsCIAJBEGokAAs4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEBAEUNAEEBDwsgA0UEQEEADwsgACADIAQgASgCDBEAAAszACABKAIIIAJNBEAgAEEDOgAEIABBADYCAA8LIAAgATYCBCAAIAEoAgQgAkEGdGo2AgALNwEBfyMAQSBrIgEkACABQQA2AhggAUEBNgIMIAFBiLXAADYCCCABQgQ3AhAgAUEIaiAAENIDAAs+AQF/QQEhAgJAIAAoAgAgARCkAg0AIAEoAgBBvsnAAEECIAEoAgQoAgwRAAANACAAKAIEIAEQpAIhAgsgAgsvAQF/IAAoAggiAwRAIAAoAgRBEGogA0EBayABIAIQLg8LQQFBAEGsgcAAEPEDAAsuAAJAIANpQQFHIAFBgICAgHggA2tLckUEQCAAIAEgAyACEIIBIgANAQsACyAACy8BAX8gACgCCCIDRQRAQQFBAEGsgcAAEPEDAAsgACgCBEEQaiADQQFrIAEgAhAuCzMAIAEoAgAgACgCAC0AAEECdCIAQeCqwABqKAIAIABB4KnAAGooAgAgASgCBCgCDBEAAAvuAQICfwF+IwBBEGsiAiQAIAJBATsBDCACIAE2AgggAiAANgIEIwBBEGsiASQAIAJBBGoiACkCACEEIAEgADYCDCABIAQ3AgQjAEEQayIAJAAgAUEEaiIBKAIAIgIoAgwhAwJAAkACQAJAIAIoAgQOAgABAgsgAw0BQQEhAkEAIQMMAgsgAw0AIAIoAgAiAigCBCEDIAIoAgAhAgwBCyAAQYCAgIB4NgIAIAAgATYCDCAAQckAIAEoAggiAC0ACCAALQAJEKwDAAsgACADNgIEIAAgAjYCACAAQcoAIAEoAggiAC0ACCAALQAJEKwDAAszACABKAIAIAAoAgAtAABBAnQiAEHQn8EAaigCACAAQbyfwQBqKAIAIAEoAgQoAgwRAAALMAAgASgCACAALQAAQQJ0IgBB/K7AAGooAgAgAEHgrsAAaigCACABKAIEKAIMEQAACzAAIAEoAgAgAC0AAEECdCIAQYyYwQBqKAIAIABB6JfBAGooAgAgASgCBCgCDBEAAAuLLQIQfwF+IwBBEGsiDyQAIwBBgANrIgIkACACIAE2AoACIAIgADYC/AEgAiABNgL4ASACQRBqIAJB+AFqQaDowAAQ9wIgAigCECEHAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACKAIUIglFBEBBACEBDAELIAkhASAHLQAAQT9GDQELIAJBjAFqIQ0jAEHgAGsiBiQAIAZBEGogByABQZyUwQBBBhBDAkAgBigCEEUEQANAIAZB1ABqIAZBEGoQbiAGKAJUIgBBAUYNAAsCQAJAAkAgAEEBaw4CAAIBCwALIAYgBikCWDcCCCAGQQE2AgQMAgsgBkEANgIEDAELIAZBGGohACAGKAJMIQQgBigCSCEDIAYoAkQhBSAGKAJAIQggBigCNEF/RwRAIAZBBGogACAIIAUgAyAEQQAQ5AEMAQsgBkEEaiAAIAggBSADIARBARDkAQsCQAJAAkAgDQJ/AkACQAJAAkACQAJAAkACQAJAAkAgBigCBEEBRw0AAkAgBigCCCIEQQZqIgBFDQACQCAAIAFPBEAgACABRw0BDAILIAAgB2osAABBv39KDQELIAcgASAAIAFBpJTBABDmAwALIAEgB2ohCyAAIAdqIQADQAJAIAAgC0YNAAJ/IAAsAAAiA0EATgRAIANB/wFxIQMgAEEBagwBCyAALQABQT9xIQggA0EfcSEFIANBX00EQCAFQQZ0IAhyIQMgAEECagwBCyAALQACQT9xIAhBBnRyIQggA0FwSQRAIAggBUEMdHIhAyAAQQNqDAELIAVBEnRBgIDwAHEgAC0AA0E/cSAIQQZ0cnIiA0GAgMQARg0BIABBBGoLIQAgA0HHAGtBeEsgA0E6a0F2T3INAQwCCwsgBEUEQEEAIQEMAgsCQCABIARNBEAgASAERg0CDAELIAQgB2osAABBv39MDQAgBCEBDAELIAcgAUEAIARBtJTBABDmAwALAkACQAJAAkACQAJAAkAgAUEDTwRAQYSQwQAgB0EDELsDRQ0BIAcvAABB2pwBRg0DIAFBBE8NAgwGC0ECIQAgAUECRw0HIAcvAABB2pwBRw0HDAMLQQMhAEF9IQMgAUEDRg0DIAcsAANBv39KDQMgByABQQMgAUGokMEAEOYDAAsgBygAAEHfvunyBEcNBEEEIQBBfCEDIAFBBEYNAiAHLAAEQb9/Sg0CIAcgAUEEIAFBiJDBABDmAwALIAcsAAJBv39KBEBBAiEADAELIAcgAUECIAFBmJDBABDmAwALQX4hAwsgACAHaiIIIAEgA2oiBGohCyAEIQAgCCEDA0AgAARAIABBAWshACADLAAAIANBAWohA0EATg0BDAILCyAERQ0AAn8gCCwAACIAQQBOBEAgAEH/AXEhACAIQQFqDAELIAgtAAFBP3EhBSAAQR9xIQMgAEFfTQRAIANBBnQgBXIhACAIQQJqDAELIAgtAAJBP3EgBUEGdHIhBSAAQXBJBEAgBSADQQx0ciEAIAhBA2oMAQsgA0ESdEGAgPAAcSAILQADQT9xIAVBBnRyciEAIAhBBGoLIQUgAEHFAEYEQCALIAVrIQsMCwsgAEGAgMQARg0AA0AgAEEwa0EJSw0BQQAhAwJAA0ACQCAAQTBrIgxBCk8EQCADDQEMAwsgA61CCn4iEkIgiKcNBCAFIAtGIBKnIgAgDGoiAyAASXINBAJ/IAUsAAAiAEEATgRAIABB/wFxIQAgBUEBagwBCyAFLQABQT9xIQogAEEfcSEMIABBX00EQCAMQQZ0IApyIQAgBUECagwBCyAFLQACQT9xIApBBnRyIQogAEFwSQRAIAogDEEMdHIhACAFQQNqDAELIAxBEnRBgIDwAHEgBS0AA0E/cSAKQQZ0cnIhACAFQQRqCyEFIABBgIDEAEcNAQwECwsDQCAFIAtGDQMCfyAFLAAAIgBBAE4EQCAAQf8BcSEAIAVBAWoMAQsgBS0AAUE/cSEKIABBH3EhDCAAQV9NBEAgDEEGdCAKciEAIAVBAmoMAQsgBS0AAkE/cSAKQQZ0ciEKIABBcEkEQCAKIAxBDHRyIQAgBUEDagwBCyAMQRJ0QYCA8ABxIAUtAANBP3EgCkEGdHJyIgBBgIDEAEYNBCAFQQRqCyEFIANBAWsiAw0ACwsgDkEBaiEOIABBxQBHDQALIAsgBWshCwwKCyABQQJNDQELIAcvAABB36QBRw0BIAcsAAIiAEG/f0wNAyAHQQJqIQRBfiEDDAULIAFBAkcNBSAHLQAAQdIARg0BDAULIActAABB0gBHDQILIAcsAAEiAEG/f0oEQCAHQQFqIQRBfyEDDAMLIAcgAUEBIAFB8InBABDmAwALIAcgAUECIAFBgIrBABDmAwALIAFBA0YNAUHdicEAIAdBAxC7Aw0BIAcsAAMiAEG/f0oEQCAHQQNqIQRBfSEDDAELIAcgAUEDIAFB4InBABDmAwALIABBwQBrQf8BcUEZSw0AIAEgA2ohDkEAIQADQCAAIA5HBEAgACAEaiAAQQFqIQAsAABBAE4NAQwCCwsgBkEgakIANwIAIAZCADcCGCAGIA42AhQgBiAENgIQIAZBEGpBABAsDQUgBigCECIDRQ0AIAYoAhgiACAGLQAUIAYvABUgBkEXai0AAEEQdHJBCHRyIghPDQEgACADai0AAEHBAGtB/wFxQRpPDQEgBigCHCEFIAZCADcCICAGIAU2AhwgBiAANgIYIAYgCDYCFCAGIAM2AhAgBkEQakEAECwNBSAGKAIQIgNFDQAgBigCGCEAIAYtABQgBi8AFSAGQRdqLQAAQRB0ckEIdHIhCAwBC0ECDAILAkAgAEUNACAAIAhPBEAgACAIRg0BDAQLIAAgA2osAABBv39MDQMLIAAgA2ohBSAIIABrIQtBACEICwJAIAtFBEBBACELDAELQS4hA0ECIAUtAABBLkcNARogBSALaiEQIAUhAANAAn8CQCADwEEASARAIAAtAAFBP3EhCiADQR9xIQwgA0H/AXEiEUHfAUsNASAMQQZ0IApyIQMgAEECagwCCyADQf8BcSEDIABBAWoMAQsgAC0AAkE/cSAKQQZ0ciEDIBFB8AFJBEAgAyAMQQx0ciEDIABBA2oMAQsgDEESdEGAgPAAcSAALQADQT9xIANBBnRyciIDQYCAxABGDQIgAEEEagshAAJAIANB3///AHFBwQBrQRpJIANBMGtBCklyIANBIWtBD0lyDQACQCADQTprDicBAQEBAQEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAQEBAQEACyADQfsAa0EDTQ0AQQIMAwsgACAQRg0BIAAtAAAhAwwACwALIA0gCzYCHCANIAU2AhggDSABNgIUIA0gBzYCECANIA42AgwgDSAENgIIIA0gCDYCBEEBCzYCACAGQeAAaiQADAILIAMgCCAAIAhBkIrBABDmAwALQbCKwQBBPSAGQdQAakGgisEAQfCKwQAQkwMACyACKAKMAUECRg0BIAJBkAJqIAJBpAFqKQIANwMAIAJBiAJqIAJBnAFqKQIANwMAIAJBgAJqIAJBlAFqKQIANwMAIAIgAikCjAE3A/gBIAJBATYC6AIgAkHMlMEANgLkAiACQQE2AtgCIAJBxJTBADYC1AIgAkEBNgLgAiACIAJB+AFqrUKAgICAsAiENwPoASACIAJB6AFqNgLcAiACQRxqIAJB1AJqEP4BDAkLQcgBEBgiAEUNA0HYBBAYIgFFDQQgAkEANgL8AiACIAk2AvgCIAIgBzYC9AIgAiAJNgLwAiACIAc2AuwCIAJBADYC6AIgAiABNgLkAiACQoCAgICgATcC3AIgAiAANgLYAiACQQo2AtQCIAJB+AFqIAJB1AJqIgAQByAAELoBIAIoAtQCIgAEQCACKALYAiIBQQRrKAIAIgRBeHEiAyAAQRRsIgBBBEEIIARBA3EiBBtqSQ0QIARBACADIABBJ2pLGw0RIAEQdAsgAigC5AIhASACKALoAiIABEADQCABECsgAUE8aiEBIABBAWsiAA0ACyACKALkAiEBCyACKALgAiIABEAgAUEEaygCACIEQXhxIgMgAEE8bCIAQQRBCCAEQQNxIgQbakkNECAEQQAgAyAAQSdqSxsNESABEHQLIAJB8AFqIgUgAkGUAmooAgA2AgAgAiACKQKMAjcD6AEgAigCiAIhASACKAKEAiEEIAIoAoACIQAgAigC/AEhAyACKAL4ASIIQdUARwRAIAJB5AFqIAJB0AJqKAIANgIAIAJB3AFqIAJByAJqKQIANwIAIAJB1AFqIAJBwAJqKQIANwIAIAJBzAFqIAJBuAJqKQIANwIAIAJBxAFqIAJBsAJqKQIANwIAIAJBvAFqIAJBqAJqKQIANwIAIAJBtAFqIAJBoAJqKQIANwIAIAIgAikCmAI3AqwBIAIgATYCnAEgAiAENgKYASACIAA2ApQBIAIgAzYCkAEgAkGoAWogBSgCADYCACACIAIpA+gBNwKgASACIAg2AowBIAJBADYC3AIgAkKAgICAEDcC1AIgAkHmhcADNgL8ASACIAJB1AJqNgL4ASACQfgBaiIAIAJBjAFqIAJBrAFqIgYQKSACLQD9AUEQcUUEQCAAIAYQGQsgAigC1AIhAyACQfgBaiACKALYAiIFIAIoAtwCIgEQoAEgAigC+AFBAUcEQCAFIQQgAyEADA0LIAJB+AFqIAUgARDCASACKAKAAiEBIAIoAvwBIQggAigC+AEiAEGAgICAeEcEQCAIIQQMDAtBACEAIAFBAE4EfyABRQRAQQEhBAwMCyABIgAQGCIEDQtBAQVBAAsgAUGUicEAEN0DAAsgAkEwaiIIIAUoAgA2AgAgAiACKQPoATcDKCADQYSAgIB4Rg0MIAJBkAJqIAgoAgA2AgAgAiABNgKEAiACIAQ2AoACIAIgADYC/AEgAiADNgL4ASACIAIpAyg3AogCIAlBAE4EfyAJEBgiAA0CQQEFQQALIAlBlInBABDdAwALIAJCBDcC5AIgAkIANwLcAiACQoCAgIDAADcC1AIgAkEANgLwASACIAk2AuwBIAIgBzYC6AEgAkEAOgAsIAJBADYCKCACQeAANgIwIAJB+AFqIAJBKGogAkHUAmogAkHoAWoQFwJAAkAgAigC+AEiAUEQRwRAIAItAPwBIQAgAkHAAWogAkGsAmopAAA3AAAgAkG5AWogAkGlAmopAAA3AAAgAkGxAWogAkGdAmopAAA3AAAgAkGpAWogAkGVAmopAAA3AAAgAkGhAWogAkGNAmopAAA3AAAgAkGZAWogAkGFAmopAAA3AAAgAiACKQD9ATcAkQEgAiAAOgCQASACIAE2AowBIAIoArgCRQ0BIAJBjAFqEIQBCyACKALYAiIAIAIoAtwCEB0gAigC1AIiAQRAIABBBGsoAgAiBEF4cSIDIAFB0ABsIgFBBEEIIARBA3EiBBtySQ0RIARBACADIAFBJ2pLGw0SIAAQdAsgAigC5AIiACACKALoAhAdIAIoAuACIgFFDQEgAEEEaygCACIEQXhxIgMgAUHQAGwiAUEEQQggBEEDcSIEG3JJDRAgBEEAIAMgAUEnaksbDREgABB0DAELIAJB6ABqIAJBkAFqIgBBMGopAgA3AwAgAkHgAGogAEEoaikCADcDACACQdgAaiAAQSBqKQIANwMAIAJB0ABqIABBGGopAgA3AwAgAkHIAGogAEEQaikCADcDACACQUBrIABBCGopAgA3AwAgAkH4AGogAkHcAmopAgA3AwAgAkGAAWogAkHkAmopAgA3AwAgAiAAKQIANwM4IAIgAikC1AI3A3AgAiABNgL4ASACQfwBaiACQThqQdAA/AoAACACIAk2AtACIAIgBzYCzAIgAkEANgLwASACQoCAgIAQNwLoASACIAJBtAJqNgKcASACQoABNwKsASACIAk2AqQBIAIgBzYCoAEgAkIENwKUASACQQA2ArgBIAJBAToAxgEgAkEBOwHEASACQoCAxAA3AowBIAJCADcCvAEgAiACQegBajYCqAEgAkEANgLUAiACQfgBaiACQYwBaiACQdQCahA7IQEgAigCkAEiAARAIAIoApQBIgRBBGsoAgAiA0F4cSIFIABBA3QiAEEEQQggA0EDcSIDG2pJDRAgA0EAIAUgAEEnaksbDREgBBB0CyACKALoASEAAkAgAQRAIABFDQEgAigC7AEiAUEEaygCACIEQXhxIgNBBEEIIARBA3EiBBsgAGpJDREgBEEAIAMgAEEnaksbDRIgARB0DAELIABBgICAgHhHDQMLIAIoArgCIAIoArwCEB0gAigCtAIiAARAIAIoArgCIgFBBGsoAgAiBEF4cSIDIABB0ABsIgBBBEEIIARBA3EiBBtySQ0QIARBACADIABBJ2pLGw0RIAEQdAsgAigCxAIgAigCyAIQHSACKALAAiIABEAgAigCxAIiAUEEaygCACIEQXhxIgMgAEHQAGwiAEEEQQggBEEDcSIEG3JJDRAgBEEAIAMgAEEnaksbDREgARB0CyACQfgBahCEAQsgCUUEQEEAIQBBASEBDAcLIActAABB3wBHBEAgCUEATgR/IAkiABAYIgENCEEBBUEACyAJQZSJwQAQ3QMAC0EBIQAgB0EBaiEEQQAhAQJAIAlBAUYNACAELAAAQb9/TA0FIAlBAWsiAUEATgR/IAEQGCIADQFBAQVBAAsgAUGUicEAEN0DAAsgAQRAIAAgBCAB/AoAAAsgAiABNgIkIAIgADYCICACIAE2AhwMDAsgCQRAIAAgByAJ/AoAAAsgAkH8AWohBCACIAk2AiQgAiAANgIgIAIgCTYCHAJAQQIgA0GAgICAeHMiACAAQQRPG0EBaw4CDAAFCyACQfgBaiEEIAFBgICAgHhGDQQgASACKAKIAhCuAwwECyACIAIpAuwBNwIgIAIgADYCHCACKAK4AiACKAK8AhAdIAIoArQCIAIoArgCEKUDIAIoAsQCIAIoAsgCEB0gAigCwAIgAigCxAIQpQMgAkH4AWoQhAEMBQtBBEHIAUHg9MAAEN0DAAtBBEHYBEHw9MAAEN0DAAsgByAJQQBBAUGQ6MAAEOYDAAsgBCgCACIARQ0GAkAgBEEEaigCACIBQQRrKAIAIgRBeHEiA0EEQQggBEEDcSIEGyAAak8EQCAEQQAgAyAAQSdqSxsNASABEHQMCAsMCQsMCQsgCQRAIAEgByAJ/AoAAAsgAiAJNgIkIAIgATYCICACIAA2AhwLIAlFDQUMBAsgAUUNACAEIAggAfwKAAALIANFDQAgBUEEaygCACIIQXhxIg1BBEEIIAhBA3EiCBsgA2pJDQQgCEEAIA0gA0EnaksbDQUgBRB0CyACQYwBahCtASAGED0LIAIgATYCJCACIAQ2AiAgAiAANgIcCyAHQQRrKAIAIgBBeHEiAUEEQQggAEEDcSIAGyAJakkNASAAQQAgASAJQSdqSxsNAiAHEHQLIAJBgAJqIAJBJGooAgA2AgAgAiACKQIcNwP4ASACQQhqIAJB+AFqQbDowAAQ9wIgDyACKQMINwIAIAJBgANqJAAMAgtB4pXBAEEuQZCWwQAQxQMAC0GglsEAQS5B0JbBABDFAwALIA8oAgAgDygCBCAPQRBqJAALJwAgACgCAC0AAEUEQCABQbuPwQBBBRCyAQ8LIAFBwI/BAEEEELIBCyQAIAAtAABFBEAgAUG7j8EAQQUQsgEPCyABQcCPwQBBBBCyAQsUACAAKAIAQTtrQQFLBEAgABAQCwsSACAAQQRqQQAgACgCAEE+RhsLEwAgAEEEakEAIAAoAgBBwABGGwscACAAQQA2AhAgAEIANwIIIABCgICAgMAANwIACw4AIAAEQAALIAIQzAMACxkAIAEoAgBB2InBAEEFIAEoAgQoAgwRAAALFAAgASgCBBogAEHctMAAIAEQwAELFAAgASgCBBogAEHAysAAIAEQwAELGQAgASgCAEHQlcEAQRIgASgCBCgCDBEAAAsUACABKAIEGiAAQfSTwQAgARDAAQsSACAAKAIEIAAoAgggASACEC4LDwAgAEEAIAAoAgBBPUkbCxQAIAAoAgAgASAAKAIEKAIMEQEAC4IIAQR/IAQhByMAQfAAayIFJAAgBSADNgIMIAUgAjYCCAJ/AkAgAUGBAk8EQCAALACAAkG/f0oEQEGAAiEEDAILIAAsAP8BQb9/SgRAQf8BIQQMAgsgAEH+AUH9ASAALAD+AUG/f0obIgRqLAAAQb9/Sg0BIAAgAUEAIAQgBxDmAwALQQEhBiABIQRBAAwBC0GIzsAAIQZBBQshCCAFIAQ2AhQgBSAANgIQIAUgCDYCHCAFIAY2AhgCQAJAIAUgASACTwR/IAEgA08NASADBSACCzYCKCAFQQM2AjQgBUHQz8AANgIwIAVCAzcCPCAFIAVBGGqtQoCAgICACIQ3A1ggBSAFQRBqrUKAgICAgAiENwNQIAUgBUEoaq1CgICAgJAHhDcDSAwBCwJAAkAgAiADTQRAIAJFIAEgAk1yRQRAIAMgAiAAIAJqLAAAQb9/ShshAwsgBSADNgIgIAMgASICSQRAIANBAWoiAiADQQNrIgRBACADIARPGyIESQ0CAn8gAiAEayIGQQFrIAAgA2osAABBv39KDQAaIAZBAmsgACACaiICQQJrLAAAQb9/Sg0AGiAGQQNrIAJBA2ssAABBv39KDQAaIAZBfEF7IAJBBGssAABBv39KG2oLIARqIQILAkAgAkUNACABIAJNBEAgASACRg0BDAQLIAAgAmosAABBv39MDQMLAn8CQAJAIAEgAkYNAAJAAkAgACACaiIBLAAAIgBBAEgEQCABLQABQT9xIQQgAEEfcSEDIABBX0sNASADQQZ0IARyIQAMAgsgBSAAQf8BcTYCJEEBDAQLIAEtAAJBP3EgBEEGdHIhBCAAQXBJBEAgBCADQQx0ciEADAELIANBEnRBgIDwAHEgAS0AA0E/cSAEQQZ0cnIiAEGAgMQARg0BCyAFIAA2AiQgAEGAAU8NAUEBDAILIAcQ9AMAC0ECIABBgBBJDQAaQQNBBCAAQYCABEkbCyEAIAUgAjYCKCAFIAAgAmo2AiwgBUEFNgI0IAVBkM/AADYCMCAFQgU3AjwgBSAFQRhqrUKAgICAgAiENwNoIAUgBUEQaq1CgICAgIAIhDcDYCAFIAVBKGqtQoCAgICQCIQ3A1ggBSAFQSRqrUKAgICAoAiENwNQIAUgBUEgaq1CgICAgJAHhDcDSAwDCyAFQQQ2AjQgBUGwzsAANgIwIAVCBDcCPCAFIAVBGGqtQoCAgICACIQ3A2AgBSAFQRBqrUKAgICAgAiENwNYIAUgBUEMaq1CgICAgJAHhDcDUCAFIAVBCGqtQoCAgICQB4Q3A0gMAgsgBCACQejPwAAQ8gMACyAAIAEgAiABIAcQ5gMACyAFIAVByABqNgI4IAVBMGogBxDSAwALEQAgACgCBCAAKAIIIAEQ8gELEAAgAEEANgIAIABBAzoABAsQACAAIAE2AgQgAEEANgIACxAAIABBBDYCACAAQQY6AAQLEQAgASAAKAIAIAAoAgQQsgELEAAgACABNgIEIABBAjYCAAsQACAAIAE2AgQgAEEDNgIACxAAIAAgATYCBCAAQQE2AgALEQAgASAAKAIEIAAoAggQsgELEQAgASgCACABKAIEIAAQwAELawEBfyMAQTBrIgMkACADIAE2AgQgAyAANgIAIANBAjYCDCADQZjcwAA2AgggA0ICNwIUIAMgA0EEaq1CgICAgJAHhDcDKCADIAOtQoCAgICQB4Q3AyAgAyADQSBqNgIQIANBCGogAhDSAwALawEBfyMAQTBrIgMkACADIAE2AgQgAyAANgIAIANBAjYCDCADQezcwAA2AgggA0ICNwIUIAMgA0EEaq1CgICAgJAHhDcDKCADIAOtQoCAgICQB4Q3AyAgAyADQSBqNgIQIANBCGogAhDSAwALawEBfyMAQTBrIgMkACADIAE2AgQgAyAANgIAIANBAjYCDCADQbjcwAA2AgggA0ICNwIUIAMgA0EEaq1CgICAgJAHhDcDKCADIAOtQoCAgICQB4Q3AyAgAyADQSBqNgIQIANBCGogAhDSAwALDwBBwMnAAEErIAAQxQMACwsAIAAgASABELkBCwsAIAAoAgAgARAeCw4AIABB3I7AACABEMABCwsAIAAoAgAgARAECwsAIAAoAgBBxABGCysBAX8jAEEQayICJAAgAiABNgIMIAIgADYCCCACQQhqQckAQQFBABCsAwALDgAgAUG0icEAQQIQsgELDAAgACABKQIANwMACwoAIABBgQo7AQALCQAgAEEANgIAC0MAIwBBIGsiACQAIABBATYCBCAAQZDmwAA2AgAgAEIBNwIMIABC3OXAgCA3AxggACAAQRhqNgIIIABBmObAABDSAwALQwAjAEEgayIAJAAgAEEBNgIEIABBkObAADYCACAAQgE3AgwgAELc5cCAIDcDGCAAIABBGGo2AgggAEGo5sAAENIDAAsEACAACwQAQQALC4KdARQAQYCAwAALwUJzaG91bGQgbmV2ZXIgdHJlYXQgYFdlbGxLbm93bkNvbXBvbmVudDo6U3RkYCBhcyBhIGxlYWYgbmFtZQD4GhAAYgAAAFYdAAARAAAAYWxsb2NhdG9yYmFzaWNfc3RyaW5nc3RyaW5nYmFzaWNfaXN0cmVhbW9zdHJlYW1iYXNpY19pb3N0cmVhbQAAAPgaEABiAAAAVAcAAAEAAAD4GhAAYgAAAFgUAAABAAAA+BoQAGIAAAA2BAAAJgAAAAJJEAABAAAAAUkQAAEAAAD4GhAAYgAAAMcCAAAbAAAAVUcQAAIAAABDbGFzc0VudW1BcnJheVZlY3RvclRlbXBsYXRlVGVtcGxhdGVEZWNsdHlwZQAAAAADAAAAAQAAABwAAABRdWFsaWZpZWRQb2ludGVyVG9MdmFsdWVSZWZSdmFsdWVSZWZDb21wbGV4SW1hZ2luYXJ5Vk9mZnNldElkRXhwcmVzc2lvbkV4cHJlc3Npb25Odk9mZnNldFNpbXBsZUlkRGltZW5zaW9uTnVtYmVyRGltZW5zaW9uRXhwcmVzc2lvbk5vRGltZW5zaW9uTGFtYmRhU2lnUmVsYXRpdmVEZWZhdWx0Tm9uVmlydHVhbFZpcnR1YWxJZGVudGlmaWVyc3RhcnRlbmRNZW1iZXJOYW1lVW5xdWFsaWZpZWRUZW1wbGF0ZVNvdXJjZU5hbWVUYWdnZWROYW1lU3RhbmRhcmRQYXJhbWV0cmljRXh0ZW5zaW9uQ2xvbmVTdWZmaXhFeHRlcm5hbEluaXRpYWxpemVyVmlydHVhbFRhYmxlVnR0VHlwZWluZm9UeXBlaW5mb05hbWVWaXJ0dWFsT3ZlcnJpZGVUaHVua1ZpcnR1YWxPdmVycmlkZVRodW5rQ292YXJpYW50R3VhcmRHdWFyZFRlbXBvcmFyeUNvbnN0cnVjdGlvblZ0YWJsZVR5cGVpbmZvRnVuY3Rpb25UbHNJbml0VGxzV3JhcHBlckphdmFSZXNvdXJjZVRyYW5zYWN0aW9uQ2xvbmVOb25UcmFuc2FjdGlvbkNsb25lU2ltcGxlRXhwcmVzc2lvbkFyZ1BhY2tDb21wbGV0ZUNvbnN0cnVjdG9yQmFzZUNvbnN0cnVjdG9yQ29tcGxldGVBbGxvY2F0aW5nQ29uc3RydWN0b3JNYXliZUluQ2hhcmdlQ29uc3RydWN0b3JEZWxldGluZ0Rlc3RydWN0b3JDb21wbGV0ZURlc3RydWN0b3JCYXNlRGVzdHJ1Y3Rvck1heWJlSW5DaGFyZ2VEZXN0cnVjdG9yAAAAAAABAAAAAQAAACcAAABDdlF1YWxpZmllcnNyZXN0cmljdGNvbnN0XwAASwAAADwAAAAEAAAATAAAAE0AAAAMAAAABAAAAE4AAAAAAAAABAAAAAQAAABPAAAAY3ZfcXVhbGlmaWVyc2V4Y2VwdGlvbl9zcGVjdHJhbnNhY3Rpb25fc2FmZWV4dGVybl9jYmFyZXJlZl9xdWFsaWZpZXIwBBAADQAAAD0EEAAOAAAASwQQABAAAABbBBAACAAAAGMEEAAEAAAAZwQQAA0AAABGdW5jdGlvblR5cGVMVmFsdWVSZWZSVmFsdWVSZWZSZXNvdXJjZU5hbWVUZW1wbGF0ZUFyZ3NTdGROYW1lZEVsYWJvcmF0ZWRTdHJ1Y3RFbGFib3JhdGVkVW5pb25FbGFib3JhdGVkRW51bURpc2NyaW1pbmF0b3JOb0V4Y2VwdENvbXB1dGVkU3Vib2JqZWN0RXhwcnR5ZXhwcm9mZnNldFVucmVzb2x2ZWROYW1lQ3RvckR0b3JHbG9iYWxOZXN0ZWQxTmVzdGVkMkdsb2JhbE5lc3RlZDJDbG9zdXJlVHlwZU5hbWVGdW5jdGlvbkFyZ0xpc3RVbm5hbWVkVHlwZU5hbWVPcGVyYXRvckN0b3JEdG9yU291cmNlTG9jYWxTb3VyY2VOYW1lVW5uYW1lZFR5cGVBQklUYWdDbG9zdXJlVHlwZUJhcmVGdW5jdGlvblR5cGVEZXN0cnVjdG9yVW5hcnlQbHVzTmVnQWRkcmVzc09mRGVyZWZCaXROb3RBZGRTdWJNdWxEaXZSZW1CaXRBbmRCaXRPckJpdFhvckFzc2lnbkFkZEFzc2lnblN1YkFzc2lnbk11bEFzc2lnbkRpdkFzc2lnblJlbUFzc2lnbkJpdEFuZEFzc2lnbkJpdE9yQXNzaWduQml0WG9yQXNzaWduU2hsU2hyU2hsQXNzaWduU2hyQXNzaWduRXFOZUxlc3NHcmVhdGVyTGVzc0VxR3JlYXRlckVxTm90TG9naWNhbEFuZExvZ2ljYWxPclBvc3RJbmNQb3N0RGVjQ29tbWFEZXJlZk1lbWJlclB0ckluZGV4UXVlc3Rpb25TcGFjZXNoaXBTdGRBbGxvY2F0b3JTdGRTdHJpbmcxU3RkU3RyaW5nMlN0ZElzdHJlYW1TdGRPc3RyZWFtU3RkSW9zdHJlYW1QAAAAPAAAAAQAAABRAAAAUgAAAFMAAABDbG9uZVR5cGVJZGVudGlmaWVyUG9pbnRlclRvTWVtYmVyVHlwZVZvaWRXY2hhckJvb2xDaGFyU2lnbmVkQ2hhclVuc2lnbmVkQ2hhclNob3J0VW5zaWduZWRTaG9ydEludFVuc2lnbmVkSW50TG9uZ1Vuc2lnbmVkTG9uZ0xvbmdMb25nVW5zaWduZWRMb25nTG9uZ0ludDEyOFVpbnQxMjhGbG9hdERvdWJsZUxvbmdEb3VibGVGbG9hdDEyOEVsbGlwc2lzRGVjaW1hbEZsb2F0NjREZWNpbWFsRmxvYXQxMjhEZWNpbWFsRmxvYXQzMkRlY2ltYWxGbG9hdDE2QkZsb2F0MTZDaGFyMzJDaGFyMTZDaGFyOEF1dG9OdWxscHRyRmxvYXRORmxvYXROeFNpZ25lZEJpdEludFVuc2lnbmVkQml0SW50U2lnbmVkQml0SW50RXhwcmVzc2lvblVuc2lnbmVkQml0SW50RXhwcmVzc2lvbgAAAFQAAAAMAAAABAAAAFUAAABWAAAAVwAAAFgAAABZAAAAUAAAAAQAAABaAAAAWwAAAFwAAABdAAAAXgAAAF8AAABgAAAAYQAAAPgaEABiAAAAnwIAABQAAAAgY29tcGxleEgJEAAIAAAAIGltYWdpbmFyeQAAWAkQAAoAAABtRxAAAQAAAM9GEAADAAAAVW5yZXNvbHZlZFF1YWxpZmllckxldmVsiEgQAAIAAABkZWNsdHlwZSAoAAAAAAAACAAAAAQAAAAvAAAAYgAAAGMAAABYAAAAAAAAAAEAAAABAAAAZAAAAGUAAABmAAAAZwAAAGgAAAAUAAAABAAAAGkAAABqAAAAYwAAAFgAAAAAAAAACAAAAAQAAABrAAAAbAAAAGMAAABYAAAA+BoQAGIAAADoBQAAIQAAAG0AAAAwAAAABAAAAG4AAABvAAAAcAAAAHEAAABxAAAAcgAAAHMAAAB0AAAARnVuY3Rpb25BcmdMaXN0QW5kUmV0dXJuVHlwZXUAAABMAAAABAAAAHYAAAB3AAAAeAAAAHEAAABxAAAAeQAAAHMAAAB0AAAAOjpzdHJpbmcgbGl0ZXJhbJwKEAAQAAAAe29mZnNldCgpfQAAtAoQAAgAAAC8ChAAAgAAAHt2aXJ0dWFsIG9mZnNldCjQChAAEAAAAFVHEAACAAAAvAoQAAIAAAAoKAAA+AoQAAIAAAApPigABAsQAAMAAAApKQAAEAsQAAIAAABNRxAAAQAAACA6IAAkCxAAAwAAACsrAAAwCxAAAgAAAC0tAAA8CxAAAgAAALY8EAACAAAAxEcQAAEAAACaRRAAAQAAAG5ldyAoAAAAYAsQAAUAAAApIAAAcAsQAAIAAAA6Om5ldyAoAHwLEAAHAAAAbmV3W10gKACMCxAABwAAADo6bmV3W10gKAAAAJwLEAAJAAAAZGVsZXRlIACwCxAABwAAADo6ZGVsZXRlIAAAAMALEAAJAAAAZGVsZXRlW10gAAAA1AsQAAkAAAA6OmRlbGV0ZVtdIADoCxAACwAAAGR5bmFtaWNfY2FzdDwAAAD8CxAADQAAAD4oAAAUDBAAAgAAAHN0YXRpY19jYXN0PCAMEAAMAAAAY29uc3RfY2FzdDwANAwQAAsAAAByZWludGVycHJldF9jYXN0PAAAAEgMEAARAAAAdHlwZWlkIChkDBAACAAAAHNpemVvZiAodAwQAAgAAABhbGlnbm9mICgAAACEDBAACQAAAG5vZXhjZXB0ICgAAJgMEAAKAAAAKEkQAAEAAAAtPgAAtAwQAAIAAAAuKgAAwAwQAAIAAABzaXplb2YuLi4oAADMDBAACgAAAHRocm93IAAA4AwQAAYAAAB0aHJvdwAAAPAMEAAFAAAA+BoQAGIAAADgCgAAHwAAAChhbm9ueW1vdXMgbmFtZXNwYWNlKVthYmk6AABYRxAAAQAAAPgaEABiAAAAsg0AAAEAAAB6AAAATAAAAAQAAAB7AAAAfAAAAH0AAABxAAAAcQAAAHIAAABzAAAAdAAAACBbY2xvbmUA+BoQAGIAAAD5GgAAKwAAAPgaEABiAAAA/xoAAC4AAAD4GhAAYgAAABIbAAAiAAAAu0cQAAUAAADARxAABAAAAChib29sKQAAuA0QAAYAAAD4GhAAYgAAAC4bAAAvAAAALVsAANgNEAACAAAA+BoQAGIAAAA1GwAAMgAAAG51bGxwdHJpbnZvY2F0aW9uIGZ1bmN0aW9uIGZvciBibG9jayBpbiB7dnRhYmxlKBwOEAAIAAAAvAoQAAIAAAB7dnR0KAAAADQOEAAFAAAAdHlwZWluZm8gZm9yIAAAAEQOEAANAAAAdHlwZWluZm8gbmFtZSBmb3IgAABcDhAAEgAAAHt2aXJ0dWFsIG92ZXJyaWRlIHRodW5rKHgOEAAYAAAAZ3VhcmQgdmFyaWFibGUgZm9yIACYDhAAEwAAAHJlZmVyZW5jZSB0ZW1wb3JhcnkgIyBmb3IgAAC0DhAAFQAAAMkOEAAFAAAAY29uc3RydWN0aW9uIHZ0YWJsZSBmb3Ig4A4QABgAAAAtaW4tAA8QAAQAAAB0eXBlaW5mbyBmbiBmb3IgDA8QABAAAABUTFMgaW5pdCBmdW5jdGlvbiBmb3IgAAAkDxAAFgAAAFRMUyB3cmFwcGVyIGZ1bmN0aW9uIGZvciAAAABEDxAAGQAAAGphdmEgcmVzb3VyY2UgAABoDxAADgAAAHRyYW5zYWN0aW9uIGNsb25lIGZvciAAAIAPEAAWAAAAbm9uLXRyYW5zYWN0aW9uIGNsb25lIGZvciAAAKAPEAAaAAAAaW50ZXJuYWwgZXJyb3I6IGVudGVyZWQgdW5yZWFjaGFibGUgY29kZTogV2Ugc2hvdWxkbid0IGV2ZXIgcHV0IGFueSBvdGhlciB0eXBlcyBvbiB0aGUgaW5uZXIgc3RhY2s6IMQPEABkAAAA+BoQAGIAAAAHDwAAEQAAAH4AAABAEBAAAQAAAH4AAABQAAAABAAAAH8AAACAAAAAgQAAAHEAAABdAAAAcgAAAHMAAAB0AAAAOjpvcGVyYXRvciAiIjo6b3BlcmF0b3IghRAQAAsAAAD4GhAAYgAAAGcIAAABAAAA+BoQAGIAAADlHgAAFgAAAPgaEABiAAAA6R4AABcAAAAvAAAALgAAACQAAABzdGQ6OmNsYXNzIHVuaW9uIGVudW0gbm9leGNlcHRub2V4Y2VwdCh7cGFybSMAAAD7EBAABgAAAJpFEAABAAAAIGF0IG9mZnNldCAAFBEQAAsAAAADSRAAAQAAAGF1dG86AAAAMBEQAAUAAABnbG9iYWwgY29uc3RydWN0b3JzIGtleWVkIHRvIGdsb2JhbCBkZXN0cnVjdG9ycyBrZXllZCB0byApIwB5ERAAAgAAAJpFEAABAAAAggAAAAwAAAAEAAAAgwAAAIQAAACFAAAAcQAAAHEAAAByAAAAcwAAAHQAAACGAAAADAAAAAQAAACHAAAAiAAAAIkAAABxAAAAcQAAAHIAAABzAAAAdAAAAHdlIG9ubHkgcHVzaCBFbmNvZGluZzo6RnVuY3Rpb24gb250byB0aGUgaW5uZXIgc3RhY2vkERAANAAAAPgaEABiAAAAGAYAAA0AAAB7dW5uYW1lZCB0eXBlIwAAMBIQAA4AAACaRRAAAQAAAFdHEAABAAAAWEcQAAEAAABbXQAATQAAAAwAAAAEAAAATgAAAIoAAACLAAAAcQAAAHEAAAByAAAAcwAAAHQAAAAAAAAAAwAAAAEAAAAcAAAAjAAAAI0AAACOAAAAjgAAAI8AAACQAAAAkQAAACBfX3ZlY3RvcigAALwSEAAKAAAAAUkQAAEAAABuZXduZXdbXWRlbGV0ZWRlbGV0ZVtdKy8lfF49Kz0tPSo9Lz0lPSY9fD1ePTw8Pj48PD0+Pj09PSE9PD0+PXx8LT4qPzo8PT5zdGRzdGQ6OmFsbG9jYXRvcnN0ZDo6YmFzaWNfc3RyaW5nc3RkOjpzdHJpbmdzdGQ6OmJhc2ljX2lzdHJlYW08Y2hhciwgc3RkOjpjaGFyX3RyYWl0czxjaGFyPiA+c3RkOjpvc3RyZWFtc3RkOjpiYXNpY19pb3N0cmVhbTxjaGFyLCBzdGQ6OmNoYXJfdHJhaXRzPGNoYXI+ID74GhAAYgAAADULAAAfAAAAIC4AAMwTEAACAAAAkgAAACAAAAAEAAAAkwAAAJQAAACVAAAAcQAAAHEAAAByAAAAlgAAAHQAAABsb25nIGxvbmd1bnNpZ25lZCBsb25nIGxvbmdfX2Zsb2F0MTI4ZGVjaW1hbDY0ZGVjaW1hbDEyOGRlY2ltYWwzMmhhbGZzdGQ6OmJmbG9hdDE2X3RhdXRvZGVjbHR5cGUoYXV0bykAAPgaEABiAAAAnRkAAAEAAABfRmxvYXQAAHwUEAAGAAAAfBQQAAYAAAAoMhAAAQAAAHNpZ25lZCBfQml0SW50KACcFBAADwAAAAFJEAABAAAAdW5zaWduZWQgX0JpdEludCgAAAC8FBAAEQAAAAFJEAABAAAABAAAAAUAAAAEAAAABAAAAAoAAAAMAAAABQAAAA0AAAADAAAACwAAAAQAAAAMAAAACAAAABAAAAAGAAAABwAAAAUAAAAGAAAACgAAAAgAAAAIAAAADgAAAA8AAAAOAAAADgAAAAgAAAAGAAAABgAAAAUAAAAEAAAACAAAAAcAAACaBxAAngcQAKMHEACnBxAAqwcQALUHEADBBxAAxgcQANMHEADWBxAA4QcQAOUHEADxBxAA+QcQAAkIEAAPCBAAFggQABsIEAAhCBAAKwgQADMIEAA7CBAASQgQAFgIEABmCBAAdAgQAHwIEACCCBAAiAgQAI0IEAAIARAAkQgQAAMAAAAIAAAABgAAAAsAAAAJAAAAAwAAAAkAAAAFAAAABgAAAAMAAAADAAAAAwAAAAMAAAADAAAABgAAAAUAAAAGAAAABgAAAAkAAAAJAAAACQAAAAkAAAAJAAAADAAAAAsAAAAMAAAAAwAAAAMAAAAJAAAACQAAAAIAAAACAAAABAAAAAcAAAAGAAAACQAAAAMAAAAKAAAACQAAAAcAAAAHAAAABQAAAA4AAAALAAAABAAAAAUAAAAIAAAACQAAANc0EADjNBAA+TQQAAs1EAAEBhAADQYQABAGEAAZBhAAHgYQACQGEAAnBhAAKgYQAC0GEAAwBhAAMwYQADkGEAA+BhAARAYQAEoGEABTBhAAXAYQAGUGEABuBhAAdwYQAIMGEACOBhAAmgYQAJ0GEACgBhAAqQYQALIGEAC0BhAAtgYQALoGEADBBhAAxwYQANAGEADTBhAA3QYQAOYGEADtBhAA9AYQAPkGEADDNRAAmjQQAAcHEAAMBxAAFAcQAAMAAAAMAAAACgAAAAoAAAAKAAAACgAAAAsAAADaBBAAHQcQACkHEAAzBxAAPQcQAEcHEABRBxAACAAAADwAAAAEAAAAIBMQACMTEAAxExAAQhMQAE0TEAB+ExAAihMQAAMAAAAOAAAAEQAAAAsAAAAxAAAADAAAADIAAADYEhAA2xIQAOASEADmEhAA7hIQAJlFEAAFSRAABkkQAEAQEADuEhAAmUUQAAZJEADvEhAA8BIQAAVJEADxEhAA8hIQAPMSEAD0EhAA9hIQAPgSEAD6EhAA/BIQAP4SEAAAExAAAhMQAAQTEAAGExAACBMQAAsTEAAOExAAEBMQAARJEAADSRAAEhMQABQTEADNRhAAcDsQABYTEAAwCxAAPAsQAABJEAAYExAAtAwQALREEABgEhAAGxMQAB0TEAADAAAABQAAAAYAAAAIAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAwAAAAMAAAACAAAAAgAAAAEAAAABAAAAAgAAAAIAAAABAAAAAgAAAAIAAAACAAAAAgAAAAEAAAADAAAAAgAAAAIAAAACAAAAAgAAAAMAAAC3OxAAVjwQAJRGEACYRhAAuzsQAMY7EADTOxAA2DsQAOY7EADpOxAA9TsQAPk7EAAEFBAADRQQACw8EAA8PBAAdDwQAHk8EAB/PBAAHxQQAM9GEAApFBAAMhQQADwUEABFFBAASRQQAGw8EABkPBAAXTwQAFgUEABcFBAAlzwQAAQAAAAHAAAABAAAAAQAAAALAAAADQAAAAUAAAAOAAAAAwAAAAwAAAAEAAAADQAAAAkAAAASAAAACAAAABEAAAAFAAAABgAAAAsAAAAKAAAAAwAAAAkAAAAKAAAACQAAAAQAAAAPAAAACAAAAAgAAAAHAAAABAAAAA4AAAAOAAAAlwAAAAwAAAAEAAAAmAAAAJkAAACaAAAAY2FwYWNpdHkgb3ZlcmZsb3cAAAB0GhAAEQAAAC9Vc2Vycy9tc3RhbmdlLy5jYXJnby9yZWdpc3RyeS9zcmMvaW5kZXguY3JhdGVzLmlvLTE5NDljZjhjNmI1YjU1N2YvcnVzdGMtZGVtYW5nbGUtMC4xLjI2L3NyYy9sZWdhY3kucnMAL1VzZXJzL21zdGFuZ2UvLmNhcmdvL3JlZ2lzdHJ5L3NyYy9pbmRleC5jcmF0ZXMuaW8tMTk0OWNmOGM2YjViNTU3Zi9jcHBfZGVtYW5nbGUtMC40LjQvc3JjL2FzdC5ycwBsaWJyYXJ5L2FsbG9jL3NyYy9mbXQucnMAL1VzZXJzL21zdGFuZ2UvLmNhcmdvL3JlZ2lzdHJ5L3NyYy9pbmRleC5jcmF0ZXMuaW8tMTk0OWNmOGM2YjViNTU3Zi93YXNtLWJpbmRnZW4tMC4yLjEwMC9zcmMvY29udmVydC9zbGljZXMucnMAL1VzZXJzL21zdGFuZ2UvLmNhcmdvL3JlZ2lzdHJ5L3NyYy9pbmRleC5jcmF0ZXMuaW8tMTk0OWNmOGM2YjViNTU3Zi9jcHBfZGVtYW5nbGUtMC40LjQvc3JjL3N1YnMucnMAL1VzZXJzL21zdGFuZ2UvLmNhcmdvL3JlZ2lzdHJ5L3NyYy9pbmRleC5jcmF0ZXMuaW8tMTk0OWNmOGM2YjViNTU3Zi9jcHBfZGVtYW5nbGUtMC40LjQvc3JjL2luZGV4X3N0ci5ycwAvVXNlcnMvbXN0YW5nZS8ucnVzdHVwL3Rvb2xjaGFpbnMvc3RhYmxlLWFhcmNoNjQtYXBwbGUtZGFyd2luL2xpYi9ydXN0bGliL3NyYy9ydXN0L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAL1VzZXJzL21zdGFuZ2UvLnJ1c3R1cC90b29sY2hhaW5zL3N0YWJsZS1hYXJjaDY0LWFwcGxlLWRhcndpbi9saWIvcnVzdGxpYi9zcmMvcnVzdC9saWJyYXJ5L2NvcmUvc3JjL29wcy9mdW5jdGlvbi5ycwBsaWJyYXJ5L2FsbG9jL3NyYy9zdHJpbmcucnMAbGlicmFyeS9jb3JlL3NyYy91bmljb2RlL3ByaW50YWJsZS5ycwAvVXNlcnMvbXN0YW5nZS8ucnVzdHVwL3Rvb2xjaGFpbnMvc3RhYmxlLWFhcmNoNjQtYXBwbGUtZGFyd2luL2xpYi9ydXN0bGliL3NyYy9ydXN0L2xpYnJhcnkvYWxsb2Mvc3JjL3NsaWNlLnJzAGxpYnJhcnkvY29yZS9zcmMvZm10L21vZC5ycwAvVXNlcnMvbXN0YW5nZS8ucnVzdHVwL3Rvb2xjaGFpbnMvc3RhYmxlLWFhcmNoNjQtYXBwbGUtZGFyd2luL2xpYi9ydXN0bGliL3NyYy9ydXN0L2xpYnJhcnkvY29yZS9zcmMvc3RyL21vZC5ycwAvVXNlcnMvbXN0YW5nZS8ucnVzdHVwL3Rvb2xjaGFpbnMvc3RhYmxlLWFhcmNoNjQtYXBwbGUtZGFyd2luL2xpYi9ydXN0bGliL3NyYy9ydXN0L2xpYnJhcnkvYWxsb2Mvc3JjL3Jhd192ZWMvbW9kLnJzAC9ydXN0L2RlcHMvZGxtYWxsb2MtMC4yLjkvc3JjL2RsbWFsbG9jLnJzAC9Vc2Vycy9tc3RhbmdlLy5jYXJnby9yZWdpc3RyeS9zcmMvaW5kZXguY3JhdGVzLmlvLTE5NDljZjhjNmI1YjU1N2YvcnVzdGMtZGVtYW5nbGUtMC4xLjI2L3NyYy9saWIucnMAL1VzZXJzL21zdGFuZ2UvLmNhcmdvL3JlZ2lzdHJ5L3NyYy9pbmRleC5jcmF0ZXMuaW8tMTk0OWNmOGM2YjViNTU3Zi9vbmNlX2NlbGwtMS4yMS4zL3NyYy9saWIucnMAL1VzZXJzL21zdGFuZ2UvLmNhcmdvL3JlZ2lzdHJ5L3NyYy9pbmRleC5jcmF0ZXMuaW8tMTk0OWNmOGM2YjViNTU3Zi9tc3ZjLWRlbWFuZ2xlci0wLjExLjAvc3JjL2xpYi5ycwBsaWJyYXJ5L2NvcmUvc3JjL3VuaWNvZGUvdW5pY29kZV9kYXRhLnJzAC9Vc2Vycy9tc3RhbmdlLy5jYXJnby9yZWdpc3RyeS9zcmMvaW5kZXguY3JhdGVzLmlvLTE5NDljZjhjNmI1YjU1N2YvcnVzdGMtZGVtYW5nbGUtMC4xLjI2L3NyYy92MC5ycwAiHxAAIQAAAC4CAAARAAAAlB0QABwAAADoAQAAFwBBzMLAAAvsCQEAAACbAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAFobEAAZAAAAigIAAA4AAAApHhAAGwAAAMEBAAAdAAAA77+9AHAABwAtAQEBAgECAQFICzAVEAFlBwIGAgIBBCMBHhtbCzoJCQEYBAEJAQMBBSsDOwkqGAEgNwEBAQQIBAEDBwoCHQE6AQEBAgQIAQkBCgIaAQICOQEEAgQCAgMDAR4CAwELAjkBBAUBAgQBFAIWBgEBOgEBAgEECAEHAwoCHgE7AQEBDAEJASgBAwE3AQEDBQMBBAcCCwIdAToBAgIBAQMDAQQHAgsCHAI5AgEBAgQIAQkBCgIdAUgBBAECAwEBCAFRAQIHDAhiAQIJCwdJAhsBAQEBATcOAQUBAgULASQJAWYEAQYBAgICGQIEAxAEDQECAgYBDwEAAwAEHAMdAh4CQAIBBwgBAgsJAS0DAQF1AiIBdgMEAgkBBgPbAgIBOgEBBwEBAQECCAYKAgEwHzEEMAoEAyYJDAIgBAIGOAEBAgMBAQU4CAICmAMBDQEHBAEGAQMCxkAAAcMhAAONAWAgAAZpAgAEAQogAlACAAEDAQQBGQIFAZcCGhINASYIGQsBASwDMAECBAICAgEkAUMGAgICAgwBCAEvATMBAQMCAgUCAQEqAggB7gECAQQBAAEAEBAQAAIAAeIBlQUAAwECBQQoAwQBpQIABEEFAAJPBEYLMQR7ATYPKQECAgoDMQQCAgcBPQMkBQEIPgEMAjQJAQEIBAIBXwMCBAYBAgGdAQMIFQI5AgEBAQEMAQkBDgcDBUMBAgYBAQIBAQMEAwEBDgJVCAIDAQEXAVEBAgYBAQIBAQIBAusBAgQGAgECGwJVCAIBAQJqAQEBAghlAQEBAgQBBQAJAQL1AQoEBAGQBAICBAEgCigGAgQIAQkGAgMuDQECAAcBBgEBUhYCBwECAQJ6BgMBAQIBBwEBSAIDAQEBAAILAjQFBQMXAQABBg8ADAMDAAU7BwABPwRRAQsCAAIALgIXAAUDBggIAgceBJQDADcEMggBDgEWBQEPAAcBEQIHAQIBBWQBoAcAAT0EAAT+AgAHbQcAYIDwAC4uY2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZWluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgIGJ1dCB0aGUgaW5kZXggaXMgAAAA6yQQACAAAAALJRAAEgAAAAEAAAAAAAAAykcQAAIAAAAAAAAADAAAAAQAAACcAAAAnQAAAJ4AAAAgICAgIHsKLAooCgpEHhAAHAAAAKwKAAAmAAAARB4QABwAAAC1CgAAGgAAAGF0dGVtcHRlZCB0byBpbmRleCBzdHIgdXAgdG8gbWF4aW11bSB1c2l6ZQAAhCUQACoAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+szAAAszAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwMDAwMDAwMDAwMDAwMDAwQEBAQEAEG5zcAAC6QtHRAAIAAAAHEFAAASAAAAAB0QACAAAABxBQAAKAAAAAAdEAAgAAAAZAYAABUAAAAAHRAAIAAAAJIGAAAVAAAAAB0QACAAAACTBgAAFQAAAFsuLi5dYmVnaW4gPD0gZW5kICggPD0gKSB3aGVuIHNsaWNpbmcgYGANJxAADgAAABsnEAAEAAAAHycQABAAAAAvJxAAAQAAAGJ5dGUgaW5kZXggIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSAgKGJ5dGVzICkgb2YgYABQJxAACwAAAFsnEAAmAAAAgScQAAgAAACJJxAABgAAAC8nEAABAAAAIGlzIG91dCBvZiBib3VuZHMgb2YgYAAAUCcQAAsAAAC4JxAAFgAAAC8nEAABAAAAsx4QABwAAACfAQAALAAAALAdEAAmAAAAGgAAADYAAACwHRAAJgAAAAoAAAArAAAAAAYBAQMBBAIFBwcCCAgJAgoFCwIOBBABEQISBRMcFAEVAhcCGQ0cBR0IHwEkAWoEawKvA7ECvALPAtEC1AzVCdYC1wLaAeAF4QLnBOgC7iDwBPgC+gT7AQwnOz5OT4+enp97i5OWorK6hrEGBwk2PT5W89DRBBQYNjdWV3+qrq+9NeASh4mOngQNDhESKTE0OkVGSUpOT2RlioyNj7bBw8TGy9ZctrcbHAcICgsUFzY5Oqip2NkJN5CRqAcKOz5maY+SEW9fv+7vWmL0/P9TVJqbLi8nKFWdoKGjpKeorbq8xAYLDBUdOj9FUaanzM2gBxkaIiU+P+fs7//FxgQgIyUmKDM4OkhKTFBTVVZYWlxeYGNlZmtzeH1/iqSqr7DA0K6vbm/d3pNeInsFAwQtA2YDAS8ugIIdAzEPHAQkCR4FKwVEBA4qgKoGJAQkBCgINAtOAzQMgTcJFgoIGDtFOQNjCAkwFgUhAxsFAUA4BEsFLwQKBwkHQCAnBAwJNgM6BRoHBAwHUEk3Mw0zBy4ICgYmAx0IAoDQUhADNywIKhYaJhwUFwlOBCQJRA0ZBwoGSAgnCXULQj4qBjsFCgZRBgEFEAMFC1kIAh1iHkgICoCmXiJFCwoGDRM6BgoGFBwsBBeAuTxkUwxICQpGRRtICFMNSQcKgLYiDgoGRgodA0dJNwMOCAoGOQcKgTYZBzsDHVUBDzINg5tmdQuAxIpMYw2EMBAWCo+bBYJHmrk6hsaCOQcqBFwGJgpGCigFE4GwOoDGW2VLBDkHEUAFCwIOl/gIhNYpCqLngTMPAR0GDgQIgYyJBGsFDQMJBxCPYID6BoG0TEcJdDyA9gpzCHAVRnoUDBQMVwkZgIeBRwOFQg8VhFAfBgaA1SsFPiEBcC0DGgQCgUAfEToFAYHQKoDWKwQBgeCA9ylMBAoEAoMRREw9gMI8BgEEVQUbNAKBDiwEZAxWCoCuOB0NLAQJBwIOBoCag9gEEQMNA3cEXwYMBAEPDAQ4CAoGKAgsBAI+gVQMHQMKBTgHHAYJB4D6hAYAAQMFBQYGAgcGCAcJEQocCxkMGg0QDgwPBBADEhITCRYBFwQYARkDGgcbARwCHxYgAysDLQsuATAEMQIyAacEqQKqBKsI+gL7Bf0C/gP/Ca14eYuNojBXWIuMkBzdDg9LTPv8Li8/XF1f4oSNjpGSqbG6u8XGycre5OX/AAQREikxNDc6Oz1JSl2EjpKpsbS6u8bKzs/k5QAEDQ4REikxNDo7RUZJSl5kZYSRm53Jzs8NESk6O0VJV1tcXl9kZY2RqbS6u8XJ3+Tl8A0RRUlkZYCEsry+v9XX8PGDhYukpr6/xcfP2ttImL3Nxs7PSU5PV1leX4mOj7G2t7/BxsfXERYXW1z29/7/gG1x3t8OH25vHB1ffX6ur027vBYXHh9GR05PWFpcXn5/tcXU1dzw8fVyc490dZYmLi+nr7e/x8/X35oAQJeYMI8fzs/S1M7/Tk9aWwcIDxAnL+7vbm83PT9CRZCRU2d1yMnQ0djZ5/7/ACBfIoLfBIJECBsEBhGBrA6AqwUfCIEcAxkIAQQvBDQEBwMBBwYHEQpQDxIHVQcDBBwKCQMIAwcDAgMDAwwEBQMLBgEOFQVOBxsHVwcCBhcMUARDAy0DAQQRBg8MOgQdJV8gbQRqJYDIBYKwAxoGgv0DWQcWCRgJFAwUDGoGCgYaBlkHKwVGCiwEDAQBAzELLAQaBgsDgKwGCgYvMYD0CDwDDwM+BTgIKwWC/xEYCC8RLQMhDyEPgIwEgpoWCxWIlAUvBTsHAg4YCYC+InQMgNYagRAFgOEJ8p4DNwmBXBSAuAiA3RU7AwoGOAhGCAwGdAseA1oEWQmAgxgcChYJTASAigarpAwXBDGhBIHaJgcMBQWAphCB9QcBICoGTASAjQSAvgMbAw8NAAAAlyAQACkAAAAfAAAAIwAAAJcgEAApAAAAIAAAABgAAAByYW5nZSBzdGFydCBpbmRleCAgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGgg5C0QABIAAAD2LRAAIgAAAHJhbmdlIGVuZCBpbmRleCAoLhAAEAAAAPYtEAAiAAAAc2xpY2UgaW5kZXggc3RhcnRzIGF0ICBidXQgZW5kcyBhdCAASC4QABYAAABeLhAADQAAAAADAACDBCAAkQVgAF0ToAASFyAfDCBgH+8sICsqMKArb6ZgLAKo4Cwe++AtAP4gNp7/YDb9AeE2AQohNyQN4TerDmE5LxjhOTAc4UrzHuFOQDShUh5h4VPwamFUT2/hVJ28YVUAz2FWZdGhVgDaIVcA4KFYruIhWuzk4VvQ6GFcIADuXPABf10sLAUjLCwsLCwsLCwsLAUBLCwFLCwsLCwsLCwsLCwsLCwsKCwsLCwsERE/ESsdGBcsLCwsCQgtLCwsLCwsLCwsLCwsLCUcQywsLCwsLCwsLCwsLCwsLCwsLCwsLAAsLCwsLCwsLCwsLCwsLCwsLCwsLCwsLCwsLCwsNywsLCwsLCwsLCwsLCwsLD49LBQOEAQsLCwsOCwsLCwsLCwsLCwsLCw7LCwfLCwsLCwsLCwsLCwsPC4sLCwsLCwsLCwsLCwsMSwgJBUWDw0iLCwsCx4nNDYaMgwHGTMpNQYDQkFARDksCS8sKiEsLCwsLCwsLCw6EwISCjAsLCwsLCwsLCwsOiYRGywsLCwsLCwsLCwsLAAAAAAAAAAA/v//B////////z8AAVRVVVVVVVUBAAAA/P//B/UaQRUAACAAAAAAAP//////AwAAAP///1/8AQAA8P///wP///8D//8AAAAAAAD//1VVVVVVVf7/AAAAAAAARYCw598fAAAAe1VVVVVVVQVsVVVVVVVVAGqQpKpKVVXSVVUoRVVVfV9VVVVVVVVVVVWrKlVVVVVVVQAAAABVVVVVAAAAAFRVVFWqVFVVVVVVK9bO27HV0q4RAA8ADwAfAA8AAAAAAAAADz8AAAD///8DAwAA0GTePwBVVVVVBSgEACAAAAD//wAAAD8AqgD/AABA1/7/+w8AAAAA//8/AAAA//9/fwAAAAD/9zcAAAAAAHpVAAAAAAAAvyAAAAAAAABVVVVVVVVVqoQ4Jz5QPQ/AAAAAAJ3qJcAAgBxVVVWQ5gAC///////nAP///wMAAPAAAAAAAAD/9wD/AD8A/wD/ALsAsQCrAKcApAAgAC8AMwB5AHUAbQGWAZQBjgGGAYMBQAKkApICFAOSA4wDhgSyBKtfX1pfX19fWl9ibG9ja19pbnZva2UA+BoQAGIAAAAtBgAAGwAAAPgaEABiAAAALwYAABUAAAAAAAAAAQAAAAEAAACfAAAA+BoQAGIAAADdCAAAOQAAAEUcEABoAAAAfAAAACEAAABvaCBub2VzAPgaEABiAAAAPRAAABYAAAB4AAAA+BoQAGIAAAA0EAAAFgAAAPgaEABiAAAAmBEAABAAAABwcF9tbV8AAPgaEABiAAAATh8AABUAAAD4GhAAYgAAAGIfAAAVAAAARRwQAGgAAACGAAAAIQAAAERyb3BwaW5nIGltcGxpZXMgd2UgZGVyZWZlcmVuY2VkIGFuZCB0b29rIG93bmVyc2hpcCwgd2hpY2ggaXMgbm90IHNhZmUgZm9yIHRoaXMgbmV3dHlwZQCEMhAAVwAAAGludGVybmFsIGVycm9yOiBlbnRlcmVkIHVucmVhY2hhYmxlIGNvZGU6IAAA5DIQACoAAAD4GhAAYgAAALgDAAABAAAA+BoQAGIAAAC8AwAAAQAAAFVuZXhwZWN0ZWRFbmRVbmV4cGVjdGVkVGV4dEJhZEJhY2tSZWZlcmVuY2VCYWRUZW1wbGF0ZUFyZ1JlZmVyZW5jZUZvcndhcmRUZW1wbGF0ZUFyZ1JlZmVyZW5jZUJhZEZ1bmN0aW9uQXJnUmVmZXJlbmNlQmFkTGVhZk5hbWVSZWZlcmVuY2VPdmVyZmxvd1Rvb011Y2hSZWN1cnNpb27iGxAAYwAAAGwAAAAcAAAA4hsQAGMAAAB0AAAAIAAAAOIbEABjAAAAlAAAACAAAABOb25lU29tZWAeEABvAAAAMwMAABUAAABzGxAAbwAAAOgAAAABAAAAcxsQAG8AAAAkAQAADgAAAE5lc3RlZFVuc2NvcGVkVW5zY29wZWRUZW1wbGF0ZUxvY2FsRnVuY3Rpb25EYXRhU3BlY2lhbFVuYXJ5QmluYXJ5VGVybmFyeVByZWZpeEluY1ByZWZpeERlY0NhbGxDb252ZXJzaW9uT25lQ29udmVyc2lvbk1hbnlDb252ZXJzaW9uQnJhY2VkQnJhY2VkSW5pdExpc3ROZXdHbG9iYWxOZXdOZXdBcnJheUdsb2JhbE5ld0FycmF5RGVsZXRlR2xvYmFsRGVsZXRlRGVsZXRlQXJyYXlHbG9iYWxEZWxldGVBcnJheUR5bmFtaWNDYXN0U3RhdGljQ2FzdENvbnN0Q2FzdFJlaW50ZXJwcmV0Q2FzdFR5cGVpZFR5cGVUeXBlaWRFeHByU2l6ZW9mVHlwZVNpemVvZkV4cHJBbGlnbm9mVHlwZUFsaWdub2ZFeHByTm9leGNlcHRTdWJvYmplY3RUZW1wbGF0ZVBhcmFtRnVuY3Rpb25QYXJhbU1lbWJlckRlcmVmTWVtYmVyUG9pbnRlclRvTWVtYmVyU2l6ZW9mVGVtcGxhdGVQYWNrU2l6ZW9mRnVuY3Rpb25QYWNrU2l6ZW9mQ2FwdHVyZWRUZW1wbGF0ZVBhY2tQYWNrRXhwYW5zaW9uVGhyb3dSZXRocm93VW5yZXNvbHZlZE5hbWVQcmltYXJ5V2VsbEtub3duQmFja1JlZmVyZW5jZUJ1aWx0aW5RdWFsaWZpZWRCdWlsdGluRW5jb2RpbmdCbG9ja0ludm9rZVR5cGVHbG9iYWxDdG9yRHRvclNpbXBsZUNhc3RDb252ZXJzaW9uTGl0ZXJhbFZlbmRvckV4dGVuc2lvbk5vblN1YnN0aXR1dGlvbjAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AQAAAAAAAADPRhAAAwAAAGRvZXMgbm90IHN0YXJ0IHdpdGggYic/JzRJQTV1bmV4cGVjdGVkIGxvY2FsIGd1YXJkIG1hcmtlcnVua25vd24gc3RyaW5nIGNoYXJhY3RlciB0eXBlQkFUU1NtaXNzaW5nIGRpZ2l0NEhBdW5leHBlY3RlZCBlbmQgb2YgaW5wdXQgZXhwZWN0ZWQAAQAAAAAAAAAuOBAACQAAADIgEABlAAAAyQIAACwAAABleHBlY3RlZCBNRDUgbWFuZ2xlZCBuYW1lIG9mIGxlbmd0aCAzMnVua25vd24gZXNjYXBlZCBlbmNvZGVkIHN0cmluZyBjaGFyYWN0ZXIgAH44EAApAAAALC9cOi4gCgknLQAAMiAQAGUAAAAPAwAAFwAAAGJhZCBudW1iZXJleHBlY3RlZCB1bnNpZ25lZHJlYWRfc3RyaW5nOiBtaXNzaW5nIGInQCcyIBAAZQAAAFUDAAAiAAAAMiAQAGUAAABcAwAAIgAAAG5hbWUgcmVmZXJlbmNlIHRvbyBsYXJnZTIgEABlAAAAvgMAABMAAABFRkdIdW5rbm93biBSVFRJIE9wZXJhdG9yIG5hbWVMSkt1bmtub3duIG9wZXJhdG9yIG5hbWV1bmtub3duIGZ1bmMgY2xhc3N1bmtub3duIGNhbGxpbmcgY29udnVua25vd24gc3RvcmFnZSBjbGFzc0QkQlkkUVMkViRaJCRWJFQkQTYkQThAQCRZJENpbnZhbGlkIGJhY2tyZWZlcmVuY2U6INU5EAAXAAAAdW5rbm93biBwcmltaXRpdmUgdHlwZWludmFsaWQgYXJyYXkgZGltZW5zaW9uOiAACjoQABkAAAAkJENaMiAQAGUAAADRBQAAGAAAADIgEABlAAAA3gUAABQAAAAyIBAAZQAAAOIFAAAUAAAAMiAQAGUAAAAEBgAAGgAAADIgEABlAAAABQYAABoAAAAyIBAAZQAAADoGAAAZAAAAX19wYXNjYWwgX190aGlzY2FsbCBfX3N0ZGNhbGwgX19mYXN0Y2FsbCBfX3JlZ2NhbGwgW3RodW5rXTogcHJpdmF0ZTogcHJvdGVjdGVkOiBwdWJsaWM6IHN0YXRpYyB2aXJ0dWFsIAAyIBAAZQAAAHYGAAAYAAAAOjoqYHRlbXBsYXRlLXBhcmFtZXRlcgAAMiAQAGUAAACNBgAAGAAAADIgEABlAAAArwYAACAAAAAyIBAAZQAAALUGAAAgAAAAMiAQAGUAAADDBgAAIAAAADIgEABlAAAAywYAACAAAAAmJnByaXZhdGU6IHN0YXRpYyBwcm90ZWN0ZWQ6IHN0YXRpYyBwdWJsaWM6IHN0YXRpYyBzdHJ1Y3R1bmlvbmNsYXNzZW51bXZvaWRzaWduZWQgY2hhcnVuc2lnbmVkIGNoYXJzaG9ydHVuc2lnbmVkIHNob3J0aW50dW5zaWduZWQgaW50bG9uZ3Vuc2lnbmVkIGxvbmdfX2ludDY0aW50NjRfdHVuc2lnbmVkIF9faW50NjR1aW50NjRfdF9faW50MTI4aW50MTI4X3R1bnNpZ25lZCBfX2ludDEyOHVpbnQxMjhfdHdjaGFyX3RjaGFyOF90Y2hhcjE2X3RjaGFyMzJfdGZsb2F0ZG91YmxlbG9uZyBkb3VibGVjb25zdHZvbGF0aWxlc3RkOjpudWxscHRyX3RfX3B0cjY0X19yZXN0cmljdCkoMiAQAGUAAACnBwAAGAAAADIgEABlAAAAnQcAABgAAAAyIBAAZQAAAJ8HAAAYAAAAJ319e2ZvciBgAAAAMiAQAGUAAADQBwAAGAAAADIgEABlAAAA0gcAABgAAAAyIBAAZQAAANQHAAAcAAAAe2ZsYXR9fQAyIBAAZQAAALkHAAAgAAAAMiAQAGUAAADABwAAGAAAADIgEABlAAAAwgcAABgAAACBAEGY+8AAC6UMMiAQAGUAAADkBwAAGAAAADIgEABlAAAA5gcAABwAAAAyIBAAZQAAAPEHAAAUAAAAMiAQAGUAAAD5BwAAGAAAADIgEABlAAAAAQgAABgAAAAyIBAAZQAAAA4IAAAYAAAAY3RvcmR0b3JvcGVyYXRvciBuZXdvcGVyYXRvciBkZWxldGVvcGVyYXRvcj1vcGVyYXRvcj4+b3BlcmF0b3I8PG9wZXJhdG9yIW9wZXJhdG9yPT1vcGVyYXRvciE9b3BlcmF0b3JbXW9wZXJhdG9yY2FzdG9wZXJhdG9yLT5vcGVyYXRvcipvcGVyYXRvcisrb3BlcmF0b3ItLW9wZXJhdG9yLW9wZXJhdG9yK29wZXJhdG9yJm9wZXJhdG9yLT4qb3BlcmF0b3Ivb3BlcmF0b3Ilb3BlcmF0b3I8b3BlcmF0b3I8PW9wZXJhdG9yPm9wZXJhdG9yPj1vcGVyYXRvcixvcGVyYXRvcigpb3BlcmF0b3J+b3BlcmF0b3Jeb3BlcmF0b3J8b3BlcmF0b3ImJm9wZXJhdG9yfHxvcGVyYXRvcio9b3BlcmF0b3IrPW9wZXJhdG9yLT1vcGVyYXRvci89b3BlcmF0b3IlPW9wZXJhdG9yPj49b3BlcmF0b3I8PD1vcGVyYXRvciY9b3BlcmF0b3J8PW9wZXJhdG9yXj1gdmZ0YWJsZSdgdmJ0YWJsZSdgdmNhbGwnYHR5cGVvZidgbG9jYWwgc3RhdGljIGd1YXJkJwAAADIgEABlAAAASwgAABwAAAAyIBAAZQAAAE0IAAAcAAAAYHN0cmluZydgdmJhc2UgZGVzdHJ1Y3RvcidgdmVjdG9yIGRlbGV0aW5nIGRlc3RydWN0b3InYGRlZmF1bHQgY29uc3RydWN0b3IgY2xvc3VyZSdgc2NhbGFyIGRlbGV0aW5nIGRlc3RydWN0b3InYHZlY3RvciBjb25zdHJ1Y3RvciBpdGVyYXRvcidgdmVjdG9yIGRlc3RydWN0b3IgaXRlcmF0b3InYHZlY3RvciB2YmFzZSBjb25zdHJ1Y3RvciBpdGVyYXRvcidgdmlydHVhbCBkaXNwbGFjZW1lbnQgbWFwJ2BlaCB2ZWN0b3IgY29uc3RydWN0b3IgaXRlcmF0b3InYGVoIHZlY3RvciBkZXN0cnVjdG9yIGl0ZXJhdG9yJ2BlaCB2ZWN0b3IgdmJhc2UgY29uc3RydWN0b3IgaXRlcmF0b3InYGNvcHkgY29uc3RydWN0b3IgY2xvc3VyZSdgbG9jYWwgdmZ0YWJsZSdgbG9jYWwgdmZ0YWJsZSBjb25zdHJ1Y3RvciBjbG9zdXJlJ29wZXJhdG9yIG5ld1tdb3BlcmF0b3IgZGVsZXRlW11gcGxhY2VtZW50IGRlbGV0ZSBjbG9zdXJlJ2BwbGFjZW1lbnQgZGVsZXRlW10gY2xvc3VyZScgY29fYXdhaXRvcGVyYXRvciAiIjo6YFJUVEkgVHlwZSBEZXNjcmlwdG9yJ2BSVFRJIEJhc2UgQ2xhc3MgRGVzY3JpcHRvciBhdCAoKScAAAAHQhAAIAAAAABJEAABAAAAAQAAAAAAAAAASRAAAQAAAAEAAAAAAAAAAEkQAAEAAAABAAAAAAAAACdCEAACAAAAYFJUVEkgQmFzZSBDbGFzcyBBcnJheSdgUlRUSSBDbGFzcyBIaWVyYXJjaHkgRGVzY3JpcHRvcidgUlRUSSBDb21wbGV0ZSBPYmplY3QgTG9jYXRvcidgZHluYW1pYyBpbml0aWFsaXplcidgZHluYW1pYyBhdGV4aXQgZGVzdHJ1Y3RvcidgbG9jYWwgc3RhdGljIHRocmVhZCBndWFyZCcAAAAyIBAAZQAAAIgIAAAcAAAAMiAQAGUAAACKCAAAHAAAAD8/QAAyIBAAZQAAAJcIAAAYAAAAMiAQAGUAAAChCAAAGAAAADIgEABlAAAAowgAABgAAAAyIBAAZQAAAKoIAAAYAAAAMiAQAGUAAACsCAAAGAAAADIgEABlAAAArwgAABgAAAAyIBAAZQAAALEIAAAYAAAAYGFub255bW91cyBuYW1lc3BhY2UnAAAARABB0IfBAAv1ATIgEABlAAAA3ggAABgAAABbaW52YWxpZF0AAAAyIBAAZQAAAOsIAAAkAAAAb3BlcmF0b3IgYHZidGFibGUne2ZvciBgMiAQAGUAAAAMCQAAGAAAADIgEABlAAAADgkAABgAAAAyIBAAZQAAABUJAAAYAAAAMiAQAGUAAAAXCQAAGAAAADIgEABlAAAAJAkAABAAAAAyIBAAZQAAACgJAAAYAAAAMiAQAGUAAAArCQAAEAAAANYdEABuAAAAqwEAAB8AAADWHRAAbgAAAMEBAAAdAAAAzx4QAHQAAAAuAgAAEQAAACgpAAAgHRAAdAAAAKYAAAAFAEHQicEAC00BAAAAoAAAAEVycm9yX19SwCAQAGQAAAAyAAAAEwAAAMAgEABkAAAALwAAABMAAADAIBAAZAAAACsAAAATAAAAwCAQAGQAAABaAAAAKABBqIrBAAutCgEAAAChAAAAYGZtdDo6RXJyb3JgcyBzaG91bGQgYmUgaW1wb3NzaWJsZSB3aXRob3V0IGEgYGZtdDo6Rm9ybWF0dGVyYAAAAMAgEABkAAAASwAAAA4AAADAIBAAZAAAAIoAAAANAAAAcHVueWNvZGV7LX0wwCAQAGQAAAAeAQAAMQAAAGludGVybmFsIGVycm9yOiBlbnRlcmVkIHVucmVhY2hhYmxlIGNvZGXAIBAAZAAAADEBAAAWAAAAwCAQAGQAAAA0AQAARwAAAGludGVybmFsIGVycm9yOiBlbnRlcmVkIHVucmVhY2hhYmxlIGNvZGU6IHN0cjo6ZnJvbV91dGY4KCkgPSAgd2FzIGV4cGVjdGVkIHRvIGhhdmUgMSBjaGFyLCBidXQgIGNoYXJzIHdlcmUgZm91bmT0RRAAOQAAAC1GEAAEAAAAMUYQACIAAABTRhAAEQAAAMAgEABkAAAAXAEAABoAAABib29sY2hhcnN0cmk4aTE2aTMyaTY0aTEyOGlzaXpldTh1MTZ1MzJ1NjR1MTI4dXNpemVmMzJmNjQhXy4uLgAAwCAQAGQAAAC/AQAAHwAAAMAgEABkAAAAHgIAAB4AAADAIBAAZAAAACMCAAAiAAAAwCAQAGQAAAAkAgAAJQAAAMAgEABkAAAAhwIAABEAAAB7aW52YWxpZCBzeW50YXh9e3JlY3Vyc2lvbiBsaW1pdCByZWFjaGVkfT8nZm9yPD4gLCBbXTo6e2Nsb3N1cmVzaGltOiMgYXMgIG11dCBjb25zdCA7IGR5biAgKyAgaXMgdW5zYWZlIGV4dGVybiAiwCAQAGQAAADUAwAALQAAACIgZm4oIC0+ICA9IC4uPSB8ICFudWxsZmFsc2V0cnVleyB7ICB9OiAweAAAwCAQAGQAAADtBAAALQAAAFBhcnNlSW50RXJyb3JraW5kAAAArRwQAHMAAADOAQAANwAAAF9aTgCQGhAAaAAAAD0AAAALAAAAkBoQAGgAAAA6AAAACwAAAJAaEABoAAAANgAAAAsAAACQGhAAaAAAAGYAAAAcAAAAkBoQAGgAAABvAAAAJwAAAJAaEABoAAAAcAAAAB0AAACQGhAAaAAAAHIAAAAhAAAAkBoQAGgAAABzAAAAGgAAADo6AACQGhAAaAAAAH4AAAAdAAAAkBoQAGgAAAC0AAAAJgAAAJAaEABoAAAAtQAAACEAAACQGhAAaAAAAIoAAABJAAAAkBoQAGgAAACLAAAAHwAAAJAaEABoAAAAiwAAAC8AAABDAAAAkBoQAGgAAACdAAAANQAAACwpKD48JipAkBoQAGgAAACCAAAALAAAAJAaEABoAAAAhAAAACUAAAAuAAAAkBoQAGgAAACHAAAAJQAAAAAAAAABAAAAAQAAAKIAAABjYWxsZWQgYFJlc3VsdDo6dW53cmFwKClgIG9uIGFuIGBFcnJgIHZhbHVlAJAaEABoAAAAcgAAAEgAAACtHBAAcwAAAOIFAAAUAAAArRwQAHMAAADiBQAAIQAAAK0cEABzAAAA1gUAACEAAAAwMTIzNDU2Nzg5YWJjZGVmRW1wdHlJbnZhbGlkRGlnaXRQb3NPdmVyZmxvd05lZ092ZXJmbG93WmVybwAAAAAADAAAAAQAAACjAAAApAAAAKUAAACtHBAAcwAAAGYEAAAkAAAALmxsdm0uAABtHxAAZQAAAGIAAAAbAAAAbR8QAGUAAABpAAAAEwAAAAEAAAAAAAAAAgAAAAAAAAACAEHglMEAC90DIACA4HtzaXplIGxpbWl0IHJlYWNoZWR9AAAAAAAAAAABAAAApgAAAGBmbXQ6OkVycm9yYCBmcm9tIGBTaXplTGltaXRlZEZtdEFkYXB0ZXJgIHdhcyBkaXNjYXJkZWQAbR8QAGUAAABTAQAAHgAAAFNpemVMaW1pdEV4aGF1c3RlZGFzc2VydGlvbiBmYWlsZWQ6IHBzaXplID49IHNpemUgKyBtaW5fb3ZlcmhlYWRDHxAAKgAAALAEAAAJAAAAYXNzZXJ0aW9uIGZhaWxlZDogcHNpemUgPD0gc2l6ZSArIG1heF9vdmVyaGVhZAAAQx8QACoAAAC2BAAADQAAAExhenkgaW5zdGFuY2UgaGFzIHByZXZpb3VzbHkgYmVlbiBwb2lzb25lZAAAYEsQACoAAADSHxAAYAAAAAgDAAAZAAAAcmVlbnRyYW50IGluaXQAAKRLEAAOAAAA0h8QAGAAAAB6AgAADQAAAAQCAxESEBMFCAkACgsODwAAAAYHAAABDA0UAAANAAAADgAAABAAAAAXAAAAGwAAABcAAAAUAAAACAAAABAAAAA4MxAARTMQAFMzEABjMxAAejMQAJUzEACsMxAAwDMQAMgzEAAAAAAAAQAAAAIAAAADAEH0mMEACyUBAAAAAgAAAAMAAAAAAAEAAgADAAQAAAAAAAAAAQAAAAIAAAADAEHQmcEACykBAAAAAgAAAAMAAAAAAAAAAQAAAAIAAAADAAAABAAAAAUAAAAGAAAABwBBoJrBAAspAQAAAAIAAAADAAAAAAAAAAEAAAACAAAAAwAAAAQAAAAFAAAABgAAAAcAQfCawQALGQEAAAACAAAAAwAAAAAAAAABAAAAAgAAAAMAQcCbwQALKQEAAAACAAAAAwAAAAAAAAABAAAAAgAAAAMAAAAEAAAABQAAAAYAAAAHAEGQnMEAC0kBAAAAAgAAAAMAAAACAAAABAAAAAQAAAADAAAAAwAAAAMAAAAAAAAAAgAAAAUAAAAFAAAAAAAAAAMAAAADAAAABAAAAAQAAAABAEHknMEAC18DAAAAAwAAAAIAAAADAAAAAAAAAAMAAAADAAAAAQAAAJ9GEACURhAAmEYQAMpGEACcRhAAx0YQAAAAAACzRhAArkYQAMJGEAAAAAAApEYQALhGEACqRhAAvkYQAM5GEABBzJ3BAAtdoUYQALVGEAC0RBAAz0YQAAAAAACnRhAAu0YQAM1GEAACAAAABAAAAAQAAAADAAAAAwAAAAMAAAAAAAAAAgAAAAUAAAAFAAAAAAAAAAMAAAADAAAABAAAAAQAAAABAEG0nsEAC18DAAAAAwAAAAIAAAADAAAAAAAAAAMAAAADAAAAAQAAAJ9GEACURhAAmEYQAMpGEACcRhAAx0YQAAAAAACzRhAArkYQAMJGEAAAAAAApEYQALhGEACqRhAAvkYQAM5GEABBnJ/BAAtHoUYQALVGEAC0RBAAz0YQAAAAAACnRhAAu0YQAM1GEAAFAAAADAAAAAsAAAALAAAABAAAAMhJEADNSRAA2UkQAORJEADvSRAAQfyfwQALAacAcAlwcm9kdWNlcnMCCGxhbmd1YWdlAQRSdXN0AAxwcm9jZXNzZWQtYnkDBXJ1c3RjHTEuODkuMCAoMjk0ODM4ODNlIDIwMjUtMDgtMDQpBndhbHJ1cwYwLjIzLjMMd2FzbS1iaW5kZ2VuBzAuMi4xMDAAaw90YXJnZXRfZmVhdHVyZXMGKw9tdXRhYmxlLWdsb2JhbHMrE25vbnRyYXBwaW5nLWZwdG9pbnQrC2J1bGstbWVtb3J5KwhzaWduLWV4dCsPcmVmZXJlbmNlLXR5cGVzKwptdWx0aXZhbHVl";

// src/symbols/demangle.ts
var LONGEST_MANGLED_NAME = 4096;
var isLoaded = false;
function load() {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(index_bg_default, "base64")), {
    "./index_bg.js": index_bg_exports
  });
  __wbg_set_wasm(exports);
  exports.__wbindgen_start();
  isLoaded = true;
}
function demangle(symbol) {
  const name = symbol.replace(/^__imp_(?=\?|_Z)/, "");
  const unversioned = name.startsWith("?") ? name : name.replace(/@@?[A-Za-z][\w.]{0,60}$/, "");
  if (!/^(?:_{1,2}Z|\?)/.test(name) || name.length > LONGEST_MANGLED_NAME) return unversioned;
  if (!isLoaded) load();
  try {
    return demangle_any(unversioned.replace(/^__Z/, "_Z")).replace(/^\{vtable\((.*)\)\}$/, "vtable for $1");
  } catch {
    isLoaded = false;
    return unversioned;
  }
}

// src/extract/assemble.ts
var EXCERPT_LINES = 60;
var EXCERPT_WIDTH = 400;
var MOST_LOCATIONS = 40;
var excerptOf = (lines) => lines.slice(0, EXCERPT_LINES).map((line) => detached(shorten(line, EXCERPT_WIDTH)));
var messageFrom = (line) => detached(shorten(line, 2e3));
var quoted = (diagnostics, lines) => diagnostics.map((diagnostic) => ({
  ...diagnostic,
  lines: excerptOf(lines.slice(diagnostic.first, diagnostic.last + 1))
}));
var ROOT_FIRST = [
  "cmake-error",
  "build-script-error",
  "missing-file",
  "library-not-found",
  "undefined-symbols",
  "duplicate-symbols",
  "compile-error",
  "runner-fault",
  "missing-tool",
  "link-error",
  "lint"
];
var INDEPENDENT = /* @__PURE__ */ new Set(["undefined-symbols", "duplicate-symbols", "compile-error"]);
function failuresOfCommand(diagnostics, known) {
  const hasFault = diagnostics.some(({ detail }) => detail.type === "runner-fault");
  const own2 = diagnostics.filter(
    ({ detail, locations }) => !hasFault || detail.type !== "compile-error" || locations?.length
  );
  const byType = groupBy(own2, (diagnostic) => diagnostic.detail.type);
  const types = ROOT_FIRST.filter((type) => byType.has(type));
  const roots = types.filter(
    (type, index) => index === 0 || INDEPENDENT.has(type) && INDEPENDENT.has(types[0] ?? type)
  );
  return roots.flatMap((type) => {
    const group = byType.get(type) ?? [];
    if (type === "lint") return [lintFailureFrom(group, known)];
    return type === "cmake-error" ? distinctCMakeErrors(group).map((error) => failureFrom([error], known)) : [failureFrom(group, known)];
  });
}
function distinctCMakeErrors(errors) {
  const follows = (error) => /^(?:No SOURCES given to target|Cannot determine link language|CMake can not determine linker language)/.test(
    error.message
  );
  const roots = errors.filter((error) => !follows(error));
  return uniqueBy(roots.length > 0 ? roots : errors, (error) => `${error.message} ${JSON.stringify(error.locations)}`);
}
function failureFrom(group, known) {
  const first = group[0];
  const symbols = symbolsOf(group);
  let { detail } = first;
  if (detail.type === "undefined-symbols") {
    const cutShort = symbols.length > LIMITS.symbolsPerFailure || group.some((other) => other.detail.type === "undefined-symbols" && other.detail.cutShort);
    detail = { ...detail, cutShort: cutShort || void 0 };
  }
  if (detail.type === "missing-tool" && detail.program === "")
    detail = { ...detail, program: programOf(known.command ?? "") };
  return newFailure(detail, messageFrom(first.message), {
    excerpt: excerptOf(group.slice(0, EXCERPT_LINES).flatMap((diagnostic) => diagnostic.lines)),
    ...known,
    target: known.target ?? (detail.type === "missing-file" ? detail.neededBy : void 0) ?? null,
    symbols: symbols.slice(0, LIMITS.symbolsPerFailure),
    locations: uniqueBy(
      group.flatMap((diagnostic) => diagnostic.locations ?? []),
      ({ file, line }) => `${file}:${line}`
    ).slice(0, MOST_LOCATIONS)
  });
}
function lintFailureFrom(group, known) {
  const failure = failureFrom(group, known);
  const findings = group.flatMap(({ message: message2, locations = [] }) => locations.map((place) => ({ ...place, message: message2 }))).slice(0, LIMITS.lintFindings).map(({ file, line, message: message2 }) => ({ file: detached(file), line, message: messageFrom(message2) }));
  if (failure.detail.type !== "lint") return failure;
  const message = findings[0]?.message ?? failure.message;
  const fingerprinted = /:\d{1,9}: error: /.test(message) ? { kind: "compile", target: failure.target, message } : void 0;
  return { ...failure, detail: { ...failure.detail, findings }, message, fingerprinted };
}
function symbolsOf(group) {
  const bySymbol = groupBy(
    group.filter((diagnostic) => diagnostic.symbol),
    (diagnostic) => diagnostic.symbol ?? ""
  );
  return [...bySymbol].slice(0, LIMITS.symbolsPerFailure + 1).map(([name, mentions]) => ({
    name: detached(demangle(name)),
    referencedBy: unique(mentions.flatMap((mention) => mention.references ?? [])).slice(0, MOST_REFERENCES).map(detached)
  }));
}
function programOf(command) {
  const steps = command.replace(/^\S{0,300}cmd\.exe \/C "/i, "").split(" && ").filter((step) => !/^(?:cd |:$)/.test(step));
  return /^"([^"]+)"|^\S+/.exec(steps[0] ?? "")?.findLast(Boolean) ?? "";
}

// src/extract/github-steps.ts
var MOST_SCRIPT_LINES = 200;
var MOST_ECHOED_LINES = 2e3;
var ACTION = /^Run (?:[\w.-]{1,100}\/[\w./-]{1,200}@\S{1,100}|docker:\/\/\S{1,300}|\.\/\.github\/actions\/\S{1,200})$/;
var StepHeading = class {
  step;
  environment = [];
  #linesLeft;
  #isPastScript = false;
  constructor(line, ordinal, startedAt) {
    const name = messageFrom(line.replace(/^##\[group\]/, ""));
    const runs = ACTION.test(name) ? "action" : name.startsWith("Run ") ? "script" : "runner";
    this.step = { name, ordinal, startedAt, runs, script: [] };
    this.#linesLeft = runs === "runner" ? 0 : MOST_ECHOED_LINES;
  }
  get isOpen() {
    return this.#linesLeft > 0;
  }
  close() {
    this.#linesLeft = 0;
  }
  /** Returns whether the line belongs to the heading. */
  read(line) {
    if (!this.isOpen) return false;
    const isLast = line.trim() === "##[endgroup]";
    this.#linesLeft = isLast ? 0 : this.#linesLeft - 1;
    this.#isPastScript ||= /^(?:shell: |env:$)/.test(line);
    const lines = this.#isPastScript ? this.environment : this.step.script;
    if (!isLast && line !== "with:" && lines.length < MOST_SCRIPT_LINES) lines.push(messageFrom(line));
    return true;
  }
};

// src/extract/input/clean-line.ts
var STAMP = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
var PREFIX = new RegExp(
  [
    // A quoted or indented paste, and BitBake's and act's bars.
    String.raw`^(?:[ \t]{0,16}(?:>{1,2}(?: |$)){1,8})?(?:(?:\[[^\]/]{1,100}/[^\]]{1,100}\] {3})?\|(?: |$))?`,
    // A time stamp, with the job and step that `gh run view --log` puts before it.
    String.raw`(?:(?:(?=[^\t]*\t)[^\t]{1,300}\t[^\t]{1,300}\t|[ \t]{0,16})(?:${STAMP}|\[${STAMP}\])(?: |$)|\[?\d\d:\d\d:\d\d\]? )?`,
    // Docker's step and seconds, an editor's channel, and MSBuild's project number.
    String.raw`(?:\[(?:build|cmake)\] |#\d{1,4} \d{1,6}\.\d{1,3} |[ ]{0,8}\d{1,4}(?::\d{1,4})?>)?`,
    // Nix's package, which is not the end of a wrapped C++ type, and Docker Compose's service.
    String.raw`(?:(?!(?:char|int|long|short|bool|float|double|void|const)>)[a-z][\w.+-]{1,80}>(?: |$)|[a-z][\w.-]{0,80}[-_]\d{1,3} {1,40}\|(?: |$))?`
  ].join("")
);
var LEADING_STAMP = new RegExp(`^\\ufeff?(${STAMP}) `);
var STRAY = /[\x00-\x08\x0b-\x1f\ufeff\ufffd]/g;
var OTHER_ESCAPES = /\x1b[=>]|\^\[\[[\d;]{0,30}[mK]|\x1b_bk;t=\d{1,20}\x07/g;
var UNUSUAL = /[\x00-\x08\x0b-\x1f^\xa0\ufeff\ufffd]/;
function withoutPrefixes(line) {
  const rest = line.slice(PREFIX.exec(line)?.[0].length);
  return rest.length === line.length ? line : rest.slice(PREFIX.exec(rest)?.[0].length);
}
function logLine(raw) {
  const isPlain = !UNUSUAL.test(raw);
  const plain = isPlain ? raw : withoutEscapes(raw.replace(OTHER_ESCAPES, "")).replace(STRAY, "");
  const exact = plain.slice(LEADING_STAMP.exec(plain)?.[0].length);
  const marked2 = withoutPrefixes(isPlain ? exact : exact.replaceAll("\xA0", " ")).trimEnd();
  const isAnnotation = marked2.trimStart().startsWith("##[error]");
  const line = isAnnotation ? marked2.replace("##[error]", "") : marked2;
  return { exact, line, text: trimmed(line), isAnnotation };
}
var stampOf = (line) => LEADING_STAMP.exec(line)?.[1];

// src/extract/input/docker-recap.ts
var PLAIN_PROGRESS = /^#\d{1,4} \d{1,6}\.\d{1,3} /;
var HEADING3 = /^ > \[.{1,2000}:$/;
var SECONDS = /^\d{1,6}\.\d{1,3}(?: |$)/;
var RULE = "------";
var DockerRecap = class {
  #hasShownOutput = false;
  #isAfterRule = false;
  #isInside = false;
  /** Whether the latest line was in the log before. */
  get isRepeat() {
    return this.#isInside && this.#hasShownOutput;
  }
  /** The line as the command printed it. */
  original(line) {
    const isHeading = this.#isAfterRule && HEADING3.test(line);
    this.#isAfterRule = line === RULE;
    this.#hasShownOutput ||= line.startsWith("#") && PLAIN_PROGRESS.test(line);
    this.#isInside = isHeading || this.#isInside && SECONDS.test(line);
    if (!this.#isInside) return line;
    return isHeading ? "" : line.replace(SECONDS, "");
  }
};

// src/extract/input/breaks.ts
var [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
var isBreak = (byte) => byte === LINE_FEED || byte === CARRIAGE_RETURN;
function lineEnd(bytes, inside, limit) {
  let at = inside;
  while (at < limit && !isBreak(bytes[at])) at++;
  return at;
}
function afterBreak(bytes, end, limit) {
  let at = end;
  while (at < limit && bytes[at] === CARRIAGE_RETURN) at++;
  return at < limit && bytes[at] === LINE_FEED ? at + 1 : at;
}
function lineStart(bytes, inside) {
  let at = inside;
  while (at > 0 && !isBreak(bytes[at - 1])) at--;
  return at;
}

// src/extract/input/routine.ts
var STAMP2 = String.raw`(?:2[\dT:.-]*Z )?`;
var COLOUR = String.raw`(?:\x1b\[[\d;]*[mK]){0,4}`;
var REST = String.raw`[^\r\n]*`;
var END = String.raw`[\r\n]+`;
var START = String.raw`${STAMP2}(?:##\[warning\]|(?!##\[))[ \t]*${COLOUR}`;
var PLACE3 = String.raw`(?:[A-Z]:)?[^\s:]+(?::\d+){0,2}`;
var TICKS = ["\u2713", "\u2714", "\u221A"].map((tick) => Buffer.from(tick).toString("latin1")).join("|");
var CTEST_PASSED = (number) => String.raw`\d+/\d+ Test +#${number}: \S+ \.* +Passed `;
var PASSING_TESTS = [
  // Lit, Automake, nextest, TAP, Go, and JavaScript's ticks.
  String.raw`(?:PASS|XFAIL|UNSUPPORTED|SKIP)${COLOUR}[: ]|ok |=== (?:RUN|PAUSE|CONT|NAME) |--- (?:PASS|SKIP): |${TICKS}`,
  // A later try has no count before it, and must be read.
  String.raw`Start +\d+: |${CTEST_PASSED(String.raw`\d+`)}|\d+: \[ +(?:RUN|OK) `,
  // Cargo and unittest, then pytest with and without xdist.
  String.raw`test result: ok|test(?: |\w* \()${REST} \.\.\. ${COLOUR}(?:ok|ignored|skipped)\b`,
  String.raw`\[gw\d+\]${COLOUR} \[[ \d]{3}%\] ${COLOUR}(?:PASSED|SKIPPED|XFAIL)`,
  String.raw`[^\s:]+::(?:\S+ ${COLOUR}(?:PASSED|SKIPPED|XFAIL|(?=[\r\n]))|${REST}\] ${COLOUR}PASSED)`
];
var BUILD_OUTPUT = [
  // Parallel jobs can put an error in the middle of a line of progress.
  String.raw`(?:[\d.]+ )?\[[ \d/%]+\] ${COLOUR}(?:Buil[dt]|Linking|Generating|Compiling)[^:\r\n]*(?=[\r\n])`,
  String.raw`In file included from |\d+ +\||\|(?: +${COLOUR}[~^]|(?=[\r\n]))|at \S|warning${COLOUR}: `,
  String.raw`${PLACE3}:${COLOUR} ${COLOUR}(?:warning[: ]|note: |In |\w+Warning: )`,
  // What a Go test logs has no column.
  String.raw`\w+\.go:\d+: `
];
var GTEST_BODY = String.raw`[^[#]*(?:(?:\[(?! +[A-Z]{2,7} +\])|#(?!#\[|\d))[^[#]*){0,200}`;
var PASSED_WITH_OUTPUT = [
  String.raw`\[ RUN {6}\] ${COLOUR}(?<name>\S+)\s${GTEST_BODY}\[ {7}OK \] ${COLOUR}\k<name>(?!\S)`,
  String.raw`(?<number>\d+): Test command: ${REST}${END}(?:${STAMP2}\k<number>:(?! Test command)${REST}${END}){0,2000}${START}${CTEST_PASSED(String.raw`\k<number>`)}`
];
var runOf = (forms) => new RegExp(`(?:${START}(?:${forms.join("|")})${REST}${END}){1,200}`, "y");
var ROUTINE_LINES = runOf([...PASSING_TESTS, ...BUILD_OUTPUT]);
var PASSED_TESTS = runOf(PASSED_WITH_OUTPUT);
var WINDOW_BYTES = 96 * 1024;
var LEAST_AHEAD = 16 * 1024;
var Routine = class {
  constructor(bytes, end) {
    this.bytes = bytes;
    this.end = end;
  }
  bytes;
  end;
  #text = "";
  #from = 0;
  /** These lines may still be read as the context of a later one. */
  endOfLines(start) {
    return this.#endOf(ROUTINE_LINES, start);
  }
  /** No part of these may be read without the rest. */
  endOfPassedTests(start) {
    return this.#endOf(PASSED_TESTS, start);
  }
  #endOf(run, start) {
    if (this.#from + this.#text.length < Math.min(this.end, start + LEAST_AHEAD)) {
      this.#from = start;
      this.#text = this.bytes.toString("latin1", start, Math.min(this.end, start + WINDOW_BYTES));
    }
    run.lastIndex = start - this.#from;
    return run.test(this.#text) ? this.#from + run.lastIndex : start;
  }
};

// src/extract/input/shapes.ts
var [LETTER, DIGIT, SPACE, MARK, BREAK] = [0, 1, 2, 3, 4];
var KINDS = Uint8Array.from(
  { length: 256 },
  (_, byte) => [/[A-Za-z_\x80-\xff]/, /\d/, / /, /[^\r\n]/, /\s/].findIndex((kind) => kind.test(String.fromCharCode(byte)))
);
var ZERO = 48;
var END_OF_LINE = -1;
var MOST_WORDS = 48;
var WORD_BYTES = 6;
function mixed(hash, value) {
  const product = Math.imul(hash ^ value, 739982445);
  return product ^ product >>> 15;
}
function withoutDigits(four) {
  const shifted = four ^ 808464432;
  const others = ((shifted & 2139062143) + 1987475062 | shifted) & 2155905152;
  return shifted & Math.imul(others >>> 7, 255);
}
var mayBreak = (four) => (four - 235802126 & ~four & 2155905152) !== 0;
var Shapes = class {
  constructor(bytes, end) {
    this.bytes = bytes;
    this.end = end;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset);
  }
  bytes;
  end;
  #view;
  #outline = { layout: 0, words: new Int32Array(MOST_WORDS + 1), length: 0, zeros: [] };
  /** Where the break of the latest line is. */
  #lineEnd = 0;
  /** Is the same for lines that differ only in which digits they have. */
  ofText(start) {
    const { bytes, end } = this;
    const view = this.#view;
    let hash = 1;
    let at = start;
    for (; at < end; at++) {
      for (; at + 4 <= end; at += 4) {
        const four = view.getInt32(at, true);
        if (mayBreak(four)) break;
        hash = mixed(hash, withoutDigits(four));
      }
      if (at === end || isBreak(bytes[at])) break;
      hash = mixed(hash, withoutDigits(bytes[at]));
    }
    this.#lineEnd = at;
    return hash;
  }
  /** The layout also has the word at `word`, and its place. The next call overwrites the result. */
  outline(start, word) {
    const { bytes, end } = this;
    const outline = this.#outline;
    const { words } = outline;
    const zeros = [];
    let layout = 1;
    let length = 0;
    let place = 0;
    let at = start;
    while (at < end) {
      const first = at;
      let kind = KINDS[bytes[at]];
      if (kind === BREAK) break;
      if (kind === SPACE || kind === MARK) {
        if (kind === MARK) layout = mixed(layout, bytes[at]);
        at++;
        continue;
      }
      let hash = length === MOST_WORDS ? words[--length] : 1;
      for (; kind <= DIGIT; kind = KINDS[bytes[++at]])
        if (kind === LETTER) hash = Math.imul(hash, 31) + bytes[at] | 0;
      if (at === first + 1 && bytes[first] === ZERO) {
        hash = 0;
        zeros.push(first - start);
      }
      if (first <= word) place = length;
      words[length++] = hash;
    }
    this.#lineEnd = at;
    outline.layout = this.withWord(mixed(layout, place), word);
    words[length] = END_OF_LINE;
    outline.length = length + 1;
    outline.zeros = zeros;
    return outline;
  }
  withWord(hash, word) {
    let result = hash;
    for (let at = word; at < word + WORD_BYTES && at < this.#lineEnd; at++)
      result = mixed(result, this.bytes[at]);
    return result;
  }
  hasZerosAt(start, offsets) {
    for (const offset of offsets) if (this.bytes[start + offset] !== ZERO) return false;
    return true;
  }
  /** Where the line after the latest one begins. */
  get nextLine() {
    return afterBreak(this.bytes, this.#lineEnd, this.end);
  }
};

// src/extract/input/finder.ts
var Finder = class {
  constructor(bytes, end) {
    this.bytes = bytes;
    this.end = end;
    this.#routine = new Routine(bytes, end);
    this.#shapes = new Shapes(bytes, end);
  }
  bytes;
  end;
  #routine;
  #shapes;
  /** With `futile`, it also passes over the lines that are like others which led to nothing. */
  next(from, triggers2, futile) {
    const { bytes, end } = this;
    let floor = 0;
    for (let at = from, word; (word = triggers2.find(bytes, at, end)) >= 0; ) {
      const start = lineStart(bytes, word + 1);
      at = futile?.texts.endOfRun(this.#shapes, start, end) ?? start;
      if (at > start) continue;
      at = this.#routine.endOfPassedTests(start);
      if (at > start) {
        floor = at;
        continue;
      }
      at = this.#routine.endOfLines(start);
      let zeros;
      if (at === start) {
        if (!futile) return { start, floor };
        const outline = this.#outlineOf(start, word, triggers2);
        const likeness = futile.layouts.compare(outline);
        if (likeness === "new") return { start, floor, outline: { ...outline, words: outline.words.slice() } };
        at = this.#shapes.nextLine;
        futile.hasGuessed ||= likeness === "guessed";
        zeros = outline.zeros;
      }
      futile?.texts.markFutile(this.#shapes.ofText(start), zeros);
    }
    return { start: end, floor };
  }
  #outlineOf(start, first, triggers2) {
    const shapes = this.#shapes;
    const outline = shapes.outline(start, first);
    for (let word = first; (word = triggers2.find(this.bytes, word + 1, shapes.nextLine)) >= 0; )
      outline.layout = shapes.withWord(outline.layout, word);
    return outline;
  }
};

// src/extract/input/layouts.ts
var FUTILE_READS = 3;
var MOST_WORDS2 = 16;
var MOST_LAYOUTS = 4e3;
var Layouts = class {
  #known = /* @__PURE__ */ new Map();
  /** `guessed` is for a line that is new only in places that hold free text. */
  compare({ layout, words, length }) {
    const known = this.#known.get(layout);
    if (!known || known.futileReads < FUTILE_READS) return "new";
    let isGuess = false;
    for (let place = 0; place < length; place++) {
      const seen = known.words[place] ?? [];
      if (seen.includes(words[place])) continue;
      if (seen.length < MOST_WORDS2) return "new";
      isGuess = true;
    }
    return isGuess ? "guessed" : "futile";
  }
  record({ layout, words, length }, wasOfUse) {
    if (wasOfUse) return void this.#known.delete(layout);
    if (this.#known.size >= MOST_LAYOUTS) this.#known.clear();
    const known = this.#known.get(layout) ?? { futileReads: 0, words: [] };
    this.#known.set(layout, known);
    known.futileReads++;
    words.subarray(0, length).forEach((word, place) => {
      const seen = known.words[place] ??= [];
      if (seen.length < MOST_WORDS2 && !seen.includes(word)) seen.push(word);
    });
  }
};

// src/extract/input/repeats.ts
var FUTILE_READS2 = 3;
var MOST_SHAPES = 5e4;
var NO_ZEROS = [];
var Repeats = class {
  /** How many times in a row a line of each shape was read to no purpose. */
  #futileReads = /* @__PURE__ */ new Map();
  /** Each futile shape, and where its lines have a zero, because `0 FAILED` must not stand for `1 FAILED`. */
  #futile = /* @__PURE__ */ new Map();
  record(shape, wasOfUse) {
    const reads = wasOfUse ? 0 : (this.#futileReads.get(shape) ?? 0) + 1;
    if (reads >= FUTILE_READS2) return this.markFutile(shape);
    if (this.#futileReads.size >= MOST_SHAPES) this.forget();
    this.#futileReads.set(shape, reads);
  }
  markFutile(shape, zeros = NO_ZEROS) {
    if (this.#futile.size >= MOST_SHAPES) this.forget();
    this.#futile.set(shape, zeros.length > 0 ? zeros : NO_ZEROS);
  }
  forget() {
    if (this.#futileReads.size > 0) this.#futileReads.clear();
    if (this.#futile.size > 0) this.#futile.clear();
  }
  /** Where the first line begins whose text is not known to be futile. */
  endOfRun(shapes, start, end) {
    let at = start;
    for (; at < end; at = shapes.nextLine) {
      const zeros = this.#futile.get(shapes.ofText(at));
      if (!zeros || !shapes.hasZerosAt(at, zeros)) break;
    }
    return at;
  }
};

// src/extract/input/sieve.ts
var LINES_BEFORE = 40;
var FOLLOWED_LINES = 7;
var LINES_BETWEEN_TRIALS = 100;
var CONTEXT_BYTES = 2 * LIMITS.lineLength;
var PIECE_BYTES = 256 * 1024;
var Sieve = class {
  constructor(reader) {
    this.reader = reader;
  }
  reader;
  /** Whole lines that were passed over and may yet be wanted as context, then the line in progress. */
  #buffer = Buffer.allocUnsafe(4 * PIECE_BYTES);
  #length = 0;
  /** Where the first line that has not been searched begins. */
  #searched = 0;
  #linesOwed = 0;
  #linesUntilTrial = 0;
  #isInLongLine = false;
  #hasSkipped = false;
  #nearWords = { texts: new Repeats(), layouts: new Layouts(), hasGuessed: false };
  #inEndlessBlock = new Repeats();
  #onTrial;
  write(chunk) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES)
      this.#take(chunk.subarray(start, start + PIECE_BYTES));
  }
  end() {
    if (this.#length > this.#searched) this.#take(Uint8Array.of(LINE_FEED));
    this.#readLines(this.#contextStart(0, this.#length), this.#length);
  }
  #take(piece) {
    const lastBreak = Math.max(
      piece.lastIndexOf(LINE_FEED),
      piece.at(-1) === LINE_FEED ? -1 : piece.lastIndexOf(CARRIAGE_RETURN, -2)
    );
    if (this.#isInLongLine) {
      if (lastBreak < 0) return;
      this.#isInLongLine = false;
      return this.#take(piece.subarray(piece.findIndex(isBreak)));
    }
    if (this.#length + piece.length > this.#buffer.length)
      this.#buffer = Buffer.concat([this.#buffer.subarray(0, this.#length)], 2 * (this.#length + piece.length));
    this.#buffer.set(piece, this.#length);
    this.#length += piece.length;
    if (lastBreak >= 0) return this.#search(this.#length - piece.length + lastBreak + 1);
    this.#isInLongLine = this.#length - this.#searched > LIMITS.lineLength;
    if (this.#isInLongLine) this.reader.lineWasCut();
  }
  #search(end) {
    const { reader } = this;
    const finder = new Finder(this.#buffer, end);
    const shapes = new Shapes(this.#buffer, end);
    let unread2 = 0;
    let found;
    for (let at = this.#searched; at < end; ) {
      if (reader.isInEndlessBlock) {
        unread2 = at = this.#readUnlessRepeated(shapes, at, end);
        continue;
      }
      this.#inEndlessBlock.forget();
      if (!reader.wantsEveryLine) {
        if (!found || found.start < at) found = this.#find(finder, at);
        if (this.#linesOwed === 0) {
          if (found.floor > unread2) [unread2, this.#hasSkipped] = [found.floor, true];
          if (found.start === end) break;
          at = found.start;
          this.#readLines(this.#contextStart(unread2, at), at);
        }
        if (at === found.start) this.#follow(found);
      }
      unread2 = at = this.#readLine(at, end);
      if (this.#linesOwed > 0) this.#linesOwed--;
      this.#judge();
    }
    const kept = this.#contextStart(unread2, end);
    this.#buffer.copyWithin(0, kept, this.#length);
    this.#length -= kept;
    this.#searched = end - kept;
  }
  #find(finder, from) {
    const { reader } = this;
    const futile = reader.isWeary ? this.#nearWords : void 0;
    const found = finder.next(from, reader.triggers, futile);
    if (futile?.hasGuessed && found.start > from) reader.guess();
    return found;
  }
  #follow({ outline }) {
    this.#linesOwed = FOLLOWED_LINES;
    if (outline && this.#linesUntilTrial === 0) this.#onTrial ??= { outline, linesLeft: FOLLOWED_LINES };
  }
  /** A line may be the first of a diagnostic, so its use shows only after the lines that follow it. */
  #judge() {
    if (this.#linesUntilTrial > 0) this.#linesUntilTrial--;
    if (!this.#onTrial || --this.#onTrial.linesLeft > 0) return;
    const wasOfUse = this.reader.understoodAnyOfLast(FOLLOWED_LINES);
    this.#nearWords.layouts.record(this.#onTrial.outline, wasOfUse);
    if (wasOfUse) this.#linesUntilTrial = LINES_BETWEEN_TRIALS;
    this.#onTrial = void 0;
  }
  /** A test that prints in a loop can fill a log, and only the line that ends its output still matters. */
  #readUnlessRepeated(shapes, from, end) {
    const start = this.#inEndlessBlock.endOfRun(shapes, from, end);
    if (start === end) return end;
    const next = this.#readLine(start, end);
    this.#inEndlessBlock.record(shapes.ofText(start), !this.reader.isInEndlessBlock);
    return next;
  }
  /** Where the lines before `at` begin that are worth reading, no earlier than `unread`. */
  #contextStart(unread2, at) {
    let start = at;
    for (let count = 0; count < LINES_BEFORE && start > unread2 && at - start < CONTEXT_BYTES; count++) {
      const isCrLf = this.#buffer[start - 1] === LINE_FEED && this.#buffer[start - 2] === CARRIAGE_RETURN;
      start = lineStart(this.#buffer, start - (isCrLf ? 2 : 1));
    }
    this.#hasSkipped ||= start > unread2;
    return Math.max(start, unread2);
  }
  #readLines(start, end) {
    if (this.#hasSkipped) this.reader.skip();
    this.#hasSkipped = false;
    for (let at = start; at < end; ) at = this.#readLine(at, end);
  }
  #readLine(start, limit) {
    const buffer = this.#buffer;
    const end = lineEnd(buffer, start, limit);
    this.reader.read(buffer.toString("utf8", start, end));
    return afterBreak(buffer, end, limit);
  }
};

// src/extract/lint/printed-diff.ts
var DIFF_WORDS = ["+++ "];
var HUNK = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+\d{1,9}(?:,(\d{1,9}))? @@/;
var DECORATION = /\t.*|\s{1,9}\((?:original|reformatted|before formatting|after formatting)\)$|\.(?:orig|new|formatted)$/;
var PIPE = /^(?:-|\/dev\/(?:stdin|fd\/\d{1,4}))$/;
var SOURCE2 = /\.(?:[ch](?:pp|xx)?|cc|hh|py|go|rs|[jt]sx?)$/;
var EXPECTED_OUTPUT = /expect|golden|snapshot|baseline/i;
var MOST_CHARACTERS = LIMITS.lineLength;
function pathIn(header, side) {
  const name = header.slice(4, 1e3).replace(DECORATION, "").replace(DECORATION, "");
  return name.startsWith(side) ? name.slice(2) : name.replace(/^\.\//, "");
}
var PrintedDiff = class {
  findings = [];
  #lines = [];
  #characters = 0;
  #previous = "";
  /** What a wrapper put before each line. */
  #indent = 0;
  #file;
  #hunk = { line: 0, oldLeft: 0, newLeft: 0, last: " " };
  #isBroken = false;
  get isOpen() {
    return this.#file !== void 0;
  }
  get lines() {
    return this.#lines;
  }
  /** Undefined where any of it is missing. */
  get text() {
    const isWhole = !this.#isBroken && !this.#isInHunk && this.#characters <= MOST_CHARACTERS;
    return isWhole && this.findings.length > 0 ? detached(`${this.#lines.join("\n")}
`) : void 0;
  }
  get #isInHunk() {
    return this.#hunk.oldLeft > 0 || this.#hunk.newLeft > 0;
  }
  /** Returns whether the line belongs to the diff. */
  read(exact) {
    if (this.#file !== void 0 && this.#continues(this.#file, exact.slice(this.#indent))) return true;
    this.#file = void 0;
    const [previous, indent] = [this.#previous, exact.slice(0, 100).indexOf("+++ ")];
    this.#previous = exact;
    if (indent < 0 || !previous.startsWith("--- ", indent)) return false;
    const file = pathIn(previous.slice(indent), "a/");
    const other = pathIn(exact.slice(indent), "b/");
    if (file !== other && !(PIPE.test(other) && SOURCE2.test(file) && !EXPECTED_OUTPUT.test(file))) return false;
    [this.#file, this.#indent] = [detached(file), indent];
    this.#keep(`--- a/${file}`);
    this.#keep(`+++ b/${file}`);
    return true;
  }
  #continues(file, line) {
    if (line.startsWith("\\ ")) return this.#keep(line);
    if (this.#isInHunk) return this.#readHunkLine(file, line === "" ? " " : line);
    const [, start, oldCount = 1, newCount = 1] = HUNK.exec(line) ?? [];
    if (start === void 0) return false;
    this.#hunk = { line: Number(start), oldLeft: Number(oldCount), newLeft: Number(newCount), last: " " };
    return this.#keep(line);
  }
  #readHunkLine(file, line) {
    const [hunk, kind] = [this.#hunk, line.charAt(0)];
    if (!" +-".includes(kind)) {
      [this.#isBroken, hunk.oldLeft, hunk.newLeft] = [true, 0, 0];
      return false;
    }
    const isFinding = kind === "-" || kind === "+" && hunk.last === " ";
    if (isFinding && this.findings.length < LIMITS.lintFindings)
      this.findings.push({ file, line: hunk.line, quote: kind === "-" ? detached(line.slice(1, 1e3)) : void 0 });
    if (kind !== "+") [hunk.line, hunk.oldLeft] = [hunk.line + 1, hunk.oldLeft - 1];
    if (kind !== "-") hunk.newLeft--;
    hunk.last = kind;
    return this.#keep(line);
  }
  #keep(line) {
    this.#characters += line.length + 1;
    if (this.#characters <= MOST_CHARACTERS) this.#lines.push(line);
    return true;
  }
};

// src/extract/passed-steps.ts
var isExplained = (failure) => !["environment", "other"].includes(kindOf(failure));
function jobFailures(ofFailedSteps, ofPassedSteps, jobPassed) {
  const testsMatter = !jobPassed && !ofFailedSteps.some(isExplained);
  const hidden = ofPassedSteps.filter((failure) => {
    const kind = kindOf(failure);
    return kind === "test" ? testsMatter : isExplained(failure) && kind !== "lint";
  });
  return [...ofFailedSteps, ...hidden];
}

// src/extract/ranking/signs.ts
var SIGN_WORDS = [
  "FAIL",
  " Failure",
  "Failure:",
  "Failure/",
  "Failed test",
  "Failed asserting",
  ". ERROR",
  "ERROR [ ",
  "%] ERROR",
  ".py F",
  ".py E",
  ".F..",
  "..F.",
  "..F ",
  "..E.",
  ": error:",
  "due to -Werror",
  "not ok ",
  "panic:",
  "panicked",
  "Segmentation",
  "core dumped",
  "ssertionError",
  "ssertionFailed",
  "ssertion fail",
  "SyntaxError",
  "IndentationError",
  "terminate called",
  "ERROR SUMMARY",
  "== Invalid ",
  "Failed example",
  "test failed",
  "tests failed",
  " failed, ",
  " passed, ",
  " failure",
  "\u2717 ",
  "\u2716 ",
  "\u2718 ",
  "\u274C ",
  "[-] "
];
var HINT_WORDS = ["ERROR", "Error:", "Exception", "Failure", " failed", " failing", "fatal:"];
var DEFINITE = 8;
var ERROR6 = 6;
var COMPLAINT2 = 5;
var MENTION = 4;
var any = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
var WRAPPER = any(
  /[Ee]xit(?:ed)?(?: with)?(?: non-zero)?(?: exit)? ?(?:code|status|value)|exited with \d|non-zero (?:exit|code)|failed with (?:status|code|error code)|returned (?:error code )?\d{1,3}\.?$/,
  /^\S{0,100}make(?:\[\d{1,3}\])?: (?:\*\*\*|Leaving|Entering|Target)|recipe for target|^ninja: build stopped|^rake aborted|^Finished: [A-Z]{1,20}$|^Your build has been stopped|did not complete successfully:/,
  /^npm (?:ERR!|error)(?:$| (?:code|errno|Test failed|Failed at|This is|A complete|Exit|If you|Make sure|not with|Tell the|You can|Or if|There is|Please|Lifecycle|argv|node|npm|Linux|Darwin|path|command|workspace|location|\S{1,200}@\S{1,40} | ))/,
  /^(?:(?:TESTS? )?FAIL(?:ED|URES?)?!?|Failed\.?|Errors?:?|ERROR:?|(?:(?:> )?Task )?:\S{1,200} FAILED)$|^Execution failed for task|error occurred when executing task|One or more errors occurred\.$|^Aborted due to warnings|[Bb]uild FAILED$|^FAIL\s{1,9}\S{1,300}\s{1,9}[\d.]{1,12}s$|There (?:were failing tests|are test failures)|One or more tests failed|^\s?(?:Caused by: )?org\.gradle\.|BUILD FAIL|^FAILURE: Build|Build did NOT|^\*\* [A-Z ]{1,20} FAILED|^Build (?:FAILED|failed)|^error: (?:could not compile|build failed$|test (?:run )?failed|aborting due)|[Ee]rrored after|^Some tests failed|^\[error\] Failed: Total/,
  /^\[ERROR\](?:$| (?:->|To see|Re-run|For more|After corr|\[Help|Please refer| {2}mvn))|^\[error\] Total time|Configuring incomplete|^(?:\* |> )?(?:Try:|Run with --|Get more help|What went wrong)/,
  /Please contact your|^(?:info Visit|See |For more |https?:\/\/|For full logs|Learn more|\(See full trace)|^Traceback \(most|^During handling of|^The above exception/
);
var HARMLESS = any(
  // Commands, source code, stack frames and empty fields.
  /^(?:\+{1,9} ?[\w.'"/[]|\$ |\[command\]|echo |at |from \S{1,300}:\d|File "|#\d{1,3} {1,3}0x|raise |throw |except |\d{1,9} {0,9}\|)| -W(?:no-)?error| -[DI]\S{1,200} -[DI]|:\d{1,9}:in [`']/,
  /^\w{1,40}: (?:undefined|null|false),?$/,
  // Jest's heading over what a test logged.
  /^● Console$/,
  // Tests that passed, and progress.
  /^(?:[✓✔√]|ok\b|\[\+\]|(?:--- |\[ {0,9})?(?:PASS|OK|SKIP|XFAIL|RUN)|=== |TEST \d|Test (?:[Cc]ase|[Ss]uite) .{1,300} (?:passed|started))|\b(?:PASSED|SKIPPED|STARTED|XFAIL|Passed)\b(?!:)|\.\.\. ?(?:ok|yes|no|ignored|skipped)\b|# (?:TODO|SKIP)|[Ee]xpected (?:fail|to fail)|EXPECTED FAIL/,
  /^(?:\[ {0,6}\d{1,9}(?:\/\d{1,9}|%)\] |\[INFO\] |-- |\[ {0,6}\d{1,9} of \d{1,9}\] |[Cc]hecking |Compiling |Downloading |Downloaded |Installing |Unpacking |Selecting |Setting up |Preparing |Get:\d|Collecting |copying |creating |inflating|Requirement already)/
);
var NPM_DETAIL = /^npm (?:ERR!|error) (?:\W{0,9}$|syscall |If you|File: )/;
var NOTHING_WRONG = /\b(?:0|no) (?:tests? )?(?:errors?|fail(?:ed|ures?|ing|s)?)\b|\b(?:errors?|fail(?:ed|ures?)?) {0,20}[:=]? {0,20}0\b/gi;
var WARNING2 = /\b(?:[Ww]arning|WARNING|WARN|[Dd]eprecat\w{1,9}|DEPRECAT\w{1,9})\b|^\[warn|^W: |\S {1,2}==> \S|\b[Rr]etrying\b|^(?:note|hint|help): /;
var SUMMARY = /^\W{0,9}(?:\d{1,9} (?:\w{1,12} )?(?:fail|error|problem)|Tests?(?: run| Suites| result)?:|Executed \d|Failed \d{1,9}\/|Failed \w{1,20}s: )|\b\d{1,9} (?:(?:tests? |specs? )?failed|failures?|errors?|violations?)\b|Tests unsuccessful/i;
var SIGNS = [
  [
    9,
    /(?:ERROR|SUMMARY|WARNING): \w{1,20}Sanitizer|Segmentation fault|^Fatal Python error|panicked at|^panic: |\bSIG(?:SEGV|BUS|ABRT|ILL)\b|\(core dumped\)|^terminate called |^==\d{1,9}== Invalid (?:read|write|free)/
  ],
  [COMPLAINT2, SUMMARY],
  [
    DEFINITE,
    any(
      /^\W{0,9}(?:FAIL(?:ED)?|Failure(?!\()|not ok)\b[\]:]? {0,9}\S|\S {1,200}(?:\.{3} )?[[(]?FAIL(?:ED|URE)?[\])!]?(?: \(.{1,20}\))?$| (?:FAIL|FAILED|TEST FAILURE): +\S|<<< (?:FAILURE|ERROR)!|\(Wstat: [1-9]/,
      /^(?:[✗✖✘×●❌]|\[-\]) {1,3}\S|^\d{1,3}\) \S.{8}|^Failure\/Error: |^#? {0,4}Failed test(?!s?: {1,9}\d)|Test [Cc]ase .{1,300} failed/,
      /(?::\d{1,9}(?:\.[\d.-]{1,20})?|\(\d{1,9}(?:,\d{1,9})?\))(?::| -)? {1,3}(?:fatal )?(?:error|Error|ERROR)\b|^\[(?:error|ERROR)\] \S{1,500}:\[?\d/,
      /^\S{1,500}:\d{1,9}: \*{3} |^(?:vet: )?\S{1,500}\.go:\d{1,9}:\d{1,9}: |^(?:Syntax|Indentation)Error: (?!Unexpected|.{0,200}JSON)|^Failed example:$/,
      // The progress of pytest and unittest, which is all there is if the run is cut off.
      /^(?:\S{1,500}\.py [.sxXR]{0,200}[FE][.sxXRFE]{0,200}(?: {1,200}\[[ \d]{3}%\])?|[.sxXR]{0,200}[FE][.sxXRFE]{0,200} {1,200}\[[ \d]{3}%\]|\.{2,200}[FE][.sxFE]{0,200})$/,
      / (?:FAILED|ERROR) {1,200}\[[ \d]{3}%\]$|^\[gw\d{1,3}\] \[[ \d]{3}%\] (?:FAILED|ERROR) |\) \.{3} ERROR$|\S {2,200}ERROR$|\S \*{3} FAILED \*{3}/,
      /Assertion(?:Error|Failed\w{0,9})\b|[Aa]ssert\w{0,20}(?: .{1,200})? [Ff]ail(?:ed|ure)|Failed asserting/
    )
  ],
  [
    7,
    /(?:^|[\s(.:])(?:[A-Z]\w{0,60}|(?<=\w::))(?:Error|Exception)(?:\)| ?\[\w{1,40}\]:|:) \S|^Exception in thread |^\*\* \(\w{1,40}\) |\b[Ee]xpected\b.{1,200}\b(?:but|got|actual|to (?:be|equal|eq))\b/
  ],
  [
    ERROR6,
    /^\W{0,3}(?:[\w./-]{1,100}: |\[[\w. -]{1,40}\] )?(?:(?:PHP )?[Ff]atal(?: error)?|FATAL|[Ee]rror|ERROR|E|fail|npm (?:ERR!|error))(?:\[\w{1,20}\])?[:!\]]? {1,9}\S|\b(?:[Ee]rror|ERROR|FATAL)\)?: \S|[Ee]rror occurr?ed|error while|Found errors|^\S{1,500}: line \d{1,9}: \S{1,200}: (?:unbound variable|bad substitution|parameter (?:null or )?not set)/
  ],
  [
    COMPLAINT2,
    /\b(?:can ?not|can't|could ?not|couldn't|unable to|failed to|not found|no such|no \w{1,20} found|denied|refus(?:ed|ing)|invalid|illegal|unrecogni[sz]ed|undefined|(?:not|never) defined|unexpected|timed out|exceed(?:ed|s)|out of memory|violations?|mismatch|does not (?:exist|match)|not (?:accessible|allowed|supported|permitted)|vulnerabilit\w{1,3})\b/i
  ],
  [
    MENTION,
    /\b(?:fail(?:ed|s|ures?|ing)?|errors?|fatal|abort(?:ed|ing)?|crash(?:ed)?|killed|missing|unknown|timeout|differs?|must|please|forgot|incorrect|wrong|bad)\b|^\S{1,500}\.\w{1,10}: ?\d{1,9}[:\s]|^\d{1,9}:\d{1,9}\s/i
  ]
];
var FAILED_TESTS = /\b[1-9]\d{0,8} (?:(?:tests? )?(?:failures?\b|FAILED)|tests? failed|failed, \d)|\d passed, [1-9]\d{0,8} failed|\bFailures: [1-9]|ERROR SUMMARY: [1-9]/;
var countsFailedTests = (line) => FAILED_TESTS.test(line.slice(0, 500));
var isSummary = (line) => SUMMARY.test(line.slice(0, 500).replace(NOTHING_WRONG, ""));
var ONLY_MARKS = /^(?:\S{1,500}\.py )?[.sxXRFE]{2}[.sxXRFE\s[\]\d%]*$/;
var TEST_TOTALS = /^(?:=* ?\d{1,9} failed\b.{0,200} in \d|Tests?(?: Suites| Files)?:? {1,9}\d{1,9} failed|test result: FAILED|FAILED \((?:failures|errors)=)/;
var isOfATestRun = (line) => ONLY_MARKS.test(line) || TEST_TOTALS.test(line);
var CHAINED = /^(?:During handling of|The above exception)/;
var FILE2 = /(?<![\w./\\+-])[\w./\\+-]{0,300}\w\.[A-Za-z]\w{0,9}\b/g;
var FAILS_NOTHING = /: {1,9}(?:note|remark|required|recursively|[Ii]n|At|inlined)\b|\[-W|: warning [A-Z]{1,3}\d/;
var REMARK_ON_A_FILE = /^[\w./\\+-]{1,300}\.[A-Za-z]\w{0,9}(?::\d{1,9}){0,2}:? {1,9}[A-Za-z]{1,40}:? \S/;
var MISSPELLING = /^\S{1,500}:\d{1,9}: \S{1,100} {1,2}==> \S/;
function fileComplainedOf(line) {
  const text = line.slice(0, 500);
  const [file] = text.match(FILE2) ?? [];
  if (!file || FAILS_NOTHING.test(text)) return void 0;
  const weight = weightOf(text.replace(FILE2, "a.txt"));
  return weight >= MENTION || weight >= 1 && REMARK_ON_A_FILE.test(text) || MISSPELLING.test(text) ? file : void 0;
}
var isWrapper = (line) => WRAPPER.test(line);
function weightOf(line) {
  const text = line.slice(0, 500);
  if (!/[A-Za-z]{2}|\.[FE]/.test(text) || WRAPPER.test(text)) return 0;
  if (HARMLESS.test(text) || NPM_DETAIL.test(text)) return 0.5;
  const claims = text.replace(NOTHING_WRONG, "");
  const weight = SIGNS.find(([, pattern]) => pattern.test(claims))?.[0] ?? 1;
  return weight < DEFINITE && WARNING2.test(text.slice(0, 120)) ? Math.min(weight, 2) : weight;
}

// src/extract/roll-up.ts
var ROLL_UP_ACTION = /^Run \S{1,100}\/(?:alls-green|[\w-]{0,40}(?:workflow-conclusion|wait-for-status-checks|allcheckspassed)[\w-]{0,20})@/;
var HARMLESS_ACTION = /^Run (?:actions\/checkout|step-security\/harden-runner)@/;
var JOB_RESULT = /(?<![\w-])(?:failure|cancelled)(?![\w-])/;
var SPEAKS_OF_JOBS = /\b(?:jobs?|needs|checks|dependenc(?:y|ies))\b.{0,80}\b(?:fail|cancel|succe|pass)/i;
var SHELL_WORDS = new Set(
  "if then else elif fi for do done case esac while read echo printf exit test true false set jq grep cat tr break continue".split(
    " "
  )
);
function runsNoProgram(script) {
  const text = script.join("\n").replace(/'[^']{0,20000}'|"[^"]{0,20000}"|(?<![^\s])#.*/g, (part) => /^".*(?:\$\(|`)/s.test(part) ? part : '""');
  return text.split(/[\n;|&`]|\$\(|\b(?:then|do|else|if|elif)\b/).every((command) => {
    const words = command.split(/[\s!({]+/).filter((word) => word !== "" && !/^\w+=/.test(word));
    const program = words[0] ?? "";
    return SHELL_WORDS.has(program) || /^(?:|\[\[?|""|[\d)}\\"]+|\S{1,100}\))$/.test(program);
  });
}
function checksOtherJobs({ step, environment }) {
  if (ROLL_UP_ACTION.test(step.name)) return true;
  const isBareExit = /^(?:exit 1|false)$/.test(step.script.join("\n").trim());
  return isBareExit || [...step.script, ...environment].some((line) => JOB_RESULT.test(line) || SPEAKS_OF_JOBS.test(line));
}
var RollUpWatch = class {
  #doesWork = false;
  #failsForOthers = false;
  #usesRollUpAction = false;
  get isRollUp() {
    return this.#failsForOthers && !this.#doesWork;
  }
  stepEnded(heading, hasFailed) {
    const { name, runs, script } = heading.step;
    this.#usesRollUpAction ||= ROLL_UP_ACTION.test(name);
    if (this.#usesRollUpAction) this.#failsForOthers ||= hasFailed;
    else if (runs === "action") this.#doesWork ||= hasFailed || !HARMLESS_ACTION.test(name);
    else if (runs === "script" && !this.#doesWork) {
      this.#doesWork = !runsNoProgram(script) || hasFailed && !checksOtherJobs(heading);
      this.#failsForOthers ||= hasFailed;
    }
  }
};
function failuresOfJobs(jobs) {
  const own2 = jobs.filter((job) => !job.isRollUp).flatMap((job) => job.failures);
  return own2.length > 0 ? own2 : jobs.flatMap((job) => job.failures);
}

// src/extract/dependencies/actions.ts
var actions = {
  name: "GitHub Actions",
  complaints: [
    [
      "no-such-version",
      /^Unable to resolve action `?(?<name>[^\s@`]{1,200})@(?<version>[^\s`,]{1,200})`?, unable to find version/
    ],
    ["not-found", /^Unable to resolve action `?(?<name>[^\s@`,]{1,200}).{0,200}(?:repository|action) not found/],
    [
      "no-such-version",
      /^(?:The version|Version|Unable to find (?:Node|Go) version) '?(?<version>\d[\w.-]{0,40})'? (?:with arch|for platform)/
    ],
    ["not-found", /^Unable to download artifact\(s\): Artifact not found for name: (?<name>.{1,200})/]
  ]
};

// src/extract/dependencies/apt.ts
var apt = {
  name: "apt",
  complaints: [
    ["not-found", /^E: (?:Unable to locate package |Package ')(?<name>[^\s']{1,200})/],
    ["no-such-version", /^E: (?:Version|Release) '(?<version>[^']{1,200})' for '(?<name>[^']{1,200})' was not found/],
    ["not-found", /^E: The repository '(?<name>\S{1,500}) (?<version>\S{1,100}) .{0,40}does not have a Release file/],
    ["conflict", /^E: (?:Unable to correct problems|Unmet dependencies)/]
  ],
  mentions: [/^(?<name>[\w.+:-]{1,200}) : (?:Depends|Conflicts|Breaks): /]
};

// src/extract/dependencies/brew.ts
var brew = {
  name: "Homebrew",
  complaints: [
    ["not-found", /^(?:Error: |Warning: )?No available formula(?: or cask)? with the name "(?<name>[^"]{1,200})"/],
    ["not-found", /^(?:Error: )?No formulae (?:or casks )?found for "?(?<name>[^\s"]{1,200}?)"?\.$/],
    ["not-found", /^(?:Error: )?(?<name>\S{1,200}) has been disabled because /],
    ["wrong-hash", /^(?:Error: )?(?:(?<name>\S{1,200}): )?SHA-?256 mismatch$/]
  ],
  mentions: [/^Expected: (?<version>[\da-f]{64})$/]
};

// src/extract/dependencies/cargo.ts
var cargo = {
  name: "Cargo",
  complaints: [
    ["not-found", /^(?:error: )?no matching package (?:named `(?<name>[^`]{1,200})` )?found/],
    [
      "no-such-version",
      /^error: failed to select a version for the requirement `(?<name>\S{1,200}) = "[\^~=]?(?<version>[^"]{1,100})"/
    ],
    ["conflict", /^error: failed to select a version for `(?<name>[^`]{1,200})`/],
    ["wrong-hash", /^error: checksum for `(?<name>\S{1,200}) v(?<version>[^`]{1,100})` changed/],
    [
      "stale-lock-file",
      /^error: (?:the lock file .{1,1000} needs to be updated|cannot update the lock file .{1,1000} because --locked)/
    ],
    ["no-such-commit", /^revspec '(?<version>[^']{1,200})' not found/]
  ],
  mentions: [/^searched package name: `(?<name>[^`]{1,200})`/]
};

// src/extract/dependencies/conan.ts
var conan = {
  name: "Conan",
  complaints: [
    // Where a remote is named in brackets, it gave an error and not an answer.
    [
      "not-found",
      /^ERROR: (?:Package|Unable to find) '(?<name>[^/']{1,200})\/(?<version>[^@#']{1,100})[^']{0,200}' (?:not resolved(?!.{0,2000}\[Remote: )|in remotes)/
    ],
    ["no-such-version", /^ERROR: Missing prebuilt package for '(?<name>[^/']{1,200})\/(?<version>[^@#']{1,100})/],
    ["conflict", /^ERROR: Version conflict: Conflict between (?<name>[^/\s]{1,200})\/(?<version>\S{1,100}) and /]
  ]
};

// src/extract/dependencies/conda.ts
var conda = {
  name: "conda",
  complaints: [
    ["not-found", /^(?:PackagesNotFoundError|ResolvePackageNotFound):/],
    ["not-found", /─ (?<name>[\w.-]{1,200})(?: =?(?<version>\d[\w.]{0,100}))?.{0,60} does not exist \(perhaps a typo/]
  ],
  mentions: [/^- (?<name>[\w.-]{1,200})(?:[=<>]{1,2}(?<version>[\w.]{1,100})\S{0,40})?$/]
};

// src/extract/dependencies/docker.ts
var docker = {
  name: "Docker",
  complaints: [
    ["no-such-version", /manifest for (?<name>\S{1,300})[:@](?<version>[\w.:-]{1,200}) not found/],
    [
      "no-such-version",
      /(?:^|[ /])(?:library\/)?(?<name>[\w.-]{1,200}):(?<version>[\w.-]{1,200}): not found$(?<=(?:failed to solve|ERROR|failed to resolve).{1,2000})/
    ],
    ["not-found", /pull access denied for (?<name>[^\s,]{1,300}), repository does not exist/],
    [
      "not-found",
      /source metadata for \S{0,300}\/(?<name>[\w.-]{1,200}):\S{1,200}: pull access denied, repository does not exist/
    ],
    ["no-such-version", /^(?:docker: )?Error response from daemon: manifest unknown/]
  ],
  mentions: [/docker(?:\.exe)? pull (?<name>\S{1,300}):(?<version>[\w.-]{1,200})$/]
};

// src/extract/dependencies/downloads.ts
var downloads = {
  name: "a download",
  complaints: [
    [
      "not-found",
      /^(?:curl: \(22\) )?The requested URL returned error: (?:404|410)|(?:^|\d )ERROR (?:404|410): |^wget: server returned error: HTTP\/\S{1,3} 404|^HTTP Error 404: |Error downloading .{1,1500}: GET returned 404/
    ],
    [
      "wrong-hash",
      /^-- Hash mismatch, removing|^file DOWNLOAD HASH mismatch|^sha\d{1,3}sum: WARNING: \d{1,9} computed checksums? did NOT match/
    ]
  ],
  mentions: [
    /^(?:-- Using src=|error: downloading |Downloading \S{1,100} (?:source|patch) from |.{0,200}Error downloading \[|--[\d :-]{19}-- {2}|\+ (?:curl|wget) .{0,200}?)'?(?<name>(?:https?|ftp):[^\s',\]]{1,1000})/,
    /^expected(?: hash)?: ['[](?<version>[\da-f]{1,128})/
  ]
};

// src/extract/dependencies/git.ts
var git = {
  name: "git",
  complaints: [
    ["no-such-commit", /^fatal: .{0,40}upload-pack: not our ref (?<version>[\da-f]{7,64})/],
    [
      "no-such-commit",
      /Fetched in submodule path '(?<name>[^']{1,500})', but it did not contain (?<version>[\da-f]{7,64})/
    ],
    ["no-such-commit", /^error: Server does not allow request for unadvertised object (?<version>[\da-f]{7,64})/],
    [
      "no-such-commit",
      /^fatal: (?:reference is not a tree:|invalid reference:|unable to read tree|[Cc]ouldn't find remote ref|Remote branch) \(?(?:refs\/(?:heads|tags)\/)?(?<version>[^\s)]{1,300})/
    ],
    [
      "not-found",
      /^fatal: (?:repository '|No url found for submodule path ')(?<name>[^']{1,500}?)\/?' (?:not found|does not exist|in \.gitmodules)/
    ]
  ]
};

// src/extract/dependencies/go.ts
var go = {
  name: "Go",
  complaints: [
    [
      "no-such-version",
      /(?:^| )(?<name>[^\s@]{1,300})@(?<version>[^\s:]{1,100}): (?:invalid version: )?unknown revision/
    ],
    ["not-found", /no required module provides package (?<name>[^\s;:]{1,300})/],
    ["wrong-hash", /^verifying (?<name>[^\s@]{1,300})@(?<version>[^\s:/]{1,100})(?:\/go\.mod)?: checksum mismatch/],
    ["stale-lock-file", /missing go\.sum entry|^go: updates to go\.mod needed/]
  ]
};

// src/extract/dependencies/maven.ts
var maven = {
  name: "Maven or Gradle",
  complaints: [
    [
      "not-found",
      /Could not find (?:artifact )?[\w.-]{1,200}:(?<name>[\w.-]{1,200}):(?:(?:jar|pom):)?(?<version>\d[\w.-]{0,100}?)(?: in |\.$)/
    ]
  ]
};

// src/extract/dependencies/npm.ts
var npm = {
  name: "npm",
  complaints: [
    [
      "not-found",
      /^npm (?:ERR!|error) 404 {1,3}(?:The requested resource )?'(?<name>@?[^@']{1,200})(?:@[^']{0,100})?' (?:is not in|could not be found)/
    ],
    [
      "no-such-version",
      /No (?:matching|compatible) version found(?: for|:) (?<name>@?[^@\s]{1,200})@[\^~]?(?<version>\S{1,100}?)\.?(?: |$)/
    ],
    ["conflict", /^npm (?:ERR!|error) ERESOLVE (?:unable to|could not) resolve/],
    ["wrong-hash", /^npm (?:ERR!|error) (?<version>sha\d{1,3}-\S{1,200}) integrity checksum failed/],
    ["stale-lock-file", /`npm ci` can only install packages when .{1,100} are in sync/],
    // Yarn and pnpm, which install the same packages.
    [
      "no-such-version",
      /^error Couldn't find any versions for "(?<name>[^"]{1,200})" that matches "[\^~]?(?<version>[^"]{1,100})"/
    ],
    ["not-found", /ERR_PNPM_FETCH_404.{1,3}GET \S{1,300}\/(?<name>[^\s/]{1,200}): /],
    [
      "stale-lock-file",
      /ERR_PNPM_OUTDATED_LOCKFILE|^error Your lockfile needs to be updated|YN0028: .{0,3}The lockfile would have been/
    ]
  ],
  mentions: [
    /^npm (?:ERR!|error) (?:Found: |Missing: |Invalid: lock file's |peer )(?<name>@?[^@\s]{1,200})@"?[\^~]?(?<version>[\w.-]{1,100})/
  ]
};

// src/extract/dependencies/pip.ts
var pip = {
  name: "pip",
  complaints: [
    [
      "no-such-version",
      /No matching distribution found for (?<name>[\w.-]{1,200})(?:\[\S{1,100}\])?[=<>~!]{1,3}(?<version>[\w.*+]{1,100})/
    ],
    ["not-found", /No matching distribution found for (?<name>[\w.-]{1,200})/],
    ["not-found", /^ERROR: HTTP error (?:404|410) while getting (?<name>\S{1,1000})/],
    ["conflict", /^ERROR: (?:Cannot install .{1,1000} conflicting dependencies|ResolutionImpossible)/],
    ["wrong-hash", /^ERROR: THESE PACKAGES DO NOT MATCH THE HASHES/],
    // uv and Poetry, which install the same packages.
    ["not-found", /Because (?<name>[\w.-]{1,200}) was not found in the (?:package registry|provided package)/],
    ["no-such-version", /Because there is no version of (?<name>[\w.-]{1,200})==(?<version>[\w.+]{1,100})/],
    [
      "stale-lock-file",
      /The lockfile at `uv\.lock` needs to be updated|pyproject\.toml changed significantly since poetry\.lock/
    ]
  ],
  mentions: [
    /^The user requested (?:\(constraint\) )?(?<name>[\w.-]{1,200})(?:[=<>~!]{1,3}(?<version>[\w.]{1,100}))?/,
    /^(?<name>[\w.-]{1,200})==\S{1,100} from \S{1,1000}/,
    /^Expected sha256 (?<version>[\da-f]{1,64})/
  ]
};

// src/extract/dependencies/vcpkg.ts
var vcpkg = {
  name: "vcpkg",
  complaints: [
    ["no-such-version", /error: no version database entry for (?<name>\S{1,200}) at (?<version>\S{1,100}?)\.?$/],
    [
      "not-found",
      /error: the baseline does not contain an entry for port (?<name>[\w-]{1,200})|^error: while looking for [\w-]{1,200}:/
    ],
    ["not-found", /[/\\]ports[/\\](?<name>[\w-]{1,200}): error: \S{1,200} does not exist/],
    ["no-such-commit", /error: while checking out baseline from commit '(?<version>[\da-f]{1,64})'/],
    ["not-found", /^error: (?<name>https?:\S{1,1000}): failed: status code 404/],
    [
      "wrong-hash",
      /error: download from (?<name>\S{1,1000}) had an unexpected hash|^(?:error: )?File does not have (?:the )?expected hash/
    ]
  ],
  mentions: [
    /^url ?: (?:\[ )?(?<name>https?:\S{1,1000})/,
    /^error: while looking for (?<name>[\w-]{1,200}):/,
    /^(?:note: )?Expected(?: hash)? ?: (?:\[ ?)?(?<version>[\da-f]{1,128})/
  ]
};

// src/extract/dependencies/read.ts
var MANAGERS = [
  apt,
  brew,
  pip,
  conda,
  npm,
  cargo,
  go,
  vcpkg,
  conan,
  docker,
  git,
  actions,
  maven,
  downloads
];
var MOST_SUBJECTS2 = 40;
var SPREAD = 25;
function complaintIn(line) {
  return firstOf(MANAGERS, (manager) => {
    const problem = manager.complaints.find(([, pattern]) => pattern.test(line))?.[0];
    return problem && { manager, problem };
  });
}
function missingDependency(lines, script) {
  const index = lines.findLastIndex(complaintIn);
  const manager = complaintIn(lines[index] ?? "")?.manager;
  if (!manager) return void 0;
  const around = lines.slice(Math.max(0, index - SPREAD), index + SPREAD);
  const first = around.findIndex((line) => complaintIn(line)?.manager === manager);
  const message = around[first] ?? "";
  const patterns = [...manager.complaints.map(([, pattern]) => pattern), ...manager.mentions ?? []];
  const named = around.flatMap((line) => patterns.map((pattern) => pattern.exec(line)?.groups));
  const all = (group) => unique(named.flatMap((groups) => groups?.[group] ?? [])).slice(0, MOST_SUBJECTS2).map(messageFrom);
  const isUnnamed = manager === downloads && all("name").length === 0;
  const lacksName = manager === pip && around.some((line) => line.endsWith("(from versions: none)"));
  const detail = {
    type: "dependency",
    manager: manager.name,
    problem: lacksName ? "not-found" : complaintIn(message)?.problem ?? "not-found",
    subjects: isUnnamed ? downloadsNamedIn(script).filter((name) => name.includes("://")) : all("name"),
    versions: lacksName ? [] : all("version")
  };
  const excerpt = excerptOf(around.slice(Math.max(0, first - 10), first + 20));
  return { failure: newFailure(detail, messageFrom(message), { excerpt }), index };
}

// src/extract/drivers/wrappers.ts
var RUNS_TESTS = /\b(?:llvm-lit|lit\.py|lit|ctest|prove)\b|(?:^|\/)check[\w-]*$|test\.util$|^(?:[\w-]{1,40}[-_])?tests?(?:[-_.][\w.-]{1,40})?$|^coverage$|(?:^|\/)test-suite\.log$|^meson-\w{0,20}test/;
var RUNS_A_BUILD = /cmake(?:\.exe)?"? --build|\b(?:ninja|g?make)\b|-(?:build|configure|install)$|build\.ninja$/;
var DOWNLOAD_SCRIPT = /^(?:Each download failed|File does not have (?:the )?expected hash|Download failed, halting portfile|Failed to (?:clone repository|checkout tag|download file|update submodules)|(?:Build|Download) step for \S{1,200} failed|vcpkg install failed|file DOWNLOAD (?:HASH mismatch|cannot compute hash))/;
var AFTER_VCPKG = /^CMake was unable to find a build program|^CMAKE_\w{1,20}_COMPILER not set/;
function onlyWraps(failure, all, driverStops) {
  if (failure.detail.type !== "unrecognised") return false;
  const runs = (pattern) => pattern.test(failure.target ?? "") || pattern.test(trimmed(failure.command ?? ""));
  const ranTests = all.some(({ target, message }) => target === failure.target && isOfATestRun(message));
  if ((runs(RUNS_TESTS) || ranTests) && all.some((other) => kindOf(other) === "test")) return true;
  const hasInnerFailure = (other) => kindOf(other) === "configure" || driverStops > 1 && kindOf(other) !== "other";
  return runs(RUNS_A_BUILD) && all.some(hasInnerFailure);
}
function isDownloadWrapper({ detail, message, target }) {
  if (detail.type === "unrecognised") return target?.endsWith("-download") ?? false;
  if (detail.type === "build-script-error") return message.endsWith("is the internet available?");
  return detail.type === "cmake-error" && DOWNLOAD_SCRIPT.test(message);
}
var onlyWrapDownload = (failures) => failures.some(isDownloadWrapper) && failures.every((failure) => isDownloadWrapper(failure) || AFTER_VCPKG.test(failure.message));

// src/job/scripts.ts
var KEEPS_A_STATUS = /\|\| {0,9}\{? {0,9}\w{1,40}=|^\s{0,40}set \+\w{0,9}e|\bexit "?\$\{?[A-Za-z]/;
var READS_A_STATUS = /\w=\$\?/;
var DROPS_A_STATUS = /\|\| {0,9}(?:true|:|echo)(?:\s|;|$)|--exit-zero/;
function goesOnAfterFailure(script) {
  const has = (pattern) => script.some((line) => pattern.test(line));
  return has(KEEPS_A_STATUS) || has(READS_A_STATUS) && !has(/^\s{0,40}trap /);
}
function runsOnlyForAdvice(script, tool) {
  const runs = script.filter((line) => line.toLowerCase().includes(tool.toLowerCase()) && !/\binstall\b/.test(line));
  return runs.length > 0 && runs.every((line) => DROPS_A_STATUS.test(line)) && !script.some((line) => /\bgit diff\b/.test(line));
}

// src/extract/lint/failures.ts
var FORMATTERS = [
  [/git[ -]clang-format|clang-format-diff/, { tool: "clang-format", mend: "git clang-format origin/main" }],
  [/clang-format/, CLANG_FORMAT],
  [/\bdarker\b/, { tool: "darker", mend: "darker --revision origin/main... {files}" }],
  [
    /\bruff format\b|^\d{1,9} files? would be reformatted(?:, \d{1,9} files? already formatted)?$/,
    { tool: "ruff", mend: "ruff format {files}" }
  ],
  [/\bblack\b/, { tool: "black", mend: "black {files}" }],
  [/\bgofmt\b|\bgo fmt\b/, { tool: "gofmt", mend: "gofmt -w {files}" }],
  [/\bcargo fmt\b/, { tool: "rustfmt", mend: "cargo fmt --all" }],
  [/\bprettier\b/, { tool: "Prettier", mend: "npx prettier --write {files}" }]
];
var GIT_DIFF = { tool: "git diff" };
var CHECKS_FOR_EDITS = /\bgit (?:--no-pager )?diff(?:-index|-files)? .{0,200}--(?:exit-code|quiet)|\bgit diff --(?:exit-code|quiet)/;
var EDITED_FILE = /^(?:M|\?\?|modified:) {1,9}(\S{1,1000})$|^(\S{1,1000}) {1,200}\| {1,9}\d{1,9} [+-]/;
var LISTS_FILES = /\b(?:prettier|gofmt)\b.{0,200} (?:-l|--list-different)\b|\bgit (?:--no-pager )?diff .{0,200}--name-only/;
var PATH = /^[\w./@+-]{1,1000}$(?<=[./][\w+-]{1,100})/;
var WARNINGS_ARE_ERRORS = /warnings? treated as errors?|too many warnings/i;
var NEAR_THE_END = 12;
var commandsOf = (script) => script.filter((line) => /\w/.test(line) && !line.trimStart().startsWith("#"));
var lintWarningsIn = (lines) => readDiagnostics(lines, [], true).filter(({ detail }) => detail.type === "lint");
var toolNamedIn = (lines) => FORMATTERS.find(([pattern]) => lines.some((line) => pattern.test(line)))?.[1] ?? GIT_DIFF;
function withToolOf(detail, script) {
  const names = (tool) => script.some((line) => tool.test(line));
  return detail.tool === "flake8" && names(/\bruff\b/) && !names(/\bflake8\b/) ? { ...detail, ...RUFF_CHECK } : detail;
}
function withDiff(failure, detail, diff) {
  const findings = [...detail.findings, ...diff.findings];
  return {
    ...failure,
    detail: { ...detail, findings, diff: diff.text },
    locations: findings.slice(0, 40).map(({ file, line }) => ({ file, line })),
    excerpt: excerptOf([...failure.excerpt.slice(0, 20), ...diff.lines])
  };
}
function failureOfDiff(diff, around, after) {
  const detail = { type: "lint", ...toolNamedIn(around), findings: [] };
  const files = unique(diff.findings.map(({ file }) => file));
  const failure = newFailure(detail, say`The step ends with a diff of ${listOf(files)}.`, { isOwnMessage: true });
  const whole = withDiff(failure, detail, diff);
  return { ...whole, excerpt: excerptOf([...whole.excerpt.slice(0, 30 - after.length), ...after]) };
}
function failureOfEditCheck(script, output) {
  const commands = commandsOf(script);
  const check = commands.at(-1) ?? "";
  const files = output.flatMap((line) => EDITED_FILE.exec(line)?.slice(1).filter(Boolean) ?? []);
  const isAlone = commands.length === 1 && /^\s*git [^;&]*$/.test(check) && output.length === 0;
  const isSilent = check.includes("--quiet") && output.length > 0 && output.every((line) => weightOf(line) < MENTION);
  if (!CHECKS_FOR_EDITS.test(check) || files.length === 0 && !isAlone && !isSilent) return void 0;
  const findings = files.map((file) => ({ file }));
  return newFailure({ type: "lint", ...toolNamedIn(script), findings }, messageFrom(check.trim()), {
    locations: findings,
    excerpt: excerptOf([check, ...output])
  });
}
function failureOfListing(script, output) {
  const check = commandsOf(script).at(-1) ?? "";
  if (!LISTS_FILES.test(check) || output.length === 0 || !output.every((line) => PATH.test(line))) return void 0;
  const findings = output.slice(0, LIMITS.lintFindings).map((file) => ({ file }));
  return newFailure({ type: "lint", ...toolNamedIn(script), findings }, messageFrom(output[0] ?? ""), {
    locations: findings.slice(0, 40),
    excerpt: excerptOf([check, ...output])
  });
}
function withWarnings(failure, lines) {
  const { detail } = failure;
  if (detail.type !== "lint" || detail.tool !== "pre-commit" || detail.findings.length > 0) return failure;
  const own2 = outputOfFailedHooks(lines);
  const [warned] = failuresOfCommand(quoted(lintWarningsIn(own2), own2), {});
  if (warned?.detail.type !== "lint") return failure;
  return {
    ...failure,
    detail: { ...detail, findings: warned.detail.findings },
    message: warned.message,
    locations: warned.locations,
    excerpt: excerptOf([...failure.excerpt, ...warned.excerpt]),
    fingerprinted: { target: failure.target, message: failure.message }
  };
}
var isOnlyAdvice = ({ detail }, script) => detail.type === "lint" && runsOnlyForAdvice(script, withToolOf(detail, script).tool);
function failureOf(warnings, lines, script) {
  return failuresOfCommand(quoted(warnings, lines), {}).find((failure) => !isOnlyAdvice(failure, script));
}
function failureOfWarningsBeforeFault(lines, script) {
  const mayCount = goesOnAfterFailure(script) || lines.some((line) => WARNINGS_ARE_ERRORS.test(line));
  return mayCount ? failureOf(lintWarningsIn(lines), lines, script) : void 0;
}
function failureOfWarnings(lines, script) {
  const warnings = lintWarningsIn(lines);
  const rest = [...lines];
  for (const { first, last } of warnings) rest.fill("", first, last + 1);
  const endsWithThem = (warnings.at(-1)?.last ?? -Infinity) >= lines.length - NEAR_THE_END;
  const isQuiet = (others) => others.every((line) => weightOf(line) < MENTION);
  const isAlone = endsWithThem ? isQuiet(rest.slice(-100)) : goesOnAfterFailure(script) && isQuiet(rest);
  if (!isAlone && !lines.slice(-NEAR_THE_END).some((line) => WARNINGS_ARE_ERRORS.test(line))) return void 0;
  return failureOf(warnings, lines, script);
}

// src/extract/ranking/transcript.ts
var MOST_LINES = 4e3;
var LONGEST_LINE = 2e3;
var KEPT_AT_END = 400;
var KEPT_SIGNS = 30;
var [KEPT_BEFORE, KEPT_AFTER] = [4, 16];
var SKIPPED_LINES = 100;
var MAY_WEIGH = anyOf([...SIGN_WORDS, ...HINT_WORDS, "rror: ", "xpected", ": *** ", ".go:", " ==> "]);
var STARTS_WITH_A_FILE = /^\S{1,500}\.\w{1,10}[: ]/;
var MOST_COMPLAINTS = 1e3;
var LONGEST_COMPLAINT = 500;
var weigh = (line) => line.weight ??= weightOf(line.text);
var isDefinite = (line) => weigh(line) >= DEFINITE || weigh(line) > 1 && countsFailedTests(line.text);
function worthOf(line) {
  if (isDefinite(line)) return Math.max(weigh(line), DEFINITE);
  return MISSPELLING.test(line.text) ? COMPLAINT2 : weigh(line);
}
var asLines = (texts) => texts.filter(Boolean).map((text, position) => ({ text, position }));
var Transcript = class {
  #lines = [];
  #position = 0;
  #isAfterBlank = true;
  /** By the file that each names. */
  #complaints = /* @__PURE__ */ new Map();
  get lines() {
    return this.#lines;
  }
  get position() {
    return this.#position;
  }
  /** The first complaint about each file, also among the lines that are no longer kept. */
  get complaints() {
    this.#noteComplaints(this.#lines);
    return [...this.#complaints.values()];
  }
  add(text, isAnnotation = false, indent = 0) {
    const startsParagraph = this.#isAfterBlank;
    this.#isAfterBlank = text === "";
    if (text === "") return;
    const kept = text.length > LONGEST_LINE ? detached(text.slice(0, LONGEST_LINE)) : text;
    if (this.#lines.push({ text: kept, indent, position: this.#position++, isAnnotation, startsParagraph }) > MOST_LINES)
      this.#thin();
  }
  skip() {
    this.#position += SKIPPED_LINES;
  }
  /** The lines from a position on. */
  since(position) {
    return this.#lines.slice(this.#lines.findLastIndex((line) => line.position < position) + 1);
  }
  #noteComplaints(lines) {
    for (const { text } of lines) {
      if (this.#complaints.size >= MOST_COMPLAINTS) return;
      const file = fileComplainedOf(text);
      if (file && !this.#complaints.has(file)) this.#complaints.set(file, detached(text.slice(0, LONGEST_COMPLAINT)));
    }
  }
  #thin() {
    const lines = this.#lines;
    const end = lines.length - KEPT_AT_END;
    const weights = lines.slice(0, end).map((line) => line.isAnnotation ? 10 : MAY_WEIGH.test(line.text) ? worthOf(line) : 0);
    this.#noteComplaints(lines.filter(({ text }, index) => weights[index] || STARTS_WITH_A_FILE.test(text)));
    const heaviest = [...weights.keys()].filter((index) => (weights[index] ?? 0) > 4).sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0) || b - a).slice(0, KEPT_SIGNS);
    const kept = new Uint8Array(lines.length).fill(1, end);
    for (const index of heaviest) kept.fill(1, Math.max(0, index - KEPT_BEFORE), index + KEPT_AFTER);
    this.#lines = lines.filter((_, index) => kept[index]);
  }
};

// src/extract/ranking/excerpt.ts
var SHOWN_LINES = 30;
var GAP = "\u2026";
var NEAR = 100;
var indented = ({ text, indent = 0 }) => " ".repeat(Math.min(indent, 80)) + text;
var shapeOf = (text) => text.slice(0, 200).replace(/\S{0,200}[/\\]\S{0,200}|\d+/g, "");
function excerptAround(lines, order) {
  const shown = /* @__PURE__ */ new Set();
  const isGapBefore = (index) => !shown.has(index - 1);
  const size = () => shown.size + Math.max(0, [...shown].filter(isGapBefore).length - 1);
  const show = (from, to) => {
    for (let index = Math.max(0, from); index <= to && index < lines.length && size() < SHOWN_LINES - 1; index++)
      shown.add(index);
  };
  const [top, ...others] = uniqueBy(order, ({ index }) => shapeOf(lines[index]?.text ?? ""));
  const best2 = top?.index ?? lines.length - 1;
  const last = lines.findLastIndex((line) => weigh(line) > 0);
  const firstFailure = lines.findIndex((line) => weigh(line) >= DEFINITE);
  show(best2 - 2, best2 + 6);
  show(last - 3, last + 1);
  if (firstFailure >= 0) show(firstFailure - 1, firstFailure + 4);
  for (const { index, weight } of others) {
    const isNear = Math.min(Math.abs(index - best2), Math.abs(index - last)) <= NEAR;
    if (!shown.has(index) && weight >= (isNear ? MENTION : ERROR6)) show(index - 1, index + (weight > ERROR6 ? 3 : 1));
  }
  show(best2, best2 + SHOWN_LINES);
  for (let index = best2; index >= Math.max(0, best2 - SHOWN_LINES); index--) show(index, index);
  for (const index of [...shown]) if (shown.has(index + 2)) shown.add(index + 1);
  return [...shown].sort((a, b) => a - b).flatMap((index, at) => [...at > 0 && isGapBefore(index) ? [GAP] : [], indented(lines[index])]);
}

// src/extract/ranking/rank.ts
var ANNOTATION_BONUS = 3;
var SAME_COMPLAINT = 6;
var SAME_MILD_COMPLAINT = 2;
var COUNTED_NEARNESS = 4;
var MOST_CANDIDATES = 300;
var LAST_LINES = 30;
var EXIT_STATUS = /\bexit(?:ed with)? (?:code|status):? [1-9]/i;
var HAS_HAPPENED = /\b(?:failed|aborted|crashed|killed|differs?)\b/i;
var USAGE = /^(?:usage|synopsis)\b.{0,100}:/i;
var LIST_OF_FAILURES = /^Execution failed for task |^\* What went wrong:$|^(?:\d{1,3}\) )?(?:Failure|Error):$|^(?:\[error\] )?\W{0,9}(?:fail(?:ed|ing) (?:tests?|examples|specs?)(?: summary)?|failures?|tests in error):?\W{0,9}$/i;
function weightInContext(lines, index) {
  const weight = weigh(lines[index]);
  if (weight < 1 || LIST_OF_FAILURES.test(lines[index]?.text ?? "")) return Math.min(weight, 1);
  if (ONLY_MARKS.test(lines[index]?.text ?? "")) return Math.min(weight, MENTION);
  if (lines[index]?.isAnnotation) return Math.max(weight, ERROR6);
  const above = lines.slice(Math.max(0, index - 2), index).findLast(({ text }) => /\w/.test(text));
  const standsOut = LIST_OF_FAILURES.test(above?.text ?? "") || weight >= COMPLAINT2 && USAGE.test(lines[index + 1]?.text ?? "");
  if (standsOut) return Math.max(weight, DEFINITE);
  return EXIT_STATUS.test(lines[index + 1]?.text ?? "") && index < lines.length - 8 ? Math.max(weight, COMPLAINT2) : weight;
}
var WARNINGS_COUNT = /due to -Werror|warnings? (?:being |are |were )?treated as errors?|\b[1-9]\d{0,8} violations?\b/i;
var PLACED_WARNING = /:\d{1,9}: [Ww]arning\b/;
var BARE_VERDICT = /^FAIL(?:ED)?:? \S{1,500}$|: FAIL(?:ED)?$/;
var LATER_IN_A_LIST = /^(?!1\))\d{1,3}\) /;
var onlyNamesAFailure = (line) => BARE_VERDICT.test(line.text) || weigh(line) < ERROR6;
function ranked(lines) {
  const end = lines.findLast((line) => weigh(line) > 0)?.position ?? 0;
  const isCount = (line) => weigh(line) === COMPLAINT2 && isSummary(line.text);
  const lastCount = lines.findLastIndex(isCount);
  const warningsEnd = lines.findLastIndex(({ text }) => WARNINGS_COUNT.test(text));
  const isFatalWarning = ({ text }, index) => index < warningsEnd && PLACED_WARNING.test(text);
  const firstDetail = lines.findIndex((line, index) => weigh(line) > ERROR6 || isFatalWarning(line, index));
  const firstFailure = lines.findIndex((line) => weigh(line) >= DEFINITE);
  const firstCount = firstFailure < 0 ? -1 : lines.findIndex((line, index) => index > firstFailure && isCount(line));
  const weightAt = (line, index) => {
    if (isFatalWarning(line, index)) return DEFINITE;
    if (CHAINED.test(lines[index + 1]?.text ?? "")) return Math.min(weigh(line), COMPLAINT2);
    if (firstCount >= 0 && index > firstCount && onlyNamesAFailure(line))
      return Math.min(weightInContext(lines, index), ERROR6);
    return firstDetail >= 0 && firstDetail < index && isCount(line) ? MENTION - 1 : weightInContext(lines, index);
  };
  const scores = lines.map((line, index) => {
    const weight = weightAt(line, index);
    if (weight === 0) return { index, score: 0 };
    const distance = end - line.position;
    const isCounted = weight > ERROR6 && index < lastCount;
    const nearness = Math.max(
      3 * Math.exp(-distance / 12) + 3 * Math.exp(-distance / 400),
      isCounted ? COUNTED_NEARNESS : 0
    );
    const reach = weight > COMPLAINT2 ? SAME_COMPLAINT : SAME_MILD_COMPLAINT;
    const continues = LATER_IN_A_LIST.test(line.text) || weight > 1 && lines.slice(Math.max(0, index - reach), index).some((earlier) => weigh(earlier) >= weight);
    return {
      index,
      score: weight + nearness + (line.isAnnotation ? ANNOTATION_BONUS : 0) - (continues ? 1.5 : 0) + (line.startsParagraph ? 0.5 : 0)
    };
  });
  return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}
var showsAnError = (lines) => lines.some((line) => weigh(line) >= ERROR6);
var hintsAtFailure = (lines) => lines.some((line) => weigh(line) >= COMPLAINT2 || EXIT_STATUS.test(line.text)) || lines.slice(-LAST_LINES).some((line) => weigh(line) >= MENTION && HAS_HAPPENED.test(line.text));
function sentenceAt(lines, index) {
  const texts = lines.slice(index, index + 3).map(({ text }) => text);
  const end = texts.findIndex((text) => !text.endsWith(":"));
  return texts.slice(0, end < 0 ? void 0 : end + 1).filter((text, at) => at === 0 || !isWrapper(text)).join(" ");
}
function unrecognised(lines, known = {}) {
  const order = ranked(lines);
  const best2 = order[0]?.index ?? lines.findLastIndex(({ text }) => isWrapper(text));
  const message = best2 < 0 ? "The step failed and printed nothing." : sentenceAt(lines, best2);
  return newFailure({ type: "unrecognised" }, messageFrom(message), {
    isOwnMessage: best2 < 0 || void 0,
    excerpt: excerptOf(
      excerptAround(
        lines,
        order.slice(0, MOST_CANDIDATES).map(({ index }) => ({ index, weight: weightInContext(lines, index) }))
      )
    ),
    ...known
  });
}

// src/extract/faults/before.ts
var NO_FAILURE_OF_ITS_OWN = /^FAILED: |^\{standard input\}|cmTC_|CMakeScratch|CMakeTmp|conftest\./;
var MISTAKE = /^(?:Name|Key|Index|Type|Attribute|Import|ModuleNotFound|UnboundLocal|ZeroDivision|Reference)Error: (?!fetch failed|terminated)/;
var LEADS_TO_A_FAULT = /:\/\/|\b(?:connect|resolv|fetch|download|retry|writ|network|timed out|kill|cancel|signal)|^npm (?:ERR!|error)/i;
var LINES_SHOWN_AFTER = 8;
function withEarlierFailures(faults, step) {
  const { transcript, script, extraFaults } = step;
  const own2 = new Set(
    faults.filter(({ target }) => target !== null).flatMap(({ excerpt }) => excerpt.map((line) => line.trim().slice(0, 200)))
  );
  const isApart = (text) => !own2.has(text.slice(0, 200)) && !faults.some(({ fingerprinted }) => fingerprinted?.message === text) && !NO_FAILURE_OF_ITS_OWN.test(text) && !faultIn(text, extraFaults);
  const failureAtLast = (counts) => {
    const last = transcript.findLast((line, at, all) => counts(line, all[at + 1]) && isApart(line.text));
    if (!last) return void 0;
    const isShown = ({ text, position }) => position < last.position + LINES_SHOWN_AFTER && !faultIn(text, extraFaults);
    return unrecognised(transcript.filter(isShown));
  };
  const isMistake = (line, next) => MISTAKE.test(line.text) && !CHAINED.test(next?.text ?? "");
  const isAnyError = (line) => weigh(line) >= MENTION && !LEADS_TO_A_FAULT.test(line.text);
  const mayHideAny = goesOnAfterFailure(script) && faults.every((fault2) => kindOf(fault2) === "environment");
  const earlier = failureAtLast((line, next) => isDefinite(line) || isMistake(line, next)) ?? failureOfWarningsBeforeFault(
    transcript.map(({ text }) => text),
    script
  ) ?? (mayHideAny ? failureAtLast(isAnyError) : void 0);
  if (earlier) return [earlier, ...faults];
  const complaints = step.complaints().filter(isApart);
  return faults.map(
    (fault2) => fault2.detail.type === "runner-fault" && complaints.length > 0 ? { ...fault2, detail: { ...fault2.detail, complaints } } : fault2
  );
}

// src/extract/faults/ending.ts
var PROGRESS = /^\[ {0,2}\d{1,9}(?:\/\d{1,9}|%)\]|^(?:Fetched|Get:\d|Hit:\d|Setting up|Successfully|Cloning into|HEAD is now at|-- (?:Configuring|Generating) done)|\bsucceeded\b|, done\.$/;
var RETRY = /[Rr]etrying|[Tt]rying again/;
var COMPLAINT3 = /\b(?:[Ee]rror|ERROR|FAIL(?:ED|URE)?|[Ff]ailed|[Ff]ailing)\b|\w(?:Error|Exception)\b|^Traceback|[Aa]ssert/;
var AFTERMATH = /^(?:at|fatal|E|sccache|collect2|ninja|g?make(?:\[\d{1,3}\])?|remote|docker|npm \w{3,5}!?)[: ]|exit(?:ed with)? (?:code|status)|^The process '|failed because (?:the )?connected|has failed to respond|^\d{1,9} errors? generated|command failed|^error: (?:\d{1,9} bytes of body|could not fetch|failed to write)|operation was canceled|Configuring incomplete|error MSB\d|^Build FAILED|^\d{1,9} Error\(s\)|^Caused by|^(?:error|ERROR): (?:building \S{1,200} failed with|failed to (?:solve|build|get|download|load source))|^#\d{1,4} ERROR: |Failed to download resource|^Download failed: |^\[ERROR\](?:$| (?:To see|Re-run|For more|After corr|\[Help| {2}mvn))|Build did NOT complete|^ERROR: Analysis of target|^Failed to clone '|^tar(?: \(child\))?: Error is not recoverable/;
var TAR_GOT_NOTHING = /^tar: (?:Child returned status|Error is not recoverable|Unexpected EOF|This does not look like)/;
var NEAR_THE_END2 = 25;
function faultAtEnd(lines, extra) {
  let found;
  for (let index = lines.length - 1, distance = 0; index >= 0 && distance < NEAR_THE_END2; index--) {
    const line = lines[index] ?? "";
    const fault2 = faultIn(line, extra);
    if (fault2) found = { fault: fault2, index };
    else if (PROGRESS.test(line) || RETRY.test(line)) break;
    else if (/[Aa]ssert(?:ion)?(?:Error| failed)|\b[Ee]xpected\b.{0,200}\b(?:but|to|actual)\b/.test(line))
      return void 0;
    else if (COMPLAINT3.test(line) && !AFTERMATH.test(line)) break;
    else if (line.startsWith("tar: ") && !TAR_GOT_NOTHING.test(line)) break;
    if (line !== "" && !line.startsWith("at ")) distance++;
  }
  return found;
}
function failureAt(lines, index, fault2) {
  const earlier = lines.slice(Math.max(0, index - 60), index + 1).reverse();
  const subjects = fault2.sensitiveTo === "downloads" ? downloadsNamedIn(earlier) : void 0;
  return newFailure({ type: "runner-fault", fault: fault2, subjects }, messageFrom(lines[index] ?? ""), {
    excerpt: excerptOf(lines.slice(Math.max(0, index - 10)))
  });
}
function brewLinkFault(lines) {
  const index = lines.findLastIndex((line) => BREW_LINK.pattern.test(line));
  const isStillBrew = lines.slice(-8).some((line) => /^(?:==> |🍺|brew link )/.test(line));
  const fault2 = index >= 0 && isStillBrew ? faultIn(lines[index] ?? "") : void 0;
  return fault2 && { fault: fault2, index };
}
function endingFault(tail, errors, readsTail, extra) {
  const lines = [...tail, ...errors];
  const index = lines.findIndex((line, at) => at >= tail.length && faultIn(line, extra));
  const announced = faultIn(lines[index] ?? "", extra);
  const found = announced ? { fault: announced, index } : readsTail && (faultAtEnd(tail, extra) ?? brewLinkFault(tail));
  if (!found) return void 0;
  return { failure: failureAt(lines, found.index, found.fault), isOfDownload: found.fault.sensitiveTo === "downloads" };
}
var DOWNLOADED = /^(?:Successfully downloaded|-- Downloading\.{3} done|-- verifying file\.{3} done|-- [Ee]xtracting|HEAD is now at)/;
var sinceLastDownload = (lines) => lines.slice(lines.findLastIndex((line) => DOWNLOADED.test(line)) + 1);
function recoversAfter(lines, index) {
  const later = lines.slice(index + 1).filter((line) => !isWrapper(line));
  return later.length > 2 * NEAR_THE_END2 || later.some((line) => PROGRESS.test(line) || /^Traceback|\bFAIL\b/.test(line));
}
function lastDownloadFault(lines, complaint, extra) {
  if (complaint !== void 0) {
    const { pattern, ...fault3 } = INDEX_UNREACHABLE;
    const index2 = lines.findLastIndex((line, at) => at <= complaint && at > complaint - 10 && pattern.test(line));
    return index2 < 0 ? void 0 : failureAt(lines, index2, fault3);
  }
  const index = lines.findLastIndex((line) => faultIn(line, extra)?.sensitiveTo === "downloads");
  const fault2 = faultIn(lines[index] ?? "", extra);
  return fault2 && failureAt(lines, index, fault2);
}

// src/extract/success.ts
var SUCCESS = /^\[(\d+)\/\1\] |^ninja: no work to do|^\[100%\] Built target|^100% tests passed|^Build succeeded\.|^\[ {2}PASSED {2}\]|^Passed {0,20}: {1,9}\d|^\*\* BUILD SUCCEEDED|^(?:\[INFO\] )?BUILD SUCCESS|^INFO: Build completed successfully|^=* ?\d{1,9} passed(?:, \d{1,9} (?:skipped|xfailed|deselected|warnings?)){0,4} in [\d.]{1,12}s/;
var EPILOGUE = new RegExp(
  [
    /^\S{0,100}(?:make(?:\[\d{1,3}\])?|ninja): (?:Leaving|Entering|Nothing to be done)|^-- (?:Install|Up-to-date|Set (?:non-toolchain portion of )?runtime path)|^Install the project/,
    /^(?:Total Test time|Label Time Summary|Testing Time|Total Discovered Tests|Time Elapsed|real\s|user\s|sys\s)|sec\*proc \(\d|^\d{1,9} Warning\(s\)|^0 Error\(s\)/,
    /^(?:Skipped|Unsupported|Excluded|Expectedly Failed|Passed With Retry) {0,20}: {1,9}\d|^The following tests did not run|\((?:Skipped|Disabled)\)$|^YOU HAVE \d{1,9} DISABLED|^\[ {2}SKIPPED \]/,
    /^\[INFO\] |^\d{1,9} actionable tasks?|\bwarning: |^\d{1,9} warnings? generated|: note: |^\d{0,9} {0,9}\||^In file included from |: In (?:member )?function /,
    /^[-=*`\s]*$|^\S{0,200}[$#%>]$/
  ].map(({ source }) => source).join("|")
);
var showsSuccess = (line) => SUCCESS.test(line);
function endsInSuccess(lines) {
  const sign = lines.findLastIndex(showsSuccess);
  return sign >= 0 && lines.slice(sign + 1).every((line) => EPILOGUE.test(line));
}

// src/extract/roots.ts
var LINES_AFTER_A_DIFF = 15;
var isFault = (failure) => kindOf(failure) === "environment";
var isVague = (failure) => failure.detail.type === "unrecognised";
var textsOf = (lines) => lines.map(({ text }) => text);
function rootsOf(output, end) {
  const { commands, tests, outer, tail, transcript, driverStops } = output;
  const found = [...commands, ...tests];
  const ending = endingFault(tail, end.errors, commands.length === 0, end.extraFaults);
  const keepsLooseFaults = !ending && found.length === 0 && output.announcesFailure;
  const leftovers = output.leftovers.filter(
    (failure) => isFault(failure) ? keepsLooseFaults : !wasOvercome(failure, output, end) && !isOnlyAdvice(failure, end.script)
  );
  const all = withLint([...found, ...leftovers], output, end);
  const known = all.filter((failure) => !onlyWraps(failure, all, driverStops));
  const hasFailed = end.hasFailed || output.announcesFailure || outer.length > 0 || known.length > 0;
  if (!hasFailed && endsInSuccess(tail)) return [];
  const isOpen = onlyWrapDownload(known) || known.every((each) => isVague(each) && each.target === known[0]?.target);
  const wasCancelled = end.errors[0]?.includes("operation was canceled") && known.length === 0;
  const explained5 = isOpen && !wasCancelled ? lateExplanation(output, end, known, ending) : void 0;
  const named = explained5 ? [inPlaceOf(known, explained5)] : known;
  const fault2 = ending && !(explained5 && ending.isOfDownload) ? ending.failure : void 0;
  const roots = output.withCrashes(
    fault2 && !named.some(({ message }) => message === fault2.message) ? [...named, fault2] : named
  );
  const comesFromOutside = (failure) => isFault(failure) || kindOf(failure) === "dependency";
  if (roots.length > 0 && roots.every(comesFromOutside)) return withEarlierFailures(roots, { ...output, ...end });
  const [traceback] = named.length === 0 && roots.length === 1 && roots.every(isVague) ? roots : [];
  if (roots.length > 0 && !traceback) return roots;
  if (!hasFailed && !traceback && !hintsAtFailure(transcript)) return [];
  return [ranked2(output, end, { target: outer[0]?.target ?? null, locations: traceback?.locations ?? [] })];
}
function ranked2({ transcript }, { errors, script }, known) {
  const [command] = script.filter((line) => /\w/.test(line) && !/^\s*(?:#|set )/.test(line));
  if (transcript.length === 0 && command && errors.every(isWrapper))
    return newFailure({ type: "unrecognised" }, command.trim(), {
      excerpt: excerptOf([...script.slice(0, 25), ...errors])
    });
  const position = (transcript.at(-1)?.position ?? 0) + 1;
  return unrecognised([...transcript, ...errors.map((text) => ({ text, position }))], known);
}
function inPlaceOf(wrappers, root) {
  const wrapper = wrappers.find((failure) => kindOf(failure) === "configure");
  if (!wrapper) return root;
  const { target, message, command, locations } = wrapper;
  return { ...root, command, locations, fingerprinted: { kind: "configure", target, message } };
}
function wasOvercome({ detail, message }, { transcript, tail }, { errors }) {
  if (detail.type !== "missing-tool" || errors.some((line) => /\b127\b/.test(line))) return false;
  const isNearTheEnd = transcript.slice(-25).some(({ text }) => text === message);
  return !isNearTheEnd && showsAnError(asLines(tail.slice(-25)));
}
function withLint(failures, { diff, transcript }, { script }) {
  const [first, ...others] = failures.filter((failure) => kindOf(failure) === "lint");
  if (first?.detail.type !== "lint") return failures;
  const detail = withToolOf(first.detail, script);
  const whole = diff.findings.length > 0 ? withDiff(first, detail, diff) : withWarnings({ ...first, detail }, textsOf(transcript));
  return [...failures.filter((failure) => kindOf(failure) !== "lint"), whole, ...others];
}
function withoutRepeats(lines, diff) {
  const repeated = new Set(diff.lines.slice(-LINES_AFTER_A_DIFF).map((line) => line.trim()));
  return lines.filter(({ text }) => !repeated.has(text) && !/^(?:-{3}|\+{3})/.test(text));
}
function lateExplanation({ diff, afterDiff, tail, transcript }, { script, errors, extraFaults, hasFailed }, known, ending) {
  const isOfDownload = onlyWrapDownload(known);
  const lines = sinceLastDownload([...tail.filter(Boolean), ...errors]);
  const missing = missingDependency(lines, script);
  const outage = lastDownloadFault(lines, missing?.index, extraFaults);
  if (missing && (isOfDownload || !recoversAfter(lines, missing.index))) return outage ?? missing.failure;
  if (isOfDownload) return outage;
  if (ending) return void 0;
  const after = withoutRepeats(afterDiff, diff);
  const endsWithDiff = diff.findings.length > 0 && after.length <= LINES_AFTER_A_DIFF;
  if (endsWithDiff && !after.some((line) => weigh(line) >= DEFINITE))
    return failureOfDiff(diff, [...script, ...textsOf(transcript.slice(-40))], textsOf(after));
  const warnings = failureOfWarnings(textsOf(transcript), script);
  if (warnings) return warnings;
  if (!hasFailed || showsAnError(transcript)) return void 0;
  return failureOfEditCheck(script, textsOf(transcript)) ?? failureOfListing(script, textsOf(transcript));
}

// src/extract/drivers/probes.ts
var PROBE = /\bcmTC_\w|CMakeScratch|CMakeTmp|\bconftest\.[co]|meson-private[/\\]tmp|CompilerId(?:C|CXX)\b/;
function isOfProbe(failure) {
  const { locations, symbols } = failure;
  const files = [...locations.map(({ file }) => file), ...symbols.flatMap((symbol) => symbol.referencedBy)];
  if (kindOf(failure) === "link") return files.length > 0 && files.every((file) => PROBE.test(file));
  return kindOf(failure) !== "configure" && files.some((file) => PROBE.test(file));
}

// src/extract/drivers/ninja.ts
var NINJA_FAILED = /^FAILED: (?!Build did NOT)(?:\[code=(-?\d{1,12})\] ?)?(\S*)/;
var NINJA_STOPPED = /^ninja: build stopped/;
var NINJA_PROGRESS = /^(?:[\d.]{1,12} )?\[ {0,6}\d{1,9}(?:\/ {0,6}\d{1,9}|%)[^\]]{0,60}\]/;
var KILLED2 = "137";
function readFailedEdge(lines, extraFaults, above = () => []) {
  const [, exitCode, target = ""] = NINJA_FAILED.exec(trimmed(lines[0] ?? "")) ?? [];
  const all = readDiagnostics(lines, extraFaults);
  const hasCommand = !all.some((diagnostic) => diagnostic.first <= 1 && !/ -[co] | && /.test(lines[1] ?? "")) && /\s/.test(lines[1]?.trim() ?? "");
  const outputStart = hasCommand ? 2 : 1;
  const known = {
    target: messageFrom(target) || null,
    command: hasCommand ? lines[1]?.trim() : void 0,
    excerpt: excerptOf(lines)
  };
  const diagnostics = all.filter((diagnostic) => diagnostic.last >= outputStart);
  const output = lines.slice(outputStart).map(trimmed);
  const explained5 = failuresOfCommand(quoted(diagnostics, lines), known);
  if (explained5.some((failure) => failure.detail.type !== "link-error")) return explained5;
  const ending = faultAtEnd(exitCode === KILLED2 ? [...output, "Killed"] : output, extraFaults) ?? faultAtEnd(
    lines.slice(1, 2).map(trimmed).filter((line) => !/ -\w/.test(line)),
    extraFaults
  );
  if (ending)
    return [
      newFailure(
        { type: "runner-fault", fault: ending.fault },
        messageFrom(output[ending.index] ?? lines[1] ?? "Killed"),
        known
      )
    ];
  if (explained5.length > 0) return explained5;
  const printed = output.some(Boolean) ? asLines(output) : above();
  return [
    unexplained(printed, output.some(Boolean) || printed.length === 0 ? known : { ...known, excerpt: void 0 })
  ];
}
function unexplained(output, known) {
  const failedLink = output.slice(-30).findLast(({ text }) => /linker command failed|ld returned \d|error LNK1120|^ld: symbol\(s\) not found/.test(text));
  if (failedLink)
    return newFailure({ type: "link-error" }, messageFrom(failedLink.text), {
      ...known,
      excerpt: known.excerpt ?? excerptOf(output.slice(-30).map(({ text }) => text))
    });
  const { excerpt = [], ...rest } = known;
  const failure = unrecognised(output, rest);
  const isWhole = excerpt.length <= 30 && excerpt.length >= output.length;
  return isWhole ? { ...failure, excerpt } : failure;
}

// src/extract/drivers/make-and-msbuild.ts
var MAKE_ERROR = /^(?:\S{0,300}[/\\-])?g?make(?:\.exe)?(?:\[\d{1,3}\])?: \*\*\* \[(.{1,2000})\] (?!Deleting)(?:Error \d+$|[A-Z][a-z]+)/;
var MSBUILD_PROJECT = / \[([^[\]]{1,500}\.(?:vcx|cs)proj)\]$/;
var OBJECT = /\.(?:o|obj|lo)$/;
var OUTER_TARGET = /(?:^|\/)(?:all|rule|build|default_target|install|all-recursive)$/;
var BATCH_LINES = 2e3;
var LINES_OF_CONTEXT = 30;
var projectOf = ({ message }) => MSBUILD_PROJECT.exec(message.slice(-600))?.[1];
var LooseOutput = class {
  constructor(extraFaults) {
    this.extraFaults = extraFaults;
  }
  extraFaults;
  #lines = [];
  #characters = 0;
  #waiting = [];
  /** Bazel names a failed target above its output. */
  #bazelTarget;
  #linkCommands = [];
  /** How deeply nested the make was that last reported an error. */
  #lastErrorLevel = -1;
  isOverLimit = false;
  add(line) {
    if (line.startsWith("ERROR: ")) {
      const target = failedBazelTarget(line);
      if (target !== void 0 || this.#bazelTarget) this.flush();
      this.#bazelTarget = target && messageFrom(target);
    }
    this.#lines.push(line);
    this.#characters += line.length;
    const isLink = / -o \S/.test(line) && / \S{1,1000}\.o(?:bj)?(?: |$)/.test(line) && !line.includes(" -c ");
    if (isLink) this.#linkCommands = [line.trim(), ...this.#linkCommands.slice(0, 15)];
    const size = Math.max(this.#lines.length / BATCH_LINES, this.#characters / LIMITS.lineLength);
    if (size > 2 || size > 1 && line === "") this.flush();
  }
  /** Whether one of the latest lines is part of a diagnostic that there is still room for. */
  hasDiagnosticInLast(count) {
    if (this.isOverLimit) return false;
    if (this.#lines.length <= count) return true;
    if (this.#lines.slice(-count).some((line) => failedBazelTarget(line) !== void 0)) return true;
    const lines = this.#lines.slice(-count - LINES_OF_CONTEXT);
    return readDiagnostics(lines, this.extraFaults).some(({ last }) => last >= lines.length - count);
  }
  flush() {
    const room = LIMITS.blockLines - this.#waiting.length;
    const found = room > 0 ? readDiagnostics(this.#lines, this.extraFaults) : [];
    this.isOverLimit ||= room <= 0;
    for (const diagnostic of quoted(found, this.#lines))
      this.#waiting.push({ ...diagnostic, bazelTarget: this.#bazelTarget });
    [this.#lines, this.#characters] = [[], 0];
  }
  /** Reads `make: *** [file:line: target] Error 1`. `output` is what was printed since the last such line. */
  makeFailed(line, bracket, output) {
    const target = messageFrom(bracket.replace(/^.{1,1000}:\d{1,9}: /, ""));
    const recent = this.#lines.slice(-30).map(trimmed);
    this.flush();
    const isBookkeeping = OUTER_TARGET.test(target);
    const own2 = isBookkeeping ? [] : this.#claim(target);
    const command = this.#linkCommands.find(
      (candidate) => baseName(/ -o (\S+)/.exec(candidate)?.[1] ?? "") === baseName(target)
    );
    const known = { target, command };
    const explained5 = failuresOfCommand(own2, known).map((failure) => ({
      ...failure,
      excerpt: [...failure.excerpt, ...excerptOf([line])]
    }));
    const ending = explained5.length > 0 ? void 0 : faultAtEnd([...recent, line], this.extraFaults);
    const excerpt = excerptOf([...recent.slice(-12), line]);
    const level = Number(/\[(\d+)\]: \*/.exec(line)?.[1] ?? 0);
    const isOuter = explained5.length === 0 && !ending && (isBookkeeping || level < this.#lastErrorLevel && line.endsWith("Error 2"));
    this.#lastErrorLevel = level;
    if (explained5.length > 0) return { failures: explained5, isOuter };
    if (ending)
      return {
        failures: [
          newFailure({ type: "runner-fault", fault: ending.fault }, messageFrom(recent[ending.index] ?? line), {
            ...known,
            excerpt
          })
        ],
        isOuter
      };
    return { failures: [unexplained(output, { ...known, excerpt })], isOuter };
  }
  /** Failures for the diagnostics that no error line claimed. */
  leftovers() {
    this.flush();
    const groups = groupBy(this.#waiting.splice(0), (diagnostic) => {
      const kind = KIND_OF[diagnostic.detail.type];
      return [
        projectOf(diagnostic) ?? diagnostic.bazelTarget,
        kind,
        kind === "link" || kind === "configure" || kind === "lint" ? "" : diagnostic.locations?.[0]?.file ?? (kind === "compile" ? "" : diagnostic.message)
      ].join(" ");
    });
    return [...groups.values()].flatMap((group) => {
      const project = group[0] && projectOf(group[0]);
      const isLink = group[0] && KIND_OF[group[0].detail.type] === "link";
      const failures = failuresOfCommand(group, {
        target: project ? stemOf(project) : void 0,
        command: isLink && this.#linkCommands.length === 1 ? this.#linkCommands[0] : void 0
      });
      const target = group[0]?.bazelTarget;
      return failures.map(
        (failure) => target ? { ...failure, target, fingerprinted: { target: failure.target, message: failure.message } } : failure
      );
    });
  }
  #claim(target) {
    const scores = this.#waiting.map((diagnostic) => affinity(diagnostic, target));
    const hasSure = scores.includes(2);
    const isClaimed = (_, index) => (scores[index] ?? 0) >= (hasSure && OBJECT.test(target) ? 2 : 1);
    const claimed = this.#waiting.filter(isClaimed);
    this.#waiting = this.#waiting.filter((diagnostic, index) => !isClaimed(diagnostic, index));
    return claimed;
  }
};
function affinity({ detail, locations = [], references = [] }, target) {
  const kind = KIND_OF[detail.type];
  if (kind === "link") {
    const folders = references.flatMap((object) => targetNameInObjectPath(object) ?? []);
    const plain = (name) => name.toLowerCase().replace(/[^a-z\d]/g, "");
    if (OBJECT.test(target)) return 0;
    return folders.some((name) => plain(baseName(target)).includes(plain(name))) ? 2 : 1;
  }
  const sources = locations.map(({ file }) => baseName(file)).filter((name) => /\.(?:c|cc|cpp|cxx|cu|mm?)$/i.test(name));
  if (sources.some((name) => baseName(target).startsWith(`${stemOf(name)}.`))) return 2;
  if (detail.type === "missing-file" && detail.neededBy) return 0;
  return sources.length > 0 && /CMakeFiles\//.test(target) ? 0 : Number(kind !== "compile" || OBJECT.test(target) || !/\.(?:so|a)\b|bin\//.test(target));
}

// src/extract/tests/explain/explanation.ts
var PLACE4 = /(?:^|[\s(])((?:[A-Za-z]:)?[^\s:()'"]{1,500}\.[\w+]{1,8})(?::(\d{1,9})|\((\d{1,9})[,)])/;
function placeIn(line) {
  const [, file, afterColon, inBrackets] = PLACE4.exec(line) ?? [];
  return file ? [{ file, line: Number(afterColon ?? inBrackets) }] : [];
}
function findLine(lines, pattern, from = 0) {
  for (let at = from; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const match = pattern.exec(line);
    if (match) return { at, line, groups: match.slice(1) };
  }
  return void 0;
}
function linesWhile(lines, from, belongs, most = 40) {
  const candidates = lines.slice(from, from + most);
  const end = candidates.findIndex((line) => !belongs(line));
  return end < 0 ? candidates : candidates.slice(0, end);
}
var locationsOf = (stack) => stack.flatMap(({ file, line }) => file ? [{ file, line }] : []);

// src/extract/tests/explain/native-stack.ts
var FRAME2 = /^#(\d{1,4}) +(?:0x[\da-fA-F]{1,16} +(?:in )?)?(.*)/;
var MODULE = / ?\((?:BuildId: \w{1,64}|[^()]{1,500}\+0x[\da-fA-F]{1,16}|<unknown module>)\)$/;
var SOURCE3 = /^(.{1,500}?):(\d{1,9})(?::\d{1,9})?$/;
var REPORTS_A_FAULT = /^(?:llvm::sys::(?:PrintStackTrace|RunSignalHandlers|CleanupOnSignal)|(?:\(anonymous namespace\)::)?(?:CrashRecovery(?:SignalHandler|ContextImpl)|(?:PrintStackTrace)?SignalHandler|HandleAbort)|llvm::(?:llvm_unreachable_internal|report_fatal_error|reportFatal\w{1,20})|_{0,4}(?:GI_{1,3})?(?:restore_rt|sigtramp|sigaction|pthread_kill\w{0,20}|raise|gsignal|abort|assert_fail\w{0,10}|assert_rtn|wassert))\b/;
var MOST_FRAMES = 40;
function frameFrom(text) {
  const bare = text.replace(MODULE, "").replace(MODULE, "");
  const space = bare.lastIndexOf(" ");
  const last = bare.slice(space + 1);
  const [, file = /^\S*[/\\][^)]*\.\w{1,8}$/.test(last) ? last : void 0, line] = SOURCE3.exec(last) ?? [];
  const name = file || last === "<null>" ? bare.slice(0, Math.max(space, 0)).replace(/ at$/, "") : bare;
  return { function: name || void 0, file, line: Number(line) || void 0 };
}
function nativeStack(lines, from) {
  const frames = [];
  for (let at = from; at < lines.length && frames.length < 2 * MOST_FRAMES; at++) {
    const [, number, text] = FRAME2.exec(lines[at] ?? "") ?? [];
    if (frames.length > 0 && (number === "0" || lines[at] === "")) break;
    if (text !== void 0 && (frames.length > 0 || number === "0")) frames.push(frameFrom(text));
  }
  const own2 = frames.slice(
    frames.slice(0, 16).findLastIndex((frame) => REPORTS_A_FAULT.test(frame.function ?? "")) + 1
  );
  return own2.filter((frame) => frame.function ?? frame.file).slice(0, MOST_FRAMES);
}

// src/extract/tests/explain/crash.ts
var FILE3 = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:]{1,500})`;
var LINE = String.raw`(?<line>\d{1,9})`;
var ASSERTIONS = [
  String.raw`^(?:\S{1,500}: )?${FILE3}:${LINE}: (?:(?<function>.{1,900}): )?[Aa]ssertion [\x60'].*failed`,
  String.raw`^Assertion failed: .{1,900}?(?:, function (?<function>\S{1,200}))?, file (?<file>.{1,500}), line ${LINE}`,
  String.raw`^Assertion failed: .{1,900} \(${FILE3}: (?<function>\S{1,200}): ${LINE}\)$`,
  String.raw`^UNREACHABLE executed at ${FILE3}:${LINE}`,
  String.raw`^\[?F[^\]]{0,80}?[ :]${FILE3}[:(]${LINE}\)?\] Check failed: `
].map((source) => new RegExp(source));
var isAssertion = (line) => /ssertion|UNREACHABLE|Check failed/.test(line) && ASSERTIONS.some((pattern) => pattern.test(line));
var explainAssertion = (lines) => {
  const at = lines.findIndex(isAssertion);
  const line = lines[at];
  const groups = line && ASSERTIONS.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  if (!line || !groups) return void 0;
  const place = { file: groups.file ?? "", line: Number(groups.line) };
  const isSamePlace = (frame) => frame.line === place.line && baseName(frame.file ?? "") === baseName(place.file);
  const callers = nativeStack(lines, at);
  return {
    // `llvm_unreachable` prints its reason on the line before.
    message: line.startsWith("UNREACHABLE") ? `${lines[at - 1] ?? ""} ${line}`.trim() : line,
    at,
    locations: [place],
    stack: [{ function: groups.function, ...place }, ...callers.slice(callers.findIndex(isSamePlace) + 1)]
  };
};
var CRASH2 = /^(?:PLEASE submit a bug report|Stack dump:$)/;
var FATAL = /^(?:LLVM ERROR: |fatal error: error in backend: |terminate called |libc\+\+abi: terminating)/;
var explainCrash = (lines) => {
  const dump = findLine(lines, CRASH2);
  const fatal = findLine(lines.slice(0, dump?.at), FATAL);
  const at = fatal?.at ?? dump?.at;
  if (at === void 0) return void 0;
  const stack = nativeStack(lines, at);
  const what = lines[at + 1]?.startsWith("what():") ? ` ${lines[at + 1]}` : "";
  const [top] = stack;
  const activity = lines.slice(at, at + 12).findLast((line) => /^\d{1,2}\.\s/.test(line));
  const place = own(top?.file ? say`, at ${`${top.file}:${top.line ?? 0}`}` : "");
  const doing = own(activity ? say` during ${activity.replace(/^\d+\.\s+/, "")}` : "");
  const crashed = top?.function ? say`the program crashed in ${top.function}${place}` : say`the program crashed${doing}`;
  return {
    message: fatal ? fatal.line + what : crashed,
    isOwnMessage: !fatal,
    at,
    locations: top?.file ? [{ file: top.file, line: top.line }] : [],
    stack
  };
};

// src/extract/tests/explain/python-traceback.ts
var TRACEBACK = "Traceback (most recent call last):";
var PYTHON_CRASH = /Fatal Python error: .{1,200}$/;
var FRAME3 = /^File "(.{1,500})", line (\d{1,9})(?:,? in (.{1,200}))?$/;
var EXCEPTION = /^(?:\w{1,100}\.){0,10}\w{3,100}(?::(?: |$)|$)/;
var LIBRARY = /[/\\](?:site-packages|dist-packages|[Ll]ib[/\\](?:python[\d.]{1,9}t?|unittest))[/\\]|^</;
var framesIn = (lines) => lines.flatMap((text) => {
  const [, file, line, name] = FRAME3.exec(text) ?? [];
  return file ? [{ function: name, file, line: Number(line) }] : [];
});
var placesInPython = (stack) => ({
  stack,
  locations: locationsOf(stack).filter(({ file }) => !LIBRARY.test(file))
});
var explainTraceback = (lines, indented2) => {
  const start = lines.lastIndexOf(TRACEBACK);
  if (start < 0) return void 0;
  const depthOf = (at) => indented2[at]?.search(/\S/) ?? 0;
  const found = lines.findIndex((line, at) => at > start && depthOf(at) <= depthOf(start) && EXCEPTION.test(line));
  const end = found < 0 ? lines.length : found;
  const [, actual, expected] = /^AssertionError: (.{1,500}?) != (.{1,500}?)(?: : |$)/.exec(lines[end] ?? "") ?? [];
  return {
    message: lines[end] ?? TRACEBACK,
    at: Math.max(start, end - 12),
    ...placesInPython(framesIn(lines.slice(start, end)).reverse()),
    expected,
    actual
  };
};
var explainPythonCrash = (lines) => {
  const at = lines.findIndex((line) => line.includes("Fatal Python error: "));
  if (at < 0) return void 0;
  const thread = findLine(lines, /^Current thread 0x/, at);
  const stack = thread ? framesIn(linesWhile(lines, thread.at + 1, (line) => FRAME3.test(line))) : [];
  return { message: PYTHON_CRASH.exec(lines[at] ?? "")?.[0] ?? "Fatal Python error", at, ...placesInPython(stack) };
};

// src/extract/tests/explain/sanitizer.ts
var SANITIZER_REPORT = /^(?:==\d{1,9}== ?)?(?:ERROR|WARNING): \w{1,30}Sanitizer: |^\S{1,500}:\d{1,9}(?::\d{1,9})?: runtime error: /;
var IN_THE_SANITIZER = /libsanitizer\/|compiler-rt\/lib\/|sanitizer_common/;
var IN_THE_SYSTEM = /^\/usr\/include\/|\/include\/(?:[\w-]{1,40}\/)?c\+\+\/|(?:^|\/)sysdeps\//;
var explainSanitizer = (lines) => {
  const report = findLine(lines, SANITIZER_REPORT);
  if (!report) return void 0;
  const end = findLine(lines, SANITIZER_REPORT, report.at + 1)?.at;
  const frames = nativeStack(lines.slice(report.at, end), 0).filter(
    (frame) => !IN_THE_SANITIZER.test(frame.file ?? "") && !/^__(?:interceptor|[a-z]{1,3}san)_/.test(frame.function ?? "")
  );
  const stack = frames.length > 0 ? frames : placeIn(report.line);
  const placed = stack.filter((frame) => frame.file && frame.line);
  const top = placed.find(({ file = "" }) => !IN_THE_SYSTEM.test(file)) ?? placed[0];
  return {
    message: report.line.replace(/^==\d+== ?/, "").replace(/ at pc 0x.*| \(pc 0x.*| \(pid=\d+\)$/, ""),
    at: report.at,
    locations: top?.file ? [{ file: top.file, line: top.line }] : [],
    stack
  };
};

// src/llvm/lit-names.ts
function parseLitName(name) {
  const printed = name.indexOf(" :: ");
  if (printed >= 0) return { suite: name.slice(0, printed), path: name.slice(printed + 4) };
  const dot = name.indexOf(".");
  if (dot < 0 || !name.includes("/", dot)) return void 0;
  const [suite, path] = [name.slice(0, dot), name.slice(dot + 1)];
  return { suite, path: path.startsWith(`${suite}/`) ? path.slice(suite.length + 1) : path };
}
var flattened = (text) => text.replace(/[._ -]/g, "_");
function litTestKey(name) {
  const parsed = parseLitName(name);
  return parsed ? flattened(`${parsed.suite}/${parsed.path}`) : name;
}

// src/extract/tests/explain/clang-verify.ts
var MISSING = /^error: '[\w-]{1,100}' diagnostics (?:with .{1,40} )?expected but not seen:/;
var UNEXPECTED = /^error: (?:'[\w-]{1,100}' diagnostics|diagnostics with .{1,40}) seen but not expected:/;
var ENTRY = /^(?:File (.{1,500}?) )?(?:Line (\d{1,9}|\*)|\(frontend\))(?: \(directive at [^)]{1,500}\))?: (.*)/;
var explainClangVerify = (lines) => {
  const [missing, unexpected] = [MISSING, UNEXPECTED].map(
    (heading2) => lines.flatMap(
      (line, at) => heading2.test(line) ? linesWhile(lines, at + 1, (entry) => ENTRY.test(entry)).map((entry) => ENTRY.exec(entry)) : []
    )
  );
  const heading = findLine(lines, MISSING) ?? findLine(lines, UNEXPECTED);
  if (!heading || !missing || !unexpected) return void 0;
  const texts = (entries) => entries.map((entry) => entry?.[3]).join("\n") || void 0;
  return {
    message: `${heading.line} ${lines[heading.at + 1] ?? ""}`.trim(),
    at: heading.at,
    locations: [...missing, ...unexpected].flatMap(
      (entry) => entry?.[1] && entry[1] !== "*" ? [{ file: entry[1], line: Number(entry[2]) || void 0 }] : []
    ),
    expected: texts(missing),
    actual: texts(unexpected)
  };
};

// src/extract/tests/explain/diff.ts
var UNIFIED_HUNK = /^@@ -\d{1,9}(?:,\d{1,9})? \+\d{1,9}(?:,\d{1,9})? @@/;
var NORMAL_HUNK = /^(\d{1,9})(?:,(\d{1,9}))?([acd])(\d{1,9})(?:,(\d{1,9}))?$/;
var CONTEXT_HUNK = /^\*{3} \d{1,9}(?:,\d{1,9})? \*{4}$/;
var SAYS_EXPECTED = /expect|golden|baseline|reference|\.(?:ok|ref|exp|good|gold)\b/i;
var SAYS_ACTUAL = /actual|\.tmp\b|\.out\b|^-$|stdin/i;
var MOST_LINES2 = 400;
var marked = (lines, mark) => lines.filter((line) => mark.test(line)).map((line) => line.replace(mark, ""));
var namesAbove = (lines, at) => lines.slice(Math.max(0, at - 3), at).flatMap((line) => /^(?:---|\+\+\+|\*\*\*) ([^\t]+)/.exec(line)?.[1] ?? []);
function unified(lines) {
  const at = findLine(lines, UNIFIED_HUNK)?.at;
  if (at === void 0) return void 0;
  const body = linesWhile(
    lines,
    at,
    (line) => /^(?:[-+ \\@]|$)/.test(line) && !/^(?:--$|--- \S|\+ (?:diff|exit) )/.test(line),
    MOST_LINES2
  );
  return { at, first: marked(body, /^-/), second: marked(body, /^\+/), names: namesAbove(lines, at) };
}
function normal(lines) {
  const start = findLine(lines, NORMAL_HUNK)?.at;
  if (start === void 0) return void 0;
  const isCommand = (line) => /\bdiff /.test(line);
  const command = lines.slice(0, start).findLast(isCommand) ?? lines.find((line) => line.startsWith("+ ") && isCommand(line));
  if (!command && !lines[start + 1]?.startsWith("<")) return void 0;
  const sides = { at: start, first: [], second: [], names: command?.split(" ").slice(-2) ?? [] };
  for (let at = start; at < start + MOST_LINES2; ) {
    const [, from, to = from, action, newFrom, newTo = newFrom] = NORMAL_HUNK.exec(lines[at++] ?? "") ?? [];
    if (!action) break;
    const take = (first, last) => {
      const count = Math.min(Math.max(Number(last) - Number(first) + 1, 0), MOST_LINES2);
      return lines.slice(at, at += count).map((line) => line.replace(/^[<>] ?/, ""));
    };
    if (action !== "a") sides.first.push(...take(from, to));
    if (action === "c") at++;
    if (action !== "d") sides.second.push(...take(newFrom, newTo));
  }
  return sides;
}
function inContext(lines) {
  const at = findLine(lines, CONTEXT_HUNK)?.at;
  if (at === void 0) return void 0;
  const sides = { at, first: [], second: [], names: namesAbove(lines, at) };
  let side = sides.first;
  for (const line of linesWhile(lines, at, (each) => /^(?:[-+! ](?: |$)|\*{3}|--- \d|$)/.test(each), MOST_LINES2)) {
    if (/^(?:\*{3}|---) \d/.test(line)) side = line.startsWith("*") ? sides.first : sides.second;
    else if (/^[-+!]/.test(line)) side.push(line.slice(2));
  }
  return sides;
}
var explainDiff = (_, indented2) => {
  const sides = unified(indented2) ?? inContext(indented2) ?? normal(indented2);
  if (!sides || sides.first.length + sides.second.length === 0) return void 0;
  const [firstRank = 0, secondRank = 0] = sides.names.map(
    (name) => 2 * Number(SAYS_EXPECTED.test(name)) - Number(SAYS_ACTUAL.test(name))
  );
  const isReversed = secondRank > firstRank;
  const [expected, actual] = isReversed ? [sides.second, sides.first] : [sides.first, sides.second];
  const file = sides.names[isReversed ? 1 : 0];
  const firstOf2 = (side) => own(side.length > 0 ? code(side.find(Boolean) ?? "") : "nothing");
  return {
    message: say`the output differs: expected ${firstOf2(expected)} and got ${firstOf2(actual)}`,
    isOwnMessage: true,
    at: Math.max(0, sides.at - 2),
    locations: file && SAYS_EXPECTED.test(file) ? [{ file }] : [],
    expected: expected.join("\n") || void 0,
    actual: actual.join("\n") || void 0
  };
};

// src/extract/tests/explain/filecheck.ts
var ERROR7 = /:\d{1,9}:(\d{1,9}): error: ([\w-]{1,100})(?:\{LITERAL\})?: (?:(?:expected|excluded) string|is (?:not )?on the)/;
var NOTES_BEST_FIRST = [
  /: note: non-matching line after previous match is here$/,
  /: note: possible intended match here$/,
  /: note: found here$/
];
var SCAN_START = /:(\d{1,9}):(\d{1,9}): note: scanning from here$/;
var explainFileCheck = (lines) => {
  const error = findLine(lines, ERROR7);
  if (!error) return void 0;
  const directive = error.groups[1] ?? "";
  const check = lines[error.at + 1] ?? "";
  const start = check.indexOf(directive);
  const pattern = start < 0 ? void 0 : check.slice(check.indexOf(":", start) + 1).trim();
  const notes = lines.slice(error.at + 1, findLine(lines, ERROR7, error.at + 1)?.at);
  const note = NOTES_BEST_FIRST.map((wording) => findLine(notes, wording)).find(Boolean);
  return {
    message: error.line,
    at: error.at,
    locations: placeIn(error.line),
    // A CHECK-NOT line names what must not be there.
    expected: error.line.includes("excluded string") ? void 0 : pattern,
    actual: note ? notes[note.at + 1] : whereScanBegan(notes, directive, lines)
  };
};
function whereScanBegan(notes, directive, lines) {
  const scan = findLine(notes, SCAN_START);
  if (!scan) return void 0;
  const [line, column] = scan.groups.map(Number);
  if (column === 1 || directive.endsWith("-SAME")) return notes[scan.at + 1];
  const next = `${(line ?? 0) + 1}: `;
  return lines.find((dumped) => dumped.startsWith(next))?.slice(next.length).trim();
}

// src/extract/tests/explain/gtest.ts
var FAILURE = /^(?:\S.{0,500}:\d{1,9}|unknown file): Failure$|^(?:\S.{0,500}\(\d{1,9}\)|unknown file): error: (?!C\d{4})(.*)/;
var BARE_PLACE = /^\S{1,500}\.\w{1,8}:\d{1,9}$/;
var FIRST_WORDS = /^(?:Expected(?: equality|:)|Value of:|Failed$|The difference between|Death test:)/;
var NEXT_EVENT = /^\[[ =-][ A-Z=-]{9}\]|^(?:Google Test|Stack) trace:/;
var explainGtest = (lines) => {
  const isBare = (line, at2) => BARE_PLACE.test(line) && FIRST_WORDS.test(lines[at2 + 1] ?? "");
  const at = findLine(lines, FAILURE)?.at ?? lines.findIndex(isBare);
  if (at < 0) return void 0;
  const belongs = (line) => line !== "" && !FAILURE.test(line) && !BARE_PLACE.test(line) && !NEXT_EVENT.test(line);
  const body = [FAILURE.exec(lines[at] ?? "")?.[1] ?? [], linesWhile(lines, at + 1, belongs, 12)].flat();
  return {
    at,
    locations: lines.filter((line, index) => FAILURE.test(line) || isBare(line, index)).flatMap(placeIn),
    message: body.slice(0, 6).join(" ") || (lines[at] ?? ""),
    ...comparedValues(body)
  };
};
function comparedValues(body) {
  const labelled = (label) => {
    const at = body.findIndex((line) => line.startsWith(label));
    const end = Math.max(at + 1, label === "Expected: " ? body.findIndex((line) => line.startsWith("Actual: ")) : 0);
    return at < 0 ? void 0 : body.slice(at, end).join(" ").slice(label.length);
  };
  if (!body[0]?.startsWith("Expected equality"))
    return { expected: labelled("Expected: "), actual: labelled("Actual: ") };
  const operands = [];
  for (const line of body.slice(1)) {
    const last = operands.at(-1);
    if (last && line.startsWith("Which is: ")) last.value = line.slice("Which is: ".length);
    else operands.push({ code: line, value: line });
  }
  const isExpected = (code2 = "") => /^(?:[-\d"']|R"|true$|false$|nullptr$)|expect|want/i.test(code2);
  const [first, second] = operands;
  const [expected, actual] = isExpected(second?.code) && !isExpected(first?.code) ? [second, first] : [first, second];
  const shown = operands.slice(0, 2).map(({ code: code2, value }) => code2 === value ? code2 : `${code2} (which is ${value})`);
  return { message: `${body[0]} ${shown.join(" and ")}`, expected: expected?.value, actual: actual?.value };
}

// src/extract/tests/explain/telling-lines.ts
var TELLING = /\b(?:error|Error|ERROR|Failure|FAILED|[Aa]ssert\w*|[Ee]xpected|Actual|Which is|Value of|Segmentation fault|Exception|fatal|panic\w*|SUMMARY|CHECK)\b|\w(?:Error|Exception)\b/;
var GENERIC = /^(?:# )?(?:error: )?command failed with exit status|^Exit Code:|^(?:# )?(?:RUN:|executed command)|^\+ |^\[ {1,8}(?:FAILED|RUN|PASSED) |^\d+ FAILED TESTS?$|^Errors while running CTest|^(?:Test )?(?:failed|FAILED|Failed)\.?$|(?:exit(?:ed with)? (?:code|status)|returned):? -?\d+\.?$/i;
var HEADING4 = /(?:Failure|values:)$/;
var tellingLines = (lines) => lines.filter(
  (line, index) => TELLING.test(line) && !GENERIC.test(line) || line !== "" && HEADING4.test(lines[index - 1] ?? "")
);
var ENDED_BY_SIGNAL = /\b(?:Killed|Segmentation fault|Bus error|Illegal instruction|Floating point exception)\b/;
var MARKED_PASSED = /^\s{0,40}(?:\[ {0,9}(?:pass(?:ed)?|ok) {0,9}\]|(?:pass(?:ed)?|ok):)|:PASS$/i;
var SAYS_FAILED = /\b(?:fail(?:ed|s|ure)?|not ok|mismatch|timed out|cannot|unable to|could not|not found|no such)\b/i;
var explainByWords = (lines) => {
  const telling = tellingLines(lines).filter((line) => !MARKED_PASSED.test(line));
  const message = lines.find((line) => ENDED_BY_SIGNAL.test(line)) ?? telling.find((line) => placeIn(line).length > 0) ?? telling[0] ?? lines.find((line) => SAYS_FAILED.test(line) && !GENERIC.test(line) && !MARKED_PASSED.test(line));
  return message === void 0 ? void 0 : { message, at: lines.indexOf(message), locations: telling.flatMap(placeIn) };
};

// src/extract/tests/explain/explain.ts
var CRASHES = [explainSanitizer, explainAssertion, explainCrash, explainPythonCrash];
var CHECKS = [explainClangVerify, explainFileCheck, explainGtest, explainDiff, explainTraceback];
function explain(lines, indented2, own2, summary) {
  const by = (explainers) => firstOf(explainers, (each) => each(lines, indented2));
  const known = by(CRASHES) ?? (own2?.message ? own2 : by(CHECKS));
  if (known) return known;
  const guess = explainByWords(lines, indented2);
  return summary ? { at: 0, locations: guess?.locations, message: summary } : guess;
}

// src/extract/tests/test-failure.ts
var MOST_CASES = 200;
var MOST_FRAMES2 = 40;
var MOST_LOCATIONS2 = 10;
var LINES_BEFORE2 = 10;
var FINGERPRINTED_BY_WORDS = /* @__PURE__ */ new Set(["lit", "gtest", "ctest", "junit"]);
var withoutLitMark = (line) => line.slice(0, 1e3).replace(/^\s*# \| ?/, "");
var gtestCasesIn = (lines) => unique(
  lines.flatMap(
    (line) => /--gtest_filter=([\w./]+)|^\[ {2}FAILED {2}\] (\w[\w/]*\.[\w/]+)/.exec(line)?.slice(1).filter(Boolean) ?? []
  )
);
function fingerprintedAs(name, output) {
  const lines = output.map(
    (line) => line.slice(0, 1e3).trim().replace(/^# \| ?/, "")
  );
  const target = messageFrom(name).replace(
    /\/\d{1,9}\/\d{1,9}$/,
    () => `/${gtestCasesIn(lines).slice(0, 20).sort().join().replaceAll(".", "/")}`
  );
  const telling = tellingLines(lines);
  const message = messageFrom(telling.slice(0, 6).join("\n"));
  const saysNothing = message === "" || /linker command failed|ld returned \d/.test(message);
  const start = Math.max(0, lines.indexOf(telling[0] ?? "\n") - LINES_BEFORE2);
  return { target, message, excerpt: saysNothing ? excerptOf(output.slice(start)) : void 0 };
}
function testFailure(test) {
  const { framework, name, status, output, program, commands, listedAs, resultLine = "" } = test;
  const indented2 = output.map(withoutLitMark);
  const lines = indented2.map((line) => line.trim());
  const why = explain(lines, indented2, test.explanation, test.summary);
  const { message = resultLine, at = 0, expected, actual, stack } = why ?? {};
  const locations = why?.locations?.length ? why.locations : test.explanation?.locations ?? [];
  const detail = {
    type: "test",
    framework,
    status,
    cases: (test.cases ?? gtestCasesIn(lines)).slice(0, MOST_CASES),
    program,
    listedAs,
    commands,
    expected: expected && messageFrom(expected),
    actual: actual && messageFrom(actual),
    stack: stack?.length ? stack.slice(0, MOST_FRAMES2) : void 0
  };
  const isByWords = !why || FINGERPRINTED_BY_WORDS.has(framework);
  return structuredClone(
    newFailure(detail, messageFrom(message), {
      isOwnMessage: why?.isOwnMessage || void 0,
      target: messageFrom(name),
      locations: uniqueBy(locations, ({ file, line }) => `${file}:${line}`).slice(0, MOST_LOCATIONS2),
      excerpt: excerptOf([...resultLine ? [resultLine] : [], ...output.slice(Math.max(0, at - LINES_BEFORE2))]),
      fingerprinted: test.fingerprinted ?? (isByWords ? fingerprintedAs(name, output) : void 0)
    })
  );
}

// src/extract/tests/results.ts
var detailOf = ({ detail }) => detail.type === "test" ? detail : void 0;
var TestResults = class {
  /** `readInner` finds the failed cases in the output of a test that is itself a test program. */
  constructor(readInner) {
    this.readInner = readInner;
  }
  readInner;
  #mentions = /* @__PURE__ */ new Map();
  get count() {
    return this.#mentions.size;
  }
  get failures() {
    return [...this.#mentions.values()].flatMap((mention) => mention.failures);
  }
  mentionOf(name) {
    return this.#mentions.get(litTestKey(name));
  }
  /** A test is named several times, and the first mention with its output wins. */
  add(test, failuresOf = () => [testFailure(test)]) {
    const { name, framework, status, output, program } = test;
    const key = framework === "go" ? `${program}
${name}` : litTestKey(name);
    const known = this.#mentions.get(key);
    const hasOutput = output.some((line) => line.trim() !== "");
    if (known && (known.hasOutput || !hasOutput)) return;
    this.#mentions.set(detached(key), { framework, status: detached(status), hasOutput, failures: failuresOf() });
  }
  /** A test of CTest keeps CTest's name, and is explained by the first of its own cases that failed. */
  addProgram(test) {
    this.add(test, () => [explainedBy(testFailure(test), this.readInner(test.output))]);
  }
  /** Under any other runner, each failed gtest case and lit test stands for itself, as it does under lit. */
  addProgramOrCases(test) {
    this.add(test, () => {
      const [whole, inner] = [testFailure(test), this.readInner(test.output)];
      if (!inner.some((failure) => /^(?:gtest|lit|ctest)$/.test(detailOf(failure)?.framework ?? "")))
        return [explainedBy(whole, inner)];
      const { program, commands } = detailOf(whole) ?? {};
      return inner.map((failure) => {
        const detail = detailOf(failure);
        return detail?.framework === "gtest" && !detail.listedAs ? { ...failure, detail: { ...detail, program, commands, listedAs: detached(test.name) } } : failure;
      });
    });
  }
  /** The test passed when it was tried again. */
  forget(name) {
    this.#mentions.delete(litTestKey(name));
  }
};
function explainedBy(whole, inner) {
  const own2 = detailOf(whole);
  const first = inner.find((failure) => failure.locations.length > 0);
  if (!own2 || inner.length === 0) return whole;
  const cases = inner.flatMap(({ target }) => target ?? []).slice(0, MOST_CASES);
  if (!first) return { ...whole, detail: { ...own2, cases } };
  const { expected, actual, stack } = detailOf(first) ?? {};
  return {
    ...whole,
    message: first.message,
    isOwnMessage: first.isOwnMessage,
    excerpt: first.excerpt,
    locations: inner.flatMap((failure) => failure.locations).slice(0, 40),
    detail: { ...own2, cases, expected, actual, stack: stack ?? own2.stack }
  };
}

// src/extract/tests/loose-crashes.ts
var CRASH_WORDS = [
  "Sanitizer: ",
  ": runtime error: ",
  "' failed",
  "Assertion failed",
  "UNREACHABLE executed",
  "Check failed: ",
  "Traceback (most",
  "Fatal Python error"
];
var MOST_LINES3 = 300;
var MOST_SANITIZER_REPORTS = 20;
var MOST_LINES_AFTER = 30;
var RUNS_A_PROGRAM = /(?:^|[/_-])(?:check|(?:unit)?tests?|run|[a-z]{1,3}san)(?:$|[_-][\w-]*$)/i;
var onlyRanAProgram = ({ target, message }) => target === null || RUNS_A_PROGRAM.test(target) || !/[./\\]/.test(target) && SANITIZER_REPORT.test(message);
function kindOpenedBy(text) {
  if (SANITIZER_REPORT.test(text)) return "sanitizer";
  if (text === TRACEBACK || text.includes("Fatal Python") && PYTHON_CRASH.test(text)) return "python";
  return isAssertion(text) ? "assertion" : void 0;
}
var CONTINUES = {
  sanitizer: (line, last) => last.includes(": runtime error: ") ? /^\s+#0 |^SUMMARY: /.test(line) : !last.startsWith("SUMMARY: ") && !/^(?:g?make|ninja|FAILED|##)/.test(line),
  assertion: (line) => /^\s*(?:#\d|\d+\.\s|Stack dump|PLEASE submit)/.test(line),
  python: (line, last) => /^(?:\s|$|(?:Current t|T)hread 0x)/.test(line) || /^\s/.test(last) || last.trim() === TRACEBACK || last.startsWith("File ")
};
var LooseCrashes = class {
  #open;
  #sanitizerReports = [];
  #last;
  #linesSinceLast = 0;
  get isOpen() {
    return this.#open !== void 0;
  }
  read(line, text) {
    const [open, kind] = [this.#open, kindOpenedBy(text)];
    if (open && !kind && open.lines.length < MOST_LINES3 && CONTINUES[open.kind](line, open.lines.at(-1) ?? "")) {
      open.lines.push(line.slice(0, 1e3));
      return;
    }
    this.#open = kind && { kind, lines: [line.slice(0, 1e3)] };
    this.#linesSinceLast++;
    if (this.#open && kind !== "sanitizer") [this.#last, this.#linesSinceLast] = [this.#open, 0];
    else if (this.#open && this.#sanitizerReports.length < MOST_SANITIZER_REPORTS)
      this.#sanitizerReports.push(this.#open.lines);
  }
  addedTo(failures) {
    const others = failures.filter((failure) => failure.detail.type !== "unrecognised" || !onlyRanAProgram(failure));
    if (others.some(({ detail }) => detail.type !== "runner-fault")) return failures;
    const reports = uniqueBy(
      this.#sanitizerReports.map((lines) => crashFailure("sanitizer", lines)),
      ({ target }) => target
    );
    const last = this.#linesSinceLast <= MOST_LINES_AFTER ? this.#last : void 0;
    const onlyWraps2 = last?.lines.at(-1)?.startsWith("subprocess.CalledProcessError");
    if (last && !onlyWraps2 && reports.length === 0 && (last.kind !== "python" || others.length === 0))
      reports.push(crashFailure(last.kind, last.lines));
    return reports.length > 0 ? [...reports, ...others] : failures;
  }
};
function crashFailure(kind, output) {
  const failure = testFailure({ framework: kind, name: "", status: "crashed", output });
  const { locations, message, excerpt } = failure;
  if (kind !== "python") return { ...failure, target: locations[0] ? baseName(locations[0].file) : null };
  const stack = detailOf(failure)?.stack ?? [];
  const test = stack.findLast((frame) => frame.function?.startsWith("test"));
  const script = locations.findLast(({ file }) => /(?:^|[/\\_])tests?[/\\_.]/.test(file));
  if (test?.file) return { ...failure, target: `${baseName(test.file)}::${test.function}` };
  return script ? { ...failure, target: baseName(script.file) } : newFailure({ type: "unrecognised" }, message, { locations, excerpt });
}

// src/extract/tests/reader.ts
var KeptLines = class {
  lines = [];
  #characters = 0;
  /** A line that names a failed test is kept well past the limits, so that no failure is lost. */
  add(line, namesATest = false) {
    const room = namesATest ? 2 : 1;
    if (this.lines.length >= room * LIMITS.blockLines || this.#characters + line.length >= room * LIMITS.blockCharacters)
      return;
    this.#characters += line.length;
    this.lines.push(line);
  }
};
function block({ endsBefore: endsBefore2, endsWith, namesATest }, read) {
  const kept = new KeptLines();
  let closing;
  const section = {
    isOver: false,
    take(line, text) {
      if (endsWith?.(text, line, kept.lines)) closing = text;
      section.isOver = closing !== void 0 || Boolean(endsBefore2?.(text, line, kept.lines));
      if (!section.isOver) kept.add(line, namesATest?.test(text));
      return !section.isOver || closing !== void 0;
    },
    close: () => read(kept.lines, closing)
  };
  return section;
}
var matching = (pattern) => (text) => pattern.test(text);
var indentOf = (line) => line.length - line.trimStart().length;
var outdented = (heading) => (text, line) => text !== "" && indentOf(line) <= indentOf(heading);
function partsAfter(lines, heading) {
  const parts = [];
  for (const line of lines) {
    const match = heading.exec(line.trim());
    if (match) parts.push({ groups: match.slice(1), lines: [] });
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

// src/extract/tests/readers/automake.ts
var RESULT = /^(FAIL|XPASS|ERROR): ([\w./+-]{1,500})(?: \d{1,6}(?: .{0,500})?| - .{1,200})?$/;
var ANY_RESULT = /^(?:X?PASS|X?FAIL|SKIP|ERROR): \S|^make(?:\[\d+\])?: Entering|check-TESTS/;
var END_OF_LOG = /^(?:FAIL|XPASS|ERROR) \S{1,500} \(exit status: \d{1,9}\)$/;
var NEXT_LOG = /^(?:={76}|(?:FAIL|XPASS|ERROR|SKIP|XFAIL): \S{1,500})$|^make(?:\[\d+\])?: \*{3}/;
var automake = {
  words: ["FAIL: ", "XPASS:"],
  open(text, { before, results }) {
    const [, status, name] = RESULT.exec(text) ?? [];
    if (!status || !name) return void 0;
    const isAmongResults = status === "ERROR" ? before.slice(-3).some((line) => /^X?PASS: /.test(line)) : before.slice(-40).some((line) => ANY_RESULT.test(line));
    const rule = "=".repeat(text.length);
    const endsBefore2 = (next, _, soFar) => soFar.length === 0 ? next !== rule : NEXT_LOG.test(next);
    const section = block(
      { endsBefore: endsBefore2, endsWith: (next, _, soFar) => soFar.length > 0 && END_OF_LOG.test(next) },
      (lines) => {
        const listed = ["", ".sh", ".test", ".exe", ".py", ".pl"].map((ending) => name + ending).find((each) => results.mentionOf(each));
        results.addProgramOrCases({
          framework: "automake",
          name: listed ?? name,
          status,
          output: lines.slice(1),
          resultLine: text
        });
      }
    );
    return isAmongResults || status !== "ERROR" && before.at(-1) === "" && results.count > 0 || results.mentionOf(name) ? section : void 0;
  }
};

// src/extract/tests/readers/bazel.ts
var LABEL2 = String.raw`(@{0,2}[\w.+~-]{0,200}//\S{1,500}?)`;
var OUTPUT = new RegExp(String.raw`^={20} Test output for ${LABEL2}(?: \(.{1,60}\))?:$`);
var ATTEMPT = new RegExp(String.raw`^(FAIL|TIMEOUT|FLAKY): ${LABEL2} \(`);
var SUMMARY2 = new RegExp(String.raw`^${LABEL2} {1,200}(?:\(.{1,20}\) )?(FAILED|TIMEOUT|FLAKY),? (?:failed )?in \d`);
var bazel2 = {
  words: ["Test output for ", "FAIL: ", "FAILED", "TIMEOUT", "FLAKY:", "FLAKY,"],
  open(text, { results }) {
    if (!text.includes("//")) return void 0;
    const printed = OUTPUT.exec(text)?.[1];
    if (printed)
      return block({ endsWith: matching(/^={80}$/) }, (output) => {
        const status2 = results.mentionOf(printed)?.status;
        if (status2) results.addProgramOrCases({ framework: "bazel", name: printed, status: status2, output });
      });
    const [status, name] = ATTEMPT.exec(text)?.slice(1) ?? SUMMARY2.exec(text)?.slice(1).reverse() ?? [];
    if (!name || !status) return void 0;
    if (status === "FLAKY") results.forget(name);
    else results.add({ framework: "bazel", name, status, output: [], resultLine: text });
    return true;
  }
};

// src/extract/tests/explain/comparison.ts
function sidesOf(comparison, operator = " == ") {
  const at = comparison.indexOf(operator);
  return at < 0 ? {} : { actual: comparison.slice(0, at).trim(), expected: comparison.slice(at + operator.length).trim() };
}
var EXPECTED = /^(?:#\s{0,20})?(?:expected|want|right)\s{0,9}: {1,20}(.+)/i;
var ACTUAL = /^(?:#\s{0,20})?(?:actual|received|got|left)\s{0,9}: {1,20}(.+)/i;
function labelledSides(lines) {
  const first = (label) => lines.map((line) => label.exec(line.trim())?.[1]).find(Boolean);
  return { expected: first(EXPECTED), actual: first(ACTUAL) };
}

// src/extract/tests/readers/boost-test.ts
var ERROR8 = /(?:\(\d{1,9}\)|:\d{1,9}): (?:fatal )?error:? in "([^"]{1,500})": (.*)/;
var CONTEXT = /^\s|: last checkpoint|^Failure occurred in|^Mismatch at position|^Collections size mismatch/;
var boostTest = {
  words: ['error: in "', 'error in "'],
  open(text, { line, results }) {
    const [, name, message] = text.includes(' in "') && ERROR8.exec(text) || [];
    if (!name || !message) return void 0;
    const endsBefore2 = (next, nextLine) => !CONTEXT.test(nextLine) && ERROR8.exec(next)?.[1] !== name;
    return block({ endsBefore: endsBefore2 }, (rest) => {
      const output = [line, ...rest];
      const values = /has failed \[(.*)\]$/.exec(message)?.[1] ?? "";
      const explanation = { message, at: 0, locations: output.flatMap(placeIn), ...sidesOf(values, " != ") };
      results.add({ framework: "boost", name, status: "FAILED", output, cases: [name], explanation });
    });
  }
};

// src/extract/tests/readers/cargo-test.ts
var RESULT2 = /^test (.{1,1000}?)(?: - should panic)? \.\.\. FAILED$/;
var OUTPUT2 = /^---- (.{1,1000}) stdout ----$/;
var NEXT = /^---- .{1,1000} stdout ----$|^(?:failures|successes):$|^test result: /;
var NEXTEST = /^(?:TRY \d{1,3} )?(FAIL|TIMEOUT|SIG[A-Z]{2,6}|ABORT|PASS|FLAKY \d+\/\d+) \[ {0,9}[\d.]{1,12}s\] (?:\(.{1,20}\) )?\S{1,300} (\S{1,1000})$/;
var PANIC = /^thread '.{1,1000}'(?: \(\d+\))? panicked at (?:'(.*)', )?(\S{1,500}?):(\d{1,9}):\d{1,9}:?$/;
function explained(output) {
  const lines = output.map((line2) => line2.slice(0, 2e3).trim());
  const panic = findLine(lines, PANIC);
  if (!panic) return void 0;
  const [said, file = "", line] = panic.groups;
  const reason = linesWhile(lines, panic.at + 1, (text) => !/^(?:$|stack backtrace:|note: )/.test(text), 3);
  const stack = lines.flatMap((text, at) => {
    const [, path, number] = /^at (?!\/rustc\/)(?:\.\/)?(\S{1,500}?):(\d{1,9})(?::\d{1,9})?$/.exec(text) ?? [];
    return path ? [{ function: lines[at - 1]?.replace(/^\d+: /, ""), file: path, line: Number(number) }] : [];
  });
  const place = { file, line: Number(line) };
  return {
    message: said ?? reason.join(" "),
    at: panic.at,
    locations: [place],
    stack: stack.length > 0 ? stack : [place],
    ...labelledSides(reason)
  };
}
function addNamed(name, status, resultLine, { before, results }) {
  const start = before.findLastIndex((each) => each.startsWith(`thread '${name}'`));
  const panic = start < 0 ? [] : linesWhile(before, start + 1, (each) => !/^(?:test |thread |FAILED$|failures:)/.test(each));
  const output = start < 0 ? [] : [before[start] ?? "", ...panic];
  results.add({ framework: "cargo", name, status, output, resultLine, explanation: explained(output) });
}
var cargoTest = {
  words: [
    "FAILED",
    " stdout ----",
    " panicked at ",
    "FAIL [",
    "TIMEOUT",
    "SIGSEGV [",
    "SIGABRT [",
    " PASS [",
    "FLAKY "
  ],
  open(text, opening) {
    const { line, results } = opening;
    const [, outcome, tried] = NEXTEST.exec(text) ?? [];
    const failed = RESULT2.exec(text)?.[1] ?? tried;
    if (failed) {
      if (!/^(?:PASS|FLAKY)/.test(outcome ?? "")) addNamed(failed, outcome ?? "FAILED", text, opening);
      else if (!text.startsWith("PASS")) results.forget(failed);
      return true;
    }
    if (text === "successes:") return block({ endsBefore: matching(/^failures:$|^test result: /) }, () => void 0);
    if (text === "failures:")
      return block({ endsBefore: (_, entry) => !/^ {4}\S/.test(entry) }, (entries) => {
        for (const entry of entries) addNamed(entry.trim(), "FAILED", `${text} ${entry.trim()}`, opening);
      });
    const thread = /^thread '([^']{1,1000})'/.exec(text)?.[1];
    if (thread && results.mentionOf(thread))
      return block({ endsBefore: matching(/^(?:$|note: )/) }, (rest) => {
        const output = [line, ...rest];
        results.add({ framework: "cargo", name: thread, status: "FAILED", output, explanation: explained(output) });
      });
    const name = OUTPUT2.exec(text)?.[1];
    if (!name) return void 0;
    return block(
      { endsBefore: matching(NEXT) },
      (output) => results.add({ framework: "cargo", name, status: "FAILED", output, explanation: explained(output) })
    );
  }
};

// src/extract/tests/readers/catch2.ts
var RULE2 = /^-{79}$/;
var END_OF_HEADING = /^\.{79}$/;
var FAILED = /(?::\d{1,9}|\(\d{1,9}\)): FAILED:$/;
var IN_A_REPORT = /^(?:\s|with (?:expansion|messages?):|due to |explicitly with |because )/;
var TOTALS = /^test cases: |^All tests passed/;
var BUILD_GOES_ON = /^(?:g?make(?:\[\d+\])?|ninja|FAILED): /;
var joined = (lines) => lines.map((line) => line.trim()).join(" ");
var allWereAllowed = (totals) => totals !== void 0 && !/ failed(?! as expected)/.test(totals);
var warningIn = (totals) => totals?.includes("as expected") ? totals : void 0;
function readCase(heading, output, results, resultLine) {
  const failed = output.filter((line) => FAILED.test(line));
  const at = output.indexOf(failed[0] ?? "\n");
  if (at < 0) return;
  const hanging = (heading[0]?.indexOf(": ") ?? -1) + 2;
  const name = joined(
    linesWhile(heading, 0, (line) => indentOf(line) === 0 || hanging > 2 && indentOf(line) === hanging)
  );
  const report = linesWhile(output, at + 1, (line) => IN_A_REPORT.test(line), 12);
  const expansion = linesWhile(
    report,
    report.indexOf("with expansion:") + 1 || report.length,
    (line) => line.startsWith(" ")
  );
  const explanation = {
    message: joined(report),
    at,
    locations: failed.flatMap(placeIn),
    ...sidesOf(joined(expansion))
  };
  results.add({ framework: "catch2", name, status: "FAILED", output, cases: [name], explanation, resultLine });
}
var catch2 = {
  words: [".".repeat(79)],
  open(text, { line, before, results }) {
    if (/^assertions: +\d+ \|/.test(text)) return true;
    if (!END_OF_HEADING.test(text)) return void 0;
    const above = before.slice(-20);
    const start = above.flatMap((each, at) => RULE2.test(each) ? at : []).at(-2);
    if (start === void 0) return void 0;
    const namesATest = /: FAILED:$/;
    return block({ endsWith: matching(TOTALS), endsBefore: matching(BUILD_GOES_ON), namesATest }, (rest, totals) => {
      if (allWereAllowed(totals)) return;
      const parts = partsAfter([...above.slice(start), line, ...rest], RULE2).map((part) => part.lines);
      const isBody = (lines) => lines.slice(0, 3).some((each) => END_OF_HEADING.test(each));
      for (const [at, output] of parts.entries())
        if (isBody(output)) readCase(parts[at - 1] ?? [], output, results, warningIn(totals));
    });
  }
};

// src/extract/tests/readers/catch2-compact.ts
var FAILED2 = /^(\S{1,500}\.(?:cc|[ch]pp|[ch]xx|mm|cu|h))(?::(\d{1,9})|\((\d{1,9})\)): (?:failed|FAILED): (.+)/;
var TOTALS_OF_VERSION_2 = /^(?:Failed|Passed) (?:all |both )?\d{1,9} test cases?\b/;
var catch2Compact = {
  words: [": failed: ", ": FAILED: "],
  open(text, { line, results }) {
    if (!FAILED2.test(text)) return void 0;
    const endsWith = (next) => TOTALS.test(next) || TOTALS_OF_VERSION_2.test(next);
    return block({ endsWith, endsBefore: matching(BUILD_GOES_ON), namesATest: FAILED2 }, (rest, totals) => {
      if (!totals?.startsWith("Failed ") && allWereAllowed(totals)) return;
      const lines = [line, ...rest];
      const starts = lines.flatMap((each, at) => FAILED2.test(each.trim()) ? at : []);
      for (const [index, start] of starts.entries()) {
        const [, file = "", afterColon, inBrackets, message = ""] = FAILED2.exec(lines[start]?.trim() ?? "") ?? [];
        const place = { file, line: Number(afterColon ?? inBrackets) };
        const values = / for: (.*?)(?: with \d{1,9} messages?: |$)/.exec(message)?.[1] ?? "";
        results.add({
          framework: "catch2",
          name: `${baseName(file)}:${place.line}`,
          status: "FAILED",
          output: lines.slice(start, starts[index + 1]),
          resultLine: warningIn(totals),
          explanation: { message, at: 0, locations: [place], ...sidesOf(values) }
        });
      }
    });
  }
};

// src/extract/tests/readers/cmocka.ts
var REPORT = /^\[ {2}(?:ERROR| LINE) {3}\] --- (.+)/;
var FAILED3 = /^\[ {2}FAILED {2}\] ([A-Za-z_]\w{0,500})$/;
var OWN_LINE = /^\[(?: RUN {6}| {2}FAILED {2}|={10})\]/;
var cmocka = {
  words: ["   ] --- ", "FAILED"],
  open(text, { before, results }) {
    if (REPORT.test(text)) return true;
    const name = FAILED3.exec(text)?.[1];
    if (!name) return void 0;
    const output = before.slice(before.findLastIndex((line) => OWN_LINE.test(line.trim())) + 1);
    const reports = output.map((line) => REPORT.exec(line.trim())?.[1]);
    const at = reports.findIndex(Boolean);
    if (at < 0) return results.mentionOf(name) ? true : void 0;
    const explanation = { message: reports[at] ?? "", at, locations: placeIn(reports.findLast(Boolean) ?? "") };
    results.add({ framework: "cmocka", name, status: "FAILED", output, cases: [name], resultLine: text, explanation });
    return true;
  }
};

// src/extract/tests/readers/ctest.ts
var RESULT3 = /^(?:\d+\/\d+ Test +#\d+: \S{1,200}?(?=\d+\/\d+ Test ))?(?:\d+\/\d+ )?Test +#(\d+): (.{1,1000}?)(?: \.{0,200}|\.{3,200}) {0,3}(?:\*\*\*)?(Passed|Failed|Timeout|Exception|Not Run|Skipped|Subprocess \w+|Child \w+)(.*)/;
var START2 = /^Start +\d+: /;
var END2 = /^\d+% tests passed/;
var VERBOSE = /^(\d{1,6}):(?: |$)/;
var COMMAND = /^\d{1,6}: Test command: /;
var SUMMARY_ENTRY = /^\d+ - (.{1,1000}?) \(([\w ]{1,40})\)/;
var MOST_AT_ONCE = 64;
var MOST_VERBOSE_CHARACTERS = 2e5;
var isCTestsOwn = (text) => RESULT3.test(text) || START2.test(text) || END2.test(text);
var Run = class {
  constructor(results, isFromItsStart) {
    this.results = results;
    this.#passedAgain = isFromItsStart ? [] : void 0;
  }
  results;
  isOver = false;
  #failing;
  #verbose = /* @__PURE__ */ new Map();
  #failedHere = /* @__PURE__ */ new Set();
  /** While it has run only tests that failed before, as `--rerun-failed` does, those of them that passed. */
  #passedAgain;
  get isIdle() {
    return !this.#failing && !(this.#passedAgain && this.results.count > 0);
  }
  take(line, text) {
    const [, number, name, status, rest = ""] = RESULT3.exec(text) ?? [];
    if (number && name && status) {
      this.#recordFailing();
      const verbose = this.#verbose.get(number)?.lines;
      this.#verbose.delete(number);
      if (this.results.mentionOf(name)?.framework !== "ctest") this.#passedAgain = void 0;
      if (status === "Passed" && this.#failedHere.delete(name)) this.results.forget(name);
      else if (status === "Passed") this.#passedAgain?.push(name);
      else if (status !== "Skipped" && !rest.includes("Disabled"))
        this.#failing = { name, status, resultLine: text, after: new KeptLines(), verbose };
      return true;
    }
    this.isOver = END2.test(text) || !this.#failing && text.startsWith("Test project ");
    if (this.isOver || START2.test(text)) {
      this.#recordFailing();
      return !text.startsWith("Test project ");
    }
    this.#failing?.after.add(line);
    return this.#keepVerbose(text) || this.#failing !== void 0;
  }
  close() {
    this.#recordFailing();
    if (this.isOver) for (const name of this.#passedAgain ?? []) this.results.forget(name);
  }
  #keepVerbose(text) {
    const [prefix, number] = VERBOSE.exec(text) ?? [];
    if (!prefix || !number) return false;
    if (COMMAND.test(text)) this.#verbose.delete(number);
    const [oldest = ""] = this.#verbose.keys();
    if (!this.#verbose.has(number) && this.#verbose.size >= MOST_AT_ONCE) this.#verbose.delete(oldest);
    const kept = cached(this.#verbose, number, () => ({ lines: [], characters: 0 }));
    kept.lines.push(text.slice(prefix.length));
    if ((kept.characters += text.length) > MOST_VERBOSE_CHARACTERS) {
      kept.lines.splice(1, kept.lines.length >> 1);
      kept.characters = kept.lines.reduce((sum, each) => sum + each.length, 0);
    }
    return true;
  }
  #recordFailing() {
    if (!this.#failing) return;
    const { name, status, resultLine, after, verbose } = this.#failing;
    const command = /^Test command: (.+)/.exec(verbose?.[0] ?? "")?.[1];
    this.results.addProgram({
      framework: "ctest",
      name,
      status,
      resultLine,
      output: verbose?.filter((line) => !/^Test (?:command: |timeout computed)/.test(line)) ?? after.lines,
      commands: command ? [command] : void 0,
      fingerprinted: fingerprintedAs(name, after.lines)
    });
    this.#failedHere.add(name);
    this.#failing = void 0;
  }
};
var ctest = {
  words: [
    "Test project",
    "% tests passed",
    "  Test #",
    "  Test  #",
    "  Test   ",
    ": Test command: ",
    "***Fail",
    "***Time",
    "***Exce",
    "***Not",
    "aborted***",
    "FAILED"
  ],
  open(text, { line, results }) {
    if (text.startsWith("Test project ")) return new Run(results, true);
    const status = RESULT3.exec(text)?.[3];
    if (status === "Passed") return true;
    if (status || COMMAND.test(text)) {
      const run = new Run(results, false);
      run.take(line, text);
      return run;
    }
    if (text !== "The following tests FAILED:") return void 0;
    return block({ endsBefore: (entry) => entry !== "" && !SUMMARY_ENTRY.test(entry) }, (entries) => {
      for (const [resultLine, name, listed] of entries.map((entry) => SUMMARY_ENTRY.exec(entry.trim()) ?? []))
        if (name && listed) results.add({ framework: "ctest", name, status: listed, output: [], resultLine });
    });
  }
};

// src/extract/tests/readers/doctest.ts
var CASE = /^(?:TEST CASE: {2}|(?=Scenario: ))(.+)/;
var ERROR9 = /(?::\d{1,9}|\(\d{1,9}\)): (?:FATAL )?ERROR: (.*)/;
var NEXT2 = /^(?:={79}$|\[doctest\] |(?:g?make(?:\[\d+\])?|ninja|FAILED): )/;
var doctest = {
  words: ["TEST CASE: ", "  Scenario: "],
  open(text, { before, results }) {
    const name = CASE.exec(text)?.[1];
    if (!name || !before.slice(-4).some((line) => /^={79}$/.test(line))) return void 0;
    return block({ endsBefore: matching(NEXT2) }, (output) => {
      const errors = output.filter((line) => ERROR9.test(line));
      const [first] = errors;
      if (!first || output.some((line) => line.endsWith("marking it as not failed"))) return;
      const at = output.indexOf(first);
      const [, values, comparison = ""] = /^ {2}(values: \w+\( (.*) \))$/.exec(output[at + 1] ?? "") ?? [];
      const explanation = {
        message: [ERROR9.exec(first)?.[1], values].filter(Boolean).join(" "),
        at,
        locations: errors.flatMap(placeIn),
        ...sidesOf(comparison)
      };
      results.add({ framework: "doctest", name, status: "FAILED", output, cases: [name], explanation });
    });
  }
};

// src/extract/tests/readers/go-test.ts
var FAILED4 = /^--- FAIL: (\S{1,1000}) \(/;
var EVENT = /^(?:=== (?:RUN|CONT|NAME|PAUSE) {1,5}|--- (?:FAIL|PASS|SKIP): )(\S{1,1000})/;
var TIMED_OUT = /^panic: test timed out after /;
var PACKAGE = /^FAIL\s{1,9}(\S{1,500})\s{1,9}[\d.]{1,12}s$/;
var LOGGED = /^\S{1,300}\.go:\d{1,9}:(?: |$)/;
var COMPARES = /\b(?:got|want(?:ed)?|expected)\b/i;
var COMPLAINS = /error|fail[eu]|expect|mismatch|\b(?:got|want(?:ed)?|not|should)\b/i;
var RECORD = /^\{"Time":"[^"]{1,40}","Action":"/;
function printedIn(line) {
  if (!RECORD.test(line)) return line;
  try {
    const { Output } = JSON.parse(line);
    return typeof Output === "string" ? Output.trimEnd() : void 0;
  } catch {
    return line;
  }
}
var unwrapped2 = (lines) => lines.flatMap((line) => printedIn(line) ?? []);
function explained2(output) {
  const lines = output.map((line) => line.slice(0, 1e3).trim());
  const panic = findLine(lines, /^(?:panic|fatal error): /);
  if (panic) {
    const stack = lines.slice(panic.at, panic.at + 100).flatMap((text, at2) => {
      const [, file, line] = /^(\S{1,500}\.go):(\d{1,9})(?: \+0x\w+)?$/.exec(text) ?? [];
      const name = lines[panic.at + at2 - 1]?.replace(/\([^()]*\)$/, "");
      return file && !/\/src\/(?:runtime|testing|time)\//.test(file) ? [{ function: name, file, line: Number(line) }] : [];
    });
    return { message: panic.line, at: panic.at, stack, locations: locationsOf(stack) };
  }
  const last = lines.findLastIndex((line) => LOGGED.test(line));
  const comparison = lines.findLastIndex((line) => LOGGED.test(line) && COMPARES.test(line));
  const at = comparison < 0 || lines.slice(last, last + 3).some((line) => COMPLAINS.test(line)) ? last : comparison;
  const logged = lines[at];
  if (!logged) return void 0;
  const error = findLine(lines, /^Error:\s+(.*)/, at)?.groups[0];
  return { message: error ? `${logged} ${error}` : logged, at, locations: placeIn(logged), ...labelledSides(lines) };
}
function readPackage(lines, program, results) {
  const outputs = /* @__PURE__ */ new Map();
  let current = "";
  for (const line of lines) {
    const name = EVENT.exec(line.trim())?.[1];
    if (name) current = name;
    else addTo(outputs, current, line);
  }
  const failed = lines.flatMap((line) => FAILED4.exec(line.trim())?.[1] ?? []);
  const parents = new Set(failed.map((name) => name.slice(0, Math.max(0, name.lastIndexOf("/")))));
  for (const name of failed) {
    const output = outputs.get(name) ?? (parents.has(name) ? [] : outputs.get("") ?? []);
    const explanation = explained2(output);
    if (explanation ?? !parents.has(name))
      results.add({
        framework: "go",
        name,
        status: "FAIL",
        output,
        program,
        explanation,
        resultLine: `--- FAIL: ${name}`
      });
  }
}
var goTest = {
  words: ["--- FAIL: ", "panic: test timed out"],
  open(record, { line, before, results }) {
    const text = printedIn(record)?.trim() ?? "";
    const hasTimedOut = TIMED_OUT.test(text);
    if (!hasTimedOut && !FAILED4.test(text)) return void 0;
    const above = unwrapped2(before.slice(-40));
    const own2 = above.slice(above.findLastIndex((each) => /^(?:ok|FAIL)\s/.test(each)) + 1);
    const endsBefore2 = (next) => /^(?:g?make(?:\[\d+\])?: \*{3}|FAILED: )/.test(next);
    const packageIn = (next = "") => PACKAGE.exec(printedIn(next) ?? "")?.[1];
    const endsWith = (next) => packageIn(next) !== void 0;
    return block({ endsWith, endsBefore: endsBefore2, namesATest: /--- FAIL: / }, (rest, closing) => {
      const [output, program] = [unwrapped2([line, ...rest]), packageIn(closing)];
      if (!hasTimedOut) return readPackage([...own2, ...output], program, results);
      const name = findLine(output.slice(1, 4), /^\s+(Test\S+) \(/)?.groups[0] ?? program ?? "go test";
      results.add({ framework: "go", name, status: "TIMEOUT", output, program, explanation: explained2(output) });
    });
  }
};

// src/extract/tests/explain/thrown.ts
var FRAME4 = /^(?:at|❯) (?:(?:async )?([^(]{1,300}?)(?: ?\(| ))??(?:file:\/\/)?((?:[A-Za-z]:|node:)?[^\s():]{1,500}):(\d{1,9})(?::\d{1,9})?\)?$/;
var LIBRARY_FILE = /^(?:node:|internal\/)|node_modules[/\\]/;
var LIBRARY_CLASS = /^(?:app\/\/)?(?:java|javax|jdk|sun|junit|kotlin|org\.(?:junit|opentest4j|gradle|assertj|hamcrest|testng|apache\.maven))\./;
var JUNIT_SIDES = /expected: ?<(.{0,500}?)> but was: ?<(.{0,500})>/;
function explainThrown(output) {
  const lines = output.map((line) => line.slice(0, 1e3).trim());
  const at = Math.max(0, lines.findIndex(Boolean));
  const stack = lines.flatMap((text) => {
    const [, name, file = "", line] = FRAME4.exec(text) ?? [];
    return line && !LIBRARY_FILE.test(file) && !LIBRARY_CLASS.test(name ?? "") ? [{ function: name, file, line: Number(line) }] : [];
  });
  const message = lines[at] ?? "";
  const [, expected, actual] = JUNIT_SIDES.exec(message) ?? [];
  return {
    message,
    at,
    stack,
    locations: locationsOf(stack),
    ...expected === void 0 ? labelledSides(lines) : { expected, actual }
  };
}

// src/extract/tests/readers/gradle.ts
var RESULT4 = /^(?:Gradle Test (?:Run|Executor) [^>]{1,200}> ){0,2}(\w[^>]{0,500} > .{1,1000}) (FAILED|PASSED)$/;
var TASK = /^(?:> )?Task (:\S{1,500})(?: FAILED)?$/;
var END_OF_TASK = /^\d{1,9} tests? completed/;
var Build = class {
  constructor(results, before) {
    this.results = results;
    this.#task = before.map((line) => TASK.exec(line)?.[1]).findLast(Boolean);
  }
  results;
  isOver = false;
  isIdle = false;
  #failed = /* @__PURE__ */ new Set();
  #failedInThisTask = /* @__PURE__ */ new Set();
  #task;
  #report;
  take(line, text) {
    if (this.#report?.take(line, text)) return true;
    this.close();
    const [, name, outcome] = text.endsWith("ED") && RESULT4.exec(text) || [];
    if (name && outcome === "FAILED") this.#readFailure(name, line, text);
    else if (name && this.#failedInThisTask.delete(name)) this.results.forget(name);
    const task = TASK.exec(text)?.[1] ?? this.#task;
    if (task !== this.#task || END_OF_TASK.test(text)) {
      this.#failedInThisTask.clear();
      [this.#task, this.isIdle] = [task, true];
    }
    if (text.startsWith("BUILD SUCCESSFUL")) for (const each of this.#failed) this.results.forget(each);
    this.isOver = /^BUILD (?:SUCCESSFUL|FAILED)/.test(text);
    return name !== void 0;
  }
  close() {
    this.#report?.close();
    this.#report = void 0;
  }
  #readFailure(name, line, resultLine) {
    this.isIdle = false;
    if (!this.results.mentionOf(name)) for (const names of [this.#failed, this.#failedInThisTask]) names.add(name);
    this.#report = block({ endsBefore: outdented(line) }, (output) => {
      const thrown = explainThrown(output);
      const locations = thrown.locations?.length ? thrown.locations : placeIn(thrown.message);
      const explanation = { ...thrown, locations };
      this.results.add({ framework: "gradle", name, status: "FAILED", output, resultLine, explanation });
    });
  }
};
var gradle = {
  words: ["FAILED", "BUILD SUCCESSFUL"],
  open(text, { line, before, results }) {
    if (!text.endsWith(" FAILED") || !RESULT4.test(text)) return void 0;
    const build = new Build(results, before);
    build.take(line, text);
    return build;
  }
};

// src/extract/tests/readers/gtest.ts
var EVENT2 = /^\[ {1,8}(RUN|OK|FAILED|SKIPPED) {1,8}\] (\w[\w/]*\.[^\s,]+)/;
var PASSED = /\[ {7}OK \] (\S+) \(\d{1,9} ms\)$/;
var gtest = {
  words: ["[ RUN ", "FAILED"],
  open(text, { before, results }) {
    const [, event, name] = EVENT2.exec(text) ?? [];
    if (!name) return void 0;
    const test = { framework: "gtest", name, cases: [name] };
    if (event === "FAILED") {
      const output = text.endsWith(" ms)") ? before.slice(before.findLastIndex((line) => /^\[[ =-][ A-Z=-]{9}\]/.test(line)) + 1) : [];
      results.add({ ...test, status: "FAILED", output, resultLine: text, fingerprinted: fingerprintedAs(name, []) });
    }
    if (event !== "RUN") return true;
    const endsIt = (next) => {
      const [, nextEvent, nextName] = EVENT2.exec(next) ?? [];
      return nextName ? nextName === name && nextEvent !== "RUN" : next.endsWith(" ms)") && PASSED.exec(next)?.[1] === name;
    };
    return block(
      { endsWith: endsIt, endsBefore: (next) => EVENT2.test(next) || isCTestsOwn(next) },
      (output, closing) => {
        if (closing === void 0) results.add({ ...test, status: "did not finish", output, resultLine: text });
        else if (closing.startsWith("[  FAILED"))
          results.add({ ...test, status: "FAILED", output, resultLine: closing });
      }
    );
  }
};

// src/extract/tests/readers/jest.ts
var FILE4 = /^FAIL {1,2}(?:\S{1,100} {1,2}){0,3}?(\S{1,500}\.[cm]?[jt]sx?)(?: \(.{1,60}\))?$/;
var INSIDE = /^\s|^\d{1,9} \|/;
var HEADING5 = /^● (.{1,2000})$/;
var jest = {
  words: ["  \u25CF "],
  open(text, { line, results }) {
    const file = FILE4.exec(text)?.[1];
    if (!file) return void 0;
    const endsBefore2 = (next, nextLine) => next !== "" && (!INSIDE.test(nextLine) || /^(?:PASS|FAIL) /.test(next));
    return block({ endsBefore: endsBefore2, namesATest: HEADING5 }, (lines) => {
      const cases = partsAfter(lines, HEADING5).filter(({ groups }) => groups[0] !== "Console");
      for (const { groups, lines: output } of cases) {
        const name = groups[0] === "Test suite failed to run" ? file : `${file} \u203A ${groups[0]}`;
        results.add({
          framework: "jest",
          name,
          status: "FAIL",
          output,
          resultLine: `\u25CF ${groups[0]}`,
          explanation: explainThrown(output)
        });
      }
      if (cases.length === 0)
        results.add({ framework: "jest", name: file, status: "FAIL", output: [], resultLine: line.trim() });
    });
  }
};

// src/extract/tests/lit-failures.ts
var MOST_COMMANDS = 50;
var LONGEST_COMMAND = 4e3;
var UNIT_TEST = /^((?:.{0,500}?\/)?[._]\/[^/]{1,200})\/(.{1,500})$/;
var RUNS_ONE_CASE = /^(.{1,1000}) --gtest_filter=([\w./]+)$/;
var RUNS_A_SHARD = /GTEST_SHARD_INDEX=\d{1,9} (.+)/;
function commandsIn(output) {
  const lines = output.map((line) => line.trim());
  const after = (pattern) => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const forms = [
    lines.filter((_, at) => /^# RUN: at line \d+$/.test(lines[at - 1] ?? "")),
    after(/^RUN: at line \d+: (.+)/),
    after(/^(?!\+ )(.+) # RUN: at line \d+$/),
    after(/^: 'RUN: at line \d+'; (.+)/),
    after(/^(?:# executed command:|\+|\$) (?!"?:"? )(.+)/)
  ];
  const commands = forms.find((form) => form.length > 0) ?? [];
  return commands.slice(-MOST_COMMANDS).map((command) => shorten(command.trim(), LONGEST_COMMAND));
}
function casesIn(output) {
  const cases = [];
  for (const line of output) {
    const [command, program, name] = line.includes(" --gtest_filter=") && RUNS_ONE_CASE.exec(line.trim()) || [];
    if (command && program && name) cases.push({ name, program, command, lines: [] });
    cases.at(-1)?.lines.push(line);
  }
  return cases;
}
function litFailures(name, status, output, known = {}) {
  const [, path, inside = ""] = UNIT_TEST.exec(parseLitName(name)?.path ?? "") ?? [];
  const resultLine = `${status}: ${name}`;
  const isShard = output.some((line) => line.trim() === "Script(shard):");
  if (!path && !isShard) {
    const commands = commandsIn(output);
    return [
      testFailure({
        framework: "lit",
        ...known,
        name,
        status,
        output,
        resultLine,
        commands: commands.length > 0 ? commands : void 0
      })
    ];
  }
  const cases = casesIn(output);
  if (cases.length === 0) {
    const program = output.map((line) => RUNS_A_SHARD.exec(line)?.[1]).find(Boolean) ?? path ?? name;
    const own2 = /^\d+\/\d+$/.test(inside) ? unfinishedCase(output) : caseNamed(inside);
    cases.push({
      name: own2 ?? name,
      program,
      command: own2 ? `${program} --gtest_filter=${own2}` : program,
      lines: [...output]
    });
  }
  const fingerprinted = fingerprintedAs(name, output);
  return cases.map(
    (each) => testFailure({
      framework: "gtest",
      name: each.name,
      status,
      output: each.lines,
      cases: each.name === name ? [] : [each.name],
      program: each.program,
      commands: [each.command],
      listedAs: name,
      resultLine,
      fingerprinted
    })
  );
}
function unfinishedCase(output) {
  const last = output.findLast((line) => /^\s*\[ {1,8}(?:RUN|OK|FAILED|SKIPPED) {1,8}\] /.test(line));
  return /\[ RUN {6}\] (\S+)/.exec(last ?? "")?.[1];
}
function caseNamed(path) {
  const parts = path.split("/");
  const split = parts.length - (parts.length > 3 || parts.length > 2 && /^\d+$/.test(parts.at(-1) ?? "") ? 2 : 1);
  return split > 0 ? `${parts.slice(0, split).join("/")}.${parts.slice(split).join("/")}` : path || void 0;
}

// src/extract/tests/readers/lit.ts
var RESULT5 = /^(FAIL|UNRESOLVED|TIMEOUT|XPASS): (.{1,2000} :: .{1,2000}) \(\d+ of \d+(?:, .{1,60})?\)$/;
var OUTPUT3 = /^\*{4,40} TEST '(.{1,4000})' FAILED \*{4,40}$/;
var SUMMARY3 = /^(Failed|Failing|Unresolved|Timed Out|Unexpectedly Passed|Unexpected Passing) Tests \(\d+\):$/;
var STATUS_UNDER = {
  Unresolved: "UNRESOLVED",
  "Timed Out": "TIMEOUT",
  "Unexpectedly Passed": "XPASS",
  "Unexpected Passing": "XPASS"
};
function add(results, name, status, output = []) {
  results.add({ framework: "lit", name, status, output }, () => litFailures(name, status, output));
}
var lit = {
  words: ["FAILED", "FAIL: ", "UNRESOLVED", "TIMEOUT", "XPASS:", "Tests ("],
  open(text, { results }) {
    if (text.startsWith("# | ")) return true;
    const [, status, name] = RESULT5.exec(text) ?? [];
    if (status && name) {
      add(results, name, status);
      return true;
    }
    const opened = OUTPUT3.exec(text)?.[1];
    if (opened)
      return block(
        { endsWith: matching(/^\*{20}$/) },
        (output) => add(results, opened, results.mentionOf(opened)?.status ?? "FAIL", output)
      );
    const heading = SUMMARY3.exec(text)?.[1];
    if (!heading) return void 0;
    return block(
      { endsBefore: (entry) => entry !== "" && (!entry.includes(" :: ") || RESULT5.test(entry) || OUTPUT3.test(entry)) },
      (entries) => {
        const shown = new Set(
          results.failures.flatMap((failure) => {
            const { listedAs = "", cases: [first = ""] = [] } = detailOf(failure) ?? {};
            return listedAs ? listedAs.replace(/\d{1,9}\/\d{1,9}$/, () => first.replace(".", "/")) : [];
          })
        );
        for (const entry of entries.map((line) => line.trim()))
          if (entry !== "" && !shown.has(entry)) add(results, entry, STATUS_UNDER[heading] ?? "FAIL");
      }
    );
  }
};

// src/extract/tests/readers/maven.ts
var NAME = String.raw`(?:([^\s(.]{1,300})\(([\w$]{1,100}\.[\w.$]{1,500})\)|(\S.{0,1000}?))`;
var RESULT6 = new RegExp(
  String.raw`^(?:\[ERROR\] )?(?!Tests run:)${NAME} {1,2}(?:-- )?Time elapsed: [\d.,]{1,12} ?s(?:ec)? {1,2}<<< (FAILURE|ERROR)!$`
);
var FLAKE = /^\[WARNING\] (?:[\w.$]{1,500}\.)?([^\s(.]{1,300})\(([\w.$]{1,500})\)$|^\[WARNING\] (\S{1,1000})$/;
var maven2 = {
  words: ["<<< FAILURE!", "<<< ERROR!", "] Flakes:"],
  open(text, { results }) {
    if (text === "[WARNING] Flakes:")
      return block({ endsBefore: (next) => !next.startsWith("[") || next.includes("Tests run:") }, (lines) => {
        for (const [entry, method2, holder2, whole2] of lines.map((line) => FLAKE.exec(line) ?? []))
          if (entry) results.forget(whole2 ?? `${holder2}.${method2}`);
      });
    const [, method, holder, whole, status] = text.endsWith("!") && RESULT6.exec(text) || [];
    if (!status) return void 0;
    const name = whole ?? `${holder}.${method}`;
    return block(
      { endsBefore: matching(/^\[(?:INFO|WARNING|ERROR)\]|^Results ?:|^Running |<<< (?:FAILURE|ERROR)!$/) },
      (output) => results.add({ framework: "maven", name, status, output, resultLine: text, explanation: explainThrown(output) })
    );
  }
};

// src/extract/tests/readers/meson.ts
var RESULT7 = /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}(FAIL|ERROR|TIMEOUT|UNEXPECTEDPASS) {1,40}\d{1,9}\.\d\d ?s\b/;
var COMMAND2 = /^>>> (?:\w{1,100}=\S{0,2000} ){0,50}(.+)/;
var OUTPUT_START = /^(?:―{5,}|-{5,}) (?:✀|8<) /;
var OUTPUT_END = /^(?:―{40,}|-{78}|-{80})$/;
var RUNNING = /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}RUNNING$/;
var ANY_RESULT2 = /^\d{1,6}\/\d{1,6} \S.{0,700} [A-Z]{2,14} {1,40}\d{1,9}\.\d\d ?s\b/;
var ENTRY2 = /^={20,40} \d{1,6}\/\d{1,6} ={20,40}$/;
var ENTRY_END = /^={78}$/;
var STREAM = /^-{20,40} std(?:out|err) -{20,40}$/;
function add2(results, resultLine, commandLine, output) {
  const [, name, status] = RESULT7.exec(resultLine) ?? [];
  const command = COMMAND2.exec(commandLine)?.[1];
  if (name && status)
    results.addProgramOrCases({
      framework: "meson",
      name,
      status,
      output,
      resultLine,
      program: command?.split(" ")[0],
      commands: command ? [command] : void 0
    });
}
function afterResult(resultLine, results) {
  let isInOutput = false;
  const endsBefore2 = (next) => {
    isInOutput ||= OUTPUT_START.test(next);
    return !isInOutput && next !== "" && !COMMAND2.test(next);
  };
  return block({ endsBefore: endsBefore2, endsWith: (next) => isInOutput && OUTPUT_END.test(next) }, (lines) => {
    const output = isInOutput ? lines.slice(lines.findIndex((line) => OUTPUT_START.test(line.trim())) + 1) : [];
    add2(results, resultLine, lines[0] ?? "", output);
  });
}
function beforeResult(name, commandLine, results) {
  return block({ endsWith: (next) => ANY_RESULT2.test(next) }, (lines, resultLine) => {
    const output = lines.filter((line) => !OUTPUT_END.test(line));
    if (resultLine) add2(results, resultLine, commandLine, output);
    else results.addProgramOrCases({ framework: "meson", name, status: "did not finish", output });
  });
}
function logEntry(name, status, results) {
  return block({ endsWith: (next) => ENTRY_END.test(next) }, (lines) => {
    const start = lines.findIndex((line) => STREAM.test(line));
    if (start >= 0) results.addProgramOrCases({ framework: "meson", name, status, output: lines.slice(start + 1) });
  });
}
var meson2 = {
  words: [" FAIL ", " ERROR  ", "TIMEOUT", "UNEXPECTEDPASS"],
  open(text, { before, results }) {
    if (RESULT7.test(text)) return afterResult(text, results);
    const running = OUTPUT_START.test(text) && RUNNING.exec(before.at(-2)?.trim() ?? "")?.[1];
    if (running) return beforeResult(running, before.at(-1) ?? "", results);
    if (!text.startsWith("test:  ") || !ENTRY2.test(before.at(-1) ?? "")) return void 0;
    const name = text.slice("test:".length).trim();
    const status = results.mentionOf(name)?.status;
    return status === void 0 ? void 0 : logEntry(name, status, results);
  }
};

// src/extract/tests/readers/mocha.ts
var HEADING6 = /^\d{1,6}\)(?: (.*))?$/;
function endsBefore(_, line, soFar) {
  if (!/^\S/.test(line)) return false;
  const last = soFar.slice(-30).findLast((each) => /^\s+at /.test(each) || HEADING6.test(each.trim()));
  return last === void 0 || !HEADING6.test(last.trim());
}
var mocha = {
  words: [" passing ("],
  open(text, { before, results }) {
    if (!/^\d{1,9} failing$/.test(text) || !before.slice(-2).some((line) => /^\s*\d+ passing \(/.test(line)))
      return void 0;
    return block({ endsBefore }, (lines) => {
      for (const { groups, lines: rest } of partsAfter(lines, HEADING6)) {
        const all = [groups[0] ?? "", ...rest];
        const end = all.findIndex((line) => line.endsWith(":")) + 1 || 1;
        const name = all.slice(0, end).map((line) => line.trim()).filter(Boolean).join(" ").replace(/:$/, "");
        const output = all.slice(end);
        results.add({
          framework: "mocha",
          name,
          status: "FAIL",
          output,
          resultLine: name,
          explanation: explainThrown(output)
        });
      }
    });
  }
};

// src/extract/tests/readers/node-test.ts
var PLACE5 = /^test at (.{1,1000})$/;
var NAME2 = /^✖ (.{1,1000}) \([\d.]{1,20}ms\)$/;
var nodeTest = {
  words: ["failing tests:"],
  open(text, { results }) {
    if (text !== "\u2716 failing tests:") return void 0;
    const endsBefore2 = (next, line) => /^\S/.test(line) && !/^(?:test at |[✖⚠] )/.test(next);
    return block({ endsBefore: endsBefore2, namesATest: /^(?:test at |✖ )/ }, (lines) => {
      for (const { groups, lines: report } of partsAfter(lines, PLACE5)) {
        const [resultLine = "", ...output] = report;
        const name = NAME2.exec(resultLine)?.[1];
        if (!name) continue;
        const [thrown, start] = [explainThrown(output), placeIn(groups[0] ?? "")];
        results.add({
          framework: "node",
          name: [...start.map(({ file }) => file), name].join(" \u203A "),
          status: "FAIL",
          output,
          resultLine,
          explanation: { ...thrown, locations: [...thrown.locations ?? [], ...start] }
        });
      }
    });
  }
};

// src/extract/tests/readers/pytest.ts
var REPORT2 = /^={3,200} (?:FAILURES|ERRORS|short test summary info) ={3,200}$/;
var TOTALS2 = /^(?:={1,200} )?(?:\d{1,9} (?:failed|passed|skipped|errors?|deselected|warnings?)\b.{0,200}|no tests ran) in \d/;
var HEADING7 = /^_{1,200} (?!_ )(?:ERROR (?:at \w{1,10} of|collecting) |\[doctest\] )?(.{1,2000}?) _{1,200}$|^={3,200} (.{1,100}) ={3,200}$/;
var ID = String.raw`([^\s:]{1,500}\.\w{1,8}(?:::[^\s[]{1,500}(?:\[.{0,1000}?\](?= - | |$))?)?)`;
var SUMMARY_ENTRY2 = new RegExp(String.raw`^(FAILED|ERROR) (?:\[[\d.]{1,12}s\] )?${ID}(?: - (.*))?$`);
var PLACE6 = /^((?:[A-Za-z]:)?[^\s:]{1,500}\.\w{1,8}):(\d{1,9}):(?: in (\S+)| \w*)?$/;
var BRIEF = /^\S{1,500}\.py:\d{1,9}: \S/;
function headingOf(id) {
  const [path = "", ...parameters] = id.split("[");
  return [path.split("::").slice(1).join(".") || path, ...parameters].join("[");
}
function explained3(output) {
  const captured = output.findIndex((line) => /^-{3,200} Captured /.test(line));
  const lines = captured < 0 ? output : output.slice(0, captured);
  const stack = lines.flatMap((text) => {
    const [, file, line, name] = PLACE6.exec(text) ?? [];
    return file ? [{ function: name, file, line: Number(line) }] : [];
  });
  const isError = (line = "") => /^E(?: {3}|$)/.test(line);
  const at = lines.findLastIndex((line, index) => isError(line) && !isError(lines[index - 1]));
  const example = lines.findIndex((line) => /^Expected(?::| nothing)$/.test(line));
  const message = lines[at]?.slice(1).trim() ?? (example < 0 ? "" : linesWhile(lines, example, Boolean, 6).map((line) => line.trim()).join(" "));
  const asserted = /^(?:AssertionError: )?assert (.*)/.exec(message)?.[1] ?? "";
  return { message, at: Math.max(at, example, 0), ...placesInPython(stack.reverse()), ...sidesOf(asserted) };
}
function readReport(lines, results) {
  let isFailures = true;
  const sections = partsAfter(lines, HEADING7).flatMap(({ groups: [heading, part], lines: output }) => {
    if (part) isFailures = part === "FAILURES" || part === "ERRORS";
    return heading && isFailures ? [{ heading, output }] : [];
  });
  const unlisted = groupBy(sections, ({ heading }) => heading);
  const add3 = (name, status, output, resultLine, summary) => results.add({ framework: "pytest", name, status, output, resultLine, summary, explanation: explained3(output) });
  const list = lines.findLastIndex((line) => line.includes(" short test summary info "));
  const listed = lines.slice(list < 0 ? lines.length : list).map((text) => SUMMARY_ENTRY2.exec(text) ?? []);
  const brief = sections.length === 0 ? lines.filter((text) => BRIEF.test(text)) : [];
  const isInStep = brief.length === listed.filter(([, status]) => status === "FAILED").length;
  for (const [line, status, id, reason] of listed) {
    if (!status || !id) continue;
    const own2 = isInStep && status === "FAILED" ? brief.splice(0, 1) : [];
    add3(id, status, unlisted.get(headingOf(id))?.shift()?.output ?? own2, line, reason);
  }
  for (const { heading, output } of [...unlisted.values()].flat()) {
    const file = explained3(output).stack?.at(-1)?.file;
    const [path = "", ...parameters] = heading.split("[");
    const isFile = /\.py$|\//.test(path);
    add3(
      file && !isFile ? [`${file}::${path.replaceAll(".", "::")}`, ...parameters].join("[") : heading,
      "FAILED",
      output
    );
  }
}
var pytest = {
  words: ["= FAILURES =", "= ERRORS =", "short test summary info"],
  open(text, { line, results }) {
    if (!REPORT2.test(text)) return void 0;
    const namesATest = /^(?:FAILED|ERROR) |^[_=]{3}/;
    return block({ endsBefore: matching(TOTALS2), namesATest }, (lines) => readReport([line, ...lines], results));
  }
};

// src/extract/tests/readers/tap.ts
var NOT_OK = /^not ok(?: (\d{1,9}))?(?:(?: -)? (.{1,1000}))?$/;
var IS_EXPECTED = /# (?:TODO|SKIP)\b/i;
var PERL_FAILED = /^# {3}Failed test (?:'(.{1,1000})'$|at )/;
var SUBTEST_FAILED = /^\s{1,80}(?:# Looks like you failed |not ok )/;
var PROVE_SUMMARY = /^(\S{1,500}) {1,200}\(Wstat: (\d{1,9})[^:]{1,40}: \d{1,9} Failed: (\d{1,9})\)$/;
var PLACE7 = /(?:\bat|in test file) (\S{1,500}?),? line (\d{1,9})|^(?:location|at): '?(?:file:\/\/)?(\S{1,500}?):(\d{1,9})/;
function explained4(output, resultLine) {
  const lines = output.map((line2) => line2.trim());
  const [file, line] = findLine(lines, PLACE7)?.groups.filter(Boolean) ?? [];
  const stack = lines.indexOf("stack: |-");
  const thrown = stack < 0 ? void 0 : explainThrown(lines.slice(stack + 1).map((text) => `at ${text}`)).locations;
  const sides = labelledSides(lines);
  const error = findLine(lines, /^(?:error|message): (.*)/);
  const said = error && /^[|>]/.test(error.groups[0] ?? "") ? lines[error.at + 1] : error?.groups[0];
  const remark = lines.find((text) => text.startsWith("#") && !PLACE7.test(text) && !PERL_FAILED.test(text))?.replace(/^#\s*/, "");
  const compared = sides.expected && sides.actual ? `${sides.actual} != ${sides.expected}` : void 0;
  return {
    message: [resultLine, compared ?? said ?? remark].filter(Boolean).join(": "),
    at: 0,
    locations: [...thrown ?? [], ...file ? [{ file, line: Number(line) }] : lines.flatMap(placeIn)],
    ...sides
  };
}
function outputOf(script, before) {
  const start = before.findLastIndex((line) => line.startsWith(`${script} ..`));
  const rest = linesWhile(before, start + 1, (line) => !/^\S{1,500} \.\.|^Test Summary Report/.test(line));
  return start < 0 ? [] : [before[start] ?? "", ...rest];
}
var tap = {
  words: ["not ok", "#   Failed test", "(Wstat: "],
  open(text, { line, before, results }) {
    const [, script, exit, failed] = text.endsWith(")") && PROVE_SUMMARY.exec(text) || [];
    if (script) {
      const isShown = results.failures.some(({ locations }) => locations[0]?.file === script);
      if (isShown || exit === "0" && failed === "0") return true;
      results.add({
        framework: "tap",
        name: script,
        status: "FAIL",
        output: outputOf(script, before),
        resultLine: text
      });
      return true;
    }
    const [result, perl] = [NOT_OK.exec(text), PERL_FAILED.exec(text)];
    if (!result && !perl) return void 0;
    const endsBefore2 = (next, nextLine, soFar) => {
      if (next.startsWith("#"))
        return /^# (?:Subtest|Looks like|tests \d)/.test(next) || PERL_FAILED.test(next) && (!result || soFar.length > 0);
      return /^(?:(?:not )?ok\b|\d+\.\.\d)/.test(next) || next !== "" && indentOf(nextLine) <= indentOf(line);
    };
    const above = before.findLast(Boolean) ?? "";
    const holdsFailures = results.count > 0 && SUBTEST_FAILED.test(above) && !IS_EXPECTED.test(above) && indentOf(above) > indentOf(line);
    return block({ endsBefore: endsBefore2 }, (rest) => {
      if (IS_EXPECTED.test(text) || holdsFailures || rest.some((each) => each.includes("failureType: 'subtestsFailed'")))
        return;
      const output = [line, ...rest];
      const explanation = explained4(output, text.replace(/^#\s*/, ""));
      const name = result?.[2] ?? perl?.[1] ?? explanation.locations?.[0]?.file ?? text;
      results.add({ framework: "tap", name, status: "FAIL", output, explanation });
    });
  }
};

// src/extract/tests/readers/unittest.ts
var HEADING8 = /^(FAIL|ERROR|UNEXPECTED SUCCESS): (?:(\w{1,300})(?: \[[\d.]{1,12}s\])? \(([\w.]{1,500})\)(.*)|(.{1,1000}))$/;
var RULE3 = /^={70}$/;
var unittest = {
  words: ["=".repeat(70)],
  open(text, { before, results }) {
    const [, status, method, holder = "", parameters, plain] = HEADING8.exec(text) ?? [];
    if (!status || !RULE3.test(before.at(-1)?.trim() ?? "")) return void 0;
    const name = plain ?? `${holder.endsWith(`.${method}`) ? holder : `${holder}.${method}`}${parameters}`;
    return block({ endsBefore: matching(/^={70}$|^Ran \d+ tests? in |^g?make(?:\[\d+\])?: \*{3}/) }, (lines) => {
      const output = lines.filter((line) => !/^-{70}$/.test(line));
      const explanation = explainTraceback(
        output.map((line) => line.trim()),
        output
      );
      results.add({ framework: "unittest", name, status, output, resultLine: text, explanation });
    });
  }
};

// src/extract/tests/readers/vitest.ts
var PROJECT = String.raw`(?:\|[^|]{1,100}\| | ?[\w@/-]{1,100} {2})?`;
var FILE5 = new RegExp(String.raw`^❯ ${PROJECT}(\S{1,500}) \(\d+ tests? \| \d+ failed`);
var FAILED5 = new RegExp(String.raw`^FAIL {2}${PROJECT}(\S{1,500})(?:( > .{1,2000})| \[ .{1,500} \])$`);
var vitest = {
  words: [" FAIL  ", " tests | ", " test | "],
  open(text, { line, results }) {
    const listed = FILE5.exec(text)?.[1];
    if (listed)
      return block({ endsBefore: (next) => !/^[×✓↓→]/.test(next) || /^✓ \S+ \(\d+ test/.test(next) }, (cases) => {
        const output = [line, ...cases.filter((each) => !each.includes("\u2713"))];
        results.add({
          framework: "vitest",
          name: listed,
          status: "FAIL",
          output,
          explanation: { message: text.slice(2), at: 0, locations: [{ file: listed }] }
        });
      });
    const [, file] = FAILED5.exec(text) ?? [];
    if (!file) return void 0;
    return block({ endsBefore: matching(/^⎯{5}|^Test Files /) }, (lines) => {
      results.forget(file);
      const output = lines.filter((each) => !FAILED5.test(each.trim()));
      const thrown = explainThrown(output);
      const side = (mark) => output.flatMap((each) => mark.exec(each)?.[1] ?? []).join("\n") || void 0;
      const explanation = {
        ...thrown,
        expected: thrown.expected ?? side(/^- (?!Expected)(.*)/),
        actual: thrown.actual ?? side(/^\+ (?!Received)(.*)/)
      };
      const hasDiff = output.includes("- Expected");
      for (const [, path, inside = ""] of [line, ...lines].map((each) => FAILED5.exec(each.trim()) ?? []))
        if (path)
          results.add({
            framework: "vitest",
            name: path + inside,
            status: "FAIL",
            output,
            explanation: hasDiff ? explanation : thrown
          });
    });
  }
};

// src/extract/tests/readers/all.ts
var READERS2 = [
  lit,
  ctest,
  gtest,
  cmocka,
  catch2,
  catch2Compact,
  doctest,
  boostTest,
  meson2,
  bazel2,
  tap,
  pytest,
  unittest,
  cargoTest,
  goTest,
  vitest,
  jest,
  mocha,
  nodeTest,
  maven2,
  gradle,
  automake
];

// src/extract/tests/test-output.ts
var TEST_WORDS = [...READERS2.flatMap((reader) => reader.words), ...CRASH_WORDS];
var LINES_BEFORE3 = 40;
var DEEPEST_NESTING = 2;
var TestOutput = class _TestOutput {
  constructor(depth = 0) {
    this.depth = depth;
  }
  depth;
  #results = new TestResults((output) => this.#readInner(output));
  #crashes = new LooseCrashes();
  /** The latest first. */
  #sections = [];
  #before = [];
  /** Counts the sections that have begun or ended. */
  turns = 0;
  get isOpen() {
    return this.#sections.some((section) => !section.isIdle) || this.#crashes.isOpen;
  }
  get count() {
    return this.#results.count;
  }
  /** Returns whether the line belongs to a test. */
  read(line, text) {
    const isTests = this.#continues(line, text) || this.#opens(line, text);
    if (!isTests) this.#crashes.read(line, text);
    if (this.#before.push(line) > 2 * LINES_BEFORE3) this.#before = this.#before.slice(-LINES_BEFORE3);
    return isTests;
  }
  /** Ends the step. A test that is still running crashed, or was cut off. */
  take() {
    for (const section of this.#sections.splice(0)) section.close();
    return this.#results.failures;
  }
  /** The failures of a step that did not pass, with the crashes that it printed outside any test. */
  withCrashes(failures) {
    return this.#crashes.addedTo(failures);
  }
  #continues(line, text) {
    for (const section of this.#sections) {
      const isOwn = section.take(line, text);
      if (section.isOver) {
        this.#sections = this.#sections.filter((other) => other !== section);
        section.close();
        this.turns++;
      }
      if (isOwn) return true;
    }
    return false;
  }
  #opens(line, text) {
    const opening = { line, before: this.#before, results: this.#results };
    for (const reader of READERS2) {
      const section = reader.open(text, opening);
      if (section === void 0) continue;
      if (section !== true) this.#sections.unshift(section);
      this.turns++;
      return true;
    }
    return false;
  }
  #readInner(output) {
    if (this.depth >= DEEPEST_NESTING) return [];
    const inner = new _TestOutput(this.depth + 1);
    for (const line of output) inner.read(line, line.slice(0, 4e3).trim());
    return inner.take();
  }
};

// src/extract/step.ts
var TAIL_LINES = 120;
var FAILED_BUILD = /^Build FAILED|^\*\* BUILD FAILED|Configuring incomplete|^ninja: (?:error|fatal)|error MSB\d|linker command failed|ld returned \d|^Errors while running CTest/;
var Step = class {
  constructor(extraFaults) {
    this.extraFaults = extraFaults;
    this.#loose = new LooseOutput(extraFaults);
  }
  extraFaults;
  #tests = new TestOutput();
  #diff = new PrintedDiff();
  #transcript = new Transcript();
  #loose;
  #failures = [];
  #outer = [];
  #edge;
  #tail = [];
  #driverStops = 0;
  #announcesFailure = false;
  #isInProbe = false;
  #linesSinceUnderstood = Infinity;
  /** Of the test or command that is printing now. */
  #linesInBlock = 0;
  #charactersInBlock = 0;
  /** Positions in the transcript. */
  #diffEnd = 0;
  #lastFailedCommand = 0;
  /** Why some of its output was not kept. */
  overflow;
  get isOpen() {
    return this.#edge !== void 0 || this.#tests.isOpen || this.#diff.isOpen;
  }
  get failureCount() {
    return this.#failures.length + this.#outer.length + this.#tests.count;
  }
  get isInEndlessBlock() {
    return this.#linesInBlock > 2 * LIMITS.blockLines || this.#charactersInBlock > 2 * LIMITS.blockCharacters;
  }
  understoodAnyOfLast(lines) {
    return this.#linesSinceUnderstood < lines || this.#loose.hasDiagnosticInLast(lines);
  }
  read(line) {
    const [edge, turns, count] = [this.#edge, this.#tests.turns, this.failureCount];
    this.#linesSinceUnderstood = this.#understands(line) ? 0 : this.#linesSinceUnderstood + 1;
    const isSameBlock = this.isOpen && !this.#diff.isOpen && edge === this.#edge && turns === this.#tests.turns && count === this.failureCount;
    this.#linesInBlock = isSameBlock ? this.#linesInBlock + 1 : 0;
    this.#charactersInBlock = isSameBlock ? this.#charactersInBlock + line.line.length : 0;
  }
  #understands({ exact, line, text, isAnnotation }) {
    const wasInDiff = this.#diff.isOpen;
    if (wasInDiff && this.#readDiff(exact)) return true;
    if (this.#tests.read(line, text)) {
      this.#tail = showsSuccess(text) ? [text] : [];
      return true;
    }
    if (!wasInDiff && this.#readDiff(exact)) return true;
    this.#keepInTail(text);
    this.#transcript.add(text, isAnnotation, line.search(/\S/));
    return this.#readBuild(line, text) || this.isOpen;
  }
  /** A line that may explain the failure, and is no output of a build or a test. */
  note(text) {
    this.#transcript.add(text);
  }
  /** A line that has been read before. That it comes again says how the step ended. */
  readRepeated(text) {
    this.#keepInTail(text);
    this.note(text);
  }
  skip() {
    this.#loose.flush();
    this.#transcript.skip();
    this.#tail = [];
  }
  end() {
    this.#closeEdge();
    const leftovers = this.#loose.leftovers().filter((failure) => !isOfProbe(failure));
    if (this.#loose.isOverLimit) this.overflow = `a step prints more than ${LIMITS.blockLines} diagnostics`;
    return {
      commands: this.#failures,
      tests: this.#tests.take(),
      withCrashes: (failures) => this.#tests.withCrashes(failures),
      leftovers,
      outer: this.#outer,
      diff: this.#diff,
      afterDiff: this.#transcript.since(this.#diffEnd),
      transcript: this.#transcript.lines,
      complaints: () => this.#transcript.complaints,
      tail: this.#tail.slice(-TAIL_LINES),
      driverStops: this.#driverStops,
      announcesFailure: this.#announcesFailure
    };
  }
  #keepInTail(text) {
    if (this.#tail.push(text) > 2 * TAIL_LINES) this.#tail = this.#tail.slice(-TAIL_LINES);
  }
  #readDiff(exact) {
    if (!this.#diff.read(exact)) return false;
    this.#diffEnd = this.#transcript.position;
    this.#tail = [];
    return true;
  }
  /** Returns whether a build tool says on this line that something failed. */
  #readBuild(line, text) {
    const [opensEdge, hasStopped] = [NINJA_FAILED.test(text), NINJA_STOPPED.test(text)];
    const make = text.includes("*** [") ? MAKE_ERROR.exec(text) : null;
    if (opensEdge || hasStopped || this.#edge && NINJA_PROGRESS.test(text)) this.#closeEdge();
    if (opensEdge || make) this.#isInProbe = text.includes("cmTC_");
    if ((hasStopped || make) && !this.#isInProbe) this.#driverStops++;
    const announces = hasStopped ? !this.#isInProbe : !this.#edge && FAILED_BUILD.test(text);
    this.#announcesFailure ||= announces;
    if (opensEdge) this.#edge = { lines: [line], characters: 0, position: this.#transcript.position - 1 };
    else if (this.#edge) this.#keepInEdge(this.#edge, line);
    else if (make) this.#readMakeError(text, make[1] ?? "");
    else this.#loose.add(line);
    return announces || make !== null;
  }
  #readMakeError(text, bracket) {
    const { failures, isOuter } = this.#loose.makeFailed(
      text,
      bracket,
      this.#transcript.since(this.#lastFailedCommand)
    );
    this.#lastFailedCommand = this.#transcript.position;
    if (!this.#isInProbe) (isOuter ? this.#outer : this.#failures).push(...failures);
  }
  #keepInEdge(edge, line) {
    edge.characters += line.length;
    if (edge.lines.length < LIMITS.blockLines && edge.characters < LIMITS.blockCharacters) edge.lines.push(line);
    else
      this.overflow = `a failed command prints more than ${LIMITS.blockLines} lines or ${LIMITS.blockCharacters} characters`;
  }
  #closeEdge() {
    const edge = this.#edge;
    this.#edge = void 0;
    if (!edge || this.#isInProbe) return;
    const above = () => this.#transcript.since(this.#lastFailedCommand).filter((line) => line.position < edge.position);
    this.#failures.push(...readFailedEdge(edge.lines, this.extraFaults, above));
    this.#lastFailedCommand = this.#transcript.position - 1;
  }
};

// src/extract/log.ts
var WORDS = [
  "ninja: ",
  ...CI_WORDS,
  ...DIAGNOSTIC_WORDS,
  ...DIFF_WORDS,
  ...SIGN_WORDS,
  ...TEST_WORDS,
  ...SETTINGS_WORDS
];
var triggers = once(() => new Triggers(WORDS, CMAKE_TOOL_CALLS));
var triggersWithHints = once(() => new Triggers([...WORDS, ...HINT_WORDS], CMAKE_TOOL_CALLS));
var LINES_ALWAYS_READ = 2e3;
var LINES_READ_PATIENTLY = 1e4;
var LINES_READ_PATIENTLY_IN_ALL = 5e4;
var MOST_ERRORS = 20;
var LogReader = class {
  constructor(extraFaults) {
    this.extraFaults = extraFaults;
    this.#step = new Step(extraFaults);
  }
  extraFaults;
  #failures = [];
  /** What steps that passed printed, which looks like a failure. */
  #tolerated = [];
  #gaps = /* @__PURE__ */ new Set();
  #settings = new SettingsReader();
  #rollUp = new RollUpWatch();
  #docker = new DockerRecap();
  #step;
  #heading = new StepHeading("Set up job", 1);
  #isOfGitHub = false;
  #linesInStep = 0;
  #linesInAll = 0;
  /** Since a word of the CI system, or a setting of the build. */
  #linesSinceMark = 0;
  #errors = [];
  #stepHasFailed = false;
  #hasGuessed = false;
  #jobHasFailed = false;
  /** The CI system opened a step, and has not yet said that it or the job ended. */
  #awaitsEnd = false;
  #isCleaningUp = false;
  #isJustAfterFailedJob = false;
  #showsSuccess = false;
  get wantsEveryLine() {
    const isEarly = this.#linesInStep < LINES_ALWAYS_READ && !this.isWeary;
    return isEarly || this.#heading.isOpen || this.#step.isOpen || this.#settings.isInCall;
  }
  get triggers() {
    return this.isWeary ? triggers() : triggersWithHints();
  }
  get isWeary() {
    return this.#linesInStep >= LINES_READ_PATIENTLY || this.#linesInAll >= LINES_READ_PATIENTLY_IN_ALL;
  }
  get isInEndlessBlock() {
    return this.#step.isInEndlessBlock;
  }
  understoodAnyOfLast(lines) {
    return this.#linesSinceMark < lines || !this.#isCleaningUp && this.#step.understoodAnyOfLast(lines);
  }
  read(raw) {
    const printed = logLine(raw);
    const original = this.#docker.original(printed.exact);
    const line = original === printed.exact ? printed : logLine(original);
    const whole = line.line.trimStart();
    const mark = markOf(line.isAnnotation ? `##[error]${line.text}` : whole.slice(0, 16e3));
    this.#linesInStep++;
    this.#linesInAll++;
    this.#isOfGitHub ||= whole.startsWith("##[group]");
    this.#isJustAfterFailedJob &&= line.text === "" || mark === "step failed";
    if (mark === "step starts") this.#startStep(whole, stampOf(raw));
    const isSetting = !this.#step.isOpen && this.#settings.read(line.text);
    this.#linesSinceMark = mark || isSetting || line.isAnnotation ? 0 : this.#linesSinceMark + 1;
    if (mark === "step starts" || !line.isAnnotation && this.#heading.read(line.line)) return;
    if (line.isAnnotation) this.#heading.close();
    if (mark) this.#readMark(mark, line);
    else if (!this.#isCleaningUp) this.#readOutput(line);
    if (this.#failures.length + this.#tolerated.length + this.#step.failureCount > LIMITS.failures)
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }
  skip() {
    if (!this.#isCleaningUp) this.#step.skip();
  }
  guess() {
    this.#hasGuessed ||= !this.#isCleaningUp;
  }
  lineWasCut() {
    this.#gaps.add(say`A line of the log is over the limit of ${inMiB(LIMITS.lineLength)}, and its end was not read.`);
  }
  finish(stoppedBy) {
    if (stoppedBy) this.#gaps.add(say`The log was not read to its end: ${stoppedBy}.`);
    this.#stepHasFailed ||= this.#awaitsEnd && !this.#isOfGitHub && !this.#jobHasFailed && !stoppedBy;
    this.#endStep(this.#jobHasFailed || this.#showsSuccess);
    const found = jobFailures(this.#failures, this.#tolerated, this.#showsSuccess && !this.#jobHasFailed);
    if (this.#awaitsEnd && this.#isOfGitHub && !stoppedBy && found.some((failure) => kindOf(failure) !== "other"))
      this.#gaps.add(say`The log ends in the middle of a step.`);
    const failures = [...found.slice(0, LIMITS.failures), ...[...this.#gaps].map((gap) => unread(gap))];
    return {
      failures,
      showsSuccess: this.#showsSuccess && !this.#jobHasFailed && failures.length === 0,
      builtCommit: this.#settings.builtCommit,
      isRollUp: this.#rollUp.isRollUp && this.#gaps.size === 0
    };
  }
  #startStep(line, startedAt) {
    this.#endStep(true);
    this.#heading = new StepHeading(line, this.#heading.step.ordinal + 1, startedAt);
    this.#isCleaningUp = false;
    this.#awaitsEnd = !line.startsWith("Post job");
    this.#showsSuccess = false;
  }
  #readOutput(line) {
    this.#stepHasFailed ||= line.isAnnotation;
    const [marker] = /^##\[(?:warning|command)\]/.exec(line.text) ?? [];
    if (this.#docker.isRepeat) this.#step.readRepeated(line.text);
    else if (!marker) this.#step.read(line);
    else if (marker === "##[warning]") this.#step.note(`warning: ${line.text.slice(marker.length)}`);
  }
  #readMark(mark, { text }) {
    if (mark === "noise" || mark === "step failed" && this.#isJustAfterFailedJob && isWrapper(text)) return;
    this.#isCleaningUp = mark === "clean-up starts";
    if (mark === "clean-up starts") return;
    this.#awaitsEnd = false;
    if (mark === "step failed" || mark === "job failed" && !this.#jobHasFailed) {
      this.#stepHasFailed = true;
      if (this.#errors.length < MOST_ERRORS) this.#errors.push(text.replace(/^Error: (?=Process)/, ""));
    }
    if (mark === "step failed") return;
    this.#endStep(true);
    this.#showsSuccess = mark === "job passed";
    this.#isJustAfterFailedJob = this.#jobHasFailed;
  }
  /** `isKnownToEnd` says that the step passed, unless the CI system said that it failed. */
  #endStep(isKnownToEnd) {
    const [output, hasFailed, { script }] = [this.#step.end(), this.#stepHasFailed, this.#heading.step];
    if (this.#step.overflow) this.#gaps.add(say`Part of the log was not read: ${own(this.#step.overflow)}.`);
    if (isKnownToEnd && !hasFailed) this.#keep([...output.commands, ...output.tests], this.#tolerated);
    else {
      const roots = rootsOf(output, { hasFailed, errors: this.#errors, script, extraFaults: this.extraFaults });
      this.#keep(roots, this.#failures);
      if (this.#hasGuessed && roots.length > 0 && roots.every((failure) => kindOf(failure) === "environment"))
        this.#gaps.add(say`The step printed too many similar errors to read them all, and one may be a real failure.`);
      this.#showsSuccess = !hasFailed && !this.#awaitsEnd && output.leftovers.length === 0 && endsInSuccess(output.tail);
    }
    this.#rollUp.stepEnded(this.#heading, hasFailed);
    this.#jobHasFailed ||= hasFailed;
    this.#hasGuessed = false;
    [this.#step, this.#errors, this.#stepHasFailed, this.#linesInStep] = [new Step(this.extraFaults), [], false, 0];
  }
  #keep(failures, list) {
    const build = structuredClone(failures.length > 0 ? this.#settings.settings : void 0);
    const step = this.#isOfGitHub ? this.#heading.step : void 0;
    for (const failure of failures) {
      const platform = platformShownBy({ ...failure, ...failure.fingerprinted });
      list.push(withSubjects({ ...failure, step, build, platform }));
    }
  }
};
async function readLog(bytes, extraFaults = []) {
  const reader = new LogReader(extraFaults);
  const sieve = new Sieve(reader);
  try {
    for await (const chunk of limited(bytes, LIMITS.logBytes, say`it`)) sieve.write(chunk);
    sieve.end();
  } catch (error) {
    return reader.finish(reasonOf(error));
  }
  return reader.finish();
}

// src/extract/advisor/blocks.ts
var SUMMARY4 = /^<summary>(.*)<\/summary>$/;
var EXPLAINED = " (Likely Already Failing)";
var FOLLOWS_A_BLOCK = /^(?:<details>$|### |If these failures are unrelated|<!--PREMERGE ADVISOR)/;
function liftBlocks(lines) {
  const blocks = [];
  const outline = [];
  const bare = lines.map((line) => line.trim());
  const nextText = (from) => bare.slice(from, from + 4).find(Boolean);
  let isCutShort = false;
  for (let at = 0; at < lines.length; at++) {
    const summary = bare[at] === "<details>" ? SUMMARY4.exec(bare[at + 1] ?? "")?.[1] : void 0;
    if (summary === void 0) {
      outline.push(bare[at] ?? "");
      continue;
    }
    const fence = at + 2 + bare.slice(at + 2, at + 8).indexOf("```");
    let [end, fallback] = [fence + 1, -1];
    for (; end < lines.length; end++) {
      if (bare[end] !== "```" || bare[end + 1] !== "</details>") continue;
      if (FOLLOWS_A_BLOCK.test(nextText(end + 2) ?? "<details>")) break;
      fallback = end;
    }
    if (end >= lines.length && fallback >= 0) end = fallback;
    isCutShort ||= end >= lines.length;
    const isExplained2 = summary.endsWith(EXPLAINED);
    blocks.push({
      name: isExplained2 ? summary.slice(0, -EXPLAINED.length) : summary,
      reason: isExplained2 ? bare[at + 2] : void 0,
      output: lines.slice(fence + 1, end)
    });
    outline.push("");
    at = end + 1;
  }
  return { blocks, outline: outline.join("\n"), isCutShort };
}

// src/extract/advisor/comment.ts
var TITLE = /^\S{0,20} ?(\w+) \S{1,20} Test Results$/;
var REASONS = /* @__PURE__ */ new Map([
  ["This test is flaky in main.", "flaky"],
  ["This test is already failing at the base commit.", "failing-at-base"]
]);
var BLOCK_LINES_KEPT = 500;
var LONGEST_OUTLINE = 2e4;
var textOf = (node) => "value" in node ? node.value : "children" in node ? node.children.map(textOf).join("") : "";
async function readAdvisorComment(body, extraFaults) {
  const { fromMarkdown } = await import("./mdast-util-from-markdown-MYUX42JY.js");
  const lines = body.split("\n").map((line) => logLine(line).line);
  const { blocks, outline, isCutShort } = liftBlocks(lines);
  const nodes = fromMarkdown(outline.slice(0, LONGEST_OUTLINE).replace(/^[>\-*+ ]{40,}/gm, "")).children;
  const headings = nodes.filter((node) => node.type === "heading").map(textOf);
  const prose = nodes.map(textOf).join("\n");
  const platforms = new Set(headings.flatMap((heading) => platformNamed(TITLE.exec(heading)?.[1] ?? "") ?? []));
  const platform = platforms.size === 1 ? [...platforms][0] : void 0;
  const hasFailedTests = headings.includes("Failed Tests");
  const failures = [];
  for (const block2 of blocks.slice(0, LIMITS.failures)) {
    const found = await readBlock(block2, hasFailedTests, extraFaults);
    failures.push(
      ...found.map((failure) => ({
        ...failure,
        platform: failure.platform ?? platform,
        advisor: REASONS.get(block2.reason)
      }))
    );
  }
  if (isCutShort) failures.push(unread(say`The advisor's comment is cut short.`));
  if (blocks.length > LIMITS.failures)
    failures.push(unread(say`The advisor's comment lists more than ${LIMITS.failures} failures.`));
  const saysFailed = /The build failed before running|another part of the build failed|too large to report|If these failures are unrelated/.test(
    prose
  );
  if (failures.length === 0 && (saysFailed || hasFailedTests)) {
    failures.push(
      newFailure({ type: "unrecognised" }, "The advisor reports a failure and gives no details.", {
        platform,
        isOwnMessage: true
      })
    );
  }
  return { failures, showsSuccess: failures.length === 0 && prose.includes("The build succeeded and") };
}
async function readBlock({ name, output }, isAmongTests, extraFaults) {
  const isBuildStep = !isAmongTests || output.slice(0, 3).includes(`FAILED: ${name}`.trimEnd());
  if (!isBuildStep) return litFailures(name, "FAIL", output);
  const hasOwnLine = output.some((line) => line.startsWith("FAILED: "));
  const { failures } = await readLog(
    bytesOf([...hasOwnLine ? [] : [`FAILED: ${name}`], ...output].join("\n")),
    extraFaults
  );
  if (output.length < BLOCK_LINES_KEPT) return failures;
  return failures.map(
    (failure) => failure.detail.type === "undefined-symbols" ? { ...failure, detail: { ...failure.detail, cutShort: true } } : failure
  );
}
async function readAdvisorArtifact(content, extraFaults) {
  let comments;
  try {
    comments = JSON.parse(decodeText(content));
  } catch {
    throw new ExplainedError(say`the advisor's file is not JSON`);
  }
  if (!Array.isArray(comments)) throw new ExplainedError(say`the advisor's file is not a list of comments`);
  const bodies = comments.map((comment) => comment?.body).filter((body) => typeof body === "string");
  return readAdvisorComment(bodies.filter(advisorPlatformOf).join("\n\n"), extraFaults);
}

// src/history/fingerprint.ts
import { createHash } from "node:crypto";

// src/symbols/declarator.ts
var isWord = (token) => token !== void 0 && /^[A-Za-z_~$]/.test(token);
var looksLikeMacro = (token) => token !== void 0 && /^_{0,2}[A-Z][A-Z\d_]{2,}$/.test(token);
var TAKES_PARENTHESES = /* @__PURE__ */ new Set([
  "__attribute__",
  "__declspec",
  "alignas",
  "_Alignas",
  "decltype",
  "__typeof__",
  "typeof",
  "requires",
  "explicit",
  "_Pragma",
  "__pragma"
]);
var OPENING = { "(": ")", "[": "]", "<": ">" };
var NOT_A_QUALIFIER = /^(?:void|bool|char|short|int|long|float|double|unsigned|signed|auto|const|class|struct|template|__\w+)$/;
function closingIndex(tokens, open) {
  const opener = tokens[open] ?? "";
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    if (opener === "<" && tokens[at] === "(") at = closingIndex(tokens, at);
    else if (tokens[at] === opener) depth++;
    else if (tokens[at] === OPENING[opener] && --depth === 0) return at;
  }
  return tokens.length - 1;
}
function splitAtCommas(tokens, brackets = "(<[") {
  const groups = [];
  let start = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    if (token.length === 1 && brackets.includes(token)) at = closingIndex(tokens, at);
    else if (token === ",") {
      groups.push(tokens.slice(start, at));
      start = at + 1;
    }
  }
  return tokens.length === 0 ? [] : [...groups, tokens.slice(start)];
}
function simplified(tokens) {
  const result = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    const next = tokens[at + 1];
    const wrapsName = next === "(" && isWord(tokens[at + 2]) && tokens[at + 3] === ")" && tokens[at + 4] === "(";
    if (token === "operator") {
      let end = next === "(" ? at + 3 : at + 2;
      while (end < tokens.length && tokens[end] !== "(") end++;
      result.push(operatorName(tokens.slice(at + 1, end)));
      at = end - 1;
    } else if (token === "~" && isWord(next)) result.push(`~${tokens[++at]}`);
    else if (token === "[" && next === "[") at = closingIndex(tokens, at);
    else if (next === "(" && TAKES_PARENTHESES.has(token)) at = closingIndex(tokens, at + 1);
    else if (wrapsName) {
      result.push(...looksLikeMacro(token) ? [] : [token], tokens[at + 2] ?? "");
      at += 3;
    } else result.push(token);
  }
  return result;
}
function operatorName(tokens) {
  const text = tokens.join("");
  if (!isWord(tokens[0]) || tokens[0] === "~")
    return `operator${/^(?:<=>|<<=?|[^A-Za-z_]+?(?=<\w|$))/.exec(text)?.[0] ?? text}`;
  return /^(?:new|delete)(?:\[\])?$/.test(text) ? `operator ${text}` : "operator conversion";
}
function readDeclarator(statement) {
  const tokens = simplified(statement);
  let parts = [];
  let start = 0;
  let macroCall;
  const found = (end, parameters) => ({
    parts,
    isRooted: tokens[start - 1] === "::",
    before: tokens.slice(0, start),
    parameters,
    after: tokens.slice(end)
  });
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    const last = parts.at(-1);
    if (isWord(token)) {
      if (tokens[at - 1] !== "::" || NOT_A_QUALIFIER.test(last?.name ?? "void")) [parts, start] = [[], at];
      parts.push({ name: token });
    } else if (token === "<" && last) {
      const close = closingIndex(tokens, at);
      last.templateArguments = tokens.slice(at + 1, close);
      at = close;
    } else if (token === "(") {
      const close = closingIndex(tokens, at);
      const inside = tokens.slice(at + 1, close);
      const isPointerName = (tokens[close + 1] === "(" || tokens[close + 1] === "[") && inside.slice(0, 2).some((word) => word === "*" || word === "&");
      const pointer = isPointerName && inside.length < 60 ? readDeclarator(inside) : void 0;
      if (pointer) return { ...pointer, before: tokens.slice(0, at), after: tokens.slice(close + 1) };
      const writesType = inside.length === 1 && (tokens[close + 1] === "*" || tokens[close + 2] === "::");
      if (last && !writesType && (parts.length > 1 || !looksLikeMacro(last.name)))
        return found(close + 1, splitAtCommas(inside));
      if (last) macroCall ??= found(close + 1, splitAtCommas(inside));
      [parts, at] = [[], close];
    } else if (token === "=" || token === "[" || token === "{}" || token === "," || token === ":") {
      return last ? found(at) : macroCall;
    } else if (token !== "::") parts = [];
  }
  return parts.length > 0 && !(macroCall && /^(?:const|noexcept)$/.test(parts[0]?.name ?? "")) ? found(tokens.length) : macroCall;
}

// src/symbols/symbol-name.ts
var OF_A_CLASS = /^(?:construction vtable|vtable|VTT|typeinfo(?: name)?) for /;
var OF_ANOTHER_SYMBOL = /^(?:(?:non-virtual|virtual|covariant return) thunk to|guard variable for|TLS (?:init|wrapper) function for|thread-local (?:wrapper|initialization) routine for) /;
var MSVC_CLASS_DATA = /::`(?:vftable|vbtable|RTTI |scalar deleting|vector deleting|vbase d).*/;
var NOISE = /\[abi:\w+\]|\[clone [^\]]{0,100}\]|\[thunk\]:|\b(?:public|protected|private): |\b__(?:ptr64|cdecl|thiscall|stdcall|fastcall|vectorcall)\b/g;
var TOKEN = /[A-Za-z_$][\w$]*|\d[\w.]*|::|\.\.\.|\S/g;
var LONGEST_NAME = 2e4;
var isVersionNamespace = (name) => /^(?:_{0,2}[vV]?\d\w*|lts_\w+|__cxx11|__ndk1|(?:json_)?abi_?v?\d\w*)$/.test(name);
function parseSymbol(text) {
  if (text.length > LONGEST_NAME) return void 0;
  let name = demangle(text).replace(OF_ANOTHER_SYMBOL, "").replace(NOISE, "").replace(/^__imp_/, "").replace(/^[_@](\w+)@\d+$/, "$1");
  const isOfClass = OF_A_CLASS.test(name) || MSVC_CLASS_DATA.test(name);
  name = name.replace(OF_A_CLASS, "").replace(MSVC_CLASS_DATA, "").replace(/\(anonymous namespace\)::|`anonymous namespace'::/g, "");
  const declarator = readDeclarator(name.match(TOKEN) ?? []);
  const leaf = declarator?.parts.at(-1);
  if (!declarator || !leaf) return void 0;
  const scope = declarator.parts.slice(0, -1).filter((part) => !isVersionNamespace(part.name));
  const isBare = scope.length === 0 && declarator.before.length === 0;
  const kind = isOfClass ? "vtable" : declarator.parameters ? "function" : isBare ? "c" : "variable";
  return { text, kind, scope, leaf, parameters: declarator.parameters, isConst: declarator.after[0] === "const" };
}
var qualifiedName = ({ scope, leaf }) => [...scope, leaf].map((part) => part.name).join("::");
function shortName(text) {
  const symbol = parseSymbol(text);
  if (!symbol || symbol.leaf.name === "operator conversion") return text;
  return (symbol.kind === "vtable" ? OF_A_CLASS.exec(text)?.[0] ?? "vtable for " : "") + qualifiedName(symbol);
}
function keyWordOf({ leaf, scope }) {
  return leaf.name.startsWith("operator") && !/^operator\w/.test(leaf.name) ? scope.at(-1)?.name ?? "operator" : leaf.name.replace("~", "");
}

// src/history/fingerprint.ts
var VARYING = [
  [/\d{4}-\d\d-\d\d(?:[T ][\d:.,]{5,18}Z?)?|\b\d\d:\d\d:\d\d(?:\.\d{1,9})?/g, "<time>"],
  [/\b\d{1,12}(?:\.\d{1,9})? ?(?:[mµun]?s|secs?|seconds?|minutes?)\b/g, "<duration>"],
  [
    /\b0x[\da-f]{5,16}\b|\b(?=[a-f]{0,15}\d)[\da-f]{12,64}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
    "<address>"
  ],
  [/\b(pid|tid|process(?: id)?|thread(?: id)?|port|shard|seed)[ :=#(]{1,3}T?\d{1,20}/gi, "$1 <id>"],
  [
    /==\d{1,9}==|\[\d{3,9}(?::\d{1,9})?\]|\b(?:localhost|127\.0\.0\.1):\d{1,5}|(?<=line \d{1,9}: {1,9})\d{1,9}(?= )/g,
    "<id>"
  ],
  [/\b(?:tmp|temp|lit-tmp)[-_.]?(?=[a-z]{0,12}[\dA-Z_])\w{5,20}|-[\da-f]{6}(?=\.\w)/g, "<temporary>"],
  [/(?<=\.\w{1,8})(?::\d{1,9}){1,2}|(?<=\.\w{1,8})\(\d{1,9}(?:,\d{1,9})?\)/g, ""],
  [/(?<=runner): \S{1,100}/g, ""]
];
function normalised(text) {
  const withoutFolders = text.replace(
    /[^\s'"`(),=]+/g,
    (word) => /[/\\]/.test(word) && /[A-Za-z]/.test(word) ? baseName(word) : word
  );
  return VARYING.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), withoutFolders).replace(/\s+/g, " ").trim();
}
function stableTarget({ detail }, target) {
  if (detail.type === "test") return litTestKey(target ?? "");
  return withSlashes(target ?? "").replace(/(?<=\.so)\.[\w.]{1,30}$/, "");
}
var digest = (parts) => createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);
var linkFamilyOf = ({ detail, platform }) => detail.type === "undefined-symbols" ? digest(["link-flake", platform, detail.linker]) : void 0;
function identityOf(failure) {
  const { detail, platform, target, message, locations } = failure;
  const { fingerprint } = fingerprintsOf(failure);
  if (detail.type === "compile-error") return digest([fingerprint, String(locations.length)]);
  if (detail.type !== "test") return fingerprint;
  const whole = detail.listedAs ? [platform, stemOf(detail.program ?? ""), target ?? "", normalised(message)] : [fingerprint];
  return digest([...whole, ...detail.cases.toSorted(), normalised(detail.expected ?? "")]);
}
function fingerprintsOf(failure, cause) {
  const { detail, platform, symbols, jobs } = failure;
  const { target, message, excerpt = failure.excerpt } = failure.fingerprinted ?? failure;
  const kind = failure.fingerprinted?.kind ?? kindOf(failure);
  const family = cause === "link-flake" ? linkFamilyOf(failure) : void 0;
  if (detail.type === "runner-fault" && kind === "environment")
    return {
      fingerprint: digest([kind, platform, detail.fault.fingerprintedName ?? detail.fault.name]),
      distinctive: true
    };
  const substance = symbols.length > 0 ? symbols.map((symbol) => shortName(symbol.name)).sort().join() : normalised(message);
  const distinctive = kind !== "other" && substance !== "" && !/linker command failed|ld returned \d/.test(substance);
  const rest = distinctive ? [] : [jobs[0]?.name, normalised(excerpt.join("\n"))];
  return {
    fingerprint: digest([kind, platform, stableTarget(failure, target), substance, ...rest]),
    family,
    distinctive
  };
}

export {
  VERDICTS,
  VERDICT_OF,
  isCauseOf,
  UPDATE_THE_BRANCH,
  UPDATE_NOW,
  RERUN,
  SHOWS_NOTHING,
  verdictOf,
  isCuredByRerun,
  isSettledByRerun,
  trackingKey,
  unique,
  groupBy,
  addTo,
  cached,
  uniqueBy,
  best,
  firstOf,
  once,
  platformNamed,
  ADVISOR_ARTIFACTS,
  isAdvisorArtifact,
  advisorPlatformOf,
  looksLikeAdvisorText,
  newFailure,
  unread,
  shownMessage,
  kindOf,
  bytesOf,
  peek,
  limited,
  collect,
  isGzip,
  isZip,
  unsupportedFormat,
  gunzipped,
  asUtf8,
  faultIn,
  withSlashes,
  baseName,
  folderOf,
  stemOf,
  isWithin,
  endsWithPath,
  artifactStem,
  isLibraryFile,
  targetNameInObjectPath,
  withoutLeadingDots,
  isSource,
  isCode,
  isCMake,
  isSettingsFile,
  isPlainDocument,
  isInTestFolder,
  roleOf,
  trimmed,
  CallReader,
  givenSettings,
  excerptOf,
  messageFrom,
  DEFINITE,
  weightOf,
  failuresOfJobs,
  goesOnAfterFailure,
  parseLitName,
  flattened,
  litTestKey,
  litFailures,
  readLog,
  readAdvisorComment,
  readAdvisorArtifact,
  isWord,
  looksLikeMacro,
  closingIndex,
  splitAtCommas,
  readDeclarator,
  isVersionNamespace,
  parseSymbol,
  qualifiedName,
  shortName,
  keyWordOf,
  linkFamilyOf,
  identityOf,
  fingerprintsOf
};
