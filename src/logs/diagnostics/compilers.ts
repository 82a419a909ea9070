// Clang, GCC and MSVC, and then the compilers that give a file and a line in a form of their own.
import { firstOf } from '../../model/collections.ts';
import type { Detail, LogLocation } from '../../model/failure.ts';
import { isCode } from '../../model/file-roles.ts';
import { placeOf } from '../places.ts';
import { continuedBy, type Diagnostic, lastContinuing, type Match, type Reader, splitAt } from './diagnostic.ts';

const SEVERITY =
  / ?: (?:(?:fatal |catastrophic |[Cc]ommand line )?error(?: [A-Z]{1,3}\d{4}| #\d{1,5}(?:-D)?)? ?|internal compiler error):(?: |$)/;
const POSITION = /(?::(\d{1,9})(?::\d{1,9})?|\((\d{1,9})(?:,\d{1,9}){0,3}\))$/;
const DRIVER =
  /(?:^|[/\\-])(?:clang(?:\+\+|-cl)?|g\+\+|gcc|c\+\+|cc|cc1(?:plus)?|cl|rc|c1(?:xx)?|nvcc|flang|em\+\+|emcc|<command.line>)(?:-\d{1,3})?(?:\.exe)?$/i;
const MISSING_FILE = [
  /^'([^']+)' file not found/,
  /^[Cc]annot open (?:include|source) file:? '([^']+)'/,
  /^no such file or directory: '([^']+)'/,
  /^cannot open source file "([^"]+)"/,
  /^([^\s']{1,500}): No such file or directory/,
];
const CRASH =
  /^PLEASE submit a bug report to|^LLVM ERROR: |frontend command failed|unable to execute command: (?:Segmentation|Abort|Illegal|Bus|Trace)|internal compiler error|C1001|error in backend/i;
const INCLUDED_FROM = /^(?:In file included |Included )?from /;
/** MSVC names no file for an error about the whole compilation. */
const PLACELESS = /^(?:fatal |[Cc]ommand line )?error [CD]\d{4} ?: /;
const EXPLAINS = /: note: |^\d{0,9} {0,9}\||^[\^~ ]+$|required (?:from|by) |^\(compiling source file/;
/** Some test frameworks print a failed check as a compiler's error, so that an editor can jump to it. */
const FAILED_CHECK =
  /^\[ {1,9}[A-Z]{1,9} {1,9}\] --- |: error: (?:Failure in \w{1,40}\(|(?:-\[\S{1,300} \w{1,300}\]|\w{1,300}\.test\w{1,300}) : )/;
const OF_A_LINK = /^(?:linker command failed|ld returned)/;
const LOOK_BACK = 60;

function locationIn(text: string): LogLocation | undefined {
  const position = POSITION.exec(text.slice(-60));
  if (!position) return undefined;
  return { file: text.slice(0, -position[0].length).trim(), line: Number(position[1] ?? position[2]) };
}

/** The files that included the one in error, or instantiated its template, nearest first. */
function contextAbove(lines: readonly string[], at: number): { first: number; locations: LogLocation[] } {
  const locations: LogLocation[] = [];
  let first = at;
  for (; first > Math.max(0, at - LOOK_BACK); first--) {
    const line = lines[first - 1] ?? '';
    const place = INCLUDED_FROM.test(line)
      ? line.replace(INCLUDED_FROM, '').replace(/[:,]$/, '')
      : splitAt(line, /: {1,3}(?:required from|In |At )/)?.[0];
    if (place === undefined) break;
    locations.push(locationIn(place) ?? { file: place });
  }
  // GCC lists the nearest first, with `from` on the lines below; Clang lists it last.
  const isFromGcc = lines.slice(first, at).some((line) => line.startsWith('from '));
  return { first, locations: isFromGcc ? locations.reverse() : locations };
}

/** A note about another file has the files that include that one above it, as an error has. */
function leadsToANote(lines: readonly string[], at: number): boolean {
  if (!INCLUDED_FROM.test(lines[at] ?? '')) return false;
  return / ?: note: /.test(lines.slice(at, at + LOOK_BACK).find((line) => !INCLUDED_FROM.test(line)) ?? '');
}

const cFamily: Reader = {
  words: [': error:', 'error: ', 'error ', 'submit a bug', 'LLVM ERROR'],
  read({ line, lines, at }) {
    const [place, text] = splitAt(line, SEVERITY) ?? [];
    if (PLACELESS.test(line)) return {};
    if (place === undefined || text === undefined)
      return CRASH.test(line.slice(0, 40)) ? { detail: { type: 'compile-error', crash: true } } : undefined;
    const location = locationIn(place) ?? (isCode(place) ? { file: place } : undefined);
    if (!location && !DRIVER.test(place.slice(-60))) return undefined;
    if (OF_A_LINK.test(text) || /error MSB\d/.test(line) || FAILED_CHECK.test(line)) return undefined;

    const { first, locations: above } = contextAbove(lines, at);
    // Older Clang and TableGen quote the source with no bar before it, so only the marker under it tells.
    const explains = (next: string, index: number): boolean =>
      (EXPLAINS.test(next) || /^[~ ]*\^[~ ]*$/.test(lines[index + 1] ?? '') || leadsToANote(lines, index)) &&
      !SEVERITY.test(next);
    // GHC gives its reason under the place, and parallel jobs may print their progress in between.
    const reason = text === '' ? lines.findIndex((next, index) => index > at && !/^\[ {0,6}\d/.test(next)) : at;
    if (text === '' && (!location || !lines[reason])) return undefined;
    const last = lastContinuing(lines, reason, explains, LOOK_BACK);
    const notes = lines.slice(at + 1, last + 1).map((note) => locationIn(splitAt(note, / ?: note: /)?.[0] ?? ''));
    const locations = [location, ...above, ...notes].filter((each) => each !== undefined);
    const file = firstOf(MISSING_FILE, (pattern) => pattern.exec(text)?.[1]);
    const crash = CRASH.test(line) || undefined;
    const detail: Detail = file ? { type: 'missing-file', file } : { type: 'compile-error', crash };
    return { detail, message: reason === at ? line : `${line} ${lines[reason]}`, locations, first, last };
  },
};

const RUST_PLACE = /^(?:-->|:::) (.{1,1000}\.rs):(\d{1,9}):\d{1,9}$/;
const RUST_NOTE = /^(?:\d{0,9} {0,9}[|+~-]|= |help: |note: |::: |\.\.\.)/;

/** Reads the diagnostic whose place is on the line, under its message. */
export function rustDiagnostic({ line, lines, at }: Match): Omit<Diagnostic, 'detail'> | undefined {
  const message = lines[at - 1] ?? '';
  const severity = /^(error|warning)(?:\[E\d{4}\])?: /.exec(message)?.[1];
  if (!severity || !RUST_PLACE.test(line)) return undefined;
  const last = lastContinuing(lines, at, RUST_NOTE, 60);
  const places = lines.slice(at, last + 1).map((text) => RUST_PLACE.exec(text) ?? []);
  const locations = places.flatMap(([, file, number]) => placeOf(file, number));
  return { message, locations, first: at - 1, last, isWarning: severity === 'warning' };
}

const GO = /^(?<file>\S{1,1000}\.go):(?<line>\d{1,9}):\d{1,9}: /;

const ROWS: Reader[] = [
  { words: ['--> '], when: ({ lines, at }) => /^error/.test(lines[at - 1] ?? ''), read: rustDiagnostic },
  {
    words: ['.go:'],
    pattern: GO,
    // Go's linters print as its compiler does, but with no package named above.
    when: ({ lines, at }) => /^# \S+(?: \[\S+\])?$/.test(lines[at - 1] ?? ''),
    read: continuedBy(GO, 10),
  },
  // Java under Maven, and Scala under sbt. Checkstyle prints alike, but with the group and name of its rule.
  {
    words: ['.java:', '.scala:'],
    pattern:
      /^\[(?:ERROR|error)\] (?<file>\S{1,1000}\.(?:java|scala)):\[?(?<line>\d{1,9})[,:](?!\d{1,9}\] \(\w{1,40}\) \w{1,80}: )/,
    read: continuedBy(/^\[error\] (?![/(])/, 2),
  },
  // TypeScript with --pretty, Rust with --error-format short, and Kotlin.
  { words: ['error TS'], pattern: /^(?<file>\S{1,1000}\.[cm]?tsx?):(?<line>\d{1,9}):\d{1,9} - error TS\d/ },
  { words: ['error[E'], pattern: /^(?<file>\S{1,1000}\.rs):(?<line>\d{1,9}):\d{1,9}: error\[E\d/ },
  { words: ['.kt:', '.kts:'], pattern: /^e: (?:file:\/\/)?(?<file>\S{1,1000}\.kts?):(?: \()?(?<line>\d{1,9})/ },
  cFamily,
];

export const COMPILERS = ROWS.map((row): Reader => ({ detail: { type: 'compile-error' }, ...row }));
