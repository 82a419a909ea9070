// A carriage return ends a line too, so that nothing hides behind a rewritten progress line.

export const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

export const isBreak = (byte: number | undefined): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;

export function lineEnd(bytes: Buffer, inside: number, limit: number): number {
  let at = inside;
  while (at < limit && !isBreak(bytes[at])) at++;
  return at;
}

export function afterBreak(bytes: Buffer, end: number, limit: number): number {
  let at = end;
  while (at < limit && bytes[at] === CARRIAGE_RETURN) at++;
  return at < limit && bytes[at] === LINE_FEED ? at + 1 : at;
}

export function lineStart(bytes: Buffer, inside: number): number {
  let at = inside;
  while (at > 0 && !isBreak(bytes[at - 1])) at--;
  return at;
}
