import type { Claim } from '../model/claim.ts';
import type { Detail, Failure } from '../model/failure.ts';
import type { Judgement } from '../model/finding.ts';
import type { Facts } from './facts/facts.ts';

/**
 * Rules run in stages, and each failure is decided again after each stage:
 * - `change`: proofs from the change and the repository;
 * - `lean`: hints, only for a failure that is still unknown;
 * - `history`: what other runs show;
 * - `base`: the search of the base branch's commits.
 */
export const STAGES = ['change', 'lean', 'history', 'base'] as const;
export type Stage = (typeof STAGES)[number];

export type FailureOf<T extends Detail['type']> = Failure & { detail: Extract<Detail, { type: T }> };

export interface Rule<T extends Detail['type'] = Detail['type']> {
  /** Its heading in docs/rules.md, and the `rule` of the JSON report. */
  id: string;
  stage: Stage;
  appliesTo: readonly T[] | 'any';
  /** `soFar` is the decision after the earlier stages. */
  claims(failure: FailureOf<T>, facts: Facts, soFar: Judgement): Claim[] | Promise<Claim[]>;
}

/** Lets `appliesTo` narrow the type of the failure. */
export const rule = <T extends Detail['type']>(definition: Rule<T>): Rule => definition as unknown as Rule;

export const applies = ({ appliesTo }: Rule, { detail }: Failure): boolean =>
  appliesTo === 'any' || appliesTo.includes(detail.type);
