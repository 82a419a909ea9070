// The folders in which any target of a build may look for a header.
import { posix } from 'node:path';
import { openEndingOf } from '../cmake/graph/choices.ts';
import { FROM_MACHINE, isUnknown } from '../cmake/language/value.ts';
import { SOURCE_ROOT } from '../cmake/project-files.ts';
import { folderOf } from '../text/paths.ts';
import type { BuildGraph } from './graph.ts';

const SETS_A_FOLDER =
  /include_directories|INCLUDE_DIRECTORIES|(?:^|[\s;"])[-/](?:I|isystem|idirafter|external:I)|BASE_DIRS/;

/**
 * A project may hold files named like standard headers that nothing is built with, as LLVM does. So `<name>` leads only to
 * a folder that the build names. Any other include leads to every file that ends in its name.
 */
export class SearchPath {
  readonly #folders = new Set<string>();
  #isUnknown = false;

  constructor(graph: BuildGraph) {
    for (const { type, folder } of graph.targets.values())
      if (type !== 'custom') this.#folders.add(posix.join(SOURCE_ROOT, folder));
    for (const [effect, { type, folder }] of graph.effects) {
      const text = type === 'custom' ? '' : graph.facts.choices.wordsOf(effect.text).join(' ');
      if (SETS_A_FOLDER.test(text)) this.#add(text, [folder, folderOf(effect.site.file)]);
    }
  }

  /** `file` is in the repository, or absolute for a generated one. */
  leadsTo(name: string, isQuoted: boolean, file: string): boolean {
    if (isQuoted || this.#isUnknown || /^(?!sys\/).*\//.test(name)) return true;
    const path = posix.resolve(SOURCE_ROOT, file);
    return this.#folders.has(path.slice(0, -name.length - 1)) || !path.endsWith(`/${name}`);
  }

  #add(text: string, bases: string[]): void {
    for (const word of text.split(/[\s;"<>,]+|\?\w{0,7}|\w{1,40}:|[-/](?:isystem|idirafter)|(?<!\w)-I/)) {
      if (word.startsWith(SOURCE_ROOT) ? isUnknown(word) : openEndingOf(word) !== undefined) this.#isUnknown = true;
      else if (!word.startsWith(FROM_MACHINE))
        for (const base of bases) this.#folders.add(posix.resolve(SOURCE_ROOT, base, word));
    }
  }
}
