// The marks by which CI systems say that a step starts or fails, and how the job ended.
import { OWN_LINE } from '../../model/run-step.ts';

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

interface CiSystem {
  /** Each line that starts or ends something has one of these. */
  words: string[];
  marks: [Mark, RegExp][];
}

const GITHUB: CiSystem = {
  words: [
    '##[group]Run',
    '##[error]',
    'Post job cleanup',
    'Cleaning up orphan',
    'background step(s)',
    'outcome=failure',
  ],
  marks: [
    ['step starts', /^##\[group\]Run |^Post job cleanup\.$/],
    [
      'step failed',
      /^(?:##\[error\]|Error: )(?:Process completed with exit code \d|The (?:process '|action |operation was canceled|runner has received|job running on))/,
    ],
    // A container hook, as on Kubernetes, passes on the failure of the step's script.
    [
      'step failed',
      /^(?:##\[error\]|Error: )(?:(?:Error: )?failed to run script step|Executing the custom container implementation failed)/,
    ],
    // The runner says this only of the steps inside a composite action.
    ['step is allowed to fail', /^##\[end-action id=[^;]{1,500};outcome=failure;conclusion=success\b/],
    ['parallel steps', /^Waiting for (?:all )?background step\(s\) to complete/],
    ['job passed', /^Cleaning up orphan processes$/],
    ['noise', /^##\[(?:debug\]|notice\]|group\]|endgroup\]|(?:start|end)-action )/],
  ],
};

const AZURE: CiSystem = {
  words: ['##[section]'],
  marks: [
    ['job passed', /^##\[section\]Starting: Finalize Job$/],
    ['step starts', /^##\[section\]Starting: /],
    ['step failed', /^##\[error\]\S{1,40} exited with code '/],
    ['noise', /^##\[section\]/],
  ],
};

const TRAVIS: CiSystem = {
  words: ['travis_time:start', '" exited with', 'failed and exited', 'Your build ', 'The command "'],
  marks: [
    ['step starts', /^travis_time:start:/],
    [
      'step failed',
      /^(?=[^"]*")(?:The command ".*|[^"]{0,200})" (?:failed and )?exited with [1-9]\d{0,2}(?: during .{0,40})?\.$/,
    ],
    ['job failed', /^Done\. Your build exited with [1-9]|^Your build has been stopped/],
    ['job passed', /^Done\. Your build exited with 0/],
    // A command of several lines is quoted whole before its exit status.
    ['clean-up starts', /^travis_fold:start:(?:cache\.2|after_)|^The command "(?!.*" (?:exited with|failed))/],
    ['noise', /^travis_(?:time|fold):|^The command ".*" (?:exited with 0\.$|failed\b)/],
  ],
};

const GITLAB: CiSystem = {
  words: ['section_start:', 'Job failed', 'Job succeeded'],
  marks: [
    ['clean-up starts', /^section_start:\d{1,12}:(?:after_script|upload_artifacts_on_failure|cleanup_file_variables)/],
    ['job failed', /^ERROR: Job failed/],
    ['job passed', /^Job succeeded$/],
    ['noise', /^section_(?:start|end):\d/],
  ],
};

const JENKINS: CiSystem = {
  words: ['Finished: ', 'Post Actions', 'marked build as'],
  marks: [
    [
      'clean-up starts',
      /^\[Pipeline\] \{ \(Declarative: Post Actions\)|^Build step '.{1,100}' marked build as failure/,
    ],
    ['job failed', /^Finished: (?:FAILURE|UNSTABLE|ABORTED)$/],
    ['job passed', /^Finished: SUCCESS$/],
    ['noise', /^\[Pipeline\] /],
  ],
};

const BUILDKITE: CiSystem = {
  words: ['command exited with status'],
  marks: [['step failed', /^(?:🚨 )?Error: The command exited with status [1-9]/]],
};

const CIRCLE_AND_APPVEYOR: CiSystem = {
  words: ['xited with code '],
  marks: [['step failed', /^(?:Exited with code (?:exit status )?|Command exited with code )-?[1-9]\d{0,10}$/]],
};

/** Also the comment in which LLVM's buildbot quotes the steps that failed. */
const BUILDBOT: CiSystem = {
  words: [') failure: ', '@@@STEP_'],
  marks: [
    ['step failed', /^Step \d{1,4} \(.{1,200}\) failure: |^@@@STEP_(?:FAILURE|EXCEPTION)@@@$/],
    [
      'noise',
      /^LLVM Buildbot has detected |^Full details are available at: |^<summary>Here is the relevant piece |^@@@[A-Z_]{1,40}[@ ]/,
    ],
  ],
};

/** The `run` action's own report quotes the failures that the command has already printed. */
const RUN_STEP: CiSystem = {
  words: [OWN_LINE],
  marks: [['noise', /^(?:##\[error\])?\[premerge-triage\](?: |$)/]],
};

const SYSTEMS = [GITHUB, RUN_STEP, AZURE, TRAVIS, GITLAB, JENKINS, BUILDKITE, BUILDBOT, CIRCLE_AND_APPVEYOR];
const MARKS = SYSTEMS.flatMap((system) => system.marks);
const ANY_MARK = new RegExp(`^(?:${MARKS.map(([, pattern]) => pattern.source).join('|')})`);

export const CI_WORDS = SYSTEMS.flatMap((system) => system.words);

export const markOf = (line: string): Mark | undefined =>
  ANY_MARK.test(line) ? MARKS.find(([, pattern]) => pattern.test(line))?.[0] : undefined;
