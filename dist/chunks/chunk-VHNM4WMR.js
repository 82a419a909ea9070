import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  comparisonOf,
  encoded,
  fenced,
  folded,
  howItFailed,
  link,
  outcomeOf,
  table,
  testOf,
  testSentence
} from "./chunk-LE5N4MU2.js";
import {
  RERUN,
  SHOWS_NOTHING,
  baseName,
  groupBy,
  isCuredByRerun,
  isWithin,
  kindOf,
  shownMessage,
  targetNameInObjectPath,
  trackingKey,
  unique,
  uniqueBy,
  verdictOf
} from "./chunk-2XUGVOVD.js";
import {
  CODE_SPAN,
  capitalised,
  code,
  count,
  fitsInCodeSpan,
  joinWithAnd,
  listOf,
  own,
  say,
  shorten,
  withoutMarkers,
  withoutWorkflowCommands
} from "./chunk-B2M5WULK.js";

// src/report/problems.ts
var STANDINGS = ["related", "leans-related", "unknown", "leans-infrastructure", "infrastructure"];
var MOST_EVIDENCE = 7;
var MOST_HINTS_FOR_A_FILE = 2;
var nameOf = ({ subject }) => own(subject?.name ?? "this PR");
function standingOf(finding) {
  const verdict = verdictOf(finding);
  return verdict === "unknown" && finding.leans ? `leans-${finding.leans}` : verdict;
}
function problemsOf(report) {
  const name = nameOf(report);
  const statuses = {
    related: say`Caused by ${name}`,
    "leans-related": say`Probably ${name}`,
    unknown: say`Not known`,
    "leans-infrastructure": say`Probably not ${name}`,
    infrastructure: say`Not ${name}`
  };
  return [...groupBy(report.findings, rootOf).values()].map((findings) => {
    const first = findings[0];
    const users = severalUsers(findings);
    const standing = standingOf(first);
    return {
      verdict: verdictOf(first),
      standing,
      status: statuses[standing],
      first,
      findings,
      nextStep: users && first.cause !== "broken-base" ? say`Link ${first.fix?.library ?? ""} to ${users}.` : first.nextStep,
      evidence: standing.startsWith("leans") ? withoutRepeats(evidenceOf(findings)) : evidenceOf(findings)
    };
  }).sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
}
function evidenceOf(findings) {
  const all = findings.slice(0, MOST_EVIDENCE).flatMap(
    ({ evidence }, index) => evidence.filter((each) => index === 0 || each.guiltyLine !== void 0 || each.url)
  );
  return uniqueBy(all, ({ text, file, line }) => `${text} ${file} ${line}`).slice(0, MOST_EVIDENCE);
}
function withoutRepeats(evidence) {
  const kept = [...groupBy(evidence, (each) => each.file ?? each).values()].flatMap(
    (same) => same.sort((a, b) => Number(!a.line) - Number(!b.line)).slice(0, MOST_HINTS_FOR_A_FILE)
  );
  return evidence.filter((each) => kept.includes(each));
}
var lackedLibrary = ({ cause, fix }) => (cause === "missing-link-dependency" || cause === "broken-base") && fix?.target && fix.library !== fix.target ? fix.library : void 0;
function severalUsers(findings) {
  const users = unique(findings.filter(lackedLibrary).map(({ fix }) => fix?.target ?? ""));
  return users.length > 1 ? listOf(users, 2) : void 0;
}
function rootOf(finding) {
  const { cause, failure, culprit, issue } = finding;
  return [standingOf(finding), cause, kindOf(failure), culprit?.commit, issue?.number, originOf(finding)].join("\n");
}
function originOf(finding) {
  const { cause, failure, group, rule, culprit, problem, evidence, nextStep } = finding;
  const named = lackedLibrary(finding) ?? group;
  if (named) return named;
  if (kindOf(failure) === "test") return cause === "undetermined" ? void 0 : rule;
  if (culprit) return void 0;
  const guiltyFile = cause === "compile-error" ? evidence.at(-1)?.file : void 0;
  return `${guiltyFile ?? problem}
${nextStep}`;
}
function patchOf({ findings }) {
  const patch = findings.find(({ fix }) => fix?.patch)?.fix?.patch;
  return patch ? { patch, fixed: findings.filter(({ fix }) => fix?.patch === patch).length } : void 0;
}

// src/report/headline.ts
var PLATFORM_NAMES = {
  linux: "Linux",
  windows: "Windows",
  macos: "macOS",
  wasm: "WebAssembly"
};
var TALLIES = {
  test: (amount) => say`${count(amount, "test")} failed`,
  compile: (amount) => say`${count(amount, "file")} failed to compile`,
  link: (amount) => say`${count(amount, "target")} failed to link`,
  lint: (amount) => say`${count(amount, "check")} failed`,
  configure: () => say`the project could not be configured`,
  "missing-input": () => say`the build cannot find a file`,
  "missing-tool": () => say`the build cannot find a program`,
  dependency: () => say`a dependency could not be installed`
};
function tallyOf(findings) {
  const [kind, ...others] = unique(findings.map(({ failure }) => kindOf(failure)));
  const tally = kind && others.length === 0 ? TALLIES[kind] : void 0;
  return own(tally?.(findings.length) ?? say`${count(findings.length, "step")} failed`);
}
function theFailures(problems) {
  const findings = problems.flatMap((problem) => problem.findings);
  const platforms = unique(findings.map(({ failure }) => failure.platform));
  const names = platforms.includes(void 0) ? "" : `${joinWithAnd(platforms.map((platform) => PLATFORM_NAMES[platform]))} `;
  const areTests = findings.every(({ failure }) => kindOf(failure) === "test");
  const isOne = problems.length === 1 && platforms.length === 1 && !(areTests && findings.length > 1);
  const phrase = areTests && !isOne ? `${findings.length} test failures` : `${names}failure${isOne ? "" : "s"}`;
  return { phrase: own(`the ${phrase}`), isOne };
}
function headlineOf(report, problems, isRerunning = false) {
  const { verdict, leans, subject, findings, notes } = report;
  if (subject?.headline) return subject.headline;
  if (verdict === "passed") return say`The checks pass.`;
  const [first] = problems;
  if (!first) return notes.includes(SHOWS_NOTHING) ? say`We found no result in the log.` : say`There is no result yet.`;
  const name = nameOf(report);
  const deciding = problems.filter(({ standing }) => standing === first.standing);
  const isAll = deciding.length === problems.length;
  const { phrase, isOne } = theFailures(deciding);
  const share = isAll ? phrase : own(say`${deciding.length} of the ${count(problems.length, "problem")} below`);
  if (verdict === "related") return capitalised(say`${name} causes ${share}.`);
  if (leans === "related") return say`Probably ${name}: ${isAll ? tallyOf(findings) : share}.`;
  if (leans === "infrastructure") return say`Probably not ${name}: ${tallyOf(findings)}.`;
  if (verdict === "unknown") return say`We cannot tell whether ${name} causes ${share}.`;
  const excuse = own(capitalised(say`${phrase} ${own(isOne ? "is" : "are")} not caused by ${name}`));
  if (isRerunning) return say`${excuse}, so a re-run was started.`;
  if (findings.every(isCuredByRerun)) return say`${excuse}, so re-run the ${own(isOne ? "job" : "failed jobs")}.`;
  const isBaseBroken = !subject && findings.every(({ cause }) => cause === "broken-base");
  return isBaseBroken ? say`${excuse}: the base branch is broken.` : say`${excuse}.`;
}
var givesNextStep = ({ subject, findings }, { nextStep }) => !subject?.headline && nextStep === RERUN && findings.every(isCuredByRerun);

// src/report/issue-text.ts
var LONGEST_URL = 4e3;
var LONGEST_NAME = 120;
function issueTitle({ failure, family, cause }) {
  const { detail, target, message, isOwnMessage, platform } = failure;
  const sentence = message.length > LONGEST_NAME ? "a step of the job" : shownMessage(failure).prose;
  const name = target === null && isOwnMessage ? sentence : code(shorten(target ?? message, LONGEST_NAME));
  const what = family ? "Flaky link: undefined symbols that are defined and linked" : detail.type === "runner-fault" ? `Runner fault: ${code(detail.fault.name)}` : `${cause === "flaky-test" ? "Flaky" : "Failing"}: ${name}`;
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
      `This failure is not caused by the pull requests in which it appears. Its cause is recorded as ${code(cause)}.`,
      `${target ? `${code(target)}: ` : ""}${target ? problem : capitalised(problem)}.${jobs[0] ? ` It was first seen in ${link(code(jobs[0].name), jobs[0].url)}.` : ""}`,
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

// src/report/sentences.ts
var VERBS = {
  link: "failed to link",
  compile: "failed to compile",
  "missing-input": "could not be built",
  "missing-tool": "could not be built"
};
var OPENINGS = {
  link: "a link failed: ",
  compile: "a file failed to compile: "
};
function nameOfFailed({ failure: { target, jobs } }) {
  if (target === null) return jobs[0]?.name;
  return targetNameInObjectPath(target) ? baseName(target).replace(/(?<=\.\w{1,4})\.(?:o|obj)$/, "") : target;
}
function whatFailed({ findings }, most = 2) {
  const names = findings.flatMap((finding) => nameOfFailed(finding) ?? []);
  return names.length > 0 ? listOf(names, most).prose : void 0;
}
function whatIsWrong({ first, findings }) {
  const test = testOf(first);
  if (test)
    return findings.length > 1 ? say`${count(findings.length, "test")} failed` : say`the test ${howItFailed(test)}`;
  const users = severalUsers(findings);
  if (users) return say`${users} do not link ${first.fix?.library ?? ""}`;
  const others = unique(findings.map(({ problem }) => problem)).length - 1;
  return others > 0 ? say`${own(first.problem)}, and ${count(others, "other error")}` : first.problem;
}
function sentenceOf(problem) {
  const { first, findings } = problem;
  if (testOf(first))
    return findings.length === 1 ? testSentence(first) : say`${count(findings.length, "test")} failed. The first of them, ${own(testSentence(first, true))}`;
  const { target } = first.failure;
  const kind = kindOf(first.failure);
  const wrong = own(whatIsWrong(problem));
  if (target === null) return capitalised(say`${own(OPENINGS[kind] ?? "")}${wrong}.`);
  const subject = own(whatFailed(problem) ?? "");
  if (kind === "lint") return say`The check of ${subject} failed: ${wrong}.`;
  const verb = VERBS[kind] ?? (targetNameInObjectPath(target) ? "failed to compile" : "failed");
  return say`${subject} ${own(verb)}: ${wrong}.`;
}
function culpritSentences({ first }, linked) {
  const { culprit } = first;
  if (!culprit) return [];
  const named = ({ commit, subject }) => own(say`${linked(code(commit.slice(0, 7)), `commit/${commit}`)}, ${subject}`);
  const { pullRequest: number, mendedBy, isProved } = culprit;
  const source = own(number ? say`, from ${linked(say`pull request ${number}`, `pull/${number}`)}` : "");
  return [
    say`The failure ${own(isProved ? "" : "probably ")}began with commit ${named(culprit)}${source}.`,
    ...mendedBy ? [say`A later commit reverts or fixes that one: ${named(mendedBy)}.`] : []
  ];
}
function whatWasChecked(report, { first }) {
  const { examined, commits } = report;
  if (!examined || first.failure.detail.type === "unread") return void 0;
  const amount = examined.changedFiles === 1 ? own("file") : count(examined.changedFiles, "file");
  const files = own(say`the ${amount} that ${nameOf(report)} edits`);
  if (examined.changedFiles === 0) return say`We read the log, but had no change to compare it with.`;
  const runs = own(examined.hasOtherRuns ? " We also looked at other runs." : "");
  return commits ? say`We compared the log with ${files}, and with the rest of the repository, and found no proof either way.${runs}` : say`We compared the log with ${files}, but did not read the rest of the repository.${runs}`;
}

// src/report/markdown-problem.ts
var LONGEST_PATCH = 8e3;
var LONGEST_COMMAND = 2e3;
var LONGEST_ADDRESS = 2e3;
var MOST_JOBS = 5;
function renderProblem(report, problem, links, layout) {
  const { first, evidence, standing, nextStep } = problem;
  const linked = (label, page) => own(link(label, links.repositoryUrl && `${links.repositoryUrl}/${page}`));
  const command = (first.reproduce?.length ?? 0) <= LONGEST_COMMAND ? first.reproduce : void 0;
  const points = [
    ...culpritSentences(problem, linked),
    ...evidence.map((each) => evidenceLine(each, report, links)),
    standing === "unknown" && whatWasChecked(report, problem),
    command && fitsInCodeSpan(command) && `Reproduce: ${code(command)}`
  ].flatMap((point) => point ? `- ${point}` : []);
  const opening = [layout.label, sentenceOf(problem)].filter(Boolean).join(" ");
  const comparison = comparisonOf(first).flatMap(({ label, text }) => [`${label}:`, fenced(text)]);
  return [
    ...comparison.length > 0 ? [opening, ...comparison, points.join("\n")] : [[opening, ...points].join("\n")],
    ...command && !fitsInCodeSpan(command) ? ["Reproduce:", fenced(command, "sh")] : [],
    [layout.showsNextStep && `**Next:** ${nextStep}`, issueLine(problem, links)].filter(Boolean).join(" "),
    ...patchBlocks(problem),
    allThatFailed(problem, layout.names),
    ...logBlocks(problem, layout.excerptLines)
  ].filter(Boolean).join("\n\n");
}
function evidenceLine({ text, file, line, side, url }, report, links) {
  if (url) return `${text} (${link("see it", url)})`;
  if (!file) return text;
  const commit = (report.commits ?? links.commits)?.[side ?? "head"];
  const isInSubmodule = report.examined?.submodules.some((folder) => isWithin(file, folder));
  if (!links.repositoryUrl || !commit || isInSubmodule) return line ? `${text} (${code(`${file}:${line}`)})` : text;
  const path = file.split("/").map(encoded).join("/");
  const address = `${links.repositoryUrl}/blob/${commit}/${path}${line ? `#L${line}` : ""}`;
  if (address.length > LONGEST_ADDRESS) return text;
  const names = [file, baseName(file)].map(code);
  const span = [...text.matchAll(CODE_SPAN)].find(([each]) => names.includes(each));
  if (span) return text.slice(0, span.index) + link(span[0], address) + text.slice(span.index + span[0].length);
  const name = baseName(file) === "CMakeLists.txt" ? file.split("/").slice(-2).join("/") : baseName(file);
  return `${text} (${link(code(line ? `${name}:${line}` : name), address)})`;
}
function issueLine({ first, verdict }, { repositoryUrl, issueLabel = "infrastructure" }) {
  if (first.issue) return `This failure is tracked in ${link(`issue ${first.issue.number}`, first.issue.url)}.`;
  return verdict === "infrastructure" && repositoryUrl && first.distinctive && !first.culprit?.mendedBy ? `If nobody has reported this yet, you can ${link("open an issue", newIssueUrl(first, repositoryUrl, issueLabel))}.` : "";
}
function patchBlocks(problem) {
  const { patch, fixed = 0 } = patchOf(problem) ?? {};
  if (!patch) return [];
  if (patch.length > LONGEST_PATCH) return ["The fix is too long to show here. The JSON report has it."];
  const what = fixed < problem.findings.length ? `${fixed} of the ${problem.findings.length}` : "it";
  const where = problem.first.cause === "broken-base" ? " on the base branch" : "";
  return [`This patch fixes ${what}${where}. You can apply it with ${code("git apply")}.`, fenced(patch, "diff")];
}
function listOfFailures(findings) {
  const failures = findings.map(({ failure }) => failure);
  return failures.some(({ target, isOwnMessage }) => target === null && isOwnMessage) ? failures.map((each) => `- ${each.target === null ? shownMessage(each).prose : code(each.target)}`).join("\n") : fenced(failures.map(({ target, message }) => target ?? message).join("\n"));
}
function allThatFailed({ first, findings }, most) {
  if (most === 0 || findings.length <= (testOf(first) ? 1 : 2)) return "";
  const shown = findings.slice(0, most);
  const list = testOf(first) ? table(
    ["Test", "What happened"],
    shown.map((finding) => [code(nameOfFailed(finding) ?? ""), outcomeOf(finding)])
  ) : listOfFailures(shown);
  const rest = findings.length > most ? `

The JSON report lists the other ${findings.length - most}.` : "";
  return folded(`The ${findings.length} ${testOf(first) ? "tests that failed" : "failures"}`, list + rest);
}
function logBlocks({ first, findings }, excerptLines) {
  const all = uniqueBy(
    findings.flatMap(({ failure }) => failure.jobs),
    (job) => job.name
  );
  const names = all.slice(0, MOST_JOBS).map((job) => link(code(job.name), job.stepUrl ?? job.url));
  if (all.length > MOST_JOBS) names.push(`${all.length - MOST_JOBS} more`);
  const excerpt = first.failure.excerpt.slice(0, excerptLines);
  return [
    names.length > 0 ? `The full log is in the ${all.length === 1 ? "job" : "jobs"} ${joinWithAnd(names)}.` : "",
    excerpt.length > 0 ? folded("Log excerpt", fenced(excerpt.join("\n"))) : ""
  ];
}

// src/report/markdown.ts
var BUDGETS = [
  { excerptLines: 30, names: 50, details: 10, rows: 200 },
  { excerptLines: 8, names: 10, details: 10, rows: 200 },
  { excerptLines: 0, names: 0, details: 10, rows: 200 },
  { excerptLines: 0, names: 0, details: 3, rows: 200 },
  { excerptLines: 0, names: 0, details: 3, rows: 50 },
  { excerptLines: 0, names: 0, details: 1, rows: 10 },
  { excerptLines: 0, names: 0, details: 0, rows: 3 }
];
var OPEN_ROWS = 8;
var OPEN_DETAILS = 3;
var MOST_REMARKS = 8;
var ICONS = {
  related: "\u274C",
  "leans-related": "\u26A0\uFE0F",
  unknown: "\u2753",
  "leans-infrastructure": "\u2754",
  infrastructure: "\u2705"
};
var COMMENT_LIMIT = 65536;
function renderMarkdown(report, options = {}) {
  const problems = problemsOf(report);
  const { maxLength = COMMENT_LIMIT - 1 } = options;
  let text = "";
  for (const budget of BUDGETS) {
    text = withoutMarkers(render(report, problems, options, budget));
    if (text.length <= maxLength) break;
  }
  return text;
}
function render(report, problems, options, budget) {
  const blocks = [`**${headlineOf(report, problems, options.isRerunning)}**`];
  if (problems.length > 1) blocks.push(overview(problems, budget));
  const details = problems.slice(0, budget.details).map(
    (problem, index) => renderProblem(report, problem, options, {
      ...budget,
      label: problems.length > 1 ? `**${index + 1}. ${ICONS[problem.standing]} ${problem.status}.**` : void 0,
      showsNextStep: !givesNextStep(report, problem)
    })
  );
  blocks.push(...details.slice(0, OPEN_DETAILS));
  if (details.length > OPEN_DETAILS) {
    const which = details.length > OPEN_DETAILS + 1 ? `problems ${OPEN_DETAILS + 1} to` : "problem";
    blocks.push(folded(`Details of ${which} ${details.length}`, details.slice(OPEN_DETAILS).join("\n\n")));
  }
  const remarks = [...options.remarks ?? [], ...report.notes].slice(0, MOST_REMARKS);
  if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join("\n>\n"));
  if (options.head)
    blocks.push(
      `<sub>premerge-triage wrote this for commit ${code(options.head.slice(0, 7))}. It is advice, and it can be wrong.</sub>`
    );
  return `${blocks.join("\n\n")}
`;
}
function overview(problems, budget) {
  const header = ["#", "Answer", "What failed", "Problem"];
  const rows = problems.slice(0, budget.rows).map((problem, index) => [
    String(index + 1),
    `${ICONS[problem.standing]} ${problem.status}`.replaceAll(" ", "\xA0"),
    whatFailed(problem, 1) ?? "",
    capitalised(whatIsWrong(problem))
  ]);
  const blocks = [table(header, rows.slice(0, OPEN_ROWS))];
  if (rows.length > OPEN_ROWS)
    blocks.push(folded(count(rows.length - OPEN_ROWS, "more problem").prose, table(header, rows.slice(OPEN_ROWS))));
  if (problems.length > rows.length)
    blocks.push(
      `${count(problems.length - rows.length, "more problem").prose} did not fit here. The JSON report has them all.`
    );
  return blocks.join("\n\n");
}

// src/report/terminal.ts
var [RED, YELLOW, GREEN, DIM] = ["1;31", "1;33", "1;32", "2"];
var COLOURS = {
  related: RED,
  "leans-related": YELLOW,
  unknown: YELLOW,
  "leans-infrastructure": YELLOW,
  infrastructure: GREEN
};
var MOST_PROBLEMS = 50;
var MOST_TESTS_LISTED = 10;
function renderText(report, isColoured = false) {
  const paint = (text, style) => isColoured && style ? `\x1B[${style}m${withoutWorkflowCommands(text)}\x1B[0m` : withoutWorkflowCommands(text);
  const problems = problemsOf(report);
  const left = problems.length - MOST_PROBLEMS;
  const blocks = [
    paint(
      headlineOf(report, problems),
      COLOURS[problems[0]?.standing ?? (report.verdict === "passed" ? "infrastructure" : "unknown")]
    ),
    ...problems.slice(0, MOST_PROBLEMS).map((problem) => describe(report, problem, problems.length > 1, paint)),
    ...left > 0 ? [`${count(left, "more problem").prose} did not fit here. The JSON report has them all.`] : [],
    ...report.notes.map((note) => paint(`Note: ${note}`))
  ];
  return `${blocks.join("\n\n")}
`;
}
var indented = (text) => text.replace(/^/gm, "    ");
function placeOf({ file, line, side, url }) {
  if (url) return url;
  return file && line ? `${file.replaceAll("\n", " ")}:${line}${side ? " (before the change)" : ""}` : void 0;
}
function describe(report, problem, isOneOfSeveral, paint) {
  const { first, standing, status, evidence, nextStep } = problem;
  const checked = standing === "unknown" ? whatWasChecked(report, problem) : void 0;
  const [job] = first.failure.jobs;
  const log = job?.stepUrl ?? job?.url;
  const patch = patchOf(problem)?.patch;
  return [
    `${isOneOfSeveral ? `${paint(`${status}:`, COLOURS[standing])} ` : ""}${paint(sentenceOf(problem))}`,
    ...comparisonOf(first).map(({ label, text }) => paint(`  ${label}:
${indented(text)}`)),
    ...culpritSentences(problem, own).map((sentence) => paint(`  - ${sentence}`)),
    ...evidence.flatMap((each) => {
      const place = placeOf(each);
      return [paint(`  - ${each.text}`), ...place ? [paint(indented(place), DIM)] : []];
    }),
    checked && paint(`  - ${checked}`),
    first.reproduce && paint(`  Reproduce: ${first.reproduce}`),
    paint(otherTests(problem)),
    !givesNextStep(report, problem) && paint(`  Next: ${nextStep}`),
    first.issue && paint(`  This failure is tracked in ${first.issue.url}`),
    log && paint(`  Full log: ${log}`),
    patch && `
${paint(patch).replace(/\n$/, "")}`
  ].filter(Boolean).join("\n");
}
function otherTests({ first, findings }) {
  if (!testOf(first) || findings.length === 1) return "";
  const names = findings.slice(1, MOST_TESTS_LISTED + 1).map((finding) => nameOfFailed(finding) ?? "");
  const left = findings.length - 1 - names.length;
  return `  Also failed:
${indented([...names, ...left > 0 ? [`and ${left} more`] : []].join("\n"))}`;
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
