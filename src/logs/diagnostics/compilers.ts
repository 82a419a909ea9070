// Clang, GCC and MSVC.
import type { LogLocation } from '../../model/failure.ts';
import { isCode } from '../../model/file-roles.ts';
import { lastContinuing, type Reader, splitAt } from './diagnostic.ts';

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
const LOOK_BACK = 60;

function locationIn(text: string): LogLocation | undefined {
  const position = POSITION.exec(text.slice(-60));
  return position
    ? { file: text.slice(0, -position[0].length).trim(), line: Number(position[1] ?? position[2]) }
    : undefined;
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
  return {
    first,
    locations: lines.slice(first, at).some((line) => line.startsWith('from ')) ? locations.reverse() : locations,
  };
}

/** A note about another file has the files that include that one above it, as an error has. */
function leadsToANote(lines: readonly string[], at: number): boolean {
  if (!INCLUDED_FROM.test(lines[at] ?? '')) return false;
  return / ?: note: /.test(lines.slice(at, at + LOOK_BACK).find((line) => !INCLUDED_FROM.test(line)) ?? '');
}

export const compiler: Reader = {
  words: [': error:', 'error: ', 'error ', 'submit a bug', 'LLVM ERROR'],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    const [place, text] = splitAt(line, SEVERITY) ?? [];
    if (PLACELESS.test(line)) return { detail: { type: 'compile-error' } };
    if (place === undefined || text === undefined)
      return CRASH.test(line.slice(0, 40)) ? { detail: { type: 'compile-error', crash: true } } : undefined;
    const location = locationIn(place) ?? (isCode(place) ? { file: place } : undefined);
    if (!location && !DRIVER.test(place.slice(-60))) return undefined;
    if (/^(?:linker command failed|ld returned)/.test(text) || /error MSB\d/.test(line) || FAILED_CHECK.test(line))
      return undefined;

    const { first, locations: above } = contextAbove(lines, at);
    // Older Clang and TableGen quote the source with no bar before it, so only the marker under it tells.
    const explains = (next: string, index: number): boolean =>
      (EXPLAINS.test(next) || /^[~ ]*\^[~ ]*$/.test(lines[index + 1] ?? '') || leadsToANote(lines, index)) &&
      !SEVERITY.test(next);
    // GHC gives its reason under the place, and parallel jobs may print their progress in between.
    const reason = text === '' ? lines.findIndex((next, index) => index > at && !/^\[ {0,6}\d/.test(next)) : at;
    if (text === '' && (!location || !lines[reason])) return undefined;
    const last = lastContinuing(lines, reason, explains, LOOK_BACK);
    const notes = lines
      .slice(at + 1, last + 1)
      .flatMap((note) => locationIn(splitAt(note, / ?: note: /)?.[0] ?? '') ?? []);
    const locations = [...(location ? [location] : []), ...above, ...notes];
    const file = MISSING_FILE.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    return {
      detail: file ? { type: 'missing-file', file } : { type: 'compile-error', crash: CRASH.test(line) || undefined },
      message: reason === at ? line : `${line} ${lines[reason]}`,
      locations,
      first,
      last,
    };
  },
};
