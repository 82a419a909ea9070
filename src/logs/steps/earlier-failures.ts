// What else went wrong in a step that ended with a fault of the runner or the network. The fault must not hide it.
import type { FaultPattern } from '../../model/config.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import { faultIn } from '../faults/runner-faults.ts';
import { failureOfWarningsBeforeFault } from '../lint/failures.ts';
import { unrecognised } from '../ranking/rank.ts';
import { CHAINED, MENTION } from '../ranking/signs.ts';
import { isDefinite, type Line, weigh } from '../ranking/transcript.ts';
import { goesOnAfterFailure } from '../shell.ts';

interface FaultyStep {
  transcript: readonly Line[];
  complaints(): string[];
  script: readonly string[];
  extraFaults: readonly FaultPattern[];
  /** The CMake error that passed the fault on. */
  wrapperMessage?: string;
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
export function withEarlierFailures(faults: Failure[], step: FaultyStep): Failure[] {
  const { transcript, script, extraFaults } = step;
  // The failed command's own output has been read, and put down to the fault.
  const own = new Set(
    faults
      .filter(({ target }) => target !== null)
      .flatMap(({ excerpt }) => excerpt.map((line) => line.trim().slice(0, 200))),
  );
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
    failureOfWarningsBeforeFault(
      transcript.map(({ text }) => text),
      script,
    ) ??
    (mayHideAny ? failureAtLast(isAnyError) : undefined);
  if (earlier) return [earlier, ...faults];

  const complaints = step.complaints().filter(isSeparate);
  return faults.map((fault) =>
    fault.detail.type === 'runner-fault' && complaints.length > 0
      ? { ...fault, detail: { ...fault.detail, complaints } }
      : fault,
  );
}
