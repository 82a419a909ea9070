import Encoding from 'encoding-japanese';
import iconv from 'iconv-lite';

/** PowerShell writes UTF-16, with or without a byte order mark. The first character is enough to tell. */
export const encodingOf = (start: Uint8Array): string => Encoding.detect(start.subarray(0, 2), 'UTF16') || 'UTF8';

/** Decodes a whole file, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = iconv.decode(buffer, encodingOf(bytes)).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
