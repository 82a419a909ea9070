import { groupBy, once } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import { isFalseConstant } from '../language/truth.ts';
import { BUILD_ROOT, repositoryPath, resolvePath } from '../project-files.ts';
import { BuildGraph } from './build-graph.ts';
import type { Directory, Draft, Entry, ModelBuilder, Run } from './builder.ts';
import { evaluateExpressions, type ExpressionContext, OBJECTS_OF, POSSIBLY } from './generator-expressions.ts';
import type { Effect, Link, Target } from './model.ts';

/** What CMake's generate step does: resolves generator expressions, aliases and source paths. */
export function finishGraph(cmake: Run, model: ModelBuilder): BuildGraph {
  const aliases = groupBy(model.aliases.keys(), (alias) => model.aliases.get(alias));
  const targets = [...model.drafts.values()].map((draft): Target => {
    const { name, type, site, directory, properties, effects, usesPlainSignature } = draft;
    const presets = [properties.get('CXX_VISIBILITY_PRESET'), properties.get('C_VISIBILITY_PRESET')];
    return {
      name,
      type,
      site,
      effects,
      usesPlainSignature,
      folder: repositoryPath(directory.source) ?? '',
      buildFolder: directory.binary.slice(BUILD_ROOT.length + 1),
      ...resolvedLists(cmake, model, draft),
      aliases: aliases.get(name) ?? [],
      outputName: properties.get('OUTPUT_NAME') || name,
      hidesSymbols: presets.some((preset) => preset && preset !== 'default'),
      exportsAllSymbols: !isFalseConstant(properties.get('WINDOWS_EXPORT_ALL_SYMBOLS') ?? ''),
      inheritedEffects: inheritedEffects(directory, draft.inherits),
    };
  });
  return new BuildGraph(targets, { ...model.facts, executed: cmake.executed });
}

type Lists = Pick<Target, 'sources' | 'objectsOf' | 'links' | 'dependencies'>;

function resolvedLists(cmake: Run, model: ModelBuilder, draft: Draft): Lists {
  const realName = (name: string): string => model.find(name)?.name ?? name;
  const dependencies = draft.dependencies.map(({ text, origin }) => ({ name: realName(text), origin }));
  const lists: Lists = { sources: [], objectsOf: [], links: [], dependencies };
  const context: ExpressionContext = { variable: (name) => cmake.text(name), hasTarget: (name) => !!model.find(name) };
  for (const entries of [draft.sources, draft.links])
    for (const entry of evaluated(entries, context)) {
      const { item, visibility, isComponent } = entry;
      const { text, origin } = item;
      // A source or link is not uncertain merely because the whole target is under an undecided condition.
      const possible = Boolean(item.possible) || entry.guards.some((guard) => !draft.guards.includes(guard));
      const link = (name: string): Link => ({ name: realName(name), visibility, possible, origin, isComponent });
      if (text.startsWith(OBJECTS_OF)) lists.objectsOf.push(link(text.slice(1)));
      else if (entries === draft.links) lists[model.objectAliases.has(text) ? 'objectsOf' : 'links'].push(link(text));
      else {
        const path = locateSource(cmake, entry, draft.directory);
        if (model.uncompiled.has(path)) continue;
        lists.sources.push({ path: repositoryPath(path) ?? path, visibility, possible, origin });
      }
    }
  return lists;
}

/** Some of the effects that follow a target apply to it as well, such as add_definitions(). */
const inheritedEffects = (directory: Directory, count: number): (() => Effect[]) =>
  once(() => [...effectsUpTo(directory, count), ...directory.effects.slice(count).map((effect) => asLater(effect))]);

/** All targets get the same object, so that what is worked out for an effect is worked out once. */
const asLater = memoize((effect: Effect): Effect => ({ ...effect, text: `later ${effect.text}` }));

function effectsUpTo({ parent, inherits, effects }: Directory, count: number): Effect[] {
  return [...(parent ? effectsUpTo(parent, inherits) : []), ...effects.slice(0, count)];
}

function locateSource(cmake: Run, { item, base }: Entry, directory: Directory): string {
  const inSource = resolvePath(base, item.text);
  if (cmake.files.isFile(inSource)) return inSource;
  // CMake tries the usual extensions on a name that has none.
  const extended = ['.c', '.cc', '.cpp', '.cxx'].map((extension) => inSource + extension);
  return [resolvePath(directory.source, item.text), ...extended].find((path) => cmake.files.isFile(path)) ?? inSource;
}

function* evaluated(entries: Entry[], context: ExpressionContext): Iterable<Entry> {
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
    for (const part of evaluateExpressions(pending.map(({ item }) => item.text).join(';'), context).split(';')) {
      const possible = first.item.possible || part.includes(POSSIBLY);
      if (part !== '')
        yield { ...first, item: { text: part.replaceAll(POSSIBLY, ''), origin: first.item.origin, possible } };
    }
    pending = [];
  }
}
