import type { Hunk } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { best, cached, groupBy, unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { isSettingsFile } from '../../../model/file-roles.ts';
import { isCauseOf, VERDICT_OF } from '../../../model/finding.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { TheBase, TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { reachOfAll } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import type { Target } from '../../cmake/graph/model.ts';
import { readProgramsAhead } from '../../inputs/parts.ts';
import { locateSymbols } from '../../links/locate-symbols.ts';
import { librariesOnLinkLine } from '../../links/presence.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { buildOf } from '../../project/build.ts';
import { projectOf } from '../../project/project.ts';
import { codeEdit } from '../../source/changed-code.ts';
import { shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import { linkCaseOf, symbolCaseOf } from './cases.ts';
import { claimsFromDiff } from './from-diff.ts';
import { wordsOfUse } from './new-use.ts';
import type { LinkCase, SymbolCase, SymbolOutcome } from './symbol-case.ts';
import { judgeSymbol } from './symbol-outcome.ts';
import { explain } from './wording.ts';

export const undefinedSymbols = rule({
  id: 'link/undefined-symbols',
  stage: 'change',
  appliesTo: ['undefined-symbols'],
  async claims(failure, facts) {
    const project = projectOf(facts);
    if (project) await locateSymbols(project, facts.failures);
    return claimsOn(facts, failure);
  },
});

async function claimsOn(facts: Facts, failure: Failure): Promise<Claim[]> {
  const build = failure.symbols.length > 0 ? buildOf(facts, failure) : undefined;
  const target = build?.targetOf(failure);
  if (!build || !target) return claimsFromDiff(facts, failure);

  const link = linkCaseOf(facts, build, failure, target, librariesOnLinkLine(build.head, failure.command));
  const libraries = new Map<Target, LinkCase>();
  const outcomes = failure.symbols.map((symbol) => {
    const subject = symbolCaseOf(link, symbol);
    const outcome = judgeSymbol(subject);
    // ELF lets a shared library leave symbols open, so what its own link lacks shows only in a program's.
    const library = subject.users.find((user) => user.target.type === 'shared' && user.target !== target)?.target;
    if (!library || VERDICT_OF[outcome.cause] === 'related') return outcome;
    const inLibrary = judgeSymbol(
      symbolCaseOf(
        cached(libraries, library, () => linkCaseOf(facts, build, failure, library)),
        symbol,
      ),
    );
    return VERDICT_OF[inLibrary.cause] === 'related' ? inLibrary : outcome;
  });
  const decisive = deciding(outcomes);
  const { cause, suspect } = decisive.find((outcome) => outcome.suspect) ?? (decisive[0] as SymbolOutcome);
  const { remark, changes, nextStep } = explain(link, decisive);
  const doubt = { type: 'doubt', strength: 'inferred', evidence: changes } as const;
  const old = outcomes.find((outcome) => isOldGapOfSameLibrary(outcome, decisive));
  if (old) {
    const evidence = [
      {
        text: say`${TheBase} already uses ${shortName(old.subject.symbol.name)} here, and does not link its library either.`,
      },
    ];
    return [remark, doubt, { type: 'hint', feature: 'sameAtBase', evidence }];
  }
  if (isCauseOf('related', cause)) return [remark, { type: 'blame', cause, evidence: changes, nextStep }];
  if (!isCauseOf('infrastructure', cause))
    return suspect
      ? [remark, doubt, { type: 'hint', feature: 'editsInput', evidence: changes }]
      : [{ ...remark, evidence: [...remark.evidence, ...changes] }, ...leanOn(facts, decisive)];
  // Every symbol must be excused, and not only those that are explained.
  const steps = unique(outcomes.flatMap((outcome) => outcome.steps ?? []));
  await readProgramsAhead(facts, build, steps);
  const basis = reachOfAll(facts, steps);
  return [remark, { type: 'excuse', cause, basis, evidence: changes, nextStep }, ...leanOn(facts, decisive)];
}

/** The change adds a use of a library that the base uses, and lacks, already. So the link failed before it. */
function isOldGapOfSameLibrary({ cause, subject }: SymbolOutcome, blamed: SymbolOutcome[]): boolean {
  const { build, head, users } = subject;
  const namespaceOf = ({ symbol }: SymbolCase): string | undefined => /^(\w+)::/.exec(symbol.name)?.[1];
  const isSameLibrary = (other: SymbolOutcome): boolean =>
    other.cause === 'missing-link-dependency' &&
    other.subject.base.state === other.subject.head.state &&
    other.subject.head.owner === head.owner &&
    (head.owner !== undefined ||
      (namespaceOf(subject) !== undefined && namespaceOf(subject) === namespaceOf(other.subject)));
  if ((cause !== 'broken-base' && cause !== 'out-of-reach') || !blamed.every(isSameLibrary)) return false;
  const texts = build.project.repository.texts(
    'base',
    users.flatMap(({ sources }) => sources),
  );
  return [...texts.values()].some((text) => mentions(text, wordsOfUse(subject)[0] ?? ''));
}

/** The symbols that decide the outcome: any that the change caused, else any in doubt, else the best understood. */
function deciding(outcomes: SymbolOutcome[]): SymbolOutcome[] {
  const severity = { related: 2, unknown: 1, infrastructure: 0 };
  const mostSevere = best(outcomes, ({ cause }) => severity[VERDICT_OF[cause]]);
  const understood = best(mostSevere, ({ subject, cause }) =>
    Number(subject.head.definition !== undefined || subject.base.definition !== undefined || cause === 'undetermined'),
  );
  return (
    best([...groupBy(understood, ({ cause }) => cause).values()], (group) =>
      group[0]?.cause === 'link-flake' ? 0 : group.length,
    )[0] ?? []
  );
}

/** For when the excuse does not hold: whether the change comes near the symbols' names. */
function leanOn(facts: Facts, outcomes: SymbolOutcome[]): Claim[] {
  const { cause, subject, steps = [] } = outcomes[0] as SymbolOutcome;
  const name = shortName(subject.symbol.name);
  const words = wordsOfUse(subject);
  const reach = reachOfAll(facts, steps);
  const isNear = ({ heading, lines }: Hunk, isTableGen: boolean): boolean => {
    const texts = isTableGen
      ? [heading, ...lines.map(({ text }) => text)]
      : lines.flatMap(({ kind, text }) => (kind === ' ' ? [] : text));
    // To open the symbol's scope, or to name another of its members, is no use of the symbol.
    return texts.some((text) => {
      const own = isTableGen ? text.replaceAll('_', ' ') : text.replace(/\bnamespace \w{1,99}|\b\w{1,99}::/g, '');
      return words.some((word) => mentions(own, word));
    });
  };
  const near = facts.files.find(
    (file) => file.hunks?.some((hunk) => isNear(hunk, isTableGenFile(file.path))) && reach(file).answer === 'reaches',
  );
  if (near)
    return [
      {
        type: 'hint',
        feature: 'editsInput',
        evidence: [
          citeFile(
            near,
            say`${TheChange} changes code in ${near.path} that mentions ${words.length > 1 ? trusted(say`${name} or its class`) : name}.`,
          ),
        ],
      },
    ];
  // A gap that the base has too outweighs a CMake edit. A generator's data may hold the name that we could not see.
  const setting = facts
    .filesThatAre(...(cause === 'broken-base' ? [] : (['cmake'] as const)), 'other', 'docs')
    .find((file) => !isTableGenFile(file.path) && reach(file).answer === 'reaches');
  if (setting) return [{ type: 'hint', feature: 'editsInput', evidence: [reach(setting).why] }];
  const user = subject.users
    .flatMap(({ sources }) => sources)
    .map((path) => facts.changedAt(path))
    .find(Boolean);
  // C takes the call of a macro whose header is gone for the call of a function.
  const directive = user && codeEdit(facts, user)?.lines.find(({ kind, text }) => kind === '-' && text.startsWith('#'));
  if (user && directive && subject.head.state === 'undefined') {
    const text = say`${TheChange} changes what ${user.path} includes or defines, and that file needs ${name}.`;
    return [{ type: 'hint', feature: 'editsInput', evidence: [citeEdit({ file: user, line: directive }, text)] }];
  }
  const isUnspelled = user && !mentions(facts.repository?.text('base', user.oldPath) ?? '', words[0] ?? '');
  if (isUnspelled && codeEdit(facts, user)?.newNames.size)
    return [
      {
        type: 'hint',
        feature: 'editsInput',
        evidence: [citeFile(user, say`${TheChange} adds code to ${user.path}, and that file needs ${name}.`)],
      },
    ];
  if (cause === 'undetermined' || facts.change.gap || facts.files.some(({ path }) => isSettingsFile(path))) return [];
  return [
    {
      type: 'hint',
      feature: 'sameAtBase',
      evidence: [{ text: say`${TheChange} changes no code that defines or uses ${name}.` }],
    },
  ];
}
