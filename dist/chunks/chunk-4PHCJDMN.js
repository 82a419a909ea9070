import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  RE2JS
} from "./chunk-WB6ZXZDT.js";
import {
  LLVM_PROJECTS,
  RERUN,
  UPDATE_THE_BRANCH,
  VERDICTS,
  VERDICT_OF,
  addTo,
  artifactStem,
  baseName,
  best,
  cached,
  chainOf,
  closingIndex,
  collect,
  count,
  detached,
  endsWithPath,
  fingerprintsOf,
  firstOf,
  folderOf,
  groupBy,
  gunzipped,
  identifiersIn,
  isCMake,
  isCode,
  isGtestShard,
  isGzip,
  isInTestFolder,
  isLibraryFile,
  isLitTestFile,
  isSource,
  isVersionNamespace,
  isWithin,
  isWord,
  keyWordOf,
  kindOf,
  listOf,
  litTestKey,
  longestBacktickRun,
  looksLikeMacro,
  overallVerdict,
  own,
  parseLitName,
  parseSymbol,
  peek,
  printable,
  projectsUnderSuite,
  qualifiedName,
  readDeclarator,
  readUnit,
  roleOf,
  say,
  shortName,
  splitAtCommas,
  stemOf,
  targetNameInObjectPath,
  unique,
  uniqueBy,
  unread,
  verdictOf,
  withSlashes,
  withoutEscapes,
  withoutLeadingDots,
  withoutMarkers
} from "./chunk-E5VEBPBO.js";
import {
  InputError,
  LIMITS,
  LimitError,
  decodeText,
  inMiB,
  messageOf
} from "./chunk-TJWGZNRW.js";

// src/model/change.ts
var unknownChange = (gap) => ({ files: [], gap });
var pathsOf = (file) => file.path === file.oldPath ? [file.path] : [file.path, file.oldPath];
var editedLines = (file) => (file.hunks ?? []).flatMap((hunk) => hunk.lines.filter((line) => line.kind !== " "));

// src/symbols/includes.ts
import { posix } from "node:path";
var INCLUDE = /^[ \t]{0,80}#[ \t]{0,80}(?:include(?:_next)?|import)[ \t]{0,80}(?:["<]([^">\n]{1,500})[">]|\w)/gm;
var includesIn = (text) => [...text.matchAll(INCLUDE)].map((match) => detached(match[1] ?? ""));
var IncludeGraph = class {
  constructor(tree) {
    this.tree = tree;
  }
  tree;
  #includes = /* @__PURE__ */ new Map();
  #byName;
  /** The files of the repository whose paths end in this one. */
  filesEndingIn(tail) {
    this.#byName ??= groupBy(this.tree.files.keys(), baseName);
    return (this.#byName.get(baseName(tail)) ?? []).filter((path) => endsWithPath(path, tail));
  }
  reach(starts) {
    const reach = { files: new Map(starts.map((path) => [path, void 0])), outside: /* @__PURE__ */ new Set() };
    for (let level = starts; level.length > 0; ) {
      for (const [path, content] of this.tree.read(level.filter((path2) => !this.#includes.has(path2)))) {
        this.#includes.set(path, includesIn(content.toString("latin1")));
      }
      level = level.flatMap(
        (includer) => (this.#includes.get(includer) ?? []).flatMap((name) => {
          const found = this.#resolve(name, includer);
          if (found.length === 0) reach.outside.add(name);
          const fresh = found.filter((path) => !reach.files.has(path));
          for (const path of fresh) reach.files.set(path, includer);
          return fresh;
        })
      );
    }
    return reach;
  }
  #resolve(name, includer) {
    const beside = posix.join(folderOf(includer), name);
    if (this.tree.files.has(beside)) return [beside];
    return this.filesEndingIn(withoutLeadingDots(name)).filter(
      (path) => isCode(path) || name.includes(".") || name.includes("/")
    );
  }
};
function includeChain({ files }, path) {
  const chain = [];
  for (let step = path; step !== void 0; step = files.get(step)) chain.unshift(step);
  return chain;
}

// src/classify/evidence.ts
function blame({ file, line }, text) {
  const guiltyLine = file.status === "removed" ? void 0 : Math.max(1, line.newLine);
  if (line.kind === "-") return { text, file: file.oldPath, line: line.oldLine, side: "base", guiltyLine };
  return { text, file: file.path, line: line.newLine, guiltyLine, quote: line.text };
}
function blameFile(file, text) {
  const lines = editedLines(file);
  const line = lines.find((edited) => edited.kind === "+") ?? lines[0];
  if (line) return blame({ file, line }, text);
  return file.status === "removed" ? { text, file: file.oldPath, side: "base" } : { text, file: file.path };
}
var doubt = (evidence) => ({ ...evidence, guiltyLine: void 0 });
function editWithin(context, side, path, first, last = first) {
  const file = context.change.files.find((changed) => (side === "base" ? changed.oldPath : changed.path) === path);
  const line = file && editedLines(file).find(({ kind, oldLine, newLine }) => {
    const number = side === "base" ? oldLine : newLine;
    return kind === (side === "base" ? "-" : "+") && number >= first && number <= last;
  });
  return file && line && { file, line };
}
var placeOf = (where) => where ? { file: "command" in where ? where.command.file : where.file, line: where.line } : {};
function atCMake(context, side, where, text) {
  const { file, line } = placeOf(where);
  const edit = where && editWithin(context, side, file ?? "", where.line, "endLine" in where ? where.endLine : where.line);
  return edit ? blame(edit, text) : { text, file, line, side: side === "base" && file ? side : void 0 };
}
var READ_THE_LOG = say`Read the log: the evidence shows neither that this PR caused it nor that it did not.`;
function undetermined(problem, missing, rest = {}) {
  return { cause: "undetermined", problem, evidence: missing, nextStep: READ_THE_LOG, ...rest };
}
var incompleteChange = (gap) => ({ text: say`The change is not fully known: ${gap}.` });
function whatIsMissing({ change, project }) {
  if (change.gap) return [incompleteChange(change.gap)];
  return project ? [] : [{ text: say`Only the diff was available. With the repository, the build graph could say more.` }];
}

// src/cmake/project-files.ts
import { posix as posix2 } from "node:path";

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
var spellingOf = (command) => `${command.name}(${command.tokens.map((token) => token.kind === "quoted" ? `"${token.text}"` : token.text).join(" ")})`;
function parseScript(file, text) {
  const { commands: flat, error } = readCommands(file, text);
  const script = { text, body: [], commands: [], error };
  const open2 = [];
  for (const command of flat) {
    const block = open2.at(-1);
    const clause = block?.clauses?.at(-1);
    if (command.name.startsWith("end") && BLOCKS.has(command.name.slice(3))) {
      if (block?.name === command.name.slice(3)) open2.pop();
      else script.error ??= `${file}:${command.line}: ${command.name}() closes nothing`;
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
        throw new LimitError(`${file} nests blocks more than ${LIMITS.nesting} deep`);
    }
  }
  if (open2[0]) script.error ??= `${file}:${open2[0].line}: ${open2[0].name}() is never closed`;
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
    else return { commands, error: `${file}:${lexeme.line}: a command was expected` };
  }
  const unfinished = command ?? name;
  return { commands, error: unfinished && `${file}:${unfinished.line}: the command is never closed` };
}

// src/cmake/language/value.ts
var UNKNOWN = "\uE000";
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
  const paths = values.map((value) => groupBy(value ?? [], (item) => item.text));
  const joined2 = (item) => {
    const twins = paths.map((path) => path.get(item.text) ?? []);
    if (twins.every((items) => items.some((twin) => !twin.possible))) return item;
    const presence = twins.map((items) => items.slice(-1).map(signatureOf).join());
    if (presence.every((each) => each === presence[0])) return item;
    return { ...item, possible: true, when: digestOf(`${condition} ${presence.join("|")}`) };
  };
  return values.flatMap(
    (value = [], index) => value.filter((item) => !paths.slice(0, index).some((path) => path.has(item.text))).map(joined2)
  );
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

// src/cmake/project-files.ts
var SOURCE_ROOT = "/repository";
var BUILD_ROOT = "/build";
var TEMPLATE = /\.(?:in|cmake)$/;
var MOST_LATE_READS = 200;
function repositoryPath(path) {
  const normal = posix2.resolve("/", path);
  return isWithin(normal, SOURCE_ROOT) ? normal.slice(SOURCE_ROOT.length + 1) : void 0;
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
    this.#load(
      [...tree.files.keys()].filter((path) => isCMake(path) || TEMPLATE.test(path) && !isInTestFolder(path))
    );
  }
  tree;
  cache;
  edited;
  #children;
  #lateReads = 0;
  #mentions = /* @__PURE__ */ new Map();
  #readFolders = /* @__PURE__ */ new Set();
  withEdits(edited) {
    const files = new _ProjectFiles(this.tree, this.cache, edited);
    files.#children = this.#children;
    return files;
  }
  absolute(path) {
    return path === "" ? SOURCE_ROOT : `${SOURCE_ROOT}/${path}`;
  }
  /** By the repository's path. */
  textAt(path) {
    const id = this.tree.files.get(path);
    if (id && !this.cache.texts.has(id)) this.#loadLate(path);
    return this.edited.get(path) ?? (id === void 0 ? void 0 : this.cache.texts.get(id));
  }
  scriptAt(path) {
    const text = this.textAt(path);
    if (text === void 0) {
      return this.tree.files.has(path) ? { text: "", body: [], commands: [], error: `${path} could not be read` } : void 0;
    }
    if (this.edited.has(path)) return parseScript(path, text);
    return cached(this.cache.scripts, `${this.tree.files.get(path)} ${path}`, () => parseScript(path, text));
  }
  /** The commands, run or not, in which some argument has this text. */
  commandsMentioning(text) {
    const paths = cached(
      this.#mentions,
      text,
      () => [...this.tree.files.keys()].filter((path) => isCMake(path) && this.textAt(path)?.includes(text))
    );
    return paths.flatMap((path) => this.scriptAt(path)?.commands ?? []).filter((command) => command.tokens.some((token) => token.text.includes(text)));
  }
  text(absolute) {
    return this.textAt(repositoryPath(absolute) ?? "");
  }
  script(absolute) {
    return this.scriptAt(repositoryPath(absolute) ?? "");
  }
  /** Differs between two commits if the file's content does. */
  versionOf(absolute) {
    return this.tree.files.get(repositoryPath(absolute) ?? "") ?? absolute;
  }
  isFile(absolute) {
    return this.tree.files.has(repositoryPath(absolute) ?? "");
  }
  isDirectory(absolute) {
    if (absolute === "") return false;
    const path = isUnknown(absolute) ? void 0 : repositoryPath(absolute);
    return path === void 0 ? void 0 : this.#folders.has(path);
  }
  exists(absolute) {
    return this.isFile(absolute) || this.isDirectory(absolute);
  }
  /** As `file(GLOB)` and `file(GLOB_RECURSE)`. Undefined where the pattern leads outside the repository. */
  glob(pattern, recurse, spend) {
    const relative2 = isUnknown(pattern) ? void 0 : repositoryPath(pattern);
    if (relative2 === void 0) return void 0;
    const segments = relative2.split("/");
    let found = [""];
    segments.forEach((segment, index) => {
      const isDeep = recurse && index === segments.length - 1;
      const matches = segmentMatcher(segment);
      const entries = found.flatMap(
        (folder) => isDeep ? this.#filesBelow(folder) : this.#folders.get(folder) ?? []
      );
      spend(entries.length * 20);
      found = entries.filter((entry) => matches(entry.slice(entry.lastIndexOf("/") + 1)));
    });
    return found.sort().map((path) => this.absolute(path));
  }
  #filesBelow(folder) {
    return (this.#folders.get(folder) ?? []).flatMap(
      (entry) => this.#folders.has(entry) ? this.#filesBelow(entry) : [entry]
    );
  }
  get #folders() {
    if (this.#children) return this.#children;
    const children = /* @__PURE__ */ new Map();
    for (let path of this.tree.files.keys()) {
      for (let isNew = true; isNew && path !== ""; path = folderOf(path)) {
        isNew = !children.has(folderOf(path));
        addTo(children, folderOf(path), path);
      }
    }
    return this.#children = children;
  }
  /** Code that reads one file of a folder often reads them all, so the second such read takes its neighbours too. */
  #loadLate(path) {
    const folder = folderOf(path);
    const neighbours = this.#readFolders.has(folder) ? this.#folders.get(folder) ?? [] : [];
    this.#readFolders.add(folder);
    if (this.#lateReads++ < MOST_LATE_READS) this.#load([path, ...neighbours]);
  }
  #load(paths) {
    const { texts } = this.cache;
    const idOf = (path) => this.tree.files.get(path) ?? "";
    for (const [path, content] of this.tree.read(paths.filter((path2) => !texts.has(idOf(path2))))) {
      if ((this.cache.bytes += content.length) > LIMITS.cmakeFileBytes)
        throw new LimitError(`the CMake code and what it reads are over the limit of ${inMiB(LIMITS.cmakeFileBytes)}`);
      texts.set(idOf(path), content.toString());
    }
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
    const only = (side, these, others) => [...these].filter(([key]) => file.path !== file.oldPath || !others.has(key)).map(([, command]) => ({ command, side }));
    return [...only("head", after, before), ...only("base", before, after)];
  });
}
function keyed(commands) {
  const counts = /* @__PURE__ */ new Map();
  return new Map(
    commands.map((command) => {
      const key = [command, ...enclosingBlocks(command)].map((step) => spellingOf(step).slice(0, step === command ? void 0 : 500)).join("\n");
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${counts.get(key)} ${key}`, command];
    })
  );
}

// src/cmake/commands/arguments.ts
import { posix as posix3 } from "node:path";
var wordsOf = (args) => args.map((arg) => arg.text);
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
function resolvePath(base, path) {
  return path.startsWith(UNKNOWN) || path.startsWith("$<") ? path : posix3.resolve("/", base, path);
}
var inSourceDir = (cmake, path) => resolvePath(cmake.model.directory.source, path);
var inBinaryDir = (cmake, path) => resolvePath(cmake.model.directory.binary, path);

// src/cmake/commands/outside.ts
var WITHOUT_EFFECT_ON_BUILDING = [
  "message",
  "install",
  "export",
  "mark_as_advanced",
  "source_group",
  "enable_testing",
  "set_tests_properties",
  "gtest_discover_tests",
  "gtest_add_tests",
  "catch_discover_tests",
  "configure_package_config_file",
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
var PROBE_SETTINGS = ["FLAGS", "DEFINITIONS", "INCLUDES", "LIBRARIES", "LINK_OPTIONS"].map(
  (name) => `CMAKE_REQUIRED_${name}`
);
var hasNoEffectOnBuilding = (name) => name === "add_test" || WITHOUT_EFFECT_ON_BUILDING.includes(name);
var ignore = () => void 0;
var unknownCommand = (cmake, args) => {
  const target = cmake.model.find(args[0]?.text ?? "");
  for (const name of PROBE_SETTINGS) cmake.get(name);
  args.forEach((arg, index) => {
    const isOutput = args[index - 1]?.text.endsWith("_VARIABLE");
    const mayBeOutput = /^[A-Za-z_][\w-]*$/.test(arg.text) && !cmake.get(arg.text) && !cmake.model.find(arg.text);
    if (isOutput) cmake.set(arg.text, UNKNOWN_VALUE);
    else if (mayBeOutput) cmake.set(arg.text, UNKNOWN_VALUE, "cache");
  });
  cmake.model.noteEffect(args, target ?? "directory", true);
};
var findOnMachine = (cmake, args) => {
  const [output] = args;
  if (output && !cmake.get(output.text)?.length) cmake.set(output.text, UNKNOWN + output.text, "cache");
  cmake.model.noteEffect(args, "directory");
};
var findPackage = (cmake, args) => {
  const [name = "", ...words] = wordsOf(args);
  cmake.packages.add(name.toUpperCase().replace(/_.*/, ""));
  for (const prefix of [name, name.toUpperCase()])
    cmake.set(`${prefix}_FOUND`, words.includes("REQUIRED") ? "TRUE" : UNKNOWN_VALUE);
  cmake.model.noteEffect(args, "directory");
};
var outsideCommands = {
  ...Object.fromEntries(WITHOUT_EFFECT_ON_BUILDING.map((name) => [name, ignore])),
  ...Object.fromEntries(
    ["find_library", "find_program", "find_path", "find_file"].map((name) => [name, findOnMachine])
  ),
  ...Object.fromEntries(
    ["find_package", "pkg_check_modules", "pkg_search_module", "fetchcontent_declare"].map((name) => [
      name,
      findPackage
    ])
  )
};

// src/cmake/platforms.ts
var unknown = (names2) => Object.fromEntries(names2.map((name) => [name, UNKNOWN + name]));
var OF_THE_MACHINE = unknown([
  "CMAKE_BUILD_TYPE",
  "CMAKE_GENERATOR",
  "CMAKE_COMMAND",
  "CMAKE_CTEST_COMMAND",
  "CMAKE_SYSTEM_PROCESSOR",
  "CMAKE_HOST_SYSTEM_PROCESSOR",
  "CMAKE_SYSTEM_VERSION",
  "CMAKE_SIZEOF_VOID_P",
  "CMAKE_INSTALL_PREFIX",
  "CMAKE_AR",
  "CMAKE_LINKER",
  "CMAKE_THREAD_LIBS_INIT",
  "CMAKE_COMPILER_IS_GNUCC",
  "CMAKE_COMPILER_IS_GNUCXX",
  "CMAKE_VERSION",
  "CMAKE_MAJOR_VERSION",
  "CMAKE_MINOR_VERSION",
  ...["C", "CXX"].flatMap((language) => ["", "_ID", "_VERSION"].map((suffix) => `CMAKE_${language}_COMPILER${suffix}`))
]);
var system = (name, ...flags) => ({
  CMAKE_SYSTEM_NAME: name,
  CMAKE_HOST_SYSTEM_NAME: name,
  ...Object.fromEntries(
    flags.flatMap((flag) => [
      [flag, "1"],
      [`CMAKE_HOST_${flag}`, "1"]
    ])
  )
});
var PLATFORMS = {
  linux: { ...system("Linux", "UNIX", "LINUX"), CMAKE_DL_LIBS: "dl", CMAKE_SHARED_LIBRARY_SUFFIX: ".so" },
  macos: { ...system("Darwin", "UNIX", "APPLE"), CMAKE_SHARED_LIBRARY_SUFFIX: ".dylib" },
  windows: { ...system("Windows", "WIN32"), CMAKE_EXECUTABLE_SUFFIX: ".exe", CMAKE_SHARED_LIBRARY_SUFFIX: ".dll" },
  wasm: { ...unknown(["CMAKE_SYSTEM_NAME", "EMSCRIPTEN", "WASI"]), UNIX: "1" }
};
var ANY_PLATFORM = unknown([
  "CMAKE_SYSTEM_NAME",
  "CMAKE_HOST_SYSTEM_NAME",
  "UNIX",
  "LINUX",
  "APPLE",
  "WIN32",
  "MSVC",
  "MINGW"
]);
function platformVariables(platform, options) {
  const toolchain = platform === "windows" && !options.MINGW ? { MSVC: "1", ...unknown(["MSVC_VERSION"]) } : {};
  return { ...OF_THE_MACHINE, ...platform ? PLATFORMS[platform] : ANY_PLATFORM, ...toolchain };
}
var isPlatformVariable = (name) => name in ANY_PLATFORM || name === "CYGWIN" || name === "ANDROID";

// src/classify/settings.ts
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
function changedSetting(context, build, targets, counts = () => true) {
  if (context.filesThatAre("cmake", "other", "header").length === 0) return void 0;
  const byLibrary = /* @__PURE__ */ new Map();
  const differenceIn = (library) => cached(
    byLibrary,
    library,
    () => build.base.targets.has(library) ? firstDifference((graph) => passedOnBy(graph.targets.get(library)).filter(counts), build) : void 0
  );
  return firstOf(targets, (name) => {
    const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
    if (!before || !after) return atCMake(context, "head", after?.site, say`This PR adds ${name} to the build.`);
    if (before.type !== after.type)
      return atCMake(context, "head", after.site, say`This PR changes what kind of target ${name} is.`);
    const difference = firstDifference((graph) => effectsOn(graph, name).filter(counts), build) ?? // The order of flags matters too.
    firstDifference((graph) => ownEffects(graph, name).filter(counts), build, true) ?? // Two libraries may pass on the same words, which hides the loss of one.
    firstOf(build.head.closureOf(after).keys(), differenceIn);
    if (!difference) return void 0;
    const { side, effect } = difference;
    return atCMake(
      context,
      side,
      effect.site,
      say`This PR changes how ${name} is built, through ${`${effect.site.name}()`}.`
    );
  });
}
function firstDifference(effectsIn, build, isOrdered = false) {
  const distinct = (side) => uniqueBy(effectsIn(build[side]), ({ text }) => text);
  const effects = { base: distinct("base"), head: distinct("head") };
  return firstOf(["head", "base"], (side) => {
    const others = effects[side === "head" ? "base" : "head"].map(({ text }) => text);
    const known2 = new Set(others);
    const effect = effects[side].find(({ text }, index) => isOrdered ? others[index] !== text : !known2.has(text));
    return effect && { side, effect };
  });
}

// src/classify/cmake-impact.ts
function mayActOn(command, graph, targets) {
  if (hasNoEffectOnBuilding(command.name)) return false;
  if (baseName(command.file) !== "CMakeLists.txt") return true;
  const words = command.tokens.map((token) => token.text);
  if (words.some((word) => word === "CACHE" || word === "PARENT_SCOPE") || /^(?:target_|set_)/.test(command.name) && words.slice(0, 2).some((word) => targets.includes(graph.find(word)?.name ?? "")))
    return true;
  return targets.some(
    (name) => isWithin(graph.targets.get(name)?.folder ?? "", folderOf(command.file)) || graph.targets.get(name)?.sources.some((source) => source.origin?.command.file === command.file)
  );
}
function withChangedConditionsInDoubt(build, targets) {
  const { configuration, project } = build;
  const conditions = project.changedCommands.filter(({ command }) => mayActOn(command, build.head, targets)).flatMap(({ command }) => [command, ...enclosingBlocks(command)]).filter((command) => /^(?:if|elseif|option)$/.test(command.name));
  const isKnown = (name) => name in configuration.options || isPlatformVariable(name) || name === "BUILD_SHARED_LIBS";
  const names2 = conditions.flatMap(
    (command) => command.tokens.filter((token) => token.kind === "unquoted").flatMap((token) => identifiersIn(token.text))
  ).filter((name) => !isKnown(name) && !/^(?:NOT|AND|OR)$/.test(name));
  return names2.length > 0 ? build.with({ doubts: { ...configuration.doubts, variables: new Set(names2) } }) : void 0;
}
function cmakeImpact(context, build, targets) {
  const [problem] = [
    ...build.head.facts.problems,
    ...build.project.changedCommands.length > 0 ? build.base.facts.problems : []
  ];
  if (problem) return { text: say`The CMake code could not be read whole: ${problem}.` };
  const doubted = withChangedConditionsInDoubt(build, targets);
  const setting = changedSetting(context, build, targets) ?? (doubted && changedSetting(context, doubted, targets));
  if (setting) return doubt(setting);
  const unseen = build.project.changedCommands.find(
    ({ command, side }) => !build[side].facts.executed.has(command) && mayActOn(command, build.head, targets)
  );
  return unseen && doubt(
    atCMake(
      context,
      unseen.side,
      unseen.command,
      say`This PR changes CMake code whose effect on this build could not be worked out.`
    )
  );
}

// src/classify/impact.ts
var SCRIPT = /\.(?:sh|bash|ps1|bat|cmd|py|pl|mk|toolchain|patch|lock|map|lds?|exports|rsp|s|asm)$|(?:^|\/)(?:Makefile|configure)$/i;
function sourcesBehind(build, name) {
  const target = build.head.targets.get(name);
  const targets = target ? [target, ...[...build.head.closureOf(target).values()].flatMap((route) => route.target ?? [])] : [];
  return {
    targets: targets.map((each) => each.name),
    sources: unique(targets.flatMap((each) => each.sources.map((source) => source.path)))
  };
}
function impactOn(context, build, subject) {
  if (context.change.gap) return incompleteChange(context.change.gap);
  let known2;
  const reach = () => known2 ??= build.project.includes.reach([
    ...subject.sources.filter((path) => !path.startsWith("/")),
    ...forcedIncludes(build, subject)
  ]);
  const file = context.files.find((changed) => mayAffect(context, build, subject, changed, reach));
  if (file) return doubt(blameFile(file, say`This PR changes ${file.path}, which may bear on it.`));
  const [unreadable] = known2 ? [...build.project.snapshots.head.unreadable].filter((path) => known2?.files.has(path)) : [];
  if (unreadable) return { text: say`${unreadable} could not be read.` };
  return cmakeImpact(context, build, subject.targets) ?? changedRule(context, build, subject, reach);
}
function forcedIncludes({ head, project }, { targets }) {
  const effects = targets.flatMap((name) => effectsOn(head, name)).filter(({ text }) => /precompile|-include|[-/]FI/i.test(text));
  const names2 = unique(
    effects.flatMap(({ text }) => text.split(/[\s<>"=]+/)).filter(isCode).map((word) => baseName(word).replace(/^(?:FI|-include)/, ""))
  );
  return names2.flatMap((name) => project.includes.filesEndingIn(name));
}
function changedRule(context, build, subject, reach) {
  if (build.project.changedCommands.length === 0) return void 0;
  const spelled = ({ outputs, inputs, words, target }) => JSON.stringify([outputs, inputs, words, target]);
  return firstOf(["head", "base"], (side) => {
    const others = new Set(build[side === "head" ? "base" : "head"].facts.rules.map(spelled));
    const changed = build[side].facts.rules.filter((rule2) => !others.has(spelled(rule2)));
    const usesGenerated = () => subject.usesGeneratedCode && generatedFilesOf(build, subject, reach).length > 0;
    const rule = changed.find(
      ({ target, outputs }) => subject.targets.includes(target ?? "") || outputs.length > 0 && usesGenerated()
    );
    return rule && doubt(atCMake(context, side, rule.site, say`This PR changes a custom command, which may bear on it.`));
  });
}
function mayAffect(context, build, subject, file, reach) {
  const { base, head } = build.project.snapshots;
  const role = context.roleOf(file);
  const paths = pathsOf(file);
  if (role === "ci" || !paths.some((path) => base.files.has(path) || head.files.has(path))) return true;
  if (role === "cmake") return false;
  const isReached = () => {
    if (paths.some((path) => subject.sources.includes(path) || /\.(?:cppm|ixx)$/.test(path))) return true;
    if (isSource(file.path) && build.head.ownersOf(file.path).length > 0) return false;
    const { files, outside } = reach();
    return files.has(file.path) || role === "header" && outside.has("") || [...outside].some((name) => baseName(name) === baseName(file.oldPath));
  };
  if (role === "source" || role === "header") {
    const edit = context.codeEdit(file);
    if (edit && isReached() && (edit.opaque || (subject.matters?.(edit) ?? true))) return true;
    return edit !== void 0 && subject.usesGeneratedCode && feedsGenerator(build, subject, paths, reach);
  }
  if (role === "other" && (isReached() || SCRIPT.test(file.path) && !isInTestFolder(file.path))) return true;
  const isNamedInSettings = subject.targets.some(
    (name) => build.head.targets.get(name)?.effects.some((effect) => effect.text.includes(baseName(file.path)))
  );
  return isNamedInSettings || (file.path.endsWith(".td") ? subject.usesGeneratedCode && generatedFilesOf(build, subject, reach).length > 0 : feedsGenerator(build, subject, paths, reach));
}
function generatedFilesOf(build, subject, reach) {
  const names2 = new Set([...reach().outside, ...subject.sources].map(baseName));
  return build.head.facts.rules.flatMap((rule) => rule.outputs).filter((output) => names2.has(baseName(output)));
}
function feedsGenerator(build, subject, paths, reach) {
  const { head } = build;
  const isInput = (word) => paths.some((path) => repositoryPath(word) === path || word.endsWith(`/${baseName(path)}`));
  const owners = paths.flatMap((path) => head.ownersOf(path).map(({ target }) => target.name));
  const runsOwner = (word) => {
    const program = head.programNamed(word) ?? head.find(baseName(word));
    return program?.type === "executable" && owners.some((owner) => head.prerequisitesOf(program).has(owner));
  };
  const isTableGen = owners.some((owner) => /tblgen|TableGen/.test(owner));
  const fed = head.facts.rules.filter(
    (rule) => isTableGen && rule.words[0]?.endsWith("_TABLEGEN") || [...rule.inputs, ...rule.words].some((word) => isInput(word) || owners.length > 0 && runsOwner(word))
  );
  if (fed.length === 0) return false;
  const used = generatedFilesOf(build, subject, reach);
  const feeders = head.facts.rules.filter((rule) => rule.outputs.some((output) => used.includes(output))).flatMap((rule) => rule.inputs);
  return fed.some((rule) => rule.outputs.some((output) => used.includes(output) || feeders.includes(output)));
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

// src/change/code-edits.ts
function codeEditOf(file) {
  const results = (file.hunks ?? []).map(editedCode);
  const lines = results.flatMap((result) => result.lines);
  const opaque = !file.hunks || results.some((result) => result.spillsOver);
  if (lines.length === 0 && !opaque && file.status === "modified") return void 0;
  const names2 = (kind) => new Set(lines.filter((line) => line.kind === kind).flatMap((line) => identifiersIn(line.text)));
  const [added, removed] = [names2("+"), names2("-")];
  const without = (all2, others) => new Set([...all2].filter((name) => !others.has(name)));
  return { file, lines, newNames: without(added, removed), lostNames: without(removed, added), opaque };
}
function editedCode(hunk) {
  const before = codeOf(hunk.lines.filter((line) => line.kind !== "+"));
  const after = codeOf(hunk.lines.filter((line) => line.kind !== "-"));
  const spillsOver = before.endsInComment !== after.endsInComment;
  if ([...before.code.values()].join("\n") === [...after.code.values()].join("\n")) return { lines: [], spillsOver };
  const lines = [];
  for (const line of hunk.lines) {
    const [oldCode, newCode] = [before.code.get(line), after.code.get(line)];
    if (oldCode === newCode) continue;
    if (oldCode) lines.push({ ...line, kind: "-", text: oldCode });
    if (newCode) lines.push({ ...line, kind: "+", text: newCode });
  }
  return { lines, spillsOver };
}
function codeOf(lines) {
  const code = /* @__PURE__ */ new Map();
  let state = startsInComment(lines) ? "block" : "code";
  for (const line of lines) {
    const { text } = line;
    let kept = "";
    let quote = "";
    for (let at = 0; at < text.length && state !== "line"; at++) {
      const pair = text.slice(at, at + 2);
      if (state === "block") {
        if (pair === "*/") [state, at, kept] = ["code", at + 1, `${kept} `];
      } else if (!quote && (pair === "//" || pair === "/*")) {
        [state, at] = [pair === "//" ? "line" : "block", at + 1];
      } else if (quote && text[at] === "\\") {
        [kept, at] = [kept + pair, at + 1];
      } else {
        const char = text.charAt(at);
        if (char === quote) quote = "";
        else if (!quote && (char === '"' || char === "'")) quote = char;
        kept += char;
      }
    }
    if (state === "line" && !text.endsWith("\\")) state = "code";
    if (kept.trim()) code.set(line, kept.trim());
  }
  return { code, endsInComment: state !== "code" };
}
function startsInComment(lines) {
  const end = lines.findIndex((line) => line.text.includes("*/"));
  const opening = end < 0 ? lines : lines.slice(0, end + 1);
  return opening.length > 0 && opening.every((line) => /^\s*\*(?:\s|\/|$)/.test(line.text) && !line.text.trimEnd().endsWith(";"));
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
function wordsOf2(hunk, side) {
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
    (side) => (file.hunks ?? []).flatMap((hunk) => wordsOf2(hunk, side))
  );
  const keyOf = ({ text, subject, role }) => [text, subject, role === "unclear" ? "link" : role].join("\n");
  const without = (words, others) => {
    const counts = /* @__PURE__ */ new Map();
    for (const word of others) counts.set(keyOf(word), (counts.get(keyOf(word)) ?? 0) + 1);
    const isSpare = (word) => {
      const left = counts.get(keyOf(word)) ?? 0;
      counts.set(keyOf(word), left - 1);
      return left <= 0;
    };
    return [
      ...words.filter((word) => word.line.kind === " "),
      ...words.filter((word) => word.line.kind !== " ")
    ].filter(isSpare);
  };
  const spelled = (words) => words.filter((word) => word.role !== "ordering").map((word) => word.text).join(" ");
  return {
    added: without(after, before),
    removed: without(before, after),
    differs: spelled(before) !== spelled(after)
  };
}

// src/classify/context.ts
var Context = class {
  constructor(change, config, project) {
    this.change = change;
    this.project = project;
    this.files = change.files.filter((file) => !pathsOf(file).every((path) => config.isIgnored(path)));
  }
  change;
  project;
  /** The changed files, less those that the project says cannot affect a build. */
  files;
  /** Forty targets that lack one source need its fix worked out once. */
  fixes = /* @__PURE__ */ new Map();
  #codeEdits = /* @__PURE__ */ new Map();
  #cmakeEdits = /* @__PURE__ */ new Map();
  #roles = /* @__PURE__ */ new Map();
  /** A source that is renamed to a document was a source. */
  roleOf(file) {
    return cached(
      this.#roles,
      file,
      () => pathsOf(file).map(roleOf).find((role) => role !== "docs") ?? "docs"
    );
  }
  filesThatAre(...roles) {
    return this.files.filter((file) => roles.includes(this.roleOf(file)));
  }
  codeEdit(file) {
    return cached(this.#codeEdits, file, () => codeEditOf(file));
  }
  codeEditsIn(...roles) {
    return this.filesThatAre(...roles).flatMap((file) => this.codeEdit(file) ?? []);
  }
  cmakeEdit(file) {
    return cached(this.#cmakeEdits, file, () => cmakeEditOf(file));
  }
  /** The changed file that a path in a log names, whether the log gives more of the path or less. */
  changedFile(logged) {
    const path = this.project?.fileNamed(logged) ?? withoutLeadingDots(withSlashes(logged));
    const isExact = this.project?.snapshots.head.files.has(path);
    return this.change.files.find(
      (file) => pathsOf(file).some((own2) => isExact ? own2 === path : endsWithPath(path, own2) || endsWithPath(own2, path))
    );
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
};
function mentions(text, word) {
  for (let at = word === "" ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!/[\w-]/.test(text.charAt(at + word.length)) && !/\w/.test(text.charAt(at - 1))) return true;
  }
  return false;
}

// src/llvm/runtimes.ts
var RUNTIMES_DRIVER = /^(?:llvm\/)?runtimes\/CMakeLists\.txt$/;
var HOST_OUTPUT = /^(?:bin|tools|unittests)[/\\]|^lib[/\\](?:lib)?(?:LLVM|clang[A-Z-]|lld|MLIR)/;
var LOCAL_COMMANDS = /* @__PURE__ */ new Set([
  "set",
  "list",
  "string",
  "if",
  "elseif",
  "else",
  "endif",
  "foreach",
  "endforeach",
  "message",
  "add_dependencies"
]);
var HOST_TOOL = /^(?:opt|llc|clang|lld|llvm-[\w-]+|clang-[\w-]+|prepare_builtins)$/;
function isRuntimesOnly(path, edits, failingOutput) {
  const isLocal = ({ command = "", text }) => LOCAL_COMMANDS.has(command) && text !== "CACHE" && text !== "PARENT_SCOPE";
  return RUNTIMES_DRIVER.test(path) && HOST_OUTPUT.test(failingOutput ?? "") && edits.every(isLocal);
}
var mayBeHostTool = (target, context) => HOST_TOOL.test(target) && (context === "" || /runtimes|libclc|compiler-rt|libcxx|libc\/|offload|openmp|flang-rt|libsycl/.test(context));

// src/classify/out-of-reach.ts
var ABOUT_DOCS = /(?:^|[\W_])(?:docs?|documentation|sphinx|doxygen|man|manpages?|html|readme|changelog|spell\w*|markdown\w*|release.?notes)(?:[\W_]|$)/i;
function isInert(context, file, failure) {
  const { detail, target, message, excerpt } = failure;
  if (pathsOf(file).some(
    (path) => [message, ...excerpt].some((line) => line.includes(baseName(path))) && (context.roleOf(file) !== "cmake" || detail.type === "cmake-error")
  ))
    return false;
  const role = context.roleOf(file);
  if (role === "docs")
    return !ABOUT_DOCS.test(target ?? "") && (file.status === "modified" || kindOf(failure) !== "configure");
  if (role === "source" || role === "header") return kindOf(failure) === "link" && context.codeEdit(file) === void 0;
  if (role !== "cmake" || !file.hunks || file.status !== "modified" || kindOf(failure) === "configure") return false;
  const { added, removed, differs } = context.cmakeEdit(file);
  const words = [...added, ...removed];
  if (words.length === 0) {
    const moved = file.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== " ");
    return !differs || "linker" in detail && detail.linker !== "gnu" && moved.every(
      (line) => /^\s*[\w:.+-]*\s*(?:#.*)?$/.test(line.text) && !/^\s*(?:PUBLIC|PRIVATE|INTERFACE|[A-Z]+_[A-Z_]+|DEPENDS|DEPS)\b/.test(line.text)
    );
  }
  if (kindOf(failure) !== "link") return false;
  return words.every((word) => word.command === "add_dependencies" || hasNoEffectOnBuilding(word.command ?? "")) || isRuntimesOnly(file.path, words, target);
}
function changeSummary({ change }, conclusion) {
  const [only, another] = change.files;
  return {
    text: say`This PR changes only ${listOf(change.files.map((file) => file.path))}, ${own(conclusion)}.`,
    file: another || only?.status === "removed" ? void 0 : only?.path
  };
}
function outOfReach(problem, evidence) {
  return {
    cause: "out-of-reach",
    problem,
    evidence,
    nextStep: say`Re-run the job. If it fails again, the base branch is broken: update this branch once that is fixed.`
  };
}
function outOfReachOfTarget(context, target, problem, evidence = []) {
  return outOfReach(problem, [...evidence, changeSummary(context, say`and nothing that ${target} compiles or links`)]);
}
function outOfReachByDiff(context, failure, problem) {
  const { change, files } = context;
  if (change.gap || change.files.length === 0 || !files.every((file) => isInert(context, file, failure) && !isReadByBuild(context, file)))
    return void 0;
  return outOfReach(problem, [changeSummary(context, say`and nothing there can affect this step`)]);
}
function isReadByBuild(context, file) {
  const files = context.roleOf(file) === "docs" ? context.project?.files("head") : void 0;
  const name = baseName(file.oldPath);
  return files !== void 0 && files.commandsMentioning(name).some(
    (command) => !hasNoEffectOnBuilding(command.name) && !command.tokens[0]?.text.startsWith("CPACK_") && command.tokens.some(
      (token) => token.text.endsWith(name) && file.oldPath.endsWith(token.text.replace(/^.*\}\/|^(?:\.\.\/)+/, ""))
    )
  );
}

// src/classify/link/system-libraries.ts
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
    ([symbols, , only]) => symbols.test(name) && (!only || !platform || only === platform)
  )?.[1];
}

// src/classify/link/from-diff.ts
function symbolsProblem({ symbols }) {
  return say`${count(symbols.length, "undefined symbol")}: ${listOf(
    symbols.map((symbol) => shortName(symbol.name)),
    2
  )}`;
}
function partiesTo({ target, symbols }) {
  const paths = [...symbols.flatMap((symbol) => symbol.referencedBy), ...target ? [target] : []].map(withSlashes);
  return paths.map((path) => {
    const name = targetNameInObjectPath(path);
    return name ? { name: name.replace(/^obj\./, ""), folder: path.slice(0, Math.max(0, path.indexOf("/CMakeFiles/"))) } : { name: artifactStem(path.replace(/\(.*/, "")) };
  });
}
function partyOf(word, file, parties) {
  const { subject = "", command } = word;
  const folder = folderOf(file.oldPath);
  const namesTarget = subject !== "" && !subject.includes("${") && command !== "set" && command !== "list";
  const isNamed = (name) => name === subject || componentNameOf(name) === subject || name.endsWith(`_${subject}`) || name.replaceAll("-", "_") === subject;
  const isHere = ({ name, folder: own2 }) => baseName(file.oldPath) === "CMakeLists.txt" && (baseName(folder) === name || own2 !== void 0 && (own2 === "" ? folder === "" : endsWithPath(folder, own2)));
  return parties.find((party) => namesTarget ? isNamed(party.name) : isHere(party))?.name;
}
function judgeLinkFromDiff(context, failure) {
  const problem = symbolsProblem(failure);
  const systems = unique(failure.symbols.flatMap((symbol) => systemLibraryFor(symbol.name, failure.platform) ?? []));
  const provider = failure.detail.type === "undefined-symbols" ? failure.detail.provider : void 0;
  const library = provider ? artifactStem(provider) : systems[0];
  const hints = library ? [{ text: say`The symbols come from ${listOf(provider ? [library] : systems)}.` }] : [];
  const fix = library ? { library, target: partiesTo(failure)[0]?.name } : void 0;
  const found = removedLink(context, failure) ?? editedSymbol(context, failure, library) ?? outOfReachByDiff(context, failure, problem);
  if (found) return { ...found, evidence: [...found.evidence, ...hints], fix: found.fix ?? fix };
  const file = context.files.find((changed) => !isInert(context, changed, failure));
  const evidence = [
    ...hints,
    ...file ? [doubt(blameFile(file, say`This PR changes ${file.path}, which may bear on the link.`))] : [],
    ...whatIsMissing(context)
  ];
  if (context.project)
    evidence.push({
      text: say`No CMake target was found for ${failure.target ?? "this link"}. Giving the build's source folder and options may help.`
    });
  return undetermined(problem, evidence, {
    fix,
    ...library ? { nextStep: say`Check that the failing target links ${library}.` } : {}
  });
}
function removedLink(context, failure) {
  const parties = partiesTo(failure);
  const removals = context.filesThatAre("cmake").flatMap(
    (file2) => context.cmakeEdit(file2).removed.flatMap((word) => {
      const target2 = word.role === "link" || word.role === "unclear" ? partyOf(word, file2, parties) : void 0;
      return target2 ? [{ file: file2, word, target: target2 }] : [];
    })
  );
  const spelledInSymbols = (text2) => failure.symbols.some((symbol) => symbol.name.toLowerCase().includes(text2.replace(/^.*::/, "").toLowerCase()));
  const [first] = best(removals, ({ word }) => Number(spelledInSymbols(word.text)));
  if (!first) return void 0;
  const {
    word: { text, keyword, subject },
    target,
    file
  } = first;
  const isComponent = keyword === "LINK_COMPONENTS" || subject === "LLVM_LINK_COMPONENTS" || first.word.role === "unclear" && file.path.startsWith("llvm/");
  const library = isComponent ? `LLVM${text}` : text;
  const caveat = {
    text: say`This rests on the diff alone, which does not show whether another library still brings it.`
  };
  return {
    cause: "missing-link-dependency",
    problem: say`${target} does not link ${library}`,
    evidence: removals.slice(0, 3).map(
      (each) => blame(
        { file: each.file, line: each.word.line },
        say`This PR removes ${each.word.text} from the links of ${each.target}.`
      )
    ).concat(caveat),
    nextStep: say`Put ${text} back in the links of ${target}.`,
    fix: { library, target }
  };
}
function editedSymbol(context, failure, library) {
  const edits = context.codeEditsIn("source");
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
        const evidence = [blame({ file, line: head }, say`This PR removes the definition of ${shortName(name)}.`)];
        return {
          cause: "missing-definition",
          problem: say`nothing defines ${shortName(name)}`,
          evidence,
          nextStep: say`Restore the definition, or remove its uses.`
        };
      }
      const isUser = referencedBy.some((object) => baseName(object).includes(stemOf(file.path)));
      const use = library && isUser && newNames.has(word) ? lines.find((line) => line.kind === "+" && mentions(line.text, word)) : void 0;
      return use && library ? {
        cause: "missing-link-dependency",
        problem: symbolsProblem(failure),
        evidence: [blame({ file, line: use }, say`This PR adds a use of ${shortName(name)}.`)],
        nextStep: say`Link ${library} to the failing target.`
      } : void 0;
    });
  });
}

// src/cmake/graph/link-closure.ts
var passesEverythingOn = (target) => !["executable", "shared", "module"].includes(target.type);
function linkClosure(graph, start) {
  const routes = /* @__PURE__ */ new Map();
  for (const allowPossible of [false, true]) {
    const queue = [void 0];
    const visited = /* @__PURE__ */ new Set([start.name]);
    for (const previous of queue) {
      const from = previous ? previous.target : start;
      for (const { route, isFollowed } of from ? routesFrom(graph, from, previous) : []) {
        if (route.possible && !allowPossible || route.name === start.name) continue;
        const known2 = routes.get(route.name);
        if (!known2 || route.providesCode && !known2.providesCode) routes.set(route.name, route);
        if (isFollowed && !visited.has(route.name)) queue.push(route);
        if (isFollowed) visited.add(route.name);
      }
    }
  }
  return routes;
}
function* routesFrom(graph, from, previous) {
  const routeBy = (link2, providesCode, isMerged) => {
    const possible = link2.possible || Boolean(previous?.possible);
    return {
      name: link2.name,
      target: graph.targets.get(link2.name),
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
    const isObjectLibrary = graph.targets.get(link2.name)?.type === "object";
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

// src/cmake/graph/model.ts
var spelledName = (link2) => isUnknown(link2.name) ? link2.origin?.text ?? "a library" : link2.name;
var isOutside = (target) => !target || target.type === "imported";

// src/classify/link/lost-links.ts
var linksOf = (graph, name) => {
  const target = graph.targets.get(name);
  return target ? [...target.links, ...target.objectsOf] : [];
};
var formerLinks = ({ base }, user, libraries) => base.targets.get(user)?.links.filter((link2) => libraries.includes(link2.name) || libraries.includes(spelledName(link2))) ?? [];
function lostStep(context, build, route) {
  const steps = stepsOf(route);
  const survivor = ({ from, link: link2 }) => linksOf(build.head, from.name).find((other) => other.name === link2.name && (!other.possible || link2.possible));
  const removed = steps.findLast((step2) => !survivor(step2));
  const step = removed ?? steps.findLast((each) => survivor(each)?.visibility !== each.link.visibility) ?? route;
  const [library, holder] = [spelledName(step.link), step.from.name];
  const text = removed ? say`This PR removes ${library} from the links of ${holder}.` : say`After this PR, ${holder} no longer passes ${library} on.`;
  return blamedInCMake(context, atCMake(context, "base", step.link.origin, text));
}
function blamedInCMake(context, evidence) {
  if (evidence.guiltyLine !== void 0) return evidence;
  const edited = context.filesThatAre("cmake").filter((file2) => context.cmakeEdit(file2).differs);
  const file = edited.find(({ oldPath }) => oldPath === evidence.file) ?? (edited.length === 1 ? edited[0] : void 0);
  return file ? blameFile(file, evidence.text) : evidence;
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
  return targets.flatMap((each) => build.base.targets.get(each)?.sources ?? []).filter(({ path }) => !now.has(path));
}
function linksDiffer(build, name) {
  const spelled = (graph) => {
    const target = graph.targets.get(name);
    return [...target ? graph.prerequisitesOf(target) : []].flatMap((each) => linksOf(graph, each).map((link2) => `${each} ${link2.name} ${link2.visibility} ${link2.possible}`)).join("\n");
  };
  return spelled(build.base) !== spelled(build.head);
}

// src/classify/compile.ts
var NO_COMPILE_FLAG = /^(?:later )?(?:find_|pkg_|check_|try_|include |execute_process|set ENV\{|\w*link_(?:options|directories)|\w+ \w*(?:LINKER_FLAGS|LINK_FLAGS|OUTPUT_DIRECTORY|OUTPUT_NAME|RPATH))/;
function compiledSource({ command, target, locations }) {
  const object = withSlashes(target ?? "");
  const fromObject = targetNameInObjectPath(object) && object.replace(/(?:CMakeFiles\/)?[^/]+\.dir\/(?:(?:Debug|Release|RelWithDebInfo)\/)?/, "").replace(/\.(?:o|obj)$/, "").replaceAll("__/", "");
  return command?.split(/\s+/).map((word) => word.replace(/"/g, "")).findLast(isSource) ?? (fromObject && isSource(fromObject) ? fromObject : locations.findLast(({ file }) => isSource(file))?.file);
}
function compileUnit(context, failure) {
  const logged = compiledSource(failure);
  const build = logged === void 0 ? void 0 : context.project?.buildFor(failure);
  if (!build || logged === void 0) return void 0;
  const target = build.targetOf(failure);
  const source = build.project.fileNamed(logged) ?? target?.sources.find(
    ({ path }) => baseName(path) === baseName(logged) && build.project.snapshots.head.files.has(path)
  )?.path;
  if (source === void 0) return void 0;
  const targets = target ? [target.name] : unique(build.head.ownersOf(source).map((owner) => owner.target.name));
  return { build, sources: [source], targets };
}
function judgeCompileError(context, failure, problem = describe(failure)) {
  const [place] = failure.locations;
  const file = place && context.project?.fileNamed(place.file);
  const error = file ? [{ text: say`The compiler stops in ${baseName(file)}.`, file, line: place.line }] : [];
  const unit = compileUnit(context, failure);
  const cause = touchedInLog(context, failure) ?? (unit ? touchedInGraph(context, failure, unit) : touchedInDiff(context, failure));
  if (cause) {
    const isCrash = failure.detail.type === "compile-error" && failure.detail.crash;
    const nextStep2 = isCrash ? say`The compiler crashed on code that this PR changes: reword that code, and report the crash.` : say`Fix the compile error.`;
    return {
      cause: "compile-error",
      problem,
      evidence: [...error.filter((each) => each.file !== cause.file || each.line !== cause.line), cause],
      nextStep: nextStep2
    };
  }
  if (!unit || unit.targets.length === 0) {
    return outOfReachByDiff(context, failure, problem) ?? undetermined(problem, [
      ...error,
      { text: say`This PR touches no file that the error names.` },
      ...whatIsMissing(context)
    ]);
  }
  const reach = unit.build.project.includes.reach(unit.sources);
  const commented = context.files.find((changed) => reach.files.has(changed.path));
  const impact = (commented && doubt(blameFile(commented, say`This PR edits comments in ${commented.path}.`))) ?? impactOn(context, unit.build, { ...unit, usesGeneratedCode: true }) ?? relinking(context, unit.build, unit.targets);
  if (impact) return undetermined(problem, [...error, impact], { suspect: impact.file !== void 0 });
  return outOfReach(problem, [
    ...error,
    changeSummary(context, say`and not ${unit.sources[0] ?? ""}, a header that it reaches, or its flags`)
  ]);
}
function relinking(context, build, targets) {
  const name = targets.find((target) => linksDiffer(build, target));
  return name === void 0 ? void 0 : doubt(
    blamedInCMake(context, { text: say`This PR changes the libraries behind ${name}, which may bring flags.` })
  );
}
function describe({ message, detail }) {
  const text = message.replace(/^.{0,1000}?\berror\b[^:]{0,10}: /, "");
  return detail.type === "compile-error" && detail.crash ? say`the compiler crashed: ${text}` : say`compile error: ${text}`;
}
function touchedInLog(context, failure) {
  const source = compiledSource(failure);
  return firstOf(
    [...failure.locations, ...source ? [{ file: source, line: void 0 }] : []],
    ({ file: path, line: number }) => {
      const file = context.changedFile(path);
      const line = file && editedLines(file).find((edited) => edited.kind === "+" && edited.newLine === number);
      if (file && line) return blame({ file, line }, say`This PR wrote the line that the error points at.`);
      return file && context.codeEdit(file) ? blameFile(file, say`This PR changes ${file.path}.`) : void 0;
    }
  );
}
var namesInError = ({ message }) => [...message.matchAll(/['‘`"]([^'’"]{1,300})['’"]/g)].flatMap((match) => identifiersIn(match[1] ?? ""));
function touchedInGraph(context, failure, { build, sources, targets }) {
  const reach = build.project.includes.reach(sources);
  const edits = context.files.filter((file) => pathsOf(file).some((path) => reach.files.has(path))).flatMap((file) => context.codeEdit(file) ?? []);
  const names2 = namesInError(failure);
  const [edit] = best(
    edits,
    ({ lostNames, newNames }) => names2.filter((name) => lostNames.has(name) || newNames.has(name)).length
  );
  if (edit) {
    const text = say`This PR changes a header that it includes: ${chainOf(includeChain(reach, edit.file.path).map(baseName))}.`;
    const line = edit.lines.find((edited) => identifiersIn(edited.text).some((name) => names2.includes(name)));
    return line ? blame({ file: edit.file, line }, text) : blameFile(edit.file, text);
  }
  const listed = build.head.ownersOf(sources[0] ?? "").find(({ target }) => targets.includes(target.name));
  const wasListed = build.base.ownersOf(sources[0] ?? "").some(({ target }) => targets.includes(target.name));
  if (listed && !wasListed)
    return atCMake(context, "head", listed.source.origin, say`This PR adds the file to ${listed.target.name}.`);
  const lost = failure.detail.type === "missing-file" && firstOf(targets, (name) => lostInterface(build, name));
  return changedSetting(context, build, targets, ({ text }) => !NO_COMPILE_FLAG.test(text)) ?? (lost ? lostStep(context, build, lost) : void 0);
}
function touchedInDiff(context, failure) {
  const names2 = namesInError(failure);
  const dropped = firstOf(context.filesThatAre("header"), (file) => {
    const edit = context.codeEdit(file);
    const name = names2.find((candidate) => edit?.lostNames.has(candidate));
    const line = name && edit?.lines.find((edited) => edited.kind === "-" && identifiersIn(edited.text).includes(name));
    return line ? blame({ file, line }, say`This PR removes ${name}, which the error names.`) : void 0;
  });
  return dropped ?? firstOf(context.filesThatAre("cmake"), (file) => {
    const { added, removed } = context.cmakeEdit(file);
    const word = [...added, ...removed].find(
      (each) => /^target_(?:compile|include)_/.test(each.command ?? "") && partyOf(each, file, partiesTo(failure))
    );
    return word && blame({ file, line: word.line }, say`This PR changes the flags of ${word.subject ?? "the target"}.`);
  });
}

// src/classify/configure.ts
var WORDING = {
  "missing-target": ([name = ""]) => [
    say`CMake has no target ${name}`,
    say`Define or find ${name} in this configuration, or stop referring to it.`
  ],
  "missing-source": ([name = ""]) => [
    say`CMake cannot find, or has not been told of, ${name}`,
    say`Make the CMake list agree with the files.`
  ],
  "missing-package": ([name = ""]) => [
    say`CMake cannot find the package ${name}`,
    say`Install ${name} on the runner, or make it optional.`
  ],
  cycle: (names2) => [
    say`${listOf(names2)} depend on each other`,
    say`Remove one link of the cycle: only static libraries may form one.`
  ],
  other: (_, message) => [say`CMake error: ${message}`, say`Fix the CMake error.`]
};
var DECLARES = /^\s*(?:add_\w*(?:library|executable|tool|target|subdirectory|utility)|find_package|NAME|project)\b/i;
function judgeCMakeError(context, failure, kind, subjects) {
  const [problem, advice] = WORDING[kind](subjects, failure.message);
  const sites = failure.locations.slice(0, 4).map(({ file, line }) => ({ file: fileOfError(context, failure, file), line }));
  const evidence = sites.slice(0, 3).map((site, index) => ({
    text: index === 0 ? say`CMake stops in ${site.file}.` : say`It was called from ${site.file}.`,
    ...site
  }));
  const [subject = ""] = subjects;
  let nextStep2 = advice;
  if (kind === "missing-target") {
    evidence.push(...whereaboutsOfTarget(context, subject, sites.length > 0));
    if (mayBeHostTool(subject, [...sites.map((site) => site.file), failure.target ?? ""].join(""))) {
      evidence.push({
        text: say`An LLVM runtimes build is a CMake project of its own, where host tools are no targets. They are found through ${"LLVM_NATIVE_TOOL_DIR"}.`
      });
      nextStep2 = say`${own(advice)} In a runtimes build, pass ${"LLVM_NATIVE_TOOL_DIR"}.`;
    }
  }
  const cause = editOfSubject(context, failure, kind, subjects) ?? editOfSite(context, kind, sites);
  if (cause)
    return {
      cause: kind === "missing-target" ? "missing-target" : "cmake-error",
      problem,
      evidence: [...evidence.filter((each) => each.file !== cause.file || each.line !== cause.line), cause],
      nextStep: nextStep2
    };
  const onlyEditsCode = !context.change.gap && context.files.length > 0 && context.files.every((file) => file.status === "modified" && ["source", "docs"].includes(context.roleOf(file)));
  if (onlyEditsCode && (kind === "cycle" || kind === "missing-source" || kind === "missing-target" && !subject.includes("::"))) {
    return {
      cause: "broken-base",
      problem,
      evidence: [...evidence, changeSummary(context, say`and no CMake code`)],
      nextStep: UPDATE_THE_BRANCH
    };
  }
  const excuse = outOfReachByDiff(context, failure, problem);
  if (excuse) return { ...excuse, evidence: [...evidence, ...excuse.evidence] };
  const [edited] = context.filesThatAre("cmake", "ci");
  const lead = edited ? doubt(blameFile(edited, say`This PR changes ${edited.path}, though not where the error points.`)) : { text: say`Nothing in the change is tied to this error.` };
  return undetermined(
    problem,
    [...evidence, ...context.change.gap && !edited ? [] : [lead], ...whatIsMissing(context)],
    { nextStep: nextStep2 }
  );
}
function fileOfError({ project }, failure, file) {
  const inTree = project && `${project.buildFor(failure).configuration.sourceDir}/${file}`;
  return inTree && project.snapshots.head.files.has(inTree) ? inTree : project?.fileNamed(file) ?? file;
}
function whereaboutsOfTarget({ project }, name, hasSite) {
  if (!project) return [];
  const commands = project.files("head").commandsMentioning(name);
  const declares = ({ name: command, tokens }) => command.startsWith("add_") && !/dependencies|test$|subdirectory|custom_command/.test(command) && tokens[0]?.text === name;
  const declaration = commands.find(declares);
  const reference = hasSite ? void 0 : commands.find((command) => command.tokens.some((token) => token.text.includes(`:${name}>`)));
  return [
    ...reference ? [{ text: say`${`${reference.name}()`} refers to ${name}.`, ...placeOf(reference) }] : [],
    declaration ? {
      text: say`${name} is defined in ${declaration.file}, but was not part of this configuration.`,
      ...placeOf(declaration)
    } : { text: say`No command in the repository defines ${name} by that name.` }
  ];
}
function editOfSubject(context, failure, kind, subjects) {
  return firstOf(subjects, (subject) => {
    const name = kind === "missing-source" ? baseName(subject) : subject;
    const file = kind === "missing-source" ? context.change.files.find((changed) => changed.status !== "modified" && baseName(changed.oldPath) === name) : void 0;
    if (file)
      return blameFile(
        file,
        file.status === "added" ? say`This PR adds ${file.path}.` : say`This PR removes or renames ${file.oldPath}, which CMake still lists.`
      );
    const names2 = (text) => mentions(text, name) || kind === "cycle" && mentions(text, name.replace(/^LLVM/, ""));
    const build = kind === "missing-target" ? context.project?.buildFor(failure) : void 0;
    const former = build && !build.head.find(name) ? build.base.find(name) : void 0;
    if (former)
      return blamedInCMake(context, atCMake(context, "base", former.site, say`This PR removes the target ${name}.`));
    const removed = kind === "missing-target" ? context.findEdit(
      "-",
      ["cmake"],
      (text) => DECLARES.test(text) && (names2(text) || mentions(text, name.split("::")[0] ?? ""))
    ) : void 0;
    const added = context.findEdit("+", ["cmake"], names2);
    if (added) return blame(added, say`This PR adds the reference to ${name}.`);
    return removed && blame(removed, say`This PR removes what defined ${name}.`);
  });
}
function editOfSite(context, kind, sites) {
  return firstOf(sites, ({ file: path, line = 0 }) => {
    const file = context.changedFile(path);
    if (!file || !context.cmakeEdit(file).differs) return void 0;
    const command = context.project?.files("head").scriptAt(file.path)?.commands.find((each) => each.line <= line && line <= each.endLine);
    const edit = editWithin(context, "head", file.path, command?.line ?? line, command?.endLine ?? line);
    if (edit) return blame(edit, say`This PR changes the command that fails.`);
    return kind === "other" ? blameFile(file, say`This PR changes ${file.path}, where the error arises.`) : void 0;
  });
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
    const quote = text.charCodeAt(start);
    RAW_STRING_OPENING.lastIndex = start;
    const raw = text[start - 1] === "R" ? RAW_STRING_OPENING.exec(text) : null;
    if (raw) return this.#skipPast(`)${raw[1]}"`, start);
    const isDigitSeparator = quote === APOSTROPHE && /[\da-fA-F]'[\da-fA-F][^']/.test(text.slice(start - 1, start + 3));
    while (!isDigitSeparator && this.position < text.length) {
      const char = text.charCodeAt(this.position++);
      if (char === quote || char === NEWLINE) return;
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
    }
  }
  /** The name that a `#define` turns into this one. */
  spellingOf(name) {
    return this.#renames.get(name);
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
  let [start, isTemplate] = [0, false];
  while (looksLikeMacro(tokens[start]) && (looksLikeMacro(tokens[start + 1]) || tokens[start + 1] === "template" || CLASS_KEYS.has(tokens[start + 1] ?? "")))
    start++;
  while (tokens[start] === "template" && tokens[start + 1] === "<") {
    isTemplate ||= tokens[start + 2] !== ">";
    start = closingIndex(tokens, start + 1) + 1;
  }
  return { rest: tokens.slice(start), isTemplate };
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
  const { rest, isTemplate } = afterTemplateHeads(tokens);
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
    isInline: isTemplate || inClass && kind !== "declaration" || before.includes("inline") || before.includes("constexpr") && kind === "function",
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
    if (macro?.parameters && (this.#spellsWanted(tokens) || macro.body.includes("namespace"))) {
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
function cluesTo(symbol) {
  const word = keyWordOf(symbol);
  const owner = symbol.scope.length > 1 ? [symbol.scope.at(-1)?.name ?? ""] : [];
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
  async run(tree, paths) {
    const plain = new ClueSearch(this.#clues);
    const promising = [];
    for await (const [path, content] of tree.stream(paths.filter((path2) => !isSource(path2)))) {
      this.macros.collect(content.toString("latin1"));
      if (plain.wordsIn(content).size > 0) promising.push(path);
    }
    const search = new ClueSearch([...this.#clues, ...this.symbols.flatMap((symbol) => this.#cluesFromMacros(symbol))]);
    const always = this.symbols.map(keyWordOf);
    const entities = [];
    for await (const [path, content] of tree.stream([...promising, ...paths.filter(isSource)])) {
      const words = search.wordsIn(content);
      const ownPastes = content.includes("##") ? this.#ownPastesIn(content) : [];
      if (words.size === 0 && ownPastes.length === 0) continue;
      if (ownPastes.length > 0 || [...words].some((word) => this.macros.get(word)))
        for (const word of [...always, ...ownPastes]) words.add(word);
      for (const entity of scanSource(path, content.toString("latin1"), words, this.macros)) entities.push(entity);
    }
    return entities;
  }
  #ownPastesIn(content) {
    const own2 = new MacroTable();
    own2.collect(content.toString("latin1"));
    return this.symbols.flatMap(({ leaf }) => own2.callsThatPaste(leaf.name).flat());
  }
  #cluesFromMacros({ leaf }) {
    const spelling = this.macros.spellingOf(leaf.name);
    return [...spelling ? [[spelling]] : [], ...this.macros.callsThatPaste(leaf.name)];
  }
};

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
    for (const entity of spellings.flatMap((name) => this.#byName.get(name) ?? [])) {
      const scopeScore = symbol.kind === "c" && entity.isExternC ? 2 : fitOfScope(names(symbol.scope), entity);
      if (scopeScore === 0) continue;
      const fit = fitOfSignature(symbol, entity);
      const isEmittedElsewhere = entity.isInline && !(isSource(entity.file) && isTemplated(symbol));
      if (isDeclaration(symbol, entity) || isEmittedElsewhere) resolution.declarations.push(entity);
      else if (!fit || entity.isInternal) resolution.lookalikes.push(entity);
      else {
        const templates = fitOfTemplateArguments([...symbol.scope, symbol.leaf], [...entity.qualifiers, entity.leaf]);
        const isExact = fit.isExact && templates.isExact && scopeScore === 2;
        resolution.definitions.push({ entity, isExact, score: scopeScore * 100 + templates.score + fit.score });
      }
    }
    return resolution;
  }
  /** A vtable and its typeinfo are emitted with the class's first virtual function that is not inline. */
  #resolveVtable(symbol) {
    const path = [...symbol.scope, symbol.leaf];
    const members = (this.#byClass.get(symbol.leaf.name) ?? []).filter((entity) => fitOfScope(names(path), entity) > 0);
    const inline = new Set(members.filter((entity) => entity.isInline).map((entity) => entity.leaf.name));
    const declared = members.filter((entity) => entity.kind === "declaration" && entity.isVirtual);
    const key = declared.find((entity) => !inline.has(entity.leaf.name));
    const defined = members.filter((entity) => entity.kind === "function" && !entity.isInline);
    const isKey = ({ leaf, parameters = [] }) => leaf.name === key?.leaf.name && parameters.length === key.parameters?.length;
    const definitions = (key && !isTemplated(symbol) ? defined.filter(isKey) : defined).map((entity) => {
      const templates = fitOfTemplateArguments(path, entity.qualifiers);
      return {
        entity,
        isExact: isKey(entity) && templates.isExact,
        score: 200 + templates.score + Number(/^(?:~|anchor$)/.test(entity.leaf.name))
      };
    });
    return { definitions, lookalikes: [], declarations: key ? [key] : declared };
  }
  /** `template class Foo<Bar>;` defines every member of that class. */
  #instantiationsOf(symbol) {
    const path = symbol.kind === "vtable" ? [...symbol.scope, symbol.leaf] : symbol.scope;
    return path.flatMap((part, index) => {
      const candidates3 = part.templateArguments ? this.#byName.get(part.name) ?? [] : [];
      return candidates3.filter(
        (entity) => entity.kind === "instantiation" && !entity.parameters && fitOfScope(names(path.slice(0, index)), entity) > 0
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
    this.#search = new EntitySearch([...this.#symbols.values()].filter((symbol) => symbol !== void 0));
  }
  graph;
  generators;
  #symbols;
  #search;
  #entities = [];
  /** `changed` names files to read first and always, even among tests that no target compiles. */
  async search(tree, changed = []) {
    const built = new Set(
      [...this.graph.targets.values()].flatMap((target) => target.sources.map((source) => folderOf(source.path)))
    );
    const paths = [...tree.files.keys()].filter(
      (path) => isCode(path) && (!isInTestFolder(path) || built.has(folderOf(path)))
    );
    const topOf = (path) => path.split("/", 1)[0];
    const builtTops = new Set([...built].map(topOf));
    const otherProjects = new Set(
      paths.filter((path) => isSource(path) && path.includes("/") && !builtTops.has(topOf(path))).map(topOf)
    );
    const first = /* @__PURE__ */ new Set([...paths.filter((path) => !otherProjects.has(topOf(path))), ...changed.filter(isCode)]);
    this.#entities = await this.#search.run(tree, [...first]);
    const found = this.#locate(tree, this.#entities);
    if (otherProjects.size === 0 || [...found.values()].every(({ definitions }) => definitions.length > 0))
      return found;
    this.#entities = this.#entities.concat(
      await this.#search.run(
        tree,
        paths.filter((path) => !first.has(path))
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
    const generatedFiles = [...hints.values()].flat().map((hint) => hint.file);
    const includers = this.#includersOf(tree, unique(includedFiles), unique(generatedFiles));
    const written = ({ entity: { file, line, endLine, isConditional }, isExact }) => {
      const including = includers.filter(
        (includer) => includer.names.some((name) => file.endsWith(withoutLeadingDots(name)))
      );
      return {
        file,
        line,
        endLine,
        isExact,
        isConditional,
        sources: [...isSource(file) ? [file] : [], ...including.map((includer) => includer.path)]
      };
    };
    const generated = ({ file, macro }) => includers.filter(({ names: names2 }) => names2.some((name) => baseName(name) === file)).flatMap(({ path, text }) => {
      const offset = macro ? text.search(new RegExp(`define ${macro}\\b`)) : text.indexOf(file);
      const line = text.slice(0, offset).split("\n").length;
      return offset < 0 ? [] : [
        {
          file: path,
          line,
          endLine: line + 1,
          sources: [path],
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
    const rules = members.length === 0 ? [] : this.graph.facts.rules.filter((rule) => rule.outputs.some((output) => output.endsWith(".cpp.inc")));
    for (const [path, content] of tree.read(unique(rules.map((rule) => repositoryPath(rule.inputs[0] ?? "") ?? "")))) {
      const classes = this.generators.classesDefinedIn(content.toString());
      const outputs = rules.filter((rule) => repositoryPath(rule.inputs[0] ?? "") === path).flatMap((rule) => rule.outputs);
      for (const symbol of members) {
        const owner = symbol.kind === "vtable" ? symbol.leaf : symbol.scope.at(-1);
        if (classes.has(owner?.name ?? ""))
          hints.get(symbol)?.push(...outputs.map((output) => ({ file: baseName(output) })));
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
        (file) => this.graph.rulesFor(file).map((rule) => rule.folder.replace(/(?:^|\/)include(?:\/.*)?$/, ""))
      )
    ];
    const folders = unique(homes);
    const nearby = [...tree.files.keys()].filter(
      (path) => isSource(path) && folders.some((folder) => isWithin(path, folder)) && this.graph.ownersOf(path).length > 0
    );
    const search = new WordSearch([...wanted].map((name) => /\w+/.exec(stemOf(name))?.[0] ?? ""));
    const includers = [];
    for (const [path, content] of tree.read(nearby)) {
      const text = search.wordsIn(content).size > 0 ? content.toString("latin1") : "";
      const names2 = includesIn(text).filter((name) => wanted.has(baseName(name)));
      if (names2.length > 0) includers.push({ path, names: names2, text: generated.length > 0 ? text : "" });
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

// src/classify/link/presence.ts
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
    const isNamed = ({ path }) => baseName(path) === name || stemOf(path) === name;
    const compiling = () => [failing, ...[...graph.closureOf(failing).values()].flatMap((route) => route.target ?? [])].find(
      (target) => graph.compiledInto(target).some(({ source }) => isNamed(source))
    ) ?? failing;
    const holder = graph.targetFor(archive ?? reference) ?? (archive || isLibraryFile(reference) ? void 0 : compiling());
    if (!holder) return [];
    const compiled2 = graph.compiledInto(holder);
    const named = compiled2.filter(({ source }) => isNamed(source));
    return [{ target: holder, sources: (named.length > 0 ? named : compiled2).map(({ source }) => source.path) }];
  });
}

// src/classify/link/other-errors.ts
function judgeDuplicateSymbols(context, failure) {
  const problem = say`${listOf(
    failure.symbols.map((symbol) => shortName(symbol.name)),
    2
  )} is defined more than once`;
  const places = {
    text: say`The linker found it in ${listOf(failure.symbols[0]?.referencedBy.map(baseName) ?? [])}.`
  };
  const cause = addedDefinition(context, failure) ?? addedObject(context, failure);
  if (cause)
    return {
      cause: "duplicate-symbol",
      problem,
      evidence: [places, cause],
      nextStep: say`Keep one definition, or make the others ${"static"} or ${"inline"}.`
    };
  const judgement = judgeAnyLinkError(context, failure, problem);
  const isProven = judgement.cause === "out-of-reach" && context.project;
  return {
    ...judgement,
    evidence: [places, ...judgement.evidence],
    ...isProven ? { cause: "broken-base", nextStep: UPDATE_THE_BRANCH } : {}
  };
}
function addedDefinition(context, { symbols }) {
  const edits = context.codeEditsIn("source", "header");
  return firstOf(symbols.slice(0, 50), ({ name, referencedBy }) => {
    const symbol = parseSymbol(name);
    const word = symbol ? keyWordOf(symbol) : name;
    const holders = edits.filter(
      ({ file }) => context.roleOf(file) === "header" || referencedBy.length === 0 || referencedBy.some((object) => object.includes(baseName(file.path).replace(/\.\w+$/, ".")))
    );
    return firstOf(holders, ({ file, lines }) => {
      const isCall = (text) => text.endsWith(");") && symbol?.kind === "function";
      const line = lines.find(
        ({ kind, text }) => kind === "+" && mentions(text, word) && !isCall(text) && !text.startsWith("return ")
      );
      return line && blame({ file, line }, say`This PR adds or changes a definition of ${shortName(name)}.`);
    });
  });
}
function addedObject(context, failure) {
  const build = context.project?.buildFor(failure);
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
      return atCMake(context, "head", route.link.origin, say`This PR links ${route.name} to ${route.from.name}.`);
    const former = build.base.targets.get(user.target.name);
    const compiled2 = new Set(former && build.base.compiledInto(former).map(({ source }) => source.path));
    const added = build.head.compiledInto(user.target).find(({ source }) => user.sources.includes(source.path) && !compiled2.has(source.path));
    return added && atCMake(context, "head", added.source.origin, say`This PR adds ${added.source.path} to ${user.target.name}.`);
  });
}
function judgeMissingLibrary(context, failure, library) {
  const name = artifactStem(library);
  const problem = say`the linker cannot find the library ${name}`;
  const nextStep2 = say`Correct the name, or define or find ${name} before it is linked: CMake passes a name that is no target on to the linker.`;
  const added = context.findEdit(
    "+",
    ["cmake"],
    (text) => mentions(text, name) || mentions(text, `-l${name}`) || mentions(text, name.replace(/^LLVM/, ""))
  );
  if (added)
    return {
      cause: "missing-link-dependency",
      problem,
      evidence: [blame(added, say`This PR adds the link to ${name}.`)],
      nextStep: nextStep2
    };
  const removed = context.findEdit(
    "-",
    ["cmake"],
    (text) => mentions(text, name) && /add_\w*library|NAME|find_|add_subdirectory/i.test(text)
  );
  if (removed)
    return {
      cause: "missing-target",
      problem,
      evidence: [blame(removed, say`This PR removes or renames ${name}, and it is still linked.`)],
      nextStep: nextStep2
    };
  return judgeAnyLinkError(context, failure, problem);
}
function judgeAnyLinkError(context, failure, problem = say`the link failed: ${failure.message}`) {
  const build = context.project?.buildFor(failure);
  const target = build?.targetOf(failure);
  if (!build || !target)
    return outOfReachByDiff(context, failure, problem) ?? undetermined(problem, [{ text: say`Nothing in the change is tied to this error.` }, ...whatIsMissing(context)]);
  const behind = sourcesBehind(build, target.name);
  const listed = (side) => behind.targets.flatMap((name) => build[side].targets.get(name)?.sources.map((source) => source.path) ?? []).join();
  const isRelinked = linksDiffer(build, target.name) || listed("base") !== listed("head");
  const impact = impactOn(context, build, { ...behind, usesGeneratedCode: true }) ?? (isRelinked ? { text: say`This PR changes the sources or libraries behind ${target.name}.` } : void 0);
  return impact ? undetermined(problem, [impact]) : outOfReachOfTarget(context, target.name, problem);
}

// src/classify/link/unseen-definitions.ts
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
function withPresumedDefinition({ context, build, lostRoutes: lostRoutes2, lostSources: lostSources2 }, found) {
  const { base, head } = found;
  if (!head.symbol || base.definitions.length + head.definitions.length > 0) return found;
  const name = keyWordOf(head.symbol);
  const words = name.split("_").filter((word) => word.length >= SHORTEST_WORD);
  const longest = words.toSorted((a, b) => b.length - a.length)[0];
  if (!longest || lostSources2.length === 0 || lostRoutes2.length > 0) return found;
  const definitionIn = ({ path }) => {
    const text = build.project.files("base").textAt(path) ?? "";
    const isPasted = !mentions(text, name) && words.every((word) => text.includes(word));
    if (!isPasted || context.changedFile(path)?.status === "renamed") return void 0;
    const line = text.slice(0, text.indexOf(longest)).split("\n").length;
    return { file: path, line, endLine: line, sources: [path], isExact: false, isConditional: false, isPresumed: true };
  };
  const definition = firstOf(lostSources2.slice(0, MOST_SOURCES_READ), definitionIn);
  if (!definition) return found;
  const remains = build.project.snapshots.head.files.has(definition.file);
  return {
    base: { ...base, definitions: [definition] },
    head: remains ? { ...head, definitions: [definition] } : head
  };
}

// src/classify/link/cases.ts
function linkCaseOf(context, build, failure, target, linkLine) {
  const behind = sourcesBehind(build, target.name);
  return {
    context,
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
  const names2 = libraries.map((library) => spellingOf2(graph, library, former));
  const visibility = former[0]?.visibility ?? (target.type === "interface" ? "interface" : "private");
  const isOwn = (file) => file === target.site.file || isWithin(folderOf(file), target.folder) && file.endsWith("CMakeLists.txt");
  const siblings = target.links.filter(isLiteral).filter((link2) => !link2.possible && isOwn(link2.origin.command.file) && (areComponents || !link2.isComponent));
  const keywordBefore = ({ origin }) => origin.command.tokens.findLast((token) => token.start < origin.start && isKeyword(token, graph));
  const lists = [...groupBy(siblings, (link2) => keywordBefore(link2) ?? link2.origin.command).values()];
  const merit = ([link2]) => 4 * Number(link2?.isComponent ?? false) + 2 * Number(graph.targets.has(link2?.name ?? "")) + Number(link2?.visibility === visibility);
  for (const list of lists.sort((a, b) => merit(b) - merit(a)).slice(0, MOST_LISTS_TRIED)) {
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
      (link2) => link2.origin.command === other.site && Boolean(link2.isComponent) === (areComponents && other.links.some((own2) => own2.isComponent))
    )
  )[0];
  const keyword = peer && keywordBefore(peer)?.text;
  if (keyword) {
    const words = peer.isComponent ? components : names2;
    const empty = target.site.tokens.find((token) => token.text === keyword);
    yield empty ? words.map((word) => insertAfter(source, empty, word)) : [insertKeyword(source, target.site, keyword, words)];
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
function spellingOf2(graph, library, former) {
  const unknown2 = former.find((link2) => link2.name === library && isUnknown(library));
  if (unknown2) return spelledName(unknown2);
  const spelledAs = (links) => links.filter(isLiteral).filter((link2) => link2.name === library && !link2.isComponent).map((link2) => link2.origin.text).filter((text) => graph.find(text)?.name === library);
  const uses = groupBy(spelledAs([...graph.targets.values()].flatMap((target) => target.links)), (text) => text);
  return spelledAs(former)[0] ?? best([...uses], ([, all2]) => all2.length)[0]?.[0] ?? graph.targets.get(library)?.aliases.find((alias) => alias.includes("::")) ?? library;
}

// src/cmake/fix/add-source.ts
import { posix as posix4 } from "node:path";
function addSource(patcher, name, path) {
  const target = patcher.graph.targets.get(name);
  if (!target || !/^[\w./+-]+$/.test(path)) return false;
  return patcher.tryEach(
    candidates2(patcher, target, path),
    (graph) => graph.ownersOf(path).some((owner) => owner.target.name === name && !owner.source.possible)
  );
}
function* candidates2(patcher, target, path) {
  const listed = target.sources.filter(
    ({ path: other, origin, possible }) => isSource(other) && !possible && origin?.kind === "unquoted" && origin.text.endsWith(baseName(other))
  );
  const [neighbour] = best(
    listed,
    ({ path: other, origin }) => 2 * Number(folderOf(other) === folderOf(path)) + Number(!origin?.command.parent)
  );
  if (neighbour?.origin) {
    const { command, text } = neighbour.origin;
    const word = text.slice(0, -baseName(neighbour.path).length) + posix4.relative(`/${folderOf(neighbour.path)}`, `/${path}`);
    const list = unique(listed.flatMap(({ origin }) => origin?.command === command ? [origin] : []));
    yield [insertInList(patcher.textAt(command.file), list, word)];
  }
  const relative2 = posix4.relative(`/${target.folder}`, `/${path}`);
  yield [
    insertCommand(patcher.textAt(target.site.file), target.site, "target_sources", [
      nameAsDeclared(target),
      "PRIVATE",
      relative2
    ])
  ];
}

// src/classify/link/fixes.ts
var MOST_EDITS = 6;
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
function linkFix({ build, target }, verdicts) {
  const { head } = build;
  const needs = verdicts.flatMap(({ subject, lostBy, library: library2 = subject.head.owner?.name }) => {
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
  const requests = [...groupBy(needs, (need) => need.user)].map(([user, own2]) => ({
    user,
    libraries: roots(
      head,
      own2.map((need) => need.library)
    )
  })).sort((a, b) => Number(b.libraries.includes(library)) - Number(a.libraries.includes(library)));
  const canPatch = needs.every(
    (need) => head.targets.has(need.library) || formerLinks(build, need.user, [need.library]).length > 0
  );
  return { library, target: requests[0]?.user, needs: canPatch ? requests : void 0 };
}
function sourceFix({ context, build, target }, verdicts) {
  const linked = [
    target,
    ...[...build.head.closureOf(target).values()].flatMap(
      (route) => route.providesCode && route.target?.sources.length ? [route.target] : []
    )
  ];
  const homes = /* @__PURE__ */ new Map();
  for (const { subject } of verdicts) {
    const [path] = subject.head.definition?.sources ?? [];
    if (path === void 0 || homes.has(path)) continue;
    const included = includesIn(build.project.files("head").textAt(path) ?? "").map(stemOf);
    const merit = (candidate) => {
      const neighbours = candidate.sources.filter((source) => folderOf(source.path) === folderOf(path));
      if (candidate.name === subject.base.owner?.name) return 1e3;
      return 200 * Number(neighbours.some((source) => included.includes(stemOf(source.path)))) + 100 * Number(neighbours.length > 0) + (isWithin(path, candidate.folder) ? candidate.folder.split("/").length : -1);
    };
    homes.set(path, (best(linked, merit)[0] ?? target).name);
  }
  const [library] = homes.values();
  if (library === void 0) return void 0;
  return cached(context.fixes, JSON.stringify([[...homes], build.configuration]), () => {
    const patcher = build.newPatcher();
    const isWhole = homes.size <= MOST_EDITS && context.fixes.size < MOST_FIXES && [...homes].every(([path, home]) => addSource(patcher, home, path));
    return { library, target: library, ...isWhole ? patcher.result() : {} };
  });
}

// src/classify/link/new-use.ts
var ACTS_AT_A_DISTANCE = /^#|\\$|^[A-Z_]{6,}$|\b(?:namespace|extern)\b/;
var PLAIN_TYPES = /^(?:std|const|class|struct|enum|void|bool|char|short|int|long|unsigned|signed|float|double)$/;
function wordsOfUse({ whereabouts, symbol }) {
  const parsed = whereabouts.head.symbol;
  if (!parsed) return [symbol.name];
  const isMember = [...whereabouts.head.declarations, ...whereabouts.base.declarations].length > 0 && /^[A-Z]/.test(parsed.scope.at(-1)?.name ?? "");
  return [keyWordOf(parsed), ...isMember ? [parsed.scope.at(-1)?.name ?? ""] : []];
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
  const { context, build, target, users, symbol, whereabouts } = subject;
  const name = shortName(symbol.name);
  const before = build.base.targets.get(target.name);
  if (!before) return atCMake(context, "head", target.site, say`This PR adds ${target.name}.`);
  const sources = unique(users.flatMap((user) => user.sources));
  const edits = context.codeEditsIn("source", "header");
  const direct = edits.filter((edit) => pathsOf(edit.file).some((path) => sources.includes(path)));
  const headers = edits.filter((edit) => context.roleOf(edit.file) === "header");
  const reach = headers.length > 0 ? build.project.includes.reach(sources).files : void 0;
  const reached = [...direct, ...headers.filter((edit) => reach?.has(edit.file.path))];
  const spelled = firstOf(
    wordsOfUse(subject),
    (word2) => firstOf(reached, ({ file, lines, newNames }) => {
      const line = newNames.has(word2) ? lines.find(({ kind, text }) => kind === "+" && mentions(text, word2)) : void 0;
      return line && blame({ file, line }, say`This PR adds a use of ${name}.`);
    })
  );
  if (spelled) return spelled;
  const declared = firstOf(
    whereabouts.head.declarations,
    ({ file, line, endLine }) => editWithin(context, "head", file, line, endLine)
  );
  if (declared && reached.some((edit) => edit.file === declared.file))
    return blame(declared, say`This PR changes the declaration of ${name}.`);
  const word = wordsOfUse(subject)[0] ?? "";
  const indirect = symbol.referencedBy.length === 0 ? void 0 : direct.find(
    ({ file, newNames }) => newNames.size > 0 && !mentions(build.project.files("base").textAt(file.oldPath) ?? "", word)
  );
  if (indirect)
    return blameFile(indirect.file, say`This PR adds code to ${indirect.file.path}, whose object needs ${name}.`);
  return symbol.referencedBy.length === 0 ? void 0 : cached(subject.memo, `users ${sources.join()}`, () => newUser(subject));
}
function newUser({ context, build, target, users }) {
  const before = build.base.targets.get(target.name);
  const linkedBefore = before ? build.base.closureOf(before) : void 0;
  const wasLinked = (path) => build.base.ownersOf(context.changedFile(path)?.oldPath ?? path).some((owner) => owner.target === before || linkedBefore?.has(owner.target.name));
  const [user] = users;
  const [source] = user?.sources ?? [];
  if (!user || !source || users.some(({ sources }) => sources.some(wasLinked))) return void 0;
  const route = build.head.closureOf(target).get(user.target.name);
  const origin = route && !linkedBefore?.has(route.name) ? route.link.origin : build.head.ownersOf(source)[0]?.source.origin;
  return atCMake(context, "head", origin, say`This PR brings ${source}, which needs it, into the link.`);
}

// src/classify/link/excuses.ts
var because = (cause, evidence, rest = {}) => ({
  cause,
  evidence: [evidence],
  ...rest
});
var suspected = (evidence) => because("undetermined", doubt(evidence), { suspect: evidence.file !== void 0 });
function unlessTouched(subject, excuse, known2) {
  const { context, build, target, users, head } = subject;
  const touch = known2 ?? impactOn(context, build, {
    targets: unique([target, ...users.map((user) => user.target), head.owner ?? target].map((each) => each.name)),
    sources: unique([...head.definition?.sources ?? [], ...users.flatMap((user) => user.sources)]),
    matters: bearsOnSymbol(subject),
    usesGeneratedCode: head.definition?.generatedIn !== void 0
  });
  return touch ? suspected(touch) : { cause: excuse, evidence: [] };
}
function exposure(subject) {
  const { context, build, target, users, memo } = subject;
  const lost = lostCode(subject);
  if (lost) return lost;
  const newCallsIn = (sources) => impactOn(context, build, {
    targets: [target.name],
    sources,
    matters: (edit) => edit.newNames.size > 0,
    usesGeneratedCode: false
  });
  const ownSources = users.filter((user) => user.target === target).flatMap((user) => user.sources);
  if (ownSources.length > 0) return cached(memo, `new calls in ${ownSources.join()}`, () => newCallsIn(ownSources));
  return cached(memo, "new calls anywhere", () => {
    const added = build.head.compiledInto(target).find(({ source }) => build.base.ownersOf(source.path).length === 0);
    if (added)
      return atCMake(context, "head", added.source.origin, say`This PR adds ${added.source.path} to ${target.name}.`);
    return newCallsIn(sourcesBehind(build, target.name).sources);
  });
}
function lostCode(subject) {
  const { context, build, target, memo } = subject;
  return cached(memo, "lost code", () => {
    const route = subject.lostRoutes.find((each) => each.target?.type !== "interface");
    if (route) return lostStep(context, build, route);
    const [lost] = subject.lostSources;
    if (lost) return atCMake(context, "base", lost.origin, say`This PR takes ${lost.path} out of the link.`);
    const before = build.base.targets.get(target.name);
    const behind = build.head.prerequisitesOf(target);
    const isGone = (name) => !behind.has(name) && ["static", "shared"].includes(build.base.targets.get(name)?.type ?? "");
    return before && [...build.base.prerequisitesOf(before)].some(isGone) ? relinked(subject) : void 0;
  });
}
function relinked({ context, build, target }) {
  return linksDiffer(build, target.name) ? blamedInCMake(context, { text: say`This PR changes the libraries behind ${target.name}.` }) : void 0;
}

// src/classify/link/not-linked.ts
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
      text: say`The CMake code links ${head.owner?.name ?? ""}, and the link line in the log does not have it.`
    });
  if (head.state === "undefined") return judgeNowhereDefined(subject);
  const use = newUseOf(subject);
  if (use) return because(CAUSE_OF[head.state], use);
  const outside = lostOutsideLibrary(subject);
  if (outside)
    return because("missing-link-dependency", lostStep(subject.context, build, outside), {
      library: spelledName(outside.link),
      lostBy: outside.from.name
    });
  if (head.state === "possible") {
    return because(
      "undetermined",
      atCMake(
        subject.context,
        "head",
        head.route?.link.origin ?? head.source?.origin,
        say`${head.owner?.name ?? ""} supplies it only under a condition that could not be decided. Giving the build's options may settle it.`
      )
    );
  }
  if (base.state !== head.state || base.owner?.name !== head.owner?.name) {
    const file = subject.context.changedFile(head.definition?.file ?? "");
    const text = say`This PR puts the definition in ${head.owner?.name ?? head.definition?.file ?? ""}.`;
    return because(
      CAUSE_OF[head.state],
      file ? blameFile(file, text) : atCMake(subject.context, "head", head.source?.origin, text)
    );
  }
  return unlessTouched(subject, "broken-base", exposure(subject));
}
function lossIn({ context, target, whereabouts }, build) {
  const [base, head] = [
    presenceOf(build.base, target.name, whereabouts.base),
    presenceOf(build.head, target.name, whereabouts.head)
  ];
  const { owner, source, route } = base;
  if (!owner || !source || rank(head) >= rank(base) || base.state === "unlinked" || head.state === "undefined")
    return void 0;
  const isListedIn = (graph, name) => graph.ownersOf(source.path).some((own2) => own2.target.name === name && (!own2.source.possible || source.possible));
  if (route && isListedIn(build.head, owner.name)) {
    const library = build.head.libraryHolding(owner).name;
    return because("missing-link-dependency", lostStep(context, build, route), { library });
  }
  const inCMake = (side, origin, text) => blamedInCMake(context, atCMake(context, side, origin, text));
  const isSameFile = head.definition?.file === base.definition?.file;
  if (head.owner && head.owner.name !== owner.name && !(isSameFile && isListedIn(build.base, head.owner.name))) {
    const text = say`This PR moves the definition from ${owner.name} to ${head.owner.name}.`;
    return because("missing-link-dependency", inCMake("head", head.source?.origin, text));
  }
  const moved = isSameFile ? void 0 : context.changedFile(head.definition?.file ?? "");
  const evidence = moved ? blameFile(moved, say`This PR moves the definition to ${moved.path}.`) : inCMake("base", source.origin, say`This PR takes ${source.path} out of ${owner.name}.`);
  return because("source-not-listed", evidence);
}
function judgeNowhereDefined(subject) {
  const { context, build, target, whereabouts, symbol, failure } = subject;
  const isOwn = whereabouts.head.declarations.length + whereabouts.head.lookalikes.length > 0;
  const system2 = isOwn ? void 0 : systemLibraryFor(symbol.name, failure.platform);
  const use = newUseOf(subject);
  if (use) return because(isOwn ? "missing-definition" : "missing-link-dependency", use, { library: system2 });
  const lost = subject.lostRoutes.filter((route2) => route2.target?.type !== "interface");
  const named = isOwn ? void 0 : lostOutsideLibrary(subject);
  const route = named ?? lost.find((each) => isOwn !== isOutside(each.target)) ?? lost[0];
  if (route)
    return because("missing-link-dependency", lostStep(context, build, route), {
      library: !named && system2 || spelledName(route.link),
      lostBy: isOutside(route.target) ? route.from.name : void 0
    });
  const impact = cached(
    subject.memo,
    "anything",
    () => impactOn(context, build, { ...sourcesBehind(build, target.name), usesGeneratedCode: true }) ?? lostCode(subject) ?? relinked(subject)
  );
  if (impact) return { ...suspected(impact), library: system2 };
  const [unreadable] = [...build.project.snapshots.head.unreadable].filter(isCode);
  if (unreadable && isOwn)
    return because("undetermined", { text: say`${unreadable} could not be read, and may define it.` });
  return { cause: isOwn || system2 ? "broken-base" : "out-of-reach", evidence: [], library: system2 };
}

// src/classify/link/linked.ts
function judgeLinked(subject) {
  const { definition, owner } = subject.head;
  if (!definition || !owner) throw new Error("a linked symbol has a definition and an owner");
  const ordering = misordered(subject, owner);
  if (ordering) return ordering;
  const place = { file: definition.file, line: definition.line };
  const weakness = whyItMayBeAbsent(subject, definition, owner);
  const use = weakness || !definition.isExact ? newUseOf(subject) : void 0;
  if (use)
    return {
      cause: "missing-definition",
      evidence: [use, { text: weakness ?? say`The nearest definition has other types.`, ...place }]
    };
  const edit = editWithin(subject.context, "head", definition.file, definition.line, definition.endLine);
  const touch = edit ? blame(edit, say`This PR edits the definition of ${shortName(subject.symbol.name)}.`) : suspectLinkChange(subject);
  const verdict = unlessTouched(subject, "link-flake", touch);
  return weakness ? { ...verdict, cause: "undetermined", evidence: [{ text: weakness, ...place }, ...verdict.evidence] } : verdict;
}
function whyItMayBeAbsent({ symbol, target, failure }, definition, owner) {
  const name = shortName(symbol.name);
  if (definition.isConditional)
    return say`The definition of ${name} stands under an ${"#if"}, so it may not have been compiled.`;
  const exportsOnlyMarked = failure.platform === "windows" ? !owner.exportsAllSymbols : owner.hidesSymbols;
  if (owner.type !== "shared" || owner === target || !exportsOnlyMarked) return void 0;
  return say`${owner.name} is a shared library that exports only what is marked, so it may not export ${name}.`;
}
function suspectLinkChange(subject) {
  const { doubted, head, base, failure, linkLine } = subject;
  const conditional = !linkLine && doubted && lossIn(subject, doubted)?.evidence[0];
  if (conditional) return conditional;
  if (head.state !== "linked" || base.state !== "linked" && base.definition) return relinked(subject);
  return failure.detail.type === "undefined-symbols" && failure.detail.cutShort ? lostCode(subject) : void 0;
}
function misordered(subject, owner) {
  const { context, build, failure, users, target, linkLine } = subject;
  const readsInOrder = "linker" in failure.detail && failure.detail.linker === "gnu" && !/--start-group|-Wl,-\(/.test(failure.command ?? "");
  const isOwn = (other) => other === target || other.type === "object";
  if (!readsInOrder || isOwn(owner)) return void 0;
  const isFollowed = (user2) => build.head.closureOf(user2).has(owner.name) || linkLine !== void 0 && linkLine.lastIndexOf(owner.name) > linkLine.lastIndexOf(user2.name);
  const user = users.map((each) => each.target).find((each) => !isOwn(each) && each !== owner && !isFollowed(each));
  if (!user) return void 0;
  const before = build.base.targets.get(user.name);
  const route = before && build.base.closureOf(before).get(owner.name);
  const cause = (route && lostStep(context, build, route)) ?? newUseOf(subject) ?? (linkLine && relinked(subject));
  const order = {
    text: say`${user.name} does not declare that it needs ${owner.name}, so nothing puts that after it on the link line.`
  };
  if (cause) return { cause: "missing-link-dependency", evidence: [order, cause], isOrdering: true };
  const verdict = unlessTouched(
    subject,
    linkLine ? "broken-base" : "undetermined",
    relinked(subject) ?? exposure(subject)
  );
  return { ...verdict, evidence: [order, ...verdict.evidence], isOrdering: true };
}

// src/classify/link/symbol-verdict.ts
function judgeSymbol(subject) {
  const { head, linkLine } = subject;
  const isLibrary = head.owner && head.owner !== subject.target && !head.route?.isMerged && ["static", "shared"].includes(head.owner.type);
  const isOnLine = isLibrary ? linkLine?.includes(head.owner?.name ?? "") : void 0;
  const isLinked = isOnLine === void 0 ? head.state === "linked" : isOnLine && !head.source?.possible;
  return { subject, ...lostDefinition(subject) ?? (isLinked ? judgeLinked(subject) : judgeAbsent(subject)) };
}
function lostDefinition({ context, base, whereabouts, symbol }) {
  const before = base.definition;
  if (!before) return void 0;
  const file = context.change.files.find((changed) => changed.oldPath === before.file);
  const filesBefore = whereabouts.base.definitions.map((definition) => definition.file);
  const survivors = whereabouts.head.definitions.filter(
    (definition) => definition.file === file?.path || !filesBefore.includes(definition.file)
  );
  const removal = editWithin(context, "base", before.file, before.line);
  const survives = survivors.some(
    (after) => (after.isExact || !(before.isExact || removal)) && (!after.isConditional || before.isConditional)
  );
  if (!file || survives || !removal && !before.isExact && survivors.length > 0) return void 0;
  const name = shortName(symbol.name);
  const lookalike = whereabouts.head.lookalikes.find((entity) => entity.file === file.path);
  const isAltered = survivors.length > 0 || lookalike && editWithin(context, "head", file.path, lookalike.line, lookalike.endLine);
  const text = isAltered ? say`This PR changes the definition of ${name}, so that it no longer provides this symbol.` : before.isPresumed ? say`This PR removes ${before.file}, which probably defined ${name}.` : say`This PR removes the definition of ${name}.`;
  const edit = editWithin(context, "base", before.file, before.line, before.endLine);
  return because("missing-definition", edit ? blame(edit, text) : blameFile(file, text));
}

// src/classify/link/undefined-symbols.ts
var MOST_EVIDENCE = 3;
function judgeUndefinedSymbols(context, failure) {
  const build = failure.symbols.length > 0 ? context.project?.buildFor(failure) : void 0;
  const target = build?.targetOf(failure);
  if (!build || !target) return judgeLinkFromDiff(context, failure);
  const link2 = linkCaseOf(context, build, failure, target, librariesOnLinkLine(build.head, failure.command));
  const libraries = /* @__PURE__ */ new Map();
  const verdicts = failure.symbols.map((symbol) => {
    const subject = symbolCaseOf(link2, symbol);
    const verdict = judgeSymbol(subject);
    const library = subject.users.find((user) => user.target.type === "shared" && user.target !== target)?.target;
    if (!library || VERDICT_OF[verdict.cause] === "related") return verdict;
    const inLibrary = judgeSymbol(
      symbolCaseOf(
        cached(libraries, library, () => linkCaseOf(context, build, failure, library)),
        symbol
      )
    );
    return VERDICT_OF[inLibrary.cause] === "related" ? inLibrary : verdict;
  });
  return explain(link2, deciding(verdicts));
}
function deciding(verdicts) {
  const gravity = { related: 2, unknown: 1, infrastructure: 0 };
  const gravest = best(verdicts, ({ cause }) => gravity[VERDICT_OF[cause]]);
  const understood = best(
    gravest,
    ({ subject, cause }) => Number(subject.head.definition !== void 0 || subject.base.definition !== void 0 || cause === "undetermined")
  );
  return best(
    [...groupBy(understood, ({ cause }) => cause).values()],
    (group) => group[0]?.cause === "link-flake" ? 0 : group.length
  )[0] ?? [];
}
function explain(link2, verdicts) {
  const { context, failure, target } = link2;
  const { cause, subject, isOrdering, library } = verdicts[0];
  const files = unique(
    verdicts.flatMap(({ subject: { head } }) => head.definition?.generatedIn ?? head.definition?.file ?? [])
  );
  const isUnlisted = cause === "source-not-listed" || cause === "broken-base" && subject.head.state === "unlisted";
  const fix = isUnlisted ? sourceFix(link2, verdicts) : cause === "missing-link-dependency" || cause === "broken-base" && (subject.head.state === "unlinked" || isOrdering || library) ? linkFix(link2, verdicts) : void 0;
  const system2 = verdicts.find(
    (verdict) => verdict.library && (verdict.lostBy || !verdict.subject.head.owner)
  )?.library;
  const names2 = listOf(
    verdicts.map((verdict) => shortName(verdict.subject.symbol.name)),
    2
  );
  let problem = symbolsProblem(failure);
  if (cause === "link-flake" && verdicts.length === failure.symbols.length) {
    problem = say`${count(verdicts.length, "undefined symbol")}, ${own(verdicts.length > 1 ? "all defined" : "defined")} in ${listOf(files.map(baseName), 2)}`;
  } else if (isUnlisted) problem = say`${listOf(files, 2)} is not compiled into the link`;
  else if (fix?.library && fix.target) problem = say`${fix.target} does not link ${fix.library}`;
  else if (cause === "missing-definition" || cause === "broken-base") problem = say`nothing defines ${names2}`;
  const changes = uniqueBy(
    verdicts.flatMap((verdict) => verdict.evidence),
    ({ file, line, text }) => line ? `${file}:${line}` : text
  ).slice(0, MOST_EVIDENCE);
  const evidence = [...cause === "missing-definition" ? [] : whereDefined(link2, verdicts), ...changes];
  if (system2) evidence.push({ text: say`${names2} would come from ${system2}, outside this project.` });
  if (cause === "link-flake")
    evidence.push(changeSummary(context, say`and nothing that defines, uses or builds these symbols`));
  if (cause === "broken-base")
    evidence.push({ text: say`The base has the same fault, and this PR adds no use of ${names2}.` });
  if (cause === "out-of-reach") return outOfReachOfTarget(context, target.name, problem, evidence);
  return {
    cause,
    problem,
    evidence,
    fix,
    nextStep: nextStep(cause, fix, files),
    suspect: verdicts.some((verdict) => verdict.suspect)
  };
}
function whereDefined({ target }, verdicts) {
  const byOwner = groupBy(
    verdicts.filter(({ subject, lostBy }) => subject.head.definition && !lostBy),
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
    if (!owner) return [{ text: say`${own(defined)}, which nothing that ${target.name} links compiles.`, ...place }];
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
  if (cause === "broken-base") return UPDATE_THE_BRANCH;
  if (cause === "source-not-listed") return say`Add ${listOf(files)} to the sources of ${fix?.target ?? "a target"}.`;
  if (cause === "missing-definition") return say`Define the symbol as it is declared, or remove its uses.`;
  if (cause !== "missing-link-dependency") return READ_THE_LOG;
  return fix?.library && fix.target ? say`Link ${fix.library} to ${fix.target}.` : say`Link the library that provides the symbols.`;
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

// src/classify/missing-file.ts
var LOOKS_GENERATED = /\.(?:inc|gen|pb\.h|moc)$|generated/i;
function judgeMissingFile(context, failure, file) {
  const isInclude = failure.locations.length > 0;
  const problem = isInclude ? say`${file} was not found` : say`no rule makes ${file}`;
  const build = context.project?.buildFor(failure);
  const [rule] = build?.head.rulesFor(file) ?? [];
  const generated = build && rule && judgeGenerated(context, failure, build, rule, file);
  if (generated) return generated;
  const gone = context.changedFile(file);
  if (gone && gone.status !== "modified" && gone.status !== "added") {
    const evidence = [blameFile(gone, say`This PR removes or renames ${gone.oldPath}, which is still needed.`)];
    return {
      cause: isInclude ? "compile-error" : "missing-build-dependency",
      problem,
      evidence,
      nextStep: say`Update what refers to ${baseName(file)}, or restore it.`
    };
  }
  const [former] = rule ? [] : build?.base.rulesFor(file) ?? [];
  const cause = (former && blamedInCMake(
    context,
    atCMake(context, "base", former.site, say`This PR removes the rule that generated it.`)
  )) ?? (build ? void 0 : removedOrdering(context, failure)) ?? (isInclude ? void 0 : addedInput(context, file));
  if (cause)
    return {
      cause: "missing-build-dependency",
      problem,
      evidence: [cause],
      nextStep: say`Make the failing target depend on the target that produces ${baseName(file)}.`
    };
  const judgement = isInclude ? judgeCompileError(context, failure, problem) : outOfReachByDiff(context, failure, problem) ?? undetermined(problem, [{ text: say`Nothing in the change names this file.` }, ...whatIsMissing(context)]);
  if (judgement.cause !== "undetermined" || !(LOOKS_GENERATED.test(file) || !isInclude)) return judgement;
  return {
    ...judgement,
    suspect: true,
    nextStep: say`If ${baseName(file)} is generated, make the failing target depend on the target that generates it.`
  };
}
function judgeGenerated(context, failure, build, rule, file) {
  const unit = compileUnit(context, failure);
  const consumer = build.head.rulesFor(failure.target ?? "")[0];
  const target = build.head.targets.get(targetNameInObjectPath(failure.target ?? "") ?? unit?.targets[0] ?? "") ?? build.targetOf(failure) ?? (consumer && build.head.generatorsOf(consumer)[0]);
  const generators = build.head.generatorsOf(rule);
  const waitsFor = (side, { name: name2 }) => {
    const waiting = build[side].targets.get(target?.name ?? "");
    return waiting !== void 0 && build[side].prerequisitesOf(waiting).has(name2);
  };
  const [generator] = generators;
  if (!target || generators.some((each) => waitsFor("head", each))) return void 0;
  const name = baseName(file);
  const problem = generator ? say`${target.name} does not wait for ${generator.name}, which generates ${name}` : say`no target generates ${name}`;
  const evidence = [{ text: say`${name} is generated by a custom command.`, ...placeOf(rule.site) }];
  const fix = generator && cached(context.fixes, `${target.name} after ${generator.name}`, () => {
    const patcher = build.newPatcher();
    addDependency(patcher, target.name, generator.name);
    return { target: target.name, ...patcher.result() };
  });
  const nextStep2 = generator ? say`Add ${`add_dependencies(${target.name} ${generator.name})`}.` : say`Add a custom target that depends on ${name}, and make ${target.name} depend on it.`;
  const [former] = build.base.rulesFor(file);
  const waited = former && build.base.generatorsOf(former).find((each) => waitsFor("base", each));
  const edge = waited && build.base.targets.get(target.name)?.dependencies.find((dependency) => dependency.name === waited.name);
  const include = context.findEdit(
    "+",
    ["source", "header"],
    (text) => text.includes("include") && text.includes(name)
  );
  const cause = waited ? blamedInCMake(
    context,
    atCMake(
      context,
      "base",
      edge?.origin,
      say`This PR removes the dependency that made ${target.name} wait for ${waited.name}.`
    )
  ) : include ? blame(include, say`This PR includes it.`) : former ? void 0 : atCMake(context, "head", rule.site, say`This PR adds the rule.`);
  if (cause) return { cause: "missing-build-dependency", problem, evidence: [...evidence, cause], nextStep: nextStep2, fix };
  const impact = unit ? impactOn(context, build, { ...unit, usesGeneratedCode: false }) : { text: say`The source that needs it was not found in the repository.` };
  const isNewlyListed = unit?.sources.some((source) => build.base.ownersOf(source).length === 0);
  if (impact || isNewlyListed)
    return undetermined(problem, [...evidence, ...impact ? [impact] : []], { suspect: true, nextStep: nextStep2, fix });
  return {
    cause: "broken-base",
    problem,
    evidence: [...evidence, { text: say`The base lacks that dependency too, so its builds pass or fail by chance.` }],
    nextStep: nextStep2,
    fix
  };
}
function removedOrdering(context, failure) {
  return firstOf(context.filesThatAre("cmake"), (file) => {
    const word = context.cmakeEdit(file).removed.find(
      (each) => each.role === "ordering" && !each.text.endsWith("()") && each.text !== each.subject && each.text !== "DEPENDS" && partyOf(each, file, partiesTo(failure))
    );
    return word && blame({ file, line: word.line }, say`This PR removes the dependency on ${word.text}.`);
  });
}
function addedInput(context, file) {
  const added = context.findEdit("+", ["cmake"], (text) => mentions(text, baseName(file)));
  return added && blame(added, say`This PR makes the build need it.`);
}

// src/classify/missing-tool.ts
var toolName = (path) => baseName(path).replace(/\.exe$/i, "");
function judgeMissingTool(context, failure, program) {
  const isFlag = program.startsWith("-");
  const problem = isFlag ? say`the flag ${program} was run as a program, so the variable before it is empty` : say`the program ${program} does not exist`;
  const build = context.project?.buildFor(failure);
  const traced = build && trace(build, failure, program);
  const evidence = traced ? describeTrace(context, traced.program) : [];
  const [variable] = traced?.program.variables ?? [];
  const nextStep2 = variable ? say`Make ${variable.name} lead to the program, for example with ${"find_program()"}.` : say`Correct the program's path, or install it on the runner.`;
  const cause = evidence.some((each) => each.guiltyLine !== void 0) ? [] : causeInChange(context, program, build, traced?.rule);
  if (cause) return { cause: "missing-tool", problem, evidence: [...evidence, ...cause], nextStep: nextStep2 };
  const isUntouched = build && traced && !context.change.gap && build.project.changedCommands.length === 0 && context.filesThatAre("ci", "other").length === 0 && !build.head.find(toolName(program));
  if (isUntouched)
    return {
      cause: "broken-base",
      problem,
      evidence: [...evidence, changeSummary(context, say`and the base runs the same command`)],
      nextStep: UPDATE_THE_BRANCH
    };
  const excuse = outOfReachByDiff(context, failure, problem);
  if (excuse) return { ...excuse, evidence: [...evidence, ...excuse.evidence] };
  return undetermined(
    problem,
    [...evidence, { text: say`Nothing in the change names this program.` }, ...whatIsMissing(context)],
    { nextStep: nextStep2 }
  );
}
function trace({ head }, { target }, path) {
  const name = toolName(path);
  const ofTarget = target === null ? [] : [...head.rulesFor(target), ...head.facts.rules.filter((rule) => rule.target === baseName(target))];
  const runs = ({ token }) => {
    const following = token.command.tokens[token.command.tokens.indexOf(token) + 1];
    return path.startsWith("-") ? token.text.startsWith("${") && (following?.text === path || following?.text.startsWith("${") === true) : toolName(token.text) === name;
  };
  const find = (rules, test) => firstOf(rules, (rule) => {
    const program = rule.programs.find(test);
    return program && { rule, program };
  });
  const isVariable = ({ token, variables }) => token.text.endsWith("}") && variables[0]?.name !== "CMAKE_COMMAND";
  return find(ofTarget, runs) ?? find(ofTarget, isVariable) ?? (path.startsWith("-") ? void 0 : find(head.facts.rules, runs));
}
function describeTrace(context, { token, variables }) {
  const setters = variables.filter(({ name }) => !/^(?:CMAKE|PROJECT)_/.test(name)).slice(0, 3);
  return [
    atCMake(context, "head", token, say`A custom command runs ${token.text}.`),
    ...setters.map(
      ({ name, setter }) => setter ? atCMake(context, "head", setter, say`${name} is set by ${`${setter.name}()`}.`) : { text: say`Nothing in the project sets ${name}.` }
    )
  ];
}
function causeInChange(context, program, build, rule) {
  const name = toolName(program);
  const script = context.changedFile(program);
  if (script && program.includes("/"))
    return [blameFile(script, say`This PR changes, moves or removes ${script.oldPath}.`)];
  if (build && rule) {
    const [former] = rule.outputs[0] ? build.base.rulesFor(rule.outputs[0]) : build.base.facts.rules.filter((each) => each.target === rule.target);
    if (former?.words[0] !== rule.words[0])
      return [
        blamedInCMake(context, { text: say`This PR changes which program the command runs.`, file: rule.site.file })
      ];
  }
  const removedTarget = build && !build.head.find(name) ? build.base.find(name) : void 0;
  if (removedTarget) return [atCMake(context, "base", removedTarget.site, say`This PR removes the target ${name}.`)];
  const added = rule ? void 0 : context.findEdit("+", ["cmake", "ci"], (text) => mentions(text, name));
  if (added) return [blame(added, say`This PR adds or changes a command that names it.`)];
  const removed = context.findEdit("-", ["ci"], (text) => mentions(text, name));
  return removed && [blame(removed, say`This PR removes a line of the CI set-up that names it.`)];
}

// src/classify/runner-fault.ts
var NAMES_A_DOWNLOAD = /:\/\/|\b(?:URL|GIT_REPOSITORY|GIT_TAG|Subproject commit)\b|FetchContent|ExternalProject|CPMAddPackage|\b(?:apt|apt-get|pip3?|brew|choco|conda|curl|wget)\b/;
function judgeRunnerFault(context, failure, fault) {
  const problem = /^[\w ,'-]+$/.test(fault.name) && !/\w-\d|[\da-f]{7}|_/.test(fault.name) ? say`${own(fault.name)}` : say`${fault.name}`;
  const line = { text: say`The step ended with ${failure.message}.` };
  if (context.change.gap)
    return undetermined(
      problem,
      [
        line,
        {
          text: say`A change to the CI scripts could cause this, and the change is not fully known: ${context.change.gap}.`
        }
      ],
      { nextStep: RERUN }
    );
  const cause = possibleCause(context, failure, fault);
  if (cause)
    return undetermined(problem, [line, cause], {
      suspect: true,
      nextStep: say`Re-run the job. If it fails in the same way, suspect this PR.`
    });
  return {
    cause: "runner-fault",
    problem,
    evidence: [line, { text: say`Nothing that this PR changes could have caused that.` }],
    nextStep: fault.curedByRerun ? RERUN : say`Tell the maintainers of the runner: a re-run will not cure this.`
  };
}
function possibleCause(context, failure, { sensitiveTo }) {
  const [script] = context.filesThatAre("ci").concat(context.filesThatAre("other").filter((file2) => /\.(?:sh|bash|ps1|bat|cmd)$/.test(file2.path)));
  if (script) return doubt(blameFile(script, say`This PR changes ${script.path}, which may set up or drive the job.`));
  const unit = sensitiveTo === "code" ? compileUnit(context, failure) : void 0;
  if (unit && unit.targets.length > 0) return impactOn(context, unit.build, { ...unit, usesGeneratedCode: true });
  const source = compiledSource(failure);
  const mayMatter = (file2) => {
    const role = context.roleOf(file2);
    if (role === "docs" || sensitiveTo === "nothing") return false;
    if (sensitiveTo === "downloads")
      return role !== "source" && role !== "header" && (!file2.hunks || /lock|\.toml$|package\.json$/.test(file2.path) || editedLines(file2).some((edited) => NAMES_A_DOWNLOAD.test(edited.text)));
    return sensitiveTo === "workload" || role !== "source" || source === void 0 || baseName(source) === baseName(file2.path);
  };
  const file = context.files.find(mayMatter);
  return file && doubt(
    blameFile(
      file,
      sensitiveTo === "downloads" ? say`This PR changes ${file.path}, which may say what is downloaded.` : say`This PR changes ${file.path}, which may make the step need more time or memory.`
    )
  );
}

// src/classify/test.ts
var HOW_IT_FAILED = {
  XPASS: "passed, and is marked as failing",
  TIMEOUT: "timed out",
  Timeout: "timed out",
  UNRESOLVED: "could not be run",
  "Not Run": "could not be run",
  "did not finish": "did not finish"
};
function judgeTest(context, failure, detail) {
  const name = failure.target ?? "";
  const problem = say`the test ${own(Object.hasOwn(HOW_IT_FAILED, detail.status) ? HOW_IT_FAILED[detail.status] ?? "" : "failed")}`;
  const touch = touchOf(context, failure, detail);
  if (touch)
    return {
      cause: "test-failure",
      problem,
      evidence: [touch],
      nextStep: say`Fix the test, or the code that it tests.`
    };
  const file = fileOf(context, failure);
  const place = file ? [{ text: say`The test is in ${file}, which this PR does not touch.`, file }] : [];
  const { gap } = context.change;
  const excuse = gap ? void 0 : outOfReachByDiff(context, failure, problem) ?? outOfReachByLayout(context, failure, problem) ?? outOfReachByGraph(context, failure, name, problem);
  if (excuse && !failure.advisor) return { ...excuse, evidence: [...place, ...excuse.evidence] };
  const missing = gap ? incompleteChange(gap) : { text: say`This PR does not touch the test, but may change what it runs.` };
  return undetermined(problem, [...place, missing], {
    nextStep: say`Run the test with and without this PR, or re-run the job.`
  });
}
function fileOf({ project }, { target, locations }) {
  const name = target ?? "";
  const byName = parseLitName(name) && project?.includes.filesEndingIn(baseName(name.replace(/.* :: /, ""))).find((path) => isLitTestFile(name, path));
  return byName ?? firstOf(locations, ({ file }) => project?.fileNamed(file));
}
function touchOf(context, failure, { framework, cases }) {
  const name = failure.target ?? "";
  const isOwnFile = (path) => isLitTestFile(name, path) || framework !== "lit" && roleOf(path) !== "docs" && stemOf(path) === name;
  const itself = context.change.files.find((file) => pathsOf(file).some(isOwnFile));
  if (itself) return blameFile(itself, say`This PR changes the test, ${itself.path}.`);
  const named = firstOf(failure.locations, ({ file }) => context.changedFile(file));
  if (named) return blameFile(named, say`This PR changes ${named.path}, where the test fails.`);
  const input = context.files.find(
    (file) => isInTestFolder(file.path) && failure.excerpt.some((line) => withSlashes(line).includes(file.path.split("/").slice(-2).join("/")))
  );
  if (input) return blameFile(input, say`This PR changes ${input.path}, which the test uses.`);
  const definition = firstOf([...cases, ...framework === "lit" ? [] : [name]], (test) => {
    const [, suite, testCase] = /(\w+)(?:\/\d+)?\.(\w+)/.exec(test) ?? [];
    return suite && testCase ? context.filesThatAre("source").find((file) => definesCase(context, file, suite, testCase)) : void 0;
  });
  if (definition) return blameFile(definition, say`This PR changes ${definition.path}, which holds the test.`);
  const registration = context.findEdit("+", ["cmake"], (text) => /test/i.test(text) && mentions(text, name));
  return registration && blame(registration, say`This PR adds or changes the test's CMake entry.`);
}
function definesCase({ project }, file, suite, testCase) {
  const text = project?.files("head").textAt(file.path) ?? (file.hunks ?? []).flatMap((hunk) => [hunk.heading, ...hunk.lines.map((line) => line.text)]).join("\n");
  return new RegExp(String.raw`TEST\w{0,10}\(\s{0,40}${suite},\s{0,80}${testCase}\b`).test(text);
}
function outOfReachByLayout(context, failure, problem) {
  const name = failure.target ?? "";
  const needed = projectsUnderSuite(name);
  const isOtherLitTest = (path) => /^[\w-]+\/test\/.*\.(?:ll|mir|mlir|s|test|c|cpp|f90)$/.test(path) && !/\/(?:Inputs|lib|CAPI|support|Common)\//.test(path) && !isGtestShard(name);
  const isElsewhere = (path) => LLVM_PROJECTS.has(path.split("/")[0] ?? "") && !needed?.includes(path.split("/")[0] ?? "");
  const cannotReach = (file) => isInert(context, file, failure) || !failure.excerpt.some((line) => line.includes(baseName(file.path))) && pathsOf(file).every((path) => isElsewhere(path) || isOtherLitTest(path));
  if (!needed || context.files.length === 0 || !context.files.every(cannotReach)) return void 0;
  return outOfReach(problem, [changeSummary(context, say`and this test is built from none of that`)]);
}
function outOfReachByGraph(context, failure, name, problem) {
  const isCodeOnly = context.files.every(
    (file) => ["source", "header"].includes(context.roleOf(file)) || isInert(context, file, failure)
  );
  const build = isCodeOnly && !parseLitName(name) ? context.project?.buildFor(failure) : void 0;
  const [program = "", ...args] = build?.head.facts.tests.get(name) ?? [];
  const target = build?.head.programNamed(program);
  if (!build || target?.type !== "executable" || args.length > 0) return void 0;
  const behind = sourcesBehind(build, target.name);
  const prerequisites = [...build.head.prerequisitesOf(target)].flatMap((each) => build.head.targets.get(each) ?? []);
  const mayRunMore = prerequisites.some(
    (each) => !behind.targets.includes(each.name) || each.effects.some(
      (effect) => /TARGET_FILE|\/build\b/.test(effect.text) && !effect.text.startsWith("target_include")
    )
  );
  const mayBeLoaded = context.filesThatAre("source").some(
    (file) => build.head.ownersOf(file.path).every(({ target: owner }) => owner.type === "module" || owner.type === "shared")
  );
  if (mayRunMore || mayBeLoaded || impactOn(context, build, { ...behind, usesGeneratedCode: true })) return void 0;
  return outOfReachOfTarget(context, target.name, problem);
}

// src/classify/classify.ts
function classify(context, failure) {
  try {
    return withAdvisor(context, failure, judge(context, failure));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return undetermined(say`${failure.message}`, [
      { text: say`The build could not be worked out: ${messageOf(error)}.` }
    ]);
  }
}
function judge(context, failure) {
  const { detail, message } = failure;
  switch (detail.type) {
    case "undefined-symbols":
      return judgeUndefinedSymbols(context, failure);
    case "duplicate-symbols":
      return judgeDuplicateSymbols(context, failure);
    case "library-not-found":
      return judgeMissingLibrary(context, failure, detail.library);
    case "link-error":
      return judgeAnyLinkError(context, failure);
    case "compile-error":
      return judgeCompileError(context, failure);
    case "missing-file":
      return judgeMissingFile(context, failure, detail.file);
    case "missing-tool":
      return judgeMissingTool(context, failure, detail.program);
    case "cmake-error":
      return judgeCMakeError(context, failure, detail.problem, detail.subjects);
    case "test":
      return judgeTest(context, failure, detail);
    case "runner-fault":
      return judgeRunnerFault(context, failure, detail.fault);
    case "unrecognised":
      return undetermined(say`a step failed: ${message}`, [
        { text: say`Nothing in its output is a build, test or runner failure of a known form.` }
      ]);
    case "unread":
      return undetermined(say`part of the input was not read`, [{ text: say`${message}` }], {
        nextStep: say`Read the log yourself, or run the triage again: what was not read may hold a real failure.`
      });
  }
}
function withAdvisor(context, failure, judgement) {
  if (!failure.advisor || judgement.cause !== "undetermined" || judgement.suspect || context.change.gap)
    return judgement;
  const { problem } = judgement;
  const untouched = judgement.evidence.filter((evidence) => kindOf(failure) === "test" && evidence.file);
  if (failure.advisor === "failing-at-base") {
    return {
      cause: "broken-base",
      problem,
      evidence: [{ text: say`LLVM's advisor saw the same failure at the base commit.` }, ...untouched],
      nextStep: UPDATE_THE_BRANCH
    };
  }
  return {
    cause: kindOf(failure) === "link" ? "link-flake" : "flaky-test",
    problem,
    evidence: [{ text: say`LLVM's advisor knows this failure as flaky on main.` }, ...untouched],
    nextStep: RERUN
  };
}
function needsRepository(failure, fromDiff) {
  const kind = kindOf(failure);
  if (kind === "other") return false;
  if (kind === "test" || kind === "environment") return fromDiff.cause === "undetermined";
  return kind !== "compile" || fromDiff.cause !== "compile-error";
}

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
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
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

// node_modules/diff/libesm/patch/create.js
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
    let same = 0;
    while (same < rest.length && rest[same] === value[same]) same++;
    const deleted = value.slice(same, same + value.length - rest.length);
    const isDeletion = rest.slice(0, same) + deleted + rest.slice(same) === value;
    return isDeletion ? [{ file, offset: offset + same, text: deleted }] : [];
  });
}

// src/classify/link/link-patches.ts
var MOST_EDITS2 = 50;
var MOST_PATCHES = 20;
function withLinkPatches(context, findings) {
  const patchable = findings.flatMap((finding) => {
    const build = finding.fix?.needs && context.project?.buildFor(finding.failure);
    return build ? [{ finding, build }] : [];
  });
  const groups = groupBy(
    patchable,
    ({ finding: { cause, fix }, build }) => JSON.stringify([cause, fix?.library, build.configuration])
  );
  const budget = { edits: MOST_EDITS2 };
  const patched = /* @__PURE__ */ new Map();
  for (const group of [...groups.values()].slice(0, MOST_PATCHES)) {
    const { build, finding: first } = group[0];
    try {
      const patch = new LinkPatch(build, budget);
      patch.restore(context, first.fix);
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
  restore(context, { library = "", target = "" } = {}) {
    const { base, project } = this.build;
    const files = context.filesThatAre("cmake").filter(({ status }) => status === "modified").map(({ path }) => ({ file: path, text: project.files("base").textAt(path) ?? "" }));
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

// src/cmake/commands/files.ts
import { posix as posix5 } from "node:path";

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
    ([prefix, order]) => Object.entries(RELATIONS).map(([name, holds]) => [
      prefix + name,
      (left, right) => holds(order(left, right))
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
  ["TARGET", (cmake, name) => cmake.model.hasTarget(name)],
  ["COMMAND", (cmake, name) => cmake.knowsCommand(name.toLowerCase())],
  ["EXISTS", (cmake, path) => cmake.files.exists(path)],
  ["IS_READABLE", (cmake, path) => cmake.files.exists(path)],
  ["IS_DIRECTORY", (cmake, path) => cmake.files.isDirectory(path)],
  ["IS_ABSOLUTE", (_, path) => /^(?:[/~]|[A-Za-z]:)/.test(path)],
  ["POLICY", () => true],
  ...["IS_SYMLINK", "IS_WRITABLE", "IS_EXECUTABLE", "TEST"].map((name) => [
    name,
    () => void 0
  ])
]);
var read = (cmake, name) => cmake.isDoubted(name) ? UNKNOWN_VALUE : cmake.get(name);
function evaluateCondition(cmake, args) {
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
    if (depth > LIMITS.nesting) throw new LimitError(`a condition nests more than ${LIMITS.nesting} deep`);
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

// src/cmake/commands/strings.ts
var known = (inputs, compute) => inputs.some((input) => isUnknown(input ?? "")) ? UNKNOWN : String(compute());
function configured(cmake, template) {
  return template.replace(
    /@([\w./+-]{1,200})@|\$\{(\w{1,200})\}|#[ \t]{0,20}cmakedefine(?:01)?[ \t]{1,20}(\w{1,200})/g,
    (whole, at, braced, defined) => {
      const text = cmake.text(at ?? braced ?? defined ?? "");
      cmake.spend(text.length);
      return defined ? `${whole} ${text}` : text;
    }
  );
}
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
    CONFIGURE: ([template = "", output], cmake) => [output, configured(cmake, template)],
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
  const [only] = inputs;
  const items = inputs.length === 1 && !spansElements ? listOfArguments(inputs) : [{ text: wordsOf(inputs).join(""), origin: only?.origin }];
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
  const text = wordsOf(args).join("");
  const compiled2 = pattern && !isUnknown(pattern.text + text) && !args.some((arg) => arg.possible) ? compileRegex(pattern.text) : void 0;
  const found = cmake.match(pattern?.text ?? "", compiled2 ? text : UNKNOWN);
  if (!compiled2) cmake.set(output, UNKNOWN);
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
    const words = wordsOf(args);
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

// src/cmake/commands/files.ts
var nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
var parentOf = (path) => path.includes("/") ? posix5.dirname(path) : "";
var withoutExtensions = (path) => nameOf(path).replace(/(?<=.)\..*$/s, "");
var withoutLastExtension = (path) => posix5.parse(path).name;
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
    EXT: (path) => nameOf(path).slice(withoutExtensions(path).length),
    EXTENSION: (path) => nameOf(path).slice(withoutExtensions(path).length),
    LAST_EXT: posix5.extname,
    "EXTENSION LAST_ONLY": posix5.extname
  })
);
var component = (name, path) => isUnknown(path) ? UNKNOWN : COMPONENTS.get(name)?.(path) ?? UNKNOWN;
var relative = (from, to) => isUnknown(from + to) ? UNKNOWN : posix5.relative(resolvePath("/", from), resolvePath("/", to));
function glob(cmake, recurse, [output, ...args]) {
  const { values, rest } = parseKeywords(args, {
    flags: ["CONFIGURE_DEPENDS", "FOLLOW_SYMLINKS"],
    single: ["RELATIVE", "LIST_DIRECTORIES"]
  });
  const base = values.get("RELATIVE")?.[0]?.text;
  const found = rest.flatMap((pattern) => {
    const paths = cmake.files.glob(inSourceDir(cmake, pattern.text), recurse, (work) => cmake.spend(work)) ?? [UNKNOWN];
    return paths.map((path) => ({
      text: base ? relative(base, path) : path,
      origin: pattern.origin,
      possible: pattern.possible
    }));
  });
  if (output) cmake.set(output.text, found);
}
function noteGenerated(cmake, path, content) {
  if (isCode(path) || isCode(path.replace(/\.\w+$/, "")) || /\.(?:map|ver|exports|lds?)$/.test(path))
    cmake.model.noteEffect([{ text: path }, { text: content }], "everything");
}
function readLines(cmake, path, options) {
  const text = cmake.files.text(inSourceDir(cmake, path));
  if (text === void 0) return UNKNOWN;
  cmake.spend(text.length);
  const pattern = options.includes("REGEX") ? compileRegex(options[options.indexOf("REGEX") + 1] ?? "") : void 0;
  return text.split(/\r?\n/).filter((line) => line !== "" && (pattern?.test(line) ?? true)).join(";");
}
var fileCommands = {
  get_filename_component(cmake, args) {
    const [output = "", path = "", mode = "", , base] = wordsOf(args);
    const isAbsolute = mode === "ABSOLUTE" || mode === "REALPATH";
    const text = isAbsolute ? resolvePath(base ?? cmake.model.directory.source, path) : component(mode, path);
    cmake.set(output, text === "" ? [] : [{ text, origin: args[1]?.origin, possible: args[1]?.possible }]);
  },
  cmake_path(cmake, args) {
    const [operation, variable = "", ...words] = wordsOf(args);
    const path = cmake.text(variable);
    if (operation === "GET") return cmake.set(words.pop() ?? "", component(words.join(" "), path));
    const { values, rest } = parseKeywords(args.slice(2), {
      flags: ["NORMALIZE", "LAST_ONLY"],
      single: ["OUTPUT_VARIABLE", "BASE_DIRECTORY"]
    });
    const base = values.get("BASE_DIRECTORY")?.[0]?.text ?? cmake.model.directory.source;
    const inputs = wordsOf(rest);
    const results = {
      SET: () => inputs[0] ?? "",
      APPEND: () => inputs.reduce((whole, part) => part.startsWith("/") || whole === "" ? part : `${whole}/${part}`, path),
      APPEND_STRING: () => path + inputs.join(""),
      NORMAL_PATH: () => posix5.normalize(path),
      ABSOLUTE_PATH: () => resolvePath(base, path),
      RELATIVE_PATH: () => relative(base, path),
      REMOVE_FILENAME: () => path.slice(0, path.lastIndexOf("/") + 1),
      REMOVE_EXTENSION: () => posix5.join(parentOf(path), withoutExtensions(path)),
      REPLACE_EXTENSION: () => `${posix5.join(parentOf(path), withoutExtensions(path))}.${inputs[0]?.replace(/^\./, "")}`
    };
    const result = Object.hasOwn(results, operation ?? "") ? results[operation ?? ""]?.() : void 0;
    cmake.set(
      values.get("OUTPUT_VARIABLE")?.[0]?.text ?? (result === void 0 ? inputs.at(-1) ?? "" : variable),
      result ?? UNKNOWN
    );
  },
  aux_source_directory(cmake, [folder, output]) {
    if (!folder || !output) return;
    const paths = cmake.files.glob(inSourceDir(cmake, `${folder.text}/*`), false, (work) => cmake.spend(work)) ?? [];
    cmake.set(output.text, [
      ...cmake.get(output.text) ?? [],
      ...paths.filter(isCode).map((text) => ({ text, origin: folder.origin }))
    ]);
  },
  configure_file(cmake, [input, output, ...options]) {
    if (!input || !output) return;
    const path = inBinaryDir(cmake, output.text);
    const source = inSourceDir(cmake, input.text);
    const template = isCode(path) && !wordsOf(options).includes("COPYONLY") ? cmake.files.text(source) : void 0;
    noteGenerated(cmake, path, template === void 0 ? cmake.files.versionOf(source) : configured(cmake, template));
  },
  file(cmake, [operation, ...args]) {
    const [first = "", second = "", third = ""] = wordsOf(args);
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
        return cmake.set(second, cmake.files.text(inSourceDir(cmake, first)) ?? UNKNOWN);
      case "STRINGS":
        return cmake.set(second, readLines(cmake, first, wordsOf(args)));
      case "WRITE":
      case "APPEND":
        return noteGenerated(cmake, inSourceDir(cmake, first), wordsOf(args).join(""));
      case "GENERATE":
      case "CONFIGURE":
        return noteGenerated(cmake, inBinaryDir(cmake, second), wordsOf(args).join(""));
      case "MAKE_DIRECTORY":
        return void 0;
      default:
        if (/^(?:SIZE|TIMESTAMP|MD5|SHA|READ_SYMLINK)/.test(operation?.text ?? "")) return cmake.set(second, UNKNOWN);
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
      return wordsOf(args).includes("DESCENDING") ? sorted.reverse() : sorted;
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
    GET: (list, indexes) => indexes.flatMap((index) => list[indexIn(list, index)] ?? []),
    JOIN: (list, [glue]) => wordsOf(list).join(glue?.slice(0, 100)),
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
    const words = wordsOf(args);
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
  if (!target || target.type === "imported") return UNKNOWN_VALUE;
  const itemsOf = (entries, without) => {
    const items = entries.filter((entry) => entry.visibility !== without).map((entry) => entry.item);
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
      return cmake.properties.get(`TARGET ${target.name} ${property}`);
  }
}
function setSourceProperties(cmake, files, settings) {
  const words = wordsOf(settings);
  const isHeaderOnly = words[0] === "HEADER_FILE_ONLY" && /^(?:on|true|1|yes)$/i.test(words[1] ?? "");
  if (isHeaderOnly) for (const file of files) cmake.model.uncompiled.add(inSourceDir(cmake, file.text));
  else cmake.model.noteEffect([...files, ...settings], "directory");
}
var directoryKey = (cmake, folder, property) => `DIRECTORY ${inSourceDir(cmake, folder ?? ".")} ${property}`;
var propertyCommands = {
  set_target_properties(cmake, args) {
    const split = wordsOf(args).indexOf("PROPERTIES");
    for (const target of args.slice(0, Math.max(split, 0))) {
      for (let at = split + 1; at < args.length; at += 2)
        setTargetProperty(cmake, target.text, args[at]?.text ?? "", listOfArguments(args.slice(at + 1, at + 2)));
    }
  },
  set_source_files_properties(cmake, args) {
    const split = wordsOf(args).indexOf("PROPERTIES");
    setSourceProperties(cmake, args.slice(0, split), args.slice(split + 1));
  },
  set_property(cmake, [kind, ...args]) {
    const split = wordsOf(args).indexOf("PROPERTY");
    if (!kind || split < 0) return;
    const { values, rest: owners } = parseKeywords(args.slice(0, split), { flags: ["APPEND", "APPEND_STRING"] });
    const [mode] = values.keys();
    const property = args[split + 1]?.text ?? "";
    const value = listOfArguments(args.slice(split + 2));
    if (kind.text === "TARGET") for (const owner of owners) setTargetProperty(cmake, owner.text, property, value, mode);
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
      if (ACTED_ON.test(property))
        cmake.model.noteEffect(args, kind.text === "GLOBAL" || owners[0] ? "everything" : "directory");
    }
  },
  get_property(cmake, args) {
    const [output = "", kind, ...words] = wordsOf(args);
    const split = words.indexOf("PROPERTY");
    const [property = "", question] = words.slice(split + 1);
    const owner = split > 0 ? words[0] : void 0;
    let value = UNKNOWN_VALUE;
    if (kind === "TARGET") value = targetProperty(cmake, owner ?? "", property);
    else if (kind === "GLOBAL") value = cmake.properties.get(`GLOBAL ${property}`);
    else if (kind === "DIRECTORY") value = cmake.properties.get(directoryKey(cmake, owner, property));
    cmake.set(output, question === "SET" && value !== UNKNOWN_VALUE ? String(Number(value !== void 0)) : value);
  },
  get_target_property(cmake, args) {
    const [output = "", target = "", property = ""] = wordsOf(args);
    cmake.set(output, targetProperty(cmake, target, property) ?? `${output}-NOTFOUND`);
  },
  get_directory_property(cmake, args) {
    const [output = "", ...words] = wordsOf(args);
    const property = words.at(-1) ?? "";
    const parent = property === "PARENT_DIRECTORY" ? cmake.model.directory.parent?.source ?? "" : void 0;
    cmake.set(
      output,
      parent ?? cmake.properties.get(directoryKey(cmake, words[0] === "DIRECTORY" ? words[1] : void 0, property)) ?? ""
    );
  }
};

// src/cmake/commands/structure.ts
import { posix as posix6 } from "node:path";
function enterDirectory(cmake, source, binary) {
  const listFile = `${source}/CMakeLists.txt`;
  if (!cmake.files.isFile(listFile)) return cmake.model.noteEffect([{ text: source }], "directory");
  cmake.model.inDirectory(
    source,
    binary,
    () => cmake.inNewScope(() => {
      cmake.set("CMAKE_CURRENT_SOURCE_DIR", source);
      cmake.set("CMAKE_CURRENT_BINARY_DIR", binary);
      cmake.runFile(listFile);
    })
  );
}
function addSubdirectory(cmake, folder, binaryFolder) {
  const source = inSourceDir(cmake, folder);
  const parent = cmake.model.directory.source;
  const below = isWithin(source, parent) ? posix6.relative(parent, source) : posix6.basename(source);
  enterDirectory(cmake, source, inBinaryDir(cmake, binaryFolder ?? below));
}
function ifPresent(cmake, command, arg, action) {
  if (arg.possible) cmake.explore(command, arg.when ?? "", [() => void action(), () => void 0]);
  else action();
}
function findModule(cmake, name) {
  return (cmake.get("CMAKE_MODULE_PATH") ?? []).map((folder) => resolvePath(inSourceDir(cmake, folder.text), `${name}.cmake`)).find((path) => cmake.files.isFile(path));
}
var structureCommands = {
  add_subdirectory(cmake, [folder, binary], command) {
    const binaryFolder = binary && !["EXCLUDE_FROM_ALL", "SYSTEM"].includes(binary.text) ? binary.text : void 0;
    if (folder) ifPresent(cmake, command, folder, () => addSubdirectory(cmake, folder.text, binaryFolder));
  },
  include(cmake, args, command) {
    const [file] = args;
    if (!file) return;
    const path = findModule(cmake, file.text) ?? inSourceDir(cmake, file.text);
    if (!isUnknown(path) && cmake.files.isFile(path)) return ifPresent(cmake, command, file, () => cmake.runFile(path));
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
  project(cmake, args) {
    const [name = "", ...words] = wordsOf(args);
    const { source, binary } = cmake.model.directory;
    const isTop = source === cmake.text("CMAKE_SOURCE_DIR");
    const version = words.includes("VERSION") ? words[words.indexOf("VERSION") + 1] ?? "" : "";
    const [MAJOR = "", MINOR = "", PATCH = ""] = version.split(".");
    const facts = {
      SOURCE_DIR: source,
      BINARY_DIR: binary,
      IS_TOP_LEVEL: isTop ? "ON" : "OFF",
      VERSION: version,
      VERSION_MAJOR: MAJOR,
      VERSION_MINOR: MINOR,
      VERSION_PATCH: PATCH
    };
    for (const [fact, text] of Object.entries(facts)) {
      cmake.set(`PROJECT_${fact}`, text);
      if (text !== "") cmake.set(`${name}_${fact}`, text, "cache");
    }
    cmake.set("PROJECT_NAME", name);
    if (isTop) cmake.set("CMAKE_PROJECT_NAME", name, "cache");
    cmake.model.noteEffect(
      args.slice(1).filter(({ text }) => /^[A-Z]\w*$/.test(text)),
      "directory"
    );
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
    return cmake.model.noteEffect(args, "everything");
  }
};

// src/cmake/language/expand.ts
var SPECIAL = /[$\\;]/;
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
    const char = text.charAt(at);
    REFERENCE.lastIndex = at;
    const opening = char === "$" ? REFERENCE.exec(text) : null;
    const closed = char === "}" ? open2.pop() : void 0;
    if (opening) {
      open2.push({ name: "", isEnvironment: opening[1] === "ENV" });
      at += opening[0].length - 1;
    } else if (closed)
      append(closed.isEnvironment ? [{ text: `${UNKNOWN}ENV ${closed.name}` }] : lookup(closed.name) ?? []);
    else if (char === "\\") append(ESCAPES[text.charAt(++at)] ?? text.charAt(at));
    else append(char);
  }
  return joined(parts, token);
}
function joined(parts, token) {
  const last = parts.at(-1);
  if (parts.length === 1 && typeof last === "object") {
    const [only] = last;
    return last.length === 1 && only && !only.origin && isUnknown(only.text) ? [{ ...only, origin: token }] : last;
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
      throw new LimitError(`${token.command.file} builds a string of over ${LIMITS.cmakeValueLength} characters`);
  }
  return valueOf(text, typeof last === "object" && last[0]?.origin || token);
}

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
    inputs: wordsOf(after("DEPENDS", "MAIN_DEPENDENCY", "SOURCES")),
    words: wordsOf([...rest, ...after("COMMAND")]),
    programs: programs.map((token) => ({ token, variables: traceVariables(cmake, token.text) })),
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
  add_test(cmake, args) {
    const [name = "", ...words] = wordsOf(args).filter((word) => word !== "NAME" && word !== "COMMAND");
    cmake.spend(400);
    cmake.model.tests.set(name, words);
  },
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
      "cmake_minimum_required",
      "cmake_policy",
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
function declareOption(cmake, name, initial) {
  if (cmake.scope.get(name) || cmake.cache.get(name)) return;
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
      if (isForced || !cmake.cache.get(name)) cmake.set(name, listOfArguments(args.slice(0, cache)), "cache");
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
    const applies = all(
      nonEmpty([conditions]).map(
        (condition) => evaluateCondition(
          cmake,
          (condition.text.match(/[()]|[^\s()]+/g) ?? []).map((text) => ({ text }))
        )
      )
    );
    if (applies) declareOption(cmake, name.text, listOfArguments([initial]));
    else cmake.set(name.text, applies === false ? listOfArguments([otherwise]) : UNKNOWN_VALUE);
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
    const [flags = [], single = [], multiple = []] = specification.slice(0, 3).map((arg) => wordsOf(nonEmpty([arg])));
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
  #rulesByTarget;
  find(name) {
    return this.targets.get(name) ?? this.#aliases.get(name);
  }
  /** The target that a word of a custom command or a test runs. */
  programNamed(word) {
    return this.find(word.replace(/^\$<TARGET_FILE:(.*)>$/, "$1"));
  }
  ownersOf(path) {
    return this.#owners.get(path) ?? [];
  }
  /** Everything on the target's link line, with the route to each. */
  closureOf(target) {
    return cached(this.#closures, target, () => linkClosure(this, target));
  }
  /** The target that builds a file named in a log: a program, a library or an object. */
  targetFor(file) {
    const path = withSlashes(file);
    const named = this.targets.get(targetNameInObjectPath(path) ?? "");
    if (named) return named;
    const stem = artifactStem(path).replace(/^lib/, "");
    for (const name of [stem, stem.replace(/-[\d.]{1,20}(?:git)?$/, ""), stem.replace(/[-_]?(?:d|debug)$/, "")]) {
      const candidates3 = (this.#byOutput.get(name) ?? []).filter(
        (target) => isLibraryFile(path) === (target.type !== "executable")
      );
      const isArchive = path.endsWith(".a");
      const [match] = best(
        candidates3,
        (target) => Number(endsWithPath(folderOf(path), target.buildFolder)) + 2 * Number(isArchive === (target.type === "static"))
      );
      if (match) return match;
    }
    return this.find(baseName(path));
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
    const matches = (output) => endsWithPath(output, tail) || endsWithPath(tail, output.split("/").slice(2).join("/"));
    return this.facts.rules.filter((rule) => rule.outputs.some(matches));
  }
  /** The targets that run a rule. */
  generatorsOf(rule) {
    const consumers = this.facts.rules.filter(
      (other) => other === rule || other.inputs.some((input) => rule.outputs.includes(input))
    );
    const names2 = new Set(rule.outputs.map(baseName));
    const listing = [...this.targets.values()].filter(
      (target) => target.folder === rule.folder && target.sources.some((source) => names2.has(baseName(source.path)))
    );
    return [...consumers.flatMap((consumer) => this.targets.get(consumer.target ?? "") ?? []), ...listing];
  }
  /** Every target that is built before this one. */
  prerequisitesOf(target) {
    const rules = this.#rulesByTarget ??= groupBy(this.facts.rules, (rule) => rule.target);
    const names2 = /* @__PURE__ */ new Set([target.name]);
    for (const name of names2) {
      const next = this.targets.get(name);
      for (const edge of next ? [...next.links, ...next.objectsOf, ...next.dependencies] : []) names2.add(edge.name);
      for (const input of (rules.get(name) ?? []).flatMap((rule) => rule.inputs))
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
function finishGraph(cmake) {
  const { model } = cmake;
  const facts = {
    variable: (name) => cmake.text(name),
    hasTarget: (name) => model.find(name) !== void 0
  };
  const aliases = groupBy(model.aliases.keys(), (alias) => model.aliases.get(alias));
  const targets = [...model.drafts.values()].map((draft) => {
    const target = describe2(draft, aliases.get(draft.name) ?? []);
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
      else if (!isSource2) target.links.push(link2(text));
      else {
        const path = locateSource(cmake, entry, draft.directory);
        if (!model.uncompiled.has(path))
          target.sources.push({ path: repositoryPath(path) ?? path, visibility, possible, origin });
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
    globalEffects: model.globalEffects,
    executed: cmake.executed,
    problems: cmake.problems
  });
}
function describe2(draft, aliases) {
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
    inheritedEffects: () => [
      ...effectsUpTo(directory, draft.inherits),
      // Some of those that follow it apply as well, such as add_definitions().
      ...directory.effects.slice(draft.inherits).map((effect) => ({ ...effect, text: `later ${effect.text}` }))
    ]
  };
}
function effectsUpTo(directory, count2) {
  return [
    ...directory.parent ? effectsUpTo(directory.parent, directory.inherits) : [],
    ...directory.effects.slice(0, count2)
  ];
}
function locateSource(cmake, { item, base }, directory) {
  const inSource = resolvePath(base, item.text);
  const candidates3 = [
    inSource,
    resolvePath(directory.source, item.text),
    ...[".c", ".cc", ".cpp", ".cxx"].map((extension) => inSource + extension)
  ];
  return candidates3.find((path) => cmake.files.isFile(path)) ?? inSource;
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

// src/cmake/graph/builder.ts
var INITIALISED_FROM_VARIABLES = ["CXX_VISIBILITY_PRESET", "C_VISIBILITY_PRESET", "WINDOWS_EXPORT_ALL_SYMBOLS"];
var ModelBuilder = class {
  constructor(cmake) {
    this.cmake = cmake;
  }
  cmake;
  drafts = /* @__PURE__ */ new Map();
  aliases = /* @__PURE__ */ new Map();
  rules = [];
  tests = /* @__PURE__ */ new Map();
  globalEffects = [];
  uncompiled = /* @__PURE__ */ new Set();
  directory = { source: SOURCE_ROOT, binary: BUILD_ROOT, inherits: 0, effects: [], linkLibraries: [] };
  inDirectory(source, binary, action) {
    const outer = this.directory;
    const parent = binary === BUILD_ROOT ? void 0 : outer;
    this.directory = {
      source,
      binary,
      parent,
      inherits: outer.effects.length,
      effects: [],
      linkLibraries: [...outer.linkLibraries]
    };
    action();
    this.directory = outer;
  }
  find(name) {
    return this.drafts.get(this.aliases.get(name) ?? name);
  }
  hasTarget(name) {
    const draft = this.find(name);
    if (draft) return draft.guards.every((guard) => this.cmake.guards.includes(guard)) || void 0;
    return name.includes("::") && this.cmake.packages.size > 0 ? void 0 : false;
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
      throw new LimitError(`the CMake code declares more than the limit of ${LIMITS.cmakeTargets} targets`);
    if (type !== "custom" && type !== "imported")
      for (const item of directory.linkLibraries) this.addLink(draft, item, "public");
    return draft;
  }
  addAlias(alias, name) {
    if (!this.aliases.has(alias)) this.aliases.set(alias, this.aliases.get(name) ?? name);
  }
  addSources(target, items, visibility) {
    for (const item of items) target.sources.push(this.#entry(item, visibility));
  }
  addLink(target, item, visibility, isComponent) {
    target.links.push({ ...this.#entry(item, visibility), isComponent });
  }
  addRule(rule) {
    const { source, binary } = this.directory;
    const locate = (input) => {
      const inSource = resolvePath(source, input);
      return this.find(input) ? input : this.cmake.files.isFile(inSource) ? inSource : resolvePath(binary, input);
    };
    this.cmake.spend(400 * (1 + rule.words.length + rule.inputs.length));
    this.rules.push({
      ...rule,
      inputs: rule.inputs.map(locate),
      folder: repositoryPath(source) ?? "",
      site: this.cmake.stack.at(-1)
    });
  }
  noteEffect(args, reach, propagates = false) {
    const site = this.cmake.stack.at(-1);
    if (!site) return;
    const words = args.map(signatureOf);
    const text = [site.name, ...words, ...this.cmake.guards.map((guard) => guard.text)].join(" ");
    this.cmake.spend(400 + text.length);
    const effects = reach === "everything" ? this.globalEffects : reach === "directory" ? this.directory.effects : reach.effects;
    effects.push({ text, site, propagates });
  }
  #entry(item, visibility) {
    this.cmake.spend(400);
    return { item, visibility, guards: this.cmake.guards, base: this.directory.source };
  }
};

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
    let holds = head.name === "else" || evaluateCondition(cmake, args);
    if (holds === void 0 && stopsConfiguring(body)) holds = false;
    const last = clauses.at(-1);
    if (holds === void 0 && index === clauses.length - 2 && last?.head.name === "else" && stopsConfiguring(last.body))
      holds = true;
    if (holds) return cmake.run(body);
    if (holds === void 0)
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
    const holds = evaluateCondition(cmake, args);
    if (holds === false) return void 0;
    const flow = holds ? cmake.run(body) : cmake.explore(head, basisOf(cmake, args), [() => cmake.run(body), NOTHING]);
    if (flow?.by === "return") return flow;
    if (holds === void 0 || flow?.by === "break") return void 0;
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
    const lists = words.slice(zip + 1).map(listNamed);
    const names3 = zip > 2 ? words.slice(0, zip - 1) : lists.map((_, index) => `${words[0]}_${index}`);
    const length = lists.reduce((most, list) => Math.max(most, list.length), 0);
    return { names: names3, rows: Array.from({ length }, (_, row) => lists.map((list) => list[row])) };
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
  #values = /* @__PURE__ */ new Map();
  get(name) {
    const value = this.#values.get(name);
    return value !== void 0 || this.#values.has(name) ? value : this.parent?.get(name);
  }
  set(name, value) {
    this.journal.note(this, name);
    if (this.#values.set(name, value).size > LIMITS.cmakeVariables)
      throw new LimitError(`the CMake code sets more than the limit of ${LIMITS.cmakeVariables} variables`);
  }
  /** CMake copies a scope on entry, so this one must not see the new value. */
  setInParent(name, value) {
    if (!this.#values.has(name)) this.#values.set(name, this.parent?.get(name));
    this.parent?.set(name, value);
  }
  restore(name, value) {
    this.#values.set(name, value);
  }
};

// src/cmake/language/interpreter.ts
var BUILD_VARIABLE = /^(?:CMAKE_(?!MATCH_|REQUIRED_|CURRENT_|MODULE_PATH|PROJECT_|FOLDER|INSTALL_)|BUILD_SHARED_LIBS$)/;
var Interpreter = class {
  constructor(files, commands, doubts) {
    this.files = files;
    this.commands = commands;
    this.doubts = doubts;
  }
  files;
  commands;
  doubts;
  #journal = new Journal();
  #defined = /* @__PURE__ */ new Map();
  #macroArguments;
  /** What the running command has read, and is not yet in its digest. */
  #inputs = [];
  #basis = "";
  #steps = 0;
  #work = 0;
  #depth = 0;
  cache = new Scope(this.#journal);
  properties = new Scope(this.#journal);
  scope = new Scope(this.#journal);
  guards = [];
  /** The calls that led to the running command, within the current file, and that command last. */
  stack = [];
  model = new ModelBuilder(this);
  executed = /* @__PURE__ */ new Set();
  /** The command that last set each variable. */
  setters = /* @__PURE__ */ new Map();
  /** Packages looked for: their variables, such as `ZLIB_LIBRARIES`, are unknown rather than empty. */
  packages = /* @__PURE__ */ new Set();
  problems = [];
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
    const value = this.scope.get(name) ?? this.cache.get(name);
    if (value) return value;
    const prefix = this.packages.size > 0 && name.includes("_") ? name.slice(0, name.indexOf("_")).toUpperCase() : "";
    if (isUnknown(name)) return [{ text: name }];
    return this.packages.has(prefix) && /FOUND|LIB|INCLUDE|VERSION|EXEC|DIR|FLAGS|DEFINITIONS/.test(name) ? [{ text: UNKNOWN + name }] : void 0;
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
    if (command) this.setters.set(name, command);
    if (command && BUILD_VARIABLE.test(name))
      this.model.noteEffect([{ text: name }, ...list ?? []], where === "here" ? "directory" : "everything");
  }
  isDoubted(name) {
    return this.doubts.variables?.has(name) ?? false;
  }
  knowsCommand(name) {
    return this.#defined.has(name) || this.commands.builtins.has(name) || this.commands.overrides.has(name) || (this.packages.size > 0 ? void 0 : false);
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
    const args = expandTokens(command.tokens, (name) => {
      const value = this.#macroArguments?.get(name) ?? this.#lookUp(name);
      if (value) this.spend(value.length * 8 + (value[0]?.text.length ?? 0));
      return value;
    });
    [this.#inputs, this.#basis] = [[args], ""];
    return args;
  }
  step() {
    if (++this.#steps > LIMITS.cmakeSteps)
      throw new LimitError(`the CMake code takes more than ${LIMITS.cmakeSteps} steps`);
  }
  spend(work) {
    this.#work += work;
    if (this.#work > LIMITS.cmakeWork || work > LIMITS.cmakeValueLength * 8)
      throw new LimitError("the CMake code builds more text than the limit allows");
  }
  run(body, from = 0) {
    if (++this.#depth > LIMITS.nesting) throw new LimitError(`the CMake code nests more than ${LIMITS.nesting} deep`);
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
    const text = `${spellingOf(condition)} ${basis}`;
    const outer = this.guards;
    const flows = [];
    const when = digestOf(text);
    this.#journal.explore(
      when,
      branches.map((branch, index) => () => {
        this.guards = [...outer, { text: `${text}#${index}` }];
        flows.push(branch());
      })
    );
    this.guards = outer;
    return joinFlows(flows, when);
  }
  inNewScope(action) {
    const outer = this.scope;
    this.scope = new Scope(this.#journal, outer);
    const result = action();
    this.scope = outer;
    return result;
  }
  /** Runs a file of the tree, as `include` and `add_subdirectory` do. */
  runFile(path) {
    const script = this.files.script(path);
    if (script?.error) this.problems.push(script.error);
    const location = { CMAKE_CURRENT_LIST_FILE: path, CMAKE_CURRENT_LIST_DIR: path.slice(0, path.lastIndexOf("/")) };
    const [stack, macroArguments] = [this.stack, this.#macroArguments];
    const before = Object.keys(location).map((name) => [name, this.scope.get(name)]);
    for (const [name, text] of Object.entries(location)) this.scope.restore(name, valueOf(text));
    [this.stack, this.#macroArguments] = [[], void 0];
    this.run(script?.body ?? []);
    [this.stack, this.#macroArguments] = [stack, macroArguments];
    for (const [name, value] of before) this.scope.restore(name, value);
  }
  call(name, args, command) {
    const override = this.commands.overrides.get(name);
    const definition = this.#defined.get(name);
    if (definition && !override) return this.#callDefined(definition, args);
    const handler = override ?? this.commands.builtins.get(name.replace(/^_+/, "")) ?? this.commands.unknown;
    return handler(this, args, command) ?? void 0;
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
      this.#defined.set(args[0]?.text.toLowerCase() ?? "", clause);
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
  #callDefined({ head, body }, args) {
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
    const outer = this.#macroArguments;
    let flow;
    if (head.name === "macro") {
      this.#macroArguments = bound;
      flow = this.run(body);
    } else {
      this.#macroArguments = void 0;
      this.inNewScope(() => {
        bound.set("CMAKE_CURRENT_FUNCTION_LIST_DIR", valueOf(this.files.absolute(head.file).replace(/\/[^/]*$/, "")));
        for (const [name, value] of bound) this.scope.set(name, value);
        this.run(body);
      });
    }
    this.#macroArguments = outer;
    return flow;
  }
};

// src/cmake/evaluate.ts
var BUILTINS = {
  ...variableCommands,
  ...listCommands,
  ...stringCommands,
  ...fileCommands,
  ...structureCommands,
  ...targetCommands,
  ...propertyCommands,
  ...outsideCommands
};
function evaluateProject(files, configuration, dialect) {
  const { sourceDir, platform, doubts = {} } = configuration;
  const commands = {
    overrides: new Map(Object.entries(dialect?.overrides ?? {})),
    builtins: new Map(Object.entries({ ...BUILTINS, ...dialect?.fallbacks })),
    unknown: unknownCommand
  };
  const cmake = new Interpreter(files, commands, doubts);
  const source = files.absolute(sourceDir);
  const options = { ...dialect?.defaultOptions(files, sourceDir), ...configuration.options };
  const variables = {
    ...platformVariables(platform, options),
    ...options,
    CMAKE_SOURCE_DIR: source,
    CMAKE_BINARY_DIR: BUILD_ROOT
  };
  for (const [name, text] of Object.entries(variables)) cmake.cache.set(name, valueOf(text));
  if (!files.isFile(`${source}/CMakeLists.txt`))
    cmake.problems.push(`there is no CMakeLists.txt in ${sourceDir || "the top folder"}`);
  enterDirectory(cmake, source, BUILD_ROOT);
  dialect?.finish(cmake);
  return finishGraph(cmake);
}
function sourceDirCandidates(files) {
  const folders = [...files.tree.files.keys()].filter((path) => /(?:^|\/)CMakeLists\.txt$/.test(path)).map(folderOf);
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
  constructor(original, graph, evaluate2) {
    this.original = original;
    this.graph = graph;
    this.evaluate = evaluate2;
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
var quotedPath = (path) => /["\\\x00-\x1f]/.test(path) ? JSON.stringify(path) : path;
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
  const isShared = values.has("SHARED") || isOn(cmake, "BUILD_SHARED_LIBS") && !values.has("STATIC");
  const type = kind === "executable" ? kind : values.has("MODULE") ? "module" : isShared ? "shared" : "static";
  const target = model.addTarget(name.text, type);
  model.addAlias(`obj.${name.text}`, name.text);
  if (values.has("SHARED") && values.has("STATIC")) model.addAlias(`${name.text}_static`, name.text);
  model.addSources(target, [...rest, ...after("OBJLIBS", "DUMMY_MAIN")], "private");
  target.dependencies.push(...after("DEPENDS", "MLIR_DEPS"), ...cmake.get("LLVM_COMMON_DEPENDS") ?? []);
  for (const output of after("OUTPUT_NAME")) target.properties.set("OUTPUT_NAME", output.text);
  model.noteEffect(
    [...COMPILE_VARIABLES.map((variable) => ({ text: cmake.text(variable) })), ...after(...KEYWORDS.flags)],
    target
  );
  const visibility = type === "static" ? "public" : "private";
  for (const [item, own2] of withVisibility(after("LINK_LIBS", "CLANG_LIBS", "MLIR_LIBS"), visibility))
    model.addLink(target, item, own2);
  const isComponent = values.has("COMPONENT_LIB");
  if (!isComponent && isOn(cmake, "LLVM_LINK_LLVM_DYLIB") && !values.has("DISABLE_LLVM_LINK_LLVM_DYLIB"))
    model.addLink(target, { text: "LLVM" }, visibility);
  else
    linkComponents(
      cmake,
      target,
      [...after("LINK_COMPONENTS"), ...nonEmpty(cmake.get("LLVM_LINK_COMPONENTS") ?? [])],
      visibility
    );
  const append = (key, text) => cmake.properties.restore(key, [...cmake.properties.get(key) ?? [], { text }]);
  const component2 = name.text.replace(/^LLVM/, "");
  if (isComponent) append("GLOBAL LLVM_COMPONENT_LIBS", name.text);
  for (const other of after("COMPONENT_NAME")) cmake.properties.restore(renameKey(other.text), valueOf(component2));
  for (const group of after("ADD_TO_COMPONENT")) append(groupKey(group.text), component2);
};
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
    const path = inBinaryDir(cmake, output.text);
    const inputs = [inSourceDir(cmake, cmake.text("LLVM_TARGET_DEFINITIONS"))];
    cmake.model.addRule({
      outputs: [path],
      inputs,
      words: [`${project?.text}_TABLEGEN`, ...wordsOf(args)],
      programs: []
    });
    cmake.set("TABLEGEN_OUTPUT", [...cmake.get("TABLEGEN_OUTPUT") ?? [], { text: path }]);
  },
  add_public_tablegen_target(cmake, [name]) {
    if (!name) return;
    const common = cmake.get("LLVM_COMMON_DEPENDS") ?? [];
    cmake.model.addTarget(name.text, "custom").dependencies.push(...common);
    cmake.model.addRule({
      outputs: [],
      inputs: wordsOf(cmake.get("TABLEGEN_OUTPUT") ?? []),
      words: [],
      programs: [],
      target: name.text
    });
    cmake.set("LLVM_COMMON_DEPENDS", [...common, name]);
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
      "get_target_export_arg",
      "configure_lit_site_cfg"
    ].map((name) => [name, ignore])
  )
};

// src/llvm/wrapper-commands.ts
var forward = (to, rewrite2 = (args) => args) => (cmake, args, command) => cmake.call(to, rewrite2(args), command);
var family = (forms, handler) => ["llvm", "clang", "lld", "lldb", "mlir", "flang"].flatMap(
  (project) => forms.map((form) => [form.replace("*", project), handler])
);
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
    ...family(
      [
        "add_*_library",
        "add_*_dialect_library",
        "add_*_conversion_library",
        "add_*_translation_library",
        "add_*_extension_library",
        "add_*_public_c_api_library"
      ],
      declare("library")
    ),
    ...family(
      ["add_*_executable", "add_*_tool", "add_*_utility", "add_*_example", "add_*_fuzzer"],
      declare("executable")
    ),
    ...family(["add_*_unittest", "add_*_unittest_with_input_files"], addUnitTest),
    ...family(["*_target_link_libraries"], forward("target_link_libraries")),
    ...family(
      ["*_tablegen"],
      forward("tablegen", (args) => [{ text: "LLVM" }, ...args])
    ),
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
    const listFiles = cmake.files.glob(inSourceDir(cmake, "*/CMakeLists.txt"), false, (work) => cmake.spend(work));
    for (const file of listFiles ?? []) addSubdirectory(cmake, folderOf(file));
  }
};

// src/llvm/cmake-dialect.ts
var PROJECTS = ["clang", "clang-tools-extra", "lld", "lldb", "mlir", "flang", "bolt", "polly"];
var llvmDialect = {
  overrides,
  fallbacks,
  /** Premerge jobs pick projects by the changed paths, so any that the tree holds may have been built. */
  defaultOptions(files, sourceDir) {
    const has = (path) => files.isFile(`${files.absolute(sourceDir)}/${path}`);
    if (!has("cmake/modules/AddLLVM.cmake")) return {};
    return { LLVM_ENABLE_PROJECTS: PROJECTS.filter((project) => has(`../${project}/CMakeLists.txt`)).join(";") };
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

// src/classify/project.ts
var MOST_SOURCE_DIRS_TRIED = 3;
var evaluate = (files, configuration) => evaluateProject(files, configuration, llvmDialect);
var newLocator = (graph, names2) => new SymbolLocator(graph, names2, { hintsFor: tablegenHints, classesDefinedIn });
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
    return new Patcher(this.project.files("head"), this.head, (files) => evaluate(files, this.configuration));
  }
  /** The target whose command failed. */
  targetOf({ target, symbols }) {
    const named = target === null ? void 0 : this.head.targetFor(target);
    const holders = symbols.flatMap((symbol) => symbol.referencedBy).flatMap((object) => this.head.targets.get(targetNameInObjectPath(object) ?? "") ?? []);
    return holders.find((holder) => holder === named) ?? holders.find((holder) => holder.type !== "object" && holder.type !== "static") ?? named;
  }
};
var Project = class {
  constructor(snapshots, given) {
    this.snapshots = snapshots;
    this.given = given;
    this.includes = new IncludeGraph(snapshots.head);
  }
  snapshots;
  given;
  includes;
  #cache = new FileCache();
  #files = /* @__PURE__ */ new Map();
  #graphs = /* @__PURE__ */ new Map();
  #sourceDirs = /* @__PURE__ */ new Map();
  #changedCommands;
  #whereabouts;
  files(side) {
    return cached(this.#files, side, () => new ProjectFiles(this.snapshots[side], this.#cache));
  }
  graph(side, configuration) {
    const key = side + JSON.stringify(configuration, (_, value) => value instanceof Set ? [...value] : value);
    const graph = cached(this.#graphs, key, () => {
      try {
        return evaluate(this.files(side), configuration);
      } catch (error) {
        return error;
      }
    });
    if (graph instanceof Error) throw graph;
    return graph;
  }
  get changedCommands() {
    return this.#changedCommands ??= changedCommands(this.snapshots.change, this.files("base"), this.files("head"));
  }
  /** Finds the undefined symbols of all the failures, in one pass over the sources, before any is judged. */
  async locateSymbols(failures) {
    const links = failures.filter(({ detail }) => detail.type === "undefined-symbols");
    const names2 = unique(links.flatMap(({ symbols }) => symbols.map(({ name }) => name)));
    const graph = firstOf(links, (failure) => {
      try {
        const build = this.buildFor(failure);
        return build.targetOf(failure) && build.head;
      } catch (error) {
        if (error instanceof LimitError) return void 0;
        throw error;
      }
    });
    if (!graph) return;
    const { base, head, change } = this.snapshots;
    const changed = change.files.flatMap(pathsOf);
    const locator = newLocator(graph, names2);
    this.#whereabouts = { head: await locator.search(head, changed), base: await locator.searchAgain(base, changed) };
  }
  whereabouts(symbol) {
    const [base, head] = [this.#whereabouts?.base.get(symbol), this.#whereabouts?.head.get(symbol)];
    if (!base || !head) throw new Error(`${symbol} has not been located`);
    return { base, head };
  }
  /** The file of the repository that a log's path names. */
  fileNamed(logged) {
    const segments = withSlashes(logged).split("/").filter((segment) => segment !== "." && segment !== "..");
    const candidates3 = this.includes.filesEndingIn(segments.at(-1) ?? "");
    const path = segments.join("/");
    const [longest] = candidates3.filter((candidate) => endsWithPath(path, candidate)).sort((a, b) => b.length - a.length);
    const shortened = candidates3.filter((candidate) => endsWithPath(candidate, path));
    return longest ?? (shortened.length === 1 ? shortened[0] : void 0);
  }
  /** The configuration that best explains a failure's log. */
  buildFor(failure) {
    const isMinGW = failure.platform === "windows" && "linker" in failure.detail && ["gnu", "ld.lld"].includes(failure.detail.linker);
    const options = { ...isMinGW ? { MINGW: "1" } : {}, ...failure.build?.options, ...this.given.options };
    const folders = this.given.sourceDir === void 0 ? cached(
      this.#sourceDirs,
      failure.build?.sourceDir,
      () => sourceDirsOf(this.files("head"), failure.build?.sourceDir)
    ) : [this.given.sourceDir];
    const builds = (folders.length > 0 ? folders : [""]).slice(0, MOST_SOURCE_DIRS_TRIED).map((sourceDir) => new Build(this, { sourceDir, platform: failure.platform, options }));
    const namesTarget = failure.symbols.length > 0 || targetNameInObjectPath(failure.target ?? "") !== void 0;
    const candidates3 = [...builds, ...builds.map((build) => build.with({ doubts: { disabledOptions: true } }))];
    return asLinkedInLog(
      namesTarget && candidates3.find((build) => build.targetOf(failure)) || builds[0],
      failure
    );
  }
};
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

// src/extract/merge.ts
var squeezed = (text) => text.replace(/\s+/g, "");
function identityOf(failure) {
  const { detail, target, platform, symbols, message } = failure;
  if (detail.type === "test") return ["test", platform, litTestKey(target ?? "")].join("\n");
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
    ...gaps.length > 0 ? gaps : [unread(`There are more than ${LIMITS.failures} failures; the rest were not examined.`)]
  ];
}
function splitByJobAndMessage(group) {
  const inJobs = group.filter((failure) => failure.detail.type === "test" && failure.jobs.length > 0);
  const byMessage = [...groupBy(inJobs, (failure) => squeezed(failure.message)).values()];
  if (byMessage.length < 2 || new Set(inJobs.map((failure) => failure.jobs[0]?.name)).size < 2) return [group];
  return [...groupBy(group, (failure) => squeezed(failure.message)).values()];
}
function combine(one, other) {
  const symbols = [...groupBy([...one.symbols, ...other.symbols], (symbol) => symbol.name)].map(([name, mentions2]) => ({
    name,
    referencedBy: unique(mentions2.flatMap((mention) => mention.referencedBy))
  }));
  return {
    ...one,
    symbols,
    message: one.message || other.message,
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

// src/triage.ts
async function triage(input) {
  const { units, config, isStrict, unfinished = [], history } = input;
  const extractions = [];
  for (const unit of units) extractions.push(await readUnit(unit, { extraFaults: config.runnerFaults, isStrict }));
  const failures = mergeFailures(extractions.flatMap((extraction) => extraction.failures)).map(
    (failure) => redacted(failure, input.secrets ?? [])
  );
  const classified = await classifyAll(
    failures,
    input,
    extractions.find((extraction) => extraction.builtCommit)?.builtCommit
  );
  let { findings, notes } = classified;
  if (history && findings.length > 0 && !input.change.gap) {
    const { consultHistory } = await import("./consult-NSU6MIMT.js");
    const consulted = await consultHistory(findings, history, config);
    [findings, notes] = [consulted.findings, [...notes, ...consulted.notes]];
  }
  const showsSuccess = unfinished.length === 0 && extractions.length > 0 && extractions.every((extraction) => extraction.showsSuccess);
  if (findings.length === 0 && !showsSuccess && unfinished.length === 0)
    notes.push(say`The input shows neither a failure nor a success.`);
  return {
    verdict: overallVerdict(findings, showsSuccess),
    findings,
    notes: [...unfinished, ...input.notes ?? [], ...notes],
    commits: classified.commits
  };
}
async function classifyAll(failures, input, builtCommit) {
  const { change, config, settings, openRepository } = input;
  const findAll = (context) => failures.map((failure) => {
    const judgement = classify(context, failure);
    return { failure, ...judgement, ...fingerprintsOf(failure, judgement.cause) };
  });
  const fromDiff = findAll(new Context(change, config));
  if (!openRepository || !fromDiff.some((finding) => needsRepository(finding.failure, finding)))
    return { findings: fromDiff, notes: [] };
  try {
    const snapshots = await openRepository(builtCommit);
    const project = new Project(snapshots, settings);
    await project.locateSymbols(failures);
    const context = new Context(snapshots.change, config, project);
    const findings = withLinkPatches(context, findAll(context));
    return { findings, notes: [], commits: { base: snapshots.base.commit, head: snapshots.head.commit } };
  } catch (error) {
    return {
      findings: fromDiff,
      notes: [say`The repository could not be read, so only the diff was used: ${messageOf(error)}`]
    };
  }
}

// src/change/parse-diff.ts
var NO_FILE = "/dev/null";
var FILE_HEADER = /^([ \t>]{0,40})(?:diff --git |--- \S)/m;
function parseDiff(text) {
  if (text.trim() === "") return unknownChange("the diff is empty");
  const diff = unquoted(withoutEscapes(text));
  const headings = headingsOf(diff);
  const files = /* @__PURE__ */ new Map();
  let gap;
  for (const patch of patchesOf(diff)) {
    if (patch.oldFileName === void 0 && patch.hunks.length === 0) continue;
    const file = toChangedFile(patch, hunksOf(patch, headings));
    if (patch.hunks.length === 0 && file.status === "modified" && !patch.isBinary && !patch.newMode) {
      gap = `the diff stops after the header of ${file.path}`;
    }
    files.set(file.path, combined(files.get(file.path), file));
  }
  if (files.size === 0)
    throw new InputError('it is not a unified diff: no "diff --git" or "---"/"+++" header was found');
  const announced = Number(/^ (\d+) files? changed/m.exec(diff)?.[1] ?? 0);
  if (announced > files.size) gap = `the diff announces ${announced} files and holds ${files.size}`;
  return { files: [...files.values()], gap };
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
  const path = strip(newFileName === NO_FILE ? oldFileName : newFileName);
  const oldPath = oldFileName === NO_FILE || patch.isCopy ? path : strip(oldFileName);
  let status = path === oldPath ? "modified" : "renamed";
  if (patch.isCreate || patch.isCopy || oldFileName === NO_FILE) status = "added";
  if (patch.isDelete || newFileName === NO_FILE) status = "removed";
  const hidden = patch.isBinary || hunks.length === 0 && status === "modified";
  return { path, oldPath, status, hunks: hidden ? void 0 : hunks };
}
function combined(earlier, later) {
  if (!earlier) return later;
  const hunks = earlier.hunks && later.hunks && [...earlier.hunks, ...later.hunks];
  return { ...earlier, status: later.status === "modified" ? earlier.status : later.status, hunks };
}

// src/git/run-git.ts
import { spawn, spawnSync } from "node:child_process";
var GitError = class extends Error {
};
var TIME_LIMIT_MS = 10 * 6e4;
var INERT = {
  "core.hooksPath": "premerge-triage-runs-no-hooks",
  "core.fsmonitor": "false",
  "credential.helper": "",
  "protocol.allow": "never",
  "gc.auto": "0",
  "maintenance.auto": "false"
};
function environmentWith(config) {
  const env = {
    ...process.env,
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    LC_ALL: "C"
  };
  for (const name of ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_TRACE_CURL", "GIT_CURL_VERBOSE"])
    delete env[name];
  let count2 = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of Object.entries({ ...INERT, ...config })) {
    env[`GIT_CONFIG_KEY_${count2}`] = key;
    env[`GIT_CONFIG_VALUE_${count2++}`] = value;
  }
  env.GIT_CONFIG_COUNT = String(count2);
  return env;
}
function runGit(directory, args, { input, config, maxBytes = 1 << 30 } = {}) {
  const env = environmentWith(config);
  const run = spawnSync("git", ["-C", directory, ...args], {
    input,
    env,
    maxBuffer: maxBytes,
    timeout: TIME_LIMIT_MS,
    windowsHide: true
  });
  if (run.error && !run.status) throw new GitError(`git ${args[0]} failed: ${run.error.message}`, { cause: run.error });
  if (run.status !== 0) {
    const complaints = run.stderr.toString().trim().split("\n");
    throw new GitError(
      `git ${args[0]} failed: ${complaints.find((line) => line.startsWith("fatal")) ?? complaints.at(-1)}`
    );
  }
  return run.stdout;
}
async function* streamGit(directory, args, { input, config }) {
  const child = spawn("git", ["-C", directory, ...args], {
    env: environmentWith(config),
    stdio: ["pipe", "pipe", "ignore"],
    windowsHide: true
  });
  child.on("error", (error) => child.stdout.destroy(new GitError(`git ${args[0]} failed: ${error.message}`)));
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

// src/git/git-tree.ts
var BATCH_BYTES = 12 * 1024 * 1024;
var FILE_ENTRY = /^100\d{3} blob (\w+)\t(.*)$/s;
var GitTree = class {
  constructor(directory, commit) {
    this.directory = directory;
    this.commit = commit;
  }
  directory;
  commit;
  unreadable = /* @__PURE__ */ new Set();
  #files;
  get files() {
    if (!this.#files) {
      this.#files = /* @__PURE__ */ new Map();
      for (const entry of runGit(this.directory, ["ls-tree", "-r", "-z", "--full-tree", this.commit]).toString().split("\0")) {
        const [, id, path] = FILE_ENTRY.exec(entry) ?? [];
        if (id && path && !path.split("/").includes("..")) this.#files.set(path, id);
      }
    }
    return this.#files;
  }
  *read(paths) {
    let batch = [];
    let bytes = 0;
    for (const blob of this.#measure(paths)) {
      batch.push(blob);
      bytes += blob.size;
      if (bytes < BATCH_BYTES) continue;
      yield* this.#contents(batch);
      [batch, bytes] = [[], 0];
    }
    if (batch.length > 0) yield* this.#contents(batch);
  }
  async *stream(paths) {
    const blobs = this.#measure(paths);
    let [next, pending, length] = [0, [], 0];
    for await (const chunk of blobs.length > 0 ? streamGit(this.directory, ["cat-file", "--batch=", "--buffer"], askingFor(blobs)) : []) {
      pending.push(chunk);
      length += chunk.length;
      for (let blob = blobs[next]; blob && length >= blob.size + 2; blob = blobs[++next]) {
        const bytes = pending.length === 1 ? pending[0] : Buffer.concat(pending);
        yield [blob.path, bytes.subarray(1, 1 + blob.size)];
        pending = [bytes.subarray(blob.size + 2)];
        length -= blob.size + 2;
      }
    }
    if (next < blobs.length) throw new GitError(`git cat-file stopped before ${blobs[next]?.path}`);
  }
  #measure(paths) {
    const wanted = [...paths].flatMap((path) => {
      const id = this.files.get(path);
      return id ? [{ path, id }] : [];
    });
    if (wanted.length === 0) return [];
    const sizes = this.#catFile("--batch-check=%(objectsize)", wanted).toString().split("\n");
    return wanted.map((blob, index) => ({ ...blob, size: Number(sizes[index]) })).filter(({ path, size }) => {
      if (size <= LIMITS.sourceFileBytes) return true;
      this.unreadable.add(path);
      return false;
    });
  }
  *#contents(batch) {
    const output = this.#catFile("--batch", batch);
    let offset = 0;
    for (const { path, size } of batch) {
      const start = output.indexOf(10, offset) + 1;
      yield [path, output.subarray(start, start + size)];
      offset = start + size + 1;
    }
  }
  #catFile(mode, blobs) {
    return runGit(this.directory, ["cat-file", mode, "--buffer"], askingFor(blobs));
  }
};
var askingFor = (blobs) => ({
  input: blobs.map(({ id }) => `${id}
`).join(""),
  // Git would otherwise keep hundreds of megabytes of the pack in memory.
  config: { "core.packedGitLimit": "64m", "core.packedGitWindowSize": "8m", "core.deltaBaseCacheLimit": "32m" }
});

// src/git/repository.ts
var USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];
var Repository = class {
  constructor(directory) {
    this.directory = directory;
    runGit(directory, ["rev-parse", "--git-dir"]);
  }
  directory;
  /** The commit that a revision names, if this clone has it. */
  resolve(revision) {
    return this.#answer(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  /** Read from the commit itself, because a shallow clone hides parents from other commands. */
  parentsOf(commit) {
    const [header = ""] = runGit(this.directory, ["cat-file", "commit", commit]).toString().split("\n\n");
    return [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1] ?? "");
  }
  mergeBase(one, other) {
    return this.#answer(["merge-base", one, other]);
  }
  /** Where `head` left the default branch. */
  forkPoint(head) {
    for (const name of USUAL_BASES) {
      const tip = this.resolve(name);
      if (tip) return this.mergeBase(tip, head);
    }
    return void 0;
  }
  /** A partial clone has commits whose files it would have to download. */
  get isPartial() {
    return this.#answer(["config", "--get-regexp", "^remote\\..*\\.promisor$|^extensions\\.partialclone$"]) !== void 0;
  }
  tree(commit) {
    return new GitTree(this.directory, commit);
  }
  snapshots(base, head) {
    return { base: this.tree(base), head: this.tree(head), change: this.#change(base, head) };
  }
  #change(base, head) {
    const options = ["-r", "-p", "--find-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none"];
    try {
      const diff = runGit(this.directory, ["diff-tree", ...options, base, head], { maxBytes: LIMITS.diffBytes });
      return diff.length > 0 ? parseDiff(decodeText(diff)) : unknownChange("the base and the head have the same files");
    } catch (error) {
      const reason = messageOf(error);
      return unknownChange(
        reason.includes("ENOBUFS") ? `the diff is over the limit of ${inMiB(LIMITS.diffBytes)}` : reason
      );
    }
  }
  #answer(args) {
    return orUndefined(() => runGit(this.directory, args).toString().trim() || void 0);
  }
};

// src/report/json.ts
function toJson(value) {
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escape)}
`;
}
function renderJson({ verdict, findings, notes, commits }) {
  const failures = findings.map((finding) => {
    const { failure, cause, problem, evidence, nextStep: nextStep2, fix, fingerprint, family: family2, issue } = finding;
    return {
      kind: kindOf(failure),
      target: failure.target,
      symbols: failure.symbols,
      verdict: verdictOf(finding),
      cause,
      problem,
      evidence: evidence.map(({ text, file, line, side, url }) => ({ text, file, line, side, url })),
      nextStep: nextStep2,
      fix: fix && { library: fix.library, target: fix.target, patch: fix.patch },
      message: failure.message,
      platform: failure.platform ?? null,
      jobs: failure.jobs.map(({ name, url }) => ({ name, url })),
      fingerprint,
      family: family2,
      issue,
      excerpt: failure.excerpt
    };
  });
  return toJson({ version: 1, verdict, failures, notes, commits });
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

// src/gather/files.ts
import { open, stat } from "node:fs/promises";
var CHUNK_BYTES = 1024 * 1024;
var REASONS = {
  ENOENT: "there is no such file",
  EACCES: "permission is denied",
  EISDIR: "it is a folder"
};
async function openFile(path) {
  if (path === "-") return process.stdin;
  try {
    if ((await stat(path)).isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    return readInTurns(await open(path));
  } catch (error) {
    throw new InputError(REASONS[error.code ?? ""] ?? messageOf(error));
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
var nameOfFile = (path) => path === "-" ? "standard input" : path;
var fileSource = (path, format) => ({
  name: nameOfFile(path),
  format,
  open: () => openFile(path)
});
async function readWholeFile(path, most) {
  const [start, bytes] = await peek(await openFile(path));
  return collect(isGzip(start) ? gunzipped(bytes) : bytes, most, nameOfFile(path));
}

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

export {
  unknownChange,
  parseDiff,
  parseHunks,
  GitError,
  runGit,
  orUndefined,
  Repository,
  toJson,
  renderJson,
  fenced,
  folded,
  table,
  encoded,
  link,
  isUnknown,
  ProjectFiles,
  soleOwner,
  evaluate,
  newLocator,
  sourceDirsOf,
  triage,
  nameOfFile,
  fileSource,
  readWholeFile,
  FORMATS,
  oneOf,
  parseFailOn,
  parseSourceDir
};
