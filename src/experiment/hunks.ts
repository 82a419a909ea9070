// Splits a change into hunks, and makes a commit of any of them.
import { type ChangedFile, type DiffLine, pathsOf } from '../model/change.ts';
import { groupBy } from '../model/collections.ts';
import type { GuiltyHunk } from '../model/observation.ts';
import { shorten } from '../model/text/plain.ts';
import type { Checkout } from './work-tree/checkout.ts';

/** Edited lines with no unchanged line between them, or a file that cannot be split. */
export interface Hunk {
  file: ChangedFile;
  lines: DiffLine[];
}

const MOST_DIFF_LINES = 20;

export function hunksOf(file: ChangedFile): Hunk[] {
  const runs: DiffLine[][] = [];
  for (const { lines } of file.hunks ?? [])
    for (const [at, line] of lines.entries()) {
      if (line.kind === ' ') continue;
      if (at === 0 || lines[at - 1]?.kind === ' ') runs.push([]);
      runs.at(-1)?.push(line);
    }
  return file.status === 'modified' && runs.length > 0
    ? runs.map((lines) => ({ file, lines }))
    : [{ file, lines: runs.flat() }];
}

const ofKind = ({ lines }: Hunk, kind: '+' | '-'): DiffLine[] => lines.filter((line) => line.kind === kind);

/** The base with these hunks. Lines are copied as bytes, so their encoding and their ends stay. */
export function commitOf(chosen: Hunk[], base: string, checkout: Checkout): string {
  const edits = new Map<string, Buffer | null | { from: string }>();
  for (const [file, hunks] of groupBy(chosen, (hunk) => hunk.file)) {
    if (hunks.length === hunksOf(file).length) {
      for (const path of pathsOf(file))
        edits.set(path, path === file.path && file.status !== 'removed' ? { from: checkout.head } : null);
      continue;
    }
    const [before = [], after = []] = [base, checkout.head].map((commit) =>
      checkout
        .contentOf(commit, file.path)
        ?.toString('latin1')
        .split(/(?<=\n)/),
    );
    const startOf = ({ lines }: Hunk): number => (lines[0]?.oldLine ?? 1) - 1;
    let lines = before;
    for (const hunk of hunks.toSorted((a, b) => startOf(b) - startOf(a))) {
      const added = ofKind(hunk, '+').map(({ newLine }) => after[newLine - 1] ?? '');
      lines = [...lines.slice(0, startOf(hunk)), ...added, ...lines.slice(startOf(hunk) + ofKind(hunk, '-').length)];
    }
    edits.set(file.path, Buffer.from(lines.join(''), 'latin1'));
  }
  return checkout.commitWith(base, edits);
}

export function asGuilty(hunk: Hunk): GuiltyHunk {
  const { file, lines } = hunk;
  const added = ofKind(hunk, '+');
  const line = Math.max(1, (added[0] ?? lines[0])?.newLine ?? 1);
  const shown = lines.slice(0, MOST_DIFF_LINES).map(({ kind, text }) => kind + shorten(text, 200));
  if (lines.length > shown.length) shown.push(` … and ${lines.length - shown.length} more lines`);
  return { file: file.path, line, endLine: added.at(-1)?.newLine ?? line, diff: shown.join('\n') || undefined };
}
