import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { cppModel } from '../cpp/build-model.ts';
import { DEFAULT_IDENTITY, type Host } from '../github/client.ts';
import type { PublishOptions } from '../github/publish/pull-request.ts';
import type { ExamineOptions } from '../github/subjects/examiner.ts';
import { givenSettings } from '../logs/cmake-calls.ts';
import { DEFAULT_CONFIG_PATH } from '../model/config.ts';
import { InputError } from '../model/errors.ts';
import type { Verdict } from '../model/finding.ts';
import { DEFAULT_TIMEOUT, oneOf, parseFailOn, parseTimeout } from '../model/options.ts';
import { periodStart } from '../triage/history/recurring.ts';

export interface Inputs extends ExamineOptions, Omit<PublishOptions, 'links'> {
  host: Host;
  mode: 'triage' | 'report' | 'replay';
  pullRequest: number | undefined;
  workflows: string[];
  logFiles: string[];
  jobStatus: string;
  writesCheck: boolean;
  tellsCulprit: boolean;
  since: Date;
  isDryRun: boolean;
  failOn: Verdict[];
  timeoutSeconds: number;
  workspace: string;
}

/** GitHub allows a run no more. */
const MOST_RERUNS = 49;

const named = (name: string): string => `The input "${name}"`;
/** An empty input is one that was not given, as when a workflow passes on an unset variable. */
const text = (name: string, otherwise = ''): string => core.getInput(name) || otherwise;
const flag = (name: string, otherwise: boolean): boolean =>
  oneOf(text(name, String(otherwise)).toLowerCase(), ['true', 'false'], named(name)) === 'true';

function whole(name: string, most: number): number | undefined {
  const value = text(name);
  if (value !== '' && (!/^[1-9]\d*$/.test(value) || Number(value) > most))
    throw new InputError(`${named(name)} must be a whole number from 1 to ${most}; got "${value}".`);
  return value === '' ? undefined : Number(value);
}

function labelName(name: string): string {
  const label = text(name, 'infrastructure');
  if (label.length > 50 || /[,\n]/.test(label))
    throw new InputError(`${named(name)} must be one name of at most 50 characters, with no comma; got "${label}".`);
  return label;
}

export function readInputs(): Inputs {
  const token = text('token');
  if (token === '') throw new InputError(`${named('token')} is empty.`);
  const maxAttempts = whole('max-attempts', MOST_RERUNS) ?? 1;
  const since = periodStart(text('since', '7d'), named('since'));
  return {
    model: cppModel,
    host: {
      apiUrl: context.apiUrl,
      serverUrl: context.serverUrl,
      token,
      botLogin: text('bot-login', DEFAULT_IDENTITY.botLogin),
      advisorLogin: text('advisor-login', DEFAULT_IDENTITY.advisorLogin),
      issueLabel: labelName('issue-label'),
    },
    label: labelName('label-name'),
    mode: oneOf(text('mode', 'triage'), ['triage', 'report', 'replay'], named('mode')),
    pullRequest: whole('pr-number', 2 ** 31 - 1),
    workflows: core.getMultilineInput('workflows'),
    logFiles: core.getMultilineInput('log-files'),
    jobStatus: text('job-status'),
    artifacts: core.getMultilineInput('artifacts'),
    settings: givenSettings(text('source-dir'), text('cmake-options'), named),
    config: text('config', DEFAULT_CONFIG_PATH),
    writesComment: flag('comment', true),
    writesLabel: flag('label', true),
    writesCheck: flag('check', false),
    tellsCulprit: flag('culprit-comment', false),
    suggests: flag('suggest', false),
    filesIssues: flag('tracking-issue', false),
    maxReruns: flag('rerun', false) ? maxAttempts : 0,
    historySince: flag('history', true) ? since : undefined,
    since,
    isDryRun: flag('dry-run', false),
    failOn: parseFailOn([text('fail-on')], named('fail-on')),
    timeoutSeconds: parseTimeout(text('timeout', DEFAULT_TIMEOUT), named('timeout')),
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    temporaryFolder: process.env.RUNNER_TEMP || tmpdir(),
  };
}
