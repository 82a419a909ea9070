// Compilers that give a file and a line in a form of their own.
import { lastContinuing, type Reader } from './diagnostic.ts';

const FORMS = [
  // TypeScript with --pretty.
  /^(\S{1,1000}\.[cm]?tsx?):(\d{1,9}):\d{1,9} - error TS\d/,
  // Java under Maven, and Scala under sbt.
  /^\[(?:ERROR|error)\] (\S{1,1000}\.(?:java|scala)):\[?(\d{1,9})[,:]/,
  // Rust with --error-format short.
  /^(\S{1,1000}\.rs):(\d{1,9}):\d{1,9}: error\[E\d/,
  // Kotlin.
  /^e: (?:file:\/\/)?(\S{1,1000}\.kts?):(?: \()?(\d{1,9})/,
];
const GO = /^(\S{1,1000}\.go):(\d{1,9}):\d{1,9}: /;

export const otherCompilers: Reader = {
  words: ['error TS', 'error[E', '.java:', '.scala:', '.kt:', '.kts:', '.go:'],
  recognise(lines, at) {
    const text = lines[at] ?? '';
    // Go's linters print as its compiler does, but with no package named above.
    const isGo = /^# \S+(?: \[\S+\])?$/.test(lines[at - 1] ?? '');
    const [, file, line] = (isGo ? [GO] : FORMS).map((form) => form.exec(text)).find(Boolean) ?? [];
    if (!file) return undefined;
    const continues = (next: string): boolean => (isGo ? GO.test(next) : /^\[error\] (?![/(])/.test(next));
    return {
      detail: { type: 'compile-error' },
      locations: [{ file, line: Number(line) }],
      last: lastContinuing(lines, at, continues, isGo ? 10 : 2),
    };
  },
};
