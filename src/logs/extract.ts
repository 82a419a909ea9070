import { asUtf8, collect, gunzipped, isGzip, isZip, peek, unsupportedFormat } from '../model/bytes.ts';
import { sumOf } from '../model/collections.ts';
import type { Faults } from '../model/config.ts';
import { ExplainedError, LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, unread } from '../model/failure.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import type { Bytes, Source } from '../model/sources.ts';
import { decodeText } from '../model/text/encoding.ts';
import { withSlashes } from '../model/text/paths.ts';
import { code, say, trusted } from '../model/text/prose.ts';
import { readAdvisorArtifact } from './advisor/comment.ts';
import { isAdvisorArtifact } from './advisor/names.ts';
import type { LogKeeper } from './input/keeper.ts';
import { readLog } from './log.ts';
import { failuresOfJobs } from './steps/roll-up.ts';
import { isJUnit, readJUnit } from './tests/junit.ts';

export interface ExtractOptions extends Pick<Source, 'wantsEntry' | 'steps'> {
  extraFaults?: Faults;
  keeper?: LogKeeper;
}

const READABLE_ENTRY = /\.(?:txt|log|xml)(?:\.gz)?$/i;
const DEEPEST_WRAPPING = 3;

/** Reads a log, a JUnit report or an archive of them, however it is packed or encoded. */
export async function extract(input: Bytes, options: ExtractOptions = {}, wrapping = 0): Promise<Extraction> {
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

async function extractArchive(archive: Buffer, options: ExtractOptions, wrapping: number): Promise<Extraction> {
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
    results.push({
      ...result,
      failures: result.failures.map((each) => (job ? { ...each, jobs: [{ name: job }] } : each)),
    });
    if (sumOf(results, ({ failures }) => failures.length) > 2 * LIMITS.failures) break;
  }
  const failures = failuresOfJobs(results);
  const logs = options.keeper && results.flatMap((result) => result.logs ?? []);
  return { failures, logs, showsSuccess: results.length > 0 && results.every((result) => result.showsSuccess) };
}
