import { closesCycle, nameAsDeclared } from './add-link.ts';
import { insertCommand } from './insertions.ts';
import type { Patcher } from './patcher.ts';

/** Makes one target wait for another. Returns whether that worked. */
export function addDependency(patcher: Patcher, name: string, generator: string): boolean {
  const target = patcher.graph.targets.get(name);
  if (!target || closesCycle(patcher.graph, name, generator)) return false;
  const insertion = insertCommand(patcher.textAt(target.site.file), target.site, 'add_dependencies', [
    nameAsDeclared(target),
    generator,
  ]);
  return patcher.tryEach(
    [[insertion]],
    (graph) => graph.targets.get(name)?.dependencies.some((dependency) => dependency.name === generator) ?? false,
  );
}
