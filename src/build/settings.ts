// Compares the settings that targets are built with at the two commits.
import { isCode, isSource } from '../change/file-roles.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect, Target } from '../cmake/graph/model.ts';
import type { Build } from '../facts/build.ts';
import { citeEdit } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import type { Revision } from '../facts/project.ts';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import type { Evidence } from '../model/finding.ts';
import { cached, firstOf, uniqueBy } from '../text/collections.ts';
import { isWithin } from '../text/paths.ts';
import { say } from '../text/prose.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { changeInCMake } from './places.ts';

interface Difference {
  side: Revision;
  effect: Effect;
}

const passedOnBy = (target: Target | undefined): Effect[] =>
  target?.effects.filter((effect) => effect.propagates) ?? [];

function ownEffects(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  return target ? [...target.effects, ...target.inheritedEffects()] : [];
}

export function effectsOn(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  if (!target) return [];
  const passedOn = [...graph.closureOf(target).values()].flatMap((route) => passedOnBy(route.target));
  return [...ownEffects(graph, name), ...passedOn, ...graph.facts.globalEffects];
}

/** Flags that take a file. Include folders are left out: a header is reached by its name. */
const TAKES_A_FILE = /precompile|-include|-imacros|[-/]FI|[\s,;]@|script|[-/]DEF|-T|-Wl,|_DEPENDS|list=|profile/i;
/** Such a flag with a file that is not known. The linker's other options take folders and names. */
const TAKES_AN_UNKNOWN_FILE =
  /(?:(?:-include|-imacros|[-/]FI|-T|script|list|[-/]DEF)[\s=,:;]{0,3}|(?<!\ue000)@|-Wl,|(?:precompile_headers \w{1,9}|_DEPENDS) )([^\s,;]{0,500}\ue000[^\s,;]{0,500})/g;

interface FlagFiles {
  named: Mention[];
  /** Words that name a file, and that are not wholly known. */
  unsure: Pick<Effect, 'text' | 'site'>[];
}

const filesInEffects = new WeakMap<Effect, FlagFiles>();

function filesIn(graph: BuildGraph, { text, site, writtenFile }: Effect): FlagFiles {
  if (writtenFile !== undefined) return { named: [], unsure: [] };
  const words = graph.facts.choices.wordsOf(text).join(' ');
  const takesAny = TAKES_A_FILE.test(words) || site.name.endsWith('link_libraries');
  const named = /\.\w/.test(words) ? mentionsIn(words.replace(/[-/]FI|-include|-T(?=\S)/g, ' '), site.file) : [];
  const unsure = [text, words].flatMap((each) => [...each.matchAll(TAKES_AN_UNKNOWN_FILE)]);
  return {
    named: named.filter(({ path }) => (takesAny ? /\.\w+$/.test(path) : isCode(path) && !isSource(path))),
    unsure: unsure.map(([, word = '']) => ({ text: word, site })),
  };
}

/** The files that a target's flags name, such as a precompiled header, a version script or a response file. */
export function filesInFlags(graph: BuildGraph, name: string): FlagFiles {
  const all: FlagFiles = { named: [], unsure: [] };
  for (const effect of effectsOn(graph, name)) {
    const files = filesInEffects.get(effect) ?? filesIn(graph, effect);
    filesInEffects.set(effect, files);
    all.named.push(...files.named);
    all.unsure.push(...files.unsure);
  }
  return all;
}

const definitions = new WeakMap<BuildGraph, Map<string, FlagFiles['unsure']>>();

/** The values that the flags of any target give a macro, without their quotes. */
export function definitionsOf(graph: BuildGraph, macro: string): FlagFiles['unsure'] {
  if (!definitions.has(graph)) definitions.set(graph, new Map());
  return cached(definitions.get(graph) as Map<string, FlagFiles['unsure']>, macro, () => {
    const definition = new RegExp(String.raw`(?:\b|-D)${macro}=[\\"'<]{0,9}([^\s;"'>\\?]{1,500})`, 'g');
    const effects = [...graph.targets.keys()].flatMap((name) => ownEffects(graph, name));
    return [...new Set([...effects, ...graph.facts.globalEffects])]
      .filter(({ text }) => text.includes(macro))
      .flatMap(({ text, site }) => [...text.matchAll(definition)].map(([, value = '']) => ({ text: value, site })));
  });
}

/** Whether the change can make the two commits evaluate differently. If not, the base need not be evaluated. */
export function mayDiffer(facts: Facts, { head }: Build): boolean {
  return facts.memo(mayDiffer, head, () => {
    const read = new Set(head.facts.reads.flatMap(({ path, how }) => (how === 'content' ? [path] : [])));
    return facts.files.some(
      (file) =>
        facts.roleOf(file) === 'cmake' ||
        read.has(file.path) ||
        head.facts.entered.has(file.path) ||
        isListed(head, file),
    );
  });
}

/** Whether configuring looks for a file that the change adds or removes, as a glob does. */
export const isListed = (graph: BuildGraph, file: ChangedFile): boolean =>
  file.status !== 'modified' && graph.facts.reads.some(({ path }) => pathsOf(file).some((own) => isWithin(own, path)));

/** A setting of one of the targets that the change adds, removes or alters. */
export function changedSetting(
  facts: Facts,
  build: Build,
  targets: string[],
  counts: (effect: Effect) => boolean = () => true,
): Evidence | undefined {
  if (!mayDiffer(facts, build)) return undefined;
  const byLibrary = new Map<string, Difference | undefined>();
  const differenceIn = (library: string): Difference | undefined =>
    cached(byLibrary, library, () =>
      build.base.targets.has(library)
        ? firstDifference((graph) => passedOnBy(graph.targets.get(library)).filter(counts), build)
        : undefined,
    );
  return firstOf(targets, (name) => {
    const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
    if (!before || !after) return changeInCMake(facts, 'head', after?.site, say`This PR adds ${name} to the build.`);
    if (before.type !== after.type)
      return changeInCMake(facts, 'head', after.site, say`This PR changes what kind of target ${name} is.`);
    const difference =
      firstDifference((graph) => effectsOn(graph, name).filter(counts), build) ??
      // The order of flags matters too.
      firstDifference((graph) => ownEffects(graph, name).filter(counts), build, true) ??
      // Two libraries may pass on the same words, which hides the loss of one.
      firstOf(build.head.closureOf(after).keys(), differenceIn);
    if (!difference) return undefined;
    const { side, effect } = difference;
    return changeInCMake(
      facts,
      side,
      effect.site,
      say`This PR changes how ${name} is built, through ${`${effect.site.name}()`}.`,
    );
  });
}

function firstDifference(
  effectsIn: (graph: BuildGraph) => Effect[],
  build: Build,
  isOrdered = false,
): Difference | undefined {
  const distinct = (side: Revision): Effect[] => uniqueBy(effectsIn(build[side]), ({ text }) => text);
  const effects = { base: distinct('base'), head: distinct('head') };
  return firstOf(['head', 'base'] as const, (side) => {
    const others = effects[side === 'head' ? 'base' : 'head'].map(({ text }) => text);
    const known = new Set(others);
    const effect = effects[side].find(({ text }, index) => (isOrdered ? others[index] !== text : !known.has(text)));
    return effect && { side, effect };
  });
}

/** A single word, such as a flag or a macro, that a target's settings gain or lose and that passes a test. */
export function changedFlag(
  facts: Facts,
  build: Build,
  targets: string[],
  isWanted: (word: string, isAdded: boolean) => boolean,
): Evidence | undefined {
  if (!mayDiffer(facts, build)) return undefined;
  const wordsIn = (side: Revision, name: string): Map<string, Effect> =>
    new Map(
      effectsOn(build[side], name)
        .filter(({ writtenFile }) => writtenFile === undefined)
        .flatMap((effect) => effect.text.split(/[\s;\ue000-\uf8ff]+/).map((word) => [word, effect] as const)),
    );
  return firstOf(
    targets.filter((name) => build.base.targets.has(name)),
    (name) => {
      const words = facts.memo(build.head, `flags of ${name}`, () => ({
        base: wordsIn('base', name),
        head: wordsIn('head', name),
      }));
      return firstOf(['head', 'base'] as const, (side) => {
        const others = words[side === 'head' ? 'base' : 'head'];
        const [word, effect] =
          [...words[side]].find(([each]) => !others.has(each) && isWanted(each, side === 'head')) ?? [];
        if (word === undefined) return undefined;
        const text =
          side === 'head'
            ? say`This PR makes ${name} compile with ${word}.`
            : say`This PR removes ${word} from the flags of ${name}.`;
        const edit = facts.findEdit(side === 'head' ? '+' : '-', ['cmake'], (line) => line.includes(word));
        return edit ? citeEdit(edit, text) : changeInCMake(facts, side, effect?.site, text);
      });
    },
  );
}

/** The version script, or its template, that a shared library is linked with. */
export function versionScriptOf({ head, project }: Build, name: string): string | undefined {
  return firstOf(effectsOn(head, name), ({ text }) => {
    const path = /--version-script[=, ]["']?([^\s"';,>]{1,500})/.exec(text)?.[1];
    const template = head.facts.configured.find(({ output }) => output === path)?.source;
    return path === undefined ? undefined : (template ?? project.includes.index.mostLike(path)[0]);
  });
}
