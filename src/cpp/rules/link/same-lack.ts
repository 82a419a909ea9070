// Signs that the base lacks what the change is blamed for leaving out. The blame then only leans.
import { type ChangedFile, editedLines, textsOfKind } from '../../../model/change.ts';
import type { Hint } from '../../../model/claim.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { TheBase, theBase, TheChange } from '../../../model/text/subject.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { onlyRenames } from '../../../triage/facts/renames.ts';
import { hint } from '../../../triage/rules/claims.ts';
import type { BuildGraph } from '../../cmake/graph/build-graph.ts';
import { isOutside, type Target } from '../../cmake/graph/model.ts';
import { presenceOf } from '../../links/presence.ts';
import { wordsOfUse } from './new-use.ts';
import { linkCaseOf, type SymbolCase, symbolCaseOf, type SymbolOutcome } from './symbol-case.ts';

export function sameLackAtBase(all: SymbolOutcome[], blamed: SymbolOutcome[]): Hint | undefined {
  const old = all.find((outcome) => lacksSameLibrary(outcome, blamed));
  if (old) {
    const text = say`${TheBase} already uses ${old.subject.name} here, and does not link its library either.`;
    return hint('sameAtBase', { text });
  }
  if (blamed.every(({ subject }) => failsInAnOldProgram(subject))) {
    const text = say`An older program fails for want of ${blamed[0]?.subject.name ?? ''} too, and ${theBase} has that fault.`;
    return hint('sameAtBase', { text });
  }
  if (blamed.every(({ subject }) => isOnlyRenamed(subject))) {
    const text = say`${TheChange} only renames ${blamed[0]?.subject.name ?? ''}, and does not alter what is linked.`;
    return hint('sameAtBase', { text });
  }
  const programs = blamed.map(({ subject }) => programWithSameLack(subject));
  const [program] = programs;
  if (!program || programs.includes(undefined)) return undefined;
  // That program may not need the library's part that fails, and a base is seldom broken.
  const text = say`On ${theBase}, ${program.name} links the same code and lacks its definition too, so the link may have failed before.`;
  return hint('editsInput', { text });
}

function isUsedAtBase(subject: SymbolCase): boolean {
  const sources = subject.users.flatMap((user) => user.sources);
  const texts = subject.build.repository.texts('base', sources);
  return [...texts.values()].some((text) => mentions(text, wordsOfUse(subject)[0] ?? ''));
}

/** The change adds a use of a library that the base uses, and lacks, already. So the link failed before it. */
function lacksSameLibrary({ cause, subject }: SymbolOutcome, blamed: SymbolOutcome[]): boolean {
  const { head } = subject;
  const namespaceOf = ({ symbol }: SymbolCase): string | undefined => /^(\w+)::/.exec(symbol.name)?.[1];
  const isSameLibrary = (other: SymbolOutcome): boolean =>
    other.cause === 'missing-link-dependency' &&
    other.subject.base.state === other.subject.head.state &&
    other.subject.head.owner === head.owner &&
    (head.owner !== undefined ||
      (namespaceOf(subject) !== undefined && namespaceOf(subject) === namespaceOf(other.subject)));
  return (cause === 'broken-base' || cause === 'out-of-reach') && blamed.every(isSameLibrary) && isUsedAtBase(subject);
}

/** No target compiles the definition on either side, and the log shows that an old use of it fails too. */
function failsInAnOldProgram({ facts, build, failure, symbol, locations, base, head }: SymbolCase): boolean {
  if (head.state !== 'unlisted' || base.state !== 'unlisted') return false;
  return facts.failures.some((other) => {
    const same = other === failure ? undefined : other.symbols.find(({ name }) => name === symbol.name);
    const target = same && build.targetOf(other);
    if (!same || !target || !build.base.targets.has(target.name)) return false;
    const subject = symbolCaseOf(linkCaseOf(build, other, target), same, locations);
    return subject.base.state === 'unlisted' && isUsedAtBase(subject);
  });
}

/** The definition and its uses are where they were, so the link lacked it under its old name. */
function isOnlyRenamed(subject: SymbolCase): boolean {
  const { facts, head } = subject;
  const [word = ''] = wordsOfUse(subject);
  const file = facts.changedAt(head.definition?.file ?? '');
  if (file?.status !== 'modified' || head.state === 'linked' || facts.filesThatAre('cmake').length > 0) return false;
  const linesOf = (files: ChangedFile[]): string[] =>
    textsOfKind(files.flatMap(editedLines), '+').filter((text) => mentions(text, word));
  return linesOf([file]).length > 0 && linesOf(facts.files).every((text) => onlyRenames(facts, text));
}

const programsLinking = memoize((graph: BuildGraph, library: string): Target[] =>
  [...graph.targets.values()].filter(({ type, name }) => type === 'executable' && graph.routesOf(name).has(library)),
);

const outsideLibraries = (graph: BuildGraph, names: string[]): string[] =>
  names.flatMap((name) =>
    [...graph.routesOf(name).values()].flatMap((route) => (isOutside(route.target) ? route.name : [])),
  );

/** Only libraries that are new to this link need the symbol, and a program of the base links them in the same way. */
function programWithSameLack(subject: SymbolCase): Target | undefined {
  const { build, target, users, head, locations } = subject;
  const libraries = users.map((user) => user.target.name);
  const before = build.base.routesOf(target.name);
  if (libraries.some((name) => name === target.name || before.has(name))) return undefined;
  const own = outsideLibraries(build.head, [target.name, ...libraries]);
  const program = programsLinking(build.base, libraries[0] ?? '').find(
    ({ name }) =>
      presenceOf(build.base, name, locations.base.definitions).state === head.state &&
      (head.state !== 'undefined' ||
        outsideLibraries(build.base, [name, ...libraries]).every((each) => own.includes(each))),
  );
  return head.state !== 'linked' && program && isUsedAtBase(subject) ? program : undefined;
}
