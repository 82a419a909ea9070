// Errors of a linker other than undefined symbols.
import { keyWordOf, parseSymbol, shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import type { DiffLine } from '../../../model/change.ts';
import type { Blame, Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { artifactStem, baseName } from '../../../model/text/paths.ts';
import { listOf, say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { addedLineAt, citeEdit } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { rule } from '../../../triage/rule.ts';
import { blame } from '../../../triage/rules/claims.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { spellingsOf } from '../../changes/build-files.ts';
import { usersOf } from '../../links/presence.ts';
import { buildOf, linkStep } from '../../project/build.ts';
import { additionOfSource, changeInCMake, newLineInCMake } from '../../project/places.ts';
import { type CodeEdit, codeEditsIn } from '../../source/code-edits.ts';

export const duplicateSymbols = rule({
  id: 'link/duplicate-symbols',
  stage: 'change',
  appliesTo: ['duplicate-symbols'],
  claims(failure, facts): Claim[] {
    const names = failure.symbols.map((symbol) => shortName(symbol.name));
    const places = failure.symbols[0]?.referencedBy.map(baseName) ?? [];
    const evidence = places.length > 0 ? [{ text: say`The linker found definitions in ${listOf(places)}.` }] : [];
    const problem = say`there is more than one definition of ${listOf(names, 2)}`;
    const remark: Claim = { type: 'remark', problem, evidence };
    const tie = addedDefinition(facts, failure) ?? addedObject(facts, failure);
    const nextStep = say`Keep one definition, or make the others ${'static'} or ${'inline'}.`;
    if (tie) return [remark, blame('duplicate-symbol', tie, nextStep)];
    const step = linkStep(facts, failure);
    return [remark, { ...outOfReach(facts, step), cause: step.build ? 'broken-base' : 'out-of-reach' }];
  },
});

function addedDefinition(facts: Facts, { symbols }: Failure): Evidence | undefined {
  const edits = codeEditsIn(facts, 'source', 'header');
  return firstOf(symbols.slice(0, 50), ({ name, referencedBy }) => {
    const symbol = parseSymbol(name);
    const word = symbol ? keyWordOf(symbol) : name;
    const mayHoldIt = ({ file }: CodeEdit): boolean =>
      facts.roleOf(file) === 'header' ||
      referencedBy.length === 0 ||
      referencedBy.some((object) => object.includes(baseName(file.path).replace(/\.\w+$/, '.')));
    return firstOf(edits.filter(mayHoldIt), ({ file, lines }) => {
      const isUse = (text: string): boolean =>
        (text.endsWith(');') && symbol?.kind === 'function') || text.startsWith('return ');
      const definitions = lines.filter(({ text }) => mentions(text, word) && !isUse(text));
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
  const { base, head } = build;
  const objects = failure.symbols.flatMap((symbol) => symbol.referencedBy);
  return firstOf(usersOf(head, target, objects), ({ target: user, sources }) => {
    const route = head.closureOf(target).get(user.name);
    if (route && base.targets.has(target.name) && !base.routesOf(target.name).has(user.name)) {
      const text = say`${TheChange} links ${user.name} to ${route.from.name}.`;
      return changeInCMake(facts, 'head', route.link.origin, text);
    }
    const former = base.targets.get(user.name);
    const compiled = new Set(former && base.compiledInto(former).map(({ source }) => source.path));
    const added = head.compiledInto(user).find(({ source: { path } }) => sources.includes(path) && !compiled.has(path));
    return added && additionOfSource(facts, added.source, user.name);
  });
}

export const missingLibrary = rule({
  id: 'link/missing-library',
  stage: 'change',
  appliesTo: ['library-not-found'],
  claims(failure, facts): Claim[] {
    const name = artifactStem(failure.detail.library);
    const problem = say`the linker cannot find the library ${name}`;
    const nextStep = say`Correct the name, or define ${name} or import it with ${'find_package()'}. If a name is not a target, CMake gives it to the linker unchanged.`;
    const names = (text: string): boolean => [...spellingsOf(name), `-l${name}`].some((each) => mentions(text, each));
    const added = newLineInCMake(facts, names);
    const blamed = (cause: Blame['cause'], tie: Evidence): Claim[] => [{ ...blame(cause, tie, nextStep), problem }];
    if (added) return blamed('missing-link-dependency', citeEdit(added, say`${TheChange} adds the link to ${name}.`));
    const defined = (text: string): boolean =>
      mentions(text, name) && /add_\w*library|NAME|find_|add_subdirectory/i.test(text);
    const removed = facts.findEdit('-', ['cmake'], defined);
    const text = say`${TheChange} removes or renames ${name}, and it is still linked.`;
    if (removed && !facts.findEdit('+', ['cmake'], defined)) return blamed('missing-target', citeEdit(removed, text));
    return [{ type: 'remark', problem, evidence: [] }, outOfReach(facts, linkStep(facts, failure))];
  },
});

export const otherLinkError = rule({
  id: 'link/other-error',
  stage: 'change',
  appliesTo: ['link-error'],
  claims(failure, facts): Claim[] {
    // A linker names the line of a linker script or a version script that it cannot read.
    const [, file = '', line] = /([^\s:]{1,500}):(\d{1,9}):/.exec(failure.message) ?? [];
    const edit = line === undefined ? undefined : addedLineAt(facts, { file, line: Number(line) });
    if (!edit) return [outOfReach(facts, linkStep(facts, failure))];
    const tie = citeEdit(edit, say`${TheChange} wrote the line that the error points at.`);
    return [blame('compile-error', tie, say`Fix the line that the linker reports.`)];
  },
});
