// Reads the sources of a job into failures: logs, test reports and comments, however they are packed or encoded.
import { asUtf8, bytesOf, collect, gunzipped, isGzip, isZip, peek, unsupportedFormat } from '../model/bytes.ts';
import { firstOf, sumOf } from '../model/collections.ts';
import type { Faults } from '../model/config.ts';
import { ExplainedError, InputError, LimitError, reasonOf } from '../model/errors.ts';
import {
  type Extraction,
  type Failure,
  isUnrecognised,
  type Job,
  kindOf,
  undetailed,
  unread,
} from '../model/failure.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import type { Bytes, JobInput, Source } from '../model/sources.ts';
import { decodeText } from '../model/text/encoding.ts';
import { withSlashes } from '../model/text/paths.ts';
import { code, say, trusted } from '../model/text/prose.ts';
import { isAdvisorArtifact, looksLikeAdvisorText, readAdvisorArtifact, readAdvisorComment } from './advisor.ts';
import { faultIn } from './faults/runner-faults.ts';
import { trimmed } from './input/clean-line.ts';
import type { LogKeeper } from './input/keeper.ts';
import { readLog } from './log.ts';
import { quotedFailure } from './quote.ts';
import { masked } from './redact.ts';
import { LOG_IS_MISSING, precedesCancelling } from './steps/job-failures.ts';
import { failuresOfJobs } from './steps/roll-up.ts';
import { isJUnit, readJUnit } from './tests/junit.ts';

interface ReadOptions extends Pick<Source, 'wantsEntry' | 'steps'> {
  extraFaults?: Faults;
  /** For files that the user named, where input that cannot be read is an error rather than a gap. */
  isStrict?: boolean;
  keeper?: LogKeeper;
}

const READABLE_ENTRY = /\.(?:txt|log|xml)(?:\.gz)?$/i;
const DEEPEST_WRAPPING = 3;

/** Reads a log, a JUnit report or an archive of them, however it is packed or encoded. */
export async function extract(input: Bytes, options: ReadOptions = {}, wrapping = 0): Promise<Extraction> {
  const [start, bytes] = await peek(input);
  const format = unsupportedFormat(start);
  if (format) throw new ExplainedError(say`it is a ${trusted(format)} file; give a log as plain text, gzip or zip`);
  if (!isGzip(start) && !isZip(start)) {
    const text = asUtf8(bytes, start);
    if (isJUnit(decodeText(start))) return readJUnit(text);
    const read = (log: Bytes): Promise<Extraction> => readLog(log, options.extraFaults, options.steps);
    return options.keeper ? options.keeper.keep(text, read) : read(text);
  }
  try {
    if (wrapping >= DEEPEST_WRAPPING) throw new LimitError(say`archives are nested more than ${DEEPEST_WRAPPING} deep`);
    if (isGzip(start)) return await extract(gunzipped(bytes), options, wrapping + 1);
    return await extractArchive(await collect(bytes, LIMITS.archiveBytes, say`it`), options, wrapping);
  } catch (error) {
    if (error instanceof LimitError)
      return { failures: [unread(say`An archive was not read: ${reasonOf(error)}.`)], showsSuccess: false };
    throw new ExplainedError(say`the archive is damaged or cut short (${reasonOf(error)})`);
  }
}

/** An entry's name is only ever a label: no entry is written to disk. */
async function zipEntries(archive: Buffer): Promise<{ name: string; open(): Promise<Bytes> }[]> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.fromBufferPromise(archive, { lazyEntries: true, decodeStrings: false });
  if (zip.entryCount > LIMITS.archiveEntries)
    throw new LimitError(say`the archive has more than ${LIMITS.archiveEntries} entries`);
  const entries = [];
  let expanded = 0;
  for await (const entry of zip.eachEntry()) {
    // The library holds each entry to the size that it declares.
    expanded += entry.uncompressedSize;
    if (expanded > LIMITS.archiveExpandedBytes)
      throw new LimitError(say`the archive expands past the limit of ${inMiB(LIMITS.archiveExpandedBytes)}`);
    const name = withSlashes(entry.fileName.toString());
    if (!name.endsWith('/')) entries.push({ name, open: () => zip.openReadStreamPromise(entry) });
  }
  return entries;
}

async function extractArchive(archive: Buffer, options: ReadOptions, wrapping: number): Promise<Extraction> {
  const entries = await zipEntries(archive);
  // GitHub's log archive has each job whole at the top, and again step by step in a folder of its name.
  const jobName = (name: string): string | undefined => /^-?\d+_([^/]+)\.txt$/.exec(name)?.[1];
  const jobs = new Set(entries.map(({ name }) => jobName(name)));
  const { wantsEntry = (name: string): boolean => READABLE_ENTRY.test(name) || isAdvisorArtifact(name) } = options;
  const results: Extraction[] = [];
  for (const { name, open } of entries) {
    if (!wantsEntry(name) || (name.includes('/') && jobs.has(name.split('/')[0]))) continue;
    const result = isAdvisorArtifact(name)
      ? await readAdvisorArtifact(await collect(await open(), LIMITS.commentBytes, code(name)), options.extraFaults)
      : await extract(await open(), options, wrapping + 1);
    const job = jobName(name);
    const failures = result.failures.map((each) => (job ? { ...each, jobs: [{ name: job }] } : each));
    results.push({ ...result, failures });
    if (sumOf(results, ({ failures }) => failures.length) > 2 * LIMITS.failures) break;
  }
  const failures = failuresOfJobs(results);
  const logs = options.keeper && results.flatMap((result) => result.logs ?? []);
  return { failures, logs, showsSuccess: results.length > 0 && results.every((result) => result.showsSuccess) };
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
export async function readJob(input: JobInput, options: ReadOptions): Promise<Extraction> {
  const { job, outcome } = input;
  const log = input.log && (await readSource(input.log, options));
  const attached: Extraction[] = [];
  for (const source of input.attachments) attached.push(await readSource(source, { ...options, keeper: undefined }));
  for (const kept of log?.logs ?? []) kept.job = job;
  let own = log?.failures ?? [];
  let others = attached.flatMap((extraction) => extraction.failures);

  const announced =
    outcome === 'failed' && !own.some(isUnderstood) ? await faultInAnnotations(input, options) : undefined;
  // A runner that is lost leaves no log, or one that stops in mid-step. A download that broke is another matter.
  if (announced)
    own = [announced, ...own.filter((each) => each.detail.type === 'unread' && !LOG_IS_MISSING.test(each.message))];
  // "Something failed" from one source adds nothing to another's account of what.
  const saysMore = (failure: Failure): boolean => !isUnrecognised(failure) || failure.target !== null;
  if (others.some(isUnderstood) && own.length === 1) own = own.filter(saysMore);
  if (own.length > 0) others = others.filter(saysMore);

  const wasCancelled = outcome === 'cancelled' && !log?.isUnreadable;
  const failures = [...own, ...others].filter((failure) => !wasCancelled || precedesCancelling(failure));
  if (failures.length === 0 && outcome === 'failed') failures.push(silentFailure(input));
  const shown = [...(log ? [log] : []), ...attached];
  const jobsOf = ({ jobs, step }: Failure): Job[] => (job ? [{ ...job, stepUrl: input.urlOfStep?.(step) }] : jobs);
  const placed = failures.map((each) => ({ ...each, platform: each.platform ?? input.platform, jobs: jobsOf(each) }));
  const allShowSuccess = shown.length > 0 && shown.every((extraction) => extraction.showsSuccess);
  const showsSuccess = outcome ? outcome === 'passed' : allShowSuccess;
  const isRollUp = log?.isRollUp && others.length === 0;
  return { failures: placed, showsSuccess, checkouts: log?.checkouts, logs: log?.logs, isRollUp };
}

const silentFailure = ({ status }: JobInput): Failure =>
  undetailed(
    status === undefined
      ? 'The job failed, and its log shows no failure.'
      : say`the command ended with the exit status ${status}`,
  );

async function faultInAnnotations(job: JobInput, { extraFaults }: ReadOptions): Promise<Failure | undefined> {
  const lines = (await job.annotations?.())?.map(masked).map(trimmed) ?? [];
  // Only what the service itself announces: a step can write any other annotation, for any reason.
  const ofService = lines.filter((line) => /runner|job|Actions|^The action/.test(line));
  return firstOf(ofService, (line) => {
    const fault = faultIn(line, extraFaults);
    return fault && quotedFailure({ type: 'runner-fault', fault }, line, [line]);
  });
}
