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
  locations?: LogLocation[];
  /** It fails a step only if the project says so. */
  isWarning?: boolean;
}

export type Recognised = Omit<Diagnostic, 'first' | 'last' | 'message'> & Partial<Diagnostic>;

/** Knows the diagnostics of one tool. */
export interface Reader {
  /** It is asked only about lines that have one of these, each of four bytes or more. */
  words: string[];
  /** Tries to read a diagnostic at `lines[at]`. The lines are trimmed, and of bounded length. */
  recognise(lines: readonly string[], at: number): Recognised | undefined;
}

/** A diagnostic that one pattern can read. */
export interface Row {
  detail: Detail;
  words: Reader['words'];
  /** May have the groups `file`, `line` and `warning`. Where `warning` matches, the diagnostic is only a warning. */
  pattern: RegExp;
  /** A further test of the lines around it. */
  when?(lines: readonly string[], at: number): boolean;
  /** The index of its last line, where it may have several. */
  last?(lines: readonly string[], at: number): number;
}

export const readerOf = ({ detail, words, pattern, when, last }: Row): Reader => ({
  words,
  recognise(lines, at) {
    const match = pattern.exec(lines[at] ?? '');
    if (!match || when?.(lines, at) === false) return undefined;
    const { file, line, warning } = match.groups ?? {};
    return { detail, locations: placeOf(file, line), last: last?.(lines, at) ?? at, isWarning: warning !== undefined };
  },
});

export const MOST_REFERENCES = 20;

/** The index of the last of the lines after `at` that continue it. */
export function lastContinuing(
  lines: readonly string[],
  at: number,
  continues: (line: string, index: number) => boolean,
  most = Infinity,
): number {
  let last = at;
  while (last - at < most && last + 1 < lines.length && continues(lines[last + 1] ?? '', last + 1)) last++;
  return last;
}

/** The text on either side of the first `separator`. */
export function splitAt(text: string, separator: string | RegExp): [before: string, after: string] | undefined {
  const match = typeof separator === 'string' ? undefined : separator.exec(text);
  const [index, length] =
    typeof separator === 'string'
      ? [text.indexOf(separator), separator.length]
      : [match?.index ?? -1, match?.[0].length ?? 0];
  return index < 0 ? undefined : [text.slice(0, index), text.slice(index + length)];
}
