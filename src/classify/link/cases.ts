// Places a failed link, and each of its symbols, in the build graph.
import type { Target } from '../../cmake/graph/model.ts';
import type { Failure, LinkSymbol } from '../../model/failure.ts';
import { withChangedConditionsInDoubt } from '../cmake-impact.ts';
import type { Context } from '../context.ts';
import { sourcesBehind } from '../impact.ts';
import type { Build } from '../project.ts';
import { lostRoutes, lostSources } from './lost-links.ts';
import { presenceOf, usersOf } from './presence.ts';
import type { LinkCase, SymbolCase } from './symbol-case.ts';
import { withPresumedDefinition } from './unseen-definitions.ts';

export function linkCaseOf(
  context: Context,
  build: Build,
  failure: Failure,
  target: Target,
  linkLine?: string[],
): LinkCase {
  const behind = sourcesBehind(build, target.name);
  return {
    context,
    build,
    failure,
    target,
    linkLine,
    doubted: withChangedConditionsInDoubt(build, behind.targets),
    lostRoutes: lostRoutes(build, target.name),
    lostSources: lostSources(build, behind),
    memo: new Map(),
  };
}

export function symbolCaseOf(link: LinkCase, symbol: LinkSymbol): SymbolCase {
  const { build, target } = link;
  const whereabouts = withPresumedDefinition(link, build.project.whereabouts(symbol.name));
  const users = usersOf(build.head, target, symbol.referencedBy);
  return {
    ...link,
    symbol,
    whereabouts,
    base: presenceOf(build.base, target.name, whereabouts.base),
    head: presenceOf(build.head, target.name, whereabouts.head),
    users:
      users.length > 0
        ? users
        : [{ target, sources: build.head.compiledInto(target).map(({ source }) => source.path) }],
  };
}
