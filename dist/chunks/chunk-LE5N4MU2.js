import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  RE2JS,
  require_dist,
  require_picomatch
} from "./chunk-MH6RETXJ.js";
import {
  WITNESSES_NEEDED,
  readUnit
} from "./chunk-FWGYJO57.js";
import {
  CallReader,
  RERUN,
  SHOWS_NOTHING,
  UPDATE_NOW,
  UPDATE_THE_BRANCH,
  VERDICTS,
  VERDICT_OF,
  addTo,
  artifactStem,
  baseName,
  best,
  cached,
  closingIndex,
  collect,
  endsWithPath,
  failuresOfJobs,
  fingerprintsOf,
  firstOf,
  flattened,
  folderOf,
  goesOnAfterFailure,
  groupBy,
  gunzipped,
  isCMake,
  isCauseOf,
  isCode,
  isGzip,
  isInTestFolder,
  isLibraryFile,
  isPlainDocument,
  isSettingsFile,
  isSource,
  isVersionNamespace,
  isWithin,
  isWord,
  keyWordOf,
  kindOf,
  linkFamilyOf,
  litTestKey,
  looksLikeMacro,
  once,
  parseLitName,
  parseSymbol,
  peek,
  qualifiedName,
  readDeclarator,
  roleOf,
  shortName,
  shownMessage,
  splitAtCommas,
  stemOf,
  targetNameInObjectPath,
  unique,
  uniqueBy,
  unread,
  verdictOf,
  withSlashes,
  withoutLeadingDots
} from "./chunk-2XUGVOVD.js";
import {
  CODE_SPAN,
  ExplainedError,
  InputError,
  LIMITS,
  LimitError,
  chainOf,
  code,
  count,
  decodeText,
  detached,
  identifiersIn,
  inMiB,
  listOf,
  longestBacktickRun,
  messageOf,
  own,
  printable,
  reasonOf,
  say,
  shorten,
  withinLimits,
  withoutEscapes,
  withoutMarkers
} from "./chunk-B2M5WULK.js";
import {
  __commonJS,
  __toESM
} from "./chunk-NMUD3JF4.js";

// node_modules/shell-quote/quote.js
var require_quote = __commonJS({
  "node_modules/shell-quote/quote.js"(exports, module) {
    "use strict";
    var OPS = (
      /** @type {const} */
      [
        "||",
        "&&",
        ";;&",
        ";;",
        ";&",
        "|&",
        "<(",
        ">(",
        "<<<",
        "<<-",
        "<<",
        ">>",
        ">&",
        ">|",
        "&>>",
        "&>",
        "<&",
        "<>",
        "&",
        ";",
        "(",
        ")",
        "|",
        "<",
        ">"
      ]
    );
    var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
    var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;
    module.exports = function quote2(xs) {
      var sawComment = false;
      return xs.map(function(s) {
        if (sawComment && typeof s === "string" && LINE_TERMINATORS.test(s)) {
          throw new TypeError("a token after a `comment` must not contain line terminators");
        }
        if (s === "") {
          return (
            /** @type {const} */
            "''"
          );
        }
        if (s && typeof s === "object") {
          if ("op" in s && s.op === "glob") {
            if (typeof s.pattern !== "string") {
              throw new TypeError("glob token requires a string `pattern`");
            }
            if (LINE_TERMINATORS.test(s.pattern)) {
              throw new TypeError("glob `pattern` must not contain line terminators");
            }
            if (s.pattern === "") {
              return (
                /** @type {const} */
                "''"
              );
            }
            return s.pattern.replace(GLOB_SHELL_SPECIAL, "\\$&");
          }
          if ("op" in s && typeof s.op === "string") {
            if (OPS.indexOf(s.op) < 0) {
              throw new TypeError("invalid `op` value: " + JSON.stringify(s.op));
            }
            return s.op.replace(/[\s\S]/g, "\\$&");
          }
          if ("comment" in s && typeof s.comment === "string") {
            if (LINE_TERMINATORS.test(s.comment)) {
              throw new TypeError("`comment` must not contain line terminators");
            }
            sawComment = true;
            return "#" + s.comment;
          }
          throw new TypeError("unrecognized object token shape");
        }
        if (/'/.test(s) && /!/.test(s)) {
          return "'" + s.replace(/'/g, `'"'"'`) + "'";
        }
        if (/["\s\\]/.test(s) && !/'/.test(s)) {
          return "'" + s + "'";
        }
        if (/["'\s]/.test(s)) {
          return '"' + s.replace(/(["\\$`])/g, "\\$1") + '"';
        }
        return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, "$1\\$2");
      }).join(" ");
    };
  }
});

// node_modules/shell-quote/parse.js
var require_parse = __commonJS({
  "node_modules/shell-quote/parse.js"(exports, module) {
    "use strict";
    var CONTROL = (
      /** @type {const} */
      "(?:" + /** @type {const} */
      [
        "\\|\\|",
        "\\&(?:\\&|>>?)",
        // `&&`, `&>`, and `&>>`
        ";;\\&?",
        // `;;` and `;;&`
        "[;|]\\&",
        // `;&` and `|&`
        "\\<\\(",
        "\\<\\<\\<",
        "\\<\\<-",
        "\\<\\<(?!\\()",
        // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
        ">>",
        ">[&|(]",
        // `>&`, `>|`, and `>(`
        "<[&>]",
        // `<&` and `<>`
        "[&;()|<>]"
      ].join(
        /** @type {const} */
        "|"
      ) + /** @type {const} */
      ")"
    );
    var controlRE = new RegExp("^" + CONTROL + "$");
    var META = (
      /** @type {const} */
      "|&;()<> \\t"
    );
    var SINGLE_QUOTE = (
      /** @type {const} */
      "'([^']*?)'"
    );
    var ANSI_C_BODY = "(?:\\\\[\\s\\S]|[^\\\\'])*?";
    var ANSI_C_QUOTE = "\\$'" + ANSI_C_BODY + "'";
    var ansiCAt = new RegExp("\\$'" + ANSI_C_BODY + "(?:(')|\\\\?$)", "g");
    var ANSI_C_LETTERS = "abeEfnrtv";
    var ANSI_C_CHARS = "\x07\b\x1B\x1B\f\n\r	\v";
    var hash = /^#$/;
    var SQ = (
      /** @type {const} */
      "'"
    );
    var DQ = (
      /** @type {const} */
      '"'
    );
    var DS = (
      /** @type {const} */
      "$"
    );
    var TOKEN3 = "";
    var mult = (
      /** @type {const} */
      4294967296
    );
    for (i = 0; i < 4; i++) {
      TOKEN3 += (mult * Math.random()).toString(16);
    }
    var i;
    var startsWithToken = new RegExp("^" + TOKEN3);
    function matchAll(s, r) {
      var origIndex = r.lastIndex;
      var matches3 = [];
      var matchObj;
      while (matchObj = r.exec(s)) {
        matches3[matches3.length] = matchObj;
        if (r.lastIndex === matchObj.index) {
          r.lastIndex += 1;
        }
      }
      r.lastIndex = origIndex;
      return matches3;
    }
    function getVar(env, pre, key) {
      var r = typeof env === "function" ? env(key) : env[key];
      if (typeof r === "undefined" && key != "") {
        r = "";
      } else if (typeof r === "undefined") {
        r = "$";
      }
      if (typeof r === "object") {
        return pre + TOKEN3 + JSON.stringify(r) + TOKEN3;
      }
      return pre + r;
    }
    var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
    function expandAnsiCEscape(m, escape) {
      var kind = escape.charAt(0);
      if (kind === "c") {
        var ctrl = escape.charAt(1);
        return ctrl === "?" ? "\x7F" : String.fromCharCode(ctrl.charCodeAt(0) & 31);
      }
      if (kind === "x" || kind === "u" || kind === "U") {
        var cp = parseInt(escape.slice(1), 16);
        if (cp > 1114111) {
          return m;
        }
        return String.fromCharCode.apply(null, cp > 65535 ? [55232 + (cp >> 10), 56320 + (cp & 1023)] : [cp]);
      }
      if (kind >= "0" && kind <= "7") {
        return String.fromCharCode(parseInt(escape, 8) & 255);
      }
      var letter = ANSI_C_LETTERS.indexOf(escape);
      return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
    }
    function expandAnsiC(body) {
      return body.replace(ansiCEscape, expandAnsiCEscape).split("\0")[0];
    }
    function closesAnsiC(s, i2) {
      ansiCAt.lastIndex = i2;
      return !!/** @type {RegExpExecArray} */
      ansiCAt.exec(s)[1];
    }
    function parseInternal(string, env, opts) {
      if (!opts) {
        opts = {};
      }
      var BS = opts.escape || "\\";
      var ifs = opts.splitUnquoted === true ? " 	\n" : typeof opts.splitUnquoted === "string" ? opts.splitUnquoted : "";
      var BAREWORD = "(\\" + BS + `['"$\\` + BS + META + "]|\\$\\$|\\$(?!" + ANSI_C_QUOTE.slice(2) + `)|[^\\s'"$` + META + "])+";
      var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';
      var chunker = new RegExp([
        "(" + CONTROL + ")",
        // control chars
        "(" + ANSI_C_QUOTE + "|" + BAREWORD + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE + ")+"
      ].join("|"), "g");
      var matches3 = matchAll(string, chunker);
      if (matches3.length === 0) {
        return [];
      }
      if (!env) {
        env = {};
      }
      var commented = false;
      return matches3.map(function(match) {
        var s = match[0];
        if (!s || commented) {
          return void 0;
        }
        if (controlRE.test(s)) {
          return (
            /** @type {ControlOperator} */
            { op: s }
          );
        }
        var quote2 = false;
        var esc = false;
        var out = "";
        var words = [];
        var sawQuote = false;
        var pendingNw = null;
        var isGlob = false;
        var i2;
        function parseEnvVar() {
          i2 += 1;
          var varend;
          var varname;
          var char = s.charAt(i2);
          if (char === "{") {
            i2 += 1;
            if (s.charAt(i2) === "}") {
              throw new Error("Bad substitution: " + s.slice(i2 - 2, i2 + 1));
            }
            var depth = 1;
            varend = i2;
            while (depth > 0 && varend < s.length) {
              if (s.charAt(varend) === "{" && s.charAt(varend - 1) === "$") {
                depth += 1;
              } else if (s.charAt(varend) === "}") {
                depth -= 1;
              }
              varend += 1;
            }
            if (depth !== 0) {
              throw new Error("Bad substitution: " + s.slice(i2));
            }
            varend -= 1;
            varname = s.slice(i2, varend);
            i2 = varend;
          } else if (/[*@#?$!-]/.test(char)) {
            varname = char;
          } else {
            var slicedFromI = s.slice(i2);
            varend = slicedFromI.match(/[^\w\d_]/);
            if (!varend) {
              varname = slicedFromI;
              i2 = s.length;
            } else {
              varname = slicedFromI.slice(0, varend.index);
              i2 += /** @type {number} */
              varend.index - 1;
            }
          }
          return getVar(
            /** @type {NonNullable<typeof env>} */
            env,
            "",
            varname
          );
        }
        function flushRun() {
          if (pendingNw === null) {
            return;
          }
          if (pendingNw === 0) {
            if (out !== "") {
              words[words.length] = out;
              out = "";
            }
          } else {
            words[words.length] = out;
            out = "";
            for (var fe = 1; fe < pendingNw; fe += 1) {
              words[words.length] = "";
            }
          }
          pendingNw = null;
        }
        for (i2 = 0; i2 < s.length; i2++) {
          var c = s.charAt(i2);
          if (ifs && c !== DS) {
            flushRun();
          }
          isGlob = isGlob || !quote2 && (c === "*" || c === "?");
          if (esc) {
            out += c;
            esc = false;
          } else if (quote2) {
            if (c === quote2) {
              quote2 = false;
            } else if (quote2 == SQ) {
              out += c;
            } else {
              if (c === BS) {
                i2 += 1;
                c = s.charAt(i2);
                if (c === DQ || c === BS || c === DS) {
                  out += c;
                } else {
                  out += BS + c;
                }
              } else if (c === DS) {
                out += parseEnvVar();
              } else {
                out += c;
              }
            }
          } else if (c === DQ || c === SQ) {
            quote2 = c;
            sawQuote = true;
          } else if (controlRE.test(c)) {
            return (
              /** @type {ControlOperator} */
              { op: s }
            );
          } else if (hash.test(c)) {
            commented = true;
            var commentObj = { comment: string.slice(match.index + i2 + 1) };
            if (out.length) {
              return (
                /** @type {const} */
                [out, commentObj]
              );
            }
            return (
              /** @type {const} */
              [commentObj]
            );
          } else if (c === BS) {
            esc = true;
          } else if (c === DS && s.charAt(i2 + 1) === SQ && closesAnsiC(s, i2)) {
            flushRun();
            sawQuote = true;
            out += expandAnsiC(s.slice(i2 + 2, ansiCAt.lastIndex - 1));
            i2 = ansiCAt.lastIndex - 1;
          } else if (c === DS) {
            var value = parseEnvVar();
            if (!ifs) {
              out += value;
            } else {
              for (var vi = 0; vi < value.length; vi += 1) {
                var vc = value.charAt(vi);
                if (ifs.indexOf(vc) < 0) {
                  flushRun();
                  out += vc;
                } else if (pendingNw === null) {
                  pendingNw = vc === " " || vc === "	" || vc === "\n" ? 0 : 1;
                } else if (vc !== " " && vc !== "	" && vc !== "\n") {
                  pendingNw += 1;
                }
              }
            }
          } else {
            out += c;
          }
        }
        if (isGlob) {
          return (
            /** @type {GlobPattern} */
            { op: "glob", pattern: out }
          );
        }
        if (ifs) {
          if (pendingNw !== null && pendingNw > 0) {
            words[words.length] = out;
            out = "";
            for (var te = 1; te < pendingNw; te += 1) {
              words[words.length] = "";
            }
          }
          if (out !== "" || sawQuote && words.length === 0) {
            words[words.length] = out;
          }
          return words;
        }
        return out;
      }).reduce(
        function(prev, arg) {
          if (typeof arg === "undefined") {
            return prev;
          }
          [].concat(arg).forEach(function(entry) {
            prev[prev.length] = entry;
          });
          return prev;
        },
        /** @type {ParseEntry[]} */
        []
      );
    }
    module.exports = function parse3(s, env, opts) {
      var mapped = parseInternal(s, env, opts);
      if (typeof env !== "function") {
        return mapped;
      }
      return mapped.reduce(
        function(acc, s2) {
          if (typeof s2 === "object") {
            acc[acc.length] = s2;
            return acc;
          }
          var xs = s2.split(RegExp("(" + TOKEN3 + ".*?" + TOKEN3 + ")", "g"));
          if (xs.length === 1) {
            acc[acc.length] = xs[0];
            return acc;
          }
          xs.filter(Boolean).forEach(function(x) {
            acc[acc.length] = startsWithToken.test(x) ? JSON.parse(x.split(TOKEN3)[1]) : x;
          });
          return acc;
        },
        /** @type {ParseEntry[]} */
        []
      );
    };
  }
});

// node_modules/shell-quote/index.js
var require_shell_quote = __commonJS({
  "node_modules/shell-quote/index.js"(exports) {
    "use strict";
    exports.quote = require_quote();
    exports.parse = require_parse();
  }
});

// src/model/options.ts
var FORMATS = ["text", "markdown", "json"];
function oneOf(value, allowed, name) {
  if (!allowed.includes(value))
    throw new InputError(`${name} must be one of ${allowed.join(", ")}; got "${value}".`);
  return value;
}
function parseFailOn(values, name) {
  const words = values.flatMap((value) => value.split(/[\s,]+/)).filter(Boolean);
  return words.map((word) => oneOf(word, ["never", ...VERDICTS], name)).filter((word) => word !== "never");
}
function parseSourceDir(value, name) {
  if (!value) return void 0;
  const segments = withSlashes(value).split("/");
  if (segments[0] === "" || segments.includes("..") || value.includes(":"))
    throw new InputError(`${name} must be a folder within the repository; got "${value}".`);
  return segments.filter((segment) => segment !== "." && segment !== "").join("/");
}
var DEFAULT_TIMEOUT = "5m";
function parseTimeout(value, name) {
  const [, amount, unit] = /^([1-9]\d{0,3})([sm])$/.exec(value) ?? [];
  if (!amount)
    throw new InputError(`${name} must be a number of seconds or minutes, such as 90s or 5m; got "${value}".`);
  return Number(amount) * (unit === "m" ? 60 : 1);
}

// src/report/markdown-parts.ts
function fenced(text, language = "text") {
  const content = withoutMarkers(printable(text)).replace(/\n$/, "");
  const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
  return `${fence}${language}
${content}
${fence}`;
}
var folded = (summary, content) => `<details><summary>${summary}</summary>

${content}

</details>`;
var cell = (text) => text.replaceAll("\\|", "\\ |").replaceAll("|", "\\|");
var table = (header, rows) => [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
var encoded = (text) => encodeURIComponent(detached(text)).replace(
  /[()'*!~_]/g,
  (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`
);
var link = (label, url) => url && /^https?:\/\/[^\s()<>`]+$/.test(url) ? `[${label}](${url})` : label;

// src/model/test-detail.ts
var WAYS_TO_FAIL = [
  [/^(?:XPASS|UNEXPECTEDPASS)$/, "passed, but it is marked as expected to fail"],
  [/^time(?:d )?out/i, "timed out"],
  [/^(?:UNRESOLVED|Not Run)/, "could not be run"],
  [/^did not finish$/, "did not finish"],
  [/^(?:Exception|SEGFAULT|Subprocess aborted|CRASH)/i, "crashed"]
];
var howItFailed = ({ status }) => own(WAYS_TO_FAIL.find(([pattern]) => pattern.test(status))?.[1] ?? "failed");

// src/report/tests.ts
var LONGEST_INLINE = 100;
var MOST_COMPARED_LINES = 12;
var testOf = ({ failure: { detail } }) => detail.type === "test" ? detail : void 0;
var fitsInline = (text) => text === void 0 || text.length <= LONGEST_INLINE && !text.trim().includes("\n");
var differOnlyInSpacing = ({ expected, actual }) => expected !== void 0 && expected.replace(/\s/g, "") === actual?.replace(/\s/g, "");
var isInline = (test) => fitsInline(test.expected) && fitsInline(test.actual) && !differOnlyInSpacing(test);
function outcomeOf(finding) {
  const test = testOf(finding);
  if (!test) return say`failed`;
  const { expected, actual } = test;
  const failed = howItFailed(test);
  if (isInline(test) && expected !== void 0)
    return actual === void 0 ? say`expected ${expected} and did not get it` : say`expected ${expected} and got ${actual}`;
  if (isInline(test) && actual !== void 0) return say`got ${actual}, which it did not expect`;
  const { message, target } = finding.failure;
  const isProgress = /^\s*\d+\/\d+ /.test(message) && message.includes(target ?? "");
  const saysNothing = message === "" || isProgress || comparisonOf(finding).length > 0;
  return saysNothing ? failed.prose : say`${failed}: ${shownMessage(finding.failure)}`;
}
function testSentence(finding, isApposition = false) {
  const name = finding.failure.target ?? own("with no name");
  const outcome = own(outcomeOf(finding));
  return isApposition ? say`${name}, ${outcome}.` : say`The test ${name} ${outcome}.`;
}
function comparisonOf(finding) {
  const test = testOf(finding);
  if (!test || isInline(test)) return [];
  const shown = (label, text) => {
    const lines = text?.split("\n").map((line) => shorten(line, 300)) ?? [];
    const kept = lines.length > MOST_COMPARED_LINES ? [...lines.slice(0, MOST_COMPARED_LINES), "\u2026"] : lines;
    return kept.length > 0 ? [{ label, text: kept.join("\n") }] : [];
  };
  return [...shown(say`It expected`, test.expected), ...shown(say`It got`, test.actual)];
}

// src/report/json.ts
function toJson(value) {
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escape)}
`;
}
function renderJson({ verdict, leans, findings, notes, commits }) {
  const failures = findings.map((finding) => {
    const { failure, cause, problem, evidence, fix, fingerprint, family: family2, issue } = finding;
    return {
      kind: kindOf(failure),
      target: failure.target,
      symbols: failure.symbols,
      verdict: verdictOf(finding),
      leans: finding.leans ?? null,
      cause,
      rule: finding.rule ?? null,
      culprit: finding.culprit,
      reproduce: finding.reproduce,
      problem,
      evidence: evidence.map(({ text, file, line, side, url }) => ({ text, file, line, side, url })),
      nextStep: finding.nextStep,
      fix: fix && { library: fix.library, target: fix.target, patch: fix.patch },
      message: failure.message,
      expected: testOf(finding)?.expected,
      actual: testOf(finding)?.actual,
      platform: failure.platform ?? null,
      jobs: failure.jobs.map(({ name, url, stepUrl }) => ({ name, url, stepUrl })),
      fingerprint,
      family: family2,
      issue,
      excerpt: failure.excerpt
    };
  });
  return toJson({ version: 1, verdict, leans: leans ?? null, failures, notes, commits });
}

// src/model/change.ts
var unknownChange = (gap) => ({ files: [], gap: own(gap) });
var pathsOf = (file) => file.path === file.oldPath ? [file.path] : [file.path, file.oldPath];
var editedLines = (file) => (file.hunks ?? []).flatMap((hunk) => hunk.lines.filter((line) => line.kind !== " "));
var textsOfKind = (lines, kind) => lines.filter((line) => line.kind === kind).map(({ text }) => text);
var leavesOldPath = ({ status }) => status === "removed" || status === "renamed";
var isSubmoduleBump = (file) => file.isSubmodule ?? (file.hunks?.length === 1 && file.hunks.every(
  ({ lines }) => lines.every(({ text }) => /^Subproject commit [0-9a-f]{7,64}(?:-dirty)?$/.test(text))
));
var submoduleOf = (file) => isSubmoduleBump(file) ? file.path : file.submodule;

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component2 = lastComponent; component2; ) {
        const previous = component2.previousComponent;
        delete component2.previousComponent;
        components.push(component2);
        component2 = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path4, added, removed, oldPosInc, options) {
    const last = path4.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path4.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path4.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count2, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count2; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count2) {
        out.push({ added, removed, count: count2 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component2 of components) {
      if (component2.added) {
        skNew += component2.count;
      } else if (component2.removed) {
        skOld += component2.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component2.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component2 = components[componentPos];
      if (!component2.removed) {
        if (!component2.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component2.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component2.value = this.join(value);
        } else {
          component2.value = this.join(newTokens.slice(newPos, newPos + component2.count));
        }
        newPos += component2.count;
        if (!component2.added) {
          oldPos += component2.count;
        }
      } else {
        component2.value = this.join(oldTokens.slice(oldPos, oldPos + component2.count));
        oldPos += component2.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/util/string.js
function hasOnlyWinLineEndings(string) {
  return string.includes("\r\n") && !string.startsWith("\n") && !string.match(/[^\r]\n/);
}
function hasOnlyUnixLineEndings(string) {
  return !string.includes("\r\n") && string.includes("\n");
}

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/line-endings.js
function unixToWin(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => unixToWin(p));
  }
  return {
    ...patch,
    hunks: patch.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line, i) => {
        var _a;
        return line.startsWith("\\") || line.endsWith("\r") || ((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\")) ? line : line + "\r";
      })
    }))
  };
}
function winToUnix(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => winToUnix(p));
  }
  return {
    ...patch,
    hunks: patch.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line, i) => {
        var _a;
        return line.endsWith("\r") && !((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\")) ? line.substring(0, line.length - 1) : line;
      })
    }))
  };
}
function isUnix(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return !patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line, i) => {
    var _a;
    return !line.startsWith("\\") && line.endsWith("\r") && !((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
  })));
}
function isWin(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return patch.some((index) => index.hunks.some((hunk) => hunk.lines.some(
    // A trailing '\r' before a "\ No newline at end of file" marker is a literal carriage
    // return in the final line's content, not a Windows line ending, so it isn't evidence that
    // the patch uses Windows line endings.
    (line, i) => {
      var _a;
      return line.endsWith("\r") && !((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
    }
  ))) && patch.every((index) => index.hunks.every((hunk) => hunk.lines.every((line, i) => {
    var _a;
    return line.startsWith("\\") || line.endsWith("\r") || ((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
  })));
}

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list = [];
  if (diffstr[diffstr.length - 1] == "") {
    diffstr.pop();
  }
  const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
  let i = 0;
  function isGitDiffHeader(line) {
    return /^diff --git /.test(line);
  }
  function isDiffHeader(line) {
    return isGitDiffHeader(line) || /^Index:\s/.test(line) || /^diff(?: -r \w+)+\s/.test(line);
  }
  function isFileHeader(line) {
    return /^(---|\+\+\+)\s/.test(line);
  }
  function isHunkHeader(line) {
    return /^@@\s/.test(line);
  }
  function isEmailSignatureSeparator(line) {
    return line === "-- ";
  }
  function parseIndex() {
    var _a;
    const index = {};
    index.hunks = [];
    list.push(index);
    let seenDiffHeader = false;
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isFileHeader(line) || isHunkHeader(line)) {
        break;
      }
      if (isGitDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        index.isGit = true;
        const paths = parseGitDiffHeader(line);
        if (paths) {
          index.oldFileName = paths.oldFileName;
          index.newFileName = paths.newFileName;
        }
        i++;
        while (i < diffstr.length) {
          const extLine = diffstr[i];
          if (isFileHeader(extLine) || isHunkHeader(extLine) || isDiffHeader(extLine)) {
            break;
          }
          const renameFromMatch = /^rename from (.*)/.exec(extLine);
          if (renameFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(renameFromMatch[1]);
            index.isRename = true;
          }
          const renameToMatch = /^rename to (.*)/.exec(extLine);
          if (renameToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(renameToMatch[1]);
            index.isRename = true;
          }
          const copyFromMatch = /^copy from (.*)/.exec(extLine);
          if (copyFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(copyFromMatch[1]);
            index.isCopy = true;
          }
          const copyToMatch = /^copy to (.*)/.exec(extLine);
          if (copyToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(copyToMatch[1]);
            index.isCopy = true;
          }
          const newFileModeMatch = /^new file mode (\d+)/.exec(extLine);
          if (newFileModeMatch) {
            index.isCreate = true;
            index.newMode = newFileModeMatch[1];
          }
          const deletedFileModeMatch = /^deleted file mode (\d+)/.exec(extLine);
          if (deletedFileModeMatch) {
            index.isDelete = true;
            index.oldMode = deletedFileModeMatch[1];
          }
          const oldModeMatch = /^old mode (\d+)/.exec(extLine);
          if (oldModeMatch) {
            index.oldMode = oldModeMatch[1];
          }
          const newModeMatch = /^new mode (\d+)/.exec(extLine);
          if (newModeMatch) {
            index.newMode = newModeMatch[1];
          }
          if (/^Binary files /.test(extLine)) {
            index.isBinary = true;
          }
          i++;
        }
        continue;
      } else if (isDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
        if (headerMatch) {
          index.index = unquoteIfQuoted(line.substring(headerMatch[0].length).trim());
        }
      }
      i++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    if (index.oldFileName === void 0 !== (index.newFileName === void 0)) {
      throw new Error("Missing " + (index.oldFileName !== void 0 ? '"+++ ..."' : '"--- ..."') + " file header for " + ((_a = index.oldFileName) !== null && _a !== void 0 ? _a : index.newFileName));
    }
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) {
        break;
      } else if (isHunkHeader(line)) {
        index.hunks.push(parseHunk());
      } else {
        i++;
      }
    }
  }
  function parseGitDiffHeader(line) {
    const rest = line.substring("diff --git ".length);
    if (rest.startsWith('"')) {
      const oldPath = parseQuotedFileName(rest);
      if (oldPath === null) {
        return null;
      }
      const afterOld = rest.substring(oldPath.rawLength + 1);
      let newFileName;
      if (afterOld.startsWith('"')) {
        const newPath = parseQuotedFileName(afterOld);
        if (newPath === null) {
          return null;
        }
        newFileName = newPath.fileName;
      } else {
        newFileName = afterOld;
      }
      return {
        oldFileName: oldPath.fileName,
        newFileName
      };
    }
    const quoteIdx = rest.indexOf('"');
    if (quoteIdx > 0) {
      const oldFileName = rest.substring(0, quoteIdx - 1);
      const newPath = parseQuotedFileName(rest.substring(quoteIdx));
      if (newPath === null) {
        return null;
      }
      return {
        oldFileName,
        newFileName: newPath.fileName
      };
    }
    if (rest.startsWith("a/")) {
      const splits = [];
      let idx = 0;
      while (true) {
        idx = rest.indexOf(" b/", idx + 1);
        if (idx === -1) {
          break;
        }
        splits.push(idx);
      }
      if (splits.length > 0) {
        const mid = splits[Math.floor(splits.length / 2)];
        return {
          oldFileName: rest.substring(0, mid),
          newFileName: rest.substring(mid + 1)
        };
      }
    }
    return null;
  }
  function unquoteIfQuoted(s) {
    if (s.startsWith('"')) {
      const parsed = parseQuotedFileName(s);
      if (parsed) {
        return parsed.fileName;
      }
    }
    return s;
  }
  function parseQuotedFileName(s) {
    if (!s.startsWith('"')) {
      return null;
    }
    let result = "";
    let j = 1;
    while (j < s.length) {
      if (s[j] === '"') {
        return { fileName: result, rawLength: j + 1 };
      }
      if (s[j] === "\\" && j + 1 < s.length) {
        j++;
        switch (s[j]) {
          case "a":
            result += "\x07";
            break;
          case "b":
            result += "\b";
            break;
          case "f":
            result += "\f";
            break;
          case "n":
            result += "\n";
            break;
          case "r":
            result += "\r";
            break;
          case "t":
            result += "	";
            break;
          case "v":
            result += "\v";
            break;
          case "\\":
            result += "\\";
            break;
          case '"':
            result += '"';
            break;
          case "0":
          case "1":
          case "2":
          case "3":
          case "4":
          case "5":
          case "6":
          case "7": {
            if (j + 2 >= s.length || s[j + 1] < "0" || s[j + 1] > "7" || s[j + 2] < "0" || s[j + 2] > "7") {
              return null;
            }
            const bytes = [parseInt(s.substring(j, j + 3), 8)];
            j += 3;
            while (s[j] === "\\" && s[j + 1] >= "0" && s[j + 1] <= "7") {
              if (j + 3 >= s.length || s[j + 2] < "0" || s[j + 2] > "7" || s[j + 3] < "0" || s[j + 3] > "7") {
                return null;
              }
              bytes.push(parseInt(s.substring(j + 1, j + 4), 8));
              j += 4;
            }
            result += new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
            continue;
          }
          // Note that in C, there are also three kinds of hex escape sequences:
          // - \xhh
          // - \uhhhh
          // - \Uhhhhhhhh
          // We do not bother to parse them here because, so far as we know,
          // they are never emitted by any tools that generate unified diff
          // format diffs, and so for now jsdiff does not consider them legal.
          default:
            return null;
        }
      } else {
        result += s[j];
      }
      j++;
    }
    return null;
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
      let fileName = data[0];
      if (fileName.startsWith('"')) {
        fileName = unquoteIfQuoted(fileName);
      } else {
        fileName = fileName.replace(/\\\\/g, "\\");
      }
      if (prefix === "---") {
        index.oldFileName = fileName;
        index.oldHeader = header;
      } else {
        index.newFileName = fileName;
        index.newHeader = header;
      }
      i++;
    }
  }
  function parseHunk() {
    var _a;
    const chunkHeaderIndex = i, chunkHeaderLine = diffstr[i++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const hunk = {
      oldStart: +chunkHeader[1],
      oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
      newStart: +chunkHeader[3],
      newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
      lines: []
    };
    if (hunk.oldLines === 0) {
      hunk.oldStart += 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart += 1;
    }
    let addCount = 0, removeCount = 0;
    for (; i < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a = diffstr[i]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"))); i++) {
      const isBlankContextLine = diffstr[i] === "" || isWindowsPatch && diffstr[i] === "\r";
      const operation = isBlankContextLine ? " " : diffstr[i][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i]}`);
      }
    }
    if (!addCount && hunk.newLines === 1) {
      hunk.newLines = 0;
    }
    if (!removeCount && hunk.oldLines === 1) {
      hunk.oldLines = 0;
    }
    if (addCount !== hunk.newLines) {
      throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.newLines} but got ${addCount}`);
    }
    if (removeCount !== hunk.oldLines) {
      throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.oldLines} but got ${removeCount}`);
    }
    if (i < diffstr.length && diffstr[i] && /^[+ -]/.test(diffstr[i]) && !isFileHeader(diffstr[i]) && !isEmailSignatureSeparator(diffstr[i])) {
      throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
    }
    return hunk;
  }
  while (i < diffstr.length) {
    parseIndex();
  }
  return list;
}

// node_modules/diff/libesm/util/distance-iterator.js
function* distance_iterator_default(start, minLine, maxLine) {
  if (minLine > maxLine) {
    return;
  }
  if (start < minLine) {
    start = minLine;
  }
  if (start > maxLine) {
    start = maxLine;
  }
  yield start;
  for (let distance = 1; start - distance >= minLine || start + distance <= maxLine; distance++) {
    if (start + distance <= maxLine) {
      yield start + distance;
    }
    if (start - distance >= minLine) {
      yield start - distance;
    }
  }
}

// node_modules/diff/libesm/patch/apply.js
function applyPatch(source, patch, options = {}) {
  let patches;
  if (typeof patch === "string") {
    patches = parsePatch(patch);
  } else if (Array.isArray(patch)) {
    patches = patch;
  } else {
    patches = [patch];
  }
  if (patches.length > 1) {
    throw new Error("applyPatch only works with a single input.");
  }
  if (patches.length == 0) {
    patches = [{
      oldFileName: void 0,
      newFileName: void 0,
      oldHeader: void 0,
      newHeader: void 0,
      hunks: []
    }];
  }
  return applyStructuredPatch(source, patches[0], options);
}
function applyStructuredPatch(source, patch, options = {}) {
  if (options.autoConvertLineEndings || options.autoConvertLineEndings == null) {
    if (hasOnlyWinLineEndings(source) && isUnix(patch)) {
      patch = unixToWin(patch);
    } else if (hasOnlyUnixLineEndings(source) && isWin(patch)) {
      patch = winToUnix(patch);
    }
  }
  const lines = source.split("\n"), hunks = patch.hunks, compareLine = options.compareLine || ((lineNumber, line, operation, patchContent) => line === patchContent), fuzzFactor = options.fuzzFactor || 0;
  let minLine = 0;
  if (fuzzFactor < 0 || !Number.isInteger(fuzzFactor)) {
    throw new Error("fuzzFactor must be a non-negative integer");
  }
  if (!hunks.length) {
    return source;
  }
  let prevLine = "", newNoNlAtEof = false, oldNoNlAtEof = false;
  for (let i = 0; i < hunks[hunks.length - 1].lines.length; i++) {
    const line = hunks[hunks.length - 1].lines[i];
    if (line[0] == "\\") {
      if (prevLine[0] == "+") {
        newNoNlAtEof = true;
      } else if (prevLine[0] == "-") {
        oldNoNlAtEof = true;
      } else {
        newNoNlAtEof = true;
        oldNoNlAtEof = true;
      }
    }
    prevLine = line;
  }
  const sourceHadNlAtEof = lines[lines.length - 1] == "";
  if (!fuzzFactor) {
    if (oldNoNlAtEof && sourceHadNlAtEof) {
      return false;
    }
    if (!oldNoNlAtEof && newNoNlAtEof && !sourceHadNlAtEof) {
      return false;
    }
  }
  if (sourceHadNlAtEof) {
    lines.pop();
  }
  const addNewlineAtEofAfterFinishingHunks = (
    // Condition 1: Patch tells us to add a NL at EOF
    oldNoNlAtEof && !newNoNlAtEof || // Condition 2: We had a NL at EOF already, and no reason to remove it
    sourceHadNlAtEof && oldNoNlAtEof == newNoNlAtEof
  );
  let failedHunkMatches;
  function applyHunk(hunkLines, toPos, maxErrors, hunkLinesI = 0, lastContextLineMatched = true, patchedLines = [], patchedLinesLength = 0) {
    const stateKey = `${toPos},${hunkLinesI},${lastContextLineMatched}`, failureMaxErrors = failedHunkMatches.get(stateKey);
    if (failureMaxErrors !== void 0 && failureMaxErrors >= maxErrors) {
      return null;
    }
    const result = _applyHunk(hunkLines, toPos, maxErrors, hunkLinesI, lastContextLineMatched, patchedLines, patchedLinesLength);
    if (!result) {
      failedHunkMatches.set(stateKey, maxErrors);
    }
    return result;
  }
  function _applyHunk(hunkLines, toPos, maxErrors, hunkLinesI, lastContextLineMatched, patchedLines, patchedLinesLength) {
    var _a;
    let nConsecutiveOldContextLines = 0;
    let nextContextLineMustMatch = false;
    for (; hunkLinesI < hunkLines.length; hunkLinesI++) {
      const hunkLine = hunkLines[hunkLinesI], isUnprefixedBlankLine = hunkLine === "" || hunkLine === "\r", operation = isUnprefixedBlankLine ? " " : hunkLine[0], content = isUnprefixedBlankLine ? hunkLine : hunkLine.substr(1), sourceLine = lines[toPos];
      if (operation === "-") {
        if (sourceLine !== void 0 && compareLine(toPos + 1, sourceLine, operation, content)) {
          toPos++;
          nConsecutiveOldContextLines = 0;
        } else {
          if (!maxErrors || sourceLine === void 0) {
            return null;
          }
          patchedLines[patchedLinesLength] = sourceLine;
          return applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1);
        }
      }
      if (operation === "+") {
        if (!lastContextLineMatched) {
          return null;
        }
        patchedLines[patchedLinesLength] = content;
        patchedLinesLength++;
        nConsecutiveOldContextLines = 0;
        nextContextLineMustMatch = true;
      }
      if (operation === " ") {
        nConsecutiveOldContextLines++;
        patchedLines[patchedLinesLength] = sourceLine;
        if (sourceLine !== void 0 && compareLine(toPos + 1, sourceLine, operation, content)) {
          if (!fuzzFactor && ((_a = hunkLines[hunkLinesI + 1]) === null || _a === void 0 ? void 0 : _a[0]) === "\\" && toPos !== lines.length - 1) {
            return null;
          }
          patchedLinesLength++;
          lastContextLineMatched = true;
          nextContextLineMustMatch = false;
          toPos++;
        } else {
          if (nextContextLineMustMatch || !maxErrors) {
            return null;
          }
          return sourceLine !== void 0 && (applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength + 1) || applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1)) || applyHunk(hunkLines, toPos, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength);
        }
      }
    }
    patchedLinesLength -= nConsecutiveOldContextLines;
    toPos -= nConsecutiveOldContextLines;
    patchedLines.length = patchedLinesLength;
    return {
      patchedLines,
      oldLineLastI: toPos - 1
    };
  }
  const resultLines = [];
  let prevHunkOffset = 0;
  for (let i = 0; i < hunks.length; i++) {
    const hunk = hunks[i];
    failedHunkMatches = /* @__PURE__ */ new Map();
    let hunkResult;
    const maxLine = lines.length - hunk.oldLines + fuzzFactor;
    let toPos;
    for (let maxErrors = 0; maxErrors <= fuzzFactor; maxErrors++) {
      let fitStart = hunk.oldStart + prevHunkOffset - 1;
      fitStart = Math.min(fitStart, lines.length - hunk.oldLines);
      for (toPos of distance_iterator_default(fitStart, minLine, maxLine)) {
        hunkResult = applyHunk(hunk.lines, toPos, maxErrors);
        if (hunkResult) {
          break;
        }
      }
      if (hunkResult) {
        break;
      }
    }
    if (!hunkResult) {
      return false;
    }
    for (let i2 = minLine; i2 < toPos; i2++) {
      resultLines.push(lines[i2]);
    }
    for (let i2 = 0; i2 < hunkResult.patchedLines.length; i2++) {
      const line = hunkResult.patchedLines[i2];
      resultLines.push(line);
    }
    minLine = hunkResult.oldLineLastI + 1;
    prevHunkOffset = toPos + 1 - hunk.oldStart;
  }
  for (let i = minLine; i < lines.length; i++) {
    resultLines.push(lines[i]);
  }
  if (addNewlineAtEofAfterFinishingHunks) {
    resultLines.push("");
  }
  return resultLines.join("\n");
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
var FILE_HEADERS_ONLY = {
  includeIndex: false,
  includeUnderline: false,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  if (typeof options === "function") {
    options = { callback: options };
  }
  if (!(options === null || options === void 0 ? void 0 : options.callback)) {
    const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
    if (!patchObj) {
      return;
    }
    return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
  } else {
    const { callback } = options;
    structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
      ...options,
      callback: (patchObj) => {
        if (!patchObj) {
          callback(void 0);
        } else {
          callback(formatPatch(patchObj, options.headerOptions));
        }
      }
    });
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/change/parse-diff.ts
var NO_FILE = "/dev/null";
var FILE_HEADER = /^([ \t>]{0,40})(?:diff --git |--- \S)/m;
function parseDiff(text) {
  if (text.trim() === "") return unknownChange(say`the diff is empty`);
  const diff = unquoted(withoutEscapes(text));
  const headings = headingsOf(diff);
  const files = /* @__PURE__ */ new Map();
  let gap;
  for (const patch of patchesOf(diff)) {
    if (patch.oldFileName === void 0 && patch.hunks.length === 0) continue;
    const file = toChangedFile(patch, hunksOf(patch, headings));
    if (patch.hunks.length === 0 && file.status === "modified" && !patch.isBinary && !patch.newMode) {
      gap = say`the diff stops after the header of ${file.path}`;
    }
    files.set(file.path, combined(files.get(file.path), file));
  }
  if (files.size === 0)
    throw new InputError('it is not a unified diff: no "diff --git" or "---"/"+++" header was found');
  const announced = Number(/^ (\d+) files? changed/m.exec(diff)?.[1] ?? 0);
  if (announced > files.size) gap = say`the diff announces ${announced} files and holds ${files.size}`;
  return { files: [...files.values()], gap: gap && own(gap) };
}
function parseHunks(patch) {
  try {
    const headings = headingsOf(patch);
    return parsePatch(`${patch.replaceAll("\r\n", "\n")}
`).flatMap((file) => hunksOf(file, headings));
  } catch {
    return void 0;
  }
}
function patchesOf(diff) {
  try {
    return parsePatch(diff.replace(/^ +$/gm, "").replace(/^--\n(?=\d+\.\d+)/gm, "-- \n"));
  } catch (error) {
    throw new InputError(`the diff is damaged or cut short (${messageOf(error)})`);
  }
}
function unquoted(text) {
  const prefix = FILE_HEADER.exec(text)?.[1] ?? "";
  if (prefix === "") return text;
  return text.split("\n").map((line) => line.startsWith(prefix.trimEnd()) ? line.slice(prefix.length) : line).join("\n");
}
function headingsOf(diff) {
  return (diff.match(/^@@\s.*/gm) ?? []).map((line) => line.split("@@")[2]?.trim() ?? "").values();
}
function hunksOf(patch, headings) {
  return patch.hunks.map((hunk) => {
    let oldLine = hunk.oldStart;
    let newLine = hunk.newStart;
    const lines = [];
    for (const line of hunk.lines) {
      if (line.startsWith("\\")) continue;
      const kind = line[0] ?? " ";
      lines.push({ kind, text: line.slice(1), oldLine, newLine });
      if (kind !== "+") oldLine++;
      if (kind !== "-") newLine++;
    }
    return { heading: headings.next().value ?? "", lines };
  });
}
function toChangedFile(patch, hunks) {
  const { oldFileName, newFileName } = patch;
  if (!oldFileName || !newFileName) throw new InputError("the diff has a hunk with no file header above it");
  const prefixed = [oldFileName, newFileName].every((name) => name === NO_FILE || /^[abciow]\//.test(name));
  const strip = (name) => prefixed ? name.slice(2) : name;
  const path4 = strip(newFileName === NO_FILE ? oldFileName : newFileName);
  const oldPath = oldFileName === NO_FILE || patch.isCopy ? path4 : strip(oldFileName);
  let status = path4 === oldPath ? "modified" : "renamed";
  if (patch.isCreate || patch.isCopy || oldFileName === NO_FILE) status = "added";
  if (patch.isDelete || newFileName === NO_FILE) status = "removed";
  const hidden = patch.isBinary || hunks.length === 0 && status === "modified";
  return { path: path4, oldPath, status, hunks: hidden ? void 0 : hunks };
}
function combined(earlier, later) {
  if (!earlier) return later;
  const hunks = earlier.hunks && later.hunks && [...earlier.hunks, ...later.hunks];
  return { ...earlier, status: later.status === "modified" ? earlier.status : later.status, hunks };
}

// src/git/run-git.ts
import { spawn, spawnSync } from "node:child_process";
var GitError = class extends ExplainedError {
};
var TIME_LIMIT_MS = 10 * 6e4;
var INERT = {
  "core.hooksPath": "premerge-triage-runs-no-hooks",
  "core.fsmonitor": "false",
  "credential.helper": "",
  "protocol.allow": "never",
  "gc.auto": "0",
  "maintenance.auto": "false",
  // Every folder that git is run in was named by the user or made by us.
  "safe.bareRepository": "all"
};
function environmentWith([command], config) {
  const env = {
    ...process.env,
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    LC_ALL: "C"
  };
  for (const name of [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_TRACE_CURL",
    "GIT_CURL_VERBOSE"
  ])
    delete env[name];
  if (command === "diff-tree") env.GIT_INDEX_FILE = "";
  let count2 = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of Object.entries({ ...INERT, ...config })) {
    env[`GIT_CONFIG_KEY_${count2}`] = key;
    env[`GIT_CONFIG_VALUE_${count2++}`] = value;
  }
  env.GIT_CONFIG_COUNT = String(count2);
  return env;
}
var commandOf = (args) => `git ${args[0]}`;
function runGit(directory, args, call = {}) {
  const { input, config, mayBeCut, maxBytes = 1 << 30, deadline = Infinity } = call;
  const env = environmentWith(args, config);
  const run = spawnSync("git", ["-C", directory, ...args], {
    input,
    env,
    maxBuffer: maxBytes,
    timeout: Math.max(1, Math.ceil(Math.min(TIME_LIMIT_MS, deadline - Date.now()))),
    windowsHide: true
  });
  if (mayBeCut && run.stdout?.length > maxBytes) return run.stdout;
  if (run.error?.code === "ETIMEDOUT")
    throw new GitError(say`${commandOf(args)} did not finish within the time limit`);
  if (run.error && !run.status)
    throw new GitError(say`${commandOf(args)} failed: ${run.error.message}`, { cause: run.error });
  if (run.status !== 0) {
    const complaints = run.stderr.toString().trim().split(/[\r\n]+/);
    throw new GitError(
      say`${commandOf(args)} failed: ${complaints.find((line) => line.startsWith("fatal")) ?? complaints.at(-1) ?? ""}`
    );
  }
  return run.stdout;
}
async function* streamGit(directory, args, { input, config }) {
  const child = spawn("git", ["-C", directory, ...args], {
    env: environmentWith(args, config),
    stdio: ["pipe", "pipe", "ignore"],
    windowsHide: true
  });
  child.on("error", (error) => child.stdout.destroy(new GitError(say`${commandOf(args)} failed: ${error.message}`)));
  child.stdin.on("error", () => void 0).end(input);
  try {
    yield* child.stdout;
  } finally {
    child.kill();
  }
}
function orUndefined(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof GitError) return void 0;
    throw error;
  }
}

// src/git/repository.ts
import { realpathSync } from "node:fs";
import path from "node:path";

// src/git/base-commits.ts
var PATH_CHARACTERS_PER_CALL = 24e3;
var DIFF_EACH = ["diff-tree", "--stdin", "-r", "--ignore-submodules=none"];
var PATCH_OPTIONS = ["-p", "--find-renames", "--no-ext-diff", "--no-textconv"];
var COMMIT_LINE = /(?<=^|\n)([0-9a-f]{40,64})\n/;
var GitBaseCommits = class {
  /** `tip` is the newest known commit of the base branch, which may be newer than `base`. */
  constructor(clone, base, tip = base) {
    this.clone = clone;
    this.base = base;
    this.tip = tip;
  }
  clone;
  base;
  tip;
  #commits = /* @__PURE__ */ new Map();
  #parents = /* @__PURE__ */ new Map();
  #recent = /* @__PURE__ */ new Map();
  #around = /* @__PURE__ */ new Map();
  recent(most) {
    return cached(this.#recent, most, () => {
      const commits = this.#list([`--max-count=${most}`, this.base]);
      const oldest = commits.at(-1);
      const beyond = oldest ? this.#parentOf(oldest) : this.base;
      const isFirstCommit = () => orUndefined(() => this.clone.parentsOf(beyond))?.length === 0;
      return { commits, isCutShort: commits.length < most && !isFirstCommit() };
    });
  }
  later(most) {
    return this.tip === this.base ? [] : this.#list([`--max-count=${most}`, this.tip, `^${this.base}`]);
  }
  changesOf(commits, wanted = () => true) {
    const paths = unique(commits.flatMap((commit) => commit.paths));
    const kept = paths.filter(wanted);
    const touching = commits.filter((commit) => commit.paths.some(wanted));
    const pairs = touching.map((commit) => [this.#parentOf(commit), commit.id]);
    orUndefined(() => this.clone.prefetchEdits(pairs, wanted));
    const batches = kept.length === paths.length ? [[]] : inBatches(kept);
    const files = /* @__PURE__ */ new Map();
    for (const batch of touching.length > 0 ? batches : []) {
      for (const [id, patch] of this.#patches(touching, batch)) {
        for (const file of parseDiff(patch).files) if (pathsOf(file).some(wanted)) addTo(files, id, file);
      }
    }
    return new Map(
      commits.map((commit) => [commit, withUnread(files.get(commit.id) ?? [], commit.paths.filter(wanted))])
    );
  }
  around(commit) {
    return cached(this.#around, commit.id, () => this.clone.snapshots(this.#parentOf(commit), commit.id));
  }
  #list(revisions) {
    const listing = this.#git(["rev-list", "--first-parent", "--format=%P%x00%ct %s", ...revisions, "--"]);
    const listed = [...listing.matchAll(/(?<=^|\n)commit (\w+)\n(\w+)[\w ]*\0(\d+) ([^\n]*)/g)];
    const fresh = [];
    const commits = listed.map(
      ([, id = "", parent = "", time, subject = ""]) => cached(this.#commits, id, () => {
        const commit = { id, subject, time: Number(time), paths: [] };
        this.#parents.set(id, parent);
        fresh.push(commit);
        return commit;
      })
    );
    if (fresh.length > 0) this.#readPaths(fresh);
    return commits;
  }
  /** Needs only trees, so it also works in a clone without file contents. */
  #readPaths(commits) {
    const fields = this.#git([...DIFF_EACH, "--raw", "--no-renames", "-z"], commits).split("\0");
    let commit;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] ?? "";
      if (field.startsWith(":")) commit?.paths.push(fields[++index] ?? "");
      else commit = this.#commits.get(field);
    }
  }
  *#patches(commits, paths) {
    const pathspecs = paths.map((path4) => `:(top,literal)${path4}`);
    const parts = this.#git([...DIFF_EACH, ...PATCH_OPTIONS, "--", ...pathspecs], commits).split(COMMIT_LINE);
    for (let index = 1; index < parts.length; index += 2) yield [parts[index] ?? "", parts[index + 1] ?? ""];
  }
  /** Empty where the clone lacks an object, or the answer is too large. */
  #git(args, commits = []) {
    const input = commits.map((commit) => `${commit.id} ${this.#parentOf(commit)}
`).join("");
    return orUndefined(() => decodeText(runGit(this.clone.directory, args, { input, maxBytes: LIMITS.diffBytes }))) ?? "";
  }
  #parentOf({ id }) {
    const parent = this.#parents.get(id);
    if (parent === void 0) throw new Error(`The commit ${id} was not listed by this history.`);
    return parent;
  }
};
function inBatches(paths) {
  const batches = [];
  let characters = Infinity;
  for (const path4 of paths) {
    const cost = path4.length + 20;
    if (characters + cost > PATH_CHARACTERS_PER_CALL) {
      batches.push([]);
      characters = 0;
    }
    batches.at(-1)?.push(path4);
    characters += cost;
  }
  return batches;
}
function withUnread(files, paths) {
  const read2 = new Set(files.flatMap(pathsOf));
  const unread2 = paths.filter((path4) => !read2.has(path4)).map((path4) => ({ path: path4, oldPath: path4, status: "modified", hunks: void 0 }));
  return unread2.length > 0 ? { files: [...files, ...unread2], gap: own("the contents of some files could not be read") } : { files };
}

// src/git/blobs.ts
var BATCH_BYTES = 16 * 1024 * 1024;
var LONGEST_HEADER = 100;
var CACHE_BYTES = 16 * 1024 * 1024;
var LARGEST_CACHED_READ = 2 * 1024 * 1024;
var LINE_FEED = 10;
var CAT_FILE = ["cat-file", "--batch=%(objectsize)", "--buffer"];
var BlobStore = class {
  constructor(directory, download) {
    this.directory = directory;
    this.download = download;
  }
  directory;
  download;
  #cache = /* @__PURE__ */ new Map();
  #present = /* @__PURE__ */ new Set();
  #cachedBytes = 0;
  /** Downloads the missing blobs in one batch. If there are any, those of `likelyNext` come with them. */
  prefetch(ids, likelyNext2 = () => []) {
    if (!this.download) return;
    const missing = this.#missing(ids);
    if (missing.length === 0) return;
    const batch = unique([...missing, ...this.#missing(likelyNext2(new Set(missing)))]);
    this.download(batch);
    for (const id of batch) this.#present.add(id);
  }
  /** Yields one answer for each id, in order. */
  *read(ids) {
    const known3 = ids.map((id) => this.#cache.get(id));
    const fresh = this.#readAll(ids.filter((_, index) => !known3[index]));
    for (const content of known3) yield content ?? fresh.next().value;
  }
  /** The same, while git unpacks the next blobs in its own process. */
  async *stream(ids) {
    if (ids.length === 0) return;
    let [answered, pending, length, wanted, skipped] = [0, [], 0, 1, 0];
    for await (const whole of streamGit(this.directory, CAT_FILE, askingFor(ids))) {
      const chunk = whole.subarray(skipped);
      skipped -= whole.length - chunk.length;
      pending.push(chunk);
      length += chunk.length;
      if (length < wanted) continue;
      let bytes = pending.length === 1 ? chunk : Buffer.concat(pending);
      let answer = answerAt(bytes, 0);
      for (; answer && (answer.end <= bytes.length || !answer.isReadable); answer = answerAt(bytes, 0)) {
        answered++;
        yield contentOf(bytes, answer);
        skipped = Math.max(0, answer.end - bytes.length);
        bytes = bytes.subarray(answer.end);
      }
      [pending, length, wanted] = [bytes.length > 0 ? [bytes] : [], bytes.length, answer?.end ?? 1];
    }
    if (answered < ids.length) throw stoppedEarly();
  }
  /** One process reads as many blobs as fit in a batch, and the next one goes on from there. */
  *#readAll(ids) {
    for (let next = 0, room = BATCH_BYTES; next < ids.length; ) {
      const output = runGit(this.directory, CAT_FILE, {
        ...askingFor(ids.slice(next)),
        maxBytes: room,
        mayBeCut: true
      });
      const [first, isCut] = [next, output.length >= room];
      let answer = answerAt(output, 0);
      for (; answer && (answer.end <= output.length || !answer.isReadable); answer = answerAt(output, answer.end)) {
        const content = contentOf(output, answer);
        if (content && output.length <= LARGEST_CACHED_READ) this.#remember(ids[next], content);
        next++;
        yield content;
      }
      if (next === first && !isCut) throw stoppedEarly();
      room = Math.max(BATCH_BYTES, answer ? answer.end - answer.start + LONGEST_HEADER : 0);
    }
  }
  #remember(id, content) {
    if ((this.#cachedBytes += content.length) > CACHE_BYTES) {
      this.#cache.clear();
      this.#cachedBytes = content.length;
    }
    this.#cache.set(id, content);
  }
  #missing(ids) {
    const unsure = unique(ids).filter((id) => !this.#present.has(id));
    if (unsure.length === 0) return [];
    const answers = runGit(this.directory, ["cat-file", "--batch-check=%(objectname)", "--buffer"], askingFor(unsure)).toString().split("\n");
    for (const [index, id] of unsure.entries()) if (answers[index] === id) this.#present.add(id);
    return unsure.filter((id) => !this.#present.has(id));
  }
};
function answerAt(output, offset) {
  const start = output.indexOf(LINE_FEED, offset) + 1;
  if (start === 0) return void 0;
  const size = Number(output.toString("latin1", offset, start - 1));
  return Number.isNaN(size) ? { start, end: start, isReadable: false } : { start, end: start + size + 1, isReadable: size <= LIMITS.sourceFileBytes };
}
var contentOf = (output, { start, end, isReadable }) => isReadable ? output.subarray(start, end - 1) : void 0;
var stoppedEarly = () => new GitError(say`git stopped before it had read all the files`);
var askingFor = (ids) => ({
  input: `${ids.join("\n")}
`,
  // Git would otherwise keep hundreds of megabytes of the pack in memory.
  config: { "core.packedGitLimit": "64m", "core.packedGitWindowSize": "8m", "core.deltaBaseCacheLimit": "32m" }
});

// src/text/changed-map.ts
var ChangedMap = class {
  /** A key that `changes` maps to undefined is removed. */
  constructor(original, changes) {
    this.original = original;
    this.changes = changes;
    const keys = [...changes.keys()];
    this.#added = keys.filter((key) => !original.has(key) && this.has(key)).sort();
    this.#removed = new Set(keys.filter((key) => original.has(key) && !this.has(key)));
    this.size = original.size + this.#added.length - this.#removed.size;
  }
  original;
  changes;
  size;
  #added;
  #removed;
  #keys;
  get hasSameKeys() {
    return this.#added.length + this.#removed.size === 0;
  }
  get(key) {
    return this.changes.has(key) ? this.changes.get(key) : this.original.get(key);
  }
  has(key) {
    return this.get(key) !== void 0;
  }
  keys() {
    if (this.hasSameKeys) return this.original.keys();
    return (this.#keys ??= this.#mergedKeys()).values();
  }
  *values() {
    for (const [, value] of this) yield value;
  }
  *entries() {
    for (const key of this.keys()) yield [key, this.get(key)];
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  forEach(action) {
    for (const [key, value] of this) action(value, key, this);
  }
  #mergedKeys() {
    const merged = [];
    let next = 0;
    for (const key of this.original.keys()) {
      while (next < this.#added.length && this.#added[next] < key)
        merged.push(this.#added[next++]);
      if (!this.#removed.has(key)) merged.push(key);
    }
    return merged.concat(this.#added.slice(next));
  }
};
function differingKeys(one, other) {
  const [first, second] = [one, other].map(
    (map) => map instanceof ChangedMap ? map : new ChangedMap(map, /* @__PURE__ */ new Map())
  );
  const suspects = first.original === second.original ? [first.changes, second.changes] : [one, other];
  return [...new Set(suspects.flatMap((map) => [...map.keys()]))].filter((key) => one.get(key) !== other.get(key));
}

// src/git/listing.ts
var KINDS = { 0: "files", 2: "symlinks", 6: "submodules" };
var kindAt = (text, mode) => text[mode] === "1" ? KINDS[text[mode + 1] ?? ""] : void 0;
var staysInside = (path4) => !path4.includes("..") || !path4.split("/").includes("..");
function listCommit(directory, commit) {
  const listing = { files: /* @__PURE__ */ new Map(), symlinks: /* @__PURE__ */ new Map(), submodules: /* @__PURE__ */ new Map() };
  const text = runGit(directory, ["ls-tree", "-r", "-z", "--full-tree", commit]).toString();
  for (let start = 0; start < text.length; ) {
    const tab = text.indexOf("	", start);
    const end = text.indexOf("\0", tab);
    const [kind, path4] = [kindAt(text, start), text.slice(tab + 1, end)];
    if (kind && staysInside(path4)) listing[kind].set(path4, text.slice(text.indexOf(" ", start + 7) + 1, tab));
    start = end + 1;
  }
  return listing;
}
var RAW_DIFF = ["diff-tree", "-r", "--raw", "-z", "--no-renames", "--ignore-submodules=none"];
function parseDifferences(output) {
  const fields = output.toString().split("\0");
  const differences = [];
  const entry = (mode = "", id = "") => {
    const kind = kindAt(mode, 0);
    return kind && { kind, id };
  };
  for (let index = 0; index < fields.length; index++) {
    if (!fields[index]?.startsWith(":")) continue;
    const [oldMode, newMode, oldId, newId] = (fields[index] ?? "").slice(1).split(" ");
    differences.push({ path: fields[++index] ?? "", before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
  return differences;
}
var blobsIn = (differences) => differences.flatMap(({ before, after }) => [before, after]).flatMap((entry) => entry && entry.kind !== "submodules" ? [entry.id] : []);
function applied(listing, differences) {
  const update = (kind) => {
    const own3 = differences.filter(
      ({ path: path4, before, after }) => (before?.kind === kind || after?.kind === kind) && staysInside(path4)
    );
    const changes = new Map(own3.map(({ path: path4, after }) => [path4, after?.kind === kind ? after.id : void 0]));
    return changes.size === 0 ? listing[kind] : new ChangedMap(listing[kind], changes);
  };
  return { files: update("files"), symlinks: update("symlinks"), submodules: update("submodules") };
}

// src/git/change.ts
var DIFF = ["diff-tree", "-r", "--find-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none"];
var FILES_PER_PART = 100;
var FILES_BEFORE_THE_REST = 300;
var PATH_CHARACTERS_PER_PART = 24e3;
var STATUSES = { A: "added", D: "removed", R: "renamed" };
var ChangeReader = class {
  constructor(directory, commits, differences, blobs) {
    this.directory = directory;
    this.commits = commits;
    this.differences = differences;
    this.blobs = blobs;
    this.#byPath = new Map(differences.map((difference) => [difference.path, difference]));
  }
  directory;
  commits;
  differences;
  blobs;
  #byPath;
  #hunks = /* @__PURE__ */ new Map();
  #hasTriedWhole = false;
  #bytesLeft = LIMITS.diffBytes;
  read() {
    if (this.differences.length === 0) return unknownChange(say`the base and the head have the same files`);
    if (this.differences.length > FILES_PER_PART) return { files: this.#lazyFiles() };
    this.blobs.prefetch(blobsIn(this.differences));
    return this.#patch([]) ?? unknownChange(say`the diff is over the limit of ${inMiB(LIMITS.diffBytes)}`);
  }
  #lazyFiles() {
    const added = this.differences.filter(({ before }) => !before);
    const removed = this.differences.filter(({ after }) => !after);
    if (added.length > 0 && removed.length > 0) this.blobs.prefetch(blobsIn([...added, ...removed]));
    const fields = runGit(this.directory, [...DIFF, "--name-status", "-z", ...this.commits]).toString().split("\0");
    const files = [];
    for (let at = 0; at + 1 < fields.length; ) {
      const status = STATUSES[fields[at++]?.[0] ?? ""] ?? "modified";
      const oldPath = fields[at++] ?? "";
      const path4 = status === "renamed" ? fields[at++] ?? "" : oldPath;
      const { before, after } = this.#byPath.get(path4) ?? {};
      const isSubmodule = [before, after].every((entry) => !entry || entry.kind === "submodules");
      const index = files.length;
      const hunksOf2 = () => this.#hunksOf(files, index);
      files.push({
        path: path4,
        oldPath,
        status,
        isSubmodule,
        get hunks() {
          return hunksOf2();
        }
      });
    }
    return files;
  }
  /** Reads the files that follow too, because a rule usually goes through them in order. */
  #hunksOf(files, index) {
    const { path: path4 } = files[index];
    if (this.#hunks.has(path4)) return this.#hunks.get(path4);
    if (this.#hunks.size >= FILES_BEFORE_THE_REST && !this.#hasTriedWhole && this.#readWhole(files))
      return this.#hunks.get(path4);
    let characters = 0;
    const part = files.slice(index, index + FILES_PER_PART).filter((file) => !this.#hunks.has(file.path)).filter((file, at) => (characters += pathsOf(file).join("").length + 40) < PATH_CHARACTERS_PER_PART || at === 0);
    const patch = orUndefined(() => {
      const paths = part.flatMap(pathsOf);
      if (this.#bytesLeft > 0) this.blobs.prefetch(blobsIn(paths.flatMap((each) => this.#byPath.get(each) ?? [])));
      return this.#patch(paths);
    });
    this.#keep(part, patch);
    return this.#hunks.get(path4);
  }
  /** A diff that is too large to read whole can still be read in parts, up to the same limit. */
  #readWhole(files) {
    this.#hasTriedWhole = true;
    const bytesLeft = this.#bytesLeft;
    const patch = orUndefined(() => {
      this.blobs.prefetch(blobsIn(this.differences));
      return this.#patch([]);
    });
    if (patch) this.#keep(files, patch);
    else this.#bytesLeft = bytesLeft;
    return patch !== void 0;
  }
  #keep(files, patch) {
    const read2 = new Map(patch?.files.map((file) => [file.path, file]));
    for (const file of files.filter(({ path: path4 }) => !this.#hunks.has(path4))) {
      const found = read2.get(file.path);
      this.#hunks.set(file.path, found?.oldPath === file.oldPath ? found.hunks : void 0);
    }
  }
  /** With no paths, it is the whole change. Undefined past the limit on a diff's size. */
  #patch(paths) {
    if (this.#bytesLeft <= 0) return void 0;
    const args = [...DIFF, "-p", ...this.commits, "--", ...paths.map((path4) => `:(top,literal)${path4}`)];
    const diff = runGit(this.directory, args, { maxBytes: this.#bytesLeft, mayBeCut: true });
    return (this.#bytesLeft -= diff.length) < 0 ? void 0 : parseDiff(decodeText(diff));
  }
};

// src/git/read-ahead.ts
var MOST_HEADERS = 3e3;
var MOST_SIBLINGS = 200;
var isHeader = (path4) => isCode(path4) && !isSource(path4) || path4.endsWith(".td");
var extensionOf = (path4) => path4.slice(path4.lastIndexOf("."));
function* foldersAbove(path4) {
  for (let folder = path4; folder !== ""; ) yield folder = folderOf(folder);
}
function likelyNext(wanted, files) {
  const paths = [...files.keys()];
  return [
    ...headersAround(wanted.filter(isHeader), paths),
    ...siblingsOf(
      wanted.filter((path4) => !isHeader(path4)),
      paths
    )
  ];
}
function headersAround(wanted, paths) {
  if (wanted.length === 0) return [];
  const below = /* @__PURE__ */ new Map();
  for (const path4 of paths.filter((each) => isHeader(each) && !isInTestFolder(each)))
    for (const folder of foldersAbove(path4)) addTo(below, folder, path4);
  const fits2 = (folder) => (below.get(folder)?.length ?? 0) <= MOST_HEADERS;
  const folders = unique(wanted.flatMap((path4) => [...foldersAbove(path4)].findLast(fits2) ?? []));
  return upTo(
    MOST_HEADERS,
    folders.map((folder) => below.get(folder) ?? [])
  );
}
function siblingsOf(wanted, paths) {
  const keyOf2 = (path4) => `${folderOf(path4)}\0${extensionOf(path4)}`;
  const alike = new Map(wanted.map((path4) => [keyOf2(path4), []]));
  if (alike.size > 0) for (const path4 of paths) alike.get(keyOf2(path4))?.push(path4);
  return upTo(MOST_SIBLINGS, [...alike.values()]);
}
function upTo(most, groups) {
  const taken = [];
  for (const group of groups) if (taken.length + group.length <= most) taken.push(...group);
  return taken;
}

// src/git/git-tree.ts
var GitTree = class {
  constructor(commit, list, blobs) {
    this.commit = commit;
    this.list = list;
    this.blobs = blobs;
  }
  commit;
  list;
  blobs;
  unreadable = /* @__PURE__ */ new Set();
  #listed;
  #submodules;
  get files() {
    return this.#listing.files;
  }
  get symlinks() {
    return this.#listing.symlinks;
  }
  get submodules() {
    return this.#submodules ??= new Map(
      [...this.#listing.submodules].map(([path4, commit]) => [path4, { commit, isRead: false }])
    );
  }
  *read(paths) {
    const wanted = this.#prepare(paths);
    let index = 0;
    for (const content of this.blobs.read(this.#idsOf(wanted))) {
      const path4 = wanted[index++];
      if (content) yield [path4, content];
      else this.unreadable.add(path4);
    }
  }
  async *stream(paths) {
    const wanted = this.#prepare(paths);
    let index = 0;
    for await (const content of this.blobs.stream(this.#idsOf(wanted))) {
      const path4 = wanted[index++];
      if (content) yield [path4, content];
      else this.unreadable.add(path4);
    }
  }
  get #listing() {
    return this.#listed ??= this.list();
  }
  #idsOf(paths) {
    return paths.map((path4) => this.files.get(path4) ?? this.symlinks.get(path4) ?? "");
  }
  /** The paths that exist, once their contents are in the clone. */
  #prepare(paths) {
    const wanted = [...paths].filter((path4) => this.files.has(path4) || this.symlinks.has(path4));
    const ids = this.#idsOf(wanted);
    this.blobs.prefetch(ids, (missing) => {
      const lacking = wanted.filter((_, index) => missing.has(ids[index] ?? ""));
      return this.#idsOf(likelyNext(lacking, this.files));
    });
    return wanted;
  }
};

// src/git/repository.ts
var USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];
var Repository = class {
  /** `download` is given for a clone of our own that was fetched without file contents. */
  constructor(folder, download) {
    this.download = download;
    const question = ["rev-parse", "--absolute-git-dir", "--is-inside-work-tree", "--show-cdup"];
    const [gitDirectory = "", isInside, toTop] = runGit(folder, question).toString().split("\n");
    this.gitDirectory = gitDirectory;
    this.hasWorkTree = isInside === "true";
    this.directory = this.hasWorkTree && toTop ? path.resolve(realpathSync(folder), toTop) : folder;
    this.#blobs = new BlobStore(this.directory, download);
  }
  download;
  /** The top of the work tree, or else the folder that was named. */
  directory;
  gitDirectory;
  hasWorkTree;
  #blobs;
  #trees = /* @__PURE__ */ new Map();
  #differences = /* @__PURE__ */ new Map();
  #listed;
  /** The commit that a revision names, if this clone has it. */
  resolve(revision) {
    return this.answer(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  hasAll(commits) {
    return commits.every((commit) => this.resolve(commit));
  }
  /** Read from the commit itself, because a shallow clone hides parents from other commands. */
  parentsOf(commit) {
    const [header = ""] = runGit(this.directory, ["cat-file", "commit", commit]).toString().split("\n\n");
    return [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1] ?? "");
  }
  mergeBase(one, other) {
    return this.answer(["merge-base", one, other]);
  }
  /** The newest commit of the default branch. */
  defaultBranchTip() {
    return firstOf(USUAL_BASES, (name) => this.resolve(name));
  }
  /** A partial clone has commits whose files it would have to download. */
  get isPartial() {
    return this.answer(["config", "--get-regexp", "^remote\\..*\\.promisor$|^extensions\\.partialclone$"]) !== void 0;
  }
  /** The git folder that all work trees of this clone share. */
  get commonDirectory() {
    return this.answer(["rev-parse", "--path-format=absolute", "--git-common-dir"]) ?? this.gitDirectory;
  }
  get isShallow() {
    return this.answer(["rev-parse", "--is-shallow-repository"]) === "true";
  }
  tree(commit) {
    return cached(this.#trees, commit, () => new GitTree(commit, () => this.#list(commit), this.#blobs));
  }
  /** `baseTip` is the newest commit of the base branch, where that is known. */
  snapshots(base, head, baseTip) {
    const commits = this.history(base, baseTip);
    const subjects = () => this.answer(["rev-list", "--max-count=20", "--format= %s", head, `^${base}`, "--"])?.match(/(?<=\n ).+/g) ?? [];
    return { base: this.tree(base), head: this.tree(head), change: this.change(base, head), commits, subjects };
  }
  history(base, baseTip) {
    return new GitBaseCommits(this, base, baseTip);
  }
  change(base, head) {
    try {
      return new ChangeReader(this.directory, [base, head], this.#differencesOf(base, head), this.#blobs).read();
    } catch (error) {
      if (error instanceof GitError && !this.download) return unknownChange(reasonOf(error).prose);
      throw error;
    }
  }
  /** Downloads, in one batch, the contents that are needed to show what these commits did to the wanted paths. */
  prefetchEdits(pairs, wanted) {
    if (!this.download || pairs.length === 0) return;
    const input = pairs.map(([parent, commit]) => `${commit} ${parent}
`).join("");
    const differences = parseDifferences(runGit(this.directory, [...RAW_DIFF, "--stdin"], { input }));
    this.#blobs.prefetch(blobsIn(differences.filter((difference) => wanted(difference.path))));
  }
  /** The id of a tree with no files, which `change` takes in place of a commit. */
  get emptyTree() {
    return runGit(this.directory, ["hash-object", "-t", "tree", "--stdin"], { input: "" }).toString().trim();
  }
  /** What git prints, or undefined if it prints nothing or fails. */
  answer(args) {
    return orUndefined(() => runGit(this.directory, args).toString().trim() || void 0);
  }
  /** Only the first commit is listed whole. Every other is worked out from how it differs. */
  #list(commit) {
    this.#listed ??= { commit, listing: listCommit(this.directory, commit) };
    const { commit: first, listing } = this.#listed;
    return commit === first ? listing : applied(listing, this.#differencesOf(first, commit));
  }
  #differencesOf(from, to) {
    const reverse = this.#differences.get(`${to} ${from}`);
    if (reverse) return reverse.map(({ before, after, ...rest }) => ({ ...rest, before: after, after: before }));
    return cached(
      this.#differences,
      `${from} ${to}`,
      () => parseDifferences(runGit(this.directory, [...RAW_DIFF, from, to]))
    );
  }
};

// src/git/gitmodules.ts
import { existsSync } from "node:fs";
import path2 from "node:path";
function declarationsIn(repository, tree) {
  const [[, input] = []] = tree.read([".gitmodules"]);
  const listed = input && orUndefined(() => runGit(repository.directory, ["config", "-z", "--file=-", "--list"], { input }));
  const values = new Map(
    (listed?.toString().split("\0") ?? []).map((entry) => entry.split("\n", 2))
  );
  const declarations = /* @__PURE__ */ new Map();
  for (const [key, folder] of values) {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    if (name && folder) declarations.set(folder, { name, url: values.get(`submodule.${name}.url`) });
  }
  return declarations;
}
function localCloneOf(project, folder, name, commits) {
  if (project.hasAll(commits)) return project;
  const gitDirectories = name.split(/[\\/]/).includes("..") ? [] : unique([project.gitDirectory, project.commonDirectory]);
  const places = [
    ...gitDirectories.map((directory) => path2.join(directory, "modules", name)),
    ...project.hasWorkTree ? [path2.join(project.directory, folder)] : []
  ];
  return firstOf(
    places.filter((place) => existsSync(place)),
    (place) => {
      const clone = orUndefined(() => new Repository(place));
      return clone?.hasAll(commits) ? clone : void 0;
    }
  );
}
function urlOnSameHost(declared2, projectUrl) {
  const project = new URL(projectUrl);
  const spelled = declared2.replace(/^(\w+@[\w.-]+):(?!\/)/, "ssh://$1/");
  if (!URL.canParse(spelled, `${projectUrl}/`)) return void 0;
  const url = new URL(spelled, `${projectUrl}/`);
  const isSameHost = url.protocol === "ssh:" ? url.hostname === project.hostname : url.host === project.host;
  const repository = /^\/([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url.pathname)?.[1];
  return isSameHost && repository ? `${project.origin}/${repository}.git` : void 0;
}

// src/change/submodule-paths.ts
var ABSOLUTE = /^(?:[A-Za-z]:)?\//;
var SYSTEM_FOLDER = /^\/(?:usr|opt|Library|Applications)\//;
var CHECKOUT = /^.{0,200}?\/([^/]{1,100})\/\1\//;
function liesIn(logged, folder, ownFiles) {
  const path4 = withSlashes(logged);
  if (!ABSOLUTE.test(path4))
    return withoutLeadingDots(path4).replace(/^build\//, "").startsWith(`${folder}/`);
  const inner = `/${path4.replace(CHECKOUT, "")}`;
  if (SYSTEM_FOLDER.test(path4) || !inner.includes(`/${folder}/`)) return false;
  const above = inner.slice(0, inner.indexOf(`/${folder}/`)).split("/");
  const rest = inner.slice(inner.indexOf(`/${folder}/`));
  return !above.some((_, index) => ownFiles?.has(above.slice(index).join("/") + rest));
}
function placeIn(failure, folder, ownFiles) {
  const { detail, target, locations, symbols } = failure;
  const places = [
    ...locations.map(({ file }) => file),
    ...target === null ? [] : [target],
    ...detail.type === "missing-file" ? [detail.file] : [],
    ...detail.type === "test" ? (detail.stack ?? []).flatMap(({ file }) => file ?? []) : [],
    ...symbols.flatMap(({ referencedBy }) => referencedBy)
  ];
  return places.find((path4) => liesIn(path4, folder, ownFiles));
}

// src/git/mounted-tree.ts
var MountedTree = class {
  commit;
  files;
  symlinks;
  submodules;
  /** Each tree with what goes before its paths. The outer tree comes last, because its prefix fits every path. */
  #parts;
  constructor(outer, mounts) {
    this.commit = outer.commit;
    this.#parts = [...[...mounts].map(([folder, tree]) => [`${folder}/`, tree]), ["", outer]];
    this.files = this.#joined((tree) => tree.files);
    this.symlinks = this.#joined((tree) => tree.symlinks);
    const submodules = this.#joined((tree) => tree.submodules);
    for (const [folder, { commit }] of mounts) submodules.set(folder, { commit, isRead: true });
    this.submodules = submodules;
  }
  get unreadable() {
    return new Set(this.#parts.flatMap(([prefix, tree]) => [...tree.unreadable].map((path4) => prefix + path4)));
  }
  *read(paths) {
    for (const [prefix, tree, inner] of this.#shared(paths))
      for (const [path4, content] of tree.read(inner)) yield [prefix + path4, content];
  }
  async *stream(paths) {
    for (const [prefix, tree, inner] of this.#shared(paths))
      for await (const [path4, content] of tree.stream(inner)) yield [prefix + path4, content];
  }
  #joined(entriesOf2) {
    const joined4 = /* @__PURE__ */ new Map();
    for (const [prefix, tree] of [...this.#parts].reverse())
      entriesOf2(tree).forEach((value, path4) => joined4.set(prefix + path4, value));
    return joined4;
  }
  /** Shares the paths out among the trees that hold them. */
  *#shared(paths) {
    for (const [part, own3] of groupBy(paths, (path4) => this.#parts.find(([prefix]) => path4.startsWith(prefix))))
      if (part) yield [...part, own3.map((path4) => path4.slice(part[0].length))];
  }
};

// src/git/submodules.ts
var MOST_OPTIONAL_FILES = 2e4;
var MOST_SUBMODULES = 100;
function withSubmodules(snapshots, failures, find) {
  const mounts = [];
  let room = MOST_OPTIONAL_FILES;
  for (const wanted of wantedIn(snapshots, failures).slice(0, MOST_SUBMODULES)) {
    if (room <= 0 && !wanted.isNeeded) break;
    const mount = orUndefined(() => mountOf(snapshots, wanted, find(wanted), room));
    if (!mount) continue;
    mounts.push(mount);
    room -= sizeOf(mount);
  }
  if (mounts.length === 0) return snapshots;
  const mounted = (side) => new MountedTree(
    snapshots[side],
    new Map(mounts.flatMap((mount) => mount[side] ? [[mount.folder, mount[side]]] : []))
  );
  const updates = new Map(mounts.map(({ folder, changed }) => [folder, changed]));
  const files = snapshots.change.files.flatMap((file) => updates.get(file.path) ?? file);
  return { ...snapshots, base: mounted("base"), head: mounted("head"), change: { ...snapshots.change, files } };
}
function wantedIn({ base, head }, failures) {
  const rank2 = ({ isNeeded, isChanged }) => 2 * Number(isNeeded) + Number(isChanged);
  return unique([...head.submodules.keys(), ...base.submodules.keys()]).map((folder) => {
    const [before, after] = [base, head].map((tree) => tree.submodules.get(folder)?.commit);
    return {
      folder,
      commits: unique([after, before]).filter((commit) => commit !== void 0),
      isNeeded: failures.some((failure) => placeIn(failure, folder, head.files)),
      isChanged: before !== after
    };
  }).sort((a, b) => rank2(b) - rank2(a));
}
var sizeOf = ({ base, head }) => (head ?? base)?.files.size ?? 0;
function mountOf(snapshots, { folder, isNeeded, isChanged }, clone, room) {
  const [base, head] = [snapshots.base, snapshots.head].map((tree) => {
    const commit = tree.submodules.get(folder)?.commit;
    return commit === void 0 ? void 0 : clone?.tree(commit);
  });
  const mount = { folder, base, head };
  if (!clone || !isNeeded && sizeOf(mount) > room) return void 0;
  if (!isChanged) return mount;
  const [entry, ...others] = snapshots.change.files.filter((file) => pathsOf(file).includes(folder));
  if (!entry || others.length > 0 || entry.status === "renamed" || !isSubmoduleBump(entry)) return void 0;
  const { files, gap } = clone.change(base?.commit ?? clone.emptyTree, head?.commit ?? clone.emptyTree);
  const inFolder = (file) => ({
    path: `${folder}/${file.path}`,
    oldPath: `${folder}/${file.oldPath}`,
    status: file.status,
    isSubmodule: file.isSubmodule,
    submodule: folder,
    get hunks() {
      return file.hunks;
    }
  });
  return gap ? void 0 : { ...mount, changed: files.map(inFolder) };
}

// src/cmake/language/value.ts
var UNKNOWN = "\uE000";
var FROM_MACHINE = `${UNKNOWN}@`;
var isUnknown = (text) => text.includes(UNKNOWN);
var isSure = (item) => !item.possible && !isUnknown(item.text);
var UNKNOWN_VALUE = [{ text: UNKNOWN }];
function digestOf(text) {
  let digest = 0;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest, 31) + text.charCodeAt(at) | 0;
  return (digest >>> 0).toString(36);
}
var signatureOf = ({ text, possible, when = "" }) => possible ? `${text}?${when}` : text;
function textOf(value) {
  if (value.some((item) => item.possible)) return UNKNOWN + digestOf(value.map(signatureOf).join(";"));
  return value.length === 1 ? value[0]?.text ?? "" : value.map((item) => item.text).join(";");
}
function valueOf(text, origin) {
  if (text === "") return [];
  return (text.includes(";") ? splitList(text) : [text]).map((part) => ({ text: part, origin }));
}
function splitList(text) {
  const parts = [];
  let start = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === "\\" && text[at + 1] === ";") at++;
    else if (char === "[") depth++;
    else if (char === "]" && depth > 0) depth--;
    else if (char === ";" && depth === 0) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  parts.push(text.slice(start));
  return parts;
}
function listOfArguments(args) {
  if (!args.some((arg) => arg.list)) return args;
  const items = args.flatMap((arg) => !arg.list ? [arg] : arg.list.length > 0 ? arg.list : [{ text: "" }]);
  return items.length === 1 && items[0]?.text === "" ? [] : items;
}
var nonEmpty = (args) => listOfArguments(args).filter((item) => item.text !== "");
var asPossible = (item) => ({ ...item, possible: true, when: void 0 });
var isUnexplained = (item) => item.text === UNKNOWN || item.possible === true && !item.when;
function explained(value, basis) {
  if (!value.some(isUnexplained)) return value;
  return value.map(
    (item) => !isUnexplained(item) ? item : item.text === UNKNOWN ? { ...item, text: UNKNOWN + basis() } : { ...item, when: basis() }
  );
}
function mergeValues(values, condition) {
  const [first] = values;
  if (values.every((value) => value === first)) return first;
  let shared = 0;
  while (first?.[shared] && values.every((value) => value?.[shared] === first[shared])) shared++;
  const added = new Set(values.flatMap((value = []) => value.slice(shared).map((item) => item.text)));
  const paths = values.map(
    (value = []) => groupBy(
      value.filter((item) => added.has(item.text)),
      (item) => item.text
    )
  );
  const joined4 = (item) => {
    if (!added.has(item.text)) return item;
    const twins = paths.map((path4) => path4.get(item.text) ?? []);
    if (twins.every((items) => items.some((twin) => !twin.possible))) return item;
    const presence = twins.map((items) => items.slice(-1).map(signatureOf).join());
    if (presence.every((each) => each === presence[0])) return item;
    return { ...item, possible: true, when: digestOf(`${condition} ${presence.join("|")}`) };
  };
  const later = values.flatMap(
    (value = [], index) => index === 0 ? [] : value.slice(shared).filter((item) => !paths.slice(0, index).some((path4) => path4.has(item.text)))
  );
  return (first ?? []).concat(later).map(joined4);
}
var FALSE_CONSTANT = /^(?:|0|off|no|false|n|ignore|notfound)$|-NOTFOUND$/i;
var isFalseConstant = (text) => FALSE_CONSTANT.test(text);
function truthOf(value) {
  if (!value || value.length === 0) return false;
  if (value.some((item) => isSure(item) && !isFalseConstant(item.text))) return true;
  if (value.every(isSure)) return !isFalseConstant(textOf(value));
  return value.every((item) => isFalseConstant(item.text)) ? false : void 0;
}
var not = (truth) => truth === void 0 ? void 0 : !truth;
var all = (truths) => truths.includes(false) ? false : truths.includes(void 0) ? void 0 : true;
var any = (truths) => not(all(truths.map(not)));

// src/cmake/graph/model.ts
var spelledName = (link2) => isUnknown(link2.name) ? link2.origin?.text ?? "a library" : link2.name;
var isOutside = (target) => !target || target.type === "imported";

// src/cmake/fix/insertions.ts
var newlineOf = (source) => source.includes("\r\n") ? "\r\n" : "\n";
var lineStart = (source, offset) => source.lastIndexOf("\n", offset - 1) + 1;
var indentAt = (source, offset) => /^[ \t]*/.exec(source.slice(lineStart(source, offset), offset))?.[0] ?? "";
var startsLine = (source, offset) => source.slice(lineStart(source, offset), offset).trim() === "";
function afterComment(source, offset) {
  const rest = /^[ \t]*(?:#(?!\[=*\[)[^\r\n]*)?(?=\r?\n|$)/.exec(source.slice(offset, offset + 2e3))?.[0];
  return offset + (rest?.length ?? 0);
}
function insertAfter(source, token, words) {
  const firstOnLine = token.command.tokens.find((other) => other.line === token.line) ?? token;
  const isOnePerLine = token.line > token.command.line && (firstOnLine === token || words.includes(" "));
  const { file } = token.command;
  if (!isOnePerLine) return { file, offset: token.end, text: ` ${words}` };
  return {
    file,
    offset: afterComment(source, token.end),
    text: newlineOf(source) + indentAt(source, token.start) + words
  };
}
function insertInList(source, list, word) {
  const precedes = (a, b) => a.toLowerCase() <= b.toLowerCase();
  const inversions = list.filter(
    (token, index) => index > 0 && !precedes(list[index - 1]?.text ?? "", token.text)
  ).length;
  const next = inversions <= list.length / 4 ? list.find((token) => !precedes(token.text, word)) : void 0;
  if (!next) return insertAfter(source, list.at(-1), word);
  const separator = startsLine(source, next.start) && list.filter((token) => token.line === next.line).length === 1 ? newlineOf(source) + indentAt(source, next.start) : " ";
  return { file: next.command.file, offset: next.start, text: word + separator };
}
function insertKeyword(source, command, keyword, words) {
  const last = command.tokens.at(-1);
  if (last.line === command.line) return insertAfter(source, last, [keyword, ...words].join(" "));
  const lastKeyword = command.tokens.findLast((token) => /^[A-Z_]{3,}$/.test(token.text) && startsLine(source, token.start)) ?? last;
  const lines = [
    indentAt(source, lastKeyword.start) + keyword,
    ...words.map((word) => indentAt(source, last.start) + word)
  ];
  return {
    file: command.file,
    offset: afterComment(source, last.end),
    text: lines.map((line) => newlineOf(source) + line).join("")
  };
}
function insertCommand(source, below, name, args) {
  const isUpperCase = /^[A-Z_]+\b/.test(source.slice(below.start, below.start + 60));
  const text = `${newlineOf(source)}${indentAt(source, below.start)}${isUpperCase ? name.toUpperCase() : name}(${args.join(" ")})`;
  return { file: below.file, offset: afterComment(source, below.end), text };
}
function applyInsertions(source, insertions) {
  return insertions.toReversed().sort((a, b) => b.offset - a.offset).reduce((text, { offset, text: added }) => text.slice(0, offset) + added + text.slice(offset), source);
}

// src/cmake/fix/add-link.ts
var MOST_LISTS_TRIED = 2;
var isLiteral = (link2) => link2.origin?.kind === "unquoted" && /^[\w:.+-]+$/.test(link2.origin.text);
var isKeyword = (token, graph) => /^[A-Z_]{3,}$/.test(token.text) && !graph.find(token.text) && !graph.find(`LLVM${token.text}`);
var closesCycle = (graph, user, library) => {
  const target = graph.targets.get(library);
  return target !== void 0 && graph.prerequisitesOf(target).has(user);
};
var linkersOf = (graph, library) => [...graph.targets.values()].filter((target) => target.links.some((link2) => link2.name === library)).map((target) => target.name);
function addLinks(patcher, request) {
  const { user, libraries } = request;
  const target = patcher.graph.targets.get(user);
  if (!target || libraries.some((library) => closesCycle(patcher.graph, user, library))) return false;
  const before = patcher.graph;
  return patcher.tryEach(
    candidates(patcher, target, request),
    (graph) => libraries.every((library) => {
      const earlier = linkersOf(before, library);
      const gained = linkersOf(graph, library).filter((name) => !earlier.includes(name));
      return graph.targets.get(user)?.links.some((link2) => link2.name === library && !link2.possible) && !gained.some((name) => closesCycle(graph, name, library));
    })
  );
}
function* candidates(patcher, target, request) {
  const { graph } = patcher;
  const { libraries, former, componentName } = request;
  const components = libraries.map(componentName);
  const areComponents = components.every((name) => name !== void 0) && (former.length === 0 || former.some((link2) => link2.isComponent));
  const names2 = libraries.map((library) => spellingOf(graph, library, former));
  const visibility = former[0]?.visibility ?? (target.type === "interface" ? "interface" : "private");
  const isOwn2 = (file) => file === target.site.file || isWithin(folderOf(file), target.folder) && file.endsWith("CMakeLists.txt");
  const siblings = target.links.filter(isLiteral).filter((link2) => !link2.possible && isOwn2(link2.origin.command.file) && (areComponents || !link2.isComponent));
  const keywordBefore = ({ origin }) => origin.command.tokens.findLast((token) => token.start < origin.start && isKeyword(token, graph));
  const lists2 = [...groupBy(siblings, (link2) => keywordBefore(link2) ?? link2.origin.command).values()];
  const merit = ([link2]) => 4 * Number(link2?.isComponent ?? false) + 2 * Number(graph.targets.has(link2?.name ?? "")) + Number(link2?.visibility === visibility);
  for (const list of lists2.sort((a, b) => merit(b) - merit(a)).slice(0, MOST_LISTS_TRIED)) {
    const link2 = list[0];
    const { command } = link2.origin;
    const source2 = patcher.textAt(command.file);
    const needsOwnKeyword = link2.visibility !== visibility && command.name === "target_link_libraries" && keywordBefore(link2) && (former.length > 0 || link2.visibility === "interface");
    const tokens = unique(list.map(({ origin }) => origin)).sort((a, b) => a.start - b.start);
    if (needsOwnKeyword)
      yield [insertAfter(source2, command.tokens.at(-1), [visibility.toUpperCase(), ...names2].join(" "))];
    else if (tokens.length === 1 && !link2.isComponent)
      yield names2.map((word) => insertAfter(source2, link2.origin, word));
    else
      yield (link2.isComponent ? components : names2).toSorted().map((word) => insertInList(source2, tokens, word));
  }
  const source = patcher.textAt(target.site.file);
  const peer = [...graph.targets.values()].filter((other) => other.site.name === target.site.name).flatMap(
    (other) => other.links.filter(isLiteral).filter(
      (link2) => link2.origin.command === other.site && Boolean(link2.isComponent) === (areComponents && other.links.some((own3) => own3.isComponent))
    )
  )[0];
  const keyword = peer && keywordBefore(peer)?.text;
  if (keyword) {
    const words = peer.isComponent ? components : names2;
    const empty2 = target.site.tokens.find((token) => token.text === keyword);
    yield empty2 ? words.map((word) => insertAfter(source, empty2, word)) : [insertKeyword(source, target.site, keyword, words)];
  }
  const args = [nameAsDeclared(target), ...target.usesPlainSignature ? [] : [visibility.toUpperCase()], ...names2];
  yield [insertCommand(source, target.site, "target_link_libraries", args)];
  const last = target.links.findLast(({ origin }) => origin?.command.file === target.site.file)?.origin?.command;
  if (last) yield [insertCommand(source, last, "target_link_libraries", args)];
}
function nameAsDeclared({ site, name }) {
  const first = site.tokens[0]?.text ?? "";
  return /^add_(?:library|executable)$/.test(site.name) && first.includes("${") ? first : name;
}
function spellingOf(graph, library, former) {
  const unknown3 = former.find((link2) => link2.name === library && isUnknown(library));
  if (unknown3) return spelledName(unknown3);
  const spelledAs = (links) => links.filter(isLiteral).filter((link2) => link2.name === library && !link2.isComponent).map((link2) => link2.origin.text).filter((text) => graph.find(text)?.name === library);
  const uses2 = groupBy(spelledAs([...graph.targets.values()].flatMap((target) => target.links)), (text) => text);
  return spelledAs(former)[0] ?? best([...uses2], ([, all2]) => all2.length)[0]?.[0] ?? graph.targets.get(library)?.aliases.find((alias) => alias.includes("::")) ?? library;
}

// src/cmake/fix/restore-link.ts
var MOST_DELETIONS_TRIED = 3;
var MOST_LINE_EDITS = 2e3;
function restoreLink(patcher, library, base, files) {
  const kept = linkersOf(patcher.graph, library);
  const lost = linkersOf(base, library).filter((name) => !kept.includes(name) && patcher.graph.targets.has(name));
  if (lost.length < (isOutside(base.targets.get(library)) ? 1 : 2)) return [];
  const { targets } = patcher.graph;
  const deletions = files.flatMap((former) => deletionsFrom(former, patcher.textAt(former.file)));
  const isRestored = patcher.tryEach(
    deletions.slice(0, MOST_DELETIONS_TRIED).map((deletion) => [deletion]),
    (graph) => {
      const linkers = linkersOf(graph, library);
      return graph.targets.size === targets.size && lost.every((name) => linkers.includes(name)) && !lost.some((name) => closesCycle(graph, name, library));
    }
  );
  return isRestored ? lost : [];
}
function deletionsFrom({ file, text }, now) {
  const parts = diffLines(text, now, { maxEditLength: MOST_LINE_EDITS }) ?? [];
  let offset = 0;
  return parts.flatMap(({ value, removed }, index) => {
    if (!removed) {
      offset += value.length;
      return [];
    }
    const next = parts[index + 1];
    const rest = next?.added ? next.value : "";
    let same2 = 0;
    while (same2 < rest.length && rest[same2] === value[same2]) same2++;
    const deleted = value.slice(same2, same2 + value.length - rest.length);
    const isDeletion = rest.slice(0, same2) + deleted + rest.slice(same2) === value;
    return isDeletion ? [{ file, offset: offset + same2, text: deleted }] : [];
  });
}

// src/llvm/components.ts
var BACKEND_PARTS = ["CodeGen", "", "AsmPrinter", "AsmParser", "Desc", "Disassembler", "Info", "Utils"];
var ALL_TARGETS_PART = /* @__PURE__ */ new Map([
  ["AllTargetsCodeGens", "CodeGen"],
  ["AllTargetsAsmParsers", "AsmParser"],
  ["AllTargetsAsmPrinters", "AsmPrinter"],
  ["AllTargetsDescs", "Desc"],
  ["AllTargetsDisassemblers", "Disassembler"],
  ["AllTargetsInfos", "Info"],
  ["AllTargetsMCAs", "TargetMCA"]
]);
var renameKey = (component2) => `GLOBAL LLVM_COMPONENT_NAME_${component2}`;
var groupKey = (group) => `llvm-group ${group}`;
function componentResolver(cmake, backends, native) {
  const libraries = new Map(
    [...cmake.model.drafts.values()].filter((draft) => draft.name.startsWith("LLVM") && draft.type !== "custom").map((draft) => [draft.name.toUpperCase(), draft.name])
  );
  const existing = (names2) => names2.flatMap((name) => libraries.get(`LLVM${name}`.toUpperCase()) ?? []);
  const built = new Set(backends.map((backend) => backend.text));
  const resolve = (name, depth = 0) => {
    const part = ALL_TARGETS_PART.get(name);
    if (part) return existing([...built].map((backend) => backend + part));
    if (built.has(name)) return existing(BACKEND_PARTS.map((suffix) => name + suffix));
    if (name === "native") return built.has(native) ? resolve(native) : [];
    if (name === "nativecodegen") return existing(["CodeGen", "Desc", "Info"].map((suffix) => native + suffix));
    if (name === "engine") return [...existing(["MCJIT"]), ...resolve("native")];
    if (name === "backend") return [];
    if (name === "all") return (cmake.properties.get("GLOBAL LLVM_COMPONENT_LIBS") ?? []).map((item) => item.text);
    const renamed = cmake.properties.get(renameKey(name))?.[0]?.text ?? name;
    const [library] = existing([renamed]);
    const members = library || depth > 2 ? void 0 : cmake.properties.get(groupKey(name));
    return members?.flatMap((member) => resolve(member.text, depth + 1)) ?? [library ?? `LLVM${renamed}`];
  };
  return (component2) => resolve(component2.text).map((text) => ({ ...component2, text }));
}
var componentNameOf = (library) => /^LLVM./.test(library) ? library.slice(4) : void 0;

// src/cmake/graph/link-closure.ts
var passesEverythingOn = (target) => !["executable", "shared", "module"].includes(target.type);
function linkClosure(targets, start) {
  const routes = /* @__PURE__ */ new Map();
  for (const allowPossible of [false, true]) {
    const queue = [void 0];
    const visited = /* @__PURE__ */ new Set([start.name]);
    for (const previous of queue) {
      const from = previous ? previous.target : start;
      for (const { route, isFollowed } of from ? routesFrom(targets, from, previous) : []) {
        if (route.possible && !allowPossible || route.name === start.name) continue;
        const known3 = routes.get(route.name);
        if (!known3 || route.providesCode && !known3.providesCode) routes.set(route.name, route);
        if (isFollowed && !visited.has(route.name)) queue.push(route);
        if (isFollowed) visited.add(route.name);
      }
    }
  }
  return routes;
}
function* routesFrom(targets, from, previous) {
  const routeBy = (link2, providesCode, isMerged) => {
    const possible = link2.possible || Boolean(previous?.possible);
    return {
      name: link2.name,
      target: targets.get(link2.name),
      link: link2,
      from,
      previous,
      possible,
      providesCode,
      isMerged
    };
  };
  for (const link2 of from.objectsOf) {
    yield { route: routeBy(link2, true, !previous || link2.visibility !== "private"), isFollowed: false };
  }
  for (const link2 of from.links) {
    const isFollowed = passesEverythingOn(from) || link2.visibility !== (previous ? "private" : "interface");
    const isObjectLibrary = targets.get(link2.name)?.type === "object";
    const takesObjects = isObjectLibrary && link2.visibility !== "interface" && from.type !== "object";
    if (isFollowed || takesObjects)
      yield { route: routeBy(link2, !isObjectLibrary || takesObjects, takesObjects && !previous), isFollowed };
  }
}
function namesAlong(route) {
  return [...stepsOf(route).map((step) => step.from.name), route.name];
}
function stepsOf(route) {
  const steps = [];
  for (let step = route; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

// src/cmake/project-files.ts
import { posix } from "node:path";

// src/text/path-lists.ts
var lists = /* @__PURE__ */ new WeakMap();
function listOf2(files, key, make) {
  const owner = files instanceof ChangedMap && files.hasSameKeys ? files.original : files;
  if (!lists.has(owner)) lists.set(owner, /* @__PURE__ */ new Map());
  return cached(lists.get(owner) ?? /* @__PURE__ */ new Map(), key, () => make([...owner.keys()]));
}
var pathsWhere = (files, test) => listOf2(files, test, (paths) => paths.filter(test));
var SortedPaths = class {
  #paths;
  constructor(files) {
    this.#paths = listOf2(files, "sorted", (paths) => paths.sort());
  }
  hasFolder(folder) {
    const [start, end] = this.#rangeBelow(folder);
    return end > start;
  }
  /** At any depth. */
  below(folder) {
    return this.#paths.slice(...this.#rangeBelow(folder));
  }
  /** The files and the folders that lie directly in it. */
  entriesOf(folder) {
    const entries = [];
    const [start, end] = this.#rangeBelow(folder);
    for (let at = start; at < end; ) {
      const path4 = this.#paths[at];
      const slash = path4.indexOf("/", folder.length + 1);
      const entry = slash < 0 ? path4 : path4.slice(0, slash);
      entries.push(entry);
      at = slash < 0 ? at + 1 : this.#rangeBelow(entry)[1];
    }
    return entries;
  }
  /** `0` is the character after the slash. */
  #rangeBelow(folder) {
    return folder === "" ? [0, this.#paths.length] : [this.#countBefore(`${folder}/`), this.#countBefore(`${folder}0`)];
  }
  #countBefore(text) {
    let [low, high] = [0, this.#paths.length];
    while (low < high) {
      const middle = low + high >>> 1;
      if (this.#paths[middle] < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};
var pathsWithin = (files, path4) => files.has(path4) ? [path4] : new SortedPaths(files).below(path4);

// src/cmake/folders.ts
var Folders = class {
  #lists;
  constructor({ files, symlinks }) {
    this.#lists = [new SortedPaths(files), new SortedPaths(symlinks)];
  }
  has(folder) {
    return this.#lists.some((list) => list.hasFolder(folder));
  }
  entriesOf(folder) {
    return unique(this.#lists.flatMap((list) => list.entriesOf(folder)));
  }
  filesBelow(folder) {
    return this.#lists.flatMap((list) => list.below(folder));
  }
  /** As `file(GLOB)` and `file(GLOB_RECURSE)`. */
  glob(pattern, recurse, spend) {
    const segments = pattern.split("/");
    let found = [""];
    segments.forEach((segment, index) => {
      const isDeep = recurse && index === segments.length - 1;
      const matches3 = segmentMatcher(segment);
      const entries = found.flatMap((folder) => isDeep ? this.filesBelow(folder) : this.entriesOf(folder));
      spend(entries.length * 20);
      found = entries.filter((entry) => matches3(baseName(entry)));
    });
    return found.sort();
  }
};
function segmentMatcher(segment) {
  if (!/[*?[]/.test(segment)) return (name) => name === segment;
  if (/^\*[^*?[]*$/.test(segment)) return (name) => name.endsWith(segment.slice(1));
  const pattern = segment.replace(
    /\[[^\]]{1,100}\]|[^]/g,
    (part) => part.length > 1 ? part.replace("[!", "[^") : part === "*" ? ".*" : part === "?" ? "." : RE2JS.quote(part)
  );
  try {
    const regex2 = RE2JS.compile(pattern);
    return (name) => regex2.matches(name);
  } catch {
    return () => false;
  }
}

// src/cmake/footprint.ts
var Footprint = class {
  /** Paths of which it mattered whether they exist. */
  asked = /* @__PURE__ */ new Set();
  /** Files whose content was used. */
  opened = /* @__PURE__ */ new Set();
  /** Folders whose files were listed, at any depth. */
  listed = /* @__PURE__ */ new Set();
  /** `change` lies between the tree that was evaluated and the other one. */
  isUntouchedBy(change, own3, other, folders) {
    const matters = (path4) => {
      if ([own3, other].some(({ symlinks, submodules }) => symlinks.has(path4) || submodules.has(path4))) return true;
      if (own3.files.has(path4) && other.files.has(path4)) return this.opened.has(path4);
      if (this.asked.has(path4)) return true;
      let isFolderInBoth = false;
      for (let folder = folderOf(path4); ; folder = folderOf(folder)) {
        isFolderInBoth ||= folders().entriesOf(folder).some((entry) => other.files.has(entry));
        if (this.listed.has(folder) || !isFolderInBoth && this.asked.has(folder)) return true;
        if (folder === "") return false;
      }
    };
    return change.gap === void 0 && !change.files.flatMap(pathsOf).some(matters);
  }
};

// src/cmake/language/lexer.ts
var BRACKET_OPEN = /\[=*\[/y;
var isSpace = (char) => char === " " || char === "	" || char === "\n" || char === "\r";
function lex(source) {
  const lexemes = [];
  let line = 1;
  let at = source.startsWith("\uFEFF") ? 1 : 0;
  const advanceTo = (end) => {
    for (; at < end; at++) if (source.charCodeAt(at) === 10) line++;
  };
  const emit = (kind, text, end) => {
    lexemes.push({ kind, text, line, start: at, end });
    advanceTo(end);
  };
  while (at < source.length) {
    const char = source.charAt(at);
    const bracket = char === "[" ? bracketAt(source, at) : void 0;
    if (isSpace(char)) advanceTo(at + 1);
    else if (char === "#") advanceTo(bracketAt(source, at + 1)?.end ?? indexOrEnd(source, "\n", at));
    else if (char === "(" || char === ")") emit(char, char, at + 1);
    else if (bracket) emit("bracket", bracket.text, bracket.end);
    else if (char === '"') {
      const close = closingQuote(source, at + 1);
      emit("quoted", source.slice(at + 1, close), close + 1);
    } else {
      const end = unquotedEnd(source, at);
      emit("unquoted", source.slice(at, end), end);
    }
  }
  return lexemes;
}
function indexOrEnd(source, text, from) {
  const index = source.indexOf(text, from);
  return index < 0 ? source.length : index;
}
function bracketAt(source, start) {
  BRACKET_OPEN.lastIndex = start;
  const open2 = BRACKET_OPEN.exec(source)?.[0];
  if (!open2) return void 0;
  const close = indexOrEnd(source, open2.replaceAll("[", "]"), start + open2.length);
  return { text: source.slice(start + open2.length, close).replace(/^\r?\n/, ""), end: close + open2.length };
}
function closingQuote(source, from) {
  let at = from;
  while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
  return at;
}
var MAKE_VARIABLE = /\$\(\w{0,200}\)/y;
function unquotedEnd(source, start) {
  let at = start;
  while (at < source.length) {
    const char = source.charAt(at);
    if (isSpace(char) || char === "(" || char === ")" || char === "#") break;
    MAKE_VARIABLE.lastIndex = at;
    if (char === "\\") at += 2;
    else if (char === '"') at = closingQuote(source, at + 1) + 1;
    else if (char === "$" && MAKE_VARIABLE.test(source)) at = MAKE_VARIABLE.lastIndex;
    else at++;
  }
  return at;
}

// src/cmake/language/parser.ts
var BLOCKS = /* @__PURE__ */ new Set(["if", "foreach", "while", "function", "macro", "block"]);
var spellingOf2 = (command) => `${command.name}(${command.tokens.map((token) => token.kind === "quoted" ? `"${token.text}"` : token.text).join(" ")})`;
function parseScript(file, text) {
  const { commands: flat, error } = readCommands(file, text);
  const script = { text, body: [], commands: [], error };
  const open2 = [];
  for (const command of flat) {
    const block = open2.at(-1);
    const clause = block?.clauses?.at(-1);
    if (command.name.startsWith("end") && BLOCKS.has(command.name.slice(3))) {
      if (block?.name === command.name.slice(3)) open2.pop();
      else script.error ??= say`${`${command.name}()`} on line ${command.line} of ${file} closes nothing`;
      continue;
    }
    script.commands.push(command);
    command.parent = clause?.head;
    if (block?.name === "if" && (command.name === "elseif" || command.name === "else")) {
      block.clauses?.push({ head: command, body: [] });
      continue;
    }
    (clause?.body ?? script.body).push(command);
    if (BLOCKS.has(command.name)) {
      command.clauses = [{ head: command, body: [] }];
      if (open2.push(command) > LIMITS.nesting)
        throw new LimitError(say`${file} nests blocks more than ${LIMITS.nesting} deep`);
    }
  }
  if (open2[0]) script.error ??= say`${`${open2[0].name}()`} on line ${open2[0].line} of ${file} is never closed`;
  return script;
}
function readCommands(file, text) {
  const commands = [];
  let name;
  let command;
  let depth = 0;
  for (const lexeme of lex(text)) {
    if (command) {
      if (lexeme.kind === "(") depth++;
      if (lexeme.kind === ")" && depth-- === 0) {
        commands.push(Object.assign(command, { endLine: lexeme.line, end: lexeme.end }));
        command = void 0;
      } else command.tokens.push(Object.assign(lexeme, { command }));
    } else if (name && lexeme.kind === "(") {
      command = {
        name: name.text.toLowerCase(),
        tokens: [],
        file,
        line: name.line,
        endLine: 0,
        start: name.start,
        end: 0
      };
      [name, depth] = [void 0, 0];
    } else if (!name && lexeme.kind === "unquoted") name = lexeme;
    else return { commands, error: say`a command was expected on line ${lexeme.line} of ${file}` };
  }
  const unfinished = command ?? name;
  return { commands, error: unfinished && say`the command on line ${unfinished.line} of ${file} is never closed` };
}

// src/cmake/project-files.ts
var SOURCE_ROOT = "/repository";
var BUILD_ROOT = "/build";
var isTemplate = (path4) => /\.(?:in|cmake)$/.test(path4) && (!isInTestFolder(path4) || /\.(?:h|py|cfg)\.in$/.test(path4));
var isCodeOrTemplate = (path4) => (path4.endsWith(".txt") || path4.endsWith(".cmake") || path4.endsWith(".in")) && (isCMake(path4) || isTemplate(path4));
var MOST_LATE_READS = 200;
var MOST_LINKS_FOLLOWED = 16;
var NEEDS_TIDYING = /\/[./]|\/$/;
function normalized(base, path4) {
  const whole = path4.startsWith("/") ? path4 : `${base}/${path4}`;
  return whole.startsWith("/") && !NEEDS_TIDYING.test(whole) ? whole : posix.resolve("/", whole);
}
function repositoryPath(path4) {
  const normal = normalized("/", path4);
  return isWithin(normal, SOURCE_ROOT) ? normal.slice(SOURCE_ROOT.length + 1) : void 0;
}
function resolvePath(base, path4) {
  return path4.startsWith(UNKNOWN) || path4.startsWith("$<") ? path4 : normalized(base, path4);
}
var FileCache = class {
  bytes = 0;
  texts = /* @__PURE__ */ new Map();
  scripts = /* @__PURE__ */ new Map();
};
var ProjectFiles = class _ProjectFiles {
  constructor(tree, cache = new FileCache(), edited = /* @__PURE__ */ new Map()) {
    this.tree = tree;
    this.cache = cache;
    this.edited = edited;
    this.#load(pathsWhere(tree.files, isCodeOrTemplate));
  }
  tree;
  cache;
  edited;
  #children;
  #footprint = new Footprint();
  #destinations;
  #lateReads = 0;
  #mentions = /* @__PURE__ */ new Map();
  #paths = /* @__PURE__ */ new Map();
  #readFolders = /* @__PURE__ */ new Set();
  /** The repository's paths of all its CMake code, run or not. */
  get scriptPaths() {
    return pathsWhere(this.tree.files, isCodeOrTemplate).filter(isCMake);
  }
  withEdits(edited) {
    const files = new _ProjectFiles(this.tree, this.cache, edited);
    files.#children = this.#children;
    return files;
  }
  absolute(path4) {
    return path4 === "" ? SOURCE_ROOT : `${SOURCE_ROOT}/${path4}`;
  }
  /** By the repository's path. */
  textAt(path4) {
    const id = this.tree.files.get(path4);
    if (id && !this.cache.texts.has(id)) this.#loadLate(path4);
    return this.edited.get(path4) ?? (id === void 0 ? void 0 : this.cache.texts.get(id));
  }
  scriptAt(path4) {
    const text = this.textAt(path4);
    if (text === void 0) {
      return this.tree.files.has(path4) ? { text: "", body: [], commands: [], error: say`${path4} could not be read` } : void 0;
    }
    if (this.edited.has(path4)) return parseScript(path4, text);
    return cached(this.cache.scripts, `${this.tree.files.get(path4)} ${path4}`, () => parseScript(path4, text));
  }
  /** The commands, run or not, in which some argument has this text. */
  commandsMentioning(text) {
    const paths = cached(
      this.#mentions,
      text,
      () => this.scriptPaths.filter((path4) => this.textAt(path4)?.includes(text))
    );
    return paths.flatMap((path4) => this.scriptAt(path4)?.commands ?? []).filter((command) => command.tokens.some((token) => token.text.includes(text)));
  }
  /** Where a path leads once the repository's symbolic links are followed. */
  real(absolute) {
    let path4 = absolute;
    for (let hops = 0; hops < MOST_LINKS_FOLLOWED && this.tree.symlinks.size > 0; hops++) {
      const relative2 = repositoryPath(path4) ?? "";
      if (this.tree.files.has(relative2)) break;
      let link2 = relative2;
      while (link2 !== "" && !this.tree.symlinks.has(link2)) link2 = folderOf(link2);
      if (link2 === "") break;
      this.#destinations ??= new Map(
        [...this.tree.read(this.tree.symlinks.keys())].map(([name, text]) => [name, text.toString()])
      );
      path4 = resolvePath(
        this.absolute(folderOf(link2)),
        (this.#destinations.get(link2) ?? UNKNOWN) + relative2.slice(link2.length)
      );
    }
    return path4;
  }
  #pathOf(absolute) {
    return cached(this.#paths, absolute, () => {
      const path4 = repositoryPath(this.real(absolute));
      if (path4 !== void 0) this.#footprint.asked.add(path4);
      return path4;
    });
  }
  #open(absolute) {
    const path4 = this.#pathOf(absolute) ?? "";
    this.#footprint.opened.add(path4);
    return path4;
  }
  text(absolute) {
    return this.textAt(this.#open(absolute));
  }
  script(absolute) {
    return this.scriptAt(this.#open(absolute));
  }
  /** Differs between two commits if the file's content does. */
  versionOf(absolute) {
    return this.tree.files.get(this.#open(absolute)) ?? absolute;
  }
  isFile(absolute) {
    return this.tree.files.has(this.#pathOf(absolute) ?? "");
  }
  isDirectory(absolute) {
    if (absolute === "") return false;
    const path4 = isUnknown(absolute) ? void 0 : this.#pathOf(absolute);
    return path4 === void 0 || this.isInUnreadSubmodule(absolute) ? void 0 : this.#folders.has(path4);
  }
  /** Nothing is known of the files there. */
  isInUnreadSubmodule(absolute) {
    for (let path4 = this.#pathOf(absolute); path4; path4 = folderOf(path4))
      if (this.tree.submodules.get(path4)?.isRead === false) return true;
    return false;
  }
  exists(absolute) {
    return this.isFile(absolute) || this.isDirectory(absolute);
  }
  /** As `file(GLOB)` and `file(GLOB_RECURSE)`. Undefined where the pattern leads outside the repository. */
  glob(pattern, recurse, spend) {
    const relative2 = isUnknown(pattern) ? void 0 : this.#pathOf(pattern);
    if (relative2 === void 0 || this.isInUnreadSubmodule(pattern)) return void 0;
    const [fixed = ""] = relative2.split(/[*?[]/, 1);
    this.#footprint.listed.add(folderOf(fixed));
    return this.#folders.glob(relative2, recurse, spend).map((path4) => this.absolute(path4));
  }
  /** Whether every evaluation of these files so far would go the same way in a tree that differs by this change. */
  isSameIn(other, change) {
    return this.#footprint.isUntouchedBy(change, this.tree, other, () => this.#folders);
  }
  get #folders() {
    return this.#children ??= new Folders(this.tree);
  }
  /** Code that reads one file of a folder often reads them all, so the second such read takes its neighbours too. */
  #loadLate(path4) {
    const folder = folderOf(path4);
    const neighbours = this.#readFolders.has(folder) ? this.#folders.entriesOf(folder) : [];
    this.#readFolders.add(folder);
    if (this.#lateReads++ < MOST_LATE_READS) this.#load([path4, ...neighbours]);
  }
  #load(paths) {
    const { texts } = this.cache;
    const idOf = (path4) => this.tree.files.get(path4) ?? "";
    for (const [path4, content] of this.tree.read(paths.filter((path5) => !texts.has(idOf(path5))))) {
      if ((this.cache.bytes += content.length) > LIMITS.cmakeFileBytes)
        throw new LimitError(
          say`the CMake code and what it reads are over the limit of ${inMiB(LIMITS.cmakeFileBytes)}`
        );
      texts.set(idOf(path4), content.toString());
    }
  }
};

// src/facts/evidence.ts
var NO_CODE = /^\s*(?:$|#\s|\/[/*])/;
function citeEdit({ file, line }, text) {
  const guiltyLine = file.status === "removed" ? void 0 : Math.max(1, line.newLine);
  if (line.kind === "-") return { text, file: file.oldPath, line: line.oldLine, side: "base", guiltyLine };
  return { text, file: file.path, line: line.newLine, guiltyLine, quote: line.text };
}
function citeFile(file, text) {
  const lines = editedLines(file);
  const line = lines.find((edited) => edited.kind === "+") ?? lines[0];
  if (line) return citeEdit({ file, line }, text);
  return file.status === "removed" ? { text, file: file.oldPath, side: "base" } : { text, file: file.path };
}
function editWithin(facts, side, path4, first, last = first) {
  const file = facts.changedAt(path4);
  if (!file || (side === "base" ? file.oldPath : file.path) !== path4) return void 0;
  const line = editedLines(file).find(({ kind, oldLine, newLine }) => {
    const number = side === "base" ? oldLine : newLine;
    return kind === (side === "base" ? "-" : "+") && number >= first && number <= last;
  });
  return line && { file, line };
}
function removalWithin(facts, path4, first, last) {
  const file = facts.changedAt(path4);
  const lines = file?.path === path4 ? editedLines(file) : [];
  const line = lines.find(
    ({ kind, newLine, text }) => kind === "-" && newLine > first && newLine <= last && !NO_CODE.test(text)
  );
  return file && line && { file, line };
}

// src/build/places.ts
var placeOf = (where) => where ? { file: "command" in where ? where.command.file : where.file, line: where.line } : {};
function atCMake(facts, side, where, text) {
  const { file, line } = placeOf(where);
  const edit = where && editWithin(facts, side, file ?? "", where.line, "endLine" in where ? where.endLine : where.line);
  return edit ? citeEdit(edit, text) : { text, file, line, side: side === "base" && file ? side : void 0 };
}
function changeInCMake(facts, side, where, text) {
  const evidence = atCMake(facts, side, where, text);
  if (evidence.guiltyLine !== void 0) return evidence;
  const edited = facts.filesThatAre("cmake").filter((file2) => facts.cmakeEdit(file2).differs);
  const file = edited.find(({ oldPath }) => oldPath === evidence.file) ?? (edited.length === 1 ? edited[0] : void 0);
  return file ? citeFile(file, text) : { text };
}

// src/build/lost-links.ts
var linksOf = (graph, name) => {
  const target = graph.targets.get(name);
  return target ? [...target.links, ...target.objectsOf] : [];
};
var formerLinks = ({ base }, user, libraries) => base.targets.get(user)?.links.filter((link2) => libraries.includes(link2.name) || libraries.includes(spelledName(link2))) ?? [];
function lostStep(facts, build, route) {
  const steps = stepsOf(route);
  const survivor = ({ from, link: link2 }) => linksOf(build.head, from.name).find((other) => other.name === link2.name && (!other.possible || link2.possible));
  const removed = steps.findLast((step2) => !survivor(step2));
  const step = removed ?? steps.findLast((each) => survivor(each)?.visibility !== each.link.visibility) ?? route;
  const [library, holder] = [spelledName(step.link), step.from.name];
  const text = removed ? say`This PR removes ${library} from the libraries that ${holder} links.` : say`After this PR, ${holder} no longer passes ${library} on to the targets that link it.`;
  return changeInCMake(facts, "base", step.link.origin, text);
}
function lostRoutes(build, name) {
  const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
  if (!before || !after) return [];
  const now = build.head.closureOf(after);
  return [...build.base.closureOf(before).values()].filter(
    (route) => !now.has(route.name) || now.get(route.name)?.possible && !route.possible
  );
}
function lostInterface(build, name) {
  const target = build.base.targets.get(name);
  const [before, after] = [reachedByInterface(build.base, name), reachedByInterface(build.head, name)];
  return [...target ? build.base.closureOf(target).values() : []].find(
    (route) => before.has(route.name) && !after.has(route.name) && (route.target || route.name.includes("::"))
  );
}
function reachedByInterface(graph, name) {
  const names2 = /* @__PURE__ */ new Set([name]);
  for (const from of names2) {
    const hidden = from === name ? "interface" : "private";
    for (const link2 of graph.targets.get(from)?.links ?? []) if (link2.visibility !== hidden) names2.add(link2.name);
  }
  return names2;
}
function lostSources(build, { targets, sources }) {
  const now = new Set(sources);
  return targets.flatMap((each) => build.base.targets.get(each)?.sources ?? []).filter(({ path: path4 }) => !now.has(path4));
}
function linksDiffer(build, name) {
  const spelled = (graph) => {
    const target = graph.targets.get(name);
    return [...target ? graph.prerequisitesOf(target) : []].flatMap((each) => linksOf(graph, each).map((link2) => `${each} ${link2.name} ${link2.visibility} ${link2.possible}`)).join("\n");
  };
  return spelled(build.base) !== spelled(build.head);
}
function usageRequirementsDiffer(build, name) {
  const spelled = (graph) => {
    const requirements = [...reachedByInterface(graph, name)].slice(1).flatMap((library) => {
      const target = graph.targets.get(library);
      if (!target || isOutside(target)) return [library];
      const passedOn = target.effects.filter((effect) => effect.propagates);
      return passedOn.map(
        ({ text }) => text.includes("include_dir") && !text.includes(SOURCE_ROOT) ? text + target.folder : text
      );
    });
    return unique(requirements).join("\n");
  };
  return spelled(build.base) !== spelled(build.head);
}

// src/build/link-patches.ts
var MOST_EDITS = 50;
var MOST_PATCHES = 20;
function withLinkPatches(facts, findings) {
  const patchable = findings.flatMap((finding) => {
    const build = finding.fix?.needs && facts.project?.buildFor(finding.failure);
    return build ? [{ finding, build }] : [];
  });
  const groups = groupBy(
    patchable,
    ({ finding: { cause, fix }, build }) => JSON.stringify([cause, fix?.library, build.configuration])
  );
  const budget = { edits: MOST_EDITS };
  const patched = /* @__PURE__ */ new Map();
  for (const group of [...groups.values()].slice(0, MOST_PATCHES)) {
    const { build, finding: first } = group[0];
    try {
      const patch = new LinkPatch(build, budget);
      patch.restore(facts, first.fix);
      const fixed = group.filter(({ finding }) => finding.fix?.needs?.every((need) => patch.meets(need)));
      const result = patch.patcher.result();
      for (const { finding } of fixed) patched.set(finding, { ...finding, fix: { ...finding.fix, ...result } });
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
  }
  return findings.map((finding) => patched.get(finding) ?? finding);
}
var LinkPatch = class {
  constructor(build, budget) {
    this.build = build;
    this.budget = budget;
    this.patcher = build.newPatcher();
  }
  build;
  budget;
  patcher;
  #isMet = /* @__PURE__ */ new Map();
  restore(facts, { library = "", target = "" } = {}) {
    const { base, project } = this.build;
    const files = facts.filesThatAre("cmake").filter(({ status }) => status === "modified").map(({ path: path4 }) => ({ file: path4, text: project.files("base").textAt(path4) ?? "" }));
    for (const user of restoreLink(this.patcher, this.#nameInGraph(target, library), base, files))
      this.#isMet.set(JSON.stringify([user, [library]]), true);
  }
  meets({ user, libraries }) {
    return cached(this.#isMet, JSON.stringify([user, libraries]), () => {
      const { graph } = this.patcher;
      const target = graph.targets.get(user);
      const closure = target && target.type !== "interface" ? graph.closureOf(target) : void 0;
      const lacking = libraries.map((name) => this.#nameInGraph(user, name)).filter((name) => closure?.get(name)?.possible !== false || !closure.get(name)?.providesCode);
      if (lacking.length === 0) return true;
      const former = formerLinks(this.build, user, lacking);
      return this.budget.edits-- > 0 && addLinks(this.patcher, { user, libraries: lacking, former, componentName: componentNameOf });
    });
  }
  /** A fix names a library such as `${ZLIB_LIBRARIES}` as it was spelled. */
  #nameInGraph(user, library) {
    return formerLinks(this.build, user, [library])[0]?.name ?? library;
  }
};

// src/llvm/tablegen.ts
var SEARCH_FUNCTION = /^llvm::(AArch64|AMDGPU|ARM|RISCV|Sparc|SPIRV)\w*::(?:lookup\w+|get\w+By\w+)$/;
var BACKEND_TABLES = [
  [
    /^llvm::(\w+?)(?:Reg(?:Desc|DiffLists|Strings|ClassStrings|UnitRoots|EncodingTable)|SubRegIdxLists|LaneMaskLists|MCRegisterClasses|(?:Dwarf|EH)Flavour\d+(?:Dwarf2L|L2Dwarf)(?:Size)?)$/,
    "RegisterInfo",
    "GET_REGINFO_MC_DESC"
  ],
  [
    /^llvm::(\w+?)(?:Descs|Insts|Instr(?:NameData|NameIndices|DeprecationFeatures|ComplexDeprecationInfos))$/,
    "InstrInfo",
    "GET_INSTRINFO_MC_DESC"
  ],
  [
    /^llvm::(\w+?)(?:Names|FeatureKV|SubTypeKV|(?:WriteProcRes|WriteLatency|ReadAdvance)Table|Stages|OperandCycles|ForwardingPaths)$/,
    "SubtargetInfo",
    "GET_SUBTARGETINFO_MC_DESC"
  ],
  [/^llvm::(\w+?)_MC::resolveVariantSchedClassImpl$/, "SubtargetInfo", "GET_SUBTARGETINFO_MC_DESC"],
  [/^llvm::(\w+?)(?:GenRegisterInfo(?:::~?\w+)?|::\w+RegClass)$/, "RegisterInfo", "GET_REGINFO_TARGET_DESC"],
  [/^llvm::(\w+?)GenInstrInfo(?:::~?\w+)?$/, "InstrInfo", "GET_INSTRINFO_CTOR_DTOR"],
  [/^llvm::(\w+?)GenSubtargetInfo(?:::~?\w+)?$/, "SubtargetInfo", "GET_SUBTARGETINFO_CTOR"],
  [/^llvm::(\w+?)Subtarget::ParseSubtargetFeatures$/, "SubtargetInfo", "GET_SUBTARGETINFO_TARGET_DESC"],
  [/^llvm::(\w+?)::getNamedOperandIdx$/, "InstrInfo", "GET_INSTRINFO_NAMED_OPS"],
  [
    /^llvm::(\w+?)(?:ATT)?InstPrinter::(?:getRegisterName|getMnemonic|printInstruction|printAliasInstr|printCustomAliasOperand)$/,
    "AsmWriter"
  ],
  [/^llvm::(X86)::is[A-Z\d_]+$/, "MnemonicTables", "GET_X86_MNEMONIC_TABLES_CPP"],
  ...["SearchableTables", "SystemOperands", "SystemRegister"].map((file) => [
    SEARCH_FUNCTION,
    file,
    "GET_\\w+_IMPL"
  ])
];
var BACKEND_OF = /* @__PURE__ */ new Map([["SP", "Sparc"]]);
var OTHER_TABLES = [
  [/^clang::\w+Attr(?:::~?\w+)?$/, "AttrImpl.inc"],
  [/^llvm::omp::(?:getOpenMP\w+|isAllowedClauseForDirective|get\w+Kind)$/, "OMP.inc", "GEN_DIRECTIVES_IMPL"],
  [/^llvm::acc::(?:getOpenACC\w+|isAllowedClauseForDirective|get\w+Kind)$/, "ACC.inc", "GEN_DIRECTIVES_IMPL"],
  [/^llvm::Intrinsic::getIntrinsicFor\w+Builtin$/, "IntrinsicImpl.inc"]
];
function tablegenHints(symbol) {
  const name = qualifiedName(symbol);
  const backends = BACKEND_TABLES.flatMap(([pattern, file, macro]) => {
    const prefix = pattern.exec(name)?.[1];
    return prefix ? [{ file: `${BACKEND_OF.get(prefix) ?? prefix}Gen${file}.inc`, macro }] : [];
  });
  return [
    ...backends,
    ...OTHER_TABLES.filter(([pattern]) => pattern.test(name)).map(([, file, macro]) => ({ file, macro }))
  ];
}
function classesDefinedIn(tablegenText) {
  const records = [...tablegenText.matchAll(/^def[ \t]{1,20}(\w{1,200})/gm)].map((match) => match[1] ?? "");
  return new Set(records.flatMap((record) => [record.slice(record.indexOf("_") + 1), record.replaceAll("_", "")]));
}

// src/symbols/source-reader.ts
var [NEWLINE, QUOTE, HASH, APOSTROPHE, STAR, SLASH, BACKSLASH, OPEN, CLOSE] = [...`
"#'*/\\{}`].map(
  (char) => char.charCodeAt(0)
);
var TOKEN = /[A-Za-z_$][\w$]*|\d[\w.']*|::|\.\.\.|->|[^]/y;
var NOTABLE_IN_BODY = /[{}"'#]|\/[/*]/g;
var RAW_STRING_OPENING = /"([^\s()\\]{0,16})\(/y;
var DIRECTIVE = /#[ \t]*(\w*)/y;
function logicalLineEnd(text, from) {
  for (let end = text.indexOf("\n", from); end >= 0; end = text.indexOf("\n", end + 1)) {
    if (text.charCodeAt(text[end - 1] === "\r" ? end - 2 : end - 1) !== BACKSLASH) return end;
  }
  return text.length;
}
var SourceReader = class {
  constructor(text) {
    this.text = text;
  }
  text;
  position = 0;
  /** Where the last token began. */
  tokenStart = 0;
  /** Comments are dropped, and every string is `""` except `"C"`. Undefined at the end. */
  next() {
    const { text } = this;
    while (this.position < text.length) {
      const char = text.charCodeAt(this.position);
      this.tokenStart = this.position;
      if (char <= 32 || char === BACKSLASH || char > 126) this.position++;
      else if (char === HASH) return this.#directive();
      else if (char === QUOTE || char === APOSTROPHE) {
        this.#skipLiteral();
        return text.startsWith('"C"', this.tokenStart) ? '"C"' : '""';
      } else if (char !== SLASH || !this.#skipComment()) {
        TOKEN.lastIndex = this.position;
        const token = TOKEN.exec(text)?.[0] ?? "";
        this.position += token.length;
        return token;
      }
    }
    return void 0;
  }
  /** Moves past the brace that closes the one just read. Returns how many outer `#if`s ended on the way. */
  skipBlock() {
    const { text } = this;
    const depthsAtIf = [];
    let conditionsEnded = 0;
    for (let depth = 1; depth > 0; ) {
      NOTABLE_IN_BODY.lastIndex = this.position;
      if (!NOTABLE_IN_BODY.test(text)) {
        this.position = text.length;
        break;
      }
      this.position = NOTABLE_IN_BODY.lastIndex - 1;
      const char = text.charCodeAt(this.position);
      if (char === OPEN || char === CLOSE) {
        depth += char === OPEN ? 1 : -1;
        this.position++;
      } else if (char === SLASH || char === STAR) {
        this.position--;
        this.#skipComment();
      } else if (char !== HASH) this.#skipLiteral();
      else {
        const { name } = this.#directive();
        if (name.startsWith("if")) depthsAtIf.push(depth);
        else if (name.startsWith("el") && depthsAtIf.length > 0) depth = depthsAtIf.at(-1) ?? depth;
        else if (name.startsWith("el")) this.skipBranch();
        else if (name === "endif" && depthsAtIf.pop() === void 0) conditionsEnded++;
      }
    }
    return conditionsEnded;
  }
  /** Moves to the `#else`, `#elif` or `#endif` that ends the current branch. */
  skipBranch() {
    let depth = 0;
    for (let token = this.next(); token !== void 0; token = this.next()) {
      if (typeof token === "string") continue;
      if (token.name.startsWith("if")) depth++;
      else if (depth > 0) depth -= Number(token.name === "endif");
      else if (token.name === "endif" || token.name.startsWith("el")) {
        this.position = this.tokenStart;
        return;
      }
    }
  }
  #directive() {
    DIRECTIVE.lastIndex = this.position;
    const [whole = "#", name = ""] = DIRECTIVE.exec(this.text) ?? [];
    const start = this.position + whole.length;
    this.position = logicalLineEnd(this.text, start);
    const rest = this.text.slice(start, this.position);
    const comment = rest.lastIndexOf("/*");
    if (comment >= 0 && !rest.includes("*/", comment) && !/"|\/\//.test(rest)) this.position = start + comment;
    return { name, rest: rest.trim() };
  }
  #skipComment() {
    const kind = this.text.charCodeAt(this.position + 1);
    if (kind === SLASH) this.position = logicalLineEnd(this.text, this.position);
    else if (kind === STAR) this.#skipPast("*/", this.position + 2);
    return kind === SLASH || kind === STAR;
  }
  #skipLiteral() {
    const { text } = this;
    const start = this.position++;
    const quote2 = text.charCodeAt(start);
    RAW_STRING_OPENING.lastIndex = start;
    const raw = text[start - 1] === "R" ? RAW_STRING_OPENING.exec(text) : null;
    if (raw) return this.#skipPast(`)${raw[1]}"`, start);
    const isDigitSeparator = quote2 === APOSTROPHE && /[\da-fA-F]'[\da-fA-F][^']/.test(text.slice(start - 1, start + 3));
    while (!isDigitSeparator && this.position < text.length) {
      const char = text.charCodeAt(this.position++);
      if (char === quote2 || char === NEWLINE) return;
      if (char === BACKSLASH) this.position++;
    }
  }
  #skipPast(end, from) {
    const index = this.text.indexOf(end, from);
    this.position = index < 0 ? this.text.length : index + end.length;
  }
};

// src/symbols/macros.ts
var HEAD = /^(\w+)(?:\(([^)]{0,1000})\))?/;
var FUNCTION_HEAD = /\b(\w{1,200}) ?\([^;{}()]{0,500}\)[\w\s]{0,80}\{/g;
var LONGEST_BODY = 2e4;
function parseMacro(definition) {
  const [head, name, parameters] = HEAD.exec(definition) ?? [];
  if (!head || !name || definition.length > LONGEST_BODY) return void 0;
  const body = definition.slice(head.length).replace(/\\\r?\n/g, " ").trim();
  const matters = parameters === void 0 ? /^[A-Za-z_]\w*$|\bnamespace\b|^\}|^extern "C"/.test(body) : /[{;=(]|##|\btemplate\b/.test(body);
  if (!matters) return void 0;
  const names2 = parameters === void 0 ? void 0 : detached(parameters).split(",").map((parameter) => parameter.replace("\\", "").trim());
  return { name: detached(name), parameters: names2, body: detached(body) };
}
var functionsDefinedBy = ({ body }) => body.includes("{") ? [...body.matchAll(FUNCTION_HEAD)].map(([, name = ""]) => name) : [];
function expandMacro({ parameters = [], body }, args) {
  const values = new Map(
    parameters.map(
      (name, index) => name === "..." ? [
        "__VA_ARGS__",
        args.slice(index).map((tokens) => tokens.join(" ")).join(",")
      ] : [name, args[index]?.join(" ") ?? ""]
    )
  );
  return body.replace(/(?<!#)#(?!#) ?\w+/g, '""').replace(/\w+/g, (word) => values.get(word) ?? word).split("##").map((piece) => piece.trim()).join("");
}
var MacroTable = class {
  #macros = /* @__PURE__ */ new Map();
  #pastes = [];
  #definers = /* @__PURE__ */ new Map();
  #renames = /* @__PURE__ */ new Map();
  #callers = /* @__PURE__ */ new Map();
  get(name) {
    return this.#macros.get(name);
  }
  collect(header) {
    const define = /#[ \t]{0,40}define[ \t]+/g;
    while (define.test(header)) {
      const start = define.lastIndex;
      define.lastIndex = logicalLineEnd(header, start);
      const macro = parseMacro(header.slice(start, define.lastIndex));
      if (!macro || this.#macros.has(macro.name)) continue;
      this.#macros.set(macro.name, macro);
      if (macro.parameters) this.#notePastes(macro, macro.parameters);
      else this.#renames.set(macro.body, macro.name);
      for (const name of macro.parameters ? functionsDefinedBy(macro) : []) addTo(this.#definers, name, macro.name);
    }
  }
  /** The name that a `#define` turns into this one. */
  spellingOf(name) {
    return this.#renames.get(name);
  }
  /** The macros whose own text defines a function of this name. */
  definersOf(name) {
    return this.#definers.get(name) ?? [];
  }
  /** The words of each call that could paste this name together: its argument, where that can be told, and its macro. */
  callsThatPaste(name) {
    return this.#pastes.filter(
      ({ prefix, suffix }) => name.length > prefix.length + suffix.length && name.startsWith(prefix) && name.endsWith(suffix)
    ).flatMap(
      ({ macro, prefix, suffix, isCompound }) => this.#withCallers(macro).map(
        (caller) => isCompound ? [caller] : [name.slice(prefix.length, name.length - suffix.length), caller]
      )
    );
  }
  #withCallers(name) {
    return cached(this.#callers, name, () => {
      const callersOf = (callee) => [...this.#macros.values()].filter((macro) => macro.body.includes(`${callee}(`)).map((macro) => macro.name).slice(0, 20);
      const direct = callersOf(name);
      return [name, ...direct, ...direct.flatMap(callersOf)];
    });
  }
  #notePastes({ name, body }, parameters) {
    if (!body.includes("##")) return;
    for (const word of body.split("##").map((piece) => piece.trim()).join("#").match(/[\w#]+/g) ?? []) {
      const pieces = word.split("#");
      const slots = pieces.flatMap((piece, index) => parameters.includes(piece) ? [index] : []);
      if (slots.length === 0) continue;
      const [prefix, suffix] = [pieces.slice(0, slots[0]).join(""), pieces.slice((slots.at(-1) ?? 0) + 1).join("")];
      if (prefix.length + suffix.length >= 4)
        this.#pastes.push({ macro: name, prefix, suffix, isCompound: slots.length > 1 });
    }
  }
};

// src/symbols/entity.ts
var CLASS_KEYS = /* @__PURE__ */ new Set(["class", "struct", "union", "enum"]);
var DECLARES_NOTHING = /* @__PURE__ */ new Set(["typedef", "using", "friend", "static_assert", "namespace"]);
function afterTemplateHeads(tokens) {
  let [start, isTemplate2] = [0, false];
  while (looksLikeMacro(tokens[start]) && (looksLikeMacro(tokens[start + 1]) || tokens[start + 1] === "template" || CLASS_KEYS.has(tokens[start + 1] ?? "")))
    start++;
  while (tokens[start] === "template" && tokens[start + 1] === "<") {
    isTemplate2 ||= tokens[start + 2] !== ">";
    start = closingIndex(tokens, start + 1) + 1;
  }
  return { rest: tokens.slice(start), isTemplate: isTemplate2 };
}
function classOpenedBy(tokens) {
  const { rest } = afterTemplateHeads(tokens);
  const key = rest.slice(0, 3).findIndex((token) => CLASS_KEYS.has(token));
  if (key < 0) return void 0;
  const colon = rest.indexOf(":");
  const head = rest.slice(key + 1, colon < 0 ? void 0 : colon).filter((token) => token !== "final");
  const declarator = readDeclarator(head);
  if (declarator?.parameters || head.includes("=")) return void 0;
  return rest[key] === "enum" ? [] : declarator?.parts.map((part) => part.name) ?? [];
}
function readStatement(tokens, hasBody, inClass) {
  const { rest, isTemplate: isTemplate2 } = afterTemplateHeads(tokens);
  if (DECLARES_NOTHING.has(rest[0] ?? "")) return void 0;
  const declarator = readDeclarator(rest);
  const leaf = declarator?.parts.at(-1);
  if (!declarator || !leaf) return void 0;
  const { before, after, parameters, parts, isRooted } = declarator;
  const kind = kindOf2(declarator, hasBody, inClass);
  if (!kind) return void 0;
  return {
    kind,
    leaf,
    parameters,
    isRooted,
    qualifiers: parts.slice(0, -1),
    isConst: after[0] === "const",
    isVirtual: (before.includes("virtual") || after.includes("override") || after.includes("final")) && after.at(-1) !== "0",
    isInternal: before.includes("static") && !inClass,
    isInline: isTemplate2 || inClass && kind !== "declaration" || before.includes("inline") || before.includes("constexpr") && kind === "function",
    isExternC: before.includes('"C"')
  };
}
function kindOf2({ before, after, parameters, parts }, hasBody, inClass) {
  const isInitialised = after.includes("=") || after.includes("{}");
  if (before[0] === "template") return "instantiation";
  if (before.includes("extern") && !isInitialised && !hasBody)
    return before.includes("template") ? void 0 : "declaration";
  if (hasBody || after.at(-1) === "default") return parameters && "function";
  if (parameters) return inClass || after.length > 0 || before.at(-1) === "void" ? "declaration" : "constructed";
  const isForwardDeclaration = parts.length === 1 && CLASS_KEYS.has(before.at(-1) ?? "");
  if (!before.some(isWord) || isForwardDeclaration) return void 0;
  return inClass && !before.includes("inline") && !before.includes("constexpr") ? "declaration" : "variable";
}

// src/symbols/source-scanner.ts
var DEEPEST_EXPANSION = 6;
var MOST_EXPANDED_CHARACTERS = 8e6;
var LONGEST_STATEMENT = 4e3;
var DEEPEST_SCOPE = 200;
function scanSource(file, text, wanted, macros) {
  return new Scanner(file, text, wanted, macros).scan();
}
var Scanner = class {
  constructor(file, text, wanted, macros) {
    this.file = file;
    this.text = text;
    this.wanted = wanted;
    this.macros = macros;
    this.#reader = new SourceReader(text);
  }
  file;
  text;
  wanted;
  macros;
  #entities = [];
  #scopes = [];
  /** For each open #if, whether it is a real condition rather than an include guard. */
  #conditions = [];
  #usings = /* @__PURE__ */ new Set();
  #ownMacros = /* @__PURE__ */ new Map();
  #reader;
  #guardCandidate = "";
  #statementStart = 0;
  #counted = { position: 0, line: 1 };
  #expanded = 0;
  scan() {
    this.#read(this.#reader, 0);
    return this.#entities;
  }
  #read(reader, expansions) {
    let tokens = [];
    let depth = 0;
    for (let token = reader.next(); token !== void 0; token = reader.next()) {
      if (typeof token !== "string") {
        this.#directive(token, reader);
        continue;
      }
      if (tokens.length === 0 && expansions === 0) this.#statementStart = reader.tokenStart;
      let isOver = false;
      if (token === "{") isOver = this.#openBrace(tokens, depth, reader);
      else if (token === "}" || token === ";") {
        if (token === "}") this.#scopes.pop();
        else this.#record(tokens, false);
        isOver = true;
      } else if (token === ":" && /^(?:public|protected|private)$/.test(tokens.at(-1) ?? "")) isOver = true;
      else if (tokens.length < LONGEST_STATEMENT) {
        tokens.push(token);
        if (token === "(") depth++;
        if (token === ")") depth--;
        if (tokens.length === 1 || token === ")" && depth === 0) isOver = this.#takeMacro(tokens, expansions);
      }
      if (isOver) [tokens, depth] = [[], 0];
    }
    if (expansions > 0) this.#record(tokens, false);
  }
  /** Returns whether the brace ended the statement. */
  #openBrace(tokens, depth, reader) {
    const scope = depth === 0 && this.#scopes.length < DEEPEST_SCOPE ? scopeOpenedBy(tokens) : void 0;
    if (scope && (scope.kind !== "class" || scope.names.some((name) => this.wanted.has(name)))) {
      this.#scopes.push(scope);
      return true;
    }
    const wasConditional = this.#conditions.includes(true);
    const conditionsEnded = reader.skipBlock();
    const isBody = !scope && depth === 0 && opensFunctionBody(tokens);
    if (isBody) this.#record(tokens, true, wasConditional);
    this.#conditions.length = Math.max(0, this.#conditions.length - conditionsEnded);
    if (isBody || tokens.length === 0) return true;
    if (scope) tokens.splice(0, tokens.length, tokens.includes("typedef") ? "typedef" : "class");
    else if (tokens.length < LONGEST_STATEMENT) tokens.push("{}");
    return false;
  }
  /** Consumes a macro that stands where a statement begins. Returns whether it did. */
  #takeMacro(tokens, expansions) {
    const [name = "", second] = tokens;
    if (second !== void 0 && second !== "(") return false;
    const macro = this.#ownMacros.get(name) ?? this.macros.get(name);
    if (second === void 0) {
      const isStructural = macro && !macro.parameters && /\bnamespace\b|^\}|^extern "C".*\{/.test(macro.body);
      if (isStructural) this.#expand(macro.body, expansions);
      return Boolean(isStructural);
    }
    if (macro?.parameters && (this.#spellsWanted([...tokens, ...functionsDefinedBy(macro)]) || macro.body.includes("namespace"))) {
      this.#expand(expandMacro(macro, splitAtCommas(tokens.slice(2, -1), "(")), expansions);
    }
    return looksLikeMacro(name) || macro?.parameters !== void 0;
  }
  #expand(text, expansions) {
    this.#expanded += text.length;
    if (expansions < DEEPEST_EXPANSION && this.#expanded < MOST_EXPANDED_CHARACTERS)
      this.#read(new SourceReader(text), expansions + 1);
  }
  #directive({ name, rest }, reader) {
    if (name.startsWith("if")) {
      this.#conditions.push(rest !== "1" && !/^(?:defined ?\(?)?__cplusplus\)?$/.test(rest));
      if (/^0\b/.test(rest) && !rest.includes("|")) reader.skipBranch();
    } else if (name === "endif") this.#conditions.pop();
    else if (name === "define") {
      if (rest === this.#guardCandidate) this.#conditions.fill(false, -1);
      const macro = parseMacro(rest);
      if (macro) this.#ownMacros.set(macro.name, macro);
    }
    this.#guardCandidate = name === "ifndef" ? rest : "";
  }
  #spellsWanted(tokens) {
    return tokens.some((token) => this.wanted.has(token));
  }
  #record(tokens, hasBody, isConditional = this.#conditions.includes(true)) {
    if (tokens[0] === "using" || tokens[0] === "namespace") {
      for (const name of identifiersIn(tokens.join(" "))) this.#usings.add(detached(name));
      return;
    }
    const scopes = this.#scopes;
    const inClass = scopes.at(-1)?.kind === "class";
    const statement = inClass || this.#spellsWanted(tokens) ? readStatement(tokens, hasBody, inClass) : void 0;
    if (!statement || !(inClass || [statement.leaf, ...statement.qualifiers].some(
      ({ name }) => this.wanted.has(name) || name.startsWith("operator")
    )))
      return;
    const place = structuredClone({ ...statement, enclosing: scopes.flatMap((scope) => scope.names) });
    this.#entities.push({
      ...place,
      isInternal: statement.isInternal || statement.qualifiers.length === 0 && scopes.some((scope) => scope.kind === "anonymous"),
      isExternC: statement.isExternC || scopes.some((scope) => scope.kind === "extern-c"),
      usings: this.#usings,
      isConditional,
      file: this.file,
      line: this.#lineAt(this.#statementStart),
      endLine: this.#lineAt(this.#reader.position)
    });
  }
  #lineAt(position) {
    const counted = this.#counted;
    for (; counted.position < position; counted.position++)
      if (this.text.charCodeAt(counted.position) === 10) counted.line++;
    for (; counted.position > position; counted.position--)
      if (this.text.charCodeAt(counted.position - 1) === 10) counted.line--;
    return counted.line;
  }
};
function scopeOpenedBy(tokens) {
  const namespace = tokens.indexOf("namespace");
  if (namespace >= 0) {
    const names3 = tokens.slice(namespace + 1).filter((token, index, rest) => isWord(token) && (index === 0 || rest[index - 1] === "::"));
    if (tokens[namespace - 1] === "inline") return { kind: "namespace", names: names3.map((name) => `inline ${name}`) };
    return { kind: names3.length > 0 ? "namespace" : "anonymous", names: names3 };
  }
  if (tokens.at(-2) === "extern") return { kind: tokens.at(-1) === '"C"' ? "extern-c" : "namespace", names: [] };
  const names2 = classOpenedBy(tokens);
  return names2 && { kind: "class", names: names2 };
}
function opensFunctionBody(tokens) {
  let [depth, hasParameters, inInitialisers, angles] = [0, false, false, 0];
  for (const [index, token] of tokens.entries()) {
    if (token === "(") depth++;
    else if (token === ")") [depth, hasParameters] = [depth - 1, true];
    else if (depth > 0) continue;
    else if (token === "<" || token === ">") angles += token === "<" ? 1 : -1;
    else if (token === "=" && angles <= 0 && !tokens.slice(Math.max(0, index - 3), index).includes("operator"))
      return false;
    else if (token === ":" && hasParameters) inInitialisers = true;
  }
  const last = tokens.at(-1);
  return hasParameters && !(inInitialisers && (isWord(last) || last === ">"));
}

// src/symbols/word-search.ts
var IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
var FILTER_MASK = (1 << 18) - 1;
var WordSearch = class {
  #filter = new Uint8Array(FILTER_MASK + 1);
  #byHash = /* @__PURE__ */ new Map();
  constructor(words) {
    for (const word of words) {
      const hash = Buffer.from(word).reduce((sum, byte) => Math.imul(sum, 31) + byte | 0, 0);
      this.#filter[hash & FILTER_MASK] = 1;
      addTo(this.#byHash, hash, word);
    }
  }
  /** A hash collision adds a word that is not there, which only costs a closer look. */
  wordsIn(content) {
    const found = /* @__PURE__ */ new Set();
    const filter = this.#filter;
    const length = content.length;
    for (let at = 0; at < length; at++) {
      let byte = content[at];
      if (IS_WORD_BYTE[byte] === 0) continue;
      let hash = 0;
      do
        hash = Math.imul(hash, 31) + byte | 0;
      while (++at < length && IS_WORD_BYTE[byte = content[at]] === 1);
      if (filter[hash & FILTER_MASK] === 1) for (const word of this.#byHash.get(hash) ?? []) found.add(word);
    }
    return found;
  }
};

// src/symbols/entity-search.ts
var ownerOf = ({ scope }) => scope.length > 1 ? [scope.at(-1)?.name ?? ""] : [];
function cluesTo(symbol) {
  const word = keyWordOf(symbol);
  const owner = ownerOf(symbol);
  const templates = symbol.scope.filter((part) => part.templateArguments).map((part) => [part.name, "template"]);
  if (symbol.leaf.name.startsWith("operator"))
    return [[...owner, word], ...templates].map((clue, index) => index === 0 ? [...clue, "operator"] : clue);
  return [
    symbol.kind === "vtable" ? [word] : [word, ...owner],
    ...templates,
    ...symbol.kind === "c" && word.startsWith("_") ? [[word.slice(1)]] : []
  ];
}
var ClueSearch = class {
  #search;
  #byFirstWord;
  constructor(clues) {
    this.#search = new WordSearch(new Set(clues.flat()));
    this.#byFirstWord = groupBy(clues, (clue) => clue[0]);
  }
  /** The words of the clues that a file satisfies. */
  wordsIn(content) {
    const words = this.#search.wordsIn(content);
    const clues = [...words].flatMap((word) => this.#byFirstWord.get(word) ?? []).filter((clue) => clue.every((word) => words.has(word)));
    return new Set(clues.flat().filter((word) => word !== "template"));
  }
};
var EntitySearch = class {
  constructor(symbols) {
    this.symbols = symbols;
    this.#clues = symbols.flatMap(cluesTo);
  }
  symbols;
  macros = new MacroTable();
  #clues;
  /** The blobs of sources that have none of the symbols' own words, so that a wider search can pass over them. */
  #barren = /* @__PURE__ */ new Set();
  async run(tree, paths) {
    const plain2 = new ClueSearch(this.#clues);
    const promising = [];
    for await (const [path4, content] of tree.stream(paths.filter((path5) => !isSource(path5)))) {
      this.macros.collect(content.toString("latin1"));
      if (plain2.wordsIn(content).size > 0) promising.push(path4);
    }
    const fromMacros = this.symbols.flatMap((symbol) => this.#cluesFromMacros(symbol));
    const search = new ClueSearch([...this.#clues, ...fromMacros]);
    const isWorthReading = (path4) => fromMacros.length > 0 || !this.#barren.has(tree.files.get(path4));
    const always = this.symbols.map(keyWordOf);
    const entities = [];
    for await (const [path4, content] of tree.stream([...promising, ...paths.filter(isSource).filter(isWorthReading)])) {
      const words = search.wordsIn(content);
      const ownPastes = content.includes("##") ? this.#ownPastesIn(content) : [];
      if (words.size === 0 && ownPastes.length === 0) {
        this.#barren.add(tree.files.get(path4));
        continue;
      }
      if (ownPastes.length > 0 || [...words].some((word) => this.macros.get(word)))
        for (const word of [...always, ...ownPastes]) words.add(word);
      for (const entity of scanSource(path4, content.toString("latin1"), words, this.macros)) entities.push(entity);
    }
    return entities;
  }
  #ownPastesIn(content) {
    const own3 = new MacroTable();
    own3.collect(content.toString("latin1"));
    return this.symbols.flatMap(({ leaf }) => own3.callsThatPaste(leaf.name).flat());
  }
  #cluesFromMacros(symbol) {
    const { leaf } = symbol;
    const definers = this.macros.definersOf(leaf.name).map((macro) => [macro, ...ownerOf(symbol)]);
    const spelling = this.macros.spellingOf(leaf.name);
    return [...spelling ? [[spelling]] : [], ...definers, ...this.macros.callsThatPaste(leaf.name)];
  }
};

// src/symbols/includes.ts
import { posix as posix3 } from "node:path";

// src/symbols/conditionals.ts
var BITS = { linux: 1, windows: 2, macos: 4, wasm: 8 };
var EVERYWHERE = 15;
var UNDECIDED = [EVERYWHERE, EVERYWHERE];
var only = (platforms) => [platforms, EVERYWHERE & ~platforms];
var sometimesOn = (platforms) => [platforms, EVERYWHERE];
var MACROS = new Map([
  ["0", only(0)],
  ["1", only(EVERYWHERE)],
  ["__APPLE__", only(BITS.macos)],
  ["__linux__", sometimesOn(BITS.linux)],
  ...["_WIN32", "_WIN64", "_MSC_VER", "__MINGW32__", "__MINGW64__", "__CYGWIN__"].map((name) => [
    name,
    sometimesOn(BITS.windows)
  ])
]);
var includesPlatform = (platforms, platform) => (platforms & (platform ? BITS[platform] : EVERYWHERE)) !== 0;
var not2 = ([mayHold, mayFail]) => [mayFail, mayHold];
var both = (one, other) => [one[0] & other[0], one[1] | other[1]];
function truthOf2(condition) {
  const plain2 = condition.replace(/\/[/*].*/, "").replace(/defined\s{0,9}\(\s{0,9}(\w{1,99})\s{0,9}\)|defined\s/g, "$1");
  if (/[()?\\]/.test(plain2)) return UNDECIDED;
  const ofTerm = (term) => {
    const name = term.trim();
    return name.startsWith("!") ? not2(MACROS.get(name.slice(1).trim()) ?? UNDECIDED) : MACROS.get(name) ?? UNDECIDED;
  };
  return not2(
    plain2.split("||").map((part) => not2(part.split("&&").map(ofTerm).reduce(both))).reduce(both)
  );
}
var Conditionals = class {
  #open = [];
  #isConfused = false;
  /** The platforms that may compile the current line. */
  active = EVERYWHERE;
  /** False where the directives did not pair up, as when one stood inside a comment. */
  get isSound() {
    return !this.#isConfused && this.#open.length === 0;
  }
  read(directive, rest) {
    if (directive.startsWith("if")) this.#open.push({ outer: this.active, untaken: this.active });
    const block = this.#open.at(-1);
    if (!block) {
      this.#isConfused = true;
    } else if (directive === "endif") {
      this.active = block.outer;
      this.#open.pop();
    } else {
      const truth = directive === "else" ? only(EVERYWHERE) : truthOf2(rest);
      const [mayHold, mayFail] = directive.endsWith("ndef") ? not2(truth) : truth;
      this.active = block.untaken & mayHold;
      block.untaken &= mayFail;
    }
  }
};

// src/symbols/file-index.ts
import { posix as posix2 } from "node:path";
var MOST_HOPS = 4;
var folded2 = (path4) => /[^ -~]/.test(path4) ? path4.normalize().toLowerCase() : path4.toLowerCase();
var keyOf = (path4) => folded2(baseName(path4));
var indexes = /* @__PURE__ */ new WeakMap();
function filesNamed(files, key) {
  if (files instanceof ChangedMap) {
    const [before, changed] = [filesNamed(files.original, key), filesNamed(files.changes, key)];
    if (changed.length === 0) return before;
    return unique([...before, ...changed]).filter((path4) => files.has(path4)).sort();
  }
  if (!indexes.has(files)) indexes.set(files, groupBy(files.keys(), keyOf));
  return indexes.get(files)?.get(key) ?? [];
}
var FileIndex = class {
  constructor(tree) {
    this.tree = tree;
  }
  tree;
  #loose = /* @__PURE__ */ new Map();
  #alike = /* @__PURE__ */ new Map();
  #aliases;
  /** The files whose paths end in exactly this one. */
  endingIn(tail) {
    return this.#named(tail).filter((path4) => endsWithPath(path4, tail));
  }
  /** The files that such a path could open on any system, also through a symbolic link. */
  looselyEndingIn(tail) {
    return cached(this.#loose, tail, () => {
      const wanted = folded2(tail);
      const matches3 = (path4) => endsWithPath(folded2(path4), wanted);
      const linked = (this.#aliases ??= this.#findAliases()).get(keyOf(tail)) ?? [];
      return unique([
        ...this.#named(tail).filter(matches3),
        ...linked.filter(({ alias }) => matches3(alias)).map(({ file }) => file)
      ]);
    });
  }
  /** For a path whose start is not known: the files of that name that share most of its folders. */
  mostLike(path4) {
    return cached(this.#alike, path4, () => {
      const wanted = folded2(path4).split("/").reverse();
      const shared = (file) => [...folded2(file).split("/").reverse(), "/"].findIndex((segment, index) => segment !== wanted[index]);
      return best(this.looselyEndingIn(baseName(path4)), shared);
    });
  }
  #named(path4) {
    return filesNamed(this.tree.files, keyOf(path4));
  }
  #findAliases() {
    const links = new Map(
      [...this.tree.read(this.tree.symlinks.keys())].map(([link2, text]) => [
        link2,
        posix2.join("/", folderOf(link2), text.toString()).replace(/^\/|\/$/g, "")
      ])
    );
    const aliases = /* @__PURE__ */ new Map();
    for (const link2 of links.keys()) {
      let destination = link2;
      for (let hop = 0; hop < MOST_HOPS; hop++) destination = links.get(destination) ?? destination;
      for (const file of pathsWithin(this.tree.files, destination)) {
        const alias = posix2.join(link2, file.slice(destination.length));
        addTo(aliases, folded2(baseName(alias)), { alias, file });
      }
    }
    return aliases;
  }
};

// src/symbols/includes.ts
var DIRECTIVE2 = /#(?<=^(?:\xef\xbb\xbf)?[ \t]{0,80}#)[ \t]{0,80}(include(?:_next)?|import|embed|if(?:n?def)?|elif(?:n?def)?|else|endif)\b[ \t]{0,80}(.{0,500})/gm;
var OTHER_INCLUDE = /inc(?:lude(?<=^[ \t]{0,80}include|\.include)|bin(?<=\.incbin)|lude(?<=__has_include)[ (]{1,3})[ \t]{0,9}\\?["<]([^">\\\n]{1,500})/gm;
var NAMED_FILE = /define(?<=^[ \t]{0,80}#[ \t]{0,80}define)[ \t]{1,80}(\w{1,200})[ \t]{1,80}(?:\w{1,80}\()?["<]?([^\s"<>()]{1,300}\.[A-Za-z]\w{0,9})\b/gm;
var HEADER_NAME = /\.(?:h|hh|hpp|inc|def)$/;
var ONLY_A_MACRO = /^(\w+)\s*(?:$|\/[/*])/;
var NAME = /^["<]([^">]+)[">]/;
function scanIncludes(text) {
  const conditionals = new Conditionals();
  const includes = [];
  const add = (name, isQuoted, platforms, macro) => void includes.push({ name: withSlashes(Buffer.from(name, "latin1").toString()), isQuoted, platforms, macro });
  for (const [, directive = "", rest = ""] of text.matchAll(DIRECTIVE2)) {
    if (/^(?:if|el|end)/.test(directive)) conditionals.read(directive, rest);
    else {
      const isQuoted = directive !== "include_next" && rest[0] === '"';
      add(NAME.exec(rest)?.[1] ?? "", isQuoted, conditionals.active, ONLY_A_MACRO.exec(rest)?.[1]);
    }
  }
  for (const [, name = ""] of text.matchAll(OTHER_INCLUDE)) add(name, true, EVERYWHERE);
  for (const [, macro, name = ""] of text.matchAll(NAMED_FILE))
    if (HEADER_NAME.test(name) || includes.some((include) => include.macro === macro))
      add(name, true, EVERYWHERE, macro);
  return conditionals.isSound ? includes : includes.map((include) => ({ ...include, platforms: EVERYWHERE }));
}
var includesIn = (text) => scanIncludes(text).flatMap(({ name, macro }) => name === "" && macro ? [] : [name]);
var IncludeGraph = class {
  /** `scans` holds the includes of each blob, and may be shared with the graph of another commit. */
  constructor(tree, scans = /* @__PURE__ */ new Map()) {
    this.tree = tree;
    this.scans = scans;
    this.index = new FileIndex(tree);
  }
  tree;
  scans;
  index;
  #resolved = /* @__PURE__ */ new Map();
  #byName = /* @__PURE__ */ new Map();
  /** Reads these files in one batch, so that `includesOf` can answer for them. */
  load(paths) {
    const idOf = (path4) => this.tree.files.get(path4) ?? "";
    const isNew = (path4) => !this.#resolved.has(path4) && !this.scans.has(idOf(path4));
    for (const [path4, content] of this.tree.read(paths.filter(isNew)))
      this.scans.set(idOf(path4), scanIncludes(content.toString("latin1")));
  }
  includesOf(path4, platform) {
    const all2 = cached(
      this.#resolved,
      path4,
      () => (this.scans.get(this.tree.files.get(path4) ?? "") ?? []).map((include) => ({
        ...include,
        files: this.#resolve(include, path4)
      }))
    );
    return platform ? all2.filter(({ platforms }) => includesPlatform(platforms, platform)) : all2;
  }
  reach(starts) {
    const reached = new Map(starts.map((path4) => [path4, void 0]));
    for (let level = starts; level.length > 0; ) {
      this.load(level);
      const next = [];
      for (const includer of level)
        for (const { files } of this.includesOf(includer))
          for (const path4 of files) {
            if (reached.has(path4)) continue;
            reached.set(path4, includer);
            next.push(path4);
          }
      level = next;
    }
    return reached;
  }
  #resolve({ name, isQuoted }, includer) {
    const beside = isQuoted ? posix3.join(folderOf(includer), name) : "";
    if (this.tree.files.has(beside)) return [beside];
    return cached(
      this.#byName,
      name,
      () => this.index.looselyEndingIn(withoutLeadingDots(posix3.normalize(name))).filter((path4) => isCode(path4) || /[./]/.test(name) || /(?:^|\/)include\//.test(path4))
    );
  }
};
function includeChain(reached, path4) {
  const chain = [];
  for (let step = path4; step !== void 0; step = reached.get(step)) chain.unshift(step);
  return chain;
}

// src/symbols/signatures.ts
var BUILTIN = /* @__PURE__ */ new Set([
  "void",
  "bool",
  "char",
  "short",
  "int",
  "long",
  "float",
  "double",
  "signed",
  "unsigned",
  "wchar_t",
  "char16_t",
  "char32_t",
  "__int64",
  "__int128"
]);
var IGNORED = /* @__PURE__ */ new Set([
  "class",
  "struct",
  "enum",
  "union",
  "typename",
  "volatile",
  "register",
  "restrict",
  "__restrict",
  "__restrict__",
  "_Nullable",
  "_Nonnull"
]);
var UNSIGNED_WORD = ["long unsigned", "long long unsigned", "unsigned"];
var SIGNED_WORD = ["long", "long long", ""];
var ALIASES = new Map([
  ...["size_t", "uintptr_t"].map((name) => [name, UNSIGNED_WORD]),
  ...["ssize_t", "ptrdiff_t", "intptr_t"].map((name) => [name, SIGNED_WORD]),
  ["uint64_t", UNSIGNED_WORD.slice(0, 2)],
  ["int64_t", SIGNED_WORD.slice(0, 2)],
  ["uint32_t", ["unsigned"]],
  ["int32_t", [""]],
  ["uint16_t", ["short unsigned"]],
  ["int16_t", ["short"]],
  ["uint8_t", ["char unsigned"]],
  ["int8_t", ["char signed"]],
  ...["string", "string_view", "ostream", "istream"].map((name) => [name, [`basic_${name}`]])
]);
function typeOf(tokens) {
  const builtins = [];
  let [base, marks, isConst] = ["", "", false];
  for (let at = 0; at < tokens.length && tokens[at] !== "="; at++) {
    const token = tokens[at] ?? "";
    if (token === "(") return { base: "function", isBuiltin: false, shape: "" };
    if (token === "<" || token === "[") at = closingIndex(tokens, at);
    if (token === "*" || token === "&" || token === "[") marks += token === "&" ? "&" : "*";
    else if (token === "const") isConst ||= marks === "";
    else if (BUILTIN.has(token) || token === "...") builtins.push(token === "__int64" ? "long long" : token);
    else if (isWord(token) && !IGNORED.has(token) && marks === "" && builtins.length === 0) {
      const isAttribute = looksLikeMacro(base) && at < tokens.length - 1;
      if (base === "" || tokens[at - 1] === "::" || isAttribute) base = token;
    }
  }
  const words = builtins.filter((word) => word !== "int" && (word !== "signed" || builtins.includes("char")));
  const shape = (isConst && marks ? "const" : "") + marks;
  return builtins.length > 0 ? { base: words.sort().join(" "), isBuiltin: true, shape } : { base, isBuiltin: false, shape };
}
function compareTypes(symbol, source) {
  const meanings = ALIASES.get(source.base);
  if (symbol.base === source.base || meanings?.includes(symbol.base))
    return symbol.shape === source.shape ? "same" : "different";
  if (symbol.base === "function" && (source.shape !== "" || !source.isBuiltin)) return "unsure";
  if (source.base === "function") return "unsure";
  if (source.isBuiltin || meanings && !source.base.startsWith("string")) return "different";
  return symbol.shape.includes(source.shape.replace("const", "")) ? "unsure" : "different";
}
var withoutVoid = (parameters) => parameters.length === 1 && parameters[0]?.join("") === "void" ? [] : parameters;
function compareParameters(ofSymbol, ofSource) {
  const [wanted, found] = [withoutVoid(ofSymbol), withoutVoid(ofSource)];
  if (wanted.length !== found.length) {
    const mayExpand = found.some(
      (tokens) => tokens.length > 1 && tokens.includes("...") || looksLikeMacro(tokens[0]) && (tokens.length === 1 || tokens[1] === "(")
    );
    return { likeness: mayExpand ? "unsure" : "different", agreeing: 0 };
  }
  const results = wanted.map((tokens, index) => compareTypes(typeOf(tokens), typeOf(found[index] ?? [])));
  const likeness = results.includes("different") ? "different" : results.includes("unsure") ? "unsure" : "same";
  return { likeness, agreeing: results.filter((result) => result === "same").length };
}

// src/symbols/matching.ts
var names = (parts) => parts.map((part) => part.name);
var TYPE_NOISE = /* @__PURE__ */ new Set(["const", "class", "struct", "enum", "typename"]);
var EntityIndex = class {
  constructor(entities) {
    this.entities = entities;
    this.#byName = groupBy(entities, (entity) => entity.leaf.name);
    this.#byClass = groupBy(entities, (entity) => entity.qualifiers.at(-1)?.name ?? entity.enclosing.at(-1));
  }
  entities;
  #byName;
  #byClass;
  /** `otherName` is a spelling that a macro turns into the symbol's name. */
  resolve(symbol, otherName) {
    const resolution = symbol.kind === "vtable" ? this.#resolveVtable(symbol) : this.#resolveNamed(symbol, otherName);
    const candidates3 = [...resolution.definitions, ...this.#instantiationsOf(symbol)];
    return { ...resolution, definitions: best(candidates3, (match) => match.score) };
  }
  #resolveNamed(symbol, otherName = "") {
    const resolution = { definitions: [], lookalikes: [], declarations: [] };
    const spellings = [
      symbol.leaf.name,
      otherName,
      symbol.kind === "c" && symbol.leaf.name.startsWith("_") ? symbol.leaf.name.slice(1) : ""
    ];
    const overloads = /* @__PURE__ */ new Set();
    for (const entity of spellings.flatMap((name) => this.#byName.get(name) ?? [])) {
      const scopeScore = symbol.kind === "c" && entity.isExternC ? 2 : fitOfScope(names(symbol.scope), entity);
      if (scopeScore === 0) continue;
      const fit = fitOfSignature(symbol, entity);
      const isEmittedElsewhere = entity.isInline && !(isSource(entity.file) && isTemplated(symbol));
      if (mayDeclare(symbol, entity)) overloads.add(JSON.stringify(entity.parameters));
      if (isDeclaration(symbol, entity) || isEmittedElsewhere) resolution.declarations.push(entity);
      else if (!fit || entity.isInternal) resolution.lookalikes.push(entity);
      else {
        const templates = fitOfTemplateArguments([...symbol.scope, symbol.leaf], [...entity.qualifiers, entity.leaf]);
        const isExact = fit.isExact && templates.isExact && scopeScore === 2;
        resolution.definitions.push({ entity, isExact, score: scopeScore * 100 + templates.score + fit.score });
      }
    }
    const defined = new Set(resolution.definitions.map(({ entity }) => JSON.stringify(entity.parameters)));
    const hasEveryOverload = overloads.size > 0 && defined.size >= overloads.size && !isTemplated(symbol);
    return { ...resolution, hasEveryOverload };
  }
  /** A vtable and its typeinfo are emitted with the class's first virtual function that is not inline. */
  #resolveVtable(symbol) {
    const path4 = [...symbol.scope, symbol.leaf];
    const members = (this.#byClass.get(symbol.leaf.name) ?? []).filter((entity) => fitOfScope(names(path4), entity) > 0);
    const inline = new Set(members.filter((entity) => entity.isInline).map((entity) => entity.leaf.name));
    const declared2 = members.filter((entity) => entity.kind === "declaration" && entity.isVirtual);
    const key = declared2.find((entity) => !inline.has(entity.leaf.name));
    const defined = members.filter((entity) => entity.kind === "function" && !entity.isInline);
    const isKey = ({ leaf, parameters = [] }) => leaf.name === key?.leaf.name && parameters.length === key.parameters?.length;
    const definitions = (key && !isTemplated(symbol) ? defined.filter(isKey) : defined).map((entity) => {
      const templates = fitOfTemplateArguments(path4, entity.qualifiers);
      return {
        entity,
        isExact: isKey(entity) && templates.isExact,
        score: 200 + templates.score + Number(/^(?:~|anchor$)/.test(entity.leaf.name))
      };
    });
    return { definitions, lookalikes: [], declarations: key ? [key] : declared2 };
  }
  /** `template class Foo<Bar>;` defines every member of that class. */
  #instantiationsOf(symbol) {
    const path4 = symbol.kind === "vtable" ? [...symbol.scope, symbol.leaf] : symbol.scope;
    return path4.flatMap((part, index) => {
      const candidates3 = part.templateArguments ? this.#byName.get(part.name) ?? [] : [];
      return candidates3.filter(
        (entity) => entity.kind === "instantiation" && !entity.parameters && fitOfScope(names(path4.slice(0, index)), entity) > 0
      ).map((entity) => {
        const { isExact, score } = fitOfTemplateArguments([part], [entity.leaf]);
        return { entity, isExact, score: 200 + score };
      });
    });
  }
};
var isTemplated = (symbol) => [...symbol.scope, symbol.leaf].some((part) => part.templateArguments);
function isDeclaration(symbol, entity) {
  if (entity.kind !== "constructed") return entity.kind === "declaration";
  const hasValue = entity.parameters?.some(
    ([first = "", ...rest]) => /^["\d&-]|^(?:true|false|nullptr)$/.test(first) || rest.at(-1) === ")" && !rest.includes("*")
  );
  return symbol.kind === "function" || symbol.kind === "c" && !hasValue;
}
function mayDeclare(symbol, entity) {
  const asDeclaration = { ...entity, kind: "declaration" };
  return isDeclaration(symbol, entity) && !entity.isInline && fitOfSignature(symbol, asDeclaration) !== void 0;
}
function fitOfScope(scope, entity) {
  const isSpelled = (name) => !isVersionNamespace(name) && (scope.includes(name) || !looksLikeMacro(name));
  const qualifiers = names(entity.qualifiers).filter((name) => !isVersionNamespace(name));
  const enclosing = entity.isRooted ? [] : entity.enclosing.flatMap(
    (name) => !name.startsWith("inline ") ? [name] : scope.includes(name.slice(7)) ? [name.slice(7)] : []
  ).filter(isSpelled);
  if ([...enclosing, ...qualifiers].join("::") === scope.join("::")) return 2;
  const mayLookOutside = qualifiers.length > 0 || entity.kind === "instantiation";
  const outer = scope.slice(0, Math.max(0, scope.length - qualifiers.length));
  if (!mayLookOutside || scope.slice(outer.length).join("::") !== qualifiers.join("::")) return 0;
  if (!enclosing.every((name, index) => name === scope[index])) return 0;
  if (outer.every((name) => entity.usings.has(name) || enclosing.includes(name))) return 2;
  return [...entity.usings].every((name) => ["using", "namespace", "std"].includes(name) || scope[0] === name) ? 1 : 0;
}
function fitOfSignature(symbol, entity) {
  const isFunction = entity.parameters !== void 0 && entity.kind !== "constructed";
  if (symbol.kind === "c")
    return {
      isExact: !isFunction || entity.isExternC || !/\.(?:cc|cpp|cxx)$/.test(entity.file),
      score: Number(entity.isExternC)
    };
  if (!symbol.parameters) return isFunction ? void 0 : { isExact: true, score: 0 };
  if (!isFunction || symbol.isConst !== entity.isConst || entity.isExternC && entity.qualifiers.length === 0 || entity.file.endsWith(".c"))
    return void 0;
  const { likeness, agreeing } = compareParameters(symbol.parameters, entity.parameters ?? []);
  return likeness === "different" ? void 0 : { isExact: likeness === "same", score: agreeing + 1 };
}
function fitOfTemplateArguments(ofSymbol, ofSource) {
  const typesIn = (parts) => {
    const tokens = parts.flatMap((part) => part.templateArguments ?? []);
    return new Set(
      tokens.filter((token, index) => isWord(token) && tokens[index + 1] !== "::" && !TYPE_NOISE.has(token))
    );
  };
  const wanted = typesIn(ofSymbol);
  const found = [...typesIn(ofSource)];
  const missing = found.filter((name) => !wanted.has(name)).length;
  return { isExact: missing === 0, score: 10 * (found.length - missing) - 12 * missing };
}

// src/symbols/locate.ts
var ownersOf = (graph, definition) => definition.sources.flatMap((source) => graph.ownersOf(source));
var SymbolLocator = class {
  constructor(graph, names2, generators) {
    this.graph = graph;
    this.generators = generators;
    this.#symbols = new Map(names2.map((name) => [name, parseSymbol(name)]));
    const symbols = [...this.#symbols.values()].filter((symbol) => symbol !== void 0);
    this.names = new Set(symbols.flatMap(({ scope, leaf }) => [...scope, leaf].map(({ name }) => name.toLowerCase())));
    this.#search = new EntitySearch(symbols);
  }
  graph;
  generators;
  /** The names of the symbols and of their classes, in lower case. A file is often named after one. */
  names;
  #symbols;
  #searched = /* @__PURE__ */ new Set();
  #search;
  #entities = [];
  /** Searches only these files, and those of earlier calls. It knows only the macros of the headers among them. */
  async searchAlso(tree, paths) {
    const fresh = unique(paths).filter((path4) => isCode(path4) && !this.#searched.has(path4));
    for (const path4 of fresh) this.#searched.add(path4);
    this.#entities = this.#entities.concat(await this.#search.run(tree, fresh));
    return this.#locate(tree, this.#entities);
  }
  /** `changed` names files to read first and always, even among tests that no target compiles. */
  async search(tree, changed = []) {
    const built = new Set(
      [...this.graph.targets.values()].flatMap((target) => target.sources.map((source) => folderOf(source.path)))
    );
    const paths = pathsWhere(tree.files, isCode).filter((path4) => !isInTestFolder(path4) || built.has(folderOf(path4)));
    const topOf = (path4) => path4.split("/", 1)[0];
    const builtTops = new Set([...built].map(topOf));
    const otherProjects = new Set(
      paths.filter((path4) => isSource(path4) && path4.includes("/") && !builtTops.has(topOf(path4))).map(topOf)
    );
    const first = /* @__PURE__ */ new Set([...paths.filter((path4) => !otherProjects.has(topOf(path4))), ...changed.filter(isCode)]);
    this.#entities = await this.#search.run(tree, [...first]);
    const found = this.#locate(tree, this.#entities);
    if (otherProjects.size === 0 || [...found.values()].every(({ definitions }) => definitions.length > 0))
      return found;
    this.#entities = this.#entities.concat(
      await this.#search.run(
        tree,
        paths.filter((path4) => !first.has(path4))
      )
    );
    return this.#locate(tree, this.#entities);
  }
  /** After `search`, the same at a commit that differs in the given files alone. */
  async searchAgain(tree, differing) {
    const changed = new Set(differing);
    return this.#locate(tree, [
      ...this.#entities.filter((entity) => !changed.has(entity.file)),
      ...await this.#search.run(tree, differing.filter(isCode))
    ]);
  }
  #locate(tree, entities) {
    const index = new EntityIndex(entities);
    const results = [...this.#symbols].map(([name, symbol]) => {
      const resolution = symbol ? index.resolve(symbol, this.#search.macros.spellingOf(symbol.leaf.name)) : { definitions: [], lookalikes: [], declarations: [] };
      return { name, symbol, resolution };
    });
    const unresolved = results.flatMap(
      ({ symbol, resolution }) => symbol && resolution.definitions.length === 0 ? [symbol] : []
    );
    const hints = this.#hintsFor(tree, unresolved);
    const includedFiles = results.flatMap(({ resolution }) => resolution.definitions.map(({ entity }) => entity.file)).filter((file) => this.graph.ownersOf(file).length === 0 || !isSource(file));
    const generatedFiles = [...hints.values()].flat().map((hint3) => hint3.file);
    const includers = this.#includersOf(tree, unique(includedFiles), unique(generatedFiles));
    const written = ({ entity: { file, line, endLine, isConditional, qualifiers }, isExact }) => {
      const including = includers.filter(
        (includer) => includer.names.some((name) => file.endsWith(withoutLeadingDots(name)))
      );
      return {
        file,
        line,
        endLine,
        isExact,
        isConditional,
        isQualified: qualifiers.length > 0,
        sources: [...isSource(file) ? [file] : [], ...including.map((includer) => includer.path)]
      };
    };
    const generated = ({ file, macro }) => includers.filter(({ names: names2 }) => names2.some((name) => baseName(name) === file)).flatMap(({ path: path4, text }) => {
      const offset = macro ? text.search(new RegExp(`define ${macro}\\b`)) : text.indexOf(file);
      const line = text.slice(0, offset).split("\n").length;
      return offset < 0 ? [] : [
        {
          file: path4,
          line,
          endLine: line + 1,
          sources: [path4],
          isExact: macro !== void 0,
          isConditional: false,
          generatedIn: file
        }
      ];
    });
    return new Map(
      results.map(({ name, symbol, resolution }) => {
        const definitions = [
          ...resolution.definitions.map(written),
          ...(symbol ? hints.get(symbol) ?? [] : []).flatMap(generated)
        ];
        return [name, { ...resolution, symbol, definitions }];
      })
    );
  }
  /** By the generators' own naming, or else by the input that defines the symbol's class. */
  #hintsFor(tree, symbols) {
    const hints = new Map(symbols.map((symbol) => [symbol, this.generators.hintsFor(symbol)]));
    const members = symbols.filter((symbol) => symbol.scope.length > 0 && hints.get(symbol)?.length === 0);
    const rules = members.length === 0 ? [] : this.graph.facts.rules.filter((rule2) => rule2.outputs.some((output) => output.endsWith(".cpp.inc")));
    for (const [path4, content] of tree.read(unique(rules.map((rule2) => repositoryPath(rule2.inputs[0] ?? "") ?? "")))) {
      const classes = this.generators.classesDefinedIn(content.toString());
      const outputs = rules.filter((rule2) => repositoryPath(rule2.inputs[0] ?? "") === path4).flatMap((rule2) => rule2.outputs);
      for (const symbol of members) {
        const owner = symbol.kind === "vtable" ? symbol.leaf : symbol.scope.at(-1);
        const names2 = [owner?.name ?? "", /(\w+)(?:,|$)/.exec(owner?.templateArguments?.join("") ?? "")?.[1] ?? ""];
        const files = outputs.map(baseName).filter((file) => names2.some((name) => classes.has(name) || file === `${name}.cpp.inc`));
        hints.get(symbol)?.push(...files.map((file) => ({ file })));
      }
    }
    return hints;
  }
  /** The compiled sources that include any of these files. A written file is looked for only near itself. */
  #includersOf(tree, written, generated) {
    const wanted = new Set([...written, ...generated].map(baseName));
    const homes = [
      ...written.map((file) => folderOf(folderOf(file)).replace(/(?:^|\/)include(?:\/.*)?$/, "")),
      // Generated into the include tree, it may be compiled anywhere in that project.
      ...generated.flatMap(
        (file) => this.graph.rulesFor(file).map((rule2) => rule2.folder.replace(/(?:^|\/)include(?:\/.*)?$/, ""))
      )
    ];
    const folders = unique(homes);
    if (folders.length === 0) return [];
    const nearby = pathsWhere(tree.files, isCode).filter(
      (path4) => isSource(path4) && folders.some((folder) => isWithin(path4, folder)) && this.graph.ownersOf(path4).length > 0
    );
    const search = new WordSearch([...wanted].map((name) => /\w+/.exec(stemOf(name))?.[0] ?? ""));
    const includers = [];
    for (const [path4, content] of tree.read(nearby)) {
      const text = search.wordsIn(content).size > 0 ? content.toString("latin1") : "";
      const names2 = includesIn(text).filter((name) => wanted.has(baseName(name)));
      if (names2.length > 0) includers.push({ path: path4, names: names2, text: generated.length > 0 ? text : "" });
    }
    return includers;
  }
};
function soleOwner(graph, { definitions }) {
  const candidates3 = definitions.flatMap(
    (definition) => ownersOf(graph, definition).map((owner) => ({
      definition,
      owner: { ...owner, target: graph.libraryHolding(owner.target) }
    }))
  );
  const isOneFile = unique(candidates3.map(({ definition }) => definition.file)).length === 1;
  const likeliest = best(
    candidates3,
    ({
      definition,
      owner: {
        target: { type }
      }
    }) => 8 * Number(type !== "executable") + 4 * Number(type !== "module") + 2 * Number(!definition.isConditional) + Number(isOneFile && type === "static")
  );
  return unique(likeliest.map(({ owner }) => owner.target)).length === 1 ? likeliest[0] : void 0;
}

// src/build/presence.ts
var STATES = ["undefined", "unlisted", "unlinked", "possible", "linked"];
var rank = (presence) => STATES.indexOf(presence.state);
function presenceOf(graph, targetName, { definitions }) {
  const target = graph.targets.get(targetName);
  const closure = target && graph.closureOf(target);
  const candidates3 = definitions.flatMap((definition) => [
    { state: "unlisted", definition },
    ...ownersOf(graph, definition).map(({ target: owner, source }) => {
      const route = closure?.get(owner.name);
      if (owner === target || route?.providesCode)
        return { state: source.possible || route?.possible ? "possible" : "linked", definition, owner, source, route };
      return owner.type === "executable" || owner.type === "module" ? { state: "unlisted", definition } : { state: "unlinked", definition, owner: graph.libraryHolding(owner), source };
    })
  ]);
  const merit = (presence) => 4 * rank(presence) + 2 * Number(presence.definition?.isExact) + Number(!presence.definition?.isConditional);
  return best(candidates3, merit)[0] ?? { state: "undefined" };
}
function librariesOnLinkLine(graph, command) {
  const words = command?.split(/\s+/).map((word) => word.replace(/^"|"$/g, "")) ?? [];
  if (words.some((word) => /^(?:-Wl,)?@(?!rpath|loader_path|executable_path)/.test(word)) || !words.some((word) => /\.o(?:bj)?$/.test(word)))
    return void 0;
  const files = words.flatMap(
    (word, index) => words[index - 1] === "-o" ? [] : /^-l./.test(word) ? [`lib${word.slice(2)}.a`] : word.startsWith("-Wl,") ? word.split(",") : [word]
  );
  return files.filter(isLibraryFile).flatMap((file) => graph.targetFor(file)?.name ?? []);
}
function usersOf(graph, failing, references) {
  return references.flatMap((reference) => {
    const [, archive, member] = /^(.*)\(([^()]*)\)$/.exec(withSlashes(reference)) ?? [];
    const name = stemOf(member ?? reference);
    const isNamed2 = ({ path: path4 }) => baseName(path4) === name || stemOf(path4) === name;
    const compiling = () => [failing, ...[...graph.closureOf(failing).values()].flatMap((route) => route.target ?? [])].find(
      (target) => graph.compiledInto(target).some(({ source }) => isNamed2(source))
    ) ?? failing;
    const holder = graph.targetFor(archive ?? reference) ?? (archive || isLibraryFile(reference) ? void 0 : compiling());
    if (!holder) return [];
    const compiled2 = graph.compiledInto(holder);
    const named = compiled2.filter(({ source }) => isNamed2(source));
    return [{ target: holder, sources: (named.length > 0 ? named : compiled2).map(({ source }) => source.path) }];
  });
}

// src/build/step.ts
function sourcesBehind(build, name) {
  const targets = linkedInto(build.head, name);
  return {
    targets: targets.map((each) => each.name),
    sources: unique(targets.flatMap((each) => each.sources.map((source) => source.path)))
  };
}
function linkedInto(graph, name) {
  const target = graph.targets.get(name);
  return target ? [target, ...[...graph.closureOf(target).values()].flatMap((route) => route.target ?? [])] : [];
}
function compiledSource({ command, target, locations }) {
  const object = withSlashes(target ?? "");
  const fromObject = targetNameInObjectPath(object) && object.replace(/(?:CMakeFiles\/)?[^/]+\.dir\/(?:(?:Debug|Release|RelWithDebInfo)\/)?/, "").replace(/\.(?:o|obj)$/, "").replaceAll("__/", "");
  return command?.split(/\s+/).map((word) => word.replace(/"/g, "")).findLast(isSource) ?? (fromObject && isSource(fromObject) ? fromObject : locations.findLast(({ file }) => isSource(file))?.file);
}
function compileStep(facts, failure) {
  return facts.memo(compileStep, failure, () => {
    const { project } = facts;
    const logged = compiledSource(failure);
    if (!project || logged === void 0) return { kind: "compile", failure };
    const build = project.buildFor(failure);
    const target = build.targetOf(failure);
    const named = project.fileNamed(logged);
    const namesakes = target?.sources.map(({ path: path4 }) => path4).filter((path4) => baseName(path4) === baseName(logged));
    const source = namesakes?.length === 1 ? namesakes[0] : named;
    if (source === void 0) return { kind: "compile", failure };
    const targets = target ? [target.name] : unique(build.head.ownersOf(source).map((owner) => owner.target.name));
    return { kind: "compile", failure, build: targets.length > 0 ? build : void 0, sources: [source], targets };
  });
}
function readFailingSources(facts) {
  facts.memo(readFailingSources, void 0, () => {
    const compiles = facts.failures.filter(({ detail }) => detail.type === "compile-error");
    facts.project?.includes.reach(compiles.flatMap((failure) => compileStep(facts, failure).sources ?? []));
  });
}
function linkStep(facts, failure) {
  const build = facts.project?.buildFor(failure);
  const target = build?.targetOf(failure);
  return target ? { kind: "link", failure, build, programs: [target.name] } : { kind: "link", failure };
}
function configureStep(facts, failure) {
  const build = facts.project?.buildFor(failure);
  const isScript2 = failure.target !== null;
  return {
    kind: "configure",
    failure,
    build,
    gap: isScript2 ? say`This CMake code ran during the build, so it may use anything that was built.` : void 0
  };
}

// src/build/whereabouts.ts
var MANY_SOURCES = 1500;
var newLocator = (graph, names2) => new SymbolLocator(graph, names2, { hintsFor: tablegenHints, classesDefinedIn });
async function locateSymbols(project, failures) {
  const needs = failures.flatMap((failure) => needsOf(project, failure) ?? []);
  if (!needs[0]) return;
  const { base, head, change } = project.snapshots;
  const changed = change.files.flatMap(pathsOf);
  const locator = newLocator(needs[0].build.head, unique(needs.map(({ symbol }) => symbol.name)));
  const found = await searchLikelyFiles(project, locator, needs, changed) ?? await locator.search(head, changed);
  project.located = { head: found, base: await locator.searchAgain(base, changed) };
}
function needsOf(project, failure) {
  if (failure.detail.type !== "undefined-symbols") return void 0;
  return withinLimits(() => {
    const build = project.buildFor(failure);
    const target = build.targetOf(failure);
    return target && failure.symbols.map((symbol) => ({ build, target, symbol }));
  });
}
async function searchLikelyFiles(project, locator, needs, changed) {
  const { base, head } = project.snapshots;
  const code2 = pathsWhere(head.files, isCode);
  const sources = code2.filter(isSource);
  if (sources.length < MANY_SOURCES) return void 0;
  const namesakes = code2.filter((path4) => locator.names.has(stemOf(path4).toLowerCase()));
  let found = await locator.searchAlso(head, [...changed, ...namesakes]);
  if (needs.every((need) => isDefined(need, need.build.head, found, "linked"))) return found;
  const linked = withinLimits(() => sourcesLinked(needs));
  if (!linked) return void 0;
  const folders = new Set(linked.map(folderOf));
  const privateHeaders = code2.filter((path4) => !isSource(path4) && folders.has(folderOf(path4)));
  found = await locator.searchAlso(head, [...linked, ...privateHeaders]);
  let open2 = needs.filter((need) => !isDefined(need, need.build.head, found, "unlinked"));
  if (open2.length === 0) return found;
  const atBase = await locator.searchAgain(base, changed);
  const lost = open2.filter((need) => isDefined(need, need.build.base, atBase, "linked"));
  if (lost.length > 0) {
    found = await locator.searchAlso(head, [...project.includes.reach(changed.filter(isCode)).keys()]);
    const withMacros = await locator.searchAgain(head, changed);
    if (lost.some(({ symbol }) => withMacros.get(symbol.name)?.definitions.length)) return void 0;
  }
  open2 = open2.filter((need) => !lost.includes(need));
  if (open2.length === 0) return found;
  found = await locator.searchAlso(head, [...project.includes.reach(open2.flatMap(oneUserOf)).keys()]);
  const isSettled = (need) => isDefined(need, need.build.head, found, "unlinked", true);
  open2 = open2.filter((need) => !isSettled(need));
  const headers = open2.flatMap(({ symbol }) => found.get(symbol.name)?.declarations.map(({ file }) => file) ?? []);
  if (headers.length > 0) found = await locator.searchAlso(head, namedLike(headers, sources));
  return open2.every(isSettled) ? found : void 0;
}
function isDefined({ target, symbol }, graph, found, state, sawDeclarations = false) {
  const { definitions = [], hasEveryOverload } = found.get(symbol.name) ?? {};
  const isInEachBranch = ({ file }) => sawDeclarations && definitions.filter((other) => other.file === file && other.isExact).length > 1;
  const isSure2 = (definition) => (!definition.isConditional || isInEachBranch(definition)) && (definition.isExact || sawDeclarations && Boolean(hasEveryOverload));
  return rank(presenceOf(graph, target.name, { definitions: definitions.filter(isSure2) })) >= rank({ state });
}
function sourcesLinked(needs) {
  const targets = needs.flatMap(
    ({ build, target }) => [build.head, build.base].flatMap((graph) => linkedInto(graph, target.name))
  );
  return unique(targets).flatMap(({ sources }) => sources.map(({ path: path4 }) => path4));
}
function oneUserOf({ build, target, symbol }) {
  const [user] = usersOf(build.head, target, symbol.referencedBy.slice(0, 1));
  return user?.sources ?? target.sources.map(({ path: path4 }) => path4);
}
function namedLike(headers, sources) {
  const folderName = (path4) => baseName(folderOf(path4));
  const [stems, folders] = [new Set(headers.map(stemOf)), new Set(headers.map(folderName))];
  return sources.filter((path4) => stems.has(stemOf(path4)) || folders.has(folderName(path4)));
}

// src/decide/advice.ts
function nextStepWhenUnknown(leans) {
  if (leans === "related") return say`Check whether the changes named above explain the failure.`;
  if (leans === "infrastructure") return say`Check whether the base branch fails in the same way.`;
  return say`Run the same step on the base branch. If it passes there, this PR is probably the cause.`;
}
var nextStepWhenExcused = ({ culprit }, advised) => culprit?.mendedBy ? UPDATE_NOW : advised;
function nextStepWhenRepeated(judgement) {
  const { cause, leans, culprit, fix, nextStep: nextStep2 } = judgement;
  if (verdictOf(judgement) === "related" || cause === "broken-base" || culprit || fix) return nextStep2;
  if (cause === "undetermined" && leans !== "infrastructure") return nextStepWhenUnknown(leans);
  return say`Another re-run is unlikely to help. Check whether the base branch fails too, and update this branch when it is fixed.`;
}

// src/decide/decide.ts
var LEAN_THRESHOLD = 1;
function decide(claims, change) {
  const judgement = weigh(claims, change);
  const repeats = claims.some((claim) => claim.type === "remark" && claim.repeats);
  return repeats ? { ...judgement, repeats, nextStep: nextStepWhenRepeated(judgement) } : judgement;
}
function weigh(claims, change) {
  const all2 = (type) => claims.filter((claim) => claim.type === type);
  const [[blame2], doubts, remarks] = [all2("blame"), all2("doubt"), all2("remark")];
  if (blame2) return { ...worded(blame2, remarks), cause: blame2.cause, nextStep: blame2.nextStep, culprit: void 0 };
  const obstacles = change.gap ? [{ text: say`The change is not fully known: ${change.gap}.` }] : [];
  for (const excuse of change.gap || doubts.length > 0 ? [] : seenOnTheBaseFirst(all2("excuse"))) {
    const obstacle = obstacleTo(excuse, change);
    if (!obstacle) {
      const wording2 = worded(excuse, remarks);
      return unblamed({ ...wording2, cause: excuse.cause, nextStep: nextStepWhenExcused(wording2, excuse.nextStep) });
    }
    obstacles.push(obstacle);
  }
  const leans = leanOf(all2("hint"));
  const reasons = [...doubts, ...strongestFirst(all2("hint"), leans)];
  const wording = worded(reasons[0], remarks);
  const isAway = leans === "infrastructure";
  const reservations = obstacles.slice(0, 1).map(
    (each) => isAway ? { ...each, text: say`We cannot be sure that this PR is harmless. ${own(each.text)}` } : each
  );
  return unblamed({
    ...wording,
    cause: "undetermined",
    leans,
    suspect: doubts.length > 0,
    culprit: leans === "related" ? void 0 : wording.culprit,
    evidence: distinct([...[...remarks, ...reasons].flatMap((claim) => claim.evidence), ...reservations]),
    nextStep: [...reasons, ...remarks].find((claim) => claim.nextStep)?.nextStep ?? nextStepWhenUnknown(leans)
  });
}
function seenOnTheBaseFirst(excuses) {
  const rank2 = ({ basis, cause }) => Number(basis === "observed" && cause === "broken-base");
  return excuses.toSorted((a, b) => rank2(b) - rank2(a));
}
function obstacleTo({ basis }, { files }) {
  if (basis === "observed") return void 0;
  if (files.length === 0)
    return { text: say`The change edits no files, so we have nothing to compare the failure with.` };
  for (const file of files) {
    const { answer, why } = basis(file);
    if (answer !== "cannot") return why;
  }
  return void 0;
}
function leanOf(hints) {
  const sum = hints.reduce((total, hint3) => total + hint3.weight, 0);
  if (Math.abs(sum) < LEAN_THRESHOLD) return void 0;
  return sum > 0 ? "related" : "infrastructure";
}
function strongestFirst(hints, leans) {
  return hints.filter(({ weight }) => leans === void 0 || Math.sign(weight) === (leans === "related" ? 1 : -1)).sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}
function worded(deciding2, remarks) {
  const sources = deciding2 ? [deciding2, ...remarks] : remarks;
  const first = (key) => sources.find((source) => source[key] !== void 0)?.[key];
  const deciders = deciding2?.evidence ?? [];
  const isCited = ({ file, line }) => line !== void 0 && deciders.some((other) => other.file === file && other.line === line);
  return {
    rule: deciding2?.rule,
    problem: first("problem") ?? say`the step failed`,
    evidence: distinct([...remarks.flatMap((remark) => remark.evidence).filter((each) => !isCited(each)), ...deciders]),
    fix: first("fix"),
    group: first("group"),
    culprit: first("culprit"),
    reproduce: first("reproduce")
  };
}
var distinct = (evidence) => uniqueBy(evidence, ({ text }) => text);
var unblamed = (judgement) => ({
  ...judgement,
  evidence: judgement.evidence.map((each) => ({ ...each, guiltyLine: void 0 }))
});
function decideOverall(judgements, showsSuccess) {
  const verdicts = judgements.map(verdictOf);
  if (verdicts.length === 0) return { verdict: showsSuccess ? "passed" : "unknown" };
  if (verdicts.includes("related")) return { verdict: "related" };
  if (!verdicts.includes("unknown")) return { verdict: "infrastructure" };
  const sides = judgements.map((judgement) => judgement.leans ?? verdictOf(judgement));
  if (sides.includes("related")) return { verdict: "unknown", leans: "related" };
  return { verdict: "unknown", leans: sides.includes("unknown") ? void 0 : "infrastructure" };
}

// src/extract/merge.ts
var squeezed = (text) => text.replace(/\s+/g, "");
var fullMessage = (failure) => squeezed((failure.fingerprinted ?? failure).message);
function identityOf(failure) {
  const { detail, target, platform, symbols, message } = failure;
  if (detail.type === "test")
    return ["test", platform, litTestKey(target ?? ""), stemOf(detail.program ?? "")].join("\n");
  const where = target === null && kindOf(failure) === "other" ? failure.jobs[0]?.name : withSlashes(target ?? "");
  return [detail.type, platform, where, squeezed(symbols[0]?.name ?? message)].join("\n");
}
function mergeFailures(failures) {
  const twins = groupBy(failures, (failure) => identityOf({ ...failure, platform: void 0 }));
  const placed = [...twins.values()].flatMap((group) => {
    const [platform, another] = unique(group.flatMap((failure) => failure.platform ?? []));
    return another ? group : group.map((failure) => ({ ...failure, platform }));
  });
  const merged = [...groupBy(placed, identityOf).values()].flatMap(splitByJobAndMessage).map((group) => group.reduce(combine));
  if (merged.length <= LIMITS.failures) return merged;
  const gaps = merged.filter((failure) => failure.detail.type === "unread").slice(0, 10);
  const kept = merged.filter((failure) => failure.detail.type !== "unread").slice(0, LIMITS.failures);
  return [
    ...kept,
    ...gaps.length > 0 ? gaps : [unread(say`There are more than ${LIMITS.failures} failures; the rest were not examined.`)]
  ];
}
function splitByJobAndMessage(group) {
  const inJobs = group.filter((failure) => failure.detail.type === "test" && failure.jobs.length > 0);
  const byMessage = [...groupBy(inJobs, fullMessage).values()];
  if (byMessage.length < 2 || new Set(inJobs.map((failure) => failure.jobs[0]?.name)).size < 2) return [group];
  return [...groupBy(group, fullMessage).values()];
}
function combine(one, other) {
  const symbols = [...groupBy([...one.symbols, ...other.symbols], (symbol) => symbol.name)].map(([name, mentions2]) => ({
    name,
    referencedBy: unique(mentions2.flatMap((mention) => mention.referencedBy))
  }));
  const { message, isOwnMessage, detail, fingerprinted } = fullMessage(one) || !fullMessage(other) ? one : other;
  return {
    ...one,
    symbols,
    message,
    isOwnMessage,
    detail,
    fingerprinted,
    excerpt: one.excerpt.length > 0 ? one.excerpt : other.excerpt,
    locations: one.locations.length > 0 ? one.locations : other.locations,
    command: one.command ?? other.command,
    build: Object.keys(one.build?.options ?? {}).length > 0 ? one.build : other.build,
    advisor: one.advisor ?? other.advisor,
    jobs: uniqueBy([...one.jobs, ...other.jobs], (job) => job.name)
  };
}

// src/extract/redact.ts
var SHORTEST_SECRET = 12;
var GITHUB_TOKEN = /\b(?:gh[pousr]_[A-Za-z\d]{20,255}|github_pat_\w{20,255})/g;
function redacted(failure, secrets) {
  const masked = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const mask = (value) => {
    if (typeof value === "string")
      return masked.reduce((text, secret) => text.replaceAll(secret, "***"), value).replace(GITHUB_TOKEN, "***");
    if (Array.isArray(value)) return value.map(mask);
    return typeof value === "object" && value !== null ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mask(inner)])) : value;
  };
  return mask(failure);
}

// src/change/code-lines.ts
var OPENING = /\/\/|\/\*|R"([^\s()\\]{0,16})\(|\[\{|\b\d[\w.']{0,99}|["']/g;
var CONDITIONAL = /^#\s{0,80}(if(?:n?def)?|elif(?:n?def)?|else|endif)\b(.*)/;
var VERBATIM = "\xB7";
function codeLinesOf(text) {
  let code2 = "";
  let at = 0;
  let isOpen = false;
  for (let match = opening(text, 0); match; match = opening(text, at)) {
    const [start, token] = [match.index, match[0]];
    const end = endOf(text, match);
    isOpen = end < 0;
    const piece = text.slice(start, isOpen ? void 0 : end);
    const isComment = token === "//" || token === "/*";
    code2 += text.slice(at, start);
    code2 += isComment ? ` ${piece.replace(/[^\n]+/g, "")}` : piece.replaceAll("\n", `${VERBATIM}
${VERBATIM}`);
    at = start + piece.length;
  }
  const whole = (code2 + text.slice(at)).replace(/\\\n(?=[ \t]{0,200}\n)/g, `\\
${VERBATIM}`);
  return { lines: whole.split("\n").map((line) => line.trim()), isOpen };
}
function opening(text, from) {
  OPENING.lastIndex = from;
  return OPENING.exec(text);
}
function endOf(text, { 0: token, 1: delimiter, index }) {
  const from = index + token.length;
  if (/^\d/.test(token)) return from;
  const closer = delimiter === void 0 ? { "/*": "*/", "[{": "}]" }[token] : `)${delimiter}"`;
  if (closer) return text.includes(closer, from) ? text.indexOf(closer, from) + closer.length : -1;
  for (let at = from; at < text.length; at++) {
    if (text[at] === "\n") return at;
    if (text[at] === token) return at + 1;
    if (text[at] === "\\" && (token !== "//" || text[at + 1] === "\n")) at++;
  }
  return text.endsWith("\\") ? -1 : text.length;
}
function compiledOn(lines, platform) {
  const conditionals = new Conditionals();
  const kept = lines.map((line) => {
    const [, directive, rest = ""] = CONDITIONAL.exec(line) ?? [];
    const before = conditionals.active;
    if (directive) conditionals.read(directive, rest);
    return includesPlatform(before | conditionals.active, platform) ? line : "";
  });
  return conditionals.isSound ? kept : lines;
}

// src/change/code-edits.ts
function codeEditOf(file) {
  const results = (file.hunks ?? []).map((hunk) => {
    const [before, after] = [sideOf(hunk, "-"), sideOf(hunk, "+")];
    return { lines: editedCode(hunk, before.codeOf, after.codeOf), spillsOver: before.isOpen !== after.isOpen };
  });
  const lines = results.flatMap((result) => result.lines);
  return editFrom(file, lines, !file.hunks || results.some((result) => result.spillsOver));
}
function exactCodeEditOf(file, texts, platform) {
  const [before = [], after = []] = texts.map((text) => compiledOn(codeLinesOf(text).lines, platform));
  if (joined(before) === joined(after) && file.hunks) return editFrom(file, [], false);
  const hunks = file.hunks ?? [];
  const lines = hunks.flatMap(
    (hunk) => editedCode(
      hunk,
      (line) => line.kind === "+" ? "" : before[line.oldLine - 1] ?? "",
      (line) => line.kind === "-" ? "" : after[line.newLine - 1] ?? ""
    )
  );
  const outsideHunks = (code2, absent, number) => {
    const shown = hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== absent);
    const numbers = new Set(shown.map((line) => line[number]));
    return joined(code2.filter((_, index) => !numbers.has(index + 1)));
  };
  const spillsOver = outsideHunks(before, "+", "oldLine") !== outsideHunks(after, "-", "newLine");
  return editFrom(file, lines, spillsOver || lines.length === 0);
}
var joined = (code2) => code2.filter(Boolean).join("\n");
function editFrom(file, lines, opaque) {
  if (lines.length === 0 && !opaque && file.status === "modified") return void 0;
  const names2 = (kind) => new Set(textsOfKind(lines, kind).flatMap(identifiersIn));
  const [added, removed] = [names2("+"), names2("-")];
  const without3 = (all2, others) => new Set([...all2].filter((name) => !others.has(name)));
  return { file, lines, newNames: without3(added, removed), lostNames: without3(removed, added), opaque };
}
function editedCode(hunk, before, after) {
  if (joined(hunk.lines.map(before)) === joined(hunk.lines.map(after))) return [];
  const lines = [];
  for (const line of hunk.lines) {
    const [oldCode, newCode] = [before(line), after(line)];
    if (oldCode === newCode) continue;
    if (oldCode) lines.push({ ...line, kind: "-", text: oldCode });
    if (newCode) lines.push({ ...line, kind: "+", text: newCode });
  }
  return lines;
}
function sideOf(hunk, side) {
  const shown = hunk.lines.filter((line) => line.kind === " " || line.kind === side);
  const { lines, isOpen } = codeLinesOf(
    (startsInComment(shown) ? "/* " : "") + shown.map(({ text }) => text).join("\n")
  );
  const code2 = new Map(shown.map((line, index) => [line, lines[index]]));
  return { codeOf: (line) => code2.get(line) ?? "", isOpen };
}
function startsInComment(lines) {
  const end = lines.findIndex((line) => line.text.includes("*/"));
  const opening2 = end < 0 ? lines : lines.slice(0, end + 1);
  return opening2.length > 0 && opening2.every((line) => /^\s*\*(?:\s|\/|$)/.test(line.text) && !line.text.trimEnd().endsWith(";"));
}

// src/cmake/hunks.ts
var LINK_KEYWORD = /^(?:LINK_(?:COMPONENTS|LIBS|LIBRARIES)|\w*(?:LIBS|LIBRARIES|DEPS))$/;
var LINK_VARIABLE = /(?:^|_)(?:LINK_COMPONENTS|LIBS?|LIBRARIES|DEPS)$/i;
var VISIBILITY = /^(?:PUBLIC|PRIVATE|INTERFACE)$/;
var KEYWORD = /^(?:[A-Z]+_[A-Z_]+|DEPENDS|DEPS|SRCS|HDRS|COPTS|DEFINES|LINKOPTS|SOURCES|LIBS|LIBRARIES|COMMAND|OUTPUT|PROPERTIES|PROPERTY|NAME)$/;
function roleOf2({ text, command, subject, keyword }) {
  if (command === "add_dependencies" || keyword === "DEPENDS") return "ordering";
  if (isCode(text)) return "source";
  if (VISIBILITY.test(text) || KEYWORD.test(text) || text === subject) return "other";
  if (command?.endsWith("link_libraries") || LINK_KEYWORD.test(keyword ?? "")) return "link";
  if (command === "set" || command === "list") return LINK_VARIABLE.test(subject ?? "") ? "link" : "other";
  const isBareName = /^[\w:+.-]+$/.test(text) && !text.startsWith("-");
  return isBareName && !keyword && command === void 0 ? "unclear" : "other";
}
function wordsOf(hunk, side) {
  const lines = hunk.lines.filter((line) => line.kind === " " || line.kind === side);
  const lexemes = lex(lines.map((line) => line.text).join("\n"));
  const above = /^(\w+)\s*\(\s*([^\s()]*)[^)]*$/.exec(hunk.heading);
  let enclosing = {
    subject: above?.[2] || void 0,
    seen: false
  };
  if (above && /^(?:set|list|add_dependencies|\w*link_libraries)$/i.test(above[1] ?? ""))
    enclosing.command = above[1]?.toLowerCase();
  let depth = 0;
  const words = [];
  lexemes.forEach(({ kind, text, line: number }, index) => {
    const line = lines[number - 1];
    if (kind === "(") depth++;
    else if (kind === ")") {
      depth = Math.max(0, depth - 1);
      if (depth === 0) enclosing = { seen: false };
    } else if (depth === 0 && kind === "unquoted" && lexemes[index + 1]?.kind === "(") {
      enclosing = { command: text.toLowerCase(), seen: true };
      words.push({
        text: `${enclosing.command}()`,
        line,
        command: enclosing.command,
        role: enclosing.command === "add_dependencies" ? "ordering" : "other"
      });
    } else {
      const isOperation = enclosing.command === "list" && lexemes[index - 1]?.kind === "(";
      if (enclosing.seen && !isOperation && !KEYWORD.test(text)) enclosing.subject ??= text;
      else if (enclosing.seen && lexemes[index - 1]?.kind === "(" && enclosing.command === "set")
        enclosing.subject = text;
      else if (enclosing.command === "list" && !isOperation) enclosing.subject ??= text;
      if (KEYWORD.test(text) && text !== enclosing.subject) enclosing.keyword = text;
      const word = { text, line, command: enclosing.command, subject: enclosing.subject, keyword: enclosing.keyword };
      words.push({ ...word, role: isOperation ? "other" : roleOf2(word) });
    }
  });
  return words;
}
function cmakeEditOf(file) {
  const [before, after] = ["-", "+"].map(
    (side) => (file.hunks ?? []).flatMap((hunk) => wordsOf(hunk, side))
  );
  const keyOf2 = ({ text, subject, role }) => [text, subject, role === "unclear" ? "link" : role].join("\n");
  const without3 = (words, others) => {
    const counts = /* @__PURE__ */ new Map();
    for (const word of others) counts.set(keyOf2(word), (counts.get(keyOf2(word)) ?? 0) + 1);
    const isSpare = (word) => {
      const left = counts.get(keyOf2(word)) ?? 0;
      counts.set(keyOf2(word), left - 1);
      return left <= 0;
    };
    return [
      ...words.filter((word) => word.line.kind === " "),
      ...words.filter((word) => word.line.kind !== " ")
    ].filter(isSpare);
  };
  const spelled = (words) => words.filter((word) => word.role !== "ordering").map((word) => word.text).join(" ");
  return {
    added: without3(after, before),
    removed: without3(before, after),
    differs: spelled(before) !== spelled(after)
  };
}

// src/facts/facts.ts
var Facts = class {
  change;
  config;
  failures;
  project;
  history;
  /** The changed files, less those that the project says cannot affect a build. */
  files;
  /** What the reader should know about how far the rules could see. */
  notes = /* @__PURE__ */ new Set();
  #byName = /* @__PURE__ */ new Map();
  #memos = /* @__PURE__ */ new Map();
  constructor({ change, config, failures, project, history }) {
    [this.change, this.config, this.failures, this.project, this.history] = [
      change,
      config,
      failures,
      project,
      history
    ];
    this.files = change.files.filter((file) => !this.isIgnored(file));
    for (const file of change.files) for (const path4 of pathsOf(file)) addTo(this.#byName, baseName(path4), file);
  }
  /** Shares work between rules and failures. `topic` keeps the keys of different callers apart. */
  memo(topic, key, compute) {
    return cached(
      cached(this.#memos, topic, () => /* @__PURE__ */ new Map()),
      key,
      compute
    );
  }
  isIgnored(file) {
    return pathsOf(file).every((path4) => this.config.isIgnored(path4));
  }
  /** A source that is renamed to a document was a source. */
  roleOf(file) {
    return this.memo(
      roleOf,
      file,
      () => pathsOf(file).map(roleOf).find((role) => role !== "docs") ?? "docs"
    );
  }
  filesThatAre(...roles) {
    return this.memo("roles", roles.join(), () => this.files.filter((file) => roles.includes(this.roleOf(file))));
  }
  /** What a C-like file's edit does to its code. Undefined where only comments or spacing change. */
  codeEdit(file) {
    return this.#editInHunks(file) ?? this.codeEditOn(file, void 0);
  }
  /** The same, leaving out what a platform's compiler skips. It reads the file where there is a repository. */
  codeEditOn(file, platform) {
    return this.memo(`code on ${platform}`, file, () => {
      if (!this.project || file.status !== "modified") return this.#editInHunks(file);
      const { project } = this;
      this.memo("comment edits", void 0, () => {
        const quiet = this.filesThatAre("source", "header").filter((each) => !this.#editInHunks(each));
        for (const side of ["base", "head"]) project.texts(side, quiet.flatMap(pathsOf));
      });
      const [before, after] = [project.text("base", file.path), project.text("head", file.path)];
      return before === void 0 || after === void 0 ? codeEditOf({ ...file, hunks: void 0 }) : exactCodeEditOf(file, [before, after], platform);
    });
  }
  codeEditsIn(...roles) {
    return this.memo(
      "edits",
      roles.join(),
      () => this.filesThatAre(...roles).flatMap((file) => this.codeEdit(file) ?? [])
    );
  }
  cmakeEdit(file) {
    return this.memo(cmakeEditOf, file, () => cmakeEditOf(file));
  }
  /** The changed file with exactly this path, at either commit. */
  changedAt(path4) {
    return this.#byName.get(baseName(path4))?.find((file) => pathsOf(file).includes(path4));
  }
  /** The changed file that a path in a log names. Only a diff leaves this to the ends of the paths. */
  changedFile(logged) {
    const path4 = withoutLeadingDots(withSlashes(logged));
    const namesakes = this.#byName.get(baseName(path4)) ?? [];
    if (namesakes.length === 0) return void 0;
    const exact = this.project?.fileNamed(logged);
    if (exact !== void 0) return this.changedAt(exact);
    const pathsIn2 = (file) => this.project ? pathsOf(file).filter((own3) => !this.project?.snapshots.head.files.has(own3)) : pathsOf(file);
    const alike = namesakes.filter(
      (file) => pathsIn2(file).some((own3) => endsWithPath(path4, own3) || endsWithPath(own3, path4))
    );
    return best(alike, (file) => file.path.length)[0];
  }
  /** The first added or removed line, in files of these roles, that passes a test. */
  findEdit(kind, roles, test) {
    for (const file of this.filesThatAre(...roles)) {
      const isCommentOnly = (line2) => this.roleOf(file) === "cmake" && line2.text.trimStart().startsWith("#");
      const line = editedLines(file).find(
        (edited) => edited.kind === kind && !isCommentOnly(edited) && test(edited.text)
      );
      if (line) return { file, line };
    }
    return void 0;
  }
  #editInHunks(file) {
    return this.memo(codeEditOf, file, () => codeEditOf(file));
  }
};
function mentions(text, word) {
  for (let at = word === "" ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!/[\w-]/.test(text.charAt(at + word.length)) && !/\w/.test(text.charAt(at - 1))) return true;
  }
  return false;
}

// src/facts/project.ts
import { posix as posix9 } from "node:path";

// src/cmake/changed-commands.ts
function enclosingBlocks(command) {
  const blocks = [];
  for (let block = command.parent; block; block = block.parent) blocks.push(block);
  return blocks;
}
function changedCommands(change, base, head) {
  return change.files.filter((file) => isCMake(file.path) || isCMake(file.oldPath)).flatMap((file) => {
    const before = keyed(base.scriptAt(file.oldPath)?.commands ?? []);
    const after = keyed(head.scriptAt(file.path)?.commands ?? []);
    const only2 = (side, these, others) => [...these].filter(([key]) => file.path !== file.oldPath || !others.has(key)).map(([, command]) => ({ command, side }));
    return [...only2("head", after, before), ...only2("base", before, after)];
  });
}
function keyed(commands) {
  const counts = /* @__PURE__ */ new Map();
  return new Map(
    commands.map((command) => {
      const key = [command, ...enclosingBlocks(command)].map((step) => spellingOf2(step).slice(0, step === command ? void 0 : 500)).join("\n");
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${counts.get(key)} ${key}`, command];
    })
  );
}

// src/cmake/graph/choices.ts
var SEPARATOR = /[\s;"']+/;
var FROM_ENVIRONMENT = /\ue000ENV \w*(\/?)/g;
var NOT_FROM_MACHINE = /\ue000(?!@)[0-9a-z]{0,40}/g;
var MOST_WORDS = 2e3;
var LONGEST_DIGEST = 7;
var Choices = class {
  #pending = /* @__PURE__ */ new Set();
  #values = /* @__PURE__ */ new Map();
  #spellings = /* @__PURE__ */ new Map();
  /** Notes a value that may have been joined into a text. `text` is what it became, where that is at hand. */
  note(value, text) {
    if (!value?.some((item) => item.possible)) return;
    if (text === void 0) this.#pending.add(value);
    else this.#values.set(text, value);
  }
  /** The words that a text may hold, whichever way its conditions go. What is still unknown in them may be anything. */
  wordsOf(text) {
    if (!isUnknown(text)) return [text];
    for (const value of this.#pending) this.#values.set(textOf(value), value);
    this.#pending.clear();
    return cached(this.#spellings, text, () => this.#spellOut(text));
  }
  #spellOut(text) {
    const split = (whole) => whole.replace(FROM_ENVIRONMENT, (_, slash) => slash ? `${UNKNOWN}/` : FROM_MACHINE).split(SEPARATOR);
    const words = new Set(split(text));
    const finished = [];
    for (const word of words) {
      if (words.size > MOST_WORDS) return [UNKNOWN];
      const choice = this.#choiceIn(word);
      if (!choice && word !== "") finished.push(word);
      if (!choice) continue;
      const { before, value, after } = choice;
      for (const each of [before + after, ...value.flatMap((item) => split(before + item.text + after))])
        words.add(each);
      if (value.some((item) => !item.possible))
        for (const each of value.flatMap((item) => split(item.text))) words.add(each);
    }
    return finished;
  }
  #choiceIn(word) {
    for (const { 0: mark, index } of word.matchAll(NOT_FROM_MACHINE))
      for (let length = Math.min(mark.length, 1 + LONGEST_DIGEST); length > 1; length--) {
        const value = this.#values.get(mark.slice(0, length));
        if (value) return { before: word.slice(0, index), value, after: word.slice(index + length) };
      }
    return void 0;
  }
};
function openEndingOf(word) {
  const parts = word.split(NOT_FROM_MACHINE);
  return parts.length > 1 ? parts.at(-1)?.replace(/\?\w*$|\ue000.*/, "") : void 0;
}

// src/cmake/graph/builder.ts
var INITIALISED_FROM_VARIABLES = ["CXX_VISIBILITY_PRESET", "C_VISIBILITY_PRESET", "WINDOWS_EXPORT_ALL_SYMBOLS"];
function knownPart(path4) {
  const [known3 = "", ...rest] = path4.replace("$<", UNKNOWN).split(UNKNOWN);
  return rest.length > 0 ? folderOf(known3) : path4;
}
var ModelBuilder = class {
  constructor(cmake) {
    this.cmake = cmake;
  }
  cmake;
  drafts = /* @__PURE__ */ new Map();
  /** The folders that have been entered, by their absolute paths. */
  directories = /* @__PURE__ */ new Map();
  aliases = /* @__PURE__ */ new Map();
  /** Aliases that stand for a library's objects alone, without what it links. */
  objectAliases = /* @__PURE__ */ new Set();
  rules = [];
  tests = /* @__PURE__ */ new Map();
  discoveredTests = [];
  /** Discovered tests, by the word that stands for them in their TEST_LIST. */
  testLists = /* @__PURE__ */ new Map();
  litSuites = [];
  reads = [];
  unsureUses = [];
  choices = new Choices();
  configured = [];
  /** The latest of the configured files with each output. */
  written = /* @__PURE__ */ new Map();
  #readsBySite = /* @__PURE__ */ new Map();
  globalEffects = [];
  uncompiled = /* @__PURE__ */ new Set();
  directory = {
    source: SOURCE_ROOT,
    binary: BUILD_ROOT,
    inherits: 0,
    effects: [],
    linkLibraries: [],
    deferred: []
  };
  inDirectory(source, binary, action) {
    const outer = this.directory;
    const parent = binary === BUILD_ROOT ? void 0 : outer;
    this.directory = {
      source,
      binary,
      parent,
      inherits: outer.effects.length,
      effects: [],
      linkLibraries: [...outer.linkLibraries],
      deferred: []
    };
    this.directories.set(source, this.directory);
    action();
    this.directory = outer;
  }
  find(name) {
    return this.drafts.get(this.aliases.get(name) ?? name);
  }
  hasTarget(name) {
    const draft = this.find(name);
    if (draft) return draft.guards.every((guard) => this.cmake.guards.includes(guard)) || void 0;
    return name.includes("::") && this.cmake.hasPackages ? void 0 : false;
  }
  addTarget(name, type) {
    const { cmake, directory } = this;
    const earlier = this.drafts.get(name);
    if (earlier) {
      earlier.guards = earlier.guards.filter((guard) => cmake.guards.includes(guard));
      if (earlier.type === "imported" || earlier.type === "custom" || earlier.type === "static" && type === "shared")
        earlier.type = type;
      return earlier;
    }
    const draft = {
      name,
      type,
      directory,
      site: cmake.stack[0],
      guards: cmake.guards,
      sources: [],
      links: [],
      dependencies: [],
      properties: new Map(INITIALISED_FROM_VARIABLES.map((property) => [property, cmake.text(`CMAKE_${property}`)])),
      effects: [],
      inherits: directory.effects.length,
      usesPlainSignature: false
    };
    if (this.drafts.set(name, draft).size > LIMITS.cmakeTargets)
      throw new LimitError(say`the CMake code declares more than the limit of ${LIMITS.cmakeTargets} targets`);
    if (type !== "custom" && type !== "imported")
      for (const item of directory.linkLibraries) this.addLink(draft, item, "public");
    return draft;
  }
  addAlias(alias, name, isObjects = this.objectAliases.has(name)) {
    if (isObjects) this.objectAliases.add(alias);
    if (!this.aliases.has(alias)) this.aliases.set(alias, this.aliases.get(name) ?? name);
  }
  addSources(target, items, visibility) {
    for (const item of items) target.sources.push(this.#entry(item, visibility));
  }
  addLink(target, item, visibility, isComponent) {
    if (/^[-@].*[/\ue000]/.test(item.text) || item.text.startsWith(SOURCE_ROOT))
      this.noteEffect([item], target, visibility !== "private" || target.type === "static");
    target.links.push({ ...this.#entry(item, visibility), isComponent });
  }
  addRule(rule2) {
    const { source, binary } = this.directory;
    const locate = (input) => {
      const inSource = resolvePath(source, input);
      return this.find(input) ? input : this.cmake.files.isFile(inSource) ? inSource : resolvePath(binary, input);
    };
    this.cmake.spend(400 * (1 + rule2.words.length + rule2.inputs.length));
    this.rules.push({
      ...rule2,
      inputs: rule2.inputs.map(locate),
      folder: repositoryPath(source) ?? "",
      site: this.cmake.stack.at(-1)
    });
  }
  /** Notes the use of an absolute path. One from the environment is taken for the current folder. */
  noteUse(absolute, how, site = this.cmake.stack.at(-1)) {
    if (!site) return;
    if (isUnknown(absolute)) this.noteUnsureUse(absolute, how, this.directory.source, site);
    if (absolute.startsWith(UNKNOWN) && !absolute.startsWith(`${UNKNOWN}ENV `)) return;
    const known3 = absolute.startsWith("/") ? knownPart(absolute) : this.directory.source;
    const noted = cached(this.#readsBySite, site, () => /* @__PURE__ */ new Set());
    for (const path4 of [known3, this.cmake.files.real(known3)].map(repositoryPath)) {
      if (path4 === void 0 || noted.has(`${how} ${path4}`)) continue;
      this.cmake.spend(400);
      noted.add(`${how} ${path4}`);
      this.reads.push({ path: path4, how, site });
    }
  }
  /** Notes the use of a word that is not wholly known. `base` is the folder from which it may count. */
  noteUnsureUse(word, how, base, site = this.cmake.stack.at(-1)) {
    const noted = site && cached(this.#readsBySite, site, () => /* @__PURE__ */ new Set());
    if (!noted || noted.has(word)) return;
    this.cmake.spend(400);
    noted.add(word);
    this.unsureUses.push({ word, base, how, site });
  }
  addConfigured(file) {
    this.cmake.spend(400);
    this.configured.push(file);
    this.written.set(file.output, file);
  }
  noteWrittenFile(output, content) {
    this.noteEffect([{ text: output }, { text: content }], "everything");
    this.globalEffects.at(-1).writtenFile = output;
  }
  noteEffect(args, reach, propagates = false) {
    const site = this.cmake.stack.at(-1);
    if (!site) return;
    const words = args.map(signatureOf);
    const text = this.#withResponseFiles(
      [site.name, ...words, ...this.cmake.guards.map((guard) => guard.text)].join(" ")
    );
    this.cmake.spend(400 + text.length);
    const effects = reach === "everything" ? this.globalEffects : reach === "directory" ? this.directory.effects : reach.effects;
    effects.push({ text, site, propagates });
  }
  /** A compiler or linker reads further arguments from `@file`, so they are part of the setting. */
  #withResponseFiles(text) {
    if (!text.includes("@/")) return text;
    const paths = /* @__PURE__ */ new Set();
    const gather = (words) => {
      for (const [, path4 = ""] of words.matchAll(/@(\/[^\s;"',>]+)/g)) paths.add(path4);
    };
    gather(text);
    let whole = text;
    for (const path4 of paths) {
      const words = this.cmake.textOfFile(path4) ?? "";
      this.cmake.spend(words.length);
      gather(words);
      whole += ` ${words}`;
    }
    return whole;
  }
  #entry(item, visibility) {
    this.cmake.spend(400);
    return { item, visibility, guards: this.cmake.guards, base: this.directory.source };
  }
};

// src/cmake/language/expand.ts
var SPECIAL = /[$\\;]/;
var ONE_VARIABLE = /^\$\{\w+\}$/;
var PLAIN_RUN = /[^$}\\]+/y;
var REFERENCE = /\$(ENV|CACHE)?\{/y;
var ESCAPES = { n: "\n", t: "	", r: "\r", ";": "\\;", "\n": "" };
function expandTokens(tokens, lookup) {
  const args = [];
  for (const token of tokens) {
    const { text, kind } = token;
    const isLiteral2 = kind === "bracket" || !SPECIAL.test(text);
    const value = isLiteral2 ? valueOf(text, token) : expand(token, lookup);
    if (kind === "quoted" || kind === "bracket") {
      args.push({ text: textOf(value), list: value, origin: value[0]?.origin ?? token });
    } else {
      for (const item of value) if (item.text !== "") args.push(item);
    }
  }
  return args;
}
var variablesIn = (text) => [...text.matchAll(/\$\{([\w.+/-]{1,200})\}/g)].map((match) => match[1] ?? "");
function expand(token, lookup) {
  const { text } = token;
  if (ONE_VARIABLE.test(text)) return joined2([lookup(text.slice(2, -1)) ?? []], token);
  const parts = [];
  const open2 = [];
  const append = (part) => {
    const reference = open2.at(-1);
    const last = parts.at(-1);
    if (reference) reference.name += typeof part === "string" ? part : textOf(part);
    else if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
  };
  for (let at = 0; at < text.length; at++) {
    PLAIN_RUN.lastIndex = at;
    if (PLAIN_RUN.test(text)) {
      const end = PLAIN_RUN.lastIndex;
      append(text.slice(at, end));
      at = end - 1;
      continue;
    }
    const char = text.charAt(at);
    REFERENCE.lastIndex = at;
    const opening2 = char === "$" ? REFERENCE.exec(text) : null;
    const closed = char === "}" ? open2.pop() : void 0;
    if (opening2) {
      open2.push({ name: "", isEnvironment: opening2[1] === "ENV" });
      at += opening2[0].length - 1;
    } else if (closed)
      append(closed.isEnvironment ? [{ text: `${UNKNOWN}ENV ${closed.name}` }] : lookup(closed.name) ?? []);
    else if (char === "\\") append(ESCAPES[text.charAt(++at)] ?? text.charAt(at));
    else append(char);
  }
  return joined2(parts, token);
}
function joined2(parts, token) {
  const last = parts.at(-1);
  if (parts.length === 1 && typeof last === "object") {
    const [only2] = last;
    return last.length === 1 && only2 && !only2.origin && isUnknown(only2.text) ? [{ ...only2, origin: token }] : last;
  }
  const isList = parts.every((part, index) => {
    const [before, after] = [parts[index - 1] ?? ";", parts[index + 1] ?? ";"];
    return typeof part === "string" || typeof before === "string" && before.endsWith(";") && typeof after === "string" && after.startsWith(";");
  });
  if (isList && parts.length > 1) {
    return parts.flatMap(
      (part) => typeof part === "string" ? valueOf(part, token).filter((item) => item.text !== "") : part
    );
  }
  let text = "";
  for (const part of parts) {
    text += typeof part === "string" ? part : textOf(part);
    if (text.length > LIMITS.cmakeValueLength)
      throw new LimitError(say`${token.command.file} builds a string of over ${LIMITS.cmakeValueLength} characters`);
  }
  return valueOf(text, typeof last === "object" && last[0]?.origin || token);
}

// src/cmake/language/conditions.ts
function compareVersions(left, right) {
  const [a, b] = [left.split("."), right.split(".")];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = (parseInt(a[index] ?? "") || 0) - (parseInt(b[index] ?? "") || 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
var ORDERINGS = {
  "": (left, right) => parseFloat(left) - parseFloat(right),
  STR: (left, right) => left < right ? -1 : left > right ? 1 : 0,
  VERSION_: compareVersions
};
var RELATIONS = {
  EQUAL: (order) => order === 0,
  LESS: (order) => order < 0,
  GREATER: (order) => order > 0,
  LESS_EQUAL: (order) => order <= 0,
  GREATER_EQUAL: (order) => order >= 0
};
var COMPARISONS = new Map([
  ...Object.entries(ORDERINGS).flatMap(
    ([prefix, order]) => Object.entries(RELATIONS).map(([name, holds2]) => [
      prefix + name,
      (left, right) => holds2(order(left, right))
    ])
  ),
  ["PATH_EQUAL", (left, right) => left === right],
  ["IS_NEWER_THAN", () => void 0]
]);
var UNARY = new Map([
  [
    "DEFINED",
    (cmake, name) => {
      if (name.startsWith("ENV{")) return void 0;
      const value = name.startsWith("CACHE{") ? cmake.cache.get(name.slice(6, -1)) : read(cmake, name);
      return value === void 0 ? false : value.length === 0 || value.some(isSure) || void 0;
    }
  ],
  ["TARGET", (cmake, name) => cmake.hasTarget(name)],
  ["COMMAND", (cmake, name) => cmake.hasCommand(name.toLowerCase())],
  ["EXISTS", (cmake, path4) => cmake.hasPath(path4, "any")],
  ["IS_READABLE", (cmake, path4) => cmake.hasPath(path4, "any")],
  ["IS_DIRECTORY", (cmake, path4) => cmake.hasPath(path4, "folder")],
  ["IS_ABSOLUTE", (_, path4) => /^(?:[/~]|[A-Za-z]:)/.test(path4)],
  ["POLICY", () => true],
  ...["IS_SYMLINK", "IS_WRITABLE", "IS_EXECUTABLE", "TEST"].map((name) => [
    name,
    () => void 0
  ])
]);
var read = (cmake, name) => cmake.isDoubted(name) ? UNKNOWN_VALUE : cmake.get(name);
function evaluateCondition(cmake, args) {
  const heedsQuotes = cmake.policies.isNew("CMP0054");
  if (heedsQuotes) return evaluate(cmake, args);
  const unquoted2 = evaluate(
    cmake,
    args.map((arg) => ({ ...arg, list: void 0 }))
  );
  return heedsQuotes === false || unquoted2 === evaluate(cmake, args) ? unquoted2 : void 0;
}
function evaluate(cmake, args) {
  if (args.some((arg) => arg.possible)) return void 0;
  if (args.length === 0) return false;
  let at = 0;
  const keyword = (offset = 0) => args[at + offset]?.list ? "" : args[at + offset]?.text ?? "";
  const operand = (arg) => {
    const value = arg.list ? void 0 : read(cmake, arg.text);
    return value ? textOf(value) : arg.text;
  };
  const binary = (left, operator, right) => {
    const text = operand(left);
    if (isUnknown(text) || isUnknown(right.text))
      return operator === "MATCHES" ? cmake.match(right.text, text) : void 0;
    if (operator === "MATCHES") return cmake.match(right.text, text);
    if (operator === "IN_LIST") {
      const list = read(cmake, right.text) ?? [];
      cmake.spend(list.length);
      return any(
        list.map(
          (item) => item.text === text ? !item.possible || void 0 : isUnknown(item.text) ? void 0 : false
        )
      );
    }
    const other = operand(right);
    return isUnknown(other) ? void 0 : COMPARISONS.get(operator)?.(text, other);
  };
  const term = (depth) => {
    if (depth > LIMITS.nesting) throw new LimitError(say`a condition nests more than ${LIMITS.nesting} deep`);
    const [word, operator] = [keyword(), keyword(1)];
    const [first, second, third] = [args[at], args[at + 1], args[at + 2]];
    at++;
    if (!first) return false;
    if (word === "NOT") return not(term(depth + 1));
    if (word === "(") {
      const inner = keyword() === ")" ? false : expression(depth + 1);
      at++;
      return inner;
    }
    if (third && (COMPARISONS.has(operator) || operator === "MATCHES" || operator === "IN_LIST")) {
      at += 2;
      return binary(first, operator, third);
    }
    if (second && (UNARY.has(word) || word === "MATCHES")) {
      at++;
      if (isUnknown(second.text) && word === "EXISTS") cmake.hasPath(second.text, "any");
      return isUnknown(second.text) ? void 0 : word !== "MATCHES" && UNARY.get(word)?.(cmake, second.text);
    }
    if (isUnknown(first.text)) return void 0;
    if (/^(?:on|yes|true|y)$/i.test(first.text) || Number(first.text)) return true;
    return !isFalseConstant(first.text) && !first.list && truthOf(read(cmake, first.text));
  };
  const expression = (depth) => {
    let result2 = term(depth);
    while (keyword() === "AND" || keyword() === "OR") {
      const combine2 = keyword() === "AND" ? all : any;
      at++;
      result2 = combine2([result2, term(depth)]);
    }
    return result2;
  };
  const result = expression(0);
  return at < args.length ? void 0 : result;
}

// src/cmake/language/control-flow.ts
var NOTHING = () => void 0;
var STRENGTH = { continue: 0, break: 1, return: 2 };
function joinFlows(flows, condition) {
  const [widest] = flows.filter((flow) => flow !== void 0).sort((a, b) => STRENGTH[b.by] - STRENGTH[a.by]);
  if (!widest) return void 0;
  return {
    by: widest.by,
    possibly: flows.some((flow) => flow?.by !== widest.by || flow.possibly),
    when: digestOf(condition + JSON.stringify(flows))
  };
}
function afterPossibleExit(cmake, command, exit, rest) {
  return cmake.explore(command, exit.when ?? "", [rest, () => ({ by: exit.by })]);
}
function runIf(cmake, clauses, from = 0) {
  for (let index = from; index < clauses.length; index++) {
    const { head, body } = clauses[index];
    cmake.executed.add(head);
    const args = cmake.expand(head);
    let holds2 = head.name === "else" || evaluateCondition(cmake, args);
    if (holds2 === void 0 && stopsConfiguring(body)) holds2 = false;
    const last = clauses.at(-1);
    if (holds2 === void 0 && index === clauses.length - 2 && last?.head.name === "else" && stopsConfiguring(last.body))
      holds2 = true;
    if (holds2) return cmake.run(body);
    if (holds2 === void 0)
      return cmake.explore(head, basisOf(cmake, args), [() => cmake.run(body), () => runIf(cmake, clauses, index + 1)]);
  }
  return void 0;
}
function basisOf(cmake, args) {
  for (const { text } of args) cmake.get(text);
  return cmake.basis();
}
var stopsConfiguring = (body) => body.some((command) => command.name === "message" && command.tokens[0]?.text === "FATAL_ERROR");
function runWhile(cmake, { head, body }) {
  for (; ; ) {
    const args = cmake.expand(head);
    const holds2 = evaluateCondition(cmake, args);
    if (holds2 === false) return void 0;
    const flow = holds2 ? cmake.run(body) : cmake.explore(head, basisOf(cmake, args), [() => cmake.run(body), NOTHING]);
    if (flow?.by === "return") return flow;
    if (holds2 === void 0 || flow?.by === "break") return void 0;
  }
}
function runForeach(cmake, { head, body }) {
  const { names: names2, rows } = iterationsOf(cmake, cmake.expand(head));
  const before = names2.map((name) => cmake.scope.get(name));
  let exit;
  for (const row of rows) {
    cmake.step();
    names2.forEach((name, index) => {
      const item = row[index];
      cmake.scope.set(name, item && (item.text === "" ? [] : [{ text: item.text, origin: item.origin }]));
    });
    const isCertain = !exit && !row.some((item) => item?.possible);
    const flow = isCertain ? cmake.run(body) : cmake.explore(head, [exit, ...row].map((each) => each?.when).join(), [() => cmake.run(body), NOTHING]);
    if (flow && flow.by !== "continue" && exit?.by !== "return") exit = flow;
    if (exit && !exit.possibly) break;
  }
  names2.forEach((name, index) => cmake.scope.set(name, before[index]));
  return exit?.by === "return" ? exit : void 0;
}
function iterationsOf(cmake, args) {
  const words = args.map((arg) => arg.text);
  const listNamed = (name) => cmake.get(name) ?? [];
  const zip = words.indexOf("ZIP_LISTS");
  if (zip > 0 && words[zip - 1] === "IN") {
    const lists2 = words.slice(zip + 1).map(listNamed);
    const names3 = zip > 2 ? words.slice(0, zip - 1) : lists2.map((_, index) => `${words[0]}_${index}`);
    const length = lists2.reduce((most, list) => Math.max(most, list.length), 0);
    return { names: names3, rows: Array.from({ length }, (_, row) => lists2.map((list) => list[row])) };
  }
  const names2 = words.slice(0, 1);
  if (words[1] === "RANGE")
    return {
      names: names2,
      rows: args.every(isSure) ? range(words.slice(2).map(Number)) : [[{ text: UNKNOWN + cmake.basis(), possible: true, when: cmake.basis() }]]
    };
  if (words[1] !== "IN") return { names: names2, rows: listOfArguments(args.slice(1)).map((item) => [item]) };
  let mode = "";
  const items = args.slice(2).flatMap((arg) => {
    if (arg.text !== "LISTS" && arg.text !== "ITEMS") return mode === "LISTS" ? listNamed(arg.text) : [arg];
    mode = arg.text;
    return [];
  });
  return { names: names2, rows: items.map((item) => [item]) };
}
function* range(bounds) {
  const [start = 0, stop = 0, given] = bounds.length === 1 ? [0, bounds[0]] : bounds;
  const step = given || (start <= stop ? 1 : -1);
  for (let value = start; step > 0 ? value <= stop : value >= stop; value += step) yield [{ text: String(value) }];
}

// src/cmake/language/policies.ts
var INTRODUCED = {
  /** `if` does not take a quoted word for a variable. */
  CMP0054: [3, 1],
  /** `option` leaves a normal variable alone. */
  CMP0077: [3, 13],
  /** `set(CACHE)` leaves a normal variable alone. */
  CMP0126: [3, 21]
};
var NAMES = Object.keys(INTRODUCED);
var Policies = class {
  /** They are kept in a scope, so that those set under an undecided condition become uncertain. */
  constructor(scope) {
    this.scope = scope;
  }
  scope;
  #pushed = [];
  isNew(policy) {
    const value = this.scope.get(policy);
    return !value || (value.every(isSure) ? value[0]?.text === "NEW" : void 0);
  }
  set(policy, behaviour) {
    if (Object.hasOwn(INTRODUCED, policy)) this.scope.set(policy, valueOf(behaviour));
  }
  /** `range` is `3.10` or `3.10...3.28`. `defaultOf` gives what a policy is that the version does not know. */
  setVersion(range2, defaultOf) {
    const [major = 0, minor = 0] = (range2.split("...").at(-1) ?? "").split(".").map(Number);
    for (const policy of NAMES) {
      const [since, sinceMinor] = INTRODUCED[policy];
      const isNew = isUnknown(range2) || major > since || major === since && minor >= sinceMinor;
      this.set(policy, isNew ? "NEW" : defaultOf(policy) || "OLD");
    }
  }
  save() {
    return NAMES.map((policy) => this.scope.get(policy));
  }
  restore(settings) {
    NAMES.forEach((policy, index) => {
      if (this.scope.get(policy) !== settings[index]) this.scope.set(policy, settings[index]);
    });
  }
  push() {
    this.#pushed.push(this.save());
  }
  pop() {
    this.restore(this.#pushed.pop() ?? this.save());
  }
};

// src/cmake/language/regex.ts
var LARGEST_PROGRAM = 4e3;
var compiled = /* @__PURE__ */ new Map();
function compileRegex(pattern) {
  if (pattern.length > LARGEST_PROGRAM) return void 0;
  if (compiled.size > 5e3) compiled.clear();
  return cached(compiled, pattern, () => {
    try {
      return RE2JS.compile(translate(pattern), RE2JS.DOTALL);
    } catch {
      return void 0;
    }
  });
}
function translate(pattern) {
  return pattern.replace(/\\([^])|\[(\^?\]?[^\]]*)\]|[{}]/g, (whole, escaped, set) => {
    if (escaped !== void 0) return RE2JS.quote(escaped);
    return set === void 0 ? `\\${whole}` : `[${set.replace(/[\\[\]]/g, "\\$&")}]`;
  });
}
function* matchesOf(regex2, text) {
  const matcher = regex2.matcher(text);
  while (matcher.find()) {
    const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, index) => matcher.group(index) ?? "");
    yield { groups, start: matcher.start(), end: matcher.end() };
  }
}
function replaceMatches(regex2, text, replacement, spend) {
  let result = "";
  let done = 0;
  for (const { groups, start, end } of matchesOf(regex2, text)) {
    if (start === end && start === text.length && done === start && start > 0) break;
    const inserted = replacement.replace(
      /\\(.)/g,
      (_, char) => /\d/.test(char) ? groups[Number(char)] ?? "" : char
    );
    spend(inserted.length + text.length - start);
    result += text.slice(done, start) + inserted;
    done = end;
  }
  return result + text.slice(done);
}

// src/cmake/language/scope.ts
var Journal = class {
  /** For each branch under way, the values that it has overwritten. */
  #frames = [];
  get depth() {
    return this.#frames.length;
  }
  note(scope, name) {
    const frame = this.#frames.at(-1);
    if (!frame || scope.bornAtDepth >= this.depth) return;
    const names2 = cached(frame, scope, () => /* @__PURE__ */ new Map());
    if (!names2.has(name)) names2.set(name, scope.get(name));
  }
  explore(condition, branches) {
    const results = branches.map((branch) => this.#runAndUndo(branch));
    const touched = /* @__PURE__ */ new Map();
    for (const [scope, names2] of results.flatMap((result) => [...result])) {
      touched.set(scope, /* @__PURE__ */ new Set([...touched.get(scope) ?? [], ...names2.keys()]));
    }
    for (const [scope, names2] of touched) {
      for (const name of names2) {
        const outcomes = results.map(
          (result) => result.get(scope)?.has(name) ? result.get(scope)?.get(name) : scope.get(name)
        );
        scope.set(name, mergeValues(outcomes, condition));
      }
    }
  }
  #runAndUndo(branch) {
    const frame = /* @__PURE__ */ new Map();
    this.#frames.push(frame);
    branch();
    this.#frames.pop();
    for (const [scope, names2] of frame) {
      for (const [name, before] of names2) {
        names2.set(name, scope.get(name));
        scope.restore(name, before);
      }
    }
    return frame;
  }
};
var Scope = class {
  constructor(journal, parent) {
    this.journal = journal;
    this.parent = parent;
    this.bornAtDepth = journal.depth;
  }
  journal;
  parent;
  bornAtDepth;
  /** Null stands for a variable that is unset here, so that one look-up tells it from one that is not mentioned. */
  #values = /* @__PURE__ */ new Map();
  get(name) {
    const value = this.#values.get(name);
    return value === void 0 ? this.parent?.get(name) : value ?? void 0;
  }
  /** Whether it has been set or unset, here or in an outer scope. */
  mentions(name) {
    return this.#values.has(name) || (this.parent?.mentions(name) ?? false);
  }
  set(name, value) {
    this.journal.note(this, name);
    if (this.#values.set(name, value ?? null).size > LIMITS.cmakeVariables)
      throw new LimitError(say`the CMake code sets more than the limit of ${LIMITS.cmakeVariables} variables`);
  }
  /** CMake copies a scope on entry, so this one must not see the new value. */
  setInParent(name, value) {
    if (!this.#values.has(name)) this.#values.set(name, this.parent?.get(name) ?? null);
    this.parent?.set(name, value);
  }
  restore(name, value) {
    this.#values.set(name, value ?? null);
  }
};

// src/cmake/language/state.ts
var State = class {
  constructor(doubts) {
    this.doubts = doubts;
  }
  doubts;
  journal = new Journal();
  macroArguments;
  /** What the running command has read, and is not yet in its digest. */
  #inputs = [];
  #basis = "";
  #steps = 0;
  #work = 0;
  cache = new Scope(this.journal);
  properties = new Scope(this.journal);
  policies = new Policies(new Scope(this.journal));
  scope = new Scope(this.journal);
  guards = [];
  /** The calls that led to the running command, within the current file, and that command last. */
  stack = [];
  /** The command that was expanded last. Unlike the top of the stack, it may be an `if`. */
  running;
  /** The command that last set each variable. */
  setters = /* @__PURE__ */ new Map();
  /** Variables that CMake would set on another platform, and so are known not to be set here. */
  absent = /* @__PURE__ */ new Set();
  get(name) {
    const value = this.#lookUp(name);
    if (value) this.#inputs.push(value);
    return value;
  }
  /** A digest of the running command's arguments and of the variables that it has read. */
  basis() {
    for (const value of this.#inputs.splice(0)) {
      const text = value.map(signatureOf).join(";");
      this.spend(text.length >> 2);
      this.#basis = digestOf(`${this.#basis} ${text}`);
    }
    return this.#basis;
  }
  #lookUp(name) {
    const value = this.scope.get(name);
    if (!value?.[0]?.possible || !value.every((item) => item.possible)) return value ?? this.#behindScope(name);
    const behind = (this.#behindScope(name) ?? []).filter((item) => !value.some(({ text }) => text === item.text));
    return [...value, ...behind.map((item) => ({ ...item, possible: true, when: value[0]?.when }))];
  }
  #behindScope(name) {
    const value = this.cache.get(name);
    if (value || this.absent.has(name)) return value;
    return isUnknown(name) ? [{ text: name }] : this.outsideValue(name);
  }
  /** Whether the project has unset a variable, or is adding to it, and so takes it for one of its own. */
  isOwned(name) {
    const { name: command, tokens = [] } = this.running ?? {};
    const written = tokens[command === "set" ? 0 : command === "list" || command === "string" ? 1 : -1];
    return written?.text === name || this.scope.mentions(name);
  }
  text(name) {
    return textOf(this.get(name) ?? []);
  }
  set(name, value, where = "here") {
    const command = this.stack.at(-1);
    const given = typeof value === "string" ? valueOf(value) : value;
    const list = given && explained(given, () => this.basis());
    this.spend(typeof value === "string" ? value.length : value?.length ?? 0);
    if (where === "parent") this.scope.setInParent(name, list);
    else (where === "cache" ? this.cache : this.scope).set(name, list);
    if (!command) return;
    this.setters.set(name, command);
    this.afterSet(name, list, where === "here");
  }
  isDoubted(name) {
    return this.doubts.variables?.has(name) ?? false;
  }
  /** Matches as `if(… MATCHES …)` does, setting CMAKE_MATCH_n. */
  match(pattern, text) {
    const regex2 = isUnknown(text) || isUnknown(pattern) ? void 0 : compileRegex(pattern);
    this.spend(text.length * (1 + (pattern.length >> 3)));
    const [match] = regex2?.test(text) ? matchesOf(regex2, text) : [];
    for (let group = 0; group < 10; group++) {
      const value = regex2 ? match?.groups[group] : UNKNOWN + this.basis();
      const name = `CMAKE_MATCH_${group}`;
      if (value !== void 0 || this.scope.get(name))
        this.scope.set(name, value === void 0 ? void 0 : valueOf(value));
    }
    return regex2 && match !== void 0;
  }
  expand(command) {
    this.step();
    this.running = command;
    const args = expandTokens(command.tokens, (name) => {
      const value = this.macroArguments?.get(name) ?? this.#lookUp(name);
      if (value) this.spend(value.length * 8 + (value[0]?.text.length ?? 0));
      return value;
    });
    [this.#inputs, this.#basis] = [[args], ""];
    return args;
  }
  step() {
    if (++this.#steps > LIMITS.cmakeSteps)
      throw new LimitError(say`the CMake code takes more than ${LIMITS.cmakeSteps} steps`);
  }
  spend(work) {
    this.#work += work;
    if (this.#work > LIMITS.cmakeWork || work > LIMITS.cmakeValueLength * 8)
      throw new LimitError(say`the CMake code builds more text than the limit allows`);
  }
  inNewScope(action) {
    const outer = this.scope;
    this.scope = new Scope(this.journal, outer);
    const result = action();
    this.scope = outer;
    return result;
  }
};

// src/cmake/language/interpreter.ts
var Interpreter = class extends State {
  #defined = /* @__PURE__ */ new Map();
  #depth = 0;
  executed = /* @__PURE__ */ new Set();
  isDefined(name) {
    return this.#defined.has(name);
  }
  run(body, from = 0) {
    if (++this.#depth > LIMITS.nesting)
      throw new LimitError(say`the CMake code nests more than ${LIMITS.nesting} deep`);
    let flow;
    for (let index = from; index < body.length && !flow; index++) {
      const command = body[index];
      flow = this.#execute(command);
      if (flow?.possibly) flow = afterPossibleExit(this, command, flow, () => this.run(body, index + 1));
    }
    this.#depth--;
    return flow;
  }
  /** Runs every branch of an undecided condition, and joins what they did. `basis` is a digest of its values. */
  explore(condition, basis, branches) {
    const text = `${spellingOf2(condition)} ${basis}`;
    const outer = this.guards;
    const flows = [];
    const when = digestOf(text);
    this.journal.explore(
      when,
      branches.map((branch, index) => () => {
        this.guards = [...outer, { text: `${text}#${index}` }];
        flows.push(branch());
      })
    );
    this.guards = outer;
    return joinFlows(flows, when);
  }
  runScript(path4, body, keepsPolicies) {
    const location = { CMAKE_CURRENT_LIST_FILE: path4, CMAKE_CURRENT_LIST_DIR: folderOf(path4) };
    const [stack, macroArguments, policies] = [this.stack, this.macroArguments, this.policies.save()];
    const before = Object.keys(location).map((name) => [name, this.scope.get(name)]);
    for (const [name, text] of Object.entries(location)) this.scope.restore(name, valueOf(text));
    [this.stack, this.macroArguments] = [[], void 0];
    this.#depth++;
    this.run(body);
    this.#depth--;
    [this.stack, this.macroArguments] = [stack, macroArguments];
    for (const [name, value] of before) this.scope.restore(name, value);
    if (!keepsPolicies) this.policies.restore(policies);
  }
  #execute(command) {
    this.executed.add(command);
    const clause = command.clauses?.[0];
    if (command.clauses && command.name === "if") return runIf(this, command.clauses);
    if (clause && command.name === "foreach") return runForeach(this, clause);
    if (clause && command.name === "while") return runWhile(this, clause);
    const args = this.expand(command);
    if (clause && command.name === "block")
      return this.#runBlock(
        clause,
        args.map((arg) => arg.text)
      );
    if (clause) {
      this.#defined.set(args[0]?.text.toLowerCase() ?? "", { ...clause, policies: this.policies.save() });
      return void 0;
    }
    const outer = this.stack;
    this.stack = [...outer, command];
    const flow = this.call(command.name, args, command);
    this.stack = outer;
    return flow;
  }
  #runBlock({ body }, words) {
    if (words.includes("SCOPE_FOR") && !words.includes("VARIABLES")) return this.run(body);
    return this.inNewScope(() => {
      const flow = this.run(body);
      const propagated = words.includes("PROPAGATE") ? words.slice(words.indexOf("PROPAGATE") + 1) : [];
      for (const name of propagated) this.scope.setInParent(name, this.scope.get(name));
      return flow;
    });
  }
  callDefined(name, args) {
    const { head, body, policies } = this.#defined.get(name);
    const parameters = head.tokens.slice(1).map((token) => token.text);
    const bound = /* @__PURE__ */ new Map([
      ["ARGC", args.some((arg) => arg.possible) ? UNKNOWN_VALUE : valueOf(String(args.length))],
      ["ARGV", listOfArguments(args)],
      ["ARGN", listOfArguments(args.slice(parameters.length))]
    ]);
    args.forEach((arg, index) => {
      const value = arg.list ?? [arg];
      bound.set(`ARGV${index}`, value);
      if (index < parameters.length) bound.set(parameters[index] ?? "", value);
    });
    const outer = this.macroArguments;
    const callers = this.policies.save();
    const swapsPolicies = policies.some((policy, index) => policy !== callers[index]);
    if (swapsPolicies) this.policies.restore(policies);
    let flow;
    if (head.name === "macro") {
      this.macroArguments = bound;
      flow = this.run(body);
    } else {
      this.macroArguments = void 0;
      this.inNewScope(() => {
        bound.set("CMAKE_CURRENT_FUNCTION_LIST_DIR", valueOf(folderOf(this.pathOf(head))));
        for (const [variable, value] of bound) this.scope.set(variable, value);
        this.run(body);
      });
    }
    this.macroArguments = outer;
    if (swapsPolicies) this.policies.restore(callers);
    return flow;
  }
};

// src/cmake/outside-variables.ts
var OF_CMAKE = /^(?:CMAKE|CTEST|CPACK)_/;
var ONLY_READ_BY_CMAKE = new RegExp(
  `^CMAKE_(?:${[
    "MATCH_\\d|MODULE_PATH|PREFIX_PATH|FOLDER|REQUIRED_\\w+|EXTRA_INCLUDE_FILES|MESSAGE_\\w+|POLICY_DEFAULT_\\w+",
    "TOOLCHAIN_FILE|SYSROOT|CROSSCOMPILING_EMULATOR|USER_MAKE_RULES_OVERRIDE\\w*|PROJECT_\\w*INCLUDES?(?:_BEFORE)?",
    "(?:RUNTIME|LIBRARY|ARCHIVE|PDB)_OUTPUT_DIRECTORY\\w*|[A-Z]+_POSTFIX|DISABLE_FIND_PACKAGE_\\w+",
    "[A-Z]+_(?:STANDARD|STANDARD_REQUIRED|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER|CLANG_TIDY)",
    "VISIBILITY_INLINES_HIDDEN|WINDOWS_EXPORT_ALL_SYMBOLS|POSITION_INDEPENDENT_CODE|INCLUDE_CURRENT_DIR",
    "INTERPROCEDURAL_OPTIMIZATION|UNITY_BUILD|AUTO(?:MOC|UIC|RCC)|(?:BUILD|INSTALL)_RPATH"
  ].join("|")})$`
);
var ANY_RESULT = /_(?:FOUND|EXECUTABLE|INCLUDE_DIRS?|LIBRARY_DIRS?|VERSION_STRING)$/;
var OWN_RESULT = /FOUND|LIB|INCLUDE|VERSION|EXEC|DIR|FLAGS|DEFINITIONS/;
var OTHER_PREFIXES = /* @__PURE__ */ new Map([
  ["MLIR", ["LLVM"]],
  ["CLANG", ["LLVM"]],
  ["LLD", ["LLVM"]],
  ["PKGCONFIG", ["PKG"]],
  ["GTEST", ["GMOCK"]],
  ["PYTHONINTERP", ["PYTHON"]],
  ["PYTHONLIBS", ["PYTHON"]],
  ["QT5", ["QT"]],
  ["QT6", ["QT"]],
  ["UNIXCOMMANDS", ["BASH", "CP", "GZIP", "MV", "RM", "TAR"]],
  ["JNI", ["JAVA"]],
  ["LIBXML2", ["XMLLINT"]],
  ["CTEST", ["DART", "MEMORYCHECK", "COVERAGE", "SITE", "BUILDNAME", "MAKECOMMAND", "GITCOMMAND"]]
]);
var prefixOf = (name) => (name.includes("_") ? name.slice(0, name.indexOf("_")) : name).toUpperCase();
var OutsideVariables = class {
  #prefixes = /* @__PURE__ */ new Set();
  /** A package may also have brought targets. */
  hasPackages = false;
  /** Whether any code from outside has run. It may have defined commands. */
  get hasRun() {
    return this.#prefixes.size > 0;
  }
  /** Notes that a module of CMake's, or a package, has run. */
  add(name) {
    const prefix = prefixOf(name);
    for (const each of [prefix, ...OTHER_PREFIXES.get(prefix) ?? []]) this.#prefixes.add(each);
  }
  addPackage(name) {
    this.hasPackages = true;
    this.add(name);
  }
  /** Whether it may be set although the project has not set it. A name that the project `owns` is empty at first. */
  mayBeSet(name, owns) {
    if (OF_CMAKE.test(name)) return !ONLY_READ_BY_CMAKE.test(name);
    if (this.#prefixes.size === 0 || !/_|^[A-Z]+$/.test(name)) return false;
    if (this.#prefixes.has(prefixOf(name))) return OWN_RESULT.test(name) || !owns();
    return this.hasPackages && ANY_RESULT.test(name) && !name.startsWith("ARG") && !owns();
  }
};

// src/cmake/commands/evaluation.ts
var BUILD_VARIABLE = /^(?:CMAKE_(?!MATCH_|REQUIRED_|CURRENT_|MODULE_PATH|PROJECT_|FOLDER|INSTALL_)|BUILD_SHARED_LIBS$)/;
var joinedVariables = /* @__PURE__ */ new WeakMap();
function variablesWithinWords(command) {
  const names2 = joinedVariables.get(command) ?? command.tokens.flatMap(({ text }) => /^\$\{\w+\}$/.test(text) ? [] : variablesIn(text));
  joinedVariables.set(command, names2);
  return names2;
}
var Evaluation = class extends Interpreter {
  constructor(files, commands, configuration) {
    const { doubts, unknownOptions = [] } = configuration;
    super({ ...doubts, variables: /* @__PURE__ */ new Set([...doubts?.variables ?? [], ...unknownOptions]) });
    this.files = files;
    this.commands = commands;
    this.configuration = configuration;
  }
  files;
  commands;
  configuration;
  model = new ModelBuilder(this);
  outside = new OutsideVariables();
  /** The repository path of every file that has run. */
  entered = /* @__PURE__ */ new Set();
  problems = [];
  /** Cache variables that were given from outside, and that the project has not yet declared. */
  undeclared = /* @__PURE__ */ new Set();
  /** Sets what CMake sets by itself. An empty text means that the variable is not set. */
  assume(variables) {
    for (const [name, text] of Object.entries(variables)) {
      this.cache.set(name, text === "" ? void 0 : valueOf(text));
      if (text === "") this.absent.add(name);
    }
  }
  get hasPackages() {
    return this.outside.hasPackages;
  }
  /** The text of a file in the repository, or of one that was written earlier. */
  textOfFile(path4) {
    const written = this.model.written.get(path4);
    if (!written) return this.files.text(path4);
    return written.text ?? (written.source === void 0 ? void 0 : this.files.text(this.files.absolute(written.source)));
  }
  canRun(path4) {
    return this.model.written.has(path4) ? this.textOfFile(path4) !== void 0 : this.files.isFile(path4);
  }
  /** Runs a file, as `include` and `add_subdirectory` do. */
  runFile(path4, keepsPolicies = false) {
    const written = this.model.written.get(path4);
    const source = written ? written.source : repositoryPath(this.files.real(path4));
    if (source !== void 0) this.entered.add(source);
    if (!written && this.files.real(path4) !== path4) this.model.noteUse(path4, "listing");
    const script = written ? this.#writtenScript(path4, source) : this.files.script(path4);
    if (script?.error) this.problems.push(own(script.error));
    this.runScript(path4, script?.body ?? [], keepsPolicies);
  }
  #writtenScript(path4, template = path4) {
    const text = this.textOfFile(path4) ?? "";
    this.spend(text.length * 8);
    return parseScript(template, text);
  }
  expand(command) {
    const args = super.expand(command);
    if (!args.some(({ text }) => isUnknown(text))) return args;
    for (const { text, list } of args) this.model.choices.note(list, text);
    for (const name of variablesWithinWords(command))
      this.model.choices.note(this.macroArguments?.get(name) ?? this.get(name));
    return args;
  }
  text(name) {
    const value = this.get(name);
    const text = textOf(value ?? []);
    this.model.choices.note(value, text);
    return text;
  }
  /** A text that is cut from what the machine gave is from the machine too, though nothing else is known of it. */
  unknownFrom(text) {
    return text.startsWith(FROM_MACHINE) && openEndingOf(text) === void 0 ? FROM_MACHINE + this.basis() : UNKNOWN;
  }
  call(name, args, command) {
    const override = this.commands.overrides.get(name);
    if (!override && this.isDefined(name)) return this.callDefined(name, args);
    const original = name.startsWith("_") ? name.replace(/^_+/, "") : name;
    const handler = override ?? this.commands.builtins.get(original) ?? this.commands.unknown;
    return handler(this, args, command) ?? void 0;
  }
  hasCommand(name) {
    const { builtins, overrides: overrides2 } = this.commands;
    return this.isDefined(name) || builtins.has(name) || overrides2.has(name) || (this.outside.hasRun ? void 0 : false);
  }
  hasTarget(name) {
    return this.model.hasTarget(name);
  }
  hasPath(path4, kind) {
    if (path4.startsWith("/")) this.model.noteUse(path4, "listing", this.running);
    else if (isUnknown(path4)) this.model.noteUnsureUse(path4, "listing", this.model.directory.source, this.running);
    if (isUnknown(path4)) return void 0;
    if (this.model.written.has(path4)) return void 0;
    return kind === "folder" ? this.files.isDirectory(path4) : this.files.exists(path4);
  }
  pathOf(command) {
    return command.file.startsWith("/") ? command.file : this.files.absolute(command.file);
  }
  outsideValue(name) {
    return this.outside.mayBeSet(name, () => this.isOwned(name)) ? [{ text: FROM_MACHINE + name }] : void 0;
  }
  afterSet(name, value, isLocal) {
    if (BUILD_VARIABLE.test(name))
      this.model.noteEffect([{ text: name }, ...value ?? []], isLocal ? "directory" : "everything");
  }
};

// src/cmake/commands/files.ts
import { posix as posix4 } from "node:path";

// src/cmake/commands/arguments.ts
var wordsOf2 = (args) => args.map((arg) => arg.text);
function parseKeywords(args, { flags = [], single = [], multiple = [] }) {
  const parsed = { values: /* @__PURE__ */ new Map(), rest: [] };
  let into = parsed.rest;
  let takesOne = false;
  for (const arg of args) {
    if (flags.includes(arg.text)) {
      parsed.values.set(arg.text, [arg]);
      into = parsed.rest;
    } else if (single.includes(arg.text) || multiple.includes(arg.text)) {
      takesOne = single.includes(arg.text);
      into = !takesOne && parsed.values.get(arg.text) || [];
      parsed.values.set(arg.text, into);
    } else {
      into.push(arg);
      if (takesOne) into = parsed.rest;
    }
  }
  return parsed;
}
var inSourceDir = (cmake, path4) => resolvePath(cmake.model.directory.source, path4);
var inBinaryDir = (cmake, path4) => resolvePath(cmake.model.directory.binary, path4);

// src/cmake/commands/file-uses.ts
var PATH_IN_TEXT = new RegExp(`${SOURCE_ROOT}(?![\\w.-])[^\\s;"',:>]*`, "g");
function noteArgumentUse(cmake, arg, how) {
  for (const { text } of nonEmpty(arg ? [arg] : []))
    cmake.model.noteUse(resolvePath(cmake.model.directory.source, text), how);
}
function notePathsAmong(cmake, args, how, base = cmake.model.directory.source) {
  for (const { text } of nonEmpty(args)) {
    if (isUnknown(text)) cmake.model.noteUnsureUse(text, how, base);
    if (cmake.files.exists(resolvePath(base, text))) cmake.model.noteUse(resolvePath(base, text), how);
    else for (const [path4] of text.matchAll(PATH_IN_TEXT)) cmake.model.noteUse(path4, how);
  }
}

// src/cmake/commands/templates.ts
var DEFINITION = /#([ \t]{0,20})cmakedefine(01)?[ \t]{1,20}(\w{1,200})(.*)/g;
var REFERENCE2 = /@([\w./+-]{1,200})@|\$\{(\w{1,200})\}/g;
function configured(cmake, template, isAtOnly) {
  cmake.spend(template.length);
  const define = (_, indent, isNumeric, name, rest) => {
    const isOn2 = cmake.isDoubted(name) ? void 0 : truthOf(cmake.get(name));
    if (isOn2 === void 0) return `#${indent}define ${name}${rest} ${UNKNOWN}${cmake.text(name)}`;
    if (isNumeric) return `#${indent}define ${name}${rest} ${Number(isOn2)}`;
    return isOn2 ? `#${indent}define ${name}${rest}` : `/* #undef ${name} */`;
  };
  return template.replace(DEFINITION, define).replace(REFERENCE2, (whole, at, braced) => {
    if (isAtOnly && !at) return whole;
    const text = cmake.text(at ?? braced ?? "");
    cmake.spend(text.length);
    return text;
  });
}

// src/cmake/commands/written-files.ts
var isReadByBuild = (path4) => isCode(path4) || isCode(path4.replace(/\.\w+$/, "")) || /\.(?:map|ver|exports|lds?|rsp)$/.test(path4);
function write(cmake, output, { from, text }) {
  const earlier = cmake.model.written.get(from ?? "");
  const source = earlier ? earlier.source : from && repositoryPath(from);
  const content = text ?? earlier?.text;
  cmake.model.addConfigured({ output, source, text: content, site: cmake.stack.at(-1) });
  if (isReadByBuild(output))
    cmake.model.noteWrittenFile(output, content ?? cmake.files.versionOf(source ? cmake.files.absolute(source) : ""));
}
function copy(cmake, from, output) {
  cmake.model.noteUse(from, "content");
  const below = cmake.files.isDirectory(from) && cmake.files.glob(`${from}/*`, true, (work) => cmake.spend(work));
  for (const file of below || [from]) write(cmake, output + file.slice(from.length), { from: file });
}
function configureFile(cmake, args) {
  const count2 = args.findIndex((arg) => !arg.possible);
  if (count2 < 2 || /^[@A-Z_]+$/.test(args[count2]?.text ?? "")) return configureOne(cmake, args);
  const inputs = args.slice(0, count2).filter(({ text }) => cmake.hasPath(inSourceDir(cmake, text), "any") !== false);
  for (const input of inputs) {
    configureOne(cmake, [input, ...args.slice(count2)]);
    if (inputs.length > 1) cmake.model.noteUnsureUse(input.text, "content", cmake.model.directory.source);
  }
}
function configureOne(cmake, [input, output, ...options]) {
  if (!input || !output) return;
  noteArgumentUse(cmake, input, "content");
  const flags = wordsOf2(options);
  for (const { text: name } of nonEmpty([input])) {
    const from = inSourceDir(cmake, name);
    const given = inBinaryDir(cmake, output.text);
    const isFolder = output.text.endsWith("/") || given === cmake.model.directory.binary;
    const text = flags.includes("COPYONLY") ? void 0 : configured(cmake, cmake.textOfFile(from) ?? UNKNOWN + cmake.files.versionOf(from), flags.includes("@ONLY"));
    write(cmake, isFolder ? `${given}/${baseName(from)}` : given, { from, text });
  }
}
var copyOne = (cmake, [from, to]) => from && to && copy(cmake, inSourceDir(cmake, from.text), inBinaryDir(cmake, to.text));
function copyInto(cmake, args) {
  const split = wordsOf2(args).indexOf("DESTINATION");
  const folder = inBinaryDir(cmake, args[split + 1]?.text ?? "");
  for (const { text } of nonEmpty(args.slice(0, Math.max(split, 0))))
    copy(cmake, inSourceDir(cmake, text), text.endsWith("/") ? folder : `${folder}/${baseName(text)}`);
}
function generate(cmake, args, isTemplate2) {
  const { values } = parseKeywords(args, {
    flags: ["@ONLY", "ESCAPE_QUOTES"],
    single: ["OUTPUT", "INPUT", "CONTENT", "CONDITION", "TARGET", "NEWLINE_STYLE"]
  });
  const [output, input, content] = ["OUTPUT", "INPUT", "CONTENT"].map((keyword) => values.get(keyword)?.[0]);
  noteArgumentUse(cmake, input, "content");
  const from = input && inSourceDir(cmake, input.text);
  const text = (from ? cmake.textOfFile(from) : content?.text) ?? UNKNOWN;
  if (output)
    write(cmake, inBinaryDir(cmake, output.text), {
      from,
      text: isTemplate2 ? configured(cmake, text, values.has("@ONLY")) : text
    });
}
function writeText(cmake, [file, ...parts], appends) {
  if (!file) return;
  const output = inSourceDir(cmake, file.text);
  const earlier = appends ? cmake.model.written.get(output) : void 0;
  const text = wordsOf2(parts).join("");
  if (earlier?.text === void 0) return write(cmake, output, { text });
  earlier.text += text;
  if (isReadByBuild(output)) cmake.model.noteWrittenFile(output, text);
}
var WRITING_OPERATIONS = /* @__PURE__ */ new Map([
  ["COPY", copyInto],
  ["INSTALL", copyInto],
  ["COPY_FILE", copyOne],
  ["CREATE_LINK", copyOne],
  ["RENAME", copyOne],
  ["WRITE", (cmake, args) => writeText(cmake, args, false)],
  ["APPEND", (cmake, args) => writeText(cmake, args, true)],
  ["GENERATE", (cmake, args) => generate(cmake, args, false)],
  ["CONFIGURE", (cmake, args) => generate(cmake, args, true)]
]);
var writingCommands = {
  configure_file: configureFile,
  configure_package_config_file: (cmake, args) => configureFile(cmake, [...args.slice(0, 2), { text: "@ONLY" }])
};

// src/cmake/commands/files.ts
var nameOf = (path4) => path4.slice(path4.lastIndexOf("/") + 1);
var parentOf = (path4) => path4.includes("/") ? posix4.dirname(path4) : "";
var withoutExtensions = (path4) => nameOf(path4).replace(/(?<=.)\..*$/s, "");
var withoutLastExtension = (path4) => posix4.parse(path4).name;
var COMPONENTS = new Map(
  Object.entries({
    DIRECTORY: parentOf,
    PATH: parentOf,
    PARENT_PATH: parentOf,
    NAME: nameOf,
    FILENAME: nameOf,
    NAME_WE: withoutExtensions,
    STEM: withoutExtensions,
    NAME_WLE: withoutLastExtension,
    "STEM LAST_ONLY": withoutLastExtension,
    EXT: (path4) => nameOf(path4).slice(withoutExtensions(path4).length),
    EXTENSION: (path4) => nameOf(path4).slice(withoutExtensions(path4).length),
    LAST_EXT: posix4.extname,
    "EXTENSION LAST_ONLY": posix4.extname
  })
);
var component = (name, path4) => isUnknown(path4) ? UNKNOWN : COMPONENTS.get(name)?.(path4) ?? UNKNOWN;
var relative = (from, to) => isUnknown(from + to) ? UNKNOWN : posix4.relative(resolvePath("/", from), resolvePath("/", to));
function listFiles(cmake, pattern, recurse) {
  const [fixed = ""] = pattern.split(/[*?[]/, 1);
  if (pattern.startsWith("/") || isUnknown(fixed))
    cmake.model.noteUse(fixed === pattern && !recurse ? pattern : folderOf(fixed), "listing");
  return cmake.files.glob(pattern, recurse, (work) => cmake.spend(work));
}
function glob(cmake, recurse, [output, ...args]) {
  const { values, rest } = parseKeywords(args, {
    flags: ["CONFIGURE_DEPENDS", "FOLLOW_SYMLINKS"],
    single: ["RELATIVE", "LIST_DIRECTORIES"]
  });
  const base = values.get("RELATIVE")?.[0]?.text;
  const found = rest.flatMap((pattern) => {
    const paths = listFiles(cmake, inSourceDir(cmake, pattern.text), recurse) ?? [UNKNOWN];
    return paths.map((path4) => ({
      text: base ? relative(base, path4) : path4,
      origin: pattern.origin,
      possible: pattern.possible
    }));
  });
  if (output) cmake.set(output.text, found);
}
function readLines(cmake, path4, options) {
  const text = cmake.textOfFile(inSourceDir(cmake, path4));
  if (text === void 0) return UNKNOWN;
  cmake.spend(text.length);
  const pattern = options.includes("REGEX") ? compileRegex(options[options.indexOf("REGEX") + 1] ?? "") : void 0;
  return text.split(/\r?\n/).filter((line) => line !== "" && (pattern?.test(line) ?? true)).join(";");
}
var READING_OPERATION = /^(?:READ|STRINGS|SIZE|TIMESTAMP|MD5|SHA)/;
var fileCommands = {
  get_filename_component(cmake, args) {
    const [output = "", path4 = "", mode = "", , base] = wordsOf2(args);
    const isAbsolute2 = mode === "ABSOLUTE" || mode === "REALPATH";
    const part = isUnknown(path4) ? cmake.unknownFrom(path4) : component(mode, path4);
    const text = isAbsolute2 ? resolvePath(base ?? cmake.model.directory.source, path4) : part;
    cmake.set(output, text === "" ? [] : [{ text, origin: args[1]?.origin, possible: args[1]?.possible }]);
  },
  cmake_path(cmake, args) {
    const [operation, variable = "", ...words] = wordsOf2(args);
    const path4 = cmake.text(variable);
    if (operation === "GET") return cmake.set(words.pop() ?? "", component(words.join(" "), path4));
    const { values, rest } = parseKeywords(args.slice(2), {
      flags: ["NORMALIZE", "LAST_ONLY"],
      single: ["OUTPUT_VARIABLE", "BASE_DIRECTORY"]
    });
    const base = values.get("BASE_DIRECTORY")?.[0]?.text ?? cmake.model.directory.source;
    const inputs = wordsOf2(rest);
    const results = {
      SET: () => inputs[0] ?? "",
      APPEND: () => inputs.reduce((whole, part) => part.startsWith("/") || whole === "" ? part : `${whole}/${part}`, path4),
      APPEND_STRING: () => path4 + inputs.join(""),
      NORMAL_PATH: () => posix4.normalize(path4),
      ABSOLUTE_PATH: () => resolvePath(base, path4),
      RELATIVE_PATH: () => relative(base, path4),
      REMOVE_FILENAME: () => path4.slice(0, path4.lastIndexOf("/") + 1),
      REMOVE_EXTENSION: () => posix4.join(parentOf(path4), withoutExtensions(path4)),
      REPLACE_EXTENSION: () => `${posix4.join(parentOf(path4), withoutExtensions(path4))}.${inputs[0]?.replace(/^\./, "")}`
    };
    const result = Object.hasOwn(results, operation ?? "") ? results[operation ?? ""]?.() : void 0;
    cmake.set(
      values.get("OUTPUT_VARIABLE")?.[0]?.text ?? (result === void 0 ? inputs.at(-1) ?? "" : variable),
      result ?? UNKNOWN
    );
  },
  aux_source_directory(cmake, [folder, output]) {
    if (!folder || !output) return;
    const paths = listFiles(cmake, inSourceDir(cmake, `${folder.text}/*`), false) ?? [];
    cmake.set(output.text, [
      ...cmake.get(output.text) ?? [],
      ...paths.filter(isCode).map((text) => ({ text, origin: folder.origin }))
    ]);
  },
  file(cmake, [operation, ...args]) {
    const [first = "", second = "", third = ""] = wordsOf2(args);
    const write2 = WRITING_OPERATIONS.get(operation?.text ?? "");
    if (write2) return write2(cmake, args);
    if (READING_OPERATION.test(operation?.text ?? "")) noteArgumentUse(cmake, args[0], "content");
    switch (operation?.text) {
      case "GLOB":
      case "GLOB_RECURSE":
        return glob(cmake, operation.text === "GLOB_RECURSE", args);
      case "RELATIVE_PATH":
        return cmake.set(first, relative(second, third));
      case "TO_CMAKE_PATH":
      case "TO_NATIVE_PATH":
        return cmake.set(second, first);
      case "REAL_PATH":
        return cmake.set(second, inSourceDir(cmake, first));
      case "READ":
        return cmake.set(second, cmake.textOfFile(inSourceDir(cmake, first)) ?? UNKNOWN);
      case "STRINGS":
        return cmake.set(second, readLines(cmake, first, wordsOf2(args)));
      case "MAKE_DIRECTORY":
        return void 0;
      default:
        if (READING_OPERATION.test(operation?.text ?? ""))
          return cmake.set(second, UNKNOWN + cmake.files.versionOf(inSourceDir(cmake, first)));
        notePathsAmong(cmake, args, "process");
        return cmake.model.noteEffect(args, "directory");
    }
  }
};

// src/cmake/commands/lists.ts
var indexIn = (list, word = "") => Number(word) < 0 ? list.length + Number(word) : Number(word);
var pop = (side) => (list, outputs, cmake) => {
  const rest = [...list];
  for (const output of outputs.length > 0 ? outputs : [void 0]) {
    const item = side === "front" ? rest.shift() : rest.pop();
    if (output) cmake.set(output.text, list.every(isSure) ? item && [item] : UNKNOWN_VALUE);
  }
  return rest;
};
var EDITS = new Map(
  Object.entries({
    APPEND: (list, args) => list.concat(listOfArguments(args)),
    PREPEND: (list, args) => listOfArguments(args).concat(list),
    INSERT: (list, [at, ...args]) => list.slice(0, indexIn(list, at?.text)).concat(listOfArguments(args), list.slice(indexIn(list, at?.text))),
    REMOVE_ITEM(list, args) {
      const removed = new Map(listOfArguments(args).map((item) => [item.text, item]));
      const removesUnknown = args.some((arg) => isUnknown(arg.text));
      return list.flatMap((item) => {
        const match = removed.get(item.text);
        if (match && isSure(match)) return [];
        return match || removesUnknown ? [asPossible(item)] : [item];
      });
    },
    REMOVE_AT(list, args) {
      if (!list.every(isSure) || !args.every(isSure)) return list.map(asPossible);
      const removed = new Set(args.map((arg) => indexIn(list, arg.text)));
      return list.filter((_, index) => !removed.has(index));
    },
    REMOVE_DUPLICATES: (list) => uniqueBy(list, (item) => `${item.possible ?? false} ${item.text}`),
    REVERSE: (list) => list.toReversed(),
    SORT(list, args) {
      const sorted = list.toSorted((a, b) => a.text < b.text ? -1 : a.text > b.text ? 1 : 0);
      return wordsOf2(args).includes("DESCENDING") ? sorted.reverse() : sorted;
    },
    POP_FRONT: pop("front"),
    POP_BACK: pop("back"),
    FILTER(list, [mode, , pattern], cmake) {
      const regex2 = pattern && isSure(pattern) ? compileRegex(pattern.text) : void 0;
      cmake.spend(textOf(list).length * 8);
      return list.flatMap((item) => {
        if (!regex2 || isUnknown(item.text)) return [asPossible(item)];
        return regex2.test(item.text) === (mode?.text === "INCLUDE") ? [item] : [];
      });
    }
  })
);
var QUERIES = new Map(
  Object.entries({
    LENGTH: (list) => String(list.length),
    GET: (list, indexes5) => indexes5.flatMap((index) => list[indexIn(list, index)] ?? []),
    JOIN: (list, [glue]) => wordsOf2(list).join(glue?.slice(0, 100)),
    SUBLIST: (list, [start, length]) => list.slice(Number(start), Number(length) < 0 ? void 0 : Number(start) + Number(length)),
    FIND: (list, [wanted]) => String(list.findIndex((item) => item.text === wanted))
  })
);
function transform(cmake, list, [action, ...words]) {
  const [first = "", second = ""] = words;
  const [selector, pattern = ""] = words.slice(
    action === "REPLACE" ? 2 : action === "APPEND" || action === "PREPEND" ? 1 : 0
  );
  if (selector === "AT" || selector === "FOR") return UNKNOWN_VALUE;
  const apply2 = (text) => {
    const regex2 = action === "REPLACE" ? compileRegex(first) : void 0;
    cmake.spend(text.length + first.length);
    if (regex2) return replaceMatches(regex2, text, second, (work) => cmake.spend(work));
    if (action === "APPEND") return text + first;
    if (action === "PREPEND") return first + text;
    if (action === "TOLOWER") return text.toLowerCase();
    if (action === "TOUPPER") return text.toUpperCase();
    return action === "STRIP" ? text.trim() : UNKNOWN;
  };
  return list.map(
    (item) => selector !== "REGEX" || compileRegex(pattern)?.test(item.text) ? { ...item, text: apply2(item.text) } : item
  );
}
var listCommands = {
  list(cmake, [operation, variable, ...args]) {
    if (!operation || !variable) return;
    const current = cmake.get(variable.text);
    const list = current ?? [];
    const words = wordsOf2(args);
    const edit = EDITS.get(operation.text);
    const query = QUERIES.get(operation.text);
    cmake.spend(list.length);
    if (edit) {
      const edited = edit(list, args, cmake);
      if (current || edited.length > 0) cmake.set(variable.text, edited);
    } else if (query) {
      const output = words.pop() ?? "";
      cmake.set(output, list.every(isSure) && !words.some(isUnknown) ? query(list, words) : UNKNOWN);
    } else if (operation.text === "TRANSFORM") {
      const output = words.at(-2) === "OUTPUT_VARIABLE" ? words.splice(-2)[1] : void 0;
      cmake.set(output ?? variable.text, transform(cmake, list, words));
    }
  }
};

// src/cmake/commands/tests.ts
function newTest(cmake, name, words, workingDirectory) {
  const { source, binary } = cmake.model.directory;
  cmake.spend(400 * (1 + words.length));
  return {
    name,
    words,
    properties: /* @__PURE__ */ new Map(),
    workingDirectory: workingDirectory && inBinaryDir(cmake, workingDirectory.text),
    folder: repositoryPath(source) ?? "",
    buildFolder: binary.slice(BUILD_ROOT.length + 1),
    site: cmake.stack[0]
  };
}
function setProperty(cmake, test, property, value, adds) {
  const words = wordsOf2(nonEmpty(value));
  const kept = adds || cmake.guards.length > 0 ? test.properties.get(property) ?? [] : [];
  cmake.spend(100 * (1 + kept.length + words.length));
  test.properties.set(property, [...kept, ...words]);
  if (property === "WORKING_DIRECTORY" && words[0]) test.workingDirectory = inBinaryDir(cmake, words[0]);
}
function setTestProperty(cmake, name, property, value, adds) {
  const { tests, directory } = cmake.model;
  if (!isUnknown(name)) {
    const test = tests.get(name) ?? cmake.model.testLists.get(name);
    return test && setProperty(cmake, test, property, value, adds);
  }
  cmake.spend(tests.size * 20);
  const folder = repositoryPath(directory.source);
  for (const test of tests.values()) if (test.folder === folder) setProperty(cmake, test, property, value, true);
}
var pairsOf = (args) => args.flatMap((arg, at) => at % 2 === 0 ? [[arg.text, args.slice(at + 1, at + 2)]] : []);
var DISCOVERY_KEYWORDS = {
  flags: ["NO_PRETTY_TYPES", "NO_PRETTY_VALUES", "SKIP_DEPENDENCY", "SKIP_IS_FAILURE", "ADD_TAGS_AS_LABELS"],
  single: [
    ...["TARGET", "WORKING_DIRECTORY", "TEST_PREFIX", "TEST_SUFFIX", "TEST_LIST", "TEST_FILTER", "ADD_LABELS"],
    ...["DISCOVERY_TIMEOUT", "DISCOVERY_MODE", "XML_OUTPUT_DIR", "JUNIT_OUTPUT_DIR", "REPORTER"],
    ...["OUTPUT_DIR", "OUTPUT_PREFIX", "OUTPUT_SUFFIX"]
  ],
  multiple: ["EXTRA_ARGS", "DISCOVERY_EXTRA_ARGS", "PROPERTIES", "SOURCES", "TEST_SPEC", "DL_PATHS"]
};
var discoverTests = (cmake, args, command) => {
  const { values, rest } = parseKeywords(args, DISCOVERY_KEYWORDS);
  const [target] = values.get("TARGET") ?? rest;
  if (!target) return;
  const extra = values.get("EXTRA_ARGS") ?? (command.name === "gtest_add_tests" ? rest.slice(1, 2) : []);
  const name = cmake.model.find(target.text)?.name ?? target.text;
  const test = newTest(cmake, name, [name, ...wordsOf2(nonEmpty(extra))], values.get("WORKING_DIRECTORY")?.[0]);
  for (const [property, value] of pairsOf(values.get("PROPERTIES") ?? []))
    setProperty(cmake, test, property, value, true);
  for (const keyword of ["TEST_PREFIX", "TEST_SUFFIX", "DL_PATHS"])
    if (values.has(keyword)) setProperty(cmake, test, keyword, values.get(keyword) ?? [], true);
  cmake.model.discoveredTests.push(test);
  for (const list of values.get("TEST_LIST") ?? []) {
    cmake.set(list.text, `${name}.*`);
    cmake.model.testLists.set(`${name}.*`, test);
  }
};
var discoveryCommands = {
  gtest_discover_tests: discoverTests,
  gtest_add_tests: discoverTests,
  catch_discover_tests: discoverTests,
  doctest_discover_tests: discoverTests
};
var testCommands = {
  add_test(cmake, args) {
    const { values, rest } = args[0]?.text === "NAME" ? parseKeywords(args, {
      flags: ["COMMAND_EXPAND_LISTS"],
      single: ["NAME", "WORKING_DIRECTORY"],
      multiple: ["COMMAND", "CONFIGURATIONS"]
    }) : parseKeywords(args, {});
    const [name, ...words] = [...values.get("NAME") ?? [], ...values.get("COMMAND") ?? [], ...rest];
    if (!name) return;
    const test = newTest(cmake, name.text, wordsOf2(nonEmpty(words)), values.get("WORKING_DIRECTORY")?.[0]);
    const earlier = cmake.model.tests.get(name.text);
    if (earlier) earlier.words.push(...test.words, ...test.workingDirectory ? [test.workingDirectory] : []);
    else cmake.model.tests.set(name.text, test);
  },
  set_tests_properties(cmake, args) {
    const split = wordsOf2(args).indexOf("PROPERTIES");
    for (const test of nonEmpty(args.slice(0, Math.max(split, 0))))
      for (const [property, value] of pairsOf(args.slice(split + 1)))
        setTestProperty(cmake, test.text, property, value, false);
  }
};

// src/cmake/commands/outside.ts
var WITHOUT_EFFECT_ON_BUILDING = [
  "message",
  "install",
  "export",
  "mark_as_advanced",
  "source_group",
  "enable_testing",
  "write_basic_package_version_file",
  "feature_summary",
  "add_feature_info",
  "set_package_properties",
  "define_property",
  "cmake_push_check_state",
  "cmake_pop_check_state",
  "cmake_reset_check_state",
  "variable_watch"
];
var hasNoEffectOnBuilding = (name) => Object.hasOwn(testCommands, name) || Object.hasOwn(discoveryCommands, name) || WITHOUT_EFFECT_ON_BUILDING.includes(name);
var ignore = () => void 0;
var inertCommands = Object.fromEntries(WITHOUT_EFFECT_ON_BUILDING.map((name) => [name, ignore]));

// src/cmake/commands/structure.ts
import { posix as posix5 } from "node:path";
function enterDirectory(cmake, source, binary) {
  const listFile = `${source}/CMakeLists.txt`;
  if (!cmake.canRun(listFile)) {
    if (cmake.files.isInUnreadSubmodule(source)) cmake.outside.addPackage(posix5.basename(source));
    cmake.model.noteUse(source, "sub-build");
    return cmake.model.noteEffect([{ text: source }], "directory");
  }
  cmake.model.inDirectory(
    source,
    binary,
    () => cmake.inNewScope(() => {
      const policies = cmake.policies.save();
      cmake.model.directory.scope = cmake.scope;
      cmake.set("CMAKE_CURRENT_SOURCE_DIR", source);
      cmake.set("CMAKE_CURRENT_BINARY_DIR", binary);
      cmake.runFile(listFile, true);
      const { stack } = cmake;
      for (const [command, action] of cmake.model.directory.deferred) {
        cmake.step();
        cmake.stack = [command];
        action();
      }
      cmake.stack = stack;
      cmake.policies.restore(policies);
    })
  );
}
function addSubdirectory(cmake, folder, binaryFolder) {
  const source = inSourceDir(cmake, folder);
  const parent = cmake.model.directory.source;
  const below = isWithin(source, parent) ? posix5.relative(parent, source) : posix5.basename(source);
  enterDirectory(cmake, source, inBinaryDir(cmake, binaryFolder ?? below));
}
function ifPresent(cmake, command, arg, action) {
  if (arg.possible) cmake.explore(command, arg.when ?? "", [() => void action(), () => void 0]);
  else action();
}
function alternativesTo(cmake, arg) {
  const words = isUnknown(arg.text) ? cmake.model.choices.wordsOf(arg.text) : [arg.text];
  if (!isUnknown(arg.text) || words.some(isUnknown)) return [arg];
  const isThere = (text) => cmake.hasPath(inSourceDir(cmake, `${text}/CMakeLists.txt`), "any") !== false;
  return words.filter(isThere).map((text) => ({ text, origin: arg.origin, possible: true, when: arg.text }));
}
function findModule(cmake, name) {
  for (const folder of cmake.get("CMAKE_MODULE_PATH") ?? []) {
    const path4 = resolvePath("/", `${inSourceDir(cmake, folder.text)}/${name}.cmake`);
    if (cmake.canRun(path4)) return path4;
    if (isUnknown(folder.text)) cmake.model.noteUse(path4, "sub-build");
  }
  return void 0;
}
var structureCommands = {
  add_subdirectory(cmake, [folder, binary], command) {
    const binaryFolder = binary && !["EXCLUDE_FROM_ALL", "SYSTEM"].includes(binary.text) ? binary.text : void 0;
    for (const each of folder ? alternativesTo(cmake, folder) : [])
      ifPresent(cmake, command, each, () => addSubdirectory(cmake, each.text, binaryFolder));
  },
  subdirs(cmake, args, command) {
    for (const folder of args.filter(({ text }) => text !== "EXCLUDE_FROM_ALL" && text !== "PREORDER")) {
      const present = cmake.guards.length > 0 ? { ...folder, possible: true } : folder;
      const enter = () => ifPresent(cmake, command, present, () => addSubdirectory(cmake, folder.text));
      cmake.model.directory.deferred.push([command, enter]);
    }
  },
  include(cmake, args, command) {
    const [file] = args;
    if (!file) return;
    const path4 = findModule(cmake, file.text) ?? inSourceDir(cmake, file.text);
    const words = wordsOf2(args);
    const isFound = !isUnknown(path4) && cmake.canRun(path4);
    if (words.includes("RESULT_VARIABLE"))
      cmake.set(words[words.indexOf("RESULT_VARIABLE") + 1] ?? "", isFound ? path4 : UNKNOWN_VALUE);
    if (isFound) return ifPresent(cmake, command, file, () => cmake.runFile(path4, words.includes("NO_POLICY_SCOPE")));
    if (isUnknown(path4)) cmake.model.noteUse(path4, "sub-build");
    else if (/[/.]/.test(file.text)) cmake.model.noteUse(path4, "listing");
    else cmake.outside.add(file.text);
    if (file.text === "CTest" && !cmake.get("BUILD_TESTING")) cmake.set("BUILD_TESTING", "ON", "cache");
    cmake.model.noteEffect(args, "directory");
  },
  include_guard(cmake, [reach]) {
    const scope = reach ? cmake.properties : cmake.scope;
    const key = `included ${cmake.text("CMAKE_CURRENT_LIST_FILE")}`;
    if (scope.get(key)?.some((item) => !item.possible)) return { by: "return" };
    scope.set(key, valueOf("1"));
    return void 0;
  },
  return(cmake, [, ...propagated]) {
    for (const { text } of propagated) cmake.set(text, cmake.scope.get(text), "parent");
    return { by: "return" };
  },
  break: () => ({ by: "break" }),
  continue: () => ({ by: "continue" }),
  cmake_language(cmake, args, command) {
    const [operation, name, ...rest] = args;
    if (operation?.text === "CALL" && name) return cmake.call(name.text.toLowerCase(), rest, command);
    if (operation?.text === "EVAL" && !rest.some(({ text }) => isUnknown(text))) {
      const { body, commands, error } = parseScript(command.file, wordsOf2(rest).join(" "));
      cmake.spend(400 * commands.length);
      for (const each of commands.flatMap((inner) => [inner, ...inner.tokens])) each.line = command.line;
      if (!error) return cmake.run(body);
    }
    const call = wordsOf2(args).indexOf("CALL");
    if (operation?.text === "DEFER" && call > 0 && cmake.guards.length === 0)
      cmake.model.directory.deferred.push([
        command,
        () => cmake.call(args[call + 1]?.text.toLowerCase() ?? "", args.slice(call + 2), command)
      ]);
    return cmake.model.noteEffect(args, "everything");
  }
};

// src/cmake/commands/packages.ts
function noteSearch(cmake, args, findsFolder) {
  const words = wordsOf2(nonEmpty(args));
  const names2 = words.filter((word) => !/^[A-Z_]+$|^\//.test(word) || word === words[0]);
  for (const path4 of words.filter((word) => word.startsWith("/") && repositoryPath(word) !== void 0)) {
    const isSearched = !findsFolder && cmake.files.isDirectory(path4);
    const found = isSearched && names2.flatMap((name) => listFiles(cmake, `${path4}/*${baseName(name)}*`, true) ?? []);
    for (const file of found || [path4]) cmake.model.noteUse(file, "process");
  }
}
var findOnMachine = (cmake, [output, ...args], command) => {
  if (!output) return;
  const earlier = cmake.scope.get(output.text) ?? cmake.cache.get(output.text);
  if (!earlier?.length) cmake.set(output.text, FROM_MACHINE + output.text, "cache");
  noteSearch(cmake, args, command.name === "find_path");
  cmake.model.noteEffect([output, ...args], "directory");
};
var notePackage = (cmake, args) => {
  const [name = "", ...words] = wordsOf2(args);
  cmake.outside.addPackage(name);
  for (const prefix of [name, name.toUpperCase()])
    cmake.set(`${prefix}_FOUND`, words.includes("REQUIRED") ? "TRUE" : UNKNOWN_VALUE);
  cmake.model.noteEffect(args, "directory");
};
function runConfigFiles(cmake, name, folder, command) {
  for (const file of [`${name}Config.cmake`, `${name.toLowerCase()}-config.cmake`]) {
    const pattern = `${folder}/${file}`;
    if (isUnknown(folder))
      cmake.model.noteUnsureUse(`${folder}${UNKNOWN}/${file}`, "sub-build", cmake.model.directory.source);
    for (const path4 of cmake.files.glob(pattern, true, (work) => cmake.spend(work)) ?? [])
      cmake.explore(command, path4, [() => void cmake.runFile(path4), () => void 0]);
  }
}
var findPackage = (cmake, args, command) => {
  const [name = "", ...words] = wordsOf2(args);
  const folders = [`${name}_DIR`, `${name}_ROOT`, "CMAKE_PREFIX_PATH"].flatMap((each) => cmake.get(each) ?? []);
  const places = [...args.slice(1), ...folders].filter(({ text }) => text.includes("/") || isUnknown(text));
  notePathsAmong(
    cmake,
    places.filter(({ text }) => !isUnknown(text)),
    "sub-build"
  );
  notePackage(cmake, args, command);
  const running = `finding ${name}`;
  if (cmake.scope.get(running)) return;
  const module = words.includes("CONFIG") || words.includes("NO_MODULE") ? void 0 : findModule(cmake, `Find${name}`);
  cmake.scope.set(running, valueOf("1"));
  if (module) cmake.runFile(module);
  else for (const { text } of places) runConfigFiles(cmake, name, inSourceDir(cmake, text), command);
  cmake.scope.set(running, void 0);
  if (words.includes("REQUIRED")) cmake.set(`${name}_FOUND`, "TRUE");
};
var contentKey = (name, fact) => `content ${name.toLowerCase()} ${fact}`;
var declareContent = (cmake, args, command) => {
  const [name, ...options] = args;
  if (!name) return;
  notePackage(cmake, args, command);
  const { values } = parseKeywords(options, { single: ["SOURCE_DIR", "SOURCE_SUBDIR", "BINARY_DIR", "URL"] });
  const [url] = values.get("URL") ?? [];
  const folders = values.get("SOURCE_DIR") ?? (url && cmake.files.isDirectory(url.text) ? [url] : []);
  const others = options.filter((option) => !folders.includes(option));
  notePathsAmong(cmake, others, "process", cmake.model.directory.binary);
  const facts = {
    SOURCE_DIR: nonEmpty(folders).map((item) => ({ ...item, text: inBinaryDir(cmake, item.text) })),
    SOURCE_SUBDIR: values.get("SOURCE_SUBDIR") ?? [],
    BINARY_DIR: (values.get("BINARY_DIR") ?? []).map(({ text }) => ({ text: inBinaryDir(cmake, text) }))
  };
  for (const [fact, value] of Object.entries(facts)) {
    const earlier = cmake.properties.get(contentKey(name.text, fact));
    if (!earlier || earlier.some((item) => item.possible))
      cmake.properties.set(contentKey(name.text, fact), [...earlier ?? [], ...value]);
  }
};
function describeContent(cmake, name) {
  const lower = name.toLowerCase();
  const stored = (fact) => wordsOf2(cmake.properties.get(contentKey(name, fact)) ?? []);
  const given = `FETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}`;
  const overrides2 = wordsOf2(cmake.scope.get(given) ?? cmake.cache.get(given) ?? []);
  const known3 = overrides2.length > 0 ? overrides2.map((path4) => inSourceDir(cmake, path4)) : stored("SOURCE_DIR");
  const sources = known3.length > 0 ? known3 : [`${BUILD_ROOT}/_deps/${lower}-src`];
  const [binary = `${BUILD_ROOT}/_deps/${lower}-build`] = stored("BINARY_DIR");
  cmake.set(
    `${lower}_SOURCE_DIR`,
    sources.map((text) => ({ text, possible: sources.length > 1 }))
  );
  cmake.set(`${lower}_BINARY_DIR`, binary);
  cmake.set(`${lower}_POPULATED`, cmake.properties.get(contentKey(name, "POPULATED")) ?? []);
  return { sources, binary };
}
function populate(cmake, name) {
  cmake.properties.set(contentKey(name, "POPULATED"), valueOf("TRUE"));
  return describeContent(cmake, name);
}
var makeAvailable = (cmake, args) => {
  for (const { text: name } of nonEmpty(args)) {
    if (isUnknown(name)) cmake.model.noteUse(name, "sub-build");
    const wasPopulated = cmake.properties.get(contentKey(name, "POPULATED"))?.some((item) => !item.possible);
    const { sources, binary } = populate(cmake, name);
    const below = cmake.properties.get(contentKey(name, "SOURCE_SUBDIR"))?.[0]?.text ?? ".";
    for (const folder of wasPopulated ? [] : sources.map((source) => resolvePath(source, below)))
      if (cmake.hasPath(`${folder}/CMakeLists.txt`, "any") !== false) enterDirectory(cmake, folder, binary);
  }
  cmake.model.noteEffect(args, "directory");
};
var packageCommands = {
  find_library: findOnMachine,
  find_program: findOnMachine,
  find_path: findOnMachine,
  find_file: findOnMachine,
  find_package: findPackage,
  pkg_check_modules: notePackage,
  pkg_search_module: notePackage,
  fetchcontent_declare: declareContent,
  fetchcontent_makeavailable: makeAvailable,
  fetchcontent_getproperties: (cmake, [name]) => void (name && describeContent(cmake, name.text)),
  fetchcontent_populate(cmake, args, command) {
    if (args.length > 1) declareContent(cmake, args, command);
    if (args[0]) populate(cmake, args[0].text);
  }
};

// src/cmake/commands/processes.ts
var PROBE_SETTINGS = ["FLAGS", "DEFINITIONS", "INCLUDES", "LIBRARIES", "LINK_OPTIONS"].map(
  (name) => `CMAKE_REQUIRED_${name}`
);
function skip(cmake, args) {
  const target = cmake.model.find(args[0]?.text ?? "");
  for (const name of PROBE_SETTINGS) cmake.get(name);
  args.forEach((arg, index) => {
    const isOutput = args[index - 1]?.text.endsWith("_VARIABLE");
    const mayBeOutput = /^[A-Za-z_][\w-]*$/.test(arg.text) && !cmake.get(arg.text) && !cmake.model.find(arg.text);
    if (isOutput) cmake.set(arg.text, UNKNOWN_VALUE);
    else if (mayBeOutput) cmake.set(arg.text, UNKNOWN_VALUE, "cache");
  });
  cmake.model.noteEffect(args, target ?? "directory", true);
}
var unknownCommand = (cmake, args, command) => {
  const inputs = args.filter((_, index) => !/(?:INSTALL_(?:ROOT|DIR)|DESTINATION)$/.test(args[index - 1]?.text ?? ""));
  notePathsAmong(cmake, inputs, "process");
  if (command.name.startsWith("check_")) notePathsAmong(cmake, cmake.get("CMAKE_REQUIRED_INCLUDES") ?? [], "process");
  skip(cmake, args);
};
var asksAboutCommits = (words) => words.some((word) => /git(?:_executable|\.exe)?$/i.test(word)) && words.some((word) => /^(?:describe|rev-parse|rev-list|log|symbolic-ref|branch|tag|remote|--version)$/.test(word));
var mayLeadToProject = (word) => word.includes(SOURCE_ROOT) || word.includes(BUILD_ROOT) || /git/i.test(word) || openEndingOf(word) !== void 0;
var executeProcess = (cmake, args) => {
  const words = wordsOf2(args);
  const given = words.includes("WORKING_DIRECTORY") ? words[words.indexOf("WORKING_DIRECTORY") + 1] : void 0;
  if (!asksAboutCommits(words)) notePathsAmong(cmake, args, "process", inBinaryDir(cmake, given ?? "."));
  skip(cmake, args);
  const isAboutMachine = words[1]?.startsWith(FROM_MACHINE) && !words.some(mayLeadToProject);
  const output = words.indexOf("OUTPUT_VARIABLE");
  if (isAboutMachine && output > 0) cmake.set(words[output + 1] ?? "", FROM_MACHINE + cmake.basis());
};
var addExternalProject = (cmake, [name, ...args]) => {
  if (!name) return;
  const { values } = parseKeywords(args, { single: ["SOURCE_DIR", "URL"] });
  for (const { text } of nonEmpty(values.get("SOURCE_DIR") ?? []))
    cmake.model.noteUse(inBinaryDir(cmake, text), "sub-build");
  for (const { text } of nonEmpty(values.get("URL") ?? []))
    if (cmake.files.exists(inSourceDir(cmake, text))) cmake.model.noteUse(inSourceDir(cmake, text), "sub-build");
  notePathsAmong(cmake, args, "process", cmake.model.directory.binary);
  const target = cmake.model.addTarget(name.text, "custom");
  const depends = wordsOf2(args).indexOf("DEPENDS");
  if (depends >= 0) target.dependencies.push(...args.slice(depends + 1).filter(({ text }) => cmake.model.find(text)));
  cmake.model.noteEffect(args, "directory", true);
};
var processCommands = {
  execute_process: executeProcess,
  externalproject_add: addExternalProject
};

// src/cmake/platforms.ts
var unknown = (names2) => Object.fromEntries(names2.map((name) => [name, FROM_MACHINE + name]));
var empty = (names2) => Object.fromEntries(names2.map((name) => [name, ""]));
var HOSTS = ["UNIX", "LINUX", "APPLE", "WIN32", "BSD", "SOLARIS", "AIX"].map((flag) => `CMAKE_HOST_${flag}`);
var system = (name, ...flags) => ({
  CMAKE_SYSTEM_NAME: name,
  CMAKE_HOST_SYSTEM_NAME: name,
  ...empty(HOSTS),
  ...Object.fromEntries(
    flags.flatMap((flag) => [
      [flag, "1"],
      [`CMAKE_HOST_${flag}`, "1"]
    ])
  )
});
var fileNames = (prefix, archive, shared, program) => ({
  CMAKE_STATIC_LIBRARY_PREFIX: prefix,
  CMAKE_SHARED_LIBRARY_PREFIX: prefix,
  CMAKE_SHARED_MODULE_PREFIX: prefix,
  CMAKE_STATIC_LIBRARY_SUFFIX: archive,
  CMAKE_SHARED_LIBRARY_SUFFIX: shared,
  CMAKE_SHARED_MODULE_SUFFIX: shared === ".dylib" ? ".so" : shared,
  CMAKE_EXECUTABLE_SUFFIX: program
});
var PLATFORMS = {
  linux: { ...system("Linux", "UNIX", "LINUX"), ...fileNames("lib", ".a", ".so", ""), CMAKE_DL_LIBS: "dl" },
  macos: { ...system("Darwin", "UNIX", "APPLE"), ...fileNames("lib", ".a", ".dylib", ""), CMAKE_DL_LIBS: "" },
  windows: {
    ...system("Windows", "WIN32"),
    CMAKE_EXECUTABLE_SUFFIX: ".exe",
    CMAKE_SHARED_LIBRARY_SUFFIX: ".dll",
    CMAKE_DL_LIBS: ""
  },
  wasm: { ...unknown(["CMAKE_SYSTEM_NAME", "EMSCRIPTEN", "WASI"]), UNIX: "1" }
};
var OF_MSVC = unknown(["MSVC_VERSION", "MSVC_TOOLSET_VERSION", "MSVC14"]);
var ANY_PLATFORM = unknown([
  ...["CMAKE_SYSTEM_NAME", "CMAKE_HOST_SYSTEM_NAME", "UNIX", "LINUX", "APPLE", "WIN32", "MSVC", "MINGW"],
  ...Object.keys(OF_MSVC)
]);
function windowsToolchain(options) {
  const generator = options.CMAKE_GENERATOR ?? "";
  const compilers = ["C", "CXX"].flatMap(
    (language) => ["", "_ID"].map((suffix) => options[`CMAKE_${language}_COMPILER${suffix}`] ?? "")
  );
  const isAny = (pattern) => [generator, ...compilers].some((text) => pattern.test(text));
  if (options.MSVC || isAny(/^MSVC$|^Visual Studio|^NMake|\bcl(?:\.exe)?$/i))
    return { MSVC: "1", ...OF_MSVC, ...fileNames("", ".lib", ".dll", ".exe") };
  if (options.MINGW || isAny(/^GNU$|mingw|msys|\bg(?:cc|\+\+)(?:\.exe)?$/i))
    return { MINGW: "1", ...fileNames("lib", ".a", ".dll", ".exe") };
  return { ...unknown(["MSVC", "MINGW"]), ...OF_MSVC };
}
function generatorVariables(platform, generator) {
  const ide = generator?.startsWith("Visual Studio") ? { MSVC_IDE: "1" } : generator === "Xcode" ? { XCODE: "1", ...unknown(["XCODE_VERSION"]) } : {};
  const isSingle = generator === void 0 ? platform === "linux" : /^Ninja$|Makefiles/.test(generator);
  if (isSingle) return { CMAKE_CFG_INTDIR: ".", CMAKE_CONFIGURATION_TYPES: "" };
  if (generator !== void 0) return ide;
  return unknown(platform === "windows" ? ["MSVC_IDE"] : platform === "macos" ? ["XCODE"] : ["MSVC_IDE", "XCODE"]);
}
function platformVariables(platform, options) {
  const isCross = options.CMAKE_SYSTEM_NAME !== void 0 || platform === "wasm";
  const variables = {
    ...unknown(["CMAKE_BUILD_TYPE", "CMAKE_INSTALL_PREFIX"]),
    ...platform ? PLATFORMS[platform] : ANY_PLATFORM,
    ...platform === "windows" ? windowsToolchain(options) : {},
    ...generatorVariables(platform, options.CMAKE_GENERATOR),
    CMAKE_CROSSCOMPILING: isCross ? "TRUE" : "FALSE"
  };
  return isCross ? { ...variables, ...unknown([...HOSTS, "CMAKE_HOST_SYSTEM_NAME"]) } : variables;
}
var SYSTEM_FLAGS = ["UNIX", "LINUX", "APPLE", "WIN32", "MSVC", "MINGW", "CYGWIN", "MSYS", "BSD", "ANDROID", "IOS"];
var PLATFORM_OF_SYSTEM = /* @__PURE__ */ new Map([
  ["Linux", "linux"],
  ["Darwin", "macos"],
  ["Windows", "windows"],
  ["Emscripten", "wasm"],
  ["WASI", "wasm"]
]);
function crossVariables(name, assumed, options) {
  const platform = PLATFORM_OF_SYSTEM.get(name);
  const given = { ...options, CMAKE_SYSTEM_NAME: name };
  const forgotten = platform === assumed ? [] : Object.keys(assumed ? PLATFORMS[assumed] : {});
  const flags = platform ? empty(SYSTEM_FLAGS) : unknown(SYSTEM_FLAGS);
  return { ...unknown(forgotten), ...flags, ...platformVariables(platform, given), ...given };
}
var isPlatformVariable = (name) => name in ANY_PLATFORM || SYSTEM_FLAGS.includes(name);

// src/cmake/commands/project.ts
function runFilesIn(cmake, variable) {
  for (const { text } of cmake.get(variable) ?? []) {
    const path4 = inSourceDir(cmake, text);
    if (cmake.canRun(path4)) cmake.runFile(path4);
    else cmake.model.noteUse(path4, "listing");
  }
}
function adoptSystem(cmake) {
  const { platform, options } = cmake.configuration;
  if (options.CMAKE_SYSTEM_NAME === void 0 && !cmake.setters.has("CMAKE_SYSTEM_NAME")) return;
  const compilers = ["CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER"].map((name) => [name, cmake.text(name)]);
  const given = Object.fromEntries([
    ...compilers,
    ...Object.entries(options).filter(([name]) => /^(?:CMAKE_(?:GENERATOR|\w+_COMPILER_ID)|MSVC|MINGW)$/.test(name))
  ]);
  cmake.assume(crossVariables(cmake.text("CMAKE_SYSTEM_NAME"), platform, given));
}
function describeProject(cmake, name, words, isTop) {
  const { source, binary } = cmake.model.directory;
  const after = (keyword) => words.includes(keyword) ? words[words.indexOf(keyword) + 1] ?? "" : "";
  const [MAJOR = "", MINOR = "", PATCH = "", TWEAK = ""] = after("VERSION").split(".");
  const facts = {
    SOURCE_DIR: source,
    BINARY_DIR: binary,
    IS_TOP_LEVEL: isTop ? "ON" : "OFF",
    DESCRIPTION: after("DESCRIPTION"),
    HOMEPAGE_URL: after("HOMEPAGE_URL"),
    VERSION: after("VERSION"),
    VERSION_MAJOR: MAJOR,
    VERSION_MINOR: MINOR,
    VERSION_PATCH: PATCH,
    VERSION_TWEAK: TWEAK
  };
  for (const [fact, text] of Object.entries({ ...facts, NAME: name })) {
    cmake.set(`PROJECT_${fact}`, text);
    if (text !== "" && fact !== "NAME") cmake.set(`${name}_${fact}`, text, "cache");
    if (isTop) cmake.cache.set(`CMAKE_PROJECT_${fact}`, valueOf(text));
  }
}
function setPolicyVersion(cmake, version) {
  if (version) cmake.policies.setVersion(version.text, (policy) => cmake.text(`CMAKE_POLICY_DEFAULT_${policy}`));
}
var projectCommands = {
  project(cmake, args) {
    const [name = "", ...words] = wordsOf2(args);
    const isFirst = !cmake.scope.get("PROJECT_NAME");
    runFilesIn(cmake, "CMAKE_PROJECT_INCLUDE_BEFORE");
    describeProject(cmake, name, words, cmake.model.directory.source === cmake.text("CMAKE_SOURCE_DIR"));
    if (isFirst) {
      runFilesIn(cmake, "CMAKE_TOOLCHAIN_FILE");
      adoptSystem(cmake);
      for (const variable of ["CMAKE_PROJECT_TOP_LEVEL_INCLUDES", "CMAKE_USER_MAKE_RULES_OVERRIDE"])
        runFilesIn(cmake, variable);
      for (const option of cmake.undeclared)
        for (const [path4] of cmake.text(option).matchAll(/\/[^\s;"',:]+/g))
          if (cmake.files.isFile(path4) && !path4.endsWith(".cmake")) cmake.model.noteUse(path4, "process");
    }
    for (const variable of ["CMAKE_PROJECT_INCLUDE", `CMAKE_PROJECT_${name}_INCLUDE`]) runFilesIn(cmake, variable);
    cmake.model.noteEffect(
      args.slice(1).filter(({ text }) => /^[A-Z]\w*$/.test(text)),
      "directory"
    );
  },
  cmake_minimum_required(cmake, args) {
    setPolicyVersion(cmake, args[1]);
    cmake.model.noteEffect(args, "directory");
  },
  cmake_policy(cmake, args) {
    const [operation, first = "", second = ""] = wordsOf2(args);
    if (operation === "VERSION") setPolicyVersion(cmake, args[1]);
    else if (operation === "SET") cmake.policies.set(first, second);
    else if (operation === "PUSH") cmake.policies.push();
    else if (operation === "POP") cmake.policies.pop();
    else if (operation === "GET") cmake.set(second, UNKNOWN_VALUE);
    cmake.model.noteEffect(args, "directory");
  }
};

// src/cmake/commands/own-properties.ts
var OF_THE_WHOLE_BUILD = /^(?:(?:EN|DIS)ABLED_\w+|PACKAGES_\w+|CMAKE_\w+|GENERATOR_IS_MULTI_CONFIG|TARGET_SUPPORTS_SHARED_LIBS|FIND_LIBRARY_USE_\w+|IN_TRY_COMPILE)$/;
var LISTS_OF_A_FOLDER = /^(?:(?:BUILDSYSTEM|IMPORTED)_TARGETS|SUBDIRECTORIES|TESTS|(?:CACHE_)?VARIABLES|MACROS|LISTFILE_STACK)$/;
var FLAGS = /^(?:INTERFACE_)?((?:COMPILE|LINK)_(?:DEFINITIONS|OPTIONS|FEATURES|DIRECTORIES)|INCLUDE_DIRECTORIES)$/;
var standingFor = (effects) => effects.length === 0 ? [] : [{ text: FROM_MACHINE + digestOf(effects.map(({ text }) => text).join()) }];
function madeFor(property, effects) {
  const ending = FLAGS.exec(property)?.[1]?.toLowerCase().replace("compile_definitions", "definitions");
  return ending === void 0 ? [] : effects.filter(({ site }) => site.name.endsWith(ending));
}
var effectsIn = ({ parent, effects }) => [...parent ? effectsIn(parent) : [], ...effects];
var joined3 = (stored = [], own3) => stored.length + own3.length > 0 ? [...stored, ...own3] : void 0;
function anyOf(cmake, answers) {
  const text = answers.flatMap((value = []) => value.map(signatureOf)).join();
  cmake.spend(answers.length * 20 + text.length);
  return [{ text: UNKNOWN + digestOf(cmake.basis() + text) }];
}
var ofWholeBuild = (property, stored) => stored ?? (OF_THE_WHOLE_BUILD.test(property) ? [{ text: FROM_MACHINE + property }] : void 0);
function ofTarget({ effects, directory }, property, stored) {
  if (!FLAGS.test(property)) return stored;
  const all2 = property.startsWith("INTERFACE_") ? effects : [...effectsIn(directory), ...effects];
  return joined3(stored, standingFor(madeFor(property, all2)));
}
function ofFolder(cmake, folder, property, stored) {
  const directory = cmake.model.directories.get(folder);
  if (!directory) return stored ?? [{ text: FROM_MACHINE + property }];
  if (property === "SOURCE_DIR") return valueOf(directory.source);
  if (property === "BINARY_DIR") return valueOf(directory.binary);
  if (property === "PARENT_DIRECTORY") return valueOf(directory.parent?.source ?? "");
  if (LISTS_OF_A_FOLDER.test(property)) return [{ text: FROM_MACHINE + property }];
  return FLAGS.test(property) ? joined3(stored, standingFor(madeFor(property, effectsIn(directory)))) : stored;
}

// src/cmake/commands/properties.ts
var COSMETIC = /^(?:FOLDER|LABELS|EXPORT_NAME|EXCLUDE_FROM_ALL|XCODE_|VS_|INSTALL_RPATH)/;
var ACTED_ON = /COMPILE|LINK_(?:OPTIONS|DIRECTORIES)|INCLUDE_DIRECTORIES|RULE_|INTERPROCEDURAL/;
function store(cmake, key, value, mode) {
  const before = cmake.properties.get(key) ?? [];
  cmake.spend(before.length);
  cmake.properties.set(
    key,
    mode === "APPEND" ? before.concat(value) : mode === "APPEND_STRING" ? valueOf(textOf(before) + textOf(value)) : value
  );
}
function setTargetProperty(cmake, name, property, value, mode) {
  const { model } = cmake;
  const target = model.find(name);
  if (!target && isUnknown(name) && !COSMETIC.test(property))
    model.noteEffect([{ text: name }, { text: property }, ...value], "everything");
  if (!target) return;
  store(cmake, `TARGET ${target.name} ${property}`, value, mode);
  if (property === "LINK_LIBRARIES" || property === "INTERFACE_LINK_LIBRARIES") {
    const [set, kept] = property === "LINK_LIBRARIES" ? ["private", "interface"] : ["interface", "private"];
    if (!mode)
      target.links = target.links.filter((link2) => link2.visibility !== set).map((link2) => ({ ...link2, visibility: kept }));
    for (const item of nonEmpty(value)) model.addLink(target, item, set);
  } else if (property === "SOURCES") {
    if (!mode) target.sources = [];
    model.addSources(target, nonEmpty(value), "private");
  } else if (!COSMETIC.test(property)) {
    target.properties.set(property, value.map((item) => item.text).join(";"));
    model.noteEffect([{ text: property }, ...value], target, property.startsWith("INTERFACE_"));
  }
}
function targetProperty(cmake, name, property) {
  const target = cmake.model.find(name);
  if (!target && isUnknown(name))
    return anyOf(
      cmake,
      [...cmake.model.drafts.keys()].map((each) => targetProperty(cmake, each, property))
    );
  if (!target || target.type === "imported") return UNKNOWN_VALUE;
  const itemsOf = (entries, without3) => {
    const items = entries.filter((entry) => entry.visibility !== without3).map((entry) => entry.item);
    return items.length > 0 ? items : void 0;
  };
  switch (property) {
    case "TYPE":
      return valueOf(
        target.type === "executable" ? "EXECUTABLE" : target.type === "custom" ? "UTILITY" : `${target.type.toUpperCase()}_LIBRARY`
      );
    case "NAME":
      return valueOf(target.name);
    case "SOURCE_DIR":
      return valueOf(target.directory.source);
    case "BINARY_DIR":
      return valueOf(target.directory.binary);
    case "ALIASED_TARGET":
      return name === target.name ? void 0 : valueOf(target.name);
    case "SOURCES":
      return itemsOf(target.sources, "interface");
    case "LINK_LIBRARIES":
      return itemsOf(target.links, "interface");
    case "INTERFACE_LINK_LIBRARIES":
      return itemsOf(target.links, "private");
    default:
      return ofTarget(target, property, cmake.properties.get(`TARGET ${target.name} ${property}`));
  }
}
function setSourceProperties(cmake, files, settings) {
  const words = wordsOf2(settings);
  const isHeaderOnly = words[0] === "HEADER_FILE_ONLY" && /^(?:on|true|1|yes)$/i.test(words[1] ?? "");
  if (isHeaderOnly) for (const file of files) cmake.model.uncompiled.add(inSourceDir(cmake, file.text));
  else
    cmake.model.noteEffect(
      [...files, ...settings],
      files.some(({ text }) => /^(?:TARGET_)?DIRECTORY$/.test(text)) ? "everything" : "directory"
    );
}
var directoryKey = (cmake, folder, property) => `DIRECTORY ${inSourceDir(cmake, folder ?? ".")} ${property}`;
function askFolder(cmake, given, ask) {
  const folder = inSourceDir(cmake, given ?? ".");
  return isUnknown(folder) ? anyOf(cmake, [...cmake.model.directories.keys()].map(ask)) : ask(folder);
}
var directoryProperty = (cmake, given, property) => askFolder(
  cmake,
  given,
  (folder) => ofFolder(cmake, folder, property, cmake.properties.get(directoryKey(cmake, folder, property)))
);
var directoryVariable = (cmake, given, name) => askFolder(cmake, given, (folder) => {
  const scope = cmake.model.directories.get(folder)?.scope;
  return scope ? scope.get(name) ?? cmake.cache.get(name) : UNKNOWN_VALUE;
});
var propertyCommands = {
  set_target_properties(cmake, args) {
    const split = wordsOf2(args).indexOf("PROPERTIES");
    for (const target of args.slice(0, Math.max(split, 0))) {
      for (let at = split + 1; at < args.length; at += 2)
        setTargetProperty(cmake, target.text, args[at]?.text ?? "", listOfArguments(args.slice(at + 1, at + 2)));
    }
  },
  set_source_files_properties(cmake, args) {
    const split = wordsOf2(args).indexOf("PROPERTIES");
    setSourceProperties(cmake, args.slice(0, split), args.slice(split + 1));
  },
  set_property(cmake, [kind, ...args]) {
    const split = wordsOf2(args).indexOf("PROPERTY");
    if (!kind || split < 0) return;
    const { values, rest: owners } = parseKeywords(args.slice(0, split), { flags: ["APPEND", "APPEND_STRING"] });
    const [mode] = values.keys();
    const property = args[split + 1]?.text ?? "";
    const value = listOfArguments(args.slice(split + 2));
    if (kind.text === "TARGET") for (const owner of owners) setTargetProperty(cmake, owner.text, property, value, mode);
    else if (kind.text === "TEST")
      for (const owner of nonEmpty(owners))
        setTestProperty(cmake, owner.text, property, [...value], mode !== void 0);
    else if (kind.text === "SOURCE") setSourceProperties(cmake, owners, args.slice(split + 1));
    else if (kind.text === "CACHE" && property === "VALUE")
      for (const owner of owners) cmake.set(owner.text, value, "cache");
    else if (kind.text === "GLOBAL" || kind.text === "DIRECTORY") {
      store(
        cmake,
        kind.text === "GLOBAL" ? `GLOBAL ${property}` : directoryKey(cmake, owners[0]?.text, property),
        value,
        mode
      );
      if (property.startsWith("TEST_INCLUDE_FILE")) notePathsAmong(cmake, value, "process");
      if (ACTED_ON.test(property))
        cmake.model.noteEffect(args, kind.text === "GLOBAL" || owners[0] ? "everything" : "directory");
    }
  },
  get_property(cmake, args) {
    const [output = "", kind, ...words] = wordsOf2(args);
    const split = words.indexOf("PROPERTY");
    const [property = "", question] = words.slice(split + 1);
    const owner = split > 0 ? words[0] : void 0;
    let value = UNKNOWN_VALUE;
    if (kind === "TARGET") value = targetProperty(cmake, owner ?? "", property);
    else if (kind === "GLOBAL") value = ofWholeBuild(property, cmake.properties.get(`GLOBAL ${property}`));
    else if (kind === "DIRECTORY") value = directoryProperty(cmake, owner, property);
    cmake.set(output, question === "SET" && value !== UNKNOWN_VALUE ? String(Number(value !== void 0)) : value);
  },
  get_target_property(cmake, args) {
    const [output = "", target = "", property = ""] = wordsOf2(args);
    cmake.set(output, targetProperty(cmake, target, property) ?? `${output}-NOTFOUND`);
  },
  get_directory_property(cmake, args) {
    const [output = "", ...words] = wordsOf2(args);
    const property = words.at(-1) ?? "";
    const folder = words[0] === "DIRECTORY" ? words[1] : void 0;
    const ask = words.at(-2) === "DEFINITION" ? directoryVariable : directoryProperty;
    cmake.set(output, ask(cmake, folder, property) ?? "");
  }
};

// src/cmake/commands/strings.ts
var known = (inputs, compute) => inputs.some((input) => isUnknown(input ?? "")) ? UNKNOWN : String(compute());
var OPERATIONS = new Map(
  Object.entries({
    APPEND: ([name = "", ...rest], cmake) => [name, cmake.text(name) + rest.join("")],
    PREPEND: ([name = "", ...rest], cmake) => [name, rest.join("") + cmake.text(name)],
    CONCAT: ([output, ...rest]) => [output, rest.join("")],
    JOIN: ([glue = "", output, ...rest]) => [output, rest.join(glue.slice(0, 100))],
    TOLOWER: ([text = "", output]) => [output, text.toLowerCase()],
    TOUPPER: ([text = "", output]) => [output, text.toUpperCase()],
    STRIP: ([text = "", output]) => [output, text.trim()],
    LENGTH: ([text = "", output]) => [output, known([text], () => text.length)],
    MAKE_C_IDENTIFIER: ([text = "", output]) => [
      output,
      known([text], () => text.replace(/\W/g, "_").replace(/^\d/, "_$&"))
    ],
    SUBSTRING: ([text = "", start, length, output]) => [
      output,
      known(
        [text, start, length],
        () => text.slice(Number(start), Number(length) < 0 ? void 0 : Number(start) + Number(length))
      )
    ],
    FIND: ([text = "", wanted = "", output, reverse]) => [
      output,
      known([text, wanted], () => reverse ? text.lastIndexOf(wanted) : text.indexOf(wanted))
    ],
    COMPARE: ([relation, left = "", right = "", output]) => [
      output,
      known(
        [left, right],
        () => Number(relation === "NOTEQUAL" ? left !== right : COMPARISONS.get(`STR${relation}`)?.(left, right))
      )
    ],
    CONFIGURE: ([template = "", output, ...flags], cmake) => [
      output,
      configured(cmake, template, flags.includes("@ONLY"))
    ],
    GENEX_STRIP: ([text = "", output]) => [output, text.includes("$<") ? UNKNOWN : text],
    ...Object.fromEntries(
      ["TIMESTAMP", "UUID", "JSON", "MD5", "SHA1", "SHA256", "SHA512"].map((name) => [
        name,
        ([output]) => [output, UNKNOWN]
      ])
    )
  })
);
function rewrite(cmake, output, inputs, spansElements, change) {
  const [only2] = inputs;
  const items = inputs.length === 1 && !spansElements ? listOfArguments(inputs) : [{ text: wordsOf2(inputs).join(""), origin: only2?.origin }];
  cmake.set(
    output,
    items.flatMap(
      (item) => valueOf(change(item.text), item.origin).map((part) => ({ ...part, possible: item.possible }))
    )
  );
}
function regex(cmake, [mode, pattern, ...args]) {
  const replacement = mode?.text === "REPLACE" ? args.shift()?.text ?? "" : "";
  const output = args.shift()?.text ?? "";
  const text = wordsOf2(args).join("");
  const compiled2 = pattern && !isUnknown(pattern.text + text) && !args.some((arg) => arg.possible) ? compileRegex(pattern.text) : void 0;
  const found = cmake.match(pattern?.text ?? "", compiled2 ? text : UNKNOWN);
  if (!compiled2) cmake.set(output, cmake.unknownFrom(text));
  else if (mode?.text === "MATCH") cmake.set(output, found ? cmake.text("CMAKE_MATCH_0") : "");
  else if (mode?.text === "REPLACE")
    rewrite(
      cmake,
      output,
      args,
      true,
      (whole) => found ? replaceMatches(compiled2, whole, replacement, (work) => cmake.spend(work)) : whole
    );
  else {
    const all2 = [];
    for (const match of matchesOf(compiled2, text)) {
      cmake.spend(text.length - match.start);
      all2.push(match.groups[0] ?? "");
    }
    cmake.set(output, all2.join(";"));
  }
}
var stringCommands = {
  string(cmake, [operation, ...args]) {
    const words = wordsOf2(args);
    if (operation?.text === "REGEX") return regex(cmake, args);
    if (operation?.text === "REPLACE") {
      const [from = "", to = "", output2 = ""] = words;
      return rewrite(cmake, output2, args.slice(3), from.includes(";"), (text) => {
        const parts = from === "" ? [text] : text.split(from);
        cmake.spend(text.length + parts.length * to.length);
        return parts.join(to);
      });
    }
    const inputs = args.map((arg) => arg.possible ? UNKNOWN + signatureOf(arg) : arg.text);
    const [output, result] = OPERATIONS.get(operation?.text ?? "")?.(inputs, cmake) ?? [words.at(-1), UNKNOWN];
    if (output) cmake.set(output, result);
  }
};

// src/cmake/commands/targets.ts
var LIBRARY_TYPES = /* @__PURE__ */ new Map([
  ["STATIC", "static"],
  ["SHARED", "shared"],
  ["MODULE", "module"],
  ["OBJECT", "object"],
  ["INTERFACE", "interface"],
  ["UNKNOWN", "imported"]
]);
var VISIBILITIES = /* @__PURE__ */ new Map([
  ["PUBLIC", "public"],
  ["PRIVATE", "private"],
  ["INTERFACE", "interface"],
  ["LINK_PUBLIC", "public"],
  ["LINK_PRIVATE", "private"],
  ["LINK_INTERFACE_LIBRARIES", "interface"]
]);
var TARGET_FLAGS = ["EXCLUDE_FROM_ALL", "IMPORTED", "GLOBAL", "WIN32", "MACOSX_BUNDLE"];
function withVisibility(args, initial) {
  let visibility = initial;
  return nonEmpty(args).flatMap((item) => {
    visibility = VISIBILITIES.get(item.text) ?? visibility;
    return VISIBILITIES.has(item.text) ? [] : [[item, visibility]];
  });
}
var addTarget = (typeOf2) => (cmake, [name, ...args]) => {
  if (!name) return;
  if (args[0]?.text === "ALIAS") return cmake.model.addAlias(name.text, args[1]?.text ?? "");
  const { values, rest } = parseKeywords(nonEmpty(args), { flags: [...LIBRARY_TYPES.keys(), ...TARGET_FLAGS] });
  const given = [...values.keys()].map((flag) => LIBRARY_TYPES.get(flag)).find(Boolean);
  const target = cmake.model.addTarget(name.text, values.has("IMPORTED") ? "imported" : typeOf2(cmake, given));
  cmake.model.addSources(target, rest, "private");
};
var CUSTOM_KEYWORDS = {
  flags: [
    "ALL",
    "VERBATIM",
    "APPEND",
    "USES_TERMINAL",
    "COMMAND_EXPAND_LISTS",
    "PRE_BUILD",
    "PRE_LINK",
    "POST_BUILD",
    "CODEGEN"
  ],
  single: ["TARGET", "MAIN_DEPENDENCY", "WORKING_DIRECTORY", "COMMENT", "DEPFILE", "JOB_POOL"],
  multiple: ["OUTPUT", "COMMAND", "DEPENDS", "BYPRODUCTS", "IMPLICIT_DEPENDS", "SOURCES"]
};
function addCustom(cmake, args, command, ownTarget) {
  const { values, rest } = parseKeywords(nonEmpty(args), CUSTOM_KEYWORDS);
  const after = (...keywords) => keywords.flatMap((keyword) => values.get(keyword) ?? []);
  const programs = command.tokens.filter((_, index) => command.tokens[index - 1]?.text === "COMMAND");
  cmake.model.addRule({
    outputs: after("OUTPUT", "BYPRODUCTS").map((item) => inBinaryDir(cmake, item.text)),
    inputs: wordsOf2(after("DEPENDS", "MAIN_DEPENDENCY", "SOURCES", "IMPLICIT_DEPENDS")).filter(
      (word) => word !== "C" && word !== "CXX"
    ),
    words: wordsOf2([...rest, ...after("COMMAND")]),
    programs: programs.map((token) => ({ token, variables: traceVariables(cmake, token.text) })),
    workingDirectory: inBinaryDir(cmake, after("WORKING_DIRECTORY")[0]?.text ?? "."),
    runsByDefault: values.has("ALL"),
    target: ownTarget ?? after("TARGET")[0]?.text
  });
}
function traceVariables(cmake, text) {
  const names2 = new Set(variablesIn(text));
  for (const name of names2) {
    if (names2.size > 12) break;
    for (const token of cmake.setters.get(name)?.tokens ?? [])
      variablesIn(token.text).forEach((inner) => names2.add(inner));
  }
  return [...names2].map((name) => ({ name, setter: cmake.setters.get(name) }));
}
var configureTarget = (cmake, [name, ...args]) => {
  const target = cmake.model.find(name?.text ?? "");
  for (const [item, visibility] of withVisibility(args, "private")) {
    cmake.model.noteEffect([{ text: visibility }, item], target ?? "directory", visibility !== "private");
  }
};
var configureDirectory = (cmake, args) => cmake.model.noteEffect(args, "directory");
var targetCommands = {
  add_library: addTarget((cmake, given) => given ?? (truthOf(cmake.get("BUILD_SHARED_LIBS")) ? "shared" : "static")),
  add_executable: addTarget(() => "executable"),
  add_custom_target(cmake, [name, ...args], command) {
    if (!name) return;
    cmake.model.addTarget(name.text, "custom");
    addCustom(cmake, args, command, name.text);
  },
  add_custom_command: (cmake, args, command) => addCustom(cmake, args, command),
  add_dependencies(cmake, [name, ...args]) {
    cmake.model.find(name?.text ?? "")?.dependencies.push(...nonEmpty(args));
  },
  target_sources(cmake, [name, ...args]) {
    const target = cmake.model.find(name?.text ?? "");
    if (target)
      for (const [item, visibility] of withVisibility(args, "private"))
        cmake.model.addSources(target, [item], visibility);
  },
  target_link_libraries(cmake, [name, ...args]) {
    const target = cmake.model.find(name?.text ?? "");
    if (!target) return cmake.model.noteEffect(args, "directory");
    if (args[0] && !VISIBILITIES.has(args[0].text)) target.usesPlainSignature = true;
    let previous = "";
    for (const [item, visibility] of withVisibility(args, "public")) {
      const isPerConfiguration = previous === "debug" || previous === "optimized";
      previous = item.text;
      if (!["debug", "optimized", "general"].includes(item.text))
        cmake.model.addLink(target, isPerConfiguration ? { ...item, possible: true } : item, visibility);
    }
  },
  link_libraries(cmake, args) {
    cmake.model.directory.linkLibraries.push(
      ...nonEmpty(args).map((item) => cmake.guards.length > 0 ? { ...item, possible: true } : item)
    );
  },
  ...Object.fromEntries(
    [
      "compile_definitions",
      "compile_options",
      "compile_features",
      "include_directories",
      "link_options",
      "link_directories",
      "precompile_headers"
    ].map((name) => [`target_${name}`, configureTarget])
  ),
  ...Object.fromEntries(
    [
      "add_definitions",
      "remove_definitions",
      "add_compile_definitions",
      "add_compile_options",
      "add_link_options",
      "include_directories",
      "link_directories",
      "enable_language",
      "set_directory_properties"
    ].map((name) => [name, configureDirectory])
  )
};

// src/cmake/commands/arithmetic.ts
var LEVELS = [
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "<<": (a, b) => a << (b & 63n), ">>": (a, b) => a >> (b & 63n) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b }
];
var LONGEST_EXPRESSION = 500;
function evaluateArithmetic(expression) {
  if (expression.length > LONGEST_EXPRESSION) return void 0;
  const tokens = expression.match(/0x[\da-f]+|\d+|<<|>>|\S/gi) ?? [];
  let at = 0;
  const primary = () => {
    const token = tokens[at++] ?? "?";
    if (token === "-") return -primary();
    if (token === "+") return primary();
    if (token === "~") return ~primary();
    if (token !== "(") return BigInt(token);
    const inner = level(0);
    at++;
    return inner;
  };
  const level = (depth) => {
    const operations = LEVELS[depth];
    if (!operations) return primary();
    let value = level(depth + 1);
    for (let operation; operation = operations[tokens[at] ?? ""]; ) {
      at++;
      value = BigInt.asIntN(64, operation(value, level(depth + 1)));
    }
    return value;
  };
  try {
    const value = level(0);
    return at === tokens.length ? String(value) : void 0;
  } catch {
    return void 0;
  }
}

// src/cmake/commands/variables.ts
function uncover(cmake, name, policy) {
  const normal = cmake.scope.get(name);
  const isKept = cmake.policies.isNew(policy);
  if (normal && !isKept) cmake.set(name, isKept === false ? void 0 : normal.map(asPossible));
}
function declareOption(cmake, name, initial) {
  if (cmake.scope.get(name)?.some((item) => !item.possible) && cmake.policies.isNew("CMP0077")) return;
  const earlier = cmake.cache.get(name);
  if (cmake.undeclared.delete(name) || !earlier) uncover(cmake, name, "CMP0077");
  if (earlier) return;
  const mayBeOn = cmake.doubts.disabledOptions && name !== "BUILD_SHARED_LIBS" && /^(?:|off|false|no|0)$/i.test(initial[0]?.text ?? "");
  cmake.set(name, mayBeOn ? UNKNOWN_VALUE : initial.length > 0 ? initial : valueOf("OFF"), "cache");
}
var variableCommands = {
  set(cmake, [variable, ...args]) {
    if (!variable) return;
    if (variable.text.startsWith("ENV{")) return cmake.model.noteEffect([variable, ...args], "directory");
    const name = variable.text;
    const cache = args.findLastIndex((arg) => arg.text === "CACHE");
    if (args.at(-1)?.text === "PARENT_SCOPE") {
      cmake.set(name, args.length > 1 ? listOfArguments(args.slice(0, -1)) : void 0, "parent");
    } else if (cache >= 0 && cache >= args.length - 4) {
      const isForced = args.at(-1)?.text === "FORCE" || args[cache + 1]?.text === "INTERNAL";
      const earlier = cmake.cache.get(name);
      const value = listOfArguments(args.slice(0, cache));
      if (isForced || !earlier) cmake.set(name, value, "cache");
      else if (earlier.length > 0 && earlier.every((item) => item.possible))
        cmake.set(
          name,
          uniqueBy([...earlier, ...value.map(asPossible)], ({ text }) => text),
          "cache"
        );
      if (cmake.undeclared.delete(name) || isForced || !earlier) uncover(cmake, name, "CMP0126");
    } else cmake.set(name, args.length > 0 ? listOfArguments(args) : void 0);
  },
  unset(cmake, [variable, where]) {
    if (variable) cmake.set(variable.text, void 0, where?.text === "CACHE" ? "cache" : where ? "parent" : "here");
  },
  option(cmake, [name, , ...initial]) {
    if (name) declareOption(cmake, name.text, listOfArguments(initial));
  },
  cmake_dependent_option(cmake, [name, , initial, conditions, otherwise]) {
    if (!name || !initial || !conditions || !otherwise) return;
    const applies2 = all(
      nonEmpty([conditions]).map(
        (condition) => evaluateCondition(
          cmake,
          (condition.text.match(/[()]|[^\s()]+/g) ?? []).map((text) => ({ text }))
        )
      )
    );
    if (applies2) declareOption(cmake, name.text, listOfArguments([initial]));
    else cmake.set(name.text, applies2 === false ? listOfArguments([otherwise]) : UNKNOWN_VALUE);
  },
  math(cmake, [, output, expression]) {
    if (output && expression) cmake.set(output.text, evaluateArithmetic(expression.text) ?? UNKNOWN);
  },
  separate_arguments(cmake, [variable, mode, ...rest]) {
    if (!variable) return;
    const text = mode ? rest.at(-1)?.text ?? "" : cmake.text(variable.text);
    cmake.set(variable.text, (text.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"|"$/g, "")).join(";"));
  },
  cmake_parse_arguments(cmake, args) {
    const fromArgv = args[0]?.text === "PARSE_ARGV";
    const [prefix, ...specification] = args.slice(fromArgv ? 2 : 0);
    const [flags = [], single = [], multiple = []] = specification.slice(0, 3).map((arg) => wordsOf2(nonEmpty([arg])));
    if (!prefix || isUnknown(prefix.text)) return;
    const given = fromArgv ? (cmake.get("ARGV") ?? []).slice(Number(args[1]?.text)) : nonEmpty(specification.slice(3));
    cmake.spend(given.length * (flags.length + single.length + multiple.length));
    const { values, rest } = parseKeywords(given, { flags, single, multiple });
    const put = (keyword, value) => cmake.scope.set(`${prefix.text}_${keyword}`, value?.length ? value : void 0);
    for (const flag of flags) {
      const [found] = values.get(flag) ?? [];
      put(flag, found?.possible ? valueOf("TRUE").map(asPossible) : valueOf(found ? "TRUE" : "FALSE"));
    }
    for (const keyword of [...single, ...multiple]) put(keyword, values.get(keyword));
    put("UNPARSED_ARGUMENTS", rest);
    put(
      "KEYWORDS_MISSING_VALUES",
      [...values].filter(([, value]) => value.length === 0).map(([text]) => ({ text }))
    );
  }
};

// src/cmake/graph/build-graph.ts
var BuildGraph = class {
  constructor(targets, facts) {
    this.facts = facts;
    this.targets = new Map(targets.map((target) => [target.name, target]));
    const built = targets.filter((target) => ["executable", "static", "shared", "module"].includes(target.type));
    this.#byOutput = groupBy(built, (target) => target.outputName.replace(/^lib/, ""));
    for (const target of targets) {
      for (const alias of target.aliases) this.#aliases.set(alias, target);
      for (const source of target.sources) addTo(this.#owners, source.path, { target, source });
    }
  }
  facts;
  targets;
  #owners = /* @__PURE__ */ new Map();
  #byOutput;
  #aliases = /* @__PURE__ */ new Map();
  #closures = /* @__PURE__ */ new Map();
  #effects;
  #rulesByTarget;
  /** Each effect on any target, with the first target that has it. */
  get effects() {
    if (this.#effects) return this.#effects;
    const effects = /* @__PURE__ */ new Map();
    const customLast = [...this.targets.values()].sort(
      (a, b) => Number(a.type === "custom") - Number(b.type === "custom")
    );
    for (const target of customLast)
      for (const list of [target.effects, target.inheritedEffects()])
        for (const effect of list) if (!effects.has(effect)) effects.set(effect, target);
    return this.#effects = effects;
  }
  find(name) {
    return this.targets.get(name) ?? this.#aliases.get(name);
  }
  /** The target that a word of a custom command or a test runs. */
  programNamed(word) {
    return this.find(word.replace(/^\$<TARGET_FILE:(.*)>$/, "$1"));
  }
  ownersOf(path4) {
    return this.#owners.get(path4) ?? [];
  }
  /** Everything on the target's link line, with the route to each. */
  closureOf(target) {
    return cached(this.#closures, target, () => linkClosure(this.targets, target));
  }
  /** The target that builds a file named in a log: a program, a library or an object. */
  targetFor(file) {
    const path4 = withSlashes(file);
    const named = this.find(targetNameInObjectPath(path4) ?? "");
    if (named) return named;
    const stem = artifactStem(path4).replace(/^lib/, "");
    for (const name of [stem, stem.replace(/-[\d.]{1,20}(?:git)?$/, ""), stem.replace(/[-_]?(?:d|debug)$/, "")]) {
      const candidates3 = (this.#byOutput.get(name) ?? []).filter(
        (target) => isLibraryFile(path4) === (target.type !== "executable")
      );
      const isArchive = path4.endsWith(".a");
      const [match] = best(
        candidates3,
        (target) => Number(endsWithPath(folderOf(path4), target.buildFolder)) + 2 * Number(isArchive === (target.type === "static"))
      );
      if (match) return match;
    }
    return this.find(baseName(path4));
  }
  /** The sources compiled into a target, with those of the object libraries that it takes in. */
  compiledInto(target) {
    const objects = [...this.closureOf(target).values()].filter((route) => route.isMerged).flatMap((route) => route.target ?? []);
    return [target, ...objects].flatMap((owner) => owner.sources.map((source) => ({ target: owner, source })));
  }
  /** For an object library that is part of one library, that library; else the target itself. */
  libraryHolding(target) {
    if (target.type !== "object") return target;
    const takesIt = ({ type, objectsOf, links }) => (type === "static" || type === "shared") && [...objectsOf, ...links].some((link2) => link2.name === target.name && link2.visibility !== "interface");
    const [holder, another] = [...this.targets.values()].filter(takesIt);
    return holder && !another ? holder : target;
  }
  /** The rules that write a file, given as an include or a log spells it. */
  rulesFor(file) {
    const tail = withoutLeadingDots(withSlashes(file));
    const matches3 = (output) => endsWithPath(output, tail) || endsWithPath(tail, output.split("/").slice(2).join("/"));
    return this.facts.rules.filter((rule2) => rule2.outputs.some(matches3));
  }
  /** The targets that run a rule. */
  generatorsOf(rule2) {
    const consumers = this.facts.rules.filter(
      (other) => other === rule2 || other.inputs.some((input) => rule2.outputs.includes(input))
    );
    const names2 = new Set(rule2.outputs.map(baseName));
    const listing = [...this.targets.values()].filter(
      (target) => target.folder === rule2.folder && target.sources.some((source) => names2.has(baseName(source.path)))
    );
    return [...consumers.flatMap((consumer) => this.targets.get(consumer.target ?? "") ?? []), ...listing];
  }
  /** Every target that is built before this one. */
  prerequisitesOf(target) {
    const rules = this.#rulesByTarget ??= groupBy(this.facts.rules, (rule2) => rule2.target);
    const names2 = /* @__PURE__ */ new Set([target.name]);
    for (const name of names2) {
      const next = this.targets.get(name);
      for (const edge of next ? [...next.links, ...next.objectsOf, ...next.dependencies] : []) names2.add(edge.name);
      for (const input of (rules.get(name) ?? []).flatMap((rule2) => rule2.inputs))
        names2.add(this.find(input)?.name ?? this.find(baseName(input))?.name ?? input);
    }
    return names2;
  }
};

// src/cmake/graph/generator-expressions.ts
var POSSIBLY = "\uE001";
var OBJECTS_OF = "\uE002";
var toText = (truth) => truth === void 0 ? UNKNOWN : truth ? "1" : "0";
var toTruth = (text = "") => isUnknown(text) || text.includes(POSSIBLY) ? void 0 : !isFalseConstant(text);
var possibly = (text = "") => text.split(";").filter(Boolean).map((part) => POSSIBLY + part).join(";");
var VARIABLE_OF = /* @__PURE__ */ new Map([
  ["PLATFORM_ID", "CMAKE_SYSTEM_NAME"],
  ["CONFIG", "CMAKE_BUILD_TYPE"],
  ["C_COMPILER_ID", "CMAKE_C_COMPILER_ID"],
  ["CXX_COMPILER_ID", "CMAKE_CXX_COMPILER_ID"]
]);
function apply(name, args, facts) {
  const whole = args?.join(",") ?? "";
  const [first = "", second = "", third] = args ?? [];
  const variable = VARIABLE_OF.get(name);
  if (isUnknown(name)) return possibly(whole);
  if (variable) {
    const value = facts.variable(variable);
    return args && !isUnknown(value) ? toText(args.some((arg) => arg.toLowerCase() === value.toLowerCase())) : value;
  }
  if (COMPARISONS.has(name)) return isUnknown(whole) ? UNKNOWN : toText(COMPARISONS.get(name)?.(first, second));
  switch (name) {
    case "1":
    case "BUILD_INTERFACE":
    case "BUILD_LOCAL_INTERFACE":
    case "LINK_ONLY":
    case "TARGET_NAME":
    case "TARGET_FILE":
    case "TARGET_LINKER_FILE":
      return whole;
    case "0":
    case "INSTALL_INTERFACE":
    case "COMPILE_ONLY":
      return "";
    case "BOOL":
      return toText(toTruth(whole));
    case "NOT":
      return toText(not(toTruth(whole)));
    case "AND":
    case "OR":
      return toText((name === "AND" ? all : any)((args ?? []).map(toTruth)));
    case "IF":
      return toTruth(first) === void 0 ? `${possibly(second)};${possibly(third)}` : toTruth(first) ? second : third ?? "";
    case "IN_LIST":
      return isUnknown(whole) ? UNKNOWN : toText(second.split(";").includes(first));
    case "TARGET_EXISTS":
      return toText(facts.hasTarget(whole));
    case "TARGET_NAME_IF_EXISTS":
      return facts.hasTarget(whole) ? whole : "";
    case "TARGET_OBJECTS":
      return OBJECTS_OF + whole;
    case "LINK_LIBRARY":
    case "LINK_GROUP":
      return (args ?? []).slice(1).join(";");
    case "LOWER_CASE":
      return whole.toLowerCase();
    case "UPPER_CASE":
      return whole.toUpperCase();
    default:
      return UNKNOWN + name;
  }
}
function evaluateExpressions(text, facts) {
  let output = "";
  const open2 = [];
  const append = (part) => {
    const inner = open2.at(-1);
    if (!inner) output += part;
    else if (inner.args) inner.args.push((inner.args.pop() ?? "") + part);
    else inner.name += part;
  };
  for (const [piece] of text.matchAll(/\$<|[>:,$]|[^>:,$]+/g)) {
    const inner = open2.at(-1);
    if (piece === "$<") {
      if (open2.push({ name: "" }) > LIMITS.nesting) return UNKNOWN;
    } else if (inner && piece === ">") {
      open2.pop();
      append(apply(inner.name, inner.args, facts));
    } else if (inner && piece === ":" && !inner.args) inner.args = [""];
    else if (inner?.args && piece === ",") inner.args.push("");
    else append(piece);
  }
  return open2.length > 0 ? UNKNOWN : output;
}

// src/cmake/graph/finish.ts
function finishGraph(cmake, model) {
  const facts = {
    variable: (name) => cmake.text(name),
    hasTarget: (name) => model.find(name) !== void 0
  };
  const aliases = groupBy(model.aliases.keys(), (alias) => model.aliases.get(alias));
  const targets = [...model.drafts.values()].map((draft) => {
    const target = describe(draft, aliases.get(draft.name) ?? []);
    const take = (entry, isSource2) => {
      const {
        item: { text, origin },
        visibility,
        isComponent
      } = entry;
      const possible = Boolean(entry.item.possible) || entry.guards.some((guard) => !draft.guards.includes(guard));
      const link2 = (name) => ({
        name: model.find(name)?.name ?? name,
        visibility,
        possible,
        origin,
        isComponent
      });
      if (text.startsWith(OBJECTS_OF)) target.objectsOf.push(link2(text.slice(1)));
      else if (!isSource2) (model.objectAliases.has(text) ? target.objectsOf : target.links).push(link2(text));
      else {
        const path4 = locateSource(cmake, entry, draft.directory);
        if (!model.uncompiled.has(path4))
          target.sources.push({ path: repositoryPath(path4) ?? path4, visibility, possible, origin });
      }
    };
    for (const entry of evaluated(draft.sources, facts)) take(entry, true);
    for (const entry of evaluated(draft.links, facts)) take(entry, false);
    target.dependencies = draft.dependencies.map(({ text, origin }) => ({
      name: model.find(text)?.name ?? text,
      origin
    }));
    return target;
  });
  return new BuildGraph(targets, {
    rules: model.rules,
    tests: model.tests,
    discoveredTests: model.discoveredTests,
    litSuites: model.litSuites,
    entered: cmake.entered,
    reads: model.reads,
    unsureUses: model.unsureUses,
    choices: model.choices,
    configured: model.configured,
    globalEffects: model.globalEffects,
    executed: cmake.executed,
    problems: cmake.problems
  });
}
function describe(draft, aliases) {
  const { name, type, site, directory, properties, effects, usesPlainSignature } = draft;
  return {
    name,
    type,
    site,
    aliases,
    effects,
    usesPlainSignature,
    folder: repositoryPath(directory.source) ?? "",
    buildFolder: directory.binary.slice(BUILD_ROOT.length + 1),
    outputName: properties.get("OUTPUT_NAME") || name,
    hidesSymbols: [properties.get("CXX_VISIBILITY_PRESET"), properties.get("C_VISIBILITY_PRESET")].some(
      (preset) => preset && preset !== "default"
    ),
    exportsAllSymbols: !isFalseConstant(properties.get("WINDOWS_EXPORT_ALL_SYMBOLS") ?? ""),
    sources: [],
    objectsOf: [],
    links: [],
    dependencies: [],
    inheritedEffects: once(() => [
      ...effectsUpTo(directory, draft.inherits),
      // Some of those that follow it apply as well, such as add_definitions().
      ...directory.effects.slice(draft.inherits).map(asLater)
    ])
  };
}
var laterEffects = /* @__PURE__ */ new WeakMap();
function asLater(effect) {
  const later = laterEffects.get(effect) ?? { ...effect, text: `later ${effect.text}` };
  laterEffects.set(effect, later);
  return later;
}
function effectsUpTo(directory, count2) {
  return [
    ...directory.parent ? effectsUpTo(directory.parent, directory.inherits) : [],
    ...directory.effects.slice(0, count2)
  ];
}
function locateSource(cmake, { item, base }, directory) {
  const inSource = resolvePath(base, item.text);
  if (cmake.files.isFile(inSource)) return inSource;
  const candidates3 = [
    resolvePath(directory.source, item.text),
    ...[".c", ".cc", ".cpp", ".cxx"].map((extension) => inSource + extension)
  ];
  return candidates3.find((path4) => cmake.files.isFile(path4)) ?? inSource;
}
function* evaluated(entries, facts) {
  let pending = [];
  let depth = 0;
  for (const entry of entries) {
    const { text } = entry.item;
    if (depth === 0 && !text.includes("$<")) {
      yield entry;
      continue;
    }
    pending.push(entry);
    depth = Math.max(0, depth + text.split("$<").length - text.split(">").length);
    if (depth > 0) continue;
    const [first = entry] = pending;
    for (const part of evaluateExpressions(pending.map(({ item }) => item.text).join(";"), facts).split(";")) {
      const possible = first.item.possible || part.includes(POSSIBLY);
      if (part !== "")
        yield { ...first, item: { text: part.replaceAll(POSSIBLY, ""), origin: first.item.origin, possible } };
    }
    pending = [];
  }
}

// src/cmake/evaluate.ts
var BUILTINS = {
  ...variableCommands,
  ...listCommands,
  ...stringCommands,
  ...fileCommands,
  ...structureCommands,
  ...targetCommands,
  ...propertyCommands,
  ...inertCommands,
  ...packageCommands,
  ...projectCommands,
  ...processCommands,
  ...testCommands,
  ...writingCommands
};
function evaluateProject(files, configuration, dialect) {
  const { sourceDir, platform, initialCaches = [] } = configuration;
  const commands = {
    overrides: new Map(Object.entries({ ...discoveryCommands, ...dialect?.overrides })),
    builtins: new Map(Object.entries({ ...BUILTINS, ...dialect?.fallbacks })),
    unknown: unknownCommand
  };
  const cmake = new Evaluation(files, commands, configuration);
  const source = files.absolute(sourceDir);
  const options = { ...dialect?.defaultOptions(files, sourceDir), ...configuration.options };
  cmake.assume({ ...platformVariables(platform, options), CMAKE_SOURCE_DIR: source, CMAKE_BINARY_DIR: BUILD_ROOT });
  for (const [name, text] of Object.entries(options)) {
    cmake.cache.set(name, valueOf(text));
    cmake.undeclared.add(name);
  }
  for (const path4 of initialCaches) if (cmake.canRun(path4)) cmake.inNewScope(() => cmake.runFile(path4));
  if (!files.isFile(`${source}/CMakeLists.txt`))
    cmake.problems.push(own(say`there is no CMakeLists.txt in ${sourceDir || own("the top folder")}`));
  enterDirectory(cmake, source, BUILD_ROOT);
  dialect?.finish(cmake);
  return finishGraph(cmake, cmake.model);
}
function sourceDirCandidates(files) {
  const folders = files.scriptPaths.filter((path4) => /(?:^|\/)CMakeLists\.txt$/.test(path4)).map(folderOf);
  const shallowest = best(folders, (folder) => folder === "" ? 0 : -folder.split("/").length);
  const sizes = new Map(shallowest.map((top) => [top, 0]));
  const depth = shallowest[0]?.split("/").length;
  for (const folder of folders) {
    const top = folder.split("/").slice(0, depth).join("/");
    if (sizes.has(top)) sizes.set(top, (sizes.get(top) ?? 0) + 1);
  }
  return shallowest.sort((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0));
}

// src/cmake/fix/patcher.ts
var Patcher = class {
  constructor(original, graph, evaluate3) {
    this.original = original;
    this.graph = graph;
    this.evaluate = evaluate3;
    this.#files = original;
  }
  original;
  graph;
  evaluate;
  #edited = /* @__PURE__ */ new Map();
  #files;
  textAt(file) {
    return this.#files.textAt(file) ?? "";
  }
  /** Keeps the first of the candidates that works. Each is a set of insertions into one file. */
  tryEach(candidates3, works) {
    for (const insertions of candidates3) {
      const file = insertions[0]?.file;
      if (file === void 0 || this.textAt(file).includes("\uFFFD")) continue;
      const edited = new Map(this.#edited).set(file, applyInsertions(this.textAt(file), insertions));
      const files = this.original.withEdits(edited);
      const graph = this.evaluate(files);
      if (graph.facts.problems.length > this.graph.facts.problems.length || !works(graph)) continue;
      [this.#edited, this.#files, this.graph] = [edited, files, graph];
      return true;
    }
    return false;
  }
  result() {
    const files = [...this.#edited].map(([file, after]) => ({ file, before: this.original.textAt(file) ?? "", after }));
    if (files.length === 0) return {};
    return {
      patch: files.map(({ file, before, after }) => unifiedDiff(file, before, after)).join(""),
      edits: files.flatMap(({ file, before, after }) => lineEdits(file, before, after))
    };
  }
};
var quotedPath = (path4) => /["\\\x00-\x1f]/.test(path4) ? JSON.stringify(path4) : path4;
function unifiedDiff(file, before, after) {
  const [from, to] = [quotedPath(`a/${file}`), quotedPath(`b/${file}`)];
  const hunks = structuredPatch(file, file, before, after, "", "", { context: 3 }).hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines
  ]);
  return [`diff --git ${from} ${to}`, `--- ${from}`, `+++ ${to}`, ...hunks, ""].join("\n");
}
function lineEdits(file, before, after) {
  const lines = before.split(/\r?\n/);
  return structuredPatch(file, file, before, after, "", "", { context: 0 }).hunks.map((hunk) => {
    const added = hunk.lines.filter((line2) => line2.startsWith("+")).map((line2) => line2.slice(1).replace(/\r$/, ""));
    const line = hunk.oldLines > 0 ? hunk.oldStart : Math.max(1, hunk.oldStart - 1);
    const anchor = lines[line - 1] ?? "";
    return { file, line, before: anchor, after: (hunk.oldLines > 0 ? added : [anchor, ...added]).join("\n") };
  });
}

// src/job/presets.ts
import { posix as posix6 } from "node:path";

// src/job/documents.ts
var import_yaml = __toESM(require_dist(), 1);
var isFields = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var fieldsOf = (value) => isFields(value) ? value : {};
var listOf3 = (value) => value === void 0 || value === null ? [] : [value].flat();
var without = (fields, ...names2) => Object.fromEntries(Object.entries(fields).filter(([name]) => !names2.includes(name)));
var documents = /* @__PURE__ */ new WeakMap();
function parse(path4, text) {
  try {
    if (path4.endsWith(".json")) return JSON.parse(text);
    const document = (0, import_yaml.parseDocument)(text, { merge: true });
    return document.errors.length > 0 ? void 0 : JSON.parse(JSON.stringify(document.toJS()));
  } catch {
    return void 0;
  }
}
function documentAt(tree, path4) {
  if (!documents.has(tree)) documents.set(tree, /* @__PURE__ */ new Map());
  return cached(documents.get(tree), path4, () => {
    const [[, content] = []] = tree.files.has(path4) ? tree.read([path4]) : [];
    const value = content && content.length <= LIMITS.configBytes ? parse(path4, decodeText(content)) : void 0;
    return isFields(value) ? value : void 0;
  });
}
var wordOf = (value) => typeof value === "object" ? "" : String(value ?? "");

// src/job/presets.ts
var KINDS2 = ["configure", "build", "test", "package", "workflow"];
var TOP_FILES = ["CMakePresets.json", "CMakeUserPresets.json"];
var HOST_SYSTEM = { linux: "Linux", macos: "Darwin", windows: "Windows", wasm: void 0 };
var MOST_FILES = 200;
var MOST_MACROS = 1e3;
var LONGEST_VALUE = 2e4;
var Presets = class {
  constructor(tree, folder) {
    this.tree = tree;
    this.folder = folder;
    for (const path4 of TOP_FILES.map((name) => posix6.join(folder, name)))
      if (tree.files.has(path4)) this.files.add(path4);
    let isSound = true;
    for (const file of this.files) isSound = this.files.size <= MOST_FILES && this.#read(file) && isSound;
    this.isSound = isSound && [...this.#presets.values()].every((preset) => !this.#namedBy(preset).includes(void 0));
  }
  tree;
  folder;
  files = /* @__PURE__ */ new Set();
  /** A file that cannot be read, or a preset that names an absent one, makes CMake refuse them all. */
  isSound;
  #presets = /* @__PURE__ */ new Map();
  has(name) {
    return KINDS2.some((kind) => this.#presets.has(`${kind} ${name}`));
  }
  /** What the presets of these names are made from, in each file. */
  partsUsedBy(names2) {
    const parts = /* @__PURE__ */ new Map();
    for (const { file, kind, fields } of this.#closureOf(names2))
      addTo(parts, file, [kind, without(fields, "displayName", "description", "vendor", "$comment")]);
    const headerOf = (file) => ["version", "cmakeMinimumRequired"].map((field) => documentAt(this.tree, file)?.[field]);
    return new Map([...parts].map(([file, used]) => [file, JSON.stringify([headerOf(file), used])]));
  }
  /** The options of the last configure preset that these names lead to. `root` is the repository's absolute path. */
  optionsOf(names2, root, platform) {
    const preset = names2.map((name) => this.#closureOf([name]).find(({ kind }) => kind === "configure")).findLast(Boolean);
    if (!preset) return /* @__PURE__ */ new Map();
    const lineage = this.#lineageOf(preset);
    const inherited = (field) => lineage.find(({ fields }) => field in fields)?.fields[field];
    const merged = (field) => Object.fromEntries(lineage.toReversed().flatMap(({ fields }) => Object.entries(fieldsOf(fields[field]))));
    const sourceDir = posix6.join(root, this.folder);
    const macros = {
      sourceDir,
      sourceParentDir: folderOf(sourceDir),
      sourceDirName: this.folder === "" ? void 0 : baseName(sourceDir),
      presetName: preset.name,
      generator: inherited("generator"),
      hostSystemName: platform && HOST_SYSTEM[platform],
      fileDir: posix6.join(root, folderOf(preset.file)),
      dollar: "$",
      pathListSep: platform && (platform === "windows" ? ";" : ":")
    };
    const variables = {
      CMAKE_GENERATOR: inherited("generator"),
      ...merged("cacheVariables"),
      ...inherited("toolchainFile") ? { CMAKE_TOOLCHAIN_FILE: inherited("toolchainFile") } : {}
    };
    const environment = merged("environment");
    return new Map(
      Object.entries(variables).flatMap(([name, given]) => {
        const value = isFields(given) ? given.value : given;
        if (value === null || value === void 0) return [];
        const text = typeof value === "boolean" ? String(value).toUpperCase() : wordOf(value);
        return [[name, expanded(text, macros, environment)]];
      })
    );
  }
  #read(file) {
    const document = documentAt(this.tree, file);
    for (const include of listOf3(document?.include)) {
      const path4 = wordOf(include).replace("${sourceDir}", `/${this.folder}`).replace("${fileDir}", ".");
      this.files.add(posix6.resolve("/", folderOf(file), path4).slice(1));
    }
    const presets = KINDS2.flatMap(
      (kind) => listOf3(document?.[`${kind}Presets`]).map(fieldsOf).map((fields) => ({ kind, name: wordOf(fields.name), file, fields }))
    );
    const expected = this.#presets.size + presets.length;
    for (const preset of presets) this.#presets.set(`${preset.kind} ${preset.name}`, preset);
    return document !== void 0 && this.#presets.size === expected;
  }
  #parentsOf({ kind, fields }) {
    return listOf3(fields.inherits).map((name) => this.#presets.get(`${kind} ${wordOf(name)}`));
  }
  #namedBy(preset) {
    const { configurePreset, steps } = preset.fields;
    const keys = [
      ...listOf3(configurePreset).map((name) => `configure ${wordOf(name)}`),
      ...listOf3(steps).map((step) => `${wordOf(fieldsOf(step).type)} ${wordOf(fieldsOf(step).name)}`)
    ];
    return [...keys.map((key) => this.#presets.get(key)), ...this.#parentsOf(preset)];
  }
  /** A log does not always show of which kind a preset is, so every kind counts. */
  #closureOf(names2) {
    const found = new Set(names2.flatMap((name) => KINDS2.flatMap((kind) => this.#presets.get(`${kind} ${name}`) ?? [])));
    for (const preset of found) for (const other of this.#namedBy(preset)) if (other) found.add(other);
    return [...found];
  }
  /** A preset and those that it inherits from. Of two that set a field, the earlier wins. */
  #lineageOf(start) {
    const lineage = /* @__PURE__ */ new Set();
    const pending = [start];
    for (let preset = pending.pop(); preset; preset = pending.pop()) {
      if (!lineage.has(preset))
        pending.push(
          ...this.#parentsOf(preset).flatMap((parent) => parent ?? []).reverse()
        );
      lineage.add(preset);
    }
    return [...lineage];
  }
};
function expanded(text, macros, environment) {
  let [done, rest] = ["", text];
  for (let count2 = 0; count2 < MOST_MACROS && done.length + rest.length < LONGEST_VALUE; count2++) {
    const match = /\$(env|penv|vendor|)\{([^{}]{0,200})\}/.exec(rest);
    if (!match) return done + rest;
    const [whole, space, name = ""] = match;
    const value = space === "" ? macros[name] : space === "env" ? environment[name] : void 0;
    if (typeof value !== "string") return void 0;
    done += rest.slice(0, match.index) + (space === "" ? value : "");
    rest = (space === "" ? "" : value) + rest.slice(match.index + whole.length);
  }
  return void 0;
}
var MOST_FOLDERS = 20;
var byTree = /* @__PURE__ */ new WeakMap();
function presetsIn(tree) {
  if (!byTree.has(tree)) {
    const folders = [...tree.files.keys()].filter((path4) => path4.endsWith("Presets.json") && TOP_FILES.includes(baseName(path4))).map(folderOf).sort((a, b) => a.length - b.length);
    byTree.set(
      tree,
      [...new Set(folders)].slice(0, MOST_FOLDERS).map((folder) => new Presets(tree, folder))
    );
  }
  return byTree.get(tree);
}

// src/job/workflow.ts
import { posix as posix7 } from "node:path";

// src/job/matrix.ts
var MOST_ROWS = 4096;
var EXPRESSION = /\$\{\{(.{0,400}?)\}\}/g;
var same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
var fits = (pattern, value) => isFields(pattern) && isFields(value) ? Object.entries(pattern).every(([name, inner]) => fits(inner, value[name])) : same(pattern, value);
function rowsOf(matrix) {
  if (matrix === void 0) return [{}];
  if (!isFields(matrix) || !Object.values(matrix).every(Array.isArray)) return void 0;
  const axes = without(matrix, "include", "exclude");
  const [included, excluded] = [listOf3(matrix.include), listOf3(matrix.exclude)];
  const size = Object.values(axes).reduce((product, values) => product * listOf3(values).length, 1);
  if (size * (1 + included.length + excluded.length) > MOST_ROWS * 64 || size > MOST_ROWS) return void 0;
  if (![...included, ...excluded].every(isFields)) return void 0;
  let rows = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [name, values] of Object.entries(axes))
    rows = rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value })));
  rows = rows.filter((row) => !excluded.some((pattern) => fits(pattern, row)));
  const added = [];
  for (const extra of included.map(fieldsOf)) {
    const takes = (row) => Object.keys(extra).every((name) => !Object.hasOwn(axes, name) || same(extra[name], row[name]));
    if (rows.some(takes)) rows = rows.map((row) => takes(row) ? { ...row, ...extra } : row);
    else added.push(extra);
  }
  return [...rows, ...added];
}
function filledIn(text, contexts, otherwise) {
  return text.replace(EXPRESSION, (_, expression) => {
    const [context = "", ...path4] = expression.trim().split(".");
    if (!/^[\w.-]+$/.test(expression.trim()) || !isFields(contexts[context])) return otherwise;
    const value = path4.reduce((inner, name) => fieldsOf(inner)[name], contexts[context]);
    if (value === void 0 && context === "matrix") return "";
    return value === void 0 || typeof value === "object" || String(value).includes("${{") ? otherwise : String(value);
  });
}
var valuesIn = (value) => typeof value === "object" && value !== null ? Object.values(value).flatMap(valuesIn) : [String(value ?? "")];
var ANYTHING = "\0";
function matches(pattern, name) {
  const [first = "", ...parts] = pattern.split(ANYTHING).map((part) => part.replace(/\s/g, ""));
  const text = name.replace(/\s/g, "");
  if (text.endsWith("...") && first.startsWith(text.slice(0, -3))) return true;
  const last = parts.pop();
  if (last === void 0) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts) if (at >= 0) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : -1;
  return at >= 0 && text.slice(at).endsWith(last);
}
function mayBeNamed(title, row, name) {
  const pattern = filledIn(title, { matrix: row }, ANYTHING);
  if (matches(pattern, name)) return true;
  if (!row) return matches(`${pattern} (${ANYTHING}`, name);
  const values = valuesIn(row).filter(Boolean).map((value) => filledIn(value, {}, ANYTHING));
  return values.slice(0, 50).some((_, at) => matches(`${pattern} (${values.slice(0, at + 1).join(", ")})`, name));
}

// src/job/workflow.ts
var MOST_LEVELS = 10;
var MOST_ENTRIES = 20;
var FILTERS = ["paths", "paths-ignore", "branches", "branches-ignore", "tags", "tags-ignore", "types"];
var localPath = (uses2) => typeof uses2 === "string" && uses2.startsWith("./") ? posix7.join(uses2, ".") : void 0;
function entriesNamed(tree, path4, name, level, budget) {
  const workflow = level < MOST_LEVELS && budget.left-- > 0 && documentAt(tree, path4) || {};
  return Object.entries(fieldsOf(workflow.jobs)).flatMap(([id, fields]) => {
    const job = fieldsOf(fields);
    const rows = rowsOf(fieldsOf(job.strategy).matrix);
    const parts = name.split(" / ", MOST_LEVELS);
    const splits = job.uses ? parts.slice(1).map((_, at) => parts.slice(0, at + 1).join(" / ")) : [name];
    return splits.flatMap((own3) => {
      const fits2 = (row) => mayBeNamed(wordOf(job.name ?? id), row, own3);
      const named = rows?.filter(fits2);
      if (named ? named.length === 0 : !fits2()) return [];
      const callee = localPath(job.uses);
      const called = callee ? entriesNamed(tree, callee, name.slice(own3.length + 3), level + 1, budget) : [];
      return [{ path: path4, workflow, job, rows: named, called }];
    });
  });
}
function entriesOf(tree, { name, workflowPath }) {
  return workflowPath === void 0 ? [] : entriesNamed(tree, workflowPath, name, 0, { left: MOST_ENTRIES });
}
function filesUsedBy(jobs) {
  const users = jobs.flatMap((job) => [job, ...listOf3(fieldsOf(job).steps)]);
  return users.flatMap((user) => localPath(fieldsOf(user).uses) ?? []).flatMap(
    (path4) => /\.ya?ml$/.test(path4) ? [path4] : ["action.yml", "action.yaml"].map((name) => posix7.join(path4, name))
  );
}
function partsUsedBy(tree, entries) {
  const parts = /* @__PURE__ */ new Map();
  const wholeFiles = /* @__PURE__ */ new Set();
  const pending = [...entries];
  for (const { path: path4, workflow, job, rows, called } of pending) {
    const needed = new Set(listOf3(job.needs).map(wordOf));
    const jobNamed = (id) => fieldsOf(fieldsOf(workflow.jobs)[id]);
    for (const id of needed) for (const other of listOf3(jobNamed(id).needs)) needed.add(wordOf(other));
    const others = [...needed].map(jobNamed);
    const triggers = Object.entries(fieldsOf(workflow.on)).filter(([event]) => event !== "schedule").map(([event, settings]) => [event, without(fieldsOf(settings), ...FILTERS)]);
    const own3 = rows ? { ...job, strategy: rows } : job;
    const used = [without(workflow, "name", "run-name", "on", "jobs"), triggers, own3, others];
    parts.set(path4, (parts.get(path4) ?? "") + JSON.stringify(used));
    pending.push(...called);
    for (const file of filesUsedBy(called.length > 0 ? others : [job, ...others])) wholeFiles.add(file);
  }
  for (const file of wholeFiles) {
    const document = documentAt(tree, file);
    if (tree.files.has(file)) parts.set(file, document ? JSON.stringify(document) : tree.files.get(file) ?? "");
    for (const inner of filesUsedBy([document?.runs, ...Object.values(fieldsOf(document?.jobs))]))
      wholeFiles.add(inner);
  }
  return parts;
}
function scriptOf({ workflow, job, rows, called }) {
  if (called.length > 0) return called.flatMap(scriptOf);
  const matrix = rows?.length === 1 ? rows[0] : void 0;
  return listOf3(job.steps).map(fieldsOf).flatMap((step) => {
    const env = { ...fieldsOf(workflow.env), ...fieldsOf(job.env), ...fieldsOf(step.env) };
    const script = filledIn(wordOf(step.run), { matrix, env, github: { workspace: "." } }, "$unknown");
    return script.split("\n").map((line) => ({ line, isConditional: step.if !== void 0 }));
  });
}

// src/job/settings.ts
var HOSTED_WORKSPACE = /^(?:\/home\/runner\/work|\/Users\/runner\/work|\/__w|[A-Z]:\/a)\/([^/]+)\/\1(?=\/|$)/;
var PATH_IN_VALUE = /[^\s=,;@"']+/g;
function settingsIn(lines) {
  const reader = new CallReader();
  for (const line of lines) reader.read(line);
  return reader.settings;
}
function callsOf(failure, tree) {
  const logged = failure.build ?? { options: {} };
  const [job] = failure.jobs;
  const [entry, another] = logged.presets || !job ? [] : entriesOf(tree, job);
  const script = entry && !another ? scriptOf(entry) : [];
  const conditional = settingsIn(script.filter(({ isConditional }) => isConditional).map(({ line }) => line));
  if (conditional.presets) return logged;
  const spelled = settingsIn(script.map(({ line }) => line));
  return { ...spelled, ...logged, options: { ...spelled.options, ...logged.options } };
}
function withinRepository(path4, tree, root) {
  const slashed = withSlashes(path4);
  if (HOSTED_WORKSPACE.test(slashed)) return slashed.replace(HOSTED_WORKSPACE, root);
  const segments = slashed.split("/").slice(-20);
  const file = segments.map((_, at) => segments.slice(at).join("/")).find((tail) => tree.files.has(tail));
  return file !== void 0 && /^[^-].*[./]/.test(path4) ? `${root}/${file}` : path4;
}
function windowsToolsOf({ platform, detail, command = "", target, message }) {
  if (platform !== "windows") return {};
  const linker = "linker" in detail ? detail.linker : "";
  const text = `${target} ${command.slice(0, 4e3)} ${message}`;
  if (/^(?:lld-link|link\.exe)$/.test(linker) || /\bcl(?:\.exe)?"? |[-/]nologo\b|\.vcxproj|error C\d{4}/i.test(text))
    return { MSVC: "1" };
  const isMinGW = /^(?:gnu|ld\.lld)$/.test(linker) || /mingw|msys64|\.dll\.a\b|\b(?:gcc|cc|g\+\+)\.exe/i.test(text);
  return isMinGW ? { MINGW: "1" } : {};
}
function settingsFor(failure, tree, root) {
  const calls = callsOf(failure, tree);
  const names2 = calls.presets ?? [];
  const presets = names2.length > 0 ? presetsIn(tree).find((each) => names2.some((name) => each.has(name))) : void 0;
  const preset = [...presets?.optionsOf(names2, root, failure.platform) ?? []];
  const place = (path4) => withinRepository(path4, tree, root);
  const given = Object.entries(calls.options).map(([name, value]) => [name, value.replace(PATH_IN_VALUE, place)]);
  const options = Object.fromEntries([
    ...Object.entries(windowsToolsOf(failure)),
    ...preset.filter(([name, value]) => value !== void 0 && !calls.unknownOptions?.includes(name)),
    ...given
  ]);
  const unknown3 = [...calls.unknownOptions ?? [], ...preset.map(([name]) => name)];
  return {
    sourceDir: calls.sourceDir ?? presets?.folder,
    options,
    presets: calls.presets,
    initialCaches: calls.initialCaches?.map(place),
    unknownOptions: unique(unknown3.filter((name) => !Object.hasOwn(options, name)))
  };
}

// src/llvm/core-commands.ts
var KEYWORDS = {
  flags: [
    "MODULE",
    "SHARED",
    "STATIC",
    "OBJECT",
    "DISABLE_LLVM_LINK_LLVM_DYLIB",
    "SONAME",
    "NO_INSTALL_RPATH",
    "COMPONENT_LIB",
    "BUILDTREE_ONLY",
    "INSTALL_WITH_TOOLCHAIN",
    "NO_EXPORT",
    "PARTIAL_SOURCES_INTENDED",
    "IGNORE_EXTERNALIZE_DEBUGINFO",
    "SUPPORT_PLUGINS",
    "EXPORT_SYMBOLS",
    "GENERATE_DRIVER",
    "EXCLUDE_FROM_LIBMLIR",
    "DISABLE_INSTALL",
    "ENABLE_AGGREGATION",
    "PLUGIN",
    "DISABLE_PCH_REUSE"
  ],
  single: [
    "OUTPUT_NAME",
    "PLUGIN_TOOL",
    "ENTITLEMENTS",
    "BUNDLE_PATH",
    "COMPONENT_NAME",
    "ADD_TO_COMPONENT",
    "DUMMY_MAIN"
  ],
  multiple: [
    "ADDITIONAL_HEADERS",
    "ADDITIONAL_HEADER_DIRS",
    "DEPENDS",
    "LINK_COMPONENTS",
    "LINK_LIBS",
    "OBJLIBS",
    "CLANG_LIBS",
    "MLIR_LIBS",
    "MLIR_DEPS",
    "PRECOMPILE_HEADERS"
  ]
};
var COMPILE_VARIABLES = [
  "LLVM_REQUIRES_EH",
  "LLVM_REQUIRES_RTTI",
  "LLVM_COMPILE_FLAGS",
  "LLVM_COMPILE_DEFINITIONS",
  "LLVM_EXPORTED_SYMBOL_FILE",
  "LLVM_NO_DEAD_STRIP"
];
var BACKENDS = "llvm-backends";
var own2 = (cmake, name) => cmake.scope.get(name) ?? cmake.cache.get(name) ? cmake.get(name) ?? [] : [];
var isOn = (cmake, name) => truthOf(cmake.get(name)) === true;
function linkComponents(cmake, target, components, visibility) {
  cmake.properties.restore(BACKENDS, [
    { text: cmake.text("LLVM_NATIVE_ARCH") },
    ...cmake.get("LLVM_TARGETS_TO_BUILD") ?? []
  ]);
  for (const component2 of components) cmake.model.addLink(target, component2, visibility, true);
}
var declare = (kind, ...implied) => (cmake, [name, ...args]) => {
  if (!name) return;
  const { model } = cmake;
  const { values, rest } = parseKeywords([...implied.map((text) => ({ text })), ...nonEmpty(args)], KEYWORDS);
  const after = (...keywords) => keywords.flatMap((keyword) => values.get(keyword) ?? []);
  const isShared2 = values.has("SHARED") || isOn(cmake, "BUILD_SHARED_LIBS") && !values.has("STATIC");
  const type = kind === "executable" ? kind : values.has("MODULE") ? "module" : isShared2 ? "shared" : "static";
  const target = model.addTarget(name.text, type);
  model.addAlias(`obj.${name.text}`, name.text, true);
  if (values.has("SHARED") && values.has("STATIC")) model.addAlias(`${name.text}_static`, name.text);
  model.addSources(target, [...rest, ...after("OBJLIBS", "DUMMY_MAIN")], "private");
  target.dependencies.push(...after("DEPENDS", "MLIR_DEPS"), ...own2(cmake, "LLVM_COMMON_DEPENDS"));
  for (const output of after("OUTPUT_NAME")) target.properties.set("OUTPUT_NAME", output.text);
  model.noteEffect(
    [...COMPILE_VARIABLES.map((variable) => ({ text: cmake.text(variable) })), ...after(...KEYWORDS.flags)],
    target
  );
  const visibility = type === "static" ? "public" : "private";
  for (const [item, given] of withVisibility(after("LINK_LIBS", "CLANG_LIBS", "MLIR_LIBS"), visibility))
    model.addLink(target, item, given);
  const isComponent = values.has("COMPONENT_LIB");
  if (!isComponent && isOn(cmake, "LLVM_LINK_LLVM_DYLIB") && !values.has("DISABLE_LLVM_LINK_LLVM_DYLIB"))
    model.addLink(target, { text: "LLVM" }, visibility);
  else
    linkComponents(
      cmake,
      target,
      [...after("LINK_COMPONENTS"), ...nonEmpty(own2(cmake, "LLVM_LINK_COMPONENTS"))],
      visibility
    );
  const append = (key, text) => cmake.properties.restore(key, [...cmake.properties.get(key) ?? [], { text }]);
  const component2 = name.text.replace(/^LLVM/, "");
  if (isComponent) append("GLOBAL LLVM_COMPONENT_LIBS", name.text);
  for (const other of after("COMPONENT_NAME")) cmake.properties.restore(renameKey(other.text), valueOf(component2));
  for (const group of after("ADD_TO_COMPONENT")) append(groupKey(group.text), component2);
};
function generatorOf(cmake, project) {
  const named = ["_EXE", "_TARGET", ""].flatMap((suffix) => cmake.get(`${project}_TABLEGEN${suffix}`) ?? []);
  return firstOf(named, ({ text }) => {
    const target = cmake.model.find(text.replace(/^\$<TARGET_FILE:(.*)>$/, "$1"));
    return target?.type === "executable" ? target.name : void 0;
  });
}
var overrides = {
  llvm_add_library: declare("library"),
  add_llvm_library: declare("library"),
  add_llvm_component_library: declare("library", "COMPONENT_LIB"),
  add_llvm_executable: declare("executable"),
  add_llvm_component_group(cmake, [name, ...args]) {
    if (!name) return;
    cmake.model.addTarget(name.text, "custom");
    cmake.properties.restore(groupKey(name.text), parseKeywords(args, KEYWORDS).values.get("LINK_COMPONENTS") ?? []);
  },
  llvm_config(cmake, [name, ...args]) {
    const target = cmake.model.find(name?.text ?? "");
    if (!target) return;
    const visibility = target.type === "static" ? "interface" : "private";
    if (args[0]?.text === "USE_SHARED") cmake.model.addLink(target, { text: "LLVM" }, visibility);
    else linkComponents(cmake, target, nonEmpty(args), visibility);
  },
  llvm_map_components_to_libnames(cmake, [output, ...components]) {
    const resolve = componentResolver(cmake, cmake.get("LLVM_TARGETS_TO_BUILD") ?? [], cmake.text("LLVM_NATIVE_ARCH"));
    if (output) cmake.set(output.text, nonEmpty(components).flatMap(resolve));
  },
  tablegen(cmake, [project, output, ...args]) {
    if (!output) return;
    const path4 = inBinaryDir(cmake, output.text);
    const definitions = own2(cmake, "LLVM_TARGET_DEFINITIONS").map(({ text }) => inSourceDir(cmake, text));
    const generator = generatorOf(cmake, textOf(own2(cmake, "LLVM_TABLEGEN_PROJECT")) || (project?.text ?? ""));
    cmake.model.addRule({
      outputs: [path4],
      inputs: generator ? [...definitions, generator] : definitions,
      words: [generator ?? `${project?.text}_TABLEGEN`, ...wordsOf2(nonEmpty(args))],
      isTableGen: true,
      programs: []
    });
    cmake.set("TABLEGEN_OUTPUT", [...cmake.get("TABLEGEN_OUTPUT") ?? [], { text: path4 }]);
  },
  add_public_tablegen_target(cmake, [name]) {
    if (!name) return;
    const common = own2(cmake, "LLVM_COMMON_DEPENDS");
    cmake.model.addTarget(name.text, "custom").dependencies.push(...common);
    cmake.model.addRule({
      outputs: [],
      inputs: wordsOf2(cmake.get("TABLEGEN_OUTPUT") ?? []),
      words: [],
      programs: [],
      target: name.text
    });
    cmake.set("LLVM_COMMON_DEPENDS", [...common, name]);
  },
  // It looks for git's own files, which are no part of a commit.
  find_first_existing_vc_file(cmake, [, output]) {
    if (output) cmake.set(output.text, FROM_MACHINE + output.text);
  },
  // Running the real one takes a third of the time of all LLVM's CMake code, for bindings that nothing else links.
  add_ocaml_library(cmake, [name, ...args]) {
    if (!name) return;
    cmake.model.noteUse(cmake.model.directory.source, "process");
    cmake.model.noteEffect(args, cmake.model.addTarget(`ocaml_${name.text}`, "custom"));
  },
  // It gives paths to a script, which reads none of them.
  make_paths_relative(cmake, [output, , paths]) {
    if (output && paths) cmake.set(output.text, paths.text);
  },
  // The real one runs a script. `native` is taken for x86-64 unless the options say otherwise.
  get_host_triple(cmake, [output]) {
    const isArm = /^(?:aarch64|arm64)$/i.test(cmake.text("CMAKE_SYSTEM_PROCESSOR"));
    if (output)
      cmake.set(
        output.text,
        `${isArm ? "aarch64" : "x86_64"}-unknown-${cmake.text("CMAKE_SYSTEM_NAME").toLowerCase()}`
      );
  },
  ...Object.fromEntries(
    [
      "llvmbuildresolvecomponentslink",
      "llvmbuildgeneratecfragment",
      "llvm_check_source_file_list",
      "add_llvm_install_targets",
      "llvm_install_symlink",
      "llvm_distribution_add_targets",
      "get_target_export_arg"
    ].map((name) => [name, ignore])
  )
};

// src/llvm/lit-commands.ts
var KEYWORDS2 = {
  flags: ["EXCLUDE_FROM_CHECK_ALL"],
  single: ["FOLDER", "BINARY_DIR"],
  multiple: ["PARAMS", "DEPENDS", "ARGS", "SKIP", "MAIN_CONFIG", "PATHS", "OUTPUT_MAPPING"]
};
function suiteAt(cmake, folders) {
  const { directory, litSuites } = cmake.model;
  const below = (path4 = "", root) => isWithin(path4, root) ? path4.slice(root.length) : "";
  const source = folders.source ?? directory.source + below(folders.binary, directory.binary);
  const binary = folders.binary ?? directory.binary + below(folders.source, directory.source);
  const [sourceFolder, buildFolder] = [repositoryPath(source) ?? "", binary.slice(BUILD_ROOT.length + 1)];
  cmake.spend(400 + litSuites.length);
  const earlier = litSuites.find(
    (suite2) => folders.binary ? suite2.buildFolder === buildFolder : suite2.sourceFolder === sourceFolder
  );
  const suite = earlier ?? { sourceFolder, buildFolder, depends: [], site: cmake.stack[0] };
  if (!earlier) litSuites.push(suite);
  return suite;
}
function addSuites(cmake, folders, depends) {
  for (const { text } of folders) {
    const path4 = inBinaryDir(cmake, text);
    const isSource2 = repositoryPath(path4) !== void 0;
    if (!isSource2 && !isWithin(path4, BUILD_ROOT)) continue;
    suiteAt(cmake, isSource2 ? { source: path4 } : { binary: path4 });
    for (const suite of cmake.model.litSuites) {
      const folder = isSource2 ? cmake.files.absolute(suite.sourceFolder) : `${BUILD_ROOT}/${suite.buildFolder}`;
      if (isWithin(folder, path4)) suite.depends = unique([...suite.depends, ...wordsOf2(depends)]);
    }
  }
}
var addSuite = (cmake, [name, , ...args]) => {
  if (!name) return;
  const { values, rest } = parseKeywords(nonEmpty(args), KEYWORDS2);
  const depends = values.get("DEPENDS") ?? [];
  cmake.model.addTarget(name.text, "custom").dependencies.push(...depends);
  addSuites(cmake, rest, depends);
};
var litCommands = {
  add_lit_testsuite: addSuite,
  add_lit_testsuites(cmake, [, ...args]) {
    const { values, rest } = parseKeywords(nonEmpty(args), KEYWORDS2);
    addSuites(cmake, rest.slice(0, 1), values.get("DEPENDS") ?? []);
  },
  configure_lit_site_cfg(cmake, [input, output, ...args]) {
    if (!input || !output) return;
    configureFile(cmake, [input, output, { text: "@ONLY" }]);
    const [main = input] = parseKeywords(args, KEYWORDS2).values.get("MAIN_CONFIG") ?? [];
    const [source, binary] = [folderOf(inSourceDir(cmake, main.text)), folderOf(inBinaryDir(cmake, output.text))];
    if (repositoryPath(source) !== void 0 && isWithin(binary, BUILD_ROOT)) suiteAt(cmake, { source, binary });
  }
};

// src/llvm/mlir-commands.ts
var UMBRELLAS = ["mlir-headers", "mlir-generic-headers", "mlir-doc"];
var KINDS3 = ["dialect", "conversion", "extension", "translation"];
function umbrella(cmake, name) {
  const target = cmake.model.addTarget(name, "custom");
  target.guards = [];
  return target;
}
function addToList(cmake, kind, ...libraries) {
  const property = `MLIR_${kind.toUpperCase()}_LIBS`;
  const before = cmake.properties.get(`GLOBAL ${property}`) ?? [{ text: FROM_MACHINE + property }];
  cmake.spend(before.length);
  cmake.properties.set(`GLOBAL ${property}`, [...before, ...libraries]);
}
var addLibrary = (kind) => (cmake, args, command) => {
  const [name] = args;
  if (!name) return;
  const waitsFor = kind && KINDS3.includes(kind) ? ["mlir-generic-headers", "mlir-headers"] : ["mlir-generic-headers"];
  for (const each of waitsFor) umbrella(cmake, each);
  const implied = ["DEPENDS", ...waitsFor, "LINK_COMPONENTS", "Support", "OBJECT"];
  declare("library", ...implied)(cmake, args, command);
  for (const list of kind ? [kind, "all"] : ["all"]) addToList(cmake, list, name);
};
function generate2(cmake, command, definitions, rows, target) {
  cmake.inNewScope(() => {
    const inWords = (words) => words.map((text) => ({ text, origin: definitions.origin }));
    cmake.set("LLVM_TARGET_DEFINITIONS", `${definitions.text}.td`);
    for (const row of rows) cmake.call("tablegen", inWords(["MLIR", ...row]), command);
    cmake.call("add_public_tablegen_target", inWords([target]), command);
  });
}
var addInterface = (generator) => (cmake, [name], command) => {
  if (!name) return;
  const rows = [
    [`${name.text}.h.inc`, `-gen-${generator}-interface-decls`],
    [`${name.text}.cpp.inc`, `-gen-${generator}-interface-defs`]
  ];
  generate2(cmake, command, name, rows, `MLIR${name.text}IncGen`);
  umbrella(cmake, "mlir-generic-headers").dependencies.push({ text: `MLIR${name.text}IncGen`, origin: name.origin });
};
var addTableGenTarget = (to) => (cmake, args, command) => {
  cmake.call("add_public_tablegen_target", args, command);
  umbrella(cmake, to).dependencies.push(...args.slice(0, 1));
};
var mlirCommands = {
  find_package(cmake, args, command) {
    findPackage(cmake, args, command);
    if (args[0]?.text !== "MLIR") return;
    for (const name of UMBRELLAS) umbrella(cmake, name);
    for (const kind of [...KINDS3, "all"]) addToList(cmake, kind);
  },
  add_mlir_library: addLibrary(),
  add_mlir_public_c_api_library: addLibrary("public_c_api"),
  ...Object.fromEntries(KINDS3.map((kind) => [`add_mlir_${kind}_library`, addLibrary(kind)])),
  add_mlir_dialect(cmake, [name, namespace], command) {
    if (!name) return;
    const dialect = `-dialect=${namespace?.text}`;
    const rows = [
      ["", "op"],
      ["Types", "typedef", `-typedefs${dialect}`],
      ["Dialect", "dialect", dialect]
    ].flatMap(([suffix, generator, ...flags]) => [
      [`${name.text}${suffix}.h.inc`, `-gen-${generator}-decls`, ...flags],
      [`${name.text}${suffix}.cpp.inc`, `-gen-${generator}-defs`, ...flags]
    ]);
    generate2(cmake, command, name, rows, `MLIR${name.text}IncGen`);
    umbrella(cmake, "mlir-headers").dependencies.push({ text: `MLIR${name.text}IncGen`, origin: name.origin });
  },
  add_mlir_interface: addInterface("op"),
  add_mlir_type_interface: addInterface("type"),
  add_mlir_dialect_tablegen_target: addTableGenTarget("mlir-headers"),
  add_mlir_generic_tablegen_target: addTableGenTarget("mlir-generic-headers"),
  add_mlir_doc(cmake, [name, ...args], command) {
    const flags = wordsOf2(args).filter((word) => word.startsWith("-"));
    const output = args.find(({ text }) => !flags.includes(text))?.text;
    if (!name || !output) return;
    generate2(cmake, command, name, [[inBinaryDir(cmake, `${output}.md`), ...flags]], `${output}DocGen`);
    umbrella(cmake, "mlir-doc").dependencies.push({ text: `${output}DocGen` });
  },
  add_mlir_library_install: ignore,
  mlir_check_link_libraries: ignore,
  mlir_check_all_link_libraries: ignore
};

// src/llvm/wrapper-commands.ts
var PROJECTS = ["llvm", "clang", "lld", "lldb", "mlir", "flang"];
var forward = (to, rewrite2 = (args) => args) => (cmake, args, command) => cmake.call(to, rewrite2(args), command);
var family = (forms, handler) => PROJECTS.flatMap((project) => forms.map((form) => [form.replace("*", project), handler]));
var addUnitTest = (cmake, args, command) => {
  declare(
    "executable",
    "LINK_COMPONENTS",
    "Support",
    "LINK_LIBS",
    "llvm_gtest_main",
    "llvm_gtest",
    "NO_INSTALL_RPATH"
  )(cmake, args, command);
};
var fallbacks = {
  ...Object.fromEntries([
    ...family(["add_*_library"], declare("library")),
    ...family(
      ["add_*_executable", "add_*_tool", "add_*_utility", "add_*_example", "add_*_fuzzer"],
      declare("executable")
    ),
    ...family(["add_*_unittest", "add_*_unittest_with_input_files"], addUnitTest),
    ...family(["*_target_link_libraries"], forward("target_link_libraries")),
    ...PROJECTS.map((project) => [
      `${project}_tablegen`,
      forward("tablegen", (args) => [{ text: project.toUpperCase() }, ...args])
    ]),
    ...family(
      ["add_*_subdirectory", "add_*_tool_subdirectory"],
      (cmake, [folder]) => folder && addSubdirectory(cmake, folder.text)
    )
  ]),
  add_unittest: (cmake, args, command) => addUnitTest(cmake, args.slice(1), command),
  add_llvm_target: forward("add_llvm_component_library", ([name, ...args]) => [
    { ...name, text: `LLVM${name?.text}` },
    ...args
  ]),
  add_llvm_implicit_projects(cmake) {
    for (const file of listFiles(cmake, inSourceDir(cmake, "*/CMakeLists.txt"), false) ?? [])
      addSubdirectory(cmake, folderOf(file));
  }
};

// src/llvm/cmake-dialect.ts
var PROJECTS2 = ["clang", "clang-tools-extra", "lld", "lldb", "mlir", "flang", "bolt", "polly"];
var llvmDialect = {
  overrides: { ...overrides, ...litCommands },
  fallbacks: { ...fallbacks, ...mlirCommands },
  /** Premerge jobs pick projects by the changed paths, so any that the tree holds may have been built. */
  defaultOptions(files, sourceDir) {
    const has = (path4) => files.isFile(`${files.absolute(sourceDir)}/${path4}`);
    if (!has("cmake/modules/AddLLVM.cmake")) return {};
    return { LLVM_ENABLE_PROJECTS: PROJECTS2.filter((project) => has(`../${project}/CMakeLists.txt`)).join(";") };
  },
  finish(cmake) {
    const [native, ...backends] = cmake.properties.get(BACKENDS) ?? [];
    if (!native) return;
    const resolve = componentResolver(cmake, backends, isSure(native) && native.text !== "" ? native.text : "X86");
    for (const draft of cmake.model.drafts.values()) {
      draft.links = draft.links.flatMap(
        (link2) => link2.isComponent ? resolve(link2.item).map((item) => ({ ...link2, item })) : [link2]
      );
    }
  }
};
var LLVM_SOURCE_DIR = "llvm";

// src/facts/build.ts
var MOST_SOURCE_DIRS_TRIED = 3;
var evaluate2 = (files, configuration) => evaluateProject(files, configuration, llvmDialect);
function sourceDirsOf(files, logged) {
  const usual = sourceDirCandidates(files).sort(
    (a, b) => Number(b === LLVM_SOURCE_DIR) - Number(a === LLVM_SOURCE_DIR)
  );
  const segments = withSlashes(logged ?? "").split("/").filter(Boolean).slice(-20);
  const named = segments.map((_, index) => segments.slice(index).join("/")).filter(
    (folder) => files.scriptAt(`${folder}/CMakeLists.txt`)?.commands.some((command) => command.name === "project")
  );
  return unique([
    ...usual.filter((folder) => folder === "" && /^(?:\/|[A-Za-z]:)/.test(logged ?? "")),
    ...named,
    ...usual
  ]);
}
var Build = class _Build {
  constructor(project, configuration) {
    this.project = project;
    this.configuration = configuration;
  }
  project;
  configuration;
  get head() {
    return this.project.graph("head", this.configuration);
  }
  get base() {
    return this.project.graph("base", this.configuration);
  }
  with(changes) {
    return new _Build(this.project, { ...this.configuration, ...changes });
  }
  newPatcher() {
    const { project, configuration } = this;
    return new Patcher(project.files("head"), this.head, (files) => project.graphOfEdited(files, configuration));
  }
  /** The target whose command failed. */
  targetOf({ target, symbols }) {
    const named = target === null ? void 0 : this.head.targetFor(target);
    const holders = symbols.flatMap((symbol) => symbol.referencedBy).flatMap((object) => this.head.targets.get(targetNameInObjectPath(object) ?? "") ?? []);
    return holders.find((holder) => holder === named) ?? holders.find((holder) => holder.type !== "object" && holder.type !== "static") ?? named;
  }
};
function chooseBuild(project, failure) {
  const job = settingsFor(failure, project.snapshots.head, SOURCE_ROOT);
  const options = { ...job.options, ...project.given.options };
  const unknownOptions = job.unknownOptions?.filter((name) => !Object.hasOwn(options, name));
  const common = { platform: failure.platform, options, unknownOptions, initialCaches: job.initialCaches };
  const folders = project.given.sourceDir === void 0 ? project.sourceDirs(job.sourceDir) : [project.given.sourceDir];
  const builds = (folders.length > 0 ? folders : [""]).slice(0, MOST_SOURCE_DIRS_TRIED).map((sourceDir) => new Build(project, { ...common, sourceDir }));
  const namesTarget = failure.symbols.length > 0 || targetNameInObjectPath(failure.target ?? "") !== void 0;
  const candidates3 = [...builds, ...builds.map((build) => build.with({ doubts: { disabledOptions: true } }))];
  return asLinkedInLog(
    namesTarget && candidates3.find((build) => withinLimits(() => build.targetOf(failure))) || builds[0],
    failure
  );
}
function asLinkedInLog(build, { target, command = "", detail }) {
  const provider = detail.type === "undefined-symbols" ? detail.provider : void 0;
  const files = [
    target ?? "",
    provider ?? "",
    ...command.split(/\s+/).filter((word) => !/^(?:[-/]|[A-Z]:)/.test(word))
  ];
  const shared = files.filter((file) => isLibraryFile(file) && !/\.(?:a|lib)$/i.test(file));
  const exporter = /[-/]D(\w+)_EXPORTS\b/.exec(command)?.[1];
  const isStatic = (found) => found?.type === "static";
  const inferred = {};
  if (shared.some((file) => /libLLVM(?:-\d+\w*)?\.(?:so|dylib)/.test(file))) inferred.LLVM_LINK_LLVM_DYLIB = "ON";
  else if (shared.some((file) => isStatic(build.head.targetFor(file))) || exporter && isStatic(build.head.find(exporter)))
    inferred.BUILD_SHARED_LIBS = "ON";
  return Object.keys(inferred).length === 0 ? build : build.with({ options: { ...inferred, ...build.configuration.options } });
}

// src/facts/graphs.ts
var Graphs = class {
  constructor(lender) {
    this.lender = lender;
    if (lender) lender.#borrower = this;
  }
  lender;
  #evaluated = /* @__PURE__ */ new Map();
  #byTree = /* @__PURE__ */ new Map();
  #keys = /* @__PURE__ */ new WeakMap();
  /** The graphs around the earlier commit that was looked at last. If it is the culprit, a patch may undo it. */
  #borrower;
  of(tree, filesOfTree, configuration) {
    const key = this.#keyOf(configuration);
    const outcome = cached(
      cached(this.#byTree, tree, () => /* @__PURE__ */ new Map()),
      key,
      () => this.#shared(tree, key) ?? this.#evaluate(filesOfTree(), configuration, key)
    );
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }
  /** An edit often puts back just what the change took away, and then the base's graph is the answer. */
  ofEdited(edited, configuration) {
    const isAlike = ({ files }) => {
      const differing = changeBetween(files.tree, edited.tree).files.filter(({ path: path4 }) => !edited.edited.has(path4));
      return [...edited.edited].every(([path4, text]) => files.textAt(path4) === text) && files.isSameIn(edited.tree, { files: differing });
    };
    const key = this.#keyOf(configuration);
    const known3 = [this, this.#borrower].flatMap((graphs) => graphs ? graphs.#evaluated.get(key) ?? [] : []);
    const outcome = known3.find(isAlike)?.outcome;
    if (outcome instanceof Error) throw outcome;
    return outcome ?? evaluate2(edited, configuration);
  }
  #keyOf(configuration) {
    const key = this.#keys.get(configuration) ?? JSON.stringify(configuration, (_, value) => value instanceof Set ? [...value] : value);
    this.#keys.set(configuration, key);
    return key;
  }
  #shared(tree, key) {
    const alike = this.#evaluated.get(key)?.find(({ files }) => files.isSameIn(tree, changeBetween(files.tree, tree)));
    return alike?.outcome ?? (this.lender ? this.lender.#shared(tree, key) : void 0);
  }
  #evaluate(files, configuration, key) {
    let outcome;
    try {
      outcome = evaluate2(files, configuration);
    } catch (error) {
      outcome = error;
    }
    addTo(this.#evaluated, key, { files, outcome });
    return outcome;
  }
};
function changeBetween(one, other) {
  const commitsOf = ({ submodules }) => new Map([...submodules].map(([path4, { commit, isRead }]) => [path4, `${commit} ${isRead}`]));
  const paths = [
    ...differingKeys(one.files, other.files),
    ...differingKeys(one.symlinks, other.symlinks),
    ...differingKeys(commitsOf(one), commitsOf(other))
  ];
  return { files: paths.map((path4) => ({ path: path4, oldPath: path4, status: "modified", hunks: void 0 })) };
}

// src/facts/logged-paths.ts
import { posix as posix8 } from "node:path";
var OUTSIDE_THE_CHECKOUT = /^\/usr\/(?:include|lib|local\/(?:include|lib)|share)|^\/opt\/homebrew\/|^\/Applications\/|^\/Library\/|\/Program Files|\/_deps\/|\/vcpkg_installed\/|\/site-packages\/|\/node_modules\//;
var MOST_PATHS_SAMPLED = 200;
var isAbsolute = (path4) => /^(?:[A-Za-z]:)?\//.test(path4);
var tidied = (logged) => withoutLeadingDots(posix8.normalize(withSlashes(logged)));
var LoggedPaths = class {
  constructor(index, failures) {
    this.index = index;
    this.failures = failures;
  }
  index;
  failures;
  #answers = /* @__PURE__ */ new Map();
  #roots;
  fileNamed(logged) {
    return cached(this.#answers, logged, () => this.#find(tidied(logged)));
  }
  #find(path4) {
    const file = this.#longestTailOf(path4);
    if (file !== void 0) return this.#isCheckout(path4.slice(0, -file.length)) ? file : void 0;
    const [only2, another] = isAbsolute(path4) ? [] : this.index.endingIn(path4);
    return another === void 0 ? only2 : void 0;
  }
  #longestTailOf(path4) {
    const tails = this.index.endingIn(baseName(path4)).filter((candidate) => endsWithPath(path4, candidate));
    return best(tails, (tail) => tail.length)[0];
  }
  /** `build/config.h` is not the repository's `config.h`: a folder below a checkout that other paths show is no checkout. */
  #isCheckout(root) {
    if (OUTSIDE_THE_CHECKOUT.test(root)) return false;
    this.#roots ??= groupBy(
      this.failures.flatMap(({ locations }) => locations.map(({ file }) => tidied(file))).slice(0, MOST_PATHS_SAMPLED),
      (path4) => path4.slice(0, -(this.#longestTailOf(path4) ?? path4).length)
    );
    return ![...this.#roots.keys()].some((other) => other !== "" && other !== root && root.startsWith(other));
  }
};

// src/facts/project.ts
var Project = class {
  /** `nearby` is the same repository at other commits. What it has worked out is used again where the files agree. */
  constructor(snapshots, given, failures = [], nearby) {
    this.snapshots = snapshots;
    this.given = given;
    this.#graphs = new Graphs(nearby ? nearby.#graphs : void 0);
    this.#cache = nearby ? nearby.#cache : new FileCache();
    this.#scans = nearby ? nearby.#scans : /* @__PURE__ */ new Map();
    this.includes = new IncludeGraph(snapshots.head, this.#scans);
    this.baseIncludes = new IncludeGraph(snapshots.base, this.#scans);
    this.#loggedPaths = new LoggedPaths(this.includes.index, failures);
  }
  snapshots;
  given;
  includes;
  baseIncludes;
  #loggedPaths;
  #builds = /* @__PURE__ */ new Map();
  #texts = /* @__PURE__ */ new Map();
  #cache;
  #files = /* @__PURE__ */ new Map();
  #graphs;
  #scans;
  #sourceDirs = /* @__PURE__ */ new Map();
  #changedCommands;
  /** Where the run's undefined symbols are defined. `locateSymbols` fills it in. */
  located;
  files(side) {
    return cached(this.#files, side, () => new ProjectFiles(this.snapshots[side], this.#cache));
  }
  graph(side, configuration) {
    return this.#graphs.of(this.snapshots[side], () => this.files(side), configuration);
  }
  graphOfEdited(files, configuration) {
    return this.#graphs.ofEdited(files, configuration);
  }
  get changedCommands() {
    return this.#changedCommands ??= changedCommands(this.snapshots.change, this.files("base"), this.files("head"));
  }
  whereabouts(symbol) {
    const [base, head] = [this.located?.base.get(symbol), this.located?.head.get(symbol)];
    if (!base || !head) throw new Error(`${symbol} has not been located`);
    return { base, head };
  }
  /** The file of the repository that a log's path names. */
  fileNamed(logged) {
    return this.#loggedPaths.fileNamed(logged);
  }
  /** Reads these files in one batch, and keeps them. Those that are absent or cannot be read are left out. */
  texts(side, paths) {
    const tree = this.snapshots[side];
    const idOf = (path4) => tree.files.get(path4) ?? "";
    for (const [path4, content] of tree.read(paths.filter((path5) => idOf(path5) && !this.#texts.has(idOf(path5)))))
      this.#texts.set(idOf(path4), decodeText(content));
    const present = paths.filter((path4) => this.#texts.has(idOf(path4)));
    return new Map(present.map((path4) => [path4, this.#texts.get(idOf(path4)) ?? ""]));
  }
  text(side, path4) {
    return this.texts(side, [path4]).get(path4);
  }
  /** Whether a folder holds a whole project, or several. */
  isTopFolder(folder) {
    return folder === "" || !folder.includes("/") && this.#declaresProject(folder) && !this.#declaresProject("");
  }
  #declaresProject(folder) {
    const script = this.files("head").scriptAt(posix9.join(folder, "CMakeLists.txt"));
    return script?.commands.some(({ name }) => name === "project") ?? false;
  }
  sourceDirs(logged) {
    return cached(this.#sourceDirs, logged, () => sourceDirsOf(this.files("head"), logged));
  }
  buildFor(failure) {
    return cached(this.#builds, failure, () => chooseBuild(this, failure));
  }
};

// src/rules/rule.ts
var STAGES = ["change", "lean", "history", "base"];
var rule = (definition) => definition;
var applies = ({ appliesTo }, { detail }) => appliesTo === "any" || appliesTo.includes(detail.type);

// src/judge.ts
async function judge(failure, facts, rules) {
  const claims = [];
  let judgement = decide(claims, facts.change);
  for (const stage of STAGES) {
    if (stage === "lean" && judgement.cause !== "undetermined") continue;
    const before = claims.length;
    for (const rule2 of rules.filter((each) => each.stage === stage && applies(each, failure)))
      for (const claim of await claimsOf(rule2, failure, facts, judgement)) claims.push({ ...claim, rule: rule2.id });
    if (claims.length > before) judgement = decide(claims, facts.change);
  }
  return judgement;
}
async function claimsOf(rule2, failure, facts, soFar) {
  try {
    return await rule2.claims(failure, facts, soFar);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return [{ type: "doubt", evidence: [{ text: say`We could not analyse the build: ${reasonOf(error)}.` }] }];
  }
}

// src/build/tests/cases.ts
var holds = ({ first, last }, line) => line >= first && line <= last;
var COMMENT_OR_TEXT = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|\bR"([^\s()\\]{0,16})\([^]*?(?:\)\1"|$)|"(?:[^"\\\n]|\\[^]){0,5000}"?|'(?:[^'\\\n]|\\.{1,8}?)'|`[^`]*`?/g;
var OPENERS = [
  /^\s{0,40}(?:GTEST_|TYPED_)?TEST(?:_[FP])?\s{0,4}\(\s{0,80}(\w+)\s{0,80},\s{0,80}(\w+)\s{0,80}\)/,
  /^\s{0,40}(?:CATCH_|DOCTEST_)?(?:TEMPLATE_\w{0,20}?)?(?:TEST_CASE|SCENARIO)\w{0,20}\s{0,4}\([^"{]{0,200}"((?:[^"\\]|\\.){1,500})"/,
  /^\s{0,40}BOOST_\w{1,20}_TEST_CASE\w{0,20}\s{0,4}\(\s{0,80}(\w+)/,
  /^\s{0,40}(?:it|test)(?:\.only|\.concurrent)?\(\s{0,80}["'`]([^"'`]{1,500})/,
  /^func (Test\w+)\(/
];
var MARKED_FUNCTION = /^\s{0,40}(?:#\[[\w:]{0,20}test\b|@\w{0,20}Test\b|\[(?:Test|Fact|Theory)\w{0,10}\])[^{]{0,400}?\b(?:fn|void|fun|Task) (\w+)/;
var CONTAINER = /\b(?:namespace|class|struct|extern|mod|impl|describe|TEST_SUITE)\b/;
var MOST_OPENING_LINES = 6;
function nameAt(lines, index) {
  if (!/test|scenario|it\(|fact|theory/i.test(lines[index] ?? "")) return void 0;
  const opening2 = lines.slice(index, index + MOST_OPENING_LINES).join(" ");
  for (const opener of [...OPENERS, MARKED_FUNCTION]) {
    const match = opener.exec(opening2);
    if (match) return match.slice(1).join(".");
  }
  return void 0;
}
function bracedCases(lines) {
  const code2 = lines.join("\n").replace(COMMENT_OR_TEXT, (text) => text.replace(/[^\n]/g, " ")).split("\n");
  const cases = [];
  let open2;
  let [depth, start] = [0, 0];
  for (const [index, text] of code2.entries()) {
    const name = text.trim() === "" ? void 0 : nameAt(lines, index);
    if (name !== void 0) {
      if (open2) open2.last = index;
      cases.push(open2 = { name, first: index + 1, last: lines.length });
      depth = 0;
    }
    for (const [brace] of text.matchAll(/[{}]/g)) {
      if (!open2 && brace === "{") {
        const heading = code2.slice(Math.max(start, index - MOST_OPENING_LINES), index + 1).join(" ");
        const isFunction = /\)/.test(heading) && !/\b(?:describe|TEST_SUITE)\b/.test(heading);
        if (CONTAINER.test(heading) && !isFunction) start = index + 1;
        else cases.push(open2 = { first: start + 1, last: lines.length });
      }
      if (!open2) continue;
      depth += brace === "{" ? 1 : -1;
      if (depth <= 0) [open2.last, open2, depth] = [index + 1, void 0, 0];
    }
    if (!open2 && /^\s*$|^\s*#|[;}]/.test(text.slice(0, 1e3))) start = index + 1;
  }
  return cases;
}
function indentedCases(lines) {
  const cases = [];
  let open2;
  let decorated;
  let owner;
  for (const [index, line] of lines.entries()) {
    const text = line.trimStart();
    const indent = line.length - text.length;
    if (text === "" || text.startsWith("#")) continue;
    if (open2 && (indent > open2.indent || text.startsWith(")"))) {
      open2.case.last = index + 1;
      continue;
    }
    open2 = void 0;
    if (indent === 0) owner = /^class (\w+)/.exec(text)?.[1];
    if (text.startsWith("@")) decorated ??= index + 1;
    const name = /^(?:async )?def (\w+)/.exec(text)?.[1];
    if (name) {
      const full = owner ? `${owner}.${name}` : name;
      open2 = {
        case: { name: /^test/i.test(name) ? full : void 0, first: decorated ?? index + 1, last: index + 1 },
        indent
      };
      cases.push(open2.case);
    }
    if (name || text.startsWith("class ")) decorated = void 0;
  }
  return cases;
}
var SEPARATOR2 = /^\s{0,40}(?:\/\/|;|#) ?-----\s{0,40}$/;
var STARTS_A_LIT_CASE = /-LABEL:|^define\b|^\s{0,8}func\.func\b|^[A-Za-z_][^;]{0,500}\{\s{0,8}$|^name:/;
function litCases(lines) {
  const starts = [1];
  let [paragraph, hasAnchor] = [1, false];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") paragraph = index + 2;
    else if (SEPARATOR2.test(line)) [starts[starts.length], hasAnchor] = [index + 1, false];
    else if (STARTS_A_LIT_CASE.test(line)) {
      if (hasAnchor && paragraph > (starts.at(-1) ?? 1)) starts.push(paragraph);
      if (!hasAnchor) paragraph = starts.at(-1) ?? 1;
      hasAnchor = true;
    }
  }
  return starts.map((first, at) => ({ first, last: (starts[at + 1] ?? lines.length + 1) - 1 }));
}
var hasCases = (path4) => /\.(?:[ch](?:c|h|pp|xx|\+\+)?|cu|mm?|py|rs|go|java|kt|cs|swift|[cm]?[jt]sx?)$/i.test(path4);
var isScript = (path4) => /\.(?:sh|bash|py|pl|rb|lua|tcl|cmake|ps1|bat|cmd|test|t)$/i.test(path4);
var isTestLike = (path4) => /(?:^|[/_.-])(?:unit_?)?(?:test(?:s|ing|suite)?|specs?)(?![a-z])|(?:^|\/)Test|[a-z]Tests?[./]/.test(path4);
function casesIn(path4, lines) {
  if (path4.endsWith(".py")) return indentedCases(lines);
  return hasCases(path4) ? bracedCases(lines) : [];
}
function spellingsOf(printed) {
  const [, suite, name] = /^(?:\w+\/(?=\D))?(\w+)(?:\/\w+|<.*>)?\.(\w+)(?:[/<].*)?$/.exec(printed) ?? [];
  const parts = printed.replace(/\[.*/, "").split(/::| [>›] |#|\./).slice(-2);
  return [
    printed,
    printed.replace(/^ {0,4}Scenario: /, ""),
    ...suite ? [`${suite}.${name}`] : [],
    parts.join("."),
    (parts.at(-1) ?? "").replace(/[/(].*/, "")
  ];
}
function caseNamed(cases, printed) {
  for (const spelling of spellingsOf(printed)) {
    const [match, another] = cases.filter(({ name }) => name === spelling);
    if (match) return another ? void 0 : match;
  }
  return void 0;
}

// src/build/tests/lit-suites.ts
var SUITE_CONFIG = /^lit\.(?:site\.)?cfg(?:\.py)?(?:\.in)?$/;
var LOCAL_CONFIGS = ["lit.local.cfg", "lit.local.cfg.py"];
var LIT_CONFIGS = ["lit.cfg", "lit.cfg.py", ...LOCAL_CONFIGS];
var NAME2 = /^[ \t]{0,40}config\.name[ \t]{0,4}=[ \t]{0,4}(["'])([^"'\n]{1,200})\1[ \t]{0,40}(?:#|$)/m;
var isLocalConfig = (path4) => LOCAL_CONFIGS.includes(baseName(path4));
var LitSuites = class {
  constructor(sources) {
    this.sources = sources;
    const configs = [...sources.tree.files.keys()].filter(
      (path4) => path4.includes("lit.") && SUITE_CONFIG.test(baseName(path4))
    );
    sources.load(configs);
    for (const [folder, paths] of groupBy(configs, folderOf)) {
      const name = paths.map((path4) => NAME2.exec(sources.text(path4) ?? "")?.[2]).find(Boolean);
      this.#byFolder.set(folder, { name, folder, configs: paths });
    }
  }
  sources;
  #byFolder = /* @__PURE__ */ new Map();
  #flatPaths = /* @__PURE__ */ new Map();
  /** The innermost suite that holds a file. */
  suiteOf(path4) {
    for (const folder of foldersAbove2(path4)) if (this.#byFolder.has(folder)) return this.#byFolder.get(folder);
    return void 0;
  }
  /** The files that may be the test of this name. Two suites can have the same name. */
  filesNamed(name) {
    const parsed = parseLitName(name);
    if (!parsed) return [];
    const suites = [...this.#byFolder.values()];
    const named = suites.filter((suite) => flattened(suite.name ?? "") === flattened(parsed.suite));
    const { files } = this.sources.tree;
    return (named.length > 0 ? named : suites.filter((suite) => suite.name === void 0)).flatMap((suite) => {
      const path4 = suite.folder === "" ? parsed.path : `${suite.folder}/${parsed.path}`;
      if (files.has(path4)) return [path4];
      return name.includes(" :: ") ? [] : this.#flatPathsOf(suite).get(flattened(path4)) ?? [];
    });
  }
  /** The suite's own configs, and each `lit.local.cfg` from its folder down to the test's, whether it exists or not. */
  configsFor(path4) {
    const suite = this.suiteOf(path4);
    const folders = foldersAbove2(path4).filter((folder) => isWithin(folder, suite?.folder ?? ""));
    const local = folders.reverse().flatMap((folder) => LOCAL_CONFIGS.map((name) => folder ? `${folder}/${name}` : name));
    return [...suite?.configs ?? [], ...local];
  }
  #flatPathsOf(suite) {
    return cached(this.#flatPaths, suite, () => {
      const paths = /* @__PURE__ */ new Map();
      for (const path4 of this.sources.tree.files.keys())
        if (isWithin(path4, suite.folder)) addTo(paths, flattened(path4), path4);
      return paths;
    });
  }
};
function foldersAbove2(path4) {
  const folders = [folderOf(path4)];
  while (folders.at(-1) !== "") folders.push(folderOf(folders.at(-1) ?? ""));
  return folders;
}

// src/build/tests/sources.ts
var Sources = class {
  constructor(project) {
    this.project = project;
    this.tree = project.snapshots.head;
  }
  project;
  tree;
  #lines = /* @__PURE__ */ new Map();
  #cases = /* @__PURE__ */ new Map();
  #folders;
  /** Reads these files with one call of git. */
  load(paths) {
    this.project.texts("head", paths);
  }
  text(path4) {
    return this.project.text("head", path4);
  }
  lines(path4) {
    return cached(this.#lines, path4, () => this.text(path4)?.split("\n") ?? []);
  }
  cases(path4) {
    return cached(this.#cases, path4, () => casesIn(path4, this.lines(path4)));
  }
  isFolder(path4) {
    if (this.tree.files.has(path4)) return false;
    if (!this.#folders) {
      this.#folders = /* @__PURE__ */ new Set([""]);
      for (const file of this.tree.files.keys())
        for (let folder = folderOf(file); !this.#folders.has(folder); folder = folderOf(folder))
          this.#folders.add(folder);
    }
    return this.#folders.has(path4);
  }
};

// src/llvm/lit.ts
function standardSubstitution(name) {
  if (/^%clang_(?:analyze_)?cc1$/.test(name)) return "clang -cc1";
  if (/^%clang(?:xx|_cl|_cpp|_dxc)?$/.test(name)) return "clang";
  if (/^%python$/i.test(name)) return "python";
  if (/^%(?:llvmshlibdir|shlibdir)$/.test(name)) return "lib";
  return /^%(?:\w{1,30}_triple|std_cxx[\d-]*|errc_\w+|shlibext|pluginext|exeext)$/.test(name) ? "" : void 0;
}
var isTestHelper = (program) => /^(?:FileCheck|not|count|split-file)(?:-\d+)?$/.test(program);
var startsNoTools = (words) => words[1] === "-cc1";
var isLlvmLibrary = (target) => /^(?:obj\.)?(?:LLVM[A-Z]\w*|LLVM|llvm_gtest\w*)$/.test(target);
var isLlvmHeader = (path4) => /(?:^|\/)include\/llvm(?:-c)?\//.test(path4);
var STARTS_A_NAMED_PROGRAM = /\bExecute(?:And|No)Wait\b/;
var LOADS_A_NAMED_PLUGIN = /\b(?:DynamicLibrary|PassPlugin)::/;
var withoutFolderNames = (code2) => code2.replace(/\bpath::append\([^;]{1,500}/g, (call) => call.replace(/"[\w.+-]{1,100}",/g, ""));
function programsAskedForFeatures(config) {
  const named = [...config.matchAll(/\bwhich\(\s{0,40}["']([\w.+-]{1,100})["']/g)].map((match) => match[1] ?? "");
  return config.includes("feature_config") ? ["llvm-config", ...named] : named;
}

// src/build/tests/substitutions.ts
var DEFINITION2 = /(?:\bsubstitutions\.\w{1,10}\((?:\d, ?)?\s{0,80}\(|\bToolSubst\()\s{0,80}r?(["'])([^"'\n]{1,100})\1\s{0,80},/g;
var STRING = /r?"[^"\n]*"|r?'[^'\n]*'/g;
var PLAIN_PYTHON = /^(?:[\s,()[\]+]|FindTool|command=|extra_args=)*$/;
var NAME3 = /%%|%\{[^}\s]{1,100}\}|%[/:]?[A-Za-z_][\w-]*/g;
var MOST_ROUNDS = 4;
var LONGEST_TEXT = 2e4;
function substitutionsIn(configs) {
  const found = /* @__PURE__ */ new Map();
  for (const config of configs) {
    for (const match of config.matchAll(DEFINITION2)) {
      const start = match.index + match[0].length;
      const value = restOfCall(config.slice(start, start + 2e3)).replace(
        /\b(?:unresolved|post|pre)=r?(["']).{0,20}?\1/g,
        ""
      );
      const strings = (value.match(STRING) ?? []).map((text) => text.replace(/^r?.|.$/g, ""));
      const isPlain = PLAIN_PYTHON.test(value.replace(STRING, ""));
      if (strings.length > 0 || !isPlain) addTo(found, match[2] ?? "", isPlain ? strings.join(" ") : void 0);
    }
  }
  return found;
}
function restOfCall(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"[^"\n]*"|'[^'\n]*'|[()]/g)) {
    if (token === "(") depth++;
    if (token === ")" && depth-- === 0) return text.slice(0, index);
  }
  return `${text} cut short`;
}
function builtIn(name, test) {
  const [, letter, rest = ""] = /^%[/:]?([sSptT])((?:[^A-Za-z].*)?)$/.exec(name) ?? /^%[/:]?([tT])(.*)$/.exec(name) ?? [];
  if (name === "%%") return "\0";
  if (/^%(?:basename_[st]|\{(?:pathsep|fs-sep|fs-src-root|fs-tmp-root|\/?[tT]:\w+|t:stem)\})/.test(name))
    return "temporary";
  if (!letter) return void 0;
  if (/t/i.test(letter)) return `temporary${rest}`;
  return `${SOURCE_ROOT}/${letter === "s" ? test : folderOf(test)}${rest}`;
}
function substituted(line, test, substitutions) {
  const unknown3 = /* @__PURE__ */ new Set();
  const valueOf2 = (name) => {
    const values = substitutions.get(name);
    const own3 = values?.every((value2) => value2 !== void 0) ? values.join(" ") : void 0;
    const value = own3 ?? standardSubstitution(name) ?? (values ? void 0 : builtIn(name, test));
    if (value === void 0) unknown3.add(name);
    return value ?? name.slice(1);
  };
  let text = line.replace(/%if [^%]{1,200}%\{(?=\s)|%else\s{0,4}%\{|%\}|%\(line[^)]{0,20}\)/g, " ");
  for (let round = 0; round < MOST_ROUNDS && text.length < LONGEST_TEXT; round++) text = text.replace(NAME3, valueOf2);
  for (const name of text.match(NAME3) ?? []) unknown3.add(name);
  const replaced = text.split(/\s+/).flatMap((word) => (substitutions.get(word) ?? []).map((value) => ({ word, value })));
  for (const { word, value } of replaced) {
    if (value === void 0) unknown3.add(word);
    else text += value.startsWith("-") ? ` ${value}` : ` ; ${value}`;
  }
  return { text: text.replaceAll("\0", "%"), unknown: [...unknown3] };
}

// src/build/tests/catalogue.ts
var MOST_FILES_SEARCHED = 3e3;
var Catalogue = class {
  constructor(project) {
    this.project = project;
    this.sources = new Sources(project);
  }
  project;
  sources;
  #suites;
  #filesByCase;
  #substitutions = /* @__PURE__ */ new Map();
  get suites() {
    return this.#suites ??= new LitSuites(this.sources);
  }
  substitutionsOf(configs) {
    const present = configs.filter((path4) => this.sources.tree.files.has(path4));
    return cached(
      this.#substitutions,
      present.join("\n"),
      () => substitutionsIn(present.map((path4) => this.sources.text(path4) ?? ""))
    );
  }
  /** The test sources that define a case of this name. */
  filesWithCase(name) {
    if (!this.#filesByCase) {
      this.#filesByCase = /* @__PURE__ */ new Map();
      const all2 = [...this.sources.tree.files.keys()].filter((path4) => hasCases(path4) && isTestLike(path4));
      const files = all2.length > MOST_FILES_SEARCHED ? [] : all2;
      this.sources.load(files);
      for (const file of files)
        for (const each of this.sources.cases(file)) if (each.name) addTo(this.#filesByCase, each.name, file);
    }
    return this.#filesByCase.get(name) ?? [];
  }
};
var catalogueOf = (facts, project) => facts.memo(Catalogue, project, () => new Catalogue(project));

// src/build/tests/logged.ts
import { posix as posix10 } from "node:path";
var known2 = /* @__PURE__ */ new WeakMap();
var pathsInText = (text) => withSlashes(text).split(/[\s"'`<>|;,()=]+/).filter((word) => word.includes("/")).map((word) => posix10.normalize(word.replace(/(?<=...):.*$|^-[IL]|^@/, "")));
function loggedPaths(failure) {
  const { detail, locations, excerpt, target } = failure;
  const commands = detail.type === "test" ? detail.commands ?? [] : [];
  const output = target?.includes(" :: ") ? excerpt.map((line) => line.replaceAll(target, "")) : excerpt;
  const paths = known2.get(failure) ?? unique([...locations.map(({ file }) => withSlashes(file)), ...[...commands, ...output].flatMap(pathsInText)]);
  known2.set(failure, paths);
  return paths;
}

// src/build/tests/model.ts
var NOTHING_KNOWN = {
  isLit: false,
  places: [],
  runLines: [],
  commands: [],
  inputs: [],
  configs: [],
  uses: () => void 0
};

// src/build/tests/places.ts
var MOST_CASES_PLACED = 20;
var LONGEST_STATEMENT2 = 30;
var caseNamesOf = (failure, { cases }) => cases.length > 0 ? cases.slice(0, MOST_CASES_PLACED) : [failure.target ?? ""];
function spotsOf({ target, locations }, { stack = [] }) {
  const inName = /^(\S{1,500}?\.\w{1,4})(?:::| [>›] |$)/.exec(target ?? "")?.[1];
  return [
    ...locations,
    ...stack.flatMap(({ file, line }) => file ? [{ file, line }] : []),
    ...inName ? [{ file: inName }] : []
  ];
}
function placeAt(text, lines, spots) {
  const failed = spots.flatMap(({ file, line: line2 }) => file === text.file && line2 && holds(lines, line2) ? [line2] : []);
  if (failed.length === 0) return { file: text.file, lines };
  const start = Math.max(...failed);
  let line = start;
  const goesOn = (code2 = ";") => text.file.endsWith(".py") ? /[,([{\\]\s*$/.test(code2.slice(-80)) : !code2.includes(";");
  while (line < Math.min(lines.last, start + LONGEST_STATEMENT2) && goesOn(text.lineAt(line))) line++;
  return { file: text.file, line, lines };
}
function placesByName(names2, textsFor, spots) {
  return names2.flatMap((name) => {
    const found = textsFor(name).flatMap((text) => {
      const match = caseNamed(text.cases, name);
      return match ? [placeAt(text, match, spots)] : [];
    });
    const logged = found.filter((place) => spots.some(({ file }) => file === place.file));
    if (logged.length > 0) return logged.slice(0, 1);
    return unique(found.map(({ file }) => file)).length === 1 ? found.slice(0, 1) : [];
  });
}
function placesByLine(textsOf2, spots) {
  for (const { file, line } of spots.filter((spot) => isTestLike(spot.file))) {
    for (const text of textsOf2(file)) {
      const around = text.cases.find((each) => holds(each, line ?? 0));
      if (around) return [placeAt(text, around, spots)];
    }
  }
  return [];
}
var wholeFile = (file, cases) => ({
  file,
  lines: cases.filter(({ name }) => name).length > 1 ? void 0 : { first: 1, last: Infinity }
});

// src/build/tests/diff-test.ts
function textOf2(file, hunk, above, find) {
  const shown = hunk.lines.filter(({ kind }) => kind !== "-");
  const start = shown[0]?.newLine ?? 1;
  const lines = [...start > 1 ? above : [], ...shown.map(({ text }) => text)];
  const offset = start - 1 - (lines.length - shown.length);
  return {
    file: file.path,
    cases: find(lines).map((each) => ({ ...each, first: each.first + offset, last: each.last + offset })),
    lineAt: (line) => lines[line - offset - 1]
  };
}
function textsOf(facts, file) {
  if (!file?.hunks || !hasCases(file.path)) return [];
  const { hunks, path: path4 } = file;
  return facts.memo(
    textsOf,
    file,
    () => hunks.map((hunk) => textOf2(file, hunk, [hunk.heading], (lines) => casesIn(path4, lines)))
  );
}
function textsByCase(facts) {
  return facts.memo(textsByCase, void 0, () => {
    const index = /* @__PURE__ */ new Map();
    for (const text of facts.change.files.filter(({ path: path4 }) => isTestLike(path4)).flatMap((file) => textsOf(facts, file)))
      for (const { name } of text.cases) if (name) addTo(index, name, text);
    return index;
  });
}
function isLitFileOf(failure, candidate) {
  const { suite = "", path: path4 = "" } = parseLitName(failure.target ?? "") ?? {};
  if (!endsWithPath(flattened(candidate), flattened(path4))) return false;
  const logged = loggedPaths(failure).filter((each) => flattened(each).endsWith(`/${flattened(path4)}`));
  if (logged.length > 0) return logged.some((each) => endsWithPath(each, candidate));
  const project = flattened(suite).toLowerCase().split("_")[0] ?? "";
  const folders = candidate.slice(0, -path4.length).toLowerCase().split("/").filter(Boolean);
  return folders.length === 1 || folders.some((folder) => flattened(folder).split("_")[0] === project);
}
function litFilesIn(facts, failure) {
  const { path: path4 = "" } = parseLitName(failure.target ?? "") ?? {};
  const byName = facts.memo(
    litFilesIn,
    void 0,
    () => groupBy(facts.change.files, (file) => flattened(baseName(file.path)))
  );
  const named = (name) => byName.get(flattened(name)) ?? [];
  const tails = path4.split("/").map((_, at, segments) => segments.slice(at).join("/"));
  return {
    file: named(baseName(path4)).find((file) => isLitFileOf(failure, file.path)),
    configs: LIT_CONFIGS.flatMap(named).map((config) => config.path).filter((config) => tails.some((tail) => isLitFileOf(failure, `${folderOf(config)}/${tail}`)))
  };
}
function litPlaces(file, { locations }) {
  const failed = locations.flatMap(
    (place) => place.line && endsWithPath(withSlashes(place.file), file.path) ? [place.line] : []
  );
  const cases = (file.hunks ?? []).flatMap((hunk) => textOf2(file, hunk, ["define", ""], litCases).cases);
  const places = failed.map((line) => ({ file: file.path, line, lines: cases.find((each) => holds(each, line)) }));
  return places.length > 0 ? places : [{ file: file.path }];
}
function diffTest(facts, failure, detail, isLit) {
  if (isLit) {
    const { file, configs } = litFilesIn(facts, failure);
    return { ...NOTHING_KNOWN, isLit, configs, places: file ? litPlaces(file, failure) : [] };
  }
  const logged = spotsOf(failure, detail);
  const spots = logged.flatMap(({ file, line }) => {
    const changed = facts.changedFile(file);
    return changed ? [{ file: changed.path, line }] : [];
  });
  const isPlacedElsewhere = (file) => logged.some((spot) => isTestLike(spot.file)) && !spots.some((spot) => spot.file === file);
  const textsFor = (name) => spellingsOf(name).flatMap((spelling) => textsByCase(facts).get(spelling) ?? []).filter(({ file }) => !isPlacedElsewhere(file));
  const byStem = facts.memo(diffTest, void 0, () => groupBy(facts.change.files, ({ path: path4 }) => stemOf(path4)));
  const namesakes = (byStem.get(failure.target ?? "") ?? []).filter(
    ({ path: path4 }) => isTestLike(path4) && (hasCases(path4) || isScript(path4))
  );
  const isWhole = logged.every(({ line }) => line === void 0) && detail.cases.length === 0;
  const searches = [
    placesByName(caseNamesOf(failure, detail), textsFor, spots),
    placesByLine((file) => textsOf(facts, facts.changedAt(file)), spots),
    spots.filter(({ file }) => isTestLike(file) && hasCases(file)).slice(0, 1),
    namesakes.map(
      (file) => isWhole && !textsOf(facts, file).some(({ cases }) => cases.some(({ name }) => name)) ? wholeFile(file.path, []) : { file: file.path }
    )
  ];
  return { ...NOTHING_KNOWN, places: searches.find((places) => places.length > 0) ?? [] };
}
function isInNamedCase(facts, file, line) {
  const cases = facts.project ? catalogueOf(facts, facts.project).sources.cases(file.path) : textsOf(facts, file).flatMap((text) => text.cases);
  return cases.some((each) => each.name !== void 0 && holds(each, line));
}

// src/build/tests/programs.ts
var PLAIN_TOOLS = new Set(
  `: [ awk base64 basename cat cd chmod cmp cp cut diff dirname echo egrep export false fgrep grep gzip head hexdump ln ls
   md5sum mkdir mv od printf pwd readlink realpath rm rmdir sed set sha256sum sleep sort stat tail tar tee test touch tr
   true ulimit umask uniq unset wc xxd`.split(/\s+/)
);
var RUNNERS = /* @__PURE__ */ new Set(["!", "env", "not", "timeout", "nice", "valgrind"]);
var PLAIN_CMAKE_TOOL = /^(?:cat|compare_files|copy\w*|echo|false|make_directory|remove\w*|rename|rm|sleep|touch|true)$/;
var programName = (word) => baseName(word).replace(/\.exe$/i, "");
function withoutRunners(words) {
  const isEnv = (at2) => words[at2 + 1] === "-E" && words[at2 + 2] === "env";
  let at = 0;
  for (let word = words[0]; word !== void 0; word = words[at]) {
    if (isEnv(at)) at += 3;
    else if (word === "-u") at += 2;
    else if (RUNNERS.has(programName(word)) || /^(?:-|\w+=|[\d.]+[smh]?$)/.test(word)) at++;
    else break;
  }
  return words.slice(at);
}
var isPlainTool = ([program = "", option, tool = ""]) => PLAIN_TOOLS.has(programName(program)) || (isUnknown(program) || /cmake/i.test(baseName(program))) && option === "-E" && PLAIN_CMAKE_TOOL.test(tool);
var isLoadable = ({ type }) => type === "module" || type === "shared";
var isRunnable = (target) => target.type === "executable" || isLoadable(target);
var indexes2 = /* @__PURE__ */ new WeakMap();
function indexOf(graph) {
  const known3 = indexes2.get(graph);
  if (known3) return known3;
  const index = /* @__PURE__ */ new Map();
  for (const target of [...graph.targets.values()].filter(isRunnable))
    for (const name of unique([target.name, target.outputName, ...target.aliases])) addTo(index, name, target);
  for (const { target: name = "", words, inputs } of graph.facts.rules) {
    const owner = graph.targets.get(name);
    const runnables = inputs.flatMap((input) => graph.find(input) ?? []).filter(isRunnable);
    const copies = words.flatMap((word, at) => /^(?:create_symlink|copy)$/.test(word) ? words[at + 2] ?? [] : []);
    if (owner && isRunnable(owner)) for (const copy2 of copies) addTo(index, programName(copy2), owner);
    else if (owner && inputs.some((input) => input.startsWith("/") && programName(input) === name))
      for (const runnable of runnables) addTo(index, name, runnable);
  }
  indexes2.set(graph, index);
  return index;
}
function programsNamed(graph, word) {
  const index = indexOf(graph);
  const expressions = [...word.matchAll(/\$<TARGET_\w{1,30}:([\w.+:-]{1,200})/g)].map((match) => match[1] ?? "");
  const stem = artifactStem(word);
  const names2 = [
    ...expressions,
    programName(word),
    stem,
    ...isLibraryFile(word) ? [`lib${stem}`] : [],
    word.replace(/^-l/, "")
  ];
  return unique(names2.flatMap((name) => index.get(name) ?? []));
}

// src/build/tests/run-lines.ts
var DIRECTIVE3 = /\b(RUN|DEFINE|REDEFINE):(.*)/;
var LONGEST_COMMAND = 2e4;
var hasRunLine = (content) => content.includes("RUN:");
function runLinesOf(lines) {
  const directives = [];
  for (const [index, line] of lines.entries()) {
    const [, keyword, rest = ""] = line.includes(":") && DIRECTIVE3.exec(line) || [];
    if (!keyword) continue;
    const open2 = directives.at(-1);
    if (open2?.text.endsWith("\\"))
      Object.assign(open2, { text: `${open2.text.slice(0, -1)} ${rest.trim()}`, last: index + 1 });
    else directives.push({ keyword, text: rest.trim(), first: index + 1, last: index + 1 });
  }
  const defined = /* @__PURE__ */ new Map();
  return directives.flatMap(({ keyword, text, first, last }) => {
    if (keyword === "RUN") return [{ text: expanded2(text, defined), first, last }];
    const split = text.indexOf("=");
    defined.set(text.slice(0, split).trim(), text.slice(split + 1).trim());
    return [];
  });
}
function expanded2(text, defined) {
  for (let round = 0; round < 5 && defined.size > 0 && text.length < LONGEST_COMMAND; round++) {
    let room = LONGEST_COMMAND;
    text = text.replace(/%\{[\w:-]{1,100}\}/g, (name) => {
      const value = defined.get(name) ?? name;
      return (room -= value.length) > 0 ? value : name;
    });
  }
  return text;
}

// src/build/tests/shell.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
var ENDS_A_COMMAND = /* @__PURE__ */ new Set(["|", "||", "|&", "&&", "&", ";", "(", ")", "<(", ">("]);
var LONGEST_LINE = 8e3;
function commandsIn(line) {
  if (line.length > LONGEST_LINE || /\$\(|`/.test(line.replace(/'[^']*'/g, ""))) return void 0;
  const commands = [[]];
  for (const entry of (0, import_shell_quote.parse)(line.replaceAll("${", "$ {").replaceAll("#", "_"), (name) => `$${name}`)) {
    if (typeof entry === "string") commands.at(-1)?.push(entry);
    else if ("pattern" in entry) commands.at(-1)?.push(entry.pattern);
    else if ("op" in entry && ENDS_A_COMMAND.has(entry.op)) commands.push([]);
  }
  return commands.filter((words) => words.length > 0);
}
var quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

// src/build/generators.ts
var indexes3 = /* @__PURE__ */ new WeakMap();
function generatorsIn(graph) {
  if (!indexes3.has(graph)) indexes3.set(graph, new Generators(graph));
  return indexes3.get(graph);
}
function writersOf(written, name, isFound = () => true) {
  const tail = folded2(withoutLeadingDots(name));
  const namesakes = written.get(baseName(tail)) ?? [];
  const exact = namesakes.filter(
    ({ output }) => endsWithPath(folded2(output), tail) && (!output.startsWith("/") || isFound(output))
  );
  return unique(exact.map(({ writer }) => writer));
}
var Generators = class {
  constructor(graph) {
    this.graph = graph;
    this.#byTarget = groupBy(graph.facts.rules, (rule2) => rule2.target);
    for (const writer of graph.facts.rules) {
      for (const output of writer.outputs) addTo(this.#byOutput, output, writer);
      const undeclared = writer.isTableGen ? [] : writer.words.filter((word) => /\w\.\w{1,10}$/.test(word)).map((word) => word.replace(/^.*[>=]/, ""));
      for (const output of [
        ...writer.outputs,
        ...undeclared.filter((word) => !word.startsWith("/") || word.startsWith(BUILD_ROOT))
      ])
        addTo(this.#rules, folded2(baseName(output)), { output, writer });
    }
    for (const writer of graph.facts.configured)
      addTo(this.#configured, folded2(baseName(writer.output)), { output: writer.output, writer });
  }
  graph;
  #rules = /* @__PURE__ */ new Map();
  #configured = /* @__PURE__ */ new Map();
  #byTarget;
  #byOutput = /* @__PURE__ */ new Map();
  /** The commands that may write a file, given as an include or a command spells it. */
  rulesFor(name, isFound) {
    return writersOf(this.#rules, name, isFound);
  }
  configuredAs(name, isFound) {
    return writersOf(this.#configured, name, isFound);
  }
  /** The commands that run before or for a target, and that may write more than they declare. TableGen does not. */
  runFor(target) {
    const rules = new Set([...this.graph.prerequisitesOf(target)].flatMap((name) => this.#byTarget.get(name) ?? []));
    for (const rule2 of rules)
      for (const input of rule2.inputs) for (const other of this.#byOutput.get(input) ?? []) rules.add(other);
    return [...rules].filter((rule2) => !rule2.isTableGen && rule2.words.length > 0);
  }
  /** The project's own programs and libraries that a command names. */
  programsOf({ words, inputs }) {
    if (words.length === 5 && words[1] === "-E" && words[2] === "create_symlink") return [];
    const named = [...words, ...inputs].flatMap((word) => {
      const inExpressions = [...word.matchAll(/\$<TARGET_\w{1,30}:([^<>,]{1,200})/g)].map((match) => match[1] ?? "");
      const byPath = word.startsWith(BUILD_ROOT) || word.startsWith("./") ? this.graph.targetFor(word) : void 0;
      return [byPath, ...[word, ...inExpressions].map((name) => this.graph.find(name))];
    });
    return unique(named.flatMap((target) => target && target.sources.length > 0 ? [target] : []));
  }
};

// src/build/tests/uses.ts
var SOURCE_PATH = new RegExp(String.raw`${SOURCE_ROOT}(?![\w.-])[^"'<>;:,|=\n]*`, "g");
var OPEN_PART = /[*?[{$\ue000].*/s;
function pathsIn(word) {
  return (word.match(SOURCE_PATH) ?? []).flatMap((path4) => path4.includes(" ") ? [path4, path4.slice(0, path4.indexOf(" "))] : [path4]).flatMap((path4) => repositoryPath(OPEN_PART.test(path4) ? folderOf(path4.replace(OPEN_PART, "")) : path4) ?? []);
}
var Uses = class {
  constructor(build, sources) {
    this.build = build;
    this.sources = sources;
  }
  build;
  sources;
  targets = /* @__PURE__ */ new Set();
  toExamine = /* @__PURE__ */ new Set();
  files = /* @__PURE__ */ new Set();
  folders = /* @__PURE__ */ new Set();
  #rules = /* @__PURE__ */ new Set();
  entries = [];
  gap;
  get result() {
    const { build, targets, toExamine, files, folders, entries, gap } = this;
    return {
      build,
      targets: [...targets],
      toExamine: [...toExamine],
      files: [...files],
      folders: [...folders],
      entries,
      gap
    };
  }
  doubt(gap) {
    this.gap ??= gap;
  }
  addTarget({ name }, isExamined = true) {
    this.targets.add(name);
    if (isExamined) this.toExamine.add(name);
  }
  addPath(path4) {
    (this.sources.isFolder(path4) ? this.folders : this.files).add(path4);
  }
  addCommand(words) {
    const command = withoutRunners(words);
    const [program] = command;
    const targets = program === void 0 ? [] : programsNamed(this.build.head, program);
    for (const target of targets) this.addTarget(target, !startsNoTools(command) && !isTestHelper(target.name));
    const isPlain = targets.length === 0 && isPlainTool(command);
    for (const word of words) if (word !== program) this.addWord(word);
    if (program === void 0 || isPlain) return;
    const scripts = pathsIn(program).filter(
      (path4) => this.sources.tree.files.has(path4) || this.sources.tree.symlinks.has(path4)
    );
    for (const script of scripts) this.files.add(script);
    if (scripts.length > 0 || targets.length === 0 && !isTestHelper(programName(program)))
      this.doubt(
        isUnknown(program) ? say`The test runs a program that CMake finds on the machine, and we cannot tell what that program reads.` : say`The test runs ${baseName(program)}, and we cannot tell what that reads or starts.`
      );
  }
  /** An argument or a value may name a file, a folder, a program or something that the build writes. */
  addWord(word) {
    for (const path4 of pathsIn(word)) this.addPath(path4);
    for (const part of /* @__PURE__ */ new Set([word, ...word.split(/[\s=,;:@"']+/)])) {
      if (part === "" || this.sources.tree.files.has(repositoryPath(part) ?? "")) continue;
      for (const target of programsNamed(this.build.head, part)) this.addTarget(target, !isTestHelper(target.name));
      if (!part.startsWith("-")) this.addGenerated(baseName(part));
    }
  }
  /** A command that runs in a folder of the repository can name files outside that folder. */
  addRelativePaths(folder, words) {
    for (const word of words.flatMap((each) => each.split("=")))
      if (word.startsWith("..")) this.addWord(`${SOURCE_ROOT}/${folder}/${word}`);
  }
  /** Whatever writes a file of this name into the build folder. */
  addGenerated(name) {
    const generators = generatorsIn(this.build.head);
    for (const { source } of generators.configuredAs(name)) if (source !== void 0) this.addPath(source);
    for (const rule2 of generators.rulesFor(name)) this.addRule(rule2);
  }
  /** TableGen writes code, which reach follows by itself. */
  addRule(rule2) {
    if (rule2.isTableGen || this.#rules.has(rule2)) return;
    this.#rules.add(rule2);
    for (const word of [...rule2.inputs, ...rule2.words]) this.addWord(word);
  }
};

// src/build/tests/lit-test.ts
var DEPENDS_ON_FEATURES = /\b(?:REQUIRES|UNSUPPORTED|XFAIL):|%if /;
function litFileOf({ suites }, failure) {
  const files = suites.filesNamed(failure.target ?? "");
  const logged = files.length > 1 ? loggedPaths(failure) : [];
  const named = files.filter((file) => logged.some((path4) => endsWithPath(path4, file)));
  return files.length === 1 ? files[0] : named.sort((a, b) => b.length - a.length)[0];
}
function litTest(catalogue, failure, detail, file) {
  const lines = catalogue.sources.lines(file);
  const runLines = runLinesOf(lines);
  const configs = catalogue.suites.configsFor(file);
  const logged = loggedCommands(failure, detail, file);
  const shown = runLines.map((run) => logged.some((command) => isExpansionOf(command, run)));
  const scripts = runLines.map(({ text }) => substituted(text, file, catalogue.substitutionsOf(configs)));
  const explained2 = new Set(scripts.flatMap((script, at) => shown[at] ? script.unknown : []));
  const unknown3 = scripts.flatMap((script) => script.unknown).find((name) => !explained2.has(name));
  const texts = [...scripts.filter((script) => script.unknown.length === 0).map((script) => script.text), ...logged];
  const parsed = texts.map(commandsIn);
  const commands = parsed.flatMap((each) => each ?? []);
  const ran = logged.length > 0 ? logged : scripts.map((script) => script.text);
  const inputs = unique(ran.flatMap((text) => (commandsIn(text) ?? []).flat().flatMap(pathsIn)));
  const gap = unknown3 && say`The test uses ${unknown3}, and neither the log nor lit's configuration shows what that stands for.` || runLines.length === 0 && say`The test has no RUN line, so we cannot tell what it runs.` || parsed.includes(void 0) && say`The test has a command that we could not follow.` || void 0;
  const failed = failure.locations.flatMap(
    (place) => place.line && endsWithPath(withSlashes(place.file), file) ? [place.line] : []
  );
  const cases = litCases(lines);
  let uses2;
  const test = {
    isLit: true,
    places: (failed.length > 0 ? failed : [crashedIn(failure, lines)]).map((line) => ({
      file,
      line: failed.length > 0 ? line : void 0,
      lines: cases.length === 1 ? cases[0] : cases.find((each) => holds(each, line ?? 0))
    })),
    runLines,
    commands,
    inputs: inputs.filter((path4) => path4 !== file && !catalogue.sources.isFolder(path4)),
    configs,
    uses: () => uses2 ??= usesOf(catalogue, failure, test, file, gap)
  };
  return test;
}
function loggedCommands(failure, { commands = [] }, file) {
  const root = loggedPaths(failure).find((path4) => path4.endsWith(`/${file}`))?.slice(0, -file.length - 1);
  if (!root) return [];
  const isWindows = /^[A-Za-z]:/.test(root);
  return commands.filter((command) => !command.endsWith("\u2026")).map(
    (command) => (isWindows ? command.replace(/\\+(?=[\w.])/g, "/") : command).replaceAll(`${root}/`, `${SOURCE_ROOT}/`)
  );
}
function isExpansionOf(command, { text }) {
  let at = 0;
  for (const word of text.split(/\s+/).filter((each) => !each.includes("%"))) {
    at = command.indexOf(word, at);
    if (at < 0) return false;
    at += word.length;
  }
  return text.split("|").length === command.split("|").length;
}
function crashedIn({ excerpt }, lines) {
  const name = /Running pass .{1,300} on function ['"]@?([\w.$]{1,200})['"]/.exec(excerpt.join("\n"))?.[1];
  return name && lines.findIndex((line) => line.startsWith("define") && line.includes(`@${name}(`)) + 1 || void 0;
}
function usesOf(catalogue, failure, test, file, gap) {
  const { sources, project } = catalogue;
  const uses2 = new Uses(project.buildFor(failure), sources);
  uses2.doubt(gap);
  for (const path4 of [file, ...test.configs]) uses2.files.add(path4);
  for (const command of test.commands) uses2.addCommand(command);
  const text = sources.text(file) ?? "";
  if (DEPENDS_ON_FEATURES.test(text)) {
    const names2 = test.configs.flatMap((config) => programsAskedForFeatures(sources.text(config) ?? ""));
    for (const target of names2.flatMap((name) => programsNamed(uses2.build.head, name))) uses2.addTarget(target, false);
  }
  sources.load(test.inputs);
  const compiled2 = [file, ...test.inputs].filter((path4) => /include|import/.test(sources.text(path4) ?? ""));
  for (const path4 of project.includes.reach(compiled2).keys()) uses2.files.add(path4);
  for (const input of test.inputs) if (/(?:^|\/)Inputs\//.test(input)) uses2.folders.add(folderOf(input));
  for (const folder of [...uses2.folders]) uses2.addRelativePaths(folder, test.commands.flat());
  return uses2.result;
}

// src/build/tests/ctest.ts
var NAMES_INPUTS = ["ENVIRONMENT", "ENVIRONMENT_MODIFICATION", "REQUIRED_FILES", "DL_PATHS"];
var programOf = (graph, { words }) => programsNamed(graph, withoutRunners(words)[0] ?? "").find(({ type }) => type === "executable");
var indexes4 = /* @__PURE__ */ new WeakMap();
function indexOf2(graph) {
  const index = indexes4.get(graph) ?? { byProgram: /* @__PURE__ */ new Map(), byFixture: /* @__PURE__ */ new Map(), byPath: /* @__PURE__ */ new Map() };
  if (indexes4.has(graph)) return index;
  for (const test of [...graph.facts.tests.values(), ...graph.facts.discoveredTests]) {
    addTo(index.byProgram, programOf(graph, test), test);
    for (const path4 of new Set(test.words.flatMap(pathsIn))) addTo(index.byPath, path4, test);
    for (const property of ["FIXTURES_SETUP", "FIXTURES_CLEANUP"])
      for (const fixture of test.properties.get(property) ?? []) addTo(index.byFixture, fixture, test);
  }
  indexes4.set(graph, index);
  return index;
}
var entriesRunning = (graph, program) => indexOf2(graph).byProgram.get(program) ?? [];
function discoveredCase({ properties }, name) {
  const [prefix = "", suffix = ""] = ["TEST_PREFIX", "TEST_SUFFIX"].map((key) => properties.get(key)?.[0]);
  return name.startsWith(prefix) && name.endsWith(suffix) ? name.slice(prefix.length, name.length - suffix.length) : void 0;
}
var entriesNaming = (graph, path4) => indexOf2(graph).byPath.get(path4)?.length ?? 0;
var valuesOf = ({ properties }, ...keys) => keys.flatMap((key) => properties.get(key) ?? []);
function withFixtures(graph, entries) {
  const tests = new Set(entries);
  for (const test of tests) {
    for (const name of valuesOf(test, "DEPENDS")) tests.add(graph.facts.tests.get(name) ?? test);
    for (const fixture of valuesOf(test, "FIXTURES_REQUIRED"))
      for (const other of indexOf2(graph).byFixture.get(fixture) ?? []) tests.add(other);
  }
  return tests;
}
var sameEntry = ({ facts }, { name }) => facts.tests.get(name) ?? facts.discoveredTests.find((test) => test.name === name);
function describeEntries(graph, entries) {
  const tests = withFixtures(
    graph,
    entries.flatMap((entry) => sameEntry(graph, entry) ?? [])
  );
  return JSON.stringify([...tests].map((test) => [test.name, test.words, test.workingDirectory, [...test.properties]]));
}
function addEntries(uses2, entries) {
  const { head } = uses2.build;
  uses2.entries = entries;
  for (const test of withFixtures(head, entries)) {
    const { words, workingDirectory = "", folder } = test;
    const values = [...valuesOf(test, ...NAMES_INPUTS), workingDirectory];
    uses2.addCommand(words);
    for (const value of values) uses2.addWord(value);
    const from = repositoryPath(workingDirectory);
    if (from !== void 0) uses2.addRelativePaths(from, words);
    if ([...withoutRunners(words).slice(1), ...values, ...valuesOf(test, "DEPENDS", "FIXTURES_REQUIRED")].some(isUnknown))
      uses2.doubt(say`The CMake code that adds the test ${test.name} uses a value known only on the CI machine.`);
    for (const rule2 of head.facts.rules) if (rule2.folder === folder && !rule2.outputs.every(isCode)) uses2.addRule(rule2);
  }
}

// src/build/tests/program-test.ts
var NATIVE = /* @__PURE__ */ new Set(["ctest", "gtest", "catch2", "doctest", "boost", "junit"]);
var DATA_NAME = /["']([\w./-]{1,200}\.\w{1,10})["']/g;
function programTest(catalogue, failure, detail) {
  const { project, sources } = catalogue;
  const name = failure.target ?? "";
  const spots = spotsOf(failure, detail).flatMap(({ file, line }) => {
    const own4 = project.fileNamed(file);
    return own4 ? [{ file: own4, line }] : [];
  });
  const isNative = NATIVE.has(detail.framework) && !/^\S+\.py::/.test(name);
  const build = isNative ? buildWith(catalogue, failure, detail) : void 0;
  const declared2 = /^(?:ctest|junit)$/.test(detail.framework) ? build?.head.facts.tests.get(name) : void 0;
  const named = build ? programsFor(build, declared2, detail, name) : [];
  const discovered = declared2 ? [] : build?.head.facts.discoveredTests ?? [];
  const names2 = unique([
    ...caseNamesOf(failure, detail),
    ...discovered.flatMap((test) => discoveredCase(test, name) ?? [])
  ]);
  const textOf4 = (file) => ({
    file,
    cases: sources.cases(file),
    lineAt: (line) => sources.lines(file)[line - 1]
  });
  const textsOf2 = (files) => {
    const wanted = unique(files).filter(hasCases);
    sources.load(wanted);
    return wanted.map(textOf4);
  };
  const own3 = named.flatMap((program) => program.sources.map(({ path: path4 }) => path4));
  const searches = [
    () => placesByName(names2, () => textsOf2(spots.map(({ file }) => file)), spots),
    () => placesByName(names2, () => textsOf2(own3), spots),
    () => placesByLine((file) => textsOf2([file]), spots),
    () => declared2 || own3.length > 0 ? [] : placesByName(
      names2,
      (each) => textsOf2(spellingsOf(each).flatMap((spelling) => catalogue.filesWithCase(spelling))),
      spots
    ),
    () => declared2 && build ? filesOfEntry(catalogue, build, declared2, own3) : [],
    () => spots.filter(({ file }) => isTestLike(file) && hasCases(file)).slice(0, 1)
  ];
  const places = firstOf(searches, (search) => [search()].find((found) => found.length > 0)) ?? [];
  const programs = named.length > 0 || declared2 || !build ? named : programsCompiling(build, places[0]?.file);
  const running = build ? programs.flatMap((program) => entriesRunning(build.head, program)) : [];
  const entry = declared2 ?? running.find((test) => discovered.includes(test));
  const commands = entry ? [entry.words] : (detail.commands ?? []).flatMap((command) => commandsIn(command) ?? []);
  const given = (entry?.words ?? []).flatMap(pathsIn).filter((path4) => !sources.isFolder(path4));
  let uses2;
  const findUses = () => {
    if (!build || !declared2 && programs.length === 0) return void 0;
    const found = new Uses(build, sources);
    for (const program of programs) found.addTarget(program);
    addEntries(found, declared2 ? [declared2] : running);
    return found.result;
  };
  return {
    ...NOTHING_KNOWN,
    places,
    commands,
    entry,
    inputs: unique([...given, ...places.flatMap((place) => dataNamedIn(catalogue, place))]).filter(
      (path4) => !places.some(({ file }) => file === path4)
    ),
    uses: () => uses2 ??= findUses()
  };
}
function buildWith({ project }, failure, { program }) {
  if (project.sourceDirs(failure.build?.sourceDir).length === 0) return void 0;
  const usual = project.buildFor(failure);
  const has = ({ head }) => program ? programsNamed(head, program).length > 0 : head.facts.tests.has(failure.target ?? "");
  if (has(usual)) return usual;
  const wider = usual.with({ doubts: { disabledOptions: true } });
  return has(wider) || wider.head.targets.size > usual.head.targets.size ? wider : usual;
}
function programsFor({ head }, entry, { program }, name) {
  const direct = entry && programOf(head, entry);
  if (direct) return [direct];
  const words = entry ? [...entry.words, name] : [program ?? ""];
  return unique(words.flatMap((word) => programsNamed(head, word))).filter(({ type }) => type === "executable");
}
function programsCompiling({ head }, file = "") {
  const owners = head.ownersOf(file).map(({ target }) => target);
  const libraries = owners.filter(({ type }) => type !== "executable");
  const users = libraries.length === 0 ? [] : [...head.targets.values()].filter(
    (target) => libraries.some(({ name }) => target.type === "executable" && head.closureOf(target).has(name))
  );
  return unique([...owners.filter(({ type }) => type === "executable"), ...users]);
}
function filesOfEntry({ sources }, { head }, entry, own3) {
  const compiled2 = own3.filter((path4) => isSource(path4) && isTestLike(path4));
  const main = compiled2.length === 1 ? compiled2 : compiled2.filter((path4) => stemOf(path4) === entry.name);
  const program = programOf(head, entry);
  const isShared2 = program !== void 0 && entriesRunning(head, program).length > 1;
  const scripts = entry.words.flatMap(pathsIn).filter((path4) => isScript(path4) && sources.tree.files.has(path4) && entriesNaming(head, path4) === 1);
  return [
    ...main.map((file) => isShared2 ? { file } : wholeFile(file, sources.cases(file))),
    ...scripts.map((file) => wholeFile(file, sources.cases(file)))
  ];
}
function dataNamedIn({ sources, project }, { file, lines }) {
  const text = lines ? sources.lines(file).slice(lines.first - 1, lines.last).join("\n") : "";
  return [...text.matchAll(DATA_NAME)].flatMap(([, spelled = ""]) => {
    const [only2, another] = isCode(spelled) ? [] : project.includes.index.endingIn(withoutLeadingDots(spelled).replace(/^\/+/, ""));
    return only2 && !another && (spelled.includes("/") || isInTestFolder(only2)) ? [only2] : [];
  });
}

// src/build/tests/known-test.ts
function isLitTest({ detail, target }) {
  if (detail.type !== "test" || !parseLitName(target ?? "")) return false;
  return detail.framework === "lit" || detail.framework === "junit" && !target?.includes("::");
}
function knownTest(facts, failure) {
  return facts.memo(knownTest, failure, () => {
    const { detail } = failure;
    if (detail.type !== "test") return NOTHING_KNOWN;
    if (!facts.project) return diffTest(facts, failure, detail, isLitTest(failure));
    const catalogue = catalogueOf(facts, facts.project);
    if (!isLitTest(failure)) return programTest(catalogue, failure, detail);
    facts.memo(readLitTests, void 0, () => readLitTests(catalogue, facts.failures.filter(isLitTest)));
    const file = litFileOf(catalogue, failure);
    if (file) return litTest(catalogue, failure, detail, file);
    return detail.framework === "lit" ? diffTest(facts, failure, detail, true) : programTest(catalogue, failure, detail);
  });
}
function readLitTests(catalogue, failures) {
  const files = failures.flatMap((failure) => litFileOf(catalogue, failure) ?? []);
  catalogue.sources.load(files.flatMap((file) => [file, ...catalogue.suites.configsFor(file)]));
}

// src/rules/advisor.ts
var advisor = rule({
  id: "advisor",
  stage: "change",
  appliesTo: "any",
  claims(failure, facts) {
    if (!failure.advisor) return [];
    if (failure.advisor === "failing-at-base") {
      const evidence2 = [{ text: say`LLVM's advisor saw the same failure at the base commit.` }];
      return [{ type: "excuse", basis: "observed", cause: "broken-base", evidence: evidence2, nextStep: UPDATE_THE_BRANCH }];
    }
    const evidence = [{ text: say`LLVM's advisor knows that this failure sometimes happens on the main branch too.` }];
    const editsTest2 = knownTest(facts, failure).places.some(({ file }) => facts.changedAt(file));
    if (editsTest2) return [{ type: "remark", evidence }];
    const cause = kindOf(failure) === "link" ? "link-flake" : "flaky-test";
    return [{ type: "excuse", basis: "observed", cause, evidence, nextStep: RERUN }];
  }
});

// src/llvm/runtimes.ts
var RUNTIMES_FOLDER = /^(?:llvm\/)?runtimes\//;
var HOST_OUTPUT = /^(?:bin|tools|unittests)[/\\]|^lib[/\\](?:lib)?(?:LLVM|clang[A-Z-]|lld|MLIR)/;
var ESCAPES_ITS_FOLDER = /^(?:CACHE|PARENT_SCOPE|target_\w+|set_\w*propert\w+|option|function|macro|include|file|configure_file)$/;
var HOST_TOOL = /^(?:opt|llc|clang|lld|llvm-[\w-]+|clang-[\w-]+|prepare_builtins)$/;
function staysInRuntimesBuild(path4, edits, failingOutput) {
  const isLocal = ({ command, text }) => command !== void 0 && !ESCAPES_ITS_FOLDER.test(command) && !ESCAPES_ITS_FOLDER.test(text);
  return RUNTIMES_FOLDER.test(path4) && HOST_OUTPUT.test(failingOutput ?? "") && edits.every(isLocal);
}
var mayBeHostTool = (target, context) => HOST_TOOL.test(target) && (context === "" || /runtimes|libclc|compiler-rt|libcxx|libc\/|offload|openmp|flang-rt|libsycl/.test(context));

// src/build/diff-facts.ts
var isShownWhole = (file) => file.hunks !== void 0 && file.status === "modified";
function onlyReorders(facts, { detail }, file) {
  const { added, removed, differs } = facts.cmakeEdit(file);
  if (!isShownWhole(file) || added.length + removed.length > 0) return false;
  const isPlainName = (text) => /^\s*[\w:.+-]*\s*(?:#.*)?$/.test(text) && !/^\s*(?:PUBLIC|PRIVATE|INTERFACE|[A-Z]+_[A-Z_]+|DEPENDS|DEPS)\b/.test(text);
  const ignoresOrder = "linker" in detail && detail.linker !== "gnu";
  return !differs || ignoresOrder && editedLines(file).every(({ text }) => isPlainName(text));
}
function leavesLinksAlone(facts, { detail, target }, file) {
  const { added, removed } = facts.cmakeEdit(file);
  const words = [...added, ...removed];
  const isHarmless = ({ command = "" }) => hasNoEffectOnBuilding(command) || command === "add_dependencies" && detail.type === "undefined-symbols";
  return isShownWhole(file) && words.length > 0 && (words.every(isHarmless) || staysInRuntimesBuild(file.path, words, target));
}
function libraryNamedBy({ text, keyword, subject, role }, file) {
  const isComponent = keyword === "LINK_COMPONENTS" || subject === "LLVM_LINK_COMPONENTS" || role === "unclear" && file.path.startsWith("llvm/");
  return isComponent ? `LLVM${text}` : text;
}
var spellingsOf2 = (name) => [name, componentNameOf(name) ?? name];
function partiesTo({ target, symbols }) {
  const paths = [...symbols.flatMap((symbol) => symbol.referencedBy), ...target ? [target] : []].map(withSlashes);
  return paths.map((path4) => {
    const name = targetNameInObjectPath(path4);
    return name ? { name: name.replace(/^obj\./, ""), folder: path4.slice(0, Math.max(0, path4.indexOf("/CMakeFiles/"))) } : { name: artifactStem(path4.replace(/\(.*/, "")) };
  });
}
function partyOf(word, file, parties) {
  const { subject = "", command } = word;
  const folder = folderOf(file.oldPath);
  const namesTarget = subject !== "" && !subject.includes("${") && command !== "set" && command !== "list";
  const isNamed2 = (name) => name === subject || componentNameOf(name) === subject || name.endsWith(`_${subject}`) || name.replaceAll("-", "_") === subject;
  const isHere = ({ name, folder: own3 }) => baseName(file.oldPath) === "CMakeLists.txt" && (baseName(folder) === name || own3 !== void 0 && (own3 === "" ? folder === "" : endsWithPath(folder, own3)));
  return parties.find((party) => namesTarget ? isNamed2(party.name) : isHere(party))?.name;
}

// src/build/settings.ts
var passedOnBy = (target) => target?.effects.filter((effect) => effect.propagates) ?? [];
function ownEffects(graph, name) {
  const target = graph.targets.get(name);
  return target ? [...target.effects, ...target.inheritedEffects()] : [];
}
function effectsOn(graph, name) {
  const target = graph.targets.get(name);
  if (!target) return [];
  const passedOn = [...graph.closureOf(target).values()].flatMap((route) => passedOnBy(route.target));
  return [...ownEffects(graph, name), ...passedOn, ...graph.facts.globalEffects];
}
function mayDiffer(facts, { head }) {
  return facts.memo(mayDiffer, head, () => {
    const read2 = new Set(head.facts.reads.flatMap(({ path: path4, how }) => how === "content" ? [path4] : []));
    return facts.files.some(
      (file) => facts.roleOf(file) === "cmake" || read2.has(file.path) || head.facts.entered.has(file.path) || isListed(head, file)
    );
  });
}
var isListed = (graph, file) => file.status !== "modified" && graph.facts.reads.some(({ path: path4 }) => pathsOf(file).some((own3) => isWithin(own3, path4)));
function changedSetting(facts, build, targets, counts = () => true) {
  if (!mayDiffer(facts, build)) return void 0;
  const byLibrary = /* @__PURE__ */ new Map();
  const differenceIn2 = (library) => cached(
    byLibrary,
    library,
    () => build.base.targets.has(library) ? firstDifference((graph) => passedOnBy(graph.targets.get(library)).filter(counts), build) : void 0
  );
  return firstOf(targets, (name) => {
    const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
    if (!before || !after) return changeInCMake(facts, "head", after?.site, say`This PR adds ${name} to the build.`);
    if (before.type !== after.type)
      return changeInCMake(facts, "head", after.site, say`This PR changes what kind of target ${name} is.`);
    const difference = firstDifference((graph) => effectsOn(graph, name).filter(counts), build) ?? // The order of flags matters too.
    firstDifference((graph) => ownEffects(graph, name).filter(counts), build, true) ?? // Two libraries may pass on the same words, which hides the loss of one.
    firstOf(build.head.closureOf(after).keys(), differenceIn2);
    if (!difference) return void 0;
    const { side, effect } = difference;
    return changeInCMake(
      facts,
      side,
      effect.site,
      say`This PR changes how ${name} is built, through ${`${effect.site.name}()`}.`
    );
  });
}
function firstDifference(effectsIn2, build, isOrdered = false) {
  const distinct2 = (side) => uniqueBy(effectsIn2(build[side]), ({ text }) => text);
  const effects = { base: distinct2("base"), head: distinct2("head") };
  return firstOf(["head", "base"], (side) => {
    const others = effects[side === "head" ? "base" : "head"].map(({ text }) => text);
    const known3 = new Set(others);
    const effect = effects[side].find(({ text }, index) => isOrdered ? others[index] !== text : !known3.has(text));
    return effect && { side, effect };
  });
}
function changedFlag(facts, build, targets, isWanted2) {
  if (!mayDiffer(facts, build)) return void 0;
  const wordsIn2 = (side, name) => new Map(
    effectsOn(build[side], name).filter(({ writtenFile }) => writtenFile === void 0).flatMap((effect) => effect.text.split(/[\s;\ue000-\uf8ff]+/).map((word) => [word, effect]))
  );
  return firstOf(
    targets.filter((name) => build.base.targets.has(name)),
    (name) => {
      const words = facts.memo(build.head, `flags of ${name}`, () => ({
        base: wordsIn2("base", name),
        head: wordsIn2("head", name)
      }));
      return firstOf(["head", "base"], (side) => {
        const others = words[side === "head" ? "base" : "head"];
        const [word, effect] = [...words[side]].find(([each]) => !others.has(each) && isWanted2(each, side === "head")) ?? [];
        if (word === void 0) return void 0;
        const text = side === "head" ? say`This PR makes ${name} compile with ${word}.` : say`This PR removes ${word} from the flags of ${name}.`;
        const edit = facts.findEdit(side === "head" ? "+" : "-", ["cmake"], (line) => line.includes(word));
        return edit ? citeEdit(edit, text) : changeInCMake(facts, side, effect?.site, text);
      });
    }
  );
}
function versionScriptOf({ head, project }, name) {
  return firstOf(effectsOn(head, name), ({ text }) => {
    const path4 = /--version-script[=, ]["']?([^\s"';,>]{1,500})/.exec(text)?.[1];
    const template = head.facts.configured.find(({ output }) => output === path4)?.source;
    return path4 === void 0 ? void 0 : template ?? project.includes.index.mostLike(path4)[0];
  });
}

// src/job/reach.ts
var WORKFLOW_OR_ACTION = /^\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;
var MAY_READ_ANY_FILE = ["lint", "unrecognised", "unread"];
var answerOf = (answer, text) => ({ answer, why: { text } });
var differsIn = (paths, before, after) => [...paths].some((path4) => before.get(path4) !== after.get(path4));
function reachOfPresets(failure, file, { base, head }) {
  const paths = pathsOf(file);
  const holder = [...presetsIn(head), ...presetsIn(base)].find(({ files }) => paths.some((path4) => files.has(path4)));
  if (!holder) return void 0;
  const [before, after] = [base, head].map((tree) => presetsIn(tree).find(({ folder }) => folder === holder.folder));
  const names2 = callsOf(failure, head).presets;
  if (!names2 || names2.some((name) => /[$%]/.test(name)))
    return answerOf("unknown", say`This PR changes CMake presets, and the log does not show which ones the job uses.`);
  if (after?.isSound === false || /preset/i.test(failure.message))
    return answerOf("unknown", say`This PR changes CMake presets, and CMake may not have been able to read them.`);
  if (names2.length === 0) return answerOf("cannot", say`This job does not use a CMake preset.`);
  const [was, is] = [before, after].map((presets) => presets?.partsUsedBy(names2) ?? /* @__PURE__ */ new Map());
  if (differsIn(paths, was, is))
    return answerOf("reaches", say`This PR changes the CMake preset ${listOf(names2)}, which this job uses.`);
  if (differsIn([...was.keys(), ...is.keys()], was, is))
    return answerOf("unknown", say`This file may be used by the CMake preset ${listOf(names2)}, which this PR changes.`);
  return answerOf("cannot", say`This job uses the CMake preset ${listOf(names2)}, which stays the same.`);
}
function reachOfWorkflow({ jobs }, file, trees) {
  const paths = pathsOf(file);
  if (jobs.length === 0 || jobs.some(({ workflowPath }) => workflowPath === void 0)) return void 0;
  for (const job of jobs) {
    const [before = [], after = []] = [trees.base, trees.head].map((tree) => entriesOf(tree, job));
    const [was, is] = [partsUsedBy(trees.base, before), partsUsedBy(trees.head, after)];
    if (after.length === 0)
      return answerOf("unknown", say`This PR changes a workflow, and the entry of ${job.name} was not found.`);
    if (differsIn(paths, was, is))
      return answerOf(
        "reaches",
        say`This PR changes what the job ${job.name} runs, or the settings that it runs with.`
      );
    const isNamed2 = paths.some((path4) => !is.has(path4) && [...is.values()].some((text) => text.includes(path4)));
    if (isNamed2 || paths.some((path4) => trees.head.files.has(path4) && !documentAt(trees.head, path4)))
      return answerOf("unknown", say`This PR changes a workflow file that the job ${job.name} may read.`);
  }
  return answerOf("cannot", say`This PR does not change the part of the workflow that the failing job uses.`);
}
function reachOfJobSettings(failure, file, trees) {
  if (MAY_READ_ANY_FILE.includes(failure.detail.type)) return void 0;
  if (pathsOf(file).every((path4) => WORKFLOW_OR_ACTION.test(path4))) return reachOfWorkflow(failure, file, trees);
  return pathsOf(file).every((path4) => path4.endsWith(".json")) ? reachOfPresets(failure, file, trees) : void 0;
}

// src/reach/answers.ts
var reaches = (file, text) => ({ answer: "reaches", why: citeFile(file, text) });
var unknown2 = (file, text) => ({ answer: "unknown", why: citeFile(file, text) });
var cannot = (text) => ({ answer: "cannot", why: { text } });

// src/reach/from-diff.ts
var ABOUT_DOCS = /(?:^|[\W_])(?:docs?|documentation|sphinx|doxygen|man|manpages?|html|readme|changelog|spell\w*|markdown\w*|release.?notes)(?:[\W_]|$)/i;
var CHANGELOG = /(?:^|\/)(?:change(?:log|s)|news|history)[^/]*$/i;
var isAboutDocs = ({ failure }) => ABOUT_DOCS.test(failure.target ?? "");
function reachInDiff(facts, step, file) {
  const role = facts.roleOf(file);
  if (role === "docs" && isUnreadDocument(step, file))
    return cannot(
      say`Only the diff was available, so we assume that the build and the tests do not read documentation.`
    );
  if (step.isOtherTest && pathsOf(file).every(step.isOtherTest)) return cannot(say`This file is another test.`);
  if (role === "cmake" && step.kind !== "configure" && onlyReorders(facts, step.failure, file))
    return cannot(say`The CMake commands stay the same.`);
  if (role === "cmake" && step.kind === "link" && leavesLinksAlone(facts, step.failure, file))
    return cannot(say`These CMake commands cannot change what is linked.`);
  return unknown2(
    file,
    say`This PR changes ${file.path}. Without the repository, we cannot tell whether this step uses it.`
  );
}
function isUnreadDocument(step, file) {
  if (isAboutDocs(step) || !pathsOf(file).every(isPlainDocument)) return false;
  if (step.kind === "link") return true;
  return !pathsOf(file).some((path4) => CHANGELOG.test(path4)) && (file.status === "modified" || step.kind !== "configure");
}

// src/build/optional.ts
import { posix as posix11 } from "node:path";
var DECLARED_LIBRARY = /\badd_\w{0,40}library\s{0,9}\(\s{0,40}([\w:.+-]{1,200})/gi;
function optionsAround(build, command) {
  const isKnown = (name) => name in build.configuration.options || isPlatformVariable(name) || name === "BUILD_SHARED_LIBS";
  return [command, ...enclosingBlocks(command)].filter(({ name }) => /^(?:if|elseif|option)$/.test(name)).flatMap(
    ({ tokens }) => tokens.filter(({ kind }) => kind === "unquoted").flatMap(({ text }) => identifiersIn(text))
  ).filter((name) => !isKnown(name) && !/^(?:NOT|AND|OR)$/.test(name));
}
var OptionalParts = class {
  constructor(build) {
    this.build = build;
    const { entered, executed } = build.head.facts;
    const files = build.project.files("head");
    const skipped = [...entered].flatMap((file) => files.scriptAt(file)?.commands ?? []).filter((command) => !executed.has(command) && /^(?:set|list|target_\w+)$/.test(command.name)).filter((command) => optionsAround(build, command).length > 0);
    this.#skipped = groupBy(
      skipped,
      ({ name, tokens, file }) => name.startsWith("target_") && !tokens[0]?.text.includes("$") ? tokens[0]?.text ?? "" : file
    );
    for (const path4 of files.scriptPaths) {
      const text = entered.has(path4) ? void 0 : files.textAt(path4);
      for (const [, name = ""] of text?.matchAll(DECLARED_LIBRARY) ?? []) addTo(this.#declaredIn, name, folderOf(path4));
    }
  }
  build;
  /** By the target that a command names first, or by its file where it only fills a variable. */
  #skipped;
  #declaredIn = /* @__PURE__ */ new Map();
  /** `folders` hold libraries that it may link, and whose CMake code was not run. */
  of(target) {
    const { head, project } = this.build;
    const words = [target.name, target.site.file].flatMap((key) => this.#skipped.get(key) ?? []).flatMap(({ tokens, file }) => tokens.slice(1).map(({ text }) => ({ text, folder: folderOf(file) })));
    const links = [...target.links.map(({ name }) => name), ...words.map(({ text }) => text)];
    return {
      sources: words.map(({ text, folder }) => posix11.join(folder, text.replace(/^\$\{\w+\}\//, ""))).filter((path4) => project.snapshots.head.files.has(path4)),
      targets: [
        ...words.flatMap(({ text }) => head.find(text) ?? []),
        ...[...target.links, ...target.objectsOf].flatMap(({ name }) => isUnknown(name) ? this.#fitting(name) : [])
      ].filter(({ type }) => type !== "executable"),
      folders: links.filter((name) => !head.find(name)).flatMap((name) => this.#declaredIn.get(name) ?? [])
    };
  }
  /** The targets that a name may stand for, where it is not wholly known. */
  #fitting(name) {
    const { head } = this.build;
    return head.facts.choices.wordsOf(name).flatMap((word) => {
      const [start = ""] = word.split(UNKNOWN, 1);
      const ending = openEndingOf(word);
      if (ending === void 0) return head.find(word) ?? [];
      const fits2 = (each) => each.startsWith(start) && each.endsWith(ending);
      return [...head.targets.values()].filter(
        ({ type, name: name2, aliases }) => type !== "custom" && [name2, ...aliases].some(fits2)
      );
    });
  }
};

// src/build/cmake-changes.ts
function mayActOn(command, graph, targets) {
  if (hasNoEffectOnBuilding(command.name)) return false;
  if (baseName(command.file) !== "CMakeLists.txt") return true;
  const words = command.tokens.map((token) => token.text);
  if (words.some((word) => word === "CACHE" || word === "PARENT_SCOPE") || /^(?:target_|set_|add_dependencies)/.test(command.name) && words.slice(0, 2).some((word) => targets.includes(graph.find(word)?.name ?? "")))
    return true;
  return targets.some(
    (name) => isWithin(graph.targets.get(name)?.folder ?? "", folderOf(command.file)) || graph.targets.get(name)?.sources.some((source) => source.origin?.command.file === command.file)
  );
}
function withChangedConditionsInDoubt(build, targets) {
  const names2 = build.project.changedCommands.filter(({ command }) => mayActOn(command, build.head, targets)).flatMap(({ command }) => optionsAround(build, command));
  const { doubts } = build.configuration;
  return names2.length > 0 ? build.with({ doubts: { ...doubts, variables: new Set(names2) } }) : void 0;
}
function differenceIn(facts, step, build, parts) {
  if (!mayDiffer(facts, build)) return void 0;
  const targets = unique(parts.flatMap((part) => [...part.targets]));
  const isUsed = (file) => parts.some((part) => uses(part, file));
  const counts = (effect) => effect.writtenFile === void 0 ? step.failure.detail.type !== "undefined-symbols" || !definesUnusedMacros(facts, build, parts, effect) : (
    // `config.h.new` is a file that has yet to be moved into place.
    isUsed(effect.writtenFile) || isUsed(effect.writtenFile.replace(/\.\w+$/, ""))
  );
  const between = (each) => changedSetting(facts, each, targets, counts) ?? (step.areLinksJudged ? void 0 : changedList(facts, step, each, targets));
  const doubted = withChangedConditionsInDoubt(build, targets);
  return between(build) ?? changedGenerator(facts, build, parts, targets) ?? (doubted && between(doubted));
}
var uses = (part, written) => part.includedNames.has(folded2(baseName(written))) || part.compiled.has(written) || [...part.configured].some(({ output }) => output === written);
function changedList(facts, step, build, targets) {
  const differs = (name2) => {
    const isOnlyCompiled = step.kind === "compile" && step.targets?.includes(name2);
    const listed = (graph) => {
      const { sources = [], dependencies = [] } = graph.targets.get(name2) ?? {};
      const own3 = sources.filter(({ path: path4 }) => !isOnlyCompiled || step.sources?.includes(path4));
      return [
        ...own3.map(({ path: path4, possible }) => `${path4} ${possible}`),
        ...dependencies.map((each) => each.name)
      ].join();
    };
    const isInTime = isOnlyCompiled && step.failure.detail.type !== "missing-file";
    return listed(build.base) !== listed(build.head) || (isInTime ? usageRequirementsDiffer : linksDiffer)(build, name2);
  };
  const name = targets.find(differs);
  return name === void 0 ? void 0 : changeInCMake(facts, "head", void 0, say`This PR changes the sources, libraries or dependencies of ${name}.`);
}
function definesUnusedMacros(facts, build, parts, { site, text }) {
  const { project } = build;
  if (!site.name.endsWith("compile_definitions") || !project.changedCommands.some(({ command }) => command === site))
    return false;
  const macros = text.split(" ").slice(1).filter((word) => !/^(?:PUBLIC|PRIVATE|INTERFACE|)$/i.test(word) && !build.head.find(word));
  const names2 = macros.map((word) => /^(?:-D)?([A-Za-z]\w*)(?:=|$)/.exec(word)?.[1]);
  if (names2.some((name) => name === void 0 || name === "NDEBUG")) return false;
  return facts.memo(parts, text, () => {
    const code2 = project.snapshots.head.read(unique(parts.flatMap((part) => [...part.compiled.keys()])));
    for (const [, content] of code2) if (names2.some((name) => content.includes(name ?? ""))) return false;
    return true;
  });
}
function changedGenerator(facts, build, parts, targets) {
  const spelled = ({ outputs, inputs, words, target }) => JSON.stringify([outputs, inputs, words, target]);
  const waitedFor = new Set(
    targets.flatMap((name) => build.base.targets.get(name) ?? []).flatMap((each) => [...build.base.prerequisitesOf(each)])
  );
  const isUsed = (rule2) => parts.some((part) => part.generators.has(rule2) || rule2.outputs.some((output) => uses(part, output))) || rule2.words.length > 0 && waitedFor.has(rule2.target ?? "");
  return firstOf(["head", "base"], (side) => {
    const others = new Set(build[side === "head" ? "base" : "head"].facts.rules.map(spelled));
    const rule2 = build[side].facts.rules.find((each) => !others.has(spelled(each)) && isUsed(each));
    return rule2 && changeInCMake(facts, side, rule2.site, say`This PR changes a command that generates files for this step.`);
  });
}
function unseenCommandIn(facts, build, file, targets) {
  const unseen = build.project.changedCommands.find(
    ({ command, side }) => pathsOf(file).includes(command.file) && !build[side].facts.executed.has(command) && mayActOn(command, build.head, targets)
  );
  const text = say`This PR changes CMake code, and we cannot tell how that affects this build.`;
  return unseen && atCMake(facts, unseen.side, unseen.command, text);
}
function evaluationProblem(facts, build) {
  return build.head.facts.problems[0] ?? (mayDiffer(facts, build) ? build.base.facts.problems[0] : void 0);
}
function hasChangedCommands({ project }, file, isConfiguring) {
  return project.changedCommands.some(
    ({ command }) => pathsOf(file).includes(command.file) && (isConfiguring || !hasNoEffectOnBuilding(command.name))
  );
}
function commandNaming({ project }, path4, isConfiguring) {
  const name = baseName(path4);
  return project.files("head").commandsMentioning(name).find(
    ({ name: command, tokens }) => (isConfiguring || !hasNoEffectOnBuilding(command) && !tokens[0]?.text.startsWith("CPACK_")) && tokens.some(
      ({ text }) => text.endsWith(name) && endsWithPath(path4, text.replace(/^.*\}\/|^(?:\.{1,2}\/)+/, ""))
    )
  );
}

// src/build/known-uses.ts
var declared = /* @__PURE__ */ new WeakMap();
function isDeclaredInput(graph, path4) {
  const { rules, configured: configured2 } = graph.facts;
  if (!declared.has(graph)) {
    const inputs = rules.flatMap((rule2) => rule2.inputs.map(repositoryPath));
    declared.set(graph, /* @__PURE__ */ new Set([...inputs, ...configured2.map(({ source }) => source)]));
  }
  return declared.get(graph)?.has(path4) ?? false;
}
var isCompiled = (graph, path4) => isSource(path4) && graph.ownersOf(path4).length > 0;
function hasKnownUse({ head }, file) {
  return pathsOf(file).every((path4) => isCompiled(head, path4) || path4.endsWith(".td") || isDeclaredInput(head, path4));
}
function isInUnevaluatedBuild({ head }, file) {
  const { reads, entered } = head.facts;
  const folders = reads.filter(({ how }) => how === "sub-build").map(({ path: path4 }) => path4);
  return pathsOf(file).some(
    (path4) => folders.some((folder) => isWithin(path4, folder)) && !isCompiled(head, path4) && !entered.has(path4)
  );
}
function isGeneratorCode({ head }, file) {
  const programs = new Set(head.facts.rules.flatMap((rule2) => generatorsIn(head).programsOf(rule2)));
  const owners = head.ownersOf(file.path).map(({ target }) => target.name);
  if (!isSource(file.path)) return isCode(file.path) && programs.size > 0;
  return [...programs].some((program) => owners.some((owner) => head.prerequisitesOf(program).has(owner)));
}

// src/build/inputs.ts
import { posix as posix14 } from "node:path";

// src/build/mentions.ts
var COMMENT_LINE = /^[ \t]{0,200}(?:#(?![ \t]{0,9}(?:include|import))|\/\/|rem ).*$/gim;
var LITERAL = /"((?:[^"\\\n]|\\.){1,300})"/g;
var DIRECTIVE_LINE = /^[ \t]{0,80}#[ \t]{0,80}(?:include|import).*$/gm;
var VARIABLE = /\$\{?\{[^{}]{0,200}\}\}?|\$\([^()]{0,200}\)|\$\w+|%\w*|@\w+@|\{\w*\}|\ue000(?:@|ENV )?\w*|[\ue001-\uf8ff]/g;
var WORD = /(?<![#\p{L}\p{N}_./*$+-])[\p{L}\p{N}\p{M}_./*$+-]{2,400}(?![(\p{L}\p{N}_])/gu;
function includedData(directive) {
  const name = /["<]([^">]{1,300}\.\w{1,10})[">]/.exec(directive)?.[1];
  return name === void 0 || isCode(name) ? "" : `"${name}"`;
}
function mentionsIn(text, from) {
  const spelled = isCode(from) ? [...text.replace(DIRECTIVE_LINE, includedData).matchAll(LITERAL)].map((match) => match[1]?.replace(/\\[nt"]/g, " ")).join("\n") : text.replace(COMMENT_LINE, "");
  const words = new Set(
    withSlashes(spelled.replace(/\w{1,9}:\/\/\S{0,400}/g, " ")).replace(VARIABLE, "$").match(WORD)
  );
  return [...words].flatMap((word) => {
    const path4 = word.replace(/^(?:\$+\/|\.{0,2}\/)+/, "").replace(/\$+/g, "*").replace(/[./]+$/, "");
    return /[^*/.]/.test(path4) ? [{ path: detached(folded2(path4)), from, isBare: !word.includes("/") }] : [];
  });
}
var isSameEnd = (one, other) => endsWithPath(one, other) || endsWithPath(other, one);
var Mentions = class {
  #byName = /* @__PURE__ */ new Map();
  #byEnding = /* @__PURE__ */ new Map();
  add(mentions2) {
    for (const mention of mentions2) {
      const star = mention.path.indexOf("*");
      const folder = folderOf(mention.path.slice(0, star));
      if (star < 0) addTo(this.#byName, baseName(mention.path), mention);
      else if (folder !== "") addTo(this.#byName, baseName(folder), { ...mention, path: folder });
      else addTo(this.#byEnding, /\.\w+$/.exec(mention.path)?.[0] ?? "", mention);
    }
  }
  ofFile(path4) {
    const file = folded2(path4);
    return this.#byName.get(baseName(file))?.find((mention) => isSameEnd(file, mention.path));
  }
  /** Such as `*.md`, with no folder. */
  ofPattern(path4) {
    const name = folded2(baseName(path4));
    const fits2 = ({ path: pattern }) => name.startsWith(baseName(pattern).split("*")[0] ?? "") && name.endsWith(pattern.split("*").at(-1) ?? "");
    return this.#byEnding.get(/\.\w+$/.exec(name)?.[0] ?? "/")?.find(fits2);
  }
  /** `isTop` says which folders hold a whole project: to be handed one of those is not to read all of it. */
  ofFolderAbove(path4, isTop) {
    for (let folder = folderOf(path4); folder !== "" && !isTop(folder); folder = folderOf(folder)) {
      const wanted = folded2(folder);
      const counts = ({ isBare, from }) => !isCode(path4) || !isBare || !isCode(from) && isTop(folderOf(folder));
      const mention = this.#byName.get(baseName(wanted))?.find((each) => isSameEnd(wanted, each.path) && counts(each));
      if (mention) return mention;
    }
    return void 0;
  }
};

// src/build/flag-files.ts
var TAKES_A_FILE = /precompile|-include|-imacros|[-/]FI|[\s,;]@|script|[-/]DEF|-T|-Wl,|_DEPENDS|list=|profile/i;
var TAKES_AN_UNKNOWN_FILE = /(?:(?:-include|-imacros|[-/]FI|-T|script|list|[-/]DEF)[\s=,:;]{0,3}|(?<!\ue000)@|-Wl,|(?:precompile_headers \w{1,9}|_DEPENDS) )([^\s,;]{0,500}\ue000[^\s,;]{0,500})/g;
var ASKS_THE_MACHINE = /^(?:check_|find_|try_|pkg_|execute_process$)/;
var filesInEffects = /* @__PURE__ */ new WeakMap();
function filesIn(graph, { text, site, writtenFile }) {
  if (writtenFile !== void 0 || ASKS_THE_MACHINE.test(site.name)) return { named: [], unsure: [] };
  const words = graph.facts.choices.wordsOf(text).join(" ");
  const takesAny = TAKES_A_FILE.test(words) || site.name.endsWith("link_libraries");
  const named = /\.\w/.test(words) ? mentionsIn(words.replace(/[-/]FI|-include|-T(?=\S)/g, " "), site.file) : [];
  const unsure = [text, words].flatMap((each) => [...each.matchAll(TAKES_AN_UNKNOWN_FILE)]);
  return {
    named: named.filter(({ path: path4 }) => takesAny ? /\.\w+$/.test(path4) : isCode(path4) && !isSource(path4)),
    unsure: unsure.map(([, word = ""]) => ({ text: word, site }))
  };
}
function filesInFlags(graph, name) {
  const all2 = { named: [], unsure: [] };
  for (const effect of effectsOn(graph, name)) {
    const files = filesInEffects.get(effect) ?? filesIn(graph, effect);
    filesInEffects.set(effect, files);
    all2.named.push(...files.named);
    all2.unsure.push(...files.unsure);
  }
  return all2;
}
function definitionsOf(graph, macro) {
  const inFlags = new RegExp(String.raw`(?:\b|-D)${macro}=[\\"'<]{0,9}([^\s;"'>\\?]{1,500})`, "g");
  const inHeader = new RegExp(String.raw`#\s{0,20}(?:define|undef) ${macro}\b[ \t"<]{0,20}([^\s">*]{0,500})`, "g");
  return [...graph.effects.keys(), ...graph.facts.globalEffects].filter(({ text }) => text.includes(macro)).flatMap(
    ({ text, site, writtenFile }) => [...text.matchAll(writtenFile === void 0 ? inFlags : inHeader)].map(([, value = ""]) => ({
      text: value,
      site
    }))
  );
}

// src/build/include-leads.ts
import { posix as posix13 } from "node:path";

// src/build/search-path.ts
import { posix as posix12 } from "node:path";
var SETS_A_FOLDER = /include_directories|INCLUDE_DIRECTORIES|(?:^|[\s;"])[-/](?:I|isystem|idirafter|external:I)|BASE_DIRS/;
var SearchPath = class {
  #folders = /* @__PURE__ */ new Set();
  #isUnknown = false;
  constructor(graph) {
    for (const { type, folder } of graph.targets.values())
      if (type !== "custom") this.#folders.add(posix12.join(SOURCE_ROOT, folder));
    for (const [effect, { type, folder }] of graph.effects) {
      const text = type === "custom" ? "" : graph.facts.choices.wordsOf(effect.text).join(" ");
      if (SETS_A_FOLDER.test(text)) this.#add(text, [folder, folderOf(effect.site.file)]);
    }
  }
  /** `file` is in the repository, or absolute for a generated one. */
  leadsTo(name, isQuoted, file) {
    if (isQuoted || this.#isUnknown || /^(?!sys\/).*\//.test(name)) return true;
    const path4 = posix12.resolve(SOURCE_ROOT, file);
    return this.#folders.has(path4.slice(0, -name.length - 1)) || !path4.endsWith(`/${name}`);
  }
  #add(text, bases) {
    for (const word of text.split(/[\s;"<>,]+|\?\w{0,7}|\w{1,40}:|[-/](?:isystem|idirafter)|(?<!\w)-I/)) {
      if (word.startsWith(SOURCE_ROOT) ? isUnknown(word) : openEndingOf(word) !== void 0) this.#isUnknown = true;
      else if (!word.startsWith(FROM_MACHINE))
        for (const base of bases) this.#folders.add(posix12.resolve(SOURCE_ROOT, base, word));
    }
  }
};

// src/build/include-leads.ts
var IncludeLeads = class {
  constructor(build) {
    this.build = build;
    this.#searchPath = new SearchPath(build.head);
  }
  build;
  #searchPath;
  #byFile = /* @__PURE__ */ new Map();
  #names = /* @__PURE__ */ new Map();
  /** The project's include graph must have loaded the file. */
  from(path4) {
    const { project, configuration } = this.build;
    return cached(
      this.#byFile,
      path4,
      () => project.includes.includesOf(path4, configuration.platform).map((include) => this.of(include, path4))
    );
  }
  of({ name, macro, files, isQuoted }, includer) {
    const searched = cached(this.#names, `${isQuoted} ${name}`, () => {
      const generators = generatorsIn(this.build.head);
      return {
        tail: folded2(withoutLeadingDots(name)),
        isFound: (file) => this.#searchPath.leadsTo(name, isQuoted, file),
        mayBeWritten: generators.rulesFor(name).length + generators.configuredAs(name).length > 0
      };
    });
    const isBeside = files.length === 1 && files[0] === posix13.join(folderOf(includer), name);
    return { name, macro, files: files.filter(searched.isFound), searched: isBeside ? void 0 : searched };
  }
};

// src/build/unevaluated.ts
var MOST_NAMESAKES = 20;
function filesRunByCommand(command, name) {
  if (command === "add_subdirectory") return [`${name}/CMakeLists.txt`];
  if (command === "include") return [`${name}.cmake`];
  return command === "find_package" ? [`Find${name}.cmake`, `${name}Config.cmake`, `${name.toLowerCase()}-config.cmake`] : [];
}
function filesRunBy({ project, head }, path4) {
  if (!/(?:\.cmake(?:\.in)?|CMakeLists\.txt)$/.test(path4)) return [];
  return (project.files("head").scriptAt(path4)?.commands ?? []).flatMap(({ name, tokens }) => filesRunByCommand(name, baseName(tokens[0]?.text ?? ""))).map((tail) => project.includes.index.endingIn(tail).filter((file) => !head.facts.entered.has(file))).flatMap((files) => files.length <= MOST_NAMESAKES ? files : []);
}

// src/build/unsure-words.ts
var OPTION = /^(?:[^\ue000]{0,500}[=,:<@]|-[IT]|[-/]FI|-i(?:nclude|macros))/;
var CONDITION = /\?\w{0,7}$/;
function namedBy(build, text, base) {
  const words = build.head.facts.choices.wordsOf(text).map((word) => word.replace(OPTION, "").replace(CONDITION, ""));
  const results = words.map((word) => pathsOf2(build, word, base));
  return { paths: unique(results.flatMap((paths) => paths ?? [])), isAny: results.includes(void 0) };
}
function pathsOf2({ project }, word, base) {
  if (word === "" || word.startsWith(FROM_MACHINE)) return [];
  const [start = ""] = word.split(UNKNOWN, 1);
  const ending = openEndingOf(word);
  const known3 = repositoryPath(resolvePath(base, start === word ? word : folderOf(start) || "/"));
  if (ending === void 0 || known3 !== void 0 && !project.isTopFolder(known3))
    return known3 === void 0 ? [] : [known3];
  const beginning = start.replace(/^(?:\.{0,2}\/)+/, "");
  const isNamed2 = /\/.*[^/.]/.test(ending);
  const tail = isNamed2 ? `/${withoutLeadingDots(ending.slice(ending.indexOf("/") + 1))}` : ending.replace(/\/.*/, "");
  const found = /* @__PURE__ */ new Set();
  for (const { files } of [project.snapshots.head, project.snapshots.base])
    for (const path4 of files.keys()) {
      const whole = `${SOURCE_ROOT}/${path4}/`;
      const from = whole.indexOf(`/${beginning}`);
      const to = from < 0 ? -1 : whole.indexOf(`${tail.replace(/\/$/, "")}/`, from + beginning.length);
      if (to >= 0 && !isNamed2) return void 0;
      if (to >= 0) found.add(repositoryPath(whole.slice(0, to + tail.length)) ?? "");
    }
  return [...found];
}

// src/build/inputs.ts
var MOST_NAMESAKES_FOLLOWED = 20;
var Inputs = class {
  constructor(facts, build) {
    this.facts = facts;
    this.build = build;
    this.#leads = facts.memo(IncludeLeads, build.head, () => new IncludeLeads(build));
  }
  facts;
  build;
  /** Code that is compiled into it, each file with the one that includes it. */
  compiled = /* @__PURE__ */ new Map();
  /** Code of the programs that generate some of it. */
  generating = /* @__PURE__ */ new Map();
  /** Files and folders that are read as data, each with the file that says so. */
  read = /* @__PURE__ */ new Map();
  /** The programs that generate some of it, each with whether it reads only what it is given. They are parts of their own. */
  tools = /* @__PURE__ */ new Map();
  mentions = new Mentions();
  targets = /* @__PURE__ */ new Set();
  generators = /* @__PURE__ */ new Set();
  configured = /* @__PURE__ */ new Set();
  /** Why it may have code that is not listed. */
  gap;
  /** A CMake file that hands it a file whose name could not be worked out. */
  usesAnyFile;
  /** Files and folders that CMake may look for, where the evaluation could not. Each has the file that says so. */
  lookedFor = /* @__PURE__ */ new Map();
  #programs = new Map([this.compiled, this.generating].map((code2) => [code2, /* @__PURE__ */ new Set()]));
  #pendingCode = [];
  #pendingScripts = [];
  #scripts = /* @__PURE__ */ new Set();
  #folders = /* @__PURE__ */ new Set();
  /** The macros of its `#include MACRO` lines, and those that its code defines as the name of a file. */
  #includedMacros = /* @__PURE__ */ new Map();
  #definedMacros = /* @__PURE__ */ new Set();
  #followedNames = new Map([this.compiled, this.generating].map((code2) => [code2, /* @__PURE__ */ new Set()]));
  #includedNames;
  #leads;
  /** Each included name, by its last part. A file that is added or removed can change what it leads to. */
  get includedNames() {
    const tails = () => [...this.#followedNames.values()].flatMap((names2) => [...names2].map(({ tail }) => tail));
    return this.#includedNames ??= groupBy(tails(), baseName);
  }
  addProgram(program, into = this.compiled, isTrusted = false) {
    const seen = this.#programs.get(into);
    const optional = this.facts.memo(OptionalParts, this.build.head, () => new OptionalParts(this.build));
    const behind = sourcesBehind(this.build, program.name).targets.flatMap((name) => this.build.head.find(name) ?? []);
    for (const target of behind) {
      if (seen.has(target)) continue;
      seen.add(target);
      this.addTarget(target, into);
      const extra = optional.of(target);
      for (const path4 of [...target.sources.map((source) => source.path), ...extra.sources]) {
        this.addSource(path4, into);
        if (into === this.generating && !isTrusted && isCode(path4)) this.#queueScript(path4);
      }
      for (const other of extra.targets) this.addProgram(other, into, isTrusted);
      for (const folder of extra.folders) this.addFolder(folder, target.site.file);
    }
  }
  /** A target's generators, and the files that its flags name. */
  addTarget(target, into = this.compiled) {
    this.targets.add(target.name);
    const runFor = this.facts.memo(this.build.head, target, () => generatorsIn(this.build.head).runFor(target));
    for (const generator of runFor) this.addGenerator(generator);
    const { named, unsure } = filesInFlags(this.build.head, target.name);
    for (const { text, site } of unsure) this.addUnsure(text, BUILD_ROOT, site.file);
    for (const { path: path4, from } of named) {
      this.#addWritten(baseName(path4), from, into);
      for (const file of this.#filesLike(path4)) {
        if (isCode(file)) this.addSource(file, into);
        else this.addScript(file, from);
      }
    }
  }
  /** `path` is in the repository, or absolute for a generated file. */
  addSource(path4, into = this.compiled, includer) {
    if (into.has(path4)) return;
    if (this.#files.has(path4)) return this.#addFile(path4, into, includer);
    into.set(path4, includer);
    if (isUnknown(path4)) {
      this.gap ??= say`Some sources of this step depend on the machine that builds it.`;
      const [owner] = this.build.head.ownersOf(path4);
      const base = posix14.join(SOURCE_ROOT, owner?.target.folder ?? "");
      const word = path4.startsWith(UNKNOWN) ? path4 : posix14.resolve(SOURCE_ROOT, path4);
      this.addUnsure(word, base, owner?.target.site.file ?? includer ?? "");
    }
    const real = this.build.project.includes.index.looselyEndingIn(path4);
    for (const file of real) this.addSource(file, into, includer);
    this.#addWritten(baseName(path4), path4, into);
  }
  #addFile(path4, into, includer) {
    into.set(path4, includer);
    this.#pendingCode.push([into, path4]);
  }
  addGenerator(generator) {
    if (this.generators.has(generator)) return;
    this.generators.add(generator);
    const { inputs, site, isTableGen, workingDirectory = BUILD_ROOT } = generator;
    const words = generator.words.flatMap((word) => this.build.head.facts.choices.wordsOf(word));
    for (const program of generatorsIn(this.build.head).programsOf(generator))
      this.tools.set(program, Boolean(isTableGen) && this.tools.get(program) !== false);
    for (const input of inputs) {
      const path4 = repositoryPath(input);
      if (isTableGen && path4 !== void 0) this.addSource(path4, this.compiled, generator.outputs[0]);
      else if (isUnknown(input)) this.addUnsure(input, posix14.join(SOURCE_ROOT, generator.folder), site.file);
      else if (path4 !== void 0) this.addPath(path4, site.file);
      this.#addWritten(input, site.file, this.compiled);
    }
    if (isTableGen) return;
    for (const word of words.filter(isUnknown)) this.addUnsure(word, workingDirectory, site.file);
    for (const path4 of words.flatMap((word) => repositoryPath(word.replace(/^.*?[=<]\//, "/")) ?? []))
      if (this.#files.has(this.#real(path4))) this.addPath(path4, site.file);
      else if (words.some((word) => word.startsWith("copy_directory"))) this.addCopy(path4, site.file);
    const isBuilt = (word) => word.startsWith(`${BUILD_ROOT}/`) && !isUnknown(word) && !/\s/.test(word);
    for (const word of words.filter(isBuilt)) this.#addWritten(posix14.normalize(word), site.file, this.compiled);
    const isTop = (word) => {
      const [, folder] = /^(?:[\w-]{1,100}=)?\/repository\/([\w-]{1,100})$/.exec(word) ?? [];
      return folder !== void 0 && this.build.project.isTopFolder(folder);
    };
    const others = words.filter((word) => !isBuilt(word) && !isTop(word));
    this.#follow(mentionsIn(others.join("\n").replaceAll(SOURCE_ROOT, "$"), site.file));
  }
  /** A file or a folder that is given to a program. */
  addPath(path4, from) {
    const real = this.#real(path4);
    if (this.#files.has(real)) this.addScript(real, from);
    else if (!this.build.project.isTopFolder(real)) this.read.set(real, from);
  }
  /** A file or a folder that may be copied to where the compiler finds it. The copies keep their includes. */
  addCopy(path4, from) {
    this.addPath(path4, from);
    if (!this.read.has(path4)) return;
    for (const file of pathsWithin(this.#files, path4)) this.addSource(file);
  }
  /** A folder that a build of its own compiles. Its code may use the project's files. */
  addFolder(folder, from) {
    if (this.#folders.has(folder)) return;
    this.#folders.add(folder);
    this.read.set(folder, from);
    for (const path4 of pathsWithin(this.#files, folder)) {
      if (isSource(path4)) this.addSource(path4);
      if (isCMake(path4)) this.#queueScript(path4);
    }
  }
  addScript(path4, from) {
    if (!this.read.has(path4)) this.read.set(path4, from);
    if (roleOf(path4) !== "docs") this.#queueScript(path4);
    this.addSource(path4);
  }
  /** Follows everything that was added, a batch of files at a time. */
  complete() {
    const { includes, snapshots } = this.build.project;
    while (this.#pendingCode.length + this.#pendingScripts.length > 0) {
      const [code2, scripts] = [this.#pendingCode, this.#pendingScripts];
      [this.#pendingCode, this.#pendingScripts] = [[], []];
      includes.load(code2.map(([, path4]) => path4));
      for (const [into, path4] of code2) {
        if (snapshots.head.unreadable.has(path4)) this.gap ??= say`${path4} could not be read.`;
        for (const lead of this.#leads.from(path4)) this.#addInclude(lead, path4, into);
      }
      for (const mentions2 of mentionsOfFiles(this.facts, scripts)) this.#follow(mentions2);
      for (const script of scripts)
        for (const file of filesRunBy(this.build, script))
          if (baseName(file) === "CMakeLists.txt") this.addFolder(folderOf(file), script);
          else this.addScript(file, script);
      if (this.#pendingCode.length === 0) this.#addIncludedMacros();
    }
    return this;
  }
  #real(path4) {
    const files = this.build.project.files("head");
    return repositoryPath(files.real(files.absolute(path4))) ?? path4;
  }
  /** A word that is not wholly known. `base` is the absolute path from which it may count. */
  addUnsure(text, base, from) {
    const { paths, isAny } = this.facts.memo(
      this.build.head,
      `named ${base} ${text}`,
      () => namedBy(this.build, text, base)
    );
    if (isAny) this.usesAnyFile ??= from;
    for (const path4 of paths) this.addPath(path4, from);
  }
  /** The name in `#include MACRO` comes from the code, from the flags, or from somewhere that we cannot see. */
  #addIncludedMacros() {
    for (const [macro, [into, includer]] of this.#includedMacros) {
      const { head } = this.build;
      const definitions = this.facts.memo(head, `values of ${macro}`, () => definitionsOf(head, macro));
      if (definitions.length === 0 && !this.#definedMacros.has(macro) && isCode(includer))
        this.gap ??= say`${includer} includes a file whose name comes from a macro.`;
      for (const { text, site } of definitions)
        if (isUnknown(text)) this.addUnsure(text, SOURCE_ROOT, site.file);
        else for (const file of this.#filesLike(text)) this.addSource(file, into, includer);
    }
    this.#includedMacros.clear();
  }
  get #files() {
    return this.build.project.snapshots.head.files;
  }
  #addInclude({ name, files, macro, searched }, includer, into) {
    if (macro !== void 0 && name === "") return void this.#includedMacros.set(macro, [into, includer]);
    if (macro !== void 0) this.#definedMacros.add(macro);
    if (name === "" && isCode(includer)) this.gap ??= say`${includer} includes a file whose name comes from a macro.`;
    for (const file of files) if (!into.has(file)) this.#addFile(file, into, includer);
    const followed = this.#followedNames.get(into);
    if (!searched || followed.has(searched)) return;
    followed.add(searched);
    if (searched.mayBeWritten) this.#addWritten(name, includer, into, searched.isFound);
  }
  /** Whatever writes a file of this name, while configuring or building. */
  #addWritten(name, user, into, isFound) {
    const generators = generatorsIn(this.build.head);
    for (const generator of generators.rulesFor(name, isFound)) {
      for (const output of generator.outputs) if (!into.has(output)) into.set(output, user);
      this.addGenerator(generator);
    }
    for (const file of generators.configuredAs(name, isFound).filter((each) => !this.configured.has(each))) {
      this.configured.add(file);
      const { source, text = "", output, site } = file;
      if (source !== void 0) this.addSource(source, this.compiled, user);
      const { index } = this.build.project.includes;
      for (const included of includesIn(Buffer.from(text).toString("latin1")))
        this.#addInclude(
          this.#leads.of({ name: included, files: index.mostLike(included), isQuoted: true }, source ?? site.file),
          source ?? site.file,
          this.compiled
        );
      if (!isCode(output)) this.#follow(mentionsIn(text, source ?? site.file));
    }
  }
  #queueScript(path4) {
    if (!this.#scripts.has(path4)) this.#pendingScripts.push(path4);
    this.#scripts.add(path4);
  }
  #follow(mentions2) {
    this.mentions.add(mentions2);
    for (const { path: path4, from, isBare } of mentions2) {
      const beside = [path4, `${path4}.py`].map((name) => posix14.join(folderOf(from), name));
      const isWord2 = isBare && !path4.includes(".");
      const files = isWord2 ? beside.filter((file) => this.#files.has(file)) : this.#filesLike(path4);
      for (const file of files.filter((each) => baseName(each) !== "CMakeLists.txt")) this.addScript(file, from);
      if (!isWord2) this.#addWritten(baseName(path4), from, this.compiled);
    }
  }
  #filesLike(path4) {
    const files = this.build.project.includes.index.mostLike(path4);
    return files.length <= MOST_NAMESAKES_FOLLOWED ? files : [];
  }
};
function mentionsOfFiles(facts, paths) {
  const known3 = facts.memo(mentionsOfFiles, void 0, () => /* @__PURE__ */ new Map());
  for (const [path4, content] of facts.project?.snapshots.head.read(paths.filter((path5) => !known3.has(path5))) ?? [])
    known3.set(path4, content.includes(0) ? [] : mentionsIn(content.toString(), path4));
  return paths.map((path4) => known3.get(path4) ?? []);
}

// src/build/parts.ts
var UNSURE_PATH = /\w=\\?"?(?=[^\s;"]{0,500}[./])([^\s;"]{0,500}\ue000[^\s;"\\]{0,500})/g;
var RUNS_A_PROGRAM = /^(?:execute_process|try_\w+)$/;
function* partsOf(facts, step, build) {
  const parts = /* @__PURE__ */ new Set();
  for (const part of ownPartsOf(facts, step, build)) {
    parts.add(part);
    yield part;
  }
  for (const { tools } of parts)
    for (const [tool, isTrusted] of tools) {
      const part = sharedPart(
        facts,
        build,
        `tool ${tool.name} ${isTrusted}`,
        (inputs) => inputs.addProgram(tool, inputs.generating, isTrusted)
      );
      if (parts.has(part)) continue;
      parts.add(part);
      yield part;
    }
}
function sharedPart(facts, build, key, fill) {
  return facts.memo(build.head, `inputs ${key}`, () => {
    const inputs = new Inputs(facts, build);
    fill(inputs);
    return inputs.complete();
  });
}
function* ownPartsOf(facts, step, build) {
  const { programs = [], sources = [], targets = [], scripts = [] } = step;
  const part = (key, fill) => sharedPart(facts, build, key, fill);
  const each = (names2) => names2.flatMap((name) => build.head.find(name) ?? []);
  if (step.kind === "compile") readFailingSources(facts);
  if (sources.length > 0)
    yield part(`sources ${sources.join()}`, (inputs) => sources.forEach((path4) => inputs.addSource(path4)));
  for (const script of scripts) yield part(`script ${script}`, (inputs) => inputs.addScript(script, script));
  yield part("configuring", (inputs) => addConfiguring(inputs, build));
  if (targets.length > 0)
    yield part(`targets ${targets.join()}`, (inputs) => each(targets).forEach((target) => inputs.addTarget(target)));
  const unclear = step.kind === "link" ? each(targets).filter((target) => hasUnknownParts(build, target)) : [];
  for (const program of [...each(programs), ...unclear])
    yield part(`program ${program.name}`, (inputs) => inputs.addProgram(program));
  if (step.kind === "test")
    for (const program of each(programs))
      yield part(`data of ${program.name}`, (inputs) => addData(inputs, build, program));
}
function hasUnknownParts({ head }, target) {
  const routes = [...head.closureOf(target).values()];
  const sources = [target, ...routes.flatMap((route) => route.target ?? [])].flatMap((each) => each.sources);
  return [...routes.map(({ name }) => name), ...sources.map(({ path: path4 }) => path4)].some(
    (word) => isUnknown(word) && openEndingOf(word) !== void 0
  );
}
function addData(inputs, { head }, program) {
  for (const rule2 of head.facts.rules)
    if (rule2.runsByDefault && rule2.folder === program.folder) inputs.addGenerator(rule2);
  for (const { text, site } of effectsOn(head, program.name))
    for (const [, value = ""] of isUnknown(text) && /definitions|-D/i.test(text) ? text.matchAll(UNSURE_PATH) : [])
      inputs.addUnsure(value, BUILD_ROOT, site.file);
}
function addConfiguring(inputs, build) {
  const { head, project } = build;
  const copiers = new Set(head.facts.configured.flatMap(({ site, source }) => source === void 0 ? [] : [site]));
  const holdsCMakeCode = (path4) => [path4, `${path4}/CMakeLists.txt`].some((each) => project.snapshots.head.files.has(each));
  const add = ({ path: path4, how, site }) => {
    if (how === "content" && !copiers.has(site)) inputs.read.set(path4, site.file);
    if (how === "process" && (RUNS_A_PROGRAM.test(site.name) || head.ownersOf(path4).length === 0))
      inputs.addPath(path4, site.file);
    if (how === "sub-build" && !project.isTopFolder(path4)) inputs.addFolder(path4, site.file);
  };
  head.facts.reads.forEach(add);
  for (const path4 of head.facts.entered) if (!isCMake(path4)) inputs.read.set(path4, "CMakeLists.txt");
  for (const { word, base, how, site } of head.facts.unsureUses) {
    const { paths, isAny } = namedBy(build, word, base);
    if (how === "listing") {
      for (const path4 of isAny ? [""] : paths) inputs.lookedFor.set(path4, site.file);
      continue;
    }
    if (isAny && (how !== "process" || RUNS_A_PROGRAM.test(site.name))) inputs.usesAnyFile ??= site.file;
    if (how === "sub-build" && site.name !== "externalproject_add" && paths.some(holdsCMakeCode))
      inputs.usesAnyFile ??= site.file;
    for (const path4 of paths)
      if (how === "content") inputs.addCopy(path4, site.file);
      else add({ path: path4, how, site });
  }
}

// src/reach/cmake-code.ts
function reachThroughGraph(facts, step, build) {
  const { kind, programs, targets, sources, scripts, areLinksJudged, entry } = step;
  if (kind === "configure")
    return { answer: "unknown", why: { text: say`This PR adds or removes a file that CMake looks for.` } };
  const key = JSON.stringify([kind, step.failure.detail.type, programs, targets, sources, scripts, areLinksJudged]);
  const why = facts.memo(
    build.head,
    `difference ${key}`,
    () => differenceIn(facts, step, build, [...partsOf(facts, step, build)])
  );
  if (why) return { answer: "reaches", why };
  return entry && entry(build.base) !== entry(build.head) ? { answer: "reaches", why: { text: say`This PR changes how CMake runs this step.` } } : void 0;
}
function reachOfCMakeCode(facts, step, build, file) {
  if (step.kind === "configure") {
    const isEdited = facts.cmakeEdit(file).differs || hasChangedCommands(build, file, true) || !file.hunks;
    return isEdited ? reaches(file, say`This PR changes the CMake code in ${file.path}.`) : void 0;
  }
  const difference = reachThroughGraph(facts, step, build);
  if (difference) return difference;
  const targets = [...partsOf(facts, step, build)].flatMap((part) => [...part.targets]);
  const why = unseenCommandIn(facts, build, file, targets);
  return why && { answer: "unknown", why };
}

// src/build/other-names.ts
function namesOf(facts, file) {
  const { project } = facts;
  if (!project) return pathsOf(file);
  const links = facts.memo(
    namesOf,
    void 0,
    () => [...project.snapshots.head.symlinks.keys()].flatMap((link2) => {
      const files = project.files("head");
      const destination = repositoryPath(files.real(files.absolute(link2)));
      return destination ? [{ link: link2, destination }] : [];
    })
  );
  return pathsOf(file).flatMap((path4) => [
    path4,
    ...links.filter(({ destination }) => isWithin(path4, destination)).map(({ link: link2, destination }) => link2 + path4.slice(destination.length))
  ]);
}

// src/reach/line-numbers.ts
var READS_ITS_LINE = ["__LINE__", "__builtin_LINE", "source_location"];
var MACRO = /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}(\w{1,200})((?:.{0,2000}\\\n){0,200}.{0,2000})/gm;
var ENDS_THE_PROGRAM = /assert|unreachable|fatal|abort|panic/i;
var PRINTED_PLACE = /__FILE__[\s,\\]{1,200}__LINE__/g;
function movesLineFor(project, { kind, failure }, file) {
  if (failure.detail.type === "missing-file") return false;
  return movesRecordedLine(project, file, kind === "compile" || kind === "link" ? "building" : "running");
}
function movesRecordedLine(project, file, stage) {
  const linesAt = (side) => project.text(side, file.path)?.split("\n") ?? [];
  const before = linesAt("base");
  const moved = linesAt("head").filter((line, index) => line !== before[index]).join("\n");
  const wordsIn2 = (text) => identifiersIn(stage === "building" ? text.replace(PRINTED_PLACE, "") : text);
  const recording = new Set(READS_ITS_LINE);
  const macros = macrosSeenBy(project, file.path).filter(({ name }) => stage === "building" || !ENDS_THE_PROGRAM.test(name)).map(({ name, body }) => ({ name, words: wordsIn2(body) }));
  for (const word of recording) for (const { name, words } of macros) if (words.includes(word)) recording.add(name);
  return wordsIn2(moved).some((word) => recording.has(word));
}
function macrosSeenBy(project, path4) {
  const texts = project.texts("head", [...project.includes.reach([path4]).keys()]);
  return [...texts.values()].flatMap(
    (text) => [...text.matchAll(MACRO)].map((match) => ({ name: match[1], body: match[2] }))
  );
}

// src/reach/named.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var PATH_FILTER = /^[ \t]{0,80}(?:- ['"]?[\w.*/!-]{1,300}['"]?|paths(?:-ignore)?: .*)$/gm;
function reachByMention(facts, mentions2, file, byFolder = true) {
  const isTop = (folder) => facts.project.isTopFolder(folder);
  const mention = firstOf(
    namesOf(facts, file),
    (path4) => mentions2.ofFile(path4) ?? (byFolder ? mentions2.ofPattern(path4) ?? mentions2.ofFolderAbove(path4, isTop) : void 0)
  );
  const edit = file.status === "renamed" ? say`renames ${file.oldPath} to ${file.path}` : say`changes ${file.path}`;
  return mention && unknown2(
    file,
    say`This PR ${own(edit)}. ${mention.from} mentions that file or its folder, so this step may read it.`
  );
}
function mentionsAmong(facts, paths) {
  const mentions2 = new Mentions();
  for (const each of mentionsOfFiles(facts, paths)) mentions2.add(each);
  return mentions2;
}
function reachThroughCi(facts, { failure }, file) {
  const { project } = facts;
  const workflows = failure.jobs.map((job) => job.workflowPath);
  const isOwn2 = (path4) => workflows.length === 0 || workflows.includes(void 0) || workflows.includes(path4);
  const mentions2 = facts.memo(reachThroughCi, workflows.join(), () => {
    const paths = [...project.snapshots.head.files.keys()].filter(
      (path4) => roleOf(path4) === "ci" && (!WORKFLOW.test(path4) || isOwn2(path4))
    );
    const direct = [...project.texts("head", paths)].flatMap(
      ([path4, text]) => mentionsIn(text.replace(PATH_FILTER, ""), path4)
    );
    const scripts = direct.flatMap(({ path: path4 }) => project.includes.index.looselyEndingIn(path4));
    const all2 = mentionsAmong(
      facts,
      scripts.filter((path4) => roleOf(path4) === "other")
    );
    all2.add(direct);
    return all2;
  });
  return reachByMention(facts, mentions2, file, facts.roleOf(file) === "docs");
}
function reachThroughPrograms(facts, step, build, file) {
  const { kind, programs = [] } = step;
  if (kind !== "test" || facts.roleOf(file) === "cmake") return void 0;
  const isOwnCodeEnough = isCode(file.path) || file.path.endsWith(".td") || step.isOtherTest?.(file.path) === true;
  const mentions2 = facts.memo(build.head, `strings of ${programs.join()} ${isOwnCodeEnough}`, () => {
    const paths = isOwnCodeEnough ? programs.flatMap((name) => build.head.find(name) ?? []).flatMap(({ sources }) => sources.map(({ path: path4 }) => path4)) : [...partsOf(facts, { kind, failure: step.failure, programs }, build)].flatMap((part) => [
      ...part.compiled.keys()
    ]);
    return mentionsAmong(facts, paths.filter(isCode));
  });
  return reachByMention(facts, mentions2, file, step.isOtherTest?.(file.path) !== true);
}

// src/reach/inputs.ts
var MODULE = /\.(?:cppm|ixx)$/;
function reachThroughInputs(facts, step, build, file) {
  const paths = pathsOf(file);
  const isRead = (path4) => [step.files, step.folders].some((list) => list?.includes(path4));
  if (namesOf(facts, file).flatMap(withFolders).some(isRead))
    return reaches(file, say`This PR changes ${file.path}, which this step reads.`);
  const editMatters = () => facts.memo(step, file, () => canEditMatter(facts, step, build, file));
  const program = step.programs?.find((name) => compiledInto(facts, build, name).has(file.path));
  if (program !== void 0 && editMatters())
    return reaches(file, say`This PR changes ${file.path}, which is compiled into ${program}.`);
  if (paths.some((path4) => MODULE.test(path4)) && step.kind !== "configure")
    return unknown2(file, say`This PR changes the module ${file.path}, which this step may import.`);
  return firstOf(partsOf(facts, step, build), (part) => reachInPart(facts, part, file, editMatters)) ?? firstOf(
    partsOf(facts, step, build),
    (part) => reachByMention(facts, part.mentions, file) ?? reachByUnknownName(part, file)
  );
}
var compiledInto = (facts, build, name) => facts.memo(build.head, `sources of ${name}`, () => new Set(sourcesBehind(build, name).sources));
function withFolders(path4) {
  return path4 === "" ? [""] : [path4, ...withFolders(folderOf(path4))];
}
function reachInPart(facts, part, file, editMatters) {
  const { path: path4 } = file;
  const reader = firstOf(namesOf(facts, file).flatMap(withFolders), (each) => part.read.get(each));
  if (reader !== void 0) return reaches(file, say`This PR changes ${path4}, which ${reader} reads for this step.`);
  if (part.generating.has(path4) && (facts.codeEdit(file) || movesRecordedLine(facts.project, file, "running")))
    return reaches(file, say`This PR changes ${path4}, which is part of a program that generates code for this step.`);
  if (part.compiled.has(path4) && editMatters()) {
    const chain = includeChain(part.compiled, path4).map(baseName);
    const route = chain.length > 1 ? say`: ${chainOf(chain)}` : say``;
    return reaches(file, say`This PR changes ${path4}, which this step compiles${own(route)}.`);
  }
  const gone = folded2(file.oldPath);
  if (leavesOldPath(file) && part.includedNames.get(baseName(gone))?.some((name) => endsWithPath(gone, name)))
    return reaches(file, say`This PR removes or renames ${file.oldPath}, which this step includes.`);
  return void 0;
}
function reachByUnknownName({ usesAnyFile, lookedFor }, file) {
  const seeker = firstOf(pathsOf(file).flatMap(withFolders), (each) => lookedFor.get(each));
  if (seeker !== void 0 && file.status !== "modified")
    return unknown2(file, say`This PR adds or removes ${file.path}, which ${seeker} may look for.`);
  return usesAnyFile === void 0 ? void 0 : unknown2(
    file,
    say`This PR changes ${file.path}, and ${usesAnyFile} uses a file whose name we could not work out.`
  );
}
function canEditMatter(facts, step, build, file) {
  if (!isCode(file.path) && !file.path.endsWith(".td")) return true;
  const edit = facts.codeEditOn(file, build.configuration.platform);
  if (edit && (edit.opaque || (step.matters?.(edit) ?? true))) return true;
  return movesLineFor(facts.project, step, file);
}
function gapInInputs(facts, step, build, file) {
  const gap = firstOf(partsOf(facts, step, build), (part) => part.gap);
  return gap && unknown2(file, say`This PR changes ${file.path}, which this step may use. ${own(gap)}`);
}

// src/reach/without-graph.ts
var MOST_FILES_SEARCHED2 = 5e3;
function notUnderstood(facts, file) {
  return facts.roleOf(file) === "ci" ? unknown2(file, say`This PR changes ${file.path}, which may change how the job is set up.`) : unknown2(file, say`This PR changes ${file.path}, and we cannot tell whether this step uses it.`);
}
function reachWithoutGraph(facts, step, file) {
  if (facts.roleOf(file) !== "docs") {
    const fromDiff2 = reachInDiff(facts, step, file);
    return fromDiff2.answer === "cannot" ? fromDiff2 : notUnderstood(facts, file);
  }
  const mentions2 = facts.memo(reachWithoutGraph, void 0, () => mentionsAnywhere(facts));
  const isOnlyDocument = namesOf(facts, file).every((name) => roleOf(name) === "docs");
  if (!mentions2 || !isOnlyDocument || isAboutDocs(step)) return notUnderstood(facts, file);
  return reachByMention(facts, mentions2, file) ?? reachThroughCi(facts, step, file) ?? cannot(say`Nothing in the build, the tests or the workflows names this document.`);
}
function mentionsAnywhere(facts) {
  const { snapshots, includes } = facts.project;
  const paths = [...snapshots.head.files.keys()].filter((path4) => roleOf(path4) !== "ci");
  if (paths.length > MOST_FILES_SEARCHED2) return void 0;
  const mentions2 = mentionsAmong(
    facts,
    paths.filter((path4) => roleOf(path4) !== "docs")
  );
  const documents2 = paths.filter((path4) => roleOf(path4) === "docs");
  includes.load(documents2);
  for (const from of documents2)
    mentions2.add(
      mentionsIn(
        includes.includesOf(from).flatMap(({ files }) => files).join("\n"),
        from
      )
    );
  return mentions2;
}

// src/reach/from-graph.ts
var NOT_USED = cannot(say`This step does not use this file.`);
function reachInGraph(facts, step, build, file) {
  const { base, head } = build.project.snapshots;
  const paths = pathsOf(file);
  const isRegular = paths.every(
    (path4) => (base.files.has(path4) || head.files.has(path4)) && !base.symlinks.has(path4) && !head.symlinks.has(path4)
  );
  if (!isRegular)
    return unknown2(
      file,
      say`This PR changes ${file.path}, which is a submodule or a symbolic link that we could not follow.`
    );
  const use = reachThroughInputs(facts, step, build, file);
  if (use) return use;
  const problem = evaluationProblem(facts, build);
  const text = step.gap ?? (problem && say`We could not read all of the CMake code: ${problem}.`);
  if (text)
    return facts.roleOf(file) === "docs" ? reachWithoutGraph(facts, step, file) : { answer: "unknown", why: { text } };
  if (isInUnevaluatedBuild(build, file))
    return unknown2(
      file,
      say`This PR changes ${file.path}, which may belong to a part of the build that we could not follow.`
    );
  return (isListed(build.head, file) ? reachThroughGraph(facts, step, build) : void 0) ?? reachByRole(facts, step, build, file) ?? (hasKnownUse(build, file) || build.head.facts.entered.has(file.path) ? void 0 : reachThroughCi(facts, step, file)) ?? reachThroughPrograms(facts, step, build, file) ?? NOT_USED;
}
function reachByRole(facts, step, build, file) {
  const role = facts.roleOf(file);
  const paths = pathsOf(file);
  if (role === "cmake") return reachOfCMakeCode(facts, step, build, file);
  if (role === "ci") return notUnderstood(facts, file);
  if (step.isOtherTest && paths.every(step.isOtherTest)) return void 0;
  const isCode2 = role === "source" || role === "header";
  const isConfiguring = step.kind === "configure";
  const isKnown = hasKnownUse(build, file);
  const mayBeNamed2 = isConfiguring ? file.status !== "modified" || !(isCode2 || file.path.endsWith(".td")) : !isCode2 && !isKnown;
  const command = mayBeNamed2 ? commandNaming(build, file.oldPath, isConfiguring) : void 0;
  if (command)
    return (isConfiguring ? reaches : unknown2)(
      file,
      say`This PR changes ${file.oldPath}, which is mentioned in ${command.file}.`
    );
  if (role === "docs") return isAboutDocs(step) ? notUnderstood(facts, file) : void 0;
  const isTestData = paths.every((path4) => isInTestFolder(path4) && !baseName(path4).startsWith("."));
  const isUnderstood = step.kind === "test" && isTestData ? isKnown : isCode2 || isKnown || isTestData;
  if (!isUnderstood) return notUnderstood(facts, file);
  return isKnown || isTestData && role !== "header" ? void 0 : gapInInputs(facts, step, build, file);
}

// src/reach/from-log.ts
var PATH = /[^\s"'`‘’<>()[\]{},;:=@|]{1,500}/g;
var TECHNICAL_WORD = /--[\w-]{3,60}|\b\w{1,60}(?:[_.]\w{1,60})+|\b[a-z]{2,30}[A-Z]\w{1,60}/g;
var SHORTEST_QUOTED_LINE = 8;
var textOf3 = ({ message, excerpt, command = "" }) => [message, command, ...excerpt].join("\n");
var pathLikeWords = (text) => unique(text.match(PATH) ?? []).map((word) => word.replace(/\.$/, ""));
var filesIn2 = (facts, text) => pathLikeWords(text).flatMap((path4) => facts.changedFile(path4) ?? []);
var mentionOf = ({ path: path4, oldPath, status }) => status === "renamed" ? say`This PR renames ${oldPath} to ${path4}, and the log mentions that file.` : say`This PR changes ${path4}, which is mentioned in the log.`;
var filesInScript = (facts, { step }) => filesIn2(facts, step?.script.join("\n") ?? "");
function filesNamedIn(facts, failure) {
  return facts.memo(filesNamedIn, failure, () => {
    const located = failure.locations.flatMap(({ file }) => facts.changedFile(file) ?? []);
    return /* @__PURE__ */ new Set([...located, ...filesIn2(facts, textOf3(failure))]);
  });
}
function reachInLog(facts, step, file) {
  const role = facts.roleOf(file);
  if (role === "docs" && repeatsEdit(textOf3(step.failure), file))
    return reaches(file, say`The output of the step repeats words that this PR changes in ${file.path}.`);
  if (!filesNamedIn(facts, step.failure).has(file)) return void 0;
  if (role === "source" || role === "header") {
    const edit = facts.codeEdit(file);
    const isHarmless = edit ? !edit.opaque && step.matters?.(edit) === false : step.kind === "link" || step.matters;
    if (isHarmless) return void 0;
  }
  return reaches(file, mentionOf(file));
}
function repeatsEdit(log, file) {
  const lines = editedLines(file);
  const [added, removed] = ["+", "-"].map(
    (kind) => new Set(textsOfKind(lines, kind).flatMap((text) => text.match(TECHNICAL_WORD) ?? []))
  );
  const words = new Set(log.match(TECHNICAL_WORD));
  return [...words].some((word) => added.has(word) !== removed.has(word)) || lines.some(({ text }) => text.trim().length >= SHORTEST_QUOTED_LINE && /\w/.test(text) && log.includes(text.trim()));
}

// src/reach/repository-facts.ts
var hasRepository = (facts) => facts.project !== void 0;

// src/reach/reach.ts
var IGNORED2 = cannot(say`The project's settings say that this file cannot affect a build.`);
function reachOf(facts, step) {
  const answers = facts.memo(reachOf, step, () => /* @__PURE__ */ new Map());
  return (file) => cached(answers, file, () => answerFor(facts, step, file));
}
function answerFor(facts, step, file) {
  if (facts.isIgnored(file)) return IGNORED2;
  const named = reachInLog(facts, step, file);
  if (named) return named;
  if (!hasRepository(facts)) return reachInDiff(facts, step, file);
  const inBuild = step.build ? reachInGraph(facts, step, step.build, file) : reachWithoutGraph(facts, step, file);
  if (inBuild.answer === "reaches") return inBuild;
  const inJob = reachOfJobSettings(step.failure, file, facts.project.snapshots);
  if (!inJob) return inBuild;
  return inJob.answer === "cannot" ? inJob : { ...inJob, why: citeFile(file, inJob.why.text) };
}
function reachOfAll(facts, [first, ...others]) {
  return (file) => {
    let reach = first ? reachOf(facts, first)(file) : notUnderstood(facts, file);
    for (const step of others) if (reach.answer === "cannot") reach = reachOf(facts, step)(file);
    return reach;
  };
}

// src/rules/compile/edits.ts
function goesInto(facts, failure, file) {
  const step = compileStep(facts, failure);
  const { project } = facts;
  if (failure.locations.some((place) => facts.changedFile(place.file) === file)) return true;
  if (!project || !step.sources) return facts.roleOf(file) === "header" || file.path.endsWith(".td");
  if (file.status !== "modified" && includedAtBase(facts, failure).has(file.oldPath)) return true;
  for (const part of partsOf(facts, step, step.build ?? project.buildFor(failure)))
    if (part.compiled.has(file.path)) return true;
  return false;
}
function includedAtBase(facts, failure) {
  const sources = (compileStep(facts, failure).sources ?? []).map((path4) => facts.changedAt(path4)?.oldPath ?? path4);
  readFailingSources(facts);
  return facts.memo(includedAtBase, sources.join(), () => facts.project?.baseIncludes.reach(sources) ?? /* @__PURE__ */ new Map());
}
var textEdits = (facts) => facts.codeEditsIn("source", "header", "other");
function editsWith(facts, failure, name) {
  const index = facts.memo(editsWith, void 0, () => {
    const byName = /* @__PURE__ */ new Map();
    for (const { file, lines } of textEdits(facts))
      for (const line of lines)
        for (const word of new Set(identifiersIn(line.text))) addTo(byName, word, { file, line });
    return byName;
  });
  const isIn = (file) => facts.memo(failure, file, () => goesInto(facts, failure, file));
  return (index.get(name) ?? []).filter(({ file }) => isIn(file));
}
var isEditOf = (path4, { file }) => path4 !== void 0 && pathsOf(file).includes(path4);
function blameCompile({ detail }, tie, ...more) {
  const nextStep2 = detail.type === "compile-error" && detail.crash ? say`The compiler crashed on code that this PR changes. Write that code in another way, and report the crash.` : say`Fix the compile error.`;
  return { type: "blame", cause: "compile-error", evidence: [tie, ...more], nextStep: nextStep2, group: tie.file };
}

// src/symbols/declarations.ts
var NEVER_BEFORE_A_DECLARATION = /\b(?:return|else|case|throw|new|delete|sizeof|goto|co_return|co_await|do|and|or|not)$/;
function declares(line, name) {
  for (let at = line.indexOf(name); at >= 0; at = line.indexOf(name, at + name.length)) {
    const [before, after] = [line.slice(Math.max(0, at - 300), at), line.slice(at + name.length)];
    if (!/\w$/.test(before) && !/^\w/.test(after) && isDeclaration2(before.trimEnd(), after.trimStart())) return true;
  }
  return false;
}
function isDeclaration2(before, after) {
  if (/(?:\b(?:class|struct|union|enum|namespace|concept|using|def|defm|multiclass)|define|cmakedefine01)(?: [A-Z_]{3,40})?$/.test(
    before
  ))
    return true;
  if (/^using .{0,200}::$/.test(before)) return after.startsWith(";");
  if (/^typedef\b|^\}$/.test(before)) return /^[;,)([]/.test(after);
  if (before === "") return /^(?:,|$|= ?[^;]{0,200}$|\(.{0,500}(?:\bconst\b|\{$|,$))/.test(after);
  if (/^(?:typedef )?enum\b.{0,200}[{,]$/.test(before) || /^[A-Z_]{3,60}\((?:.{0,200},)?$/.test(before))
    return /^[,)=}]|^$/.test(after);
  const followsType = /[\w>*&\]]$/.test(before) && !/(?:->|&&|>>| [>*&])$/.test(before.replace(/(?<=\w) ([*&]{1,2})$/, "$1"));
  const isInExpression = /[=("]/.test(before.replace(/\w{1,99}\([^()]{0,99}\) |<[^<>]{0,99}>|extern "C"/g, ""));
  return followsType && !isInExpression && !NEVER_BEFORE_A_DECLARATION.test(before) && /^(?:[(;={[,:]|$)/.test(after) && !after.startsWith("::");
}

// src/rules/compile/topic.ts
var patterns = (...forms) => forms.map(
  (form) => new RegExp(
    form.replace("Q", String.raw`['‘"](?:(?:struct|class|enum|const) )?(?:[\w:]{0,200}::)?(~?\w{1,200})['’"]`)
  )
);
var MISSING = patterns(
  "undeclared (?:identifier|function) Q",
  "(?:no|unknown|has no) (?:member|type|template|type name)(?: named)? Q",
  "Q (?:was not declared|undeclared|has not been declared|does not name a|is not a member of|in namespace .{1,200} does not name)",
  "implicit declaration of function Q",
  "Q: (?:undeclared identifier|identifier not found|is not a member of)",
  "(?:Variable not defined:|Couldn't find class) Q",
  "incomplete type Q",
  "invalid use of undefined type Q"
);
var UNUSED = patterns(
  "unused (?:variable|function|parameter|typedef|label) Q",
  "Q (?:set but not used|defined but not used|is not used)",
  "Q: unreferenced"
);
var ORDINARY_WORD = /^(?:std|const|class|struct|enum|void|bool|char|short|int|long|unsigned|signed|float|double|auto|operator|if|defined|ifdef|ifndef|elif|else|endif|aka|size_t|static|virtual|override|typename|template)$/;
var MOST_CONDITION_LINES = 30;
function topicOf(facts, failure) {
  return facts.memo(topicOf, failure, () => {
    const [message = ""] = failure.message.split("\n");
    const [place] = failure.locations;
    const file = place && facts.project?.fileNamed(place.file);
    const where = { file, line: place?.line, isWarning: /\[-W|C2220|warnings-as-errors/.test(message) };
    const named = (forms) => firstOf(forms, (form) => form.exec(message)?.[1]);
    const [missing, unused] = [named(MISSING), named(UNUSED)];
    if (missing) return { type: "missing", names: [missing], ...where };
    if (unused) return { type: "unused", names: [unused], ...where };
    const quoted2 = [...message.matchAll(/['‘`"]([^'’"]{1,300})['’"]/g)].map((match) => match[1] ?? "");
    const text = file === void 0 ? void 0 : facts.project?.text("head", file);
    const conditions = text === void 0 ? [] : conditionsOf(codeLinesOf(text).lines, place?.line ?? 0);
    const names2 = unique([...quoted2, ...conditions].flatMap(identifiersIn)).filter((name) => !ORDINARY_WORD.test(name));
    return { type: "other", names: names2, ...where };
  });
}
function conditionsOf(lines, line) {
  const own3 = lines[line - 1] ?? "";
  if (/static_assert/i.test(own3)) return [own3.replace(/".*/, "").replace(/\w*static_assert/i, "")];
  if (!/^#\s*error/.test(own3)) return [];
  const above = lines.slice(Math.max(0, line - MOST_CONDITION_LINES), line);
  return above.slice(
    Math.max(
      0,
      above.findLastIndex((text) => /^#\s*if/.test(text))
    )
  ).filter((text) => /^#\s*(?:el)?if/.test(text));
}

// src/rules/compile/gone-at-base.ts
var COMMITS_SEARCHED = 100;
var HIDES_DECLARATIONS = /^#|\\$|\b(?:namespace|using|class|struct|template)\b/;
var MISSING_MEMBER = /no member named '\w+' in '|has no member named/;
var goneAtBase = rule({
  id: "compile/gone-at-base",
  stage: "change",
  appliesTo: ["compile-error"],
  claims(failure, facts) {
    const {
      type,
      names: [name = ""]
    } = topicOf(facts, failure);
    if (type !== "missing" || !isOldUse(facts, failure, name)) return [];
    const excuse = { type: "excuse", cause: "broken-base", nextStep: UPDATE_THE_BRANCH };
    const removal = removalAtBase(facts, failure);
    if (removal) {
      const { commit, file } = removal;
      const text2 = say`Before this PR, the base branch removed ${name} from ${file}, but the failing code still uses it.`;
      return [
        {
          ...excuse,
          basis: "observed",
          evidence: [{ text: text2 }],
          culprit: { commit: commit.id, subject: commit.subject },
          group: commit.id
        }
      ];
    }
    const matters = ({ lines }) => lines.some(({ text: text2 }) => HIDES_DECLARATIONS.test(text2) || mentions(text2, name) || /^[{};]+$/.test(text2));
    const step = { ...compileStep(facts, failure), matters };
    const text = say`The base branch uses ${name} here too, and nothing that it includes declares that name.`;
    return isNowhereDeclared(facts, failure, name) ? [{ ...excuse, basis: reachOf(facts, step), evidence: [{ text }] }] : [];
  }
});
function isOldUse(facts, failure, name) {
  const { file, line } = topicOf(facts, failure);
  if (file === void 0) return false;
  const changed = facts.changedAt(file);
  if (changed && !changed.hunks) return false;
  const hunk = changed?.hunks?.find(({ lines }) => lines.some(({ kind, newLine }) => kind === "+" && newLine === line));
  return !hunk || hunk.lines.some(({ kind, text }) => kind === "-" && mentions(text, name));
}
function removalAtBase(facts, failure) {
  return facts.memo(removalAtBase, failure, () => {
    const { project } = facts;
    const {
      type,
      names: [name = ""]
    } = topicOf(facts, failure);
    if (!project || type !== "missing" || !isOldUse(facts, failure, name) || mayHideName(facts, failure, name))
      return void 0;
    const edits = recentEdits(facts, project).get(name) ?? [];
    const isDeclaration3 = ({ file, lines }, kind) => lines.some(
      (line) => line.kind === kind && (isCode(file.oldPath) ? declares(line.text, name) : mentions(line.text, name))
    );
    const isIncluded = ({ file }) => includedAtBase(facts, failure).has(file.oldPath) || !isCode(file.oldPath) || file.status === "removed";
    const latest = edits.find(({ edit }) => isDeclaration3(edit, "+") || isDeclaration3(edit, "-") && isIncluded(edit));
    if (!latest || edits.some(({ commit, edit }) => commit === latest.commit && isDeclaration3(edit, "+")))
      return void 0;
    const { oldPath } = latest.edit.file;
    const isStillThere = !isCode(oldPath) && mentions(project.text("base", oldPath) ?? "", name);
    return isStillThere ? void 0 : { commit: latest.commit, file: oldPath };
  });
}
function mayHideName(facts, failure, name) {
  const removesDeclaration = editsWith(facts, failure, name).some(
    ({ file, line }) => line.kind === "-" && (!isCode(file.oldPath) || declares(line.text, name))
  );
  const removesAccess = (edit) => edit.lines.some(({ kind, text }) => {
    const isAccess = includesIn(text).length > 0 || /^using namespace\b/.test(text);
    return kind === "-" && isAccess && !edit.lines.some((other) => other.kind === "+" && other.text === text);
  });
  const bumpsSubmodule = facts.filesThatAre("other").some(isSubmoduleBump);
  if (MISSING_MEMBER.test(failure.message) && !bumpsSubmodule) return removesDeclaration;
  const hides = bumpsSubmodule || textEdits(facts).some((edit) => removesAccess(edit) && goesInto(facts, failure, edit.file));
  return removesDeclaration || hides && (isDeclaredAtBase(facts, failure, name) || isCommonName(name));
}
var isCommonName = (name) => !/[a-z][A-Z].*[a-z][A-Z]|_.*_/.test(name);
function isDeclaredAtBase(facts, failure, name) {
  const texts = facts.project?.texts("base", [...includedAtBase(facts, failure).keys()]).values() ?? [];
  return [...texts].some(
    (text) => mentions(text, name) && codeLinesOf(text).lines.some((line) => declares(line, name))
  );
}
function isNowhereDeclared(facts, failure, name) {
  const step = compileStep(facts, failure);
  const hasGeneratedCode = () => !step.build || [...partsOf(facts, step, step.build)].some((part) => part.generators.size > 0);
  return !hasGeneratedCode() && !isDeclaredAtBase(facts, failure, name);
}
function recentEdits(facts, { snapshots }) {
  return facts.memo(recentEdits, void 0, () => {
    const failing = new Set(facts.failures.map((failure) => topicOf(facts, failure).file));
    const missing = new Set(facts.failures.flatMap((failure) => topicOf(facts, failure).names));
    const isWanted2 = (path4) => failing.has(path4) || isCode(path4) && !isSource(path4) || /\.(?:td|in)$/.test(path4);
    const { commits = [] } = snapshots.commits?.recent(COMMITS_SEARCHED) ?? {};
    const changes = snapshots.commits?.changesOf(commits, isWanted2);
    const byName = /* @__PURE__ */ new Map();
    for (const commit of commits) {
      for (const edit of changes?.get(commit)?.files.flatMap((file) => codeEditOf(file) ?? []) ?? []) {
        const names2 = new Set(
          edit.lines.flatMap(({ text }) => identifiersIn(text)).filter((name) => missing.has(name))
        );
        for (const name of names2) addTo(byName, name, { commit, edit });
      }
    }
    return byName;
  });
}

// src/rules/compile/changed-flags.ts
var WEIGHTS = { otherSettings: 1.2, sameWarnings: -1.2 };
var BEARS_ON_WARNINGS = /(?:^|[\s"(;:])[-/](?:[WODf]|std|isystem)|warn|error|flags|standard|\bSYSTEM\b|compile_|build_type/i;
var WARNING_GROUP = /^[-/](?:W(?:error|all|extra|everything|pedantic|X|[34])|pedantic(?:-errors)?)$/;
var ABOUT_THE_STANDARD = /\bC\+\+ ?\d\d|\bC\d\d\b|ISO C|-std=|\bstd\b/;
var changedFlags = rule({
  id: "compile/changed-flags",
  stage: "change",
  appliesTo: ["compile-error"],
  claims(failure, facts) {
    const { build, targets = [] } = compileStep(facts, failure);
    const explains = (word, isAdded) => flagExplains(facts, failure, word, isAdded);
    const tie = build ? changedFlag(facts, build, targets, explains) : flagInDiff(facts, failure, explains);
    if (removalAtBase(facts, failure)) return [];
    return tie ? [blameCompile(failure, tie)] : hintsFromFlags(facts, failure);
  }
});
function hintsFromFlags(facts, failure) {
  const step = compileStep(facts, failure);
  const reach = reachOf(facts, step);
  const file = facts.filesThatAre("cmake").find((each) => reach(each).answer === "reaches");
  if (!file) return [];
  const editsFlags = ["+", "-"].some(
    (kind) => facts.findEdit(kind, ["cmake"], (text) => BEARS_ON_WARNINGS.test(text))
  );
  return topicOf(facts, failure).isWarning && !editsFlags ? [
    {
      type: "hint",
      weight: WEIGHTS.sameWarnings,
      evidence: [
        { text: say`The compiler treats a warning as an error here, and this PR changes no warning flags.` }
      ]
    }
  ] : [{ type: "hint", weight: WEIGHTS.otherSettings, evidence: [reach(file).why] }];
}
function flagExplains(facts, failure, word, isAdded) {
  const { isWarning, names: names2, file } = topicOf(facts, failure);
  const { message, command } = failure;
  const isOnCommandLine = command?.split(" ").includes(word);
  if (/^[-/](?:W|pedantic)/.test(word)) {
    const warning = word.replace(/^-W(?:no-)?(?:error=)?/, "");
    const isNamed2 = new RegExp(`[W=]${warning.replace(/\W/g, ".")}[\\]=,]`).test(message);
    const turnsOn = isAdded !== word.startsWith("-Wno-");
    return turnsOn && isOnCommandLine !== !isAdded && (isNamed2 || isWarning && WARNING_GROUP.test(word));
  }
  if (/^[-/]std[=:]|^(?:cxx|c)_std_\d\d$/.test(word)) return ABOUT_THE_STANDARD.test(message);
  if (/^-[a-z]/.test(word)) return mentions(message, word.replace(/^-fno-/, "-f")) || mentions(message, word);
  const macro = /^(?:[-/][DU])?([A-Z_][A-Z\d_]{2,})(?:=|$)/.exec(word)?.[1];
  if (!macro) return false;
  const conditions = (facts.project?.text("head", file ?? "") ?? "").match(/^[ \t]{0,80}#[ \t]{0,80}(?:el)?if.{0,300}/gm) ?? [];
  return names2.includes(macro) || conditions.flatMap(identifiersIn).includes(macro);
}
function flagInDiff(facts, failure, explains) {
  return firstOf(facts.filesThatAre("cmake"), (file) => {
    const { added, removed } = facts.cmakeEdit(file);
    const word = [...added, ...removed].find(
      (each) => /^target_compile_/.test(each.command ?? "") && partyOf(each, file, partiesTo(failure)) && explains(each.text, added.includes(each))
    );
    return word && citeEdit(
      { file, line: word.line },
      say`This PR changes ${word.text} in the flags of ${word.subject ?? own("the target")}.`
    );
  });
}

// src/rules/compile/changed-name.ts
var MOST_NAMES = 20;
var NEW_NAME_MATTERS = /not handled|redefin|redeclar|ambiguous|conflicting|shadow|hides|abstract|pure virtual|already defined/;
var changedName = rule({
  id: "compile/changed-name",
  stage: "change",
  appliesTo: ["compile-error"],
  claims(failure, facts) {
    const topic = topicOf(facts, failure);
    const find = { missing: removedDeclaration, unused: removedUse, other: alteredDeclaration }[topic.type];
    const tie = firstOf(
      topic.names.slice(0, MOST_NAMES),
      (name) => find(facts, failure, name, topic) ?? writtenIntoGeneratedCode(facts, failure, name, topic)
    );
    return tie && !removalAtBase(facts, failure) ? [blameCompile(failure, tie)] : [];
  }
});
var mayDeclare2 = ({ file, line }, name) => !isCode(file.oldPath) || declares(line.text, name);
function onlyOn(kind, edits) {
  const others = new Set(edits.filter(({ line }) => line.kind !== kind).map(({ file, line }) => file.path + line.text));
  return edits.filter(({ file, line }) => line.kind === kind && !others.has(file.path + line.text));
}
function removedDeclaration(facts, failure, name) {
  const declarations = editsWith(facts, failure, name).filter((edit) => mayDeclare2(edit, name));
  const [removed] = onlyOn("-", declarations);
  if (removed) {
    const isKept = declarations.some(({ line }) => line.kind === "+");
    const text = isKept ? say`This PR changes or moves the declaration of ${name} in ${removed.file.oldPath}.` : say`This PR removes ${name} from ${removed.file.oldPath}.`;
    return citeEdit(removed, text);
  }
  const moved = declarations.find(({ line }) => line.kind === "-");
  if (moved) return citeEdit(moved, say`This PR moves the declaration of ${name} in ${moved.file.oldPath}.`);
  return removedRecord(facts, failure, name) ?? alteredRecord(facts, failure, name);
}
function removedRecord(facts, failure, name) {
  const stem = name.replace(/^(?:get|set)(?=[A-Z])|(?<=[a-z])(?:Attr|Mutable|Adaptor)$/g, "").toLowerCase();
  const gives = (word) => [word.replaceAll("_", ""), word.slice(word.indexOf("_") + 1)].some((each) => each.toLowerCase() === stem);
  const edits = textEdits(facts).filter(({ file }) => file.oldPath.endsWith(".td"));
  return firstOf(edits, ({ file, lines, lostNames }) => {
    const word = [...lostNames].find(gives);
    const isDefinition = (text) => text.includes(`$${word}`) || declares(text, word ?? "");
    const line = word && lines.find(({ kind, text }) => kind === "-" && isDefinition(text));
    return line && goesInto(facts, failure, file) ? citeEdit({ file, line }, say`This PR removes ${word} from ${file.oldPath}, and ${name} was generated from it.`) : void 0;
  });
}
function alteredRecord(facts, failure, name) {
  const edits = textEdits(facts).filter(({ file }) => file.status === "modified" && file.path.endsWith(".td"));
  return firstOf(edits, ({ file, lines }) => {
    const before = goesInto(facts, failure, file) ? facts.project?.text("base", file.path)?.split("\n") ?? [] : [];
    const line = lines.find(({ oldLine, text }) => {
      const opening2 = before.slice(0, oldLine - 1).findLast((each) => /^[^\s/]/.test(each)) ?? "";
      const givesName = /^def\b/.test(opening2) && (opening2.includes(`"${name}"`) || declares(opening2, name));
      return givesName && /[Nn]amespace|[cC]lassName/.test(text);
    });
    return line && citeEdit({ file, line }, say`This PR changes where ${name} is declared, in ${file.path}.`);
  });
}
function removedUse(facts, failure, name, { file, line = 0 }) {
  const below = (facts.project?.text("head", file ?? "") ?? "").split("\n").slice(line - 1);
  const isLocal = /^\s/.test(below[0] ?? "") && !/field/.test(failure.message);
  const end = isLocal && below.some((text) => text.startsWith("}")) ? line + below.findIndex((text) => text.startsWith("}")) : Infinity;
  const removed = editsWith(facts, failure, name).find(
    (edit) => edit.line.kind === "-" && (!facts.project || isEditOf(file, edit)) && edit.line.newLine >= line && edit.line.newLine <= end
  );
  return removed && citeEdit(removed, say`This PR removes the last use of ${name}.`);
}
function alteredDeclaration(facts, failure, name) {
  const declarations = editsWith(facts, failure, name).filter(
    (edit) => declares(edit.line.text.replace("cmakedefine", "define"), name) && !isLocalElsewhere(facts, failure, edit)
  );
  const [[added], [removed]] = [onlyOn("+", declarations), onlyOn("-", declarations)];
  if (added && removed) return citeEdit(added, say`This PR changes the declaration of ${name}.`);
  if (removed) return citeEdit(removed, say`This PR removes ${name} from ${removed.file.oldPath}.`);
  return added && NEW_NAME_MATTERS.test(failure.message) ? citeEdit(added, say`This PR adds ${name} to ${added.file.path}.`) : void 0;
}
function isLocalElsewhere(facts, failure, { file, line }) {
  const shown = file.hunks?.flatMap(({ lines }) => lines).find((each) => each.oldLine === line.oldLine && each.newLine === line.newLine);
  const errorLine = failure.locations[0]?.line ?? 0;
  const between = (facts.project?.text("head", file.path) ?? "").split("\n").slice(line.newLine, errorLine);
  const isInSameFunction = line.newLine <= errorLine && !between.some((text) => text.startsWith("}"));
  return facts.roleOf(file) === "source" && /^\s/.test(shown?.text ?? "") && !isInSameFunction;
}
function writtenIntoGeneratedCode(facts, failure, name, { file }) {
  const isGenerated = facts.project !== void 0 && file === void 0 && failure.locations.length > 0;
  const added = isGenerated ? editsWith(facts, failure, name).find(
    (edit) => edit.line.kind === "+" && !isCode(edit.file.path) && facts.codeEdit(edit.file)?.newNames.has(name) && mentions(edit.line.text, name)
  ) : void 0;
  return added && citeEdit(
    added,
    say`The error is in generated code, and this PR adds ${name} to ${added.file.path}, from which code is generated.`
  );
}

// src/rules/compile/edited-line.ts
var ABOUT_ARGUMENTS = /too (?:few|many) arguments|no matching (?:member )?(?:function|constructor)|requires \d+ arguments|does not take \d+/;
var LONGEST_CALL = 30;
var editedLine = rule({
  id: "compile/edited-line",
  stage: "change",
  appliesTo: ["compile-error"],
  claims(failure, facts) {
    const { file, line } = topicOf(facts, failure);
    const evidence = file ? [{ text: say`The compiler stops in ${baseName(file)}.`, file, line }] : [];
    const remark = { type: "remark", problem: problemOf(failure), evidence };
    const tie = writtenLine(facts, failure) ?? changedArguments(facts, failure) ?? newlyCompiled(facts, failure);
    return tie && !removalAtBase(facts, failure) ? [remark, blameCompile(failure, tie)] : [remark];
  }
});
function problemOf({ message, detail }) {
  const text = message.replace(/^.{0,1000}?\berror\b[^:]{0,10}: /, "");
  return detail.type === "compile-error" && detail.crash ? say`the compiler crashed with ${text}` : say`${text}`;
}
function addedLineAt(facts, { file: path4, line }) {
  const file = facts.changedFile(path4);
  const edit = file && line !== void 0 ? editWithin(facts, "head", file.path, line) : void 0;
  if (!edit || file?.status === "added") return edit;
  const squeezed2 = (text) => text.replace(/\s+/g, "");
  const hunk = edit.file.hunks?.find(({ lines }) => lines.includes(edit.line));
  const isRespaced = hunk?.lines.some(({ kind, text }) => kind === "-" && squeezed2(text) === squeezed2(edit.line.text));
  return isRespaced ? void 0 : edit;
}
function writtenLine(facts, failure) {
  const [own3, ...others] = failure.locations;
  const edit = own3 && addedLineAt(facts, own3);
  if (edit) return citeEdit(edit, say`This PR wrote the line that the error points at.`);
  const { type, names: names2 } = topicOf(facts, failure);
  return firstOf(others, (place) => {
    const other = addedLineAt(facts, place);
    if (!other) return void 0;
    if (/^\s*#\s*include/.test(other.line.text)) {
      const name = baseName(includesIn(other.line.text)[0] ?? "");
      const wasIncluded = editedLines(other.file).some(({ kind, text }) => kind === "-" && text.includes(name));
      return wasIncluded ? void 0 : citeEdit(other, say`This PR adds an ${"#include"} of the file that has the error.`);
    }
    const isSuggestion = type === "missing" && !other.line.text.includes(names2[0] ?? "") && /did you mean/.test(failure.message);
    return isSuggestion ? void 0 : citeEdit(other, say`This PR wrote a line that the error refers to.`);
  });
}
function changedArguments(facts, failure) {
  const { file, line } = topicOf(facts, failure);
  const changed = file === void 0 ? void 0 : facts.changedAt(file);
  if (!changed || line === void 0 || !ABOUT_ARGUMENTS.test(failure.message)) return void 0;
  const { lines } = codeLinesOf(facts.project?.text("head", changed.path) ?? "");
  let open2 = 0;
  const length = lines.slice(line - 1, line + LONGEST_CALL).findIndex((text) => (open2 += text.split("(").length - text.split(")").length) <= 0);
  const removal = removalWithin(facts, changed.path, line, line + length);
  const edit = editWithin(facts, "head", changed.path, line, line + length);
  const commasIn = (kind) => editedLines(changed).filter((each) => each.kind === kind && each.newLine > line && each.newLine <= line + length).reduce((sum, { text }) => sum + text.split(",").length - 1, 0);
  const cited = edit ?? removal;
  return cited && commasIn("+") !== commasIn("-") ? citeEdit(cited, say`This PR changes the number of arguments in the call that fails.`) : void 0;
}
function newlyCompiled(facts, failure) {
  const { build, sources: [source = ""] = [], targets = [] } = compileStep(facts, failure);
  const file = facts.changedAt(source);
  if (file?.status === "added") return citeFile(file, say`This PR adds ${source}.`);
  if (!build || !mayDiffer(facts, build)) return void 0;
  const listed = build.head.ownersOf(source).find(({ target }) => targets.includes(target.name));
  const wasListed = build.base.ownersOf(source).some(({ target }) => targets.includes(target.name));
  return listed && !wasListed ? changeInCMake(facts, "head", listed.source.origin, say`This PR adds the file to ${listed.target.name}.`) : void 0;
}

// src/rules/compile/lost-include.ts
var ANY_LOST_INCLUDE = 1.5;
var lostInclude = rule({
  id: "compile/lost-include",
  stage: "change",
  appliesTo: ["compile-error"],
  claims(failure, facts) {
    const {
      type,
      names: [name = ""]
    } = topicOf(facts, failure);
    const lost = type === "missing" ? lostIncludes(facts, failure) : [];
    const [first] = lost;
    if (!first || removalAtBase(facts, failure)) return [];
    const chain = chainToDeclaration(facts, failure, name);
    const cut = lost.find(
      ({ file, header }) => stemOf(header) === name || chain.some((path4, index) => path4 === file.oldPath && baseName(chain[index + 1] ?? "") === baseName(header))
    );
    if (cut)
      return [
        blameCompile(
          failure,
          citeEdit(cut, say`This PR removes the include of ${cut.header}, which provided ${name}.`)
        )
      ];
    const evidence = [
      citeEdit(first, say`This PR removes the include of ${first.header}, which may have provided ${name}.`)
    ];
    return [{ type: "hint", weight: ANY_LOST_INCLUDE, evidence }];
  }
});
function lostIncludes(facts, failure) {
  const all2 = facts.memo(
    lostIncludes,
    void 0,
    () => textEdits(facts).flatMap(({ file, lines }) => {
      const includes = lines.flatMap((line) => includesIn(line.text).map((header) => ({ file, line, header })));
      const added = new Set(includes.filter(({ line }) => line.kind === "+").map(({ header }) => header));
      return includes.filter(({ line, header }) => line.kind === "-" && !added.has(header));
    })
  );
  return all2.filter(({ file }) => goesInto(facts, failure, file));
}
function chainToDeclaration(facts, failure, name) {
  const { project } = facts;
  if (!project) return [];
  const before = includedAtBase(facts, failure);
  const now = project.includes.reach(compileStep(facts, failure).sources ?? []);
  const texts = project.texts(
    "base",
    [...before.keys()].filter((path4) => !now.has(path4))
  );
  const header = firstOf(
    texts,
    ([path4, text]) => mentions(text, name) && codeLinesOf(text).lines.some((line) => declares(line, name)) ? path4 : void 0
  );
  return header === void 0 ? [] : includeChain(new Map(before), header);
}

// src/rules/compile/nearby-code.ts
var WEIGHTS2 = {
  structure: 1.5,
  declarationUsed: 1.5,
  justAbove: 1.2,
  sameInputs: 1,
  nameUntouched: -1.2,
  onlyAdds: -1
};
var NEAR = 10;
var nearbyCode = rule({
  id: "compile/nearby-code",
  stage: "lean",
  appliesTo: ["compile-error"],
  claims(failure, facts) {
    const hint3 = (weight, evidence) => [{ type: "hint", weight, evidence: [evidence] }];
    const topic = topicOf(facts, failure);
    const edits = textEdits(facts).filter(({ file }) => goesInto(facts, failure, file));
    const [first] = edits;
    if (facts.change.gap) return [];
    if (!first)
      return topic.file && facts.changedAt(topic.file) ? hint3(WEIGHTS2.onlyAdds, { text: say`This PR changes only comments or spacing in that file.` }) : [];
    const unbalanced = edits.find(({ lines, opaque }) => opaque || bracketsOpened(lines) !== 0);
    if (unbalanced)
      return hint3(
        WEIGHTS2.structure,
        citeFile(
          unbalanced.file,
          say`This PR opens or closes a block in ${unbalanced.file.path}, which changes the meaning of the code after it.`
        )
      );
    const [name = ""] = topic.names;
    if (topic.type !== "other") {
      const [edit] = editsWith(facts, failure, name);
      const changesScope = edits.some(
        ({ lines }) => lines.some(({ kind, text }) => kind === "-" && /^#|\b(?:namespace|using|class|struct)\b/.test(text))
      );
      if (edit)
        return hint3(
          WEIGHTS2.sameInputs,
          citeEdit(edit, say`The error is about ${name}, and this PR changes a line that contains that name.`)
        );
      return changesScope ? [] : hint3(WEIGHTS2.nameUntouched, {
        text: say`This PR changes neither the line with the error nor any line with ${name}.`
      });
    }
    const used = changedDeclarationOnLine(facts, failure, topic);
    if (used) return hint3(WEIGHTS2.declarationUsed, used);
    const line = topic.line ?? 0;
    const own3 = edits.find(({ file }) => facts.changedFile(failure.locations[0]?.file ?? "") === file);
    const near = own3?.lines.find(({ newLine }) => newLine <= line + 1 && newLine >= line - NEAR);
    if (own3 && near)
      return hint3(
        WEIGHTS2.justAbove,
        citeEdit({ file: own3.file, line: near }, say`This PR changes the code just above the error.`)
      );
    const altered = edits.find(({ lines }) => lines.some(({ kind }) => kind === "-"));
    if (topic.file === void 0 || !topic.line)
      return hint3(
        WEIGHTS2.sameInputs,
        citeFile(first.file, say`This PR changes ${first.file.path}, which this step compiles.`)
      );
    if (topic.names.length > 0 && topic.names.every((each) => editsWith(facts, failure, each).length === 0))
      return hint3(WEIGHTS2.nameUntouched, {
        text: say`This PR changes neither the line with the error nor any name in its message.`
      });
    return altered ? hint3(
      WEIGHTS2.sameInputs,
      citeFile(altered.file, say`This PR changes ${altered.file.path}, which this step compiles.`)
    ) : [];
  }
});
function bracketsOpened(lines) {
  const balance = (text) => text.replace(/"[^"]*"|'[^']*'|[^{]/g, "").length - text.replace(/"[^"]*"|'[^']*'|[^}]/g, "").length;
  return lines.reduce((sum, { kind, text }) => sum + (kind === "+" ? 1 : -1) * balance(text), 0);
}
function changedDeclarationOnLine(facts, failure, { file, line = 0 }) {
  const text = facts.project?.text("head", file ?? "");
  const code2 = text === void 0 ? "" : codeLinesOf(text).lines[line - 1] ?? "";
  return firstOf(identifiersIn(code2), (name) => {
    const edit = editsWith(facts, failure, name).find(
      (each) => each.line.kind === "-" && facts.roleOf(each.file) !== "source" && declares(each.line.text, name)
    );
    return edit && citeEdit(edit, say`This PR changes the declaration of ${name}, which the line with the error uses.`);
  });
}

// src/rules/out-of-reach.ts
var RERUN_OR_UPDATE = say`Re-run the job. If it fails again, the base branch is broken. In that case, update this branch when the base branch is fixed.`;
function changeSummary(facts, conclusion) {
  const { files } = facts.change;
  const names2 = facts.memo(changeSummary, void 0, () => listOf(files.map((file) => file.path)));
  const [only2, another] = files;
  return {
    text: say`This PR changes only ${names2}. ${own(conclusion)}`,
    file: another || only2?.status === "removed" ? void 0 : only2?.path
  };
}
var thoseFiles = ({ change }) => own(change.files.length === 1 ? "that file" : "those files");
function assumptions(facts) {
  const text = say`Only the diff was available, so we assume that the build and the tests do not read documentation.`;
  return !facts.project && facts.filesThatAre("docs").length > 0 ? [{ text }] : [];
}
function outOfReach(facts, step) {
  const mayPassNextTime = step.kind === "test" || step.failure.detail.type === "undefined-symbols" && !step.build;
  const conclusion = facts.filesThatAre("docs", "other").length === facts.files.length ? say`This ${own(step.kind === "test" ? "test" : "step")} does not use ${thoseFiles(facts)}.` : say`This ${own(step.kind === "test" ? "test" : "step")} does not use anything that changed there.`;
  return {
    type: "excuse",
    cause: "out-of-reach",
    basis: reachOf(facts, step),
    evidence: [changeSummary(facts, conclusion), ...assumptions(facts)],
    nextStep: mayPassNextTime ? RERUN_OR_UPDATE : UPDATE_THE_BRANCH
  };
}

// src/rules/compile/untouched.ts
var untouchedCompile = rule({
  id: "compile/untouched",
  stage: "change",
  appliesTo: ["compile-error"],
  claims: (failure, facts) => [outOfReach(facts, compileStep(facts, failure))]
});

// src/build/declarations.ts
function fileOfError({ project }, failure, file) {
  const inTree = project && `${project.buildFor(failure).configuration.sourceDir}/${file}`;
  return inTree && project.snapshots.head.files.has(inTree) ? inTree : project?.fileNamed(file) ?? file;
}
function commandAround({ project }, file, line) {
  const commands = project?.files("head").scriptAt(file)?.commands;
  return commands?.find((each) => each.line <= line && line <= each.endLine) ?? { line, endLine: line };
}
function whereaboutsOfTarget({ project }, name, hasSite) {
  if (!project) return [];
  const commands = project.files("head").commandsMentioning(name);
  const declares2 = ({ name: command, tokens }) => command.startsWith("add_") && !/dependencies|test$|subdirectory|custom_command/.test(command) && tokens[0]?.text === name;
  const declaration = commands.find(declares2);
  const reference = hasSite ? void 0 : commands.find((command) => command.tokens.some((token) => token.text.includes(`:${name}>`)));
  return [
    ...reference ? [{ text: say`${`${reference.name}()`} refers to ${name}.`, ...placeOf(reference) }] : [],
    declaration ? {
      text: say`${name} is defined in ${declaration.file}, but was not part of this configuration.`,
      ...placeOf(declaration)
    } : { text: say`No command in the repository defines ${name} by that name.` }
  ];
}
function separateBuildAdvice(target, context) {
  return mayBeHostTool(target, context) ? {
    why: say`LLVM's runtimes build is separate, so tools such as ${target} are not targets there.`,
    advice: say`In a runtimes build, pass ${"LLVM_NATIVE_TOOL_DIR"} so that the tools are found.`
  } : void 0;
}

// src/rules/configure/wording.ts
var WORDING = {
  "missing-target": ([name = ""]) => [
    say`CMake has no target ${name}`,
    say`Define ${name} or import it with ${"find_package()"}, or remove the reference to it.`
  ],
  "missing-source": ([name = ""]) => [
    say`CMake cannot find ${name}, or its list of sources lacks that file`,
    say`Correct the list of sources in CMake, so that it matches the files that exist.`
  ],
  "missing-package": ([name = ""]) => [
    say`CMake cannot find the package ${name}`,
    say`Install ${name} on the runner, or make it optional.`
  ],
  cycle: (names2) => [
    say`${listOf(names2)} depend on each other`,
    say`Remove one of these dependencies. Only static libraries may depend on each other.`
  ],
  other: (_, message) => [say`CMake stopped with ${message}`, say`Fix the CMake error.`]
};
var sitesOf = (facts, failure) => failure.locations.slice(0, 4).map(({ file, line }) => ({ file: fileOfError(facts, failure, file), line }));
function describeError(facts, failure) {
  const { problem: kind, subjects } = failure.detail;
  const [problem, nextStep2] = WORDING[kind](subjects, failure.message);
  const sites = sitesOf(facts, failure);
  const isInRepository = (file) => facts.project?.snapshots.head.files.has(file) ?? true;
  const evidence = sites.slice(0, 3).map((site, index) => ({
    text: index === 0 ? say`CMake stops in ${site.file}.` : say`That code was called from ${site.file}.`,
    ...isInRepository(site.file) ? site : {}
  }));
  if (kind !== "missing-target") return { type: "remark", problem, evidence, nextStep: nextStep2 };
  const [name = ""] = subjects;
  evidence.push(...whereaboutsOfTarget(facts, name, sites.length > 0));
  const separate = separateBuildAdvice(name, [...sites.map((site) => site.file), failure.target ?? ""].join(""));
  return separate ? {
    type: "remark",
    problem,
    evidence: [...evidence, { text: separate.why }],
    nextStep: say`${own(nextStep2)} ${own(separate.advice)}`
  } : { type: "remark", problem, evidence, nextStep: nextStep2 };
}

// src/rules/configure/edited-cmake.ts
var DECLARES = /^\s*(?:add_\w*(?:library|executable|tool|target|subdirectory|utility)|find_package|NAME|project)\b/i;
var editedCMake = rule({
  id: "configure/edited-cmake",
  stage: "change",
  appliesTo: ["cmake-error"],
  claims(failure, facts) {
    const remark = describeError(facts, failure);
    const tie = firstOf(failure.detail.subjects, (subject) => editOfSubject(facts, failure, subject)) ?? editOfCommand(facts, failure) ?? brokenSyntax(facts, failure) ?? lostFile(facts, failure);
    if (!tie) return [remark];
    const cause = failure.detail.problem === "missing-target" ? "missing-target" : "cmake-error";
    return [remark, { type: "blame", cause, evidence: [tie], nextStep: remark.nextStep }];
  }
});
function editOfSubject(facts, failure, subject) {
  const kind = failure.detail.problem;
  const name = kind === "missing-source" ? baseName(subject) : subject;
  const file = kind === "missing-source" ? facts.change.files.find((changed) => changed.status !== "modified" && baseName(changed.oldPath) === name) : void 0;
  if (file?.status === "added") return citeFile(file, say`This PR adds ${file.path}.`);
  if (file) return citeFile(file, say`This PR removes or renames ${file.oldPath}, which CMake still lists.`);
  const names2 = (text) => (kind === "cycle" ? spellingsOf2(name) : [name]).some((each) => mentions(text, each));
  const build = kind === "missing-target" ? facts.project?.buildFor(failure) : void 0;
  const former = build && !build.head.find(name) ? build.base.find(name) : void 0;
  if (former) return changeInCMake(facts, "base", former.site, say`This PR removes the target ${name}.`);
  const added = facts.findEdit("+", ["cmake"], names2);
  const isNew = added && facts.cmakeEdit(added.file).added.some(({ text }) => names2(text));
  if (added && isNew) return citeEdit(added, say`This PR adds the reference to ${name}.`);
  const defined = (text) => DECLARES.test(text) && (names2(text) || mentions(text, name.split("::")[0] ?? ""));
  const removed = kind === "missing-target" ? facts.findEdit("-", ["cmake"], defined) : void 0;
  return removed && citeEdit(removed, say`This PR removes the code that defined ${name}.`);
}
function editOfCommand(facts, failure) {
  return firstOf(sitesOf(facts, failure), ({ file: path4, line = 0 }) => {
    const file = facts.changedFile(path4);
    if (!file || !facts.cmakeEdit(file).differs) return void 0;
    const command = commandAround(facts, file.path, line);
    const isAboutOneName = failure.detail.problem === "missing-target" || failure.detail.problem === "missing-source";
    const edit = editWithin(facts, "head", file.path, command.line, command.endLine) ?? (isAboutOneName ? void 0 : removalWithin(facts, file.path, command.line, command.endLine));
    const buildsNames = edit?.line.text.includes("$");
    return edit && (!isAboutOneName || buildsNames) ? citeEdit(edit, say`This PR changes the command that fails.`) : void 0;
  });
}
function brokenSyntax(facts, failure) {
  return firstOf(sitesOf(facts, failure), ({ file: path4 }) => {
    const file = facts.changedFile(path4);
    const [before, after] = file ? [facts.project?.files("base").scriptAt(file.oldPath), facts.project?.files("head").scriptAt(file.path)] : [];
    return file && after?.error && !before?.error ? citeFile(file, say`This PR breaks the syntax of ${file.path}.`) : void 0;
  });
}
function lostFile(facts, { message, excerpt }) {
  const words = [message, ...excerpt].join(" ").split(/[\s"']+/);
  const file = firstOf(words, (word) => {
    const named = facts.changedFile(word.replace(/[.,:]$/, ""));
    return named?.status === "removed" || named?.status === "renamed" && !word.includes(named.path) ? named : void 0;
  });
  return file && citeFile(file, say`This PR removes or renames ${file.oldPath}, which is mentioned in the error.`);
}

// src/rules/configure/untouched.ts
var WEIGHTS3 = { sharedName: 1.5, input: 1.2, editedAbove: 0.5, unrelated: -1 };
var LINES_ABOVE = 3;
var TRY_THE_BASE = say`Check whether CMake fails in the same way on the base branch.`;
var untouchedConfigure = rule({
  id: "configure/untouched",
  stage: "change",
  appliesTo: ["cmake-error"],
  claims(failure, facts) {
    const excuse = outOfReach(facts, configureStep(facts, failure));
    const { problem, subjects } = failure.detail;
    const isOfTheBase = problem === "cycle" || problem === "missing-source" || problem === "missing-target" && !subjects[0]?.includes("::");
    return [
      isOfTheBase ? { ...excuse, cause: "broken-base" } : excuse,
      ...facts.change.gap ? [] : hintsFor(facts, failure)
    ];
  }
});
function hintsFor(facts, failure) {
  const hint3 = (weight, evidence) => [
    { type: "hint", weight, evidence: [evidence], nextStep: weight < 0 ? TRY_THE_BASE : void 0 }
  ];
  const sites = sitesOf(facts, failure);
  const commands = sites.flatMap(({ file, line = 1 }) => {
    const { endLine } = commandAround(facts, file, line);
    return facts.project?.text("head", file)?.split("\n").slice(Math.max(0, line - 1 - LINES_ABOVE), endLine) ?? [];
  });
  const variables = commands.flatMap(
    (text) => [...text.matchAll(/\$\{(\w+)\}|\bif\s?\((?:NOT )?(\w+)/g)].map((match) => match[1] ?? match[2] ?? "")
  );
  const stems = failure.detail.subjects.map(stemOf);
  const names2 = [...variables, ...stems, ...identifiersIn(failure.message).filter((word) => word.includes("_"))].filter(
    (name) => !/^(?:CMAKE_(?:CURRENT_)?|PROJECT_)(?:SOURCE|BINARY|LIST)_DIR$/.test(name)
  );
  const shared = firstOf(names2, (name) => {
    const edit = firstOf(
      ["+", "-"],
      (kind) => facts.findEdit(kind, ["cmake", "ci"], (text) => mentions(text, name))
    );
    return edit && citeEdit(edit, say`The failing command uses ${name}, and this PR changes a line that contains that name.`);
  });
  if (shared) return hint3(WEIGHTS3.sharedName, shared);
  const reach = reachOf(facts, configureStep(facts, failure));
  const input = facts.filesThatAre("docs", "other", "header").find((file) => reach(file).answer === "reaches");
  if (input) return hint3(WEIGHTS3.input, reach(input).why);
  const above = firstOf(sites, ({ file: path4, line = 0 }) => {
    const file = facts.changedFile(path4);
    return file && editedLines(file).some(({ newLine }) => newLine <= line) ? file : void 0;
  });
  if (above)
    return hint3(WEIGHTS3.editedAbove, citeFile(above, say`This PR changes ${above.path} above the command that fails.`));
  return facts.project && facts.filesThatAre("cmake").length > 0 && facts.filesThatAre("ci").length === 0 ? hint3(WEIGHTS3.unrelated, {
    text: say`This PR changes neither the command that fails nor a variable that it uses.`
  }) : [];
}

// src/rules/test-hints/file-kinds.ts
var TEST_FOLDER = /(?:^|(?<!\btools)\/)(?:\w{1,30}[_-]tests?|__tests__|specs?)\//i;
var TEST_NAME = /^test[_-]|[_.-](?:unit)?(?:test|spec)s?\.\w+$|[a-z]Tests?\.\w+$/;
var SETTINGS_NAME = /^\.|^(?:BUILD|WORKSPACE|Makefile|meson\.build)|\.(?:bazel|bzl|gn|gni|ya?ml|toml|cfg|ini|lock)$/;
function kindOfFile(path4) {
  const role = roleOf(path4);
  if (role === "docs") return "docs";
  if (role === "ci" || role === "cmake" || /\.(?:cmake|pc)\.in$/.test(path4)) return "settings";
  if (isInTestFolder(path4) || TEST_FOLDER.test(path4) || TEST_NAME.test(baseName(path4))) return "test";
  return SETTINGS_NAME.test(baseName(path4)) ? "settings" : "code";
}
var COMMENT = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|;|$)/;
var TEST_DIRECTIVE = /\b[A-Z][A-Z0-9_-]{1,40}:|\bexpected-/;
var isOnlyComment = (line, kind) => COMMENT.test(line) && !/\*\/\s*\S/.test(line) && !(kind === "test" && TEST_DIRECTIVE.test(line));

// src/rules/test-hints/terms.ts
var PIECE = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+/g;
var LONGEST_LINE2 = 400;
var COMMON = new Set(
  `a an and are as assert at auto be bool break by case char check class const continue cpp dag def default define do else
  end eq error expect expected false file filecheck for from func function get h has if in inc include input int is it label
  let lib loc module name namespace new next no not null nullptr of on op ops or out output prefix prefixes private public
  result return run same set size split src static std str string struct test tests that the this tmp to true type unittest
  unittests unsigned using val value void while with`.split(/\s+/)
);
var ENDING = /(?<=[a-z]{4})(?:ations?|ings?|ers?|e[sd]?)$|(?<=[a-z]{2}[a-rt-z])s$/;
function eachTerm(line, found) {
  let previous = { word: "", start: 0, isCommon: true };
  for (const match of line.slice(0, LONGEST_LINE2).matchAll(PIECE)) {
    const piece = match[0].toLowerCase();
    const word = piece.length > 3 ? piece.replace(ENDING, "") : piece;
    const end = match.index + piece.length;
    const isCommon = word.length < 2 || COMMON.has(word) || COMMON.has(piece) || /^\d\d?$/.test(word);
    if (!isCommon) found(word, match.index, end);
    if (previous.word && !(isCommon && previous.isCommon)) found(previous.word + word, previous.start, end);
    previous = { word, start: match.index, isCommon };
  }
}
function termsOf(lines) {
  const terms = /* @__PURE__ */ new Map();
  for (const line of lines) {
    eachTerm(line, (term, start, end) => terms.has(term) || terms.set(term, line.slice(start, end)));
  }
  return terms;
}
var JOINED = /^[A-Za-z\d]+(?:[ ./-]|_+|::|->)?[A-Za-z\d]*$/;
function quotable(spelling) {
  if (JOINED.test(spelling)) return spelling;
  const words = spelling.match(/[A-Za-z\d]+/g) ?? [];
  return best(words, (word) => termsOf([word]).size > 0 ? word.length : 0)[0] ?? spelling;
}
function termsOfNames(names2) {
  const terms = termsOf(names2);
  for (const [term, spelling] of terms) {
    const stem = /^([a-z]{3,})\d+$/.exec(term)?.[1];
    if (stem && !terms.has(stem) && !COMMON.has(stem)) terms.set(stem, spelling);
  }
  return terms;
}
var partsOfPath = (path4) => path4.replace(/(?<=[^/])\.\w{1,10}$/, "").split("/");
var without2 = (terms, others) => new Map([...terms].filter(([term]) => !others.has(term)));
var PATTERN_SYNTAX = /\[\[.{0,200}?\]\]|\{\{.{0,200}?\}\}|^\s{0,200}(?:(?:\/\/|;|#) {0,9})?[A-Z][A-Z0-9_-]{0,60}:/g;
var literalPartsOf = (line) => line.slice(0, LONGEST_LINE2).split(PATTERN_SYNTAX);
var TOKEN2 = /[A-Za-z]+|\d+|\S/g;
function fragmentsOf(lines) {
  const fragments = /* @__PURE__ */ new Set();
  for (const part of lines.flatMap(literalPartsOf)) {
    let previous = "";
    for (const token of part.match(TOKEN2) ?? []) {
      const fragment = /^\d/.test(token) ? "0" : token;
      fragments.add(fragment);
      if (previous) fragments.add(`${previous} ${fragment}`);
      previous = fragment;
    }
  }
  return fragments;
}

// src/rules/test-hints/name-index.ts
var NameIndex = class {
  constructor(paths) {
    this.paths = paths;
    const termsByPart = /* @__PURE__ */ new Map();
    const termsIn = (part) => cached(termsByPart, part, () => [...termsOfNames([part]).keys()]);
    for (const path4 of paths) {
      for (const term of new Set(partsOfPath(path4).flatMap(termsIn))) addTo(this.#pathsByTerm, term, path4);
    }
  }
  paths;
  #pathsByTerm = /* @__PURE__ */ new Map();
  /** From 0 for a term that all the paths have, to 1 for a term that only one has. */
  rarityOf(term) {
    const having = this.#pathsByTerm.get(term)?.length ?? 1;
    return 1 - Math.log(having) / Math.log(this.paths.length + 1);
  }
  closestTo(wanted) {
    const sums = /* @__PURE__ */ new Map();
    let closest;
    for (const { term, worth } of wanted) {
      for (const path4 of this.#pathsByTerm.get(term) ?? []) {
        const sum = (sums.get(path4) ?? 0) + worth;
        sums.set(path4, sum);
        if (sum > (closest?.worth ?? 0)) closest = { path: path4, worth: sum };
      }
    }
    return closest;
  }
};

// src/rules/test-hints/background.ts
var CHANGES_PER_CHANCE_MATCH = 80;
var TRUST_IN_LENGTH = 8;
var USUAL_RARITY_OF_A_NAME = 0.5;
var MOST_FILES_OF_ONE_TOPIC = 40;
var NOT_PROGRAM_CODE = /(?:^|\/)(?:docs?|examples?)\/|\.(?:xml|json|html?|css|txt|csv|png|jpe?g|gif|svg|pdf)$/i;
var namesOfCodeIn = (paths) => new NameIndex([...paths].filter((path4) => kindOfFile(path4) === "code" && !NOT_PROGRAM_CODE.test(path4)));
var Background = class {
  /** `codeNames` has the project's code files, `commits` are its recent ones, and `changes` are those being compared. */
  constructor(codeNames, commits, changes) {
    this.codeNames = codeNames;
    this.changes = changes;
    for (const commit of commits.filter(({ paths }) => paths.length <= MOST_FILES_OF_ONE_TOPIC)) {
      for (const path4 of commit.paths) addTo(this.#commitsByPath, path4, commit);
    }
  }
  codeNames;
  changes;
  #inCode = /* @__PURE__ */ new Map();
  #inTests = /* @__PURE__ */ new Map();
  #inRewrites = /* @__PURE__ */ new Map();
  #commitsByPath = /* @__PURE__ */ new Map();
  worthInNames(term) {
    return this.codeNames?.rarityOf(term) ?? USUAL_RARITY_OF_A_NAME;
  }
  worthInCode(term) {
    return this.#worth(term, this.#inCode, (change) => change.inCode.has(term));
  }
  worthInTests(term) {
    return this.#worth(term, this.#inTests, ({ testEdits }) => testEdits["+"].has(term) || testEdits["-"].has(term));
  }
  /** Short fragments such as `[ 0` can be rare among rewrites, so their length does not count. */
  worthInRewrites(fragment) {
    return cached(this.#inRewrites, fragment, () => {
      const having = this.changes.filter(
        ({ testRewrites }) => testRewrites["+"].has(fragment) || testRewrites["-"].has(fragment)
      );
      return 1 / Math.max(having.length, 1);
    });
  }
  commitsThatChanged(path4) {
    return this.#commitsByPath.get(path4) ?? [];
  }
  /** From 0 to 1. A term is worth less the more of the other changes have it too. */
  #worth(term, known3, hasIt) {
    let worth = known3.get(term);
    if (worth === void 0) {
      const others = Math.max(this.changes.filter(hasIt).length - 1, 0);
      const worthByLength = 0.4 * Math.min(term.length / 12, 1) ** 2;
      const assumed = TRUST_IN_LENGTH * (1 / worthByLength - 1) / CHANGES_PER_CHANCE_MATCH;
      const share = (others + assumed) / (this.changes.length - 1 + TRUST_IN_LENGTH);
      worth = 1 / (1 + CHANGES_PER_CHANCE_MATCH * share);
      known3.set(term, worth);
    }
    return worth;
  }
};

// src/rules/test-hints/change-index.ts
var MOST_LINES = 12e3;
var MOST_REWRITES_OF_A_TEST = 40;
var BUILD_FLAG = /[\s"'=(][-/](?:D|O|f|m|std)\w|FLAGS|compile_(?:options|definitions)|\b(?:clang|gcc|g\+\+)-\d|GIT_TAG/;
var ChangeIndex = class {
  /** The files that change in more than their comments. */
  files = { code: [], test: [], settings: [], docs: [] };
  byPath = /* @__PURE__ */ new Map();
  testsByFolder = /* @__PURE__ */ new Map();
  codeNames;
  /** The terms on the edited lines of code, on the lines around them and in the names of their functions. */
  inCode = /* @__PURE__ */ new Map();
  codeEdits = { "+": /* @__PURE__ */ new Map(), "-": /* @__PURE__ */ new Map() };
  testEdits = { "+": /* @__PURE__ */ new Map(), "-": /* @__PURE__ */ new Map() };
  /** The fragments that the change takes out of a test's lines, and those that it puts in their place. */
  testRewrites = { "+": /* @__PURE__ */ new Map(), "-": /* @__PURE__ */ new Map() };
  /** The tests in which it replaces or removes lines, and does not only add some. */
  rewrittenTests = [];
  testNames;
  inSubjects;
  claimsNoEffect;
  submodule;
  flagEdit;
  constructor(files, subjects) {
    this.inSubjects = termsOf(
      subjects.filter((subject) => !/^Merge (?:pull request|branch|remote|[0-9a-f]{7})/.test(subject))
    );
    for (const file of files) this.#add(file, Math.ceil(MOST_LINES / files.length));
    this.codeNames = new NameIndex(this.files.code.map(({ path: path4 }) => path4));
    this.testNames = new NameIndex(this.files.test.map(({ path: path4 }) => baseName(path4)));
    this.claimsNoEffect = subjects.length > 0 && subjects.every((subject) => /\bNFCI?\b/i.test(subject));
    this.submodule = files.map(submoduleOf).find((folder) => folder !== void 0);
  }
  #add(file, mostLines) {
    const kind = kindOfFile(file.path);
    const lines = (file.hunks ?? []).flatMap((hunk) => hunk.lines);
    const edits = lines.filter((line) => line.kind !== " " && !isOnlyComment(line.text, kind));
    if (file.hunks && file.status === "modified" && edits.length === 0) return;
    this.files[kind].push(file);
    this.byPath.set(file.path, file);
    if (kind === "code") this.#addCode(file, mostLines);
    if (kind === "test") this.#addTest(file, edits.slice(0, mostLines));
    const flag = kind === "settings" && edits.find(({ text }) => BUILD_FLAG.test(text));
    if (flag) this.flagEdit ??= { file, line: flag };
  }
  #addCode(file, mostLines) {
    let linesLeft = mostLines;
    for (const { heading, lines } of file.hunks ?? []) {
      const firstEdit = lines.find((line) => line.kind !== " ");
      if (!firstEdit || linesLeft <= 0) continue;
      const edits = lines.filter((line) => line.kind !== " ").slice(0, linesLeft);
      for (const line of edits) {
        const place2 = { file, line };
        eachTerm(line.text, (term) => {
          keepFirst(this.inCode, term, place2);
          keepFirst(this.codeEdits[line.kind === "+" ? "+" : "-"], term, place2);
        });
      }
      const around = lines.filter((line) => line.kind === " ").slice(0, linesLeft);
      const place = { file, line: firstEdit };
      for (const text of [heading, ...around.map((line) => line.text)])
        eachTerm(text, (term) => keepFirst(this.inCode, term, place));
      linesLeft -= edits.length + around.length;
    }
  }
  #addTest(file, edits) {
    addTo(this.testsByFolder, folderOf(file.path), file);
    for (const line of edits) {
      const place = { file, line };
      eachTerm(line.text, (term) => keepTwo(this.testEdits[line.kind === "+" ? "+" : "-"], term, place));
    }
    if (file.status === "modified" && edits.some(({ kind }) => kind === "-")) this.#addRewrites(file, edits);
  }
  #addRewrites(file, edits) {
    this.rewrittenTests.push(file.path);
    for (const run of runsIn(edits).slice(0, MOST_REWRITES_OF_A_TEST)) {
      const [removed, added] = ["-", "+"].map((side) => run.filter(({ kind }) => kind === side));
      if (!removed[0]) continue;
      const [before, after] = [removed, added].map((lines) => fragmentsOf(lines.map(({ text }) => text)));
      const place = { file, line: added[0] ?? removed[0] };
      for (const fragment of before) if (!after.has(fragment)) keepTwo(this.testRewrites["-"], fragment, place);
      for (const fragment of after) if (!before.has(fragment)) keepTwo(this.testRewrites["+"], fragment, place);
    }
  }
};
function runsIn(edits) {
  const runs = [];
  for (const [at, line] of edits.entries()) {
    const previous = edits[at - 1];
    if (previous && line.newLine <= previous.newLine + Number(previous.kind === "+")) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}
function keepFirst(places, key, place) {
  if (!places.has(key)) places.set(key, place);
}
function keepTwo(places, key, place) {
  const known3 = places.get(key) ?? [];
  if (known3.length < 2 && known3[0]?.file !== place.file) addTo(places, key, place);
}

// src/rules/test-hints/failing-test.ts
var MOST_CASES = 5;
var MOST_FRAMES = 12;
var FOLDER_CONFIGS = ["conftest.py", "lit.local.cfg"];
function failingTestOf(facts, failure) {
  const { project } = facts;
  const { detail, target, message } = failure;
  const { isLit, places, inputs, configs, entry, commands } = knownTest(facts, failure);
  const [place] = places;
  const own3 = places.map(({ file }) => file);
  const files = unique([
    ...own3,
    ...isLit ? [] : namesakesOf(facts, own3[0] ?? target ?? ""),
    ...inputs.filter((path4) => kindOfFile(path4) === "test" && !isShared(path4))
  ]);
  const [main] = files;
  const lines = project && main !== void 0 ? catalogueOf(facts, project).sources.lines(main) : [];
  const { first = 1, last = lines.length } = (isLit ? void 0 : place?.lines) ?? {};
  const line = place?.line;
  return {
    name: [target ?? "", ...detail.cases.slice(0, MOST_CASES)].join(" "),
    files,
    configs: [...configs, ...main === void 0 ? [] : FOLDER_CONFIGS.map((name) => `${folderOf(main)}/${name}`)],
    source: lines.slice(first - 1, last),
    failedAt: line !== void 0 && line >= first && line <= last ? line - first : void 0,
    commands: detail.commands?.slice(-MOST_CASES) ?? (entry || isLit ? commands.slice(0, MOST_CASES).map((words) => words.join(" ")) : []),
    // An assertion or a crash has no two sides to compare, but its message names what went wrong.
    expected: detail.expected ?? (detail.actual === void 0 && !failure.isOwnMessage ? withoutPaths(message) : ""),
    actual: detail.actual ?? "",
    stack: (detail.stack ?? []).slice(0, MOST_FRAMES).flatMap(({ file }) => file && (project?.fileNamed(file) ?? facts.changedFile(file)?.path) || [])
  };
}
var withoutPaths = (text) => text.split(" ").filter((word) => !/[\\/].*[\\/]/.test(word)).join(" ");
var isShared = (path4) => /\.(?:sh|py|cmake|pl)$/.test(path4);
function namesakesOf(facts, pathOrName) {
  const byStem = facts.memo(namesakesOf, void 0, () => {
    const paths = facts.project?.snapshots.head.files.keys() ?? facts.files.map(({ path: path4 }) => path4);
    return groupBy(paths, stemOf);
  });
  const isPath = pathOrName !== baseName(pathOrName);
  return (byStem.get(isPath ? stemOf(pathOrName) : pathOrName) ?? []).filter(
    (path4) => kindOfFile(path4) === "test" && (!isPath || folderOf(path4) === folderOf(pathOrName))
  );
}

// src/rules/test-hints/clues.ts
var OUTPUT_LINES = 20;
var NEAR_LINES = 12;
var FAR_LINES = 60;
var LEAST_WORTH_OF_A_NAME = 0.1;
var termsOfLines = (lines) => termsOf(lines.flatMap(literalPartsOf));
var weighed = (terms, worthOf2) => [...terms].map(([term, spelling]) => ({ term, spelling, worth: worthOf2(term) }));
var optionsOf = (command) => command.split("|").filter((part) => !part.includes("FileCheck")).flatMap((part) => part.trim().split(/\s+/).slice(1)).filter((word) => !/[\\/]/.test(word));
function topicOf2({ name, files: [file = ""], commands }) {
  const ownName = name.slice(name.lastIndexOf(" :: ") + 1);
  const parts = ownName.includes("/") ? partsOfPath(ownName) : [ownName];
  return termsOfNames([...parts, ...partsOfPath(file), ...commands.flatMap(optionsOf)]);
}
function cluesOf(test, background) {
  const inCode = (terms) => weighed(terms, (term) => background.worthInCode(term));
  const inNames = (terms) => weighed(terms, (term) => background.worthInNames(term)).filter(({ worth }) => worth > LEAST_WORTH_OF_A_NAME);
  const expected = termsOfLines(test.expected.split("\n", OUTPUT_LINES));
  const actual = termsOfLines(test.actual.split("\n", OUTPUT_LINES));
  const output = new Map([...actual, ...expected]);
  const topic = topicOf2(test);
  const topicInNames = inNames(topic);
  const around = (lines) => {
    const middle = test.failedAt ?? FAR_LINES;
    const reach = test.failedAt === void 0 ? FAR_LINES : lines;
    return termsOfLines(test.source.slice(Math.max(middle - reach, 0), middle + reach + 1));
  };
  const isCompared = expected.size > 0 && actual.size > 0;
  const [before, after] = [test.expected, test.actual].map((text) => fragmentsOf(text.split("\n", OUTPUT_LINES)));
  const onlyIn = (own3 = /* @__PURE__ */ new Set(), other = /* @__PURE__ */ new Set()) => [...own3].filter((term) => other.size > 0 && !other.has(term)).map((term) => ({ term, spelling: term, worth: background.worthInRewrites(term) }));
  return {
    test,
    background,
    topicInNames,
    topicInCode: inCode(topic),
    namesake: background.codeNames?.closestTo(topicInNames),
    outputInCode: inCode(output),
    outputInTests: weighed(output, (term) => background.worthInTests(term)),
    missing: isCompared ? inCode(without2(expected, actual)) : [],
    unexpected: inCode(without2(actual, expected)),
    fragments: { "-": onlyIn(before, after), "+": onlyIn(after, before) },
    ownName: inNames(termsOfNames(partsOfPath(test.files[0] ?? "").slice(-1))),
    nearFailure: inCode(around(NEAR_LINES)),
    inSource: inCode(around(FAR_LINES)),
    companions: companionsOf(test, background)
  };
}
function companionsOf({ files }, background) {
  const companions = /* @__PURE__ */ new Map();
  for (const commit of unique(files.flatMap((file) => background.commitsThatChanged(file)))) {
    for (const path4 of commit.paths) addTo(companions, path4, commit);
  }
  return companions;
}

// src/rules/test-hints/sign.ts
var saturated = (amount, half) => amount / (amount + half);
var evidenceAt = ({ file, line }, text) => line.kind === "-" ? { text, file: file.oldPath, line: line.oldLine, side: "base" } : { text, file: file.path, line: line.newLine, quote: line.text };

// src/rules/test-hints/file-signs.ts
var SMALL_PROJECT = 70;
function sharedWords(wanted, path4) {
  const terms = termsOfNames(partsOfPath(path4));
  const shared = wanted.filter(({ term }) => terms.has(term));
  return quotable(best(shared, ({ worth, term }) => worth * term.length)[0]?.spelling ?? "");
}
var fileNamedLikeTest = ({ topicInNames }, { change }) => {
  const match = change.codeNames.closestTo(topicInNames);
  return match && {
    strength: saturated(match.worth, 1),
    reason: (who) => ({
      text: say`The test's name or command contains ${sharedWords(topicInNames, match.path)}, and ${who} edits ${match.path}.`,
      file: match.path
    })
  };
};
var testNamesOtherCode = ({ topicInNames, namesake }, { change }) => {
  const gap = (namesake?.worth ?? 0) - (change.codeNames.closestTo(topicInNames)?.worth ?? 0);
  if (!namesake || gap < 0.01) return void 0;
  return {
    strength: saturated(gap, 1),
    reason: (who) => ({
      text: say`The test's name and command point to code such as ${namesake.path}, which ${who} does not change.`,
      file: namesake.path
    })
  };
};
var changedWithTestBefore = ({ companions, background }, { change, commit }) => {
  const sightings = [...companions].flatMap(([path4, commits]) => {
    const together = commits.filter((each) => each !== commit).length;
    if (together === 0 || !change.byPath.has(path4) || kindOfFile(path4) !== "code") return [];
    const inAll = background.commitsThatChanged(path4).filter((each) => each !== commit).length;
    return [{ path: path4, together, strength: Math.sqrt(together / (inAll + 1)) }];
  });
  const [closest] = best(sightings, ({ strength }) => strength);
  return closest && {
    strength: closest.strength,
    reason: (who) => ({
      text: say`${count(closest.together, "recent commit")} changed this test together with ${closest.path}, which ${who} edits.`,
      file: closest.path
    })
  };
};
var editsOnlyDistantTests = ({ test }, { change }) => {
  const [file] = test.files;
  const nearby = change.testsByFolder.get(folderOf(file ?? "")) ?? [];
  if (!file || change.files.test.length === 0 || nearby.length > 0) return void 0;
  return {
    strength: 1,
    reason: (who) => ({
      text: say`The tests that ${who} edits are in ${listOf(change.testsByFolder.keys(), 2)}, and none is in this test's folder.`
    })
  };
};
var editsNoCode = ({ test }, { change }) => {
  const editsInput = [...test.files, ...test.configs].some((path4) => change.byPath.has(path4));
  if (change.files.code.length > 0 || change.flagEdit || editsInput) return void 0;
  return {
    strength: 1,
    reason: (who) => ({
      text: say`Apart from comments, ${who} changes neither the test nor the project's code.`
    })
  };
};
var editsSmallProject = ({ background }, { change }) => {
  const files = background.codeNames?.paths.length;
  const [edited] = change.files.code;
  if (!files || !edited) return void 0;
  return {
    strength: 1 - saturated(files, SMALL_PROJECT),
    reason: (who) => ({
      text: say`In a project with only ${count(files, "code file")}, any edit can affect the test, and ${who} edits ${edited.path}.`,
      file: edited.path
    })
  };
};
var movesSubmodule = (_, { change: { submodule: submodule2 } }) => submodule2 === void 0 ? void 0 : {
  strength: 1,
  reason: (who) => ({ text: say`Any test can be affected by the submodule ${submodule2}, which ${who} updates.` })
};
var editsBuildFlags = (_, { change: { flagEdit } }) => flagEdit && {
  strength: 1,
  reason: (who) => evidenceAt(
    flagEdit,
    say`Any test can be affected by the build settings that ${who} edits in ${flagEdit.file.path}.`
  )
};
var editsTest = ({ test }, { change }) => {
  const file = firstOf(test.files, (path4) => change.byPath.get(path4));
  return file && {
    strength: file.status === "added" ? 1 : 0.5,
    reason: (who) => ({
      text: say`The test uses the file ${file.path}, which ${who} ${own(file.status === "added" ? "adds" : "edits")}.`,
      file: file.path
    })
  };
};
var editsTestConfig = ({ test }, { change }) => {
  const file = test.configs.find((path4) => change.byPath.has(path4));
  return file === void 0 ? void 0 : { strength: 1, reason: (who) => ({ text: say`The test is set up by ${file}, which ${who} edits.`, file }) };
};
var editsFileInStack = ({ test }, { change }) => {
  const depth = test.stack.findIndex((path4) => change.byPath.has(path4) && !test.files.includes(path4));
  const file = test.stack[depth];
  return file === void 0 ? void 0 : {
    strength: 1 - saturated(depth, 3),
    reason: (who) => ({ text: say`The stack trace includes ${file}, which ${who} edits.`, file })
  };
};

// src/rules/test-hints/test-signs.ts
var otherTestsChangeAlike = ({ fragments, test }, { change }) => {
  const wanted = ["-", "+"].flatMap(
    (side) => fragments[side].map(({ term, worth }) => ({
      worth,
      place: change.testRewrites[side].get(term)?.find(({ file }) => !test.files.includes(file.path))
    }))
  );
  const found = wanted.filter(({ place: place2 }) => place2);
  const sumOf = (some) => some.reduce((sum, { worth }) => sum + worth, 0);
  const place = best(found, ({ worth }) => worth)[0]?.place;
  return place && {
    strength: sumOf(found) / (sumOf(wanted) + 0.5),
    reason: (who) => evidenceAt(
      place,
      say`This test's output changed, and ${who} makes a similar change to another test, ${baseName(place.file.path)}.`
    )
  };
};
var editsTestNamedAlike = ({ ownName, test }, { change }) => {
  const match = test.files.some((path4) => change.byPath.has(path4)) ? void 0 : change.testNames.closestTo(ownName);
  return match && {
    strength: saturated(match.worth, 1),
    reason: (who) => ({ text: say`The test's name is similar to that of ${match.path}, which ${who} edits.` })
  };
};
var editsCompanionTests = ({ test, companions }, { change, commit }) => {
  const shared = change.rewrittenTests.filter(
    (path4) => !test.files.includes(path4) && companions.get(path4)?.some((each) => each !== commit)
  );
  if (shared.length === 0) return void 0;
  return {
    strength: saturated(shared.length, 1),
    reason: (who) => ({
      text: say`Earlier commits changed this test together with ${listOf(shared.map(baseName), 2)}. Now ${who} updates ${own(shared.length === 1 ? "that test" : "those tests")}, so this one may need an update too.`
    })
  };
};

// src/rules/test-hints/word-signs.ts
var worthOf = (wanted) => wanted.reduce((sum, { worth }) => sum + worth, 0);
function matchOf(wanted, placeOf2, strengthOf, wording) {
  const found = wanted.filter(({ term }) => placeOf2(term));
  const [rarest] = best(found, ({ worth }) => worth);
  const place = rarest && placeOf2(rarest.term);
  if (!place) return void 0;
  return {
    strength: strengthOf(worthOf(found)),
    reason: (who) => evidenceAt(place, wording(quotable(rarest.spelling), baseName(place.file.path), who))
  };
}
var chanceIn = ({ inCode }) => Math.sqrt((inCode.size + 100) / 500);
var inEditedCode = (wantedOf, half, wording) => (clues, { change }) => matchOf(
  wantedOf(clues),
  (term) => change.inCode.get(term),
  (worth) => saturated(worth / chanceIn(change), half),
  wording
);
var codeHasTopic = inEditedCode(
  (clues) => clues.topicInCode,
  1,
  (words, file, who) => say`The test's name or command contains ${words}, and so does the code that ${who} edits in ${file}.`
);
var codeHasOutput = ({ outputInCode }, { change }) => matchOf(
  outputInCode,
  (term) => change.inCode.get(term),
  (worth) => worth / (worthOf(outputInCode) + 0.5 * chanceIn(change)),
  (words, file, who) => say`The check that failed is about ${words}, and so is the code that ${who} edits in ${file}.`
);
var usedByTest = (words, file, who) => say`The test uses ${words}, and so does the code that ${who} edits in ${file}.`;
var codeHasCase = inEditedCode((clues) => clues.nearFailure, 2, usedByTest);
var codeHasSource = inEditedCode((clues) => clues.inSource, 4, usedByTest);
var codeMakesDifference = ({ missing, unexpected }, { change }) => {
  const { "+": added, "-": removed } = change.codeEdits;
  const strengthOf = (worth) => saturated(worth / chanceIn(change), 0.5);
  const sightings = [
    matchOf(
      missing,
      (term) => added.has(term) ? void 0 : removed.get(term),
      strengthOf,
      (words, file, who) => say`The test expected ${words}, which ${who} removes from ${file}.`
    ),
    matchOf(
      unexpected,
      (term) => removed.has(term) ? void 0 : added.get(term),
      strengthOf,
      (words, file, who) => say`The test got ${words}, which ${who} adds to ${file}.`
    )
  ];
  return best(sightings, (sighting) => sighting?.strength ?? 0)[0];
};
var inOtherTest = ({ test }, places) => places?.find(({ file }) => !test.files.includes(file.path));
var inOtherTests = (kind) => (clues, { change }) => matchOf(
  clues.outputInTests,
  (term) => inOtherTest(clues, change.testEdits[kind].get(term)),
  (worth) => worth / (worthOf(clues.outputInTests) + 0.5),
  (words, file, who) => say`The check that failed is about ${words}, and ${who} edits a similar line in another test, ${file}.`
);
var otherTestsLoseOutput = inOtherTests("-");
var otherTestsGainOutput = inOtherTests("+");
var FEWEST_TERMS_OF_A_TOPIC = 5;
var messageStatesTopic = (_, { change }) => change.inSubjects.size < FEWEST_TERMS_OF_A_TOPIC ? void 0 : { strength: 1 };
var messageNamesTest = ({ topicInCode, outputInCode, nearFailure }, { change }) => {
  const inMessage = (wanted) => wanted.filter(({ term }) => change.inSubjects.has(term));
  const [direct, near] = [inMessage([...topicInCode, ...outputInCode]), inMessage(nearFailure)];
  const [rarest] = best([...direct, ...near], ({ worth }) => worth);
  return rarest && {
    strength: saturated(worthOf(direct) + worthOf(near) / 3, 0.4),
    reason: (who) => ({
      text: say`The test mentions ${quotable(rarest.spelling)}, and so does the title of ${who}.`
    })
  };
};
var messageClaimsNoEffect = (_, { change }) => change.claimsNoEffect ? { strength: 1 } : void 0;
var isLarge = (_, { change }) => ({ strength: saturated(change.inCode.size, 500) });

// src/rules/test-hints/weights.ts
var WEIGHTS4 = {
  anyChange: { sign: () => ({ strength: 1 }), weight: -1.9 },
  fileNamedLikeTest: { sign: fileNamedLikeTest, weight: 1.5 },
  testNamesOtherCode: { sign: testNamesOtherCode, weight: -1.4 },
  changedWithTestBefore: { sign: changedWithTestBefore, weight: 3 },
  editsOnlyDistantTests: { sign: editsOnlyDistantTests, weight: -0.9 },
  editsNoCode: { sign: editsNoCode, weight: -1.5, isFixed: true },
  editsSmallProject: { sign: editsSmallProject, weight: 3, isFixed: true },
  movesSubmodule: { sign: movesSubmodule, weight: 1.5 },
  codeHasTopic: { sign: codeHasTopic, weight: 0.4 },
  codeHasOutput: { sign: codeHasOutput, weight: 2.7 },
  codeHasCase: { sign: codeHasCase, weight: 2.7 },
  codeHasSource: { sign: codeHasSource, weight: 2.8 },
  codeMakesDifference: { sign: codeMakesDifference, weight: 2.8 },
  otherTestsLoseOutput: { sign: otherTestsLoseOutput, weight: 2.4 },
  otherTestsGainOutput: { sign: otherTestsGainOutput, weight: 1.6 },
  otherTestsChangeAlike: { sign: otherTestsChangeAlike, weight: 2.3 },
  editsTestNamedAlike: { sign: editsTestNamedAlike, weight: 0.9 },
  editsCompanionTests: { sign: editsCompanionTests, weight: 0.9 },
  messageClaimsNoEffect: { sign: messageClaimsNoEffect, weight: -1.3 },
  messageNamesTest: { sign: messageNamesTest, weight: 4.6 },
  messageStatesTopic: { sign: messageStatesTopic, weight: -0.3 },
  isLarge: { sign: isLarge, weight: -0.9 },
  editsBuildFlags: { sign: editsBuildFlags, weight: 0.5, isFixed: true },
  editsTest: { sign: editsTest, weight: 2, isFixed: true },
  editsTestConfig: { sign: editsTestConfig, weight: 5, isFixed: true },
  editsFileInStack: { sign: editsFileInStack, weight: 4, isFixed: true }
};
var OUTSIDE_THE_PROGRAMS = -3;
var KINSHIP = { inside: 3, near: 1.2 };
var SUPPORT = { used: 3, beside: 0.5 };
var SWEEP = 1.5;
var CAUSES = {
  /** The newest commit of the base. A broken base is soon mended, so the figure is halved at `halvingAge`. */
  newestCommit: 0.1,
  halvingAge: 4,
  /** Past this many days, a commit's figure falls with the square of its age. */
  daysUnnoticed: 45,
  /** A factor for the commits before the test's last edit, at which it presumably passed. */
  olderThanTest: 0.1,
  /** A commit that edits the test always resembles it, and so its resemblance says little. */
  mostScoreOfTestEdit: 2,
  /** A flaky test, or a change in the machine. */
  noCommit: 0.2,
  /** The same and every commit of the base, where the history is not known. */
  unseen: 0.6
};
var LEAN_AT = { withHistory: 0.4, withoutHistory: 0.8 };
var CULPRIT_AT = { share: 0.53, odds: 0.12 };

// src/rules/test-hints/explain.ts
function explain(clues, suspect) {
  const parts = Object.values(WEIGHTS4).flatMap(({ sign, weight }) => {
    const sighting = sign(clues, suspect);
    return sighting ? [{ sign, score: weight * sighting.strength, ...sighting }] : [];
  });
  return {
    score: parts.reduce((sum, { score }) => sum + score, 0),
    parts: parts.sort((a, b) => Math.abs(b.score) - Math.abs(a.score))
  };
}
var MOST_REASONS = 3;
var LEAST_SCORE_SHOWN = 0.3;
function reasonsFor({ parts }, direction, who) {
  const reasons = parts.flatMap(
    ({ score, reason }) => score * direction >= LEAST_SCORE_SHOWN && reason ? [reason(who)] : []
  );
  return uniqueBy(reasons, ({ text, file, line }) => line === void 0 ? text : `${file}:${line}`).slice(
    0,
    MOST_REASONS
  );
}

// src/rules/test-hints/recent-commits.ts
var COMMITS_SEARCHED2 = 200;
var NEWEST_READ = 30;
var RELEVANT_READ = 20;
var MOST_FILES_READ = 150;
var COMMITS_PER_BATCH = 25;
var BUDGET_MS = 3e4;
var revertedSubjectOf = ({ subject }) => /^Revert "(.+)"/.exec(subject)?.[1];
var titleOf = (subject) => subject.replace(/ \(#\d+\)$/, "");
function readRecentCommits(history, relevanceOf, digest) {
  const { commits, isCutShort } = history.recent(COMMITS_SEARCHED2);
  const standing = withoutReverted(commits).filter(({ commit }) => commit.paths.some(isWanted));
  const relevant = standing.slice(NEWEST_READ).map((each) => ({ ...each, relevance: relevanceOf(each.commit) / Math.sqrt(each.age) })).filter(({ relevance }) => relevance > 0).sort((a, b) => b.relevance - a.relevance);
  const chosen = [...standing.slice(0, NEWEST_READ), ...relevant.slice(0, RELEVANT_READ)];
  const deadline = Date.now() + BUDGET_MS;
  const read2 = [];
  for (let start = 0; start < chosen.length; start += COMMITS_PER_BATCH) {
    const batch = chosen.slice(start, start + COMMITS_PER_BATCH);
    const small = batch.map(({ commit }) => commit).filter(({ paths }) => paths.length <= MOST_FILES_READ);
    const changes = Date.now() < deadline ? history.changesOf(small, isWanted) : void 0;
    for (const { commit, age } of batch) {
      read2.push({ commit, age, change: digest(commit, changes?.get(commit)?.files ?? commit.paths.map(unreadFile)) });
    }
  }
  return { commits, read: read2.sort((a, b) => a.age - b.age), isCutShort };
}
var isWanted = (path4) => kindOfFile(path4) !== "docs";
var unreadFile = (path4) => ({ path: path4, oldPath: path4, status: "modified", hunks: void 0 });
function withoutReverted(commits) {
  const reverted = /* @__PURE__ */ new Set();
  return commits.flatMap((commit, age) => {
    if (reverted.delete(titleOf(commit.subject))) return [];
    const subject = revertedSubjectOf(commit);
    if (subject !== void 0) reverted.add(titleOf(subject));
    return [{ commit, age }];
  });
}

// src/rules/test-hints/line-up.ts
var SECONDS_A_DAY = 86400;
var FEWEST_COMMITS_OF_A_HISTORY = 10;
var LineUp = class {
  /** `codeNames` and `history` are absent where there is only a diff. */
  constructor(change, tests, codeNames, history, indexOf3 = (commit, files) => new ChangeIndex(files, [commit.subject])) {
    this.change = change;
    this.recent = history && readRecentCommits(history, relevanceTo(tests, codeNames), indexOf3);
    this.#rivals = this.recent?.read ?? [];
    this.#freshness = freshnessOf(this.recent?.commits ?? []);
    const changes = [change, ...this.#rivals.map((rival) => rival.change)];
    this.#background = new Background(codeNames, this.recent?.commits ?? [], changes);
  }
  change;
  #background;
  #rivals;
  #freshness;
  recent;
  compare(test) {
    const clues = cluesOf(test, this.#background);
    const own3 = explain(clues, { change: this.change });
    const lastEdit = this.recent?.commits.findIndex(({ paths }) => test.files.some((file) => paths.includes(file))) ?? -1;
    const rivals = this.#rivals.map((suspect) => {
      const { score, parts } = explain(clues, suspect);
      const editsTest2 = test.files.some((file) => suspect.change.byPath.has(file));
      const isOlderThanTest = lastEdit >= 0 && suspect.age > lastEdit;
      const prior = CAUSES.newestCommit / (1 + suspect.age / CAUSES.halvingAge) * (isOlderThanTest ? CAUSES.olderThanTest : 1) * (this.#freshness[suspect.age] ?? 1);
      const odds = prior * Math.exp(editsTest2 ? Math.min(score, CAUSES.mostScoreOfTestEdit) : score);
      return { commit: suspect.commit, score, parts, odds, prior };
    });
    const hasHistory = rivals.length >= FEWEST_COMMITS_OF_A_HISTORY;
    const others = rivals.reduce((sum, { odds }) => sum + odds, hasHistory ? CAUSES.noCommit : CAUSES.unseen);
    rivals.sort((a, b) => b.odds - a.odds);
    const spread = hasHistory ? Math.log(others / ((rivals[0]?.odds ?? 0) + CAUSES.noCommit / 2)) : 0;
    return { test, changed: this.change.files, own: own3, rivals, logOdds: own3.score - Math.log(others), hasHistory, spread };
  }
};
function freshnessOf(commits) {
  const { daysUnnoticed } = CAUSES;
  let days = 0;
  return commits.map(({ time }, age) => {
    days += Math.min(Math.max(((commits[age - 1]?.time ?? time) - time) / SECONDS_A_DAY, 0), daysUnnoticed / 2);
    return Math.min(1, (daysUnnoticed / days) ** 2);
  });
}
function relevanceTo(tests, codeNames) {
  const files = new Set(tests.flatMap((test) => [...test.files, ...test.configs, ...test.stack]));
  const topics = new Set(tests.flatMap((test) => [...topicOf2(test).keys()]));
  return ({ paths, subject }) => {
    const terms = termsOfNames([subject, ...new Set(paths.flatMap(partsOfPath))]);
    const shared = [...terms.keys()].filter((term) => topics.has(term));
    const worth = shared.reduce((sum, term) => sum + (codeNames?.rarityOf(term) ?? 1), 0);
    return (paths.some((path4) => files.has(path4)) ? 3 : 0) + worth / Math.log2(2 + paths.length / 4);
  };
}
function culpritIn({ rivals }) {
  const [likeliest] = rivals;
  const total = rivals.reduce((sum, { odds }) => sum + odds, 0);
  return likeliest && likeliest.odds >= Math.max(CULPRIT_AT.share * total, CULPRIT_AT.odds) ? likeliest : void 0;
}
function leanIn({ logOdds, hasHistory, spread }) {
  if (logOdds < 0 && logOdds + spread > 0) return 0;
  return logOdds / (hasHistory ? LEAN_AT.withHistory : LEAN_AT.withoutHistory);
}

// src/rules/test-hints/comparisons.ts
var MOST_FILES_READ2 = 10;
var isTest = (failure) => failure.detail.type === "test";
function comparisonsOf(facts) {
  return facts.memo(comparisonsOf, void 0, () => {
    const failures = facts.failures.filter(isTest);
    const tests = failures.map((failure) => failingTestOf(facts, failure));
    const snapshots = facts.project?.snapshots;
    const change = new ChangeIndex(withoutCommentEdits(facts), snapshots?.subjects?.() ?? []);
    const lineUp = new LineUp(
      change,
      tests,
      snapshots && namesOfCodeIn(snapshots.head.files.keys()),
      snapshots?.commits
    );
    return new Map(failures.flatMap((failure, at) => tests[at] ? [[failure, lineUp.compare(tests[at])]] : []));
  });
}
function withoutCommentEdits(facts) {
  const code2 = new Set(facts.files.length <= MOST_FILES_READ2 ? facts.filesThatAre("source", "header") : []);
  return facts.files.filter(
    (file) => !code2.has(file) || isInTestFolder(file.path) || facts.codeEditOn(file, void 0)
  );
}

// src/rules/culprit/ask.ts
var MOST_LOCATIONS = 10;
var UNDECIDED2 = { cause: "undetermined", problem: say``, evidence: [], nextStep: say`` };
async function answersOf(now, snapshots, failures, rules) {
  const answers = /* @__PURE__ */ new Map();
  if (!now.project || snapshots.change.gap) return answers;
  try {
    const then = new Map(failures.map((failure) => [failure, asItWas(failure, now.project, snapshots)]));
    const earlier = [...then.values()].filter((failure) => failure !== void 0);
    const project = new Project({ ...snapshots, commits: void 0 }, now.project.given, earlier, now.project);
    await locateSymbols(project, earlier);
    const facts = new Facts({ change: snapshots.change, config: now.config, failures: earlier, project });
    for (const [failure, asThen] of then) answers.set(failure, asThen && await answerOf2(asThen, facts, rules));
  } catch (error) {
    if (!(error instanceof ExplainedError)) throw error;
  }
  return answers;
}
async function answerOf2(failure, facts, rules) {
  const claimsAt = async (stage) => {
    const claims2 = [];
    for (const rule2 of rules.filter((each) => each.stage === stage && applies(each, failure)))
      claims2.push(...await rule2.claims(failure, facts, UNDECIDED2));
    return claims2;
  };
  const proofs = await claimsAt("change");
  if (proofs.some(({ type }) => type === "blame")) return "blamed";
  const claims = [...proofs, ...await claimsAt("lean")];
  return claims.reduce((sum, claim) => sum + (claim.type === "hint" ? claim.weight : 0), 0) >= 1 ? "suspected" : void 0;
}
function asItWas(failure, project, { head }) {
  const moved = (location) => {
    const path4 = project.fileNamed(location.file);
    const { line } = location;
    if (path4 === void 0 || line === void 0 || head.files.get(path4) === project.snapshots.head.files.get(path4))
      return location;
    const text = project.text("head", path4)?.split("\n")[line - 1];
    const [[, content] = []] = head.read([path4]);
    const same2 = (content ? decodeText(content) : "").split("\n").flatMap((each, index) => each === text ? [index + 1] : []);
    const [nearest] = best(same2, (other) => -Math.abs(other - line));
    return nearest === void 0 ? void 0 : { ...location, line: nearest };
  };
  const locations = failure.locations.slice(0, MOST_LOCATIONS).map(moved);
  if (locations.length > 0 && !locations[0]) return void 0;
  return { ...failure, locations: locations.filter((location) => location !== void 0) };
}

// src/rules/culprit/traces.ts
import { posix as posix15 } from "node:path";
var QUOTED = /[‘'"`]([^‘’'"`]{3,200})[’'"`]/g;
var MOST_SYMBOLS = 20;
var withoutExtensions2 = (path4) => baseName(path4).replace(/(?<=.)\..*/, "");
function foldersOfUsers(project, failure) {
  const build = failure.symbols.length > 0 ? project?.buildFor(failure) : void 0;
  const target = build?.targetOf(failure);
  if (!build || !target) return [];
  const references = failure.symbols.slice(0, MOST_SYMBOLS).flatMap(({ referencedBy }) => referencedBy.slice(0, 3));
  return [target, ...usersOf(build.head, target, references).map((user) => user.target)].map(({ folder }) => folder);
}
function tracesOf({ project }, failure) {
  const { detail, target, message, symbols, locations } = failure;
  const files = unique(locations.flatMap(({ file }) => project?.fileNamed(file) ?? []));
  const sampled = symbols.slice(0, MOST_SYMBOLS);
  const objects = [target ?? "", ...sampled.flatMap(({ referencedBy }) => referencedBy.slice(0, 3))].map(withSlashes);
  const subjects = [
    ...detail.type === "missing-file" ? [withoutExtensions2(detail.file)] : [],
    ...detail.type === "missing-tool" ? [stemOf(detail.program)] : [],
    ...detail.type === "library-not-found" ? [artifactStem(detail.library)] : [],
    ...detail.type === "cmake-error" ? detail.subjects : [],
    ...objects.map((path4) => targetNameInObjectPath(path4)?.replace(/^obj\./, "") ?? artifactStem(path4)),
    ...sampled.map(({ name }) => name.replace(/\(.*/, "").split("::").slice(-2).join(" ")),
    ...[...message.matchAll(QUOTED)].map(([, quoted2 = ""]) => quoted2),
    ...message.match(/\b[A-Z]\w{0,60}_\w{1,60}/g) ?? []
  ];
  const built = objects.filter((path4) => path4.includes("CMakeFiles/")).map((path4) => posix15.normalize(path4.split("CMakeFiles/")[0] || ".").replace(/^\.$|\/$/, ""));
  return {
    files,
    stems: new Set([...objects.map(withoutExtensions2), ...subjects].filter((stem) => stem.length > 2)),
    folders: unique([...files.map(folderOf), ...built, ...foldersOfUsers(project, failure)]),
    names: new Set(subjects.flatMap(identifiersIn).filter((name) => name.length > 2))
  };
}
function nearnessOf(path4, { files, stems, folders }) {
  if (files.includes(path4)) return 3;
  if (stems.has(withoutExtensions2(path4))) return 2;
  const folder = folderOf(path4);
  if (folders.some((each) => each === folder || folder !== "" && each.endsWith(`/${folder}`)))
    return isCMake(path4) ? 2 : 0.5;
  return isCMake(path4) && (path4.endsWith(".cmake") || folders.some((each) => isWithin(each, folder))) ? 1 : 0;
}

// src/rules/culprit/build-step.ts
var MOST_ASKED_FOR_A_FAILURE = 4;
var MOST_ASKED_IN_ALL = 8;
var BUDGET_MS2 = 3e4;
var LEAST_RELEVANCE = 1;
var OLDEST_UNNOTICED = 25;
var WEIGHTS5 = { blamed: -2.4, suspected: -1 };
async function commitThatBrokeStep(facts, history, failure, rules, isBaseBroken) {
  const inquiry = facts.memo(Inquiry, void 0, () => new Inquiry(facts, history, rules));
  const suspected2 = [];
  for (const candidate of inquiry.candidatesFor(failure).filter(({ age }) => isBaseBroken || age < OLDEST_UNNOTICED)) {
    const answer = await inquiry.ask(candidate.commit, failure);
    if (answer === "blamed") return foundIn(candidate, WEIGHTS5.blamed);
    if (answer === "suspected") suspected2.push(candidate);
  }
  const [first, second] = suspected2;
  return first && first.relevance > 1.5 * (second?.relevance ?? 0) ? foundIn(first, WEIGHTS5.suspected) : void 0;
}
function foundIn({ commit, touches }, weight) {
  const text = say`Commit ${commit.id.slice(0, 7)} of the base branch may explain this error, because it edits ${listOf(touches)}.`;
  return { commit, evidence: [{ text }], weight };
}
var Inquiry = class {
  constructor(facts, history, rules) {
    this.facts = facts;
    this.history = history;
    this.rules = rules;
    for (const failure of facts.failures.filter(({ detail }) => detail.type !== "test"))
      this.#traces.set(failure, tracesOf(facts, failure));
    const all2 = [...this.#traces.values()];
    const together = {
      files: [...new Set(all2.flatMap(({ files }) => files))],
      folders: [...new Set(all2.flatMap(({ folders }) => folders))],
      stems: new Set(all2.flatMap(({ stems }) => [...stems])),
      names: new Set(all2.flatMap(({ names: names2 }) => [...names2]))
    };
    this.#read = readRecentCommits(
      history,
      ({ paths }) => paths.reduce((most, path4) => Math.max(most, nearnessOf(path4, together)), 0) ** 2,
      (_, files) => {
        const named = /* @__PURE__ */ new Map();
        for (const file of files) {
          for (const name of editedLines(file).flatMap(({ text }) => identifiersIn(text)))
            if (together.names.has(name)) named.set(name, file.path);
        }
        return named;
      }
    ).read;
  }
  facts;
  history;
  rules;
  #traces = /* @__PURE__ */ new Map();
  /** For each commit that was read, the files in which it edits a line with a name from some error. */
  #read;
  #candidates = /* @__PURE__ */ new Map();
  #answers = /* @__PURE__ */ new Map();
  #deadline = Date.now() + BUDGET_MS2;
  /** The most relevant first. */
  candidatesFor(failure) {
    return cached(this.#candidates, failure, () => this.#rank(failure));
  }
  #rank(failure) {
    const traces = this.#traces.get(failure);
    if (!traces) return [];
    const worthOf2 = (name) => 3 / this.#read.filter(({ change }) => change.has(name)).length;
    return this.#read.map(({ commit, age, change }) => {
      const names2 = [...traces.names].filter((name) => change.has(name));
      const nearest = best(commit.paths, (path4) => nearnessOf(path4, traces));
      const nearness2 = nearnessOf(nearest[0] ?? "", traces);
      const byNames = Math.min(
        names2.reduce((sum, name) => sum + worthOf2(name), 0),
        6
      );
      const touches = [...names2.flatMap((name) => change.get(name) ?? []), ...nearness2 > 0 ? nearest : []];
      return {
        commit,
        age,
        touches,
        isRelevant: nearness2 + byNames >= LEAST_RELEVANCE,
        relevance: (nearness2 + byNames) / Math.log2(4 + age)
      };
    }).filter(({ isRelevant }) => isRelevant).sort((a, b) => b.relevance - a.relevance).slice(0, MOST_ASKED_FOR_A_FAILURE);
  }
  /** A commit is asked about all the failures that it may explain at once, so that its build graph is not kept. */
  async ask(commit, failure) {
    if (!this.#answers.has(commit) && this.#answers.size < MOST_ASKED_IN_ALL && Date.now() < this.#deadline) {
      const failures = [...this.#traces.keys()].filter(
        (each) => this.candidatesFor(each).some((candidate) => candidate.commit === commit)
      );
      this.#answers.set(commit, await answersOf(this.facts, this.history.around(commit), failures, this.rules));
    }
    return this.#answers.get(commit)?.get(failure);
  }
};

// src/rules/culprit/mended.ts
var LATER_COMMITS_SEARCHED = 200;
var MOST_COMMITS_READ = 30;
var SHARE_OF_A_REVERT = 0.8;
var SAYS_IT_MENDS = /\b(?:revert|fix|unbreak|repair|back(?:ed)? ?out|roll ?back)/i;
function mendingCommit(facts, history, failure, culprit) {
  const later = facts.memo(mendingCommit, void 0, () => history.later(LATER_COMMITS_SEARCHED).reverse());
  if (later.length === 0) return void 0;
  const reverting = facts.memo(revertOf, culprit, () => revertOf(culprit, later, history));
  return reverting ?? rewriterOfFailingLine(facts, history, failure, later);
}
function revertOf(culprit, later, history) {
  const number = /\(#(\d+)\)$|^Merge pull request #(\d+)/.exec(culprit.subject)?.slice(1).join("");
  const citesIt = (subject) => (subject.match(/\b[0-9a-f]{7,64}\b|#\d+/g) ?? []).some(
    (word) => word === `#${number}` || culprit.id.startsWith(word)
  );
  const bySubject = later.find(
    (commit) => titleOf(revertedSubjectOf(commit) ?? "\n") === titleOf(culprit.subject) || SAYS_IT_MENDS.test(commit.subject) && citesIt(commit.subject)
  );
  if (bySubject) return bySubject;
  const paths = new Set(culprit.paths);
  const overlapping = later.filter((commit) => commit.paths.some((path4) => paths.has(path4))).slice(0, MOST_COMMITS_READ);
  const changes = overlapping.length === 0 ? void 0 : history.changesOf([culprit, ...overlapping], (path4) => paths.has(path4));
  const made = [...editsIn(changes?.get(culprit), "+")];
  return overlapping.find((commit) => {
    const undone = editsIn(changes?.get(commit), "-");
    return made.length > 0 && made.filter((edit) => undone.has(edit)).length >= SHARE_OF_A_REVERT * made.length;
  });
}
var editsIn = (change, forward2) => new Set(
  change?.files.flatMap(
    (file) => editedLines(file).map(({ kind, text }) => `${file.path} ${kind === forward2} ${text.trim()}`)
  )
);
function rewriterOfFailingLine(facts, history, { locations: [place] }, later) {
  const path4 = place && facts.project?.fileNamed(place.file);
  if (!path4 || !place.line) return void 0;
  const changes = facts.memo(
    rewriterOfFailingLine,
    path4,
    () => history.changesOf(
      later.filter(({ paths }) => paths.includes(path4)).slice(0, MOST_COMMITS_READ),
      (each) => each === path4
    )
  );
  const failing = facts.project?.text("head", path4)?.split("\n")[place.line - 1]?.trim();
  return [...changes].find(([, { files }]) => {
    const same2 = files.flatMap(editedLines).filter(({ text }) => failing && text.trim() === failing);
    return same2.filter(({ kind }) => kind === "-").length > same2.length / 2;
  })?.[0];
}

// src/rules/culprit/rule.ts
var ENOUGH_COMMITS = 100;
var culpritRule = (rules) => rule({
  id: "culprit",
  stage: "base",
  appliesTo: [
    "test",
    "compile-error",
    "missing-file",
    "missing-tool",
    "cmake-error",
    "undefined-symbols",
    "duplicate-symbols",
    "library-not-found",
    "link-error"
  ],
  async claims(failure, facts, soFar) {
    const history = facts.project?.snapshots.commits;
    if (!history || !mayBeBrokenBase(failure, soFar)) return [];
    const found = alreadyNamed(history, soFar) ?? (failure.detail.type === "test" ? commitThatBrokeTest(facts, failure) : await commitThatBrokeStep(facts, history, failure, rules(), soFar.cause !== "undetermined"));
    if (!found) noteShortHistory(facts, history, soFar);
    return found ? claimsAbout(found, mendingCommit(facts, history, failure, found.commit)) : [];
  }
});
function mayBeBrokenBase({ detail, advisor: advisor2 }, { cause, leans, rule: decidedBy }) {
  if (advisor2 === "flaky") return false;
  if (decidedBy === "submodule" && leans === "related") return false;
  if (leans === "related" && detail.type !== "undefined-symbols") return false;
  if (cause === "undetermined") return detail.type !== "test" || leans === "infrastructure";
  return cause === "broken-base" || cause === "out-of-reach";
}
function alreadyNamed(history, { culprit }) {
  const commit = culprit && history.recent(COMMITS_SEARCHED2).commits.find(({ id }) => id === culprit.commit);
  return commit && { commit, evidence: [] };
}
function commitThatBrokeTest(facts, failure) {
  const comparison = comparisonsOf(facts).get(failure);
  const rival = comparison && culpritIn(comparison);
  if (!rival) return void 0;
  const who = own(say`commit ${rival.commit.id.slice(0, 7)}`);
  const reasons = reasonsFor(rival, 1, who).slice(0, 2);
  return { commit: rival.commit, evidence: reasons.map(({ text }) => ({ text })) };
}
function claimsAbout({ commit, evidence, weight }, mending) {
  const mendedBy = mending && { commit: mending.id, subject: mending.subject };
  const culprit = { commit: commit.id, subject: commit.subject, mendedBy };
  const nextStep2 = mending && UPDATE_NOW;
  if (weight === void 0) return [{ type: "remark", evidence, culprit, nextStep: nextStep2 }];
  return [
    { type: "remark", evidence, culprit, nextStep: nextStep2 },
    { type: "hint", weight, evidence: [] }
  ];
}
function noteShortHistory(facts, history, { cause, leans }) {
  const { commits, isCutShort } = history.recent(COMMITS_SEARCHED2);
  if (!isCutShort || commits.length >= ENOUGH_COMMITS || cause === "undetermined" && leans === "related") return;
  facts.notes.add(
    say`The clone is shallow, so only ${count(commits.length, "commit")} of the base branch could be searched for the cause. To search more, run ${`git fetch --deepen=${COMMITS_SEARCHED2}`}.`
  );
}

// src/rules/configure/edited-script.ts
var SCRIPTS = [
  { tool: "Meson", path: /(?:^|\/)meson(?:\.build|_options\.txt|\.options)$|\.wrap$/, objects: /\.p[/\\]\S{1,500}\.o/ },
  { tool: "Bazel", path: /(?:^|\/)(?:BUILD|WORKSPACE|\.bazelrc)$|\.(?:bazel|bzl)$/, objects: /\bbazel-out[/\\]/ }
];
var WEIGHT = 1.2;
var editedScript = rule({
  id: "configure/edited-script",
  stage: "change",
  appliesTo: ["build-script-error", "undefined-symbols", "duplicate-symbols", "library-not-found"],
  claims({ detail, locations: [place], message, excerpt }, facts) {
    if (detail.type !== "build-script-error") return hintOnLink(facts, excerpt.join("\n"));
    const file = place && facts.changedFile(place.file);
    const edit = file && place.line !== void 0 ? editWithin(facts, "head", file.path, place.line) : void 0;
    const nextStep2 = say`Fix the error that ${own(detail.tool)} reports.`;
    if (edit) {
      const evidence = [
        citeEdit(edit, say`This PR wrote line ${edit.line.newLine} of ${edit.file.path}, where the error is.`)
      ];
      return [{ type: "blame", cause: "cmake-error", evidence, nextStep: nextStep2 }];
    }
    const isNamed2 = ({ oldPath }) => message.includes(baseName(oldPath));
    const gone = facts.files.find((each) => leavesOldPath(each) && isNamed2(each));
    if (gone) {
      const text = say`This PR removes or renames ${gone.oldPath}, which the error names.`;
      return [{ type: "hint", weight: WEIGHT, evidence: [{ text, file: gone.oldPath, side: "base" }], nextStep: nextStep2 }];
    }
    const near = file ?? facts.files.find(
      (each) => SCRIPTS.some(({ path: path4 }) => path4.test(each.path)) || each.status === "added" && isNamed2(each)
    );
    if (!near) return [];
    return [
      {
        type: "hint",
        weight: WEIGHT,
        evidence: [citeFile(near, say`This PR changes ${near.path}, which ${own(detail.tool)} reads.`)],
        nextStep: nextStep2
      }
    ];
  }
});
function hintOnLink(facts, output) {
  const build = SCRIPTS.find(({ objects }) => objects.test(output));
  const script = build && facts.files.find(({ path: path4 }) => build.path.test(path4));
  if (!script) return [];
  const text = say`This PR changes ${script.path}, which tells ${own(build.tool)} what to link.`;
  return [{ type: "hint", weight: WEIGHT, evidence: [citeFile(script, text)] }];
}

// src/reach/earlier-commands.ts
var SHELL_SCRIPT = /\.(?:ba)?sh$|\/[\w-]+$/;
var unlessStepWentOn = (facts, failure, reach) => (file) => {
  const alone = reach(file);
  return alone.answer !== "cannot" || facts.isIgnored(file) ? alone : reachOfEarlierCommands(facts, failure) ?? alone;
};
function reachOfEarlierCommands(facts, failure) {
  const script = failure.step?.script ?? [];
  return facts.memo(reachOfEarlierCommands, script.join("\n"), () => {
    const { project } = facts;
    const words = pathLikeWords(script.join("\n")).filter((word) => SHELL_SCRIPT.test(word));
    const called = project?.texts(
      "head",
      words.flatMap((word) => project.fileNamed(word) ?? [])
    ) ?? [];
    const [path4] = [...called].find(([, text2]) => goesOnAfterFailure(text2.split("\n"))) ?? [];
    const who = goesOnAfterFailure(script) ? own("The step's script") : path4;
    if (who === void 0) return void 0;
    const text = say`${who} goes on after a command fails, so an earlier command may have failed too.`;
    return { answer: "unknown", why: { text, file: path4 } };
  });
}

// src/rules/dependency/manifests.ts
var MANIFESTS = {
  pip: /requirements|constraints|^(?:pyproject\.toml|setup\.(?:py|cfg)|uv\.lock|poetry\.lock|Pipfile)/,
  conda: /^(?:environment.{0,40}|meta)\.ya?ml$/,
  npm: /^(?:package(?:-lock)?\.json|yarn\.lock|pnpm-(?:lock|workspace)\.yaml|\.npmrc)$/,
  Cargo: /^Cargo\.(?:toml|lock)$/,
  Go: /^go\.(?:mod|sum)$/,
  vcpkg: /^(?:vcpkg(?:-configuration)?\.json|portfile\.cmake)$/,
  Conan: /^conan(?:file\.|data\.yml|\.lock)/,
  Docker: /^(?:Dockerfile|Containerfile)|compose.{0,20}\.ya?ml$/,
  Homebrew: /^Brewfile/,
  git: /^\.gitmodules$/,
  "Maven or Gradle": /^pom\.xml$|\.gradle(?:\.kts)?$|\.versions\.toml$/
};
var PROGRAM = /\.(?:py|[cm]?[jt]sx?|rs|java|kt|rb|td|ll|mlir|test)$/;
var isManifestOf = (manager, { path: path4 }) => Object.hasOwn(MANIFESTS, manager) && (MANIFESTS[manager]?.test(baseName(path4)) ?? false);
var filesThatMayAsk = (facts, manager) => facts.filesThatAre("ci", "cmake", "other").filter((file) => isManifestOf(manager, file) || facts.roleOf(file) === "ci" || !PROGRAM.test(file.path));

// src/rules/dependency/wording.ts
function problemOf2({ problem, subjects, versions }) {
  const what = subjects.length > 0 ? listOf(subjects) : own("a dependency");
  const version = versions[0] ? own(say` ${versions[0]}`) : own("");
  switch (problem) {
    case "not-found":
      return say`${what} could not be found`;
    case "no-such-version":
      return say`the requested version${version} of ${what} could not be found`;
    case "no-such-commit":
      return say`the commit, tag or branch${version} of ${what} could not be found`;
    case "wrong-hash":
      return say`the download of ${what} does not have the expected hash`;
    case "conflict":
      return say`the requested versions of the dependencies cannot be installed together`;
    case "stale-lock-file":
      return say`the lock file does not match the list of dependencies`;
  }
}
var HOW_TO_MEND = {
  "not-found": say`Check the spelling of the name or address, and that the job has permission to read it. A re-run will not help.`,
  "no-such-version": say`Ask for a version that has been published for this platform. A re-run will not help.`,
  "no-such-commit": say`Push that commit or tag to the dependency's repository, or name one that is there.`,
  "wrong-hash": say`Check that the download is the one that you want, and then update the hash.`,
  conflict: say`Choose versions that can be installed together. A re-run will not help.`,
  "stale-lock-file": say`Update the lock file with the package manager, and commit it.`
};
var mayBeAnOutage = ({ manager, problem, subjects }) => manager === "pip" && problem === "not-found" && !subjects.some((subject) => subject.includes("://"));
function howToMend(detail) {
  return mayBeAnOutage(detail) ? say`Check the spelling of the name, and that it is published for this platform. If it is, the package index may have been down, so re-run the job.` : HOW_TO_MEND[detail.problem];
}

// src/rules/dependency/untouched.ts
var WEIGHTS6 = { manifest: 1.2, nothingAsks: -1.2 };
function adviceFor({ detail, step }) {
  if (mayBeAnOutage(detail))
    return say`The package index may have been down, so re-run the job. If it fails again, the package may have been removed.`;
  const skipsUpdate = detail.manager === "apt" && step !== void 0 && !step.script.some((line) => /\bapt(?:-get)? .{0,40}update/.test(line));
  return skipsUpdate ? say`The runner's list of packages may be out of date. Run ${"sudo apt-get update"} in the workflow before it installs packages.` : say`A re-run is unlikely to help. The dependency may have been removed or moved, so the base branch probably needs a fix too.`;
}
function onlyChangesVersion(facts, detail) {
  const lines = filesThatMayAsk(facts, detail.manager).flatMap(editedLines);
  const withoutVersions = (kind) => textsOfKind(lines, kind).filter((text) => !text.startsWith("#")).map((text) => text.replace(/==[\w.]{1,40}/, "")).join("\n");
  return mayBeAnOutage(detail) && lines.length > 0 && withoutVersions("+") === withoutVersions("-");
}
var INSTALLS = /^\s*(?:#|$|(?:sudo )?(?:apt(?:-get)?|brew|(?:python3? -m )?pip3?|npm (?:ci|install)|(?:micro)?mamba|conda|vcpkg|conan install|docker pull|git|curl|wget|cd|set)\b)/;
function runsNoProjectCode({ step, locations }) {
  if (locations.length > 0 || step !== void 0 && step.runs !== "script") return true;
  const commands = step?.script.join("\n").replaceAll("\\\n", " ").split(/\n|&&|\|\|?|;/);
  return commands?.every((command) => INSTALLS.test(command)) ?? false;
}
function reachOfFile(facts, failure, file) {
  const role = facts.roleOf(file);
  if (role === "docs" || facts.isIgnored(file)) return reachOf(facts, { kind: "other", failure })(file);
  return role === "source" && runsNoProjectCode(failure) ? cannot(say`A source file does not choose what is downloaded.`) : unknown2(file, say`This PR changes ${file.path}, which may decide what the job downloads.`);
}
var untouchedDependency = rule({
  id: "dependency/untouched",
  stage: "change",
  appliesTo: ["dependency"],
  claims(failure, facts) {
    const { manager } = failure.detail;
    if (/\bArtifact not found/.test(failure.message)) return [];
    const manifest = facts.files.find((file) => isManifestOf(manager, file));
    if (manifest && onlyChangesVersion(facts, failure.detail)) {
      const text = say`The index lists no version of this package at all, and this PR asks for the same packages as before.`;
      return [{ type: "hint", weight: WEIGHTS6.nothingAsks, evidence: [citeFile(manifest, text)] }];
    }
    if (manifest) {
      const evidence2 = [citeFile(manifest, say`This PR changes ${manifest.path}, which says what is installed.`)];
      return [{ type: "hint", weight: WEIGHTS6.manifest, evidence: evidence2 }];
    }
    if (facts.change.gap || filesThatMayAsk(facts, manager).length > 0) return [];
    const evidence = [
      changeSummary(facts, say`That does not affect which dependencies are installed.`),
      ...assumptions(facts)
    ];
    const nextStep2 = adviceFor(failure);
    const basis = unlessStepWentOn(facts, failure, (file) => reachOfFile(facts, failure, file));
    return [
      { type: "excuse", cause: "out-of-reach", basis, evidence, nextStep: nextStep2 },
      { type: "hint", weight: WEIGHTS6.nothingAsks, evidence, nextStep: nextStep2 }
    ];
  }
});

// src/rules/dependency/written.ts
var VERSION_IN_ADDRESS = /\d{1,9}(?:\.\d{1,9}){1,3}|\b[\da-f]{12,64}\b/g;
var IS_HASH = /^[\da-f]{7,128}$|^sha\d{1,3}-/i;
var plain = (text) => text.toLowerCase().replaceAll("_", "-");
function spells(line, word) {
  const [text, wanted] = [plain(line), plain(word)];
  const mayPrecede = /^\d/.test(wanted) ? /^[^\d.]?$/ : /^[^\w-]?$/;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    const after = text.slice(at + wanted.length, at + wanted.length + 2);
    if (mayPrecede.test(text.charAt(at - 1)) && !/^(?:[a-z\d]|-[a-z]|\.\d)/.test(after)) return true;
  }
  return false;
}
var asks = ({ text }) => !/^\s*(?:#|\/\/)/.test(text);
function newLinesWith(files, word) {
  const edits = files.flatMap(
    (file) => editedLines(file).filter((line) => asks(line) && spells(line.text, word)).map((line) => ({ file, line }))
  );
  const added = edits.filter(({ line }) => line.kind === "+");
  return added.length > edits.length - added.length ? added : [];
}
function isAbout({ file, line }, subjects) {
  const hunk = file.hunks?.find(({ lines }) => lines.includes(line));
  const near = hunk?.lines.filter(({ newLine }) => Math.abs(newLine - line.newLine) <= 3).map(({ text }) => text) ?? [];
  const around = plain([file.path, hunk?.heading, ...near].join("\n"));
  const stems = subjects.flatMap(
    (subject) => subject.includes("://") ? subject.split("/").slice(3).flatMap((part) => /^[a-z]{3,}/i.exec(part) ?? []) : [baseName(subject)]
  );
  return subjects.length === 0 || stems.some((stem) => around.includes(plain(stem)));
}
function tieOf(files, { manager, problem, subjects, versions }) {
  const inAddresses = subjects.flatMap(
    (subject) => subject.split("://")[1]?.replace(/^[^/]*/, "").match(VERSION_IN_ADDRESS) ?? []
  );
  const byVersion = firstOf([...versions, ...inAddresses], (version) => {
    const edit = newLinesWith(files, version).find((each) => IS_HASH.test(version) || isAbout(each, subjects));
    return edit && citeEdit(edit, say`This PR asks for ${version} in ${edit.file.path}.`);
  });
  const byName = firstOf(subjects, (subject) => {
    const [edit] = newLinesWith(files, subject);
    return edit && citeEdit(edit, say`This PR asks for ${subject} in ${edit.file.path}.`);
  });
  if (byVersion ?? byName) return byVersion ?? byName;
  const manifest = problem === "stale-lock-file" ? files.find((file) => isManifestOf(manager, file)) : void 0;
  return manifest && citeFile(manifest, say`This PR changes ${manifest.path}.`);
}
var writtenDependency = rule({
  id: "dependency/written",
  stage: "change",
  appliesTo: ["dependency"],
  claims({ detail }, facts) {
    const tie = tieOf(filesThatMayAsk(facts, detail.manager), detail);
    const nextStep2 = howToMend(detail);
    return [
      { type: "remark", problem: problemOf2(detail), evidence: [], nextStep: nextStep2 },
      ...tie ? [{ type: "blame", cause: "dependency-error", evidence: [tie], nextStep: nextStep2 }] : []
    ];
  }
});

// src/rules/lint/mend.ts
var import_shell_quote2 = __toESM(require_shell_quote(), 1);

// src/rules/lint/patch.ts
var repositoryPath2 = (facts, logged) => facts.project?.fileNamed(logged) ?? facts.changedFile(logged)?.path;
function fitsHunks(file, { hunks }) {
  const shown = (file?.hunks ?? []).flatMap(({ lines }) => lines.filter(({ kind }) => kind !== "-"));
  const head = new Map(shown.map(({ newLine, text }) => [newLine, text]));
  return hunks.every(({ oldStart, lines }) => {
    const old = lines.filter((line) => /^[ -]/.test(line));
    const hasContext = lines.some((line) => line.startsWith(" "));
    return hasContext && old.every((line, index) => head.get(oldStart + index) === line.slice(1));
  });
}
function patchOfFile(facts, printed) {
  const path4 = repositoryPath2(facts, printed.oldFileName?.slice("a/".length) ?? "");
  if (path4 === void 0) return void 0;
  const [oldFileName, newFileName] = [`a/${path4}`, `b/${path4}`];
  if (!facts.project)
    return fitsHunks(facts.changedAt(path4), printed) ? formatPatch(
      { ...printed, oldFileName, newFileName, oldHeader: void 0, newHeader: void 0 },
      FILE_HEADERS_ONLY
    ) : void 0;
  const [[, content] = []] = facts.project.snapshots.head.read([path4]);
  const before = content?.toString();
  const after = before === void 0 ? false : applyPatch(before, printed, { autoConvertLineEndings: false });
  if (before === void 0 || after === false) return void 0;
  return createTwoFilesPatch(oldFileName, newFileName, before, after, void 0, void 0, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY
  });
}
function patchFor(facts, diff) {
  if (/^\+.*(?<![*/])\*{3}(?![*/])/m.test(diff)) return void 0;
  const files = parsePatch(diff);
  const isRepeated = new Set(files.map(({ oldFileName }) => oldFileName)).size < files.length;
  const patches = files.map((printed) => patchOfFile(facts, printed));
  return isRepeated || patches.includes(void 0) ? void 0 : patches.join("");
}

// src/rules/lint/mend.ts
var LONGEST_COMMAND2 = 190;
var filesOf = (facts, { findings }) => unique(unique(findings.map(({ file }) => file)).map((file) => repositoryPath2(facts, file) ?? file));
function commandFor(facts, detail) {
  if (!detail.mend?.includes("{files}")) return detail.mend;
  const files = filesOf(facts, detail).map((path4) => path4.startsWith("-") ? `./${path4}` : path4);
  const command = detail.mend.replace("{files}", () => (0, import_shell_quote2.quote)(files));
  return files.length > 0 && command.length <= LONGEST_COMMAND2 ? command : detail.mend.replace("{files}", "FILE...");
}
function howToMend2(facts, detail) {
  const command = commandFor(facts, detail);
  if (command) return say`Run ${command}, fix any remaining problems by hand, and commit the result.`;
  if (detail.tool === "git diff")
    return say`Run the commands of this step on your machine, and commit the files that they change.`;
  return say`Fix what ${detail.tool} reports, and push again.`;
}
function firstFinding(facts, { findings }) {
  const { file = "", line, message } = findings.find((each) => each.message) ?? {};
  return message ? [{ text: say`The first problem is ${message}.`, file: repositoryPath2(facts, file), line }] : [];
}
var mendLint = rule({
  id: "lint/mend",
  stage: "change",
  appliesTo: ["lint"],
  claims({ detail }, facts) {
    const files = filesOf(facts, detail);
    const patch = detail.diff && patchFor(facts, detail.diff);
    const where = files.length > 3 ? count(files.length, "file") : listOf(files);
    const problem = detail.tool === "git diff" ? say`the job changed files that should already be up to date` : files.length > 0 ? say`${detail.tool} found problems in ${where}` : say`${detail.tool} found problems`;
    return [
      {
        type: "remark",
        problem,
        evidence: firstFinding(facts, detail),
        nextStep: howToMend2(facts, detail),
        fix: patch ? { patch } : void 0
      }
    ];
  }
});

// src/rules/lint/edited-line.ts
var MOST_CITED = 3;
function isAt({ line, quote: quote2 }, added) {
  if (quote2 === void 0) return added.newLine === line;
  return added.text.trimEnd() === quote2.trimEnd() && (added.newLine === line || quote2.trim().length >= 12);
}
function tieOf2(facts, finding) {
  const file = facts.changedFile(finding.file);
  if (!file) return void 0;
  const added = facts.memo(tieOf2, file, () => editedLines(file).filter(({ kind }) => kind === "+"));
  const line = added.find((each) => isAt(finding, each));
  if (line)
    return citeEdit(
      { file, line },
      finding.message ? say`This PR wrote line ${line.newLine} of ${file.path}, where the check reports ${finding.message}.` : say`This PR wrote line ${line.newLine} of ${file.path}, which the check wants to be different.`
    );
  return file.status === "added" ? citeFile(file, say`This PR adds ${file.path}, which does not pass the check.`) : void 0;
}
var lintOnEditedLine = rule({
  id: "lint/edited-line",
  stage: "change",
  appliesTo: ["lint"],
  claims({ detail }, facts) {
    const ties = detail.findings.flatMap((finding) => tieOf2(facts, finding) ?? []);
    if (ties.length === 0) return [];
    const evidence = uniqueBy(ties, ({ file, line }) => `${file}:${line}`);
    return [
      {
        type: "blame",
        cause: "lint-error",
        evidence: evidence.slice(0, MOST_CITED),
        nextStep: howToMend2(facts, detail)
      }
    ];
  }
});

// src/rules/lint/tools.ts
var C_LIKE = /\.(?:[ch](?:pp|xx|\+\+)?|cc|hh|inc|inl|def|td|mm?|cu|cmake)$|CMakeLists\.txt$/;
var TOOLS = {
  "clang-format": { settings: /^[._]clang-format(?:-ignore)?$/, name: /clang-format/ },
  "clang-tidy": { settings: /^\.clang-tidy$/, name: /clang[-_]tidy/i, reads: C_LIKE },
  Cppcheck: { name: /cppcheck/i, reads: C_LIKE },
  cpplint: { settings: /^CPPLINT\.cfg$/, name: /cpplint/ },
  ShellCheck: { settings: /^\.?shellcheckrc$/, name: /shellcheck/i, reads: /\.(?:ba)?sh$/ },
  isort: { settings: /^\.isort\.cfg$/, name: /\bisort\b/ },
  "pre-commit": { name: /\bpre-commit\b/ },
  black: { name: /\bblack\b/ },
  darker: { name: /\b(?:darker|black)\b/ },
  ruff: { settings: /^\.?ruff\.toml$/, name: /\bruff\b/ },
  flake8: { settings: /^\.flake8$|^\.?ruff\.toml$/, name: /\b(?:flake8|pycodestyle|ruff)\b/ },
  pylint: { settings: /^\.?pylintrc$/, name: /\bpylint\b/, reads: /\.pyi?$/ },
  mypy: { settings: /^\.?mypy\.ini$/, name: /\bmypy\b/, reads: /\.pyi?$/ },
  ESLint: { settings: /^(?:\.eslint(?:rc|ignore)|eslint\.config\.)/, name: /eslint/, reads: /\.[cm]?[jt]sx?$|\.vue$/ },
  yamllint: { settings: /^\.yamllint/, name: /yamllint/ },
  Prettier: { settings: /^(?:\.prettier(?:rc|ignore)|prettier\.config\.|\.editorconfig$)/, name: /prettier/ },
  rustfmt: { settings: /^\.?rustfmt\.toml$|^rust-toolchain/, name: /rustfmt|cargo fmt/ },
  Clippy: { settings: /^\.?clippy\.toml$|^rust-toolchain/, name: /clippy/, reads: /\.rs$|Cargo\.toml$/ },
  gofmt: { name: /gofmt/ },
  codespell: { settings: /^\.codespell/, name: /codespell/ },
  Sphinx: { settings: /^conf\.py$/, name: /sphinx/i, reads: /\.(?:rst|md|txt|py|inc|td|h|png|svg)$/ },
  Doxygen: {
    settings: /^Doxyfile|\.doxyfile$|^doxygen\.cfg/i,
    name: /doxygen/i,
    reads: /\.(?:[ch](?:pp|xx)?|cc|hh|dox|md)$/
  }
};
var UNKNOWN2 = { reads: /./ };
var toolNamed = (name) => {
  const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name] : void 0;
  return name === "pre-commit" ? { ...tool, ...UNKNOWN2 } : tool ?? UNKNOWN2;
};
var toolsIn = (hook) => Object.values(TOOLS).filter(({ name }) => name?.test(hook));

// src/rules/lint/nearby.ts
var WEIGHTS7 = { sameFile: 1.5, sameName: 1.2, staleOutput: 1, elsewhere: -1.2 };
var QUOTED_NAME = /['"`‘]([\w./:-]{4,100})['"`’]/g;
var MOST_NAMES2 = 20;
function editOfQuotedName(files, findings) {
  const quoted2 = findings.flatMap(
    ({ message = "" }) => [...message.matchAll(QUOTED_NAME)].map(([, name = ""]) => name)
  );
  const names2 = unique(quoted2).slice(0, MOST_NAMES2);
  return firstOf(
    names2.length > 0 ? files : [],
    (file) => firstOf(editedLines(file), (line) => {
      const name = names2.find((each) => mentions(line.text, each));
      return name ? citeEdit(
        { file, line },
        say`The check complains about ${name}, and this PR edits a line of ${file.path} that has it.`
      ) : void 0;
    })
  );
}
var hint = (weight, evidence) => [{ type: "hint", weight, evidence: [evidence] }];
var setsUpTheJob = (facts, file) => isSettingsFile(file.path) || facts.roleOf(file) === "other" && /(?:^|\/)\.[^/]+$|\.(?:sh|cfg|ini|json|ya?ml)$/.test(file.path);
var lintNearby = rule({
  id: "lint/nearby",
  stage: "lean",
  appliesTo: ["lint"],
  claims({ detail: { tool, findings } }, facts) {
    const same2 = firstOf(findings, ({ file }) => facts.changedFile(file));
    if (same2)
      return hint(WEIGHTS7.sameFile, citeFile(same2, say`The check fails on ${same2.path}, which this PR changes.`));
    const { reads } = toolNamed(tool);
    const read2 = facts.change.files.filter(({ path: path4 }) => reads?.test(path4));
    const named = editOfQuotedName(read2, findings);
    if (named) return hint(WEIGHTS7.sameName, named);
    const input = tool === "git diff" ? read2.find((file) => facts.roleOf(file) !== "docs") : void 0;
    if (input)
      return hint(
        WEIGHTS7.staleOutput,
        citeFile(input, say`The outdated files may be generated from ${input.path}, which this PR changes.`)
      );
    const mayMatter = read2.length > 0 || facts.change.files.some((file) => setsUpTheJob(facts, file));
    if (mayMatter || findings.length === 0 || facts.change.gap) return [];
    const evidence = [
      { text: say`This PR changes none of the files that the check complains about, and none of its settings.` }
    ];
    const nextStep2 = say`Check whether the base branch fails in the same way. A new release of ${tool} can cause this.`;
    return [{ type: "hint", weight: WEIGHTS7.elsewhere, evidence, nextStep: nextStep2 }];
  }
});

// src/rules/lint/settings.ts
var SHARED = /^(?:pyproject\.toml|setup\.cfg|tox\.ini|package\.json|Cargo\.toml|\.pre-commit-config\.yaml|.{0,60}requirements.{0,60}\.txt)$/;
var SECTION = /^\[[^\]]{1,200}\]|^\s{0,20}- (?:repo|id): /;
var hasEffect = ({ kind, text }) => kind !== " " && !/^\s*(?:#|\/\/|$|(?:- )?name: )/.test(text);
function editAbout(facts, file, name) {
  const whole = facts.project?.text("head", file.path)?.split("\n");
  return firstOf(
    file.hunks ?? [],
    ({ lines }) => lines.find((line, index) => {
      if (!hasEffect(line)) return false;
      const above = whole?.slice(0, line.newLine - 1) ?? lines.slice(0, index).map(({ text }) => text);
      const section = SECTION.test(line.text) ? "" : above.findLast((text) => SECTION.test(text));
      return name.test(line.text) || name.test(section ?? "");
    })
  );
}
function tieOf3(facts, failure, tool, file) {
  const text = say`This PR changes how ${failure.detail.tool} is set up, in ${file.path}.`;
  const checked = failure.detail.findings.map((finding) => repositoryPath2(facts, finding.file));
  const governs = (path4) => checked.length === 0 || checked.some((own3) => own3 === void 0 || isWithin(own3, folderOf(path4))) || /^Doxyfile/.test(baseName(path4));
  if (pathsOf(file).some((path4) => tool.settings?.test(baseName(path4)) && governs(path4))) {
    const line2 = editedLines(file).find(hasEffect);
    return line2 ? citeEdit({ file, line: line2 }, text) : file.status === "modified" ? void 0 : citeFile(file, text);
  }
  const isOtherWorkflow = file.path.startsWith(".github/workflows/") && failure.jobs.length > 0 && failure.jobs.every(({ workflowPath }) => workflowPath !== void 0 && workflowPath !== file.path);
  const isShared2 = SHARED.test(baseName(file.path)) || facts.roleOf(file) === "ci" && !isOtherWorkflow;
  const line = isShared2 && tool.name ? editAbout(facts, file, tool.name) : void 0;
  return line && citeEdit({ file, line }, text);
}
var lintSettings = rule({
  id: "lint/settings",
  stage: "change",
  appliesTo: ["lint"],
  claims(failure, facts) {
    const hooks = failure.excerpt.flatMap((line) => /^- hook id: (\S+)/.exec(line)?.[1] ?? []);
    const tools = hooks.length > 0 ? hooks.flatMap(toolsIn) : [toolNamed(failure.detail.tool)];
    const tie = firstOf(facts.change.files, (file) => firstOf(tools, (tool) => tieOf3(facts, failure, tool, file)));
    if (!tie) return [];
    const nextStep2 = say`Undo that change of settings, or make the code follow it. ${own(howToMend2(facts, failure.detail))}`;
    return [{ type: "blame", cause: "lint-error", evidence: [tie], nextStep: nextStep2 }];
  }
});

// src/rules/describe.ts
var describe2 = rule({
  id: "describe",
  stage: "change",
  appliesTo: "any",
  claims: (failure) => [{ type: "remark", evidence: [], ...wordingOf(failure) }]
});
function wordingOf(failure) {
  const message = shownMessage(failure);
  switch (failure.detail.type) {
    case "unread":
      return {
        problem: say`part of the input was not read`,
        evidence: [{ text: say`${message}.` }],
        nextStep: say`Read the log yourself, because the part that was not read may hold a real failure. If a download broke off, run the triage again.`
      };
    case "unrecognised":
      return {
        problem: say`a step failed: ${message}`,
        evidence: [{ text: say`We do not recognise this output as a failed build, test, check or download.` }]
      };
    default:
      return { problem: say`${message}` };
  }
}

// src/rules/history/inquiry-of.ts
async function inquiryOf(facts, { detail }) {
  const { history, config, notes, change } = facts;
  if (!history || change.gap || detail.type === "unread") return void 0;
  return facts.memo(inquiryOf, void 0, async () => {
    const { Inquiry: Inquiry2 } = await import("./inquiry-PTIILSZU.js");
    return new Inquiry2(history, config, notes);
  });
}
var dayOf = (time) => new Date(time).toISOString().slice(0, 10);

// src/rules/history/fails-every-time.ts
async function attemptsFailedAlike(inquiry, failure) {
  const earlier = await inquiry.onEarlierAttempts(failure);
  if (earlier.some(({ result }) => result === "passed")) return 0;
  return 1 + new Set(earlier.filter(({ result }) => result === "failed alike").map(({ run }) => run)).size;
}
var failsEveryTime = rule({
  id: "history/fails-every-time",
  stage: "history",
  appliesTo: "any",
  async claims(failure, facts, soFar) {
    const isSettled = verdictOf(soFar) === "related" || soFar.cause === "broken-base";
    const inquiry = isSettled || failure.detail.type === "runner-fault" ? void 0 : await inquiryOf(facts, failure);
    const attempts = inquiry ? await attemptsFailedAlike(inquiry, failure) : 0;
    if (attempts < 2) return [];
    const evidence = [{ text: say`The job failed in the same way on ${attempts} attempts, and passed on none.` }];
    return [{ type: "remark", repeats: true, evidence }];
  }
});

// src/rules/history/fails-on-base.ts
async function sameOnTheBase(inquiry, failure) {
  const same2 = (await inquiry.onTheBase(failure)).find(({ result }) => result === "failed alike");
  return same2 && !await inquiry.mayHaveLandedBefore() ? same2 : void 0;
}
var failsOnBase = rule({
  id: "history/fails-on-base",
  stage: "history",
  appliesTo: "any",
  async claims(failure, facts, soFar) {
    const isSettled = ["broken-base", "flaky-test", "runner-fault"].includes(soFar.cause) || verdictOf(soFar) === "related";
    const inquiry = isSettled || failure.detail.type === "runner-fault" ? void 0 : await inquiryOf(facts, failure);
    const same2 = inquiry && await sameOnTheBase(inquiry, failure);
    if (!same2) return [];
    const { greenSince, redStreak } = same2.run;
    const evidence = [
      {
        text: say`The base branch fails in the same way, at or shortly before the commit that this PR was built on.`,
        url: same2.url
      }
    ];
    if (redStreak.runs > 1)
      evidence.push({
        text: say`By then, the base branch had failed ${redStreak.runs} times in a row, starting on ${own(dayOf(redStreak.since))}.`
      });
    if (greenSince) evidence.push({ text: say`The base branch has passed since then.`, url: greenSince });
    const nextStep2 = greenSince ? say`Update this branch. A re-run would build on the old base again.` : UPDATE_THE_BRANCH;
    return soFar.suspect ? [{ type: "remark", evidence }] : [{ type: "excuse", basis: "observed", cause: "broken-base", evidence, nextStep: nextStep2 }];
  }
});

// src/rules/history/passed-before.ts
var WEIGHTS8 = { failedOnce: 1.2, otherBase: 0.5 };
var shortId = (commit) => commit.slice(0, 7);
var passedBefore = rule({
  id: "history/passed-before",
  stage: "history",
  appliesTo: ["test"],
  async claims(failure, facts, soFar) {
    const inquiry = soFar.cause === "undetermined" ? await inquiryOf(facts, failure) : void 0;
    const attempts = inquiry ? await attemptsFailedAlike(inquiry, failure) : 0;
    if (!inquiry || attempts === 0 || await sameOnTheBase(inquiry, failure)) return [];
    const onBase = (await inquiry.onTheBase(failure)).find(({ result }) => result === "passed");
    const pushes = await inquiry.onEarlierPushes(failure);
    const onPush = pushes.find(({ result }) => result === "passed");
    if (!onBase && !onPush) return [];
    if ((await inquiry.onOtherPullRequests(failure)).sightings.length > 0 && !await inquiry.mayHaveLandedBefore())
      return [];
    const red = pushes.filter(({ result }) => result === "failed alike");
    const evidence = [];
    if (onBase)
      evidence.push({
        text: say`The same job passed on the base branch, at commit ${shortId(onBase.run.commit)}.`,
        url: onBase.url
      });
    if (onPush) {
      const first = red.at(-1);
      const text = first ? say`The job passed on this PR's commit ${shortId(onPush.run.commit)}. It has failed since the push of ${shortId(first.run.commit)}.` : say`The job passed on this PR's previous commit, ${shortId(onPush.run.commit)}, so the failure came with the latest push.`;
      evidence.push({ text, url: onPush.url });
    }
    const hint3 = (weight) => [
      { type: "remark", evidence },
      { type: "hint", weight, evidence: [] }
    ];
    if (!onBase?.run.standsForTheBase && !onPush?.run.hasSameBase) return hint3(WEIGHTS8.otherBase);
    if (attempts + red.length < 2) return hint3(soFar.leans === "infrastructure" ? 0 : WEIGHTS8.failedOnce);
    evidence.push({
      text: say`With this PR, the test failed in the same way ${attempts + red.length} times in a row.`
    });
    return [
      { type: "blame", cause: "test-failure", evidence, nextStep: say`Fix the test, or the code that it tests.` }
    ];
  }
});

// src/build/tests/behaviour.ts
var STARTS_A_PROGRAM = /(?<![\w.>])(?:_?w?system|_?w?popen|_?w?exec[lv]p?e?|fexecve|_w?spawn[lv]p?e?|posix_spawnp?|CreateProcess\w{0,10}|ShellExecute\w{0,3}|uv_spawn|g_spawn_\w+|g_subprocess_\w+|subprocess_create\w*|Py_Initialize\w*|luaL_(?:do|load)file\w?)\s{0,4}\(|\b(?:QProcess|boost::process|reproc|subprocess::|Poco::Process|TinyProcessLib|scoped_interpreter)/;
var LOADS_A_PLUGIN = /\b(?:dlm?open|LoadLibrary\w{0,3}|QPluginLoader|QLibrary|boost::dll|g_module_open|lt_dlopen\w*|uv_dlopen|SDL_LoadObject)\b/;
var COMMENT_OR_STRING = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|#[ \t]{0,8}include[^\n]*|'(?:\\.|")'|"(?:[^"\\\n]|\\.){0,2000}"/g;
var FRAMEWORK = /(?:^|\/)(?:gtest|gmock|googletest|googlemock|catch2?|catch_amalgamated|doctest)[-./]/i;
var DEFINITIONS = /^(?:\w+_definitions|set\w* .{0,200}COMPILE_DEFINITIONS)|\s[-/]D\w+=/;
var OTHER_LANGUAGE = /\.(?:f\d*|for|swift|cs|rs|d|pyx)$/i;
function behaviourOf(text) {
  const names2 = /* @__PURE__ */ new Set();
  const code2 = withoutFolderNames(text).replace(COMMENT_OR_STRING, (found) => {
    if (/^"[\w./+-]{2,200}"$/.test(found)) names2.add(found.slice(1, -1));
    return " ";
  });
  return {
    startsAnything: STARTS_A_PROGRAM.test(code2) || text.includes("<boost/process"),
    loadsAnything: LOADS_A_PLUGIN.test(code2),
    usesNames: STARTS_A_NAMED_PROGRAM.test(code2) || LOADS_A_NAMED_PLUGIN.test(code2),
    names: [...names2].map(detached)
  };
}
function behavioursOf(uses2, program, parts, scanned) {
  const { head, project } = uses2.build;
  const { tree } = uses2.sources;
  const sources = unique(parts.flatMap(sourcesOf));
  const own3 = new Set(sourcesOf(program));
  const paths = [...project.includes.reach(sources.filter((path4) => tree.files.has(path4))).keys()].filter(
    (path4) => isCode(path4) && (own3.has(path4) || !FRAMEWORK.test(path4) && !isLlvmHeader(path4))
  );
  for (const [path4, content] of tree.read(paths.filter((path5) => !scanned.has(path5))))
    scanned.set(path4, behaviourOf(content.toString("latin1")));
  const behaviours = new Map(paths.map((path4) => [path4, scanned.get(path4)]));
  const included = paths.flatMap((path4) => project.includes.includesOf(path4).map(({ name }) => name));
  const wanted = new Set([...sources, ...included].map(baseName));
  for (const file of head.facts.configured.filter(({ output }) => wanted.has(baseName(output)))) {
    const text = file.text ?? uses2.sources.text(file.source ?? "") ?? "";
    behaviours.set(baseName(file.output), behaviourOf(text));
    for (const path4 of pathsIn(text)) uses2.addPath(path4);
  }
  for (const path4 of own3)
    if (OTHER_LANGUAGE.test(path4) || isSource(path4) && !behaviours.has(path4) && !behaviours.has(baseName(path4)))
      behaviours.set(baseName(path4), void 0);
  return behaviours;
}
var sourcesOf = (target) => target.sources.map(({ path: path4 }) => path4);
function examine(uses2, program, scanned) {
  const { head } = uses2.build;
  const linked = [...head.closureOf(program).values()].flatMap((route) => route.target ?? []);
  const parts = [program, ...linked.filter(({ name }) => !isLlvmLibrary(name))];
  const behaviours = behavioursOf(uses2, program, parts, scanned);
  for (const [path4, behaviour] of behaviours) {
    if (!behaviour) uses2.doubt(say`We could not read ${path4}, so we cannot tell what ${program.name} runs or reads.`);
    else if (behaviour.startsAnything)
      uses2.doubt(say`${path4} starts other programs, and we cannot tell which ones the test needs.`);
  }
  const all2 = [...behaviours.values()].flatMap((behaviour) => behaviour ?? []);
  const mayLoadModules = !linked.some(({ name }) => isLlvmLibrary(name));
  const loadsAnything = all2.some((behaviour) => behaviour.loadsAnything);
  for (const target of head.targets.values())
    if (loadsAnything ? isLoadable(target) : mayLoadModules && target.type === "module") uses2.addTarget(target);
  for (const name of new Set(all2.flatMap(({ names: names2 }) => names2))) addFileNamed(uses2, name);
  const filesOf2 = (part) => sourcesOf(part).flatMap((path4) => behaviours.get(path4) ?? []);
  const starters = parts.filter((part) => filesOf2(part).some(({ usesNames }) => usesNames));
  const naming = all2.some(({ usesNames }) => usesNames) ? [program, ...starters] : [];
  for (const name of new Set(naming.flatMap(filesOf2).flatMap(({ names: names2 }) => names2)))
    for (const target of programsNamed(head, name)) uses2.addTarget(target);
  for (const { names: names2 } of all2.filter(({ startsAnything }) => startsAnything))
    for (const target of names2.flatMap((name) => programsNamed(head, programName(name)))) uses2.addTarget(target);
  for (const part of parts) {
    addSettings(uses2, part);
    addDependencies(uses2, part);
  }
}
function addFileNamed(uses2, name) {
  const tail = withoutLeadingDots(name).replace(/^\/+/, "");
  if (!/\w\.\w/.test(tail)) return;
  if (isCode(tail)) for (const path4 of uses2.build.project.includes.index.endingIn(tail)) uses2.files.add(path4);
  uses2.addGenerated(baseName(tail));
}
function addSettings(uses2, target) {
  for (const { text } of [...target.effects, ...target.inheritedEffects()]) {
    if (!DEFINITIONS.test(text)) continue;
    for (const word of text.split(" ")) if (/=.*(?:\/|\$<TARGET_)/.test(word.slice(0, 1e3))) uses2.addWord(word);
  }
}
function addDependencies(uses2, program) {
  const { head } = uses2.build;
  const holders = /* @__PURE__ */ new Set([program]);
  for (const holder of holders) {
    if (holder !== program) for (const { path: path4 } of holder.sources) uses2.addGenerated(path4);
    for (const target of holder.dependencies.flatMap(({ name }) => head.find(name) ?? [])) {
      if (target.type === "custom" || target.type === "interface") holders.add(target);
      else if (target.type === "executable" || isLoadable(target)) uses2.addTarget(target);
    }
  }
}

// src/build/tests/other-tests.ts
var INPUTS = /(?:^|\/)Inputs\/.*/s;
var STANDS_ALONE = /(?:^|\/)tests?\/.*\.(?:ll|mir|mlir|test)$/;
function changedLitFiles(facts, { suites, project }) {
  return facts.memo(changedLitFiles, void 0, () => {
    const inSuites = facts.files.flatMap(pathsOf).filter((path4) => suites.suiteOf(path4));
    const found = new Set(inSuites.filter((path4) => INPUTS.test(path4) || isLocalConfig(path4)));
    const { base, head } = project.snapshots;
    const others = inSuites.filter((path4) => !found.has(path4));
    const removed = others.filter((path4) => !head.files.has(path4));
    for (const contents of [head.read(others), base.read(removed)])
      for (const [path4, content] of contents) if (hasRunLine(content)) found.add(path4);
    return found;
  });
}
function otherTestsOf(facts, catalogue, test) {
  const own3 = test.places.map(({ file }) => file);
  let words;
  const isMentioned = (path4) => (words ??= new Set(
    [...own3, ...test.inputs].flatMap((file) => catalogue.sources.text(file)?.match(/[\w.+-]+/g) ?? [])
  )).has(baseName(path4));
  return (path4) => {
    if (!changedLitFiles(facts, catalogue).has(path4)) return false;
    if (INPUTS.test(path4) && (!test.isLit || own3.some((file) => isWithin(file, path4.replace(INPUTS, "")))))
      return false;
    if (isLocalConfig(path4)) return test.isLit && !test.configs.includes(path4);
    return !own3.includes(path4) && !isMentioned(path4);
  };
}
function otherTestsInDiff(failure, test) {
  const commands = failure.detail.type === "test" && failure.detail.commands || [];
  const isHidden = (command) => /…$|[*?`$]|\b(?:cd|python[\d.]*|sh|bash|find|xargs)\b|llvm-lit/.test(command.replace(/'[^']*'/g, ""));
  if (!test.isLit || test.places.length > 0 || commands.length === 0 || commands.some(isHidden)) return void 0;
  const logged = loggedPaths(failure).map((path4) => path4.replace(/\/$/, ""));
  const isNamed2 = (path4) => path4 !== "" && (logged.some((each) => endsWithPath(each, path4)) || isNamed2(folderOf(path4)));
  return (path4) => STANDS_ALONE.test(path4) && !INPUTS.test(path4) && !isNamed2(path4);
}

// src/build/tests/step.ts
function testStep(facts, failure) {
  return facts.memo(testStep, failure, () => {
    const test = knownTest(facts, failure);
    if (!facts.project) return { kind: "test", failure, isOtherTest: otherTestsInDiff(failure, test) };
    const uses2 = test.uses();
    if (!uses2) return { kind: "test", failure };
    const { build, targets, files, folders, gap } = uses2;
    const entry = (graph) => siteConfigsOf(facts, graph) + describeEntries(graph, uses2.entries);
    const isOtherTest = otherTestsOf(facts, catalogueOf(facts, facts.project), test);
    return { kind: "test", failure, build, programs: targets, files, folders, gap, entry, isOtherTest };
  });
}
function wholeTestStep(facts, failure) {
  return facts.memo(wholeTestStep, failure, () => {
    const step = testStep(facts, failure);
    const own3 = knownTest(facts, failure).uses();
    if (!own3 || own3.gap) return step;
    const more = usesOfPrograms(facts, own3);
    const joined4 = (key) => unique([...own3[key], ...more[key]]);
    return { ...step, programs: joined4("targets"), files: joined4("files"), folders: joined4("folders"), gap: more.gap };
  });
}
function usesOfPrograms(facts, { build, targets, toExamine }) {
  return facts.memo(build.head, `run by ${targets.toSorted().join()} ${toExamine.toSorted().join()}`, () => {
    const uses2 = new Uses(build, catalogueOf(facts, build.project).sources);
    const scanned = facts.memo(examine, void 0, () => /* @__PURE__ */ new Map());
    for (const target of targets.flatMap((name) => build.head.find(name) ?? []))
      uses2.addTarget(target, toExamine.includes(target.name));
    const examined = /* @__PURE__ */ new Set();
    for (let size = -1; size < uses2.targets.size + uses2.toExamine.size && !uses2.gap; ) {
      size = uses2.targets.size + uses2.toExamine.size;
      for (const target of [...uses2.targets].flatMap((name) => build.head.find(name) ?? [])) {
        addDependencies(uses2, target);
        if (!uses2.toExamine.has(target.name) || examined.has(target.name)) continue;
        examined.add(target.name);
        examine(uses2, target, scanned);
      }
    }
    return uses2.result;
  });
}
function siteConfigsOf(facts, graph) {
  return facts.memo(
    siteConfigsOf,
    graph,
    () => graph.facts.configured.flatMap(({ output, text }) => baseName(output).startsWith("lit.") ? [text] : []).join("\n")
  );
}

// src/rules/history/passed-on-another-attempt.ts
function changesWhatItRuns(facts, failure) {
  const reach = reachOf(facts, testStep(facts, failure));
  return facts.files.some((file) => reach(file).answer === "reaches");
}
var passedOnAnotherAttempt = rule({
  id: "history/passed-on-another-attempt",
  stage: "history",
  appliesTo: "any",
  async claims(failure, facts, soFar) {
    const kind = kindOf(failure);
    const isOpen = verdictOf(soFar) !== "infrastructure" && kind !== "missing-input";
    const inquiry = isOpen ? await inquiryOf(facts, failure) : void 0;
    const passes = await inquiry?.passesOnEarlierAttempts(failure) ?? [];
    if (!inquiry || passes.length === 0 || passes.length < failure.jobs.length || passes.includes(void 0)) return [];
    const evidence = [{ text: say`The same commit passed this job on another attempt.`, url: passes[0] }];
    if (verdictOf(soFar) === "related" || soFar.suspect) return [{ type: "remark", evidence }];
    const isKnownToOthers = async () => await sameOnTheBase(inquiry, failure) !== void 0 || (await inquiry.onOtherPullRequests(failure)).sightings.length > 0;
    if (kind === "test" && (soFar.leans === "related" || changesWhatItRuns(facts, failure)) && !await isKnownToOthers()) {
      const text = say`This PR changes what the test runs, and we found the failure nowhere else. This PR may have made the test flaky.`;
      const nextStep2 = say`Run the test many times, with and without this PR. A re-run may pass, but that does not fix the test.`;
      return [{ type: "doubt", evidence: [...evidence, { text }], nextStep: nextStep2 }];
    }
    const cause = kind === "test" ? "flaky-test" : kind === "link" ? "link-flake" : "runner-fault";
    return [{ type: "excuse", basis: "observed", cause, evidence, nextStep: RERUN }];
  }
});

// src/rules/history/seen-by-others.ts
var MOST_FLAKE_LINKS = 3;
function ageAndCount(sightings) {
  const [first] = sightings.toSorted((a, b) => Date.parse(a.firstSeen) - Date.parse(b.firstSeen));
  const others = count(unique(sightings.map(({ pullRequest }) => pullRequest)).length, "other pull request");
  return { text: say`We found this failure on ${others}. It was first seen on ${own(dayOf(first?.firstSeen ?? ""))}.` };
}
var seenByOthers = rule({
  id: "history/seen-by-others",
  stage: "history",
  appliesTo: "any",
  async claims(failure, facts, soFar) {
    const inquiry = await inquiryOf(facts, failure);
    if (!inquiry) return [];
    const family2 = soFar.cause === "link-flake" ? linkFamilyOf(failure) : void 0;
    if (family2) {
      const flakes = await inquiry.linkFlakes(family2);
      const evidence2 = flakes.slice(0, MOST_FLAKE_LINKS).map(({ pullRequest, url }) => ({
        text: say`Pull request ${pullRequest} had a similar linker error, which also happened by chance.`,
        url
      }));
      return flakes.length > 0 ? [{ type: "remark", evidence: [...evidence2, ageAndCount(flakes)] }] : [];
    }
    if (soFar.cause !== "undetermined" || soFar.suspect || await sameOnTheBase(inquiry, failure)) return [];
    const { sightings, witnesses } = await inquiry.onOtherPullRequests(failure);
    if (sightings.length === 0 || await inquiry.mayHaveLandedBefore()) return [];
    if (witnesses.length < WITNESSES_NEEDED)
      return [{ type: "remark", evidence: [{ ...ageAndCount(sightings), url: sightings[0]?.url }] }];
    const wasSeenAs = (cause) => sightings.some((sighting) => sighting.cause === cause);
    const isFlaky = kindOf(failure) === "test" && !wasSeenAs("broken-base") && (wasSeenAs("flaky-test") || await attemptsFailedAlike(inquiry, failure) < 2);
    const evidence = witnesses.map(({ pullRequest, url }) => ({
      text: say`Pull request ${pullRequest}, by another author, failed in the same way.`,
      url
    }));
    const wording = isFlaky ? { cause: "flaky-test", nextStep: RERUN } : { cause: "broken-base", nextStep: UPDATE_THE_BRANCH };
    return [{ type: "excuse", basis: "observed", ...wording, evidence: [...evidence, ageAndCount(sightings)] }];
  }
});

// src/rules/link/duplicate-symbols.ts
var duplicateSymbols = rule({
  id: "link/duplicate-symbols",
  stage: "change",
  appliesTo: ["duplicate-symbols"],
  claims(failure, facts) {
    const names2 = listOf(
      failure.symbols.map((symbol) => shortName(symbol.name)),
      2
    );
    const places = listOf(failure.symbols[0]?.referencedBy.map(baseName) ?? []);
    const remark = {
      type: "remark",
      problem: say`there is more than one definition of ${names2}`,
      evidence: failure.symbols[0]?.referencedBy.length ? [{ text: say`The linker found definitions in ${places}.` }] : []
    };
    const tie = addedDefinition(facts, failure) ?? addedObject(facts, failure);
    const nextStep2 = say`Keep one definition, or make the others ${"static"} or ${"inline"}.`;
    if (tie) return [remark, { type: "blame", cause: "duplicate-symbol", evidence: [tie], nextStep: nextStep2 }];
    const step = linkStep(facts, failure);
    return [remark, { ...outOfReach(facts, step), cause: step.build ? "broken-base" : "out-of-reach" }];
  }
});
function addedDefinition(facts, { symbols }) {
  const edits = facts.codeEditsIn("source", "header");
  return firstOf(symbols.slice(0, 50), ({ name, referencedBy }) => {
    const symbol = parseSymbol(name);
    const word = symbol ? keyWordOf(symbol) : name;
    const holders = edits.filter(
      ({ file }) => facts.roleOf(file) === "header" || referencedBy.length === 0 || referencedBy.some((object) => object.includes(baseName(file.path).replace(/\.\w+$/, ".")))
    );
    return firstOf(holders, ({ file, lines }) => {
      const isCall = (text) => text.endsWith(");") && symbol?.kind === "function";
      const line = lines.find(
        ({ kind, text }) => kind === "+" && mentions(text, word) && !isCall(text) && !text.startsWith("return ")
      );
      return line && citeEdit({ file, line }, say`This PR adds or changes a definition of ${shortName(name)}.`);
    });
  });
}
function addedObject(facts, failure) {
  const build = facts.project?.buildFor(failure);
  const target = build?.targetOf(failure);
  if (!build || !target) return void 0;
  const before = build.base.targets.get(target.name);
  const users = usersOf(
    build.head,
    target,
    failure.symbols.flatMap((symbol) => symbol.referencedBy)
  );
  return firstOf(users, (user) => {
    const route = build.head.closureOf(target).get(user.target.name);
    if (route && before && !build.base.closureOf(before).has(route.name))
      return changeInCMake(facts, "head", route.link.origin, say`This PR links ${route.name} to ${route.from.name}.`);
    const former = build.base.targets.get(user.target.name);
    const compiled2 = new Set(former && build.base.compiledInto(former).map(({ source }) => source.path));
    const added = build.head.compiledInto(user.target).find(({ source }) => user.sources.includes(source.path) && !compiled2.has(source.path));
    return added && changeInCMake(facts, "head", added.source.origin, say`This PR adds ${added.source.path} to ${user.target.name}.`);
  });
}

// src/rules/link/missing-library.ts
var missingLibrary = rule({
  id: "link/missing-library",
  stage: "change",
  appliesTo: ["library-not-found"],
  claims(failure, facts) {
    const name = artifactStem(failure.detail.library);
    const problem = say`the linker cannot find the library ${name}`;
    const nextStep2 = say`Correct the name, or define ${name} or import it with ${"find_package()"}. If a name is not a target, CMake gives it to the linker unchanged.`;
    const names2 = (text) => [...spellingsOf2(name), `-l${name}`].some((each) => mentions(text, each));
    const added = facts.findEdit("+", ["cmake"], names2);
    if (added && facts.cmakeEdit(added.file).added.some(({ text }) => names2(text))) {
      const evidence = [citeEdit(added, say`This PR adds the link to ${name}.`)];
      return [{ type: "blame", cause: "missing-link-dependency", problem, evidence, nextStep: nextStep2 }];
    }
    const defined = (text) => mentions(text, name) && /add_\w*library|NAME|find_|add_subdirectory/i.test(text);
    const removed = facts.findEdit("-", ["cmake"], defined);
    if (removed && !facts.findEdit("+", ["cmake"], defined)) {
      const evidence = [citeEdit(removed, say`This PR removes or renames ${name}, and it is still linked.`)];
      return [{ type: "blame", cause: "missing-target", problem, evidence, nextStep: nextStep2 }];
    }
    return [{ type: "remark", problem, evidence: [] }, outOfReach(facts, linkStep(facts, failure))];
  }
});

// src/rules/link/other-error.ts
var otherLinkError = rule({
  id: "link/other-error",
  stage: "change",
  appliesTo: ["link-error"],
  claims(failure, facts) {
    const [, file = "", line] = /([^\s:]{1,500}):(\d{1,9}):/.exec(failure.message) ?? [];
    const edit = line === void 0 ? void 0 : addedLineAt(facts, { file, line: Number(line) });
    if (!edit) return [outOfReach(facts, linkStep(facts, failure))];
    const evidence = [citeEdit(edit, say`This PR wrote the line that the error points at.`)];
    return [{ type: "blame", cause: "compile-error", evidence, nextStep: say`Fix the line that the linker reports.` }];
  }
});

// src/cmake/fix/add-source.ts
import { posix as posix16 } from "node:path";
function addSource(patcher, name, path4) {
  const target = patcher.graph.targets.get(name);
  if (!target || !/^[\w./+-]+$/.test(path4)) return false;
  return patcher.tryEach(
    candidates2(patcher, target, path4),
    (graph) => graph.ownersOf(path4).some((owner) => owner.target.name === name && !owner.source.possible)
  );
}
function* candidates2(patcher, target, path4) {
  const listed = target.sources.filter(
    ({ path: other, origin, possible }) => isSource(other) && !possible && origin?.kind === "unquoted" && origin.text.endsWith(baseName(other))
  );
  const [neighbour] = best(
    listed,
    ({ path: other, origin }) => 2 * Number(folderOf(other) === folderOf(path4)) + Number(!origin?.command.parent)
  );
  if (neighbour?.origin) {
    const { command, text } = neighbour.origin;
    const word = text.slice(0, -baseName(neighbour.path).length) + posix16.relative(`/${folderOf(neighbour.path)}`, `/${path4}`);
    const list = unique(listed.flatMap(({ origin }) => origin?.command === command ? [origin] : []));
    yield [insertInList(patcher.textAt(command.file), list, word)];
  }
  const relative2 = posix16.relative(`/${target.folder}`, `/${path4}`);
  yield [
    insertCommand(patcher.textAt(target.site.file), target.site, "target_sources", [
      nameAsDeclared(target),
      "PRIVATE",
      relative2
    ])
  ];
}

// src/rules/link/system-libraries.ts
var SYSTEM_LIBRARIES = [
  [/^dl(?:open|close|sym|error|addr|info)$/, "${CMAKE_DL_LIBS}"],
  [/^pthread_\w+$|^sem_(?:init|wait|post|timedwait|destroy|open)$/, "Threads::Threads"],
  [
    /^(?:a?(?:sin|cos|tan)h?|atan2|exp2?|log(?:2|10|1p)?|pow|sqrt|cbrt|floor|ceil|l{0,2}round|fmod|hypot|trunc)[fl]?$/,
    "m",
    "linux"
  ],
  [/^(?:shm_(?:open|unlink)|clock_gettime|timer_(?:create|delete|settime)|mq_\w+|aio_\w+)$/, "rt", "linux"],
  [/^__atomic_\w+$/, "atomic"],
  [/^(?:openpty|forkpty|login_tty)$/, "util"],
  [
    /^(?:(?:de|in)flate(?:Init2?_|End|Reset)?|(?:un)?compress(?:2|Bound)?|zlibVersion|gz(?:open|read|write|close))$/,
    "ZLIB::ZLIB"
  ],
  [/^BCrypt\w+$/, "bcrypt", "windows"],
  [
    /^WSA\w+$|^(?:socket|closesocket|connect|bind|listen|accept|recv|send|select|getaddrinfo|freeaddrinfo|hton[sl]|ntoh[sl]|inet_[np]to[np]|ioctlsocket|[gs]etsockopt)$/,
    "ws2_32",
    "windows"
  ],
  [
    /^Cert(?:Open|Close|Free|Get|Find|Enum|Add)\w+$|^Crypt(?:StringToBinary|BinaryToString|(?:Un)?[pP]rotectData)[AW]?$/,
    "crypt32",
    "windows"
  ],
  [
    /^Reg(?:Open|Close|Query|Set|Create|Get)\w+$|^Crypt(?:AcquireContext[AW]|GenRandom|ReleaseContext)$|^SystemFunction036$/,
    "advapi32",
    "windows"
  ],
  [
    /^Sym(?:Initialize|FromAddr|Cleanup|GetLineFromAddr64|SetOptions)$|^(?:StackWalk64|MiniDumpWriteDump)$/,
    "dbghelp",
    "windows"
  ],
  [/^Path(?:FileExists|Combine|RemoveFileSpec|MatchSpec|IsRelative)[AW]$/, "shlwapi", "windows"],
  [/^(?:GetFileVersionInfo(?:Size)?|VerQueryValue)[AW]$/, "version", "windows"],
  [/^time(?:GetTime|BeginPeriod|EndPeriod)$/, "winmm", "windows"],
  [/^GetAdapters(?:Addresses|Info)$/, "iphlpapi", "windows"],
  [/^Co(?:Initialize(?:Ex)?|Uninitialize|CreateInstance|TaskMemFree)$/, "ole32", "windows"],
  [/^__delayLoadHelper2$/, "delayimp", "windows"],
  [/^CF[A-Z][a-z]\w+$|^kCF\w+$/, '"-framework CoreFoundation"', "macos"],
  [/^Sec(?:Item|Key|Trust|Certificate|Random)\w+$/, '"-framework Security"', "macos"],
  [/^IO(?:Service|Registry|Object|Iterator)\w+$/, '"-framework IOKit"', "macos"]
];
function systemLibraryFor(symbol, platform) {
  const name = symbol.replace(/^__declspec\(dllimport\) |^__imp_/, "").replace(/^_(\w+)@\d+$/, "$1");
  return SYSTEM_LIBRARIES.find(
    ([symbols, , only2]) => symbols.test(name) && (!only2 || !platform || only2 === platform)
  )?.[1];
}

// src/rules/link/unseen-definitions.ts
var MOST_SOURCES_READ = 50;
var SHORTEST_WORD = 3;
function coreName(library) {
  const name = baseName(library.replaceAll("::", "/")).toLowerCase();
  return /^[${]*(?:-l|lib)?([a-z][a-z\d]*)/.exec(name)?.[1] ?? name;
}
function lostOutsideLibrary({ lostRoutes: lostRoutes2, symbol, head, failure }) {
  const names2 = [
    symbol.name.replace(/^_+/, ""),
    systemLibraryFor(symbol.name, failure.platform),
    head.owner?.name,
    ...folderOf(head.definition?.file ?? "").split("/")
  ].flatMap((name) => name ? coreName(name) : []);
  return lostRoutes2.find((route) => isOutside(route.target) && names2.includes(coreName(spelledName(route.link))));
}
function withPresumedDefinition({ facts, build, lostRoutes: lostRoutes2, lostSources: lostSources2 }, found) {
  const { base, head } = found;
  if (!head.symbol || base.definitions.length + head.definitions.length > 0) return found;
  const name = keyWordOf(head.symbol);
  const words = name.split("_").filter((word) => word.length >= SHORTEST_WORD);
  const longest = words.toSorted((a, b) => b.length - a.length)[0];
  if (!longest || lostSources2.length === 0 || lostRoutes2.length > 0) return found;
  const definitionIn = ({ path: path4 }) => {
    const text = build.project.files("base").textAt(path4) ?? "";
    const isPasted = !mentions(text, name) && words.every((word) => text.includes(word));
    if (!isPasted || facts.changedFile(path4)?.status === "renamed") return void 0;
    const line = text.slice(0, text.indexOf(longest)).split("\n").length;
    return { file: path4, line, endLine: line, sources: [path4], isExact: false, isConditional: false, isPresumed: true };
  };
  const definition = firstOf(lostSources2.slice(0, MOST_SOURCES_READ), definitionIn);
  if (!definition) return found;
  const remains = build.project.snapshots.head.files.has(definition.file);
  return {
    base: { ...base, definitions: [definition] },
    head: remains ? { ...head, definitions: [definition] } : head
  };
}

// src/rules/link/cases.ts
function linkCaseOf(facts, build, failure, target, linkLine) {
  const behind = sourcesBehind(build, target.name);
  const whole = { kind: "link", failure, build, programs: [target.name], areLinksJudged: true };
  return {
    whole,
    newCalls: {
      ...whole,
      matters: ({ newNames, lines }) => newNames.size > 0 || lines.some(({ text }) => text.startsWith("#"))
    },
    facts,
    build,
    failure,
    target,
    linkLine,
    doubted: withChangedConditionsInDoubt(build, behind.targets),
    lostRoutes: lostRoutes(build, target.name),
    lostSources: lostSources(build, behind),
    memo: /* @__PURE__ */ new Map()
  };
}
function symbolCaseOf(link2, symbol) {
  const { build, target } = link2;
  const whereabouts = withPresumedDefinition(link2, build.project.whereabouts(symbol.name));
  const users = usersOf(build.head, target, symbol.referencedBy);
  return {
    ...link2,
    symbol,
    whereabouts,
    base: presenceOf(build.base, target.name, whereabouts.base),
    head: presenceOf(build.head, target.name, whereabouts.head),
    users: users.length > 0 ? users : [{ target, sources: build.head.compiledInto(target).map(({ source }) => source.path) }]
  };
}

// src/rules/link/from-diff.ts
function symbolsProblem({ symbols }) {
  return say`${count(symbols.length, "undefined symbol")}: ${listOf(
    symbols.map((symbol) => shortName(symbol.name)),
    2
  )}`;
}
function claimsFromDiff(facts, failure) {
  const systems = unique(failure.symbols.flatMap((symbol) => systemLibraryFor(symbol.name, failure.platform) ?? []));
  const provider = failure.detail.type === "undefined-symbols" ? failure.detail.provider : void 0;
  const library = provider ? artifactStem(provider) : systems[0];
  const evidence = library ? [{ text: say`The symbols come from ${listOf(provider ? [library] : systems)}.` }] : [];
  const blame2 = removedLink(facts, failure) ?? editedSymbol(facts, failure, library);
  if (facts.project && !blame2)
    evidence.push({
      text: say`We found no CMake target for ${failure.target ?? own("the output")}. It may help to set ${"source-dir"} and ${"cmake-options"}.`
    });
  const remark = {
    type: "remark",
    problem: symbolsProblem(failure),
    evidence,
    fix: library ? { library, target: partiesTo(failure)[0]?.name } : void 0,
    nextStep: library ? say`Check that the failing target links ${library}.` : void 0
  };
  return [remark, blame2 ?? outOfReach(facts, { kind: "link", failure })];
}
function removedLink(facts, failure) {
  const parties = partiesTo(failure);
  const removals = facts.filesThatAre("cmake").flatMap(
    (file2) => facts.cmakeEdit(file2).removed.flatMap((word2) => {
      const target2 = word2.role === "link" || word2.role === "unclear" ? partyOf(word2, file2, parties) : void 0;
      return target2 ? [{ file: file2, word: word2, target: target2 }] : [];
    })
  );
  const spelledInSymbols = (text) => failure.symbols.some((symbol) => symbol.name.toLowerCase().includes(text.replace(/^.*::/, "").toLowerCase()));
  const [first] = best(removals, ({ word: word2 }) => Number(spelledInSymbols(word2.text)));
  if (!first) return void 0;
  const { word, target, file } = first;
  const library = libraryNamedBy(word, file);
  const caveat = {
    text: say`We read only the diff, so we cannot tell whether another library still provides it.`
  };
  return {
    type: "blame",
    cause: "missing-link-dependency",
    problem: say`${target} does not link ${library}`,
    evidence: removals.slice(0, 3).map(
      (each) => citeEdit(
        { file: each.file, line: each.word.line },
        say`This PR removes ${each.word.text} from the libraries that ${each.target} links.`
      )
    ).concat(caveat),
    nextStep: say`Link ${word.text} to ${target} again.`,
    fix: { library, target }
  };
}
function editedSymbol(facts, failure, library) {
  const edits = facts.codeEditsIn("source");
  return firstOf(failure.symbols.slice(0, 50), ({ name, referencedBy }) => {
    const symbol = parseSymbol(name);
    if (!symbol) return void 0;
    const word = keyWordOf(symbol);
    const isAddedElsewhere = edits.some((edit) => edit.newNames.has(word));
    return firstOf(edits, ({ file, lines, lostNames, newNames }) => {
      const original = (line) => file.hunks?.flatMap((hunk) => hunk.lines).find((each) => each.kind === "-" && each.oldLine === line.oldLine)?.text ?? "";
      const head = lostNames.has(word) && !isAddedElsewhere ? lines.find(
        (line) => line.kind === "-" && line.text.includes(`${word}(`) && !line.text.endsWith(";") && /^[A-Za-z_]/.test(original(line))
      ) : void 0;
      if (head) {
        const evidence = [citeEdit({ file, line: head }, say`This PR removes the definition of ${shortName(name)}.`)];
        return {
          type: "blame",
          cause: "missing-definition",
          problem: say`nothing defines ${shortName(name)}`,
          evidence,
          nextStep: say`Restore the definition, or remove its uses.`
        };
      }
      const isUser = referencedBy.some((object) => baseName(object).includes(stemOf(file.path)));
      const use = library && isUser && newNames.has(word) ? lines.find((line) => line.kind === "+" && mentions(line.text, word)) : void 0;
      return use && library ? {
        type: "blame",
        cause: "missing-link-dependency",
        problem: symbolsProblem(failure),
        evidence: [citeEdit({ file, line: use }, say`This PR adds a use of ${shortName(name)}.`)],
        nextStep: say`Link ${library} to the failing target.`
      } : void 0;
    });
  });
}

// src/rules/link/new-use.ts
var ACTS_AT_A_DISTANCE = /^#|\\$|^[A-Z_]{6,}$|\b(?:namespace|extern)\b/;
var LONGEST_INLINE_FUNCTION = 40;
var PLAIN_TYPES = /^(?:std|const|class|struct|enum|void|bool|char|short|int|long|unsigned|signed|float|double)$/;
function wordsOfUse({ whereabouts, symbol }) {
  const parsed = whereabouts.head.symbol;
  if (!parsed) return [symbol.name];
  const isMember = Object.values(whereabouts).some(({ declarations, definitions }) => declarations.length + definitions.length > 0) && /^[A-Z]/.test(parsed.scope.at(-1)?.name ?? "");
  const [, argument] = /<(?:\w{1,99}::){0,9}([A-Z]\w{2,99})/.exec(symbol.name.split("(")[0] ?? "") ?? [];
  return [keyWordOf(parsed), ...isMember ? [parsed.scope.at(-1)?.name ?? ""] : [], ...argument ? [argument] : []];
}
function bearsOnSymbol(subject) {
  const parsed = subject.whereabouts.head.symbol;
  const types = (parsed?.parameters ?? []).flatMap(
    (tokens) => tokens.filter((token, index) => isWord(token) && tokens[index + 1] !== "::" && !PLAIN_TYPES.test(token))
  );
  const names2 = [
    ...wordsOfUse(subject),
    ...parsed?.scope.slice(1).map((part) => part.name).slice(-1) ?? []
  ];
  const redeclaresType = (text) => /\b(?:class|struct|enum|typedef|using)\b/.test(text) && types.some((type) => mentions(text, type));
  const bearsOnIt = (text) => ACTS_AT_A_DISTANCE.test(text) || redeclaresType(text) || names2.some((name) => mentions(text, name));
  return ({ lines }) => {
    const opened = lines.reduce(
      (sum, { kind, text }) => sum + (kind === "+" ? 1 : -1) * (text.split("{").length - text.split("}").length),
      0
    );
    const movesBrace = lines.every(({ text }) => /^[{};\s]*$/.test(text));
    return opened !== 0 || movesBrace || lines.some(({ text }) => bearsOnIt(text));
  };
}
function newUseOf(subject) {
  const { facts, build, target, users, symbol, whereabouts } = subject;
  const name = shortName(symbol.name);
  const before = build.base.targets.get(target.name);
  if (!before) return changeInCMake(facts, "head", target.site, say`This PR adds ${target.name}.`);
  const sources = unique(users.flatMap((user) => user.sources));
  const edits = facts.codeEditsIn("source", "header");
  const direct = edits.filter((edit) => pathsOf(edit.file).some((path4) => sources.includes(path4)));
  const headers = edits.filter((edit) => facts.roleOf(edit.file) === "header");
  const reach = headers.length > 0 ? build.project.includes.reach(sources) : void 0;
  const reached = [...direct, ...headers.filter((edit) => reach?.has(edit.file.path))];
  const spelled = firstOf(
    wordsOfUse(subject),
    (word) => firstOf(reached, ({ file, lines, newNames }) => {
      const line = newNames.has(word) ? lines.find(({ kind, text }) => kind === "+" && mentions(text, word)) : void 0;
      return line && citeEdit({ file, line }, say`This PR adds a use of ${name}.`);
    })
  );
  if (spelled) return spelled;
  const declared2 = firstOf(
    whereabouts.head.declarations,
    ({ file, line, endLine }) => editWithin(facts, "head", file, line, endLine)
  );
  if (declared2 && reached.some((edit) => edit.file === declared2.file))
    return citeEdit(declared2, say`This PR changes the declaration of ${name}.`);
  const indirect = symbol.referencedBy.length === 0 ? void 0 : useThroughHeader(subject, direct);
  if (indirect) return indirect;
  return symbol.referencedBy.length === 0 ? void 0 : cached(subject.memo, `users ${sources.join()}`, () => newUser(subject));
}
function useThroughHeader(subject, edits) {
  const { project } = subject.build;
  const [word = ""] = wordsOfUse(subject);
  return firstOf(edits, ({ file, lines, newNames }) => {
    const before = project.text("base", file.oldPath) ?? "";
    if (newNames.size === 0 || mentions(before, word)) return void 0;
    const headers = project.texts("head", [...project.includes.reach([file.path]).keys()].slice(1));
    const callers = [...headers.values()].filter((text) => mentions(text, word)).flatMap((text) => functionsUsing(text, word));
    const caller = callers.some((each) => mentions(before, each)) ? void 0 : callers.find((each) => newNames.has(each));
    const line = caller && lines.find(({ kind, text }) => kind === "+" && mentions(text, caller));
    return line ? citeEdit({ file, line }, say`This PR adds a use of ${caller}, which needs ${shortName(subject.symbol.name)}.`) : void 0;
  });
}
function functionsUsing(header, word) {
  const { lines } = codeLinesOf(header);
  const nameDefinedBy = (line) => /^(?:if|for|while|switch|\}|else)\b/.test(line) ? void 0 : /(\w{1,200})\s?\([^;{]{0,300}(?:\{|$)/.exec(line)?.[1];
  return lines.flatMap((line, index) => {
    const above = mentions(line, word) && !declares(line, word) ? lines.slice(Math.max(0, index - LONGEST_INLINE_FUNCTION), index + 1) : [];
    return firstOf(above.reverse(), (each) => nameDefinedBy(each) === word ? void 0 : nameDefinedBy(each)) ?? [];
  });
}
function newUser({ facts, build, target, users }) {
  const before = build.base.targets.get(target.name);
  const linkedBefore = before ? build.base.closureOf(before) : void 0;
  const wasLinked = (path4) => build.base.ownersOf(facts.changedFile(path4)?.oldPath ?? path4).some((owner) => owner.target === before || linkedBefore?.has(owner.target.name));
  const [user] = users;
  const [source] = user?.sources ?? [];
  if (!user || !source || users.some(({ sources }) => sources.some(wasLinked))) return void 0;
  const route = build.head.closureOf(target).get(user.target.name);
  if (!route && user.target !== target && build.base.targets.has(user.target.name)) return void 0;
  const origin = route && !linkedBefore?.has(route.name) ? route.link.origin : build.head.ownersOf(source)[0]?.source.origin;
  return changeInCMake(facts, "head", origin, say`This PR adds ${source} to the link, and that file needs the symbol.`);
}

// src/rules/link/excuses.ts
var because = (cause, evidence, rest = {}) => ({
  cause,
  evidence: [evidence],
  ...rest
});
var suspected = (evidence) => because("undetermined", evidence, { suspect: true });
function unlessTouched(subject, excuse, touch, more = []) {
  if (touch) return suspected(touch);
  const { build, failure, target, users, head } = subject;
  const step = {
    kind: "link",
    failure,
    build,
    targets: unique([target, ...users.map((user) => user.target), head.owner ?? target].map((each) => each.name)),
    sources: unique([...head.definition?.sources ?? [], ...users.flatMap((user) => user.sources)]),
    matters: head.definition?.generatedIn === void 0 ? bearsOnSymbol(subject) : void 0,
    areLinksJudged: true
  };
  return { cause: excuse, evidence: [], steps: [step, ...more] };
}
function unlessExposed(subject, excuse, touch) {
  const { target, users, newCalls } = subject;
  const sources = users.filter((user) => user.target === target).flatMap((user) => user.sources);
  const known3 = touch ?? lostCode(subject);
  if (sources.length > 0)
    return unlessTouched(subject, excuse, known3, [{ ...newCalls, programs: [], targets: [target.name], sources }]);
  return unlessTouched(subject, excuse, known3 ?? addedSource(subject), [newCalls]);
}
function addedSource({ facts, build, target, memo }) {
  return cached(memo, "added source", () => {
    const added = build.head.compiledInto(target).find(({ source }) => build.base.ownersOf(source.path).length === 0);
    return added && changeInCMake(facts, "head", added.source.origin, say`This PR adds ${added.source.path} to ${target.name}.`);
  });
}
function lostCode(subject) {
  const { facts, build, target, memo } = subject;
  return cached(memo, "lost code", () => {
    const route = subject.lostRoutes.find((each) => each.target?.type !== "interface");
    if (route) return lostStep(facts, build, route);
    const [lost] = subject.lostSources;
    if (lost)
      return changeInCMake(
        facts,
        "base",
        lost.origin,
        say`After this PR, the code of ${lost.path} is no longer linked.`
      );
    const before = build.base.targets.get(target.name);
    const behind = build.head.prerequisitesOf(target);
    const isGone = (name) => !behind.has(name) && ["static", "shared"].includes(build.base.targets.get(name)?.type ?? "");
    return before && [...build.base.prerequisitesOf(before)].some(isGone) ? relinked(subject) : void 0;
  });
}
function relinked({ facts, build, target }) {
  return linksDiffer(build, target.name) ? changeInCMake(facts, "head", void 0, say`This PR changes the libraries that ${target.name} links.`) : void 0;
}

// src/symbols/version-script.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function hidesSymbol(script, symbol) {
  const words = script.replace(/\/\*[^]{0,5000}?\*\/|#.*/g, " ").match(/"[^"\n]{0,2000}"|(?:global|local)\s{0,9}:|[{}]|[^\s;{}"]+/g) ?? [];
  const matched = /* @__PURE__ */ new Set();
  let [depth, scope] = [0, "global"];
  for (const word of words) {
    if (word === "{" || word === "}") depth += word === "{" ? 1 : -1;
    if (depth === 0) scope = "global";
    else if (/^(?:global|local)\s*:$/.test(word)) scope = word.replace(/\W/g, "");
    else if (scope === "global" && symbol.includes("(") && /^\*?_Z|^\*\w/.test(word)) return void 0;
    else if (matches2(word, symbol)) matched.add(scope);
  }
  return matched.has("local") && !matched.has("global");
}
var MOST_WILDCARDS = 4;
function matches2(pattern, symbol) {
  if (pattern.startsWith('"') || !/[*?[]/.test(pattern)) return pattern.replaceAll('"', "") === symbol;
  return pattern.split("*").length > MOST_WILDCARDS || import_picomatch.default.isMatch(symbol.replaceAll("/", "|"), pattern, { dot: true, noextglob: true });
}

// src/rules/link/not-exported.ts
function notExported(subject, owner) {
  const { facts, build, symbol, target } = subject;
  const path4 = owner.type === "shared" && owner !== target ? versionScriptOf(build, owner.name) : void 0;
  if (path4 === void 0) return void 0;
  const isHidden = (side) => hidesSymbol(build.project.text(side, path4) ?? "", symbol.name);
  const name = shortName(symbol.name);
  if (isHidden("head") === void 0)
    return because("undetermined", {
      text: say`${owner.name} may not export ${name}, because it has a version script.`,
      file: path4
    });
  if (!isHidden("head")) return void 0;
  const hidden = { text: say`${path4} does not list ${name}, so ${owner.name} does not export it.`, file: path4 };
  const unexported = { unexportedBy: path4 };
  const file = facts.changedAt(path4);
  const line = file && editedLines(file).find(({ kind, text: text2 }) => kind === "-" && mentions(text2, name));
  const text = say`This PR stops ${owner.name} from exporting ${name}.`;
  const tie = file && !isHidden("base") ? line ? citeEdit({ file, line }, text) : citeFile(file, text) : newUseOf(subject);
  if (tie) return { cause: "missing-definition", evidence: [hidden, tie], ...unexported };
  const outcome = unlessExposed(subject, "broken-base");
  return { ...outcome, evidence: [hidden, ...outcome.evidence], ...unexported };
}

// src/rules/link/not-linked.ts
var CAUSE_OF = {
  undefined: "missing-definition",
  unlisted: "source-not-listed",
  unlinked: "missing-link-dependency",
  possible: "missing-link-dependency",
  linked: "link-flake"
};
function judgeAbsent(subject) {
  const { build, doubted, head, base } = subject;
  const loss = lossIn(subject, build) ?? (doubted && lossIn(subject, doubted));
  if (loss) return loss;
  if (head.state === "linked")
    return because("undetermined", {
      text: say`The CMake code links ${head.owner?.name ?? ""}, but that library is missing from the linker's command in the log.`
    });
  if (head.state === "undefined") return judgeNowhereDefined(subject);
  const use = newUseOf(subject);
  if (use) return because(CAUSE_OF[head.state], use);
  const outside = lostOutsideLibrary(subject);
  if (outside)
    return because("missing-link-dependency", lostStep(subject.facts, build, outside), {
      library: spelledName(outside.link),
      lostBy: outside.from.name
    });
  if (head.state === "possible") {
    return because(
      "undetermined",
      atCMake(
        subject.facts,
        "head",
        head.route?.link.origin ?? head.source?.origin,
        say`${head.owner?.name ?? ""} provides the symbol only if a CMake condition is true, and we do not know whether it is. Giving the build's options in ${"cmake-options"} may answer that.`
      )
    );
  }
  if (base.state !== head.state || base.owner?.name !== head.owner?.name) {
    const file = subject.facts.changedFile(head.definition?.file ?? "");
    const text = say`This PR puts the definition in ${head.owner?.name ?? head.definition?.file ?? ""}.`;
    return because(
      CAUSE_OF[head.state],
      file ? citeFile(file, text) : changeInCMake(subject.facts, "head", head.source?.origin, text)
    );
  }
  return unlessExposed(subject, "broken-base");
}
function lossIn({ facts, target, whereabouts }, build) {
  const [base, head] = [
    presenceOf(build.base, target.name, whereabouts.base),
    presenceOf(build.head, target.name, whereabouts.head)
  ];
  const { owner, source, route } = base;
  if (!owner || !source || rank(head) >= rank(base) || base.state === "unlinked" || head.state === "undefined")
    return void 0;
  const isListedIn = (graph, name) => graph.ownersOf(source.path).some((own3) => own3.target.name === name && (!own3.source.possible || source.possible));
  if (route && isListedIn(build.head, owner.name)) {
    const library = build.head.libraryHolding(owner).name;
    return because("missing-link-dependency", lostStep(facts, build, route), { library });
  }
  const inCMake = (side, origin, text) => changeInCMake(facts, side, origin, text);
  const isSameFile = head.definition?.file === base.definition?.file;
  if (head.owner && head.owner.name !== owner.name && !(isSameFile && isListedIn(build.base, head.owner.name))) {
    const text = say`This PR moves the definition from ${owner.name} to ${head.owner.name}.`;
    return because("missing-link-dependency", inCMake("head", head.source?.origin, text));
  }
  const moved = isSameFile ? void 0 : facts.changedFile(head.definition?.file ?? "");
  const evidence = moved ? citeFile(moved, say`This PR moves the definition to ${moved.path}.`) : inCMake("base", source.origin, say`This PR removes ${source.path} from the sources of ${owner.name}.`);
  return because("source-not-listed", evidence);
}
function judgeNowhereDefined(subject) {
  const { facts, build, whereabouts, symbol, failure } = subject;
  const isOwn2 = whereabouts.head.declarations.length + whereabouts.head.lookalikes.length > 0;
  const system2 = isOwn2 ? void 0 : systemLibraryFor(symbol.name, failure.platform);
  const use = newUseOf(subject);
  if (use) return because(isOwn2 ? "missing-definition" : "missing-link-dependency", use, { library: system2 });
  const lost = subject.lostRoutes.filter((route2) => route2.target?.type !== "interface");
  const named = isOwn2 ? void 0 : lostOutsideLibrary(subject);
  const route = named ?? lost.find((each) => isOwn2 !== isOutside(each.target)) ?? lost[0];
  if (route)
    return because("missing-link-dependency", lostStep(facts, build, route), {
      library: !named && system2 || spelledName(route.link),
      lostBy: isOutside(route.target) ? route.from.name : void 0
    });
  const loss = lostCode(subject) ?? cached(subject.memo, "relinked", () => relinked(subject));
  if (loss) return { ...suspected(loss), library: system2 };
  const [unreadable] = [...build.project.snapshots.head.unreadable].filter(isCode);
  if (unreadable && isOwn2)
    return because("undetermined", { text: say`${unreadable} could not be read, and it may define the symbol.` });
  return {
    cause: isOwn2 || system2 ? "broken-base" : "out-of-reach",
    evidence: [],
    library: system2,
    steps: [subject.whole]
  };
}

// src/rules/link/linked.ts
function judgeLinked(subject) {
  const { definition, owner } = subject.head;
  if (!definition || !owner) throw new Error("a linked symbol has a definition and an owner");
  const explained2 = misordered(subject, owner) ?? notExported(subject, owner);
  if (explained2) return explained2;
  const place = { file: definition.file, line: definition.line };
  const weakness = whyItMayBeAbsent(subject, definition, owner);
  const isSameFunction = definition.isExact || definition.isQualified && subject.whereabouts.head.hasEveryOverload;
  const use = weakness || !isSameFunction ? newUseOf(subject) : void 0;
  if (use)
    return {
      cause: "missing-definition",
      evidence: [
        use,
        { text: weakness ?? say`There is a definition with this name, but its types seem to be different.`, ...place }
      ]
    };
  const edit = editWithin(subject.facts, "head", definition.file, definition.line, definition.endLine);
  const touch = edit ? citeEdit(edit, say`This PR edits the definition of ${shortName(subject.symbol.name)}.`) : suspectLinkChange(subject);
  const outcome = unlessTouched(subject, "link-flake", touch);
  return weakness ? { ...outcome, cause: "undetermined", evidence: [{ text: weakness, ...place }, ...outcome.evidence] } : outcome;
}
function whyItMayBeAbsent({ symbol, target, failure }, definition, owner) {
  const name = shortName(symbol.name);
  if (definition.isConditional)
    return say`The definition of ${name} is inside an ${"#if"}, so it may not have been compiled.`;
  const exportsOnlyMarked = failure.platform === "windows" ? !owner.exportsAllSymbols : owner.hidesSymbols;
  if (owner.type !== "shared" || owner === target || !exportsOnlyMarked) return void 0;
  return say`${owner.name} is a shared library that exports only the symbols marked for export. ${name} may lack that mark.`;
}
function suspectLinkChange(subject) {
  const { doubted, head, base, failure, linkLine } = subject;
  const conditional = !linkLine && doubted && lossIn(subject, doubted)?.evidence[0];
  if (conditional) return conditional;
  if (head.state !== "linked" || base.state !== "linked" && base.definition) return relinked(subject);
  return failure.detail.type === "undefined-symbols" && failure.detail.cutShort ? lostCode(subject) : void 0;
}
function misordered(subject, owner) {
  const { facts, build, failure, users, target, linkLine } = subject;
  const readsInOrder = "linker" in failure.detail && failure.detail.linker === "gnu" && !/--start-group|-Wl,-\(/.test(failure.command ?? "");
  const isOwn2 = (other) => other === target || other.type === "object";
  if (!readsInOrder || isOwn2(owner)) return void 0;
  const isFollowed = (user2) => build.head.closureOf(user2).has(owner.name) || linkLine !== void 0 && linkLine.lastIndexOf(owner.name) > linkLine.lastIndexOf(user2.name);
  const user = users.map((each) => each.target).find((each) => !isOwn2(each) && each !== owner && !isFollowed(each));
  if (!user) return void 0;
  const before = build.base.targets.get(user.name);
  const route = before && build.base.closureOf(before).get(owner.name);
  const cause = (route && lostStep(facts, build, route)) ?? newUseOf(subject) ?? (linkLine && relinked(subject));
  const order = {
    text: say`${user.name} does not declare that it needs ${owner.name}, so the linker may read the two in the wrong order.`
  };
  if (cause) return { cause: "missing-link-dependency", evidence: [order, cause], isOrdering: true };
  const outcome = unlessExposed(subject, linkLine ? "broken-base" : "undetermined", relinked(subject));
  return { ...outcome, evidence: [order, ...outcome.evidence], isOrdering: true };
}

// src/rules/link/symbol-outcome.ts
function judgeSymbol(subject) {
  const { head, linkLine } = subject;
  const isLibrary = head.owner && head.owner !== subject.target && !head.route?.isMerged && ["static", "shared"].includes(head.owner.type);
  const isOnLine = isLibrary ? linkLine?.includes(head.owner?.name ?? "") : void 0;
  const isLinked = isOnLine === void 0 ? head.state === "linked" : isOnLine && !head.source?.possible;
  return { subject, ...lostDefinition(subject) ?? (isLinked ? judgeLinked(subject) : judgeAbsent(subject)) };
}
function lostDefinition({ facts, base, whereabouts, symbol }) {
  const before = base.definition;
  if (!before) return void 0;
  const file = facts.change.files.find((changed) => changed.oldPath === before.file);
  const filesBefore = whereabouts.base.definitions.map((definition) => definition.file);
  const survivors = whereabouts.head.definitions.filter(
    (definition) => definition.file === file?.path || !filesBefore.includes(definition.file)
  );
  const removal = editWithin(facts, "base", before.file, before.line);
  const survives = survivors.some(
    (after) => (after.isExact || !(before.isExact || removal)) && (!after.isConditional || before.isConditional)
  );
  if (!file || survives || !removal && !before.isExact && survivors.length > 0) return void 0;
  const name = shortName(symbol.name);
  const lookalike = whereabouts.head.lookalikes.find((entity) => entity.file === file.path);
  const isAltered = survivors.length > 0 || lookalike && editWithin(facts, "head", file.path, lookalike.line, lookalike.endLine);
  const text = isAltered ? say`This PR changes the definition of ${name}, so that it no longer provides this symbol.` : before.isPresumed ? say`This PR removes ${before.file}, which probably defined ${name}.` : say`This PR removes the definition of ${name}.`;
  const edit = editWithin(facts, "base", before.file, before.line, before.endLine);
  return because("missing-definition", edit ? citeEdit(edit, text) : citeFile(file, text));
}

// src/rules/link/fixes.ts
var MOST_EDITS2 = 6;
var MOST_FIXES = 20;
function brings(graph, library, other) {
  const target = graph.targets.get(library);
  const route = target && graph.closureOf(target).get(other);
  return route !== void 0 && route.providesCode && (target?.type !== "shared" || route.previous === void 0 && route.link.visibility !== "private");
}
function roots(graph, libraries) {
  const reach = (library) => libraries.filter((other) => brings(graph, library, other)).length;
  const sorted = unique(libraries).sort((a, b) => reach(b) - reach(a));
  return sorted.filter((library, index) => !sorted.slice(0, index).some((other) => brings(graph, other, library)));
}
function linkFix({ build, target }, outcomes) {
  const { head } = build;
  const needs = outcomes.flatMap(({ subject, lostBy, library: library2 = subject.head.owner?.name }) => {
    if (library2 === void 0) return [];
    if (lostBy) return [{ user: lostBy, library: library2 }];
    const users = subject.users.map((user) => user.target.name).filter((name) => name !== library2);
    const formerUsers = users.filter((user) => formerLinks(build, user, [library2]).length > 0);
    return (formerUsers.length > 0 ? formerUsers : users).map((user) => ({
      user: closesCycle(head, user, library2) ? target.name : user,
      library: library2
    }));
  });
  const [library] = roots(
    head,
    needs.map((need) => need.library)
  );
  if (library === void 0) return void 0;
  const requests = [...groupBy(needs, (need) => need.user)].map(([user, own3]) => ({
    user,
    libraries: roots(
      head,
      own3.map((need) => need.library)
    )
  })).sort((a, b) => Number(b.libraries.includes(library)) - Number(a.libraries.includes(library)));
  const canPatch = needs.every(
    (need) => head.targets.has(need.library) || formerLinks(build, need.user, [need.library]).length > 0
  );
  return { library, target: requests[0]?.user, needs: canPatch ? requests : void 0 };
}
function sourceFix({ facts, build, target }, outcomes) {
  const linked = [
    target,
    ...[...build.head.closureOf(target).values()].flatMap(
      (route) => route.providesCode && route.target?.sources.length ? [route.target] : []
    )
  ];
  const homes = /* @__PURE__ */ new Map();
  for (const { subject } of outcomes) {
    const [path4] = subject.head.definition?.sources ?? [];
    if (path4 === void 0 || homes.has(path4)) continue;
    const included = includesIn(build.project.files("head").textAt(path4) ?? "").map(stemOf);
    const merit = (candidate) => {
      const neighbours = candidate.sources.filter((source) => folderOf(source.path) === folderOf(path4));
      if (candidate.name === subject.base.owner?.name) return 1e3;
      return 200 * Number(neighbours.some((source) => included.includes(stemOf(source.path)))) + 100 * Number(neighbours.length > 0) + (isWithin(path4, candidate.folder) ? candidate.folder.split("/").length : -1);
    };
    homes.set(path4, (best(linked, merit)[0] ?? target).name);
  }
  const [library] = homes.values();
  if (library === void 0) return void 0;
  return facts.memo(sourceFix, JSON.stringify([[...homes], build.configuration]), () => {
    const patcher = build.newPatcher();
    const isWhole = homes.size <= MOST_EDITS2 && facts.memo(sourceFix, "budget", () => ({ left: MOST_FIXES })).left-- > 0 && [...homes].every(([path4, home]) => addSource(patcher, home, path4));
    return { library, target: library, ...isWhole ? patcher.result() : {} };
  });
}

// src/rules/link/wording.ts
var MOST_EVIDENCE = 3;
function explain2(link2, outcomes) {
  const { facts, failure, target } = link2;
  const { cause, subject, isOrdering, library, unexportedBy } = outcomes[0];
  const files = unique(
    outcomes.flatMap(({ subject: { head } }) => head.definition?.generatedIn ?? head.definition?.file ?? [])
  );
  const isUnlisted = cause === "source-not-listed" || cause === "broken-base" && subject.head.state === "unlisted";
  const fix = isUnlisted ? sourceFix(link2, outcomes) : cause === "missing-link-dependency" || cause === "broken-base" && (subject.head.state === "unlinked" || isOrdering || library) ? linkFix(link2, outcomes) : void 0;
  const system2 = outcomes.find(
    (outcome) => outcome.library && (outcome.lostBy || !outcome.subject.head.owner)
  )?.library;
  const names2 = listOf(
    outcomes.map((outcome) => shortName(outcome.subject.symbol.name)),
    2
  );
  let problem = symbolsProblem(failure);
  if (cause === "link-flake" && outcomes.length === failure.symbols.length) {
    problem = say`${count(outcomes.length, "undefined symbol")}, ${own(outcomes.length > 1 ? "all defined" : "defined")} in ${listOf(files.map(baseName), 2)}`;
  } else if (unexportedBy) problem = say`${subject.head.owner?.name ?? ""} does not export ${names2}`;
  else if (isUnlisted) problem = say`the code of ${listOf(files, 2)} is missing from the link`;
  else if (fix?.library && fix.target) problem = say`${fix.target} does not link ${fix.library}`;
  else if (cause === "missing-definition" || cause === "broken-base") problem = say`nothing defines ${names2}`;
  const changes = uniqueBy(
    outcomes.flatMap((outcome) => outcome.evidence),
    ({ file, line, text }) => line ? `${file}:${line}` : text
  ).slice(0, MOST_EVIDENCE);
  const evidence = cause === "missing-definition" ? [] : whereDefined(link2, outcomes);
  if (system2) evidence.push({ text: say`${names2} would come from ${system2}, outside this project.` });
  if (cause === "link-flake")
    changes.push(changeSummary(facts, say`That does not affect how these symbols are defined, used or built.`));
  if (cause === "broken-base")
    changes.push({ text: say`The base branch has the same fault, and this PR adds no use of ${names2}.` });
  if (cause === "out-of-reach")
    changes.push(changeSummary(facts, say`${target.name} does not use anything that changed there.`));
  const exportStep = unexportedBy && cause !== "broken-base" ? say`Add ${names2} to ${unexportedBy}.` : void 0;
  return {
    remark: { type: "remark", problem, evidence, fix },
    changes,
    nextStep: exportStep ?? nextStep(cause, fix, files)
  };
}
function whereDefined({ target }, outcomes) {
  const byOwner = groupBy(
    outcomes.filter(({ subject, lostBy }) => subject.head.definition && !lostBy),
    ({ subject }) => subject.head.owner ?? subject.head.definition?.file
  );
  return [...byOwner.values()].slice(0, MOST_EVIDENCE).flatMap((group) => {
    const {
      subject: {
        head: { definition, owner, route, state }
      },
      cause
    } = group[0];
    const names2 = unique(group.map(({ subject }) => shortName(subject.symbol.name)));
    const file = baseName(definition?.file ?? "");
    const isSpread = group.some(({ subject }) => subject.head.definition?.file !== definition?.file);
    const verb = `${names2.length > 1 ? "are" : "is"}${definition?.isPresumed ? " probably" : ""}`;
    const defined = say`${listOf(names2, 2)} ${own(verb)} defined in ${file}${own(isSpread ? " and other files" : "")}`;
    const place = { file: definition?.file, line: definition?.line };
    if (!owner)
      return [
        { text: say`${own(defined)}. That file is not compiled into ${target.name} or its libraries.`, ...place }
      ];
    const belongs = {
      text: say`${own(defined)}${own(isSpread ? " of" : ", which belongs to")} ${owner.name}.`,
      ...place
    };
    if (state !== "linked" || !route || cause !== "link-flake") return [belongs];
    return [
      belongs,
      { text: say`That library is linked: ${chainOf(namesAlong(route))}.`, ...placeOf(route.link.origin) }
    ];
  });
}
function nextStep(cause, fix, files) {
  if (cause === "link-flake") return RERUN;
  if (cause === "broken-base" || cause === "out-of-reach") return UPDATE_THE_BRANCH;
  if (cause === "source-not-listed")
    return say`Add ${listOf(files)} to the sources of ${fix?.target ?? own("a target")}.`;
  if (cause === "missing-definition")
    return say`Add a definition that matches the declaration, or remove the uses of the symbol.`;
  return fix?.library && fix.target ? say`Link ${fix.library} to ${fix.target}.` : say`Link the library that provides the symbols.`;
}

// src/rules/link/undefined-symbols.ts
var WEIGHTS9 = { suspect: 1.2, nearSymbol: 1.5, hiddenUse: 1, sameAtBase: -1.2 };
var undefinedSymbols = rule({
  id: "link/undefined-symbols",
  stage: "change",
  appliesTo: ["undefined-symbols"],
  claims: (failure, facts) => claimsOn(facts, failure)
});
function claimsOn(facts, failure) {
  const build = failure.symbols.length > 0 ? facts.project?.buildFor(failure) : void 0;
  const target = build?.targetOf(failure);
  if (!build || !target) return claimsFromDiff(facts, failure);
  const link2 = linkCaseOf(facts, build, failure, target, librariesOnLinkLine(build.head, failure.command));
  const libraries = /* @__PURE__ */ new Map();
  const outcomes = failure.symbols.map((symbol) => {
    const subject = symbolCaseOf(link2, symbol);
    const outcome = judgeSymbol(subject);
    const library = subject.users.find((user) => user.target.type === "shared" && user.target !== target)?.target;
    if (!library || VERDICT_OF[outcome.cause] === "related") return outcome;
    const inLibrary = judgeSymbol(
      symbolCaseOf(
        cached(libraries, library, () => linkCaseOf(facts, build, failure, library)),
        symbol
      )
    );
    return VERDICT_OF[inLibrary.cause] === "related" ? inLibrary : outcome;
  });
  const decisive = deciding(outcomes);
  const { cause, suspect } = decisive.find((outcome) => outcome.suspect) ?? decisive[0];
  const { remark, changes, nextStep: nextStep2 } = explain2(link2, decisive);
  const old = outcomes.find((outcome) => isOldGapOfSameLibrary(outcome, decisive));
  if (old) {
    const evidence = [
      {
        text: say`The base branch already uses ${shortName(old.subject.symbol.name)} here, and does not link its library either.`
      }
    ];
    return [remark, { type: "doubt", evidence: changes }, { type: "hint", weight: WEIGHTS9.sameAtBase, evidence }];
  }
  if (isCauseOf("related", cause)) return [remark, { type: "blame", cause, evidence: changes, nextStep: nextStep2 }];
  if (!isCauseOf("infrastructure", cause))
    return suspect ? [remark, { type: "doubt", evidence: changes }, { type: "hint", weight: WEIGHTS9.suspect, evidence: changes }] : [{ ...remark, evidence: [...remark.evidence, ...changes] }, ...leanOn(facts, decisive)];
  const basis = reachOfAll(facts, unique(outcomes.flatMap(({ steps = [] }) => steps)));
  return [remark, { type: "excuse", cause, basis, evidence: changes, nextStep: nextStep2 }, ...leanOn(facts, decisive)];
}
function isOldGapOfSameLibrary({ cause, subject }, blamed) {
  const { build, head, users } = subject;
  const namespaceOf = ({ symbol }) => /^(\w+)::/.exec(symbol.name)?.[1];
  const isSameLibrary = (other) => other.cause === "missing-link-dependency" && other.subject.base.state === other.subject.head.state && other.subject.head.owner === head.owner && (head.owner !== void 0 || namespaceOf(subject) !== void 0 && namespaceOf(subject) === namespaceOf(other.subject));
  if (cause !== "broken-base" && cause !== "out-of-reach" || !blamed.every(isSameLibrary)) return false;
  const texts = build.project.texts(
    "base",
    users.flatMap(({ sources }) => sources)
  );
  return [...texts.values()].some((text) => mentions(text, wordsOfUse(subject)[0] ?? ""));
}
function deciding(outcomes) {
  const gravity = { related: 2, unknown: 1, infrastructure: 0 };
  const gravest = best(outcomes, ({ cause }) => gravity[VERDICT_OF[cause]]);
  const understood = best(
    gravest,
    ({ subject, cause }) => Number(subject.head.definition !== void 0 || subject.base.definition !== void 0 || cause === "undetermined")
  );
  return best(
    [...groupBy(understood, ({ cause }) => cause).values()],
    (group) => group[0]?.cause === "link-flake" ? 0 : group.length
  )[0] ?? [];
}
function leanOn(facts, outcomes) {
  const { cause, subject, steps = [] } = outcomes[0];
  const name = shortName(subject.symbol.name);
  const words = wordsOfUse(subject);
  const reach = reachOfAll(facts, steps);
  const isNear = ({ heading, lines }, isTableGen) => {
    const texts = isTableGen ? [heading, ...lines.map(({ text }) => text)] : lines.flatMap(({ kind, text }) => kind === " " ? [] : text);
    return texts.some((text) => words.some((word) => mentions(text.replaceAll("_", isTableGen ? " " : "_"), word)));
  };
  const near = facts.files.find(
    (file) => file.hunks?.some((hunk) => isNear(hunk, file.path.endsWith(".td"))) && reach(file).answer === "reaches"
  );
  if (near)
    return [
      {
        type: "hint",
        weight: WEIGHTS9.nearSymbol,
        evidence: [citeFile(near, say`This PR changes code in ${near.path} that mentions ${name}.`)]
      }
    ];
  const setting = facts.filesThatAre(...cause === "broken-base" ? [] : ["cmake"], "other", "docs").find((file) => !file.path.endsWith(".td") && reach(file).answer === "reaches");
  if (setting) return [{ type: "hint", weight: WEIGHTS9.suspect, evidence: [reach(setting).why] }];
  const user = subject.users.flatMap(({ sources }) => sources).map((path4) => facts.changedAt(path4)).find(Boolean);
  const directive = user && facts.codeEdit(user)?.lines.find(({ kind, text }) => kind === "-" && text.startsWith("#"));
  if (user && directive && subject.head.state === "undefined") {
    const text = say`This PR changes what ${user.path} includes or defines, and that file needs ${name}.`;
    return [{ type: "hint", weight: WEIGHTS9.suspect, evidence: [citeEdit({ file: user, line: directive }, text)] }];
  }
  const isUnspelled = user && !mentions(facts.project?.text("base", user.oldPath) ?? "", words[0] ?? "");
  if (isUnspelled && facts.codeEdit(user)?.newNames.size)
    return [
      {
        type: "hint",
        weight: WEIGHTS9.hiddenUse,
        evidence: [citeFile(user, say`This PR adds code to ${user.path}, and that file needs ${name}.`)]
      }
    ];
  if (cause === "undetermined" || facts.change.gap || facts.files.some(({ path: path4 }) => isSettingsFile(path4))) return [];
  return [
    {
      type: "hint",
      weight: WEIGHTS9.sameAtBase,
      evidence: [{ text: say`This PR changes no code that defines or uses ${name}.` }]
    }
  ];
}

// src/cmake/fix/add-dependency.ts
function addDependency(patcher, name, generator) {
  const target = patcher.graph.targets.get(name);
  if (!target || closesCycle(patcher.graph, name, generator)) return false;
  const insertion = insertCommand(patcher.textAt(target.site.file), target.site, "add_dependencies", [
    nameAsDeclared(target),
    generator
  ]);
  return patcher.tryEach(
    [[insertion]],
    (graph) => graph.targets.get(name)?.dependencies.some((dependency) => dependency.name === generator) ?? false
  );
}

// src/build/ordering.ts
function generatorWaitedFor(build, side, name, file) {
  const graph = build[side];
  const waiting = graph.find(name);
  const before = waiting && graph.prerequisitesOf(waiting);
  return graph.rulesFor(file).flatMap((rule2) => graph.generatorsOf(rule2)).find((generator) => before?.has(generator.name));
}
function raceFor(facts, failure, file) {
  const build = facts.project?.buildFor(failure);
  const [rule2] = build?.head.rulesFor(file) ?? [];
  if (!build || !rule2) return void 0;
  const consumer = build.head.rulesFor(failure.target ?? "")[0];
  const target = build.head.find(compileStep(facts, failure).targets?.[0] ?? "") ?? build.targetOf(failure) ?? (consumer && build.head.generatorsOf(consumer)[0]);
  if (!target || generatorWaitedFor(build, "head", target.name, file)) return void 0;
  return { build, rule: rule2, target, generator: build.head.generatorsOf(rule2)[0] };
}
function orderingFix(facts, { build, target, generator }) {
  return generator && facts.memo(orderingFix, `${target.name} after ${generator.name}`, () => {
    const patcher = build.newPatcher();
    addDependency(patcher, target.name, generator.name);
    return { target: target.name, ...patcher.result() };
  });
}

// src/rules/missing-input/new-include.ts
function newInclude(facts, failure) {
  const { project } = facts;
  const { file } = failure.detail;
  const { sources } = compileStep(facts, failure);
  const cite = (edit) => edit && citeEdit(edit, say`This PR adds an include that needs ${baseName(file)}.`);
  const inLog = firstOf(failure.locations, (place) => addedLineAt(facts, place));
  if (!project || !sources) return cite(inLog);
  const asksForIt = (graph, path4) => graph.includesOf(path4).some(({ name }) => name === file);
  const before = includedAtBase(facts, failure);
  if ([...before.keys()].some((path4) => asksForIt(project.baseIncludes, path4))) return void 0;
  const now = project.includes.reach(sources);
  const asker = [...now.keys()].find((path4) => asksForIt(project.includes, path4));
  const chain = asker === void 0 ? [] : [...includeChain(now, asker), file];
  const added = firstOf(chain.entries(), ([index, path4]) => {
    const changed = facts.changedAt(path4);
    const next = baseName(chain[index + 1] ?? "");
    const line = changed && editedLines(changed).find(
      ({ kind, text }) => kind === "+" && includesIn(text).some((name) => baseName(name) === next)
    );
    return changed && line && { file: changed, line };
  });
  return cite(added ?? inLog);
}

// src/rules/missing-input/race.ts
var SAME_RACE = -2.5;
var RERUN_OR_MEND = say`A re-run may pass by chance. For a lasting fix, the base branch needs the missing dependency.`;
var race = rule({
  id: "missing-input/race",
  stage: "change",
  appliesTo: ["missing-file"],
  claims(failure, facts) {
    const found = raceFor(facts, failure, failure.detail.file);
    if (!found) return [];
    const { target, generator } = found;
    const name = baseName(failure.detail.file);
    const nextStep2 = generator ? say`Add ${`add_dependencies(${target.name} ${generator.name})`}.` : say`Add a custom target that depends on ${name}, and make ${target.name} depend on it.`;
    const remark = {
      type: "remark",
      problem: generator ? say`${target.name} does not wait for ${generator.name}, which generates ${name}` : say`no target generates ${name}`,
      evidence: [{ text: say`${name} is generated during the build.`, ...placeOf(found.rule.site) }],
      fix: orderingFix(facts, found),
      nextStep: nextStep2
    };
    const tie = causeOfRace(facts, failure, found);
    if (tie) return [remark, { type: "blame", cause: "missing-build-dependency", evidence: [tie], nextStep: nextStep2 }];
    const evidence = [{ text: say`The base branch lacks that dependency too, so its builds pass or fail by chance.` }];
    const basis = reachOf(facts, { ...compileStep(facts, failure), matters: () => false });
    return [
      remark,
      { type: "excuse", cause: "broken-base", basis, evidence, nextStep: RERUN_OR_MEND },
      { type: "hint", weight: SAME_RACE, evidence }
    ];
  }
});
function causeOfRace(facts, failure, { build, target, rule: command }) {
  const { file } = failure.detail;
  const before = build.base.find(target.name);
  if (!before) return changeInCMake(facts, "head", target.site, say`This PR adds ${target.name}.`);
  const waited = generatorWaitedFor(build, "base", target.name, file);
  if (waited) {
    const edge = before.dependencies.find((dependency) => dependency.name === waited.name);
    const text = say`This PR removes the dependency that made ${target.name} wait for ${waited.name}.`;
    return changeInCMake(facts, "base", edge?.origin ?? before.site, text);
  }
  const [source = ""] = compileStep(facts, failure).sources ?? [];
  const listed = target.sources.find(({ path: path4 }) => path4 === source);
  if (listed && !before.sources.some(({ path: path4 }) => path4 === (facts.changedAt(source)?.oldPath ?? source)))
    return changeInCMake(facts, "head", listed.origin, say`This PR adds ${source} to ${target.name}.`);
  return newInclude(facts, failure) ?? (build.base.rulesFor(file).length > 0 ? void 0 : changeInCMake(facts, "head", command.site, say`This PR adds the command that generates it.`));
}

// src/rules/missing-input/taken-away.ts
var takenAway = rule({
  id: "missing-input/taken-away",
  stage: "change",
  appliesTo: ["missing-file"],
  claims(failure, facts) {
    const { file } = failure.detail;
    const isInclude = failure.locations.length > 0;
    const problem = isInclude ? say`${file} was not found` : say`the build does not know how to make ${file}`;
    const blame2 = removedFile(facts, failure, isInclude) ?? lostRule(facts, failure, isInclude) ?? (isInclude ? lostHeader(facts, failure) : void 0);
    return [{ type: "remark", problem, evidence: [] }, ...blame2 ? [blame2] : []];
  }
});
function removedFile(facts, { detail: { file } }, isInclude) {
  const name = withoutLeadingDots(file);
  const gone = facts.change.files.find(
    (each) => leavesOldPath(each) && (endsWithPath(each.oldPath, name) || endsWithPath(name, each.oldPath))
  );
  return gone && {
    type: "blame",
    cause: isInclude ? "compile-error" : "missing-build-dependency",
    evidence: [citeFile(gone, say`This PR removes or renames ${gone.oldPath}, which is still needed.`)],
    nextStep: say`Update the code that refers to ${baseName(file)}, or restore that file.`
  };
}
function lostRule(facts, failure, isInclude) {
  const { file } = failure.detail;
  const build = facts.project?.buildFor(failure);
  const isGone = build && mayDiffer(facts, build) && build.head.rulesFor(file).length === 0;
  const [former] = isGone ? build.base.rulesFor(file) : [];
  const needed = isInclude ? void 0 : facts.findEdit("+", ["cmake"], (text) => mentions(text, baseName(file)));
  const tie = (former && changeInCMake(facts, "base", former.site, say`This PR removes the command that generated it.`)) ?? (build ? void 0 : removedOrdering(facts, failure)) ?? (needed && citeEdit(needed, say`This PR makes the build need that file.`));
  return tie && { type: "blame", cause: "missing-build-dependency", evidence: [tie], nextStep: waitFor(file) };
}
function removedOrdering(facts, failure) {
  return firstOf(facts.filesThatAre("cmake"), (file) => {
    const word = facts.cmakeEdit(file).removed.find(
      (each) => each.role === "ordering" && !each.text.endsWith("()") && each.text !== each.subject && each.text !== "DEPENDS" && partyOf(each, file, partiesTo(failure))
    );
    return word && citeEdit({ file, line: word.line }, say`This PR removes the dependency on ${word.text}.`);
  });
}
function lostHeader(facts, failure) {
  const { build, targets = [] } = compileStep(facts, failure);
  const name = withoutLeadingDots(failure.detail.file);
  const copies = facts.project?.includes.index.endingIn(name) ?? [];
  const heldIt = (word, isAdded) => {
    const folder = word.replace(/^.*:|>+$|^-I|\/$/g, "");
    return !isAdded && folder !== "" && copies.some((path4) => endsWithPath(`${folder}/${name}`, path4) || endsWithPath(path4, `${folder}/${name}`));
  };
  const lostLink = () => {
    const route = build && mayDiffer(facts, build) ? firstOf(targets, (target) => lostInterface(build, target)) : void 0;
    return build && route && lostStep(facts, build, route);
  };
  const tie = newInclude(facts, failure) ?? newlyCompiled(facts, failure) ?? (build && changedFlag(facts, build, targets, heldIt)) ?? lostLink();
  if (!tie) return void 0;
  return build?.head.rulesFor(name).length ? { type: "blame", cause: "missing-build-dependency", evidence: [tie], nextStep: waitFor(name) } : {
    ...blameCompile(failure, tie),
    nextStep: say`Correct the name of the header, or add its folder to the target's include directories.`
  };
}
var waitFor = (file) => say`Make the failing target depend on the target that produces ${baseName(file)}.`;

// src/rules/missing-input/untouched.ts
var LOOKS_GENERATED = /\.(?:inc|gen|pb\.h|moc)$|generated/i;
var changesDirectives = ({ lines }) => lines.some(({ text }) => text.startsWith("#"));
var untouchedInput = rule({
  id: "missing-input/untouched",
  stage: "change",
  appliesTo: ["missing-file"],
  claims(failure, facts) {
    const { file } = failure.detail;
    if (raceFor(facts, failure, file)) return [];
    const excuse = outOfReach(facts, { ...compileStep(facts, failure), matters: changesDirectives });
    if (!LOOKS_GENERATED.test(file) && failure.locations.length > 0) return [excuse];
    const nextStep2 = say`If ${baseName(file)} is generated, make the failing target depend on the target that generates it.`;
    return [
      { ...excuse, nextStep: nextStep2 },
      { type: "remark", evidence: [], nextStep: nextStep2 }
    ];
  }
});

// src/build/commands-run.ts
var toolName = (path4) => baseName(path4).replace(/\.exe$/i, "");
function traceProgram({ head }, { target }, path4) {
  const name = toolName(path4);
  const ofTarget2 = target === null ? [] : [...head.rulesFor(target), ...head.facts.rules.filter((rule2) => rule2.target === baseName(target))];
  const runs = ({ token }) => {
    const following = token.command.tokens[token.command.tokens.indexOf(token) + 1];
    return path4.startsWith("-") ? token.text.startsWith("${") && (following?.text === path4 || following?.text.startsWith("${") === true) : toolName(token.text) === name;
  };
  const find = (rules, test) => firstOf(rules, (rule2) => {
    const program = rule2.programs.find(test);
    return program && { rule: rule2, program };
  });
  const isVariable = ({ token, variables }) => token.text.endsWith("}") && variables[0]?.name !== "CMAKE_COMMAND";
  return find(ofTarget2, runs) ?? find(ofTarget2, isVariable) ?? (path4.startsWith("-") ? void 0 : find(head.facts.rules, runs));
}
function describeTrace(facts, { token, variables }) {
  const setters = variables.filter(({ name }) => !/^(?:CMAKE|PROJECT)_/.test(name)).slice(0, 3);
  return [
    atCMake(facts, "head", token, say`A custom command runs ${token.text}.`),
    ...setters.map(
      ({ name, setter }) => setter ? atCMake(facts, "head", setter, say`${name} gets its value from a call to ${`${setter.name}()`}.`) : { text: say`Nothing in the project sets ${name}.` }
    )
  ];
}

// src/rules/missing-tool.ts
var NOT_NAMED = -1;
var missingTool = rule({
  id: "missing-tool",
  stage: "change",
  appliesTo: ["missing-tool"],
  claims(failure, facts) {
    const { program } = failure.detail;
    const problem = program.startsWith("-") ? say`the flag ${program} was run as a program, so the variable before it is empty` : say`the program ${program} does not exist`;
    const build = facts.project?.buildFor(failure);
    const traced = build && traceProgram(build, failure, program);
    const evidence = traced ? describeTrace(facts, traced.program) : [];
    const [variable] = traced?.program.variables ?? [];
    const nextStep2 = variable ? say`Set ${variable.name} so that the program is found, for example with ${"find_program()"}.` : say`Correct the program's path, or install it on the runner.`;
    const isEdited = evidence.some((each) => each.guiltyLine !== void 0);
    const cause = isEdited ? void 0 : causeInChange(facts, program, build, traced?.rule);
    if (isEdited || cause)
      return [
        { type: "blame", cause: "missing-tool", problem, evidence: cause ? [...evidence, cause] : evidence, nextStep: nextStep2 }
      ];
    const isSettled = build && traced && !build.head.find(toolName(program));
    const step = isSettled ? { kind: "configure", failure, build } : { kind: "other", failure };
    const sameCommand = [changeSummary(facts, say`The base branch runs the same command.`)];
    const mayInstall = facts.change.gap || facts.filesThatAre("ci", "other", "cmake").length > 0;
    return [
      { type: "remark", problem, evidence, nextStep: nextStep2 },
      {
        ...outOfReach(facts, step),
        ...isSettled ? { cause: "broken-base", evidence: sameCommand, nextStep: UPDATE_THE_BRANCH } : {}
      },
      ...mayInstall ? [] : [
        {
          type: "hint",
          weight: NOT_NAMED,
          evidence: [{ text: say`This PR changes no build or job settings.` }]
        }
      ]
    ];
  }
});
function causeInChange(facts, program, build, command) {
  const name = toolName(program);
  const script = facts.changedFile(program);
  if (script && program.includes("/"))
    return citeFile(script, say`This PR changes, moves or removes ${script.oldPath}.`);
  if (build && command) {
    const [former] = command.outputs[0] ? build.base.rulesFor(command.outputs[0]) : build.base.facts.rules.filter((each) => each.target === command.target);
    if (former?.words[0] !== command.words[0])
      return changeInCMake(facts, "head", command.site, say`This PR changes which program the command runs.`);
  }
  const removedTarget = build && !build.head.find(name) ? build.base.find(name) : void 0;
  if (removedTarget) return changeInCMake(facts, "base", removedTarget.site, say`This PR removes the target ${name}.`);
  const added = command ? void 0 : facts.findEdit("+", ["cmake", "ci"], (text) => mentions(text, name));
  if (added) return citeEdit(added, say`This PR adds or changes a command that mentions the program.`);
  const removed = facts.findEdit("-", ["ci", "other"], (text) => mentions(text, name));
  const isInstall = removed && (facts.roleOf(removed.file) === "ci" || isSettingsFile(removed.file.path));
  return isInstall ? citeEdit(removed, say`This PR removes a line that mentions the program from the job's set-up.`) : void 0;
}

// src/rules/named-place.ts
var WEIGHTS10 = { writtenLine: 2, removedName: 1.5, namedFile: 1.2, inScript: 1 };
var PLACE = /([^\s"'`<>()[\]:,]{1,500})(?::|: line |", line )(\d{1,9})\b/g;
var OTHER_LANGUAGE2 = /\.(?:go|rs|[cm]?tsx?|java|kt|scala)$/;
var NAME4 = /(?<=['`‘"]|undefined: (?:\w{1,99}\.)?)\w{3,99}(?=['`’"]|$)/g;
var ONLY_ADVISES = /warning|\bnote:/i;
var namedPlace = rule({
  id: "named-place",
  stage: "lean",
  appliesTo: ["unrecognised", "missing-tool", "dependency", "compile-error"],
  claims(failure, facts) {
    const { detail, locations } = failure;
    if (detail.type === "compile-error") {
      const isOtherLanguage = OTHER_LANGUAGE2.test(locations[0]?.file ?? "");
      const lost = isOtherLanguage ? removedName(facts, failure) : void 0;
      return lost ? [{ type: "hint", weight: WEIGHTS10.removedName, evidence: [lost] }] : [];
    }
    const written = writtenLine2(facts, failure);
    if (written) return [{ type: "hint", weight: WEIGHTS10.writtenLine, evidence: [written] }];
    const [named] = failure.isOwnMessage ? [] : filesIn2(facts, failure.message);
    if (named) {
      const evidence2 = [citeFile(named, mentionOf(named))];
      return [{ type: "hint", weight: WEIGHTS10.namedFile, evidence: evidence2 }];
    }
    const run = filesInScript(facts, failure).find(
      (file) => detail.type !== "dependency" || !isManifestOf(detail.manager, file)
    );
    if (!run) return [];
    const evidence = [citeFile(run, say`This PR changes ${run.path}, which the step's commands name.`)];
    return [{ type: "hint", weight: WEIGHTS10.inScript, evidence }];
  }
});
function writtenLine2(facts, { message, excerpt }) {
  const lines = [message, ...excerpt.filter((line) => !ONLY_ADVISES.test(line))];
  return firstOf(
    lines.flatMap((line) => [...line.matchAll(PLACE)]),
    ([, path4 = "", line]) => {
      const file = facts.changedFile(path4);
      const edit = file && editWithin(facts, "head", file.path, Number(line));
      return edit && citeEdit(edit, say`The error points to line ${edit.line.newLine} of ${file.path}, which this PR wrote.`);
    }
  );
}
function removedName(facts, { message }) {
  return firstOf(message.match(NAME4) ?? [], (name) => {
    const editOf = (kind) => facts.findEdit(kind, ["other"], (text) => mentions(text, name));
    const edit = editOf("+") ? void 0 : editOf("-");
    return edit && citeEdit(edit, say`The error is about ${name}, and this PR removes that name from ${edit.file.oldPath}.`);
  });
}

// src/rules/nearness.ts
var WEIGHTS11 = { usedInput: 1.2, settings: 1.2, nothingUsed: -1.2 };
function stepOf(facts, failure) {
  const kind = kindOf(failure);
  if (kind === "link") return linkStep(facts, failure);
  return kind === "configure" ? configureStep(facts, failure) : compileStep(facts, failure);
}
var nearness = rule({
  id: "nearness",
  stage: "lean",
  appliesTo: ["compile-error", "missing-file", "link-error", "library-not-found", "duplicate-symbols", "cmake-error"],
  claims(failure, facts) {
    if (facts.change.gap) return [];
    const step = stepOf(facts, failure);
    const reach = reachOf(facts, step);
    const settings = facts.filesThatAre("ci", "other").find((file) => isSettingsFile(file.path) && reach(file).answer !== "cannot");
    if (settings) {
      const evidence2 = [
        citeFile(settings, say`This PR changes ${settings.path}, which may change how the job is set up.`)
      ];
      return [{ type: "hint", weight: WEIGHTS11.settings, evidence: evidence2 }];
    }
    const isWeighedElsewhere = (file) => file.path.endsWith(".td") || ["source", "header"].includes(facts.roleOf(file)) ? step.kind === "compile" : facts.roleOf(file) === "cmake" && failure.detail.type === "compile-error";
    const weighed2 = facts.files.filter((file) => !isWeighedElsewhere(file));
    const used = firstOf(weighed2, (file) => reach(file).answer === "reaches" ? reach(file).why : void 0);
    if (used) return step.kind === "configure" ? [] : [{ type: "hint", weight: WEIGHTS11.usedInput, evidence: [used] }];
    if (!step.build || facts.files.some((file) => reach(file).answer === "reaches")) return [];
    const evidence = [{ text: say`We found no changed file among the files that this step uses.` }];
    return [{ type: "hint", weight: WEIGHTS11.nothingUsed, evidence }];
  }
});

// src/reach/runner.ts
var NAMES_A_DOWNLOAD = /:\/\/|\b(?:URL|GIT_REPOSITORY|GIT_TAG|Subproject commit)\b|FetchContent|ExternalProject|CPMAddPackage|\b(?:apt|apt-get|pip3?|brew|choco|conda|curl|wget)\b/;
var DOTTED_WORD = /[\w-]{1,100}(?:\.[\w-]{1,100}){1,9}/g;
var SHORTEST_NAME = 4;
var NO_CAUSE = cannot(say`This file cannot cause such a fault.`);
function reachOfFault(facts, failure, fault, subjects) {
  return unlessStepWentOn(facts, failure, reachOfFaultAlone(facts, failure, fault, subjects));
}
function reachOfFaultAlone(facts, failure, fault, subjects) {
  const built = builtStep(facts, failure);
  return (file) => {
    if (facts.isIgnored(file)) return NO_CAUSE;
    const complaint = complaintsAbout(facts, failure).get(file);
    if (complaint)
      return reaches(file, say`Before that, the step printed ${complaint}, and this PR changes ${file.path}.`);
    const role = facts.roleOf(file);
    if (fault.sensitiveTo === "downloads" && namesDownload(facts, file, failure.message, subjects))
      return reaches(file, say`This PR changes ${file.path}, which may decide what the job downloads.`);
    if (fault.sensitiveTo === "code" && built?.build) return reachOf(facts, built)(file);
    if (role === "docs") return reachInLog(facts, { kind: "other", failure }, file) ?? NO_CAUSE;
    const hasKnownRole = built?.build !== void 0 && hasKnownUse(built.build, file);
    if (isSettingsFile(file.path) || !file.hunks || role === "other" && !hasKnownRole && !isInert(fault, file))
      return unknown2(file, say`This PR changes ${file.path}, which may control what the job does.`);
    if (fault.sensitiveTo === "nothing" || fault.sensitiveTo === "downloads") return NO_CAUSE;
    return reachOfWorkload(facts, failure, fault, built, file);
  };
}
function complaintsAbout(facts, failure) {
  return facts.memo(complaintsAbout, failure, () => {
    const lines = failure.detail.type === "runner-fault" ? failure.detail.complaints ?? [] : [];
    const pairs = lines.flatMap((line) => filesIn2(facts, line).map((file) => [file, line]));
    return new Map(pairs.filter(([file]) => !facts.isIgnored(file)));
  });
}
var isInert = ({ sensitiveTo }, { path: path4 }) => (sensitiveTo === "nothing" || sensitiveTo === "downloads") && /\.(?:td|ll|mir|mlir|s|test|f90|expected)$/.test(path4);
function builtStep(facts, failure) {
  if (compiledSource(failure) !== void 0) return compileStep(facts, failure);
  const link2 = linkStep(facts, failure);
  return link2.build?.targetOf(failure)?.type === "custom" ? void 0 : link2;
}
function namesDownload(facts, file, message, subjects) {
  const logged = [message, ...subjects];
  const names2 = subjects.filter((subject) => subject.length >= SHORTEST_NAME);
  const namesIt = (text) => names2.some((name) => text.includes(name)) || [...text.matchAll(DOTTED_WORD)].some(([word]) => logged.some((each) => each.includes(word)));
  const parts = subjects.flatMap(identifiersIn).filter((part) => part.length >= SHORTEST_NAME);
  const buildsIt = (text) => NAMES_A_DOWNLOAD.test(text) || parts.some((part) => mentions(text, part));
  const isProse = ["docs", "source", "header"].includes(facts.roleOf(file));
  return editedLines(file).some(({ text }) => namesIt(text) || !isProse && buildsIt(text));
}
function reachOfWorkload(facts, failure, fault, built, file) {
  const role = facts.roleOf(file);
  const source = compiledSource(failure);
  const isOtherSource = role === "source" && source !== void 0 && baseName(source) !== baseName(file.path);
  if (fault.sensitiveTo === "code" && isOtherSource && !facts.project) return NO_CAUSE;
  const onlyBuilds = fault.sensitiveTo === "resources" && role !== "cmake";
  if (onlyBuilds && built?.build && !isGeneratorCode(built.build, file)) return NO_CAUSE;
  return unknown2(file, say`This PR changes ${file.path}, which may make the job need more time, memory or disk space.`);
}

// src/rules/runner-fault.ts
var WEIGHTS12 = { usual: -1, reached: 1 };
var SERVER_ERROR = /(?:^|[\s("])E?(?:50[0234]|429)\b(?![./-]\w)/;
var HOST = /:\/\/[\w.-]{1,200}/g;
var runnerFault = rule({
  id: "runner-fault",
  stage: "change",
  appliesTo: ["runner-fault"],
  claims(failure, facts) {
    const { fault, subjects = [] } = failure.detail;
    const isOwnName = /^[\w ,'-]+$/.test(fault.name) && !/\w-\d|[\da-f]{7}|_/.test(fault.name);
    const basis = reachOfFault(facts, failure, fault, subjects);
    const cure = fault.curedByRerun ? RERUN : fault.advice ?? say`Tell the people who maintain the runner. A re-run will not help.`;
    return [
      {
        type: "remark",
        problem: isOwnName ? say`${own(fault.name)}` : say`${fault.name}`,
        evidence: [{ text: say`The step ended with ${shownMessage(failure)}.` }],
        nextStep: fault.curedByRerun ? say`Re-run the job. If it fails in the same way, this PR may be the cause.` : cure
      },
      {
        type: "excuse",
        cause: "runner-fault",
        basis,
        evidence: [{ text: say`Nothing that this PR changes could have caused that.` }],
        nextStep: cure
      },
      ...hintsOn(facts, failure, basis)
    ];
  }
});
function hintsOn(facts, failure, reach) {
  const { sensitiveTo } = failure.detail.fault;
  const away = (text) => facts.change.gap ? [] : [{ type: "hint", weight: WEIGHTS12.usual, evidence: [{ text }] }];
  const complaints = complaintsAbout(facts, failure);
  const [suspect] = [...complaints].find(([, line]) => !/warning/i.test(line)) ?? [];
  if (suspect) {
    const nextStep2 = say`Check whether that earlier message is an error. If it is, fix it before you re-run the job.`;
    return [{ type: "hint", weight: WEIGHTS12.reached, evidence: [reach(suspect).why], nextStep: nextStep2 }];
  }
  const reached = facts.files.filter((file) => !complaints.has(file)).map(reach).find(({ answer }) => answer === "reaches");
  if (reached && sensitiveTo === "downloads" && SERVER_ERROR.test(failure.message) && !addsAHost(facts))
    return away(say`The server says that it is down or busy. A wrong name or version gives a different error.`);
  if (reached) return [{ type: "hint", weight: WEIGHTS12.reached, evidence: [reached.why] }];
  const mayBeSettings = sensitiveTo === "downloads" ? [
    ...filesThatMayAsk(facts, "pip"),
    ...filesInScript(facts, failure).filter((file) => facts.roleOf(file) === "other")
  ] : facts.filesThatAre("cmake", "ci", "other");
  return mayBeSettings.length === 0 && sensitiveTo !== "workload" ? away(say`This PR changes no build flags or job settings.`) : [];
}
function addsAHost({ files }) {
  const lines = files.flatMap(editedLines);
  const hostsIn = (kind) => textsOfKind(lines, kind).flatMap((text) => text.match(HOST) ?? []);
  const before = new Set(hostsIn("-"));
  return hostsIn("+").some((host) => !before.has(host));
}

// src/rules/submodule.ts
var WEIGHT2 = 2.5;
var submodule = rule({
  id: "submodule",
  stage: "lean",
  appliesTo: "any",
  claims(failure, facts) {
    if (kindOf(failure) === "environment") return [];
    const updates = facts.memo(submodule, "updates", () => uniqueBy(facts.files.filter(submoduleOf), submoduleOf));
    const hint3 = firstOf(updates, (file) => {
      const folder = submoduleOf(file) ?? "";
      const tie = tieTo(folder, failure, facts);
      const verb = own(isSubmoduleBump(file) && file.status === "added" ? "adds" : "updates");
      return tie && {
        type: "hint",
        weight: WEIGHT2,
        group: `submodule ${folder}`,
        evidence: [{ text: say`This PR ${verb} the submodule ${folder}, and ${own(tie)}.` }],
        nextStep: say`Look at what the new commit of ${folder} changes.`
      };
    });
    return hint3 ? [hint3] : [];
  }
});
function tieTo(folder, failure, facts) {
  const ownFiles = facts.project?.snapshots.head.files;
  const place = placeIn(failure, folder, ownFiles);
  if (place) return say`${baseName(place)} is in that folder`;
  if (failure.detail.type !== "undefined-symbols") return void 0;
  const library = failure.command?.split(/\s+/).find((word) => isLibraryFile(word) && liesIn(word, folder, ownFiles));
  return library ? say`this link uses libraries from it, such as ${baseName(library)}` : void 0;
}

// src/rules/test/obstacle.ts
function fileThatMayAffect(facts, step, files) {
  const { build, programs = [] } = step;
  const compiled2 = programs.flatMap(
    (name) => build ? facts.memo(
      build.head,
      `changed sources of ${name}`,
      () => sourcesBehind(build, name).sources.flatMap((path4) => facts.changedAt(path4) ?? [])
    ) : []
  );
  const mayAffect = (file) => reachOf(facts, step)(file).answer !== "cannot";
  return compiled2.find((file) => files.includes(file) && mayAffect(file)) ?? files.find(mayAffect);
}

// src/rules/test-hints/component.ts
var NAMES_NO_COMPONENT = /^(?:lib|src|sources?|include|tools|utils?|targets?|(?:unit)?tests?|.{0,2})$/;
var SAYS_TEST = /^tests?|(?:unit)?tests?$/;
var SHORTEST_SHARED_WORD = 5;
var squashed = (name) => name.toLowerCase().replace(/[^a-z\d]/g, "");
var isName = (name) => !NAMES_NO_COMPONENT.test(squashed(name));
var componentsOf = (path4) => folderOf(path4).split("/").slice(1).filter(isName);
function kinshipWith({ files, name, commands }) {
  const own3 = files[0] ?? name.replace(/^.* :: /, "suite/");
  const folders = componentsOf(own3).map(squashed);
  const options = commands.flatMap(optionsOf).flatMap((word) => word.split(/[=,]/).map(squashed));
  const narrow = [...folders.slice(-1), ...options];
  const subjects = [stemOf(own3), name.split(".", 1)[0] ?? ""].map((each) => squashed(each).replace(SAYS_TEST, ""));
  const words = termsOfNames(componentsOf(own3));
  const sharesWord = (part) => [...termsOfNames([part]).keys()].some((word) => word.length >= SHORTEST_SHARED_WORD && words.has(word));
  return (path4) => {
    const stem = stemOf(path4);
    const isTested = (folder) => [...narrow, ...folder === baseName(folderOf(path4)) ? folders : []].some(
      (word) => word.startsWith(squashed(folder))
    );
    const isNamesake = isName(stem) && [...subjects, ...narrow, ...folders].includes(squashed(stem));
    const inside = isNamesake ? stem : componentsOf(path4).findLast(isTested);
    if (inside !== void 0) return { name: inside, degree: "inside" };
    const near = [...componentsOf(path4), stem].findLast(sharesWord);
    return near === void 0 ? void 0 : { name: near, degree: "near" };
  };
}

// src/rules/test-hints/pulls.ts
var FEWEST_TESTS_OF_A_CLUSTER = 4;
var SHARE_OF_A_CLUSTER = 0.7;
var MOST_FILES_OF_A_TOPIC = 200;
var raisedTo = (floor, { own: own3 }, evidence) => ({
  logOdds: Math.max(floor - own3.score, 0),
  evidence
});
function supportPulls(facts, failure, comparison) {
  const { test, changed } = comparison;
  const [own3] = test.files;
  if (own3 === void 0) return [];
  const step = testStep(facts, failure);
  const words = (text) => ` ${text.replace(/[^A-Za-z\d]+/g, " ")} `;
  const pullOf = (file) => {
    const { path: path4 } = file;
    if (test.files.includes(path4) || step.isOtherTest?.(path4) || file.status === "added") return [];
    const isData = !hasCases(path4) && !isScript(path4);
    if (isData && !isWithin(path4, folderOf(own3))) return [];
    const { answer, why } = reachOf(facts, step)(file);
    if (!isData) return answer === "reaches" ? [{ logOdds: SUPPORT.used, evidence: [why] }] : [];
    if (answer === "cannot") return [];
    const isNamed2 = words(`${test.name} ${failure.message}`).includes(words(stemOf(path4)));
    const text = isNamed2 ? say`The failure mentions ${stemOf(path4)}, and this PR changes ${path4}.` : say`This PR changes ${path4}, which is in or under the test's folder. The test may read it.`;
    return [{ logOdds: isNamed2 ? SUPPORT.used : SUPPORT.beside, evidence: [citeFile(file, text)] }];
  };
  const files = test.name.includes(" :: ") ? [] : changed.test.slice(0, MOST_FILES_OF_A_TOPIC);
  return best(files.flatMap(pullOf), ({ logOdds }) => logOdds).slice(0, 1).map(({ logOdds, evidence }) => raisedTo(logOdds, comparison, evidence));
}
function dataPulls(facts, failure, comparison) {
  if (facts.codeEditsIn("source", "header").length > 0 || facts.files.some(({ path: path4 }) => path4.endsWith(".td")))
    return [];
  const step = testStep(facts, failure);
  const reach = reachOf(facts, step);
  const isMissed = (file) => leavesOldPath(file) && hasRepository(facts) && step.build !== void 0 && reachThroughPrograms(facts, step, step.build, file) !== void 0;
  const used = facts.filesThatAre("other", "docs", "ci").slice(0, MOST_FILES_OF_A_TOPIC).find((file) => kindOfFile(file.path) !== "test" && (reach(file).answer === "reaches" || isMissed(file)));
  return used ? [raisedTo(SUPPORT.beside, comparison, [reach(used).why])] : [];
}
function sweepPulls(facts, failure, comparison) {
  const { code: code2 } = comparison.changed;
  if (code2.length <= MOST_FILES_OF_A_TOPIC || !fileThatMayAffect(facts, testStep(facts, failure), code2)) return [];
  const text = say`This PR changes ${code2.length} code files, so it can affect tests of any kind.`;
  return [raisedTo(SWEEP, comparison, [{ text }])];
}
function clusterPulls(facts) {
  return facts.memo(clusterPulls, void 0, () => {
    const all2 = [...comparisonsOf(facts).values()].map(({ logOdds }) => logOdds).sort((a, b) => a - b);
    const median = all2[all2.length >> 1] ?? 0;
    const agreeing = all2.filter((logOdds) => Math.sign(logOdds) === Math.sign(median)).length;
    if (agreeing < FEWEST_TESTS_OF_A_CLUSTER || agreeing < SHARE_OF_A_CLUSTER * all2.length) return [];
    const text = median > 0 ? say`${agreeing} of the ${all2.length} failing tests seem related to what this PR edits.` : say`${agreeing} of the ${all2.length} failing tests seem unrelated to what this PR edits.`;
    return [
      { logOdds: Math.sign(median) * Math.min(1.5 * Math.abs(median), Math.log(agreeing)), evidence: [{ text }] }
    ];
  });
}
function componentPulls(facts, failure, { test, changed, rivals, hasHistory }) {
  if (hasHistory) return [];
  const kinshipOf = kinshipWith(test);
  const isInside = (path4) => kindOfFile(path4) === "code" && kinshipOf(path4)?.degree === "inside";
  if (rivals.some(({ commit }) => commit.paths.slice(0, MOST_FILES_OF_A_TOPIC).some(isInside))) return [];
  const kin = changed.code.slice(0, MOST_FILES_OF_A_TOPIC).flatMap((file2) => {
    const kinship = kinshipOf(file2.path);
    return kinship ? [{ file: file2, name: kinship.name, logOdds: KINSHIP[kinship.degree] }] : [];
  });
  const closest = kin.sort((a, b) => b.logOdds - a.logOdds).find(({ file: file2 }) => reachOf(facts, testStep(facts, failure))(file2).answer !== "cannot");
  if (!closest) return [];
  const { file, name, logOdds } = closest;
  const text = say`The test's name or command points to ${name}, and this PR edits ${file.path}.`;
  return [{ logOdds, evidence: [citeFile(file, text)] }];
}
function graphPulls(facts, failure) {
  const code2 = facts.filesThatAre("source", "header");
  const step = testStep(facts, failure);
  const { programs = [] } = step;
  const others = facts.memo(
    graphPulls,
    void 0,
    () => facts.filesThatAre("other").filter(({ path: path4 }) => kindOfFile(path4) === "code")
  );
  if (code2.length === 0 || programs.length === 0 || [code2, others].some((files) => fileThatMayAffect(facts, step, files)))
    return [];
  const reachAtRunTime = reachOf(facts, wholeTestStep(facts, failure));
  if (code2.some((file) => reachAtRunTime(file).answer === "reaches")) return [];
  const text = say`The edited code does not seem to be built into ${listOf(programs)}, which the test's command runs.`;
  return [{ logOdds: OUTSIDE_THE_PROGRAMS, evidence: [{ text }] }];
}

// src/rules/test-hints/rule.ts
var MOST_WEIGHT = 3;
var THIS_PR = own("this PR");
var testHints = rule({
  id: "test/hints",
  stage: "lean",
  appliesTo: ["test"],
  claims(failure, facts) {
    const comparison = facts.files.length === 0 ? void 0 : comparisonsOf(facts).get(failure);
    if (!comparison) return [];
    const pulls = [
      ...graphPulls(facts, failure),
      // Each of these raises the score to a floor, so they do not add up.
      ...[supportPulls, dataPulls, sweepPulls].flatMap((pulls2) => pulls2(facts, failure, comparison)).slice(0, 1),
      ...componentPulls(facts, failure, comparison),
      { logOdds: comparison.logOdds, evidence: reasonsOf(comparison) },
      ...clusterPulls(facts)
    ];
    const logOdds = pulls.reduce((sum, pull) => sum + pull.logOdds, 0);
    if (logOdds < 0 && facts.change.gap) return [];
    const weight = Math.max(-MOST_WEIGHT, Math.min(leanIn({ ...comparison, logOdds }), MOST_WEIGHT));
    const evidence = pulls.flatMap((pull) => pull.logOdds * logOdds > 0 ? pull.evidence : []);
    return [{ type: "hint", weight, evidence }];
  }
});
function reasonsOf(comparison) {
  const { own: explanation, logOdds } = comparison;
  if (logOdds > 0) {
    const reasons = reasonsFor(explanation, 1, THIS_PR);
    return reasons.length > 0 ? reasons : [{ text: say`This PR is a likelier cause than any recent commit of the base branch.` }];
  }
  const against = reasonsFor(explanation, -1, THIS_PR);
  const rival = culpritIn(comparison);
  const fitting = comparison.rivals.filter(({ score }) => score > Math.max(explanation.score, 0)).length;
  if (rival && rival.score > explanation.score) {
    against.unshift({
      text: say`Commit ${rival.commit.id.slice(0, 7)} of the base branch is a likelier cause than this PR.`
    });
  } else if (fitting > 0) {
    against.push({
      text: say`This PR is a less likely cause than ${count(fitting, "recent commit")} of the base branch.`
    });
  }
  return against.length > 0 ? against : [{ text: say`The code that this PR edits has little in common with the test, its commands or its output.` }];
}

// src/rules/test/claims.ts
var WEIGHTS13 = { mayBeThisCase: 1.5, anotherCase: 0.3 };
var blame = (evidence, nextStep2 = say`Fix the test, or the code that it tests.`, group) => ({
  type: "blame",
  cause: "test-failure",
  evidence: [evidence],
  nextStep: nextStep2,
  group
});
var hint2 = (weight, evidence) => ({ type: "hint", weight, evidence: [evidence] });

// src/rules/test/edits.ts
var SLASHES = /\.(?:rs|go|java|kt|cs|swift|[cm]?[jt]sx?|td)$/;
var HASHES = /\.(?:py|sh|bash|pl|rb|cmake|ya?ml|toml|test|cfg)$/;
var ONLY_BRACKETS = /^[\s{}()[\];,]*$/;
function codeLinesOf2(facts, file) {
  return facts.memo(codeLinesOf2, file, () => {
    const isCode2 = ["source", "header"].includes(facts.roleOf(file));
    const comment = SLASHES.test(file.path) ? /^\s*(?:\/[/*]|\*(?:\s|\/|$))/ : HASHES.test(file.path) ? /^\s*#/ : void 0;
    const keyOf2 = ({ kind, oldLine, newLine }) => kind + (kind === "+" ? newLine : oldLine);
    const edited = isCode2 ? new Set(facts.codeEdit(file)?.lines.map(keyOf2)) : void 0;
    return editedLines(file).filter(
      (line) => (edited?.has(keyOf2(line)) ?? !comment?.test(line.text)) && !ONLY_BRACKETS.test(line.text)
    );
  });
}
function isRealChange(lines) {
  const side = (kind) => textsOfKind(lines, kind).map((text) => text.replace(/("(?:[^"\\]|\\.){0,1000}")|\s+/g, "$1")).join("");
  return side("+") !== side("-");
}
var bestToCite = (lines, near) => lines.find(({ kind, newLine }) => kind === "+" && newLine === near) ?? lines.find(({ kind }) => kind === "+") ?? lines[0];

// src/rules/test/crash-on-added-line.ts
var NOT_THE_PROJECT = /^\/(?:usr|lib\w*|opt|rustc|Applications|Library)\/|^\.{1,2}\/(?:\.\.\/)*(?:sysdeps|nptl|stdlib|signal|assert|malloc|csu|string|libio|src\/lib\w+)\/|\/(?:Program Files|_deps|site-packages|node_modules|compiler-rt\/lib|libsanitizer|include\/c\+\+)\b|^</;
var crashOnAddedLine = rule({
  id: "test/crash-on-added-line",
  stage: "change",
  appliesTo: ["test"],
  claims({ detail }, facts) {
    const top = detail.stack?.find((frame) => isOwn(facts, frame));
    const file = top?.file === void 0 ? void 0 : facts.changedFile(top.file);
    const edits = file ? codeLinesOf2(facts, file) : [];
    const line = edits.find(({ kind, newLine }) => kind === "+" && newLine === top?.line);
    if (!file || !line) return [];
    const place = `${file.path}:${line.newLine}`;
    const isOld = edits.some((other) => other.kind === "-" && !isRealChange([other, line])) || !isRealChange(edits);
    if (isOld)
      return isRealChange(edits) ? [
        hint2(
          WEIGHTS13.mayBeThisCase,
          citeEdit({ file, line }, say`The test stops at ${place}, a line that this PR moves.`)
        )
      ] : [];
    return [
      blame(
        citeEdit({ file, line }, say`The test stops at ${place}, a line that this PR adds.`),
        say`Fix the code at that line.`,
        `crash at ${place}`
      )
    ];
  }
});
function isOwn({ project }, { file, line }) {
  if (file === void 0 || line === void 0) return false;
  return project ? project.fileNamed(file) !== void 0 : !NOT_THE_PROJECT.test(withSlashes(file));
}

// src/build/tests/reproduce.ts
var literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var COMMANDS = {
  lit: ({ file }) => ["llvm-lit", "-v", file],
  ctest: ({ name }) => ["ctest", "--output-on-failure", "-R", `^${literally(name)}$`],
  gtest: ({ program, testCase }) => [program, `--gtest_filter=${testCase}`],
  catch2: ({ program, testCase }) => [program, testCase.replace(/[\\,[\]*]/g, "\\$&")],
  doctest: ({ program, testCase }) => [program, `--test-case=${testCase.replace(/[\\,]/g, "\\$&")}`],
  boost: ({ program, testCase }) => [program, `--run_test=${testCase}`],
  meson: ({ name }) => ["meson", "test", "--print-errorlogs", name.replace(/^.* \/ /, "")],
  pytest: ({ name }) => ["pytest", name],
  unittest: ({ name }) => ["python", "-m", "unittest", name],
  cargo: ({ name }) => ["cargo", "test", "--", "--exact", name],
  go: ({ name }) => [
    "go",
    "test",
    "./...",
    "-run",
    name.split("/").map((part) => `^${literally(part)}$`).join("/")
  ],
  jest: ({ testCase }) => [
    "npx",
    "jest",
    testCase.split(" \u203A ")[0],
    "-t",
    literally(testCase.split(" \u203A ").slice(1).join(" "))
  ],
  vitest: ({ testCase }) => [
    "npx",
    "vitest",
    "run",
    testCase.split(" > ")[0],
    "-t",
    literally(testCase.split(" > ").at(-1) ?? "")
  ]
};
function builtProgram(test) {
  const uses2 = test.uses();
  const target = uses2?.build.head.find(uses2.targets[0] ?? "");
  return target && [".", target.buildFolder, target.outputName].filter(Boolean).join("/");
}
function reproduceCommand(failure, detail, test) {
  const name = failure.target ?? "";
  const file = test.places[0]?.file ?? loggedPaths(failure).find((path4) => path4.endsWith(`/${parseLitName(name)?.path}`));
  const program = detail.program ?? (test.isLit ? void 0 : builtProgram(test));
  const framework = test.isLit ? "lit" : detail.framework;
  const isShard = detail.listedAs === name;
  const write2 = Object.hasOwn(COMMANDS, framework) ? COMMANDS[framework] : void 0;
  const subject = { name, testCase: detail.cases[0] ?? name, file, program: program && withSlashes(program) };
  const words = isShard ? void 0 : write2?.(subject);
  const isSafe = (text = "") => !/^-|[\x00-\x1f\x7f]|…$/.test(text);
  if (!words || words.some((word) => !word) || !Object.values(subject).every(isSafe)) return void 0;
  return words.map((word) => quoted(word ?? "")).join(" ");
}

// src/rules/test/describe.ts
var describeTest = rule({
  id: "test/describe",
  stage: "change",
  appliesTo: ["test"],
  claims(failure, facts) {
    const test = knownTest(facts, failure);
    const [place] = test.places;
    const isUntouched = place && !facts.changedAt(place.file) && !facts.change.gap;
    const evidence = isUntouched ? [
      {
        text: say`The test is in ${place.file}, which this PR does not change.`,
        file: place.file,
        line: place.line ?? place.lines?.first
      }
    ] : [];
    return [
      {
        type: "remark",
        problem: say`the test ${howItFailed(failure.detail)}`,
        evidence,
        reproduce: reproduceCommand(failure, failure.detail, test)
      }
    ];
  }
});

// src/rules/test/edited-input.ts
var EXPECTED_FILE = /expect|golden|baseline|reference|snapshot|approved|\.(?:ok|ref|exp|good|gold|snap|out|stdout|stderr)$/i;
var SHORTEST_PART = 4;
var editedInput = rule({
  id: "test/edited-input",
  stage: "change",
  appliesTo: ["test"],
  claims: (failure, facts) => changedInputs(facts, failure).flatMap((file) => claimAbout(facts, failure, file)).slice(0, 3)
});
function changedInputs(facts, failure) {
  return facts.memo(changedInputs, failure, () => {
    const { inputs, places, isLit } = knownTest(facts, failure);
    const isData = ({ path: path4 }) => !hasCases(path4) && !isScript(path4) && !path4.endsWith(".td");
    const changed = (paths) => paths.flatMap((path4) => facts.changedFile(path4) ?? []);
    const logged = [
      ...changed(isLit ? (failure.detail.commands ?? []).flatMap(pathsInText) : []),
      ...changed(loggedPaths(failure)).filter(isData)
    ];
    return unique([...inputs.flatMap((path4) => facts.changedAt(path4) ?? []), ...logged]).filter(
      (file) => !["cmake", "ci"].includes(facts.roleOf(file)) && !places.some((place) => place.file === file.path)
    );
  });
}
function claimAbout(facts, failure, file) {
  const { path: path4, oldPath, status } = file;
  const fix = say`Correct that file, or change the test to match it.`;
  const isGone = status === "removed" || status === "renamed" && isNamed(facts, failure, oldPath);
  if (isGone)
    return [
      blame(
        { text: say`This PR removes or renames ${oldPath}, which the test reads.`, file: oldPath, side: "base" },
        fix
      )
    ];
  if (status === "renamed" && editedLines(file).length === 0) return [];
  const changes = say`This PR changes ${path4}, which the test reads.`;
  if (status === "added" || !file.hunks) return [blame(citeFile(file, changes), fix)];
  const isCompared = (EXPECTED_FILE.test(path4) || facts.roleOf(file) === "docs") && showsDifference(failure);
  const isProgram = hasCases(path4) || isScript(path4);
  const edits = isProgram ? codeLinesOf2(facts, file) : editedLines(file);
  const line = isCompared ? edits.find((edit) => isInDifference(edit, failure)) : bestToCite(edits);
  if (isProgram && !isRealChange(edits)) return [];
  if (!line)
    return [
      hint2(
        WEIGHTS13.anotherCase,
        citeFile(
          file,
          say`This PR changes ${path4}, which the test reads, but not the part where the expected and actual output differ.`
        )
      )
    ];
  const isShared2 = isProgram && !/(?:^|\/)Inputs\//.test(path4);
  return [
    isShared2 ? hint2(WEIGHTS13.mayBeThisCase, citeEdit({ file, line }, changes)) : blame(citeEdit({ file, line }, changes), fix)
  ];
}
var isNamed = (facts, failure, path4) => knownTest(facts, failure).inputs.includes(path4) || loggedPaths(failure).some((logged) => logged.endsWith(`/${path4}`));
var showsDifference = ({ detail }) => detail.expected !== void 0 || detail.actual !== void 0;
function isInDifference({ text }, { detail, excerpt }) {
  const edited = text.trim();
  const marked = excerpt.filter((line) => /^[-+<>!]/.test(line)).map((line) => line.slice(1));
  const parts = [detail.expected, detail.actual].flatMap(
    (side) => side?.split(/\n|\{\{.{0,200}?\}\}|\[\[.{0,200}?\]\]/) ?? []
  );
  return edited !== "" && (marked.some((line) => line.trim() === edited) || parts.map((part) => part.trim()).some((part) => part === edited || part.length >= SHORTEST_PART && edited.includes(part)));
}
var expectedFileFollows = (facts, failure) => showsDifference(failure) && changedInputs(facts, failure).some(
  (file) => file.status === "modified" && EXPECTED_FILE.test(file.path) && !editedLines(file).some((edit) => isInDifference(edit, failure))
);

// src/rules/test/lit-edits.ts
var COMMENT2 = /^\s{0,200}(?:;|\/\/|\/\*|!(?=\s|[A-Z]{3})|--\s|#(?!\s{0,9}(?:include|import|define|undef|if|el|endif|pragma|error|line)))/;
var DIRECTIVE4 = /^[\s;/*!#-]{0,200}([A-Z][\w-]{0,100})(?:\{LITERAL\})?:/;
var NOTE = /^(?:NOTE|TODO|FIXME|COM|XXX|BUG|NB|[A-Z][a-z]+)$/;
var EXPECTS_A_DIAGNOSTIC = /\b\w{1,40}-(?:error|warning|note|remark|no-diagnostics)\b/;
var SUFFIX = /-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+)$/;
var directiveOf = (text) => {
  const name = DIRECTIVE4.exec(text)?.[1];
  return name === void 0 || NOTE.test(name) ? void 0 : name;
};
var litEdits = (file) => editedLines(file).filter(
  ({ text }) => text.trim() !== "" && (!COMMENT2.test(text) || directiveOf(text) || EXPECTS_A_DIAGNOSTIC.test(text))
);
function scriptEdits(edits, { runLines }, { status, commands = [] }) {
  const failing = commands.at(-1) ?? "";
  const lastRun = runLines[commands.length - 1];
  const isInFailing = (text) => text.replace(DIRECTIVE4, "").split(/\s+/).every((word) => /[%\\]/.test(word) || failing.includes(word));
  const usesEarlier = lastRun !== void 0 && /%[/:]?[tT]/.test(lastRun.text);
  const isLoosened = !edits.some(
    ({ kind, text }) => kind === "+" && /^(?:XFAIL|UNSUPPORTED|REQUIRES)$/.test(directiveOf(text) ?? "")
  );
  return edits.filter(({ kind, text, newLine }) => {
    const name = directiveOf(text) ?? "";
    if (name === "XFAIL" && status === "XPASS") return kind === "+";
    if (/^(?:XFAIL|UNSUPPORTED|REQUIRES)$/.test(name)) return kind === "-" && isLoosened;
    if (!/^(?:RUN|(?:RE)?DEFINE)$/.test(name) || commands.length === 0) return false;
    return usesEarlier && newLine <= lastRun.last || kind === "+" && isInFailing(text);
  });
}
function canFailAt({ text, newLine }, failedAt, { commands = [] }) {
  const name = directiveOf(text);
  if (name === void 0 || !COMMENT2.test(text)) return !/^(?:RUN|XFAIL|UNSUPPORTED|REQUIRES)$/.test(name ?? "");
  if (/^(?:RUN|(?:RE)?DEFINE)$/.test(name)) return commands.length === 0;
  if (/^(?:XFAIL|UNSUPPORTED|REQUIRES)$/.test(name)) return false;
  const [prefix, failing] = [name.replace(SUFFIX, ""), commands.at(-1)];
  const prefixes = [...(failing ?? "").matchAll(/-check-prefix(?:es)?[= ]['"]?([\w,-]+)/g)].flatMap(
    (match) => match[1]?.split(",") ?? []
  );
  const isRead = failing === void 0 || (prefixes.length > 0 ? prefixes : ["CHECK"]).includes(prefix);
  return failedAt === newLine || isRead && failedAt !== void 0 && newLine <= failedAt;
}

// src/rules/test/edited-case.ts
var editedCase = rule({
  id: "test/edited-case",
  stage: "change",
  appliesTo: ["test"],
  claims(failure, facts) {
    const test = knownTest(facts, failure);
    const claims = test.places.flatMap((place) => {
      const file = facts.changedAt(place.file);
      const isOpen = place.line === void 0 && expectedFileFollows(facts, failure);
      return file?.path === place.file ? claimAbout2(facts, test, failure.detail, file, isOpen ? { file: place.file } : place) : [];
    });
    return uniqueBy(claims, ({ type }) => type);
  }
});
function claimAbout2(facts, test, detail, file, place) {
  const { path: path4 } = file;
  if (file.status === "added" && !isMoved(facts, place))
    return [blame(citeFile(file, say`This PR adds the test, in ${path4}.`))];
  const edits = test.isLit ? litEdits(file) : codeLinesOf2(facts, file);
  const script = test.isLit ? scriptEdits(edits, test, detail) : [];
  const command = isRealChange(script) && bestToCite(script);
  if (command) return [blame(citeEdit({ file, line: command }, say`This PR changes how the test ${path4} is run.`))];
  const inCase = edits.filter((edit) => isInCase(edit, place));
  const causes = inCase.filter(
    (edit) => test.isLit ? canFailAt(edit, place.line, detail) : edit.newLine <= (place.line ?? Infinity)
  );
  const cause = file.status !== "added" && isRealChange(causes) && bestToCite(causes, place.line);
  if (cause)
    return [blame(citeEdit({ file, line: cause }, say`This PR changes the test case that fails, in ${path4}.`))];
  const line = isRealChange(edits) && bestToCite(edits);
  if (!line)
    return file.status === "renamed" ? [hint2(WEIGHTS13.anotherCase, citeFile(file, say`This PR moves the test to ${path4}.`))] : [];
  if (!place.lines && !place.line)
    return [
      hint2(
        WEIGHTS13.mayBeThisCase,
        citeEdit(
          { file, line },
          say`This PR changes the test ${path4}. The log does not show which of its cases failed.`
        )
      )
    ];
  const helper = test.isLit ? void 0 : edits.find((edit) => isInSharedCode(facts, file, edit));
  return [
    helper ? hint2(
      WEIGHTS13.mayBeThisCase,
      citeEdit({ file, line: helper }, say`This PR changes code in ${path4} that the failing case may use.`)
    ) : hint2(
      WEIGHTS13.anotherCase,
      citeEdit({ file, line }, say`This PR changes ${path4}, but not the part that failed.`)
    )
  ];
}
var isInCase = ({ kind, newLine }, { lines }) => lines !== void 0 && newLine <= lines.last && (newLine > lines.first || newLine === lines.first && (kind === "+" || newLine === 1));
function isMoved(facts, { file, lines }) {
  const added = lines?.name && facts.changedAt(file)?.hunks?.[0]?.lines.slice(lines.first - 1, lines.last);
  if (!added) return false;
  const removed = facts.memo(
    isMoved,
    void 0,
    () => new Set(
      facts.files.flatMap(
        ({ hunks = [] }) => hunks.flatMap((hunk) => hunk.lines.filter(({ kind }) => kind === "-").map(({ text }) => text.trim()))
      )
    )
  );
  return added.every(({ text }) => text.trim().length < 2 || removed.has(text.trim()));
}
function isInSharedCode(facts, file, edit) {
  return edit.kind === "-" && !isInNamedCase(facts, file, edit.newLine);
}

// src/build/tests/entry-changes.ts
var DECIDES_THE_RESULT = /^(?:ENVIRONMENT\w*|FIXTURES_REQUIRED|DEPENDS|REQUIRED_FILES|WILL_FAIL|DISABLED|SKIP_\w+|(?:PASS|FAIL)_REGULAR_EXPRESSION)$/;
function settingsOf({ words, workingDirectory = "", properties }, hasTimedOut) {
  const counted = [...properties].filter(([key]) => DECIDES_THE_RESULT.test(key) || hasTimedOut && key === "TIMEOUT");
  return [...words, workingDirectory, ...counted.sort().flat(2)];
}
function entryChange(facts, build, entry, hasTimedOut) {
  const now = settingsOf(entry, hasTimedOut);
  const isSame = (other) => settingsOf(other, hasTimedOut).join("\n") === now.join("\n");
  const old = sameEntry(build.base, entry);
  const isRenamed = () => [...build.base.facts.tests.values()].some((test) => !sameEntry(build.head, test) && isSame(test));
  if (old ? isSame(old) : isRenamed()) return void 0;
  const before = old ? settingsOf(old, hasTimedOut) : [];
  const differing = old ? [...now.filter((word) => !before.includes(word)), ...before.filter((word) => !now.includes(word))] : [entry.name];
  if (old && differing.every(isUnknown) && differing.length > 0) return void 0;
  const { file, line, endLine } = entry.site;
  const spelling = (word) => firstOf(["+", "-"], (kind) => facts.findEdit(kind, ["cmake"], (text) => mentions(text, baseName(word))));
  return { isNew: !old, edit: editWithin(facts, "head", file, line, endLine) ?? firstOf(differing, spelling) };
}

// src/rules/test/edited-entry.ts
var ADD_TEST = /^\s{0,80}add_test\s{0,4}\(\s{0,4}(?:NAME\s{1,40})?"?([^\s")]{1,200})/i;
var editedEntry = rule({
  id: "test/edited-entry",
  stage: "change",
  appliesTo: ["test"],
  claims(failure, facts) {
    if (facts.filesThatAre("cmake").length === 0) return [];
    const name = failure.target ?? "";
    if (!facts.project) return failure.detail.framework === "ctest" ? fromDiff(facts, name) : [];
    const test = knownTest(facts, failure);
    const build = test.entry && test.uses()?.build;
    const change = test.entry && build && entryChange(facts, build, test.entry, /timeout/i.test(failure.detail.status));
    if (!change) return [];
    const text = say`This PR ${own(change.isNew ? "makes CTest run" : "changes how CTest runs")} the test.`;
    return [change.edit ? blame(citeEdit(change.edit, text)) : hint2(WEIGHTS13.mayBeThisCase, { text })];
  }
});
function fromDiff(facts, name) {
  const declares2 = (text) => ADD_TEST.exec(text)?.[1] === name;
  const [added, removed] = [facts.findEdit("+", ["cmake"], declares2), facts.findEdit("-", ["cmake"], declares2)];
  if (!added) return [];
  return removed ? [hint2(WEIGHTS13.mayBeThisCase, citeEdit(added, say`This PR rewrites the test's entry in CMake.`))] : [blame(citeEdit(added, say`This PR makes CTest run the test.`))];
}

// src/rules/test/rewordings.ts
var HOLDS_MESSAGES = /\.(?:[ch](?:c|h|pp|xx)?|inc|def|td|cu|mm?|py|rs|go|java|kt|cs|swift|[cm]?[jt]sx?)$/i;
var DOUBLE_QUOTED = /"((?:[^"\\]|\\.){1,1000})"/g;
var ANY_QUOTED = /"((?:[^"\\]|\\.){1,1000})"|'((?:[^'\\]|\\.){1,1000})'|`([^`]{1,1000})`/g;
var PLACEHOLDER = /%[a-z]{1,12}\{|\$?\{[^{}|]{0,80}\}|\}\d?|\||%[-+#\d.*]{0,8}(?:hh?|ll?|z)?[a-zA-Z]\d?|%\d|\\[nrt]/;
var SHORTEST_PHRASE = 8;
var tidy = (text) => text.replace(/\s+/g, " ");
var wordsIn = (text) => text.match(/[A-Za-z]{2,}/g) ?? [];
function phrasesIn({ text }, path4) {
  return [...text.slice(0, 2e3).matchAll(/\.(?:py|[cm]?[jt]sx?)$/.test(path4) ? ANY_QUOTED : DOUBLE_QUOTED)].flatMap((match) => (match[1] ?? match[2] ?? match[3] ?? "").split(PLACEHOLDER)).map((phrase) => tidy(phrase.replace(/\\(.)/g, "$1")).trim()).filter((phrase) => phrase !== "");
}
var holdsMessages = (path4) => HOLDS_MESSAGES.test(path4) && !isTestLike(path4);
function rewordingsIn(facts, file) {
  const code2 = new Set(codeLinesOf2(facts, file));
  return (file.hunks ?? []).flatMap(({ lines }) => {
    const added = lines.filter((line) => line.kind === "+" && code2.has(line)).map((line) => ({ line, phrases: phrasesIn(line, file.path) }));
    const joined4 = added.flatMap(({ phrases }) => phrases).join("").replaceAll(" ", "");
    return lines.filter((line) => line.kind === "-" && code2.has(line)).flatMap((line) => phrasesIn(line, file.path).map((before) => ({ line, before }))).filter(
      ({ before }) => before.length >= SHORTEST_PHRASE && before.includes(" ") && wordsIn(before).length > 1 && !joined4.includes(before.replaceAll(" ", ""))
    ).flatMap(({ line, before }) => {
      const near = added.filter((each) => each.phrases.length > 0 && Math.abs(each.line.newLine - line.newLine) < 10).slice(0, 10);
      const alike = near.find(({ phrases }) => wordsIn(phrases.join(" ")).some((word) => before.includes(word))) ?? near[0];
      return alike ? [{ before, after: near.flatMap(({ phrases }) => phrases), edit: { file, line: alike.line } }] : [];
    });
  });
}
var pairsOf2 = (text) => wordsIn(text).map((word, at, words) => `${words[at - 1]} ${word}`).slice(1);
function rewordingsLike(facts, text) {
  const index = facts.memo(rewordingsLike, void 0, () => {
    const byPair = /* @__PURE__ */ new Map();
    for (const rewording of facts.files.filter(({ path: path4 }) => holdsMessages(path4)).flatMap((file) => rewordingsIn(facts, file)))
      for (const pair of new Set(pairsOf2(rewording.before))) addTo(byPair, pair, rewording);
    return byPair;
  });
  return [...new Set(pairsOf2(text).flatMap((pair) => index.get(pair) ?? []))];
}

// src/rules/test/reworded-message.ts
var NOT_FIXED = /\n|\{\{.{0,200}?\}\}|\[\[.{0,200}?\]\]|^"|"$/;
var SHORTEST_PART2 = 6;
var FEWEST_TELLING_WORDS = 3;
var rewordedMessage = rule({
  id: "test/reworded-message",
  stage: "change",
  appliesTo: ["test"],
  claims(failure, facts) {
    const expected = tidy(failure.detail.expected ?? "");
    const candidates3 = lostMessages(facts, failure);
    const output = tidy([failure.detail.actual, ...failure.excerpt].join("\n"));
    const isShown = ({ after }) => after.some((phrase) => phrase.length >= SHORTEST_PART2 && output.includes(phrase) && !expected.includes(phrase));
    const telling = candidates3.filter(({ before: before2 }) => wordsIn(before2).length >= FEWEST_TELLING_WORDS);
    const proved = candidates3.find(isShown) ?? telling.find(({ before: before2 }) => facts.project && !phrasesStillThere(facts).has(before2));
    const found = proved ?? telling[0];
    if (!found) return [];
    const { before, edit } = found;
    const evidence = citeEdit(
      edit,
      say`The test expects the words ${before}, and this PR changes them in ${edit.file.path}.`
    );
    if (!proved) return [hint2(WEIGHTS13.mayBeThisCase, evidence)];
    return [blame(evidence, say`Update the test to the new wording, or keep the old wording.`, `reworded ${before}`)];
  }
});
function lostMessages(facts, { detail }) {
  if (detail.type !== "test" || !detail.expected) return [];
  const parts = detail.expected.split(NOT_FIXED).map((part) => tidy(part).trim());
  const actual = tidy(detail.actual ?? "");
  return rewordingsLike(facts, detail.expected).filter(
    ({ before, after }) => parts.some((part) => {
      const core = part.includes(before) ? before : part.replace(/^.{0,200}\b(?:error|warning|note|remark): /, "");
      const isLost = !actual.includes(core) && !after.some((phrase) => phrase.includes(core));
      return before.includes(core) && wordsIn(core).length > 1 && isLost;
    })
  );
}
function phrasesStillThere(facts) {
  return facts.memo(phrasesStillThere, void 0, () => {
    const wanted = new Set(
      facts.failures.flatMap((failure) => lostMessages(facts, failure).map(({ before }) => before))
    );
    const tree = facts.project?.snapshots.head;
    const found = /* @__PURE__ */ new Set();
    for (const [, content] of tree?.read([...tree.files.keys()].filter(holdsMessages)) ?? [])
      for (const phrase of wanted) if (content.includes(phrase)) found.add(phrase);
    return found;
  });
}

// src/rules/test/untouched.ts
var untouchedTest = rule({
  id: "test/untouched",
  stage: "change",
  appliesTo: ["test"],
  claims(failure, facts) {
    const named = testStep(facts, failure);
    const obstacle = facts.change.gap ? void 0 : fileThatMayAffect(facts, named, facts.change.files);
    if (obstacle) return [{ ...outOfReach(facts, named), basis: () => reachOf(facts, named)(obstacle) }];
    const excuse = outOfReach(facts, facts.change.gap ? named : wholeTestStep(facts, failure));
    const runs = named.programs?.length ? [{ text: say`The test runs ${listOf(named.programs)}.` }] : [];
    const assumes = !facts.project && facts.files.some(({ path: path4 }) => named.isOtherTest?.(path4));
    const assumed = assumes ? [
      {
        text: say`Only the diff was available, so we assume that a test reads another test's file only if its commands name that file.`
      }
    ] : [];
    return [{ ...excuse, evidence: [...runs, ...excuse.evidence, ...assumed] }];
  }
});

// src/rules/all.ts
var RULES = [
  advisor,
  undefinedSymbols,
  duplicateSymbols,
  missingLibrary,
  otherLinkError,
  editedLine,
  changedName,
  lostInclude,
  changedFlags,
  goneAtBase,
  untouchedCompile,
  nearbyCode,
  race,
  takenAway,
  untouchedInput,
  editedCMake,
  untouchedConfigure,
  editedScript,
  lintOnEditedLine,
  lintSettings,
  mendLint,
  lintNearby,
  writtenDependency,
  untouchedDependency,
  crashOnAddedLine,
  editedCase,
  rewordedMessage,
  editedInput,
  editedEntry,
  untouchedTest,
  describeTest,
  missingTool,
  runnerFault,
  submodule,
  testHints,
  nearness,
  namedPlace,
  failsOnBase,
  passedOnAnotherAttempt,
  seenByOthers,
  passedBefore,
  failsEveryTime,
  culpritRule(() => RULES),
  describe2
];

// src/triage.ts
async function triage(input) {
  const { units, config, isStrict, unfinished = [], history } = input;
  const extractions = [];
  for (const unit of units) extractions.push(await readUnit(unit, { extraFaults: config.runnerFaults, isStrict }));
  const failures = input.failures ?? mergeFailures(failuresOfJobs(extractions)).map((failure) => redacted(failure, input.secrets ?? []));
  const judged = await judgeFailures(
    failures,
    input,
    extractions.find((extraction) => extraction.builtCommit)?.builtCommit
  );
  let { findings, notes } = judged;
  if (history && findings.length > 0) {
    const { withTrackingIssues } = await import("./tracking-VMWREZXT.js");
    const tracked = await withTrackingIssues(findings, history, config);
    [findings, notes] = [tracked.findings, [...notes, ...tracked.notes]];
  }
  const showsSuccess = unfinished.length === 0 && extractions.length > 0 && extractions.every((extraction) => extraction.showsSuccess);
  if (findings.length === 0 && !showsSuccess && unfinished.length === 0) notes.push(SHOWS_NOTHING);
  return {
    ...decideOverall(findings, showsSuccess),
    findings,
    notes: [...unfinished, ...input.notes ?? [], ...notes],
    examined: judged.examined,
    commits: judged.commits
  };
}
async function judgeFailures(failures, input, builtCommit) {
  const { change, config, settings, history, openRepository } = input;
  const notes = [];
  if (openRepository && failures.some(({ detail }) => detail.type !== "unread")) {
    try {
      const snapshots = await openRepository(builtCommit, failures);
      const project = new Project(snapshots, settings, failures);
      await locateSymbols(project, failures);
      const facts2 = new Facts({ change: snapshots.change, config, failures, project, history });
      const findings2 = withLinkPatches(facts2, await findingsOf(facts2));
      return {
        findings: findings2,
        notes: [...facts2.notes],
        examined: examinedIn(facts2),
        commits: { base: snapshots.base.commit, head: snapshots.head.commit }
      };
    } catch (error) {
      if (!(error instanceof ExplainedError)) throw error;
      notes.push(say`The repository could not be read, so only the diff was used: ${reasonOf(error)}.`);
    }
  }
  const facts = new Facts({ change, config, failures, history });
  const findings = await findingsOf(facts);
  return { findings, notes: [...notes, ...facts.notes], examined: examinedIn(facts) };
}
var examinedIn = ({ change, history, project }) => ({
  changedFiles: change.files.length,
  hasOtherRuns: history !== void 0,
  submodules: [...project?.snapshots.head.submodules.keys() ?? []]
});
async function findingsOf(facts) {
  const findings = [];
  for (const failure of facts.failures) {
    const judgement = await judge(failure, facts, RULES);
    findings.push({ failure, ...judgement, ...fingerprintsOf(failure, judgement.cause) });
  }
  return findings;
}

// src/subject/wording.ts
var AS_A_CHANGE = [
  [/\b([Tt]h(?:is|e)) (?:PR|pull request)\b/g, "$1 change"],
  [/\bchange changes\b/g, "change edits"]
];
function reword(prose, rewording) {
  const ours = (text) => rewording.reduce((result2, [from, to]) => result2.replace(from, to), text);
  let [result, end] = ["", 0];
  for (const { 0: span, index } of prose.matchAll(CODE_SPAN)) {
    result += ours(prose.slice(end, index)) + span;
    end = index + span.length;
  }
  return result + ours(prose.slice(end));
}
var reworded = (report, rewording) => ({
  ...report,
  notes: report.notes.map((note) => reword(note, rewording)),
  findings: report.findings.map((finding) => ({
    ...finding,
    problem: reword(finding.problem, rewording),
    nextStep: reword(finding.nextStep, rewording),
    evidence: finding.evidence.map((each) => ({ ...each, text: reword(each.text, rewording) }))
  }))
});
var shortId2 = (commit) => commit.slice(0, 7);
var theFailures = (findings) => own(findings.length === 1 ? say`the failure` : say`the failures`);

// src/gather/files.ts
import { open, stat } from "node:fs/promises";
var CHUNK_BYTES = 1024 * 1024;
var REASONS = {
  ENOENT: say`there is no such file`,
  EACCES: say`permission is denied`,
  EISDIR: say`it is a folder`
};
async function openFile(path4) {
  if (path4 === "-") return process.stdin;
  try {
    if ((await stat(path4)).isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    return readInTurns(await open(path4));
  } catch (error) {
    throw new ExplainedError(REASONS[error.code ?? ""] ?? reasonOf(error).prose);
  }
}
async function* readInTurns(file) {
  let [filling, spare] = [Buffer.allocUnsafe(CHUNK_BYTES), Buffer.allocUnsafe(CHUNK_BYTES)];
  let reading = file.read(filling);
  try {
    for (let { bytesRead } = await reading; bytesRead > 0; { bytesRead } = await reading) {
      [filling, spare] = [spare, filling];
      reading = file.read(filling);
      yield spare.subarray(0, bytesRead);
    }
  } finally {
    await reading.catch(() => void 0);
    await file.close();
  }
}
var nameOfFile = (path4) => path4 === "-" ? say`standard input` : code(path4);
var fileSource = (path4, format) => ({
  name: nameOfFile(path4),
  format,
  open: () => openFile(path4)
});
async function readWholeFile(path4, most) {
  const [start, bytes] = await peek(await openFile(path4));
  return collect(isGzip(start) ? gunzipped(bytes) : bytes, most, nameOfFile(path4));
}

// src/git/scratch.ts
import { mkdtempSync, rmSync } from "node:fs";
import path3 from "node:path";
function makeScratch(temporaryFolder, commit) {
  const directory = mkdtempSync(path3.join(temporaryFolder, "premerge-triage-git-"));
  const format = commit.length === 64 ? "sha256" : "sha1";
  runGit(directory, ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
  return directory;
}
var removeScratch = (directory) => rmSync(directory, { recursive: true, force: true, maxRetries: 3 });

export {
  fenced,
  folded,
  table,
  encoded,
  link,
  howItFailed,
  testOf,
  outcomeOf,
  testSentence,
  comparisonOf,
  toJson,
  renderJson,
  FORMATS,
  oneOf,
  parseFailOn,
  parseSourceDir,
  DEFAULT_TIMEOUT,
  parseTimeout,
  unknownChange,
  pathsOf,
  editedLines,
  parseDiff,
  parseHunks,
  GitError,
  runGit,
  orUndefined,
  Repository,
  makeScratch,
  removeScratch,
  declarationsIn,
  localCloneOf,
  urlOnSameHost,
  withSubmodules,
  isUnknown,
  ProjectFiles,
  soleOwner,
  newLocator,
  evaluate2 as evaluate,
  sourceDirsOf,
  triage,
  AS_A_CHANGE,
  reword,
  reworded,
  shortId2 as shortId,
  theFailures,
  nameOfFile,
  fileSource,
  readWholeFile
};
