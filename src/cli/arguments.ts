import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { givenSettings } from '../logs/cmake-calls.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { BuildSettings } from '../model/failure.ts';
import type { Verdict } from '../model/finding.ts';
import { type Format, FORMATS, oneOf, parseFailOn } from '../model/options.ts';
import { withoutWorkflowCommands } from '../model/text/plain.ts';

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

/** With none of these and no other word, the call is about the current branch's pull request. */
export const LOCAL_FLAGS = ['log', 'base-log', 'comment', 'diff', 'base', 'head', 'worktree'] as const;
export const PROJECT_FLAGS = ['repo', 'source-dir', 'cmake-options'] as const;

export interface Call {
  words: string[];
  flags: Flags;
  format: Format;
  failOn: Verdict[];
  settings: BuildSettings;
}

export function parseCall(argv: string[]): Call {
  // The value of --cmake-options starts with a dash, which parseArgs would take for another option.
  const args = argv
    .map((arg, index) => (arg === '--cmake-options' ? `${arg}=${argv[index + 1] ?? ''}` : arg))
    .filter((_, index) => argv[index - 1] !== '--cmake-options');
  const { values: flags, positionals: words } = parsed({ args, options: OPTIONS, allowPositionals: true });
  const files = [flags.log, flags['base-log'], flags.comment, flags.diff, flags.config].flat();
  if (files.filter((file) => file === '-').length > 1)
    throw new InputError('Only one input can be "-", because standard input can be read only once.');
  if (flags.worktree && (flags.head ?? flags.diff) !== undefined)
    throw new InputError('--worktree takes the change from your files, so you cannot use it with --head or --diff.');
  if ((flags.base ?? flags.head) !== undefined && flags.repo === undefined && !flags.worktree)
    throw new InputError('--base and --head need --repo.');
  const format = oneOf(flags.format ?? 'text', FORMATS, '--format');
  const failOn = parseFailOn(flags['fail-on'] ?? [], '--fail-on');
  const settings = givenSettings(flags['source-dir'], flags['cmake-options'] ?? '', (name) => `--${name}`);
  return { words, flags, format, failOn, settings };
}

/** A flag that a command would silently ignore is a mistake in the call. */
export function allowOnly({ flags }: Call, command: string, allowed: (keyof Flags)[]): void {
  const extra = (Object.keys(flags) as (keyof Flags)[]).find((flag) => flag !== 'format' && !allowed.includes(flag));
  if (extra) throw new InputError(`--${extra} cannot be used with ${command}. See --help.`);
}

export const WHAT_TO_GIVE = 'Give a log with --log, a comment with --comment, or a pull request. See --help.';
export const NO_COMMAND = 'Give the command to run after "--", as in "premerge-triage run -- npm test". See --help.';

export function parsed<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Only `run` takes no words.
    const isWord = (error as NodeJS.ErrnoException).code === 'ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL';
    throw new InputError(isWord ? NO_COMMAND : `${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`);
  }
}

export const tell = (text: string): void =>
  void process.stderr.write(`premerge-triage: ${withoutWorkflowCommands(text)}\n`);

/** Checked first, so that a long run is not made in vain. */
export function writable(file: string): string {
  const whole = path.resolve(file);
  try {
    const stat = statSync(whole, { throwIfNoEntry: false });
    if (stat?.isDirectory()) throw new Error('it is a folder');
    accessSync(stat ? whole : path.dirname(whole), constants.W_OK);
    return whole;
  } catch (error) {
    throw new InputError(`--output "${file}" cannot be written: ${messageOf(error)}.`);
  }
}
