// The marks by which CI systems and tools say that a step starts or fails, and how the job ended.
import { OWN_LINE } from '../../model/run-step.ts';
import { eitherOf } from '../../model/text/plain.ts';

export type Mark =
  | 'step starts'
  | 'step failed'
  /** The step failed, and has `continue-on-error`. */
  | 'step is allowed to fail'
  /** What follows is the system's own clean-up, up to the job's result. */
  | 'clean-up starts'
  /** Some steps have written to the log at the same time. */
  | 'parallel steps'
  | 'job failed'
  | 'job passed'
  /** A line of the system's own that can be ignored. */
  | 'noise';

const GITHUB_FAILED =
  /^(?:##\[error\]|Error: )(?:Process completed with exit code \d|The (?:process '|action |operation was canceled|runner has received|job running on))/;
/** A container hook, as on Kubernetes, passes on the failure of the step's script. */
const HOOK_FAILED =
  /^(?:##\[error\]|Error: )(?:(?:Error: )?failed to run script step|Executing the custom container implementation failed)/;
/** The runner says this only of the steps inside a composite action. */
const ALLOWED_IN_COMPOSITE = /^##\[end-action id=[^;]{1,500};outcome=failure;conclusion=success\b/;
const TRAVIS_FAILED =
  /^(?=[^"]*")(?:The command ".*|[^"]{0,200})" (?:failed and )?exited with [1-9]\d{0,2}(?: during .{0,40})?\.$/;

/** Each row has a mark, its pattern, and words of which every line that starts or ends something has one. */
const MARKS: [Mark, RegExp, ...words: string[]][] = [
  // GitHub Actions.
  ['step starts', /^##\[group\]Run |^Post job cleanup\.$/, '##[group]Run', 'Post job cleanup'],
  ['step failed', GITHUB_FAILED, '##[error]'],
  ['step failed', HOOK_FAILED],
  ['step is allowed to fail', ALLOWED_IN_COMPOSITE, 'outcome=failure'],
  ['parallel steps', /^Waiting for (?:all )?background step\(s\) to complete/, 'background step(s)'],
  ['job passed', /^Cleaning up orphan processes$/, 'Cleaning up orphan'],
  ['noise', /^##\[(?:debug\]|notice\]|group\]|endgroup\]|(?:start|end)-action )/],
  // The `run` action's own report quotes the failures that the command has already printed.
  ['noise', /^(?:##\[error\])?\[premerge-triage\](?: |$)/, OWN_LINE],
  // Azure Pipelines.
  ['job passed', /^##\[section\]Starting: Finalize Job$/],
  ['step starts', /^##\[section\]Starting: /, '##[section]'],
  ['step failed', /^##\[error\]\S{1,40} exited with code '/],
  ['noise', /^##\[section\]/],
  // Travis CI. It quotes a command of several lines whole before its exit status.
  ['step starts', /^travis_time:start:/, 'travis_time:start'],
  ['step failed', TRAVIS_FAILED, '" exited with', 'failed and exited'],
  ['job failed', /^Done\. Your build exited with [1-9]|^Your build has been stopped/, 'Your build '],
  ['job passed', /^Done\. Your build exited with 0/],
  ['clean-up starts', /^travis_fold:start:(?:cache\.2|after_)|^The command "(?!.*" (?:exited with|failed))/],
  ['noise', /^travis_(?:time|fold):|^The command ".*" (?:exited with 0\.$|failed\b)/, 'The command "'],
  // GitLab.
  ['clean-up starts', /^section_start:\d{1,12}:(?:after_script|upload_artifacts_on_failure|cleanup_file_variables)/],
  ['job failed', /^ERROR: Job failed/, 'Job failed'],
  ['job passed', /^Job succeeded$/, 'Job succeeded'],
  ['noise', /^section_(?:start|end):\d/, 'section_start:'],
  // Jenkins.
  ['clean-up starts', /^\[Pipeline\] \{ \(Declarative: Post Actions\)/, 'Post Actions'],
  ['clean-up starts', /^Build step '.{1,100}' marked build as failure/, 'marked build as'],
  ['job failed', /^Finished: (?:FAILURE|UNSTABLE|ABORTED)$/, 'Finished: '],
  ['job passed', /^Finished: SUCCESS$/],
  ['noise', /^\[Pipeline\] /],
  // Buildkite.
  ['step failed', /^(?:🚨 )?Error: The command exited with status [1-9]/, 'command exited with status'],
  // Buildbot, and the comment in which LLVM's quotes the steps that failed.
  ['step failed', /^Step \d{1,4} \(.{1,200}\) failure: |^@@@STEP_(?:FAILURE|EXCEPTION)@@@$/, ') failure: ', '@@@STEP_'],
  ['noise', /^LLVM Buildbot has detected |^Full details are available at: |^<summary>Here is the relevant piece /],
  ['noise', /^@@@[A-Z_]{1,40}[@ ]/],
  // CircleCI and AppVeyor.
  [
    'step failed',
    /^(?:Exited with code (?:exit status )?|Command exited with code )-?[1-9]\d{0,10}$/,
    'xited with code ',
  ],
];
const ANY_MARK = new RegExp(`^(?:${eitherOf(...MARKS.map(([, pattern]) => pattern)).source})`);

export const CI_WORDS = MARKS.flatMap(([, , ...words]) => words);

export const markOf = (line: string): Mark | undefined =>
  ANY_MARK.test(line) ? MARKS.find(([, pattern]) => pattern.test(line))?.[0] : undefined;

/** Shows that all went well, in output with no word from a CI system. */
const SUCCESS =
  /^\[(\d+)\/\1\] |^ninja: no work to do|^\[100%\] Built target|^100% tests passed|^Build succeeded\.|^\[ {2}PASSED {2}\]|^Passed {0,20}: {1,9}\d|^\*\* BUILD SUCCEEDED|^(?:\[INFO\] )?BUILD SUCCESS|^INFO: Build completed successfully|^=* ?\d{1,9} passed(?:, \d{1,9} (?:skipped|xfailed|deselected|warnings?)){0,4} in [\d.]{1,12}s/;

/** What tools print after they have succeeded. Anything else may be the next command failing. */
const EPILOGUE = eitherOf(
  /^\S{0,100}(?:make(?:\[\d{1,3}\])?|ninja): (?:Leaving|Entering|Nothing to be done)|^-- (?:Install|Up-to-date|Set (?:non-toolchain portion of )?runtime path)|^Install the project/,
  /^(?:Total Test time|Label Time Summary|Testing Time|Total Discovered Tests|Time Elapsed|real\s|user\s|sys\s)|sec\*proc \(\d|^\d{1,9} Warning\(s\)|^0 Error\(s\)/,
  /^(?:Skipped|Unsupported|Excluded|Expectedly Failed|Passed With Retry) {0,20}: {1,9}\d|^The following tests did not run|\((?:Skipped|Disabled)\)$|^YOU HAVE \d{1,9} DISABLED|^\[ {2}SKIPPED \]/,
  /^\[INFO\] |^\d{1,9} actionable tasks?|\bwarning: |^\d{1,9} warnings? generated|: note: |^\d{0,9} {0,9}\||^In file included from |: In (?:member )?function /,
  /^[-=*`\s]*$|^\S{0,200}[$#%>]$/,
);

export const showsSuccess = (line: string): boolean => SUCCESS.test(line);

export function endsInSuccess(lines: readonly string[]): boolean {
  const sign = lines.findLastIndex(showsSuccess);
  return sign >= 0 && lines.slice(sign + 1).every((line) => EPILOGUE.test(line));
}
