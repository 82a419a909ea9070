// The folders in which the targets of a build may look for a header.
import { posix } from 'node:path';
import { endsWithPath, folderOf } from '../../model/text/paths.ts';
import { effectsOn } from '../changes/settings.ts';
import { allEffectsIn, type BuildGraph } from '../cmake/graph/build-graph.ts';
import { openEndingOf } from '../cmake/graph/choices.ts';
import type { Target } from '../cmake/graph/model.ts';
import { FROM_MACHINE, isUnknown } from '../cmake/language/value.ts';
import { repositoryPath, SOURCE_ROOT } from '../cmake/project-files.ts';

const SETS_A_FOLDER =
  /include_directories|INCLUDE_DIRECTORIES|(?:^|[\s;"])[-/](?:I|isystem|idirafter|external:I)|BASE_DIRS/;

/**
 * A project may hold files named like standard headers that nothing is built with, as LLVM does. So `<name>` leads only to
 * a folder that the build names. Any other include leads to every file that ends in its name.
 */
export class SearchPath {
  readonly #folders = new Set<string>();
  #isUnknown = false;

  /** `given` are the folders in the job's own flags. Without `targets`, it is the path of any target. */
  constructor(
    graph: BuildGraph,
    private readonly given: string[],
    targets?: Target[],
  ) {
    for (const { type, folder } of targets ?? graph.targets.values())
      if (type !== 'custom') this.#folders.add(posix.join(SOURCE_ROOT, folder));
    const own = targets && new Set(targets.flatMap(({ name }) => effectsOn(graph, name)));
    for (const [effect, { type, folder }] of allEffectsIn(graph)) {
      if (type === 'custom' || own?.has(effect) === false) continue;
      const text = graph.facts.choices.wordsOf(effect.text).join(' ');
      if (SETS_A_FOLDER.test(text)) this.#add(text, [folder, folderOf(effect.site.file)]);
    }
  }

  /** `file` is in the repository, or absolute for a generated one. */
  leadsTo(name: string, isQuoted: boolean, file: string): boolean {
    if (isQuoted || /^(?!sys\/).*\//.test(name)) return true;
    const path = posix.resolve(SOURCE_ROOT, file);
    return !path.endsWith(`/${name}`) || this.#has(path.slice(0, -name.length - 1));
  }

  /** The names by which `#include <name>` may find a file of the repository. */
  namesOf(file: string): string[] {
    const segments = file.split('/');
    return segments.flatMap((_, at) =>
      this.#has(posix.join(SOURCE_ROOT, ...segments.slice(0, at))) ? [segments.slice(at).join('/')] : [],
    );
  }

  #has(absolute: string): boolean {
    if (this.#isUnknown || this.#folders.has(absolute)) return true;
    const folder = repositoryPath(absolute);
    return folder !== undefined && this.given.some((each) => endsWithPath(each, folder || '.'));
  }

  #add(text: string, bases: string[]): void {
    for (const word of text.split(/[\s;"<>,]+|\?\w{0,7}|\w{1,40}:|[-/](?:isystem|idirafter)|(?<!\w)-I/)) {
      if (word.startsWith(SOURCE_ROOT) ? isUnknown(word) : openEndingOf(word) !== undefined) this.#isUnknown = true;
      else if (!word.startsWith(FROM_MACHINE))
        for (const base of bases) this.#folders.add(posix.resolve(SOURCE_ROOT, base, word));
    }
  }
}
