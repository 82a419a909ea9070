import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Decodes a whole file as UTF-8, or as its byte order mark says, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
