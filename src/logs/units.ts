import { bytesOf, collect } from '../model/bytes.ts';
import { firstOf } from '../model/collections.ts';
import type { FaultPattern } from '../model/config.ts';
import { InputError, LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, type Failure, kindOf, newFailure, unread } from '../model/failure.ts';
import { LIMITS } from '../model/limits.ts';
import type { JobInput, Source } from '../model/sources.ts';
import { decodeText } from '../model/text/encoding.ts';
import { say, trusted } from '../model/text/prose.ts';
import { readAdvisorComment } from './advisor/comment.ts';
import { looksLikeAdvisorText } from './advisor/names.ts';
import { extract } from './extract.ts';
import { faultIn } from './faults/runner-faults.ts';
import { trimmed } from './input/clean-line.ts';
import type { LogKeeper } from './input/keeper.ts';
import { excerptOf, messageFrom } from './quote.ts';
import { masked } from './redact.ts';
import { precedesCancelling } from './steps/job-failures.ts';

export interface UnitOptions {
  extraFaults: readonly FaultPattern[];
  /** For files that the user named, where input that cannot be read is an error rather than a gap. */
  isStrict?: boolean;
  keeper?: LogKeeper;
}

const isUnderstood = (failure: Failure): boolean => kindOf(failure) !== 'other';

async function readSource(source: Source, { extraFaults, isStrict, keeper }: UnitOptions): Promise<Extraction> {
  try {
    const bytes = await source.open();
    if (source.format === 'log')
      return await extract(bytes, { extraFaults, keeper, wantsEntry: source.wantsEntry, steps: source.steps });
    const text = decodeText(await collect(bytes, LIMITS.commentBytes, say`it`));
    // People paste plain logs into comments too.
    return await (looksLikeAdvisorText(text)
      ? readAdvisorComment(text, extraFaults)
      : extract(bytesOf(text), { extraFaults }));
  } catch (error) {
    const message = say`Could not read ${trusted(source.name)}: ${reasonOf(error)}.`;
    if (isStrict && !(error instanceof LimitError)) throw new InputError(message);
    return { failures: source.isRedundant ? [] : [unread(message)], showsSuccess: false, isUnreadable: true };
  }
}

/** Everything that one job's sources show. A job that failed always yields a failure. */
export async function readUnit(unit: JobInput, options: UnitOptions): Promise<Extraction> {
  const log = unit.log && (await readSource(unit.log, options));
  const attached: Extraction[] = [];
  for (const source of unit.attachments) attached.push(await readSource(source, { ...options, keeper: undefined }));
  for (const kept of log?.logs ?? []) kept.job = unit.job;
  let own = log?.failures ?? [];
  let others = attached.flatMap((extraction) => extraction.failures);

  const announced =
    unit.outcome === 'failed' && !own.some(isUnderstood) ? await faultInAnnotations(unit, options) : undefined;
  // A runner that is lost leaves no log, or one that stops in mid-step. A download that broke is another matter.
  if (announced)
    own = [
      announced,
      ...own.filter((failure) => failure.detail.type === 'unread' && !/\b404\b|middle of a step/.test(failure.message)),
    ];
  // "Something failed" from one source adds nothing to another's account of what.
  const isUnrecognised = (failure: Failure): boolean =>
    failure.detail.type === 'unrecognised' && failure.target === null;
  if (others.some(isUnderstood) && own.length === 1) own = own.filter((failure) => !isUnrecognised(failure));
  if (own.length > 0) others = others.filter((failure) => !isUnrecognised(failure));

  const failures = [...own, ...others].filter(
    (failure) => unit.outcome !== 'cancelled' || log?.isUnreadable || precedesCancelling(failure),
  );
  if (failures.length === 0 && unit.outcome === 'failed')
    failures.push(
      newFailure({ type: 'unrecognised' }, 'The job failed, and its log shows no failure.', { isOwnMessage: true }),
    );
  const shown = [...(log ? [log] : []), ...attached];
  return {
    failures: failures.map((failure) => ({
      ...failure,
      platform: failure.platform ?? unit.platform,
      jobs: unit.job ? [{ ...unit.job, stepUrl: unit.urlOfStep?.(failure.step) }] : failure.jobs,
    })),
    showsSuccess:
      unit.outcome === 'passed' ||
      (unit.outcome === undefined && shown.length > 0 && shown.every((extraction) => extraction.showsSuccess)),
    checkouts: log?.checkouts,
    logs: log?.logs,
    isRollUp: log?.isRollUp && others.length === 0,
  };
}

async function faultInAnnotations(
  { annotations }: JobInput,
  { extraFaults }: UnitOptions,
): Promise<Failure | undefined> {
  const lines = (await annotations?.())?.map(masked).map(trimmed) ?? [];
  return firstOf(lines, (line) => {
    const fault = faultIn(line, extraFaults);
    // Only what the service itself announces: a step can write any other annotation, for any reason.
    const isOfTheService = fault && /runner|job|Actions|^The action/.test(line);
    return isOfTheService
      ? newFailure({ type: 'runner-fault', fault }, messageFrom(line), { excerpt: excerptOf([line]) })
      : undefined;
  });
}
