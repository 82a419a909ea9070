import type { Route } from '../../cmake/graph/link-closure.ts';
import type { Source, Target } from '../../cmake/graph/model.ts';
import type { Failure, LinkSymbol } from '../../model/failure.ts';
import type { Cause, Evidence } from '../../model/finding.ts';
import type { Whereabouts } from '../../symbols/locate.ts';
import type { Context } from '../context.ts';
import type { Build, Side } from '../project.ts';
import type { Presence, User } from './presence.ts';

/** A failed link, placed in the build graph. */
export interface LinkCase {
  context: Context;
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
}

/** One of its undefined symbols. */
export interface SymbolCase extends LinkCase {
  symbol: LinkSymbol;
  whereabouts: Record<Side, Whereabouts>;
  base: Presence;
  head: Presence;
  /** The failing target as a whole, where the linker names no user. */
  users: User[];
}

export interface SymbolVerdict {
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
  suspect?: boolean;
}
