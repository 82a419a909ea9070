// What a rule may say about a failure. Only `decide` turns claims into a verdict.
import type { ChangedFile } from './change.ts';
import type { CauseOf, Culprit, Evidence, Fix, Strength } from './finding.ts';
import type { Seen } from './lean-weights.ts';
import type { Prose } from './text/prose.ts';

/** Whether one changed file can affect one step. Anything that is not shown is `unknown`. */
export interface Reach {
  answer: 'reaches' | 'cannot' | 'unknown';
  /** An id for the kind of reason, such as `compiled` or `not-used`. It stays the same when the wording changes. */
  reason: string;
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
  /** By default `inferred`. */
  strength?: Strength;
}

/** The failure is tied to a line, name, message or input that the change altered. */
export interface Blame extends Wording {
  type: 'blame';
  cause: CauseOf<'related'>;
  nextStep: Prose;
}

/** The failure would have happened without the change. */
export type Excuse = Wording & {
  type: 'excuse';
  cause: CauseOf<'infrastructure'>;
  nextStep: Prose;
  /** The base commit that brought the fault, where the excuse rests on it. */
  culprit?: Culprit;
} & (FromReach | FromEvents);

/** It holds only if `basis` answers `cannot` for every changed file. */
interface FromReach {
  basis(file: ChangedFile): Reach;
}

/** It rests on what happened in other runs or commits, so it holds whichever files changed. */
interface FromEvents {
  strength: Strength;
  basis?: undefined;
}

/** It vetoes every excuse that is no stronger than itself. */
export interface Doubt extends Wording {
  type: 'doubt';
  strength: Strength;
}

/** No proof. The hints together make the lean. */
export interface Hint extends Wording, Seen {
  type: 'hint';
  /** Its evidence says little, so it is shown only if no other hint gives a reason. */
  isLastResort?: boolean;
}

/** Helps the reader whatever the verdict is. */
export interface Remark extends Wording {
  type: 'remark';
  culprit?: Culprit;
  reproduce?: string;
  /** Its next step is to mend the fault, which is wrong advice under "probably not this PR". */
  advisesFix?: boolean;
  /** It says why some evidence is no proof, which would only confuse beside an excuse that has other proof. */
  isReservation?: boolean;
  /** The job has failed in the same way on every attempt, so another one is no use. */
  repeats?: boolean;
}

export type Claim = Blame | Excuse | Doubt | Hint | Remark;

/** A claim, with the id of the rule that made it. */
export type SignedClaim = Claim & { rule: string };
