// Turns the diff that a log prints into a patch for the head, if it fits there.
import {
  applyPatch,
  createTwoFilesPatch,
  FILE_HEADERS_ONLY,
  formatPatch,
  parsePatch,
  type StructuredPatch,
} from 'diff';
import type { ChangedFile } from '../../../model/change.ts';
import type { Facts } from '../../facts/facts.ts';

/** The path in the repository of a file that a log names. */
export const repositoryPath = (facts: Facts, logged: string): string | undefined =>
  facts.repository?.fileNamed(logged) ?? facts.changedFile(logged)?.path;

/** With only a diff, the head is known just where the change's own hunks show it. */
function fitsHunks(file: ChangedFile | undefined, { hunks }: StructuredPatch): boolean {
  const shown = (file?.hunks ?? []).flatMap(({ lines }) => lines.filter(({ kind }) => kind !== '-'));
  const head = new Map(shown.map(({ newLine, text }) => [newLine, text]));
  return hunks.every(({ oldStart, lines }) => {
    const old = lines.filter((line) => /^[ -]/.test(line));
    const hasContext = lines.some((line) => line.startsWith(' '));
    return hasContext && old.every((line, index) => head.get(oldStart + index) === line.slice(1));
  });
}

function patchOfFile(facts: Facts, printed: StructuredPatch): string | undefined {
  const path = repositoryPath(facts, printed.oldFileName?.slice('a/'.length) ?? '');
  if (path === undefined) return undefined;
  const [oldFileName, newFileName] = [`a/${path}`, `b/${path}`];
  if (!facts.repository)
    return fitsHunks(facts.changedAt(path), printed)
      ? formatPatch(
          { ...printed, oldFileName, newFileName, oldHeader: undefined, newHeader: undefined },
          FILE_HEADERS_ONLY,
        )
      : undefined;
  // The file's own bytes, since a log shows neither its line endings nor its encoding.
  const [[, content] = []] = facts.repository.snapshots.head.read([path]);
  const before = content?.toString();
  const after = before === undefined ? false : applyPatch(before, printed, { autoConvertLineEndings: false });
  if (before === undefined || after === false) return undefined;
  return createTwoFilesPatch(oldFileName, newFileName, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

export function patchFor(facts: Facts, diff: string): string | undefined {
  // The runner prints three stars in place of a secret.
  if (/^\+.*(?<![*/])\*{3}(?![*/])/m.test(diff)) return undefined;
  const files = parsePatch(diff);
  const isRepeated = new Set(files.map(({ oldFileName }) => oldFileName)).size < files.length;
  const patches = files.map((printed) => patchOfFile(facts, printed));
  return isRepeated || patches.includes(undefined) ? undefined : patches.join('');
}
