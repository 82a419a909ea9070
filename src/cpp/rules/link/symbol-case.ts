import type { Failure, LinkSymbol } from '../../../model/failure.ts';
import type { Cause, Evidence } from '../../../model/finding.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import type { Revision } from '../../../triage/facts/repository.ts';
import type { Route } from '../../cmake/graph/link-closure.ts';
import type { Source, Target } from '../../cmake/graph/model.ts';
import type { Presence, User } from '../../links/presence.ts';
import type { Build } from '../../project/build.ts';
import type { CMakeStep } from '../../project/steps.ts';
import type { SymbolLocations } from '../../source/locate.ts';

/** A failed link, placed in the build graph. */
export interface LinkCase {
  facts: Facts;
  build: Build;
  failure: Failure;
  target: Target;
  linkLine: string[] | undefined;
  /** The build with the conditions of changed CMake code undecided, where it stands under any. */
  doubted: Build | undefined;
  lostRoutes: Route[];
  lostSources: Source[];
  /** Answers that are the same for many of its symbols. */
  memo: Map<string, Evidence | undefined>;
  /** The whole link as a step. */
  whole: CMakeStep;
  /** The same, where only an edit that refers to new names counts. */
  newCalls: CMakeStep;
}

/** One of its undefined symbols. */
export interface SymbolCase extends LinkCase {
  symbol: LinkSymbol;
  locations: Record<Revision, SymbolLocations>;
  base: Presence;
  head: Presence;
  /** The failing target as a whole, where the linker names no user. */
  users: User[];
}

/** What one symbol suggests. The rule turns the outcomes of all the symbols into its claims. */
export interface SymbolOutcome {
  subject: SymbolCase;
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
