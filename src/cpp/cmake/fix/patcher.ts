import { structuredPatch } from 'diff';
import type { Fix, LineEdit } from '../../../model/finding.ts';
import type { BuildGraph } from '../graph/build-graph.ts';
import type { ProjectFiles } from '../project-files.ts';
import { applyInsertions, type Insertion } from './insertions.ts';

/** Edits CMake files in memory, and keeps an edit only if evaluating the result shows that it works. */
export class Patcher {
  #edited = new Map<string, string>();
  #files: ProjectFiles;

  constructor(
    private readonly original: ProjectFiles,
    public graph: BuildGraph,
    private readonly evaluate: (files: ProjectFiles) => BuildGraph,
  ) {
    this.#files = original;
  }

  textAt(file: string): string {
    return this.#files.textAt(file) ?? '';
  }

  /** Keeps the first of the candidates that works. Each is a set of insertions into one file. */
  tryEach(candidates: Iterable<Insertion[]>, works: (graph: BuildGraph) => boolean): boolean {
    for (const insertions of candidates) {
      const file = insertions[0]?.file;
      // A patch is text, so it cannot carry bytes that are not UTF-8.
      if (file === undefined || this.textAt(file).includes('\ufffd')) continue;
      const edited = new Map(this.#edited).set(file, applyInsertions(this.textAt(file), insertions));
      const files = this.original.withEdits(edited);
      const graph = this.evaluate(files);
      if (graph.facts.problems.length > this.graph.facts.problems.length || !works(graph)) continue;
      [this.#edited, this.#files, this.graph] = [edited, files, graph];
      return true;
    }
    return false;
  }

  result(): Pick<Fix, 'patch' | 'edits'> {
    const files = [...this.#edited].map(([file, after]) => ({ file, before: this.original.textAt(file) ?? '', after }));
    if (files.length === 0) return {};
    return {
      patch: files.map(({ file, before, after }) => unifiedDiff(file, before, after)).join(''),
      edits: files.flatMap(({ file, before, after }) => lineEdits(file, before, after)),
    };
  }
}

const quotedPath = (path: string): string => (/["\\\x00-\x1f]/.test(path) ? JSON.stringify(path) : path);

function unifiedDiff(file: string, before: string, after: string): string {
  const [from, to] = [quotedPath(`a/${file}`), quotedPath(`b/${file}`)];
  const hunks = structuredPatch(file, file, before, after, '', '', { context: 3 }).hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return [`diff --git ${from} ${to}`, `--- ${from}`, `+++ ${to}`, ...hunks, ''].join('\n');
}

/** The same edits as replacements of single lines, which is what a review suggestion is. */
function lineEdits(file: string, before: string, after: string): LineEdit[] {
  const lines = before.split(/\r?\n/);
  return structuredPatch(file, file, before, after, '', '', { context: 0 }).hunks.map((hunk) => {
    const added = hunk.lines.filter((line) => line.startsWith('+')).map((line) => line.slice(1).replace(/\r$/, ''));
    const line = hunk.oldLines > 0 ? hunk.oldStart : Math.max(1, hunk.oldStart - 1);
    const anchor = lines[line - 1] ?? '';
    return { file, line, before: anchor, after: (hunk.oldLines > 0 ? added : [anchor, ...added]).join('\n') };
  });
}
