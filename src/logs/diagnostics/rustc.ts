import type { LogLocation } from '../../model/failure.ts';
import { lastContinuing, type Reader } from './diagnostic.ts';

const POINTER = /^(?:-->|:::) (.{1,1000}\.rs):(\d{1,9}):\d{1,9}$/;
const EXPLAINS = /^(?:\d{0,9} {0,9}[|+~-]|= |help: |note: |::: |\.\.\.)/;

interface RustDiagnostic {
  message: string;
  locations: LogLocation[];
  first: number;
  last: number;
  isWarning: boolean;
}

/** Reads the diagnostic whose place is given at `lines[at]`, under its message. */
export function rustDiagnosticAt(lines: readonly string[], at: number): RustDiagnostic | undefined {
  const message = lines[at - 1] ?? '';
  const severity = /^(error|warning)(?:\[E\d{4}\])?: /.exec(message)?.[1];
  if (!severity || !POINTER.test(lines[at] ?? '')) return undefined;
  const last = lastContinuing(lines, at, (next) => EXPLAINS.test(next), 60);
  const locations = lines.slice(at, last + 1).flatMap((text) => {
    const [, file, line] = POINTER.exec(text) ?? [];
    return file ? [{ file, line: Number(line) }] : [];
  });
  return { message, locations, first: at - 1, last, isWarning: severity === 'warning' };
}

export const rustc: Reader = {
  words: ['--> '],
  recognise(lines, at) {
    const found = rustDiagnosticAt(lines, at);
    return found && !found.isWarning ? { detail: { type: 'compile-error' }, ...found } : undefined;
  },
};
