import type { DiffLine } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { listOf, say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { usersOf } from '../../links/presence.ts';
import { buildOf } from '../../project/build.ts';
import { changeInCMake } from '../../project/places.ts';
import { linkStep } from '../../project/steps.ts';
import { codeEditsIn } from '../../source/changed-code.ts';
import { keyWordOf, parseSymbol, shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';

export const duplicateSymbols = rule({
  id: 'link/duplicate-symbols',
  stage: 'change',
  appliesTo: ['duplicate-symbols'],
  claims(failure, facts): Claim[] {
    const names = listOf(
      failure.symbols.map((symbol) => shortName(symbol.name)),
      2,
    );
    const places = listOf(failure.symbols[0]?.referencedBy.map(baseName) ?? []);
    const remark: Claim = {
      type: 'remark',
      problem: say`there is more than one definition of ${names}`,
      evidence: failure.symbols[0]?.referencedBy.length
        ? [{ text: say`The linker found definitions in ${places}.` }]
        : [],
    };
    const tie = addedDefinition(facts, failure) ?? addedObject(facts, failure);
    const nextStep = say`Keep one definition, or make the others ${'static'} or ${'inline'}.`;
    if (tie) return [remark, { type: 'blame', cause: 'duplicate-symbol', evidence: [tie], nextStep }];
    const step = linkStep(facts, failure);
    return [remark, { ...outOfReach(facts, step), cause: step.build ? 'broken-base' : 'out-of-reach' }];
  },
});

function addedDefinition(facts: Facts, { symbols }: Failure): Evidence | undefined {
  const edits = codeEditsIn(facts, 'source', 'header');
  return firstOf(symbols.slice(0, 50), ({ name, referencedBy }) => {
    const symbol = parseSymbol(name);
    const word = symbol ? keyWordOf(symbol) : name;
    const holders = edits.filter(
      ({ file }) =>
        facts.roleOf(file) === 'header' ||
        referencedBy.length === 0 ||
        referencedBy.some((object) => object.includes(baseName(file.path).replace(/\.\w+$/, '.'))),
    );
    return firstOf(holders, ({ file, lines }) => {
      const isCall = (text: string): boolean => text.endsWith(');') && symbol?.kind === 'function';
      const definitions = lines.filter(
        ({ text }) => mentions(text, word) && !isCall(text) && !text.startsWith('return '),
      );
      // A definition that only gets another body or layout was there before.
      const headOf = (text: string): string => text.replace(/[{=].*/, '').replace(/\s+/g, '');
      const before = definitions.filter(({ kind }) => kind === '-');
      const isOld = (added: DiffLine): boolean =>
        isRewritten(file, added) ||
        before.some(({ text }) => headOf(text) === headOf(added.text) && /[{=]/.test(text) === /[{=]/.test(added.text));
      const line = definitions.find((each) => each.kind === '+' && !isOld(each));
      return line && citeEdit({ file, line }, say`${TheChange} adds or changes a definition of ${shortName(name)}.`);
    });
  });
}

/** One of the objects that define the symbol is new to this link, or is now in it twice. */
function addedObject(facts: Facts, failure: Failure): Evidence | undefined {
  const build = buildOf(facts, failure);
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
      return changeInCMake(
        facts,
        'head',
        route.link.origin,
        say`${TheChange} links ${route.name} to ${route.from.name}.`,
      );
    const former = build.base.targets.get(user.target.name);
    const compiled = new Set(former && build.base.compiledInto(former).map(({ source }) => source.path));
    const added = build.head
      .compiledInto(user.target)
      .find(({ source }) => user.sources.includes(source.path) && !compiled.has(source.path));
    return (
      added &&
      changeInCMake(
        facts,
        'head',
        added.source.origin,
        say`${TheChange} adds ${added.source.path} to ${user.target.name}.`,
      )
    );
  });
}
