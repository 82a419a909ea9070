import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  FORMATS,
  Repository,
  fileSource,
  nameOfFile,
  oneOf,
  parseDiff,
  parseFailOn,
  parseSourceDir,
  readWholeFile,
  triage,
  unknownChange
} from "./chunk-4PHCJDMN.js";
import {
  DEFAULT_CONFIG_PATH,
  EMPTY_CONFIG
} from "./chunk-WB6ZXZDT.js";
import {
  givenSettings,
  say
} from "./chunk-E5VEBPBO.js";
import {
  InputError,
  LIMITS,
  LimitError,
  decodeText,
  messageOf
} from "./chunk-TJWGZNRW.js";

// src/cli/arguments.ts
import { parseArgs } from "node:util";
var OPTIONS = {
  comment: { type: "string", multiple: true },
  log: { type: "string", multiple: true },
  diff: { type: "string" },
  repo: { type: "string" },
  base: { type: "string" },
  head: { type: "string" },
  "source-dir": { type: "string" },
  "cmake-options": { type: "string" },
  config: { type: "string" },
  workflow: { type: "string", multiple: true },
  artifact: { type: "string", multiple: true },
  since: { type: "string" },
  "bot-login": { type: "string" },
  "issue-label": { type: "string" },
  format: { type: "string" },
  "fail-on": { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
function parseCall(argv) {
  const args = argv.flatMap(
    (arg, index) => argv[index - 1] === "--cmake-options" ? [] : arg === "--cmake-options" ? [`${arg}=${argv[index + 1] ?? ""}`] : [arg]
  );
  let parsed;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new InputError(`${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`);
  }
  const { values: flags, positionals: words } = parsed;
  if ([...flags.log ?? [], ...flags.comment ?? [], flags.diff, flags.config].filter((file) => file === "-").length > 1)
    throw new InputError('Only one input can be "-".');
  if ((flags.base ?? flags.head) !== void 0 && flags.repo === void 0)
    throw new InputError("--base and --head need --repo.");
  return {
    words,
    flags,
    format: oneOf(flags.format ?? "text", FORMATS, "--format"),
    failOn: parseFailOn(flags["fail-on"] ?? [], "--fail-on"),
    settings: givenSettings(
      parseSourceDir(flags["source-dir"], "--source-dir"),
      flags["cmake-options"] ?? "",
      "--cmake-options"
    )
  };
}
function allowOnly({ flags }, command, allowed) {
  const extra = Object.keys(flags).find((flag) => flag !== "format" && !allowed.includes(flag));
  if (extra) throw new InputError(`--${extra} does not go with ${command}. See --help.`);
}

// src/cli/local.ts
async function triageLocal(call) {
  allowOnly(call, "local files", [
    "log",
    "comment",
    "diff",
    "repo",
    "base",
    "head",
    "source-dir",
    "cmake-options",
    "config",
    "fail-on"
  ]);
  const { flags, settings } = call;
  const sources = [
    ...(flags.comment ?? []).map((path) => fileSource(path, "comment")),
    ...(flags.log ?? []).map((path) => fileSource(path, "log"))
  ];
  if (sources.length === 0)
    throw new InputError("There is nothing to triage: give --log, --comment or a pull request. See --help.");
  const snapshots = flags.repo === void 0 ? void 0 : openSnapshots(flags.repo, flags);
  const diff = flags.diff === void 0 ? void 0 : await readDiff(flags.diff);
  const usesClone = snapshots && (!diff || flags.base !== void 0 || describeSame(diff, snapshots.change));
  const report = await triage({
    units: sources.map((log) => ({ log, attachments: [] })),
    change: (usesClone ? snapshots.change : diff) ?? unknownChange("neither a diff nor a repository was given"),
    config: await readConfig(flags.config, snapshots),
    settings,
    isStrict: true,
    openRepository: usesClone ? async () => snapshots : void 0
  });
  return snapshots && !usesClone ? {
    ...report,
    notes: [
      ...report.notes,
      say`The diff is not the change between the clone's commits, so only the diff was used.`
    ]
  } : report;
}
var describeSame = (one, other) => one.files.map(({ path }) => path).sort().join() === other.files.map(({ path }) => path).sort().join();
function openClone(directory) {
  try {
    return new Repository(directory);
  } catch (error) {
    throw new InputError(`--repo ${directory} is not a git repository that can be read (${messageOf(error)}).`);
  }
}
function resolveRevision(repository, revision, flag) {
  const commit = repository.resolve(revision);
  if (!commit) throw new InputError(`${flag} "${revision}" is not a commit of ${repository.directory}.`);
  return commit;
}
function openSnapshots(directory, flags) {
  const repository = openClone(directory);
  const head = resolveRevision(repository, flags.head ?? "HEAD", "--head");
  const named = flags.base === void 0 ? void 0 : resolveRevision(repository, flags.base, "--base");
  const base = named ? repository.mergeBase(named, head) ?? named : repository.forkPoint(head);
  if (!base) throw new InputError(`No merge base with a default branch was found in ${directory}: give --base.`);
  return repository.snapshots(base, head);
}
async function readDiff(path) {
  try {
    return parseDiff(decodeText(await readWholeFile(path, LIMITS.diffBytes)));
  } catch (error) {
    if (error instanceof LimitError) return unknownChange(error.message);
    throw new InputError(`Could not read the diff ${nameOfFile(path)}: ${messageOf(error)}.`);
  }
}
async function readConfig(path, snapshots) {
  const content = path === void 0 ? [...snapshots?.base.read([DEFAULT_CONFIG_PATH]) ?? []][0]?.[1] : await readWholeFile(path, LIMITS.configBytes).catch((error) => {
    throw new InputError(`Could not read the config file ${path}: ${messageOf(error)}.`);
  });
  if (!content) return EMPTY_CONFIG;
  const { parseConfig } = await import("./config-4PWQIMZW.js");
  return parseConfig(content, path ?? DEFAULT_CONFIG_PATH);
}

export {
  parseCall,
  allowOnly,
  triageLocal,
  openClone,
  resolveRevision,
  readConfig
};
