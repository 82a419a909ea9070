import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  EMPTY_CONFIG,
  RE2JS,
  require_dist,
  require_picomatch
} from "./chunk-MH6RETXJ.js";
import {
  _minLength,
  _positive,
  array,
  boolean,
  int,
  literal,
  nullish,
  optional,
  strictObject,
  string
} from "./chunk-6TCRZT6E.js";
import {
  InputError,
  LIMITS,
  decodeText,
  inMiB,
  messageOf
} from "./chunk-B2M5WULK.js";
import {
  __toESM
} from "./chunk-NMUD3JF4.js";

// src/config/config.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var import_yaml = __toESM(require_dist(), 1);
var text = string({ error: "must be text, in quotes if it looks like a number" }).check(_minLength(1, "must not be empty"));
var list = (item) => nullish(array(item, { error: "must be a list" }));
var mapping = {
  error: (issue) => issue.keys ? `has an unknown key: ${issue.keys.join(", ")}` : "must be a mapping of keys to values"
};
var unquoted = (message) => ({
  error: ({ input }) => typeof input === "string" && /^(?:\d+|true|false)$/.test(input) ? `${message}, without quotes` : message
});
var SCHEMA = strictObject(
  {
    version: optional(literal(1, unquoted("must be 1"))),
    "runner-faults": list(
      strictObject(
        { name: text, pattern: text, rerun: optional(boolean(unquoted("must be true or false"))) },
        mapping
      )
    ),
    "ignore-paths": list(text),
    "known-issues": list(
      strictObject(
        {
          issue: int(unquoted("must be an issue number")).check(_positive("must be an issue number")),
          pattern: optional(text),
          fingerprint: optional(text)
        },
        mapping
      )
    )
  },
  mapping
);
function pastingMistake(source) {
  for (const [index, line] of source.split("\n").entries()) {
    if (line.startsWith("```")) return `line ${index + 1} is a Markdown code fence, so remove it`;
    if (/^ *(?:- )?(?:[\w-]+:|-)?\u00a0/.test(line))
      return `line ${index + 1} has a no-break space, so type an ordinary space there`;
  }
  return void 0;
}
function parseConfig(content, name) {
  const fail = (problem) => {
    throw new InputError(`The config file ${name} is not valid: ${problem}`);
  };
  const compile = (pattern, where) => {
    try {
      return RE2JS.compile(pattern);
    } catch (error2) {
      return fail(`${where}.pattern is not a regular expression (${messageOf(error2)})`);
    }
  };
  if (content.length > LIMITS.configBytes) fail(`it is over the limit of ${inMiB(LIMITS.configBytes)}`);
  const source = decodeText(content);
  let document;
  try {
    document = (0, import_yaml.parse)(source, { logLevel: "error" });
  } catch (error2) {
    fail(pastingMistake(source) ?? messageOf(error2).split("\n")[0]?.replace(/:$/, "") ?? "");
  }
  if (document === null) return EMPTY_CONFIG;
  const { data, error } = SCHEMA.safeParse(document);
  if (!data)
    return fail(
      pastingMistake(source) ?? error.issues.map((issue) => `${issue.path.join(".") || "it"} ${issue.message}`).join("; ")
    );
  const ignored = data["ignore-paths"] ?? [];
  const negated = ignored.find((glob) => glob.startsWith("!"));
  if (negated) fail(`ignore-paths has "${negated}", and a negated glob would ignore nearly every file`);
  return {
    runnerFaults: (data["runner-faults"] ?? []).map(({ name: name2, pattern, rerun = true }, index) => ({
      name: name2,
      pattern: compile(pattern, `runner-faults.${index}`),
      sensitiveTo: "nothing",
      curedByRerun: rerun
    })),
    isIgnored: ignored.length > 0 ? (0, import_picomatch.default)(
      ignored.map((glob) => glob.replace(/\/$/, "/**")),
      { dot: true, windows: false }
    ) : EMPTY_CONFIG.isIgnored,
    knownIssues: (data["known-issues"] ?? []).map(({ issue, pattern, fingerprint }, index) => {
      if (!pattern && !fingerprint) fail(`known-issues.${index} needs a pattern or a fingerprint`);
      return {
        issue,
        fingerprint,
        pattern: pattern === void 0 ? void 0 : compile(pattern, `known-issues.${index}`)
      };
    })
  };
}

export {
  parseConfig
};
