import type { Detail, LogLocation } from '../../model/failure.ts';
import { placeOf } from '../places.ts';

/** One error or warning of one tool. Several of them make a failure. */
export interface Diagnostic {
  detail: Detail;
  message: string;
  /** Indexes of its first and last lines. */
  first: number;
  last: number;
  symbol?: string;
  references?: string[];
  locations: LogLocation[];
  /** It fails a step only if the project says so. */
  isWarning?: boolean;
}

/** The line that a reader is asked about, among the others. They are trimmed, and of bounded length. */
export interface Match {
  line: string;
  lines: readonly string[];
  at: number;
  groups: Partial<Record<string, string>>;
}

/** Knows one form of diagnostic. */
export interface Reader {
  /** It is asked only about lines that have one of these, each of four bytes or more. */
  words: string[];
  /** May have the groups `file`, `line` and `warning`. Where `warning` matches, the diagnostic is only a warning. */
  pattern?: RegExp;
  detail?: Detail;
  /** A further test of the line and those around it. */
  when?(match: Match): boolean;
  /** Gives what the pattern cannot, or undefined if it is no diagnostic after all. */
  read?(match: Match): Partial<Diagnostic> | undefined;
}

export function diagnosticAt(reader: Reader, lines: readonly string[], at: number): Diagnostic | undefined {
  const line = lines[at] ?? '';
  const found = reader.pattern?.exec(line);
  if (found === null) return undefined;
  const groups = found?.groups ?? {};
  const match = { line, lines, at, groups };
  if (reader.when?.(match) === false) return undefined;
  const read = reader.read ? reader.read(match) : {};
  const detail = read?.detail ?? reader.detail;
  const usual = { message: line, first: at, last: at, locations: placeOf(groups.file, groups.line) };
  return read && detail && { ...usual, isWarning: groups.warning !== undefined, ...read, detail };
}

type Continues = RegExp | ((line: string, index: number) => boolean);

/** The index of the last of the lines after `at` that continue it. */
export function lastContinuing(lines: readonly string[], at: number, continues: Continues, most = Infinity): number {
  const goesOn = continues instanceof RegExp ? (line: string) => continues.test(line) : continues;
  let last = at;
  while (last - at < most && last + 1 < lines.length && goesOn(lines[last + 1] ?? '', last + 1)) last++;
  return last;
}

/** As `read`, for a diagnostic that goes on over such lines. */
export const continuedBy =
  (continues: RegExp, most: number): Reader['read'] =>
  ({ lines, at }) => ({ last: lastContinuing(lines, at, continues, most) });

/** The text on either side of the first `separator`. */
export function splitAt(text: string, separator: RegExp): [before: string, after: string] | undefined {
  const match = separator.exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : undefined;
}
