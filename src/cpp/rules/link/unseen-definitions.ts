// What left the link, and by its spelling supplied a symbol whose real definition was not found.
import { firstOf } from '../../../model/collections.ts';
import { baseName, folderOf } from '../../../model/text/paths.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import type { Revision } from '../../../triage/facts/repository.ts';
import type { Route } from '../../cmake/graph/link-closure.ts';
import { isOutside, type Source, spelledName } from '../../cmake/graph/model.ts';
import type { Definition, SymbolLocations } from '../../source/locate.ts';
import { keyWordOf } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import type { LinkCase, SymbolCase } from './symbol-case.ts';
import { systemLibraryFor } from './system-libraries.ts';

const MOST_SOURCES_READ = 50;
const SHORTEST_WORD = 3;

/** `zlib` for `ZLIB::ZLIB`, `${ZLIB_LIBRARIES}`, `libzlib.a` and `zlib-1.3`. */
function coreName(library: string): string {
  const name = baseName(library.replaceAll('::', '/')).toLowerCase();
  return /^[${]*(?:-l|lib)?([a-z][a-z\d]*)/.exec(name)?.[1] ?? name;
}

/** A library outside the project that left the link, and is named like the symbol or like the project's own copy of it. */
export function lostOutsideLibrary({ lostRoutes, symbol, head, failure }: SymbolCase): Route | undefined {
  const names = [
    symbol.name.replace(/^_+/, ''),
    systemLibraryFor(symbol.name, failure.platform),
    head.owner?.name,
    ...folderOf(head.definition?.file ?? '').split('/'),
  ].flatMap((name) => (name ? coreName(name) : []));
  return lostRoutes.find((route) => isOutside(route.target) && names.includes(coreName(spelledName(route.link))));
}

/**
 * Macros paste names together: `PRIVATE(scan)` may define `_pkg_scan_8`. A source that left the link, and spells each
 * word of a symbol that is defined nowhere, is taken to define it. That can blame a change, and never excuse one.
 */
export function withPresumedDefinition(
  { facts, build, lostRoutes, lostSources }: LinkCase,
  found: Record<Revision, SymbolLocations>,
): Record<Revision, SymbolLocations> {
  const { base, head } = found;
  if (!head.symbol || base.definitions.length + head.definitions.length > 0) return found;
  const name = keyWordOf(head.symbol);
  const words = name.split('_').filter((word) => word.length >= SHORTEST_WORD);
  const longest = words.toSorted((a, b) => b.length - a.length)[0];
  if (!longest || lostSources.length === 0 || lostRoutes.length > 0) return found;
  const definitionIn = ({ path }: Source): Definition | undefined => {
    const text = build.project.files('base').textAt(path) ?? '';
    // A file that spells the whole name, and was not seen to define it, only uses it.
    const isPasted = !mentions(text, name) && words.every((word) => text.includes(word));
    if (!isPasted || facts.changedFile(path)?.status === 'renamed') return undefined;
    const line = text.slice(0, text.indexOf(longest)).split('\n').length;
    return { file: path, line, endLine: line, sources: [path], isExact: false, isConditional: false, isPresumed: true };
  };
  const definition = firstOf(lostSources.slice(0, MOST_SOURCES_READ), definitionIn);
  if (!definition) return found;
  const remains = build.project.snapshots.head.files.has(definition.file);
  return {
    base: { ...base, definitions: [definition] },
    head: remains ? { ...head, definitions: [definition] } : head,
  };
}
