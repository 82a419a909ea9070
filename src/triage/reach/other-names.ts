// A symbolic link gives a file another name, and a build may know it by that name alone.
import { repositoryPath } from '../../cpp/cmake/project-files.ts';
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { isWithin } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';

/** The file's paths at both commits, and those that lead to them through a link. */
export function namesOf(facts: Facts, file: ChangedFile): string[] {
  const { project } = facts;
  if (!project) return pathsOf(file);
  const links = facts.memo(namesOf, undefined, () =>
    [...project.snapshots.head.symlinks.keys()].flatMap((link) => {
      const files = project.files('head');
      const destination = repositoryPath(files.real(files.absolute(link)));
      return destination ? [{ link, destination }] : [];
    }),
  );
  return pathsOf(file).flatMap((path) => [
    path,
    ...links
      .filter(({ destination }) => isWithin(path, destination))
      .map(({ link, destination }) => link + path.slice(destination.length)),
  ]);
}
