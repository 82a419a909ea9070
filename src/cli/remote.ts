// Commands that read GitHub. They write nothing.
import { tmpdir } from 'node:os';
import { cppModel } from '../cpp/build-model.ts';
import { GitHub, type Host } from '../github/client.ts';
import { Deadline } from '../github/deadline.ts';
import { readCheckState } from '../github/read/check-state.ts';
import { gatherRecurring } from '../github/read/recurring.ts';
import { watchWorkflows } from '../github/read/runs.ts';
import { Examiner } from '../github/subjects/examiner.ts';
import { examinePullRequest } from '../github/subjects/pull-request.ts';
import { DEFAULT_IDENTITY, type Identity } from '../github/types.ts';
import { DEFAULT_CONFIG_PATH } from '../model/config.ts';
import { InputError } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { DEFAULT_TIMEOUT, parseTimeout } from '../model/options.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { renderRecurring } from '../report/recurring.ts';
import { periodStart } from '../triage/history/recurring.ts';
import { allowOnly, type Call } from './arguments.ts';
import { openClone } from './clone.ts';
import { readConfig } from './local.ts';

const identityOf = ({ flags }: Call): Identity => ({
  ...DEFAULT_IDENTITY,
  botLogin: flags['bot-login'] ?? DEFAULT_IDENTITY.botLogin,
  issueLabel: flags['issue-label'] ?? DEFAULT_IDENTITY.issueLabel,
});

const deadlineOf = ({ flags }: Call): Deadline =>
  new Deadline(parseTimeout(flags.timeout ?? DEFAULT_TIMEOUT, '--timeout'));

function hostFromEnvironment(): Host {
  const { GITHUB_API_URL, GITHUB_SERVER_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
  // With one of the two left at its default, the token would go to both hosts.
  if (!GITHUB_API_URL !== !GITHUB_SERVER_URL)
    throw new InputError('Set both GITHUB_API_URL and GITHUB_SERVER_URL, or neither.');
  return {
    apiUrl: GITHUB_API_URL || 'https://api.github.com',
    serverUrl: GITHUB_SERVER_URL || 'https://github.com',
    token: GITHUB_TOKEN || GH_TOKEN,
  };
}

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

export async function triageRemote(call: Call): Promise<{ report: Report; links: MarkdownOptions }> {
  const { words, flags, settings } = call;
  const host = hostFromEnvironment();
  const { repository, number } = parsePullRequest(words[0] ?? '', host);
  if (words.length > 1) throw new InputError(`Give only one pull request. "${words[1]}" is one too many.`);
  allowOnly(call, 'a pull request', [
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
    'fail-on',
  ]);
  const options = {
    ...identityOf(call),
    settings,
    model: cppModel,
    artifacts: flags.artifact ?? [],
    historySince: periodStart(flags.since ?? '7d', '--since'),
    config: flags.config === undefined ? DEFAULT_CONFIG_PATH : await readConfig(flags.config),
    workspace: flags.repo === undefined ? undefined : openClone(flags.repo).directory,
    temporaryFolder: tmpdir(),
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
      commits: { base: state.pull.base.sha, head: state.pull.head.sha },
    },
  };
}

export async function reportRecurring(call: Call): Promise<string> {
  const [, repository = '', extra] = call.words;
  if (extra !== undefined || !/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new InputError('report needs one repository, written as OWNER/REPO.');
  allowOnly(call, 'report', ['since', 'timeout', 'bot-login', 'issue-label']);
  const showProgress = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  const since = periodStart(call.flags.since ?? '7d', '--since');
  const report = await gatherRecurring(
    new GitHub(hostFromEnvironment(), repository, deadlineOf(call)),
    identityOf(call),
    since,
    showProgress,
  ).finally(() => showProgress(''));
  return renderRecurring(report, call.format);
}
