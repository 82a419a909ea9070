import { namesAlong } from '../../cmake/graph/link-closure.ts';
import type { Target } from '../../cmake/graph/model.ts';
import type { Failure } from '../../model/failure.ts';
import {
  type Cause,
  type Evidence,
  type Fix,
  type Judgement,
  VERDICT_OF,
  RERUN,
  UPDATE_THE_BRANCH,
} from '../../model/finding.ts';
import { shortName } from '../../symbols/symbol-name.ts';
import { best, cached, groupBy, unique, uniqueBy } from '../../text/collections.ts';
import { baseName } from '../../text/paths.ts';
import { chainOf, count, listOf, own, type Prose, say } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { placeOf, READ_THE_LOG } from '../evidence.ts';
import { changeSummary, outOfReachOfTarget } from '../out-of-reach.ts';
import { linkCaseOf, symbolCaseOf } from './cases.ts';
import { linkFix, sourceFix } from './fixes.ts';
import { judgeLinkFromDiff, symbolsProblem } from './from-diff.ts';
import { librariesOnLinkLine } from './presence.ts';
import type { LinkCase, SymbolVerdict } from './symbol-case.ts';
import { judgeSymbol } from './symbol-verdict.ts';

const MOST_EVIDENCE = 3;

export function judgeUndefinedSymbols(context: Context, failure: Failure): Judgement {
  const build = failure.symbols.length > 0 ? context.project?.buildFor(failure) : undefined;
  const target = build?.targetOf(failure);
  if (!build || !target) return judgeLinkFromDiff(context, failure);

  const link = linkCaseOf(context, build, failure, target, librariesOnLinkLine(build.head, failure.command));
  const libraries = new Map<Target, LinkCase>();
  const verdicts = failure.symbols.map((symbol) => {
    const subject = symbolCaseOf(link, symbol);
    const verdict = judgeSymbol(subject);
    // ELF lets a shared library leave symbols open, so what its own link lacks shows only in a program's.
    const library = subject.users.find((user) => user.target.type === 'shared' && user.target !== target)?.target;
    if (!library || VERDICT_OF[verdict.cause] === 'related') return verdict;
    const inLibrary = judgeSymbol(
      symbolCaseOf(
        cached(libraries, library, () => linkCaseOf(context, build, failure, library)),
        symbol,
      ),
    );
    return VERDICT_OF[inLibrary.cause] === 'related' ? inLibrary : verdict;
  });
  return explain(link, deciding(verdicts));
}

/** The symbols that decide the verdict: any that the change caused, else any in doubt, else the best understood. */
function deciding(verdicts: SymbolVerdict[]): SymbolVerdict[] {
  const gravity = { related: 2, unknown: 1, infrastructure: 0 };
  const gravest = best(verdicts, ({ cause }) => gravity[VERDICT_OF[cause]]);
  const understood = best(gravest, ({ subject, cause }) =>
    Number(subject.head.definition !== undefined || subject.base.definition !== undefined || cause === 'undetermined'),
  );
  return (
    best([...groupBy(understood, ({ cause }) => cause).values()], (group) =>
      group[0]?.cause === 'link-flake' ? 0 : group.length,
    )[0] ?? []
  );
}

function explain(link: LinkCase, verdicts: SymbolVerdict[]): Judgement {
  const { context, failure, target } = link;
  const { cause, subject, isOrdering, library } = verdicts[0] as SymbolVerdict;
  const files = unique(
    verdicts.flatMap(({ subject: { head } }) => head.definition?.generatedIn ?? head.definition?.file ?? []),
  );
  const isUnlisted = cause === 'source-not-listed' || (cause === 'broken-base' && subject.head.state === 'unlisted');
  const fix = isUnlisted
    ? sourceFix(link, verdicts)
    : cause === 'missing-link-dependency' ||
        (cause === 'broken-base' && (subject.head.state === 'unlinked' || isOrdering || library))
      ? linkFix(link, verdicts)
      : undefined;
  const system = verdicts.find(
    (verdict) => verdict.library && (verdict.lostBy || !verdict.subject.head.owner),
  )?.library;

  const names = listOf(
    verdicts.map((verdict) => shortName(verdict.subject.symbol.name)),
    2,
  );
  let problem = symbolsProblem(failure);
  if (cause === 'link-flake' && verdicts.length === failure.symbols.length) {
    problem = say`${count(verdicts.length, 'undefined symbol')}, ${own(verdicts.length > 1 ? 'all defined' : 'defined')} in ${listOf(files.map(baseName), 2)}`;
  } else if (isUnlisted) problem = say`${listOf(files, 2)} is not compiled into the link`;
  else if (fix?.library && fix.target) problem = say`${fix.target} does not link ${fix.library}`;
  else if (cause === 'missing-definition' || cause === 'broken-base') problem = say`nothing defines ${names}`;

  const changes = uniqueBy(
    verdicts.flatMap((verdict) => verdict.evidence),
    ({ file, line, text }) => (line ? `${file}:${line}` : text),
  ).slice(0, MOST_EVIDENCE);
  const evidence = [...(cause === 'missing-definition' ? [] : whereDefined(link, verdicts)), ...changes];
  if (system) evidence.push({ text: say`${names} would come from ${system}, outside this project.` });
  if (cause === 'link-flake')
    evidence.push(changeSummary(context, say`and nothing that defines, uses or builds these symbols`));
  if (cause === 'broken-base')
    evidence.push({ text: say`The base has the same fault, and this PR adds no use of ${names}.` });
  if (cause === 'out-of-reach') return outOfReachOfTarget(context, target.name, problem, evidence);
  return {
    cause,
    problem,
    evidence,
    fix,
    nextStep: nextStep(cause, fix, files),
    suspect: verdicts.some((verdict) => verdict.suspect),
  };
}

function whereDefined({ target }: LinkCase, verdicts: SymbolVerdict[]): Evidence[] {
  const byOwner = groupBy(
    verdicts.filter(({ subject, lostBy }) => subject.head.definition && !lostBy),
    ({ subject }) => subject.head.owner ?? subject.head.definition?.file,
  );
  return [...byOwner.values()].slice(0, MOST_EVIDENCE).flatMap((group): Evidence[] => {
    const {
      subject: {
        head: { definition, owner, route, state },
      },
      cause,
    } = group[0] as SymbolVerdict;
    const names = unique(group.map(({ subject }) => shortName(subject.symbol.name)));
    const file = baseName(definition?.file ?? '');
    const isSpread = group.some(({ subject }) => subject.head.definition?.file !== definition?.file);
    const verb = `${names.length > 1 ? 'are' : 'is'}${definition?.isPresumed ? ' probably' : ''}`;
    const defined = say`${listOf(names, 2)} ${own(verb)} defined in ${file}${own(isSpread ? ' and other files' : '')}`;
    const place = { file: definition?.file, line: definition?.line };
    if (!owner) return [{ text: say`${own(defined)}, which nothing that ${target.name} links compiles.`, ...place }];
    const belongs: Evidence = {
      text: say`${own(defined)}${own(isSpread ? ' of' : ', which belongs to')} ${owner.name}.`,
      ...place,
    };
    if (state !== 'linked' || !route || cause !== 'link-flake') return [belongs];
    return [
      belongs,
      { text: say`That library is linked: ${chainOf(namesAlong(route))}.`, ...placeOf(route.link.origin) },
    ];
  });
}

function nextStep(cause: Cause, fix: Fix | undefined, files: string[]): Prose {
  if (cause === 'link-flake') return RERUN;
  if (cause === 'broken-base') return UPDATE_THE_BRANCH;
  if (cause === 'source-not-listed') return say`Add ${listOf(files)} to the sources of ${fix?.target ?? 'a target'}.`;
  if (cause === 'missing-definition') return say`Define the symbol as it is declared, or remove its uses.`;
  if (cause !== 'missing-link-dependency') return READ_THE_LOG;
  return fix?.library && fix.target
    ? say`Link ${fix.library} to ${fix.target}.`
    : say`Link the library that provides the symbols.`;
}
