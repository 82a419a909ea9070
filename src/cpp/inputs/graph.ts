// The build graph as rules and reach see it. How CMake code becomes this graph is no concern of theirs.
export type { BuildGraph } from '../cmake/graph/build-graph.ts';
export { namesAlong, type Route } from '../cmake/graph/link-closure.ts';
export { isOutside, type Rule as Generator, type Source, spelledName, type Target } from '../cmake/graph/model.ts';
export type { EditedWord } from '../cmake/hunks.ts';
export { closesCycle } from '../cmake/fix/add-link.ts';
export { addSource } from '../cmake/fix/add-source.ts';
