// The files that a word of a command may name, where the evaluation does not know all of that word.
import { unique } from '../../model/collections.ts';
import { folderOf, withoutLeadingDots } from '../../model/text/paths.ts';
import { openEndingOf } from '../cmake/graph/choices.ts';
import { FROM_MACHINE, UNKNOWN } from '../cmake/language/value.ts';
import { repositoryPath, resolvePath, SOURCE_ROOT } from '../cmake/project-files.ts';
import type { Build } from '../project/build.ts';

/** What stands before a path in an option, as in `--data=`, `-Wl,` or `-I`. */
const OPTION = /^(?:[^\ue000]{0,500}[=,:<@]|-[IT]|[-/]FI|-i(?:nclude|macros))/;
/** The mark of an item that is there only under a condition. */
const CONDITION = /\?\w{0,7}$/;

export interface Named {
  /** Files and folders of the repository. */
  paths: string[];
  /** So little of the word is known that it may name any file. */
  isAny: boolean;
}

/** `base` is the absolute path of the folder that a relative path starts from. */
export function namedBy(build: Build, text: string, base: string): Named {
  const words = build.head.facts.choices.wordsOf(text).map((word) => word.replace(OPTION, '').replace(CONDITION, ''));
  const results = words.map((word) => pathsOf(build, word, base));
  return { paths: unique(results.flatMap((paths) => paths ?? [])), isAny: results.includes(undefined) };
}

function pathsOf({ project }: Build, word: string, base: string): string[] | undefined {
  if (word === '' || word.startsWith(FROM_MACHINE)) return [];
  const [start = ''] = word.split(UNKNOWN, 1);
  const ending = openEndingOf(word);
  const known = repositoryPath(resolvePath(base, start === word ? word : folderOf(start) || '/'));
  if (ending === undefined || (known !== undefined && !project.isTopFolder(known)))
    return known === undefined ? [] : [known];

  const beginning = start.replace(/^(?:\.{0,2}\/)+/, '');
  const isNamed = /\/.*[^/.]/.test(ending);
  const tail = isNamed ? `/${withoutLeadingDots(ending.slice(ending.indexOf('/') + 1))}` : ending.replace(/\/.*/, '');
  const found = new Set<string>();
  for (const { files } of [project.snapshots.head, project.snapshots.base])
    for (const path of files.keys()) {
      const whole = `${SOURCE_ROOT}/${path}/`;
      const from = whole.indexOf(`/${beginning}`);
      const to = from < 0 ? -1 : whole.indexOf(`${tail.replace(/\/$/, '')}/`, from + beginning.length);
      if (to >= 0 && !isNamed) return undefined;
      if (to >= 0) found.add(repositoryPath(whole.slice(0, to + tail.length)) ?? '');
    }
  return [...found];
}
