import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  CHECK_NAME,
  Context,
  DEFAULT_IDENTITY,
  Deadline,
  Examiner,
  GitHub,
  GitHubError,
  GitHubHistory,
  ONCE,
  OtherRuns,
  asIs,
  basicCredentials,
  examinePullRequest,
  failedJobsIn,
  firstCreated,
  gatherRecurring,
  hasFailed,
  isOurComment,
  latestOf,
  listComments,
  listJobs,
  listOpenIssues,
  listRunsOn,
  orElse,
  periodStart,
  pullRequestOfRun,
  readChangeBetween,
  readCheckState,
  readPull,
  renderRecurring,
  require_tunnel,
  require_undici,
  signatureOf,
  unreadableUnit,
  watchWorkflows
} from "./chunks/chunk-NKTIBCL2.js";
import {
  COMMENT_LIMIT,
  SIGHTINGS_HEADING,
  issueBody,
  issueTitle,
  renderMarkdown,
  renderText,
  sightingsList
} from "./chunks/chunk-VHNM4WMR.js";
import {
  AS_A_CHANGE,
  DEFAULT_TIMEOUT,
  GitError,
  editedLines,
  fenced,
  fileSource,
  oneOf,
  parseFailOn,
  parseSourceDir,
  parseTimeout,
  pathsOf,
  renderJson,
  reword,
  reworded,
  shortId,
  theFailures,
  unknownChange
} from "./chunks/chunk-LE5N4MU2.js";
import "./chunks/chunk-3GT7HTQK.js";
import "./chunks/chunk-7MVRQQM4.js";
import {
  DEFAULT_CONFIG_PATH,
  require_picomatch
} from "./chunks/chunk-MH6RETXJ.js";
import {
  COMMENT_MARKER,
  commentHeader,
  issueHeader,
  readCommentRecord,
  readIssueRecord,
  shortCommit,
  updatedSightings
} from "./chunks/chunk-6233MAEF.js";
import "./chunks/chunk-FWGYJO57.js";
import {
  VERDICT_OF,
  baseName,
  cached,
  givenSettings,
  groupBy,
  identityOf,
  isCuredByRerun,
  isSettledByRerun,
  platformNamed,
  trackingKey,
  unique,
  uniqueBy,
  verdictOf,
  withSlashes
} from "./chunks/chunk-2XUGVOVD.js";
import "./chunks/chunk-6TCRZT6E.js";
import {
  ExplainedError,
  InputError,
  code,
  count,
  joinWithAnd,
  listOf,
  messageOf,
  own,
  printable,
  reasonOf,
  say,
  shorten,
  withoutMarkers,
  withoutWorkflowCommands
} from "./chunks/chunk-B2M5WULK.js";
import {
  __toESM
} from "./chunks/chunk-NMUD3JF4.js";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// node_modules/@actions/github/lib/github.js
var context = new Context();

// src/publish/check-run.ts
import { createHash } from "node:crypto";

// src/publish/suggestions.ts
var MARKER = "<!-- premerge-triage suggestion -->";
var MOST_SUGGESTIONS = 3;
function lineInDiff({ files }, path3, near, text2) {
  const lines = files.find((file) => file.path === path3)?.hunks?.flatMap((hunk) => hunk.lines) ?? [];
  const same = lines.filter((line) => line.kind !== "-" && line.text === text2).map((line) => line.newLine);
  return same.includes(near) ? near : same.length === 1 && Math.abs((same[0] ?? 0) - near) <= 3 ? same[0] : void 0;
}
async function suggestFixes(github, pull, change, findings, botLogin) {
  const offers = findings.filter((finding) => verdictOf(finding) === "related").flatMap(
    ({ fix, nextStep }) => (fix?.edits ?? []).flatMap(({ file, line: near, before, after }) => {
      const line = lineInDiff(change, file, near, before);
      const isVerbatim = withoutMarkers(printable(after)) === after;
      return line && isVerbatim ? [{ path: file, line, body: `${MARKER}
${withoutMarkers(nextStep)}

${fenced(after, "suggestion")}` }] : [];
    })
  );
  if (offers.length === 0) return;
  const made = await github.list(
    "list the review comments",
    "pull-requests: read",
    (rest, page) => rest.pulls.listReviewComments({ ...page, pull_number: pull.number }),
    asIs
  );
  for (const offer of uniqueBy(offers, ({ path: path3, line }) => `${path3}:${line}`).slice(0, MOST_SUGGESTIONS)) {
    if (made.some(({ user, path: path3, body }) => user?.login === botLogin && path3 === offer.path && body === offer.body))
      continue;
    await github.call(
      "suggest the fix",
      "pull-requests: write",
      (rest, repo) => rest.pulls.createReviewComment({
        ...repo,
        ...ONCE,
        ...offer,
        pull_number: pull.number,
        commit_id: pull.head.sha,
        side: "RIGHT"
      })
    );
  }
}

// src/publish/annotations.ts
var LONGEST_MESSAGE = 2e3;
function annotationsOf({ findings }, change) {
  const all = findings.filter((finding) => verdictOf(finding) === "related").flatMap(
    ({ evidence, nextStep, cause }) => evidence.flatMap(
      ({ file, guiltyLine, quote, text: text2 }) => file && guiltyLine ? {
        // A removed line is cited under the name that its file had before a rename.
        file: change.files.find(({ oldPath }) => oldPath === file)?.path ?? file,
        line: lineInDiff(change, file, guiltyLine, quote ?? "\n") ?? guiltyLine,
        title: `premerge-triage: ${cause}`,
        message: shorten(printable(`${text2} ${nextStep}`), LONGEST_MESSAGE)
      } : []
    )
  );
  return uniqueBy(all, ({ file, line }) => `${file}:${line}`);
}

// src/publish/check-run.ts
var MOST_ANNOTATIONS = 50;
var LONGEST_SUMMARY = 21e3;
var CONCLUSIONS = { related: "failure", passed: "success", infrastructure: "neutral", unknown: "neutral" };
function titleOf({ verdict, leans, subject, findings }) {
  if (verdict === "unknown" && findings.length === 0) return "There is no result yet (unknown)";
  const name = subject?.name ?? "this PR";
  const titles = {
    related: `Caused by ${name}`,
    infrastructure: `Not caused by ${name}`,
    passed: "The checks pass",
    unknown: leans ? `Probably ${leans === "related" ? "" : "not "}caused by ${name}` : "The cause is not known"
  };
  return `${titles[verdict]} (${verdict})`;
}
async function writeCheckRun(github, commit, { report: report2, change }, links) {
  const output = {
    title: titleOf(report2),
    summary: renderMarkdown(report2, { ...links, maxLength: LONGEST_SUMMARY }),
    annotations: annotationsOf(report2, change).slice(0, MOST_ANNOTATIONS).map(({ file, line, title, message }) => ({
      path: file,
      start_line: line,
      end_line: line,
      annotation_level: "failure",
      title,
      message
    }))
  };
  const digest = createHash("sha256").update(JSON.stringify(output)).digest("hex");
  const { check_runs: earlier } = await github.call(
    "list the check runs",
    "checks: read",
    (rest, repo) => rest.checks.listForRef({ ...repo, ref: commit, check_name: CHECK_NAME, filter: "latest" })
  );
  if (earlier.toSorted((a, b) => b.id - a.id)[0]?.external_id === digest) return;
  await github.call(
    "create the check run",
    "checks: write",
    (rest, repo) => rest.checks.create({
      ...repo,
      ...ONCE,
      name: CHECK_NAME,
      head_sha: commit,
      external_id: digest,
      status: "completed",
      conclusion: CONCLUSIONS[report2.verdict],
      output
    })
  );
}

// src/publish/job-results.ts
import { appendFileSync as appendFileSync2, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
var MOST_ANNOTATIONS2 = 10;
var LONGEST_SUMMARY2 = 25e4;
var LONGEST_OUTPUT = 1e5;
var warn = (message) => warning(withoutWorkflowCommands(message));
function orWarn(error2) {
  if (!(error2 instanceof ExplainedError)) throw error2;
  warn(error2.message);
}
function writeSummary(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync2(process.env.GITHUB_STEP_SUMMARY, markdown);
}
function writeReportFile(json, temporaryFolder) {
  const file = path.join(mkdtempSync(path.join(temporaryFolder, "premerge-triage-")), "report.json");
  writeFileSync(file, json);
  setOutput("report-path", file);
}
function setListOutput(name, values) {
  const text2 = unique(values.map((value) => printable(value).replace(/\s+/g, " "))).join("\n");
  setOutput(
    name,
    withoutWorkflowCommands(
      text2.length > LONGEST_OUTPUT ? text2.slice(0, text2.lastIndexOf("\n", LONGEST_OUTPUT)) : text2
    )
  );
}
function writeJobResults(report2, change, links, temporaryFolder) {
  const { verdict, findings } = report2;
  info(renderText(report2));
  setOutput("verdict", verdict);
  setOutput("leans", report2.leans ?? "");
  const culprits = findings.flatMap(({ culprit }) => culprit ?? []);
  setListOutput(
    "culprit",
    culprits.map(({ commit }) => commit)
  );
  setListOutput(
    "culprit-pr",
    culprits.flatMap(({ pullRequest }) => pullRequest?.toString() ?? [])
  );
  setListOutput(
    "failing-targets",
    findings.flatMap(({ failure }) => failure.target ?? [])
  );
  setListOutput(
    "undefined-symbols",
    findings.flatMap(
      ({ failure }) => failure.detail.type === "undefined-symbols" ? failure.symbols.map((symbol) => symbol.name) : []
    )
  );
  setListOutput(
    "missing-libraries",
    findings.flatMap(({ cause, fix }) => cause === "missing-link-dependency" && fix?.library || [])
  );
  writeReportFile(renderJson(report2), temporaryFolder);
  writeSummary(renderMarkdown(report2, { ...links, maxLength: LONGEST_SUMMARY2 }));
  for (const { file, line, title, message } of annotationsOf(report2, change).slice(0, MOST_ANNOTATIONS2))
    error(withoutWorkflowCommands(message), { file: withoutWorkflowCommands(file), startLine: line, title });
}

// src/gather/merge-queue.ts
var MOST_ENTRIES_AHEAD = 10;
function queueEntryOf(branch, head) {
  const [, number, base] = /^gh-readonly-queue\/.+\/pr-(\d{1,9})-([\da-f]{40,64})$/.exec(branch ?? "") ?? [];
  return branch && base ? { pullRequest: Number(number), branch, base, head } : void 0;
}
var entryOfRun = (run2) => queueEntryOf(run2.head_branch, run2.head_sha);
async function readQueueState(github, entry, watch) {
  const alone = await readCheckState(github, entry.pullRequest, watch);
  const all = (await listRunsOn(github, entry.head, watch)).filter((run2) => run2.head_branch === entry.branch);
  const { workflow_runs: recent } = await github.call(
    "list the merge queue's runs",
    "actions: read",
    (rest, repo) => rest.actions.listWorkflowRunsForRepo({ ...repo, event: "merge_group", per_page: 100 })
  );
  const isLaterEntry = (run2) => run2.head_sha !== entry.head && entryOfRun(run2)?.pullRequest === entry.pullRequest && all.every(({ id }) => id < run2.id);
  const hasNewCommit = (alone.pushedAt ?? 0) > (firstCreated(all) ?? Infinity);
  return {
    ...alone,
    entry,
    runs: latestOf(all, watch),
    runsAlone: alone.runs,
    isOutdated: hasNewCommit || all.length > 0 && recent.some(isLaterEntry)
  };
}
async function entriesAhead(github, state, watch) {
  const builtAt = firstCreated(state.runs) ?? Date.now();
  const wasMergedEarlier = ({ merged_at: time }) => Date.parse(time ?? "") <= builtAt;
  const ahead = [];
  for (let commit = state.entry.base; ahead.length < MOST_ENTRIES_AHEAD; ) {
    const runs = (await listRunsOn(github, commit, watch).catch(orElse([]))).filter(entryOfRun);
    const entry = runs[0] && entryOfRun(runs[0]);
    const pull = entry && await readPull(github, entry.pullRequest).catch(orElse(void 0));
    if (!entry || !pull || wasMergedEarlier(pull)) break;
    const url = `${github.repositoryUrl}/pull/${pull.number}`;
    ahead.push({ ...entry, title: pull.title, url, runs: latestOf(runs, watch) });
    commit = entry.base;
  }
  return ahead;
}

// src/action/event.ts
var BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch"];
var announcedRun = () => context.payload.workflow_run;
var withoutRefs = (ref) => ref.replace(/^refs\/(?:heads|tags)\//, "");
function inQueue(branch, head, base) {
  const entry = queueEntryOf(branch, head);
  if (!entry) throw new InputError(`The merge queue's branch "${branch}" names no pull request.`);
  return { kind: "queue-entry", entry: { ...entry, base: base ?? entry.base } };
}
async function subjectOfEvent(github, inputs) {
  const { pull_request: pull, issue: issue2, merge_group: group, ref, after, before, deleted } = context.payload;
  const number = inputs.pullRequest ?? pull?.number ?? (issue2?.pull_request ? issue2.number : void 0);
  if (number !== void 0) return { kind: "pull-request", number };
  if (group) return inQueue(withoutRefs(group.head_ref), group.head_sha, group.base_sha);
  const run2 = announcedRun();
  if (run2) return subjectOfRun(github, run2);
  if (context.eventName !== "push")
    throw new InputError(`The event "${context.eventName}" names no pull request. Set the input "pr-number".`);
  if (deleted) return { kind: "nothing", reason: "The push deleted its branch" };
  const [branch, head] = [withoutRefs(ref), context.sha || after];
  return queueEntryOf(branch, head) ? inQueue(branch, head) : { kind: "push", push: { branch, head, before, event: "push" } };
}
async function subjectOfRun(github, run2) {
  const { event, head_branch: branch, head_sha: head } = run2;
  const isOnBranch = BRANCH_EVENTS.includes(event);
  if (event === "merge_group" || isOnBranch && queueEntryOf(branch, head)) return inQueue(branch, head);
  const number = await pullRequestOfRun(github, run2);
  if (number !== void 0) return { kind: "pull-request", number };
  if (isOnBranch && branch) return { kind: "push", push: { branch, head, event } };
  return { kind: "nothing", reason: "This run belongs to no open pull request, merge queue or push" };
}

// src/action/inputs.ts
import { tmpdir } from "node:os";
var MOST_RERUNS = 49;
var named = (name) => `The input "${name}"`;
var text = (name, otherwise = "") => getInput(name) || otherwise;
var flag = (name, otherwise) => oneOf(text(name, String(otherwise)).toLowerCase(), ["true", "false"], named(name)) === "true";
function whole(name, most) {
  const value = text(name);
  if (value !== "" && (!/^[1-9]\d*$/.test(value) || Number(value) > most))
    throw new InputError(`${named(name)} must be a whole number from 1 to ${most}; got "${value}".`);
  return value === "" ? void 0 : Number(value);
}
function labelName(name) {
  const label = text(name, "infrastructure");
  if (label.length > 50 || /[,\n]/.test(label))
    throw new InputError(`${named(name)} must be one name of at most 50 characters, with no comma; got "${label}".`);
  return label;
}
function readInputs() {
  const token = text("token");
  if (token === "") throw new InputError(`${named("token")} is empty.`);
  const maxAttempts = whole("max-attempts", MOST_RERUNS) ?? 1;
  return {
    token,
    label: labelName("label-name"),
    issueLabel: labelName("issue-label"),
    mode: oneOf(text("mode", "triage"), ["triage", "report"], named("mode")),
    pullRequest: whole("pr-number", 2 ** 31 - 1),
    workflows: getMultilineInput("workflows"),
    logFiles: getMultilineInput("log-files"),
    jobStatus: text("job-status"),
    artifacts: getMultilineInput("artifacts"),
    settings: givenSettings(
      parseSourceDir(text("source-dir"), named("source-dir")),
      text("cmake-options"),
      named("cmake-options")
    ),
    config: text("config", DEFAULT_CONFIG_PATH),
    botLogin: text("bot-login", DEFAULT_IDENTITY.botLogin),
    advisorLogin: text("advisor-login", DEFAULT_IDENTITY.advisorLogin),
    writesComment: flag("comment", true),
    writesLabel: flag("label", true),
    writesCheck: flag("check", false),
    tellsCulprit: flag("culprit-comment", false),
    suggests: flag("suggest", false),
    filesIssues: flag("tracking-issue", false),
    maxReruns: flag("rerun", false) ? maxAttempts : 0,
    usesHistory: flag("history", true),
    since: periodStart(text("since", "7d"), named("since")),
    isDryRun: flag("dry-run", false),
    failOn: parseFailOn([text("fail-on")], named("fail-on")),
    timeoutSeconds: parseTimeout(text("timeout", DEFAULT_TIMEOUT), named("timeout")),
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    temporaryFolder: process.env.RUNNER_TEMP || tmpdir()
  };
}

// src/publish/comment.ts
var PERMISSION = "pull-requests: write";
function unlessGone(error2) {
  if (!(error2 instanceof GitHubError && error2.status === 404)) throw error2;
}
var OwnComment = class _OwnComment {
  constructor(github, number, identity, marker, existing) {
    this.github = github;
    this.number = number;
    this.identity = identity;
    this.marker = marker;
    this.existing = existing;
  }
  github;
  number;
  identity;
  marker;
  existing;
  hasWritten = false;
  static async find(github, number, identity, marker = COMMENT_MARKER) {
    const comment = new _OwnComment(github, number, identity, marker, []);
    await comment.#refresh();
    return comment;
  }
  get exists() {
    return this.existing.length > 0;
  }
  /** Two runs at once may each have left one, and only one of them may know of the label. */
  get record() {
    const records = this.existing.flatMap(({ body = "" }) => readCommentRecord(body) ?? []);
    return records[0] && { ...records[0], label: records.find((record) => record.label)?.label };
  }
  /** Leaves exactly one comment with this body: the oldest, so that runs which race agree on which stays. */
  async write(body) {
    if (!this.exists) await this.#create(body);
    const [kept, ...duplicates] = this.existing;
    if (kept && kept.body?.replaceAll("\r\n", "\n").trimEnd() !== body.trimEnd()) {
      this.hasWritten = true;
      await this.github.call(
        "edit the comment",
        PERMISSION,
        (rest, repo) => rest.issues.updateComment({ ...repo, comment_id: kept.id, body })
      );
      kept.body = body;
    }
    for (const { id } of duplicates)
      await this.github.call(
        "delete a second comment",
        PERMISSION,
        (rest, repo) => rest.issues.deleteComment({ ...repo, comment_id: id })
      ).catch(unlessGone);
    this.existing = kept ? [kept] : [];
  }
  async #create(body) {
    this.hasWritten = true;
    let created;
    try {
      created = await this.github.call(
        "write the comment",
        PERMISSION,
        (rest, repo) => rest.issues.createComment({ ...repo, ...ONCE, issue_number: this.number, body })
      );
    } catch (error2) {
      if (error2 instanceof GitHubError && (error2.status ?? 500) >= 500) await this.#refresh();
      if (this.exists) return;
      throw error2;
    }
    if (!isOurComment(created, this.identity, this.marker)) {
      await this.github.call(
        "delete the comment",
        PERMISSION,
        (rest, repo) => rest.issues.deleteComment({ ...repo, comment_id: created.id })
      );
      throw new GitHubError(
        say`The token writes as ${created.user?.login ?? ""}, so its comment would not be found again. Set the input "bot-login" to that name.`
      );
    }
    await this.#refresh().catch(orElse(void 0));
    if (!this.exists) this.existing = [created];
  }
  async #refresh() {
    this.existing = (await listComments(this.github, this.number)).filter((comment) => isOurComment(comment, this.identity, this.marker)).sort((a, b) => a.id - b.id);
  }
};

// src/publish/culprit-comment.ts
var MARKER2 = "<!-- premerge-triage culprit -->";
var MOST_PULL_REQUESTS = 3;
async function tellCulprits(github, report2, branch, identity, links) {
  const proved = report2.findings.filter(({ culprit }) => culprit?.isProved && culprit.pullRequest);
  const byPullRequest = groupBy(proved, ({ culprit }) => culprit?.pullRequest ?? 0);
  for (const [number, findings] of [...byPullRequest].slice(0, MOST_PULL_REQUESTS)) {
    const comment = await OwnComment.find(github, number, identity, MARKER2);
    if (comment.exists) continue;
    const subject = { name: say`this change`, headline: say`This PR broke ${branch} after it was merged.` };
    const text2 = renderMarkdown(
      { ...report2, findings, subject },
      { ...links, maxLength: COMMENT_LIMIT - MARKER2.length - 3 }
    );
    await comment.write(`${MARKER2}

${text2}`);
  }
}

// src/history/cured-by-rerun.ts
var isTestOn = (commit, sighting) => sighting.kind === "test" && sighting.commit === shortCommit(commit);
var wasSuspect = ({ cause, leans }) => VERDICT_OF[cause] !== "infrastructure" && leans !== "infrastructure";
var settledByPass = (sightings, commit) => sightings.map(
  (sighting) => isTestOn(commit, sighting) && !wasSuspect(sighting) ? { ...sighting, cause: "flaky-test", leans: void 0 } : sighting
);
function remarkOnPass(sightings, commit) {
  const cured = sightings.filter((sighting) => isTestOn(commit, sighting));
  const suspect = cured.filter(wasSuspect);
  const names = (suspect.length > 0 ? suspect : cured).map(({ title }) => title.split(/(?<!:): /)[0] ?? title);
  if (names.length === 0) return void 0;
  const what = say`${listOf(names)} failed on this commit earlier, and passed when the job ran again.`;
  return suspect.length > 0 ? say`${own(what)} We could not rule out this PR, so it may have made the test flaky.` : say`${own(what)} A test that does that is flaky.`;
}

// src/publish/label.ts
var MOST_RUNS_CHECKED = 5;
var isSame = (one, other) => one.toLowerCase() === other.toLowerCase();
var hasLabel = (pull, name) => pull.labels.some((label) => isSame(label.name, name));
var Label = class {
  constructor(github, state, name, botLogin) {
    this.github = github;
    this.state = state;
    this.name = name;
    this.botLogin = botLogin;
  }
  github;
  state;
  name;
  botLogin;
  async add() {
    await this.github.call(
      `add the label ${code(this.name)} (creating a label also needs ${code("issues: write")})`,
      "pull-requests: write",
      (rest, repo) => rest.issues.addLabels({ ...repo, issue_number: this.state.pull.number, labels: [this.name] })
    );
  }
  /** For a label that this action added. It stays if a person has taken it off and put it back since. */
  async remove() {
    const last = await this.#last("labeled");
    if (last && !last.isByBot) return;
    await this.github.call(
      `remove the label ${code(this.name)}`,
      "pull-requests: write",
      (rest, repo) => rest.issues.removeLabel({ ...repo, issue_number: this.state.pull.number, name: this.name })
    ).catch(unlessGone);
  }
  /** Whether a person has taken it off since the head was pushed. */
  async isDeclined() {
    const last = await this.#last("unlabeled");
    return last !== void 0 && !last.isByBot && !(last.time < (this.state.pushedAt ?? 0));
  }
  /**
   * Whether this action added it, where no comment of ours says so. Every workflow writes as the same bot. But one that
   * labels by path does so just after a push, and this action only after a job has failed on that commit.
   */
  async isOurs() {
    const last = await this.#last("labeled");
    if (!last?.isByBot) return false;
    const isEarlier = (time) => Date.parse(time ?? "") <= last.time;
    const { workflow_runs: runs } = await this.github.call(
      "list the branch's runs",
      "actions: read",
      (rest, repo) => rest.actions.listWorkflowRunsForRepo({ ...repo, branch: this.state.pull.head.ref, per_page: 100 })
    );
    const owner = this.state.pull.head.repo?.id;
    const earlier = runs.filter((run2) => run2.head_repository?.id === owner && isEarlier(run2.created_at));
    const candidates = earlier.filter((run2) => run2.head_sha === earlier[0]?.head_sha).filter(({ conclusion, run_attempt: attempt = 1 }) => attempt > 1 || !/success|skipped/.test(conclusion ?? ""));
    for (const run2 of candidates.slice(0, MOST_RUNS_CHECKED)) {
      const parts = (await listJobs(this.github, run2, "all")).flatMap((job) => [job, ...job.steps ?? []]);
      if (parts.some((part) => (hasFailed(part) || part.conclusion === "cancelled") && isEarlier(part.completed_at)))
        return true;
    }
    return false;
  }
  async #last(kind) {
    const events = await this.github.list(
      "list the label events",
      "pull-requests: read",
      (rest, page) => rest.issues.listEvents({ ...page, issue_number: this.state.pull.number }),
      asIs
    );
    const last = events.findLast(
      (each) => each.event === kind && "label" in each && isSame(each.label.name, this.name)
    );
    return last && { isByBot: last.actor?.login === this.botLogin, time: Date.parse(last.created_at) };
  }
};

// src/publish/rerun.ts
var MAY_GO_STALE = say`This comment may not be updated when the re-run ends, so look at the checks for its result.`;
function planRerun({ findings }, runs, maxAttempts) {
  if (findings.length === 0 || !findings.every((finding) => isCuredByRerun(finding) || isSettledByRerun(finding)))
    return { runs: [] };
  const failed = runs.filter((run2) => findings.some(({ failure }) => failure.jobs.some((job) => job.runId === run2.id)));
  if (failed.length === 0 || failed.some((run2) => run2.status !== "completed"))
    return {
      runs: [],
      remark: say`The jobs were not re-run, because GitHub allows that only after their run has ended.`
    };
  const most = findings.some(isSettledByRerun) ? 1 : maxAttempts;
  const allowed = failed.filter((run2) => (run2.run_attempt ?? Infinity) <= most);
  if (allowed.length === 0)
    return { runs: [], remark: say`The jobs were not started again, because the limit is ${count(most, "re-run")}.` };
  const number = Math.max(...allowed.map((run2) => run2.run_attempt ?? 1));
  return { runs: allowed, remark: say`This is re-run ${number} of at most ${most}. ${own(MAY_GO_STALE)}` };
}
async function rerunFailedJobs(github, runs) {
  for (const { id } of runs)
    await github.call(
      "re-run the failed jobs",
      "actions: write",
      (rest, repo) => rest.actions.reRunWorkflowFailedJobs({ ...repo, ...ONCE, run_id: id })
    );
}

// src/publish/tracking-issue.ts
var PERMISSION2 = "issues: write";
var MOST_PER_RUN = 3;
var MOST_PAGES = 3;
async function trackFailures(github, identity, findings, visit) {
  const trackable = uniqueBy(
    findings.filter((finding) => verdictOf(finding) === "infrastructure" && finding.distinctive),
    trackingKey
  ).slice(0, MOST_PER_RUN);
  if (trackable.length === 0) return findings;
  const listOurs = async () => (await listOpenIssues(github, identity, { creator: identity.botLogin }, MOST_PAGES)).filter((issue2) => issue2.isOurs).sort((a, b) => a.number - b.number);
  let ours = await listOurs();
  const filed = /* @__PURE__ */ new Map();
  for (const finding of trackable) {
    const key = trackingKey(finding);
    const matching = () => ours.filter(({ body }) => readIssueRecord(body)?.key === key);
    if (matching().length === 0 && !finding.issue) {
      const failure = await create(github, finding, identity.issueLabel, visit).catch((error2) => error2);
      if (failure instanceof GitHubError && (failure.status ?? 500) < 500) throw failure;
      ours = await listOurs();
      if (failure instanceof Error && matching().length === 0) throw failure;
    }
    const [kept, ...duplicates] = matching();
    if (!kept) continue;
    await addVisits(github, kept, [
      ...duplicates.flatMap(({ body }) => readIssueRecord(body)?.pullRequests ?? []),
      visit
    ]);
    for (const { number } of duplicates)
      await github.call(
        "close a duplicate issue",
        PERMISSION2,
        (rest, repo) => rest.issues.update({ ...repo, issue_number: number, state: "closed", state_reason: "not_planned" })
      );
    filed.set(key, kept);
  }
  return findings.map((finding) => {
    const issue2 = verdictOf(finding) === "infrastructure" ? filed.get(trackingKey(finding)) : void 0;
    return issue2 ? { ...finding, issue: { number: issue2.number, url: issue2.url } } : finding;
  });
}
async function create(github, finding, label, visit) {
  const record = { version: 1, key: trackingKey(finding), pullRequests: [visit] };
  const body = `${issueHeader(record)}${issueBody(finding)}

${sightingsList(record)}`;
  await github.call(
    "file the tracking issue",
    PERMISSION2,
    (rest, repo) => rest.issues.create({ ...repo, ...ONCE, title: issueTitle(finding), body, labels: [label] })
  );
}
async function addVisits(github, issue2, visits) {
  const before = readIssueRecord(issue2.body);
  if (!before || visits.every((visit) => before.pullRequests.some(({ number }) => number === visit.number))) return;
  const record = { ...before, pullRequests: uniqueBy([...before.pullRequests, ...visits], ({ number }) => number) };
  const text2 = issue2.body.replaceAll("\r\n", "\n").split("\n").slice(2).join("\n").trim();
  const start = text2.lastIndexOf(`
${SIGHTINGS_HEADING}`);
  const [above, below] = start < 0 ? [text2, ""] : [
    text2.slice(0, start).trimEnd(),
    text2.slice(start + 1 + SIGHTINGS_HEADING.length).replace(/^\n+(?:- #\d+ on [\d-]+(?:\n|$))*/, "")
  ];
  const body = `${issueHeader(record)}${above}

${sightingsList(record)}
${below}`;
  await github.call(
    "update the tracking issue",
    PERMISSION2,
    (rest, repo) => rest.issues.update({ ...repo, issue_number: issue2.number, body })
  );
}

// src/publish/pull-request.ts
var Publication = class {
  /** `inheritsLabel` says that the label on the pull request is ours, though a run that raced with this one may have dropped the claim. */
  constructor(github, state, report2, options, inheritsLabel = false) {
    this.github = github;
    this.state = state;
    this.report = report2;
    this.options = options;
    this.inheritsLabel = inheritsLabel;
  }
  github;
  state;
  report;
  options;
  inheritsLabel;
  hasWritten = false;
  hasAddedLabel = false;
  /** Whether an error may have left an earlier result on the pull request. */
  isLeftStale = false;
  #comment;
  #ownedLabel;
  #rerun = { runs: [] };
  /** Whether a label that appeared while this was being written is one that it neither wants nor knows of. */
  missedLabelOn(now) {
    const { label, writesLabel } = this.options;
    return writesLabel && this.#comment?.exists === true && !this.#ownedLabel && !hasLabel(this.state.pull, label) && hasLabel(now.pull, label);
  }
  async write(change) {
    const { github, options, state } = this;
    const { pull, runs } = state;
    if (options.filesIssues)
      await this.#attempt(async () => {
        const visit = { number: pull.number, seen: this.#seenAt };
        this.report = { ...this.report, findings: await trackFailures(github, options, this.report.findings, visit) };
      });
    if (options.writesComment)
      await this.#attempt(async () => void (this.#comment = await OwnComment.find(github, pull.number, options)));
    const isCommentLost = options.writesComment && !this.#comment;
    if (this.#isAboutOtherRuns) return;
    const isExcused = this.report.verdict === "infrastructure";
    const wantsLabel = options.writesLabel && isExcused;
    const isOwnerKnown = await this.#attempt(() => this.#findOwnedLabel(wantsLabel));
    if (isOwnerKnown) await this.#dropLabelUnless(wantsLabel);
    if (isCommentLost || !isOwnerKnown) return void (this.isLeftStale = true);
    const addsLabel = wantsLabel && !options.queued && !hasLabel(pull, options.label) && await this.#mayAddLabel();
    if (options.maxReruns > 0 && !options.queued) this.#rerun = planRerun(this.report, runs, options.maxReruns);
    if (addsLabel) this.#ownedLabel = options.label;
    const isRecorded = await this.#writeComment(this.#rerun.remark);
    if (addsLabel && isRecorded) {
      this.hasWritten = this.hasAddedLabel = true;
      await this.#attempt(() => this.#label(options.label).add());
    }
    if (options.suggests)
      await this.#attempt(() => suggestFixes(github, pull, change, this.report.findings, options.botLogin));
  }
  /** Last of all, since it changes the state that the result describes. */
  async rerun() {
    const { runs } = this.#rerun;
    try {
      await rerunFailedJobs(this.github, runs);
    } catch (error2) {
      if (!(error2 instanceof GitHubError)) throw error2;
      this.options.warn(error2.message);
      this.#rerun = { runs: [] };
      await this.#writeComment(say`The re-run did not start. ${reasonOf(error2)}.`);
    }
  }
  /** That the pull request's own checks pass says nothing about its failure in the merge queue, and the other way round. */
  get #isAboutOtherRuns() {
    const record = this.#comment?.record;
    const isSameHead = record?.head === this.state.pull.head.sha;
    if (this.report.findings.length > 0) return false;
    return this.options.queued ? !record?.queued : isSameHead && record.queued !== void 0;
  }
  #label(name) {
    return new Label(this.github, this.state, name, this.options.botLogin);
  }
  async #findOwnedLabel(isWanted) {
    const { label, writesLabel } = this.options;
    const record = this.#comment?.record;
    this.#ownedLabel = this.inheritsLabel ? label : record?.label;
    if (record || this.#ownedLabel || !writesLabel || !hasLabel(this.state.pull, label)) return;
    if ((this.#comment || !isWanted) && await this.#label(label).isOurs()) this.#ownedLabel = label;
  }
  async #dropLabelUnless(isWanted) {
    const owned = this.#ownedLabel;
    if (owned === void 0 || isWanted && owned === this.options.label) return;
    const isOn = hasLabel(this.state.pull, owned);
    if (!isOn || await this.#attempt(() => this.#label(owned).remove(), true)) this.#ownedLabel = void 0;
    this.hasWritten ||= isOn;
  }
  async #mayAddLabel() {
    const record = this.#comment?.record;
    if (record && record.head !== this.state.pull.head.sha) return true;
    let isDeclined = true;
    await this.#attempt(async () => void (isDeclined = await this.#label(this.options.label).isDeclined()));
    return !isDeclined;
  }
  async #writeComment(remark) {
    const { state, report: report2, options } = this;
    const comment = this.#comment;
    if (!comment || !comment.exists && report2.findings.length === 0) return true;
    const { sha } = state.pull.head;
    const earlier = comment.record?.sightings ?? [];
    const hasPassed = report2.verdict === "passed";
    const seen = options.queued ? report2.findings.filter(isCuredByRerun) : report2.findings;
    const header = commentHeader({
      version: 1,
      head: sha,
      label: this.#ownedLabel,
      queued: options.queued,
      sightings: hasPassed ? settledByPass(earlier, sha) : updatedSightings(earlier, seen, this.#seenAt, sha)
    });
    const text2 = renderMarkdown(report2, {
      ...options.links,
      isRerunning: this.#rerun.runs.length > 0,
      remarks: [remark, hasPassed ? remarkOnPass(earlier, sha) : void 0].flatMap((each) => each ?? []),
      maxLength: COMMENT_LIMIT - 1 - header.length
    });
    const isWritten = await this.#attempt(() => comment.write(header + text2), comment.exists);
    this.hasWritten ||= comment.hasWritten;
    return isWritten;
  }
  /** When the latest run began rather than now, so that a second triage of it writes the same bytes. */
  get #seenAt() {
    const { runs, pull } = this.state;
    const times = runs.map((run2) => Date.parse(run2.run_started_at ?? run2.created_at)).filter(Number.isFinite);
    return new Date(times.length > 0 ? Math.max(...times) : Date.parse(pull.created_at) || 0).toISOString();
  }
  async #attempt(write, replacesEarlier = false) {
    try {
      await write();
      return true;
    } catch (error2) {
      if (!(error2 instanceof ExplainedError)) throw error2;
      this.options.warn(error2.message);
      this.isLeftStale ||= replacesEarlier && !(error2 instanceof GitHubError && error2.lacksPermission);
      return false;
    }
  }
};

// src/publish/withdraw.ts
var NO_RESULT = {
  verdict: "unknown",
  findings: [],
  notes: [say`premerge-triage stopped with an error. The log of its job says why.`]
};
async function withdrawEarlierResult(github, number, options) {
  const pull = await readPull(github, number);
  if (pull.state !== "open") return;
  const comment = options.writesComment ? await OwnComment.find(github, number, options) : void 0;
  if (comment?.record?.head === pull.head.sha) return;
  const links = { head: pull.head.sha };
  await new Publication(github, { pull, runs: [] }, NO_RESULT, { ...options, links }).write(
    unknownChange(say`it was not read`)
  );
}

// src/gather/push-history.ts
var MOST_EARLIER_PUSHES = 3;
var MOST_ISSUE_PAGES = 2;
function historyOfPush(github, identity, since, runs, { baseRuns, redRuns }) {
  const others = new OtherRuns(github, (work) => work());
  const runWith = (id) => runs.find((run2) => run2.id === id);
  const noPullRequest = { number: 0, author: "", title: "", body: "", commits: [] };
  return {
    since,
    own: async () => noPullRequest,
    pullRequest: async () => noPullRequest,
    baseSubjects: async () => [],
    async baseRun(runId) {
      const run2 = runWith(runId);
      const base = baseRuns.find((each) => each.workflow_id === run2?.workflow_id);
      if (!run2 || !base) return void 0;
      const standsForTheBase = Date.parse(base.created_at) >= since.getTime();
      return { ...others.of(run2, base), standsForTheBase, redStreak: { runs: 1, since: base.created_at } };
    },
    async earlierAttempts(runId) {
      const run2 = runWith(runId);
      return run2 ? others.earlierAttemptsOf(run2) : [];
    },
    async earlierPushes(runId) {
      const run2 = runWith(runId);
      if (!run2) return [];
      const earlier = redRuns.filter((each) => each.workflow_id === run2.workflow_id).slice(-MOST_EARLIER_PUSHES);
      return earlier.reverse().map((each) => ({ ...others.of(run2, each), hasSameBase: true }));
    },
    async *recentComments() {
    },
    openIssues: () => listOpenIssues(github, identity, { labels: identity.issueLabel }, MOST_ISSUE_PAGES),
    issueUrl: (number) => `${github.repositoryUrl}/issues/${number}`
  };
}

// src/gather/push-range.ts
var MOST_COMMIT_PAGES = 3;
async function* firstParents(github, head) {
  const listed = /* @__PURE__ */ new Map();
  let next = head;
  let pages = 0;
  for await (const page of github.pages(
    "list the branch's commits",
    "contents: read",
    (rest, paging) => rest.repos.listCommits({ ...paging, sha: head }),
    asIs
  )) {
    for (const { sha, parents, commit } of page)
      listed.set(sha, { base: parents[0]?.sha, subject: commit.message.split("\n")[0] ?? "" });
    for (let commit = listed.get(next); commit; commit = listed.get(next)) {
      yield { ...commit, head: next };
      listed.delete(next);
      if (commit.base === void 0) return;
      next = commit.base;
    }
    if (++pages === MOST_COMMIT_PAGES) return;
  }
}
async function earlierRunsOf(github, red, { branch, event }) {
  const list = async (filter) => {
    const { workflow_runs: runs } = await github.call(
      "list the branch's runs",
      "actions: read",
      (rest, repo) => rest.actions.listWorkflowRuns({ ...repo, ...filter, event, workflow_id: red.workflow_id, per_page: 100 })
    );
    return runs.filter((run2) => run2.id !== red.id && (run2.conclusion === "success" || hasFailed(run2)));
  };
  const onBranch = await list({ status: "completed", branch });
  const hasPassed = onBranch.some((run2) => run2.conclusion === "success" && run2.id < red.id);
  return uniqueBy([...onBranch, ...hasPassed ? [] : await list({ status: "success" })], ({ id }) => id);
}
async function readPushRange(github, push, failed) {
  const earlier = [];
  for (const run2 of failed) earlier.push(...await earlierRunsOf(github, run2, push));
  const runsOn = (commit) => earlier.filter((run2) => run2.head_sha === commit);
  const commits = [];
  const rangeFrom = (base, isGreen) => ({
    base,
    isGreen,
    baseRuns: runsOn(base).sort((a, b) => Number(hasFailed(a)) - Number(hasFailed(b))),
    commits: [...commits],
    redRuns: commits.slice(1).flatMap(({ head }) => runsOn(head).filter(hasFailed)).reverse()
  });
  const waiting = new Set(failed.map((run2) => run2.workflow_id));
  let lastPush;
  for await (const { head, base, subject } of firstParents(github, push.head)) {
    const green = runsOn(head).filter((run2) => run2.conclusion === "success");
    for (const run2 of green) waiting.delete(run2.workflow_id);
    if (green.length > 0 && waiting.size === 0) return rangeFrom(head, true);
    if (head !== push.head && (head === push.before || runsOn(head).length > 0)) lastPush ??= rangeFrom(head, false);
    if (base) commits.push({ base, head, subject });
  }
  return lastPush;
}

// src/subject/suspects.ts
var MOST_JUDGED = 50;
var MOST_LOGS_OF_A_RUN = 3;
var Suspects = class {
  constructor(examiner, built) {
    this.examiner = examiner;
    this.built = built;
  }
  examiner;
  built;
  /** False once a change went unexamined, for lack of time or because git could not fetch it. */
  isComplete = true;
  #opened = /* @__PURE__ */ new Map();
  /** For each finding, the changes that explain it, in the order given. */
  async among(steps, findings) {
    const found = new Map(findings.map((finding) => [finding, []]));
    if (findings.length === 0) return found;
    const failures = findings.map(({ failure }) => failure);
    for (const step of steps.slice(0, MOST_JUDGED)) {
      const snapshots = this.#open(step);
      const alone = snapshots && { ...snapshots, commits: void 0 };
      for (const judged of alone ? await this.examiner.judge(failures, alone) : []) {
        const isProved = verdictOf(judged) === "related";
        const original = findings.find(({ failure }) => failure === judged.failure);
        if (original && (isProved ? !this.#restsOnMovedLines(step, judged) : judged.leans === "related"))
          found.get(original)?.push({ step, finding: judged, isProved });
      }
    }
    if (steps.length > MOST_JUDGED) this.isComplete = false;
    return found;
  }
  /** For each finding, the commit that fits it best, of `newest` and those before it, where one stands out. */
  async likeliestUpTo(newest, findings) {
    const snapshots = this.#open(newest);
    const failures = findings.map(({ failure }) => failure);
    const judged = snapshots ? await this.examiner.judge(failures, snapshots) : [];
    return new Map(
      findings.map((finding) => {
        const { leans, culprit } = judged.find(({ failure }) => failure === finding.failure) ?? {};
        return [finding, leans === "related" ? newest.head : culprit?.commit];
      })
    );
  }
  /** The first of `steps` that added or removed one of the lines for which the change `whole` is blamed. */
  authorOfLines(steps, whole2, { evidence }) {
    const editsIn = (change, path3) => change?.files.filter((file) => pathsOf(file).includes(path3 ?? "")).flatMap(editedLines) ?? [];
    const blamed = evidence.flatMap(
      ({ file, line, side, guiltyLine }) => guiltyLine === void 0 ? [] : editsIn(this.#open(whole2)?.change, file).filter((edit) => (side ? edit.kind === "-" && edit.oldLine : edit.kind === "+" && edit.newLine) === line).filter(({ text: text2 }) => /\w/.test(text2)).map((edit) => ({ ...edit, file }))
    );
    for (const step of blamed.length > 0 ? steps : []) {
      const change = this.#open(step)?.change;
      if (!change) return void 0;
      const wrote = ({ file, kind, text: text2 }) => {
        const same = editsIn(change, file).filter((edit) => edit.text.trim() === text2.trim());
        return same.filter((edit) => edit.kind === kind).length * 2 > same.length;
      };
      if (blamed.some(wrote)) return step;
    }
    return void 0;
  }
  /** The findings that the same jobs of another run also had, each with the address of that job. */
  async alsoIn(run2, findings) {
    const { github } = this.examiner;
    const wanted = findings.filter(({ distinctive }) => distinctive);
    const names = wanted.flatMap(({ failure }) => failure.jobs.map(({ name }) => name));
    const jobs = names.length > 0 ? await listJobs(github, run2).catch(orElse([])) : [];
    const failed = failedJobsIn(github, run2, jobs).filter(({ job }) => names.includes(job.name));
    const seen = await this.examiner.read(failed.slice(0, MOST_LOGS_OF_A_RUN).map(({ unit }) => unit));
    const twins = groupBy(seen, ({ failure }) => identityOf(failure));
    return new Map(
      wanted.flatMap((finding) => {
        const [twin] = twins.get(identityOf(finding.failure)) ?? [];
        return twin ? [[finding, twin.failure.jobs[0]?.url ?? run2.html_url]] : [];
      })
    );
  }
  /** The log counts lines in the commit that was built. In a file that has changed since, the same number is another line. */
  #restsOnMovedLines(step, { evidence, failure }) {
    const isLogged = ({ file = "", line }) => failure.locations.some((place) => place.line === line && baseName(withSlashes(place.file)) === baseName(file));
    const blamed = evidence.filter(({ guiltyLine }) => guiltyLine !== void 0);
    if (step.head === this.built || blamed.length === 0 || !blamed.every(isLogged)) return false;
    const later = this.#open({ base: step.head, head: this.built })?.change.files.flatMap(pathsOf);
    return blamed.every(({ file = "" }) => later?.includes(file) ?? true);
  }
  #open({ base, head }) {
    const { github, snapshots } = this.examiner;
    if (github.deadline.hasPassed) this.isComplete = false;
    if (!this.isComplete) return void 0;
    const opened = cached(this.#opened, `${base} ${head}`, () => {
      try {
        return snapshots.between(base, head);
      } catch (error2) {
        if (error2 instanceof GitError) return void 0;
        throw error2;
      }
    });
    if (!opened) this.isComplete = false;
    return opened;
  }
};

// src/subject/push-culprits.ts
var MOST_RED_RUNS_READ = 5;
async function findCulprits(examiner, report2, range, head) {
  const suspects = new Suspects(examiner, head);
  const inquiries = report2.findings.filter((finding) => verdictOf(finding) !== "infrastructure" && !finding.culprit).filter(({ failure }) => failure.detail.type !== "unread").map((finding) => ({ finding, candidates: range.commits }));
  await narrowByEarlierRuns(suspects, inquiries, range);
  for (const inquiry of inquiries) {
    const { finding, candidates, firstSeen } = inquiry;
    const isProved = verdictOf(finding) === "related";
    const isOnlyOne = candidates.length === 1 && (isProved || finding.leans === "related" || firstSeen);
    const commit = isOnlyOne ? candidates[0] : isProved && suspects.authorOfLines(candidates, { base: range.base, head }, finding);
    if (commit) inquiry.answer = { commit, isProved };
  }
  const open2 = inquiries.filter(
    ({ answer, candidates, finding }) => !answer && candidates.length > 1 && finding.leans !== "infrastructure"
  );
  const judged = await suspects.among(
    range.commits.filter((commit) => open2.some(({ candidates }) => candidates.includes(commit))),
    open2.map(({ finding }) => finding)
  );
  for (const inquiry of open2) settle(inquiry, judged.get(inquiry.finding) ?? [], suspects.isComplete);
  await rankForTests(suspects, open2);
  const answered = new Map(inquiries.map((inquiry) => [inquiry.finding, findingOf(inquiry)]));
  const notes = suspects.isComplete ? [] : [say`We could not examine every commit separately, so we may have missed the one that caused the failure.`];
  return {
    ...report2,
    findings: report2.findings.map((finding) => answered.get(finding) ?? finding),
    notes: [...report2.notes, ...notes]
  };
}
async function narrowByEarlierRuns(suspects, inquiries, range) {
  for (const run2 of range.redRuns.slice(0, MOST_RED_RUNS_READ)) {
    const open2 = inquiries.filter(({ firstSeen }) => !firstSeen);
    const seen = await suspects.alsoIn(
      run2,
      open2.map(({ finding }) => finding)
    );
    for (const inquiry of open2.filter(({ finding }) => seen.has(finding))) {
      inquiry.candidates = range.commits.slice(range.commits.findIndex(({ head }) => head === run2.head_sha));
      inquiry.firstSeen = {
        text: say`The branch already failed in the same way at ${shortId(run2.head_sha)}.`,
        url: seen.get(inquiry.finding)
      };
    }
  }
}
function settle(inquiry, all, isComplete) {
  const possible = all.filter(({ step }) => inquiry.candidates.includes(step));
  const proved = possible.filter(({ isProved }) => isProved);
  const best = proved.length > 0 ? proved : possible;
  const [only] = best;
  if (best.length > 1) {
    const names = listOf(best.map(({ step }) => shortId(step.head)));
    inquiry.doubt = { text: say`The commits ${names} could each have caused it.` };
  } else if (only && (only.isProved || isComplete)) {
    const isProved = only.isProved && isComplete && verdictOf(inquiry.finding) === "related";
    inquiry.answer = { commit: only.step, isProved };
  }
}
async function rankForTests(suspects, inquiries) {
  const open2 = inquiries.filter(({ answer, finding }) => !answer && finding.failure.detail.type === "test");
  for (const [newest, group] of groupBy(open2, ({ candidates }) => candidates[0])) {
    const likeliest = newest && await suspects.likeliestUpTo(
      newest,
      group.map(({ finding }) => finding)
    );
    for (const inquiry of group) {
      const commit = inquiry.candidates.find(({ head }) => head === likeliest?.get(inquiry.finding));
      if (commit) inquiry.answer = { commit, isProved: false };
    }
  }
}
function findingOf({ finding, firstSeen, answer, doubt }) {
  return {
    ...finding,
    evidence: [...finding.evidence, ...[firstSeen, answer ? void 0 : doubt].filter((each) => each !== void 0)],
    culprit: answer && { commit: answer.commit.head, subject: answer.commit.subject, isProved: answer.isProved }
  };
}

// src/subject/push.ts
var FOR_A_PUSH = [...AS_A_CHANGE, [/\b([Tt])he base branch\b/g, "$1he branch"]];
async function examinePush(examiner, push, watch) {
  const { github, options, snapshots } = examiner;
  const onCommit = await listRunsOn(github, push.head, watch);
  const runs = latestOf(
    onCommit.filter((run2) => run2.event === push.event && run2.head_branch === push.branch),
    watch
  );
  let range;
  async function readChange(failed) {
    try {
      range = await readPushRange(github, push, failed);
    } catch (error2) {
      if (!(error2 instanceof GitHubError)) throw error2;
      return { change: unknownChange(reasonOf(error2).prose) };
    }
    if (!range) return { change: unknownChange(say`no earlier run was found to compare this one with`) };
    const { base, isGreen, commits } = range;
    if (commits.length === 0)
      return { change: unknownChange(say`this same commit passed before, so there are no new commits to examine`) };
    return {
      change: await readChangeBetween(github, base, push.head) ?? unknownChange(say`GitHub could not compare the commits`),
      history: options.historySince && historyOfPush(github, options, options.historySince, runs, range),
      async openRepository(_, failures) {
        const opened = snapshots.between(base, push.head, failures, push.branch);
        return isGreen ? { ...opened, commits: void 0 } : opened;
      }
    };
  }
  const { report: report2, change } = await examiner.examine({ runs, branch: push.branch, readChange });
  const withCulprits = range ? await findCulprits(examiner, report2, range, push.head) : report2;
  return { change, base: range?.base, report: forPush(withCulprits, range) };
}
function describe({ base, isGreen, commits }) {
  const change = say`"This change" means the ${count(commits.length, "commit")} after ${shortId(base)}`;
  return isGreen ? say`${own(change)}, which is the last commit that passed.` : say`${own(change)}. No run that passed was found among the branch's recent commits.`;
}
function forPush(report2, range) {
  const commits = range?.commits ?? [];
  const findings = report2.findings.map(
    (finding) => finding.cause === "broken-base" && !finding.culprit?.mendedBy ? { ...finding, nextStep: say`A re-run will not help. Fix the branch, or revert the commit that broke it.` } : finding
  );
  const inRange = findings.filter(({ culprit }) => commits.some(({ head }) => head === culprit?.commit));
  const subject = { name: say`this change`, headline: headlineOf(report2, inRange) };
  const notes = [...range && commits.length > 0 && findings.length > 0 ? [describe(range)] : [], ...report2.notes];
  return reworded({ ...report2, findings, subject, notes }, FOR_A_PUSH);
}
function headlineOf({ verdict, findings }, named2) {
  const deciding = named2.filter((finding) => verdictOf(finding) === verdict);
  const [first, ...others] = uniqueBy(deciding, ({ culprit }) => culprit?.commit);
  if (!first?.culprit || others.length > 0) return void 0;
  const share = deciding.length < findings.length ? own(say`${deciding.length} of the ${count(findings.length, "failure")}`) : theFailures(findings);
  const caused = deciding.some(({ culprit }) => culprit?.isProved) ? "caused" : "probably caused";
  return say`Commit ${shortId(first.culprit.commit)} ${own(caused)} ${share}.`;
}

// src/subject/queue-wording.ts
var QUEUE_AGAIN = say`Add this PR to the merge queue again.`;
var FOR_A_QUEUE = [[/\bRe-run the (?:failed )?jobs?\./g, QUEUE_AGAIN]];
var BASE_IS_AHEAD = [[/\b([Tt])he base branch\b/g, "$1he entry ahead in the queue"]];
function pullRequests(entries) {
  const numbers = unique(entries.map(({ pullRequest }) => String(pullRequest)));
  return own(`pull request${numbers.length === 1 ? "" : "s"} ${joinWithAnd(numbers)}`);
}
var asAboutOther = (text2, { pullRequest }) => reword(text2, [
  [/\bThis PR\b/g, `Pull request ${pullRequest}`],
  [/\bthis PR\b/g, `pull request ${pullRequest}`]
]);
function ownEvidence({ evidence }, { seenAhead }, ahead, isFaultAhead) {
  const isOfRunAhead = (url = "") => ahead.some(({ runs }) => runs.some((run2) => url.startsWith(`${run2.html_url}/`)));
  return evidence.filter(({ url }) => !seenAhead || url !== seenAhead.url).map(
    (each) => isFaultAhead || isOfRunAhead(each.url) ? { ...each, text: reword(each.text, BASE_IS_AHEAD) } : each
  );
}
function shareOf(finding, { suspect, seenAhead, passedAlone }, ahead) {
  const verdict = verdictOf(finding);
  const isOwn = verdict === "related" || finding.leans === "related" && !seenAhead;
  if (isOwn) {
    const isProved = verdict === "related" && suspect?.isProved === true;
    return suspect && !seenAhead && (isProved || passedAlone) ? { kind: "together", other: suspect.step, isProved } : void 0;
  }
  if (suspect?.isProved) return { kind: "ahead", other: suspect.step, isProved: verdict === "infrastructure" };
  if (isCuredByRerun(finding)) return void 0;
  const { culprit } = finding;
  const named2 = ahead.find(({ head }) => head === culprit?.commit);
  const other = named2 ?? (culprit ? void 0 : seenAhead?.entry ?? suspect?.step);
  return other && { kind: "ahead", other, isProved: false };
}
function tell(finding, facts, ahead) {
  const { suspect, seenAhead, passedAlone } = facts;
  const share = shareOf(finding, facts, ahead);
  const added = [];
  if (share && suspect?.step === share.other) {
    const { evidence } = suspect.finding;
    const reason = evidence.find(({ guiltyLine }) => guiltyLine !== void 0) ?? evidence[0];
    if (reason) added.push({ text: asAboutOther(reason.text, share.other), url: share.other.url });
  }
  if (seenAhead)
    added.push({
      text: say`The queue's run for ${pullRequests([seenAhead.entry])} failed in the same way, without this PR.`,
      url: seenAhead.url
    });
  if (passedAlone) added.push({ text: say`The same job passed on this PR outside the queue.`, url: passedAlone });
  const told = { ...finding, evidence: [...ownEvidence(finding, facts, ahead, share?.kind === "ahead"), ...added] };
  if (!share && passedAlone && verdictOf(finding) === "related")
    told.nextStep = say`Update this branch, because the failure may appear only with the latest commits of the base branch. ${own(finding.nextStep)}`;
  if (!share) return { finding: told };
  const other = pullRequests([share.other]);
  if (share.kind === "together") {
    const nextStep2 = say`Once ${other} is merged, update this branch. ${own(finding.nextStep)}`;
    return { share, finding: { ...told, nextStep: nextStep2 } };
  }
  const { head: commit, title: subject, pullRequest } = share.other;
  const nextStep = say`Add this PR to the merge queue again once ${other} has left the queue or is fixed.`;
  const culprit = { commit, subject, pullRequest, isProved: share.isProved };
  return { share, finding: { ...told, nextStep, culprit, fix: void 0, distinctive: false } };
}
function headlineOf2({ verdict, leans }, told) {
  if (verdict === "passed") return say`The checks pass in the merge queue.`;
  if (told.length === 0) return say`The merge queue has no result for this PR yet.`;
  const deciding = told.filter(({ finding }) => verdictOf(finding) === verdict);
  const shares = deciding.flatMap(({ share }) => share ?? []);
  const failed = own(say`This PR failed in the merge queue`);
  if (shares.length === deciding.length || verdict === "infrastructure" && shares.length > 0) {
    const others = pullRequests(shares.map(({ other }) => other));
    const because = own(shares.every(({ isProved }) => isProved) ? " because" : ", probably because");
    if (shares.every(({ kind }) => kind === "ahead")) return say`${failed}${because} of ${others}, ahead of it.`;
    if (shares.every(({ kind }) => kind === "together"))
      return say`${failed}${because} it does not work together with ${others}.`;
  }
  if (verdict === "related") return say`${failed} because of its own change.`;
  if (verdict === "infrastructure")
    return deciding.every(({ finding }) => isCuredByRerun(finding)) ? say`${failed} because of the infrastructure.` : say`${failed}, but its change is not the cause.`;
  if (leans === "related") return say`${failed}, probably because of its own change.`;
  return leans ? say`${failed}, but its change is probably not the cause.` : say`${failed}, and the cause is not known.`;
}
function forQueue(report2, { entry, pull }, ahead, factsOf) {
  const told = report2.findings.map((finding) => tell(finding, factsOf(finding), ahead));
  const before = own(ahead.length > 0 ? say` and ${pullRequests(ahead.toReversed())}` : "");
  const built = say`The queue built this PR on top of ${pull.base.ref}${before}, as commit ${shortId(entry.head)}.`;
  return reworded(
    {
      ...report2,
      findings: told.map(({ finding }) => finding),
      notes: [...told.length > 0 ? [built] : [], ...report2.notes],
      subject: { name: say`this PR`, headline: headlineOf2(report2, told) }
    },
    FOR_A_QUEUE
  );
}

// src/subject/queue-entry.ts
var MOST_RED_RUNS_READ2 = 3;
async function examineQueueEntry(examiner, state, watch) {
  const { github, options, snapshots } = examiner;
  const { pull, runs, entry } = state;
  const { report: report2, change } = await examiner.examine({
    runs,
    branch: pull.base.ref,
    async readChange() {
      const change2 = entry.base === pull.head.sha ? void 0 : await readChangeBetween(github, entry.base, entry.head);
      if (!change2) return { change: unknownChange(say`the commit that the merge queue built on was not found`) };
      return {
        change: change2,
        openRepository: async (_, failures) => snapshots.between(entry.base, entry.head, failures, pull.base.ref),
        history: options.historySince && new GitHubHistory(github, state, options, options.historySince, () => entry.base)
      };
    }
  });
  const open2 = report2.findings.filter(
    ({ cause, failure }) => cause !== "runner-fault" && failure.detail.type !== "unread"
  );
  const ahead = open2.length > 0 ? await entriesAhead(github, state, watch) : [];
  const suspects = new Suspects(examiner, entry.head);
  const seenAhead = await firstSeenAhead(suspects, ahead, open2);
  const judged = await suspects.among(ahead, open2);
  const passedAlone = await passesOutsideTheQueue(github, state, open2);
  const factsOf = (finding) => {
    const found = judged.get(finding) ?? [];
    return {
      suspect: found.find(({ isProved }) => isProved) ?? found[0],
      seenAhead: seenAhead.get(finding),
      passedAlone: passedAlone.get(finding)
    };
  };
  return { change, report: forQueue(report2, state, ahead, factsOf) };
}
async function firstSeenAhead(suspects, ahead, findings) {
  const first = /* @__PURE__ */ new Map();
  const red = ahead.flatMap(
    (entry) => entry.runs.filter((run2) => hasFailed(run2) || run2.status !== "completed").map((run2) => ({ entry, run: run2 }))
  );
  for (const { entry, run: run2 } of red.reverse().slice(0, MOST_RED_RUNS_READ2)) {
    const open2 = findings.filter((finding) => !first.has(finding));
    for (const [finding, url] of await suspects.alsoIn(run2, open2)) first.set(finding, { entry, url });
  }
  return first;
}
async function passesOutsideTheQueue(github, { runs, runsAlone }, findings) {
  const passes = /* @__PURE__ */ new Map();
  for (const run2 of runs) {
    const alone = runsAlone.find(({ workflow_id: id }) => id === run2.workflow_id);
    const concerned = findings.filter(
      (finding) => verdictOf(finding) !== "infrastructure" && finding.failure.jobs[0]?.runId === run2.id
    );
    if (!alone || concerned.length === 0) continue;
    const passed = (await listJobs(github, alone).catch(orElse([]))).filter((job) => job.conclusion === "success");
    for (const finding of concerned) {
      const job = passed.find(({ name }) => name === finding.failure.jobs[0]?.name);
      if (job) passes.set(finding, job.html_url ?? alone.html_url);
    }
  }
  return passes;
}

// src/action/own-job.ts
import { realpathSync as realpathSync2 } from "node:fs";
import path2 from "node:path";

// node_modules/tinyglobby/dist/index.mjs
import { readdir as readdir2, readdirSync, realpath, realpathSync, stat as stat2, statSync } from "fs";
import { isAbsolute, posix, resolve as resolve2 } from "path";
import { fileURLToPath } from "url";

// node_modules/fdir/dist/index.mjs
import { createRequire } from "module";
import { basename, dirname, normalize, relative, resolve, sep } from "path";
import * as nativeFs from "fs";
var __require = /* @__PURE__ */ createRequire(import.meta.url);
function cleanPath(path3) {
  let normalized = normalize(path3);
  if (normalized.length > 1 && normalized[normalized.length - 1] === sep) normalized = normalized.substring(0, normalized.length - 1);
  return normalized;
}
var SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path3, separator) {
  return path3.replace(SLASHES_REGEX, separator);
}
var WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path3) {
  return path3 === "/" || WINDOWS_ROOT_DIR_REGEX.test(path3);
}
function normalizePath(path3, options) {
  const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
  const pathNeedsCleaning = process.platform === "win32" && path3.includes("/") || path3.startsWith(".");
  if (resolvePaths) path3 = resolve(path3);
  if (normalizePath$1 || pathNeedsCleaning) path3 = cleanPath(path3);
  if (path3 === ".") return "";
  const needsSeperator = path3[path3.length - 1] !== pathSeparator;
  return convertSlashes(needsSeperator ? path3 + pathSeparator : path3, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
  return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
  return function(filename, directoryPath) {
    const sameRoot = directoryPath.startsWith(root);
    if (sameRoot) return directoryPath.slice(root.length) + filename;
    else return convertSlashes(relative(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
  };
}
function joinPath(filename) {
  return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
  return directoryPath + filename + separator;
}
function build$7(root, options) {
  const { relativePaths, includeBasePath } = options;
  return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
  return function(directoryPath, paths) {
    paths.push(directoryPath.substring(root.length) || ".");
  };
}
function pushDirectoryFilterWithRelativePath(root) {
  return function(directoryPath, paths, filters) {
    const relativePath = directoryPath.substring(root.length) || ".";
    if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
  };
}
var pushDirectory = (directoryPath, paths) => {
  paths.push(directoryPath || ".");
};
var pushDirectoryFilter = (directoryPath, paths, filters) => {
  const path3 = directoryPath || ".";
  if (filters.every((filter) => filter(path3, true))) paths.push(path3);
};
var empty$2 = () => {
};
function build$6(root, options) {
  const { includeDirs, filters, relativePaths } = options;
  if (!includeDirs) return empty$2;
  if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
  return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
var pushFileFilterAndCount = (filename, _paths, counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) counts.files++;
};
var pushFileFilter = (filename, paths, _counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
var pushFileCount = (_filename, _paths, counts, _filters) => {
  counts.files++;
};
var pushFile = (filename, paths) => {
  paths.push(filename);
};
var empty$1 = () => {
};
function build$5(options) {
  const { excludeFiles, filters, onlyCounts } = options;
  if (excludeFiles) return empty$1;
  if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
  else if (onlyCounts) return pushFileCount;
  else return pushFile;
}
var getArray = (paths) => {
  return paths;
};
var getArrayGroup = () => {
  return [""].slice(0, 0);
};
function build$4(options) {
  return options.group ? getArrayGroup : getArray;
}
var groupFiles = (groups, directory, files) => {
  groups.push({
    directory,
    files,
    dir: directory
  });
};
var empty = () => {
};
function build$3(options) {
  return options.group ? groupFiles : empty;
}
var resolveSymlinksAsync = function(path3, state, callback$1) {
  const { queue, fs: fs3, options: { suppressErrors } } = state;
  queue.enqueue();
  fs3.realpath(path3, (error2, resolvedPath) => {
    if (error2) return queue.dequeue(suppressErrors ? null : error2, state);
    fs3.stat(resolvedPath, (error$1, stat3) => {
      if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
      if (stat3.isDirectory() && isRecursive(path3, resolvedPath, state)) return queue.dequeue(null, state);
      callback$1(stat3, resolvedPath);
      queue.dequeue(null, state);
    });
  });
};
var resolveSymlinks = function(path3, state, callback$1) {
  const { queue, fs: fs3, options: { suppressErrors } } = state;
  queue.enqueue();
  try {
    const resolvedPath = fs3.realpathSync(path3);
    const stat3 = fs3.statSync(resolvedPath);
    if (stat3.isDirectory() && isRecursive(path3, resolvedPath, state)) return;
    callback$1(stat3, resolvedPath);
  } catch (e) {
    if (!suppressErrors) throw e;
  }
};
function build$2(options, isSynchronous) {
  if (!options.resolveSymlinks || options.excludeSymlinks) return null;
  return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path3, resolved, state) {
  if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
  let parent = dirname(path3);
  let depth = 1;
  while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++;
    else parent = dirname(parent);
  }
  state.symlinks.set(path3, resolved);
  return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
  return state.visited.includes(resolved + state.options.pathSeparator);
}
var onlyCountsSync = (state) => {
  return state.counts;
};
var groupsSync = (state) => {
  return state.groups;
};
var defaultSync = (state) => {
  return state.paths;
};
var limitFilesSync = (state) => {
  return state.paths.slice(0, state.options.maxFiles);
};
var onlyCountsAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.counts, state.options.suppressErrors);
  return null;
};
var defaultAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.paths, state.options.suppressErrors);
  return null;
};
var limitFilesAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
  return null;
};
var groupsAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.groups, state.options.suppressErrors);
  return null;
};
function report(error2, callback$1, output, suppressErrors) {
  if (error2 && !suppressErrors) callback$1(error2, output);
  else callback$1(null, output);
}
function build$1(options, isSynchronous) {
  const { onlyCounts, group, maxFiles } = options;
  if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
  else if (group) return isSynchronous ? groupsSync : groupsAsync;
  else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
  else return isSynchronous ? defaultSync : defaultAsync;
}
var readdirOpts = { withFileTypes: true };
var walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  state.queue.enqueue();
  if (currentDepth < 0) return state.queue.dequeue(null, state);
  const { fs: fs3 } = state;
  state.visited.push(crawlPath);
  state.counts.directories++;
  fs3.readdir(crawlPath || ".", readdirOpts, (error2, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error2, state);
  });
};
var walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  const { fs: fs3 } = state;
  if (currentDepth < 0) return;
  state.visited.push(crawlPath);
  state.counts.directories++;
  let entries = [];
  try {
    entries = fs3.readdirSync(crawlPath || ".", readdirOpts);
  } catch (e) {
    if (!state.options.suppressErrors) throw e;
  }
  callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
  return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
  count = 0;
  constructor(onQueueEmpty) {
    this.onQueueEmpty = onQueueEmpty;
  }
  enqueue() {
    this.count++;
    return this.count;
  }
  dequeue(error2, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error2)) {
      this.onQueueEmpty(error2, output);
      if (error2) {
        output.controller.abort();
        this.onQueueEmpty = void 0;
      }
    }
  }
};
var Counter = class {
  _files = 0;
  _directories = 0;
  set files(num) {
    this._files = num;
  }
  get files() {
    return this._files;
  }
  set directories(num) {
    this._directories = num;
  }
  get directories() {
    return this._directories;
  }
  /**
  * @deprecated use `directories` instead
  */
  /* c8 ignore next 3 */
  get dirs() {
    return this._directories;
  }
};
var Aborter = class {
  aborted = false;
  abort() {
    this.aborted = true;
  }
};
var Walker = class {
  root;
  isSynchronous;
  state;
  joinPath;
  pushDirectory;
  pushFile;
  getArray;
  groupFiles;
  resolveSymlink;
  walkDirectory;
  callbackInvoker;
  constructor(root, options, callback$1) {
    this.isSynchronous = !callback$1;
    this.callbackInvoker = build$1(options, this.isSynchronous);
    this.root = normalizePath(root, options);
    this.state = {
      root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
      paths: [""].slice(0, 0),
      groups: [],
      counts: new Counter(),
      options,
      queue: new Queue((error2, state) => this.callbackInvoker(state, error2, callback$1)),
      symlinks: /* @__PURE__ */ new Map(),
      visited: [""].slice(0, 0),
      controller: new Aborter(),
      fs: options.fs || nativeFs
    };
    this.joinPath = build$7(this.root, options);
    this.pushDirectory = build$6(this.root, options);
    this.pushFile = build$5(options);
    this.getArray = build$4(options);
    this.groupFiles = build$3(options);
    this.resolveSymlink = build$2(options, this.isSynchronous);
    this.walkDirectory = build(this.isSynchronous);
  }
  start() {
    this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
    this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
    return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
  }
  walk = (entries, directoryPath, depth) => {
    const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
    if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
    const files = this.getArray(this.state.paths);
    for (let i = 0; i < entries.length; ++i) {
      const entry = entries[i];
      if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
        const filename = this.joinPath(entry.name, directoryPath);
        this.pushFile(filename, files, this.state.counts, filters);
      } else if (entry.isDirectory()) {
        let path3 = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
        if (exclude && exclude(entry.name, path3)) continue;
        this.pushDirectory(path3, paths, filters);
        this.walkDirectory(this.state, path3, path3, depth - 1, this.walk);
      } else if (this.resolveSymlink && entry.isSymbolicLink()) {
        let path3 = joinPathWithBasePath(entry.name, directoryPath);
        this.resolveSymlink(path3, this.state, (stat3, resolvedPath) => {
          if (stat3.isDirectory()) {
            resolvedPath = normalizePath(resolvedPath, this.state.options);
            if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path3 + pathSeparator)) return;
            this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path3 + pathSeparator, depth - 1, this.walk);
          } else {
            resolvedPath = useRealPaths ? resolvedPath : path3;
            const filename = basename(resolvedPath);
            const directoryPath$1 = normalizePath(dirname(resolvedPath), this.state.options);
            resolvedPath = this.joinPath(filename, directoryPath$1);
            this.pushFile(resolvedPath, files, this.state.counts, filters);
          }
        });
      }
    }
    this.groupFiles(this.state.groups, directoryPath, files);
  };
};
function promise(root, options) {
  return new Promise((resolve$1, reject) => {
    callback(root, options, (err, output) => {
      if (err) return reject(err);
      resolve$1(output);
    });
  });
}
function callback(root, options, callback$1) {
  let walker = new Walker(root, options, callback$1);
  walker.start();
}
function sync(root, options) {
  const walker = new Walker(root, options);
  return walker.start();
}
var APIBuilder = class {
  constructor(root, options) {
    this.root = root;
    this.options = options;
  }
  withPromise() {
    return promise(this.root, this.options);
  }
  withCallback(cb) {
    callback(this.root, this.options, cb);
  }
  sync() {
    return sync(this.root, this.options);
  }
};
var pm = null;
try {
  __require.resolve("picomatch");
  pm = __require("picomatch");
} catch {
}
var Builder = class {
  globCache = {};
  options = {
    maxDepth: Infinity,
    suppressErrors: true,
    pathSeparator: sep,
    filters: []
  };
  globFunction;
  constructor(options) {
    this.options = {
      ...this.options,
      ...options
    };
    this.globFunction = this.options.globFunction;
  }
  group() {
    this.options.group = true;
    return this;
  }
  withPathSeparator(separator) {
    this.options.pathSeparator = separator;
    return this;
  }
  withBasePath() {
    this.options.includeBasePath = true;
    return this;
  }
  withRelativePaths() {
    this.options.relativePaths = true;
    return this;
  }
  withDirs() {
    this.options.includeDirs = true;
    return this;
  }
  withMaxDepth(depth) {
    this.options.maxDepth = depth;
    return this;
  }
  withMaxFiles(limit) {
    this.options.maxFiles = limit;
    return this;
  }
  withFullPaths() {
    this.options.resolvePaths = true;
    this.options.includeBasePath = true;
    return this;
  }
  withErrors() {
    this.options.suppressErrors = false;
    return this;
  }
  withSymlinks({ resolvePaths = true } = {}) {
    this.options.resolveSymlinks = true;
    this.options.useRealPaths = resolvePaths;
    return this.withFullPaths();
  }
  withAbortSignal(signal) {
    this.options.signal = signal;
    return this;
  }
  normalize() {
    this.options.normalizePath = true;
    return this;
  }
  filter(predicate) {
    this.options.filters.push(predicate);
    return this;
  }
  onlyDirs() {
    this.options.excludeFiles = true;
    this.options.includeDirs = true;
    return this;
  }
  exclude(predicate) {
    this.options.exclude = predicate;
    return this;
  }
  onlyCounts() {
    this.options.onlyCounts = true;
    return this;
  }
  crawl(root) {
    return new APIBuilder(root || ".", this.options);
  }
  withGlobFunction(fn) {
    this.globFunction = fn;
    return this;
  }
  /**
  * @deprecated Pass options using the constructor instead:
  * ```ts
  * new fdir(options).crawl("/path/to/root");
  * ```
  * This method will be removed in v7.0
  */
  /* c8 ignore next 4 */
  crawlWithOptions(root, options) {
    this.options = {
      ...this.options,
      ...options
    };
    return new APIBuilder(root || ".", this.options);
  }
  glob(...patterns) {
    if (this.globFunction) return this.globWithOptions(patterns);
    return this.globWithOptions(patterns, ...[{ dot: true }]);
  }
  globWithOptions(patterns, ...options) {
    const globFn = this.globFunction || pm;
    if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
    var isMatch = this.globCache[patterns.join("\0")];
    if (!isMatch) {
      isMatch = globFn(patterns, ...options);
      this.globCache[patterns.join("\0")] = isMatch;
    }
    this.options.filters.push((path3) => isMatch(path3));
    return this;
  }
};

// node_modules/tinyglobby/dist/index.mjs
var import_picomatch = __toESM(require_picomatch(), 1);
var isReadonlyArray = Array.isArray;
var BACKSLASHES = /\\/g;
var DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
var isWin = process.platform === "win32";
var ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
  const patternsCount = patterns.length;
  const patternsParts = Array(patternsCount);
  const matchers = Array(patternsCount);
  let i, j;
  for (i = 0; i < patternsCount; i++) {
    const parts = splitPattern(patterns[i]);
    patternsParts[i] = parts;
    const partsCount = parts.length;
    const partMatchers = Array(partsCount);
    for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
    matchers[i] = partMatchers;
  }
  return (input) => {
    const inputParts = input.split("/");
    if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
    for (i = 0; i < patternsCount; i++) {
      const patternParts = patternsParts[i];
      const matcher = matchers[i];
      const inputPatternCount = inputParts.length;
      const minParts = Math.min(inputPatternCount, patternParts.length);
      j = 0;
      while (j < minParts) {
        const part = patternParts[j];
        if (part.includes("/")) return true;
        if (!matcher[j](inputParts[j])) break;
        if (!options.noglobstar && part === "**") return true;
        j++;
      }
      if (j === inputPatternCount) return true;
    }
    return false;
  };
}
var WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
var isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
  if (cwd === root || root.startsWith(`${cwd}/`)) {
    if (absolute) {
      const start = cwd.length + +!isRoot(cwd);
      return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
    }
    const prefix = root.slice(cwd.length + 1);
    if (prefix) return (p, isDir) => {
      if (p === ".") return prefix;
      const result = `${prefix}/${p}`;
      return isDir ? result.slice(0, -1) : result;
    };
    return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
  }
  if (absolute) return (p) => posix.relative(cwd, p) || ".";
  return (p) => posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
  if (root.startsWith(`${cwd}/`)) {
    const prefix = root.slice(cwd.length + 1);
    return (p) => `${prefix}/${p}`;
  }
  return (p) => {
    const result = posix.relative(cwd, `${root}/${p}`);
    return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
  };
}
function ensureNonDriveRelativePath(path3) {
  return path3.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
var splitPatternOptions = { parts: true };
function splitPattern(path3) {
  var _result$parts;
  const result = import_picomatch.default.scan(path3, splitPatternOptions);
  return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path3];
}
var POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
var WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
var escapePosixPath = (path3) => path3.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapeWin32Path = (path3) => path3.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
  if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
  const scan = import_picomatch.default.scan(pattern);
  return scan.isGlob || scan.negated;
}
function log(...tasks) {
  console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
  return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
var PARENT_DIRECTORY = /^(\/?\.\.)+/;
var ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
  var _PARENT_DIRECTORY$exe;
  const cwd = opts.cwd;
  let result = pattern;
  if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
  if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
  const escapedCwd = escapePath(cwd);
  result = isAbsolute(result.replace(ESCAPING_BACKSLASHES, "")) ? posix.relative(escapedCwd, result) : posix.normalize(result);
  const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
  const parts = splitPattern(result);
  if (parentDir) {
    const n = (parentDir.length + 1) / 3;
    let i = 0;
    const cwdParts = escapedCwd.split("/");
    while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
      result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
      i++;
    }
    const potentialRoot = posix.join(cwd, parentDir.slice(i * 3));
    if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
      props.root = ensureNonDriveRelativePath(potentialRoot);
      props.depthOffset = -n + i;
    }
  }
  if (!isIgnore && props.depthOffset >= 0) {
    var _props$commonPath;
    (_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
    const newCommonPath = [];
    const length = Math.min(props.commonPath.length, parts.length);
    for (let i = 0; i < length; i++) {
      const part = parts[i];
      if (part === "**" && !parts[i + 1]) {
        newCommonPath.pop();
        break;
      }
      if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
      newCommonPath.push(part);
    }
    props.depthOffset = newCommonPath.length;
    props.commonPath = newCommonPath;
    props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? posix.join(cwd, ...newCommonPath) : cwd);
  }
  return result;
}
function processPatterns(options, patterns, props) {
  const matchPatterns = [];
  const ignorePatterns = [];
  for (const pattern of options.ignore) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
  }
  for (const pattern of patterns) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
    else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
  }
  return {
    match: matchPatterns,
    ignore: ignorePatterns
  };
}
function buildCrawler(options, patterns) {
  const cwd = options.cwd;
  const props = {
    root: cwd,
    depthOffset: 0
  };
  const processed = processPatterns(options, patterns, props);
  if (options.debug) log("internal processing patterns:", processed);
  const { absolute, caseSensitiveMatch, debug: debug2, dot, followSymbolicLinks, onlyDirectories } = options;
  const root = props.root.replace(BACKSLASHES, "");
  const matchOptions = {
    dot,
    nobrace: options.braceExpansion === false,
    nocase: !caseSensitiveMatch,
    noextglob: options.extglob === false,
    noglobstar: options.globstar === false,
    posix: true
  };
  const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
  const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
  const partialMatcher = getPartialMatcher(processed.match, matchOptions);
  const format = buildFormat(cwd, root, absolute);
  const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
  const excludePredicate = (_, p) => {
    const relativePath = excludeFormatter(p, true);
    return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
  };
  let maxDepth;
  if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
  const crawler = new Builder({
    filters: [debug2 ? (p, isDirectory2) => {
      const path3 = format(p, isDirectory2);
      const matches = matcher(path3) && !ignore(path3);
      if (matches) log(`matched ${path3}`);
      return matches;
    } : (p, isDirectory2) => {
      const path3 = format(p, isDirectory2);
      return matcher(path3) && !ignore(path3);
    }],
    exclude: debug2 ? (_, p) => {
      const skipped = excludePredicate(_, p);
      log(`${skipped ? "skipped" : "crawling"} ${p}`);
      return skipped;
    } : excludePredicate,
    fs: options.fs,
    pathSeparator: "/",
    relativePaths: !absolute,
    resolvePaths: absolute,
    includeBasePath: absolute,
    resolveSymlinks: followSymbolicLinks,
    excludeSymlinks: !followSymbolicLinks,
    excludeFiles: onlyDirectories,
    includeDirs: onlyDirectories || !options.onlyFiles,
    maxDepth,
    signal: options.signal
  }).crawl(root);
  if (options.debug) log("internal properties:", {
    ...props,
    root
  });
  return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
  if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
  return paths;
}
var defaultOptions = {
  caseSensitiveMatch: true,
  debug: !!process.env.TINYGLOBBY_DEBUG,
  expandDirectories: true,
  followSymbolicLinks: true,
  onlyFiles: true
};
function getOptions(options) {
  const opts = Object.assign({}, options);
  for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
  opts.cwd = (opts.cwd instanceof URL ? fileURLToPath(opts.cwd) : resolve2(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
  opts.ignore = ensureStringArray(opts.ignore);
  opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || readdir2,
    readdirSync: opts.fs.readdirSync || readdirSync,
    realpath: opts.fs.realpath || realpath,
    realpathSync: opts.fs.realpathSync || realpathSync,
    stat: opts.fs.stat || stat2,
    statSync: opts.fs.statSync || statSync
  });
  if (opts.debug) log("globbing with options:", opts);
  return opts;
}
function getCrawler(globInput, inputOptions = {}) {
  var _ref;
  if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
  const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
  const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
  const options = getOptions(isModern ? inputOptions : globInput);
  return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
function globSync(globInput, options) {
  const [crawler, relative2] = getCrawler(globInput, options);
  return crawler ? formatPaths(crawler.sync(), relative2) : [];
}

// src/action/own-job.ts
var isInBuildingRun = (pullRequest) => context.eventName === "pull_request" || ["merge_group", "push"].includes(context.eventName) && !pullRequest;
function ownJobOn(head, inputs, github) {
  const built = context.payload.pull_request?.head?.sha ?? announcedRun()?.head_sha;
  if (built !== void 0 && built !== head) return void 0;
  const commit = context.eventName === "pull_request" ? context.sha : "";
  return { runId: context.runId, commit, unit: ownUnit(inputs, github) };
}
function ownUnit({ logFiles, jobStatus, workspace, pullRequest }, github) {
  const job = {
    name: context.job ?? "this job",
    url: `${github.repositoryUrl}/actions/runs/${context.runId}`,
    runId: context.runId,
    // The variable holds OWNER/REPO/PATH@REF.
    workflowPath: /^[^/]+\/[^/]+\/([^@]+)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[1]
  };
  const hasFailed2 = jobStatus === "failure" && isInBuildingRun(pullRequest);
  if (logFiles.length === 0)
    return hasFailed2 ? unreadableUnit(
      job,
      say`this job's log`,
      say`it is still running. Save the output to a file, and name that in the input "log-files"`
    ) : void 0;
  const files = matchLogFiles(logFiles, workspace);
  if (files.length === 0) {
    if (!hasFailed2) throw new InputError(`The input "log-files" matches no file: ${logFiles.join(", ")}.`);
    return unreadableUnit(job, say`this job's log`, say`the input "log-files" matches no file`);
  }
  const attachments = files.map((file) => ({
    ...fileSource(file, "log"),
    name: code(withSlashes(path2.relative(workspace, file)))
  }));
  return {
    job,
    attachments,
    platform: platformNamed(process.env.RUNNER_OS ?? ""),
    outcome: hasFailed2 ? "failed" : void 0
  };
}
function matchLogFiles(globs, workspace) {
  const patterns = path2.sep === "\\" ? globs.map(withSlashes) : globs;
  const files = globSync(patterns, {
    cwd: workspace,
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
    expandDirectories: false
  });
  const isInside = (file, root) => !path2.relative(root, file).startsWith("..") && !path2.isAbsolute(path2.relative(root, file));
  return files.filter((file) => !isInside(file, workspace) || isInside(realpathSync2(file), realpathSync2(workspace))).sort();
}

// src/action/pull-request.ts
var MOST_PASSES = 3;
async function examineAndPublish(github, inputs, watched) {
  const recheck = () => watched.read().catch(orWarn);
  let inheritsLabel = false;
  async function publish(result) {
    const before = await recheck();
    if (!before) return void (result.isLeftStale = true);
    if (signatureOf(before) !== signatureOf(result.state)) return before;
    const presentation = watched.presentation(before);
    if (!presentation) return void 0;
    const publication = new Publication(
      github,
      before,
      result.report,
      { ...inputs, ...presentation, warn },
      inheritsLabel
    );
    await publication.write(result.change);
    result.report = publication.report;
    const after = publication.hasWritten && await recheck() || before;
    const missedLabel = publication.missedLabelOn(after);
    inheritsLabel = missedLabel || publication.hasAddedLabel;
    if (missedLabel || signatureOf(after) !== signatureOf(before)) return after;
    await publication.rerun();
    return void (result.isLeftStale = publication.isLeftStale);
  }
  let state = await watched.read();
  for (let pass = 1; ; pass++) {
    const result = { ...await watched.examine(state), state, isLeftStale: false };
    if (inputs.isDryRun || state.pull.state !== "open") return result;
    const next = await github.deadline.withTimeToWrite(() => publish(result));
    if (!next) return result;
    if (pass === MOST_PASSES) {
      warn("The pull request keeps changing, so the next run will report on it.");
      return result;
    }
    state = next;
  }
}

// src/action/subjects.ts
function examine({ github, inputs }, commit, work) {
  const own2 = ownJobOn(commit, inputs, github);
  const secrets = [inputs.token, basicCredentials(inputs.token)];
  const historySince = inputs.usesHistory ? inputs.since : void 0;
  return Examiner.use(github, { ...inputs, own: own2, secrets, historySince }, work);
}
var linksTo = ({ github, inputs }, base, head) => ({
  repositoryUrl: github.repositoryUrl,
  commits: { base, head },
  head,
  issueLabel: inputs.issueLabel
});
async function triagePullRequest(task, number) {
  const { github, inputs, watch } = task;
  const linksOf = ({ pull }) => linksTo(task, pull.base.sha, pull.head.sha);
  setOutput("pr-number", number);
  const result = await examineAndPublish(github, inputs, {
    read: () => readCheckState(github, number, watch),
    examine: (state) => examine(task, state.pull.head.sha, (examiner) => examinePullRequest(examiner, state)),
    presentation: (state) => ({ links: linksOf(state) })
  }).catch(async (error2) => {
    const withdraw = () => withdrawEarlierResult(github, number, { ...inputs, warn }).catch(() => {
    });
    if (!inputs.isDryRun) await github.deadline.withTimeToWrite(withdraw);
    throw error2;
  });
  return { ...result, commit: result.state.pull.head.sha, links: linksOf(result.state) };
}
async function triageQueueEntry(task, entry) {
  const { github, inputs, watch } = task;
  const links = linksTo(task, entry.base, entry.head);
  setOutput("pr-number", entry.pullRequest);
  const result = await examineAndPublish(github, inputs, {
    read: () => readQueueState(github, entry, watch),
    examine: (state) => examine(task, entry.head, (examiner) => examineQueueEntry(examiner, state, watch)),
    presentation: ({ isOutdated }) => isOutdated ? void 0 : { links, queued: entry.head }
  });
  if (result.state.isOutdated)
    info("The pull request has changed or entered the queue again since this run, so nothing was written to it.");
  return { ...result, commit: entry.head, links };
}
async function triagePush(task, push) {
  const { github, inputs, watch } = task;
  const result = await examine(task, push.head, (examiner) => examinePush(examiner, push, watch));
  const links = linksTo(task, result.base ?? push.head, push.head);
  if (inputs.tellsCulprit && !inputs.isDryRun)
    await github.deadline.withTimeToWrite(
      () => tellCulprits(github, result.report, push.branch, inputs, links).catch(orWarn)
    );
  return { ...result, commit: push.head, links };
}

// src/action/run.ts
var MOST_GAPS_WARNED_OF = 5;
async function run() {
  try {
    const inputs = readInputs();
    const github = new GitHub(
      { apiUrl: context.apiUrl, serverUrl: context.serverUrl, token: inputs.token },
      `${context.repo.owner}/${context.repo.repo}`,
      new Deadline(inputs.timeoutSeconds)
    );
    await (inputs.mode === "report" ? reportRecurring(github, inputs) : triageEvent(github, inputs));
  } catch (error2) {
    setOutput("verdict", "unknown");
    setFailed(withoutWorkflowCommands(messageOf(error2)));
  }
}
async function reportRecurring(github, inputs) {
  const report2 = await gatherRecurring(github, inputs, inputs.since);
  info(renderRecurring(report2, "text"));
  writeSummary(renderRecurring(report2, "markdown"));
  writeReportFile(renderRecurring(report2, "json"), inputs.temporaryFolder);
}
async function triageEvent(github, inputs) {
  const subject = await subjectOfEvent(github, inputs);
  if (subject.kind === "nothing") {
    setOutput("verdict", "unknown");
    return info(`${subject.reason}, so there is nothing to examine.`);
  }
  const task = { github, inputs, watch: await watchWorkflows(github, inputs.workflows, announcedRun()) };
  task.watch.warnings.forEach(warn);
  if (subject.kind === "push") return conclude(github, inputs, await triagePush(task, subject.push));
  if (subject.kind === "queue-entry") return conclude(github, inputs, await triageQueueEntry(task, subject.entry));
  return conclude(github, inputs, await triagePullRequest(task, subject.number));
}
async function conclude(github, inputs, outcome) {
  const { report: report2, change, commit, links, isLeftStale } = outcome;
  if (inputs.writesCheck && !inputs.isDryRun)
    await github.deadline.withTimeToWrite(() => writeCheckRun(github, commit, outcome, links).catch(orWarn));
  const gaps = report2.findings.filter(({ failure }) => failure.detail.type === "unread");
  for (const { failure } of gaps.slice(0, MOST_GAPS_WARNED_OF)) warn(failure.message);
  writeJobResults(report2, change, links, inputs.temporaryFolder);
  info(`The action made ${github.requests} API requests.`);
  if (isLeftStale)
    setFailed("The pull request could not be updated, so it may still show an earlier result. Re-run this job.");
  if (inputs.failOn.includes(report2.verdict))
    setFailed(`The verdict is "${report2.verdict}", and the input "fail-on" says to fail on it.`);
}

// src/action.ts
await run();
