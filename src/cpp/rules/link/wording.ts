// How the outcome for a link's undefined symbols is explained.
import { shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import type { Remark } from '../../../model/claim.ts';
import { groupBy, unique, uniqueBy } from '../../../model/collections.ts';
import { type Cause, type Evidence, type Fix, RERUN, UPDATE_THE_BRANCH } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { chainOf, count, listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';
import { TheBase, theChange } from '../../../model/text/subject.ts';
import { changeSummary } from '../../../triage/rules/out-of-reach.ts';
import { stepsOf } from '../../cmake/graph/link-closure.ts';
import { placeOf } from '../../project/places.ts';
import { linkFix, sourceFix } from './fixes.ts';
import { symbolsProblem } from './from-diff.ts';
import type { LinkCase, SymbolOutcome } from './symbol-case.ts';

const MOST_EVIDENCE = 3;

export function explain(
  link: LinkCase,
  outcomes: SymbolOutcome[],
): { remark: Remark; changes: Evidence[]; nextStep: Prose } {
  const { facts, failure, target } = link;
  const { cause, subject, isOrdering, library, unexportedBy } = outcomes[0] as SymbolOutcome;
  const files = unique(
    outcomes.flatMap(({ subject: { head } }) => head.definition?.generatedIn ?? head.definition?.file ?? []),
  );
  const isUnlisted = cause === 'source-not-listed' || (cause === 'broken-base' && subject.head.state === 'unlisted');
  const fix = isUnlisted
    ? sourceFix(link, outcomes)
    : cause === 'missing-link-dependency' ||
        (cause === 'broken-base' && (subject.head.state === 'unlinked' || isOrdering || library))
      ? linkFix(link, outcomes)
      : undefined;
  const system = outcomes.find(
    (outcome) => outcome.library && (outcome.lostBy || !outcome.subject.head.owner),
  )?.library;

  const names = listOf(
    outcomes.map((outcome) => shortName(outcome.subject.symbol.name)),
    2,
  );
  let problem = symbolsProblem(failure);
  if (cause === 'link-flake' && outcomes.length === failure.symbols.length) {
    problem = say`${count(outcomes.length, 'undefined symbol')}, ${trusted(outcomes.length > 1 ? 'all defined' : 'defined')} in ${listOf(files.map(baseName), 2)}`;
  } else if (unexportedBy) problem = say`${subject.head.owner?.name ?? ''} does not export ${names}`;
  else if (isUnlisted) problem = say`the code of ${listOf(files, 2)} is missing from the link`;
  else if (fix?.library && fix.target) problem = say`${fix.target} does not link ${fix.library}`;
  else if (cause === 'missing-definition' || cause === 'broken-base') problem = say`nothing defines ${names}`;

  const changes = uniqueBy(
    outcomes.flatMap((outcome) => outcome.evidence),
    ({ file, line, text }) => (line ? `${file}:${line}` : text),
  ).slice(0, MOST_EVIDENCE);
  const evidence = cause === 'missing-definition' ? [] : whereDefined(link, outcomes);
  if (system) evidence.push({ text: say`${names} would come from ${system}, outside this project.` });
  if (cause === 'link-flake')
    changes.push(changeSummary(facts, say`That does not affect how these symbols are defined, used or built.`));
  if (cause === 'broken-base')
    changes.push({ text: say`${TheBase} has the same fault, and ${theChange} adds no use of ${names}.` });
  if (cause === 'out-of-reach')
    changes.push(changeSummary(facts, say`${target.name} does not use anything that changed there.`));
  const exportStep = unexportedBy && cause !== 'broken-base' ? say`Add ${names} to ${unexportedBy}.` : undefined;
  return {
    remark: { type: 'remark', problem, evidence, fix },
    changes,
    nextStep: exportStep ?? nextStep(cause, fix, files),
  };
}

function whereDefined({ target }: LinkCase, outcomes: SymbolOutcome[]): Evidence[] {
  const byOwner = groupBy(
    outcomes.filter(({ subject, lostBy }) => subject.head.definition && !lostBy),
    ({ subject }) => subject.head.owner ?? subject.head.definition?.file,
  );
  return [...byOwner.values()].slice(0, MOST_EVIDENCE).flatMap((group): Evidence[] => {
    const {
      subject: {
        head: { definition, owner, route, state },
      },
      cause,
    } = group[0] as SymbolOutcome;
    const names = unique(group.map(({ subject }) => shortName(subject.symbol.name)));
    const file = baseName(definition?.file ?? '');
    const isSpread = group.some(({ subject }) => subject.head.definition?.file !== definition?.file);
    const verb = `${names.length > 1 ? 'are' : 'is'}${definition?.isPresumed ? ' probably' : ''}`;
    const defined = say`${listOf(names, 2)} ${trusted(verb)} defined in ${file}${trusted(isSpread ? ' and other files' : '')}`;
    const place = { file: definition?.file, line: definition?.line };
    if (!owner)
      return [
        { text: say`${trusted(defined)}. That file is not compiled into ${target.name} or its libraries.`, ...place },
      ];
    const belongs: Evidence = {
      text: say`${trusted(defined)}${trusted(isSpread ? ' of' : ', which belongs to')} ${owner.name}.`,
      ...place,
    };
    if (state !== 'linked' || !route || cause !== 'link-flake') return [belongs];
    return [
      belongs,
      {
        text: say`That library is linked: ${chainOf([...stepsOf(route).map((step) => step.from.name), route.name])}.`,
        ...placeOf(route.link.origin),
      },
    ];
  });
}

function nextStep(cause: Cause, fix: Fix | undefined, files: string[]): Prose {
  if (cause === 'link-flake') return RERUN;
  if (cause === 'broken-base' || cause === 'out-of-reach') return UPDATE_THE_BRANCH;
  if (cause === 'source-not-listed')
    return say`Add ${listOf(files)} to the sources of ${fix?.target ?? trusted('a target')}.`;
  if (cause === 'missing-definition')
    return say`Add a definition that matches the declaration, or remove the uses of the symbol.`;
  return fix?.library && fix.target
    ? say`Link ${fix.library} to ${fix.target}.`
    : say`Link the library that provides the symbols.`;
}
