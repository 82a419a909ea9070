// The table of docs/verdicts.md, for one undefined symbol.
import { isCode } from '../../change/file-roles.ts';
import type { Cause, Evidence } from '../../model/finding.ts';
import { shortName } from '../../symbols/symbol-name.ts';
import { cached, unique } from '../../text/collections.ts';
import { say } from '../../text/prose.ts';
import { withChangedConditionsInDoubt } from '../cmake-impact.ts';
import { atCMake, blame, blameFile, doubt, editWithin } from '../evidence.ts';
import { impactOn, sourcesBehind } from '../impact.ts';
import type { Build } from '../project.ts';
import { blamedInCMake, linksDiffer, lostRoutes, lostStep, spelledName } from './lost-links.ts';
import { bearsOnSymbol, newUseOf } from './new-use.ts';
import { type Presence, presenceOf, rank } from './presence.ts';
import type { SymbolCase, SymbolVerdict } from './symbol-case.ts';
import { systemLibraryFor } from './system-libraries.ts';

type Verdict = Omit<SymbolVerdict, 'subject'>;

const because = (cause: Cause, evidence: Evidence, rest: Partial<Verdict> = {}): Verdict => ({
  cause,
  evidence: [evidence],
  ...rest,
});
const suspected = (evidence: Evidence): Verdict =>
  because('undetermined', doubt(evidence), { suspect: evidence.file !== undefined });
const CAUSE_OF: Record<Presence['state'], Cause> = {
  undefined: 'missing-definition',
  unlisted: 'source-not-listed',
  unlinked: 'missing-link-dependency',
  possible: 'missing-link-dependency',
  linked: 'link-flake',
};

export function judgeSymbol(subject: SymbolCase): SymbolVerdict {
  const { head, linkLine } = subject;
  // The link line, where the log shows it, is the truth.
  const isLibrary =
    head.owner &&
    head.owner !== subject.target &&
    !head.route?.isMerged &&
    ['static', 'shared'].includes(head.owner.type);
  const isOnLine = isLibrary ? linkLine?.includes(head.owner?.name ?? '') : undefined;
  const isLinked = isOnLine === undefined ? head.state === 'linked' : isOnLine && !head.source?.possible;
  return { subject, ...(lostDefinition(subject) ?? (isLinked ? judgeLinked(subject) : judgeAbsent(subject))) };
}

/** The base's definition is gone, or is no longer this symbol's, and did not move elsewhere. */
function lostDefinition({ context, base, whereabouts, symbol }: SymbolCase): Verdict | undefined {
  const before = base.definition;
  if (!before) return undefined;
  const file = context.change.files.find((changed) => changed.oldPath === before.file);
  const filesBefore = whereabouts.base.definitions.map((definition) => definition.file);
  const survivors = whereabouts.head.definitions.filter(
    (definition) => definition.file === file?.path || !filesBefore.includes(definition.file),
  );
  const removal = editWithin(context, 'base', before.file, before.line);
  const survives = survivors.some(
    (after) => (after.isExact || !(before.isExact || removal)) && (!after.isConditional || before.isConditional),
  );
  if (!file || survives || (!removal && !before.isExact && survivors.length > 0)) return undefined;
  const name = shortName(symbol.name);
  const lookalike = whereabouts.head.lookalikes.find((entity) => entity.file === file.path);
  const isAltered =
    survivors.length > 0 || (lookalike && editWithin(context, 'head', file.path, lookalike.line, lookalike.endLine));
  const text = isAltered
    ? say`This PR changes the definition of ${name}, so that it no longer provides this symbol.`
    : say`This PR removes the definition of ${name}.`;
  const edit = editWithin(context, 'base', before.file, before.line, before.endLine);
  return because('missing-definition', edit ? blame(edit, text) : blameFile(file, text));
}

function judgeAbsent(subject: SymbolCase): Verdict {
  const { build, target, head, base } = subject;
  const doubted = withChangedConditionsInDoubt(build, sourcesBehind(build, target.name).targets);
  const loss = lossIn(subject, build) ?? (doubted && lossIn(subject, doubted));
  if (loss) return loss;
  if (head.state === 'linked')
    return because('undetermined', {
      text: say`The CMake code links ${head.owner?.name ?? ''}, and the link line in the log does not have it.`,
    });
  if (head.state === 'undefined') return judgeNowhereDefined(subject);

  const use = newUseOf(subject);
  if (use) return because(CAUSE_OF[head.state], use);
  if (head.state === 'possible') {
    return because(
      'undetermined',
      atCMake(
        subject.context,
        'head',
        head.route?.link.origin ?? head.source?.origin,
        say`${head.owner?.name ?? ''} supplies it only under a condition that could not be decided. Giving the build's options may settle it.`,
      ),
    );
  }
  if (base.state !== head.state || base.owner?.name !== head.owner?.name) {
    const file = subject.context.changedFile(head.definition?.file ?? '');
    const text = say`This PR puts the definition in ${head.owner?.name ?? head.definition?.file ?? ''}.`;
    return because(
      CAUSE_OF[head.state],
      file ? blameFile(file, text) : atCMake(subject.context, 'head', head.source?.origin, text),
    );
  }
  return unlessTouched(subject, 'broken-base', exposure(subject));
}

/** The base came nearer to linking the symbol than the head does. */
function lossIn({ context, target, whereabouts }: SymbolCase, build: Build): Verdict | undefined {
  const [base, head] = [
    presenceOf(build.base, target.name, whereabouts.base),
    presenceOf(build.head, target.name, whereabouts.head),
  ];
  const { owner, source, route } = base;
  if (!owner || !source || rank(head) >= rank(base) || base.state === 'unlinked' || head.state === 'undefined')
    return undefined;
  const isStillListed = build.head
    .ownersOf(source.path)
    .some((now) => now.target.name === owner.name && (!now.source.possible || source.possible));
  if (isStillListed && route)
    return because('missing-link-dependency', lostStep(context, build, route), {
      library: build.head.libraryHolding(owner).name,
    });
  const hasMoved =
    head.owner &&
    head.owner.name !== owner.name &&
    !build.base
      .ownersOf(head.source?.path ?? '')
      .some((then) => then.target.name === head.owner?.name && head.source?.path === source.path);
  if (hasMoved)
    return because(
      'missing-link-dependency',
      blamedInCMake(
        context,
        atCMake(
          context,
          'head',
          head.source?.origin,
          say`This PR moves the definition from ${owner.name} to ${head.owner?.name ?? ''}.`,
        ),
      ),
    );
  const moved =
    head.definition?.file === base.definition?.file ? undefined : context.changedFile(head.definition?.file ?? '');
  if (moved) return because('source-not-listed', blameFile(moved, say`This PR moves the definition to ${moved.path}.`));
  return because(
    'source-not-listed',
    blamedInCMake(
      context,
      atCMake(context, 'base', source.origin, say`This PR takes ${source.path} out of ${owner.name}.`),
    ),
  );
}

/** No definition was found at either commit: it is outside the repository, or written in a way that was not understood. */
function judgeNowhereDefined(subject: SymbolCase): Verdict {
  const { context, build, target, whereabouts, symbol, failure } = subject;
  const isOwn = whereabouts.head.declarations.length + whereabouts.head.lookalikes.length > 0;
  const system = isOwn ? undefined : systemLibraryFor(symbol.name, failure.platform);
  const use = newUseOf(subject);
  if (use) return because(isOwn ? 'missing-definition' : 'missing-link-dependency', use, { library: system });
  const lost = lostRoutes(build, target.name).filter((route) => route.target?.type !== 'interface');
  const route =
    lost.find((each) => isOwn === (each.target !== undefined && each.target.type !== 'imported')) ?? lost[0];
  if (route)
    return because('missing-link-dependency', lostStep(context, build, route), {
      library: system ?? spelledName(route.link),
    });

  const impact = cached(
    subject.memo,
    'anything',
    () =>
      impactOn(context, build, { ...sourcesBehind(build, target.name), usesGeneratedCode: true }) ??
      lostSource(subject) ??
      relinked(subject),
  );
  if (impact) return { ...suspected(impact), library: system };
  const [unreadable] = [...build.project.snapshots.head.unreadable].filter(isCode);
  if (unreadable && isOwn)
    return because('undetermined', { text: say`${unreadable} could not be read, and may define it.` });
  return { cause: isOwn ? 'broken-base' : 'out-of-reach', evidence: [], library: system };
}

function lostSource({ context, build, target }: SymbolCase): Evidence | undefined {
  const { targets, sources } = sourcesBehind(build, target.name);
  const now = new Set(sources);
  const lost = targets
    .flatMap((name) => build.base.targets.get(name)?.sources ?? [])
    .find((source) => !now.has(source.path));
  return lost && atCMake(context, 'base', lost.origin, say`This PR takes ${lost.path} out of the link.`);
}

function relinked({ context, build, target }: SymbolCase): Evidence | undefined {
  return linksDiffer(build, target.name)
    ? blamedInCMake(context, { text: say`This PR changes the libraries behind ${target.name}.` })
    : undefined;
}

/** An archive's member is linked only once something calls it, so new calls anywhere can bring an old fault to light. */
function exposure(subject: SymbolCase): Evidence | undefined {
  const { context, build, target, users, head } = subject;
  const before = build.base.targets.get(target.name);
  const isCutOff =
    before &&
    head.owner &&
    build.base.prerequisitesOf(before).has(head.owner.name) &&
    !build.head.prerequisitesOf(target).has(head.owner.name);
  if (isCutOff) return relinked(subject);
  const own = users.filter((user) => user.target === target);
  const scope =
    own.length > 0
      ? { targets: [target.name], sources: own.flatMap((user) => user.sources) }
      : sourcesBehind(build, target.name);
  return cached(subject.memo, `exposure ${own.length > 0 ? scope.sources.join() : ''}`, () => {
    const addsNames = impactOn(context, build, {
      targets: [target.name],
      sources: scope.sources,
      matters: (edit) => edit.newNames.size > 0,
      usesGeneratedCode: false,
    });
    const added =
      own.length > 0
        ? undefined
        : build.head.compiledInto(target).find(({ source }) => build.base.ownersOf(source.path).length === 0);
    return (
      addsNames ??
      (added &&
        atCMake(context, 'head', added.source.origin, say`This PR adds ${added.source.path} to ${target.name}.`)) ??
      (own.length > 0 ? undefined : lostSource(subject))
    );
  });
}

function judgeLinked(subject: SymbolCase): Verdict {
  const { context, build, target, head, base, failure, whereabouts } = subject;
  const { definition, owner } = head;
  if (!definition || !owner) throw new Error('a linked symbol has a definition and an owner');
  const ordering = misordered(subject);
  if (ordering) return ordering;

  const name = shortName(subject.symbol.name);
  const mayBeHidden =
    owner.type === 'shared' &&
    owner !== target &&
    (failure.platform === 'windows' ? !owner.exportsAllSymbols : owner.hidesSymbols);
  const place = { file: definition.file, line: definition.line };
  const weakness = definition.isConditional
    ? say`The definition of ${name} stands under an ${'#if'}, so it may not have been compiled.`
    : mayBeHidden
      ? say`${owner.name} is a shared library that exports only what is marked, so it may not export ${name}.`
      : undefined;
  const use = weakness || !definition.isExact ? newUseOf(subject) : undefined;
  if (use)
    return {
      cause: 'missing-definition',
      evidence: [use, { text: weakness ?? say`The nearest definition has other types.`, ...place }],
    };

  const edit = editWithin(context, 'head', definition.file, definition.line, definition.endLine);
  const doubted = subject.linkLine
    ? undefined
    : withChangedConditionsInDoubt(build, sourcesBehind(build, target.name).targets);
  const isCutShort = failure.detail.type === 'undefined-symbols' && failure.detail.cutShort;
  // The linker stopped listing symbols, or the graph does not explain the link line: any lost link may be the cause.
  const unaccounted =
    (isCutShort && lostRoutes(build, target.name).length > 0) || head.state !== 'linked'
      ? relinked(subject)
      : undefined;
  const touch =
    (edit && blame(edit, say`This PR edits the definition of ${name}.`)) ??
    (doubted && lossIn(subject, doubted)?.evidence[0]) ??
    unaccounted ??
    (isCutShort ? lostSource(subject) : undefined);
  const isNewlyLinked = head.state === 'linked' && base.state !== 'linked' && whereabouts.base.definitions.length > 0;
  const verdict = unlessTouched(subject, 'link-flake', touch ?? (isNewlyLinked ? relinked(subject) : undefined));
  return weakness
    ? { ...verdict, cause: 'undetermined', evidence: [{ text: weakness, ...place }, ...verdict.evidence] }
    : verdict;
}

/** GNU linkers read each archive once, so a library must come after those that use it. Only a declared link ensures that. */
function misordered(subject: SymbolCase): Verdict | undefined {
  const {
    context,
    build,
    failure,
    head: { owner },
    users,
    target,
    linkLine,
  } = subject;
  if (
    !('linker' in failure.detail) ||
    failure.detail.linker !== 'gnu' ||
    !owner ||
    owner === target ||
    /--start-group|-Wl,-\(/.test(failure.command ?? '')
  )
    return undefined;
  const comesAfter = (name: string): boolean =>
    linkLine !== undefined && linkLine.lastIndexOf(owner.name) > linkLine.lastIndexOf(name);
  const user = users
    .map((each) => each.target)
    .find(
      (each) =>
        each !== target && each !== owner && !build.head.closureOf(each).has(owner.name) && !comesAfter(each.name),
    );
  if (!user) return undefined;
  const before = build.base.targets.get(user.name);
  const route = before && build.base.closureOf(before).get(owner.name);
  const cause = (route && lostStep(context, build, route)) ?? newUseOf(subject) ?? (linkLine && relinked(subject));
  const order: Evidence = {
    text: say`${user.name} does not declare that it needs ${owner.name}, so nothing puts that after it on the link line.`,
  };
  if (cause) return { cause: 'missing-link-dependency', evidence: [order, cause], isOrdering: true };
  const verdict = unlessTouched(
    subject,
    linkLine ? 'broken-base' : 'undetermined',
    relinked(subject) ?? exposure(subject),
  );
  return { ...verdict, evidence: [order, ...verdict.evidence], isOrdering: true };
}

/** The excuse holds only if the change touches neither the definition, the use, nor how they are built. */
function unlessTouched(subject: SymbolCase, excuse: Cause, known: Evidence | undefined): Verdict {
  const { context, build, target, users, head } = subject;
  const touch =
    known ??
    impactOn(context, build, {
      targets: unique([target, ...users.map((user) => user.target), head.owner ?? target].map((each) => each.name)),
      sources: unique([...(head.definition?.sources ?? []), ...users.flatMap((user) => user.sources)]),
      matters: bearsOnSymbol(subject),
      usesGeneratedCode: head.definition?.generatedIn !== undefined,
    });
  return touch ? suspected(touch) : { cause: excuse, evidence: [] };
}
