import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  COMMENT_LIMIT,
  SIGHTINGS_HEADING,
  issueBody,
  issueTitle,
  renderMarkdown,
  renderText,
  sightingsList
} from "./chunks/chunk-D7Z4MWGT.js";
import {
  Context,
  DEFAULT_IDENTITY,
  GitHub,
  GitHubError,
  ONCE,
  asIs,
  basicCredentials,
  gatherPullRequest,
  gatherRecurring,
  isOurComment,
  listComments,
  listOpenIssues,
  periodStart,
  pullRequestOfRun,
  readCheckState,
  renderRecurring,
  require_tunnel,
  require_undici,
  signatureOf,
  unreadableUnit
} from "./chunks/chunk-PHV6MOSX.js";
import {
  fenced,
  fileSource,
  oneOf,
  parseFailOn,
  parseSourceDir,
  renderJson,
  triage
} from "./chunks/chunk-4PHCJDMN.js";
import {
  require_picomatch
} from "./chunks/chunk-6OFEAWM6.js";
import {
  DEFAULT_CONFIG_PATH
} from "./chunks/chunk-WB6ZXZDT.js";
import {
  commentHeader,
  issueHeader,
  readCommentRecord,
  readIssueRecord,
  updatedSightings
} from "./chunks/chunk-7HPG4RWA.js";
import {
  count,
  givenSettings,
  isCuredByRerun,
  platformNamed,
  printable,
  say,
  shorten,
  trackingKey,
  unique,
  uniqueBy,
  verdictOf,
  withSlashes,
  withoutMarkers,
  withoutWorkflowCommands
} from "./chunks/chunk-E5VEBPBO.js";
import "./chunks/chunk-6TCRZT6E.js";
import {
  InputError,
  __toESM,
  messageOf
} from "./chunks/chunk-TJWGZNRW.js";

// src/action/run.ts
import { tmpdir } from "node:os";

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
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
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

// src/publish/job-results.ts
import { appendFileSync as appendFileSync2, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";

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

// src/publish/job-results.ts
var MOST_ANNOTATIONS = 10;
var LONGEST_SUMMARY = 25e4;
var LONGEST_OUTPUT = 1e5;
var warn = (message) => warning(withoutWorkflowCommands(message));
function writeSummary(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync2(process.env.GITHUB_STEP_SUMMARY, markdown);
}
function writeReportFile(json, temporaryFolder2) {
  const file = path.join(mkdtempSync(path.join(temporaryFolder2, "premerge-triage-")), "report.json");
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
function writeJobResults(report2, change, links, temporaryFolder2) {
  const { verdict, findings } = report2;
  info(renderText(report2));
  setOutput("verdict", verdict);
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
  writeReportFile(renderJson(report2), temporaryFolder2);
  writeSummary(renderMarkdown(report2, { ...links, maxLength: LONGEST_SUMMARY }));
  const guilty = findings.filter((finding) => verdictOf(finding) === "related").flatMap(
    ({ evidence, nextStep, cause }) => evidence.flatMap(
      ({ file, guiltyLine, quote, text: text2 }) => file && guiltyLine ? [
        {
          file,
          line: lineInDiff(change, file, guiltyLine, quote ?? "\n") ?? guiltyLine,
          message: `${text2} ${nextStep}`,
          cause
        }
      ] : []
    )
  );
  for (const { file, line, message, cause } of uniqueBy(guilty, (each) => `${each.file}:${each.line}`).slice(
    0,
    MOST_ANNOTATIONS
  )) {
    error(withoutWorkflowCommands(shorten(message, 2e3)), {
      file: withoutWorkflowCommands(file),
      startLine: line,
      title: `premerge-triage: ${cause}`
    });
  }
}

// src/publish/comment.ts
var PERMISSION = "pull-requests: write";
function unlessGone(error2) {
  if (!(error2 instanceof GitHubError && error2.status === 404)) throw error2;
}
var SummaryComment = class _SummaryComment {
  constructor(github, number, identity, existing) {
    this.github = github;
    this.number = number;
    this.identity = identity;
    this.existing = existing;
  }
  github;
  number;
  identity;
  existing;
  hasWritten = false;
  static async find(github, number, identity) {
    const comment = new _SummaryComment(github, number, identity, []);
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
    if (!isOurComment(created, this.identity)) {
      await this.github.call(
        "delete the comment",
        PERMISSION,
        (rest, repo) => rest.issues.deleteComment({ ...repo, comment_id: created.id })
      );
      throw new GitHubError(
        `The token writes as ${created.user?.login}, so its comment would not be found again. Set the input "bot-login" to that name.`
      );
    }
    await this.#refresh().catch(() => void 0);
    if (!this.exists) this.existing = [created];
  }
  async #refresh() {
    this.existing = (await listComments(this.github, this.number)).filter((comment) => isOurComment(comment, this.identity)).sort((a, b) => a.id - b.id);
  }
};

// src/publish/label.ts
var hasLabel = (pull, name) => pull.labels.some((label) => label.name.toLowerCase() === name.toLowerCase());
async function addLabel(github, number, name) {
  await github.call(
    `add the label "${name}" (creating a label also needs "issues: write")`,
    "pull-requests: write",
    (rest, repo) => rest.issues.addLabels({ ...repo, issue_number: number, labels: [name] })
  );
}
async function removeOwnLabel(github, number, name, botLogin) {
  const events = await github.list(
    "list the label events",
    "pull-requests: read",
    (rest, page) => rest.issues.listEvents({ ...page, issue_number: number }),
    asIs
  );
  const last = events.findLast(
    (event) => event.event === "labeled" && "label" in event && event.label.name.toLowerCase() === name.toLowerCase()
  );
  if (last && last.actor?.login !== botLogin) return;
  await github.call(
    `remove the label "${name}"`,
    "pull-requests: write",
    (rest, repo) => rest.issues.removeLabel({ ...repo, issue_number: number, name })
  ).catch(unlessGone);
}

// src/publish/rerun.ts
function planRerun({ verdict, findings }, runs, maxAttempts) {
  if (verdict !== "infrastructure" || !findings.every(isCuredByRerun)) return { runs: [] };
  const failed = runs.filter((run2) => findings.some(({ failure }) => failure.jobs.some((job) => job.runId === run2.id)));
  if (failed.length === 0 || failed.some((run2) => run2.status !== "completed"))
    return { runs: [], remark: say`The jobs were not re-run: GitHub allows that only once their run has ended.` };
  const allowed = failed.filter((run2) => (run2.run_attempt ?? Infinity) <= maxAttempts);
  if (allowed.length === 0)
    return { runs: [], remark: say`The jobs were not re-run again: the limit is ${count(maxAttempts, "re-run")}.` };
  return {
    runs: allowed,
    remark: say`This is re-run ${Math.max(...allowed.map((run2) => run2.run_attempt ?? 1))} of at most ${maxAttempts}.`
  };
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
function markdownOptionsFor(github, { pull }, { issueLabel }) {
  return {
    repositoryUrl: github.repositoryUrl,
    commits: { base: pull.base.sha, head: pull.head.sha },
    head: pull.head.sha,
    issueLabel
  };
}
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
  #comment;
  #ownedLabel;
  #rerun = { runs: [] };
  /** Whether a label that appeared while this was being written is one that it neither wants nor knows of. */
  missedLabelOn(now) {
    const { label, writesLabel } = this.options;
    return writesLabel && this.#comment?.exists === true && !this.#ownedLabel && !hasLabel(this.state.pull, label) && hasLabel(now.pull, label);
  }
  async write(change) {
    const {
      github,
      options,
      state: { pull, runs }
    } = this;
    const { label } = options;
    if (options.filesIssues) {
      await this.#attempt(async () => {
        this.report = {
          ...this.report,
          findings: await trackFailures(github, options, this.report.findings, {
            number: pull.number,
            seen: this.#seenAt
          })
        };
      });
    }
    if (options.maxReruns > 0) this.#rerun = planRerun(this.report, runs, options.maxReruns);
    if (options.writesComment && !await this.#attempt(async () => void (this.#comment = await SummaryComment.find(github, pull.number, options))))
      return;
    const wantsLabel = options.writesLabel && this.report.verdict === "infrastructure";
    this.#ownedLabel = this.inheritsLabel ? label : this.#comment?.record?.label;
    await this.#dropLabelUnless(wantsLabel);
    const addsLabel = wantsLabel && !hasLabel(pull, label);
    if (addsLabel) this.#ownedLabel = label;
    const isRecorded = await this.#writeComment(this.#rerun.remark);
    if (addsLabel && isRecorded) {
      this.hasWritten = this.hasAddedLabel = true;
      await this.#attempt(() => addLabel(github, pull.number, label));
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
      this.options.warn(messageOf(error2));
      this.#rerun = { runs: [] };
      await this.#writeComment(say`A re-run was asked for, and did not start: ${messageOf(error2)}`);
    }
  }
  async #dropLabelUnless(isWanted) {
    const {
      options,
      state: { pull }
    } = this;
    const owned = this.#ownedLabel;
    if (!options.writesComment && options.writesLabel && !isWanted && hasLabel(pull, options.label)) {
      options.warn(
        `The label "${options.label}" was left on: with "comment: false" there is no record of who added it.`
      );
    }
    if (owned === void 0 || isWanted && owned === options.label) return;
    const isGone = !hasLabel(pull, owned) || await this.#attempt(() => removeOwnLabel(this.github, pull.number, owned, options.botLogin));
    if (isGone) this.#ownedLabel = void 0;
    this.hasWritten ||= hasLabel(pull, owned);
  }
  async #writeComment(remark) {
    const { github, state, report: report2, options } = this;
    const comment = this.#comment;
    if (!comment || !comment.exists && report2.findings.length === 0) return true;
    const sightings = updatedSightings(comment.record?.sightings ?? [], report2.findings, this.#seenAt);
    const header = commentHeader({ version: 1, head: state.pull.head.sha, label: this.#ownedLabel, sightings });
    const presentation = {
      isRerunning: this.#rerun.runs.length > 0,
      remarks: remark ? [remark] : [],
      maxLength: COMMENT_LIMIT - 1 - header.length
    };
    const isWritten = await this.#attempt(
      () => comment.write(
        header + renderMarkdown(report2, { ...markdownOptionsFor(github, state, options), ...presentation })
      )
    );
    this.hasWritten ||= comment.hasWritten;
    return isWritten;
  }
  /** When the latest run began rather than now, so that a second triage of it writes the same bytes. */
  get #seenAt() {
    const { runs, pull } = this.state;
    const times = runs.map((run2) => Date.parse(run2.run_started_at ?? run2.created_at)).filter(Number.isFinite);
    return new Date(times.length > 0 ? Math.max(...times) : Date.parse(pull.created_at) || 0).toISOString();
  }
  async #attempt(write) {
    try {
      await write();
      return true;
    } catch (error2) {
      this.options.warn(messageOf(error2));
      return false;
    }
  }
};

// src/action/event.ts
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

// src/action/event.ts
var announcedRun = () => context.payload.workflow_run;
async function pullRequestNumber(github, inputs) {
  const { pull_request: pull, issue: issue2 } = context.payload;
  const run2 = announcedRun();
  const number = inputs.pullRequest ?? pull?.number ?? (issue2?.pull_request ? issue2.number : void 0);
  if (number === void 0 && !run2)
    throw new InputError(`The event "${context.eventName}" names no pull request: set the input "pr-number".`);
  return number ?? (run2 && pullRequestOfRun(github, run2));
}
function isOwnJobAbout(head) {
  const built = context.payload.pull_request?.head?.sha ?? announcedRun()?.head_sha;
  return built === void 0 || built === head;
}
function ownUnit({ logFiles, jobStatus }, github, workspace) {
  const job = {
    name: context.job ?? "this job",
    url: `${github.repositoryUrl}/actions/runs/${context.runId}`,
    runId: context.runId
  };
  const hasFailed = jobStatus === "failure" && context.eventName === "pull_request";
  if (logFiles.length === 0)
    return hasFailed ? unreadableUnit(
      job,
      "this job's log",
      'it is still running. Save the output to a file, and name that in the input "log-files"'
    ) : void 0;
  const files = matchLogFiles(logFiles, workspace);
  if (files.length === 0) {
    if (!hasFailed) throw new InputError(`The input "log-files" matches no file: ${logFiles.join(", ")}.`);
    return unreadableUnit(job, "this job's log", 'the input "log-files" matches no file');
  }
  const attachments = files.map((file) => ({
    ...fileSource(file, "log"),
    name: withSlashes(path2.relative(workspace, file))
  }));
  return {
    job,
    attachments,
    platform: platformNamed(process.env.RUNNER_OS ?? ""),
    outcome: hasFailed ? "failed" : void 0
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

// src/action/inputs.ts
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
    suggests: flag("suggest", false),
    filesIssues: flag("tracking-issue", false),
    maxReruns: flag("rerun", false) ? maxAttempts : 0,
    usesHistory: flag("history", true),
    since: periodStart(text("since", "7d"), named("since")),
    isDryRun: flag("dry-run", false),
    failOn: parseFailOn([text("fail-on")], named("fail-on"))
  };
}

// src/action/run.ts
var MOST_PASSES = 3;
var temporaryFolder = () => process.env.RUNNER_TEMP || tmpdir();
async function run() {
  try {
    const inputs = readInputs();
    const github = new GitHub(
      { apiUrl: context.apiUrl, serverUrl: context.serverUrl, token: inputs.token },
      `${context.repo.owner}/${context.repo.repo}`
    );
    if (inputs.mode === "report") return await reportRecurring(github, inputs);
    const number = await pullRequestNumber(github, inputs);
    if (number !== void 0) return await triageAndPublish(github, inputs, number);
    setOutput("verdict", "unknown");
    info("This run belongs to no open pull request, so there is nothing to triage.");
  } catch (error2) {
    setOutput("verdict", "unknown");
    setFailed(withoutWorkflowCommands(messageOf(error2)));
  }
}
async function reportRecurring(github, inputs) {
  const report2 = await gatherRecurring(github, inputs, inputs.since);
  info(renderRecurring(report2, "text"));
  writeSummary(renderRecurring(report2, "markdown"));
  writeReportFile(renderRecurring(report2, "json"), temporaryFolder());
}
async function triageState(github, inputs, state) {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const own = isOwnJobAbout(state.pull.head.sha) ? {
    runId: context.runId,
    commit: context.eventName === "pull_request" ? context.sha : "",
    unit: ownUnit(inputs, github, workspace)
  } : void 0;
  const historySince = inputs.usesHistory ? inputs.since : void 0;
  const { input, cleanUp } = await gatherPullRequest(github, state, {
    ...inputs,
    own,
    workspace,
    historySince,
    temporaryFolder: temporaryFolder()
  });
  const secrets = [inputs.token, basicCredentials(inputs.token)];
  return { report: await triage({ ...input, secrets }).finally(cleanUp), change: input.change };
}
async function triageAndPublish(github, inputs, number) {
  setOutput("pr-number", number);
  const readState = () => readCheckState(github, number, { workflows: inputs.workflows, announced: announcedRun() });
  const recheck = () => readState().catch((error2) => warn(`${messageOf(error2)} The pull request was left as it is.`));
  let state = await readState();
  let { report: report2, change } = await triageState(github, inputs, state);
  let inheritsLabel = false;
  for (let pass = 1; !inputs.isDryRun && state.pull.state === "open"; pass++) {
    let now = await recheck();
    if (now && signatureOf(now) === signatureOf(state)) {
      const publication = new Publication(github, now, report2, { ...inputs, warn }, inheritsLabel);
      await publication.write(change);
      report2 = publication.report;
      now = publication.hasWritten ? await recheck() : now;
      const missedLabel = Boolean(now && publication.missedLabelOn(now));
      inheritsLabel = missedLabel || publication.hasAddedLabel;
      if (!now || signatureOf(now) === signatureOf(state) && !missedLabel) {
        await publication.rerun();
        break;
      }
    }
    if (!now) break;
    if (pass === MOST_PASSES) {
      warn("The pull request keeps changing, so the next run will report on it.");
      break;
    }
    state = now;
    ({ report: report2, change } = await triageState(github, inputs, state));
  }
  for (const { failure } of report2.findings.filter((finding) => finding.failure.detail.type === "unread").slice(0, 5))
    warn(failure.message);
  writeJobResults(report2, change, markdownOptionsFor(github, state, inputs), temporaryFolder());
  info(`${github.requests} API requests were made.`);
  if (inputs.failOn.includes(report2.verdict))
    setFailed(`The verdict is "${report2.verdict}", which the input "fail-on" names.`);
}

// src/action.ts
await run();
