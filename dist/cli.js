#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  renderMarkdown,
  renderText
} from "./chunks/chunk-D7Z4MWGT.js";
import {
  allowOnly,
  openClone,
  parseCall,
  resolveRevision,
  triageLocal
} from "./chunks/chunk-TVOWRD6N.js";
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
} from "./chunks/chunk-4PHCJDMN.js";
import "./chunks/chunk-WB6ZXZDT.js";
import {
  code,
  withoutWorkflowCommands
} from "./chunks/chunk-E5VEBPBO.js";
import {
  InputError,
  LIMITS,
  decodeText,
  messageOf
} from "./chunks/chunk-TJWGZNRW.js";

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
    throw new InputError(`No CMake target was found: ${graph.facts.problems[0] ?? "give --source-dir"}.`);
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

Usage:
  premerge-triage [--comment FILE]... [--log FILE]... [--diff FILE] [--repo DIR [--base REV] [--head REV]]
  premerge-triage OWNER/REPO#N | PR-URL
  premerge-triage which SYMBOL... --repo DIR [--head REV]
  premerge-triage links TARGET... --repo DIR [--head REV]
  premerge-triage report OWNER/REPO [--since 7d]

Input ("-" is standard input):
  --log FILE            a build or job log, or a JUnit report; plain, gzip or zip
  --comment FILE        a comment of LLVM's premerge advisor
  --diff FILE           the change, as a unified diff or a mailed patch
  --repo DIR            a clone, bare or not; its commits are read, not its work tree
  --base REV            the commit before the change (default: the merge base with the default branch)
  --head REV            the commit after it (default: HEAD)
  --source-dir DIR      the folder of the top CMakeLists.txt, within the repository
  --cmake-options TEXT  the build's -D options, where the log does not show them
  --config FILE         a config file (default: .github/premerge-triage.yml at the base)

From GitHub (nothing is written; the token comes from GITHUB_TOKEN or GH_TOKEN):
  --workflow NAME       look only at this workflow; may be repeated
  --artifact GLOB       read the test reports in these artifacts; may be repeated
  --since PERIOD        how far back history goes, such as 12h, 7d or 2w (default: 7d)
  --bot-login NAME      the account that the action writes as (default: github-actions[bot])
  --issue-label NAME    the label of tracking issues (default: infrastructure)

Output:
  --format FORMAT       text (default), markdown or json
  --fail-on VERDICT     exit with 1 on related, unknown, infrastructure or passed; may be repeated
  -h, --help            show this text
  -v, --version         show the version

Exit status: 0 for any verdict, 1 as --fail-on says, 2 for a bad call or unreadable input.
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
  const remote = await import("./chunks/remote-G5C4SIUF.js");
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
