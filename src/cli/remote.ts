// Commands that read GitHub. They write nothing.
import { tmpdir } from 'node:os';
import { cppModel } from '../cpp/build-model.ts';
import { GitHub, type Host } from '../github/client.ts';
import { Deadline } from '../github/deadline.ts';
import type { Pull } from '../github/endpoints.ts';
import { DEFAULT_IDENTITY, type Identity } from '../github/identity.ts';
import { readCheckState } from '../github/read/check-state.ts';
import { gatherRecurring } from '../github/read/recurring.ts';
import { watchWorkflows } from '../github/read/runs.ts';
import { type ExamineOptions, Examiner } from '../github/subjects/examiner.ts';
import { examinePullRequest } from '../github/subjects/pull-request.ts';
import { DEFAULT_CONFIG_PATH } from '../model/config.ts';
import { InputError } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { DEFAULT_TIMEOUT, parseTimeout } from '../model/options.ts';
import { type Prose, say, shortId } from '../model/text/prose.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { renderRecurring } from '../report/recurring.ts';
import { periodStart } from '../triage/history/recurring.ts';
import { allowOnly, type Call } from './arguments.ts';
import { openClone } from './clone.ts';
import { type CurrentBranch, currentBranch, pullRequestOf } from './current-pull.ts';
import { addressesFromEnvironment, withToken } from './host.ts';
import { readConfig } from './local.ts';

const identityOf = ({ flags }: Call): Identity => ({
  ...DEFAULT_IDENTITY,
  botLogin: flags['bot-login'] ?? DEFAULT_IDENTITY.botLogin,
  issueLabel: flags['issue-label'] ?? DEFAULT_IDENTITY.issueLabel,
});

const deadlineOf = ({ flags }: Call): Deadline =>
  new Deadline(parseTimeout(flags.timeout ?? DEFAULT_TIMEOUT, '--timeout'));

function parsePullRequest(text: string, { serverUrl }: Host): { repository: string; number: number } {
  const [, origin, ...parts] = /^(https?:\/\/[^/]+)\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})(?:[/?#].*)?$/.exec(text) ?? [];
  const [repository, number] = origin ? parts : (/^([\w.-]+\/[\w.-]+)#(\d{1,9})$/.exec(text)?.slice(1) ?? []);
  if (!repository)
    throw new InputError(
      `"${text}" is neither a command nor a pull request. Write a pull request as OWNER/REPO#N or as its URL. See --help.`,
    );
  if (origin && origin !== new URL(serverUrl).origin)
    throw new InputError(
      `${origin} is not the configured host, ${serverUrl}. Set GITHUB_SERVER_URL and GITHUB_API_URL to use it.`,
    );
  return { repository, number: Number(number) };
}

/** The flags that a pull request and a replay share. */
export const EXAMINE_FLAGS = [
  'repo',
  'source-dir',
  'cmake-options',
  'config',
  'workflow',
  'artifact',
  'since',
  'timeout',
  'bot-login',
  'issue-label',
] as const;

export async function examineOptionsOf(call: Call): Promise<ExamineOptions> {
  const { flags, settings } = call;
  return {
    ...identityOf(call),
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
  const {
    words: [name, extra],
    flags,
  } = call;
  const addresses = addressesFromEnvironment();
  const named = name === undefined ? undefined : parsePullRequest(name, addresses);
  if (extra !== undefined) throw new InputError(`Give only one pull request. "${extra}" is one too many.`);
  allowOnly(call, 'a pull request', [...EXAMINE_FLAGS, 'fail-on']);
  const options = await examineOptionsOf(call);
  const branch = named ? undefined : currentBranch(flags.repo ?? '.', addresses.serverUrl);
  const [host, deadline] = [withToken(addresses), deadlineOf(call)];
  const connect = (repository: string): GitHub => new GitHub(host, repository, deadline);
  const { repository, number } = named ?? (await pullRequestOf(branch as CurrentBranch, connect));
  const github = connect(repository);
  options.workspace ??= branch?.clone.directory;
  const watch = await watchWorkflows(github, flags.workflow ?? []);
  const state = await readCheckState(github, number, watch);
  const { report } = await new Examiner(github, options).run(examinePullRequest, state);
  return {
    report: { ...report, notes: [...(branch ? notesOn(branch, state.pull) : []), ...watch.warnings, ...report.notes] },
    links: {
      issueLabel: options.issueLabel,
      repositoryUrl: github.repositoryUrl,
      commits: { base: state.pull.base.sha, head: state.pull.head.sha },
    },
  };
}

function notesOn({ clone, name }: CurrentBranch, { number, head }: Pull): Prose[] {
  const found = say`This is pull request ${number}, from the branch ${name}.`;
  return clone.resolve('HEAD') === head.sha
    ? [found]
    : [found, say`Its checks ran on ${shortId(head.sha)}, which is not the commit that you have checked out.`];
}

export const showProgress = (text: string): void =>
  void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));

/** For a command whose only word is a repository. */
export function repositoryOf({ words: [command, word = '', extra] }: Call): string {
  const server = addressesFromEnvironment().serverUrl.replace(/\/?$/, '/');
  const repository = word.startsWith(server) ? word.slice(server.length).replace(/(?:\.git|\/)$/, '') : word;
  if (extra !== undefined || !/^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(repository))
    throw new InputError(`${command} needs one repository, written as OWNER/REPO or as its URL on ${server}.`);
  return repository;
}

export async function reportRecurring(call: Call): Promise<string> {
  const repository = repositoryOf(call);
  allowOnly(call, 'report', ['since', 'timeout', 'bot-login', 'issue-label']);
  const since = periodStart(call.flags.since ?? '7d', '--since');
  const report = await gatherRecurring(
    new GitHub(withToken(addressesFromEnvironment()), repository, deadlineOf(call)),
    identityOf(call),
    since,
    showProgress,
  ).finally(() => showProgress(''));
  return renderRecurring(report, call.format);
}
