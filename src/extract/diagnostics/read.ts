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

/** Every line that a recogniser starts at has one of these. Keep it cheap: it runs over the whole log. */
export const DIAGNOSTIC_WORDS =
  /rror[: ]|ndefined|ultiple def|uplicate sym|ot found|ot recogni|No such file|fatal:|ld: |ld\.[beg]|\*\*\* |enced from|annot find|not find a|NOT find|No target|PLEASE sub|submit a bug/;

/** Long enough for any diagnostic's first line; the patterns never see more. */
const EXAMINED_LENGTH = 16_000;

export const trimmed = (line: string): string =>
  line
    .slice(0, EXAMINED_LENGTH)
    .trim()
    .replace(/^##\[error\]/, '');

export function readDiagnostics(rawLines: readonly string[], extraFaults: readonly FaultPattern[]): Diagnostic[] {
  const lines = rawLines.map(trimmed);
  const diagnostics: Diagnostic[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const found =
      DIAGNOSTIC_WORDS.test(line) && !line.startsWith('+ ')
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
