import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  DEFAULT_IDENTITY,
  Deadline,
  Examiner,
  GitHub,
  examinePullRequest,
  gatherRecurring,
  periodStart,
  readCheckState,
  renderRecurring,
  watchWorkflows
} from "./chunk-NKTIBCL2.js";
import {
  allowOnly,
  openClone,
  readConfig
} from "./chunk-GV2BJQ2C.js";
import {
  DEFAULT_TIMEOUT,
  parseTimeout
} from "./chunk-LE5N4MU2.js";
import "./chunk-3GT7HTQK.js";
import "./chunk-7MVRQQM4.js";
import {
  DEFAULT_CONFIG_PATH
} from "./chunk-MH6RETXJ.js";
import "./chunk-6233MAEF.js";
import "./chunk-FWGYJO57.js";
import "./chunk-2XUGVOVD.js";
import "./chunk-6TCRZT6E.js";
import {
  InputError
} from "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";

// src/cli/remote.ts
import { tmpdir } from "node:os";
var identityOf = ({ flags }) => ({
  ...DEFAULT_IDENTITY,
  botLogin: flags["bot-login"] ?? DEFAULT_IDENTITY.botLogin,
  issueLabel: flags["issue-label"] ?? DEFAULT_IDENTITY.issueLabel
});
var deadlineOf = ({ flags }) => new Deadline(parseTimeout(flags.timeout ?? DEFAULT_TIMEOUT, "--timeout"));
function hostFromEnvironment() {
  const { GITHUB_API_URL, GITHUB_SERVER_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
  if (!GITHUB_API_URL !== !GITHUB_SERVER_URL)
    throw new InputError("Set both GITHUB_API_URL and GITHUB_SERVER_URL, or neither.");
  return {
    apiUrl: GITHUB_API_URL || "https://api.github.com",
    serverUrl: GITHUB_SERVER_URL || "https://github.com",
    token: GITHUB_TOKEN || GH_TOKEN
  };
}
function parsePullRequest(text, { serverUrl }) {
  const [, origin, ...parts] = /^(https?:\/\/[^/]+)\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})(?:[/?#].*)?$/.exec(text) ?? [];
  const [repository, number] = origin ? parts : /^([\w.-]+\/[\w.-]+)#(\d{1,9})$/.exec(text)?.slice(1) ?? [];
  if (!repository)
    throw new InputError(
      `"${text}" is neither a command nor a pull request. Write a pull request as OWNER/REPO#N or as its URL. See --help.`
    );
  if (origin && origin !== new URL(serverUrl).origin)
    throw new InputError(
      `${origin} is not the configured host, ${serverUrl}. Set GITHUB_SERVER_URL and GITHUB_API_URL to use it.`
    );
  return { repository, number: Number(number) };
}
async function triageRemote(call) {
  const { words, flags, settings } = call;
  const host = hostFromEnvironment();
  const { repository, number } = parsePullRequest(words[0] ?? "", host);
  if (words.length > 1) throw new InputError(`Give only one pull request. "${words[1]}" is one too many.`);
  allowOnly(call, "a pull request", [
    "repo",
    "source-dir",
    "cmake-options",
    "config",
    "workflow",
    "artifact",
    "since",
    "timeout",
    "bot-login",
    "issue-label",
    "fail-on"
  ]);
  const options = {
    ...identityOf(call),
    settings,
    artifacts: flags.artifact ?? [],
    historySince: periodStart(flags.since ?? "7d", "--since"),
    config: flags.config === void 0 ? DEFAULT_CONFIG_PATH : await readConfig(flags.config),
    workspace: flags.repo === void 0 ? void 0 : openClone(flags.repo).directory,
    temporaryFolder: tmpdir()
  };
  const github = new GitHub(host, repository, deadlineOf(call));
  const watch = await watchWorkflows(github, flags.workflow ?? []);
  const state = await readCheckState(github, number, watch);
  const { report } = await Examiner.use(github, options, (examiner) => examinePullRequest(examiner, state));
  return {
    report: { ...report, notes: [...watch.warnings, ...report.notes] },
    links: {
      issueLabel: options.issueLabel,
      repositoryUrl: github.repositoryUrl,
      commits: { base: state.pull.base.sha, head: state.pull.head.sha }
    }
  };
}
async function reportRecurring(call) {
  const [, repository = "", extra] = call.words;
  if (extra !== void 0 || !/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new InputError("report needs one repository, written as OWNER/REPO.");
  allowOnly(call, "report", ["since", "timeout", "bot-login", "issue-label"]);
  const showProgress = (text) => void (process.stderr.isTTY && process.stderr.write(`\r\x1B[K${text}`));
  const since = periodStart(call.flags.since ?? "7d", "--since");
  const report = await gatherRecurring(
    new GitHub(hostFromEnvironment(), repository, deadlineOf(call)),
    identityOf(call),
    since,
    showProgress
  ).finally(() => showProgress(""));
  return renderRecurring(report, call.format);
}
export {
  reportRecurring,
  triageRemote
};
