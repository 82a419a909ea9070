// A script can go on after a check that failed in silence, and then print an error that does no harm. So an error from
// outside the project excuses nothing until the log shows that it is what ended the step.
import { type Failure, kindOf } from '../../model/failure.ts';
import { withSlashes } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { isWrapper, MENTION } from '../ranking/signs.ts';
import { type Line, weigh } from '../ranking/transcript.ts';
import { isTrace } from '../shell.ts';
import { DISK_IS_FULL } from './runner-faults.ts';

interface Ending {
  transcript: readonly Line[];
  errors: readonly string[];
  script: readonly string[];
  status?: number;
  /** The CMake error that passed the fault on. */
  wrapperMessage?: string;
}

const EXIT_STATUS =
  /(?:\b[Ee]xit(?:ed)?(?: with)?(?: exit)?(?: code| status){0,2}|return code|\] Error):? '?(-?[1-9]\d{0,9})\b/;
/** The tools whose exit status says that it was they who failed. */
const TOOLS: { prints: RegExp; name: RegExp; statuses: number[] }[] = [
  // curl puts its status in the message.
  { prints: /^curl: \((\d{1,3})\)/, name: /\bcurl\b/, statuses: [] },
  { prints: /^wget: (?!server returned)|(?:^|\d )ERROR \d{3}: /, name: /\bwget\b/, statuses: [4, 8] },
  { prints: /^E: /, name: /\bapt\b/, statuses: [100] },
  { prints: /^fatal: /, name: /\bgit\b/, statuses: [128] },
];
/** The tools that exit with 1, as a silent check does. Only their words show that they were the last to fail. */
const LAST_WORDS: [string, RegExp][] = [
  ['pip', /^ERROR: (?:Could not install|No matching distribution|ResolutionImpossible)|^\[notice\] /],
  ['npm', /^npm (?:ERR!|error) /],
  ['pnpm', /\bERR_PNPM_/],
  ['yarn', /^info Visit https:\/\/yarnpkg/],
  ['go', /^go: /],
];
const STATUS_OF_TAR = 2;
/** The tool that ran the download fails in its turn. */
const PASSES_IT_ON = /^(?:ERROR|[Ee]rror): |^CMake Error|^Failed to (?:clone|recurse)/;
const FAILED_BUILD_OF_IT = /did not complete successfully|^(?:ERROR|error): (?:failed to solve|building )/;
/** What tools print on their way out, with no word of failure in it. Homebrew installs its other formulae first. */
const CLOSING_OUTPUT =
  /^(?:\W+$|\[notice\]|[(}>|]|==> |🍺|#\d|(?:notice|note|hint|help|info|warning|fatal|tar|E|W|sccache|remote):|npm |at |compilation terminated|Node\.js v|(?:real|user|sys)\s|Time Elapsed|Stop\.|brew )/i;
const OF_A_BUILD =
  /^(?:\S{0,300}[/-])?(?:ld[\w.]{0,9}|lld-link|as|ar|ranlib|ninja|cc1\w{0,9}): |: (?:fatal )?error\b|^LLVM ERROR|^fatal error: /;
const NEAR_THE_END = 25;
/** Travis names the command that failed. A script would hide which of its own did. */
const NAMES_A_TOOL = /^The command "(?:sudo |travis_retry )?(?!(?:ba)?sh |python|source )[\w-]{1,40} /;

export function exitStatusIn(lines: readonly string[]): number | undefined {
  const status = lines.map((line) => EXIT_STATUS.exec(line)?.[1]).find(Boolean);
  return status ? Number(status) : undefined;
}

const toolOf = (line: string): (typeof TOOLS)[number] | undefined => TOOLS.find(({ prints }) => prints.test(line));

/** Whether the tool that printed this error exits with this status after it. */
export function givesStatus(line: string, status: number | undefined): boolean {
  const tool = toolOf(line);
  return status !== undefined && [...(tool?.statuses ?? []), Number(tool?.prints.exec(line)?.[1])].includes(status);
}

const otherStatus = (status: number): Prose =>
  say`The exit status ${status} does not show that this error ended the step. A script may have gone on after an earlier failure.`;

/** The command or the output with which the script went on after an error. */
function nextWork(later: readonly Line[]): string | undefined {
  const command = later.find(({ text }) => isTrace(text) && !/^\++ (?:exit|return|echo|printf|\w+=)/.test(text));
  if (command) return command.text;
  const last = later.at(-1);
  if (!last || last.indent || last.isAnnotation || later.some(({ text }) => isWrapper(text))) return undefined;
  return weigh(last) >= MENTION || CLOSING_OUTPUT.test(last.text) ? undefined : last.text;
}

type Proof = Pick<Failure, 'unproven' | 'lastCommands' | 'endedBy'>;

/** How far the log shows that this fault or missing dependency ended the step. */
export function proofOf(failure: Failure, ending: Ending): Proof {
  const { transcript, errors, script, status, wrapperMessage } = ending;
  const { detail, message, target, command } = failure;
  const at = transcript.findLastIndex(({ text }) => text === message);
  // A recipe of Make is a script too, and Make gives its status.
  const ofRecipe = exitStatusIn([transcript[at + 1]?.text ?? ''].filter((line) => line.includes('*** [')));
  if (at >= 0 && ofRecipe && toolOf(message) && !givesStatus(message, ofRecipe))
    return { unproven: otherStatus(ofRecipe) };
  const isDownload = detail.type !== 'runner-fault' || detail.fault.sensitiveTo === 'downloads';
  // Any program may find the disk full or the network down, but a fault of a compiler or of the runner ends the build.
  const mayBeOfAnyProgram =
    isDownload || (detail.type === 'runner-fault' && detail.fault.name === DISK_IS_FULL && !OF_A_BUILD.test(message));
  // The CI system or a build tool has said which command failed.
  if (wrapperMessage || errors.includes(message) || transcript[at]?.isAnnotation) return {};
  const isShownByStatus = givesStatus(message, ofRecipe);
  if (target !== null) return mayBeOfAnyProgram && !isShownByStatus ? { lastCommands: command ? [command] : [] } : {};
  const later = at < 0 ? [] : transcript.slice(at + 1);
  const shows = (pattern: RegExp | undefined): boolean => later.some(({ text }) => pattern?.test(text));
  const reported = [status, exitStatusIn(later.map(({ text }) => text).filter(isWrapper))].filter(
    (each) => each !== undefined,
  );
  const tool = toolOf(message);
  const runsAgain = later.some(({ text }) => isTrace(text) && tool?.name.test(text));
  if (later.length <= NEAR_THE_END && !runsAgain && reported.some((each) => givesStatus(message, each))) return {};
  // A package manager explains a conflict at length, in its own words.
  const next = nextWork(kindOf(failure) === 'dependency' ? later.filter(({ text }) => isTrace(text)) : later);
  if (next)
    return {
      unproven: say`After that error the step printed ${next}, so it may have gone on and failed for another reason.`,
    };

  if (isDownload && shows(/^tar: /) && reported.includes(STATUS_OF_TAR)) return {};
  const isPassedOn =
    // PowerShell and `|| exit 1` change the status of a script's last command.
    tool?.name.test(script.findLast((line) => /\w/.test(line)) ?? '') ||
    later.some(({ text }) => PASSES_IT_ON.test(text) && !EXIT_STATUS.test(text));
  if (isDownload && tool && reported[0] !== undefined && !isPassedOn) return { unproven: otherStatus(reported[0]) };
  // The runner ends with an annotation where it failed at its own work, such as pulling an image.
  if (later.at(-1)?.isAnnotation || shows(FAILED_BUILD_OF_IT) || errors.some((line) => NAMES_A_TOOL.test(line)))
    return {};
  // A shell that traces its commands would show the one with which it went on, or passed on an earlier failure.
  const stopsTracing = script.some((line) => /\bset \+\w{0,9}x/.test(line));
  const traced = stopsTracing || later.some(({ text }) => isTrace(text)) ? undefined : lastTracedIn(transcript);
  if (script.length === 0 && (isDownload || (mayBeOfAnyProgram && !traced)))
    return {
      unproven: say`The log does not show that this error ended the step. A script may have gone on after an earlier failure.`,
    };
  if (traced ? !mayBeOfAnyProgram : script.length === 0) return {};
  return { lastCommands: traced ? [traced] : [...script], ...authorOfEnd(transcript) };
}

function authorOfEnd(lines: readonly Line[]): Proof {
  const [tool] = LAST_WORDS.find(([, words]) => words.test(lines.at(-1)?.text ?? '')) ?? [];
  if (tool) return { endedBy: { tool } };
  const file = programOfTraceback(lines);
  return file ? { endedBy: { file } } : {};
}

/** The main file of the Python traceback with which the lines end. One that a function caught starts at that function. */
function programOfTraceback(lines: readonly Line[]): string | undefined {
  const start = lines.findLastIndex(({ text }) => text.startsWith('Traceback (most recent call last)'));
  if (start < 0 || lines.slice(start + 1, -1).some(({ indent }) => !indent)) return undefined;
  const file = /^File "(.+)", line \d+, in <module>$/.exec(lines[start + 1]?.text ?? '')?.[1];
  return file && withSlashes(file);
}

function lastTracedIn(lines: readonly Line[]): string | undefined {
  const command = lines.findLast(({ text }) => isTrace(text))?.text.replace(/^\++ /, '');
  return /^set \+\w{0,9}x/.test(command ?? '') ? undefined : command;
}
