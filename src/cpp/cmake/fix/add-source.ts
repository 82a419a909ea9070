import { posix } from 'node:path';
import { best, unique } from '../../../model/collections.ts';
import { isSource } from '../../../model/file-roles.ts';
import { baseName, folderOf } from '../../../model/text/paths.ts';
import type { Source, Target } from '../graph/model.ts';
import { insertCommand, insertInList, type Insertion } from './insertions.ts';
import type { Patcher } from './patcher.ts';

/** Lists a source in a target, beside its neighbours. Returns whether a way was found. */
export function addSource(patcher: Patcher, name: string, path: string): boolean {
  const target = patcher.graph.targets.get(name);
  if (!target || !/^[\w./+-]+$/.test(path)) return false;
  return patcher.tryEach(candidates(patcher, target, path), (graph) =>
    graph.ownersOf(path).some((owner) => owner.target.name === name && !owner.source.possible),
  );
}

function* candidates(patcher: Patcher, target: Target, path: string): Iterable<Insertion[]> {
  const listed = target.sources.filter(
    ({ path: other, origin, possible }) =>
      isSource(other) && !possible && origin?.kind === 'unquoted' && origin.text.endsWith(baseName(other)),
  );
  // A list under a condition may be one platform's.
  const nearness = ({ path: other, origin }: Source): number =>
    2 * Number(folderOf(other) === folderOf(path)) + Number(!origin?.command.parent);
  const [neighbour] = best(listed, nearness);
  if (neighbour?.origin) {
    const { command, text } = neighbour.origin;
    const word =
      text.slice(0, -baseName(neighbour.path).length) + posix.relative(`/${folderOf(neighbour.path)}`, `/${path}`);
    const list = unique(listed.flatMap(({ origin }) => (origin?.command === command ? [origin] : [])));
    yield [insertInList(patcher.textAt(command.file), list, word)];
  }
  const relative = posix.relative(`/${target.folder}`, `/${path}`);
  yield [insertCommand(patcher.textAt(target.site.file), target, 'target_sources', ['PRIVATE', relative])];
}
