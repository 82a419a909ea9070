import type { Detail, LogLocation } from '../../model/failure.ts';

/** One complaint of one tool. Several of them make a failure. */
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
