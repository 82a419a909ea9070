import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Some Windows tools write UTF-16 without a byte order mark. Its first character then has a zero byte. */
export const encodingOf = (start: Uint8Array): string =>
  getBOMEncoding(start) ?? ['utf-16be', 'utf-16le'][start.subarray(0, 2).indexOf(0)] ?? 'utf-8';

/** Decodes a whole file, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
