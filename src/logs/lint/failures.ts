// Lint failures that show only when the whole step is known: a printed diff, warnings, or a silent `git diff`.
import { type Failure, kindOf, type LintDetail, undetailed } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { firstGroup, trimmedLines } from '../../model/text/plain.ts';
import { listOf, say } from '../../model/text/prose.ts';
import { failuresOfCommand, quoted } from '../diagnostics/assemble.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { TOOLS } from '../diagnostics/linters.ts';
import { readDiagnostics } from '../diagnostics/read.ts';
import { placesOf } from '../places.ts';
import { excerptOf, quotedFailure } from '../quote.ts';
import { showsAnError } from '../ranking/rank.ts';
import { DEFINITE, MENTION, weightOf } from '../ranking/signs.ts';
import type { Line } from '../ranking/transcript.ts';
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
const LINES_AFTER_A_DIFF = 15;

type Lines = readonly string[];
type Step = { diff: PrintedDiff; afterDiff: readonly Line[]; transcript: readonly Line[]; script: Lines };

export const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text);

const commandsOf = (script: Lines): string[] =>
  script.filter((line) => /\w/.test(line) && !line.trimStart().startsWith('#'));

const lintWarningsIn = (lines: Lines): Diagnostic[] =>
  readDiagnostics(lines, [], true).filter(({ detail }) => detail.type === 'lint');

const toolNamedIn = (lines: Lines): LintDetail =>
  FORMATTERS.find(([pattern]) => lines.some((line) => pattern.test(line)))?.[1] ?? TOOLS.gitDiff;

/** Ruff can print exactly as flake8 does, so the step's script decides. */
function withToolOf(detail: LintDetail, script: Lines): LintDetail {
  const names = (tool: RegExp): boolean => script.some((line) => tool.test(line));
  const isRuff = detail.tool === 'flake8' && names(/\bruff\b/) && !names(/\bflake8\b/);
  return isRuff ? { ...TOOLS.ruffCheck, findings: detail.findings } : detail;
}

/** Adds the diff to the findings that the same step printed. */
function withDiff(failure: Failure, detail: LintDetail, diff: PrintedDiff): Failure {
  const findings = [...detail.findings, ...diff.findings];
  const locations = placesOf(findings.slice(0, 40));
  const excerpt = excerptOf([...failure.excerpt.slice(0, 20), ...diff.lines]);
  return { ...failure, detail: { ...detail, findings, diff: diff.text }, locations, excerpt };
}

function failureOfDiff({ diff, afterDiff, transcript, script }: Step): Failure | undefined {
  // Docker repeats the end of the output after a failure.
  const repeated = new Set(trimmedLines(diff.lines.slice(-LINES_AFTER_A_DIFF)));
  const after = textsOf(afterDiff).filter((text) => !repeated.has(text) && !/^(?:-{3}|\+{3})/.test(text));
  const endsWithDiff = diff.findings.length > 0 && after.length <= LINES_AFTER_A_DIFF;
  if (!endsWithDiff || after.some((text) => weightOf(text) >= DEFINITE)) return undefined;
  const detail = toolNamedIn([...script, ...textsOf(transcript.slice(-40))]);
  const files = listOf(diff.findings.map(({ file }) => file));
  const whole = withDiff(undetailed(say`The step ends with a diff of ${files}.`), detail, diff);
  return { ...whole, excerpt: excerptOf([...whole.excerpt.slice(0, 30 - after.length), ...after]) };
}

/** A step that checks for edits, and prints at most the names of the edited files. */
function failureOfEditCheck(script: Lines, output: Lines): Failure | undefined {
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
function failureOfListing(script: Lines, output: Lines): Failure | undefined {
  const check = commandsOf(script).at(-1) ?? '';
  if (!LISTS_FILES.test(check) || output.length === 0 || !output.every((line) => PATH.test(line))) return undefined;
  const findings = output.slice(0, LIMITS.lintFindings).map((file) => ({ file }));
  const locations = findings.slice(0, 40);
  return quotedFailure({ ...toolNamedIn(script), findings }, output[0] ?? '', [check, ...output], { locations });
}

const HOOK_RESULT = /\.\.(?:\(no files to check\))?(Passed|Failed|Skipped)$/;

function outputOfFailedHooks(lines: Lines): string[] {
  let hasFailed = false;
  return lines.filter((line) => {
    const result = HOOK_RESULT.exec(line)?.[1];
    if (result) hasFailed = result === 'Failed';
    return hasFailed && !result;
  });
}

/** pre-commit shows the output of the hooks that failed. Where that holds only warnings, they are the findings. */
function withWarnings(failure: Failure, lines: Lines): Failure {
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
export const isOnlyAdvice = ({ detail }: Failure, script: Lines): boolean =>
  detail.type === 'lint' && runsOnlyForAdvice(script, withToolOf(detail, script).tool);

function failureOf(warnings: Diagnostic[], lines: Lines, script: Lines): Failure | undefined {
  return failuresOfCommand(quoted(warnings, lines)).find((failure) => !isOnlyAdvice(failure, script));
}

export function warningsBeforeFault({ transcript, script }: Step): Failure | undefined {
  const lines = textsOf(transcript);
  const mayCount = goesOnAfterFailure(script) || lines.some((line) => WARNINGS_ARE_ERRORS.test(line));
  return mayCount ? failureOf(lintWarningsIn(lines), lines, script) : undefined;
}

/**
 * Warnings explain a failed step if it says that they do, or if it ends with them and complains of nothing else.
 * A step that goes on after a failure need not end with them.
 */
function failureOfWarnings(lines: Lines, script: Lines): Failure | undefined {
  const warnings = lintWarningsIn(lines);
  const rest = [...lines];
  for (const { first, last } of warnings) rest.fill('', first, last + 1);
  const endsWithThem = (warnings.at(-1)?.last ?? -Infinity) >= lines.length - NEAR_THE_END;
  const isQuiet = (others: string[]): boolean => others.every((line) => weightOf(line) < MENTION);
  const isAlone = endsWithThem ? isQuiet(rest.slice(-100)) : goesOnAfterFailure(script) && isQuiet(rest);
  if (!isAlone && !lines.slice(-NEAR_THE_END).some((line) => WARNINGS_ARE_ERRORS.test(line))) return undefined;
  return failureOf(warnings, lines, script);
}

/** For a step in which no build or test failed. */
export function lintThatEndsStep(step: Step & { hasFailed: boolean }): Failure | undefined {
  const [lines, { script }] = [textsOf(step.transcript), step];
  const printed = failureOfDiff(step) ?? failureOfWarnings(lines, script);
  if (printed || !step.hasFailed || showsAnError(step.transcript)) return printed;
  return failureOfEditCheck(script, lines) ?? failureOfListing(script, lines);
}

/** The first lint failure takes the step's diff. They come last, since a broken build or test says more. */
export function withLintLast(failures: Failure[], { diff, transcript, script }: Step): Failure[] {
  const [first, ...others] = failures.filter((failure) => kindOf(failure) === 'lint');
  if (first?.detail.type !== 'lint') return failures;
  const detail = withToolOf(first.detail, script);
  const whole =
    diff.findings.length > 0 ? withDiff(first, detail, diff) : withWarnings({ ...first, detail }, textsOf(transcript));
  return [...failures.filter((failure) => kindOf(failure) !== 'lint'), whole, ...others];
}
