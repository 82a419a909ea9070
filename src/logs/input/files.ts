import { open, stat } from 'node:fs/promises';
import { collect, gunzipped, isGzip, peek } from '../../model/bytes.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import type { Bytes, Source } from '../../model/sources.ts';
import { code, type Prose, say } from '../../model/text/prose.ts';
import { offTheClock } from '../../model/time-limit.ts';

const CHUNK_BYTES = 1024 * 1024;
const REASONS: Partial<Record<string, Prose>> = {
  ENOENT: say`there is no such file`,
  EACCES: say`permission is denied`,
  EISDIR: say`it is a folder`,
};

/** `-` is standard input. */
async function openFile(path: string): Promise<Bytes> {
  if (path === '-') return offTheClock(process.stdin);
  try {
    if ((await stat(path)).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    return offTheClock(readDoubleBuffered(await open(path)));
  } catch (error) {
    throw new ExplainedError(REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? reasonOf(error).prose);
  }
}

/** Two buffers take turns, so that the next read runs while the last chunk is searched, and memory stays flat. */
async function* readDoubleBuffered(file: Awaited<ReturnType<typeof open>>): Bytes {
  let [filling, spare] = [Buffer.allocUnsafe(CHUNK_BYTES), Buffer.allocUnsafe(CHUNK_BYTES)];
  let reading = file.read(filling);
  try {
    for (let { bytesRead } = await reading; bytesRead > 0; { bytesRead } = await reading) {
      [filling, spare] = [spare, filling];
      reading = file.read(filling);
      yield spare.subarray(0, bytesRead);
    }
  } finally {
    await reading.catch(() => undefined);
    await file.close();
  }
}

export const nameOfFile = (path: string): Prose => (path === '-' ? say`standard input` : code(path));

export const fileSource = (path: string, format: Source['format']): Source => ({
  name: nameOfFile(path),
  format,
  open: () => openFile(path),
});

/** A whole file, unpacked if it is gzipped. Throws a LimitError past `most` bytes. */
export async function readWholeFile(path: string, most: number): Promise<Buffer> {
  const [start, bytes] = await peek(await openFile(path));
  return collect(isGzip(start) ? gunzipped(bytes) : bytes, most, nameOfFile(path));
}
