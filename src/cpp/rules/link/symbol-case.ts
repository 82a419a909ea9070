// Places a failed link, and each of its symbols, in the build graph.
import { keyWordOf, shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Failure, LinkSymbol } from '../../../model/failure.ts';
import type { Cause, Evidence } from '../../../model/finding.ts';
import type { Revision } from '../../../model/tree.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { withChangedConditionsInDoubt } from '../../changes/cmake-changes.ts';
import { lostRoutes, lostSources } from '../../changes/targets.ts';
import type { Source, Target } from '../../cmake/graph/model.ts';
import { type Presence, presenceOf, type User, usersOf } from '../../links/presence.ts';
import type { Build, CMakeStep } from '../../project/build.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import type { Definition, SymbolLocations } from '../../source/locate.ts';

const MOST_SOURCES_READ = 50;
const SHORTEST_WORD = 3;

type Locations = Record<Revision, SymbolLocations>;

/** A failed link, placed in the build graph. */
export interface LinkCase {
  facts: Facts;
  build: Build;
  failure: Failure;
  target: Target;
  /** The project's libraries in the linker's command, where the log shows that. */
  linkLine: string[] | undefined;
  /** The build with the conditions of changed CMake code undecided, where it stands under any. */
  doubted: Build | undefined;
  /** The whole link as a step. */
  whole: CMakeStep;
  /** The same, where only an edit that refers to new names counts. */
  newCalls: CMakeStep;
}

/** One of its undefined symbols. */
export interface SymbolCase extends LinkCase {
  symbol: LinkSymbol;
  /** As a report spells it. */
  name: string;
  locations: Locations;
  base: Presence;
  head: Presence;
  /** The failing target as a whole, where the linker names no user. */
  users: User[];
}

/** What one symbol suggests. The rule turns the outcomes of all the symbols into its claims. */
export interface Outcome {
  cause: Cause;
  /** What the change did, or may have done. */
  evidence: Evidence[];
  /** A library that would supply the symbol, where that is not its owner in the graph. */
  library?: string;
  /** Where that library is outside the project, the target from which the change took it. */
  lostBy?: string;
  /** The link fails for the order of its archives, not for a missing one. */
  isOrdering?: boolean;
  /** The version script that keeps the symbol inside its library. */
  unexportedBy?: string;
  /** For an excuse: the steps that no changed file may be able to affect. */
  steps?: CMakeStep[];
  /** For an open outcome: the evidence points at the change. */
  suspect?: boolean;
}

export type SymbolOutcome = Outcome & { subject: SymbolCase };

export const because = (cause: Cause, ...evidence: Evidence[]): Outcome => ({ cause, evidence });

export function linkCaseOf(build: Build, failure: Failure, target: Target, linkLine?: string[]): LinkCase {
  const behind = build.head.linkedInto(target.name).map(({ name }) => name);
  const doubted = withChangedConditionsInDoubt(build, behind);
  const whole: CMakeStep = { kind: 'link', failure, build, programs: [target.name], areLinksJudged: true };
  const matters = ({ newNames, lines }: CodeEdit): boolean =>
    newNames.size > 0 || lines.some(({ text }) => text.startsWith('#'));
  return { facts: build.facts, build, failure, target, linkLine, doubted, whole, newCalls: { ...whole, matters } };
}

export function symbolCaseOf(link: LinkCase, symbol: LinkSymbol, found: Locations): SymbolCase {
  const { build, target } = link;
  const locations = withPresumedDefinition(build, target, found);
  const base = presenceOf(build.base, target.name, locations.base.definitions);
  const head = presenceOf(build.head, target.name, locations.head.definitions);
  const users = usersOf(build.head, target, symbol.referencedBy);
  if (users.length === 0)
    users.push({ target, sources: build.head.compiledInto(target).map(({ source }) => source.path) });
  return { ...link, symbol, name: shortName(symbol.name), locations, base, head, users };
}

/**
 * Macros paste names together: `PRIVATE(scan)` may define `_pkg_scan_8`. A source that left the link, and spells each
 * word of a symbol that is defined nowhere, is taken to define it. That can blame a change, and never excuse one.
 */
function withPresumedDefinition(build: Build, target: Target, found: Locations): Locations {
  const { base, head } = found;
  if (!head.symbol || base.definitions.length + head.definitions.length > 0) return found;
  const name = keyWordOf(head.symbol);
  const words = name.split('_').filter((word) => word.length >= SHORTEST_WORD);
  const longest = words.toSorted((a, b) => b.length - a.length)[0];
  if (!longest || lostRoutes(build, target).length > 0) return found;
  const definitionIn = ({ path }: Source): Definition | undefined => {
    const text = build.project.files('base').textAt(path) ?? '';
    // A file that spells the whole name, and was not seen to define it, only uses it.
    const isPasted = !mentions(text, name) && words.every((word) => text.includes(word));
    if (!isPasted || build.facts.changedFile(path)?.status === 'renamed') return undefined;
    const line = text.slice(0, text.indexOf(longest)).split('\n').length;
    return { file: path, line, endLine: line, sources: [path], isExact: false, isConditional: false, isPresumed: true };
  };
  const definition = firstOf(lostSources(build, target).slice(0, MOST_SOURCES_READ), definitionIn);
  if (!definition) return found;
  const remains = build.project.snapshots.head.files.has(definition.file);
  const definitions = [definition];
  return { base: { ...base, definitions }, head: remains ? { ...head, definitions } : head };
}
