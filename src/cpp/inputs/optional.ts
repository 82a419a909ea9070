// What a target may also be made from, where CI sets an option that its log does not show.
import { posix } from 'node:path';
import { addTo, groupBy } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import { optionsAround } from '../changes/cmake-changes.ts';
import { openEndingOf } from '../cmake/graph/choices.ts';
import type { Target } from '../cmake/graph/model.ts';
import type { Command } from '../cmake/language/parser.ts';
import { isUnknown, UNKNOWN } from '../cmake/language/value.ts';
import type { Build } from '../project/build.ts';

const DECLARED_LIBRARY = /\badd_\w{0,40}library\s{0,9}\(\s{0,40}([\w:.+-]{1,200})/gi;

/** Reads the words of the commands that did not run, without evaluating them. */
export class OptionalParts {
  /** By the target that a command names first, or by its file where it only fills a variable. */
  readonly #skipped: Map<string, Command[]>;
  readonly #declaredIn = new Map<string, string[]>();

  constructor(private readonly build: Build) {
    const { entered, executed } = build.head.facts;
    const files = build.project.files('head');
    const skipped = [...entered]
      .flatMap((file) => files.scriptAt(file)?.commands ?? [])
      .filter((command) => !executed.has(command) && /^(?:set|list|target_\w+)$/.test(command.name))
      .filter((command) => optionsAround(build, command).length > 0);
    this.#skipped = groupBy(skipped, ({ name, tokens, file }) =>
      name.startsWith('target_') && !tokens[0]?.text.includes('$') ? (tokens[0]?.text ?? '') : file,
    );
    for (const path of files.scriptPaths) {
      const text = entered.has(path) ? undefined : files.textAt(path);
      for (const [, name = ''] of text?.matchAll(DECLARED_LIBRARY) ?? []) addTo(this.#declaredIn, name, folderOf(path));
    }
  }

  /** `folders` hold libraries that it may link, and whose CMake code was not run. */
  of(target: Target): { sources: string[]; targets: Target[]; folders: string[] } {
    const { head, project } = this.build;
    const words = [target.name, target.site.file]
      .flatMap((key) => this.#skipped.get(key) ?? [])
      .flatMap(({ tokens, file }) => tokens.slice(1).map(({ text }) => ({ text, folder: folderOf(file) })));
    const links = [...target.links.map(({ name }) => name), ...words.map(({ text }) => text)];
    return {
      sources: words
        .map(({ text, folder }) => posix.join(folder, text.replace(/^\$\{\w+\}\//, '')))
        .filter((path) => project.snapshots.head.files.has(path)),
      targets: [
        ...words.flatMap(({ text }) => head.find(text) ?? []),
        ...[...target.links, ...target.objectsOf].flatMap(({ name }) => (isUnknown(name) ? this.#fitting(name) : [])),
      ].filter(({ type }) => type !== 'executable'),
      folders: links.filter((name) => !head.find(name)).flatMap((name) => this.#declaredIn.get(name) ?? []),
    };
  }

  /** The targets that a name may stand for, where it is not wholly known. */
  #fitting(name: string): Target[] {
    const { head } = this.build;
    return head.facts.choices.wordsOf(name).flatMap((word) => {
      const [start = ''] = word.split(UNKNOWN, 1);
      const ending = openEndingOf(word);
      if (ending === undefined) return head.find(word) ?? [];
      const fits = (each: string): boolean => each.startsWith(start) && each.endsWith(ending);
      return [...head.targets.values()].filter(
        ({ type, name, aliases }) => type !== 'custom' && [name, ...aliases].some(fits),
      );
    });
  }
}
