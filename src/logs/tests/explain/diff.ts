import { code, type Phrase, say, trusted } from '../../../model/text/prose.ts';
import { type Explainer, findLine, linesWhile } from './explanation.ts';

const UNIFIED_HUNK = /^@@ -\d{1,9}(?:,\d{1,9})? \+\d{1,9}(?:,\d{1,9})? @@/;
const NORMAL_HUNK = /^(\d{1,9})(?:,(\d{1,9}))?([acd])(\d{1,9})(?:,(\d{1,9}))?$/;
const CONTEXT_HUNK = /^\*{3} \d{1,9}(?:,\d{1,9})? \*{4}$/;
const SAYS_EXPECTED = /expect|golden|baseline|reference|\.(?:ok|ref|exp|good|gold)\b/i;
const SAYS_ACTUAL = /actual|\.tmp\b|\.out\b|^-$|stdin/i;
const MOST_LINES = 400;

interface Sides {
  at: number;
  first: string[];
  second: string[];
  /** The two files, where the diff names them. */
  names: string[];
}

const marked = (lines: readonly string[], mark: RegExp): string[] =>
  lines.filter((line) => mark.test(line)).map((line) => line.replace(mark, ''));

const namesAbove = (lines: readonly string[], at: number): string[] =>
  lines.slice(Math.max(0, at - 3), at).flatMap((line) => /^(?:---|\+\+\+|\*\*\*) ([^\t]+)/.exec(line)?.[1] ?? []);

function unified(lines: readonly string[]): Sides | undefined {
  const at = findLine(lines, UNIFIED_HUNK)?.at;
  if (at === undefined) return undefined;
  const body = linesWhile(lines, at, /^(?!--$|--- \S|\+ (?:diff|exit) )(?:[-+ \\@]|$)/, MOST_LINES);
  return { at, first: marked(body, /^-/), second: marked(body, /^\+/), names: namesAbove(lines, at) };
}

/** A line has lost its `>` by now, as in a quoted paste, so the counts in each hunk's heading tell the sides apart. */
function normal(lines: readonly string[]): Sides | undefined {
  const start = findLine(lines, NORMAL_HUNK)?.at;
  if (start === undefined) return undefined;
  // A shell's trace of the command may come after its output.
  const isCommand = (line: string): boolean => /\bdiff /.test(line);
  const command =
    lines.slice(0, start).findLast(isCommand) ?? lines.find((line) => line.startsWith('+ ') && isCommand(line));
  if (!command && !lines[start + 1]?.startsWith('<')) return undefined;
  const sides: Sides = { at: start, first: [], second: [], names: command?.split(' ').slice(-2) ?? [] };
  for (let at = start; at < start + MOST_LINES;) {
    const [, from, to = from, action, newFrom, newTo = newFrom] = NORMAL_HUNK.exec(lines[at++] ?? '') ?? [];
    if (!action) break;
    const take = (first?: string, last?: string): string[] => {
      const count = Math.min(Math.max(Number(last) - Number(first) + 1, 0), MOST_LINES);
      return lines.slice(at, (at += count)).map((line) => line.replace(/^[<>] ?/, ''));
    };
    if (action !== 'a') sides.first.push(...take(from, to));
    if (action === 'c') at++;
    if (action !== 'd') sides.second.push(...take(newFrom, newTo));
  }
  return sides;
}

/** The form that lit's own `diff` prints. */
function inContext(lines: readonly string[]): Sides | undefined {
  const at = findLine(lines, CONTEXT_HUNK)?.at;
  if (at === undefined) return undefined;
  const sides: Sides = { at, first: [], second: [], names: namesAbove(lines, at) };
  let side = sides.first;
  for (const line of linesWhile(lines, at, /^(?:[-+! ](?: |$)|\*{3}|--- \d|$)/, MOST_LINES)) {
    if (/^(?:\*{3}|---) \d/.test(line)) side = line.startsWith('*') ? sides.first : sides.second;
    else if (/^[-+!]/.test(line)) side.push(line.slice(2));
  }
  return sides;
}

/** A comparison of the output with a file. The expected one comes first, unless the names say otherwise. */
export const explainDiff: Explainer = (_, indented) => {
  const sides = unified(indented) ?? inContext(indented) ?? normal(indented);
  if (!sides || sides.first.length + sides.second.length === 0) return undefined;
  const [firstRank = 0, secondRank = 0] = sides.names.map(
    (name) => 2 * Number(SAYS_EXPECTED.test(name)) - Number(SAYS_ACTUAL.test(name)),
  );
  const isReversed = secondRank > firstRank;
  const [expected, actual] = isReversed ? [sides.second, sides.first] : [sides.first, sides.second];
  const file = sides.names[isReversed ? 1 : 0];
  const firstOf = (side: string[]): Phrase => trusted(side.length > 0 ? code(side.find(Boolean) ?? '') : 'nothing');
  return {
    message: say`the output differs: expected ${firstOf(expected)} and got ${firstOf(actual)}`,
    isOwnMessage: true,
    at: Math.max(0, sides.at - 2),
    locations: file && SAYS_EXPECTED.test(file) && /[./]|^\S+$/.test(file) ? [{ file }] : [],
    expected: expected.join('\n') || undefined,
    actual: actual.join('\n') || undefined,
  };
};
