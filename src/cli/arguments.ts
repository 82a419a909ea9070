import { parseArgs } from 'node:util';
import { givenSettings } from '../logs/cmake-calls.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { BuildSettings } from '../model/failure.ts';
import type { Verdict } from '../model/finding.ts';
import { type Format, FORMATS, oneOf, parseFailOn, parseSourceDir } from '../model/options.ts';

const OPTIONS = {
  comment: { type: 'string', multiple: true },
  log: { type: 'string', multiple: true },
  'base-log': { type: 'string', multiple: true },
  diff: { type: 'string', multiple: true },
  repo: { type: 'string' },
  base: { type: 'string' },
  head: { type: 'string' },
  worktree: { type: 'boolean' },
  'source-dir': { type: 'string' },
  'cmake-options': { type: 'string' },
  config: { type: 'string' },
  workflow: { type: 'string', multiple: true },
  artifact: { type: 'string', multiple: true },
  since: { type: 'string' },
  timeout: { type: 'string' },
  'bot-login': { type: 'string' },
  'issue-label': { type: 'string' },
  output: { type: 'string' },
  format: { type: 'string' },
  'fail-on': { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export interface Call {
  words: string[];
  flags: Flags;
  format: Format;
  failOn: Verdict[];
  settings: BuildSettings;
}

export function parseCall(argv: string[]): Call {
  // The value of --cmake-options starts with a dash, which parseArgs would take for another option.
  const args = argv.flatMap((arg, index) =>
    argv[index - 1] === '--cmake-options'
      ? []
      : arg === '--cmake-options'
        ? [`${arg}=${argv[index + 1] ?? ''}`]
        : [arg],
  );
  let parsed: { values: Flags; positionals: string[] };
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new InputError(`${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`);
  }
  const { values: flags, positionals: words } = parsed;
  if (
    [flags.log, flags['base-log'], flags.comment, flags.diff, flags.config].flat().filter((file) => file === '-')
      .length > 1
  )
    throw new InputError('Only one input can be "-", because standard input can be read only once.');
  if (flags.worktree && (flags.head ?? flags.diff) !== undefined)
    throw new InputError('--worktree takes the change from your files, so you cannot use it with --head or --diff.');
  if ((flags.base ?? flags.head) !== undefined && flags.repo === undefined && !flags.worktree)
    throw new InputError('--base and --head need --repo.');
  return {
    words,
    flags,
    format: oneOf(flags.format ?? 'text', FORMATS, '--format'),
    failOn: parseFailOn(flags['fail-on'] ?? [], '--fail-on'),
    settings: givenSettings(
      parseSourceDir(flags['source-dir'], '--source-dir'),
      flags['cmake-options'] ?? '',
      '--cmake-options',
    ),
  };
}

/** A flag that a command would silently ignore is a mistake in the call. */
export function allowOnly({ flags }: Call, command: string, allowed: (keyof Flags)[]): void {
  const extra = (Object.keys(flags) as (keyof Flags)[]).find((flag) => flag !== 'format' && !allowed.includes(flag));
  if (extra) throw new InputError(`--${extra} cannot be used with ${command}. See --help.`);
}
