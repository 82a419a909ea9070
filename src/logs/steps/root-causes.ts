// Decides which of the things that a step printed are why it failed.
import type { FaultPattern } from '../../model/config.ts';
import { type Failure, isUnrecognised, kindOf, newFailure } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { missingDependency } from '../dependencies/read.ts';
import { onlyWrapDownload, onlyWraps } from '../drivers/ignored.ts';
import { endingFault, lastDownloadFault, recoversAfter, sinceLastDownload } from '../faults/ending.ts';
import { proofOf } from '../faults/proof.ts';
import {
  failureOfDiff,
  failureOfEditCheck,
  failureOfListing,
  failureOfWarnings,
  isOnlyAdvice,
  withDiff,
  withToolOf,
  withWarnings,
} from '../lint/failures.ts';
import type { PrintedDiff } from '../lint/printed-diff.ts';
import { excerptOf } from '../quote.ts';
import { hintsAtFailure, showsAnError, unrecognised } from '../ranking/rank.ts';
import { DEFINITE, isWrapper } from '../ranking/signs.ts';
import { type Line, weigh } from '../ranking/transcript.ts';
import { goesOnAfterFailure } from '../shell.ts';
import { withEarlierFailures } from './earlier-failures.ts';
import { endsInSuccess } from './success.ts';
import { recognisedByWording, withoutOtherGoals } from './unknown-output.ts';

export interface StepOutput {
  /** Of the commands that Ninja or Make reported as failed. */
  commands: Failure[];
  tests: Failure[];
  /** Adds the crashes and tracebacks that belong to no test. */
  withCrashes(failures: Failure[]): Failure[];
  /** Diagnostics that belong to no such command. */
  unclaimed: Failure[];
  /** Make's reports that a make below it failed. */
  outer: Failure[];
  diff: PrintedDiff;
  afterDiff: readonly Line[];
  transcript: readonly Line[];
  /** The last lines, back to a test's output, a diff or lines that were passed over. */
  tail: string[];
  /** The first line that complains of each file. */
  complaints(): string[];
  driverStops: number;
  announcesFailure: boolean;
}

export interface StepEnd {
  /** False for a log that ends with no word from a CI system, as a fragment does. */
  hasFailed: boolean;
  /** The CI system's own lines about the failure. */
  errors: string[];
  /** The exit status, where the log gives it. */
  status?: number;
  script: readonly string[];
  extraFaults: readonly FaultPattern[];
}

const LINES_AFTER_A_DIFF = 15;
const LINES_AFTER_A_MISSING_TOOL = 25;
/** The statuses that sh and cmd give for a program that they cannot find. */
const NOT_FOUND = /\b(?:code|status|with|[Ee]xit|Error):? '?(?:127|9009)\b/;
const LINES_BEFORE_A_CRASH = 25;
/** SIGILL, SIGABRT, SIGBUS, SIGFPE and SIGSEGV, and an access violation on Windows, signed and unsigned. */
const CRASH_STATUSES = [132, 134, 135, 136, 139, -1073741819, 3221225477];
const isFault = (failure: Failure): boolean => kindOf(failure) === 'environment';
export const comesFromOutside = (failure: Failure): boolean => isFault(failure) || kindOf(failure) === 'dependency';
const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text);

export function rootsOf(output: StepOutput, end: StepEnd): Failure[] {
  const found = rootsByReaders(output, end);
  const recognised = recognisedByWording(found, output.transcript, end.script);
  return recognised?.every(isFault) ? fromOutside(recognised, { ...output, ...end }) : (recognised ?? found);
}

/** A failure from outside the project must be shown to have ended the step, and must hide no other. */
function fromOutside(roots: Failure[], step: StepOutput & StepEnd & { wrapperMessage?: string }): Failure[] {
  return withEarlierFailures(
    roots.map((root) => (root.unproven ? root : { ...root, ...proofOf(root, step) })),
    step,
  );
}

function rootsByReaders(output: StepOutput, end: StepEnd): Failure[] {
  const { commands, tests, outer, tail, transcript, driverStops } = output;
  const found = [...commands, ...tests];
  const ending = endingFault(tail, end.errors, commands.length === 0, end.extraFaults, end.status);
  // A fault that no driver pinned on a command counts only if nothing else explains a build that did fail.
  const keepsUnclaimedFaults = !ending && found.length === 0 && output.announcesFailure;
  const unclaimed = output.unclaimed.filter((failure) =>
    isFault(failure)
      ? keepsUnclaimedFaults
      : !wasNotNeeded(failure, output, end, found.length > 0 || ending !== undefined) &&
        !isOnlyAdvice(failure, end.script),
  );
  const all = withLint([...found, ...unclaimed], output, end);
  const known = all.filter((failure) => !onlyWraps(failure, all, driverStops));

  const hasFailed = end.hasFailed || output.announcesFailure || outer.length > 0 || known.length > 0;
  if (!hasFailed && endsInSuccess(tail)) return [];
  // Nix repeats the end of the output, and with it Make's report of the same target.
  const isOpen =
    onlyWrapDownload(known) || known.every((each) => isUnrecognised(each) && each.target === known[0]?.target);
  const wasCancelled = end.errors[0]?.includes('operation was canceled') && known.length === 0;
  const explained = isOpen && !wasCancelled ? lateExplanation(output, end, known, ending) : undefined;
  // CMake passes a failed download on as an error of its own, which says where it was asked for.
  const wrapper = explained && known.find((failure) => kindOf(failure) === 'configure');
  const place = wrapper && { command: wrapper.command, locations: wrapper.locations };
  const named = explained ? [{ ...explained, ...place }] : known;
  const fault = ending && !(explained && ending.isOfDownload) ? ending.failure : undefined;
  const roots = output.withCrashes(
    fault && !named.some(({ message }) => message === fault.message) ? [...named, fault] : named,
  );

  if (roots.length > 0 && roots.every(comesFromOutside))
    return fromOutside(roots, { ...output, ...end, wrapperMessage: wrapper?.message });
  // A script's traceback says where it stopped, and the ranking says why.
  const [traceback] = named.length === 0 && roots.length === 1 && roots.every(isUnrecognised) ? roots : [];
  if (roots.length > 0 && !traceback) return roots;
  if (!hasFailed && !traceback && !hintsAtFailure(transcript)) return [];
  return [
    ranked(output, end, { target: outer[0]?.target ?? null, ...(traceback && { locations: traceback.locations }) }),
  ];
}

/** Where a step printed nothing, its script is all that there is to show. */
function ranked({ transcript }: StepOutput, { errors, script, status = 0 }: StepEnd, known: Partial<Failure>): Failure {
  // Unless the shell says so, only the status shows that the last program crashed.
  if (CRASH_STATUSES.includes(status) && !showsAnError(transcript.slice(-LINES_BEFORE_A_CRASH)))
    return newFailure({ type: 'unrecognised' }, say`a program crashed with the exit status ${String(status)}`, {
      ...known,
      isOwnMessage: true,
      excerpt: excerptOf([...textsOf(transcript.slice(-LINES_BEFORE_A_CRASH)), ...errors]),
    });
  const [command] = script.filter((line) => /\w/.test(line) && !/^\s*(?:#|set )/.test(line));
  if (transcript.length === 0 && command && errors.every(isWrapper))
    return newFailure({ type: 'unrecognised' }, command.trim(), {
      excerpt: excerptOf([...script.slice(0, 25), ...errors]),
    });
  const position = (transcript.at(-1)?.position ?? 0) + 1;
  return unrecognised([...withoutOtherGoals(transcript), ...errors.map((text) => ({ text, position }))], known);
}

/** A script that goes on after a program was not found, for long or to another failure, did not need it. */
function wasNotNeeded(
  { detail, message }: Failure,
  { transcript }: StepOutput,
  { errors, script, status }: StepEnd,
  failsOtherwise: boolean,
): boolean {
  if (detail.type !== 'missing-tool') return false;
  const at = transcript.findLastIndex(({ text }) => text === message);
  const later = textsOf(transcript.slice(at + 1));
  const goesOnFor = later.filter((line) => !isWrapper(line) && !line.startsWith('operable program')).length;
  // cmd takes a comment in another shell's style for a command, and goes on.
  if (/^(?:#|\/\/)/.test(detail.program)) return goesOnFor > 0;
  if (status === 127 || [...later, ...errors].some((line) => NOT_FOUND.test(line))) return false;
  const isLongAgo = goesOnFor > LINES_AFTER_A_MISSING_TOOL;
  if (goesOnAfterFailure(script)) return isLongAgo && showsAnError(transcript.slice(-LINES_AFTER_A_MISSING_TOOL));
  return isLongAgo || (failsOtherwise && goesOnFor > 0);
}

/** The first lint failure takes the step's diff. They come last, since a broken build or test says more. */
function withLint(failures: Failure[], { diff, transcript }: StepOutput, { script }: StepEnd): Failure[] {
  const [first, ...others] = failures.filter((failure) => kindOf(failure) === 'lint');
  if (first?.detail.type !== 'lint') return failures;
  const detail = withToolOf(first.detail, script);
  const whole =
    diff.findings.length > 0 ? withDiff(first, detail, diff) : withWarnings({ ...first, detail }, textsOf(transcript));
  return [...failures.filter((failure) => kindOf(failure) !== 'lint'), whole, ...others];
}

/** Docker repeats the end of the output after a failure. */
function withoutRepeats(lines: readonly Line[], diff: PrintedDiff): Line[] {
  const repeated = new Set(diff.lines.slice(-LINES_AFTER_A_DIFF).map((line) => line.trim()));
  return lines.filter(({ text }) => !repeated.has(text) && !/^(?:-{3}|\+{3})/.test(text));
}

/** What explains a step in which no build or test did: a dependency, a download, a diff or a linter's warnings. */
function lateExplanation(
  { diff, afterDiff, tail, transcript }: StepOutput,
  { script, errors, extraFaults, hasFailed }: StepEnd,
  known: Failure[],
  ending: ReturnType<typeof endingFault>,
): Failure | undefined {
  const isOfDownload = onlyWrapDownload(known);
  const lines = sinceLastDownload([...tail.filter(Boolean), ...errors]);
  const missing = missingDependency(lines, script);
  const outage = lastDownloadFault(lines, missing?.index, extraFaults);
  if (missing && (isOfDownload || !recoversAfter(lines, missing.index))) return outage ?? missing.failure;
  if (isOfDownload) return outage;
  if (ending) return undefined;

  const after = withoutRepeats(afterDiff, diff);
  const endsWithDiff = diff.findings.length > 0 && after.length <= LINES_AFTER_A_DIFF;
  if (endsWithDiff && !after.some((line) => weigh(line) >= DEFINITE))
    return failureOfDiff(diff, [...script, ...textsOf(transcript.slice(-40))], textsOf(after));
  const warnings = failureOfWarnings(textsOf(transcript), script);
  if (warnings) return warnings;
  if (!hasFailed || showsAnError(transcript)) return undefined;
  return failureOfEditCheck(script, textsOf(transcript)) ?? failureOfListing(script, textsOf(transcript));
}
