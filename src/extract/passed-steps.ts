import { type Failure, kindOf } from '../model/failure.ts';

const isExplained = (failure: Failure): boolean => !['environment', 'other'].includes(kindOf(failure));

/**
 * The failures of a job. A step that passed may hide a broken build or a failed test behind `|| true`, for a later step
 * to trip over or to report. A fault in such a step was overcome.
 */
export function jobFailures(ofFailedSteps: Failure[], ofPassedSteps: Failure[], jobPassed: boolean): Failure[] {
  const testsMatter = !jobPassed && !ofFailedSteps.some(isExplained);
  const hidden = ofPassedSteps.filter((failure) => {
    const kind = kindOf(failure);
    return kind === 'test' ? testsMatter : isExplained(failure) && kind !== 'lint';
  });
  return [...ofFailedSteps, ...hidden];
}
