/** PowerShell writes UTF-16, with or without a byte order mark. The first character is enough to tell. */
export function encodingOf([first = 0, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const isAscii = (byte = 0): boolean => byte > 0 && byte < 0x80;
  if ((first === 0xff && second === 0xfe) || (isAscii(first) && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && isAscii(second)) ? 'utf-16be' : 'utf-8';
}

/** Decodes a whole file, with line feeds alone between its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r{1,2}\n/g, '\n');
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}
