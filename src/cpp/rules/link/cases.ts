// Places a failed link, and each of its symbols, in the build graph.
import type { Failure, LinkSymbol } from '../../../model/failure.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { withChangedConditionsInDoubt } from '../../changes/cmake-changes.ts';
import { lostRoutes, lostSources } from '../../changes/lost-links.ts';
import type { Target } from '../../cmake/graph/model.ts';
import { presenceOf, usersOf } from '../../links/presence.ts';
import type { Build } from '../../project/build.ts';
import { type CMakeStep, sourcesBehind } from '../../project/steps.ts';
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
  const whole: CMakeStep = { kind: 'link', failure, build, programs: [target.name], areLinksJudged: true };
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
  const locations = withPresumedDefinition(link, build.project.locationsOf(symbol.name));
  const users = usersOf(build.head, target, symbol.referencedBy);
  return {
    ...link,
    symbol,
    locations,
    base: presenceOf(build.base, target.name, locations.base),
    head: presenceOf(build.head, target.name, locations.head),
    users:
      users.length > 0
        ? users
        : [{ target, sources: build.head.compiledInto(target).map(({ source }) => source.path) }],
  };
}
