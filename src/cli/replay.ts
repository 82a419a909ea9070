// The `replay` command.
import { writeFileSync } from 'node:fs';
import { replay } from '../github/replay/replay.ts';
import { InputError } from '../model/errors.ts';
import { parseTimeout } from '../model/options.ts';
import { renderReplay, renderReplayComments } from '../report/replay.ts';
import { periodStart } from '../triage/history/recurring.ts';
import { allowOnly, type Call } from './arguments.ts';
import { addressesFromEnvironment, withToken } from './host.ts';
import { writable } from './output-file.ts';
import { EXAMINE_FLAGS, examineOptionsOf, repositoryOf, showProgress } from './remote.ts';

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
  const host = withToken(addressesFromEnvironment());
  if (!host.token)
    throw new InputError('GitHub shows logs only with a token. Set GITHUB_TOKEN, or run "gh auth login".');

  const interrupt = new AbortController();
  process.on('SIGINT', () => {
    interrupt.abort();
    // A second Ctrl-C ends it at once. npx passes the first one on, so that it arrives twice.
    setTimeout(() => process.on('SIGINT', () => process.exit(INTERRUPTED)), 1000).unref();
  });
  const result = await replay(host, repository, { ...options, interrupted: interrupt.signal }).finally(() =>
    showProgress(''),
  );
  if (commentsFile) writeFileSync(commentsFile, renderReplayComments(result));
  return { output: renderReplay(result, format), status: interrupt.signal.aborted ? INTERRUPTED : 0 };
}
