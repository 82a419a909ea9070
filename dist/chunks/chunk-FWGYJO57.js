import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  DEFINITE,
  asUtf8,
  bytesOf,
  collect,
  excerptOf,
  failuresOfJobs,
  faultIn,
  firstOf,
  gunzipped,
  isAdvisorArtifact,
  isGzip,
  isZip,
  kindOf,
  limited,
  litFailures,
  looksLikeAdvisorText,
  messageFrom,
  newFailure,
  peek,
  readAdvisorArtifact,
  readAdvisorComment,
  readLog,
  trimmed,
  unread,
  unsupportedFormat,
  weightOf,
  withSlashes
} from "./chunk-2XUGVOVD.js";
import {
  ExplainedError,
  InputError,
  LIMITS,
  LimitError,
  code,
  decodeText,
  inMiB,
  own,
  printable,
  reasonOf,
  say
} from "./chunk-B2M5WULK.js";

// src/extract/cancelled.ts
var STOPPED_BY_SIGNAL = /\b(?:Terminated|Interrupt(?:ed)?|KeyboardInterrupt|SIGTERM|SIGINT)\b|\bsignal (?:2|15)\b|\bError 1(?:30|43)$|\[code=1(?:30|43)\]/;
function precedesCancelling({ detail, message, target, excerpt }) {
  if (STOPPED_BY_SIGNAL.test(message)) return false;
  switch (detail.type) {
    case "test":
      return detail.status !== "did not finish";
    case "runner-fault":
      return !/shutdown signal|^Killed/.test(message);
    case "unread":
      return !/\b404\b|middle of a step/.test(message);
    case "unrecognised":
      return weightOf(message) >= DEFINITE || target !== null && !excerpt.some((line) => STOPPED_BY_SIGNAL.test(line));
    default:
      return true;
  }
}

// src/extract/input/zip.ts
async function zipEntries(archive) {
  const { default: yauzl } = await import("./yauzl-WUUXFZ5N.js");
  const zip = await yauzl.fromBufferPromise(archive, { lazyEntries: true, decodeStrings: false });
  if (zip.entryCount > LIMITS.archiveEntries)
    throw new LimitError(say`the archive has more than ${LIMITS.archiveEntries} entries`);
  const entries = [];
  let expanded = 0;
  for await (const entry of zip.eachEntry()) {
    expanded += entry.uncompressedSize;
    if (expanded > LIMITS.archiveExpandedBytes)
      throw new LimitError(say`the archive expands past the limit of ${inMiB(LIMITS.archiveExpandedBytes)}`);
    const name = withSlashes(entry.fileName.toString());
    if (!name.endsWith("/")) entries.push({ name, open: () => zip.openReadStreamPromise(entry) });
  }
  return entries;
}

// src/extract/tests/junit.ts
var isJUnit = (start) => /^\s*(?:<\?xml|<testsuites?\b)/.test(start) && /<testsuites?\b|<\?xml/.test(start);
async function readJUnit(bytes) {
  const { SaxesParser } = (await import("./saxes-5BJ5Z7O4.js")).default;
  const parser = new SaxesParser();
  const failures = [];
  let current;
  let [cases, depth, isClosed] = [0, 0, false];
  const keep = (text) => {
    if (current && current.output.length < LIMITS.blockCharacters) current.output += text;
  };
  parser.on("error", () => void 0);
  parser.on("text", keep);
  parser.on("cdata", keep);
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > LIMITS.nesting) throw new LimitError(say`the XML nests more than ${LIMITS.nesting} deep`);
    if (name === "testcase") current = { attributes, output: "", failed: false };
    if (current && name === "skipped" && attributes.message?.endsWith("!mayfail")) current.mayFail = true;
    const couldNotRun = name === "skipped" && current?.attributes.status === "notrun" && !/^(?:SKIP_|Disabled)/.test(attributes.message ?? "");
    if (!current || name !== "failure" && name !== "error" && !couldNotRun) return;
    current.failed = true;
    current.reason ??= attributes.message;
    keep(attributes.message ? `${attributes.message}
` : "");
  });
  parser.on("closetag", ({ name }) => {
    isClosed = --depth === 0;
    if (name !== "testcase" || !current) return;
    if (!/^(?:notrun|disabled)$/.test(current.attributes.status ?? "")) cases++;
    if (current.failed && !current.mayFail && failures.push(...caseFailures(current.attributes, current.output, current.reason)) > LIMITS.failures) {
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
    }
    current = void 0;
  });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of limited(bytes, LIMITS.archiveBytes, say`it`))
      parser.write(decoder.decode(chunk, { stream: true }));
    if (!isClosed) failures.push(unread(say`A JUnit report is cut short.`));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    failures.push(unread(say`A JUnit report was not read to its end: ${reasonOf(error)}.`));
  }
  return { failures, showsSuccess: cases > 0 && failures.length === 0 };
}
function caseFailures({ classname = "", name = "", file, status }, output, reason = "") {
  const separator = classname.includes("/") || /\.\w{1,8}$/.test(name) ? "/" : ".";
  const fullName = classname === "" || classname === name ? name : classname + separator + name;
  const [summary] = reason.includes(" ") ? printable(reason).split("\n") : [];
  const failures = litFailures(
    fullName,
    status === "notrun" ? "Not Run" : "FAIL",
    printable(output).trim().split("\n"),
    { framework: "junit", summary }
  );
  return failures.map((failure) => file ? { ...failure, locations: [...failure.locations, { file }] } : failure);
}

// src/extract/extract.ts
var READABLE_ENTRY = /\.(?:txt|log|xml)(?:\.gz)?$/i;
var DEEPEST_WRAPPING = 3;
async function extract(input, options = {}, wrapping = 0) {
  const [start, bytes] = await peek(input);
  const format = unsupportedFormat(start);
  if (format) throw new ExplainedError(say`it is a ${own(format)} file; give a log as plain text, gzip or zip`);
  if (!isGzip(start) && !isZip(start)) {
    const text = asUtf8(bytes, start);
    return isJUnit(decodeText(start)) ? readJUnit(text) : readLog(text, options.extraFaults);
  }
  try {
    if (wrapping >= DEEPEST_WRAPPING) throw new LimitError(say`archives are nested more than ${DEEPEST_WRAPPING} deep`);
    if (isGzip(start)) return await extract(gunzipped(bytes), options, wrapping + 1);
    return await extractArchive(
      await zipEntries(await collect(bytes, LIMITS.archiveBytes, say`it`)),
      options,
      wrapping
    );
  } catch (error) {
    if (error instanceof LimitError)
      return { failures: [unread(say`An archive was not read: ${reasonOf(error)}.`)], showsSuccess: false };
    throw new ExplainedError(say`the archive is damaged or cut short (${reasonOf(error)})`);
  }
}
async function extractArchive(entries, options, wrapping) {
  const jobName = (name) => /^-?\d+_([^/]+)\.txt$/.exec(name)?.[1];
  const jobs = new Set(entries.map(({ name }) => jobName(name)));
  const { wantsEntry = (name) => READABLE_ENTRY.test(name) || isAdvisorArtifact(name) } = options;
  const results = [];
  for (const entry of entries.filter(
    ({ name }) => wantsEntry(name) && !(name.includes("/") && jobs.has(name.split("/")[0]))
  )) {
    const result = isAdvisorArtifact(entry.name) ? await readAdvisorArtifact(
      await collect(await entry.open(), LIMITS.commentBytes, code(entry.name)),
      options.extraFaults
    ) : await extract(await entry.open(), options, wrapping + 1);
    const name = jobName(entry.name);
    results.push(
      name ? { ...result, failures: result.failures.map((failure) => ({ ...failure, jobs: [{ name }] })) } : result
    );
    if (results.reduce((sum, { failures: failures2 }) => sum + failures2.length, 0) > 2 * LIMITS.failures) break;
  }
  const failures = failuresOfJobs(results);
  return { failures, showsSuccess: results.length > 0 && results.every((result) => result.showsSuccess) };
}

// src/extract/units.ts
var isUnderstood = (failure) => kindOf(failure) !== "other";
async function readSource(source, { extraFaults, isStrict }) {
  try {
    const bytes = await source.open();
    if (source.format === "log") return await extract(bytes, { extraFaults, wantsEntry: source.wantsEntry });
    const text = decodeText(await collect(bytes, LIMITS.commentBytes, say`it`));
    return await (looksLikeAdvisorText(text) ? readAdvisorComment(text, extraFaults) : extract(bytesOf(text), { extraFaults }));
  } catch (error) {
    const message = say`Could not read ${own(source.name)}: ${reasonOf(error)}.`;
    if (isStrict && !(error instanceof LimitError)) throw new InputError(message);
    return { failures: source.isRedundant ? [] : [unread(message)], showsSuccess: false, isUnreadable: true };
  }
}
async function readUnit(unit, options) {
  const log = unit.log && await readSource(unit.log, options);
  const attached = [];
  for (const source of unit.attachments) attached.push(await readSource(source, options));
  let own2 = log?.failures ?? [];
  let others = attached.flatMap((extraction) => extraction.failures);
  const announced = unit.outcome === "failed" && !own2.some(isUnderstood) ? await faultInAnnotations(unit, options) : void 0;
  if (announced)
    own2 = [
      announced,
      ...own2.filter((failure) => failure.detail.type === "unread" && !/\b404\b|middle of a step/.test(failure.message))
    ];
  const isVague = (failure) => failure.detail.type === "unrecognised" && failure.target === null;
  if (others.some(isUnderstood) && own2.length === 1) own2 = own2.filter((failure) => !isVague(failure));
  if (own2.length > 0) others = others.filter((failure) => !isVague(failure));
  const failures = [...own2, ...others].filter(
    (failure) => unit.outcome !== "cancelled" || log?.isUnreadable || precedesCancelling(failure)
  );
  if (failures.length === 0 && unit.outcome === "failed")
    failures.push(
      newFailure({ type: "unrecognised" }, "The job failed, and its log shows no failure.", { isOwnMessage: true })
    );
  const shown = [...log ? [log] : [], ...attached];
  return {
    failures: failures.map((failure) => ({
      ...failure,
      platform: failure.platform ?? unit.platform,
      jobs: unit.job ? [{ ...unit.job, stepUrl: unit.urlOfStep?.(failure.step) }] : failure.jobs
    })),
    showsSuccess: unit.outcome === "passed" || unit.outcome === void 0 && shown.length > 0 && shown.every((extraction) => extraction.showsSuccess),
    builtCommit: log?.builtCommit,
    isRollUp: log?.isRollUp && others.length === 0
  };
}
async function faultInAnnotations({ annotations }, { extraFaults }) {
  const lines = (await annotations?.())?.map(trimmed) ?? [];
  return firstOf(lines, (line) => {
    const fault = faultIn(line, extraFaults);
    const isOfTheService = fault && /runner|job|Actions|^The action/.test(line);
    return isOfTheService ? newFailure({ type: "runner-fault", fault }, messageFrom(line), { excerpt: excerptOf([line]) }) : void 0;
  });
}

// src/history/witnesses.ts
var WITNESSES_NEEDED = 2;
var SAYS_RELAND = /\bre-?(?:land|appl(?:y|ie[sd])|commit|submit)(?:s|ed|ing)?\b|revert "revert/i;
var coreOf = (title) => title.replace(/ \(#\d+\)/g, "").replace(/"/g, "").trim().toLowerCase();
function hasLandedBefore({ title, body }, baseSubjects) {
  const core = coreOf(title);
  const isLanding = (subject) => core.length >= 8 && (coreOf(subject) === core || coreOf(subject) === `revert ${core}`);
  return SAYS_RELAND.test(title) || SAYS_RELAND.test(body.slice(0, 300)) || baseSubjects.some(isLanding);
}
function areIndependent(one, other) {
  const commits = new Set(one.commits);
  return one.author !== "" && other.author !== "" && one.author !== other.author && !other.commits.some((commit) => commits.has(commit));
}

export {
  readUnit,
  WITNESSES_NEEDED,
  hasLandedBefore,
  areIndependent
};
