// Failed checks of Clang's `-verify`, FileCheck and GoogleTest.
import { firstPlaceIn, placeOf } from '../../places.ts';
import { type Explainer, type Explanation, findLine, linesWhile } from './explanation.ts';

const MISSING = /^error: '[\w-]{1,100}' diagnostics (?:with .{1,40} )?expected but not seen:/;
const UNEXPECTED = /^error: (?:'[\w-]{1,100}' diagnostics|diagnostics with .{1,40}) seen but not expected:/;
const ENTRY = /^(?:File (.{1,500}?) )?(?:Line (\d{1,9}|\*)|\(frontend\))(?: \(directive at [^)]{1,500}\))?: (.*)/;

/** Clang's `-verify`, which compares its diagnostics with the `expected-…` comments of a test. */
export const explainClangVerify: Explainer = (lines) => {
  const heading = findLine(lines, MISSING) ?? findLine(lines, UNEXPECTED);
  if (!heading) return undefined;
  const entriesUnder = (pattern: RegExp): string[][] =>
    lines
      .flatMap((line, at) => (pattern.test(line) ? linesWhile(lines, at + 1, ENTRY) : []))
      .map((entry) => ENTRY.exec(entry) ?? []);
  const sides = [MISSING, UNEXPECTED].map(entriesUnder);
  const [expected, actual] = sides.map((entries) => entries.map(([, , , text]) => text).join('\n') || undefined);
  const locations = sides.flat().flatMap(([, file, line]) => (file === '*' ? [] : placeOf(file, line)));
  return {
    message: `${heading.line} ${lines[heading.at + 1] ?? ''}`.trim(),
    at: heading.at,
    locations,
    expected,
    actual,
  };
};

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
  // A CHECK-NOT line names what must not be there.
  const expected = error.line.includes('excluded string') ? undefined : pattern;
  const actual = note ? notes[note.at + 1] : whereScanBegan(notes, directive, lines);
  return { message: error.line, at: error.at, locations: firstPlaceIn(error.line), expected, actual };
};

function whereScanBegan(notes: readonly string[], directive: string, lines: readonly string[]): string | undefined {
  const scan = findLine(notes, SCAN_START);
  if (!scan) return undefined;
  const [line, column] = scan.groups.map(Number);
  if (column === 1 || directive.endsWith('-SAME')) return notes[scan.at + 1];
  // The scan began in the line that the check before matched. The next line is in the dump of the input.
  const next = `${(line ?? 0) + 1}: `;
  const dumped = lines.find((each) => each.startsWith(next));
  return dumped?.slice(next.length).trim();
}

/** The second form is Windows', and the third is the one in gtest's own reports, which lit repeats. */
const FAILURE =
  /^(?:\S.{0,500}:\d{1,9}|unknown file): Failure$|^(?:\S.{0,500}\(\d{1,9}\)|unknown file): error: (?!C\d{4})(.*)/;
const BARE_PLACE = /^\S{1,500}\.\w{1,8}:\d{1,9}$/;
const FIRST_WORDS = /^(?:Expected(?: equality|:)|Value of:|Failed$|The difference between|Death test:)/;
const NEXT_EVENT = /^\[[ =-][ A-Z=-]{9}\]|^(?:Google Test|Stack) trace:/;

export const explainGtest: Explainer = (lines) => {
  const isBare = (line: string, at: number): boolean => BARE_PLACE.test(line) && FIRST_WORDS.test(lines[at + 1] ?? '');
  const at = findLine(lines, FAILURE)?.at ?? lines.findIndex(isBare);
  if (at < 0) return undefined;
  const belongs = (line: string): boolean =>
    line !== '' && !FAILURE.test(line) && !BARE_PLACE.test(line) && !NEXT_EVENT.test(line);
  const body = [FAILURE.exec(lines[at] ?? '')?.[1] ?? [], linesWhile(lines, at + 1, belongs, 12)].flat();
  const locations = lines.filter((line, index) => FAILURE.test(line) || isBare(line, index)).flatMap(firstPlaceIn);
  return { message: body.slice(0, 6).join(' ') || (lines[at] ?? ''), at, locations, ...comparedValues(body) };
};

function comparedValues(body: string[]): Partial<Explanation> {
  const labelled = (label: string): string | undefined => {
    const at = body.findIndex((line) => line.startsWith(label));
    // A matcher's description may run over several lines, up to the actual value.
    const end = Math.max(at + 1, label === 'Expected: ' ? body.findIndex((line) => line.startsWith('Actual: ')) : 0);
    return at < 0 ? undefined : body.slice(at, end).join(' ').slice(label.length);
  };
  if (!body[0]?.startsWith('Expected equality'))
    return { expected: labelled('Expected: '), actual: labelled('Actual: ') };
  const operands: { code: string; value: string }[] = [];
  for (const line of body.slice(1)) {
    const last = operands.at(-1);
    if (last && line.startsWith('Which is: ')) last.value = line.slice('Which is: '.length);
    else operands.push({ code: line, value: line });
  }
  // Projects write the two in either order. The literal, or the one that is called so, is the expected one.
  const isExpected = (code = ''): boolean => /^(?:[-\d"']|R"|true$|false$|nullptr$)|expect|want/i.test(code);
  const [first, second] = operands;
  const [expected, actual] = isExpected(second?.code) && !isExpected(first?.code) ? [second, first] : [first, second];
  const shown = operands.slice(0, 2).map(({ code, value }) => (code === value ? code : `${code} (which is ${value})`));
  return { message: `${body[0]} ${shown.join(' and ')}`, expected: expected?.value, actual: actual?.value };
}
