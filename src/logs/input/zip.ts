import { LimitError } from '../../model/errors.ts';
import { inMiB, LIMITS } from '../../model/limits.ts';
import type { Bytes } from '../../model/sources.ts';
import { withSlashes } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';

export interface ZipEntry {
  /** Only ever a label: no entry is written to disk. */
  name: string;
  open(): Promise<Bytes>;
}

export async function zipEntries(archive: Buffer): Promise<ZipEntry[]> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.fromBufferPromise(archive, { lazyEntries: true, decodeStrings: false });
  if (zip.entryCount > LIMITS.archiveEntries)
    throw new LimitError(say`the archive has more than ${LIMITS.archiveEntries} entries`);
  const entries: ZipEntry[] = [];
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
