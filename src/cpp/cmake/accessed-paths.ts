import { type Change, pathsOf } from '../../model/change.ts';
import { cached } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import type { Folders } from './folders.ts';

/** What evaluations have looked at in a tree. They would go the same way in any tree that agrees on it. */
export class AccessedPaths {
  /** Paths of which it mattered whether they exist. */
  readonly asked = new Set<string>();
  /** Files whose content was used. */
  readonly opened = new Set<string>();
  /** Folders whose files were listed, at any depth. */
  readonly listed = new Set<string>();

  /** `change` lies between the tree that was evaluated and the other one. */
  isUntouchedBy(change: Change, own: Tree, other: Tree, folders: () => Folders): boolean {
    const known = new Map<string, boolean>();
    const keepsAFile = (folder: string): boolean =>
      cached(known, folder, () =>
        folders()
          .entriesOf(folder)
          .some((entry) => other.files.has(entry)),
      );
    const matters = (path: string): boolean => {
      if ([own, other].some(({ symlinks, submodules }) => symlinks.has(path) || submodules.has(path))) return true;
      if (own.files.has(path) && other.files.has(path)) return this.opened.has(path);
      if (this.asked.has(path)) return true;
      // A file that comes or goes may be listed, or may take its folders with it.
      let isFolderInBoth = false;
      for (let folder = folderOf(path); ; folder = folderOf(folder)) {
        isFolderInBoth ||= keepsAFile(folder);
        if (this.listed.has(folder) || (!isFolderInBoth && this.asked.has(folder))) return true;
        if (folder === '') return false;
      }
    };
    return change.gap === undefined && !change.files.flatMap(pathsOf).some(matters);
  }
}
