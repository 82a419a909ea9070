import { version } from '../../package.json';
import { InputError, messageOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { DEFAULT_TIMEOUT, parseTimeout } from '../model/options.ts';
import { say } from '../model/text/prose.ts';
import { isOutOfTime, pendingSignals, withTimeLimit } from '../model/time-limit.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { type Call, LOCAL_FLAGS, parseCall, tell } from './arguments.ts';
import { USAGE } from './usage.ts';

type Result = { output: string; status?: number };

/** Returns the exit status. */
export async function main(argv: string[]): Promise<number> {
  try {
    const { output, status = 0 } = await dispatch(parseCall(argv));
    await print(output);
    return status;
  } catch (error) {
    tell(messageOf(error));
    return 2;
  }
}

async function print(output: string): Promise<void> {
  if (output === '') return;
  await pendingSignals();
  const error = await new Promise<NodeJS.ErrnoException | null | void>((done) => process.stdout.write(output, done));
  // A reader such as `head` may stop early, and the verdict is still the same.
  if (error && error.code !== 'EPIPE') throw new Error(`Could not write the report: ${error.message}.`);
}

async function dispatch(call: Call): Promise<Result> {
  const [command] = call.words;
  if (call.flags.help) return { output: USAGE };
  if (call.flags.version) return { output: `${version}\n` };
  if (command === 'run') throw new InputError('The word "run" must come before every flag. See --help.');
  if (command === 'which' || command === 'links')
    return { output: await (await import('./queries.ts'))[command](call) };
  if (command === undefined && LOCAL_FLAGS.some((flag) => flag in call.flags))
    return present(call, await triageInTime(call));
  const remote = await import('./remote.ts');
  if (command === 'replay') return remote.replayRepository(call);
  if (command === 'report') return { output: await remote.reportRecurring(call) };
  const { report, links: options } = await remote.triageRemote(call);
  return present(call, report, options);
}

async function triageInTime(call: Call): Promise<Report> {
  const { triageLocal } = await import('./local.ts');
  const end = Date.now() + parseTimeout(call.flags.timeout ?? DEFAULT_TIMEOUT, '--timeout') * 1000;
  const until = (): number => end;
  // Git is stopped at the limit, and its silence would be taken for a wrong flag or a broken clone.
  const unlessLate = (error: unknown): Report => {
    if (!isOutOfTime()) throw error;
    return { verdict: 'unknown', findings: [], notes: [say`The time limit was reached before the input was read.`] };
  };
  return withTimeLimit(until, () => triageLocal(call).catch(unlessLate));
}

async function present({ format, failOn }: Call, report: Report, options?: MarkdownOptions): Promise<Result> {
  const { rendered } = await import('./rendered.ts');
  return { output: rendered(report, format, process.stdout, options), status: Number(failOn.includes(report.verdict)) };
}
