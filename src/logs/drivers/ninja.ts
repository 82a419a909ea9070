import type { Faults } from '../../model/config.ts';
import { type Failure, newFailure } from '../../model/failure.ts';
import { failuresOfCommand, quoted } from '../diagnostics/assemble.ts';
import { readDiagnostics } from '../diagnostics/read.ts';
import { faultAtEnd } from '../faults/ending.ts';
import { trimmed } from '../input/clean-line.ts';
import { excerptOf, messageFrom, quotedFailure } from '../quote.ts';
import { unrecognised } from '../ranking/rank.ts';
import { asLines, type Line } from '../ranking/transcript.ts';

/** Ninja lists a command's outputs. A test runner may put a count or a sentence after the same word. */
export const NINJA_FAILED =
  /^FAILED: (?!\d{1,9}(?: |$)|[\w:,]{1,100} [\w:,]{1,100}(?: |$))(?:\[code=(-?\d{1,12})\] ?)?(\S*)/;
export const NINJA_STOPPED = /^ninja: build stopped/;
/** The default status line, and the forms that NINJA_STATUS usually gives it. */
export const NINJA_PROGRESS = /^(?:[\d.]{1,12} )?\[ {0,6}\d{1,9}(?:\/ {0,6}\d{1,9}|%)[^\]]{0,60}\]/;
const FAILED_LINK = /linker command failed|ld returned \d|error LNK1120|^ld: symbol\(s\) not found/;
const KILLED = '137';

/**
 * Reads a failed edge: its `FAILED:` line, its command, and that command's output.
 * A command that has the terminal to itself prints its output `above` those lines.
 */
export function readFailedEdge(lines: string[], extraFaults: Faults, above: () => Line[]): Failure[] {
  const [, exitCode, target = ''] = NINJA_FAILED.exec(trimmed(lines[0] ?? '')) ?? [];
  const all = readDiagnostics(lines, extraFaults);
  // People leave the long command out when they quote a log.
  const [, second = ''] = lines;
  const isDiagnostic = all.some(({ first }) => first <= 1) && !/ -[co] | && /.test(second);
  const hasCommand = !isDiagnostic && /\s/.test(second.trim());
  const outputStart = hasCommand ? 2 : 1;
  const command = hasCommand ? second.trim() : undefined;
  const known = { target: messageFrom(target) || null, command, excerpt: excerptOf(lines) };
  const diagnostics = all.filter((diagnostic) => diagnostic.last >= outputStart);
  const output = lines.slice(outputStart).map(trimmed);

  const explained = failuresOfCommand(quoted(diagnostics, lines), known);
  if (explained.some((failure) => failure.detail.type !== 'link-error')) return explained;
  const ending =
    faultAtEnd(exitCode === KILLED ? [...output, 'Killed'] : output, extraFaults) ??
    faultAtEnd(/ -\w/.test(trimmed(second)) ? [] : [trimmed(second)], extraFaults);
  if (ending) return [newFailure(ending.detail, messageFrom(output[ending.index] ?? lines[1] ?? 'Killed'), known)];
  if (explained.length > 0) return explained;
  if (output.some(Boolean)) return [unexplained(asLines(output), known)];
  const printed = above();
  return [unexplained(printed, printed.length === 0 ? known : { ...known, excerpt: undefined })];
}

/** A failed command with no diagnostic that we know. `known.excerpt` is kept if it is short and holds all of the output. */
export function unexplained(output: readonly Line[], known: Partial<Failure>): Failure {
  const last = output.slice(-30).map(({ text }) => text);
  const { excerpt = [], ...rest } = known;
  const failedLink = last.findLast((text) => FAILED_LINK.test(text));
  if (failedLink) return quotedFailure({ type: 'link-error' }, failedLink, last, known.excerpt ? known : rest);
  const failure = unrecognised(output, rest);
  const isWhole = excerpt.length <= 30 && excerpt.length >= output.length;
  return isWhole ? { ...failure, excerpt } : failure;
}
