import type { ChangedFile, Hunk } from '../../../model/change.ts';
import type { Claim, Hint } from '../../../model/claim.ts';
import { best, groupBy, unique } from '../../../model/collections.ts';
import { type FileRole, isSettingsFile } from '../../../model/file-roles.ts';
import { type Evidence, isCauseOf, VERDICT_OF } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { reachOfAll } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import { hint } from '../../../triage/rules/claims.ts';
import type { Target } from '../../cmake/graph/model.ts';
import { readProgramsAhead } from '../../inputs/parts.ts';
import { locateSymbols } from '../../links/locate-symbols.ts';
import { librariesOnLinkLine } from '../../links/presence.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { buildOf } from '../../project/build.ts';
import { projectOf } from '../../project/project.ts';
import { codeEdit } from '../../source/code-edits.ts';
import { claimsFromDiff } from './from-diff.ts';
import { judgeLinked } from './linked.ts';
import { wordsOfUse } from './new-use.ts';
import { judgeAbsent, lostDefinition } from './not-linked.ts';
import { sameLackAtBase } from './same-lack.ts';
import { type LinkCase, linkCaseOf, type SymbolCase, symbolCaseOf, type SymbolOutcome } from './symbol-case.ts';
import { explain } from './wording.ts';

export const undefinedSymbols = rule({
  id: 'link/undefined-symbols',
  stage: 'change',
  appliesTo: ['undefined-symbols'],
  async claims(failure, facts) {
    const project = projectOf(facts);
    const found = project && (await locateSymbols(project));
    const build = failure.symbols.length > 0 ? buildOf(facts, failure) : undefined;
    const target = build?.targetOf(failure);
    if (!build || !target) return claimsFromDiff(facts, failure);

    const link = linkCaseOf(build, failure, target, librariesOnLinkLine(build.head, failure.command));
    const linkOfLibrary = memoize((library: Target) => linkCaseOf(build, failure, library));
    const outcomes = failure.symbols.map((symbol) => {
      const [base, head] = [found?.base.get(symbol.name), found?.head.get(symbol.name)];
      if (!base || !head) throw new Error(`${symbol.name} has not been located`);
      const outcome = judgeSymbol(symbolCaseOf(link, symbol, { base, head }));
      // ELF lets a shared library leave symbols open, so what its own link lacks shows only in a program's.
      const library = outcome.subject.users.find((user) => user.target.type === 'shared' && user.target !== target);
      if (!library || VERDICT_OF[outcome.cause] === 'related') return outcome;
      const inLibrary = judgeSymbol(symbolCaseOf(linkOfLibrary(library.target), symbol, { base, head }));
      return VERDICT_OF[inLibrary.cause] === 'related' ? inLibrary : outcome;
    });
    return claimsOn(link, outcomes);
  },
});

/** The table of docs/rules.md, for one undefined symbol. */
function judgeSymbol(subject: SymbolCase): SymbolOutcome {
  const { owner, route, source, state } = subject.head;
  // The link line, where the log shows it, is the truth.
  const isLibrary = owner && owner !== subject.target && !route?.isMerged && ['static', 'shared'].includes(owner.type);
  const isOnLine = isLibrary ? subject.linkLine?.includes(owner.name) : undefined;
  const isLinked = isOnLine === undefined ? state === 'linked' : isOnLine && !source?.possible;
  return { subject, ...(lostDefinition(subject) ?? (isLinked ? judgeLinked(subject) : judgeAbsent(subject))) };
}

async function claimsOn(link: LinkCase, outcomes: SymbolOutcome[]): Promise<Claim[]> {
  const decisive = decisiveOutcomes(outcomes);
  const first = decisive[0] as SymbolOutcome;
  const { cause, suspect } = decisive.find((outcome) => outcome.suspect) ?? first;
  const { remark, changes, nextStep } = explain(link, decisive);
  const doubt = { type: 'doubt', strength: 'inferred', evidence: changes } as const;
  if (isCauseOf('related', cause)) {
    const atBase = sameLackAtBase(outcomes, decisive);
    return atBase ? [remark, doubt, atBase] : [remark, { type: 'blame', cause, evidence: changes, nextStep }];
  }
  if (!isCauseOf('infrastructure', cause))
    return suspect
      ? [remark, doubt, { type: 'hint', feature: 'editsInput', evidence: changes }]
      : [{ ...remark, evidence: [...remark.evidence, ...changes] }, ...leanOn(first)];
  // Every symbol must be excused, and not only those that are explained.
  const steps = unique(outcomes.flatMap((outcome) => outcome.steps ?? []));
  await readProgramsAhead(link.build, steps);
  const basis = reachOfAll(link.facts, steps);
  return [remark, { type: 'excuse', cause, basis, evidence: changes, nextStep }, ...leanOn(first)];
}

/** The symbols that decide the outcome: any that the change caused, else any in doubt, else the best understood. */
function decisiveOutcomes(outcomes: SymbolOutcome[]): SymbolOutcome[] {
  const severity = { related: 2, unknown: 1, infrastructure: 0 };
  const mostSevere = best(outcomes, ({ cause }) => severity[VERDICT_OF[cause]]);
  const understood = best(mostSevere, ({ subject, cause }) =>
    Number(subject.head.definition !== undefined || subject.base.definition !== undefined || cause === 'undetermined'),
  );
  const groups = [...groupBy(understood, ({ cause }) => cause).values()];
  return best(groups, (group) => (group[0]?.cause === 'link-flake' ? 0 : group.length))[0] ?? [];
}

/** The hints that count where the excuse does not hold. */
function leanOn(outcome: SymbolOutcome): Hint[] {
  const { facts, name } = outcome.subject;
  const edit = editNear(outcome);
  if (edit) return [hint('editsInput', edit)];
  const mayBeHidden = facts.change.gap || facts.files.some(({ path }) => isSettingsFile(path));
  if (outcome.cause === 'undetermined' || mayBeHidden) return [];
  return [hint('sameAtBase', { text: say`${TheChange} changes no code that defines or uses ${name}.` })];
}

/** An edit that mentions the symbol, or that changes its settings or the file that needs it. */
function editNear({ cause, subject, steps = [] }: SymbolOutcome): Evidence | undefined {
  const { facts, name } = subject;
  const words = wordsOfUse(subject);
  const reach = reachOfAll(facts, steps);
  const textsOf = ({ heading, lines }: Hunk, path: string): string[] =>
    isTableGenFile(path)
      ? [heading, ...lines.map(({ text }) => text)].map((text) => text.replaceAll('_', ' '))
      : // To open the symbol's scope, or to name another of its members, is no use of the symbol.
        lines.flatMap(({ kind, text }) => (kind === ' ' ? [] : text.replace(/\bnamespace \w{1,99}|\b\w{1,99}::/g, '')));
  const spellsIt = ({ hunks = [], path }: ChangedFile): boolean =>
    hunks.some((hunk) => textsOf(hunk, path).some((text) => words.some((word) => mentions(text, word))));
  const near = facts.files.find((file) => spellsIt(file) && reach(file).answer === 'reaches');
  const what = words.length > 1 ? trusted(say`${name} or its class`) : name;
  if (near) return citeFile(near, say`${TheChange} changes code in ${near.path} that mentions ${what}.`);

  // Where the base has the same fault, a CMake edit is no sign. A generator's data may still hold the symbol's name.
  const roles: FileRole[] = cause === 'broken-base' ? ['other', 'docs'] : ['cmake', 'other', 'docs'];
  const mayHoldIt = (file: ChangedFile): boolean => !isTableGenFile(file.path) && reach(file).answer === 'reaches';
  const setting = facts.filesThatAre(...roles).find(mayHoldIt);
  if (setting) return reach(setting).why;

  const [file] = subject.users.flatMap(({ sources }) => sources.flatMap((path) => facts.changedAt(path) ?? []));
  const edit = file && codeEdit(facts, file);
  if (!file || !edit) return undefined;
  // C takes the call of a macro whose header is gone for the call of a function.
  const line = edit.lines.find(({ kind, text }) => kind === '-' && text.startsWith('#'));
  const text = say`${TheChange} changes what ${file.path} includes or defines, and that file needs ${name}.`;
  if (line && subject.head.state === 'undefined') return citeEdit({ file, line }, text);
  if (edit.newNames.size === 0 || mentions(facts.repository?.text('base', file.oldPath) ?? '', words[0] ?? ''))
    return undefined;
  return citeFile(file, say`${TheChange} adds code to ${file.path}, and that file needs ${name}.`);
}
