/** The byte order of UTF-16 text, as PowerShell writes it, with or without a BOM. */
export function utf16Order(start: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  const zeroAt = (parity: number): boolean =>
    start.length >= 8 && start.subarray(0, 8).every((byte, index) => (byte === 0) === (index % 2 === parity));
  if (zeroAt(1)) return 'utf-16le';
  return zeroAt(0) ? 'utf-16be' : undefined;
}

/** Decodes a whole file, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(utf16Order(bytes) ?? 'utf-8').decode(bytes).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
