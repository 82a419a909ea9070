// A script can go on after a check that failed in silence, and then print an error that does no harm. So an error from
// outside the project excuses nothing until the log shows that it is what ended the step.
import { type Failure, kindOf } from '../../model/failure.ts';
import { type Prose, say } from '../../text/prose.ts';
import { isTrace } from '../exit-trap.ts';
import { isWrapper } from '../ranking/signs.ts';
import type { Line } from '../ranking/transcript.ts';

interface Ending {
  transcript: readonly Line[];
  errors: readonly string[];
  script: readonly string[];
  status?: number;
}

const EXIT_STATUS =
  /(?:\b[Ee]xit(?:ed)?(?: with)?(?: exit)?(?: code| status){0,2}|return code|\] Error):? '?(-?[1-9]\d{0,9})\b/;
/** The tools whose exit status says that it was they who failed. */
const TOOLS: { prints: RegExp; name: RegExp; statuses: number[] }[] = [
  // curl puts its status in the message.
  { prints: /^curl: \((\d{1,3})\)/, name: /\bcurl\b/, statuses: [] },
  { prints: /^wget: (?!server returned)|\d ERROR \d{3}: /, name: /\bwget\b/, statuses: [4, 8] },
  { prints: /^E: /, name: /\bapt\b/, statuses: [100] },
  { prints: /^fatal: /, name: /\bgit\b/, statuses: [128] },
];
/** The tool that ran the download, or read from it, fails in its turn. */
const PASSES_IT_ON = /^(?:tar|gzip|xz|unzip): |^(?:ERROR|[Ee]rror): |^CMake Error|^Failed to (?:clone|recurse)/;
/** Travis names the command that failed. A script would hide which of its own did. */
const NAMES_A_TOOL = /^The command "(?:sudo |travis_retry )?(?!(?:ba)?sh |python|source )[\w-]{1,40} /;

export function exitStatusIn(lines: readonly string[]): number | undefined {
  const status = lines.map((line) => EXIT_STATUS.exec(line)?.[1]).find(Boolean);
  return status ? Number(status) : undefined;
}

/** Why the log does not show that this fault or missing dependency ended the step. */
export function whyUnproven(failure: Failure, { transcript, errors, script, status }: Ending): Prose | undefined {
  const { detail, message, target, fingerprinted } = failure;
  const at = transcript.findLastIndex(({ text }) => text === message);
  // The CI system or a build tool has said which command failed.
  if (target !== null || fingerprinted || errors.includes(message) || transcript[at]?.isAnnotation) return undefined;
  const later = at < 0 ? [] : transcript.slice(at + 1).map(({ text }) => text);
  const next = later.find((line) => isTrace(line) && !/^\++ (?:exit|return|echo|printf|\w+=)/.test(line));
  if (next)
    return say`The script went on to ${next.replace(/^\++ /, '')} after that error, so something else may have failed the step.`;

  // Scripts often let a download or an upload fail, and hardly ever a compiler.
  const isOfDownload =
    detail.type === 'runner-fault' ? detail.fault.sensitiveTo === 'downloads' : kindOf(failure) === 'dependency';
  if (!isOfDownload) return undefined;
  const reported = [status, exitStatusIn(later.filter(isWrapper))].filter((each) => each !== undefined);
  const tool = TOOLS.find(({ prints }) => prints.test(message));
  const own = [...(tool?.statuses ?? []), Number(tool?.prints.exec(message)?.[1])];
  if (reported.some((each) => own.includes(each))) return undefined;
  // PowerShell and `|| exit 1` change the status of a script's last command.
  const isPassedOn =
    tool?.name.test(script.findLast((line) => /\w/.test(line)) ?? '') ||
    later.some((line) => PASSES_IT_ON.test(line) && !EXIT_STATUS.test(line));
  if (tool && reported.length > 0 && !isPassedOn)
    return say`The step exited with ${reported[0] ?? 0}, which is not the status that this error gives, so something else may have failed it.`;
  // Where the log shows the script, the rules check that it stops at a failure.
  if (script.length > 0 || errors.some((line) => NAMES_A_TOOL.test(line))) return undefined;
  return later.some((line) =>
    /did not complete successfully|^(?:ERROR|error): (?:failed to solve|building )/.test(line),
  )
    ? undefined
    : say`The log does not show that this error ended the step. A script may have gone on after an earlier failure.`;
}
