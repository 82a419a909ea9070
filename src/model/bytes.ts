import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LimitError } from './errors.ts';
import { inMiB } from './limits.ts';
import type { Bytes } from './sources.ts';
import { encodingOf } from './text/encoding.ts';
import { type Prose, say, trusted } from './text/prose.ts';
import { checkTime } from './time-limit.ts';

const SNIFFED_BYTES = 512;

export async function* bytesOf(text: string): Bytes {
  yield Buffer.from(text);
}

/** The first bytes of a stream, and the stream whole. */
export async function peek(bytes: Bytes): Promise<[start: Buffer, whole: Bytes]> {
  const iterator = bytes[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size < SNIFFED_BYTES;) {
    const { done, value } = await iterator.next();
    if (done) break;
    chunks.push(Buffer.from(value));
    size += value.length;
  }
  async function* whole(): Bytes {
    try {
      yield* chunks;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [Buffer.concat(chunks).subarray(0, SNIFFED_BYTES), whole()];
}

export async function* limited(bytes: Bytes, most: number, what: Prose): Bytes {
  let size = 0;
  for await (const chunk of bytes) {
    checkTime();
    size += chunk.length;
    if (size > most) throw new LimitError(say`${trusted(what)} is over the limit of ${inMiB(most)}`);
    yield chunk;
  }
}

/** For a source that reuses its buffer, where chunks are to be kept. */
async function* copied(bytes: Bytes): AsyncIterable<Buffer> {
  for await (const chunk of bytes) yield Buffer.from(chunk);
}

export async function collect(bytes: Bytes, most: number, what: Prose): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of copied(limited(bytes, most, what))) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export const isGzip = (start: Buffer): boolean => start[0] === 0x1f && start[1] === 0x8b;
export const isZip = (start: Buffer): boolean => /^PK(?:\x03\x04|\x05\x06)/.test(start.toString('latin1', 0, 4));

const OTHER_FORMATS: [magic: string, name: string][] = [
  ['\x28\xb5\x2f\xfd', 'zstd'],
  ['\xfd7zXZ', 'xz'],
  ['BZh9', 'bzip2'],
  ['7z\xbc\xaf', '7-Zip'],
  ['\x89PNG', 'PNG'],
  ['%PDF', 'PDF'],
  ['\x7fELF', 'ELF'],
];

/** The name of a format that is plainly not a log, and that is not unpacked here. */
export const unsupportedFormat = (start: Buffer): string | undefined =>
  OTHER_FORMATS.find(([magic]) => start.toString('latin1', 0, 8).startsWith(magic))?.[1];

export function gunzipped(bytes: Bytes): Bytes {
  // An error reaches the reader through the last stream.
  return pipeline(Readable.from(copied(bytes)), createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
}

export async function* asUtf8(bytes: Bytes, start: Buffer): Bytes {
  const encoding = encodingOf(start);
  if (encoding === 'utf-8') return yield* bytes;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}
