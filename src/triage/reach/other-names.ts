// A symbolic link gives a file another name, and a build may know it by that name alone.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { linksIn } from '../../model/symlinks.ts';
import { isWithin } from '../../model/text/paths.ts';
import { Facts } from '../facts/facts.ts';

/** The file's paths at both commits, and those that lead to them through a link. */
export function namesOf({ repository }: Facts, file: ChangedFile): string[] {
  const links = repository ? linksIn(repository.snapshots.head) : [];
  return pathsOf(file).flatMap((path) => [
    path,
    ...links
      .filter(({ destination }) => destination !== '' && isWithin(path, destination))
      .map(({ link, destination }) => link + path.slice(destination.length)),
  ]);
}
