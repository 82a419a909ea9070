// Compilers that give a file and a line in a form of their own.
import { placeOf } from '../places.ts';
import { type Diagnostic, lastContinuing, type Reader, readerOf, type Row } from './diagnostic.ts';

const RUST_PLACE = /^(?:-->|:::) (.{1,1000}\.rs):(\d{1,9}):\d{1,9}$/;
const RUST_NOTE = /^(?:\d{0,9} {0,9}[|+~-]|= |help: |note: |::: |\.\.\.)/;

/** Reads the diagnostic whose place is given at `lines[at]`, under its message. */
export function rustDiagnosticAt(lines: readonly string[], at: number): Omit<Diagnostic, 'detail'> | undefined {
  const message = lines[at - 1] ?? '';
  const severity = /^(error|warning)(?:\[E\d{4}\])?: /.exec(message)?.[1];
  if (!severity || !RUST_PLACE.test(lines[at] ?? '')) return undefined;
  const last = lastContinuing(lines, at, (next) => RUST_NOTE.test(next), 60);
  const locations = lines.slice(at, last + 1).flatMap((text) => {
    const [, file, line] = RUST_PLACE.exec(text) ?? [];
    return placeOf(file, line);
  });
  return { message, locations, first: at - 1, last, isWarning: severity === 'warning' };
}

const rustc: Reader = {
  words: ['--> '],
  recognise(lines, at) {
    const found = rustDiagnosticAt(lines, at);
    return found && !found.isWarning ? { detail: { type: 'compile-error' }, ...found } : undefined;
  },
};

const GO = /^(?<file>\S{1,1000}\.go):(?<line>\d{1,9}):\d{1,9}: /;

const ROWS: Omit<Row, 'detail'>[] = [
  {
    words: ['.go:'],
    pattern: GO,
    // Go's linters print as its compiler does, but with no package named above.
    when: (lines, at) => /^# \S+(?: \[\S+\])?$/.test(lines[at - 1] ?? ''),
    last: (lines, at) => lastContinuing(lines, at, (next) => GO.test(next), 10),
  },
  // Java under Maven, and Scala under sbt. Checkstyle prints alike, but with the group and name of its rule.
  {
    words: ['.java:', '.scala:'],
    pattern:
      /^\[(?:ERROR|error)\] (?<file>\S{1,1000}\.(?:java|scala)):\[?(?<line>\d{1,9})[,:](?!\d{1,9}\] \(\w{1,40}\) \w{1,80}: )/,
    last: (lines, at) => lastContinuing(lines, at, (next) => /^\[error\] (?![/(])/.test(next), 2),
  },
  // TypeScript with --pretty, Rust with --error-format short, and Kotlin.
  { words: ['error TS'], pattern: /^(?<file>\S{1,1000}\.[cm]?tsx?):(?<line>\d{1,9}):\d{1,9} - error TS\d/ },
  { words: ['error[E'], pattern: /^(?<file>\S{1,1000}\.rs):(?<line>\d{1,9}):\d{1,9}: error\[E\d/ },
  { words: ['.kt:', '.kts:'], pattern: /^e: (?:file:\/\/)?(?<file>\S{1,1000}\.kts?):(?: \()?(?<line>\d{1,9})/ },
];

export const OTHER_COMPILERS = [rustc, ...ROWS.map((row) => readerOf({ detail: { type: 'compile-error' }, ...row }))];
