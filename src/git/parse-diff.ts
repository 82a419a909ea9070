import { parsePatch, type StructuredPatch } from 'diff';
import type { Change, ChangedFile, DiffLine, Hunk } from '../model/change.ts';
import { InputError, messageOf } from '../model/errors.ts';
import { withoutEscapes } from '../model/text/plain.ts';
import { say, trusted } from '../model/text/prose.ts';
import { gapIn, tellsOfOmission } from './diff-gaps.ts';

const NO_FILE = '/dev/null';
/** The time that `diff -N` gives to a file which one side lacks, in any time zone. */
const EPOCH = /^19(?:70-01-01|69-12-31) \d\d:\d\d:00/;
const FILE_HEADER = /^([ \t>]{0,40})(?:diff --git |--- \S)/m;

/** Reads unified diffs as one change. Each may be bare, or inside a mail, a patch series or a quoted paste. */
export function parseDiff(...texts: string[]): Change {
  const diffs = texts.map(cleaned);
  const files = new Map<string, ChangedFile>();
  for (const file of diffs.flatMap(filesIn)) files.set(file.path, combined(files.get(file.path), file));
  const gap = diffs.some((diff) => diff.trim() === '')
    ? say`${trusted(diffs.length > 1 ? 'one diff' : 'the diff')} is empty`
    : gapIn(diffs);
  return { files: [...files.values()], gap: gap && trusted(gap) };
}

/** Editors leave spaces on blank lines, and mail programs strip the one after the signature's separator. */
const cleaned = (text: string): string =>
  unquoted(withoutEscapes(text))
    .replace(/^ +$/gm, '')
    .replace(/^--\n(?=\d+\.\d+)/gm, '-- \n')
    // The library knows only this form of a binary file, and only these prefixes in git's header.
    .replace(/^GIT binary patch$/gm, 'Binary files differ')
    .replace(/^diff --git (?:[ciow]\/)?([^"\n]{1,1000}) (?:[ciow]\/)?\1$/gm, 'diff --git a/$1 b/$1');

function filesIn(diff: string): ChangedFile[] {
  const headings = headingsOf(diff);
  const files = patchesOf(diff)
    .filter((patch) => patch.isGit || patch.oldFileName !== undefined || patch.hunks.length > 0)
    .map((patch) => toChangedFile(patch, hunksOf(patch, headings)));
  if (files.length === 0 && diff.trim() !== '' && !tellsOfOmission(diff))
    throw new InputError('it is not a unified diff: no "diff --git" or "---"/"+++" header was found');
  return files;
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
    return parsePatch(diff);
  } catch (error) {
    throw new InputError(`the diff is damaged or cut short (${messageOf(error)})`);
  }
}

function unquoted(text: string): string {
  const prefix = FILE_HEADER.exec(text)?.[1] ?? '';
  if (prefix === '') return text;
  const lines = text.split('\n');
  return lines.map((line) => (line.startsWith(prefix.trimEnd()) ? line.slice(prefix.length) : line)).join('\n');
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
  if (!oldFileName || !newFileName) throw new InputError('the diff has a part that does not name its file');
  const prefixed = [oldFileName, newFileName].every((name) => name === NO_FILE || /^[abciow]\//.test(name));
  const strip = (name: string): string => (prefixed ? name.slice(2) : name);
  let path = strip(newFileName === NO_FILE ? oldFileName : newFileName);
  let oldPath = oldFileName === NO_FILE || patch.isCopy ? path : strip(oldFileName);
  if (!patch.isRename) oldPath = path = sharedEnd(oldPath, path);
  const lacks = (name: string, header = '', kind: string): boolean =>
    name === NO_FILE || (EPOCH.test(header) && hunks.every(({ lines }) => lines.every((line) => line.kind === kind)));
  let status: ChangedFile['status'] = path === oldPath ? 'modified' : 'renamed';
  if (patch.isCreate || patch.isCopy || lacks(oldFileName, patch.oldHeader, '+')) status = 'added';
  if (patch.isDelete || lacks(newFileName, patch.newHeader, '-')) status = 'removed';
  const changesMode = patch.oldMode !== undefined && patch.newMode !== undefined;
  const hidden = patch.isBinary || (hunks.length === 0 && (status === 'modified' || changesMode));
  return { path, oldPath, status, hunks: hidden ? undefined : hunks, newMode: changesMode ? patch.newMode : undefined };
}

/** Without git's "rename", two names are copies of one file, as `old/lib/a.c` and `new/lib/a.c`, or `a.c.orig` and `a.c`. */
function sharedEnd(oldPath: string, path: string): string {
  const [before, after] = [oldPath.split('/'), path.split('/')];
  let shared = 0;
  while (shared < after.length && before.at(-1 - shared) === after.at(-1 - shared)) shared++;
  return shared === 0 ? path : after.slice(-shared).join('/');
}

/** A series may edit one file in several patches. */
function combined(earlier: ChangedFile | undefined, later: ChangedFile): ChangedFile {
  if (!earlier) return later;
  const hunks = earlier.hunks && later.hunks && [...earlier.hunks, ...later.hunks];
  const status = later.status === 'modified' ? earlier.status : later.status;
  return { ...earlier, status, hunks, newMode: later.newMode ?? earlier.newMode };
}
