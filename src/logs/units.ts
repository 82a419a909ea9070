import { bytesOf, collect } from '../model/bytes.ts';
import { firstOf } from '../model/collections.ts';
import type { Faults } from '../model/config.ts';
import { InputError, LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, type Failure, isUnrecognised, kindOf, undetailed, unread } from '../model/failure.ts';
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
import { quotedFailure } from './quote.ts';
import { masked } from './redact.ts';
import { LOG_IS_MISSING, precedesCancelling } from './steps/job-failures.ts';

export interface ReadOptions {
  extraFaults: Faults;
  /** For files that the user named, where input that cannot be read is an error rather than a gap. */
  isStrict?: boolean;
  keeper?: LogKeeper;
}

const isUnderstood = (failure: Failure): boolean => kindOf(failure) !== 'other';

async function readSource(source: Source, { extraFaults, isStrict, keeper }: ReadOptions): Promise<Extraction> {
  try {
    const bytes = await source.open();
    if (source.format === 'log') return await extract(bytes, { ...source, extraFaults, keeper });
    const text = decodeText(await collect(bytes, LIMITS.commentBytes, say`it`));
    // People paste plain logs into comments too.
    if (!looksLikeAdvisorText(text)) return await extract(bytesOf(text), { extraFaults });
    return await readAdvisorComment(text, extraFaults);
  } catch (error) {
    const message = say`Could not read ${trusted(source.name)}: ${reasonOf(error)}.`;
    if (isStrict && !(error instanceof LimitError)) throw new InputError(message);
    return { failures: source.isRedundant ? [] : [unread(message)], showsSuccess: false, isUnreadable: true };
  }
}

/** Everything that one job's sources show. A job that failed always yields a failure. */
export async function readUnit(input: JobInput, options: ReadOptions): Promise<Extraction> {
  const log = input.log && (await readSource(input.log, options));
  const attached: Extraction[] = [];
  for (const source of input.attachments) attached.push(await readSource(source, { ...options, keeper: undefined }));
  for (const kept of log?.logs ?? []) kept.job = input.job;
  let own = log?.failures ?? [];
  let others = attached.flatMap((extraction) => extraction.failures);

  const announced =
    input.outcome === 'failed' && !own.some(isUnderstood) ? await faultInAnnotations(input, options) : undefined;
  // A runner that is lost leaves no log, or one that stops in mid-step. A download that broke is another matter.
  if (announced)
    own = [
      announced,
      ...own.filter(({ detail, message }) => detail.type === 'unread' && !LOG_IS_MISSING.test(message)),
    ];
  // "Something failed" from one source adds nothing to another's account of what.
  const saysMore = (failure: Failure): boolean => !isUnrecognised(failure) || failure.target !== null;
  if (others.some(isUnderstood) && own.length === 1) own = own.filter(saysMore);
  if (own.length > 0) others = others.filter(saysMore);

  const failures = [...own, ...others].filter(
    (failure) => input.outcome !== 'cancelled' || log?.isUnreadable || precedesCancelling(failure),
  );
  if (failures.length === 0 && input.outcome === 'failed')
    failures.push(undetailed('The job failed, and its log shows no failure.'));
  const shown = [...(log ? [log] : []), ...attached];
  return {
    failures: failures.map((failure) => ({
      ...failure,
      platform: failure.platform ?? input.platform,
      jobs: input.job ? [{ ...input.job, stepUrl: input.urlOfStep?.(failure.step) }] : failure.jobs,
    })),
    showsSuccess:
      input.outcome === 'passed' ||
      (input.outcome === undefined && shown.length > 0 && shown.every((extraction) => extraction.showsSuccess)),
    checkouts: log?.checkouts,
    logs: log?.logs,
    isRollUp: log?.isRollUp && others.length === 0,
  };
}

async function faultInAnnotations(job: JobInput, { extraFaults }: ReadOptions): Promise<Failure | undefined> {
  const lines = (await job.annotations?.())?.map(masked).map(trimmed) ?? [];
  // Only what the service itself announces: a step can write any other annotation, for any reason.
  const ofService = lines.filter((line) => /runner|job|Actions|^The action/.test(line));
  return firstOf(ofService, (line) => {
    const fault = faultIn(line, extraFaults);
    return fault && quotedFailure({ type: 'runner-fault', fault }, line, [line]);
  });
}
