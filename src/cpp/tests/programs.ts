// From the name of a program on a command line to the target that builds it.
import { addTo, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { artifactStem, baseName, isLibraryFile } from '../../model/text/paths.ts';
import type { Words } from '../../triage/tests/shell.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { isUnknown } from '../cmake/language/value.ts';

/** Programs of the system that read only the files that their arguments name, and start no other program. */
const PLAIN_TOOLS = new Set(
  `: [ awk base64 basename cat cd chmod cmp cp cut diff dirname echo egrep export false fgrep grep gzip head hexdump ln ls
   md5sum mkdir mv od printf pwd readlink realpath rm rmdir sed set sha256sum sleep sort stat tail tar tee test touch tr
   true ulimit umask uniq unset wc xxd`.split(/\s+/),
);
/** These run the command that follows their own options. */
const RUNNERS = new Set(['!', 'env', 'not', 'timeout', 'nice', 'valgrind']);
const PLAIN_CMAKE_TOOL =
  /^(?:cat|compare_files|copy\w*|echo|false|make_directory|remove\w*|rename|rm|sleep|touch|true)$/;

export const programName = (word: string): string => baseName(word).replace(/\.exe$/i, '');

/** The command from its real program onward. */
export function withoutRunners(words: Words): Words {
  const isEnv = (at: number): boolean => words[at + 1] === '-E' && words[at + 2] === 'env';
  let at = 0;
  for (let word = words[0]; word !== undefined; word = words[at]) {
    if (isEnv(at)) at += 3;
    else if (word === '-u') at += 2;
    else if (RUNNERS.has(programName(word)) || /^(?:-|\w+=|[\d.]+[smh]?$)/.test(word)) at++;
    else break;
  }
  return words.slice(at);
}

export const isPlainTool = ([program = '', option, tool = '']: Words): boolean =>
  PLAIN_TOOLS.has(programName(program)) ||
  ((isUnknown(program) || /cmake/i.test(baseName(program))) && option === '-E' && PLAIN_CMAKE_TOOL.test(tool));

export const isLoadable = ({ type }: Target): boolean => type === 'module' || type === 'shared';
const isRunnable = (target: Target): boolean => target.type === 'executable' || isLoadable(target);

/** Every name that a program or plugin has in the build folder, with those of its links and copies. */
const indexOf = memoize((graph: BuildGraph): Map<string, Target[]> => {
  const index = new Map<string, Target[]>();
  for (const target of [...graph.targets.values()].filter(isRunnable))
    for (const name of unique([target.name, target.outputName, ...target.aliases])) addTo(index, name, target);
  for (const { target: name = '', words, inputs } of graph.facts.rules) {
    const owner = graph.targets.get(name);
    const runnables = inputs.flatMap((input) => graph.find(input) ?? []).filter(isRunnable);
    const copies = words.flatMap((word, at) => (/^(?:create_symlink|copy)$/.test(word) ? (words[at + 2] ?? []) : []));
    if (owner && isRunnable(owner)) for (const copy of copies) addTo(index, programName(copy), owner);
    else if (owner && inputs.some((input) => input.startsWith('/') && programName(input) === name))
      for (const runnable of runnables) addTo(index, name, runnable);
  }
  return index;
});

/** The programs and plugins that a word may name. */
export function programsNamed(graph: BuildGraph, word: string): Target[] {
  const expressions = [...word.matchAll(/\$<TARGET_\w{1,30}:([\w.+:-]{1,200})/g)].map((match) => match[1] ?? '');
  const stem = artifactStem(word);
  const stems = isLibraryFile(word) ? [stem, `lib${stem}`] : [stem];
  const names = [...expressions, programName(word), ...stems, word.replace(/^-l/, '')];
  return unique(names.flatMap((name) => indexOf(graph).get(name) ?? []));
}

export const executablesNamed = (graph: BuildGraph, words: string[]): Target[] =>
  unique(words.flatMap((word) => programsNamed(graph, word))).filter(({ type }) => type === 'executable');
