// The answer about one failure and about a whole run, and the next step that goes with it.
import type { Failure } from './failure.ts';
import type { Seen } from './lean-weights.ts';
import { type Prose, say } from './text/prose.ts';
import { about, RunAgain, type Subject, theBase } from './text/subject.ts';

export const VERDICTS = ['related', 'infrastructure', 'unknown', 'passed'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_OF = {
  'missing-link-dependency': 'related',
  'source-not-listed': 'related',
  'missing-definition': 'related',
  'duplicate-symbol': 'related',
  'missing-target': 'related',
  'missing-tool': 'related',
  'missing-build-dependency': 'related',
  'compile-error': 'related',
  'cmake-error': 'related',
  'test-failure': 'related',
  'lint-error': 'related',
  'dependency-error': 'related',
  'link-flake': 'infrastructure',
  'broken-base': 'infrastructure',
  'flaky-test': 'infrastructure',
  'runner-fault': 'infrastructure',
  'out-of-reach': 'infrastructure',
  undetermined: 'unknown',
} as const;
export type Cause = keyof typeof VERDICT_OF;

/** The two answers to "did my PR do this?". */
export type Side = 'related' | 'infrastructure';
export type CauseOf<S extends Side> = { [C in Cause]: (typeof VERDICT_OF)[C] extends S ? C : never }[Cause];

export const isCauseOf = <S extends Side>(side: S, cause: Cause): cause is CauseOf<S> => VERDICT_OF[cause] === side;

/** Of several failures' actions, the first here is the one to take. A re-run is of use only when nothing else is left. */
export const NEXT_ACTIONS = ['fix', 'investigate', 'wait', 'update-branch', 'rerun'] as const;
export type NextAction = (typeof NEXT_ACTIONS)[number];

export const UPDATE_THE_BRANCH = say`A re-run will not help. Update this branch when ${theBase} is fixed.`;
export const UPDATE_NOW = say`Update this branch, because a later commit on ${theBase} probably fixes this.`;
export const UPDATE_TO_NEW_BASE = say`Update this branch. A re-run would build on the old base again.`;
export const RERUN = say`${RunAgain}`;
/** The report's note where nothing is left to wait for, and nothing says how the job ended. */
export const SHOWS_NOTHING = say`The input shows neither a failure nor a success. Check that it is the whole log of the step that failed, including its error output.`;

export interface Evidence {
  text: Prose;
  /** A path in the repository. */
  file?: string;
  line?: number;
  /** Set where `line` counts in the base's version of the file, as for a removed line. */
  side?: 'base';
  /** For a line of the change that is to blame: where it is, or was, in the head's version. */
  guiltyLine?: number;
  /** The text of `line`, by which it is found again where the PR's head and the merge commit differ. */
  quote?: string;
  /** A run, pull request or issue on GitHub. */
  url?: string;
}

/** Replaces one line of the head's version of a file. */
export interface LineEdit {
  file: string;
  line: number;
  before: string;
  after: string;
}

export interface LinkNeed {
  user: string;
  libraries: string[];
}

export interface Fix {
  library?: string;
  target?: string;
  /** The links that a patch must add, where one can be written. */
  needs?: LinkNeed[];
  patch?: string;
  edits?: LineEdit[];
}

/** The commit of the base branch that explains a failure. */
export interface Culprit {
  commit: string;
  subject: string;
  pullRequest?: number;
  /** Set for a commit of a push or a merge queue, where the failure is tied to what that commit did. */
  isProved?: boolean;
  /** A later commit of the base branch that reverts or mends it. */
  mendedBy?: { commit: string; subject: string };
}

export interface Judgement {
  cause: Cause;
  /** Where the verdict is unknown, the side that the hints favour. */
  leans?: Side;
  /** What the hints reported, and those of their reasons that speak for the lean. */
  features?: Seen[];
  reasons?: Evidence[];
  /** The id of the rule whose claim decided. */
  rule?: string;
  /** Failures that share this key have one root, and are shown as one problem. */
  group?: string;
  culprit?: Culprit;
  /** A shell command that shows the failure again. */
  reproduce?: string;
  /** What is wrong, without the failing target's name, so that targets with one root share it. */
  problem: Prose;
  evidence: Evidence[];
  nextStep: Prose;
  fix?: Fix;
  /** The verdict is unknown, and this is the strength of the strongest doubt. Only a stronger excuse can still hold. */
  doubt?: Strength;
  /** It failed in the same way on every attempt. */
  repeats?: boolean;
}

export interface Fingerprints {
  fingerprint: string;
  /** Shared by link flakes whose symbols differ. */
  family?: string;
  /** False where the failure says nothing of its own, so that it matches no other. */
  distinctive: boolean;
}

export interface TrackingIssue {
  number: number;
  url: string;
}

export interface Finding extends Judgement, Fingerprints {
  failure: Failure;
  /** Where the verdict is unknown: a command that would settle it by experiment. */
  settle?: string;
  /** Set only where `nextActionOf` could not tell it from the advice. */
  nextAction?: NextAction;
  issue?: TrackingIssue;
  /** The commit that its job built, and the base of that commit. Its evidence lines refer to them. */
  commits?: Report['commits'];
}

export interface Report {
  verdict: Verdict;
  leans?: Side;
  /** How its sentences name what was examined. `headline` replaces the first line. */
  subject?: Partial<Subject> & { headline?: Prose };
  findings: Finding[];
  /** What the reader should know about how far the triage could see. */
  notes: Prose[];
  /** A run has yet to start or to end. */
  isPending?: boolean;
  /** What the rules had to go on. `submodules` are the folders of the project's submodules. */
  examined?: { changedFiles: number; hasOtherRuns: boolean; submodules: string[] };
  /** Those of the first finding that has any. */
  commits?: { base: string; head: string };
}

export const verdictOf = (judgement: Judgement): Exclude<Verdict, 'passed'> => VERDICT_OF[judgement.cause];

/** A later look at the commits of a push or a queue may have found proof. */
export const settleOf = ({ cause, settle }: Finding): string | undefined =>
  cause === 'undetermined' ? settle : undefined;

export const SETTLE_IT = say`To settle it, run this in the top folder of your clone:`;

export function isCuredByRerun({ cause, failure, repeats }: Finding): boolean {
  if (repeats) return false;
  if (failure.detail.type === 'runner-fault') return cause === 'runner-fault' && failure.detail.fault.curedByRerun;
  return cause === 'link-flake' || cause === 'flaky-test' || cause === 'runner-fault';
}

/** One re-run shows whether it is a flake. A commit of the base that explains it would only be built again. */
export const isSettledByRerun = ({ leans, culprit, repeats }: Finding): boolean =>
  leans === 'infrastructure' && !culprit && !repeats;

/** The key under which a failure is tracked: flaky links share one, whatever their symbols. */
export const trackingKey = (prints: Pick<Fingerprints, 'fingerprint' | 'family'>): string =>
  prints.family ?? prints.fingerprint;

/** Fills in the names in a report's sentences. A name that an earlier call gave stays. */
export function reportAbout(names: Partial<Subject>, report: Report): Report {
  const subject = { ...names, ...report.subject };
  return {
    ...report,
    subject,
    notes: report.notes.map((note) => about(subject, note)),
    findings: report.findings.map((finding) => ({
      ...finding,
      problem: about(subject, finding.problem),
      nextStep: about(subject, finding.nextStep),
      evidence: finding.evidence.map((each) => ({ ...each, text: about(subject, each.text) })),
    })),
  };
}

/**
 * How far a claim can be trusted, weakest first:
 * - `inferred`: worked out from the code, the log or the pattern of other runs;
 * - `observed`: a broken base was seen, or there is a doubt that seeing one would not remove;
 * - `tested`: a sound experiment ran with and without the change.
 */
export const STRENGTHS = ['inferred', 'observed', 'tested'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A script's next step is read from the advice that a person gets, so the two cannot disagree. */
const OPENINGS: [Prose, NextAction][] = [
  [RERUN, 'rerun'],
  [UPDATE_NOW, 'update-branch'],
  [UPDATE_TO_NEW_BASE, 'update-branch'],
  [UPDATE_THE_BRANCH, 'wait'],
];

export function nextActionOf(finding: Finding, { subject = {} }: Report): NextAction {
  if (finding.nextAction) return finding.nextAction;
  if (verdictOf(finding) === 'related') return 'fix';
  return OPENINGS.find(([opening]) => finding.nextStep.startsWith(about(subject, opening)))?.[1] ?? 'investigate';
}

/** Undefined where the checks pass. */
export function nextActionOfAll(report: Report): NextAction | undefined {
  if (report.verdict === 'passed') return undefined;
  const actions = new Set(report.findings.map((finding) => nextActionOf(finding, report)));
  return NEXT_ACTIONS.find((action) => actions.has(action)) ?? (report.isPending ? 'wait' : 'investigate');
}
