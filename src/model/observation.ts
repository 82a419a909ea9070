// What an experiment saw. It is plain JSON, so that a job can leave it in its log.

export interface Commits {
  base: string;
  head: string;
}

export interface Tally {
  runs: number;
  failed: number;
}

/**
 * How the runs with the change compare with those without it:
 * - `more-often`: it fails more often with the change, by more than chance explains;
 * - `as-often`: it fails in the same way without the change, and about as often;
 * - `never-again`: it did not fail again with the change;
 * - `differently`: it fails without the change too, in another way;
 * - `says-nothing`: it fails on both sides, in words that vary, or that do not tell one check from another;
 * - `renamed`: without the change, a test of another name fails in the same words;
 * - `not-run`: without the change, it is absent or skipped, or the build fails;
 * - `undecided`: the time or the runs ended first.
 */
export const COMPARISONS = [
  'more-often',
  'as-often',
  'never-again',
  'differently',
  'says-nothing',
  'renamed',
  'not-run',
  'undecided',
] as const;
export type Comparison = (typeof COMPARISONS)[number];

/**
 * How a changed file may have reached the runs without the change:
 * - `copy`: a copy or a product of it was not made again;
 * - `unused`: the command was not seen to take it from the work tree;
 * - `packages`: it names packages, which the command does not install;
 * - `workflow`: it sets up the job;
 * - `cache`: it sets a value that the build system keeps;
 * - `service`: the runs called the address `file`, whose process outlives them. It is `found` if the first run ended it;
 * - `untraced`: no trace shows what the runs took from outside the work tree;
 * - `disturbed`: the traced run ended in another way than the others;
 * - `earlier`: the runs took `file`, which an earlier step wrote and the commands do not keep up to date;
 * - `tool`: the same, where `file` is probably part of a downloaded tool;
 * - `outside`: the runs used `file`, which git does not track, and which a run with the change may have written or removed;
 * - `process`: `file` is a program of the work tree that was running all the time;
 * - `git`: the command asks git, whose index and commits stay the change's;
 * - `left-out`: the runs may lack something that the edit of `file` takes away;
 * - `missing`: the runs look for the file, package, program or variable `file` in vain, and a step may have left it out;
 * - `step`: the job's earlier step with the name `file` runs code of the project, and may have read the change;
 * - `variable`, `option`: a step may have computed the value of `file`, which is a variable or an entry of CMake's cache;
 * - `configured`: CMake read `file` when it first ran, and its cache may keep what it computed;
 * - `installed-later`: the runs use a package that was installed after something had read `file`;
 * - `prints-more`: the command prints the line `file` only with the change;
 * - `second-fault`: once the base's fault is out of the way, it fails only with the change. It may print the line `file`;
 * - `needs-culprit`: the change edits or uses the base's broken code, and could not be tried without that;
 * - `later-checks`: the failure comes before checks or edits that could not be tried with the base's fault out of the way;
 * - `never-passed`: nothing of the change was found, but no recent commit shows that the runs can pass on this machine;
 * - `unchecked`: the time ended before the check, or before there were enough runs.
 */
export const CARRY_ROUTES = [
  'copy',
  'unused',
  'packages',
  'workflow',
  'cache',
  'service',
  'untraced',
  'disturbed',
  'earlier',
  'tool',
  'outside',
  'process',
  'git',
  'left-out',
  'missing',
  'step',
  'variable',
  'option',
  'configured',
  'installed-later',
  'prints-more',
  'second-fault',
  'needs-culprit',
  'later-checks',
  'never-passed',
  'unchecked',
] as const;

export interface CarryOver {
  route: (typeof CARRY_ROUTES)[number];
  file?: string;
  /** The copy, package or variable that was found to hold the change. Without it, that is only not ruled out. */
  found?: string;
}

/** Lines count in the head's version. A removal has the line that follows it. */
export interface GuiltyHunk {
  file: string;
  line: number;
  endLine: number;
  /** Its removed and added lines, each with its sign. A long hunk is cut short. */
  diff?: string;
}

export interface Observation {
  /** These three say which failure it is about. `kind` is as in the JSON report. */
  kind: string;
  target: string | null;
  message: string;
  comparison: Comparison;
  /** Whether the whole command was repeated, and not only the part that failed. */
  isWhole: boolean;
  /** The first run is not counted, as it was chosen for failing. */
  head: Tally;
  base: Tally;
  /** The message without the change, where it is another. For `not-run`, that of what fails in its place. */
  baseMessage?: string;
  /** For `differently`, where the messages agree: a line that it prints only with the change. */
  newLine?: string;
  /** How often it passed alone with the change, before it failed again in the whole command. */
  passesAlone?: number;
  /** For `as-often`: why the runs without the change may have held some of it. Only an empty list shows that they did not. */
  carryOver?: CarryOver[];
  /** A changed file that only an earlier step can have used, and from which the runs took nothing. */
  unreached?: string;
  /** The fewest hunks that still fail. */
  guilty?: GuiltyHunk[];
  /** The commit of the base at which it fails, and whose parent passes. It is proved only if `carryOver` is empty. */
  culprit?: { commit: string; subject: string };
  /** Where no culprit was found: an older commit of the base at which it fails in the same way. */
  alsoFailsAt?: string;
  /** The runs with the change once the culprit's edits are undone. */
  withoutCulprit?: Tally;
}
