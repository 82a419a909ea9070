import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  encoded,
  fenced,
  folded,
  link,
  table
} from "./chunk-4PHCJDMN.js";
import {
  baseName,
  code,
  count,
  groupBy,
  isCuredByRerun,
  joinWithAnd,
  kindOf,
  listOf,
  own,
  say,
  shorten,
  targetNameInObjectPath,
  trackingKey,
  unique,
  uniqueBy,
  verdictOf,
  withoutMarkers,
  withoutWorkflowCommands
} from "./chunk-E5VEBPBO.js";

// src/report/issue-text.ts
var LONGEST_URL = 4e3;
function issueTitle({ failure, family, cause }) {
  const { detail, target, message, platform } = failure;
  const what = family ? "Flaky link: undefined symbols that are defined and linked" : detail.type === "runner-fault" ? `Runner fault: ${code(detail.fault.name)}` : `${cause === "flaky-test" ? "Flaky" : "Failing"}: ${code(shorten(target ?? message, 120))}`;
  return withoutMarkers(`[CI] ${what}${platform ? ` (${platform})` : ""}`);
}
function issueBody(finding, excerptLines = 20) {
  const {
    failure: { jobs, excerpt, target },
    problem,
    cause
  } = finding;
  return withoutMarkers(
    [
      `This failure is not caused by the pull requests that hit it (${code(cause)}).`,
      `${target ? `${code(target)}: ` : ""}${problem}.${jobs[0] ? ` First seen in ${link(code(jobs[0].name), jobs[0].url)}.` : ""}`,
      ...excerptLines > 0 && excerpt.length > 0 ? [fenced(excerpt.slice(0, excerptLines).join("\n"))] : [],
      say`Fingerprint: ${trackingKey(finding)}`
    ].join("\n\n")
  );
}
var SIGHTINGS_HEADING = "### Pull requests that hit it";
var sightingsList = ({ pullRequests }) => `${SIGHTINGS_HEADING}

${pullRequests.map(({ number, seen }) => `- #${number} on ${seen.slice(0, 10)}`).join("\n")}`;
function newIssueUrl(finding, repositoryUrl, label) {
  const urls = [12, 4, 0].map(
    (lines) => `${repositoryUrl}/issues/new?title=${encoded(issueTitle(finding))}&labels=${encoded(label)}&body=${encoded(issueBody(finding, lines))}`
  );
  return urls.find((url) => url.length <= LONGEST_URL) ?? urls.at(-1) ?? "";
}

// src/report/problems.ts
var ORDER = ["related", "unknown", "infrastructure"];
var MOST_EVIDENCE = 7;
var PLATFORM_NAMES = {
  linux: "Linux",
  windows: "Windows",
  macos: "macOS",
  wasm: "WebAssembly"
};
var STATUS = {
  related: "Caused by this PR",
  unknown: "Not known",
  infrastructure: "Not this PR"
};
function problemsOf({ findings }) {
  const groups = groupBy(findings, rootOf);
  return [...groups.values()].map((group) => {
    const first = group[0];
    const users = severalUsers(group);
    const all = group.slice(0, MOST_EVIDENCE).flatMap(
      (finding, index) => finding.evidence.filter((each) => index === 0 || each.guiltyLine !== void 0 || each.url)
    );
    return {
      verdict: verdictOf(first),
      first,
      findings: group,
      nextStep: users && first.cause !== "broken-base" ? say`Link ${first.fix?.library ?? ""} to ${users}.` : first.nextStep,
      evidence: uniqueBy(all, ({ text, file, line }) => `${text} ${file} ${line}`).slice(0, MOST_EVIDENCE)
    };
  }).sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
}
var lackedLibrary = ({ cause, fix }) => (cause === "missing-link-dependency" || cause === "broken-base") && fix?.target && fix.library !== fix.target ? fix.library : void 0;
function severalUsers(findings) {
  const users = unique(findings.filter(lackedLibrary).map(({ fix }) => fix?.target ?? ""));
  return users.length > 1 ? listOf(users, 2) : void 0;
}
function rootOf(finding) {
  const { cause, problem, evidence, nextStep, issue } = finding;
  const library = lackedLibrary(finding);
  if (library) return [cause, library, issue?.number].join("\n");
  const guiltyFile = cause === "compile-error" ? evidence.at(-1)?.file : void 0;
  return [cause, guiltyFile ?? problem, nextStep, issue?.number].join("\n");
}
function subjectOf({ findings }, most = 2) {
  const shown = (target) => targetNameInObjectPath(target) ? baseName(target).replace(/(?<=\.\w{1,4})\.(?:o|obj)$/, "") : target;
  const names = findings.flatMap(
    ({ failure }) => failure.target === null ? failure.jobs[0]?.name ?? [] : shown(failure.target)
  );
  return names.length > 0 ? listOf(names, most).prose : void 0;
}
function wrongIn({ first, findings }) {
  const users = severalUsers(findings);
  if (users) return say`${users} do not link ${first.fix?.library ?? ""}`;
  const others = unique(findings.map(({ problem }) => problem)).length - 1;
  return others > 0 ? say`${own(first.problem)}, and ${count(others, "other error")}` : first.problem;
}
function sentenceOf(problem) {
  const { failure } = problem.first;
  const [subject, wrong] = [subjectOf(problem), wrongIn(problem)];
  if (!subject) return say`${own(wrong.charAt(0).toUpperCase() + wrong.slice(1))}.`;
  if (wrong.startsWith("the test "))
    return say`${own(problem.findings.length > 1 ? "The tests" : "The test")} ${own(subject)} ${own(wrong.slice("the test ".length))}.`;
  if (wrong.startsWith("compile error: "))
    return say`${own(subject)} failed to compile: ${own(wrong.slice("compile error: ".length))}.`;
  return say`${own(subject)} ${own(kindOf(failure) === "link" && failure.target ? "failed to link" : "failed")}: ${own(wrong)}.`;
}
function theFailures(problems) {
  const platforms = unique(problems.flatMap(({ findings }) => findings.map(({ failure }) => failure.platform)));
  const names = platforms.includes(void 0) ? "" : `${joinWithAnd(platforms.map((platform) => PLATFORM_NAMES[platform]))} `;
  const isOne = problems.length === 1 && platforms.length === 1;
  return { phrase: `${names}failure${isOne ? "" : "s"}`, isOne };
}
function headlineOf(report, problems, isRerunning = false) {
  if (report.verdict === "passed") return say`The checks pass.`;
  if (problems.length === 0) return say`There is no result yet.`;
  const deciding = problems.filter((problem) => problem.verdict === report.verdict);
  const { phrase, isOne } = theFailures(deciding);
  const share = deciding.length < problems.length ? say`${deciding.length} of the ${count(problems.length, "problem")} below` : say`the ${own(phrase)}`;
  const steps = unique(deciding.map(({ nextStep }) => nextStep));
  const step = steps.length === 1 ? ` ${steps[0]}` : "";
  if (report.verdict === "related") return say`This PR causes ${own(share)}.${own(step)}`;
  if (report.verdict === "unknown") return say`It is not known whether this PR causes ${own(share)}.`;
  const next = isRerunning ? " The failed jobs are being re-run." : step || (report.findings.every(isCuredByRerun) ? " Re-run the failed jobs." : "");
  return say`The ${own(phrase)} ${own(isOne ? "is" : "are")} not caused by this PR.${own(next)}`;
}

// src/report/markdown.ts
var BUDGETS = [
  { excerptLines: 30, details: 10, rows: 200 },
  { excerptLines: 8, details: 10, rows: 200 },
  { excerptLines: 0, details: 10, rows: 200 },
  { excerptLines: 0, details: 3, rows: 200 },
  { excerptLines: 0, details: 3, rows: 50 },
  { excerptLines: 0, details: 1, rows: 10 },
  { excerptLines: 0, details: 0, rows: 3 }
];
var OPEN_ROWS = 8;
var OPEN_DETAILS = 3;
var LONGEST_PATCH = 8e3;
var MOST_NAMES_LISTED = 100;
var ICONS = { related: "\u274C", unknown: "\u2753", infrastructure: "\u2705" };
var COMMENT_LIMIT = 65536;
function renderMarkdown(report, options = {}) {
  const problems = problemsOf(report);
  const { maxLength = COMMENT_LIMIT - 1 } = options;
  let text = "";
  for (const budget of BUDGETS) {
    text = withoutMarkers(render(report, problems, { ...options, commits: report.commits ?? options.commits }, budget));
    if (text.length <= maxLength) break;
  }
  return text;
}
function render(report, problems, options, budget) {
  const blocks = [`**${headlineOf(report, problems, options.isRerunning)}**`];
  if (problems.length > 1) blocks.push(overview(problems, budget));
  const details = problems.slice(0, budget.details).map((problem, index) => detailsOf(problem, problems.length > 1 ? index + 1 : void 0, options, budget));
  blocks.push(...details.slice(0, OPEN_DETAILS));
  if (details.length > OPEN_DETAILS)
    blocks.push(
      folded(`Details of problems ${OPEN_DETAILS + 1} to ${details.length}`, details.slice(OPEN_DETAILS).join("\n\n"))
    );
  const remarks = [...options.remarks ?? [], ...report.notes].slice(0, 8);
  if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join("\n>\n"));
  if (options.head)
    blocks.push(
      `<sub>premerge-triage, for commit ${code(options.head.slice(0, 7))}. This is advice, not a merge gate.</sub>`
    );
  return `${blocks.join("\n\n")}
`;
}
function overview(problems, budget) {
  const header = ["#", "Verdict", "What failed", "Problem"];
  const rows = problems.slice(0, budget.rows).map((problem, index) => [
    String(index + 1),
    `${ICONS[problem.verdict]} ${STATUS[problem.verdict]}`.replaceAll(" ", "\xA0"),
    subjectOf(problem, 1) ?? "",
    wrongIn(problem)
  ]);
  const blocks = [table(header, rows.slice(0, OPEN_ROWS))];
  if (rows.length > OPEN_ROWS)
    blocks.push(
      folded(`${count(rows.length - OPEN_ROWS, "more problem").prose}`, table(header, rows.slice(OPEN_ROWS)))
    );
  if (problems.length > rows.length)
    blocks.push(
      `${count(problems.length - rows.length, "more problem").prose} did not fit here. The JSON report has them all.`
    );
  return blocks.join("\n\n");
}
function detailsOf(problem, number, options, budget) {
  const { first, findings, evidence, verdict } = problem;
  const opening = number === void 0 ? sentenceOf(problem) : `**${number}. ${ICONS[verdict]} ${STATUS[verdict]}.** ${sentenceOf(problem)}`;
  const blocks = [[opening, ...evidence.map((each) => `- ${evidenceLine(each, options)}`)].join("\n")];
  const step = number === void 0 && verdict !== "unknown" ? "" : `**Next:** ${problem.nextStep}`;
  blocks.push([step, issueLine(problem, options)].filter(Boolean).join(" "));
  blocks.push(...patchOf(problem));
  const jobs = uniqueBy(
    findings.flatMap(({ failure }) => failure.jobs),
    (job) => job.name
  ).slice(0, 5);
  const names = findings.slice(0, MOST_NAMES_LISTED).map(({ failure }) => failure.target ?? "");
  if (budget.excerptLines > 0 && findings.length > 2)
    blocks.push(
      folded(
        `All ${findings.length} that failed`,
        fenced([...names, ...findings.length > names.length ? ["\u2026"] : []].join("\n"))
      )
    );
  const source = jobs.length > 0 ? `From ${jobs.map((job) => link(code(job.name), job.url)).join(", ")}.` : "";
  const excerpt = first.failure.excerpt.slice(0, budget.excerptLines);
  blocks.push(
    excerpt.length > 0 ? folded("Log excerpt", [source, fenced(excerpt.join("\n"))].filter(Boolean).join("\n\n")) : source
  );
  return blocks.filter(Boolean).join("\n\n");
}
function patchOf({ findings, verdict }) {
  const patch = findings.find(({ fix }) => fix?.patch)?.fix?.patch;
  if (!patch) return [];
  if (patch.length > LONGEST_PATCH) return ["The fix is too long to show here. The JSON report has it."];
  const fixed = findings.filter(({ fix }) => fix?.patch === patch).length;
  const share = fixed < findings.length ? ` for ${fixed} of the ${findings.length}` : "";
  return [
    verdict === "related" ? `The fix${share}, for ${code("git apply")}:` : `The fix${share && `${share},`} for the base branch:`,
    fenced(patch, "diff")
  ];
}
function evidenceLine({ text, file, line, side, url }, { repositoryUrl, commits }) {
  if (url) return `${text} (${link("see it", url)})`;
  if (!file) return text;
  const commit = commits?.[side ?? "head"];
  if (!repositoryUrl || !commit) return line ? `${text} (${code(`${file}:${line}`)})` : text;
  const address = `${repositoryUrl}/blob/${commit}/${file.split("/").map(encoded).join("/")}${line ? `#L${line}` : ""}`;
  const name = baseName(file) === "CMakeLists.txt" ? file.split("/").slice(-2).join("/") : baseName(file);
  return `${text} (${link(line ? code(`${name}:${line}`) : "view", address.length < 2e3 ? address : void 0)})`;
}
function issueLine({ first, verdict }, { repositoryUrl, issueLabel = "infrastructure" }) {
  if (first.issue) return `This failure is tracked in ${link(`issue ${first.issue.number}`, first.issue.url)}.`;
  return verdict === "infrastructure" && repositoryUrl ? `If no issue tracks this yet, ${link("open one", newIssueUrl(first, repositoryUrl, issueLabel))}: the form is filled in.` : "";
}

// src/report/terminal.ts
var COLOURS = { related: "1;31", unknown: "1;33", infrastructure: "1;32", passed: "1;32" };
function renderText(report, isColoured = false) {
  const paint = (style, text) => isColoured ? `\x1B[${style}m${withoutWorkflowCommands(text)}\x1B[0m` : withoutWorkflowCommands(text);
  const plain = withoutWorkflowCommands;
  const describe = (problem) => {
    const { cause, fix, issue } = problem.first;
    return [
      `${paint(COLOURS[problem.verdict], `${problem.verdict} (${cause})`)}: ${plain(sentenceOf(problem))}`,
      ...problem.evidence.flatMap(({ text, file, line, side, url }) => {
        const place = url ?? (file && line ? `${file.replaceAll("\n", " ")}:${line}${side ? " (at the base)" : ""}` : void 0);
        return [plain(`  - ${text}`), ...place ? [paint("2", `    ${place}`)] : []];
      }),
      plain(`  Next: ${problem.nextStep}`),
      ...issue ? [plain(`  Tracked in ${issue.url}`)] : [],
      ...fix?.patch ? ["", plain(fix.patch).replace(/\n$/, "")] : []
    ].join("\n");
  };
  const problems = problemsOf(report);
  const blocks = [
    paint(COLOURS[report.verdict], headlineOf(report, problems)),
    ...problems.map(describe),
    ...report.notes.map((note) => plain(`Note: ${note}`))
  ];
  return `${blocks.join("\n\n")}
`;
}

export {
  issueTitle,
  issueBody,
  SIGHTINGS_HEADING,
  sightingsList,
  COMMENT_LIMIT,
  renderMarkdown,
  renderText
};
