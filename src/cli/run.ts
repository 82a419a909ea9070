// The `run` command. It has its own flags, and loads the rest of the program only after a failure.
import { writeFileSync } from 'node:fs';
import { InputError, messageOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { type Format, FORMATS, oneOf, parseBudget } from '../model/options.ts';
import { runAndTriage } from '../run/run.ts';
import { NO_COMMAND, parsed, tell, writable } from './arguments.ts';
import { USAGE } from './usage.ts';

const OPTIONS = {
  build: { type: 'string' },
  base: { type: 'string' },
  budget: { type: 'string', default: '10m' },
  output: { type: 'string' },
  format: { type: 'string', default: 'text' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Returns the exit status. `args` follow the word `run`. */
export async function run(args: string[]): Promise<number> {
  let status = 2;
  try {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const [flags, command] = [parsed({ args: args.slice(0, end), options: OPTIONS }).values, args.slice(end + 1)];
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

async function present(report: Report, format: Format, output: string | undefined): Promise<void> {
  const hasPassed = report.verdict === 'passed';
  if (hasPassed && !output) return;
  const { rendered } = await import('./rendered.ts');
  if (!output) return void process.stdout.write(`\n${rendered(report, format, process.stdout)}`);
  writeFileSync(output, rendered(report, format));
  if (!hasPassed) process.stderr.write(`\n${rendered(report, 'text', process.stderr)}`);
}
