// Which of the failures in a job's steps count for the job.
import { groupBy } from '../../model/collections.ts';
import { type Failure, type FailureKind, type JobStep, kindOf } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { DEFINITE, weightOf } from '../ranking/signs.ts';
import { runsNoProgram } from './roll-up.ts';

export interface FailuresByStep {
  failed: Failure[];
  /** What steps that passed printed, which looks like a failure. */
  passed: Failure[];
  /** Of steps that failed, and that the workflow allows to fail. */
  allowed: Failure[];
  /** The steps of which GitHub says that they failed the job. */
  required: Set<JobStep>;
}

const isOfKind = (failure: Failure, ...kinds: FailureKind[]): boolean => kinds.includes(kindOf(failure));
const isExplained = (failure: Failure): boolean => !isOfKind(failure, 'environment', 'other');
/** For example, a step that exits with an error if an earlier step's `outcome` is a failure. */
const onlyChecksOthers = ({ step }: Failure): boolean => step?.runs === 'script' && runsNoProgram(step.script);
const mayFollowFromOthers = (failure: Failure): boolean => isOfKind(failure, 'other', 'missing-tool', 'missing-input');

const LACKS_A_FILE = /no such file|cannot stat|not found|does not exist|unable to find/i;

/** Some CI systems go on after a build has failed, and the later commands then lack what it should have made. */
function withoutFollowOnFailures(failed: Failure[]): Failure[] {
  // After a fault that is proved, to leave a failure out could excuse the change.
  const build = failed.findIndex((failure) =>
    kindOf(failure) === 'environment' ? failure.unproven : isOfKind(failure, 'compile', 'link', 'configure'),
  );
  const followsOn = (each: Failure): boolean =>
    !each.step && each.target === null && isOfKind(each, 'other', 'dependency') && LACKS_A_FILE.test(each.message);
  return failed.filter((failure, at) => build < 0 || at <= build || !followsOn(failure));
}

/** The failure of a step with `continue-on-error` counts only if it may explain those that failed the job. */
function mayExplain(failed: Failure[]): (allowed: Failure) => boolean {
  const isChecked = failed.some((failure) => !isExplained(failure) && onlyChecksOthers(failure));
  const isMissed = failed.some(mayFollowFromOthers);
  return (allowed) => isChecked || (isMissed && isOfKind(allowed, 'compile', 'link', 'configure', 'test'));
}

/** Such an action usually has `if: always()`, so it runs after any failure. */
const REPORTS_RESULTS = /^Run \S{0,200}(?:upload|report|publish|cache|cov)\S{0,200}@|^Post job/i;

/** Without GitHub's word on a step, it may have `continue-on-error`. */
function withUnknownConclusions(failed: Failure[], required: Set<JobStep>): Failure[] {
  const byStep = groupBy(failed, ({ step }) => step);
  return [...byStep].flatMap(([step, own]) => {
    if (!step || required.has(step)) return own;
    const later = failed.filter((failure) => (failure.step?.ordinal ?? 0) > step.ordinal);
    const hasLaterFailure = later.some((failure) => !REPORTS_RESULTS.test(failure.step?.name ?? ''));
    const counts = mayExplain(later);
    return own.map((failure) => (counts(failure) ? failure : { ...failure, mayBeAllowed: { hasLaterFailure } }));
  });
}

const STEP_PASSED = say`The step that printed this passed, and no later step failed because of it. So it may not count.`;

/**
 * The failures of a job. A step that passed may hide a broken build or a failed test behind `|| true`, for a later step
 * to trip over or to report, so those count. A runner fault in such a step does not.
 */
export function jobFailures({ failed, passed, allowed, required }: FailuresByStep, jobPassed: boolean): Failure[] {
  const testsMatter = !jobPassed && !failed.some(isExplained);
  const hidden = passed.filter((failure) => {
    const kind = kindOf(failure);
    return kind === 'test' ? testsMatter : isExplained(failure) && kind !== 'lint';
  });
  const mayHaveTripped = (failure: Failure): boolean =>
    mayFollowFromOthers(failure) || isOfKind(failure, 'test', 'link');
  const isUnconnected = jobPassed || (failed.length > 0 && !failed.some(mayHaveTripped));
  const counted = isUnconnected ? hidden.map((failure) => ({ ...failure, mayNotCount: STEP_PASSED })) : hidden;
  const own = withUnknownConclusions(withoutFollowOnFailures(failed), required);
  const all = [...own, ...counted, ...allowed.filter(mayExplain(failed))];
  // A broken build or test says more than a linter.
  const comesLast = (failure: Failure): number => Number(kindOf(failure) === 'lint');
  const hasBetter = all.some((failure) => isExplained(failure) && !comesLast(failure));
  return hasBetter ? all.sort((a, b) => comesLast(a) - comesLast(b)) : all;
}

const unproven = say`Several steps ran at the same time, and the log does not show which of them printed that error.`;

/** Steps that run in parallel write to one log as they go, so a line may be from any of them. */
export const ofUnknownStep = (failure: Failure): Failure => ({ ...failure, unproven });

/** Where several exit with an error and one has passed, that one may be allowed to fail, so nothing is blamed either. */
export function ofParallelSteps(failures: Failure[], errors: readonly string[], hasOnePassed: boolean): Failure[] {
  const mayBeAllowed = hasOnePassed && errors.filter((line) => line.startsWith('Process completed')).length > 1;
  return failures.map((each) => ofUnknownStep(mayBeAllowed ? { ...each, detail: { type: 'unrecognised' } } : each));
}

/** What we say of a job that left no log, or one that stops in mid-step. */
export const LOG_IS_MISSING = /\b404\b|middle of a step/;
const STOPPED_BY_SIGNAL =
  /\b(?:Terminated|Interrupt(?:ed)?|KeyboardInterrupt|SIGTERM|SIGINT)\b|\bsignal (?:2|15)\b|\bError 1(?:30|43)$|\[code=1(?:30|43)\]/;

/** A job that is cancelled stops its commands and tests in mid-run. That is no failure, and neither is a missing log. */
export function precedesCancelling({ detail, message, target, excerpt }: Failure): boolean {
  if (STOPPED_BY_SIGNAL.test(message)) return false;
  if (detail.type === 'test') return detail.status !== 'did not finish';
  if (detail.type === 'runner-fault') return !/shutdown signal|^Killed/.test(message);
  if (detail.type === 'unread') return !LOG_IS_MISSING.test(message);
  if (detail.type !== 'unrecognised' || weightOf(message) >= DEFINITE) return true;
  return target !== null && !excerpt.some((line) => STOPPED_BY_SIGNAL.test(line));
}
