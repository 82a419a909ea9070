// The files that flags and macros name.
import { isCode, isSource } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { type Mention, mentionsIn } from '../../triage/reach/mentions.ts';
import { effectsOn } from '../changes/settings.ts';
import { allEffectsIn, type BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect } from '../cmake/graph/model.ts';

/** Flags that take a file. Include folders are left out: a header is reached by its name. */
const TAKES_A_FILE = /precompile|-include|-imacros|[-/]FI|[\s,;]@|script|[-/]DEF|-T|-Wl,|_DEPENDS|list=|profile/i;
/** Such a flag with a file that is not known. The linker's other options take folders and names. */
const TAKES_AN_UNKNOWN_FILE =
  /(?:(?:-include|-imacros|[-/]FI|-T|script|list|[-/]DEF)[\s=,:;]{0,3}|(?<!\ue000)@|-Wl,|(?:precompile_headers \w{1,9}|_DEPENDS) )([^\s,;]{0,500}\ue000[^\s,;]{0,500})/g;

/** The evaluator itself records the files that these commands are given. */
const PROBES_THE_MACHINE = /^(?:check_|find_|try_|pkg_|execute_process$)/;

interface FlagFiles {
  named: Mention[];
  /** Words that name a file, and that are not wholly known. */
  partlyKnown: Pick<Effect, 'text' | 'site'>[];
}

const filesIn = memoize((graph: BuildGraph, { text, site, writtenFile }: Effect): FlagFiles | undefined => {
  if (writtenFile !== undefined || PROBES_THE_MACHINE.test(site.name)) return undefined;
  const words = graph.facts.choices.wordsOf(text).join(' ');
  const takesAny = TAKES_A_FILE.test(words) || site.name.endsWith('link_libraries');
  const named = /\.\w/.test(words) ? mentionsIn(words.replace(/[-/]FI|-include|-T(?=\S)/g, ' '), site.file) : [];
  const partlyKnown = [text, words].flatMap((each) => [...each.matchAll(TAKES_AN_UNKNOWN_FILE)]);
  return {
    named: named.filter(({ path }) => (takesAny ? /\.\w+$/.test(path) : isCode(path) && !isSource(path))),
    partlyKnown: partlyKnown.map(([, word = '']) => ({ text: word, site })),
  };
});

/** The files that a target's flags name, such as a precompiled header, a version script or a response file. */
export function filesInFlags(graph: BuildGraph, name: string): FlagFiles {
  const all = effectsOn(graph, name).flatMap((effect) => filesIn(graph, effect) ?? []);
  return { named: all.flatMap(({ named }) => named), partlyKnown: all.flatMap(({ partlyKnown }) => partlyKnown) };
}

/**
 * The values that any flag or configured header gives a macro, without their quotes. A header that leaves it undefined
 * gives an empty one.
 */
export const definitionsOf = memoize((graph: BuildGraph, macro: string): FlagFiles['partlyKnown'] => {
  const inFlags = new RegExp(String.raw`(?:\b|-D)${macro}=[\\"'<]{0,9}([^\s;"'>\\?]{1,500})`, 'g');
  const inHeader = new RegExp(String.raw`#\s{0,20}(?:define|undef) ${macro}\b[ \t"<]{0,20}([^\s">*]{0,500})`, 'g');
  return [...allEffectsIn(graph).keys(), ...graph.facts.globalEffects].flatMap(({ text, site, writtenFile }) => {
    const matches = text.includes(macro) ? text.matchAll(writtenFile === undefined ? inFlags : inHeader) : [];
    return [...matches].map(([, value = '']) => ({ text: value, site }));
  });
});
