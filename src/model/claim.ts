// What a rule may say about a failure. Only `decide` turns claims into a verdict.
import type { ChangedFile } from './change.ts';
import type { CauseOf, Culprit, Evidence, Fix } from './finding.ts';
import type { Prose } from './text/prose.ts';

/** Whether one changed file can affect one step. Anything that is not shown is `unknown`. */
export interface Reach {
  answer: 'reaches' | 'cannot' | 'unknown';
  /** The path by which it reaches the step, the proof that it cannot, or what is not understood. */
  why: Evidence;
  /** For `cannot`: it usually cannot, and only the repository could show it. An excuse that needs this only leans. */
  isAssumed?: boolean;
}

interface Wording {
  evidence: Evidence[];
  /** What is wrong, where the rule knows better than the log's own message. */
  problem?: Prose;
  nextStep?: Prose;
  fix?: Fix;
  /** Failures that share this key have one root, and are shown as one problem. */
  group?: string;
  /** It comes from a sound experiment, and overrules the blames, excuses and doubts that come from reading. */
  isDecisive?: boolean;
}

/** The failure is tied to a line, name, message or input that the change altered. */
export interface Blame extends Wording {
  type: 'blame';
  cause: CauseOf<'related'>;
  nextStep: Prose;
}

/** The failure would have happened without the change. */
export interface Excuse extends Wording {
  type: 'excuse';
  cause: CauseOf<'infrastructure'>;
  nextStep: Prose;
  /** Either reach, which `decide` asks about every changed file, or `observed` where the fault was seen without the change. */
  basis: ((file: ChangedFile) => Reach) | 'observed';
  /** The base commit that brought the fault, where the excuse rests on it. */
  culprit?: Culprit;
}

/** Something points at the change strongly enough that no excuse may stand. */
export interface Doubt extends Wording {
  type: 'doubt';
}

/** No proof. A positive weight points at the change and a negative one away from it. Their sum leans at ±1. */
export interface Hint extends Wording {
  type: 'hint';
  weight: number;
}

/** Helps the reader whatever the verdict is. */
export interface Remark extends Wording {
  type: 'remark';
  culprit?: Culprit;
  reproduce?: string;
  /** The job has failed in the same way on every attempt, so another one is no use. */
  repeats?: boolean;
}

export type Claim = Blame | Excuse | Doubt | Hint | Remark;

/** A claim, with the id of the rule that made it. */
export type SignedClaim = Claim & { rule: string };
