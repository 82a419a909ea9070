// The `run` command. It has its own flags, and loads the rest of the program only after a failure.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError, messageOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { type Format, FORMATS, oneOf, parseBudget } from '../model/options.ts';
import { withoutWorkflowCommands } from '../model/text/plain.ts';
import { runAndTriage } from '../run/run.ts';
import { writable } from './output-file.ts';
import { USAGE } from './usage.ts';

const OPTIONS = {
  build: { type: 'string' },
  base: { type: 'string' },
  budget: { type: 'string', default: '10m' },
  output: { type: 'string' },
  format: { type: 'string', default: 'text' },
  help: { type: 'boolean', short: 'h' },
} as const;

const tell = (text: string): void => void process.stderr.write(`premerge-triage: ${withoutWorkflowCommands(text)}\n`);

/** Returns the exit status. `args` follow the word `run`. */
export async function run(args: string[]): Promise<number> {
  // A reader that has gone must not stop us before the work tree is back.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  let status = 2;
  try {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const [flags, command] = [flagsIn(args.slice(0, end)), args.slice(end + 1)];
    if (flags.help) return (process.stdout.write(USAGE), 0);
    if (command.length === 0) throw new InputError(NO_COMMAND);
    const format = oneOf(flags.format, FORMATS, '--format');
    const output = flags.output === undefined || flags.output === '-' ? undefined : writable(flags.output);
    const result = await runAndTriage({
      command,
      build: flags.build,
      cwd: process.cwd(),
      env: process.env,
      budgetMs: 1000 * parseBudget(flags.budget, '--budget'),
      async base(repository) {
        const { chooseBase } = await import('../git/choose-base.ts');
        return chooseBase(repository, repository.resolve('HEAD') ?? 'HEAD', flags);
      },
      live: true,
      leftOut: output ? [output] : [],
      say: tell,
    });
    status = result.status;
    if (result.report) await present(result.report, format, output);
  } catch (error) {
    tell(messageOf(error));
    status ||= 2;
  }
  return status;
}

const NO_COMMAND = 'Give the command to run after "--", as in "premerge-triage run -- npm test". See --help.';

function flagsIn(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    const isWord = (error as NodeJS.ErrnoException).code === 'ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL';
    throw new InputError(isWord ? NO_COMMAND : `${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`);
  }
}

async function present(report: Report, format: Format, output: string | undefined): Promise<void> {
  const hasPassed = report.verdict === 'passed';
  if (hasPassed && !output) return;
  const { rendered } = await import('./rendered.ts');
  if (!output) return void process.stdout.write(`\n${rendered(report, format, process.stdout)}`);
  writeFileSync(output, rendered(report, format));
  if (!hasPassed) process.stderr.write(`\n${rendered(report, 'text', process.stderr)}`);
}
