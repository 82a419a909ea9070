// The files, folders and macros that a compiler's flags name, whether the CMake code or the job gives them.
import { unique, uniqueBy } from '../../model/collections.ts';
import { isCode, isSource } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import type { Platform } from '../../model/platform.ts';
import { withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import { type Mention, mentionsIn } from '../../triage/reach/mentions.ts';
import { effectsOn } from '../changes/targets.ts';
import { allEffectsIn, type BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect } from '../cmake/graph/model.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';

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

const FOLDER =
  /(?:^|[\s"'=;])(?:[-/]I|-isystem|-idirafter) ?["']?([^\s"';]{1,500})|\b(?:C_INCLUDE_|CPLUS_INCLUDE_|C)PATH[=:] ?["']?([^\s"';:]{1,500})/g;
const DEFINITION = /(?:^|[\s"'=;])[-/]D ?["']?(\w{1,200})=[\\"'<]{0,9}([^\s;"'>\\]{1,500})/g;
/** A value such as `${{ github.workspace }}`, or `$PWD`. */
const VARIABLE = /\$\{\{.{0,200}?\}\}|\$\{?\w{1,80}\}?|\$\(pwd\)/g;
/** These only tell CMake where to find packages. */
const PACKAGE_TOOLCHAIN = /vcpkg|conan/i;

interface JobFlags {
  /** Include folders, whose start may be the runner's or may be missing. */
  folders: string[];
  definitions: { macro: string; value: string }[];
}

/** From CMake's options, the failing commands, and the job's scripts and workflow. */
export const jobFlagsOf = memoizeByGraph(({ configuration, facts }: Build): JobFlags => {
  const workflows = unique(facts.failures.flatMap(({ jobs }) => jobs.flatMap((job) => job.workflowPath ?? [])));
  const texts = unique([
    ...Object.values(configuration.options),
    ...facts.failures.flatMap(({ command = '', step }) => [command, ...(step?.script ?? [])]),
    ...facts.repository.texts('head', workflows).values(),
  ]).map((text) => text.replace(VARIABLE, '.'));
  const matches = (pattern: RegExp): RegExpExecArray[] => texts.flatMap((text) => [...text.matchAll(pattern)]);
  const folders = unique(matches(FOLDER).map(([, flag, variable = '']) => flag ?? variable));
  const definitions = uniqueBy(matches(DEFINITION), ([whole]) => whole);
  return {
    folders: folders.map((folder) => withoutLeadingDots(withSlashes(folder)).replace(/\/$/, '')),
    definitions: definitions.map(([, macro = '', value = '']) => ({ macro, value })),
  };
});

/** The platform whose code is compiled. In a cross build, what the log shows may be only the runner's. */
export function compiledPlatformOf({ configuration: { platform, options } }: Build): Platform | undefined {
  const { CMAKE_SYSTEM_NAME: system, CMAKE_TOOLCHAIN_FILE: toolchain, CMAKE_C_COMPILER, CMAKE_CXX_COMPILER } = options;
  const isCross =
    system !== undefined ||
    (toolchain !== undefined && !PACKAGE_TOOLCHAIN.test(toolchain)) ||
    (platform !== 'windows' && /mingw|android/i.test(`${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER}`));
  return isCross ? undefined : platform;
}
