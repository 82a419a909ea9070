import type { FaultPattern } from '../../model/config.ts';
import { firstOf } from '../../text/collections.ts';
import { appleLd } from '../linkers/apple.ts';
import { gnuLd } from '../linkers/gnu.ts';
import { lld } from '../linkers/lld.ts';
import { linkExe } from '../linkers/msvc.ts';
import { cmakeError } from './cmake.ts';
import { compiler } from './compilers.ts';
import type { Diagnostic, Recogniser } from './diagnostic.ts';
import { missingInput, missingTool } from './missing.ts';
import { faultIn } from './runner-faults.ts';

/** Tried in order on each line. A new linker or tool is one more entry. */
const RECOGNISERS: Recogniser[] = [cmakeError, linkExe, lld, gnuLd, appleLd, missingInput, missingTool, compiler];

/** The log is only read near these words, so each recogniser's lines must have one. Triggers says how long they must be. */
export const DIAGNOSTIC_WORDS = [
  'rror: ',
  'error ',
  'Error ',
  'rror\x1b[',
  'fatal:',
  'ndefined',
  'multiple def',
  'duplicate sym',
  'ot found',
  'ot recogni',
  'No such file',
  ': *** ',
  'referenced from',
  'annot find',
  'not find a',
  'NOT find',
  'No target',
  'submit a bug',
  'LLVM ERROR',
  "isn't defined",
  'relocation ',
];
const MAY_BE_DIAGNOSTIC = new RegExp(
  ['ld: ', ...DIAGNOSTIC_WORDS.map((word) => word.replace(/[*[]/g, '\\$&'))].join('|'),
);

/** Long enough for any diagnostic's first line; the patterns never see more. */
const EXAMINED_LENGTH = 16_000;

/** The runner marks an error with `##[error]`, which GitHub's page shows as `Error: `. */
export const trimmed = (line: string): string =>
  line
    .slice(0, EXAMINED_LENGTH)
    .trim()
    .replace(/^##\[error\]|^Error: (?=fatal|error|The )/, '');

export function readDiagnostics(rawLines: readonly string[], extraFaults: readonly FaultPattern[]): Diagnostic[] {
  const lines = rawLines.map(trimmed);
  const diagnostics: Diagnostic[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const found =
      MAY_BE_DIAGNOSTIC.test(line) && !line.startsWith('+ ')
        ? firstOf(RECOGNISERS, (recognise) => recognise(lines, at))
        : undefined;
    if (!found) continue;
    const diagnostic: Diagnostic = { message: line, first: at, last: at, ...found };
    // A compiler or CMake reports a full disk or a failed download as its own error.
    const isAboutCode =
      diagnostic.symbol !== undefined ||
      (found.detail.type === 'compile-error' &&
        Boolean(found.locations?.length) &&
        !/error (?:C\d|writing|closing)|when writing|IO failure|Cannot (?:open|write)/.test(line));
    const fault = isAboutCode ? undefined : faultIn(diagnostic.message, extraFaults);
    diagnostics.push(fault ? { ...diagnostic, detail: { type: 'runner-fault', fault } } : diagnostic);
    at = diagnostic.last;
  }
  return diagnostics;
}
