import { firstOf, unique } from '../../model/collections.ts';
import type { Faults } from '../../model/config.ts';
import { faultIn } from '../faults/runner-faults.ts';
import { trimmed } from '../input/clean-line.ts';
import { anyOf } from '../input/keyword-search.ts';
import { BUILD_SYSTEMS, MISSING } from './build-systems.ts';
import { COMPILERS } from './compilers.ts';
import { type Diagnostic, diagnosticAt, lastContinuing } from './diagnostic.ts';
import { LINKERS } from './link-errors.ts';
import { LINTERS } from './linters.ts';

/** Tried in order on each line. Linters come before compilers, whose form several of them use. */
const READERS = [...BUILD_SYSTEMS, ...LINKERS, ...MISSING, ...LINTERS, ...COMPILERS];
const ALL_WORDS = unique(READERS.flatMap((reader) => reader.words));
const MAY_BE_DIAGNOSTIC = anyOf(ALL_WORDS);
const GATED = READERS.map((reader) => ({ gate: anyOf(reader.words), reader }));

/** Words that healthy output has too, as in `-Werror ` and `build: `, and their forms in a diagnostic. */
const NARROWED: Record<string, string[]> = {
  'error ': [': error ', 'fatal error ', 'line error ', 'phic error ', 'error C', 'error D', 'merror ', 'rror\x1b['],
  '--> ': ['error[E', '.ipynb:'],
  'ld: ': ['/ld: ', '-ld: ', ' ld: ', '\nld: ', 'gold: '],
};

/** A long step is read only near these words. Builds print too many warnings to stop at each. */
export const DIAGNOSTIC_WORDS = ALL_WORDS.flatMap((word) => (word.includes('arning') ? [] : (NARROWED[word] ?? word)));

/** A test of a compiler or a linter shows the diagnostics that it expected, and those that it got, under such a line. */
const QUOTES_OUTPUT =
  /^(?:expect(?:ed)?|actual|got|want(?:ed)?|received|obtained|but (?:got|was))(?: (?:output|stdout|stderr|errors?|diagnostics|results?))?:$|\bdifferences?:$/i;
const RULE = /^\s{0,40}([^\w\s])\1{9}/;

/** The quoted lines are indented under their heading, or stand between two rules. */
function endOfQuotation(lines: readonly string[], heading: number): number {
  const [indent, opening = ''] = [lines[heading]?.search(/\S/) ?? 0, lines[heading + 1]];
  const closing = RULE.test(opening) ? lines.indexOf(opening, heading + 2) : -1;
  return closing >= 0 ? closing : lastContinuing(lines, heading, (next) => next.search(/\S/) > indent);
}

export function readDiagnostics(rawLines: readonly string[], extraFaults: Faults, keepsWarnings = false): Diagnostic[] {
  const lines = rawLines.map(trimmed);
  const diagnostics: Diagnostic[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.endsWith(':') && QUOTES_OUTPUT.test(line)) at = endOfQuotation(rawLines, at);
    if (!MAY_BE_DIAGNOSTIC.test(line) || line.startsWith('+ ')) continue;
    const diagnostic = firstOf(GATED, ({ gate, reader }) =>
      gate.test(line) ? diagnosticAt(reader, lines, at) : undefined,
    );
    if (!diagnostic || (diagnostic.isWarning && !keepsWarnings)) continue;
    if (line.endsWith('cannot find symbol')) diagnostic.message = withJavaSymbol(lines, at);
    // A compiler or CMake reports a full disk or a failed download as its own error.
    const fault = isAboutCode(diagnostic) ? undefined : faultIn(diagnostic.message, extraFaults);
    diagnostics.push(fault ? { ...diagnostic, detail: { type: 'runner-fault', fault } } : diagnostic);
    at = diagnostic.last;
  }
  return diagnostics;
}

/** Java's compiler gives the name that it cannot find a few lines under its error. */
function withJavaSymbol(lines: readonly string[], at: number): string {
  const under = lines.slice(at + 1, at + 4);
  const symbol = firstOf(under, (next) => /^(?:\[ERROR\] {1,9})?symbol {0,9}: {1,9}(.+)/.exec(next)?.[1]);
  return [lines[at], symbol].filter(Boolean).join(': ');
}

function isAboutCode({ detail, symbol, locations, message }: Diagnostic): boolean {
  if (symbol !== undefined || detail.type === 'lint') return true;
  const isAboutAFile = /error (?:C\d|writing|closing)|when writing|IO failure|Cannot (?:open|write)/.test(message);
  return detail.type === 'compile-error' && locations.length > 0 && !isAboutAFile;
}
