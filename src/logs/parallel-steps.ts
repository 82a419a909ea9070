// Steps that run in parallel write to one log as they go, so a line may be of any of them.
import type { Failure } from '../model/failure.ts';
import { say } from '../model/text/prose.ts';

const unproven = say`Several steps ran at the same time, and the log does not show which of them printed that error.`;

export const ofUnknownStep = (failure: Failure): Failure => ({ ...failure, unproven });

/** Where several exit with an error and one has passed, that one may be allowed to fail, so nothing is blamed either. */
export function ofParallelSteps(failures: Failure[], errors: readonly string[], hasOnePassed: boolean): Failure[] {
  const mayBeAllowed = hasOnePassed && errors.filter((line) => line.startsWith('Process completed')).length > 1;
  return failures.map((failure) =>
    ofUnknownStep(mayBeAllowed ? { ...failure, detail: { type: 'unrecognised' } } : failure),
  );
}
