import type { ChangedFile, DiffLine, Hunk } from '../model/change.ts';
import { identifiersIn } from '../text/plain.ts';

/** What a change does to a C or C++ file once comments and spacing are set aside. */
export interface CodeEdit {
  file: ChangedFile;
  /** Lines that add or remove code, with their comments taken out. */
  lines: DiffLine[];
  /** Names on added lines that no removed line has: what the file newly refers to. */
  newNames: Set<string>;
  lostNames: Set<string>;
  /** The change is not shown line by line, so it may do anything. */
  opaque: boolean;
}

/** Undefined where only comments or spacing change. */
export function codeEditOf(file: ChangedFile): CodeEdit | undefined {
  const results = (file.hunks ?? []).map(editedCode);
  const lines = results.flatMap((result) => result.lines);
  const opaque = !file.hunks || results.some((result) => result.spillsOver);
  if (lines.length === 0 && !opaque && file.status === 'modified') return undefined;
  const names = (kind: string): Set<string> =>
    new Set(lines.filter((line) => line.kind === kind).flatMap((line) => identifiersIn(line.text)));
  const [added, removed] = [names('+'), names('-')];
  const without = (all: Set<string>, others: Set<string>): Set<string> =>
    new Set([...all].filter((name) => !others.has(name)));
  return { file, lines, newNames: without(added, removed), lostNames: without(removed, added), opaque };
}

function editedCode(hunk: Hunk): { lines: DiffLine[]; spillsOver: boolean } {
  const before = codeOf(hunk.lines.filter((line) => line.kind !== '+'));
  const after = codeOf(hunk.lines.filter((line) => line.kind !== '-'));
  const spillsOver = before.endsInComment !== after.endsInComment;
  if ([...before.code.values()].join('\n') === [...after.code.values()].join('\n')) return { lines: [], spillsOver };
  const lines: DiffLine[] = [];
  for (const line of hunk.lines) {
    const [oldCode, newCode] = [before.code.get(line), after.code.get(line)];
    // An unchanged line counts too when the change comments it out, or back in.
    if (oldCode === newCode) continue;
    if (oldCode) lines.push({ ...line, kind: '-', text: oldCode });
    if (newCode) lines.push({ ...line, kind: '+', text: newCode });
  }
  return { lines, spillsOver };
}

function codeOf(lines: DiffLine[]): { code: Map<DiffLine, string>; endsInComment: boolean } {
  const code = new Map<DiffLine, string>();
  let state: 'code' | 'block' | 'line' = startsInComment(lines) ? 'block' : 'code';
  for (const line of lines) {
    const { text } = line;
    let kept = '';
    let quote = '';
    for (let at = 0; at < text.length && state !== 'line'; at++) {
      const pair = text.slice(at, at + 2);
      if (state === 'block') {
        if (pair === '*/') [state, at, kept] = ['code', at + 1, `${kept} `];
      } else if (!quote && (pair === '//' || pair === '/*')) {
        [state, at] = [pair === '//' ? 'line' : 'block', at + 1];
      } else if (quote && text[at] === '\\') {
        [kept, at] = [kept + pair, at + 1];
      } else {
        const char = text.charAt(at);
        if (char === quote) quote = '';
        else if (!quote && (char === '"' || char === "'")) quote = char;
        kept += char;
      }
    }
    if (state === 'line' && !text.endsWith('\\')) state = 'code';
    if (kept.trim()) code.set(line, kept.trim());
  }
  return { code, endsInComment: state !== 'code' };
}

/** A hunk may open inside a ` * `-style comment that began above it. */
function startsInComment(lines: DiffLine[]): boolean {
  const end = lines.findIndex((line) => line.text.includes('*/'));
  const opening = end < 0 ? lines : lines.slice(0, end + 1);
  return (
    opening.length > 0 &&
    opening.every((line) => /^\s*\*(?:\s|\/|$)/.test(line.text) && !line.text.trimEnd().endsWith(';'))
  );
}
