// Where the symbolic links of one commit lead.
import { posix } from 'node:path';
import { memoize } from './memoize.ts';
import { folderOf, foldersAbove } from './text/paths.ts';
import type { Tree } from './tree.ts';

const MOST_LINKS_FOLLOWED = 16;

const textsOfLinks = memoize((tree: Tree) => new Map(tree.read(tree.symlinks.keys())));

/** Outside the repository, the result is absolute or starts with `..`. Undefined where a link cannot be read. */
export function followLinks(tree: Tree, start: string): string | undefined {
  let path = start;
  for (let hops = 0; hops < MOST_LINKS_FOLLOWED && !tree.files.has(path); hops++) {
    const link = [path, ...foldersAbove(path)].find((each) => tree.symlinks.has(each));
    if (link === undefined) break;
    const text = textsOfLinks(tree).get(link)?.toString();
    if (text === undefined) return undefined;
    path = posix.join(text.startsWith('/') ? '' : folderOf(link), text, path.slice(link.length));
    path = path.replace(/^\.\/?$|(?<=.)\/$/, '');
  }
  return path;
}

/** The links that stay inside the repository. An empty destination is its top folder. */
export const linksIn = memoize((tree: Tree): { link: string; destination: string }[] =>
  [...tree.symlinks.keys()].flatMap((link) => {
    const destination = followLinks(tree, link);
    return destination === undefined || /^(?:\/|\.\.(?:\/|$))/.test(destination) ? [] : { link, destination };
  }),
);
