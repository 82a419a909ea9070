// Places a failed link, and each of its symbols, in the build graph.
import { withChangedConditionsInDoubt } from '../../build/cmake-changes.ts';
import type { Target } from '../../build/graph.ts';
import { lostRoutes, lostSources } from '../../build/lost-links.ts';
import { presenceOf, usersOf } from '../../build/presence.ts';
import { sourcesBehind, type Step } from '../../build/step.ts';
import type { Build } from '../../facts/build.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Failure, LinkSymbol } from '../../model/failure.ts';
import type { LinkCase, SymbolCase } from './symbol-case.ts';
import { withPresumedDefinition } from './unseen-definitions.ts';

export function linkCaseOf(
  facts: Facts,
  build: Build,
  failure: Failure,
  target: Target,
  linkLine?: string[],
): LinkCase {
  const behind = sourcesBehind(build, target.name);
  const whole: Step = { kind: 'link', failure, build, programs: [target.name], areLinksJudged: true };
  return {
    whole,
    newCalls: {
      ...whole,
      matters: ({ newNames, lines }) => newNames.size > 0 || lines.some(({ text }) => text.startsWith('#')),
    },
    facts,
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
