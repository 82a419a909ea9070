import { parsePatch, type StructuredPatch } from 'diff';
import { type Change, type ChangedFile, type DiffLine, type Hunk, unknownChange } from '../model/change.ts';
import { InputError, messageOf } from '../model/errors.ts';
import { withoutEscapes } from '../text/plain.ts';
import { own, type Prose, say } from '../text/prose.ts';

const NO_FILE = '/dev/null';
const FILE_HEADER = /^([ \t>]{0,40})(?:diff --git |--- \S)/m;

/** Reads a unified diff, bare or inside a mail, a patch series or a quoted paste. */
export function parseDiff(text: string): Change {
  if (text.trim() === '') return unknownChange(say`the diff is empty`);
  const diff = unquoted(withoutEscapes(text));
  const headings = headingsOf(diff);
  const files = new Map<string, ChangedFile>();
  let gap: Prose | undefined;
  for (const patch of patchesOf(diff)) {
    if (patch.oldFileName === undefined && patch.hunks.length === 0) continue;
    const file = toChangedFile(patch, hunksOf(patch, headings));
    if (patch.hunks.length === 0 && file.status === 'modified' && !patch.isBinary && !patch.newMode) {
      gap = say`the diff stops after the header of ${file.path}`;
    }
    files.set(file.path, combined(files.get(file.path), file));
  }
  if (files.size === 0)
    throw new InputError('it is not a unified diff: no "diff --git" or "---"/"+++" header was found');
  const announced = Number(/^ (\d+) files? changed/m.exec(diff)?.[1] ?? 0);
  if (announced > files.size) gap = say`the diff announces ${announced} files and holds ${files.size}`;
  return { files: [...files.values()], gap: gap && own(gap) };
}

/** Reads the hunks of one file, as GitHub's API gives them. Undefined where they are cut short. */
export function parseHunks(patch: string): Hunk[] | undefined {
  try {
    const headings = headingsOf(patch);
    return parsePatch(`${patch.replaceAll('\r\n', '\n')}\n`).flatMap((file) => hunksOf(file, headings));
  } catch {
    return undefined;
  }
}

function patchesOf(diff: string): StructuredPatch[] {
  try {
    // Editors leave spaces on blank lines, and mail programs strip the one after the signature's separator.
    return parsePatch(diff.replace(/^ +$/gm, '').replace(/^--\n(?=\d+\.\d+)/gm, '-- \n'));
  } catch (error) {
    throw new InputError(`the diff is damaged or cut short (${messageOf(error)})`);
  }
}

function unquoted(text: string): string {
  const prefix = FILE_HEADER.exec(text)?.[1] ?? '';
  if (prefix === '') return text;
  return text
    .split('\n')
    .map((line) => (line.startsWith(prefix.trimEnd()) ? line.slice(prefix.length) : line))
    .join('\n');
}

/** The library drops what follows a hunk's range, so it is collected here, in order. */
function headingsOf(diff: string): Iterator<string, undefined> {
  return (diff.match(/^@@\s.*/gm) ?? []).map((line) => line.split('@@')[2]?.trim() ?? '').values();
}

function hunksOf(patch: StructuredPatch, headings: Iterator<string, undefined>): Hunk[] {
  return patch.hunks.map((hunk) => {
    let oldLine = hunk.oldStart;
    let newLine = hunk.newStart;
    const lines: DiffLine[] = [];
    for (const line of hunk.lines) {
      if (line.startsWith('\\')) continue;
      const kind = (line[0] ?? ' ') as DiffLine['kind'];
      lines.push({ kind, text: line.slice(1), oldLine, newLine });
      if (kind !== '+') oldLine++;
      if (kind !== '-') newLine++;
    }
    return { heading: headings.next().value ?? '', lines };
  });
}

function toChangedFile(patch: StructuredPatch, hunks: Hunk[]): ChangedFile {
  const { oldFileName, newFileName } = patch;
  if (!oldFileName || !newFileName) throw new InputError('the diff has a hunk with no file header above it');
  const prefixed = [oldFileName, newFileName].every((name) => name === NO_FILE || /^[abciow]\//.test(name));
  const strip = (name: string): string => (prefixed ? name.slice(2) : name);
  const path = strip(newFileName === NO_FILE ? oldFileName : newFileName);
  const oldPath = oldFileName === NO_FILE || patch.isCopy ? path : strip(oldFileName);
  let status: ChangedFile['status'] = path === oldPath ? 'modified' : 'renamed';
  if (patch.isCreate || patch.isCopy || oldFileName === NO_FILE) status = 'added';
  if (patch.isDelete || newFileName === NO_FILE) status = 'removed';
  const hidden = patch.isBinary || (hunks.length === 0 && status === 'modified');
  return { path, oldPath, status, hunks: hidden ? undefined : hunks };
}

/** A series may edit one file in several patches. */
function combined(earlier: ChangedFile | undefined, later: ChangedFile): ChangedFile {
  if (!earlier) return later;
  const hunks = earlier.hunks && later.hunks && [...earlier.hunks, ...later.hunks];
  return { ...earlier, status: later.status === 'modified' ? earlier.status : later.status, hunks };
}
