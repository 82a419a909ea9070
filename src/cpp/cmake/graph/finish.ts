import { groupBy, once } from '../../../model/collections.ts';
import { isFalseConstant } from '../language/value.ts';
import { BUILD_ROOT, repositoryPath, resolvePath } from '../project-files.ts';
import { BuildGraph } from './build-graph.ts';
import type { ModelBuilder } from './builder.ts';
import type { Directory, Draft, Entry, Run } from './drafts.ts';
import { evaluateExpressions, type ExpressionFacts, OBJECTS_OF, POSSIBLY } from './generator-expressions.ts';
import type { Effect, Link, Target } from './model.ts';

/** What CMake's generate step does: resolves generator expressions, aliases and source paths. */
export function finishGraph(cmake: Run, model: ModelBuilder): BuildGraph {
  const facts: ExpressionFacts = {
    variable: (name) => cmake.text(name),
    hasTarget: (name) => model.find(name) !== undefined,
  };
  const aliases = groupBy(model.aliases.keys(), (alias) => model.aliases.get(alias));
  const targets = [...model.drafts.values()].map((draft) => {
    const target = describe(draft, aliases.get(draft.name) ?? []);
    const take = (entry: Entry, isSource: boolean): void => {
      const {
        item: { text, origin },
        visibility,
        isComponent,
      } = entry;
      // A source or link is not uncertain merely because the whole target is under an undecided condition.
      const possible = Boolean(entry.item.possible) || entry.guards.some((guard) => !draft.guards.includes(guard));
      const link = (name: string): Link => ({
        name: model.find(name)?.name ?? name,
        visibility,
        possible,
        origin,
        isComponent,
      });
      if (text.startsWith(OBJECTS_OF)) target.objectsOf.push(link(text.slice(1)));
      else if (!isSource) (model.objectAliases.has(text) ? target.objectsOf : target.links).push(link(text));
      else {
        const path = locateSource(cmake, entry, draft.directory);
        if (!model.uncompiled.has(path))
          target.sources.push({ path: repositoryPath(path) ?? path, visibility, possible, origin });
      }
    };
    for (const entry of evaluated(draft.sources, facts)) take(entry, true);
    for (const entry of evaluated(draft.links, facts)) take(entry, false);
    target.dependencies = draft.dependencies.map(({ text, origin }) => ({
      name: model.find(text)?.name ?? text,
      origin,
    }));
    return target;
  });
  return new BuildGraph(targets, {
    rules: model.rules,
    tests: model.tests,
    discoveredTests: model.discoveredTests,
    litSuites: model.litSuites,
    entered: cmake.entered,
    reads: model.reads,
    partlyKnownUses: model.partlyKnownUses,
    choices: model.choices,
    configured: model.configured,
    globalEffects: model.globalEffects,
    executed: cmake.executed,
    problems: cmake.problems,
  });
}

function describe(draft: Draft, aliases: string[]): Target {
  const { name, type, site, directory, properties, effects, usesPlainSignature } = draft;
  return {
    name,
    type,
    site,
    aliases,
    effects,
    usesPlainSignature,
    folder: repositoryPath(directory.source) ?? '',
    buildFolder: directory.binary.slice(BUILD_ROOT.length + 1),
    outputName: properties.get('OUTPUT_NAME') || name,
    hidesSymbols: [properties.get('CXX_VISIBILITY_PRESET'), properties.get('C_VISIBILITY_PRESET')].some(
      (preset) => preset && preset !== 'default',
    ),
    exportsAllSymbols: !isFalseConstant(properties.get('WINDOWS_EXPORT_ALL_SYMBOLS') ?? ''),
    sources: [],
    objectsOf: [],
    links: [],
    dependencies: [],
    inheritedEffects: once(() => [
      ...effectsUpTo(directory, draft.inherits),
      // Some of those that follow it apply as well, such as add_definitions().
      ...directory.effects.slice(draft.inherits).map(asLater),
    ]),
  };
}

const laterEffects = new WeakMap<Effect, Effect>();

/** All targets get the same object, so that what is worked out for an effect is worked out once. */
function asLater(effect: Effect): Effect {
  const later = laterEffects.get(effect) ?? { ...effect, text: `later ${effect.text}` };
  laterEffects.set(effect, later);
  return later;
}

function effectsUpTo(directory: Directory, count: number): Effect[] {
  return [
    ...(directory.parent ? effectsUpTo(directory.parent, directory.inherits) : []),
    ...directory.effects.slice(0, count),
  ];
}

function locateSource(cmake: Run, { item, base }: Entry, directory: Directory): string {
  const inSource = resolvePath(base, item.text);
  if (cmake.files.isFile(inSource)) return inSource;
  // CMake tries the usual extensions on a name that has none.
  const candidates = [
    resolvePath(directory.source, item.text),
    ...['.c', '.cc', '.cpp', '.cxx'].map((extension) => inSource + extension),
  ];
  return candidates.find((path) => cmake.files.isFile(path)) ?? inSource;
}

function* evaluated(entries: Entry[], facts: ExpressionFacts): Iterable<Entry> {
  let pending: Entry[] = [];
  let depth = 0;
  for (const entry of entries) {
    const { text } = entry.item;
    if (depth === 0 && !text.includes('$<')) {
      yield entry;
      continue;
    }
    // A semicolon inside an expression has split it into several entries.
    pending.push(entry);
    depth = Math.max(0, depth + text.split('$<').length - text.split('>').length);
    if (depth > 0) continue;
    const [first = entry] = pending;
    for (const part of evaluateExpressions(pending.map(({ item }) => item.text).join(';'), facts).split(';')) {
      const possible = first.item.possible || part.includes(POSSIBLY);
      if (part !== '')
        yield { ...first, item: { text: part.replaceAll(POSSIBLY, ''), origin: first.item.origin, possible } };
    }
    pending = [];
  }
}
