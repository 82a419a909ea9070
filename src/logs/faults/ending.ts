// Whether a fault of the runner or the network is what ended a step, or was only mentioned or overcome.
import type { FaultPattern } from '../../model/config.ts';
import { type Failure, newFailure, type RunnerFault } from '../../model/failure.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import { isWrapper } from '../ranking/signs.ts';
import { givesStatus } from './proof.ts';
import { BREW_LINK, faultIn, INDEX_UNREACHABLE } from './runner-faults.ts';
import { downloadsNamedIn } from './subjects.ts';

const PROGRESS =
  /^\[ {0,2}\d{1,9}(?:\/\d{1,9}|%)\]|^(?:Fetched|Get:\d|Hit:\d|Setting up|Successfully|Cloning into|HEAD is now at|-- (?:Configuring|Generating) done)|\bsucceeded\b|, done\.$/;
const RETRY = /[Rr]etrying|[Tt]rying again/;
const COMPLAINT =
  /\b(?:[Ee]rror|ERROR|FAIL(?:ED|URE)?|[Ff]ailed|[Ff]ailing)\b|\w(?:Error|Exception)\b|^Traceback|[Aa]ssert/;
/** What tools print because of the fault before it. */
const FOLLOW_ON_ERROR =
  /^(?:at|fatal|E|sccache|collect2|ninja|g?make(?:\[\d{1,3}\])?|remote|docker|npm \w{3,5}!?)[: ]|exit(?:ed with)? (?:code|status)|^The process '|failed because (?:the )?connected|has failed to respond|^\d{1,9} errors? generated|command failed|^error: (?:\d{1,9} bytes of body|could not fetch|failed to write)|operation was canceled|Configuring incomplete|error MSB\d|^Build FAILED|^\d{1,9} Error\(s\)|^Caused by|^(?:error|ERROR): (?:building \S{1,200} failed with|failed to (?:solve|build|get|download|load source))|^#\d{1,4} ERROR: |Failed to download resource|^Download failed: |^\[ERROR\](?:$| (?:To see|Re-run|For more|After corr|\[Help| {2}mvn))|Build did NOT complete|^ERROR: Analysis of target|^Failed to clone '|^tar(?: \(child\))?: Error is not recoverable/;
const TAR_GOT_NOTHING =
  /^tar: (?:Child returned status|Error is not recoverable|Unexpected EOF|This does not look like)/;
const NEAR_THE_END = 25;

/** The fault that ended a step, from the step's last lines: nothing after it recovers, or fails in another way. */
export function faultAtEnd(
  lines: readonly string[],
  extra: readonly FaultPattern[],
): { fault: RunnerFault; index: number } | undefined {
  let found: { fault: RunnerFault; index: number } | undefined;
  for (let index = lines.length - 1, distance = 0; index >= 0 && distance < NEAR_THE_END; index--) {
    const line = lines[index] ?? '';
    const fault = faultIn(line, extra);
    if (fault) found = { fault, index };
    else if (PROGRESS.test(line) || RETRY.test(line)) break;
    // A fault quoted inside a test's complaint is that test's output.
    else if (/[Aa]ssert(?:ion)?(?:Error| failed)|\b[Ee]xpected\b.{0,200}\b(?:but|to|actual)\b/.test(line))
      return undefined;
    else if (COMPLAINT.test(line) && !FOLLOW_ON_ERROR.test(line)) break;
    // tar gives up for many reasons, and only input that stops short comes from a download.
    else if (line.startsWith('tar: ') && !TAR_GOT_NOTHING.test(line)) break;
    if (line !== '' && !line.startsWith('at ')) distance++;
  }
  return found;
}

function failureAt(lines: readonly string[], index: number, fault: RunnerFault): Failure {
  // A tool may name its address long before it gives up.
  const earlier = lines.slice(Math.max(0, index - 60), index + 1).reverse();
  const subjects = fault.sensitiveTo === 'downloads' ? downloadsNamedIn(earlier) : undefined;
  return newFailure({ type: 'runner-fault', fault, subjects }, messageFrom(lines[index] ?? ''), {
    excerpt: excerptOf(lines.slice(Math.max(0, index - 10))),
  });
}

/** Homebrew installs the other formulae after one that it cannot link, and only then exits with an error. */
function brewLinkFault(lines: readonly string[]): { fault: RunnerFault; index: number } | undefined {
  const index = lines.findLastIndex((line) => BREW_LINK.pattern.test(line));
  const isStillBrew = lines.slice(-8).some((line) => /^(?:==> |🍺|brew link )/.test(line));
  const fault = index >= 0 && isStillBrew ? faultIn(lines[index] ?? '') : undefined;
  return fault && { fault, index };
}

/** An exit trap may print any number of lines after the error, but it keeps the error's exit status. */
function faultWithStatus(
  lines: readonly string[],
  status: number | undefined,
): { fault: RunnerFault; index: number } | undefined {
  const index = lines.findLastIndex((line) => givesStatus(line, status));
  const fault = lines.slice(index + 1).some((line) => PROGRESS.test(line) || RETRY.test(line))
    ? undefined
    : faultIn(lines[index] ?? '');
  return fault && { fault, index };
}

/**
 * The fault that the CI system announces among its `errors`, or else the one that ends the step's `tail`.
 * Where a build's command failed, its output has been read already, so `readsTail` is false.
 */
export function endingFault(
  tail: readonly string[],
  errors: readonly string[],
  readsTail: boolean,
  extra: readonly FaultPattern[],
  status: number | undefined,
): { failure: Failure; isOfDownload: boolean } | undefined {
  const lines = [...tail, ...errors];
  const index = lines.findIndex((line, at) => at >= tail.length && faultIn(line, extra));
  const announced = faultIn(lines[index] ?? '', extra);
  const found = announced
    ? { fault: announced, index }
    : readsTail && (faultAtEnd(tail, extra) ?? brewLinkFault(tail) ?? faultWithStatus(tail, status));
  if (!found) return undefined;
  return { failure: failureAt(lines, found.index, found.fault), isOfDownload: found.fault.sensitiveTo === 'downloads' };
}

const DOWNLOADED =
  /^(?:Successfully downloaded|-- Downloading\.{3} done|-- verifying file\.{3} done|-- [Ee]xtracting|HEAD is now at)/;

/** A mirror that failed before a download succeeded explains nothing. */
export const sinceLastDownload = (lines: readonly string[]): string[] =>
  lines.slice(lines.findLastIndex((line) => DOWNLOADED.test(line)) + 1);

/** Whether the step went on to other work after this line, or failed in another way. */
export function recoversAfter(lines: readonly string[], index: number): boolean {
  const later = lines.slice(index + 1).filter((line) => !isWrapper(line));
  return (
    later.length > 2 * NEAR_THE_END || later.some((line) => PROGRESS.test(line) || /^Traceback|\bFAIL\b/.test(line))
  );
}

/**
 * The last failed download in these lines. A package manager that cannot reach its index goes on to say that the package
 * does not exist, so where it says that at `complaint`, only such a failure there or just before it counts.
 */
export function lastDownloadFault(
  lines: readonly string[],
  complaint: number | undefined,
  extra: readonly FaultPattern[],
): Failure | undefined {
  if (complaint !== undefined) {
    const { pattern, ...fault } = INDEX_UNREACHABLE;
    const index = lines.findLastIndex((line, at) => at <= complaint && at > complaint - 10 && pattern.test(line));
    return index < 0 ? undefined : failureAt(lines, index, fault);
  }
  const index = lines.findLastIndex((line) => faultIn(line, extra)?.sensitiveTo === 'downloads');
  const fault = faultIn(lines[index] ?? '', extra);
  return fault && failureAt(lines, index, fault);
}
