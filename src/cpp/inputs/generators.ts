// What the build's own commands write, and which of them a target waits for.
import { addTo, groupBy, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath, withoutLeadingDots } from '../../model/text/paths.ts';
import { folded } from '../../triage/facts/file-index.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, ConfiguredFile, Target } from '../cmake/graph/model.ts';
import { BUILD_ROOT } from '../cmake/project-files.ts';

/** A command that writes a file during the build, or a file that is written while configuring. */
type Writer = { output: string } & ({ rule: BuildRule; file?: undefined } | { file: ConfiguredFile; rule?: undefined });

type Writers = { rules: BuildRule[]; files: ConfiguredFile[] };

const writersByBaseName = memoize(({ facts }: BuildGraph): Map<string, Writer[]> => {
  const ofRules = facts.rules.flatMap((rule) => {
    // A command may write a file that it does not declare.
    const undeclared = (rule.isTableGen ? [] : rule.words)
      .filter((word) => /\w\.\w{1,10}$/.test(word))
      .map((word) => word.replace(/^.*[>=]/, ''))
      .filter((word) => !word.startsWith('/') || word.startsWith(BUILD_ROOT));
    return [...rule.outputs, ...undeclared].map((output) => ({ output, rule }));
  });
  const writers: Writer[] = [...ofRules, ...facts.configured.map((file) => ({ output: file.output, file }))];
  return groupBy(writers, ({ output }) => folded(baseName(output)));
});

const writersEndingIn = memoize((graph: BuildGraph, name: string): Writer[] => {
  const tail = folded(withoutLeadingDots(name));
  const sameName = writersByBaseName(graph).get(baseName(tail)) ?? [];
  return sameName.filter(({ output }) => endsWithPath(folded(output), tail));
});

/** `name` is a path as an include or a command spells it. */
export const isWritten = (graph: BuildGraph, name: string): boolean => writersEndingIn(graph, name).length > 0;

/** The commands that may write such a file, and the configured files that it may be. `isFound` tests an absolute path. */
export function writersOf(graph: BuildGraph, name: string, isFound?: (output: string) => boolean): Writers {
  const writers = writersEndingIn(graph, name).filter(({ output }) => !isFound || output[0] !== '/' || isFound(output));
  return { rules: unique(writers.flatMap(({ rule }) => rule ?? [])), files: writers.flatMap(({ file }) => file ?? []) };
}

const rulesByOutput = memoize(({ facts }: BuildGraph): Map<string, BuildRule[]> => {
  const index = new Map<string, BuildRule[]>();
  for (const rule of facts.rules) for (const output of rule.outputs) addTo(index, output, rule);
  return index;
});

/** The commands that run before or for a target, and that may write more than they declare. TableGen does not. */
export const generatorsRunFor = memoize((graph: BuildGraph, target: Target): BuildRule[] => {
  const byOutput = rulesByOutput(graph);
  const rules = new Set([...graph.prerequisitesOf(target.name)].flatMap((name) => graph.rulesOf(name)));
  for (const rule of rules) for (const input of rule.inputs) byOutput.get(input)?.forEach((other) => rules.add(other));
  return [...rules].filter((rule) => !rule.isTableGen && rule.words.length > 0);
});

/** The project's own programs and libraries that a command names. */
export const programsRunBy = memoize((graph: BuildGraph, { words, inputs }: BuildRule): Target[] => {
  // Making a symbolic link to a program does not run it.
  if (words.length === 5 && words[1] === '-E' && words[2] === 'create_symlink') return [];
  const named = [...words, ...inputs].flatMap((word) => {
    const inExpressions = [...word.matchAll(/\$<TARGET_\w{1,30}:([^<>,]{1,200})/g)].map((match) => match[1] ?? '');
    const byPath = word.startsWith(BUILD_ROOT) || word.startsWith('./') ? graph.targetFor(word) : undefined;
    return [byPath ?? [], graph.findAll([word, ...inExpressions])].flat();
  });
  return unique(named.filter((target) => target.sources.length > 0));
});
