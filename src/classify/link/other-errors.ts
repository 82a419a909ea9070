// Links that fail for something other than an undefined symbol.
import type { Failure } from '../../model/failure.ts';
import { type Evidence, type Judgement, UPDATE_THE_BRANCH } from '../../model/finding.ts';
import { keyWordOf, parseSymbol, shortName } from '../../symbols/symbol-name.ts';
import { firstOf } from '../../text/collections.ts';
import { artifactStem, baseName } from '../../text/paths.ts';
import { listOf, type Prose, say } from '../../text/prose.ts';
import { type Context, mentions } from '../context.ts';
import { atCMake, blame, undetermined, whatIsMissing } from '../evidence.ts';
import { impactOn, sourcesBehind } from '../impact.ts';
import { outOfReachByDiff, outOfReachOfTarget } from '../out-of-reach.ts';
import { linksDiffer } from './lost-links.ts';
import { usersOf } from './presence.ts';

export function judgeDuplicateSymbols(context: Context, failure: Failure): Judgement {
  const problem = say`${listOf(
    failure.symbols.map((symbol) => shortName(symbol.name)),
    2,
  )} is defined more than once`;
  const places: Evidence = {
    text: say`The linker found it in ${listOf(failure.symbols[0]?.referencedBy.map(baseName) ?? [])}.`,
  };
  const cause = addedDefinition(context, failure) ?? addedObject(context, failure);
  if (cause)
    return {
      cause: 'duplicate-symbol',
      problem,
      evidence: [places, cause],
      nextStep: say`Keep one definition, or make the others ${'static'} or ${'inline'}.`,
    };
  const judgement = judgeAnyLinkError(context, failure, problem);
  const isProven = judgement.cause === 'out-of-reach' && context.project;
  return {
    ...judgement,
    evidence: [places, ...judgement.evidence],
    ...(isProven ? { cause: 'broken-base', nextStep: UPDATE_THE_BRANCH } : {}),
  };
}

function addedDefinition(context: Context, { symbols }: Failure): Evidence | undefined {
  const edits = context.codeEditsIn('source', 'header');
  return firstOf(symbols.slice(0, 50), ({ name, referencedBy }) => {
    const symbol = parseSymbol(name);
    const word = symbol ? keyWordOf(symbol) : name;
    const holders = edits.filter(
      ({ file }) =>
        context.roleOf(file) === 'header' ||
        referencedBy.length === 0 ||
        referencedBy.some((object) => object.includes(baseName(file.path).replace(/\.\w+$/, '.'))),
    );
    return firstOf(holders, ({ file, lines }) => {
      const isCall = (text: string): boolean => text.endsWith(');') && symbol?.kind === 'function';
      const line = lines.find(
        ({ kind, text }) => kind === '+' && mentions(text, word) && !isCall(text) && !text.startsWith('return '),
      );
      return line && blame({ file, line }, say`This PR adds or changes a definition of ${shortName(name)}.`);
    });
  });
}

/** One of the objects that define the symbol is new to this link, or is now in it twice. */
function addedObject(context: Context, failure: Failure): Evidence | undefined {
  const build = context.project?.buildFor(failure);
  const target = build?.targetOf(failure);
  if (!build || !target) return undefined;
  const before = build.base.targets.get(target.name);
  const users = usersOf(
    build.head,
    target,
    failure.symbols.flatMap((symbol) => symbol.referencedBy),
  );
  return firstOf(users, (user) => {
    const route = build.head.closureOf(target).get(user.target.name);
    if (route && before && !build.base.closureOf(before).has(route.name))
      return atCMake(context, 'head', route.link.origin, say`This PR links ${route.name} to ${route.from.name}.`);
    const former = build.base.targets.get(user.target.name);
    const compiled = new Set(former && build.base.compiledInto(former).map(({ source }) => source.path));
    const added = build.head
      .compiledInto(user.target)
      .find(({ source }) => user.sources.includes(source.path) && !compiled.has(source.path));
    return (
      added &&
      atCMake(context, 'head', added.source.origin, say`This PR adds ${added.source.path} to ${user.target.name}.`)
    );
  });
}

export function judgeMissingLibrary(context: Context, failure: Failure, library: string): Judgement {
  const name = artifactStem(library);
  const problem = say`the linker cannot find the library ${name}`;
  const nextStep = say`Correct the name, or define or find ${name} before it is linked: CMake passes a name that is no target on to the linker.`;
  const added = context.findEdit(
    '+',
    ['cmake'],
    (text) => mentions(text, name) || mentions(text, `-l${name}`) || mentions(text, name.replace(/^LLVM/, '')),
  );
  if (added)
    return {
      cause: 'missing-link-dependency',
      problem,
      evidence: [blame(added, say`This PR adds the link to ${name}.`)],
      nextStep,
    };
  const removed = context.findEdit(
    '-',
    ['cmake'],
    (text) => mentions(text, name) && /add_\w*library|NAME|find_|add_subdirectory/i.test(text),
  );
  if (removed)
    return {
      cause: 'missing-target',
      problem,
      evidence: [blame(removed, say`This PR removes or renames ${name}, and it is still linked.`)],
      nextStep,
    };
  return judgeAnyLinkError(context, failure, problem);
}

/** Excused only where the change touches nothing behind the link. */
export function judgeAnyLinkError(
  context: Context,
  failure: Failure,
  problem: Prose = say`the link failed: ${failure.message}`,
): Judgement {
  const build = context.project?.buildFor(failure);
  const target = build?.targetOf(failure);
  if (!build || !target)
    return (
      outOfReachByDiff(context, failure, problem) ??
      undetermined(problem, [{ text: say`Nothing in the change is tied to this error.` }, ...whatIsMissing(context)])
    );
  const behind = sourcesBehind(build, target.name);
  const listed = (side: 'base' | 'head'): string =>
    behind.targets.flatMap((name) => build[side].targets.get(name)?.sources.map((source) => source.path) ?? []).join();
  const isRelinked = linksDiffer(build, target.name) || listed('base') !== listed('head');
  const impact =
    impactOn(context, build, { ...behind, usesGeneratedCode: true }) ??
    (isRelinked ? { text: say`This PR changes the sources or libraries behind ${target.name}.` } : undefined);
  return impact ? undetermined(problem, [impact]) : outOfReachOfTarget(context, target.name, problem);
}
