import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Some Windows tools write UTF-16 without a byte order mark, so that ASCII comes with a zero byte. */
export function encodingOf(start: Uint8Array): string {
  const [first = 0, second = 0] = start;
  const isWide = start.length > 1 && (first === 0) !== (second === 0) && first + second < 0x80;
  return getBOMEncoding(start) ?? (!isWide ? 'utf-8' : first === 0 ? 'utf-16be' : 'utf-16le');
}

/** Decodes a whole file, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
