// Lint failures that show only when the whole step is known: a printed diff, warnings, or a silent `git diff`.
import { unique } from '../../model/collections.ts';
import { type Failure, type LintDetail, newFailure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { firstGroup } from '../../model/text/plain.ts';
import { listOf, say } from '../../model/text/prose.ts';
import { failuresOfCommand, quoted } from '../diagnostics/assemble.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { TOOLS } from '../diagnostics/linters.ts';
import { readDiagnostics } from '../diagnostics/read.ts';
import { placesOf } from '../places.ts';
import { excerptOf, quotedFailure } from '../quote.ts';
import { MENTION, weightOf } from '../ranking/signs.ts';
import { goesOnAfterFailure, runsOnlyForAdvice } from '../shell.ts';
import type { PrintedDiff } from './printed-diff.ts';

/** The tools whose only output may be a diff, each with the words that name it in a script or its output. */
const FORMATTERS: [RegExp, LintDetail][] = [
  [/git[ -]clang-format|clang-format-diff/, TOOLS.gitClangFormat],
  [/clang-format/, TOOLS.clangFormat],
  [/\bdarker\b/, TOOLS.darker],
  [/\bruff format\b|^\d{1,9} files? would be reformatted(?:, \d{1,9} files? already formatted)?$/, TOOLS.ruffFormat],
  [/\bblack\b/, TOOLS.black],
  [/\bgofmt\b|\bgo fmt\b/, TOOLS.gofmt],
  [/\bcargo fmt\b/, TOOLS.rustfmt],
  [/\bprettier\b/, TOOLS.prettier],
];
const CHECKS_FOR_EDITS =
  /\bgit (?:--no-pager )?diff(?:-index|-files)? .{0,200}--(?:exit-code|quiet)|\bgit diff --(?:exit-code|quiet)/;
const EDITED_FILE = /^(?:M|\?\?|modified:) {1,9}(\S{1,1000})$|^(\S{1,1000}) {1,200}\| {1,9}\d{1,9} [+-]/;
const LISTS_FILES =
  /\b(?:prettier|gofmt)\b.{0,200} (?:-l|--list-different)\b|\bgit (?:--no-pager )?diff .{0,200}--name-only/;
const PATH = /^[\w./@+-]{1,1000}$(?<=[./][\w+-]{1,100})/;
const WARNINGS_ARE_ERRORS = /warnings? treated as errors?|too many warnings/i;
const NEAR_THE_END = 12;

const commandsOf = (script: readonly string[]): string[] =>
  script.filter((line) => /\w/.test(line) && !line.trimStart().startsWith('#'));

const lintWarningsIn = (lines: readonly string[]): Diagnostic[] =>
  readDiagnostics(lines, [], true).filter(({ detail }) => detail.type === 'lint');

const toolNamedIn = (lines: readonly string[]): LintDetail =>
  FORMATTERS.find(([pattern]) => lines.some((line) => pattern.test(line)))?.[1] ?? TOOLS.gitDiff;

/** Ruff can print exactly as flake8 does, so the step's script decides. */
export function withToolOf(detail: LintDetail, script: readonly string[]): LintDetail {
  const names = (tool: RegExp): boolean => script.some((line) => tool.test(line));
  const isRuff = detail.tool === 'flake8' && names(/\bruff\b/) && !names(/\bflake8\b/);
  return isRuff ? { ...TOOLS.ruffCheck, findings: detail.findings } : detail;
}

/** Adds the diff to the findings that the same step printed. */
export function withDiff(failure: Failure, detail: LintDetail, diff: PrintedDiff): Failure {
  const findings = [...detail.findings, ...diff.findings];
  const excerpt = excerptOf([...failure.excerpt.slice(0, 20), ...diff.lines]);
  return {
    ...failure,
    detail: { ...detail, findings, diff: diff.text },
    locations: placesOf(findings.slice(0, 40)),
    excerpt,
  };
}

/** `around` is the step's script and the other lines that it printed. */
export function failureOfDiff(diff: PrintedDiff, around: readonly string[], after: readonly string[]): Failure {
  const detail = toolNamedIn(around);
  const files = unique(diff.findings.map(({ file }) => file));
  const failure = newFailure(detail, say`The step ends with a diff of ${listOf(files)}.`, { isOwnMessage: true });
  const whole = withDiff(failure, detail, diff);
  return { ...whole, excerpt: excerptOf([...whole.excerpt.slice(0, 30 - after.length), ...after]) };
}

/** A step that checks for edits, and prints at most the names of the edited files. */
export function failureOfEditCheck(script: readonly string[], output: readonly string[]): Failure | undefined {
  const commands = commandsOf(script);
  const check = commands.at(-1) ?? '';
  const files = output.flatMap((line) => firstGroup(EDITED_FILE, line) ?? []);
  const isAlone = commands.length === 1 && /^\s*git [^;&]*$/.test(check) && output.length === 0;
  // Without `--quiet` it would have printed a diff, so an earlier command failed.
  const isSilent = check.includes('--quiet') && output.length > 0 && output.every((line) => weightOf(line) < MENTION);
  if (!CHECKS_FOR_EDITS.test(check) || (files.length === 0 && !isAlone && !isSilent)) return undefined;
  const findings = files.map((file) => ({ file }));
  return quotedFailure({ ...toolNamedIn(script), findings }, check.trim(), [check, ...output], { locations: findings });
}

/** A step whose last command lists the files that are not as they should be, and prints nothing else. */
export function failureOfListing(script: readonly string[], output: readonly string[]): Failure | undefined {
  const check = commandsOf(script).at(-1) ?? '';
  if (!LISTS_FILES.test(check) || output.length === 0 || !output.every((line) => PATH.test(line))) return undefined;
  const findings = output.slice(0, LIMITS.lintFindings).map((file) => ({ file }));
  const locations = findings.slice(0, 40);
  return quotedFailure({ ...toolNamedIn(script), findings }, output[0] ?? '', [check, ...output], { locations });
}

const HOOK_RESULT = /\.\.(?:\(no files to check\))?(Passed|Failed|Skipped)$/;

function outputOfFailedHooks(lines: readonly string[]): string[] {
  let hasFailed = false;
  return lines.filter((line) => {
    const result = HOOK_RESULT.exec(line)?.[1];
    if (result) hasFailed = result === 'Failed';
    return hasFailed && !result;
  });
}

/** pre-commit shows the output of the hooks that failed. Where that holds only warnings, they are the findings. */
export function withWarnings(failure: Failure, lines: readonly string[]): Failure {
  const { detail } = failure;
  if (detail.type !== 'lint' || detail.tool !== 'pre-commit' || detail.findings.length > 0) return failure;
  const own = outputOfFailedHooks(lines);
  const [warned] = failuresOfCommand(quoted(lintWarningsIn(own), own));
  if (warned?.detail.type !== 'lint') return failure;
  const { message, locations } = warned;
  const excerpt = excerptOf([...failure.excerpt, ...warned.excerpt]);
  return { ...failure, detail: { ...detail, findings: warned.detail.findings }, message, locations, excerpt };
}

/** A finding does not count where the script runs its tool only for advice. */
export const isOnlyAdvice = ({ detail }: Failure, script: readonly string[]): boolean =>
  detail.type === 'lint' && runsOnlyForAdvice(script, withToolOf(detail, script).tool);

function failureOf(warnings: Diagnostic[], lines: readonly string[], script: readonly string[]): Failure | undefined {
  return failuresOfCommand(quoted(warnings, lines)).find((failure) => !isOnlyAdvice(failure, script));
}

export function failureOfWarningsBeforeFault(lines: readonly string[], script: readonly string[]): Failure | undefined {
  const mayCount = goesOnAfterFailure(script) || lines.some((line) => WARNINGS_ARE_ERRORS.test(line));
  return mayCount ? failureOf(lintWarningsIn(lines), lines, script) : undefined;
}

/**
 * Warnings explain a failed step if it says that they do, or if it ends with them and complains of nothing else.
 * A step that goes on after a failure need not end with them.
 */
export function failureOfWarnings(lines: readonly string[], script: readonly string[]): Failure | undefined {
  const warnings = lintWarningsIn(lines);
  const rest = [...lines];
  for (const { first, last } of warnings) rest.fill('', first, last + 1);
  const endsWithThem = (warnings.at(-1)?.last ?? -Infinity) >= lines.length - NEAR_THE_END;
  const isQuiet = (others: string[]): boolean => others.every((line) => weightOf(line) < MENTION);
  const isAlone = endsWithThem ? isQuiet(rest.slice(-100)) : goesOnAfterFailure(script) && isQuiet(rest);
  if (!isAlone && !lines.slice(-NEAR_THE_END).some((line) => WARNINGS_ARE_ERRORS.test(line))) return undefined;
  return failureOf(warnings, lines, script);
}
