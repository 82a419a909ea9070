// Commands that read GitHub. They write nothing to it.
import { tmpdir } from 'node:os';
import { writeFileSync } from 'node:fs';
import { cppModel } from '../cpp/build-model.ts';
import { type Addresses, GitHub } from '../github/client.ts';
import { Deadline } from '../github/deadline.ts';
import type { Pull } from '../github/endpoints.ts';
import { readCheckState } from '../github/read/check-state.ts';
import { gatherRecurring } from '../github/read/comments.ts';
import { watchWorkflows } from '../github/read/runs.ts';
import { replay } from '../github/replay/replay.ts';
import { type ExamineOptions, Examiner } from '../github/subjects/examiner.ts';
import { examinePullRequest } from '../github/subjects/pull-request.ts';
import { DEFAULT_CONFIG_PATH } from '../model/config.ts';
import { InputError } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { DEFAULT_TIMEOUT, parseTimeout } from '../model/options.ts';
import { type Prose, say, shortId } from '../model/text/prose.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { renderRecurring } from '../report/recurring.ts';
import { renderReplay, renderReplayComments } from '../report/replay.ts';
import { periodStart } from '../triage/history/recurring.ts';
import { allowOnly, type Call, PROJECT_FLAGS, writable } from './arguments.ts';
import { openClone } from './clone.ts';
import { currentBranch, type CurrentBranch, type PullName, pullRequestOf } from './current-pull.ts';
import { addressesFromEnvironment, hostFor } from './host.ts';
import { readConfig } from './local.ts';

const deadlineOf = ({ flags }: Call): Deadline =>
  new Deadline(parseTimeout(flags.timeout ?? DEFAULT_TIMEOUT, '--timeout'));

function parsePullRequest(text: string, { serverUrl }: Addresses): PullName {
  const [, origin, ...parts] = /^(https?:\/\/[^/]+)\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})(?:[/?#].*)?$/.exec(text) ?? [];
  const [repository, number] = origin ? parts : (/^([\w.-]+\/[\w.-]+)#(\d{1,9})$/.exec(text)?.slice(1) ?? []);
  const advice = 'Write a pull request as OWNER/REPO#N or as its URL. See --help.';
  if (!repository) throw new InputError(`"${text}" is neither a command nor a pull request. ${advice}`);
  if (origin && origin !== new URL(serverUrl).origin)
    throw new InputError(
      `${origin} is not the configured host, ${serverUrl}. Set GITHUB_SERVER_URL and GITHUB_API_URL to use it.`,
    );
  return { repository, number: Number(number) };
}

const GITHUB_FLAGS = ['since', 'timeout', 'bot-login', 'issue-label'] as const;
/** The flags that a pull request and a replay share. */
const EXAMINE_FLAGS = [...PROJECT_FLAGS, ...GITHUB_FLAGS, 'config', 'workflow', 'artifact'] as const;

async function examineOptionsOf({ flags, settings }: Call): Promise<ExamineOptions> {
  return {
    settings,
    model: cppModel,
    artifacts: flags.artifact ?? [],
    historySince: periodStart(flags.since ?? '7d', '--since'),
    config: flags.config === undefined ? DEFAULT_CONFIG_PATH : await readConfig(flags.config),
    workspace: flags.repo === undefined ? undefined : openClone(flags.repo).directory,
    temporaryFolder: tmpdir(),
  };
}

/** Triages the pull request that the call names, or else that of the current branch. */
export async function triageRemote(call: Call): Promise<{ report: Report; links: MarkdownOptions }> {
  const { flags, words } = call;
  const [name, extra] = words;
  const addresses = addressesFromEnvironment();
  const named = name === undefined ? undefined : parsePullRequest(name, addresses);
  if (extra !== undefined) throw new InputError(`Give only one pull request. "${extra}" is one too many.`);
  allowOnly(call, 'a pull request', [...EXAMINE_FLAGS, 'fail-on']);
  const options = await examineOptionsOf(call);
  const branch = named ? undefined : currentBranch(flags.repo ?? '.', addresses.serverUrl);
  const [host, deadline] = [hostFor(call, addresses), deadlineOf(call)];
  const connect = (repository: string): GitHub => new GitHub(host, repository, deadline);
  const { repository, number } = named ?? (await pullRequestOf(branch as CurrentBranch, connect));
  const github = connect(repository);
  options.workspace ??= branch?.clone.directory;
  const watch = await watchWorkflows(github, flags.workflow ?? []);
  const state = await readCheckState(github, number, watch);
  const { report } = await new Examiner(github, options).run(examinePullRequest, state);
  const notes = [...(branch ? notesOn(branch, state.pull) : []), ...watch.warnings, ...report.notes];
  const commits = { base: state.pull.base.sha, head: state.pull.head.sha };
  const links = { issueLabel: host.issueLabel, repositoryUrl: github.repositoryUrl, commits };
  return { report: { ...report, notes }, links };
}

function notesOn({ clone, name }: CurrentBranch, { number, head }: Pull): Prose[] {
  const found = say`This is pull request ${number}, from the branch ${name}.`;
  if (clone.resolve('HEAD') === head.sha) return [found];
  return [found, say`Its checks ran on ${shortId(head.sha)}, which is not the commit that you have checked out.`];
}

const showProgress = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));

/** For a command whose only word is a repository. */
function repositoryOf({ words: [command, word = '', extra] }: Call): string {
  const server = addressesFromEnvironment().serverUrl.replace(/\/?$/, '/');
  const repository = word.startsWith(server) ? word.slice(server.length).replace(/(?:\.git|\/)$/, '') : word;
  if (extra !== undefined || !/^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(repository))
    throw new InputError(`${command} needs one repository, written as OWNER/REPO or as its URL on ${server}.`);
  return repository;
}

export async function reportRecurring(call: Call): Promise<string> {
  const repository = repositoryOf(call);
  allowOnly(call, 'report', [...GITHUB_FLAGS]);
  const since = periodStart(call.flags.since ?? '7d', '--since');
  const github = new GitHub(hostFor(call), repository, deadlineOf(call));
  const report = await gatherRecurring(github, since, showProgress).finally(() => showProgress(''));
  return renderRecurring(report, call.format);
}

/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

export async function replayRepository(call: Call): Promise<{ output: string; status: number }> {
  const { flags, format } = call;
  const repository = repositoryOf(call);
  allowOnly(call, 'replay', [...EXAMINE_FLAGS, 'output']);
  const commentsFile = flags.output === undefined ? undefined : writable(flags.output);
  const options = {
    ...(await examineOptionsOf(call)),
    since: periodStart(flags.since ?? '30d', '--since'),
    workflows: flags.workflow ?? [],
    timeoutSeconds: flags.timeout === undefined ? Infinity : parseTimeout(flags.timeout, '--timeout'),
    // A replay takes minutes, so a log gets its progress too.
    showProgress: process.stderr.isTTY ? showProgress : (text: string) => void process.stderr.write(`${text}\n`),
  };
  const host = hostFor(call);
  if (!host.token)
    throw new InputError('GitHub shows logs only with a token. Set GITHUB_TOKEN, or run "gh auth login".');

  const interrupt = new AbortController();
  process.on('SIGINT', () => {
    interrupt.abort();
    // A second Ctrl-C ends it at once. npx passes the first one on, so that it arrives twice.
    setTimeout(() => process.on('SIGINT', () => process.exit(INTERRUPTED)), 1000).unref();
  });
  const replaying = replay(host, repository, { ...options, interrupted: interrupt.signal });
  const result = await replaying.finally(() => showProgress(''));
  if (commentsFile) writeFileSync(commentsFile, renderReplayComments(result));
  return { output: renderReplay(result, format), status: interrupt.signal.aborted ? INTERRUPTED : 0 };
}
