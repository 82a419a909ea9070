// A symbolic link gives a file another name, and a build may know it by that name alone.
import { posix } from 'node:path';
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { memoize } from '../../model/memoize.ts';
import { folderOf, isWithin } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { Facts } from '../facts/facts.ts';

const MOST_LINKS_FOLLOWED = 16;

/** The file's paths at both commits, and those that lead to them through a link. */
export function namesOf({ repository }: Facts, file: ChangedFile): string[] {
  const links = repository ? linksIn(repository.snapshots.head) : [];
  return pathsOf(file).flatMap((path) => [
    path,
    ...links
      .filter(({ destination }) => isWithin(path, destination))
      .map(({ link, destination }) => link + path.slice(destination.length)),
  ]);
}

/** The links that lead to a file or folder inside the repository. */
const linksIn = memoize((tree: Tree): { link: string; destination: string }[] => {
  const written = new Map(Array.from(tree.read(tree.symlinks.keys()), ([link, text]) => [link, text.toString()]));
  return [...written.keys()].flatMap((start) => {
    let path = start;
    for (let hops = 0; hops < MOST_LINKS_FOLLOWED; hops++) {
      let link = path;
      while (link !== '' && !written.has(link)) link = folderOf(link);
      const text = written.get(link);
      if (text === undefined) break;
      if (posix.isAbsolute(text)) return [];
      path = posix.join(folderOf(link), text, path.slice(link.length)).replace(/\/$/, '');
    }
    return path === '.' || path.startsWith('..') ? [] : [{ link: start, destination: path }];
  });
});
