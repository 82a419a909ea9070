#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  allowOnly,
  openClone,
  parseCall,
  resolveRevision,
  triageLocal
} from "./chunks/chunk-GV2BJQ2C.js";
import {
  renderMarkdown,
  renderText
} from "./chunks/chunk-VHNM4WMR.js";
import {
  ProjectFiles,
  evaluate,
  isUnknown,
  newLocator,
  readWholeFile,
  renderJson,
  soleOwner,
  sourceDirsOf,
  table,
  toJson
} from "./chunks/chunk-LE5N4MU2.js";
import "./chunks/chunk-MH6RETXJ.js";
import "./chunks/chunk-FWGYJO57.js";
import "./chunks/chunk-2XUGVOVD.js";
import {
  InputError,
  LIMITS,
  code,
  decodeText,
  messageOf,
  withoutWorkflowCommands
} from "./chunks/chunk-B2M5WULK.js";
import "./chunks/chunk-NMUD3JF4.js";

// package.json
var version = "1.0.0";

// src/cli/queries.ts
async function prepare(call, what) {
  const [command = "", ...words] = call.words;
  const { flags, settings } = call;
  allowOnly(call, command, ["repo", "head", "source-dir", "cmake-options"]);
  if (words.length === 0)
    throw new InputError(`${command} needs at least one ${what}, or "-" to read them from standard input.`);
  if (flags.repo === void 0) throw new InputError(`${command} needs --repo.`);
  const piped = words.includes("-") ? decodeText(await readWholeFile("-", LIMITS.diffBytes)).split("\n").map((line) => line.trim()).filter(Boolean) : [];
  const repository = openClone(flags.repo);
  const files = new ProjectFiles(repository.tree(resolveRevision(repository, flags.head ?? "HEAD", "--head")));
  const sourceDir = settings.sourceDir ?? sourceDirsOf(files)[0] ?? "";
  const graph = evaluate(files, { sourceDir, platform: "linux", options: settings.options });
  if (graph.targets.size === 0)
    throw new InputError(
      `No CMake target was found: ${graph.facts.problems[0] ?? "name the folder of the top CMakeLists.txt with --source-dir"}.`
    );
  return { questions: words.flatMap((word) => word === "-" ? piped : [word]), tree: files.tree, graph };
}
function present({ format }, answers, header, rows) {
  if (format === "json") return toJson(answers);
  const text = format === "markdown" ? table(
    header,
    rows.map((row) => row.map((cell) => cell.split(", ").map(code).join(", ")))
  ) : rows.map(([question, ...rest]) => `${question}
  ${rest.join("  ")}`).join("\n");
  return withoutWorkflowCommands(`${text}
`);
}
async function which(call) {
  const { questions, tree, graph } = await prepare(call, "symbol");
  const found = await newLocator(graph, questions).search(tree);
  const answers = questions.map((symbol) => {
    const whereabouts = found.get(symbol);
    const sole = soleOwner(graph, whereabouts);
    const definition = sole?.definition ?? (whereabouts.definitions.length === 1 ? whereabouts.definitions[0] : void 0);
    const sure = Boolean(
      sole && sole.definition.isExact && !sole.definition.isConditional && !sole.owner.source.possible
    );
    return {
      symbol,
      library: sole?.owner.target.name ?? null,
      file: definition?.file ?? null,
      line: definition?.line ?? null,
      sure
    };
  });
  const rows = answers.map(({ symbol, library, file, line, sure }) => [
    symbol,
    library ? `${library}${sure ? "" : " (unsure)"}` : "unknown",
    file ? `${file}:${line}` : "no single definition found"
  ]);
  return present(call, answers, ["Symbol", "Library", "Definition"], rows);
}
async function links(call) {
  const { questions, graph } = await prepare(call, "target");
  const answers = questions.map((name) => {
    const target = graph.find(name);
    const routes = target && [...graph.closureOf(target).values()].filter(
      (route) => !route.isMerged && !isUnknown(route.name) && !route.name.startsWith("-")
    );
    return {
      target: name,
      links: routes?.map((route) => route.name).sort() ?? null,
      possible: routes?.filter((route) => route.possible).map((route) => route.name).sort() ?? []
    };
  });
  const rows = answers.map(({ target, links: names, possible }) => [
    target,
    names ? names.map((name) => possible.includes(name) ? `${name}?` : name).join(", ") || "nothing" : "no such target"
  ]);
  return present(call, answers, ["Target", "Links"], rows);
}

// src/cli/usage.ts
var USAGE = `premerge-triage: did my PR do this?

It reads the log of a failed build or test run, and tells you whether your change caused the failure.

Usage:
  ninja 2>&1 | premerge-triage --log - --worktree
  premerge-triage [--comment FILE]... [--log FILE]... [--diff FILE] [--repo DIR [--base REV] [--head REV]] [--worktree]
  premerge-triage OWNER/REPO#N | PR-URL
  premerge-triage which SYMBOL... --repo DIR [--head REV]     Find the library that defines each symbol.
  premerge-triage links TARGET... --repo DIR [--head REV]     List the libraries that each target links.
  premerge-triage report OWNER/REPO [--since 7d]              List the failures that many pull requests had.

What failed (write "-" as FILE to read standard input):
  --log FILE            A build log, a job log or a JUnit report. It may be packed with gzip or zip.
  --comment FILE        A comment from LLVM's premerge advisor.

What changed:
  --repo DIR            A git clone. Only its commits are read, unless you add --worktree.
  --worktree            Include your staged, unstaged and new files. Without --repo, it uses the current folder.
  --base REV            The branch or commit that your change is based on (default: the default branch).
  --head REV            The last commit of your change (default: HEAD).
  --diff FILE           The change as a unified diff or a mailed patch, if you have no clone.

How the project is built:
  --source-dir DIR      The folder of the top CMakeLists.txt, relative to the repository.
  --cmake-options TEXT  The -D options of the build, if the log does not show them.
  --config FILE         A config file (default: .github/premerge-triage.yml in the base commit).

For a pull request on GitHub (nothing is written; the token comes from GITHUB_TOKEN or GH_TOKEN):
  --workflow NAME       Look only at this workflow. You can repeat this flag.
  --artifact GLOB       Read the test reports in these artifacts. You can repeat this flag.
  --since PERIOD        How far back to look for the same failure, such as 12h, 7d or 2w (default: 7d).
  --timeout TIME        When to stop reading and report what is known, such as 90s or 5m (default: 5m).
  --bot-login NAME      The account that the action writes as (default: github-actions[bot]).
  --issue-label NAME    The label of the issues that track failures (default: infrastructure).

Output:
  --format FORMAT       text (default), markdown or json.
  --fail-on VERDICT     Exit with 1 if the verdict is related, unknown, infrastructure or passed. You can repeat this flag.
  -h, --help            Show this text.
  -v, --version         Show the version.

The exit status is 0 for any verdict, 1 for a verdict that --fail-on names, and 2 for a wrong call or unreadable input.
`;

// src/cli/main.ts
async function main(argv) {
  process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 2));
  try {
    const { output, status = 0 } = await dispatch(parseCall(argv));
    process.stdout.write(output);
    return status;
  } catch (error) {
    process.stderr.write(`premerge-triage: ${withoutWorkflowCommands(messageOf(error))}
`);
    return 2;
  }
}
async function dispatch(call) {
  const [command] = call.words;
  if (call.flags.help) return { output: USAGE };
  if (call.flags.version) return { output: `${version}
` };
  if (command === "which") return { output: await which(call) };
  if (command === "links") return { output: await links(call) };
  if (command === void 0) return present2(call, await triageLocal(call));
  const remote = await import("./chunks/remote-UEWN5G5R.js");
  if (command === "report") return { output: await remote.reportRecurring(call) };
  const { report, links: options } = await remote.triageRemote(call);
  return present2(call, report, options);
}
function present2({ format, failOn }, report, options) {
  const isColoured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const output = format === "json" ? renderJson(report) : format === "markdown" ? withoutWorkflowCommands(renderMarkdown(report, options)) : renderText(report, isColoured);
  return { output, status: Number(failOn.includes(report.verdict)) };
}

// src/cli.ts
process.exitCode = await main(process.argv.slice(2));
