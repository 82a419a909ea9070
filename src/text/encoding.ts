import Encoding from 'encoding-japanese';

/** PowerShell writes UTF-16, with or without a byte order mark. The first character is enough to tell. */
export function encodingOf(start: Uint8Array): string {
  const is = (name: 'UTF16' | 'UTF16BE'): boolean => Encoding.detect(start.subarray(0, 2), name) === name;
  return is('UTF16') ? (is('UTF16BE') ? 'utf-16be' : 'utf-16le') : 'utf-8';
}

/** Decodes a whole file, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
