import { type Failure, kindOf } from '../model/failure.ts';
import { runsNoProgram } from './roll-up.ts';

export interface FailuresByStep {
  failed: Failure[];
  /** What steps that passed printed, which looks like a failure. */
  passed: Failure[];
  /** Of steps that failed, and that the workflow allows to fail. */
  allowed: Failure[];
}

const isExplained = (failure: Failure): boolean => !['environment', 'other'].includes(kindOf(failure));
/** As a step does that exits if an earlier step's `outcome` is a failure. */
const onlyChecksOthers = ({ step }: Failure): boolean => step?.runs === 'script' && runsNoProgram(step.script);
const mayFollowFromOthers = (failure: Failure): boolean =>
  ['other', 'missing-tool', 'missing-input'].includes(kindOf(failure));

/**
 * The failures of a job. A step that passed may hide a broken build or a failed test behind `|| true`, for a later step
 * to trip over or to report. A fault in such a step was overcome. So was all that a step with `continue-on-error` met,
 * unless the step that did fail has no reason of its own.
 */
export function jobFailures({ failed, passed, allowed }: FailuresByStep, jobPassed: boolean): Failure[] {
  const testsMatter = !jobPassed && !failed.some(isExplained);
  const hidden = passed.filter((failure) => {
    const kind = kindOf(failure);
    return kind === 'test' ? testsMatter : isExplained(failure) && kind !== 'lint';
  });
  const isChecked = failed.some((failure) => !isExplained(failure) && onlyChecksOthers(failure));
  const isMissed = failed.some(mayFollowFromOthers);
  const causes = allowed.filter(
    (failure) => isChecked || (isMissed && ['compile', 'link', 'configure', 'test'].includes(kindOf(failure))),
  );
  return [...failed, ...hidden, ...causes];
}
