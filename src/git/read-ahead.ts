// Which files to download before they are asked for. One more request costs more time than a few megabytes.
import { addTo, unique } from '../model/collections.ts';
import { isCode, isInTestFolder, isSource } from '../model/file-roles.ts';
import { folderOf, foldersAbove } from '../model/text/paths.ts';

const MOST_HEADERS = 3000;
const MOST_SIBLINGS = 200;

const isHeader = (path: string): boolean => isCode(path) && !isSource(path);
const extensionOf = (path: string): string => path.slice(path.lastIndexOf('.'));

export function likelyNext(wanted: string[], files: ReadonlyMap<string, unknown>): string[] {
  const paths = [...files.keys()];
  const others = wanted.filter((path) => !isHeader(path));
  return [...headersAround(wanted.filter(isHeader), paths), ...siblingsOf(others, paths)];
}

/** Includes are followed level by level, so a header brings those of the widest folder that is not too large. */
function headersAround(wanted: string[], paths: string[]): string[] {
  if (wanted.length === 0) return [];
  const below = new Map<string, string[]>();
  for (const path of paths.filter((each) => isHeader(each) && !isInTestFolder(each)))
    for (const folder of foldersAbove(path)) addTo(below, folder, path);
  const fits = (folder: string): boolean => (below.get(folder)?.length ?? 0) <= MOST_HEADERS;
  const folders = unique(wanted.flatMap((path) => foldersAbove(path).findLast(fits) ?? []));
  const groups = folders.map((folder) => below.get(folder) ?? []);
  return upTo(MOST_HEADERS, groups);
}

function siblingsOf(wanted: string[], paths: string[]): string[] {
  const keyOf = (path: string): string => `${folderOf(path)}\0${extensionOf(path)}`;
  const alike = new Map(wanted.map((path): [string, string[]] => [keyOf(path), []]));
  if (alike.size > 0) for (const path of paths) alike.get(keyOf(path))?.push(path);
  return upTo(MOST_SIBLINGS, [...alike.values()]);
}

/** Takes whole groups, in order, as long as they fit. */
function upTo(most: number, groups: string[][]): string[] {
  const taken: string[] = [];
  for (const group of groups) if (taken.length + group.length <= most) taken.push(...group);
  return taken;
}
