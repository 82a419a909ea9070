import { firstPlaceIn } from '../../places.ts';
import { type Explainer, findLine } from './explanation.ts';

const ERROR =
  /:\d{1,9}:(\d{1,9}): error: ([\w-]{1,100})(?:\{LITERAL\})?: (?:(?:expected|excluded) string|is (?:not )?on the)/;
const NOTES_BEST_FIRST = [
  /: note: non-matching line after previous match is here$/,
  /: note: possible intended match here$/,
  /: note: found here$/,
];
const SCAN_START = /:(\d{1,9}):(\d{1,9}): note: scanning from here$/;

export const explainFileCheck: Explainer = (lines) => {
  const error = findLine(lines, ERROR);
  if (!error) return undefined;
  const directive = error.groups[1] ?? '';
  const check = lines[error.at + 1] ?? '';
  const start = check.indexOf(directive);
  const pattern = start < 0 ? undefined : check.slice(check.indexOf(':', start) + 1).trim();
  const notes = lines.slice(error.at + 1, findLine(lines, ERROR, error.at + 1)?.at);
  const note = NOTES_BEST_FIRST.map((wording) => findLine(notes, wording)).find(Boolean);
  return {
    message: error.line,
    at: error.at,
    locations: firstPlaceIn(error.line),
    // A CHECK-NOT line names what must not be there.
    expected: error.line.includes('excluded string') ? undefined : pattern,
    actual: note ? notes[note.at + 1] : whereScanBegan(notes, directive, lines),
  };
};

function whereScanBegan(notes: readonly string[], directive: string, lines: readonly string[]): string | undefined {
  const scan = findLine(notes, SCAN_START);
  if (!scan) return undefined;
  const [line, column] = scan.groups.map(Number);
  if (column === 1 || directive.endsWith('-SAME')) return notes[scan.at + 1];
  // The scan began in the line that the check before matched. The next line is in the dump of the input.
  const next = `${(line ?? 0) + 1}: `;
  return lines
    .find((dumped) => dumped.startsWith(next))
    ?.slice(next.length)
    .trim();
}
