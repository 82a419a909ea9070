// How the outcome for a link's undefined symbols is explained.
import type { Remark } from '../../../model/claim.ts';
import { groupBy, unique, uniqueBy } from '../../../model/collections.ts';
import { type Cause, type Evidence, type Fix, RERUN, UPDATE_THE_BRANCH } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { chainOf, count, listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';
import { TheBase, theChange } from '../../../model/text/subject.ts';
import { changeSummary } from '../../../triage/rules/out-of-reach.ts';
import { stepsOf } from '../../cmake/graph/build-graph.ts';
import { placeOf } from '../../project/places.ts';
import { linkFix, sourceFix } from './fixes.ts';
import { symbolsProblem } from './from-diff.ts';
import type { LinkCase, SymbolOutcome } from './symbol-case.ts';

const MOST_EVIDENCE = 3;

type Explanation = { remark: Remark; changes: Evidence[]; nextStep: Prose };

export function explain(link: LinkCase, outcomes: SymbolOutcome[]): Explanation {
  const { facts, failure, target } = link;
  const { cause, subject, isOrdering, library, unexportedBy } = outcomes[0] as SymbolOutcome;
  const { state, owner } = subject.head;
  const definitions = outcomes.flatMap((outcome) => outcome.subject.head.definition ?? []);
  const files = unique(definitions.map(({ generatedIn, file }) => generatedIn ?? file));
  const isOfBase = cause === 'broken-base';
  const isUnlisted = cause === 'source-not-listed' || (isOfBase && state === 'unlisted');
  const lacksLink =
    cause === 'missing-link-dependency' || (isOfBase && (state === 'unlinked' || isOrdering || library));
  const fix = isUnlisted ? sourceFix(link, outcomes) : lacksLink ? linkFix(link, outcomes) : undefined;
  const system = outcomes.find((each) => each.library && (each.lostBy || !each.subject.head.owner))?.library;

  const symbols = outcomes.map((outcome) => outcome.subject.name);
  const names = listOf(symbols, 2);
  let problem = symbolsProblem(failure);
  if (cause === 'link-flake' && outcomes.length === failure.symbols.length) {
    problem = say`${count(outcomes.length, 'undefined symbol')}, ${trusted(outcomes.length > 1 ? 'all defined' : 'defined')} in ${listOf(files.map(baseName), 2)}`;
  } else if (unexportedBy) problem = say`${owner?.name ?? ''} does not export ${names}`;
  else if (isUnlisted) problem = say`the code of ${listOf(files, 2)} is missing from the link`;
  else if (fix?.library && fix.target) problem = say`${fix.target} does not link ${fix.library}`;
  else if (cause === 'missing-definition' || isOfBase) problem = say`nothing defines ${names}`;

  const all = outcomes.flatMap((outcome) => outcome.evidence);
  const changes = uniqueBy(all, ({ file, line, text }) => (line ? `${file}:${line}` : text)).slice(0, MOST_EVIDENCE);
  const evidence = cause === 'missing-definition' ? [] : whereDefined(link, outcomes);
  if (system) evidence.push({ text: say`${names} would come from ${system}, outside this project.` });
  if (cause === 'link-flake')
    changes.push(changeSummary(facts, say`That does not affect how these symbols are defined, used or built.`));
  if (isOfBase) changes.push({ text: say`${TheBase} has the same fault, and ${theChange} adds no use of ${names}.` });
  if (cause === 'out-of-reach')
    changes.push(changeSummary(facts, say`${target.name} does not use anything that changed there.`));
  const nextStep = unexportedBy && !isOfBase ? say`Add ${names} to ${unexportedBy}.` : adviceFor(cause, fix, files);
  return { remark: { type: 'remark', problem, evidence, fix }, changes, nextStep };
}

function whereDefined({ target }: LinkCase, outcomes: SymbolOutcome[]): Evidence[] {
  const byOwner = groupBy(
    outcomes.filter(({ subject, lostBy }) => subject.head.definition && !lostBy),
    ({ subject }) => subject.head.owner ?? subject.head.definition?.file,
  );
  return [...byOwner.values()].slice(0, MOST_EVIDENCE).flatMap((group): Evidence[] => {
    const { subject: first, cause } = group[0] as SymbolOutcome;
    const { definition, owner, route, state } = first.head;
    const names = unique(group.map(({ subject }) => subject.name));
    const file = baseName(definition?.file ?? '');
    const isSpread = group.some(({ subject }) => subject.head.definition?.file !== definition?.file);
    const verb = `${names.length > 1 ? 'are' : 'is'}${definition?.isPresumed ? ' probably' : ''}`;
    const defined = say`${listOf(names, 2)} ${trusted(verb)} defined in ${file}${trusted(isSpread ? ' and other files' : '')}`;
    const place = { file: definition?.file, line: definition?.line };
    const rest = owner
      ? say`${trusted(isSpread ? ' of' : ', which belongs to')} ${owner.name}.`
      : say`. That file is not compiled into ${target.name} or its libraries.`;
    const where = { text: say`${trusted(defined)}${trusted(rest)}`, ...place };
    if (state !== 'linked' || !route || cause !== 'link-flake') return [where];
    const chain = chainOf([...stepsOf(route).map((step) => step.from.name), route.name]);
    return [where, { text: say`That library is linked: ${chain}.`, ...placeOf(route.link.origin) }];
  });
}

function adviceFor(cause: Cause, fix: Fix | undefined, files: string[]): Prose {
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
