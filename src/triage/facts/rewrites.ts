// Edited lines that say what the file said before: they are only spaced, quoted or broken differently.
import type { ChangedFile, DiffLine, Hunk } from '../../model/change.ts';
import { cached } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';

const TOKEN = /"(?:[^"\\]|\\.){0,1000}"|'(?:[^'\\]|\\.){0,1000}'|\w+|\S/g;
const QUOTES_ARE_ALIKE = /\.(?:pyi?|[cm]?[jt]sx?|vue|rb|ya?ml|toml)$/;
/** The most lines that a formatter is taken to join, or to make out of one. */
const LONGEST_RUN = 12;

export function tokensOf(text: string, path: string): string[] {
  const tokens = text.slice(0, 5000).match(TOKEN) ?? [];
  return QUOTES_ARE_ALIKE.test(path) ? tokens.map((token) => token.replace(/^'(.*)'$/, '"$1"')) : tokens;
}

const spelled = (text: string, path: string): string => (text.length > 5000 ? text : tokensOf(text, path).join(' '));
/** A formatter adds a comma before a closing bracket. */
const joined = (lines: string[]): string => lines.join(' ').replace(/ ,(?= [)\]}])/g, '');

function rewrittenIn(hunk: Hunk, path: string): DiffLine[] {
  const runsOf = (kind: '+' | '-'): Map<string, DiffLine[]> => {
    const lines = hunk.lines.filter((line) => line.kind === kind && line.text.trim() !== '');
    const texts = lines.map(({ text }) => spelled(text, path));
    // To compare every run of lines in a large hunk would take too long.
    const longest = lines.length > 2000 ? 1 : LONGEST_RUN;
    const runs = new Map<string, DiffLine[]>();
    for (let first = 0; first < lines.length; first++)
      for (let end = first + 1; end <= Math.min(lines.length, first + longest); end++)
        cached(runs, joined(texts.slice(first, end)), () => []).push(...lines.slice(first, end));
    return runs;
  };
  const removed = runsOf('-');
  if (removed.size === 0) return [];
  return [...runsOf('+')].flatMap(([text, lines]) => removed.get(text)?.concat(lines) ?? []);
}

const keyOf = ({ kind, oldLine, newLine }: DiffLine): number => (kind === '+' ? newLine : -oldLine);

const hunksByLine = memoize(({ hunks = [] }: ChangedFile): Map<number, Hunk[]> => {
  const byLine = new Map<number, Hunk[]>();
  for (const hunk of hunks) {
    const own = [hunk];
    // The patches of a series may edit lines of the same number.
    for (const line of hunk.lines)
      if (line.kind !== ' ') byLine.set(keyOf(line), byLine.get(keyOf(line))?.concat(own) ?? own);
  }
  return byLine;
});

const rewrittenKeys = memoize((hunk: Hunk, path: string) => new Set(rewrittenIn(hunk, path).map(keyOf)));

/** Whether the other side of the line's hunk says the same. The line may be a copy, with its comments taken out. */
export const isRewritten = (file: ChangedFile, line: DiffLine): boolean =>
  (hunksByLine(file).get(keyOf(line)) ?? []).some((hunk) => rewrittenKeys(hunk, file.path).has(keyOf(line)));
