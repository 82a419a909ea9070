// Whether a fault of the runner or the network is what ended a step, or was only mentioned or overcome.
import { firstOf } from '../../model/collections.ts';
import type { Faults } from '../../model/config.ts';
import type { Detail, Failure } from '../../model/failure.ts';
import { eitherOf } from '../../model/text/plain.ts';
import { quotedFailure } from '../quote.ts';
import { isWrapper } from '../ranking/signs.ts';
import { downloadsNamedIn } from './outage.ts';
import { givesStatus } from './proof.ts';
import { BREW_LINK, faultIn, INDEX_UNREACHABLE } from './runner-faults.ts';

const PROGRESS =
  /^\[ {0,2}\d{1,9}(?:\/\d{1,9}|%)\]|^(?:Fetched|Get:\d|Hit:\d|Setting up|Successfully|Cloning into|HEAD is now at|-- (?:Configuring|Generating) done)|\bsucceeded\b|, done\.$/;
const GOES_ON = eitherOf(PROGRESS, /[Rr]etrying|[Tt]rying again/);
const COMPLAINT =
  /\b(?:[Ee]rror|ERROR|FAIL(?:ED|URE)?|[Ff]ailed|[Ff]ailing)\b|\w(?:Error|Exception)\b|^Traceback|[Aa]ssert/;
/** What tools print because of the fault before it. */
const FOLLOW_ON_ERROR =
  /^(?:at|fatal|E|sccache|collect2|ninja|g?make(?:\[\d{1,3}\])?|remote|docker|npm \w{3,5}!?)[: ]|exit(?:ed with)? (?:code|status)|^The process '|failed because (?:the )?connected|has failed to respond|^\d{1,9} errors? generated|command failed|^error: (?:\d{1,9} bytes of body|could not fetch|failed to write)|operation was canceled|Configuring incomplete|error MSB\d|^Build FAILED|^\d{1,9} Error\(s\)|^Caused by|^(?:error|ERROR): (?:building \S{1,200} failed with|failed to (?:solve|build|get|download|load source))|^#\d{1,4} ERROR: |Failed to download resource|^Download failed: |^\[ERROR\](?:$| (?:To see|Re-run|For more|After corr|\[Help| {2}mvn))|Build did NOT complete|^ERROR: Analysis of target|^Failed to clone '|^tar(?: \(child\))?: Error is not recoverable/;
const TAR_GOT_NOTHING =
  /^tar: (?:Child returned status|Error is not recoverable|Unexpected EOF|This does not look like)/;
const FAILED_CHECK = /[Aa]ssert(?:ion)?(?:Error| failed)|\b[Ee]xpected\b.{0,200}\b(?:but|to|actual)\b/;
const NEAR_THE_END = 25;

/** A fault, and the index of the line that reports it. */
type FoundFault = { detail: Detail & { type: 'runner-fault' }; index: number };
type Lines = readonly string[];

function faultAt(lines: Lines, index: number, extra?: Faults): FoundFault | undefined {
  const fault = faultIn(lines[index] ?? '', extra);
  return fault && { detail: { type: 'runner-fault', fault }, index };
}

/** The fault that ended a step, from the step's last lines: nothing after it recovers, or fails in another way. */
export function faultAtEnd(lines: Lines, extra: Faults): FoundFault | undefined {
  let found: FoundFault | undefined;
  for (let index = lines.length - 1, distance = 0; index >= 0 && distance < NEAR_THE_END; index--) {
    const line = lines[index] ?? '';
    const fault = faultAt(lines, index, extra);
    if (fault) found = fault;
    else if (GOES_ON.test(line)) break;
    // A fault quoted inside a test's complaint is that test's output.
    else if (FAILED_CHECK.test(line)) return undefined;
    else if (COMPLAINT.test(line) && !FOLLOW_ON_ERROR.test(line)) break;
    // tar gives up for many reasons, and only input that stops short comes from a download.
    else if (line.startsWith('tar: ') && !TAR_GOT_NOTHING.test(line)) break;
    if (line !== '' && !line.startsWith('at ')) distance++;
  }
  return found;
}

function failureAt(lines: Lines, { detail, index }: FoundFault): Failure {
  // A tool may name its address long before it gives up.
  const earlier = lines.slice(Math.max(0, index - 60), index + 1).reverse();
  const subjects = detail.fault.sensitiveTo === 'downloads' ? downloadsNamedIn(earlier) : undefined;
  return quotedFailure({ ...detail, subjects }, lines[index] ?? '', lines.slice(Math.max(0, index - 10)));
}

/** Homebrew installs the other formulae after one that it cannot link, and only then exits with an error. */
function brewLinkFault(lines: Lines): FoundFault | undefined {
  const index = lines.findLastIndex((line) => BREW_LINK.pattern.test(line));
  const isStillBrew = lines.slice(-8).some((line) => /^(?:==> |🍺|brew link )/.test(line));
  return isStillBrew ? faultAt(lines, index) : undefined;
}

/** An exit trap may print any number of lines after the error, but it keeps the error's exit status. */
function faultWithStatus(lines: Lines, status: number | undefined): FoundFault | undefined {
  const index = lines.findLastIndex((line) => givesStatus(line, status));
  return lines.slice(index + 1).some((line) => GOES_ON.test(line)) ? undefined : faultAt(lines, index);
}

type Ending = { tail: Lines; errors: Lines; status?: number; extraFaults: Faults };

/**
 * The fault that the CI system announces among its `errors`, or else the one that ends the step's `tail`.
 * Where a build's command failed, its output has been read already, so `readsTail` is false.
 */
export function endingFault({ tail, errors, status, extraFaults }: Ending, readsTail: boolean): Failure | undefined {
  const lines = [...tail, ...errors];
  let found = firstOf(errors.keys(), (at) => faultAt(lines, tail.length + at, extraFaults));
  if (readsTail) found ??= faultAtEnd(tail, extraFaults) ?? brewLinkFault(tail) ?? faultWithStatus(tail, status);
  return found && failureAt(lines, found);
}

const DOWNLOADED =
  /^(?:Successfully downloaded|-- Downloading\.{3} done|-- verifying file\.{3} done|-- [Ee]xtracting|HEAD is now at)/;

/** A mirror that failed before a download succeeded explains nothing. */
export const sinceLastDownload = (lines: readonly string[]): string[] =>
  lines.slice(lines.findLastIndex((line) => DOWNLOADED.test(line)) + 1);

/** Whether the step went on to other work after this line, or failed in another way. */
export function recoversAfter(lines: readonly string[], index: number): boolean {
  const later = lines.slice(index + 1).filter((line) => !isWrapper(line));
  const showsOtherWork = later.some((line) => PROGRESS.test(line) || /^Traceback|\bFAIL\b/.test(line));
  return showsOtherWork || later.length > 2 * NEAR_THE_END;
}

/**
 * The last failed download in these lines. A package manager that cannot reach its index goes on to say that the package
 * does not exist, so where it says that at `complaint`, only such a failure there or just before it counts.
 */
export function lastDownloadFault(lines: Lines, extra: Faults, complaint?: number): Failure | undefined {
  if (complaint !== undefined) {
    const { pattern, ...fault } = INDEX_UNREACHABLE;
    const index = lines.findLastIndex((line, at) => at <= complaint && at > complaint - 10 && pattern.test(line));
    return index < 0 ? undefined : failureAt(lines, { detail: { type: 'runner-fault', fault }, index });
  }
  const index = lines.findLastIndex((line) => faultIn(line, extra)?.sensitiveTo === 'downloads');
  const found = faultAt(lines, index, extra);
  return found && failureAt(lines, found);
}
