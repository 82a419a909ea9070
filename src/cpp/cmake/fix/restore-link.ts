import { diffLines } from 'diff';
import type { BuildGraph } from '../graph/build-graph.ts';
import { isOutside } from '../graph/model.ts';
import { closesCycle, linkersOf } from './add-link.ts';
import type { Insertion } from './insertions.ts';
import type { Patcher } from './patcher.ts';

const MOST_DELETIONS_TRIED = 3;
const MOST_LINE_EDITS = 2000;

/**
 * Puts back a deletion that took a library from several targets, as in a function that they share: a link for each
 * target in the log would leave the build to stop at the next. Likewise for a library outside the project, whose link
 * may need the condition that it stood under. `before` has the base's text of each edited file.
 * Returns the targets that have the link again.
 */
export function restoreLink(
  patcher: Patcher,
  library: string,
  base: BuildGraph,
  before: Map<string, string>,
): string[] {
  const kept = linkersOf(patcher.graph, library);
  const lost = linkersOf(base, library).filter((name) => !kept.includes(name) && patcher.graph.targets.has(name));
  if (lost.length < (isOutside(base.targets.get(library)) ? 1 : 2)) return [];
  const { targets } = patcher.graph;
  const deletions = [...before].flatMap(([file, text]) => deletionsFrom(file, text, patcher.textAt(file)));
  const works = (graph: BuildGraph): boolean => {
    const linkers = linkersOf(graph, library);
    const isLinked = (name: string): boolean => linkers.includes(name) && !closesCycle(graph, name, library);
    return graph.targets.size === targets.size && lost.every(isLinked);
  };
  const candidates = deletions.slice(0, MOST_DELETIONS_TRIED).map((deletion) => [deletion]);
  return patcher.tryEach(candidates, works) ? lost : [];
}

/** The edits that only take text away, each as the insertion that undoes it. */
function deletionsFrom(file: string, text: string, now: string): Insertion[] {
  const parts = diffLines(text, now, { maxEditLength: MOST_LINE_EDITS }) ?? [];
  let offset = 0;
  return parts.flatMap(({ value, removed }, index) => {
    if (!removed) {
      offset += value.length;
      return [];
    }
    const next = parts[index + 1];
    const rest = next?.added ? next.value : '';
    let same = 0;
    while (same < rest.length && rest[same] === value[same]) same++;
    const deleted = value.slice(same, same + value.length - rest.length);
    const isDeletion = rest.slice(0, same) + deleted + rest.slice(same) === value;
    return isDeletion ? [{ file, offset: offset + same, text: deleted }] : [];
  });
}
