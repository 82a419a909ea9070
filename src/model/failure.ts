import type { Commits, Observation } from './observation.ts';
import type { Platform } from './platform.ts';
import type { TestDetail } from './test-detail.ts';
import { code, type Phrase, type Prose, trusted } from './text/prose.ts';

export type Linker = 'lld-link' | 'ld.lld' | 'ld64.lld' | 'wasm-ld' | 'mold' | 'gnu' | 'link.exe' | 'apple';

export interface LinkSymbol {
  /** Demangled. */
  name: string;
  /** Objects, as `path.o` or `archive(member.o)`. For a duplicate symbol, the objects that define it. */
  referencedBy: string[];
}

/** A place as the log spells it: the path may be absolute, and from another machine. */
export interface LogLocation {
  file: string;
  line?: number;
}

export type CMakeProblem = 'missing-target' | 'missing-source' | 'missing-package' | 'cycle' | 'other';

export interface RunnerFault {
  name: string;
  /**
   * What the fault depends on besides the machine, and so how a change could still be its cause:
   * - `code`: the source that one compiler or linker was given;
   * - `downloads`: the hosts, packages and versions that are asked for;
   * - `resources`: the memory or disk that the job's commands use;
   * - `workload`: the time that they take.
   */
  sensitiveTo: 'nothing' | 'code' | 'downloads' | 'resources' | 'workload';
  curedByRerun: boolean;
  /** What to do where a re-run cannot help. */
  advice?: Prose;
}

/** A step of a GitHub job, as its log shows it. */
export interface JobStep {
  /** The log's heading, such as `Run ninja -C build` or `Set up job`. A name that the workflow gives is not in the log. */
  name: string;
  /** Counts the log's headings from 1. Skipped steps have none, and a composite action has several. */
  ordinal: number;
  /** The time stamp of its first line. */
  startedAt?: string;
  /** `runner` is the runner's own work before and after the workflow's steps. */
  runs: 'script' | 'action' | 'runner';
  /** The lines of the script, or of the action's inputs. */
  script: string[];
  /** The program that runs the script, with its options. */
  shell?: string;
}

export interface LintFinding extends LogLocation {
  message?: string;
  /** The text of the line, where a diff shows it. */
  quote?: string;
}

export interface LintDetail {
  type: 'lint';
  /** Such as `clang-format` or `ruff`. */
  tool: string;
  findings: LintFinding[];
  /** A command that mends the findings, where the tool has one. `{files}` stands for their files. */
  mend?: string;
  /** The whole diff that the log prints, from the code as it is to the code as it should be. */
  diff?: string;
}

export interface DependencyDetail {
  type: 'dependency';
  /** Such as `apt`, `pip` or `git`. */
  manager: string;
  problem: 'not-found' | 'no-such-version' | 'conflict' | 'wrong-hash' | 'no-such-commit' | 'stale-lock-file';
  /** The packages, images, addresses or submodules that the log names. */
  subjects: string[];
  /** The versions, hashes or commits that were asked for. */
  versions: string[];
}

export type Detail =
  | { type: 'undefined-symbols'; linker: Linker; cutShort?: boolean; provider?: string }
  | { type: 'duplicate-symbols'; linker: Linker }
  | { type: 'library-not-found'; linker: Linker; library: string }
  | { type: 'link-error' }
  /** `errors` has each of them, where one command gave several. */
  | { type: 'compile-error'; crash?: boolean; errors?: Pick<Failure, 'message' | 'locations'>[] }
  | { type: 'missing-file'; file: string; neededBy?: string }
  | { type: 'missing-tool'; program: string }
  | { type: 'cmake-error'; problem: CMakeProblem; subjects: string[] }
  /** An error in the scripts of a build system other than CMake. */
  | { type: 'build-script-error'; tool: string }
  | TestDetail
  | LintDetail
  | DependencyDetail
  /**
   * `subjects` are the addresses, hosts, packages and versions that the log names for a failed download.
   * `complaints` are the step's other lines that complain of a file.
   */
  | { type: 'runner-fault'; fault: RunnerFault; subjects?: string[]; complaints?: string[] }
  /** Something failed, and nothing in its output is understood. */
  | { type: 'unrecognised' }
  /** Input that could not be read, and may hide any failure. */
  | { type: 'unread' };

export const KIND_OF = {
  'undefined-symbols': 'link',
  'duplicate-symbols': 'link',
  'library-not-found': 'link',
  'link-error': 'link',
  'compile-error': 'compile',
  'missing-file': 'missing-input',
  'missing-tool': 'missing-tool',
  'cmake-error': 'configure',
  'build-script-error': 'configure',
  test: 'test',
  lint: 'lint',
  dependency: 'dependency',
  'runner-fault': 'environment',
  unrecognised: 'other',
  unread: 'other',
} as const satisfies Record<Detail['type'], string>;
export type FailureKind = (typeof KIND_OF)[Detail['type']];

export interface Job {
  name: string;
  url?: string;
  /** The address of the step in which the failure lies. */
  stepUrl?: string;
  runId?: number;
  /** The workflow file that defines it, as a path in the repository. `name` is as GitHub shows it, with matrix values. */
  workflowPath?: string;
}

/** How the build was configured, as far as the log or the inputs show. */
export interface BuildSettings {
  options: Record<string, string>;
  sourceDir?: string;
  /** Options that were given, with values that are not known. */
  unknownOptions?: string[];
  /** The CMake presets that the job uses. Empty where it was seen to configure without one. */
  presets?: string[];
  /** The scripts that were given with `-C`. */
  initialCaches?: string[];
}

/** As the job's machine spells them. */
export interface JobFolders {
  checkout?: string;
  build?: string;
  /** Where CTest ran. */
  tests?: string;
}

export interface Failure {
  detail: Detail;
  target: string | null;
  /** The line or lines that say what went wrong. */
  message: string;
  /** The message is a sentence of ours, because the log has none to quote. */
  isOwnMessage?: boolean;
  symbols: LinkSymbol[];
  /** Innermost first: the error's own place, then include or call stacks. */
  locations: LogLocation[];
  excerpt: string[];
  jobs: Job[];
  command?: string;
  step?: JobStep;
  /** Why the log does not show that this is what failed the job. An outage or a fault then excuses nothing. */
  unproven?: Prose;
  /**
   * Only its place at the end of these commands' output says that it failed the step. That holds if they stop at a
   * failure. The list is empty for a recipe that Make did not print.
   */
  lastCommands?: string[];
  /** Whose words end the output: a tool's, or those of a program with this main file, which did not catch the error. */
  endedBy?: { tool: string } | { file: string };
  /** Its step may have `continue-on-error`, which a log alone does not show. The failure would then not count. */
  mayBeAllowed?: { hasLaterFailure: boolean };
  /** Why it may not have failed the job, as where its runner passed the test in the end. It is then not blamed. */
  mayNotCount?: Prose;
  platform?: Platform;
  build?: BuildSettings;
  /** What LLVM's advisor knows of it from the main branch. */
  advisor?: 'flaky' | 'failing-at-base';
  /** What came of running it again, with and without the change. */
  observation?: Observation;
  folders?: JobFolders;
  /** For an observation that was read from a log: the commits that it says were compared. */
  observedAt?: Commits;
  /** The logs that show it, where they were kept for a comparison with other runs. */
  logs?: KeptLog[];
  /** The failure before what the base also printed was taken out of it. Other runs are matched with this. */
  asLogged?: Failure;
}

/** The text of a log, in UTF-8. */
export interface KeptLog {
  chunks: Uint8Array[];
  /** False for a log that was too large to keep, or that broke off. */
  isWhole: boolean;
  failures: Failure[];
  job?: Job;
}

export function newFailure(detail: Detail, message: string, rest: Partial<Failure> = {}): Failure {
  return { detail, message, target: null, symbols: [], locations: [], excerpt: [], jobs: [], ...rest };
}

/** Something failed, and only a sentence of ours can say what. */
export const undetailed = (sentence: string, rest?: Partial<Failure>): Failure =>
  newFailure({ type: 'unrecognised' }, sentence, { ...rest, isOwnMessage: true });

export const unread = (reason: Prose): Failure => newFailure({ type: 'unread' }, reason, { isOwnMessage: true });

/** The message as part of a sentence: the log's words in a code span, or ours without their full stop. */
export const shownMessage = ({ message, isOwnMessage }: Failure): Phrase =>
  trusted(isOwnMessage ? message.replace(/\.$/, '') : code(message));

export const kindOf = (failure: Failure): FailureKind => KIND_OF[failure.detail.type];

export const isUnrecognised = ({ detail }: Failure): boolean => detail.type === 'unrecognised';

/** A commit that a job checked out. */
export interface Checkout {
  /** OWNER/NAME, where the log says. */
  repository?: string;
  /** Perhaps abbreviated. */
  commit: string;
  /** A later step merged, rebased or checked out something else. */
  isLeft?: boolean;
}

/** What one log, comment or test report shows. */
export interface Extraction {
  failures: Failure[];
  showsSuccess: boolean;
  checkouts?: Checkout[];
  /** The job only checks the results of other jobs, so it fails whenever one of them does. */
  isRollUp?: boolean;
  /** The source could not be opened, or broke off. */
  isUnreadable?: boolean;
  logs?: KeptLog[];
}
