import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  AS_A_CHANGE,
  FORMATS,
  GitError,
  Repository,
  declarationsIn,
  fileSource,
  localCloneOf,
  makeScratch,
  nameOfFile,
  oneOf,
  orUndefined,
  parseDiff,
  parseFailOn,
  parseSourceDir,
  readWholeFile,
  removeScratch,
  reworded,
  runGit,
  triage,
  unknownChange,
  withSubmodules
} from "./chunk-LE5N4MU2.js";
import {
  DEFAULT_CONFIG_PATH,
  EMPTY_CONFIG
} from "./chunk-MH6RETXJ.js";
import {
  baseName,
  folderOf,
  givenSettings,
  isWithin,
  unique
} from "./chunk-2XUGVOVD.js";
import {
  InputError,
  LIMITS,
  LimitError,
  decodeText,
  listOf,
  messageOf,
  own,
  reasonOf,
  say
} from "./chunk-B2M5WULK.js";

// src/cli/arguments.ts
import { parseArgs } from "node:util";
var OPTIONS = {
  comment: { type: "string", multiple: true },
  log: { type: "string", multiple: true },
  diff: { type: "string" },
  repo: { type: "string" },
  base: { type: "string" },
  head: { type: "string" },
  worktree: { type: "boolean" },
  "source-dir": { type: "string" },
  "cmake-options": { type: "string" },
  config: { type: "string" },
  workflow: { type: "string", multiple: true },
  artifact: { type: "string", multiple: true },
  since: { type: "string" },
  timeout: { type: "string" },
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
    throw new InputError('Only one input can be "-", because standard input can be read only once.');
  if (flags.worktree && (flags.head ?? flags.diff) !== void 0)
    throw new InputError("--worktree takes the change from your files, so you cannot use it with --head or --diff.");
  if ((flags.base ?? flags.head) !== void 0 && flags.repo === void 0 && !flags.worktree)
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
  if (extra) throw new InputError(`--${extra} cannot be used with ${command}. See --help.`);
}

// src/cli/clone.ts
import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";

// src/git/status.ts
import fs from "node:fs";
import path from "node:path";
function withoutFilters(repository) {
  const keys = repository.answer(["config", "--name-only", "--get-regexp", "^filter\\."])?.split("\n") ?? [];
  const filters = keys.map((key) => key.slice(0, key.lastIndexOf(".")));
  return Object.fromEntries(
    filters.flatMap((filter) => [
      [`${filter}.clean`, ""],
      [`${filter}.process`, ""],
      [`${filter}.required`, "false"]
    ])
  );
}
var isCheckedOut = (repository) => repository.hasWorkTree && fs.existsSync(path.join(repository.gitDirectory, "index"));
function statusOf(repository, untracked) {
  const options = ["--porcelain", "-z", "--no-renames", "--ignore-submodules=dirty", `--untracked-files=${untracked}`];
  return runGit(repository.directory, ["status", ...options], { config: withoutFilters(repository) }).toString().split("\0").filter(Boolean).map((entry) => ({ path: entry.slice(3), state: entry.slice(0, 2) }));
}
function submodulesOf(repository) {
  const file = path.join(repository.directory, ".gitmodules");
  if (!fs.existsSync(file)) return [];
  const declared = repository.answer(["config", "-z", "--file", file, "--get-regexp", "^submodule\\..*\\.path$"]) ?? "";
  return declared.split("\0").flatMap((entry) => {
    const folder = entry.split("\n")[1];
    const clone = folder ? cloneAt(repository, folder) : void 0;
    return folder && clone ? [[folder, clone]] : [];
  });
}
function cloneAt(outer, folder) {
  const top = fs.realpathSync(outer.directory);
  const place = path.join(top, folder);
  const isInside = fs.existsSync(path.join(place, ".git")) && fs.realpathSync(place).startsWith(top + path.sep);
  return isInside ? orUndefined(() => new Repository(place)) : void 0;
}
function uncommittedEdits(repository) {
  if (!isCheckedOut(repository)) return [];
  return [
    ...statusOf(repository, "no").map((entry) => entry.path),
    ...submodulesOf(repository).flatMap(
      ([folder, clone]) => uncommittedEdits(clone).map((file) => `${folder}/${file}`)
    )
  ];
}

// src/git/worktree.ts
import fs2 from "node:fs";
import path2 from "node:path";
var MOST_NEW_FILES = 2e4;
var WorkTreeCommit = class {
  /** `leftOut` are files that are no part of the change, such as the log that is being read. */
  constructor(source, head, temporaryFolder, leftOut = []) {
    this.leftOut = leftOut;
    this.#scratch = makeScratch(temporaryFolder, head);
    try {
      this.commit = this.#record(source, head);
      this.repository = new Repository(this.#scratch);
    } catch (error) {
      this.remove();
      throw error;
    }
  }
  leftOut;
  repository;
  commit;
  #scratch;
  remove() {
    removeScratch(this.#scratch);
  }
  /** `git fast-import` takes the bytes as they are, and needs no index. */
  #record(source, head) {
    const objects = path2.join(source.commonDirectory, "objects");
    fs2.appendFileSync(path2.join(this.#scratch, "objects/info/alternates"), `${objects}
`);
    const commands = isCheckedOut(source) ? [...this.#fileCommands(source, head), ...this.#submoduleCommands(source, head)] : [];
    if (commands.length === 0) return head;
    const opening = `commit refs/worktree-${head}
mark :1
committer premerge-triage <> 0 +0000
data 0
from ${head}
`;
    const input = Buffer.concat([opening, ...commands, "\nget-mark :1\n"].map((part) => Buffer.from(part)));
    const config = { "fastimport.unpackLimit": "0" };
    return runGit(this.#scratch, ["fast-import", "--quiet", "--force"], { input, config }).toString().trim();
  }
  #submoduleCommands(source, head) {
    return submodulesOf(source).flatMap(([folder, clone]) => {
      const checkedOut = clone.resolve("HEAD");
      const commit = checkedOut && this.#record(clone, checkedOut);
      return commit && commit !== source.tree(head).submodules.get(folder)?.commit ? [`M 160000 ${commit} ${quoted(folder)}
`] : [];
    });
  }
  #fileCommands(source, head) {
    const paths = this.#changedPaths(source);
    const before = new Map(source.tree(head).read(paths));
    const [removals, additions] = [[], []];
    for (const name of paths) {
      const found = readEntry(path2.join(source.directory, name));
      if (!found) {
        if (!cloneAt(source, name)) removals.push(`D ${quoted(name)}
`);
        continue;
      }
      const content = withLineEndsOf(before.get(name), found.content);
      additions.push(`M ${found.mode} inline ${quoted(name)}
data ${content.length}
`, content, "\n");
    }
    return [...removals, ...additions];
  }
  #changedPaths(source) {
    const entries = statusOf(source, "all");
    const untracked = entries.filter(({ state }) => state === "??").map((entry) => entry.path);
    const builds = untracked.filter((file) => baseName(file) === "CMakeCache.txt").map(folderOf).filter(Boolean);
    const top = fs2.realpathSync(source.directory);
    const added = untracked.filter(
      (file) => !file.endsWith("/") && !builds.some((folder) => isWithin(file, folder)) && !this.leftOut.includes(path2.join(top, file))
    );
    if (added.length > MOST_NEW_FILES)
      throw new InputError(
        `The work tree has ${added.length} new files, such as ${added[0]}. List the generated ones in .gitignore.`
      );
    return unique([...entries.filter(({ state }) => state !== "??").map((entry) => entry.path), ...added]);
  }
};
var quoted = (name) => `"${name.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
function readEntry(file) {
  const stat = fs2.existsSync(path2.dirname(file)) && fs2.statSync(path2.dirname(file)).isDirectory() ? fs2.lstatSync(file, { throwIfNoEntry: false }) : void 0;
  if (stat?.isSymbolicLink()) return { mode: "120000", content: fs2.readlinkSync(file, "buffer") };
  if (!stat?.isFile()) return void 0;
  const content = stat.size > LIMITS.sourceFileBytes ? Buffer.from(`\0${stat.size}`) : fs2.readFileSync(file);
  return { mode: stat.mode & 64 ? "100755" : "100644", content };
}
function withLineEndsOf(before, content) {
  if (!before || before.includes("\r\n") || !content.includes("\r\n") || content.includes(0)) return content;
  const converted = Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return converted.equals(before) ? content : converted;
}

// src/cli/clone.ts
function openClone(directory) {
  try {
    return new Repository(directory);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new InputError(`The folder "${directory}" is not a git repository that can be read (${messageOf(error)}).`);
  }
}
function resolveRevision(repository, revision, flag) {
  const commit = repository.resolve(revision);
  if (!commit) throw new InputError(`${flag} "${revision}" is not a commit of ${repository.directory}.`);
  return commit;
}
function openChange(flags) {
  const repository = openClone(flags.repo ?? ".");
  if (flags.worktree && !repository.hasWorkTree)
    throw new InputError(`--worktree needs files that are checked out, and ${repository.directory} has none.`);
  if (flags.head === void 0 && !repository.resolve("HEAD"))
    throw new InputError(`The repository ${repository.directory} has no commit at HEAD.`);
  const head = resolveRevision(repository, flags.head ?? "HEAD", "--head");
  const { base, tip, notes } = baseOf(repository, head, flags);
  let snapshots;
  let workTree;
  if (flags.worktree) {
    workTree = new WorkTreeCommit(repository, head, tmpdir(), inputFiles(flags));
    snapshots = { ...workTree.repository.snapshots(base, workTree.commit), commits: repository.history(base, tip) };
  } else {
    snapshots = repository.snapshots(base, head, tip);
    const edits = flags.head === void 0 ? uncommittedEdits(repository) : [];
    if (edits.length > 0) {
      snapshots.change = { ...snapshots.change, gap: own("your uncommitted edits were not read") };
      notes.push(
        say`You have uncommitted edits in ${listOf(edits)}. Add ${"--worktree"} to include them, or ${"--head HEAD"} to ignore them.`
      );
    }
  }
  return {
    snapshots,
    notes,
    withSubmodules(failures) {
      const declared = new Map(
        [snapshots.base, snapshots.head].flatMap((tree) => [...declarationsIn(repository, tree)])
      );
      return withSubmodules(
        snapshots,
        failures,
        ({ folder, commits }) => workTree?.repository.hasAll(commits) ? workTree.repository : localCloneOf(repository, folder, declared.get(folder)?.name ?? folder, commits)
      );
    },
    close: () => workTree?.remove()
  };
}
function baseOf(repository, head, flags) {
  if (flags.base !== void 0) {
    const tip2 = resolveRevision(repository, flags.base, "--base");
    return { base: repository.mergeBase(tip2, head) ?? tip2, tip: tip2, notes: [] };
  }
  const tip = repository.defaultBranchTip();
  const base = tip && repository.mergeBase(tip, head);
  if (base) return { base, tip, notes: [] };
  if (!flags.worktree)
    throw new InputError(
      `Could not find where this branch left the default branch of ${repository.directory}. Name the base with --base.`
    );
  const note = say`No default branch was found, so only your uncommitted edits count as the change. Use ${"--base"} to include your commits.`;
  return { base: head, notes: [note] };
}
var inputFiles = ({ log = [], comment = [] }) => [...log, ...comment].filter((file) => existsSync(file) && !file.startsWith("/dev/")).map((file) => realpathSync(file));

// src/cli/local.ts
async function triageLocal(call) {
  allowOnly(call, "local files", [
    "log",
    "comment",
    "diff",
    "repo",
    "base",
    "head",
    "worktree",
    "source-dir",
    "cmake-options",
    "config",
    "fail-on"
  ]);
  const { flags, settings } = call;
  const sources = [
    ...(flags.comment ?? []).map((path3) => fileSource(path3, "comment")),
    ...(flags.log ?? []).map((path3) => fileSource(path3, "log"))
  ];
  if (sources.length === 0)
    throw new InputError(
      "There is nothing to triage. Give a log with --log, a comment with --comment, or a pull request. See --help."
    );
  const diff = flags.diff === void 0 ? void 0 : await readDiff(flags.diff);
  const clone = flags.repo === void 0 && !flags.worktree ? void 0 : openChange(flags);
  try {
    const isSame = clone && (!diff || flags.base !== void 0 || describeSame(diff, clone.snapshots.change));
    const used = isSame ? clone : void 0;
    const report = await triage({
      units: sources.map((log) => ({ log, attachments: [] })),
      change: used?.snapshots.change ?? diff ?? unknownChange(say`no diff or repository was given. Add ${"--worktree"}, ${"--repo"} or ${"--diff"}`),
      config: await readConfig(flags.config, clone?.snapshots),
      settings,
      isStrict: true,
      notes: used?.notes ?? (clone && [say`The diff does not match the commits of the clone, so only the diff was used.`]),
      openRepository: used && (async (_, failures = []) => used.withSubmodules(failures))
    });
    return flags.worktree ? reworded({ ...report, subject: { name: say`this change` } }, AS_A_CHANGE) : report;
  } finally {
    clone?.close();
  }
}
var describeSame = (one, other) => one.files.map(({ path: path3 }) => path3).sort().join() === other.files.map(({ path: path3 }) => path3).sort().join();
async function readDiff(path3) {
  try {
    return parseDiff(decodeText(await readWholeFile(path3, LIMITS.diffBytes)));
  } catch (error) {
    if (error instanceof LimitError) return unknownChange(reasonOf(error).prose);
    throw new InputError(`Could not read the diff ${nameOfFile(path3)}: ${messageOf(error)}.`);
  }
}
async function readConfig(path3, snapshots) {
  const content = path3 === void 0 ? [...snapshots?.base.read([DEFAULT_CONFIG_PATH]) ?? []][0]?.[1] : await readWholeFile(path3, LIMITS.configBytes).catch((error) => {
    throw new InputError(`Could not read the config file ${path3}: ${messageOf(error)}.`);
  });
  if (!content) return EMPTY_CONFIG;
  const { parseConfig } = await import("./config-4KLKLTIA.js");
  return parseConfig(content, path3 ?? DEFAULT_CONFIG_PATH);
}

export {
  parseCall,
  allowOnly,
  openClone,
  resolveRevision,
  triageLocal,
  readConfig
};
