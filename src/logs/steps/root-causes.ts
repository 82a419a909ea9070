// Decides which of the things that a step printed are why it failed.
import type { Faults } from '../../model/config.ts';
import { type Failure, isUnrecognised, kindOf, newFailure, undetailed } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { missingDependency } from '../dependencies.ts';
import { onlyWrapDownload, onlyWraps } from '../drivers/ignored.ts';
import { endingFault, lastDownloadFault, recoversAfter, sinceLastDownload } from '../faults/ending.ts';
import { isOfADownload } from '../faults/outage.ts';
import { proofOf } from '../faults/proof.ts';
import { faultIn } from '../faults/runner-faults.ts';
import { isOnlyAdvice, lintThatEndsStep, textsOf, warningsBeforeFault, withLintLast } from '../lint/failures.ts';
import type { PrintedDiff } from '../lint/printed-diff.ts';
import { excerptOf } from '../quote.ts';
import { hintsAtFailure, showsAnError, unrecognised } from '../ranking/rank.ts';
import { CHAINED, isWrapper, MENTION } from '../ranking/signs.ts';
import { isDefinite, type Line, weigh } from '../ranking/transcript.ts';
import { goesOnAfterFailure } from '../shell.ts';
import { endsInSuccess } from './ci-systems.ts';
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

/** What a step printed, and how it ended. */
export interface EndedStep extends StepOutput {
  /** False for a log that ends with no word from a CI system, as a fragment does. */
  hasFailed: boolean;
  /** The CI system's own lines about the failure. */
  errors: string[];
  /** The exit status, where the log gives it. */
  status?: number;
  script: readonly string[];
  extraFaults: Faults;
}

/** `wrapperMessage` is the CMake error that passed the fault on. */
type FaultyStep = EndedStep & { wrapperMessage?: string };

const LINES_AFTER_A_MISSING_TOOL = 25;
/** The statuses that sh and cmd give for a program that they cannot find. */
const NOT_FOUND = /\b(?:code|status|with|[Ee]xit|Error):? '?(?:127|9009)\b/;
const LINES_BEFORE_A_CRASH = 25;
/** SIGILL, SIGABRT, SIGBUS, SIGFPE and SIGSEGV, and an access violation on Windows, signed and unsigned. */
const CRASH_STATUSES = [132, 134, 135, 136, 139, -1073741819, 3221225477];

const isFault = (failure: Failure): boolean => kindOf(failure) === 'environment';
export const comesFromOutside = (failure: Failure): boolean => isFault(failure) || kindOf(failure) === 'dependency';

export function rootsOf(step: EndedStep): Failure[] {
  const found = rootsByReaders(step);
  const recognised = recognisedByWording(found, step);
  return recognised?.every(isFault) ? fromOutside(recognised, step) : (recognised ?? found);
}

/** A failure from outside the project must be shown to have ended the step, and must hide no other. */
function fromOutside(roots: Failure[], step: FaultyStep): Failure[] {
  const checked = roots.map((root) => (root.unproven ? root : { ...root, ...proofOf(root, step) }));
  return withEarlierFailures(checked, step);
}

function rootsByReaders(step: EndedStep): Failure[] {
  const { commands, tests, outer, announcesFailure } = step;
  const found = [...commands, ...tests];
  const ending = endingFault(step, commands.length === 0);
  const failsOtherwise = found.length > 0 || ending !== undefined;
  const counts = (failure: Failure): boolean => {
    // A fault that no driver pinned on a command counts only if nothing else explains a build that did fail.
    if (isFault(failure)) return !failsOtherwise && announcesFailure;
    return !wasNotNeeded(failure, step, failsOtherwise) && !isOnlyAdvice(failure, step.script);
  };
  const all = withLintLast([...found, ...step.unclaimed.filter(counts)], step);
  const known = all.filter((failure) => !onlyWraps(failure, all, step.driverStops));

  const hasFailed = step.hasFailed || announcesFailure || outer.length > 0 || known.length > 0;
  if (!hasFailed && endsInSuccess(step.tail)) return [];
  const explained = lateExplanation(step, known, ending !== undefined);
  // CMake passes a failed download on as an error of its own, which says where it was asked for.
  const wrapper = explained && known.find((failure) => kindOf(failure) === 'configure');
  const place = wrapper && { command: wrapper.command, locations: wrapper.locations };
  const named = explained ? [{ ...explained, ...place }] : known;
  const isNamed = (fault: Failure): boolean =>
    (explained !== undefined && isOfADownload(fault.detail)) || named.some(({ message }) => message === fault.message);
  const roots = step.withCrashes(ending && !isNamed(ending) ? [...named, ending] : named);

  if (roots.length > 0 && roots.every(comesFromOutside))
    return fromOutside(roots, { ...step, wrapperMessage: wrapper?.message });
  // A script's traceback says where it stopped, and the ranking says why.
  const [traceback] = named.length === 0 && roots.length === 1 && roots.every(isUnrecognised) ? roots : [];
  if (roots.length > 0 && !traceback) return roots;
  if (!hasFailed && !traceback && !hintsAtFailure(step.transcript)) return [];
  return [ranked(step, { target: outer[0]?.target ?? null, ...(traceback && { locations: traceback.locations }) })];
}

function ranked({ transcript, errors, script, status = 0 }: EndedStep, known: Partial<Failure>): Failure {
  const last = transcript.slice(-LINES_BEFORE_A_CRASH);
  // Unless the shell says so, only the status shows that the last program crashed.
  if (CRASH_STATUSES.includes(status) && !showsAnError(last)) {
    const excerpt = excerptOf([...textsOf(last), ...errors]);
    return undetailed(say`a program crashed with the exit status ${String(status)}`, { ...known, excerpt });
  }
  // Where a step printed nothing, its script is all that there is to show.
  const command = script.find((line) => /\w/.test(line) && !/^\s*(?:#|set )/.test(line));
  if (transcript.length === 0 && command && errors.every(isWrapper))
    return newFailure({ type: 'unrecognised' }, command.trim(), {
      excerpt: excerptOf([...script.slice(0, 25), ...errors]),
    });
  const position = (transcript.at(-1)?.position ?? 0) + 1;
  return unrecognised([...withoutOtherGoals(transcript), ...errors.map((text) => ({ text, position }))], known);
}

/** A script that goes on after a program was not found, for long or to another failure, did not need it. */
function wasNotNeeded({ detail, message }: Failure, step: EndedStep, failsOtherwise: boolean): boolean {
  const { transcript, errors, script, status } = step;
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

/** What explains a step in which no build or test did: a dependency, a download, a diff or a linter's warnings. */
function lateExplanation(step: EndedStep, known: Failure[], endsInAFault: boolean): Failure | undefined {
  const { tail, script, errors, extraFaults } = step;
  const isOfDownload = onlyWrapDownload(known);
  // Nix repeats the end of the output, and with it Make's report of the same target.
  if (!isOfDownload && !known.every((each) => isUnrecognised(each) && each.target === known[0]?.target))
    return undefined;
  if (known.length === 0 && errors[0]?.includes('operation was canceled')) return undefined;
  const lines = sinceLastDownload([...tail.filter(Boolean), ...errors]);
  const missing = missingDependency(lines, script);
  const outage = lastDownloadFault(lines, extraFaults, missing?.index);
  if (missing && (isOfDownload || !recoversAfter(lines, missing.index))) return outage ?? missing.failure;
  if (isOfDownload) return outage;
  return endsInAFault ? undefined : lintThatEndsStep(step);
}

const NO_FAILURE_OF_ITS_OWN = /^FAILED: |^\{standard input\}|cmTC_|CMakeScratch|CMakeTmp|conftest\./;
/** These exceptions come from a mistake in a program. Node also reports a failed download as a `TypeError`. */
const MISTAKE =
  /^(?:Name|Key|Index|Type|Attribute|Import|ModuleNotFound|UnboundLocal|ZeroDivision|Reference)Error: (?!fetch failed|terminated)/;
/** What a tool says on its way to a fault. */
const LEADS_TO_A_FAULT =
  /:\/\/|\b(?:connect|resolv|fetch|download|retry|writ|network|timed out|kill|cancel|signal)|^npm (?:ERR!|error)/i;
const LINES_SHOWN_AFTER = 8;

/** Takes the failures that came from outside the project, and adds what they may hide. */
function withEarlierFailures(faults: Failure[], step: FaultyStep): Failure[] {
  const { transcript, script, extraFaults } = step;
  // The failed command's own output has been read, and put down to the fault.
  const ofCommands = faults.flatMap(({ target, excerpt }) => (target === null ? [] : excerpt));
  const own = new Set(ofCommands.map((line) => line.trim().slice(0, 200)));
  const isSeparate = (text: string): boolean =>
    !own.has(text.slice(0, 200)) &&
    text !== step.wrapperMessage &&
    !NO_FAILURE_OF_ITS_OWN.test(text) &&
    !faultIn(text, extraFaults);
  const failureAtLast = (counts: (line: Line, next?: Line) => boolean): Failure | undefined => {
    const last = transcript.findLast((line, at, all) => counts(line, all[at + 1]) && isSeparate(line.text));
    if (!last) return undefined;
    const isShown = ({ text, position }: Line): boolean =>
      position < last.position + LINES_SHOWN_AFTER && !faultIn(text, extraFaults);
    return unrecognised(transcript.filter(isShown));
  };

  const isMistake = (line: Line, next?: Line): boolean => MISTAKE.test(line.text) && !CHAINED.test(next?.text ?? '');
  const isAnyError = (line: Line): boolean => weigh(line) >= MENTION && !LEADS_TO_A_FAULT.test(line.text);
  const mayHideAny = goesOnAfterFailure(script) && faults.every((fault) => kindOf(fault) === 'environment');
  const earlier =
    failureAtLast((line, next) => isDefinite(line) || isMistake(line, next)) ??
    warningsBeforeFault(step) ??
    (mayHideAny ? failureAtLast(isAnyError) : undefined);
  if (earlier) return [earlier, ...faults];

  const complaints = step.complaints().filter(isSeparate);
  if (complaints.length === 0) return faults;
  return faults.map((each) => (isFault(each) ? { ...each, detail: { ...each.detail, complaints } } : each));
}
